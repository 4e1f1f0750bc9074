title: An attack is forgotten after the attacker's next turn
players:
  Ana: {hand: ["Avenge"], battlefield: [4 Plains]}
  Nik: {battlefield: [Eager Cadet]}
turn: {player: Nik}
until: {turn: 4, step: main1}
script: [{attack: [Eager Cadet]}]
expect: [{illegal: {cast: "Avenge"}}]
