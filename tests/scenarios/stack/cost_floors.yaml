title: Life does not count towards the least cost
source: CR 601.2f
players: {Ana: {mana: {B: 2}, hand: [Dismember]}, Nik: {battlefield: [Trinisphere, Grizzly Bears]}}
expect: [{illegal: {cast: Dismember}}]
---
title: The least cost comes after reductions
source: CR 601.2f
players: {Ana: {mana: {R: 4}, hand: [Lightning Strike], battlefield: [Trinisphere, Goblin Electromancer]}}
script: [{cast: Lightning Strike, targets: [Opponent]}]
expect: [{always: {player: Ana, mana: "{R}"}}, {outcomes: 1}]
---
title: A tapped Trinisphere does nothing
source: CR 601.2f
players: {Ana: {hand: [Memnite], battlefield: [{card: Trinisphere, tapped: true}]}}
expect: [{legal: {cast: Memnite}}]
---
title: "A reduction leaves one generic mana, adds none, and takes all that stands beside a colour"
source: CR 118.7
cards:
  - {name: Drill, type_line: Creature, power: 1, toughness: 1,
     oracle_text: "{2}: You gain 1 life.\n{T}: You gain 1 life.\n{2}{G}: You gain 1 life."}
players: {Ana: {mana: {G: 3}, battlefield: [Training Grounds, Drill]}}
script: [{activate: Drill, ability: 1}, {activate: Drill, ability: 2}, {activate: Drill, ability: 3}]
expect: [{always: {player: Ana, life: 23, mana: "{G}"}}, {outcomes: 1}]
