title: The counters are lost in a hand
players:
  Ana: {mana: {U: 1, B: 1, G: 1}, hand: [Unsummon], battlefield: [{card: "Skullbriar, the Walking Grave", counters:
    {"+1/+1": 2}}]}
  Nik: {}
script:
  - {cast: Unsummon, targets: [Skullbriar]}
  - {resolve: all}
  - {cast: Skullbriar}
expect:
  - always: {card: Skullbriar, zone: battlefield, pt: 1/1}
---
title: The counters stay through a flicker
players:
  Ana: {mana: {W: 1}, hand: [Cloudshift], battlefield: [{card: "Skullbriar, the Walking Grave", counters: {"+1/+1":
    2}}, Hardened Scales]}
  Nik: {}
script:
  - {cast: Cloudshift, targets: [Skullbriar]}
expect:
  - always: {card: Skullbriar, zone: battlefield, pt: 3/3}
