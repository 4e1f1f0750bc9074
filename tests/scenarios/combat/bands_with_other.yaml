title: Legends band together, so one blocker blocks them all
source: Adventurers' Guildhouse
players:
  Ana: {battlefield: [Adventurers' Guildhouse, Jasmine Boreal, "Isamaru, Hound of Konda", Grizzly Bears]}
  Nik: {battlefield: [Ornithopter]}
script:
  - {attack: [Jasmine Boreal, "Isamaru, Hound of Konda", Grizzly Bears]}
  - {block: [{card: Ornithopter, attacker: Jasmine Boreal}]}
expect: [{possible: {player: Nik, life: 18}}, {possible: {player: Nik, life: 16}}, {outcomes: 2}]
---
title: The ability can be lost
source: Shelkin Brownie
players:
  Ana: {battlefield: [Adventurers' Guildhouse, Jasmine Boreal, "Isamaru, Hound of Konda", Shelkin Brownie]}
  Nik: {battlefield: [Ornithopter]}
script:
  - {activate: Shelkin Brownie, targets: [Jasmine Boreal]}
  - {attack: [Jasmine Boreal, "Isamaru, Hound of Konda"]}
  - {block: [{card: Ornithopter, attacker: Jasmine Boreal}]}
expect: [{always: {player: Nik, life: 18}}, {outcomes: 1}]
