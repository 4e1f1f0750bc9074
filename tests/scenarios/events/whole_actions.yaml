title: The player orders a doubling and an addition to milling
players:
  Ana: {mana: {U: 1}, hand: [Tome Scour], battlefield: [Bruvac the Grandiloquent, The Water Crystal]}
  Nik: {library: [20 Forest]}
script:
  - {cast: Tome Scour, targets: [Nik]}
expect:
  - possible: {zone: graveyard, player: Nik, count: 14}
  - possible: {zone: graveyard, player: Nik, count: 18}
  - outcomes: 2
---
title: The draw for the turn is one larger, and so is a draw of two
turn: {number: 3, step: upkeep}
players:
  Ana: {battlefield: [Quantum Riddler, 3 Island], library: [Divination, Forest, 4 Plains]}
  Nik: {}
script:
  - {play: Forest, at: main1}
  - {cast: Divination, pay: [3 Island]}
expect:
  - always: {card: Plains, zone: hand, count: 3}
  - outcomes: 1
---
title: A scry becomes a draw
players:
  Ana: {mana: {U: 1}, hand: [Preordain], battlefield: ["Eligeth, Crossroads Augur"]}
  Nik: {}
script:
  - {cast: Preordain}
expect:
  - always: {zone: hand, player: Ana, count: 3}
  - outcomes: 1
---
title: A scry comes before the exploring, and only once
players:
  Ana: {mana: {G: 2}, hand: [Merfolk Branchwalker], battlefield: [Twists and Turns], library: [Forest, Island,
    Plains]}
  Nik: {}
script:
  - {cast: Merfolk Branchwalker}
expect:
  - possible: {card: Island, zone: hand}
  - never: {card: Plains, zone: hand}
  - outcomes: 2
