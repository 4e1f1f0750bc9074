# Players who leave the game, commanders and the monarch. Model-labelled.
id: variants/leaving/abilities-and-mana
title: A player's abilities on the stack cease to exist when they leave, and their mana goes too
source: CR 800.4a
tags: [outcomes omits exile]
players: {Ana: {}, Nik: {battlefield: [Prodigal Sorcerer], mana: {U: 1}}, Eve: {}}
script: [{activate: Prodigal Sorcerer, targets: [Ana]}, {concede: true, by: Nik, respond: true}]
expect: [{always: [{player: Ana, life: 20}, {player: Nik, mana: ""}]}, {outcomes: 1}]
---
id: variants/leaving/control-returns-to-nobody
title: A permanent is exiled when control of it would return to a player who has left
source: CR 800.4c
players: {Ana: {hand: [Act of Treason], mana: {R: 3}}, Nik: {battlefield: [{card: Grizzly Bears, owner: Eve}]}, Eve: {}}
turn: {step: main2}
script: [{cast: Act of Treason}, {concede: true, by: Nik}, {expect: [{always: {card: Grizzly Bears, player: Ana}}]}]
until: cleanup
expect: [{always: {card: Grizzly Bears, zone: exile}}, {outcomes: 1}]
---
id: variants/leaving/exiled-before-it-can-die
title: What a departed player would control is exiled before state-based actions can destroy it
source: CR 800.4c
tags: [outcomes omits 704.5g]
cards: [{name: Leash, mana_cost: "{0}", type_line: Enchantment — Aura, oracle_text: "Enchant creature\nYou control enchanted creature.\nEnchanted creature gets +0/+1."}]
players: {Ana: {hand: [Leash, Shock, Disenchant], mana: "{R}{W}{W}"}, Nik: {battlefield: [{card: Grizzly Bears, owner: Eve}]}, Eve: {}}
script: [{cast: Leash}, {concede: true, by: Nik}, {cast: Shock, targets: [Grizzly Bears]}, {cast: Disenchant}]
expect: [{always: {card: Grizzly Bears, zone: exile}}, {outcomes: 1}]
---
id: variants/leaving/every-zone
title: A player who leaves takes their cards in every zone, and gives back what they took
source: CR 800.4a
players: {Ana: {hand: [Act of Treason, Forest], mana: {R: 3}}, Nik: {battlefield: [Grizzly Bears]}, Eve: {}}
script: [{cast: Act of Treason}, {concede: true, by: Ana}]
expect: [{always: [{card: Grizzly Bears, player: Nik}, {zone: graveyard, count: 0}, {zone: hand, count: 0}]}, {outcomes: 1}]
---
id: variants/commander/damage-over-two-hits
title: Commander damage is added up once for each hit
source: CR 903.10a
variant: commander
cards: [{name: Twin Blade, type_line: Legendary Creature — Human, power: "2", toughness: "2", oracle_text: Double strike}]
players: {Ana: {battlefield: [{card: Twin Blade, commander: true}]}, Nik: {commander_damage: {Twin Blade: 16}}}
script: [{attack: [Twin Blade]}]
expect: [{always: {player: Nik, life: 36, result: playing}}, {outcomes: 1}]
---
id: variants/commander/owner-not-controller-decides
title: A commander's owner decides where it goes, whoever controls it
source: CR 903.9
variant: commander
players:
  Ana: {battlefield: [{card: "Isamaru, Hound of Konda", commander: true, owner: Nik}, {card: Tobias Andrion, commander: true, owner: Nik}], hand: [Unsummon, Murder], mana: "{U}{B}{B}{B}"}
  Nik: {}
script: [{cast: Unsummon, targets: [Isamaru]}, {choose: true, by: Nik}, {cast: Murder}, {choose: true, by: Nik}]
expect: [{always: {zone: command, count: 2}}, {outcomes: 1}]
---
id: variants/monarch/crown-changes-hands
title: A player who becomes the monarch deposes the old one, and abilities see it
source: CR 725.3
tags: [outcomes says Ana becomes the monarch]
players: {Ana: {hand: [Custodi Lich], mana: {B: 5}}, Nik: {monarch: true, battlefield: [Memnite]}}
script: [{cast: Custodi Lich}, {choose: Nik}]
expect: [{always: [{player: Ana, monarch: true}, {player: Nik, monarch: false}, {card: Memnite, zone: graveyard}]}, {outcomes: 1}]
---
id: variants/monarch/monarch-leaves
title: When the monarch leaves the game, the active player is the monarch
source: CR 725.4
cards: [{name: Regent, type_line: Creature — Human, power: "1", toughness: "1", oracle_text: "As long as you're the monarch, this creature has flying."}]
players: {Ana: {battlefield: [Regent]}, Nik: {monarch: true}, Eve: {}}
script: [{expect: [{always: {card: Regent, lacks: [flying]}}]}, {concede: true, by: Nik}]
expect: [{always: [{player: Ana, monarch: true}, {card: Regent, has: [flying]}]}, {outcomes: 1}]
---
id: gaps/keywords/step-of-a-departed-opponent
title: The turn of a player who has left goes on without an active player
source: CR 800.4j
tags: ["check says unsupported: an ability watches the steps"]
cards: [{name: Night Watch, type_line: Enchantment, oracle_text: "At the beginning of each opponent's end step, you gain 1 life."}]
players: {Ana: {}, Nik: {battlefield: [Night Watch]}, Eve: {}}
turn: {step: main2}
script: [{concede: true, by: Ana}]
until: end
expect: [{outcomes: 1}]
---
id: rare/phased-out-leaves-with-owner
title: A phased-out permanent leaves the game with its owner
source: CR 702.26k
players: {Ana: {}, Nik: {battlefield: [{card: Grizzly Bears, owner: Eve, phased_out: true}]}, Eve: {}}
turn: {step: end}
script: [{concede: true, by: Eve}]
until: {turn: 2, step: upkeep}
expect: [{never: {card: Grizzly Bears}}, {always: {player: Nik, result: playing}}, {outcomes: 1}]
---
id: rare/loser-triggers-nothing
title: The trigger of a player who has just lost is not put on the stack
source: CR 800.4d
players: {Ana: {hand: [Earthquake], mana: {R: 3}}, Nik: {life: 2, battlefield: [Mogg Maniac]}, Eve: {}}
script: [{cast: Earthquake, x: 2}]
expect: [{always: [{player: Nik, result: lost}, {player: Ana, life: 18}, {player: Eve, life: 18}]}, {outcomes: 1}]
---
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
