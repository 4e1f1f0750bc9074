% Phases and steps (CR 500 to 505, 513). phases(List) holds the phases that this turn still has to come.

%! phases(Rest) [state, compared until the end]
%! skipping(Player) [state, ignored as transient]
%! phase_skipped [state, ignored as progress]
%! lone_step [state, ignored as progress]
%! phase_of(Step, Phase)
%! phases_after(Phase, Phases)
%! first_to_act(Player)
%! approaching(Step)
%! step_skipped
%! step_opens(Step)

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
first_step(beginning, untap; main1, main1; combat, begin_combat; main2, main2; ending, end; upkeep, upkeep).
step_after(untap, upkeep; upkeep, draw; end, cleanup).
step_after(begin_combat, attackers; attackers, blockers; blockers, first_strike_damage).
step_after(first_strike_damage, combat_damage; combat_damage, end_combat).
phases_after(beginning, and(main1, and(combat, and(main2, and(ending, nothing))))).
phases_after(main1, and(combat, and(main2, and(ending, nothing)))).
phases_after(combat, and(main2, and(ending, nothing))).
phases_after(main2, and(ending, nothing); ending, nothing).
data(untap; upkeep; draw; main1; begin_combat; attackers; blockers; first_strike_damage; combat_damage;
    end_combat; main2; end; cleanup).

% CR 117.3a: the active player is first to get priority. CR 800.4j: if they have left, the next player is.
first_to_act(Player) :- apnap(Player, Place), Place <= Other : apnap(_, Other).

% One step ends and the next comes up.
resumes :- do(next_step, _).
% CR 500.5: unspent mana is lost.
need(Values, Context) :-
    do(next_step, _), pool(Player, _, _, _), subject_to(Player, keeps_mana(Values), Context).
mana_kept(Player, Type) :-
    do(next_step, _), subject_to(Player, keeps_mana(Values), Context), is(Values, Context, Type).
% Some mana stays until the combat phase, or the turn, ends.
stays_in_pool(kept_in_combat(Limit)) :-
    do(next_step, _), pool(_, _, kept_in_combat(Limit), _), step(Step), phase_of(Step, combat),
    Step != end_combat.
stays_in_pool(kept(Limit)) :- do(next_step, _), pool(_, _, kept(Limit), _), not step(cleanup).
mana_lost(Player, Type, Limit) :-
    do(next_step, _), pool(Player, Type, Limit, _), not mana_kept(Player, Type), not stays_in_pool(Limit).
del(pool(Player, Type, Limit, Number)) :- mana_lost(Player, Type, Limit), pool(Player, Type, Limit, Number).
report(event("500.5", mana_lost(Player))) :- mana_lost(Player, _, _).
next_up(Next) :- do(next_step, _), step(Step), step_after(Step, Next), not lone_step.
% CR 514.3a: a cleanup step in which players had priority is followed by another.
next_up(cleanup) :- do(next_step, _), stirred.
del(stirred) :- do(next_step, _), stirred.
phase_ends :- do(next_step, _), step(Step), not step_after(Step, _), not stirred.
phase_ends :- do(next_step, _), lone_step.
next_up(Next) :- phase_ends, phases(and(Phase, _)), first_step(Phase, Next).
del(phases(and(Phase, Rest))) :- phase_ends, phases(and(Phase, Rest)).
add(phases(Rest)) :- phase_ends, phases(and(_, Rest)).
then(next(1), end_combat_phase, game) :- phase_ends, step(end_combat).
then(next(2), next_turn, game) :- phase_ends, phases(nothing).
del(step(Step)) :- next_up(_), step(Step).
add(step(Next)) :- next_up(Next).
approaching(Next) :- next_up(Next).

% begin_step also begins the combat phase and the turn, which can be skipped in the same way as a step.
whole_span(combat; turn).
combat_first :- approaching(begin_combat), intercepting(begins(combat)).
then(next(2), begin_step(combat), game) :- combat_first.
then(next(3), begin_step(Step), game) :- approaching(Step).

% CR 500.11: play goes past a skipped step or phase as if it were not there.
add(awaiting(step_end)) :-
    step_skipped, do((begin_step(Step); unless_skipped(Step)), _), not whole_span(Step).
add(phase_skipped) :- step_skipped, do(unless_skipped(combat), _).
step_skipped :- do(begin_step(_), _), phase_skipped.
del(phase_skipped) :- do(end_combat_phase, _), phase_skipped.
% CR 103.8a, 103.8b: with two players or two teams, the first turn has no draw step.
step_skipped :-
    do(begin_step(draw), _), turn(1), not combat_over, #count { Leader : turn_taker(_, Leader) } = 2.
% CR 614.10: "skip" is a replacement effect. CR 805.8: a team skips what one of its players does.
may_be_skipped(Step) :- do(begin_step(Step), _), not step_skipped, intercepting(begins(Step)).
may_be_skipped(turn) :- do(begin_step(turn), _), last_regular(_), intercepting(begins(extra_turn)).
propose(begin(Step, Player)) :- may_be_skipped(Step), active(Player).
add(skipping(Player)) :- may_be_skipped(_), active(Player).
then(afterwards, unless_skipped(Step), game) :- may_be_skipped(Step).
would(Key, happened(begins(Step), none, Player, none, 1)) :-
    intercepting(begins(Step)), upcoming(Key, begin(Step, Player)).
would(Key, happened(begins(extra_turn), none, Player, none, 1)) :-
    intercepting(begins(extra_turn)), upcoming(Key, begin(turn, Player)), last_regular(_).
del(skipping(Player)) :- event(begin(_, Player)).
step_skipped :- do(unless_skipped(_), _), skipping(_).
report(event("614.10", step_skipped(Step))) :- do(unless_skipped(Step), _), skipping(_).
del(skipping(Player)) :- do(unless_skipped(_), _), skipping(Player).

step_opens(Step) :- do(begin_step(Step), _), not step_skipped, not may_be_skipped(Step).
step_opens(Step) :- do(unless_skipped(Step), _), not step_skipped.
% CR 500.6: "at the beginning of" abilities trigger. The step's turn-based actions come next, from order 30.
occurs(begins(Step), none, Player, none, 1) :- step_opens(Step), watching(begins(Step)), active(Player).
% CR 117.3a: then there is priority, except where the step waits for a declaration or normally has none.
without_priority(untap; attackers; blockers; cleanup; combat; turn).
then(priority, offer_priority(Player), game) :-
    step_opens(Step), not without_priority(Step), first_to_act(Player).

% CR 504.1, 805.4b: each active player draws.
then(turn_based_actions, draw_one(Player), game) :- step_opens(draw), active(Player).

% CR 500.8: added phases come straight after this one, the latest first.
added_phases(and(combat, Rest)) :- do(extra_phases(combat), _), phases(Rest).
% CR 505.1a: an added main phase is a postcombat one.
% They follow "this main phase", so outside one there is nothing to add them to.
added_phases(and(combat, and(main2, Rest))) :-
    do(extra_phases(combat_and_main), _), step(main1; main2), phases(Rest).
added_phases(and(beginning, Rest)) :- do(extra_phases(beginning), _), phases(Rest).
% CR 500.10: a step added after a phase is a phase of its own, with the other steps skipped.
added_phases(and(upkeep, Rest)) :- do(extra_phases(upkeep), _), phases(Rest).
add(lone_step) :- phase_ends, phases(and(upkeep, _)).
del(lone_step) :- phase_ends, lone_step.
del(phases(Old)) :- added_phases(_), phases(Old).
add(phases(New)) :- added_phases(New).
report(event("500.8", extra_phases(Phases))) :- do(extra_phases(Phases), _), added_phases(_).
