% Looking inside an ability without running it. within(Whole, Piece) for each term that a rule has `opened`.

%! within(Body, Step)
%! opened(Body)
%! adds_mana(Body)
%! makes_mana(Body)
%! needs_announcing(Body)
%! nth(Cost, Place, Item)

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

adds_mana(Body) :- within(Body, add(_, _, _)).
% CR 605.1a, 605.1b: a mana ability could add mana and has no target.
makes_mana(Body) :- adds_mana(Body), not within(Body, targeting(_, _, _, _, _)).

% A body whose controller has choices to announce before it waits on the stack.
needs_announcing(Body) :-
    within(Body, (targeting(_, _, _, _, _); modal(_, _, _); modal_repeating(_, _, _); dividing(_, _, _))).

% nth(List, Place, Item) for each list that a rule has `numbered`.
tail(List, 1, List) :- numbered(List).
tail(List, Place + 1, Rest) :- tail(List, Place, and(_, Rest)).
nth(List, Place, Item) :- tail(List, Place, and(Item, _)).
nth(List, Place, Item) :- tail(List, Place, Item), not tail(List, Place + 1, _), Item != nothing.
