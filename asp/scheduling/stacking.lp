% Bookkeeping for triggers/stacking.lp.

% Abilities that trigger meanwhile wait for the next round, so this round is marked.
% It goes on while any is left.
add(in_round(Trigger)) :- queue_place(Trigger, _), not stacking(Trigger).
del(in_round(Trigger)) :- stacking(Trigger).
then(next(2), stack_triggers, game) :- queue_place(Trigger, _), not stacking(Trigger).

% Announcing writes the ability's program anew.
del(program(Trigger, line(0, Body))) :- unannounced(Trigger, Body).

% The result of the trial announcement is dropped once it has been read.
del(learned(Trigger, announced, possible)) :- do(announce_or_remove(_), Trigger).
