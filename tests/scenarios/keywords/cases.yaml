title: A Case is solved in its controller's end step if its condition holds
turn: {before: end}
players:
  Ana: {battlefield: [Case of the Filched Falcon, 3 Ornithopter, Case of the Ransacked Lab]}
  Nik: {battlefield: [Case of the Filched Falcon, 3 Ornithopter]}
expect:
  - always: [{card: Case of the Filched Falcon, player: Ana, solved: true}, {zone: battlefield, solved: true, count: 1}]
  - outcomes: 1
---
title: A triggered ability triggers only once solved
players:
  Ana: {mana: {R: 1}, hand: [Shock], battlefield: [{card: Case of the Ransacked Lab, solved: true}, Case of the Ransacked Lab]}
  Nik: {}
script: [{cast: Shock, targets: [Nik]}]
expect: [{always: {zone: hand, player: Ana, count: 1}}, {outcomes: 1}]
---
title: An activated ability is used only once solved
players:
  Ana: {mana: {U: 3}, battlefield: [{card: Case of the Filched Falcon, solved: true, id: done}, {card: Case of the Filched Falcon, id: open}, Millstone]}
expect: [{legal: {activate: done}}, {illegal: {activate: open}, because: ["602.5"]}]
---
title: A static ability works only once solved, in its own layer
players:
  Ana: {battlefield: [{card: Case of the Gorgon's Kiss, solved: true}, Glorious Anthem]}
  Nik: {battlefield: [Case of the Gorgon's Kiss]}
expect: [{always: [{zone: battlefield, is: creature, count: 1}, {card: Case of the Gorgon's Kiss, player: Ana, pt: 5/5}]}]
---
title: Each source counts once towards solving
source: Case of the Burning Masks
players: {Ana: {mana: {R: 1}, hand: [Shock], battlefield: [Case of the Burning Masks, 2 Grizzly Bears]}, Nik: {}}
script: [{cast: Shock, targets: [Nik]}, {attack: any}]
until: end
expect:
  - possible: [{card: Case of the Burning Masks, solved: true}, {player: Nik, life: 14}]
  - never: [{card: Case of the Burning Masks, solved: true}, {player: Nik, life: 16}]
  - outcomes: 3
