title: A reduction for each target lets X grow with them
source: CR 115.1
players:
  Ana: {battlefield: ["Hinata, Dawn-Crowned"], mana: {U: 2}, hand: [Curse of the Swine]}
  Nik: {battlefield: [Memnite, Ornithopter]}
script: [{cast: Curse of the Swine, targets: [Memnite, Ornithopter]}]
expect: [{possible: {card: Boar, player: Nik, count: 2}}]
---
title: What is divided is counted as the spell is cast
source: CR 601.2d
players:
  Ana: {mana: {R: 6}, battlefield: [2 Mountain, Zuran Orb], hand: [Jaws of Stone]}
script: [{cast: Jaws of Stone, targets: [Opponent]}, {activate: Zuran Orb, respond: true}]
expect: [{possible: {player: Opponent, life: 18}}, {never: {player: Opponent, life: 20}}]
---
title: "X is the number of time counters, and each that comes off is a trigger"
source: CR 702.62a
players: {Ana: {mana: {U: 6, R: 2}, hand: [Aeon Chronicler, Fury Charm], library: [3 Island]}}
script: [{special: Aeon Chronicler, kind: suspend, x: 2}, {cast: Fury Charm, modes: [3], targets: [Aeon Chronicler]}]
expect: [{always: {card: Island, zone: hand, count: 2}}]
