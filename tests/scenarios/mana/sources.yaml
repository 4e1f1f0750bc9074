id: mana/sources/chain-of-filter-lands
title: One mana can be passed through three filter lands in one payment
source: CR 605.3a
players: {Ana: {battlefield: [Forest, Fire-Lit Thicket, Graven Cairns, Sunken Ruins]}}
expect: [{legal: {pay: "{U}"}}, {outcomes: 1}]
---
id: mana/sources/chain-of-dear-filters
title: Four mana are filtered down to one
source: CR 605.3a
cards:
  - {name: Blood Font, type_line: Artifact, oracle_text: "Pay 1 life: Add {B}."}
  - {name: Red Still, type_line: Artifact, oracle_text: "{B}{B}: Add {R}."}
  - {name: Green Still, type_line: Artifact, oracle_text: "{R}{R}: Add {G}."}
players: {Ana: {life: 5, battlefield: [Blood Font, Red Still, Green Still], hand: [Llanowar Elves]}}
script: [{cast: Llanowar Elves}]
expect: [{always: [{card: Llanowar Elves}, {player: Ana, life: 1, mana: ""}]}, {outcomes: 1}]
---
id: mana/sources/idle-loop
title: A filter that can be repeated for no gain does not keep a payment from being refused
source: CR 601.2h
players: {Ana: {battlefield: [Bog Initiate, Prismite, Forest]}}
expect: [{legal: {pay: "{B}"}}, {illegal: {pay: "{U}"}, because: ["601.2h"]}, {outcomes: 1}]
---
id: mana/sources/not-for-itself
title: A mana ability cannot be activated again to pay for itself
source: CR 605.3c
players: {Ana: {battlefield: [Bog Initiate, Forest]}}
expect: [{legal: {activate: Bog Initiate, pay: [Forest]}}, {illegal: {activate: Bog Initiate, pay: [Bog Initiate, Forest]}}, {outcomes: 1}]
---
id: mana/sources/kept-for-its-own-cost
title: A permanent that must tap for an ability is not counted among the sources for it
source: CR 602.2b
tags: ["actions says it takes 1 mana and Ana has at most 0", "actions omits already tapped"]
players: {Ana: {battlefield: [Mind Stone]}}
expect: [{illegal: {activate: Mind Stone, ability: 2}, because: ["601.2h"]}, {outcomes: 1}]
---
id: mana/sources/before-a-sacrifice
title: Sources that count, or look at, a creature are tapped before it is sacrificed for mana
source: CR 601.2g
players: {Ana: {battlefield: [Gaea's Cradle, Mox Amber, Ashnod's Altar, "Isamaru, Hound of Konda"]}}
expect: [{legal: {pay: "{2}{G}{W}"}}, {outcomes: 1}]
---
id: mana/sources/condition-before-a-sacrifice
title: Metalcraft is used before the third artifact is sacrificed for mana
source: CR 601.2g
players: {Ana: {battlefield: [Mox Opal, Ashnod's Altar, Ornithopter]}}
expect: [{legal: {pay: "{2}{U}"}}, {illegal: {pay: "{4}"}}, {outcomes: 1}]
---
id: mana/sources/condition-after-a-sacrifice
title: A source sacrificed for mana is in the graveyard for the next one
source: CR 601.2g
cards: [{name: Grave Spring, type_line: Land, oracle_text: "{T}: Add {B}. Activate only if there are two or more cards in your graveyard."}]
players: {Ana: {battlefield: [Grave Spring, Lotus Petal], graveyard: [Forest]}}
expect: [{legal: {pay: "{B}{G}"}}, {outcomes: 1}]
---
id: mana/sources/two-abilities-of-one-source
title: A source is tapped for mana and then sacrificed for more
source: CR 601.2g
cards: [{name: Willing Elf, type_line: Creature — Elf, power: "1", toughness: "1", oracle_text: "{T}: Add {G}.\nSacrifice this creature: Add {R}."}]
players: {Ana: {battlefield: [Willing Elf]}}
expect: [{legal: {pay: "{R}{G}"}}, {illegal: {pay: "{3}"}}, {outcomes: 1}]
---
id: mana/sources/doubling-in-a-payment
title: Mana of any colour can be made, doubled and left over in one payment
source: CR 601.2g
cards: [{name: Echo Stone, type_line: Artifact, oracle_text: "{T}: Double the amount of each type of unspent mana you have."}]
players: {Ana: {battlefield: [Echo Stone, Birds of Paradise], hand: [Darksteel Ingot], mana: "{C}"}}
script: [{cast: Darksteel Ingot}]
expect: [{possible: {player: Ana, mana: "{U}"}}, {possible: {player: Ana, mana: ""}}, {outcomes: 7}]
---
id: mana/sources/tapped-to-be-untapped
title: A creature can be tapped for mana, needed or not, while its own untap cost is being paid
source: CR 107.6
cards: [{name: Busy Elf, type_line: Creature — Elf, power: "1", toughness: "1", oracle_text: "{T}: Add {G}.\n{1}, {Q}: You gain 1 life."}]
players: {Ana: {battlefield: [Busy Elf], mana: "{G}"}}
script: [{activate: Busy Elf, ability: 2}]
expect: [{always: [{player: Ana, life: 21, mana: "{G}"}, {card: Busy Elf, tapped: false}]}, {outcomes: 1}]
---
id: mana/sources/each-payment-afresh
title: Watched lands pay for one spell after another, and a named one is tapped though the pool would do
source: CR 601.2g
players: {Ana: {battlefield: [5 Forest, Manabarbs], hand: [Darksteel Ingot, Llanowar Elves, Sol Ring]}}
script: [{cast: Darksteel Ingot}, {cast: Llanowar Elves, pay: [2 Forest]}]
expect: [{always: {player: Ana, life: 15, mana: "{G}"}}, {outcomes: 1}]
---
id: mana/sources/colours-worth-choosing
title: A source of any colour makes what a hybrid symbol or a filter's cost calls for
source: CR 601.2g
cards:
  - {name: Pale Still, type_line: Artifact, oracle_text: "{W}, {T}: Add {B}{B}."}
  - {name: Oily Still, type_line: Artifact, oracle_text: "{R/P}, {T}: Add {B}{B}."}
players:
  Ana: {battlefield: [{card: Gemstone Mine, counters: {mining: 3}}, Pale Still]}
  Nik: {life: 1, battlefield: [{card: Gemstone Mine, counters: {mining: 3}}, Oily Still]}
  Eve: {battlefield: [{card: Gemstone Mine, counters: {mining: 3}}, Swamp]}
expect: [{legal: {pay: "{B}{B}", by: Ana}}, {legal: {pay: "{G}", by: Ana}}, {legal: {pay: "{B}{B}", by: Nik}}, {legal: {pay: "{R/G}{B}", by: Eve}}, {outcomes: 1}]
---
id: mana/sources/extra-mana-of-any-colour
title: When tapping gives extra mana, each colour can be left over
source: CR 106.12a
players: {Ana: {battlefield: [Mana Flare, Mana Confluence], hand: [Sol Ring]}}
script: [{cast: Sol Ring}]
expect: [{possible: {player: Ana, mana: "{R}"}}, {outcomes: 5}]
---
id: mana/sources/filter-left-alone
title: A filter is not used when a land pays without it
source: CR 601.2g
players: {Ana: {battlefield: [Forest, Mana Cylix], hand: [Llanowar Elves]}}
script: [{cast: Llanowar Elves}]
expect: [{always: [{card: Mana Cylix, tapped: false}, {card: Forest, tapped: true}]}, {outcomes: 1}]
---
id: mana/sources/spare-mana-to-untap
title: Creatures may be tapped for spare mana so that the same cost can untap them
source: CR 601.2g
players: {Ana: {battlefield: [Halo Fountain, Llanowar Elves, Elvish Mystic], mana: {W: 2}}}
script: [{expect: [{legal: {activate: Halo Fountain, ability: 1}}]}, {activate: Halo Fountain, ability: 2}]
expect: [{always: [{player: Ana, mana: "{G}{G}"}, {zone: battlefield, is: [Elf], tapped: false, count: 2}, {zone: hand, player: Ana, count: 1}]}, {outcomes: 1}]
---
id: mana/sources/listed-though-nothing-is-tapped
title: An ability whose cost can be paid only after tapping for spare mana is a legal action
source: CR 601.2g
players: {Ana: {battlefield: [Halo Fountain, Llanowar Elves, Plains]}}
expect: [{illegal: {activate: Halo Fountain, ability: 2}}, {outcomes: 1}]
tags: ["actions says 4 legal actions"]
