title: Mana that would be lost turns colourless
source: CR 614.1a
players: {Ana: {battlefield: [Horizon Stone], mana: {G: 2, C: 1}}}
until: main2
expect: [{always: {player: Ana, mana: {C: 3}}}, {outcomes: 1}]
