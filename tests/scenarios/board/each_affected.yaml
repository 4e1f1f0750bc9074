title: Each creature shrinks by its own counters
players:
  Ana: {battlefield: ["Toxrill, the Corrosive"]}
  Nik: {battlefield: [{card: Hill Giant, counters: {slime: 2}}, Grizzly Bears]}
expect:
  - always: [{card: Hill Giant, pt: 1/1}, {card: Grizzly Bears, pt: 2/2}]
---
title: Only the creature with more toughness assigns by it
players:
  Ana: {battlefield: [Ancient Lumberknot, Goblin Piker]}
  Nik: {}
script:
  - {attack: [Ancient Lumberknot, Goblin Piker]}
expect:
  - always: {player: Nik, life: 14}
  - outcomes: 1
