% CR 702.139a: the starting deck must meet the condition of its companion.
#defined companion/1.       % companion(Card): named as the deck's companion.
#defined cost_symbols/4. % cost_symbols(Card, Face, Symbol, Number). For generic mana, Number is the amount.

% CR 103.2b: one card, which has the ability.
illegal("103.2b", too_many_companions) :- #count { Card : companion(Card) } > 1.
breach("702.139a", not_a_companion(Card)) :-
    companion(Card), not trait(Card, companion(_)), not unrecognised(Card).

demands(Companion, Condition) :- companion(Companion), trait(Companion, companion(Condition)).
starting(Card) :- in_deck(Card, _, _), not unrecognised(Card), companion(_).
nonland(Card) :- starting(Card), not is(Card, type(land)).
permanent(Card) :-
    starting(Card), is(Card, type(artifact; battle; creature; enchantment; land; planeswalker)).

% CR 202.3: mana value. CR 202.3e: X is zero. CR 202.3f: a hybrid symbol counts as its larger half.
symbols(Card, Symbol, Total) :-
    starting(Card), cost_symbols(Card, _, Symbol, _),
    Total = #sum { Number, Face : cost_symbols(Card, Face, Symbol, Number), counted_face(Card, Face) }.
mana_value(Card, Value) :-
    starting(Card),
    Value = #sum { Number, Symbol : symbols(Card, Symbol, Number), Symbol != x;
                   Number, larger, Colour : symbols(Card, hybrid(two, Colour), Number) }.

fails(Companion, Card) :- demands(Companion, even), mana_value(Card, Value), Value \ 2 = 1.
fails(Companion, Card) :- demands(Companion, odd), nonland(Card), mana_value(Card, Value), Value \ 2 = 0.
fails(Companion, Card) :-
    demands(Companion, at_least(Least)), nonland(Card), mana_value(Card, Value), Value < Least.
fails(Companion, Card) :-
    demands(Companion, permanents_at_most(Most)), permanent(Card), mana_value(Card, Value), Value > Most.
fails(Companion, Card) :-
    demands(Companion, different_names), nonland(Card),
    #sum { Copies, Part : in_deck(Card, Part, Copies) } > 1.
fails(Companion, Card) :-
    demands(Companion, different_symbols), symbols(Card, Symbol, Number), Symbol != generic, Number > 1.
% The halves of a split card may also have the same generic symbol.
fails(Companion, Card) :-
    demands(Companion, different_symbols), starting(Card), counted_face(Card, 2),
    cost_symbols(Card, 1, generic, Amount), cost_symbols(Card, 2, generic, Amount).

% CR 702.73a: a changeling has every creature type, in every zone.
welcome(Companion, Card) :- demands(Companion, creature_type(Type)), is(Card, subtype(creature, Type)).
welcome(Companion, Card) :- demands(Companion, creature_type(_)), trait(Card, every_creature_type).
fails(Companion, Card) :-
    demands(Companion, creature_type(_)), starting(Card), is(Card, type(creature)),
    not welcome(Companion, Card).

illegal("702.139a", fails_companion(Card, Companion)) :- fails(Companion, Card).

shared_type :- is(_, type(Type)), is(Card, type(Type)) : nonland(Card).
illegal("702.139a", unmet_companion(Companion)) :-
    demands(Companion, shared_type), nonland(_), not shared_type.
illegal("702.139a", unmet_companion(Companion)) :-
    demands(Companion, extra_cards(Extra)), required(Size), deck_size(Total), Total < Size + Extra.

undecided(companion(Companion)) :- demands(Companion, unread).
