title: The host stays a copy after the original has gone
players:
  Ana: {mana: {U: 2, B: 3}, hand: [Metamorphic Alteration, Murder], battlefield: [{card: Grizzly Bears, id: host}]}
  Nik: {battlefield: [{card: Serra Angel, id: model}]}
script:
  - {cast: Metamorphic Alteration, targets: [host]}
  - {resolve: all}
  - {cast: Murder, targets: [model]}
expect:
  - possible: {card: Serra Angel, zone: battlefield, player: Ana, pt: 4/4, has: [flying]}
  - outcomes: 2
---
id: board/an-equipment-s-original-is-chosen-anew
title: An Equipment that moves gives its new host the card that is chosen then
source: CR 707.2c
players:
  Ana:
    mana: {C: 2}
    battlefield: [{card: Grizzly Bears, id: old}, Ornithopter, {card: Dinosaur Headdress, attached_to: old, chosen: Serra Angel}]
    exile: [{card: Serra Angel, exiled_with: Dinosaur Headdress}, {card: Craw Wurm, exiled_with: Dinosaur Headdress}]
script:
  - {expect: [{always: {card: Serra Angel, zone: battlefield}}]}
  - {activate: Dinosaur Headdress, targets: [Ornithopter]}
expect:
  - always: {card: Grizzly Bears, zone: battlefield}
  - possible: {card: Craw Wurm, zone: battlefield, pt: 6/4, lacks: flying}
  - outcomes: 2
