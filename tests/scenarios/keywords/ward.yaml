# Cases for asp/keywords/ward.lp. Model-labelled.
id: keywords/ward/ward-reads-its-permanent
title: A ward cost can depend on the permanent that has it
source: CR 702.21b
players: {Ana: {hand: [Shock], mana: {R: 1}}, Nik: {battlefield: [Phyrexian Fleshgorger]}}
script: [{cast: Shock, targets: [Phyrexian Fleshgorger]}, {choose: true}]
expect: [{always: [{player: Ana, life: 13}, {card: Phyrexian Fleshgorger, damage: 2}]}, {outcomes: 1}]
---
id: keywords/ward
title: Ward counters a spell unless its controller pays
source: CR 702.21a
cards:
  - name: Sentry
    mana_cost: "{0}"
    type_line: Creature — Bird
    oracle_text: "Ward {2}"
    power: "1"
    toughness: "1"
players:
  Ana:
    hand: [Shock]
    mana: "{R}{R}{R}"
  Nik:
    battlefield: [Sentry]
script:
  - {cast: Shock, targets: [Sentry]}
expect:
  - possible: [{card: Sentry, zone: graveyard}, {player: Ana, mana: ""}]
  - possible: [{card: Sentry}, {player: Ana, mana: "{R}{R}"}]
  - outcomes: 2
---
id: keywords/ward-discard
title: A ward cost comes out of the attacker's hand
source: CR 702.21a
cards:
  - name: Sentry
    mana_cost: "{0}"
    type_line: Creature — Bird
    oracle_text: "Ward—Discard a card."
    power: "1"
    toughness: "1"
players:
  Ana:
    hand: [Shock, Forest]
    mana: "{R}"
  Nik:
    battlefield: [Sentry]
    hand: [Island]
script:
  - {cast: Shock, targets: [Sentry]}
expect:
  - possible: [{card: Sentry, zone: graveyard}, {card: Forest, zone: graveyard}]
  - always: {card: Island, zone: hand}
  - outcomes: 2
---
id: keywords/ward-against-an-ability
title: Ward counters an ability too
source: CR 702.21a
cards:
  - name: Sentry
    mana_cost: "{0}"
    type_line: Creature — Bird
    oracle_text: "Ward {2}"
    power: "1"
    toughness: "1"
players:
  Ana:
    battlefield: [Prodigal Sorcerer]
  Nik:
    battlefield: [Sentry]
script:
  - {activate: Prodigal Sorcerer, targets: [Sentry]}
expect:
  - always: {card: Sentry, damage: 0}
  - outcomes: 1
