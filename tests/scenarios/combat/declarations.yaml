id: combat-every-attack
players:
  Ana: {battlefield: [3 Grizzly Bears, Serra Angel]}
  Nik: {}
script:
  - attack: any
until: end_combat
expect:
  - never: {card: Serra Angel, tapped: true}
  - outcomes: 8
---
id: combat-cost-lifts-a-requirement
players:
  Ana: {battlefield: [Bloodrock Cyclops, Grizzly Bears, 3 Mountain]}
  Nik: {battlefield: [Propaganda]}
script:
  - expect:
      - legal: {attack: []}
      - illegal: {attack: [Bloodrock Cyclops, Grizzly Bears]}
  - attack: [Grizzly Bears]
expect:
  - always: [{player: Nik, life: 18}, {card: Mountain, tapped: true, count: 2}]
  - outcomes: 1
---
id: combat-attacker-cannot-pay-with-itself
players:
  Ana: {battlefield: [Llanowar Elves, Forest]}
  Nik: {battlefield: [Propaganda]}
expect:
  - illegal: {attack: [Llanowar Elves]}
---
id: combat-costs-that-are-not-generic
players:
  Ana: {battlefield: [2 Grizzly Bears, Plains]}
  Nik: {battlefield: [Norn's Annex]}
script:
  - attack: [Grizzly Bears, Grizzly Bears]
expect:
  - always: {player: Nik, life: 16}
  - possible: [{player: Ana, life: 18}, {card: Plains, tapped: true}]
  - possible: [{player: Ana, life: 16}, {card: Plains, tapped: false}]
  - outcomes: 2
---
id: combat-a-cost-to-attack-that-varies-is
title: A cost to attack that varies is worked out for each attacker
source: CR 508.1h
players:
  Ana: {battlefield: [2 Grizzly Bears, 3 Forest]}
  Nik: {battlefield: [Sphere of Safety, Crusade]}
expect: [{legal: {attack: [Grizzly Bears]}}, {illegal: {attack: [Grizzly Bears, Grizzly Bears]}}]
---
id: goblin-attacks-another-opponent
title: Damage to one of two opponents lets the Goblin attack either, or stay home
tags: [founding, "508.1b", "508.1c", "802.2"]
rulings: ["930de60da3e3"]
players:
  Ana:
    battlefield: [Mountain, Bloodcrazed Goblin]
    hand: [Shock]
  Nik: {}
  Zed: {}
script:
  - {cast: Shock, targets: [Nik]}
  - {attack: any}
until: end_combat
expect:
  - possible: [{player: Nik, life: 18}, {player: Zed, life: 18}]
  - possible: [{player: Nik, life: 16}, {player: Zed, life: 20}]
  - outcomes: 3
---
id: interactions/a-creature-that-must-attack-may-be
title: A creature that must attack goes for a planeswalker if that is free
source: CR 508.1d
players:
  Ana: {battlefield: [Bloodrock Cyclops]}
  Nik: {battlefield: [Ghostly Prison, Jace Beleren]}
expect: [{illegal: {attack: []}}]
---
id: rare/varying-toll
title: A cost to attack counts the defender's enchantments
source: CR 508.1h
players: {Ana: {battlefield: [Grizzly Bears, 3 Forest]}, Nik: {battlefield: [Sphere of Safety, Glorious Anthem]}}
script: [{attack: [Grizzly Bears]}]
expect: [{always: [{card: Forest, tapped: true, count: 2}, {player: Nik, life: 18}]}, {outcomes: 1}]
---
title: A toll on attacking keeps the X that was paid for it
source: War Tax
players:
  Ana: {battlefield: [Hill Giant, 3 Mountain]}
  Nik: {battlefield: [War Tax], mana: {U: 3}}
script: [{activate: War Tax, x: 2}, {attack: [Hill Giant]}]
expect: [{always: [{player: Nik, life: 17}, {card: Mountain, tapped: true, count: 2}]}]
