% Paying mana from the pool and from plain sources (CR 118.3a, 601.2h), in the branch that `plans` a payment.

%! debt(Symbol, Count)
%! owed(Total)
%! on_hand(Type, Limit)
%! provides(Object, Bundle, Limit)
%! goes_first(Earlier, Later)
%! of_use(Limit)
%! taps_for(Object, Bundle, Limit)
%! aiding(Object, Event)
%! in_plan(Object)
%! spends(Type, Limit, Number)
%! net_yield(Object, Limit, Net)
%! net_at_most(Object, Most)
%! stock(Type, Limit, Number, From)
%! tapped_bundle(Bundle, Limit)
%! wanted_bundle(Bundle, Limit)
%! colour_blind
%! pool_is_enough

debt(Symbol, Count) :- do(pay_mana(_), Context), owes(Context, Symbol, Count).
owed(Total) :- settling_mana(_), Total = #sum { Count, Symbol : debt(Symbol, Count) }.
del(owes(Context, Symbol, Count)) :- completes, context(Context), owes(Context, Symbol, Count).

on_hand(Type, Limit) :- settling_mana(Player), pool(Player, Type, Limit, _).
on_hand(Type, Limit) :- provides(_, Bundle, Limit), content(Bundle, Type, _).
% Keywords such as convoke offer aids(Object, Bundle, Event): something that pays for one symbol without being
% mana.
provides(Object, Bundle, aid) :- aids(Object, Bundle, _), not reserved(Object).
unpacked(Bundle) :- provides(_, Bundle, _).

% Of sources that nothing tells apart, the first ones are used, and never more than there is mana to pay.
unsorted_source(Object) :- provides(Object, _, _), not sorted_source(Object).
goes_first(Earlier, Later) :- unsorted_source(Earlier), unsorted_source(Later), twin(Earlier, Later).
most_sources(Total + More) :- owed(Total), More = #sum { Size, Object, Id : plain_filter(Object, Id, Size) }.
source_rank(Object, 1) :- provides(Object, _, _), not goes_first(_, Object).
source_rank(Later, Rank + 1) :-
    source_rank(Earlier, Rank), goes_first(Earlier, Later), most_sources(Most), Rank < Most.
of_use(Limit) :- spendable(Limit).
of_use(Limit) :- fuels(Limit, _).
requested_mana_source(Object) :- settling_mana(_), request(source(Object)), not nested.
{ taps_for(Object, Bundle, Limit) : provides(Object, Bundle, Limit), of_use(Limit) } 1 :-
    plans, source_rank(Object, _), not requested_mana_source(Object).
{ taps_for(Object, Bundle, Limit) : provides(Object, Bundle, Limit) } 1 :-
    plans, requested_mana_source(Object).
aiding(Object, Event) :- taps_for(Object, Bundle, aid), aids(Object, Bundle, Event).
in_plan(Object) :- aiding(Object, _).
in_plan(Object) :- by_ability(Object, _).
:- in_plan(Later), goes_first(Earlier, Later), not in_plan(Earlier), not requested_mana_source(Later).
:- plans, requested_mana_source(Object), settling_mana(Player), not in_plan(Object),
   not drew_on(Player, Object), at_hand(Object, _, _), not adds_nothing(Object).
adds_nothing(Object) :- plain(Object, _, _, _), not provides(Object, _, _), not eyed(Object).
illegal("601.2g", not_a_mana_source(Object)) :-
    completes, requested_mana_source(Object), settling_mana(Player), not at_hand(Object, _, _),
    not drew_on(Player, Object), not in_plan(Object).
propose(tap(Object)) :- completes, requested_mana_source(Object), adds_nothing(Object).
propose(Event) :- completes, aiding(_, Event).

% Exactly as much is spent as is owed.
1 { spends(Type, Limit, 0..Total) } 1 :- plans, on_hand(Type, Limit), spendable(Limit), owed(Total).
:- plans, owed(Total), Total != #sum { Number, Type, Limit : spends(Type, Limit, Number) }.
% This follows from the rest, but without it the solver tries every colour of every source to learn that they
% are too few.
net_yield(Object, Limit, Size - Cost) :-
    provides_by(Object, Id, Bundle, Limit), bulk(Bundle, Size),
    Cost = #sum { Each : plain_filter(Object, Id, Each) }.
net_yield(Object, aid, 1) :- provides(Object, _, aid).
net_at_most(Object, Most) :- net_yield(Object, _, _), Most = #max { 0; Net : net_yield(Object, _, Net) }.
:- plans, owed(Total), settling_mana(Player),
   Total > #sum { Number, Type, Limit : pool(Player, Type, Limit, Number);
       Most, Object : in_plan(Object), net_at_most(Object, Most) }.
stock(Type, Limit, Number, pool) :- settling_mana(Player), pool(Player, Type, Limit, Number).
stock(Type, Limit, Number, Object) :- taps_for(Object, Bundle, Limit), content(Bundle, Type, Number).
stock(Type, Limit, -Number, spent) :- spends(Type, Limit, Number).
:- on_hand(Type, Limit), #sum { Number, From : stock(Type, Limit, Number, From) } < 0.
left_in_pool(Type, Limit, Left) :-
    plans, on_hand(Type, Limit), Left = #sum { Number, From : stock(Type, Limit, Number, From) }, Left > 0.
:- left_in_pool(_, aid, _).
% No source is tapped whose mana would all be left over.
tapped_bundle(Bundle, Limit) :- taps_for(Object, Bundle, Limit), not requested_mana_source(Object).
wanted_bundle(Bundle, Limit) :-
    tapped_bundle(Bundle, Limit), content(Bundle, Type, Size),
    Size > #sum { Number, From : stock(Type, Limit, Number, From) }.
:- tapped_bundle(Bundle, Limit), not wanted_bundle(Bundle, Limit).

% CR 107.4a, 107.4c, 107.4e: each symbol needs its own type, or either half of a hybrid.
1 { first_halves(hybrid(One, Two), 0..Count) } 1 :- plans, debt(hybrid(One, Two), Count).
% CR 107.4h: {S} takes mana from a snow source.
1 { as_snow(Type, 0..Count) } 1 :- plans, debt(snow, Count), on_hand(Type, snow), spendable(snow).
:- plans, debt(snow, Count), Count != #sum { Number, Type : as_snow(Type, Number) }.
:- as_snow(Type, Number), spends(Type, snow, Spent), Spent < Number.
must_spend(Type, Count, Type) :- plans, debt(Type, Count), mana_type(Type).
must_spend(One, Number, hybrid(One, Two)) :- first_halves(hybrid(One, Two), Number).
must_spend(Two, Count - Number, hybrid(One, Two)) :-
    first_halves(hybrid(One, Two), Number), debt(hybrid(One, Two), Count).
must_spend(Type, Number, snow) :- as_snow(Type, Number).
% CR 609.4b: mana spent "as though it were any colour" pays for any coloured symbol, but not for {C}.
colour_blind :- settling_mana(Player), subject_to(Player, spend_as_any_colour, _).
cast_for(Price) :- do(pay_mana(casting), Spell), paid(Spell, priced(Price)).
cast_for(Price) :- cast_for(once(Price, _); then_exile(Price)).
colour_blind :- cast_for(any_colour_price).
% CR 118.14: mana "of any type" pays for {C} too.
type_blind :- cast_for(any_type_price).
judges(Things, Context) :-
    do(pay_mana(casting), _), actor(Player), subject_to(Player, spend_freely_on(Things), Context).
type_blind :-
    do(pay_mana(casting), Spell), actor(Player), subject_to(Player, spend_freely_on(Things), Context),
    is(Things, Context, Spell).
colour_blind :- type_blind.
type_required(Type) :- must_spend(Type, _, _), not colour_blind.
type_required(c) :- must_spend(c, _, _), not type_blind.
:- type_required(Type),
   #sum { Number, Limit : spends(Type, Limit, Number);
       -Number, Why, owed : must_spend(Type, Number, Why) } < 0.
% An aid without a colour pays only for generic mana.
:- type_required(c),
   #sum { Number, Limit : spends(c, Limit, Number), Limit != aid;
       -Number, Why, owed : must_spend(c, Number, Why) } < 0.

del(pool(Player, Type, Limit, Number)) :- completes, settling_mana(Player), pool(Player, Type, Limit, Number).
add(pool(Player, Type, Limit, Left)) :- completes, settling_mana(Player), left_in_pool(Type, Limit, Left).

% When unrestricted mana in the pool plainly covers the cost, no further ability is worth trying.
lacks_type :-
    debt(Symbol, Count), Symbol != generic, settling_mana(Player),
    Count > #sum { Number : pool(Player, Symbol, free, Number) }.
pool_is_enough :-
    settling_mana(Player), not fussy, not picky(_, _), owed(Total), not lacks_type,
    Total <= #sum { Number, Type : pool(Player, Type, free, Number) }.

% CR 702.51a, 702.66a: an aid is no mana, so it is never spent as another colour.
% What its own colour does not pay is generic.
aid_for_generic(Type, Over) :-
    colour_blind, spends(Type, aid, _), Over > 0,
    Over = #sum { Number : spends(Type, aid, Number);
        -Number, Why : must_spend(Type, Number, Why), Type != c }.
:- aid_for_generic(_, _),
   #sum { Over, Type : aid_for_generic(Type, Over); -Count : debt(generic, Count) } > 0.
