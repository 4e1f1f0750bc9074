title: Reversing the order twice restores it
players:
  Ana: {battlefield: [2 Aeon Engine]}
  Nik: {}
  Eva: {}
until: {turn: 2, step: main1}
script: [{activate: "Aeon Engine"}, {activate: "Aeon Engine"}]
expect: [{always: [{zone: hand, player: Eva, count: 0}, {zone: hand, player: Nik, count: 1}]}, {outcomes: 1}]
