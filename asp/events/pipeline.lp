% Every change is proposed, offered to replacement effects, performed, and then seen by triggers.
% In a task's `then` order, its events come at 10 and the triggers that see them from 20.

% CR 608.2f: what one task proposes happens at once. An event's first form is its key.
add(proposed(fresh(batch), Event, Event)) :- propose(Event).
upcoming(Event, Event) :- propose(Event).
contested :- propose(_), would(_, _).
then(10, replace(fresh(batch)), Context) :- contested, context(Context).
then(10, perform(fresh(batch)), Context) :- propose(_), not contested, context(Context).

% CR 614.5: an event that comes out of a replacement is not offered to the same effects again.
add(replaced(fresh(batch), Event, Effect)) :- propose(Event), context(Context), inherits(Context, Effect).

event(Event) :- do(perform(Batch), _), proposed(Batch, _, Event).
keyed(Key, Event) :- do(perform(Batch), _), proposed(Batch, Key, Event).
del(proposed(Batch, Key, Event)) :- do(perform(Batch), _), proposed(Batch, Key, Event).
del(replaced(Batch, Key, Effect)) :- do(perform(Batch), _), replaced(Batch, Key, Effect).

% CR 603.10: most triggers are checked against the board after the event.
seen_after(happened(Kind, Object, Player, Other, Amount)) :-
    occurs(Kind, Object, Player, Other, Amount), not looks_back(Kind), not imagining(_).
add(occurred(fresh(moment), Occurrence)) :- seen_after(Occurrence).
then(20, notice, fresh(moment)) :- seen_after(_).
del(occurred(Moment, Occurrence)) :- do(notice, Moment), occurred(Moment, Occurrence).
