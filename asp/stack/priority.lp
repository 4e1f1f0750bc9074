% Priority (CR 117), and the order of the stack (CR 405.2).

%! stacked(Object, Height) [state, compared in part]: The spell or ability is on the stack, and the greatest
%!   height is the top. Abilities that share a height have yet to be put in order.
%! pushes(Object): Derived to put the object on top of the stack.
%! passes(Player) [state, ignored as progress]: The player has passed, and nobody has acted since (CR 117.4).
%! resumes: Derived by a task that goes on from a pause, which ends the pause.

% CR 117.3d: passing gives the next player priority. Nothing has changed, so there is nothing to check.
resumes :- do(pass, _).
add(passes(Player)) :- do(pass, Player), not all_passed.
next_from(Player, 1) :- do(pass, Player), not all_passed.

% CR 117.4: all have passed in a row when the last of them does. An action in between starts the count again.
all_passed :- do(pass, Last), passes(Player) : playing(Player), Player != Last.
del(passes(Player)) :- all_passed, passes(Player).
del(passes(Player)) :- do(offer_priority(_), _), passes(Player).
% CR 117.4: with an empty stack, the step ends.
add(awaiting(step_end)) :- all_passed, not stacked(_, _).
% CR 117.4: otherwise the top of the stack resolves.
then(next(1), resolve_top, game) :- all_passed, stacked(_, _).
% CR 117.3b: then the active player has priority.
then(next(3), offer_priority(Player), game) :- all_passed, stacked(_, _), first_to_act(Player).

% CR 117.5: before a player gets priority, state-based actions are performed and state triggers are checked.
then(next(1), state_checks, game) :- do(offer_priority(_), _).
then(next(2), state_triggers, game) :- do(offer_priority(_), _), ability(_, _, triggered(_, state(_), _)).
then(next(3), give_priority(Player), game) :- do(offer_priority(Player), _).
% If abilities have triggered, they go on the stack and all this is repeated.
then(next(1), stack_triggers, game) :- do(give_priority(_), _), not over, waiting(_).
then(next(2), offer_priority(Player), game) :- do(give_priority(Player), _), not over, waiting(_).
% Otherwise the player gets priority, unless the game has ended.
next_from(Player, 0) :- do(give_priority(Player), _), not over, not waiting(_).
add(awaiting(game_over)) :- do(give_priority(_), _), over.
% CR 800.4j: the priority of a player who has left goes to the next one in turn order.
seats(Seats) :- next_from(_, _), Seats = #count { Player : player(Player) }.
in_line(p(Seat), (Sign * (Seat - From) - Skip + 2 * Seats) \ Seats) :-
    next_from(p(From), Skip), turn_direction(Sign), seats(Seats), playing(p(Seat)).
add(awaiting(priority(Player))) :- in_line(Player, Place), Place <= Other : in_line(_, Other).

% CR 405.2: what is put on the stack goes on top.
add(zone(Object, stack); stacked(Object, Top + 1)) :-
    pushes(Object), Top = #max { 0; Height : stacked(_, Height) }.

% Machinery.
% A pause ends when play goes on.
del(awaiting(Pause)) :- resumes, awaiting(Pause).
% Dead facts are dropped after a resolution, and after any action but casting.
then(next(2), sweep, game) :- all_passed, stacked(_, _).
then(tidying(2), sweep, game) :- for_real(_, _), not for_real(cast(_), _).
