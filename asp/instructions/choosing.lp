% Choosing objects or players while an effect is applied (CR 608.2d), and searches (CR 701.23).

%! picking(Player, Pick, Pass): It is this player's turn to make a selection, which is pick(Manner, Name, Min,
%!   Max, Things). The pass is `first`, or `second` once piles of like cards have been split for it.
%! picks(Player, Manner, Name): The player's selection is made in this task, into the variable Name. Manner
%!   is `choose`, `search` or `random`.
%! pick_most(Most): The most things that the selection may take.

% Choosing, searching and choosing at random are all selections. Each empties its variable first.
selection(Who, pick(choose, Name, Min, Max, Things)) :- do(choose(Name, Who, Min, Max, Things), _).
selection(Who, pick(search, Name, Min, Max, Things)) :-
    do(search(Name, Who, Min, Max, Things), _), not search_narrowed.
selection(Who, pick(search, Name, Min, Max, Things)) :- do(search_top(Name, Who, Min, Max, Things), _).
selection(Who, pick(random, Name, Amount, Amount, Things)) :- do(choose_random(Name, Who, Amount, Things), _).
reset(Context, Name) :- selection(_, pick(_, Name, _, _, _)), context(Context).

% CR 118.12a: "you" selects at once, and in a cost is whoever pays.
picking(Player, Pick, first) :- selection(you, Pick), strict, payer(Player).
picking(Player, Pick, first) :- selection(you, Pick), not strict, actor(Player).
% CR 101.4: several players choose in turn order.
subject(Who) :- selection(Who, _), Who != you.
then(next(Rank), pick_for(Player, Pick, first), Context) :-
    selection(Who, Pick), Who != you, among(Who, Player), apnap(Player, Rank), context(Context).
picking(Player, Pick, Pass) :- do(pick_for(Player, Pick, Pass), _).
% The description may speak of whoever is selecting as var(chooser).
var(Context, chooser, Player) :- picking(Player, _, _), context(Context).

% The player selects among the things that fit, up to a number.
subject(Things) :- picking(_, pick(_, _, _, _, Things), _).
sized(Min; Max) :- picking(_, pick(_, _, Min, Max, _), _).
pick_most(Most) :- picking(_, pick(_, _, _, Max, _), _), size(Max, Most).
pickable(Thing) :- picking(_, pick(_, _, _, _, Things), _), acted(Things, Thing), not off_limits(Thing).
% CR 609.7a: a source of damage may be chosen even if it has left its zone.
listed(Things) :- picking(_, pick(_, _, _, _, Things), _), need(damage_sources, _).
pickable(Thing) :-
    picking(_, pick(_, _, _, _, Things), _), part(Things, damage_sources), among(Things, Thing).
% CR 614.13a: a card that is about to enter can't be chosen to change zones. It may be chosen to be shown.
off_limits(Card) :- picking(_, _, _), incoming(Card), context(Context), not bound(Context, arriving, still).
% CR 614.17: a player who can't search a library finds nothing there.
off_limits(Card) :-
    picking(Player, pick(search, _, _, _, _), _), subject_to(Player, cant_search, _), zone(Card, library).
off_limits(Card) :- out_of_reach(Card).
passes_test(able_to_search, Player) :-
    asked(able_to_search), playing(Player), not subject_to(Player, cant_search, _),
    not kept_from_own_library(Player).

% CR 701.23b: a search of a hidden zone for a stated quality may come up empty.
% CR 701.23d: one for a bare number may not.
listed(Things) :- picking(_, pick(search, _, _, _, Things), _).
search_test(Test) :- picking(_, pick(search, _, _, _, Things), _), part(Things, Test), not joint(Test).
bare_test(Test) :- search_test(Test), Test = (in(_); owned_by(_); card).
may_find_nothing :- search_test(Test), not bare_test(Test).
% CR 701.23b, 400.2: but a card that fits can't be missed in a public zone that is searched as well.
in_plain_sight(Count) :-
    may_find_nothing, Count = #count { Card : pickable(Card), zone(Card, (graveyard; exile)) }.

% CR 609.3: a player picks as many as there are. CR 118.3: for a cost that is not enough.
pick_least(Least) :-
    in_plain_sight(Count), picking(_, pick(_, _, Min, _, _), _), size(Min, Wanted),
    Least = #min { Wanted; Count }.
pick_least(Least) :- picking(_, pick(_, _, Min, _, _), _), size(Min, Least), not may_find_nothing.
pick_supply(Count) :- picks(_, _, _), Count = #count { Thing : on_offer(Thing) }.
takes_between(Fewest, Most) :-
    pick_least(Least), pick_most(Most), pick_supply(Count), Fewest = #min { Least; Count; Most }.
illegal("118.3", too_few_to_choose(Player)) :-
    strict, picks(Player, _, _), pick_least(Least), pick_supply(Count), Count < Least.

% The variable gets what was taken.
add(bound(Context, Name, Thing)) :- picks(_, _, Name), taken(Thing), not confiscated(Thing), context(Context).
% CR 400.7j: a card picked after this effect moved it is still one of "those cards".
renamed(Context, Other, Old, Thing) :-
    picks(_, _, Name), taken(Thing), became(Old, Thing), context(Context), bound(Context, Other, Old),
    Other != Name, Other != self, Other != object.
% That is the player's decision, unless it is at random.
decided(Player, Manner, Context) :-
    picks(Player, Manner, _), Manner != random, on_offer(_), not searcher_ruled_by(Player, _),
    context(Context).
decided(Other, search, Context) :- searcher_ruled_by(_, Other), on_offer(_), context(Context).
report(event("608.2d", at_random(Thing))) :- picks(_, random, _), taken(Thing).

% The instruction fetch(Wanted, Instruction) searches one's own library for a card, which the instruction sees
% as var(found), and then shuffles.
then(next(1), search(found, you, 1, 1, and(in(library), and(owned_by(you), Wanted))), Context) :-
    do(fetch(Wanted, _), Context).
then(next(2), Instruction, Context) :- do(fetch(_, Instruction), Context).
then(next(3), shuffle(you), Context) :- do(fetch(_, _), Context).

% Machinery. A pile of like cards first gives up as many single cards as could be picked.
unpiling(Card, Number) :-
    picking(_, _, first), pickable(Card), copies(Card, Copies), not card(Card, unknown), pick_most(Most),
    Most > 1, Number = #min { Most; Copies }.
splits(Card, Number) :- unpiling(Card, Number).
then(next, pick_for(Player, Pick, second), Context) :-
    picking(Player, Pick, first), unpiling(_, _), context(Context).
% Then the selection is made. If it takes only one card, that may come straight from a pile.
picks(Player, Manner, Name) :- picking(Player, pick(Manner, Name, _, _, _), _), not unpiling(_, _).
on_offer(Thing) :- picks(_, _, _), pickable(Thing), not copies(Thing, _).
on_offer(Card) :- picks(_, _, _), pickable(Card), pick_most(1).
splits(Card, 1) :- picks(_, _, _), taken(Card), copies(Card, _).
% Nobody can select among the cards of a library that the scenario left out.
undecided(library(Player)) :-
    picking(_, _, _), pickable(Card), card(Card, unknown), copies(Card, _), owner(Card, Player).
