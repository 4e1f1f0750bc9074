title: Storm makes one copy more in all
players:
  Ana: {mana: {R: 2}, battlefield: [Twinning Staff], hand: [2 Ornithopter, Grapeshot]}
  Nik: {}
script:
  - {cast: Ornithopter}
  - {cast: Ornithopter}
  - {cast: Grapeshot, targets: [Nik]}
expect:
  - possible: {player: Nik, life: 16}
  - never: {player: Nik, life: 15}
