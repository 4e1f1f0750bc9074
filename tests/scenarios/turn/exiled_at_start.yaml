# Cards that a position writes as exiled with a permanent. Model-labelled.
id: turn/exiled_at_start/returns
title: A card written as exiled until a permanent leaves returns then, under its owner's control
source: CR 610.3, 610.3c
players:
  Ana: {mana: {W: 2}, hand: [Disenchant], exile: [{card: Hill Giant, exiled_with: Banishing Light}, Grizzly Bears]}
  Nik: {battlefield: [Banishing Light]}
script: [{cast: Disenchant}]
expect: [{always: [{card: Hill Giant, player: Ana}, {card: Grizzly Bears, zone: exile}]}, {outcomes: 1}]
---
id: turn/exiled_at_start/returns-to-hand
title: It returns to the zone that the ability takes cards from
source: CR 610.3
players:
  Ana: {mana: {R: 1}, hand: [Shock], exile: [{card: Hill Giant, exiled_with: Brain Maggot}]}
  Nik: {battlefield: [Brain Maggot]}
script: [{cast: Shock, targets: [Brain Maggot]}]
expect: [{always: {card: Hill Giant, zone: hand, player: Ana}}, {outcomes: 1}]
---
id: turn/exiled_at_start/ability-lost-since
title: It returns though the permanent has lost its abilities since
source: CR 610.3
players:
  Ana: {mana: {R: 1}, hand: [Shock], exile: [{card: Hill Giant, exiled_with: Banisher Priest}]}
  Nik: {battlefield: [Banisher Priest, Humility]}
script: [{cast: Shock, targets: [Banisher Priest]}]
expect: [{always: {card: Hill Giant}}, {outcomes: 1}]
---
id: turn/exiled_at_start/taken-in-combat
title: A creature that was exiled for dealing combat damage returns to the battlefield
source: CR 610.3
players:
  Ana: {mana: {B: 3}, hand: [Murder], exile: [{card: Hill Giant, exiled_with: "Hixus, Prison Warden"}]}
  Nik: {battlefield: ["Hixus, Prison Warden"]}
script: [{cast: Murder}]
expect: [{always: {card: Hill Giant}}, {outcomes: 1}]
---
id: turn/exiled_at_start/linked-trigger-instead
title: A card that a second ability returns stays exiled if that ability is countered
source: CR 607.2a
players:
  Ana: {mana: {W: 2}, hand: [Disenchant], exile: [{card: Hill Giant, exiled_with: Oblivion Ring}]}
  Nik: {battlefield: [Oblivion Ring, Island], hand: [Stifle]}
script: [{cast: Disenchant}, {resolve: 1}, {cast: Stifle, respond: true}]
expect: [{always: {card: Hill Giant, zone: exile}}, {outcomes: 1}]
---
id: turn/exiled_at_start/either-ability
title: Where two abilities could have exiled the card, its return is not known
source: CR 610.3
tags: ["check says undecided: the position does not say whether Hill Giant returns from exile"]
players:
  Ana: {mana: {B: 3}, hand: [Murder], exile: [{card: Hill Giant, exiled_with: Angel of Condemnation}]}
  Nik: {battlefield: [Angel of Condemnation]}
script: [{cast: Murder}]
expect: [{always: {card: Hill Giant}}]
