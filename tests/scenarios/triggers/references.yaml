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
---
id: triggers/references/x-of-cycling
title: A trigger on cycling uses the X that was paid to cycle
source: Shark Typhoon
players: {Ana: {hand: [Shark Typhoon], mana: {U: 5}}}
script: [{activate: Shark Typhoon, x: 3}]
expect: [{always: [{card: Shark Token, pt: 3/3}, {zone: hand, player: Ana, count: 1}]}, {outcomes: 1}]
---
id: triggers/references/x-of-morph
title: A trigger on turning up uses the X of the morph cost
source: Bane of the Living
players:
  Ana: {battlefield: [{card: Bane of the Living, face_down: true, id: bane}], mana: {B: 4}}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
script: [{special: bane, kind: turn_face_up, x: 2}]
expect: [{always: [{card: Grizzly Bears, zone: graveyard}, {card: Hill Giant, pt: 1/1}]}, {outcomes: 1}]
---
id: triggers/references/aura-from-your-graveyard
title: An Aura's trigger finds it in its controller's graveyard
source: Genju of the Cedars
players:
  Ana: {hand: [Vindicate], mana: {W: 2, B: 1}, battlefield: [{card: Genju of the Cedars, attached_to: Forest}, {card: Forest, tapped: true}]}
script: [{cast: Vindicate, targets: [Forest]}]
expect:
  - {possible: {card: Genju of the Cedars, zone: hand}}
  - {possible: {card: Genju of the Cedars, zone: graveyard}}
  - {outcomes: 2}
