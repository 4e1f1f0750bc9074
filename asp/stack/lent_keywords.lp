% Keywords that an effect gives to the spells that a player casts.
% They apply from when casting begins (CR 601.2a, 611.2f).

%! lent(Spell, Context, Keyword) [state, ignored as stack]

judges(Things, Context) :-
    do(lend_keywords, _), actor(Player), subject_to(Player, spells_have(Things, _), Context).
add(lent(Spell, Context, Keyword)) :-
    do(lend_keywords, Spell), actor(Player), subject_to(Player, spells_have(Things, Keyword), Context),
    is(Things, Context, Spell).
% CR 611.3b: a static ability's gift lasts while its source does.
lender_gone(on(Source)) :- lent(_, on(Source), _), not zone(Source, _).
receives(Spell, id(0, lent(Context)), keyword(Keyword)) :-
    do(copiable_values, _), lent(Spell, Context, Keyword), zone(Spell, stack), not lender_gone(Context).

% One that offers another way to cast would have to be on the card beforehand.
to_lend(Keyword) :- seeks_leave(Player), subject_to(Player, spells_have(_, Keyword), _).
late_enough(Keyword) :-
    to_lend(Keyword),
    Keyword = (convoke; improvise; delve; cascade; storm; conspire; rebound; split_second; flash).
late_enough(Keyword) :-
    to_lend(Keyword),
    Keyword = (lifelink; deathtouch; wither; affinity(_); replicate(_); casualty(_); kicker(_); ripple(_);
        demonstrate).
unsupported(lent_keyword(Keyword)) :- to_lend(Keyword), not late_enough(Keyword).
