# Cases for asp/keywords/face_down.lp. Model-labelled.
id: keywords/face_down/megamorph
title: A card with megamorph is cast face down, and turns up with a counter
source: CR 702.37b
tags: [outcomes says is turned face up (CR 708.8)]
players: {Ana: {hand: [{card: Ainok Survivalist, id: dog}], mana: {G: 5}}}
script: [{cast: dog, with: [megamorph]}, {special: dog, kind: turn_face_up}]
expect: [{always: [{card: Ainok Survivalist, pt: 3/2}, {player: Ana, mana: ""}]}, {outcomes: 1}]
---
id: keywords/face_down/turned-up-is-newest
title: A permanent that is turned face up gets a new timestamp
source: CR 613.7f
cards:
  - {name: Leveller, type_line: Creature — Wizard, power: "2", toughness: "2", oracle_text: "Other creatures have base power and toughness 1/1.\nMorph {0}"}
  - {name: Large Decree, type_line: Enchantment, oracle_text: All creatures have base power and toughness 3/3.}
players: {Ana: {battlefield: [{card: Leveller, face_down: true, id: morph}, Large Decree, Grizzly Bears]}}
script: [{special: morph, kind: turn_face_up}]
expect: [{always: {card: Grizzly Bears, pt: 1/1}}, {outcomes: 1}]
---
id: keywords/face_down/double-faced-stays-up
title: A double-faced card or token can't be turned face down
source: CR 712.16
tags: [outcomes says is turned face down (CR 708.2a)]
cards:
  - {name: Blackout, mana_cost: "{0}", type_line: Sorcery, oracle_text: Turn all creatures face down.}
players: {Ana: {battlefield: [Delver of Secrets, {card: Hill Giant, id: giant}], hand: [Cackling Counterpart, Blackout], mana: {U: 3}}}
script: [{cast: Cackling Counterpart, targets: [Delver of Secrets]}, {cast: Blackout}]
expect: [{always: [{card: Delver of Secrets, count: 2, pt: 1/1}, {card: giant, face_down: true, pt: 2/2}]}, {outcomes: 1}]
---
id: keywords/face_down/down-and-up-twice
title: A permanent that is turned up shows what it was when it was last turned down
source: CR 730.2f
cards:
  - {name: Blackout, mana_cost: "{0}", type_line: Sorcery, oracle_text: Turn all creatures face down.}
  - {name: Rider, mana_cost: "{9}", type_line: Creature — Beast, power: "5", toughness: "5", oracle_text: "Mutate {0}"}
players: {Ana: {battlefield: [{card: Branchsnap Lorian, id: morph}], hand: [2 Blackout, Rider], mana: {G: 2}}}
script: [{cast: Blackout}, {special: morph, kind: turn_face_up}, {cast: Rider}, {cast: Blackout}, {special: morph, kind: turn_face_up}]
expect: [{possible: {card: morph, pt: 5/5, has: [trample]}}, {possible: {card: morph, pt: 4/1}}, {never: {card: Rider, pt: 4/1}}, {never: {card: Branchsnap Lorian, pt: 5/5}}, {outcomes: 2}]
