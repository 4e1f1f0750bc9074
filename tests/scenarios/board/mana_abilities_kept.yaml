title: Lands keep nothing but their mana abilities
players:
  Ana: {hand: [Temple of Epiphany], battlefield: [Blood Sun, Mutavault, Evolving Wilds], mana: {C: 1}, library: [2
    Forest]}
  Nik: {}
script:
  - {play: Temple of Epiphany}
expect:
  - always: [{card: Temple of Epiphany, tapped: false}, {card: Mutavault, could_produce: "{C}"}]
  - illegal: {activate: Evolving Wilds}
  - outcomes: 1
---
title: A land with some other activated ability stays tapped
turn: {number: 3, before: untap}
players:
  Ana: {battlefield: [{card: Mutavault, tapped: true}, {card: Forest, tapped: true}, "Tsabo's Web"]}
  Nik: {}
expect:
  - always: [{card: Mutavault, tapped: true}, {card: Forest, tapped: false}]
