% Blitz that an effect gives to a player's spells, whose mana value is known only once they are proposed
% (CR 601.2e, 702.152).

% CR 702.152a: an effect may let a card be cast with blitz, for its mana cost.
blitz_loan(Card, Things, Context) :-
    subject_to(Player, spells_have(Things, blitz(own_mana_cost)), Context), asks_about(Player, Card).
lent_way(blitz(own_mana_cost)) :- subject_to(_, spells_have(_, blitz(own_mana_cost)), _).
% CR 601.3e: the card must fit the description. One with X may yet reach the mana value that this asks for.
tests_particular(Things, Context) :- blitz_loan(_, Things, Context).
listed(Things) :- blitz_loan(_, Things, _).
asked(x_in_cost) :- blitz_loan(_, _, _).
may_blitz(Card, Things, Context) :- blitz_loan(Card, Things, Context), is(Things, Context, Card).
may_blitz(Card, Things, Context) :-
    blitz_loan(Card, Things, Context), passes_test(x_in_cost, Card), Floor = stat(mana_value, _, _),
    part(Things, Floor), is(Test, Context, Card) : part(Things, Test), not joint(Test), Test != Floor.
card_keyword(Card, blitz(mana(Pips))) :- may_blitz(Card, _, _), has(Card, mana_cost(Pips)).
% That is offered only for the front face.
unsupported(lent_way_for_back_face) :-
    blitz_loan(Card, _, _), begins_casting(_, Card), card(Card, Name), layout(Name, modal_dfc),
    printed(face(Name, 2), type(creature)).

% CR 601.2e: unless it has blitz of its own, its mana value is checked once X is known.
blitzes_on_loan(Things, Context) :-
    may_blitz(Card, Things, Context), casting(blitz, _, _), not ability(Card, _, keyword(blitz(_))).
add(bounded_by(fresh(spell), Context, stat(mana_value, Op, Amount))) :-
    blitzes_on_loan(Things, Context), part(Things, stat(mana_value, Op, Amount)).
% CR 400.7b: the permanent keeps the keyword.
add(paid(fresh(spell), blitz_on_loan)) :- blitzes_on_loan(_, _).
add(alters(fresh(blitz), fresh(permanent), gain(keyword(blitz(own_mana_cost))));
        stamp(fresh(blitz), fresh(blitz)); lasting(fresh(blitz), forever)) :-
    becomes_permanent(Spell), paid(Spell, blitz_on_loan).

% Machinery. Blitz gives abilities of its own, so layer 6 goes on once it has been gained.
then(next, layer(abilities), game) :-
    do(layer(abilities), _), applying(Effect), pending(Effect, gain(keyword(blitz(_)))).
