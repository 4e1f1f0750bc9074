id: triggers/five-counters-at-once-trigger-five-times
title: Five counters at once trigger five times
players: {Ana: {battlefield: [Fathom Mage], mana: {G: 4}, hand: [Increasing Savagery]}}
script: [{cast: Increasing Savagery}]
expect: [{always: {triggered: Fathom Mage, count: 5}}, {outcomes: 6}]
---
id: triggers/counters-of-two-kinds-on-one-creature-trigger-once
title: Counters of two kinds on one creature trigger once
players: {Ana: {battlefield: [Generous Patron], mana: {U: 3}, hand: [Steady Progress]}, Nik: {battlefield: [{card: Hill Giant, counters: {+1/+1: 1, stun: 1}}]}}
script: [{cast: Steady Progress}]
expect: [{possible: {triggered: Generous Patron, count: 1}}, {never: {triggered: Generous Patron, count: 2}}, {outcomes: 2}]
---
id: triggers/an-attack-on-two-opponents-is-one-attack-by-that-player
title: An attack on two opponents is one attack by that player
players: {Ana: {battlefield: ["Jolene, the Plunder Queen", Hill Giant]}, Nik: {}, Oz: {}}
script: [{attack: [{card: Jolene, defender: Nik}, {card: Hill Giant, defender: Oz}]}]
expect: [{always: {card: Treasure, count: 2}}, {outcomes: 1}]
---
id: triggers/each-planeswalker-that-is-attacked-counts-apart
title: Each planeswalker that is attacked counts apart
players: {Ana: {battlefield: [3 Grizzly Bears]}, Nik: {battlefield: [Oath of Kaya, Jace Beleren, Garruk Wildspeaker]}}
script: [{attack: [{card: Grizzly Bears, defender: Jace Beleren}, {card: Grizzly Bears, defender: Jace Beleren}, {card: Grizzly Bears, defender: Garruk Wildspeaker}]}]
expect: [{always: {player: Ana, life: 16}}]
---
id: triggers/two-attackers-on-different-players-are-not-two-on-one
title: Two attackers on different players are not two on one
players: {Ana: {battlefield: [Horn of the Mark, 2 Grizzly Bears]}, Nik: {}, Oz: {}}
script: [{attack: [{card: Grizzly Bears, defender: Nik}, {card: Grizzly Bears, defender: Oz}]}]
expect: [{always: {triggered: Horn of the Mark, count: 0}}, {outcomes: 1}]
---
id: triggers/only-the-first-discard-of-the-turn-draws-for-each-of-its-car
title: Only the first discard of the turn draws, for each of its cards
players: {Ana: {battlefield: ["Rielle, the Everwise"], mana: {B: 6}, hand: [2 Mind Rot, 2 Forest], library: [4 Forest]}}
script: [{cast: Mind Rot, targets: [Ana]}, {cast: Mind Rot, targets: [Ana]}]
expect: [{always: [{triggered: Rielle, count: 1}, {zone: library, player: Ana, count: 2}]}, {outcomes: 1}]
---
id: triggers/a-creature-card-triggers-by-dying-by-being-milled-and-by-lea
title: A creature card triggers by dying, by being milled and by leaving the graveyard
players: {Ana: {battlefield: ["Syr Konrad, the Grim", Grizzly Bears], mana: {B: 2, R: 1, U: 1}, hand: [Shock, Raise Dead, Tome Scour], library: [2 Hill Giant, 3 Forest]}, Nik: {}}
script: [{cast: Shock, targets: [Grizzly Bears]}, {cast: Tome Scour, targets: [Ana]}, {cast: Raise Dead, targets: [Grizzly Bears]}]
expect: [{always: {player: Nik, life: 16}}, {outcomes: 1}]
---
id: triggers/leaving-without-dying-draws-and-dying-does-not
title: Leaving without dying draws, and dying does not
players: {Ana: {battlefield: [Dour Port-Mage, Grizzly Bears, Llanowar Elves], mana: {U: 1, R: 1}, hand: [Unsummon, Shock]}}
script: [{cast: Shock, targets: [Llanowar Elves]}, {cast: Unsummon, targets: [Grizzly Bears]}]
expect: [{always: {triggered: Dour Port-Mage, count: 1}}]
---
id: triggers/the-cursed-player-s-attacker-shares-the-reward-once
title: The cursed player's attacker shares the reward once
players: {Ana: {battlefield: [2 Grizzly Bears]}, Nik: {}, Oz: {battlefield: [{card: Curse of Opulence, attached_to: Nik}]}}
script: [{attack: [{card: Grizzly Bears, defender: Nik}, {card: Grizzly Bears, defender: Nik}]}]
expect: [{always: [{card: Gold, player: Ana, count: 1}, {card: Gold, player: Oz, count: 1}, {card: Gold, count: 2}]}, {outcomes: 1}]
---
id: triggers/tokens-for-each-opponent-enter-together-each-at-that-player
title: Tokens for each opponent enter together, each at that player or their planeswalker
cards: [{name: Watcher, type_line: Artifact, oracle_text: "Whenever one or more tokens you control enter, you gain 1 life."}]
players: {Ana: {battlefield: ["Adeline, Resplendent Cathar", Watcher]}, Nik: {}, Oz: {battlefield: [Jace Beleren]}}
script: [{attack: [{card: Adeline, defender: Nik}]}]
expect: [{always: [{player: Ana, life: 21}, {player: Nik, life: 16}]}, {possible: {player: Oz, life: 19}}, {outcomes: 2}]
---
id: triggers/every-spell-after-the-first-triggers
title: Every spell after the first triggers
players: {Ana: {battlefield: [{card: Arcbound Tracker, counters: {+1/+1: 2}}], hand: [3 Ornithopter]}}
script: [{cast: Ornithopter}, {cast: Ornithopter}, {cast: Ornithopter}]
expect: [{always: {triggered: Arcbound Tracker, count: 2}}, {outcomes: 1}]
---
id: triggers/targets-of-several-words
title: The targets of two words of one spell are chosen as one event
source: CR 601.2c
tags: ["check says unsupported: an ability triggers once for targets that are chosen in several steps"]
cards: [{name: Watcher, type_line: Artifact, oracle_text: "Whenever one or more creatures you control become the target of a spell, you gain 1 life."}]
players: {Ana: {battlefield: [Watcher, Grizzly Bears, Hill Giant], hand: [Common Bond], mana: {G: 2, W: 1}}}
script: [{cast: Common Bond, targets: [Grizzly Bears, Hill Giant]}]
expect: [{always: {player: Ana, life: 21}}]
---
id: triggers/targets-of-several-words-once-a-turn
title: An ability that triggers once a turn does so for the targets of two words
source: CR 601.2c
players: {Ana: {battlefield: [Professor Hojo, Hill Giant, Contested Cliffs, Leatherback Baloth], mana: {R: 1, G: 1}, library: [2 Forest]}, Nik: {battlefield: [Memnite]}}
script: [{activate: Contested Cliffs, ability: 2, targets: [Leatherback Baloth, Memnite]}]
expect: [{always: {card: Forest, zone: hand, count: 1}}, {outcomes: 1}]
---
id: triggers/one-of-them-has-been-taken
title: Of the creatures that dealt damage, one that another player has taken cannot be sacrificed
source: CR 701.21a
players: {Ana: {battlefield: [Descendants' Fury, Grizzly Bears], library: [Runeclaw Bear]}, Nik: {battlefield: [5 Mountain], hand: [Turn Against]}}
script: [{attack: [Grizzly Bears]}, {cast: Turn Against, by: Nik, at: combat_damage, respond: true}]
expect: [{always: [{card: Grizzly Bears, player: Nik}, {player: Nik, life: 18}]}, {outcomes: 1}]
---
id: triggers/one-of-them-is-sacrificed
title: One of the creatures that dealt damage may be sacrificed
source: CR 701.21a
players: {Ana: {battlefield: [Descendants' Fury, Grizzly Bears], library: [Runeclaw Bear]}}
script: [{attack: [Grizzly Bears]}]
expect: [{possible: [{card: Grizzly Bears, zone: graveyard}, {card: Runeclaw Bear}]}, {outcomes: 2}]
