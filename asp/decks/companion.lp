% Companions (CR 702.139): the starting deck must meet the condition of the one that it names.

% companion(Card): named as the deck's companion.
% cost_symbols(Card, Face, Symbol, Number): its mana cost has so many. For generic mana it is the amount.
#defined companion/1. #defined cost_symbols/4.

% CR 103.2b: there is one companion at most.
illegal("103.2b", too_many_companions) :- #count { Card : companion(Card) } > 1.
% CR 702.139a: it must have the ability.
breach("702.139a", not_a_companion(Card)) :-
    companion(Card), not says(Card, companion(_)), not unrecognised(Card).
% The ability states a condition, which one card may fail, or the deck as a whole.
demands(Companion, Condition) :- companion(Companion), says(Companion, companion(Condition)).
illegal("702.139a", fails_companion(Card, Companion)) :- fails(Companion, Card).
illegal("702.139a", unmet_companion(Companion)) :- unmet(Companion).
% A condition that was not read is a doubt.
undecided(companion(Companion)) :- demands(Companion, unread).

% CR 702.139b: it is about the starting deck, commanders included. Only known cards can be judged.
starting(Card) :- in_deck(Card, _, _), not unrecognised(Card), companion(_).
% Some conditions are only about its nonland cards, or its permanent cards.
nonland(Card) :- starting(Card), not is(Card, type(land)).
permanent(Card) :-
    starting(Card), is(Card, type(artifact; battle; creature; enchantment; land; planeswalker)).

% How many of a symbol a card's mana cost has, over the faces that count.
symbols(Card, Symbol, Total) :-
    starting(Card), cost_symbols(Card, _, Symbol, _),
    Total = #sum { Number, Face : cost_symbols(Card, Face, Symbol, Number), counted_face(Card, Face) }.
% CR 202.3: mana value. CR 202.3e: X is zero. CR 202.3f: a hybrid symbol counts as its larger half.
mana_value(Card, Value) :-
    starting(Card),
    Value = #sum { Number, Symbol : symbols(Card, Symbol, Number), Symbol != x;
                   Number, larger, Colour : symbols(Card, hybrid(two, Colour), Number) }.

% Every card has an even mana value.
fails(Companion, Card) :- demands(Companion, even), mana_value(Card, Value), Value \ 2 = 1.
% Every nonland card has an odd one.
fails(Companion, Card) :- demands(Companion, odd), nonland(Card), mana_value(Card, Value), Value \ 2 = 0.
% Every nonland card has at least some mana value.
fails(Companion, Card) :-
    demands(Companion, at_least(Least)), nonland(Card), mana_value(Card, Value), Value < Least.
% Every permanent card has at most some mana value.
fails(Companion, Card) :-
    demands(Companion, permanents_at_most(Most)), permanent(Card), mana_value(Card, Value), Value > Most.

% No nonland card is there twice.
fails(Companion, Card) :-
    demands(Companion, different_names), nonland(Card),
    #sum { Copies, Part : in_deck(Card, Part, Copies) } > 1.

% No mana cost repeats a symbol. A number of generic mana is one symbol.
fails(Companion, Card) :-
    demands(Companion, different_symbols), symbols(Card, Symbol, Number), Symbol != generic, Number > 1.
% CR 709.4: but the halves of a split card may each have the same number.
fails(Companion, Card) :-
    demands(Companion, different_symbols), starting(Card), counted_face(Card, 2),
    cost_symbols(Card, 1, generic, Amount), cost_symbols(Card, 2, generic, Amount).

% Every creature card has one of some creature types.
welcome(Companion, Card) :- demands(Companion, creature_type(Type)), is(Card, subtype(creature, Type)).
fails(Companion, Card) :-
    demands(Companion, creature_type(_)), starting(Card), is(Card, type(creature)),
    not welcome(Companion, Card).
% CR 702.73a, 604.3: a changeling has them all, even outside the game. So does a card that says so.
welcome(Companion, Card) :-
    demands(Companion, creature_type(_)), says(Card, (changeling; every_creature_type)).

% There is a card type that all the nonland cards have.
shared_type :- is(_, type(Type)), is(Card, type(Type)) : nonland(Card).
unmet(Companion) :- demands(Companion, shared_type), nonland(_), not shared_type.

% The deck has so many cards more than the minimum.
unmet(Companion) :-
    demands(Companion, extra_cards(Extra)), required_size(Size), deck_size(Total), Total < Size + Extra.
