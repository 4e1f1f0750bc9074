id: copies/back-face-mana-value
title: A back face has the mana value of its front
source: CR 202.3b example 1
tags: [cr-example]
players:
  Ana:
    battlefield: [{card: Lone Rider, transformed: true}]
expect:
  - always: {card: It That Rides as One, mana_value: 2}
  - outcomes: 1
---
id: copies/copy-of-back-face
title: A copy of a back face has mana value 0
source: CR 202.3b example 2
tags: [cr-example]
players:
  Ana:
    battlefield: [{card: Lone Rider, transformed: true}]
    hand: [{card: Clone, id: copy}]
    mana: "{U}{U}{U}{U}"
script:
  - {cast: Clone}
  - {choose: It That Rides as One}
expect:
  - always: {card: copy, mana_value: 0, pt: 4/4}
  - outcomes: 1
---
id: copies/back-face-copies-back-face
title: A back face that copies another has mana value 0
source: CR 202.3b example 3
tags: [cr-example]
cards:
  - name: Mimicry
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Target creature becomes a copy of another target creature until end of turn."
players:
  Ana:
    battlefield: [{card: Lone Rider, transformed: true, id: one}, {card: Lone Rider, transformed: true, id: two}]
    hand: [Mimicry]
script:
  - {cast: Mimicry, targets: [one, two]}
expect:
  - always: [{card: one, mana_value: 0}, {card: two, mana_value: 2}]
  - outcomes: 1
---
id: layers/colour-from-cost
title: Colours come from the mana cost
source: CR 202.2a example 1
tags: [cr-example]
cards:
  - name: Pale
    mana_cost: "{2}{W}"
    type_line: Creature — Spirit
    power: "1"
    toughness: "1"
  - name: Plain
    mana_cost: "{2}"
    type_line: Creature — Spirit
    power: "1"
    toughness: "1"
  - name: Dusk
    mana_cost: "{2}{W}{B}"
    type_line: Creature — Spirit
    power: "1"
    toughness: "1"
players:
  Ana:
    battlefield: [Pale, Plain, Dusk]
expect:
  - always: [{card: Pale, is: [white], is_not: [black]}, {card: Plain, is_not: [white, blue, black, red, green]}, {card: Dusk, is: [white, black]}]
  - outcomes: 1
---
id: layers/mana-value
title: Mana value adds up the cost
source: CR 202.3 example 1
tags: [cr-example]
players:
  Ana:
    battlefield: [Air Elemental]
expect:
  - always: {card: Air Elemental, mana_value: 5}
  - outcomes: 1
---
id: layers/hybrid-mana-value
title: A two-colour hybrid symbol counts one
source: CR 202.3f example 1
tags: [cr-example]
cards:
  - name: Envoy
    mana_cost: "{1}{W/U}{W/U}"
    type_line: Creature — Bird
    power: "1"
    toughness: "1"
players:
  Ana:
    battlefield: [Envoy]
expect:
  - always: {card: Envoy, mana_value: 3}
  - outcomes: 1
---
id: layers/larger-half
title: A hybrid symbol counts its larger half
source: CR 202.3f example 2
tags: [cr-example]
cards:
  - name: Beggar
    mana_cost: "{2/B}{2/B}{2/B}"
    type_line: Creature — Rat
    power: "1"
    toughness: "1"
players:
  Ana:
    battlefield: [Beggar]
expect:
  - always: {card: Beggar, mana_value: 6}
  - outcomes: 1
---
id: layers/phyrexian-mana-value
title: A Phyrexian symbol counts one
source: CR 202.3g example 1
tags: [cr-example]
cards:
  - name: Zealot
    mana_cost: "{1}{W/P}{W/P}"
    type_line: Creature — Cleric
    power: "1"
    toughness: "1"
players:
  Ana:
    battlefield: [Zealot]
expect:
  - always: {card: Zealot, mana_value: 3}
  - outcomes: 1
