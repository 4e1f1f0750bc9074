id: language/unknown/known-cards-are-judged
title: An unknown card in hand leaves no doubt about the cost of a known spell
source: CR 601.2f
players: {Ana: {battlefield: [Goblin Electromancer], hand: [Reach Through Mists, Lightning Strike], mana: "{U}{R}"}, Nik: {}}
script: [{cast: Reach Through Mists}, {cast: Lightning Strike, targets: [Nik]}]
expect: [{always: {player: Nik, life: 17}}, {outcomes: 1}]
