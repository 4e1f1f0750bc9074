% Library cards that nothing has looked at are left out of the state: one pile of unknown cards stands for a
% run of them. A task that `looks` at a pile is run again with its cards taken out, so no answer rests on a
% card that is missing. CR 113.6: no card whose abilities work in a library is stowed.

%! stowed(Pile, Key) [state, ignored as search]: The object stands for the library cards that Python keeps
%!   under this key.
%! shuffled_pile(Pile) [state, ignored as search]: The pile has been shuffled, so its cards have no order.

% CR 701.24a: a shuffled pile has no order.
add(shuffled_pile(Pile)) :- shuffled(Pile, _), stowed(Pile, _).
% CR 800.4a: it leaves the game with its owner.
del(stowed(Pile, Key)) :- vanishes(Pile), stowed(Pile, Key).
% A pile's cards are known, unlike those of a library that a position leaves out.
knows_library(Player) :- scrying_or_surveilling(_), stowed(Pile, _), owner(Pile, Player).

% CR 401.2: taking cards from the top needs only those.
looks(top(Pile, Number)) :- digging(_, _, Number), uppermost(Pile), stowed(Pile, _), not draws_veiled(Pile).
looks(top(Pile, 8)) :- to_dig_next(Pile), stowed(Pile, _).
looks(top(Pile, 1)) :- topmost(_, Pile), stowed(Pile, _).

% A description that takes in a library reaches its piles.
into_library(in(library), Context) :- stowed(_, _), need(in(library), Context).
into_library(non(in(Zone)), Context) :- stowed(_, _), need(non(in(Zone)), Context), Zone != library.
into_library(and(Left, Right), Context) :-
    into_library((Left; Right), Context), need(and(Left, Right), Context).
into_library(provided(Condition, Things), Context) :-
    into_library(Things, Context), need(provided(Condition, Things), Context).
% A pile is left out, whatever its cards are, if it fails a test of owner, zone or identity.
leaves_out(Test, Context, Pile) :-
    into_library(_, Context), need(Test, Context), stowed(Pile, _), not is(Test, Context, Pile),
    Test = (owned_by(_); controlled_by(_); in(_); non(in(_)); self; var(_); target(_); linked(_); objects(_)).
% It is not the top card either, which is taken out by itself. What a part leaves out, the whole does.
leaves_out(on_top, Context, Pile) :- into_library(_, Context), need(on_top, Context), stowed(Pile, _).
leaves_out(and(Left, Right), Context, Pile) :-
    leaves_out((Left; Right), Context, Pile), need(and(Left, Right), Context).
leaves_out(provided(Condition, Things), Context, Pile) :-
    leaves_out(Things, Context, Pile), need(provided(Condition, Things), Context).
% CR 611.3a: a static ability reaches the cards once they are taken out.
only_alters(Things, Context) :- into_library(Things, Context), described(_, Context, Things, _, _).
% Any other whole description of cards in a library needs all that it does not leave out.
library_conjunct(Things, Context) :-
    into_library(Things, Context), need((and(Things, _); and(_, Things); provided(_, Things)), Context).
looks(pile(Pile)) :-
    into_library(Things, Context), not library_conjunct(Things, Context), not only_alters(Things, Context),
    stowed(Pile, _), not leaves_out(Things, Context, Pile), context(_).

% CR 201.4: any card's name may be chosen.
looks(pile(Pile)) :- do(choose_name(_, _), _), stowed(Pile, _).
% So does whatever would be undecided for unknown cards look at them all.
looks(pile(Pile)) :-
    undecided(library(Player)), stowed(Pile, _), owner(Pile, Player), not veiled_card_matters(Player).
