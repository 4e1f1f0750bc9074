id: instructions/coins_and_dice/lost-flip
title: Winning and losing a flip each trigger their own abilities
source: CR 705.2
cards:
  - name: Lucky Coin
    type_line: Artifact
    oracle_text: |-
      {T}: Flip a coin.
      Whenever you win a coin flip, you gain 2 life.
      Whenever you lose a coin flip, you lose 1 life.
players: {Ana: {battlefield: [Lucky Coin]}}
script: [{activate: Lucky Coin}]
tags: ["outcomes says Ana flips a coin: won (CR 705.2)"]
expect: [{possible: {player: Ana, life: 22}}, {possible: {player: Ana, life: 19}}, {outcomes: 2}]
---
id: instructions/coins_and_dice/die
title: A six-sided die shows each number from 1 to 6
source: CR 706.1a
players: {Ana: {battlefield: [Grizzly Bears], hand: [Growth Spurt], mana: {G: 2}}}
script: [{cast: Growth Spurt}]
tags: ["outcomes says Ana rolls 6 (CR 706.2)"]
expect: [{possible: {card: Grizzly Bears, pt: 3/3}}, {possible: {card: Grizzly Bears, pt: 8/8}}, {outcomes: 6}]
---
title: A coin has two sides
cards:
  - {name: Wager, mana_cost: "{R}", type_line: Sorcery, oracle_text: "Flip a coin. If you win the flip, you gain 3 life. If you lose the flip, you lose 2 life."}
players:
  Ana: {mana: "{R}", hand: [Wager]}
script:
  - {cast: Wager}
expect:
  - possible: {player: Ana, life: 23}
  - possible: {player: Ana, life: 18}
  - outcomes: 2
---
title: Either of two dice may be the chosen result
source: Wild Endeavor
players:
  Ana: {mana: {G: 6}, library: [2 Forest], hand: [Wild Endeavor]}
script: [{cast: Wild Endeavor}]
expect:
  - possible: [{card: Beast, count: 1}, {card: Forest, count: 2}]
  - possible: [{card: Beast, count: 4}, {card: Forest, count: 1}]
  - never: {card: Beast, count: 0}
---
id: rules/two-dice-are-one-roll-of-one-or-more
title: Two dice rolled at once trigger an ability on one or more dice once
source: CR 603.2c
cards:
  - {name: Paired Throw, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Roll two d4 and choose one result. You gain life equal to that result."}
players: {Ana: {battlefield: [Brazen Dwarf], hand: [Paired Throw]}, Nik: {}}
script: [{cast: Paired Throw}]
expect: [{always: {player: Nik, life: 19}}, {outcomes: 4}]
---
id: rules/any-of-several-results
title: An ability that asks about any of several results triggers once
source: CR 603.2c
cards:
  - {name: Paired Throw, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Roll two d4 and choose one result. You gain life equal to that result."}
players: {Ana: {battlefield: ["Farideh, Devil's Chosen"], hand: [Paired Throw]}, Nik: {}}
script: [{cast: Paired Throw}]
expect: [{always: [{triggered: Farideh, count: 1}, {zone: hand, count: 0}]}, {outcomes: 4}]
