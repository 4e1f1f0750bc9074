% A question for every outcome lists every way to take cards from a shuffled library (CR 701.24a).
% Where there are far too many, none is searched and the question is undecided at once.
% That gives no answer, and so no wrong one.

%! exhaustive [question]: The question asks for every outcome.

% A task may take three or more cards at once. A draw counts only if it will surely happen and name its cards.
takes_many(Player, Number) :- do(mill(_, _), _), exhaustive, from_top(Player, _, Number), Number > 2.
takes_many(Player, Number) :-
    do(draw(_, _), _), exhaustive, not veiling, from_top(Player, _, Number), Number > 2,
    not intercepting(drawn), not subject_to(Player, cant_draw, _).
takes_many(Player, Number) :- do(dig(_, Player, Number), _), exhaustive, Number > 2.
% The cards that could be on top are counted, for which a shuffled pile is taken out.
top_depth(Player, Top) :-
    takes_many(Player, _), Top = #min { Depth : in_library(Player, Card), depth(Card, Depth) }.
top_level(Player, Card) :- top_depth(Player, Top), in_library(Player, Card), depth(Card, Top).
looks(pile(Pile)) :- top_level(_, Pile), shuffled_pile(Pile), stowed(Pile, _).

% sets_of(Player, Names, Size, Count): so many different names make at least this many sets of a size.
sets_of(Player, Names, 0, 1) :-
    takes_many(Player, _), Names = #count { Name : top_level(Player, Card), card(Card, Name) }.
sets_of(Player, Names, Size + 1, Count * (Names - Size) / (Size + 1)) :-
    sets_of(Player, Names, Size, Count), takes_many(Player, Number), Size < Number, Count <= 50000,
    Names < 10000, 2 * Number <= Names.
% More than 50,000 are too many.
undecided(too_many_from_shuffled_library(Player, Number)) :-
    sets_of(Player, _, _, Count), Count > 50000, takes_many(Player, Number).
