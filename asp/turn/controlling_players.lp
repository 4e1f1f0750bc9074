% Controlling another player (CR 723). CR 723.3, 723.5: only who makes that player's decisions changes, so the
% rules still name the controlled player, and a search for a goal gives those decisions to the controller.

%! to_be_controlled(Player, Controller) [state, compared]: The player will be controlled in their next turn.
%! controlled_player(Player, Controller) [state, compared until the end]: The player is being controlled.

% CR 723.1: an effect gives control of a player for their next turn. CR 805.8: with them goes their team.
subject(Who) :- do(control_next_turn(Who), _).
subjugated(Mate) :-
    do(control_next_turn(Who), _), among(Who, Player), turn_taker(Player, Leader), turn_taker(Mate, Leader).
add(to_be_controlled(Player, Controller)) :- subjugated(Player), actor(Controller).
% CR 723.1a: it overwrites any earlier one.
del(to_be_controlled(Player, Old)) :- subjugated(Player), to_be_controlled(Player, Old).

% CR 723.1b: it waits until the player really takes a turn. CR 723.9: control of oneself changes nothing.
taken_over(Player, Controller) :- do(take_up_turn, _), to_be_controlled(Player, Controller), active(Player).
del(to_be_controlled(Player, Controller)) :- taken_over(Player, Controller).
add(controlled_player(Player, Controller)) :- taken_over(Player, Controller), Player != Controller.
report(event("723.1", takes_over(Controller, Player))) :-
    taken_over(Player, Controller), Player != Controller.
% CR 723.1: it ends as the next turn begins.
del(controlled_player(Player, Controller)) :- do(begin_turn, _), controlled_player(Player, Controller).

% CR 800.4a, 800.4b: a player who has left the game controls nobody.
del(to_be_controlled(Player, Old)) :- do(leave_game, _), to_be_controlled(Player, Old), gone(Old).
del(controlled_player(Player, Old)) :- do(leave_game, _), controlled_player(Player, Old), gone(Old).
