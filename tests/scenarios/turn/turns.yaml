id: rare/order-after-extra-turn
title: After another player's extra turn, the turns go on from where they were
source: CR 500.7
cards: [{name: Hourglass, type_line: Artifact, oracle_text: "At the beginning of your upkeep, you gain 1 life."}]
players: {Ana: {battlefield: [Hourglass], hand: [Time Warp], mana: {U: 5}}, Nik: {battlefield: [Hourglass]}}
turn: {step: main2}
script: [{cast: Time Warp, targets: [Nik]}, {expect: [{always: [{player: Ana, life: 20}, {player: Nik, life: 22}]}], at: {turn: 3, step: draw}}]
until: {turn: 5, step: upkeep}
expect: [{always: [{player: Ana, life: 21}, {player: Nik, life: 23}]}, {outcomes: 1}]
---
id: turn-extra-turn
players:
  Ana: {battlefield: [5 Island], hand: [Time Warp], library: [Forest, Swamp]}
  Nik: {library: [Plains]}
script:
  - {cast: Time Warp, targets: [Ana]}
  - at: {turn: 2, step: main1}
    expect:
      - always: [{card: Forest, zone: hand}, {card: Plains, zone: library}]
until: {turn: 3, step: main1}
expect:
  - always: [{card: Plains, zone: hand}, {card: Swamp, zone: library}]
  - outcomes: 1
---
id: turn-latest-extra-turn-first
players:
  Ana: {battlefield: [10 Island], hand: [2 Time Warp], library: [Forest, Swamp]}
  Nik: {library: [Plains, Mountain]}
script:
  - {cast: Time Warp, targets: [Ana]}
  - {cast: Time Warp, targets: [Nik]}
  - at: {turn: 2, step: main1}
    expect:
      - always: [{card: Plains, zone: hand}, {zone: hand, count: 1}]
  - at: {turn: 3, step: main1}
    expect:
      - always: [{card: Forest, zone: hand}, {zone: hand, count: 2}]
until: {turn: 4, step: main1}
expect:
  - always: [{card: Mountain, zone: hand}, {zone: hand, count: 3}]
  - outcomes: 1
---
id: turn-two-skips-take-two-turns
source: CR 614.10a
players:
  Ana: {battlefield: [6 Island], hand: [2 Meditate], library: [12 Forest]}
  Nik: {library: [5 Plains]}
script:
  - {cast: Meditate}
  - {cast: Meditate}
until: {turn: 5, step: main1}
expect:
  - always: [{card: Plains, zone: hand, count: 3}, {card: Forest, zone: library, count: 3}]
  - outcomes: 1
---
id: two-headed-turns-are-shared
variant: two-headed-giant
teams: [[Ana, Bo], [Nik, Eve]]
players:
  Ana: {}
  Bo: {}
  Nik: {battlefield: [{card: Forest, tapped: true}]}
  Eve: {battlefield: [{card: Island, tapped: true}]}
turn: {before: untap}
until: {turn: 2, step: main1}
expect:
  - always:
      - {zone: hand, count: 2}
      - {zone: hand, player: Eve, count: 1}
      - {zone: battlefield, tapped: false, count: 2}
      - {player: Bo, life: 30}
  - outcomes: 1
---
id: two-headed-blocks-for-a-teammate
variant: two-headed-giant
teams: [[Ana, Bo], [Nik, Eve]]
players:
  Ana: {battlefield: [Grizzly Bears]}
  Bo: {battlefield: [Hill Giant]}
  Nik: {}
  Eve: {battlefield: [Wall of Stone]}
script:
  - attack: [{card: Grizzly Bears, defender: Nik}, {card: Hill Giant, defender: Nik}]
  - block: [{card: Wall of Stone, attacker: Hill Giant}]
expect:
  - always: {player: Eve, life: 28}
  - outcomes: 1
