source: Chaos Warp
players: {Ana: {mana: {R: 3}, hand: [Chaos Warp]}, Nik: {battlefield: [Hill Giant], library: [Shock]}}
script: [{cast: Chaos Warp}]
expect:
  - possible: [{card: Hill Giant, player: Nik}, {card: Shock, zone: library}]
  - possible: {zone: library, player: Nik, count: 2}
  - never: {zone: battlefield, player: Ana}
  - outcomes: 2
