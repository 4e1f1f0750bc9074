title: Control lasts for the player's next turn
source: CR 723.1
players: {Ana: {mana: {C: 4}, battlefield: [Mindslaver]}, Nik: {}}
script:
  - {activate: Mindslaver, targets: [Nik]}
  - {expect: [{always: {player: Nik, controlled_by: Nik}}]}
  - {expect: [{always: {player: Nik, controlled_by: Ana}}], at: {turn: 2, step: end}}
until: {turn: 3, step: upkeep}
expect: [{always: {player: Nik, controlled_by: Nik}}, {outcomes: 1}]
---
title: A later effect overwrites an earlier one
source: CR 723.1a
players: {Ana: {mana: {C: 4}, battlefield: [{card: Mindslaver, id: first}]}, Nik: {mana: {C: 4}, battlefield: [{card: Mindslaver, id: second}]}}
script: [{activate: first, targets: [Nik]}, {activate: second, targets: [Nik]}]
until: {turn: 2, step: upkeep}
expect: [{always: {player: Nik, controlled_by: Nik}}, {outcomes: 1}]
