# Cases for asp/keywords/triggers_on_dying.lp. Model-labelled.
id: keywords/triggers_on_dying/haunting-spell
title: A spell with haunt that resolves is exiled haunting a creature
source: CR 702.55a
players: {Ana: {hand: [Benediction of Moons, Shock], mana: "{W}{R}"}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Benediction of Moons}, {cast: Shock, targets: [Grizzly Bears]}]
expect: [{always: [{card: Benediction of Moons, zone: exile}, {player: Ana, life: 24}]}, {outcomes: 1}]
---
id: keywords/undying
title: Undying returns a creature once
source: CR 702.93a
players:
  Ana:
    battlefield: [Young Wolf]
    hand: [2 Shock]
    mana: "{R}{R}"
script:
  - {cast: Shock, targets: [Young Wolf]}
  - expect: [{always: [{card: Young Wolf, pt: 2/2}]}]
  - {cast: Shock, targets: [Young Wolf]}
expect:
  - always: {card: Young Wolf, zone: graveyard}
  - outcomes: 1
---
id: keywords/persist
title: Persist returns a creature to its owner
source: CR 702.79a
players:
  Ana:
    battlefield: [{card: Safehold Elite, owner: Nik}]
    hand: [Shock]
    mana: "{R}"
  Nik: {}
script:
  - {cast: Shock, targets: [Safehold Elite]}
expect:
  - always: {card: Safehold Elite, pt: 1/1, player: Nik}
  - outcomes: 1
---
id: keywords/afterlife-and-soulshift
title: Afterlife and soulshift trigger on death
source: CR 702.135a
cards:
  - name: Shade
    mana_cost: "{5}"
    type_line: Creature — Spirit
    oracle_text: "Afterlife 2\nSoulshift 1"
    power: "1"
    toughness: "1"
players:
  Ana:
    battlefield: [Shade]
    hand: [Shock]
    graveyard: [Wandering Ones]
    mana: "{R}"
script:
  - {cast: Shock, targets: [Shade]}
expect:
  - always: {card: Spirit Token, count: 2, has: [flying]}
  - possible: {card: Wandering Ones, zone: hand}
  - outcomes: 2
---
id: keywords/recover
title: Recover returns the card or exiles it
source: CR 702.59a
cards:
  - name: Relic
    mana_cost: "{9}"
    type_line: Sorcery
    oracle_text: "Recover {0}"
players:
  Ana:
    battlefield: [Grizzly Bears]
    graveyard: [Relic]
    hand: [Shock]
    mana: "{R}"
script:
  - {cast: Shock, targets: [Grizzly Bears]}
expect:
  - possible: {card: Relic, zone: hand}
  - possible: {card: Relic, zone: exile}
  - outcomes: 2
---
id: keywords/haunt
title: A haunting card triggers when its creature dies
source: CR 702.55c
players:
  Ana:
    battlefield: [Blind Hunter]
    hand: [2 Shock]
    mana: "{R}{R}"
  Nik:
    battlefield: [Grizzly Bears]
script:
  - {cast: Shock, targets: [Blind Hunter]}
  - {cast: Shock, targets: [Grizzly Bears]}
expect:
  - always: {card: Blind Hunter, zone: exile}
  - possible: [{player: Ana, life: 22}, {player: Nik, life: 18}]
  - outcomes: 2
---
id: keywords/undying-looks-back
title: Undying sees the counters from before they cancel
source: CR 704.8
players:
  Ana:
    battlefield: [{card: Young Wolf, counters: {+1/+1: 1}}]
    hand: [Black Sun's Zenith]
    mana: "{B}{B}{B}{B}"
script:
  - {cast: Black Sun's Zenith, x: 2}
expect:
  - always: {card: Young Wolf, zone: graveyard}
  - outcomes: 1
