% The order in which the parts of a cost are paid (CR 601.2h). It is the player's choice, and is tried where
% one part picks from a zone that another draws on or fills. Other parts keep their printed place.

% The order can matter if there are two parts besides mana and {T}.
then(preliminaries, order_costs, Context) :-
    to_pay(One, Item), Item != tap_symbol, to_pay(Two, Other), Other != tap_symbol, One < Two,
    context(Context).

% The parts that are due, and the steps of each.
still_due(Place, Item) :- do(order_costs, Context), unpaid(Context, Place, Item).
still_due(Place, Item) :- aided(delve, _), context(Context), unpaid(Context, Place, Item).
opened(Item) :- still_due(_, Item).
due_step(Place, Step) :- still_due(Place, Item), within(Item, Step).
% The things that a part picks among, or acts on.
due_pick(Place, Things) :- due_step(Place, (choose(_, _, _, _, Things); choose_random(_, _, _, Things))).
due_on(Place, Things) :- due_pick(Place, Things).
due_on(Place, Things) :- due_step(Place, (sacrifice(Things); discard(Things); move(Things, _))).
listed(Things) :- due_on(_, Things).

% The zones from which a part picks.
picks_from(Place, Zone) :- due_pick(Place, Things), part(Things, in(Zone)).
picks_from(Place, graveyard) :- due_step(Place, (collect_evidence(_, _); forage(_))).
picks_from(Place, battlefield) :- due_step(Place, (blight(_, _); muster(_, _))).
% The zones that it takes from or fills.
changes_zone(Place, Zone) :- due_on(Place, Things), part(Things, in(Zone)).
changes_zone(Place, Zone) :-
    due_on(Place, self), context(Context), bound(Context, self, Object), zone(Object, Zone).
changes_zone(Place, Zone) :- fills_zone(Place, Zone).
% Sacrificing, discarding and milling fill the graveyard.
fills_zone(Place, graveyard) :- due_step(Place, (sacrifice(_); discard(_); mill(_, _))).
fills_zone(Place, Zone) :- due_step(Place, move(_, Zone)).
% Two parts affect each other if one picks from a zone that the other changes.
order_matters(One; Two) :- do(order_costs, _), picks_from(One, Zone), changes_zone(Two, Zone), One != Two.

% CR 601.2h: the player pays those parts in any order.
1 { paid_at(Old, New) : order_matters(New) } 1 :- order_matters(Old).
:- paid_at(One, New), paid_at(Two, New), One < Two.
del(unpaid(Context, Old, Item)) :- paid_at(Old, _), still_due(Old, Item), context(Context).
add(unpaid(Context, New, Item)) :- paid_at(Old, New), still_due(Old, Item), context(Context).
% Equal parts keep their order.
:- paid_at(One, First), paid_at(Two, Second), still_due(One, Item), still_due(Two, Item), One < Two,
   Second < First.
% CR 601.2h: what is random, or takes cards from a library, comes after the rest.
paid_late(Place) :- order_matters(Place), due_step(Place, (choose_random(_, _, _, _); mill(_, _))).
:- paid_late(Late), paid_at(Late, First), paid_at(Other, Second), not paid_late(Other), First < Second.

% CR 702.66a: delve is settled with the mana, yet it could exile a card that another part has
% just put in the graveyard.
unsupported(delve_after_another_cost) :-
    aided(delve, _), mana_due(generic, _), fills_zone(Place, graveyard), not due_step(Place, mill(_, _)).
