% Ways to pay that use a source which they could do without are not followed. The mana of such a source would
% only be left over, and the player may still activate it afterwards (CR 605.3a).
% A question that only asks whether a cost can be paid follows just one way, since one is enough to say yes.

%! any_payment_will_do [state, ignored as search]: The question only asks whether a cost can be paid.
%! may_look_further: If no plan pays, there is still a source to activate by itself.
%! no_plan: The last move found no plan, so this one does not look for one.

% Such a question takes the first plan that there is.
partial :- paying_mana(_), any_payment_will_do, not nested, not no_plan.
manner(first_found) :- any_payment_will_do, partial, plans.
% That plan has no source to spare, and then hurts as little as it can.
last_resort :- partial, not plans.
avoids(2, Object) :- partial, in_plan(Object).
avoids(1, Object) :- partial, by_ability(Object, Id), plain_with_extras(Object, Id, _, _).
% If there is none, the payment looks further, among the elaborate sources.
may_look_further :- partial, next_source(_, _).
assign(Context, no_plan, yes) :- looks_further, context(Context).
then(next, pay_mana(Purpose), Context) :- looks_further, do(pay_mana(Purpose), Context).
% Its next move then makes no plan.
no_plan :- do(pay_mana(_), Context), bound(Context, no_plan, yes).
reset(Context, no_plan) :- no_plan, context(Context).

% Any other search keeps only the payments with no source to spare.
% Where no plan can fail later, the solver need not list the others at all.
frugal :- paying_mana(_), not partial, not nested, not unreduced, not plan_may_fail.
last_resort :- frugal, not plans.
avoids(1, Thing) :- frugal, plans, used(Thing).
% A plan may fail if another cost is still to be paid, a source is watched, or the script has a say.
plan_may_fail :- paying_mana(_), context(Context), unpaid(Context, _, Item), Item != tap_symbol.
plan_may_fail :- paying_mana(_), watched_source(_).
plan_may_fail :- paying_mana(_), request(scripted; source(_)).
% It may also fail on a source's own cost: counters, a condition, or a sacrifice that is forbidden.
plan_may_fail :-
    plain_with_extras(Object, Id, _, _), demands(Object, Id, _, (remove_counters(_, _, _); only_if(_))).
plan_may_fail :- plain_with_extras(Object, _, _, _), subject_to(Object, cant_be_sacrificed, _).
% CR 119.4: or life that cannot be paid.
plan_may_fail :-
    paying_mana(Player), life_total(Player, Life),
    Life <= #sum { Each, Object, Id :
        plain_with_extras(Object, Id, _, _), demands(Object, Id, _, pay_life(Each)) }.
plan_may_fail :-
    plain_with_extras(Object, Id, _, _), demands(Object, Id, _, pay_life(_)),
    subject_to(_, (life_locked; cant_lose_life), _).
