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
---
id: mana/spending-passes-four-over-two-spells
title: Spending passes four over two spells
source: CR 700.14 example 1
tags: [cr-example]
players: {Ana: {battlefield: [2 Forest, 3 Island], hand: [Bark-Knuckle Boxer, Divination]}}
script:
  - {cast: Bark-Knuckle Boxer, pay: [2 Forest]}
  - expect: [{always: {card: Bark-Knuckle Boxer, lacks: [indestructible]}}]
  - {cast: Divination}
expect: [{always: {card: Bark-Knuckle Boxer, has: [indestructible]}}, {outcomes: 1}]
---
id: rare/expend
title: The fourth mana spent on spells is expended once
source: CR 700.14
players: {Ana: {battlefield: [Teapot Slinger], hand: [3 Grizzly Bears], mana: {G: 6}}, Nik: {}}
script: [{cast: Grizzly Bears}, {expect: [{always: {player: Nik, life: 20}}]}, {cast: Grizzly Bears}, {cast: Grizzly Bears}]
expect: [{always: {player: Nik, life: 18}}, {outcomes: 1}]
---
title: Only mana from snow sources counts
source: CR 106.3
players: {Ana: {battlefield: [2 Snow-Covered Plains], mana: {W: 1}, hand: [Search for Glory], library: [Island]}}
script: [{cast: Search for Glory}]
expect: [{always: {player: Ana, life: 22}}, {outcomes: 1}]
---
title: A Treasure that was sacrificed is still the source of its mana
source: CR 106.3
players: {Ana: {battlefield: [{token: Treasure}], mana: {B: 1}, hand: [Hired Hexblade], library: [Island]}}
script: [{cast: Hired Hexblade}]
expect: [{always: {player: Ana, life: 19}}, {outcomes: 1}]
