# Cases for asp/keywords/casting_from_graveyard.lp. Model-labelled.
id: keywords/casting_from_graveyard/flashback-needs-instant-or-sorcery
title: Flashback casts only an instant or sorcery spell
source: CR 702.34a
cards: [{name: Revenant, mana_cost: "{1}", type_line: Creature — Spirit, power: "1", toughness: "1", oracle_text: "Flashback {0}"}]
players: {Ana: {graveyard: [Revenant]}}
expect: [{illegal: {cast: Revenant}, because: ["702.34a"]}, {outcomes: 1}]
---
id: keywords/flashback
title: A spell cast with flashback is exiled
source: CR 702.34a
players:
  Ana:
    graveyard: [Firebolt]
    mana: "{R}{R}{R}{R}{R}"
  Nik: {}
script:
  - {cast: Firebolt, targets: [Nik]}
expect:
  - always: [{card: Firebolt, zone: exile}, {player: Nik, life: 18}, {player: Ana, mana: ""}]
  - outcomes: 1
---
id: keywords/flashback-countered
title: Flashback exiles a spell that is returned to the hand
source: CR 702.34a
players:
  Ana:
    graveyard: [Firebolt]
    mana: "{R}{R}{R}{R}{R}"
  Nik:
    hand: [Remand]
    mana: "{U}{U}"
script:
  - {cast: Firebolt, targets: [Nik]}
  - {cast: Remand, respond: true}
expect:
  - always: [{card: Firebolt, zone: exile}, {player: Nik, life: 20}]
  - outcomes: 1
---
id: keywords/jump-start-and-retrace
title: Jump-start exiles the card and retrace does not
source: CR 702.133a
players:
  Ana:
    graveyard: [Radical Idea, Flame Jab]
    hand: [Forest, Grizzly Bears]
    library: [Island]
    mana: "{R}"
    battlefield: [2 Island]
  Nik: {}
script:
  - {cast: Flame Jab, targets: [Nik], pay: []}
  - {cast: Radical Idea, pay: [2 Island]}
expect:
  - always: [{card: Flame Jab, zone: graveyard}, {card: Radical Idea, zone: exile}, {zone: hand, count: 1}]
  - outcomes: 1
---
id: keywords/aftermath
title: Aftermath is cast only from a graveyard
source: CR 702.127a
players:
  Ana:
    hand: [Cut // Ribbons]
    mana: "{R}{R}{B}{B}{B}"
  Nik:
    battlefield: [Grizzly Bears]
script:
  - {expect: [{illegal: {cast: Ribbons}, because: ["702.127a"]}]}
  - {cast: Cut, pay: []}
  - {cast: Ribbons, x: 1}
expect:
  - always: [{card: Cut, zone: exile}, {player: Nik, life: 19}]
  - outcomes: 1
---
id: keywords/escape
title: Escape exiles other cards
source: CR 702.138a
players:
  Ana:
    graveyard: [Fruit of Tizerus, 3 Swamp]
    mana: "{B}{B}{B}{B}"
  Nik: {}
script:
  - {cast: Fruit of Tizerus, targets: [Nik]}
expect:
  - always: [{card: Swamp, zone: exile, count: 3}, {card: Fruit of Tizerus, zone: graveyard}]
  - outcomes: 1
---
id: keywords/disturb
title: Disturb casts the back face
source: CR 702.146a
players:
  Ana:
    graveyard: [Baithook Angler]
    mana: "{U}{U}"
script:
  - {cast: Baithook Angler // Hook-Haunt Drifter}
expect:
  - always: {card: Hook-Haunt Drifter, has: [flying], mana_value: 2}
  - outcomes: 1
---
id: keywords/harmonize
title: A tapped creature's power pays for harmonize
source: CR 702.180a
cards:
  - name: Chord
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: "You gain 1 life.\nHarmonize {3}"
players:
  Ana:
    graveyard: [Chord]
    battlefield: [Hill Giant]
script:
  - {cast: Chord}
expect:
  - always: [{card: Chord, zone: exile}, {card: Hill Giant, tapped: true}]
  - outcomes: 1
---
id: keywords/mayhem
title: Mayhem needs a discard this turn
source: CR 702.187b
cards:
  - name: Goon
    mana_cost: "{5}"
    type_line: Creature — Human
    oracle_text: "Mayhem {0}"
    power: "1"
    toughness: "1"
players:
  Ana:
    battlefield: [Putrid Imp]
    hand: [{card: Goon, id: new}]
    graveyard: [{card: Goon, id: old}]
script:
  - {activate: Putrid Imp}
expect:
  - legal: {cast: new}
  - illegal: {cast: old}
  - outcomes: 1
---
id: rare/mayhem-land
title: A land with mayhem can be played on the turn that it was discarded
source: CR 702.187c
cards: [{name: Riot Square, type_line: Land, oracle_text: Mayhem}]
players: {Ana: {battlefield: [Wild Mongrel], hand: [Riot Square]}}
script: [{activate: Wild Mongrel}, {choose: red}, {play: Riot Square}]
expect: [{always: {card: Riot Square}}, {outcomes: 1}]
