id: mana/a-colour-that-nothing-defines-makes-no
title: A colour that nothing defines makes no mana
source: CR 106.5 example 1
tags: [cr-example]
players: {Ana: {battlefield: [Meteor Crater, Memnite]}}
script: [{activate: Meteor Crater}]
expect: [{always: {player: Ana, mana: ""}}, {outcomes: 1}]
---
id: mana/doubled-mana-is-free-of-the-restriction
title: Doubled mana is free of the restriction on the original
source: CR 106.6 example 1
tags: [cr-example]
cards:
  - {name: Beast Spring, type_line: Land, oracle_text: "{T}: Add {R}{G}. Spend this mana only to cast creature spells."}
players: {Ana: {battlefield: [Beast Spring, Doubling Cube, 3 Wastes], hand: [Craw Wurm]}}
script: [{activate: Beast Spring}, {activate: Doubling Cube}]
expect:
  - always: {player: Ana, mana: "{R}{R}{G}{G}"}
  - legal: {pay: "{R}{G}"}
  - illegal: {pay: "{R}{R}"}
    because: ["106.6"]
---
id: mana/one-forest-colours-both-orchards
title: One Forest colours both Orchards
source: CR 106.7 example 1
tags: [cr-example]
players: {Ana: {battlefield: [Forest, Exotic Orchard]}, Nik: {battlefield: [Exotic Orchard]}}
expect: [{always: {card: Exotic Orchard, could_produce: [G], count: 2}}]
---
id: mana/negative-power-adds-no-mana
title: Negative power adds no mana
source: CR 107.1b example 2
tags: [cr-example]
players: {Ana: {battlefield: [Viridian Joiner, Island], hand: [Disorient], mana: "{U}{U}{U}"}}
script: [{cast: Disorient, targets: [Viridian Joiner]}, {activate: Viridian Joiner}]
expect: [{always: {player: Ana, mana: ""}}, {outcomes: 1}]
---
id: mana/two-hybrid-symbols-can-be-paid-in
title: A hybrid symbol is paid with either half
source: CR 107.4e
players: {Ana: {mana: "{G}{G}{W}{W}{U}", hand: [Elvish Hexhunter, Safehold Elite, Hill Giant]}}
script: [{cast: Elvish Hexhunter}]
expect: [{outcomes: 2}, {never: {player: Ana, mana: "{G}{G}{W}{W}"}}, {legal: {pay: "{G/W}{G/W}{G/W}"}}, {illegal: {pay: "{G/W}{G/W}{G/W}{G/W}"}}]
---
id: mana/two-phyrexian-symbols-take-mana-life-or
title: Two Phyrexian symbols take mana, life or one of each
source: CR 107.4f example 1
tags: [cr-example]
cards: [{name: Pale Husk, mana_cost: "{W/P}{W/P}", type_line: Creature — Horror, power: "1", toughness: "1"}]
players: {Ana: {battlefield: [2 Plains], hand: [Pale Husk]}}
script: [{cast: Pale Husk}]
expect:
  - outcomes: 3
  - possible: [{player: Ana, life: 20}, {card: Plains, tapped: true, count: 2}]
  - possible: [{player: Ana, life: 18}, {card: Plains, tapped: true, count: 1}]
  - possible: [{player: Ana, life: 16}, {card: Plains, tapped: true, count: 0}]
---
id: mana/phyrexian-mana-takes-no-more-life-than
title: Phyrexian mana takes no more life than there is
source: CR 119.4
players: {Ana: {life: 1, hand: [Gut Shot]}}
expect: [{illegal: {cast: Gut Shot}, because: ["119.4"]}]
---
id: mana/a-monocoloured-hybrid-takes-its-colour-or
title: A monocoloured hybrid takes its colour or any two
source: CR 107.4e
players: {Ana: {battlefield: [Swamp, 2 Forest]}}
expect: [{legal: {pay: "{2/B}{2/B}"}}, {illegal: {pay: "{2/B}{2/G}{2/W}"}}]
---
id: mana/snow-mana-needs-a-snow-source-and
title: Snow mana needs a snow source, and is remembered in the pool
source: CR 107.4h
players: {Ana: {battlefield: [Snow-Covered Forest, Forest], hand: [2 Icehide Golem]}}
script: [{activate: Snow-Covered Forest}, {cast: Icehide Golem}]
expect: [{outcomes: 1}, {always: {card: Forest, tapped: false}}, {illegal: {pay: "{S}"}}]
---
id: mana/a-filter-is-used-only-when-the
title: A filter is used only when the payment needs it
source: CR 601.2g
players: {Ana: {battlefield: [2 Forest, Izzet Signet], hand: [Grizzly Bears]}}
script: [{cast: Grizzly Bears}]
expect: [{outcomes: 1}, {always: {card: Izzet Signet, tapped: false}}]
---
id: mana/filters-feed-one-another
title: Filters feed one another
source: CR 601.2g
players: {Ana: {battlefield: [Forest, Izzet Signet, Orzhov Signet]}}
expect: [{legal: {pay: "{U}{W}{B}"}}, {illegal: {pay: "{U}{R}{W}{B}"}}, {illegal: {pay: "{G}{U}"}}]
---
id: mana/an-elf-can-be-tapped-for-mana
title: An Elf can be tapped for mana and then sacrificed for more
source: CR 601.2g
players: {Ana: {battlefield: [Llanowar Elves, Ashnod's Altar], hand: [Centaur Courser]}}
script: [{cast: Centaur Courser}]
expect: [{outcomes: 1}, {always: [{card: Centaur Courser}, {card: Llanowar Elves, zone: graveyard}]}]
---
id: mana/a-painland-hurts-only-when-its-colour
title: A painland hurts only when its colour is called for
source: CR 601.2g
players: {Ana: {battlefield: [Karplusan Forest, Forest], hand: [Grizzly Bears]}}
script: [{cast: Grizzly Bears}]
expect: [{possible: {player: Ana, life: 20}}, {possible: {player: Ana, life: 19}}, {outcomes: 2}]
---
id: mana/a-land-cannot-pay-mana-for-its
title: A land cannot pay mana for its own tap ability
source: CR 602.2b
players: {Ana: {battlefield: [Rogue's Passage, 3 Forest, Grizzly Bears]}}
expect: [{illegal: {activate: Rogue's Passage, ability: 2}, because: ["601.2h"]}]
---
id: mana/named-sources-are-all-tapped-and-the
title: Named sources are all tapped, and the surplus floats
source: CR 601.2g
players: {Ana: {battlefield: [3 Forest], hand: [Llanowar Elves]}}
script: [{cast: Llanowar Elves, pay: [2 Forest]}]
expect: [{outcomes: 1}, {always: [{player: Ana, mana: "{G}"}, {card: Forest, tapped: true, count: 2}]}]
---
id: mana/restricted-mana-pays-for-one-kind-of
title: Restricted mana pays for one kind of spell
source: CR 106.6
players: {Ana: {battlefield: [Ancient Ziggurat], hand: [Llanowar Elves, Giant Growth]}, Nik: {battlefield: [Grizzly Bears]}}
expect: [{legal: {cast: Llanowar Elves}}, {illegal: {cast: Giant Growth}, because: ["106.6"]}]
---
id: mana/mana-can-keep-its-spell-from-being
title: Mana can keep its spell from being countered
source: CR 106.6
players:
  Ana: {battlefield: [{card: Cavern of Souls, chosen: Elf}], hand: [Llanowar Elves]}
  Nik: {battlefield: [2 Island], hand: [Counterspell]}
script: [{cast: Llanowar Elves}, {cast: Counterspell, by: Nik, targets: [Llanowar Elves], respond: true}]
expect: [{always: {card: Llanowar Elves}}, {outcomes: 1}]
---
id: mana/a-spell-may-accept-mana-from-creatures
title: A spell may accept mana from creatures alone
source: CR 106.3
players: {Ana: {battlefield: [Llanowar Elves, Forest], hand: [Myr Superion, Elvish Mystic]}}
expect: [{illegal: {cast: Myr Superion}}]
---
id: mana/a-triggered-mana-ability-helps-to-pay
title: A triggered mana ability helps to pay at once
source: CR 605.4a example 1
tags: [cr-example]
players: {Ana: {battlefield: [Mana Flare, Forest], hand: [Grizzly Bears]}}
script: [{cast: Grizzly Bears}]
expect: [{always: [{card: Grizzly Bears}, {player: Ana, mana: ""}]}, {outcomes: 1}]
---
id: mana/an-ability-that-makes-no-mana-just
title: An ability that makes no mana just now is still a mana ability
source: CR 605.2 example 1
tags: [cr-example]
players: {Ana: {battlefield: [Gaea's Cradle]}}
script: [{activate: Gaea's Cradle}, {expect: [{always: {zone: stack, count: 0}}], respond: true}]
expect: [{always: [{card: Gaea's Cradle, tapped: true}, {player: Ana, mana: ""}]}]
---
id: mana/spending-passes-four-over-two-spells
title: Spending passes four over two spells
source: CR 700.14 example 1
tags: [cr-example]
players: {Ana: {battlefield: [2 Forest, 3 Island], hand: [Bark-Knuckle Boxer, Divination]}}
script:
  - {cast: Bark-Knuckle Boxer, pay: [2 Forest]}
  - expect: [{always: {card: Bark-Knuckle Boxer, lacks: [indestructible]}}]
  - {cast: Divination}
expect: [{always: {card: Bark-Knuckle Boxer, has: [indestructible]}}, {outcomes: 1}]
---
id: mana/a-sacrificed-land-is-remembered-for-what
title: A sacrificed land is remembered for what it could produce
source: CR 106.7
players: {Ana: {battlefield: [Squandered Resources, {card: Taiga, tapped: true}]}}
script: [{activate: Squandered Resources}]
expect: [{possible: {player: Ana, mana: "{R}"}}, {possible: {player: Ana, mana: "{G}"}}, {outcomes: 2}]
---
id: mana/treasures-and-painlands
title: Each way to pay with Treasures and a painland is one outcome
source: CR 601.2g
players: {Ana: {battlefield: [{token: Treasure, count: 3}, Karplusan Forest], hand: [Grizzly Bears]}}
script: [{cast: Grizzly Bears}]
expect: [{outcomes: 3}, {always: {player: Ana, mana: ""}}, {never: [{card: Treasure, count: 1}, {card: Karplusan Forest, tapped: true}]}]
---
id: mana/metalcraft-before-sacrifice
title: An artifact that counts others is tapped before they are sacrificed
source: CR 601.2g
players: {Ana: {battlefield: [Mox Opal, {token: Treasure, count: 2}]}}
expect: [{legal: {pay: "{W}{U}{B}"}}, {illegal: {pay: "{4}"}}]
---
id: mana/life-for-one-source-only
title: Two sources that cost life cannot both be paid for with one
source: CR 119.4
players: {Ana: {life: 1, battlefield: [2 Mana Confluence]}}
expect: [{legal: {pay: "{G}"}}, {illegal: {pay: "{G}{G}"}}]
---
id: mana/storage-land-could-produce
title: A storage land without counters could still produce its mana
source: CR 106.7
players: {Ana: {battlefield: [Reflecting Pool, Bottomless Vault]}}
expect: [{always: {card: Reflecting Pool, could_produce: [B]}}]
