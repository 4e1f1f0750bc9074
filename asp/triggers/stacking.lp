% Putting triggered abilities on the stack (CR 603.3).

%! in_round(Trigger) [state, ignored as stack]
%! stacking(Trigger)
%! to_announce(Trigger)

queued(Trigger, Player) :-
    do(stack_triggers, _), waiting(Trigger), bound(Trigger, you, Player), not in_round(_).
queued(Trigger, Player) :- do(stack_triggers, _), in_round(Trigger), bound(Trigger, you, Player).

% CR 603.3b: players take turns, the active one first. CR 805.7: teammates who share a turn go together.
queue_place(Trigger, Place) :- queued(Trigger, Player), apnap(Player, Place), not variant(two_headed_giant).
queue_place(Trigger, 0) :- queued(Trigger, Player), variant(two_headed_giant), active(Player).
queue_place(Trigger, 1) :-
    queued(Trigger, Player), variant(two_headed_giant), playing(Player), not active(Player).
place_taken(Place) :- queue_place(_, Place).
first_place(Place) :- place_taken(Place), Place <= Other : place_taken(Other).
foremost(Trigger) :- first_place(Place), queue_place(Trigger, Place).

% One player's abilities share a height, and their order is chosen only as they resolve.
% That reaches the same outcomes by far fewer states. Without the reduction they go on one at a time.
stacking(Trigger) :- foremost(Trigger), not singly.
1 { stacking(Trigger) : foremost(Trigger) } 1 :- foremost(_), singly.
% So they do where players are free to respond in between.
singly :- foremost(_), unreduced.
singly :- foremost(_), responsive.
decided(Player, stack_order, Trigger) :- singly, stacking(Trigger), queued(Trigger, Player).
picked(Trigger) :- singly, stacking(Trigger).
del(waiting(Trigger)) :- stacking(Trigger).
pushes(Trigger) :- stacking(Trigger).
add(stack_ability(Trigger, triggered)) :- stacking(Trigger).

% CR 603.3c, 603.3d: modes and targets are chosen now, and with no legal choice the ability is removed.
to_announce(Trigger) :- stacking(Trigger), not many_aim.
opened(Body) :- to_announce(Trigger), program(Trigger, line(0, Body)).
unannounced(Trigger, Body) :-
    to_announce(Trigger), program(Trigger, line(0, Body)), needs_announcing(Body).
del(program(Trigger, line(0, Body))) :- unannounced(Trigger, Body).
then(next(1), announce_trigger(Body), Trigger) :- unannounced(Trigger, Body), not aimed_together(Trigger).
then(next(1), whether(announced, announce(0, Body)), Trigger) :- do(announce_trigger(Body), Trigger).
then(next(2), announce_or_remove(Body), Trigger) :- do(announce_trigger(Body), Trigger).
del(learned(Trigger, announced, possible)) :- do(announce_or_remove(_), Trigger).
then(next(1), announce(0, Body), Trigger) :-
    do(announce_or_remove(Body), Trigger), learned(Trigger, announced, possible).
vanishes(Trigger) :- do(announce_or_remove(_), Trigger), not learned(Trigger, announced, possible).
report(event("603.3d", no_legal_choice(Trigger))) :- do(announce_or_remove(_), Trigger), vanishes(Trigger).

% Abilities that trigger meanwhile wait for the next round, so this round is marked.
add(in_round(Trigger)) :- queue_place(Trigger, _), not stacking(Trigger).
del(in_round(Trigger)) :- stacking(Trigger).
then(next(2), stack_triggers, game) :- queue_place(Trigger, _), not stacking(Trigger).
