id: events/pipeline/costs-are-not-gathered
title: One card cannot pay for each of two creatures
source: CR 118.3
cards:
  - {name: Cruel Tithe, mana_cost: "{B}", type_line: Sorcery, oracle_text: "For each creature, its controller sacrifices it unless they discard a card."}
players: {Ana: {hand: [Cruel Tithe], mana: "{B}"}, Nik: {battlefield: [Grizzly Bears, Hill Giant], hand: [Forest]}}
script: [{cast: Cruel Tithe}]
expect: [{never: {zone: battlefield, count: 2}}, {outcomes: 3}]
---
id: events/pipeline/after-a-joint-event
title: An instruction after one that acts on everything at once is carried out too
source: CR 608.2c
cards:
  - {name: Reckoning, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Each creature deals damage to itself equal to its power. Destroy all artifacts."}
players: {Ana: {battlefield: [Grizzly Bears, Lotus Petal], hand: [Reckoning]}}
script: [{cast: Reckoning}]
expect: [{always: {zone: battlefield, count: 0}}, {outcomes: 1}]
---
title: Different tokens of one instruction enter together
players:
  Ana: {mana: {G: 5}, hand: [Bestial Menace], battlefield: [Soul Warden]}
script:
  - {cast: Bestial Menace}
expect:
  - always: [{zone: battlefield, token: true, count: 3}, {player: Ana, life: 23}]
  - outcomes: 1
---
id: events/pipeline/life-paid-for-each-is-one-loss
title: Life that is paid for each of several creatures is lost in one event
source: CR 101.4, 119.4
cards:
  - {name: Pain Ledger, type_line: Enchantment, oracle_text: "Whenever you lose life, put a charge counter on this enchantment."}
players: {Ana: {life: 5, battlefield: [Pain Ledger, Grizzly Bears, Hill Giant, Gray Ogre], hand: [Killing Wave], mana: {B: 3}}}
script: [{cast: Killing Wave, x: 2}]
expect:
  - possible: [{player: Ana, life: 1}, {triggered: Pain Ledger, count: 1}]
  - never: {triggered: Pain Ledger, count: 2}
  - never: {zone: battlefield, is: creature, count: 3}
  - outcomes: 7
---
id: events/pipeline/tokens-for-each-are-one-event
title: A Treasure for each opponent is one creation, to which one more is added
source: CR 608.2f
cards:
  - {name: Levy, mana_cost: "{0}", type_line: Sorcery, oracle_text: "For each opponent, you create a Treasure token unless that player sacrifices a creature of their choice."}
players: {Ana: {battlefield: [Xorn], hand: [Levy]}, Nik: {}, Oz: {}}
script: [{cast: Levy}]
expect: [{always: {card: Treasure, count: 3}}, {outcomes: 1}]
