id: mana/spent/another-colour-by-choice
title: A spell that counts colours may be paid for with a source that the pool could do without
source: CR 601.2h
players: {Ana: {battlefield: [{card: Gemstone Mine, counters: {mining: 3}}], hand: [Springmantle Cleric], mana: {G: 5}}}
script: [{cast: Springmantle Cleric}]
expect: [{possible: {card: Springmantle Cleric, pt: 3/4}}, {possible: [{card: Springmantle Cleric, pt: 4/5}, {player: Ana, mana: "{G}"}]}, {outcomes: 2}]
---
id: mana/spent/three-is-not-four
title: Three spells of one mana do not expend four
source: CR 700.14
players: {Ana: {battlefield: [Teapot Slinger], hand: [3 Llanowar Elves], mana: {G: 3}}}
script: [{cast: Llanowar Elves}, {cast: Llanowar Elves}, {cast: Llanowar Elves}]
expect: [{always: {player: Opponent, life: 20}}, {outcomes: 1}]
