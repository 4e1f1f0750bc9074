% Putting triggered abilities on the stack (CR 603.3).
% The task stack_triggers is repeated until a round is done.

%! queue_place(Trigger, Place): The ability is in this round, and those with the least place
%!   go on the stack first.
%! foremost(Trigger): The ability has that least place.
%! stacking(Trigger): The ability is put on the stack now.
%! to_announce(Trigger): Its modes and targets are chosen now.
%! unannounced(Trigger, Body): It has such choices to make, in this body.
%! in_round(Trigger) [state, ignored as stack]: The ability is still to be put on the stack
%!   in the round under way.

% CR 603.3: a round takes all the abilities that are waiting as it begins.
queued(Trigger, Player) :-
    do(stack_triggers, _), waiting(Trigger), bound(Trigger, you, Player), not in_round(_).
queued(Trigger, Player) :- do(stack_triggers, _), in_round(Trigger), bound(Trigger, you, Player).
% Each goes on top of the stack.
del(waiting(Trigger)) :- stacking(Trigger).
pushes(Trigger) :- stacking(Trigger).
add(stack_ability(Trigger, triggered)) :- stacking(Trigger).

% CR 603.3b: players take turns, the active one first. They do so again for what triggered on a triggering.
turn_place(Trigger, Place) :- queued(Trigger, Player), apnap(Player, Place), not variant(two_headed_giant).
queue_place(Trigger, Place) :- turn_place(Trigger, Place), not stacked_last(Trigger).
queue_place(Trigger, Place + 100) :- stacked_last(Trigger), turn_place(Trigger, Place).
place_taken(Place) :- queue_place(_, Place).
first_place(Place) :- place_taken(Place), Place <= Other : place_taken(Other).
foremost(Trigger) :- first_place(Place), queue_place(Trigger, Place).
% CR 805.7: teammates who share a turn go together.
turn_place(Trigger, 0) :- queued(Trigger, Player), variant(two_headed_giant), active(Player).
turn_place(Trigger, 1) :-
    queued(Trigger, Player), variant(two_headed_giant), playing(Player), not active(Player).
% CR 603.3b: a player puts theirs on the stack in the order that they choose. reductions/stacking.lp
% may put that choice off.
1 { stacking(Trigger) : foremost(Trigger) } 1 :- foremost(_), stacks_one_at_a_time.
decided(Player, stack_order, Trigger) :- stacks_one_at_a_time, stacking(Trigger), queued(Trigger, Player).
picked(Trigger) :- stacks_one_at_a_time, stacking(Trigger).

% CR 603.3c, 603.3d: modes and targets are chosen now.
to_announce(Trigger) :- stacking(Trigger), not many_want_targets.
opened(Body) :- to_announce(Trigger), program(Trigger, line(0, Body)).
unannounced(Trigger, Body) :-
    to_announce(Trigger), program(Trigger, line(0, Body)), needs_announcing(Body).
then(next(1), announce_trigger(Body), Trigger) :- unannounced(Trigger, Body), not aimed_together(Trigger).
% They are chosen as for a spell, if there is a legal choice.
then(next(1), whether(announced, announce(0, Body)), Trigger) :- do(announce_trigger(Body), Trigger).
then(next(2), announce_or_remove(Body), Trigger) :- do(announce_trigger(Body), Trigger).
then(next(1), announce(0, Body), Trigger) :-
    do(announce_or_remove(Body), Trigger), learned(Trigger, announced, possible).
% CR 603.3d: if there is none, the ability is removed from the stack.
vanishes(Trigger) :- do(announce_or_remove(_), Trigger), not learned(Trigger, announced, possible).
report(event("603.3d", no_legal_choice(Trigger))) :- do(announce_or_remove(_), Trigger), vanishes(Trigger).
