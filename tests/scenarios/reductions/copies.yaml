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
