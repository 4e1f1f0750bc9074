title: A player with nothing to target gives no target
players:
  Ana: {hand: ["Mysterious Stranger"], graveyard: [Sacred Nectar], mana: {R: 4}}
  Nik: {}
script: [{cast: "Mysterious Stranger"}]
expect: [{always: [{zone: exile, count: 1}, {player: Ana, life: 20}]}, {outcomes: 1}]
