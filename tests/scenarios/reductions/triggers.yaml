# Many triggers and copies. The expectations are reasoned, and model-labelled.
id: reductions/wrath-5-same
title: Wrath over 5 creatures with Blood Artist and Zulaport Cutthroat, targets open
players:
  Ana:
    life: 200
    battlefield: [Blood Artist, Zulaport Cutthroat, 3 Grizzly Bears]
    hand: [Wrath of God]
    mana: {W: 4}
  Nik: {life: 200}
script:
- {cast: Wrath of God}
expect:
- {outcomes: 6}
- possible:
  - {player: Ana, life: 210}
  - {player: Nik, life: 190}
---
id: reductions/wrath-5-different
title: Wrath over 5 creatures with Blood Artist and Zulaport Cutthroat, targets open
players:
  Ana:
    life: 200
    battlefield: [Blood Artist, Zulaport Cutthroat, Quilled Slagwurm, Lowland Giant, Prakhata Club Security]
    hand: [Wrath of God]
    mana: {W: 4}
  Nik: {life: 200}
script:
- {cast: Wrath of God}
expect:
- {outcomes: 6}
- possible:
  - {player: Ana, life: 210}
  - {player: Nik, life: 190}
---
id: reductions/tokens-20
title: 20 tokens with Soul Warden and Impact Tremors
players:
  Ana:
    battlefield: [Soul Warden, Impact Tremors]
    hand: [Secure the Wastes]
    mana: {W: 21}
  Nik: {life: 1000}
script:
- {cast: Secure the Wastes, x: 20}
expect:
- {outcomes: 1}
- always:
  - {player: Ana, life: 40}
  - {player: Nik, life: 980}
---
id: reductions/storm-20
title: Grapeshot with storm count 20, new targets open
players:
  Ana:
    life: 50
    hand: [Grapeshot]
    mana: {R: 2}
    this_turn: {spells_cast: 20}
  Nik: {life: 50}
script:
- cast: Grapeshot
  targets: [Nik]
expect:
- {outcomes: 21}
- possible: {player: Nik, life: 29}
