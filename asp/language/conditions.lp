% Conditions: what follows "if", "unless" or "as long as".

%! holds(Condition, Context): A needed condition is true.
%! accepts(Op, Least, Most): The comparison (`lt`, `le`, `eq`, `ge` or `gt`) is true if the left side less the
%!   right lies in this range.

% No condition at all.
holds(always, Context) :- need(always, Context).
% There is such a thing, or there is none. A permanent that is still entering does not count (CR 614.12).
need(Things, Context) :- need((exists(Things); none(Things)), Context).
found(Things, Context) :-
    need((exists(Things); none(Things)), Context), is(Things, Context, Thing), not entering(Thing).
% A test on the entering permanent itself does see it (CR 614.12).
found(and(Named, Test), Context) :-
    need((exists(and(Named, Test)); none(and(Named, Test))), Context), Named = (self; var(object)),
    entering(Thing), is(and(Named, Test), Context, Thing).
holds(exists(Things), Context) :- need(exists(Things), Context), found(Things, Context).
holds(none(Things), Context) :- need(none(Things), Context), not found(Things, Context).

% Two amounts are compared.
accepts(lt, #inf, -1; le, #inf, 0; eq, 0, 0; ge, 0, #sup; gt, 1, #sup).
data(lt; le; eq; ge; gt).
need((Left; Right), Context) :- need(compare(Left, _, Right), Context).
holds(compare(Left, Op, Right), Context) :-
    need(compare(Left, Op, Right), Context), amount(Left, Context, One), amount(Right, Context, Two),
    accepts(Op, Least, Most), Least <= One - Two, One - Two <= Most.

% "And" and "or".
need((Left; Right), Context) :- need((both(Left, Right); either(Left, Right)), Context).
holds(both(Left, Right), Context) :-
    need(both(Left, Right), Context), holds(Left, Context), holds(Right, Context).
holds(either(Left, Right), Context) :- need(either(Left, Right), Context), holds((Left; Right), Context).
% "Not".
need(Condition, Context) :- need(unless(Condition), Context).
holds(unless(Condition), Context) :- need(unless(Condition), Context), not holds(Condition, Context).
% It is that step, or any step of combat.
holds(during(Step), Context) :- need(during(Step), Context), step(Step).
holds(during(combat), Context) :- need(during(combat), Context), step(Step), phase_of(Step, combat).
