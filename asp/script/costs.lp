% What a script requests of a cost: `x(Number)`, `source(Object)` and `cost_object(Object)`.

%! requested_x(Number): The script names this value for the X that is being announced.

% X has the value that is named.
requested_x(X) :- do(choose_x(_), _), request(x(X)), not nested.
value_is(x, X) :- has_x, requested_x(X).
% CR 107.3a, 107.3b: with no X to choose, as when a mana cost with X is not paid, only 0 may be named.
illegal("107.3a", no_x_to_choose(Context)) :- requested_x(X), X != 0, not has_x, context(Context).

% The sources that are named are used even if nothing is owed, and such a payment cannot fall short.
needs_mana :- paying(_), request(source(_)), not nested.
:- payment_fails, owed(0).

% An object that is named for a cost must have been used for one: it has left its zone, or a variable
% other than a target holds it.
illegal("118.3", cannot_pay_with(Thing)) :-
    do((finish_casting; finish_activating), Context), not nested, request(cost_object(Thing)), zone(Thing, _),
    not in_a_cost(Thing).
in_a_cost(Thing) :-
    do((finish_casting; finish_activating), Context), request(cost_object(Thing)),
    bound(Context, Name, Thing), not aimed_slot(Name).
aimed_slot(target(Slot)) :- context(Context), aimed(Context, Slot, _).
% One that helps to pay mana, as by convoke, has been used too.
del(request(cost_object(Object))) :- payment_completes, aiding(Object, _).
