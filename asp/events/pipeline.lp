% Every change is proposed, offered to replacement effects, performed, and then seen by triggers.

%! occurred(Moment, Occurrence) [state, ignored as transient]
%! gathering(Context, Batch) [state, ignored as transient]
%! event(Event)
%! gathered_in(Batch)
%! keyed(Key, Event)
%! seen_after(Occurrence)

% CR 608.2f: what one task proposes happens at once. An event's first form is its key.
proposal(fresh(batch), Event, Event) :- propose(Event), not gathered_in(_).
add(proposed(Batch, Key, Event)) :- proposal(Batch, Key, Event).
upcoming(Key, Event) :- proposal(fresh(batch), Key, Event).
contested :- propose(_), would(_, _).
then(events, replace(fresh(batch)), Context) :- contested, context(Context).
then(events, perform(fresh(batch)), Context) :- proposal(fresh(batch), _, _), not contested, context(Context).

% Where several instructions are one event, their context is `gathering` them into one batch until it is
% released.
gathered_in(Batch) :-
    do((move(_, _); destroy(_); destroy_outright(_); sacrifice(_); discard(_); damage(_, _, _);
        create(_, _, _, _)), Context), gathering(Context, Batch), not strict.
proposal(Batch, (Event, fresh(part)), Event) :- propose(Event), gathered_in(Batch).
del(gathering(Context, Batch)) :- do(release, Context), gathering(Context, Batch).
then(events, replace(Batch), Context) :-
    do(release, Context), gathering(Context, Batch), proposed(Batch, _, _).

% CR 614.5: an event that comes out of a replacement is not offered to the same effects again.
add(replaced(Batch, Key, Effect)) :- proposal(Batch, Key, _), context(Context), inherits(Context, Effect).

event(Event) :- do(perform(Batch), _), proposed(Batch, _, Event).
keyed(Key, Event) :- do(perform(Batch), _), proposed(Batch, Key, Event).
del(proposed(Batch, Key, Event)) :- do(perform(Batch), _), proposed(Batch, Key, Event).
del(replaced(Batch, Key, Effect)) :- do(perform(Batch), _), replaced(Batch, Key, Effect).

% CR 603.10: most triggers are checked against the board after the event.
seen_after(happened(Kind, Object, Player, Other, Amount)) :-
    occurs(Kind, Object, Player, Other, Amount), not looks_back(Kind), not imagining(_).
add(occurred(fresh(moment), Occurrence)) :- seen_after(Occurrence).
then(triggers, notice, fresh(moment)) :- seen_after(_).
del(occurred(Moment, Occurrence)) :- do(notice, Moment), occurred(Moment, Occurrence).
