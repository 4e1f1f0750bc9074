% Amounts: the numbers that cards speak of.

%! amount(Amount, Context, Number): The value of a needed amount. It may be negative.
%! size(Amount, Number): The value, never below 0, of an amount that a rule has `sized` in the current
%!   context.
%! sized(Amount): Derived by a rule that needs the `size` of this amount in the current context.

% A number is itself; clingo sorts numbers before every constant. "Any number" is more than a board holds.
amount(Number, Context, Number) :- need(Number, Context), Number < a.
amount(unlimited, Context, 1000) :- need(unlimited, Context).

% CR 107.3a: X is what was announced. CR 107.3g: otherwise it is 0.
amount(x, Context, Number) :- need(x, Context), var(Context, x, Number).
amount(x, Context, 0) :- need(x, Context), not var(Context, x, _).
% A number that was remembered under a name.
amount(number(Name), Context, Number) :- need(number(Name), Context), var(Context, Name, Number).
% CR 107.2: a number that cannot be determined is 0.
amount(number(Name), Context, 0) :- need(number(Name), Context), not var(Context, Name, _).

% "The number of" some things. A pile of like cards counts for each of them.
need(Things, Context) :-
    need((count(Things); sum(_, Things); greatest(_, Things); least(_, Things); different(_, Things);
        distinct(_, Things)), Context).
amount(count(Things), Context, Number) :-
    need(count(Things), Context),
    Number = #sum { 1, Thing : is(Things, Context, Thing), not entering(Thing);
        Copies - 1, Thing, pile : is(Things, Context, Thing), copies(Thing, Copies) }.

% The total, greatest or least of some measure, or how many different values it has.
measured(Stat) :- need((sum(Stat, _); greatest(Stat, _); least(Stat, _); different(Stat, _)), _).
% An entering permanent is measured only when it is named, never as one of a group (CR 614.12).
outside(Things, Thing) :-
    need((sum(_, Things); greatest(_, Things); least(_, Things); different(_, Things)), _), entering(Thing),
    Things != self, Things != var(object).
% The total and the greatest are 0 for no things.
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
% So are the least and the number of different values.
spread(Stat, Things, Context, Value) :-
    need((least(Stat, Things); different(Stat, Things)), Context), is(Things, Context, Thing),
    measure(Stat, Thing, Value), not outside(Things, Thing).
spread(Stat, Things, Context, Value) :-
    need(least(Stat, Things), Context), is(Things, Context, Player), holding_of(Stat, Context, Player, Value).
amount(least(Stat, Things), Context, Value) :-
    need(least(Stat, Things), Context), spread(Stat, Things, Context, Value),
    Value <= Other : spread(Stat, Things, Context, Other).
amount(least(Stat, Things), Context, 0) :-
    need(least(Stat, Things), Context), not spread(Stat, Things, Context, _).
amount(different(Stat, Things), Context, Number) :-
    need(different(Stat, Things), Context), Number = #count { Value : spread(Stat, Things, Context, Value) }.

% How many colours, names or types some objects have among them.
aspect_asked(Aspect) :- need(distinct(Aspect, _), _).
amount(distinct(Aspect, Things), Context, Number) :-
    need(distinct(Aspect, Things), Context),
    Number = #count { Value :
        is(Things, Context, Object), aspect(Object, Aspect, Value), not entering(Object) }.
unsupported(counting_every_creature_type) :-
    need(distinct(creature_type, Things), Context), is(Things, Context, Object),
    has(Object, every_creature_type).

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
        shows(Symbol, Colour), is(Values, Context, Colour);
        Count, Object : controls(Player, Object), has(Object, devout(Count)) }.
% CR 700.5a: an ability may add to it, which later effects do not take away.
add(has(Object, devout(Count))) :-
    mentions("more_devotion"), do(copiable_values, _),
    Devout = continuous(battlefield, you, rule(more_devotion)),
    receives(Object, _, Devout), Count = #count { Id : receives(Object, Id, Devout) }.
unsupported(devotion_by_gained_ability) :-
    mentions("more_devotion"), do(state_checks, _), subject_to(_, more_devotion, on(Object)),
    not has(Object, devout(_)).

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

% Sums, differences and products.
need((Left; Right), Context) :- need((plus(Left, Right); minus(Left, Right); times(Left, Right)), Context).
need(Amount, Context) :- need((negative(Amount); half(_, Amount)), Context).
amount(plus(Left, Right), Context, One + Two) :-
    need(plus(Left, Right), Context), amount(Left, Context, One), amount(Right, Context, Two).
amount(minus(Left, Right), Context, One - Two) :-
    need(minus(Left, Right), Context), amount(Left, Context, One), amount(Right, Context, Two).
amount(times(Left, Right), Context, One * Two) :-
    need(times(Left, Right), Context), amount(Left, Context, One), amount(Right, Context, Two).
% clingo's numbers wrap silently, so a large product is refused.
undecided(number_too_large) :-
    need(times(Left, Right), Context), amount(Left, Context, One), amount(Right, Context, Two), One != 0,
    |Two| > 10000000 / |One|.
% A negated amount, and halves. CR 107.1a: a half is rounded as the text says.
amount(negative(Amount), Context, -Number) :-
    need(negative(Amount), Context), amount(Amount, Context, Number).
amount(half(up, Amount), Context, (Number + 1) / 2) :-
    need(half(up, Amount), Context), amount(Amount, Context, Number).
amount(half(down, Amount), Context, Number / 2) :-
    need(half(down, Amount), Context), amount(Amount, Context, Number).
% One amount if a condition holds, and another if it does not.
need((Condition; Then; Else), Context) :- need(when(Condition, Then, Else), Context).
amount(when(Condition, Then, Else), Context, Number) :-
    need(when(Condition, Then, Else), Context), holds(Condition, Context), amount(Then, Context, Number).
amount(when(Condition, Then, Else), Context, Number) :-
    need(when(Condition, Then, Else), Context), not holds(Condition, Context), amount(Else, Context, Number).

% CR 107.1b: where an effect's result would be negative, it is 0.
need(Amount, Context) :- sized(Amount), context(Context).
size(Amount, (Number + |Number|) / 2) :- sized(Amount), context(Context), amount(Amount, Context, Number).

% CR 107.1a: a share of an even division is rounded down. With nothing to divide among, it is 0.
need((Left; Right), Context) :- need(quotient(Left, Right), Context).
amount(quotient(Left, Right), Context, One / Two) :-
    need(quotient(Left, Right), Context), amount(Left, Context, One), amount(Right, Context, Two), Two != 0.
amount(quotient(Left, Right), Context, 0) :- need(quotient(Left, Right), Context), amount(Right, Context, 0).

% CR 205.1: the words of a type line, of all three kinds. Having every creature type is not covered.
need(Things, Context) :- need(types_in_all(Things), Context).
amount(types_in_all(Things), Context, Number) :-
    need(types_in_all(Things), Context),
    Number = #count { Word :
        is(Things, Context, Object), has(Object, Word), Word = (supertype(_); type(_); subtype(_, _)) }.
unsupported(counting_every_creature_type) :-
    need(types_in_all(Things), Context), is(Things, Context, Object), has(Object, every_creature_type).
