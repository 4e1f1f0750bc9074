id: instructions/naming/unmentioned-values
title: A player may name a creature type that is nowhere in the game
source: CR 205.3m
players: {Ana: {battlefield: [Grizzly Bears], hand: [Distant Melody], mana: {U: 4}}}
script: [{cast: Distant Melody}]
expect: [{possible: {zone: hand, count: 0}}, {possible: {zone: hand, count: 1}}, {outcomes: 2}]
