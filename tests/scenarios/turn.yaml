# The turn: untapping, drawing, cleanup, durations, extra and skipped turns, phasing. Model-labelled.
id: turn-first-draw-is-skipped
title: Nobody draws on the first turn of a two-player game
players:
  Ana: {library: [Forest, Island]}
  Nik: {library: [Swamp, Plains]}
turn: {before: untap}
until: {turn: 2, step: main1}
expect:
  - always: [{zone: hand, player: Ana, count: 0}, {card: Swamp, zone: hand}, {zone: hand, count: 1}]
  - outcomes: 1
---
id: turn-first-draw-with-three
title: With three players the first one does draw
players:
  Ana: {library: [Forest, Island]}
  Nik: {}
  Eve: {}
turn: {before: untap}
until: main1
expect:
  - always: {card: Forest, zone: hand}
  - outcomes: 1
---
id: turn-only-the-active-player-untaps
players:
  Ana: {battlefield: [{card: Forest, tapped: true}]}
  Nik: {battlefield: [{card: Island, tapped: true}]}
until: {turn: 2, step: upkeep}
expect:
  - always: [{card: Forest, tapped: true}, {card: Island, tapped: false}]
  - outcomes: 1
---
id: turn-mana-empties
players:
  Ana: {mana: "{G}{G}"}
until: begin_combat
expect:
  - always: {player: Ana, mana: ""}
---
id: turn-summoning-sickness-ends
players:
  Ana: {battlefield: [{card: Grizzly Bears, sick: true}]}
  Nik: {}
script:
  - {attack: [Grizzly Bears], at: {turn: 3, step: attackers}}
expect:
  - always: {player: Nik, life: 18}
  - outcomes: 1
---
id: turn-discard-to-seven
players:
  Ana: {hand: [7 Forest, Island, Swamp]}
until: cleanup
expect:
  - always: {zone: hand, count: 7}
  - possible: {card: Forest, zone: graveyard, count: 2}
  - outcomes: 4
---
id: turn-no-maximum-hand-size
players:
  Ana: {battlefield: [Reliquary Tower], hand: [9 Forest]}
until: cleanup
expect:
  - always: {zone: hand, count: 9}
  - outcomes: 1
---
id: turn-damage-and-pump-end-together
players:
  Ana: {battlefield: [Forest, Mountain, Grizzly Bears], hand: [Giant Growth, Lightning Bolt]}
script:
  - {cast: Giant Growth, targets: [Grizzly Bears]}
  - {cast: Lightning Bolt, targets: [Grizzly Bears]}
until: cleanup
expect:
  - always: {card: Grizzly Bears, pt: 2/2, damage: 0}
  - outcomes: 1
---
id: turn-second-cleanup
title: A discard in cleanup that triggers an ability gives priority, and another cleanup step
cards:
  - {name: Spill Idol, mana_cost: "{1}", type_line: Artifact, oracle_text: "Whenever you discard a land card, draw a card."}
players:
  Ana: {battlefield: [Spill Idol], hand: [Forest, 7 Shock], library: [Shock, Shock]}
script:
  - {choose: Forest}
until: cleanup
expect:
  - always: [{zone: hand, count: 7}, {zone: graveyard, count: 2}, {zone: library, player: Ana, count: 1}]
  - outcomes: 1
---
id: turn-extra-turn
players:
  Ana: {battlefield: [5 Island], hand: [Time Warp], library: [Forest, Swamp]}
  Nik: {library: [Plains]}
script:
  - {cast: Time Warp, targets: [Ana]}
  - at: {turn: 2, step: main1}
    expect:
      - always: [{card: Forest, zone: hand}, {card: Plains, zone: library}]
until: {turn: 3, step: main1}
expect:
  - always: [{card: Plains, zone: hand}, {card: Swamp, zone: library}]
  - outcomes: 1
---
id: turn-latest-extra-turn-first
players:
  Ana: {battlefield: [10 Island], hand: [2 Time Warp], library: [Forest, Swamp]}
  Nik: {library: [Plains, Mountain]}
script:
  - {cast: Time Warp, targets: [Ana]}
  - {cast: Time Warp, targets: [Nik]}
  - at: {turn: 2, step: main1}
    expect:
      - always: [{card: Plains, zone: hand}, {zone: hand, count: 1}]
  - at: {turn: 3, step: main1}
    expect:
      - always: [{card: Forest, zone: hand}, {zone: hand, count: 2}]
until: {turn: 4, step: main1}
expect:
  - always: [{card: Mountain, zone: hand}, {zone: hand, count: 3}]
  - outcomes: 1
---
id: turn-two-skips-take-two-turns
source: CR 614.10a
players:
  Ana: {battlefield: [6 Island], hand: [2 Meditate], library: [12 Forest]}
  Nik: {library: [5 Plains]}
script:
  - {cast: Meditate}
  - {cast: Meditate}
until: {turn: 5, step: main1}
expect:
  - always: [{card: Plains, zone: hand, count: 3}, {card: Forest, zone: library, count: 3}]
  - outcomes: 1
---
id: turn-frozen-for-one-untap-step
players:
  Ana: {battlefield: [3 Island], hand: [Frost Breath]}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {cast: Frost Breath, targets: [Grizzly Bears]}
  - at: {turn: 2, step: upkeep}
    expect:
      - always: {card: Grizzly Bears, tapped: true}
until: {turn: 4, step: upkeep}
expect:
  - always: {card: Grizzly Bears, tapped: false}
  - outcomes: 1
---
id: turn-may-stay-tapped
cards:
  - {name: Drowsy Idol, mana_cost: "{1}", type_line: Artifact, oracle_text: You may choose not to untap this artifact during your untap step.}
players:
  Ana: {battlefield: [{card: Drowsy Idol, tapped: true, count: 2}, {card: Forest, tapped: true}]}
turn: {before: untap}
until: upkeep
expect:
  - never: {card: Forest, tapped: true}
  - outcomes: 3
---
id: turn-untapping-in-other-turns
players:
  Ana: {battlefield: [Seedborn Muse, {card: Forest, tapped: true}]}
until: {turn: 2, step: upkeep}
expect:
  - always: {card: Forest, tapped: false}
---
id: turn-until-your-next-turn
cards:
  - {name: Long Vigor, mana_cost: "{0}", type_line: Instant, oracle_text: "Until your next turn, target creature gets +2/+2."}
players:
  Ana: {battlefield: [Grizzly Bears], hand: [Long Vigor]}
script:
  - {cast: Long Vigor}
  - at: {turn: 2, step: end}
    expect:
      - always: {card: Grizzly Bears, pt: 4/4}
until: {turn: 3, step: upkeep}
expect:
  - always: {card: Grizzly Bears, pt: 2/2}
  - outcomes: 1
---
id: turn-for-as-long-as
players:
  Ana: {battlefield: [4 Island, Mountain], hand: [Sower of Temptation, Shock]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {cast: Sower of Temptation, pay: [4 Island]}
  - {choose: Hill Giant}
  - expect:
      - always: {card: Hill Giant, player: Ana}
  - {cast: Shock, targets: [Sower of Temptation]}
expect:
  - always: {card: Hill Giant, player: Nik}
  - outcomes: 1
---
id: turn-phasing-alternates
players:
  Ana: {battlefield: [Breezekeeper, {card: Holy Strength, attached_to: Breezekeeper}]}
turn: {before: untap}
script:
  - at: upkeep
    expect:
      - always: [{zone: battlefield, count: 0}, {zone: graveyard, count: 0}]
  - {attack: [Breezekeeper], at: {turn: 3, step: attackers}}
expect:
  - always: [{card: Holy Strength, attached_to: Breezekeeper}, {player: Opponent, life: 15}]
  - outcomes: 1
---
id: turn-phased-out-is-not-counted
tags: [cr-example]
source: CR 702.26b example 1
cards:
  - {name: Head Count, mana_cost: "{0}", type_line: Sorcery, oracle_text: Draw a card for each creature you control.}
players:
  Ana: {battlefield: [2 Grizzly Bears, {card: Hill Giant, phased_out: true}], hand: [Head Count]}
script:
  - {cast: Head Count}
expect:
  - always: {zone: hand, count: 2}
  - outcomes: 1
---
id: turn-phased-out-is-not-destroyed
tags: [cr-example]
source: CR 702.26b example 2
players:
  Ana: {battlefield: [4 Plains, Grizzly Bears, {card: Hill Giant, phased_out: true}], hand: [Day of Judgment]}
script:
  - {cast: Day of Judgment}
until: {turn: 3, step: upkeep}
expect:
  - always: [{card: Hill Giant}, {card: Grizzly Bears, zone: graveyard}]
  - outcomes: 1
---
id: turn-ended-by-an-effect
players:
  Ana: {battlefield: [Ball Lightning, Mountain], hand: [Shock]}
  Nik: {battlefield: [6 Island], hand: [Time Stop]}
script:
  - attack: [Ball Lightning]
  - {cast: Shock, targets: [Nik]}
  - {cast: Time Stop, respond: true}
until: {turn: 2, step: upkeep}
expect:
  - always: [{zone: exile, count: 2}, {player: Nik, life: 20}, {card: Ball Lightning}]
  - outcomes: 1
---
id: turn-skipped-combat-phase
players:
  Ana: {battlefield: [4 Plains], hand: [Stonehorn Dignitary]}
  Nik: {battlefield: [Bloodrock Cyclops]}
script:
  - {cast: Stonehorn Dignitary}
until: {turn: 2, step: end}
expect:
  - always: [{player: Ana, life: 20}, {card: Bloodrock Cyclops, tapped: false}]
  - outcomes: 1
---
id: turn-only-before-attackers
cards:
  - {name: Early Riser, mana_cost: "{1}", type_line: Artifact, oracle_text: "{0}: You gain 1 life. Activate only during your turn, before attackers are declared."}
players:
  Ana: {battlefield: [Early Riser]}
expect:
  - legal: {activate: Early Riser, at: begin_combat}
  - illegal: {activate: Early Riser, at: attackers}
  - illegal: {activate: Early Riser, at: main2}
---
id: turn-limit-on-untapping
players:
  Ana: {battlefield: [Winter Orb, {card: Forest, tapped: true, count: 2}, {card: Island, tapped: true}]}
turn: {before: untap}
until: upkeep
expect:
  - always: {zone: battlefield, tapped: true, count: 2}
  - outcomes: 2
---
id: turn-skipped-upkeep
players:
  Ana: {battlefield: [Eon Hub, Phyrexian Arena]}
turn: {number: 3, before: untap}
until: main1
expect:
  - always: [{player: Ana, life: 20}, {zone: hand, count: 1}]
  - outcomes: 1
---
id: turn-added-upkeep-steps
tags: [cr-example]
source: CR 500.10 example 1
players:
  Ana: {battlefield: ["Obeka, Splitter of Seconds", Phyrexian Arena]}
script:
  - attack: [Obeka]
until: main2
expect:
  - always: [{player: Ana, life: 18}, {zone: hand, count: 2}, {card: Obeka, tapped: true}]
  - outcomes: 1
