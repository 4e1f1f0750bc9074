% Priority (CR 117).

%! stacked(Object, Height) [state, compared in part]
%! passes(Player) [state, ignored as progress]
%! resumes
%! forgets_requests
%! pushes(New)

% A task that goes on from a pause.
del(awaiting(Pause)) :- resumes, awaiting(Pause).
del(request(Request)) :- forgets_requests, request(Request).
forgets_requests :- do(forget_requests, _).

% CR 405.2: what is put on the stack goes on top.
add(zone(Object, stack); stacked(Object, Top + 1)) :-
    pushes(Object), Top = #max { 0; Height : stacked(_, Height) }.

% CR 117.5: first state-based actions, then triggered abilities, until neither has anything to do.
then(next(1), state_checks, game) :- do(offer_priority(_), _).
then(next(2), state_triggers, game) :- do(offer_priority(_), _), ability(_, _, triggered(_, state(_), _)).
then(next(3), give_priority(Player), game) :- do(offer_priority(Player), _).
del(passes(Player)) :- do(offer_priority(_), _), passes(Player).
add(awaiting(game_over)) :- do(give_priority(_), _), over.
then(next(1), stack_triggers, game) :- do(give_priority(_), _), not over, waiting(_).
then(next(2), offer_priority(Player), game) :- do(give_priority(Player), _), not over, waiting(_).
% CR 800.4j: the priority of a player who has left goes to the next one.
next_from(Player, 0) :- do(give_priority(Player), _), not over, not waiting(_).

seats(Seats) :- next_from(_, _), Seats = #count { Player : player(Player) }.
in_line(p(Seat), (Seat - From - Skip + 2 * Seats) \ Seats) :-
    next_from(p(From), Skip), seats(Seats), playing(p(Seat)).
add(awaiting(priority(Player))) :- in_line(Player, Place), Place <= Other : in_line(_, Other).

% CR 117.3d: passing gives the next player priority. Nothing has changed, so there is nothing to check.
resumes :- do(pass, _).
all_passed :- do(pass, Last), passes(Player) : playing(Player), Player != Last.
add(passes(Player)) :- do(pass, Player), not all_passed.
next_from(Player, 1) :- do(pass, Player), not all_passed.

% CR 117.4: once all have passed in a row, the top of the stack resolves, or else the step ends.
del(passes(Player)) :- all_passed, passes(Player).
add(awaiting(step_end)) :- all_passed, not stacked(_, _).
then(next(1), resolve_top, game) :- all_passed, stacked(_, _).
then(next(2), sweep, game) :- all_passed, stacked(_, _).
% CR 117.3b: then the active player has priority.
then(next(3), offer_priority(Player), game) :- all_passed, stacked(_, _), first_to_act(Player).
