id: triggers/prevented-damage-triggers-nothing
title: Prevented damage triggers nothing
source: CR 603.2g example 1
tags: [cr-example]
players: {Ana: {battlefield: [Hypnotic Specter]}, Nik: {battlefield: [Forest], hand: [Fog, Island]}}
script: [{attack: [Hypnotic Specter]}, {cast: Fog, by: Nik}]
expect: [{always: [{triggered: Hypnotic Specter, count: 0}, {card: Island, zone: hand}]}]
---
id: later-skipped-extra-turn-has-no-end-step
players:
  Ana: {battlefield: [2 Mountain, Ugin's Nexus], hand: [Final Fortune]}
  Nik: {library: [2 Island]}
script:
  - {cast: Final Fortune}
until: {turn: 3, step: cleanup}
expect:
  - always: [{player: Ana, result: playing}, {card: Island, zone: hand, count: 1}]
  - outcomes: 1
---
id: turn-first-draw-is-skipped
title: Nobody draws on the first turn of a two-player game
players:
  Ana: {library: [Forest, Island]}
  Nik: {library: [Swamp, Plains]}
turn: {before: untap}
until: {turn: 2, step: main1}
expect:
  - always: [{zone: hand, player: Ana, count: 0}, {card: Swamp, zone: hand}, {zone: hand, count: 1}]
  - outcomes: 1
---
id: turn-skipped-combat-phase
players:
  Ana: {battlefield: [4 Plains], hand: [Stonehorn Dignitary]}
  Nik: {battlefield: [Bloodrock Cyclops]}
script:
  - {cast: Stonehorn Dignitary}
until: {turn: 2, step: end}
expect:
  - always: [{player: Ana, life: 20}, {card: Bloodrock Cyclops, tapped: false}]
  - outcomes: 1
---
id: turn-skipped-upkeep
players:
  Ana: {battlefield: [Eon Hub, Phyrexian Arena]}
turn: {number: 3, before: untap}
until: main1
expect:
  - always: [{player: Ana, life: 20}, {zone: hand, count: 1}]
  - outcomes: 1
---
title: Every combat of the next turn is skipped
source: Empty City Ruse
until: {turn: 2, step: end}
players:
  Ana: {mana: {W: 1}, hand: [Empty City Ruse]}
  Nik: {battlefield: [Juggernaut]}
script: [{cast: Empty City Ruse}]
expect:
  - always: {player: Ana, life: 20}
  - outcomes: 1
