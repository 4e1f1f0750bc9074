% Targets and divisions (CR 601.2c, 601.2d). announce(Line, Body) peels them and the modes off a body, and
% what is left becomes a line of the program that resolution runs.

%! aimed(Object, Slot, Things) [state, ignored as stack]
%! program(Context, Line) [state, ignored as stack]
%! goes_on(Line, Body)
%! outermost(Body)
%! victim(Thing, Player)
%! criminal(Thing)

announcing(Line, Body) :- do(announce(Line, Body), _).
goes_on(Line, Body) :- announcing(Line, Body), not peeled.
peeled :-
    announcing(_,
        (targeting(_, _, _, _, _); modal(_, _, _); modal_repeating(_, _, _); dividing(_, _, _);
            target_set(_, _, _); mode_cost(_, _))).
opened(Body) :- goes_on(_, Body).
outermost(targeting(Slot, Least, Most, Things, Body)) :-
    goes_on(_, targeting(Slot, Least, Most, Things, Body)).
outermost(dividing(Slot, Amount, Body)) :- goes_on(_, dividing(Slot, Amount, Body)).
outermost(target_set(Slot, Relation, Body)) :- goes_on(_, target_set(Slot, Relation, Body)).
outermost(mode_cost(Cost, Body)) :- goes_on(_, mode_cost(Cost, Body)).
then(next(Line + 1), announce(Line, Body), Context) :- goes_on(Line, Body), outermost(Body), context(Context).
add(program(Context, line(Line, Body))) :-
    goes_on(Line, Body), not outermost(Body), Body != nothing, context(Context).
unsupported(buried_target) :- goes_on(_, Body), not outermost(Body), needs_announcing(Body).

% CR 702.96b: an overloaded spell has no targets, and reaches each object that fits.
overloaded :- announcing(_, _), context(Spell), paid(Spell, overload).
add(program(Context, line(Line - 1, gather(target(Slot), Things)))) :-
    announcing(Line, targeting(Slot, _, _, Things, _)), overloaded, context(Context).
subject(Things) :- do(gather(_, Things), _).
assign(Context, Name, Thing) :- do(gather(Name, Things), Context), among(Things, Thing), present(Thing).
goes_on(Line, Body) :- announcing(Line, targeting(_, _, _, _, Body)).

% CR 601.2c, 115.3: distinct legal targets for each instance of the word.
aiming(Slot, Least, Most, Things) :- announcing(_, targeting(Slot, Least, Most, Things, _)), not overloaded.
sized(Least; Most) :- aiming(_, Least, Most, _).
wanted_targets(Low, High) :- aiming(_, Least, Most, _), size(Least, Low), size(Most, High).
subject(Things) :- aiming(_, _, _, Things).
sighted(Thing) :- aiming(_, _, _, Things), among(Things, Thing), present(Thing), not entering(Thing).
legal_target(Thing) :- aiming(_, _, _, _), sighted(Thing), not untargetable(Thing, _, _).
enough_targets :- wanted_targets(Low, _), Low <= #count { Thing : legal_target(Thing) }.

% The script's targets are taken in order. A slot that could take fewer may leave some to the next.
aimed_so_far(Count) :-
    aiming(_, _, _, _), context(Context),
    Count = #count { Slot, Thing : aimed(Context, Slot, _), bound(Context, target(Slot), Thing) }.
scripted_target(Place - Done, Thing) :-
    aimed_so_far(Done), request(target(Place, Thing)), Place > Done, wanted_targets(_, High),
    Place - Done <= High.
bad_target(Place, Thing) :- scripted_target(Place, Thing), not legal_target(Thing).
bad_target(Place, Thing) :- scripted_target(Place, Thing), scripted_target(Earlier, Thing), Earlier < Place.
{ balks } :- bad_target(_, _).
balks :- aiming(_, _, _, _), not enough_targets.
illegal(Rule, Reason) :- balks, bad_target(_, Thing), untargetable(Thing, Rule, Reason).
illegal("601.2c", not_a_legal_target(Thing)) :- balks, bad_target(_, Thing), not sighted(Thing).
illegal("115.3", targeted_twice(Thing)) :- balks, bad_target(_, Thing), legal_target(Thing).
illegal("601.2c", too_few_targets(Context)) :- balks, not bad_target(_, _), context(Context).
illegal(Rule, Reason) :- balks, not bad_target(_, _), untargetable(_, Rule, Reason), Rule != "115.5".

on_offer(Thing) :- legal_target(Thing).
takes_between(Low, High) :- wanted_targets(Low, High), not balks.
reaches_place(Place) :- scripted_target(Place, _), Place <= #count { Thing : taken(Thing) }.
:- reaches_place(Place), scripted_target(Place, Thing), not taken(Thing).
:- reaches_place(Place), bad_target(Place, _).
decided(Player, targets, Context) :-
    aiming(_, _, _, _), not balks, not scripted_target(1, _), actor(Player), context(Context).
add(aimed(Context, Slot, Things)) :- aiming(Slot, _, _, Things), context(Context).
reset(Context, target(Slot)) :- aiming(Slot, _, _, _), context(Context).
assign(Context, target(Slot), Thing) :- aiming(Slot, _, _, _), taken(Thing), context(Context).
report(event("601.2c", targets(Context, Thing))) :- aiming(_, _, _, _), taken(Thing), context(Context).
already_target(Thing) :-
    aiming(_, _, _, _), context(Context), aimed(Context, Slot, _), bound(Context, target(Slot), Thing).
occurs(targeted, Thing, Player, Context, 1) :-
    watching(targeted), aiming(_, _, _, _), taken(Thing), not already_target(Thing), actor(Player),
    context(Context).
% CR 700.13: to target an opponent, something they control or a card in their graveyard is a crime.
victim(Thing, Thing) :- watching(crime), aiming(_, _, _, _), player(Thing).
victim(Thing, Player) :-
    watching(crime), aiming(_, _, _, _), zone(Thing, (battlefield; stack; graveyard)),
    has(Thing, controller(Player)).
criminal(Thing) :- victim(Thing, Other), actor(Player), opponent(Player, Other).
occurs(crime, none, Player, none, 1) :-
    watching(crime), taken(Thing), criminal(Thing), actor(Player),
    not criminal(Other) : already_target(Other).

% CR 601.2d: each target gets at least 1 of what is divided.
sized(Amount) :- announcing(_, dividing(_, Amount, _)).
to_divide(Total) :- announcing(_, dividing(_, Amount, _)), size(Amount, Total).
sharer(Thing) :- announcing(_, dividing(Slot, _, _)), context(Context), bound(Context, target(Slot), Thing).
indivisible :- to_divide(Total), Total < #count { Thing : sharer(Thing) }.
1 { portion(Thing, 1..Total) } 1 :- sharer(Thing), to_divide(Total), not indivisible.
:- to_divide(Total), sharer(_), not indivisible, Total != #sum { Number, Thing : portion(Thing, Number) }.
illegal("601.2d", bad_division) :- indivisible.
illegal("601.2d", bad_division) :-
    request(share(Place, Number)), request(target(Place, Thing)), portion(Thing, Other), Other != Number.
add(share(Context, Slot, Thing, Number)) :-
    announcing(_, dividing(Slot, _, _)), portion(Thing, Number), context(Context).
report(event("601.2d", share(Thing, Number))) :- portion(Thing, Number).
goes_on(Line, Body) :- announcing(Line, dividing(_, _, Body)).

% What the script named must all have been used.
announced(Context) :- do(total_cost(casting; activating), Context), not nested.
illegal("601.2c", not_a_legal_target(Thing)) :-
    announced(Context), request(target(Place, Thing)),
    Place > #count { Slot, Other : aimed(Context, Slot, _), bound(Context, target(Slot), Other) }.
illegal("700.2", no_such_mode(Number)) :-
    announced(Context), request(mode(Number)), not bound(Context, mode, Number).
