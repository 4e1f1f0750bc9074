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
source: Lunar Hatchling
players:
  Ana: {mana: {G: 5, U: 1}, battlefield: [{card: Island, tapped: true}], graveyard: [Lunar Hatchling, 5 Shock]}
  Nik: {}
script:
  - {cast: Lunar Hatchling}
expect:
  - always: [{zone: exile, count: 6}, {card: Lunar Hatchling}]
  - outcomes: 1
---
source: Chancellor of the Annex
turn: {number: 3}
players:
  Ana: {mana: {R: 1}, hand: [Shock]}
  Nik: {hand: [Chancellor of the Annex]}
script:
  - {cast: Shock, targets: [Nik]}
expect:
  - always: {player: Nik, life: 18}
  - outcomes: 1
---
source: Serum Powder
players:
  Ana: {battlefield: [Serum Powder], hand: [Serum Powder]}
  Nik: {}
expect:
  - legal: {pay: "{C}", by: Ana}
---
source: Thieving Skydiver
players:
  Ana: {mana: {U: 3}, hand: [Thieving Skydiver]}
  Nik: {battlefield: [Bonesplitter, Mind Stone]}
script:
  - {expect: [{illegal: {cast: Thieving Skydiver, with: [kicker], x: 0}}]}
  - {cast: Thieving Skydiver, with: [kicker]}
expect:
  - always: [{card: Bonesplitter, player: Ana, attached_to: Thieving Skydiver}]
  - outcomes: 1
---
source: Ichor Elixir
players:
  Ana: {battlefield: [Ichor Elixir]}
  Nik: {}
expect:
  - legal: {pay: "{C}{C}", by: Ana}
---
source: Susan Foreman
players:
  Ana: {battlefield: [Susan Foreman]}
  Nik: {}
expect:
  - legal: {pay: "{G}", by: Ana}
---
source: Master Biomancer
players:
  Ana: {mana: {G: 2}, hand: [Grizzly Bears], battlefield: [Master Biomancer]}
  Nik: {}
script:
  - {cast: Grizzly Bears}
expect:
  - always: {card: Grizzly Bears, pt: 4/4, is: [Mutant, Bear]}
  - outcomes: 1
---
source: Daybreak Coronet
players:
  Ana: {mana: {W: 3}, hand: [Daybreak Coronet, Demystify], battlefield: [Grizzly Bears, Hill Giant, {card: Holy Strength, attached_to:
    Grizzly Bears}]}
  Nik: {}
script:
  - {expect: [{illegal: {cast: Daybreak Coronet, targets: [Hill Giant]}}]}
  - {cast: Daybreak Coronet}
  - {expect: [{always: {card: Grizzly Bears, pt: 6/7}}]}
  - {cast: Demystify, targets: [Holy Strength]}
expect:
  - always: {card: Daybreak Coronet, zone: graveyard}
  - outcomes: 1
---
source: Rootpath Purifier
players:
  Ana: {battlefield: [Rootpath Purifier, Evolving Wilds], library: [Bayou, Shock]}
  Nik: {library: []}
script:
  - {activate: Evolving Wilds}
expect:
  - possible: {card: Bayou, is: [basic]}
  - outcomes: 2
---
source: Sanctifier en-Vec
players:
  Ana: {mana: {R: 1}, hand: [Shock], battlefield: [Sanctifier en-Vec, Grizzly Bears]}
  Nik: {}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
expect:
  - always: [{card: Shock, zone: exile}, {card: Grizzly Bears, zone: graveyard}]
  - outcomes: 1
---
source: Anafenza, the Foremost
players:
  Ana: {mana: {R: 2, B: 1}, hand: [Pyroclasm, Raven's Crime], battlefield: ["Anafenza, the Foremost", Grizzly Bears]}
  Nik: {battlefield: [Llanowar Elves], hand: [Hill Giant]}
script:
  - {cast: Raven's Crime, targets: [Nik]}
  - {cast: Pyroclasm}
expect:
  - always: [{zone: exile, player: Nik, count: 2}, {card: Grizzly Bears, zone: graveyard}]
  - outcomes: 1
---
source: Wheel of Sun and Moon
players:
  Ana: {mana: {R: 1}, hand: [Shock], battlefield: [{card: Wheel of Sun and Moon, attached_to: Nik}]}
  Nik: {battlefield: [Grizzly Bears], library: [Forest]}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
expect:
  - always: [{card: Grizzly Bears, zone: library}, {card: Shock, zone: graveyard}]
  - outcomes: 1
---
source: Swift Reconfiguration
players:
  Ana: {battlefield: [Craw Wurm, {card: Llanowar Elves, sick: true}, {card: Swift Reconfiguration, attached_to:
    Llanowar Elves}]}
  Nik: {}
script:
  - {expect: [{always: {card: Llanowar Elves, is: [Vehicle], is_not: [creature]}}, {legal: {pay: "{G}", by: Ana}}]}
  - {activate: Llanowar Elves, ability: crew}
expect:
  - always: {card: Llanowar Elves, is: [creature], pt: 1/1}
  - outcomes: 1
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
source: Rowen
turn: {number: 3, step: upkeep}
players:
  Ana: {battlefield: [Rowen], library: [3 Forest]}
  Nik: {}
until: main1
expect:
  - always: {zone: hand, player: Ana, count: 2}
  - outcomes: 1
---
source: Primitive Etchings
turn: {number: 3, step: upkeep}
players:
  Ana: {battlefield: [Primitive Etchings], library: [3 Grizzly Bears]}
  Nik: {}
until: main1
expect:
  - always: {zone: hand, player: Ana, count: 2}
  - outcomes: 1
---
source: Eidolon of Countless Battles
players:
  Ana: {mana: {W: 4}, hand: [Eidolon of Countless Battles], battlefield: [Grizzly Bears, {card: Eidolon of Countless Battles, id:
    old}]}
  Nik: {}
script:
  - {cast: Eidolon of Countless Battles, with: [bestow], targets: [Grizzly Bears]}
expect:
  - always: [{card: Grizzly Bears, pt: 5/5}, {card: old, pt: 3/3}]
  - outcomes: 1
---
source: Gift of Doom
players:
  Ana: {battlefield: [{card: Gift of Doom, face_down: true, id: it}, Grizzly Bears, Hill Giant]}
  Nik: {}
script:
  - {special: it, kind: turn_face_up, using: [Grizzly Bears]}
expect:
  - possible: {card: Hill Giant, has: [deathtouch, indestructible]}
  - possible: {card: Gift of Doom, zone: graveyard}
  - outcomes: 2
---
source: Hunter's Blowgun
players:
  Ana: {battlefield: [Grizzly Bears, {card: Hunter's Blowgun, attached_to: Grizzly Bears}]}
  Nik: {battlefield: [Hill Giant, {card: Hunter's Blowgun, attached_to: Hill Giant}]}
expect:
  - always: [{card: Grizzly Bears, has: [deathtouch], lacks: [reach]}, {card: Hill Giant, has: [reach], lacks: [deathtouch]}]
---
source: Mirror Golem
players:
  Ana: {mana: {R: 3}, hand: [Shock, Volcanic Hammer], battlefield: [Mirror Golem], exile: [{card: Opt, exiled_with:
    Mirror Golem}]}
  Nik: {}
expect:
  - illegal: {cast: Shock, targets: [Mirror Golem]}
  - legal: {cast: Volcanic Hammer, targets: [Mirror Golem]}
---
source: Varchild, Betrayer of Kjeldor
players:
  Ana: {battlefield: [Woodland Changeling, Grizzly Bears]}
  Nik: {battlefield: ["Varchild, Betrayer of Kjeldor"]}
expect:
  - illegal: {attack: [Woodland Changeling]}
  - legal: {attack: [Grizzly Bears]}
---
source: Dune Chanter
players:
  Ana: {battlefield: [Dune Chanter, Forest], graveyard: [Island], library: []}
  Nik: {battlefield: [Swamp], library: []}
expect:
  - always: [{card: Forest, is: [Desert]}, {card: Island, zone: graveyard, is: [Desert]}, {card: Swamp, is_not:
      [Desert]}]
---
source: Teferi, Mage of Zhalfir
turn: {step: upkeep}
players:
  Ana: {mana: {G: 2}, battlefield: ["Teferi, Mage of Zhalfir"], hand: [Grizzly Bears]}
  Nik: {}
expect:
  - legal: {cast: Grizzly Bears}
---
source: Falkenrath Gorger
players:
  Ana: {mana: {B: 2}, battlefield: [Falkenrath Gorger, Putrid Imp], hand: [Child of Night]}
  Nik: {}
script:
  - {activate: Putrid Imp}
expect:
  - possible: [{card: Child of Night}, {player: Ana, mana: ""}]
  - outcomes: 2
---
source: Sliver Gravemother
players:
  Ana: {mana: {C: 3}, battlefield: [Sliver Gravemother], graveyard: [Muscle Sliver]}
  Nik: {}
script:
  - {activate: Muscle Sliver}
expect:
  - always: [{card: Muscle Sliver, token: true}, {player: Ana, mana: "{C}"}]
  - outcomes: 1
---
source: Graywater's Fixer
players:
  Ana: {mana: {C: 3}, battlefield: [Graywater's Fixer], graveyard: [Woodland Changeling]}
  Nik: {}
script:
  - {activate: Woodland Changeling}
expect:
  - always: [{card: Woodland Changeling, token: true}, {player: Ana, mana: "{C}"}]
  - outcomes: 1
---
source: On Wings of Gold
players:
  Ana: {mana: {W: 2}, hand: [Raise the Alarm], battlefield: [On Wings of Gold, Scathe Zombies, Grizzly Bears]}
  Nik: {}
script:
  - {cast: Raise the Alarm}
expect:
  - always: [{card: Soldier, pt: 2/2, has: [flying]}, {card: Scathe Zombies, pt: 3/3}, {card: Grizzly Bears, pt: 2/2}]
  - outcomes: 1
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
source: Fallaji Wayfarer
players:
  Ana: {hand: [Fallaji Wayfarer]}
  Nik: {}
expect:
  - always: {card: Fallaji Wayfarer, zone: hand, is: [white, blue, black, red, green]}
---
source: Sawhorn Nemesis
players:
  Ana: {mana: {R: 3}, hand: [3 Shock], battlefield: [{card: Sawhorn Nemesis, chosen: Nik}]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {cast: Shock, targets: [Nik]}
  - {cast: Shock, targets: [Hill Giant]}
  - {cast: Shock, targets: [Ana]}
expect:
  - always: [{player: Nik, life: 16}, {player: Ana, life: 18}, {card: Hill Giant, zone: graveyard}]
  - outcomes: 1
---
source: Conformer Shuriken
players:
  Ana: {battlefield: [Grizzly Bears, {card: Conformer Shuriken, attached_to: Grizzly Bears}]}
  Nik: {battlefield: [Craw Wurm]}
script:
  - {attack: [Grizzly Bears]}
expect:
  - always: [{card: Grizzly Bears, pt: 6/6}, {card: Craw Wurm, tapped: true}]
  - outcomes: 1
---
source: Forbidden Crypt
players:
  Ana: {mana: {U: 3}, hand: [Divination], battlefield: [Forbidden Crypt], graveyard: [Shock]}
  Nik: {}
script:
  - {cast: Divination}
expect:
  - always: {player: Ana, result: lost}
  - outcomes: 1
---
source: Out of the Tombs
players:
  Ana: {mana: {U: 3}, hand: [Divination], battlefield: [Out of the Tombs], graveyard: [Grizzly Bears], library: [Forest]}
  Nik: {}
script:
  - {cast: Divination}
expect:
  - always: [{card: Grizzly Bears}, {card: Forest, zone: hand}, {player: Ana, result: playing}]
  - outcomes: 1
---
source: Immortal Coil
players:
  Ana: {mana: {R: 1}, hand: [Shock]}
  Nik: {battlefield: [Immortal Coil], graveyard: [3 Forest]}
script:
  - {cast: Shock, targets: [Nik]}
expect:
  - always: [{player: Nik, life: 20}, {zone: exile, count: 2}]
  - outcomes: 1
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
source: Zhulodok, Void Gorger
players:
  Ana: {mana: {C: 8}, battlefield: ["Zhulodok, Void Gorger"], hand: [Ulamog's Crusher], library: [Grizzly Bears, Hill Giant]}
  Nik: {}
script:
  - {cast: Ulamog's Crusher}
expect:
  - possible: [{card: Grizzly Bears}, {card: Hill Giant}]
---
source: Animal Friend
players:
  Ana: {battlefield: [Grizzly Bears, {card: Animal Friend, attached_to: Grizzly Bears}, {card: Bonesplitter, attached_to: Grizzly Bears}]}
  Nik: {}
script:
  - {attack: [Grizzly Bears]}
expect:
  - always: {card: Squirrel, pt: 2/2}
  - outcomes: 1
---
source: Fealty to the Realm
players:
  Ana: {monarch: true, battlefield: [Hill Giant]}
  Nik: {battlefield: [Grizzly Bears, {card: Fealty to the Realm, attached_to: Grizzly Bears}]}
expect:
  - always: {card: Grizzly Bears, player: Ana}
---
source: Multiclass Baldric
players:
  Ana: {battlefield: [Grizzly Bears, Soul Warden, Fugitive Wizard, {card: Multiclass Baldric, attached_to: Grizzly Bears}]}
  Nik: {}
expect:
  - always: {card: Grizzly Bears, has: [lifelink, flying], lacks: [deathtouch, haste]}
---
source: Tribal Golem
players:
  Ana: {mana: {B: 1}, battlefield: [Tribal Golem, Goblin Piker, Scathe Zombies]}
  Nik: {}
expect:
  - always: {card: Tribal Golem, has: [haste], lacks: [flying, trample, first strike]}
  - legal: {activate: Tribal Golem}
---
source: Tek
players:
  Ana: {battlefield: [Tek, Tundra, Forest]}
  Nik: {}
expect:
  - always: {card: Tek, pt: 2/4, has: [flying, trample], lacks: [first strike]}
---
source: Agent's Toolkit
players:
  Ana: {mana: {G: 2, U: 1}, hand: [Agent's Toolkit]}
  Nik: {}
script:
  - {cast: Agent's Toolkit}
expect:
  - always: {card: Agent's Toolkit, counters: {+1/+1: 1, flying: 1, deathtouch: 1, shield: 1}}
  - outcomes: 1
---
source: Denry Klin, Editor in Chief
players:
  Ana: {mana: {W: 3, U: 1}, hand: ["Denry Klin, Editor in Chief"]}
  Nik: {}
script:
  - {cast: Denry Klin}
expect:
  - possible: {card: Denry Klin, counters: {vigilance: 2}}
  - outcomes: 3
---
source: Denry Klin, Editor in Chief
players:
  Ana: {mana: {G: 2}, hand: [Grizzly Bears], battlefield: [{card: "Denry Klin, Editor in Chief", counters: {vigilance: 1,
    "+1/+1": 2}}]}
  Nik: {}
script:
  - {cast: Grizzly Bears}
expect:
  - always: {card: Grizzly Bears, pt: 4/4, has: [vigilance]}
---
source: Grimdancer
players:
  Ana: {mana: {B: 3}, hand: [Grimdancer]}
  Nik: {}
script:
  - {cast: Grimdancer}
expect:
  - possible: {card: Grimdancer, has: [menace, lifelink], lacks: [deathtouch]}
  - outcomes: 3
---
source: Valentin, Dean of the Vein
players:
  Ana: {mana: {R: 3}, hand: [Shock], battlefield: ["Valentin, Dean of the Vein"]}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
expect:
  - always: {card: Grizzly Bears, zone: exile}
  - possible: {card: Pest, player: Ana}
  - outcomes: 2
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
source: Flash Thompson, Spider-Fan
turn: {step: upkeep}
players:
  Ana: {mana: {W: 2}, hand: ["Flash Thompson, Spider-Fan"]}
  Nik: {}
expect:
  - legal: {cast: Flash Thompson}
---
source: Sin, Unending Cataclysm
players:
  Ana: {mana: {G: 6, U: 1}, hand: ["Sin, Unending Cataclysm"]}
  Nik: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 2, stun: 1}}]}
script:
  - {cast: Sin}
expect:
  - possible: [{card: Sin, counters: {+1/+1: 6}}, {card: Grizzly Bears, pt: 2/2}]
  - outcomes: 2
---
source: Tam, Mindful First-Year
players:
  Ana: {mana: {R: 1}, hand: [Shock]}
  Nik: {battlefield: ["Tam, Mindful First-Year", Hill Giant, Grizzly Bears]}
expect:
  - illegal: {cast: Shock, targets: [Hill Giant]}
  - legal: {cast: Shock, targets: [Grizzly Bears]}
---
source: Earnest Fellowship
players:
  Ana: {mana: {R: 1}, hand: [Shock], battlefield: [Earnest Fellowship, Hill Giant, Grizzly Bears]}
  Nik: {}
expect:
  - illegal: {cast: Shock, targets: [Hill Giant]}
  - legal: {cast: Shock, targets: [Grizzly Bears]}
---
source: Pledge of Loyalty
players:
  Ana: {mana: {R: 1, G: 1}, hand: [Shock, Giant Growth], battlefield: [Hill Giant, {card: Pledge of Loyalty, attached_to:
    Grizzly Bears}]}
  Nik: {battlefield: [Grizzly Bears]}
expect:
  - illegal: {cast: Shock, targets: [Grizzly Bears]}
  - legal: {cast: Giant Growth, targets: [Grizzly Bears]}
  - always: {card: Pledge of Loyalty}
---
source: Frenetic Sliver
players:
  Ana: {battlefield: [Frenetic Sliver, {card: Metallic Sliver, tapped: true}]}
  Nik: {}
script:
  - {activate: Metallic Sliver}
until: end
expect:
  - possible: {card: Metallic Sliver, tapped: false}
  - possible: {card: Metallic Sliver, zone: graveyard}
  - outcomes: 2
---
source: Become the Pilot
turn: {before: blockers}
players:
  Ana: {battlefield: [{card: Grizzly Bears, owner: Nik, attacking: true}, {card: Become the Pilot, attached_to: Grizzly Bears}, {card: Hill Giant,
    attacking: true}, {card: Become the Pilot, attached_to: Hill Giant}]}
  Nik: {battlefield: [Craw Wurm]}
expect:
  - legal: {block: [{card: Craw Wurm, attacker: Grizzly Bears}]}
  - illegal: {block: [{card: Craw Wurm, attacker: Hill Giant}]}
  - always: {card: Grizzly Bears, pt: 4/4}
---
source: Life and Limb
players:
  Ana: {battlefield: [Life and Limb, Forest, Island]}
  Nik: {battlefield: [Mistform Ultimus]}
expect:
  - always: [{card: Forest, pt: 1/1, is: [green, Saproling]}, {card: Island, is_not: [creature]}, {card: Mistform
      Ultimus, pt: 1/1, is: [land], is_not: [blue], could_produce: "{G}"}]
---
source: Sutured Ghoul
players:
  Ana: {mana: {B: 7}, hand: [Sutured Ghoul], graveyard: [Grizzly Bears, Craw Wurm]}
  Nik: {}
script:
  - {cast: Sutured Ghoul}
expect:
  - possible: {card: Sutured Ghoul, pt: 8/6}
  - possible: {card: Sutured Ghoul, zone: graveyard}
  - outcomes: 4
---
source: Phyrexian Ingester
players:
  Ana: {battlefield: [Phyrexian Ingester]}
  Nik: {exile: [{card: Craw Wurm, exiled_with: Phyrexian Ingester}]}
expect:
  - always: {card: Phyrexian Ingester, pt: 9/7}
---
source: Adamaro, First to Desire
players:
  Ana: {battlefield: ["Adamaro, First to Desire"], hand: [5 Forest]}
  Nik: {hand: [2 Forest]}
  Oli: {hand: [3 Forest]}
expect:
  - always: {card: Adamaro, pt: 3/3}
---
source: Akron Legionnaire
players:
  Ana: {battlefield: [Akron Legionnaire, Grizzly Bears, Ornithopter]}
  Nik: {}
expect:
  - illegal: {attack: [Grizzly Bears]}
  - legal: {attack: [Akron Legionnaire, Ornithopter]}
---
source: Ambitious Dragonborn
players:
  Ana: {mana: {G: 4}, hand: [Ambitious Dragonborn], battlefield: [Grizzly Bears], graveyard: [Hill Giant]}
  Nik: {}
script:
  - {cast: Ambitious Dragonborn}
expect:
  - always: {card: Ambitious Dragonborn, counters: {+1/+1: 3}}
  - outcomes: 1
---
source: Archmage Ascension
players:
  Ana: {mana: {U: 1}, hand: [Reach Through Mists], battlefield: [{card: Archmage Ascension, counters: {quest: 6}}],
    library: [Forest, Shock]}
  Nik: {}
script:
  - {cast: Reach Through Mists}
expect:
  - possible: {card: Shock, zone: hand}
  - always: {zone: hand, count: 1}
---
source: Aspect of Wolf
players:
  Ana: {battlefield: [Grizzly Bears, 3 Forest, {card: Aspect of Wolf, attached_to: Grizzly Bears}]}
  Nik: {}
expect:
  - always: {card: Grizzly Bears, pt: 3/4}
---
source: Battletide Alchemist
players:
  Ana: {mana: {R: 1}, hand: [Shock], battlefield: [Battletide Alchemist]}
  Nik: {}
script:
  - {cast: Shock, targets: [Nik]}
expect:
  - possible: {player: Nik, life: 19}
  - possible: {player: Nik, life: 18}
  - outcomes: 2
---
source: Bloodbraid Marauder
players:
  Ana: {mana: {R: 2}, hand: [Bloodbraid Marauder], graveyard: [Ornithopter, Shock, Forest], library: [Llanowar Elves]}
  Nik: {}
script:
  - {cast: Bloodbraid Marauder}
expect:
  - possible: {card: Llanowar Elves}
  - outcomes: 2
---
source: Brothers Yamazaki
players:
  Ana: {mana: {R: 3}, hand: [Brothers Yamazaki], battlefield: [Brothers Yamazaki]}
  Nik: {}
script:
  - {cast: Brothers Yamazaki}
expect:
  - always: {card: Brothers Yamazaki, count: 2, pt: 4/3}
  - outcomes: 1
---
source: Cautery Sliver
players:
  Ana: {mana: {R: 2}, hand: [Shock], battlefield: [Cautery Sliver]}
  Nik: {}
script:
  - {activate: Cautery Sliver, targets: [Nik]}
  - {cast: Shock, targets: [Nik]}
expect:
  - possible: {player: Nik, life: 19}
  - possible: {player: Nik, life: 17}
  - outcomes: 2
---
source: Chains of Mephistopheles
players:
  Ana: {mana: {U: 3}, hand: [Divination], battlefield: [Chains of Mephistopheles], library: [3 Forest]}
  Nik: {}
script:
  - {cast: Divination}
expect:
  - always: [{card: Forest, zone: graveyard, count: 2}, {zone: hand, count: 0}]
  - outcomes: 1
---
source: Crowd-Control Warden
players:
  Ana: {mana: {G: 5}, battlefield: [{card: Crowd-Control Warden, face_down: true, id: it}, 2 Grizzly Bears]}
  Nik: {}
script:
  - {special: it, kind: turn_face_up}
expect:
  - always: {card: it, counters: {+1/+1: 2}}
  - outcomes: 1
---
source: Crown of Convergence
players:
  Ana: {battlefield: [Crown of Convergence, Grizzly Bears, Hill Giant], library: [Craw Wurm]}
  Nik: {}
expect:
  - always: [{card: Grizzly Bears, pt: 3/3}, {card: Hill Giant, pt: 3/3}]
---
source: Elven Riders
turn: {before: blockers}
players:
  Ana: {battlefield: [{card: Elven Riders, attacking: true}]}
  Nik: {battlefield: [Grizzly Bears, Wall of Wood, Wind Drake]}
expect:
  - illegal: {block: [{card: Grizzly Bears, attacker: Elven Riders}]}
  - legal: {block: [{card: Wall of Wood, attacker: Elven Riders}, {card: Wind Drake, attacker: Elven Riders}]}
---
source: Enduring Renewal
players:
  Ana: {mana: {U: 3}, hand: [Divination], battlefield: [Enduring Renewal], library: [Grizzly Bears, Forest]}
  Nik: {}
script:
  - {cast: Divination}
expect:
  - always: [{card: Grizzly Bears, zone: graveyard}, {card: Forest, zone: hand}]
  - outcomes: 1
---
source: Exalted Dragon
players:
  Ana: {battlefield: [Exalted Dragon, Plains]}
  Nik: {}
script:
  - {attack: [Exalted Dragon]}
expect:
  - always: [{card: Plains, zone: graveyard}, {player: Nik, life: 15}]
  - outcomes: 1
---
source: Leviathan
players:
  Ana: {battlefield: [Leviathan, Island]}
  Nik: {}
expect:
  - illegal: {attack: [Leviathan]}
---
source: Floodtide Serpent
players:
  Ana: {battlefield: [Floodtide Serpent, Glorious Anthem]}
  Nik: {}
script:
  - {attack: [Floodtide Serpent]}
expect:
  - always: [{card: Glorious Anthem, zone: hand}, {player: Nik, life: 16}]
  - outcomes: 1
---
source: Flooded Woodlands
players:
  Ana: {battlefield: [2 Grizzly Bears, Hill Giant, 2 Forest]}
  Nik: {battlefield: [Flooded Woodlands, Island]}
script:
  - {attack: [Grizzly Bears, Grizzly Bears, Hill Giant]}
expect:
  - always: [{card: Forest, zone: graveyard, count: 2}, {player: Nik, life: 13}]
  - outcomes: 1
---
source: Reclamation
players:
  Ana: {battlefield: [Scathe Zombies, Grizzly Bears]}
  Nik: {battlefield: [Reclamation, Island]}
expect:
  - illegal: {attack: [Scathe Zombies]}
  - legal: {attack: [Grizzly Bears]}
---
source: Fall from Favor
turn: {number: 3, before: untap}
players:
  Ana: {monarch: true, battlefield: [{card: Grizzly Bears, tapped: true}, {card: Fall from Favor, attached_to: Grizzly Bears}]}
  Nik: {}
until: upkeep
expect:
  - always: {card: Grizzly Bears, tapped: false}
  - outcomes: 1
---
source: Fasting
turn: {number: 3, step: upkeep}
players:
  Ana: {battlefield: [Fasting]}
  Nik: {}
until: main1
expect:
  - possible: [{player: Ana, life: 22}, {zone: hand, count: 0}]
  - possible: [{player: Ana, life: 20}, {card: Fasting, zone: graveyard}]
  - outcomes: 2
---
source: Favor of the Mighty
players:
  Ana: {mana: {R: 1}, hand: [Shock], battlefield: [Favor of the Mighty, Grizzly Bears]}
  Nik: {battlefield: [Hill Giant]}
expect:
  - illegal: {cast: Shock, targets: [Hill Giant]}
  - legal: {cast: Shock, targets: [Grizzly Bears]}
---
source: Flowering Lumberknot
players:
  Ana: {mana: {G: 1}, hand: [Wingcrafter], battlefield: [Flowering Lumberknot, Island]}
  Nik: {}
script:
  - {expect: [{illegal: {attack: [Flowering Lumberknot]}}]}
  - {cast: Wingcrafter}
expect:
  - legal: {attack: [Flowering Lumberknot]}
---
source: Freyalise's Winds
turn: {number: 3, before: untap}
players:
  Ana: {battlefield: [Freyalise's Winds, {card: Grizzly Bears, tapped: true, counters: {wind: 2}}, {card: Hill Giant, tapped: true}]}
  Nik: {}
until: upkeep
expect:
  - always: [{card: Grizzly Bears, tapped: true, counters: {wind: 0}}, {card: Hill Giant, tapped: false}]
  - outcomes: 1
---
source: Gibbering Descent
turn: {number: 3, before: untap}
players:
  Ana: {battlefield: [Gibbering Descent]}
  Nik: {}
until: main1
expect:
  - always: {player: Ana, life: 20}
  - outcomes: 1
---
source: Godhunter Octopus
players:
  Ana: {battlefield: [Godhunter Octopus, {card: Pacifism, attached_to: Grizzly Bears}]}
  Nik: {battlefield: [Grizzly Bears]}
  Oli: {life: 20}
expect:
  - legal: {attack: [{card: Godhunter Octopus, defender: Nik}]}
  - illegal: {attack: [{card: Godhunter Octopus, defender: Oli}]}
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
source: Infantry Shield
players:
  Ana: {battlefield: [Hill Giant, {card: Infantry Shield, attached_to: Hill Giant}]}
  Nik: {}
script:
  - {attack: [Hill Giant]}
expect:
  - always: [{card: Warrior, count: 3}, {card: Hill Giant, has: [menace]}]
  - outcomes: 1
---
source: Inquisitor's Flail
players:
  Ana: {battlefield: [Craw Wurm, {card: Inquisitor's Flail, attached_to: Craw Wurm}]}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {attack: [Craw Wurm]}
  - {block: [{card: Grizzly Bears, attacker: Craw Wurm}]}
expect:
  - always: {card: Craw Wurm, zone: graveyard}
  - outcomes: 1
---
source: Ironclaw Curse
turn: {before: blockers}
players:
  Ana: {battlefield: [{card: Grizzly Bears, attacking: true}, {card: Llanowar Elves, attacking: true}]}
  Nik: {battlefield: [Hill Giant, {card: Ironclaw Curse, attached_to: Hill Giant}]}
expect:
  - illegal: {block: [{card: Hill Giant, attacker: Grizzly Bears}]}
  - legal: {block: [{card: Hill Giant, attacker: Llanowar Elves}]}
---
source: Island Sanctuary
turn: {number: 3, step: upkeep}
players:
  Ana: {battlefield: [Island Sanctuary]}
  Nik: {battlefield: [Grizzly Bears, Wind Drake], library: [Forest]}
script:
  - {choose: true}
until: {turn: 4, step: main1}
expect:
  - always: {zone: hand, player: Ana, count: 0}
  - illegal: {attack: [Grizzly Bears], by: Nik}
  - legal: {attack: [Wind Drake], by: Nik}
---
source: Jumbo Cactuar
players:
  Ana: {battlefield: [Jumbo Cactuar]}
  Nik: {life: 10001}
script:
  - {attack: [Jumbo Cactuar]}
expect:
  - always: {player: Nik, life: 1}
  - outcomes: 1
---
source: Liu Bei, Lord of Shu
players:
  Ana: {battlefield: ["Liu Bei, Lord of Shu", "Zhang Fei, Fierce Warrior"]}
  Nik: {}
expect:
  - always: {card: Liu Bei, pt: 4/6}
---
source: Lush Growth
players:
  Ana: {battlefield: [Island, {card: Lush Growth, attached_to: Island}]}
  Nik: {}
expect:
  - always: {card: Island, could_produce: "{R}{G}{W}"}
---
source: Magnigoth Treefolk
players:
  Ana: {battlefield: [Magnigoth Treefolk, Bayou]}
  Nik: {}
expect:
  - always: {card: Magnigoth Treefolk, has: [swampwalk, forestwalk], lacks: [islandwalk]}
---
source: Mangara's Equity
players:
  Ana: {mana: {W: 3}, hand: [Mangara's Equity]}
  Nik: {}
script:
  - {cast: Mangara's Equity}
expect:
  - outcomes: 2
---
source: Roots of Life
players:
  Ana: {mana: {G: 3}, hand: [Roots of Life]}
  Nik: {battlefield: [Island]}
script:
  - {cast: Roots of Life}
  - {activate: Island, by: Nik}
expect:
  - possible: {player: Ana, life: 21}
  - outcomes: 2
---
source: Jihad
players:
  Ana: {mana: {W: 3}, hand: [Jihad], battlefield: [Savannah Lions]}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {cast: Jihad}
expect:
  - possible: {card: Savannah Lions, pt: 4/2}
  - possible: {card: Jihad, zone: graveyard}
  - outcomes: 2
---
source: Master of Cruelties
players:
  Ana: {battlefield: [Master of Cruelties, Grizzly Bears]}
  Nik: {}
script:
  - {expect: [{illegal: {attack: [Master of Cruelties, Grizzly Bears]}}]}
  - {attack: [Master of Cruelties]}
expect:
  - always: {player: Nik, life: 1}
  - outcomes: 1
---
source: Mechanized Warfare
players:
  Ana: {battlefield: [Mechanized Warfare, Hill Giant, Memnite, Grizzly Bears]}
  Nik: {}
script:
  - {attack: [Hill Giant, Memnite, Grizzly Bears]}
expect:
  - always: {player: Nik, life: 12}
  - outcomes: 1
---
source: Mirage Phalanx
players:
  Ana: {mana: {G: 2}, hand: [Grizzly Bears], battlefield: [Mirage Phalanx]}
  Nik: {}
script:
  - {cast: Grizzly Bears}
  - {choose: true}
  - {expect: [{always: [{card: Grizzly Bears, token: true, has: [haste]}, {card: Mirage Phalanx, token: true, lacks: [soulbond]}]}], at: begin_combat}
until: main2
expect:
  - always: {zone: battlefield, count: 2}
---
source: Mirror Shield
players:
  Ana: {battlefield: [Grizzly Bears, {card: Mirror Shield, attached_to: Grizzly Bears}]}
  Nik: {battlefield: [Typhoid Rats]}
script:
  - {attack: [Grizzly Bears]}
  - {block: [{card: Typhoid Rats, attacker: Grizzly Bears}]}
expect:
  - always: [{card: Grizzly Bears, pt: 2/4, damage: 0}, {card: Typhoid Rats, zone: graveyard}]
  - outcomes: 1
---
source: Mistform Sliver
players:
  Ana: {mana: {C: 1}, battlefield: [Mistform Sliver, Goblin King]}
  Nik: {}
script:
  - {activate: Mistform Sliver}
  - {choose: Goblin}
expect:
  - always: {card: Mistform Sliver, pt: 2/2, is: [Sliver, Goblin]}
  - outcomes: 1
---
source: Narfi, Betrayer King
players:
  Ana: {battlefield: ["Narfi, Betrayer King", Scathe Zombies, Boreal Druid, Grizzly Bears]}
  Nik: {}
expect:
  - always: [{card: Scathe Zombies, pt: 3/3}, {card: Boreal Druid, pt: 2/2}, {card: Grizzly Bears, pt: 2/2}]
---
source: Okk
players:
  Ana: {battlefield: [Okk, Hill Giant, Craw Wurm]}
  Nik: {}
expect:
  - illegal: {attack: [Okk, Hill Giant]}
  - legal: {attack: [Okk, Craw Wurm]}
---
source: Pathway Arrows
players:
  Ana: {mana: {C: 2}, battlefield: [Grizzly Bears, {card: Pathway Arrows, attached_to: Grizzly Bears}]}
  Nik: {battlefield: [Ornithopter]}
script:
  - {activate: Grizzly Bears, targets: [Ornithopter]}
expect:
  - always: {card: Ornithopter, tapped: true, damage: 1}
  - outcomes: 1
---
source: Plated Pegasus
players:
  Ana: {mana: {R: 1}, hand: [Shock], battlefield: [Plated Pegasus]}
  Nik: {}
script:
  - {cast: Shock, targets: [Nik]}
expect:
  - always: {player: Nik, life: 19}
  - outcomes: 1
---
source: Polukranos, Unchained
players:
  Ana: {mana: {B: 5, G: 1}, graveyard: ["Polukranos, Unchained", 6 Forest]}
  Nik: {}
script:
  - {cast: Polukranos}
expect:
  - always: {card: Polukranos, pt: 12/12}
  - outcomes: 1
---
source: Public Enemy
players:
  Ana: {battlefield: [Hill Giant]}
  Nik: {battlefield: [Grizzly Bears, {card: Public Enemy, attached_to: Grizzly Bears}]}
  Oli: {life: 20}
expect:
  - illegal: {attack: [{card: Hill Giant, defender: Oli}]}
  - legal: {attack: [{card: Hill Giant, defender: Nik}]}
---
source: Pulmonic Sliver
players:
  Ana: {mana: {R: 1}, hand: [Shock], battlefield: [Pulmonic Sliver, Metallic Sliver]}
  Nik: {}
script:
  - {cast: Shock, targets: [Metallic Sliver]}
expect:
  - possible: {card: Metallic Sliver, zone: library}
  - outcomes: 2
---
source: Radiant Destiny
players:
  Ana: {battlefield: [{card: Radiant Destiny, chosen: Bear}, Grizzly Bears, 7 Forest], hand: [Forest]}
  Nik: {}
script:
  - {expect: [{always: {card: Grizzly Bears, pt: 3/3, lacks: [vigilance]}}]}
  - {play: Forest}
expect:
  - always: {card: Grizzly Bears, has: [vigilance]}
  - outcomes: 1
---
source: Sages of the Anima
players:
  Ana: {mana: {U: 1}, hand: [Reach Through Mists], battlefield: [Sages of the Anima], library: [Grizzly Bears, Forest, Hill Giant, Craw
    Wurm]}
  Nik: {}
script:
  - {cast: Reach Through Mists}
expect:
  - always: [{zone: hand, count: 2}, {card: Craw Wurm, zone: library}]
  - outcomes: 1
---
source: Tomorrow, Azami's Familiar
players:
  Ana: {mana: {U: 1}, hand: [Reach Through Mists], battlefield: ["Tomorrow, Azami's Familiar"], library: [2 Forest,
    Hill Giant, Craw Wurm]}
  Nik: {}
script:
  - {cast: Reach Through Mists}
expect:
  - always: {zone: hand, count: 1}
  - possible: {card: Hill Giant, zone: hand}
  - never: {card: Craw Wurm, zone: hand}
---
source: Serra's Emissary
players:
  Ana: {mana: {W: 7, R: 1}, hand: [Serra's Emissary, Pyroclasm], battlefield: [Grizzly Bears, 2 Mountain]}
  Nik: {}
script:
  - {cast: Serra's Emissary}
  - {cast: Pyroclasm}
expect:
  - possible: {card: Grizzly Bears, damage: 0}
  - possible: {card: Grizzly Bears, zone: graveyard}
---
source: Sheltering Prayers
players:
  Ana: {battlefield: [Sheltering Prayers, 4 Plains]}
  Nik: {battlefield: [Island, Tundra]}
expect:
  - always: [{card: Plains, lacks: [shroud], count: 4}, {card: Island, has: [shroud]}, {card: Tundra, lacks:
      [shroud]}]
---
source: Shield of Kaldra
players:
  Ana: {battlefield: [Shield of Kaldra, Bonesplitter]}
  Nik: {battlefield: [Sword of Kaldra]}
expect:
  - always: [{card: Sword of Kaldra, has: [indestructible]}, {card: Bonesplitter, lacks: [indestructible]}]
---
source: Skeletal Swarming
players:
  Ana: {battlefield: [Skeletal Swarming, 3 Drudge Skeletons]}
  Nik: {}
expect:
  - always: {card: Drudge Skeletons, pt: 3/1, count: 3, has: [trample]}
  - illegal: {attack: []}
---
source: Sting, the Glinting Dagger
players:
  Ana: {battlefield: [Grizzly Bears, {card: "Sting, the Glinting Dagger", attached_to: Grizzly Bears}]}
  Nik: {battlefield: [Boggart Brute]}
script:
  - {attack: [Grizzly Bears]}
  - {block: [{card: Boggart Brute, attacker: Grizzly Bears}]}
expect:
  - always: [{card: Grizzly Bears, damage: 0}, {card: Boggart Brute, zone: graveyard}]
  - outcomes: 1
---
source: Storm, Windrider
players:
  Ana: {mana: {G: 1}, hand: [Giant Growth], battlefield: ["Storm, Windrider", Grizzly Bears]}
  Nik: {}
script:
  - {cast: Giant Growth, targets: [Grizzly Bears]}
expect:
  - always: {card: Grizzly Bears, has: [flying]}
  - outcomes: 1
---
source: Summoner's Grimoire
players:
  Ana: {battlefield: [Grizzly Bears, {card: Summoner's Grimoire, attached_to: Grizzly Bears}], hand: [Nyxborn Courser, Hill Giant]}
  Nik: {}
script:
  - {attack: [Grizzly Bears]}
expect:
  - possible: [{card: Nyxborn Courser, tapped: true}, {player: Nik, life: 16}]
  - possible: [{card: Hill Giant, tapped: false}, {player: Nik, life: 18}]
  - outcomes: 3
---
source: Tannuk, Steadfast Second
players:
  Ana: {mana: {R: 3}, battlefield: ["Tannuk, Steadfast Second"], hand: [Shivan Dragon, Craw Wurm]}
  Nik: {}
script:
  - {expect: [{illegal: {cast: Craw Wurm}}]}
  - {cast: Shivan Dragon}
until: end
expect:
  - always: {card: Shivan Dragon, zone: exile}
  - outcomes: 1
---
source: Temple Thief
turn: {before: blockers}
players:
  Ana: {battlefield: [{card: Temple Thief, attacking: true}]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant, {card: Flight, attached_to: Grizzly Bears}]}
expect:
  - illegal: {block: [{card: Grizzly Bears, attacker: Temple Thief}]}
  - legal: {block: [{card: Hill Giant, attacker: Temple Thief}]}
---
source: The Masamune
players:
  Ana: {mana: {R: 1}, hand: [Shock], battlefield: [Doomed Traveler, {card: The Masamune, attached_to: Doomed
    Traveler}]}
  Nik: {}
script:
  - {cast: Shock, targets: [Doomed Traveler]}
expect:
  - always: {card: Spirit, count: 2}
  - outcomes: 1
---
source: Themberchaud
players:
  Ana: {battlefield: [Themberchaud]}
  Nik: {}
script:
  - {attack: [Themberchaud]}
expect:
  - possible: {card: Themberchaud, has: [flying]}
  - outcomes: 2
---
source: Thromok the Insatiable
players:
  Ana: {mana: {R: 4, G: 1}, hand: [Thromok the Insatiable], battlefield: [3 Grizzly Bears]}
  Nik: {}
script:
  - {cast: Thromok}
expect:
  - possible: {card: Thromok, pt: 9/9}
  - possible: {card: Thromok, pt: 4/4}
  - outcomes: 4
---
source: Thunderous Velocipede
players:
  Ana: {mana: {G: 8}, hand: [Grizzly Bears, Craw Wurm], battlefield: [Thunderous Velocipede]}
  Nik: {}
script:
  - {cast: Grizzly Bears}
  - {cast: Craw Wurm}
expect:
  - always: [{card: Grizzly Bears, pt: 3/3}, {card: Craw Wurm, pt: 9/7}]
  - outcomes: 1
---
source: Time Vault
turn: {step: end}
players:
  Ana: {}
  Nik: {battlefield: [{card: Time Vault, tapped: true}], library: [Forest]}
until: {turn: 2, step: main1}
expect:
  - possible: [{card: Time Vault, tapped: false}, {zone: hand, player: Ana, count: 1}]
  - possible: [{card: Time Vault, tapped: true}, {card: Forest, zone: hand}]
  - outcomes: 2
---
source: Vampirism
players:
  Ana: {battlefield: [Grizzly Bears, Hill Giant, {card: Vampirism, attached_to: Grizzly Bears}]}
  Nik: {}
expect:
  - always: [{card: Grizzly Bears, pt: 3/3}, {card: Hill Giant, pt: 2/2}]
---
source: Wall of Shards
turn: {number: 3, before: upkeep}
players:
  Ana: {battlefield: [{card: Wall of Shards, counters: {age: 1}}]}
  Nik: {}
until: upkeep
expect:
  - possible: [{player: Nik, life: 22}, {card: Wall of Shards}]
  - possible: [{player: Nik, life: 20}, {card: Wall of Shards, zone: graveyard}]
  - outcomes: 2
---
source: Varchild's War-Riders
turn: {number: 3, before: upkeep}
players:
  Ana: {battlefield: [{card: Varchild's War-Riders, counters: {age: 1}}]}
  Nik: {}
until: upkeep
expect:
  - possible: {card: Survivor, player: Nik, count: 2}
  - outcomes: 2
---
source: Wire Surgeons
players:
  Ana: {mana: {C: 2}, battlefield: [Wire Surgeons], graveyard: [Metallic Sliver]}
  Nik: {}
script:
  - {activate: Metallic Sliver}
expect:
  - always: [{card: Metallic Sliver, token: true}, {player: Ana, mana: "{C}"}]
  - outcomes: 1
---
source: Witness Protection
players:
  Ana: {battlefield: [{card: Ornithopter, id: it}, {card: Witness Protection, attached_to: it}]}
  Nik: {}
expect:
  - always: {card: Legitimate Businessperson, pt: 1/1, is: [green, white, Citizen], is_not: [artifact, Thopter],
      lacks: [flying]}
---
source: Wolverine, Best There Is
players:
  Ana: {battlefield: ["Wolverine, Best There Is"]}
  Nik: {battlefield: [Wall of Wood]}
script:
  - {attack: [Wolverine]}
  - {block: [{card: Wall of Wood, attacker: Wolverine}]}
until: end
expect:
  - always: [{card: Wolverine, counters: {+1/+1: 1}}, {card: Wall of Wood, zone: graveyard}]
  - outcomes: 1
---
source: Wren's Run Hydra
players:
  Ana: {mana: {G: 4}, hand: [Wren's Run Hydra], battlefield: [Grizzly Bears]}
  Nik: {}
script:
  - {activate: Wren's Run Hydra, x: 2}
expect:
  - always: {card: Grizzly Bears, pt: 4/4}
  - outcomes: 1
---
source: Weftwalking
players:
  Ana: {hand: [Craw Wurm, Hill Giant]}
  Nik: {battlefield: [Weftwalking]}
script:
  - {cast: Craw Wurm}
expect:
  - always: {card: Craw Wurm}
  - illegal: {cast: Hill Giant}
---
source: Agent of Acquisitions
players:
  Ana: {battlefield: [Agent of Acquisitions]}
  Nik: {}
expect:
  - always: {card: Agent of Acquisitions, pt: 2/1}
---
source: Archdemon of Paliano
players:
  Ana: {battlefield: [Archdemon of Paliano]}
  Nik: {}
expect:
  - always: {card: Archdemon of Paliano, has: [flying]}
---
source: Canal Dredger
players:
  Ana: {battlefield: [Canal Dredger], graveyard: [Shock]}
  Nik: {}
expect:
  - legal: {activate: Canal Dredger}
---
source: Cogwork Librarian
players:
  Ana: {battlefield: [Cogwork Librarian]}
  Nik: {}
expect:
  - always: {card: Cogwork Librarian, pt: 3/3}
---
source: Cogwork Spy
players:
  Ana: {battlefield: [Cogwork Spy]}
  Nik: {}
expect:
  - always: {card: Cogwork Spy, has: [flying]}
---
source: Deal Broker
players:
  Ana: {battlefield: [Deal Broker]}
  Nik: {}
expect:
  - legal: {activate: Deal Broker}
---
source: Illusionary Informant
players:
  Ana: {battlefield: [Illusionary Informant]}
  Nik: {}
expect:
  - always: {card: Illusionary Informant, has: [flying]}
---
source: Leovold's Operative
players:
  Ana: {battlefield: [Leovold's Operative]}
  Nik: {}
expect:
  - always: {card: Leovold's Operative, pt: 3/2}
---
source: Lore Seeker
players:
  Ana: {battlefield: [Lore Seeker]}
  Nik: {}
expect:
  - always: {card: Lore Seeker, pt: 2/2}
---
source: Whispergear Sneak
players:
  Ana: {battlefield: [Whispergear Sneak]}
  Nik: {}
expect:
  - always: {card: Whispergear Sneak, pt: 1/1}
---
source: Deadpool, Trading Card
players:
  Ana: {mana: {B: 3, R: 1}, hand: ["Deadpool, Trading Card"]}
  Nik: {battlefield: [Serra Angel]}
script:
  - {cast: Deadpool}
expect:
  - possible: [{card: Deadpool, pt: 5/3, has: [flying, vigilance]}, {card: Serra Angel, pt: 4/4, lacks: [flying]}]
  - outcomes: 2
---
source: Exchange of Words
players:
  Ana: {mana: {U: 3, W: 2}, hand: [Exchange of Words, Disenchant], battlefield: [Grizzly Bears]}
  Nik: {battlefield: [Serra Angel]}
script:
  - {cast: Exchange of Words}
  - {resolve: all}
  - {expect: [{always: [{card: Grizzly Bears, has: [flying]}, {card: Serra Angel, lacks: [flying]}]}]}
  - {cast: Disenchant, targets: [Exchange of Words]}
expect:
  - always: [{card: Grizzly Bears, lacks: [flying]}, {card: Serra Angel, has: [flying]}]
---
source: Duplicant
players:
  Ana: {mana: {C: 6}, hand: [Duplicant]}
  Nik: {battlefield: [Serra Angel]}
script:
  - {cast: Duplicant}
expect:
  - possible: [{card: Duplicant, pt: 4/4, is: [Angel, Shapeshifter], lacks: [flying]}, {card: Serra Angel, zone:
      exile}]
  - possible: {card: Duplicant, zone: battlefield, pt: 2/4, is_not: [Angel]}
---
source: The Mimeoplasm
players:
  Ana: {mana: {B: 3, G: 1, U: 1}, hand: [The Mimeoplasm], graveyard: [Grizzly Bears]}
  Nik: {graveyard: [Serra Angel]}
script:
  - {cast: The Mimeoplasm}
expect:
  - possible: [{card: Serra Angel, zone: battlefield, pt: 6/6}, {zone: exile, count: 2}]
  - possible: {card: Grizzly Bears, zone: battlefield, pt: 6/6}
  - outcomes: 3
---
source: Threefold Signal
players:
  Ana: {mana: {B: 4, G: 1, W: 1}, hand: [Abzan Charm], battlefield: [Threefold Signal], library: [5 Forest]}
  Nik: {}
script:
  - {cast: Abzan Charm, modes: [2]}
expect:
  - possible: {player: Ana, life: 16}
  - possible: {player: Ana, life: 18}
---
source: Sanctuary Blade
players:
  Ana: {mana: {C: 3}, battlefield: [Grizzly Bears, Sanctuary Blade, {card: Holy Strength, attached_to: Grizzly Bears}]}
  Nik: {}
script:
  - {activate: Sanctuary Blade, targets: [Grizzly Bears]}
expect:
  - possible: [{card: Grizzly Bears, pt: 4/2}, {card: Holy Strength, zone: graveyard}]
  - possible: {card: Grizzly Bears, pt: 5/4}
  - outcomes: 5
---
source: Psychic Paper
players:
  Ana: {mana: {C: 2}, battlefield: [Psychic Paper, {card: Grizzly Bears, id: it}], graveyard: [Hill Giant]}
  Nik: {}
script:
  - {activate: Psychic Paper, targets: [it]}
expect:
  - possible: {card: Hill Giant, zone: battlefield, pt: 2/2, is: [Giant], is_not: [Bear]}
---
source: Sigarda's Splendor
players:
  Ana: {mana: {W: 4}, hand: ["Sigarda's Splendor"], library: [4 Forest]}
  Nik: {library: [4 Island]}
script:
  - {cast: "Sigarda's Splendor"}
until: {turn: 3, step: draw}
expect:
  - always: {card: Forest, zone: hand, count: 2}
---
source: Volatile Stormdrake
players:
  Ana: {mana: {U: 2}, hand: [Volatile Stormdrake]}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {cast: Volatile Stormdrake}
expect:
  - always: {card: Volatile Stormdrake, player: Nik}
  - possible: [{card: Grizzly Bears, player: Ana, zone: battlefield}, {player: Ana, counters: {energy: 2}}]
  - possible: {card: Grizzly Bears, zone: graveyard}
  - outcomes: 2
---
source: Ichormoon Gauntlet
players:
  Ana: {mana: {R: 1}, hand: [Shock], battlefield: [Ichormoon Gauntlet, {card: Grizzly Bears, counters: {"+1/+1": 1}}]}
  Nik: {}
script:
  - {cast: Shock, targets: [Nik]}
expect:
  - possible: {card: Grizzly Bears, pt: 4/4}
  - outcomes: 2
---
source: Myrkul, Lord of Bones
players:
  Ana: {mana: {R: 1}, hand: [Shock], battlefield: ["Myrkul, Lord of Bones", Grizzly Bears]}
  Nik: {}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
expect:
  - possible: [{card: Grizzly Bears, token: true, is: [enchantment], is_not: [creature, Bear]}, {card: Grizzly Bears, zone: exile}]
  - outcomes: 2
---
source: Soulflayer
players:
  Ana: {mana: {B: 5}, hand: [Soulflayer], graveyard: [Serra Angel]}
  Nik: {}
script:
  - {cast: Soulflayer}
expect:
  - always: {card: Soulflayer, has: [flying, vigilance], lacks: [haste]}
---
source: Breathkeeper Seraph
players:
  Ana: {mana: {G: 2, R: 1}, hand: [Grizzly Bears, Shock], battlefield: [Breathkeeper Seraph], library: [3 Forest]}
  Nik: {library: [3 Island]}
script:
  - {cast: Grizzly Bears}
  - {resolve: all}
  - {cast: Shock, targets: [Grizzly Bears]}
until: {turn: 3, step: draw}
expect:
  - possible: {card: Grizzly Bears, zone: battlefield}
  - possible: {card: Grizzly Bears, zone: graveyard}
---
source: Endless Whispers
players:
  Ana: {mana: {R: 1}, hand: [Shock], battlefield: [Endless Whispers, Grizzly Bears]}
  Nik: {}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
until: end
expect:
  - always: {card: Grizzly Bears, zone: battlefield, player: Nik}
---
source: Skullbriar, the Walking Grave
players:
  Ana: {mana: {B: 4}, hand: [Murder, Reanimate], battlefield: [{card: "Skullbriar, the Walking Grave", counters:
    {"+1/+1": 2}}]}
  Nik: {}
script:
  - {cast: Murder, targets: [Skullbriar]}
  - {resolve: all}
  - {cast: Reanimate, targets: [Skullbriar]}
expect:
  - always: {card: Skullbriar, zone: battlefield, pt: 3/3}
---
source: Tapestry Warden
players:
  Ana: {battlefield: [Tapestry Warden, "Adagia, Windswept Bastion"]}
  Nik: {}
script:
  - {activate: Adagia, ability: station}
expect:
  - always: {card: Adagia, counters: {charge: 4}}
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
source: Rebbec, Architect of Ascension
players:
  Ana: {mana: {R: 1, W: 2}, hand: [Shock, Disenchant], battlefield: ["Rebbec, Architect of Ascension", Ornithopter,
    Sol Ring]}
  Nik: {}
expect:
  - illegal: {cast: Shock, targets: [Ornithopter]}
  - legal: {cast: Disenchant, targets: [Ornithopter]}
---
source: Light from Within
players:
  Ana: {battlefield: [Light from Within, Serra Angel, Kitchen Finks, Grizzly Bears]}
  Nik: {}
expect:
  - always: [{card: Serra Angel, pt: 6/6}, {card: Kitchen Finks, pt: 5/4}, {card: Grizzly Bears, pt: 2/2}]
---
source: Takeno, Samurai General
players:
  Ana: {battlefield: ["Takeno, Samurai General", Devoted Retainer]}
  Nik: {}
expect:
  - always: [{card: Devoted Retainer, pt: 2/2}, {card: Takeno, pt: 3/3}]
---
source: Winter, Misanthropic Guide
turn: {step: end}
players:
  Ana: {hand: [5 Forest]}
  Nik: {battlefield: ["Winter, Misanthropic Guide"], graveyard: [Ornithopter, Shock, Island]}
until: {turn: 2, step: untap}
expect:
  - always: {card: Forest, zone: hand, count: 3}
---
source: Lich's Mirror
players:
  Ana: {life: 2, mana: {R: 1}, hand: [Shock], battlefield: ["Lich's Mirror"], library: [8 Forest]}
  Nik: {}
script:
  - {cast: Shock, targets: [Ana]}
expect:
  - always: [{player: Ana, life: 20}, {zone: hand, player: Ana, count: 7}, {zone: battlefield, count: 0}]
---
source: Diligent Zookeeper
players:
  Ana: {battlefield: [Diligent Zookeeper, Grizzly Bears, Llanowar Elves]}
  Nik: {}
expect:
  - always: [{card: Grizzly Bears, pt: 3/3}, {card: Llanowar Elves, pt: 3/3}]
---
source: Minthara, Merciless Soul
players:
  Ana: {mana: {R: 3}, hand: [Shock]}
  Nik: {counters: {experience: 2}, battlefield: ["Minthara, Merciless Soul"]}
script:
  - {cast: Shock, targets: [Minthara]}
expect:
  - possible: [{card: Minthara, zone: graveyard}, {player: Ana, mana: ""}]
  - never: [{card: Minthara, zone: graveyard}, {player: Ana, mana: "{R}{R}"}]
  - outcomes: 2
---
source: Rain of Riches
players:
  Ana: {hand: [2 Shock], battlefield: [Rain of Riches, {token: Treasure, count: 2}], library: [2 Ornithopter]}
  Nik: {}
script:
  - {cast: Shock, targets: [Nik]}
  - {resolve: all}
  - {cast: Shock, targets: [Nik]}
expect:
  - possible: {card: Ornithopter, count: 1}
  - never: {card: Ornithopter, count: 2}
---
source: Shadow the Hedgehog
players:
  Ana: {hand: [Shock], battlefield: [Shadow the Hedgehog, Fire Diamond]}
  Nik: {}
script:
  - {cast: Shock, targets: [Nik]}
  - {expect: [{always: {card: Shock, zone: stack, has: [split second]}}], respond: true}
expect:
  - always: {player: Nik, life: 18}
---
source: Coin of Mastery
players:
  Ana: {hand: [Grizzly Bears], battlefield: [{card: Coin of Mastery, tapped: true}, Forest, Mind Stone]}
  Nik: {}
script:
  - {cast: Grizzly Bears}
expect:
  - always: {card: Grizzly Bears, pt: 3/3}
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
source: Ezio Auditore da Firenze
players:
  Ana: {hand: [Royal Assassin], battlefield: [Ezio Auditore da Firenze, 2 Swamp]}
  Nik: {}
script:
  - {attack: [Ezio Auditore da Firenze]}
  - {cast: Royal Assassin, at: main2}
expect:
  - always: {card: Royal Assassin, zone: battlefield}
---
source: Amazing Spider-Man
players:
  Ana: {mana: {G: 1, W: 1, U: 1}, hand: ["Sigarda, Host of Herons"], battlefield: [Amazing Spider-Man, {card: Grizzly Bears,
    tapped: true}]}
  Nik: {}
script:
  - {cast: Sigarda}
expect:
  - always: [{card: Sigarda, zone: battlefield}, {card: Grizzly Bears, zone: hand}]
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
source: Ashling, the Limitless
players:
  Ana: {mana: {C: 4}, hand: [Air Elemental], battlefield: ["Ashling, the Limitless"]}
  Nik: {}
script:
  - {cast: Air Elemental}
expect:
  - always: [{card: Air Elemental, zone: graveyard}, {card: Air Elemental, token: true, has: [haste]}]
---
source: Zinnia, Valley's Voice
players:
  Ana: {mana: {G: 4}, hand: [Grizzly Bears], battlefield: ["Zinnia, Valley's Voice"]}
  Nik: {}
script:
  - {cast: Grizzly Bears, with: [offspring]}
expect:
  - always: [{card: Grizzly Bears, token: true, pt: 1/1}, {card: Zinnia, pt: 2/3}]
---
source: Danny Pink
players:
  Ana: {mana: {G: 2}, hand: [2 Battlegrowth], battlefield: [Danny Pink, Grizzly Bears], library: [3 Forest]}
  Nik: {}
script:
  - {cast: Battlegrowth, targets: [Grizzly Bears]}
  - {resolve: all}
  - {cast: Battlegrowth, targets: [Grizzly Bears]}
expect:
  - always: {card: Forest, zone: hand, count: 1}
---
source: Luxior, Giada's Gift
players:
  Ana: {mana: {C: 1}, battlefield: ["Luxior, Giada's Gift", Jace Beleren]}
  Nik: {}
script:
  - {activate: Luxior, targets: [Jace Beleren]}
expect:
  - always: {card: Jace Beleren, pt: 3/3, is: [creature], is_not: [planeswalker]}
---
source: Molten Sentry
players:
  Ana: {mana: {R: 4}, hand: [Molten Sentry]}
  Nik: {}
script:
  - {cast: Molten Sentry}
expect:
  - possible: {card: Molten Sentry, pt: 5/2, has: [haste]}
  - possible: {card: Molten Sentry, pt: 2/5, has: [defender]}
  - outcomes: 2
---
source: Haktos the Unscarred
players:
  Ana: {mana: {R: 2, W: 1}, hand: [Shock, Lightning Helix], battlefield: [{card: Haktos the Unscarred, chosen: 2}]}
  Nik: {}
expect:
  - illegal: {cast: Shock, targets: [Haktos]}
  - legal: {cast: Lightning Helix, targets: [Haktos]}
---
source: Frodo Baggins
players:
  Ana: {mana: {U: 1}, hand: [Birthday Escape], battlefield: [Frodo Baggins], library: [Forest]}
  Nik: {battlefield: [Llanowar Elves]}
script:
  - {cast: Birthday Escape}
  - {attack: [Frodo Baggins]}
  - {block: []}
expect:
  - {script: illegal, because: ["509.1c"]}
---
source: Sab-Sunen, Luxa Embodied
turn: {before: main1}
players:
  Ana: {battlefield: ["Sab-Sunen, Luxa Embodied"], library: [3 Forest]}
  Nik: {}
expect:
  - always: {card: Forest, zone: hand, count: 2}
  - illegal: {attack: [Sab-Sunen]}
---
source: Tale of Katara and Toph
players:
  Ana: {mana: {G: 1}, hand: [Vitalize], battlefield: [Tale of Katara and Toph, Prodigal Sorcerer]}
  Nik: {}
script:
  - {activate: Prodigal Sorcerer, targets: [Nik]}
  - {resolve: all}
  - {cast: Vitalize}
  - {resolve: all}
  - {activate: Prodigal Sorcerer, targets: [Nik]}
expect:
  - always: [{card: Prodigal Sorcerer, pt: 2/2}, {player: Nik, life: 18}]
---
source: Common Cause
players:
  Ana: {mana: {W: 1}, hand: [Savannah Lions], battlefield: [Common Cause, Grizzly Bears, Ornithopter]}
  Nik: {}
script:
  - {expect: [{always: [{card: Grizzly Bears, pt: 4/4}, {card: Ornithopter, pt: 0/2}]}]}
  - {cast: Savannah Lions}
expect:
  - always: {card: Grizzly Bears, pt: 2/2}
---
source: Hooded Horror
turn: {before: blockers}
players:
  Ana: {battlefield: [{card: Hooded Horror, attacking: true}]}
  Nik: {battlefield: [Grizzly Bears]}
expect:
  - illegal: {block: [{card: Grizzly Bears, attacker: Hooded Horror}]}
---
source: Graxiplon
turn: {before: blockers}
players:
  Ana: {battlefield: [{card: Graxiplon, attacking: true}]}
  Nik: {battlefield: [3 Grizzly Bears, Hill Giant]}
expect:
  - legal: {block: [{card: Hill Giant, attacker: Graxiplon}]}
