# Cases for asp/keywords/static.lp. Model-labelled.
id: keywords/static/split-second-stops-madness
title: A triggered ability can't have a card cast while a spell with split second waits
source: CR 702.61a
players: {Ana: {battlefield: [Skirge Familiar], hand: [Sudden Shock, Basking Rootwalla], mana: {R: 2}}, Nik: {}}
script: [{cast: Sudden Shock, targets: [Nik]}, {activate: Skirge Familiar, respond: true}]
expect: [{always: {card: Basking Rootwalla, zone: graveyard}}, {outcomes: 1}]
---
id: keywords/static/devoid
title: A card with devoid is colourless, whatever its mana cost
source: CR 702.114a
cards: [{name: Pale Drone, mana_cost: "{U}", type_line: Creature — Eldrazi, power: "1", toughness: "1", oracle_text: Devoid}]
players: {Ana: {hand: [Pale Drone]}}
expect: [{always: {card: Pale Drone, zone: hand, is_not: [blue]}}, {outcomes: 1}]
---
id: keywords/split-second
title: Split second leaves only mana abilities
source: CR 702.61a
players:
  Ana:
    hand: [Sudden Shock]
    mana: "{R}{R}"
  Nik:
    battlefield: [Prodigal Sorcerer, Island]
    hand: [Unsummon]
script:
  - {cast: Sudden Shock, targets: [Prodigal Sorcerer]}
  - {activate: Island, respond: true}
  - {expect: [{illegal: {cast: Unsummon, respond: true}, because: ["702.61a"]}, {illegal: {activate: Prodigal Sorcerer, respond: true}}], respond: true}
expect:
  - always: {card: Prodigal Sorcerer, zone: graveyard}
  - outcomes: 1
---
id: keywords/changeling-and-devoid
title: Changeling and devoid work in every zone
source: CR 702.73a
players:
  Ana:
    graveyard: [Woodland Changeling]
    hand: [Benthic Infiltrator]
expect:
  - always: [{card: Woodland Changeling, zone: graveyard, is: [Goblin]}, {card: Benthic Infiltrator, zone: hand, is_not: [blue]}]
  - outcomes: 1
---
id: keywords/umbra-armor
title: Umbra armor is destroyed in its host's place
source: CR 702.89a
players:
  Ana:
    battlefield: [Grizzly Bears, {card: Hyena Umbra, attached_to: Grizzly Bears}]
    hand: [Lightning Bolt]
    mana: "{R}"
script:
  - {cast: Lightning Bolt, targets: [Grizzly Bears]}
expect:
  - always: [{card: Grizzly Bears, damage: 0}, {card: Hyena Umbra, zone: graveyard}]
  - outcomes: 1
---
id: keywords/dredge
title: Dredge needs enough cards in the library
source: CR 702.52b
players:
  Ana:
    graveyard: [Darkblast, Stinkweed Imp]
    library: [4 Swamp]
turn: {number: 3, before: draw}
expect:
  - possible: [{card: Darkblast, zone: hand}, {card: Swamp, zone: graveyard, count: 3}]
  - never: {card: Stinkweed Imp, zone: hand}
  - outcomes: 2
---
id: keywords/affinity
title: Affinity counts artifacts
source: CR 702.41a
players:
  Ana:
    battlefield: [3 Ornithopter]
    hand: [Frogmite]
    mana: "{C}"
script:
  - {cast: Frogmite}
expect:
  - always: {card: Frogmite}
  - outcomes: 1
---
id: keywords/absorb-and-living-metal
title: Absorb prevents damage to a Vehicle that lives on its own turn
source: CR 702.64a
cards:
  - name: Tank
    mana_cost: "{0}"
    type_line: Artifact — Vehicle
    oracle_text: "Living metal\nAbsorb 1"
    power: "3"
    toughness: "3"
players:
  Ana:
    battlefield: [Tank]
    hand: [Lightning Bolt]
    mana: "{R}"
script:
  - {cast: Lightning Bolt, targets: [Tank]}
expect:
  - always: {card: Tank, damage: 2}
  - outcomes: 1
