id: language/two-found-cards-must-share-a-type
title: A search for two lands that share a type finds none, one, or a like pair
source: CR 608.2d
players: {Ana: {battlefield: [Myriad Landscape], mana: {C: 2}, library: [9 Forest, Wastes, Wastes]}}
script: [{activate: Myriad Landscape, ability: 3}]
expect: [{possible: {card: Wastes, count: 1}}, {never: {card: Wastes, count: 2}}, {outcomes: 4}]
---
id: language/a-type-other-than-one
title: The creature type that the text rules out can't be chosen
source: CR 608.2d
players: {Ana: {battlefield: [Imagecrafter, Wall of Wood, Hill Giant]}}
script: [{activate: Imagecrafter, targets: [Hill Giant]}]
expect: [{possible: {card: Hill Giant, is: Wizard}}, {never: {card: Hill Giant, is: Wall}}]
---
id: language/a-cost-of-cards-with-different-names
title: Two like cards can't both be among those with different names
source: CR 118.3
players: {Ana: {battlefield: ["Ormos, Archive Keeper"], mana: {U: 3}, hand: [2 Forest, Island, Swamp]}}
script: [{activate: Ormos}]
expect: [{always: {card: Forest, zone: graveyard, count: 1}}, {outcomes: 1}]
---
id: language/a-cost-of-cards-that-share-a-colour
title: Two colourless cards share no colour
source: CR 118.3
players: {Ana: {battlefield: [Illuminated Folio], mana: {U: 1}, hand: [2 Forest, Shock]}}
expect: [{illegal: {activate: Illuminated Folio}}]
