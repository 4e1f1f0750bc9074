% Phases and steps (CR 500 to 505, 513). The task next_step ends one, and begin_step(Step) begins the next
% unless it is skipped (skipping.lp).

%! phase_of(Step, Phase): The step belongs to this phase: `beginning`, `main1`, `combat`, `main2` or `ending`.
%! phases_after(Phase, Phases): The list of phases that follow this one in an ordinary turn.
%! phases(Phases) [state, compared until the end]: The list of phases that this turn still has to come.
%! lone_step [state, ignored as progress]: The current step was added on its own, so its phase
%!   ends with it (CR 500.10).
%! encores(Number) [state, compared]: So many more steps like the current one have been added after it.
%! approaching(Step): The step is about to begin, or to be skipped.
%! step_opens(Step): The step begins now.
%!   Rules then schedule its turn-based actions. `combat` and `turn` open in the same way.
%! first_to_act(Player): The player who gets priority first (CR 117.3a).

% The steps of a turn, in order. A main phase counts as one.
%! step untap: The untap step (CR 502).
%! step upkeep: The upkeep step (CR 503).
%! step draw: The draw step (CR 504).
%! step main1: The first main phase (CR 505).
%! step begin_combat: The beginning of combat step (CR 507).
%! step attackers: The declare attackers step (CR 508).
%! step blockers: The declare blockers step (CR 509).
%! step first_strike_damage: The combat damage step of creatures with first or double strike (CR 510.4).
%! step combat_damage: The combat damage step (CR 510).
%! step end_combat: The end of combat step (CR 511).
%! step main2: A later main phase (CR 505.1a).
%! step end: The end step (CR 513).
%! step cleanup: The cleanup step (CR 514).

% CR 500.1, 501.1, 506.1, 512.1: the phases of a turn, and their steps.
phase_of((untap; upkeep; draw), beginning).
phase_of(main1, main1; main2, main2).
phase_of((begin_combat; attackers; blockers; first_strike_damage; combat_damage; end_combat), combat).
phase_of((end; cleanup), ending).
% The order of the phases.
phases_after(beginning, and(main1, and(combat, and(main2, and(ending, nothing))))).
phases_after(main1, and(combat, and(main2, and(ending, nothing)))).
phases_after(combat, and(main2, and(ending, nothing))).
phases_after(main2, and(ending, nothing); ending, nothing).
% The order of the steps within each.
first_step(beginning, untap; main1, main1; combat, begin_combat; main2, main2; ending, end; upkeep, upkeep).
step_after(untap, upkeep; upkeep, draw; end, cleanup).
step_after(begin_combat, attackers; attackers, blockers; blockers, first_strike_damage).
step_after(first_strike_damage, combat_damage; combat_damage, end_combat).
data(untap; upkeep; draw; main1; begin_combat; attackers; blockers; first_strike_damage; combat_damage;
    end_combat; main2; end; cleanup).

% CR 500.1: when a step ends, the next one of its phase comes up.
resumes :- do(next_step, _).
next_up(Next) :- do(next_step, _), step(Step), step_after(Step, Next), not lone_step, not encores(_).
% CR 514.3a: a cleanup step in which players had priority is followed by another.
next_up(cleanup) :- do(next_step, _), cleanup_repeats.
del(cleanup_repeats) :- do(next_step, _), cleanup_repeats.
% After its last step, the phase ends.
phase_ends :- do(next_step, _), step(Step), not step_after(Step, _), not cleanup_repeats.
% Then the first step of the next phase comes up.
next_up(Next) :- phase_ends, phases(and(Phase, _)), first_step(Phase, Next).
del(phases(and(Phase, Rest))) :- phase_ends, phases(and(Phase, Rest)).
add(phases(Rest)) :- phase_ends, phases(and(_, Rest)).
% The end of the combat phase has its own work (CR 511.3). After the last phase comes the next turn.
then(next(1), end_combat_phase, game) :- phase_ends, step(end_combat).
then(next(2), next_turn, game) :- phase_ends, phases(nothing).
% The step that has come up is now the current one, and is about to begin.
del(step(Step)) :- next_up(_), step(Step).
add(step(Next)) :- next_up(Next).
approaching(Next) :- next_up(Next).
then(next(3), begin_step(Step), game) :- approaching(Step).

% CR 500.6: a step that is not skipped begins, and "at the beginning of" abilities trigger.
step_opens(Step) :- do(begin_step(Step), _), not step_skipped, not may_be_skipped(Step).
step_opens(Step) :- do(unless_skipped(Step), _), not step_skipped.
occurs(begins(Step), none, Player, none, 1) :- step_opens(Step), watching(begins(Step)), active(Player).
% CR 117.3a: after its turn-based actions there is priority, except where the step waits for a
% declaration or normally has none.
without_priority(untap; attackers; blockers; cleanup; combat; turn).
then(priority, offer_priority(Player), game) :-
    step_opens(Step), not without_priority(Step), first_to_act(Player).
% CR 117.3a: the active player is first to get it. CR 800.4j: if they have left, the next player is.
first_to_act(Player) :- apnap(Player, Place), Place <= Other : apnap(_, Other).

% CR 500.8: added phases come straight after this one, the latest first.
del(phases(Old)) :- added_phases(_), phases(Old).
add(phases(New)) :- added_phases(New).
report(event("500.8", extra_phases(Phases))) :- do(extra_phases(Phases), _), added_phases(_).
% An effect may add a combat phase or a beginning phase.
added_phases(and(combat, Rest)) :- do(extra_phases(combat), _), phases(Rest).
added_phases(and(beginning, Rest)) :- do(extra_phases(beginning), _), phases(Rest).
% CR 505.1a: an added main phase is a postcombat one.
% It and its combat follow "this main phase", so outside one there is nothing to add them to.
added_phases(and(combat, and(main2, Rest))) :-
    do(extra_phases(combat_and_main), _), step(main1; main2), phases(Rest).

% CR 500.10: a step added after a phase is a phase of its own, with the other steps skipped.
added_phases(and(upkeep, Rest)) :- do(extra_phases(upkeep), _), phases(Rest).
add(lone_step) :- phase_ends, phases(and(upkeep, _)).
phase_ends :- do(next_step, _), lone_step, not encores(_).
del(lone_step) :- phase_ends, lone_step.

% CR 500.9: an effect may add another step like the current one. Each comes up before the phase goes on.
del(encores(Number)) :- do((extra_step(_); next_step), _), encores(Number).
add(encores(Number + 1)) :- do(extra_step(_), _), Number = #sum { Old : encores(Old) }.
next_up(Step) :- do(next_step, _), encores(_), step(Step).
add(encores(Number - 1)) :- do(next_step, _), encores(Number), Number > 1.
unsupported(step_added_elsewhere) :- do(extra_step(Step), _), not step(Step).
% The cards that do so ask whether it is the turn's first, so a position counts a step that it is in or past.
add(history(happened(begins(Step), none, Player, none, 1), 0)) :-
    starting, mentions("extra_step"), already_begun(Step), active(Player),
    remembered(this_turn, begins(Step)), not history(happened(begins(Step), _, _, _, _), _).
already_begun(upkeep) :- starting, mentions("extra_step"), step(Step), Step != untap, Step != upkeep.
already_begun(Step) :- do(start(during), _), mentions("extra_step"), step(Step).

% CR 504.1, 805.4b: in the draw step, each active player draws.
then(turn_based_actions, draw_one(Player), game) :-
    step_opens(draw), active(Player), not intercepting(drawn_cards).
