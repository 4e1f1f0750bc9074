title: Angels take the place of Soldiers, and still enter attacking
players:
  Ana: {battlefield: [Divine Visitation, Hanweir Garrison]}
  Nik: {}
script:
  - {attack: [Hanweir Garrison]}
expect:
  - always: [{card: Angel, count: 2, tapped: true}, {player: Nik, life: 10}]
  - outcomes: 1
---
title: Cats, Dogs or the tokens as they were
players:
  Ana: {mana: {W: 2}, hand: [Raise the Alarm], battlefield: ["Jinnie Fay, Jetmir's Second"]}
  Nik: {}
script:
  - {cast: Raise the Alarm}
expect:
  - possible: {card: Cat, count: 2}
  - possible: {card: Dog, count: 2}
  - possible: {card: Soldier, count: 2}
  - outcomes: 3
