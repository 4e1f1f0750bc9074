% What a player does with priority. acting(Action, Player) takes an action; considers(Action, Player) also
% covers those being listed, and prohibited(Action, Rule, Reason) is any objection that needs no trial.

%! considers(Action, Player)
%! intends(Action, Player)
%! lists(Player)
%! offered(Action)
%! sure(Action)
%! ill_timed(Player, Reason)
%! special_action(Kind, Object, Player, Cost, Instruction)
%! seeks_special(Player)

for_real(cast(Object), Player) :- do(cast(Object), Player).
for_real(play(Object), Player) :- do(play(Object), Player).
for_real(activate(Object, Id), Player) :- do(activate(Object, Id), Player).
for_real(special(Kind, Object), Player) :- do(special(Kind, Object), Player).
intends(Action, Player) :- for_real(Action, Player).
intends(Action, Player) :- do(attempt(Action), Player).
acting(Action, Player) :- intends(Action, Player), not turns_first(_).
acting(Action, Player) :- do(as_turned(Action), Player).

% CR 117.3c: the player has priority again afterwards.
resumes :- for_real(_, _).
then(tidying(1), forget_requests, game) :- for_real(_, _), request(_).
then(tidying(2), sweep, game) :- for_real(_, _), not for_real(cast(_), _).
then(priority, offer_priority(Player), game) :- for_real(_, Player).

considers(Action, Player) :- acting(Action, Player).
illegal(Rule, Reason) :- acting(Action, _), prohibited(Action, Rule, Reason).

lists(Player) :- do(list_actions, Player), awaiting(priority(_)).
considers(Action, Player) :- lists(Player), offered(Action).
report(candidate(Action)) :- offered(Action), not prohibited(Action, _, _).
report(refused(Action, Rule, Reason)) :- offered(Action), prohibited(Action, Rule, Reason).
report(certain(Action)) :- offered(Action), sure(Action), not prohibited(Action, _, _).

% Why this is not the time for something that goes at the speed of a sorcery (CR 307.1).
ill_timed(Player, not_their_turn(Player)) :- considers(_, Player), not active(Player).
ill_timed(Player, not_a_main_phase) :- considers(_, Player), step(Step), Step != main1, Step != main2.
ill_timed(Player, stack_not_empty) :- considers(_, Player), stacked(_, _).

% CR 116.2: a keyword offers special_action(Kind, Object, Player, Cost, Instruction) while
% `seeks_special(Player)` holds.
seeks_special(Player) :- lists(Player).
seeks_special(Player) :- acting(special(_, _), Player).
offered(special(Kind, Object)) :- lists(Player), special_action(Kind, Object, Player, _, _).
prohibited(special(Kind, Object), "116.2", no_special_action(Kind, Object)) :-
    acting(special(Kind, Object), Player), not special_action(Kind, Object, Player, _, _).
1 { takes_special(Cost, Instruction) : special_action(Kind, Object, Player, Cost, Instruction) } 1 :-
    acting(special(Kind, Object), Player), special_action(Kind, Object, Player, _, _).
add(bound(fresh(action), self, Object); bound(fresh(action), you, Player)) :-
    acting(special(_, Object), Player).
add(charged(fresh(action), cost, Cost)) :- takes_special(Cost, _).
then(next(1), choose_x(special), fresh(action)) :- takes_special(_, _).
then(next(2), total_cost(special), fresh(action)) :- takes_special(_, _).
then(next(3), forget_requests, game) :- takes_special(_, _), request(_).
then(next(4), Instruction, fresh(action)) :- takes_special(_, Instruction).

% Whether some mana could be paid.
add(bound(fresh(action), you, Player)) :- do(try_pay(_), Player).
then(next(1), pay(mana(Pips)), fresh(action)) :- do(try_pay(Pips), _).
then(next(2), forget_requests, game) :- do(try_pay(_), _), request(_).
