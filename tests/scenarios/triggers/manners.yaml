title: Exiling two permanents at once is one event
players:
  Ana: {battlefield: ["Ranar the Ever-Watchful"], hand: [Dust to Dust], mana: {W: 3}}
  Nik: {battlefield: [2 Memnite]}
script: [{cast: Dust to Dust}]
expect: [{always: {card: Spirit, token: true, count: 1}}, {outcomes: 1}]
