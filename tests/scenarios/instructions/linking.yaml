id: instructions/linking/number-in-a-position
title: A position may say which number was chosen
source: CR 607.2d
players: {Ana: {battlefield: [{card: "Talion, the Kindly Lord", chosen: 2}]}, Nik: {hand: [Shock, Lightning Strike], mana: {R: 3}}}
script: [{cast: Shock, targets: [Ana]}, {cast: Lightning Strike, targets: [Ana]}]
expect: [{always: {player: Nik, life: 18}}, {outcomes: 1}]
