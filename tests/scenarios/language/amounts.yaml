id: language/amounts/entering-is-not-counted
title: A creature that is entering is not among the creatures whose power it measures
source: CR 614.12
cards:
  - {name: Rival Ox, mana_cost: "{0}", type_line: Creature — Ox, power: "5", toughness: "5", oracle_text: "This creature enters with X +1/+1 counters on it, where X is the greatest power among creatures you control."}
players: {Ana: {battlefield: [Grizzly Bears], hand: [Rival Ox, Baloth Gorger], mana: {G: 8}}}
script: [{cast: Rival Ox}, {cast: Baloth Gorger, with: [kicker]}]
expect: [{always: [{card: Rival Ox, pt: 7/7}, {card: Baloth Gorger, pt: 7/7}]}, {outcomes: 1}]
---
id: language/amounts/nothing-to-measure
title: The least power among no creatures is 0, and so is the power of a Vehicle that was not crewed
source: CR 107.2, 208.3
cards:
  - {name: Meek Gift, mana_cost: "{0}", type_line: Sorcery, oracle_text: "You gain life equal to the least power among creatures you control."}
  - {name: Salvage Gift, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Destroy target artifact. You gain life equal to its power."}
players: {Ana: {hand: [Meek Gift, Salvage Gift]}, Nik: {battlefield: [Smuggler's Copter]}}
script: [{cast: Meek Gift}, {cast: Salvage Gift}]
expect: [{always: [{player: Ana, life: 20}, {card: Smuggler's Copter, zone: graveyard}]}, {outcomes: 1}]
---
id: language/amounts/counting-kinds
title: Different powers, party roles, basic land types, colours and card types are each counted once
source: CR 700.8, 305.6, 105.2, 205.2a
cards:
  - {name: Census, mana_cost: "{0}", type_line: Sorcery, oracle_text: "You gain 1 life for each different power among creatures you control. You gain 10 life for each creature in your party. You gain 100 life for each basic land type among lands you control."}
  - {name: Survey, mana_cost: "{0}", type_line: Sorcery, oracle_text: "You gain 1000 life for each color among permanents you control. You gain 10000 life for each card type among permanents you control."}
players: {Ana: {battlefield: [Grizzly Bears, Runeclaw Bear, Prodigal Pyromancer, Taiga, Forest], hand: [Census, Survey]}}
script: [{cast: Census}, {cast: Survey}]
expect: [{always: {player: Ana, life: 22232}}, {outcomes: 1}]
---
id: language/amounts/team-poison-and-starting-life
title: A player has their team's poison counters, and starts with their team's life total
source: CR 810.10, 810.4
cards:
  - {name: Venom Tithe, mana_cost: "{0}", type_line: Sorcery, oracle_text: "You gain 1 life for each poison counter target player has."}
  - {name: Old Vigor, mana_cost: "{0}", type_line: Sorcery, oracle_text: "If your life total is greater than your starting life total, draw a card."}
variant: two-headed-giant
teams: [[Ana, Bo], [Nik, Eve]]
players: {Ana: {life: 28, hand: [Venom Tithe, 2 Old Vigor]}, Bo: {}, Nik: {counters: {poison: 3}}, Eve: {}}
script: [{cast: Old Vigor}, {cast: Venom Tithe, targets: [Eve]}, {cast: Old Vigor}]
expect: [{always: [{player: Ana, life: 31}, {zone: hand, count: 1}]}, {outcomes: 1}]
---
id: language/amounts/no-counters
title: Having no counters is having two or fewer, and counters of all kinds add up
source: CR 122.1
cards:
  - {name: Clean Bill, mana_cost: "{0}", type_line: Sorcery, oracle_text: "If an opponent has two or fewer poison counters, you gain 10 life."}
players: {Ana: {battlefield: [Evolved Spinoderm], hand: [Flay Essence, Clean Bill], mana: {B: 3}}, Nik: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 2, flying: 1}}]}}
script: [{cast: Flay Essence, targets: [Grizzly Bears]}, {cast: Clean Bill}]
expect: [{always: [{player: Ana, life: 33}, {card: Evolved Spinoderm, has: [trample], lacks: [hexproof]}]}, {outcomes: 1}]
---
id: language/amounts/what-each-player-has
title: "\"An opponent\" who has so many lands or cards must have them all alone"
source: CR 102.2
cards:
  - {name: Envious Ox, mana_cost: "{0}", type_line: Creature — Ox, power: "1", toughness: "1", oracle_text: "This creature gets +1/+0 as long as an opponent controls four or more lands.\nThis creature gets +2/+0 as long as an opponent controls two or more artifacts."}
players: {Ana: {battlefield: [Envious Ox, Jace's Phantasm, Isleback Spawn], library: [21 Forest]}, Nik: {battlefield: [4 Forest, Ornithopter], graveyard: [10 Island], library: [21 Forest]}, Eve: {battlefield: [Ornithopter], library: [21 Forest]}}
expect: [{always: [{card: Envious Ox, pt: 2/1}, {card: Jace's Phantasm, pt: 5/5}, {card: Isleback Spawn, pt: 4/8}]}, {outcomes: 1}]
---
id: language/amounts/one-or-the-other
title: A discount applies only while its condition holds, and unspent mana is counted by colour
source: CR 601.2f, 106.4
players: {Ana: {battlefield: [Prodigal Pyromancer, "Omnath, Locus of Mana"], hand: [Wizard's Lightning], mana: {R: 2, G: 2}}, Nik: {hand: [Wizard's Lightning], mana: {R: 3}}}
script: [{cast: Wizard's Lightning, by: Ana, targets: [Nik]}, {cast: Wizard's Lightning, by: Nik, targets: [Ana]}]
expect: [{always: [{player: Ana, mana: "{R}{G}{G}", life: 17}, {player: Nik, mana: "", life: 17}, {card: Omnath, pt: 3/3}]}, {outcomes: 1}]
---
id: language/amounts/whichever-is-greater
title: "\"Whichever is greater\" takes the second number when that is the greater"
source: CR 107.1
players: {Ana: {battlefield: [Colossal Dreadmaw], hand: [Triumphant Chomp], mana: {R: 1}}, Nik: {battlefield: [Wall of Stone]}}
script: [{cast: Triumphant Chomp, targets: [Wall of Stone]}]
expect: [{always: {card: Wall of Stone, damage: 6}}, {outcomes: 1}]
---
id: gaps/events/huge-product
title: A product too large to hold does not wrap round to nothing
source: CR 107.1
tags: ["check says undecided: a number grew too large"]
cards:
  - {name: Hoard, mana_cost: "{0}", type_line: Artifact, oracle_text: "{T}: You gain 65536 life for each charge counter on this artifact."}
players: {Ana: {battlefield: [{card: Hoard, counters: {charge: 65536}}]}}
script: [{activate: Hoard}]
expect: [{never: {player: Ana, life: 20}}, {outcomes: 1}]
---
id: rare/devotion
title: Devotion counts the symbols of one colour
source: CR 700.5
players: {Ana: {battlefield: [Black Knight, Grizzly Bears], hand: [Gray Merchant of Asphodel], mana: {B: 5}}, Nik: {}}
script: [{cast: Gray Merchant of Asphodel}]
expect: [{always: [{player: Nik, life: 16}, {player: Ana, life: 24}]}, {outcomes: 1}]
---
id: language/amounts/the-difference
title: The difference is that of the comparison before it
source: Kozilek, the Great Distortion
players: {Ana: {hand: ['Kozilek, the Great Distortion', 2 Forest], mana: {C: 10}}}
script: [{cast: 'Kozilek, the Great Distortion'}]
expect: [{always: {zone: hand, player: Ana, count: 7}}, {outcomes: 1}]
---
title: An even division is rounded down
source: Fireball
players:
  Ana: {mana: {R: 5}, hand: [Fireball]}
  Nik: {}
script: [{cast: Fireball, targets: [Nik, Ana], x: 3}]
expect:
  - always: [{player: Nik, life: 19}, {player: Ana, life: 19}]
  - outcomes: 1
---
title: Every word of a type line is counted
source: Embiggen
players:
  Ana: {mana: {G: 1}, battlefield: ["Isamaru, Hound of Konda"], hand: [Embiggen]}
script: [{cast: Embiggen}]
expect:
  - always: {card: "Isamaru, Hound of Konda", pt: 5/5}
  - outcomes: 1
