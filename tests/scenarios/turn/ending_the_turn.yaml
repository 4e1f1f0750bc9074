id: interactions/a-spell-that-ends-the-turn-goes
title: A spell that ends the turn goes on to its last instruction
source: CR 608.2m
cards:
  - {name: Last Hour, mana_cost: '{0}', type_line: Instant, oracle_text: "End the turn.\nAt the beginning of your next end step, you lose the game."}
players:
  Ana: {hand: [Last Hour]}
  Nik: {}
script: [{cast: Last Hour}, {expect: [{always: {player: Ana, result: playing}}], at: {turn: 2, step: upkeep}}]
until: {turn: 3, step: cleanup}
expect: [{always: [{player: Ana, result: lost}, {card: Last Hour, zone: exile}]}, {outcomes: 1}]
---
id: turn-ended-by-an-effect
players:
  Ana: {battlefield: [Ball Lightning, Mountain], hand: [Shock]}
  Nik: {battlefield: [6 Island], hand: [Time Stop]}
script:
  - attack: [Ball Lightning]
  - {cast: Shock, targets: [Nik]}
  - {cast: Time Stop, respond: true}
until: {turn: 2, step: upkeep}
expect:
  - always: [{zone: exile, count: 2}, {player: Nik, life: 20}, {card: Ball Lightning}]
  - outcomes: 1
