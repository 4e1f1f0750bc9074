source: Ka-Zar of the Savage Land
players: {Ana: {hand: [Ka-Zar of the Savage Land, Forest], mana: {G: 5}, library: [Shock]}, Nik: {}}
script: [{cast: Ka-Zar of the Savage Land}, {play: Forest}]
expect: [{always: {card: Zabu, pt: 3/3}}]
---
source: Kaalia, Zenith Seeker
players: {Ana: {hand: ['Kaalia, Zenith Seeker'], mana: {R: 1, W: 1, B: 1}, library: [2 Serra Angel, Shivan Dragon]}}
script: [{cast: 'Kaalia, Zenith Seeker'}]
expect:
  - {possible: [{card: Serra Angel, zone: hand}, {card: Shivan Dragon, zone: hand}]}
  - {never: {card: Serra Angel, zone: hand, count: 2}}
  - {outcomes: 4}
---
source: Kadena's Silencer
players:
  Ana: {battlefield: [{card: Kadena's Silencer, face_down: true}], mana: {U: 2}}
  Nik: {battlefield: [Prodigal Sorcerer]}
script: [{activate: Prodigal Sorcerer, targets: [Ana]}, {special: {face_down: true}, kind: turn_face_up, respond: true}]
expect: [{always: {player: Ana, life: 20}}, {outcomes: 1}]
---
source: Kaervek's Torch
players: {Ana: {mana: {R: 2}, hand: [Kaervek's Torch]}, Nik: {mana: {U: 4}, hand: [Counterspell]}}
script: [{cast: Kaervek's Torch, x: 1, targets: [Nik]}, {cast: Counterspell, respond: true}]
expect: [{always: {player: Nik, life: 20, mana: ""}}]
---
source: "Kagha, Shadow Archdruid"
players: {Ana: {mana: {U: 1}, battlefield: ["Kagha, Shadow Archdruid"], hand: [Tome Scour], library: [Memnite, Forest]}}
script: [{cast: Tome Scour, targets: [Ana]}, {play: Forest}]
expect: [{illegal: {cast: Memnite}}]
---
source: Kaima, the Fractured Calm
turn: {before: end}
players:
  Ana: {battlefield: ['Kaima, the Fractured Calm', {card: Holy Strength, attached_to: Grizzly Bears}]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
until: end
expect: [{always: {card: 'Kaima, the Fractured Calm', pt: 4/4}}, {outcomes: 1}]
---
source: "Kain, Traitorous Dragoon"
players: {Ana: {battlefield: ["Kain, Traitorous Dragoon"], library: [2 Forest]}, Nik: {}}
script: [{attack: ["Kain, Traitorous Dragoon"]}]
expect: [{always: [{card: "Kain, Traitorous Dragoon", player: Nik}, {card: Treasure Token, player: Ana, count: 2, tapped: true}, {player: Ana, life: 18}, {zone: hand, player: Ana, count: 2}]}, {outcomes: 1}]
---
source: "Kaito, Dancing Shadow"
players: {Ana: {battlefield: ["Kaito, Dancing Shadow", Grizzly Bears], library: [2 Forest]}, Nik: {}}
script: [{activate: "Kaito, Dancing Shadow", ability: +0}, {attack: [Grizzly Bears]}, {activate: "Kaito, Dancing Shadow", ability: +0, at: main2}]
expect: [{always: {zone: hand, count: 3}}]
---
source: Kalain, Reclusive Painter
players:
  Ana: {hand: [Grizzly Bears], battlefield: ["Kalain, Reclusive Painter", {token: Treasure, count: 2}]}
  Nik: {}
script:
  - {cast: Grizzly Bears}
expect:
  - always: {card: Grizzly Bears, pt: 4/4}
---
source: Kalitas, Bloodchief of Ghet
players: {Ana: {battlefield: ["Kalitas, Bloodchief of Ghet"], mana: {B: 3}}, Nik: {battlefield: [Craw Wurm]}}
script: [{activate: "Kalitas, Bloodchief of Ghet", targets: [Craw Wurm]}]
expect: [{always: {card: Vampire, token: true, pt: 6/4}}, {outcomes: 1}]
---
source: Kamahl's Druidic Vow
players:
  Ana: {mana: {G: 5}, battlefield: ["Isamaru, Hound of Konda"], library: [Forest, Mox Amber, Grizzly Bears], hand: [Kamahl's Druidic Vow]}
  Nik: {}
script: [{cast: Kamahl's Druidic Vow, x: 3}]
expect:
  - possible: [{card: Forest}, {card: Mox Amber}]
  - always: {card: Grizzly Bears, zone: graveyard}
---
source: Kamahl's Summons
players:
  Ana: {mana: {G: 4}, hand: [Kamahl's Summons, Hill Giant, Llanowar Elves, Forest]}
  Nik: {hand: [Serra Angel]}
script: [{cast: Kamahl's Summons}]
expect:
  - possible: [{card: Bear, count: 2, player: Ana}, {card: Bear, count: 1, player: Nik}]
  - outcomes: 6
---
source: Kami of Jealous Thirst
players: {Ana: {battlefield: [Kami of Jealous Thirst], this_turn: {cards_drawn: 3}}}
script: [{activate: Kami of Jealous Thirst}]
expect: [{always: {player: Ana, life: 22}}, {illegal: {activate: Kami of Jealous Thirst}}]
---
source: "Kamiz, Obscura Oculus"
players: {Ana: {battlefield: ["Kamiz, Obscura Oculus", Hill Giant, Grizzly Bears], library: [Forest]}, Nik: {}}
script: [{attack: [Hill Giant, Grizzly Bears]}]
expect: [{possible: {player: Nik, life: 13}}, {possible: {player: Nik, life: 15}}, {outcomes: 2}]
---
source: "Kang Dynasty"
players:
  Ana: {hand: ["Kang Dynasty"], mana: {U: 4}}
  Nik: {battlefield: [Hill Giant]}
until: {turn: 2, step: end_combat}
script: [{cast: "Kang Dynasty"}]
expect: [{possible: [{player: Ana, life: 17}, {zone: hand, player: Ana, count: 1}]}, {outcomes: 2}]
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
source: Karametra's Blessing
players:
  Ana: {mana: {W: 1}, battlefield: [Grizzly Bears, Nyxborn Courser], hand: [Karametra's Blessing]}
  Nik: {}
script: [{cast: Karametra's Blessing}]
expect:
  - always: {card: Grizzly Bears, lacks: hexproof}
  - possible: {card: Nyxborn Courser, has: [hexproof, indestructible]}
  - possible: {card: Grizzly Bears, pt: 4/4}
---
source: "Karazikar, the Eye Tyrant"
players: {Ana: {battlefield: [Ornithopter]}, Nik: {}, Oz: {battlefield: ["Karazikar, the Eye Tyrant"]}}
script: [{attack: [{card: Ornithopter, defender: Nik}]}]
expect: [{always: [{player: Ana, life: 19}, {player: Oz, life: 19}, {player: Nik, life: 20}, {zone: hand, count: 2}]}, {outcomes: 1}]
---
source: "Kari Zev, Skyship Raider"
until: main2
players: {Ana: {battlefield: ["Kari Zev, Skyship Raider"]}, Nik: {}}
script: [{attack: ["Kari Zev, Skyship Raider"]}]
expect: [{always: [{player: Nik, life: 17}, {zone: battlefield, count: 1}]}, {outcomes: 1}]
---
source: Karmic Justice
players: {Ana: {battlefield: [Grizzly Bears], hand: [Disenchant], mana: {W: 2}}, Nik: {battlefield: [Karmic Justice]}, Oz: {battlefield: [Hill Giant]}}
script: [{cast: Disenchant}]
expect: [{possible: {card: Grizzly Bears, zone: graveyard}}, {outcomes: 2}]
---
source: Karn, Living Legacy
players: {Ana: {battlefield: ["Karn, Living Legacy"], mana: {C: 2}, library: [Forest, Island, Swamp]}}
script: [{activate: "Karn, Living Legacy", ability: 2}]
expect:
  - {possible: [{card: Island, zone: hand}, {player: Ana, mana: ""}]}
  - {never: {card: Swamp, zone: hand}}
  - {outcomes: 4}
---
source: Karn, the Great Creator
players:
  Ana:
    battlefield: ["Karn, the Great Creator"]
    sideboard: [Ornithopter, Shock]
    exile: [Sol Ring, {card: Memnite, face_down: true}]
script: [{activate: Karn, ability: -2}]
expect: [{possible: {card: Ornithopter, zone: hand}}, {possible: {card: Sol Ring, zone: hand}}, {outcomes: 3}]
---
source: "Karplusan Minotaur"
players:
  Ana: {battlefield: [{card: "Karplusan Minotaur", counters: {age: 1}}]}
  Nik: {}
turn: {before: upkeep}
expect: [{possible: {player: Nik, life: 18}}, {never: {player: Nik, life: 17}}, {possible: {card: "Karplusan Minotaur", zone: graveyard}}]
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
source: Katara's Reversal
players:
  Ana: {mana: {U: 4}, battlefield: [{card: Grizzly Bears, tapped: true}], hand: [Katara's Reversal]}
  Nik: {mana: {R: 1}, hand: [Shock]}
script:
  - {cast: Shock, targets: [Ana]}
  - {cast: Katara's Reversal, targets: [Shock, Grizzly Bears], respond: true}
expect:
  - always: [{player: Ana, life: 20}, {card: Grizzly Bears, tapped: false}]
---
source: "Kathril, Aspect Warper"
players:
  Ana: {hand: ["Kathril, Aspect Warper"], graveyard: [2 Serra Angel], mana: {W: 3, B: 1, G: 1}}
  Nik: {}
script: [{cast: "Kathril, Aspect Warper"}]
expect: [{always: {card: "Kathril, Aspect Warper", pt: 5/5, has: [flying, vigilance], lacks: trample}}, {outcomes: 1}]
---
source: "Kaust, Eyes of the Glade"
players: {Ana: {battlefield: ["Kaust, Eyes of the Glade", Grizzly Bears, {card: Willbender, face_down: true}], mana: {U: 2}}}
script: [{special: {face_down: true}, kind: turn_face_up}, {attack: [Grizzly Bears, Willbender]}]
expect: [{always: {zone: hand, count: 1}}, {outcomes: 1}]
---
source: Kav Landseeker
players: {Ana: {hand: [Kav Landseeker], mana: {R: 4}}}
script: [{cast: Kav Landseeker}, {at: {turn: 3, step: main1}, expect: [{always: {card: Lander}}]}]
until: {turn: 3, step: end}
expect: [{always: {card: Lander, count: 0}}, {outcomes: 1}]
---
source: Kaya the Inexorable
until: {turn: 3, step: upkeep}
players: {Ana: {battlefield: [{card: Kaya the Inexorable, counters: {loyalty: 8}}], graveyard: ["Isamaru, Hound of Konda", Grizzly Bears]}, Nik: {}}
script: [{activate: Kaya the Inexorable, ability: -7}]
expect: [{possible: {card: "Isamaru, Hound of Konda"}}, {outcomes: 2}]
---
source: Kaya, Ghost Assassin
until: {turn: 3, step: upkeep}
players: {Ana: {battlefield: [{card: "Kaya, Ghost Assassin", counters: {loyalty: 1}}]}, Nik: {}}
script: [{activate: "Kaya, Ghost Assassin", ability: 1}]
expect: [{always: {player: Ana, life: 18}}, {possible: {card: "Kaya, Ghost Assassin", counters: {loyalty: 5}}}]
---
source: Kaya, Orzhov Usurper
players: {Ana: {battlefield: ["Kaya, Orzhov Usurper"]}, Nik: {graveyard: [Hill Giant, Shock]}}
script: [{activate: "Kaya, Orzhov Usurper", ability: 1}]
expect:
  - {possible: [{player: Ana, life: 22}, {zone: exile, count: 2}]}
  - {never: [{player: Ana, life: 22}, {card: Hill Giant, zone: graveyard}]}
  - {outcomes: 4}
---
source: Kaya, Orzhov Usurper
players:
  Ana: {battlefield: [{card: "Kaya, Orzhov Usurper", counters: {loyalty: 5}}], exile: [Swamp]}
  Nik: {exile: [2 Forest]}
script: [{activate: "Kaya, Orzhov Usurper", ability: 3, targets: [Nik]}]
expect: [{always: [{player: Ana, life: 22}, {player: Nik, life: 18}]}, {outcomes: 1}]
---
source: Keen Duelist
turn: {before: upkeep}
players: {Ana: {battlefield: [Keen Duelist], library: [Grizzly Bears]}, Nik: {library: [Hill Giant]}}
until: upkeep
expect:
  - {always: [{player: Ana, life: 16}, {player: Nik, life: 18}, {card: Hill Giant, zone: hand}, {card: Grizzly Bears, zone: hand}]}
  - {outcomes: 1}
---
source: Keen-Eyed Curator
players:
  Ana: {mana: {G: 1}, battlefield: [Keen-Eyed Curator], exile: [{card: Ornithopter, exiled_with: Keen-Eyed Curator},
    {card: Shock, exiled_with: Keen-Eyed Curator}], graveyard: [Forest]}
  Nik: {}
script:
  - {expect: [{always: {card: Keen-Eyed Curator, pt: 3/3}}]}
  - {activate: Keen-Eyed Curator}
expect:
  - always: {card: Keen-Eyed Curator, pt: 7/7, has: [trample]}
  - outcomes: 1
---
source: Keeper of the Dead
players:
  Ana: {battlefield: [Keeper of the Dead], mana: {B: 1}, graveyard: [2 Grizzly Bears]}
  Nik: {battlefield: [Hill Giant]}
  Oz: {battlefield: [Craw Wurm], graveyard: [Ornithopter]}
script: [{activate: Keeper of the Dead}]
expect: [{always: {card: Hill Giant, zone: graveyard}}, {outcomes: 1}]
---
source: "Kefka, Dancing Mad"
players:
  Ana: {battlefield: ["Kefka, Dancing Mad"]}
  Nik: {graveyard: [Hill Giant]}
turn: {before: end}
expect: [{possible: [{card: Hill Giant, player: Ana}, {player: Nik, life: 16}]}, {possible: [{card: Hill Giant, zone: exile}, {player: Nik, life: 20}]}, {outcomes: 2}]
---
source: Keldon Firebombers
players: {Ana: {hand: [Keldon Firebombers], mana: {R: 5}}, Nik: {battlefield: [5 Forest]}}
script: [{cast: Keldon Firebombers}]
expect: [{always: {card: Forest, count: 3}}, {outcomes: 1}]
---
source: Keldon Twilight
until: end
players: {Ana: {battlefield: [Grizzly Bears, {card: Hill Giant, sick: true}]}, Nik: {battlefield: [Keldon Twilight]}}
expect: [{always: {card: Grizzly Bears, zone: graveyard}}]
---
source: "Kellan, Planar Trailblazer"
players: {Ana: {battlefield: ["Kellan, Planar Trailblazer"], library: [2 Forest], mana: {R: 4}}, Nik: {}}
script: [{activate: "Kellan, Planar Trailblazer", ability: 1}, {activate: "Kellan, Planar Trailblazer", ability: 1}, {attack: ["Kellan, Planar Trailblazer"]}, {play: Forest, at: main2}]
expect: [{always: [{card: "Kellan, Planar Trailblazer", is: Detective, is_not: Scout}, {zone: exile, count: 0}]}]
---
source: "Kellan, the Kid"
players: {Ana: {battlefield: ["Kellan, the Kid"], hand: [Grizzly Bears, Wind Drake, Forest], graveyard: [Think Twice], mana: {U: 3}}}
script: [{cast: Think Twice, with: [flashback]}]
expect: [{possible: {card: Grizzly Bears}}, {possible: {card: Forest}}, {never: [{card: Grizzly Bears}, {card: Forest}]}, {never: {card: Wind Drake}}]
---
source: "Kentaro, the Smiling Cat"
players: {Ana: {mana: {G: 2}, battlefield: ["Kentaro, the Smiling Cat"], hand: [Hand of Honor]}}
script: [{cast: Hand of Honor}]
expect: [{always: {player: Ana, mana: ""}}]
---
source: Keranos, God of Storms
turn: {number: 3, step: upkeep}
players:
  Ana: {battlefield: ["Keranos, God of Storms"], library: [Forest, Shock, Island]}
  Nik: {}
until: main1
expect:
  - always: [{zone: hand, player: Ana, count: 2}, {player: Nik, life: 20}]
  - outcomes: 1
---
source: "Kestia, the Cultivator"
players: {Ana: {battlefield: ["Kestia, the Cultivator", Grizzly Bears, Hill Giant, {card: Holy Strength, attached_to: Grizzly Bears}]}}
script: [{attack: ["Kestia, the Cultivator", Grizzly Bears, Hill Giant]}]
expect: [{always: {zone: hand, count: 2}}, {outcomes: 1}]
---
source: Kethek, Crucible Goliath
turn: {before: end}
players: {Ana: {battlefield: ['Kethek, Crucible Goliath', Hill Giant], library: [Craw Wurm, Grizzly Bears]}}
until: end
expect:
  - {possible: [{card: Hill Giant, zone: graveyard}, {card: Grizzly Bears}, {card: Craw Wurm, zone: library}]}
  - {outcomes: 2}
---
source: "Kethis, the Hidden Hand"
players: {Ana: {battlefield: ["Kethis, the Hidden Hand"], graveyard: [3 Mox Amber, Memnite]}}
script: [{activate: Kethis}]
expect: [{legal: {cast: Mox Amber}}, {illegal: {cast: Memnite}}]
---
source: Kheru Lich Lord
turn: {before: upkeep}
until: end
players: {Ana: {battlefield: [Kheru Lich Lord, 3 Swamp], graveyard: [Grizzly Bears]}, Nik: {}}
script: [{attack: [Grizzly Bears]}]
expect: [{always: [{player: Nik, life: 18}, {card: Grizzly Bears, zone: exile}]}]
---
source: Khorvath's Fury
players:
  Ana: {mana: {R: 5}, hand: [Khorvath's Fury, Forest]}
  Nik: {hand: [3 Island]}
script: [{cast: Khorvath's Fury}]
expect:
  - possible: [{zone: hand, count: 2, player: Ana}, {player: Nik, life: 17}]
  - outcomes: 4
---
source: Killer Instinct
turn: {before: upkeep}
players: {Ana: {battlefield: [Killer Instinct], library: [Hill Giant]}, Nik: {}}
script: [{attack: [Hill Giant]}]
until: end
expect: [{always: [{player: Nik, life: 17}, {card: Hill Giant, zone: graveyard}]}, {outcomes: 1}]
---
source: "Kimahri, Valiant Guardian"
players:
  Ana: {battlefield: ["Kimahri, Valiant Guardian"]}
  Nik: {battlefield: [Craw Wurm]}
turn: {before: begin_combat}
expect: [{possible: {card: "Kimahri, Valiant Guardian", pt: 7/5, has: vigilance}}, {always: {card: Craw Wurm, tapped: true}}, {outcomes: 2}]
---
source: Kindle the Carnage
players:
  Ana: {mana: {R: 3}, hand: [Kindle the Carnage, 2 Grizzly Bears]}
  Nik: {battlefield: [Wall of Stone]}
script: [{cast: Kindle the Carnage}]
expect:
  - possible: {card: Wall of Stone, damage: 2}
  - possible: {card: Wall of Stone, damage: 4}
  - outcomes: 2
---
source: Kindle the Inner Flame
players:
  Ana: {mana: {R: 2}, graveyard: [Kindle the Inner Flame], battlefield: [Air Elemental], hand: [2 Fire Elemental]}
  Nik: {}
script: [{cast: Kindle the Inner Flame}]
expect:
  - always: [{card: Air Elemental, count: 2}, {card: Kindle the Inner Flame, zone: exile}]
---
source: Kindle the Inner Flame
players:
  Ana: {mana: {R: 2}, graveyard: [Kindle the Inner Flame], battlefield: [Air Elemental], hand: [Fire Elemental]}
  Nik: {}
expect:
  - illegal: {cast: Kindle the Inner Flame}
---
source: Kindred Summons
players:
  Ana: {mana: {G: 7}, battlefield: [Grizzly Bears], library: [Hill Giant, 2 Grizzly Bears], hand: [Kindred Summons]}
script: [{cast: Kindred Summons}]
expect:
  - possible: {card: Grizzly Bears, count: 2}
  - always: {card: Hill Giant, zone: library}
  - outcomes: 2
---
source: King Darien XLVIII
players: {Ana: {battlefield: [King Darien XLVIII], mana: {G: 4, W: 1}}}
script:
  - {activate: King Darien XLVIII, ability: 2}
  - {expect: [{always: {card: King Darien XLVIII, pt: 3/4}}]}
  - {activate: King Darien XLVIII, ability: 3}
expect: [{always: {card: Soldier, has: [hexproof, indestructible]}}, {outcomes: 1}]
---
source: King Narfi's Betrayal
players: {Ana: {mana: {U: 1, B: 2}, hand: [King Narfi's Betrayal], library: [2 Memnite]}, Nik: {library: [Hill Giant, Forest]}}
script: [{cast: King Narfi's Betrayal}]
expect: [{possible: {zone: exile, count: 2}}, {outcomes: 4}]
---
source: Kirin-Touched Orochi
players: {Ana: {battlefield: [Kirin-Touched Orochi]}, Nik: {graveyard: [Grizzly Bears, Forest]}}
script: [{attack: [Kirin-Touched Orochi]}]
expect:
  - {possible: [{card: Grizzly Bears, zone: exile}, {card: Spirit}]}
  - {possible: [{card: Forest, zone: exile}, {card: Kirin-Touched Orochi, pt: 2/2}]}
  - {outcomes: 2}
---
source: Kitesail Larcenist
players: {Ana: {hand: [Kitesail Larcenist], mana: {U: 3}}, Nik: {battlefield: [Grizzly Bears, Hill Giant]}}
script: [{cast: Kitesail Larcenist}]
expect: [{possible: {card: Grizzly Bears, is: Treasure, is_not: creature}}, {outcomes: 3}]
---
source: Kitsune Palliator
players: {Ana: {battlefield: [Kitsune Palliator], mana: {R: 2}, hand: [2 Shock]}, Nik: {}}
script: [{activate: Kitsune Palliator}, {cast: Shock, targets: [Nik]}, {cast: Shock, targets: [Kitsune Palliator]}]
expect: [{always: [{player: Nik, life: 19}, {card: Kitsune Palliator, damage: 1}]}, {outcomes: 1}]
---
source: "Kitsune, Dragon's Daughter"
players: {Ana: {battlefield: ["Kitsune, Dragon's Daughter", Grizzly Bears, Ornithopter]}, Nik: {battlefield: [{card: Hill Giant, tapped: true}]}}
script: [{attack: ["Kitsune, Dragon's Daughter"]}]
expect: [{possible: [{card: Hill Giant, player: Ana}, {card: Grizzly Bears, player: Nik}]}, {outcomes: 3}]
---
source: "Klaw, Master of Sound"
players:
  Ana: {battlefield: ["Klaw, Master of Sound", 2 Swamp]}
  Nik: {library: [Grizzly Bears]}
script: [{attack: ["Klaw, Master of Sound"]}, {cast: Grizzly Bears, by: Ana, at: main2}]
expect: [{always: {card: Grizzly Bears, player: Ana}}, {outcomes: 1}]
---
source: Knight of New Alara
players:
  Ana: {battlefield: [Knight of New Alara, Woolly Thoctar, Grizzly Bears]}
  Nik: {}
expect:
  - always: [{card: Woolly Thoctar, pt: 8/7}, {card: Grizzly Bears, pt: 2/2}, {card: Knight of New Alara, pt: 2/2}]
---
source: Knight of the Mists
players: {Ana: {hand: [Knight of the Mists], mana: {U: 3}}, Nik: {battlefield: [White Knight]}}
script: [{cast: Knight of the Mists}]
expect: [{possible: {card: White Knight, zone: graveyard}}, {outcomes: 2}]
---
source: "Knights of the Black Rose"
players:
  Ana: {battlefield: ["Knights of the Black Rose"], monarch: true}
  Nik: {battlefield: [Memnite]}
turn: {player: Nik}
script: [{attack: [Memnite]}]
expect: [{always: [{player: Nik, life: 18, monarch: true}, {player: Ana, life: 21}]}, {outcomes: 1}]
---
source: Knowledge Pool
players: {Ana: {hand: [Memnite]}, Nik: {battlefield: [Knowledge Pool], exile: [{card: Hill Giant, exiled_with: Knowledge Pool}]}}
script: [{cast: Memnite}]
expect: [{always: {card: Memnite, zone: exile}}, {possible: {card: Hill Giant, player: Ana}}, {outcomes: 2}]
---
source: Kodama of the East Tree
players: {Ana: {battlefield: [Kodama of the East Tree], hand: [3 Forest, Grizzly Bears]}}
script: [{play: Forest}]
expect: [{possible: {card: Forest, count: 2}}, {never: {card: Forest, count: 3}}, {outcomes: 2}]
---
source: Kogla and Yidaro
players: {Ana: {hand: [Kogla and Yidaro], mana: {R: 3, G: 1}, library: []}, Nik: {battlefield: [Sol Ring]}}
script: [{activate: Kogla and Yidaro, targets: [Sol Ring]}]
expect: [{always: [{card: Kogla and Yidaro, zone: hand}, {card: Sol Ring, zone: graveyard}]}, {outcomes: 1}]
---
source: Kor Chant
players:
  Ana: {mana: {W: 3}, battlefield: [Grizzly Bears], hand: [Kor Chant]}
  Nik: {mana: {R: 1}, battlefield: [Hill Giant], hand: [Lightning Bolt]}
script:
  - {cast: Lightning Bolt, targets: [Grizzly Bears]}
  - {cast: Kor Chant, respond: true}
expect:
  - possible: [{card: Grizzly Bears, damage: 0}, {card: Hill Giant, zone: graveyard}]
  - possible: {card: Grizzly Bears, zone: graveyard}
---
source: "Korvold, Gleeful Glutton"
players: {Ana: {mana: {B: 4, R: 1, G: 1}, battlefield: [Sparring Construct, Viscera Seer], hand: ["Korvold, Gleeful Glutton"], graveyard: [Shock], library: [3 Island]}}
script: [{activate: Viscera Seer, using: [Sparring Construct]}, {cast: Korvold}, {attack: [Korvold]}]
expect: [{always: {zone: hand, count: 2}}]
---
source: Kosei, Penitent Warlord
players:
  Ana: {battlefield: [{card: "Kosei, Penitent Warlord", counters: {time: 1}}, {card: Bonesplitter, attached_to:
    Kosei}, {card: Flight, attached_to: Kosei}]}
  Nik: {}
  Oli: {life: 20}
script:
  - {attack: [{card: Kosei, defender: Nik}]}
expect:
  - always: [{player: Nik, life: 18}, {player: Oli, life: 18}, {zone: hand, player: Ana, count: 2}]
  - outcomes: 1
---
source: "Kotis, Sibsig Champion"
players: {Ana: {battlefield: ["Kotis, Sibsig Champion"], graveyard: [Memnite, 3 Forest], hand: [Ornithopter]}}
script: [{cast: Memnite}, {cast: Ornithopter}]
expect: [{always: [{card: Kotis, counters: {+1/+1: 2}}, {zone: exile, count: 3}]}]
---
source: "Kotose, the Silent Spider"
players: {Ana: {hand: ["Kotose, the Silent Spider"], mana: {U: 6, B: 1}}, Nik: {graveyard: [Shock], hand: [Shock], library: [Forest]}}
script: [{cast: "Kotose, the Silent Spider"}, {cast: Shock, by: Ana, targets: [Nik]}]
expect: [{always: {player: Nik, life: 18}}, {possible: {card: Shock, zone: exile}}, {illegal: {cast: Shock, by: Ana}}]
---
source: Kozilek, the Broken Reality
players: {Ana: {hand: ['Kozilek, the Broken Reality'], mana: {C: 9}}, Nik: {hand: [2 Forest]}}
script: [{cast: 'Kozilek, the Broken Reality'}]
expect: [{possible: [{zone: battlefield, player: Nik, count: 2}, {zone: hand, player: Ana, count: 2}]}, {outcomes: 2}]
---
source: Krang & Shredder
until: end
players: {Ana: {battlefield: [Krang & Shredder, Lotus Petal]}, Nik: {exile: [{card: Hill Giant, exiled_with: Krang & Shredder}]}}
script: [{activate: Lotus Petal, produces: G}]
expect: [{possible: {card: Hill Giant, player: Ana}}]
---
source: Krang, the All-Powerful
players:
  Ana: {mana: {U: 1}, hand: [Reach Through Mists], battlefield: ["Krang, the All-Powerful", Horizon Chimera]}
  Nik: {}
script:
  - {cast: Reach Through Mists}
expect:
  - always: {player: Ana, life: 22}
  - outcomes: 1
---
source: "Krark, the Thumbless"
players: {Ana: {battlefield: ["Krark, the Thumbless"], hand: [Chaplain's Blessing], mana: {W: 1}}}
script: [{cast: Chaplain's Blessing}]
expect: [{possible: {player: Ana, life: 30}}, {possible: {card: Chaplain's Blessing, zone: hand}}, {outcomes: 2}]
---
source: "Kraven the Hunter"
players:
  Ana: {battlefield: ["Kraven the Hunter"], hand: [Pyroclasm], mana: {R: 2}}
  Nik: {battlefield: [Memnite, Grizzly Bears]}
  Eva: {battlefield: [Memnite, Hill Giant]}
script: [{cast: Pyroclasm}]
expect: [{always: [{card: "Kraven the Hunter", counters: {+1/+1: 1}}, {zone: hand, player: Ana, count: 1}]}, {outcomes: 1}]
---
source: Krovikan Sorcerer
players: {Ana: {battlefield: [Krovikan Sorcerer], hand: [Dark Ritual, Swamp], library: [Forest, Island]}}
script: [{activate: Krovikan Sorcerer, ability: 2}]
expect: [{always: [{card: Swamp, zone: hand}, {zone: hand, count: 2}]}, {outcomes: 2}]
---
source: Kumena's Awakening
turn: {before: upkeep}
players: {Ana: {battlefield: [Kumena's Awakening]}, Nik: {}}
until: upkeep
expect: [{always: [{zone: hand, player: Ana, count: 1}, {zone: hand, player: Nik, count: 1}]}, {outcomes: 1}]
---
source: Kwain, Itinerant Meddler
players: {Ana: {battlefield: ["Kwain, Itinerant Meddler"]}, Nik: {}}
script: [{activate: "Kwain, Itinerant Meddler"}]
expect: [{possible: [{player: Ana, life: 20}, {player: Nik, life: 21}, {zone: hand, count: 1}]}, {outcomes: 4}]
---
source: "Kylox, Visionary Inventor"
players: {Ana: {battlefield: ["Kylox, Visionary Inventor", Grizzly Bears], library: [2 Lava Spike, Shock]}, Nik: {}}
script: [{attack: ["Kylox, Visionary Inventor"]}]
expect: [{possible: {player: Nik, life: 10}}, {always: {card: Shock, zone: library}}]
---
source: Kynaios and Tiro of Meletis
turn: {before: end}
players: {Ana: {battlefield: [Kynaios and Tiro of Meletis], library: [Shock]}, Nik: {hand: [Forest]}}
until: end
expect:
  - {possible: [{card: Forest}, {zone: hand, player: Nik, count: 0}]}
  - {possible: {zone: hand, player: Nik, count: 2}}
  - {outcomes: 2}
---
source: "Kytheon, Hero of Akros"
players:
  Ana: {battlefield: ["Kytheon, Hero of Akros", 2 Eager Cadet]}
  Nik: {battlefield: [Hill Giant]}
script: [{attack: ["Kytheon, Hero of Akros", Eager Cadet, Eager Cadet]}, {block: [{card: Hill Giant, attacker: Eager Cadet}]}]
expect: [{always: {card: "Gideon, Battle-Forged"}}, {outcomes: 1}]
