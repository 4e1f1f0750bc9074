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
