id: copies/copied-entry-replacements
title: A copy enters as its original would
source: CR 707.5 example 1
tags: [cr-example]
players:
  Ana:
    battlefield: [{card: Skyshroud Behemoth, counters: {fade: 1}}]
    hand: [{card: Clone, id: copy}]
    mana: "{U}{U}{U}{U}"
script:
  - {cast: Clone}
  - {choose: Skyshroud Behemoth}
expect:
  - always: {card: copy, tapped: true, counters: {fade: 2}}
  - outcomes: 1
---
id: copies/copied-entry-trigger
title: A copy's enters ability triggers
source: CR 707.5 example 2
tags: [cr-example]
players:
  Ana:
    battlefield: [Wall of Omens]
    hand: [Clone]
    library: [Island]
    mana: "{U}{U}{U}{U}"
script:
  - {cast: Clone}
  - {choose: Wall of Omens}
expect:
  - always: {card: Island, zone: hand}
  - outcomes: 1
---
id: copies/clone-with-undying
title: A Clone that returns by undying chooses afresh
source: CR 707.5
players:
  Ana:
    battlefield: [Young Wolf, Hill Giant, Mountain]
    hand: [{card: Clone, id: copy}, Shock]
    mana: "{U}{U}{U}{U}"
script:
  - {cast: Clone, pay: []}
  - {choose: Young Wolf}
  - {cast: Shock, targets: [copy]}
expect:
  - possible: {card: copy, pt: 4/4}
  - possible: {card: copy, pt: 2/2}
  - possible: {card: copy, pt: 1/1, is: [Shapeshifter]}
  - outcomes: 3
---
title: A copy can enter with extra counters
source: CR 707.9e
players:
  Ana: {mana: {U: 3, G: 3}, hand: [Altered Ego], battlefield: [Grizzly Bears]}
script:
  - {cast: Altered Ego, x: 2}
expect:
  - possible: {card: Grizzly Bears, pt: 4/4}
  - outcomes: 2
---
id: gaps/events/second-copy-effect
title: Copying a Clone and then something else undoes the first copy's extra counter
source: CR 707.9e
tags: ["check says unsupported: a permanent enters as a copy a second"]
cards:
  - {name: Eager Mimic, mana_cost: "{0}", type_line: Creature — Shapeshifter, power: "0", toughness: "0", oracle_text: "You may have this creature enter as a copy of any creature on the battlefield, except it enters with an additional +1/+1 counter on it."}
players: {Ana: {battlefield: [{card: Clone, counters: {+1/+1: 1}}, Grizzly Bears], hand: [Eager Mimic]}}
script: [{cast: Eager Mimic}, {choose: true}, {choose: Clone}, {choose: true}, {choose: Grizzly Bears}]
expect: [{always: {card: Grizzly Bears, pt: 2/2, count: 2}}, {outcomes: 1}]
---
title: A copy enters as its original would
source: CR 707.5 example 1
tags: [cr-example]
players:
  Ana: {mana: {U: 4}, hand: [Clone], battlefield: [Skyshroud Behemoth]}
script:
  - {cast: Clone}
  - {choose: true}
expect:
  - always: {card: Skyshroud Behemoth, tapped: true, counters: {fade: 2}, count: 1}
  - outcomes: 1
---
title: A copy has its original's enters trigger
source: CR 707.5 example 2
tags: [cr-example]
players:
  Ana: {mana: {U: 4}, hand: [Clone], battlefield: [Wall of Omens]}
script:
  - {cast: Clone}
expect:
  - possible: [{card: Wall of Omens, count: 2}, {zone: hand, count: 1}]
  - possible: [{card: Clone, zone: graveyard}, {zone: hand, count: 0}]
  - outcomes: 2
---
title: A copy makes a choice of its own
source: CR 707.6 example 1
tags: [cr-example]
players:
  Ana: {mana: {U: 4}, hand: [Clone], battlefield: [{card: Adaptive Automaton, chosen: Elf}, Grizzly Bears]}
script:
  - {cast: Clone}
  - {choose: Adaptive Automaton}
  - {choose: Bear}
expect:
  - always: {card: Grizzly Bears, pt: 3/3}
  - outcomes: 1
---
title: An original that has left is copied as it last was
source: Mystic Reflection
players:
  Ana: {mana: {U: 2, R: 1}, hand: [Mystic Reflection, Lightning Bolt, Memnite]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Mystic Reflection}, {cast: Lightning Bolt, targets: [Hill Giant]}, {cast: Memnite}]
expect:
  - always: {card: Hill Giant, player: Ana, count: 1}
  - outcomes: 1
