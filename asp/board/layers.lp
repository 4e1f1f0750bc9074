% The layers (CR 613): where each part of a continuous effect goes, and in which order effects apply.
% continuous_effects.lp says what an effect applies to, and changes.lp what it does there.
% The layers are visited one at a time, by scheduling/layers.lp. Their result is called the board.

%! has(Object, Trait) [board, compared in part, split by Trait]: The object has this characteristic after all
%!   effects, such as type(creature), power(2) or controller(Player). It also covers last known information,
%!   so join it with `zone`.
%! ability(Object, Id, Ability) [board, compared in part, split by Ability]: The object has this ability after
%!   all effects. Id is id(Line, Detail), with line 0 for one that is granted or intrinsic.
%! subject_to(Thing, Rule, Context) [board, ignored as implied, split by Rule]: An effect changes the rules
%!   for this object or player (CR 613.10, 613.11). The terms in Rule are read in the context.
%! layer_number(Layer, Number): The layer's place in the order. 7 to 10 stand for 7a to 7d.
%! layer_of(Effect, Change, Layer): This part of the effect belongs in that layer.
%! pending(Effect, Change): This part of the effect belongs in the current layer, and is still to be applied.
%! described(Effect, Context, Subject, Changes, Stamp): An effect exists that makes these changes to whatever
%!   fits Subject at the moment. A keyword derives it to have such an effect.
%! timestamp(Effect, Stamp): The effect's place in its layer, least first. Stamp is (0, Time) for a
%!   characteristic-defining ability, and (1, Time) for any other.
%! begun(Effect, Context, Changes, Stamp) [state, ignored as implied]: The effect has started to apply, and
%!   has parts in other layers (CR 613.6).
%! locked(Effect, Object) [state, ignored as implied]: The object is one of those that such an effect
%!   started to apply to.

% CR 613.1: the layers, in order.
layer_number(control, 2; types, 4; colours, 5; abilities, 6; defined_size, 7; base_size, 8; bonuses, 9;
    switches, 10; rules, 11).

% CR 613.1a: layer 1 gives the copiable values (copiable.lp). A static ability that copies is refused, but
% for those of static_copies.lp.
unsupported(static_copy_effect) :-
    do(plan_layers(_), _), change(Effect, copy(_, _)), not copies_chosen(Effect).

% CR 613.1b: layer 2 changes control.
layer_of(Effect, control(Who), control) :- in_view(control), change(Effect, control(Who)).

% CR 613.1c: layer 3 changes text. An exchange of text boxes is made with layer 1 (text_boxes.lp), and a new
% name (CR 612.8) is given with layer 4.

% CR 613.1d: layer 4 changes card types, subtypes and supertypes.
layer_of(Effect, Change, types) :-
    in_view(types), change(Effect, Change), Change = (add(_); remove(_); clear(_); add_chosen(_)),
    not recolours(Change).

% CR 613.1e: layer 5 changes colours.
recolours(Change) :- change(_, Change), Change = (add(colour(_)); clear(colour); add_chosen(colour)).
layer_of(Effect, Change, colours) :- in_view(colours), change(Effect, Change), recolours(Change).

% CR 613.1f: layer 6 adds, removes and forbids abilities.
layer_of(Effect, Change, abilities) :-
    in_view(abilities), change(Effect, Change), Change = (gain(_); lose(_); bar(_); lose_all).

% CR 613.3, 604.3: a characteristic-defining ability goes first in its layer, and works in every zone.
described(static(Object, Id), on(Object), self, Changes, (0, Stamp)) :-
    surveying, ability(Object, Id, defining(Changes)), stamp(Object, Stamp), not granted_at(Object, Id, _).
% CR 604.3a: the same words in a granted ability are an ordinary static ability.
described(static(Object, Id), on(Object), self, Changes, (1, Stamp)) :-
    surveying, ability(Object, Id, defining(Changes)), granted_at(Object, Id, Granted),
    Stamp = #max { Own : stamp(Object, Own); Granted }.

% CR 613.4a: layer 7a is for power and toughness that a characteristic-defining ability gives.
layer_of(Effect, Change, defined_size) :-
    in_view(defined_size), change(Effect, Change), Change = (base_power(_); base_toughness(_)),
    timestamp(Effect, (0, _)).
% CR 613.4b: layer 7b is for other effects that set them.
layer_of(Effect, Change, base_size) :-
    in_view(base_size), change(Effect, Change), Change = (base_power(_); base_toughness(_)),
    timestamp(Effect, (1, _)).
% CR 613.4c: layer 7c is for effects and counters that raise or lower them.
layer_of(Effect, pump(Power, Toughness), bonuses) :- in_view(bonuses), change(Effect, pump(Power, Toughness)).
% CR 613.4d: layer 7d switches them.
layer_of(Effect, switch, switches) :- in_view(switches), change(Effect, switch).

% CR 613.6: each part of an effect applies in its own layer, once.
pending(Effect, Change) :- working_on(Layer), layer_of(Effect, Change, Layer), not applied(Effect, Layer).
% CR 613.6: an effect that applies now and has parts in other layers keeps its objects for those.
spans_layers(Effect) :-
    applying(Effect), effect(Effect, _, and(_, _), _), change(Effect, Change), not joint(Change),
    not pending(Effect, Change), affects(Effect, _).
add(begun(Effect, Context, Changes, Stamp)) :- spans_layers(Effect), effect(Effect, Context, Changes, Stamp).
add(locked(Effect, Object)) :- spans_layers(Effect), affects(Effect, Object).
% CR 613.6: there it goes on, to the same objects, even if its ability is gone.
effect(Effect, Context, Changes, Stamp) :- surveying, begun(Effect, Context, Changes, Stamp).
affects(Effect, Object) :- pending(Effect, _), locked(Effect, Object).

% CR 613.7: within a layer, effects go by timestamp. changes.lp lets the later of two prevail.
timestamp(Effect, Stamp) :- effect(Effect, _, _, Stamp).
% CR 613.7a: a static ability's effect has the timestamp of its object, or of the effect that granted the
% ability if that is later. A `pooled` bonus is counted with its like instead.
described(static(Object, Id), on(Object), Subject, Changes, (1, Stamp)) :-
    surveying, ability(Object, Id, continuous(Zone, Subject, Changes)), works_for_layers(Object, Zone),
    not pooled(Object, Id, _, _),
    Stamp = #max { Own : stamp(Object, Own); Granted : granted_at(Object, Id, Granted) }.
% CR 611.3b, 614.12: the ability must work where its object is, or on the battlefield that it is entering.
works_for_layers(Object, Zone) :- works(Object, Zone).
works_for_layers(Object, (battlefield; anywhere)) :- entering(Object).
% CR 613.7b: the effect of a resolved spell or ability has the timestamp of its creation.
timestamp(Effect, (1, Stamp)) :- surveying, alters(Effect, _, _), stamp(Effect, Stamp).
% CR 613.7c: counters of one kind have the timestamp of the latest. Where none is kept, it is their object's.
timestamp(counters(Object, Kind), (1, Stamp)) :-
    fixed_change(counters(Object, Kind), _, _), counter_stamp(Object, Kind, _),
    Stamp = #max { Placed : counter_stamp(Object, Kind, Placed) }.
timestamp(counters(Object, Kind), (1, Stamp)) :-
    fixed_change(counters(Object, Kind), _, _), not counter_stamp(Object, Kind, _), stamp(Object, Stamp).
timestamp(counters(Object, Kind, Instance), Stamp) :-
    fixed_change(counters(Object, Kind, Instance), _, _), timestamp(counters(Object, Kind), Stamp).
% CR 613.7d, 613.7e, 613.7f, 613.7g: the events that give an object a timestamp do so themselves.
% CR 613.7m: timestamps.lp orders permanents that enter together.

% CR 613.8: dependency.lp lets an effect wait for another.

% CR 613.10, 613.11: effects on players and on the rules come after all others.
layer_of(Effect, rule(Rule), rules) :- in_view(rules), change(Effect, rule(Rule)).
