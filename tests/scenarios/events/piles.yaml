id: interactions/a-token-put-on-a-library-is
title: A token put on a library is not drawn
source: CR 111.6
cards:
  - {name: Undertow Lesson, mana_cost: '{U}', type_line: Instant, oracle_text: "Put target creature on top of its owner's library.\nDraw a card."}
players:
  Ana: {battlefield: [Island, {token: Walker}], hand: [Undertow Lesson], library: [Forest]}
script: [{cast: Undertow Lesson}]
expect: [{always: {card: Forest, zone: hand}}, {outcomes: 1}]
---
title: Cards are drawn from the top
players:
  Ana: {mana: {U: 3}, hand: [Divination], library: [Shock, 3 Forest, Island]}
script:
  - {cast: Divination}
expect:
  - always: [{card: Shock, zone: hand}, {card: Forest, zone: hand, count: 1}, {card: Forest, zone: library, count: 2}]
  - outcomes: 1
---
title: Milling takes as many as there are
players:
  Ana: {mana: "{U}", hand: [Tome Scour]}
  Nik: {library: [2 Forest, Island]}
script:
  - {cast: Tome Scour, targets: [Nik]}
expect:
  - always: [{zone: graveyard, player: Nik, count: 3}, {player: Nik, result: playing}]
  - outcomes: 1
---
title: A shuffled library can yield any of its cards
players:
  Ana: {mana: "{G}{G}{U}", hand: [Rampant Growth, Reach Through Mists], library: [Forest, 2 Shock, Opt]}
script:
  - {cast: Rampant Growth}
  - {choose: Forest}
  - {cast: Reach Through Mists}
expect:
  - possible: {card: Opt, zone: hand}
  - outcomes: 2
---
title: A library is shuffled though no card goes into it
source: CR 701.24d example 1
tags: [cr-example]
players:
  Ana: {mana: {G: 3, U: 1}, hand: [Loaming Shaman, Reach Through Mists], library: [Forest, Island]}
script:
  - {cast: Loaming Shaman}
  - {cast: Reach Through Mists}
expect:
  - possible: {card: Island, zone: hand}
  - outcomes: 2
---
title: A library is shuffled though the card has gone elsewhere
source: CR 701.24c example 1
tags: [cr-example]
cards:
  - {name: Homing Beast, mana_cost: "{U}", type_line: Creature — Beast, power: "1", toughness: "1", oracle_text: "When Homing Beast is put into a graveyard from anywhere, shuffle it into its owner's library."}
players:
  Ana: {mana: "{R}{B}", hand: [Shock, Cremate], battlefield: [Homing Beast], library: [Swamp, Forest, Island]}
script:
  - {cast: Shock, targets: [Homing Beast]}
  - {resolve: 1}
  - {cast: Cremate, targets: [Homing Beast], respond: true}
until: {turn: 3, step: main1}
expect:
  - always: {card: Homing Beast, zone: exile}
  - possible: {card: Island, zone: hand}
  - outcomes: 2
---
title: A spell cast with flashback is exiled, and its owner still shuffles
source: CR 701.24c example 2
tags: [cr-example]
players:
  Ana: {mana: {R: 2, B: 2, U: 1}, hand: [Recoup, Reach Through Mists], graveyard: [Black Sun's Zenith], library: [Forest, Island]}
script:
  - {cast: Recoup}
  - {cast: Black Sun's Zenith, x: 0}
  - {cast: Reach Through Mists}
expect:
  - always: {card: Black Sun's Zenith, zone: exile}
  - possible: {card: Island, zone: hand}
---
title: A token put on a library is not drawn
source: CR 111.6
cards:
  - {name: Undertow Lesson, mana_cost: '{U}', type_line: Instant, oracle_text: 'Put target creature on top of its owner''s library.

    Draw a card.'}
players:
  Ana: {battlefield: [Island, {token: Walker}], hand: [Undertow Lesson], library: [Forest]}
script: [{cast: Undertow Lesson}]
expect: [{always: {card: Forest, zone: hand}}, {outcomes: 1}]
