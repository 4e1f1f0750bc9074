% Conditions about how far the turn has got: "only before" some step (CR 506.7), and "the first combat phase".

%! combat_over [state, ignored as history]: A combat phase of this turn has ended, or has been skipped.
%! only_skipped_combats [state, ignored as history]: Every combat phase that this turn has got past was
%!   skipped.

% The end of a combat phase is remembered for the turn. A position set after combat has had one.
add(combat_over) :- do(end_combat_phase, _).
add(combat_over) :- starting, step(main2; end; cleanup).
del(combat_over) :- do(begin_turn, _), combat_over.

% The steps in order. CR 510.4: the first-strike step is a combat damage step.
step_rank(untap, 1; upkeep, 2; draw, 3; main1, 4; begin_combat, 5; attackers, 6; blockers, 7).
step_rank((first_strike_damage; combat_damage), 8; end_combat, 9; main2, 10; end, 11; cleanup, 12).
% A card may ask only about one of these.
point_asked(Point) :- need(before(Point), _).
unsupported(point_in_turn(Point)) :- point_asked(Point), not step_rank(Point, _).

% CR 506.7a, 506.7b: the point is the beginning of the step.
reached_now(Point) :-
    point_asked(Point), step_rank(Point, Rank), step(Step), step_rank(Step, Now), Rank <= Now.
reached_ever(Point) :- reached_now(Point).
holds(before(Point), Context) :- need(before(Point), Context), not reached_ever(Point).
% CR 506.7d: a point in combat is that of the turn's first combat.
reached_ever(Point) :- point_asked(Point), combat_over, phase_of(Point, combat).

% CR 500.11: a skipped combat phase is not the turn's first.
add(only_skipped_combats) :- do(end_combat_phase, _), phase_skipped, not combat_over.
del(only_skipped_combats) :- do(end_combat_phase, _), only_skipped_combats, not phase_skipped.
holds(first_combat, Context) :-
    need(first_combat, Context), step(Step), phase_of(Step, combat), only_skipped_combats : combat_over.
