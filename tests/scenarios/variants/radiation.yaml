title: Each nonland card that radiation mills costs life and a counter
source: CR 728.1
turn: {before: main1}
players: {Ana: {counters: {rad: 3}, library: [Shock, Forest, Shock, Island]}, Nik: {counters: {rad: 2}}}
expect:
  - always: [{player: Ana, life: 18, counters: {rad: 1}}, {zone: graveyard, count: 3}, {player: Nik, counters: {rad: 2}}]
  - outcomes: 1
---
title: Counters from an earlier turn bite in the player's own
source: Mirelurk Queen
players: {Ana: {mana: {U: 5}, hand: [Mirelurk Queen]}, Nik: {library: [Island, Shock, Forest]}}
script: [{cast: Mirelurk Queen}, {choose: Nik}]
until: {turn: 2, step: main1}
expect: [{always: [{player: Nik, life: 19, counters: {rad: 1}}, {card: Mirelurk Queen, counters: {+1/+1: 1}}]}, {outcomes: 1}]
