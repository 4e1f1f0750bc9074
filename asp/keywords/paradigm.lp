% Paradigm (CR 702.192).

%! paradigm_begun(Player, Name) [state, compared]: A spell with paradigm and this name has resolved under the
%!   player's control in this game.
%! resolved_earlier(Card) [state, ignored as transient]: The position says that this card with paradigm has
%!   resolved for its owner.

% CR 702.192a: paradigm ends the spell's text, and exiles it.
add(program(Spell, line(9500, seq(begin_paradigm, move(self, exile))))) :-
    proposing(Spell), spell_keyword(paradigm).

% CR 702.192a: it begins only with a player's first spell of that name to resolve.
paradigm_begins(Player, Card, Context) :-
    do(begin_paradigm, Context), actor(Player), bound(Context, self, Object), printed_values(Object, Values),
    Values = (face(Card, _); whole(Card)), not paradigm_begun(Player, Card).
add(paradigm_begun(Player, Card)) :- paradigm_begins(Player, Card, _).
% A copy with exceptions would have to pass them on, which is not covered.
unsupported(copy_exception(paradigm)) :- do(begin_paradigm, Spell), printed_values(Spell, altered(_, _)).

% CR 702.192a: in each of their first main phases, they make a copy in exile and may cast it for nothing.
then(next,
        install(triggered(anywhere, event(begins(main1), any, you, any),
                seq(copy_in_exile(whole(Card)), may(you, cast_now(you, var(lesson), unpaid)))),
            forever),
        Context) :-
    paradigm_begins(_, Card, Context).
card_copy(fresh(lesson), Card, exile) :- do(copy_in_exile(whole(Card)), _).
assign(Context, lesson, fresh(lesson)) :- do(copy_in_exile(_), Context).

% A position may say that all this has begun.
add(bound(fresh(earlier(Card)), self, Card); bound(fresh(earlier(Card)), you, Player)) :-
    resolved_earlier(Card), starting, owner(Card, Player).
then(preliminaries, begin_paradigm, fresh(earlier(Card))) :- resolved_earlier(Card), starting.
del(resolved_earlier(Card)) :- resolved_earlier(Card), starting.
