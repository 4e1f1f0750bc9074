title: A player gains no control of what they have already
players:
  Ana: {battlefield: [Memnite, "Risky Move"]}
  Nik: {}
turn: {before: upkeep}
expect: [{always: [{card: Memnite, player: Ana}, {triggered: "Risky Move", count: 1}]}, {outcomes: 1}]
