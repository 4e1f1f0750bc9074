title: The creature that died last is on top
players:
  Ana: {hand: ["Shallow Grave", Shock], battlefield: [Memnite], graveyard: [Hill Giant], mana: {B: 2, R: 1}}
  Nik: {}
script: [{cast: Shock, targets: [Memnite]}, {cast: "Shallow Grave"}]
expect: [{always: {card: Memnite, has: haste}}, {outcomes: 1}]
---
title: Either of two that died together may be on top
players:
  Ana: {hand: ["Shallow Grave", Pyroclasm], battlefield: [Memnite, Eager Cadet], graveyard: [Hill Giant], mana: {B: 2, R: 2}}
  Nik: {}
script: [{cast: Pyroclasm}, {cast: "Shallow Grave"}]
expect: [{possible: {card: Memnite}}, {possible: {card: Eager Cadet}}, {outcomes: 2}]
