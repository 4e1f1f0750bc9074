source: "Nacatl War-Pride"
players:
  Ana: {battlefield: ["Nacatl War-Pride"]}
  Nik: {battlefield: [2 Memnite]}
script: [{attack: ["Nacatl War-Pride"]}, {block: any}]
expect: [{always: [{player: Nik, life: 17}, {card: "Nacatl War-Pride", count: 3}, {card: Memnite, zone: graveyard, count: 2}]}]
---
source: Nahiri's Lithoforming
players:
  Ana: {mana: {R: 4}, battlefield: [2 Mountain], hand: [Nahiri's Lithoforming, 2 Forest], library: [2 Forest]}
  Nik: {}
script:
  - {cast: Nahiri's Lithoforming, x: 2}
  - {play: Forest}
  - {play: Forest}
  - {play: Forest}
expect:
  - always: [{card: Forest, count: 3, tapped: true}, {card: Mountain, zone: graveyard, count: 2}]
  - illegal: {play: Forest}
---
source: Nahiri's Wrath
players:
  Ana: {mana: {R: 3}, hand: [Nahiri's Wrath, 2 Grizzly Bears]}
  Nik: {battlefield: [Craw Wurm, Hill Giant]}
script: [{cast: Nahiri's Wrath, targets: [Craw Wurm, Hill Giant], x: 2}]
expect:
  - always: [{card: Craw Wurm, zone: graveyard, player: Nik}, {card: Hill Giant, zone: graveyard, player: Nik}]
  - outcomes: 1
---
source: Nahiri, Forged in Fury
players:
  Ana:
    battlefield: ['Nahiri, Forged in Fury', {card: Bonesplitter, attached_to: 'Nahiri, Forged in Fury'}]
    library: [Short Sword]
  Nik: {}
script: [{attack: ['Nahiri, Forged in Fury']}, {cast: Short Sword, at: main2}]
expect: [{always: {card: Short Sword}}]
---
source: Nahiri, Forged in Fury
players:
  Ana:
    battlefield: ['Nahiri, Forged in Fury', {card: Bonesplitter, attached_to: 'Nahiri, Forged in Fury'}]
    library: [Grizzly Bears]
  Nik: {}
script: [{attack: ['Nahiri, Forged in Fury']}]
until: main2
expect: [{always: {card: Grizzly Bears, zone: exile}}, {illegal: {cast: Grizzly Bears}}]
---
source: Nahiri, the Unforgiving
players: {Ana: {battlefield: ["Nahiri, the Unforgiving"]}, Nik: {battlefield: [Hill Giant]}}
script:
  - {activate: "Nahiri, the Unforgiving", ability: 2, targets: [Hill Giant]}
  - {attack: any, by: Nik, at: {turn: 2, step: attackers}}
expect: [{always: {player: Ana, life: 17}}, {outcomes: 1}]
---
source: Nahiri, the Unforgiving
until: end
players:
  Ana: {battlefield: [{card: "Nahiri, the Unforgiving", counters: {loyalty: 4}}], graveyard: [Hill Giant, Grizzly Bears]}
  Nik: {}
script: [{activate: "Nahiri, the Unforgiving", ability: 4}, {attack: [Grizzly Bears]}]
expect: [{always: [{player: Nik, life: 18}, {zone: battlefield, count: 1}]}, {outcomes: 1}]
---
source: "Nalfeshnee"
players:
  Ana: {battlefield: ["Nalfeshnee"], exile: [Misthollow Griffin], mana: {U: 4}}
  Nik: {}
until: end
script: [{cast: Misthollow Griffin}, {expect: [{always: {card: Misthollow Griffin, token: true, has: haste}}]}]
expect: [{always: {card: Misthollow Griffin, count: 1}}, {outcomes: 1}]
---
source: "Nalfeshnee"
players:
  Ana: {battlefield: ["Nalfeshnee"], exile: [Misthollow Griffin], mana: {U: 4}}
  Nik: {}
script: [{cast: Misthollow Griffin}]
expect: [{always: {card: Misthollow Griffin, has: haste, count: 1}}, {outcomes: 1}]
---
source: Narfi, Betrayer King
players:
  Ana: {battlefield: ["Narfi, Betrayer King", Scathe Zombies, Boreal Druid, Grizzly Bears]}
  Nik: {}
expect:
  - always: [{card: Scathe Zombies, pt: 3/3}, {card: Boreal Druid, pt: 2/2}, {card: Grizzly Bears, pt: 2/2}]
---
source: Narset Transcendent
players: {Ana: {mana: {R: 1}, battlefield: [Narset Transcendent], hand: [Boltwave]}}
script: [{activate: Narset Transcendent, ability: 2}, {cast: Boltwave}]
expect: [{always: {card: Boltwave, zone: exile}}]
---
source: Nashi, Moon's Legacy
players: {Ana: {battlefield: ['Nashi, Moon''s Legacy', Swamp], graveyard: [Typhoid Rats]}, Nik: {}}
script: [{attack: ['Nashi, Moon''s Legacy']}]
expect:
  - {possible: [{card: Typhoid Rats, token: true}, {card: Typhoid Rats, zone: exile}, {card: Swamp, tapped: true}]}
  - {outcomes: 3}
---
source: "Nashi, Searcher in the Dark"
players: {Ana: {battlefield: ["Nashi, Searcher in the Dark"], library: [Pacifism, Grizzly Bears]}}
script: [{attack: ["Nashi, Searcher in the Dark"]}]
expect: [{possible: [{card: Pacifism, zone: hand}, {card: "Nashi, Searcher in the Dark", pt: 2/2}]}, {possible: {card: "Nashi, Searcher in the Dark", pt: 3/3}}, {outcomes: 2}]
---
source: Natural Balance
players:
  Ana: {mana: {G: 4}, battlefield: [3 Forest], library: [3 Forest], hand: [Natural Balance]}
  Nik: {battlefield: [7 Island]}
script: [{cast: Natural Balance}]
expect:
  - always: {card: Island, count: 5}
  - possible: {card: Forest, count: 5}
  - never: {card: Forest, count: 6}
---
source: Nature's Blessing
players: {Ana: {battlefield: [Nature's Blessing, Grizzly Bears], hand: [Forest], mana: {G: 1, W: 1}}, Nik: {}}
script: [{activate: Nature's Blessing}]
until: cleanup
expect: [{possible: {card: Grizzly Bears, pt: 3/3}}, {possible: {card: Grizzly Bears, has: trample}}, {outcomes: 4}]
---
source: Nature's Chosen
players:
  Ana:
    battlefield: [Savannah Lions, {card: Nature's Chosen, attached_to: Savannah Lions}, {card: Forest, tapped: true}]
  Nik: {}
script: [{activate: Nature's Chosen, ability: 3, targets: [Forest]}]
expect: [{always: [{card: Forest, tapped: false}, {card: Savannah Lions, tapped: true}]}]
---
source: Nature's Chosen
players: {Ana: {battlefield: [Grizzly Bears, {card: Nature's Chosen, attached_to: Grizzly Bears}]}, Nik: {}}
expect: [{illegal: {activate: Nature's Chosen, ability: 3}}]
---
source: Naya Soulbeast
players: {Ana: {hand: [Naya Soulbeast], mana: {G: 8}, library: [Grizzly Bears]}, Nik: {library: [Hill Giant]}}
script: [{cast: Naya Soulbeast}]
expect: [{always: {card: Naya Soulbeast, pt: 6/6}}]
---
source: Nazahn, Revered Bladesmith
players: {Ana: {hand: ['Nazahn, Revered Bladesmith'], mana: {G: 5, W: 1}, library: [Bonesplitter, Hammer of Nazahn]}}
script: [{cast: 'Nazahn, Revered Bladesmith'}]
expect:
  - {possible: {card: Bonesplitter, zone: hand}}
  - {possible: {card: Hammer of Nazahn}}
  - {never: {card: Bonesplitter}}
  - {never: {card: Hammer of Nazahn, zone: hand}}
---
source: Necromancy
players: {Ana: {mana: {B: 3, W: 2}, hand: [Necromancy, Disenchant]}, Nik: {graveyard: [Hill Giant]}}
script:
  - {cast: Necromancy}
  - expect: [{always: [{card: Hill Giant, player: Ana}, {card: Necromancy, attached_to: Hill Giant}]}]
  - {cast: Disenchant}
expect: [{always: {card: Hill Giant, zone: graveyard}}]
---
source: Necromantic Summons
players:
  Ana: {mana: {B: 5}, graveyard: [2 Shock], hand: [Necromantic Summons]}
  Nik: {graveyard: [Grizzly Bears]}
script: [{cast: Necromantic Summons}]
expect:
  - always: {card: Grizzly Bears, player: Ana, pt: 4/4}
  - outcomes: 1
---
source: Necrotic Plague
players:
  Ana: {hand: [Vindicate], mana: {W: 2, B: 1}, battlefield: [{card: Necrotic Plague, attached_to: Hill Giant}, Grizzly Bears]}
  Nik: {battlefield: [Hill Giant, Craw Wurm]}
script: [{cast: Vindicate, targets: [Hill Giant]}]
expect: [{always: {card: Necrotic Plague, attached_to: Grizzly Bears, player: Ana}}, {outcomes: 1}]
---
source: Needle Drop
players:
  Ana: {mana: {R: 2}, hand: [Needle Drop, Shock]}
  Nik: {}
script: [{cast: Shock, targets: [Nik]}, {cast: Needle Drop}]
expect:
  - always: [{player: Nik, life: 17}, {player: Ana, life: 20}, {zone: hand, player: Ana, count: 1}]
  - outcomes: 1
---
source: Nefarious Lich
players: {Ana: {hand: [Shock], mana: {R: 1}}, Nik: {battlefield: [Nefarious Lich], graveyard: [3 Forest]}}
script: [{cast: Shock, targets: [Nik]}]
expect: [{always: [{player: Nik, life: 20}, {card: Forest, zone: exile, count: 2}]}]
---
source: Nefarious Lich
players: {Ana: {hand: [Shock], mana: {R: 1}}, Nik: {battlefield: [Nefarious Lich], graveyard: [Forest]}}
script: [{cast: Shock, targets: [Nik]}]
expect: [{always: {player: Nik, result: lost}}]
---
source: "Nelly Borca, Impulsive Accuser"
players: {Ana: {battlefield: [2 Grizzly Bears], library: [2 Forest]}, Nik: {}, Oz: {battlefield: ["Nelly Borca, Impulsive Accuser"], library: [2 Island]}}
script: [{attack: [{card: Grizzly Bears, defender: Nik}, {card: Grizzly Bears, defender: Nik}]}]
expect: [{always: [{card: Forest, zone: hand, count: 1}, {card: Island, zone: hand, count: 1}]}, {outcomes: 1}]
---
source: Nemata, Primeval Warden
players:
  Ana: {mana: {R: 2}, hand: [Pyroclasm], battlefield: ["Nemata, Primeval Warden"]}
  Nik: {battlefield: [2 Grizzly Bears]}
script:
  - {cast: Pyroclasm}
expect:
  - always: [{card: Grizzly Bears, zone: exile, count: 2}, {card: Saproling, count: 2}]
  - outcomes: 1
---
source: Nephalia Academy
players: {Ana: {hand: [Mind Rot], mana: {B: 3}}, Nik: {battlefield: [Nephalia Academy], hand: [Grizzly Bears]}}
script: [{cast: Mind Rot, targets: [Nik]}]
expect: [{possible: {card: Grizzly Bears, zone: library}}, {possible: {card: Grizzly Bears, zone: graveyard}}]
---
source: Neriv, Crackling Vanguard
variant: commander
players:
  Ana:
    battlefield: [{card: 'Neriv, Crackling Vanguard', commander: true}, {token: Food, count: 2}, {token: Clue}]
    library: [3 Forest]
  Nik: {}
script: [{attack: ['Neriv, Crackling Vanguard']}, {play: Forest, at: main2}]
expect: [{always: [{card: Forest, zone: exile, count: 1}, {card: Forest, count: 1}]}]
---
source: Neriv, Crackling Vanguard
players: {Ana: {battlefield: ['Neriv, Crackling Vanguard', {token: Clue}], library: [Forest]}, Nik: {}}
script: [{attack: ['Neriv, Crackling Vanguard']}]
until: main2
expect: [{illegal: {play: Forest}}]
---
source: Nether Spirit
turn: {before: upkeep}
players: {Ana: {graveyard: [Nether Spirit, Shock]}}
until: upkeep
expect: [{possible: {card: Nether Spirit}}, {outcomes: 2}]
---
source: Nether Spirit
turn: {before: upkeep}
players: {Ana: {graveyard: [Nether Spirit, Grizzly Bears]}}
until: upkeep
expect: [{always: {card: Nether Spirit, zone: graveyard}}, {outcomes: 1}]
---
source: "Netherese Puzzle-Ward"
players:
  Ana: {battlefield: ["Netherese Puzzle-Ward"]}
  Nik: {}
turn: {before: upkeep}
expect: [{possible: {zone: hand, player: Ana, count: 1}}, {outcomes: 2}]
---
source: Nethergoyf
players:
  Ana: {mana: {B: 3}, graveyard: [Nethergoyf, Ornithopter, Shock, Forest]}
  Nik: {}
script:
  - {cast: Nethergoyf}
expect:
  - always: [{zone: exile, count: 3}, {card: Nethergoyf, pt: 0/1}]
  - outcomes: 1
---
source: "Neverwinter Hydra"
players:
  Ana: {hand: ["Neverwinter Hydra"], mana: {G: 6}}
  Nik: {}
script: [{cast: "Neverwinter Hydra", x: 2}]
expect: [{possible: {card: "Neverwinter Hydra", pt: 12/12}}, {outcomes: 11}]
---
source: "Next of Kin"
players:
  Ana: {battlefield: [Hill Giant, {card: "Next of Kin", attached_to: Hill Giant}], hand: [Murder, Grizzly Bears, Craw Wurm], mana: {B: 3}}
  Nik: {}
until: end
script: [{cast: Murder}]
expect: [{possible: {card: "Next of Kin", attached_to: Grizzly Bears}}, {never: {card: Craw Wurm}}, {outcomes: 2}]
---
source: Neyith of the Dire Hunt
players: {Ana: {battlefield: [Neyith of the Dire Hunt, Grizzly Bears], library: [2 Forest]}, Nik: {battlefield: [2 Wall of Wood]}}
script: [{attack: [Neyith of the Dire Hunt, Grizzly Bears]}, {block: any}]
expect: [{possible: {zone: hand, count: 1}}, {never: {zone: hand, count: 2}}]
---
source: Nezumi Graverobber
players: {Ana: {battlefield: [Nezumi Graverobber], mana: {B: 4}}, Nik: {graveyard: [2 Forest]}}
script:
  - {activate: Nezumi Graverobber}
  - {expect: [{always: {card: Nezumi Graverobber}}]}
  - {activate: Nezumi Graverobber}
expect: [{always: {card: Nighteyes the Desecrator}}, {outcomes: 1}]
---
source: "Nicanzil, Current Conductor"
players: {Ana: {battlefield: ["Nicanzil, Current Conductor"], hand: [Merfolk Branchwalker], mana: {G: 2}, library: [Forest]}}
script: [{cast: Merfolk Branchwalker}]
expect: [{possible: {card: Forest, tapped: true}}, {always: {card: "Nicanzil, Current Conductor", pt: 2/3}}, {outcomes: 2}]
---
source: "Nicanzil, Current Conductor"
players: {Ana: {battlefield: ["Nicanzil, Current Conductor"], hand: [Merfolk Branchwalker, Forest], mana: {G: 2}, library: [Shock]}}
script: [{cast: Merfolk Branchwalker}]
expect: [{always: [{card: "Nicanzil, Current Conductor", pt: 3/4}, {card: Forest, zone: hand}]}]
---
source: "Nicanzil, Current Conductor"
players: {Ana: {battlefield: ["Nicanzil, Current Conductor"], hand: [Merfolk Branchwalker], mana: {G: 2}, library: []}}
script: [{cast: Merfolk Branchwalker}]
expect: [{always: {card: "Nicanzil, Current Conductor", pt: 2/3}}]
---
source: Nicol Bolas, Dragon-God
players:
  Ana: {battlefield: ["Nicol Bolas, Dragon-God"], library: [Island]}
  Nik: {battlefield: [Forest], hand: [Shock]}
script: [{activate: "Nicol Bolas, Dragon-God", ability: 2}]
expect:
  - {possible: {card: Forest, zone: exile}}
  - {possible: {card: Shock, zone: exile}}
  - {always: {card: Island, zone: hand}}
  - {outcomes: 2}
---
source: Nicol Bolas, God-Pharaoh
players: {Ana: {battlefield: ["Nicol Bolas, God-Pharaoh", Grizzly Bears]}, Nik: {battlefield: [Hill Giant]}}
script: [{activate: "Nicol Bolas, God-Pharaoh", ability: 3}]
expect: [{possible: {player: Nik, life: 13}}, {outcomes: 2}]
---
source: Nicol Bolas, the Arisen
players:
  Ana: {battlefield: [{card: "Nicol Bolas, the Arisen", counters: {loyalty: 12}}]}
  Nik: {library: [2 Forest, Shock]}
script: [{activate: "Nicol Bolas, the Arisen", ability: 4, targets: [Nik]}]
expect: [{always: [{card: Shock, zone: library}, {zone: exile, count: 2}]}, {outcomes: 1}]
---
source: Night Soil
players:
  Ana: {battlefield: [Night Soil], mana: {G: 1}, graveyard: [Craw Wurm]}
  Nik: {graveyard: [Hill Giant, Grizzly Bears]}
script: [{activate: Night Soil}]
expect: [{always: [{card: Saproling}, {card: Craw Wurm, zone: graveyard}]}, {outcomes: 1}]
---
source: Nightshade Assassin
players: {Ana: {hand: [Nightshade Assassin, Duress, Shock], mana: {B: 4}}, Nik: {battlefield: [Hill Giant]}}
script: [{cast: Nightshade Assassin}]
expect:
  - {possible: {card: Hill Giant, pt: 2/2}}
  - {possible: {card: Nightshade Assassin, zone: graveyard}}
  - {never: {card: Hill Giant, pt: 1/1}}
  - {outcomes: 4}
---
source: "Nihiloor"
players:
  Ana: {hand: ["Nihiloor"], mana: {W: 3, U: 1, B: 1}}
  Nik: {battlefield: [Hill Giant, Craw Wurm]}
script: [{cast: "Nihiloor"}]
expect: [{possible: [{card: Hill Giant, player: Ana}, {card: "Nihiloor", tapped: true}]}, {never: {card: Craw Wurm, player: Ana}}, {outcomes: 2}]
---
source: Niko Defies Destiny
players: {Ana: {mana: {U: 4, W: 1}, hand: [Niko Defies Destiny, Augury Raven], exile: [Forest]}}
script: [{special: Augury Raven, kind: foretell}, {cast: Niko Defies Destiny}]
expect: [{always: {player: Ana, life: 22}}]
---
source: Niko, Light of Hope
until: {turn: 2, step: upkeep}
players: {Ana: {hand: ["Niko, Light of Hope"], battlefield: [Hill Giant, Fervor], mana: {W: 3, U: 3}}}
script:
  - {cast: "Niko, Light of Hope"}
  - {activate: "Niko, Light of Hope", targets: [Hill Giant]}
  - {expect: [{always: {card: Hill Giant, token: true, count: 2}}]}
expect:
  - {always: [{card: Hill Giant, count: 1}, {zone: battlefield, token: true, is: Shard, count: 2}]}
  - {outcomes: 1}
---
source: Nils, Discipline Enforcer
players:
  Ana: {battlefield: [{card: Grizzly Bears, counters: {"+1/+1": 2}}, Hill Giant, 3 Forest]}
  Nik: {battlefield: ["Nils, Discipline Enforcer"]}
script:
  - {attack: [Grizzly Bears, Hill Giant]}
expect:
  - always: {card: Forest, tapped: true, count: 2}
---
source: Nine-Lives Familiar
players:
  Ana: {hand: [Vindicate], mana: {W: 2, B: 1}, battlefield: [{card: Nine-Lives Familiar, counters: {revival: 3}}]}
script: [{cast: Vindicate, targets: [Nine-Lives Familiar]}]
until: end
expect: [{always: {card: Nine-Lives Familiar, counters: {revival: 2}}}, {outcomes: 1}]
---
source: Nissa's Pilgrimage
players:
  Ana: {mana: {G: 3}, library: [4 Forest], graveyard: [2 Shock], hand: [Nissa's Pilgrimage]}
script: [{cast: Nissa's Pilgrimage}]
expect:
  - possible: [{card: Forest, tapped: true}, {zone: hand, count: 2}]
  - outcomes: 4
---
source: Nissa's Triumph
players:
  Ana: {mana: {G: 2}, library: [3 Forest, Island], hand: [Nissa's Triumph]}
script: [{cast: Nissa's Triumph}]
expect:
  - possible: {zone: hand, count: 2}
  - always: {card: Island, zone: library}
  - outcomes: 3
---
source: Nissa, Steward of Elements
players: {Ana: {hand: ["Nissa, Steward of Elements"], mana: {G: 3, U: 1}, library: [Grizzly Bears]}}
script: [{cast: "Nissa, Steward of Elements", x: 2}, {activate: "Nissa, Steward of Elements", ability: 2}]
expect:
  - {always: {card: "Nissa, Steward of Elements", counters: {loyalty: 2}}}
  - {possible: {card: Grizzly Bears}}
  - {outcomes: 2}
---
source: Nissa, Steward of Elements
players: {Ana: {battlefield: [{card: "Nissa, Steward of Elements", counters: {loyalty: 1}}], library: [Grizzly Bears]}}
script: [{activate: "Nissa, Steward of Elements", ability: 2}]
expect: [{never: {card: Grizzly Bears}}, {outcomes: 1}]
---
source: Niv-Mizzet Reborn
players:
  Ana:
    hand: [Niv-Mizzet Reborn]
    mana: {W: 1, U: 1, B: 1, R: 1, G: 1}
    library: [Terminate, Dreadbore, Watchwolf, Woolly Thoctar]
  Nik: {}
script: [{cast: Niv-Mizzet Reborn}]
expect:
  - {always: [{card: Watchwolf, zone: hand}, {zone: hand, player: Ana, count: 2}, {card: Woolly Thoctar, zone: library}]}
---
source: Niv-Mizzet, Guildpact
players: {Ana: {battlefield: ['Niv-Mizzet, Guildpact', 2 Watchwolf, Goblin Electromancer]}, Nik: {}}
script: [{attack: ['Niv-Mizzet, Guildpact']}]
expect: [{possible: [{player: Ana, life: 22}, {player: Nik, life: 12}, {zone: hand, player: Ana, count: 2}]}]
---
source: "Nivix, Aerie of the Firemind"
players: {Ana: {mana: {U: 2, R: 2}, battlefield: ["Nivix, Aerie of the Firemind"], library: [Memnite]}}
script: [{activate: Nivix, ability: 2}]
expect: [{illegal: {cast: Memnite}}]
---
source: No Quarter
players: {Ana: {battlefield: [No Quarter, Grizzly Bears]}, Nik: {battlefield: [Wall of Wood]}}
script: [{attack: [Grizzly Bears]}, {block: [{card: Wall of Wood, attacker: Grizzly Bears}]}]
expect: [{always: [{card: Wall of Wood, zone: graveyard}, {card: Grizzly Bears}]}]
---
source: No Quarter
players: {Ana: {battlefield: [No Quarter, Grizzly Bears]}, Nik: {battlefield: [Hill Giant]}}
script: [{attack: [Grizzly Bears]}, {block: [{card: Hill Giant, attacker: Grizzly Bears}]}]
expect: [{always: [{card: Grizzly Bears, zone: graveyard}, {card: Hill Giant, damage: 0}]}]
---
source: Noctis, Heir Apparent
players: {Ana: {battlefield: ['Noctis, Heir Apparent'], mana: {W: 3}}, Nik: {battlefield: [Wall of Wood]}}
script: [{activate: 'Noctis, Heir Apparent'}, {attack: []}, {block: any}]
until: main2
expect:
  - {always: [{card: 'Noctis, Heir Apparent', tapped: true}, {card: Wall of Wood, damage: 0}]}
  - {never: {player: Nik, life: 20}}
---
source: Nomad Mythmaker
players:
  Ana: {battlefield: [Nomad Mythmaker, Black Knight], mana: {W: 1}}
  Nik: {graveyard: [Holy Strength], battlefield: [Hill Giant]}
script: [{activate: Nomad Mythmaker}]
expect: [{always: {card: Holy Strength, player: Ana, attached_to: Nomad Mythmaker}}, {outcomes: 1}]
---
source: Norin, Swift Survivalist
players: {Ana: {battlefield: ['Norin, Swift Survivalist', Mountain]}, Nik: {battlefield: [Hill Giant]}}
script:
  - {attack: ['Norin, Swift Survivalist']}
  - {block: [{card: Hill Giant, attacker: 'Norin, Swift Survivalist'}]}
  - {cast: 'Norin, Swift Survivalist', at: main2}
expect: [{always: {card: 'Norin, Swift Survivalist', tapped: false}}]
---
source: Norn's Decree
players: {Ana: {battlefield: [2 Grizzly Bears]}, Nik: {battlefield: [Norn's Decree], counters: {poison: 1}}}
script: [{attack: [Grizzly Bears, Grizzly Bears]}]
expect: [{always: [{player: Ana, counters: {poison: 1}}, {zone: hand, player: Ana, count: 1}]}, {outcomes: 1}]
---
source: Notorious Throng
players:
  Ana: {mana: {U: 4, R: 1}, hand: [Notorious Throng, Shock]}
  Nik: {}
script: [{cast: Shock, targets: [Nik]}, {cast: Notorious Throng}]
expect:
  - always: {zone: battlefield, count: 2, has: flying}
  - outcomes: 1
---
source: Novel Nunchaku
players: {Ana: {battlefield: [Hill Giant], hand: [Novel Nunchaku], mana: {G: 3}}, Nik: {battlefield: [Giant Spider]}}
script: [{cast: Novel Nunchaku}]
expect: [{possible: [{card: Giant Spider, zone: graveyard}, {card: Hill Giant, damage: 2}]}, {outcomes: 2}]
---
source: Noxious Vapors
players:
  Ana: {mana: {B: 3}, hand: [Noxious Vapors]}
  Nik: {hand: [2 Grizzly Bears, Hill Giant, Sol Ring, Forest]}
script: [{cast: Noxious Vapors}]
expect:
  - always:
    - {card: Grizzly Bears, zone: hand, count: 1}
    - {card: Hill Giant, zone: hand}
    - {card: Forest, zone: hand}
    - {card: Sol Ring, zone: graveyard}
---
source: Nuclear Fallout
players: {Ana: {mana: {B: 3}, hand: [Nuclear Fallout]}, Nik: {battlefield: [Hill Giant]}}
script: [{cast: Nuclear Fallout, x: 1}]
expect: [{always: [{card: Hill Giant, pt: 1/1}, {player: Nik, counters: {rad: 1}}, {player: Ana, counters: {rad: 1}}]}, {outcomes: 1}]
---
source: Nuka-Nuke Launcher
players:
  Ana: {battlefield: [Memnite, {card: Nuka-Nuke Launcher, attached_to: Memnite}]}
  Nik: {battlefield: [Mountain, Island], hand: [Ornithopter, Shock]}
script:
  - {attack: [Memnite]}
  - {cast: Ornithopter, at: {turn: 2, step: main2}}
  - {cast: Shock, targets: [Ana], at: {turn: 3, step: upkeep}}
expect: [{always: {player: Nik, counters: {rad: 2}}}, {outcomes: 1}]
---
source: Nyssa of Traken
players: {Ana: {battlefield: [Nyssa of Traken, Sol Ring]}, Nik: {battlefield: [Grizzly Bears]}}
script: [{attack: [Nyssa of Traken]}]
expect: [{possible: [{card: Grizzly Bears, tapped: true}, {zone: hand, count: 1}]}, {outcomes: 3}]
---
source: Nyx Herald
turn: {before: begin_combat, number: 3}
players:
  Ana: {battlefield: [Nyx Herald, Grizzly Bears, Hill Giant, {card: Flight, attached_to: Grizzly Bears}]}
  Nik: {}
expect:
  - {possible: {card: Grizzly Bears, pt: 3/3, has: trample}}
  - {possible: {card: Nyx Herald, pt: 3/4}}
  - {outcomes: 2}
