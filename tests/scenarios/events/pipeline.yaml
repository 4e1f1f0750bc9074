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
