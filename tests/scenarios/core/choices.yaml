id: core/choices/scripted-answers
title: A player discards the cards that they pick, and may decline an option
source: CR 608.2d
players: {Ana: {battlefield: [Goblin Arsonist], hand: [Mind Rot, Shock], mana: {B: 3, R: 1}}, Nik: {hand: [Forest, Island, Swamp]}}
script: [{cast: Mind Rot, targets: [Nik]}, {choose: [Forest, Swamp], by: Nik}, {cast: Shock, targets: [Goblin Arsonist]}, {choose: false, by: Ana}]
expect: [{always: [{card: Island, zone: hand}, {player: Nik, life: 20}]}, {outcomes: 1}]
