% What the layers and "could produce" report when someone asks why. Nothing here changes an answer.

%! explaining [question]: The question asks why, so the rules report their steps.
%! made_by(Effect, Name) [state, ignored as search]: The effect came from a spell or source with this name.

% CR 613.1, 613.4: the rule of each layer, as asp/board/layers.lp numbers them.
layer_rule(2, "613.1b"; 4, "613.1d"; 5, "613.1e"; 6, "613.1f"; 7, "613.4a"; 8, "613.4b"; 9, "613.4c";
    10, "613.4d"; 11, "613.11").

% CR 613.1a: copy effects come first. CR 613.7: within a layer, effects go by timestamp.
report(layered("613.1a", Stamp, Effect, Object, becomes_copy)) :-
    explaining, do(copiable_values, _), copy_effect(Object, _, Stamp), stamp(Effect, Stamp),
    alters(Effect, Object, _).
report(layered(Rule, Stamp, Effect, Object, Change)) :-
    explaining, act(Object, Change, Stamp, Effect), in_layer(Layer), layer_rule(Layer, Rule).

% CR 613.8a, 613.8b: an effect waits for one that it depends on, unless they are in a loop.
report(dependency("613.8a", Effect, Other)) :-
    explaining, depends(Effect, Other), not depends_by_chain(Other, Effect).
report(dependency("613.8b", Effect, Other)) :-
    explaining, depends(Effect, Other), depends_by_chain(Other, Effect).
report(would_reach(Effect, Object)) :- explaining, depends(Effect, _), does(Effect, Object, _).

% CR 106.7: each ability that adds mana is resolved in imagination, and may look at what others could produce.
lists_producers :- do(list_producers, _).
report(imagine(Object, Cost, Body)) :-
    do(list_producers, _), producer(Object, _, Cost, Body), adds_mana(Body).
report(consults(Object, Type)) :-
    explaining, imagining(_), context(Context), need(producible(Things), Context),
    is(Things, Context, Object), could(Object, Type).

% An effect outlives the spell or ability that made it, so it is given the name to be told by.
add(made_by(fresh(effect), Name)) :-
    explaining, begins_effect(fresh(effect)), context(Context), bound(Context, self, Object),
    has(Object, name(Name)).
