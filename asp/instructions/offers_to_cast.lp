% The instruction offer_cast(Zone, Keyword, Cost, Otherwise), by which madness, miracle, rebound and suspend
% have their own card cast as an ability resolves (CR 608.2g).

%! castable(Card): The card that `offer_cast` is offering, which is still in the zone that it names.

% If the card is in that zone, the ability's controller is asked.
castable(Card) :-
    do(offer_cast(Zone, _, _, _), Context), bound(Context, self, Old), latest(Old, Card), zone(Card, Zone).
optional :- castable(_).
decided(Player, may, Context) :- castable(_), actor(Player), context(Context).

% If they accept, it is cast for the cost. If not, the other instruction is followed.
then(next(2), cast_by_effect(Card, Cost), Context) :-
    do(offer_cast(_, _, Cost, _), Context), castable(Card), accept, not played_as_land(Card).
then(next(2), Otherwise, Context) :-
    do(offer_cast(_, _, _, Otherwise), Context), decline, Otherwise != nothing.

% The spell records that it was cast with that keyword.
then(next(1), bind(cast_with, Keyword), Context) :- do(offer_cast(_, Keyword, _, _), Context), accept.
add(paid(fresh(spell), Keyword)) :-
    do(cast_by_effect(_, _), Context), bound(Context, cast_with, Keyword), casting(_, _, _).
