title: "Life pays for black symbols, and not for generic mana"
source: CR 118.3
players: {Ana: {battlefield: ["K'rrik, Son of Yawgmoth"], hand: [Sign in Blood, Mind Rot], library: [2 Island]}}
script: [{cast: Sign in Blood, targets: [Ana]}]
expect: [{always: {player: Ana, life: 14}}, {illegal: {cast: Mind Rot}}, {outcomes: 1}]
---
title: Only black mana pays for this X
source: CR 107.3
players: {Ana: {battlefield: [Crypt Rats], mana: {B: 1, G: 1}}}
expect: [{legal: {activate: Crypt Rats, x: 1}}, {illegal: {activate: Crypt Rats, x: 2}}]
---
title: A ban on paying life for spells and abilities does not reach a resolving trigger
source: CR 118.12
players:
  Ana: {battlefield: [Angel of Jubilation, "Athreos, God of Passage", Grizzly Bears], mana: {R: 1}, hand: [Lightning Bolt]}
  Nik: {}
script: [{cast: Lightning Bolt, targets: [Grizzly Bears]}]
expect:
  - possible: [{player: Nik, life: 17}, {card: Grizzly Bears, zone: graveyard}]
  - possible: [{player: Nik, life: 20}, {card: Grizzly Bears, zone: hand}]
  - outcomes: 2
---
title: "It stops life and creatures from paying, and lets an artifact be sacrificed"
source: CR 101.2
players:
  Ana:
    battlefield: [Angel of Jubilation, Mogg Fanatic, Mana Confluence, Lotus Petal]
    hand: [Gut Shot, Mind Stone, Mental Misstep, Sol Ring]
expect:
  - illegal: {activate: Mogg Fanatic}
  - illegal: {cast: Mind Stone}
  - legal: {cast: Sol Ring}
  - illegal: {activate: Mana Confluence}
