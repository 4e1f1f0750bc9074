title: The effect is for one combat only
players:
  Ana: {battlefield: ["Trench Behemoth"], hand: [Island]}
  Nik: {battlefield: [Hill Giant]}
until: {turn: 4, step: end_combat}
script: [{play: Island}]
expect: [{always: {player: Ana, life: 17}}, {outcomes: 1}]
