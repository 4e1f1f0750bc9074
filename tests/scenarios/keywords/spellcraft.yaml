# Keywords that trigger on casting a spell. Model-labelled.
id: keywords/spellcraft/extort
title: Extort gains as much life as the opponents lost
source: CR 702.101a
players: {Ana: {battlefield: [Syndic of Tithes], hand: [Memnite], mana: {W: 1}}, Nik: {}, Eve: {}}
script: [{cast: Memnite}, {choose: true}]
expect: [{always: [{player: Ana, life: 22}, {player: Nik, life: 19}]}, {outcomes: 1}]
---
id: keywords/spellcraft/cascade-into-a-dearer-face
title: Cascade can't cast a face that costs as much as the spell
source: CR 702.85a
cards: [{name: Spill, mana_cost: "{3}", type_line: Sorcery, oracle_text: "Cascade\nYou gain 1 life."}]
players: {Ana: {hand: [Spill], library: [Foulmire Knight, Forest], mana: {C: 3}}}
script: [{cast: Spill}]
expect: [{possible: {card: Foulmire Knight}}, {always: [{player: Ana, life: 21}, {zone: hand, count: 0}]}, {outcomes: 2}]
---
id: keywords/spellcraft/ripple
title: Ripple casts revealed cards with the spell's name, and the rest go to the bottom
source: CR 702.60a
cards: [{name: Wavelet, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Ripple 1\nYou gain 1 life."}]
players: {Ana: {hand: [Wavelet], library: [Wavelet]}}
script: [{cast: Wavelet}]
expect: [{possible: {player: Ana, life: 22}}, {possible: {player: Ana, life: 21}}, {outcomes: 2}]
---
id: keywords/spellcraft/epic
title: After an epic spell its controller can neither cast nor suspend, and gets a copy in their upkeep
source: CR 702.50a
cards: [{name: Saga of Ages, mana_cost: "{0}", type_line: Sorcery, oracle_text: "You gain 1 life.\nEpic"}]
players: {Ana: {hand: [Saga of Ages, Ornithopter, Lotus Bloom]}}
turn: {step: main2}
script: [{cast: Saga of Ages}, {expect: [{illegal: {cast: Ornithopter}}, {illegal: {special: Lotus Bloom, kind: suspend}}]}]
until: {turn: 3, step: upkeep}
expect: [{always: {player: Ana, life: 22}}, {outcomes: 1}]
