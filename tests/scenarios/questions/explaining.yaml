id: questions/explaining/layers-in-order
title: An explanation gives the copy effect, then each later effect by the name of what made it
source: CR 613.1
tags: ["why says Layer 1 Mirrorweave: it becomes a copy", "why says Layer 7c Giant Growth: it gets +3/+3"]
players: {Ana: {battlefield: [Grizzly Bears, Hill Giant], hand: [Giant Growth, Mirrorweave], mana: {G: 1, U: 4}}}
script: [{cast: Giant Growth, targets: [Grizzly Bears]}, {cast: Mirrorweave, targets: [Hill Giant]}]
expect: [{always: {card: Hill Giant, pt: 6/6}}, {outcomes: 1}]
---
id: questions/explaining/dependency-loop
title: An explanation says when effects depend on each other
source: CR 613.8b
tags: ["why says depend on each other, so timestamps decide"]
cards:
  - {name: Flood Decree, type_line: Enchantment, oracle_text: All Forests are Islands.}
  - {name: Growth Decree, type_line: Enchantment, oracle_text: All Islands are Forests.}
players: {Ana: {battlefield: [Forest, Island, Flood Decree, Growth Decree]}}
expect: [{always: {zone: battlefield, is: [Forest], count: 2}}, {outcomes: 1}]
---
id: questions/explaining/what-it-looked-at
title: An explanation says which land lets another produce a colour
source: CR 106.7
tags: ["why says Exotic Orchard could produce {G} Forest could produce {G} (CR 106.7)"]
players: {Ana: {battlefield: [Exotic Orchard]}, Nik: {battlefield: [Forest]}}
expect: [{always: {card: Exotic Orchard, could_produce: [G]}}, {outcomes: 1}]
