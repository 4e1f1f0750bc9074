id: script-until-keeps-mana
title: Play ends before mana empties
players:
  Ana: {battlefield: [Forest]}
script:
  - {activate: Forest, at: end}
until: end
expect:
  - always: {player: Ana, mana: "{G}"}
---
id: script-choose-before-the-action
title: A pending choice answers a mana ability
players:
  Ana: {battlefield: [Birds of Paradise]}
script:
  - {choose: red}
  - {activate: Birds of Paradise}
expect:
  - always: {player: Ana, mana: "{R}"}
---
id: script-choose-must-be-used
title: A choice that nothing offers makes the script illegal
players:
  Ana: {battlefield: [Forest]}
script:
  - {choose: true}
expect:
  - script: illegal
---
id: script-concede
title: A player concedes
players:
  Ana: {}
  Nik: {}
script:
  - {concede: true, by: Nik}
expect:
  - always: {player: Ana, result: won}
---
id: script-mandatory-loop
title: A loop with no way out is a draw
tags: ["104.4b"]
cards:
  - {name: Drooper, type_line: Artifact, oracle_text: "Whenever this artifact becomes untapped, tap it.\nWhenever this artifact becomes tapped, untap it.\n{T}: Add {C}."}
players:
  Ana: {battlefield: [Drooper]}
script:
  - {activate: Drooper}
expect:
  - always: [{player: Ana, result: draw}, {player: Opponent, result: draw}]
  - outcomes: 1
---
id: script-optional-loop
title: A loop that a player may leave is no draw
tags: ["104.4b"]
cards:
  - {name: Drooper, type_line: Artifact, oracle_text: "Whenever this artifact becomes untapped, you may tap it.\nWhenever this artifact becomes tapped, untap it.\n{T}: Add {C}."}
players:
  Ana: {battlefield: [Drooper]}
script:
  - {activate: Drooper}
expect:
  - always: [{player: Ana, result: playing}, {card: Drooper, tapped: false}]
  - outcomes: 1
---
id: script-attachment-is-a-branch
title: An attachment that fits several permanents is a branch for each that differs
players:
  Ana: {battlefield: [2 Grizzly Bears, {card: Holy Strength, attached_to: Grizzly Bears}]}
  Nik: {battlefield: [Grizzly Bears]}
expect:
  - outcomes: 2
---
id: script-commuting-triggers-can-still-be-watched
title: Triggers that end the same in any order differ while the stack is looked at
cards:
  - {name: Small Shrine, type_line: Enchantment, oracle_text: "At the beginning of your upkeep, you gain 1 life."}
  - {name: Large Shrine, type_line: Enchantment, oracle_text: "At the beginning of your upkeep, you gain 2 life."}
players:
  Ana: {battlefield: [Small Shrine, Large Shrine]}
turn: {before: upkeep}
script:
  - {resolve: 1}
  - respond: true
    expect:
      - possible: {player: Ana, life: 21}
      - possible: {player: Ana, life: 22}
expect:
  - always: {player: Ana, life: 23}
---
id: script-life-gains-do-not-commute-when-a-card-looks
title: The order of two life gains matters to a card that reads the life total
cards:
  - {name: Small Shrine, type_line: Enchantment, oracle_text: "At the beginning of your upkeep, you gain 1 life."}
  - {name: Large Shrine, type_line: Enchantment, oracle_text: "At the beginning of your upkeep, you gain 2 life."}
  - {name: Tally Stone, type_line: Artifact, oracle_text: "Whenever you gain life, if you have 22 or more life, put a charge counter on this artifact."}
players:
  Ana: {battlefield: [Small Shrine, Large Shrine, Tally Stone]}
turn: {before: upkeep}
expect:
  - possible: {card: Tally Stone, counters: {charge: 1}}
  - possible: {card: Tally Stone, counters: {charge: 2}}
  - outcomes: 2
---
id: script-chooses-a-name
title: A chosen name need not be that of a card in the game
players:
  Ana: {battlefield: [2 Plains, 2 Island], hand: [2 Meddling Mage]}
  Nik: {battlefield: [Mountain, Forest], hand: [Shock, Fog]}
script: [cast: Meddling Mage, choose: Counterspell, cast: Meddling Mage, choose: Shock]
expect:
  - illegal: {cast: Shock}
  - legal: {cast: Fog}
  - outcomes: 1
