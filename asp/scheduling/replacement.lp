% The tasks that apply replacement and prevention effects. replace(Batch) picks an effect for one event, and
% rewrite(Batch, Key, How) applies it. The law is in events/replacement.lp and the files that it names.

%! lists_replacements: This task needs to know the replacement and prevention effects, so `replacement_effect`
%!   is to be derived.
%! in_turn(Key): The event with this key may be the next of its batch to have an effect applied to it.
%! rewriting(How, Event): This task applies the effect in hand to this event. A rule for that kind of How
%!   answers with `becomes` or `dropped`.
%! origin(Context, Source) [state, ignored as history]: What the context is carrying out: a replacement
%!   effect, or key(Object, AbilityId) for an activated or triggered ability.

% The effects are listed when a batch is offered to them, and for the index of awaited events.
lists_replacements :- do((replace(_); index_watchers), _).
upcoming(Key, Event) :- do(replace(Batch), _), proposed(Batch, Key, Event).

% Simultaneous events are dealt with one by one, by rank and then in the order of their keys.
foremost_event(Key, Rank) :- event_rank(Key, Rank), Rank = #min { Other : event_rank(_, Other) }.
in_turn(Key) :- foremost_event(Key, _), Key <= Other : foremost_event(Other, _).
% CR 101.4c: but a player picks the order of their own, if one moves cards that another might count or choose.
looks_around(Key) :-
    foremost_event(Key, Rank), Rank >= 0, applicable(Key, _, _, as(Instruction), _),
    not ignores_cards(Instruction).
looks_around(Key) :-
    foremost_event(Key, Rank), Rank >= 0,
    applicable(Key, _, _, (as_copy(_, _); as_copy(_, _, _); optional(as_copy(_, _); as_copy(_, _, _))), _).
in_turn(Key) :-
    moves_cards(Instruction), applicable(Mover, _, _, as(Instruction), _), foremost_event(Mover, _),
    looks_around(Key).
% These do the same wherever any card is.
ignores_cards(Instruction) :-
    applicable(_, _, _, as(Instruction), _),
    Instruction = (arrive_tapped(_); arrive_untapped(_); choose_value(_, _, _); enter_by_night(_)).
ignores_cards(put_counters(Things, Kind, Number)) :-
    applicable(_, _, _, as(put_counters(Things, Kind, Number)), _), Number < a.

% The chosen effect runs in a context of its own, which knows the effect and the event.
spawn(fresh(rewrite), Context) :- using(_, _, Context, _, _).
sees(fresh(rewrite), Occurrence) :- using(_, _, _, _, Occurrence).
add(origin(fresh(rewrite), Effect)) :- replacing(_, Effect).
% There it is applied to the event as that now stands.
then(next(1), rewrite(Batch, Key, How), fresh(rewrite)) :-
    do(replace(Batch), _), using(Key, _, _, How, _), not using(_, _, _, as(_), _).
rewriting(How, Event) :- do(rewrite(Batch, Key, How), _), proposed(Batch, Key, Event).
