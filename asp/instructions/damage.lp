% Instructions that deal damage (CR 120.2b) and change life totals (CR 119).

%! life_step(Player, Number)
%! swap_step(Player, Number)
%! swap_barred

% CR 608.2f: the damage of one instruction is dealt at once.
listed(List) :- do(damages(List), _).
harm(Source, Things, Amount) :- do(damage(Source, Things, Amount), _).
harm(Source, Things, Amount) :- do(damages(List), _), part(List, damage(Source, Things, Amount)).
subject(Source; Things) :- harm(Source, Things, _).
sized(Amount) :- harm(_, _, Amount).
% CR 608.2h, 113.7a: a source that has gone still deals the damage, as it last was.
inflicts(Dealer, Recipient, Number, harm(Source, Things, Amount)) :-
    harm(Source, Things, Amount), among(Source, Dealer), among(Things, Recipient), size(Amount, Number).

% CR 601.2d: the division was announced with the targets. CR 608.2b: an illegal target's share is lost.
subject(Source) :- do(damage_divided(Source, _), _).
inflicts(Dealer, Target, Number, divided) :-
    do(damage_divided(Source, Slot), Context), among(Source, Dealer), share(Context, Slot, Target, Number),
    bound(Context, target(Slot), Target).

% CR 701.14a: each deals damage equal to its power to the other. CR 701.14b: both must still be creatures.
% CR 701.14c: one that fights itself is dealt both lots.
subject(One; Two) :- do(fight(One, Two), _).
bout(First, Second) :-
    do(fight(One, Two), _), among(One, First), among(Two, Second), creature(First), creature(Second).
inflicts(First, Second, Power, first) :- bout(First, Second), has(First, power(Power)), Power > 0.
inflicts(Second, First, Power, second) :- bout(First, Second), has(Second, power(Power)), Power > 0.
occurs(fights, Fighter, Player, none, 1) :-
    watching(fights), bout(First, Second), Fighter = (First; Second), controls(Player, Fighter).

% CR 120.8: no damage is no event.
propose(damage(Dealer, Recipient, Total, noncombat)) :-
    inflicts(Dealer, Recipient, _, _), damageable(Recipient),
    Total = #sum { Number, Part : inflicts(Dealer, Recipient, Number, Part) }, Total > 0.

% CR 119.3: gaining and losing life. CR 119.5: setting a total gains or loses the difference.
subject(Who) :- do((gain_life(Who, _); lose_life(Who, _); set_life(Who, _)), _).
sized(Amount) :- do((gain_life(_, Amount); lose_life(_, Amount)), _).
need(Amount, Context) :- do(set_life(_, Amount), Context).
life_step(Player, Number) :- do(gain_life(Who, Amount), _), among(Who, Player), size(Amount, Number).
life_step(Player, -Number) :- do(lose_life(Who, Amount), _), among(Who, Player), size(Amount, Number).
life_step(Player, Total - Life) :-
    do(set_life(Who, Amount), Context), among(Who, Player), amount(Amount, Context, Total),
    life_total(Player, Life), not spared(Player).
% CR 810.9d: an effect that sets every total affects one player of each team, whom the team picks.
teammates_set(Team, Player) :-
    do(set_life(Who, _), _), among(Who, Player), among(Who, Mate), team(Player, Team), team(Mate, Team),
    Mate != Player.
1 { spared(Player) : teammates_set(Team, Player) } 1 :- teammates_set(Team, _).
life_source(Source) :- life_step(_, _), context(Context), bound(Context, self, Source).
life_source(none) :- life_step(_, _), context(Context), not bound(Context, self, _).
gains_life(Player, Number, Source) :- life_step(Player, Number), Number > 0, life_source(Source).
loses_life(Player, -Number) :- life_step(Player, Number), Number < 0.
% CR 119.7: a cost that has a player gain life can't be paid if they can't.
illegal("119.7", cannot_gain_life(Player)) :-
    strict, life_step(Player, Number), Number > 0, cannot_gain(Player).

% CR 701.12c: each player gains or loses enough to have the other's total. CR 701.12a: both, or neither.
subject(One; Two) :- do(exchange_life(One, Two), _).
swapping(Player, Life) :-
    do(exchange_life(One, Two), _), among((One; Two), Player), playing(Player), life_total(Player, Life).
swap_step(Player, Other - Life) :- swapping(Player, Life), swapping(_, Other), Life != Other.
swap_barred :- swap_step(Player, Number), Number > 0, cannot_gain(Player).
swap_barred :- swap_step(Player, Number), Number < 0, cannot_lose_life(Player).
life_step(Player, Number) :- swap_step(Player, Number), not swap_barred.
