# Cases for asp/keywords/static.lp. Model-labelled.
id: keywords/static/split-second-stops-madness
title: A triggered ability can't have a card cast while a spell with split second waits
source: CR 702.61a
players: {Ana: {battlefield: [Skirge Familiar], hand: [Sudden Shock, Basking Rootwalla], mana: {R: 2}}, Nik: {}}
script: [{cast: Sudden Shock, targets: [Nik]}, {activate: Skirge Familiar, respond: true}]
expect: [{always: {card: Basking Rootwalla, zone: graveyard}}, {outcomes: 1}]
---
id: keywords/static/devoid
title: A card with devoid is colourless, whatever its mana cost
source: CR 702.114a
cards: [{name: Pale Drone, mana_cost: "{U}", type_line: Creature — Eldrazi, power: "1", toughness: "1", oracle_text: Devoid}]
players: {Ana: {hand: [Pale Drone]}}
expect: [{always: {card: Pale Drone, zone: hand, is_not: [blue]}}, {outcomes: 1}]
