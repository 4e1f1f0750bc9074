id: mana/restrictions/lasting-mana-is-spent
title: Mana that lasts through combat or the turn is spent like any other
source: CR 106.6
players: {Ana: {battlefield: [Fire Sages, Brazen Collector], hand: [Lightning Strike]}}
script: [{attack: [Fire Sages, Brazen Collector]}, {cast: Lightning Strike, targets: [Opponent], at: blockers}]
expect: [{always: [{player: Opponent, life: 13}, {player: Ana, mana: ""}]}, {outcomes: 1}]
---
id: mana/restrictions/only-for-abilities
title: Mana for abilities pays for an ability and not for a spell
source: CR 106.6
players: {Ana: {battlefield: [Omen Hawker, Mind Stone], hand: [Opt]}}
expect: [{legal: {activate: Mind Stone, ability: 2}}, {illegal: {cast: Opt}, because: ["106.6"]}, {outcomes: 1}]
---
id: mana/restrictions/source-behind-other-marks
title: Mana from a creature is still that when it is restricted, lasts, or shields its spell
source: CR 106.3
cards: [{name: Proud Myr, mana_cost: "{W}{U}{R}{R}", type_line: Legendary Creature — Myr, power: "5", toughness: "5", oracle_text: "Flash\nSpend only mana produced by creatures to cast this spell."}]
players: {Ana: {battlefield: [Fire Sages, Brazen Collector, Delighted Halfling, Beastcaller Savant], hand: [Proud Myr]}}
script: [{attack: [Fire Sages, Brazen Collector]}, {cast: Proud Myr, at: blockers}]
expect: [{always: {card: Proud Myr}}, {outcomes: 1}]
---
id: mana/restrictions/convoke-spends-no-mana
title: A limit on where a spell's mana comes from does not stop convoke
source: CR 702.51a
cards: [{name: Proud Lizard, mana_cost: "{G}", type_line: Creature — Lizard, power: "2", toughness: "2", oracle_text: "Convoke\nSpend only mana produced by basic lands to cast this spell."}]
players: {Ana: {battlefield: [Grizzly Bears], hand: [Proud Lizard]}}
script: [{cast: Proud Lizard}]
expect: [{always: [{card: Proud Lizard}, {card: Grizzly Bears, tapped: true}]}, {outcomes: 1}]
---
id: mana/restrictions/restricted-snow
title: Restricted mana from a snow source pays for {S}
source: CR 107.4h
tags: ["check says unsupported: the rules do not cover this case: snow mana"]
cards: [{name: Icy Ziggurat, type_line: Snow Land, oracle_text: "{T}: Add {G}. Spend this mana only to cast a creature spell."}]
players: {Ana: {battlefield: [Icy Ziggurat], hand: [Icehide Golem]}}
expect: [{legal: {cast: Icehide Golem}}]
---
id: mana/restrictions/lasting-snow
title: Firebending mana from a snow creature pays for {S}
source: CR 107.4h
tags: ["check says unsupported: the rules do not cover this case: snow mana"]
cards: [{name: Frost Sage, type_line: Snow Creature — Human, power: "1", toughness: "1", oracle_text: "Firebending 1\n{S}: You gain 1 life."}]
players: {Ana: {battlefield: [Frost Sage]}}
script: [{attack: [Frost Sage]}, {activate: Frost Sage, at: blockers}]
expect: [{always: {player: Ana, life: 21}}]
---
id: x-ballista-counters-and-value
title: Walking Ballista for two has mana value 4 as a spell, then two counters and mana value 0
tags: [founding, "107.3m", "202.3e"]
players:
  Ana:
    battlefield: [4 Forest]
    hand: [Walking Ballista]
script:
  - {cast: Walking Ballista, x: 2}
  - expect:
      - always: {card: Walking Ballista, zone: stack, mana_value: 4}
    respond: true
expect:
  - always:
      - {card: Walking Ballista, pt: 2/2, counters: {+1/+1: 2}, mana_value: 0}
      - {card: Forest, tapped: true, count: 4}
---
id: mana/doubled-mana-is-free-of-the-restriction
title: Doubled mana is free of the restriction on the original
source: CR 106.6 example 1
tags: [cr-example]
cards:
  - {name: Beast Spring, type_line: Land, oracle_text: "{T}: Add {R}{G}. Spend this mana only to cast creature spells."}
players: {Ana: {battlefield: [Beast Spring, Doubling Cube, 3 Wastes], hand: [Craw Wurm]}}
script: [{activate: Beast Spring}, {activate: Doubling Cube}]
expect:
  - always: {player: Ana, mana: "{R}{R}{G}{G}"}
  - legal: {pay: "{R}{G}"}
  - illegal: {pay: "{R}{R}"}
    because: ["106.6"]
---
id: mana/restricted-mana-pays-for-one-kind-of
title: Restricted mana pays for one kind of spell
source: CR 106.6
players: {Ana: {battlefield: [Ancient Ziggurat], hand: [Llanowar Elves, Giant Growth]}, Nik: {battlefield: [Grizzly Bears]}}
expect: [{legal: {cast: Llanowar Elves}}, {illegal: {cast: Giant Growth}, because: ["106.6"]}]
---
id: mana/mana-can-keep-its-spell-from-being
title: Mana can keep its spell from being countered
source: CR 106.6
players:
  Ana: {battlefield: [{card: Cavern of Souls, chosen: Elf}], hand: [Llanowar Elves]}
  Nik: {battlefield: [2 Island], hand: [Counterspell]}
script: [{cast: Llanowar Elves}, {cast: Counterspell, by: Nik, targets: [Llanowar Elves], respond: true}]
expect: [{always: {card: Llanowar Elves}}, {outcomes: 1}]
---
id: mana/a-spell-may-accept-mana-from-creatures
title: A spell may accept mana from creatures alone
source: CR 106.3
players: {Ana: {battlefield: [Llanowar Elves, Forest], hand: [Myr Superion, Elvish Mystic]}}
expect: [{illegal: {cast: Myr Superion}}]
---
id: rare/restricted-and-uncounterable
title: Mana that is both restricted and shields a spell pays for what it names
source: CR 106.6
players: {Ana: {battlefield: [Delighted Halfling], hand: ["Isamaru, Hound of Konda"]}, Nik: {hand: [Counterspell], mana: {U: 2}}}
script: [{cast: Isamaru}, {cast: Counterspell, respond: true}]
expect: [{always: {card: Isamaru}}, {outcomes: 1}]
---
id: rare/mana-from-creatures
title: A spell that takes only creatures' mana leaves the lands alone
source: CR 601.2h
players: {Ana: {battlefield: [2 Llanowar Elves, 2 Forest], hand: [Myr Superion]}}
script: [{cast: Myr Superion}]
expect: [{always: [{card: Myr Superion}, {card: Llanowar Elves, tapped: true, count: 2}, {card: Forest, tapped: false, count: 2}]}, {outcomes: 1}]
---
title: Mana that pays for no generic cost
source: CR 106.6
players: {Ana: {battlefield: ["Jegantha, the Wellspring"], hand: [Watchwolf, Grizzly Bears]}}
expect: [{legal: {cast: Watchwolf}}, {illegal: {cast: Grizzly Bears}}]
---
title: Mana that is for a special action
source: CR 106.6
players: {Ana: {battlefield: [2 Karfell Harbinger], hand: [Augury Raven, Mind Stone]}}
expect: [{legal: {special: Augury Raven, kind: foretell}}, {illegal: {cast: Mind Stone}}]
---
title: A Powerstone pays for a Signet's ability
source: CR 111.10h
players: {Ana: {battlefield: [{token: Powerstone}, Selesnya Signet], hand: [Watchwolf]}}
expect: [{legal: {cast: Watchwolf}}]
