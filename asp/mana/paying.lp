% Paying mana (CR 118.3a, 601.2h): which mana pays for which symbol (CR 107.4), and what is left in the pool.
% These rules judge a plan, which asp/payments/plans.lp makes by choosing the sources to tap.

%! mana_due(Symbol, Count): The payment is for this many of the symbol.
%! owed(Total): The payment is for this much mana in all.
%! on_hand(Type, Limit): Such mana is in the pool, or a source could provide it for the plan.
%! provides(Object, Bundle, Limit): A plan may count on this bundle from the object. Plain sources derive it
%!   for each of their choices, and so do aids such as convoke.
%! aiding(Object, Event): The plan uses the object as an aid, by this event, such as tapping it.
%! spends(Type, Limit, Number): The plan spends this much of such mana on the cost, which may be none.
%! must_spend(Type, Count, Symbol): The plan pays so many of the symbol with mana of this type.
%! mana_balance(Type, Limit, Number, From): One entry in the balance of such mana. It is positive for the pool
%!   or a
%!   source, and negative for what the cost or a filter takes.
%! any_colour_will_do: The payment may spend mana as though it were of any colour (CR 609.4b). The rules of
%!   each
%!   effect that allows it derive this.

% CR 601.2h: the mana of the total cost is owed until the payment is complete.
mana_due(Symbol, Count) :- do(pay_mana(_), Context), owes(Context, Symbol, Count).
owed(Total) :- paying_mana(_), Total = #sum { Count, Symbol : mana_due(Symbol, Count) }.
del(owes(Context, Symbol, Count)) :- payment_completes, context(Context), owes(Context, Symbol, Count).

% It is paid from the pool, and with what the sources add to that.
on_hand(Type, Limit) :- paying_mana(Player), pool(Player, Type, Limit, _).
on_hand(Type, Limit) :- provides(_, Bundle, Limit), bundle_has(Bundle, Type, _).
need_contents(Bundle) :- provides(_, Bundle, _).
% CR 702.51a, 702.66a: keywords such as convoke offer an aid, which pays for one symbol without being mana.
provides(Object, Bundle, aid) :- aids(Object, Bundle, _), not must_stay_untapped(Object).
aiding(Object, Event) :- taps_for(Object, Bundle, aid), aids(Object, Bundle, Event).
propose(Event) :- payment_completes, aiding(_, Event).

% CR 107.4b, 601.2h: exactly as much is spent as is owed. Any type will do for what is generic.
1 { spends(Type, Limit, 0..Total) } 1 :- plans, on_hand(Type, Limit), spendable(Limit), owed(Total).
:- plans, owed(Total), Total != #sum { Number, Type, Limit : spends(Type, Limit, Number) }.

% CR 107.4a, 107.4c: a coloured symbol, or {C}, takes mana of its own type.
must_spend(Type, Count, Type) :- plans, mana_due(Type, Count), mana_type(Type).
% CR 107.4e: each hybrid symbol is paid as one of its halves.
1 { first_halves(hybrid(One, Two), 0..Count) } 1 :- plans, mana_due(hybrid(One, Two), Count).
must_spend(One, Number, hybrid(One, Two)) :- first_halves(hybrid(One, Two), Number).
must_spend(Two, Count - Number, hybrid(One, Two)) :-
    first_halves(hybrid(One, Two), Number), mana_due(hybrid(One, Two), Count).
% CR 107.4h: {S} takes mana of any type from a snow source.
1 { as_snow(Type, 0..Count) } 1 :- plans, mana_due(snow, Count), on_hand(Type, snow), spendable(snow).
:- plans, mana_due(snow, Count), Count != #sum { Number, Type : as_snow(Type, Number) }.
:- as_snow(Type, Number), spends(Type, snow, Spent), Spent < Number.
must_spend(Type, Number, snow) :- as_snow(Type, Number).
% So each type is spent at least as often as those symbols ask, unless an effect lifts that.
type_required(Type) :- must_spend(Type, _, _), not any_colour_will_do.
type_required(c) :- must_spend(c, _, _), not type_blind.
:- type_required(Type),
   #sum { Number, Limit : spends(Type, Limit, Number); Number, Key, passed : passed_off(Type, Number, Key);
       -Number, Why, owed : must_spend(Type, Number, Why) } < 0.

% CR 118.3: no more of any mana is spent than the pool and the sources have.
mana_balance(Type, Limit, Number, pool) :- paying_mana(Player), pool(Player, Type, Limit, Number).
mana_balance(Type, Limit, Number, Object) :-
    taps_for(Object, Bundle, Limit), bundle_has(Bundle, Type, Number).
mana_balance(Type, Limit, -Number, spent) :- spends(Type, Limit, Number).
:- on_hand(Type, Limit), #sum { Number, From : mana_balance(Type, Limit, Number, From) } < 0.
% CR 118.3a: the rest stays in the pool. An aid is not mana, so none may be left over.
left_in_pool(Type, Limit, Left) :-
    plans, on_hand(Type, Limit), Left = #sum { Number, From : mana_balance(Type, Limit, Number, From) },
    Left > 0.
:- left_in_pool(_, aid, _).
del(pool(Player, Type, Limit, Number)) :-
    payment_completes, paying_mana(Player), pool(Player, Type, Limit, Number).
add(pool(Player, Type, Limit, Left)) :-
    payment_completes, paying_mana(Player), left_in_pool(Type, Limit, Left).

% CR 609.4b: mana spent "as though it were any colour" pays for any coloured symbol, but not for {C}.
any_colour_will_do :- paying_mana(Player), subject_to(Player, spend_as_any_colour, _).
cast_for(Price) :- do(pay_mana(casting), Spell), paid(Spell, priced(Price)).
cast_for(Price) :- cast_for(once(Price, _); then_exile(Price); with_rider(Price, _)).
any_colour_will_do :- cast_for(any_colour_price).
% An effect may allow that for some spells, or for the abilities of some sources.
listed(Uses) :- paying_mana(Player), subject_to(Player, any_colour_for(Uses), _).
loosened(Things, Context, Spell) :-
    do(pay_mana(casting), Spell), actor(Player), subject_to(Player, any_colour_for(Uses), Context),
    part(Uses, casting(Things)).
loosened(Things, Context, Source) :-
    do(pay_mana(activating), Ability), actor(Player), subject_to(Player, any_colour_for(Uses), Context),
    part(Uses, activating(Things)), bound(Ability, self, Source).
tests_particular(Things, Context) :- loosened(Things, Context, _).
any_colour_will_do :- loosened(Things, Context, Object), is(Things, Context, Object).
% CR 118.14: mana "of any type" pays for {C} too.
type_blind :- cast_for(any_type_price).
tests_particular(Things, Context) :-
    do(pay_mana(casting), _), actor(Player), subject_to(Player, spend_freely_on(Things), Context).
type_blind :-
    do(pay_mana(casting), Spell), actor(Player), subject_to(Player, spend_freely_on(Things), Context),
    is(Things, Context, Spell).
any_colour_will_do :- type_blind.

% CR 702.51a, 702.66a: an aid without a colour pays only for generic mana.
:- type_required(c),
   #sum { Number, Limit : spends(c, Limit, Number), Limit != aid;
       -Number, Why, owed : must_spend(c, Number, Why) } < 0.
% An aid is never spent as another colour. What its own colour does not pay must be generic.
aid_for_generic(Type, Over) :-
    any_colour_will_do, spends(Type, aid, _), Over > 0,
    Over = #sum { Number : spends(Type, aid, Number);
        -Number, Why : must_spend(Type, Number, Why), Type != c }.
:- aid_for_generic(_, _),
   #sum { Over, Type : aid_for_generic(Type, Over); -Count : mana_due(generic, Count) } > 0.
