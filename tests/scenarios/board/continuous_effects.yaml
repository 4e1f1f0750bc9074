id: gaps/turn/huge-counters
title: Counters add more than the solver's numbers hold
source: CR 122.1a
tags: ["check says undecided: a number grew too large"]
players: {Ana: {battlefield: [{card: Grizzly Bears, counters: {+9/+9: 1000000}}]}}
expect: [{always: {card: Grizzly Bears}}, {outcomes: 1}]
---
id: layers/set-is-fixed
title: A resolved bonus keeps the creatures it began with
source: CR 611.2c example 1
tags: [cr-example]
cards:
  - name: Rally
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "White creatures get +1/+1 until end of turn."
  - name: Redden
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Target creature becomes red until end of turn."
players:
  Ana:
    battlefield: [Savannah Lions]
    hand: [Rally, Redden, Elite Vanguard]
    mana: "{W}"
script:
  - {cast: Rally}
  - {cast: Redden}
  - {cast: Elite Vanguard}
expect:
  - always: [{card: Savannah Lions, pt: 3/2}, {card: Elite Vanguard, pt: 2/1}]
  - outcomes: 1
---
id: board/continuous_effects/hone-counters
title: Hone counters on an Equipment add to the power of its creature, and those on anything else do nothing
source: CR 122.1j
players:
  Ana:
    battlefield:
      - Grizzly Bears
      - {card: Hill Giant, counters: {hone: 1}}
      - {card: Bonesplitter, attached_to: Grizzly Bears, counters: {hone: 2}}
      - {card: Pacifism, attached_to: Hill Giant, counters: {hone: 1}}
expect: [{always: [{card: Grizzly Bears, pt: 6/2}, {card: Hill Giant, pt: 3/3}]}]
