id: interactions/a-commander-sent-to-the-command-zone
title: A commander sent to the command zone still died
source: CR 903.9a
variant: commander
players:
  Ana: {battlefield: [{card: 'Kokusho, the Evening Star', commander: true}, 3 Swamp], hand: [Murder]}
  Nik: {}
script: [{cast: Murder}]
expect: [{always: {player: Nik, life: 35}}, {outcomes: 2}]
---
id: commander-may-go-home-after-dying
variant: commander
players:
  Ana: {battlefield: [Mountain, Blood Artist, {card: "Isamaru, Hound of Konda", commander: true}], hand: [Shock]}
  Nik: {}
script:
  - {cast: Shock, targets: [Isamaru]}
  - {choose: Nik}
expect:
  - always: [{player: Nik, life: 39}, {player: Ana, life: 41}]
  - possible: {card: Isamaru, zone: command}
  - possible: {card: Isamaru, zone: graveyard}
  - outcomes: 2
---
id: commander-may-go-home-instead-of-the-hand
variant: commander
players:
  Ana: {battlefield: [Island], hand: [Unsummon]}
  Nik: {battlefield: [{card: "Isamaru, Hound of Konda", commander: true}]}
script:
  - {cast: Unsummon}
expect:
  - possible: {card: Isamaru, zone: command}
  - possible: {card: Isamaru, zone: hand}
  - outcomes: 2
---
id: commander-already-in-the-graveyard-stays
variant: commander
players:
  Ana: {graveyard: [{card: "Isamaru, Hound of Konda", commander: true}]}
expect:
  - always: {card: Isamaru, zone: graveyard}
---
id: commander-damage-adds-up
variant: commander
players:
  Ana: {battlefield: [{card: "Isamaru, Hound of Konda", commander: true}]}
  Nik: {commander_damage: {Isamaru: 19}}
script:
  - attack: [Isamaru]
expect:
  - always: {player: Nik, life: 38, result: lost}
  - outcomes: 1
---
id: commander-is-the-card-and-not-its-copy
tags: [cr-example]
source: CR 903.3 example 1
variant: commander
players:
  Ana: {battlefield: [5 Island, Mountain], hand: [Body Double, Shock]}
  Nik: {graveyard: [{card: "Isamaru, Hound of Konda", commander: true}]}
script:
  - {cast: Body Double, pay: [5 Island]}
  - {choose: true}
  - {cast: Shock, targets: [Isamaru]}
expect:
  - always: [{card: Body Double, zone: graveyard}, {zone: command, count: 0}]
  - outcomes: 1
---
id: commander-owner-decides
variant: commander
players:
  Ana: {battlefield: [Island], hand: [Unsummon]}
  Nik: {battlefield: [{card: "Isamaru, Hound of Konda", commander: true}]}
script:
  - {cast: Unsummon}
  - {choose: true, by: Nik}
expect:
  - always: {card: Isamaru, zone: command}
---
id: variants/commander/casts-count-anywhere
title: The casts of a commander count wherever it is
source: Jirina Kudro
variant: commander
players:
  Ana: {hand: [Jirina Kudro], mana: {R: 2, W: 1, B: 1}, command: [{card: 'Isamaru, Hound of Konda', commander: true, casts: 2}]}
script: [{cast: Jirina Kudro}]
expect: [{always: {card: Human Soldier, count: 2}}, {outcomes: 1}]
