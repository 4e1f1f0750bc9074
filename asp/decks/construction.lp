% Sizes, copies and sideboards.
#defined on_face/3.         % on_face(Card, Face, Characteristic), with faces counted from 1.
#defined card_layout/2.     % card_layout(Card, Layout)
#defined trait/2.           % trait(Card, Trait): what its text says about building a deck.

% CR 712.8a, 715.4: outside the game only the first face counts. CR 709.4: a split card is both its halves.
counted_face(Card, 1) :- card_layout(Card, _).
counted_face(Card, 2) :- card_layout(Card, split).
is(Card, Characteristic) :- counted_face(Card, Face), on_face(Card, Face, Characteristic).

% CR 113.6c: an ability that names the one zone where it does not work also works while a deck is built.
is(Card, type(creature)) :- trait(Card, creature_off_battlefield(_)).
is(Card, subtype(creature, Type)) :- trait(Card, creature_off_battlefield(Type)).

% CR 205.4c: the supertype makes a land basic.
basic_land(Card) :- is(Card, supertype(basic)), is(Card, type(land)).

% CR 113.6n: a card can change these rules. If we could not read how, a breach of them is only a doubt.
undecided(unread(Card)) :- trait(Card, unread).
illegal(Rule, Fault) :- breach(Rule, Fault), not trait(_, unread).
undecided(Fault) :- breach(_, Fault), trait(_, unread).

% CR 702.139b, 903.5a: the deck includes its commanders, and not its sideboard.
in_deck(Card, Part, Copies) :- listed(Card, Part, Copies), Part != sideboard.
deck_size(Total) :- Total = #sum { Copies, Card, Part : in_deck(Card, Part, Copies) }.
sideboard_size(Total) :- Total = #sum { Copies, Card : listed(Card, sideboard, Copies) }.

% CR 100.2a, 100.2b: a minimum size. CR 100.5: there is no maximum.
size_rule("100.2a") :- playing(constructed).
size_rule("100.2b") :- playing(limited).
breach(Rule, too_few(Total, Size)) :- size_rule(Rule), deck_size(Total), required(Size), Total < Size.

% CR 903.5a, 903.12d: with a commander the size is exact.
exact_size_rule("903.5a") :- playing(commander), not required(60).
exact_size_rule("903.12d") :- playing(commander), required(60).
breach(Rule, wrong_size(Total, Size)) :-
    exact_size_rule(Rule), deck_size(Total), required(Size), Total != Size.

% CR 100.4a: a constructed sideboard has at most fifteen cards.
breach("100.4a", large_sideboard(Total, 15)) :- playing(constructed), sideboard_size(Total), Total > 15.

% CR 100.2a, 100.4a: four of a name, over deck and sideboard. CR 903.5b: one of a name in a Commander deck.
usual_limit("100.2a", 4) :- playing(constructed).
usual_limit("903.5b", 1) :- playing(commander).
limited_copies(Card, Total) :- playing(constructed), copies(Card, Total).
limited_copies(Card, Total) :-
    playing(commander), included(Card), Total = #sum { Copies, Part : in_deck(Card, Part, Copies) }.

% Basic lands are exempt. CR 113.6n: a card's own limit takes the place of the format's.
exempt(Card) :- basic_land(Card).
exempt(Card) :- trait(Card, copies(_)).
exempt(Card) :- unrecognised(Card).
breach(Rule, too_many(Card, Total, Limit)) :-
    usual_limit(Rule, Limit), limited_copies(Card, Total), Total > Limit, not exempt(Card).
breach("113.6n", too_many(Card, Total, Limit)) :-
    trait(Card, copies(Limit)), Limit != any, limited_copies(Card, Total), Total > Limit.

% CR 108.2a, 100.2d: nontraditional cards stay out of the deck.
illegal("108.2a", nontraditional(Card)) :- in_deck(Card, _, _), trait(Card, nontraditional).

% CR 315.3: so do conspiracies.
illegal("315.3", nontraditional(Card)) :- in_deck(Card, _, _), trait(Card, conspiracy).

% CR 712.4: what two cards meld into is not a card of its own.
% It alone has neither a mana cost nor the land type.
illegal("712.4", meld_result(Card)) :-
    card_layout(Card, meld), not is(Card, mana_cost(_)), not is(Card, type(land)).

% CR 407.3: no format here plays for ante.
illegal("407.3", ante(Card)) :- trait(Card, ante).
