title: Each creature is judged by its own power and toughness together
source: Cut Down
players:
  Ana: {mana: {B: 1}, hand: [Cut Down]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
script: [{cast: Cut Down}]
expect:
  - always: [{card: Grizzly Bears, zone: graveyard}, {card: Hill Giant}]
  - outcomes: 1
---
title: Zero is even
source: Extinction Event
players:
  Ana: {mana: {B: 4}, hand: [Extinction Event]}
  Nik: {battlefield: [Grizzly Bears, Ornithopter, Savannah Lions]}
script: [{cast: Extinction Event}]
expect:
  - possible: [{card: Ornithopter, zone: exile}, {card: Grizzly Bears, zone: exile}, {card: Savannah Lions}]
  - possible: [{card: Savannah Lions, zone: exile}, {zone: exile, count: 1}]
  - outcomes: 2
