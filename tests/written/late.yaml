source: Mardu Siegebreaker
players: {Ana: {battlefield: [Grizzly Bears], hand: [Mardu Siegebreaker], mana: {R: 2, W: 1, B: 1}}, Nik: {}}
script: [{cast: Mardu Siegebreaker}, {attack: [Mardu Siegebreaker]}]
until: end
expect:
  - {possible: [{card: Grizzly Bears, zone: exile}, {player: Nik, life: 14}]}
  - {never: {token: true, zone: battlefield}}
---
source: Master of Winds
players: {Ana: {battlefield: [Master of Winds], hand: [Shock], mana: {R: 1}}, Nik: {}}
script: [{cast: Shock, targets: [Nik]}]
expect: [{possible: {card: Master of Winds, pt: 4/1}}, {possible: {card: Master of Winds, pt: 1/4}}]
---
source: Maulfist Revolutionary
players: {Ana: {hand: [Maulfist Revolutionary], mana: {G: 3}}, Nik: {counters: {poison: 2, energy: 1}}}
script: [{cast: Maulfist Revolutionary}]
expect:
  - {possible: {player: Nik, counters: {poison: 3, energy: 2}}}
  - {never: {player: Nik, counters: {poison: 3, energy: 1}}}
---
source: Meandering Towershell
players: {Ana: {battlefield: [Meandering Towershell]}, Nik: {}}
script: [{attack: [Meandering Towershell]}, {expect: [{always: {card: Meandering Towershell, zone: exile}}], at: end}]
until: {turn: 3, step: main2}
expect: [{always: [{card: Meandering Towershell, tapped: true}, {player: Nik, life: 15}]}]
---
source: Mephitic Ooze
players: {Ana: {battlefield: [Mephitic Ooze, Ornithopter]}, Nik: {battlefield: [Wall of Wood]}}
script: [{attack: [Mephitic Ooze]}, {block: [{card: Wall of Wood, attacker: Mephitic Ooze}]}]
expect: [{always: {card: Wall of Wood, zone: graveyard}}]
---
source: Miasma Demon
players: {Ana: {hand: [Miasma Demon, Forest], mana: {B: 6}}, Nik: {battlefield: [2 Grizzly Bears]}}
script: [{cast: Miasma Demon}]
expect:
  - {possible: [{card: Grizzly Bears, count: 1}, {card: Forest, zone: graveyard}]}
  - {never: {card: Grizzly Bears, count: 0}}
  - {never: [{card: Grizzly Bears, count: 1}, {card: Forest, zone: hand}]}
---
source: Might Makes Right
turn: {before: begin_combat, number: 3}
players:
  Ana: {battlefield: [Might Makes Right, Hill Giant]}
  Nik: {battlefield: [{card: Grizzly Bears, tapped: true}]}
expect: [{always: {card: Grizzly Bears, player: Ana, tapped: false, has: haste}}]
---
source: Might Makes Right
turn: {before: begin_combat, number: 3}
players: {Ana: {battlefield: [Might Makes Right, Grizzly Bears]}, Nik: {battlefield: [Grizzly Bears]}}
expect: [{always: {triggered: Might Makes Right, count: 0}}]
---
source: Ultimate Spider-Man
players:
  Ana:
    battlefield:
      - Ultimate Spider-Man
      - {card: Giant Spider, counters: {+1/+1: 2}}
      - {card: Grizzly Bears, counters: {+1/+1: 1}}
  Nik: {}
script: [{attack: [Grizzly Bears]}]
expect: [{always: [{card: Giant Spider, pt: 6/8}, {card: Grizzly Bears, pt: 3/3}]}]
---
source: Mirror of Life Trapping
players: {Ana: {battlefield: [Mirror of Life Trapping], hand: [Grizzly Bears, Hill Giant], mana: {G: 2, R: 4}}, Nik: {}}
script: [{cast: Grizzly Bears}, {cast: Hill Giant}]
expect: [{always: [{card: Grizzly Bears}, {card: Hill Giant, zone: exile}]}]
---
source: Mob Mentality
players:
  Ana: {battlefield: [Grizzly Bears, Hill Giant, Wall of Wood, {card: Mob Mentality, attached_to: Grizzly Bears}]}
  Nik: {}
script: [{attack: [Grizzly Bears, Hill Giant]}]
expect: [{always: {player: Nik, life: 13}}]
---
source: Mob Mentality
players: {Ana: {battlefield: [Grizzly Bears, Hill Giant, {card: Mob Mentality, attached_to: Grizzly Bears}]}, Nik: {}}
script: [{attack: [Grizzly Bears]}]
expect: [{always: {player: Nik, life: 18}}]
---
source: Moku, Meandering Drummer
players: {Ana: {battlefield: ['Moku, Meandering Drummer', Grizzly Bears], hand: [Shock], mana: {R: 2}}, Nik: {}}
script: [{cast: Shock, targets: [Nik]}]
expect:
  - {possible: [{card: 'Moku, Meandering Drummer', pt: 4/3}, {card: Grizzly Bears, pt: 2/2, has: haste}]}
  - {outcomes: 2}
---
source: Monoxa, Midway Manager
players: {Ana: {battlefield: ['Monoxa, Midway Manager'], mana: {R: 6}}, Nik: {}}
script: [{activate: 'Monoxa, Midway Manager'}]
expect: [{possible: {card: 'Monoxa, Midway Manager', has: [first strike, menace], lacks: lifelink}}, {outcomes: 4}]
---
source: Ms. Marvel, Kamala Khan
players:
  Ana: {battlefield: ['Ms. Marvel, Kamala Khan', Grizzly Bears], hand: [Giant Growth, 3 Forest], mana: {G: 1}}
  Nik: {}
script:
  - {cast: Giant Growth, targets: [Grizzly Bears]}
  - {expect: [{always: {card: 'Ms. Marvel, Kamala Khan', pt: 4/4}}]}
  - {play: Forest}
expect: [{always: {card: 'Ms. Marvel, Kamala Khan', pt: 3/4}}]
---
source: Muck Drubb
players: {Ana: {hand: [Shock], mana: {R: 1}}, Nik: {battlefield: [Grizzly Bears], hand: [Muck Drubb], mana: {B: 5}}}
script: [{cast: Shock, targets: [Grizzly Bears]}, {cast: Muck Drubb, respond: true}]
expect: [{always: [{card: Grizzly Bears}, {card: Muck Drubb, damage: 2}]}]
---
source: Mudslide
turn: {before: upkeep, number: 3}
players: {Ana: {battlefield: [{card: Grizzly Bears, tapped: true, count: 2}, 3 Forest]}, Nik: {battlefield: [Mudslide]}}
expect:
  - {possible: [{card: Grizzly Bears, tapped: false, count: 1}, {card: Forest, tapped: true, count: 2}]}
  - {never: {card: Grizzly Bears, tapped: false, count: 2}}
---
source: Thelon's Curse
turn: {before: upkeep, number: 3}
players:
  Ana: {battlefield: [{card: Wind Drake, tapped: true, count: 2}, Island]}
  Nik: {battlefield: [Thelon's Curse]}
expect:
  - {possible: [{card: Wind Drake, tapped: false, count: 1}, {card: Island, tapped: true}]}
  - {never: {card: Wind Drake, tapped: false, count: 2}}
---
source: Multani's Presence
players:
  Ana: {battlefield: [Multani's Presence], hand: [Grizzly Bears], library: [Forest], mana: {G: 2}}
  Nik: {hand: [Counterspell], mana: {U: 2}}
script: [{cast: Grizzly Bears}, {cast: Counterspell, respond: true}]
expect: [{always: {card: Forest, zone: hand}}]
---
source: Mutalith Vortex Beast
players: {Ana: {hand: [Mutalith Vortex Beast], mana: {U: 3, R: 3}, library: [Forest]}, Nik: {}}
script: [{cast: Mutalith Vortex Beast}]
expect:
  - {possible: [{card: Forest, zone: hand}, {player: Nik, life: 20}]}
  - {possible: [{card: Forest, zone: library}, {player: Nik, life: 17}]}
  - {outcomes: 2}
---
source: Mutated Cultist
players:
  Ana: {hand: [Mutated Cultist, Juggernaut], mana: {B: 4}}
  Nik: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 3}}]}
script: [{cast: Mutated Cultist}, {cast: Juggernaut}]
expect: [{always: [{card: Grizzly Bears, pt: 2/2}, {card: Juggernaut}, {player: Ana, mana: ''}]}]
---
source: Mysterio, Master of Illusion
players: {Ana: {hand: ['Mysterio, Master of Illusion', Unsummon], mana: {U: 5}}, Nik: {}}
script:
  - {cast: 'Mysterio, Master of Illusion'}
  - {expect: [{always: {zone: battlefield, token: true, pt: 3/3, count: 1}}]}
  - {cast: Unsummon, targets: ['Mysterio, Master of Illusion']}
expect: [{always: {zone: battlefield, count: 0}}]
---
source: Mysterious Limousine
players:
  Ana: {battlefield: [Mysterious Limousine, Hill Giant]}
  Nik: {battlefield: [Craw Wurm], exile: [{card: Grizzly Bears, exiled_with: Mysterious Limousine}]}
script: [{activate: Mysterious Limousine, ability: crew}, {attack: [Mysterious Limousine]}]
expect:
  - {possible: [{card: Grizzly Bears, player: Nik}, {card: Craw Wurm, zone: exile}]}
  - {never: [{card: Grizzly Bears}, {card: Craw Wurm}, {card: Hill Giant}]}
---
source: Myth Unbound
variant: commander
players:
  Ana:
    battlefield: [Myth Unbound]
    command: [{card: 'Isamaru, Hound of Konda', commander: true, casts: 2}]
    mana: {W: 4}
  Nik: {}
script: [{cast: Isamaru}]
expect: [{always: {player: Ana, mana: '{W}'}}]
---
source: Myth Unbound
variant: commander
players:
  Ana: {battlefield: [Myth Unbound], hand: [{card: 'Thalia, Heretic Cathar', commander: true, casts: 1}], mana: {W: 3}}
  Nik: {}
script: [{cast: Thalia}]
expect: [{always: {player: Ana, mana: '{W}'}}]
---
source: Myth Unbound
variant: commander
players:
  Ana:
    battlefield: [Myth Unbound, {card: 'Isamaru, Hound of Konda', commander: true}]
    hand: [Shock]
    library: [Forest]
    mana: {R: 1}
  Nik: {}
script: [{cast: Shock, targets: [Isamaru]}]
expect: [{possible: [{card: Isamaru, zone: command}, {card: Forest, zone: hand}]}, {outcomes: 2}]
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
source: Nashi, Moon's Legacy
players: {Ana: {battlefield: ['Nashi, Moon''s Legacy', Swamp], graveyard: [Typhoid Rats]}, Nik: {}}
script: [{attack: ['Nashi, Moon''s Legacy']}]
expect:
  - {possible: [{card: Typhoid Rats, token: true}, {card: Typhoid Rats, zone: exile}, {card: Swamp, tapped: true}]}
  - {outcomes: 3}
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
source: Norin, Swift Survivalist
players: {Ana: {battlefield: ['Norin, Swift Survivalist', Mountain]}, Nik: {battlefield: [Hill Giant]}}
script:
  - {attack: ['Norin, Swift Survivalist']}
  - {block: [{card: Hill Giant, attacker: 'Norin, Swift Survivalist'}]}
  - {cast: 'Norin, Swift Survivalist', at: main2}
expect: [{always: {card: 'Norin, Swift Survivalist', tapped: false}}]
---
source: Novel Nunchaku
players: {Ana: {battlefield: [Hill Giant], hand: [Novel Nunchaku], mana: {G: 3}}, Nik: {battlefield: [Giant Spider]}}
script: [{cast: Novel Nunchaku}]
expect: [{possible: [{card: Giant Spider, zone: graveyard}, {card: Hill Giant, damage: 2}]}, {outcomes: 2}]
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
---
source: Oath of Ghouls
turn: {before: upkeep, number: 3}
players: {Ana: {graveyard: [Grizzly Bears]}, Nik: {battlefield: [Oath of Ghouls]}}
expect: [{possible: {card: Grizzly Bears, zone: hand}}, {outcomes: 2}]
---
source: Oath of Ghouls
turn: {before: upkeep, number: 3}
players: {Ana: {graveyard: [Grizzly Bears]}, Nik: {battlefield: [Oath of Ghouls], graveyard: [Hill Giant]}}
expect: [{always: {card: Grizzly Bears, zone: graveyard}}]
---
source: Oath of Mages
turn: {before: upkeep, number: 3}
players: {Ana: {life: 19}, Nik: {battlefield: [Oath of Mages]}}
expect: [{possible: {player: Nik, life: 19}}, {outcomes: 2}]
---
source: Oath of Mages
turn: {before: upkeep, number: 3}
players: {Ana: {}, Nik: {battlefield: [Oath of Mages]}}
expect: [{always: {player: Nik, life: 20}}]
---
source: Oath of Scholars
turn: {before: upkeep, number: 3}
players: {Ana: {}, Nik: {battlefield: [Oath of Scholars], hand: [Forest]}}
expect: [{possible: {zone: hand, player: Ana, count: 3}}, {outcomes: 2}]
---
source: Odric, Blood-Cursed
players:
  Ana: {battlefield: [Serra Angel, Wind Drake, Knight of Grace], hand: ['Odric, Blood-Cursed'], mana: {R: 2, W: 1}}
  Nik: {}
script: [{cast: 'Odric, Blood-Cursed'}]
expect: [{always: {card: Blood, count: 4}}]
---
source: Oko, the Ringleader
players:
  Ana: {battlefield: [{card: 'Oko, the Ringleader', counters: {loyalty: 6}}, Grizzly Bears, Sol Ring, Forest]}
  Nik: {}
script: [{activate: 'Oko, the Ringleader', ability: 4}]
expect:
  - {always: [{card: Grizzly Bears, count: 2}, {card: Sol Ring, count: 2}, {zone: battlefield, token: true, count: 2}]}
---
source: Opal Titan
players: {Ana: {hand: [Grizzly Bears, Giant Growth, Shock], mana: {G: 3, R: 1}}, Nik: {battlefield: [Opal Titan]}}
script: [{cast: Grizzly Bears}, {cast: Shock, targets: [Opal Titan]}]
expect:
  - {always: {card: Opal Titan, pt: 4/4, is_not: enchantment, damage: 2}}
  - {illegal: {cast: Giant Growth, targets: [Opal Titan]}}
---
source: Orcish Mine
turn: {before: upkeep, number: 3}
players:
  Ana: {battlefield: [{card: Orcish Mine, attached_to: Forest, counters: {ore: 1}}]}
  Nik: {battlefield: [Forest]}
expect: [{always: [{card: Forest, zone: graveyard}, {player: Nik, life: 18}]}]
---
source: Osseous Sticktwister
turn: {before: end, number: 3}
players:
  Ana: {battlefield: [Osseous Sticktwister], graveyard: [Ornithopter, Forest, Shock]}
  Nik: {battlefield: [Grizzly Bears], hand: [Hill Giant]}
expect:
  - {possible: [{player: Nik, life: 18}, {card: Grizzly Bears}]}
  - {possible: [{player: Nik, life: 20}, {card: Hill Giant, zone: graveyard}]}
  - {outcomes: 3}
---
source: Outlaws' Merriment
turn: {before: upkeep, number: 3}
players: {Ana: {battlefield: [Outlaws' Merriment]}, Nik: {}}
expect:
  - {possible: {zone: battlefield, pt: 3/1, has: [trample, haste]}}
  - {possible: {zone: battlefield, pt: 2/1, has: lifelink}}
  - {possible: [{zone: battlefield, pt: 1/2}, {player: Nik, life: 19}]}
---
source: Overencumbered
players:
  Ana: {battlefield: [Grizzly Bears, Ornithopter, Forest]}
  Nik: {battlefield: [{card: Overencumbered, attached_to: Ana}]}
script: [{attack: [Grizzly Bears]}]
expect: [{always: [{card: Forest, tapped: true}, {player: Nik, life: 18}]}]
---
source: Owlbear Cub
players: {Ana: {battlefield: [Owlbear Cub], library: [Grizzly Bears, Forest]}, Nik: {battlefield: [8 Forest]}}
script: [{attack: [Owlbear Cub]}]
expect: [{possible: [{card: Grizzly Bears, tapped: true}, {player: Nik, life: 15}]}]
---
source: Owlbear Cub
players: {Ana: {battlefield: [Owlbear Cub], library: [Grizzly Bears]}, Nik: {battlefield: [7 Forest]}}
script: [{attack: [Owlbear Cub]}]
expect: [{always: {card: Grizzly Bears, zone: library}}]
---
source: Ozox, the Clattering King
players: {Ana: {battlefield: ['Ozox, the Clattering King'], hand: [Lightning Bolt, Shock], mana: {R: 2}}, Nik: {}}
script: [{cast: Lightning Bolt, targets: ['Ozox, the Clattering King']}, {cast: Shock}]
expect:
  - {possible: {card: 'Ozox, the Clattering King', zone: hand}}
  - {possible: {zone: battlefield, pt: 2/1, token: true}}
---
source: Pact Weapon
players:
  Ana: {battlefield: [Grizzly Bears, {card: Pact Weapon, attached_to: Grizzly Bears}], library: [Hill Giant]}
  Nik: {}
script: [{attack: [Grizzly Bears]}]
expect: [{always: [{player: Ana, life: 16}, {player: Nik, life: 14}]}]
---
source: Path of Mettle
players: {Ana: {battlefield: [Path of Mettle, Serra Angel, Raging Goblin]}, Nik: {}}
script: [{attack: [Serra Angel, Raging Goblin]}]
expect: [{always: {card: 'Metzali, Tower of Triumph'}}]
---
source: Path of Mettle
players: {Ana: {battlefield: [Path of Mettle, Serra Angel, Grizzly Bears]}, Nik: {}}
script: [{attack: [Serra Angel, Grizzly Bears]}]
expect: [{always: {zone: battlefield, is: land, count: 0}}]
---
source: Metzali, Tower of Triumph
players: {Ana: {battlefield: [Grizzly Bears, Hill Giant]}, Nik: {battlefield: ['Metzali, Tower of Triumph', 3 Plains]}}
script: [{attack: [Grizzly Bears]}, {activate: 'Metzali, Tower of Triumph', ability: 4}]
expect: [{always: [{card: Grizzly Bears, zone: graveyard}, {card: Hill Giant}]}]
---
source: Pattern Matcher
players:
  Ana: {battlefield: [Grizzly Bears], hand: [Pattern Matcher], library: [Grizzly Bears, Pattern Matcher], mana: {G: 4}}
  Nik: {}
script: [{cast: Pattern Matcher}]
expect: [{possible: {card: Grizzly Bears, zone: hand}}, {never: {card: Pattern Matcher, zone: hand}}]
---
source: Personal Incarnation
players: {Ana: {battlefield: [Personal Incarnation], hand: [Lightning Bolt], mana: {R: 1}}, Nik: {}}
script: [{activate: Personal Incarnation}, {cast: Lightning Bolt, targets: [Personal Incarnation]}]
expect: [{always: [{card: Personal Incarnation, damage: 2}, {player: Ana, life: 19}]}]
---
source: Petra Sphinx
players: {Ana: {battlefield: [Petra Sphinx], library: [Grizzly Bears]}, Nik: {}}
script: [{activate: Petra Sphinx, targets: [Ana]}]
expect: [{possible: {card: Grizzly Bears, zone: hand}}, {possible: {card: Grizzly Bears, zone: graveyard}}]
---
source: Pharika's Spawn
players: {Ana: {graveyard: [Pharika's Spawn, 3 Forest], mana: {B: 6}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Pharika's Spawn}]
expect: [{always: [{card: Pharika's Spawn, counters: {+1/+1: 2}}, {card: Grizzly Bears, zone: graveyard}]}]
---
source: Pharika's Spawn
players: {Ana: {hand: [Pharika's Spawn], mana: {B: 4}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Pharika's Spawn}]
expect: [{always: {card: Grizzly Bears}}]
---
source: Pit Automaton
players: {Ana: {battlefield: [Pit Automaton, Afterburner Expert], mana: {G: 6}}, Nik: {}}
script: [{activate: Pit Automaton, ability: 3}, {activate: Afterburner Expert}]
expect: [{always: {card: Afterburner Expert, counters: {+1/+1: 4}}}]
---
source: Pitchstone Wall
players: {Ana: {hand: [Mind Rot], mana: {B: 3}}, Nik: {battlefield: [Pitchstone Wall], hand: [Grizzly Bears]}}
script: [{cast: Mind Rot, targets: [Nik]}]
expect: [{possible: [{card: Grizzly Bears, zone: hand}, {card: Pitchstone Wall, zone: graveyard}]}, {outcomes: 2}]
---
source: Planeswalker's Mischief
players: {Ana: {battlefield: [Planeswalker's Mischief], mana: {U: 4}}, Nik: {hand: [Shock]}}
script: [{activate: Planeswalker's Mischief}, {cast: Shock, by: Ana, targets: [Nik]}]
until: end
expect: [{always: [{player: Nik, life: 18}, {card: Shock, zone: graveyard}]}]
---
source: Planeswalker's Mischief
players: {Ana: {battlefield: [Planeswalker's Mischief], mana: {U: 4}}, Nik: {hand: [Shock]}}
script: [{activate: Planeswalker's Mischief}]
until: end
expect: [{always: {card: Shock, zone: hand}}]
---
source: Plasma Caster
players:
  Ana: {battlefield: [Grizzly Bears, {card: Plasma Caster, attached_to: Grizzly Bears}]}
  Nik: {battlefield: [Wall of Stone]}
script:
  - {attack: [Grizzly Bears]}
  - {block: [{card: Wall of Stone, attacker: Grizzly Bears}]}
  - {activate: Plasma Caster, ability: 3}
expect: [{possible: {card: Wall of Stone, zone: exile}}, {possible: {card: Wall of Stone, damage: 4}}, {outcomes: 2}]
---
source: Portcullis
players: {Ana: {battlefield: [Portcullis, 2 Hill Giant], hand: [Grizzly Bears, Shatter], mana: {G: 2, R: 2}}, Nik: {}}
script: [{cast: Grizzly Bears}, {expect: [{always: {card: Grizzly Bears, zone: exile}}]}, {cast: Shatter}]
expect: [{always: {card: Grizzly Bears}}]
---
source: Portent Tracker
players: {Ana: {battlefield: [Portent Tracker, {card: Invasion of Zendikar, counters: {defense: 3}}]}, Nik: {}}
script: [{activate: Portent Tracker, ability: 2}]
expect: [{always: {card: Invasion of Zendikar, counters: {defense: 2}}}]
---
source: Possibility Technician
players: {Ana: {hand: [Possibility Technician, Lightning Bolt], library: [Forest], mana: {R: 4}}, Nik: {}}
script:
  - {cast: Possibility Technician}
  - {expect: [{legal: {play: Forest}}]}
  - {cast: Lightning Bolt, targets: [Possibility Technician]}
expect: [{illegal: {play: Forest}}]
---
source: Precursor Golem
players:
  Ana: {battlefield: [Precursor Golem, Obsianus Golem, Grizzly Bears], hand: [Giant Growth], mana: {G: 1}}
  Nik: {}
script: [{cast: Giant Growth, targets: [Precursor Golem]}]
expect: [{always: [{card: Precursor Golem, pt: 6/6}, {card: Obsianus Golem, pt: 7/9}, {card: Grizzly Bears, pt: 2/2}]}]
---
source: Profaner of the Dead
players:
  Ana: {battlefield: [{card: Savannah Lions, counters: {+1/+1: 2}}], hand: [Profaner of the Dead], mana: {U: 4}}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
script: [{cast: Profaner of the Dead}]
expect:
  - {possible: [{card: Savannah Lions, zone: graveyard}, {card: Grizzly Bears, zone: hand}]}
  - {possible: [{card: Profaner of the Dead, zone: graveyard}, {card: Grizzly Bears, zone: hand}]}
  - {always: {card: Hill Giant}}
---
source: Psychic Surgery
players: {Ana: {battlefield: [Evolving Wilds], library: [2 Grizzly Bears]}, Nik: {battlefield: [Psychic Surgery]}}
script: [{activate: Evolving Wilds}]
expect: [{possible: {card: Grizzly Bears, zone: exile, count: 1}}, {outcomes: 2}]
---
source: Puppet Master
players:
  Ana:
    battlefield: [Grizzly Bears, {card: Puppet Master, attached_to: Grizzly Bears}]
    hand: [Shock]
    mana: {R: 1, U: 3}
  Nik: {}
script: [{cast: Shock, targets: [Grizzly Bears]}]
expect: [{always: {card: Grizzly Bears, zone: hand}}, {possible: {card: Puppet Master, zone: hand}}, {outcomes: 2}]
---
source: Quarry Colossus
players:
  Ana:
    battlefield: [Plains, Grizzly Bears]
    hand: [Quarry Colossus, Divination]
    library: [3 Forest]
    mana: {W: 7, U: 3}
  Nik: {}
script: [{cast: Quarry Colossus, pay: []}, {cast: Divination}]
expect:
  - {possible: [{card: Grizzly Bears, zone: hand}, {card: Forest, zone: hand, count: 1}]}
  - {always: {card: Forest, zone: library, count: 2}}
---
source: Quest for Pure Flame
players:
  Ana: {battlefield: [{card: Quest for Pure Flame, counters: {quest: 4}}], hand: [Lightning Bolt], mana: {R: 1}}
  Nik: {}
script: [{activate: Quest for Pure Flame}, {cast: Lightning Bolt, targets: [Nik]}]
expect: [{always: {player: Nik, life: 14}}]
---
source: Radiant Kavu
players: {Ana: {battlefield: [Radiant Kavu, Wind Drake, Typhoid Rats, Hill Giant], mana: {R: 1, G: 1, W: 1}}, Nik: {}}
script: [{activate: Radiant Kavu}, {attack: [Wind Drake, Typhoid Rats, Hill Giant]}]
expect: [{always: {player: Nik, life: 17}}]
---
source: Rakdos, the Showstopper
players: {Ana: {hand: ['Rakdos, the Showstopper'], mana: {B: 5, R: 1}}, Nik: {battlefield: [Grizzly Bears, Hill Giant]}}
script: [{cast: 'Rakdos, the Showstopper'}]
expect:
  - {always: {card: 'Rakdos, the Showstopper'}}
  - {possible: [{card: Grizzly Bears}, {card: Hill Giant, zone: graveyard}]}
  - {outcomes: 4}
---
source: Rampaging Raptor
players: {Ana: {battlefield: [Rampaging Raptor]}, Nik: {battlefield: [{card: Jace Beleren, counters: {loyalty: 6}}]}}
script: [{attack: [{card: Rampaging Raptor, defender: Nik}]}]
expect: [{always: {card: Jace Beleren, counters: {loyalty: 2}}}]
---
source: Ramses, Assassin Lord
players: {Ana: {battlefield: ['Ramses, Assassin Lord']}, Nik: {life: 1}, Zoe: {life: 20}}
script: [{attack: [{card: 'Ramses, Assassin Lord', defender: Nik}]}]
expect: [{always: {player: Ana, result: won}}]
---
source: Ramses, Assassin Lord
players: {Ana: {battlefield: ['Ramses, Assassin Lord', Grizzly Bears]}, Nik: {life: 1}, Zoe: {life: 20}}
script: [{attack: [{card: 'Ramses, Assassin Lord', defender: Zoe}, {card: Grizzly Bears, defender: Nik}]}]
expect: [{always: {player: Ana, result: playing}}]
---
source: Ran and Shaw
players: {Ana: {hand: [Ran and Shaw], graveyard: [2 Shivan Dragon, Environmental Sciences], mana: {R: 5}}, Nik: {}}
script: [{cast: Ran and Shaw}]
expect: [{always: {card: Ran and Shaw, count: 2}}]
---
source: Raphael, Most Attitude
players:
  Ana:
    battlefield: ['Raphael, Most Attitude']
    exile:
      - {card: Ornithopter, exiled_with: 'Raphael, Most Attitude'}
      - {card: Forest, exiled_with: 'Raphael, Most Attitude'}
  Nik: {}
script: [{attack: ['Raphael, Most Attitude']}, {play: Forest, at: main2}]
expect: [{illegal: {cast: Ornithopter}}]
---
source: Rasputin, the Oneiromancer
players: {Ana: {battlefield: [{card: 'Rasputin, the Oneiromancer', counters: {dream: 3}}]}, Nik: {}}
script: [{activate: 'Rasputin, the Oneiromancer', ability: 2}]
expect:
  - {possible: [{player: Ana, mana: '{C}{C}'}, {card: 'Rasputin, the Oneiromancer', counters: {dream: 1}}]}
  - {outcomes: 3}
---
source: Rasputin, the Oneiromancer
players: {Ana: {battlefield: [{card: 'Rasputin, the Oneiromancer', counters: {dream: 3}}], hand: [Mind Stone]}, Nik: {}}
script: [{cast: Mind Stone}]
expect: [{possible: [{card: Mind Stone}, {card: 'Rasputin, the Oneiromancer', counters: {dream: 1}}]}]
---
source: Reins of the Vinesteed
players:
  Ana:
    battlefield: [Grizzly Bears, Runeclaw Bear, Hill Giant, {card: Reins of the Vinesteed, attached_to: Grizzly Bears}]
    hand: [Murder]
    mana: {B: 3}
  Nik: {}
script: [{cast: Murder, targets: [Grizzly Bears]}]
expect: [{possible: {card: Reins of the Vinesteed, attached_to: Runeclaw Bear}}, {outcomes: 2}]
---
source: Rendmaw, Creaking Nest
players:
  Ana: {hand: ['Rendmaw, Creaking Nest', Ornithopter, Forest, Seat of the Synod, Sol Ring], mana: {B: 5, G: 1}}
  Nik: {}
script: [{cast: 'Rendmaw, Creaking Nest'}, {cast: Ornithopter}, {play: Seat of the Synod}, {cast: Sol Ring}]
expect: [{always: [{card: Bird, player: Nik, tapped: true, count: 3}, {card: Bird, player: Ana, count: 3}]}]
---
source: Rendmaw, Creaking Nest
players: {Ana: {hand: ['Rendmaw, Creaking Nest'], mana: {B: 4, G: 1}}, Nik: {}}
script: [{cast: 'Rendmaw, Creaking Nest'}]
until: {turn: 2, step: main2}
expect: [{always: {player: Ana, life: 18}}]
---
source: Reservoir Kraken
turn: {before: begin_combat, number: 3}
players: {Ana: {battlefield: [Reservoir Kraken]}, Nik: {battlefield: [Grizzly Bears]}}
expect:
  - {possible: [{card: Grizzly Bears, tapped: true}, {card: Reservoir Kraken, tapped: true}, {card: Fish, player: Ana}]}
  - {outcomes: 2}
---
source: Resplendent Marshal
players:
  Ana:
    battlefield: [Resplendent Marshal, Grizzly Bears, Serra Angel]
    graveyard: [Runeclaw Bear]
    hand: [Lightning Bolt]
    mana: {R: 1}
  Nik: {}
script: [{cast: Lightning Bolt, targets: [Resplendent Marshal]}]
expect: [{possible: {card: Grizzly Bears, pt: 3/3}}, {always: {card: Serra Angel, pt: 4/4}}, {outcomes: 2}]
---
source: Rhuk, Hexgold Nabber
players:
  Ana:
    battlefield: ['Rhuk, Hexgold Nabber', Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}]
    hand: [Shock]
    mana: {R: 1}
  Nik: {}
script: [{cast: Shock, targets: [Grizzly Bears]}]
expect: [{possible: {card: Bonesplitter, attached_to: 'Rhuk, Hexgold Nabber'}}, {outcomes: 2}]
---
source: Rhuk, Hexgold Nabber
players:
  Ana: {battlefield: ['Rhuk, Hexgold Nabber', Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}]}
  Nik: {}
script: [{attack: [Grizzly Bears]}]
expect: [{possible: {card: Bonesplitter, attached_to: 'Rhuk, Hexgold Nabber'}}, {outcomes: 2}]
---
source: Ria Ivor, Bane of Bladehold
players: {Ana: {battlefield: ['Ria Ivor, Bane of Bladehold']}, Nik: {}}
script: [{attack: ['Ria Ivor, Bane of Bladehold']}]
expect: [{always: [{player: Nik, life: 20}, {zone: battlefield, token: true, count: 3}]}]
---
source: Rise of the Hobgoblins
players:
  Ana: {battlefield: [Rise of the Hobgoblins, Hill Giant, Grizzly Bears, Savannah Lions], mana: {R: 1}}
  Nik: {}
script: [{activate: Rise of the Hobgoblins}]
expect:
  - {always: [{card: Hill Giant, has: first strike}, {card: Savannah Lions, has: first strike}, {card: Grizzly Bears, lacks: first strike}]}
---
source: Roar of Resistance
players: {Ana: {battlefield: [Roar of Resistance, Grizzly Bears, 2 Mountain]}, Nik: {}}
script: [{attack: [Grizzly Bears]}]
expect: [{possible: {player: Nik, life: 16}}, {outcomes: 2}]
---
source: Rock Jockey
players: {Ana: {hand: [Rock Jockey, Forest], mana: {R: 3}}, Nik: {}}
script: [{cast: Rock Jockey}]
expect: [{illegal: {play: Forest}}]
---
source: Rock Jockey
players: {Ana: {battlefield: [Rock Jockey], hand: [Forest]}, Nik: {}}
expect: [{legal: {play: Forest}}]
---
source: Rogue Skycaptain
turn: {before: upkeep, number: 3}
players: {Ana: {battlefield: [{card: Rogue Skycaptain, counters: {wage: 1}}, 4 Forest]}, Nik: {}}
expect:
  - {possible: {card: Rogue Skycaptain, player: Nik, counters: {wage: 0}}}
  - {possible: [{card: Rogue Skycaptain, player: Ana}, {card: Forest, tapped: true, count: 4}]}
  - {outcomes: 2}
---
source: Rohgahh of Kher Keep
turn: {before: upkeep, number: 3}
players: {Ana: {battlefield: [Rohgahh of Kher Keep, Kobolds of Kher Keep]}, Nik: {}}
expect:
  - {always: [{card: Rohgahh of Kher Keep, player: Nik, tapped: true}, {card: Kobolds of Kher Keep, player: Nik, tapped: true}]}
---
source: Roiling Horror
players: {Ana: {battlefield: [Roiling Horror]}, Nik: {life: 12}, Zoe: {life: 17}}
expect: [{always: {card: Roiling Horror, pt: 3/3}}]
---
source: Rose Noble
players: {Ana: {battlefield: [Rose Noble], hand: [Rose Tyler, Grizzly Bears], mana: {W: 2, G: 2}}, Nik: {}}
script: [{cast: Rose Tyler}, {cast: Grizzly Bears}]
expect: [{always: {zone: hand, player: Ana, count: 1}}]
---
source: Rose Tyler
players:
  Ana:
    battlefield: [{card: Rose Tyler, counters: {time: 1}}, {card: Grizzly Bears, counters: {time: 2}}]
    exile: [{card: Rift Bolt, counters: {time: 1}}, {card: Shock, counters: {time: 1}}]
  Nik: {}
script: [{attack: [Rose Tyler]}]
expect: [{always: {card: Rose Tyler, counters: {time: 3}}}]
---
source: Rowdy Crew
players: {Ana: {hand: [Rowdy Crew], library: [Grizzly Bears, Hill Giant, Forest], mana: {R: 4}}, Nik: {}}
script: [{cast: Rowdy Crew}]
expect:
  - {possible: [{card: Forest, zone: hand}, {card: Rowdy Crew, pt: 5/5}]}
  - {never: [{card: Forest, zone: graveyard}, {card: Rowdy Crew, pt: 5/5}]}
---
source: Royal Decree
players: {Ana: {battlefield: [Hill Giant, Grizzly Bears, Swamp]}, Nik: {battlefield: [Royal Decree]}}
script: [{activate: Swamp}, {attack: [Hill Giant, Grizzly Bears]}]
expect: [{always: {player: Ana, life: 18}}]
