id: keywords/renown
title: Renown happens once
source: CR 702.112a
cards:
  - name: Hero
    mana_cost: "{0}"
    type_line: Creature — Human
    oracle_text: "Double strike\nRenown 2"
    power: "1"
    toughness: "1"
players:
  Ana:
    battlefield: [Hero]
  Nik: {}
script:
  - {attack: [Hero]}
expect:
  - always: [{card: Hero, pt: 3/3}, {player: Nik, life: 16}]
  - outcomes: 1
---
id: keywords/poisonous-and-ingest
title: Poisonous and ingest trigger on combat damage
source: CR 702.70a
cards:
  - name: Adder
    mana_cost: "{0}"
    type_line: Creature — Snake
    oracle_text: "Poisonous 3\nIngest"
    power: "1"
    toughness: "1"
players:
  Ana:
    battlefield: [Adder]
  Nik:
    library: [Island, Forest]
script:
  - {attack: [Adder]}
expect:
  - always: [{player: Nik, counters: {poison: 3}}, {card: Island, zone: exile}]
  - outcomes: 1
