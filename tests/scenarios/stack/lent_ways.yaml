title: A spell that the effect does not describe has no other cost
players:
  Ana: {mana: {C: 4}, hand: [Serra Angel], battlefield: ["Ashling, the Limitless"]}
  Nik: {}
expect:
  - illegal: {cast: Serra Angel}
---
title: Mana from a land earns no keyword
players:
  Ana: {hand: [Shock], battlefield: [Rain of Riches, Mountain], library: [2 Ornithopter]}
  Nik: {}
script:
  - {cast: Shock, targets: [Nik]}
expect:
  - never: {card: Ornithopter}
---
title: Either source may pay
players:
  Ana: {hand: [Shock], battlefield: [Rain of Riches, Mountain, {token: Treasure}], library: [2 Ornithopter]}
  Nik: {}
script:
  - {cast: Shock, targets: [Nik]}
expect:
  - possible: {card: Ornithopter}
  - possible: {token: true, card: Treasure}
