id: layers/base-size-under-bonuses
title: A new base size keeps counters and bonuses
source: CR 613.5 example 2
tags: [cr-example]
cards:
  - name: Swell
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Target creature gets +4/+4 until end of turn."
  - name: Rampart
    mana_cost: "{0}"
    type_line: Enchantment
    oracle_text: "Creatures you control get +0/+2."
  - name: Humble Pie
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Target creature has base power and toughness 0/1 until end of turn."
players:
  Ana:
    battlefield: [{card: Gray Ogre, counters: {+1/+1: 1}}]
    hand: [Swell, Rampart, Humble Pie]
script:
  - {cast: Swell}
  - {cast: Rampart}
  - expect: [{always: [{card: Gray Ogre, pt: 7/9}]}]
  - {cast: Humble Pie}
expect:
  - always: {card: Gray Ogre, pt: 5/8}
  - outcomes: 1
---
id: layers/entering-together
title: Permanents that enter together take timestamps in either order
source: CR 613.7m
players:
  Ana:
    graveyard: [Humility, Opalescence]
    hand: [Replenish]
    mana: "{W}{W}{W}{W}"
script:
  - {cast: Replenish}
expect:
  - possible: {card: Humility, pt: 4/4}
  - possible: {card: Humility, pt: 1/1}
  - outcomes: 2
---
id: layers/equipment-animated
title: An Equipment that becomes a creature falls off
source: CR 301.5c
players:
  Ana:
    battlefield: [Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}]
    hand: [March of the Machines]
    mana: "{U}{U}{U}{U}"
script:
  - {cast: March of the Machines}
expect:
  - always: [{card: Grizzly Bears, pt: 2/2}, {card: Bonesplitter, pt: 1/1}]
  - outcomes: 1
---
id: rare/three-timestamps
title: Any of three permanents that enter together can be the latest
source: CR 613.7m
cards:
  - {name: Small Decree, type_line: Enchantment, oracle_text: Creatures you control have base power and toughness 1/1.}
  - {name: Large Decree, type_line: Enchantment, oracle_text: Creatures you control have base power and toughness 3/3.}
  - {name: Huge Decree, type_line: Enchantment, oracle_text: Creatures you control have base power and toughness 5/5.}
players: {Ana: {battlefield: [Grizzly Bears], graveyard: [Small Decree, Large Decree, Huge Decree], hand: [Replenish], mana: {W: 4}}}
script: [{cast: Replenish}]
expect: [{possible: {card: Grizzly Bears, pt: 1/1}}, {possible: {card: Grizzly Bears, pt: 3/3}}, {possible: {card: Grizzly Bears, pt: 5/5}}, {outcomes: 3}]
---
id: rare/timestamps-by-player
title: Of permanents that enter together, the active player's are the earlier
source: CR 613.7m
cards:
  - {name: Small Decree, type_line: Enchantment, oracle_text: All creatures have base power and toughness 1/1.}
  - {name: Large Decree, type_line: Enchantment, oracle_text: All creatures have base power and toughness 3/3.}
players: {Ana: {battlefield: [Grizzly Bears], graveyard: [Small Decree], hand: [Open the Vaults], mana: {W: 6}}, Nik: {graveyard: [Large Decree]}}
script: [{cast: Open the Vaults}]
expect: [{always: {card: Grizzly Bears, pt: 3/3}}, {outcomes: 1}]
