id: gaps/events/earlier-spell
title: Whether an earlier spell was a creature spell is not in the position
source: CR 608.2i
tags: ["check says undecided: the answer depends on events from before"]
cards:
  - {name: Beast Tally, mana_cost: "{0}", type_line: Sorcery, oracle_text: "You gain 1 life for each creature spell you've cast this turn."}
players: {Ana: {hand: [Beast Tally], this_turn: {spells_cast: 1}}}
script: [{cast: Beast Tally}]
expect: [{always: {card: Beast Tally, zone: graveyard}}]
---
id: gaps/turn/earlier-combat-damage
title: A position does not say whether earlier damage was combat damage
source: CR 702.76a
tags: ["check says undecided: the answer depends on events from before the position"]
players: {Ana: {hand: [Morsel Theft], mana: {B: 2}}, Nik: {this_turn: {damage_taken: 2}}}
turn: {step: main2}
expect: [{illegal: {cast: Morsel Theft}}]
---
id: gaps/turn/earlier-kind-of-spell
title: A position does not say whether an earlier spell was kicked
source: CR 608.2i
tags: ["check says undecided: the answer depends on events from before the position"]
cards: [{name: Take Stock, mana_cost: "{0}", type_line: Sorcery, oracle_text: "If you've cast a kicked spell this turn, you gain 1 life."}]
players: {Ana: {hand: [Take Stock], this_turn: {spells_cast: 1}}}
script: [{cast: Take Stock}]
expect: [{possible: {player: Ana, life: 21}}]
---
id: sba-not-during-resolution
tags: [cr-example]
source: CR 704.4 example 1
cards:
  - {name: Fresh Start, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Discard your hand, then draw seven cards."}
players:
  Ana: {battlefield: [Maro], hand: [Fresh Start, Forest]}
script:
  - {cast: Fresh Start}
expect:
  - always: {card: Maro, pt: 7/7}
  - outcomes: 1
---
id: sba-legend-rule-switched-off
players:
  Ana: {battlefield: [Mirror Gallery, "2 Isamaru, Hound of Konda"]}
expect:
  - always: {card: Isamaru, count: 2}
---
id: turn-first-draw-with-three
title: With three players the first one does draw
players:
  Ana: {library: [Forest, Island]}
  Nik: {}
  Eve: {}
turn: {before: untap}
until: main1
expect:
  - always: {card: Forest, zone: hand}
  - outcomes: 1
---
id: turn-summoning-sickness-ends
players:
  Ana: {battlefield: [{card: Grizzly Bears, sick: true}]}
  Nik: {}
script:
  - {attack: [Grizzly Bears], at: {turn: 3, step: attackers}}
expect:
  - always: {player: Nik, life: 18}
  - outcomes: 1
---
id: turn-phased-out-is-not-counted
tags: [cr-example]
source: CR 702.26b example 1
cards:
  - {name: Head Count, mana_cost: "{0}", type_line: Sorcery, oracle_text: Draw a card for each creature you control.}
players:
  Ana: {battlefield: [2 Grizzly Bears, {card: Hill Giant, phased_out: true}], hand: [Head Count]}
script:
  - {cast: Head Count}
expect:
  - always: {zone: hand, count: 2}
  - outcomes: 1
---
id: two-headed-damage-to-each-player
tags: [cr-example]
source: CR 810.9 example 1
variant: two-headed-giant
teams: [[Ana, Bo], [Nik, Eve]]
players:
  Ana: {battlefield: [2 Mountain], hand: [Flame Rift]}
  Bo: {}
  Nik: {}
  Eve: {}
script:
  - {cast: Flame Rift}
expect:
  - always: [{player: Ana, life: 22}, {player: Eve, life: 22}]
  - outcomes: 1
---
id: two-headed-setting-one-total
tags: [cr-example]
source: CR 810.9c example 1
variant: two-headed-giant
teams: [[Ana, Bo], [Nik, Eve]]
players:
  Ana: {hand: [Level Off]}
  Bo: {}
  Nik: {life: 25}
  Eve: {}
cards:
  - {name: Level Off, mana_cost: "{0}", type_line: Sorcery, oracle_text: Target player's life total becomes 10.}
script:
  - {cast: Level Off, targets: [Eve]}
expect:
  - always: {player: Nik, life: 10}
  - outcomes: 1
---
id: two-headed-doubling-life
tags: [cr-example]
source: CR 810.9a example 1
variant: two-headed-giant
teams: [[Ana, Bo], [Nik, Eve]]
players:
  Ana: {life: 17, battlefield: [6 Plains], hand: [Beacon of Immortality]}
  Bo: {}
  Nik: {}
  Eve: {}
script:
  - {cast: Beacon of Immortality, targets: [Bo]}
expect:
  - always: {player: Ana, life: 34}
  - outcomes: 1
---
id: two-headed-setting-every-total
tags: [cr-example]
source: CR 810.9d example 1
variant: two-headed-giant
teams: [[Ana, Bo], [Nik, Eve]]
players:
  Ana: {life: 7, battlefield: [7 Swamp], hand: [Repay in Kind]}
  Bo: {}
  Nik: {life: 13}
  Eve: {}
script:
  - {cast: Repay in Kind}
expect:
  - always: [{player: Nik, life: 7}, {player: Ana, life: 7}]
  - outcomes: 1
