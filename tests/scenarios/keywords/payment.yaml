# Cases for asp/keywords/payment.lp. Model-labelled.
id: keywords/payment/improvise
title: Improvise taps artifacts for generic mana
source: CR 702.126a
players: {Ana: {hand: [Bastion Inventor], battlefield: [5 Ornithopter], mana: "{U}"}}
script: [{cast: Bastion Inventor}]
expect: [{always: [{card: Bastion Inventor}, {card: Ornithopter, tapped: true, count: 5}]}, {outcomes: 1}]
---
id: keywords/payment/waterbend-x
title: A waterbend cost of X is paid by tapping that many creatures
source: CR 701.67a
cards: [{name: Well, type_line: Enchantment, oracle_text: "Waterbend {X}: You gain X life."}]
players: {Ana: {battlefield: [Well, 2 Ornithopter]}}
script: [{activate: Well, x: 2}]
expect: [{always: [{player: Ana, life: 22}, {card: Ornithopter, tapped: true, count: 2}]}, {outcomes: 1}]
---
id: keywords/payment/waterbend-only-its-own-cost
title: Creatures pay a waterbend cost, but not a later payment of the same ability
source: CR 701.67b
cards: [{name: Well, type_line: Enchantment, oracle_text: "Waterbend {1}: You may pay {1}. If you do, you gain 5 life."}]
players: {Ana: {battlefield: [Well, 2 Ornithopter]}}
script: [{activate: Well}]
expect: [{always: [{player: Ana, life: 20}, {card: Ornithopter, tapped: true, count: 1}]}, {outcomes: 1}]
---
id: keywords/payment/assist-in-part
title: The caster pays the generic mana that the assisting player does not
source: CR 702.132a
tags: [outcomes says Nik assists with 1 mana]
cards: [{name: Plea, mana_cost: "{2}{W}", type_line: Sorcery, oracle_text: "Assist\nYou gain 1 life."}]
players: {Ana: {hand: [Plea], mana: {W: 2}}, Nik: {mana: {G: 1}}}
script: [{cast: Plea}]
expect: [{always: [{player: Ana, life: 21, mana: ""}, {player: Nik, mana: ""}]}, {outcomes: 1}]
