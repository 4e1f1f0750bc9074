id: language/the-player-to-the-right
title: The player to the right is the one whose turn comes before
source: CR 101.4
players: {Ana: {battlefield: [Hithlain Rope], mana: {C: 2}}, Nik: {}, Oz: {}}
script: [{activate: Hithlain Rope, ability: 3}]
expect: [{always: {card: Hithlain Rope, player: Oz}}, {outcomes: 1}]
