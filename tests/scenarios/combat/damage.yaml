id: combat/damage/in-first-strike-step
title: A first striker in a position in the first damage step has dealt its damage
source: CR 510.4
players: {Ana: {battlefield: [{card: Youthful Knight, attacking: true}, {card: Hill Giant, attacking: true}]}, Nik: {}}
turn: {step: first_strike_damage}
expect: [{always: {player: Nik, life: 17}}, {outcomes: 1}]
---
id: combat/damage/before-second-step
title: A first striker in a position before the second damage step has dealt its damage
source: CR 510.4
players: {Ana: {battlefield: [{card: Youthful Knight, attacking: true}, {card: Hill Giant, attacking: true}]}, Nik: {}}
turn: {before: combat_damage}
expect: [{always: {player: Nik, life: 17}}, {outcomes: 1}]
---
id: combat/damage/no-first-step
title: Without first strike there is no priority in a first damage step
source: CR 510.4
players: {Ana: {battlefield: [{card: Grizzly Bears, attacking: true}, Forest], hand: [Giant Growth]}, Nik: {}}
turn: {step: blockers}
script: [{cast: Giant Growth, at: {turn: 1, step: first_strike_damage}}]
expect: [{script: illegal}]
---
id: combat/damage/by-toughness
title: A creature can assign damage by its toughness
source: CR 510.1a
players: {Ana: {battlefield: [{card: "Doran, the Siege Tower", attacking: true}]}, Nik: {}}
turn: {step: blockers}
expect: [{always: {player: Nik, life: 15}}, {outcomes: 1}]
---
id: combat/damage/trample-with-deathtouch
title: One damage from deathtouch is lethal, and the rest may trample over
source: CR 702.2c
tags: ["outcomes says Ana assigns combat damage", "outcomes says 2 to Nik"]
cards: [{name: Venom Beast, type_line: Creature — Beast, power: "3", toughness: "3", oracle_text: "Deathtouch, trample"}]
players: {Ana: {battlefield: [{card: Venom Beast, attacking: true}]}, Nik: {battlefield: [{card: Wall of Stone, blocking: Venom Beast}]}}
turn: {step: blockers}
expect: [{always: {card: Wall of Stone, zone: graveyard}}, {possible: {player: Nik, life: 18}}, {outcomes: 3}]
---
id: combat/damage/trample-past-shared-blocker
title: Two tramplers with one blocker must give it lethal damage between them
source: CR 702.19b
cards: [{name: Small Boar, type_line: Creature — Boar, power: "3", toughness: "3", oracle_text: "Trample\nToxic 1"}]
players:
  Ana: {battlefield: [{card: Small Boar, attacking: true}, {card: War Mammoth, attacking: true}]}
  Nik: {battlefield: [{card: Wall of Glare, blocking: [Small Boar, War Mammoth]}]}
turn: {step: blockers}
expect: [{always: {card: Wall of Glare, zone: graveyard}}, {possible: {player: Nik, life: 19, counters: {poison: 1}}}, {outcomes: 3}]
---
id: combat/damage/over-blocker-and-planeswalker
title: Trample over planeswalkers reaches the player only past the blocker and the loyalty
source: CR 702.19c
cards: [{name: Great Lizard, type_line: Creature — Lizard, power: "4", toughness: "4", oracle_text: Trample over planeswalkers}]
players:
  Ana: {battlefield: [{card: Great Lizard, attacking: Jace Beleren}]}
  Nik: {battlefield: [{card: Jace Beleren, counters: {loyalty: 1}}, {card: Grizzly Bears, blocking: Great Lizard}]}
turn: {step: blockers}
expect: [{always: {card: Grizzly Bears, zone: graveyard}}, {never: [{player: Nik, life: 19}, {card: Jace Beleren}]}, {possible: {player: Nik, life: 19}}, {outcomes: 3}]
---
id: combat/damage/as-unblocked-once
title: A creature that assigned its first damage as though unblocked must trample properly with its second
source: CR 702.19b
tags: ["outcomes says decides whether to assign damage as though unblocked"]
cards: [{name: Sly Wolf, type_line: Creature — Wolf, power: "1", toughness: "1", oracle_text: "Double strike, trample\nYou may have this creature assign its combat damage as though it weren't blocked."}]
players: {Ana: {battlefield: [{card: Sly Wolf, attacking: true}]}, Nik: {battlefield: [{card: Wall of Wood, blocking: Sly Wolf}]}}
turn: {step: blockers}
script: [{choose: true}, {choose: false}]
expect: [{always: [{player: Nik, life: 19}, {card: Wall of Wood, damage: 1}]}, {outcomes: 1}]
---
id: combat/damage/planeswalker-gone
title: With the planeswalker gone, trample over planeswalkers reaches the player past the blocker
source: CR 702.19e
cards: [{name: Great Lizard, type_line: Creature — Lizard, power: "4", toughness: "4", oracle_text: Trample over planeswalkers}]
players:
  Ana: {battlefield: [{card: Great Lizard, attacking: Jace Beleren}], hand: [Boomerang], mana: {U: 2}}
  Nik: {battlefield: [Jace Beleren, {card: Grizzly Bears, blocking: Great Lizard}]}
turn: {step: blockers}
script: [{cast: Boomerang, targets: [Jace Beleren]}]
expect: [{always: {card: Grizzly Bears, zone: graveyard}}, {possible: {player: Nik, life: 18}}, {outcomes: 3}]
