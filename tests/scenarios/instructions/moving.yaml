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
---
title: A white and black creature is black, and so is not nonblack
source: CR 608.2j example 1
tags: [cr-example]
cards:
  - {name: Dusk Knight, mana_cost: "{W}{B}", type_line: Creature — Knight, power: "2", toughness: "2"}
  - {name: Pale Wind, mana_cost: "{W}", type_line: Sorcery, oracle_text: Destroy all nonblack creatures.}
  - {name: Dark Wind, mana_cost: "{W}", type_line: Sorcery, oracle_text: Destroy all black creatures.}
players:
  Ana: {mana: "{W}{W}", hand: [Pale Wind, Dark Wind], battlefield: [Dusk Knight, Grizzly Bears]}
script:
  - {cast: Pale Wind}
  - expect: [{always: [{card: Dusk Knight}, {card: Grizzly Bears, zone: graveyard}]}]
  - {cast: Dark Wind}
expect:
  - always: {card: Dusk Knight, zone: graveyard}
  - outcomes: 1
---
title: A script names what a cost sacrifices
players:
  Ana: {battlefield: [Nantuko Husk, Grizzly Bears, Hill Giant]}
script:
  - {activate: Nantuko Husk, using: [Hill Giant]}
expect:
  - always: [{card: Nantuko Husk, pt: 4/4}, {card: Hill Giant, zone: graveyard}]
  - outcomes: 1
---
id: broom-only-own-sacrifices
title: Neither an opponent's sacrifice nor a destroyed creature wakes the Broom
tags: [founding, "603.2", "701.21a"]
rulings: ["24ec14ec3751"]
players:
  Ana:
    battlefield: [3 Plains, Sorcerer's Broom, Grizzly Bears]
  Nik:
    battlefield: [Seal of Fire]
script:
  - {activate: Seal of Fire, by: Nik, targets: [Grizzly Bears]}
expect:
  - always:
      - {card: Grizzly Bears, zone: graveyard}
      - {triggered: Sorcerer's Broom, count: 0}
  - outcomes: 1
---
id: gaps/instructions/exile-an-omitted-library
title: How many cards an omitted library holds is not known
source: CR 401.1
players: {Ana: {hand: [Leveler], mana: {C: 5}}}
script: [{cast: Leveler}]
tags: ["check says undecided: the answer depends on the cards in Ana's library"]
expect: [{always: {zone: library, player: Ana, count: 0}}, {outcomes: 1}]
---
id: gaps/instructions/several-cards-at-one-depth
title: Two cards go second from the top at once
source: CR 401.4
cards: [{name: Bury All, mana_cost: "{U}", type_line: Sorcery, oracle_text: Put each creature into its owner's library second from the top.}]
players: {Ana: {battlefield: [Grizzly Bears, Hill Giant], hand: [Bury All], mana: "{U}", library: [Forest, Island]}}
script: [{cast: Bury All}]
tags: ["check says unsupported: the rules do not cover this case: several cards at one depth"]
expect: [{always: {zone: library, player: Ana, count: 4}}, {outcomes: 2}]
---
id: gaps/instructions/cannot-be-sacrificed
title: A creature that can't be sacrificed stays though nothing is paid for it
source: CR 614.17
players: {Ana: {hand: [Killing Wave], mana: {B: 2}}, Nik: {battlefield: [Grizzly Bears, {card: Assault Suit, attached_to: Grizzly Bears}]}}
script: [{cast: Killing Wave, x: 1}]
tags: ["check says unsupported: the rules do not cover this case: chose what cannot be sacrificed"]
expect: [{always: {card: Grizzly Bears}}, {outcomes: 2}]
---
id: rare/dig-for-a-land
title: Cards are revealed down to the first land, and no further
source: CR 701.20a
players: {Ana: {hand: [Treasure Hunt], library: [Forest, Grizzly Bears, Hill Giant], mana: {U: 2}}}
script: [{cast: Treasure Hunt}]
expect: [{always: [{zone: hand, player: Ana, count: 2}, {card: Hill Giant, zone: library}]}, {outcomes: 1}]
---
id: rare/second-from-top
title: A creature put second from the top is the second card drawn
source: CR 401.7
players: {Ana: {battlefield: [Grizzly Bears], hand: [Chronostutter, Divination], library: [Forest, Island, Swamp], mana: {U: 9}}}
script: [{cast: Chronostutter}, {cast: Divination}]
expect: [{always: [{card: Grizzly Bears, zone: hand}, {card: Forest, zone: hand}, {card: Island, zone: library}]}, {outcomes: 1}]
---
title: Cards go back on top in any order
players:
  Ana: {mana: "{U}", hand: [Brainstorm], library: [Forest, Island, Swamp, Plains]}
script:
  - {cast: Brainstorm}
expect:
  - outcomes: 6
---
title: Nothing is exiled until a permanent leaves that has already left
source: CR 610.3b
players:
  Ana: {mana: {W: 3}, hand: [Banisher Priest]}
  Nik: {mana: "{R}", hand: [Shock], battlefield: [Grizzly Bears]}
script:
  - {cast: Banisher Priest}
  - {resolve: 1}
  - {cast: Shock, targets: [Banisher Priest], respond: true}
expect:
  - always: {card: Grizzly Bears}
  - outcomes: 1
---
title: A card put third from the top is drawn third
cards:
  - {name: Bury Deep, mana_cost: "{U}", type_line: Instant, oracle_text: Put target creature into its owner's library third from the top.}
players:
  Ana: {mana: {U: 5}, hand: [Bury Deep, Divination, Reach Through Mists], battlefield: [Grizzly Bears], library: [4 Forest]}
script:
  - {cast: Bury Deep}
  - {cast: Divination}
  - expect: [{always: {card: Forest, zone: hand, count: 2}}]
  - {cast: Reach Through Mists}
expect:
  - always: {card: Grizzly Bears, zone: hand}
  - outcomes: 1
---
title: An exiled card that is turned face up is a creature card again
players:
  Ana: {mana: {C: 4, G: 2}, hand: [Summoner's Egg, Naturalize, Craw Wurm]}
script:
  - {cast: Summoner's Egg}
  - {choose: true}
  - {cast: Naturalize}
expect:
  - always: {card: Craw Wurm, zone: battlefield}
  - outcomes: 1
---
id: instructions/moving/from-a-hand-until-leaves
title: A card exiled from a hand goes back to it
source: Deep-Cavern Bat
players: {Ana: {hand: [Deep-Cavern Bat, Shock], mana: {B: 2, R: 1}}, Nik: {hand: [Hill Giant, Forest]}}
script:
  - {cast: Deep-Cavern Bat}
  - {expect: [{possible: {card: Hill Giant, zone: exile}}, {never: {card: Forest, zone: exile}}]}
  - {cast: Shock, targets: [Deep-Cavern Bat]}
expect: [{always: {zone: hand, player: Nik, count: 2}}, {outcomes: 1}]
---
id: instructions/moving/spell-to-top-or-bottom
title: A spell goes to the end of the library that its owner picks
source: Subtlety
turn: {player: Nik}
players: {Ana: {hand: [Subtlety], mana: {U: 4}}, Nik: {hand: [Ornithopter], library: [Forest]}}
script: [{cast: Ornithopter}, {cast: Subtlety, respond: true}]
expect: [{possible: {card: Ornithopter, zone: library}}, {possible: {card: Ornithopter}}, {outcomes: 3}]
---
title: The owner picks second from the top or the bottom
source: Deem Inferior
players:
  Ana: {mana: {U: 4}, hand: [Deem Inferior]}
  Nik: {battlefield: [Grizzly Bears], library: [Forest, Island]}
script: [{cast: Deem Inferior}]
expect:
  - always: {card: Grizzly Bears, zone: library}
  - outcomes: 2
---
title: Cards exiled from the hand are replaced
source: Unmoored Ego
players:
  Ana: {mana: {U: 2, B: 1}, hand: [Unmoored Ego]}
  Nik: {hand: [Grizzly Bears], graveyard: [Grizzly Bears], library: [Grizzly Bears, Forest]}
script: [{cast: Unmoored Ego}]
expect:
  - possible: [{card: Grizzly Bears, zone: exile, count: 3}, {zone: hand, player: Nik, count: 1},
      {card: Forest, zone: hand}]
---
title: All the cards with the chosen name are discarded
source: Cabal Therapy
players:
  Ana: {mana: {B: 1}, hand: [Cabal Therapy]}
  Nik: {hand: [2 Grizzly Bears, Shock, Forest]}
script: [{cast: Cabal Therapy, targets: [Nik]}]
expect:
  - possible: [{card: Grizzly Bears, zone: graveyard, count: 2}, {card: Shock, zone: hand}]
  - always: {card: Forest, zone: hand}
  - outcomes: 3
---
title: A card goes third from the top after the shuffle
source: Long-Term Plans
players:
  Ana: {mana: {U: 3}, library: [3 Forest, Shock], hand: [Long-Term Plans]}
script: [{cast: Long-Term Plans}]
expect:
  - always: {zone: library, player: Ana, count: 4}
  - outcomes: 4
---
title: A spell is proof only against the counterspells that are named
source: Autumn's Veil
players:
  Ana: {mana: {G: 1}, hand: [Autumn's Veil, Ornithopter, Memnite]}
  Nik: {mana: {U: 2, W: 1}, hand: [Counterspell, Mana Tithe]}
script: [{cast: Autumn's Veil}, {cast: Ornithopter}, {cast: Counterspell, respond: true}, {cast: Memnite},
      {cast: Mana Tithe, respond: true}]
expect:
  - always: [{card: Ornithopter}, {card: Memnite, zone: graveyard}]
  - outcomes: 1
