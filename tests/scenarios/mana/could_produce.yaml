id: mana/could_produce/as-a-description
title: A land that could produce colourless is told from one that could not
source: CR 106.7
players: {Ana: {hand: [Break the Ice], mana: {B: 2}}, Nik: {battlefield: [Wastes, Forest]}}
script: [{cast: Break the Ice}]
expect: [{always: [{card: Wastes, zone: graveyard}, {card: Forest}]}, {outcomes: 1}]
---
id: mana/could_produce/limited-trigger-and-x
title: A trigger limited to once a turn counts, and so does an ability with X whose cost cannot be paid
source: CR 106.7
players: {Ana: {battlefield: ["Mishra, Excavation Prodigy", Springjack Pasture]}}
expect: [{always: [{card: "Mishra, Excavation Prodigy", could_produce: [R]}, {card: Springjack Pasture, could_produce: [W, U, B, R, G, C]}]}, {outcomes: 1}]
---
id: mana/could_produce/by-its-cost
title: Mana that goes by what a cost sacrificed
source: CR 106.7
tags: ["check says unsupported: the rules do not cover this case: could produce by cost"]
cards: [{name: Grim Pit, type_line: Land, oracle_text: "{T}, Sacrifice any number of creatures: Add {B} for each creature sacrificed this way."}]
players: {Ana: {battlefield: [Grim Pit]}}
expect: [{always: {card: Grim Pit, could_produce: [B]}}]
---
id: undefined-crater-loses-its-colour
title: Once the only coloured permanent is bounced, Meteor Crater cannot even pay a generic cost
tags: [founding, "106.5", "106.7"]
players:
  Ana:
    battlefield: [Meteor Crater, Grizzly Bears]
  Nik:
    battlefield: [Island]
    hand: [Unsummon]
script:
  - expect:
      - legal: {pay: "{G}", by: Ana}
  - {cast: Unsummon, by: Nik, targets: [Grizzly Bears]}
expect:
  - illegal: {pay: "{1}", by: Ana}
  - legal: {activate: Meteor Crater}
  - always: {card: Meteor Crater, could_produce: []}
---
id: could-two-pools
title: Two Reflecting Pools give each other nothing until a real land arrives
tags: [founding, "106.7", "106.5"]
players:
  Ana:
    battlefield: [2 Reflecting Pool]
    hand: [Swamp]
script:
  - expect:
      - always: {card: Reflecting Pool, could_produce: [], count: 2}
      - illegal: {pay: "{1}", by: Ana}
  - {play: Swamp}
expect:
  - always: {card: Reflecting Pool, could_produce: [B], count: 2}
  - legal: {pay: "{B}{B}{B}", by: Ana}
---
id: could-orchards-and-forest
title: A Forest's green travels through the opposing Orchard and back to its own
tags: [founding, "106.7"]
players:
  Ana:
    battlefield: [Exotic Orchard, Forest]
  Nik:
    battlefield: [Exotic Orchard]
expect:
  - always: {card: Exotic Orchard, could_produce: [G], count: 2}
  - legal: {pay: "{G}{G}", by: Ana}
  - legal: {pay: "{G}", by: Nik}
---
id: could-chain-drops-colourless
title: Colourless passes through a Reflecting Pool but is filtered out by Exotic Orchard and Fellwar Stone
tags: [founding, "106.7", "106.1a", "106.1b"]
players:
  Ana:
    battlefield: [Reflecting Pool, Exotic Orchard, Fellwar Stone]
  Nik:
    battlefield: [Reflecting Pool, Wastes, Mountain]
expect:
  - always:
      - {card: Reflecting Pool, player: Nik, could_produce: [R, C]}
      - {card: Exotic Orchard, could_produce: [R]}
      - {card: Fellwar Stone, could_produce: [R]}
      - {card: Reflecting Pool, player: Ana, could_produce: [R]}
  - illegal: {pay: "{C}", by: Ana}
  - legal: {pay: "{C}{C}", by: Nik}
---
id: could-unpayable-cost
title: Tendo Ice Bridge without its counter still lends every colour to Reflecting Pool
tags: [founding, "106.7"]
players:
  Ana:
    battlefield: [Reflecting Pool, Tendo Ice Bridge]
expect:
  - always:
      - {card: Tendo Ice Bridge, could_produce: [W, U, B, R, G, C]}
      - {card: Reflecting Pool, could_produce: [W, U, B, R, G, C]}
  - legal: {pay: "{R}{C}", by: Ana}
  - illegal: {pay: "{R}{R}", by: Ana}
---
id: could-cradle-needs-a-creature
title: Gaea's Cradle counts as a green source only while its controller has a creature
tags: [founding, "106.7"]
players:
  Ana:
    battlefield: [Gaea's Cradle, Reflecting Pool]
    hand: [Ornithopter]
  Nik:
    battlefield: [Fellwar Stone, Grizzly Bears]
script:
  - expect:
      - always:
          - {card: Gaea's Cradle, could_produce: []}
          - {card: Reflecting Pool, could_produce: []}
          - {card: Fellwar Stone, could_produce: []}
  - {cast: Ornithopter}
expect:
  - always:
      - {card: Gaea's Cradle, could_produce: [G]}
      - {card: Reflecting Pool, could_produce: [G]}
      - {card: Fellwar Stone, could_produce: [G]}
---
id: could-urborg
title: Urborg adds black to every land, including one that had no mana ability
tags: [founding, "106.7", "305.7"]
players:
  Ana:
    battlefield: [Maze of Ith, Forest]
  Nik:
    battlefield: [Fellwar Stone]
    hand:
      - Urborg, Tomb of Yawgmoth
turn: {number: 2, player: Nik}
script:
  - expect:
      - always:
          - {card: Maze of Ith, could_produce: []}
          - {card: Fellwar Stone, could_produce: [G]}
  - {play: Urborg}
expect:
  - always:
      - {card: Maze of Ith, could_produce: [B]}
      - {card: Forest, could_produce: [B, G]}
      - {card: Urborg, could_produce: [B]}
      - {card: Fellwar Stone, could_produce: [B, G]}
---
id: could-blood-moon
title: Blood Moon leaves nonbasic lands with red alone, and switches off a later Urborg
tags: [founding, "106.7", "305.7", "613.8a"]
players:
  Ana:
    battlefield:
      - Blood Moon
      - Urborg, Tomb of Yawgmoth
      - Reflecting Pool
      - Tundra
      - Forest
  Nik:
    battlefield: [Fellwar Stone]
expect:
  - always:
      - {card: Urborg, could_produce: [R]}
      - {card: Reflecting Pool, could_produce: [R]}
      - {card: Tundra, could_produce: [R]}
      - {card: Forest, could_produce: [G]}
      - {card: Fellwar Stone, could_produce: [R, G]}
---
id: could-river-of-tears
title: River of Tears is blue or black, never both, according to its own controller's land drop
tags: [founding, "106.7", "614.15"]
players:
  Ana:
    battlefield: [River of Tears, Reflecting Pool]
    hand: [Mountain]
  Nik:
    battlefield: [River of Tears]
script:
  - expect:
      - always:
          - {card: River of Tears, could_produce: [U], count: 2}
          - {card: Reflecting Pool, could_produce: [U]}
  - {play: Mountain}
expect:
  - always:
      - {card: River of Tears, player: Ana, could_produce: [B]}
      - {card: Reflecting Pool, could_produce: [B, R]}
      - {card: River of Tears, player: Nik, could_produce: [U]}
---
id: could-not-wild-growth
title: The green from Wild Growth belongs to the Aura, so Reflecting Pool cannot copy it
tags: [founding, "106.7", "106.12a"]
players:
  Ana:
    battlefield:
      - Mountain
      - {card: Wild Growth, attached_to: Mountain}
      - Reflecting Pool
expect:
  - always:
      - {card: Mountain, could_produce: [R]}
      - {card: Reflecting Pool, could_produce: [R]}
  - legal: {pay: "{R}{R}{G}", by: Ana}
  - illegal: {pay: "{G}{G}", by: Ana}
---
id: mana/one-forest-colours-both-orchards
title: One Forest colours both Orchards
source: CR 106.7 example 1
tags: [cr-example]
players: {Ana: {battlefield: [Forest, Exotic Orchard]}, Nik: {battlefield: [Exotic Orchard]}}
expect: [{always: {card: Exotic Orchard, could_produce: [G], count: 2}}]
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
id: mana/a-sacrificed-land-is-remembered-for-what
title: A sacrificed land is remembered for what it could produce
source: CR 106.7
players: {Ana: {battlefield: [Squandered Resources, {card: Taiga, tapped: true}]}}
script: [{activate: Squandered Resources}]
expect: [{possible: {player: Ana, mana: "{R}"}}, {possible: {player: Ana, mana: "{G}"}}, {outcomes: 2}]
---
id: mana/storage-land-could-produce
title: A storage land without counters could still produce its mana
source: CR 106.7
players: {Ana: {battlefield: [Reflecting Pool, Bottomless Vault]}}
expect: [{always: {card: Reflecting Pool, could_produce: [B]}}]
---
id: rare/could-produce-if
title: A triggered ability counts towards what could be produced while its condition holds
source: CR 106.7
cards: [{name: Dawn Spring, type_line: Land, oracle_text: "At the beginning of your upkeep, if you control a creature, add {G}."}]
players: {Ana: {battlefield: [Dawn Spring, Grizzly Bears]}, Nik: {battlefield: [Dawn Spring]}}
expect: [{always: [{card: Dawn Spring, player: Ana, could_produce: [G]}, {card: Dawn Spring, player: Nik, could_produce: []}]}]
---
id: report/pool-confluence-colourless-cost
title: Reflecting Pool and Mana Confluence can pay two blue, but not one colourless
source: https://github.com/magefree/mage/issues/6814
tags: ["106.7", "106.1a", "106.1b"]
players:
  Ana:
    battlefield: [Reflecting Pool, Mana Confluence]
  Nik: {}
expect:
  - always: {card: Reflecting Pool, could_produce: [W, U, B, R, G]}
  - legal: {pay: "{U}{U}", by: Ana}
  - illegal: {pay: "{C}", by: Ana}
---
id: report/orchard-wastes-pays-nothing
title: Exotic Orchard facing only Wastes cannot pay even a generic cost
source: https://github.com/magefree/mage/issues/5815
tags: ["106.5", "106.7", "118.3"]
players:
  Ana:
    battlefield: [Exotic Orchard]
  Nik:
    battlefield: [Wastes]
expect:
  - illegal: {pay: "{1}", by: Ana}
  - legal: {pay: "{1}", by: Nik}
---
id: report/orchard-own-land
title: Exotic Orchard ignores its controller's own Plains
source: https://github.com/phase-rs/phase/issues/1556
tags: ["106.7"]
players:
  Ana:
    battlefield: [Exotic Orchard, Plains]
  Nik:
    battlefield: [Forest]
script:
  - {activate: Exotic Orchard}
expect:
  - always: {player: Ana, mana: "{G}"}
  - outcomes: 1
