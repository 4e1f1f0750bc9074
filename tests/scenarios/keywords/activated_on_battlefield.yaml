# Cases for asp/keywords/activated_on_battlefield.lp. Model-labelled.
id: keywords/activated_on_battlefield/equip-quality
title: An equip ability with a quality targets only a creature that has it
source: CR 702.6c
players: {Ana: {battlefield: [Steelclaw Lance, Youthful Knight, Grizzly Bears], mana: {C: 1}}}
script: [{activate: Steelclaw Lance}]
expect: [{always: {card: Steelclaw Lance, attached_to: Youthful Knight}}, {outcomes: 1}]
---
id: interactions/an-equip-cost-of-two-parts-is
title: An equip cost of two parts is paid in full
source: CR 702.6a
cards:
  - {name: Thorn Ring, mana_cost: '{1}', type_line: Artifact — Equipment, oracle_text: "Equipped creature gets +1/+1.\nEquip—{2}, Pay 2 life."}
players:
  Ana: {battlefield: [Thorn Ring, Grizzly Bears]}
expect: [{illegal: {activate: Thorn Ring}}]
---
id: keywords/equip
title: Equip is a sorcery-speed ability for one's own creatures
source: CR 702.6a
players:
  Ana:
    battlefield: [Bonesplitter, Grizzly Bears]
    mana: "{C}{C}"
  Nik:
    battlefield: [Hill Giant]
script:
  - {activate: Bonesplitter}
expect:
  - always: {card: Grizzly Bears, pt: 4/2}
  - illegal: {activate: Bonesplitter, targets: [Hill Giant]}
  - outcomes: 1
---
id: keywords/reconfigure
title: An attached Equipment with reconfigure is no creature
source: CR 702.151b
players:
  Ana:
    battlefield: [Rabbit Battery, Grizzly Bears]
    mana: "{R}{R}"
script:
  - {activate: Rabbit Battery}
  - expect: [{always: [{card: Rabbit Battery, is_not: [creature, Rabbit]}, {card: Grizzly Bears, pt: 3/3}]}]
  - {activate: Rabbit Battery}
expect:
  - possible: [{card: Rabbit Battery, is: [creature]}, {card: Grizzly Bears, pt: 2/2}]
  - outcomes: 2
---
id: keywords/level-up-and-outlast
title: Outlast taps for a counter
source: CR 702.107a
players:
  Ana:
    battlefield: [Ainok Bond-Kin]
    mana: "{W}{W}"
script:
  - {activate: Ainok Bond-Kin}
expect:
  - always: {card: Ainok Bond-Kin, tapped: true, pt: 3/2, has: [first strike]}
  - outcomes: 1
---
id: keywords/powerstone
title: Powerstone mana pays for anything but nonartifact spells
source: CR 111.10h
players:
  Ana:
    battlefield: [{token: Powerstone}, Forest, Bonesplitter, Ornithopter]
    hand: [Grizzly Bears, Bronze Sable]
expect:
  - illegal: {cast: Grizzly Bears}
  - legal: {cast: Bronze Sable}
  - legal: {activate: Bonesplitter, pay: [Powerstone]}
  - outcomes: 1
---
id: keywords/aura-swap-needs-a-fit
title: Aura swap does nothing if the other Aura cannot enchant the host
source: CR 702.65b example 1
tags: [cr-example]
players:
  Ana:
    battlefield: [Grizzly Bears, {card: Arcanum Wings, attached_to: Grizzly Bears}]
    hand: [Wild Growth]
    mana: "{U}{U}{U}"
script:
  - {activate: Arcanum Wings}
expect:
  - always: {card: Arcanum Wings, attached_to: Grizzly Bears}
  - outcomes: 1
---
id: keywords/aura-swap-needs-the-owner
title: Aura swap does nothing for a player who does not own the Aura
source: CR 702.65b example 2
tags: [cr-example]
players:
  Ana:
    battlefield: [Grizzly Bears, {card: Arcanum Wings, attached_to: Grizzly Bears, owner: Nik}]
    hand: [Holy Strength]
    mana: "{U}{U}{U}"
  Nik: {}
script:
  - {activate: Arcanum Wings}
expect:
  - always: {card: Arcanum Wings, attached_to: Grizzly Bears}
  - outcomes: 1
---
id: keywords/aura-swap
title: Aura swap exchanges two Auras
source: CR 702.65a
players:
  Ana:
    battlefield: [Grizzly Bears, {card: Arcanum Wings, attached_to: Grizzly Bears}]
    hand: [Holy Strength]
    mana: "{U}{U}{U}"
script:
  - {activate: Arcanum Wings}
expect:
  - possible: [{card: Arcanum Wings, zone: hand}, {card: Grizzly Bears, pt: 3/4}]
  - outcomes: 2
---
id: keywords/leveler
title: Level counters pick a band
source: CR 711.2a
players:
  Ana:
    battlefield: [{card: Student of Warfare, counters: {level: 1}}]
    mana: "{W}"
script:
  - {activate: Student of Warfare}
expect:
  - always: {card: Student of Warfare, pt: 3/3, has: [first strike]}
  - outcomes: 1
---
id: keywords/reinforce-and-station
title: Station counts the power that a creature has on resolution
source: CR 702.184a
cards:
  - name: Dock
    mana_cost: "{0}"
    type_line: Artifact
    oracle_text: "Station"
  - name: Reserve
    mana_cost: "{9}"
    type_line: Sorcery
    oracle_text: "Reinforce 2—{0}"
players:
  Ana:
    battlefield: [Dock, Grizzly Bears]
    hand: [Reserve]
script:
  - {activate: Dock}
  - {activate: Reserve, respond: true}
expect:
  - always: [{card: Dock, counters: {charge: 4}}, {card: Grizzly Bears, tapped: true}]
  - outcomes: 1
---
id: keywords/fortify-and-transfigure
title: Fortify attaches to a land, and transfigure finds a creature
source: CR 702.67a
cards:
  - name: Keep
    mana_cost: "{0}"
    type_line: Artifact — Fortification
    oracle_text: "Fortify {0}"
  - name: Husk
    mana_cost: "{2}"
    type_line: Creature — Horror
    oracle_text: "Transfigure {0}"
    power: "1"
    toughness: "1"
players:
  Ana:
    battlefield: [Keep, Husk, Forest]
    library: [Grizzly Bears, Hill Giant]
script:
  - {activate: Keep}
  - {activate: Husk}
expect:
  - always: {card: Keep, attached_to: Forest}
  - possible: {card: Grizzly Bears}
  - outcomes: 2
---
id: rare/transfigure
title: Transfigure finds a creature with the same mana value
source: CR 702.71a
players: {Ana: {battlefield: [Fleshwrither], library: [Grizzly Bears, Hill Giant], mana: {B: 3}}}
script: [{activate: Fleshwrither}]
expect: [{always: {card: Fleshwrither, zone: graveyard}}, {possible: {card: Hill Giant}}, {never: {card: Grizzly Bears}}, {outcomes: 2}]
---
id: rare/level-up
title: Levelling up adds a level counter
source: CR 702.87a
players: {Ana: {battlefield: [Student of Warfare], mana: {W: 2}}}
script: [{activate: Student of Warfare}, {activate: Student of Warfare}]
expect: [{always: {card: Student of Warfare, pt: 3/3, counters: {level: 2}, has: [first strike]}}, {outcomes: 1}]
