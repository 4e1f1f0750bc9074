id: combat/an-attack-in-an-earlier-combat-of-the-turn-does-not-count
title: An attack in an earlier combat of the turn does not count
until: end
players: {Ana: {battlefield: [Kjeldoran Home Guard, 4 Mountain], hand: [Relentless Assault]}}
script: [{attack: [Kjeldoran Home Guard]}, {cast: Relentless Assault, at: main2}, {attack: []}]
expect: [{always: {card: Deserter, count: 1}}, {outcomes: 1}]
---
id: combat/a-blocker-counts-and-a-creature-that-stayed-out-does-not
title: A blocker counts, and a creature that stayed out does not
until: end
players: {Ana: {battlefield: [Ornithopter, Kjeldoran Home Guard]}, Nik: {battlefield: [Kjeldoran Home Guard, Levitation]}}
script: [{attack: [Ornithopter]}, {block: [{card: Kjeldoran Home Guard, attacker: Ornithopter}]}]
expect: [{always: [{card: Deserter, count: 1}, {card: Deserter, player: Nik}]}, {outcomes: 1}]
---
id: combat/tapping-to-attack-is-told-from-other-tapping
title: Tapping to attack is told from other tapping
players: {Ana: {battlefield: [Grizzly Bears, Llanowar Elves]}, Nik: {battlefield: [Verity Circle]}}
script: [{activate: Llanowar Elves}, {attack: [Grizzly Bears]}]
expect: [{always: {triggered: Verity Circle, count: 1}}, {outcomes: 2}]
