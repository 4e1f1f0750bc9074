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
---
title: A granted ability gives control of an opponent
source: The Dominion Bracelet
players: {Ana: {mana: {C: 8}, battlefield: [Craw Wurm, {card: The Dominion Bracelet, attached_to: Craw Wurm}]}, Nik: {}}
script: [{activate: Craw Wurm}]
until: {turn: 2, step: upkeep}
expect: [{always: [{player: Nik, controlled_by: Ana}, {card: The Dominion Bracelet, zone: exile}]}, {outcomes: 1}]
