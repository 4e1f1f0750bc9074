id: triggers/two-blockers-are-one-event-or-two
title: Two blockers are one event or two by the wording
source: CR 700.1 example 1
tags: [cr-example]
cards:
  - {name: Proud Ox, mana_cost: "{1}", type_line: Creature — Ox, power: "0", toughness: "9", oracle_text: "Whenever this creature becomes blocked, you gain 1 life.\nWhenever this creature becomes blocked by a creature, you gain 10 life."}
players: {Ana: {battlefield: [Proud Ox]}, Nik: {battlefield: [2 Grizzly Bears]}}
script: [{attack: [Proud Ox]}, {block: [{card: Grizzly Bears, attacker: Proud Ox}, {card: Grizzly Bears, attacker: Proud Ox}]}]
expect: [{always: {player: Ana, life: 41}}]
---
id: triggers/that-player-is-fixed-as-a-creature-enters
title: The opponent whose creature entered loses the life, though the creature has changed hands
players:
  Ana: {hand: [Ornithopter]}
  Nik: {battlefield: [Blood Seeker], mana: {U: 3}, hand: [Dominate]}
script: [{cast: Ornithopter}, {resolve: 1}, {cast: Dominate, x: 0, targets: [Ornithopter], respond: true}]
expect: [{never: {player: Nik, life: 19}}, {possible: {player: Ana, life: 19}}, {outcomes: 2}]
