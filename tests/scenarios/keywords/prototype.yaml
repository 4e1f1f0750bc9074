# Cases for asp/keywords/prototype.lp. Model-labelled.
id: keywords/prototype/prototype-or-not
title: The caster chooses between a prototype's two sizes
source: CR 718.3
players: {Ana: {hand: [{card: Goring Warplow, id: small}, {card: Goring Warplow, id: large}], mana: {B: 12}}}
script: [{cast: small, with: [prototype]}, {cast: large, with: []}]
expect: [{always: [{card: small, pt: 1/1, is: [black], mana_value: 2}, {card: large, pt: 5/4, is_not: [black]}, {player: Ana, mana: "{B}{B}{B}{B}"}]}, {outcomes: 1}]
---
id: keywords/prototype
title: A prototyped spell is smaller, and so is its copy
source: CR 718.3d
players:
  Ana:
    hand: [Goring Warplow, {card: Clone, id: copy}]
    mana: "{B}{B}"
    battlefield: [4 Island]
script:
  - {cast: Goring Warplow, pay: []}
  - {cast: Clone}
  - {choose: Goring Warplow}
expect:
  - always: {card: Goring Warplow, count: 2, pt: 1/1, is: [black], mana_value: 2}
  - outcomes: 1
