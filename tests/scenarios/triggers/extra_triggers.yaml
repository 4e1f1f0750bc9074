title: Two doublers each add one trigger, to their own kind only
players:
  Ana: {mana: {G: 2}, hand: [Elvish Visionary], battlefield: [{card: Roaming Throne, chosen: Elf}, Harmonic Prodigy,
    Soul Warden]}
  Nik: {}
script:
  - {cast: Elvish Visionary}
expect:
  - always: [{zone: hand, player: Ana, count: 3}, {player: Ana, life: 21}]
  - outcomes: 1
---
title: A death trigger is doubled, by the creature as it was
players:
  Ana: {mana: {R: 1}, hand: [Shock], battlefield: ["Delney, Streetwise Lookout", Doomed Traveler]}
  Nik: {}
script:
  - {cast: Shock, targets: [Doomed Traveler]}
expect:
  - always: {card: Spirit, count: 2}
  - outcomes: 1
---
title: Casting an instant triggers twice
players:
  Ana: {mana: {R: 1}, hand: [Shock], battlefield: ["Veyran, Voice of Duality"]}
  Nik: {}
script:
  - {cast: Shock, targets: [Nik]}
expect:
  - always: {card: Veyran, pt: 4/4}
  - outcomes: 1
---
title: Hexproof is ignored and ward stays silent
players:
  Ana: {mana: {R: 2}, hand: [2 Shock], battlefield: [Nowhere to Run]}
  Nik: {battlefield: [Gladecover Scout, Armguard Familiar]}
script:
  - {cast: Shock, targets: [Gladecover Scout]}
  - {cast: Shock, targets: [Armguard Familiar]}
expect:
  - always: {zone: graveyard, player: Nik, count: 2}
  - outcomes: 1
