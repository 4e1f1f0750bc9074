# Fuse, splice and cipher. Model-labelled.
id: keywords/joined/fused-for-nothing
title: A fused spell cast for nothing has the colours and mana value of both halves
source: CR 702.102b
players: {Ana: {battlefield: [Omniscience], hand: [Wear // Tear]}, Nik: {battlefield: [Sol Ring, Crusade]}}
script:
  - {cast: Wear, with: [fuse], targets: [Sol Ring, Crusade]}
  - {respond: true, expect: [{always: {zone: stack, is: [red, white], mana_value: 3}}]}
expect: [{always: {zone: battlefield, player: Nik, count: 0}}, {outcomes: 1}]
---
id: keywords/joined/one-half
title: A half of a card with fuse can be cast alone
source: CR 702.102a
players: {Ana: {hand: [Wear // Tear], mana: "{R}{R}{W}"}, Nik: {battlefield: [Sol Ring, Crusade]}}
script: [{cast: Tear}]
expect: [{always: [{card: Sol Ring}, {card: Crusade, zone: graveyard}]}, {outcomes: 1}]
---
id: keywords/joined/two-splices
title: The caster pays for each spliced card, and orders them after the spell's own text
source: CR 702.47b
tags: [outcomes says Reset is spliced onto Chant]
cards:
  - {name: Chant, mana_cost: "{0}", type_line: Instant — Arcane, oracle_text: You gain 1 life.}
  - {name: Reset, mana_cost: "{9}", type_line: Instant — Arcane, oracle_text: "Your life total becomes 10.\nSplice onto Arcane {1}"}
  - {name: Mend, mana_cost: "{9}", type_line: Instant — Arcane, oracle_text: "You gain 2 life.\nSplice onto Arcane {2}"}
players: {Ana: {hand: [Chant, Reset, Mend], mana: {C: 3}}}
script: [{cast: Chant, with: [splice]}]
expect:
  - possible: {player: Ana, life: 10, mana: ""}
  - possible: {player: Ana, life: 12, mana: ""}
  - possible: {player: Ana, life: 10, mana: "{C}{C}"}
  - possible: {player: Ana, life: 23, mana: "{C}"}
  - outcomes: 4
---
id: keywords/joined/cipher
title: An encoded card is copied when the creature deals combat damage to a player
source: CR 702.99a
cards: [{name: Whisper, mana_cost: "{0}", type_line: Sorcery, oracle_text: "You gain 1 life.\nCipher"}]
players: {Ana: {hand: [Whisper], battlefield: [Grizzly Bears]}, Nik: {}}
script: [{cast: Whisper}, {choose: Grizzly Bears}, {attack: [Grizzly Bears]}, {choose: true}]
expect: [{always: [{player: Ana, life: 22}, {card: Whisper, zone: exile, count: 1}]}, {outcomes: 1}]
