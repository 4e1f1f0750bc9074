# Declaring attackers and blockers. Model-labelled.
id: combat-who-may-attack
players:
  Ana:
    battlefield:
      - Grizzly Bears
      - {card: Hill Giant, tapped: true}
      - {card: Gray Ogre, sick: true}
      - {card: Raging Goblin, sick: true}
      - Wall of Wood
      - Forest
  Nik: {battlefield: [Craw Wurm]}
expect:
  - legal: {attack: [Grizzly Bears, Raging Goblin]}
  - {illegal: {attack: [Hill Giant]}, because: ["508.1a"]}
  - {illegal: {attack: [Gray Ogre]}, because: ["302.6"]}
  - {illegal: {attack: [Wall of Wood]}, because: ["702.3b"]}
  - {illegal: {attack: [Forest]}, because: ["506.3"]}
  - {illegal: {attack: [Craw Wurm]}, because: ["508.1a"]}
  - {illegal: {attack: [{card: Grizzly Bears, defender: Ana}]}, because: ["508.1b"]}
---
id: combat-every-attack
players:
  Ana: {battlefield: [3 Grizzly Bears, Serra Angel]}
  Nik: {}
script:
  - attack: any
until: end_combat
expect:
  - never: {card: Serra Angel, tapped: true}
  - outcomes: 8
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
id: combat-two-that-cannot-attack-alone
tags: [cr-example]
source: CR 508.1c example 1
players:
  Ana: {battlefield: [2 Mogg Flunkies]}
expect:
  - legal: {attack: [Mogg Flunkies, Mogg Flunkies]}
  - {illegal: {attack: [Mogg Flunkies]}, because: ["508.1c"]}
---
id: combat-requirement-under-a-limit
tags: [cr-example]
source: CR 508.1d example 1
players:
  Ana: {battlefield: [Bloodrock Cyclops, Grizzly Bears]}
  Nik: {battlefield: [Silent Arbiter]}
script:
  - expect:
      - {illegal: {attack: [Grizzly Bears]}, because: ["508.1d"]}
      - {illegal: {attack: [Grizzly Bears, Bloodrock Cyclops]}, because: ["508.1c"]}
      - {illegal: {attack: []}, because: ["508.1d"]}
  - attack: any
expect:
  - always: {player: Nik, life: 17}
  - outcomes: 1
---
id: combat-forced-attack-brings-company
title: A creature that must attack and can't alone takes one other along, and no more
cards:
  - {name: Eager Pup, mana_cost: "{R}", type_line: Creature — Dog, power: "1", toughness: "1", oracle_text: "This creature attacks each combat if able.\nThis creature can't attack alone."}
players:
  Ana: {battlefield: [Eager Pup, Grizzly Bears, Hill Giant]}
  Nik: {}
until: main2
expect:
  - possible: {player: Nik, life: 17}
  - possible: {player: Nik, life: 16}
  - outcomes: 2
---
id: combat-cost-lifts-a-requirement
players:
  Ana: {battlefield: [Bloodrock Cyclops, Grizzly Bears, 3 Mountain]}
  Nik: {battlefield: [Propaganda]}
script:
  - expect:
      - legal: {attack: []}
      - illegal: {attack: [Bloodrock Cyclops, Grizzly Bears]}
  - attack: [Grizzly Bears]
expect:
  - always: [{player: Nik, life: 18}, {card: Mountain, tapped: true, count: 2}]
  - outcomes: 1
---
id: combat-attacker-cannot-pay-with-itself
players:
  Ana: {battlefield: [Llanowar Elves, Forest]}
  Nik: {battlefield: [Propaganda]}
expect:
  - illegal: {attack: [Llanowar Elves]}
---
id: combat-stolen-creature-is-sick
players:
  Ana: {battlefield: [4 Island], hand: [Control Magic]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {cast: Control Magic}
expect:
  - {illegal: {attack: [Hill Giant]}, because: ["302.6"]}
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
id: combat-evasion-adds-up
tags: [cr-example]
source: CR 509.1b example 1
cards:
  - {name: Dusk Kite, mana_cost: "{1}", type_line: Creature — Bird, power: "1", toughness: "1", oracle_text: "Flying, shadow"}
players:
  Ana: {battlefield: [{card: Dusk Kite, id: attacker}]}
  Nik: {battlefield: [Wind Drake, Soltari Foot Soldier, {card: Dusk Kite, id: blocker}]}
script:
  - attack: [attacker]
  - expect:
      - {illegal: {block: [{card: Wind Drake, attacker: attacker}]}, because: ["702.28b"]}
      - {illegal: {block: [{card: Soltari Foot Soldier, attacker: attacker}]}, because: ["702.9b"]}
      - legal: {block: [{card: blocker, attacker: attacker}]}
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
id: combat-landwalk-does-not-cancel
tags: [cr-example]
source: CR 702.14d example 1
players:
  Ana: {battlefield: [{card: Rime Dryad, id: attacker}]}
  Nik: {battlefield: [Snow-Covered Forest, {card: Rime Dryad, id: blocker}]}
script:
  - attack: [attacker]
  - expect:
      - {illegal: {block: [{card: blocker, attacker: attacker}]}, because: ["702.14c"]}
---
id: combat-evasion-keywords
players:
  Ana: {battlefield: [Wind Drake, Severed Legion, Bladetusk Boar, Furtive Homunculus, Shu Cavalry, White Knight]}
  Nik: {battlefield: [Giant Spider, Scathe Zombies, Ornithopter, Hill Giant]}
script:
  - attack: [Wind Drake, Severed Legion, Bladetusk Boar, Furtive Homunculus, Shu Cavalry, White Knight]
  - expect:
      - legal:
          block:
            - {card: Giant Spider, attacker: Wind Drake}
            - {card: Scathe Zombies, attacker: Severed Legion}
            - {card: Ornithopter, attacker: Furtive Homunculus}
            - {card: Hill Giant, attacker: Bladetusk Boar}
      - {illegal: {block: [{card: Hill Giant, attacker: Wind Drake}]}, because: ["702.9b"]}
      - {illegal: {block: [{card: Hill Giant, attacker: Severed Legion}]}, because: ["702.36b"]}
      - {illegal: {block: [{card: Giant Spider, attacker: Bladetusk Boar}]}, because: ["702.13b"]}
      - {illegal: {block: [{card: Hill Giant, attacker: Furtive Homunculus}]}, because: ["702.118b"]}
      - {illegal: {block: [{card: Ornithopter, attacker: Shu Cavalry}]}, because: ["702.31b"]}
      - {illegal: {block: [{card: Scathe Zombies, attacker: White Knight}]}, because: ["702.16f"]}
      - illegal: {block: [{card: Hill Giant, attacker: White Knight}, {card: Hill Giant, attacker: Bladetusk Boar}]}
        because: ["509.1a"]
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
id: combat-exert
players:
  Ana: {battlefield: [Gust Walker]}
  Nik: {}
script:
  - attack: [Gust Walker]
until: {turn: 3, step: upkeep}
expect:
  - possible: [{player: Nik, life: 17}, {card: Gust Walker, tapped: true}]
  - possible: [{player: Nik, life: 18}, {card: Gust Walker, tapped: false}]
  - outcomes: 2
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
id: combat-band-is-blocked-as-one
players:
  Ana: {battlefield: [Benalish Hero, Wind Drake]}
  Nik: {battlefield: [Eager Cadet]}
script:
  - attack: [Benalish Hero, Wind Drake]
  - block: [{card: Eager Cadet, attacker: Benalish Hero}]
expect:
  - possible: [{player: Nik, life: 20}, {card: Benalish Hero}, {card: Wind Drake, damage: 1}]
  - never: [{player: Nik, life: 18}, {card: Benalish Hero}]
  - outcomes: 3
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
id: combat-enlist
cards:
  - {name: Recruiter Pup, mana_cost: "{1}", type_line: Creature — Dog, power: "1", toughness: "1", oracle_text: Enlist}
players:
  Ana: {battlefield: [Recruiter Pup, Hill Giant, {card: Craw Wurm, sick: true}]}
  Nik: {}
script:
  - attack: [Recruiter Pup]
expect:
  - possible: [{player: Nik, life: 16}, {card: Hill Giant, tapped: true}]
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
id: combat-costs-that-are-not-generic
players:
  Ana: {battlefield: [2 Grizzly Bears, Plains]}
  Nik: {battlefield: [Norn's Annex]}
script:
  - attack: [Grizzly Bears, Grizzly Bears]
expect:
  - always: {player: Nik, life: 16}
  - possible: [{player: Ana, life: 18}, {card: Plains, tapped: true}]
  - possible: [{player: Ana, life: 16}, {card: Plains, tapped: false}]
  - outcomes: 2
---
id: combat-an-exerted-attacker-stays-tapped-in-its
title: An exerted attacker stays tapped in its next untap step
source: CR 701.43a
players:
  Ana: {battlefield: [Gust Walker]}
  Nik: {}
script: [{choose: true}, {attack: [Gust Walker]}]
until: {turn: 3, step: upkeep}
expect: [{always: [{card: Gust Walker, tapped: true}, {player: Nik, life: 17}]}, {outcomes: 1}]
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
id: combat-an-attacker-is-unblocked-when-no-block
title: An attacker is unblocked when no block is declared
source: CR 509.3g
players:
  Ana: {battlefield: [Abyssal Nightstalker]}
  Nik: {hand: [Forest]}
script: [{attack: [Abyssal Nightstalker]}]
expect: [{always: {card: Forest, zone: graveyard}}, {outcomes: 1}]
---
id: combat-a-cost-to-attack-that-varies-is
title: A cost to attack that varies is worked out for each attacker
source: CR 508.1h
players:
  Ana: {battlefield: [2 Grizzly Bears, 3 Forest]}
  Nik: {battlefield: [Sphere of Safety, Crusade]}
expect: [{legal: {attack: [Grizzly Bears]}}, {illegal: {attack: [Grizzly Bears, Grizzly Bears]}}]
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
id: combat-two-like-attackers-split-between-two-defenders
title: Two like attackers split between two defenders in six ways
source: CR 508.1b
players:
  Ana: {battlefield: [2 Grizzly Bears]}
  Nik: {battlefield: [Jace Beleren]}
script: [{attack: any}]
expect: [{outcomes: 6}]
