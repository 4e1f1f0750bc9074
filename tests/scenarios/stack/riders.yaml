title: Only the next spell is kept from being countered
source: CR 611.2f
players:
  Ana: {battlefield: [Mistrise Village], mana: {U: 1}, hand: [Ornithopter, Memnite]}
  Nik: {mana: {U: 4}, hand: [2 Counterspell]}
script:
  - {activate: Mistrise Village, ability: 3}
  - {cast: Ornithopter}
  - {cast: Counterspell, targets: [Ornithopter], respond: true}
  - {cast: Memnite}
  - {cast: Counterspell, targets: [Memnite], respond: true}
expect: [{always: [{card: Ornithopter}, {card: Memnite, zone: graveyard}]}, {outcomes: 1}]
---
title: "The next sorcery has an instant's timing, and the one after it has not"
source: CR 611.2f
turn: {step: upkeep}
players: {Ana: {mana: {U: 1, R: 2}, hand: [Quicken, 2 Lava Spike], library: [Island]}}
script: [{cast: Quicken}, {cast: Lava Spike, targets: [Opponent]}]
expect: [{illegal: {cast: Lava Spike}}, {outcomes: 1}]
---
title: A keyword for the next spell is there in time to help pay
source: CR 611.2f
players: {Ana: {battlefield: [Wand of the Worldsoul, Memnite], hand: [Sol Ring]}}
script: [{activate: Wand of the Worldsoul, ability: 3}, {cast: Sol Ring}]
expect: [{always: [{card: Sol Ring}, {card: Memnite, tapped: true}]}, {outcomes: 1}]
---
title: A reduction for the next spell of a kind waits for that kind
source: CR 611.2f
players: {Ana: {battlefield: ["Kaza, Roil Chaser"], mana: {R: 1}, hand: [Memnite, Lightning Strike]}}
script: [{activate: Kaza}, {cast: Memnite}, {cast: Lightning Strike, targets: [Opponent]}]
expect: [{always: {player: Opponent, life: 17}}, {outcomes: 1}]
---
title: The next creature spell comes early and with a counter
source: CR 614.1c
turn: {step: upkeep}
players: {Ana: {mana: {G: 1}, hand: [Savage Summoning, Memnite]}}
script: [{cast: Savage Summoning}, {cast: Memnite}]
expect: [{always: {card: Memnite, pt: 2/2}}, {outcomes: 1}]
---
title: Only what is cast by the permission enters tapped
source: CR 400.7h
players: {Ana: {battlefield: ["Edgar, Master Machinist"], graveyard: [Memnite], hand: [Ornithopter]}}
script: [{cast: Memnite}, {cast: Ornithopter}]
expect: [{always: [{card: Memnite, tapped: true}, {card: Ornithopter, tapped: false}]}, {outcomes: 1}]
---
title: A permission's own timing does not reach the hand
source: CR 601.3b
turn: {step: upkeep}
players: {Ana: {battlefield: [Elsha of the Infinite], library: [Mox Amber, Island], hand: [Mox Opal]}}
expect: [{legal: {cast: Mox Amber}}, {illegal: {cast: Mox Opal}}]
---
title: "Aluren serves any player at any time, for small creatures"
source: CR 118.9
players: {Ana: {battlefield: [Aluren], hand: [Memnite]}, Nik: {hand: [Grizzly Bears, Hill Giant]}}
script: [{cast: Memnite}, {cast: Grizzly Bears, respond: true}]
expect: [{always: {card: Grizzly Bears}}, {illegal: {cast: Hill Giant}}, {outcomes: 1}]
---
id: stack/riders/dearer-from-exile
title: The exiled card costs its owner more
source: Elite Spellbinder
players: {Ana: {hand: [Elite Spellbinder], mana: {W: 3}}, Nik: {hand: [Shock], battlefield: [3 Mountain]}}
script: [{cast: Elite Spellbinder}, {cast: Shock, by: Nik, targets: [Ana]}]
expect:
  - {possible: [{player: Ana, life: 18}, {card: Mountain, tapped: true, count: 3}]}
  - {possible: [{player: Ana, life: 18}, {card: Mountain, tapped: true, count: 1}]}
  - {outcomes: 2}
