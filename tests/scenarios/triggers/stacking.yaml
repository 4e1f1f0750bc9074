id: triggers/stacking/owner-has-left
title: A trigger of a player who lost at the same moment is never put on the stack
source: CR 800.4d
players: {Ana: {hand: [Earthquake], mana: {R: 2}}, Nik: {life: 1, battlefield: [Blood Artist]}, Eve: {}}
script: [{cast: Earthquake, x: 1}]
expect: [{always: [{player: Nik, result: lost}, {player: Ana, life: 19}, {player: Eve, life: 19}]}, {outcomes: 1}]
---
id: triggers/stacking/by-teams
title: The active team's triggers go on the stack first, so the other team's resolve first
source: CR 805.7
variant: two-headed-giant
teams: [[Ana, Bo], [Nik, Eve]]
cards: [{name: Sour Warden, type_line: Enchantment, oracle_text: "Whenever a creature enters, target opponent loses 1 life."}]
players: {Ana: {life: 1, hand: [Ornithopter]}, Bo: {battlefield: [Soul Warden]}, Nik: {battlefield: [Sour Warden]}, Eve: {}}
script: [{cast: Ornithopter}]
expect: [{always: {player: Ana, result: lost}}, {outcomes: 1}]
---
id: triggers/stacking/later-triggers-wait
title: An ability that triggers while others go on the stack goes on above all of them
source: CR 603.3b
cards:
  - {name: Prod Shrine, type_line: Enchantment, oracle_text: "Whenever a land enters, untap target creature."}
  - {name: Vain Bear, type_line: Creature — Bear, power: "2", toughness: "2", oracle_text: "Whenever this creature becomes the target of a spell or ability, you gain 10 life."}
players: {Ana: {life: 2, battlefield: [Prod Shrine, Vain Bear], hand: [Forest]}, Nik: {battlefield: [Ankh of Mishra]}}
script: [{play: Forest}]
expect: [{always: {player: Ana, life: 10, result: playing}}, {outcomes: 1}]
---
id: triggers/stacking/nothing-to-target
title: A trigger with nothing to target leaves the stack at once
source: CR 603.3d
tags: ["outcomes says has no legal target or mode, and is removed (CR 603.3d)"]
players: {Ana: {hand: [Ravenous Chupacabra], mana: {B: 4}}}
script: [{cast: Ravenous Chupacabra}, {resolve: 1}, {expect: [{always: {zone: stack, count: 0}}], respond: true}]
expect: [{always: {card: Ravenous Chupacabra}}, {outcomes: 1}]
---
id: triggers/stacking/winning-order
title: In free play a player puts their triggers on the stack in the order that wins
source: CR 603.3b
tags: ["solve says reachable: True"]
cards:
  - {name: Wild Sting, type_line: Enchantment, oracle_text: "Whenever a land enters, each player loses 1 life."}
  - {name: Small Boon, type_line: Enchantment, oracle_text: "Whenever a land enters, you gain 1 life."}
players: {Ana: {life: 1, battlefield: [Wild Sting, Small Boon], hand: [Forest]}, Nik: {life: 1}}
until: main1
expect: [{outcomes: 1}]
---
id: triggers/stacking/can-be-countered
title: A trigger on the stack is an ability that can be countered
source: CR 603.3
players: {Ana: {battlefield: [Soul Warden], hand: [Ornithopter]}, Nik: {hand: [Stifle], mana: "{U}"}}
script: [{cast: Ornithopter}, {resolve: 1}, {cast: Stifle, respond: true}]
expect: [{always: {player: Ana, life: 20}}, {outcomes: 1}]
---
id: triggers/stacking/one-at-a-time
title: Without the shortcut a player puts their triggers on the stack one by one, to the same results
source: CR 603.3b
tags: ["outcomes says Ana puts an ability on the stack for Soul Warden"]
facts: [unreduced]
cards: [{name: Reset Shrine, type_line: Enchantment, oracle_text: "Whenever a creature enters, your life total becomes 10."}]
players: {Ana: {battlefield: [Soul Warden, Reset Shrine], hand: [Ornithopter]}}
script: [{cast: Ornithopter}]
expect: [{possible: {player: Ana, life: 10}}, {possible: {player: Ana, life: 11}}, {outcomes: 2}]
---
id: triggers/stacking/order-chosen-as-they-go-on
title: Where players are free to respond, the order of triggers is chosen as they go on the stack
source: CR 603.3b
cards:
  - {name: Small Omen, type_line: Enchantment, oracle_text: "At the beginning of your upkeep, your life total becomes 5."}
  - {name: Large Omen, type_line: Enchantment, oracle_text: "At the beginning of your upkeep, your life total becomes 50."}
players: {Ana: {battlefield: [Small Omen, Large Omen]}}
turn: {before: untap, number: 3}
facts: [responsive]
script: [{choose: Small Omen}]
until: upkeep
expect: [{always: {player: Ana, life: 5}}, {outcomes: 1}]
---
id: triggers/the-other-players-trigger-resolves-first
title: The other player's trigger resolves first
source: CR 603.3b
players: {Ana: {life: 1, battlefield: [Blood Artist, 4 Plains], hand: [Wrath of God]}, Nik: {life: 1, battlefield: [Zulaport Cutthroat]}}
script: [{cast: Wrath of God}]
expect: [{always: {player: Ana, result: lost}}]
---
id: triggers/a-players-own-triggers-go-in-either
title: A player's own triggers go in either order
source: CR 603.3b
cards:
  - {name: Morning Gift, mana_cost: "{1}", type_line: Enchantment, oracle_text: "At the beginning of your upkeep, you gain 3 life."}
  - {name: Morning Toll, mana_cost: "{1}", type_line: Enchantment, oracle_text: "At the beginning of your upkeep, you lose 2 life."}
players: {Ana: {life: 2, battlefield: [Morning Gift, Morning Toll]}}
turn: {before: upkeep}
expect: [{possible: {player: Ana, result: lost}}, {possible: {player: Ana, life: 3}}, {outcomes: 2}]
---
id: triggers/a-trigger-without-a-legal-target-is
title: A trigger without a legal target is removed
source: CR 603.3d
players: {Ana: {battlefield: [4 Swamp], hand: [Nekrataal]}}
script: [{cast: Nekrataal}]
expect: [{always: [{card: Nekrataal}, {triggered: Nekrataal, count: 1}]}, {outcomes: 1}]
