id: language/two-found-cards-must-share-a-type
title: A search for two lands that share a type finds none, one, or a like pair
source: CR 608.2d
players: {Ana: {battlefield: [Myriad Landscape], mana: {C: 2}, library: [9 Forest, Wastes, Wastes]}}
script: [{activate: Myriad Landscape, ability: 3}]
expect: [{possible: {card: Wastes, count: 1}}, {never: {card: Wastes, count: 2}}, {outcomes: 4}]
