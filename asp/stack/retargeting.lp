% Changing targets (CR 115.7). reaim(Player, Slot, Target, Manner) deals with one target, in the context
% of its spell or ability.

% CR 115.7: an effect lets a player change the targets of a spell or ability on the stack.
subject(Who; Things) :- do((retarget(Who, Things); change_target(Who, Things)), _).
target_to_change(Player, Object, Slot, Thing) :-
    do((retarget(Who, Things); change_target(Who, Things)), _), among(Who, Player), acted(Things, Object),
    zone(Object, stack), aimed(Object, Slot, _), bound(Object, target(Slot), Thing).

% CR 109.5: a spell's targets are judged for whoever controls it now.
assign(Spell, you, Player) :-
    target_to_change(_, Spell, _, _), printed_values(Spell, _), has(Spell, controller(Player)),
    not bound(Spell, you, Player).

% CR 115.7a: "change the target" must change it if it can.
% With several it is all or none, which is not encoded.
then(next(1), reaim(Player, Slot, Thing, if_able), Object) :-
    do(change_target(_, _), _), target_to_change(Player, Object, Slot, Thing).
unsupported(changing_several_targets) :-
    do(change_target(_, _), _), target_to_change(_, Object, _, _),
    #count { Slot, Thing : target_to_change(_, Object, Slot, Thing) } > 1.
% A new target must be legal, and not in that slot already.
changing_target(Slot, Things, Old) :- do(reaim(_, Slot, Old, _), Object), aimed(Object, Slot, Things).
subject(Things) :- changing_target(_, Things, _).
target_candidate(Thing) :-
    changing_target(_, Things, _), among(Things, Thing), present(Thing), not entering(Thing).
new_target(Thing) :-
    changing_target(Slot, _, _), target_candidate(Thing), not untargetable(Thing, _, _), context(Object),
    not bound(Object, target(Slot), Thing).
% The player picks one. A target that cannot change stays.
choice_of(Thing) :- new_target(Thing).
decided(Player, targets, Object) :- do(reaim(Player, _, _, _), Object), selected(_).
swaps_target(Object, Slot, Old, New) :- do(reaim(_, Slot, Old, _), Object), selected(New), New != Old.
% The new target takes the place of the old.
del(bound(Object, target(Slot), Old)) :-
    swaps_target(Object, Slot, Old, _), not puts_back(Object, Slot, Old, _).
add(bound(Object, target(Slot), New); bound(Object, aimed_anew, New)) :- swaps_target(Object, Slot, _, New).
report(event("115.7", targets(Object, New))) :- swaps_target(Object, _, _, New).
% Targets that must fit together are not encoded.
unsupported(changing_linked_targets) :-
    do((reaim(_, _, _, _); aim_at(_, _)), Object), bound(Object, linked_targets, yes).

% CR 115.7b: "change a target to" one thing changes any one target for which that thing is legal.
subject(Things; Thing) :- do(change_target_to(Things, Thing), _).
then(next, aim_at(Player, New), Object) :-
    do(change_target_to(Things, Thing), _), acted(Things, Object), zone(Object, stack), acted(Thing, New),
    actor(Player).
target_candidate(New) :- do(aim_at(_, New), _).
tests_particular(Things, Object) :- do(aim_at(_, _), Object), aimed(Object, _, Things).
replaceable(Slot, Old) :-
    do(aim_at(_, New), Object), aimed(Object, Slot, Things), is(Things, Object, New),
    not untargetable(New, _, _), bound(Object, target(Slot), Old), not bound(Object, target(Slot), New),
    not clashes(Slot).
% A target that another word excludes, as "any other target" does, cannot take this place either.
clashes(Slot) :-
    do(aim_at(_, New), Object), aimed(Object, Other, except(_, target(Slot))),
    bound(Object, target(Other), New).
% The player picks which target it replaces.
1 { replaced_target(Slot, Old) : replaceable(Slot, Old) } 1 :- replaceable(_, _).
decided(Player, targets, Object) :- do(aim_at(Player, _), Object), replaceable(_, _).
picked(Old) :- replaced_target(_, Old).
swaps_target(Object, Slot, Old, New) :- do(aim_at(_, New), Object), replaced_target(Slot, Old).

% CR 115.7d: "choose new targets" lets the player change each target or leave it.
then(next(1), reaim(Player, Slot, Thing, freely), Object) :-
    do(retarget(_, _), _), target_to_change(Player, Object, Slot, Thing).
choice_of(Old) :- do(reaim(_, _, Old, freely), _), not displaced.
% A target may stay even if illegal, but not if another change made it so or took its place.
displaced :-
    changing_target(Slot, _, Old), context(Object), bound(Object, fitted(Slot), Old),
    not target_candidate(Old).
displaced :- puts_back(Object, Slot, Old, _), bound(Object, target(Slot), Old).
illegal("115.7d", not_a_legal_target(Old)) :- changing_target(_, _, Old), displaced, not new_target(_).

% CR 115.7e: only the final targets are judged. So where there are several, they are surveyed first.
surveyed(Object, Object) :- do(retarget(_, _), _), target_to_change(_, Object, _, _).
surveyed(New, Object) :- copying_spell(_, _, new_targets, _), duplicate(New, _, Object).
then(preliminaries, survey_targets, New) :-
    surveyed(New, Object),
    #count { Slot, Thing : aimed(Object, Slot, _), bound(Object, target(Slot), Thing) } > 1.
% It is noted which of them fit now, until each has had its turn.
aimed_now(Slot, Things, Thing) :-
    do(survey_targets, Object), aimed(Object, Slot, Things), bound(Object, target(Slot), Thing).
subject(Things) :- aimed_now(_, Things, _).
add(bound(Object, fitted(Slot), Thing)) :-
    aimed_now(Slot, Things, Thing), among(Things, Thing), present(Thing), context(Object).
del(bound(Object, fitted(Slot), Old)) :- changing_target(Slot, _, Old), context(Object).
% Those with a share of a division are lifted off, so that they can trade places.
lifts(Object, Slot, Thing, Number) :- do(survey_targets, Object), share(Object, Slot, Thing, Number).
del(bound(Object, target(Slot), Thing); share(Object, Slot, Thing, Number)) :-
    lifts(Object, Slot, Thing, Number).
add(bound(Object, lifted(Slot, Number), Thing)) :- lifts(Object, Slot, Thing, Number).
% They are put back one at a time, each with its share.
puts_back(Object, Slot, Old, Number) :-
    do(reaim(_, Slot, Old, _), Object), bound(Object, lifted(Slot, Number), Old).
del(bound(Object, lifted(Slot, Number), Old)) :- puts_back(Object, Slot, Old, Number).
add(bound(Object, target(Slot), New); share(Object, Slot, New, Number)) :-
    puts_back(Object, Slot, _, Number), selected(New).

% CR 115.7f: the division stays, so a new target gets the old one's share.
hands_over(Object, Slot, Old, New, Number) :-
    swaps_target(Object, Slot, Old, New), share(Object, Slot, Old, Number),
    not puts_back(Object, Slot, Old, _).
del(share(Object, Slot, Old, Number)) :- hands_over(Object, Slot, Old, _, Number).
add(share(Object, Slot, New, Number)) :- hands_over(Object, Slot, _, New, Number).

% Abilities trigger on what has become a target and was not one before. So the old targets are noted.
add(bound(Object, aimed_before, Thing)) :- target_to_change(_, Object, _, Thing).
add(bound(Object, aimed_before, Thing)) :-
    do(aim_at(_, _), Object), replaceable(_, _), bound(Object, target(_), Thing).
% They are compared with the new ones when all changes have been made.
then(next(2), reaimed, Object) :- target_to_change(_, Object, _, _).
then(next, reaimed, Object) :- do(aim_at(_, _), Object), replaceable(_, _).
occurs(targeted, Thing, Player, Object, 1) :-
    do(reaimed, Object), watching(targeted), bound(Object, aimed_anew, Thing),
    not bound(Object, aimed_before, Thing), actor(Player).
reset(Object, (aimed_before; aimed_anew)) :- do(reaimed, Object).
