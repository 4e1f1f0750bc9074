% Layers 2 to 7 (CR 613): which continuous effects exist, what each does, and in which order.

%! begun(Effect, Context, Changes, Stamp) [state, ignored as implied]
%! locked(Effect, Object) [state, ignored as implied]
%! applied(Effect, Layer) [state, ignored as implied]
%! subject_to(Player, Rule, Context) [board, ignored as implied, split by Rule]
%! ability(Object, Id, Ability) [board, compared in part, split by Ability]
%! has(Object, Trait) [board, compared in part, split by Trait]
%! working_on(Layer)
%! in_layer(Number)
%! surveying
%! in_view(Layer)
%! effect(Effect, Context, Changes, Stamp)
%! timestamp(Effect, Stamp)
%! described(Effect, Context, Subject, Changes, Stamp)
%! change(Effect, Change)
%! fixed_change(Effect, Object, Change)
%! layer_of(Effect, Change, Layer)
%! pending(Effect, Change)
%! affects(Effect, Object)
%! applying(Effect)

% The layers in order. The numbers 7 to 10 stand for 7a to 7d, and 11 for effects on the rules (CR 613.11).
layer_number(control, 2; types, 4; colours, 5; abilities, 6; defined_size, 7; base_size, 8; bonuses, 9;
    switches, 10; rules, 11).
working_on(Layer) :-
    do((layer(Layer); order_effects(Layer); apply_effect(Layer, _); apply_ready(Layer); snapshot(Layer)), _).
in_layer(Number) :- working_on(Layer), layer_number(Layer, Number).
surveying :- do(plan_layers(_), _).
surveying :- working_on(_).
in_view(Layer) :- working_on(Layer).
in_view(Layer) :- do(plan_layers(_), _), layer_number(Layer, _).

% CR 611.3a, 613.7a: a static ability's effect has the timestamp of its object, or of the effect that granted
% it if later.
works_for_layers(Object, Zone) :- works(Object, Zone).
works_for_layers(Object, (battlefield; anywhere)) :- entering(Object).
described(static(Object, Id), on(Object), Subject, Changes, (1, Stamp)) :-
    surveying, ability(Object, Id, continuous(Zone, Subject, Changes)), works_for_layers(Object, Zone),
    not pooled(Object, Id, _, _),
    Stamp = #max { Own : stamp(Object, Own); Granted : granted_at(Object, Id, Granted) }.
% CR 604.3, 613.3: a characteristic-defining ability works in every zone and goes first in its layer.
described(static(Object, Id), on(Object), self, Changes, (0, Stamp)) :-
    surveying, ability(Object, Id, defining(Changes)), stamp(Object, Stamp), not granted_at(Object, Id, _).
% CR 604.3a: the same words in a granted ability are an ordinary static ability.
described(static(Object, Id), on(Object), self, Changes, (1, Stamp)) :-
    surveying, ability(Object, Id, defining(Changes)), granted_at(Object, Id, Granted),
    Stamp = #max { Own : stamp(Object, Own); Granted }.
% CR 611.2c: a resolved effect on the rules keeps following its description.
described(Effect, Effect, Subject, Changes, (1, Effect)) :-
    surveying, installed(Effect, continuous(_, Subject, Changes)).

% CR 613.6: an effect that has begun goes on in later layers, even if its ability is gone.
effect(Effect, Context, Changes, Stamp) :- described(Effect, Context, _, Changes, Stamp).
effect(Effect, Context, Changes, Stamp) :- surveying, begun(Effect, Context, Changes, Stamp).
listed(Changes) :- effect(_, _, Changes, _).
change(Effect, Change) :- effect(Effect, _, Changes, _), part(Changes, Change).
timestamp(Effect, Stamp) :- effect(Effect, _, _, Stamp).

% CR 613.7b: a resolved effect has the timestamp of its creation, and its objects and amounts are already
% fixed.
fixed_change(Effect, Object, Change) :- surveying, alters(Effect, Object, Change).
timestamp(Effect, (1, Stamp)) :- surveying, alters(Effect, _, _), stamp(Effect, Stamp).
% CR 122.1a, 122.1b, 613.7c: counters change power and toughness, or give a keyword.
fixed_change(counters(Object, pt(Power, Toughness)), Object, pump(Power * Number, Toughness * Number)) :-
    surveying, counters(Object, pt(Power, Toughness), Number).
undecided(number_too_large) :-
    surveying, counters(_, pt(Power, Toughness), Number), |Power| + |Toughness| > 10000000 / Number.
% Each counter gives an instance, which matters only for keywords that trigger.
fixed_change(counters(Object, keyword(Keyword)), Object, gain(keyword(Keyword))) :-
    surveying, counters(Object, keyword(Keyword), _).
fixed_change(counters(Object, keyword(Keyword), 2..Number), Object, gain(keyword(Keyword))) :-
    surveying, counters(Object, keyword(Keyword), Number), Keyword = (exalted; decayed).
timestamp(counters(Object, Kind, Instance), Stamp) :-
    fixed_change(counters(Object, Kind, Instance), _, _), timestamp(counters(Object, Kind), Stamp).
timestamp(counters(Object, Kind), (1, Stamp)) :-
    fixed_change(counters(Object, Kind), _, _),
    Stamp = #max { Own : stamp(Object, Own); Placed : counter_stamp(Object, Kind, Placed) }.
change(Effect, Change) :- fixed_change(Effect, _, Change).

% CR 613.1b, 613.1d, 613.1e, 613.1f, 613.4: the layer of each change.
layer_of(Effect, control(Who), control) :- in_view(control), change(Effect, control(Who)).
layer_of(Effect, Change, types) :-
    in_view(types), change(Effect, Change), Change = (add(_); remove(_); clear(_); add_chosen(_)),
    not recolours(Change).
recolours(Change) :- change(_, Change), Change = (add(colour(_)); clear(colour); add_chosen(colour)).
layer_of(Effect, Change, colours) :- in_view(colours), change(Effect, Change), recolours(Change).
layer_of(Effect, Change, abilities) :-
    in_view(abilities), change(Effect, Change), Change = (gain(_); lose(_); bar(_); lose_all).
layer_of(Effect, Change, defined_size) :-
    in_view(defined_size), change(Effect, Change), Change = (base_power(_); base_toughness(_)),
    timestamp(Effect, (0, _)).
layer_of(Effect, Change, base_size) :-
    in_view(base_size), change(Effect, Change), Change = (base_power(_); base_toughness(_)),
    timestamp(Effect, (1, _)).
layer_of(Effect, pump(Power, Toughness), bonuses) :- in_view(bonuses), change(Effect, pump(Power, Toughness)).
layer_of(Effect, switch, switches) :- in_view(switches), change(Effect, switch).
layer_of(Effect, rule(Rule), rules) :- in_view(rules), change(Effect, rule(Rule)).
unsupported(static_copy_effect) :- do(plan_layers(_), _), change(_, copy(_, _)).

% Only layers with something in them are visited.
% Those after layer 6 are planned late if it may add to them, or leave something to be tidied.
planned_layer(Layer, Number) :- do(plan_layers(_), _), layer_of(_, _, Layer), layer_number(Layer, Number).
plans_late :-
    do(plan_layers(first), _),
    change(_,
        (gain(continuous(_, _, _); defining(_)); bar(_); add(subtype(_, _); every_creature_type);
            add_chosen(_))).
keyword(Keyword) :- do(plan_layers(first), _), change(_, gain(keyword(Keyword))).
plans_late :- do(plan_layers(first), _), means(_, _, continuous(_, _, _)).
then(next(Number), layer(Layer), game) :-
    do(plan_layers(first), _), planned_layer(Layer, Number), Number <= 6 : plans_late.
then(next(7), plan_layers(late), game) :- plans_late.
then(next(Number), layer(Layer), game) :- do(plan_layers(late), _), planned_layer(Layer, Number), Number > 6.
% Timestamps matter only to effects that can override each other.
overrides(Effect) :- planned_layer(Layer, Number), Number < 9, Layer != abilities, layer_of(Effect, _, Layer).
% Abilities that are only ever gained can be gained in any order.
overrides(Effect) :- do(plan_layers(_), _), mentions("lose"; "lose_all"), layer_of(Effect, _, abilities).
overrides(Effect) :- do(plan_layers(_), _), change(_, (lose(_); lose_all)), layer_of(Effect, _, abilities).
overrides(Effect) :- do(plan_layers(_), _), change(Effect, gain(continuous(_, _, _); defining(_))).
add(ordered(Object)) :- overrides(static(Object, _)).
add(ordered(o(Id))) :- overrides(o(Id)).

% What each effect still to come in this layer would do now.
pending(Effect, Change) :- working_on(Layer), layer_of(Effect, Change, Layer), not applied(Effect, Layer).
need(Subject, Context) :-
    pending(Effect, _), described(Effect, Context, Subject, _, _), not begun(Effect, _, _, _).
% CR 614.12: the static abilities of a permanent about to enter reach only itself.
affects(Effect, Object) :-
    pending(Effect, _), described(Effect, Context, Subject, _, _), not begun(Effect, _, _, _),
    is(Subject, Context, Object), present(Object), Source = Object : entering(Source), Context = on(Source).
affects(Effect, Object) :- pending(Effect, _), locked(Effect, Object).
wants(Effect, Context, Object, Change) :-
    pending(Effect, Change), effect(Effect, Context, _, _), affects(Effect, Object).
unsettled(Context, Change) :- pending(Effect, Change), effect(Effect, Context, _, _).
does(Effect, Object, Settled) :-
    wants(Effect, Context, Object, Change), settles(Context, Object, Change, Settled).
does(Effect, Object, Change) :-
    pending(Effect, Change), fixed_change(Effect, Object, Change), present(Object).
settling(Context, Object, Change) :- wants(_, Context, Object, Change).

% CR 613.7: where no effect can depend on another, the whole layer goes at once in timestamp order.
applying(Effect) :- do(layer(_), _), pending(Effect, _), not tangled.
% An ability granted in this layer may have an effect in it too.
then(next, layer(abilities), game) :-
    do(layer(abilities), _), applying(Effect), pending(Effect, gain(continuous(_, _, _))).

add(applied(Effect, Layer)) :- applying(Effect), working_on(Layer).
% CR 613.6: the set of objects is kept for the effect's later layers.
lingers(Effect) :-
    applying(Effect), effect(Effect, _, and(_, _), _), change(Effect, Change), not joint(Change),
    not pending(Effect, Change), affects(Effect, _).
add(begun(Effect, Context, Changes, Stamp)) :- lingers(Effect), effect(Effect, Context, Changes, Stamp).
add(locked(Effect, Object)) :- lingers(Effect), affects(Effect, Object).
