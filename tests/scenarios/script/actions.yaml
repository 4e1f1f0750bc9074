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
---
id: script/actions/ability-by-loyalty-cost
title: A signed number names a loyalty cost, and an unsigned one a line
source: CR 606.4
players: {Ana: {battlefield: [{card: Jace Beleren, id: mine}]}}
script:
  - expect:
      - {legal: {activate: mine, ability: -1}}
      - {legal: {activate: mine, ability: 2}}
      - {illegal: {activate: mine, ability: +1}}
      - {illegal: {activate: mine, ability: -10}}
  - {activate: mine, ability: +2}
expect: [{always: {card: mine, counters: {loyalty: 5}}}, {outcomes: 1}]
---
id: script/actions/loyalty-costs-of-zero-and-x
title: A cost of 0 or X is named with its sign, and two abilities with one cost are two branches
source: CR 606.4
cards:
  - name: Odo the Patient
    type_line: Legendary Planeswalker
    loyalty: "4"
    oracle_text: "0: You gain 1 life.\n0: You gain 2 life.\n−X: You gain X life."
players: {Ana: {battlefield: [Odo the Patient]}}
script:
  - expect: [{legal: {activate: Odo, ability: −X, x: 4}}, {illegal: {activate: Odo, ability: -X, x: 5}}]
  - {activate: Odo, ability: +0}
expect: [{possible: {player: Ana, life: 21}}, {possible: {player: Ana, life: 22}}, {outcomes: 2}]
---
id: script/actions/ability-by-keyword
title: A word names the ability that the keyword stands for
source: CR 702.6a
players: {Ana: {battlefield: [Mortarpod, Grizzly Bears], mana: {C: 3}}}
script: [{activate: Mortarpod, ability: equip, targets: [Grizzly Bears]}]
expect:
  - {always: {card: Grizzly Bears, pt: 2/3}}
  - {illegal: {activate: Grizzly Bears, ability: equip}}
  - {outcomes: 1}
---
id: script/actions/variants-of-a-keyword
title: Typecycling is cycling, and also goes by its printed name
source: CR 702.29e, 702.29f
players: {Ana: {hand: [Twisted Abomination, Ash Barrens, Barren Moor], mana: {B: 2}, library: [Swamp]}}
expect:
  - {legal: {activate: Twisted Abomination, ability: cycling}}
  - {legal: {activate: Twisted Abomination, ability: Swampcycling}}
  - {legal: {activate: Ash Barrens, ability: basic landcycling}}
  - {illegal: {activate: Twisted Abomination, ability: forestcycling}}
  - {illegal: {activate: Barren Moor, ability: swampcycling}}
---
id: script/actions/granted-keyword
title: A keyword that an effect gives is found too
source: CR 702.6a
players: {Ana: {battlefield: [Puresteel Paladin, Bonesplitter, 2 Memnite]}}
script: [{activate: Bonesplitter, ability: equip, targets: [Puresteel Paladin]}]
expect: [{always: {card: Puresteel Paladin, pt: 4/2}}, {outcomes: 1}]
---
id: script/actions/misspelt-keyword
title: A misspelt keyword cannot satisfy `illegal`
source: CR 702.6a
tags: ["check says unsupported: the rules know no ability by the keyword 'eqip'; did you mean 'equip'?"]
players: {Ana: {battlefield: [Shuko, Grizzly Bears]}}
expect: [{illegal: {activate: Shuko, ability: eqip}}]
---
id: script/actions/cost-of-an-unsupported-line
title: A loyalty cost that no supported line has may be that of an unsupported one
source: CR 606.4
tags: ["check says unsupported: not supported: Odo the Strange"]
cards:
  - {name: Odo the Strange, type_line: Legendary Planeswalker, loyalty: "4", oracle_text: "+1: You gain 1 life.\n−2: Whistle a tune."}
players: {Ana: {battlefield: [Odo the Strange]}}
expect: [{illegal: {activate: Odo the Strange, ability: -2}}]
