% Choices made while an effect is applied (CR 608.2d), searching (CR 701.23) and the top of a library.

%! picking(Player, Pick, Pass)
%! picks(Player, Manner, Name)
%! to_dig_next(Card)

% A selection is pick(Manner, Name, Min, Max, Things), where Manner is choose, search or random.
selection(Who, pick(choose, Name, Min, Max, Things)) :- do(choose(Name, Who, Min, Max, Things), _).
selection(Who, pick(search, Name, Min, Max, Things)) :- do(search(Name, Who, Min, Max, Things), _).
selection(Who, pick(random, Name, Amount, Amount, Things)) :- do(choose_random(Name, Who, Amount, Things), _).

% picking(Player, Pick, Pass): one player's part. CR 118.12a: in a cost, "you" is whoever pays.
picking(Player, Pick, first) :- selection(you, Pick), strict, payer(Player).
picking(Player, Pick, first) :- selection(you, Pick), not strict, actor(Player).
picking(Player, Pick, Pass) :- do(pick_for(Player, Pick, Pass), _).
var(Context, chooser, Player) :- picking(Player, _, _), context(Context).

% CR 101.4: several players choose in turn order.
subject(Who) :- selection(Who, _), Who != you.
then(next(Rank), pick_for(Player, Pick, first), Context) :-
    selection(Who, Pick), Who != you, among(Who, Player), apnap(Player, Rank), context(Context).
reset(Context, Name) :- selection(_, pick(_, Name, _, _, _)), context(Context).

subject(Things) :- picking(_, pick(_, _, _, _, Things), _).
sized(Min; Max) :- picking(_, pick(_, _, Min, Max, _), _).
pick_most(Most) :- picking(_, pick(_, _, _, Max, _), _), size(Max, Most).
pickable(Thing) :- picking(_, pick(_, _, _, _, Things), _), acted(Things, Thing), not off_limits(Thing).
% CR 609.7a: a source of damage may be chosen even if it has left its zone.
listed(Things) :- picking(_, pick(_, _, _, _, Things), _), need(damage_sources, _).
pickable(Thing) :-
    picking(_, pick(_, _, _, _, Things), _), part(Things, damage_sources), among(Things, Thing).
% CR 614.13a: a card that is about to enter is not there to be chosen.
off_limits(Card) :- picking(_, _, _), arrives_from(New, Card), entering(New).
% CR 614.17: a player who can't search a library finds nothing there.
off_limits(Card) :-
    picking(Player, pick(search, _, _, _, _), _), subject_to(Player, cant_search, _), zone(Card, library).

% A pile of like cards first gives up as many single cards as could be picked.
unpiling(Card, Number) :-
    picking(_, _, first), pickable(Card), copies(Card, Copies), not card(Card, unknown), pick_most(Most),
    Most > 1, Number = #min { Most; Copies }.
splits(Card, Number) :- unpiling(Card, Number).
then(next, pick_for(Player, Pick, second), Context) :-
    picking(Player, Pick, first), unpiling(_, _), context(Context).
picks(Player, Manner, Name) :- picking(Player, pick(Manner, Name, _, _, _), _), not unpiling(_, _).
on_offer(Thing) :- picks(_, _, _), pickable(Thing), not copies(Thing, _).
on_offer(Card) :- picks(_, _, _), pickable(Card), pick_most(1).
splits(Card, 1) :- picks(_, _, _), taken(Card), copies(Card, _).
undecided(library(Player)) :-
    picking(_, _, _), pickable(Card), card(Card, unknown), copies(Card, _), owner(Card, Player).

% CR 701.23b: a search of a hidden zone for a stated quality may come up empty.
% CR 701.23d: one for a bare number may not.
listed(Things) :- picking(_, pick(search, _, _, _, Things), _).
search_test(Test) :- picking(_, pick(search, _, _, _, Things), _), part(Things, Test), not joint(Test).
bare_test(Test) :- search_test(Test), Test = (in(_); owned_by(_); card).
may_find_nothing :- search_test(Test), not bare_test(Test), not search_test(in(graveyard)).

% CR 609.3: a player picks as many as there are. CR 118.3: for a cost that is not enough.
pick_least(0) :- may_find_nothing.
pick_least(Least) :- picking(_, pick(_, _, Min, _, _), _), size(Min, Least), not may_find_nothing.
pick_supply(Count) :- picks(_, _, _), Count = #count { Thing : on_offer(Thing) }.
takes_between(Fewest, Most) :-
    pick_least(Least), pick_most(Most), pick_supply(Count), Fewest = #min { Least; Count; Most }.
illegal("118.3", too_few_to_choose(Player)) :-
    strict, picks(Player, _, _), pick_least(Least), pick_supply(Count), Count < Least.

add(bound(Context, Name, Thing)) :- picks(_, _, Name), taken(Thing), context(Context).
% CR 400.7j: a card picked after this effect moved it is still one of "those cards".
renamed(Context, Other, Old, Thing) :-
    picks(_, _, Name), taken(Thing), became(Old, Thing), context(Context), bound(Context, Other, Old),
    Other != Name, Other != self, Other != object.
decided(Player, Manner, Context) :- picks(Player, Manner, _), Manner != random, on_offer(_), context(Context).
report(event("608.2d", at_random(Thing))) :- picks(_, random, _), taken(Thing).

% A script may name the objects that pay a cost: all of them are used, or nothing else is.
requested_object(Thing) :- strict, picks(_, choose, _), on_offer(Thing), request(cost_object(Thing)).
:- requested_object(Thing), not taken(Thing), taken(Other), not requested_object(Other).
:- requested_object(Thing), not taken(Thing), pick_most(Most), #count { Other : taken(Other) } < Most.
del(request(cost_object(Thing))) :- requested_object(Thing), taken(Thing).

% CR 401.2: the top cards of libraries.
subject(Who) :- do(top(_, Who, _), _).
sized(Amount) :- do(top(_, _, Amount), _).
reset(Context, Name) :- do(top(Name, _, _), Context).
then(next(Rank), dig(Name, Player, Number), Context) :-
    do(top(Name, Who, Amount), Context), among(Who, Player), apnap(Player, Rank), size(Amount, Number),
    Number > 0.

% The top cards of a library, down to the one that makes a number of them fit a description.
asks_player(Who) :- do(dig(_, Who, _, _), _).
sized(Amount) :- do(dig(_, _, Amount, _), _).
reset(Context, Name) :- do(dig(Name, _, _, _), Context).
expands(dig_until(Name, Player, Number, Things)) :-
    do(dig(Name, _, Amount, Things), _), decider(Player), size(Amount, Number).
judges(Things, Context) :- do(dig_until(_, _, _, Things), Context).
digs_on(Player, Name) :-
    do(dig_until(Name, Player, Number, Things), Context),
    #count { Card : bound(Context, Name, Card), is(Things, Context, Card) } < Number.
undug(Card, Depth) :-
    digs_on(Player, Name), in_library(Player, Card), depth(Card, Depth), context(Context),
    not bound(Context, Name, Card).
to_dig_next(Card) :- undug(Card, Depth), Depth = #min { Other : undug(_, Other) }.
undecided(library(Player)) :- digs_on(Player, _), to_dig_next(Card), card(Card, unknown).
% A pile that does not fit goes in one step.
stride(Copies) :-
    do(dig_until(_, _, _, Things), Context), to_dig_next(Card), copies(Card, Copies),
    not is(Things, Context, Card), Card = Other : to_dig_next(Other).
then(next(1), dig(Name, Player, Number), Context) :-
    digs_on(Player, Name), to_dig_next(_), context(Context), Number = #max { 1; Copies : stride(Copies) }.
then(next(2), dig_until(Name, Player, Number, Things), Context) :-
    do(dig_until(Name, Player, Number, Things), Context), to_dig_next(_).
