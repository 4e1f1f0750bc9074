% A short cut for crew and saddle (keywords/crew.lp).

% An attempt asks only whether the ability can be activated, unless the script names creatures.
add(bound(fresh(ability), trial, yes)) :-
    do(attempt(activate(Object, Id)), _), demands(Object, Id, _, muster(_, _)).
mere_trial :- do(muster(_, _), Context), bound(Context, trial, yes), not requested_crew(_).
% For that it is enough to try tapping all that add power.
:- mere_trial, can_crew(Creature, Power), Power > 0, not taken(Creature).
:- mere_trial, can_crew(Creature, Power), Power <= 0, taken(Creature).
