# Two-Headed Giant. Model-labelled.
id: two-headed-turns-are-shared
variant: two-headed-giant
teams: [[Ana, Bo], [Nik, Eve]]
players:
  Ana: {}
  Bo: {}
  Nik: {battlefield: [{card: Forest, tapped: true}]}
  Eve: {battlefield: [{card: Island, tapped: true}]}
turn: {before: untap}
until: {turn: 2, step: main1}
expect:
  - always:
      - {zone: hand, count: 2}
      - {zone: hand, player: Eve, count: 1}
      - {zone: battlefield, tapped: false, count: 2}
      - {player: Bo, life: 30}
  - outcomes: 1
---
id: two-headed-blocks-for-a-teammate
variant: two-headed-giant
teams: [[Ana, Bo], [Nik, Eve]]
players:
  Ana: {battlefield: [Grizzly Bears]}
  Bo: {battlefield: [Hill Giant]}
  Nik: {}
  Eve: {battlefield: [Wall of Stone]}
script:
  - attack: [{card: Grizzly Bears, defender: Nik}, {card: Hill Giant, defender: Nik}]
  - block: [{card: Wall of Stone, attacker: Hill Giant}]
expect:
  - always: {player: Eve, life: 28}
  - outcomes: 1
---
id: two-headed-poison-is-fifteen
variant: two-headed-giant
teams: [[Ana, Bo], [Nik, Eve]]
players:
  Ana: {counters: {poison: 14}}
  Bo: {}
  Nik: {counters: {poison: 15}}
  Eve: {}
expect:
  - always: [{player: Bo, result: won}, {player: Eve, result: lost}]
---
id: two-headed-one-empty-library
tags: [cr-example]
source: CR 810.8a example 2
variant: two-headed-giant
teams: [[Ana, Bo], [Nik, Eve]]
players:
  Ana: {}
  Bo: {library: []}
  Nik: {}
  Eve: {}
turn: {number: 3, before: draw}
expect:
  - always: [{player: Ana, result: lost}, {player: Bo, result: lost}, {player: Eve, result: won}]
  - outcomes: 1
---
id: two-headed-angel-covers-the-team
tags: [cr-example]
source: CR 810.8a example 3
variant: two-headed-giant
teams: [[Ana, Bo], [Nik, Eve]]
players:
  Ana: {life: 50, battlefield: [Test of Endurance]}
  Bo: {}
  Nik: {life: 0}
  Eve: {battlefield: [Platinum Angel]}
turn: {before: upkeep}
expect:
  - always: [{player: Nik, result: playing}, {player: Ana, result: playing}, {triggered: Test of Endurance, count: 1}]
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
id: two-headed-wins-on-the-team-total
tags: [cr-example]
source: CR 810.9a example 2
variant: two-headed-giant
teams: [[Ana, Bo], [Nik, Eve]]
players:
  Ana: {life: 50}
  Bo: {battlefield: [Test of Endurance]}
  Nik: {}
  Eve: {}
turn: {before: upkeep}
expect:
  - always: [{player: Ana, result: won}, {player: Bo, result: won}, {player: Nik, result: lost}]
  - outcomes: 1
---
id: two-headed-half-your-life
tags: [cr-example]
source: CR 810.9a example 3
variant: two-headed-giant
teams: [[Ana, Bo], [Nik, Eve]]
players:
  Ana: {life: 11, battlefield: [Lurking Evil]}
  Bo: {}
  Nik: {}
  Eve: {}
script:
  - {activate: Lurking Evil}
expect:
  - always: [{player: Bo, life: 5}, {card: Lurking Evil, pt: 4/4}]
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
id: two-headed-no-loss-at-zero-life
tags: [cr-example]
source: CR 810.8a example 1
variant: two-headed-giant
teams: [[Ana, Bo], [Nik, Eve]]
cards:
  - {name: Stubborn Soul, mana_cost: "{1}", type_line: Enchantment, oracle_text: You don't lose the game for having 0 or less life.}
players:
  Ana: {life: 0}
  Bo: {battlefield: [Stubborn Soul]}
  Nik: {}
  Eve: {}
expect:
  - always: [{player: Ana, result: playing}, {player: Bo, result: playing}]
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
