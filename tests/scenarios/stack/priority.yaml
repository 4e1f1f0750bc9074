id: stack/priority/state-trigger-before-priority
title: A state that holds already triggers once before anyone has priority
source: CR 603.8
players: {Ana: {battlefield: [Emperor Crocodile]}}
expect: [{always: [{card: Emperor Crocodile, zone: graveyard}, {triggered: Emperor Crocodile, count: 1}]}, {outcomes: 1}]
---
id: stack/priority/everyone-passes-again
title: A player who has passed gets priority again once another has responded
source: CR 117.4
players: {Ana: {battlefield: [Grizzly Bears], hand: [Jump, Giant Growth], mana: "{U}{G}"}, Nik: {hand: [Shock], mana: "{R}"}}
script: [{cast: Jump}, {cast: Shock, targets: [Grizzly Bears], respond: true}, {cast: Giant Growth, respond: true}]
expect: [{always: {card: Grizzly Bears, pt: 5/5, damage: 2}}, {outcomes: 1}]
---
id: stack/priority/game-already-over
title: Nobody has priority in a game that has ended
source: CR 104.1
facts: [over, "result(p(1), won)", "result(p(2), lost)"]
players: {Ana: {hand: [Ornithopter]}, Nik: {}}
expect: [{always: {player: Ana, result: won}}, {illegal: {cast: Ornithopter}}, {outcomes: 1}]
