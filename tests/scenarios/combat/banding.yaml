id: combat/banding/which-bands
title: A band has two members or more, and at most one without banding
source: CR 702.22c
tags: ["outcomes says Ana forms a band"]
players: {Ana: {battlefield: [Benalish Hero, Grizzly Bears, Hill Giant]}, Nik: {battlefield: [Wall of Wood]}}
script: [{attack: [Benalish Hero, Grizzly Bears, Hill Giant]}, {block: [{card: Wall of Wood, attacker: Benalish Hero}]}]
expect: [{possible: {player: Nik, life: 15}}, {possible: {player: Nik, life: 17}}, {possible: {player: Nik, life: 18}}, {outcomes: 3}]
---
id: combat/banding/one-defender
title: Creatures that attack different defenders form no band
source: CR 702.22d
players: {Ana: {battlefield: [Benalish Hero, Grizzly Bears]}, Nik: {battlefield: [Wall of Wood, Jace Beleren]}}
script: [{attack: [{card: Benalish Hero, defender: Nik}, {card: Grizzly Bears, defender: Jace Beleren}]}, {block: [{card: Wall of Wood, attacker: Benalish Hero}]}]
expect: [{always: {card: Jace Beleren, counters: {loyalty: 1}}}, {outcomes: 1}]
---
id: combat/banding/two-bands
title: A player may form two bands, and an effect that blocks one member blocks its band
source: CR 702.22i
players: {Ana: {battlefield: [Benalish Hero, Timber Wolves, Grizzly Bears, Hill Giant]}, Nik: {hand: [Curtain of Light], battlefield: [2 Plains]}}
script:
  - {choose: [Benalish Hero, Grizzly Bears]}
  - {choose: [Timber Wolves, Hill Giant]}
  - {attack: [Benalish Hero, Timber Wolves, Grizzly Bears, Hill Giant]}
  - {cast: Curtain of Light, targets: [Timber Wolves], at: blockers}
expect: [{always: {player: Nik, life: 17}}, {outcomes: 1}]
---
id: combat/banding/ends-with-combat
title: A band is gone in the next combat
source: CR 702.22e
players: {Ana: {battlefield: [Benalish Hero, Grizzly Bears, 4 Mountain], hand: [Relentless Assault]}, Nik: {battlefield: [Wall of Wood]}}
script:
  - {choose: [Benalish Hero, Grizzly Bears]}
  - {attack: [Benalish Hero, Grizzly Bears]}
  - {cast: Relentless Assault, at: main2}
  - {attack: [Grizzly Bears]}
  - {block: [{card: Wall of Wood, attacker: Grizzly Bears}]}
expect: [{always: [{card: Benalish Hero, attacking: false}, {card: Wall of Wood, damage: 2}]}, {outcomes: 1}]
tags: ["outcomes omits Wall of Wood blocks Benalish Hero"]
---
id: combat/banding/removed-member
title: A creature that was removed from combat is not blocked with its band
source: CR 702.22f
tags: ["outcomes omits Wall of Wood blocks Benalish Hero"]
players: {Ana: {battlefield: [Benalish Hero, Grizzly Bears, Reconnaissance]}, Nik: {battlefield: [Wall of Wood]}}
script:
  - {choose: [Benalish Hero, Grizzly Bears]}
  - {attack: [Benalish Hero, Grizzly Bears]}
  - {activate: Reconnaissance, targets: [Benalish Hero]}
  - {block: [{card: Wall of Wood, attacker: Grizzly Bears}]}
expect: [{always: {card: Wall of Wood, damage: 2}}, {outcomes: 1}]
---
id: combat/banding/defender-divides
title: A player who blocks with banding divides the attacker's damage
source: CR 702.22j
tags: ["outcomes says Nik assigns combat damage", "outcomes omits Ana assigns combat damage"]
players: {Ana: {battlefield: [{card: Gray Ogre, attacking: true}]}, Nik: {battlefield: [{card: Benalish Hero, blocking: Gray Ogre}, {card: Wall of Wood, blocking: Gray Ogre}]}}
turn: {step: blockers}
expect: [{possible: [{card: Wall of Wood, damage: 2}, {card: Benalish Hero}]}, {outcomes: 3}]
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
