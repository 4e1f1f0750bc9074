id: triggers/two-blockers-are-one-event-or-two
title: Two blockers are one event or two by the wording
source: CR 700.1 example 1
tags: [cr-example]
cards:
  - {name: Proud Ox, mana_cost: "{1}", type_line: Creature — Ox, power: "0", toughness: "9", oracle_text: "Whenever this creature becomes blocked, you gain 1 life.\nWhenever this creature becomes blocked by a creature, you gain 10 life."}
players: {Ana: {battlefield: [Proud Ox]}, Nik: {battlefield: [2 Grizzly Bears]}}
script: [{attack: [Proud Ox]}, {block: [{card: Grizzly Bears, attacker: Proud Ox}, {card: Grizzly Bears, attacker: Proud Ox}]}]
expect: [{always: {player: Ana, life: 41}}]
