% The tasks that build the board: which layers are visited, and how a dependency is tried.
% The law is in board/layers.lp and board/dependency.lp.

%! working_on(Layer): The task belongs to this layer.
%! in_layer(Number): The same, by the layer's number.
%! surveying: The task plans the layers or belongs to one, and so needs to know the continuous effects.
%! in_view(Layer): The task needs to know what is in this layer. Planning needs all of them.
%! applying(Effect): The effect's parts in the current layer are applied by this task.
%! planned_layer(Layer, Number): Planning has found something in this layer.
%! applied(Effect, Layer) [state, ignored as implied]: The effect has had its turn in the layer.

% A board starts from the copiable values. The other layers follow, and then the index of awaited events.
then(next(1), (copiable_values; last_known), game) :- do(board, _).
then(next(2), plan_layers(first), game) :- do(board, _).
then(next(3), index_watchers, game) :- do(board, _).

% Which layer a task belongs to.
working_on(Layer) :-
    do((layer(Layer); order_effects(Layer); apply_effect(Layer, _); apply_ready(Layer); snapshot(Layer)), _).
in_layer(Number) :- working_on(Layer), layer_number(Layer, Number).
% Planning looks at the effects of every layer, and a layer's tasks at its own.
surveying :- do(plan_layers(_), _).
surveying :- working_on(_).
in_view(Layer) :- working_on(Layer).
in_view(Layer) :- do(plan_layers(_), _), layer_number(Layer, _).

% Only layers with something in them are visited.
planned_layer(Layer, Number) :- do(plan_layers(_), _), layer_of(_, _, Layer), layer_number(Layer, Number).
then(next(Number), layer(Layer), game) :-
    do(plan_layers(first), _), planned_layer(Layer, Number), Number <= 6 : plans_late.
% Those after layer 6 are planned late if an earlier one may add to them, or leave something to be tidied.
plans_late :-
    do(plan_layers(first), _),
    change(_,
        (gain(continuous(_, _, _); defining(_)); bar(_); add(subtype(_, _); every_creature_type);
            add_chosen(_))).
keyword(Keyword) :- do(plan_layers(first), _), change(_, gain(keyword(Keyword))).
plans_late :- do(plan_layers(first), _), means(_, _, continuous(_, _, _)).
% The late plan is made once layer 6 is over.
then(next(7), plan_layers(late), game) :- plans_late.
then(next(Number), layer(Layer), game) :- do(plan_layers(late), _), planned_layer(Layer, Number), Number > 6.

% Where no effect can depend on another, the whole layer is one task, and timestamps settle any conflict.
applying(Effect) :- do(layer(_), _), pending(Effect, _), not may_have_dependency.
% An ability that is granted in layer 6 may have an effect in that layer too.
then(next, layer(abilities), game) :-
    do(layer(abilities), _), applying(Effect), pending(Effect, gain(continuous(_, _, _))).

% Otherwise each effect that could sway another is tried on a copy of the board, and then they are ordered.
then(next(1), suppose(Effect, trial(Layer, Effect)), game) :- do(layer(Layer), _), may_influence(Effect, _).
then(next(2), order_effects(Layer), game) :- do(layer(Layer), _), may_have_dependency.
% A trial applies its one effect,
then(next(1), apply_effect(Layer, Effect), game) :- do(trial(Layer, Effect), _).
applying(Effect) :- do(apply_effect(_, Effect), _).
% and then reports which effects are still to come and what each would do.
then(next(2), snapshot(Layer), game) :- do(trial(Layer, _), _).
report(found(does(Effect, Object, Change))) :- do(snapshot(_), _), does(Effect, Object, Change).
report(found(exists(Effect))) :- do(snapshot(_), _), pending(Effect, _).

% An effect is applied once in a layer. What the trials found, and which effects were due, is then dropped.
add(applied(Effect, Layer)) :- applying(Effect), working_on(Layer).
del(learned(game, Effect, Fact)) :- do(order_effects(_), _), learned(game, Effect, Fact), pending(Effect, _).
del(due(Effect)) :- do(apply_ready(_), _), due(Effect).
