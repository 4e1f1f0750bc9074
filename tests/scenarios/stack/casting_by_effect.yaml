id: stack/casting_by_effect/pick-one
title: An effect casts one of the cards that fit and can be cast, whatever their timing
source: CR 608.2g
players: {Ana: {battlefield: [Omnispell Adept], hand: [Lava Spike, Sacred Nectar, Murder, Grizzly Bears], mana: {U: 3}}, Nik: {}}
script: [{choose: true}, {choose: Sacred Nectar}, {activate: Omnispell Adept}]
expect: [{always: [{player: Ana, life: 24}, {zone: hand, count: 3}]}, {outcomes: 1}]
---
id: stack/casting_by_effect/if-you-do-not
title: A card that can't be cast counts as not cast
source: CR 118.12
players: {Ana: {battlefield: ["Chandra, Torch of Defiance"], library: [Forest]}, Nik: {}}
script: [{activate: Chandra, ability: 1}]
expect: [{always: [{player: Nik, life: 18}, {card: Forest, zone: exile}]}, {outcomes: 1}]
---
id: stack/casting_by_effect/adventure-of-a-land
title: An effect that casts a land card's Adventure does not play the land
source: CR 715.3
players: {Ana: {battlefield: ["Chandra, Torch of Defiance"], library: ["Jidoor, Aristocratic Capital"], mana: {U: 6}}, Nik: {library: [Forest, Island]}}
script: [{activate: Chandra, ability: 1}]
expect: [{always: {zone: exile, player: Ana, count: 1}}, {possible: {card: Forest, zone: graveyard}}, {possible: {player: Nik, life: 18}}, {outcomes: 2}]
---
id: stack/casting_by_effect/any-number
title: Any number of cards are cast one after another, until the player stops
source: CR 608.2g
players: {Ana: {hand: [Villainous Wealth], mana: {B: 1, G: 1, U: 4}}, Nik: {library: [Ornithopter, Memnite, Forest]}}
script: [{cast: Villainous Wealth, x: 3}]
expect: [{possible: [{card: Ornithopter, player: Ana}, {card: Memnite, player: Ana}]}, {always: {card: Forest, zone: exile}}, {outcomes: 4}]
---
id: stack/casting_by_effect/land-by-effect
title: A land that an effect plays uses up the land play
source: CR 305.2a
players: {Ana: {library: [], mana: {U: 1}, battlefield: [Shelldock Isle], exile: [{card: Forest, exiled_with: Shelldock Isle}], hand: [Island]}}
script: [{choose: true}, {activate: Shelldock Isle, ability: 4}]
expect: [{always: {card: Forest}}, {illegal: {play: Island}, because: ["305.2"]}, {outcomes: 1}]
---
id: stack/casting_by_effect/land-without-a-land-play
title: An effect plays no land for a player who has no land play left
source: CR 305.2b
players: {Ana: {library: [], mana: {U: 1}, battlefield: [Shelldock Isle], exile: [{card: Forest, exiled_with: Shelldock Isle}], this_turn: {lands_played: 1}}}
script: [{activate: Shelldock Isle, ability: 4}]
expect: [{always: {card: Forest, zone: exile}}, {outcomes: 1}]
---
id: stack/casting_by_effect/either-face
title: A modal double-faced card that an effect plays is cast, or played as a land
source: CR 712.12
players: {Ana: {library: [], mana: {U: 1}, battlefield: [Shelldock Isle], exile: [{card: Akoum Warrior, exiled_with: Shelldock Isle}]}}
script: [{activate: Shelldock Isle, ability: 4}]
expect: [{possible: {card: Akoum Warrior, pt: 4/5}}, {possible: {card: Akoum Teeth, tapped: true}}, {possible: {zone: exile}}, {outcomes: 3}]
---
id: stack/casting_by_effect/suspended-land
title: A suspended land may be played when its last time counter is removed, as the turn's land
source: CR 702.62a
cards: [{name: Slow Vale, type_line: Land, oracle_text: "Suspend 2—{1}"}]
turn: {number: 3, before: upkeep}
players: {Ana: {exile: [{card: Slow Vale, counters: {time: 1}}], hand: [Forest]}}
script: [{choose: true}]
until: main1
expect: [{always: {card: Slow Vale}}, {illegal: {play: Forest}, because: ["305.2"]}, {outcomes: 1}]
---
id: stack/casting_by_effect/suspended-land-forbidden
title: A suspended land stays in exile if its owner can't play lands
source: CR 305.2
cards: [{name: Slow Vale, type_line: Land, oracle_text: "Suspend 2—{1}"}]
turn: {number: 3, before: upkeep}
players: {Ana: {battlefield: [Aggressive Mining], exile: [{card: Slow Vale, counters: {time: 1}}]}}
expect: [{always: {card: Slow Vale, zone: exile, counters: {time: 0}}}, {outcomes: 1}]
---
id: stack/casting_by_effect/pile
title: One of several like cards is cast from a library
source: CR 608.2g
cards: [{name: Deep Call, mana_cost: "{0}", type_line: Sorcery, oracle_text: You may cast a creature spell from the top of your library without paying its mana cost.}]
players: {Ana: {hand: [Deep Call], library: [3 Grizzly Bears]}}
script: [{choose: true}, {cast: Deep Call}]
expect: [{always: [{card: Grizzly Bears, count: 1}, {zone: library, player: Ana, count: 2}]}, {outcomes: 1}]
---
id: stack/casting_by_effect/madness-for-the-mana-cost
title: A card whose madness cost is its mana cost is cast for that
source: CR 702.35a
cards: [{name: Mad Idol, type_line: Artifact, oracle_text: Each creature card in your hand has madness. The madness cost is equal to its mana cost.}]
players: {Ana: {battlefield: [Mad Idol, Putrid Imp], hand: [Child of Night], mana: {B: 2}}}
script: [{activate: Putrid Imp}]
expect: [{possible: [{card: Child of Night}, {player: Ana, mana: ""}]}, {outcomes: 2}]
---
id: families/revealed-and-not-cast
title: The revealed card that is cast stays cast, and the rest go to the bottom
source: CR 608.2g
players: {Ana: {battlefield: [Treasure Keeper], hand: [Lightning Bolt], library: [Forest, Grizzly Bears, Island], mana: "{R}"}}
script: [{cast: Lightning Bolt, targets: [Treasure Keeper]}]
expect: [{possible: [{card: Grizzly Bears}, {zone: library, player: Ana, count: 2}]}, {outcomes: 2}]
---
id: gaps/casting/unknown-card
title: Whether the top card of a library can be cast depends on what it is
source: CR 608.2g
players: {Ana: {battlefield: ["Chandra, Torch of Defiance"]}, Nik: {}}
script: [{activate: Chandra, ability: 1}]
expect: [{possible: {player: Nik, life: 20}}]
tags: ["check says undecided: the answer depends on the cards in Ana's library"]
---
id: gaps/casting/several-linked-cards
title: Each of several exiled cards may be played as "the exiled card"
source: CR 607.3
players: {Ana: {library: [], mana: {U: 1}, battlefield: [Shelldock Isle], exile: [{card: Forest, exiled_with: Shelldock Isle}, {card: Memnite, exiled_with: Shelldock Isle}]}}
script: [{activate: Shelldock Isle, ability: 4}]
expect: [{possible: [{card: Forest}, {card: Memnite}]}]
---
id: interactions/a-free-cast-of-a-small-spell
title: A free cast of a small spell takes a plain card
source: CR 608.2g
players:
  Ana: {battlefield: [3 Mountain], hand: [Kari Zev's Expertise, Memnite], graveyard: [Fire // Ice]}
  Nik: {battlefield: [Grizzly Bears]}
script: [{cast: Kari Zev's Expertise}]
expect: [{outcomes: 2}]
---
id: stack/casting_by_effect/several-imprints
title: With two imprinted cards, each copy may be cast or not
source: CR 607.3, 707.12a
players:
  Ana: {mana: {R: 2}, battlefield: [Isochron Scepter], exile: [{card: Shock, exiled_with: Isochron Scepter}, {card: Lightning Bolt, exiled_with: Isochron Scepter}]}
script: [{activate: Isochron Scepter}]
expect:
  - possible: {player: Opponent, life: 15}
  - possible: [{player: Opponent, life: 18}, {player: Ana, life: 20}]
  - outcomes: 9
---
id: stack/casting_by_effect/several-hidden-away
title: With two hidden cards, each may be played, a land as well as a spell
source: CR 607.3
players:
  Ana:
    mana: {G: 1}
    battlefield: [Mosswort Bridge, 2 Craw Wurm]
    exile: [{card: Swamp, exiled_with: Mosswort Bridge}, {card: Hill Giant, exiled_with: Mosswort Bridge}]
script: [{activate: Mosswort Bridge, ability: 4}]
expect: [{possible: [{card: Swamp}, {card: Hill Giant}]}, {outcomes: 4}]
---
id: stack/casting_by_effect/several-quelled
title: The owner of two cards that Spell Queller exiled may cast both
source: CR 607.3
players:
  Ana: {battlefield: [Spell Queller]}
  Nik: {mana: {R: 1}, hand: [Lightning Bolt], exile: [{card: Hill Giant, exiled_with: Spell Queller}, {card: Grizzly Bears, exiled_with: Spell Queller}]}
script: [{cast: Lightning Bolt, targets: [Spell Queller]}]
expect: [{possible: [{card: Grizzly Bears}, {card: Hill Giant}]}, {outcomes: 4}]
