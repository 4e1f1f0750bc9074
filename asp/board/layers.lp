% Layers 2 to 7 (CR 613): which continuous effects exist, what each does, and in which order.
% Layers are numbered 2, 4, 5, 6, then 7, 8, 9, 10 for 7a to 7d, and 11 for effects on the rules (CR 613.11).

surveying :- do((plan_layers(_, _); layer(_); order_effects(_); apply_effect(_, _); apply_ready(_); snapshot(_)), _).
in_layer(Layer) :- do((layer(Layer); order_effects(Layer); apply_effect(Layer, _); apply_ready(Layer); snapshot(Layer)), _).

% CR 611.3a, 613.7a: a static ability's effect has the timestamp of its object, or of the effect that granted it if later.
works_for_layers(Object, Zone) :- works(Object, Zone).
works_for_layers(Object, (battlefield; anywhere)) :- entering(Object).
described(static(Object, Id), on(Object), Subject, Changes, (1, Stamp)) :-
    surveying, ability(Object, Id, continuous(Zone, Subject, Changes)), works_for_layers(Object, Zone), not pooled(Object, Id, _, _),
    Stamp = #max { Own : stamp(Object, Own); Granted : granted_at(Object, Id, Granted) }.
% CR 604.3, 613.3: a characteristic-defining ability works in every zone and goes first in its layer.
described(static(Object, Id), on(Object), self, Changes, (0, Stamp)) :-
    surveying, ability(Object, Id, defining(Changes)), stamp(Object, Stamp), not granted_at(Object, Id, _).
% CR 604.3a: the same words in a granted ability are an ordinary static ability.
described(static(Object, Id), on(Object), self, Changes, (1, Stamp)) :-
    surveying, ability(Object, Id, defining(Changes)), granted_at(Object, Id, Granted),
    Stamp = #max { Own : stamp(Object, Own); Granted }.
% CR 611.2c: a resolved effect on the rules keeps following its description.
described(Effect, Effect, Subject, Changes, (1, Effect)) :- surveying, installed(Effect, continuous(_, Subject, Changes)).

% CR 613.6: an effect that has begun goes on in later layers, even if its ability is gone.
effect(Effect, Context, Changes, Stamp) :- described(Effect, Context, _, Changes, Stamp).
effect(Effect, Context, Changes, Stamp) :- surveying, begun(Effect, Context, Changes, Stamp).
listed(Changes) :- effect(_, _, Changes, _).
change(Effect, Change) :- effect(Effect, _, Changes, _), part(Changes, Change).
timestamp(Effect, Stamp) :- effect(Effect, _, _, Stamp).

% CR 613.7b: a resolved effect has the timestamp of its creation, and its objects and amounts are already fixed.
fixed_change(Effect, Object, Change) :- surveying, alters(Effect, Object, Change).
timestamp(Effect, (1, Stamp)) :- surveying, alters(Effect, _, _), stamp(Effect, Stamp).
% CR 122.1a, 122.1b, 613.7c: counters change power and toughness, or give a keyword.
fixed_change(counters(Object, pt(Power, Toughness)), Object, pump(Power * Number, Toughness * Number)) :-
    surveying, counters(Object, pt(Power, Toughness), Number).
undecided(number_too_large) :-
    surveying, counters(_, pt(Power, Toughness), Number), |Power| + |Toughness| > 10000000 / Number.
% Each counter gives an instance, which matters only for keywords that trigger.
fixed_change(counters(Object, keyword(Keyword)), Object, gain(keyword(Keyword))) :- surveying, counters(Object, keyword(Keyword), _).
fixed_change(counters(Object, keyword(Keyword), 2..Number), Object, gain(keyword(Keyword))) :-
    surveying, counters(Object, keyword(Keyword), Number), Keyword = (exalted; decayed).
timestamp(counters(Object, Kind, Instance), Stamp) :- fixed_change(counters(Object, Kind, Instance), _, _), timestamp(counters(Object, Kind), Stamp).
timestamp(counters(Object, Kind), (1, Stamp)) :-
    fixed_change(counters(Object, Kind), _, _),
    Stamp = #max { Own : stamp(Object, Own); Placed : counter_stamp(Object, Kind, Placed) }.
change(Effect, Change) :- fixed_change(Effect, _, Change).

% CR 613.1b, 613.1d, 613.1e, 613.1f, 613.4: the layer of each change.
layer_of(Effect, Change, 2) :- change(Effect, Change), Change = control(_).
layer_of(Effect, add(Trait), 4) :- change(Effect, add(Trait)), not change_is_colour(add(Trait)).
layer_of(Effect, Change, 4) :- change(Effect, Change), Change = (remove(_); clear(type); clear(subtype(_))).
layer_of(Effect, add_chosen(Aspect), 4) :- change(Effect, add_chosen(Aspect)), Aspect != colour.
change_is_colour(Change) :- change(_, Change), Change = (add(colour(_)); clear(colour); add_chosen(colour)).
layer_of(Effect, Change, 5) :- change(Effect, Change), change_is_colour(Change).
layer_of(Effect, Change, 6) :- change(Effect, Change), Change = (gain(_); lose(_); bar(_); lose_all).
layer_of(Effect, Change, 7 + Rank) :- change(Effect, Change), Change = (base_power(_); base_toughness(_)), timestamp(Effect, (Rank, _)).
layer_of(Effect, Change, 9) :- change(Effect, Change), Change = pump(_, _).
layer_of(Effect, switch, 10) :- change(Effect, switch).
layer_of(Effect, Change, 11) :- change(Effect, Change), Change = rule(_).
unsupported(static_copy_effect) :- change(_, copy(_, _)).

then(Layer, layer(Layer), game) :- do(plan_layers(First, Last), _), layer_of(_, _, Layer), First <= Layer, Layer <= Last.
% Timestamps matter only to effects that can override each other.
overrides(Effect) :- do(plan_layers(_, _), _), layer_of(Effect, _, Layer), Layer < 9.
add(ordered(Object)) :- overrides(static(Object, _)).
add(ordered(o(Id))) :- overrides(o(Id)).

% What each effect still to come in this layer would do now.
pending(Effect, Change) :- in_layer(Layer), layer_of(Effect, Change, Layer), not applied(Effect, Layer).
need(Subject, Context) :- pending(Effect, _), described(Effect, Context, Subject, _, _), not begun(Effect, _, _, _).
% CR 614.12: the static abilities of a permanent about to enter reach only itself.
affects(Effect, Object) :-
    pending(Effect, _), described(Effect, Context, Subject, _, _), not begun(Effect, _, _, _),
    is(Subject, Context, Object), present(Object), Source = Object : entering(Source), Context = on(Source).
affects(Effect, Object) :- pending(Effect, _), locked(Effect, Object).
wants(Effect, Context, Object, Change) :- pending(Effect, Change), effect(Effect, Context, _, _), affects(Effect, Object).
unsettled(Context, Change) :- pending(Effect, Change), effect(Effect, Context, _, _).
does(Effect, Object, Settled) :- wants(Effect, Context, Object, Change), settles(Context, Object, Change, Settled).
does(Effect, Object, Change) :- pending(Effect, Change), fixed_change(Effect, Object, Change), present(Object).
settling(Context, Object, Change) :- wants(_, Context, Object, Change).

% CR 613.7: where no effect can depend on another, the whole layer goes at once in timestamp order.
applying(Effect) :- do(layer(_), _), pending(Effect, _), not tangled.
% An ability granted in this layer may have an effect in it too.
then(1, layer(6), game) :- do(layer(6), _), applying(Effect), pending(Effect, gain(continuous(_, _, _))).

add(applied(Effect, Layer)) :- applying(Effect), in_layer(Layer).
% CR 613.6: the set of objects is kept for the effect's later layers.
lingers(Effect) :- applying(Effect), in_layer(Layer), layer_of(Effect, _, Later), Later > Layer, affects(Effect, _).
add(begun(Effect, Context, Changes, Stamp)) :- lingers(Effect), effect(Effect, Context, Changes, Stamp).
add(locked(Effect, Object)) :- lingers(Effect), affects(Effect, Object).
