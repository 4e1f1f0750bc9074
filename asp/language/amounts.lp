% Amounts and conditions: amount(Amount, Context, Number) and holds(Condition, Context).

% In clingo's order of terms, numbers come before every constant.
amount(Number, Context, Number) :- need(Number, Context), Number < a.
amount(unlimited, Context, 1000) :- need(unlimited, Context).

% CR 107.3a: X is what was announced. CR 107.3g: otherwise it is 0.
amount(x, Context, Number) :- need(x, Context), var(Context, x, Number).
amount(x, Context, 0) :- need(x, Context), not var(Context, x, _).
amount(number(Name), Context, Number) :- need(number(Name), Context), var(Context, Name, Number).
% CR 107.2: a number that cannot be determined is 0.
amount(number(Name), Context, 0) :- need(number(Name), Context), not var(Context, Name, _).

need(Things, Context) :- need((count(Things); sum(_, Things); greatest(_, Things); distinct(_, Things)), Context).
amount(count(Things), Context, Number) :-
    need(count(Things), Context),
    Number = #sum { 1, Thing : is(Things, Context, Thing), not entering(Thing); Copies - 1, Thing, pile : is(Things, Context, Thing), copies(Thing, Copies) }.

measured(Stat) :- need((sum(Stat, _); greatest(Stat, _)), _).
% An entering permanent is measured only when it is named, never as one of a group (CR 614.12).
outside(Things, Thing) :- need((sum(_, Things); greatest(_, Things)), _), entering(Thing), Things != self, Things != var(object).
amount(sum(Stat, Things), Context, Number) :-
    need(sum(Stat, Things), Context),
    Number = #sum { Value, Thing : is(Things, Context, Thing), measure(Stat, Thing, Value), not outside(Things, Thing) }.
amount(greatest(Stat, Things), Context, Number) :-
    need(greatest(Stat, Things), Context),
    Number = #max { 0; Value : is(Things, Context, Thing), measure(Stat, Thing, Value), not outside(Things, Thing) }.

aspect_asked(Aspect) :- need(distinct(Aspect, _), _).
amount(distinct(Aspect, Things), Context, Number) :-
    need(distinct(Aspect, Things), Context),
    Number = #count { Value : is(Things, Context, Object), aspect(Object, Aspect, Value), not entering(Object) }.
unsupported(counting_every_creature_type) :-
    need(distinct(creature_type, Things), Context), is(Things, Context, Object), has(Object, every_creature_type).

measure(power, Object, Value) :- measured(power), has(Object, power(Value)).
measure(toughness, Object, Value) :- measured(toughness), has(Object, toughness(Value)).
measure(mana_value, Object, Value) :- measured(mana_value), has(Object, mana_value(Value)).
measure(life, Player, Value) :- measured(life), life_total(Player, Value).
measure(hand_size, Player, Value) :-
    measured(hand_size), player(Player), Value = #count { Card : zone(Card, hand), owner(Card, Player) }.
measure(counters(Kind), Holder, Value) :- measured(counters(Kind)), counters(Holder, Kind, Value).
measure(counters(any), Holder, Value) :-
    measured(counters(any)), counters(Holder, _, _), Value = #sum { Number, Kind : counters(Holder, Kind, Number) }.
measure(counters(Kind), Holder, 0) :-
    measured(counters(Kind)), Kind != any, has(Holder, controller(_)), not counters(Holder, Kind, _).
measure(counters(any), Holder, 0) :- measured(counters(any)), has(Holder, controller(_)), not counters(Holder, _, _).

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

% Arithmetic. CR 107.1a: a half is rounded as the text says.
need((Left; Right), Context) :- need((plus(Left, Right); minus(Left, Right); times(Left, Right)), Context).
need(Amount, Context) :- need((negative(Amount); half(_, Amount)), Context).
amount(plus(Left, Right), Context, One + Two) :- need(plus(Left, Right), Context), amount(Left, Context, One), amount(Right, Context, Two).
amount(minus(Left, Right), Context, One - Two) :- need(minus(Left, Right), Context), amount(Left, Context, One), amount(Right, Context, Two).
amount(times(Left, Right), Context, One * Two) :- need(times(Left, Right), Context), amount(Left, Context, One), amount(Right, Context, Two).
undecided(number_too_large) :-
    need(times(Left, Right), Context), amount(Left, Context, One), amount(Right, Context, Two), One != 0, |Two| > 10000000 / |One|.
amount(negative(Amount), Context, -Number) :- need(negative(Amount), Context), amount(Amount, Context, Number).
amount(half(up, Amount), Context, (Number + 1) / 2) :- need(half(up, Amount), Context), amount(Amount, Context, Number).
amount(half(down, Amount), Context, Number / 2) :- need(half(down, Amount), Context), amount(Amount, Context, Number).
need((Condition; Then; Else), Context) :- need(when(Condition, Then, Else), Context).
amount(when(Condition, Then, Else), Context, Number) :-
    need(when(Condition, Then, Else), Context), holds(Condition, Context), amount(Then, Context, Number).
amount(when(Condition, Then, Else), Context, Number) :-
    need(when(Condition, Then, Else), Context), not holds(Condition, Context), amount(Else, Context, Number).

% CR 107.1b: where an effect's result would be negative, it is 0. size(Amount, Number) is in the current context.
need(Amount, Context) :- sized(Amount), context(Context).
size(Amount, (Number + |Number|) / 2) :- sized(Amount), context(Context), amount(Amount, Context, Number).

% Conditions.
holds(always, Context) :- need(always, Context).
need(Things, Context) :- need((exists(Things); none(Things)), Context).
found(Things, Context) :- need((exists(Things); none(Things)), Context), is(Things, Context, Thing), not entering(Thing).
% A test on the entering permanent itself does see it (CR 614.12).
found(and(Named, Test), Context) :-
    need((exists(and(Named, Test)); none(and(Named, Test))), Context), Named = (self; var(object)), entering(Thing), is(and(Named, Test), Context, Thing).
holds(exists(Things), Context) :- need(exists(Things), Context), found(Things, Context).
holds(none(Things), Context) :- need(none(Things), Context), not found(Things, Context).

% accepts(Op, Least, Most): the differences that satisfy a comparison.
accepts(lt, #inf, -1; le, #inf, 0; eq, 0, 0; ge, 0, #sup; gt, 1, #sup).
data(lt; le; eq; ge; gt).
need((Left; Right), Context) :- need(compare(Left, _, Right), Context).
holds(compare(Left, Op, Right), Context) :-
    need(compare(Left, Op, Right), Context), amount(Left, Context, One), amount(Right, Context, Two),
    accepts(Op, Least, Most), Least <= One - Two, One - Two <= Most.

need((Left; Right), Context) :- need((both(Left, Right); either(Left, Right)), Context).
holds(both(Left, Right), Context) :- need(both(Left, Right), Context), holds(Left, Context), holds(Right, Context).
holds(either(Left, Right), Context) :- need(either(Left, Right), Context), holds((Left; Right), Context).
need(Condition, Context) :- need(unless(Condition), Context).
holds(unless(Condition), Context) :- need(unless(Condition), Context), not holds(Condition, Context).
holds(during(Step), Context) :- need(during(Step), Context), step(Step).
holds(during(combat), Context) :- need(during(combat), Context), step(Step), phase_of(Step, combat).
