% Instructions that deal damage (CR 120.2b).

% CR 608.2f: the damage of one instruction is dealt at once, even if it has several parts.
listed(List) :- do(damages(List), _).
damage_part(Source, Things, Amount) :- do(damage(Source, Things, Amount), _).
damage_part(Source, Things, Amount) :- do(damages(List), _), part(List, damage(Source, Things, Amount)).
% CR 608.2h, 113.7a: a source that has gone still deals the damage, as it last was.
subject(Source; Things) :- damage_part(Source, Things, _).
sized(Amount) :- damage_part(_, _, Amount).
would_deal(Dealer, Recipient, Number, damage_part(Source, Things, Amount)) :-
    damage_part(Source, Things, Amount), among(Source, Dealer), among(Things, Recipient),
    size(Amount, Number).

% CR 601.2d: the division was announced with the targets. CR 608.2b: an illegal target's share is lost.
subject(Source) :- do(damage_divided(Source, _), _).
would_deal(Dealer, Target, Number, divided) :-
    do(damage_divided(Source, Slot), Context), among(Source, Dealer), share(Context, Slot, Target, Number),
    bound(Context, target(Slot), Target).

% CR 701.14b: for a fight, both must still be creatures.
subject(One; Two) :- do(fight(One, Two), _).
fight_between(First, Second) :-
    do(fight(One, Two), _), among(One, First), among(Two, Second), creature(First), creature(Second).
% CR 701.14a: each deals damage equal to its power to the other.
% CR 701.14c: one that fights itself is dealt both lots.
would_deal(First, Second, Power, first) :- fight_between(First, Second), has(First, power(Power)), Power > 0.
would_deal(Second, First, Power, second) :-
    fight_between(First, Second), has(Second, power(Power)), Power > 0.
occurs(fights, Fighter, Player, none, 1) :-
    watching(fights), fight_between(First, Second), Fighter = (First; Second), controls(Player, Fighter).

% What one source deals to one recipient is one event. CR 120.8: no damage is no event.
propose(damage(Dealer, Recipient, Total, noncombat)) :-
    would_deal(Dealer, Recipient, _, _), damageable(Recipient),
    Total = #sum { Number, Part : would_deal(Dealer, Recipient, Number, Part) }, Total > 0.

% CR 615.12: an instruction may say that its source's damage can't be prevented. That is noted meanwhile.
expands(seq(remember(unpreventable, Source), seq(damage(Source, Things, Amount), unbind(unpreventable)))) :-
    do(unpreventably(damage(Source, Things, Amount)), _).
within(Whole, Piece) :- within(Whole, unpreventably(Piece)).

% CR 608.2f: several fights happen at once, each between a different pair.
subject(Ones; Others) :- do(fight_in_pairs(Ones, Others), _).
lined_up(Things, Fighter, Place) :-
    do((fight_in_pairs(Things, _); fight_in_pairs(_, Things)), _), among(Things, Fighter), creature(Fighter),
    Place = #count { Other : among(Things, Other), creature(Other), Other < Fighter }.
fight_between(First, Second) :-
    do(fight_in_pairs(Ones, Others), _), lined_up(Ones, First, Place), lined_up(Others, Second, Place).

% Who fights whom is not asked, so the first must be alike and enough.
unsupported(choosing_pairs) :-
    do(fight_in_pairs(Ones, _), _), lined_up(Ones, One, _), lined_up(Ones, Two, _), has(One, Trait),
    Trait = (power(_); toughness(_); copiable(_); controller(_)), not has(Two, Trait).
unsupported(choosing_pairs) :-
    do(fight_in_pairs(Ones, Others), _), lined_up(Ones, _, _), lined_up(Others, _, Place),
    not lined_up(Ones, _, Place).
