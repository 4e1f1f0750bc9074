% Cases (CR 719). The grammar writes "To solve" as a trigger, and "Solved" as a condition on its ability.

%! solved(Object) [state, compared by object]: The permanent is solved (CR 719.3b).

% CR 719.2: the layout has no rules of its own.
data(case).

% CR 719.3b: a permanent that becomes solved stays so for as long as it is on the battlefield.
subject(Things) :- do(solve(Things), _).
becoming_solved(Object) :- do(solve(Things), _), acted(Things, Object), permanent(Object), not solved(Object).
add(solved(Object)) :- becoming_solved(Object).
report(event("719.3b", solve(Object))) :- becoming_solved(Object).
passes_test(solved, Object) :- asked(solved), solved(Object).
% Abilities can trigger on that.
occurs(solved, Object, Player, none, 1) :-
    watching(solved), becoming_solved(Object), controls(Player, Object).
