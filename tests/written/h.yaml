source: "Haakon, Stromgald Scourge"
players:
  Ana: {mana: {B: 3}, hand: [{card: "Haakon, Stromgald Scourge", id: held}], graveyard: [{card: "Haakon, Stromgald Scourge", id: dead}]}
expect: [{legal: {cast: dead}}, {illegal: {cast: held}}]
---
source: Haktos the Unscarred
players:
  Ana: {mana: {R: 2, W: 1}, hand: [Shock, Lightning Helix], battlefield: [{card: Haktos the Unscarred, chosen: 2}]}
  Nik: {}
expect:
  - illegal: {cast: Shock, targets: [Haktos]}
  - legal: {cast: Lightning Helix, targets: [Haktos]}
---
source: "Haldan, Avid Arcanist"
players:
  Ana: {battlefield: ["Haldan, Avid Arcanist", "Pako, Arcane Retriever"], library: [Forest]}
  Nik: {library: [Shock]}
script: [{attack: ["Pako, Arcane Retriever"]}, {play: Forest, at: main2}, {cast: Shock, by: Ana, targets: [Ana]}]
expect: [{always: {player: Ana, life: 18}}, {outcomes: 1}]
---
source: Hall of Gemstone
turn: {before: upkeep}
players: {Ana: {battlefield: [Hall of Gemstone, Forest, Wastes]}}
script: [{choose: blue}, {activate: Forest}, {activate: Wastes}]
expect: [{always: {player: Ana, mana: "{U}{C}"}}]
---
source: Hand of Vecna
players: {Ana: {battlefield: [Grizzly Bears, {card: Hand of Vecna, attached_to: Grizzly Bears}], hand: [2 Forest]}, Nik: {}}
script: [{attack: [Grizzly Bears]}]
expect: [{always: {player: Nik, life: 16}}]
---
source: Hans Eriksson
players: {Ana: {battlefield: [Hans Eriksson], library: [Craw Wurm]}, Nik: {}}
script: [{attack: [Hans Eriksson]}]
expect: [{always: [{card: Hans Eriksson, zone: graveyard}, {player: Nik, life: 14}]}, {outcomes: 1}]
---
source: Hanweir Battlements
players: {Ana: {mana: {R: 5}, battlefield: [Hanweir Battlements, Hanweir Garrison]}}
script: [{activate: Hanweir Battlements, ability: 3}]
expect: [{always: [{card: "Hanweir, the Writhing Township", mana_value: 3, tapped: false}, {zone: battlefield, count: 1}]}, {outcomes: 1}]
---
source: Haphazard Bombardment
turn: {before: end}
players:
  Ana: {battlefield: [Haphazard Bombardment]}
  Nik: {battlefield: [{card: Grizzly Bears, counters: {aim: 1}}, {card: Forest, counters: {aim: 1}}, Hill Giant]}
until: end
expect: [{always: [{card: Hill Giant}, {zone: graveyard, player: Nik, count: 1}]}, {outcomes: 2}]
---
source: Happily Ever After
turn: {before: upkeep}
players: {Ana: {battlefield: [Happily Ever After, Fusion Elemental, Forest], graveyard: [Shock, Duress, Sol Ring]}}
until: upkeep
expect: [{always: {player: Ana, result: won}}, {outcomes: 1}]
---
source: Harness Infinity
players:
  Ana: {mana: {B: 4, G: 3}, hand: [Harness Infinity, Forest], graveyard: [2 Shock]}
script: [{cast: Harness Infinity}]
expect:
  - always: [{card: Forest, zone: graveyard}, {card: Shock, zone: hand, count: 2}, {zone: exile, count: 1}]
  - outcomes: 1
---
source: Harnessed Lightning
players:
  Ana: {mana: {R: 2}, hand: [Harnessed Lightning]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Harnessed Lightning}]
expect:
  - possible: [{card: Hill Giant, zone: graveyard}, {player: Ana, counters: {energy: 0}}]
  - outcomes: 4
---
source: Harold and Bob, First Numens
players: {Ana: {battlefield: ["Harold and Bob, First Numens", Forest, Island]}, Nik: {mana: {R: 1}, hand: [Lightning Bolt]}}
script: [{cast: Lightning Bolt, targets: [Harold and Bob]}, {activate: Forest, produces: "{R}{R}{R}"}]
expect:
  - always: [{card: Harold and Bob, attached_to: Forest, is_not: creature, lacks: reach}, {player: Ana, counters: {rad: 2}}]
  - outcomes: 1
---
source: Harper Recruiter
players: {Ana: {battlefield: [Harper Recruiter], library: [2 Soul Warden, Prodigal Sorcerer, Grizzly Bears]}}
script: [{attack: [Harper Recruiter]}]
expect: [{possible: {zone: hand, count: 2}}, {never: {zone: hand, count: 3}}, {never: {card: Grizzly Bears, zone: hand}}]
---
source: Harsh Mercy
players:
  Ana: {mana: {W: 3}, battlefield: [Grizzly Bears], hand: [Harsh Mercy]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
script: [{cast: Harsh Mercy}]
expect:
  - possible: [{card: Grizzly Bears, count: 2}, {card: Hill Giant, player: Nik}]
  - never: {card: Grizzly Bears, count: 1}
  - outcomes: 4
---
source: Hateful Eidolon
players: {Ana: {battlefield: [Hateful Eidolon, {card: Pacifism, attached_to: Grizzly Bears, count: 2}], hand: [Shock], mana: {R: 1}}, Nik: {battlefield: [Grizzly Bears, {card: Pacifism, attached_to: Grizzly Bears}]}}
script: [{cast: Shock, targets: [Grizzly Bears]}]
expect: [{always: {zone: hand, count: 2}}, {outcomes: 1}]
---
source: Haunted Plate Mail
players: {Ana: {battlefield: [Haunted Plate Mail]}}
script: [{activate: Haunted Plate Mail, ability: 2}]
expect:
  - {always: {card: Haunted Plate Mail, pt: 4/4, is: Spirit, is_not: Equipment}}
  - {illegal: {activate: Haunted Plate Mail, ability: 2}}
  - {outcomes: 1}
---
source: Haunting Echoes
players:
  Ana: {mana: {B: 5}, hand: [Haunting Echoes]}
  Nik: {graveyard: [Grizzly Bears, Forest], library: [2 Grizzly Bears, Forest, Hill Giant]}
script: [{cast: Haunting Echoes, targets: [Nik]}]
expect:
  - possible: {card: Grizzly Bears, zone: exile, count: 3}
  - always:
    - {card: Forest, zone: graveyard}
    - {card: Forest, zone: library}
    - {card: Hill Giant, zone: library}
    - {card: Grizzly Bears, zone: exile}
---
source: Haunting Imitation
players:
  Ana: {mana: {U: 3}, library: [Grizzly Bears], hand: [Haunting Imitation]}
  Nik: {library: [Hill Giant]}
script: [{cast: Haunting Imitation}]
expect:
  - always:
    - {card: Grizzly Bears, pt: 1/1, is: Spirit}
    - {card: Hill Giant, player: Ana, has: flying}
    - {card: Haunting Imitation, zone: graveyard}
---
source: Haunting Imitation
players:
  Ana: {mana: {U: 3}, library: [Forest], hand: [Haunting Imitation]}
  Nik: {library: [Island]}
script: [{cast: Haunting Imitation}]
expect:
  - always: {card: Haunting Imitation, zone: hand}
---
source: "Havengul Lich"
players:
  Ana: {battlefield: ["Havengul Lich"], mana: {U: 4}}
  Nik: {graveyard: [Prodigal Sorcerer]}
script: [{activate: "Havengul Lich"}, {cast: Prodigal Sorcerer, by: Ana}, {activate: "Havengul Lich", targets: [Nik]}]
expect: [{always: [{player: Nik, life: 19}, {card: "Havengul Lich", tapped: true}, {card: Prodigal Sorcerer, player: Ana}]}, {outcomes: 1}]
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
source: "Havoc Eater"
players:
  Ana: {hand: ["Havoc Eater"], mana: {R: 7}}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: "Havoc Eater"}]
expect: [{possible: {card: "Havoc Eater", counters: {+1/+1: 3}}}, {outcomes: 2}]
---
source: "Hawkeye, Avenging Archer"
players:
  Ana: {battlefield: ["Hawkeye, Avenging Archer"], hand: [Pyroclasm], mana: {R: 2}}
  Nik: {battlefield: [Grizzly Bears, Glory Seeker]}
script: [{activate: "Hawkeye, Avenging Archer", targets: [Grizzly Bears]}, {cast: Pyroclasm}]
expect: [{always: {zone: hand, player: Ana, count: 1}}, {outcomes: 1}]
---
source: "Hawkeye, Master Marksman"
players: {Ana: {battlefield: ["Hawkeye, Master Marksman", Mountain], library: [Forest]}, Nik: {}}
script: [{attack: ["Hawkeye, Master Marksman"]}]
expect: [{possible: {player: Nik, life: 16}}, {possible: {card: Forest, zone: hand}}, {never: [{player: Nik, life: 16}, {card: Forest, zone: hand}]}]
---
source: Hazezon Tamar
players: {Ana: {hand: [Hazezon Tamar, Forest], mana: {R: 5, G: 1, W: 1}}}
script: [{cast: Hazezon Tamar}, {play: Forest}]
until: {turn: 3, step: upkeep}
expect: [{always: {card: Sand Warrior, count: 1}}, {outcomes: 1}]
---
source: Hazoret's Undying Fury
players: {Ana: {mana: {R: 6}, hand: [Hazoret's Undying Fury], library: [Craw Wurm, Hill Giant]}}
script: [{cast: Hazoret's Undying Fury}]
expect: [{possible: {card: Hill Giant}}, {always: {card: Craw Wurm, zone: exile}}]
---
source: Head Games
players:
  Ana: {mana: {B: 5}, hand: [Head Games]}
  Nik: {hand: [Grizzly Bears], library: [Forest]}
script: [{cast: Head Games}]
expect:
  - possible: [{card: Forest, zone: hand}, {card: Grizzly Bears, zone: library}]
  - always: {zone: hand, count: 1, player: Nik}
  - outcomes: 2
---
source: Heartless Conscription
players: {Ana: {mana: {B: 10}, hand: [Heartless Conscription]}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Heartless Conscription}, {cast: Grizzly Bears, by: Ana}]
expect: [{always: [{card: Grizzly Bears, player: Ana}, {card: Heartless Conscription, zone: exile}]}]
---
source: Heat Stroke
until: main2
players: {Ana: {battlefield: [Heat Stroke, Ornithopter, Grizzly Bears]}, Nik: {battlefield: [Ornithopter]}}
script: [{attack: [Ornithopter, Grizzly Bears]}, {block: [{card: Ornithopter, attacker: Ornithopter}]}]
expect: [{always: [{card: Ornithopter, count: 0}, {card: Grizzly Bears}]}, {outcomes: 1}]
---
source: Hedonist's Trove
players: {Ana: {battlefield: [Hedonist's Trove]}, Nik: {exile: [{card: Memnite, count: 2, exiled_with: Hedonist's Trove}]}}
script: [{cast: Memnite, by: Ana}]
expect: [{illegal: {cast: Memnite, by: Ana}}]
---
source: Hedron Alignment
turn: {before: upkeep}
players:
  Ana: {battlefield: [Hedron Alignment], hand: [Hedron Alignment], graveyard: [Hedron Alignment], exile: [Hedron Alignment]}
until: upkeep
expect: [{possible: {player: Ana, result: won}}, {outcomes: 2}]
---
source: "Hellish Rebuke"
players:
  Ana: {hand: ["Hellish Rebuke"], mana: {B: 3}}
  Nik: {battlefield: [{card: Hill Giant, attacking: Ana}, {card: Memnite, attacking: Eva}]}
  Eva: {}
turn: {player: Nik, step: attackers}
script: [{cast: "Hellish Rebuke"}]
expect: [{always: [{card: Hill Giant, zone: graveyard}, {card: Memnite}, {player: Nik, life: 18}]}, {outcomes: 1}]
---
source: Hellkite Courser
variant: commander
players: {Ana: {hand: [Hellkite Courser], mana: {R: 6}, command: [{card: 'Isamaru, Hound of Konda', commander: true}]}}
script: [{choose: true}, {cast: Hellkite Courser}, {expect: [{always: {card: Isamaru, has: haste}}]}]
until: end
expect: [{always: {card: Isamaru, zone: command}}, {outcomes: 1}]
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
source: Helm of Obedience
players: {Ana: {battlefield: [Helm of Obedience], mana: {C: 3}}, Nik: {library: [Forest, Hill Giant, Island]}}
script: [{activate: Helm of Obedience, x: 3}]
expect:
  - {always: [{card: Hill Giant, player: Ana}, {card: Helm of Obedience, zone: graveyard}, {card: Island, zone: library}]}
  - {outcomes: 1}
---
source: Helm of Obedience
players:
  Ana: {battlefield: [Helm of Obedience, Leyline of the Void], mana: {C: 1}}
  Nik: {library: [Forest, Hill Giant, Island]}
script: [{activate: Helm of Obedience, x: 1}]
expect: [{always: [{zone: exile, count: 3}, {card: Helm of Obedience}]}, {outcomes: 1}]
---
source: "Helmut Zemo, Mastermind"
players:
  Ana: {battlefield: ["Helmut Zemo, Mastermind", Mountain], graveyard: [Lava Spike]}
  Nik: {}
script: [{attack: ["Helmut Zemo, Mastermind"]}]
expect: [{possible: [{card: Lava Spike, zone: exile}, {card: "Helmut Zemo, Mastermind", counters: {+1/+1: 1}}]}, {never: [{card: Lava Spike, zone: graveyard}, {card: "Helmut Zemo, Mastermind", counters: {+1/+1: 1}}]}, {outcomes: 3}]
---
source: Hemlock Vial
players:
  Ana: {battlefield: [Hemlock Vial, Hill Giant, {card: Bonesplitter, attached_to: Hill Giant}, Grizzly Bears], mana: {B: 1}}
script: [{activate: Hemlock Vial}]
expect:
  - {always: [{card: Hill Giant, has: deathtouch}, {card: Bonesplitter, has: deathtouch}, {card: Grizzly Bears, lacks: deathtouch}]}
  - {outcomes: 1}
---
source: "Henry Wu, InGen Geneticist"
players: {Ana: {battlefield: ["Henry Wu, InGen Geneticist", Hill Giant], hand: [Elite Vanguard], mana: {W: 1}}, Nik: {}}
script: [{cast: Elite Vanguard}]
expect: [{possible: [{card: Treasure}, {zone: hand, count: 1}]}, {never: [{card: Hill Giant}, {zone: hand, count: 1}]}]
---
source: "Henzie \"Toolbox\" Torre"
players:
  Ana: {battlefield: ["Henzie \"Toolbox\" Torre"], hand: [Hill Giant, Grizzly Bears], mana: {R: 4, G: 2}}
  Nik: {}
until: end
script: [{expect: [{illegal: {cast: Grizzly Bears, with: [blitz]}}]}, {cast: Hill Giant, with: [blitz]}, {attack: [Hill Giant]}]
expect: [{always: [{card: Hill Giant, zone: graveyard}, {zone: hand, player: Ana, count: 2}]}]
---
source: Herald of Amity
players: {Ana: {hand: [Herald of Amity], mana: {W: 4}, library: [Forest, Holy Strength]}}
script: [{cast: Herald of Amity}]
expect:
  - {always: {card: Forest, zone: library}}
  - {possible: {card: Holy Strength, attached_to: Herald of Amity}}
  - {outcomes: 2}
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
source: Herigast, Erupting Nullkite
players:
  Ana: {mana: {G: 2}, hand: [Colossal Dreadmaw], battlefield: ["Herigast, Erupting Nullkite"]}
  Nik: {}
script:
  - {cast: Colossal Dreadmaw}
expect:
  - always: [{card: Colossal Dreadmaw, zone: battlefield}, {card: Herigast, zone: graveyard}]
---
source: Hero of Bretagard
players: {Ana: {battlefield: [Hero of Bretagard, Ornithopter], hand: [Swords to Plowshares], mana: {W: 1}}, Nik: {battlefield: [Memnite], hand: [Swords to Plowshares], mana: {W: 1}}}
script: [{cast: Swords to Plowshares, by: Ana, targets: [Ornithopter]}, {cast: Swords to Plowshares, by: Nik, targets: [Memnite]}]
expect: [{always: {card: Hero of Bretagard, counters: {+1/+1: 1}}}, {outcomes: 1}]
---
source: Heroes' Podium
players:
  Ana: {battlefield: [Heroes' Podium, "Isamaru, Hound of Konda", Jasmine Boreal, Grizzly Bears]}
  Nik: {}
expect:
  - always: [{card: Isamaru, pt: 3/3}, {card: Grizzly Bears, pt: 2/2}]
---
source: Heroic Defiance
players: {Ana: {battlefield: [Grizzly Bears, {card: Heroic Defiance, attached_to: Grizzly Bears}], hand: [Savannah Lions], mana: {W: 1}}, Nik: {}}
script: [{expect: [{always: {card: Grizzly Bears, pt: 2/2}}]}, {cast: Savannah Lions}]
expect: [{always: {card: Grizzly Bears, pt: 5/5}}]
---
source: "Heroic Return"
players:
  Ana: {hand: ["Heroic Return"], graveyard: [Universal Automaton], mana: {W: 4}}
  Nik: {battlefield: [{card: Hill Giant, attacking: true}]}
turn: {player: Nik, step: attackers}
script: [{cast: "Heroic Return"}]
expect: [{always: {card: Universal Automaton, pt: 3/3}}, {outcomes: 1}]
---
source: Hew the Entwood
players:
  Ana: {mana: {R: 5}, battlefield: [2 Mountain], library: [Bonesplitter, Forest, Island], hand: [Hew the Entwood]}
  Nik: {}
script: [{cast: Hew the Entwood}]
expect:
  - possible:
    - {card: Bonesplitter, tapped: false}
    - {card: Forest, tapped: true}
    - {card: Mountain, zone: graveyard, count: 2}
  - never: [{card: Forest}, {card: Mountain}]
  - always: {card: Island, zone: library}
---
source: Hex Parasite
players:
  Ana: {battlefield: [Hex Parasite], mana: {B: 2}, life: 1}
  Nik: {battlefield: [{card: Hill Giant, counters: {+1/+1: 2}}]}
script: [{activate: Hex Parasite, x: 1, targets: [Hill Giant]}]
expect: [{possible: [{card: Hex Parasite, pt: 2/1}, {card: Hill Giant, pt: 4/4}]}, {outcomes: 2}]
---
source: Highcliff Felidar
players:
  Ana: {hand: [Highcliff Felidar], mana: {W: 7}}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
  Oz: {battlefield: [Llanowar Elves]}
script: [{cast: Highcliff Felidar}]
expect:
  - {always: [{card: Grizzly Bears}, {card: Hill Giant, zone: graveyard}, {card: Llanowar Elves, zone: graveyard}]}
  - {outcomes: 1}
---
source: Hildibrand Manderville
players: {Ana: {mana: {B: 3, W: 2}, battlefield: [Hildibrand Manderville]}, Nik: {mana: {R: 1}, hand: [Shock]}}
script:
  - {cast: Shock, targets: [Hildibrand Manderville]}
  - {expect: [{illegal: {cast: Hildibrand Manderville}}]}
  - {cast: "Gentleman's Rise"}
expect: [{always: [{card: Hildibrand Manderville, zone: exile}, {card: Zombie Token}]}]
---
source: Hinder
turn: {player: Nik}
players:
  Ana: {mana: {U: 3}, hand: [Hinder]}
  Nik: {mana: {G: 2}, library: [Forest], hand: [Grizzly Bears]}
script: [{cast: Grizzly Bears, by: Nik}, {cast: Hinder, respond: true}]
expect:
  - always: {card: Grizzly Bears, zone: library}
  - outcomes: 2
---
source: Hindering Light
turn: {player: Nik}
players:
  Ana: {mana: {W: 1, U: 1}, battlefield: [Grizzly Bears], hand: [Hindering Light]}
  Nik: {mana: {R: 1}, hand: [Shock]}
script: [{cast: Shock, by: Nik, targets: [Grizzly Bears]}, {cast: Hindering Light, respond: true}]
expect:
  - always: [{card: Grizzly Bears}, {zone: hand, player: Ana, count: 1}]
  - outcomes: 1
---
source: Hint of Insanity
players:
  Ana: {mana: {B: 3}, hand: [Hint of Insanity]}
  Nik: {hand: [2 Grizzly Bears, 2 Forest, Hill Giant]}
script: [{cast: Hint of Insanity, targets: [Nik]}]
expect:
  - always:
    - {card: Grizzly Bears, zone: graveyard, count: 2}
    - {card: Forest, zone: hand, count: 2}
    - {card: Hill Giant, zone: hand}
---
source: Hive Mind
players: {Ana: {battlefield: [Hive Mind], hand: [Chaplain's Blessing], mana: {W: 1}}, Nik: {}, Oz: {}}
script: [{cast: Chaplain's Blessing}]
expect: [{always: [{player: Nik, life: 25}, {player: Oz, life: 25}, {player: Ana, life: 25}]}, {outcomes: 1}]
---
source: Hiveheart Shaman
players: {Ana: {battlefield: [Hiveheart Shaman, Taiga], library: [Forest, Swamp]}, Nik: {}}
script: [{attack: [Hiveheart Shaman]}]
expect: [{possible: {card: Swamp}}, {never: {card: Forest}}]
---
source: Hoarder's Greed
players: {Ana: {mana: {B: 4}, hand: ["Hoarder's Greed"], library: [2 Forest, Shock, 4 Forest]}, Nik: {library: [Island]}}
script: [{cast: "Hoarder's Greed"}, {choose: []}, {choose: [], by: Nik}]
expect: [{always: [{player: Ana, life: 16}, {zone: hand, count: 4}]}, {outcomes: 1}]
---
source: "Hogaak, Arisen Necropolis"
players: {Ana: {mana: {B: 7}, hand: ["Hogaak, Arisen Necropolis"], graveyard: [5 Swamp], battlefield: [Grizzly Bears]}}
expect: [{illegal: {cast: Hogaak}}]
---
source: Hold for Ransom
players:
  Ana: {mana: {C: 7}, battlefield: [Grizzly Bears]}
  Nik: {battlefield: [{card: Hold for Ransom, attached_to: Grizzly Bears}]}
script:
  - {expect: [{illegal: {attack: [Grizzly Bears]}}]}
  - {activate: Grizzly Bears}
expect:
  - always: [{card: Hold for Ransom, zone: graveyard}, {zone: hand, player: Nik, count: 1}]
  - outcomes: 1
---
source: Hollow Marauder
players: {Ana: {hand: [Hollow Marauder], mana: {B: 7}}, Nik: {hand: [Hill Giant, Forest]}}
script: [{cast: Hollow Marauder}]
expect:
  - {possible: [{card: Hill Giant, zone: graveyard}, {zone: hand, player: Ana, count: 0}]}
  - {possible: [{card: Forest, zone: graveyard}, {zone: hand, player: Ana, count: 1}]}
  - {outcomes: 3}
---
source: Homing Sliver
players:
  Ana: {mana: {C: 3}, hand: [Metallic Sliver], library: [Muscle Sliver, Forest]}
  Nik: {battlefield: [Homing Sliver]}
script:
  - {activate: Metallic Sliver}
expect:
  - possible: {card: Muscle Sliver, zone: hand}
  - outcomes: 2
---
source: Honest Work
players: {Ana: {battlefield: [{card: Serra Angel, id: worker}]}, Nik: {battlefield: [{card: Honest Work, attached_to: worker}]}}
script: [{activate: worker}]
expect: [{always: [{card: worker, pt: 1/1, lacks: flying, is: Citizen, is_not: Angel}, {player: Ana, mana: C}]}]
---
source: Honorable Passage
turn: {player: Nik}
players:
  Ana: {mana: {W: 2}, hand: [Honorable Passage]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {choose: Hill Giant, by: Ana}
  - {cast: Honorable Passage, targets: [Ana]}
  - {attack: [Hill Giant]}
expect:
  - always: [{player: Ana, life: 20}, {player: Nik, life: 17}]
---
source: Hooded Horror
turn: {before: blockers}
players:
  Ana: {battlefield: [{card: Hooded Horror, attacking: true}]}
  Nik: {battlefield: [Grizzly Bears]}
expect:
  - illegal: {block: [{card: Grizzly Bears, attacker: Hooded Horror}]}
---
source: Horde of Notions
players: {Ana: {mana: "{W}{U}{B}{R}{G}", battlefield: [Horde of Notions], graveyard: [Air Elemental]}}
script: [{activate: Horde of Notions}]
expect: [{possible: {card: Air Elemental}}, {outcomes: 2}]
---
source: Hordewing Skaab
players: {Ana: {battlefield: [Hordewing Skaab, 2 Scathe Zombies], library: [3 Forest]}, Nik: {}, Oz: {}}
script: [{attack: [{card: Hordewing Skaab, defender: Nik}, {card: Scathe Zombies, defender: Nik}, {card: Scathe Zombies, defender: Oz}]}]
expect: [{possible: {zone: graveyard, count: 2}}, {outcomes: 2}]
---
source: Hostile Hostel
players: {Ana: {battlefield: [{card: Hostile Hostel, counters: {soul: 2}}, Ornithopter], mana: {C: 1}}}
script: [{activate: Hostile Hostel, ability: 2}]
expect: [{always: {card: Creeping Inn, tapped: false, counters: {soul: 0}}}, {outcomes: 1}]
---
source: Hostile Negotiations
players: {Ana: {mana: {B: 4}, hand: [Hostile Negotiations], library: [3 Forest, 3 Island]}, Nik: {}}
script: [{cast: Hostile Negotiations}]
expect:
  - possible: [{card: Island, zone: hand, count: 3}, {card: Forest, zone: graveyard, count: 3}]
  - always: {player: Ana, life: 17}
  - outcomes: 2
---
source: "Hot Pursuit"
players:
  Ana: {hand: ["Hot Pursuit"], mana: {R: 2}}
  Nik: {battlefield: [Hill Giant]}
until: {turn: 2, step: end_combat}
script: [{cast: "Hot Pursuit"}]
expect: [{always: [{player: Ana, life: 17}, {card: Hill Giant, has: menace, player: Nik}]}, {outcomes: 1}]
---
source: Hour of Glory
players:
  Ana: {mana: {B: 4}, hand: [Hour of Glory]}
  Nik: {battlefield: [Grizzly Bears, The Scarab God], hand: [Grizzly Bears, The Scarab God]}
script: [{cast: Hour of Glory}]
expect:
  - possible: {card: The Scarab God, zone: exile, count: 2}
  - possible: {card: Grizzly Bears, zone: exile, count: 1}
  - always: {card: Grizzly Bears, zone: hand}
---
source: Howl of the Horde
players: {Ana: {battlefield: [Memnite, 4 Mountain], hand: [Howl of the Horde, Boltwave]}}
script: [{attack: [Memnite]}, {cast: Howl of the Horde, at: main2}, {cast: Boltwave}]
expect: [{always: {player: Opponent, life: 10}}]
---
source: Hum of the Radix
players: {Ana: {hand: [2 Memnite]}, Nik: {battlefield: [Hum of the Radix, Sol Ring]}}
script: [{cast: Memnite}]
expect: [{illegal: {cast: Memnite}}]
---
source: Hundred-Battle Veteran
players: {Ana: {battlefield: [Hundred-Battle Veteran, {card: Grizzly Bears, counters: {oil: 2, charge: 1}}], hand: [Battlegrowth], mana: {G: 1}}, Nik: {}}
script: [{expect: [{always: {card: Hundred-Battle Veteran, pt: 4/2}}]}, {cast: Battlegrowth, targets: [Grizzly Bears]}]
expect: [{always: {card: Hundred-Battle Veteran, pt: 6/6}}]
---
source: Hundred-Handed One
players:
  Ana: {battlefield: [2 Wind Drake]}
  Nik: {mana: {W: 6}, battlefield: [Hundred-Handed One]}
script:
  - {activate: Hundred-Handed One}
  - {attack: [Wind Drake, Wind Drake]}
  - {block: any}
expect:
  - possible: {card: Wind Drake, zone: graveyard, count: 2}
---
source: Hunted by The Family
players: {Ana: {mana: {U: 7}, hand: [Hunted by The Family]}, Nik: {battlefield: [Ornithopter]}}
script: [{cast: Hunted by The Family, targets: [Ornithopter]}]
expect:
  - possible: {card: Ornithopter, pt: 1/1, is: [white, Human], is_not: artifact, lacks: flying}
  - possible: {card: Ornithopter, player: Ana, token: true}
  - outcomes: 2
---
source: Hunter's Blowgun
players:
  Ana: {battlefield: [Grizzly Bears, {card: Hunter's Blowgun, attached_to: Grizzly Bears}]}
  Nik: {battlefield: [Hill Giant, {card: Hunter's Blowgun, attached_to: Hill Giant}]}
expect:
  - always: [{card: Grizzly Bears, has: [deathtouch], lacks: [reach]}, {card: Hill Giant, has: [reach], lacks: [deathtouch]}]
---
source: Hunting Velociraptor
players:
  Ana: {hand: [Colossal Dreadmaw], battlefield: [Hunting Velociraptor, 3 Mountain]}
  Nik: {}
script:
  - {expect: [{illegal: {cast: Colossal Dreadmaw}}]}
  - {attack: [Hunting Velociraptor]}
  - {cast: Colossal Dreadmaw, at: main2}
expect:
  - always: {card: Colossal Dreadmaw, zone: battlefield}
---
source: Hunting Wilds
players:
  Ana: {mana: {G: 8}, library: [2 Forest], hand: [Hunting Wilds]}
  Nik: {}
script: [{cast: Hunting Wilds}]
expect:
  - possible: {card: Forest, count: 2, pt: 3/3, tapped: false, is: [land, green], has: haste}
  - possible: {card: Forest, count: 2, tapped: true, is_not: creature}
---
source: Hurkyl, Master Wizard
players:
  Ana: {battlefield: ['Hurkyl, Master Wizard'], hand: [Shock], mana: {R: 1}, library: [Lightning Bolt, Duress]}
  Nik: {}
script: [{cast: Shock, targets: [Nik]}]
until: end
expect: [{always: {card: Duress, zone: library}}, {possible: {card: Lightning Bolt, zone: hand}}, {outcomes: 2}]
---
source: Hustle
players:
  Ana: {mana: {U: 1}, battlefield: [Hill Giant], hand: [Hustle]}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {cast: Hustle, targets: [Grizzly Bears]}
  - {attack: [Hill Giant]}
  - {block: any}
expect:
  - always: {card: Grizzly Bears, zone: graveyard}
---
source: Hustle
until: main2
players:
  Ana: {mana: {U: 1}, battlefield: [Hill Giant], hand: [Hustle]}
  Nik: {}
script: [{cast: Hustle}]
expect:
  - always: {player: Nik, life: 17}
---
source: Hydroid Krasis
players: {Ana: {hand: [Hydroid Krasis], mana: {G: 4, U: 1}}}
script: [{cast: Hydroid Krasis, x: 3}]
expect:
  - {always: [{player: Ana, life: 21}, {zone: hand, player: Ana, count: 1}, {card: Hydroid Krasis, pt: 3/3}]}
  - {outcomes: 1}
---
source: Hypergenesis
turn: {number: 3, before: upkeep}
players:
  Ana: {hand: [2 Grizzly Bears, Jace Beleren], exile: [{card: Hypergenesis, counters: {time: 1}}]}
  Nik: {hand: [Hill Giant]}
script: [{choose: true}]
expect:
  - always: {card: Jace Beleren, zone: hand}
  - possible: [{card: Grizzly Bears, count: 2}, {card: Hill Giant, player: Nik}]
  - outcomes: 6
