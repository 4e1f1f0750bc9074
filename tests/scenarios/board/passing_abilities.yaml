title: Abilities that were gained outlast their lender
players:
  Ana: {battlefield: ["Quicksilver Elemental"], hand: [Unsummon], mana: {U: 2}}
  Nik: {battlefield: [Prodigal Sorcerer]}
script: [{activate: "Quicksilver Elemental", targets: [Prodigal Sorcerer]}, {cast: Unsummon, targets: [Prodigal Sorcerer]}, {activate: "Quicksilver Elemental", targets: [Nik]}]
expect: [{always: {player: Nik, life: 19}}, {outcomes: 1}]
