% Effects that end the turn (CR 724.1).

%! turn_ending [state, ignored as transient]: An effect has ended the turn, and its spell or ability has
%!   yet to finish resolving.
%! turn_ended [state, ignored as progress]: The turn has been ended, and steps are skipped
%!   until the cleanup step.

% CR 724.1a: abilities that wait for the stack are lost.
del(waiting(Trigger)) :- do(end_turn, _), waiting(Trigger).
report(event("724.1", turn_ends)) :- do(end_turn, _).

% CR 724.1b: the whole stack is exiled.
propose(move(Object, exile, by_rule)) :- do(end_turn, _), zone(Object, stack).
% CR 608.2m: what is resolving goes on to its last instruction, though it has left the stack.
add(turn_ending) :- do(end_turn, _).
then(afterwards, nothing_but(wind_up_turn), game) :- do(leave_stack(_), _), turn_ending.
del(turn_ending) :- do(wind_up_turn, _).

% CR 724.1c: state-based actions are checked, with no priority.
then(next(1), state_checks, game) :- do(wind_up_turn, _).

% CR 724.1d: combat ends, and so does the current step.
then(next(2), end_combat_phase, game) :- do(wind_up_turn, _), step(Step), phase_of(Step, combat).
then(next(3), go_to_cleanup, game) :- do(wind_up_turn, _).
add(awaiting(step_end)) :- do(go_to_cleanup, _).
% Every step before cleanup is skipped. A cleanup step with priority is followed by another anyway.
add(turn_ended) :- do(go_to_cleanup, _), not step(cleanup).
step_skipped :- do(begin_step(Step), _), turn_ended, Step != cleanup.
del(turn_ended) :- do(begin_step(cleanup), _), turn_ended.

% CR 724.1d: steps that had been added are skipped with the rest.
del(encores(Number)) :- do(end_turn, _), encores(Number).
