id: events/library/fateseal-order
title: The player who fateseals orders the opponent's cards
source: CR 701.29a
cards: [{name: Fix Doom, mana_cost: "{U}", type_line: Sorcery, oracle_text: Fateseal 2.}]
players: {Ana: {hand: [Fix Doom], mana: "{U}"}, Nik: {library: [Plains, Island, Swamp]}}
script: [{cast: Fix Doom}]
tags: ["outcomes says Ana puts into the library next", "outcomes omits Nik puts into the library next"]
expect: [{outcomes: 6}]
---
id: events/library/entering-card-is-passed-over
title: A card that mills as it enters from the library does not mill itself
source: CR 614.13c
cards:
  - {name: Grave Digger Ox, mana_cost: "{0}", type_line: Creature — Ox, power: "2", toughness: "2", oracle_text: "As this creature enters, mill a card."}
  - {name: Summons, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Reveal the top card of your library. If it's a creature card, put it onto the battlefield."}
players: {Ana: {hand: [Summons], library: [Grave Digger Ox, Forest, Island]}}
script: [{cast: Summons}]
expect: [{always: [{card: Grave Digger Ox}, {card: Forest, zone: graveyard}, {zone: library, player: Ana, count: 1}]}, {outcomes: 1}]
---
id: events/library/shuffled-piles
title: Two cards drawn from a shuffled library may be any two, and none is lost or repeated
source: CR 701.24a
tags: ["outcomes says Ana shuffles", "outcomes says the next card is"]
cards:
  - {name: Stir and Draw, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Shuffle your library, then draw two cards."}
players: {Ana: {hand: [Stir and Draw], library: [3 Forest, Island, Swamp]}}
script: [{cast: Stir and Draw}]
expect: [{always: {zone: library, player: Ana, count: 3}}, {possible: {card: Forest, zone: hand, count: 2}}, {possible: [{card: Island, zone: hand}, {card: Swamp, zone: hand}]}, {outcomes: 4}]
---
id: events/library/piles-keep-their-order
title: Cards come off the library in order, through a run of like cards
source: CR 401.2
cards:
  - {name: Deep Look, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Mill two cards, then draw two cards."}
players: {Ana: {hand: [Deep Look], library: [3 Forest, Island, Swamp]}}
script: [{cast: Deep Look}]
expect: [{always: [{card: Forest, zone: graveyard, count: 2}, {card: Forest, zone: hand, count: 1}, {card: Island, zone: hand}]}, {outcomes: 1}]
---
id: events/library/owner-orders-three
title: The owner picks the whole order of three cards that go to the bottom together
source: CR 401.4
players: {Ana: {battlefield: [Grizzly Bears, Hill Giant, Ornithopter], hand: [Hallowed Burial], mana: {W: 5}, library: []}}
script: [{cast: Hallowed Burial}, {choose: Hill Giant}]
expect: [{always: {zone: library, player: Ana, count: 3}}, {outcomes: 2}]
---
id: events/library/cannot-pay
title: A cost can't mill an empty library, and a player who can't draw can't choose to
source: CR 701.17b, 121.3
players: {Ana: {battlefield: [Millikin, Riddlesmith, Maralen of the Mornsong], hand: [Ornithopter, Forest, Reach Through Mists], library: [], mana: {U: 1}}}
script: [{cast: Ornithopter}, {cast: Reach Through Mists}]
expect: [{illegal: {activate: Millikin}, because: [118.3]}, {always: [{card: Forest, zone: hand}, {player: Ana, result: playing}]}, {outcomes: 1}]
---
id: events/library/draws-replaced-twice
title: Cards drawn through two replacements still count as drawn this way
source: CR 614.5, 121.6
players: {Ana: {battlefield: [2 Thought Reflection], hand: [Laquatus's Creativity, Forest], library: [9 Forest], mana: {U: 5}}}
script: [{cast: Laquatus's Creativity, targets: [Ana]}]
expect: [{always: [{zone: hand, count: 1}, {card: Forest, zone: graveyard, count: 4}]}, {outcomes: 1}]
---
id: events/library/extra-draw-in-the-draw-step
title: In a draw step that is under way, the next card is not the first
source: CR 504.1
turn: {number: 3, step: draw}
players: {Ana: {hand: [Reach Through Mists], mana: {U: 1}}, Nik: {battlefield: ["Leela, Sevateem Warrior"]}}
script: [{cast: Reach Through Mists}]
expect: [{always: {card: Leela, pt: 4/4}}, {outcomes: 1}]
---
id: events/library/revealed-cards-stay
title: Cards revealed from a run of like cards stay where they are
source: CR 701.20b
cards:
  - {name: Peek Twice, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Reveal the top two cards of your library. You gain 1 life for each card in your library. Mill three cards."}
players: {Ana: {hand: [Peek Twice], library: [3 Forest, Island]}}
script: [{cast: Peek Twice}]
expect: [{always: [{player: Ana, life: 24}, {card: Forest, zone: graveyard, count: 3}, {card: Island, zone: library}]}, {outcomes: 1}]
---
id: events/library/shuffle-forgets-the-top
title: After a search and a shuffle, the card that was put on top and the rest of a run may each be drawn
source: CR 701.24a, 701.23a
players: {Ana: {battlefield: [Grizzly Bears], hand: [Time Ebb, Lay of the Land, Reach Through Mists], library: [3 Forest], mana: {U: 4, G: 1}}}
script: [{cast: Time Ebb}, {cast: Lay of the Land}, {choose: Forest}, {cast: Reach Through Mists}]
expect: [{possible: {card: Forest, zone: hand, count: 2}}, {possible: {card: Grizzly Bears, zone: hand}}, {outcomes: 2}]
---
id: events/library/ordered-by-the-looker
title: The player who is told to put cards back in any order chooses it, whoever owns them
source: CR 608.2c
players: {Ana: {hand: ["Tahngarth's Glare"], mana: {R: 1}, library: [Forest, Island]}, Nik: {library: [Plains, Swamp]}}
script: [{cast: "Tahngarth's Glare"}, {choose: Plains, by: Ana}, {choose: Forest, by: Nik}]
expect: [{outcomes: 1}]
---
id: events/library/ordered-from-a-graveyard
title: The caster orders the cards that a spell has them put on another's library
source: CR 608.2c
players: {Ana: {hand: [Misinformation], mana: {B: 1}}, Nik: {graveyard: [Plains, Swamp]}}
script: [{cast: Misinformation, targets: [Plains, Swamp]}, {choose: Plains, by: Ana}]
expect: [{outcomes: 1}]
---
id: events/library/ordered-by-the-owner
title: Where a spell names no order, the owner chooses it
source: CR 401.4
players: {Ana: {hand: [Plow Under], mana: {G: 5}}, Nik: {battlefield: [Plains, Swamp]}}
script: [{cast: Plow Under}, {choose: Plains, by: Nik}]
expect: [{outcomes: 1}]
---
id: events/library/ordered-by-each-player
title: Where each player puts cards back, each orders their own
source: CR 608.2c
cards:
  - {name: Second Thoughts All Round, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Each player puts two cards from their hand on top of their library in any order."}
players: {Ana: {hand: [Second Thoughts All Round, Forest, Island]}, Nik: {hand: [Plains, Swamp]}}
script: [{cast: Second Thoughts All Round}, {choose: Forest, by: Ana}, {choose: Plains, by: Nik}]
expect: [{outcomes: 1}]
---
id: rare/shuffle-trigger
title: An opponent's shuffle triggers an ability
source: CR 701.24a
players: {Ana: {battlefield: [Soldier of Fortune, Cosi's Trickster], mana: "{R}"}, Nik: {library: [Forest]}}
script: [{activate: Soldier of Fortune, targets: [Nik]}, {choose: true}]
expect: [{always: {card: Cosi's Trickster, pt: 2/2}}, {outcomes: 1}]
---
id: rare/dig-in-shuffled-library
title: Revealing from a shuffled library stops at the first nonland card
source: CR 701.24a
players: {Ana: {battlefield: [Soldier of Fortune], hand: [Treasure Hunt], library: [Forest, Grizzly Bears, Hill Giant], mana: {U: 2, R: 1}}}
script: [{activate: Soldier of Fortune, targets: [Ana]}, {cast: Treasure Hunt}]
expect: [{always: {zone: hand, is: [Creature], count: 1}}, {possible: {card: Forest, zone: hand}}, {possible: {card: Forest, zone: library}}]
---
id: rare/shuffled-cards-keep-order
title: The top card of a shuffled library stays on top once it is seen
source: CR 701.24a
cards: [{name: Stir and Peek, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Shuffle your library.\nReveal the top card of your library. You gain life equal to its mana value.\nDraw a card."}]
players: {Ana: {hand: [Stir and Peek], library: [Forest, Grizzly Bears]}}
script: [{cast: Stir and Peek}]
expect: [{possible: [{card: Forest, zone: hand}, {player: Ana, life: 20}]}, {possible: [{card: Grizzly Bears, zone: hand}, {player: Ana, life: 22}]}, {outcomes: 2}]
