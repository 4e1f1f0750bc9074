id: mana/producing/hybrid-symbol
title: Adding a hybrid symbol adds either half
source: CR 106.8
tags: ["check says unsupported: the rules do not cover this case: mana symbol"]
facts: ["lasting(o(9), end_of_turn)", "stamp(o(9), o(9))", "alters(o(9), o(1), gain(activated(battlefield, tap_symbol, add(you, fixed(pips(hybrid(g, u), 1)), free))))"]
players: {Ana: {battlefield: [{card: Grizzly Bears, object: 1}]}}
script: [{activate: Grizzly Bears}]
expect: [{outcomes: 2}]
---
id: mana/producing/large-combination
title: Sixteen mana in any combination of two colours
source: CR 106.4
tags: ["check says undecided: there are too many combinations"]
cards: [{name: Great Spring, type_line: Land, oracle_text: "{T}: Add sixteen mana in any combination of {R} and/or {G}."}]
players: {Ana: {battlefield: [Great Spring]}}
script: [{activate: Great Spring}]
expect: [{outcomes: 17}]
---
id: undefined-crater-two-colours
title: Meteor Crater offers exactly the colours on its own side of the table
tags: [founding, "106.5"]
players:
  Ana:
    battlefield: [Meteor Crater, Grizzly Bears, Hill Giant]
  Nik:
    battlefield: [Savannah Lions]
script:
  - {activate: Meteor Crater}
expect:
  - possible: {player: Ana, mana: "{G}"}
  - possible: {player: Ana, mana: "{R}"}
  - outcomes: 2
---
id: mana/negative-power-adds-no-mana
title: Negative power adds no mana
source: CR 107.1b example 2
tags: [cr-example]
players: {Ana: {battlefield: [Viridian Joiner, Island], hand: [Disorient], mana: "{U}{U}{U}"}}
script: [{cast: Disorient, targets: [Viridian Joiner]}, {activate: Viridian Joiner}]
expect: [{always: {player: Ana, mana: ""}}, {outcomes: 1}]
---
id: mana/phyrexian-mana-takes-no-more-life-than
title: Phyrexian mana takes no more life than there is
source: CR 119.4
players: {Ana: {life: 1, hand: [Gut Shot]}}
expect: [{illegal: {cast: Gut Shot}, because: ["119.4"]}]
---
id: mana/life-for-one-source-only
title: Two sources that cost life cannot both be paid for with one
source: CR 119.4
players: {Ana: {life: 1, battlefield: [2 Mana Confluence]}}
expect: [{legal: {pay: "{G}"}}, {illegal: {pay: "{G}{G}"}}]
---
id: mana/one-of-each-colour
title: One mana for each colour among a player's permanents
source: CR 106.1
players: {Ana: {battlefield: [Bloom Tender, Hill Giant, Grizzly Bears]}, Nik: {battlefield: [Savannah Lions]}}
script:
  - expect: [{legal: {pay: "{R}{G}", by: Ana}}, {illegal: {pay: "{G}{G}", by: Ana}}]
  - {activate: Bloom Tender}
expect: [{always: {player: Ana, mana: "{R}{G}"}}, {outcomes: 1}]
