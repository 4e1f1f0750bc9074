id: stack/lands/timing
title: A land is played from its player's hand, in a main phase
source: CR 305.1
players: {Ana: {hand: [Forest], graveyard: [Island]}}
script: [{expect: [{illegal: {play: Island}, because: ["305.1"]}]}]
until: end
expect: [{illegal: {play: Forest}, because: ["305.1"]}, {outcomes: 1}]
---
id: stack/lands/more-land-plays
title: Additional land plays add up, and each land uses one
source: CR 305.2
players: {Ana: {battlefield: [Exploration, "Azusa, Lost but Seeking"], hand: [Forest, Island, Plains, Mountain, Swamp]}}
script: [{play: Forest}, {play: Island}, {play: Plains}, {play: Mountain}]
expect: [{always: {zone: hand, count: 1}}, {illegal: {play: Swamp}, because: ["305.2"]}, {outcomes: 1}]
