id: rare/exert
title: An exerted attacker misses one untap step, and only one
source: CR 701.43a
players: {Ana: {battlefield: [Glory-Bound Initiate]}, Nik: {}}
script: [{choose: true}, {attack: [Glory-Bound Initiate]}, {expect: [{always: {card: Glory-Bound Initiate, tapped: true}}], at: {turn: 3, step: upkeep}}]
until: {turn: 5, step: upkeep}
expect: [{always: [{card: Glory-Bound Initiate, tapped: false}, {player: Nik, life: 16}, {player: Ana, life: 24}]}, {outcomes: 1}]
---
id: turn-only-the-active-player-untaps
players:
  Ana: {battlefield: [{card: Forest, tapped: true}]}
  Nik: {battlefield: [{card: Island, tapped: true}]}
until: {turn: 2, step: upkeep}
expect:
  - always: [{card: Forest, tapped: true}, {card: Island, tapped: false}]
  - outcomes: 1
---
id: turn-frozen-for-one-untap-step
players:
  Ana: {battlefield: [3 Island], hand: [Frost Breath]}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {cast: Frost Breath, targets: [Grizzly Bears]}
  - at: {turn: 2, step: upkeep}
    expect:
      - always: {card: Grizzly Bears, tapped: true}
until: {turn: 4, step: upkeep}
expect:
  - always: {card: Grizzly Bears, tapped: false}
  - outcomes: 1
---
id: turn-may-stay-tapped
cards:
  - {name: Drowsy Idol, mana_cost: "{1}", type_line: Artifact, oracle_text: You may choose not to untap this artifact during your untap step.}
players:
  Ana: {battlefield: [{card: Drowsy Idol, tapped: true, count: 2}, {card: Forest, tapped: true}]}
turn: {before: untap}
until: upkeep
expect:
  - never: {card: Forest, tapped: true}
  - outcomes: 3
---
id: turn-untapping-in-other-turns
players:
  Ana: {battlefield: [Seedborn Muse, {card: Forest, tapped: true}]}
until: {turn: 2, step: upkeep}
expect:
  - always: {card: Forest, tapped: false}
---
id: turn-limit-on-untapping
players:
  Ana: {battlefield: [Winter Orb, {card: Forest, tapped: true, count: 2}, {card: Island, tapped: true}]}
turn: {before: untap}
until: upkeep
expect:
  - always: {zone: battlefield, tapped: true, count: 2}
  - outcomes: 2
---
title: A spell does not untap what can't become untapped
players:
  Ana: {mana: {G: 1}, hand: [Vitalize], battlefield: [{card: Grizzly Bears, tapped: true}, {card: Frozen in Ice, attached_to:
    Grizzly Bears}]}
  Nik: {}
script:
  - {cast: Vitalize}
expect:
  - always: {card: Grizzly Bears, tapped: true}
