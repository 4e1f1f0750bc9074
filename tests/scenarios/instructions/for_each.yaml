id: instructions/for_each/every-order
title: The controller of a spell picks the order of the objects that it deals with one by one
source: CR 608.2f
cards:
  - {name: Reckoning, mana_cost: "{B}", type_line: Sorcery, oracle_text: "For each creature, its controller mills cards equal to its power, then draws a card."}
players: {Ana: {battlefield: [Grizzly Bears, Llanowar Elves], hand: [Reckoning], mana: "{B}", library: [Plains, Island, Swamp, Mountain, Forest]}}
script: [{cast: Reckoning}]
tags: ["outcomes says Ana picks what the effect deals with next"]
expect: [{always: [{card: Forest, zone: hand}, {zone: hand, count: 2}]}, {possible: {card: Island, zone: hand}}, {possible: {card: Swamp, zone: hand}}, {outcomes: 2}]
---
id: instructions/for_each/active-player-first
title: The active player's objects are dealt with before the others, whoever cast the spell
source: CR 608.2f
cards:
  - {name: Reckoning, mana_cost: "{B}", type_line: Instant, oracle_text: "For each creature, you mill cards equal to its power, then draw a card."}
turn: {player: Nik}
players:
  Ana: {battlefield: [Grizzly Bears], hand: [Reckoning], mana: "{B}", library: [Plains, Island, Swamp, Mountain, Forest]}
  Nik: {battlefield: [Llanowar Elves]}
script: [{cast: Reckoning}]
expect: [{always: [{card: Island, zone: hand}, {card: Forest, zone: hand}]}, {outcomes: 1}]
---
id: instructions/for_each/order-within-each-player
title: The order is open among one player's objects and fixed between players
source: CR 608.2f
cards:
  - {name: Reckoning, mana_cost: "{B}", type_line: Instant, oracle_text: "For each creature, you mill cards equal to its power, then draw a card."}
turn: {player: Nik}
players:
  Ana: {battlefield: [Ornithopter], hand: [Reckoning], mana: "{B}", library: [Plains, Island, Swamp, Mountain, Forest, Wastes]}
  Nik: {battlefield: [Llanowar Elves, Grizzly Bears]}
script: [{cast: Reckoning}]
expect: [{always: [{card: Forest, zone: hand}, {card: Wastes, zone: hand}]}, {never: {card: Plains, zone: hand}}, {outcomes: 2}]
---
id: instructions/for_each/counters-at-once
title: Counters for each creature are all counted before any is put
source: CR 608.2f, 608.2h
cards:
  - {name: Swell, mana_cost: "{G}", type_line: Sorcery, oracle_text: "Put a number of +1/+1 counters on each creature you control equal to that creature's power."}
  - {name: Mimic Ox, type_line: Creature — Ox, power: "1", toughness: "1", oracle_text: "This creature gets +1/+1 for each other creature you control with a +1/+1 counter on it."}
players: {Ana: {battlefield: [Grizzly Bears, Mimic Ox], hand: [Swell], mana: "{G}"}}
script: [{cast: Swell}]
expect: [{always: [{card: Grizzly Bears, pt: 4/4}, {card: Mimic Ox, counters: {+1/+1: 1}}]}, {outcomes: 1}]
---
id: instructions/for_each/effects-at-once
title: An effect on each creature is worked out for all before it applies to any
source: CR 608.2f, 608.2h
cards:
  - {name: Swell, mana_cost: "{G}", type_line: Sorcery, oracle_text: "Each creature gets +1/+1 until end of turn for each creature with power 2 or greater its controller controls. Target creature gains trample until end of turn."}
players: {Ana: {battlefield: [Llanowar Elves, Grizzly Bears], hand: [Swell], mana: "{G}"}}
script: [{cast: Swell, targets: [Grizzly Bears]}]
tags: ["outcomes omits deals with next"]
expect: [{always: [{card: Grizzly Bears, pt: 3/3, has: [trample]}, {card: Llanowar Elves, pt: 2/2}]}, {outcomes: 1}]
---
id: instructions/for_each/fixed-price
title: Paying a fixed price for each creature needs no order, and those not paid for die together
source: CR 608.2f
players: {Ana: {hand: [Killing Wave], mana: {B: 3}}, Nik: {battlefield: [Grizzly Bears, Hill Giant]}}
script: [{cast: Killing Wave, x: 2}]
tags: ["outcomes omits deals with next"]
expect: [{possible: [{player: Nik, life: 16}, {zone: battlefield, count: 2}]}, {outcomes: 4}]
---
id: instructions/for_each/countered-together
title: Spells that are not paid for are countered once every choice is made
source: CR 608.2f
players: {Ana: {hand: [Shock, Lightning Bolt], mana: {R: 6}}, Nik: {hand: [Whirlwind Denial], mana: {U: 3}}}
script: [{cast: Shock, targets: [Nik]}, {cast: Lightning Bolt, targets: [Nik], respond: true}, {cast: Whirlwind Denial, respond: true}]
tags: ["outcomes omits deals with next"]
expect: [{possible: {player: Nik, life: 20}}, {possible: {player: Nik, life: 18}}, {possible: {player: Nik, life: 17}}, {outcomes: 3}]
---
id: instructions/for_each/only-the-controller-matters
title: A card for each creature's controller needs no order
source: CR 608.2f
players: {Ana: {hand: [Martyr's Cry], mana: {W: 2}}, Nik: {battlefield: [Savannah Lions, Serra Angel]}}
script: [{cast: Martyr's Cry}]
tags: ["outcomes omits deals with next"]
expect: [{always: {zone: hand, player: Nik, count: 2}}, {outcomes: 1}]
---
id: instructions/for_each/prevention-for-each
title: Prevention for each attacker that is not paid for needs no order
source: CR 608.2f
turn: {step: attackers}
players:
  Ana: {battlefield: [{card: Hill Giant, attacking: true}, {card: Raging Goblin, attacking: true}], mana: {R: 3}}
  Nik: {battlefield: [Heroism, Savannah Lions]}
script: [{activate: Heroism}]
tags: ["outcomes omits deals with next"]
expect: [{possible: {player: Nik, life: 20}}, {possible: {player: Nik, life: 19}}, {possible: {player: Nik, life: 17}}, {outcomes: 3}]
---
id: instructions/for_each/optional-for-each
title: Creatures that may each be returned go at once, in no order
source: CR 608.2f
cards:
  - {name: Recall Them, mana_cost: "{U}", type_line: Sorcery, oracle_text: "For each creature, its controller may return it to its owner's hand."}
players: {Ana: {battlefield: [Grizzly Bears, Hill Giant], hand: [Recall Them], mana: "{U}"}}
script: [{cast: Recall Them}]
tags: ["outcomes omits deals with next"]
expect: [{possible: {zone: hand, count: 2}}, {outcomes: 4}]
---
id: gaps/instructions/each-card-of-a-library
title: Something is done for each card of a library
source: CR 608.2f
cards: [{name: Census, mana_cost: "{G}", type_line: Sorcery, oracle_text: "For each creature card in your library, you gain life equal to its power."}]
players: {Ana: {hand: [Census], mana: "{G}", library: [4 Grizzly Bears]}}
script: [{cast: Census}]
tags: ["check says unsupported: the rules do not cover this case: each card of a library"]
expect: [{always: {player: Ana, life: 28}}, {outcomes: 1}]
---
id: interactions/show-and-tells-permanents-enter-together
title: Show and Tell's permanents enter together
source: CR 101.4
players:
  Ana: {battlefield: [3 Island], hand: [Show and Tell, Memnite]}
  Nik: {hand: [Soul Warden]}
script: [{cast: Show and Tell}]
expect: [{possible: {player: Nik, life: 21}}, {outcomes: 4}]
---
id: rare/damaged-together
title: Creatures that damage themselves at once make one event of it
source: CR 608.2f
cards: [{name: Pain Tally, type_line: Enchantment, oracle_text: "Whenever one or more creatures you control are dealt damage, you gain 1 life."}]
players: {Ana: {battlefield: [Pain Tally, Horned Turtle, Giant Spider], hand: [Wave of Reckoning], mana: {W: 5}}}
script: [{cast: Wave of Reckoning}]
expect: [{always: [{player: Ana, life: 21}, {card: Horned Turtle, damage: 1}, {card: Giant Spider, damage: 2}]}, {outcomes: 1}]
