title: Mana that would be lost turns colourless
source: CR 614.1a
players: {Ana: {battlefield: [Horizon Stone], mana: {G: 2, C: 1}}}
until: main2
expect: [{always: {player: Ana, mana: {C: 3}}}, {outcomes: 1}]
---
title: Mana that was kept for the combat turns red when that ends, and then stays
source: CR 106.4, 614.1a, 702.189a
players: {Ana: {battlefield: ["Ozai, the Phoenix King"], mana: {G: 1}}}
script: [{attack: [Ozai]}]
until: end
expect: [{always: {player: Ana, mana: {R: 5}}}, {outcomes: 1}]
