# Cases for asp/keywords/fuse.lp. Model-labelled.
id: keywords/fuse/fused-for-nothing
title: A fused spell cast for nothing has the colours and mana value of both halves
source: CR 702.102b
players: {Ana: {battlefield: [Omniscience], hand: [Wear // Tear]}, Nik: {battlefield: [Sol Ring, Crusade]}}
script:
  - {cast: Wear, with: [fuse], targets: [Sol Ring, Crusade]}
  - {respond: true, expect: [{always: {zone: stack, is: [red, white], mana_value: 3}}]}
expect: [{always: {zone: battlefield, player: Nik, count: 0}}, {outcomes: 1}]
---
id: keywords/fuse/one-half
title: A half of a card with fuse can be cast alone
source: CR 702.102a
players: {Ana: {hand: [Wear // Tear], mana: "{R}{R}{W}"}, Nik: {battlefield: [Sol Ring, Crusade]}}
script: [{cast: Tear}]
expect: [{always: [{card: Sol Ring}, {card: Crusade, zone: graveyard}]}, {outcomes: 1}]
---
id: keywords/fuse
title: A fused spell does both halves
source: CR 702.102a
players:
  Ana:
    hand: [Wear // Tear]
    mana: "{R}{R}{W}"
  Nik:
    battlefield: [Sol Ring, Crusade]
script:
  - {cast: Wear // Tear, with: [fuse]}
expect:
  - always: {zone: battlefield, count: 0}
  - outcomes: 1
