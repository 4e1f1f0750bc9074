% Choosing a colour, a type, a player or a name.

% The player chooses among the values that the card describes, or among all of that kind.
asks_player(Who) :- do(choose_value(_, Who, _), _).
subject(Values) :- do(choose_value(_, _, Values), _), Values != any.
choice_of(Value) :- do(choose_value(_, _, Values), _), Values != any, among(Values, Value), decider(_).
choice_of(Value) :- any_value(Aspect), value_of(Aspect, Value), decider(_).
any_value(Aspect) :- do(choose_value(Aspect, _, any), _).
% CR 607.2d: a player is always chosen from those that the card describes, so this aspect needs no rule of its
% own.
data(chosen_player).

% CR 105.4: a colour is one of the five. CR 305.6: so is a basic land type.
value_of(colour, Colour) :- any_value(colour), colour(Colour).
value_of(basic_land_type, subtype(land, Type)) :- any_value(basic_land_type), basic_land(Type, _).
% CR 205.3m: the creature types that nothing mentions all play alike, so `another` stands for them.
value_of(creature_type, Value) :- any_value(creature_type), known_value(creature_type, Value).
value_of(creature_type, subtype(creature, another)) :- any_value(creature_type).
% No other kind of value is covered.
unsupported(choosing(Aspect)) :- any_value(Aspect), not value_of(Aspect, _).

% CR 105.4: "the colour or colours of your choice" are at least one of the five.
asks_player(Who) :- do(choose_colours(Who), _).
on_offer(Colour) :- do(choose_colours(_), _), decider(_), colour(Colour).
takes_between(1, 5) :- do(choose_colours(_), _), decider(_).
value_named(colour, Colour) :- do(choose_colours(_), _), taken(Colour).

% CR 201.4: a card name. The names that no card in the game has all play alike, so `another` stands for them.
asks_player(Who) :- do(choose_name(Who, _), _).
choice_of(name(Name)) :- do(choose_name(_, _), _), decider(_), printed(Face, name(Name)), not misnamed(Face).
choice_of(name(another)) :- do(choose_name(_, _), _), decider(_).
% CR 201.4a: the card may ask for a name with some quality.
listed(Things) :- do(choose_name(_, Things), _).
name_test(Test) :-
    do(choose_name(_, Things), _), part(Things, Test), not joint(Test), Test != any, Test != card.
% Only having or lacking a type or a supertype is covered.
printed_quality(Test, Test, yes) :- name_test(Test), Test = (type(_); supertype(_)).
printed_quality(non(Test), Test, no) :- name_test(non(Test)), Test = (type(_); supertype(_)).
unsupported(choosing(name)) :- name_test(Test), not printed_quality(Test, _, _).
% CR 201.4a: a name is judged by what is printed on that face.
misnamed(Face) :- printed_quality(_, Trait, yes), printed(Face, name(_)), not printed(Face, Trait).
misnamed(Face) :- printed_quality(_, Trait, no), printed(Face, Trait).

% The choice is kept in the variable choice(Aspect).
value_named(Aspect, Value) :- do(choose_value(Aspect, _, _), _), selected(Value).
value_named(name, Value) :- do(choose_name(_, _), _), selected(Value).
decided(Player, choose_value(Aspect), Context) :-
    value_named(Aspect, _), sole_decider(Player), context(Context).
assign(Context, choice(Aspect), Value) :- value_named(Aspect, Value), context(Context).
% CR 607.2d: so that other abilities can refer to it, a name that is all that a trigger chooses stays with its
% source.
add(chosen(Object, name, Value)) :-
    value_named(name, Value), context(Context), stack_ability(Context, triggered),
    program(Context, line(_, choose_name(_, _))), bound(Context, self, Object).
% CR 607.2d, 614.12a: a choice made as a permanent enters stays with it.
add(chosen(Object, Aspect, Value)) :-
    value_named(Aspect, Value), context(Context), bound(Context, arriving, _), bound(Context, self, Object).
