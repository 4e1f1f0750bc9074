id: combat/attackers/who-cannot
title: Tapped creatures, defenders and battles cannot attack
source: CR 508.1a
tags: ["actions says 1 legal action Ana: attack with Grizzly Bears", "actions says Hill Giant is tapped", "actions says Wall of Stone has defender", "actions says Walking Siege is a battle"]
cards: [{name: Walking Siege, type_line: Battle Creature — Golem, power: "2", toughness: "2", defense: "3"}]
players: {Ana: {battlefield: [Grizzly Bears, {card: Hill Giant, tapped: true}, Wall of Stone, Walking Siege]}, Nik: {}}
turn: {before: attackers}
expect: [{legal: {attack: [Grizzly Bears]}}, {illegal: {attack: [Hill Giant]}, because: ["508.1a"]}, {illegal: {attack: [Wall of Stone]}, because: ["702.3b"]}, {illegal: {attack: [Walking Siege]}, because: ["508.1a"]}]
---
id: combat/attackers/wrong-side
title: A creature attacks only on its controller's turn, and never its own side
source: CR 508.1b
players: {Ana: {battlefield: [Grizzly Bears, Jace Beleren]}, Nik: {battlefield: [Hill Giant]}}
expect: [{illegal: {attack: [{card: Grizzly Bears, defender: Jace Beleren}]}, because: ["508.1b"]}, {illegal: {attack: [{card: Hill Giant, defender: Nik}]}, because: ["508.1a"]}]
---
id: combat/attackers/each-attacks-one
title: A creature attacks one player or none, and is tapped by it
source: CR 508.1b
tags: ["outcomes says Grizzly Bears attacks Eve (CR 508.1k)", "outcomes says Ana declares attackers", "outcomes says Grizzly Bears attacking Eve"]
players: {Ana: {battlefield: [Grizzly Bears]}, Nik: {}, Eve: {}}
script: [{attack: any}]
until: attackers
expect: [{never: {card: Grizzly Bears, attacking: true, tapped: false}}, {outcomes: 3}]
---
id: combat/attackers/defender-left-open
title: Where an attack names no defender, each is tried
source: CR 508.1b
tags: ["outcomes says Grizzly Bears attacking Jace Beleren"]
players: {Ana: {battlefield: [Grizzly Bears]}, Nik: {battlefield: [Jace Beleren]}}
script: [{attack: [Grizzly Bears]}]
expect: [{possible: {player: Nik, life: 18}}, {possible: {card: Jace Beleren, counters: {loyalty: 1}}}, {outcomes: 2}]
---
id: combat/attackers/needs-an-island
title: A creature that needs the defending player to have an Island attacks only what such a player defends
source: CR 508.5
players: {Ana: {battlefield: [Sea Serpent, Island]}, Nik: {battlefield: [Jace Beleren]}, Eve: {battlefield: [Island]}}
script: [{attack: any}]
expect: [{always: [{player: Nik, life: 20}, {card: Jace Beleren, counters: {loyalty: 3}}]}, {possible: {player: Eve, life: 15}}, {outcomes: 2}]
---
id: combat/attackers/not-alone
title: A creature that can't attack alone has no attack when it is the only one
source: CR 506.5
tags: ["actions says Raging Kronch can't attack alone"]
players: {Ana: {battlefield: [Raging Kronch]}, Nik: {}}
turn: {before: attackers}
expect: [{illegal: {attack: [Raging Kronch]}, because: ["508.1c"]}]
---
id: combat/attackers/goaded
title: A goaded creature must attack another player than the goader, and counts as goaded
source: CR 701.15b
tags: ["outcomes says Ana goads Grizzly Bears (CR 701.15a)"]
players: {Ana: {hand: [Vengeful Ancestor], mana: {R: 4}}, Nik: {battlefield: [Grizzly Bears]}, Eve: {}}
turn: {step: main2}
script: [{cast: Vengeful Ancestor, at: main2}, {choose: Grizzly Bears}]
until: {turn: 2, step: end_combat}
expect: [{always: [{player: Ana, life: 20}, {player: Nik, life: 19}, {player: Eve, life: 18}]}, {outcomes: 1}]
---
id: combat/attackers/goaded-by-static
title: A creature that a permanent goads must attack, even if only the goader is there
source: CR 701.15b
players: {Ana: {battlefield: [Grizzly Bears]}, Nik: {battlefield: [{card: Bloodthirsty Blade, attached_to: Grizzly Bears}]}}
until: end_combat
expect: [{always: {player: Nik, life: 16}}, {outcomes: 1}]
---
id: combat/attackers/cost-for-each
title: A cost to attack that is not generic mana is paid for each attacker
source: CR 508.1h
players: {Ana: {battlefield: [Grizzly Bears, Hill Giant]}, Nik: {battlefield: [Norn's Annex]}}
script: [{attack: [Grizzly Bears, Hill Giant]}]
expect: [{always: [{player: Ana, life: 16}, {player: Nik, life: 15}]}, {outcomes: 1}]
---
id: combat/attackers/cost-is-not-volunteered
title: A player who must attack and says nothing takes the attack that is free
source: CR 508.1d
players: {Ana: {battlefield: [Juggernaut, Grizzly Bears, 2 Forest]}, Nik: {battlefield: [Propaganda]}, Eve: {}}
until: end_combat
expect: [{always: [{player: Nik, life: 20}, {player: Eve, life: 15}]}, {outcomes: 1}]
---
id: combat/attackers/each-as-able
title: A creature that must attack does, and a tapped one that must block need not
source: CR 509.1c
players: {Ana: {battlefield: [Juggernaut]}, Nik: {battlefield: [{card: Iron Golem, tapped: true}]}}
until: end_combat
expect: [{always: {player: Nik, life: 15}}, {outcomes: 1}]
---
id: combat/attackers/again-next-turn
title: A creature that can't attack a player twice in a turn can in its next turn
source: CR 508.1c
cards: [{name: Restless Raider, type_line: Creature — Orc, power: "2", toughness: "2", oracle_text: "Vigilance\nThis creature can't attack a player it has already attacked this turn."}]
players: {Ana: {battlefield: [Restless Raider], hand: [Time Walk], mana: {U: 2}}, Nik: {}}
script: [{cast: Time Walk}, {attack: [Restless Raider]}, {attack: [Restless Raider], at: {turn: 2, step: attackers}}]
expect: [{always: {player: Nik, life: 16}}, {outcomes: 1}]
---
id: combat/attackers/exert-choice
title: An attacker may be exerted or not
source: CR 508.1g
tags: ["outcomes says Glory-Bound Initiate is exerted (CR 701.43a)", "outcomes says decides whether to exert"]
players: {Ana: {battlefield: [Glory-Bound Initiate]}, Nik: {}}
script: [{attack: [Glory-Bound Initiate]}]
expect: [{possible: {player: Nik, life: 16}}, {possible: {player: Nik, life: 17}}, {outcomes: 2}]
---
id: combat/attackers/battle-needs-an-island
title: For a creature that attacks a battle, it is the protector who must control an Island
source: CR 310.8d
players: {Ana: {battlefield: [Sea Serpent, Island, Invasion of Moag]}, Nik: {}}
expect: [{illegal: {attack: [{card: Sea Serpent, defender: Invasion of Moag}]}, because: ["508.1c"]}, {outcomes: 1}]
---
id: combat/attackers/protector-has-an-island
title: A creature that needs the defending player to have an Island attacks a battle whose protector has one
source: CR 310.8d
players: {Ana: {battlefield: [Slipstream Eel, {card: Invasion of Moag, counters: {defense: 7}}]}, Nik: {battlefield: [Island]}}
script: [{attack: [{card: Slipstream Eel, defender: Invasion of Moag}]}]
expect: [{always: {card: Invasion of Moag, counters: {defense: 1}}}, {outcomes: 1}]
