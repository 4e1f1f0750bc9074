% Ways to pay that differ only in which sources are tapped, what floats and what life they cost are not all
% followed. One is, and marks those things as left open. payment_readers.lp notices if the rest of play looks
% at any of them, and the question is then asked again with that told apart. If nothing looks, every way that
% was skipped would have gone on in the same manner.

%! payments_may_stay_open [state, ignored as search]: The question lets payments be left open.
%! told_apart(What) [state, ignored as search]: An earlier round of the question looked at this source(Object)
%!   or
%!   payment(Number), so its ways are told apart.
%! payments(Number) [state, ignored as search]: This line of play has made its payment of this number.
%! leaves_payment_open(Number): The payment in hand has this number, and is left open.
%! may_stay_open(Object): That payment need not say whether it used this source.
%! spared_source(Object, Number) [state, ignored as search]: Another way to make that payment might have left
%!   the source tapped or untapped.
%! spared_mana(Player, Number) [state, ignored as search]: Another way might have left other mana in the pool.
%! spared_life(Team, Most, Number) [state, ignored as search]: Another way might have cost up to this much
%!   life.
%! spared_amount(Number) [state, ignored as search]: Another way might have spent more or less mana, with aids
%!   such as convoke for the rest.

% Payments are numbered. So that states can repeat, only a line's first three count.
payment_number(Number + 1) :-
    payments_may_stay_open, paying_mana(_), not any_payment_will_do, not nested,
    Number = #count { Each : payments(Each) }, Number < 3.
add(payments(Number)) :- payment_number(Number), payment_closes.
% One is left open unless something has looked at it, or its spell asks how it was paid for.
leaves_payment_open(Number) :- payment_number(Number), not told_apart(payment(Number)), not asks_own_mana.
% It marks each source that is not conspicuous, and the amount spent if an aid could change that.
add(spared_amount(Number)) :-
    leaves_payment_open(Number), do(pay_mana(casting), _), records_spending, aids(_, _, _).
may_stay_open(Object) :- leaves_payment_open(_), provides(Object, _, _), not conspicuous(Object).
add(spared_source(Object, Number)) :- leaves_payment_open(Number), may_stay_open(Object).
% It marks the pool if mana could be left over.
may_float :- leaves_payment_open(_), paying_mana(Player), pool(Player, _, _, _).
may_float :- leaves_payment_open(_), provides(_, Bundle, _), bundle_size(Bundle, Size), Size > 1.
add(spared_mana(Player, Number)) :- may_float, leaves_payment_open(Number), paying_mana(Player).
% It marks all the life that its sources could cost.
total_life_cost(Total) :-
    costs_life(_, _, _), Total = #sum { Life, Object, Item : costs_life(Object, Item, Life) }.
add(spared_life(Team, Total, Number)) :-
    total_life_cost(Total), not life_cost_matters, leaves_payment_open(Number), paying_mana(Player),
    team(Player, Team).
% Each way of a payment that was looked at is followed.
% Its sources are still marked, so that the search can tell when the rest of a line never comes back to them.
add(spared_source(Object, Number)) :-
    payment_number(Number), told_apart(payment(Number)), provides(Object, _, _),
    not told_apart(source(Object)), not request(source(Object)), not request(cost_object(Object)).
add(spared_mana(Player, Number)) :- payment_number(Number), told_apart(payment(Number)), paying_mana(Player).

% A source is conspicuous if it has been looked at, the script names it, or it is an aid that does not tap.
conspicuous(Object) :- leaves_payment_open(_), told_apart(source(Object)).
conspicuous(Object) :- leaves_payment_open(_), request(source(Object); cost_object(Object)).
conspicuous(Object) :- leaves_payment_open(_), aids(Object, _, Event), Event != tap(Object).
% So is one whose further costs and effects do more than tap it and cost its controller life.
conspicuous(Object) :-
    leaves_payment_open(_), plain_with_extras(Object, Id, _, _), source_extra(Object, Id, Item),
    not mild_extra(Item).
source_extra(Object, Id, Item) :-
    leaves_payment_open(_), plain_with_extras(Object, Id, _, _), demands(Object, Id, _, Item).
source_extra(Object, Id, Rider) :-
    leaves_payment_open(_), plain_with_extras(Object, Id, _, _), ability_at_hand(Object, Id, seq(_, Rider)).
% These are all that they may be.
mild_extra(Item) :- source_extra(_, _, Item), Item = (and(_, _); tap_symbol; mana(_); only_if(_)).
mild_extra(Item) :- costs_life(_, Item, _).
costs_life(Object, Item, Life) :-
    source_extra(Object, _, Item), Item = (pay_life(Life); damage(self, you, Life); lose_life(you, Life)),
    Life < a.
% So is a watched source, unless all that watches it only adds to its mana or changes that.
conspicuous(Object) :- leaves_payment_open(_), watched_source(Object), not extra_or_remade(Object).
conspicuous(Object) :-
    leaves_payment_open(_), tap_effect(Object, Key, _, _, _), not extra_mana(Object, Key, _, _, _),
    not replaces_mana(Object, Key, _, _, _).
extra_or_remade(Object) :-
    leaves_payment_open(_), tap_effect(Object, _, _, _, _), not observed(_),
    not watching(recalled(_, tapped_for_mana)), not watching(activated).
% So is one whose becoming tapped triggers something, or is recorded.
sees_source(Kind, Context, Test) :-
    leaves_payment_open(_), listens_for(_, Context, event(Kind, Test, _, _), _),
    Kind = (tapped; damage(any; noncombat); deals(any; noncombat)).
tests_particular(Test, Context) :- sees_source(_, Context, Test).
conspicuous(Object) :- sees_source(tapped, Context, Test), is(Test, Context, Object).
conspicuous(Object) :- leaves_payment_open(_), watching(recalled(this_turn, tapped)), provides(Object, _, _).
% So is one that costs life, if its damage is watched, it has any keyword, or that life matters.
conspicuous(Object) :- costs_life(Object, _, _), sees_source(_, Context, Test), is(Test, Context, Object).
conspicuous(Object) :- costs_life(Object, _, _), ability(Object, _, keyword(_)).
conspicuous(Object) :- costs_life(Object, _, _), life_cost_matters.

% The life matters if its loss triggers something, is replaced or raises a player's speed.
life_cost_matters :-
    leaves_payment_open(_), listens_for(_, _, event((life_lost; damaged(any; noncombat)), _, _, _), _).
life_cost_matters :- leaves_payment_open(_), intercepting(life_lost; damage(any; noncombat)).
life_cost_matters :- leaves_payment_open(_), player_speed(_, _).
% It also matters if a life total is held or has a floor, or if the sources could cost all of it.
life_cost_matters :- leaves_payment_open(_), subject_to(_, (life_floor(_); life_locked; cant_lose_life), _).
life_cost_matters :- total_life_cost(Total), paying_mana(Player), life_total(Player, Life), Life <= Total.

% With nothing conspicuous, and no mana that protects the spell, one plan is enough.
has_shielding_mana :- leaves_payment_open(_), limit_on_hand(shielding(_, _, _)).
partial :-
    leaves_payment_open(_), not other_costs_unpayable, not next_source(_, _), not has_shielding_mana,
    may_stay_open(Object) : provides(Object, _, _).
% Otherwise one is followed for each manner of using what is.
manner(spared) :- leaves_payment_open(_), payment_completes.
manner(by(Object, Id)) :-
    leaves_payment_open(_), payment_completes, by_ability(Object, Id), not may_stay_open(Object).
manner(aid(Object)) :-
    leaves_payment_open(_), payment_completes, aiding(Object, _), not may_stay_open(Object).
manner(shielded(Source)) :-
    has_shielding_mana, payment_completes, spends(_, shielding(_, _, Source), Number), Number > 0.
