title: X counts towards the mana value that a gained way asks for
players:
  Ana: {battlefield: ["Henzie \"Toolbox\" Torre"], hand: [Endless One], mana: {R: 4}}
  Nik: {}
script: [{expect: [{illegal: {cast: Endless One, x: 3, with: [blitz]}}]}, {cast: Endless One, x: 4, with: [blitz]}]
expect: [{always: {card: Endless One, has: haste}}, {outcomes: 1}]
---
title: A gained offspring is paid for apart from a printed one
players:
  Ana: {battlefield: ["Zinnia, Valley's Voice"], hand: [Intrepid Rabbit], mana: {W: 6}}
  Nik: {}
script: [{cast: Intrepid Rabbit}]
expect: [{possible: {card: Intrepid Rabbit, count: 3}}, {never: {card: Intrepid Rabbit, count: 4}}]
