% The direction in which turns go round the table (CR 101.4, 103.1).

%! turns_reversed [state, compared]: An effect has reversed the turn order.
%! turn_direction(Sign): Turn order goes by rising seats, 1, or by falling ones, -1.

% CR 103.1: turns go to the left, unless an effect has reversed that.
turn_direction(1) :- not turns_reversed.
turn_direction(-1) :- turns_reversed.

% With only two sides, that makes no difference.
reversing :- do(reverse_turn_order, _), #count { Team : team(_, Team) } > 2.
add(turns_reversed) :- reversing, not turns_reversed.
del(turns_reversed) :- reversing, turns_reversed.

% CR 101.4: the player who comes next after another, of those who are still in the game.
need(Who, Context) :- need(next_in_turn(Who), Context).
turns_after(Who, Context, p(Seat), (Sign * (Seat - From) + Seats) \ Seats) :-
    need(next_in_turn(Who), Context), is(Who, Context, p(From)), playing(p(Seat)), Seat != From,
    turn_direction(Sign), Seats = #count { Player : player(Player) }.
is(next_in_turn(Who), Context, Player) :-
    turns_after(Who, Context, Player, Distance), Distance <= Other : turns_after(Who, Context, _, Other).
