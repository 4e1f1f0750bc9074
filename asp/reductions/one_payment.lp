% Where it does not matter how mana is paid, one way stands for the others.
% Nothing here changes what is legal.

%! hurried [state, ignored as search]
%! sparing [state, ignored as search]
%! minded(Argument1) [state, ignored as search]
%! payments(Number) [state, ignored as search]
%! spared_source(Object, Number) [state, ignored as search]
%! spared_mana(Player, Number) [state, ignored as search]
%! spared_life(Team, Each, Number) [state, ignored as search]
%! spared_amount(Number) [state, ignored as search]
%! no_plan
%! may_look_further
%! spares(Number)
%! sorted_source(Object)

% A question that only asks whether a cost can be paid is `hurried`, and takes the first plan that there is.
% If there is none, it looks further, among the elaborate sources.
partial :- settling_mana(_), hurried, not nested, not no_plan.
may_look_further :- partial, next_source(_, _).
assign(Context, no_plan, yes) :- looks_further, context(Context).
then(next, pay_mana(Purpose), Context) :- looks_further, do(pay_mana(Purpose), Context).
no_plan :- do(pay_mana(_), Context), bound(Context, no_plan, yes).
reset(Context, no_plan) :- no_plan, context(Context).
manner(first_found) :- hurried, partial, plans.
% The plan has no source to spare, and then hurts as little as it can.
last_resort :- partial, not plans.
avoids(2, Object) :- partial, in_plan(Object).
avoids(1, Object) :- partial, by_ability(Object, Id), with_strings(Object, Id, _, _).

% The search keeps only the payments with no source to spare.
% Where no plan can fail later, the others need not be listed at all.
frugal :- settling_mana(_), not partial, not nested, not unreduced, not plan_may_fail.
plan_may_fail :- settling_mana(_), context(Context), unpaid(Context, _, Item), Item != tap_symbol.
plan_may_fail :- settling_mana(_), eyed(_).
plan_may_fail :- settling_mana(_), request(scripted; source(_)).
plan_may_fail :-
    with_strings(Object, Id, _, _), demands(Object, Id, _, (remove_counters(_, _, _); only_if(_))).
plan_may_fail :-
    settling_mana(Player), life_total(Player, Life),
    Life <= #sum { Each, Object, Id :
        with_strings(Object, Id, _, _), demands(Object, Id, _, pay_life(Each)) }.
plan_may_fail :-
    with_strings(Object, Id, _, _), demands(Object, Id, _, pay_life(_)), subject_to(_, life_locked, _).
plan_may_fail :- with_strings(Object, _, _, _), subject_to(Object, cant_be_sacrificed, _).
last_resort :- frugal, not plans.
avoids(1, Thing) :- frugal, plans, used(Thing).

% A question that is `sparing` leaves open which of some sources were used, and so what floats and what they
% cost in life. Those are `spared`. asp/reductions/minding.lp notices when the rest of play looks at any of
% that, and the question is then asked again with it `minded`. So that states can repeat, only a line's first
% payments count.
payment_number(Number + 1) :-
    sparing, settling_mana(_), not hurried, not nested, Number = #count { Each : payments(Each) }, Number < 3.
add(payments(Number)) :- payment_number(Number), closes.
spares(Number) :- payment_number(Number), not minded(payment(Number)), not fussy.
add(spared_amount(Number)) :- spares(Number), do(pay_mana(casting), _), records_spending, aids(_, _, _).
may_stay_open(Object) :- spares(_), provides(Object, _, _), not conspicuous(Object).
add(spared_source(Object, Number)) :- spares(Number), may_stay_open(Object).
% Each way of a minded payment is followed. Its sources are still marked, so that the search can tell when the
% rest of a line never comes back to them.
add(spared_source(Object, Number)) :-
    payment_number(Number), minded(payment(Number)), provides(Object, _, _), not minded(source(Object)),
    not request(source(Object)), not request(cost_object(Object)).
add(spared_mana(Player, Number)) :- payment_number(Number), minded(payment(Number)), settling_mana(Player).
may_float :- spares(_), settling_mana(Player), pool(Player, _, _, _).
may_float :- spares(_), provides(_, Bundle, _), bulk(Bundle, Size), Size > 1.
add(spared_mana(Player, Number)) :- may_float, spares(Number), settling_mana(Player).

% A source is conspicuous if using it does more than tap it and cost its controller life, or if something sees
% that.
conspicuous(Object) :- spares(_), minded(source(Object)).
conspicuous(Object) :- spares(_), request(source(Object); cost_object(Object)).
conspicuous(Object) :- spares(_), aids(Object, _, Event), Event != tap(Object).
conspicuous(Object) :-
    spares(_), with_strings(Object, Id, _, _), source_extra(Object, Id, Item), not mild_extra(Item).
source_extra(Object, Id, Item) :- spares(_), with_strings(Object, Id, _, _), demands(Object, Id, _, Item).
source_extra(Object, Id, Rider) :-
    spares(_), with_strings(Object, Id, _, _), at_hand(Object, Id, seq(_, Rider)).
mild_extra(Item) :- source_extra(_, _, Item), Item = (and(_, _); tap_symbol; mana(_); only_if(_)).
mild_extra(Item) :- costs_life(_, Item, _).
costs_life(Object, Item, Life) :-
    source_extra(Object, _, Item), Item = (pay_life(Life); damage(self, you, Life); lose_life(you, Life)),
    Life < a.
conspicuous(Object) :- spares(_), eyed(Object), not extra_or_remade(Object).
conspicuous(Object) :-
    spares(_), tap_effect(Object, Key, _, _, _), not extra_mana(Object, Key, _, _, _),
    not remakes(Object, Key, _, _, _).
extra_or_remade(Object) :-
    spares(_), tap_effect(Object, _, _, _, _), not observed(_), not watching(recalled(_, tapped_for_mana)),
    not watching(activated).
sees_source(Kind, Context, Test) :-
    spares(_), listens_for(_, Context, event(Kind, Test, _, _), _),
    Kind = (tapped; damage(any; noncombat); deals(any; noncombat)).
judges(Test, Context) :- sees_source(_, Context, Test).
conspicuous(Object) :- sees_source(tapped, Context, Test), is(Test, Context, Object).
conspicuous(Object) :- spares(_), watching(recalled(this_turn, tapped)), provides(Object, _, _).
conspicuous(Object) :- costs_life(Object, _, _), sees_source(_, Context, Test), is(Test, Context, Object).
conspicuous(Object) :- costs_life(Object, _, _), ability(Object, _, keyword(_)).
conspicuous(Object) :- costs_life(Object, _, _), life_cost_matters.
life_cost_matters :- spares(_), listens_for(_, _, event((life_lost; damaged(any; noncombat)), _, _, _), _).
life_cost_matters :- spares(_), intercepting(life_lost; damage(any; noncombat)).
life_cost_matters :- spares(_), pace(_, _).
life_cost_matters :- spares(_), subject_to(_, (life_floor(_); life_locked), _).
total_life_cost(Total) :-
    costs_life(_, _, _), Total = #sum { Life, Object, Item : costs_life(Object, Item, Life) }.
life_cost_matters :- total_life_cost(Total), settling_mana(Player), life_total(Player, Life), Life <= Total.
add(spared_life(Team, Total, Number)) :-
    total_life_cost(Total), not life_cost_matters, spares(Number), settling_mana(Player), team(Player, Team).

% With nothing conspicuous, one plan is enough. Otherwise one is followed for each manner of using what is.
has_shielding_mana :- spares(_), carried(shielding(_, _, _)).
partial :-
    spares(_), not rest_is_wanting, not next_source(_, _), not has_shielding_mana,
    may_stay_open(Object) : provides(Object, _, _).
manner(spared) :- spares(_), completes.
manner(by(Object, Id)) :- spares(_), completes, by_ability(Object, Id), not may_stay_open(Object).
manner(aid(Object)) :- spares(_), completes, aiding(Object, _), not may_stay_open(Object).
manner(shielded(Source)) :-
    has_shielding_mana, completes, spends(_, shielding(_, _, Source), Number), Number > 0.

% To either kind of question, sources that offer the same are as alike as twins.
sorted_source(Object) :-
    partial, provides(Object, _, _), not request(source(Object)), not request(cost_object(Object)).
sorted_source(Object) :- may_stay_open(Object), not elaborate(Object, _).
source_offer(Object, (Bundle, Limit, Cost, Body)) :-
    sorted_source(Object), provides_by(Object, Id, Bundle, Limit), with_strings(Object, Id, _, _),
    ability(Object, Id, activated(_, Cost, Body)).
source_offer(Object, (Bundle, Limit, Pips)) :-
    sorted_source(Object), provides_by(Object, Id, Bundle, Limit), filter_cost(Object, Id, Pips).
source_offer(Object, (Bundle, Limit)) :-
    sorted_source(Object), provides_by(Object, Id, Bundle, Limit), not with_strings(Object, Id, _, _),
    not filter_cost(Object, Id, _).
source_offer(Object, (Bundle, aid)) :- sorted_source(Object), provides(Object, Bundle, aid).
offer_place(Object, Offer, Place) :-
    source_offer(Object, Offer), Place = #count { Other : source_offer(Object, Other), Other < Offer }.
offers_so_far(Object, 1, and(Offer, nothing)) :- offer_place(Object, Offer, 0).
% The comparison follows from the places. It keeps clingo from grounding every order of offers that it is
% unsure of.
offers_so_far(Object, Place + 1, and(Offer, and(Last, Earlier))) :-
    offers_so_far(Object, Place, and(Last, Earlier)), offer_place(Object, Offer, Place), Last < Offer.
source_kind(Object, Offers) :- offers_so_far(Object, Place, Offers), not offer_place(Object, _, Place).
kind_place(Object, Kind, Place) :-
    source_kind(Object, Kind), Place = #count { Other : source_kind(Other, Kind), Other < Object }.
goes_first(Earlier, Later) :- kind_place(Earlier, Kind, Place), kind_place(Later, Kind, Place + 1).
