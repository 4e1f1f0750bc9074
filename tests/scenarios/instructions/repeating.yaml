title: An offer is done again for each opponent who takes it
source: Tempt with Bunnies
players:
  Ana: {mana: {W: 3}, hand: [Tempt with Bunnies]}
  Nik: {}
  Eve: {}
script: [{cast: Tempt with Bunnies}]
expect:
  - possible: [{card: Rabbit, player: Ana, count: 3}, {card: Rabbit, player: Nik, count: 1},
      {card: Rabbit, player: Eve, count: 1}, {zone: hand, player: Ana, count: 3}]
  - possible: {card: Rabbit, count: 1}
  - outcomes: 4
---
title: Only those who took the option go on
source: Step Between Worlds
players:
  Ana: {mana: {U: 5}, library: [7 Island], hand: [Step Between Worlds]}
  Nik: {library: [7 Forest]}
script: [{cast: Step Between Worlds}]
expect:
  - possible: [{zone: hand, player: Ana, count: 0}, {zone: hand, player: Nik, count: 7}]
  - outcomes: 4
---
title: Each player in turn adds to the mana paid
source: Minds Aglow
players:
  Ana: {mana: {U: 2}, hand: [Minds Aglow]}
  Nik: {mana: {G: 1}}
script: [{cast: Minds Aglow}]
expect:
  - possible: [{zone: hand, player: Ana, count: 2}, {zone: hand, player: Nik, count: 2}]
  - never: [{zone: hand, player: Ana, count: 1}, {zone: hand, player: Nik, count: 2}]
  - outcomes: 4
---
title: "A process is followed X times, with a new choice each time"
source: Torment of Hailfire
players:
  Ana: {mana: {B: 4}, hand: [Torment of Hailfire]}
  Nik: {battlefield: [Grizzly Bears], hand: [Forest]}
script: [{cast: Torment of Hailfire, x: 2}]
expect:
  - possible: {player: Nik, life: 14}
  - possible: [{player: Nik, life: 20}, {card: Grizzly Bears, zone: graveyard}, {card: Forest, zone: graveyard}]
  - outcomes: 4
---
title: Friends and foes are dealt with apart
source: Virtus's Maneuver
players:
  Ana: {mana: {B: 3}, graveyard: [Grizzly Bears], hand: [Virtus's Maneuver]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Virtus's Maneuver}]
expect:
  - possible: [{card: Grizzly Bears, zone: hand}, {card: Hill Giant, zone: graveyard}]
  - possible: [{card: Grizzly Bears, zone: graveyard}, {card: Hill Giant}]
  - outcomes: 4
---
title: Those who searched shuffle
source: New Frontiers
players:
  Ana: {mana: {G: 2}, library: [Forest], hand: [New Frontiers]}
  Nik: {library: [Island]}
script: [{cast: New Frontiers, x: 1}]
expect:
  - possible: [{card: Forest, player: Ana, tapped: true}, {card: Island, player: Nik}]
  - outcomes: 4
---
title: A process goes on for as long as the player asks
source: Ad Nauseam
players:
  Ana: {mana: {B: 5}, library: [Grizzly Bears, Hill Giant], hand: [Ad Nauseam]}
script: [{cast: Ad Nauseam}]
expect:
  - possible: [{player: Ana, life: 18}, {zone: hand, count: 1}]
  - possible: [{player: Ana, life: 14}, {zone: hand, count: 2}]
  - outcomes: 2
