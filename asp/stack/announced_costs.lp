% Additional costs whose size the player announces, and those that another object offers (CR 601.2b).

% CR 601.2b: the player announces how many things a cost such as "sacrifice any number of" will take.
then(preliminaries, announce_number(Name, Most), Spell) :-
    proposing(Spell), ability(Spell, _, announced(Name, Most)).
sized(Most) :- do(announce_number(_, Most), _).
choice_of(0..Number) :- do(announce_number(_, Most), _), size(Most, Number).
decided(Player, number, Spell) :- do(announce_number(_, _), Spell), actor(Player).
assign(Spell, Name, Number) :- do(announce_number(Name, _), Spell), selected(Number).

% CR 118.8b: an effect may offer an additional cost for some spells, which makes them cheaper.
bargain_for(Context, Things, Cost, Change) :-
    proposing(_), actor(Player), subject_to(Player, optional_discount(Things, Cost, Change), Context).
tests_particular(Things, Context) :- bargain_for(Context, Things, _, _).
then(preliminaries, offer_discount(Context, Cost, Change), Spell) :-
    bargain_for(Context, Things, Cost, Change), proposing(Spell), is(Things, Context, Spell).
% The player takes or leaves each offer.
optional :- do(offer_discount(_, _, _), _).
decided(Player, optional_costs, Spell) :- do(offer_discount(_, _, _), Spell), actor(Player).
add(charged(Spell, offered(Context), Cost); changed_for(Spell, Context, Change)) :-
    do(offer_discount(Context, Cost, Change), Spell), accept.

% A permission may add a cost too. What "this way" then refers to in the spell's own text cannot be told.
opened(Cost) :- totalling(Spell), paid(Spell, priced(_)), ability(Spell, _, additional_cost(_)),
    charged(Spell, (base; additional(_)), Cost).
unsupported(two_costs_of_one_kind) :-
    totalling(Spell), paid(Spell, priced(_)), charged(Spell, base, One), charged(Spell, additional(_), Two),
    within(One, sacrifice(_)), within(Two, sacrifice(_)), card(Spell, Card), card_mentions(Card, "this_way").
