% Effects that make all of an object's abilities trigger once more (CR 603.2d), or keep one kind from
% triggering. matching.lp applies them.

%! silenced(Key): An effect keeps the ability with this key from triggering.

% CR 603.2d: such an effect covers every event. It leaves out delayed and reflexive abilities, which no
% object has.
matches(any_event, Context, Occurrence) :- subject_to(_, extra_trigger(any_event), Context), seen(Occurrence).
% CR 603.8: it covers a state trigger too.
instance(fresh(trigger(Key, Context)), Key, Own, Body) :-
    subject_to(Object, extra_trigger(any_event), Context), do(state_triggers, _),
    instance(fresh(trigger(Key)), Key, Own, Body), Key = key(Object, _).

% Whether casting a spell is also the cause of what triggers on its targets or its mana is not settled.
unsupported(trigger_caused_by_casting) :-
    subject_to(Object, extra_trigger(event(cast, _, you, _)), on(Source)), has(Source, controller(Player)),
    cause(key(Object, _), _, happened(Kind, _, Player, _, _)), Kind = (targeted; crime; expends(_)).

% CR 702.21a: an effect may keep ward from triggering.
silenced(key(Object, Id)) :-
    subject_to(Object, no_ward, _), cause(key(Object, Id), _, _),
    ability(Object, Id, triggered(_, _, demand_ward(_))).
