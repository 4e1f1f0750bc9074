% Copies of a spell or ability that are given their target: copy_aimed(Who, Original, Things) (CR 707.10d,
% 707.10e).

% The things are noted, and then judged as the original's own targets would be.
subject(Who; Original; Things) :- do(copy_aimed(Who, Original, Things), _).
reset(Context, to_aim_at) :- do(copy_aimed(_, _, _), Context).
assign(Context, to_aim_at, Thing) :-
    do(copy_aimed(_, _, Things), Context), among(Things, Thing), present(Thing).
then(next(1), vet_aims(Context), Object) :- do(copy_aimed(_, Original, _), Context), among(Original, Object).
then(next(2), copy_for_next(Who, Original), Context) :- do(copy_aimed(Who, Original, _), Context).

% CR 707.10d: there is no copy for a thing that is not a legal target for each instance of the word.
slot_in_use(Slot, Things) :-
    do(vet_aims(_), Object), aimed(Object, Slot, Things), bound(Object, target(Slot), _).
target_candidate(Thing) :- do(vet_aims(Context), _), bound(Context, to_aim_at, Thing).
tests_particular(Things, Object) :- slot_in_use(_, Things), context(Object).
del(bound(Context, to_aim_at, Thing)) :- do(vet_aims(Context), _), untargetable(Thing, _, _).
del(bound(Context, to_aim_at, Thing)) :-
    do(vet_aims(Context), Object), target_candidate(Thing), slot_in_use(_, Things),
    not is(Things, Object, Thing).
% An original with several different targets, or with targets that must fit together, is not encoded.
unsupported(aimed_copy_of_several_targets) :-
    do(vet_aims(_), Object), bound(Object, target(_), One), bound(Object, target(_), Two), One < Two.
unsupported(changing_linked_targets) :- do(vet_aims(_), Object), bound(Object, linked_targets, yes).

% CR 707.10d: the copies go on the stack in the order that their controller chooses.
choice_of(Thing) :- do(copy_for_next(_, _), Context), bound(Context, to_aim_at, Thing).
asks_player(Who) :- do(copy_for_next(Who, _), _).
decided(Player, each_order, Context) :-
    do(copy_for_next(_, _), Context), sole_decider(Player), choice_of(One), choice_of(Two), One < Two.
del(bound(Context, to_aim_at, Thing)) :- do(copy_for_next(_, _), Context), selected(Thing).
expands(seq(bind(copy_aim, Thing), seq(copy_spell(Who, Original, same_targets),
        seq(unbind(copy_aim), copy_for_next(Who, Original))))) :-
    do(copy_for_next(Who, Original), _), selected(Thing).

% Each has that thing for every target, and for every share of a division.
then(next(1), aim_wholly_at(Thing), New) :-
    bound(Context, copy_aim, Thing), context(Context), duplicate(New, _, _).
assign(Copy, target(Slot), Thing) :-
    do(aim_wholly_at(Thing), Copy), aimed(Copy, Slot, _), bound(Copy, target(Slot), _).
del(share(Copy, Slot, Old, Number)) :- do(aim_wholly_at(_), Copy), share(Copy, Slot, Old, Number).
add(share(Copy, Slot, Thing, Number)) :- do(aim_wholly_at(Thing), Copy), share(Copy, Slot, _, Number).
