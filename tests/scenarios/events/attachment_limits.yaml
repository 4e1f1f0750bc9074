title: The Aura that gives protection stays, and another goes
players:
  Ana: {mana: {W: 1}, hand: [White Ward], battlefield: [Grizzly Bears, {card: Holy Strength, attached_to: Grizzly Bears}]}
  Nik: {}
script:
  - {cast: White Ward}
expect:
  - always: [{card: White Ward, attached_to: Grizzly Bears}, {card: Holy Strength, zone: graveyard}]
  - outcomes: 1
---
title: Equipment does not go on a creature that is too small
players:
  Ana: {mana: {C: 4}, battlefield: [Grizzly Bears, Hill Giant, O-Naginata]}
  Nik: {}
script:
  - {activate: O-Naginata, targets: [Hill Giant]}
  - {activate: O-Naginata, targets: [Grizzly Bears]}
expect:
  - always: {card: O-Naginata, attached_to: Hill Giant}
  - outcomes: 1
---
title: Protection from opponents keeps out their spells, and not one's own
players:
  Ana: {mana: {G: 1}, hand: [Giant Growth], battlefield: [Cliffside Rescuer, Grizzly Bears]}
  Nik: {mana: {R: 1}, hand: [Shock]}
script:
  - {activate: Cliffside Rescuer, targets: [Grizzly Bears]}
expect:
  - illegal: {cast: Shock, by: Nik, targets: [Grizzly Bears]}
  - legal: {cast: Giant Growth}
---
title: Another Aura cannot stay on a host that repels it
players:
  Ana: {mana: {G: 1}, hand: [Wild Growth], battlefield: [Forest, {card: Consecrate Land, attached_to: Forest}]}
  Nik: {}
script:
  - {cast: Wild Growth, targets: [Forest]}
expect:
  - always: [{card: Wild Growth, zone: graveyard}, {card: Consecrate Land, zone: battlefield}]
