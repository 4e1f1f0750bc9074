id: language/last_turn/life-lost
title: Life lost counts in the next turn's upkeep and not in the one after
source: Paladin of Atonement
players: {Ana: {battlefield: [Paladin of Atonement], hand: [Shock], mana: {R: 1}}}
script: [{cast: Shock, targets: [Ana]}]
until: {turn: 3, step: upkeep}
expect: [{always: {card: Paladin of Atonement, pt: 2/2}}, {outcomes: 1}]
---
id: language/last_turn/entered-and-left
title: A creature that entered last turn counts though it has died
source: Ephara, God of the Polis
players: {Ana: {battlefield: ['Ephara, God of the Polis'], hand: [Memnite, Shock], mana: {R: 1}}}
script: [{cast: Memnite}, {cast: Shock, targets: [Memnite]}]
until: {turn: 2, step: upkeep}
expect: [{always: {zone: hand, player: Ana, count: 1}}, {outcomes: 1}]
