id: copies/token-name
title: A token is named for its subtypes
source: CR 111.4 example 1
tags: [cr-example]
cards:
  - name: Muster
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: "Create two 2/1 red Dwarf Berserker creature tokens."
players:
  Ana:
    hand: [Muster]
script:
  - {cast: Muster}
expect:
  - always: {card: Dwarf Berserker Token, count: 2, is: [Dwarf, Berserker]}
  - outcomes: 1
---
id: copies/copy-token-name
title: A token copy has the name of its original
source: CR 111.4 example 3
tags: [cr-example]
players:
  Ana:
    battlefield: [Doomed Dissenter]
    hand: [Spitting Image]
    mana: "{G}{G}{G}{G}{G}{G}"
script:
  - {cast: Spitting Image}
expect:
  - always: [{card: Doomed Dissenter, count: 2}, {card: Doomed Dissenter, token: true, count: 1}]
  - outcomes: 1
---
id: gaps/events/colour-of-a-token
title: An effect on white tokens doubles Soldiers
source: CR 701.7b
tags: ["check says unsupported: a replacement effect tests tokens"]
cards:
  - {name: White Muster, mana_cost: "{0}", type_line: Enchantment, oracle_text: "If one or more white tokens would be created under your control, twice that many of those tokens are created instead."}
players: {Ana: {battlefield: [White Muster], hand: [Raise the Alarm], mana: {W: 2}}}
script: [{cast: Raise the Alarm}]
expect: [{always: {card: Soldier, count: 4}}, {outcomes: 1}]
---
id: gaps/events/many-tokens
title: Five hundred and one tokens are created
source: CR 111.1
tags: ["check says undecided: too many tokens"]
cards:
  - {name: Great Muster, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Create X 1/1 white Soldier creature tokens, where X is your life total."}
players: {Ana: {life: 501, hand: [Great Muster]}}
script: [{cast: Great Muster}]
expect: [{always: {card: Soldier, count: 501}}, {outcomes: 1}]
---
title: Tokens are doubled first, and then each makes its choice
source: CR 616.1g example 1
tags: [cr-example]
cards:
  - {name: Spitting Likeness, mana_cost: "{2}{U}", type_line: Sorcery, oracle_text: "Create a token that's a copy of target creature."}
players:
  Ana: {mana: {U: 3}, hand: [Spitting Likeness], battlefield: [Parallel Lives, {card: Voice of All, chosen: red}]}
script:
  - {cast: Spitting Likeness}
  - {choose: blue}
  - {choose: green}
expect:
  - always: {card: Voice of All, count: 3}
  - outcomes: 1
---
title: A replacement for one kind of token leaves the others alone
players:
  Ana: {mana: {W: 2, R: 1}, hand: [Raise the Alarm, Strike It Rich], battlefield: [Xorn]}
script:
  - {cast: Strike It Rich}
  - {cast: Raise the Alarm}
expect:
  - always: [{card: Soldier, count: 2}, {card: Treasure, count: 2}]
  - outcomes: 1
