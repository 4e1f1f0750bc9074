% Commanders, partners and colour identity.
#defined card_identity/2.   % card_identity(Card, Colour), by CR 903.4.

commander(Card) :- listed(Card, commander, _).
commanders(Total) :- Total = #sum { Copies, Card : listed(Card, commander, Copies) }.
legendary(Card) :- is(Card, supertype(legendary)).
legendary_creature(Card) :- legendary(Card), is(Card, type(creature)).
background(Card) :- legendary(Card), is(Card, type(enchantment)), is(Card, subtype(_, "Background")).

% CR 903.3: a legendary creature, Vehicle, or Spacecraft with a power and toughness.
may_command(Card) :- legendary_creature(Card).
may_command(Card) :- legendary(Card), is(Card, subtype(_, "Vehicle")).
may_command(Card) :- legendary(Card), is(Card, subtype(_, "Spacecraft")), is(Card, power(_)).
% CR 903.3a: or a card that says so. CR 903.12c: in Brawl, a legendary planeswalker too.
may_command(Card) :- trait(Card, can_be_commander).
may_command(Card) :- brawling, legendary(Card), is(Card, type(planeswalker)).

pair(One, Other) :- commanders(2), commander(One), commander(Other), One != Other.

% CR 702.124h, 702.124i: both have plain partner, or the same named kind. CR 702.124f: kinds do not mix.
allows(One, Other) :- pair(One, Other), trait(One, partner(Kind)), trait(Other, partner(Kind)).
% CR 702.124j: each names the other.
allows(One, Other) :- pair(One, Other), trait(One, partner_with(Other)), trait(Other, partner_with(One)).
% CR 702.124k: one chooses a Background, and the other is one.
chosen_background(Other) :- pair(One, Other), trait(One, choose_a_background), background(Other).
allows(One, Other) :- pair(One, Other), chosen_background(Other).
% CR 702.124m: a Doctor's companion, and a Time Lord Doctor with no other creature type.
allows(One, Other) :-
    pair(One, Other), trait(One, doctors_companion), legendary_creature(One), legendary_creature(Other),
    is(Other, subtype(creature, "Time Lord")), is(Other, subtype(creature, "Doctor")),
    #count { Type : is(Other, subtype(creature, Type)) } = 2.

unknown_commander :- commander(Card), unrecognised(Card).
breach("903.3", cannot_command(Card)) :-
    commander(Card), not may_command(Card), not chosen_background(Card), not unknown_commander.
breach("702.124a", not_partners(One, Other)) :-
    pair(One, Other), One < Other, not allows(_, _), not unknown_commander.

% CR 702.124k: a Background commands only beside a card that chooses one, even if it is also a creature.
breach("702.124k", lone_background(Card)) :-
    commander(Card), background(Card), may_command(Card), not chosen_background(Card), not unknown_commander,
    not trait(Card, choose_a_background).

% CR 702.124g: never more than two.
breach("702.124g", too_many_commanders(Total)) :- commanders(Total), Total > 2.

% CR 903.3: there must be a commander. A list that marks none leaves it open, if any of its cards could be
% one.
leaderless :- playing(commander), commanders(0).
could_have_one :- in_deck(Card, _, _), may_command(Card).
could_have_one :- unrecognised(_).
undecided(commander) :- leaderless, could_have_one.
breach("903.3", no_commander) :- leaderless, not could_have_one.

% CR 903.4, 702.124c: the commanders' colour identities, combined.
allowed(Colour) :- commander(Card), card_identity(Card, Colour).
report(identity(Colour)) :- allowed(Colour).

% CR 903.5c: each card keeps within them. CR 903.11a: so does a companion.
bound(Card) :- in_deck(Card, _, _), commander(_), not unknown_commander.
bound(Card) :- companion(Card), commander(_), not unknown_commander.
outside("903.5c", Card, Colour) :-
    bound(Card), card_identity(Card, Colour), not allowed(Colour), not spared(Card).

% CR 903.5d: and so does the mana of a basic land type.
land_colour("Plains", w; "Island", u; "Swamp", b; "Mountain", r; "Forest", g).
outside("903.5d", Card, Colour) :-
    bound(Card), is(Card, subtype(land, Type)), land_colour(Type, Colour),
    not allowed(Colour), not card_identity(Card, Colour), not spared(Card).

% CR 903.12e: a Brawl deck with a colourless commander may have basic lands of one type.
basic_type(Card, Type) :- bound(Card), basic_land(Card), is(Card, subtype(land, Type)).
spared(Card) :- brawling, not allowed(_), basic_type(Card, _), #count { Type : basic_type(_, Type) } = 1.

% CR 903.4b: a commander whose colour is chosen before the game brings one more colour, whichever is needed.
free_colours(Total) :- Total = #count { Card : commander(Card), trait(Card, chosen_colour) }.
extra_colours(Total) :- Total = #count { Colour : outside(_, _, Colour) }.
breach(Rule, off_colour(Card, Colour)) :- outside(Rule, Card, Colour), free_colours(0).
breach("903.4b", too_many_colours(Extra, Free)) :-
    free_colours(Free), Free > 0, extra_colours(Extra), Extra > Free.

% CR 903.5e: there is no sideboard. CR 702.139d: a companion is the one card that waits outside the game.
spare_cards(Total - Companions) :-
    sideboard_size(Total), Companions = #count { Card : companion(Card), listed(Card, sideboard, _) }.
breach("903.5e", sideboard(Total)) :- playing(commander), spare_cards(Total), Total > 0.
