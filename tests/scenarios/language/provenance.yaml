title: An ability of a permanent that dies is not one of a card in a graveyard
players:
  Ana: {battlefield: ["Laboratory Drudge", Mogg Fanatic]}
  Nik: {}
until: end
script: [{activate: Mogg Fanatic, targets: [Nik]}]
expect: [{never: {zone: hand}}, {outcomes: 1}]
