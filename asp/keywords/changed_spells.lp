% Permissions to cast some kind of card, where bestow, morph or prototype makes the spell another kind.

%! relies_on(Spell, Verb, Things, Context) [state, ignored as stack]: The changed spell is being cast by leave
%!   to `cast`, or to `reprice`, such things. That leave has yet to be judged against the spell.

% CR 702.103d, 708.4, 718.3a: leave to cast some kind of card is judged again on a spell that these keywords
% have changed.
changes_the_spell :- casting(bestow, _, _).
changes_the_spell :- casting(_, (face_down(_); prototyped(_)), _).
add(relies_on(fresh(spell), cast, Things, Context)) :- changes_the_spell, cast_by_permission(Things, Context).
% So is the offer of another price.
add(relies_on(fresh(spell), reprice, Things, Context)) :-
    changes_the_spell, replaces_cost, casting(priced(Price), _, _), leaves_for_stack(Card, Player),
    permission(Player, reprice, Things, Price, Context), covers(Things, Context, Card).

% That is done once, as the spell is proposed.
relied_on(Verb, Things, Context) :- proposing(Spell), relies_on(Spell, Verb, Things, Context).
del(relies_on(Spell, Verb, Things, Context)) :- relied_on(Verb, Things, Context), proposing(Spell).
judged_again(Things, Context) :- relied_on(_, Things, Context).

% Only the tests of its characteristics are made again.
listed(Things) :- judged_again(Things, _).
kind_test(Things, Context, Test) :-
    judged_again(Things, Context), part(Things, Test),
    Test = (type(_); subtype(_, _); supertype(_); colour(_); colourless; monocoloured; multicoloured; non(_);
        or(_, _); stat(_, _, _); having(_)).
need(Test, Context) :- kind_test(_, Context, Test).

% CR 601.3: the spell must pass them all, for some leave that it relies on.
still_covered(Verb) :-
    relied_on(Verb, Things, Context), proposing(Spell),
    is(Test, Context, Spell) : kind_test(Things, Context, Test).
illegal("601.3", not_that_way(Spell)) :- relied_on(Verb, _, _), proposing(Spell), not still_covered(Verb).

% The reverse is not covered: leave that misses the card only by its kind may fit the changed spell.
changeable(Card, prototype) :- card_keyword(Card, prototype(_, _, _)).
changeable(Card, bestow) :- card_keyword(Card, bestow(_)), not zone(Card, hand).
missed_by(Card, Things, Context) :-
    changeable(Card, _), wants_to_cast(Player, Card), permission(Player, (cast; reprice), Things, _, Context),
    not covers(Things, Context, Card).
judged_again(Things, Context) :- missed_by(_, Things, Context).
% Such a card is listed among the actions, and casting it that way is unsupported.
might_fit(Card) :-
    missed_by(Card, Things, Context),
    is(Test, Context, Card) : part(Things, Test), not joint(Test), not kind_test(Things, Context, Test).
offered(cast(Card)) :- lists(_), might_fit(Card).
unsupported(permission_for_a_changed_spell) :-
    might_fit(Card), acting(cast(Card), _), changeable(Card, Keyword),
    request(with(Keyword)) : request(with_only).
