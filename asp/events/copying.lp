% Entering as a copy of something that is already there (CR 707.5).

%! copied_with_extras(Object) [state, ignored as transient]: The entering object became a copy by an effect
%!   that also did something else (CR 707.9e).
%! copy_on_back_face(Object) [state, compared by object]: The double-faced permanent had its back face up
%!   when it entered as a copy.

% CR 614.1c: it is a replacement effect, with exceptions and perhaps something more to do.
copy_entry(Things, Changes, nothing) :- do(rewrite(_, _, as_copy(Things, Changes)), _).
copy_entry(Things, Changes, Instruction) :- do(rewrite(_, _, as_copy(Things, Changes, Instruction)), _).
% CR 614.12a: its controller chooses the original before the permanent enters.
subject(Things) :- copy_entry(Things, _, _).
choice_of(Original) :- copy_entry(Things, _, _), among(Things, Original), zone(Original, _).
decided(Player, copy, Context) :- copy_entry(_, _, _), context(Context), actor(Player), selected(_).
% CR 608.2h: an original that was targeted earlier is copied as it last was, if it has gone.
choice_of(Original) :- copy_entry(target(Slot), _, _), among(target(Slot), Original).
% CR 707.5: the permanent takes the original's copiable values, with those exceptions.
original(Original, Changes) :- copy_entry(_, Changes, _), selected(Original).
copied(Object, Values) :- copy_entry(_, _, _), likeness(_, _, Values), rewriting(_, enter(Object, _)).
takes_values(Object, Values) :- copied(Object, Values), not copy_entry(_, _, copy_lasts(_)).
% CR 707.2: entering as a copy of something else does not change which face is up.
add(copy_on_back_face(Object)) :-
    copied(Object, _), printed_values(Object, face(Card, 2)), layout(Card, (transform; modal_dfc)),
    Own = Card : card(Object, Own).
% The rest of the effect may speak of the original.
assign(Context, original, Original) :- copy_entry(_, _, _), selected(Original), context(Context).
data(original).

% CR 611.2a: a copy that is only for a time comes from an effect of its own.
assign(Context, likeness, Values) :- copy_entry(_, _, copy_lasts(_)), copied(_, Values), context(Context).
add(alters(fresh(effect), Object, copy(Values)); stamp(fresh(effect), fresh(effect));
        lasting(fresh(effect), Duration); bound(fresh(effect), you, Player)) :-
    do(copy_lasts(Duration), Context), bound(Context, object, Object), bound(Context, likeness, Values),
    actor(Player).
% CR 607.5: a choice that it then makes as it enters would belong to that effect, which is not kept.
unsupported(choice_of_a_passing_copy) :-
    do((choose_value(_, _, _); choose_name(_, _)), Context), bound(Context, arriving, _),
    bound(Context, self, Object), entering(Object), alters(_, Object, copy(_)).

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
