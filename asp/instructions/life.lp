% Instructions that change life totals (CR 119).

%! life_step(Player, Number): The current instruction has the player gain that much life, or lose it if the
%!   number is negative.
%! swap_step(Player, Number): What the player would gain, or lose if negative, by an exchange of life totals.
%! swap_barred: One of the two can't gain or lose that life, so the exchange does not happen (CR 701.12a).

% CR 119.3: a player gains or loses the life that the instruction names.
subject(Who) :- do((gain_life(Who, _); lose_life(Who, _); set_life(Who, _)), _).
sized(Amount) :- do((gain_life(_, Amount); lose_life(_, Amount)), _).
life_step(Player, Number) :- do(gain_life(Who, Amount), _), among(Who, Player), size(Amount, Number).
life_step(Player, -Number) :- do(lose_life(Who, Amount), _), among(Who, Player), size(Amount, Number).
% Its source is that of the spell or ability, if there is one.
life_source(Source) :- life_step(_, _), context(Context), bound(Context, self, Source).
life_source(none) :- life_step(_, _), context(Context), not bound(Context, self, _).
gains_life(Player, Number, Source) :- life_step(Player, Number), Number > 0, life_source(Source).
loses_life(Player, -Number) :- life_step(Player, Number), Number < 0.

% CR 119.5: setting a total gains or loses the difference.
need(Amount, Context) :- do(set_life(_, Amount), Context).
life_step(Player, Total - Life) :-
    do(set_life(Who, Amount), Context), among(Who, Player), amount(Amount, Context, Total),
    life_total(Player, Life), not teammate_left_out(Player).
% CR 810.9d: an effect that sets every total affects one player of each team, whom the team picks.
teammates_set(Team, Player) :-
    do(set_life(Who, _), _), among(Who, Player), among(Who, Mate), team(Player, Team), team(Mate, Team),
    Mate != Player.
1 { teammate_left_out(Player) : teammates_set(Team, Player) } 1 :- teammates_set(Team, _).

% CR 119.7: a cost that has a player gain life can't be paid if they can't.
illegal("119.7", cannot_gain_life(Player)) :-
    strict, life_step(Player, Number), Number > 0, cannot_gain(Player).

% CR 701.12c: in an exchange, each player gains or loses enough to have the other's total.
subject(One; Two) :- do(exchange_life(One, Two), _).
swapping(Player, Life) :-
    do(exchange_life(One, Two), _), among((One; Two), Player), playing(Player), life_total(Player, Life).
swap_step(Player, Other - Life) :- swapping(Player, Life), swapping(_, Other), Life != Other.
% CR 701.12a: both do, or neither.
swap_barred :- swap_step(Player, Number), Number > 0, cannot_gain(Player).
swap_barred :- swap_step(Player, Number), Number < 0, cannot_lose_life(Player).
life_step(Player, Number) :- swap_step(Player, Number), not swap_barred.

% CR 701.12g: a life total may be exchanged with a creature's power or toughness.
subject(Who; Things) :- do(exchange_life_for(Who, Things, _), _).
need((sum(life, Who); sum(Stat, Things)), Context) :- do(exchange_life_for(Who, Things, Stat), Context).
trades_life(Player, Life, Size) :-
    do(exchange_life_for(Who, Things, Stat), Context), among(Who, Player), playing(Player),
    among(Things, Object), creature(Object), amount(sum(life, Who), Context, Life),
    amount(sum(Stat, Things), Context, Size).
% CR 701.12a: neither changes if the player can't gain or lose that life.
trade_barred :- trades_life(Player, Life, Size), Size > Life, cannot_gain(Player).
trade_barred :- trades_life(Player, Life, Size), Size < Life, cannot_lose_life(Player).
% CR 613.4b: the creature's number is set, and whatever adds to it still does.
expands(seq(apply(Things, Change, forever), set_life(Who, Size))) :-
    do(exchange_life_for(Who, Things, Stat), _), trades_life(_, Life, Size), not trade_barred,
    (Stat, Change) = ((power, base_power(Life)); (toughness, base_toughness(Life))).
