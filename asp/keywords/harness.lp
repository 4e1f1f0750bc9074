% Harnessing (CR 701.64). The grammar writes infinity (CR 702.186) as an ability had while harnessed.

%! harnessed(Object) [state, compared by object]: The permanent is harnessed (CR 701.64b).

% CR 701.64a, 701.64b: a permanent becomes harnessed once, and stays so while it is on the battlefield.
subject(Things) :- do(harness(Things), _).
becoming_harnessed(Object) :-
    do(harness(Things), _), acted(Things, Object), permanent(Object), not harnessed(Object).
add(harnessed(Object)) :- becoming_harnessed(Object).
report(event("701.64a", harness(Object))) :- becoming_harnessed(Object).
passes_test(harnessed, Object) :- asked(harnessed), harnessed(Object).
