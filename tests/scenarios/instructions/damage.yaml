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
---
title: Damage that says it cannot be prevented gets through
source: Combust
players:
  Ana: {mana: {R: 2}, hand: [Combust]}
  Nik: {battlefield: [Dawn Elemental]}
script: [{cast: Combust}]
expect:
  - always: {card: Dawn Elemental, zone: graveyard}
  - outcomes: 1
---
title: Two targets are told apart by who controls them
source: Joust
players:
  Ana: {mana: {R: 2}, battlefield: [White Knight], hand: [Joust]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Joust}]
expect:
  - always: [{card: Hill Giant, zone: graveyard}, {card: White Knight, zone: graveyard}]
  - outcomes: 1
---
title: A player may take damage in place of the effect
source: Risk Factor
players:
  Ana: {mana: {R: 3}, hand: [Risk Factor]}
  Nik: {}
script: [{cast: Risk Factor}]
expect:
  - possible: [{player: Nik, life: 16}, {zone: hand, player: Ana, count: 0}]
  - possible: [{player: Nik, life: 20}, {zone: hand, player: Ana, count: 3}]
  - outcomes: 2
---
title: Damage may be the price of keeping a spell
source: Molten Influence
turn: {player: Nik}
players:
  Ana: {mana: {R: 2}, hand: [Molten Influence]}
  Nik: {mana: {R: 1}, hand: [Shock]}
script: [{cast: Shock, by: Nik, targets: [Ana]}, {cast: Molten Influence, respond: true}]
expect:
  - possible: [{player: Nik, life: 16}, {player: Ana, life: 18}]
  - possible: [{player: Nik, life: 20}, {player: Ana, life: 20}]
  - outcomes: 2
---
title: Additional damage is one event with the first
source: Tropical Storm
players:
  Ana: {mana: {G: 2}, hand: [Tropical Storm]}
  Nik: {battlefield: [Wind Drake, Ornithopter]}
script: [{cast: Tropical Storm, x: 1}]
expect:
  - always: [{card: Wind Drake, zone: graveyard}, {card: Ornithopter, damage: 1}]
  - outcomes: 1
---
title: "Each token fights one creature, all at once"
source: Ezuri's Predation
players:
  Ana: {mana: {G: 8}, hand: [Ezuri's Predation]}
  Nik: {battlefield: [Grizzly Bears, Craw Wurm]}
script: [{cast: Ezuri's Predation}]
expect:
  - always: [{zone: graveyard, player: Nik, count: 2}, {zone: battlefield, player: Ana, count: 1, damage: 2}]
  - outcomes: 1
---
id: instructions/damage/divided-by-last-power
title: The damage to divide is the power that it last had
source: Orca, Siege Demon
players: {Ana: {hand: [Vindicate], mana: {W: 2, B: 1}, battlefield: ['Orca, Siege Demon']}, Nik: {}}
script: [{cast: Vindicate, targets: ['Orca, Siege Demon']}]
expect:
  - {possible: {player: Nik, life: 15}}
  - {possible: [{player: Ana, life: 18}, {player: Nik, life: 17}]}
  - {outcomes: 7}
