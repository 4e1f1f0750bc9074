id: copies/copy-of-a-copy
title: A copy of a copy takes the exceptions too
source: CR 707.3 example 1
tags: [cr-example]
cards:
  - name: Double
    mana_cost: "{0}"
    type_line: Creature — Shapeshifter
    oracle_text: "You may have this creature enter as a copy of any creature on the battlefield, except it's blue and it has flying."
    power: "0"
    toughness: "0"
players:
  Ana:
    battlefield: [{card: Runeclaw Bear, id: bear}]
    hand: [{card: Double, id: first}, {card: Clone, id: second}]
    mana: "{U}{U}{U}{U}"
script:
  - {cast: Double}
  - {choose: bear}
  - {cast: Clone}
  - {choose: first}
expect:
  - always: {card: second, pt: 2/2, is: [blue, Bear], is_not: [green], has: [flying]}
  - outcomes: 1
---
id: copies/gained-ability-is-copiable
title: An ability gained in copying is copied again
source: CR 707.9a example 1
tags: [cr-example]
players:
  Ana:
    battlefield: [{card: Grizzly Bears, id: bear}, Forest]
    hand: [{card: Phantasmal Image, id: first}, {card: Clone, id: second}, Giant Growth]
    mana: "{U}{U}{U}{U}{U}{U}"
script:
  - {cast: Phantasmal Image, pay: []}
  - {choose: bear}
  - {cast: Clone, pay: []}
  - {choose: first}
  - {cast: Giant Growth, targets: [second]}
expect:
  - always: [{card: second, zone: graveyard}, {card: first, is: [Illusion]}]
  - outcomes: 1
---
id: copies/added-type-is-copiable
title: Copy Artifact adds a type to what it copies
source: CR 707.9b example 1
tags: [cr-example]
players:
  Ana:
    battlefield: [Juggernaut]
    hand: [{card: Copy Artifact, id: copy}]
    mana: "{U}{U}"
script:
  - {cast: Copy Artifact}
  - {choose: Juggernaut}
expect:
  - always: {card: copy, is: [artifact, creature, enchantment], pt: 5/3}
  - outcomes: 1
---
id: copies/defining-ability-left-out
title: A given size replaces the ability that defines one
source: CR 707.9d example 1
tags: [cr-example]
players:
  Ana:
    battlefield: [Tarmogoyf]
    hand: [{card: Quicksilver Gargantuan, id: copy}]
    mana: "{U}{U}{U}{U}{U}{U}{U}"
script:
  - {cast: Quicksilver Gargantuan}
  - {choose: Tarmogoyf}
expect:
  - always: {card: copy, pt: 7/7, is: [Lhurgoyf]}
  - outcomes: 1
---
id: copies/changeling-is-kept
title: Added types keep changeling
source: CR 707.9d example 2
tags: [cr-example]
players:
  Ana:
    battlefield: [Universal Automaton]
    hand: [{card: Glasspool Mimic, id: copy}]
    mana: "{U}{U}{U}"
script:
  - {cast: Glasspool Mimic}
  - {choose: Universal Automaton}
expect:
  - always: {card: copy, has: [changeling], is: [Rogue, Goat]}
  - outcomes: 1
---
id: copies/keeps-this-ability
title: A copy of a shapeshifter keeps the ability that it kept
source: CR 707.9a
players:
  Ana:
    battlefield: [{card: Unstable Shapeshifter, id: shifter}]
    hand: [Ornithopter, Memnite]
script:
  - {cast: Ornithopter}
  - {cast: Memnite}
expect:
  - always: {card: shifter, pt: 1/1, lacks: [flying]}
  - outcomes: 1
---
id: copies/gained-twice
title: An ability gained in two copyings is there twice
source: CR 707.9a
cards:
  - name: Double
    mana_cost: "{0}"
    type_line: Creature — Shapeshifter
    oracle_text: "You may have this creature enter as a copy of any creature on the battlefield, except it has exalted."
    power: "0"
    toughness: "0"
players:
  Ana:
    battlefield: [{card: Grizzly Bears, id: bear}]
    hand: [{card: Double, id: first}, {card: Double, id: second}]
  Nik: {}
script:
  - {cast: first}
  - {choose: bear}
  - {cast: second}
  - {choose: first}
  - {attack: [bear]}
expect:
  - always: {player: Nik, life: 15}
  - outcomes: 1
---
id: copies/exception-replaces-types
title: A copy that is only an artifact has no creature types
source: CR 707.9b
players:
  Ana:
    battlefield: [Grizzly Bears]
    hand: [{card: Machine God's Effigy, id: copy}]
    mana: "{C}{C}{C}{C}"
script:
  - {cast: Machine God's Effigy}
  - {choose: Grizzly Bears}
expect:
  - always: {card: copy, is: [artifact], is_not: [creature, Bear]}
  - outcomes: 1
---
title: An ability gained while copying is copied too
source: CR 707.9a example 1
tags: [cr-example]
players:
  Ana: {mana: {G: 3, U: 4}, hand: [Grizzly Bears, Clone, Llanowar Elves], battlefield: [{card: Unstable Shapeshifter, id: shifter}]}
script:
  - {cast: Grizzly Bears}
  - {cast: Clone}
  - {choose: shifter}
  - {cast: Llanowar Elves}
expect:
  - possible: [{card: Llanowar Elves, count: 3}, {card: Grizzly Bears, count: 1}]
---
id: gaps/turn/copy-sets-artifact-type
title: A copy that is a Vehicle, of an artifact creature with another artifact type
source: CR 707.9b
tags: ["check says unsupported: a copy effect has an exception"]
players: {Ana: {hand: [Imposter Mech], mana: {U: 2}}, Nik: {battlefield: [Gingerbrute]}}
script: [{cast: Imposter Mech}]
expect: [{possible: {card: Gingerbrute, player: Ana, is: [Vehicle], is_not: [Creature]}}, {outcomes: 2}]
---
id: gaps/turn/copy-with-chosen-type
title: A copy that is also of a chosen type
source: CR 707.9b
tags: ["check says unsupported: a copy effect has an exception"]
cards:
  - {name: Mould Maker, type_line: Artifact, oracle_text: "As this artifact enters, choose a creature type.\n{T}: Create a token that's a copy of target creature, except it's the chosen type in addition to its other types."}
players: {Ana: {battlefield: [{card: Mould Maker, chosen: Elf}, Grizzly Bears]}}
script: [{activate: Mould Maker}]
expect: [{always: {card: Grizzly Bears, token: true, is: [Elf, Bear]}}, {outcomes: 1}]
---
id: gaps/turn/copy-with-size-x
title: A copy whose size is X
source: CR 707.9b
tags: ["check says unsupported: a copy effect has an exception"]
cards: [{name: Scale Model, mana_cost: "{X}", type_line: Sorcery, oracle_text: "Create a token that's a copy of target creature, except it's X/X."}]
players: {Ana: {battlefield: [Grizzly Bears], hand: [Scale Model], mana: {C: 3}}}
script: [{cast: Scale Model, x: 3}]
expect: [{always: {card: Grizzly Bears, token: true, pt: 3/3}}, {outcomes: 1}]
---
id: gaps/turn/two-kept-abilities
title: A copy keeps "this ability" while another card has such an ability too
source: CR 707.9a
tags: ["check says unsupported: a copy keeps"]
players: {Ana: {battlefield: [Thespian's Stage, Forest], hand: [Cryptoplasm], mana: {C: 2}}}
script: [{activate: Thespian's Stage, ability: 2, targets: [Forest]}]
expect: [{always: {card: Forest, count: 2}}, {outcomes: 1}]
---
id: rare/copy-without-type
title: A copy that is no creature has no creature types
source: CR 205.1a
players: {Ana: {hand: [Machine God's Effigy], mana: {C: 4}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Machine God's Effigy}]
expect: [{possible: {card: Grizzly Bears, player: Ana, is: [Artifact], is_not: [Creature, Bear]}}, {never: {zone: battlefield, player: Ana, is: [Bear]}}, {outcomes: 2}]
---
id: rare/copy-keeps-this-ability
title: A copy that keeps its ability can use it again
source: CR 707.9a
players: {Ana: {battlefield: [{card: Thespian's Stage, id: stage}, Forest], mana: {C: 2}}}
script: [{activate: stage, ability: 2, targets: [Forest]}]
expect: [{always: {card: Forest, count: 2}}, {outcomes: 1}]
---
title: A copy that is made by a reflexive trigger keeps the ability that led to it
source: CR 707.9a, 603.12
players: {Ana: {counters: {energy: 4}, battlefield: [{card: Aurora Shifter, id: shifter}, Hill Giant]}}
until: {turn: 3, step: main2}
expect: [{possible: [{card: shifter, pt: 3/3}, {player: Ana, counters: {energy: 0}}]}]
