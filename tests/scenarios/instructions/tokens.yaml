id: instructions/tokens/one-for-each-opponent
title: Tokens made at once each attack the opponent that they were made for
source: CR 508.4, 608.2f
players: {Ana: {battlefield: [Stampede Surfer]}, Nik: {}, Oz: {}}
script: [{attack: [{card: Stampede Surfer, defender: Nik}]}]
expect: [{always: [{player: Nik, life: 14}, {player: Oz, life: 18}, {card: Boar, tapped: true, count: 2}]}, {outcomes: 1}]
---
id: instructions/tokens/emblem-for-an-opponent
title: An emblem belongs to the player who gets it
source: CR 114.2
players: {Ana: {battlefield: [{card: Ob Nixilis Reignited, counters: {loyalty: 9}}], hand: [Reach Through Mists], mana: "{U}"}, Nik: {}}
script: [{activate: Ob Nixilis Reignited, ability: 3}, {cast: Reach Through Mists}]
tags: ["outcomes says Nik gets an emblem (CR 114.2)"]
expect: [{always: [{player: Nik, life: 18}, {player: Ana, life: 20}]}, {outcomes: 1}]
