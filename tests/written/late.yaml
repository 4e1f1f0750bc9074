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
---
source: Raiding Party
players: {Ana: {battlefield: [Raiding Party, Orcish Artillery]}, Nik: {battlefield: [Savannah Lions, 3 Plains]}}
script: [{activate: Raiding Party}]
expect:
  - {possible: [{card: Plains, count: 2}, {card: Savannah Lions, tapped: true}]}
  - {never: {card: Plains, count: 3}}
  - {never: [{card: Plains}, {card: Savannah Lions, tapped: false}]}
---
source: Samite Censer-Bearer
players:
  Ana: {battlefield: [Samite Censer-Bearer, 2 Grizzly Bears], hand: [Pyroclasm], mana: {W: 1, R: 2}}
  Nik: {battlefield: [Runeclaw Bear]}
script: [{activate: Samite Censer-Bearer}, {cast: Pyroclasm}]
expect: [{always: [{card: Grizzly Bears, damage: 1, count: 2}, {card: Runeclaw Bear, zone: graveyard}]}]
---
source: Samite Elder
players:
  Ana: {battlefield: [Samite Elder, Hill Giant, Grizzly Bears], hand: [Shock, Giant Growth], mana: {R: 1, G: 1}}
  Nik: {}
script: [{activate: Samite Elder, targets: [Hill Giant]}]
expect: [{illegal: {cast: Shock, targets: [Grizzly Bears]}}, {legal: {cast: Giant Growth, targets: [Grizzly Bears]}}]
---
source: Sanar, Innovative First-Year
turn: {before: main1, number: 3}
players:
  Ana: {battlefield: ['Sanar, Innovative First-Year', Mountain], library: [Forest, Shock, Grizzly Bears, Opt]}
  Nik: {}
script: [{cast: Shock, targets: [Nik]}]
expect: [{always: [{player: Nik, life: 18}, {card: Grizzly Bears, zone: library}, {card: Opt, zone: library}]}]
---
source: Sands of Time
turn: {before: upkeep, number: 3}
players: {Ana: {battlefield: [Grizzly Bears, {card: Forest, tapped: true}]}, Nik: {battlefield: [Sands of Time]}}
expect:
  - {always: [{card: Grizzly Bears, tapped: true}, {card: Forest, tapped: false}, {card: Sands of Time, tapped: false}]}
---
source: Sanwell, Avenger Ace
players: {Ana: {battlefield: ['Sanwell, Avenger Ace'], library: [Ornithopter, Tormod's Crypt]}, Nik: {}}
script: [{attack: ['Sanwell, Avenger Ace']}]
expect: [{possible: {card: Ornithopter}}, {always: {card: Tormod's Crypt, zone: library}}]
---
source: Saw
players: {Ana: {battlefield: [Grizzly Bears, Forest, {card: Saw, attached_to: Grizzly Bears}]}, Nik: {}}
script: [{attack: [Grizzly Bears]}]
expect: [{possible: [{card: Forest, zone: graveyard}, {zone: hand, player: Ana, count: 1}]}, {outcomes: 2}]
---
source: Sawblade Skinripper
players: {Ana: {battlefield: [Sawblade Skinripper, 2 Lotus Petal]}, Nik: {}}
script: [{activate: Lotus Petal, produces: '{G}'}, {activate: Lotus Petal, produces: '{G}'}]
until: end
expect: [{possible: {player: Nik, life: 18}}]
---
source: Scalpelexis
players:
  Ana: {battlefield: [Scalpelexis]}
  Nik: {library: [2 Forest, Island, Swamp, Forest, Island, Swamp, Plains, Mountain]}
script: [{attack: [Scalpelexis]}]
expect: [{always: {zone: exile, count: 8}}]
---
source: Scarab of the Unseen
players:
  Ana: {battlefield: [Scarab of the Unseen, Grizzly Bears]}
  Nik: {battlefield: [{card: Pacifism, attached_to: Grizzly Bears}]}
script: [{activate: Scarab of the Unseen, targets: [Grizzly Bears]}]
until: {turn: 2, step: upkeep}
expect: [{always: [{card: Pacifism, zone: hand}, {zone: hand, player: Ana, count: 1}]}]
---
source: Scarwood Bandits
players: {Ana: {battlefield: [Scarwood Bandits], mana: {G: 3}}, Nik: {battlefield: [Ornithopter, 2 Forest]}}
script: [{activate: Scarwood Bandits}]
expect:
  - {possible: {card: Ornithopter, player: Ana}}
  - {possible: [{card: Ornithopter, player: Nik}, {card: Forest, tapped: true, count: 2}]}
  - {outcomes: 2}
---
source: Sea Troll
players: {Ana: {battlefield: [Sea Troll, Island]}, Nik: {battlefield: [Wind Drake]}}
script:
  - {expect: [{illegal: {activate: Sea Troll}}]}
  - {attack: [Sea Troll]}
  - {block: [{card: Wind Drake, attacker: Sea Troll}]}
  - {activate: Sea Troll}
expect: [{always: {card: Sea Troll}}]
---
source: Sea Troll
players: {Ana: {battlefield: [Sea Troll, Island]}, Nik: {battlefield: [Grizzly Bears]}}
script: [{attack: [Sea Troll]}, {block: [{card: Grizzly Bears, attacker: Sea Troll}]}, {activate: Sea Troll}]
expect: [{script: illegal}]
---
source: Search the City
players:
  Ana: {battlefield: [Search the City], hand: [Forest], exile: [{card: Forest, exiled_with: Search the City}]}
  Nik: {}
script: [{play: Forest}]
until: {turn: 2, step: draw}
expect: [{possible: [{card: Search the City, zone: graveyard}, {zone: hand, player: Ana, count: 2}]}, {outcomes: 2}]
---
source: Seifer, Balamb Rival
players: {Ana: {battlefield: ['Seifer, Balamb Rival', Hill Giant]}, Nik: {battlefield: [Wall of Wood, Wall of Stone]}}
script:
  - {attack: [Hill Giant]}
  - {block: [{card: Wall of Wood, attacker: Hill Giant}, {card: Wall of Stone, attacker: Hill Giant}]}
expect: [{always: {card: Hill Giant, has: deathtouch}}]
---
source: Seifer, Balamb Rival
players: {Ana: {battlefield: ['Seifer, Balamb Rival', Hill Giant]}, Nik: {battlefield: [Wall of Stone]}}
script: [{attack: [Hill Giant]}, {block: [{card: Wall of Stone, attacker: Hill Giant}]}]
expect: [{always: {card: Hill Giant, lacks: deathtouch}}]
---
source: Sensational Spider-Man
players:
  Ana: {battlefield: [Sensational Spider-Man]}
  Nik: {battlefield: [{card: Grizzly Bears, counters: {stun: 1}}]}
script: [{attack: [Sensational Spider-Man]}]
expect:
  - {possible: [{card: Grizzly Bears, tapped: true, counters: {stun: 0}}, {zone: hand, player: Ana, count: 2}]}
  - {outcomes: 3}
---
source: Serene Master
players: {Ana: {battlefield: [Hill Giant]}, Nik: {battlefield: [Serene Master]}}
script: [{attack: [Hill Giant]}, {block: [{card: Serene Master, attacker: Hill Giant}]}]
until: main2
expect: [{always: [{card: Hill Giant, zone: graveyard}, {card: Serene Master, pt: 0/2, damage: 0}]}]
---
source: Shadow Urchin
players:
  Ana:
    battlefield: [Shadow Urchin, {card: Savannah Lions, counters: {+1/+1: 2}}]
    hand: [Lightning Bolt]
    library: [3 Forest]
    mana: {R: 1}
  Nik: {}
script: [{cast: Lightning Bolt, targets: [Savannah Lions]}]
expect: [{always: {card: Forest, zone: exile, count: 2}}, {legal: {play: Forest}}]
---
source: Shark Shredder, Killer Clone
players: {Ana: {battlefield: ['Shark Shredder, Killer Clone']}, Nik: {graveyard: [Grizzly Bears]}}
script: [{attack: ['Shark Shredder, Killer Clone']}]
expect: [{possible: [{card: Grizzly Bears, player: Ana, tapped: true}, {player: Nik, life: 14}]}]
---
source: Shaun & Rebecca, Agents
players:
  Ana: {hand: ['Shaun & Rebecca, Agents'], graveyard: [The Animus], library: [Forest], mana: {G: 2, W: 1, U: 1}}
  Nik: {}
script: [{cast: 'Shaun & Rebecca, Agents'}]
expect: [{always: {card: The Animus}}]
---
source: Shaun & Rebecca, Agents
players: {Ana: {hand: ['Shaun & Rebecca, Agents'], library: [The Animus], mana: {G: 2, W: 1, U: 1}}, Nik: {}}
script: [{cast: 'Shaun & Rebecca, Agents'}]
expect: [{possible: {card: The Animus}}]
---
source: Shield Dancer
players: {Ana: {battlefield: [Hill Giant]}, Nik: {battlefield: [Shield Dancer, 3 Plains]}}
script: [{attack: [Hill Giant]}, {block: [{card: Shield Dancer, attacker: Hill Giant}]}, {activate: Shield Dancer}]
expect: [{always: [{card: Hill Giant, zone: graveyard}, {card: Shield Dancer, damage: 0}]}]
---
source: Shifty Doppelganger
players: {Ana: {battlefield: [Shifty Doppelganger], hand: [Hill Giant], mana: {U: 4}}, Nik: {}}
script: [{activate: Shifty Doppelganger}, {attack: [Hill Giant]}]
until: end
expect: [{always: [{player: Nik, life: 17}, {card: Hill Giant, zone: graveyard}, {card: Shifty Doppelganger}]}]
---
source: "Sidequest: Play Blitzball"
players: {Ana: {battlefield: ['Sidequest: Play Blitzball', Craw Wurm]}, Nik: {}}
script: [{attack: [Craw Wurm]}]
until: main2
expect: [{always: {zone: battlefield, is: artifact, attached_to: Craw Wurm}}]
---
source: "Sidequest: Play Blitzball"
players: {Ana: {battlefield: ['Sidequest: Play Blitzball', Hill Giant]}, Nik: {}}
script: [{attack: [Hill Giant]}]
until: main2
expect: [{always: {zone: battlefield, is: artifact, count: 0}}]
---
source: Sigil of Myrkul
turn: {before: begin_combat, number: 3}
players:
  Ana: {battlefield: [Sigil of Myrkul, Grizzly Bears], graveyard: [3 Hill Giant], library: [Hill Giant]}
  Nik: {}
expect: [{always: {card: Grizzly Bears, pt: 3/3, has: deathtouch}}]
---
source: Sigil of Myrkul
turn: {before: begin_combat, number: 3}
players: {Ana: {battlefield: [Sigil of Myrkul, Grizzly Bears], graveyard: [3 Hill Giant], library: [Forest]}, Nik: {}}
expect: [{always: {card: Grizzly Bears, pt: 2/2}}]
---
source: Silumgar Scavenger
players: {Ana: {battlefield: [Grizzly Bears], hand: [Silumgar Scavenger], mana: {B: 5}}, Nik: {}}
script: [{cast: Silumgar Scavenger}]
expect: [{possible: {card: Silumgar Scavenger, pt: 3/4, has: haste}}]
---
source: Silumgar Scavenger
players: {Ana: {battlefield: [Grizzly Bears, Silumgar Scavenger], hand: [Shock], mana: {R: 1}}, Nik: {}}
script: [{cast: Shock, targets: [Grizzly Bears]}]
expect: [{always: {card: Silumgar Scavenger, pt: 3/4, lacks: haste}}]
---
source: Sin Prodder
turn: {before: upkeep, number: 3}
players: {Ana: {battlefield: [Sin Prodder], library: [Hill Giant]}, Nik: {}}
expect:
  - {possible: [{card: Hill Giant, zone: graveyard}, {player: Nik, life: 16}]}
  - {possible: [{card: Hill Giant, zone: hand}, {player: Nik, life: 20}]}
  - {outcomes: 2}
---
source: Sinister Concierge
players: {Ana: {battlefield: [Sinister Concierge], hand: [Shock], mana: {R: 1}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Shock, targets: [Sinister Concierge]}]
until: {turn: 3, step: upkeep}
expect:
  - {possible: [{card: Sinister Concierge, zone: exile, counters: {time: 2}}, {card: Grizzly Bears, zone: exile, counters: {time: 2}}]}
  - {outcomes: 3}
---
source: Sita Varma, Masked Racer
players: {Ana: {battlefield: ['Sita Varma, Masked Racer', Grizzly Bears], mana: {G: 4, U: 1}}, Nik: {}}
script: [{activate: 'Sita Varma, Masked Racer', x: 2}]
expect: [{possible: {card: Grizzly Bears, pt: 4/4}}, {outcomes: 2}]
---
source: Sivriss, Nightmare Speaker
players: {Ana: {battlefield: ['Sivriss, Nightmare Speaker', Grizzly Bears], library: [Forest]}, Nik: {}}
script: [{activate: 'Sivriss, Nightmare Speaker'}]
expect:
  - {possible: [{card: Forest, zone: hand}, {player: Nik, life: 20}]}
  - {possible: [{card: Forest, zone: graveyard}, {player: Nik, life: 17}]}
  - {outcomes: 2}
---
source: Sivriss, Nightmare Speaker
players:
  Ana: {battlefield: ['Sivriss, Nightmare Speaker', Grizzly Bears], library: [Forest, Island]}
  Nik: {}
  Zoe: {life: 20}
script: [{activate: 'Sivriss, Nightmare Speaker'}]
expect: [{possible: [{card: Forest, zone: graveyard}, {card: Island, zone: hand}]}, {outcomes: 4}]
---
source: Skanos Dragonheart
players: {Ana: {battlefield: [Skanos Dragonheart, Dragon Whelp], graveyard: [Shivan Dragon, Craw Wurm]}, Nik: {}}
script: [{attack: [Skanos Dragonheart]}]
expect: [{always: {card: Skanos Dragonheart, pt: 9/9}}]
---
source: Skophos Maze-Warden
players:
  Ana: {battlefield: [Grizzly Bears]}
  Nik: {battlefield: [Skophos Maze-Warden, Labyrinth of Skophos, 4 Forest]}
script: [{attack: [Grizzly Bears]}, {activate: Labyrinth of Skophos, ability: 2}]
expect: [{possible: [{card: Grizzly Bears, zone: graveyard}, {card: Skophos Maze-Warden, damage: 2}]}, {outcomes: 2}]
---
source: Skyblade's Boon
players:
  Ana:
    battlefield: [Grizzly Bears, {card: Skyblade's Boon, attached_to: Grizzly Bears}]
    graveyard: [Skyblade's Boon]
    mana: {W: 6}
  Nik: {}
script: [{activate: Skyblade's Boon}, {activate: Skyblade's Boon}]
expect: [{always: {card: Skyblade's Boon, zone: hand, count: 2}}]
---
source: Skyclave Shade
players: {Ana: {graveyard: [Skyclave Shade], hand: [Swamp], mana: {B: 2}}, Nik: {}}
script: [{expect: [{illegal: {cast: Skyclave Shade}}]}, {play: Swamp}, {cast: Skyclave Shade}]
expect: [{always: {card: Skyclave Shade}}]
---
source: Sol'Kanar the Tainted
turn: {before: end, number: 3}
players: {Ana: {battlefield: [Sol'Kanar the Tainted]}, Nik: {battlefield: [Grizzly Bears]}}
expect:
  - {possible: {card: Sol'Kanar the Tainted, player: Nik}}
  - {possible: [{player: Ana, life: 22}, {player: Nik, life: 18}]}
  - {possible: {card: Grizzly Bears, zone: graveyard}}
  - {possible: {zone: hand, player: Ana}}
---
source: Zuko, Conflicted
turn: {before: main1, number: 3}
players: {Ana: {battlefield: ['Zuko, Conflicted']}, Nik: {}}
expect:
  - {always: {player: Ana, life: 18}}
  - {possible: {card: 'Zuko, Conflicted', player: Nik}}
  - {possible: {player: Ana, mana: '{R}'}}
  - {outcomes: 4}
---
source: Songcrafter Mage
players: {Ana: {hand: [Songcrafter Mage], graveyard: [Divination], mana: {G: 1, U: 2, R: 1}}, Nik: {}}
script: [{cast: Songcrafter Mage}, {cast: Divination}]
expect:
  - {always: [{card: Divination, zone: exile}, {card: Songcrafter Mage, tapped: true}, {zone: hand, player: Ana, count: 2}]}
---
source: Soulgorger Orgg
players: {Ana: {hand: [Soulgorger Orgg], mana: {R: 5}}, Nik: {}}
script: [{cast: Soulgorger Orgg}]
expect: [{always: {player: Ana, life: 1}}]
---
source: Soulgorger Orgg
players: {Ana: {hand: [Soulgorger Orgg, Unsummon], mana: {R: 5, U: 1}, life: 13}, Nik: {}}
script: [{cast: Soulgorger Orgg}, {cast: Unsummon}]
expect: [{always: {player: Ana, life: 13}}]
---
source: Sovereign Okinec Ahau
players: {Ana: {battlefield: [Sovereign Okinec Ahau, {card: Grizzly Bears, counters: {+1/+1: 2}}]}, Nik: {}}
script: [{attack: [Sovereign Okinec Ahau]}]
expect: [{always: [{card: Grizzly Bears, pt: 6/6}, {card: Sovereign Okinec Ahau, pt: 3/4}]}]
---
source: Sphinx Ambassador
players: {Ana: {battlefield: [Sphinx Ambassador]}, Nik: {library: [Grizzly Bears, Forest]}}
script: [{attack: [Sphinx Ambassador]}]
expect: [{possible: {card: Grizzly Bears, player: Ana}}, {never: {card: Forest}}]
---
source: Sphinx's Tutelage
turn: {before: draw, number: 3}
players:
  Ana: {battlefield: [Sphinx's Tutelage]}
  Nik: {library: [2 Grizzly Bears, Dryad Arbor, Grizzly Bears, Hill Giant]}
expect: [{always: {zone: graveyard, count: 4}}]
---
source: Stangg
players: {Ana: {hand: [Stangg, Unsummon], mana: {R: 5, G: 1, U: 1}}, Nik: {}}
script: [{cast: Stangg}, {cast: Unsummon}]
expect:
  - {always: {zone: battlefield, count: 0}}
  - {possible: {card: Stangg, zone: graveyard}}
  - {possible: {card: Stangg, zone: hand}}
---
source: Stangg, Echo Warrior
players:
  Ana: {battlefield: ['Stangg, Echo Warrior', {card: Bonesplitter, attached_to: 'Stangg, Echo Warrior'}]}
  Nik: {}
script: [{attack: ['Stangg, Echo Warrior']}]
until: end
expect: [{always: [{player: Nik, life: 10}, {zone: battlefield, count: 2}]}]
---
source: Starlight Spectacular
turn: {before: begin_combat, number: 3}
players: {Ana: {battlefield: [Starlight Spectacular, 3 Grizzly Bears]}, Nik: {}}
expect:
  - {always: [{card: Grizzly Bears, pt: 2/2, count: 1}, {card: Grizzly Bears, pt: 3/3, count: 1}, {card: Grizzly Bears, pt: 4/4, count: 1}]}
---
source: Suncleanser
players: {Ana: {battlefield: [Glistener Elf], hand: [Suncleanser], mana: {W: 2}}, Nik: {counters: {poison: 3}}}
script: [{cast: Suncleanser}, {attack: [Glistener Elf]}]
expect: [{possible: {player: Nik, counters: {poison: 0}}}, {never: {player: Nik, counters: {poison: 1}}}]
---
source: Suncleanser
players:
  Ana:
    battlefield: [{card: Grizzly Bears, counters: {+1/+1: 2}}]
    hand: [Suncleanser, Battlegrowth]
    mana: {W: 2, G: 1}
  Nik: {}
script: [{cast: Suncleanser}, {cast: Battlegrowth, targets: [Grizzly Bears]}]
expect: [{possible: {card: Grizzly Bears, pt: 2/2}}, {never: {card: Grizzly Bears, pt: 3/3}}]
---
source: Super-Adaptoid
players: {Ana: {hand: [Super-Adaptoid], mana: {G: 2}}, Nik: {battlefield: [Serra Angel]}}
script: [{cast: Super-Adaptoid}]
expect: [{always: {card: Super-Adaptoid, has: [flying, vigilance], lacks: haste}}]
---
source: Suppressor Skyguard
players: {Ana: {battlefield: [Grizzly Bears]}, Nik: {battlefield: [Suppressor Skyguard]}, Zoe: {life: 20}}
script: [{attack: [{card: Grizzly Bears, defender: Nik}]}]
expect: [{always: {player: Nik, life: 20}}]
---
source: Suppressor Skyguard
players: {Ana: {battlefield: [Grizzly Bears]}, Nik: {battlefield: [Suppressor Skyguard]}}
script: [{attack: [Grizzly Bears]}]
expect: [{always: {player: Nik, life: 18}}]
---
source: Swashbuckler Extraordinaire
players: {Ana: {battlefield: [Swashbuckler Extraordinaire, Grizzly Bears, {token: Treasure}]}, Nik: {}}
script: [{attack: [Swashbuckler Extraordinaire, Grizzly Bears]}]
expect: [{possible: [{player: Nik, life: 14}, {card: Treasure, count: 0}]}, {never: {player: Nik, life: 12}}]
---
source: Sword of the Ages
players: {Ana: {battlefield: [Sword of the Ages, {card: Grizzly Bears, counters: {+1/+1: 1}}, Hill Giant]}, Nik: {}}
script: [{activate: Sword of the Ages, targets: [Nik]}]
expect:
  - {possible: [{player: Nik, life: 14}, {zone: exile, count: 3}]}
  - {always: {card: Sword of the Ages, zone: exile}}
---
source: Sworn Defender
players: {Ana: {battlefield: [Craw Wurm]}, Nik: {battlefield: [Sworn Defender, Plains]}}
script: [{attack: [Craw Wurm]}, {block: [{card: Sworn Defender, attacker: Craw Wurm}]}, {activate: Sworn Defender}]
expect: [{always: {card: Sworn Defender, pt: 3/7}}]
---
source: Symbiote Spider-Man
players:
  Ana: {battlefield: [Grizzly Bears], graveyard: [Symbiote Spider-Man], library: [4 Forest], mana: {U: 3}}
  Nik: {}
script: [{activate: Symbiote Spider-Man}, {attack: [Grizzly Bears]}]
expect: [{always: [{card: Forest, zone: hand, count: 1}, {card: Forest, zone: graveyard, count: 2}]}]
---
source: Synthesis Pod
players:
  Ana: {battlefield: [Synthesis Pod], hand: [Shock], mana: {R: 1, U: 2}}
  Nik: {library: [Hill Giant, Grizzly Bears]}
script: [{cast: Shock, targets: [Nik]}, {activate: Synthesis Pod, respond: true}]
expect:
  - {possible: {card: Grizzly Bears, player: Ana}}
  - {always: [{card: Shock, zone: exile}, {card: Hill Giant, zone: library}]}
---
source: Syrix, Carrier of the Flame
players:
  Ana: {battlefield: [Arclight Phoenix], graveyard: ['Syrix, Carrier of the Flame'], hand: [Shock], mana: {R: 4, B: 1}}
  Nik: {}
script: [{cast: Shock, targets: [Arclight Phoenix]}]
expect: [{possible: {card: 'Syrix, Carrier of the Flame'}}]
---
source: Syrix, Carrier of the Flame
players:
  Ana: {battlefield: [Arclight Phoenix, 'Syrix, Carrier of the Flame'], hand: [Day of Judgment], mana: {W: 4}}
  Nik: {}
script: [{cast: Day of Judgment}]
expect: [{always: {triggered: 'Syrix, Carrier of the Flame', count: 0}}]
---
source: Taii Wakeen, Perfect Shot
players:
  Ana: {battlefield: ['Taii Wakeen, Perfect Shot'], hand: [Shock, Lightning Bolt], mana: {R: 2}}
  Nik: {battlefield: [2 Grizzly Bears]}
script: [{cast: Shock, targets: [Grizzly Bears]}, {cast: Lightning Bolt, targets: [Grizzly Bears]}]
expect: [{always: {zone: hand, player: Ana, count: 1}}]
---
source: Taii Wakeen, Perfect Shot
players: {Ana: {battlefield: ['Taii Wakeen, Perfect Shot'], hand: [Shock], mana: {R: 3}}, Nik: {}}
script: [{activate: 'Taii Wakeen, Perfect Shot', x: 2}, {cast: Shock, targets: [Nik]}]
expect: [{always: {player: Nik, life: 16}}]
---
source: Tainted Specter
players: {Ana: {battlefield: [Tainted Specter], mana: {B: 3}}, Nik: {hand: [Forest]}}
script: [{activate: Tainted Specter, targets: [Nik]}]
expect:
  - {possible: [{card: Forest, zone: graveyard}, {card: Tainted Specter, damage: 1}, {player: Ana, life: 19}]}
  - {possible: [{card: Forest, zone: library}, {player: Ana, life: 20}]}
  - {outcomes: 2}
---
source: Tallowisp
players:
  Ana:
    battlefield: [Tallowisp]
    hand: [Lava Spike]
    library: [Pacifism, Wild Growth, Cartouche of Solidarity]
    mana: {R: 1}
  Nik: {}
script: [{cast: Lava Spike, targets: [Nik]}]
expect:
  - {possible: {card: Pacifism, zone: hand}}
  - {always: [{card: Wild Growth, zone: library}, {card: Cartouche of Solidarity, zone: library}]}
---
source: Talus Paladin
players: {Ana: {hand: [Talus Paladin], mana: {W: 4}}, Nik: {}}
script: [{cast: Talus Paladin}]
expect: [{possible: {card: Talus Paladin, pt: 3/4, has: lifelink}}, {outcomes: 4}]
---
source: Taskmaster, Mercenary Mimic
turn: {before: main1, number: 3}
players: {Ana: {battlefield: ['Taskmaster, Mercenary Mimic']}, Nik: {graveyard: [Serra Angel]}}
expect: [{possible: {card: 'Taskmaster, Mercenary Mimic', pt: 4/4, has: flying, is: Villain, is_not: Angel}}]
---
source: Kirin-Touched Orochi
players: {Ana: {battlefield: [Kirin-Touched Orochi]}, Nik: {graveyard: [Grizzly Bears, Forest]}}
script: [{attack: [Kirin-Touched Orochi]}]
expect:
  - {possible: [{card: Grizzly Bears, zone: exile}, {card: Spirit}]}
  - {possible: [{card: Forest, zone: exile}, {card: Kirin-Touched Orochi, pt: 2/2}]}
  - {outcomes: 2}
---
source: Temporal Distortion
turn: {before: upkeep, number: 3}
players:
  Ana: {battlefield: [{card: Grizzly Bears, counters: {hourglass: 2}}]}
  Nik: {battlefield: [Temporal Distortion, {card: Hill Giant, counters: {hourglass: 1}}]}
expect: [{always: [{card: Grizzly Bears, counters: {hourglass: 0}}, {card: Hill Giant, counters: {hourglass: 1}}]}]
---
source: Terra, Magical Adept
players:
  Ana: {hand: ['Terra, Magical Adept'], graveyard: [Flight], library: [Pacifism, Grizzly Bears], mana: {R: 2, G: 1}}
  Nik: {}
script: [{cast: 'Terra, Magical Adept'}]
expect: [{possible: {card: Pacifism, zone: hand}}, {outcomes: 2}]
---
source: Esper Terra
turn: {before: main1, number: 3}
players: {Ana: {battlefield: [{card: Esper Terra, counters: {lore: 1}}, Glorious Anthem]}, Nik: {}}
script: [{expect: [{always: {card: Glorious Anthem, token: true, has: haste}}]}]
until: end
expect: [{always: {card: Glorious Anthem, count: 1}}]
---
source: Esper Terra
turn: {before: main1, number: 3}
players:
  Ana: {battlefield: [{card: Esper Terra, counters: {lore: 1}}, {card: History of Benalia, counters: {lore: 1}}]}
  Nik: {}
expect: [{possible: [{card: History of Benalia, token: true, counters: {lore: 2}}, {card: Knight, count: 3}]}]
---
source: Esper Terra
turn: {before: main1, number: 3}
players: {Ana: {battlefield: [{card: Esper Terra, counters: {lore: 3}}], library: [Forest]}, Nik: {}}
expect: [{always: [{card: 'Terra, Magical Adept'}, {player: Ana, mana: '{W}{W}{U}{U}{B}{B}{R}{R}{G}{G}'}]}]
---
source: Tetravus
turn: {before: upkeep, number: 3}
players: {Ana: {battlefield: [{card: Tetravus, counters: {+1/+1: 2}}]}, Nik: {}}
expect: [{possible: [{card: Tetravus, pt: 1/1}, {card: Tetravite, has: flying, count: 2}]}, {outcomes: 3}]
---
source: The Animus
turn: {before: end, number: 3}
players: {Ana: {battlefield: [The Animus]}, Nik: {graveyard: ['Isamaru, Hound of Konda', Grizzly Bears]}}
expect: [{possible: {card: Isamaru, zone: exile, counters: {memory: 1}}}, {outcomes: 2}]
---
source: The Beast, Deathless Prince
players:
  Ana:
    battlefield: [{card: 'The Beast, Deathless Prince', tapped: true}, {card: Grizzly Bears, owner: Nik}, Hill Giant]
  Nik: {}
script: [{attack: [Grizzly Bears, Hill Giant]}]
expect: [{always: [{card: 'The Beast, Deathless Prince', tapped: false}, {zone: hand, player: Ana, count: 1}]}]
---
source: The Blue Spirit
turn: {step: upkeep}
players: {Ana: {battlefield: [The Blue Spirit], hand: [2 Ornithopter]}, Nik: {}}
script: [{cast: Ornithopter}]
expect: [{illegal: {cast: Ornithopter}}]
---
source: The Creation of Avacyn
turn: {before: main1, number: 3}
players:
  Ana:
    battlefield: [{card: The Creation of Avacyn, counters: {lore: 2}}]
    exile: [{card: Grizzly Bears, exiled_with: The Creation of Avacyn}]
  Nik: {}
expect: [{possible: {card: Grizzly Bears}}, {possible: {card: Grizzly Bears, zone: hand}}, {outcomes: 2}]
---
source: The Day of the Doctor
players:
  Ana: {hand: [The Day of the Doctor], library: [Forest, Mox Amber, Grizzly Bears], mana: {R: 4, W: 1}}
  Nik: {}
script: [{cast: The Day of the Doctor}, {cast: Mox Amber}]
expect: [{always: [{card: Mox Amber}, {zone: library, player: Ana, count: 2}]}]
---
source: The Deck of Many Things
players:
  Ana: {battlefield: [The Deck of Many Things], hand: [Forest], graveyard: [Island], mana: {G: 2}}
  Nik: {graveyard: [Grizzly Bears]}
script: [{activate: The Deck of Many Things}]
expect: [{possible: {card: Forest, zone: graveyard}}, {possible: {card: Island, zone: hand}}, {outcomes: 3}]
---
source: The Deck of Many Things
players: {Ana: {battlefield: [The Deck of Many Things, Seal of Fire], mana: {G: 2}}, Nik: {graveyard: [Grizzly Bears]}}
script: [{activate: The Deck of Many Things}, {activate: Seal of Fire, targets: [Grizzly Bears]}]
expect: [{always: {player: Nik, result: lost}}]
---
source: The Destined Thief
players: {Ana: {battlefield: [The Destined Thief, Grizzly Bears], library: [3 Forest]}, Nik: {}}
script: [{attack: [The Destined Thief, Grizzly Bears]}]
expect: [{always: {card: Forest, zone: graveyard, count: 1}}]
---
source: The Destined Thief
players: {Ana: {battlefield: [The Destined Thief, Soul Warden, Fugitive Wizard, Elvish Warrior]}, Nik: {}}
script: [{attack: [The Destined Thief]}]
expect: [{always: {zone: hand, player: Ana, count: 3}}]
---
source: The Dragon-Kami Reborn
players: {Ana: {hand: [The Dragon-Kami Reborn], library: [3 Grizzly Bears], mana: {G: 3}}, Nik: {}}
script: [{cast: The Dragon-Kami Reborn}]
expect: [{always: [{player: Ana, life: 22}, {zone: exile, counters: {hatching: 1}, count: 1}]}]
---
source: Dragon-Kami's Egg
players:
  Ana:
    battlefield: [Dragon-Kami's Egg]
    hand: [Shock]
    mana: {R: 1}
    exile: [{card: Grizzly Bears, face_down: true, counters: {hatching: 1}}, Hill Giant]
  Nik: {}
script: [{cast: Shock, targets: [Dragon-Kami's Egg]}]
expect: [{possible: {card: Grizzly Bears}}, {outcomes: 2}]
---
source: The Eleventh Hour
turn: {before: main1, number: 3}
players: {Ana: {battlefield: [{card: The Eleventh Hour, counters: {lore: 2}}]}, Nik: {battlefield: [Grizzly Bears]}}
expect:
  - {always: [{zone: battlefield, player: Ana, pt: 2/2, is: Alien, is_not: Bear}, {card: Grizzly Bears, count: 1}]}
---
source: The Flood of Mars
players: {Ana: {battlefield: [The Flood of Mars]}, Nik: {battlefield: [Grizzly Bears, Forest]}}
script: [{attack: [The Flood of Mars]}]
expect:
  - {possible: {card: The Flood of Mars, player: Nik, counters: {flood: 1}}}
  - {possible: {card: Forest, is: [Island, Forest]}}
  - {outcomes: 2}
---
source: The Fourteenth Doctor
players: {Ana: {hand: [The Fourteenth Doctor], library: [The Fifth Doctor], mana: {G: 1, W: 1, U: 1}}, Nik: {}}
script: [{cast: The Fourteenth Doctor}]
expect: [{possible: {card: The Fifth Doctor, has: haste}}, {outcomes: 2}]
---
source: The Lost and the Damned
players: {Ana: {battlefield: [The Lost and the Damned], hand: [Evolving Wilds], library: [Forest]}, Nik: {}}
script: [{play: Evolving Wilds}, {activate: Evolving Wilds}]
expect: [{possible: [{card: Forest}, {card: Spawn, count: 1}]}, {outcomes: 2}]
---
source: The Parting of the Ways
players: {Ana: {hand: [The Parting of the Ways], library: [Hill Giant, Forest], mana: {R: 6}}, Nik: {}}
script: [{cast: The Parting of the Ways}]
until: {turn: 3, step: upkeep}
expect:
  - {always: [{card: Hill Giant, zone: exile, counters: {time: 3}}, {card: Forest, zone: exile, counters: {time: 0}}]}
---
source: The Rani
players: {Ana: {hand: [The Rani], mana: {U: 2, B: 1, R: 1}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: The Rani}]
until: {turn: 2, step: main2}
expect: [{always: [{card: Grizzly Bears, pt: 4/4}, {player: Ana, life: 16}]}]
---
source: The Ruinous Powers
turn: {before: upkeep, number: 3}
players: {Ana: {battlefield: [The Ruinous Powers, 2 Swamp]}, Nik: {library: [Grizzly Bears]}}
script: [{cast: Grizzly Bears, by: Ana, at: main1}]
expect: [{always: [{card: Grizzly Bears, player: Ana}, {player: Nik, life: 18}]}]
---
source: The Space Family Goblinson
turn: {before: upkeep, number: 3}
players: {Ana: {battlefield: [The Space Family Goblinson], graveyard: [3 Arden Angel]}, Nik: {}}
expect: [{always: {card: The Space Family Goblinson, has: trample}}]
---
source: The Space Family Goblinson
turn: {before: upkeep, number: 3}
players: {Ana: {battlefield: [The Space Family Goblinson], graveyard: [2 Arden Angel]}, Nik: {}}
expect: [{always: {card: The Space Family Goblinson, lacks: trample}}]
---
source: The Tenth Doctor
players:
  Ana: {battlefield: [The Tenth Doctor], exile: [{card: Rift Bolt, counters: {time: 4}}], mana: {R: 7}}
  Nik: {}
script: [{activate: The Tenth Doctor}]
expect: [{possible: {card: Rift Bolt, zone: exile, counters: {time: 1}}}, {outcomes: 7}]
---
source: The War Doctor
players:
  Ana: {battlefield: [The War Doctor, Tormod's Crypt, Grizzly Bears], hand: [Reality Ripple], mana: {U: 2}}
  Nik: {graveyard: [2 Forest]}
script: [{activate: Tormod's Crypt, targets: [Nik]}, {cast: Reality Ripple, targets: [Grizzly Bears]}]
expect: [{always: {card: The War Doctor, counters: {time: 2}}}]
---
source: Thorin, Mountain-king
players:
  Ana: {battlefield: [Bonesplitter], hand: ['Thorin, Mountain-king'], mana: {R: 4}}
  Nik: {battlefield: [Wall of Stone]}
script: [{cast: 'Thorin, Mountain-king'}]
expect:
  - {possible: [{card: Bonesplitter, attached_to: 'Thorin, Mountain-king'}, {card: Wall of Stone, damage: 5}]}
  - {never: {card: Wall of Stone, damage: 3}}
---
source: Thought Dissector
players: {Ana: {battlefield: [Thought Dissector], mana: {G: 3}}, Nik: {library: [Forest, Sol Ring, Island]}}
script: [{activate: Thought Dissector, x: 3}]
expect:
  - {always: [{card: Sol Ring, player: Ana}, {card: Thought Dissector, zone: graveyard}, {card: Forest, zone: graveyard}, {card: Island, zone: library}]}
---
source: Thought Dissector
players: {Ana: {battlefield: [Thought Dissector], mana: {G: 1}}, Nik: {library: [Forest, Sol Ring]}}
script: [{activate: Thought Dissector, x: 1}]
expect: [{always: [{card: Thought Dissector}, {card: Forest, zone: graveyard}, {card: Sol Ring, zone: library}]}]
---
source: Thought Prison
players:
  Ana:
    hand: [Llanowar Elves, Mind Stone, Ornithopter]
    mana: {G: 3}
    exile: [{card: Grizzly Bears, exiled_with: Thought Prison}]
  Nik: {battlefield: [Thought Prison]}
script: [{cast: Llanowar Elves}, {cast: Mind Stone}, {cast: Ornithopter}]
expect: [{always: {player: Ana, life: 16}}]
---
source: Tiana, Ship's Caretaker
players: {Ana: {battlefield: ['Tiana, Ship''s Caretaker', Bonesplitter], hand: [Shatter], mana: {R: 2}}, Nik: {}}
script: [{cast: Shatter}]
until: end
expect: [{possible: {card: Bonesplitter, zone: hand}}, {outcomes: 2}]
---
source: Tidal Flats
players: {Ana: {battlefield: [Grizzly Bears, Forest]}, Nik: {battlefield: [Tidal Flats, Runeclaw Bear, 2 Island]}}
script: [{attack: [Grizzly Bears]}, {block: [{card: Runeclaw Bear, attacker: Grizzly Bears}]}, {activate: Tidal Flats}]
expect:
  - {possible: {card: Runeclaw Bear}}
  - {possible: [{card: Runeclaw Bear, zone: graveyard}, {card: Forest, tapped: true}]}
  - {outcomes: 2}
---
source: Tide of War
players: {Ana: {battlefield: [Tide of War, Grizzly Bears, Hill Giant]}, Nik: {battlefield: [Wall of Wood]}}
script: [{attack: [Grizzly Bears, Hill Giant]}, {block: [{card: Wall of Wood, attacker: Grizzly Bears}]}]
expect:
  - {possible: [{card: Grizzly Bears, zone: graveyard}, {card: Wall of Wood}]}
  - {possible: [{card: Grizzly Bears}, {card: Wall of Wood, zone: graveyard}]}
  - {always: {card: Hill Giant}}
---
source: Tilonalli's Summoner
players: {Ana: {battlefield: [Tilonalli's Summoner, 3 Mountain]}, Nik: {}}
script: [{attack: [Tilonalli's Summoner]}]
until: end
expect: [{possible: {player: Nik, life: 17}}, {always: {zone: battlefield, token: true, count: 0}}]
---
source: Tilonalli's Summoner
players: {Ana: {battlefield: [Tilonalli's Summoner, 2 Mountain, 6 Ornithopter]}, Nik: {}}
script: [{attack: [Tilonalli's Summoner]}]
until: end
expect: [{possible: {card: Elemental}}]
---
source: Time Reaper
players: {Ana: {battlefield: [Time Reaper]}, Nik: {exile: [Grizzly Bears, {card: Hill Giant, face_down: true}]}}
script: [{attack: [Time Reaper]}]
expect: [{always: [{card: Grizzly Bears, zone: library}, {player: Ana, life: 23}]}]
---
source: Torchling
players: {Ana: {hand: [Lightning Bolt], mana: {R: 1}}, Nik: {battlefield: [Torchling], mana: {R: 1}}}
script: [{cast: Lightning Bolt, targets: [Torchling]}, {activate: Torchling, ability: 3, respond: true}]
expect: [{always: {card: Torchling, damage: 0}}, {possible: {player: Ana, life: 17}}]
---
source: Torgal, A Fine Hound
players: {Ana: {battlefield: ['Torgal, A Fine Hound', Watchwolf], hand: [2 Elite Vanguard], mana: {W: 2}}, Nik: {}}
script: [{cast: Elite Vanguard}, {cast: Elite Vanguard}]
expect: [{always: [{card: Elite Vanguard, pt: 4/3, count: 1}, {card: Elite Vanguard, pt: 2/1, count: 1}]}]
---
source: Treasure Chest
players: {Ana: {battlefield: [Treasure Chest], library: [3 Sol Ring], mana: {G: 4}}, Nik: {}}
script: [{activate: Treasure Chest}]
expect:
  - {possible: {player: Ana, life: 17}}
  - {possible: {card: Treasure, count: 5}}
  - {possible: {player: Ana, life: 23}}
  - {possible: {card: Sol Ring}}
---
source: Triple Triad
turn: {before: upkeep, number: 3}
players:
  Ana: {battlefield: [Triple Triad], library: [Hill Giant, Forest]}
  Nik: {library: [Grizzly Bears]}
  Zoe: {library: [Giant Spider]}
script: [{cast: Hill Giant, at: main1}, {cast: Grizzly Bears, by: Ana}]
expect: [{illegal: {cast: Giant Spider, by: Ana}}]
---
source: Tsabo's Assassin
players: {Ana: {battlefield: [Tsabo's Assassin]}, Nik: {battlefield: [2 Grizzly Bears, Hill Giant]}}
script: [{activate: Tsabo's Assassin}]
expect: [{possible: {card: Grizzly Bears, zone: graveyard}}, {always: [{card: Hill Giant}, {card: Tsabo's Assassin}]}]
---
source: Tui and La, Moon and Ocean
turn: {before: untap, number: 3}
players: {Ana: {battlefield: [{card: 'Tui and La, Moon and Ocean', tapped: true}]}, Nik: {}}
until: upkeep
expect: [{always: {card: 'Tui and La, Moon and Ocean', counters: {+1/+1: 1}}}]
---
source: Twilight Diviner
players:
  Ana: {battlefield: [Twilight Diviner], graveyard: [2 Reassembling Skeleton], hand: [Ornithopter], mana: {B: 4}}
  Nik: {}
script: [{cast: Ornithopter}, {activate: Reassembling Skeleton}, {activate: Reassembling Skeleton}]
expect: [{always: [{card: Reassembling Skeleton, count: 3}, {card: Ornithopter, count: 1}]}]
---
source: Twins of Discord
players: {Ana: {battlefield: [Twins of Discord]}, Nik: {battlefield: [Grizzly Bears, Savannah Lions]}}
script: [{attack: [Twins of Discord]}, {block: any}]
expect:
  - {possible: {card: Grizzly Bears, zone: graveyard}}
  - {possible: {card: Savannah Lions, zone: graveyard}}
  - {never: [{card: Grizzly Bears, zone: graveyard}, {card: Savannah Lions, zone: graveyard}]}
---
source: Ultima, Origin of Oblivion
players: {Ana: {battlefield: ['Ultima, Origin of Oblivion']}, Nik: {battlefield: [Forest]}}
script: [{attack: ['Ultima, Origin of Oblivion']}]
expect: [{always: {card: Forest, is_not: Forest, could_produce: '{C}'}}]
---
source: Unlucky Cabbage Merchant
players: {Ana: {battlefield: [Unlucky Cabbage Merchant, {token: Food}], library: [Forest], mana: {G: 2}}, Nik: {}}
script: [{activate: Food}]
expect:
  - {possible: [{card: Forest, tapped: true}, {card: Unlucky Cabbage Merchant, zone: library}]}
  - {never: [{card: Forest}, {card: Unlucky Cabbage Merchant}]}
---
source: Urabrask, Heretic Praetor
turn: {before: upkeep, number: 3}
players: {Ana: {library: [Forest]}, Nik: {battlefield: ['Urabrask, Heretic Praetor']}}
until: main1
expect: [{always: {card: Forest, zone: exile}}, {legal: {play: Forest}}]
---
source: Urza's Miter
players: {Ana: {battlefield: [Urza's Miter, Ornithopter], hand: [Shock], mana: {R: 4}}, Nik: {}}
script: [{cast: Shock, targets: [Ornithopter]}]
expect: [{possible: {zone: hand, player: Ana, count: 1}}]
---
source: Urza's Miter
players: {Ana: {battlefield: [Urza's Miter, Tormod's Crypt], mana: {R: 3}}, Nik: {}}
script: [{activate: Tormod's Crypt}]
expect: [{always: {triggered: Urza's Miter, count: 0}}]
---
source: Vampiric Embrace
players:
  Ana: {battlefield: [Grizzly Bears, {card: Vampiric Embrace, attached_to: Grizzly Bears}]}
  Nik: {battlefield: [Wind Drake]}
script: [{attack: [Grizzly Bears]}, {block: [{card: Wind Drake, attacker: Grizzly Bears}]}]
expect: [{always: {card: Grizzly Bears, counters: {+1/+1: 1}}}]
---
source: "Vault 112: Sadistic Simulation"
turn: {before: main1, number: 3}
players:
  Ana:
    battlefield: [{card: 'Vault 112: Sadistic Simulation', counters: {lore: 2}}]
    counters: {energy: 2}
    library: [3 Grizzly Bears]
  Nik: {}
expect:
  - {possible: [{card: Grizzly Bears, count: 1}, {card: Grizzly Bears, zone: exile, count: 1}, {player: Ana, counters: {energy: 0}}]}
  - {outcomes: 5}
---
source: Vengeful Archon
players: {Ana: {battlefield: [Vengeful Archon], hand: [Lightning Bolt], mana: {R: 3}}, Nik: {}}
script: [{activate: Vengeful Archon, x: 2, targets: [Nik]}, {cast: Lightning Bolt, targets: [Ana]}]
expect: [{always: [{player: Ana, life: 19}, {player: Nik, life: 18}]}]
---
source: Vengeful Pharaoh
players: {Ana: {battlefield: [2 Grizzly Bears]}, Nik: {graveyard: [Vengeful Pharaoh]}}
script: [{attack: [Grizzly Bears, Grizzly Bears]}]
expect: [{always: [{card: Grizzly Bears, count: 1}, {card: Vengeful Pharaoh, zone: library}]}]
---
source: Vesuvan Duplimancy
players:
  Ana: {battlefield: [Vesuvan Duplimancy, 'Isamaru, Hound of Konda'], hand: [Giant Growth], mana: {G: 1}}
  Nik: {}
script: [{cast: Giant Growth}]
expect: [{always: {card: Isamaru, count: 2}}]
---
source: Vesuvan Duplimancy
players:
  Ana: {battlefield: [Vesuvan Duplimancy, Grizzly Bears], hand: [Giant Growth], mana: {G: 1}}
  Nik: {hand: [Shock], mana: {R: 1}}
script: [{cast: Giant Growth}, {cast: Shock, targets: [Grizzly Bears], respond: true}]
expect: [{always: {card: Grizzly Bears, token: true}}]
---
source: Vesuvan Duplimancy
players:
  Ana: {battlefield: [Vesuvan Duplimancy, Grizzly Bears], hand: [Giant Growth], mana: {G: 1}}
  Nik: {hand: [Counterspell], mana: {U: 2}}
script: [{cast: Giant Growth}, {cast: Counterspell, respond: true}]
expect: [{always: {card: Grizzly Bears, token: true}}]
---
source: Veteran Soldier
variant: commander
players:
  Ana: {battlefield: [Veteran Soldier, {card: 'Isamaru, Hound of Konda', commander: true}]}
  Nik: {}
  Zoe: {life: 30}
script: [{attack: [{card: Isamaru, defender: Nik}]}]
expect: [{always: [{player: Nik, life: 37}, {player: Zoe, life: 29}]}]
---
source: Veteran Soldier
variant: commander
players:
  Ana: {battlefield: [Veteran Soldier, {card: 'Isamaru, Hound of Konda', commander: true}]}
  Nik: {}
  Zoe: {life: 30}
script: [{attack: [{card: Isamaru, defender: Zoe}]}]
expect: [{always: {player: Nik, life: 40}}]
---
source: Visions of Phyrexia
turn: {before: upkeep, number: 3}
players: {Ana: {battlefield: [Visions of Phyrexia], library: [Forest, Island]}, Nik: {}}
script: [{play: Forest, at: main1}]
until: end
expect: [{always: {zone: battlefield, token: true, count: 0}}]
---
source: Visions of Phyrexia
turn: {before: upkeep, number: 3}
players: {Ana: {battlefield: [Visions of Phyrexia], library: [Forest, Island]}, Nik: {}}
script: [{play: Island, at: main1}]
until: end
expect: [{always: {card: Powerstone, tapped: true}}]
---
source: Visions of Phyrexia
turn: {before: upkeep, number: 3}
players: {Ana: {battlefield: [Visions of Phyrexia], library: [Ornithopter, Island]}, Nik: {}}
script: [{cast: Ornithopter, at: main1}]
until: end
expect: [{always: {zone: battlefield, token: true, count: 0}}]
---
source: Visions of Phyrexia
turn: {before: upkeep, number: 3}
players: {Ana: {battlefield: [Visions of Phyrexia], library: [Evolving Wilds, 2 Island]}, Nik: {}}
script: [{play: Evolving Wilds, at: main1}, {activate: Evolving Wilds}]
until: end
expect: [{always: {zone: battlefield, token: true, count: 0}}]
---
source: Vislor Turlough
players: {Ana: {hand: [Vislor Turlough], mana: {B: 4}}, Nik: {}, Zoe: {life: 20}}
script: [{cast: Vislor Turlough}]
until: {turn: 2, step: main2}
expect:
  - {possible: [{card: Vislor Turlough, player: Nik}, {player: Zoe, life: 18}]}
  - {never: [{card: Vislor Turlough, player: Nik}, {player: Zoe, life: 20}]}
---
source: Volatile Arsonist
players: {Ana: {battlefield: [Volatile Arsonist]}, Nik: {battlefield: [Grizzly Bears, Jace Beleren]}}
script: [{attack: [{card: Volatile Arsonist, defender: Nik}]}]
expect:
  - {possible: [{card: Grizzly Bears, damage: 1}, {player: Nik, life: 15}, {card: Jace Beleren, counters: {loyalty: 2}}]}
---
source: Dire-Strain Anarchist
players: {Ana: {battlefield: [Dire-Strain Anarchist]}, Nik: {battlefield: [Grizzly Bears]}}
script: [{attack: [Dire-Strain Anarchist]}]
expect: [{possible: [{card: Grizzly Bears, zone: graveyard}, {player: Nik, life: 13}]}]
---
source: Wall of Caltrops
players: {Ana: {battlefield: [Ornithopter, Kobolds of Kher Keep]}, Nik: {battlefield: [Wall of Caltrops, Wall of Wood]}}
script:
  - {attack: [Kobolds of Kher Keep]}
  - {block: [{card: Wall of Caltrops, attacker: Kobolds of Kher Keep}, {card: Wall of Wood, attacker: Kobolds of Kher Keep}]}
expect: [{always: {card: Wall of Caltrops, has: banding}}]
---
source: Wall of Dust
players: {Ana: {battlefield: [Grizzly Bears]}, Nik: {battlefield: [Wall of Dust]}}
script:
  - {attack: [Grizzly Bears]}
  - {block: [{card: Wall of Dust, attacker: Grizzly Bears}]}
  - {attack: any, at: {turn: 3, step: attackers}}
until: {turn: 3, step: main2}
expect: [{always: {player: Nik, life: 20}}]
---
source: Wan Shi Tong, All-Knowing
players:
  Ana: {hand: ['Wan Shi Tong, All-Knowing'], mana: {U: 5}}
  Nik: {battlefield: [Grizzly Bears], library: [2 Forest]}
script: [{cast: 'Wan Shi Tong, All-Knowing'}]
expect: [{possible: [{card: Grizzly Bears, zone: library}, {card: Spirit, count: 2}]}, {outcomes: 4}]
---
source: Wand of Wonder
players:
  Ana: {battlefield: [Wand of Wonder], mana: {G: 4}}
  Nik: {library: [Forest, Divination]}
  Zoe: {library: [Counsel of the Soratami]}
script: [{activate: Wand of Wonder}]
expect: [{possible: {zone: hand, player: Ana, count: 4}}, {always: {card: Forest, zone: library}}]
---
source: War Historian
players: {Ana: {battlefield: [War Historian, Invasion of Zendikar]}, Nik: {}}
script: [{attack: [{card: War Historian, defender: Invasion of Zendikar}]}]
until: main2
expect: [{always: {card: War Historian, has: indestructible}}]
---
source: War Historian
players: {Ana: {battlefield: [War Historian]}, Nik: {}}
script: [{attack: [War Historian]}]
expect: [{always: {card: War Historian, lacks: indestructible}}]
---
source: Ward of Bones
players:
  Ana: {battlefield: [Grizzly Bears], hand: [Llanowar Elves, Sol Ring], mana: {G: 1}}
  Nik: {battlefield: [Ward of Bones]}
expect: [{illegal: {cast: Llanowar Elves}}, {legal: {cast: Sol Ring}}]
---
source: Ward of Bones
players: {Ana: {battlefield: [Island], hand: [Forest]}, Nik: {battlefield: [Ward of Bones]}}
expect: [{illegal: {play: Forest}}]
---
source: Whirlpool Drake
players: {Ana: {hand: [Whirlpool Drake, Grizzly Bears], library: [Forest], mana: {U: 4}}, Nik: {}}
script: [{cast: Whirlpool Drake}]
expect: [{possible: {card: Forest, zone: hand}}, {always: {zone: hand, player: Ana, count: 1}}, {outcomes: 2}]
---
source: Whirlpool Drake
players: {Ana: {battlefield: [Whirlpool Drake], hand: [Shock, Grizzly Bears], library: [Forest], mana: {R: 1}}, Nik: {}}
script: [{cast: Shock, targets: [Whirlpool Drake]}]
expect: [{possible: {card: Forest, zone: hand}}, {outcomes: 2}]
---
source: Whirlpool Warrior
players:
  Ana: {battlefield: [Whirlpool Warrior], mana: {R: 1}, library: [Island]}
  Nik: {hand: [2 Grizzly Bears], library: [Forest]}
script: [{activate: Whirlpool Warrior}]
expect:
  - {always: [{zone: hand, player: Nik, count: 2}, {zone: hand, player: Ana, count: 0}]}
  - {possible: {card: Forest, zone: hand}}
---
source: Whiskervale Forerunner
players:
  Ana: {battlefield: [Whiskervale Forerunner], hand: [Giant Growth], library: [Grizzly Bears, Hill Giant], mana: {G: 1}}
  Nik: {}
script: [{cast: Giant Growth}]
expect:
  - {possible: {card: Grizzly Bears}}
  - {possible: {card: Grizzly Bears, zone: hand}}
  - {always: {card: Hill Giant, zone: library}}
---
source: White Tiger, Ava Ayala
players: {Ana: {hand: ['White Tiger, Ava Ayala'], mana: {G: 6}}, Nik: {}}
script: [{cast: 'White Tiger, Ava Ayala'}, {activate: 'White Tiger, Ava Ayala'}]
expect: [{always: [{card: 'White Tiger, Ava Ayala', counters: {+1/+1: 1}}, {zone: battlefield, token: true, pt: 4/4}]}]
---
source: Wildgrowth Archaic
players:
  Ana: {battlefield: [{card: Wildgrowth Archaic, counters: {+1/+1: 1}}], hand: [Hill Giant], mana: {R: 2, G: 1, C: 1}}
  Nik: {}
script: [{cast: Hill Giant}]
expect: [{always: {card: Hill Giant, pt: 5/5}}]
---
source: Withering Wisps
players: {Ana: {battlefield: [Withering Wisps, 2 Snow-Covered Swamp, Hill Giant], mana: {B: 3}}, Nik: {}}
script: [{activate: Withering Wisps}, {activate: Withering Wisps}]
expect: [{always: [{card: Hill Giant, damage: 2}, {player: Nik, life: 18}]}, {illegal: {activate: Withering Wisps}}]
---
source: Wizard's Spellbook
players: {Ana: {battlefield: [Wizard's Spellbook], mana: {G: 1}}, Nik: {graveyard: [Divination]}}
script: [{activate: Wizard's Spellbook}]
expect:
  - {possible: [{zone: hand, player: Ana, count: 2}, {player: Ana, mana: ''}]}
  - {possible: [{zone: hand, player: Ana, count: 2}, {player: Ana, mana: '{G}'}]}
  - {outcomes: 3}
---
source: Wojek Apothecary
players:
  Ana: {battlefield: [Wojek Apothecary, Grizzly Bears, Craw Wurm, Hill Giant], hand: [Pyroclasm], mana: {R: 2}}
  Nik: {}
script: [{activate: Wojek Apothecary, targets: [Grizzly Bears]}, {cast: Pyroclasm}]
expect: [{always: [{card: Grizzly Bears, damage: 1}, {card: Craw Wurm, damage: 1}, {card: Hill Giant, damage: 2}]}]
---
source: Yarus, Roar of the Old Gods
players:
  Ana:
    battlefield: ['Yarus, Roar of the Old Gods', {card: Hill Giant, face_down: true, id: hidden}]
    hand: [Shock]
    mana: {R: 1}
  Nik: {}
script: [{cast: Shock, targets: [hidden]}]
expect: [{always: {card: Hill Giant, face_down: false, pt: 3/3}}]
---
source: Yotia Declares War
turn: {before: main1, number: 3}
players:
  Ana: {battlefield: [{card: Yotia Declares War, counters: {lore: 1}}, 2 Bonesplitter]}
  Nik: {battlefield: [Hill Giant]}
expect: [{possible: [{card: Hill Giant, damage: 2}, {card: Bonesplitter, tapped: true, count: 2}]}, {outcomes: 3}]
---
source: Yotia Declares War
rulings: [fe81a19dd476]
turn: {before: main1, number: 3}
players:
  Ana: {battlefield: [{card: Yotia Declares War, counters: {lore: 1}}]}
  Nik: {battlefield: [Phantasmal Bear]}
expect: [{always: {card: Phantasmal Bear, zone: graveyard}}, {outcomes: 1}]
---
source: Ziatora's Envoy
players: {Ana: {battlefield: [Ziatora's Envoy], library: [Hill Giant]}, Nik: {}}
script: [{attack: [Ziatora's Envoy]}]
expect: [{possible: {card: Hill Giant}}, {possible: {card: Hill Giant, zone: hand}}, {outcomes: 2}]
---
source: Yotia Declares War
rulings: [fe81a19dd476]
turn: {before: main1, number: 3}
players:
  Ana: {battlefield: [{card: Yotia Declares War, counters: {lore: 1}}]}
  Nik: {battlefield: [Phantasmal Bear]}
expect: [{always: {card: Phantasmal Bear, zone: graveyard}}, {outcomes: 1}]
---
source: Ziatora's Envoy
players: {Ana: {battlefield: [Ziatora's Envoy], library: [Beanstalk Giant]}, Nik: {}}
script: [{attack: [Ziatora's Envoy]}]
expect: [{possible: {card: Beanstalk Giant, zone: exile}}, {never: {card: Beanstalk Giant}}]
---
source: Zygon Infiltrator
players: {Ana: {battlefield: [Zygon Infiltrator], mana: {U: 3}}, Nik: {battlefield: [Hill Giant]}}
script: [{activate: Zygon Infiltrator}, {expect: [{always: {card: Hill Giant, count: 2}}], at: {turn: 3, step: upkeep}}]
until: {turn: 4, step: upkeep}
expect: [{always: {card: Zygon Infiltrator}}]
---
source: Sarpadian Empires, Vol. VII
players: {Ana: {hand: ['Sarpadian Empires, Vol. VII'], mana: {G: 6}}, Nik: {}}
script: [{cast: 'Sarpadian Empires, Vol. VII'}, {activate: 'Sarpadian Empires, Vol. VII'}]
expect: [{possible: {card: Thrull, is: black}}, {outcomes: 5}]
---
source: Sarpadian Empires, Vol. VII
players: {Ana: {battlefield: [{card: 'Sarpadian Empires, Vol. VII', chosen: Goblin}], mana: {G: 3}}, Nik: {}}
script: [{activate: 'Sarpadian Empires, Vol. VII'}]
expect: [{always: {zone: battlefield, token: true, is: [red, Goblin], count: 1}}]
---
source: Monk Class
players:
  Ana: {battlefield: [Monk Class], hand: [Memnite], library: [Ornithopter, Forest], mana: {W: 3, U: 2}}
  Nik: {}
script:
  - {activate: Monk Class}
  - {activate: Monk Class}
  - {expect: [{illegal: {cast: Ornithopter}}], at: {turn: 3, step: main1}}
  - {cast: Memnite}
  - {cast: Ornithopter}
expect: [{always: {card: Ornithopter}}]
---
source: Rootweaver Druid
players: {Ana: {hand: [Rootweaver Druid], mana: {G: 3}}, Nik: {library: [3 Forest]}}
script: [{cast: Rootweaver Druid}]
expect:
  - {possible: [{card: Forest, player: Ana, tapped: true, count: 1}, {card: Forest, player: Nik, count: 2}]}
  - {outcomes: 4}
---
source: The Brothers' War
turn: {before: main1, number: 3}
players:
  Ana: {battlefield: [{card: The Brothers' War, counters: {lore: 1}}, Grizzly Bears]}
  Nik: {battlefield: [Hill Giant]}
until: {turn: 4, step: main2}
expect: [{always: [{player: Nik, life: 18}, {player: Ana, life: 17}]}]
---
source: Wiretapping
turn: {before: draw, number: 3}
players:
  Ana:
    battlefield: [Wiretapping]
    hand: [7 Forest]
    exile: [{card: Grizzly Bears, exiled_with: Wiretapping, face_down: true}]
  Nik: {}
expect: [{possible: {card: Grizzly Bears}}, {always: {zone: hand, player: Ana, count: 9}}]
---
source: Wiretapping
turn: {before: draw, number: 3}
players:
  Ana:
    battlefield: [Wiretapping]
    hand: [6 Forest]
    exile: [{card: Grizzly Bears, exiled_with: Wiretapping, face_down: true}]
  Nik: {}
expect: [{always: {zone: hand, player: Ana, count: 8}}, {never: {card: Grizzly Bears}}]
---
source: Stromgald Spy
players: {Ana: {battlefield: [Stromgald Spy]}, Nik: {}}
script: [{attack: [Stromgald Spy]}]
expect: [{possible: {player: Nik, life: 20}}, {possible: {player: Nik, life: 18}}]
---
source: Zenos yae Galvus
players: {Ana: {hand: [Zenos yae Galvus], mana: {B: 5}}, Nik: {battlefield: [2 Grizzly Bears]}}
script: [{cast: Zenos yae Galvus}]
expect: [{always: [{card: Grizzly Bears, count: 1}, {card: Zenos yae Galvus, pt: 4/4}]}]
---
source: Zenos yae Galvus
players: {Ana: {battlefield: [Grizzly Bears], hand: [Zenos yae Galvus], mana: {B: 5}}, Nik: {}}
script: [{cast: Zenos yae Galvus}]
expect: [{always: {card: Grizzly Bears, zone: graveyard}}]
---
source: Zenos yae Galvus
players: {Ana: {hand: [Zenos yae Galvus, Shock], mana: {B: 5, R: 1}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Zenos yae Galvus}, {cast: Shock, targets: [Grizzly Bears]}]
expect: [{always: {zone: battlefield, pt: 8/8}}]
---
source: The First Tyrannic War
players:
  Ana: {battlefield: [2 Plains], hand: [The First Tyrannic War, Endless One, Grizzly Bears], mana: {G: 3, U: 1, R: 1}}
  Nik: {}
script: [{cast: The First Tyrannic War}]
expect: [{possible: {card: Endless One, pt: 2/2}}, {possible: {card: Grizzly Bears, pt: 2/2}}, {outcomes: 3}]
---
source: Medomai's Prophecy
turn: {before: main1, number: 3}
players:
  Ana: {battlefield: [{card: Medomai's Prophecy, counters: {lore: 1}}], hand: [2 Ornithopter], library: [6 Forest]}
  Nik: {}
script: [{cast: Ornithopter, at: {turn: 5, step: main1}}, {cast: Ornithopter}]
expect:
  - {possible: {card: Forest, zone: hand, count: 3}}
  - {possible: {card: Forest, zone: hand, count: 1}}
  - {never: {card: Forest, zone: hand, count: 5}}
---
source: Timesifter
turn: {before: upkeep, number: 3}
players:
  Ana: {battlefield: [Timesifter], library: [Grizzly Bears, Hill Giant, 2 Forest, Island]}
  Nik: {library: [Grizzly Bears, Forest, Hill Giant]}
until: {turn: 4, step: draw}
expect: [{always: [{zone: hand, player: Ana, count: 2}, {zone: exile, count: 6}]}]
---
source: Priority Boarding
players: {Ana: {battlefield: [Priority Boarding, Atomwheel Acrobats], library: [Grizzly Bears], mana: {G: 5}}, Nik: {}}
script: [{activate: Atomwheel Acrobats}, {cast: Grizzly Bears}]
expect: [{always: [{card: Grizzly Bears}, {card: Atomwheel Acrobats, counters: {+1/+1: 0}}]}]
---
source: Memory Vessel
players:
  Ana: {battlefield: [Memory Vessel], hand: [Island, Memnite], library: [Forest, Ornithopter]}
  Nik: {library: [Phyrexian Walker]}
script: [{activate: Memory Vessel}]
expect:
  - {legal: {play: Forest}}
  - {legal: {cast: Ornithopter}}
  - {illegal: {play: Island}}
  - {illegal: {cast: Memnite}}
  - {illegal: {cast: Phyrexian Walker, by: Ana}}
