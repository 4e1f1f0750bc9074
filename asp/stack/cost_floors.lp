% Effects that keep a cost from being less than some amount of mana (CR 118.7, 601.2f).

%! has_floor: Such an effect applies to the cost being totalled, so its generic mana is worked out here.

% CR 601.2f: a least total for spells applies after every increase and reduction.
least_total(Least) :- totalling(_), actor(Player), subject_to(Player, min_cost(Least), _).
has_floor :- least_total(_).
% Generic mana makes up what is missing. A Phyrexian symbol that is paid with life is no mana (CR 107.4f).
other_mana(Count) :- has_floor, Count = #sum { Total, Symbol : symbols_due(Symbol, Total) }.
owing(generic, Total) :-
    least_total(_), generic_balance(Balance), other_mana(Count),
    Total = #max { Balance; Least - Count : least_total(Least) }, Total > 0.

% CR 118.7: some reductions of an ability's cost stop at one mana.
need(Amount, Context) :- changes_cost(_, Context, less_to_one(Amount)).
sparing(Key, Number) :-
    changes_cost(Key, Context, less_to_one(Amount)), amount(Amount, Context, Number), Number > 0.
has_floor :- sparing(_, _).
unsupported(kind_of_cost_change) :- sparing(_, _), totalling(_).
% CR 601.2f: the player applies them before or after the other reductions.
{ spares_last } :- sparing(_, _), discount(_, Number), Number > 0.
before_sparing(Balance) :- spares_last, generic_balance(Balance).
before_sparing(Balance + Less) :-
    sparing(_, _), not spares_last, generic_balance(Balance),
    Less = #sum { Number, Key : discount(Key, Number), Number > 0 }.
% They may take all the generic mana if other mana is due, and otherwise all but one.
room_to_spare(Generic) :- before_sparing(Generic), other_mana(Count), Count > 0.
room_to_spare(Generic - 1) :- before_sparing(Generic), other_mana(0).
owing(generic, Balance - Taken) :-
    room_to_spare(Room), generic_balance(Balance), All = #sum { Number, Key : sparing(Key, Number) },
    Taken = #min { All; (Room + |Room|) / 2 }, Balance > Taken.
