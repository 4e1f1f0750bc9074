id: combat/blockers/only-creatures
title: Neither a land nor a creature that is a battle can block
source: CR 509.1a
cards: [{name: Walking Siege, type_line: Battle Creature — Golem, power: "2", toughness: "2", defense: "3"}]
players: {Ana: {battlefield: [{card: Grizzly Bears, attacking: Nik}]}, Nik: {battlefield: [Forest, Walking Siege]}}
turn: {step: attackers}
until: attackers
expect: [{illegal: {block: [{card: Forest, attacker: Grizzly Bears}]}, because: ["506.3"]}, {illegal: {block: [{card: Walking Siege, attacker: Grizzly Bears}]}, because: ["509.1a"]}]
---
id: combat/blockers/how-many
title: An attacker may need three blockers, or allow only one
source: CR 509.1b
players:
  Ana: {battlefield: [{card: Rampaging Ceratops, attacking: true}, {card: Norwood Riders, attacking: true}]}
  Nik: {battlefield: [Grizzly Bears, Gray Ogre]}
turn: {step: attackers}
until: attackers
expect:
  - {illegal: {block: [{card: Grizzly Bears, attacker: Rampaging Ceratops}, {card: Gray Ogre, attacker: Rampaging Ceratops}]}, because: ["509.1b"]}
  - {illegal: {block: [{card: Grizzly Bears, attacker: Norwood Riders}, {card: Gray Ogre, attacker: Norwood Riders}]}, because: ["509.1b"]}
  - {legal: {block: [{card: Grizzly Bears, attacker: Norwood Riders}]}}
---
id: combat/blockers/not-alone
title: A creature that can't block alone has no block when it is the only one
source: CR 506.5
tags: ["actions says Craven Hulk can't block alone"]
players: {Ana: {battlefield: [{card: Grizzly Bears, attacking: true}]}, Nik: {battlefield: [Craven Hulk]}}
turn: {before: blockers}
expect: [{illegal: {block: [{card: Craven Hulk, attacker: Grizzly Bears}]}, because: ["509.1b"]}]
---
id: combat/blockers/menace-listed
title: One creature has no block against menace, and has one against another attacker
source: CR 702.111b
tags: ["actions says Boggart Brute can't be blocked by fewer than 2 creatures", "actions says 1 legal action Nik: block with Grizzly Bears (on Gray Ogre)"]
players: {Ana: {battlefield: [{card: Boggart Brute, attacking: true}, {card: Gray Ogre, attacking: true}]}, Nik: {battlefield: [Grizzly Bears]}}
turn: {before: blockers}
expect: [{illegal: {block: [{card: Grizzly Bears, attacker: Boggart Brute}]}, because: ["702.111b"]}]
---
id: combat/blockers/one-in-all
title: Where only one creature can block, either may, but not both
source: CR 509.1b
tags: ["outcomes says Gray Ogre blocks Hill Giant (CR 509.1g)", "outcomes says Nik declares blockers", "outcomes says Gray Ogre blocking Hill Giant"]
players: {Ana: {battlefield: [{card: Hill Giant, attacking: true}, Dueling Grounds]}, Nik: {battlefield: [Grizzly Bears, Gray Ogre]}}
turn: {step: attackers}
script: [{block: any}]
until: blockers
expect: [{never: {zone: battlefield, blocking: true, count: 2}}, {outcomes: 3}]
---
id: combat/blockers/cost
title: A cost to block is paid as the block is declared
source: CR 509.1d
players: {Ana: {battlefield: [{card: Grizzly Bears, attacking: true}]}, Nik: {battlefield: [Qal Sisma Behemoth, 2 Mountain]}}
turn: {step: attackers}
script: [{block: [{card: Qal Sisma Behemoth, attacker: Grizzly Bears}]}]
expect: [{always: [{card: Mountain, tapped: true, count: 2}, {card: Grizzly Bears, zone: graveyard}]}, {outcomes: 1}]
---
id: combat/blockers/one-more
title: A creature that can block one more blocks two, and "blocks" once but "blocks a creature" twice
source: CR 509.3a
cards:
  - {name: Gate Warden, type_line: Creature — Wall, power: "0", toughness: "9", oracle_text: "This creature can block an additional creature each combat.\nWhenever this creature blocks, you gain 1 life.\nWhenever this creature blocks a creature, you gain 10 life."}
players: {Ana: {battlefield: [{card: Grizzly Bears, attacking: true}, {card: Gray Ogre, attacking: true}]}, Nik: {battlefield: [Gate Warden]}}
turn: {step: attackers}
script: [{block: [{card: Gate Warden, attacker: Grizzly Bears}, {card: Gate Warden, attacker: Gray Ogre}]}]
expect: [{always: {player: Nik, life: 41}}, {outcomes: 1}]
---
id: combat/blockers/must-block-that-one
title: A creature that must block a certain attacker blocks that one
source: CR 509.1c
players: {Ana: {battlefield: [{card: Rampant Elephant, attacking: true}, {card: Hill Giant, attacking: true}], mana: "{G}"}, Nik: {battlefield: [Wall of Stone]}}
turn: {step: attackers}
script: [{activate: Rampant Elephant, targets: [Wall of Stone]}, {block: any}]
expect: [{always: {player: Nik, life: 17}}, {outcomes: 1}]
---
id: combat/evasion/five-kinds
title: Intimidate, fear, skulk and protection each stop a large green blocker, and shadow blocks only shadow
source: CR 509.1b
cards: [{name: Moss Bane, type_line: Creature — Knight, power: "2", toughness: "2", oracle_text: Protection from green}]
players:
  Ana: {battlefield: [{card: Bladetusk Boar, attacking: true}, {card: Severed Legion, attacking: true}, {card: Furtive Homunculus, attacking: true}, {card: Moss Bane, attacking: true}]}
  Nik: {battlefield: [Craw Wurm, Soltari Foot Soldier]}
turn: {step: attackers}
script: [{block: any}]
expect: [{always: {player: Nik, life: 11}}, {outcomes: 1}]
