# Cases for asp/keywords/activated_from_hand.lp. Model-labelled.
id: keywords/activated_from_hand/commander-ninjutsu
title: Commander ninjutsu works from the command zone, with no tax
source: CR 702.49d
variant: commander
cards: [{name: Veiled Captain, mana_cost: "{5}", type_line: Legendary Creature — Ninja, power: "3", toughness: "3", oracle_text: "Commander ninjutsu {0}"}]
players: {Ana: {battlefield: [{card: Ornithopter, attacking: true}], command: [{card: Veiled Captain, commander: true, casts: 1}]}, Nik: {}}
turn: {step: blockers}
script: [{activate: Veiled Captain}]
expect: [{always: [{card: Ornithopter, zone: hand}, {card: Veiled Captain, tapped: true}, {player: Nik, life: 37}]}, {outcomes: 1}]
---
id: keywords/cycling
title: Cycling draws and triggers
source: CR 702.29c
players:
  Ana:
    battlefield: [Drannith Healer]
    hand: [Renewed Faith]
    library: [Island]
    mana: "{W}{W}"
script:
  - {activate: Renewed Faith}
  - {choose: true}
expect:
  - always: [{card: Island, zone: hand}, {player: Ana, life: 23}]
  - outcomes: 1
---
id: keywords/typecycling
title: Typecycling finds the type, or nothing
source: CR 702.29e
players:
  Ana:
    hand: [Twisted Abomination]
    library: [Island, Swamp]
    mana: "{B}{B}"
script:
  - {activate: Twisted Abomination}
expect:
  - possible: {card: Swamp, zone: hand}
  - never: {card: Island, zone: hand}
  - outcomes: 2
---
id: keywords/transmute
title: Transmute finds the same mana value
source: CR 702.53a
players:
  Ana:
    hand: [Muddle the Mixture]
    library: [Grizzly Bears, Hill Giant]
    mana: "{U}{U}{U}"
script:
  - {activate: Muddle the Mixture}
expect:
  - possible: {card: Grizzly Bears, zone: hand}
  - never: {card: Hill Giant, zone: hand}
  - outcomes: 2
---
id: keywords/ninjutsu
title: A Ninja takes the place of an unblocked attacker
source: CR 702.49a
players:
  Ana:
    battlefield: [Ornithopter, 2 Island]
    hand: [Ninja of the Deep Hours]
  Nik: {}
script:
  - {attack: [Ornithopter]}
  - {activate: Ninja of the Deep Hours, at: blockers}
  - {choose: false}
expect:
  - always: [{card: Ornithopter, zone: hand}, {card: Ninja of the Deep Hours, tapped: true}, {player: Nik, life: 18}]
  - outcomes: 1
---
title: A Ninja is already attacking as it enters
source: CR 702.49a
players:
  Ana: {battlefield: [Arni Metalbrow, Grizzly Bears, 2 Island], hand: [Ninja of the Deep Hours]}
script: [{attack: [Grizzly Bears]}, {activate: Ninja of the Deep Hours, at: blockers}]
expect: [{always: [{triggered: Arni Metalbrow, count: 2}, {player: Opponent, life: 18}]}]
