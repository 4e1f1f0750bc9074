title: A spell that was cast before the position counts
players:
  Ana: {hand: ["Once Upon a Time"], this_turn: {spells_cast: 1}}
  Nik: {}
expect: [{illegal: {cast: "Once Upon a Time"}}]
