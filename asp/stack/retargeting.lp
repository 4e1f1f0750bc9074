% Changing targets (CR 115.7). reaim(Player, Slot, Target, Manner) deals with one, in the context of its spell or ability.

subject(Who; Things) :- do((retarget(Who, Things); change_target(Who, Things)), _).
redirected(Player, Object, Slot, Thing) :-
    do((retarget(Who, Things); change_target(Who, Things)), _), among(Who, Player), acted(Things, Object), zone(Object, stack),
    aimed(Object, Slot, _), bound(Object, target(Slot), Thing).
then(1, reaim(Player, Slot, Thing, freely), Object) :- do(retarget(_, _), _), redirected(Player, Object, Slot, Thing).
then(1, reaim(Player, Slot, Thing, if_able), Object) :- do(change_target(_, _), _), redirected(Player, Object, Slot, Thing).
unsupported(changing_several_targets) :- do(change_target(_, _), _), redirected(_, Object, _, _), #count { Slot, Thing : redirected(_, Object, Slot, Thing) } > 1.
then(2, reaimed, Object) :- redirected(_, Object, _, _).
add(bound(Object, aimed_before, Thing)) :- redirected(_, Object, _, Thing).
reset(Object, (aimed_before; aimed_anew)) :- do(reaimed, Object).
occurs(targeted, Thing, Player, Object, 1) :-
    do(reaimed, Object), watching(targeted), bound(Object, aimed_anew, Thing), not bound(Object, aimed_before, Thing), actor(Player).

reaiming(Slot, Things, Old) :- do(reaim(_, Slot, Old, _), Object), aimed(Object, Slot, Things).
subject(Things) :- reaiming(_, Things, _).
sighted(Thing) :- reaiming(_, Things, _), among(Things, Thing), present(Thing), not entering(Thing).
new_target(Thing) :- reaiming(Slot, _, _), sighted(Thing), not untargetable(Thing, _, _), context(Object), not bound(Object, target(Slot), Thing).
choice_of(Thing) :- new_target(Thing).
% CR 115.7d: a target may stay even if illegal, but not if another change made it so. CR 115.7a: one that cannot change stays.
displaced :- reaiming(_, _, Old), context(Object), bound(Object, aimed_anew, Old), not sighted(Old).
choice_of(Old) :- do(reaim(_, _, Old, freely), _), not displaced.
illegal("115.7d", not_a_legal_target(Old)) :- reaiming(_, _, Old), displaced, not new_target(_).
decided(Player, targets, Object) :- do(reaim(Player, _, _, _), Object), selected(_).
swaps_target(Object, Slot, Old, New) :- do(reaim(_, Slot, Old, _), Object), selected(New), New != Old.
del(bound(Object, target(Slot), Old)) :- swaps_target(Object, Slot, Old, _).
add(bound(Object, target(Slot), New); bound(Object, aimed_anew, New)) :- swaps_target(Object, Slot, _, New).
report(event("115.7", targets(Object, New))) :- swaps_target(Object, _, _, New).
% CR 115.7f: the division stays.
del(share(Object, Slot, Old, Number)) :- swaps_target(Object, Slot, Old, _), share(Object, Slot, Old, Number).
add(share(Object, Slot, New, Number)) :- swaps_target(Object, Slot, Old, New), share(Object, Slot, Old, Number).

% CR 115.7b: "change a target to" one thing changes any one target for which that thing is legal.
subject(Things; Thing) :- do(change_target_to(Things, Thing), _).
then(1, aim_at(Player, New), Object) :-
    do(change_target_to(Things, Thing), _), acted(Things, Object), zone(Object, stack), acted(Thing, New), actor(Player).
sighted(New) :- do(aim_at(_, New), _).
judges(Things, Object) :- do(aim_at(_, _), Object), aimed(Object, _, Things).
replaceable(Slot, Old) :-
    do(aim_at(_, New), Object), aimed(Object, Slot, Things), is(Things, Object, New), not untargetable(New, _, _),
    bound(Object, target(Slot), Old), not bound(Object, target(Slot), New), not clashes(Slot).
1 { replaced_target(Slot, Old) : replaceable(Slot, Old) } 1 :- replaceable(_, _).
decided(Player, targets, Object) :- do(aim_at(Player, _), Object), replaceable(_, _).
picked(Old) :- replaced_target(_, Old).
swaps_target(Object, Slot, Old, New) :- do(aim_at(_, New), Object), replaced_target(Slot, Old).
% A target that another word excludes, as "any other target" does, cannot take this place either.
clashes(Slot) :- do(aim_at(_, New), Object), aimed(Object, Other, except(_, target(Slot))), bound(Object, target(Other), New).
then(1, reaimed, Object) :- do(aim_at(_, _), Object), replaceable(_, _).
add(bound(Object, aimed_before, Thing)) :- do(aim_at(_, _), Object), replaceable(_, _), bound(Object, target(_), Thing).
unsupported(changing_linked_targets) :- do((reaim(_, _, _, _); aim_at(_, _)), Object), bound(Object, linked_targets, yes).
