id: stack/mode_limits/used-before-a-copy
title: What an object chose for good is not kept apart from what its copy may choose
source: CR 707.4
tags: ["check says unsupported: the modes that this ability has had before"]
cards:
  - {name: Wishing Imp, type_line: Creature, power: 1, toughness: 1, oracle_text: "{0}: Choose one that hasn't been chosen —\n• You gain 1 life.\n• You gain 10 life."}
players: {Ana: {battlefield: [{card: Wishing Imp, id: first}, {card: Wishing Imp, id: second}], hand: [Mirrorweave], mana: {U: 4}}}
script: [{activate: first, modes: [1]}, {cast: Mirrorweave, targets: [second]}, {activate: first, modes: [1]}]
expect: [{always: {player: Ana, life: 22}}, {outcomes: 1}]
