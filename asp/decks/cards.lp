% What a card is while a deck is being built, and which cards belong in no deck.

% card_layout(Card, Layout): how its faces are arranged.
% on_face(Card, Face, Characteristic): printed on that face, counted from 1.
% deck_building(Card, Term): what its first face says about decks, in the terms of docs/abilities.md.
#defined card_layout/2. #defined on_face/3. #defined deck_building/2.

% CR 712.8a, 715.4: outside the game only the first face counts.
counted_face(Card, 1) :- card_layout(Card, _).
% CR 709.4: a split card is both its halves.
counted_face(Card, 2) :- card_layout(Card, split).
% The card has the characteristics of the faces that count.
is(Card, Characteristic) :- counted_face(Card, Face), on_face(Card, Face, Characteristic).

% CR 113.6n: an ability about building decks works before the game begins.
% Those of a card that belongs in no deck are not applied.
says(Card, Ability) :- deck_building(Card, Ability), not nontraditional(Card), not conspiracy(Card).

% CR 113.6c: an ability that names the one zone where it does not work also works while a deck is built.
is(Card, (type(creature); subtype(creature, Type))) :- deck_building(Card, creature_off_battlefield(Type)).

% CR 205.4c: the supertype makes a land basic.
basic_land(Card) :- is(Card, supertype(basic)), is(Card, type(land)).

% CR 309.2, 311.2, 312.2, 313.2, 314.2: these card types are used from the command zone or from outside.
nontraditional(Card) :-
    deck_building(Card, other_type("dungeon"; "plane"; "phenomenon"; "vanguard"; "scheme")).
% CR 123.2: a sheet of stickers is no card at all.
nontraditional(Card) :- deck_building(Card, other_type("stickers")).
% CR 717.2: Attractions have a deck of their own. So do Contraptions, by the rules of their set (CR 701.45a).
nontraditional(Card) :- on_face(Card, 1, subtype(_, ("Attraction"; "Contraption"))).
% CR 108.2a, 100.2d: all these stay out of the deck.
illegal("108.2a", nontraditional(Card)) :- in_deck(Card, _, _), nontraditional(Card).

% CR 315.3: so do conspiracies.
conspiracy(Card) :- deck_building(Card, other_type("conspiracy")).
illegal("315.3", nontraditional(Card)) :- in_deck(Card, _, _), conspiracy(Card).

% CR 407.3: no format here plays for ante, so such a card is in neither deck nor sideboard.
illegal("407.3", ante(Card)) :- says(Card, ante).

% CR 712.4: what two cards meld into is not a card of its own.
% Of the cards with that layout, it alone has neither a mana cost nor the land type.
illegal("712.4", meld_result(Card)) :-
    card_layout(Card, meld), not is(Card, mana_cost(_)), not is(Card, type(land)).
