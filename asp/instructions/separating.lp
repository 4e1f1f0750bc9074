% Separating objects into two piles, and choosing one of those (CR 700.3).
% The variable `piled` holds all the objects, and `first_pile` those that were picked out of them.

% CR 700.3c: the objects stay where they are, which may be where this effect has just put them.
expands(seq(remember(piled, Things), seq(catch_up(piled), make_piles(Who)))) :- do(separate(Who, Things), _).
reset(Context, (chosen_pile; other_pile)) :- do(separate(_, _), Context).
% CR 700.3a, 700.3d: the player picks any number for the first pile, and the rest are the second.
subject(Who) :- do(make_piles(Who), _).
several_separate :- do(make_piles(Who), _), among(Who, One), among(Who, Two), One < Two.
expands(choose(first_pile, Who, 0, unlimited, var(piled))) :- do(make_piles(Who), _), not several_separate.
% Where several players do so, each separates those that they control.
expands(choose(first_pile, Who, 0, unlimited, and(var(piled), controlled_by(var(chooser))))) :-
    do(make_piles(Who), _), several_separate.

% A player chooses the first pile or the second, of the objects that fit a description.
asks_player(Who) :- do(pick_pile(Who, _), _).
subject(and(var(piled), Things)) :- do(pick_pile(_, Things), _).
in_a_pile(Object) :- do(pick_pile(_, Things), _), among(and(var(piled), Things), Object).
in_pile(Object, 1) :- in_a_pile(Object), context(Context), bound(Context, first_pile, Object).
in_pile(Object, 2) :- in_a_pile(Object), context(Context), not bound(Context, first_pile, Object).
% That is their decision.
choice_of(1..2) :- do(pick_pile(_, _), _), decider(_).
decided(Player, pile, Context) :- do(pick_pile(_, _), Context), sole_decider(Player).
% Its objects join var(chosen_pile), and the others var(other_pile).
add(bound(Context, chosen_pile, Object)) :- in_pile(Object, Pile), selected(Pile), context(Context).
add(bound(Context, other_pile, Object)) :- in_pile(Object, Pile), not selected(Pile), context(Context).
