id: goblin-prevented
title: A Shock that Sphere of Law stops entirely leaves the Goblin home, but one point of a Bolt frees it
tags: [founding, "508.1c", "615.6"]
rulings: ["35339a6f8adf"]
players:
  Ana:
    battlefield: [2 Mountain, Bloodcrazed Goblin]
    hand: [Shock, Lightning Bolt]
  Nik:
    battlefield: [Sphere of Law]
script:
  - {cast: Shock, targets: [Nik]}
  - expect:
      - always: {player: Nik, life: 20}
      - illegal: {attack: [Bloodcrazed Goblin]}
        because: ["508.1c"]
  - {cast: Lightning Bolt, targets: [Nik]}
expect:
  - always: {player: Nik, life: 19}
  - legal: {attack: [Bloodcrazed Goblin]}
---
id: gaps/events/shield-among-other-effects
title: A shield is split among sources whose damage is also doubled
source: CR 615.7, 616.1
tags: ["check says unsupported: a prevention shield is split"]
turn: {step: blockers}
players: {Ana: {battlefield: [Furnace of Rath, {card: Child of Night, attacking: true}, {card: Hill Giant, attacking: true}]}, Nik: {hand: [Shieldmate's Blessing], mana: {W: 1}}}
script: [{cast: Shieldmate's Blessing, by: Nik, targets: [Nik]}]
expect: [{never: {player: Nik, life: 17}}]
---
id: interactions/a-shield-may-take-some-of-each
title: A shield may take some of each of two lots
source: CR 615.7
cards:
  - {name: Thin Ward, mana_cost: '{W}', type_line: Instant, oracle_text: Prevent the next 2 damage that would be dealt to any target this turn.}
players:
  Ana: {battlefield: [Cystbearer, Grizzly Bears]}
  Nik: {battlefield: [Plains], hand: [Thin Ward]}
script: [{attack: [Cystbearer, Grizzly Bears]}, {cast: Thin Ward, targets: [Nik]}]
expect: [{possible: {player: Nik, life: 19, counters: {poison: 1}}}, {outcomes: 3}]
---
id: rare/partial-redirection
title: Only the next 1 damage is dealt to the other creature
source: CR 614.9
players: {Ana: {battlefield: [Hill Giant, Grizzly Bears], hand: [Carom, Lightning Bolt], mana: "{W}{W}{R}"}}
script: [{cast: Carom, targets: [Hill Giant, Grizzly Bears]}, {cast: Lightning Bolt, targets: [Hill Giant]}]
expect: [{always: [{card: Hill Giant, damage: 2}, {card: Grizzly Bears, damage: 1}]}, {outcomes: 1}]
---
title: A prevention shield must be there first
source: CR 615.4 example 1
tags: [cr-example]
players:
  Ana: {mana: "{R}", hand: [Lightning Bolt]}
  Nik: {battlefield: [Samite Healer]}
script:
  - {cast: Lightning Bolt, targets: [Nik]}
  - {activate: Samite Healer, targets: [Nik], respond: true}
expect:
  - always: {player: Nik, life: 18}
  - outcomes: 1
---
title: A static prevention applies to each creature that is dealt damage
source: CR 615.10 example 1
tags: [cr-example]
players:
  Ana: {mana: {R: 2}, hand: [Pyroclasm], battlefield: [Hill Giant]}
  Nik: {battlefield: [2 Daunting Defender]}
script:
  - {cast: Pyroclasm}
expect:
  - always: [{card: Daunting Defender, damage: 0, count: 2}, {card: Hill Giant, damage: 2}]
  - outcomes: 1
---
title: A shield counter stops all the damage of one moment
source: CR 122.1c
players:
  Ana: {battlefield: [{card: Gray Ogre, counters: {shield: 2}}]}
  Nik: {battlefield: [Hill Giant, Craw Wurm]}
script:
  - {attack: [Gray Ogre]}
  - {block: [{card: Hill Giant, attacker: Gray Ogre}, {card: Craw Wurm, attacker: Gray Ogre}]}
expect:
  - always: {card: Gray Ogre, damage: 0, counters: {shield: 1}}
---
title: A redirecting shield moves only as much as it holds
players:
  Ana: {mana: "{R}", hand: [Lightning Bolt], battlefield: [Nomads en-Kor, Craw Wurm]}
script:
  - {activate: Nomads en-Kor, targets: [Craw Wurm]}
  - {activate: Nomads en-Kor, targets: [Craw Wurm]}
  - {cast: Lightning Bolt, targets: [Nomads en-Kor]}
expect:
  - always: [{card: Craw Wurm, damage: 2}, {card: Nomads en-Kor, zone: graveyard}]
  - outcomes: 1
---
title: Damage dealt by a rider can be doubled again
players:
  Ana: {mana: "{R}", hand: [Shock], battlefield: [Furnace of Rath]}
  Nik: {mana: "{R}{W}", hand: [Deflecting Palm]}
script:
  - {cast: Shock, targets: [Nik]}
  - {cast: Deflecting Palm, respond: true}
  - {choose: Shock, by: Nik}
expect:
  - possible: {player: Ana, life: 12}
  - possible: {player: Ana, life: 16}
  - outcomes: 2
---
title: A creature that dies with others sees a replacement that dies with it
players:
  Ana: {mana: {W: 4}, hand: [Wrath of God], battlefield: ["Kalitas, Traitor of Ghet"]}
  Nik: {battlefield: [2 Grizzly Bears]}
script:
  - {cast: Wrath of God}
expect:
  - always: [{card: Grizzly Bears, zone: exile, count: 2}, {card: Zombie, player: Ana, count: 2}]
  - outcomes: 1
---
title: Unpreventable damage leaves a shield whole
source: CR 615.12
players:
  Ana: {mana: {R: 2}, hand: [Skullcrack], battlefield: [Samite Healer]}
script:
  - {activate: Samite Healer, targets: [Opponent]}
  - {cast: Skullcrack, targets: [Opponent]}
expect:
  - always: {player: Opponent, life: 17}
---
title: A shield may take some of each of two lots
source: CR 615.7
cards:
  - {name: Thin Ward, mana_cost: '{W}', type_line: Instant, oracle_text: Prevent the next 2 damage that would be dealt to any target this turn.}
players:
  Ana: {battlefield: [Cystbearer, Grizzly Bears]}
  Nik: {battlefield: [Plains], hand: [Thin Ward]}
script: [{attack: [Cystbearer, Grizzly Bears]}, {cast: Thin Ward, targets: [Nik]}]
expect: [{possible: {player: Nik, life: 19, counters: {poison: 1}}}, {outcomes: 3}]
---
title: Damage from two attackers that one effect prevents is one gain of life
source: CR 615.5
players:
  Ana: {battlefield: [2 Grizzly Bears]}
  Nik: {battlefield: [Ajani's Pridemate], hand: [Chant of Vitu-Ghazi], mana: {W: 8}}
script: [{cast: Chant of Vitu-Ghazi}, {attack: [Grizzly Bears, Grizzly Bears]}]
expect: [{always: [{player: Nik, life: 24}, {card: Ajani's Pridemate, pt: 3/3}]}]
---
title: Counters for prevented damage come in one lot for each creature
source: CR 615.5
players:
  Ana: {battlefield: [Vigor, Hardened Scales, Hill Giant, Gray Ogre]}
  Nik: {battlefield: [Grizzly Bears, Runeclaw Bear, Eager Cadet]}
script:
  - attack: [Hill Giant, Gray Ogre]
  - block:
      - {card: Grizzly Bears, attacker: Hill Giant}
      - {card: Runeclaw Bear, attacker: Hill Giant}
      - {card: Eager Cadet, attacker: Gray Ogre}
expect: [{always: [{card: Hill Giant, pt: 8/8}, {card: Gray Ogre, pt: 4/4}]}]
