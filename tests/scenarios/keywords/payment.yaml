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
---
id: gaps/keywords/assist-with-pay
title: The caster of a spell with assist names their own sources
source: CR 702.132a
tags: ["check says unsupported: assist is not covered"]
cards: [{name: Plea, mana_cost: "{1}{W}", type_line: Sorcery, oracle_text: "Assist\nYou gain 1 life."}]
players: {Ana: {hand: [Plea], battlefield: [Plains]}, Nik: {battlefield: [Forest]}}
script: [{cast: Plea, pay: [Plains]}]
expect: [{always: {player: Ana, life: 21}}, {outcomes: 1}]
---
id: keywords/convoke-after-discount
title: Convoke pays what is left after reductions
source: CR 702.51b example 1
tags: [cr-example]
players:
  Ana:
    hand: [Siege Wurm]
    battlefield: [Heartless Summoning, 2 Grizzly Bears, 3 Hill Giant]
script:
  - {cast: Siege Wurm}
expect:
  - always: [{card: Siege Wurm}, {zone: battlefield, tapped: true, count: 5}]
  - outcomes: 1
---
id: keywords/convoke-colours
title: A creature pays only for its own colour
source: CR 702.51a
players:
  Ana:
    hand: [Siege Wurm]
    battlefield: [Grizzly Bears, 6 Hill Giant]
expect:
  - illegal: {cast: Siege Wurm}
  - outcomes: 1
---
id: keywords/delve-and-improvise
title: Delve and improvise pay for generic mana only
source: CR 702.66a
players:
  Ana:
    hand: [Gurmag Angler, Bastion Inventor]
    graveyard: [7 Forest]
    battlefield: [6 Ornithopter]
    mana: "{B}"
expect:
  - legal: {cast: Gurmag Angler}
  - illegal: {cast: Bastion Inventor}
  - outcomes: 1
---
id: keywords/delve-is-optional
title: Delve need not be used
source: CR 702.66a
players:
  Ana:
    hand: [Become Immense]
    battlefield: [6 Forest, Ornithopter]
    graveyard: [Swamp]
script:
  - {cast: Become Immense}
expect:
  - possible: {card: Swamp, zone: graveyard}
  - possible: [{card: Swamp, zone: exile}, {card: Forest, tapped: false, count: 1}]
  - outcomes: 2
---
id: keywords/waterbend
title: Creatures pay only for the waterbend part of a cost
source: CR 701.67b
cards:
  - name: Wave
    mana_cost: "{1}"
    type_line: Sorcery
    oracle_text: "As an additional cost to cast this spell, waterbend {1}.\nYou gain 1 life."
  - name: Well
    mana_cost: "{0}"
    type_line: Enchantment
    oracle_text: "Waterbend {2}: You gain 1 life."
players:
  Ana:
    hand: [Wave]
    battlefield: [Well, 2 Ornithopter]
expect:
  - illegal: {cast: Wave}
  - legal: {activate: Well}
  - outcomes: 1
---
id: keywords/assist
title: Another player may pay the generic mana
source: CR 702.132a
cards:
  - name: Plea
    mana_cost: "{2}{W}"
    type_line: Sorcery
    oracle_text: "Assist\nYou gain 1 life."
players:
  Ana:
    hand: [Plea]
    mana: "{W}{C}"
  Nik:
    battlefield: [Forest]
script:
  - {cast: Plea}
expect:
  - always: [{card: Forest, tapped: true}, {player: Ana, life: 21}]
  - outcomes: 1
