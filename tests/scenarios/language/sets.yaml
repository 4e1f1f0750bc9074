title: A search for differently named cards takes no two alike
source: Shared Summons
players:
  Ana: {mana: {G: 5}, library: [2 Grizzly Bears, Hill Giant], hand: [Shared Summons]}
script: [{cast: Shared Summons}]
expect:
  - possible: [{card: Grizzly Bears, zone: hand}, {card: Hill Giant, zone: hand}]
  - never: {card: Grizzly Bears, zone: hand, count: 2}
  - outcomes: 4
---
title: Targets that must share a creature type cannot be of two types
source: Return from Extinction
players:
  Ana: {mana: {B: 2}, graveyard: [2 Grizzly Bears, Hill Giant], hand: [Return from Extinction]}
script: [{cast: Return from Extinction, modes: [2]}]
expect:
  - always: [{card: Grizzly Bears, zone: hand, count: 2}, {card: Hill Giant, zone: graveyard}]
  - outcomes: 1
---
title: Cards picked by their total mana value stay within it
source: Lively Dirge
players:
  Ana: {mana: {B: 4}, graveyard: [2 Grizzly Bears, Hill Giant], hand: [Lively Dirge]}
script: [{cast: Lively Dirge, modes: [2]}]
expect:
  - possible: {card: Grizzly Bears, count: 2}
  - never: [{card: Grizzly Bears}, {card: Hill Giant}]
  - outcomes: 4
---
title: Targets with equal toughness
source: V.A.T.S.
players:
  Ana: {mana: {B: 4}, hand: [V.A.T.S.]}
  Nik: {battlefield: [Grizzly Bears, Ornithopter, Hill Giant]}
script: [{cast: V.A.T.S.}]
expect:
  - possible: [{card: Grizzly Bears, zone: graveyard}, {card: Ornithopter, zone: graveyard}]
  - never: [{card: Grizzly Bears, zone: graveyard}, {card: Hill Giant, zone: graveyard}]
  - outcomes: 5
---
title: No two of the cards have one mana value
source: Seasons Past
players:
  Ana: {mana: {G: 6}, graveyard: [Savannah Lions, Shock, Grizzly Bears], hand: [Seasons Past]}
script: [{cast: Seasons Past}]
expect:
  - possible: [{card: Savannah Lions, zone: hand}, {card: Grizzly Bears, zone: hand}]
  - never: [{card: Savannah Lions, zone: hand}, {card: Shock, zone: hand}]
  - outcomes: 6
---
id: language/sets/commonest-creature-type
title: A changeling counts towards the commonest type
source: Basalt Ravager
players:
  Ana: {hand: [Basalt Ravager], mana: {R: 4}, battlefield: [Hill Giant, Grizzly Bears, Woodland Changeling]}
  Nik: {}
script: [{cast: Basalt Ravager}]
expect: [{possible: {player: Nik, life: 17}}, {never: {player: Nik, life: 16}}]
