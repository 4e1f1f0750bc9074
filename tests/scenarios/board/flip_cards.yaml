id: copies/flip-card
title: A flip card has its lower half only once it has flipped
source: CR 710.2 example 1
tags: [cr-example]
cards:
  - name: Honours
    mana_cost: "{0}"
    type_line: Enchantment
    oracle_text: "Legendary creatures get +2/+2."
players:
  Ana:
    battlefield: [Akki Lavarunner, Honours]
  Nik: {}
script:
  - expect: [{always: [{card: Akki Lavarunner, pt: 1/1}]}]
  - {attack: [Akki Lavarunner]}
expect:
  - always: {card: "Tok-Tok, Volcano Born", pt: 4/4, mana_value: 4, is: [red]}
  - outcomes: 1
---
id: gaps/turn/flipped-copy
title: A copy of a flip card with an exception flips
source: CR 710.2
tags: ["check says unsupported: a flipped permanent copies"]
cards: [{name: Winged Double, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Create a token that's a copy of target creature, except it has flying."}]
players: {Ana: {hand: [Winged Double]}, Nik: {battlefield: [Student of Elements]}}
script: [{cast: Winged Double}]
expect: [{always: {card: "Tobita, Master of Winds", player: Ana}}, {outcomes: 1}]
