id: triggers/matching/once-for-each-player-damaged
title: One or more creatures dealing damage to a player triggers once for each player
source: CR 603.2c
players: {Ana: {battlefield: [Keeper of Fables, Grizzly Bears, Gray Ogre, Llanowar Elves, Campaign of Vengeance]}, Nik: {}, Eve: {}}
script: [{attack: [{card: Grizzly Bears, defender: Nik}, {card: Gray Ogre, defender: Nik}, {card: Llanowar Elves, defender: Eve}]}]
expect: [{always: [{triggered: Keeper of Fables, count: 2}, {player: Nik, life: 14}, {player: Eve, life: 18}]}, {outcomes: 1}]
---
id: triggers/matching/defender-of-the-source
title: An attacker's ability about something else means the player that it attacks
source: CR 508.5
cards: [{name: Spiteful Raider, type_line: Creature — Orc, power: "0", toughness: "1", oracle_text: "Whenever you cast a spell, defending player loses 3 life."}]
players: {Ana: {battlefield: [Spiteful Raider, Forest], hand: [Fog]}, Nik: {}, Eve: {}}
script: [{attack: [{card: Spiteful Raider, defender: Eve}]}, {cast: Fog}]
expect: [{always: [{player: Nik, life: 20}, {player: Eve, life: 17}]}, {outcomes: 1}]
---
id: triggers/matching/batch-for-one-player
title: One player milling several cards is one event
source: CR 603.2c
players: {Ana: {battlefield: ["Zellix, Sanity Flayer"], mana: "{U}"}, Nik: {library: [Hill Giant, Grizzly Bears, Forest]}}
script: [{activate: "Zellix, Sanity Flayer", targets: [Nik]}]
expect: [{always: {card: Horror Token, token: true, count: 1}}, {outcomes: 1}]
---
id: triggers/matching/dying-is-leaving
title: An extra trigger for dying applies to a leaves-the-battlefield ability when the creature dies
source: CR 603.2d
players: {Ana: {battlefield: [Teysa Karlov, Thragtusk], hand: [Murder], mana: {B: 3}}}
script: [{cast: Murder, targets: [Thragtusk]}]
expect: [{always: {card: Beast Token, count: 2}}, {outcomes: 1}]
---
id: triggers/matching/aura-follows-its-creature
title: An Aura finds itself in the graveyard after its creature has died
source: CR 400.7f
players: {Ana: {battlefield: [Grizzly Bears, {card: Angelic Destiny, attached_to: Grizzly Bears}], hand: [Murder], mana: {B: 3}}}
script: [{cast: Murder}]
expect: [{always: {card: Angelic Destiny, zone: hand}}, {outcomes: 1}]
---
id: triggers/matching/aura-goes-with-its-creature
title: An Aura destroyed together with its creature finds itself in the graveyard
source: CR 400.7f
players: {Ana: {battlefield: [Grizzly Bears, {card: Angelic Destiny, attached_to: Grizzly Bears}], hand: [Akroma's Vengeance], mana: {W: 6}}}
script: [{cast: Akroma's Vengeance}]
expect: [{always: {card: Angelic Destiny, zone: hand}}, {outcomes: 1}]
---
id: triggers/matching/delayed-only-once
title: A delayed ability for the next spell does not trigger for the one after
source: CR 603.7b
players: {Ana: {hand: [Doublecast, 2 Sacred Nectar], mana: {R: 2, W: 4}}}
script: [{cast: Doublecast}, {cast: Sacred Nectar}, {cast: Sacred Nectar}]
expect: [{always: {player: Ana, life: 32}}, {outcomes: 1}]
---
id: triggers/matching/delayed-keeps-its-player
title: A delayed ability at a step is about the player that it was made for, not the active one
source: CR 603.7c
facts: ["lasting(o(9), once(forever))", "bound(o(9), you, p(1))", "bound(o(9), self, o(1))", "bound(o(9), player, p(2))", "installed(o(9), triggered(anywhere, event(begins(end), any, any, any), lose_life(var(player), 2)))"]
players: {Ana: {battlefield: [{card: Forest, object: 1}]}, Nik: {}}
until: end
expect: [{always: [{player: Ana, life: 20}, {player: Nik, life: 18}]}, {outcomes: 1}]
---
id: triggers/matching/saved-batch
title: A saved effect that waits for damage to each player still sees it
source: CR 603.7
facts: ["lasting(o(9), end_of_turn)", "bound(o(9), you, p(1))", "bound(o(9), self, o(1))", "installed(o(9), triggered(anywhere, batch_for_each_other(event(damage(any), any, any, players)), gain_life(you, 5)))"]
players: {Ana: {battlefield: [{card: Mountain, object: 1}], hand: [Shock]}, Nik: {}}
script: [{cast: Shock, targets: [Nik]}]
expect: [{always: {player: Ana, life: 25}}, {outcomes: 1}]
