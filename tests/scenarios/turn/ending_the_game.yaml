id: families/attacked-player-loses
title: Only a player whom the creature attacked loses
source: CR 508.6
players: {Ana: {life: 40, battlefield: [Angel of Destiny]}, Nik: {}, Kim: {}}
script: [{attack: [{card: Angel of Destiny, defender: Nik}]}]
until: end
expect: [{always: [{player: Nik, result: lost}, {player: Kim, result: playing}]}, {outcomes: 1}]
---
id: gaps/turn/two-winners
title: An effect makes two opponents win
source: CR 104.2b
tags: ["check says unsupported: several opponents win at once"]
cards: [{name: Give Up, mana_cost: "{0}", type_line: Sorcery, oracle_text: Each opponent wins the game.}]
players: {Ana: {hand: [Give Up]}, Nik: {}, Eve: {}}
script: [{cast: Give Up}]
expect: [{always: {player: Ana, result: lost}}, {outcomes: 1}]
---
id: sba-both-lose-is-a-draw
players:
  Ana: {life: 4, battlefield: [2 Mountain], hand: [Flame Rift]}
  Nik: {life: 3}
script:
  - {cast: Flame Rift}
expect:
  - always: [{player: Ana, result: draw}, {player: Nik, result: draw}]
  - outcomes: 1
---
id: sba-cannot-lose-until-the-angel-dies
players:
  Ana: {life: 0, battlefield: [Platinum Angel]}
  Nik: {battlefield: [2 Mountain], hand: [Shatter]}
script:
  - expect:
      - always: {player: Ana, result: playing}
  - {cast: Shatter}
expect:
  - always: {player: Ana, result: lost}
---
id: sba-concede
players:
  Ana: {battlefield: [Platinum Angel]}
  Nik: {}
script:
  - {concede: true, by: Ana}
expect:
  - always: [{player: Ana, result: lost}, {player: Nik, result: won}]
---
id: sba-effect-draws-the-game
cards:
  - {name: Call It Even, mana_cost: "{0}", type_line: Sorcery, oracle_text: The game is a draw.}
players:
  Ana: {hand: [Call It Even]}
  Nik: {}
script:
  - {cast: Call It Even}
expect:
  - always: [{player: Ana, result: draw}, {player: Nik, result: draw}]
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
