# Combat damage, and removal from combat. Model-labelled.
id: damage-divided-among-blockers
tags: [cr-example]
source: CR 510.1c example 1
cards:
  - {name: Stout Elf, mana_cost: "{3}", type_line: Creature — Elf, power: "4", toughness: "3", oracle_text: ""}
players:
  Ana: {battlefield: [Stout Elf]}
  Nik: {battlefield: [Hurloon Minotaur, Eager Cadet]}
script:
  - attack: [Stout Elf]
  - block: [{card: Hurloon Minotaur, attacker: Stout Elf}, {card: Eager Cadet, attacker: Stout Elf}]
expect:
  - possible: [{card: Hurloon Minotaur, damage: 0}, {card: Eager Cadet, zone: graveyard}]
  - possible: {card: Hurloon Minotaur, damage: 1}
  - possible: {card: Hurloon Minotaur, damage: 2}
  - possible: {zone: battlefield, count: 0}
  - possible: [{card: Hurloon Minotaur, zone: graveyard}, {card: Eager Cadet}]
  - outcomes: 5
---
id: damage-trample-counts-other-attackers
tags: [cr-example]
source: CR 702.19b example 1
cards:
  - {name: Wide Guard, mana_cost: "{2}", type_line: Creature — Soldier, power: "0", toughness: "2", oracle_text: This creature can block an additional creature each combat.}
players:
  Ana: {battlefield: [Eager Cadet, War Mammoth]}
  Nik: {battlefield: [Wide Guard]}
script:
  - attack: [Eager Cadet, War Mammoth]
  - block: [{card: Wide Guard, attacker: Eager Cadet}, {card: Wide Guard, attacker: War Mammoth}]
expect:
  - possible: {player: Nik, life: 18}
  - never: {player: Nik, life: 17}
  - outcomes: 3
---
id: damage-trample-ignores-protection
tags: [cr-example]
source: CR 702.19b example 2
players:
  Ana: {battlefield: [Colossal Dreadmaw]}
  Nik: {battlefield: [Vodalian Zombie]}
script:
  - attack: [Colossal Dreadmaw]
  - block: [{card: Vodalian Zombie, attacker: Colossal Dreadmaw}]
expect:
  - always: {card: Vodalian Zombie, damage: 0}
  - possible: {player: Nik, life: 16}
  - never: {player: Nik, life: 15}
  - outcomes: 5
---
id: damage-trample-with-deathtouch
players:
  Ana: {battlefield: [War Mammoth, {card: Basilisk Collar, attached_to: War Mammoth}]}
  Nik: {battlefield: [Wall of Stone]}
script:
  - attack: [War Mammoth]
  - block: [{card: Wall of Stone, attacker: War Mammoth}]
expect:
  - always: [{card: Wall of Stone, zone: graveyard}, {player: Ana, life: 23}]
  - possible: {player: Nik, life: 18}
  - outcomes: 3
---
id: damage-blocker-gone
title: A blocked creature whose blocker has gone deals damage only with trample
players:
  Ana: {battlefield: [War Mammoth, Grizzly Bears, 2 Mountain], hand: [2 Shock]}
  Nik: {battlefield: [Eager Cadet, Savannah Lions]}
script:
  - attack: [War Mammoth, Grizzly Bears]
  - block: [{card: Eager Cadet, attacker: War Mammoth}, {card: Savannah Lions, attacker: Grizzly Bears}]
  - {cast: Shock, targets: [Eager Cadet]}
  - {cast: Shock, targets: [Savannah Lions]}
expect:
  - always: [{player: Nik, life: 17}, {card: Grizzly Bears, damage: 0}]
  - outcomes: 1
---
id: damage-first-and-double-strike
players:
  Ana: {battlefield: [Youthful Knight, Fencing Ace]}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - attack: [Youthful Knight, Fencing Ace]
  - block: [{card: Grizzly Bears, attacker: Youthful Knight}]
expect:
  - always: [{card: Youthful Knight, damage: 0}, {card: Grizzly Bears, zone: graveyard}, {player: Nik, life: 18}]
  - outcomes: 1
---
id: damage-first-strike-gained-late
title: Gaining first strike between the two steps does not cost a creature its damage
players:
  Ana: {battlefield: [Youthful Knight, Grizzly Bears, Mountain], hand: [Kindled Fury]}
  Nik: {}
script:
  - attack: [Youthful Knight, Grizzly Bears]
  - {cast: Kindled Fury, targets: [Grizzly Bears], at: first_strike_damage}
expect:
  - always: {player: Nik, life: 15}
  - outcomes: 1
---
id: damage-planeswalker-gone
players:
  Ana: {battlefield: [War Mammoth, Mountain], hand: [Lightning Bolt]}
  Nik: {battlefield: [Jace Beleren, Eager Cadet]}
script:
  - attack: [{card: War Mammoth, defender: Jace Beleren}]
  - {cast: Lightning Bolt, targets: [Jace Beleren]}
  - block: [{card: Eager Cadet, attacker: War Mammoth}]
expect:
  - always: [{player: Nik, life: 20}, {card: War Mammoth, attacking: true, damage: 1}, {card: Eager Cadet, zone: graveyard}]
  - outcomes: 1
---
id: damage-stolen-attacker-leaves-combat
players:
  Ana: {battlefield: [Hill Giant]}
  Nik: {hand: [Quick Theft]}
cards:
  - {name: Quick Theft, mana_cost: "{0}", type_line: Instant, oracle_text: Gain control of target creature until end of turn.}
script:
  - attack: [Hill Giant]
  - {cast: Quick Theft}
until: end_combat
expect:
  - always: [{card: Hill Giant, player: Nik, attacking: false}, {player: Nik, life: 20}, {player: Ana, life: 20}]
  - outcomes: 1
---
id: damage-regenerating-leaves-combat
players:
  Ana: {battlefield: [Youthful Knight]}
  Nik: {battlefield: [Drudge Skeletons, Swamp]}
script:
  - attack: [Youthful Knight]
  - block: [{card: Drudge Skeletons, attacker: Youthful Knight}]
  - {activate: Drudge Skeletons}
expect:
  - always: [{card: Drudge Skeletons, tapped: true, damage: 0}, {card: Youthful Knight, damage: 0}]
  - outcomes: 1
---
id: damage-as-though-unblocked
players:
  Ana: {battlefield: [Thorn Elemental]}
  Nik: {battlefield: [Wall of Wood]}
script:
  - attack: [Thorn Elemental]
  - block: [{card: Wall of Wood, attacker: Thorn Elemental}]
expect:
  - possible: [{player: Nik, life: 13}, {card: Wall of Wood, damage: 0}]
  - possible: [{player: Nik, life: 20}, {card: Wall of Wood, zone: graveyard}]
  - outcomes: 2
---
id: damage-two-lifelinkers-are-two-gains
tags: [cr-example]
source: CR 702.15e example 1
players:
  Ana: {battlefield: [Ajani's Pridemate, 2 Child of Night]}
script:
  - attack: [Child of Night, Child of Night]
expect:
  - always: [{card: Ajani's Pridemate, counters: {+1/+1: 2}}, {player: Ana, life: 24}]
  - outcomes: 1
---
id: damage-results-are-replaced-in-turn
tags: [cr-example]
source: CR 120.4d example 1
cards:
  - {name: Leeching Blight, mana_cost: "{3}", type_line: Creature — Horror, power: "3", toughness: "3", oracle_text: "Wither, lifelink"}
  - {name: Thin Ward, mana_cost: "{0}", type_line: Instant, oracle_text: Prevent the next 2 damage that would be dealt to target creature this turn.}
players:
  Ana: {battlefield: [Boon Reflection, Leeching Blight]}
  Nik: {battlefield: [Grizzly Bears], hand: [Thin Ward]}
script:
  - attack: [Leeching Blight]
  - block: [{card: Grizzly Bears, attacker: Leeching Blight}]
  - {cast: Thin Ward, targets: [Grizzly Bears]}
expect:
  - always: [{card: Grizzly Bears, counters: {-1/-1: 1}}, {player: Ana, life: 22}, {card: Leeching Blight, damage: 2}]
  - outcomes: 1
---
id: damage-from-a-position-in-combat
players:
  Ana: {battlefield: [{card: Hill Giant, attacking: true, tapped: true}, {card: Gray Ogre, attacking: true, tapped: true}]}
  Nik: {battlefield: [{card: Grizzly Bears, blocking: Hill Giant}]}
turn: {step: blockers}
expect:
  - always: [{player: Nik, life: 18}, {card: Hill Giant, damage: 2}, {card: Grizzly Bears, zone: graveyard}]
  - outcomes: 1
---
id: damage-trample-over-planeswalkers
tags: [cr-example]
source: CR 702.19c example 1
cards:
  - {name: Walker Crusher, mana_cost: "{7}", type_line: Creature — Beast, power: "7", toughness: "7", oracle_text: Trample over planeswalkers}
players:
  Ana: {battlefield: [Eager Cadet, Walker Crusher]}
  Nik: {battlefield: [Jace Beleren]}
script:
  - attack: [{card: Eager Cadet, defender: Jace Beleren}, {card: Walker Crusher, defender: Jace Beleren}]
expect:
  - always: {card: Jace Beleren, zone: graveyard}
  - possible: {player: Nik, life: 15}
  - outcomes: 6
---
id: damage-floor-sees-the-whole-event
tags: [cr-example]
source: CR 120.4d example 2
players:
  Ana: {battlefield: [{card: Silverback Ape, id: awed}, {card: Silverback Ape, id: other}]}
  Nik: {life: 2, battlefield: [Worship, Plains, Eager Cadet], hand: [Awe Strike]}
script:
  - attack: [awed, other]
  - {cast: Awe Strike, targets: [awed], at: blockers}
expect:
  - always: {player: Nik, life: 2}
  - outcomes: 1
---
id: damage-stops-at-a-floor
players:
  Ana: {battlefield: [Craw Wurm]}
  Nik: {life: 2, battlefield: [Ali from Cairo]}
script:
  - attack: [Craw Wurm]
expect:
  - always: {player: Nik, life: 1}
  - outcomes: 1
---
id: damage-wither-counters-are-the-attackers
players:
  Ana: {battlefield: [{card: Nest of Scarabs, id: mine}, Boggart Ram-Gang]}
  Nik: {battlefield: [{card: Nest of Scarabs, id: theirs}, Wall of Stone]}
script:
  - attack: [Boggart Ram-Gang]
  - block: [{card: Wall of Stone, attacker: Boggart Ram-Gang}]
expect:
  - always: [{card: Insect, player: Ana, count: 3}, {triggered: theirs, count: 0}]
  - outcomes: 1
