% Ranges of types, and tests on numbers and types that few cards need.

% CR 205.3: the subtypes of a kind that no card in the game has all play alike, so `another` stands for them.
is(subtypes(Kind), Context, subtype(Kind, Type)) :-
    need(subtypes(Kind), Context), has(_, subtype(Kind, Type)).
is(subtypes(Kind), Context, subtype(Kind, Type)) :-
    need(subtypes(Kind), Context), printed(_, subtype(Kind, Type)).
is(subtypes(Kind), Context, subtype(Kind, another)) :- need(subtypes(Kind), Context).
looks(pile(Pile)) :- need(subtypes(planeswalker), _), stowed(Pile, _).
% CR 305.6: the five basic land types.
is(basic_land_types, Context, subtype(land, Type)) :- need(basic_land_types, Context), basic_land(Type, _).

% CR 702.73a: it has every creature type.
passes_test(all_creature_types, Object) :- asked(all_creature_types), has(Object, every_creature_type).
doubt(all_creature_types, Context, Object) :- need(all_creature_types, Context), hidden(Object).

% A prime number is greater than 1, and no smaller number above 1 divides it.
need(Amount, Context) :- need(prime(Amount), Context).
holds(prime(Amount), Context) :-
    need(prime(Amount), Context), amount(Amount, Context, Number), Number > 1,
    Number \ Divisor != 0 : Divisor = 2..Number - 1.
