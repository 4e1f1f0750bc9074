id: multiplayer-goad
cards:
  - {name: Taunting Shout, mana_cost: "{0}", type_line: Sorcery, oracle_text: Goad target creature.}
players:
  Ana: {hand: [Taunting Shout]}
  Nik: {battlefield: [Hill Giant]}
  Eve: {}
script:
  - {cast: Taunting Shout}
until: {turn: 5, step: end}
expect:
  - always: [{player: Eve, life: 17}, {player: Ana, life: 20}]
  - outcomes: 1
---
id: multiplayer-goaded-by-an-aura-and-taxed
title: A goaded creature that would have to pay to attack the other player attacks the goader
players:
  Ana: {battlefield: [Hill Giant, 2 Mountain]}
  Nik: {battlefield: [{card: Shiny Impetus, attached_to: Hill Giant}]}
  Eve: {battlefield: [Sphere of Safety, Glorious Anthem]}
script:
  - expect:
      - {illegal: {attack: []}, because: ["508.1d"]}
      - legal: {attack: [{card: Hill Giant, defender: Eve}]}
until: main2
expect:
  - always: [{player: Nik, life: 15}, {player: Eve, life: 20}]
  - outcomes: 1
---
id: combat/goading/no-longer-goaded
title: A creature that stops being goaded need not attack
source: Serene Sleuth
turn: {player: Nik}
players: {Ana: {battlefield: [Serene Sleuth]}, Nik: {hand: [Disrupt Decorum], mana: {R: 4}}}
script: [{cast: Disrupt Decorum}]
until: {turn: 2, step: main2}
expect: [{always: {card: Clue, count: 1}}, {possible: {player: Nik, life: 20}}]
