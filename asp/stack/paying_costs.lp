% Paying the total cost (CR 601.2g, 601.2h). Mana is paid in asp/mana, and most other items are ordinary
% instructions. The items that only a cost can have are here.

%! owes(Context, Symbol, Count) [state, ignored as stack]: The payment under way still needs this mana.
%! unpaid(Context, Place, Item) [state, ignored as stack]: The payment under way still needs this item, at
%!   this place in its order.
%! paying_source(Object): The object's {T}, {Q} or loyalty cost is being paid.
%! pays_life(Player, Number): The player is paying this much life.

% The total is locked in: the mana, and the other items in their printed order (but see cost_order.lp).
add(owes(Context, Symbol, Total)) :- owing(Symbol, Total), context(Context), needs_mana.
place_in_cost(Key, Place) :- to_pay(Key, _), Place = #count { Other : to_pay(Other, _), Other < Key }.
add(unpaid(Context, Place, Item)) :- to_pay(Key, Item), place_in_cost(Key, Place), context(Context).

% CR 601.2g, 601.2h: mana comes first. The player activates mana abilities and pays it.
then(next(1), pay_mana(Purpose), Context) :- do(settle(Purpose), Context).
% CR 601.2h: then the other items are paid, one after another.
then(next(3), pay_rest, Context) :- do(settle(_), Context), unpaid(Context, _, _).
then(next(1), pay_rest, Context) :- to_pay(_, _), not needs_mana, context(Context).
then(next(Place), Item, Context) :- do(pay_rest, Context), unpaid(Context, Place, Item).
% CR 118.3: each must be paid in full.
assign(Context, strict, yes) :- do(pay_rest, Context).
then(finally, unbind(strict), Context) :- do(pay_rest, Context).

% CR 118.3: a permanent that has gone can pay nothing.
paying_source(Object) :- do((tap_symbol; untap_symbol; loyalty(_)), Context), bound(Context, self, Object).
illegal("118.3", source_gone(Object)) :- paying_source(Object), not permanent(Object).
% CR 107.5: {T} taps it, so it must be untapped.
illegal("107.5", already_tapped(Object)) :- do(tap_symbol, _), paying_source(Object), tapped(Object).
propose(tap(Object)) :- do(tap_symbol, _), paying_source(Object).
% CR 107.6: {Q} untaps it, so it must be tapped.
illegal("107.6", already_untapped(Object)) :- do(untap_symbol, _), paying_source(Object), not tapped(Object).
propose(untap(Object)) :- do(untap_symbol, _), paying_source(Object).

% CR 119.4: to pay life is to lose it.
sized(Amount) :- do(pay_life(Amount), _).
pays_life(Player, Number) :- do(pay_life(Amount), _), size(Amount, Number), Number > 0, payer(Player).
pays_life(Player, Number) :- do(pay_life_for_mana(Number), _), payer(Player).
loses_life(Player, Number) :- pays_life(Player, Number).
% CR 119.4: the player must have that much.
illegal("119.4", not_enough_life(Player)) :-
    pays_life(Player, Number), life_total(Player, Life), Life < Number.
% CR 810.9b: that covers all that they and their teammates are paying at the same time.
illegal("119.4", not_enough_life(Player)) :-
    pays_life(Player, Number), gathered_in(Batch), team(Player, Team), life(Team, Life),
    #sum { Other, Key : proposed(Batch, Key, lose_life(Mate, Other)), team(Mate, Team) } > Life - Number.
% CR 119.8: nobody pays life who can't lose it.
illegal("119.8", not_enough_life(Player)) :- pays_life(Player, _), cannot_lose_life(Player).

% CR 606.4: a loyalty cost puts counters on the permanent, or takes them off.
need(Amount, Context) :- do(loyalty(Amount), Context).
loyalty_change(Object, Number) :-
    do(loyalty(Amount), Context), amount(Amount, Context, Number), paying_source(Object).
propose(put_counters(Object, "loyalty", Number)) :- loyalty_change(Object, Number), Number > 0.
propose(remove_counters(Object, "loyalty", -Number)) :- loyalty_change(Object, Number), Number < 0.
% CR 606.6: it cannot take more than there are.
illegal("606.6", not_enough_loyalty(Object)) :-
    loyalty_change(Object, Number), -Number > #sum { There : counters(Object, "loyalty", There) }.
