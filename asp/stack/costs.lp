% The total cost (CR 118, 601.2f). total_cost(Purpose) works out all that has been charged, and pay(Cost) a
% cost that an effect asks for. cost_changes.lp has increases and reductions, and paying_costs.lp the payment.

%! charged(Context, Key, Cost) [state, ignored as stack]: The cost will be due when this spell, ability or
%!   action is paid for. The key tells equal costs apart.
%! paying(Purpose): A cost is being totalled, for `casting`, `activating`, a `special` action or an `effect`.
%! totalling(Spell): The spell's cost is being totalled. Keywords now derive their `discount`.
%! bill(Key, Cost): The cost is part of the total. Other rules may add to the bill.
%! item(Key, Item): One part of a cost on the bill, such as `mana(Pips)` or `tap_symbol`.
%! not_an_instruction(Key): The item is not carried out as an instruction: it is mana, a restriction, or
%!   only wraps other items.
%! to_pay(Key, Item): An item that is carried out as an instruction.
%! symbols(Key, Symbol, Count): An item or an increase adds this many of a mana symbol to the total.
%! written(Symbol, Total): How many of the symbol there are in all, before any reduction.
%! swapped(Symbol, Count): So many of these Phyrexian or {2/W} symbols are paid with life
%!   or with generic mana.
%! coloured(Symbol, Written, Count): So many of a symbol other than generic mana are due for what was written.
%! generic_balance(Total): Its generic mana after increases and reductions, which may be less than none.
%! symbols_due(Symbol, Total): How many of any other symbol it has after them.
%! owing(Symbol, Total): The mana of the total cost, after increases and reductions.

% CR 601.2f: the total is made of every cost that has been charged.
paying(Purpose) :- do(total_cost(Purpose), _).
totalling(Spell) :- do(total_cost(casting), Spell).
bill(Key, Cost) :- do(total_cost(_), Context), charged(Context, Key, Cost).
% A cost that an effect asks for is totalled in the same way.
paying(effect) :- do(pay(_), _).
bill(cost, Cost) :- do(pay(Cost), _).

% A cost is a list of items.
numbered(Cost) :- bill(_, Cost).
printed_item((Key, Place), Item) :- bill(Key, Cost), nth(Cost, Place, Item).
item(Key, Item) :- printed_item(Key, Item).
% A keyword's printed cost may be a list at the head of its own.
numbered(and(First, Rest)) :- bill(_, and(and(First, Rest), _)).
printed_item((Key, Place - 100), Item) :-
    bill(Key, and(and(First, Rest), _)), nth(and(First, Rest), Place, Item).
not_an_instruction(Key) :- item(Key, and(_, _)).
% CR 601.2b: of two costs, the player picks one.
1 { alternative(Key, One); alternative(Key, Two) } 1 :- printed_item(Key, either_cost(One, Two)).
numbered(One; Two) :- printed_item(_, either_cost(One, Two)).
item((Key, Place), Item) :- alternative(Key, Cost), nth(Cost, Place, Item).
unsupported(nested_cost_choice) :- alternative(_, Cost), nth(Cost, _, either_cost(_, _)).
% Each item is something to do, but for mana and for restrictions that are written among the costs.
not_an_instruction(Key) :-
    item(Key,
        (mana(_); mana(_, _); either_cost(_, _); sorcery_timing; instant_timing; only_if(_); per_turn(_);
            per_game(_); any_player; discount(_); own_mana_cost)).
to_pay(Key, Item) :- item(Key, Item), not not_an_instruction(Key).

% CR 601.2f: the mana symbols of all the items add up.
listed(Pips) :- item(_, mana(Pips)).
symbols(Key, Symbol, Count) :- item(Key, mana(Pips)), part(Pips, pips(Symbol, Count)).
written(Symbol, Total) :- symbols(_, Symbol, _), Total = #sum { Count, Key : symbols(Key, Symbol, Count) }.
% Mana that is due "for each" of something counts that many times.
listed(Pips) :- item(_, mana(_, Pips)).
sized(Amount) :- item(_, mana(Amount, _)).
symbols(Key, Symbol, Count * Times) :-
    item(Key, mana(Amount, Pips)), size(Amount, Times), part(Pips, pips(Symbol, Count)).

% CR 107.4f: a Phyrexian symbol may be paid with 2 life.
1 { swapped(phyrexian(Symbol), 0..Total) } 1 :- written(phyrexian(Symbol), Total).
item((phyrexian, Symbol), pay_life_for_mana(2 * Swaps)) :- swapped(phyrexian(Symbol), Swaps), Swaps > 0.
coloured(Symbol, phyrexian(Symbol), Total - Swaps) :-
    written(phyrexian(Symbol), Total), swapped(phyrexian(Symbol), Swaps).
% CR 107.4e: {2/W} may be paid with two of any mana.
1 { swapped(hybrid(two, Colour), 0..Total) } 1 :- written(hybrid(two, Colour), Total).
coloured(Colour, hybrid(two, Colour), Total - Swaps) :-
    written(hybrid(two, Colour), Total), swapped(hybrid(two, Colour), Swaps).
% CR 601.2b: where a reduction names one half of any other hybrid symbol, the player settles its half now.
reduced_hybrid(hybrid(One, Two), Total) :-
    written(hybrid(One, Two), Total), One != two, rebate(_, (One; Two), _).
1 { swapped(Hybrid, 0..Total) } 1 :- reduced_hybrid(Hybrid, Total).
coloured(One, hybrid(One, Two), Swaps) :-
    reduced_hybrid(hybrid(One, Two), _), swapped(hybrid(One, Two), Swaps).
coloured(Two, hybrid(One, Two), Total - Swaps) :-
    reduced_hybrid(hybrid(One, Two), Total), swapped(hybrid(One, Two), Swaps).
% Every other symbol stays as it is.
coloured(Symbol, Symbol, Total) :-
    written(Symbol, Total), Symbol != generic, Symbol != x, not swapped(Symbol, _).

% CR 601.2f: the generic mana is what is written, with X at its value, plus increases, less reductions.
% It does not go below {0}.
sized(x) :- symbols(_, x, _).
generic_balance(Total) :-
    paying(_),
    Total = #sum { Count : written(generic, Count); Count * X, x : written(x, Count), size(x, X);
        2 * Swaps, Colour, two : swapped(hybrid(two, Colour), Swaps);
        Number, Key, more : surcharge(Key, Number), Number > 0;
        -Number, Key, less : discount(Key, Number), Number > 0 }.
owing(generic, Total) :- generic_balance(Total), Total > 0, not has_floor.
% CR 118.7a: the other symbols are reduced only by a reduction that names them.
owing(Symbol, Total) :- symbols_due(Symbol, Total).
symbols_due(Symbol, Total) :-
    coloured(Symbol, _, _),
    Total = #sum { Count, From : coloured(Symbol, From, Count);
        -Count, Id, less : rebate(Id, Symbol, Count) }, Total > 0.
