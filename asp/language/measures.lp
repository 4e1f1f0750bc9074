% The numbers that an object or a player has, such as power or life.

%! measured(Stat): A rule derives this to have `measure` worked out for that number.
%! measure(Stat, Thing, Value): The value of a measured number for an object or player.
%! tallied(Stat, Context): A number of each player's that depends on a context is needed there, such as how
%!   many Elves they control.
%! holding_of(Stat, Context, Player, Value): The player's value of a tallied number.

% CR 208.3: a permanent that is not a creature has no power or toughness.
sizeless(Object) :-
    measured(power; toughness), has(Object, power(_)), permanent(Object), not has(Object, type(creature)).
sizeless(Object) :-
    measured(power; toughness), last(Object, was_in(battlefield)), not has(Object, type(creature)).
measure(power, Object, Value) :- measured(power), has(Object, power(Value)), not sizeless(Object).
measure(toughness, Object, Value) :- measured(toughness), has(Object, toughness(Value)), not sizeless(Object).
% CR 202.3, 119.1, 402.1: an object's mana value, and a player's life and cards in hand.
measure(mana_value, Object, Value) :- measured(mana_value), has(Object, mana_value(Value)).
measure(life, Player, Value) :- measured(life), life_total(Player, Value).
measure(hand_size, Player, Value) :-
    measured(hand_size), player(Player), Value = #count { Card : zone(Card, hand), owner(Card, Player) }.
% CR 122.1: the counters of one kind.
measure(counters(Kind), Holder, Value) :- measured(counters(Kind)), counters(Holder, Kind, Value).
% CR 810.10: a team shares its poison counters.
measure(counters("poison"), Player, Value) :-
    measured(counters("poison")), team(Player, Team), counters(Team, "poison", Value).
% A player without such counters has 0.
measure(counters(Kind), Player, 0) :-
    measured(counters(Kind)), Kind != any, team(Player, Team), not counters(Player, Kind, _),
    not counters(Team, "poison", _) : Kind = "poison".
% The counters of all kinds together, and 0 for an object without any.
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
% The players for whom that number compares so with an amount.
is(stat(Stat, Op, Amount), Context, Player) :-
    need(stat(Stat, Op, Amount), Context), amount(Amount, Context, Limit),
    holding_of(Stat, Context, Player, Value), accepts(Op, Least, Most), Least <= Value - Limit,
    Value - Limit <= Most.
