id: instructions/moving/second-from-the-top
title: Two cards put second from the top one after the other both end under the top card
source: CR 401.7
cards: [{name: Bury Twice, mana_cost: "{U}", type_line: Sorcery, oracle_text: "Put target creature into its owner's library second from the top. Put target artifact into its owner's library second from the top. Draw two cards."}]
players: {Ana: {battlefield: [Grizzly Bears, Sol Ring], hand: [Bury Twice], mana: "{U}", library: [Forest, Island]}}
script: [{cast: Bury Twice}]
expect: [{always: [{card: Forest, zone: hand}, {card: Sol Ring, zone: hand}, {card: Grizzly Bears, zone: library}]}, {outcomes: 1}]
---
id: instructions/moving/whole-library
title: Exiling a library takes every one of its like cards
source: CR 400.7
players: {Ana: {hand: [Leveler], mana: {C: 5}, library: [4 Forest, Island]}}
script: [{cast: Leveler}]
expect: [{always: [{card: Forest, zone: exile, count: 4}, {zone: library, player: Ana, count: 0}]}, {outcomes: 1}]
---
id: instructions/moving/sacrifice-what-was-stolen
title: A player can't sacrifice a permanent that another has taken since its ability triggered
source: CR 701.21a
turn: {before: end}
players: {Ana: {battlefield: [Ball Lightning]}, Nik: {hand: [Snatch], mana: "{U}"}}
cards: [{name: Snatch, mana_cost: "{U}", type_line: Instant, oracle_text: Gain control of target creature.}]
script: [{cast: Snatch, respond: true}]
expect: [{always: {card: Ball Lightning, player: Nik}}, {outcomes: 1}]
---
id: instructions/moving/until-a-phased-out-source-leaves
title: A source that has phased out has not left, so its ability still exiles
source: CR 610.3b, 702.26d
players: {Ana: {hand: [Banisher Priest, Reality Ripple], mana: {W: 4, U: 1}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Banisher Priest}, {resolve: 1}, {cast: Reality Ripple, targets: [Banisher Priest], respond: true}]
expect: [{always: {card: Grizzly Bears, zone: exile}}, {outcomes: 1}]
---
id: instructions/moving/within-a-library
title: A card put deeper into its own library does not change zones
source: CR 400.7, 401.7
cards:
  - {name: Tuck Under, mana_cost: "{U}", type_line: Sorcery, oracle_text: Put the top card of your library into your library third from the top. Draw two cards.}
players: {Ana: {hand: [Tuck Under], mana: "{U}", library: [Forest, Island, Swamp, Plains]}}
script: [{cast: Tuck Under}]
tags: ["outcomes omits Forest goes to"]
expect: [{always: [{card: Island, zone: hand}, {card: Swamp, zone: hand}]}, {outcomes: 1}]
---
id: instructions/moving/replaced-on-the-way-to-a-depth
title: Going to a depth of a library is leaving the battlefield, which can be replaced
source: CR 614.1a, 702.84a
players: {Ana: {graveyard: [Dregscape Zombie], hand: [Chronostutter], mana: {B: 1, U: 6}, library: [Forest]}}
script: [{activate: Dregscape Zombie}, {cast: Chronostutter}]
expect: [{always: {card: Dregscape Zombie, zone: exile}}, {outcomes: 1}]
