# Cases for asp/keywords/alternative_costs.lp. Model-labelled.
id: keywords/alternative_costs/emerge-needs-a-creature
title: Emerge can't be used without a creature to sacrifice
source: CR 702.119a
players: {Ana: {hand: [Wretched Gryff], mana: {U: 6}}}
expect: [{illegal: {cast: Wretched Gryff, with: [emerge]}, because: ["702.119a"]}, {outcomes: 1}]
---
id: keywords/alternative_costs/warp
title: A warped creature is exiled at the end step, and can be cast from there only on a later turn
source: CR 702.185a
cards: [{name: Comet, mana_cost: "{1}", type_line: Creature — Alien, power: "1", toughness: "1", oracle_text: "Flash\nWarp {0}"}]
players: {Ana: {hand: [Comet], battlefield: [Forest]}}
turn: {step: main2}
script:
  - {cast: Comet, with: [warp]}
  - {at: end, expect: [{always: {card: Comet, zone: exile}}, {illegal: {cast: Comet}}]}
  - {cast: Comet, at: {turn: 2, step: upkeep}}
expect: [{always: [{card: Comet}, {card: Forest, tapped: true}]}, {outcomes: 1}]
---
id: keywords/alternative_costs/surge
title: Surge needs an earlier spell of the caster's, and an opponent's will not do
source: CR 702.117a
players: {Ana: {hand: [Jwar Isle Avenger, Ornithopter], mana: {U: 3}}, Nik: {this_turn: {spells_cast: 1}}}
script: [{expect: [{illegal: {cast: Jwar Isle Avenger}}]}, {cast: Ornithopter}, {cast: Jwar Isle Avenger}]
expect: [{always: {card: Jwar Isle Avenger}}, {outcomes: 1}]
---
id: keywords/alternative_costs/freerunning
title: Freerunning needs combat damage to a player from an Assassin
source: CR 702.173a
players: {Ana: {battlefield: [Royal Assassin, Grizzly Bears, 2 Island], hand: [Eagle Vision]}, Nik: {}}
script: [{attack: any}, {cast: Eagle Vision, at: main2}]
expect: [{always: [{card: Royal Assassin, tapped: true}, {zone: hand, count: 3}]}, {outcomes: 2}]
