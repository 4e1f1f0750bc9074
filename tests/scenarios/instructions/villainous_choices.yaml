title: An impossible option may be picked
source: CR 701.55b
turn: {before: begin_combat}
players: {Ana: {battlefield: [The Dalek Emperor]}, Nik: {}}
expect: [{possible: {card: Dalek Token, count: 0}}, {outcomes: 2}]
---
title: Each opponent faces it, and an effect makes that twice
source: CR 701.55c
turn: {before: begin_combat}
players: {Ana: {battlefield: [The Dalek Emperor, The Valeyard]}, Nik: {}, Eve: {}}
expect: [{possible: {card: Dalek Token, count: 4}}, {outcomes: 5}]
