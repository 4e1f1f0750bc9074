id: rare/no-counters
title: A creature that can't have counters gets none
source: CR 614.17
players: {Ana: {battlefield: [Tatterkite], hand: [Battlegrowth], mana: "{G}"}}
script: [{cast: Battlegrowth}]
expect: [{always: {card: Tatterkite, pt: 2/1}}, {outcomes: 1}]
---
id: rare/counters-by-player
title: Counters that a player puts are doubled, and an opponent's halved
source: CR 122.6
players: {Ana: {battlefield: ["Vorinclex, Monstrous Raider"], hand: [Battlegrowth], mana: "{G}"}, Nik: {hand: [Scar], mana: "{B}"}}
script: [{cast: Battlegrowth}, {cast: Scar}]
expect: [{always: {card: Vorinclex, pt: 8/8}}, {outcomes: 1}]
---
title: The counters that a permanent enters with can be increased in either order
players:
  Ana: {mana: {C: 6}, hand: [Triskelion], battlefield: [Hardened Scales, Corpsejack Menace]}
script:
  - {cast: Triskelion}
expect:
  - possible: {card: Triskelion, counters: {+1/+1: 7}}
  - possible: {card: Triskelion, counters: {+1/+1: 8}}
  - outcomes: 2
---
title: Two lots of counters on an entering permanent are one event
source: CR 122.6
players:
  Ana: {mana: {C: 2}, hand: [Hangarback Walker], battlefield: [Hardened Scales, {card: Metallic Mimic, chosen: Construct}]}
script:
  - {cast: Hangarback Walker, x: 1}
expect:
  - always: {card: Hangarback Walker, counters: {+1/+1: 3}}
  - outcomes: 1
---
title: A stun counter goes in place of untapping
source: CR 122.1d
players:
  Ana: {battlefield: [{card: Grizzly Bears, tapped: true, counters: {stun: 2}}]}
turn: {before: untap}
until: upkeep
expect:
  - always: {card: Grizzly Bears, tapped: true, counters: {stun: 1}}
---
title: A finality counter turns a sacrifice into exile
source: CR 122.1h
players:
  Ana: {battlefield: [Blood Artist, {card: Mogg Fanatic, counters: {finality: 1}}]}
script:
  - {activate: Mogg Fanatic, targets: [Opponent]}
expect:
  - always: [{card: Mogg Fanatic, zone: exile}, {triggered: Blood Artist, count: 0}]
---
id: events/counters/replaced-cost-is-an-effect
title: Pir's replacement turns a loyalty cost into something Doubling Season can double
source: https://github.com/magefree/mage/issues/5802
tags: ["614.16", "616.1f"]
players:
  Ana:
    battlefield: ["Pir, Imaginative Rascal", Doubling Season, Jace Beleren]
  Nik: {}
script:
  - {activate: Jace Beleren, ability: 1}
expect:
  - always: {card: Jace Beleren, counters: {loyalty: 9}}
  - outcomes: 1
---
id: events/counters/cost-is-no-effect
title: Doubling Season leaves a loyalty cost alone when nothing else replaces it
source: CR 614.16
players: {Ana: {battlefield: [Doubling Season, Hardened Scales, Jace Beleren]}}
script: [{activate: Jace Beleren, ability: 1}]
expect: [{always: {card: Jace Beleren, counters: {loyalty: 5}}}, {outcomes: 1}]
---
id: events/counters/replaced-result-of-combat-damage
title: Counters from combat damage with wither are doubled once another effect has added to them
source: CR 614.16
turn: {player: Nik}
players:
  Ana: {battlefield: [Doubling Season, Winding Constrictor, Indomitable Ancients]}
  Nik: {battlefield: [Sickle Ripper]}
script: [{attack: [Sickle Ripper]}, {block: [{card: Indomitable Ancients, attacker: Sickle Ripper}]}]
until: end of combat
expect: [{always: {card: Indomitable Ancients, counters: {"-1/-1": 6}}}, {outcomes: 1}]
---
id: events/counters/combat-damage-is-no-effect
title: Doubling Season alone does not double the counters from combat damage with wither
source: CR 614.16
turn: {player: Nik}
players:
  Ana: {battlefield: [Doubling Season, Indomitable Ancients]}
  Nik: {battlefield: [Sickle Ripper]}
script: [{attack: [Sickle Ripper]}, {block: [{card: Indomitable Ancients, attacker: Sickle Ripper}]}]
until: end of combat
expect: [{always: {card: Indomitable Ancients, counters: {"-1/-1": 2}}}, {outcomes: 1}]
