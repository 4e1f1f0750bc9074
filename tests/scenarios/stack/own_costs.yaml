title: A permanent is kept by paying its mana cost
turn: {number: 3, before: upkeep}
players:
  Ana: {battlefield: [Grizzly Bears, 3 Forest, {card: Pendrell Flux, attached_to: Grizzly Bears}]}
  Nik: {}
expect:
  - possible: [{card: Grizzly Bears, zone: battlefield}, {card: Forest, tapped: true, count: 2}]
  - never: [{card: Grizzly Bears, zone: battlefield}, {card: Forest, tapped: true, count: 0}]
---
title: Replicate at the mana cost takes that mana for each copy
players:
  Ana: {mana: {R: 3}, hand: [Shock], battlefield: [Djinn Illuminatus]}
  Nik: {}
script:
  - {cast: Shock, targets: [Nik]}
expect:
  - possible: {player: Nik, life: 14}
  - never: {player: Nik, life: 12}
