title: Two dice are one roll of one or more
players:
  Ana: {hand: ["Neverwinter Hydra"], battlefield: [Brazen Dwarf], mana: {G: 6}}
  Nik: {}
script: [{cast: "Neverwinter Hydra", x: 2}]
expect: [{always: {player: Nik, life: 19}}, {outcomes: 11}]
