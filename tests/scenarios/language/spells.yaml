title: A reduction for each target lets X grow with them
source: CR 115.1
players:
  Ana: {battlefield: ["Hinata, Dawn-Crowned"], mana: {U: 2}, hand: [Curse of the Swine]}
  Nik: {battlefield: [Memnite, Ornithopter]}
script: [{cast: Curse of the Swine, targets: [Memnite, Ornithopter]}]
expect: [{possible: {card: Boar, player: Nik, count: 2}}]
