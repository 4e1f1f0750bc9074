# Games of three or more, and players who leave them. Model-labelled.
id: leaving-takes-the-control-aura
tags: [cr-example]
source: CR 800.4a example 1
players:
  Ana: {battlefield: [{card: Mind Control, attached_to: Assault Griffin}]}
  Nik: {battlefield: [Assault Griffin]}
  Eve: {}
script:
  - {concede: true, by: Ana}
expect:
  - always: [{card: Assault Griffin, player: Nik}, {zone: battlefield, count: 1}, {zone: graveyard, count: 0}, {player: Nik, result: playing}]
  - outcomes: 1
---
id: leaving-takes-the-enchanted-creature
source: CR 800.4a example 1
players:
  Ana: {battlefield: [{card: Mind Control, attached_to: Assault Griffin}]}
  Nik: {battlefield: [Assault Griffin]}
  Eve: {}
script:
  - {concede: true, by: Nik}
expect:
  - always: [{card: Mind Control, zone: graveyard}, {zone: battlefield, count: 0}]
  - outcomes: 1
---
id: leaving-ends-control-effects
tags: [cr-example]
source: CR 800.4a example 2
players:
  Ana: {battlefield: [3 Mountain], hand: [Act of Treason]}
  Nik: {battlefield: [Runeclaw Bear]}
  Eve: {}
script:
  - {cast: Act of Treason}
  - {concede: true, by: Ana}
expect:
  - always: {card: Runeclaw Bear, player: Nik}
  - outcomes: 1
---
id: leaving-exiles-what-they-still-control
tags: [cr-example]
source: CR 800.4a example 3
players:
  Ana: {battlefield: [5 Island], hand: [Bribery]}
  Nik: {library: [Serra Angel, Forest]}
  Eve: {}
script:
  - {cast: Bribery, targets: [Nik]}
  - {choose: Serra Angel}
  - {concede: true, by: Ana}
expect:
  - always: {card: Serra Angel, zone: exile}
  - outcomes: 1
---
id: leaving-takes-only-their-own-tokens
tags: [cr-example]
source: CR 800.4a example 4
players:
  Ana: {battlefield: [Genesis Chamber], hand: [Ornithopter]}
  Nik: {hand: [Memnite]}
  Eve: {}
script:
  - {cast: Ornithopter}
  - {cast: Memnite, at: {turn: 2, step: main1}}
  - expect:
      - always: {card: Myr, count: 2}
  - {concede: true, by: Ana}
expect:
  - always: [{card: Myr, count: 1}, {card: Myr, player: Nik}]
  - outcomes: 1
---
id: leaving-loses-delayed-triggers
tags: [cr-example]
source: CR 800.4d example 1
players:
  Ana: {battlefield: [Hypnotic Specter]}
  Nik: {battlefield: [Astral Slide, Plains], hand: [Secluded Steppe]}
  Eve: {}
script:
  - {activate: Secluded Steppe}
  - {choose: true, by: Nik}
  - {concede: true, by: Nik}
until: {turn: 2, step: upkeep}
expect:
  - always: {card: Hypnotic Specter, zone: exile}
  - outcomes: 1
---
id: leaving-player-takes-no-turn
players:
  Ana: {battlefield: [Mountain], hand: [Shock]}
  Nik: {life: 2}
  Eve: {library: [Forest, Island]}
script:
  - {cast: Shock, targets: [Nik]}
until: {turn: 2, step: main1}
expect:
  - always: [{player: Nik, result: lost}, {player: Ana, result: playing}, {card: Forest, zone: hand}]
  - outcomes: 1
---
id: leaving-triggers-leaves-abilities
players:
  Ana: {battlefield: [Extractor Demon, Blood Artist]}
  Nik: {battlefield: [Grizzly Bears]}
  Eve: {}
script:
  - {concede: true, by: Nik}
expect:
  - always: [{triggered: Extractor Demon, count: 1}, {triggered: Blood Artist, count: 0}]
---
id: multiplayer-landwalk-asks-one-defender
tags: [cr-example]
source: CR 802.2a example 1
players:
  Ana: {battlefield: [Runeclaw Bear, Goblin Mountaineer]}
  Nik: {battlefield: [Mountain, Hill Giant]}
  Eve: {battlefield: [Wall of Wood]}
script:
  - attack: [{card: Runeclaw Bear, defender: Nik}, {card: Goblin Mountaineer, defender: Eve}]
  - expect:
      - legal: {block: [{card: Wall of Wood, attacker: Goblin Mountaineer}]}
      - {illegal: {block: [{card: Wall of Wood, attacker: Runeclaw Bear}]}, because: ["509.1a"]}
---
id: multiplayer-goad
cards:
  - {name: Taunting Shout, mana_cost: "{0}", type_line: Sorcery, oracle_text: Goad target creature.}
players:
  Ana: {hand: [Taunting Shout]}
  Nik: {battlefield: [Hill Giant]}
  Eve: {}
script:
  - {cast: Taunting Shout}
until: {turn: 5, step: end}
expect:
  - always: [{player: Eve, life: 17}, {player: Ana, life: 20}]
  - outcomes: 1
---
id: multiplayer-myriad-and-melee
cards:
  - {name: Many Wolf, mana_cost: "{2}", type_line: Creature — Wolf, power: "2", toughness: "2", oracle_text: "Myriad\nMelee"}
players:
  Ana: {battlefield: [Many Wolf]}
  Nik: {}
  Eve: {}
script:
  - attack: [{card: Many Wolf, defender: Nik}]
until: main2
expect:
  - always: [{player: Nik, life: 17}, {card: Many Wolf, count: 1}]
  - possible: {player: Eve, life: 18}
  - outcomes: 2
---
id: leaving-active-player-still-has-an-end-step
players:
  Ana: {}
  Nik: {battlefield: [Ball Lightning]}
  Eve: {}
script:
  - {concede: true, by: Ana}
until: {turn: 2, step: upkeep}
expect:
  - always: {card: Ball Lightning, zone: graveyard}
  - outcomes: 1
---
id: multiplayer-goaded-by-an-aura-and-taxed
title: A goaded creature that would have to pay to attack the other player attacks the goader
players:
  Ana: {battlefield: [Hill Giant, 2 Mountain]}
  Nik: {battlefield: [{card: Shiny Impetus, attached_to: Hill Giant}]}
  Eve: {battlefield: [Sphere of Safety, Glorious Anthem]}
script:
  - expect:
      - {illegal: {attack: []}, because: ["508.1d"]}
      - legal: {attack: [{card: Hill Giant, defender: Eve}]}
until: main2
expect:
  - always: [{player: Nik, life: 15}, {player: Eve, life: 20}]
  - outcomes: 1
