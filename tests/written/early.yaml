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
---
source: "Indominus Rex, Alpha"
players: {Ana: {hand: ["Indominus Rex, Alpha", Serra Angel], mana: {G: 2, U: 3}}, Nik: {}}
script: [{cast: "Indominus Rex, Alpha"}]
expect: [{possible: [{card: "Indominus Rex, Alpha", has: [flying, vigilance], lacks: haste}, {zone: hand, count: 2}]}, {outcomes: 2}]
---
source: Tolarian Contempt
until: end
players: {Ana: {battlefield: [Tolarian Contempt]}, Nik: {battlefield: [{card: Grizzly Bears, counters: {rejection: 1}}, Hill Giant], library: [Forest]}}
expect: [{possible: {card: Grizzly Bears, zone: library}}, {outcomes: 3}]
---
source: Agency Outfitter
players: {Ana: {hand: [Agency Outfitter], graveyard: [Thinking Cap], library: [Magnifying Glass], mana: {U: 6}}, Nik: {}}
script: [{cast: Agency Outfitter}]
expect: [{possible: [{card: Thinking Cap}, {card: Magnifying Glass}]}, {outcomes: 4}]
---
source: "Aminatou, the Fateshifter"
players: {Ana: {battlefield: [{card: "Aminatou, the Fateshifter", counters: {loyalty: 7}}, Grizzly Bears, Forest]}, Nik: {battlefield: [Hill Giant]}}
script: [{activate: "Aminatou, the Fateshifter", ability: -6}]
expect: [{always: [{card: Grizzly Bears, player: Nik}, {card: Hill Giant, player: Ana}, {card: Forest, player: Ana}, {card: "Aminatou, the Fateshifter", player: Ana}]}]
---
source: Arcum's Whistle
until: end
players: {Ana: {battlefield: [{card: Grizzly Bears, tapped: true}, 2 Forest]}, Nik: {battlefield: [Arcum's Whistle], mana: {G: 3}}}
script: [{activate: Arcum's Whistle, targets: [Grizzly Bears]}]
expect: [{possible: {card: Grizzly Bears, zone: graveyard}}, {possible: [{card: Grizzly Bears}, {card: Forest, tapped: true, count: 2}]}, {outcomes: 2}]
---
source: Bewitching Leechcraft
turn: {before: untap}
until: upkeep
players: {Ana: {battlefield: [{card: Grizzly Bears, tapped: true, counters: {+1/+1: 1}}, {card: Hill Giant, tapped: true}]}, Nik: {battlefield: [{card: Bewitching Leechcraft, attached_to: Grizzly Bears}, {card: Bewitching Leechcraft, attached_to: Hill Giant}]}}
expect: [{always: [{card: Grizzly Bears, tapped: false, pt: 2/2}, {card: Hill Giant, tapped: true}]}]
---
source: Bone Shaman
players: {Ana: {battlefield: [Bone Shaman], mana: {B: 1}}, Nik: {battlefield: [Drudge Skeletons], mana: {B: 1}}}
script: [{activate: Bone Shaman}, {activate: Drudge Skeletons}, {attack: [Bone Shaman]}, {block: [{card: Drudge Skeletons, attacker: Bone Shaman}]}]
expect: [{always: {card: Drudge Skeletons, zone: graveyard}}]
---
source: Breathstealer's Crypt
players: {Ana: {battlefield: [Breathstealer's Crypt], hand: [Divination], mana: {U: 3}, library: [Grizzly Bears, Forest]}, Nik: {}}
script: [{cast: Divination}]
expect: [{possible: [{card: Grizzly Bears, zone: hand}, {player: Ana, life: 17}]}, {possible: {card: Grizzly Bears, zone: graveyard}}, {outcomes: 2}]
---
source: Call to Arms
players: {Ana: {battlefield: [Savannah Lions], hand: [Call to Arms, Shock], mana: {W: 2, R: 1}}, Nik: {battlefield: [2 Grizzly Bears, Hill Giant]}}
script: [{cast: Call to Arms}, {choose: green}, {expect: [{always: {card: Savannah Lions, pt: 3/2}}]}, {cast: Shock, targets: [Grizzly Bears]}]
expect: [{always: {card: Call to Arms, zone: graveyard}}]
---
source: Canal Courier
players: {Ana: {battlefield: [Canal Courier, Grizzly Bears]}, Nik: {battlefield: [Hill Giant]}, Bo: {}}
script: [{attack: [{card: Canal Courier, defender: Nik}, {card: Grizzly Bears, defender: Bo}]}]
expect: [{always: {triggered: Canal Courier, count: 1}}]
---
source: Canal Courier
players: {Ana: {battlefield: [Canal Courier, Grizzly Bears]}, Nik: {battlefield: [Hill Giant]}}
script: [{attack: [Canal Courier, Grizzly Bears]}]
expect: [{always: {triggered: Canal Courier, count: 0}}]
---
source: Celebr-8000
until: begin_combat
players: {Ana: {battlefield: [Celebr-8000]}, Nik: {}}
expect: [{possible: {card: Celebr-8000, pt: 5/5, has: double strike}}, {possible: {card: Celebr-8000, has: [flying, menace]}}, {outcomes: 21}]
---
source: Cherished Hatchling
players: {Ana: {battlefield: [Cherished Hatchling], hand: [Shock, Colossal Dreadmaw], mana: {R: 1, G: 6}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Shock, targets: [Cherished Hatchling]}, {cast: Colossal Dreadmaw}]
expect: [{possible: {card: Grizzly Bears, zone: graveyard}}, {outcomes: 2}]
---
source: Clone Shell
players: {Ana: {hand: [Clone Shell, Shock], mana: {R: 6}, library: [Grizzly Bears, Forest]}, Nik: {}}
script: [{cast: Clone Shell}, {cast: Shock, targets: [Clone Shell]}]
expect: [{possible: {card: Grizzly Bears}}, {possible: {card: Forest, zone: exile, face_down: false}}, {outcomes: 2}]
---
source: Corrosion
turn: {before: upkeep}
players: {Ana: {battlefield: [Corrosion, Swamp, Memnite]}, Nik: {battlefield: [Sol Ring, Mind Stone]}}
expect: [{possible: [{card: Sol Ring, zone: graveyard}, {card: Memnite, zone: graveyard}, {card: Mind Stone, counters: {rust: 1}}]}]
---
source: Crazed Firecat
players: {Ana: {hand: [Crazed Firecat], mana: {R: 7}}, Nik: {}}
script: [{cast: Crazed Firecat}]
expect: [{possible: {card: Crazed Firecat, pt: 6/6}}]
---
source: Cryptic Pursuit
players: {Ana: {battlefield: [Cryptic Pursuit, {card: Lightning Bolt, face_down: true, id: hidden}, Goblin Bombardment], mana: {R: 1}}, Nik: {}}
script: [{activate: Goblin Bombardment, targets: [Nik]}, {cast: Lightning Bolt, targets: [Nik]}]
expect: [{always: {player: Nik, life: 16}}]
---
source: Curse of Shaken Faith
players: {Ana: {hand: [Memnite, Grapeshot], mana: {R: 2}}, Nik: {battlefield: [{card: Curse of Shaken Faith, attached_to: Ana}]}}
script: [{cast: Memnite}, {cast: Grapeshot, targets: [Nik]}]
expect: [{possible: [{player: Ana, life: 16}, {player: Nik, life: 18}]}, {never: {player: Ana, life: 14}}]
---
source: Custodi Soulcaller
players: {Ana: {battlefield: [Custodi Soulcaller], graveyard: [Llanowar Elves, Grizzly Bears]}, Nik: {}}
script: [{attack: [Custodi Soulcaller]}]
expect: [{always: [{card: Llanowar Elves}, {card: Grizzly Bears, zone: graveyard}]}]
---
source: Dancing Sword
players: {Ana: {battlefield: [Grizzly Bears, {card: Dancing Sword, attached_to: Grizzly Bears}], hand: [Lightning Bolt], mana: {R: 1}}, Nik: {}}
script: [{cast: Lightning Bolt, targets: [Grizzly Bears]}]
expect: [{possible: {card: Dancing Sword, pt: 2/1, has: flying, is_not: Equipment}}, {outcomes: 2}]
---
source: "Daredevil, Man Without Fear"
players: {Ana: {battlefield: ["Daredevil, Man Without Fear", 2 Forest], library: [Woodland Changeling]}, Nik: {}}
script: [{attack: ["Daredevil, Man Without Fear"]}, {cast: Woodland Changeling, at: main2}]
expect: [{always: [{card: Woodland Changeling}, {player: Nik, life: 15}]}]
---
source: Dawn Evangel
players: {Ana: {battlefield: [Dawn Evangel, {card: Pacifism, attached_to: Hill Giant}], graveyard: [2 Memnite], hand: [2 Lightning Bolt], mana: {R: 2}}, Nik: {battlefield: [Hill Giant, Grizzly Bears]}}
script: [{cast: Lightning Bolt, targets: [Grizzly Bears]}, {cast: Lightning Bolt, targets: [Hill Giant]}]
expect: [{always: {card: Memnite, zone: hand, count: 1}}]
---
source: Dead-Iron Sledge
players: {Ana: {battlefield: [Ornithopter, {card: Dead-Iron Sledge, attached_to: Ornithopter}]}, Nik: {battlefield: [Giant Spider]}}
script: [{attack: [Ornithopter]}, {block: [{card: Giant Spider, attacker: Ornithopter}]}]
expect: [{always: {zone: graveyard, count: 2}}]
---
source: Defiant Vanguard
players: {Ana: {battlefield: [Craw Wurm]}, Nik: {battlefield: [Defiant Vanguard]}}
script: [{attack: [Craw Wurm]}, {block: [{card: Defiant Vanguard, attacker: Craw Wurm}]}]
expect: [{always: {zone: graveyard, count: 2}}]
---
source: Delif's Cone
players: {Ana: {battlefield: [Delif's Cone, Grizzly Bears]}, Nik: {}}
script: [{activate: Delif's Cone}, {attack: [Grizzly Bears]}]
expect: [{possible: [{player: Ana, life: 22}, {player: Nik, life: 20}]}, {outcomes: 2}]
---
source: Delif's Cube
players: {Ana: {battlefield: [Delif's Cube, Grizzly Bears], mana: {G: 2}}, Nik: {}}
script: [{activate: Delif's Cube, ability: 1}, {attack: [Grizzly Bears]}]
expect: [{always: [{card: Delif's Cube, counters: {cube: 1}}, {player: Nik, life: 20}]}]
---
source: Demonic Hordes
turn: {before: upkeep}
players: {Ana: {battlefield: [Demonic Hordes, Swamp]}, Nik: {battlefield: [Forest]}}
expect: [{always: [{card: Demonic Hordes, tapped: true}, {card: Swamp, zone: graveyard}]}]
---
source: Dermoplasm
players: {Ana: {battlefield: [{card: Dermoplasm, face_down: true, id: hidden}], hand: [Exalted Angel, Grizzly Bears], mana: {U: 4}}, Nik: {}}
script: [{special: hidden, kind: turn_face_up}]
expect: [{possible: [{card: Exalted Angel}, {card: Dermoplasm, zone: hand}]}, {outcomes: 2}]
---
source: Desolation
until: end
players: {Ana: {battlefield: [Desolation, Plains], hand: [Savannah Lions]}, Nik: {battlefield: [Plains]}}
script: [{cast: Savannah Lions}]
expect: [{always: [{card: Plains, count: 1}, {player: Ana, life: 18}, {player: Nik, life: 20}]}]
---
source: Dimir Strandcatcher
until: end
players: {Ana: {battlefield: [Dimir Strandcatcher], hand: [3 Shock], mana: {R: 3}}, Nik: {}}
script: [{cast: Shock, targets: [Nik]}, {cast: Shock, targets: [Nik]}, {cast: Shock, targets: [Nik]}]
expect: [{always: {zone: hand, count: 1}}]
---
source: Dimir Strandcatcher
until: end
players: {Ana: {battlefield: [Dimir Strandcatcher, Grizzly Bears], hand: [2 Shock], mana: {R: 2}}, Nik: {}}
script: [{cast: Shock, targets: [Nik]}, {cast: Shock, targets: [Grizzly Bears]}]
expect: [{always: {zone: hand, count: 0}}]
---
source: Donna Noble
players: {Ana: {battlefield: [Donna Noble], hand: [Memnite, Shock], mana: {R: 1}}, Nik: {}}
script: [{cast: Memnite}, {cast: Shock, targets: [Memnite]}]
expect: [{possible: {player: Nik, life: 18}}, {possible: {player: Nik, life: 20}}]
---
source: Doors of Durin
players: {Ana: {battlefield: [Doors of Durin, Llanowar Elves], library: [Grizzly Bears]}, Nik: {}}
script: [{attack: [Llanowar Elves]}]
expect: [{possible: [{card: Grizzly Bears, has: hexproof, lacks: trample}, {player: Nik, life: 17}]}, {outcomes: 2}]
---
source: Dread Wight
players: {Ana: {battlefield: [Dread Wight]}, Nik: {battlefield: [Wall of Stone, 4 Forest]}}
script: [{attack: [Dread Wight]}, {block: [{card: Wall of Stone, attacker: Dread Wight}]}, {activate: Wall of Stone, at: {turn: 2, step: upkeep}}]
expect: [{always: {card: Wall of Stone, tapped: true, counters: {paralyzation: 0}}}]
---
source: Dream Tides
turn: {before: upkeep}
players: {Ana: {battlefield: [{card: Hill Giant, tapped: true, count: 2}, {card: Grizzly Bears, tapped: true}, 2 Forest]}, Nik: {battlefield: [Dream Tides]}}
expect: [{possible: {card: Hill Giant, tapped: false, count: 1}}, {outcomes: 2}]
---
source: Magnetic Mountain
turn: {before: upkeep}
players: {Ana: {battlefield: [{card: Wind Drake, tapped: true, count: 2}, 4 Forest]}, Nik: {battlefield: [Magnetic Mountain]}}
expect: [{possible: {card: Wind Drake, tapped: false, count: 1}}, {outcomes: 2}]
---
source: Dúnedain Rangers
players: {Ana: {battlefield: [Dúnedain Rangers], hand: [Evolving Wilds], library: [Forest]}, Nik: {}}
script: [{play: Evolving Wilds}, {activate: Evolving Wilds}]
expect: [{always: [{triggered: Dúnedain Rangers, count: 1}]}]
---
source: "Dyadrine, Synthesis Amalgam"
players: {Ana: {battlefield: [{card: "Dyadrine, Synthesis Amalgam", counters: {+1/+1: 2}}, {card: Grizzly Bears, counters: {+1/+1: 1}}]}, Nik: {}}
script: [{attack: [Grizzly Bears]}]
expect: [{possible: [{card: Robot Token}, {card: Grizzly Bears, pt: 2/2}, {zone: hand, count: 1}]}, {outcomes: 2}]
---
source: Elemental Expressionist
players: {Ana: {battlefield: [Elemental Expressionist], hand: [Unsummon], mana: {U: 1}}, Nik: {}}
script: [{cast: Unsummon}]
expect: [{always: [{card: Elemental Expressionist, zone: exile}, {card: Elemental Token, pt: 4/4}]}]
---
source: Elite Arcanist
players: {Ana: {battlefield: [Elite Arcanist], exile: [{card: Shock, exiled_with: Elite Arcanist}], mana: {U: 2}}, Nik: {}}
script: [{activate: Elite Arcanist}]
expect: [{possible: {player: Nik, life: 18}}, {always: {player: Ana, mana: U}}]
---
source: Elkin Bottle
players: {Ana: {battlefield: [Elkin Bottle], mana: {U: 3}, library: [Forest]}, Nik: {}}
script: [{activate: Elkin Bottle}, {play: Forest}]
expect: [{always: {card: Forest}}]
---
source: Elkin Lair
turn: {before: upkeep}
until: end
players: {Ana: {hand: [Forest]}, Nik: {battlefield: [Elkin Lair]}}
expect: [{always: {card: Forest, zone: graveyard}}]
---
source: Elkin Lair
turn: {before: upkeep}
until: end
players: {Ana: {hand: [Forest]}, Nik: {battlefield: [Elkin Lair]}}
script: [{play: Forest, at: main1}]
expect: [{always: {card: Forest}}]
---
source: Elvish Healer
players: {Ana: {battlefield: [Elvish Healer, Grizzly Bears], hand: [Shock], mana: {R: 1}}, Nik: {}}
script: [{activate: Elvish Healer}, {cast: Shock, targets: [Grizzly Bears]}]
expect: [{possible: {card: Grizzly Bears, damage: 0}}]
---
source: "Enkira, Hostile Scavenger"
players: {Ana: {battlefield: ["Enkira, Hostile Scavenger", 2 Walking Corpse]}, Nik: {}}
script: [{attack: ["Enkira, Hostile Scavenger", Walking Corpse, Walking Corpse]}]
expect: [{always: {card: "Enkira, Hostile Scavenger", has: indestructible}}]
---
source: "Éowyn, Fearless Knight"
players: {Ana: {hand: ["Éowyn, Fearless Knight", Giant Growth, Shock], mana: {R: 4, W: 1, G: 1}}, Nik: {battlefield: [Craw Wurm, Hill Giant]}}
script: [{cast: "Éowyn, Fearless Knight"}]
expect: [{always: {card: Craw Wurm, zone: exile}}, {illegal: {cast: Giant Growth, targets: ["Éowyn, Fearless Knight"]}, because: [702.16, 601.2c, 115]}, {legal: {cast: Shock, targets: ["Éowyn, Fearless Knight"]}}]
---
source: Erg Raiders
until: end
players: {Ana: {battlefield: [Erg Raiders, {card: Erg Raiders, sick: true}]}, Nik: {}}
expect: [{always: {player: Ana, life: 18}}]
---
source: Mad Dog
until: end
players: {Ana: {battlefield: [Mad Dog, {card: Mad Dog, sick: true}]}, Nik: {}}
expect: [{always: {card: Mad Dog, count: 1}}]
---
source: Keldon Twilight
until: end
players: {Ana: {battlefield: [Grizzly Bears, {card: Hill Giant, sick: true}]}, Nik: {battlefield: [Keldon Twilight]}}
expect: [{always: {card: Grizzly Bears, zone: graveyard}}]
---
source: Etched Host Doombringer
players: {Ana: {hand: [Etched Host Doombringer, Invasion of Dominaria], mana: {B: 5, W: 3}}, Nik: {}}
script: [{cast: Invasion of Dominaria}, {cast: Etched Host Doombringer}]
expect: [{possible: {card: Invasion of Dominaria, counters: {defense: 2}}}, {possible: {player: Nik, life: 18}}]
---
source: Etched Slith
players: {Ana: {battlefield: [Etched Slith]}, Nik: {counters: {poison: 2}}}
script: [{attack: [Etched Slith]}]
expect: [{always: {card: Etched Slith, pt: 2/2}}, {possible: {player: Nik, counters: {poison: 1}}}]
---
source: Ever-Watching Threshold
players: {Ana: {battlefield: [2 Grizzly Bears]}, Nik: {battlefield: [Ever-Watching Threshold]}}
script: [{attack: [Grizzly Bears, Grizzly Bears]}]
expect: [{always: {zone: hand, player: Nik, count: 1}}]
---
source: Evolving Door
players: {Ana: {battlefield: [Evolving Door, Memnite], library: [Grizzly Bears, Watchwolf], mana: {G: 3}}, Nik: {}}
script: [{activate: Evolving Door}]
expect: [{possible: {card: Grizzly Bears}}, {always: {card: Watchwolf, zone: library}}]
---
source: Expedited Inheritance
players: {Ana: {battlefield: [Expedited Inheritance], hand: [Shock], mana: {R: 1}}, Nik: {battlefield: [Grizzly Bears], library: [Forest, 2 Swamp]}}
script: [{cast: Shock, targets: [Grizzly Bears]}, {play: Forest, by: Nik, at: {turn: 2, step: main1}}]
expect: [{possible: [{card: Forest, player: Nik}, {card: Swamp, zone: exile, count: 1}]}]
---
source: Extraordinary Journey
players: {Ana: {battlefield: [Extraordinary Journey], hand: [Memnite, Cloudshift], mana: {W: 1}, library: [2 Forest]}, Nik: {}}
script: [{cast: Memnite}, {expect: [{always: {card: Forest, zone: hand, count: 0}}]}, {cast: Cloudshift}]
expect: [{always: {card: Forest, zone: hand, count: 1}}]
---
source: Extraordinary Journey
players: {Ana: {battlefield: [Extraordinary Journey], hand: [Reckless Impulse], mana: {R: 2}, library: [Memnite, 3 Forest]}, Nik: {}}
script: [{cast: Reckless Impulse}, {cast: Memnite}]
expect: [{always: {card: Forest, zone: hand, count: 1}}]
---
source: Eye of Singularity
players: {Ana: {battlefield: [2 Grizzly Bears, 2 Forest, Memnite], hand: [Eye of Singularity, Memnite], mana: {W: 4}}, Nik: {}}
script: [{cast: Eye of Singularity}, {cast: Memnite}]
expect: [{always: [{card: Grizzly Bears, count: 0}, {card: Forest, count: 2}, {card: Memnite, count: 1}]}]
---
source: Eye of the Storm
players: {Ana: {hand: [Sacred Nectar], mana: {W: 2}}, Nik: {battlefield: [Eye of the Storm], exile: [{card: Chaplain's Blessing, exiled_with: Eye of the Storm}]}}
script: [{cast: Sacred Nectar}]
expect: [{possible: {player: Ana, life: 29}}, {outcomes: 4}]
---
source: "Falcon, Winged Wonder"
players: {Ana: {hand: ["Falcon, Winged Wonder"], mana: {U: 5}}, Nik: {}}
script: [{cast: "Falcon, Winged Wonder"}]
expect: [{always: {card: Redwing, pt: 1/1, has: flying, is: [legendary, Bird, blue]}}]
---
source: Ka-Zar of the Savage Land
players: {Ana: {hand: [Ka-Zar of the Savage Land, Forest], mana: {G: 5}, library: [Shock]}, Nik: {}}
script: [{cast: Ka-Zar of the Savage Land}, {play: Forest}]
expect: [{always: {card: Zabu, pt: 3/3}}]
---
source: "Fang, Roku's Companion"
players: {Ana: {battlefield: ["Fang, Roku's Companion"], hand: [2 Murder], mana: {B: 6}}, Nik: {}}
script: [{cast: Murder}, {expect: [{always: {card: "Fang, Roku's Companion", is: [Spirit, Dragon]}}]}, {cast: Murder}]
expect: [{always: {card: "Fang, Roku's Companion", zone: graveyard}}]
---
source: Fell Shepherd
players: {Ana: {battlefield: [Fell Shepherd, Grizzly Bears], graveyard: [Hill Giant], hand: [Shock], mana: {R: 1}}, Nik: {}}
script: [{cast: Shock, targets: [Grizzly Bears]}, {attack: [Fell Shepherd]}]
expect: [{possible: {card: Grizzly Bears, zone: hand}}, {always: {card: Hill Giant, zone: graveyard}}]
---
source: "Firion, Wild Rose Warrior"
players: {Ana: {battlefield: ["Firion, Wild Rose Warrior"], hand: [Bonesplitter], mana: {R: 1}}, Nik: {}}
script: [{cast: Bonesplitter}, {activate: Bonesplitter}]
expect: [{always: {card: Bonesplitter, token: true, attached_to: "Firion, Wild Rose Warrior"}}]
---
source: Fishing Gear
players: {Ana: {battlefield: [Grizzly Bears, {card: Fishing Gear, attached_to: Grizzly Bears}]}, Nik: {library: [Forest]}}
script: [{attack: [Grizzly Bears]}]
expect: [{possible: {card: Forest, player: Ana}}, {possible: {card: Fish Token}}, {outcomes: 2}]
---
source: Flameskull
players: {Ana: {battlefield: [Flameskull], hand: [Shock], library: [Forest], mana: {R: 4}}, Nik: {}}
script: [{cast: Shock, targets: [Flameskull]}, {expect: [{legal: {play: Forest}}]}, {cast: Flameskull}]
expect: [{always: {card: Flameskull}}, {illegal: {play: Forest}}]
---
source: Flowstone Sculpture
until: {turn: 2, step: upkeep}
players: {Ana: {battlefield: [Flowstone Sculpture], hand: [Forest], mana: {R: 2}}, Nik: {}}
script: [{activate: Flowstone Sculpture}]
expect: [{possible: {card: Flowstone Sculpture, has: flying}}, {outcomes: 4}]
---
source: Foreboding Steamboat
players: {Ana: {battlefield: [Foreboding Steamboat, Grizzly Bears], exile: [{card: Hill Giant, exiled_with: Foreboding Steamboat}]}, Nik: {}}
script: [{activate: Foreboding Steamboat}, {attack: [Foreboding Steamboat]}]
expect: [{always: [{card: Hill Giant, zone: graveyard}, {card: Clue}]}]
---
source: Frantic Scapegoat
players: {Ana: {hand: [Frantic Scapegoat, Memnite], mana: {R: 1}}, Nik: {}}
script: [{cast: Frantic Scapegoat}, {cast: Memnite}]
expect: [{possible: [{card: Memnite, has: menace}, {card: Frantic Scapegoat, lacks: menace}]}, {outcomes: 2}]
---
source: Gabriel Angelfire
turn: {before: upkeep}
players: {Ana: {battlefield: [Gabriel Angelfire]}, Nik: {}}
expect: [{possible: {card: Gabriel Angelfire, has: flying}}, {outcomes: 4}]
---
source: "Gale, Waterdeep Prodigy"
players: {Ana: {battlefield: ["Gale, Waterdeep Prodigy"], hand: [Shock], graveyard: [Sacred Nectar, Lightning Bolt], mana: {R: 2, W: 2}}, Nik: {}}
script: [{cast: Shock, targets: [Nik]}]
expect: [{possible: [{player: Ana, life: 24}, {card: Sacred Nectar, zone: exile}]}, {always: {card: Lightning Bolt, zone: graveyard}}]
---
source: Galloping Lizrog
players: {Ana: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 2}}], hand: [Galloping Lizrog], mana: {G: 4, U: 1}}, Nik: {}}
script: [{cast: Galloping Lizrog}]
expect: [{possible: [{card: Galloping Lizrog, pt: 7/7}, {card: Grizzly Bears, pt: 2/2}]}, {outcomes: 3}]
---
source: Gargantuan Gorilla
turn: {before: upkeep}
players: {Ana: {battlefield: [Gargantuan Gorilla, Snow-Covered Forest, Forest]}, Nik: {}}
expect: [{possible: {card: Gargantuan Gorilla, has: trample}}, {possible: {player: Ana, life: 13}}, {outcomes: 3}]
---
source: Gemini Engine
until: main2
players: {Ana: {battlefield: [Gemini Engine]}, Nik: {}}
script: [{attack: [Gemini Engine]}]
expect: [{always: [{player: Nik, life: 14}, {zone: battlefield, count: 1}]}]
---
source: "Genku, Future Shaper"
players: {Ana: {battlefield: ["Genku, Future Shaper", 2 Lotus Petal]}, Nik: {}}
script: [{activate: Lotus Petal, produces: G}, {activate: Lotus Petal, produces: G}]
expect: [{possible: [{card: Fox Token}, {card: Rat Token}]}, {outcomes: 3}]
---
source: Giant Slug
until: {turn: 2, step: upkeep}
players: {Ana: {}, Nik: {battlefield: [Giant Slug], mana: {B: 5}}}
script: [{activate: Giant Slug}]
expect: [{possible: {card: Giant Slug, has: swampwalk}}, {outcomes: 5}]
---
source: "Gilgamesh, Master-at-Arms"
players: {Ana: {battlefield: ["Gilgamesh, Master-at-Arms"], library: [Bonesplitter, Forest]}, Nik: {}}
script: [{attack: ["Gilgamesh, Master-at-Arms"]}]
expect: [{possible: {player: Nik, life: 12}}, {outcomes: 3}]
---
source: "Glorfindel, Dauntless Rescuer"
players: {Ana: {battlefield: ["Glorfindel, Dauntless Rescuer"], hand: [Opt], mana: {U: 1}, library: [Forest]}, Nik: {battlefield: [Memnite]}}
script: [{cast: Opt}, {attack: ["Glorfindel, Dauntless Rescuer"]}]
expect: [{always: {card: "Glorfindel, Dauntless Rescuer", pt: 4/3}}, {possible: {card: Memnite, zone: graveyard}}, {possible: {player: Nik, life: 16}}]
---
source: "Gnostro, Voice of the Crags"
players: {Ana: {battlefield: ["Gnostro, Voice of the Crags"], hand: [2 Memnite]}, Nik: {}}
script: [{cast: Memnite}, {cast: Memnite}, {activate: "Gnostro, Voice of the Crags", modes: [3]}]
expect: [{always: {player: Ana, life: 22}}]
---
source: Goblin Flotilla
players: {Ana: {battlefield: [Goblin Flotilla]}, Nik: {battlefield: [Grizzly Bears]}}
script: [{attack: [Goblin Flotilla]}, {block: [{card: Grizzly Bears, attacker: Goblin Flotilla}]}]
expect: [{always: [{card: Grizzly Bears, damage: 0}, {card: Goblin Flotilla, zone: graveyard}]}]
---
source: Goblin Researcher
players: {Ana: {battlefield: [Fervor], hand: [Goblin Researcher], library: [Forest], mana: {R: 4}}, Nik: {}}
script: [{cast: Goblin Researcher}, {expect: [{illegal: {play: Forest}}]}, {attack: [Goblin Researcher]}, {play: Forest, at: main2}]
expect: [{always: {card: Forest}}]
---
source: Goblin Ski Patrol
until: end
players: {Ana: {battlefield: [Goblin Ski Patrol, Snow-Covered Mountain], mana: {R: 4}}, Nik: {}}
script: [{activate: Goblin Ski Patrol}, {expect: [{always: {card: Goblin Ski Patrol, pt: 3/1, has: flying}}, {illegal: {activate: Goblin Ski Patrol}}]}]
expect: [{always: {card: Goblin Ski Patrol, zone: graveyard}}]
---
source: Godsend
players: {Ana: {battlefield: [Hill Giant, {card: Godsend, attached_to: Hill Giant}]}, Nik: {battlefield: [2 Grizzly Bears]}}
script: [{attack: [Hill Giant]}, {block: [{card: Grizzly Bears, attacker: Hill Giant}, {card: Grizzly Bears, attacker: Hill Giant}]}]
expect: [{possible: {card: Grizzly Bears, zone: exile, count: 1}}, {never: {card: Grizzly Bears, zone: exile, count: 2}}]
---
source: Godsend
players: {Ana: {hand: [Memnite, Ornithopter], exile: [{card: Memnite, exiled_with: Godsend}]}, Nik: {battlefield: [Godsend]}}
expect: [{illegal: {cast: Memnite}}, {legal: {cast: Ornithopter}}]
---
source: Greatbow Doyen
players: {Ana: {battlefield: [Greatbow Doyen]}, Nik: {battlefield: [Grizzly Bears]}}
script: [{attack: [Greatbow Doyen]}, {block: [{card: Grizzly Bears, attacker: Greatbow Doyen}]}]
expect: [{always: {player: Nik, life: 18}}]
---
source: "Grub, Notorious Auntie"
until: end
players: {Ana: {battlefield: ["Grub, Notorious Auntie", Hill Giant]}, Nik: {}}
script: [{attack: ["Grub, Notorious Auntie"]}]
expect: [{possible: [{player: Nik, life: 15}, {card: Hill Giant, count: 1}, {card: Hill Giant, pt: 2/2}]}]
---
source: Gurzigost
players: {Ana: {battlefield: [Gurzigost], hand: [Forest], mana: {G: 2}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{activate: Gurzigost}, {attack: [Gurzigost]}, {block: [{card: Grizzly Bears, attacker: Gurzigost}]}]
expect: [{possible: {player: Nik, life: 14}}, {outcomes: 2}]
---
source: Hand of Vecna
players: {Ana: {battlefield: [Grizzly Bears, {card: Hand of Vecna, attached_to: Grizzly Bears}], hand: [2 Forest]}, Nik: {}}
script: [{attack: [Grizzly Bears]}]
expect: [{always: {player: Nik, life: 16}}]
---
source: Havengul Mystery
players: {Ana: {battlefield: [{card: Havengul Mystery}], hand: [Shock], mana: {R: 1}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Shock, targets: [Grizzly Bears]}]
expect: [{always: {card: Havengul Mystery}}]
---
source: Havengul Mystery
players: {Ana: {battlefield: [Havengul Laboratory, {token: Clue, count: 3}, Mountain], graveyard: [Grizzly Bears], hand: [Shock], mana: {R: 6}, library: [3 Forest]}, Nik: {}}
script: [{activate: Clue}, {activate: Clue}, {activate: Clue}, {cast: Shock, targets: [Grizzly Bears], at: end}]
expect: [{always: {card: Havengul Laboratory}}]
---
source: Hellkite Hatchling
players: {Ana: {battlefield: [Grizzly Bears], hand: [Hellkite Hatchling], mana: {R: 2, G: 2}}, Nik: {}}
script: [{cast: Hellkite Hatchling}]
expect: [{possible: {card: Hellkite Hatchling, pt: 3/3, has: [flying, trample]}}, {possible: {card: Hellkite Hatchling, pt: 2/2, lacks: flying}}]
---
source: Helm of Kaldra
players: {Ana: {battlefield: [Helm of Kaldra, Sword of Kaldra, Shield of Kaldra], mana: {R: 1}}, Nik: {}}
script: [{activate: Helm of Kaldra, ability: 2}]
expect: [{always: {card: Kaldra, pt: 9/9, has: haste}}]
---
source: "Henry Wu, InGen Geneticist"
players: {Ana: {battlefield: ["Henry Wu, InGen Geneticist", Hill Giant], hand: [Elite Vanguard], mana: {W: 1}}, Nik: {}}
script: [{cast: Elite Vanguard}]
expect: [{possible: [{card: Treasure}, {zone: hand, count: 1}]}, {never: [{card: Hill Giant}, {zone: hand, count: 1}]}]
---
source: Herald of Leshrac
turn: {before: upkeep}
players: {Ana: {battlefield: [{card: Herald of Leshrac, counters: {age: 1}}], hand: [Snuff Out]}, Nik: {battlefield: [3 Forest]}}
expect: [{possible: [{card: Forest, player: Ana, count: 2}, {card: Herald of Leshrac, pt: 4/6}]}, {outcomes: 2}]
---
source: Herald of Leshrac
turn: {before: upkeep}
players: {Ana: {battlefield: [{card: Herald of Leshrac, counters: {age: 1}}]}, Nik: {battlefield: [Forest]}}
expect: [{always: [{card: Forest, player: Nik}, {card: Herald of Leshrac, zone: graveyard}]}]
---
source: Herald of Leshrac
players: {Ana: {battlefield: [Herald of Leshrac, {card: Forest, owner: Nik}], hand: [Unsummon], mana: {U: 1}}, Nik: {}}
script: [{cast: Unsummon}]
expect: [{always: {card: Forest, player: Nik}}]
---
source: Heroic Defiance
players: {Ana: {battlefield: [Grizzly Bears, {card: Heroic Defiance, attached_to: Grizzly Bears}], hand: [Savannah Lions], mana: {W: 1}}, Nik: {}}
script: [{expect: [{always: {card: Grizzly Bears, pt: 2/2}}]}, {cast: Savannah Lions}]
expect: [{always: {card: Grizzly Bears, pt: 5/5}}]
---
source: Vessel of the All-Consuming
players: {Ana: {battlefield: [{card: Vessel of the All-Consuming, counters: {+1/+1: 7}}]}, Nik: {}}
script: [{attack: [Vessel of the All-Consuming]}]
expect: [{always: {player: Nik, result: lost}}]
---
source: Hiveheart Shaman
players: {Ana: {battlefield: [Hiveheart Shaman, Taiga], library: [Forest, Swamp]}, Nik: {}}
script: [{attack: [Hiveheart Shaman]}]
expect: [{possible: {card: Swamp}}, {never: {card: Forest}}]
---
source: Honest Work
players: {Ana: {battlefield: [{card: Serra Angel, id: worker}]}, Nik: {battlefield: [{card: Honest Work, attached_to: worker}]}}
script: [{activate: worker}]
expect: [{always: [{card: worker, pt: 1/1, lacks: flying, is: Citizen, is_not: Angel}, {player: Ana, mana: C}]}]
---
source: Illicit Masquerade
players: {Ana: {battlefield: [Illicit Masquerade, {card: Grizzly Bears, counters: {impostor: 1}}], graveyard: [Hill Giant], hand: [Shock], mana: {R: 1}}, Nik: {}}
script: [{cast: Shock, targets: [Grizzly Bears]}]
expect: [{always: {card: Grizzly Bears, zone: exile}}, {possible: {card: Hill Giant}}, {outcomes: 2}]
---
source: "Immard, the Stormcleaver"
players: {Ana: {battlefield: [{card: "Immard, the Stormcleaver", counters: {charge: 1}}]}, Nik: {}}
script: [{attack: ["Immard, the Stormcleaver"]}]
expect: [{possible: {player: Nik, life: 12}}, {possible: {player: Ana, life: 24}}, {possible: {card: "Immard, the Stormcleaver", counters: {charge: 2}}}]
---
source: Imminent Doom
players: {Ana: {battlefield: [{card: Imminent Doom, counters: {doom: 2}}], hand: [2 Sacred Nectar], mana: {W: 4}}, Nik: {}}
script: [{cast: Sacred Nectar}, {cast: Sacred Nectar}]
expect: [{possible: {player: Nik, life: 18}}, {always: {card: Imminent Doom, counters: {doom: 3}}}]
---
source: Imperial Mask
variant: two-headed-giant
teams: [[Ana, Nik], [Bo, Cy]]
players: {Ana: {hand: [Imperial Mask], mana: {W: 5}}, Nik: {}, Bo: {}, Cy: {}}
script: [{cast: Imperial Mask}]
expect: [{always: [{card: Imperial Mask, count: 2}, {card: Imperial Mask, player: Nik, token: true}]}]
---
source: Incinerator of the Guilty
players: {Ana: {battlefield: [Incinerator of the Guilty], graveyard: [Grizzly Bears]}, Nik: {battlefield: [Runeclaw Bear, Hill Giant]}}
script: [{attack: [Incinerator of the Guilty]}]
expect: [{possible: [{card: Runeclaw Bear, zone: graveyard}, {card: Grizzly Bears, zone: exile}]}, {always: {card: Hill Giant}}]
---
source: Infernal Denizen
turn: {before: upkeep}
players: {Ana: {battlefield: [Infernal Denizen, Grizzly Bears]}, Nik: {}}
expect: [{always: {card: Infernal Denizen, tapped: true}}, {possible: {card: Grizzly Bears, player: Nik}}]
---
source: Ink-Treader Nephilim
players: {Ana: {battlefield: [Grizzly Bears], hand: [Shock], mana: {R: 1}}, Nik: {battlefield: [Ink-Treader Nephilim]}}
script: [{cast: Shock, targets: [Ink-Treader Nephilim]}]
expect: [{always: [{card: Grizzly Bears, zone: graveyard}, {card: Ink-Treader Nephilim, damage: 2}]}]
---
source: Intercessor's Arrest
players: {Ana: {battlefield: [Llanowar Elves, Sky Skiff]}, Nik: {battlefield: [{card: Intercessor's Arrest, attached_to: Llanowar Elves}]}}
expect: [{illegal: {activate: Sky Skiff}}, {legal: {activate: Llanowar Elves}}, {illegal: {attack: [Llanowar Elves]}}]
---
source: Invasion of Ravnica
players: {Ana: {hand: [Invasion of Ravnica], mana: {R: 5}}, Nik: {battlefield: [Watchwolf, Grizzly Bears]}}
script: [{cast: Invasion of Ravnica}]
expect: [{always: [{card: Grizzly Bears, zone: exile}, {card: Watchwolf}]}]
---
source: Invasion of Regatha
players: {Ana: {hand: [Invasion of Regatha], mana: {R: 3}}, Nik: {battlefield: [Memnite]}}
script: [{cast: Invasion of Regatha}]
expect: [{always: {player: Nik, life: 16}}, {possible: {card: Memnite, zone: graveyard}}]
---
source: Disciples of the Inferno
players: {Ana: {battlefield: [Disciples of the Inferno], hand: [Shock], mana: {R: 1}}, Nik: {}}
script: [{cast: Shock, targets: [Nik]}, {attack: [Disciples of the Inferno]}]
expect: [{always: {player: Nik, life: 11}}]
---
source: Invasion Plans
players: {Ana: {battlefield: [Hill Giant, Memnite]}, Nik: {battlefield: [Invasion Plans, Grizzly Bears]}}
script: [{attack: [Hill Giant, Memnite]}, {block: [{card: Grizzly Bears, attacker: Hill Giant}]}]
expect: [{always: {card: Grizzly Bears, zone: graveyard}}]
---
source: "Iron Fist, Living Weapon"
players: {Ana: {battlefield: ["Iron Fist, Living Weapon"], hand: [Giant Growth], mana: {G: 1}}, Nik: {}}
script: [{cast: Giant Growth}, {activate: "Iron Fist, Living Weapon", targets: [Nik]}]
expect: [{always: {player: Nik, life: 15}}]
---
source: Isareth the Awakener
players: {Ana: {battlefield: [Isareth the Awakener, Swamp], graveyard: [Mogg Fanatic, Grizzly Bears]}, Nik: {}}
script: [{attack: [Isareth the Awakener]}, {activate: Mogg Fanatic, targets: [Nik], at: main2}]
expect: [{always: {card: Mogg Fanatic, zone: exile}}]
---
source: Isperia the Inscrutable
players: {Ana: {battlefield: [Isperia the Inscrutable], library: [Wind Drake, Grizzly Bears]}, Nik: {hand: [Forest]}}
script: [{attack: [Isperia the Inscrutable]}]
expect: [{possible: {card: Wind Drake, zone: hand}}, {never: {card: Grizzly Bears, zone: hand}}]
---
source: Isu the Abominable
players: {Ana: {battlefield: [Isu the Abominable], hand: [Snow-Covered Island], library: [Shock]}, Nik: {}}
script: [{play: Snow-Covered Island}]
expect: [{possible: {card: Isu the Abominable, pt: 6/6}}, {outcomes: 2}]
---
source: "Ivy, Gleeful Spellthief"
players: {Ana: {battlefield: [Grizzly Bears], hand: [Giant Growth], mana: {G: 1}}, Nik: {battlefield: ["Ivy, Gleeful Spellthief"]}}
script: [{cast: Giant Growth, targets: [Grizzly Bears]}]
expect: [{possible: {card: "Ivy, Gleeful Spellthief", pt: 5/4}}, {outcomes: 2}]
---
source: Jacob Frye
players: {Ana: {battlefield: [Jacob Frye, 2 Forest], graveyard: [Woodland Changeling]}, Nik: {}}
script: [{attack: [Jacob Frye]}]
expect: [{possible: {card: Woodland Changeling, token: true}}, {outcomes: 3}]
---
source: Jhoira's Timebug
players: {Ana: {battlefield: [Jhoira's Timebug], exile: [{card: Ancestral Vision, counters: {time: 2}}]}, Nik: {}}
script: [{activate: Jhoira's Timebug}]
expect: [{possible: {card: Ancestral Vision, zone: exile, counters: {time: 3}}}, {outcomes: 3}]
---
source: "Jin Sakai, Ghost of Tsushima"
players: {Ana: {battlefield: ["Jin Sakai, Ghost of Tsushima", Grizzly Bears]}, Nik: {}}
script: [{attack: [Grizzly Bears]}]
expect: [{possible: {player: Nik, life: 16}}, {outcomes: 2}]
---
source: "Jin Sakai, Ghost of Tsushima"
players: {Ana: {battlefield: ["Jin Sakai, Ghost of Tsushima", 2 Grizzly Bears]}, Nik: {}}
script: [{attack: [Grizzly Bears, Grizzly Bears]}]
expect: [{always: {triggered: "Jin Sakai, Ghost of Tsushima", count: 0}}]
---
source: Jodah's Avenger
players: {Ana: {battlefield: [Jodah's Avenger]}, Nik: {}}
script: [{activate: Jodah's Avenger}]
expect: [{always: {card: Jodah's Avenger, pt: 3/3}}, {possible: {card: Jodah's Avenger, has: shadow}}, {outcomes: 4}]
---
source: Jötun Grunt
turn: {before: upkeep}
players: {Ana: {battlefield: [{card: Jötun Grunt, counters: {age: 1}}], graveyard: [2 Forest]}, Nik: {graveyard: [2 Swamp]}}
expect: [{possible: [{card: Jötun Grunt}, {zone: graveyard, count: 0}]}, {outcomes: 2}]
---
source: Jötun Grunt
turn: {before: upkeep}
players: {Ana: {battlefield: [{card: Jötun Grunt, counters: {age: 1}}], graveyard: [3 Forest]}, Nik: {graveyard: [Swamp]}}
expect: [{always: [{card: Jötun Grunt, zone: graveyard}, {zone: graveyard, count: 5}]}]
---
source: "Jurin, Leading the Charge"
players: {Ana: {battlefield: ["Jurin, Leading the Charge", Grizzly Bears]}, Nik: {battlefield: [{card: Memnite, tapped: true, count: 2}]}}
script: [{attack: ["Jurin, Leading the Charge", Grizzly Bears]}]
expect: [{always: {card: Grizzly Bears, pt: 4/2}}]
---
source: Justice
players: {Ana: {battlefield: [Hill Giant], hand: [Shock], mana: {R: 1}}, Nik: {battlefield: [Justice]}}
script: [{cast: Shock, targets: [Nik]}, {attack: [Hill Giant]}]
expect: [{always: {player: Ana, life: 15}}]
---
source: "Kaito, Dancing Shadow"
players: {Ana: {battlefield: ["Kaito, Dancing Shadow", Grizzly Bears], library: [2 Forest]}, Nik: {}}
script: [{activate: "Kaito, Dancing Shadow", ability: +0}, {attack: [Grizzly Bears]}, {activate: "Kaito, Dancing Shadow", ability: +0, at: main2}]
expect: [{always: {zone: hand, count: 3}}]
---
source: "Karai, Future of the Foot"
players: {Ana: {battlefield: ["Karai, Future of the Foot"], graveyard: [Grizzly Bears]}, Nik: {}}
script: [{attack: ["Karai, Future of the Foot"]}]
expect: [{always: {card: Grizzly Bears, zone: hand}}]
---
source: "Karai, Future of the Foot"
players: {Ana: {battlefield: [Memnite, 2 Plains, 2 Swamp], hand: ["Karai, Future of the Foot"], graveyard: [Grizzly Bears]}, Nik: {}}
script: [{attack: [Memnite]}, {cast: "Karai, Future of the Foot", with: [sneak], at: blockers}]
expect: [{always: {card: Grizzly Bears}}]
---
source: "Kasmina, Enigma Sage"
players: {Ana: {battlefield: ["Kasmina, Enigma Sage", Jace Beleren]}, Nik: {}}
script: [{activate: Jace Beleren, ability: -X, x: 2}]
expect: [{always: [{card: Fractal Token, pt: 2/2}, {card: Jace Beleren, counters: {loyalty: 1}}]}]
---
source: "Kassandra, Eagle Bearer"
players: {Ana: {hand: ["Kassandra, Eagle Bearer"], graveyard: [The Spear of Leonidas], library: [Forest], mana: {R: 2, W: 1}}, Nik: {}}
script: [{cast: "Kassandra, Eagle Bearer"}]
expect: [{always: {card: The Spear of Leonidas}}]
---
source: Kaya the Inexorable
until: {turn: 3, step: upkeep}
players: {Ana: {battlefield: [{card: Kaya the Inexorable, counters: {loyalty: 8}}], graveyard: ["Isamaru, Hound of Konda", Grizzly Bears]}, Nik: {}}
script: [{activate: Kaya the Inexorable, ability: -7}]
expect: [{possible: {card: "Isamaru, Hound of Konda"}}, {outcomes: 2}]
---
source: "Kellan, Planar Trailblazer"
players: {Ana: {battlefield: ["Kellan, Planar Trailblazer"], library: [2 Forest], mana: {R: 4}}, Nik: {}}
script: [{activate: "Kellan, Planar Trailblazer", ability: 1}, {activate: "Kellan, Planar Trailblazer", ability: 1}, {attack: ["Kellan, Planar Trailblazer"]}, {play: Forest, at: main2}]
expect: [{always: [{card: "Kellan, Planar Trailblazer", is: Detective, is_not: Scout}, {zone: exile, count: 0}]}]
---
source: Kheru Lich Lord
turn: {before: upkeep}
until: end
players: {Ana: {battlefield: [Kheru Lich Lord, 3 Swamp], graveyard: [Grizzly Bears]}, Nik: {}}
script: [{attack: [Grizzly Bears]}]
expect: [{always: [{player: Nik, life: 18}, {card: Grizzly Bears, zone: exile}]}]
---
source: Kitesail Larcenist
players: {Ana: {hand: [Kitesail Larcenist], mana: {U: 3}}, Nik: {battlefield: [Grizzly Bears, Hill Giant]}}
script: [{cast: Kitesail Larcenist}]
expect: [{possible: {card: Grizzly Bears, is: Treasure, is_not: creature}}, {outcomes: 3}]
---
source: "Autumn-Tail, Kitsune Sage"
players: {Ana: {battlefield: [Kitsune Mystic, {card: Holy Strength, attached_to: Kitsune Mystic}, {card: Pacifism, attached_to: Kitsune Mystic}, Plains]}, Nik: {battlefield: [Grizzly Bears]}}
script: [{activate: "Autumn-Tail, Kitsune Sage", targets: [Pacifism], at: end}]
expect: [{always: {card: Pacifism, attached_to: Grizzly Bears}}]
---
source: Knight of the Mists
players: {Ana: {hand: [Knight of the Mists], mana: {U: 3}}, Nik: {battlefield: [White Knight]}}
script: [{cast: Knight of the Mists}]
expect: [{possible: {card: White Knight, zone: graveyard}}, {outcomes: 2}]
---
source: Knowledge Pool
players: {Ana: {hand: [Memnite]}, Nik: {battlefield: [Knowledge Pool], exile: [{card: Hill Giant, exiled_with: Knowledge Pool}]}}
script: [{cast: Memnite}]
expect: [{always: {card: Memnite, zone: exile}}, {possible: {card: Hill Giant, player: Ana}}, {outcomes: 2}]
---
source: "Kotose, the Silent Spider"
players: {Ana: {hand: ["Kotose, the Silent Spider"], mana: {U: 6, B: 1}}, Nik: {graveyard: [Shock], hand: [Shock], library: [Forest]}}
script: [{cast: "Kotose, the Silent Spider"}, {cast: Shock, by: Ana, targets: [Nik]}]
expect: [{always: {player: Nik, life: 18}}, {possible: {card: Shock, zone: exile}}, {illegal: {cast: Shock, by: Ana}}]
---
source: Krang & Shredder
until: end
players: {Ana: {battlefield: [Krang & Shredder, Lotus Petal]}, Nik: {exile: [{card: Hill Giant, exiled_with: Krang & Shredder}]}}
script: [{activate: Lotus Petal, produces: G}]
expect: [{possible: {card: Hill Giant, player: Ana}}]
---
source: Laccolith Rig
players: {Ana: {battlefield: [Hill Giant, {card: Laccolith Rig, attached_to: Hill Giant}]}, Nik: {battlefield: [Grizzly Bears, Memnite]}}
script: [{attack: [Hill Giant]}, {block: [{card: Memnite, attacker: Hill Giant}]}]
expect: [{possible: [{card: Grizzly Bears, zone: graveyard}, {card: Memnite}]}, {never: [{card: Grizzly Bears, zone: graveyard}, {card: Memnite, zone: graveyard}]}]
---
source: Lavabrink Venturer
players: {Ana: {battlefield: [{card: Lavabrink Venturer, chosen: odd}], hand: [Shock, Lightning Strike], mana: {R: 2}}, Nik: {}}
expect: [{illegal: {cast: Shock, targets: [Lavabrink Venturer]}}, {legal: {cast: Lightning Strike, targets: [Lavabrink Venturer]}}]
---
source: "Lazav, Wearer of Faces"
players: {Ana: {battlefield: ["Lazav, Wearer of Faces", {token: Clue}], exile: [{card: Hill Giant, exiled_with: "Lazav, Wearer of Faces"}], mana: {U: 2}}, Nik: {}}
script: [{activate: Clue}]
expect: [{possible: {card: Hill Giant}}, {outcomes: 2}]
---
source: Lich
players: {Ana: {hand: [Shock], mana: {R: 1}}, Nik: {battlefield: [Lich, 2 Swamp]}}
script: [{cast: Shock, targets: [Nik]}]
expect: [{possible: [{card: Swamp, count: 0}, {player: Nik, result: playing}]}, {possible: {player: Nik, result: lost}}]
---
source: Lich's Mastery
players: {Ana: {hand: [Shock], mana: {R: 1}}, Nik: {battlefield: [Lich's Mastery], hand: [Forest], graveyard: [Swamp]}}
script: [{cast: Shock, targets: [Nik]}]
expect: [{always: {zone: exile, count: 2}}, {possible: {card: Lich's Mastery}}]
---
source: Liege of the Tangle
players: {Ana: {battlefield: [Liege of the Tangle, Swamp]}, Nik: {}}
script: [{attack: [Liege of the Tangle]}]
expect: [{possible: {card: Swamp, pt: 8/8, is: [green, land, Elemental]}}, {outcomes: 2}]
---
source: "Linessa, Zephyr Mage"
players: {Ana: {battlefield: ["Linessa, Zephyr Mage"], hand: ["Linessa, Zephyr Mage"]}, Nik: {battlefield: [Grizzly Bears, Sol Ring, 2 Forest]}}
script: [{activate: "Linessa, Zephyr Mage", ability: 2, targets: [Nik]}]
expect: [{always: {zone: hand, player: Nik, count: 3}}]
---
source: Lithoform Blight
players: {Ana: {battlefield: [Forest, {card: Lithoform Blight, attached_to: Forest}], hand: [Llanowar Elves]}, Nik: {}}
script: [{cast: Llanowar Elves}]
expect: [{always: [{player: Ana, life: 19}, {card: Forest, is_not: Forest}]}]
---
source: Living Inferno
players: {Ana: {battlefield: [Living Inferno]}, Nik: {battlefield: [Grizzly Bears, Hill Giant]}}
script: [{activate: Living Inferno, targets: [Grizzly Bears, Hill Giant], divide: [4, 4]}]
expect: [{always: {zone: graveyard, count: 3}}]
---
source: Loathsome Troll
players: {Ana: {graveyard: [Loathsome Troll], mana: {G: 4}}, Nik: {}}
script: [{activate: Loathsome Troll}]
expect: [{possible: {card: Loathsome Troll, tapped: true}}, {possible: {card: Loathsome Troll, zone: hand}}, {outcomes: 3}]
---
source: "Loki, God of Mischief"
players: {Ana: {battlefield: ["Loki, God of Mischief", 2 Prodigal Sorcerer]}, Nik: {}}
script: [{activate: Prodigal Sorcerer, targets: [Nik]}, {activate: Prodigal Sorcerer, targets: [Nik]}]
expect: [{always: {zone: hand, count: 1}}]
---
source: Longhorn Firebeast
players: {Ana: {hand: [Longhorn Firebeast], mana: {R: 3}}, Nik: {}}
script: [{cast: Longhorn Firebeast}]
expect: [{possible: [{player: Nik, life: 15}, {card: Longhorn Firebeast, zone: graveyard}]}, {outcomes: 2}]
---
source: "Loot, the Key to Everything"
turn: {before: upkeep}
players: {Ana: {battlefield: ["Loot, the Key to Everything", Memnite, Swamp], library: [3 Forest]}, Nik: {}}
script: [{play: Forest, at: main1}]
expect: [{always: {zone: exile, count: 1}}]
---
source: Lost in the Woods
players: {Ana: {battlefield: [2 Grizzly Bears]}, Nik: {battlefield: [Lost in the Woods], library: [Forest, Swamp]}}
script: [{attack: [Grizzly Bears, Grizzly Bears]}]
expect: [{always: {player: Nik, life: 18}}]
---
source: Lumbering Battlement
players: {Ana: {battlefield: [2 Grizzly Bears], hand: [Lumbering Battlement], mana: {W: 5}}, Nik: {}}
script: [{cast: Lumbering Battlement}]
expect: [{possible: {card: Lumbering Battlement, pt: 8/9}}, {outcomes: 3}]
---
source: Lumengrid Augur
players: {Ana: {battlefield: [Lumengrid Augur], hand: [Memnite], library: [Forest], mana: {U: 1}}, Nik: {}}
script: [{activate: Lumengrid Augur, targets: [Ana]}]
expect: [{possible: [{card: Memnite, zone: graveyard}, {card: Lumengrid Augur, tapped: false}]}, {possible: {card: Lumengrid Augur, tapped: true}}, {outcomes: 2}]
---
source: Magnanimous Magistrate
players: {Ana: {battlefield: [{card: Magnanimous Magistrate, counters: {reprieve: 5}}, Grizzly Bears], hand: [Shock], mana: {R: 1}}, Nik: {}}
script: [{cast: Shock, targets: [Grizzly Bears]}]
expect: [{possible: [{card: Grizzly Bears}, {card: Magnanimous Magistrate, counters: {reprieve: 3}}]}, {outcomes: 2}]
---
source: Malignant Growth
turn: {number: 3, player: Ana, before: draw}
players: {Ana: {}, Nik: {battlefield: [{card: Malignant Growth, counters: {growth: 2}}]}}
expect: [{always: [{player: Ana, life: 18}, {zone: hand, count: 3}]}]
---
source: Mana Cache
players: {Ana: {}, Nik: {battlefield: [{card: Mana Cache, counters: {charge: 2}}]}}
script: [{activate: Mana Cache, by: Ana}]
expect: [{always: {player: Ana, mana: C}}, {illegal: {activate: Mana Cache, by: Nik}}]
---
source: Mana-Charged Dragon
players: {Ana: {battlefield: [Mana-Charged Dragon, Mountain]}, Nik: {battlefield: [Forest]}}
script: [{attack: [Mana-Charged Dragon]}]
expect: [{possible: {player: Nik, life: 13}}, {possible: {player: Nik, life: 15}}]
---
source: Frenzied Gorespawn
until: {turn: 2, step: attackers}
players: {Ana: {hand: [Frenzied Gorespawn], mana: {B: 4, R: 1}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Frenzied Gorespawn}]
expect: [{always: {card: Grizzly Bears, tapped: true}}]
---
source: "Elrond, Master of Healing"
players: {Ana: {battlefield: ["Elrond, Master of Healing", Grizzly Bears], hand: [Preordain], library: [Forest], mana: {U: 1}}, Nik: {}}
script: [{cast: Preordain}]
expect: [{possible: {card: Grizzly Bears, pt: 3/3}}, {outcomes: 3}]
---
source: Elvish Mariner
players: {Ana: {battlefield: [Elvish Mariner], library: [Forest]}, Nik: {battlefield: [2 Grizzly Bears]}}
script: [{attack: [Elvish Mariner]}]
expect: [{possible: {card: Grizzly Bears, tapped: true, count: 1}}, {never: {card: Grizzly Bears, tapped: true, count: 2}}]
---
source: Growing Dread
players: {Ana: {battlefield: [Growing Dread, {card: Exalted Angel, face_down: true, id: hidden}], mana: {W: 4}}, Nik: {}}
script: [{special: hidden, kind: turn_face_up}]
expect: [{always: {card: Exalted Angel, pt: 5/6}}]
---
source: "Frodo, Sauron's Bane"
players: {Ana: {battlefield: ["Frodo, Sauron's Bane"], hand: [3 Birthday Escape], mana: {B: 5, U: 3}}, Nik: {}}
script: [{activate: "Frodo, Sauron's Bane", ability: 1}, {activate: "Frodo, Sauron's Bane", ability: 2}, {attack: ["Frodo, Sauron's Bane"]}]
expect: [{always: [{card: "Frodo, Sauron's Bane", is: Rogue}, {player: Nik, life: 18, result: playing}]}]
---
source: "Frodo, Sauron's Bane"
players: {Ana: {battlefield: ["Frodo, Sauron's Bane"], hand: [4 Birthday Escape], mana: {B: 5, U: 4}, library: [5 Forest]}, Nik: {}}
script: [{activate: "Frodo, Sauron's Bane", ability: 1}, {activate: "Frodo, Sauron's Bane", ability: 2}, {cast: Birthday Escape}, {cast: Birthday Escape}, {cast: Birthday Escape}, {cast: Birthday Escape}, {attack: ["Frodo, Sauron's Bane"]}]
expect: [{always: {player: Nik, result: lost}}]
---
source: Clown Car
players: {Ana: {hand: [Clown Car], mana: {W: 2}}, Nik: {}}
script: [{cast: Clown Car, x: 2}]
expect: [{possible: [{card: Clown Robot Token, count: 1}, {card: Clown Car, counters: {+1/+1: 1}}]}, {outcomes: 3}]
---
source: "Blue, Loyal Raptor"
players: {Ana: {battlefield: [{card: "Blue, Loyal Raptor", counters: {+1/+1: 2, oil: 1}}], hand: [Colossal Dreadmaw], mana: {G: 6}}, Nik: {}}
script: [{cast: Colossal Dreadmaw}]
expect: [{always: {card: Colossal Dreadmaw, pt: 7/7, counters: {oil: 1}}}]
---
source: "Evelyn, the Covetous"
players: {Ana: {hand: ["Evelyn, the Covetous"], mana: {B: 8}, library: [Forest]}, Nik: {library: [Grizzly Bears]}}
script: [{cast: "Evelyn, the Covetous"}, {expect: [{legal: {play: Forest}}]}, {cast: Grizzly Bears, by: Ana}]
expect: [{always: {card: Grizzly Bears, player: Ana}}, {illegal: {play: Forest}}]
---
source: Magus Lucea Kane
players: {Ana: {battlefield: [Magus Lucea Kane], hand: [Blaze], mana: {R: 1}}, Nik: {}}
script: [{activate: Magus Lucea Kane}, {cast: Blaze, x: 2, targets: [Nik]}]
expect: [{possible: {player: Nik, life: 16}}]
---
source: Magus Lucea Kane
players: {Ana: {battlefield: [Magus Lucea Kane, "Atalya, Samite Master"], mana: {W: 1}}, Nik: {}}
script: [{activate: Magus Lucea Kane}, {activate: Atalya, x: 1, modes: [2]}]
expect: [{always: {player: Ana, life: 22}}]
---
source: Dawn-Blessed Pennant
players: {Ana: {hand: [Dawn-Blessed Pennant, Llanowar Elves], graveyard: [Elvish Mystic, Hill Giant], mana: {G: 4}}, Nik: {}}
script: [{cast: Dawn-Blessed Pennant}, {choose: Elf}, {cast: Llanowar Elves}, {activate: Dawn-Blessed Pennant}]
expect: [{always: [{player: Ana, life: 21}, {card: Elvish Mystic, zone: hand}]}]
---
source: "Inniaz, the Gale Force"
players: {Ana: {battlefield: ["Inniaz, the Gale Force", 2 Ornithopter]}, Nik: {battlefield: [Sol Ring]}}
script: [{attack: ["Inniaz, the Gale Force", Ornithopter, Ornithopter]}]
expect: [{always: [{card: Sol Ring, player: Ana}, {zone: battlefield, player: Nik, count: 1}]}]
---
source: "Light-Paws, Emperor's Voice"
players: {Ana: {battlefield: ["Light-Paws, Emperor's Voice"], hand: [Holy Strength], library: [Holy Strength, Rancor, Pacifism], mana: {W: 1}}, Nik: {}}
script: [{cast: Holy Strength}]
expect: [{possible: {card: Rancor, attached_to: "Light-Paws, Emperor's Voice"}}, {always: [{card: Holy Strength, count: 1}, {card: Pacifism, zone: library}]}]
---
source: Grimoire Thief
players: {Ana: {battlefield: [Grimoire Thief, Island], library: [Forest]}, Nik: {library: [Shock], hand: [Shock], battlefield: [Mountain]}}
script: [{attack: [Grimoire Thief]}, {cast: Shock, by: Nik, targets: [Ana], at: main2}, {activate: Grimoire Thief, respond: true}]
expect: [{always: [{player: Ana, life: 20}, {card: Shock, zone: exile, face_down: false}]}]
---
source: Grifter's Blade
players: {Ana: {battlefield: [Grizzly Bears], hand: [Grifter's Blade], mana: {R: 3}}, Nik: {}}
script: [{cast: Grifter's Blade}]
expect: [{always: {card: Grizzly Bears, pt: 3/3}}]
---
source: "Hawkeye, Master Marksman"
players: {Ana: {battlefield: ["Hawkeye, Master Marksman", Mountain], library: [Forest]}, Nik: {}}
script: [{attack: ["Hawkeye, Master Marksman"]}]
expect: [{possible: {player: Nik, life: 16}}, {possible: {card: Forest, zone: hand}}, {never: [{player: Nik, life: 16}, {card: Forest, zone: hand}]}]
---
source: Infectious Rage
players: {Ana: {battlefield: [Grizzly Bears, {card: Infectious Rage, attached_to: Grizzly Bears}], hand: [Shock], mana: {R: 1}}, Nik: {battlefield: [Hill Giant, Kor Firewalker]}}
script: [{cast: Shock, targets: [Grizzly Bears]}]
expect: [{always: {card: Hill Giant, pt: 5/2}}]
---
source: Conundrum Sphinx
players: {Ana: {battlefield: [Conundrum Sphinx], library: [Forest]}, Nik: {library: [Swamp]}}
script: [{attack: [Conundrum Sphinx]}]
expect: [{possible: [{card: Forest, zone: hand}, {card: Swamp, zone: library}]}, {outcomes: 4}]
