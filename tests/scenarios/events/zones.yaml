id: events/zones/done-this-way
title: An effect counts what it countered, and what it destroyed
source: CR 701.6a, 701.8a
tags: ["outcomes says Grizzly Bears goes to graveyard (destroyed)"]
players: {Ana: {battlefield: [Grizzly Bears, Darksteel Myr], hand: [Fumigate, Shock, Swift Silence], mana: {W: 8, U: 2, R: 1}}, Nik: {}}
script: [{cast: Shock, targets: [Nik]}, {cast: Swift Silence, respond: true}, {cast: Fumigate}]
expect: [{always: [{player: Ana, life: 21}, {zone: hand, count: 1}]}, {outcomes: 1}]
---
id: events/zones/looks-back-from-a-hand
title: An ability on returning to a hand or on sacrificing sees its own permanent go
source: CR 603.10a
cards:
  - {name: Homing Ox, mana_cost: "{0}", type_line: Creature — Ox, power: "1", toughness: "1", oracle_text: "Whenever a permanent is returned to your hand, you gain 1 life."}
  - {name: Offering Ox, mana_cost: "{0}", type_line: Creature — Ox, power: "1", toughness: "1", oracle_text: "Whenever you sacrifice a creature, you gain 10 life."}
players: {Ana: {battlefield: [Homing Ox, Offering Ox, Ashnod's Altar], hand: [Unsummon], mana: {U: 1}}}
script: [{cast: Unsummon, targets: [Homing Ox]}, {activate: Ashnod's Altar}]
expect: [{always: {player: Ana, life: 31}}, {outcomes: 1}]
---
id: events/zones/back-where-it-was
title: Cards exiled until their jailers leave go back to the zones that they came from
source: CR 610.3
players: {Ana: {hand: [Brain Maggot, Banisher Priest, Pyroclasm], mana: {B: 2, W: 3, R: 2}}, Nik: {battlefield: [Grizzly Bears], hand: [Shock]}}
script: [{cast: Brain Maggot}, {cast: Banisher Priest}, {expect: [{always: {zone: exile, count: 2}}]}, {cast: Pyroclasm}]
expect: [{always: [{card: Shock, zone: hand}, {card: Grizzly Bears, player: Nik, damage: 0}]}, {outcomes: 1}]
---
id: events/zones/last-known-keywords
title: A source that has died deals damage with the lifelink that it last had
source: CR 608.2h, 702.15d
players: {Ana: {battlefield: [{card: Mogg Fanatic, id: fanatic, counters: {lifelink: 1}}]}, Nik: {}}
script: [{activate: fanatic, targets: [Nik]}]
expect: [{always: [{player: Ana, life: 21}, {card: fanatic, zone: graveyard}]}, {outcomes: 1}]
---
id: events/zones/token-moves-no-further
title: A token that has left the battlefield is not exiled from the graveyard
source: CR 111.8
tags: ["outcomes omits goes to exile"]
cards:
  - {name: Grave Sweep, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Destroy target creature, then exile it."}
players: {Ana: {hand: [Raise the Alarm, Grave Sweep], mana: {W: 2}}}
script: [{cast: Raise the Alarm}, {cast: Grave Sweep}]
expect: [{always: [{card: Soldier, count: 1}, {zone: graveyard, count: 2}, {zone: exile, count: 0}]}, {outcomes: 1}]
---
id: events/zones/face-down-in-exile
title: A card exiled face down is in exile, and has no name there
source: CR 406.3
players: {Ana: {battlefield: [Necropotence], library: [Forest, Island]}}
script: [{activate: Necropotence}]
expect: [{always: {zone: exile, face_down: true, count: 1}}, {outcomes: 1}]
