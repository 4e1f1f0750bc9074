% A short cut for crew, saddle and teamwork (keywords/crew.lp).

% An attempt asks only whether the action can be taken, unless the script names creatures.
add(bound(fresh(ability), trial, yes)) :-
    do(attempt(activate(Object, Id)), _), demands(Object, Id, _, muster(_, _)).
add(bound(fresh(spell), trial, yes)) :-
    do(attempt(cast(Card)), _), casting(_, _, _), ability(Card, _, keyword(teamwork(_))).
mere_trial :- do(muster(_, _), Context), bound(Context, trial, yes), not requested_crew(_).
% For that it is enough to try tapping all that add power.
:- mere_trial, can_crew(Creature, Power), Power > 0, not taken(Creature).
:- mere_trial, can_crew(Creature, Power), Power <= 0, taken(Creature).
