id: instructions/life/exchange-life
title: Players exchange life totals
source: CR 701.12c
turn: {step: upkeep}
players: {Ana: {battlefield: [Mirror Universe], life: 3}, Nik: {life: 17}}
script: [{activate: Mirror Universe}]
expect: [{always: [{player: Ana, life: 17}, {player: Nik, life: 3}]}, {outcomes: 1}]
---
id: instructions/life/exchange-cannot-gain
title: No life is exchanged if the player with less can't gain life
source: CR 119.7
turn: {step: upkeep}
players: {Ana: {battlefield: [Mirror Universe], life: 3}, Nik: {battlefield: ["Erebos, God of the Dead"], life: 17}}
script: [{activate: Mirror Universe}]
expect: [{always: [{player: Ana, life: 3}, {player: Nik, life: 17}]}, {outcomes: 1}]
---
id: instructions/life/exchange-cannot-lose
title: No life is exchanged if the player with more can't lose life
source: CR 119.8
turn: {step: upkeep}
players: {Ana: {battlefield: [Mirror Universe], life: 3}, Nik: {battlefield: [Platinum Emperion], life: 17}}
script: [{activate: Mirror Universe}]
expect: [{always: [{player: Ana, life: 3}, {player: Nik, life: 17}]}, {outcomes: 1}]
---
id: instructions/life/cost-of-gaining-life
title: A player who can't gain life can't pick that option
source: CR 119.7, 608.2d
cards: [{name: Fair Trade, mana_cost: "{W}", type_line: Sorcery, oracle_text: You gain 3 life or draw a card.}]
players: {Ana: {hand: [Fair Trade], mana: "{W}"}, Nik: {battlefield: ["Erebos, God of the Dead"]}}
script: [{cast: Fair Trade}]
expect: [{always: {zone: hand, player: Ana, count: 1}}, {outcomes: 1}]
---
id: instructions/life-exchanged-with-toughness
title: Life is exchanged for the whole toughness, and a counter adds to the new one
source: CR 701.12g
players: {Ana: {battlefield: [{card: Tree of Perdition, counters: {+1/+1: 1}}]}, Nik: {}}
script: [{activate: Tree of Perdition}]
expect: [{always: [{player: Nik, life: 14}, {card: Tree of Perdition, pt: 1/21}]}, {outcomes: 1}]
---
id: instructions/no-exchange-with-toughness-without-the-gain
title: Nothing is exchanged if the player can't gain the life
source: CR 701.12a
players: {Ana: {battlefield: [Tree of Redemption, Havoc Festival], life: 5}}
script: [{activate: Tree of Redemption}]
expect: [{always: [{player: Ana, life: 5}, {card: Tree of Redemption, pt: 0/13}]}, {outcomes: 1}]
