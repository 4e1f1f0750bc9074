title: A fetch land finds a land for the other player
source: CR 701.23
players: {Ana: {battlefield: [Evolving Wilds], library: [2 Forest]}, Nik: {battlefield: [Opposition Agent]}}
script: [{activate: Evolving Wilds}, {play: Forest, by: Nik, at: {turn: 2, step: main1}}]
expect: [{always: [{card: Forest, player: Nik}, {zone: battlefield, player: Ana, count: 0}]}, {outcomes: 1}]
---
title: A search of someone else's library is left alone
source: CR 701.23
players: {Ana: {mana: {U: 5}, hand: [Bribery]}, Nik: {battlefield: [Opposition Agent], library: [Craw Wurm]}}
script: [{cast: Bribery}]
expect: [{possible: {card: Craw Wurm, player: Ana}}, {outcomes: 2}]
