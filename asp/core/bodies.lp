% Looking inside an ability without running it.

%! opened(Body): A rule derives this to look inside a cost or an instruction with `within`.
%! within(Body, Piece): An instruction or a cost at any depth of an opened body, the body itself included.
%! adds_mana(Body): The opened body could add mana.
%! makes_mana(Body): The opened body could add mana and has no target, as that of a mana ability must.
%! needs_announcing(Body): The opened body has targets, modes or a division.

% Each instruction that holds others is followed into them.
within(Whole, Whole) :- opened(Whole).
within(Whole, (One; Two)) :-
    within(Whole,
        (seq(One, Two); and(One, Two); if(_, One, Two); flip(One, Two); offer(_, _, One, Two);
            offer_x(_, _, One, Two); either_cost(One, Two))).
within(Whole, Piece) :-
    within(Whole,
        (may(_, Piece); one_of(_, Piece); option(_, Piece); for_each(_, _, Piece); repeat(_, Piece))).
within(Whole, Piece) :-
    within(Whole,
        (targeting(_, _, _, _, Piece); dividing(_, _, Piece); target_set(_, _, Piece); mode_cost(_, Piece);
            modal(_, _, Piece); modal_repeating(_, _, Piece); mode(_, Piece))).
within(Whole, Piece) :-
    within(Whole, (together(Piece); arranged_by(_, Piece); per_turn(_, Piece); intervening(_, Piece))).

% CR 605.1a, 605.1b: a mana ability could add mana and has no target.
adds_mana(Body) :- within(Body, add(_, _, _)).
makes_mana(Body) :- adds_mana(Body), not within(Body, targeting(_, _, _, _, _)).

% A body whose controller has choices to announce before it waits on the stack.
needs_announcing(Body) :-
    within(Body, (targeting(_, _, _, _, _); modal(_, _, _); modal_repeating(_, _, _); dividing(_, _, _))).
