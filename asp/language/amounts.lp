% Amounts: amount(Amount, Context, Number) for each one that a rule needs.

%! amount(Amount, Context, Number)
%! measured(Stat)
%! measure(Stat, Thing, Value)
%! holding_of(Stat, Context, Player, Value)
%! tallied(Stat, Context)
%! size(Amount, Number)

% In clingo's order of terms, numbers come before every constant.
amount(Number, Context, Number) :- need(Number, Context), Number < a.
amount(unlimited, Context, 1000) :- need(unlimited, Context).

% CR 107.3a: X is what was announced. CR 107.3g: otherwise it is 0.
amount(x, Context, Number) :- need(x, Context), var(Context, x, Number).
amount(x, Context, 0) :- need(x, Context), not var(Context, x, _).
amount(number(Name), Context, Number) :- need(number(Name), Context), var(Context, Name, Number).
% CR 107.2: a number that cannot be determined is 0.
amount(number(Name), Context, 0) :- need(number(Name), Context), not var(Context, Name, _).

need(Things, Context) :-
    need((count(Things); sum(_, Things); greatest(_, Things); least(_, Things); different(_, Things);
        distinct(_, Things)), Context).
amount(count(Things), Context, Number) :-
    need(count(Things), Context),
    Number = #sum { 1, Thing : is(Things, Context, Thing), not entering(Thing);
        Copies - 1, Thing, pile : is(Things, Context, Thing), copies(Thing, Copies) }.

measured(Stat) :- need((sum(Stat, _); greatest(Stat, _); least(Stat, _); different(Stat, _)), _).
% An entering permanent is measured only when it is named, never as one of a group (CR 614.12).
outside(Things, Thing) :-
    need((sum(_, Things); greatest(_, Things); least(_, Things); different(_, Things)), _), entering(Thing),
    Things != self, Things != var(object).
amount(sum(Stat, Things), Context, Number) :-
    need(sum(Stat, Things), Context),
    Number = #sum { Value, Thing :
        is(Things, Context, Thing), measure(Stat, Thing, Value), not outside(Things, Thing);
        Value, Player : is(Things, Context, Player), holding_of(Stat, Context, Player, Value) }.
amount(greatest(Stat, Things), Context, Number) :-
    need(greatest(Stat, Things), Context),
    Number = #max { 0;
        Value : is(Things, Context, Thing), measure(Stat, Thing, Value), not outside(Things, Thing);
        Value : is(Things, Context, Player), holding_of(Stat, Context, Player, Value) }.
spread(Stat, Things, Context, Value) :-
    need((least(Stat, Things); different(Stat, Things)), Context), is(Things, Context, Thing),
    measure(Stat, Thing, Value), not outside(Things, Thing).
amount(least(Stat, Things), Context, Value) :-
    need(least(Stat, Things), Context), spread(Stat, Things, Context, Value),
    Value <= Other : spread(Stat, Things, Context, Other).
amount(least(Stat, Things), Context, 0) :-
    need(least(Stat, Things), Context), not spread(Stat, Things, Context, _).
amount(different(Stat, Things), Context, Number) :-
    need(different(Stat, Things), Context), Number = #count { Value : spread(Stat, Things, Context, Value) }.

aspect_asked(Aspect) :- need(distinct(Aspect, _), _).
amount(distinct(Aspect, Things), Context, Number) :-
    need(distinct(Aspect, Things), Context),
    Number = #count { Value :
        is(Things, Context, Object), aspect(Object, Aspect, Value), not entering(Object) }.
unsupported(counting_every_creature_type) :-
    need(distinct(creature_type, Things), Context), is(Things, Context, Object),
    has(Object, every_creature_type).

% CR 208.3: a permanent that is not a creature has no power or toughness.
sizeless(Object) :-
    measured(power; toughness), has(Object, power(_)), permanent(Object), not has(Object, type(creature)).
sizeless(Object) :-
    measured(power; toughness), last(Object, was_in(battlefield)), not has(Object, type(creature)).
measure(power, Object, Value) :- measured(power), has(Object, power(Value)), not sizeless(Object).
measure(toughness, Object, Value) :- measured(toughness), has(Object, toughness(Value)), not sizeless(Object).
measure(mana_value, Object, Value) :- measured(mana_value), has(Object, mana_value(Value)).
measure(life, Player, Value) :- measured(life), life_total(Player, Value).
measure(hand_size, Player, Value) :-
    measured(hand_size), player(Player), Value = #count { Card : zone(Card, hand), owner(Card, Player) }.
measure(counters(Kind), Holder, Value) :- measured(counters(Kind)), counters(Holder, Kind, Value).
% CR 810.10: a team shares its poison counters.
measure(counters("poison"), Player, Value) :-
    measured(counters("poison")), team(Player, Team), counters(Team, "poison", Value).
measure(counters(Kind), Player, 0) :-
    measured(counters(Kind)), Kind != any, team(Player, Team), not counters(Player, Kind, _),
    not counters(Team, "poison", _) : Kind = "poison".
measure(counters(any), Holder, Value) :-
    measured(counters(any)), counters(Holder, _, _),
    Value = #sum { Number, Kind : counters(Holder, Kind, Number) }.
measure(counters(Kind), Holder, 0) :-
    measured(counters(Kind)), Kind != any, has(Holder, controller(_)), not counters(Holder, Kind, _).
measure(counters(any), Holder, 0) :-
    measured(counters(any)), has(Holder, controller(_)), not counters(Holder, _, _).

% How many objects of some kind a player controls or owns.
tallied(Stat, Context) :-
    measured(Stat), Stat = (controlling(_); owning(_)),
    need((stat(Stat, _, _); sum(Stat, _); greatest(Stat, _); least(Stat, _)), Context).
need(Things, Context) :- tallied((controlling(Things); owning(Things)), Context).
holding_of(controlling(Things), Context, Player, Number) :-
    tallied(controlling(Things), Context), playing(Player),
    Number = #count { Object : is(Things, Context, Object), controls(Player, Object) }.
holding_of(owning(Things), Context, Player, Number) :-
    tallied(owning(Things), Context), playing(Player),
    Number = #sum { 1, Object : is(Things, Context, Object), owner(Object, Player), zone(Object, _);
        Copies - 1, Object, pile : is(Things, Context, Object), owner(Object, Player),
            copies(Object, Copies) }.
is(stat(Stat, Op, Amount), Context, Player) :-
    need(stat(Stat, Op, Amount), Context), amount(Amount, Context, Limit),
    holding_of(Stat, Context, Player, Value), accepts(Op, Least, Most), Least <= Value - Limit,
    Value - Limit <= Most.
spread(Stat, Things, Context, Value) :-
    need(least(Stat, Things), Context), is(Things, Context, Player), holding_of(Stat, Context, Player, Value).

% CR 700.5: devotion counts the symbols of those colours in the mana costs of the player's permanents.
need(Values, Context) :- need(devotion(Values), Context).
listed(Pips) :- need(devotion(_), _), has(_, mana_cost(Pips)).
shows(Symbol, Symbol) :- colour(Symbol).
shows(hybrid(One, Two), (One; Two)) :- part(_, pips((hybrid(One, Two); phyrexian(hybrid(One, Two))), _)).
shows(phyrexian(Symbol), Colour) :- shows(Symbol, Colour), part(_, pips(phyrexian(Symbol), _)).
amount(devotion(Values), Context, Number) :-
    need(devotion(Values), Context), var(Context, you, Player),
    Number = #sum { Count, Object, Symbol :
        controls(Player, Object), has(Object, mana_cost(Pips)), part(Pips, pips(Symbol, Count)),
        shows(Symbol, Colour), is(Values, Context, Colour) }.

% CR 700.8b: a party is as large as it can be with each creature in one role.
% That is four, less the worst shortfall of creatures for any set of the roles, which are written as bits.
need(Who, Context) :- need(party(Who), Context).
party_role(subtype(creature, "Cleric"), 1; subtype(creature, "Rogue"), 2; subtype(creature, "Warrior"), 4;
    subtype(creature, "Wizard"), 8).
asked(Type) :- need(party(_), _), party_role(Type, _).
shortfall(Who, Context, Wanted - Able) :-
    need(party(Who), Context), Roles = 0..15, Wanted = #count { Bit : party_role(_, Bit), Roles & Bit > 0 },
    Able = #count { Creature :
        is(Who, Context, Player), controls(Player, Creature), creature(Creature), party_role(Type, Bit),
            Roles & Bit > 0, passes_test(Type, Creature) }.
amount(party(Who), Context, 4 - Worst) :-
    need(party(Who), Context), Worst = #max { 0; Short : shortfall(Who, Context, Short) }.

% CR 103.4: the life total that the variant starts with.
amount(starting_life, Context, Life) :-
    need(starting_life, Context), variant(Variant), starting_life(Variant, Life).

% Arithmetic. CR 107.1a: a half is rounded as the text says.
need((Left; Right), Context) :- need((plus(Left, Right); minus(Left, Right); times(Left, Right)), Context).
need(Amount, Context) :- need((negative(Amount); half(_, Amount)), Context).
amount(plus(Left, Right), Context, One + Two) :-
    need(plus(Left, Right), Context), amount(Left, Context, One), amount(Right, Context, Two).
amount(minus(Left, Right), Context, One - Two) :-
    need(minus(Left, Right), Context), amount(Left, Context, One), amount(Right, Context, Two).
amount(times(Left, Right), Context, One * Two) :-
    need(times(Left, Right), Context), amount(Left, Context, One), amount(Right, Context, Two).
undecided(number_too_large) :-
    need(times(Left, Right), Context), amount(Left, Context, One), amount(Right, Context, Two), One != 0,
    |Two| > 10000000 / |One|.
amount(negative(Amount), Context, -Number) :-
    need(negative(Amount), Context), amount(Amount, Context, Number).
amount(half(up, Amount), Context, (Number + 1) / 2) :-
    need(half(up, Amount), Context), amount(Amount, Context, Number).
amount(half(down, Amount), Context, Number / 2) :-
    need(half(down, Amount), Context), amount(Amount, Context, Number).
need((Condition; Then; Else), Context) :- need(when(Condition, Then, Else), Context).
amount(when(Condition, Then, Else), Context, Number) :-
    need(when(Condition, Then, Else), Context), holds(Condition, Context), amount(Then, Context, Number).
amount(when(Condition, Then, Else), Context, Number) :-
    need(when(Condition, Then, Else), Context), not holds(Condition, Context), amount(Else, Context, Number).

% CR 107.1b: where an effect's result would be negative, it is 0. size(Amount, Number) is in the current
% context.
need(Amount, Context) :- sized(Amount), context(Context).
size(Amount, (Number + |Number|) / 2) :- sized(Amount), context(Context), amount(Amount, Context, Number).
