% Announcing targets and divisions (CR 601.2c, 601.2d). Each instance of the word "target" is a slot, and its
% targets are kept in the variable `target(Slot)`. targets.lp says what cannot be targeted.

%! aiming(Slot, Least, Most, Things): Targets of this description are being chosen for the slot.
%! wanted_targets(Least, Most): How many, as numbers.
%! legal_target(Thing): The object or player could be one of them.
%! targeting_fails: The targets cannot be chosen legally, so this branch only reports why.
%! aimed(Object, Slot, Things) [state, ignored as stack]: The spell or ability has this slot, whose targets
%!   must fit the description.
%! portion(Target, Number): The player gives the target this much of what is being divided.
%! share(Object, Slot, Target, Number) [state, ignored as stack]: The spell or ability has assigned this much
%!   to the target (CR 601.2d).
%! victim(Thing, Player): A possible target is this player, or something of theirs that counts for a crime.
%! is_a_crime(Thing): Targeting it would be a crime (CR 700.13).

% CR 601.2c: each slot takes as many targets as its text says.
aiming(Slot, Least, Most, Things) :- announcing(_, targeting(Slot, Least, Most, Things, _)), not overloaded.
sized(Least; Most) :- aiming(_, Least, Most, _).
wanted_targets(Low, High) :- aiming(_, Least, Most, _), size(Least, Low), size(Most, High).
% A legal target fits the description, and nothing keeps it from being targeted.
subject(Things) :- aiming(_, _, _, Things).
target_candidate(Thing) :- aiming(_, _, _, Things), among(Things, Thing), present(Thing), not entering(Thing).
legal_target(Thing) :- aiming(_, _, _, _), target_candidate(Thing), not untargetable(Thing, _, _).
% With too few of those the spell or ability is illegal. Whatever protects the others is reported too.
enough_targets :- wanted_targets(Low, _), Low <= #count { Thing : legal_target(Thing) }.
targeting_fails :- aiming(_, _, _, _), not enough_targets.
illegal("601.2c", too_few_targets(Context)) :- targeting_fails, not bad_target(_, _), context(Context).
illegal(Rule, Reason) :-
    targeting_fails, not bad_target(_, _), untargetable(_, Rule, Reason), Rule != "115.5".
% CR 601.2c, 115.3: otherwise the player chooses, and within one slot the targets are different.
on_offer(Thing) :- legal_target(Thing).
takes_between(Low, High) :- wanted_targets(Low, High), not targeting_fails.
decided(Player, targets, Context) :-
    aiming(_, _, _, _), not targeting_fails, not scripted_target(1, _), not aims_for_controller(_),
    not announcing(_, targeting(_, _, _, _, target_set(_, at_random, _))), actor(Player), context(Context).
% The spell or ability keeps its targets, and the description that they will be checked against again.
add(aimed(Context, Slot, Things)) :- aiming(Slot, _, _, Things), context(Context).
reset(Context, target(Slot)) :- aiming(Slot, _, _, _), context(Context).
assign(Context, target(Slot), Thing) :- aiming(Slot, _, _, _), taken(Thing), context(Context).
report(event("601.2c", targets(Context, Thing))) :- aiming(_, _, _, _), taken(Thing), context(Context).
% CR 601.2c: each becomes a target, once however many slots it is in, and abilities trigger on that.
already_target(Thing) :-
    aiming(_, _, _, _), context(Context), aimed(Context, Slot, _), bound(Context, target(Slot), Thing).
occurs(targeted, Thing, Player, Context, 1) :-
    watching(targeted), aiming(_, _, _, _), taken(Thing), not already_target(Thing), actor(Player),
    context(Context).

% CR 601.2d: the player divides an amount among the targets of a slot.
sized(Amount) :- announcing(_, dividing(_, Amount, _)).
to_divide(Total) :- announcing(_, dividing(_, Amount, _)), size(Amount, Total).
target_of_division(Thing) :-
    announcing(_, dividing(Slot, _, _)), context(Context), bound(Context, target(Slot), Thing).
% Each gets at least 1, so there may not be more targets than that amount.
indivisible :- to_divide(Total), Total < #count { Thing : target_of_division(Thing) }.
illegal("601.2d", bad_division) :- indivisible.
% The portions add up to the whole.
1 { portion(Thing, 1..Total) } 1 :- target_of_division(Thing), to_divide(Total), not indivisible.
:- to_divide(Total), target_of_division(_), not indivisible,
   Total != #sum { Number, Thing : portion(Thing, Number) }.
% The spell or ability keeps the division.
add(share(Context, Slot, Thing, Number)) :-
    announcing(_, dividing(Slot, _, _)), portion(Thing, Number), context(Context).
report(event("601.2d", share(Thing, Number))) :- portion(Thing, Number).
left_to_announce(Line, Body) :- announcing(Line, dividing(_, _, Body)).

% CR 700.13: to target an opponent, something they control or a card in their graveyard is a crime.
victim(Thing, Thing) :- watching(crime), aiming(_, _, _, _), player(Thing).
victim(Thing, Player) :-
    watching(crime), aiming(_, _, _, _), zone(Thing, (battlefield; stack; graveyard)),
    has(Thing, controller(Player)).
is_a_crime(Thing) :- victim(Thing, Other), actor(Player), opponent(Player, Other).
% One spell or ability is one crime at most.
occurs(crime, none, Player, none, 1) :-
    watching(crime), taken(Thing), is_a_crime(Thing), actor(Player),
    not is_a_crime(Other) : already_target(Other).

% CR 702.96b: an overloaded spell has no targets. As it resolves, the slot is filled with all that fits.
overloaded :- announcing(_, _), context(Spell), paid(Spell, overload).
add(program(Context, line(Line - 1, gather(target(Slot), Things)))) :-
    announcing(Line, targeting(Slot, _, _, Things, _)), overloaded, context(Context).
subject(Things) :- do(gather(_, Things), _).
assign(Context, Name, Thing) :- do(gather(Name, Things), Context), among(Things, Thing), present(Thing).
