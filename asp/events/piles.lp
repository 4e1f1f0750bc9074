% How a library is kept, and how cards are taken from its top. The least `depth` is the top, and cards of
% equal depth are in random order. One object with `copies` stands for a pile of like cards.

%! in_library(Player, Card): The card, or pile of like cards, is in the player's library.
%! pile(Card, Copies): This library object stands for so many cards, which may be 1.
%! splits(Card, Number): A rule derives this to have the pile give up so many single cards. The
%!   first keeps its id.
%! remainder(Card, New, Left): What is then left of the pile is this new object, with so many cards.
%! compared(Card): A rule derives this for the library cards among which it wants `alike` worked out.
%! unmarked(Card, Name): Nothing but this name distinguishes a compared card.
%! alike(Earlier, Later): Two compared cards are interchangeable, so only the earlier need be tried.
%! digging(Name, Player, Number): This task takes cards from the top of the player's library, of which so many
%!   are still wanted. The task dig(Name, Player, Number) adds them to that variable.
%! uppermost(Card): The card could be the next from the top.
%! top_is_uncertain: More than one object could be.
%! dug(Card): The card is the next from the top, in this branch.

% CR 111.6: a token that is in a library until the next check is no card of it.
in_library(Player, Card) :- zone(Card, library), owner(Card, Player), not token(Card).

% Piles.

% An object is one card unless it has `copies`.
pile(Card, Copies) :- copies(Card, Copies).
pile(Card, 1) :- zone(Card, library), not copies(Card, _).
% A pile splits into single cards, and a remainder if any are left.
single(Card, 1, Card) :- splits(Card, _).
single(Card, Index, fresh(single(Card, Index))) :- splits(Card, Number), Index = 2..Number.
remainder(Card, fresh(remainder(Card)), Copies - Number) :-
    splits(Card, Number), copies(Card, Copies), Copies > Number.
% The number of copies goes to the remainder.
del(copies(Card, Copies)) :- splits(Card, _), copies(Card, Copies).
add(copies(New, Left)) :- remainder(_, New, Left), Left > 1.
% Each new object is the same card in the same library, and at the same depth unless it is being dug out.
split_off(Card, New) :- single(Card, Index, New), Index > 1.
split_off(Card, New) :- remainder(Card, New, _).
add(zone(New, library); stamp(New, New); owner(New, Player); card(New, Name); printed_values(New, Values)) :-
    split_off(Card, New), owner(Card, Player), card(Card, Name), printed_values(Card, Values).
add(depth(New, Depth)) :- split_off(Card, New), depth(Card, Depth), not digging(_, _, _).
% A card that is singled out of an omitted library stays unknown.
add(unseen(New)) :- single(Card, _, New), card(Card, unknown).

% Of the library cards that a rule has compared, those with one name and no other mark are alike.
unmarked(Card, Name) :-
    compared(Card), card(Card, Name), not label(Card, _), not commander(Card), not stowed(Card, _),
    not veiled(Card, _).
alike(Earlier, Later) :- unmarked(Earlier, Name), unmarked(Later, Name), Earlier < Later.

% The cards on top.

% Digging goes on among the cards that it has not taken yet.
digging(Name, Player, Number) :- do(dig(Name, Player, Number), _).
not_yet_dug(Card, Depth) :-
    digging(Name, Player, _), in_library(Player, Card), depth(Card, Depth), context(Context),
    not bound(Context, Name, Card), not leaving_library(Card).
% CR 614.13c: a card that is about to enter from the library is passed over.
leaving_library(Card) :- digging(_, _, _), incoming(Card).
% Any card of the least depth could be next.
uppermost(Card) :- not_yet_dug(Card, Depth), Depth = #min { Other : not_yet_dug(_, Other) }.
top_is_uncertain :- uppermost(One), uppermost(Two), One < Two.
% Each is a branch, but of like cards only one.
1 { dug(Card) : uppermost(Card), not follows_twin(Card) } 1 :- uppermost(_).
follows_twin(Card) :- uppermost(Card), alike(_, Card).
compared(Card) :- uppermost(Card).
% CR 401.2: where the order was not known, the account of play says which card it was.
report(event("401.2", turned_up(Card))) :- dug(Card), top_is_uncertain.
% One card is taken. From a pile that is alone on top, as many are taken as are wanted.
splits(Card, 1) :- dug(Card), top_is_uncertain.
splits(Card, Number) :-
    dug(Card), not top_is_uncertain, digging(_, _, Wanted), pile(Card, Copies),
    Number = #min { Wanted; Copies }.
add(bound(Context, Name, New)) :- do(dig(Name, _, _), Context), single(_, _, New).
% The cards taken keep their order, above the rest of their pile.
add(depth(New, Depth + Index - 1)) :- dug(Card), not_yet_dug(Card, Depth), single(Card, Index, New).
add(depth(New, Depth + Number)) :-
    dug(Card), not_yet_dug(Card, Depth), splits(Card, Number), remainder(Card, New, _).
% The other cards go down to make room.
sinks(Other, Depth, Number) :-
    dug(Card), splits(Card, Number), not_yet_dug(Other, Depth), Other != Card, copies(Card, _).
sinks(Other, Depth, 1) :- dug(Card), top_is_uncertain, not_yet_dug(Other, Depth), Other != Card.
del(depth(Card, Depth)) :- sinks(Card, Depth, _).
add(depth(Card, Depth + Number)) :- sinks(Card, Depth, Number).
% Digging goes on until it has enough.
then(next, dig(Name, Player, Wanted - Number), Context) :-
    do(dig(Name, Player, Wanted), Context), splits(_, Number), Number < Wanted.
% CR 118.3, 701.17b: a cost cannot take more cards than there are.
illegal("118.3", library_too_small(Player)) :-
    strict, digging(Name, Player, _), Name != drawing, Name != peeked, not uppermost(_).
