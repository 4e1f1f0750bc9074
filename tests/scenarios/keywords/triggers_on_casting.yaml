# Cases for asp/keywords/triggers_on_casting.lp. Model-labelled.
id: keywords/triggers_on_casting/extort
title: Extort gains as much life as the opponents lost
source: CR 702.101a
players: {Ana: {battlefield: [Syndic of Tithes], hand: [Memnite], mana: {W: 1}}, Nik: {}, Eve: {}}
script: [{cast: Memnite}, {choose: true}]
expect: [{always: [{player: Ana, life: 22}, {player: Nik, life: 19}]}, {outcomes: 1}]
---
id: keywords/triggers_on_casting/cascade-into-a-dearer-face
title: Cascade can't cast a face that costs as much as the spell
source: CR 702.85a
cards: [{name: Spill, mana_cost: "{3}", type_line: Sorcery, oracle_text: "Cascade\nYou gain 1 life."}]
players: {Ana: {hand: [Spill], library: [Foulmire Knight, Forest], mana: {C: 3}}}
script: [{cast: Spill}]
expect: [{possible: {card: Foulmire Knight}}, {always: [{player: Ana, life: 21}, {zone: hand, count: 0}]}, {outcomes: 2}]
---
id: keywords/triggers_on_casting/ripple
title: Ripple casts revealed cards with the spell's name, and the rest go to the bottom
source: CR 702.60a
cards: [{name: Wavelet, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Ripple 1\nYou gain 1 life."}]
players: {Ana: {hand: [Wavelet], library: [Wavelet]}}
script: [{cast: Wavelet}]
expect: [{possible: {player: Ana, life: 22}}, {possible: {player: Ana, life: 21}}, {outcomes: 2}]
