title: An opponent's spell brings it in, beside another discard
players:
  Ana: {mana: {B: 3}, hand: [Mind Rot]}
  Nik: {hand: [Loxodon Smiter, Shock]}
script:
  - {cast: Mind Rot, targets: [Nik]}
expect:
  - always: [{card: Loxodon Smiter, player: Nik}, {card: Shock, zone: graveyard}]
  - outcomes: 1
---
title: When each player discards, only the opponent's comes in
players:
  Ana: {hand: [Loxodon Smiter], battlefield: [Liliana of the Veil]}
  Nik: {hand: [Loxodon Smiter]}
script:
  - {activate: Liliana of the Veil, ability: "+1"}
expect:
  - always: [{card: Loxodon Smiter, player: Nik}, {card: Loxodon Smiter, zone: graveyard, player: Ana}]
  - outcomes: 1
