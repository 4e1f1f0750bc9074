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
---
id: combat-menace-and-a-requirement
tags: [cr-example]
source: CR 509.1c example 1
players:
  Ana: {battlefield: [Boggart Brute]}
  Nik: {battlefield: [Watchdog, Wall of Wood]}
script:
  - attack: [Boggart Brute]
  - expect:
      - {illegal: {block: [{card: Watchdog, attacker: Boggart Brute}]}, because: ["702.111b"]}
      - {illegal: {block: [{card: Wall of Wood, attacker: Boggart Brute}]}, because: ["509.1c"]}
      - {illegal: {block: []}, because: ["509.1c"]}
until: blockers
expect:
  - outcomes: 1
---
id: combat-block-trigger-looks-once
tags: [cr-example]
source: CR 509.3f example 1
cards:
  - {name: Pale Hunter, mana_cost: "{1}", type_line: Creature — Snake, power: "0", toughness: "5", oracle_text: "Whenever this creature becomes blocked by a white creature, destroy that creature at end of combat."}
players:
  Ana: {battlefield: [Pale Hunter, Plains], hand: [Purelace]}
  Nik: {battlefield: [Scathe Zombies, Savannah Lions]}
script:
  - attack: [Pale Hunter]
  - block: [{card: Scathe Zombies, attacker: Pale Hunter}, {card: Savannah Lions, attacker: Pale Hunter}]
  - {cast: Purelace, targets: [Scathe Zombies]}
expect:
  - always: [{card: Scathe Zombies, is: white}, {card: Savannah Lions, zone: graveyard}]
  - outcomes: 1
---
id: combat-lure
players:
  Ana: {battlefield: [Grizzly Bears, {card: Lure, attached_to: Grizzly Bears}, Hill Giant]}
  Nik: {battlefield: [2 Wall of Wood, {card: Craw Wurm, tapped: true}]}
script:
  - attack: [Grizzly Bears, Hill Giant]
  - block: any
expect:
  - always: {player: Nik, life: 17}
  - outcomes: 2
---
id: combat-every-block
players:
  Ana: {battlefield: [Grizzly Bears, Boggart Brute]}
  Nik: {battlefield: [2 Wall of Stone]}
script:
  - attack: [Grizzly Bears, Boggart Brute]
  - block: any
until: blockers
expect:
  - outcomes: 4
---
id: combat-provoke
players:
  Ana: {battlefield: [Goblin Grappler]}
  Nik: {battlefield: [{card: Grizzly Bears, tapped: true}]}
script:
  - attack: [Goblin Grappler]
expect:
  - possible: [{card: Goblin Grappler, zone: graveyard}, {card: Grizzly Bears, tapped: false}]
  - possible: [{player: Nik, life: 19}, {card: Grizzly Bears, tapped: true}]
  - outcomes: 2
---
id: combat-plain-restrictions
players:
  Ana: {battlefield: [Grizzly Bears, {card: Pacifism, attached_to: Grizzly Bears}, Phantom Warrior, Hill Giant]}
  Nik: {battlefield: [Hulking Ogre, Wall of Wood]}
script:
  - expect:
      - {illegal: {attack: [Grizzly Bears]}, because: ["508.1c"]}
  - attack: [Phantom Warrior, Hill Giant]
  - expect:
      - {illegal: {block: [{card: Hulking Ogre, attacker: Hill Giant}]}, because: ["509.1b"]}
      - {illegal: {block: [{card: Wall of Wood, attacker: Phantom Warrior}]}, because: ["509.1b"]}
      - legal: {block: [{card: Wall of Wood, attacker: Hill Giant}]}
---
id: combat-a-creature-that-blocks-only-fliers-lets
title: A creature that blocks only fliers lets others through
source: CR 509.1b
players:
  Ana: {battlefield: [Grizzly Bears]}
  Nik: {battlefield: [Cloud Sprite]}
script: [{attack: [Grizzly Bears]}, {block: any}]
expect: [{always: {player: Nik, life: 18}}, {outcomes: 1}]
---
id: combat-a-creature-that-walls-cannot-block-gets
title: A creature that Walls cannot block gets past one
source: CR 509.1b
players:
  Ana: {battlefield: [Juggernaut]}
  Nik: {battlefield: [Wall of Wood]}
script: [{attack: [Juggernaut]}, {block: any}]
expect: [{always: {player: Nik, life: 15}}, {outcomes: 1}]
---
id: combat-a-creature-that-must-be-blocked-is
title: A creature that must be blocked is blocked by at least one
source: CR 509.1c
players:
  Ana: {battlefield: [Gaea's Protector]}
  Nik: {battlefield: [Wall of Stone, Wall of Ice]}
script: [{attack: [Gaea's Protector]}, {block: any}]
expect: [{never: {player: Nik, life: 16}}, {outcomes: 7}]
---
id: combat-an-attacker-is-unblocked-when-no-block
title: An attacker is unblocked when no block is declared
source: CR 509.3g
players:
  Ana: {battlefield: [Abyssal Nightstalker]}
  Nik: {hand: [Forest]}
script: [{attack: [Abyssal Nightstalker]}]
expect: [{always: {card: Forest, zone: graveyard}}, {outcomes: 1}]
---
id: rare/cannot-block-a-kind
title: A creature that can't block Humans can block others
source: CR 509.1b
players: {Ana: {battlefield: [Elite Vanguard, Grizzly Bears]}, Nik: {battlefield: [Hunted Ghoul]}}
script: [{attack: [Elite Vanguard, Grizzly Bears]}, {block: any}]
expect: [{never: {card: Elite Vanguard, zone: graveyard}}, {possible: {card: Grizzly Bears, damage: 1}}, {outcomes: 2}]
---
id: rare/must-be-blocked
title: An attacker that must be blocked may not be let through
source: CR 509.1c
players: {Ana: {battlefield: [Gaea's Protector]}, Nik: {battlefield: [Grizzly Bears]}}
script: [{attack: [Gaea's Protector]}, {block: []}]
expect: [{script: illegal, because: ["509.1c"]}]
---
id: multiplayer-landwalk-asks-one-defender
tags: [cr-example]
source: CR 802.2a example 1
players:
  Ana: {battlefield: [Runeclaw Bear, Goblin Mountaineer]}
  Nik: {battlefield: [Mountain, Hill Giant]}
  Eve: {battlefield: [Wall of Wood]}
script:
  - attack: [{card: Runeclaw Bear, defender: Nik}, {card: Goblin Mountaineer, defender: Eve}]
  - expect:
      - legal: {block: [{card: Wall of Wood, attacker: Goblin Mountaineer}]}
      - {illegal: {block: [{card: Wall of Wood, attacker: Runeclaw Bear}]}, because: ["509.1a"]}
---
title: A tapped creature blocks where an effect allows it
turn: {before: blockers}
players:
  Ana: {battlefield: [{card: Grizzly Bears, attacking: true}]}
  Nik: {battlefield: [Masako the Humorless, {card: Hill Giant, tapped: true}]}
expect:
  - legal: {block: [{card: Hill Giant, attacker: Grizzly Bears}]}
---
title: Blocking a large creature has a cost, and a small one none
turn: {before: blockers}
players:
  Ana: {battlefield: [{card: Grizzly Bears, attacking: true}, {card: Hill Giant, attacking: true}]}
  Nik: {battlefield: [Hipparion]}
expect:
  - legal: {block: [{card: Hipparion, attacker: Grizzly Bears}]}
  - illegal: {block: [{card: Hipparion, attacker: Hill Giant}]}
