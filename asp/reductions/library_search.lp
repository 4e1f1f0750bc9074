% Where a search is followed by a shuffle (CR 701.23, 701.24a), only the first of like cards is found.
% Finding another would only leave the library in another order, which nothing reads before the shuffle.

% The steps that follow a search.
after_search(Place, Step) :-
    do(seq(search(_, _, _, _, _), _), _), not unreduced, sequel(Place, seq(Step, _)), Place > 1.
after_search(Place, Last) :-
    do(seq(search(_, _, _, _, _), _), _), not unreduced, sequel(Place, Last), not sequel(Place + 1, _).
% A step may depend on the order of what is left, unless it deals only with the cards that were found.
opened(Step) :- after_search(_, Step).
keeps_to_found(Step) :-
    after_search(_, Whole), within(Whole, Step),
    Step = (reveal(var(_)); put(var(_), _); move((var(_); except(var(_), var(_))), (hand; graveyard; exile));
        choose(_, _, _, _, var(_)); seq(_, _); nothing).
keeps_to_found(Step) :- after_search(_, Step), Step = require(_), not mentions("on_top").
needs_order(Place) :- after_search(Place, Whole), within(Whole, Step), not keeps_to_found(Step).
% If no such step comes before the shuffle, the search notes whose library is to be shuffled.
assign(Context, to_be_shuffled, Who) :-
    after_search(Place, shuffle(Who)), context(Context), Other >= Place : needs_order(Other).
assign(Context, to_be_shuffled, you) :- do(fetch(_, _), Context), not unreduced.
reset(Context, to_be_shuffled) :- do(shuffle(_), Context).

% The cards of that library are then compared, and of like ones the first are taken.
subject(Who) :-
    picking(_, pick(search, _, _, _, _), _), context(Context), bound(Context, to_be_shuffled, Who).
compared(Card) :-
    picks(_, search, _), context(Context), bound(Context, to_be_shuffled, Who), on_offer(Card),
    zone(Card, library), owner(Card, Player), among(Who, Player), not bound(_, _, Card).
:- picks(_, search, _), taken(Later), alike(Earlier, Later), owner(Earlier, Player), owner(Later, Player),
   not taken(Earlier).
