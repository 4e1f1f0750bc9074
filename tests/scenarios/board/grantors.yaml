title: A permanent grants itself an ability that names it, and cannot be attacked
players:
  Ana: {battlefield: [Hill Giant, {card: The Aetherspark, attached_to: Hill Giant}]}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {attack: [Hill Giant]}
  - {expect: [{illegal: {attack: [{card: Grizzly Bears, defender: The Aetherspark}], by: Nik}}], at: {turn: 2, step: begin_combat}}
expect:
  - always: {card: The Aetherspark, counters: {loyalty: 7}}
---
title: The name means the Equipment that grants the ability
players:
  Ana: {battlefield: [Grizzly Bears, {card: Blazing Torch, attached_to: Grizzly Bears}, Blazing Torch]}
  Nik: {}
script:
  - {activate: Grizzly Bears, targets: [Nik]}
expect:
  - always: [{player: Nik, life: 18}, {card: Grizzly Bears, pt: 2/2, tapped: true}, {card: Blazing Torch, count: 1}]
  - never: {card: Blazing Torch, attached_to: Grizzly Bears}
  - outcomes: 1
---
title: A granted trigger finds the Equipment too
players:
  Ana: {battlefield: [Grizzly Bears, {card: Spare Dagger, attached_to: Grizzly Bears}]}
  Nik: {}
script:
  - {attack: [Grizzly Bears]}
  - {choose: true}
  - {choose: Nik}
expect:
  - always: [{card: Spare Dagger, zone: graveyard}, {player: Nik, life: 17}]
  - outcomes: 1
---
title: A loyalty ability may be granted
players:
  Ana: {battlefield: [Jace Beleren, {card: Elspeth's Talent, attached_to: Jace Beleren}]}
  Nik: {}
script:
  - {activate: Jace Beleren, ability: "+1"}
expect:
  - always: [{card: Soldier, count: 3}, {card: Jace Beleren, counters: {loyalty: 4}}]
