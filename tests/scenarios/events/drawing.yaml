id: gaps/events/acting-on-a-replaced-draw
title: Nothing further is done to cards drawn in place of a draw
source: CR 121.6c
tags: ["check says unsupported: an effect goes on to use"]
facts:
  - installed(o(90), triggered(anywhere, event(begins(end), any, any, any), seq(draw(you, 1), discard(objects(this_way(event(drawn, any, any, any)))))))
  - lasting(o(90), once(forever))
  - bound(o(90), you, p(1))
turn: {before: end}
players: {Ana: {battlefield: [Thought Reflection], graveyard: [Laquatus's Creativity], library: [3 Forest]}}
expect: [{always: {zone: hand, count: 2}}, {outcomes: 1}]
---
title: Two draw doublers make four cards
players:
  Ana: {mana: "{U}", hand: [Reach Through Mists], battlefield: [2 Thought Reflection]}
script:
  - {cast: Reach Through Mists}
expect:
  - always: {zone: hand, count: 4}
  - outcomes: 1
---
title: Cards drawn in place of a draw count as drawn this way
players:
  Ana: {mana: {U: 2, B: 2}, hand: [Ancient Excavation, Forest], battlefield: [Thought Reflection], library: [5 Forest]}
script:
  - {cast: Ancient Excavation}
expect:
  - always: {card: Forest, zone: graveyard, count: 2}
  - outcomes: 1
---
title: Only the first draw of the draw step is spared
players:
  Ana: {battlefield: [Alhammarret's Archive, Howling Mine]}
turn: {number: 3, before: draw}
expect:
  - always: {zone: hand, player: Ana, count: 3}
  - outcomes: 1
---
title: A draw that is skipped still pays a cost
source: CR 118.11 example 1
tags: [cr-example]
facts:
  - installed(o(90), replacement(anywhere, event(drawn, any, you, any), optional(instead(nothing))))
  - lasting(o(90), forever)
  - bound(o(90), you, p(1))
players:
  Ana: {battlefield: [Psychic Vortex]}
turn: {before: upkeep}
expect:
  - possible: [{card: Psychic Vortex}, {zone: hand, count: 0}]
  - outcomes: 3
---
title: The draw of the draw step is from the bottom too
source: CR 121.1, 504.1
players: {Ana: {battlefield: [River Song], library: [Shock, Ornithopter, Fog]}}
turn: {number: 3, before: draw}
until: main1
expect: [{always: [{card: Fog, zone: hand}, {zone: library, player: Ana, count: 2}]}, {outcomes: 1}]
