id: language/unknown/known-cards-are-judged
title: An unknown card in hand leaves no doubt about the cost of a known spell
source: CR 601.2f
players: {Ana: {battlefield: [Goblin Electromancer], hand: [Reach Through Mists, Lightning Strike], mana: "{U}{R}"}, Nik: {}}
script: [{cast: Reach Through Mists}, {cast: Lightning Strike, targets: [Nik]}]
expect: [{always: {player: Nik, life: 17}}, {outcomes: 1}]
---
id: gaps/events/unknown-type
title: How many creature cards were milled depends on the library
source: CR 701.17a
tags: ["check says undecided: the answer depends on the cards in Ana's library"]
cards:
  - {name: Grave Count, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Mill two cards. You gain 1 life for each creature card in your graveyard."}
players: {Ana: {hand: [Grave Count]}}
script: [{cast: Grave Count}]
expect: [{always: {zone: graveyard, count: 3}}]
---
id: gaps/events/unknown-negation
title: How many other nonland cards were milled depends on the library
source: CR 701.17a
tags: ["check says undecided: the answer depends on the cards in Ana's library"]
cards:
  - {name: Grave Reader, mana_cost: "{0}", type_line: Creature — Ox, power: "1", toughness: "1", oracle_text: "{0}: Mill two cards.\nThis creature gets +1/+1 for each other nonland card in your graveyard."}
players: {Ana: {battlefield: [Grave Reader]}}
script: [{activate: Grave Reader}]
expect: [{always: {zone: graveyard, count: 2}}]
---
id: gaps/events/unknown-mana-value-test
title: Which milled cards are cheap depends on the library
source: CR 202.3
tags: ["check says undecided: the answer depends on the cards in Ana's library"]
cards:
  - {name: Cheap Count, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Mill two cards. You gain 1 life for each card with mana value 2 or less in your graveyard."}
players: {Ana: {hand: [Cheap Count]}}
script: [{cast: Cheap Count}]
expect: [{always: {zone: graveyard, count: 3}}]
---
id: gaps/events/unknown-mana-value
title: The mana value of a revealed card depends on the library
source: CR 202.3
tags: ["check says undecided: the answer depends on the cards in Ana's library"]
turn: {before: upkeep}
players: {Ana: {battlefield: [Dark Confidant]}}
expect: [{always: {zone: hand, count: 1}}]
---
id: gaps/events/unknown-trigger
title: Whether milling triggers an ability depends on the library
source: CR 603.2
tags: ["check says undecided: the answer depends on the cards in Ana's library"]
players: {Ana: {battlefield: ["Sidisi, Brood Tyrant", Ghoulcaller's Bell]}}
script: [{activate: Ghoulcaller's Bell}]
expect: [{always: {zone: graveyard, count: 2}}]
---
id: gaps/events/unknown-size
title: Half of a library that is left out is no known number
source: CR 401.3
tags: ["check says undecided: the answer depends on the cards in Ana's library"]
cards:
  - {name: Deep Count, mana_cost: "{0}", type_line: Sorcery, oracle_text: "You gain 1 life for each card in your library."}
players: {Ana: {hand: [Deep Count]}}
script: [{cast: Deep Count}]
expect: [{always: {card: Deep Count, zone: graveyard}}]
---
id: gaps/events/unknown-top
title: A bonus that goes by the top card depends on the library
source: CR 401.2
tags: ["check says undecided: the answer depends on the cards in Ana's library"]
players: {Ana: {battlefield: [Mul Daya Channelers]}}
expect: [{always: {card: Mul Daya Channelers}}]
---
id: gaps/events/shuffled-top
title: After a shuffle, any card may be on top
source: CR 701.24a
tags: ["check says undecided: the answer depends on the top card"]
cards:
  - {name: Stir, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Shuffle your library."}
players: {Ana: {battlefield: [Mul Daya Channelers], hand: [Stir], library: [Forest, Grizzly Bears]}}
script: [{cast: Stir}]
expect: [{possible: {card: Mul Daya Channelers, pt: 5/5}}, {possible: {card: Mul Daya Channelers, pt: 2/2}}]
---
id: gaps/events/unknown-revealed
title: Whether a revealed card has one of two types depends on the library
source: CR 701.20a
tags: ["check says undecided: the answer depends on the cards in Ana's library"]
cards:
  - {name: Omen, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Reveal the top card of your library. If it's an artifact or enchantment card, you gain 1 life."}
players: {Ana: {hand: [Omen]}}
script: [{cast: Omen}]
expect: [{always: {card: Omen, zone: graveyard}}]
---
id: gaps/events/unknown-colours
title: Whether the library holds multicolored cards is not known
source: CR 105.2b
tags: ["check says undecided: the answer depends on the cards in Ana's library"]
cards:
  - {name: Gold Count, mana_cost: "{0}", type_line: Sorcery, oracle_text: "You gain 1 life for each multicolored card in your library."}
players: {Ana: {hand: [Gold Count]}}
script: [{cast: Gold Count}]
expect: [{always: {card: Gold Count, zone: graveyard}}]
---
id: gaps/events/unknown-under-a-condition
title: An effect that now applies to creature cards in a graveyard may apply to an unknown one
source: CR 611.3a
tags: ["check says undecided: the answer depends on the cards in Ana's library"]
cards:
  - {name: Grave Wings, mana_cost: "{0}", type_line: Enchantment, oracle_text: "As long as you control an artifact, creature cards in your graveyard have flying."}
players: {Ana: {battlefield: [Grave Wings, Ghoulcaller's Bell]}}
script: [{activate: Ghoulcaller's Bell}]
expect: [{always: {zone: graveyard, count: 2}}]
---
id: gaps/events/cost-of-an-unknown-card
title: The number of different mana costs depends on what an unknown card is
source: CR 202.1
tags: ["check says undecided: the answer depends"]
cards:
  - {name: Price List, mana_cost: "{0}", type_line: Sorcery, oracle_text: "You gain 1 life for each different mana cost among cards in your graveyard."}
players: {Ana: {hand: [Price List], graveyard: [Shock, {unknown: true}]}}
script: [{cast: Price List}]
expect: [{always: {player: Ana, life: 22}}]
---
id: gaps/events/unknown-card-of-a-position
title: The card types in a graveyard depend on what an unknown card there is
source: CR 205.2a
tags: ["check says undecided: the answer depends"]
players: {Ana: {battlefield: [Tarmogoyf], graveyard: [{unknown: true}]}}
expect: [{always: {card: Tarmogoyf, pt: 1/2}}]
---
id: gaps/instructions/unknown-card-turned-up
title: An unknown card that is turned face up in exile could be anything
source: CR 406.3
cards:
  - name: Sealed Box
    type_line: Artifact
    oracle_text: |-
      {1}: Exile the top card of your library face down.
      {T}: Turn the exiled card face up. If it's a land card, you gain 1 life.
players: {Ana: {battlefield: [Sealed Box], mana: {C: 1}}}
script: [{activate: Sealed Box, ability: 1}, {activate: Sealed Box, ability: 2}]
tags: ["check says undecided: the answer depends on the cards in Ana's library"]
expect: [{possible: {player: Ana, life: 21}}]
---
id: too-many-cards-from-a-shuffled-library
title: Drawing many cards from a long shuffled library is refused at once
tags: ["outcomes says in more than 50,000 ways"]
players:
  Ana:
    battlefield: [Evolving Wilds]
    hand: [Opportunity]
    mana: {U: 6}
    library: [Island, Plains, Swamp, Mountain, Forest, Grizzly Bears, Hill Giant, Gray Ogre, Goblin Piker, Shock, Fog,
      Walking Corpse, Memnite, Craw Wurm, Air Elemental, Duress, Divination, Ponder, Preordain, Brainstorm, Sol Ring,
      Mind Stone, Giant Growth, Lightning Bolt, Murder, Doom Blade, Negate, Cancel, Opt, Unsummon, Serra Angel,
      Shivan Dragon, Llanowar Elves, Savannah Lions, Wind Drake, Bonesplitter, Millstone, Pacifism]
  Nik: {}
script: [{activate: Evolving Wilds}, {cast: Opportunity, targets: [Ana]}]
---
id: rare/ample-library
title: A library that is left out has more than a few cards
source: CR 401.1
cards: [{name: Well Read, type_line: Creature — Human, power: "1", toughness: "1", oracle_text: "This creature gets +2/+2 as long as you have five or more cards in your library."}]
players: {Ana: {battlefield: [Well Read]}}
expect: [{always: {card: Well Read, pt: 3/3}}, {outcomes: 1}]
---
id: language/unknown/counted-by-a-condition
title: A library that is left out has no exact size
source: CR 401.3
tags: ["check says undecided: the answer depends on the cards in Nik's library"]
players: {Ana: {battlefield: [Island], hand: [Tome Scour]}, Nik: {}}
script: [{cast: Tome Scour, targets: [Nik]}]
expect: [{never: {zone: library, player: Nik, count: 55}}]
---
id: language/unknown/ample-or-counted
title: It is known not to be empty, and unknown cards that a position counts are so many
source: CR 401.3
players: {Ana: {battlefield: [Island], hand: [Tome Scour]}, Nik: {library: [{unknown: true, count: 60}]}}
script: [{cast: Tome Scour, targets: [Nik]}]
expect:
  - always: [{zone: library, player: Nik, count: 55}, {zone: library, player: Ana}]
  - never: {zone: library, player: Ana, count: 0}
---
id: language/unknown/size-of-each-library
title: Whether some library has twenty cards or fewer is not known of one that is left out
source: CR 401.3
tags: ["check says undecided: the answer depends on the cards in Nik's library"]
players: {Ana: {battlefield: [Isleback Spawn], library: [30 Island]}, Nik: {}}
expect: [{always: {card: Isleback Spawn, pt: 4/8}}]
