% Winning, losing and drawing the game (CR 104).

%! over [state, ignored as implied]: The game has ended (CR 104.1).
%! cannot_lose(Player): An effect says that the player, or their two-headed teammate, can't lose the game.
%! game_goes_on: Some player leaves the game now, and at least two teams are left.

% CR 104.1: each result is recorded, and a win or a draw ends the game.
add(result(Player, Result)) :- gets_result(Player, Result).
add(over) :- gets_result(_, (won; draw)).
report(event("104.1", result(Player, Result))) :- gets_result(Player, Result).
% It ends at once, with whatever was under way left undone.
then(preliminaries, nothing_but(stop_play), game) :- gets_result(_, (won; draw)).
add(awaiting(game_over)) :- do(stop_play, _).
forgets_requests :- do(stop_play, _).

% CR 104.2a, 104.2c: when players go out, the last team left wins.
team_left(Team) :- goes_out(_), playing(Player), not goes_out(Player), team(Player, Team).
game_goes_on :- team_left(One), team_left(Two), One < Two.
winning_team(Team) :- team_left(Team), not game_goes_on.
% CR 104.2b: an effect may make a player win. Wins for several teams at once are not encoded.
subject(Who) :- do((lose(Who); win(Who)), _).
winning_team(Team) :-
    do(win(Who), _), among(Who, Player), playing(Player), not cannot_win(Player), team(Player, Team),
    not over.
unsupported(several_winners) :- winning_team(One), winning_team(Two), One < Two.
% The whole of that team wins, and everyone else loses.
gets_result(Player, won) :- winning_team(Team), team(Player, Team).
gets_result(Player, lost) :- winning_team(Team), playing(Player), not team(Player, Team).

% CR 104.3a: a player may concede whatever effects say.
loses_or_concedes(Player) :- do((concede; attempt(concede)), Player).
resumes :- do(concede, _).
forgets_requests :- do((concede; attempt(concede)), _).
report(event("104.3a", concede(Player))) :- do(concede, Player).
% CR 800.4a: priority then passes to the next player, and earlier passes no longer count.
then(afterwards, after_concession(Player), game) :- do(concede, Player).
seats_after(p(Seat), (Sign * (Seat - Last) + Seats) \ Seats) :-
    do(after_concession(p(Last)), _), turn_direction(Sign),
    playing(p(Seat)), Seats = #count { Player : player(Player) }.
then(next, offer_priority(Player), game) :-
    seats_after(Player, Distance), Distance <= Other : seats_after(_, Other).
del(passes(Passed)) :- do(after_concession(_), _), passes(Passed).

% CR 104.3e: an effect may make a player lose.
propose(lose_game(Player)) :-
    do(lose(Who), _), among(Who, Player), playing(Player), not cannot_lose(Player), not over.
% Losing, by an effect or a state-based action, is an event that can be replaced.
would(Key, happened(loses_game, none, Player, none, 1)) :-
    intercepting(loses_game), upcoming(Key, lose_game(Player)).
loses_or_concedes(Player) :- event(lose_game(Player)).
% CR 810.8a, 810.8b: a two-headed team goes out together.
goes_out(Player) :-
    loses_or_concedes(Mate), turn_taker(Mate, Leader), turn_taker(Player, Leader), playing(Player).
% Those who go out have lost, while the rest play on.
gets_result(Player, lost) :- goes_out(Player), game_goes_on.

% CR 104.4a: if all who remain lose at once, it is a draw.
gets_result(Player, draw) :- goes_out(Player), not team_left(_).
% CR 104.4b: so is a loop of mandatory actions.
gets_result(Player, draw) :- do(loop_draw, _), playing(Player).
resumes :- do(loop_draw, _).
% CR 104.4c: an effect may make the game a draw.
gets_result(Player, draw) :- do(draw_game, _), playing(Player).

% CR 101.2: "can't lose" and "can't win" prevail. CR 810.8a: they cover a whole two-headed team.
cannot_lose(Player) :- subject_to(Mate, cant_lose, _), turn_taker(Mate, Leader), turn_taker(Player, Leader).
cannot_win(Player) :- subject_to(Mate, cant_win, _), turn_taker(Mate, Leader), turn_taker(Player, Leader).
