# Cases for asp/keywords/designations.lp. Model-labelled.
id: keywords/designations/ascend-on-a-spell
title: A spell with ascend gives the blessing before its other instructions
source: CR 702.131a
tags: [outcomes says Ana gets the city's blessing]
players: {Ana: {battlefield: [10 Island], hand: [Secrets of the Golden City], mana: {U: 3}}}
script: [{cast: Secrets of the Golden City}]
expect: [{always: {zone: hand, count: 3}}, {outcomes: 1}]
---
id: keywords/designations/blessing-before-lethal-damage
title: The blessing applies before state-based actions are checked
source: CR 702.131d
players: {Ana: {battlefield: [{card: Dusk Charger, damage: 3}, 9 Swamp]}}
expect: [{always: {card: Dusk Charger, pt: 5/5}}, {outcomes: 1}]
---
id: keywords/designations/ten-for-a-moment
title: Ten permanents bring the blessing even in the middle of a spell
source: CR 702.131b
cards: [{name: Brief Boom, mana_cost: "{0}", type_line: Sorcery, oracle_text: Create a Food token. Destroy all artifacts.}]
players: {Ana: {battlefield: [Dusk Charger, 8 Swamp], hand: [Brief Boom]}}
script: [{cast: Brief Boom}]
expect: [{always: [{card: Dusk Charger, pt: 5/5}, {zone: battlefield, count: 9}]}, {outcomes: 1}]
