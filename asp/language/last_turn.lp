% Looking back at the turn before this one (CR 608.2i). In a position, nothing happened in it.

%! older_history(Occurrence, Id) [state, ignored as history]: This happened last turn.
%! older_type(Object, Id, Type) [state, ignored as history]: A card type that the object had at that event.

% As a turn begins, the last one's records take the place of those before, if a card asks about them.
del(older_history(Occurrence, Id)) :- do(begin_turn, _), older_history(Occurrence, Id).
add(older_history(Occurrence, Id)) :- do(begin_turn, _), mentions("last_turn"), history(Occurrence, Id).
del(older_type(Object, Id, Type)) :- do(begin_turn, _), older_type(Object, Id, Type).
add(older_type(Object, Id, Type)) :- do(begin_turn, _), mentions("last_turn"), type_then(Object, Id, Type).

% CR 608.2i: they are matched as this turn's are.
older_record(event(Kind, Object, Player, Other), Context, happened(Kind, One, Two, Three, Amount), Id) :-
    need(last_turn(event(Kind, Object, Player, Other)), Context),
    older_history(happened(Kind, One, Two, Three, Amount), Id).
probe(Pattern, Context, Occurrence) :- older_record(Pattern, Context, Occurrence, _).
is(last_turn(Pattern), Context, record(Occurrence, Id)) :-
    older_record(Pattern, Context, Occurrence, Id), matches(Pattern, Context, Occurrence).

% Where an object has since gained or lost a type that is asked for, there is no answer.
judged_later(Object, Id) :-
    older_record(event(_, Test, _, _), _, happened(_, Object, _, _, _), Id), Test != any,
    older_type(Object, Id, _).
unsupported(type_changed_since) :-
    judged_later(Object, Id), asked(type(Type)), older_type(Object, Id, Type), not has(Object, type(Type)).
unsupported(type_changed_since) :-
    judged_later(Object, Id), asked(type(Type)), has(Object, type(Type)), not older_type(Object, Id, Type).
