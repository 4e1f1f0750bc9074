title: Taking the initiative starts Undercity
source: CR 726.2
players: {Ana: {mana: {G: 5}, hand: [Avenging Hunter], library: [Forest]}, Nik: {initiative: true}}
script: [{cast: Avenging Hunter}, {choose: Forest}]
expect:
  - always: [{player: Ana, initiative: true, room: Secret Entrance}, {player: Nik, initiative: false}, {card: Forest, zone: hand}]
  - outcomes: 1
---
title: Whoever has the initiative ventures in their upkeep, in whichever dungeon they are
source: CR 701.49d
turn: {number: 3, before: upkeep}
players: {Ana: {initiative: true, room: Cave Entrance}, Nik: {}}
expect: [{possible: {card: Treasure}}, {possible: {card: Goblin Token}}, {outcomes: 2}]
---
title: Two attackers take the initiative once
source: CR 726.2
players: {Ana: {room: Forge, battlefield: [2 Grizzly Bears]}, Nik: {initiative: true}}
script: [{attack: [Grizzly Bears, Grizzly Bears]}, {choose: Trap!}, {choose: Nik}]
expect: [{always: [{player: Ana, initiative: true, room: Trap!}, {player: Nik, life: 11}]}, {outcomes: 1}]
---
title: A goaded creature of Undercity's Arena must attack
source: CR 726.5
players: {Ana: {initiative: true, room: Forge, mana: {G: 5}, hand: [Avenging Hunter]}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Avenging Hunter}, {choose: Arena}, {choose: Grizzly Bears}]
until: {turn: 2, step: attackers}
expect: [{always: {card: Grizzly Bears, attacking: true}}, {outcomes: 1}]
---
title: The active player takes the initiative from one who leaves
source: CR 726.4
players: {Ana: {room: Lost Well}, Nik: {initiative: true}, Eve: {}}
script: [{concede: true, by: Nik}, {choose: Stash}]
expect: [{always: [{player: Ana, initiative: true}, {card: Treasure}]}, {outcomes: 1}]
---
title: A mana ability goes by who has the initiative
source: Sarevok's Tome
players: {Ana: {initiative: true, battlefield: ["Sarevok's Tome"]}, Nik: {battlefield: ["Sarevok's Tome"]}}
expect: [{legal: {pay: "{2}", by: Ana}}, {illegal: {pay: "{3}", by: Ana}}]
