title: Two spells of one name are both exiled, and bring one free copy a turn
source: Germination Practicum
players: {Ana: {mana: {G: 10}, hand: [2 Germination Practicum], battlefield: [Grizzly Bears]}}
script: [{cast: Germination Practicum}, {cast: Germination Practicum}]
until: {turn: 3, step: main1}
expect:
  - always: {zone: exile, count: 2}
  - possible: {card: Grizzly Bears, pt: 8/8}
  - possible: {card: Grizzly Bears, pt: 6/6}
  - outcomes: 2
---
title: A position may say that paradigm has begun
turn: {before: main1}
players: {Ana: {exile: [{card: Germination Practicum, paradigm: true}], battlefield: [Grizzly Bears]}}
expect: [{possible: {card: Grizzly Bears, pt: 4/4}}, {always: {zone: exile, count: 1}}, {outcomes: 2}]
