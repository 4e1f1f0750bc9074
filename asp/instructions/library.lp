% Instructions on the top of a library: looking at it, drawing, milling, scrying and surveilling.
% Each gets at the cards with the task dig(Name, Player, Number), which adds the next ones to a variable.

%! to_dig_next(Card): The topmost card, or pile, that a dig for a description has yet to pass.
%! from_top(Player, Rank, Number): The player is to draw, mill, scry or surveil that many cards, and has that
%!   place in turn order.
%! scrying_or_surveilling(Action): The current instruction is `scry` or `surveil`.
%! knows_library(Player): Scrying or surveilling could make a difference to the player's library, so it is
%!   carried out.

% CR 401.2: `top` names the top cards of libraries.
subject(Who) :- do(top(_, Who, _), _).
sized(Amount) :- do(top(_, _, Amount), _).
reset(Context, Name) :- do(top(Name, _, _), Context).
then(next(Rank), dig(Name, Player, Number), Context) :-
    do(top(Name, Who, Amount), Context), among(Who, Player), apnap(Player, Rank), size(Amount, Number),
    Number > 0.

% `dig` with a description names the top cards down to the one that makes a number of them fit it.
asks_player(Who) :- do(dig(_, Who, _, _), _).
sized(Amount) :- do(dig(_, _, Amount, _), _).
reset(Context, Name) :- do(dig(Name, _, _, _), Context).
expands(dig_until(Name, Player, Number, Things)) :-
    do(dig(Name, _, Amount, Things), _), decider(Player), size(Amount, Number).
% It goes on while too few of them fit.
tests_particular(Things, Context) :- do(dig_until(_, _, _, Things), Context).
digs_on(Player, Name) :-
    do(dig_until(Name, Player, Number, Things), Context),
    #count { Card : bound(Context, Name, Card), is(Things, Context, Card) } < Number.
% The next card is the topmost that it has not passed, and must be known.
undug(Card, Depth) :-
    digs_on(Player, Name), in_library(Player, Card), depth(Card, Depth), context(Context),
    not bound(Context, Name, Card).
to_dig_next(Card) :- undug(Card, Depth), Depth = #min { Other : undug(_, Other) }.
undecided(library(Player)) :- digs_on(Player, _), to_dig_next(Card), card(Card, unknown).
% It takes one card at a time, but a pile that does not fit goes in one step.
stride(Copies) :-
    do(dig_until(_, _, _, Things), Context), to_dig_next(Card), copies(Card, Copies),
    not is(Things, Context, Card), Card = Other : to_dig_next(Other).
then(next(1), dig(Name, Player, Number), Context) :-
    digs_on(Player, Name), to_dig_next(_), context(Context), Number = #max { 1; Copies : stride(Copies) }.
then(next(2), dig_until(Name, Player, Number, Things), Context) :-
    do(dig_until(Name, Player, Number, Things), Context), to_dig_next(_).

% Drawing, milling, scrying and surveilling each take a number of cards, up to a limit.
subject(Who) :- do((draw(Who, _); mill(Who, _); scry(Who, _); surveil(Who, _)), _).
sized(Amount) :- do((draw(_, Amount); mill(_, Amount); scry(_, Amount); surveil(_, Amount)), _).
% CR 701.22b, 701.25c: with a number of 0, nothing happens.
from_top(Player, Rank, Number) :-
    do((draw(Who, Amount); mill(Who, Amount); scry(Who, Amount); surveil(Who, Amount)), _),
    among(Who, Player), apnap(Player, Rank), size(Amount, Number), Number > 0, not offered_whole(Player).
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

% CR 701.22a, 701.25a: to scry or surveil, a player looks at the top cards and then sorts them.
scrying_or_surveilling(scry) :- do(scry(_, _), _).
scrying_or_surveilling(surveil) :- do(surveil(_, _), _).
then(next(3 * Rank), dig(peeked, Player, Number), Context) :-
    scrying_or_surveilling(_), from_top(Player, Rank, Number), knows_library(Player), context(Context).
then(next(3 * Rank + 1), sort_top(Action, Player), Context) :-
    scrying_or_surveilling(Action), from_top(Player, Rank, _), knows_library(Player), context(Context).
% Scrying a library of nothing but unknown cards leaves it as it was.
knows_library(Player) :- scrying_or_surveilling(_), in_library(Player, Card), not card(Card, unknown).
knows_library(Player) :- scrying_or_surveilling(surveil), player(Player).
% CR 701.22a, 701.25a: they pick any of those cards.
on_offer(Card) :- do(sort_top(_, _), Context), bound(Context, peeked, Card).
takes_between(0, 250) :- do(sort_top(_, _), _).
decided(Player, Action, Context) :- do(sort_top(Action, Player), Context), on_offer(_).
% CR 701.22a, 701.25a: those go to the bottom, or to the graveyard, and the rest go back in any order.
reshelved(Card, library_bottom) :- do(sort_top(scry, _), _), taken(Card).
propose(move(Card, graveyard, surveilled)) :- do(sort_top(surveil, _), _), taken(Card).
reshelved(Card, library_top) :- do(sort_top(_, _), _), on_offer(Card), not taken(Card).
reset(Context, peeked) :- do(sort_top(_, _), Context).

% CR 701.22d, 701.25d: triggers see it once it is over, whatever could be done.
then(next(3 * Rank + 2), happen(scried, none, Player, Number), Context) :-
    watching(scried), do(scry(_, _), Context), from_top(Player, Rank, Number).
then(next(3 * Rank + 2), happen(surveilled, none, Player, Number), Context) :-
    watching(surveilled), do(surveil(_, _), Context), from_top(Player, Rank, Number).
% The task `happen` lets triggers see any such occurrence.
occurs(Kind, Object, Player, none, Number) :- do(happen(Kind, Object, Player, Number), _), watching(Kind).

% Machinery. Of cards that are alike, the earlier ones are picked first.
:- do(sort_top(_, _), _), taken(Later), on_offer(Earlier), alike(Earlier, Later), not taken(Earlier).
compared(Card) :- do(sort_top(_, _), _), on_offer(Card).
