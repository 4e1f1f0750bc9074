title: Marked damage leaves more to spill
source: CR 120.4a
players: {Ana: {mana: {R: 3}, hand: [Flame Spill]}, Nik: {battlefield: [{card: Hill Giant, damage: 2}]}}
script: [{cast: Flame Spill}]
expect: [{always: [{player: Nik, life: 17}, {card: Hill Giant, zone: graveyard}]}, {outcomes: 1}]
---
title: The excess is split off before damage is doubled
source: CR 120.4a
players: {Ana: {mana: {R: 3}, hand: [Flame Spill], battlefield: [Furnace of Rath]}, Nik: {battlefield: [Hill Giant]}}
script: [{cast: Flame Spill}]
expect: [{always: {player: Nik, life: 18}}, {outcomes: 1}]
---
title: With deathtouch all but 1 is excess
source: Windswift Slice
players: {Ana: {mana: {G: 3}, hand: [Windswift Slice], battlefield: [Vampire Nighthawk]}, Nik: {battlefield: [Craw Wurm]}}
script: [{cast: Windswift Slice}]
expect: [{always: {token: true, zone: battlefield, count: 1}}, {outcomes: 1}]
---
title: A planeswalker takes as much as its loyalty
source: CR 120.10
players: {Ana: {mana: {R: 5}, hand: [Bottle-Cap Blast]}, Nik: {battlefield: [Jace Beleren]}}
script: [{cast: Bottle-Cap Blast, targets: [Jace Beleren]}]
expect: [{always: {card: Treasure, count: 2, tapped: true}}, {outcomes: 1}]
---
title: A trigger sees the excess
source: Fall of Cair Andros
players: {Ana: {mana: {R: 1}, hand: [Lightning Bolt], battlefield: [Fall of Cair Andros]}, Nik: {battlefield: [Llanowar Elves]}}
script: [{cast: Lightning Bolt, targets: [Llanowar Elves]}]
expect: [{always: {card: Orc Army Token, pt: 2/2}}, {outcomes: 1}]
---
title: Exactly lethal damage is no excess
source: Fall of Cair Andros
players: {Ana: {mana: {R: 1}, hand: [Lightning Bolt], battlefield: [Fall of Cair Andros]}, Nik: {battlefield: [Hill Giant]}}
script: [{cast: Lightning Bolt, targets: [Hill Giant]}]
expect: [{always: {triggered: Fall of Cair Andros, count: 0}}, {outcomes: 1}]
---
title: How combat damage is divided decides whether any is excess
source: CR 120.10
players: {Ana: {battlefield: ["Rith, Liberated Primeval", Colossal Dreadmaw]}, Nik: {battlefield: [Hill Giant]}}
script: [{attack: [Colossal Dreadmaw]}, {block: [{card: Hill Giant, attacker: Colossal Dreadmaw}]}]
until: end
expect:
  - possible: [{player: Nik, life: 17}, {card: Dragon Token, count: 0}]
  - possible: [{player: Nik, life: 18}, {card: Dragon Token}]
  - outcomes: 4
---
id: events/excess-damage-that-is-prevented-was-still-excess
title: Excess damage counts as such even if it is prevented for the player
source: CR 120.4a
players: {Ana: {battlefield: ["Megatron, Destructive Force", Millstone]}, Nik: {battlefield: [Llanowar Elves, Urza's Armor]}}
script: [{attack: ["Megatron, Destructive Force"]}]
until: attackers
expect: [{possible: [{card: Llanowar Elves, zone: graveyard}, {player: Nik, life: 20}, {card: "Megatron, Tyrant"}]}]
