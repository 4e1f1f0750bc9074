title: The creature that the mana pays for gains haste
source: CR 106.6
players: {Ana: {battlefield: [Generator Servant], hand: [Steel Overseer, Memnite]}}
script: [{activate: Generator Servant}, {cast: Memnite}, {cast: Steel Overseer}]
expect: [{always: [{card: Steel Overseer, has: haste}, {card: Memnite, lacks: haste}]}, {outcomes: 1}]
---
title: Each doubled mana triggers
source: CR 106.6a
players: {Ana: {battlefield: [Scaled Nurturer, Mana Reflection], mana: {R: 2}, hand: [Dragon Whelp]}}
script: [{cast: Dragon Whelp}]
expect: [{always: {player: Ana, life: 24}}, {outcomes: 1}]
---
title: "Paying with such mana, and without it, are both followed"
source: CR 106.6
players: {Ana: {battlefield: [Biophagus, Forest], hand: [Llanowar Elves]}}
script: [{cast: Llanowar Elves}]
expect: [{possible: {card: Llanowar Elves, pt: 2/2}}, {possible: {card: Llanowar Elves, pt: 1/1}}]
---
id: rules/rider-mana-though-a-shorter-payment-would-do
title: A land whose mana gives haste may be used though one Mountain would pay
source: CR 601.2g
players: {Ana: {battlefield: [Arena of Glory, Mountain], hand: ["Mons's Goblin Raiders"]}}
script: [{cast: "Mons's Goblin Raiders"}]
expect: [{possible: {card: "Mons's Goblin Raiders", has: haste}}, {outcomes: 3}]
---
id: rules/rider-mana-though-the-pool-would-do
title: Mana with a rider may be added though the pool would pay
source: CR 601.2g
players: {Ana: {battlefield: [Hall of the Bandit Lord], mana: {R: 2}, hand: [Goblin Piker]}}
script: [{cast: Goblin Piker}]
expect: [{possible: {card: Goblin Piker, has: haste}}, {outcomes: 2}]
---
id: rules/protecting-mana-though-the-pool-would-do
title: Mana that stops a counterspell may be added though the pool would pay
source: CR 601.2g
players:
  Ana: {battlefield: [{card: Cavern of Souls, chosen: Elf}], mana: {G: 1}, hand: [Llanowar Elves]}
  Nik: {mana: {U: 2}, hand: [Counterspell]}
script: [{cast: Llanowar Elves}, {cast: Counterspell, by: Nik, targets: [Llanowar Elves], respond: true}]
expect: [{possible: {card: Llanowar Elves}}, {possible: {card: Llanowar Elves, zone: graveyard}}, {outcomes: 2}]
---
id: rules/protecting-mana-against-ward
title: Mana that stops ward may be added though the pool would pay
source: CR 601.2g
players:
  Ana: {battlefield: ["Boseiju, Who Shelters All"], mana: {R: 2}, hand: [Lightning Strike]}
  Nik: {battlefield: [Waterfall Aerialist]}
script: [{cast: Lightning Strike, targets: [Waterfall Aerialist]}]
expect: [{possible: {card: Waterfall Aerialist, zone: graveyard}}, {possible: {card: Waterfall Aerialist}}, {outcomes: 2}]
---
id: rules/protecting-mana-with-nothing-to-fear
title: With nothing that could counter the spell, the pool pays
source: CR 601.2g
players: {Ana: {battlefield: [{card: Cavern of Souls, chosen: Elf}], mana: {G: 1}, hand: [Llanowar Elves]}}
script: [{cast: Llanowar Elves}]
expect: [{always: {card: Cavern of Souls, tapped: false}}, {outcomes: 1}]
