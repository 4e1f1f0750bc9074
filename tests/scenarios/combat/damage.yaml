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
---
id: damage-divided-among-blockers
tags: [cr-example]
source: CR 510.1c example 1
cards:
  - {name: Stout Elf, mana_cost: "{3}", type_line: Creature — Elf, power: "4", toughness: "3", oracle_text: ""}
players:
  Ana: {battlefield: [Stout Elf]}
  Nik: {battlefield: [Hurloon Minotaur, Eager Cadet]}
script:
  - attack: [Stout Elf]
  - block: [{card: Hurloon Minotaur, attacker: Stout Elf}, {card: Eager Cadet, attacker: Stout Elf}]
expect:
  - possible: [{card: Hurloon Minotaur, damage: 0}, {card: Eager Cadet, zone: graveyard}]
  - possible: {card: Hurloon Minotaur, damage: 1}
  - possible: {card: Hurloon Minotaur, damage: 2}
  - possible: {zone: battlefield, count: 0}
  - possible: [{card: Hurloon Minotaur, zone: graveyard}, {card: Eager Cadet}]
  - outcomes: 5
---
id: damage-trample-counts-other-attackers
tags: [cr-example]
source: CR 702.19b example 1
cards:
  - {name: Wide Guard, mana_cost: "{2}", type_line: Creature — Soldier, power: "0", toughness: "2", oracle_text: This creature can block an additional creature each combat.}
players:
  Ana: {battlefield: [Eager Cadet, War Mammoth]}
  Nik: {battlefield: [Wide Guard]}
script:
  - attack: [Eager Cadet, War Mammoth]
  - block: [{card: Wide Guard, attacker: Eager Cadet}, {card: Wide Guard, attacker: War Mammoth}]
expect:
  - possible: {player: Nik, life: 18}
  - never: {player: Nik, life: 17}
  - outcomes: 3
---
id: damage-trample-ignores-protection
tags: [cr-example]
source: CR 702.19b example 2
players:
  Ana: {battlefield: [Colossal Dreadmaw]}
  Nik: {battlefield: [Vodalian Zombie]}
script:
  - attack: [Colossal Dreadmaw]
  - block: [{card: Vodalian Zombie, attacker: Colossal Dreadmaw}]
expect:
  - always: {card: Vodalian Zombie, damage: 0}
  - possible: {player: Nik, life: 16}
  - never: {player: Nik, life: 15}
  - outcomes: 5
---
id: damage-trample-with-deathtouch
players:
  Ana: {battlefield: [War Mammoth, {card: Basilisk Collar, attached_to: War Mammoth}]}
  Nik: {battlefield: [Wall of Stone]}
script:
  - attack: [War Mammoth]
  - block: [{card: Wall of Stone, attacker: War Mammoth}]
expect:
  - always: [{card: Wall of Stone, zone: graveyard}, {player: Ana, life: 23}]
  - possible: {player: Nik, life: 18}
  - outcomes: 3
---
id: damage-blocker-gone
title: A blocked creature whose blocker has gone deals damage only with trample
players:
  Ana: {battlefield: [War Mammoth, Grizzly Bears, 2 Mountain], hand: [2 Shock]}
  Nik: {battlefield: [Eager Cadet, Savannah Lions]}
script:
  - attack: [War Mammoth, Grizzly Bears]
  - block: [{card: Eager Cadet, attacker: War Mammoth}, {card: Savannah Lions, attacker: Grizzly Bears}]
  - {cast: Shock, targets: [Eager Cadet]}
  - {cast: Shock, targets: [Savannah Lions]}
expect:
  - always: [{player: Nik, life: 17}, {card: Grizzly Bears, damage: 0}]
  - outcomes: 1
---
id: damage-first-and-double-strike
players:
  Ana: {battlefield: [Youthful Knight, Fencing Ace]}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - attack: [Youthful Knight, Fencing Ace]
  - block: [{card: Grizzly Bears, attacker: Youthful Knight}]
expect:
  - always: [{card: Youthful Knight, damage: 0}, {card: Grizzly Bears, zone: graveyard}, {player: Nik, life: 18}]
  - outcomes: 1
---
id: damage-first-strike-gained-late
title: Gaining first strike between the two steps does not cost a creature its damage
players:
  Ana: {battlefield: [Youthful Knight, Grizzly Bears, Mountain], hand: [Kindled Fury]}
  Nik: {}
script:
  - attack: [Youthful Knight, Grizzly Bears]
  - {cast: Kindled Fury, targets: [Grizzly Bears], at: first_strike_damage}
expect:
  - always: {player: Nik, life: 15}
  - outcomes: 1
---
id: damage-as-though-unblocked
players:
  Ana: {battlefield: [Thorn Elemental]}
  Nik: {battlefield: [Wall of Wood]}
script:
  - attack: [Thorn Elemental]
  - block: [{card: Wall of Wood, attacker: Thorn Elemental}]
expect:
  - possible: [{player: Nik, life: 13}, {card: Wall of Wood, damage: 0}]
  - possible: [{player: Nik, life: 20}, {card: Wall of Wood, zone: graveyard}]
  - outcomes: 2
---
id: damage-two-lifelinkers-are-two-gains
tags: [cr-example]
source: CR 702.15e example 1
players:
  Ana: {battlefield: [Ajani's Pridemate, 2 Child of Night]}
script:
  - attack: [Child of Night, Child of Night]
expect:
  - always: [{card: Ajani's Pridemate, counters: {+1/+1: 2}}, {player: Ana, life: 24}]
  - outcomes: 1
---
id: damage-results-are-replaced-in-turn
tags: [cr-example]
source: CR 120.4d example 1
cards:
  - {name: Leeching Blight, mana_cost: "{3}", type_line: Creature — Horror, power: "3", toughness: "3", oracle_text: "Wither, lifelink"}
  - {name: Thin Ward, mana_cost: "{0}", type_line: Instant, oracle_text: Prevent the next 2 damage that would be dealt to target creature this turn.}
players:
  Ana: {battlefield: [Boon Reflection, Leeching Blight]}
  Nik: {battlefield: [Grizzly Bears], hand: [Thin Ward]}
script:
  - attack: [Leeching Blight]
  - block: [{card: Grizzly Bears, attacker: Leeching Blight}]
  - {cast: Thin Ward, targets: [Grizzly Bears]}
expect:
  - always: [{card: Grizzly Bears, counters: {-1/-1: 1}}, {player: Ana, life: 22}, {card: Leeching Blight, damage: 2}]
  - outcomes: 1
---
id: damage-trample-over-planeswalkers
tags: [cr-example]
source: CR 702.19c example 1
cards:
  - {name: Walker Crusher, mana_cost: "{7}", type_line: Creature — Beast, power: "7", toughness: "7", oracle_text: Trample over planeswalkers}
players:
  Ana: {battlefield: [Eager Cadet, Walker Crusher]}
  Nik: {battlefield: [Jace Beleren]}
script:
  - attack: [{card: Eager Cadet, defender: Jace Beleren}, {card: Walker Crusher, defender: Jace Beleren}]
expect:
  - always: {card: Jace Beleren, zone: graveyard}
  - possible: {player: Nik, life: 15}
  - outcomes: 6
---
id: damage-floor-sees-the-whole-event
tags: [cr-example]
source: CR 120.4d example 2
players:
  Ana: {battlefield: [{card: Silverback Ape, id: awed}, {card: Silverback Ape, id: other}]}
  Nik: {life: 2, battlefield: [Worship, Plains, Eager Cadet], hand: [Awe Strike]}
script:
  - attack: [awed, other]
  - {cast: Awe Strike, targets: [awed], at: blockers}
expect:
  - always: {player: Nik, life: 2}
  - outcomes: 1
---
id: damage-stops-at-a-floor
players:
  Ana: {battlefield: [Craw Wurm]}
  Nik: {life: 2, battlefield: [Ali from Cairo]}
script:
  - attack: [Craw Wurm]
expect:
  - always: {player: Nik, life: 1}
  - outcomes: 1
---
id: damage-wither-counters-are-the-attackers
players:
  Ana: {battlefield: [{card: Nest of Scarabs, id: mine}, Boggart Ram-Gang]}
  Nik: {battlefield: [{card: Nest of Scarabs, id: theirs}, Wall of Stone]}
script:
  - attack: [Boggart Ram-Gang]
  - block: [{card: Wall of Stone, attacker: Boggart Ram-Gang}]
expect:
  - always: [{card: Insect, player: Ana, count: 3}, {triggered: theirs, count: 0}]
  - outcomes: 1
---
id: combat-enlist
cards:
  - {name: Recruiter Pup, mana_cost: "{1}", type_line: Creature — Dog, power: "1", toughness: "1", oracle_text: Enlist}
players:
  Ana: {battlefield: [Recruiter Pup, Hill Giant, {card: Craw Wurm, sick: true}]}
  Nik: {}
script:
  - attack: [Recruiter Pup]
expect:
  - possible: [{player: Nik, life: 16}, {card: Hill Giant, tapped: true}]
  - outcomes: 2
---
id: gaps/turn/huge-trample
title: A trampler has more than 500 damage to divide
source: CR 702.19b
tags: ["check says undecided: War Mammoth has too much combat damage"]
players: {Ana: {battlefield: [{card: War Mammoth, attacking: true, counters: {+1/+1: 500}}]}, Nik: {battlefield: [{card: Grizzly Bears, blocking: War Mammoth}]}}
turn: {step: blockers}
expect: [{possible: {player: Nik, result: lost}}]
---
id: interactions/deathtouch-and-trample-need-one-damage-for
title: Deathtouch and trample need one damage for a blocker with protection
source: CR 702.19b
players:
  Ana: {battlefield: [Craw Wurm, {card: Rancor, attached_to: Craw Wurm}, {card: Basilisk Collar, attached_to: Craw Wurm}]}
  Nik: {battlefield: [Mirran Crusader]}
script: [{attack: [Craw Wurm]}, {block: [{card: Mirran Crusader, attacker: Craw Wurm}]}]
expect:
  - {possible: [{player: Nik, life: 13}, {player: Ana, life: 27}]}
  - {never: {player: Nik, life: 12}}
  - {outcomes: 8}
---
id: interactions/a-double-striker-with-trample-whose-blocker
title: A double striker with trample whose blocker died deals it all to the player
source: CR 702.19d
players:
  Ana: {battlefield: [Fencing Ace, {card: Rancor, attached_to: Fencing Ace}]}
  Nik: {battlefield: [Llanowar Elves]}
script: [{attack: [Fencing Ace]}, {block: [{card: Llanowar Elves, attacker: Fencing Ace}]}]
expect: [{possible: {player: Nik, life: 15}}, {never: {player: Nik, life: 18}}, {outcomes: 3}]
---
id: rare/trample-over-planeswalkers
title: Damage beyond a planeswalker's loyalty may go to its controller
source: CR 702.19c
cards: [{name: Walker Crusher, type_line: Creature — Beast, power: "4", toughness: "4", oracle_text: Trample over planeswalkers}]
players: {Ana: {battlefield: [Walker Crusher]}, Nik: {battlefield: [Jace Beleren]}}
script: [{attack: [{card: Walker Crusher, defender: Jace Beleren}]}]
expect: [{always: {card: Jace Beleren, zone: graveyard}}, {possible: {player: Nik, life: 19}}, {possible: {player: Nik, life: 20}}, {outcomes: 2}]
