title: The material is a permanent or a card in the graveyard
source: Tithing Blade
players: {Ana: {mana: {B: 5}, battlefield: [Tithing Blade, Grizzly Bears], graveyard: [Hill Giant, Shock]}, Nik: {battlefield: [Wind Drake]}}
script: [{activate: Tithing Blade, ability: craft}]
expect:
  - always: [{card: Consuming Sepulcher}, {zone: exile, is: creature, player: Ana, count: 1}]
  - outcomes: 2
---
title: A permanent is not its own material
players: {Ana: {mana: {W: 4}, battlefield: [Oteclan Landmark]}}
expect: [{illegal: {activate: Oteclan Landmark}}]
---
title: The new permanent knows what it was crafted from
source: Saheeli's Lattice
players: {Ana: {mana: {R: 5}, battlefield: [Saheeli's Lattice, Colossal Dreadmaw], graveyard: [Raptor Companion], exile: [Charging Monstrosaur]}}
script: [{activate: Saheeli's Lattice}]
expect:
  - possible: {card: Mastercraft Raptor, pt: 9/4}
  - possible: {card: Mastercraft Raptor, pt: 3/4}
  - outcomes: 3
---
title: A position gives the materials with exiled_with
players: {Ana: {battlefield: [Mastercraft Raptor], exile: [{card: Raptor Companion, exiled_with: Mastercraft Raptor}]}}
expect: [{always: {card: Mastercraft Raptor, pt: 3/4}}]
---
title: One changeling is not four materials
source: Throne of the Grim Captain
players: {Ana: {mana: {C: 4}, battlefield: [Throne of the Grim Captain], graveyard: [Woodland Changeling, Raptor Companion, Coral Merfolk]}}
expect: [{illegal: {activate: Throne of the Grim Captain, ability: craft}}]
