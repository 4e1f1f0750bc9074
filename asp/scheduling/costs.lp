% Bookkeeping for stack/costs.lp and paying_costs.lp.

%! needs_mana: The cost being totalled has a payment of mana to make.

% A cost is no longer charged once it has been totalled, nor unpaid once its payment is scheduled.
del(charged(Context, Key, Cost)) :- do(total_cost(_), Context), charged(Context, Key, Cost).
del(unpaid(Context, Place, Item)) :- do(pay_rest, Context), unpaid(Context, Place, Item).

% Mana is paid if any is owed. The plan of a payment has already paid the mana of a filter that it uses.
needs_mana :- owing(_, _), context(Context), not bound(Context, prepaid, yes).
% The payment is told that the cost has an X, since some mana may be spent only on such costs.
add(owes(Context, x, 0)) :- written(x, _), needs_mana, context(Context).
% No mana ability is used that the whole payment could do without. A payment inside another is part of it.
then(next(1), fewest(settle(Purpose)), Context) :- paying(Purpose), needs_mana, not nested, context(Context).
then(next(1), settle(Purpose), Context) :- paying(Purpose), needs_mana, nested, context(Context).

% A reduction may come with a larger X or with the targets, so the trial that bounds an
% open number grants them all.
changes_cost((Context, Things), Context, less(Amount)) :-
    cost_rule(Context, Things, less(Amount)), totalling(Spell), bound(Spell, estimating, yes).
