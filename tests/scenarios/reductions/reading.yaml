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
