title: An infinity ability works once its permanent is harnessed
source: The Soul Stone
turn: {step: untap}
players: {Ana: {battlefield: [{card: The Soul Stone, harnessed: true}], graveyard: [Hill Giant]}}
until: upkeep
expect: [{always: {card: Hill Giant}}, {outcomes: 1}]
---
title: It does not work before
turn: {before: upkeep}
players: {Ana: {battlefield: [The Soul Stone], graveyard: [Hill Giant]}}
expect: [{always: {card: Hill Giant, zone: graveyard}}, {outcomes: 1}]
---
title: Harnessing marks the permanent
source: The Mind Stone
players: {Ana: {mana: {W: 6}, battlefield: [The Mind Stone]}}
script: [{activate: The Mind Stone, ability: 3}]
expect: [{always: {card: The Mind Stone, harnessed: true}}, {outcomes: 1}]
