id: events/life/damage-adds-up
title: Damage adds to what is marked, and a source that hits two creatures deals damage once
source: CR 120.3e, 510.2
cards:
  - {name: Keen Ox, mana_cost: "{0}", type_line: Creature — Ox, power: "4", toughness: "9", oracle_text: "Whenever this creature deals damage, you gain that much life."}
turn: {step: blockers}
players: {Ana: {battlefield: [{card: Keen Ox, attacking: true, damage: 1}]}, Nik: {battlefield: [{card: Grizzly Bears, blocking: [Keen Ox]}, {card: Runeclaw Bear, blocking: [Keen Ox]}]}}
expect: [{always: [{card: Keen Ox, damage: 5}, {player: Ana, life: 24}, {triggered: Keen Ox, count: 1}]}, {outcomes: 5}]
---
id: events/life/who-puts-the-counters
title: Counters from wither are put by the source's controller, and later ones by whoever puts those
source: CR 120.3d, 122.6
turn: {step: blockers}
players: {Ana: {battlefield: [{card: Sickle Ripper, attacking: true}, "Vorinclex, Monstrous Raider"]}, Nik: {battlefield: [{card: Wall of Stone, blocking: [Sickle Ripper]}, Forest], hand: [Battlegrowth]}}
script: [{cast: Battlegrowth, by: Nik, targets: [Wall of Stone], at: end_combat}]
expect: [{always: {card: Wall of Stone, counters: {-1/-1: 4}}}, {outcomes: 1}]
---
id: events/life/floor-with-lifelink
title: Life gained from the same damage counts before a floor does
source: CR 120.4c, 120.4d
turn: {step: blockers}
players: {Ana: {battlefield: [{card: Craw Wurm, attacking: true}, {card: Ornithopter, attacking: true}]}, Nik: {life: 5, battlefield: [Worship, {card: Vampire Nighthawk, blocking: [Ornithopter]}]}}
expect: [{always: {player: Nik, life: 1}}, {outcomes: 1}]
---
id: events/life/no-gain-and-double-loss
title: Life that can't be gained is not, and a loss from damage can be doubled
source: CR 119.7, 614.1a
tags: ["outcomes says Nik loses 6 life"]
cards:
  - {name: Deep Cuts, mana_cost: "{0}", type_line: Enchantment, oracle_text: "If an opponent would lose life, they lose twice that much life instead."}
players: {Ana: {battlefield: [Deep Cuts, Leyline of Punishment], hand: [Lightning Helix], mana: "{R}{W}"}, Nik: {}}
script: [{cast: Lightning Helix, targets: [Nik]}]
expect: [{always: [{player: Ana, life: 20}, {player: Nik, life: 14}]}, {outcomes: 1}]
---
id: families/damaged-player-gains-no-life
title: The player who was dealt the damage can't gain life afterwards
source: CR 119.7
players: {Ana: {battlefield: [Screaming Nemesis], hand: [Shock, 2 Healing Salve], mana: {R: 1, W: 2}}}
script:
  - {cast: Shock, targets: [Screaming Nemesis]}
  - choose: Opponent
  - {cast: Healing Salve, modes: [1], targets: [Opponent]}
  - {cast: Healing Salve, modes: [1], targets: [Ana]}
expect: [{always: [{player: Opponent, life: 18}, {player: Ana, life: 23}]}, {outcomes: 1}]
---
id: rider-net-loss
title: Lone Rider transforms although Ana ends the turn lower than she began it
tags: [founding, "603.4", "119.3"]
rulings: ["93fcaff07b3d"]
players:
  Ana:
    battlefield: [{card: Lone Rider, id: rider}, 2 Plains]
    hand: [Sacred Nectar]
  Nik:
    battlefield: [2 Mountain]
    hand: [2 Lightning Bolt]
script:
  - {cast: Sacred Nectar}
  - {cast: Lightning Bolt, by: Nik, targets: [Ana]}
  - {cast: Lightning Bolt, by: Nik, targets: [Ana]}
until: end
expect:
  - always:
      - {player: Ana, life: 18}
      - {card: rider, pt: 4/4}
---
title: A player who can't lose life is dealt damage to no effect
source: Courageous Resolve
turn: {player: Nik}
players:
  Ana: {mana: {W: 3}, life: 5, hand: [Courageous Resolve]}
  Nik: {mana: {R: 1}, hand: [Shock]}
script: [{cast: Shock, by: Nik, targets: [Ana]}, {cast: Courageous Resolve, respond: true}]
expect:
  - always: {player: Ana, life: 5}
  - outcomes: 1
