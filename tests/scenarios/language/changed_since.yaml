id: gaps/events/subtype-lost-since
title: An Elf that has since become a Frog still entered as an Elf
source: CR 608.2i
tags: ["check says unsupported: the answer depends on an earlier event"]
cards:
  - {name: Roll Call, mana_cost: "{0}", type_line: Instant, oracle_text: "If an Elf entered the battlefield under your control this turn, you gain 3 life."}
players: {Ana: {mana: {G: 1, U: 2}, hand: [Llanowar Elves, Turn to Frog, Roll Call]}}
script: [{cast: Llanowar Elves}, {cast: Turn to Frog, targets: [Llanowar Elves]}, {cast: Roll Call}]
expect: [{always: {player: Ana, life: 23}}, {outcomes: 1}]
---
id: language/changed-since/other-change
title: A change that the description does not name makes no difference
source: CR 608.2i
cards:
  - {name: Roll Call, mana_cost: "{0}", type_line: Instant, oracle_text: "If an Elf entered the battlefield under your control this turn, you gain 3 life."}
players: {Ana: {mana: {G: 1, U: 1}, hand: [Llanowar Elves, Jump, Roll Call]}}
script: [{cast: Llanowar Elves}, {cast: Jump, targets: [Llanowar Elves]}, {cast: Roll Call}]
expect: [{always: {player: Ana, life: 23}}, {outcomes: 1}]
---
id: gaps/events/turned-face-up-since
title: A creature that has since been turned face up still entered face down
source: CR 608.2i
tags: ["check says unsupported: the answer depends on an earlier event"]
players: {Ana: {battlefield: [Tunnel Tipster], mana: {U: 5}, hand: [Willbender]}}
script: [{cast: Willbender, with: [morph]}, {special: {face_down: true}, kind: turn_face_up}]
until: end
expect: [{always: {card: Tunnel Tipster, pt: 2/2}}, {outcomes: 1}]
