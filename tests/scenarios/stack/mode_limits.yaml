id: stack/mode_limits/used-before-a-copy
title: What an object chose for good is not kept apart from what its copy may choose
source: CR 707.4
tags: ["check says unsupported: the modes that this ability has had before"]
cards:
  - {name: Wishing Imp, type_line: Creature, power: 1, toughness: 1, oracle_text: "{0}: Choose one that hasn't been chosen —\n• You gain 1 life.\n• You gain 10 life."}
players: {Ana: {battlefield: [{card: Wishing Imp, id: first}, {card: Wishing Imp, id: second}], hand: [Mirrorweave], mana: {U: 4}}}
script: [{activate: first, modes: [1]}, {cast: Mirrorweave, targets: [second]}, {activate: first, modes: [1]}]
expect: [{always: {player: Ana, life: 22}}, {outcomes: 1}]
---
id: families/pawprints
title: Modes may be chosen in every way that is worth at most the limit
source: CR 700.2i
cards:
  - name: Season of Sums
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: "Choose up to three {P} worth of modes. You may choose the same mode more than once.\n{P} — You gain 1 life.\n{P}{P} — You gain 10 life."
players: {Ana: {hand: [Season of Sums]}}
script: [{cast: Season of Sums}]
expect: [{possible: {player: Ana, life: 31}}, {possible: {player: Ana, life: 20}}, {never: {player: Ana, life: 40}}, {outcomes: 6}]
---
id: families/too-many-pawprints
title: Modes that are worth more than the limit are refused
source: CR 700.2i
players: {Ana: {hand: [Season of Loss], mana: {B: 5}}}
expect: [{illegal: {cast: Season of Loss, modes: [3, 3]}, because: ["700.2i"]}, {legal: {cast: Season of Loss, modes: [1, 1, 3]}}]
---
id: families/mode-once-a-turn
title: Each mode is chosen once a turn, and then the trigger has none
source: CR 700.2b
players: {Ana: {battlefield: [Gala Greeters], hand: [2 Raise the Alarm], mana: {W: 4}}}
script: [{cast: Raise the Alarm}, {cast: Raise the Alarm}]
expect: [{always: [{player: Ana, life: 22}, {card: Treasure, count: 1}, {card: Gala Greeters, pt: 2/2}]}, {outcomes: 1}]
---
id: families/mode-again-next-turn
title: A mode that was chosen this turn is free again in the next
source: CR 700.2
players: {Ana: {battlefield: [Kargan Intimidator, 2 Mountain]}}
script:
  - {activate: Kargan Intimidator, modes: [1]}
  - expect: [{illegal: {activate: Kargan Intimidator, modes: [1]}, because: ["700.2"]}]
  - {activate: Kargan Intimidator, modes: [1], at: {turn: 2, step: upkeep}}
expect: [{always: {card: Kargan Intimidator, pt: 4/2}}, {outcomes: 1}]
---
id: families/mode-once-ever
title: A mode that hasn't been chosen is one that no earlier turn has used
source: CR 700.2b
cards:
  - {name: Two Wishes, type_line: Enchantment, oracle_text: "At the beginning of each upkeep, choose one that hasn't been chosen —\n• You gain 1 life.\n• You gain 10 life."}
players: {Ana: {battlefield: [Two Wishes]}}
until: {turn: 4, step: upkeep}
expect: [{always: {player: Ana, life: 31}}, {outcomes: 1}]
---
id: families/mode-memory-of-a-copy
title: What a copy has chosen before is not kept apart from what the object had
source: CR 707.4
tags: ["check says unsupported: the modes that this ability has had before"]
players: {Ana: {battlefield: [{card: Kargan Intimidator, id: first}, {card: Kargan Intimidator, id: second}], hand: [Cytoshape], mana: {G: 3, U: 1}}}
script: [{activate: first, modes: [1]}, {cast: Cytoshape, targets: [first]}, {activate: first, modes: [1]}]
expect: [{always: {card: first, pt: 5/3}}]
---
id: stack/mode_limits/two-modes-or-none
title: It is two modes or none
source: Shadrix Silverquill
turn: {before: begin_combat}
players: {Ana: {battlefield: [Shadrix Silverquill]}, Nik: {}}
until: begin_combat
expect:
  - {possible: [{player: Ana, life: 20}, {player: Nik, life: 20}, {card: Shadrix Silverquill, pt: 2/5}, {card: Inkling, count: 0}]}
  - {possible: [{player: Nik, life: 19}, {card: Shadrix Silverquill, pt: 3/6}]}
  - {never: [{player: Nik, life: 19}, {card: Shadrix Silverquill, pt: 2/5}, {card: Inkling, count: 0}]}
  - {outcomes: 7}
