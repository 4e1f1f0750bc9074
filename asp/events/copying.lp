% Entering as a copy of something that is already there (CR 707.5).

%! copied_with_extras(Object) [state, ignored as transient]: The entering object became a copy by an effect
%!   that also did something else (CR 707.9e).

% CR 614.1c: it is a replacement effect, with exceptions and perhaps something more to do.
copy_entry(Things, Changes, nothing) :- do(rewrite(_, _, as_copy(Things, Changes)), _).
copy_entry(Things, Changes, Instruction) :- do(rewrite(_, _, as_copy(Things, Changes, Instruction)), _).
% CR 614.12a: its controller chooses the original before the permanent enters.
subject(Things) :- copy_entry(Things, _, _).
choice_of(Original) :- copy_entry(Things, _, _), among(Things, Original), zone(Original, _).
decided(Player, copy, Context) :- copy_entry(_, _, _), context(Context), actor(Player), selected(_).
% CR 707.5: the permanent takes the original's copiable values, with those exceptions.
original(Original, Changes) :- copy_entry(_, Changes, _), selected(Original).
copied(Object, Values) :- copy_entry(_, _, _), likeness(_, _, Values), rewriting(_, enter(Object, _)).
takes_values(Object, Values) :- copied(Object, Values).
% CR 707.5: the abilities that it has now are new ones, and get their own chance at its entering.
del(replaced(Batch, Key, static(Object, Id))) :-
    copied(Object, _), do(rewrite(Batch, Key, _), _), replaced(Batch, Key, static(Object, Id)).

% CR 707.9e: an exception may be something done as it enters, such as adding counters.
then(next, Instruction, Context) :-
    copy_entry(_, _, Instruction), Instruction != nothing, copied(_, _), context(Context).
% CR 707.9e: a later copy effect would undo that, and is refused.
add(copied_with_extras(Object)) :- copy_entry(_, _, Instruction), Instruction != nothing, copied(Object, _).
del(copied_with_extras(Object)) :- enters(Object, _), copied_with_extras(Object).
unsupported(copying_again_after_an_exception) :- copied(Object, _), copied_with_extras(Object).
