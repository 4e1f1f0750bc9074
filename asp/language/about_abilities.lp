% Descriptions that go by an ability's source or targets, or by the abilities that an object has.

% CR 113.7: an ability on the stack has a source. CR 113.7a: one that has gone is judged as it last was.
need(Things, Context) :- need((from_source(Things); sources_of(Things)), Context).
is(from_source(Things), Context, Ability) :-
    need(from_source(Things), Context), stack_ability(Ability, _), bound(Ability, self, Source),
    is(Things, Context, Source).
is(sources_of(Things), Context, Source) :-
    need(sources_of(Things), Context), is(Things, Context, Ability), stack_ability(Ability, _),
    bound(Ability, self, Source).

% CR 602.1: it has an activated ability, whichever zone that works in.
passes_test(with_activated_ability, Object) :-
    asked(with_activated_ability), ability(Object, _, activated(_, _, _)).

% CR 107.5: it has an activated ability with {T} in its cost.
opened(Cost) :- asked(with_tap_ability), ability(_, _, activated(_, Cost, _)).
passes_test(with_tap_ability, Object) :-
    asked(with_tap_ability), ability(Object, _, activated(_, Cost, _)), within(Cost, tap_symbol).

% CR 605.1a: it has an activated mana ability.
opened(Cost; Body) :- asked(with_mana_ability), ability(_, _, activated(_, Cost, Body)).
passes_test(with_mana_ability, Object) :-
    asked(with_mana_ability), ability(Object, _, activated(_, Cost, Body)), fit_for_mana(Cost, Body).
% CR 605.1b: or a triggered one.
on_tapping(Object, Body) :-
    asked(with_mana_ability), ability(Object, _, triggered(_, event(tapped_for_mana, _, _, _), Body)).
opened(Body) :- on_tapping(_, Body).
passes_test(with_mana_ability, Object) :- on_tapping(Object, Body), makes_mana(Body).

% None of this is known of an unknown card.
doubt(Test, Context, Object) :-
    hidden(Object), need(Test, Context), Test = (with_activated_ability; with_tap_ability; with_mana_ability).

% CR 115.1: what some spells or abilities target, or last did.
need(Things, Context) :- need(targets_of(Things), Context).
is(targets_of(Things), Context, Target) :-
    need(targets_of(Things), Context), is(Things, Context, Object), aimed(Object, Slot, _),
    bound(Object, target(Slot), Target).

% CR 701.3a: the permanents to which one of the things could be attached.
need(Things, Context) :- need(could_bear(Things), Context).
asks_attachment(Object, Host) :-
    need(could_bear(Things), Context), is(Things, Context, Object), permanent(Host).
is(could_bear(Things), Context, Host) :-
    need(could_bear(Things), Context), is(Things, Context, Object), may_attach(Object, Host).
