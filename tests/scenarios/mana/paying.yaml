id: mana/paying/named-sources
title: A source named for a payment is tapped even for no mana, and must have a mana ability
source: CR 601.2g
players: {Ana: {battlefield: [Gaea's Cradle, 2 Forest, Howling Mine], hand: [2 Sol Ring]}}
script: [{cast: Sol Ring, pay: [Gaea's Cradle, Forest]}]
expect: [{always: {card: Gaea's Cradle, tapped: true}}, {illegal: {cast: Sol Ring, pay: [Howling Mine, Forest]}, because: ["601.2g"]}, {outcomes: 1}]
---
id: mana/paying/as-though-any-colour-for-one-card
title: A card that may be cast with mana of any colour takes red for green
source: CR 609.4b
players: {Ana: {hand: [Hurl Through Hell], mana: {B: 1, R: 5}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Hurl Through Hell}, {cast: Grizzly Bears, by: Ana}]
expect: [{always: {card: Grizzly Bears, player: Ana}}, {outcomes: 1}]
---
id: mana/paying/any-colour-is-not-colourless
title: Mana spent as though it were any colour does not pay for {C}
source: CR 609.4b
players: {Ana: {battlefield: [Mycosynth Lattice, Forest]}}
expect: [{legal: {pay: "{U}"}}, {illegal: {pay: "{C}"}}, {outcomes: 1}]
---
id: mana/paying/two-payments-in-one-effect
title: Two costs that one spell offers are paid separately
source: CR 118.12
cards: [{name: Two Tolls, mana_cost: "{0}", type_line: Sorcery, oracle_text: "You may pay {G}. If you do, you gain 1 life.\nYou may pay {R}. If you do, you gain 2 life."}]
players: {Ana: {hand: [Two Tolls], mana: "{R}{G}"}}
script: [{cast: Two Tolls}]
expect: [{possible: {player: Ana, life: 23, mana: ""}}, {outcomes: 4}]
---
id: mana/paying/convoke-leaves-no-mana
title: A creature tapped for convoke puts nothing in the pool, and a colourless one does not pay for {C}
source: CR 702.51a
cards:
  - {name: Small Rally, mana_cost: "{1}", type_line: Sorcery, oracle_text: "Convoke\nYou gain 1 life."}
  - {name: Void Rally, mana_cost: "{C}", type_line: Sorcery, oracle_text: "Convoke\nYou gain 1 life."}
players: {Ana: {battlefield: [Grizzly Bears, Ornithopter, Island], hand: [Small Rally, Void Rally]}}
script: [{cast: Small Rally, pay: [Grizzly Bears, Island]}]
expect: [{always: {player: Ana, mana: "{U}"}}, {illegal: {cast: Void Rally}}, {outcomes: 1}]
---
id: mana/paying/snow-symbol-takes-its-own-mana
title: The one snow mana cannot pay for both {S} and its colour, and like mana from another source is not snow
source: CR 107.4h
players: {Ana: {battlefield: [Snow-Covered Forest, Island], hand: [Icehide Golem]}, Nik: {battlefield: [Snow-Covered Swamp, Swamp, Rimebound Dead]}}
script: [{activate: Rimebound Dead}]
expect: [{always: {card: Snow-Covered Swamp, tapped: true}}, {illegal: {pay: "{S}{G}", by: Ana}}, {legal: {pay: "{S}{U}", by: Ana}}, {outcomes: 1}]
---
id: mana/paying/filter-the-pool
title: Mana in the pool that is of the wrong colour can be filtered during a payment
source: CR 601.2g
players: {Ana: {battlefield: [Mana Cylix], mana: "{G}"}}
expect: [{legal: {pay: "{R}"}}, {outcomes: 1}]
---
id: mana/paying/many-sources-of-any-colour
title: Eight creatures of every colour convoke a spell of eight mana
source: CR 702.51a
players: {Ana: {battlefield: [8 Transguild Courier], hand: [Flight of Equenauts]}}
script: [{cast: Flight of Equenauts}]
expect: [{always: {card: Transguild Courier, tapped: true, count: 8}}, {outcomes: 1}]
---
id: filter-gives-back-the-type-that-paid-for-it
title: A filter may be paid with one type of mana and leave that type unspent
source: CR 605.3a
players: {Ana: {battlefield: [Swamp, Dimir Signet]}}
expect: [{legal: {pay: "{U}"}}]
