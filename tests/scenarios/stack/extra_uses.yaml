title: Equip planeswalker is not for a creature
players:
  Ana: {battlefield: ["Luxior, Giada's Gift", Memnite], mana: {U: 1}}
  Nik: {}
expect: [{illegal: {activate: "Luxior, Giada's Gift", ability: 3}}]
