title: A wish finds a fitting card of the player's own sideboard
source: Burning Wish
players: {Ana: {mana: {R: 2}, hand: [Burning Wish], sideboard: [Shock, Divination], exile: [Mind Rot]}, Nik: {sideboard: [Duress]}}
script: [{cast: Burning Wish}]
expect:
  - possible: {card: Divination, zone: hand}
  - always: [{card: Shock, zone: sideboard}, {card: Burning Wish, zone: exile}]
  - outcomes: 2
---
title: A wish finds nothing in Commander
source: CR 903.11
variant: commander
players: {Ana: {mana: {R: 2}, hand: [Burning Wish], sideboard: [Lava Axe]}, Nik: {}}
script: [{cast: Burning Wish}]
expect: [{always: {card: Lava Axe, zone: sideboard}}, {outcomes: 1}]
---
title: A controlled player finds nothing there
source: CR 723.4
players: {Ana: {controlled_by: Nik, mana: {R: 2}, hand: [Burning Wish], sideboard: [Lava Axe]}, Nik: {}}
script: [{cast: Burning Wish}]
expect: [{always: {card: Lava Axe, zone: sideboard}}, {outcomes: 1}]
---
title: A player who learns may fetch a Lesson
source: CR 701.48a
players: {Ana: {mana: {B: 2}, hand: [Hunt for Specimens], sideboard: [Environmental Sciences, Shock]}, Nik: {}}
script: [{cast: Hunt for Specimens}]
expect: [{possible: {card: Environmental Sciences, zone: hand}}, {outcomes: 2}]
---
title: Only the companion can be taken, for three mana
source: CR 702.139a
players:
  Ana: {mana: {W: 6}, sideboard: [{card: "Kaheera, the Orphanguard", companion: true}, "Jegantha, the Wellspring"]}
script: [{special: Kaheera, kind: companion}]
expect:
  - always: [{card: Kaheera, zone: hand}, {player: Ana, mana: "{W}{W}{W}"}]
  - illegal: {special: Jegantha, kind: companion}
  - illegal: {cast: Jegantha}
  - outcomes: 1
