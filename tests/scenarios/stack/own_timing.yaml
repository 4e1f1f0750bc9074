title: Flash that depends on the target
source: CR 601.3d
turn: {step: upkeep}
players: {Ana: {mana: {U: 4}, hand: [Flash Photography], battlefield: [Memnite]}, Nik: {battlefield: [Ornithopter]}}
expect:
  - legal: {cast: Flash Photography, targets: [Memnite]}
  - illegal: {cast: Flash Photography, targets: [Ornithopter]}
---
title: "An Aura that was cast in a hurry goes in the cleanup step, and one cast in good time stays"
source: CR 601.3b
turn: {step: upkeep}
players: {Ana: {mana: {G: 2}, battlefield: [Memnite, Forest], hand: [Armor of Thorns, Spider Climb]}}
script: [{cast: Armor of Thorns}, {cast: Spider Climb, at: main1}]
until: {turn: 2, step: upkeep}
expect: [{always: [{card: Armor of Thorns, zone: graveyard}, {card: Spider Climb}]}]
---
title: A spell for a player who has been attacked
source: CR 508.6
players: {Ana: {battlefield: [Memnite]}, Nik: {battlefield: [2 Forest], hand: [Deep Wood]}}
script: [{expect: [{illegal: {cast: Deep Wood}}]}, {attack: [Memnite]}, {cast: Deep Wood}]
expect: [{always: {player: Nik, life: 20}}, {outcomes: 1}]
