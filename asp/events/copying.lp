% Entering as a copy of something that is already there (CR 707.5).

%! copied_with_extras(Object) [state, ignored as transient]

copy_entry(Things, Changes, nothing) :- do(rewrite(_, _, as_copy(Things, Changes)), _).
copy_entry(Things, Changes, Instruction) :- do(rewrite(_, _, as_copy(Things, Changes, Instruction)), _).
subject(Things) :- copy_entry(Things, _, _).
choice_of(Original) :- copy_entry(Things, _, _), among(Things, Original), zone(Original, _).
decided(Player, copy, Context) :- copy_entry(_, _, _), context(Context), actor(Player), selected(_).
original(Original, Changes) :- copy_entry(_, Changes, _), selected(Original).
copied(Object, Values) :- copy_entry(_, _, _), likeness(_, _, Values), rewriting(_, enter(Object, _)).
takes_values(Object, Values) :- copied(Object, Values).
% The abilities it has now are new ones, even where they sit on the same line.
del(replaced(Batch, Key, static(Object, Id))) :-
    copied(Object, _), do(rewrite(Batch, Key, _), _), replaced(Batch, Key, static(Object, Id)).

% CR 707.9e: an exception may be something done as it enters, such as adding counters.
% A later copy effect would undo it.
then(next, Instruction, Context) :-
    copy_entry(_, _, Instruction), Instruction != nothing, copied(_, _), context(Context).
add(copied_with_extras(Object)) :- copy_entry(_, _, Instruction), Instruction != nothing, copied(Object, _).
del(copied_with_extras(Object)) :- enters(Object, _), copied_with_extras(Object).
unsupported(copying_again_after_an_exception) :- copied(Object, _), copied_with_extras(Object).
