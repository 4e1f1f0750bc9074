% Preparation cards (CR 722). Their second face, the prepare spell, is only ever cast as a copy.

%! is_prepared(Object) [state, compared by object]: The permanent is prepared (CR 722.3a).
%! prepare_copy(Copy, Object) [state, compared by object]: The copy in exile, or the spell that is being cast,
%!   is the prepare spell of that permanent (CR 722.3c).

% CR 722.2b: having a prepare spell is copiable. CR 730.2a: a merged permanent goes by its top component.
trait(face(Card, 1), prepare_spell(Card)) :- layout(Card, prepare), asks_traits(face(Card, 1)).
trait(Values, prepare_spell(Card)) :-
    layout(Card, prepare), asks_traits(Values), Values = (merged(Top, over, _); merged(_, under, Top)),
    trait(Top, prepare_spell(Card)).

% CR 722.3a: a permanent with a prepare spell can become prepared, or enter so, unless it is already.
subject(Things) :- do((prepare(Things); unprepare(Things)), _).
could_be_prepared(Object) :-
    do(prepare(Things), _), reached(Things, Object), has(Object, prepare_spell(_)), not is_prepared(Object).
becoming_prepared(Object) :- could_be_prepared(Object), permanent(Object).
becoming_prepared(Object) :- could_be_prepared(Object), entering(Object).
add(is_prepared(Object)) :- becoming_prepared(Object).
report(event("722.3a", prepare(Object))) :- becoming_prepared(Object).

% CR 722.3b: an effect can take the designation away.
becoming_unprepared(Object) :- do(unprepare(Things), _), acted(Things, Object), is_prepared(Object).
del(is_prepared(Object)) :- becoming_unprepared(Object).
report(event("722.3b", unprepare(Object))) :- becoming_unprepared(Object).

% CR 722.3c: a copy is due when it becomes prepared, and when it enters or phases in prepared.
then(bookkeeping, copy_prepare_spell(Object), game) :- becoming_prepared(Object), permanent(Object).
then(bookkeeping, copy_prepare_spell(Object), game) :- is_prepared(Object), enters(Object, _).
then(bookkeeping, copy_prepare_spell(Object), game) :- is_prepared(Object), phases_in(Object).
% One that a position says is prepared has its copy too.
then(preliminaries, copy_prepare_spell(Object), game) :-
    is_prepared(Object), starting, not prepare_copy(_, Object).
% CR 722.3c: its controller makes the copy in exile, with only what is printed on the prepare spell.
add(zone(fresh(copy), exile); stamp(fresh(copy), fresh(copy)); owner(fresh(copy), Player);
        replica(fresh(copy), Card); printed_values(fresh(copy), face(Card, 2));
        prepare_copy(fresh(copy), Object)) :-
    do(copy_prepare_spell(Object), _), controls(Player, Object), has(Object, prepare_spell(Card)).

% CR 722.3c: the copy lasts for as long as the permanent is there and prepared.
stops_being_ready(Object) :- prepare_copy(_, Object), becoming_unprepared(Object).
stops_being_ready(Object) :- prepare_copy(_, Object), phases_out(Object).
stops_being_ready(Object) :- prepare_copy(_, Object), departs(Object, _, _).
vanishes(Copy) :- stops_being_ready(Object), prepare_copy(Copy, Object), zone(Copy, exile).
del(prepare_copy(Copy, Object)) :- prepare_copy(Copy, Object), vanishes(Copy).

% CR 722.3c: whoever controls the permanent may cast the copy.
has_permission(Player, cast, Copy, normal_price) :-
    prepare_copy(Copy, Object), asks_about(Player, Copy), controls(Player, Object).
playable_side(Copy, face(Card, 2)) :- prepare_copy(Copy, _), name_of_card(Copy, Card).
% CR 722.3c, 601.2i: the permanent is prepared until that spell has been cast.
add(prepare_copy(fresh(spell), Object)) :- prepare_copy(Copy, Object), leaves_for_stack(Copy, _).
del(prepare_copy(Spell, Object); is_prepared(Object)) :-
    prepare_copy(Spell, Object), do(finish_casting, Spell).
