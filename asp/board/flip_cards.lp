% Flip cards (CR 710). Being flipped is a status, and so is not copied (CR 110.5, 707.3).

%! flipped(Object) [state, compared by object]: The permanent is flipped.
%! flipped_values(Object, Values): The flipped permanent has these values, the lower half, in place of its
%!   `copiable_values_of`.

% CR 710.2: a flipped permanent has the lower half of whatever flip card it is or copies.
flipped_values(Object, face(Card, 2)) :-
    flipped(Object), copiable_values_of(Object, face(Card, 1)), layout(Card, flip).
unsupported(flipped_copy_with_exceptions) :-
    flipped(Object), copiable_values_of(Object, altered(face(Card, _), _)), layout(Card, flip).

% CR 710.4: flipping is one way.
subject(Things) :- do(flip_over(Things), _).
flips(Object) :- do(flip_over(Things), _), acted(Things, Object), permanent(Object), not flipped(Object).
add(flipped(Object)) :- flips(Object).
report(event("710.2", flip_over(Object))) :- flips(Object).
