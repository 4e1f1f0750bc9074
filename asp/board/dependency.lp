% Dependency (CR 613.8), found by trial: one effect is applied on a copy of the board, and the others are
% looked at again.

%! due(Effect) [state, ignored as implied]
%! sways(Other, Effect)
%! reaches_object(Other, Object)
%! tangled
%! depends(Effect, Other)
%! does(Effect, Object, Change)
%! reaches(Effect, Other)

% A trial is needed only where an effect changes something that another one looks at.
looks_at(Context, any_control) :- working_on(control), need(_, Context).
looks_at(Context, Trait) :-
    working_on(types), need((Trait; non(Trait)), Context),
    Trait = (type(_); subtype(_, _); supertype(_); name(_)).
looks_at(Context, any_type) :-
    working_on(types),
    need((having(_); shares(_, _); distinct(_, _); party(_); permanent_type; modified), Context).
looks_at(Context, any_colour) :-
    working_on(colours), need((Test; non(Test)), Context),
    Test = (colour(_); colourless; multicoloured; monocoloured; having(_); shares(_, _); distinct(_, _);
        colours_of(_)).
looks_at(Context, any_ability) :-
    working_on(abilities), need((Test; non(Test)), Context),
    Test = (keyword(_); keyword_named(_); no_abilities).
looks_at(Context, size) :-
    changing_size, Stat = (power; toughness),
    need((stat(Stat, _, _); sum(Stat, _); greatest(Stat, _); least(Stat, _); different(Stat, _); own(Stat)),
        Context).

touches(Effect, Aspect) :-
    pending(Effect, _), looks_at(_, Aspect), Aspect = (any_control; any_type; any_colour; any_ability; size).
touches(Effect, Trait) :- working_on(types), pending(Effect, (add(Trait); remove(Trait))), looks_at(_, Trait).
touches(Effect, type(Type)) :- pending(Effect, clear(type)), looks_at(_, type(Type)).
touches(Effect, name(Name)) :- pending(Effect, add(name(_))), looks_at(_, name(Name)).
touches(Effect, subtype(Kind, Type)) :-
    pending(Effect,
        (clear(type); remove(type(Kind)); clear(subtype(Kind)); add_chosen(_); add(every_creature_type))),
    looks_at(_, subtype(Kind, Type)).

sways(Other, Effect) :-
    touches(Other, Aspect), looks_at(Context, Aspect), effect(Effect, Context, _, _), pending(Effect, _),
    Other != Effect.
% An effect can also take away the ability that makes another, or grant one whose effect must find its place
% in the order.
sways(Other, static(Object, Id)) :-
    working_on(types; abilities), pending(static(Object, Id), _),
    pending(Other, (lose_all; lose(_); clear(subtype(land)))), Other != static(Object, Id),
    reaches_object(Other, Object).
reaches_object(Effect, Object) :- affects(Effect, Object).
reaches_object(Effect, Object) :- pending(Effect, Change), fixed_change(Effect, Object, Change).
sways(Other, Effect) :-
    working_on(abilities), pending(Other, gain(continuous(_, _, _))), pending(Effect, (lose_all; lose(_))),
    Other != Effect.
tangled :- sways(_, _).

% CR 613.8a: an effect depends on another if applying that one changes whether it exists, what it applies to
% or what it does.
then(next(1), suppose(Effect, trial(Layer, Effect)), game) :- do(layer(Layer), _), sways(Effect, _).
then(next(2), order_effects(Layer), game) :- do(layer(Layer), _), tangled.
then(next(1), apply_effect(Layer, Effect), game) :- do(trial(Layer, Effect), _).
then(next(2), snapshot(Layer), game) :- do(trial(Layer, _), _).
applying(Effect) :- do(apply_effect(_, Effect), _).
report(found(does(Effect, Object, Change))) :- do(snapshot(_), _), does(Effect, Object, Change).
report(found(exists(Effect))) :- do(snapshot(_), _), pending(Effect, _).
% Both must come from characteristic-defining abilities, or neither.
rivals(Effect, Other) :-
    do(order_effects(_), _), sways(Other, Effect), timestamp(Effect, (Rank, _)), timestamp(Other, (Rank, _)).
depends(Effect, Other) :- rivals(Effect, Other), not learned(game, Other, exists(Effect)).
depends(Effect, Other) :-
    rivals(Effect, Other), does(Effect, Object, Change),
    not learned(game, Other, does(Effect, Object, Change)).
depends(Effect, Other) :-
    rivals(Effect, Other), learned(game, Other, does(Effect, Object, Change)),
    not does(Effect, Object, Change).
del(learned(game, Effect, Fact)) :- do(order_effects(_), _), learned(game, Effect, Fact), pending(Effect, _).

% CR 613.8b: an effect waits for those it depends on, except inside a loop.
reaches(Effect, Other) :- depends(Effect, Other).
reaches(Effect, Last) :- reaches(Effect, Other), depends(Other, Last).
waits(Effect) :- reaches(Effect, Other), not reaches(Other, Effect).
ready(Stamp, Effect) :-
    do(order_effects(_), _), pending(Effect, _), timestamp(Effect, Stamp), not waits(Effect).

% CR 613.8c: effects go in timestamp order up to the first that can sway another.
% Then the order is worked out again.
add(due(Effect)) :-
    ready(Stamp, Effect), (Stamp, Effect) <= (Later, Other) : ready(Later, Other), sways(Other, _).
then(next(1), apply_ready(Layer), game) :- do(order_effects(Layer), _).
then(next(2), layer(Layer), game) :- do(order_effects(Layer), _).
applying(Effect) :- do(apply_ready(_), _), due(Effect).
del(due(Effect)) :- do(apply_ready(_), _), due(Effect).
