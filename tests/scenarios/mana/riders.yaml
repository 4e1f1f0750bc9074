title: The creature that the mana pays for gains haste
source: CR 106.6
players: {Ana: {battlefield: [Generator Servant], hand: [Steel Overseer, Memnite]}}
script: [{activate: Generator Servant}, {cast: Memnite}, {cast: Steel Overseer}]
expect: [{always: [{card: Steel Overseer, has: haste}, {card: Memnite, lacks: haste}]}, {outcomes: 1}]
---
title: Each doubled mana triggers
source: CR 106.6a
players: {Ana: {battlefield: [Scaled Nurturer, Mana Reflection], mana: {R: 2}, hand: [Dragon Whelp]}}
script: [{cast: Dragon Whelp}]
expect: [{always: {player: Ana, life: 24}}, {outcomes: 1}]
---
title: "Paying with such mana, and without it, are both followed"
source: CR 106.6
players: {Ana: {battlefield: [Biophagus, Forest], hand: [Llanowar Elves]}}
script: [{cast: Llanowar Elves}]
expect: [{possible: {card: Llanowar Elves, pt: 2/2}}, {possible: {card: Llanowar Elves, pt: 1/1}}]
