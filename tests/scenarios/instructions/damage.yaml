id: instructions/damage/fights-trigger
title: A creature that fights triggers abilities, whichever side of the fight it is named on
source: CR 701.14a
cards: [{name: Arena Crowd, type_line: Enchantment, oracle_text: "Whenever a creature you control fights, you gain 1 life."}]
players: {Ana: {battlefield: [Hill Giant], hand: [Prey Upon], mana: "{G}"}, Nik: {battlefield: [Grizzly Bears, Arena Crowd]}}
script: [{cast: Prey Upon}]
expect: [{always: [{player: Nik, life: 21}, {card: Grizzly Bears, zone: graveyard}]}, {outcomes: 1}]
---
title: Fighters deal their damage at once
players:
  Ana: {mana: "{G}", hand: [Prey Upon], battlefield: [Hill Giant]}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {cast: Prey Upon}
expect:
  - always: [{card: Hill Giant, damage: 2}, {card: Grizzly Bears, zone: graveyard}]
  - outcomes: 1
