# Sagas, battles, day and night, the monarch, speed and the city's blessing. Model-labelled.
id: saga-runs-its-chapters
players:
  Ana: {battlefield: [3 Plains], hand: [History of Benalia]}
script:
  - {cast: History of Benalia}
  - expect:
      - always: [{card: Knight, count: 1}, {card: History of Benalia, counters: {lore: 1}}]
  - at: {turn: 5, step: main1}
    respond: true
    expect:
      - always: {card: History of Benalia, counters: {lore: 3}}
expect:
  - always: [{card: Knight, count: 2, pt: 4/3}, {card: History of Benalia, zone: graveyard}]
  - outcomes: 1
---
id: saga-doubled-counters-pass-two-chapters
players:
  Ana: {battlefield: [3 Plains, Doubling Season], hand: [History of Benalia]}
script:
  - {cast: History of Benalia}
expect:
  - always: [{card: Knight, count: 4}, {card: History of Benalia, counters: {lore: 2}}]
  - outcomes: 1
---
id: saga-turn-counter-is-no-effect
title: The lore counter of the main phase is not put by an effect
players:
  Ana: {battlefield: [Doubling Season, {card: History of Benalia, counters: {lore: 1}}]}
turn: {before: main1}
expect:
  - always: [{card: Knight, count: 2}, {card: History of Benalia, counters: {lore: 2}}]
  - outcomes: 1
---
id: saga-read-ahead
cards:
  - name: Short Story
    mana_cost: "{0}"
    type_line: Enchantment — Saga
    oracle_text: "Read ahead\nI — You gain 1 life.\nII — You gain 2 life.\nIII — You gain 4 life."
players:
  Ana: {hand: [Short Story]}
script:
  - {cast: Short Story}
expect:
  - possible: {player: Ana, life: 22}
  - possible: [{player: Ana, life: 24}, {card: Short Story, zone: graveyard}]
  - outcomes: 3
---
id: battle-is-attacked-by-its-controller
players:
  Ana: {battlefield: [Invasion of Belenon, Craw Wurm]}
  Nik: {battlefield: [Wall of Wood]}
script:
  - attack: [{card: Craw Wurm, defender: Invasion of Belenon}]
  - expect:
      - legal: {block: [{card: Wall of Wood, attacker: Craw Wurm}]}
expect:
  - always: {player: Nik, life: 20}
  - possible: [{card: Belenon War Anthem}, {card: Craw Wurm, pt: 7/5}]
  - possible: {card: Invasion of Belenon, zone: exile}
  - outcomes: 2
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
id: monarch-draws-and-is-deposed
players:
  Ana: {monarch: true, library: [2 Forest]}
  Nik: {battlefield: [Grizzly Bears], library: [3 Island]}
script:
  - {attack: [Grizzly Bears], at: {turn: 2, step: attackers}}
until: {turn: 2, step: end}
expect:
  - always: [{card: Forest, zone: hand, count: 1}, {card: Island, zone: hand, count: 2}]
  - outcomes: 1
---
id: speed-rises-once-a-turn
cards:
  - {name: Test Track, mana_cost: "{1}", type_line: Artifact, oracle_text: "Start your engines!\n{T}: You gain life equal to your speed."}
players:
  Ana: {battlefield: [Test Track, 2 Mountain], hand: [2 Shock]}
  Nik: {}
script:
  - {cast: Shock, targets: [Nik]}
  - {cast: Shock, targets: [Nik]}
  - {activate: Test Track}
expect:
  - always: {player: Ana, life: 22}
  - outcomes: 1
---
id: blessing-stays
players:
  Ana: {battlefield: [Snubhorn Sentry, 8 Plains], hand: [Ornithopter, Swords to Plowshares]}
script:
  - expect:
      - always: {card: Snubhorn Sentry, pt: 0/3}
  - {cast: Ornithopter}
  - {cast: Swords to Plowshares, targets: [Ornithopter]}
expect:
  - always: {card: Snubhorn Sentry, pt: 3/3}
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
