% A static ability that makes its host a copy of a permanent or card that was chosen for it (CR 707.2c).

%! pattern_of(Object, Values) [state, compared by object]: The copiable values that the object's static
%!   ability gives.
%! copies_chosen(Effect): The static effect is such a copy effect, and is applied in layer 1.

% CR 707.2c: the values are those that the original has as it is chosen.
modelled_on(Object, Original) :-
    do(choose_value(permanent, _, _), Context), bound(Context, self, Object), selected(Original),
    ability(Object, _, continuous(battlefield, host, copy(choice(permanent), nothing))).
original(Original, nothing) :- modelled_on(_, Original).
add(pattern_of(Object, Values)) :- modelled_on(Object, Original), likeness(Original, nothing, Values).
% They take the place of any that were chosen before.
del(pattern_of(Object, Old)) :-
    modelled_on(Object, Original), pattern_of(Object, Old), not likeness(Original, nothing, Old).
% A position names the choice if it was one of the cards that were used to craft the object.
named_pattern(Object, face(Card, 1)) :-
    chosen(Object, name, name(Name)), link(Object, exiled, Material), card(Material, Card),
    printed(face(Card, 1), name(Name)), printed(face(Card, 1), type(creature)), printed_values(Object, Own),
    printed(Own, ability(_, continuous(battlefield, host, copy(choice(permanent), nothing)))).
add(pattern_of(Object, Values)) :- named_pattern(Object, Values), starting.
has_pattern(Object, Values) :- named_pattern(Object, Values).
has_pattern(Object, Values) :- pattern_of(Object, Values).

% CR 613.2a, 613.7a: its host has them, with the timestamp of the object whose ability it is.
patterning(Object, Host) :- has_pattern(Object, _), attached(Object, Host), permanent(Object).
copy_effect(Host, Values, Stamp) :-
    patterning(Object, Host), do(copiable_values, _), has_pattern(Object, Values), stamp(Object, Stamp),
    present(Host), not printed_values(Host, face_down(_)).
with_copying_ability(Object, Id) :-
    do(plan_layers(_), _),
    ability(Object, Id, continuous(battlefield, host, copy(choice(permanent), nothing))).
copies_chosen(static(Object, Id)) :- with_copying_ability(Object, Id), has_pattern(Object, _).
copies_chosen(static(Object, Id)) :- with_copying_ability(Object, Id), entering(Object).
copies_chosen(static(Object, Id)) :- with_copying_ability(Object, Id), not attached(Object, _).

% It is refused if that object has itself become something else in layer 1.
unsupported(static_copy_effect) :-
    patterning(Object, _), do(plan_layers(first), _), not with_copying_ability(Object, _).
% CR 607.5: so is a host with linked abilities, whose links are not kept apart.
unsupported(static_copy_effect) :- patterning(_, Host), do(plan_layers(first), _), link(Host, _, _).
unsupported(static_copy_effect) :- patterning(_, Host), do(plan_layers(first), _), chosen(Host, _, _).
