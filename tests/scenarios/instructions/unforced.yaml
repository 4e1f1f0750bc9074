title: An edict takes nothing from a shielded player
players:
  Ana: {mana: {B: 2}, hand: [Diabolic Edict]}
  Nik: {battlefield: ["Sigarda, Host of Herons"]}
script:
  - {cast: Diabolic Edict, targets: [Nik]}
expect:
  - always: {card: Sigarda, zone: battlefield}
---
title: A shielded player still pays their own sacrifices
players:
  Ana: {battlefield: [Tajuru Preserver, Mogg Fanatic]}
  Nik: {}
script:
  - {activate: Mogg Fanatic, targets: [Nik]}
expect:
  - always: [{card: Mogg Fanatic, zone: graveyard}, {player: Nik, life: 19}]
---
title: A shielded player cannot discard to an opponent's ward
players:
  Ana: {mana: {R: 1}, hand: [Shock, Forest], battlefield: ["Tamiyo, Collector of Tales"]}
  Nik: {battlefield: [Graveyard Trespasser]}
script:
  - {cast: Shock, targets: [Graveyard Trespasser]}
expect:
  - always: [{card: Forest, zone: hand}, {card: Graveyard Trespasser, damage: 0}]
  - outcomes: 1
---
title: A player's own ability cannot make them search
players:
  Ana: {battlefield: [Evolving Wilds], library: [2 Forest]}
  Nik: {battlefield: ["Ashiok, Dream Render"]}
script:
  - {activate: Evolving Wilds}
expect:
  - always: {card: Forest, zone: library, count: 2}
---
title: Another player's spell still lets them search
players:
  Ana: {mana: {W: 1}, hand: [Path to Exile], battlefield: ["Ashiok, Dream Render"]}
  Nik: {battlefield: [Grizzly Bears], library: [2 Forest]}
script:
  - {cast: Path to Exile, targets: [Grizzly Bears]}
expect:
  - possible: {card: Forest, zone: battlefield}
