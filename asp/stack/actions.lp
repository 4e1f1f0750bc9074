% What a player does with priority (CR 117.1): cast(Card), play(Card), activate(Object, Id) or special(Kind,
% Object). Special actions (CR 116) are here, and each of the others has its own file.

%! for_real(Action, Player): The player takes the action in the game, and not as a trial.
%! intends(Action, Player): The player sets out to take the action, in the game or as a trial.
%! acting(Action, Player): The action is being taken now, with its card turned to the right face.
%! considers(Action, Player): The action is being taken or listed, so objections to it are wanted.
%! prohibited(Action, Rule, Reason): An objection to a considered action that needs no trial.
%!   Any rule may derive one.
%! ill_timed(Player, Reason): Why the player could not cast a sorcery now (CR 307.1).
%! seeks_special(Player): The task needs the special actions that are open to the player.
%! special_action(Kind, Object, Player, Cost, Instruction): A keyword derives this while `seeks_special`, to
%!   let the player pay the cost and have the instruction carried out.
%! takes_special(Cost, Instruction): The special action that the player is taking.

% CR 117.1: a player with priority may cast a spell, play a land, activate an ability
% or take a special action.
for_real(cast(Object), Player) :- do(cast(Object), Player).
for_real(play(Object), Player) :- do(play(Object), Player).
for_real(activate(Object, Id), Player) :- do(activate(Object, Id), Player).
for_real(special(Kind, Object), Player) :- do(special(Kind, Object), Player).
% An action can also be tried, to see whether it is legal.
intends(Action, Player) :- for_real(Action, Player).
intends(Action, Player) :- do(attempt(Action), Player).
% It begins at once, unless its card must first be turned to a face (playable_faces.lp).
acting(Action, Player) :- intends(Action, Player), not turns_first(_).
acting(Action, Player) :- do(as_turned(Action), Player).
% Any objection makes it illegal.
considers(Action, Player) :- acting(Action, Player).
illegal(Rule, Reason) :- acting(Action, _), prohibited(Action, Rule, Reason).

% CR 117.3c: the player has priority again afterwards.
resumes :- for_real(_, _).
then(priority, offer_priority(Player), game) :- for_real(_, Player).

% CR 307.1: the timing of a sorcery is the player's own turn, a main phase and an empty stack.
ill_timed(Player, not_their_turn(Player)) :- considers(_, Player), not active(Player).
ill_timed(Player, not_a_main_phase) :- considers(_, Player), step(Step), Step != main1, Step != main2.
ill_timed(Player, stack_not_empty) :- considers(_, Player), stacked(_, _).

% CR 116.2: a special action must be one that some rule offers.
seeks_special(Player) :- acting(special(_, _), Player).
prohibited(special(Kind, Object), "116.2", no_special_action(Kind, Object)) :-
    acting(special(Kind, Object), Player), not special_action(Kind, Object, Player, _, _).
% If the object has several of that kind, the player picks one.
1 { takes_special(Cost, Instruction) : special_action(Kind, Object, Player, Cost, Instruction) } 1 :-
    acting(special(Kind, Object), Player), special_action(Kind, Object, Player, _, _).
add(bound(fresh(action), self, Object); bound(fresh(action), you, Player)) :-
    acting(special(_, Object), Player).
add(bound(fresh(action), action_kind, Kind)) :- acting(special(Kind, _), _).
% They announce any X and pay the cost.
add(charged(fresh(action), cost, Cost)) :- takes_special(Cost, _).
then(next(1), choose_x(special), fresh(action)) :- takes_special(_, _).
then(next(2), total_cost(special), fresh(action)) :- takes_special(_, _).
% CR 116.1: then it is carried out, without the stack.
then(next(4), Instruction, fresh(action)) :- takes_special(_, Instruction).
