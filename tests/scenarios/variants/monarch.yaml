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
---
id: variants/monarch/exiled-until-the-crown-passes
title: A card returns when an opponent takes the crown
source: Palace Jailer
turn: {player: Nik}
players:
  Ana: {battlefield: [Palace Jailer], monarch: true}
  Nik: {exile: [{card: Grizzly Bears, exiled_with: Palace Jailer}], hand: [Palace Sentinels], mana: {W: 4}}
script: [{cast: Palace Sentinels}]
expect: [{always: {card: Grizzly Bears, player: Nik}}, {outcomes: 1}]
---
id: variants/monarch/jailer-leaves
title: The card stays in exile though what exiled it has gone
source: Palace Jailer
players:
  Ana: {hand: [Palace Jailer, Shock], mana: {W: 4}, battlefield: [Mountain]}
  Nik: {battlefield: [Grizzly Bears]}
script: [{cast: Palace Jailer}, {cast: Shock, targets: [Palace Jailer]}]
expect: [{always: [{card: Grizzly Bears, zone: exile}, {card: Palace Jailer, zone: graveyard}]}, {outcomes: 1}]
---
id: variants/monarch/jailed-and-freed
title: Combat damage to the monarch frees the card
source: Palace Jailer
players: {Ana: {hand: [Palace Jailer], mana: {W: 4}}, Nik: {battlefield: [Grizzly Bears, Wind Drake]}}
script: [{cast: Palace Jailer}, {attack: [{card: Wind Drake, defender: Ana}], at: {turn: 2, step: attackers}}]
until: {turn: 2, step: main2}
expect:
  - {possible: [{card: Grizzly Bears, player: Nik}, {player: Ana, life: 18}]}
  - {never: [{card: Grizzly Bears, zone: exile}, {player: Ana, life: 18}]}
---
id: variants/monarch/crown-passes-first
title: Nothing is exiled if an opponent has taken the crown meanwhile
source: Palace Jailer
players:
  Ana: {hand: [Palace Jailer], mana: {W: 4}}
  Nik: {battlefield: [Grizzly Bears, Vedalken Orrery], hand: [Palace Sentinels], mana: {W: 4}}
script: [{cast: Palace Jailer}, {resolve: 1}, {cast: Palace Sentinels, respond: true}]
expect: [{always: {card: Grizzly Bears}}, {never: {card: Grizzly Bears, zone: exile}}]
