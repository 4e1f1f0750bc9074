% CR 601.2h: a cost is paid in full or not at all. The branch in which a payment fails says what is missing.

%! falls_short(Player, Type, Wanted, Most): The payment wants more mana of this type than the most that the
%!   player has. The type `any` stands for all mana.

% The symbols that are owed are put in a fixed order, with generic mana first.
symbol_place(generic, 0) :- payment_fails, mana_due(generic, _).
symbol_place(Symbol, Place) :-
    payment_fails, mana_due(Symbol, Count), Count > 0, Symbol != generic,
    Place = #count { Other : mana_due(Other, _), Other <= Symbol }.
follows_symbol(Symbol, Next) :-
    symbol_place(Symbol, Place), symbol_place(Next, Later), Later > Place,
    Later <= Other : symbol_place(_, Other), Other > Place.
% They are joined into one cost, which the refusal names.
cost_from(Symbol, pips(Symbol, Count)) :-
    symbol_place(Symbol, _), mana_due(Symbol, Count), not follows_symbol(Symbol, _).
cost_from(Symbol, and(pips(Symbol, Count), Rest)) :-
    follows_symbol(Symbol, Next), mana_due(Symbol, Count), cost_from(Next, Rest).
illegal("601.2h", cannot_pay(Player, Cost)) :-
    paying_mana(Player), cost_from(Symbol, Cost), not follows_symbol(_, Symbol).

% The most that each source could give, of each type and in all.
yield_of(Object, Type, Number) :-
    payment_fails, provides(Object, Bundle, Limit), spendable(Limit), bundle_has(Bundle, Type, Number).
yield_of(Object, any, Net) :- payment_fails, net_yield(Object, Limit, Net), of_use(Limit), Net > 0.
best_yield(Object, Type, Number) :-
    yield_of(Object, Type, Number), Number >= Other : yield_of(Object, Type, Other).
% Where every source is plain and none has been used yet, the shortfall can be counted.
mana_wanted(any, Total) :- payment_fails, owed(Total).
mana_wanted(Type, Count) :- payment_fails, mana_due(Type, Count), mana_type(Type), not any_colour_will_do.
falls_short(Player, Type, Wanted, Most) :-
    mana_wanted(Type, Wanted), paying_mana(Player), not elaborate_source(_, _), not drew_on(Player, _),
    Most < Wanted,
    Most = #sum { Number, Object : best_yield(Object, Type, Number);
        Number, Held, Limit : pool(Player, Held, Limit, Number), of_use(Limit), Type = (any; Held) }.
% The refusal then gives both numbers.
illegal("601.2h", too_little_mana(Player, Wanted, Most)) :- falls_short(Player, any, Wanted, Most).
illegal("601.2h", too_little_of(Player, Type, Wanted, Most)) :-
    falls_short(Player, Type, Wanted, Most), Type != any.

% It also names each source that is held back by something other than being tapped.
illegal(Rule, Reason) :- payment_fails, prohibited(activate(_, _), Rule, Reason), Rule != "107.5".
