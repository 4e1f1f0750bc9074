id: gaps/events/which-defender
title: A spell's "defending player" is one of several, whom its controller picks
source: CR 802.2a
tags: ["check says unsupported: it is not clear which"]
cards:
  - {name: War Tax, mana_cost: "{0}", type_line: Instant, oracle_text: "Defending player loses 2 life."}
turn: {step: begin_combat}
players: {Ana: {hand: [War Tax]}, Nik: {}, Eve: {}}
script: [{cast: War Tax}]
expect: [{outcomes: 2}]
---
id: gaps/events/defender-of-each-attacker
title: An ability about several attackers has a defending player for each
source: CR 508.5a
tags: ["check says unsupported: it is not clear which"]
players: {Ana: {battlefield: [Tanglewalker, Grizzly Bears]}, Nik: {battlefield: [Darksteel Citadel]}, Eva: {battlefield: [Hill Giant]}}
script: [{attack: [{card: Tanglewalker, defender: Nik}, {card: Grizzly Bears, defender: Eva}]}, {block: [{card: Hill Giant, attacker: Grizzly Bears}]}]
expect: [{always: {card: Grizzly Bears, zone: graveyard}}, {outcomes: 1}]
---
id: gaps/events/defender-of-a-bystander
title: An ability about other attackers goes by the player whom they attack
source: CR 508.5a
tags: ["check says unsupported: it is not clear which"]
players: {Ana: {battlefield: [Tanglewalker, Grizzly Bears]}, Nik: {battlefield: [Darksteel Citadel]}, Eva: {battlefield: [Hill Giant]}}
script: [{attack: [{card: Grizzly Bears, defender: Eva}]}, {block: [{card: Hill Giant, attacker: Grizzly Bears}]}]
expect: [{always: {card: Grizzly Bears, zone: graveyard}}, {outcomes: 1}]
