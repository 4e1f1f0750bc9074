% Whose timestamps can matter to the layers. States that differ only in other timestamps count as the same.

%! ordered(Thing) [board, ignored as implied]: The timestamp of this object or effect may decide which of two
%!   effects prevails.

% A copy effect can override another.
add(ordered(Effect)) :- do(copiable_values, _), alters(Effect, _, copy(_)).
% So can effects on control, types and colours, and those that set power and toughness.
can_override(Effect) :-
    planned_layer(Layer, Number), Number < 9, Layer != abilities, layer_of(Effect, _, Layer).
% Abilities that are only ever gained can be gained in any order. Not so if some card or effect removes any.
can_override(Effect) :- do(plan_layers(_), _), mentions("lose"; "lose_all"), layer_of(Effect, _, abilities).
can_override(Effect) :- do(plan_layers(_), _), change(_, (lose(_); lose_all)), layer_of(Effect, _, abilities).
% A granted static ability takes its timestamp from the effect that grants it.
can_override(Effect) :- do(plan_layers(_), _), change(Effect, gain(continuous(_, _, _); defining(_))).

% A static ability's effect goes by the timestamp of its object, and a resolved effect by its own.
add(ordered(Object)) :- can_override(static(Object, _)).
add(ordered(o(Id))) :- can_override(o(Id)).
