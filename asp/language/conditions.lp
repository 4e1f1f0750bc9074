% Conditions: holds(Condition, Context) for each one that a rule needs.

holds(always, Context) :- need(always, Context).
need(Things, Context) :- need((exists(Things); none(Things)), Context).
found(Things, Context) :- need((exists(Things); none(Things)), Context), is(Things, Context, Thing), not entering(Thing).
% A test on the entering permanent itself does see it (CR 614.12).
found(and(Named, Test), Context) :-
    need((exists(and(Named, Test)); none(and(Named, Test))), Context), Named = (self; var(object)), entering(Thing), is(and(Named, Test), Context, Thing).
holds(exists(Things), Context) :- need(exists(Things), Context), found(Things, Context).
holds(none(Things), Context) :- need(none(Things), Context), not found(Things, Context).

% accepts(Op, Least, Most): the differences that satisfy a comparison.
accepts(lt, #inf, -1; le, #inf, 0; eq, 0, 0; ge, 0, #sup; gt, 1, #sup).
data(lt; le; eq; ge; gt).
need((Left; Right), Context) :- need(compare(Left, _, Right), Context).
holds(compare(Left, Op, Right), Context) :-
    need(compare(Left, Op, Right), Context), amount(Left, Context, One), amount(Right, Context, Two),
    accepts(Op, Least, Most), Least <= One - Two, One - Two <= Most.

need((Left; Right), Context) :- need((both(Left, Right); either(Left, Right)), Context).
holds(both(Left, Right), Context) :- need(both(Left, Right), Context), holds(Left, Context), holds(Right, Context).
holds(either(Left, Right), Context) :- need(either(Left, Right), Context), holds((Left; Right), Context).
need(Condition, Context) :- need(unless(Condition), Context).
holds(unless(Condition), Context) :- need(unless(Condition), Context), not holds(Condition, Context).
holds(during(Step), Context) :- need(during(Step), Context), step(Step).
holds(during(combat), Context) :- need(during(combat), Context), step(Step), phase_of(Step, combat).

% CR 506.7: before or after a step begins. CR 506.7d: with several combats, the first one counts.
step_rank(untap, 1; upkeep, 2; draw, 3; main1, 4; begin_combat, 5; attackers, 6; blockers, 7; first_strike_damage, 8).
step_rank(combat_damage, 8; end_combat, 9; main2, 10; end, 11; cleanup, 12).
rules_recall(this_turn, begins(end_combat)) :- mentions("before"; "after").
reached_rank(Rank) :- need((before(_); after(_)), _), step(Step), step_rank(Step, Rank).
reached_rank(Rank) :- need((before(_); after(_)), _), history(happened(begins(Step), _, _, _, _), _), step_rank(Step, Rank).
has_begun(Step) :- need((before(Step); after(Step)), _), step_rank(Step, Rank), reached_rank(Reached), Reached >= Rank.
holds(after(Step), Context) :- need(after(Step), Context), has_begun(Step).
holds(before(Step), Context) :- need(before(Step), Context), not has_begun(Step).
