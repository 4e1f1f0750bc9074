source: Gemstone Caverns
players:
  Ana: {battlefield: [{card: Gemstone Caverns, counters: {luck: 1}}], hand: [Gemstone Caverns]}
  Nik: {}
expect:
  - legal: {pay: "{R}", by: Ana}
  - illegal: {pay: "{2}", by: Ana}
---
source: Cursed Mirror
players:
  Ana: {mana: {R: 3}, hand: [Cursed Mirror]}
  Nik: {battlefield: [{card: Spike Feeder, counters: {+1/+1: 2}}]}
script:
  - {cast: Cursed Mirror}
  - {choose: true}
  - {expect: [{always: {card: Spike Feeder, player: Ana, pt: 2/2, has: [haste]}}]}
until: cleanup
expect:
  - always: {card: Cursed Mirror, is_not: [creature], counters: {+1/+1: 2}}
  - outcomes: 1
---
source: Sakashima the Impostor
players:
  Ana: {mana: {U: 8}, hand: [Sakashima the Impostor]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {cast: Sakashima the Impostor}
  - {choose: true}
  - {expect: [{always: {card: Sakashima the Impostor, pt: 3/3, is: [Giant, legendary]}}]}
  - {activate: Sakashima the Impostor}
until: end
expect:
  - always: {card: Sakashima the Impostor, zone: hand}
  - outcomes: 1
---
source: Spark Double
players:
  Ana: {mana: {U: 4}, hand: [Spark Double], battlefield: ["Isamaru, Hound of Konda", Jace Beleren]}
  Nik: {}
script:
  - {cast: Spark Double}
  - {choose: true}
expect:
  - possible: [{card: Isamaru, pt: 3/3, is_not: [legendary]}, {card: Isamaru, count: 2}]
  - possible: [{card: Jace Beleren, counters: {loyalty: 4, +1/+1: 0}}, {card: Jace Beleren, count: 2}]
  - outcomes: 2
---
source: Sakashima of a Thousand Faces
players:
  Ana: {mana: {U: 4}, hand: [Sakashima of a Thousand Faces], battlefield: ["Isamaru, Hound of Konda"]}
  Nik: {}
script:
  - {cast: Sakashima of a Thousand Faces}
  - {choose: true}
expect:
  - always: {card: Isamaru, count: 2, is: [legendary]}
  - outcomes: 1
---
source: Chameleon, Master of Disguise
players:
  Ana: {mana: {U: 4}, hand: ["Chameleon, Master of Disguise"], battlefield: ["Isamaru, Hound of Konda"]}
  Nik: {}
script:
  - {cast: Chameleon}
  - {choose: true}
expect:
  - always: [{card: Isamaru, count: 1}, {card: Chameleon, pt: 2/2, is: [Dog]}]
  - outcomes: 1
---
source: Superior Spider-Man
players:
  Ana: {mana: {U: 2, B: 2}, hand: [Superior Spider-Man]}
  Nik: {graveyard: [Wind Drake]}
script:
  - {cast: Superior Spider-Man}
  - {choose: true}
expect:
  - always: [{card: Superior Spider-Man, pt: 4/4, has: [flying], is: [Drake, Hero]}, {card: Wind Drake, zone: exile}]
  - outcomes: 1
---
source: Flesh Duplicate
players:
  Ana: {mana: {U: 2}, hand: [Flesh Duplicate]}
  Nik: {battlefield: [Grizzly Bears, {card: Calciderm, counters: {time: 2}}]}
script:
  - {cast: Flesh Duplicate}
  - {choose: true}
expect:
  - possible: {card: Grizzly Bears, player: Ana, counters: {time: 3}}
  - possible: {card: Calciderm, player: Ana, counters: {time: 4}}
  - outcomes: 2
---
source: Moritte of the Frost
players:
  Ana: {mana: {U: 2, G: 3}, hand: [Moritte of the Frost], battlefield: [Grizzly Bears, Glorious Anthem]}
  Nik: {}
script:
  - {cast: Moritte of the Frost}
  - {choose: true}
expect:
  - possible: {card: Grizzly Bears, pt: 5/5, is: [legendary, Elf]}
  - possible: {card: Glorious Anthem, is: [snow], lacks: [changeling], counters: {+1/+1: 0}}
  - outcomes: 2
---
source: Auton Soldier
players:
  Ana: {mana: {U: 6}, hand: [Auton Soldier], battlefield: ["Isamaru, Hound of Konda"]}
  Nik: {}
script:
  - {cast: Auton Soldier}
  - {choose: true}
expect:
  - always: [{card: Isamaru, count: 2}, {card: Isamaru, is: [artifact], has: [myriad], is_not: [legendary]}]
  - outcomes: 1
---
source: Undercover Operative
players:
  Ana: {mana: {U: 4}, hand: [Undercover Operative], battlefield: [Grizzly Bears]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {cast: Undercover Operative}
  - {choose: true}
expect:
  - possible: {card: Grizzly Bears, counters: {shield: 1}}
  - possible: {card: Hill Giant, player: Ana, counters: {shield: 0}}
  - outcomes: 2
---
source: Wall of Stolen Identity
players:
  Ana: {mana: {U: 4}, hand: [Wall of Stolen Identity]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {cast: Wall of Stolen Identity}
  - {choose: true}
until: {turn: 2, step: upkeep}
expect:
  - always: [{card: Hill Giant, player: Ana, has: [defender], is: [Wall]}, {card: Hill Giant, player: Nik, tapped: true}]
  - outcomes: 1
---
source: Protean Raider
players:
  Ana: {hand: [2 Protean Raider], battlefield: [Hill Giant, 2 Island, 4 Mountain]}
  Nik: {}
script:
  - {cast: Protean Raider, pay: [Island, 2 Mountain]}
  - {attack: [Hill Giant]}
  - {cast: Protean Raider, at: main2}
  - {choose: true}
  - {choose: Hill Giant}
expect:
  - always: [{card: Hill Giant, count: 2}, {card: Protean Raider, count: 1}]
---
source: Pirated Copy
players:
  Ana: {mana: {U: 5}, hand: [Pirated Copy], battlefield: [Hill Giant]}
  Nik: {}
script:
  - {cast: Pirated Copy}
  - {choose: true}
  - {attack: [{card: Hill Giant}]}
expect:
  - always: {zone: hand, player: Ana, count: 1}
---
source: Bello, Bard of the Brambles
players:
  Ana: {battlefield: ["Bello, Bard of the Brambles", {card: Hedron Archive, sick: true}, Mind Stone]}
  Nik: {}
script:
  - {attack: [Hedron Archive]}
until: {turn: 2, step: upkeep}
expect:
  - always: [{player: Nik, life: 16}, {zone: hand, player: Ana, count: 1}, {zone: battlefield, is: [creature], count:
      1}]
  - outcomes: 1
---
source: Academy Manufactor
players:
  Ana: {mana: {W: 1}, battlefield: [2 Academy Manufactor], hand: [Thraben Inspector]}
  Nik: {}
script:
  - {cast: Thraben Inspector}
expect:
  - always: [{card: Clue, count: 3}, {card: Food, count: 3}, {card: Treasure, count: 3}]
  - outcomes: 1
---
source: Darksteel Mutation
players:
  Ana: {battlefield: [Serra Angel, {card: Darksteel Mutation, attached_to: Serra Angel}]}
  Nik: {}
expect:
  - always: {card: Serra Angel, pt: 0/1, is: [Insect, artifact, white], is_not: [Angel], has: [indestructible], lacks:
      [flying]}
---
source: Ancestral Mask
players:
  Ana: {battlefield: [Grizzly Bears, {card: Ancestral Mask, attached_to: Grizzly Bears}]}
  Nik: {battlefield: [2 Glorious Anthem]}
expect:
  - always: {card: Grizzly Bears, pt: 6/6}
---
source: Abundance
turn: {number: 3, step: upkeep}
players:
  Ana: {battlefield: [Abundance], library: [Shock, Opt, Forest, Island]}
  Nik: {}
until: draw
expect:
  - possible: [{card: Forest, zone: hand}, {zone: hand, count: 1}]
  - possible: {card: Shock, zone: hand}
  - never: {card: Island, zone: hand}
  - outcomes: 3
---
source: Combat Celebrant
players:
  Ana: {battlefield: [Combat Celebrant, Grizzly Bears]}
  Nik: {}
script:
  - {choose: true}
  - {attack: [Combat Celebrant, Grizzly Bears]}
  - {attack: [Grizzly Bears]}
until: main2
expect:
  - always: [{player: Nik, life: 12}, {card: Combat Celebrant, tapped: true}]
  - outcomes: 1
---
source: Commander's Plate
variant: commander
players:
  Ana: {mana: {R: 1, W: 1}, hand: [Shock, Swords to Plowshares], command: [{card: "Isamaru, Hound of Konda",
    commander: true}], battlefield: [Grizzly Bears, {card: Commander's Plate, attached_to: Grizzly Bears}]}
  Nik: {}
expect:
  - always: {card: Grizzly Bears, pt: 5/5}
  - illegal: {cast: Shock, targets: [Grizzly Bears]}
  - legal: {cast: Swords to Plowshares, targets: [Grizzly Bears]}
---
source: Coat of Arms
players:
  Ana: {battlefield: [Coat of Arms, 2 Grizzly Bears, Hill Giant]}
  Nik: {battlefield: [Woodland Changeling]}
expect:
  - always: [{card: Grizzly Bears, pt: 4/4, count: 2}, {card: Hill Giant, pt: 4/4}, {card: Woodland Changeling, pt: 5/5}]
---
source: Sliver Legion
players:
  Ana: {battlefield: [Sliver Legion]}
  Nik: {battlefield: [2 Metallic Sliver]}
expect:
  - always: [{card: Sliver Legion, pt: 9/9}, {card: Metallic Sliver, pt: 3/3, count: 2}]
---
source: Heroes' Podium
players:
  Ana: {battlefield: [Heroes' Podium, "Isamaru, Hound of Konda", Jasmine Boreal, Grizzly Bears]}
  Nik: {}
expect:
  - always: [{card: Isamaru, pt: 3/3}, {card: Grizzly Bears, pt: 2/2}]
---
source: Mirror Box
players:
  Ana: {battlefield: [Mirror Box, 2 Grizzly Bears, Hill Giant]}
  Nik: {battlefield: [Hill Giant]}
expect:
  - always: [{card: Grizzly Bears, pt: 3/3, count: 2}, {card: Hill Giant, pt: 3/3, count: 2}]
---
source: Knight of New Alara
players:
  Ana: {battlefield: [Knight of New Alara, Woolly Thoctar, Grizzly Bears]}
  Nik: {}
expect:
  - always: [{card: Woolly Thoctar, pt: 8/7}, {card: Grizzly Bears, pt: 2/2}, {card: Knight of New Alara, pt: 2/2}]
---
source: Moraug, Fury of Akoum
players:
  Ana: {battlefield: ["Moraug, Fury of Akoum", {card: Grizzly Bears, tapped: true}, Exploration], hand: [Forest, Island]}
  Nik: {}
script:
  - {play: Forest}
  - {play: Island}
  - {attack: [Grizzly Bears]}
  - {attack: [Grizzly Bears]}
until: main2
expect:
  - always: [{player: Nik, life: 13}, {card: Grizzly Bears, tapped: true, pt: 4/2}]
  - outcomes: 1
---
source: Cloud, Midgar Mercenary
players:
  Ana: {battlefield: ["Cloud, Midgar Mercenary", {card: Rogue's Gloves, attached_to: Cloud}]}
  Nik: {}
script:
  - {attack: [Cloud]}
expect:
  - always: {triggered: Rogue's Gloves, count: 2}
---
source: Lae'zel, Vlaakith's Champion
players:
  Ana: {mana: {G: 2}, battlefield: ["Lae'zel, Vlaakith's Champion", Grizzly Bears], hand: [Battlegrowth, Aether Hub]}
  Nik: {}
script:
  - {cast: Battlegrowth, targets: [Grizzly Bears]}
  - {play: Aether Hub}
expect:
  - always: [{card: Grizzly Bears, pt: 4/4}, {player: Ana, counters: {energy: 2}}]
  - outcomes: 1
---
source: Primal Clay
players:
  Ana: {mana: {C: 4}, hand: [Primal Clay]}
  Nik: {}
script:
  - {cast: Primal Clay}
expect:
  - possible: {card: Primal Clay, pt: 3/3, lacks: [flying]}
  - possible: {card: Primal Clay, pt: 2/2, has: [flying]}
  - possible: {card: Primal Clay, pt: 1/6, is: [Wall], has: [defender]}
  - outcomes: 3
---
source: Primal Plasma
players:
  Ana: {mana: {U: 8}, hand: [Primal Plasma, Clone]}
  Nik: {}
script:
  - {cast: Primal Plasma}
  - {choose: 2}
  - {cast: Clone}
  - {choose: true}
  - {choose: 3}
expect:
  - always: [{card: Primal Plasma, pt: 2/2, has: [flying]}, {card: Primal Plasma, pt: 1/6, has: [flying, defender]}]
  - outcomes: 1
---
source: Corrupted Shapeshifter
players:
  Ana: {mana: {U: 4}, hand: [Corrupted Shapeshifter]}
  Nik: {}
script:
  - {cast: Corrupted Shapeshifter}
expect:
  - possible: {card: Corrupted Shapeshifter, pt: 0/12, has: [defender], is_not: [blue]}
  - possible: {card: Corrupted Shapeshifter, pt: 2/5, has: [vigilance]}
  - outcomes: 3
---
source: Aquamorph Entity
players:
  Ana: {mana: {U: 3}, battlefield: [{card: Aquamorph Entity, face_down: true, id: it}]}
  Nik: {}
script:
  - {special: it, kind: turn_face_up}
expect:
  - possible: {card: Aquamorph Entity, pt: 5/1}
  - possible: {card: Aquamorph Entity, pt: 1/5}
  - outcomes: 2
---
source: Alms Collector
players:
  Ana: {mana: {U: 3}, hand: [Divination]}
  Nik: {battlefield: [Alms Collector]}
script:
  - {cast: Divination}
expect:
  - always: [{zone: hand, player: Ana, count: 1}, {zone: hand, player: Nik, count: 1}]
  - outcomes: 1
---
source: Esix, Fractal Bloom
players:
  Ana: {mana: {W: 4}, hand: [2 Raise the Alarm], battlefield: ["Esix, Fractal Bloom"]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {cast: Raise the Alarm}
  - {choose: true}
  - {cast: Raise the Alarm}
expect:
  - always: [{card: Hill Giant, player: Ana, count: 2}, {card: Soldier, count: 2}]
  - outcomes: 1
---
source: Library of Leng
players:
  Ana: {mana: {B: 1}, hand: [Raven's Crime]}
  Nik: {battlefield: [Library of Leng], hand: [Shock], library: []}
script:
  - {cast: Raven's Crime, targets: [Nik]}
expect:
  - possible: {card: Shock, zone: library}
  - possible: {card: Shock, zone: graveyard}
  - outcomes: 2
---
source: Dodecapod
players:
  Ana: {mana: {B: 1}, hand: [Raven's Crime]}
  Nik: {hand: [Dodecapod]}
script:
  - {cast: Raven's Crime, targets: [Nik]}
expect:
  - always: {card: Dodecapod, pt: 5/5, player: Nik}
  - outcomes: 1
---
source: Gandalf the White
players:
  Ana: {mana: {R: 4}, hand: [Ichor Wellspring, Shatter], battlefield: [Gandalf the White], library: [5 Forest]}
  Nik: {}
script:
  - {cast: Ichor Wellspring}
  - {cast: Shatter}
expect:
  - always: {zone: hand, player: Ana, count: 4}
  - outcomes: 1
---
source: Scion of Draco
players:
  Ana: {battlefield: [Scion of Draco, Woolly Thoctar, Tidehollow Strix]}
  Nik: {}
expect:
  - always: [{card: Woolly Thoctar, has: [vigilance, first strike, trample], lacks: [hexproof, lifelink]}, {card:
      Tidehollow Strix, has: [hexproof, lifelink], lacks: [trample]}]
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
source: Veteran Survivor
players:
  Ana: {battlefield: [Veteran Survivor], exile: [{card: Shock, count: 3, exiled_with: Veteran Survivor}]}
  Nik: {}
expect:
  - always: {card: Veteran Survivor, pt: 5/4, has: [hexproof]}
---
source: Conspicuous Snoop
players:
  Ana: {battlefield: [Conspicuous Snoop], library: [Mogg Fanatic]}
  Nik: {}
script:
  - {activate: Conspicuous Snoop, targets: [Nik]}
expect:
  - always: [{player: Nik, life: 19}, {card: Conspicuous Snoop, zone: graveyard}]
  - outcomes: 1
---
source: Skill Borrower
players:
  Ana: {battlefield: [Skill Borrower], library: [Sol Ring]}
  Nik: {}
expect:
  - legal: {pay: "{2}", by: Ana}
  - illegal: {pay: "{3}", by: Ana}
---
source: Cairn Wanderer
players:
  Ana: {mana: {B: 2}, hand: [Doom Blade], battlefield: [{card: Cairn Wanderer}], graveyard: [Serra Angel, Kor
    Firewalker, Boggart Brute]}
  Nik: {mana: {R: 1}, hand: [Shock]}
expect:
  - always: {card: Cairn Wanderer, has: [flying, vigilance], lacks: [menace]}
  - illegal: {cast: Shock, by: Nik, targets: [Cairn Wanderer]}
---
source: Urborg Scavengers
players:
  Ana: {battlefield: [Urborg Scavengers], exile: [{card: Serra Angel, exiled_with: Urborg Scavengers}, Boggart Brute]}
  Nik: {}
expect:
  - always: {card: Urborg Scavengers, has: [flying, vigilance], lacks: [menace]}
---
source: Eater of Virtue
players:
  Ana: {battlefield: [Grizzly Bears, {card: Eater of Virtue, attached_to: Grizzly Bears}], exile: [{card: Serra Angel, exiled_with: Eater of
    Virtue}]}
  Nik: {}
expect:
  - always: {card: Grizzly Bears, has: [flying, vigilance]}
---
source: Death-Mask Duplicant
players:
  Ana: {mana: {C: 1}, battlefield: [Death-Mask Duplicant], graveyard: [Serra Angel]}
  Nik: {}
script:
  - {activate: Death-Mask Duplicant}
expect:
  - always: {card: Death-Mask Duplicant, has: [flying], lacks: [vigilance]}
  - outcomes: 1
---
source: Rayami, First of the Fallen
players:
  Ana: {mana: {R: 1}, hand: [Shock], battlefield: ["Rayami, First of the Fallen", Wind Drake], exile: [Boggart Brute]}
  Nik: {}
script:
  - {cast: Shock, targets: [Wind Drake]}
expect:
  - always: {card: Rayami, has: [flying], lacks: [menace]}
  - outcomes: 1
---
source: Topography Tracker
players:
  Ana: {mana: {G: 2}, hand: [Merfolk Branchwalker], battlefield: [Topography Tracker], library: [3 Forest]}
  Nik: {}
script:
  - {cast: Merfolk Branchwalker}
expect:
  - always: {card: Forest, zone: hand, count: 2}
  - outcomes: 1
---
source: Empty-Shrine Kannushi
players:
  Ana: {battlefield: [Empty-Shrine Kannushi, Hill Giant]}
  Nik: {mana: {R: 1, U: 1}, hand: [Shock, Unsummon]}
expect:
  - illegal: {cast: Shock, by: Nik, targets: [Empty-Shrine Kannushi]}
  - legal: {cast: Unsummon, by: Nik, targets: [Empty-Shrine Kannushi]}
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
