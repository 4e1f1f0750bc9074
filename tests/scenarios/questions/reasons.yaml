id: questions/reasons/condition-and-effect
title: A refusal names the condition that restricts a creature, or else the source or an effect
source: CR 508.1c
tags: ["actions says and Timid Ogre forbids it then", "actions says Pacifism forbids it", "actions says an effect forbids it"]
cards:
  - {name: Timid Ogre, type_line: Creature — Ogre, power: "3", toughness: "3", oracle_text: "This creature can't attack unless you control an artifact."}
  - {name: Stay, mana_cost: "{0}", type_line: Instant, oracle_text: "Target creature can't attack this turn."}
players: {Ana: {battlefield: [Timid Ogre, Grizzly Bears, {card: Pacifism, attached_to: Grizzly Bears}, Gray Ogre], hand: [Stay]}}
script: [{cast: Stay, targets: [Gray Ogre]}]
expect: [{illegal: {attack: [Timid Ogre]}, because: ["508.1c"]}, {outcomes: 1}]
---
id: questions/reasons/source-not-effect
title: A restriction from a permanent is not put down to an unnamed effect
source: CR 508.1c
tags: ["actions says Pacifism forbids it", "actions omits an effect forbids it"]
players: {Ana: {battlefield: [Grizzly Bears, {card: Pacifism, attached_to: Grizzly Bears}]}}
expect: [{illegal: {attack: [Grizzly Bears]}, because: ["508.1c"]}, {outcomes: 1}]
