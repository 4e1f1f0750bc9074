# Cases for asp/keywords/designations.lp. Model-labelled.
id: keywords/designations/ascend-on-a-spell
title: A spell with ascend gives the blessing before its other instructions
source: CR 702.131a
tags: [outcomes says Ana gets the city's blessing]
players: {Ana: {battlefield: [10 Island], hand: [Secrets of the Golden City], mana: {U: 3}}}
script: [{cast: Secrets of the Golden City}]
expect: [{always: {zone: hand, count: 3}}, {outcomes: 1}]
---
id: keywords/designations/blessing-before-lethal-damage
title: The blessing applies before state-based actions are checked
source: CR 702.131d
players: {Ana: {battlefield: [{card: Dusk Charger, damage: 3}, 9 Swamp]}}
expect: [{always: {card: Dusk Charger, pt: 5/5}}, {outcomes: 1}]
---
id: keywords/designations/ten-for-a-moment
title: Ten permanents bring the blessing even in the middle of a spell
source: CR 702.131b
cards: [{name: Brief Boom, mana_cost: "{0}", type_line: Sorcery, oracle_text: Create a Food token. Destroy all artifacts.}]
players: {Ana: {battlefield: [Dusk Charger, 8 Swamp], hand: [Brief Boom]}}
script: [{cast: Brief Boom}]
expect: [{always: [{card: Dusk Charger, pt: 5/5}, {zone: battlefield, count: 9}]}, {outcomes: 1}]
---
id: keywords/ascend
title: The city's blessing stays
source: CR 702.131b
players:
  Ana:
    battlefield: [Dusk Charger, 8 Swamp]
    hand: [Ornithopter, Unsummon]
    mana: "{U}"
script:
  - expect: [{always: [{card: Dusk Charger, pt: 3/3}]}]
  - {cast: Ornithopter}
  - {cast: Unsummon, targets: [Ornithopter]}
expect:
  - always: {card: Dusk Charger, pt: 5/5}
  - outcomes: 1
---
id: keywords/speed
title: Speed rises once a turn
source: CR 702.179d
cards:
  - name: Racer
    mana_cost: "{0}"
    type_line: Creature — Human
    oracle_text: "Start your engines!\n{T}: You gain X life, where X is your speed."
    power: "1"
    toughness: "1"
players:
  Ana:
    battlefield: [Racer]
    hand: [2 Shock]
    mana: "{R}{R}"
  Nik: {}
script:
  - {cast: Shock, targets: [Nik]}
  - {cast: Shock, targets: [Nik]}
  - {activate: Racer}
expect:
  - always: {player: Ana, life: 22}
  - outcomes: 1
---
id: speed-rises-once-a-turn
cards:
  - {name: Test Track, mana_cost: "{1}", type_line: Artifact, oracle_text: "Start your engines!\n{T}: You gain life equal to your speed."}
players:
  Ana: {battlefield: [Test Track, 2 Mountain], hand: [2 Shock]}
  Nik: {}
script:
  - {cast: Shock, targets: [Nik]}
  - {cast: Shock, targets: [Nik]}
  - {activate: Test Track}
expect:
  - always: {player: Ana, life: 22}
  - outcomes: 1
---
id: blessing-stays
players:
  Ana: {battlefield: [Snubhorn Sentry, 8 Plains], hand: [Ornithopter, Swords to Plowshares]}
script:
  - expect:
      - always: {card: Snubhorn Sentry, pt: 0/3}
  - {cast: Ornithopter}
  - {cast: Swords to Plowshares, targets: [Ornithopter]}
expect:
  - always: {card: Snubhorn Sentry, pt: 3/3}
  - outcomes: 1
