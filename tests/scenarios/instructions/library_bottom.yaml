id: instructions/the-bottom-card
title: The bottom card goes to the graveyard, and is then tested
source: CR 401.2
players: {Ana: {battlefield: [Cellar Door], mana: {B: 3}}, Nik: {library: [Forest, Island, Hill Giant]}}
script: [{activate: Cellar Door, targets: [Nik]}]
expect: [{always: [{card: Hill Giant, zone: graveyard}, {card: Zombie, player: Ana}]}, {outcomes: 1}]
---
id: instructions/the-bottom-card-after-a-shuffle
title: After a shuffle any card may be at the bottom
source: CR 701.24a
players: {Ana: {battlefield: [Cellar Door, Soldier of Fortune], mana: {R: 4}}, Nik: {library: [2 Forest, Hill Giant]}}
script: [{activate: Soldier of Fortune, targets: [Nik]}, {activate: Cellar Door, targets: [Nik]}]
expect: [{possible: {card: Zombie}}, {possible: {card: Forest, zone: graveyard, count: 1}}, {outcomes: 2}]
