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
---
id: gaps/keywords/splices-with-targets
title: Each of two spliced cards has its own target
source: CR 702.47d
tags: ["check says unsupported: splicing several cards"]
players: {Ana: {hand: [Reach Through Mists, 2 Glacial Ray], mana: "{U}{R}{R}{R}{R}"}, Nik: {}}
script: [{cast: Reach Through Mists, with: [splice], targets: [Nik, Nik]}]
expect: [{possible: {player: Nik, life: 16}}]
---
id: gaps/keywords/splice-onto-its-like
title: A card spliced onto a like card has its own target
source: CR 702.47d
tags: ["check says unsupported: splicing several cards"]
players: {Ana: {hand: [2 Glacial Ray], mana: {R: 4}}, Nik: {}}
script: [{cast: Glacial Ray, with: [splice], targets: [Nik, Nik]}]
expect: [{always: {player: Nik, life: 16}}, {outcomes: 1}]
---
id: keywords/splice-stays-in-hand
title: A spliced card stays in the hand
source: CR 702.47a example 1
tags: [cr-example]
players:
  Ana:
    hand: [Reach Through Mists, Glacial Ray]
    library: [Island]
    mana: "{U}{R}{R}"
  Nik: {}
script:
  - {cast: Reach Through Mists, with: [splice], targets: [Nik]}
expect:
  - always: [{card: Glacial Ray, zone: hand}, {player: Nik, life: 18}, {card: Island, zone: hand}]
  - outcomes: 1
---
id: keywords/splice-keeps-colour
title: Spliced text has the colour of the spell
source: CR 702.47c example 1
tags: [cr-example]
players:
  Ana:
    hand: [Reach Through Mists, Glacial Ray]
    mana: "{U}{R}{R}"
  Nik:
    battlefield: [Silver Knight]
script:
  - {cast: Reach Through Mists, with: [splice], targets: [Silver Knight]}
expect:
  - always: {card: Silver Knight, zone: graveyard}
  - outcomes: 1
