% Skipping a step, a combat phase or a turn (CR 500.11, 614.10).

%! step_skipped: What was about to begin is skipped.
%!   A rule derives this under begin_step(Step) to skip that step.
%! may_be_skipped(Step): A replacement effect might skip it, so its beginning is proposed as an event.
%! skipping(Player) [state, ignored as transient]: That event has not happened for this active player.
%!   If it never does, the step is skipped.
%! phase_skipped [state, ignored as progress]: The current combat phase is being skipped.

% CR 103.8a, 103.8b: with two players or two teams, the first turn has no draw step.
step_skipped :-
    do(begin_step(draw), _), turn(1), not combat_over, #count { Leader : turn_taker(_, Leader) } = 2.

% CR 500.11: play goes past a skipped step as if it were not there.
add(awaiting(step_end)) :-
    step_skipped, do((begin_step(Step); unless_skipped(Step)), _), not whole_span(Step).
% The combat phase and the turn are begun as a step is, so that they can be skipped in the same way.
whole_span(combat; turn).
combat_first :- approaching(begin_combat), intercepting(begins(combat)).
then(next(2), begin_step(combat), game) :- combat_first.
% CR 500.11: every step of a skipped phase is skipped.
add(phase_skipped) :- step_skipped, do(unless_skipped(combat), _).
step_skipped :- do(begin_step(_), _), phase_skipped.
del(phase_skipped) :- do(end_combat_phase, _), phase_skipped.

% CR 614.10: "skip" is a replacement effect, so where one might apply the beginning is an event.
may_be_skipped(Step) :- do(begin_step(Step), _), not step_skipped, intercepting(begins(Step)).
may_be_skipped(turn) :- do(begin_step(turn), _), last_regular(_), intercepting(begins(extra_turn)).
propose(begin(Step, Player)) :- may_be_skipped(Step), active(Player).
% Such an effect may be about any step or turn of its kind, or only about extra turns.
would(Key, happened(begins(Step), none, Player, none, 1)) :-
    intercepting(begins(Step)), upcoming(Key, begin(Step, Player)).
would(Key, happened(begins(extra_turn), none, Player, none, 1)) :-
    intercepting(begins(extra_turn)), upcoming(Key, begin(turn, Player)), last_regular(_).
% Each active player is marked until the event happens for them.
add(skipping(Player)) :- may_be_skipped(_), active(Player).
del(skipping(Player)) :- event(begin(_, Player)).
then(afterwards, unless_skipped(Step), game) :- may_be_skipped(Step).
% CR 614.10, 805.8: if it was replaced for any of them, the whole team skips it.
step_skipped :- do(unless_skipped(_), _), skipping(_).
report(event("614.10", step_skipped(Step))) :- do(unless_skipped(Step), _), skipping(_).
del(skipping(Player)) :- do(unless_skipped(_), _), skipping(Player).
