title: You separate, and the opponent picks
source: Steam Augury
players: {Ana: {mana: {U: 2, R: 2}, hand: [Steam Augury], library: [Shock, 2 Forest]}, Nik: {}}
script: [{cast: Steam Augury}, {choose: [Shock]}, {choose: 2, by: Nik}]
expect: [{always: [{card: Forest, zone: hand, count: 2}, {card: Shock, zone: graveyard}]}, {outcomes: 1}]
---
title: The player sacrifices one pile or the other
source: Liliana of the Veil
players: {Ana: {battlefield: [{card: Liliana of the Veil, counters: {loyalty: 6}}]}, Nik: {battlefield: [Forest, Island, Grizzly Bears]}}
script: [{activate: Liliana of the Veil, ability: -6, targets: [Nik]}, {choose: [Forest, Island]}]
expect:
  - possible: [{zone: battlefield, count: 1}, {card: Grizzly Bears}]
  - possible: [{zone: battlefield, count: 2}, {card: Grizzly Bears, zone: graveyard}]
  - outcomes: 2
---
title: Cards that were just exiled are separated there
source: Split the Spoils
players: {Ana: {mana: {G: 3}, hand: [Split the Spoils], graveyard: [Forest, Island]}, Nik: {}}
script: [{cast: Split the Spoils, targets: [Forest, Island]}]
expect: [{always: {zone: exile, count: 0}}, {outcomes: 4}]
