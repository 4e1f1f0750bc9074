# Cases for asp/keywords/suspend.lp. Model-labelled.
id: keywords/suspend/suspend-at-instant-speed
title: A card can be suspended whenever it could begin to be cast
source: CR 702.62a
cards:
  - {name: Quick Nap, mana_cost: "{9}", type_line: Instant, oracle_text: "You gain 1 life.\nSuspend 1—{0}"}
  - {name: Dozer, mana_cost: "{9}", type_line: Creature — Giant, power: "4", toughness: "4", oracle_text: "Flash\nSuspend 1—{0}"}
  - {name: Sleeper, mana_cost: "{9}", type_line: Creature — Giant, power: "4", toughness: "4", oracle_text: "Suspend 1—{0}"}
players: {Ana: {battlefield: [Hypersonic Dragon], hand: [Quick Nap, Dozer, Sleeper, Rift Bolt], mana: {R: 1}}}
turn: {step: upkeep}
script: [{special: Quick Nap, kind: suspend}, {special: Dozer, kind: suspend}, {special: Rift Bolt, kind: suspend}]
expect: [{always: {zone: exile, count: 3, counters: {time: 1}}}, {illegal: {special: Sleeper, kind: suspend}}, {outcomes: 1}]
---
id: keywords/suspend/suspend-and-prohibitions
title: A card that can't be cast can't be suspended
source: CR 702.62c
cards:
  - {name: Embargo, type_line: Enchantment, oracle_text: Creature spells can't be cast.}
  - {name: Sleeper, mana_cost: "{9}", type_line: Creature — Giant, power: "4", toughness: "4", oracle_text: "Suspend 1—{0}"}
players: {Ana: {battlefield: [Embargo, Rule of Law], hand: [Sleeper, Rift Bolt, Mox Opal], mana: {R: 1}}}
script: [{expect: [{illegal: {special: Sleeper, kind: suspend}}, {legal: {special: Rift Bolt, kind: suspend}}]}, {cast: Mox Opal}]
expect: [{illegal: {special: Rift Bolt, kind: suspend}}, {outcomes: 1}]
---
id: keywords/suspend/suspend-and-timing-limits
title: An instant can't be suspended under split second, or when its owner is held to the timing of a sorcery
source: CR 702.62c
cards:
  - {name: Quick Nap, mana_cost: "{9}", type_line: Instant, oracle_text: "You gain 1 life.\nSuspend 1—{0}"}
  - {name: Curfew Bell, type_line: Artifact, oracle_text: Each opponent can cast spells only any time they could cast a sorcery.}
players: {Ana: {battlefield: [Curfew Bell], hand: [{card: Quick Nap, id: mine}, Sudden Shock], mana: {R: 2}}, Nik: {life: 2, hand: [{card: Quick Nap, id: theirs}]}}
script:
  - {expect: [{legal: {special: mine, kind: suspend}}, {illegal: {special: theirs, kind: suspend}}]}
  - {cast: Sudden Shock, targets: [Nik]}
  - {respond: true, expect: [{illegal: {special: mine, kind: suspend, respond: true}}]}
expect: [{outcomes: 1}]
---
id: keywords/suspend/suspended-land
title: A suspended land may be played when its last counter is removed, as the land for the turn
source: CR 702.62a
cards: [{name: Slow Meadow, type_line: Land, oracle_text: "Suspend 1—{0}"}]
players: {Ana: {exile: [{card: Slow Meadow, counters: {time: 1}}], hand: [Forest]}}
turn: {before: upkeep}
script: [{choose: true}]
until: main1
expect: [{always: {card: Slow Meadow}}, {illegal: {play: Forest}, because: ["305.2"]}, {outcomes: 1}]
---
id: keywords/suspend/suspend-haste
title: A creature cast from suspend has haste until its caster loses control of it, and a copy of the spell has none
source: CR 702.62a
cards:
  - {name: Sleeper, mana_cost: "{9}", type_line: Creature — Giant, power: "4", toughness: "4", oracle_text: "Suspend 1—{0}"}
  - {name: Echo Chamber Door, type_line: Enchantment, oracle_text: "Whenever you cast a creature spell, copy it."}
  - {name: Seize, mana_cost: "{0}", type_line: Instant, oracle_text: Gain control of target nontoken creature.}
players: {Ana: {battlefield: [Echo Chamber Door], exile: [{card: Sleeper, counters: {time: 1}}]}, Nik: {hand: [Seize]}}
turn: {before: upkeep}
script:
  - {choose: true}
  - expect: [{always: [{card: Sleeper, token: false, has: [haste]}, {card: Sleeper, token: true, lacks: [haste]}]}]
  - {cast: Seize}
expect: [{always: {card: Sleeper, player: Nik, lacks: [haste]}}, {outcomes: 1}]
---
id: keywords/suspend/land-in-hand
title: A land is never cast, so it can't be suspended from the hand
source: CR 305.9
cards: [{name: Slow Meadow, type_line: Land, oracle_text: "Suspend 1—{0}"}]
players: {Ana: {hand: [Slow Meadow]}}
expect: [{illegal: {special: Slow Meadow, kind: suspend}}, {outcomes: 1}]
---
id: interactions/teferi-keeps-an-instant-from-being-suspended
title: Teferi keeps an instant from being suspended out of turn
source: CR 702.62a
players:
  Ana: {battlefield: ['Teferi, Time Raveler']}
  Nik: {battlefield: [2 Swamp], hand: [Suspended Sentence]}
expect: [{illegal: {special: Suspended Sentence, kind: suspend}}]
---
id: keywords/suspend
title: A suspended creature comes with haste
source: CR 702.62a
cards:
  - name: Sleeper
    mana_cost: "{9}"
    type_line: Creature — Giant
    oracle_text: "Suspend 1—{0}"
    power: "4"
    toughness: "4"
players:
  Ana:
    hand: [Sleeper]
script:
  - {special: Sleeper, kind: suspend}
  - expect: [{always: [{card: Sleeper, zone: exile, counters: {time: 1}}]}]
  - {choose: true}
until: {turn: 3, step: upkeep}
expect:
  - always: {card: Sleeper, has: [haste]}
  - outcomes: 1
---
id: keywords/suspend-timing
title: A sorcery cannot be suspended in the upkeep
source: CR 702.62a
players:
  Ana:
    hand: [Rift Bolt]
    mana: "{R}"
turn: {step: upkeep}
expect:
  - illegal: {special: Rift Bolt, kind: suspend}
  - outcomes: 1
---
title: A creature that gains suspend in exile comes back
source: CR 702.62b
players: {Ana: {mana: {U: 1}, hand: [Suspend], battlefield: [Memnite], library: [3 Island]}}
script: [{cast: Suspend}]
until: {turn: 5, step: upkeep}
expect: [{possible: {card: Memnite, has: haste}}]
---
id: keywords/suspend/last-counter-trigger
title: Only the last counter triggers it
source: Riftmarked Knight
turn: {before: upkeep}
players:
  Ana: {battlefield: [Grizzly Bears], exile: [{card: Riftmarked Knight, counters: {time: 1}}, {card: Riftmarked Knight, counters: {time: 2}}]}
until: upkeep
expect: [{always: {card: Knight, count: 1}}]
