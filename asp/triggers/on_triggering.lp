% Abilities that trigger when another ability triggers (CR 603.3b).

%! stacked_last(Trigger): The waiting ability triggered on another's triggering, and so goes on the stack
%!   after all that did not.

% CR 508.3a: attacking alone is attacking.
set_off_by(New, Kind, Object) :-
    watching(causes_trigger(Kind); causes_own_trigger(Kind)), instance(New, _, _, _),
    sees(New, happened(Kind, Object, _, _, _)).
set_off_by(New, attacks, Object) :-
    watching(causes_trigger(attacks); causes_own_trigger(attacks)), instance(New, _, _, _),
    sees(New, happened(attacks_alone, Object, _, _, _)).

% CR 603.4: whether an ability has triggered is known only once its condition has been checked.
add(bound(New, set_off(Kind), Object)) :- set_off_by(New, Kind, Object).
then(consequences, note_triggering, New) :- set_off_by(New, _, _).
has_triggered(Trigger, Kind, Object, Player) :-
    do(note_triggering, Trigger), waiting(Trigger), bound(Trigger, set_off(Kind), Object),
    has(Object, controller(Player)).
del(bound(Trigger, set_off(Kind), Object)) :-
    do(note_triggering, Trigger), bound(Trigger, set_off(Kind), Object).

% Its triggering is then an event. Some ask for an ability of the very object that set it off.
occurs(causes_trigger(Kind), Object, Player, Trigger, 1) :-
    watching(causes_trigger(Kind)), has_triggered(Trigger, Kind, Object, Player).
occurs(causes_own_trigger(Kind), Object, Player, Trigger, 1) :-
    watching(causes_own_trigger(Kind)), has_triggered(Trigger, Kind, Object, Player),
    origin(Trigger, key(Object, _)).

% CR 714.2e: a Saga's final chapter ability is the one with the greatest number.
ends_saga(New, Saga, Player) :-
    watching(final_chapter_triggers; final_chapter_resolves), instance(New, key(Saga, Id), _, _),
    ability(Saga, Id, triggered(_, chapter(Number), _)), controls(Player, Saga),
    Number >= Other : ability(Saga, _, triggered(_, chapter(Other), _)).
then(consequences, happen(final_chapter_triggers, Saga, Player, New, 1), game) :-
    watching(final_chapter_triggers), ends_saga(New, Saga, Player).
% CR 608.2p: what triggers on its resolving does so when that is over.
add(bound(New, ends_saga, Saga)) :- watching(final_chapter_resolves), ends_saga(New, Saga, _).
occurs(final_chapter_resolves, Saga, Player, none, 1) :-
    watching(final_chapter_resolves), do(leave_stack(resolved), Ability), bound(Ability, ends_saga, Saga),
    has(Saga, controller(Player)).

% CR 603.3b: what triggers on a triggering is put on the stack in the second part of the round.
add(bound(New, second_part, yes)) :-
    sees(New, happened((causes_trigger(_); causes_own_trigger(_); final_chapter_triggers), _, _, _, _)).
stacked_last(Trigger) :- do(stack_triggers, _), bound(Trigger, second_part, yes).

% Machinery. The reductions do not foresee these events.
unforeseeable(Item) :-
    watching(causes_trigger(_); causes_own_trigger(_); final_chapter_triggers), prospect(Item, _).
