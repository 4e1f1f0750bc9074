% CR 601.2g, 601.2h: mana abilities come before the costs are paid, so what they do besides adding
% mana may be what makes another cost payable. They are tried for that only if the other costs cannot
% be paid as things stand.

%! other_costs_unpayable: The costs other than mana cannot be paid as things stand.

% A trial shows whether the other costs can be paid. It is left out where they only tap or give up the source.
other_costs_in_doubt(Context) :-
    do((settle(_); pay_mana(_)), Context), unpaid(Context, _, Item), not nested,
    Item != tap_symbol, Item != sacrifice(self), Item != discard(self), not any_payment_will_do.
then(preliminaries, whether(rest, pay_rest), Context) :- do(settle(_), _), other_costs_in_doubt(Context).
other_costs_unpayable :-
    other_costs_in_doubt(Context), paying_mana(_), not learned(Context, rest, possible).
% It is made again after each source that is drawn on, and forgotten when the payment closes.
then(next(2), whether(rest, pay_rest), Context) :- other_costs_unpayable, draws_on(_, _), context(Context).
del(learned(Context, rest, possible)) :- payment_closes, context(Context).
% Skipping the mana leads on to those costs, which say what is wrong.
% The mana is blamed only if it falls short.
:- other_costs_unpayable, payment_fails, not falls_short(_, _, _, _).

% While they cannot be paid, any source with a side effect is worth activating.
worth_drawing(Object, Id) :- other_costs_unpayable, usable_source(Object, Id), has_side_effect(Object, Id).
% A cost is a side effect unless it is {T}, mana, life or a condition.
has_side_effect(Object, Id) :-
    other_costs_unpayable, usable_source(Object, Id), demands(Object, Id, _, Item), not inconsequential(Item).
inconsequential(Item) :-
    other_costs_unpayable, demands(_, _, _, Item),
    Item = (and(_, _); tap_symbol; mana(_); pay_life(_); only_if(_); per_turn(_)).
% So is an instruction, unless it only chooses or adds mana, or damages its controller.
has_side_effect(Object, Id) :-
    other_costs_unpayable, usable_source(Object, Id), ability_at_hand(Object, Id, Body), within(Body, Step),
    not merely_adds(Step).
merely_adds(Step) :-
    other_costs_unpayable, within(_, Step),
    Step = (seq(_, _); if(_, _, _); nothing; add(_, _, _); damage(self, you, _); choose_value(_, _, _)).
% Whatever replaces the mana, or triggers with more, may do anything.
has_side_effect(Object, Id) :- other_costs_unpayable, cannot_be_planned(Object), usable_source(Object, Id).

% CR 107.6: {Q} needs a tapped permanent, and a mana ability may tap it first.
has_side_effect(Object, Id) :-
    other_costs_unpayable, context(Context), unpaid(Context, _, untap_symbol), bound(Context, self, Object),
    demands(Object, Id, _, tap_symbol).
% So may it tap one of the tapped permanents that a cost asks for.
later_pick(Things) :-
    other_costs_unpayable, context(Context), unpaid(Context, _, seq(choose(_, _, _, _, Things), _)).
listed(Things) :- later_pick(Things).
subject(Things) :- later_pick(Things).
has_side_effect(Object, Id) :-
    later_pick(Things), part(Things, tapped), usable_source(Object, Id), demands(Object, Id, _, tap_symbol),
    context(Context), is(Test, Context, Object) : part(Things, Test), not joint(Test), Test != tapped.
