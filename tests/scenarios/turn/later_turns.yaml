id: later-attack-during-their-next-turn
players:
  Ana: {battlefield: [Gideon Jura]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {activate: Gideon Jura, ability: 1}
until: {turn: 4, step: end}
expect:
  - always: [{card: Gideon Jura, counters: {loyalty: 5}}, {player: Ana, life: 20}]
  - outcomes: 1
---
id: later-loss-at-the-end-of-that-turn
players:
  Ana: {battlefield: [2 Mountain], hand: [Final Fortune]}
  Nik: {battlefield: [2 Mountain], hand: [{card: Final Fortune, id: second}]}
script:
  - {cast: Final Fortune, by: Ana}
  - {cast: second}
  - at: {turn: 2, step: main2}
    expect:
      - always: [{player: Ana, result: playing}, {player: Nik, result: playing}]
until: {turn: 2, step: end}
expect:
  - always: [{player: Nik, result: lost}, {player: Ana, result: won}]
  - outcomes: 1
