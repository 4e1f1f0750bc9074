title: Unlocking the second door triggers that door and what waits for a full unlock
players: {Ana: {mana: {B: 5}, battlefield: [Unholy Annex, Balemurk Leech]}, Nik: {}}
script: [{special: Ritual Chamber, kind: unlock}]
expect:
  - always: [{card: Unholy Annex, unlocked: both}, {card: Demon, count: 1}, {player: Nik, life: 19}]
  - outcomes: 1
---
title: Either locked door may be picked, and the first is no full unlock
players: {Ana: {mana: {B: 5}, battlefield: [{card: Unholy Annex, unlocked: none, id: room}, Balemurk Leech]}, Nik: {}}
script: [{special: room, kind: unlock}]
expect:
  - always: {player: Nik, life: 20}
  - possible: [{card: room, unlocked: left}, {card: Demon, count: 0}]
  - outcomes: 2
---
title: A door that is unlocked cannot be unlocked again
players: {Ana: {mana: {B: 5}, battlefield: [Unholy Annex]}}
expect:
  - illegal: {special: Unholy Annex, kind: unlock}
  - legal: {special: Ritual Chamber, kind: unlock}
---
title: Unlocking needs the timing of a sorcery
turn: {step: upkeep}
players: {Ana: {mana: {B: 5}, battlefield: [Unholy Annex]}}
expect: [{illegal: {special: Ritual Chamber, kind: unlock}, because: ["709.5e"]}]
---
title: An effect locks the open door or unlocks the other
source: Marina Vendrell
players: {Ana: {battlefield: [Marina Vendrell, {card: Unholy Annex, id: room}]}}
script: [{activate: Marina Vendrell}]
expect:
  - possible: {card: room, unlocked: none}
  - possible: [{card: room, unlocked: both}, {card: Demon}]
  - outcomes: 2
---
title: Unlocked doors are counted
source: Rampaging Soulrager
players:
  Ana: {battlefield: [Rampaging Soulrager, Derelict Attic // Widow's Walk]}
  Nik: {battlefield: [Rampaging Soulrager, Derelict Attic]}
expect: [{always: [{card: Rampaging Soulrager, player: Ana, pt: 4/4}, {card: Rampaging Soulrager, player: Nik, pt: 1/4}]}]
---
title: Mana for doors pays a reduced unlock cost, and no creature spell
source: Creeping Peeper
players: {Ana: {battlefield: [Creeping Peeper, Inquisitive Glimmer, Drowned Diner, Island], hand: [Wind Drake, Coral Merfolk]}}
expect:
  - legal: {special: Meat Locker}
  - illegal: {cast: Coral Merfolk}
