% What comes before and after a check of state-based actions (turn/state_based.lp).

% First come the things that are no state-based actions and should have happened already.
% Then the check starts afresh.
then(next(1), state_checks, game) :- checking, out_of_date.

% Then the players make the choices that the actions need, in APNAP order (CR 101.4),
% and it starts afresh again.
then(next(Place + 1), Question, game) :- asks_first(Player, Question), not out_of_date, apnap(Player, Place).
then(finally, state_checks, game) :- asks_first(_, _), not out_of_date.

% A cleanup step needs to know that an action was performed.
then(afterwards(1), note_actions, game) :- performs(_, _).
