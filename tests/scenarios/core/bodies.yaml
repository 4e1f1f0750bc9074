id: core/bodies/mana-inside-other-instructions
title: An ability that may add mana is a mana ability, and one with a target is not
source: CR 605.1a
cards:
  - {name: Shy Stone, mana_cost: "{0}", type_line: Artifact, oracle_text: "{T}: You may add {G}."}
  - {name: Loud Stone, mana_cost: "{0}", type_line: Artifact, oracle_text: "{T}: Target player gains 1 life. Add {U}."}
players: {Ana: {battlefield: [Shy Stone, Loud Stone]}}
expect: [{legal: {pay: "{G}"}}, {illegal: {pay: "{U}"}}, {outcomes: 1}]
