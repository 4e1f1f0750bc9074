% Commanders, partners and colour identity (CR 903, 702.124).

% card_identity(Card, Colour): the colour is in its colour identity (CR 903.4).
#defined card_identity/2.

% The cards that the list marks as commanders, and how many there are.
commander(Card) :- listed(Card, commander, _).
commanders(Total) :- Total = #sum { Copies, Card : listed(Card, commander, Copies) }.
% Nothing is held against a deck's commanders or its colours while one of them is unknown.
unknown_commander :- commander(Card), unrecognised(Card).

% Shorthand for the kinds of card that the rules below name.
legendary(Card) :- is(Card, supertype(legendary)).
legendary_creature(Card) :- legendary(Card), is(Card, type(creature)).
background(Card) :- legendary(Card), is(Card, type(enchantment)), is(Card, subtype(_, "Background")).

% CR 903.3: a legendary creature or Vehicle may command.
may_command(Card) :- legendary_creature(Card).
may_command(Card) :- legendary(Card), is(Card, subtype(_, "Vehicle")).
% So may a legendary Spacecraft with a power and toughness.
may_command(Card) :- legendary(Card), is(Card, subtype(_, "Spacecraft")), is(Card, power(_)).
% CR 903.3a: so may a card that says so.
may_command(Card) :- says(Card, can_be_commander).
% CR 903.12c: in Brawl, so may a legendary planeswalker.
may_command(Card) :- brawling, legendary(Card), is(Card, type(planeswalker)).
% No other card may, but for a Background that its partner chose.
breach("903.3", cannot_command(Card)) :-
    commander(Card), not may_command(Card), not chosen_background(Card), not unknown_commander.

% CR 903.3: there must be a commander. A list may simply not mark it.
unmarked :- playing(commander), commanders(0).
% That is a doubt if any card of the deck could be it, as an unknown card might.
could_have_commander :- in_deck(Card, _, _), may_command(Card).
could_have_commander :- unrecognised(_).
undecided(commander) :- unmarked, could_have_commander.
% Otherwise the deck has none.
breach("903.3", no_commander) :- unmarked, not could_have_commander.

% CR 702.124a: two commanders need a partner ability that allows the pair.
pair(One, Other) :- commanders(2), commander(One), commander(Other), One != Other.
breach("702.124a", not_partners(One, Other)) :-
    pair(One, Other), One < Other, not partnered, not unknown_commander.
% CR 702.124g: there are never more than two.
breach("702.124g", too_many_commanders(Total)) :- commanders(Total), Total > 2.
% CR 702.124h: both have plain partner.
partnered :- pair(One, Other), says(One, partner), says(Other, partner).
% CR 702.124i: both have the same named kind. CR 702.124f: kinds do not mix.
partnered :- pair(One, Other), says(One, partner(Kind)), says(Other, partner(Kind)).
% CR 702.124j: each names the other.
partnered :- pair(One, Other), says(One, partner_with(Other)), says(Other, partner_with(One)).
% CR 702.124k: one chooses a Background, and the other is one.
chosen_background(Other) :- pair(One, Other), says(One, choose_a_background), background(Other).
partnered :- chosen_background(_).
% A Background commands only beside a card that chooses one, even if it is also a creature.
breach("702.124k", lone_background(Card)) :-
    commander(Card), background(Card), may_command(Card), not chosen_background(Card), not unknown_commander,
    not says(Card, choose_a_background).
% CR 702.124m: one is a Doctor's companion, and the other a Time Lord Doctor with no other creature type.
partnered :-
    pair(One, Other), says(One, doctors_companion), legendary_creature(One), legendary_creature(Other),
    is(Other, subtype(creature, "Time Lord")), is(Other, subtype(creature, "Doctor")),
    #count { Type : is(Other, subtype(creature, Type)) } = 2.

% CR 903.4, 702.124c: the deck's colours are its commanders' colour identities, combined.
allowed(Colour) :- commander(Card), card_identity(Card, Colour).
report(identity(Colour)) :- allowed(Colour).

% CR 903.5c: they bind each card of the deck.
bound(Card) :- in_deck(Card, _, _), commander(_), not unknown_commander.
% CR 903.11a: they bind a companion too.
bound(Card) :- companion(Card), commander(_), not unknown_commander.
% CR 903.5c: such a card's colour identity must keep within them.
outside("903.5c", Card, Colour) :-
    bound(Card), card_identity(Card, Colour), not allowed(Colour), not spared(Card).
% CR 903.5d: so must the mana of its basic land types.
land_colour("Plains", w; "Island", u; "Swamp", b; "Mountain", r; "Forest", g).
outside("903.5d", Card, Colour) :-
    bound(Card), is(Card, subtype(land, Type)), land_colour(Type, Colour),
    not allowed(Colour), not card_identity(Card, Colour), not spared(Card).
% CR 903.12e: a Brawl deck with a colourless commander may have basic lands of one type.
basic_type(Card, Type) :- bound(Card), basic_land(Card), is(Card, subtype(land, Type)).
spared(Card) :- brawling, not allowed(_), basic_type(Card, _), #count { Type : basic_type(_, Type) } = 1.

% CR 903.4b: a commander whose colour is chosen before the game brings one more colour, whichever is needed.
free_colours(Total) :- Total = #count { Card : commander(Card), says(Card, chosen_colour) }.
% Without such a commander, each colour outside the identity is a breach.
breach(Rule, off_colour(Card, Colour)) :- outside(Rule, Card, Colour), free_colours(0).
% With one, it is a breach to need more colours than can be chosen.
breach("903.4b", too_many_colours(Extra, Free)) :-
    free_colours(Free), Free > 0, Extra = #count { Colour : outside(_, _, Colour) }, Extra > Free.

% CR 702.139d: a companion is the one card that may wait outside the game.
spare_cards(Total - Companions) :-
    sideboard_size(Total), Companions = #count { Card : companion(Card), listed(Card, sideboard, _) }.
% CR 903.5e: there is no other sideboard.
breach("903.5e", sideboard(Total)) :- playing(commander), spare_cards(Total), Total > 0.
