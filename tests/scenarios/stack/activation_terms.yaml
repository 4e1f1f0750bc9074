id: stack/only-opponents-may-activate
title: An ability for opponents is closed to its controller
source: CR 602.2
players:
  Ana: {battlefield: [Hill Giant], mana: {W: 3}}
  Nik: {battlefield: [{card: Detention Vortex, attached_to: Hill Giant}], mana: {W: 3}}
script:
  - expect: [{illegal: {activate: Detention Vortex, by: Nik}, because: ["602.2"]}]
  - {activate: Detention Vortex, by: Ana}
expect: [{always: {card: Detention Vortex, zone: graveyard}}, {outcomes: 1}]
---
id: stack/any-player-in-their-own-step
title: Any player may use it, each in their own draw step
source: CR 602.2
turn: {number: 3, step: draw}
players: {Ana: {mana: {W: 2}}, Nik: {battlefield: [Well of Knowledge], mana: {W: 2}}}
expect: [{legal: {activate: Well of Knowledge, by: Ana}}, {illegal: {activate: Well of Knowledge, by: Nik}}]
---
id: stack/x-may-not-be-zero
title: X starts from 1 where the text rules out 0
source: CR 107.3a
players: {Ana: {battlefield: [{card: Lair of the Hydra, tapped: true}], mana: {G: 3}}}
script:
  - expect: [{illegal: {activate: Lair of the Hydra, ability: 3, x: 0}, because: ["107.3a"]}]
  - {activate: Lair of the Hydra, ability: 3}
expect: [{possible: {card: Lair of the Hydra, pt: 2/2}}, {outcomes: 2}]
---
id: stack/power-up-is-cheaper-on-arrival
title: A power-up costs less by the mana cost in the turn of arrival, and works once
source: CR 702.193a
players: {Ana: {hand: [Aerial Doombot], mana: {U: 12}}}
script: [{cast: Aerial Doombot}, {activate: Aerial Doombot}]
expect:
  - always: [{card: Aerial Doombot, counters: {+1/+1: 3}}, {player: Ana, mana: {U: 6}}]
  - illegal: {activate: Aerial Doombot}
  - outcomes: 1
---
id: stack/power-up-at-full-price-later
title: In a later turn it costs all that it says
source: CR 702.193a
players: {Ana: {battlefield: [Aerial Doombot], mana: {U: 5}}}
expect: [{illegal: {activate: Aerial Doombot}}]
---
id: stack/power-up-with-hybrid-mana
title: A hybrid symbol of the mana cost takes off its like
source: CR 702.193b
players: {Ana: {hand: ["Abomination, Terrifying Titan"], mana: {R: 7}}}
script: [{cast: Abomination}, {activate: Abomination}]
expect: [{always: [{card: Abomination, counters: {+1/+1: 1}}, {player: Ana, mana: ""}]}, {outcomes: 1}]
---
id: stack/the-controller-acts-for-an-opponents-activation
title: The opponent pays, and the controller sacrifices and draws
source: CR 602.2
players:
  Ana: {battlefield: [Hill Giant], hand: [2 Forest]}
  Nik: {battlefield: [{card: Soul Ransom, attached_to: Hill Giant}]}
script: [{activate: Soul Ransom, by: Ana}]
expect: [{always: [{card: Hill Giant, player: Ana}, {zone: hand, player: Nik, count: 2}]}, {outcomes: 1}]
---
id: stack/unattaching-as-a-cost
title: An Equipment pays by coming off, and only if it is attached
source: CR 118.3
players:
  Ana: {battlefield: [Hill Giant, {card: Sunforger, attached_to: Hill Giant}], mana: {R: 2, W: 2}, library: [Shock, Forest]}
  Nik: {}
script: [{activate: Sunforger, ability: 2}]
expect: [{possible: [{player: Nik, life: 18}, {card: Hill Giant, pt: 3/3}]}, {illegal: {activate: Sunforger, ability: 2}}]
---
id: stack/three-different-creatures-for-one-cost
title: A creature of two colours pays for only one of the three that are asked for
source: CR 118.3
players:
  Ana: {battlefield: ["Angel's Herald", Fusion Elemental], mana: {W: 3, G: 2}, hand: [Grizzly Bears], library: []}
script:
  - expect: [{illegal: {activate: "Angel's Herald"}}]
  - {cast: Grizzly Bears}
  - {activate: "Angel's Herald"}
expect: [{always: {zone: graveyard, count: 3}}, {outcomes: 1}]
---
id: stack/a-target-that-the-sacrificed-source-was-blocking
title: A blocker that is sacrificed for its ability still finds what it was blocking
source: CR 608.2h
players: {Ana: {battlefield: [Hill Giant]}, Nik: {battlefield: [Wall of Corpses, Swamp]}}
script:
  - attack: [Hill Giant]
  - block: [{card: Wall of Corpses, attacker: Hill Giant}]
  - {activate: Wall of Corpses}
expect: [{always: {card: Hill Giant, zone: graveyard}}, {outcomes: 1}]
---
id: stack/shuffling-two-creatures-away
title: Two creatures go into the libraries of their owners
source: CR 701.24c
players:
  Ana: {battlefield: [Floodpits Drowner], mana: {U: 2}, library: []}
  Nik: {battlefield: [{card: Hill Giant, counters: {stun: 1}}], library: []}
script: [{activate: Floodpits Drowner}]
expect: [{always: [{card: Hill Giant, zone: library, player: Nik}, {zone: library, player: Ana}]}, {outcomes: 1}]
---
id: stack/a-search-of-three-zones
title: A named card comes from the graveyard, or is not found
source: CR 701.23b
players:
  Ana: {battlefield: [3 Dark Supplicant], graveyard: [Scion of Darkness], library: [Forest]}
script: [{activate: Dark Supplicant}]
expect: [{possible: {card: Scion of Darkness}}, {outcomes: 2}]
---
id: stack/taking-damage-to-stop-an-effect
title: The land's controller takes damage, or loses the land
source: CR 118.12a
players: {Ana: {battlefield: [Dwarven Driller]}, Nik: {battlefield: [Forest]}}
script: [{activate: Dwarven Driller}]
expect: [{possible: [{player: Nik, life: 18}, {card: Forest}]}, {possible: {card: Forest, zone: graveyard}}, {outcomes: 2}]
---
id: stack/naming-a-card-and-revealing-one
title: The damage is dealt only if the revealed card has the name
source: CR 201.4
players: {Ana: {battlefield: [Cursed Scroll], mana: {C: 3}, hand: [Shock]}, Nik: {}}
script: [{activate: Cursed Scroll, targets: [Nik]}]
expect: [{possible: {player: Nik, life: 18}}, {outcomes: 2}]
---
id: stack/an-emblem-that-grants-an-ability
title: An emblem gives lands an ability of their own
source: CR 114.4
players: {Ana: {battlefield: [{card: Koth of the Hammer, counters: {loyalty: 5}}, Mountain]}, Nik: {}}
script: [{activate: Koth of the Hammer, ability: 3}, {activate: Mountain, targets: [Nik]}]
expect: [{always: {player: Nik, life: 19}}, {outcomes: 1}]
---
id: stack/taking-a-card-that-was-milled
title: Only a card that the ability milled can be taken
source: CR 701.17c
players: {Ana: {battlefield: [Leyline Dowser], mana: {C: 1}, library: [Shock], graveyard: [Divination]}}
script: [{activate: Leyline Dowser, ability: 1}]
expect: [{possible: {card: Shock, zone: hand}}, {outcomes: 2}]
---
title: A spell's X may have a greatest value
source: Open the Way
players:
  Ana: {mana: {G: 9}, library: [3 Forest], hand: [Open the Way, Open the Way]}
script: [{cast: Open the Way, x: 2}]
expect:
  - always: {card: Forest, count: 2}
  - illegal: {cast: Open the Way, x: 3}
  - legal: {cast: Open the Way, x: 2}
  - outcomes: 1
