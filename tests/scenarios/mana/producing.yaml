id: mana/producing/any-combination
title: Three mana in any combination of two colours comes in four ways
source: CR 106.4
tags: ["outcomes says Ana adds {R}{G}{G} from Orcish Lumberjack"]
players: {Ana: {battlefield: [Orcish Lumberjack, Forest]}}
script: [{activate: Orcish Lumberjack}]
expect: [{possible: {player: Ana, mana: "{R}{G}{G}"}}, {possible: {player: Ana, mana: "{R}{R}{R}"}}, {outcomes: 4}]
---
id: mana/producing/each-player-chooses
title: Players who each add mana each choose its colour
source: CR 106.4
cards: [{name: Common Well, type_line: Artifact, oracle_text: "{T}: Each player adds {R} or {G}."}]
players: {Ana: {battlefield: [Common Well]}, Nik: {}}
script: [{activate: Common Well}]
expect: [{possible: [{player: Ana, mana: "{R}"}, {player: Nik, mana: "{G}"}]}, {outcomes: 4}]
---
id: mana/producing/no-type-no-mana
title: An ability with no colour to choose from produces nothing
source: CR 106.5
tags: ["outcomes says Mox Amber produces no mana (CR 106.5)"]
players: {Ana: {battlefield: [Mox Amber]}}
script: [{activate: Mox Amber}]
expect: [{always: {player: Ana, mana: ""}}, {outcomes: 1}]
---
id: mana/producing/unspent-of-one-colour
title: Only its controller's unspent green mana is counted
source: CR 106.4
players: {Ana: {battlefield: ["Omnath, Locus of Mana"], mana: "{G}{G}{R}"}, Nik: {mana: "{G}"}}
expect: [{always: {card: "Omnath, Locus of Mana", pt: 3/3}}, {outcomes: 1}]
---
id: mana/producing/named-before-or-after-doubling
title: The mana asked of a source may be what it chose or what that became
source: CR 106.12b
players: {Ana: {battlefield: [Birds of Paradise, Forest, Mana Reflection]}}
script: [{activate: Birds of Paradise, produces: "{U}"}, {activate: Forest, produces: "{G}{G}"}]
expect: [{always: {player: Ana, mana: "{U}{U}{G}{G}"}}, {outcomes: 1}]
---
id: mana/producing/colour-left-over-when-doubled
title: When a source makes twice as much, each colour can be left over
source: CR 106.12b
players: {Ana: {battlefield: [Mana Reflection, Birds of Paradise], hand: [Sol Ring]}}
script: [{cast: Sol Ring}]
expect: [{possible: {player: Ana, mana: "{R}"}}, {outcomes: 5}]
---
id: mana/producing/saved-doubling
title: A saved effect that doubles mana is counted in a payment
source: CR 106.12b
facts: ["lasting(o(9), end_of_turn)", "bound(o(9), you, p(1))", "bound(o(9), self, o(1))", "installed(o(9), replacement(anywhere, event(tapped_for_mana, any, any, any), resize(times(2, number(amount)))))"]
players: {Ana: {battlefield: [{card: Forest, object: 1}]}}
expect: [{legal: {pay: "{G}{G}"}}, {outcomes: 1}]
