% The order of a library (CR 401): putting cards into it, and shuffling. piles.lp says how it is kept.

%! shelved(Card, Player, Place): A rule derives this for a card that arrives at a place in the player's
%!   library, such as library_top. It is given its depth.
%! reshelved(Card, Place): The same for a card that is in that library already.
%! shuffled(Card, Depth): The card's library is shuffled now, and this was its depth.

% A card that moves within its library gives up its old depth.
shelved(Card, Player, Place) :- reshelved(Card, Place), owner(Card, Player).
del(depth(Card, Depth)) :- reshelved(Card, _), depth(Card, Depth).
% A card goes above all the others, or below them. One for the Nth place starts from the top.
add(depth(Card, Top - 1)) :-
    shelved(Card, Player, (library_top; library_top_random; library_at(_))),
    Top = #min { 0; Depth : depth(Other, Depth), owner(Other, Player) }.
add(depth(Card, Bottom + 1)) :-
    shelved(Card, Player, (library; library_bottom; library_bottom_random)),
    Bottom = #max { 0; Depth : depth(Other, Depth), owner(Other, Player) }.

% CR 401.4: the owner orders cards that reach the same end of a library together.
% They arrive level, which is a random order, and are then arranged.
then(bookkeeping, arrange(Player, Place), Context) :-
    shelved(One, Player, Place), shelved(Two, Player, Place), One < Two,
    Place = (library_top; library_bottom), context(Context).
% The cards still to be arranged are the level ones at that end.
level(Card, Depth, -1) :-
    do(arrange(Player, library_top), _), in_library(Player, Card), depth(Card, Depth),
    Depth = #min { Other : depth(Shelved, Other), owner(Shelved, Player) }.
level(Card, Depth, 1) :-
    do(arrange(Player, library_bottom), _), in_library(Player, Card), depth(Card, Depth),
    Depth = #max { Other : depth(Shelved, Other), owner(Shelved, Player) }.
% CR 401.4: the owner picks, one at a time, which of them goes in next.
compared(Card) :- level(Card, _, _).
choice_of(Card) :- level(Card, _, _), not alike(_, Card).
decided(Player, library_order, Context) :-
    do(arrange(Player, _), Context), selected(_), not bound(Context, arranger, _).
% CR 608.2c: a player who is told to put them there in any order does so instead.
% CR 701.29a: so does one who fateseals.
decided(Player, library_order, Context) :-
    do(arrange(_, _), Context), selected(_), bound(Context, arranger, Player).
% The card picked stays, and the rest move one further out, where the next pick finds them.
del(depth(Card, Depth)) :- level(Card, Depth, _), not selected(Card).
add(depth(Card, Depth + Out)) :- level(Card, Depth, Out), not selected(Card).
then(next, arrange(Player, Place), Context) :-
    do(arrange(Player, Place), Context), #count { Card : level(Card, _, _) } > 2.

% CR 701.24a: after a shuffle nothing is known about the order.
subject(Who) :- do(shuffle(Who), _).
shuffled(Card, Depth) :-
    do(shuffle(Who), _), among(Who, Player), in_library(Player, Card), depth(Card, Depth).
del(depth(Card, Depth)) :- shuffled(Card, Depth).
add(depth(Card, 0)) :- shuffled(Card, _).
% CR 701.24e: it is a shuffle however few cards there are.
occurs(shuffled, none, Player, none, 1) :- watching(shuffled), do(shuffle(Who), _), among(Who, Player).
report(event("701.24a", shuffle(Player))) :- do(shuffle(Who), _), among(Who, Player).
% CR 701.24a: a pile that is shuffled and put on top arrives level, and stays so.
destination(library_top_random, library).
