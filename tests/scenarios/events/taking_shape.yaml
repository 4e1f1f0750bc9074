title: Without the discard, the artifact never enters
players:
  Ana: {hand: [Mox Diamond, Forest], battlefield: [Reckless Fireweaver]}
  Nik: {}
script:
  - {cast: Mox Diamond}
expect:
  - possible: [{card: Mox Diamond}, {card: Forest, zone: graveyard}, {player: Nik, life: 19}]
  - possible: [{card: Mox Diamond, zone: graveyard}, {player: Nik, life: 20}]
  - outcomes: 2
---
title: A land that needs two sacrifices takes none if there is one
players:
  Ana: {hand: [Lotus Vale], battlefield: [Forest, {card: Island, tapped: true}]}
  Nik: {}
script:
  - {play: Lotus Vale}
expect:
  - always: [{card: Lotus Vale, zone: graveyard}, {zone: battlefield, count: 2}]
  - outcomes: 1
---
title: A land enters at the price of a Swamp
players:
  Ana: {hand: [Lake of the Dead], battlefield: [Swamp]}
  Nik: {}
script:
  - {play: Lake of the Dead}
expect:
  - always: [{card: Lake of the Dead}, {card: Swamp, zone: graveyard}]
  - outcomes: 1
---
title: Counters come as it is turned face up, so a 0/0 lives
players:
  Ana: {mana: {G: 5}, battlefield: [{card: Hooded Hydra, face_down: true, id: it}]}
  Nik: {}
script:
  - {special: it, kind: turn_face_up}
expect:
  - always: {card: Hooded Hydra, pt: 5/5}
  - outcomes: 1
---
title: An emblem comes as it transforms
players:
  Ana: {mana: {R: 2}, hand: [Pyroclasm], battlefield: ["Sephiroth, Fabled SOLDIER", 4 Memnite]}
  Nik: {}
script:
  - {cast: Pyroclasm}
expect:
  - always: [{card: "Sephiroth, One-Winged Angel"}, {zone: command, count: 1}]
  - outcomes: 1
---
title: It enters under the opponent whom its controller picks
players:
  Ana: {mana: {C: 3}, hand: [Pendant of Prosperity]}
  Nik: {}
  Oli: {life: 20}
script:
  - {cast: Pendant of Prosperity}
expect:
  - never: {card: Pendant of Prosperity, player: Ana}
  - possible: {card: Pendant of Prosperity, player: Oli}
  - outcomes: 2
---
title: Delved instants give counters
players:
  Ana: {mana: {U: 6}, hand: [Murktide Regent], graveyard: [Shock, Forest]}
  Nik: {}
script:
  - {cast: Murktide Regent}
expect:
  - possible: [{card: Murktide Regent, pt: 4/4}, {card: Shock, zone: exile}]
  - possible: [{card: Murktide Regent, pt: 3/3}, {card: Forest, zone: exile}]
  - never: [{card: Murktide Regent, pt: 3/3}, {card: Shock, zone: exile}]
---
title: Kicked, it enters with counters and an ability
players:
  Ana: {mana: {G: 5}, hand: [Kavu Titan]}
  Nik: {}
script:
  - {cast: Kavu Titan, with: [kicker]}
expect:
  - always: {card: Kavu Titan, pt: 5/5, has: [trample]}
  - outcomes: 1
