% What an activated ability may say about who activates it, its X and its price (CR 602.1b).

% These are written among the costs, and are nothing to pay.
not_an_instruction(Key) :- item(Key, (only_by(_); least_x(_); less_own_cost(_))).

% CR 602.2: an ability that others may activate can say which of them.
need(Who, on(Object)) :- demands(Object, _, _, only_by(Who)).
prohibited(activate(Object, Id), "602.2", not_for_that_player(Player, Object)) :-
    demands(Object, Id, Player, only_by(Who)), not is(Who, on(Object), Player).

% CR 107.3a: the text may rule out small values of X.
sized(x) :- item(_, least_x(_)).
illegal("107.3a", x_too_small(Least)) :- item(_, least_x(Least)), size(x, X), X < Least.
% CR 107.3a: or large ones.
not_an_instruction(Key) :- item(Key, most_x(_)).
sized(x; Amount) :- item(_, most_x(Amount)).
illegal("107.3a", x_too_large(Most)) :- item(_, most_x(Amount)), size(x, X), size(Amount, Most), X > Most.

% CR 702.193a: a power-up ability may cost less by the mana cost of its source.
need(Condition, Context) :- item(_, less_own_cost(Condition)), context(Context).
own_price(Key, Pips) :-
    item(Key, less_own_cost(Condition)), context(Context), holds(Condition, Context),
    bound(Context, self, Source), has(Source, mana_cost(Pips)).
listed(Pips) :- own_price(_, Pips).
own_symbols(Key, Symbol, Count) :- own_price(Key, Pips), part(Pips, pips(Symbol, Count)), Symbol != x.
% CR 702.193b: each symbol takes off its like, or else generic mana.
rebate(Key, Symbol, Count) :- own_symbols(Key, Symbol, Count), not cancels(Symbol).
% CR 118.7e: a hybrid symbol does best to take off the same symbol, where the cost has it.
cancels(Symbol) :-
    own_symbols(_, Symbol, Count), Symbol = hybrid(One, _), colour(One), item(_, mana(Pips)),
    part(Pips, pips(Symbol, Due)), Due >= Count.
symbols(Key, Symbol, -Count) :- own_symbols(Key, Symbol, Count), cancels(Symbol).
