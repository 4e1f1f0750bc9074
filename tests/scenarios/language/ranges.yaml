title: Nine is not prime
players:
  Ana: {battlefield: ["Zimone, All-Questioning", 8 Forest], hand: [Island]}
  Nik: {}
until: end
script: [{play: Island}]
expect: [{never: {zone: battlefield, token: true}}, {outcomes: 1}]
