id: turn/day_and_night/night-falls
title: An effect makes it night, which flips werewolves, triggers abilities and meets conditions
source: CR 731.1
tags: ["outcomes says it becomes night (CR 731.1)"]
cards:
  - {name: Dusk Call, mana_cost: "{0}", type_line: Instant, oracle_text: "If it's day, you gain 1 life.\nIt becomes night.\nYou gain 1 life for each Human you control.\nIf it's night, you gain 10 life.\nIf it's day, you gain 100 life."}
players: {Ana: {battlefield: [Tavern Ruffian, Firmament Sage], hand: [Dusk Call]}}
script: [{cast: Dusk Call}]
expect: [{always: [{card: Tavern Smasher}, {player: Ana, life: 32}, {zone: hand, player: Ana, count: 1}]}, {outcomes: 1}]
---
id: turn/day_and_night/nightbound-alone
title: A nightbound permanent makes it night, a daybound card then enters transformed, and nothing else transforms them
source: CR 702.145g
cards: [{name: Turn About, mana_cost: "{0}", type_line: Instant, oracle_text: "Transform target creature. You gain 1 life for each Human you control."}]
players: {Ana: {battlefield: [Tavern Smasher, Champion of the Parish], hand: [Fearful Villager, Turn About], mana: {R: 3}}}
script: [{cast: Fearful Villager}, {cast: Turn About, targets: [Tavern Smasher]}]
expect: [{always: [{card: Fearsome Werewolf}, {card: Tavern Smasher}, {card: Champion of the Parish, pt: 1/1}, {player: Ana, life: 21}]}, {outcomes: 1}]
---
id: turn/day_and_night/wrong-face
title: A werewolf that phases in by night with its day face transforms before it can die
source: CR 702.145c
players: {Ana: {battlefield: [Tavern Smasher]}, Nik: {battlefield: [{card: Shady Traveler, phased_out: true, counters: {-1/-1: 3}}]}}
turn: {step: end}
until: {turn: 2, step: upkeep}
expect: [{always: {card: Stalking Predator, pt: 1/1}}, {outcomes: 1}]
---
id: turn/day_and_night/skipped-untap
title: With its untap step skipped a turn stays day, and the next looks only at that turn
source: CR 502.2
cards: [{name: Long Sleep, type_line: Enchantment, oracle_text: Skip your untap step.}]
players: {Ana: {battlefield: [Tavern Ruffian, {card: Forest, tapped: true}]}, Nik: {battlefield: [Long Sleep], hand: [Ornithopter]}}
turn: {step: end}
script: [{cast: Ornithopter, at: {turn: 2, step: main1}}]
until: {turn: 3, step: upkeep}
expect: [{always: [{card: Tavern Ruffian}, {card: Forest, tapped: false}]}, {outcomes: 1}]
---
id: turn/day_and_night/skipped-turn
title: A skipped turn is not one without spells
source: CR 502.2
cards: [{name: Lost Day, mana_cost: "{0}", type_line: Instant, oracle_text: Target player skips their next turn.}]
players: {Ana: {battlefield: [Tavern Ruffian], hand: [Lost Day]}, Nik: {}}
turn: {step: end}
script: [{cast: Lost Day, targets: [Nik]}]
until: {turn: 2, step: upkeep}
expect: [{always: {card: Tavern Ruffian}}, {outcomes: 1}]
---
id: turn/day_and_night/both-faces
title: Beside a daybound permanent it is day, and a nightbound one transforms before damage is checked
source: CR 702.145d
players: {Ana: {battlefield: [Tavern Ruffian, {card: Stalking Predator, damage: 3}]}}
expect: [{always: {card: Shady Traveler, zone: graveyard}}, {outcomes: 1}]
---
id: day-turns-to-night-and-back
players:
  Ana: {battlefield: [Tavern Ruffian]}
  Nik: {hand: [2 Ornithopter]}
script:
  - {cast: Ornithopter, at: {turn: 2, step: main1}}
  - expect:
      - always: {card: Tavern Smasher}
  - {cast: Ornithopter}
until: {turn: 3, step: upkeep}
expect:
  - always: {card: Tavern Ruffian}
  - outcomes: 1
---
id: day-bound-card-enters-transformed-at-night
players:
  Ana: {battlefield: [Tavern Ruffian]}
  Nik: {battlefield: [4 Mountain], hand: [Tavern Ruffian]}
script:
  - {cast: Tavern Ruffian, at: {turn: 2, step: main1}}
expect:
  - always: {card: Tavern Smasher, count: 2}
  - outcomes: 1
---
id: day-flips-and-triggers
players:
  Ana: {battlefield: [3 Mountain], hand: [Brimstone Vandal]}
  Nik: {}
script:
  - {cast: Brimstone Vandal}
  - at: {turn: 2, step: end}
    expect:
      - always: {player: Nik, life: 20}
until: {turn: 3, step: upkeep}
expect:
  - always: {player: Nik, life: 19}
  - outcomes: 1
