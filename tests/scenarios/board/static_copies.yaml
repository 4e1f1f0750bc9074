title: The host stays a copy after the original has gone
players:
  Ana: {mana: {U: 2, B: 3}, hand: [Metamorphic Alteration, Murder], battlefield: [{card: Grizzly Bears, id: host}]}
  Nik: {battlefield: [{card: Serra Angel, id: model}]}
script:
  - {cast: Metamorphic Alteration, targets: [host]}
  - {resolve: all}
  - {cast: Murder, targets: [model]}
expect:
  - possible: {card: Serra Angel, zone: battlefield, player: Ana, pt: 4/4, has: [flying]}
  - outcomes: 2
