% The players to the left and right of a player. Turns pass to the left (CR 101.4).

% How many seats to the left each other player sits, of those who are still in the game.
need(Who, Context) :- need((left_of(Who); right_of(Who)), Context).
seats_away(Who, Context, p(From), p(Seat), (Seat - From + Seats) \ Seats) :-
    need((left_of(Who); right_of(Who)), Context), is(Who, Context, p(From)), playing(p(Seat)), Seat != From,
    Seats = #count { Player : player(Player) }.
% The nearest of them is on the left, and the furthest on the right.
is(left_of(Who), Context, Player) :-
    need(left_of(Who), Context), seats_away(Who, Context, From, Player, Distance),
    Distance <= Other : seats_away(Who, Context, From, _, Other).
is(right_of(Who), Context, Player) :-
    need(right_of(Who), Context), seats_away(Who, Context, From, Player, Distance),
    Distance >= Other : seats_away(Who, Context, From, _, Other).
% A position does not say on which side of each other teammates sit.
unsupported(seats_of_teammates) :- need((left_of(_); right_of(_)), _), variant(two_headed_giant).
