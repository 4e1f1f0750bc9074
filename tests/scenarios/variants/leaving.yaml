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
