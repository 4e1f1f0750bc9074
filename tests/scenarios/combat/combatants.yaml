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
id: damage-from-a-position-in-combat
players:
  Ana: {battlefield: [{card: Hill Giant, attacking: true, tapped: true}, {card: Gray Ogre, attacking: true, tapped: true}]}
  Nik: {battlefield: [{card: Grizzly Bears, blocking: Hill Giant}]}
turn: {step: blockers}
expect:
  - always: [{player: Nik, life: 18}, {card: Hill Giant, damage: 2}, {card: Grizzly Bears, zone: graveyard}]
  - outcomes: 1
---
id: combat-open-defender
players:
  Ana: {battlefield: [Grizzly Bears]}
  Nik: {battlefield: [Jace Beleren]}
script:
  - attack: [Grizzly Bears]
expect:
  - possible: [{card: Jace Beleren, counters: {loyalty: 1}}, {player: Nik, life: 20}]
  - possible: {player: Nik, life: 18}
  - outcomes: 2
---
id: combat-attack-trigger-looks-once
tags: [cr-example]
source: CR 508.2a example 1
cards:
  - {name: Green Snare, mana_cost: "{1}", type_line: Enchantment, oracle_text: "Whenever a green creature attacks, destroy that creature at end of combat."}
players:
  Ana: {battlefield: [Coral Merfolk, Grizzly Bears]}
  Nik: {battlefield: [Green Snare, Forest], hand: [Lifelace]}
script:
  - attack: [Coral Merfolk, Grizzly Bears]
  - {cast: Lifelace, targets: [Coral Merfolk]}
expect:
  - always: [{card: Coral Merfolk, is: green}, {card: Grizzly Bears, zone: graveyard}]
  - outcomes: 1
---
id: combat-extra-phase
players:
  Ana: {battlefield: [4 Mountain, Grizzly Bears], hand: [Relentless Assault]}
  Nik: {}
script:
  - attack: [Grizzly Bears]
  - {cast: Relentless Assault, at: main2}
  - attack: [Grizzly Bears]
until: {turn: 1, step: end}
expect:
  - always: {player: Nik, life: 16}
  - outcomes: 1
---
id: combat-a-blocker-whose-attacker-left-combat-is
title: A blocker whose attacker left combat is blocking nothing
source: CR 509.1g
players:
  Ana: {battlefield: [Grizzly Bears, Labyrinth of Skophos, 4 Forest]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {attack: [Grizzly Bears]}
  - {block: [{card: Hill Giant, attacker: Grizzly Bears}]}
  - {activate: Labyrinth of Skophos, ability: 2, targets: [Grizzly Bears]}
until: end_combat
expect: [{always: [{card: Grizzly Bears, damage: 0}, {card: Hill Giant, damage: 0}]}, {outcomes: 1}]
---
id: combat-a-planeswalker-that-phased-out-of-one
title: A planeswalker that phased out of one combat can be attacked in a later one
source: CR 506.4
cards: [{name: Blink Away, mana_cost: '{0}', type_line: Instant, oracle_text: Target planeswalker phases out.}]
players:
  Ana: {battlefield: [Grizzly Bears]}
  Nik: {battlefield: [Jace Beleren], hand: [Blink Away]}
script:
  - {attack: [{card: Grizzly Bears, defender: Jace Beleren}]}
  - {cast: Blink Away}
  - {attack: [{card: Grizzly Bears, defender: Jace Beleren}], at: {turn: 3, step: attackers}}
expect: [{always: {card: Jace Beleren, counters: {loyalty: 1}}}, {outcomes: 1}]
---
title: An ability still finds an object that has stopped being a creature
source: CR 608.2k example 1
tags: [cr-example]
cards:
  - {name: Petrify Gently, mana_cost: "{U}", type_line: Instant, oracle_text: Target creature becomes an enchantment until end of turn.}
players:
  Ana: {mana: "{U}", battlefield: [Grizzly Bears, Island], hand: [Petrify Gently]}
  Nik: {battlefield: [Wall of Tears]}
script:
  - {attack: [Grizzly Bears]}
  - {block: [{card: Wall of Tears, attacker: Grizzly Bears}]}
  - {cast: Petrify Gently, targets: [Grizzly Bears], respond: true}
until: main2
expect:
  - always: {card: Grizzly Bears, zone: hand}
---
id: families/total-power-as-declared
title: The attackers' total power is that at the declaration
source: CR 608.2i
players: {Ana: {battlefield: [Gnoll Hunter, Craw Wurm]}, Nik: {battlefield: [Island], hand: [Unsummon]}}
script: [{attack: [Gnoll Hunter, Craw Wurm]}, {cast: Unsummon, targets: [Craw Wurm], respond: true}]
expect: [{always: {card: Gnoll Hunter, pt: 3/3}}, {outcomes: 1}]
---
id: gaps/turn/attacked-blocker
title: A blocking planeswalker that is attacked stops being a planeswalker
source: CR 506.4d
tags: ["check says unsupported: a permanent that is both blocking and attacked"]
cards:
  - {name: Iron Walker, type_line: Planeswalker Creature — Golem, power: "3", toughness: "3", loyalty: "5"}
  - {name: Douse Spark, mana_cost: "{0}", type_line: Instant, oracle_text: Target planeswalker becomes a Frog creature with base power and toughness 3/3 until end of turn.}
players: {Ana: {battlefield: [{card: Grizzly Bears, attacking: Iron Walker}], hand: [Douse Spark]}, Nik: {battlefield: [{card: Iron Walker, blocking: Grizzly Bears}]}}
turn: {step: blockers}
script: [{cast: Douse Spark}]
expect: [{always: {card: Grizzly Bears, zone: graveyard}}, {outcomes: 1}]
---
id: rare/attacker-removed
title: A blocker deals no damage to an attacker that was removed from combat
source: CR 506.4
players: {Ana: {battlefield: [Grizzly Bears, Reconnaissance]}, Nik: {battlefield: [Hill Giant]}}
script: [{attack: [Grizzly Bears]}, {block: [{card: Hill Giant, attacker: Grizzly Bears}]}, {activate: Reconnaissance}]
until: end_combat
expect: [{always: [{card: Grizzly Bears, damage: 0, attacking: false}, {card: Hill Giant, damage: 0, blocking: true}]}, {outcomes: 1}]
---
id: rare/unblocked-by-default
title: An attacker that nobody blocks triggers its ability for that
source: CR 509.1h
players: {Ana: {battlefield: [Murk Dwellers]}, Nik: {}}
script: [{attack: [Murk Dwellers]}]
expect: [{always: {player: Nik, life: 16}}, {outcomes: 1}]
---
id: rare/blocker-of-removed-attacker
title: A creature no longer blocks an attacker that was removed from combat
source: CR 506.4
cards: [{name: Thorn Runner, type_line: Creature — Elf, power: "1", toughness: "1", oracle_text: "{0}: This creature deals 1 damage to target creature blocking it."}]
players: {Ana: {battlefield: [Thorn Runner, Reconnaissance]}, Nik: {battlefield: [Hill Giant]}}
script:
  - {attack: [Thorn Runner]}
  - {block: [{card: Hill Giant, attacker: Thorn Runner}]}
  - {expect: [{legal: {activate: Thorn Runner}}]}
  - {activate: Reconnaissance}
  - {expect: [{illegal: {activate: Thorn Runner}}]}
expect: [{always: {card: Thorn Runner, attacking: false}}, {outcomes: 1}]
---
id: multiplayer-myriad-and-melee
cards:
  - {name: Many Wolf, mana_cost: "{2}", type_line: Creature — Wolf, power: "2", toughness: "2", oracle_text: "Myriad\nMelee"}
players:
  Ana: {battlefield: [Many Wolf]}
  Nik: {}
  Eve: {}
script:
  - attack: [{card: Many Wolf, defender: Nik}]
until: main2
expect:
  - always: [{player: Nik, life: 17}, {card: Many Wolf, count: 1}]
  - possible: {player: Eve, life: 18}
  - outcomes: 2
---
id: combat/combatants/reselected-defender
title: An attacker is turned against another player
source: Portal Mage
turn: {player: Nik}
players: {Ana: {hand: [Portal Mage], mana: {}, battlefield: [3 Island]}, Nik: {battlefield: [Wind Drake]}, Oz: {}}
script: [{attack: [{card: Wind Drake, defender: Ana}]}, {cast: Portal Mage}]
until: main2
expect:
  - {possible: [{player: Oz, life: 18}, {player: Ana, life: 20}]}
  - {possible: [{player: Ana, life: 18}, {player: Oz, life: 20}]}
  - {outcomes: 2}
