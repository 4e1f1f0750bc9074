% Every change is proposed, offered to replacement effects, performed, and then seen by triggers.
% An event is a term such as move(Object, Place, Why). Cards see it as one or more occurrences,
% happened(Kind, Object, Player, Other, Amount).

%! proposal(Batch, Key, Event): This task adds the event to the batch.
%! proposed(Batch, Key, Event) [state, ignored as transient]: The event is about to happen, at once with the
%!   rest of its batch. Its key stays the same however it is replaced.
%! upcoming(Key, Event): The event is being offered to replacement effects. The file that owns its kind
%!   answers with `would`.
%! would(Key, Occurrence): The upcoming event would be this occurrence, which is what a replacement effect's
%!   pattern is matched against.
%! event(Event): The event happens now. The file that owns its kind changes the state.
%! keyed(Key, Event): The same with its key, which tells two like events apart.
%! occurs(Kind, Object, Player, Other, Amount): Any rule derives this to say that something happens now, which
%!   abilities may trigger on and cards may recall. A role that it lacks is `none`.
%! seen_after(Occurrence): It occurs now, and triggers will be checked against the board that follows it.
%! occurred(Moment, Occurrence) [state, ignored as transient]: Such an occurrence waits for that check, with
%!   the others of its moment.
%! gathering(Context, Batch) [state, ignored as transient]: The instructions of this context are one event,
%!   and add to this batch until the task `release`.
%! gathered_in(Batch): What this task proposes joins that batch, and does not happen yet.
%! propose(Event): A rule derives this to have an event happen. All that one task proposes happen at once,
%!   after replacement effects have had their say (CR 614.1).

% CR 608.2f: what one task proposes happens at once. An event's first form is its key.
proposal(fresh(batch), Event, Event) :- propose(Event), not gathered_in(_).
add(proposed(Batch, Key, Event)) :- proposal(Batch, Key, Event).
% CR 614.1: the batch is offered to replacement effects if any could be waiting for it.
upcoming(Key, Event) :- proposal(fresh(batch), Key, Event).
may_be_replaced :- propose(_), would(_, _).
then(events, replace(fresh(batch)), Context) :- may_be_replaced, context(Context).
% Otherwise it is performed straight away.
then(events, perform(fresh(batch)), Context) :-
    proposal(fresh(batch), _, _), not may_be_replaced, context(Context).

% Where several instructions are one event, each adds to the same batch.
gathered_in(Batch) :-
    do((move(_, _); destroy(_); destroy_outright(_); sacrifice(_); discard(_); damage(_, _, _);
        damages(_); create(_, _, _, _); put_counters(_, _, _); counter(_); gain_life(_, _); lose_life(_, _);
        finish_mill; exile_until_leaves(_); tap(_); untap(_)), Context),
    gathering(Context, Batch), not strict.
proposal(Batch, (Event, fresh(part)), Event) :- propose(Event), gathered_in(Batch), not adds_to(_, Event, _).
% CR 101.4: so does life that is paid meanwhile, and the cards that several players each give up as a cost.
gathered_in(Batch) :- do(pay_life(_), Context), gathering(Context, Batch).
gathered_in(Batch) :-
    do((move(_, _); sacrifice(_); discard(_); finish_mill), Context), acting_jointly(Context),
    gathering(Context, Batch).
% Two of them paying with the same card is not covered.
unsupported(several_players_decide) :-
    gathered_in(Batch), strict, propose(move(Object, _, _)), proposed(Batch, _, move(Object, _, _)).
% CR 608.2f: more of the same life, damage or tokens makes an event of the batch larger, and is no second one.
adds_to(Key, lose_life(Player, More), lose_life(Player, Number + More)) :-
    gathered_in(Batch), propose(lose_life(Player, More)), proposed(Batch, Key, lose_life(Player, Number)).
adds_to(Key, gain_life(Player, More, Source), gain_life(Player, Number + More, Source)) :-
    gathered_in(Batch), propose(gain_life(Player, More, Source)),
    proposed(Batch, Key, gain_life(Player, Number, Source)).
adds_to(Key, damage(Source, Thing, More, Kind), damage(Source, Thing, Number + More, Kind)) :-
    gathered_in(Batch), propose(damage(Source, Thing, More, Kind)),
    proposed(Batch, Key, damage(Source, Thing, Number, Kind)).
adds_to(Key, create(Player, More, Values, Entry), create(Player, Number + More, Values, Entry)) :-
    gathered_in(Batch), propose(create(Player, More, Values, Entry)),
    proposed(Batch, Key, create(Player, Number, Values, Entry)).
% CR 608.2f: an object that several players send to the same place goes there once.
adds_to(Key, move(Object, Place, Why), move(Object, Place, Why)) :-
    gathered_in(Batch), context(Context), acting_jointly(Context), propose(move(Object, Place, Why)),
    proposed(Batch, Key, move(Object, Place, Why)).
% The whole takes the place of the earlier.
del(proposed(Batch, Key, Event)) :- adds_to(Key, _, _), gathered_in(Batch), proposed(Batch, Key, Event).
proposal(Batch, Key, Larger) :- adds_to(Key, _, Larger), gathered_in(Batch).
% After the last of them, the whole batch is offered to replacement effects.
del(gathering(Context, Batch)) :- do(release, Context), gathering(Context, Batch).
then(events, replace(Batch), Context) :-
    do(release, Context), gathering(Context, Batch), proposed(Batch, _, _).

% The events of a batch happen together, and the batch is then forgotten.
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
