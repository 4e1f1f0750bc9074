id: goblin-opponent-ends-up-higher
title: The Goblin attacks a damaged opponent who has since gained more than was lost
tags: [founding, "508.1c", "120.3a"]
rulings: ["b3436d7c137a"]
players:
  Ana:
    battlefield: [Mountain, Bloodcrazed Goblin]
    hand: [Lightning Bolt]
  Nik:
    battlefield: [4 Plains]
    hand: [Angel's Mercy]
script:
  - {cast: Lightning Bolt, targets: [Nik]}
  - {cast: Angel's Mercy, by: Nik}
  - expect:
      - always: {player: Nik, life: 24}
  - {attack: [Bloodcrazed Goblin]}
expect:
  - always: {player: Nik, life: 22}
---
id: goblin-damage-without-life-loss
title: Damage that leaves the life total unchanged under Platinum Emperion still frees the Goblin
tags: [founding, "508.1c", "120.3a"]
rulings: ["b3436d7c137a"]
players:
  Ana:
    battlefield: [Mountain, Bloodcrazed Goblin]
    hand: [Shock]
  Nik:
    battlefield: [Platinum Emperion]
script:
  - {cast: Shock, targets: [Nik]}
expect:
  - always: {player: Nik, life: 20}
  - legal: {attack: [Bloodcrazed Goblin]}
---
id: goblin-planeswalker-damage-is-not-enough
title: Shocking the planeswalker lets the Goblin attack neither it nor its controller
tags: [founding, "508.1c", "120.3c"]
rulings: ["930de60da3e3"]
players:
  Ana:
    battlefield: [Mountain, Bloodcrazed Goblin]
    hand: [Shock]
  Nik:
    battlefield: [Jace Beleren]
script:
  - {cast: Shock, targets: [Jace Beleren]}
expect:
  - illegal: {attack: [{card: Bloodcrazed Goblin, defender: Jace Beleren}]}
    because: ["508.1c"]
  - illegal: {attack: [{card: Bloodcrazed Goblin, defender: Nik}]}
    because: ["508.1c"]
---
id: gaps/events/two-players-wither
title: Each player puts the counters from their own source
source: CR 120.3d
tags: ["check says unsupported: damage from several players' sources"]
variant: two-headed-giant
teams: [[Ana, Bo], [Nik, Eve]]
turn: {step: blockers}
players: {Ana: {battlefield: [{card: Wall of Stone, attacking: Nik}]}, Bo: {}, Nik: {battlefield: [{card: Sickle Ripper, blocking: [Wall of Stone]}, "Vorinclex, Monstrous Raider"]}, Eve: {battlefield: [{card: Glistener Elf, blocking: [Wall of Stone]}]}}
expect: [{always: {card: Wall of Stone, counters: {-1/-1: 5}}}, {outcomes: 1}]
---
id: gaps/events/floor-and-doubled-loss
title: A floor and a doubled loss of life apply in the order that the player picks
source: CR 120.4c, 616.1
tags: ["check says unsupported: a floor under a life total meets"]
cards:
  - {name: Deep Cuts, mana_cost: "{0}", type_line: Enchantment, oracle_text: "If an opponent would lose life, they lose twice that much life instead."}
players: {Ana: {battlefield: [Deep Cuts], hand: [Shock], mana: {R: 1}}, Nik: {life: 3, battlefield: [Ali from Cairo]}}
script: [{cast: Shock, targets: [Nik]}]
expect: [{possible: {player: Nik, life: 1}}]
---
id: gaps/events/floor-and-doubled-gain
title: A doubled gain from lifelink counts before a floor does
source: CR 120.4c
tags: ["check says unsupported: a floor under a life total meets"]
turn: {step: blockers}
players: {Ana: {battlefield: [{card: Craw Wurm, attacking: true}, {card: Ornithopter, attacking: true}]}, Nik: {life: 2, battlefield: [Worship, Boon Reflection, {card: Vampire Nighthawk, blocking: [Ornithopter]}]}}
expect: [{always: {player: Nik, life: 1}}, {outcomes: 1}]
---
id: gaps/events/floor-and-rider
title: A floor holds while other damage is prevented by a shield counter
source: CR 120.4c, 615.5
tags: ["check says unsupported: a floor under a life total meets"]
players: {Ana: {hand: [Earthquake], mana: {R: 4}}, Nik: {life: 2, battlefield: [Worship, {card: Grizzly Bears, counters: {shield: 1}}]}}
script: [{cast: Earthquake, x: 3}]
expect: [{always: {player: Nik, life: 1}}, {outcomes: 1}]
---
id: gaps/events/floor-for-a-team
title: Teammates are dealt damage together while one has a floor
source: CR 810.9
tags: ["check says unsupported: teammates are dealt damage together"]
variant: two-headed-giant
teams: [[Ana, Bo], [Nik, Eve]]
players: {Ana: {hand: [Flame Rift], mana: {R: 2}}, Bo: {}, Nik: {life: 6, battlefield: [Ali from Cairo]}, Eve: {}}
script: [{cast: Flame Rift}]
expect: [{always: {player: Ana, life: 22}}]
---
id: interactions/lifelink-saves-a-player-from-simultaneous-combat
title: Lifelink saves a player from simultaneous combat damage
source: CR 120.3f
players:
  Ana: {battlefield: [Hill Giant, Grizzly Bears]}
  Nik: {life: 2, battlefield: [Vampire Nighthawk]}
script: [{attack: [Hill Giant, Grizzly Bears]}, {block: [{card: Vampire Nighthawk, attacker: Hill Giant}]}]
expect: [{always: {player: Nik, life: 2, result: playing}}, {outcomes: 1}]
---
id: keywords/toxic-adds-up
title: Toxic values add up
source: CR 702.164b example 1
tags: [cr-example]
cards:
  - name: Mite
    mana_cost: "{0}"
    type_line: Creature — Mite
    oracle_text: "Toxic 2"
    power: "1"
    toughness: "1"
  - name: Venom
    mana_cost: "{0}"
    type_line: Enchantment
    oracle_text: "Creatures you control have toxic 1."
players:
  Ana:
    battlefield: [Mite, Venom]
  Nik: {}
script:
  - {attack: [Mite]}
expect:
  - always: {player: Nik, life: 19, counters: {poison: 3}}
  - outcomes: 1
---
id: rare/infect-to-player
title: Infect damage gives a player poison and costs no life
source: CR 120.3b
players: {Ana: {battlefield: [Glistener Elf]}, Nik: {}}
script: [{attack: [Glistener Elf]}]
expect: [{always: {player: Nik, life: 20, counters: {poison: 1}}}, {outcomes: 1}]
---
title: Damage is prevented before its results are replaced
source: CR 120.4d example 1
tags: [cr-example]
cards:
  - {name: Leeching Scarecrow, mana_cost: "{3}", type_line: Creature — Scarecrow, power: "3", toughness: "3", oracle_text: "Wither, lifelink"}
  - {name: Brace, mana_cost: "{W}", type_line: Instant, oracle_text: Prevent the next 2 damage that would be dealt to target creature this turn.}
players:
  Ana: {battlefield: [Boon Reflection, Leeching Scarecrow]}
  Nik: {battlefield: [Grizzly Bears, Plains], hand: [Brace]}
script:
  - {attack: [Leeching Scarecrow]}
  - {block: [{card: Grizzly Bears, attacker: Leeching Scarecrow}]}
  - {cast: Brace, targets: [Grizzly Bears]}
expect:
  - always: [{player: Ana, life: 22}, {card: Grizzly Bears, counters: {-1/-1: 1}}, {card: Leeching Scarecrow, damage: 2}]
  - outcomes: 1
---
title: Damage gives poison to a player for whom it is as though from infect
players:
  Ana: {mana: {R: 1}, hand: [Shock]}
  Nik: {life: 0, battlefield: [Phyrexian Unlife]}
script:
  - {cast: Shock, targets: [Nik]}
expect:
  - always: {player: Nik, life: 0, counters: {poison: 2}}
