id: instructions/control/may-mill-too-many
title: A player may not choose to mill more cards than their library has
source: CR 701.17b
cards: [{name: Sift Soil, mana_cost: "{G}", type_line: Sorcery, oracle_text: You may mill three cards.}]
players: {Ana: {hand: [Sift Soil], mana: "{G}", library: [Forest, Island]}}
script: [{cast: Sift Soil}]
expect: [{always: {zone: library, player: Ana, count: 2}}, {outcomes: 1}]
---
id: instructions/control/may-mill-then-go-on
title: After an optional mill, the rest of the spell does as much as it can
source: CR 609.3
cards: [{name: Sift Soil, mana_cost: "{G}", type_line: Sorcery, oracle_text: You may mill a card. Then discard a card.}]
players: {Ana: {hand: [Sift Soil], mana: "{G}", library: [Forest, Island]}}
script: [{cast: Sift Soil}]
expect: [{possible: {card: Forest, zone: graveyard}}, {outcomes: 2}]
---
id: instructions/control/may-sacrifice-too-many
title: A player with one creature may not choose to sacrifice two
source: CR 608.2d
cards: [{name: Cull, mana_cost: "{B}", type_line: Sorcery, oracle_text: You may sacrifice two creatures.}]
players: {Ana: {battlefield: [Grizzly Bears], hand: [Cull], mana: "{B}"}}
script: [{cast: Cull}]
expect: [{always: {card: Grizzly Bears}}, {outcomes: 1}]
---
id: instructions/control/may-forage-with-nothing
title: A player with two cards in their graveyard and no Food may not choose to forage
source: CR 608.2d, 701.61a
players: {Ana: {battlefield: [Corpseberry Cultivator], graveyard: [2 Forest]}}
until: begin_combat
expect: [{always: [{card: Corpseberry Cultivator, pt: 2/3}, {zone: graveyard, count: 2}]}, {outcomes: 1}]
---
id: instructions/control/lost-flip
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
id: instructions/control/die
title: A six-sided die shows each number from 1 to 6
source: CR 706.1a
players: {Ana: {battlefield: [Grizzly Bears], hand: [Growth Spurt], mana: {G: 2}}}
script: [{cast: Growth Spurt}]
tags: ["outcomes says Ana rolls 6 (CR 706.2)"]
expect: [{possible: {card: Grizzly Bears, pt: 3/3}}, {possible: {card: Grizzly Bears, pt: 8/8}}, {outcomes: 6}]
---
id: instructions/control/cannot-opt-to-draw
title: A player who can't draw can't pick drawing among options
source: CR 121.3
cards:
  - {name: Hard Bargain, mana_cost: "{B}", type_line: Sorcery, oracle_text: You lose 3 life or draw a card.}
  - {name: Blindfold, type_line: Artifact, oracle_text: Players can't draw cards.}
players: {Ana: {battlefield: [Blindfold], hand: [Hard Bargain], mana: "{B}"}}
script: [{cast: Hard Bargain}]
expect: [{always: {player: Ana, life: 17}}, {outcomes: 1}]
---
id: instructions/control/options-judged-afresh
title: An option that was possible for one creature may be impossible for the next
source: CR 608.2d, 701.63a
cards: [{name: Hold On, mana_cost: "{W}", type_line: Sorcery, oracle_text: Target creature endures 1. Another target creature endures 2.}]
players: {Ana: {battlefield: [Grizzly Bears, Tatterkite], hand: [Hold On], mana: "{W}"}}
script: [{cast: Hold On, targets: [Grizzly Bears, Tatterkite]}]
expect: [{always: {card: Spirit, pt: 2/2}}, {outcomes: 2}]
---
id: instructions/control/nothing-left-to-mention
title: An instruction whose target has gone does not act on the target of the one before
source: CR 608.2b, 701.66a
cards: [{name: Raise Twice, mana_cost: "{G}", type_line: Sorcery, oracle_text: Earthbend 2. Earthbend 1.}]
players: {Ana: {battlefield: [Plains, Swamp], hand: [Raise Twice, Boomerang], mana: "{G}{U}{U}"}}
script: [{cast: Raise Twice, targets: [Plains, Swamp]}, {cast: Boomerang, targets: [Swamp], respond: true}]
expect: [{always: {card: Plains, pt: 2/2}}, {outcomes: 1}]
