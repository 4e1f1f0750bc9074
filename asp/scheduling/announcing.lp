% Taking a body apart to announce it. announce(Line, Body) deals with the outermost choice of modes, targets
% or division, and goes on with what is inside. What is left at last becomes a line of the program.

%! announcing(Line, Body): The outermost choice of this body is being announced. `Line` is its
%!   place in the program.
%! left_to_announce(Line, Body): This is left to announce. The rules for each kind of choice derive it.
%! outermost(Body): What is left begins with a choice, so it needs a task of its own.
%! program(Context, Part) [state, ignored as stack]: What the spell or ability will do: `line(Number,
%!   Instruction)`, or something to check as it resolves, `provided(Condition)` or `related(Slot, Relation)`.

% A body that does not begin with a choice goes on as it is.
announcing(Line, Body) :- do(announce(Line, Body), _).
left_to_announce(Line, Body) :- announcing(Line, Body), not begins_with_a_choice.
begins_with_a_choice :-
    announcing(_,
        (targeting(_, _, _, _, _); modal(_, _, _); modal_repeating(_, _, _); dividing(_, _, _);
            aimed_by(_, _, _); target_set(_, _, _); mode_cost(_, _); if_cleaved(_, _))).
% After a slot's targets comes what they are for.
left_to_announce(Line, Body) :- announcing(Line, targeting(_, _, _, _, Body)).

% These choices are announced next, in the order of their lines.
outermost(targeting(Slot, Least, Most, Things, Body)) :-
    left_to_announce(_, targeting(Slot, Least, Most, Things, Body)).
outermost(dividing(Slot, Amount, Body)) :- left_to_announce(_, dividing(Slot, Amount, Body)).
outermost(target_set(Slot, Relation, Body)) :- left_to_announce(_, target_set(Slot, Relation, Body)).
outermost(mode_cost(Cost, Body)) :- left_to_announce(_, mode_cost(Cost, Body)).
then(next(Line + 1), announce(Line, Body), Context) :-
    left_to_announce(Line, Body), outermost(Body), context(Context).

% Anything else is kept for resolution. A choice that is buried in it would be missed.
add(program(Context, line(Line, Body))) :-
    left_to_announce(Line, Body), not outermost(Body), Body != nothing, context(Context).
opened(Body) :- left_to_announce(_, Body).
unsupported(buried_target) :- left_to_announce(_, Body), not outermost(Body), needs_announcing(Body).
