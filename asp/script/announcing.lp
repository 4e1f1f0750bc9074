% What a script requests of modes, targets and divisions: `mode(Number)`, `mode(Number, Times)`,
% `target(Place, Thing)` and `share(Place, Number)`. Places count from 1, across all slots.

%! scripted_target(Place, Thing): The script names this target for that place of the slot being filled.
%! bad_target(Place, Thing): That target is not legal, or is named twice.

% CR 700.2: the modes that are named are the ones chosen. They must exist, and be the right number.
in_mode(Number) :- mode_range(_, _), request(mode(Number)).
illegal("700.2", no_such_mode(Number)) :- in_mode(Number), not mode_on_card(Number, _).
illegal("700.2", wrong_number_of_modes) :-
    mode_range(Low, High), request(mode(_)), not Low <= #count { Number : request(mode(Number)) } <= High.
% A mode that may be repeated is chosen at least once if it is named, or as often as the script says.
:- repeatable_mode(Number, _), request(mode(Number)), not mode_instance(Number, 1).
:- request(mode(Number, Times)), repeatable_mode(Number, _),
   Times != #count { Time : mode_instance(Number, Time) }.

% The script's targets are taken in order. A slot that could take fewer may leave some to the next.
aimed_so_far(Count) :-
    aiming(_, _, _, _), context(Context),
    Count = #count { Slot, Thing : aimed(Context, Slot, _), bound(Context, target(Slot), Thing) }.
scripted_target(Place - Done, Thing) :-
    aimed_so_far(Done), request(target(Place, Thing)), Place > Done, wanted_targets(_, High),
    Place - Done <= High.
% Each place that the slot fills gets the target that was named for it.
reaches_place(Place) :- scripted_target(Place, _), Place <= #count { Thing : taken(Thing) }.
:- reaches_place(Place), scripted_target(Place, Thing), not taken(Thing).

% The slot cannot reach as far as a target that is illegal or repeated.
bad_target(Place, Thing) :- scripted_target(Place, Thing), not legal_target(Thing).
bad_target(Place, Thing) :- scripted_target(Place, Thing), scripted_target(Earlier, Thing), Earlier < Place.
:- reaches_place(Place), bad_target(Place, _).
% One branch reports why not.
{ targeting_fails } :- bad_target(_, _).
illegal(Rule, Reason) :- targeting_fails, bad_target(_, Thing), untargetable(Thing, Rule, Reason).
illegal("601.2c", not_a_legal_target(Thing)) :-
    targeting_fails, bad_target(_, Thing), not target_candidate(Thing).
illegal("115.3", targeted_twice(Thing)) :- targeting_fails, bad_target(_, Thing), legal_target(Thing).

% CR 601.2d: a division must be the one that is named.
illegal("601.2d", bad_division) :-
    request(share(Place, Number)), request(target(Place, Thing)), portion(Thing, Other), Other != Number.

% By the time that the cost is totalled, every target and mode that was named must have been used.
announced(Context) :- do(total_cost(casting; activating), Context), not nested.
illegal("601.2c", not_a_legal_target(Thing)) :-
    announced(Context), request(target(Place, Thing)),
    Place > #count { Slot, Other : aimed(Context, Slot, _), bound(Context, target(Slot), Other) }.
illegal("700.2", no_such_mode(Number)) :-
    announced(Context), request(mode(Number)), not bound(Context, mode, Number).
