title: The card is cast on a later turn for two less
players:
  Ana: {battlefield: ["Ethereal Valkyrie", 2 Island], library: [Inspiration]}
  Nik: {}
script: [{attack: ["Ethereal Valkyrie"]}, {expect: [{illegal: {cast: Inspiration}}]}, {cast: Inspiration, targets: [Nik], by: Ana, at: {turn: 2, step: upkeep}}]
expect: [{always: {zone: hand, player: Nik, count: 2}}, {outcomes: 1}]
