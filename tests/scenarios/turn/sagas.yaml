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
