# Effects that reach into later turns and steps. Model-labelled.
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
id: later-smaller-hand
players:
  Ana: {battlefield: [2 Thought Nibbler], hand: [7 Forest]}
until: cleanup
expect:
  - always: {zone: hand, count: 3}
  - outcomes: 1
---
id: later-untap-step-covers-new-arrivals
players:
  Ana: {battlefield: [2 Island], hand: [Misstep]}
  Nik: {battlefield: [2 Swamp], graveyard: [Reassembling Skeleton]}
script:
  - {cast: Misstep, targets: [Nik]}
  - {activate: Reassembling Skeleton}
  - at: {turn: 2, step: upkeep}
    expect:
      - always: [{card: Reassembling Skeleton, tapped: true}, {card: Swamp, tapped: false, count: 2}]
until: {turn: 4, step: upkeep}
expect:
  - always: {card: Reassembling Skeleton, tapped: false}
  - outcomes: 1
---
id: later-kept-mana
players:
  Ana: {battlefield: ["Omnath, Locus of Mana"], mana: "{G}{R}"}
until: {turn: 2, step: upkeep}
expect:
  - always: {player: Ana, mana: "{G}"}
