id: combat/combatants/enters-attacking
title: The controller of a creature that enters attacking picks what it attacks
source: CR 508.4
tags: ["outcomes says chooses what is attacked", "outcomes says attacks Eve (CR 508.4)"]
players: {Ana: {battlefield: [Hanweir Garrison]}, Nik: {}, Eve: {}}
script: [{attack: [{card: Hanweir Garrison, defender: Nik}]}]
expect: [{possible: [{player: Nik, life: 17}, {player: Eve, life: 19}]}, {outcomes: 3}]
---
id: combat/combatants/blocked-by-effect
title: An attacker that an effect blocks deals no damage, and triggers as blocked
source: CR 509.3c
players: {Ana: {battlefield: [{card: Deeproot Warrior, attacking: true}]}, Nik: {hand: [Fog Patch], mana: {G: 2}}}
turn: {step: blockers}
script: [{cast: Fog Patch}]
expect: [{always: [{player: Nik, life: 20}, {card: Deeproot Warrior, pt: 3/3}]}, {outcomes: 1}]
---
id: combat/combatants/no-longer-planeswalker
title: An attacked permanent that stops being a planeswalker leaves combat, and is dealt no damage
source: CR 506.4
tags: ["outcomes says Jace Beleren is removed from combat (CR 506.4)"]
cards: [{name: Petrify Spark, mana_cost: "{0}", type_line: Instant, oracle_text: Target planeswalker becomes a Frog creature with base power and toughness 1/1 until end of turn.}]
players: {Ana: {battlefield: [{card: Grizzly Bears, attacking: Jace Beleren}]}, Nik: {battlefield: [Jace Beleren], hand: [Petrify Spark]}}
turn: {step: blockers}
script: [{cast: Petrify Spark}]
expect: [{always: [{card: Jace Beleren, damage: 0}, {card: Grizzly Bears, attacking: true}, {player: Nik, life: 20}]}, {outcomes: 1}]
---
id: combat/combatants/becomes-battle
title: An attacker that becomes a battle leaves combat
source: CR 506.4
cards: [{name: Entrench, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature becomes a battle in addition to its other types until end of turn.}]
players: {Ana: {battlefield: [{card: Grizzly Bears, attacking: true, counters: {defense: 2}}], hand: [Entrench]}, Nik: {}}
turn: {step: blockers}
script: [{cast: Entrench}]
until: end_combat
expect: [{always: [{card: Grizzly Bears, attacking: false}, {player: Nik, life: 20}]}, {outcomes: 1}]
---
id: combat/combatants/attacked-battle-gone
title: A creature whose battle has left can still be blocked by the protector
source: CR 506.4c
players: {Ana: {battlefield: [Grizzly Bears, Invasion of Moag, 2 Island], hand: [Boomerang]}, Nik: {battlefield: [Hill Giant]}}
script: [{attack: [{card: Grizzly Bears, defender: Invasion of Moag}]}, {cast: Boomerang, targets: [Invasion of Moag]}, {block: [{card: Hill Giant, attacker: Grizzly Bears}]}]
expect: [{always: {card: Grizzly Bears, zone: graveyard}}, {outcomes: 1}]
---
id: combat/combatants/removed-are-not-blocked
title: Creatures that are removed from combat are neither blocked nor blocking
source: CR 506.4
cards:
  - {name: Part Them, mana_cost: "{0}", type_line: Instant, oracle_text: Remove target attacking or blocking creature from combat.}
  - {name: Punish, mana_cost: "{0}", type_line: Instant, oracle_text: Destroy target blocked creature.}
players: {Ana: {battlefield: [{card: Grizzly Bears, attacking: true}], hand: [2 Part Them, Punish]}, Nik: {battlefield: [{card: Hill Giant, blocking: Grizzly Bears}]}}
turn: {step: blockers}
script: [{cast: Part Them, targets: [Hill Giant]}, {cast: Part Them, targets: [Grizzly Bears]}]
until: blockers
expect: [{always: {card: Hill Giant, blocking: false}}, {illegal: {cast: Punish}}, {outcomes: 1}]
---
id: combat/combatants/died-attacking
title: A creature that dies in an attack is remembered as attacking
source: CR 608.2h
cards: [{name: Bold Scout, type_line: Creature — Scout, power: "1", toughness: "1", oracle_text: "When this creature dies, if it was attacking, you gain 1 life."}]
players: {Ana: {battlefield: [{card: Bold Scout, attacking: true}]}, Nik: {battlefield: [{card: Gray Ogre, blocking: Bold Scout}]}}
turn: {step: blockers}
expect: [{always: {player: Ana, life: 21}}, {outcomes: 1}]
---
id: combat/combatants/fresh-second-combat
title: A creature that was blocked and struck first in one combat starts afresh in the next
source: CR 511.3
tags: ["outcomes omits is removed from combat"]
cards: [{name: Slow Down, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature loses first strike until end of turn.}]
players:
  Ana: {battlefield: [{card: Youthful Knight, attacking: true}, 4 Mountain], hand: [Relentless Assault, Slow Down]}
  Nik: {battlefield: [{card: Wall of Stone, blocking: Youthful Knight}]}
turn: {step: blockers}
script: [{cast: Relentless Assault, at: main2}, {cast: Slow Down, targets: [Youthful Knight]}, {attack: [Youthful Knight]}]
expect: [{always: [{player: Nik, life: 18}, {card: Wall of Stone, blocking: false, damage: 2}]}, {outcomes: 1}]
---
id: combat/combatants/no-attack-no-blockers-step
title: A combat without attackers has no declare blockers step, whatever the last one had
source: CR 508.8
players: {Ana: {battlefield: [{card: Grizzly Bears, attacking: true}, Forest], hand: [Giant Growth]}, Nik: {}}
turn: {step: end_combat}
script: [{cast: Giant Growth, at: {turn: 2, step: blockers}}]
expect: [{script: illegal}]
