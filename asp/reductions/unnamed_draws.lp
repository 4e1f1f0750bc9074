% Which card is drawn from a shuffled library is not searched, as long as it stays unseen and could
% do nothing in a hand. Until then every card that it might be leads to the same play. Once seen, it
% is named in every way.

%! veiling [state, ignored as search]: The question need not tell apart the cards that are drawn unseen.
%! veilable(Key) [state, ignored as search]: None of the stowed cards under this key acts from a hand.
%! veiled(Card, Key) [state, ignored as search]: The card was drawn unnamed, and is one of those under this
%!   key.
%! draws_veiled(Pile): A card that this task draws from the pile stays unnamed.
%! veiled_card_matters(Player): The task sees one of the player's unnamed cards.

% Of the cards that a draw could take, those that do nothing in a hand are stowed in a pile of their own.
draws_veiled(Pile) :- drawing(_), veiling, stowed(Pile, Key), veilable(Key).
may_be_drawn(Card) :- drawing(_), veiling, top_is_uncertain, uppermost(Card), printed_values(Card, whole(_)).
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

% A draw from that pile leaves the rest of it stowed, and the drawn card unnamed.
add(stowed(Rest, Key); shuffled_pile(Rest)) :-
    dug(Pile), draws_veiled(Pile), stowed(Pile, Key), remainder(Pile, Rest, _).
del(stowed(Pile, Key); shuffled_pile(Pile)) :- dug(Pile), draws_veiled(Pile), stowed(Pile, Key).
add(veiled(Pile, Key)) :- dug(Pile), draws_veiled(Pile), stowed(Pile, Key).
report(event("401.2", turned_up(Pile))) :- dug(Pile), draws_veiled(Pile), not top_is_uncertain.
% The card stays so in a new zone. It is like any other from the same cards.
add(veiled(New, Key)) :- succeeds(New, Card), veiled(Card, Key).
del(veiled(Card, Key)) :- vanishes(Card), veiled(Card, Key).
unmarked(Card, veiled(Key)) :- compared(Card), veiled(Card, Key).

% CR 400.2, 701.20a: a card is seen as it is revealed or goes to a public zone.
looks(card(Card)) :- veiled(Card, _), is_seen(Card).
is_seen(Card) :- veiled(Card, _), propose(move(Card, Place, _)), not hidden_place(Place).
hidden_place(hand; library; library_top; library_bottom; library_bottom_random).
is_seen(Card) :- do(reveal(_), _), handled(Card).
% It is also seen as it is put onto the battlefield or copied, or when a description depends on what it is.
is_seen(Card) :- veiled(Card, _), brought(Card, _).
is_seen(Card) :- veiled(Card, _), depends_on_hidden(Card), context(_).
is_seen(Card) :- veiled(Card, _), card_copy(fresh(copy(Card)), _, _).
% If the task is undecided for unknown cards and sees none of these, any of the owner's may be the cause.
veiled_card_matters(Player) :- veiled(Card, _), is_seen(Card), owner(Card, Player).
looks(card(Card)) :-
    undecided(library(Player)), veiled(Card, _), owner(Card, Player), not veiled_card_matters(Player).
