% Commanders whose colour is chosen before the game begins (CR 607.2p, 903.4b).

% CR 607.2p: the choice stays with the card from zone to zone.
colour_picked(Object, Colour) :-
    mentions("pregame"), chosen(Object, colour, Colour), commander(Object), card(Object, Card),
    printed(face(Card, 1), ability(_, defining(add_chosen(colour)))).
add(chosen(New, colour, Colour)) :- succeeds(New, Object), colour_picked(Object, Colour).
% CR 903.4b: it is part of the commander's colour identity.
is(commander_identity, Context, Colour) :-
    need(commander_identity, Context), var(Context, you, Player), colour_picked(Object, Colour),
    owner(Object, Player).
