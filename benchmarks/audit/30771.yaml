# Model-labelled scenarios for the cards of `python benchmarks/audit.py draw 30771`.
id: three-tree-city-1
title: "Three Tree City"
turn: {number: 3}
players: {Ana: {battlefield: [{card: "Three Tree City", chosen: Bear}, 2 Grizzly Bears, Hill Giant], mana: '{C}{C}'}, Nik: {battlefield: [Grizzly Bears]}}
script: [{activate: "Three Tree City", ability: 3}]
expect: [{possible: [{player: Ana, mana: '{R}{R}'}]}, {possible: [{player: Ana, mana: '{U}{U}'}]}, {outcomes: 5}]
---
id: three-tree-city-2
title: "Three Tree City"
turn: {number: 3}
players: {Ana: {hand: ["Three Tree City"], battlefield: [Grizzly Bears], mana: '{C}{C}'}, Nik: {}}
script: [{play: "Three Tree City"}, {choose: Bear}, {activate: "Three Tree City", ability: 3}]
expect: [{possible: [{player: Ana, mana: '{G}'}]}, {outcomes: 5}]
---
id: three-tree-city-3
title: "Three Tree City"
turn: {number: 3}
players: {Ana: {battlefield: ["Three Tree City"]}, Nik: {}}
script: [{activate: "Three Tree City", ability: 2}]
expect: [{always: [{player: Ana, mana: '{C}'}]}]
---
id: thieves-tools-1
title: "Thieves' Tools"
turn: {number: 3}
players: {Ana: {hand: ["Thieves' Tools"], battlefield: [Grizzly Bears], mana: '{C}{C}{C}{B}'}, Nik: {battlefield: [Hill Giant]}}
script: [{cast: "Thieves' Tools"}, {activate: "Thieves' Tools", targets: [Grizzly Bears]}, {attack: [Grizzly Bears]}, {block: [{card: Hill Giant, attacker: Grizzly Bears}]}]
expect: [{script: illegal, because: ['509.1b']}]
---
id: thieves-tools-2
title: "Thieves' Tools"
turn: {number: 3}
players: {Ana: {hand: ["Thieves' Tools"], mana: '{C}{B}'}, Nik: {}}
script: [{cast: "Thieves' Tools"}]
expect: [{always: [{card: Treasure, count: 1}]}]
---
id: thieves-tools-3
title: "Thieves' Tools"
turn: {number: 3}
players: {Ana: {battlefield: [Craw Wurm, {card: "Thieves' Tools", attached_to: Craw Wurm}]}, Nik: {battlefield: [Hill Giant]}}
script: [{attack: [Craw Wurm]}, {block: [{card: Hill Giant, attacker: Craw Wurm}]}]
expect: [{always: [{card: Hill Giant, zone: graveyard}]}]
---
id: rise-again-1
title: "Rise Again"
turn: {number: 3}
players: {Ana: {hand: ["Rise Again"], graveyard: [Grizzly Bears, Forest], mana: '{C}{C}{C}{C}{B}'}, Nik: {graveyard: [Hill Giant]}}
script: [{cast: "Rise Again"}]
expect: [{always: [{card: Grizzly Bears, player: Ana}]}, {outcomes: 1}]
---
id: khenra-scrapper-1
title: "Khenra Scrapper"
turn: {number: 3}
players: {Ana: {battlefield: ["Khenra Scrapper"]}, Nik: {}}
until: {turn: 5, step: upkeep}
script: [{attack: ["Khenra Scrapper"]}]
expect: [{possible: [{player: Nik, life: 16}, {card: "Khenra Scrapper", tapped: true, pt: 2/3}]}, {possible: [{player: Nik, life: 18}, {card: "Khenra Scrapper", tapped: false}]}, {outcomes: 2}]
---
id: expunge-1
title: "Expunge"
turn: {number: 3}
players: {Ana: {hand: ["Expunge"], battlefield: [], mana: '{C}{C}{B}'}, Nik: {battlefield: [River Boa, Ornithopter, Walking Corpse], mana: '{G}'}}
script: [{cast: "Expunge"}, {activate: River Boa, respond: true}]
expect: [{always: [{card: River Boa, zone: graveyard}]}, {outcomes: 1}]
---
id: expunge-2
title: "Expunge"
turn: {number: 3}
players: {Ana: {hand: ["Expunge"], mana: '{C}{C}'}, Nik: {}}
script: [{activate: "Expunge"}]
expect: [{always: [{card: "Expunge", zone: graveyard}, {zone: hand, player: Ana, count: 1}]}]
---
id: morkrut-behemoth-1
title: "Morkrut Behemoth"
turn: {number: 3}
players: {Ana: {hand: ["Morkrut Behemoth"], battlefield: [Grizzly Bears], mana: '{C}{C}{C}{C}{B}'}, Nik: {}}
script: [{cast: "Morkrut Behemoth"}]
expect: [{always: [{card: Grizzly Bears, zone: graveyard}, {card: "Morkrut Behemoth", has: [menace]}]}]
---
id: morkrut-behemoth-2
title: "Morkrut Behemoth"
turn: {number: 3}
players: {Ana: {hand: ["Morkrut Behemoth"], mana: '{C}{C}{C}{C}{C}{B}{B}'}, Nik: {}}
script: [{cast: "Morkrut Behemoth"}]
expect: [{always: [{card: "Morkrut Behemoth"}, {player: Ana, mana: ''}]}]
---
id: morkrut-behemoth-3
title: "Morkrut Behemoth"
turn: {number: 3}
players: {Ana: {hand: ["Morkrut Behemoth"], mana: '{C}{C}{C}{C}{C}{C}{B}'}, Nik: {}}
expect: [{illegal: {cast: "Morkrut Behemoth"}}]
---
id: duskwatch-recruiter-1
title: "Duskwatch Recruiter // Krallenhorde Howler"
turn: {number: 3}
players: {Ana: {battlefield: ["Duskwatch Recruiter"], library: [Grizzly Bears, Forest, Island, Hill Giant], mana: '{C}{C}{G}'}, Nik: {}}
script: [{activate: "Duskwatch Recruiter"}]
expect: [{possible: [{card: Grizzly Bears, zone: hand}]}, {possible: [{zone: hand, player: Ana, count: 0}]}, {never: [{card: Hill Giant, zone: hand}]}, {never: [{card: Forest, zone: hand}]}, {outcomes: 8}]
---
id: duskwatch-recruiter-2
title: "Duskwatch Recruiter // Krallenhorde Howler"
turn: {number: 3}
players: {Ana: {battlefield: ["Duskwatch Recruiter"]}, Nik: {}}
until: {turn: 4, step: draw}
expect: [{always: [{card: Krallenhorde Howler, pt: 3/3}]}]
---
id: duskwatch-recruiter-3
title: "Duskwatch Recruiter // Krallenhorde Howler"
turn: {number: 3}
players: {Ana: {battlefield: [Krallenhorde Howler], hand: [2 Grizzly Bears], mana: '{G}{G}'}, Nik: {}}
until: {turn: 4, step: draw}
script: [{cast: Grizzly Bears}, {cast: Grizzly Bears}]
expect: [{always: [{card: "Duskwatch Recruiter", pt: 2/2}]}]
---
id: dark-petition-1
title: "Dark Petition"
turn: {number: 3}
players: {Ana: {hand: ["Dark Petition"], graveyard: [Lightning Bolt, Divination], library: [Grizzly Bears], mana: '{C}{C}{C}{B}{B}'}, Nik: {}}
script: [{cast: "Dark Petition"}]
expect: [{always: [{card: Grizzly Bears, zone: hand}, {player: Ana, mana: '{B}{B}{B}'}]}]
---
id: dark-petition-2
title: "Dark Petition"
turn: {number: 3}
players: {Ana: {hand: ["Dark Petition"], graveyard: [Lightning Bolt], library: [Grizzly Bears], mana: '{C}{C}{C}{B}{B}'}, Nik: {}}
script: [{cast: "Dark Petition"}]
expect: [{always: [{card: Grizzly Bears, zone: hand}, {player: Ana, mana: ''}]}]
---
id: mana-prism-1
title: "Mana Prism"
turn: {number: 3}
players: {Ana: {battlefield: ["Mana Prism"], mana: '{C}'}, Nik: {}}
script: [{activate: "Mana Prism", ability: 2}]
expect: [{possible: [{player: Ana, mana: '{U}'}]}, {outcomes: 5}]
---
id: mana-prism-2
title: "Mana Prism"
turn: {number: 3}
players: {Ana: {battlefield: ["Mana Prism"]}, Nik: {}}
script: [{activate: "Mana Prism"}]
expect: [{always: [{player: Ana, mana: '{C}'}]}]
---
id: tuktuk-rubblefort-1
title: "Tuktuk Rubblefort"
turn: {number: 3}
players: {Ana: {battlefield: ["Tuktuk Rubblefort", {card: Grizzly Bears, sick: true}]}, Nik: {battlefield: [Hill Giant]}}
script: [{attack: [Grizzly Bears]}]
expect: [{always: [{player: Nik, life: 18}, {card: Hill Giant, lacks: [haste]}, {card: "Tuktuk Rubblefort", has: [haste, reach, defender]}]}]
---
id: jeong-jeong-s-deserters-1
title: "Jeong Jeong's Deserters"
turn: {number: 3}
players: {Ana: {hand: ["Jeong Jeong's Deserters"], mana: '{C}{W}'}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: "Jeong Jeong's Deserters"}]
expect: [{possible: [{card: Grizzly Bears, pt: 3/3}]}, {possible: [{card: "Jeong Jeong's Deserters", pt: 2/3}]}, {outcomes: 2}]
---
id: unearthly-blizzard-1
title: "Unearthly Blizzard"
turn: {number: 3}
players: {Ana: {hand: ["Unearthly Blizzard"], battlefield: [Grizzly Bears], mana: '{C}{C}{R}'}, Nik: {battlefield: [Hill Giant, Craw Wurm, Llanowar Elves]}}
script: [{cast: "Unearthly Blizzard", targets: [Hill Giant, Craw Wurm, Llanowar Elves]}, {attack: [Grizzly Bears]}, {block: any}]
expect: [{always: [{player: Nik, life: 18}]}]
---
id: burrog-befuddler-1
title: "Burrog Befuddler"
turn: {number: 3}
players: {Ana: {hand: ["Burrog Befuddler"], battlefield: [Grizzly Bears], mana: '{C}{U}'}, Nik: {battlefield: [Hill Giant]}}
script: [{cast: "Burrog Befuddler"}]
expect: [{always: [{card: Hill Giant, pt: 2/3}]}]
---
id: warmonger-s-chariot-1
title: "Warmonger's Chariot"
turn: {number: 3}
players: {Ana: {battlefield: ["Warmonger's Chariot", Wall of Wood], mana: '{C}{C}{C}'}, Nik: {}}
script: [{activate: "Warmonger's Chariot"}, {attack: [Wall of Wood]}]
expect: [{always: [{player: Nik, life: 18}, {card: Wall of Wood, pt: 2/5}]}]
---
id: mausoleum-guard-1
title: "Mausoleum Guard"
turn: {number: 3}
players: {Ana: {battlefield: ["Mausoleum Guard"], hand: [Lightning Bolt], mana: '{R}'}, Nik: {}}
script: [{cast: Lightning Bolt, targets: ["Mausoleum Guard"]}]
expect: [{always: [{card: Spirit, count: 2, pt: 1/1, is: [white], has: [flying]}]}]
---
id: zephyr-spirit-1
title: "Zephyr Spirit"
turn: {number: 3}
players: {Ana: {battlefield: [Grizzly Bears]}, Nik: {battlefield: ["Zephyr Spirit"]}}
script: [{attack: [Grizzly Bears]}, {block: [{card: "Zephyr Spirit", attacker: Grizzly Bears}]}]
expect: [{always: [{card: "Zephyr Spirit", zone: hand}, {player: Nik, life: 20}]}]
---
id: righteous-blow-1
title: "Righteous Blow"
turn: {number: 3}
players: {Ana: {battlefield: [Grizzly Bears, Llanowar Elves]}, Nik: {hand: ["Righteous Blow"], battlefield: [Plains]}}
script: [{attack: [Grizzly Bears]}, {cast: "Righteous Blow"}]
expect: [{always: [{card: Grizzly Bears, zone: graveyard}, {card: Llanowar Elves}]}]
---
id: ashnod-s-intervention-1
title: "Ashnod's Intervention"
turn: {number: 3}
players: {Ana: {battlefield: [Grizzly Bears], hand: ["Ashnod's Intervention", Lightning Bolt], mana: '{B}{R}'}, Nik: {}}
script: [{cast: "Ashnod's Intervention"}, {expect: [{always: [{card: Grizzly Bears, pt: 4/2}]}]}, {cast: Lightning Bolt, targets: [Grizzly Bears]}]
expect: [{always: [{card: Grizzly Bears, zone: hand}]}]
---
id: ashnod-s-intervention-2
title: "Ashnod's Intervention"
turn: {number: 3}
players: {Ana: {hand: ["Ashnod's Intervention", Swords to Plowshares], mana: '{B}{W}'}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: "Ashnod's Intervention"}, {cast: Swords to Plowshares}]
expect: [{always: [{card: Grizzly Bears, zone: hand, player: Nik}, {player: Nik, life: 24}]}]
---
id: gargos-vicious-watcher-1
title: "Gargos, Vicious Watcher"
turn: {number: 3}
players: {Ana: {battlefield: ["Gargos, Vicious Watcher", Grizzly Bears], hand: [Giant Growth], mana: '{G}'}, Nik: {battlefield: [Hill Giant]}}
script: [{cast: Giant Growth, targets: [Grizzly Bears]}]
expect: [{possible: [{card: Hill Giant, zone: graveyard}, {card: "Gargos, Vicious Watcher", damage: 3}]}, {outcomes: 2}]
---
id: gargos-vicious-watcher-2
title: "Gargos, Vicious Watcher"
turn: {number: 3}
players: {Ana: {battlefield: ["Gargos, Vicious Watcher"], hand: [Hungering Hydra], mana: '{G}'}, Nik: {}}
script: [{cast: Hungering Hydra, x: 4}]
expect: [{always: [{card: Hungering Hydra, pt: 4/4}]}]
---
id: gargos-vicious-watcher-3
title: "Gargos, Vicious Watcher"
turn: {number: 3}
players: {Ana: {battlefield: ["Gargos, Vicious Watcher", Prodigal Pyromancer]}, Nik: {battlefield: [Hill Giant]}}
script: [{activate: Prodigal Pyromancer, targets: ["Gargos, Vicious Watcher"]}]
expect: [{always: [{triggered: "Gargos, Vicious Watcher", count: 0}]}]
---
id: limits-of-solidarity-1
title: "Limits of Solidarity"
turn: {number: 3}
players: {Ana: {hand: ["Limits of Solidarity"], mana: '{C}{C}{C}{R}'}, Nik: {battlefield: [{card: Hill Giant, tapped: true}]}}
until: cleanup
script: [{cast: "Limits of Solidarity"}, {attack: [Hill Giant]}]
expect: [{always: [{player: Nik, life: 17}, {card: Hill Giant, player: Nik}]}]
---
id: limits-of-solidarity-2
title: "Limits of Solidarity"
turn: {number: 3}
players: {Ana: {hand: ["Limits of Solidarity"], mana: '{C}{C}'}, Nik: {}}
script: [{activate: "Limits of Solidarity"}]
expect: [{always: [{card: "Limits of Solidarity", zone: graveyard}, {zone: hand, player: Ana, count: 1}]}]
---
id: strength-of-lunacy-1
title: "Strength of Lunacy"
turn: {number: 3}
players: {Ana: {battlefield: [Fodder Tosser, Grizzly Bears, {card: Pacifism, attached_to: Grizzly Bears}], hand: ["Strength of Lunacy"], mana: '{B}'}, Nik: {}}
script: [{activate: Fodder Tosser, targets: [Nik]}]
expect: [{possible: [{card: Grizzly Bears, pt: 4/3}, {card: Pacifism, zone: graveyard}]}, {possible: [{card: "Strength of Lunacy", zone: graveyard}]}, {outcomes: 2}]
---
id: burning-tree-bloodscale-1
title: "Burning-Tree Bloodscale"
turn: {number: 3}
players: {Ana: {hand: ["Burning-Tree Bloodscale", Lightning Bolt], mana: '{C}{C}{R}{R}{G}'}, Nik: {}}
script: [{cast: Lightning Bolt, targets: [Nik]}, {cast: "Burning-Tree Bloodscale"}]
expect: [{always: [{card: "Burning-Tree Bloodscale", pt: 3/3}]}]
---
id: burning-tree-bloodscale-2
title: "Burning-Tree Bloodscale"
turn: {number: 3}
players: {Ana: {battlefield: ["Burning-Tree Bloodscale"], mana: '{C}{C}{G}'}, Nik: {battlefield: [Llanowar Elves]}}
script: [{activate: "Burning-Tree Bloodscale", ability: 3, targets: [Llanowar Elves]}, {attack: ["Burning-Tree Bloodscale"]}, {block: any}]
expect: [{always: [{card: Llanowar Elves, zone: graveyard}]}]
---
id: burning-tree-bloodscale-3
title: "Burning-Tree Bloodscale"
turn: {number: 3}
players: {Ana: {battlefield: ["Burning-Tree Bloodscale", Grizzly Bears], mana: '{C}{C}{R}'}, Nik: {battlefield: [Hill Giant]}}
script: [{activate: "Burning-Tree Bloodscale", ability: 2, targets: [Hill Giant]}, {attack: ["Burning-Tree Bloodscale", Grizzly Bears]}, {block: any}]
expect: [{always: [{card: "Burning-Tree Bloodscale"}]}, {possible: [{card: Grizzly Bears, zone: graveyard}]}]
---
id: feast-of-succession-1
title: "Feast of Succession"
turn: {number: 3}
players: {Ana: {hand: ["Feast of Succession"], battlefield: [Grizzly Bears], mana: '{C}{C}{C}{C}{B}{B}'}, Nik: {battlefield: [Colossal Dreadmaw]}}
script: [{cast: "Feast of Succession"}]
expect: [{always: [{card: Grizzly Bears, zone: graveyard}, {card: Colossal Dreadmaw, pt: 2/2}, {player: Ana, monarch: true}]}]
---
id: verdant-sun-s-avatar-1
title: "Verdant Sun's Avatar"
turn: {number: 3}
players: {Ana: {hand: ["Verdant Sun's Avatar", Wall of Wood], mana: '{G}{G}{G}{G}{G}{G}{G}{G}'}, Nik: {}}
script: [{cast: "Verdant Sun's Avatar"}, {cast: Wall of Wood}]
expect: [{always: [{player: Ana, life: 28}]}]
---
id: pawpatch-formation-1
title: "Pawpatch Formation"
turn: {number: 3}
players: {Ana: {hand: ["Pawpatch Formation"], mana: '{C}{G}'}, Nik: {battlefield: [Grizzly Bears, Serra Angel, Glorious Anthem]}}
script: [{cast: "Pawpatch Formation"}]
expect: [{possible: [{card: Serra Angel, zone: graveyard}]}, {possible: [{card: Glorious Anthem, zone: graveyard}]}, {possible: [{card: Food}, {zone: hand, player: Ana, count: 1}]}, {outcomes: 3}]
---
id: reclusive-artificer-1
title: "Reclusive Artificer"
turn: {number: 3}
players: {Ana: {hand: ["Reclusive Artificer"], battlefield: [2 Bonesplitter], mana: '{C}{C}{U}{R}'}, Nik: {battlefield: [Hill Giant, Sol Ring]}}
script: [{cast: "Reclusive Artificer"}]
expect: [{possible: [{card: Hill Giant, damage: 2}]}, {possible: [{card: "Reclusive Artificer", damage: 2}]}, {outcomes: 3}]
---
id: witherbloom-campus-1
title: "Witherbloom Campus"
turn: {number: 3}
players: {Ana: {hand: ["Witherbloom Campus"]}, Nik: {}}
script: [{play: "Witherbloom Campus"}]
expect: [{always: [{card: "Witherbloom Campus", tapped: true, could_produce: '{B}{G}'}]}]
---
id: witherbloom-campus-2
title: "Witherbloom Campus"
turn: {number: 3}
players: {Ana: {battlefield: ["Witherbloom Campus"], library: [Forest, Island], mana: '{C}{C}{C}{C}'}, Nik: {}}
script: [{activate: "Witherbloom Campus", ability: 3}]
expect: [{always: [{player: Ana, mana: ''}]}, {outcomes: 2}]
---
id: arcane-sanctum-1
title: "Arcane Sanctum"
turn: {number: 3}
players: {Ana: {hand: ["Arcane Sanctum"]}, Nik: {}}
script: [{play: "Arcane Sanctum"}]
expect: [{always: [{card: "Arcane Sanctum", tapped: true, could_produce: '{W}{U}{B}'}]}]
---
id: shadow-stinger-1
title: "Shadow Stinger"
turn: {number: 3}
players: {Ana: {battlefield: ["Shadow Stinger", {card: Krovikan Scoundrel, sick: true}]}, Nik: {}}
script: [{activate: "Shadow Stinger"}, {attack: ["Shadow Stinger"]}]
expect: [{always: [{card: "Shadow Stinger", has: [deathtouch]}, {card: Krovikan Scoundrel, tapped: true}, {zone: graveyard, player: Nik, count: 3}]}]
---
id: shadow-stinger-2
title: "Shadow Stinger"
turn: {number: 3}
players: {Ana: {battlefield: ["Shadow Stinger", Grizzly Bears]}, Nik: {}}
expect: [{illegal: {activate: "Shadow Stinger"}}]
---
id: skyrider-trainee-1
title: "Skyrider Trainee"
turn: {number: 3}
players: {Ana: {battlefield: ["Skyrider Trainee"], hand: [Holy Strength], mana: '{W}'}, Nik: {}}
script: [{expect: [{always: [{card: "Skyrider Trainee", lacks: [flying]}]}]}, {cast: Holy Strength}]
expect: [{always: [{card: "Skyrider Trainee", has: [flying]}]}]
---
id: malevolent-hermit-1
title: "Malevolent Hermit // Benevolent Geist"
turn: {number: 3}
players: {Ana: {hand: [Lightning Bolt], mana: '{C}{C}{C}{R}'}, Nik: {battlefield: ["Malevolent Hermit"], mana: '{U}'}}
script: [{cast: Lightning Bolt, targets: [Nik]}, {activate: "Malevolent Hermit", respond: true}]
expect: [{possible: [{player: Nik, life: 20}]}, {possible: [{player: Nik, life: 17}, {player: Ana, mana: ''}]}, {outcomes: 2}]
---
id: malevolent-hermit-2
title: "Malevolent Hermit // Benevolent Geist"
turn: {number: 3}
players: {Ana: {graveyard: ["Malevolent Hermit"], hand: [Lightning Bolt], mana: '{C}{C}{U}{R}'}, Nik: {hand: [Counterspell], mana: '{U}{U}'}}
script: [{cast: Benevolent Geist}, {cast: Lightning Bolt, targets: [Benevolent Geist]}, {cast: Counterspell, respond: true}]
expect: [{always: [{card: "Malevolent Hermit", zone: exile}]}]
---
id: gruul-scrapper-1
title: "Gruul Scrapper"
turn: {number: 3}
players: {Ana: {hand: ["Gruul Scrapper"], mana: '{C}{C}{R}{G}'}, Nik: {}}
script: [{cast: "Gruul Scrapper"}]
expect: [{always: [{card: "Gruul Scrapper", has: [haste]}]}]
---
id: gruul-scrapper-2
title: "Gruul Scrapper"
turn: {number: 3}
players: {Ana: {hand: ["Gruul Scrapper"], mana: '{C}{C}{C}{G}'}, Nik: {}}
script: [{cast: "Gruul Scrapper"}]
expect: [{always: [{card: "Gruul Scrapper", lacks: [haste]}]}]
---
id: transforming-flourish-1
title: "Transforming Flourish"
turn: {number: 3}
players: {Ana: {hand: ["Transforming Flourish"], mana: '{C}{C}{R}'}, Nik: {battlefield: [Grizzly Bears], library: [Forest, Hill Giant, Island]}}
script: [{cast: "Transforming Flourish"}, {choose: false}]
expect: [{always: [{card: Grizzly Bears, zone: graveyard}, {card: Forest, zone: exile}]}, {possible: [{card: Hill Giant, player: Nik}]}, {possible: [{card: Hill Giant, zone: exile}]}]
---
id: transforming-flourish-2
title: "Transforming Flourish"
turn: {number: 3}
players: {Ana: {hand: ["Transforming Flourish"], battlefield: [Llanowar Elves], library: [Craw Wurm], mana: '{C}{C}{R}'}, Nik: {battlefield: [Darksteel Myr], library: [Hill Giant]}}
script: [{cast: "Transforming Flourish"}]
expect: [{always: [{card: Hill Giant, zone: library}]}, {possible: [{card: Llanowar Elves, zone: graveyard}, {card: Craw Wurm, player: Ana}]}]
---
id: gallifrey-council-chamber-1
title: "Gallifrey Council Chamber"
turn: {number: 3}
players: {Ana: {hand: ["Gallifrey Council Chamber", Llanowar Elves], library: [Forest, Island]}, Nik: {}}
script: [{play: "Gallifrey Council Chamber"}]
expect: [{possible: [{card: Forest, zone: graveyard}]}, {outcomes: 2}, {illegal: {cast: Llanowar Elves}}, {legal: {pay: '{C}', by: Ana}}]
---
id: gallifrey-council-chamber-2
title: "Gallifrey Council Chamber"
turn: {number: 3}
players: {Ana: {battlefield: ["Gallifrey Council Chamber"], hand: [Mothdust Changeling]}, Nik: {}}
script: [{cast: Mothdust Changeling}]
expect: [{always: [{card: Mothdust Changeling}]}]
---
id: gallifrey-council-chamber-3
title: "Gallifrey Council Chamber"
turn: {number: 3}
players: {Ana: {battlefield: ["Gallifrey Council Chamber", Chameleon Colossus], mana: '{C}{C}{G}'}, Nik: {}}
script: [{activate: Chameleon Colossus}]
expect: [{always: [{card: Chameleon Colossus, pt: 8/8}]}]
---
id: vampire-s-zeal-1
title: "Vampire's Zeal"
turn: {number: 3}
players: {Ana: {hand: ["Vampire's Zeal"], battlefield: [Grizzly Bears, Barony Vampire], mana: '{W}'}, Nik: {}}
script: [{cast: "Vampire's Zeal"}]
expect: [{possible: [{card: Grizzly Bears, pt: 4/4, lacks: [first strike]}]}, {possible: [{card: Barony Vampire, pt: 5/4, has: [first strike]}]}, {outcomes: 2}]
---
id: veiled-serpent-1
title: "Veiled Serpent"
turn: {number: 3}
players: {Ana: {battlefield: ["Veiled Serpent"]}, Nik: {hand: [2 Lightning Bolt], mana: '{R}{R}'}}
script: [{cast: Lightning Bolt, targets: [Ana]}, {cast: Lightning Bolt, targets: [Ana]}]
expect: [{always: [{card: "Veiled Serpent", pt: 4/4, is: [Serpent], is_not: [enchantment]}, {triggered: "Veiled Serpent", count: 1}]}, {illegal: {attack: ["Veiled Serpent"]}}]
---
id: veiled-serpent-2
title: "Veiled Serpent"
turn: {number: 3}
players: {Ana: {battlefield: ["Veiled Serpent"]}, Nik: {hand: [Lightning Bolt], battlefield: [Island], mana: '{R}'}}
script: [{cast: Lightning Bolt, targets: [Ana]}, {attack: ["Veiled Serpent"]}]
expect: [{always: [{player: Nik, life: 16}]}]
---
id: illvoi-galeblade-1
title: "Illvoi Galeblade"
turn: {number: 3}
players: {Ana: {battlefield: ["Illvoi Galeblade"], mana: '{C}{C}'}, Nik: {}}
script: [{activate: "Illvoi Galeblade"}]
expect: [{always: [{card: "Illvoi Galeblade", zone: graveyard}, {zone: hand, player: Ana, count: 1}]}]
---
id: elegant-edgecrafters-1
title: "Elegant Edgecrafters"
turn: {number: 3}
players: {Ana: {hand: ["Elegant Edgecrafters"], mana: '{C}{C}{C}{C}{G}{G}'}, Nik: {}}
script: [{cast: "Elegant Edgecrafters"}]
expect: [{possible: [{card: "Elegant Edgecrafters", pt: 5/6}]}, {possible: [{card: Servo, count: 2}]}, {outcomes: 2}]
---
id: elegant-edgecrafters-2
title: "Elegant Edgecrafters"
turn: {number: 3}
players: {Ana: {battlefield: ["Elegant Edgecrafters"]}, Nik: {battlefield: [Grizzly Bears, Hill Giant]}}
script: [{attack: ["Elegant Edgecrafters"]}, {block: any}]
expect: [{always: [{card: Grizzly Bears, damage: 0}]}, {outcomes: 2}]
---
id: scheming-aspirant-1
title: "Scheming Aspirant"
turn: {number: 3}
players: {Ana: {battlefield: ["Scheming Aspirant"], hand: [Steady Progress], mana: '{C}{C}{U}'}, Nik: {}}
script: [{cast: Steady Progress}]
expect: [{always: [{player: Nik, life: 18}, {player: Ana, life: 22}]}]
---
id: misery-s-shadow-1
title: "Misery's Shadow"
turn: {number: 3}
players: {Ana: {battlefield: ["Misery's Shadow", Llanowar Elves], hand: [Pyroclasm], mana: '{C}{C}{R}'}, Nik: {battlefield: [Grizzly Bears]}}
script: [{activate: "Misery's Shadow"}, {cast: Pyroclasm}]
expect: [{always: [{card: "Misery's Shadow", pt: 3/3}, {card: Grizzly Bears, zone: exile}, {card: Llanowar Elves, zone: graveyard}]}]
---
id: misery-s-shadow-2
title: "Misery's Shadow"
turn: {number: 3}
players: {Ana: {battlefield: ["Misery's Shadow"], hand: [Pyroclasm], mana: '{C}{R}'}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Pyroclasm}]
expect: [{always: [{card: "Misery's Shadow", zone: graveyard}, {card: Grizzly Bears, zone: exile}]}]
---
id: barad-dûr-1
title: "Barad-dûr"
turn: {number: 3}
players: {Ana: {hand: ["Barad-dûr"], battlefield: [Grizzly Bears]}, Nik: {battlefield: ["Isamaru, Hound of Konda"]}}
script: [{play: "Barad-dûr"}]
expect: [{always: [{card: "Barad-dûr", tapped: true}]}]
---
id: barad-dûr-2
title: "Barad-dûr"
turn: {number: 3}
players: {Ana: {hand: ["Barad-dûr", Lightning Bolt], battlefield: ["Isamaru, Hound of Konda"], mana: '{C}{C}{C}{C}{B}{R}'}, Nik: {battlefield: [Grizzly Bears]}}
script: [{play: "Barad-dûr"}, {expect: [{illegal: {activate: "Barad-dûr", ability: 3}}]}, {cast: Lightning Bolt, targets: [Grizzly Bears]}, {activate: "Barad-dûr", ability: 3, x: 2}]
expect: [{always: [{zone: battlefield, token: true, pt: 2/2, is: [Orc, Army]}, {player: Ana, mana: ''}]}]
---
id: willow-geist-1
title: "Willow Geist"
turn: {number: 3}
players: {Ana: {battlefield: ["Willow Geist"], graveyard: [Grizzly Bears, Hill Giant], hand: [Tormod's Crypt, Lightning Bolt], mana: '{R}'}, Nik: {}}
script: [{cast: Tormod's Crypt}, {activate: Tormod's Crypt, targets: [Ana]}, {cast: Lightning Bolt, targets: ["Willow Geist"]}]
expect: [{always: [{player: Ana, life: 22}]}]
---
id: gargantuan-leech-1
title: "Gargantuan Leech"
turn: {number: 3}
players: {Ana: {hand: ["Gargantuan Leech"], battlefield: [{card: Hidden Volcano, tapped: true}], graveyard: [2 Hidden Volcano], mana: '{C}{C}{C}{C}{C}{B}'}, Nik: {battlefield: [Hidden Volcano]}}
script: [{cast: "Gargantuan Leech"}]
expect: [{always: [{card: "Gargantuan Leech"}, {player: Ana, mana: '{C}'}]}]
---
id: magda-the-hoardmaster-1
title: "Magda, the Hoardmaster"
turn: {number: 3}
players: {Ana: {battlefield: ["Magda, the Hoardmaster"], hand: [2 Lightning Bolt], mana: '{R}{R}'}, Nik: {}}
script: [{cast: Lightning Bolt, targets: [Nik]}, {cast: Lightning Bolt, targets: [Nik]}]
expect: [{always: [{card: Treasure, count: 1, tapped: true}]}]
---
id: magda-the-hoardmaster-2
title: "Magda, the Hoardmaster"
turn: {number: 3}
players: {Ana: {battlefield: ["Magda, the Hoardmaster", {token: Treasure, count: 3}]}, Nik: {}}
script: [{activate: "Magda, the Hoardmaster"}]
expect: [{always: [{card: Scorpion Dragon, pt: 4/4, has: [flying, haste], is: [red]}, {card: Treasure, count: 0}]}]
---
id: oracle-s-restoration-1
title: "Oracle's Restoration"
turn: {number: 3}
players: {Ana: {hand: ["Oracle's Restoration"], battlefield: [Grizzly Bears], mana: '{G}'}, Nik: {battlefield: [Hill Giant]}}
script: [{cast: "Oracle's Restoration"}]
expect: [{always: [{card: Grizzly Bears, pt: 3/3}, {zone: hand, player: Ana, count: 1}, {player: Ana, life: 21}]}]
---
id: overtaker-1
title: "Overtaker"
turn: {number: 3}
players: {Ana: {battlefield: ["Overtaker"], hand: [Forest], mana: '{C}{C}{C}{U}'}, Nik: {battlefield: [{card: Hill Giant, tapped: true}]}}
until: cleanup
script: [{activate: "Overtaker", targets: [Hill Giant]}, {attack: [Hill Giant]}]
expect: [{always: [{player: Nik, life: 17}, {card: Hill Giant, player: Nik}, {zone: hand, player: Ana, count: 0}]}]
---
id: hundred-talon-strike-1
title: "Hundred-Talon Strike"
turn: {number: 3}
players: {Ana: {hand: ["Hundred-Talon Strike"], battlefield: [Grizzly Bears], mana: '{W}'}, Nik: {}}
script: [{cast: "Hundred-Talon Strike"}]
expect: [{always: [{card: Grizzly Bears, pt: 3/2, has: [first strike]}]}]
---
id: hundred-talon-strike-2
title: "Hundred-Talon Strike"
turn: {number: 3}
players: {Ana: {hand: ["Hundred-Talon Strike", Lava Spike], battlefield: [Savannah Lions], mana: '{R}'}, Nik: {}}
script: [{cast: Lava Spike, targets: [Nik]}]
expect: [{possible: [{card: Savannah Lions, pt: 3/1, tapped: true}]}, {always: [{card: "Hundred-Talon Strike", zone: hand}]}, {outcomes: 2}]
---
id: fledgling-djinn-1
title: "Fledgling Djinn"
turn: {number: 3}
players: {Ana: {battlefield: ["Fledgling Djinn"]}, Nik: {}}
until: {turn: 5, step: draw}
expect: [{always: [{player: Ana, life: 19}, {player: Nik, life: 20}]}]
---
id: benalish-knight-1
title: "Benalish Knight"
turn: {number: 3}
players: {Ana: {battlefield: [Grizzly Bears]}, Nik: {hand: ["Benalish Knight"], battlefield: [3 Plains]}}
script: [{attack: [Grizzly Bears]}, {cast: "Benalish Knight"}, {block: [{card: "Benalish Knight", attacker: Grizzly Bears}]}]
expect: [{always: [{card: Grizzly Bears, zone: graveyard}, {card: "Benalish Knight"}]}]
---
id: bloodsky-berserker-1
title: "Bloodsky Berserker"
turn: {number: 3}
players: {Ana: {battlefield: ["Bloodsky Berserker"], hand: [3 Lightning Bolt], mana: '{R}{R}{R}'}, Nik: {}}
script: [{cast: Lightning Bolt, targets: [Nik]}, {expect: [{always: [{card: "Bloodsky Berserker", pt: 1/1}]}]}, {cast: Lightning Bolt, targets: [Nik]}, {cast: Lightning Bolt, targets: [Nik]}]
expect: [{always: [{card: "Bloodsky Berserker", pt: 3/3, has: [menace]}]}]
---
id: unswerving-sloth-1
title: "Unswerving Sloth"
turn: {number: 3}
players: {Ana: {battlefield: ["Unswerving Sloth", Craw Wurm]}, Nik: {}}
script: [{activate: "Unswerving Sloth"}, {attack: ["Unswerving Sloth"]}]
expect: [{always: [{card: "Unswerving Sloth", tapped: false, has: [indestructible]}, {card: Craw Wurm, tapped: false}]}]
---
id: unswerving-sloth-2
title: "Unswerving Sloth"
turn: {number: 3}
players: {Ana: {battlefield: ["Unswerving Sloth"]}, Nik: {}}
script: [{attack: ["Unswerving Sloth"]}]
expect: [{always: [{card: "Unswerving Sloth", tapped: true, lacks: [indestructible]}]}]
---
id: whispering-wizard-1
title: "Whispering Wizard"
turn: {number: 3}
players: {Ana: {battlefield: ["Whispering Wizard"], hand: [2 Lightning Bolt], mana: '{R}{R}'}, Nik: {}}
script: [{cast: Lightning Bolt, targets: [Nik]}, {cast: Lightning Bolt, targets: [Nik]}]
expect: [{always: [{card: Spirit, count: 1, has: [flying]}]}]
---
id: infested-thrinax-1
title: "Infested Thrinax"
turn: {number: 3}
players: {Ana: {hand: ["Infested Thrinax", Wrath of God], battlefield: [Hill Giant, 4 Plains], mana: '{C}{C}{C}{B}{G}'}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: "Infested Thrinax"}, {cast: Wrath of God}]
expect: [{always: [{card: Saproling, count: 7, player: Ana}]}]
---
id: an-havva-constable-1
title: "An-Havva Constable"
turn: {number: 3}
players: {Ana: {battlefield: ["An-Havva Constable", Hill Giant]}, Nik: {battlefield: [Grizzly Bears]}}
expect: [{always: [{card: "An-Havva Constable", pt: 2/3}]}]
---
id: shadow-rider-1
title: "Shadow Rider"
turn: {number: 3}
players: {Ana: {battlefield: ["Shadow Rider"]}, Nik: {battlefield: [Hill Giant]}}
script: [{attack: ["Shadow Rider"]}, {block: [{card: Hill Giant, attacker: "Shadow Rider"}]}]
expect: [{always: [{card: "Shadow Rider", damage: 2}, {card: Hill Giant, zone: graveyard}]}]
---
id: will-o-the-wisp-1
title: "Will-o'-the-Wisp"
turn: {number: 3}
players: {Ana: {battlefield: ["Will-o'-the-Wisp"], hand: [Lightning Bolt], mana: '{B}{R}'}, Nik: {}}
script: [{activate: "Will-o'-the-Wisp"}, {cast: Lightning Bolt, targets: ["Will-o'-the-Wisp"]}]
expect: [{always: [{card: "Will-o'-the-Wisp", tapped: true, damage: 0}]}]
---
id: kami-s-flare-1
title: "Kami's Flare"
turn: {number: 3}
players: {Ana: {hand: ["Kami's Flare"], battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1}}], mana: '{C}{R}'}, Nik: {battlefield: [Hill Giant]}}
script: [{cast: "Kami's Flare", targets: [Hill Giant]}]
expect: [{always: [{card: Hill Giant, zone: graveyard}, {player: Nik, life: 18}]}]
---
id: kami-s-flare-2
title: "Kami's Flare"
turn: {number: 3}
players: {Ana: {hand: ["Kami's Flare"], battlefield: [Grizzly Bears], mana: '{C}{R}'}, Nik: {battlefield: [Hill Giant, {card: Pacifism, attached_to: Grizzly Bears}]}}
script: [{cast: "Kami's Flare", targets: [Hill Giant]}]
expect: [{always: [{player: Nik, life: 20}]}]
---
id: mirran-bardiche-1
title: "Mirran Bardiche"
turn: {number: 3}
players: {Ana: {hand: ["Mirran Bardiche"], mana: '{C}{C}{C}{C}{W}'}, Nik: {}}
script: [{cast: "Mirran Bardiche"}]
expect: [{always: [{card: Rebel, pt: 4/3, has: [vigilance], is: [red]}]}]
---
id: haunted-fengraf-1
title: "Haunted Fengraf"
turn: {number: 3}
players: {Ana: {battlefield: ["Haunted Fengraf"], graveyard: [Grizzly Bears, Hill Giant, Lightning Bolt], mana: '{C}{C}{C}'}, Nik: {graveyard: [Craw Wurm]}}
script: [{activate: "Haunted Fengraf", ability: 2}]
expect: [{always: [{zone: hand, player: Ana, count: 1}, {card: Lightning Bolt, zone: graveyard}]}, {outcomes: 2}]
---
id: martyr-of-frost-1
title: "Martyr of Frost"
turn: {number: 3}
players: {Ana: {hand: [Lightning Bolt], mana: '{C}{R}'}, Nik: {battlefield: ["Martyr of Frost"], hand: [2 Divination, Grizzly Bears], mana: '{C}{C}'}}
script: [{cast: Lightning Bolt, targets: [Nik]}, {activate: "Martyr of Frost", x: 2, respond: true}]
expect: [{always: [{player: Nik, life: 20}]}]
---
id: martyr-of-frost-2
title: "Martyr of Frost"
turn: {number: 3}
players: {Ana: {hand: [Lightning Bolt], mana: '{C}{R}'}, Nik: {battlefield: ["Martyr of Frost"], hand: [Divination, Grizzly Bears], mana: '{C}{C}'}}
script: [{cast: Lightning Bolt, targets: [Nik]}, {activate: "Martyr of Frost", x: 2, respond: true}]
expect: [{script: illegal}]
---
id: martyr-of-frost-3
title: "Martyr of Frost"
turn: {number: 3}
players: {Ana: {hand: [Lightning Bolt], mana: '{C}{R}'}, Nik: {battlefield: ["Martyr of Frost"], hand: [Divination], mana: '{C}{C}'}}
script: [{cast: Lightning Bolt, targets: [Nik]}, {activate: "Martyr of Frost", x: 1, respond: true}]
expect: [{possible: [{player: Nik, life: 17}, {player: Ana, mana: ''}]}]
---
id: silverflame-ritual-1
title: "Silverflame Ritual"
turn: {number: 3}
players: {Ana: {hand: ["Silverflame Ritual"], battlefield: [Grizzly Bears], mana: '{C}{W}{W}{W}'}, Nik: {battlefield: [Hill Giant]}}
script: [{cast: "Silverflame Ritual"}]
expect: [{always: [{card: Grizzly Bears, pt: 3/3, has: [vigilance]}, {card: Hill Giant, pt: 3/3, lacks: [vigilance]}]}]
---
id: silverflame-ritual-2
title: "Silverflame Ritual"
turn: {number: 3}
players: {Ana: {hand: ["Silverflame Ritual"], battlefield: [Grizzly Bears], mana: '{C}{C}{W}{W}'}, Nik: {}}
script: [{cast: "Silverflame Ritual"}]
expect: [{always: [{card: Grizzly Bears, pt: 3/3, lacks: [vigilance]}]}]
---
id: aziza-mage-tower-captain-1
title: "Aziza, Mage Tower Captain"
turn: {number: 3}
players: {Ana: {battlefield: ["Aziza, Mage Tower Captain", 2 Grizzly Bears], hand: [Lightning Bolt], mana: '{R}'}, Nik: {}}
script: [{cast: Lightning Bolt, targets: [Nik]}]
expect: [{possible: [{player: Nik, life: 14}, {zone: battlefield, tapped: true, count: 3}]}, {possible: [{player: Ana, life: 17}]}, {never: [{player: Nik, life: 14}, {card: "Aziza, Mage Tower Captain", tapped: false}]}]
---
id: aziza-mage-tower-captain-2
title: "Aziza, Mage Tower Captain"
turn: {number: 3}
players: {Ana: {battlefield: ["Aziza, Mage Tower Captain", Grizzly Bears], hand: [Lightning Bolt], mana: '{R}'}, Nik: {}}
script: [{cast: Lightning Bolt, targets: [Nik]}]
expect: [{always: [{player: Nik, life: 17}, {card: "Aziza, Mage Tower Captain", tapped: false}]}]
---
id: mistform-seaswift-1
title: "Mistform Seaswift"
turn: {number: 3}
players: {Ana: {battlefield: ["Mistform Seaswift"], mana: '{C}'}, Nik: {}}
script: [{activate: "Mistform Seaswift"}, {choose: Elf}]
expect: [{always: [{card: "Mistform Seaswift", is: [Elf], is_not: [Illusion]}]}]
---
id: mistform-seaswift-2
title: "Mistform Seaswift"
turn: {number: 3}
players: {Ana: {battlefield: [{card: "Mistform Seaswift", face_down: true, id: x}], mana: '{C}{U}'}, Nik: {}}
script: [{special: x, kind: turn_face_up}]
expect: [{always: [{card: "Mistform Seaswift", pt: 3/1}, {player: Ana, mana: ''}]}]
---
id: seven-dwarves-1
title: "Seven Dwarves"
turn: {number: 3}
players: {Ana: {battlefield: [3 Seven Dwarves]}, Nik: {battlefield: ["Seven Dwarves"]}}
expect: [{always: [{card: "Seven Dwarves", pt: 4/4, count: 3}, {card: "Seven Dwarves", player: Nik, pt: 2/2}]}]
---
id: mark-of-mutiny-1
title: "Mark of Mutiny"
turn: {number: 3}
players: {Ana: {hand: ["Mark of Mutiny"], mana: '{C}{C}{R}'}, Nik: {battlefield: [{card: Hill Giant, tapped: true}]}}
until: cleanup
script: [{cast: "Mark of Mutiny"}, {attack: [Hill Giant]}]
expect: [{always: [{player: Nik, life: 16}, {card: Hill Giant, player: Nik, pt: 4/4}]}]
---
id: king-harald-s-revenge-1
title: "King Harald's Revenge"
turn: {number: 3}
players: {Ana: {hand: ["King Harald's Revenge"], battlefield: [Grizzly Bears, Hill Giant], mana: '{C}{C}{G}'}, Nik: {battlefield: [Llanowar Elves]}}
script: [{cast: "King Harald's Revenge", targets: [Grizzly Bears]}, {attack: [Grizzly Bears]}, {block: any}]
expect: [{always: [{card: Grizzly Bears, pt: 4/4, has: [trample]}, {card: Llanowar Elves, zone: graveyard}]}]
---
id: grappling-hook-1
title: "Grappling Hook"
turn: {number: 3}
players: {Ana: {battlefield: [Hill Giant, {card: "Grappling Hook", attached_to: Hill Giant}]}, Nik: {battlefield: [Grizzly Bears]}}
script: [{attack: [Hill Giant]}, {choose: true}, {choose: Grizzly Bears}, {block: any}]
expect: [{always: [{card: Grizzly Bears, zone: graveyard}, {card: Hill Giant, damage: 0}]}]
---
id: grappling-hook-2
title: "Grappling Hook"
turn: {number: 3}
players: {Ana: {battlefield: [Hill Giant, {card: "Grappling Hook", attached_to: Hill Giant}]}, Nik: {battlefield: [Grizzly Bears]}}
script: [{attack: [Hill Giant]}, {block: any}]
expect: [{possible: [{player: Nik, life: 14}]}]
---
id: sphinx-summoner-1
title: "Sphinx Summoner"
turn: {number: 3}
players: {Ana: {hand: ["Sphinx Summoner"], library: [Ornithopter, Sol Ring, Grizzly Bears], mana: '{C}{C}{C}{U}{B}'}, Nik: {}}
script: [{cast: "Sphinx Summoner"}]
expect: [{possible: [{card: Ornithopter, zone: hand}]}, {possible: [{zone: hand, player: Ana, count: 0}]}, {always: [{card: Grizzly Bears, zone: library}, {card: Sol Ring, zone: library}]}]
---
id: fodder-tosser-1
title: "Fodder Tosser"
turn: {number: 3}
players: {Ana: {battlefield: ["Fodder Tosser"], hand: [Forest]}, Nik: {battlefield: [Grizzly Bears]}}
script: [{activate: "Fodder Tosser"}]
expect: [{possible: [{player: Nik, life: 18}]}, {always: [{zone: hand, player: Ana, count: 0}]}, {outcomes: 2}]
---
id: giant-s-ire-1
title: "Giant's Ire"
turn: {number: 3}
players: {Ana: {hand: ["Giant's Ire"], battlefield: [Hill Giant], mana: '{C}{C}{C}{R}'}, Nik: {}}
script: [{cast: "Giant's Ire", targets: [Nik]}]
expect: [{always: [{player: Nik, life: 16}, {zone: hand, player: Ana, count: 1}]}]
---
id: giant-s-ire-2
title: "Giant's Ire"
turn: {number: 3}
players: {Ana: {hand: ["Giant's Ire"], mana: '{C}{C}{C}{R}'}, Nik: {battlefield: [Hill Giant]}}
script: [{cast: "Giant's Ire", targets: [Nik]}]
expect: [{always: [{player: Nik, life: 16}, {zone: hand, player: Ana, count: 0}]}]
---
id: akroan-sergeant-1
title: "Akroan Sergeant"
turn: {number: 3}
players: {Ana: {battlefield: ["Akroan Sergeant"]}, Nik: {}}
script: [{attack: ["Akroan Sergeant"]}, {attack: ["Akroan Sergeant"], at: {turn: 5, step: attackers}}]
expect: [{always: [{card: "Akroan Sergeant", pt: 3/3}, {player: Nik, life: 15}]}]
---
id: domineer-1
title: "Domineer"
turn: {number: 3}
players: {Ana: {hand: ["Domineer"], mana: '{C}{U}{U}'}, Nik: {battlefield: [Grizzly Bears, Ornithopter, Sol Ring]}}
script: [{cast: "Domineer"}]
expect: [{always: [{card: Ornithopter, player: Ana}]}]
---
id: sparkmage-s-gambit-1
title: "Sparkmage's Gambit"
turn: {number: 3}
players: {Ana: {hand: ["Sparkmage's Gambit"], battlefield: [Grizzly Bears], mana: '{C}{R}'}, Nik: {battlefield: [Hill Giant, Craw Wurm]}}
script: [{cast: "Sparkmage's Gambit", targets: [Hill Giant, Craw Wurm]}, {attack: [Grizzly Bears]}, {block: any}]
expect: [{always: [{player: Nik, life: 18}, {card: Hill Giant, damage: 1}, {card: Craw Wurm, damage: 1}]}]
---
id: stern-lesson-1
title: "Stern Lesson"
turn: {number: 3}
players: {Ana: {hand: ["Stern Lesson"], library: [Forest, Island], mana: '{C}{C}{U}'}, Nik: {}}
script: [{cast: "Stern Lesson"}]
expect: [{always: [{zone: hand, player: Ana, count: 1}, {card: Powerstone, tapped: true}]}, {outcomes: 2}]
---
id: elvish-guidance-1
title: "Elvish Guidance"
turn: {number: 3}
players: {Ana: {battlefield: [Forest, Llanowar Elves]}, Nik: {battlefield: [Llanowar Elves, {card: "Elvish Guidance", attached_to: Forest}]}}
script: [{activate: Forest}]
expect: [{always: [{player: Ana, mana: '{G}{G}{G}'}]}]
---
id: elite-archers-1
title: "Elite Archers"
turn: {number: 3}
players: {Ana: {battlefield: [Hill Giant, Grizzly Bears]}, Nik: {battlefield: ["Elite Archers"]}}
script: [{attack: [Hill Giant]}, {activate: "Elite Archers"}]
expect: [{always: [{card: Hill Giant, zone: graveyard}]}]
---
id: scrapyard-recombiner-1
title: "Scrapyard Recombiner"
turn: {number: 3}
players: {Ana: {hand: ["Scrapyard Recombiner"], mana: '{C}{C}{C}'}, Nik: {}}
script: [{cast: "Scrapyard Recombiner"}]
expect: [{always: [{card: "Scrapyard Recombiner", pt: 2/2}]}]
---
id: scrapyard-recombiner-2
title: "Scrapyard Recombiner"
turn: {number: 3}
players: {Ana: {battlefield: [{card: "Scrapyard Recombiner", counters: {+1/+1: 2}}, Ornithopter], library: [Walking Ballista, Grizzly Bears]}, Nik: {}}
script: [{activate: "Scrapyard Recombiner", using: ["Scrapyard Recombiner"]}]
expect: [{possible: [{card: Ornithopter, pt: 2/4}, {card: Walking Ballista, zone: hand}]}, {always: [{card: Grizzly Bears, zone: library}]}]
---
id: skywing-aven-1
title: "Skywing Aven"
turn: {number: 3}
players: {Ana: {battlefield: ["Skywing Aven"], hand: [Forest]}, Nik: {}}
script: [{activate: "Skywing Aven"}]
expect: [{always: [{card: "Skywing Aven", zone: hand}, {zone: hand, player: Ana, count: 1}]}]
---
id: abominable-treefolk-1
title: "Abominable Treefolk"
turn: {number: 3}
players: {Ana: {hand: ["Abominable Treefolk"], battlefield: [{card: Snow-Covered Forest, tapped: true}], mana: '{C}{C}{G}{U}'}, Nik: {battlefield: [Hill Giant, Snow-Covered Island]}}
until: {turn: 4, step: draw}
script: [{cast: "Abominable Treefolk"}]
expect: [{always: [{card: "Abominable Treefolk", pt: 2/2}, {card: Hill Giant, tapped: true}]}]
---
id: scouting-trek-1
title: "Scouting Trek"
turn: {number: 3}
players: {Ana: {hand: ["Scouting Trek"], library: [Grizzly Bears, Forest, Island], mana: '{C}{G}'}, Nik: {}}
script: [{cast: "Scouting Trek"}]
expect: [{always: [{zone: library, player: Ana, count: 3}]}, {outcomes: 5}]
---
id: scouting-trek-2
title: "Scouting Trek"
turn: {number: 3}
players: {Ana: {hand: ["Scouting Trek", Divination], library: [Grizzly Bears, Forest, Swamp, Hill Giant], mana: '{C}{G}', battlefield: [3 Island]}, Nik: {}}
script: [{cast: "Scouting Trek"}, {choose: [Forest, Swamp]}, {cast: Divination}]
expect: [{always: [{card: Grizzly Bears, zone: library}, {card: Hill Giant, zone: library}, {card: Forest, zone: hand}, {card: Swamp, zone: hand}]}]
---
id: firecat-blitz-1
title: "Firecat Blitz"
turn: {number: 3}
players: {Ana: {hand: ["Firecat Blitz"], mana: '{C}{C}{R}{R}'}, Nik: {}}
until: end
script: [{cast: "Firecat Blitz", x: 2}, {expect: [{always: [{card: Elemental Cat, count: 2, has: [haste]}]}]}]
expect: [{always: [{zone: battlefield, count: 0}]}]
---
id: firecat-blitz-2
title: "Firecat Blitz"
turn: {number: 3}
players: {Ana: {graveyard: ["Firecat Blitz"], battlefield: [3 Mountain], mana: '{R}{R}'}, Nik: {}}
script: [{cast: "Firecat Blitz", x: 2}]
expect: [{always: [{card: Elemental Cat, count: 2}, {card: Mountain, count: 1}, {card: "Firecat Blitz", zone: exile}]}]
---
id: uyo-silent-prophet-1
title: "Uyo, Silent Prophet"
turn: {number: 3}
players: {Ana: {battlefield: ["Uyo, Silent Prophet", 2 Island], hand: [Lightning Bolt], mana: '{C}{C}{R}'}, Nik: {}}
script: [{cast: Lightning Bolt, targets: [Nik]}, {activate: "Uyo, Silent Prophet", respond: true}]
expect: [{always: [{card: Island, zone: hand, count: 2}]}, {possible: [{player: Nik, life: 14}]}, {possible: [{player: Ana, life: 17}]}]
---
id: levitating-statue-1
title: "Levitating Statue"
turn: {number: 3}
players: {Ana: {battlefield: ["Levitating Statue"], hand: [Lightning Bolt], mana: '{C}{C}{R}'}, Nik: {}}
script: [{cast: Lightning Bolt, targets: [Nik]}, {activate: "Levitating Statue"}]
expect: [{always: [{card: "Levitating Statue", pt: 2/2, has: [flying], is: [Construct, artifact]}]}]
---
id: wirewood-pride-1
title: "Wirewood Pride"
turn: {number: 3}
players: {Ana: {hand: ["Wirewood Pride"], battlefield: [Grizzly Bears, Llanowar Elves], mana: '{G}'}, Nik: {battlefield: [Llanowar Elves]}}
script: [{cast: "Wirewood Pride", targets: [Grizzly Bears]}]
expect: [{always: [{card: Grizzly Bears, pt: 4/4}]}]
---
id: lightwielder-paladin-1
title: "Lightwielder Paladin"
turn: {number: 3}
players: {Ana: {battlefield: ["Lightwielder Paladin", Walking Corpse]}, Nik: {battlefield: [Hill Giant, Grizzly Bears, Bad Moon]}}
script: [{attack: ["Lightwielder Paladin"]}]
expect: [{possible: [{card: Hill Giant, zone: exile}]}, {possible: [{card: Bad Moon, zone: exile}]}, {outcomes: 3}]
---
id: incorrigible-youths-1
title: "Incorrigible Youths"
turn: {number: 3}
players: {Ana: {battlefield: [Fodder Tosser], hand: ["Incorrigible Youths"], mana: '{C}{C}{R}'}, Nik: {}}
script: [{activate: Fodder Tosser, targets: [Nik]}]
expect: [{possible: [{card: "Incorrigible Youths", has: [haste]}, {player: Ana, mana: ''}]}, {possible: [{card: "Incorrigible Youths", zone: graveyard}]}, {outcomes: 2}]
---
id: grasslands-1
title: "Grasslands"
turn: {number: 3}
players: {Ana: {hand: ["Grasslands"]}, Nik: {}}
script: [{play: "Grasslands"}]
expect: [{always: [{card: "Grasslands", tapped: true}]}]
---
id: grasslands-2
title: "Grasslands"
turn: {number: 3}
players: {Ana: {battlefield: ["Grasslands"], library: [Tundra, Forest, Island]}, Nik: {}}
script: [{activate: "Grasslands"}]
expect: [{possible: [{card: Tundra, tapped: false}]}, {possible: [{card: Forest}]}, {never: [{card: Island}]}]
---
id: perimeter-patrol-1
title: "Perimeter Patrol"
turn: {number: 3}
players: {Ana: {battlefield: ["Perimeter Patrol"], hand: [Ornithopter]}, Nik: {}}
script: [{cast: Ornithopter}]
expect: [{always: [{card: "Perimeter Patrol", pt: 4/3}]}]
---
id: spectral-rider-1
title: "Spectral Rider"
turn: {number: 3}
players: {Ana: {battlefield: ["Spectral Rider"]}, Nik: {battlefield: [Hill Giant, Ornithopter, Savannah Lions]}}
script: [{attack: ["Spectral Rider"]}, {block: any}]
expect: [{always: [{card: Hill Giant, damage: 0}]}, {possible: [{card: Ornithopter, zone: graveyard}]}, {possible: [{card: Savannah Lions, zone: graveyard}]}]
---
id: arterial-alchemy-1
title: "Arterial Alchemy"
turn: {number: 3}
players: {Ana: {hand: ["Arterial Alchemy"], battlefield: [Grizzly Bears], mana: '{R}{R}{R}{R}{R}'}, Nik: {}}
script: [{cast: "Arterial Alchemy"}, {activate: Blood}]
expect: [{always: [{card: Grizzly Bears, pt: 4/2}, {card: Blood, count: 1, is: [Equipment]}]}]
---
id: darksteel-splicer-1
title: "Darksteel Splicer"
turn: {number: 3}
players: {Ana: {hand: ["Darksteel Splicer", Glistener Elf], mana: '{C}{C}{C}{C}{C}{C}{W}{G}'}, Nik: {}}
script: [{cast: Glistener Elf}, {cast: "Darksteel Splicer"}]
expect: [{always: [{zone: battlefield, token: true, count: 1, pt: 3/3, has: [indestructible]}, {card: "Darksteel Splicer", lacks: [indestructible]}]}]
---
id: darksteel-splicer-2
title: "Darksteel Splicer"
turn: {number: 3}
players: {Ana: {battlefield: ["Darksteel Splicer"], hand: [Glistener Elf], mana: '{G}'}, Nik: {}, Eve: {}}
script: [{cast: Glistener Elf}]
expect: [{always: [{zone: battlefield, token: true, count: 2}]}]
---
id: ezrim-agency-chief-1
title: "Ezrim, Agency Chief"
turn: {number: 3}
players: {Ana: {hand: ["Ezrim, Agency Chief"], mana: '{C}{C}{W}{W}{U}{U}'}, Nik: {}}
script: [{cast: "Ezrim, Agency Chief"}, {activate: "Ezrim, Agency Chief"}]
expect: [{always: [{card: Clue, count: 1}]}, {possible: [{card: "Ezrim, Agency Chief", has: [hexproof], lacks: [lifelink, vigilance]}]}, {outcomes: 3}]
---
id: ceaseless-conflict-1
title: "Ceaseless Conflict"
turn: {number: 3}
players: {Ana: {hand: ["Ceaseless Conflict", Raise the Alarm], battlefield: [Grizzly Bears, Darksteel Myr, {card: Craw Wurm, owner: Nik}], mana: '{W}{W}{W}{W}{W}{W}{W}'}, Nik: {battlefield: [Hill Giant]}}
script: [{cast: Raise the Alarm}, {cast: "Ceaseless Conflict"}]
expect: [{always: [{card: Spirit, count: 2, pt: 3/2, player: Ana, is: [red, white]}, {zone: battlefield, count: 3}]}]
---
id: oona-queen-of-the-fae-1
title: "Oona, Queen of the Fae"
turn: {number: 3}
players: {Ana: {battlefield: ["Oona, Queen of the Fae"], mana: '{C}{C}{C}{U}'}, Nik: {library: [Grizzly Bears, Llanowar Elves, Hill Giant, Craw Wurm]}}
script: [{activate: "Oona, Queen of the Fae", x: 3}]
expect: [{always: [{zone: exile, count: 3}]}, {possible: [{card: Faerie Rogue, count: 2, has: [flying], player: Ana}]}, {outcomes: 3}]
---
id: moldgraf-scavenger-1
title: "Moldgraf Scavenger"
turn: {number: 3}
players: {Ana: {battlefield: ["Moldgraf Scavenger"], graveyard: [Ornithopter, Forest, Lightning Bolt]}, Nik: {battlefield: ["Moldgraf Scavenger"], graveyard: [Ornithopter, Forest]}}
expect: [{always: [{card: "Moldgraf Scavenger", player: Ana, pt: 3/4}, {card: "Moldgraf Scavenger", player: Nik, pt: 0/4}]}]
---
id: doom-blade-1
title: "Doom Blade"
turn: {number: 3}
players: {Ana: {hand: ["Doom Blade"], mana: '{C}{B}'}, Nik: {battlefield: [Grizzly Bears, Walking Corpse]}}
script: [{cast: "Doom Blade"}]
expect: [{always: [{card: Grizzly Bears, zone: graveyard}]}]
---
id: binding-grasp-1
title: "Binding Grasp"
turn: {number: 3}
players: {Ana: {hand: ["Binding Grasp"], battlefield: [2 Island], mana: '{C}{C}{C}{U}'}, Nik: {battlefield: [Grizzly Bears]}}
until: {turn: 5, step: draw}
script: [{cast: "Binding Grasp"}]
expect: [{possible: [{card: Grizzly Bears, player: Ana, pt: 2/3}, {card: Island, tapped: true, count: 2}]}, {possible: [{card: Grizzly Bears, player: Nik}, {card: "Binding Grasp", zone: graveyard}]}, {outcomes: 2}]
---
id: conclave-equenaut-1
title: "Conclave Equenaut"
turn: {number: 3}
players: {Ana: {hand: ["Conclave Equenaut"], battlefield: [Grizzly Bears, Savannah Lions], mana: '{C}{C}{C}{W}'}, Nik: {}}
script: [{cast: "Conclave Equenaut"}]
expect: [{always: [{card: "Conclave Equenaut", has: [flying]}, {zone: battlefield, tapped: true, count: 2}]}]
---
id: mistform-dreamer-1
title: "Mistform Dreamer"
turn: {number: 3}
players: {Ana: {battlefield: ["Mistform Dreamer"], mana: '{C}'}, Nik: {}}
script: [{activate: "Mistform Dreamer"}, {choose: Elf}]
expect: [{always: [{card: "Mistform Dreamer", is: [Elf], is_not: [Illusion]}]}]
---
id: hissing-miasma-1
title: "Hissing Miasma"
turn: {number: 3}
players: {Ana: {battlefield: [Grizzly Bears, Hill Giant]}, Nik: {battlefield: ["Hissing Miasma", Jace Beleren]}}
script: [{attack: [{card: Grizzly Bears, defender: Nik}, {card: Hill Giant, defender: Jace Beleren}]}]
expect: [{always: [{player: Ana, life: 19}, {player: Nik, life: 18}]}]
---
id: corpse-lunge-1
title: "Corpse Lunge"
turn: {number: 3}
players:
  Ana: {hand: ["Corpse Lunge"], graveyard: [Hill Giant], mana: '{C}{C}{B}'}
  Nik: {battlefield: [Craw Wurm]}
script: [{cast: "Corpse Lunge", targets: [Craw Wurm]}]
expect: [{always: [{card: Craw Wurm, damage: 3}, {card: Hill Giant, zone: exile}]}]
---
id: corpse-lunge-2
title: "Corpse Lunge"
turn: {number: 3}
players:
  Ana: {hand: ["Corpse Lunge"], graveyard: [Forest], mana: '{C}{C}{B}'}
  Nik: {battlefield: [Craw Wurm]}
expect: [{illegal: {cast: "Corpse Lunge"}}]
---
id: amulet-of-vigor-1
title: "Amulet of Vigor"
turn: {number: 3}
players:
  Ana: {battlefield: ["Amulet of Vigor"], hand: [Selesnya Guildgate]}
  Nik: {}
script: [{play: Selesnya Guildgate}]
expect: [{always: [{card: Selesnya Guildgate, tapped: false}]}]
---
id: amulet-of-vigor-2
title: "Amulet of Vigor"
turn: {number: 3}
players:
  Ana: {hand: [Selesnya Guildgate]}
  Nik: {battlefield: ["Amulet of Vigor"]}
script: [{play: Selesnya Guildgate}]
expect: [{always: [{card: Selesnya Guildgate, tapped: true}]}]
---
id: clever-lumimancer-1
title: "Clever Lumimancer"
turn: {number: 3}
players:
  Ana: {battlefield: ["Clever Lumimancer"], hand: [Lightning Bolt, Grizzly Bears], mana: '{C}{R}{G}'}
  Nik: {hand: [Shock], mana: '{R}'}
script: [{cast: Lightning Bolt, targets: [Nik]}, {cast: Shock, targets: [Ana]}, {cast: Grizzly Bears}]
expect: [{always: [{card: "Clever Lumimancer", pt: 2/3}]}]
---
id: clever-lumimancer-2
title: "Clever Lumimancer"
turn: {number: 3}
players:
  Ana: {battlefield: ["Clever Lumimancer"], hand: [Lightning Bolt, Twincast], mana: '{R}{U}{U}'}
  Nik: {}
script: [{cast: Lightning Bolt, targets: [Nik]}, {cast: Twincast, targets: [Lightning Bolt], respond: true}]
expect: [{possible: [{card: "Clever Lumimancer", pt: 6/7}, {player: Nik, life: 14}]}]
---
id: invasion-of-kaldheim-1
title: "Invasion of Kaldheim // Pyre of the World Tree"
turn: {number: 3}
players:
  Ana: {hand: ["Invasion of Kaldheim", Forest, Lightning Bolt], library: [Island, Swamp, Plains], mana: '{C}{C}{C}{R}{R}'}
  Nik: {}
script: [{cast: "Invasion of Kaldheim"}, {play: Forest}, {cast: Lightning Bolt, targets: [Nik], at: {turn: 3, step: main1}}]
expect: [{always: [{zone: hand, player: Ana, count: 2}, {card: Forest}, {player: Nik, life: 17}]}]
---
id: invasion-of-kaldheim-2
title: "Invasion of Kaldheim // Pyre of the World Tree"
turn: {number: 3}
players:
  Ana: {hand: ["Invasion of Kaldheim", Forest], mana: '{C}{C}{C}{R}'}
  Nik: {}
until: {turn: 5, step: main1}
script: [{cast: "Invasion of Kaldheim"}]
expect: [{legal: {play: Forest}}]
---
id: invasion-of-kaldheim-3
title: "Invasion of Kaldheim // Pyre of the World Tree"
turn: {number: 3}
players:
  Ana: {hand: ["Invasion of Kaldheim", Forest], mana: '{C}{C}{C}{R}'}
  Nik: {}
until: {turn: 7, step: main1}
script: [{cast: "Invasion of Kaldheim"}]
expect: [{illegal: {play: Forest}}]
---
id: invasion-of-kaldheim-4
title: "Invasion of Kaldheim // Pyre of the World Tree"
turn: {number: 3}
players:
  Ana: {battlefield: [Pyre of the World Tree], hand: [Forest], library: [Island, Swamp]}
  Nik: {}
script: [{activate: Pyre of the World Tree, targets: [Nik]}, {play: Island}]
expect: [{always: [{player: Nik, life: 18}, {card: Island}, {card: Forest, zone: graveyard}]}]
---
id: keensight-mentor-1
title: "Keensight Mentor"
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears, Elite Vanguard], hand: ["Keensight Mentor"], mana: '{C}{C}{W}'}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: "Keensight Mentor"}]
expect: [{always: [{card: Grizzly Bears, has: [vigilance], counters: {vigilance: 1}}]}]
---
id: keensight-mentor-2
title: "Keensight Mentor"
turn: {number: 3}
players:
  Ana: {battlefield: ["Keensight Mentor", Serra Angel, Grizzly Bears], mana: '{C}{W}'}
  Nik: {battlefield: [Serra Angel]}
script: [{activate: "Keensight Mentor"}]
expect: [{always: [{card: Serra Angel, player: Ana, pt: 5/5}, {card: Serra Angel, player: Nik, pt: 4/4}, {card: Grizzly Bears, pt: 2/2}]}]
---
id: kyler-sigardian-emissary-1
title: "Kyler, Sigardian Emissary"
turn: {number: 3}
players:
  Ana: {battlefield: [{card: "Kyler, Sigardian Emissary", counters: {vigilance: 1}}], hand: [Elite Vanguard, Grizzly Bears], mana: '{C}{W}{G}'}
  Nik: {}
script: [{cast: Elite Vanguard}, {cast: Grizzly Bears}]
expect: [{always: [{card: "Kyler, Sigardian Emissary", pt: 3/3}, {card: Elite Vanguard, pt: 4/3}, {card: Grizzly Bears, pt: 2/2}]}]
---
id: canopy-tactician-1
title: "Canopy Tactician"
turn: {number: 3}
players:
  Ana: {battlefield: ["Canopy Tactician", Llanowar Elves, Grizzly Bears]}
  Nik: {battlefield: [Elvish Mystic]}
script: [{activate: "Canopy Tactician"}]
expect: [{always: [{player: Ana, mana: GGG}, {card: "Canopy Tactician", pt: 3/3}, {card: Llanowar Elves, pt: 2/2}, {card: Elvish Mystic, pt: 1/1}, {card: Grizzly Bears, pt: 2/2}]}]
---
id: burrenton-forge-tender-1
title: "Burrenton Forge-Tender"
turn: {number: 3}
players:
  Ana: {battlefield: ["Burrenton Forge-Tender", Grizzly Bears], hand: [Pyroclasm], mana: '{C}{R}'}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Pyroclasm}, {activate: "Burrenton Forge-Tender", respond: true}]
expect: [{possible: [{card: Grizzly Bears, damage: 0}, {card: Hill Giant, damage: 0}]}, {possible: {card: Grizzly Bears, zone: graveyard}}]
---
id: burrenton-forge-tender-2
title: "Burrenton Forge-Tender"
turn: {number: 3}
players:
  Ana: {battlefield: ["Burrenton Forge-Tender"], hand: [Pyroclasm, Lightning Bolt], mana: '{C}{R}{R}'}
  Nik: {}
script: [{cast: Pyroclasm}]
expect: [{always: [{card: "Burrenton Forge-Tender", damage: 0}]}, {illegal: {cast: Lightning Bolt, targets: ["Burrenton Forge-Tender"]}}]
---
id: radiant-summit-1
title: "Radiant Summit"
turn: {number: 3}
players:
  Ana: {battlefield: [2 Forest], hand: ["Radiant Summit"]}
  Nik: {}
script: [{play: "Radiant Summit"}]
expect: [{always: [{card: "Radiant Summit", tapped: false, could_produce: [R, W]}]}]
---
id: radiant-summit-2
title: "Radiant Summit"
turn: {number: 3}
players:
  Ana: {battlefield: [Forest, Taiga], hand: ["Radiant Summit"]}
  Nik: {battlefield: [2 Island]}
script: [{play: "Radiant Summit"}]
expect: [{always: [{card: "Radiant Summit", tapped: true}]}]
---
id: war-barge-1
title: "War Barge"
turn: {number: 3}
players:
  Ana: {battlefield: ["War Barge"], hand: [Shatter], mana: '{C}{C}{C}{C}{R}'}
  Nik: {battlefield: [Drudge Skeletons], mana: '{B}'}
script: [{activate: "War Barge", targets: [Drudge Skeletons]}, {activate: Drudge Skeletons}, {expect: [{always: [{card: Drudge Skeletons, has: [islandwalk]}]}]}, {cast: Shatter, targets: ["War Barge"]}]
expect: [{always: [{card: Drudge Skeletons, zone: graveyard}]}]
---
id: war-barge-2
title: "War Barge"
turn: {number: 3}
players:
  Ana: {battlefield: ["War Barge", Grizzly Bears], mana: '{C}{C}{C}'}
  Nik: {battlefield: [2 Mountain], hand: [Shatter]}
script: [{activate: "War Barge", targets: [Grizzly Bears]}, {cast: Shatter, at: {turn: 4, step: main1}}]
expect: [{always: [{card: Grizzly Bears, lacks: [islandwalk]}, {card: "War Barge", zone: graveyard}]}]
---
id: basilica-stalker-1
title: "Basilica Stalker"
turn: {number: 3}
players:
  Ana: {battlefield: ["Basilica Stalker"], library: [Forest, Island]}
  Nik: {}
script: [{attack: ["Basilica Stalker"]}]
expect: [{always: [{player: Ana, life: 21}, {player: Nik, life: 17}]}, {possible: {card: Forest, zone: graveyard}}, {outcomes: 2}]
---
id: basilica-stalker-2
title: "Basilica Stalker"
turn: {number: 3}
players:
  Ana: {hand: [{card: "Basilica Stalker", id: s}], mana: '{C}{C}{C}{C}{C}{C}{C}{B}'}
  Nik: {}
script: [{cast: s, with: [disguise]}, {expect: [{always: [{card: s, pt: 2/2, face_down: true}]}]}, {special: s, kind: turn_face_up}]
expect: [{always: [{card: "Basilica Stalker", pt: 3/4}, {player: Ana, mana: ''}]}]
---
id: abstruse-interference-1
title: "Abstruse Interference"
turn: {number: 3}
players:
  Ana: {hand: [Lightning Bolt], mana: '{C}{R}'}
  Nik: {hand: ["Abstruse Interference"], mana: '{C}{C}{U}'}
script: [{cast: Lightning Bolt, targets: [Nik]}, {cast: "Abstruse Interference", respond: true}]
expect: [{always: [{card: Eldrazi Scion, player: Nik, pt: 1/1}]}, {possible: {player: Nik, life: 17}}, {possible: {player: Nik, life: 20}}]
---
id: abstruse-interference-2
title: "Abstruse Interference"
turn: {number: 3}
players:
  Ana: {hand: [Lightning Bolt], mana: '{R}'}
  Nik: {hand: ["Abstruse Interference"], mana: '{C}{C}{U}'}
script: [{cast: Lightning Bolt, targets: [Nik]}, {cast: "Abstruse Interference", respond: true}, {activate: Eldrazi Scion}]
expect: [{always: [{player: Nik, life: 20, mana: '{C}'}]}]
---
id: honeymoon-hearse-1
title: "Honeymoon Hearse"
turn: {number: 3}
players:
  Ana: {battlefield: ["Honeymoon Hearse", {card: Grizzly Bears, sick: true}, Hill Giant]}
  Nik: {}
script: [{activate: "Honeymoon Hearse"}, {attack: ["Honeymoon Hearse"]}]
expect: [{always: [{player: Nik, life: 15}, {card: Grizzly Bears, tapped: true}, {card: Hill Giant, tapped: true}]}]
---
id: honeymoon-hearse-2
title: "Honeymoon Hearse"
turn: {number: 3}
players:
  Ana: {battlefield: ["Honeymoon Hearse", Grizzly Bears]}
  Nik: {battlefield: [Hill Giant]}
expect: [{illegal: {activate: "Honeymoon Hearse"}}]
---
id: goblin-maskmaker-1
title: "Goblin Maskmaker"
turn: {number: 3}
players:
  Ana: {battlefield: ["Goblin Maskmaker", 2 Forest], hand: [{card: Venomspout Brackus, id: v}, Gray Ogre]}
  Nik: {}
script: [{attack: ["Goblin Maskmaker"]}, {cast: v, with: [morph], at: main2}]
expect: [{always: [{card: v, face_down: true}]}]
---
id: goblin-maskmaker-2
title: "Goblin Maskmaker"
turn: {number: 3}
players:
  Ana: {battlefield: ["Goblin Maskmaker", 2 Mountain], hand: [Gray Ogre]}
  Nik: {}
until: main2
script: [{attack: ["Goblin Maskmaker"]}]
expect: [{illegal: {cast: Gray Ogre}}]
---
id: zanarkand-ancient-metropolis-1
title: "Zanarkand, Ancient Metropolis // Lasting Fayth"
turn: {number: 3}
players:
  Ana: {battlefield: [3 Island], hand: ["Zanarkand, Ancient Metropolis"], mana: '{C}{C}{C}{C}{G}{G}'}
  Nik: {battlefield: [Swamp]}
script: [{cast: Lasting Fayth}, {play: "Zanarkand, Ancient Metropolis"}]
expect: [{always: [{card: Hero, pt: 4/4}, {card: "Zanarkand, Ancient Metropolis", tapped: true, could_produce: [G]}]}]
---
id: bellowing-mauler-1
title: "Bellowing Mauler"
turn: {number: 3}
players:
  Ana: {battlefield: ["Bellowing Mauler"]}
  Nik: {battlefield: [Grizzly Bears]}
until: end
expect: [{possible: [{player: Ana, life: 16}, {player: Nik, life: 20}, {card: Grizzly Bears, zone: graveyard}]}, {possible: [{card: "Bellowing Mauler", zone: graveyard}, {player: Ana, life: 20}, {player: Nik, life: 16}]}, {outcomes: 4}]
---
id: bellowing-mauler-2
title: "Bellowing Mauler"
turn: {number: 3}
players:
  Ana: {battlefield: ["Bellowing Mauler"]}
  Nik: {hand: [Raise the Alarm], mana: '{C}{W}'}
until: end
script: [{cast: Raise the Alarm}]
expect: [{always: [{player: Nik, life: 16}, {card: Soldier, count: 2}]}]
---
id: horizon-canopy-1
title: "Horizon Canopy"
turn: {number: 3}
players:
  Ana: {battlefield: ["Horizon Canopy"]}
  Nik: {}
script: [{activate: "Horizon Canopy", ability: 1, produces: W}]
expect: [{always: [{player: Ana, life: 19, mana: W}]}]
---
id: horizon-canopy-2
title: "Horizon Canopy"
turn: {number: 3}
players:
  Ana: {battlefield: ["Horizon Canopy"], mana: '{C}'}
  Nik: {}
script: [{activate: "Horizon Canopy", ability: 2}]
expect: [{always: [{card: "Horizon Canopy", zone: graveyard}, {zone: hand, player: Ana, count: 1}, {player: Ana, life: 20}]}]
---
id: cleanse-1
title: "Cleanse"
turn: {number: 3}
players:
  Ana: {battlefield: [Walking Corpse, Grizzly Bears], hand: ["Cleanse"], mana: '{C}{C}{W}{W}'}
  Nik: {battlefield: [Black Knight, Bad Moon]}
script: [{cast: "Cleanse"}]
expect: [{always: [{card: Black Knight, zone: graveyard}, {card: Walking Corpse, zone: graveyard}, {card: Grizzly Bears}, {card: Bad Moon}]}]
---
id: auriok-replica-1
title: "Auriok Replica"
turn: {number: 3}
players:
  Ana: {battlefield: ["Auriok Replica", Grizzly Bears], mana: '{W}'}
  Nik: {hand: [Flame Rift], battlefield: [Prodigal Sorcerer]}
script: [{activate: Prodigal Sorcerer, targets: [Ana]}, {activate: "Auriok Replica", respond: true}]
expect: [{possible: {player: Ana, life: 20}}, {possible: {player: Ana, life: 19}}]
---
id: auriok-replica-2
title: "Auriok Replica"
turn: {number: 3}
players:
  Ana: {battlefield: ["Auriok Replica"], hand: [Flame Rift], mana: '{C}{R}{W}'}
  Nik: {}
script: [{cast: Flame Rift}, {activate: "Auriok Replica", respond: true}]
expect: [{always: [{player: Nik, life: 16}]}, {possible: {player: Ana, life: 20}}]
---
id: prosthetic-injector-1
title: "Prosthetic Injector"
turn: {number: 3}
players:
  Ana: {battlefield: ["Prosthetic Injector", Grizzly Bears], mana: '{C}'}
  Nik: {}
script: [{activate: "Prosthetic Injector"}, {attack: [Grizzly Bears]}]
expect: [{always: [{card: Grizzly Bears, pt: 2/4}, {player: Nik, life: 18, counters: {poison: 1}}]}]
---
id: overprotect-1
title: "Overprotect"
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears], hand: ["Overprotect"], mana: '{C}{G}'}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: "Overprotect"}]
expect: [{always: [{card: Grizzly Bears, pt: 5/5, has: [trample, hexproof, indestructible]}]}]
---
id: ior-ruin-expedition-1
title: "Ior Ruin Expedition"
turn: {number: 3}
players:
  Ana: {battlefield: [{card: "Ior Ruin Expedition", counters: {quest: 2}}], hand: [Forest]}
  Nik: {}
script: [{expect: [{illegal: {activate: "Ior Ruin Expedition"}}]}, {play: Forest}, {activate: "Ior Ruin Expedition"}]
expect: [{always: [{zone: hand, player: Ana, count: 2}, {card: "Ior Ruin Expedition", zone: graveyard}]}]
---
id: ior-ruin-expedition-2
title: "Ior Ruin Expedition"
turn: {number: 3}
players:
  Ana: {battlefield: ["Ior Ruin Expedition"], hand: [Forest]}
  Nik: {}
script: [{play: Forest}]
expect: [{outcomes: 2}]
---
id: grafted-skullcap-1
title: "Grafted Skullcap"
turn: {number: 3}
players:
  Ana: {battlefield: ["Grafted Skullcap"], hand: [Forest]}
  Nik: {hand: [Island]}
until: {turn: 5, step: main1}
script: [{expect: [{always: [{zone: hand, player: Ana, count: 0}, {card: Forest, zone: graveyard}]}], at: {turn: 4, step: upkeep}}]
expect: [{always: [{zone: hand, player: Ana, count: 2}, {zone: hand, player: Nik, count: 2}]}]
---
id: tiller-engine-1
title: "Tiller Engine"
turn: {number: 3}
players:
  Ana: {battlefield: ["Tiller Engine"], hand: [Selesnya Guildgate]}
  Nik: {battlefield: [Grizzly Bears, Forest]}
script: [{play: Selesnya Guildgate}]
expect: [{outcomes: 2}, {possible: [{card: Selesnya Guildgate, tapped: false}, {card: Grizzly Bears, tapped: false}]}, {possible: [{card: Selesnya Guildgate, tapped: true}, {card: Grizzly Bears, tapped: true}]}]
---
id: tiller-engine-2
title: "Tiller Engine"
turn: {number: 3}
players:
  Ana: {battlefield: ["Tiller Engine"], hand: [Forest]}
  Nik: {battlefield: [Grizzly Bears]}
script: [{play: Forest}]
expect: [{always: [{triggered: "Tiller Engine", count: 0}]}]
---
id: domri-s-nodorog-1
title: "Domri's Nodorog"
turn: {number: 3}
players:
  Ana: {hand: ["Domri's Nodorog"], library: ['Domri, City Smasher', Forest], mana: '{C}{C}{C}{R}{G}'}
  Nik: {}
script: [{cast: "Domri's Nodorog"}]
expect: [{possible: {card: 'Domri, City Smasher', zone: hand}}, {possible: {zone: hand, player: Ana, count: 0}}, {never: {card: Forest, zone: hand}}]
---
id: domri-s-nodorog-2
title: "Domri's Nodorog"
turn: {number: 3}
players:
  Ana: {hand: ["Domri's Nodorog"], graveyard: ['Domri, City Smasher'], library: [Forest], mana: '{C}{C}{C}{R}{G}'}
  Nik: {}
script: [{cast: "Domri's Nodorog"}]
expect: [{possible: {card: 'Domri, City Smasher', zone: hand}}]
---
id: durable-handicraft-1
title: "Durable Handicraft"
turn: {number: 3}
players:
  Ana: {battlefield: ["Durable Handicraft", Hill Giant], hand: [Grizzly Bears], mana: '{C}{C}{G}'}
  Nik: {}
script: [{cast: Grizzly Bears}]
expect: [{possible: [{card: Grizzly Bears, pt: 3/3}, {player: Ana, mana: ''}]}, {outcomes: 2}, {always: [{card: Hill Giant, pt: 3/3}]}]
---
id: durable-handicraft-2
title: "Durable Handicraft"
turn: {number: 3}
players:
  Ana: {battlefield: ["Durable Handicraft", Hill Giant, Grizzly Bears], mana: '{C}{C}{C}{C}{C}{G}'}
  Nik: {battlefield: [Craw Wurm]}
script: [{activate: "Durable Handicraft"}]
expect: [{always: [{card: Hill Giant, pt: 4/4}, {card: Grizzly Bears, pt: 3/3}, {card: Craw Wurm, pt: 6/4}, {card: "Durable Handicraft", zone: graveyard}]}]
---
id: terminal-moraine-1
title: "Terminal Moraine"
turn: {number: 3}
players:
  Ana: {battlefield: ["Terminal Moraine"], library: [Forest, Taiga], mana: '{C}{C}'}
  Nik: {}
script: [{activate: "Terminal Moraine", ability: 2}]
expect: [{possible: {card: Forest, tapped: true}}, {never: {card: Taiga}}, {always: [{card: "Terminal Moraine", zone: graveyard}]}]
---
id: terminal-moraine-2
title: "Terminal Moraine"
turn: {number: 3}
players:
  Ana: {battlefield: ["Terminal Moraine"]}
  Nik: {}
script: [{activate: "Terminal Moraine", ability: 1}]
expect: [{always: [{player: Ana, mana: '{C}'}]}]
---
id: staff-of-the-death-magus-1
title: "Staff of the Death Magus"
turn: {number: 3}
players:
  Ana: {battlefield: ["Staff of the Death Magus"], hand: [Swamp, Walking Corpse, Grizzly Bears], mana: '{B}{B}{G}{G}'}
  Nik: {hand: [Dark Ritual], mana: '{B}'}
script: [{play: Swamp}, {cast: Walking Corpse}, {cast: Grizzly Bears}, {cast: Dark Ritual}]
expect: [{always: [{player: Ana, life: 22}]}]
---
id: faerie-swarm-1
title: "Faerie Swarm"
turn: {number: 3}
players:
  Ana: {battlefield: ["Faerie Swarm", Island, Wind Drake, Propaganda, Grizzly Bears]}
  Nik: {battlefield: [Wind Drake]}
expect: [{always: [{card: "Faerie Swarm", pt: 3/3}]}]
---
id: ivory-charm-1
title: "Ivory Charm"
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears], hand: ["Ivory Charm"], mana: '{W}'}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: "Ivory Charm", modes: [1]}]
expect: [{always: [{card: Grizzly Bears, pt: 0/2}, {card: Hill Giant, pt: 1/3}]}]
---
id: ivory-charm-2
title: "Ivory Charm"
turn: {number: 3}
players:
  Ana: {hand: ["Ivory Charm"], mana: '{W}'}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: "Ivory Charm", modes: [2]}]
expect: [{always: [{card: Hill Giant, tapped: true}]}]
---
id: ivory-charm-3
title: "Ivory Charm"
turn: {number: 3}
players:
  Ana: {hand: ["Ivory Charm", Lightning Bolt], mana: '{W}{R}'}
  Nik: {}
script: [{cast: "Ivory Charm", modes: [3], targets: [Nik]}, {cast: Lightning Bolt, targets: [Nik]}]
expect: [{always: [{player: Nik, life: 18}]}]
---
id: shimmer-dragon-1
title: "Shimmer Dragon"
turn: {number: 3}
players:
  Ana: {battlefield: ["Shimmer Dragon", 4 Ornithopter]}
  Nik: {}
script: [{activate: "Shimmer Dragon"}]
expect: [{always: [{card: "Shimmer Dragon", has: [hexproof]}, {zone: hand, player: Ana, count: 1}, {card: Ornithopter, tapped: true, count: 2}]}]
---
id: shimmer-dragon-2
title: "Shimmer Dragon"
turn: {number: 3}
players:
  Ana: {battlefield: ["Shimmer Dragon", 3 Ornithopter]}
  Nik: {battlefield: [Memnite]}
expect: [{always: [{card: "Shimmer Dragon", lacks: [hexproof]}]}]
---
id: mystic-forge-1
title: "Mystic Forge"
turn: {number: 3}
players:
  Ana: {battlefield: ["Mystic Forge"], library: [Baleful Strix, Breaker of Armies, Grizzly Bears, Forest], mana: '{C}{C}{C}{C}{C}{C}{C}{C}{U}{B}'}
  Nik: {}
script: [{cast: Baleful Strix}, {expect: [{illegal: {cast: Grizzly Bears}}]}, {activate: "Mystic Forge"}]
expect: [{always: [{card: Grizzly Bears, zone: exile}, {player: Ana, life: 19}]}, {illegal: {play: Forest}}]
---
id: mystic-forge-2
title: "Mystic Forge"
turn: {number: 3}
players:
  Ana: {battlefield: ["Mystic Forge"], library: [Breaker of Armies, Grizzly Bears], mana: '{C}{C}{C}{C}{C}{C}{C}{C}{G}{G}'}
  Nik: {}
script: [{cast: Breaker of Armies}]
expect: [{always: [{card: Breaker of Armies}]}, {illegal: {cast: Grizzly Bears}}]
---
id: mystic-forge-3
title: "Mystic Forge"
turn: {number: 3}
players:
  Ana: {battlefield: ["Mystic Forge"], library: [{card: Venomspout Brackus, id: v}, Grizzly Bears], mana: '{C}{C}{C}'}
  Nik: {}
script: [{cast: v, with: [morph]}]
expect: [{always: [{card: v, face_down: true}]}]
---
id: breaker-of-armies-1
title: "Breaker of Armies"
turn: {number: 3}
players:
  Ana: {battlefield: ["Breaker of Armies", Grizzly Bears]}
  Nik: {battlefield: [Hill Giant, Ornithopter, {card: Craw Wurm, tapped: true}]}
script: [{attack: ["Breaker of Armies", Grizzly Bears]}, {block: any}]
expect: [{always: [{player: Nik, life: 18}, {card: "Breaker of Armies", damage: 3}]}]
---
id: voldaren-thrillseeker-1
title: "Voldaren Thrillseeker"
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears], hand: ["Voldaren Thrillseeker"], mana: '{C}{C}{C}{R}'}
  Nik: {}
script: [{cast: "Voldaren Thrillseeker"}, {choose: Grizzly Bears}, {activate: Grizzly Bears, targets: [Nik]}]
expect: [{always: [{player: Nik, life: 16}, {card: "Voldaren Thrillseeker", pt: 1/1}]}]
---
id: voldaren-thrillseeker-2
title: "Voldaren Thrillseeker"
turn: {number: 3}
players:
  Ana: {hand: ["Voldaren Thrillseeker"], mana: '{C}{C}{C}{R}'}
  Nik: {}
script: [{cast: "Voldaren Thrillseeker"}, {activate: "Voldaren Thrillseeker", targets: [Nik]}]
expect: [{always: [{player: Nik, life: 17}]}]
---
id: burglar-rat-1
title: "Burglar Rat"
turn: {number: 3}
players:
  Ana: {hand: ["Burglar Rat", Forest], mana: '{C}{B}'}
  Nik: {hand: [Island, Swamp]}
script: [{cast: "Burglar Rat"}]
expect: [{always: [{zone: hand, player: Ana, count: 1}, {zone: hand, player: Nik, count: 1}]}, {outcomes: 2}]
---
id: llanowar-tribe-1
title: "Llanowar Tribe"
turn: {number: 3}
players:
  Ana: {battlefield: ["Llanowar Tribe"]}
  Nik: {}
script: [{activate: "Llanowar Tribe"}]
expect: [{always: [{player: Ana, mana: GGG}]}]
---
id: garruk-unleashed-1
title: "Garruk, Unleashed"
turn: {number: 3}
players:
  Ana: {battlefield: ["Garruk, Unleashed", Grizzly Bears]}
  Nik: {}
script: [{activate: "Garruk, Unleashed", ability: 1}]
expect: [{always: [{card: "Garruk, Unleashed", counters: {loyalty: 5}}]}, {possible: {card: Grizzly Bears, pt: 5/5, has: [trample]}}, {outcomes: 2}]
---
id: garruk-unleashed-2
title: "Garruk, Unleashed"
turn: {number: 3}
players:
  Ana: {battlefield: ["Garruk, Unleashed"]}
  Nik: {battlefield: [2 Grizzly Bears]}
script: [{activate: "Garruk, Unleashed", ability: 2}]
expect: [{always: [{card: "Garruk, Unleashed", counters: {loyalty: 3}}, {card: Beast, pt: 3/3}]}]
---
id: garruk-unleashed-3
title: "Garruk, Unleashed"
turn: {number: 3}
players:
  Ana: {battlefield: ["Garruk, Unleashed"]}
  Nik: {battlefield: [Grizzly Bears]}
script: [{activate: "Garruk, Unleashed", ability: 2}]
expect: [{always: [{card: "Garruk, Unleashed", counters: {loyalty: 2}}]}]
---
id: garruk-unleashed-4
title: "Garruk, Unleashed"
turn: {number: 3}
players:
  Ana: {battlefield: [{card: "Garruk, Unleashed", counters: {loyalty: 7}}], library: [Craw Wurm, Forest]}
  Nik: {}
until: end
script: [{activate: "Garruk, Unleashed", ability: 3}]
expect: [{possible: {card: Craw Wurm}}, {never: {card: Forest}}]
---
id: indatha-crystal-1
title: "Indatha Crystal"
turn: {number: 3}
players:
  Ana: {battlefield: ["Indatha Crystal"]}
  Nik: {}
expect: [{always: [{card: "Indatha Crystal", could_produce: [W, B, G]}]}]
---
id: indatha-crystal-2
title: "Indatha Crystal"
turn: {number: 3}
players:
  Ana: {hand: ["Indatha Crystal"], mana: '{C}{C}'}
  Nik: {}
script: [{activate: "Indatha Crystal"}]
expect: [{always: [{zone: hand, player: Ana, count: 1}, {card: "Indatha Crystal", zone: graveyard}]}]
---
id: termagant-swarm-1
title: "Termagant Swarm"
turn: {number: 3}
players:
  Ana: {hand: ["Termagant Swarm", Murder], mana: '{C}{C}{C}{C}{C}{G}{B}{B}{B}'}
  Nik: {}
script: [{cast: "Termagant Swarm", x: 5}, {cast: Murder}]
expect: [{always: [{zone: hand, player: Ana, count: 1}, {card: Tyranid, count: 5, pt: 1/1, is: [green]}]}]
---
id: termagant-swarm-2
title: "Termagant Swarm"
turn: {number: 3}
players:
  Ana: {hand: ["Termagant Swarm"], mana: '{C}{C}{C}{C}{G}'}
  Nik: {}
script: [{cast: "Termagant Swarm", x: 4}]
expect: [{always: [{zone: hand, player: Ana, count: 0}, {card: "Termagant Swarm", pt: 4/4}]}]
---
id: summoner-s-bane-1
title: "Summoner's Bane"
turn: {number: 3}
players:
  Ana: {hand: [Grizzly Bears], mana: '{C}{G}'}
  Nik: {hand: ["Summoner's Bane"], mana: '{C}{C}{U}{U}'}
script: [{cast: Grizzly Bears}, {cast: "Summoner's Bane", respond: true}]
expect: [{always: [{card: Grizzly Bears, zone: graveyard}, {card: Illusion, player: Nik, pt: 2/2, is: [blue]}]}]
---
id: summoner-s-bane-2
title: "Summoner's Bane"
turn: {number: 3}
players:
  Ana: {hand: [Lightning Bolt], mana: '{R}'}
  Nik: {hand: ["Summoner's Bane"], mana: '{C}{C}{U}{U}'}
script: [{cast: Lightning Bolt, targets: [Nik]}, {cast: "Summoner's Bane", respond: true}]
expect: [{script: illegal}]
---
id: deflection-1
title: "Deflection"
turn: {number: 3}
players:
  Ana: {hand: [Lightning Bolt], mana: '{R}'}
  Nik: {hand: ["Deflection"], mana: '{C}{C}{C}{U}'}
script: [{cast: Lightning Bolt, targets: [Nik]}, {cast: "Deflection", respond: true}]
expect: [{always: [{player: Ana, life: 17}, {player: Nik, life: 20}]}]
---
id: deflection-2
title: "Deflection"
turn: {number: 3}
players:
  Ana: {hand: [Arc Trail], mana: '{C}{R}'}
  Nik: {hand: ["Deflection"], mana: '{C}{C}{C}{U}'}
script: [{cast: Arc Trail, targets: [Nik, Ana]}, {cast: "Deflection", respond: true}]
expect: [{script: illegal}]
---
id: foil-1
title: "Foil"
turn: {number: 3}
players:
  Ana: {hand: [Grizzly Bears], mana: '{C}{G}'}
  Nik: {hand: ["Foil", Island, Hill Giant]}
script: [{cast: Grizzly Bears}, {cast: "Foil", respond: true}]
expect: [{always: [{card: Grizzly Bears, zone: graveyard}, {zone: graveyard, player: Nik, count: 3}]}]
---
id: foil-2
title: "Foil"
turn: {number: 3}
players:
  Ana: {hand: [Grizzly Bears], mana: '{C}{G}'}
  Nik: {hand: ["Foil", Island]}
script: [{cast: Grizzly Bears}, {cast: "Foil", respond: true}]
expect: [{script: illegal}]
---
id: foil-3
title: "Foil"
turn: {number: 3}
players:
  Ana: {hand: [Grizzly Bears], mana: '{C}{G}'}
  Nik: {hand: ["Foil", Forest, Hill Giant]}
script: [{cast: Grizzly Bears}, {cast: "Foil", respond: true}]
expect: [{script: illegal}]
---
id: cliffhaven-kitesail-1
title: "Cliffhaven Kitesail"
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears], hand: ["Cliffhaven Kitesail", Hill Giant], mana: '{C}{C}{C}{C}{C}{C}{R}'}
  Nik: {battlefield: [Craw Wurm]}
script: [{cast: "Cliffhaven Kitesail"}, {expect: [{always: [{card: Grizzly Bears, has: [flying]}]}]}, {cast: Hill Giant}, {activate: "Cliffhaven Kitesail", targets: [Hill Giant]}]
expect: [{always: [{card: Hill Giant, has: [flying]}, {card: Grizzly Bears, lacks: [flying]}]}]
---
id: honden-of-infinite-rage-1
title: "Honden of Infinite Rage"
turn: {number: 3, before: upkeep}
players:
  Ana: {battlefield: ["Honden of Infinite Rage", Honden of Life's Web]}
  Nik: {battlefield: [Honden of Seeing Winds]}
script: [{choose: Nik, for: "Honden of Infinite Rage"}]
expect: [{always: [{player: Nik, life: 18}]}]
---
id: kavu-glider-1
title: "Kavu Glider"
turn: {number: 3}
players:
  Ana: {battlefield: ["Kavu Glider"], mana: '{W}{U}'}
  Nik: {}
script: [{activate: "Kavu Glider", ability: 1}, {activate: "Kavu Glider", ability: 2}]
expect: [{always: [{card: "Kavu Glider", pt: 2/2, has: [flying]}]}]
---
id: spitting-slug-1
title: "Spitting Slug"
turn: {number: 3}
players:
  Ana: {battlefield: ["Spitting Slug"]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
script: [{attack: ["Spitting Slug"]}, {block: [{card: Grizzly Bears, attacker: "Spitting Slug"}]}]
expect: [{always: [{card: "Spitting Slug", lacks: [first strike], damage: 2}, {card: Hill Giant, lacks: [first strike]}, {card: Grizzly Bears, zone: graveyard}]}]
---
id: spitting-slug-2
title: "Spitting Slug"
turn: {number: 3}
players:
  Ana: {battlefield: ["Spitting Slug"]}
  Nik: {battlefield: [Craw Wurm]}
script: [{attack: ["Spitting Slug"]}, {block: [{card: Craw Wurm, attacker: "Spitting Slug"}]}]
expect: [{always: [{card: Craw Wurm, has: [first strike], damage: 0}]}]
---
id: spitting-slug-3
title: "Spitting Slug"
turn: {number: 3}
players:
  Ana: {battlefield: [Craw Wurm]}
  Nik: {battlefield: ["Spitting Slug", 2 Forest]}
script: [{attack: [Craw Wurm]}, {block: [{card: "Spitting Slug", attacker: Craw Wurm}]}]
expect: [{possible: {card: Craw Wurm, has: [first strike], damage: 0}}, {possible: {card: Craw Wurm, lacks: [first strike], damage: 2}}, {outcomes: 2}]
---
id: gobbling-ooze-1
title: "Gobbling Ooze"
turn: {number: 3}
players:
  Ana: {battlefield: ["Gobbling Ooze", Grizzly Bears], mana: '{G}{G}'}
  Nik: {}
script: [{activate: "Gobbling Ooze"}]
expect: [{always: [{card: "Gobbling Ooze", pt: 4/4}, {card: Grizzly Bears, zone: graveyard}]}, {illegal: {activate: "Gobbling Ooze"}}]
---
id: death-s-caress-1
title: "Death's Caress"
turn: {number: 3}
players:
  Ana: {hand: ["Death's Caress"], mana: '{C}{C}{C}{B}{B}'}
  Nik: {battlefield: [Keensight Mentor, Glorious Anthem]}
script: [{cast: "Death's Caress"}]
expect: [{always: [{player: Ana, life: 25}, {card: Keensight Mentor, zone: graveyard}]}]
---
id: death-s-caress-2
title: "Death's Caress"
turn: {number: 3}
players:
  Ana: {hand: ["Death's Caress"], mana: '{C}{C}{C}{B}{B}'}
  Nik: {battlefield: [Grizzly Bears]}
script: [{cast: "Death's Caress"}]
expect: [{always: [{player: Ana, life: 20}, {card: Grizzly Bears, zone: graveyard}]}]
---
id: death-s-caress-3
title: "Death's Caress"
turn: {number: 3}
players:
  Ana: {hand: ["Death's Caress"], mana: '{C}{C}{C}{B}{B}'}
  Nik: {battlefield: [{card: Keensight Mentor, counters: {indestructible: 1}}]}
script: [{cast: "Death's Caress"}]
expect: [{always: [{player: Ana, life: 24}, {card: Keensight Mentor}]}]
---
id: a-tale-for-the-ages-1
title: "A Tale for the Ages"
turn: {number: 3}
players:
  Ana: {battlefield: ["A Tale for the Ages", Grizzly Bears, Hill Giant, {card: Bonesplitter, attached_to: Hill Giant}, {card: Flight, attached_to: Craw Wurm}]}
  Nik: {battlefield: [Craw Wurm, {card: Pacifism, attached_to: Grizzly Bears}]}
expect: [{always: [{card: Grizzly Bears, pt: 4/4}, {card: Hill Giant, pt: 5/3}, {card: Craw Wurm, pt: 6/4}]}]
---
id: spirit-away-1
title: "Spirit Away"
turn: {number: 3}
players:
  Ana: {hand: ["Spirit Away"], mana: '{C}{C}{C}{C}{C}{U}{U}'}
  Nik: {battlefield: [Grizzly Bears]}
script: [{cast: "Spirit Away"}]
expect: [{always: [{card: Grizzly Bears, player: Ana, pt: 4/4, has: [flying]}]}]
---
id: ertai-s-trickery-1
title: "Ertai's Trickery"
turn: {number: 3}
players:
  Ana: {hand: [Burst Lightning], mana: '{C}{C}{C}{C}{R}'}
  Nik: {hand: ["Ertai's Trickery"], mana: '{U}'}
script: [{cast: Burst Lightning, with: [kicker], targets: [Nik]}, {cast: "Ertai's Trickery", respond: true}]
expect: [{always: [{player: Nik, life: 20}]}]
---
id: ertai-s-trickery-2
title: "Ertai's Trickery"
turn: {number: 3}
players:
  Ana: {hand: [Burst Lightning], mana: '{R}'}
  Nik: {hand: ["Ertai's Trickery"], mana: '{U}'}
script: [{cast: Burst Lightning, targets: [Nik]}, {cast: "Ertai's Trickery", respond: true}]
expect: [{always: [{player: Nik, life: 18}]}]
---
id: jet-rebel-leader-1
title: "Jet, Rebel Leader"
turn: {number: 3}
players:
  Ana: {battlefield: ["Jet, Rebel Leader"], library: [Hill Giant, Forest, Forest, Forest, Grizzly Bears, Gray Ogre]}
  Nik: {}
script: [{attack: ["Jet, Rebel Leader"]}]
expect: [{possible: [{card: Grizzly Bears, tapped: true}, {player: Nik, life: 15}]}, {possible: {player: Nik, life: 17}}, {never: {card: Hill Giant}}, {never: {card: Gray Ogre}}]
---
id: barrow-witches-1
title: "Barrow Witches"
turn: {number: 3}
players:
  Ana: {hand: ["Barrow Witches"], graveyard: [White Knight, Grizzly Bears], mana: '{C}{C}{C}{C}{B}'}
  Nik: {graveyard: [Black Knight]}
script: [{cast: "Barrow Witches"}]
expect: [{always: [{card: White Knight, zone: hand}, {zone: hand, player: Ana, count: 1}]}]
---
id: stone-of-erech-1
title: "Stone of Erech"
turn: {number: 3}
players:
  Ana: {battlefield: ["Stone of Erech", Grizzly Bears], hand: [Pyroclasm], mana: '{C}{R}'}
  Nik: {battlefield: [Gray Ogre]}
script: [{cast: Pyroclasm}]
expect: [{always: [{card: Grizzly Bears, zone: graveyard}, {card: Gray Ogre, zone: exile}]}]
---
id: stone-of-erech-2
title: "Stone of Erech"
turn: {number: 3}
players:
  Ana: {battlefield: ["Stone of Erech"], mana: '{C}{C}'}
  Nik: {graveyard: [Grizzly Bears, Forest]}
script: [{activate: "Stone of Erech", targets: [Nik]}]
expect: [{always: [{zone: hand, player: Ana, count: 1}, {zone: exile, count: 2}, {card: "Stone of Erech", zone: graveyard}]}]
---
id: beast-within-1
title: "Beast Within"
turn: {number: 3}
players:
  Ana: {hand: ["Beast Within"], mana: '{C}{C}{G}'}
  Nik: {battlefield: [Forest]}
script: [{cast: "Beast Within"}]
expect: [{always: [{card: Forest, zone: graveyard}, {card: Beast, token: true, player: Nik, pt: 3/3}]}]
---
id: beast-within-2
title: "Beast Within"
turn: {number: 3}
players:
  Ana: {hand: ["Beast Within"], mana: '{C}{C}{G}'}
  Nik: {battlefield: [Darksteel Citadel]}
script: [{cast: "Beast Within"}]
expect: [{always: [{card: Darksteel Citadel}, {zone: battlefield, token: true, player: Nik, pt: 3/3}]}]
---
id: tajuru-archer-1
title: "Tajuru Archer"
turn: {number: 3}
players:
  Ana: {battlefield: ['Jet, Rebel Leader'], hand: ["Tajuru Archer"], mana: '{C}{C}{G}'}
  Nik: {battlefield: [Serra Angel, Grizzly Bears]}
script: [{cast: "Tajuru Archer"}]
expect: [{possible: {card: Serra Angel, damage: 2}}, {outcomes: 2}]
---
id: tajuru-archer-2
title: "Tajuru Archer"
turn: {number: 3}
players:
  Ana: {battlefield: ["Tajuru Archer"], hand: ['Jet, Rebel Leader', Grizzly Bears], mana: '{C}{C}{C}{C}{W}{G}'}
  Nik: {battlefield: [Serra Angel]}
script: [{cast: 'Jet, Rebel Leader'}, {cast: Grizzly Bears}]
expect: [{possible: {card: Serra Angel, damage: 2}}, {always: [{triggered: "Tajuru Archer", count: 1}]}]
---
id: nighthaze-1
title: "Nighthaze"
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears], hand: ["Nighthaze"], mana: '{B}'}
  Nik: {battlefield: [Hill Giant, Swamp]}
script: [{cast: "Nighthaze", targets: [Grizzly Bears]}, {attack: [Grizzly Bears]}, {block: any}]
expect: [{always: [{zone: hand, player: Ana, count: 1}, {player: Nik, life: 18}]}]
---
id: baffling-end-1
title: "Baffling End"
turn: {number: 3}
players:
  Ana: {battlefield: [Gray Ogre], hand: ["Baffling End", Disenchant], mana: '{W}{W}{W}{W}'}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
script: [{cast: "Baffling End"}, {cast: Disenchant}]
expect: [{always: [{card: Grizzly Bears, zone: exile}, {card: Dinosaur, player: Nik, pt: 3/3, has: [trample]}]}]
---
id: tribute-to-the-world-tree-1
title: "Tribute to the World Tree"
turn: {number: 3}
players:
  Ana: {battlefield: ["Tribute to the World Tree"], hand: [Grizzly Bears, Centaur Courser], mana: '{G}{G}{G}{G}{G}'}
  Nik: {}
script: [{cast: Grizzly Bears}, {cast: Centaur Courser}]
expect: [{always: [{zone: hand, player: Ana, count: 1}, {card: Grizzly Bears, pt: 4/4}, {card: Centaur Courser, pt: 3/3}]}]
---
id: knightfisher-1
title: "Knightfisher"
turn: {number: 3}
players:
  Ana: {hand: ["Knightfisher", Storm Crow, Cackling Counterpart], mana: '{U}{U}{U}{U}{U}{U}{U}{U}{U}{U}'}
  Nik: {}
script: [{cast: "Knightfisher"}, {cast: Storm Crow}, {cast: Cackling Counterpart, targets: [Storm Crow]}]
expect: [{always: [{card: Fish, count: 1, pt: 1/1, is: [blue]}]}]
---
id: tawnos-s-weaponry-1
title: "Tawnos's Weaponry"
turn: {number: 3}
players:
  Ana: {battlefield: ["Tawnos's Weaponry", Grizzly Bears], mana: '{C}{C}'}
  Nik: {}
until: {turn: 5, step: upkeep}
script: [{activate: "Tawnos's Weaponry"}]
expect: [{possible: [{card: "Tawnos's Weaponry", tapped: true}, {card: Grizzly Bears, pt: 3/3}]}, {possible: [{card: "Tawnos's Weaponry", tapped: false}, {card: Grizzly Bears, pt: 2/2}]}, {outcomes: 2}]
---
id: fruit-of-tizerus-1
title: "Fruit of Tizerus"
turn: {number: 3}
players:
  Ana: {hand: ["Fruit of Tizerus"], graveyard: [3 Forest], mana: '{C}{C}{C}{B}{B}'}
  Nik: {}
script: [{cast: "Fruit of Tizerus", targets: [Nik]}, {cast: "Fruit of Tizerus", targets: [Nik]}]
expect: [{always: [{player: Nik, life: 16}, {card: "Fruit of Tizerus", zone: graveyard}, {zone: exile, count: 3}]}]
---
id: fruit-of-tizerus-2
title: "Fruit of Tizerus"
turn: {number: 3}
players:
  Ana: {graveyard: ["Fruit of Tizerus", 2 Forest], mana: '{C}{C}{C}{B}'}
  Nik: {}
expect: [{illegal: {cast: "Fruit of Tizerus"}}]
---
id: thassa-s-emissary-1
title: "Thassa's Emissary"
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears], hand: ["Thassa's Emissary"], mana: '{C}{C}{C}{C}{C}{U}'}
  Nik: {}
script: [{cast: "Thassa's Emissary", with: [bestow], targets: [Grizzly Bears]}, {attack: [Grizzly Bears]}]
expect: [{always: [{zone: hand, player: Ana, count: 1}, {player: Nik, life: 15}, {card: "Thassa's Emissary", is_not: [creature]}]}]
---
id: thassa-s-emissary-2
title: "Thassa's Emissary"
turn: {number: 3}
players:
  Ana: {battlefield: ["Thassa's Emissary", Grizzly Bears]}
  Nik: {}
script: [{attack: ["Thassa's Emissary", Grizzly Bears]}]
expect: [{always: [{zone: hand, player: Ana, count: 1}, {player: Nik, life: 15}]}]
---
id: last-ditch-effort-1
title: "Last-Ditch Effort"
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears, Hill Giant], hand: ["Last-Ditch Effort"], mana: '{R}'}
  Nik: {battlefield: [Craw Wurm]}
script: [{cast: "Last-Ditch Effort", targets: [Nik]}]
expect: [{outcomes: 4}, {possible: [{player: Nik, life: 18}, {zone: battlefield, player: Ana, count: 0}]}, {possible: [{player: Nik, life: 19}, {card: Grizzly Bears}]}]
---
id: consume-the-meek-1
title: "Consume the Meek"
turn: {number: 3}
players:
  Ana: {battlefield: [Gray Ogre, Hill Giant], hand: ["Consume the Meek"], mana: '{C}{C}{C}{B}{B}'}
  Nik: {battlefield: [Drudge Skeletons, Sol Ring], mana: '{B}'}
script: [{activate: Drudge Skeletons}, {cast: "Consume the Meek"}]
expect: [{always: [{card: Drudge Skeletons, zone: graveyard}, {card: Gray Ogre, zone: graveyard}, {card: Hill Giant}, {card: Sol Ring}]}]
---
id: trained-jackal-1
title: "Trained Jackal"
turn: {number: 3}
players:
  Ana: {hand: ["Trained Jackal"], mana: '{G}'}
  Nik: {}
script: [{cast: "Trained Jackal"}]
expect: [{always: [{card: "Trained Jackal", pt: 1/2}]}]
---
id: invasion-of-mercadia-1
title: "Invasion of Mercadia // Kyren Flamewright"
turn: {number: 3}
players:
  Ana: {hand: ["Invasion of Mercadia", Forest], mana: '{C}{R}'}
  Nik: {}
script: [{cast: "Invasion of Mercadia"}]
expect: [{possible: [{zone: hand, player: Ana, count: 2}, {card: Forest, zone: graveyard}]}, {outcomes: 2}]
---
id: invasion-of-mercadia-2
title: "Invasion of Mercadia // Kyren Flamewright"
turn: {number: 3}
players:
  Ana: {hand: ["Invasion of Mercadia"], mana: '{C}{R}'}
  Nik: {}
script: [{cast: "Invasion of Mercadia"}]
expect: [{always: [{zone: hand, player: Ana, count: 0}]}]
---
id: invasion-of-mercadia-3
title: "Invasion of Mercadia // Kyren Flamewright"
turn: {number: 3}
players:
  Ana: {battlefield: [Kyren Flamewright], hand: [Forest], mana: '{C}{C}{R}'}
  Nik: {battlefield: [Grizzly Bears]}
script: [{activate: Kyren Flamewright}]
expect: [{always: [{card: Elemental, count: 2, pt: 2/1, has: [haste], is: [blue, red]}, {card: Kyren Flamewright, pt: 4/3}, {card: Grizzly Bears, pt: 2/2}]}]
---
id: ethereal-investigator-1
title: "Ethereal Investigator"
turn: {number: 3}
players:
  Ana: {hand: ["Ethereal Investigator", Divination], mana: '{C}{C}{C}{C}{C}{C}{C}{U}{U}'}
  Nik: {}
script: [{cast: "Ethereal Investigator"}, {expect: [{always: [{card: Clue, count: 1}]}]}, {cast: Divination}]
expect: [{always: [{card: Spirit, count: 1, pt: 1/1, has: [flying]}]}]
---
id: ethereal-investigator-2
title: "Ethereal Investigator"
turn: {number: 3}
players:
  Ana: {battlefield: ["Ethereal Investigator"], hand: [Divination], mana: '{C}{C}{U}', this_turn: {cards_drawn: 2}}
  Nik: {}
script: [{cast: Divination}]
expect: [{always: [{zone: battlefield, token: true, count: 0}]}]
---
id: alchor-s-tomb-1
title: "Alchor's Tomb"
turn: {number: 3}
players:
  Ana: {battlefield: ["Alchor's Tomb", Grizzly Bears], mana: '{C}{C}'}
  Nik: {battlefield: [Hill Giant]}
until: {turn: 4, step: upkeep}
script: [{expect: [{illegal: {activate: "Alchor's Tomb", targets: [Hill Giant]}}]}, {activate: "Alchor's Tomb", targets: [Grizzly Bears]}]
expect: [{possible: {card: Grizzly Bears, is: [blue], is_not: [green]}}, {outcomes: 5}]
---
id: sinkhole-surveyor-1
title: "Sinkhole Surveyor"
turn: {number: 3}
players:
  Ana: {battlefield: ["Sinkhole Surveyor"]}
  Nik: {}
script: [{attack: ["Sinkhole Surveyor"]}]
expect: [{always: [{player: Ana, life: 19}]}, {possible: [{card: "Sinkhole Surveyor", pt: 2/4}, {player: Nik, life: 18}]}, {possible: [{card: Spirit, pt: 1/1, is: [white]}, {player: Nik, life: 19}]}, {outcomes: 2}]
---
id: fireslinger-1
title: "Fireslinger"
turn: {number: 3}
players:
  Ana: {battlefield: ["Fireslinger"]}
  Nik: {}
script: [{activate: "Fireslinger", targets: [Nik]}]
expect: [{always: [{player: Ana, life: 19}, {player: Nik, life: 19}]}]
---
id: new-benalia-1
title: "New Benalia"
turn: {number: 3}
players:
  Ana: {hand: ["New Benalia"], library: [Forest, Island]}
  Nik: {}
script: [{play: "New Benalia"}]
expect: [{always: [{card: "New Benalia", tapped: true, could_produce: [W]}]}, {outcomes: 2}]
---
id: druid-s-deliverance-1
title: "Druid's Deliverance"
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears, Hill Giant], hand: [Lightning Bolt], mana: '{R}'}
  Nik: {battlefield: [Mountain, 4 Plains, Forest, Craw Wurm], hand: ["Druid's Deliverance", Raise the Alarm], mana: '{C}{C}{W}{G}'}
script: [{cast: Raise the Alarm}, {cast: "Druid's Deliverance"}, {cast: Lightning Bolt, targets: [Nik]}, {attack: [Grizzly Bears, Hill Giant]}, {block: [{card: Craw Wurm, attacker: Grizzly Bears}]}]
expect: [{always: [{player: Nik, life: 17}, {card: Soldier, count: 3}, {card: Craw Wurm, damage: 2}]}]
---
id: dwarven-nomad-1
title: "Dwarven Nomad"
turn: {number: 3}
players:
  Ana: {battlefield: ["Dwarven Nomad", Grizzly Bears]}
  Nik: {battlefield: [Hill Giant]}
script: [{expect: [{illegal: {activate: "Dwarven Nomad", targets: [Hill Giant]}}]}, {activate: "Dwarven Nomad", targets: [Grizzly Bears]}, {attack: [Grizzly Bears]}, {block: any}]
expect: [{always: [{player: Nik, life: 18}]}]
---
id: corrupted-zendikon-1
title: "Corrupted Zendikon"
turn: {number: 3}
players:
  Ana: {battlefield: [Forest], hand: ["Corrupted Zendikon", Lightning Bolt], mana: '{C}{B}{R}'}
  Nik: {}
script: [{cast: "Corrupted Zendikon"}, {expect: [{always: [{card: Forest, pt: 3/3, is: [black, land, creature]}]}]}, {cast: Lightning Bolt, targets: [Forest]}]
expect: [{always: [{card: Forest, zone: hand}, {card: "Corrupted Zendikon", zone: graveyard}]}]
---
id: fires-of-invention-1
title: "Fires of Invention"
turn: {number: 3}
players:
  Ana: {battlefield: ["Fires of Invention", 2 Island], hand: [Grizzly Bears, Lightning Bolt, Shock, Hill Giant]}
  Nik: {}
script: [{expect: [{illegal: {cast: Hill Giant}}]}, {cast: Grizzly Bears}, {cast: Lightning Bolt, targets: [Nik]}]
expect: [{always: [{card: Grizzly Bears}, {player: Nik, life: 17}]}, {illegal: {cast: Shock}}]
---
id: fires-of-invention-2
title: "Fires of Invention"
turn: {number: 3}
players:
  Ana: {}
  Nik: {battlefield: ["Fires of Invention", Mountain], hand: [Lightning Bolt]}
expect: [{illegal: {cast: Lightning Bolt}}]
---
id: coast-watcher-1
title: "Coast Watcher"
turn: {number: 3}
players:
  Ana: {battlefield: ["Coast Watcher"], hand: [Giant Growth], mana: '{G}'}
  Nik: {battlefield: [Giant Spider]}
script: [{expect: [{illegal: {cast: Giant Growth, targets: ["Coast Watcher"]}}]}, {attack: ["Coast Watcher"]}, {block: any}]
expect: [{always: [{player: Nik, life: 19}]}]
---
id: blustersquall-1
title: "Blustersquall"
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears], hand: ["Blustersquall"], mana: '{C}{C}{C}{U}'}
  Nik: {battlefield: [Hill Giant, Gladecover Scout]}
script: [{cast: "Blustersquall", with: [overload]}]
expect: [{always: [{card: Grizzly Bears, tapped: false}, {zone: battlefield, player: Nik, tapped: true, count: 2}]}]
---
id: blustersquall-2
title: "Blustersquall"
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears], hand: ["Blustersquall"], mana: '{U}'}
  Nik: {battlefield: [Hill Giant, Gladecover Scout]}
script: [{cast: "Blustersquall"}]
expect: [{always: [{card: Hill Giant, tapped: true}, {zone: battlefield, tapped: true, count: 1}]}]
---
id: time-reversal-1
title: "Time Reversal"
turn: {number: 3}
players:
  Ana: {hand: ["Time Reversal", Forest], graveyard: [Forest], library: [6 Forest], mana: '{C}{C}{C}{U}{U}'}
  Nik: {hand: [Island], graveyard: [2 Island], library: [6 Island]}
script: [{cast: "Time Reversal"}]
expect: [{always: [{card: "Time Reversal", zone: exile}, {card: Forest, zone: hand, count: 7}, {card: Island, zone: hand, count: 7}, {zone: graveyard, count: 0}, {zone: library, count: 3}]}]
---
id: phyrexian-revoker-1
title: "Phyrexian Revoker"
turn: {number: 3}
players:
  Ana: {battlefield: [{card: "Phyrexian Revoker", chosen: Llanowar Elves}, Llanowar Elves, Sol Ring]}
  Nik: {}
expect: [{illegal: {activate: Llanowar Elves}}, {legal: {activate: Sol Ring}}]
---
id: phyrexian-revoker-2
title: "Phyrexian Revoker"
turn: {number: 3}
players:
  Ana: {hand: ["Phyrexian Revoker"], mana: '{C}{C}'}
  Nik: {battlefield: [Prodigal Sorcerer]}
script: [{cast: "Phyrexian Revoker"}, {choose: Prodigal Sorcerer}]
expect: [{illegal: {activate: Prodigal Sorcerer}}]
---
id: phyrexian-revoker-3
title: "Phyrexian Revoker"
turn: {number: 3}
players:
  Ana: {battlefield: [Forest], hand: ["Phyrexian Revoker"], mana: '{C}{C}'}
  Nik: {}
script: [{cast: "Phyrexian Revoker"}, {choose: Forest}]
expect: [{script: illegal}]
---
id: wall-of-diffusion-1
title: "Wall of Diffusion"
turn: {number: 3}
players:
  Ana: {battlefield: [Soltari Foot Soldier]}
  Nik: {battlefield: ["Wall of Diffusion"]}
script: [{attack: [Soltari Foot Soldier]}, {block: [{card: "Wall of Diffusion", attacker: Soltari Foot Soldier}]}]
expect: [{always: [{card: "Wall of Diffusion", damage: 1}]}]
---
id: wall-of-diffusion-2
title: "Wall of Diffusion"
turn: {number: 3}
players:
  Ana: {battlefield: [Grizzly Bears]}
  Nik: {battlefield: ["Wall of Diffusion"]}
script: [{attack: [Grizzly Bears]}, {block: [{card: "Wall of Diffusion", attacker: Grizzly Bears}]}]
expect: [{always: [{card: "Wall of Diffusion", damage: 2}]}]
---
id: aerith-last-ancient-1
title: "Aerith, Last Ancient"
turn: {number: 3}
players:
  Ana: {battlefield: ["Aerith, Last Ancient"], graveyard: [Grizzly Bears]}
  Nik: {}
until: end
script: [{attack: ["Aerith, Last Ancient"]}]
expect: [{always: [{card: Grizzly Bears, zone: hand}]}]
---
id: aerith-last-ancient-2
title: "Aerith, Last Ancient"
turn: {number: 3}
players:
  Ana: {battlefield: ["Aerith, Last Ancient"], graveyard: [Grizzly Bears], this_turn: {life_gained: 4}}
  Nik: {}
until: end
script: [{attack: ["Aerith, Last Ancient"]}]
expect: [{always: [{card: Grizzly Bears}]}]
---
id: aerith-last-ancient-3
title: "Aerith, Last Ancient"
turn: {number: 3}
players:
  Ana: {battlefield: ["Aerith, Last Ancient"], graveyard: [Grizzly Bears]}
  Nik: {}
until: end
expect: [{always: [{card: Grizzly Bears, zone: graveyard}]}]
---
id: shipwreck-sentry-1
title: "Shipwreck Sentry"
turn: {number: 3}
players:
  Ana: {battlefield: ["Shipwreck Sentry"], hand: [Ornithopter, Shatter], mana: '{C}{R}'}
  Nik: {}
script: [{cast: Ornithopter}, {cast: Shatter}, {attack: ["Shipwreck Sentry"]}]
expect: [{always: [{player: Nik, life: 17}]}]
---
id: shipwreck-sentry-2
title: "Shipwreck Sentry"
turn: {number: 3}
players:
  Ana: {battlefield: ["Shipwreck Sentry", Ornithopter]}
  Nik: {}
script: [{attack: ["Shipwreck Sentry"]}]
expect: [{script: illegal}]
---
id: basilica-screecher-1
title: "Basilica Screecher"
turn: {number: 3}
players:
  Ana: {battlefield: ["Basilica Screecher"], hand: [Ornithopter], mana: '{W}'}
  Nik: {}
script: [{cast: Ornithopter}]
expect: [{possible: [{player: Ana, life: 21}, {player: Nik, life: 19}]}, {outcomes: 2}]
---
id: venomspout-brackus-1
title: "Venomspout Brackus"
turn: {number: 3}
players:
  Ana: {battlefield: [Serra Angel, Grizzly Bears, Wind Drake]}
  Nik: {battlefield: ["Venomspout Brackus", 2 Forest]}
script: [{attack: [Serra Angel, Grizzly Bears]}, {activate: "Venomspout Brackus"}]
expect: [{always: [{card: Serra Angel, zone: graveyard}, {player: Nik, life: 18}]}]
---
id: venomspout-brackus-2
title: "Venomspout Brackus"
turn: {number: 3}
players:
  Ana: {hand: [{card: "Venomspout Brackus", id: s}], mana: '{C}{C}{C}{C}{C}{C}{G}{G}'}
  Nik: {}
script: [{cast: s, with: [morph]}, {special: s, kind: turn_face_up}]
expect: [{always: [{card: "Venomspout Brackus", pt: 5/5}, {player: Ana, mana: ''}]}]
---
id: forbidden-lore-1
title: "Forbidden Lore"
turn: {number: 3}
players:
  Ana: {battlefield: [Forest, Grizzly Bears], hand: ["Forbidden Lore"], mana: '{C}{C}{G}'}
  Nik: {}
script: [{cast: "Forbidden Lore"}, {activate: Forest, targets: [Grizzly Bears]}]
expect: [{always: [{card: Grizzly Bears, pt: 4/3}, {card: Forest, tapped: true}]}]
---
id: the-rollercrusher-ride-1
title: "The Rollercrusher Ride"
turn: {number: 3}
players:
  Ana: {hand: ["The Rollercrusher Ride"], mana: '{C}{C}{C}{C}{R}'}
  Nik: {battlefield: [Craw Wurm, Hill Giant]}
script: [{cast: "The Rollercrusher Ride", x: 2}]
expect: [{possible: [{card: Craw Wurm, damage: 2}, {card: Hill Giant, damage: 2}]}, {outcomes: 4}]
---
id: the-rollercrusher-ride-2
title: "The Rollercrusher Ride"
turn: {number: 3}
players:
  Ana: {battlefield: ["The Rollercrusher Ride", Grizzly Bears], graveyard: [Forest, Ornithopter, Divination], hand: [Lightning Bolt], mana: '{R}'}
  Nik: {hand: [Shock], mana: '{R}'}
script: [{cast: Lightning Bolt, targets: [Nik]}, {cast: Shock, targets: [Ana]}, {attack: [Grizzly Bears]}]
expect: [{always: [{player: Nik, life: 12}, {player: Ana, life: 18}]}]
---
id: the-rollercrusher-ride-3
title: "The Rollercrusher Ride"
turn: {number: 3}
players:
  Ana: {battlefield: ["The Rollercrusher Ride"], graveyard: [Forest, Ornithopter], hand: [Lightning Bolt], mana: '{R}'}
  Nik: {}
script: [{cast: Lightning Bolt, targets: [Nik]}]
expect: [{always: [{player: Nik, life: 17}]}]
---
id: aggressive-urge-1
title: "Aggressive Urge"
turn: {number: 3}
players:
  Ana: {hand: ["Aggressive Urge"], mana: '{C}{G}'}
  Nik: {battlefield: [Grizzly Bears]}
script: [{cast: "Aggressive Urge"}]
expect: [{always: [{zone: hand, player: Ana, count: 1}, {card: Grizzly Bears, pt: 3/3}]}]
---
id: amok-1
title: "Amok"
turn: {number: 3}
players:
  Ana: {battlefield: ["Amok", Grizzly Bears], hand: [Forest, Island], mana: '{C}'}
  Nik: {}
script: [{activate: "Amok"}]
expect: [{always: [{zone: hand, player: Ana, count: 1}, {card: Grizzly Bears, pt: 3/3}]}, {outcomes: 2}]
---
id: death-of-a-thousand-stings-1
title: "Death of a Thousand Stings"
turn: {number: 3}
players:
  Ana: {hand: ["Death of a Thousand Stings"], mana: '{C}{C}{C}{C}{B}'}
  Nik: {}
script: [{cast: "Death of a Thousand Stings", targets: [Nik]}]
expect: [{always: [{player: Ana, life: 21}, {player: Nik, life: 19}]}]
---
id: death-of-a-thousand-stings-2
title: "Death of a Thousand Stings"
turn: {number: 3, before: upkeep}
players:
  Ana: {graveyard: ["Death of a Thousand Stings"], hand: [Forest]}
  Nik: {}
expect: [{possible: {card: "Death of a Thousand Stings", zone: hand}}, {outcomes: 2}]
---
id: death-of-a-thousand-stings-3
title: "Death of a Thousand Stings"
turn: {number: 3, before: upkeep}
players:
  Ana: {graveyard: ["Death of a Thousand Stings"], hand: [Forest]}
  Nik: {hand: [Island]}
expect: [{always: [{card: "Death of a Thousand Stings", zone: graveyard}]}]
---
id: martial-law-1
title: "Martial Law"
turn: {number: 3, before: upkeep}
players:
  Ana: {battlefield: ["Martial Law", Grizzly Bears]}
  Nik: {battlefield: [Prodigal Sorcerer]}
script: [{attack: [Grizzly Bears]}, {block: any}]
expect: [{always: [{player: Nik, life: 18}]}, {illegal: {activate: Prodigal Sorcerer}}]
---
id: martial-law-2
title: "Martial Law"
turn: {number: 3, before: upkeep}
players:
  Ana: {battlefield: ["Martial Law"]}
  Nik: {battlefield: [Grizzly Bears]}
script: [{attack: [Grizzly Bears], at: {turn: 4, step: attackers}}]
expect: [{script: illegal}]
---
id: peer-past-the-veil-1
title: "Peer Past the Veil"
turn: {number: 3}
players:
  Ana: {hand: ["Peer Past the Veil", Ornithopter, Forest], graveyard: [Island], mana: '{C}{C}{R}{G}'}
  Nik: {graveyard: [Divination]}
script: [{cast: "Peer Past the Veil"}]
expect: [{always: [{zone: hand, player: Ana, count: 3}, {card: Forest, zone: graveyard}]}]
---
id: kithkin-billyrider-1
title: "Kithkin Billyrider"
turn: {number: 3}
players:
  Ana: {battlefield: ["Kithkin Billyrider"]}
  Nik: {}
script: [{attack: ["Kithkin Billyrider"]}]
expect: [{always: [{player: Nik, life: 18}]}]
---
id: obscura-ascendancy-1
title: "Obscura Ascendancy"
turn: {number: 3}
players:
  Ana: {battlefield: ["Obscura Ascendancy"], hand: [Lightning Bolt, Shock, Grizzly Bears], mana: '{R}{R}{G}{G}'}
  Nik: {}
script: [{cast: Lightning Bolt, targets: [Nik]}, {cast: Shock, targets: [Nik]}, {cast: Grizzly Bears}]
expect: [{always: [{card: "Obscura Ascendancy", counters: {soul: 2}}, {card: Spirit, count: 2, pt: 2/2, has: [flying]}]}]
---
id: obscura-ascendancy-2
title: "Obscura Ascendancy"
turn: {number: 3}
players:
  Ana: {battlefield: [{card: "Obscura Ascendancy", counters: {soul: 4}}], hand: [Serra Angel], mana: '{C}{C}{C}{W}{W}'}
  Nik: {}
script: [{cast: Serra Angel}]
expect: [{always: [{card: Spirit, pt: 5/5}, {card: Serra Angel, pt: 4/4}]}]
---
id: slaying-fire-1
title: "Slaying Fire"
turn: {number: 3}
players:
  Ana: {hand: ["Slaying Fire"], mana: '{R}{R}{R}'}
  Nik: {}
script: [{cast: "Slaying Fire", targets: [Nik]}]
expect: [{always: [{player: Nik, life: 16}]}]
---
id: slaying-fire-2
title: "Slaying Fire"
turn: {number: 3}
players:
  Ana: {hand: ["Slaying Fire"], mana: '{G}{R}{R}'}
  Nik: {}
script: [{cast: "Slaying Fire", targets: [Nik]}]
expect: [{always: [{player: Nik, life: 17}]}]
---
id: excavation-mole-1
title: "Excavation Mole"
turn: {number: 3}
players:
  Ana: {hand: ["Excavation Mole"], library: [4 Forest], mana: '{C}{C}{G}'}
  Nik: {}
script: [{cast: "Excavation Mole"}]
expect: [{always: [{card: Forest, zone: graveyard, count: 3}]}]
---
id: surveilling-sprite-1
title: "Surveilling Sprite"
turn: {number: 3}
players:
  Ana: {hand: [Lightning Bolt], mana: '{R}'}
  Nik: {battlefield: ["Surveilling Sprite"]}
script: [{cast: Lightning Bolt, targets: ["Surveilling Sprite"]}]
expect: [{possible: {zone: hand, player: Nik, count: 1}}, {outcomes: 2}]
---
id: balduvian-berserker-1
title: "Balduvian Berserker"
turn: {number: 3}
players:
  Ana: {battlefield: ["Balduvian Berserker", Hill Giant]}
  Nik: {battlefield: [Craw Wurm]}
script: [{attack: ["Balduvian Berserker"]}, {block: [{card: Craw Wurm, attacker: "Balduvian Berserker"}]}, {choose: Nik}]
expect: [{possible: [{player: Nik, life: 16}, {card: Craw Wurm, zone: graveyard}, {card: Hill Giant, tapped: true}]}, {possible: {player: Nik, life: 19}}]
---
id: balduvian-berserker-2
title: "Balduvian Berserker"
turn: {number: 3}
players:
  Ana: {battlefield: ["Balduvian Berserker", {card: Hill Giant, sick: true}]}
  Nik: {}
script: [{attack: ["Balduvian Berserker"]}]
expect: [{always: [{player: Nik, life: 19}]}]
---
id: crusader-of-odric-1
title: "Crusader of Odric"
turn: {number: 3}
players:
  Ana: {battlefield: ["Crusader of Odric", Grizzly Bears, Forest]}
  Nik: {battlefield: [Hill Giant]}
expect: [{always: [{card: "Crusader of Odric", pt: 2/2}]}]
---
id: spectral-adversary-1
title: "Spectral Adversary"
turn: {number: 3}
players:
  Ana: {hand: ["Spectral Adversary"], mana: '{U}{U}{U}{U}{U}{U}'}
  Nik: {battlefield: [Grizzly Bears, Sol Ring, Forest]}
script: [{cast: "Spectral Adversary"}]
expect: [{possible: [{card: "Spectral Adversary", pt: 4/3}, {zone: battlefield, player: Nik, count: 1}]}, {never: [{card: "Spectral Adversary", pt: 3/2}, {zone: battlefield, player: Nik, count: 1}]}, {always: [{card: Forest}, {card: "Spectral Adversary"}]}, {outcomes: 8}]
