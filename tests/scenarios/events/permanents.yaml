id: events/permanents/counters-by-an-effect
title: An effect's counters are doubled, and those that a creature enters with are put on it
source: CR 614.16, 122.6
tags: ["outcomes says Spike Drone gets +1/+1 counters: 2"]
players: {Ana: {battlefield: [Doubling Season, {card: Wildwood Scourge, counters: {+1/+1: 1}}], hand: [Spike Drone, Battlegrowth], mana: {G: 2}}}
script: [{cast: Spike Drone}, {cast: Battlegrowth, targets: [Spike Drone]}]
expect: [{always: [{card: Spike Drone, pt: 4/4}, {card: Wildwood Scourge, pt: 5/5}]}, {outcomes: 1}]
---
id: events/permanents/keyword-counter-is-later
title: A flying counter gives flying after an earlier effect took it away
source: CR 613.7c
players: {Ana: {battlefield: [Wind Drake], hand: [Canopy Claws, Spontaneous Flight], mana: {G: 1, W: 3}}}
script: [{cast: Canopy Claws}, {cast: Spontaneous Flight}]
expect: [{always: {card: Wind Drake, has: [flying]}}, {outcomes: 1}]
---
id: events/permanents/tap-and-untap
title: An ability triggers when an effect taps its creature
source: CR 701.26
tags: ["outcomes says Night Market Lookout becomes tapped", "outcomes says Night Market Lookout untaps"]
cards:
  - {name: Jolt, mana_cost: "{0}", type_line: Instant, oracle_text: "Tap target creature, then untap it."}
players: {Ana: {battlefield: [Night Market Lookout], hand: [Jolt]}, Nik: {}}
script: [{cast: Jolt}]
expect: [{always: {player: Nik, life: 19}}, {outcomes: 1}]
---
id: events/permanents/moving-equipment
title: Equipment leaves its old creature, triggers on the new one, and takes a new timestamp
source: CR 701.3a, 613.7e
tags: ["outcomes says Kite becomes attached to Keen Ox"]
cards:
  - {name: Kite, mana_cost: "{0}", type_line: Artifact — Equipment, oracle_text: "Equipped creature has flying.\nEquip {0}"}
  - {name: Keen Ox, mana_cost: "{0}", type_line: Creature — Ox, power: "2", toughness: "2", oracle_text: "Whenever an Equipment becomes attached to this creature, you gain 1 life."}
players: {Ana: {battlefield: [Grizzly Bears, Keen Ox, {card: Kite, attached_to: Grizzly Bears}, Gravity Sphere]}}
script: [{activate: Kite, targets: [Keen Ox]}]
expect: [{always: [{card: Keen Ox, has: [flying]}, {card: Grizzly Bears, lacks: [flying]}, {player: Ana, life: 21}]}, {outcomes: 1}]
---
id: events/permanents/transforming
title: Transforming triggers abilities and gives a new timestamp
source: CR 701.27a, 613.7g
tags: ["outcomes says transforms"]
cards:
  - name: Dim Idol // Bright Idol
    layout: transform
    card_faces:
      - {name: Dim Idol, mana_cost: "{0}", type_line: Artifact, oracle_text: "{0}: Transform this artifact."}
      - {name: Bright Idol, type_line: Artifact, oracle_text: "Creatures you control have flying.\nWhen this artifact transforms into Bright Idol, you gain 1 life."}
players: {Ana: {battlefield: [Dim Idol, Grizzly Bears, Gravity Sphere]}}
script: [{activate: Dim Idol}]
expect: [{always: [{card: Grizzly Bears, has: [flying]}, {player: Ana, life: 21}]}, {outcomes: 1}]
---
id: events/permanents/shield-counter
title: A shield counter is removed in place of a destruction
source: CR 122.1c
players: {Ana: {battlefield: [{card: Grizzly Bears, counters: {shield: 1}}], hand: [Murder], mana: {B: 3}}}
script: [{cast: Murder}]
expect: [{always: {card: Grizzly Bears, counters: {shield: 0}}}, {outcomes: 1}]
---
id: events/permanents/refused-counters
title: Wither puts no counters on what can't have them, and a teammate who can't get poison protects the team
source: CR 614.17, 810.10c
variant: two-headed-giant
teams: [[Ana, Bo], [Nik, Eve]]
players: {Ana: {hand: [Puncture Blast, Prologue to Phyresis], mana: {R: 4, U: 1}}, Bo: {}, Nik: {battlefield: [Melira's Keepers]}, Eve: {battlefield: ["Melira, Sylvok Outcast"]}}
script: [{cast: Puncture Blast, targets: [Melira's Keepers]}, {cast: Prologue to Phyresis}]
expect: [{always: [{card: Melira's Keepers, pt: 4/4}, {player: Nik, counters: {poison: 0}}]}, {outcomes: 1}]
---
id: events/permanents/refused-not-replaced
title: Counters that can't be put on a creature are not doubled either
source: CR 614.17c
tags: ["outcomes omits changes what would happen"]
players: {Ana: {hand: [Puncture Blast], mana: {R: 3}}, Nik: {battlefield: [Melira's Keepers, Winding Constrictor]}}
script: [{cast: Puncture Blast, targets: [Melira's Keepers]}]
expect: [{always: {card: Melira's Keepers, pt: 4/4}}, {outcomes: 1}]
---
id: events/permanents/delayed-after-transforming
title: A delayed ability does not transform a permanent that has transformed since it was made
source: CR 701.27f
cards:
  - name: Dim Idol // Bright Idol
    layout: transform
    card_faces:
      - {name: Dim Idol, mana_cost: "{0}", type_line: Artifact, oracle_text: "{0}: Transform this artifact.\n{0}: Transform this artifact at the beginning of the next end step."}
      - {name: Bright Idol, type_line: Artifact, oracle_text: Creatures you control have flying.}
turn: {step: main2}
players: {Ana: {battlefield: [Dim Idol]}}
script: [{activate: Dim Idol, ability: 2}, {activate: Dim Idol, ability: 1}]
until: end
expect: [{always: {card: Bright Idol}}, {outcomes: 1}]
---
id: copies/transforms-under-a-copy
title: A double-faced card transforms beneath a copy effect
source: CR 712.9 example 2
tags: [cr-example]
cards:
  - name: Mimicry
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Target creature becomes a copy of another target creature until end of turn."
  - name: Moonrise
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Transform target creature."
players:
  Ana:
    battlefield: [{card: Lone Rider, id: rider}, Elite Vanguard]
    hand: [Mimicry, Moonrise]
script:
  - {cast: Mimicry, targets: [rider, Elite Vanguard]}
  - {cast: Moonrise, targets: [rider]}
  - expect: [{always: [{card: Elite Vanguard, count: 2}]}]
until: {turn: 2, step: upkeep}
expect:
  - always: {card: It That Rides as One}
  - outcomes: 1
---
id: copies/bonus-survives-transforming
title: A bonus stays through a transformation
source: CR 712.18 example 1
tags: [cr-example]
cards:
  - name: Moonrise
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Transform target creature."
players:
  Ana:
    battlefield: [Lone Rider]
    hand: [Giant Growth, Moonrise]
    mana: "{G}"
script:
  - {cast: Giant Growth}
  - {cast: Moonrise}
expect:
  - always: {card: It That Rides as One, pt: 7/7}
  - outcomes: 1
---
id: rider-arrives-after-the-gain
title: Lone Rider transforms for life gained before it was cast
tags: [founding, "603.4", "701.27a", "712.8e"]
rulings: ["d14bf3f3b225"]
players:
  Ana:
    battlefield: [4 Plains]
    hand: [Sacred Nectar, {card: Lone Rider, id: rider}]
script:
  - {cast: Sacred Nectar}
  - {cast: rider}
until: end
expect:
  - always:
      - {card: rider, pt: 4/4, is: [Eldrazi, Horror], has: [trample, lifelink], mana_value: 2}
      - {triggered: rider, count: 1}
  - outcomes: 1
