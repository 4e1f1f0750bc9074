% The bottom card of a library (CR 401.2).

% bottom(Name, Who) names it. Where several cards lie lowest in no known order, it is any one of them.
asks_player(Who) :- do(bottom(_, Who), _).
expands(seq(choose_random(Name, you, 1, and(in(library), and(owned_by(value(Player)), lowest))),
        move(var(Name), library_bottom))) :-
    do(bottom(Name, _), _), decider(Player).
reset(Context, Name) :- do(bottom(Name, _), Context).
% The cards that lie lowest in their library.
lowest_depth(Player, Deepest) :-
    asked(lowest), playing(Player), Deepest = #max { Depth : in_library(Player, Card), depth(Card, Depth) }.
passes_test(lowest, Card) :- lowest_depth(Player, Depth), in_library(Player, Card), depth(Card, Depth).
