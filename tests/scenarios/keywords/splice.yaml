# Cases for asp/keywords/splice.lp. Model-labelled.
id: keywords/splice/two-splices
title: The caster pays for each spliced card, and orders them after the spell's own text
source: CR 702.47b
tags: [outcomes says Reset is spliced onto Chant]
cards:
  - {name: Chant, mana_cost: "{0}", type_line: Instant — Arcane, oracle_text: You gain 1 life.}
  - {name: Reset, mana_cost: "{9}", type_line: Instant — Arcane, oracle_text: "Your life total becomes 10.\nSplice onto Arcane {1}"}
  - {name: Mend, mana_cost: "{9}", type_line: Instant — Arcane, oracle_text: "You gain 2 life.\nSplice onto Arcane {2}"}
players: {Ana: {hand: [Chant, Reset, Mend], mana: {C: 3}}}
script: [{cast: Chant, with: [splice]}]
expect:
  - possible: {player: Ana, life: 10, mana: ""}
  - possible: {player: Ana, life: 12, mana: ""}
  - possible: {player: Ana, life: 10, mana: "{C}{C}"}
  - possible: {player: Ana, life: 23, mana: "{C}"}
  - outcomes: 4
