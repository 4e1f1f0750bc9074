% Libraries (CR 401) and drawing (CR 121). Equal depths are in random order, and `copies` makes one object a pile.

in_library(Player, Card) :- zone(Card, library), owner(Card, Player).
pile(Card, Copies) :- copies(Card, Copies).
pile(Card, 1) :- zone(Card, library), not copies(Card, _).

% splits(Card, Number): the pile gives up that many single cards, the first of which keeps its id.
single(Card, 1, Card) :- splits(Card, _).
single(Card, Index, fresh(single(Card, Index))) :- splits(Card, Number), Index = 2..Number.
remainder(Card, fresh(remainder(Card)), Copies - Number) :- splits(Card, Number), copies(Card, Copies), Copies > Number.
offshoot(Card, New) :- single(Card, Index, New), Index > 1.
offshoot(Card, New) :- remainder(Card, New, _).
del(copies(Card, Copies)) :- splits(Card, _), copies(Card, Copies).
add(copies(New, Left)) :- remainder(_, New, Left), Left > 1.
add(zone(New, library); stamp(New, New); owner(New, Player); card(New, Name); mould(New, Mould)) :-
    offshoot(Card, New), owner(Card, Player), card(Card, Name), mould(Card, Mould).
add(unseen(New)) :- single(Card, _, New), card(Card, unknown).
add(depth(New, Depth)) :- offshoot(Card, New), depth(Card, Depth), not digging(_, _, _).

% dig(Name, Player, Number) adds the next cards from the top to a variable. Each card that could be next is a branch.
digging(Name, Player, Number) :- do(dig(Name, Player, Number), _).
buried(Card, Depth) :- digging(Name, Player, _), in_library(Player, Card), depth(Card, Depth), context(Context), not bound(Context, Name, Card).
uppermost(Card) :- buried(Card, Depth), Depth = #min { Other : buried(_, Other) }.
1 { dug(Card) : uppermost(Card), not follows_twin(Card) } 1 :- uppermost(_).
follows_twin(Card) :- uppermost(Card), uppermost(Other), card(Card, Name), card(Other, Name), Other < Card, twin(Other, Card).
mixed :- uppermost(One), uppermost(Two), One < Two.
splits(Card, 1) :- dug(Card), mixed.
splits(Card, Number) :- dug(Card), not mixed, digging(_, _, Wanted), pile(Card, Copies), Number = #min { Wanted; Copies }.
add(bound(Context, Name, New)) :- do(dig(Name, _, _), Context), single(_, _, New).
% The cards taken keep their order, above everything that was level with them.
add(depth(New, Depth + Index - 1)) :- dug(Card), buried(Card, Depth), single(Card, Index, New).
add(depth(New, Depth + Number)) :- dug(Card), buried(Card, Depth), splits(Card, Number), remainder(Card, New, _).
sinks(Other, Depth, Number) :- dug(Card), splits(Card, Number), buried(Other, Depth), Other != Card, copies(Card, _).
sinks(Other, Depth, 1) :- dug(Card), mixed, buried(Other, Depth), Other != Card.
del(depth(Card, Depth)) :- sinks(Card, Depth, _).
add(depth(Card, Depth + Number)) :- sinks(Card, Depth, Number).
then(1, dig(Name, Player, Wanted - Number), Context) :- do(dig(Name, Player, Wanted), Context), splits(_, Number), Number < Wanted.
% CR 701.17b: a cost cannot take more cards than there are.
illegal("118.3", library_too_small(Player)) :- strict, digging(Name, Player, _), Name != drawing, not uppermost(_).
report(event("401.2", turned_up(Card))) :- dug(Card), mixed.

% CR 701.24a: after a shuffle nothing is known about the order.
subject(Who) :- do(shuffle(Who), _).
shuffled(Card, Depth) :- do(shuffle(Who), _), among(Who, Player), in_library(Player, Card), depth(Card, Depth).
del(depth(Card, Depth)) :- shuffled(Card, Depth).
add(depth(Card, 0)) :- shuffled(Card, _).
report(event("701.24a", shuffle(Player))) :- do(shuffle(Who), _), among(Who, Player).

% CR 401.4: the owner picks, one at a time, which of the cards that arrived together lies outermost.
level(Card, Depth, -1) :-
    do(arrange(Player, library_top), _), in_library(Player, Card), depth(Card, Depth),
    Depth = #min { Other : depth(Shelved, Other), owner(Shelved, Player) }.
level(Card, Depth, 1) :-
    do(arrange(Player, library_bottom), _), in_library(Player, Card), depth(Card, Depth),
    Depth = #max { Other : depth(Shelved, Other), owner(Shelved, Player) }.
choice_of(Card) :- level(Card, _, _).
decided(Player, library_order, Context) :- do(arrange(Player, _), Context), selected(_).
% The card picked stays, and the rest move one further out, where the next pick finds them.
del(depth(Card, Depth)) :- level(Card, Depth, _), not selected(Card).
add(depth(Card, Depth + Out)) :- level(Card, Depth, Out), not selected(Card).
then(1, arrange(Player, Place), Context) :- do(arrange(Player, Place), Context), #count { Card : level(Card, _, _) } > 2.

% CR 121.2: cards are drawn one at a time.
propose(draw(Player)) :- do(draw_one(Player), _), playing(Player).
would(Key, happened(drawn, none, Player, none, 1)) :- intercepting(drawn), upcoming(Key, draw(Player)).
then(1, dig(drawing, Player, 1), Context) :- event(draw(Player)), context(Context).
then(2, take_drawn(Player), Context) :- event(draw(Player)), context(Context).
propose(move(Card, hand, drawn)) :- do(take_drawn(_), Context), bound(Context, drawing, Card).
reset(Context, drawing) :- do(take_drawn(_), Context).
% CR 121.4: drawing from an empty library is remembered for state-based actions.
add(drew_from_empty(Player)) :- do(take_drawn(Player), Context), not bound(Context, drawing, _).
