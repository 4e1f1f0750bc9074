% Costs (CR 118, 601.2f, 601.2h). charged(Context, Key, Cost) lists what is due, and total_cost(Purpose) pays
% it all.

%! owes(Spell, Symbol, Owed) [state, ignored as stack]
%! unpaid(Context, Place, Item) [state, ignored as stack]
%! bill(Key, Cost)
%! numbered(List)
%! mere_limit(Key)
%! item(Key, Item)
%! symbols(Key, Symbol, Count)
%! sized(Amount)
%! swapped(Symbol, Swaps)
%! totalling(Spell)
%! discount(Key, Number)
%! ability_rule(Context, Change)
%! owing(Symbol, Total)
%! to_pay(Key, Item)
%! paying_source(Object)
%! pays_life(Player, Number)

% A cost that an effect asks for is paid in the same way.
paying(effect) :- do(pay(_), _).
paying(Purpose) :- do(total_cost(Purpose), _).
bill(cost, Cost) :- do(pay(Cost), _).
bill(Key, Cost) :- do(total_cost(_), Context), charged(Context, Key, Cost).
del(charged(Context, Key, Cost)) :- do(total_cost(_), Context), charged(Context, Key, Cost).
numbered(Cost) :- bill(_, Cost).
printed_item((Key, Place), Item) :- bill(Key, Cost), nth(Cost, Place, Item).
% A keyword's printed cost may be a list at the head of its own.
numbered(and(First, Rest)) :- bill(_, and(and(First, Rest), _)).
printed_item((Key, Place - 100), Item) :-
    bill(Key, and(and(First, Rest), _)), nth(and(First, Rest), Place, Item).
mere_limit(Key) :- item(Key, and(_, _)).
item(Key, Item) :- printed_item(Key, Item).
% CR 601.2b: of two costs, the player picks one.
1 { alternative(Key, One); alternative(Key, Two) } 1 :- printed_item(Key, either_cost(One, Two)).
numbered(One; Two) :- printed_item(_, either_cost(One, Two)).
item((Key, Place), Item) :- alternative(Key, Cost), nth(Cost, Place, Item).
unsupported(nested_cost_choice) :- alternative(_, Cost), nth(Cost, _, either_cost(_, _)).

% CR 601.2f: the mana of all the costs adds up, with X at its value.
listed(Pips) :- item(_, mana(Pips)).
symbols(Key, Symbol, Count) :- item(Key, mana(Pips)), part(Pips, pips(Symbol, Count)).
symbols(Key, Symbol, Count * Times) :-
    item(Key, mana(Amount, Pips)), size(Amount, Times), part(Pips, pips(Symbol, Count)).
listed(Pips) :- item(_, mana(_, Pips)).
sized(Amount) :- item(_, mana(Amount, _)).
sized(x) :- symbols(_, x, _).
written(Symbol, Total) :- symbols(_, Symbol, _), Total = #sum { Count, Key : symbols(Key, Symbol, Count) }.
% CR 107.4f: a Phyrexian symbol may be paid with 2 life. CR 107.4e: {2/W} may be paid with two of any mana.
1 { swapped(phyrexian(Symbol), 0..Total) } 1 :- written(phyrexian(Symbol), Total).
1 { swapped(hybrid(two, Colour), 0..Total) } 1 :- written(hybrid(two, Colour), Total).
coloured(Symbol, Symbol, Total) :-
    written(Symbol, Total), Symbol != generic, Symbol != x, not swapped(Symbol, _).
coloured(Symbol, phyrexian(Symbol), Total - Swaps) :-
    written(phyrexian(Symbol), Total), swapped(phyrexian(Symbol), Swaps).
coloured(Colour, hybrid(two, Colour), Total - Swaps) :-
    written(hybrid(two, Colour), Total), swapped(hybrid(two, Colour), Swaps).
item((phyrexian, Symbol), pay_life_for_mana(2 * Swaps)) :- swapped(phyrexian(Symbol), Swaps), Swaps > 0.

% CR 601.2f: increases come before reductions, and nothing goes below {0}.
totalling(Spell) :- do(total_cost(casting), Spell).
need(Amount, Spell) :- totalling(Spell), ability(Spell, _, own_cost(less(Amount); more(Amount))).
discount(Id, Number) :-
    totalling(Spell), ability(Spell, Id, own_cost(less(Amount))), amount(Amount, Spell, Number).
surcharge(Id, Number) :-
    totalling(Spell), ability(Spell, Id, own_cost(more(Amount))), amount(Amount, Spell, Number).
% CR 118.7b, 118.7c: a reduction by symbols takes those symbols first, and then generic mana.
sized(Amount) :- totalling(Spell), ability(Spell, _, own_cost(less(Amount, _); more(Amount, _))).
listed(Pips) :- totalling(Spell), ability(Spell, _, own_cost(less(_, Pips); more(_, Pips))).
symbols(Id, Symbol, Count * Times) :-
    totalling(Spell), ability(Spell, Id, own_cost(more(Amount, Pips))), size(Amount, Times), Times > 0,
    part(Pips, pips(Symbol, Count)).
rebate(Id, Symbol, Count * Times) :-
    totalling(Spell), ability(Spell, Id, own_cost(less(Amount, Pips))), size(Amount, Times),
    part(Pips, pips(Symbol, Count)).
unsupported(reduction_by_symbol(Symbol)) :- rebate(_, Symbol, _), not mana_type(Symbol), Symbol != generic.
discount((rebate, Symbol), Over) :-
    rebate(_, Symbol, _),
    Over = #sum { Count, Id : rebate(Id, Symbol, Count); -Count, From, owed : coloured(Symbol, From, Count) }.
cost_rule(Context, Things, Change) :-
    totalling(_), actor(Player), subject_to(Player, spell_cost(Things, Change), Context).
var(Context, caster, Player) :- cost_rule(Context, _, _), actor(Player).
judges(Things, Context) :- cost_rule(Context, Things, _).
need(Amount, Context) :- cost_rule(Context, _, (less(Amount); more(Amount))).
changes_cost((Context, Things), Context, Change) :-
    cost_rule(Context, Things, Change), totalling(Spell), is(Things, Context, Spell).
% A reduction may come with a larger X or with the targets, so the trial that bounds an open number grants
% them all.
changes_cost((Context, Things), Context, less(Amount)) :-
    cost_rule(Context, Things, less(Amount)), totalling(Spell), bound(Spell, estimating, yes).
discount((Key, Amount), Number) :- changes_cost(Key, Context, less(Amount)), amount(Amount, Context, Number).
surcharge((Key, Amount), Number) :- changes_cost(Key, Context, more(Amount)), amount(Amount, Context, Number).
% CR 602.2b: the costs of activated abilities change in the same way.
sized(Amount) :- item(_, discount(Amount)).
discount(Key, Number) :- item(Key, discount(Amount)), size(Amount, Number).
ability_rule(Context, Change) :-
    do(total_cost(activating), Ability), bound(Ability, self, Source),
    subject_to(Source, ability_cost(Change), Context).
need(Amount, Context) :- ability_rule(Context, (less(Amount); more(Amount))).
changes_cost(Context, Context, Change) :- ability_rule(Context, Change).
owing(generic, Total) :-
    paying(_), Total > 0,
    Total = #sum { Count : written(generic, Count); Count * X, x : written(x, Count), size(x, X);
        2 * Swaps, Colour, two : swapped(hybrid(two, Colour), Swaps);
        Number, Key, more : surcharge(Key, Number), Number > 0;
        -Number, Key, less : discount(Key, Number), Number > 0 }.
owing(Symbol, Total) :-
    coloured(Symbol, _, _),
    Total = #sum { Count, From : coloured(Symbol, From, Count);
        -Count, Id, less : rebate(Id, Symbol, Count) }, Total > 0.
add(owes(Context, Symbol, Total)) :- owing(Symbol, Total), context(Context), needs_mana.

% CR 601.2g, 601.2h: mana comes first, then the other costs, in the order that cost_order.lp gives.
% No mana ability is used that the whole payment could do without.
mere_limit(Key) :-
    item(Key,
        (mana(_); mana(_, _); either_cost(_, _); sorcery_timing; instant_timing; only_if(_); per_turn(_);
            per_game(_); any_player; discount(_); own_mana_cost)).
to_pay(Key, Item) :- item(Key, Item), not mere_limit(Key).
place_in_cost(Key, Place) :- to_pay(Key, _), Place = #count { Other : to_pay(Other, _), Other < Key }.
add(unpaid(Context, Place, Item)) :- to_pay(Key, Item), place_in_cost(Key, Place), context(Context).
% The plan of a payment has already paid the mana of a filter that it uses.
needs_mana :- owing(_, _), context(Context), not bound(Context, prepaid, yes).
% The sources that a script names are used even if nothing is owed, and such a payment cannot fall short.
needs_mana :- paying(_), request(source(_)), not nested.
:- gives_up, owed(0).
add(owes(Context, x, 0)) :- written(x, _), needs_mana, context(Context).
then(next(1), fewest(settle(Purpose)), Context) :- paying(Purpose), needs_mana, not nested, context(Context).
then(next(1), settle(Purpose), Context) :- paying(Purpose), needs_mana, nested, context(Context).
then(next(1), pay_rest, Context) :- to_pay(_, _), not needs_mana, context(Context).
then(next(1), pay_mana(Purpose), Context) :- do(settle(Purpose), Context).
then(next(3), pay_rest, Context) :- do(settle(_), Context), unpaid(Context, _, _).
del(unpaid(Context, Place, Item)) :- do(pay_rest, Context), unpaid(Context, Place, Item).
assign(Context, strict, yes) :- do(pay_rest, Context).
then(next(Place), Item, Context) :- do(pay_rest, Context), unpaid(Context, Place, Item).
then(finally, unbind(strict), Context) :- do(pay_rest, Context).

% CR 107.5, 107.6: the tap and untap symbols.
paying_source(Object) :- do((tap_symbol; untap_symbol; loyalty(_)), Context), bound(Context, self, Object).
illegal("118.3", source_gone(Object)) :- paying_source(Object), not permanent(Object).
illegal("107.5", already_tapped(Object)) :- do(tap_symbol, _), paying_source(Object), tapped(Object).
propose(tap(Object)) :- do(tap_symbol, _), paying_source(Object).
illegal("107.6", already_untapped(Object)) :- do(untap_symbol, _), paying_source(Object), not tapped(Object).
propose(untap(Object)) :- do(untap_symbol, _), paying_source(Object).

% CR 606.4, 606.6: loyalty counters are put on, or taken from those that are there.
need(Amount, Context) :- do(loyalty(Amount), Context).
loyalty_change(Object, Number) :-
    do(loyalty(Amount), Context), amount(Amount, Context, Number), paying_source(Object).
propose(put_counters(Object, "loyalty", Number)) :- loyalty_change(Object, Number), Number > 0.
propose(remove_counters(Object, "loyalty", -Number)) :- loyalty_change(Object, Number), Number < 0.
illegal("606.6", not_enough_loyalty(Object)) :-
    loyalty_change(Object, Number), -Number > #sum { There : counters(Object, "loyalty", There) }.

% CR 119.4: life is paid only by a player who has that much. CR 119.8: and who can lose life.
sized(Amount) :- do(pay_life(Amount), _).
pays_life(Player, Number) :- do(pay_life(Amount), _), size(Amount, Number), Number > 0, payer(Player).
pays_life(Player, Number) :- do(pay_life_for_mana(Number), _), payer(Player).
illegal("119.4", not_enough_life(Player)) :-
    pays_life(Player, Number), life_total(Player, Life), Life < Number.
illegal("119.8", not_enough_life(Player)) :- pays_life(Player, _), cannot_lose_life(Player).
loses_life(Player, Number) :- pays_life(Player, Number).

% What the script named for a cost must have been used for one.
del(request(cost_object(Object))) :- completes, aiding(Object, _).
illegal("118.3", cannot_pay_with(Thing)) :-
    do((finish_casting; finish_activating), Context), not nested, request(cost_object(Thing)), zone(Thing, _),
    not in_a_cost(Thing).
in_a_cost(Thing) :-
    do((finish_casting; finish_activating), Context), request(cost_object(Thing)),
    bound(Context, Name, Thing), not aimed_slot(Name).
aimed_slot(target(Slot)) :- context(Context), aimed(Context, Slot, _).
