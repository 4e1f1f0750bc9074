% Instructions that deal damage (CR 120.2b).

% CR 608.2f: the damage of one instruction is dealt at once, even if it has several parts.
listed(List) :- do(damages(List), _).
harm(Source, Things, Amount) :- do(damage(Source, Things, Amount), _).
harm(Source, Things, Amount) :- do(damages(List), _), part(List, damage(Source, Things, Amount)).
% CR 608.2h, 113.7a: a source that has gone still deals the damage, as it last was.
subject(Source; Things) :- harm(Source, Things, _).
sized(Amount) :- harm(_, _, Amount).
inflicts(Dealer, Recipient, Number, harm(Source, Things, Amount)) :-
    harm(Source, Things, Amount), among(Source, Dealer), among(Things, Recipient), size(Amount, Number).

% CR 601.2d: the division was announced with the targets. CR 608.2b: an illegal target's share is lost.
subject(Source) :- do(damage_divided(Source, _), _).
inflicts(Dealer, Target, Number, divided) :-
    do(damage_divided(Source, Slot), Context), among(Source, Dealer), share(Context, Slot, Target, Number),
    bound(Context, target(Slot), Target).

% CR 701.14b: for a fight, both must still be creatures.
subject(One; Two) :- do(fight(One, Two), _).
bout(First, Second) :-
    do(fight(One, Two), _), among(One, First), among(Two, Second), creature(First), creature(Second).
% CR 701.14a: each deals damage equal to its power to the other.
% CR 701.14c: one that fights itself is dealt both lots.
inflicts(First, Second, Power, first) :- bout(First, Second), has(First, power(Power)), Power > 0.
inflicts(Second, First, Power, second) :- bout(First, Second), has(Second, power(Power)), Power > 0.
occurs(fights, Fighter, Player, none, 1) :-
    watching(fights), bout(First, Second), Fighter = (First; Second), controls(Player, Fighter).

% What one source deals to one recipient is one event. CR 120.8: no damage is no event.
propose(damage(Dealer, Recipient, Total, noncombat)) :-
    inflicts(Dealer, Recipient, _, _), damageable(Recipient),
    Total = #sum { Number, Part : inflicts(Dealer, Recipient, Number, Part) }, Total > 0.
