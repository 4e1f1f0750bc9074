# Cases for asp/keywords/triggers_on_attacking.lp. Model-labelled.
id: keywords/triggers_on_attacking/melee-each-combat
title: Melee counts only the opponents attacked in this combat
source: CR 702.121a
cards:
  - {name: Brawler, type_line: Creature — Human, power: "1", toughness: "1", oracle_text: "Vigilance, melee"}
  - {name: Encore Charge, mana_cost: "{0}", type_line: Instant, oracle_text: "After this phase, there is an additional combat phase."}
players: {Ana: {battlefield: [Brawler], hand: [Encore Charge]}, Nik: {}, Eve: {}}
script: [{attack: [{card: Brawler, defender: Nik}]}, {cast: Encore Charge}, {attack: [{card: Brawler, defender: Eve}]}]
expect: [{always: [{player: Nik, life: 18}, {player: Eve, life: 17}]}, {outcomes: 1}]
---
id: interactions/myriads-tokens-enter-together
title: Myriad's tokens enter together
source: CR 702.116a
players:
  Ana: {battlefield: [Warchief Giant, Woodland Champion]}
  Nik: {}
  Eve: {}
  Bo: {}
script: [{attack: [{card: Warchief Giant, defender: Nik}]}]
expect: [{possible: {triggered: Woodland Champion, count: 1}}, {never: {triggered: Woodland Champion, count: 2}}]
---
id: interactions/myriad-sends-one-copy-at-each-chosen
title: Myriad sends one copy at each chosen opponent
source: CR 702.116a
players:
  Ana: {battlefield: [Warchief Giant]}
  Nik: {}
  Eve: {}
  Bo: {}
script: [{attack: [{card: Warchief Giant, defender: Nik}]}]
expect: [{possible: [{player: Eve, life: 15}, {player: Bo, life: 15}]}, {outcomes: 4}]
---
id: keywords/exalted
title: Each exalted helps a lone attacker
source: CR 702.83a
players:
  Ana:
    battlefield: [2 Akrasan Squire, Grizzly Bears]
  Nik: {}
script:
  - {attack: [Grizzly Bears]}
expect:
  - always: {player: Nik, life: 16}
  - outcomes: 1
---
id: keywords/annihilator
title: The defending player picks what to sacrifice
source: CR 702.86a
cards:
  - name: Horror
    mana_cost: "{0}"
    type_line: Creature — Eldrazi
    oracle_text: "Annihilator 2"
    power: "1"
    toughness: "1"
players:
  Ana:
    battlefield: [Horror, Swamp]
  Nik:
    battlefield: [Forest, Island, Plains]
script:
  - {attack: [Horror]}
expect:
  - always: [{zone: battlefield, player: Nik, count: 1}, {card: Swamp}]
  - outcomes: 3
---
id: keywords/mentor-and-training
title: Mentor and training both compare power
source: CR 702.134a
cards:
  - name: Tutor
    mana_cost: "{0}"
    type_line: Creature — Human
    oracle_text: "Mentor"
    power: "4"
    toughness: "4"
  - name: Pupil
    mana_cost: "{0}"
    type_line: Creature — Human
    oracle_text: "Training"
    power: "1"
    toughness: "1"
players:
  Ana:
    battlefield: [Tutor, Pupil]
  Nik: {}
script:
  - {attack: [Tutor, Pupil]}
expect:
  - always: [{card: Pupil, pt: 3/3}, {player: Nik, life: 13}]
  - outcomes: 1
---
id: keywords/battle-cry-and-mobilize
title: Battle cry reaches the tokens only if they came first
source: CR 702.91a
cards:
  - name: Captain
    mana_cost: "{0}"
    type_line: Creature — Human
    oracle_text: "Battle cry\nMobilize 2"
    power: "1"
    toughness: "1"
players:
  Ana:
    battlefield: [Captain]
  Nik: {}
script:
  - {attack: [Captain]}
until: end
expect:
  - possible: {player: Nik, life: 15}
  - possible: {player: Nik, life: 17}
  - never: {card: Warrior Token}
  - outcomes: 2
---
id: keywords/decayed
title: A decayed attacker is sacrificed at end of combat
source: CR 702.147a
cards:
  - name: Husk
    mana_cost: "{0}"
    type_line: Creature — Zombie
    oracle_text: "Decayed"
    power: "2"
    toughness: "2"
players:
  Ana:
    battlefield: [Husk]
  Nik: {}
script:
  - {attack: [Husk]}
expect:
  - always: [{card: Husk, zone: graveyard}, {player: Nik, life: 18}]
  - outcomes: 1
---
id: keywords/dethrone
title: Dethrone needs the player with the most life
source: CR 702.105a
cards:
  - name: Rebel
    mana_cost: "{0}"
    type_line: Creature — Human
    oracle_text: "Dethrone"
    power: "1"
    toughness: "1"
players:
  Ana:
    battlefield: [Rebel]
  Nik: {}
  Cy:
    life: 10
script:
  - {attack: [Rebel]}
expect:
  - possible: {player: Nik, life: 18}
  - possible: {player: Cy, life: 9}
  - outcomes: 2
---
id: keywords/provoke
title: A provoked creature untaps and blocks
source: CR 702.39a
players:
  Ana:
    battlefield: [Goblin Grappler]
  Nik:
    battlefield: [{card: Grizzly Bears, tapped: true}]
script:
  - {attack: [Goblin Grappler]}
expect:
  - possible: {card: Goblin Grappler, zone: graveyard}
  - possible: {player: Nik, life: 19}
  - outcomes: 2
---
id: keywords/melee-and-myriad
title: Myriad's copies are not declared, so melee counts one opponent
source: CR 702.116a
cards:
  - name: Host
    mana_cost: "{0}"
    type_line: Creature — Soldier
    oracle_text: "Melee\nMyriad"
    power: "1"
    toughness: "1"
players:
  Ana:
    battlefield: [Host]
  Nik: {}
  Cy: {}
script:
  - {attack: [{card: Host, defender: Nik}]}
expect:
  - always: [{player: Nik, life: 18}, {card: Host, count: 1}]
  - possible: {player: Cy, life: 19}
  - outcomes: 2
---
id: keywords/enlist
title: Enlist takes the power of a creature that could have attacked
source: CR 702.154a
cards:
  - name: Sergeant
    mana_cost: "{0}"
    type_line: Creature — Soldier
    oracle_text: "Enlist"
    power: "1"
    toughness: "1"
players:
  Ana:
    battlefield: [Sergeant, Grizzly Bears, {card: Hill Giant, sick: true}]
  Nik: {}
script:
  - {attack: [Sergeant]}
expect:
  - possible: [{player: Nik, life: 17}, {card: Grizzly Bears, tapped: true}]
  - outcomes: 2
---
id: keywords/firebending
title: Firebending mana lasts through combat
source: CR 702.189a
cards:
  - name: Drake
    mana_cost: "{0}"
    type_line: Creature — Dragon
    oracle_text: "Firebending 2"
    power: "1"
    toughness: "1"
players:
  Ana:
    battlefield: [Drake]
  Nik: {}
script:
  - {attack: [Drake]}
expect:
  - always: {player: Ana, mana: "{R}{R}"}
  - outcomes: 1
---
id: keywords/exalted-counters
title: Each exalted counter triggers
source: CR 122.1b
players:
  Ana:
    battlefield: [{card: Grizzly Bears, counters: {exalted: 2}}]
  Nik: {}
script:
  - {attack: [Grizzly Bears]}
expect:
  - always: {player: Nik, life: 16}
  - outcomes: 1
---
id: rare/decayed
title: A decayed creature cannot block
source: CR 702.147a
cards: [{name: Rotten Husk, type_line: Creature — Zombie, power: "2", toughness: "2", oracle_text: Decayed}]
players: {Ana: {battlefield: [Grizzly Bears]}, Nik: {battlefield: [Rotten Husk]}}
script: [{attack: [Grizzly Bears]}, {block: any}]
expect: [{always: {player: Nik, life: 18}}, {outcomes: 1}]
---
id: keywords/stolen-mobilized-token-stays
title: A mobilized Warrior that another player has taken is not sacrificed
source: CR 701.21a
players: {Ana: {battlefield: [Shock Brigade]}, Nik: {battlefield: [5 Mountain], hand: [Turn Against]}}
script: [{attack: [Shock Brigade]}, {cast: Turn Against, by: Nik, targets: [Warrior]}]
until: end
expect: [{always: {card: Warrior, player: Nik}}, {outcomes: 1}]
