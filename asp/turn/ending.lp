% Winning, losing and drawing the game (CR 104). The fact `over` says that it has ended.

%! over [state, ignored as implied]
%! cannot_lose(Player)
%! game_goes_on

% CR 101.2: "can't" wins. CR 810.8a: it covers a whole two-headed team.
cannot_lose(Player) :- subject_to(Mate, cant_lose, _), turn_taker(Mate, Leader), turn_taker(Player, Leader).
cannot_win(Player) :- subject_to(Mate, cant_win, _), turn_taker(Mate, Leader), turn_taker(Player, Leader).

% CR 104.3e: an effect makes a player lose.
subject(Who) :- do((lose(Who); win(Who)), _).
propose(lose_game(Player)) :-
    do(lose(Who), _), among(Who, Player), playing(Player), not cannot_lose(Player), not over.
would(Key, happened(loses_game, none, Player, none, 1)) :-
    intercepting(loses_game), upcoming(Key, lose_game(Player)).
quits(Player) :- event(lose_game(Player)).

% CR 104.3a: a player may concede whatever effects say. CR 800.4a: priority then passes on.
quits(Player) :- do((concede; attempt(concede)), Player).
resumes :- do(concede, _).
forgets_requests :- do((concede; attempt(concede)), _).
then(afterwards, after_concession(Player), game) :- do(concede, Player).
seats_after(p(Seat), (Seat - Last + Seats) \ Seats) :-
    do(after_concession(p(Last)), _), playing(p(Seat)), Seats = #count { Player : player(Player) }.
then(next, offer_priority(Player), game) :-
    seats_after(Player, Distance), Distance <= Other : seats_after(_, Other).
del(passes(Passed)) :- do(after_concession(_), _), passes(Passed).
report(event("104.3a", concede(Player))) :- do(concede, Player).

% CR 810.8a, 810.8b: a two-headed team goes out together.
goes_out(Player) :- quits(Mate), turn_taker(Mate, Leader), turn_taker(Player, Leader), playing(Player).
team_left(Team) :- goes_out(_), playing(Player), not goes_out(Player), team(Player, Team).
game_goes_on :- team_left(One), team_left(Two), One < Two.
gets_result(Player, lost) :- goes_out(Player), game_goes_on.
% CR 104.2a, 104.2c: the last team left wins.
winning_team(Team) :- team_left(Team), not game_goes_on.
% CR 104.4a: if all who remain lose at once, it is a draw.
gets_result(Player, draw) :- goes_out(Player), not team_left(_).

% CR 104.2b: an effect makes a player win, which ends the game (CR 104.1).
winning_team(Team) :-
    do(win(Who), _), among(Who, Player), playing(Player), not cannot_win(Player), team(Player, Team),
    not over.
unsupported(several_winners) :- winning_team(One), winning_team(Two), One < Two.
gets_result(Player, won) :- winning_team(Team), team(Player, Team).
gets_result(Player, lost) :- winning_team(Team), playing(Player), not team(Player, Team).

% CR 104.4c: an effect makes the game a draw.
gets_result(Player, draw) :- do(draw_game, _), playing(Player).
% CR 104.4b: a loop of mandatory actions is a draw.
gets_result(Player, draw) :- do(loop_draw, _), playing(Player).
resumes :- do(loop_draw, _).

add(result(Player, Result)) :- gets_result(Player, Result).
add(over) :- gets_result(_, (won; draw)).
report(event("104.1", result(Player, Result))) :- gets_result(Player, Result).
% CR 104.1: the game ends at once, with whatever was under way left undone.
then(preliminaries, nothing_but(stop_play), game) :- gets_result(_, (won; draw)).
add(awaiting(game_over)) :- do(stop_play, _).
forgets_requests :- do(stop_play, _).
