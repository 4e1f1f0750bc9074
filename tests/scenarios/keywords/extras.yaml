# Keywords that add a cost to a spell, or help to pay for it. Model-labelled.
id: keywords/extras/offering-needs-a-permanent
title: Offering can't be used without a permanent of that kind
source: CR 702.48a
cards: [{name: Patron, mana_cost: "{1}", type_line: Creature — Spirit, power: "6", toughness: "6", oracle_text: Goblin offering}]
players: {Ana: {hand: [Patron], battlefield: [Grizzly Bears], mana: {R: 1}}}
turn: {step: upkeep}
expect: [{illegal: {cast: Patron}}, {illegal: {cast: Patron, with: [offering]}, because: ["702.48a"]}, {outcomes: 1}]
---
id: keywords/extras/gifts
title: A spell gives its gift as it resolves, and a permanent when it enters
source: CR 702.174b
cards:
  - {name: Angler, mana_cost: "{0}", type_line: Creature — Otter, power: "1", toughness: "1", oracle_text: Gift a tapped Fish}
  - {name: Tip, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Gift a Treasure\nYou gain 1 life."}
players: {Ana: {hand: [Angler, Tip]}, Nik: {}}
script: [{cast: Angler, with: [gift]}, {cast: Tip, with: [gift]}]
expect: [{always: [{card: Fish, token: true, player: Nik, tapped: true, pt: 1/1, is: [blue]}, {card: Treasure, player: Nik}]}, {outcomes: 1}]
---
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
