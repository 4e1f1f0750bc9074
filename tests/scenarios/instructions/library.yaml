id: instructions/library/dig-past-a-pile
title: Revealing goes past every card that does not fit and stops at the first that does
source: CR 701.20a
players: {Ana: {hand: [Treasure Hunt], mana: {U: 2}, library: [6 Forest, 2 Shock, Island]}}
script: [{cast: Treasure Hunt}]
tags: ["outcomes says Shock is shown (CR 701.20a)"]
expect: [{always: [{card: Forest, zone: hand, count: 6}, {card: Shock, zone: hand, count: 1}, {zone: library, player: Ana, count: 2}]}, {outcomes: 1}]
---
id: instructions/library/scry-and-surveil-trigger
title: Scrying and surveilling each trigger abilities once they are over
source: CR 701.22d, 701.25d
cards:
  - {name: Two Glances, mana_cost: "{U}", type_line: Sorcery, oracle_text: Scry 1. Surveil 1.}
  - {name: Seer's Bowl, type_line: Artifact, oracle_text: "Whenever you scry or surveil, you gain 1 life."}
players: {Ana: {battlefield: [Seer's Bowl], hand: [Two Glances], mana: "{U}", library: [Forest, Island, Swamp]}}
script: [{choose: Forest}, {choose: Island}, {cast: Two Glances}]
expect: [{always: [{player: Ana, life: 22}, {card: Island, zone: graveyard}]}, {outcomes: 1}]
---
id: instructions/library/surveil-the-unknown
title: A card of an omitted library can be surveilled away
source: CR 701.25a
cards: [{name: Glance, mana_cost: "{U}", type_line: Sorcery, oracle_text: Surveil 1.}]
players: {Ana: {hand: [Glance], mana: "{U}"}}
script: [{cast: Glance}]
expect: [{possible: {zone: graveyard, count: 2}}, {outcomes: 2}]
---
id: instructions/library/scry-twice
title: A second scry sees only the card that is then on top
source: CR 701.22a
cards: [{name: Two Glances, mana_cost: "{U}", type_line: Sorcery, oracle_text: Scry 1. Scry 1. Draw a card.}]
players: {Ana: {hand: [Two Glances], mana: "{U}", library: [Forest, Island, Swamp, Plains]}}
script: [{cast: Two Glances}]
expect: [{never: {card: Plains, zone: hand}}, {possible: {card: Swamp, zone: hand}}, {outcomes: 3}]
---
id: gaps/instructions/too-many-cards
title: A player draws 251 cards
source: CR 121.2
players: {Ana: {hand: [Mind Spring], mana: {U: 253}}}
script: [{cast: Mind Spring, x: 251}]
tags: ["check says undecided: too many cards"]
expect: [{always: {zone: hand, count: 251}}, {outcomes: 1}]
---
id: gaps/instructions/dig-into-the-unknown
title: Revealing cards until one fits is undecided in an omitted library
source: CR 701.20a
players: {Ana: {battlefield: [Forest], hand: [Destroy the Evidence], mana: {B: 5}}}
script: [{cast: Destroy the Evidence}]
tags: ["check says undecided: the answer depends on the cards in Ana's library"]
expect: [{possible: {zone: graveyard, count: 3}}]
---
title: Unknown cards can be milled
players:
  Ana: {mana: "{U}", hand: [Tome Scour]}
script:
  - {cast: Tome Scour, targets: [Opponent]}
expect:
  - always: {zone: graveyard, player: Opponent, count: 5}
  - outcomes: 1
---
title: Scrying two has six results
cards:
  - {name: Peer, mana_cost: "{U}", type_line: Sorcery, oracle_text: Scry 2.}
players:
  Ana: {mana: "{U}", hand: [Peer], library: [Forest, Island, Swamp]}
script:
  - {cast: Peer}
expect:
  - outcomes: 6
---
title: Scrying unknown cards changes nothing
players:
  Ana: {mana: "{U}", hand: [Opt]}
script:
  - {cast: Opt}
expect:
  - always: {zone: hand, count: 1}
  - outcomes: 1
---
title: Surveilling bins the top card or keeps it
players:
  Ana: {mana: "{U}", hand: [Consider], library: [Forest, Island]}
script:
  - {cast: Consider}
expect:
  - possible: [{card: Forest, zone: graveyard}, {card: Island, zone: hand}]
  - possible: {card: Forest, zone: hand}
  - outcomes: 2
---
title: Cards are revealed down to the first that fits
players:
  Ana: {mana: {U: 2}, hand: [Treasure Hunt], library: [3 Forest, Island, Shock, Swamp]}
script:
  - {cast: Treasure Hunt}
expect:
  - always: [{zone: hand, count: 5}, {card: Swamp, zone: library}]
  - outcomes: 1
---
title: The rest of the revealed cards are shuffled back
players:
  Ana: {mana: {U: 4}, hand: [Polymorph], battlefield: [Grizzly Bears], library: [3 Forest, Craw Wurm, Hill Giant]}
script:
  - {cast: Polymorph}
expect:
  - always: [{card: Craw Wurm}, {zone: library, player: Ana, count: 4}]
  - outcomes: 1
