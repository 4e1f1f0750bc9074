id: triggers/triggering/once-each-turn
title: An ability limited to once each turn does not trigger a second time
source: CR 603.2h
tags: ["outcomes says an ability of Morbid Opportunist does not trigger (CR 603.2)"]
players: {Ana: {battlefield: [Morbid Opportunist, 2 Blood Pet]}}
script: [{activate: Blood Pet}, {activate: Blood Pet}]
expect: [{always: [{zone: hand, player: Ana, count: 1}, {triggered: Morbid Opportunist, count: 1}]}, {outcomes: 1}]
---
id: triggers/triggering/state-trigger-waits
title: A state trigger does not trigger again while it waits or is on the stack
source: CR 603.8
players: {Ana: {battlefield: [Emperor Crocodile, Grizzly Bears], hand: [Vicious Hunger, Shock], mana: "{B}{B}{R}"}}
script: [{cast: Vicious Hunger, targets: [Grizzly Bears]}, {resolve: 1}, {cast: Shock, targets: [Opponent], respond: true}]
expect: [{always: [{card: Emperor Crocodile, zone: graveyard}, {triggered: Emperor Crocodile, count: 1}]}, {outcomes: 1}]
---
id: triggers/triggering/source-has-left
title: A delayed ability is its source's, even after that has left
source: CR 603.7e
cards: [{name: Late Gift, type_line: Artifact, oracle_text: "Sacrifice this artifact: At the beginning of the next end step, you gain 2 life."}]
players: {Ana: {battlefield: [{card: Late Gift, id: gift}]}}
script: [{activate: gift}]
until: end
expect: [{always: [{player: Ana, life: 22}, {triggered: gift, count: 1}]}, {outcomes: 1}]
