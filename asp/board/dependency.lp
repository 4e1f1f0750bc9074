% Dependency (CR 613.8). It is found by trial: scheduling/layers.lp applies Other on a copy of the board,
% and learned(game, Other, Finding) then says which effects exist there and what each does.
% Only an effect that `may_influence` another is tried (reductions/dependency.lp).

%! depends(Effect, Other): The effect depends on the other (CR 613.8a).
%! depends_by_chain(Effect, Other): It does so directly or through a chain of effects.
%! due(Effect) [state, ignored as implied]: The effect is among the next to be applied in this layer.

% CR 613.8a: the two are in one layer, and both come from characteristic-defining abilities or neither does.
may_depend(Effect, Other) :-
    do(order_effects(_), _), may_influence(Other, Effect), timestamp(Effect, (Rank, _)),
    timestamp(Other, (Rank, _)).
% CR 613.8a: an effect depends on the other if applying that one would end it,
depends(Effect, Other) :- may_depend(Effect, Other), not learned(game, Other, exists(Effect)).
% CR 613.8a: or if it would then no longer do something to some object,
depends(Effect, Other) :-
    may_depend(Effect, Other), does(Effect, Object, Change),
    not learned(game, Other, does(Effect, Object, Change)).
% CR 613.8a: or if it would then do something new, or to a new object.
depends(Effect, Other) :-
    may_depend(Effect, Other), learned(game, Other, does(Effect, Object, Change)),
    not does(Effect, Object, Change).

% CR 613.8b: an effect waits for those that it depends on, except for those that are in a loop with it.
depends_by_chain(Effect, Other) :- depends(Effect, Other).
depends_by_chain(Effect, Last) :- depends_by_chain(Effect, Other), depends(Other, Last).
waits(Effect) :- depends_by_chain(Effect, Other), not depends_by_chain(Other, Effect).
% CR 613.8b: the effects that need not wait go in timestamp order.
ready(Stamp, Effect) :-
    do(order_effects(_), _), pending(Effect, _), timestamp(Effect, Stamp), not waits(Effect).

% CR 613.8c: they are applied up to the first that could change the order of the rest.
add(due(Effect)) :-
    ready(Stamp, Effect), (Stamp, Effect) <= (Later, Other) : ready(Later, Other), may_influence(Other, _).
then(next(1), apply_ready(Layer), game) :- do(order_effects(Layer), _).
applying(Effect) :- do(apply_ready(_), _), due(Effect).
% CR 613.8c: then the order of the rest is worked out again.
then(next(2), layer(Layer), game) :- do(order_effects(Layer), _).
