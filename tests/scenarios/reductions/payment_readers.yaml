id: convoke-and-a-trigger-that-counts-mana
title: Whether creatures or lands pay matters to a trigger that asks how much mana was spent
source: CR 702.51a
players:
  Ana: {battlefield: [4 Mountain, Goblin Piker, Sahagin], hand: [Stoke the Flames]}
  Nik: {}
script: [{cast: Stoke the Flames, targets: [Nik]}]
expect:
  - possible: {card: Sahagin, pt: 2/4}
  - possible: {card: Sahagin, pt: 1/3}
---
id: convoke-and-expending
title: Whether creatures or lands pay matters to an ability that triggers on expending
source: CR 700.14
players:
  Ana: {battlefield: [4 Mountain, Goblin Piker, Teapot Slinger], hand: [Stoke the Flames]}
  Nik: {}
script: [{cast: Stoke the Flames, targets: [Nik]}]
expect:
  - possible: {player: Nik, life: 14}
  - possible: {player: Nik, life: 16}
