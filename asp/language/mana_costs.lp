% How many different mana costs some objects have. CR 202.1b: an object without one does not count.

% The objects in question. The cost of an unknown card is not known.
need(Things, Context) :- need(different_costs(Things), Context).
costed(Object) :- need(different_costs(Things), Context), is(Things, Context, Object), not entering(Object).
depends_on_hidden(Object) :- costed(Object), hidden(Object).

% CR 709.4b: a split card's mana cost is that of its halves together.
cost_half(Object, Half, Pips) :-
    costed(Object), printed_values(Object, whole(Card)), layout(Card, split),
    printed(face(Card, Half), mana_cost(Pips)).
cost_piece(Object, Half, Pips) :- cost_half(Object, Half, Pips).
cost_piece(Object, 0, Pips) :- costed(Object), has(Object, mana_cost(Pips)), not cost_half(Object, _, _).
listed(Pips) :- cost_piece(_, _, Pips).

% CR 202.1: two costs are the same if they have each symbol as often.
cost_symbol(Object, Symbol, Total) :-
    cost_piece(Object, _, Some), part(Some, pips(Symbol, _)),
    Total = #sum { Count, Half : cost_piece(Object, Half, Pips), part(Pips, pips(Symbol, Count)) }, Total > 0.
costs_otherwise(One, Two) :-
    cost_symbol(One, Symbol, Total), cost_piece(Two, _, _), not cost_symbol(Two, Symbol, Total).
% Each cost is counted for the first object that has it.
cost_repeated(Things, Context, Later) :-
    need(different_costs(Things), Context), is(Things, Context, Earlier), is(Things, Context, Later),
    Earlier < Later, cost_piece(Earlier, _, _), cost_piece(Later, _, _), not costs_otherwise(Earlier, Later),
    not costs_otherwise(Later, Earlier).
amount(different_costs(Things), Context, Number) :-
    need(different_costs(Things), Context),
    Number = #count { Object :
        is(Things, Context, Object), cost_piece(Object, _, _), not cost_repeated(Things, Context, Object) }.

% CR 107.4e, 202.1: how many symbols of one colour an object's mana cost has. A hybrid one is of both.
costed(Object) :- measured(symbols(_)), has(Object, mana_cost(_)), not hidden(Object).
measure(symbols(Colour), Object, Number) :-
    measured(symbols(Colour)), has(Object, controller(_)),
    Number = #sum { Count, Symbol :
        cost_symbol(Object, Symbol, Count), Symbol = (Colour; phyrexian(Colour); hybrid(Colour, _);
            hybrid(_, Colour); phyrexian(hybrid(Colour, _)); phyrexian(hybrid(_, Colour))) }.

% CR 202.1: a description may ask for one mana cost. That of an unknown card is in doubt.
passes_test(costing(Pips), Object) :- asked(costing(Pips)), has(Object, mana_cost(Pips)).
doubt(costing(Pips), Context, Object) :- need(costing(Pips), Context), hidden(Object).
