id: gaps/keywords/several-monarchs
title: Only one player can be the monarch
source: CR 725.3
tags: ["check says unsupported: several players become the monarch"]
cards: [{name: Open Throne, mana_cost: "{0}", type_line: Sorcery, oracle_text: Each player becomes the monarch.}]
players: {Ana: {hand: [Open Throne]}, Nik: {}}
script: [{cast: Open Throne}]
expect: [{never: [{player: Ana, monarch: true}, {player: Nik, monarch: true}]}]
---
id: monarch-draws-and-is-deposed
players:
  Ana: {monarch: true, library: [2 Forest]}
  Nik: {battlefield: [Grizzly Bears], library: [3 Island]}
script:
  - {attack: [Grizzly Bears], at: {turn: 2, step: attackers}}
until: {turn: 2, step: end}
expect:
  - always: [{card: Forest, zone: hand, count: 1}, {card: Island, zone: hand, count: 2}]
  - outcomes: 1
