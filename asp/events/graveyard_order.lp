% The order of a graveyard (CR 404.2), which is kept only if a card asks about it.

%! buried(Card, Height) [state, compared by object]: The card's place in its graveyard, where the greatest
%!   height is the top. Cards of equal height arrived together.

% CR 404.1: what arrives goes on top.
add(buried(New, Top + 1)) :-
    mentions("top_of_graveyard"), departs(Old, New, graveyard), card(Old, _), owner(Old, Player),
    Top = #max { 0; Height : buried(Card, Height), zone(Card, graveyard), owner(Card, Player) }.
% A position lists a graveyard from the bottom.
add(buried(Card, Height)) :-
    mentions("top_of_graveyard"), starting, zone(Card, graveyard), not buried(Card, _), owner(Card, Player),
    Height = #count { Other : zone(Other, graveyard), owner(Other, Player), Other <= Card }.

% CR 404.3: the owner orders cards that arrive together. That is left until they take the top one.
need(Things, Context) :- need(top_of_graveyard(Things), Context).
heaped(Things, Context, Card, Height) :-
    need(top_of_graveyard(Things), Context), is(Things, Context, Card), buried(Card, Height).
is(top_of_graveyard(Things), Context, Card) :-
    heaped(Things, Context, Card, Height), Height >= Other : heaped(Things, Context, _, Other).

% Machinery. The reductions take no account of this order.
unforeseeable(Item) :- mentions("top_of_graveyard"), prospect(Item, _).
