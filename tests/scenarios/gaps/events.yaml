id: gaps/events/one-trigger-for-two-pieces
title: Counters put on two creatures in place of simultaneous damage are put at once
source: CR 603.2c, 614.6
tags: ["check says unsupported: what is done in place of"]
cards:
  - {name: Blight Tally, type_line: Artifact, oracle_text: "Whenever one or more creatures die, you gain 1 life."}
  - {name: Blood Price, type_line: Enchantment, oracle_text: "If damage would be dealt to a player, that player sacrifices a creature instead."}
players: {Ana: {battlefield: [Blight Tally, Blood Price, Grizzly Bears], hand: [Flame Rift], mana: {R: 2}}, Nik: {battlefield: [Hill Giant]}}
script: [{cast: Flame Rift}]
expect: [{always: {player: Ana, life: 21}}, {outcomes: 1}]
---
id: gaps/events/phased-out-source
title: A creature that has phased out deals its ability's damage as it last was
source: CR 702.26b, 608.2h
tags: ["check says unsupported: the answer depends on what a permanent was"]
cards:
  - {name: Creature Ward, type_line: Enchantment, oracle_text: Prevent all damage that would be dealt to you by creatures.}
  - {name: Blink Away, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature phases out.}
players: {Ana: {battlefield: [Prodigal Pyromancer], hand: [Blink Away]}, Nik: {battlefield: [Creature Ward]}}
script: [{activate: Prodigal Pyromancer, targets: [Nik]}, {cast: Blink Away, respond: true}]
expect: [{always: {player: Nik, life: 20}}, {outcomes: 1}]
