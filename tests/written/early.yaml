source: "Alrund, God of the Cosmos"
players: {Ana: {battlefield: ["Alrund, God of the Cosmos"], hand: [2 Forest, Behold the Multiverse], mana: {U: 2}}, Nik: {}}
script: [{special: Behold the Multiverse, kind: foretell}]
expect: [{always: {card: "Alrund, God of the Cosmos", pt: 4/4}}]
---
source: Sen Triplets
turn: {before: upkeep}
players: {Ana: {battlefield: [Sen Triplets]}, Nik: {hand: [Forest, Memnite, Shock], battlefield: [Mountain]}}
script: [{play: Forest, by: Ana, at: main1}, {cast: Memnite, by: Ana}]
expect: [{always: [{card: Forest, player: Ana}, {card: Memnite, player: Ana}]}, {illegal: {cast: Shock, by: Nik}}]
---
source: Spelltwine
players: {Ana: {hand: [Spelltwine], graveyard: [Sacred Nectar], mana: {U: 6}}, Nik: {graveyard: [Chaplain's Blessing]}}
script: [{cast: Spelltwine}]
expect: [{always: [{player: Ana, life: 29}, {zone: exile, count: 3}]}]
---
source: Tenth District Hero
players: {Ana: {battlefield: [{card: Tenth District Hero, id: hero}, Memnite], graveyard: [2 Hill Giant], mana: {W: 5}}, Nik: {}}
script: [{activate: hero, ability: 1, using: [Hill Giant]}, {activate: hero, ability: 2}]
expect: [{possible: [{card: hero, pt: 5/5, is: [legendary, Detective]}, {card: Memnite, has: indestructible}]}]
---
source: Zur's Weirding
players: {Ana: {battlefield: [Zur's Weirding], hand: [Reach Through Mists], mana: {U: 1}, library: [2 Forest]}, Nik: {}}
script: [{cast: Reach Through Mists}]
expect: [{possible: [{card: Forest, zone: graveyard}, {player: Nik, life: 18}]}, {possible: [{card: Forest, zone: hand}, {player: Nik, life: 20}]}, {outcomes: 2}]
---
source: Awakening of Vitu-Ghazi
players: {Ana: {battlefield: [{card: Forest, id: land}], hand: [Awakening of Vitu-Ghazi], mana: {G: 5}}, Nik: {}}
script: [{cast: Awakening of Vitu-Ghazi}]
expect: [{always: {card: land, pt: 9/9, has: haste, is: [legendary, land, Elemental]}}]
---
source: Berg Strider
until: {turn: 2, step: upkeep}
players: {Ana: {battlefield: [Snow-Covered Island], hand: [Berg Strider], mana: {U: 4}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Berg Strider}]
expect: [{always: {card: Grizzly Bears, tapped: true}}]
---
source: Berg Strider
until: {turn: 2, step: upkeep}
players: {Ana: {hand: [Berg Strider], mana: {U: 5}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Berg Strider}]
expect: [{always: {card: Grizzly Bears, tapped: false}}]
---
source: Hundred-Battle Veteran
players: {Ana: {battlefield: [Hundred-Battle Veteran, {card: Grizzly Bears, counters: {oil: 2, charge: 1}}], hand: [Battlegrowth], mana: {G: 1}}, Nik: {}}
script: [{expect: [{always: {card: Hundred-Battle Veteran, pt: 4/2}}]}, {cast: Battlegrowth, targets: [Grizzly Bears]}]
expect: [{always: {card: Hundred-Battle Veteran, pt: 6/6}}]
---
source: "Lynde, Cheerful Tormentor"
turn: {before: upkeep}
players: {Ana: {battlefield: ["Lynde, Cheerful Tormentor", {card: Curse of Exhaustion, attached_to: Ana}]}, Nik: {}}
expect: [{possible: [{card: Curse of Exhaustion, attached_to: Nik}, {zone: hand, count: 2}]}, {outcomes: 2}]
---
source: Naya Soulbeast
players: {Ana: {hand: [Naya Soulbeast], mana: {G: 8}, library: [Grizzly Bears]}, Nik: {library: [Hill Giant]}}
script: [{cast: Naya Soulbeast}]
expect: [{always: {card: Naya Soulbeast, pt: 6/6}}]
---
source: Primordial Mist
players: {Ana: {battlefield: [Primordial Mist, {card: Grizzly Bears, face_down: true}], mana: {G: 2}}, Nik: {}}
script: [{activate: Primordial Mist}, {cast: Grizzly Bears}]
expect: [{always: {card: Grizzly Bears, face_down: false}}]
---
source: Quicksilver Fountain
turn: {before: upkeep}
until: end
players: {Ana: {battlefield: [Quicksilver Fountain, {card: Forest, id: land}]}, Nik: {battlefield: [Island]}}
expect: [{always: {card: land, counters: {flood: 0}, is: Forest}}]
---
source: Quicksilver Fountain
turn: {before: upkeep}
until: end
players: {Ana: {battlefield: [Quicksilver Fountain, {card: Forest, id: land}]}, Nik: {battlefield: [Swamp]}}
expect: [{always: {card: land, counters: {flood: 1}}}]
---
source: Two-Headed Giant
players: {Ana: {battlefield: [Two-Headed Giant]}, Nik: {}}
script: [{attack: [Two-Headed Giant]}]
expect: [{possible: {player: Nik, life: 12}}, {possible: [{card: Two-Headed Giant, has: menace}, {player: Nik, life: 16}]}, {outcomes: 3}]
---
source: Divine Intervention
turn: {before: upkeep}
players: {Ana: {battlefield: [{card: Divine Intervention, counters: {intervention: 1}}]}, Nik: {}}
expect: [{always: {player: Ana, result: draw}}]
---
source: Divine Intervention
players: {Ana: {battlefield: [{card: Divine Intervention, counters: {intervention: 2}}]}, Nik: {battlefield: [Vampire Hexmage]}}
script: [{activate: Vampire Hexmage, targets: [Divine Intervention]}]
expect: [{always: {player: Ana, result: playing}}]
---
source: Absorbing Man
turn: {before: main1}
players: {Ana: {battlefield: [Absorbing Man, Forest]}, Nik: {}}
expect: [{possible: {card: Absorbing Man, pt: 4/4, is: [land, legendary, Villain], has: vigilance}}, {outcomes: 2}]
---
source: Acidic Dagger
players: {Ana: {battlefield: [Acidic Dagger, Grizzly Bears], mana: {G: 4}}, Nik: {battlefield: [Hill Giant]}}
script: [{activate: Acidic Dagger, targets: [Grizzly Bears]}, {attack: [Grizzly Bears]}, {block: [{card: Hill Giant, attacker: Grizzly Bears}]}]
expect: [{always: {zone: graveyard, count: 3}}]
---
source: Aegis of Honor
players: {Ana: {battlefield: [Aegis of Honor], mana: {W: 1}}, Nik: {hand: [2 Shock], mana: {R: 2}}}
script: [{activate: Aegis of Honor}, {cast: Shock, targets: [Ana]}, {cast: Shock, targets: [Ana]}]
expect: [{always: [{player: Ana, life: 18}, {player: Nik, life: 18}]}]
---
source: "Agrus Kos, Wojek Veteran"
players: {Ana: {battlefield: ["Agrus Kos, Wojek Veteran", Hill Giant]}, Nik: {}}
script: [{attack: ["Agrus Kos, Wojek Veteran", Hill Giant]}]
expect: [{always: [{card: "Agrus Kos, Wojek Veteran", pt: 5/5}, {card: Hill Giant, pt: 5/3}]}]
---
source: Alaborn Zealot
players: {Ana: {battlefield: [Hill Giant]}, Nik: {battlefield: [Alaborn Zealot]}}
script: [{attack: [Hill Giant]}, {block: [{card: Alaborn Zealot, attacker: Hill Giant}]}]
expect: [{always: {zone: graveyard, count: 2}}]
---
source: Alacrian Armory
players: {Ana: {battlefield: [Alacrian Armory, Bridled Bighorn, Sky Skiff]}, Nik: {}}
script: [{attack: [Bridled Bighorn]}]
expect: [{possible: {card: Sheep Token}}, {possible: {card: Sky Skiff, is: creature}}, {outcomes: 3}]
---
source: Aladdin's Lamp
players: {Ana: {battlefield: [Aladdin's Lamp], hand: [Reach Through Mists], mana: {U: 3}, library: [Forest, Swamp, Plains]}, Nik: {}}
script: [{activate: Aladdin's Lamp, x: 2}, {cast: Reach Through Mists}]
expect: [{possible: {card: Swamp, zone: hand}}, {outcomes: 2}]
---
source: All-Out Assault
players: {Ana: {battlefield: [Grizzly Bears], hand: [All-Out Assault], mana: {R: 3, W: 1, B: 1}}, Nik: {}}
script: [{cast: All-Out Assault}, {attack: [Grizzly Bears]}, {attack: [Grizzly Bears]}]
expect: [{always: [{player: Nik, life: 14}, {card: Grizzly Bears, tapped: true}]}]
---
source: Alluring Suitor
players: {Ana: {battlefield: [Alluring Suitor, Grizzly Bears]}, Nik: {}}
script: [{attack: [Alluring Suitor, Grizzly Bears]}]
expect: [{always: {card: Deadly Dancer}}]
---
source: Alluring Suitor
players: {Ana: {battlefield: [Alluring Suitor, Grizzly Bears]}, Nik: {}}
script: [{attack: [Grizzly Bears]}]
expect: [{always: {card: Alluring Suitor}}]
---
source: Amy Pond
players: {Ana: {battlefield: [Amy Pond], exile: [{card: Ancestral Vision, counters: {time: 4}}]}, Nik: {}}
script: [{attack: [Amy Pond]}]
expect: [{always: {card: Ancestral Vision, zone: exile, counters: {time: 2}}}]
---
source: Araumi of the Dead Tide
players: {Ana: {battlefield: [Araumi of the Dead Tide], graveyard: [Grizzly Bears, Forest], mana: {G: 2}}, Nik: {}}
script: [{activate: Araumi of the Dead Tide, targets: [Grizzly Bears], using: [Forest]}, {activate: Grizzly Bears}]
expect: [{always: [{card: Grizzly Bears, token: true}, {zone: exile, count: 2}]}]
---
source: Arni Metalbrow
players: {Ana: {battlefield: [Arni Metalbrow, 4 Mountain], hand: [Grizzly Bears, Memnite, Hill Giant]}, Nik: {}}
script: [{attack: [Arni Metalbrow]}]
expect: [{possible: {player: Nik, life: 14}}, {never: {card: Hill Giant}}]
---
source: "Arvinox, the Mind Flail"
players: {Ana: {battlefield: ["Arvinox, the Mind Flail", 2 Swamp]}, Nik: {library: [Forest, Ashcoat Bear]}}
script: [{cast: Ashcoat Bear, by: Ana, at: end}]
expect: [{always: {card: Ashcoat Bear, player: Ana}}]
---
source: Ashling's Prerogative
players: {Ana: {battlefield: [{card: Ashling's Prerogative, chosen: odd}], hand: [Grizzly Bears, Llanowar Elves], mana: {G: 3}}, Nik: {}}
script: [{cast: Grizzly Bears}, {cast: Llanowar Elves}]
expect: [{always: [{card: Grizzly Bears, tapped: true}, {card: Llanowar Elves, tapped: false}]}]
---
source: "Atalya, Samite Master"
players: {Ana: {battlefield: ["Atalya, Samite Master"], mana: {W: 2, G: 1}}, Nik: {}}
script: [{expect: [{illegal: {activate: "Atalya, Samite Master", x: 3}}]}, {activate: "Atalya, Samite Master", x: 2, modes: [2]}]
expect: [{always: {player: Ana, life: 22}}]
---
source: Aurochs
players: {Ana: {battlefield: [3 Aurochs]}, Nik: {}}
script: [{attack: [Aurochs, Aurochs]}]
expect: [{always: {player: Nik, life: 14}}]
---
source: Autarch Mammoth
players: {Ana: {battlefield: [Autarch Mammoth], hand: [Autarch Mammoth], mana: {G: 6}}, Nik: {}}
script: [{cast: Autarch Mammoth}, {attack: [Autarch Mammoth]}]
expect: [{always: {card: Elephant Token, count: 1, pt: 3/3}}]
---
source: Azra Bladeseeker
players: {Ana: {hand: [Azra Bladeseeker, Forest], mana: {R: 3}, library: [Swamp]}, Nik: {hand: [Island]}}
script: [{cast: Azra Bladeseeker}]
expect: [{possible: [{card: Swamp, zone: hand}, {card: Forest, zone: graveyard}]}, {outcomes: 2}]
---
source: Barbarian Bully
players: {Ana: {battlefield: [Barbarian Bully], hand: [Forest]}, Nik: {}}
script: [{activate: Barbarian Bully}]
expect: [{possible: {card: Barbarian Bully, pt: 4/4}}, {possible: {player: Nik, life: 16}}, {never: [{card: Barbarian Bully, pt: 4/4}, {player: Nik, life: 16}]}]
---
source: Barbed Wire
turn: {before: upkeep}
players: {Ana: {battlefield: [Barbed Wire, 2 Forest]}, Nik: {}}
script: [{activate: Barbed Wire, respond: true}]
expect: [{always: {player: Ana, life: 20}}]
---
source: Bazaar of Wonders
players: {Ana: {battlefield: [Bazaar of Wonders], hand: [2 Memnite, Ornithopter]}, Nik: {graveyard: [Ornithopter]}}
script: [{cast: Memnite}, {cast: Memnite}, {cast: Ornithopter}]
expect: [{always: [{card: Memnite, count: 1}, {card: Ornithopter, count: 0}]}]
---
source: "Bill Ferny, Bree Swindler"
players: {Ana: {battlefield: ["Bill Ferny, Bree Swindler", Armored Warhorse]}, Nik: {battlefield: [Hill Giant]}}
script: [{attack: ["Bill Ferny, Bree Swindler"]}, {block: [{card: Hill Giant, attacker: "Bill Ferny, Bree Swindler"}]}]
expect: [{possible: [{card: "Bill Ferny, Bree Swindler"}, {card: Treasure, count: 3}, {card: Armored Warhorse, player: Nik}]}, {outcomes: 2}]
---
source: Bioplasm
players: {Ana: {battlefield: [Bioplasm], library: [Giant Spider]}, Nik: {}}
script: [{attack: [Bioplasm]}]
expect: [{always: {card: Bioplasm, pt: 6/8}}]
---
source: Bison Whistle
players: {Ana: {battlefield: [Bison Whistle], mana: {G: 1}, library: [Woodland Changeling]}, Nik: {}}
script: [{activate: Bison Whistle}]
expect: [{possible: {card: Woodland Changeling}}, {possible: {card: Woodland Changeling, zone: hand}}, {outcomes: 3}]
---
source: Blade of Shared Souls
players: {Ana: {battlefield: [Hill Giant], hand: [Blade of Shared Souls], mana: {U: 3}}, Nik: {}}
script: [{cast: Blade of Shared Souls}]
expect: [{possible: {card: Hill Giant, count: 2}}, {outcomes: 2}]
---
source: Blazing Effigy
players: {Ana: {battlefield: [2 Blazing Effigy], hand: [Lightning Bolt], mana: {R: 1}}, Nik: {battlefield: [Wall of Stone]}}
script: [{cast: Lightning Bolt, targets: [Blazing Effigy]}]
expect: [{possible: {card: Wall of Stone, damage: 6}}, {outcomes: 2}]
---
source: Bone Mask
players: {Ana: {battlefield: [Bone Mask], hand: [Shock], mana: {R: 3}, library: [3 Forest]}, Nik: {}}
script: [{cast: Shock, targets: [Ana]}, {activate: Bone Mask, respond: true}, {choose: Shock}]
expect: [{always: [{player: Ana, life: 20}, {zone: exile, count: 2}]}]
---
source: Boros Battleshaper
until: main2
players: {Ana: {battlefield: [Boros Battleshaper]}, Nik: {}}
expect: [{possible: {player: Nik, life: 15}}, {possible: {player: Nik, life: 20}}]
---
source: Bounding Felidar
players: {Ana: {battlefield: [Bounding Felidar, Grizzly Bears]}, Nik: {}}
script: [{activate: Bounding Felidar}, {attack: [Bounding Felidar]}]
expect: [{always: [{card: Grizzly Bears, pt: 3/3}, {player: Ana, life: 21}]}]
---
source: Boxing Ring
players: {Ana: {battlefield: [Boxing Ring], hand: [Kalonian Tusker], mana: {G: 2}}, Nik: {battlefield: [Grizzly Bears, Hill Giant]}}
script: [{expect: [{illegal: {activate: Boxing Ring}}]}, {cast: Kalonian Tusker}, {activate: Boxing Ring}]
expect: [{always: [{card: Grizzly Bears, zone: graveyard}, {card: Treasure}]}]
---
source: Breaching Dragonstorm
players: {Ana: {hand: [Breaching Dragonstorm], mana: {R: 5}, library: [Forest, Grizzly Bears]}, Nik: {}}
script: [{cast: Breaching Dragonstorm}]
expect: [{possible: {card: Grizzly Bears}}, {possible: {card: Grizzly Bears, zone: hand}}, {outcomes: 2}]
---
source: Breaching Dragonstorm
players: {Ana: {hand: [Breaching Dragonstorm], mana: {R: 5}, library: [Darksteel Forge]}, Nik: {}}
script: [{cast: Breaching Dragonstorm}]
expect: [{always: {card: Darksteel Forge, zone: hand}}]
---
source: Breath of Fury
players: {Ana: {battlefield: [Grizzly Bears, {card: Hill Giant, tapped: true}, {card: Breath of Fury, attached_to: Grizzly Bears}]}, Nik: {}}
script: [{attack: [Grizzly Bears]}, {attack: [Hill Giant]}]
expect: [{always: [{player: Nik, life: 15}, {zone: graveyard, count: 3}]}]
---
source: Brine Hag
players: {Ana: {battlefield: [Craw Wurm]}, Nik: {battlefield: [{card: Brine Hag, counters: {-1/-1: 1}}]}}
script: [{attack: [Craw Wurm]}, {block: [{card: Brine Hag, attacker: Craw Wurm}]}]
expect: [{always: {card: Craw Wurm, pt: 0/2}}]
---
source: Bronze Bombshell
players: {Ana: {battlefield: [Bronze Bombshell], hand: [Donate], mana: {U: 3}}, Nik: {}}
script: [{cast: Donate, targets: [Nik, Bronze Bombshell]}]
expect: [{always: [{player: Nik, life: 13}, {card: Bronze Bombshell, zone: graveyard}]}]
---
source: Brutal Hordechief
players: {Ana: {battlefield: [Brutal Hordechief], mana: {R: 5}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{activate: Brutal Hordechief}, {attack: [Brutal Hordechief]}]
expect: [{always: {card: Grizzly Bears, zone: graveyard}}]
---
source: "Bumi, Unleashed"
players: {Ana: {battlefield: ["Bumi, Unleashed", {card: Dryad Arbor, tapped: true}]}, Nik: {}}
script: [{attack: ["Bumi, Unleashed"]}, {attack: [Dryad Arbor]}]
expect: [{always: {player: Nik, life: 14}}]
---
source: "Bumi, Unleashed"
until: end
players: {Ana: {battlefield: ["Bumi, Unleashed", Grizzly Bears]}, Nik: {}}
script: [{attack: ["Bumi, Unleashed"]}, {attack: [Grizzly Bears]}]
expect: [{script: illegal}]
---
source: Campsite Cuisine
players: {Ana: {battlefield: [Campsite Cuisine, 2 Grizzly Bears, {token: Food}]}, Nik: {}}
script: [{attack: [Grizzly Bears, Grizzly Bears]}]
expect: [{possible: {player: Nik, life: 13}}, {never: {player: Nik, life: 10}}]
---
source: Captured by the Consulate
players: {Ana: {battlefield: [{card: Captured by the Consulate, attached_to: Grizzly Bears}]}, Nik: {battlefield: [Grizzly Bears], hand: [Shock], mana: {R: 1}}}
script: [{cast: Shock, targets: [Ana]}]
expect: [{always: [{card: Grizzly Bears, zone: graveyard}, {player: Ana, life: 20}]}]
---
source: Catapult Fodder
until: begin_combat
players: {Ana: {battlefield: [Catapult Fodder, 2 Giant Spider]}, Nik: {}}
expect: [{always: {card: Catapult Captain}}]
---
source: Chandra's Regulator
players: {Ana: {battlefield: [Chandra's Regulator], hand: [Mountain, Shock, Forest], mana: {R: 1}}, Nik: {}}
script: [{activate: Chandra's Regulator}]
expect: [{always: {card: Forest, zone: hand}}, {outcomes: 2}]
---
source: "Chandra, Heart of Fire"
players: {Ana: {battlefield: [{card: "Chandra, Heart of Fire", counters: {loyalty: 10}}], graveyard: [Shock], library: [Lightning Bolt]}, Nik: {}}
script: [{activate: "Chandra, Heart of Fire", ability: -9}, {cast: Shock, targets: [Nik]}, {cast: Lightning Bolt, targets: [Nik]}]
expect: [{always: [{player: Nik, life: 15}, {player: Ana, mana: RRRR}]}]
---
source: Chaos Lord
turn: {before: upkeep}
players: {Ana: {battlefield: [Chaos Lord, Forest]}, Nik: {}}
expect: [{always: {card: Chaos Lord, player: Nik}}]
---
source: Cheering Fanatic
players: {Ana: {battlefield: [Cheering Fanatic, Forest], hand: [Grizzly Bears]}, Nik: {}}
script: [{attack: [Cheering Fanatic]}, {cast: Grizzly Bears, at: main2}]
expect: [{always: {card: Grizzly Bears}}]
---
source: Chromatic Armor
players: {Ana: {battlefield: [Grizzly Bears, {card: Chromatic Armor, attached_to: Grizzly Bears, chosen: blue, counters: {sleight: 1}}], hand: [Shock], mana: {R: 2}}, Nik: {}}
script: [{activate: Chromatic Armor}, {choose: red}, {cast: Shock, targets: [Grizzly Bears]}]
expect: [{always: [{card: Grizzly Bears, damage: 0}, {card: Chromatic Armor, counters: {sleight: 2}}]}]
---
source: Clay Champion
players: {Ana: {battlefield: [Grizzly Bears], hand: [Clay Champion], mana: {G: 3, W: 2}}, Nik: {}}
script: [{cast: Clay Champion, x: 1}]
expect: [{always: {card: Clay Champion, pt: 5/5}}, {possible: {card: Grizzly Bears, pt: 3/3}}]
---
source: Cleric Class
players: {Ana: {battlefield: [Cleric Class, Glorious Anthem], graveyard: [Giant Spider], mana: {W: 9}}, Nik: {}}
script: [{activate: Cleric Class, ability: 3}, {activate: Cleric Class, ability: 5}]
expect: [{always: [{card: Giant Spider}, {player: Ana, life: 26}]}]
---
source: Combustion Man
players: {Ana: {battlefield: [Combustion Man]}, Nik: {battlefield: [Forest]}}
script: [{attack: [Combustion Man]}]
expect: [{possible: [{card: Forest}, {player: Nik, life: 12}]}, {possible: [{card: Forest, zone: graveyard}, {player: Nik, life: 16}]}]
---
source: Commander Liara Portyr
players: {Ana: {battlefield: [Commander Liara Portyr, Forest], library: [Grizzly Bears]}, Nik: {}}
script: [{attack: [Commander Liara Portyr]}, {cast: Grizzly Bears, at: main2}]
expect: [{always: {card: Grizzly Bears}}]
---
source: Conduit of Storms
until: main2
players: {Ana: {battlefield: [Conduit of Storms]}, Nik: {}}
script: [{attack: [Conduit of Storms]}]
expect: [{always: {player: Ana, mana: R}}]
---
source: Conduit of Emrakul
until: main2
players: {Ana: {battlefield: [Conduit of Emrakul]}, Nik: {}}
script: [{attack: [Conduit of Emrakul]}]
expect: [{always: {player: Ana, mana: CC}}]
---
source: Confusion in the Ranks
players: {Ana: {hand: [Memnite]}, Nik: {battlefield: [Confusion in the Ranks, Grizzly Bears]}}
script: [{cast: Memnite}]
expect: [{always: [{card: Grizzly Bears, player: Ana}, {card: Memnite, player: Nik}]}]
---
source: Consuming Ferocity
turn: {before: upkeep}
players: {Ana: {battlefield: [{card: Consuming Ferocity, attached_to: Grizzly Bears}]}, Nik: {battlefield: [{card: Grizzly Bears, counters: {+1/+0: 2}}]}}
expect: [{always: [{player: Nik, life: 14}, {card: Grizzly Bears, zone: graveyard}]}]
---
source: Contested Game Ball
players: {Ana: {battlefield: [2 Grizzly Bears]}, Nik: {battlefield: [{card: Contested Game Ball, tapped: true}]}}
script: [{attack: [Grizzly Bears, Grizzly Bears]}]
expect: [{always: [{card: Contested Game Ball, player: Ana, tapped: false}, {triggered: Contested Game Ball, count: 1}]}]
---
source: Corruption of Towashi
players: {Ana: {battlefield: [Corruption of Towashi, 2 Conduit of Storms], mana: {R: 10}}, Nik: {}}
script: [{activate: Conduit of Storms}, {activate: Conduit of Storms}]
expect: [{possible: {zone: hand, count: 1}}, {never: {zone: hand, count: 2}}]
---
source: Coveted Falcon
players: {Ana: {battlefield: [{card: Coveted Falcon, face_down: true, id: bird}, Forest], mana: {U: 2}}, Nik: {}}
script: [{special: bird, kind: turn_face_up}]
expect: [{possible: [{zone: battlefield, player: Nik, count: 2}, {zone: hand, player: Ana, count: 2}]}]
---
source: Creepy Puppeteer
players: {Ana: {battlefield: [Creepy Puppeteer, Grizzly Bears]}, Nik: {}}
script: [{attack: [Creepy Puppeteer, Grizzly Bears]}]
expect: [{possible: {card: Grizzly Bears, pt: 4/3}}, {outcomes: 2}]
---
source: Cryptic Gateway
players: {Ana: {battlefield: [Cryptic Gateway, Grizzly Bears, Woodland Changeling], hand: [Runeclaw Bear, Hill Giant]}, Nik: {}}
script: [{activate: Cryptic Gateway}]
expect: [{possible: {card: Runeclaw Bear}}, {outcomes: 2}]
---
source: Cyclone
turn: {before: upkeep}
players: {Ana: {battlefield: [{card: Cyclone, counters: {wind: 1}}, 2 Forest, Grizzly Bears]}, Nik: {}}
expect: [{possible: [{player: Nik, life: 18}, {card: Grizzly Bears, zone: graveyard}]}, {possible: {card: Cyclone, zone: graveyard}}, {outcomes: 2}]
