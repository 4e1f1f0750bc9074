% Instructions on the top of a library: drawing, milling, scrying and surveilling.

%! from_top(Player, Rank, Number)
%! peeking(Action)
%! knows_library(Player)

subject(Who) :- do((draw(Who, _); mill(Who, _); scry(Who, _); surveil(Who, _)), _).
sized(Amount) :- do((draw(_, Amount); mill(_, Amount); scry(_, Amount); surveil(_, Amount)), _).
% CR 701.22b, 701.25c: with a number of 0, nothing happens.
from_top(Player, Rank, Number) :-
    do((draw(Who, Amount); mill(Who, Amount); scry(Who, Amount); surveil(Who, Amount)), _),
    among(Who, Player), apnap(Player, Rank), size(Amount, Number), Number > 0.
undecided(too_many_cards) :- from_top(_, _, Number), Number > 250.

% CR 121.2: one card at a time. CR 121.2c: the active player draws all of theirs first.
then(next(Rank * 250 + Index), draw_one(Player), Context) :-
    do(draw(_, _), Context), from_top(Player, Rank, Number), Number <= 250, Index = 1..Number.

% CR 701.17a: the milled cards go to the graveyard together.
then(next(Rank), dig(milling, Player, Number), Context) :-
    do(mill(_, _), Context), from_top(Player, Rank, Number).
then(finally, finish_mill, Context) :- do(mill(_, _), Context), from_top(_, _, _).
propose(move(Card, graveyard, milled)) :- do(finish_mill, Context), bound(Context, milling, Card).
reset(Context, milling) :- do(finish_mill, Context).

% CR 701.22a, 701.25a: some of the top cards go to the bottom, or to the graveyard, and the rest go back in
% any order.
peeking(scry) :- do(scry(_, _), _).
peeking(surveil) :- do(surveil(_, _), _).
% Scrying a library of nothing but unknown cards leaves it as it was.
knows_library(Player) :- peeking(_), in_library(Player, Card), not card(Card, unknown).
knows_library(Player) :- peeking(surveil), player(Player).
then(next(3 * Rank), dig(peeked, Player, Number), Context) :-
    peeking(_), from_top(Player, Rank, Number), knows_library(Player), context(Context).
then(next(3 * Rank + 1), sort_top(Action, Player), Context) :-
    peeking(Action), from_top(Player, Rank, _), knows_library(Player), context(Context).
on_offer(Card) :- do(sort_top(_, _), Context), bound(Context, peeked, Card).
takes_between(0, 250) :- do(sort_top(_, _), _).
:- do(sort_top(_, _), _), taken(Later), on_offer(Earlier), alike(Earlier, Later), not taken(Earlier).
compared(Card) :- do(sort_top(_, _), _), on_offer(Card).
decided(Player, Action, Context) :- do(sort_top(Action, Player), Context), on_offer(_).
reshelved(Card, library_bottom) :- do(sort_top(scry, _), _), taken(Card).
propose(move(Card, graveyard, surveilled)) :- do(sort_top(surveil, _), _), taken(Card).
reshelved(Card, library_top) :- do(sort_top(_, _), _), on_offer(Card), not taken(Card).
reset(Context, peeked) :- do(sort_top(_, _), Context).

% CR 701.22d, 701.25d: triggers see it once it is over, whatever could be done.
then(next(3 * Rank + 2), happen(scried, none, Player, Number), Context) :-
    watching(scried), do(scry(_, _), Context), from_top(Player, Rank, Number).
then(next(3 * Rank + 2), happen(surveilled, none, Player, Number), Context) :-
    watching(surveilled), do(surveil(_, _), Context), from_top(Player, Rank, Number).
occurs(Kind, Object, Player, none, Number) :- do(happen(Kind, Object, Player, Number), _), watching(Kind).
