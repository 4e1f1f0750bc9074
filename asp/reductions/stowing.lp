% Library cards that nothing has looked at are stowed away: one pile of unknown cards stands for a run of
% them, and stowed(Pile, Key) says where they are kept.
% CR 113.6: no card whose abilities work in a library is among them.
% A task that `looks` at a pile is run again with its cards taken out. Nothing here changes an answer.

%! stowed(Pile, Key) [state, ignored as search]
%! jumbled(Pile) [state, ignored as search]
%! veiled(Card, Key) [state, ignored as search]
%! veiling [state, ignored as search]
%! veilable(Key) [state, ignored as search]

% CR 701.24a: a shuffled pile has no order.
add(jumbled(Pile)) :- shuffled(Pile, _), stowed(Pile, _).
% CR 800.4a: it leaves the game with its owner.
del(stowed(Pile, Key)) :- vanishes(Pile), stowed(Pile, Key).
knows_library(Player) :- peeking(_), stowed(Pile, _), owner(Pile, Player).

% CR 401.2: taking cards from the top needs only those.
looks(top(Pile, Number)) :- digging(_, _, Number), uppermost(Pile), stowed(Pile, _), not draws_veiled(Pile).
looks(top(Pile, 8)) :- to_dig_next(Pile), stowed(Pile, _).
looks(top(Pile, 1)) :- topmost(_, Pile), stowed(Pile, _).

% A description of cards in a library needs all of them, unless some part of it leaves the pile out whatever
% they are.
into_library(in(library), Context) :- stowed(_, _), need(in(library), Context).
into_library(non(in(Zone)), Context) :- stowed(_, _), need(non(in(Zone)), Context), Zone != library.
into_library(and(Left, Right), Context) :-
    into_library((Left; Right), Context), need(and(Left, Right), Context).
into_library(provided(Condition, Things), Context) :-
    into_library(Things, Context), need(provided(Condition, Things), Context).
library_conjunct(Things, Context) :-
    into_library(Things, Context), need((and(Things, _); and(_, Things); provided(_, Things)), Context).
leaves_out(Test, Context, Pile) :-
    into_library(_, Context), need(Test, Context), stowed(Pile, _), not is(Test, Context, Pile),
    Test = (owned_by(_); controlled_by(_); in(_); non(in(_)); self; var(_); target(_); linked(_); objects(_)).
leaves_out(on_top, Context, Pile) :- into_library(_, Context), need(on_top, Context), stowed(Pile, _).
leaves_out(and(Left, Right), Context, Pile) :-
    leaves_out((Left; Right), Context, Pile), need(and(Left, Right), Context).
leaves_out(provided(Condition, Things), Context, Pile) :-
    leaves_out(Things, Context, Pile), need(provided(Condition, Things), Context).
% CR 611.3a: a static ability reaches the cards once they are taken out.
only_alters(Things, Context) :- into_library(Things, Context), described(_, Context, Things, _, _).
looks(pile(Pile)) :-
    into_library(Things, Context), not library_conjunct(Things, Context), not only_alters(Things, Context),
    stowed(Pile, _), not leaves_out(Things, Context, Pile), context(_).
% CR 201.4: any card's name may be chosen.
looks(pile(Pile)) :- do(choose_name(_, _), _), stowed(Pile, _).
% And whatever would be undecided for unknown cards.
looks(pile(Pile)) :-
    undecided(library(Player)), stowed(Pile, _), owner(Pile, Player), not veiled_card_matters(Player).

% A question that is `veiling` does not tell apart the cards that are drawn from a shuffled library, as long
% as they stay unseen and can do nothing in a hand.
% Those are put into a pile of their own, and each drawn from it is veiled.
draws_veiled(Pile) :- drawing(_), veiling, stowed(Pile, Key), veilable(Key).
may_be_drawn(Card) :- drawing(_), veiling, mixed, uppermost(Card), printed_values(Card, whole(_)).
looks(stow(Card)) :- may_be_drawn(Card), not acts_in_hand(Card).
% CR 113.6, 605.3a: it could trigger, apply or add mana from there.
acts_in_hand(Card) :-
    may_be_drawn(Card),
    ability(Card, _, (triggered(Zone, _, _); continuous(Zone, _, _); replacement(Zone, _, _))),
    Zone = (hand; library; anywhere).
opened(Body) :- may_be_drawn(Card), ability(Card, _, activated(hand, _, Body)).
acts_in_hand(Card) :- may_be_drawn(Card), ability(Card, _, activated(hand, _, Body)), adds_mana(Body).
% CR 702.94a, 702.47a: miracle and splice offer something while it is there.
acts_in_hand(Card) :- may_be_drawn(Card), ability(Card, _, keyword(miracle(_); splice(_, _))).

add(stowed(Rest, Key); jumbled(Rest)) :-
    dug(Pile), draws_veiled(Pile), stowed(Pile, Key), remainder(Pile, Rest, _).
del(stowed(Pile, Key); jumbled(Pile)) :- dug(Pile), draws_veiled(Pile), stowed(Pile, Key).
add(veiled(Pile, Key)) :- dug(Pile), draws_veiled(Pile), stowed(Pile, Key).
report(event("401.2", turned_up(Pile))) :- dug(Pile), draws_veiled(Pile), not mixed.
add(veiled(New, Key)) :- succeeds(New, Card), veiled(Card, Key).
del(veiled(Card, Key)) :- vanishes(Card), veiled(Card, Key).
unmarked(Card, veiled(Key)) :- compared(Card), veiled(Card, Key).

% CR 400.2, 701.20a: a card is seen as it is revealed or goes to a public zone.
looks(card(Card)) :- veiled(Card, _), is_seen(Card).
is_seen(Card) :- veiled(Card, _), propose(move(Card, Place, _)), not hidden_place(Place).
hidden_place(hand; library; library_top; library_bottom; library_bottom_random).
is_seen(Card) :- do(reveal(_), _), handled(Card).
is_seen(Card) :- veiled(Card, _), brought(Card, _).
is_seen(Card) :- veiled(Card, _), depends_on_hidden(Card), context(_).
is_seen(Card) :- veiled(Card, _), card_copy(fresh(copy(Card)), _, _).
veiled_card_matters(Player) :- veiled(Card, _), is_seen(Card), owner(Card, Player).
looks(card(Card)) :-
    undecided(library(Player)), veiled(Card, _), owner(Card, Player), not veiled_card_matters(Player).
