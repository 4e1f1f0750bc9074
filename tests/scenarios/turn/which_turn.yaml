title: The second player's third turn is the sixth
turn: {number: 6, player: Nik}
players:
  Ana: {}
  Nik: {hand: [Starting Town]}
script:
  - {play: Starting Town}
expect:
  - always: {card: Starting Town, tapped: false}
  - outcomes: 1
---
title: The first player's fourth turn is the seventh
turn: {number: 7}
players:
  Ana: {hand: [Starting Town]}
  Nik: {}
script:
  - {play: Starting Town}
expect:
  - always: {card: Starting Town, tapped: true}
  - outcomes: 1
