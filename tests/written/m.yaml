source: Mad Dog
until: end
players: {Ana: {battlefield: [Mad Dog, {card: Mad Dog, sick: true}]}, Nik: {}}
expect: [{always: {card: Mad Dog, count: 1}}]
---
source: "Madame Null, Power Broker"
players: {Ana: {battlefield: ["Madame Null, Power Broker"], hand: [Grizzly Bears], mana: {G: 2}}}
script: [{cast: Grizzly Bears}]
expect: [{possible: [{card: Grizzly Bears, pt: 4/4}, {player: Ana, life: 18}]}, {outcomes: 2}]
---
source: Maddening Hex
players: {Ana: {hand: [Dark Ritual], mana: {B: 1}}, Nik: {battlefield: [{card: Maddening Hex, attached_to: Ana}]}, Oz: {}}
script: [{cast: Dark Ritual}]
expect: [{always: {card: Maddening Hex, attached_to: Oz}}, {possible: {player: Ana, life: 14}}, {outcomes: 6}]
---
source: Mageta the Lion
players:
  Ana: {battlefield: [Mageta the Lion], mana: {W: 4}, hand: [2 Forest]}
  Nik: {battlefield: [Clergy of the Holy Nimbus]}
script: [{activate: Mageta the Lion}]
expect: [{always: [{card: Mageta the Lion}, {card: Clergy of the Holy Nimbus, zone: graveyard}]}, {outcomes: 1}]
---
source: Magnanimous Magistrate
players: {Ana: {battlefield: [{card: Magnanimous Magistrate, counters: {reprieve: 5}}, Grizzly Bears], hand: [Shock], mana: {R: 1}}, Nik: {}}
script: [{cast: Shock, targets: [Grizzly Bears]}]
expect: [{possible: [{card: Grizzly Bears}, {card: Magnanimous Magistrate, counters: {reprieve: 3}}]}, {outcomes: 2}]
---
source: Magnetic Mountain
turn: {before: upkeep}
players: {Ana: {battlefield: [{card: Wind Drake, tapped: true, count: 2}, 4 Forest]}, Nik: {battlefield: [Magnetic Mountain]}}
expect: [{possible: {card: Wind Drake, tapped: false, count: 1}}, {outcomes: 2}]
---
source: Magnigoth Treefolk
players:
  Ana: {battlefield: [Magnigoth Treefolk, Bayou]}
  Nik: {}
expect:
  - always: {card: Magnigoth Treefolk, has: [swampwalk, forestwalk], lacks: [islandwalk]}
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
source: Magus of the Balance
players:
  Ana: {battlefield: [Magus of the Balance, Forest], mana: {W: 5}, hand: [2 Shock]}
  Nik: {battlefield: [2 Island, Hill Giant], hand: [Swamp]}
script: [{activate: Magus of the Balance}]
expect:
  - {always: [{card: Island, count: 1}, {card: Shock, zone: hand, count: 1}, {card: Hill Giant, zone: graveyard}]}
  - {outcomes: 1}
---
source: Magus of the Jar
until: end
players: {Ana: {battlefield: [Magus of the Jar], hand: [Shock], library: [7 Forest]}, Nik: {library: [7 Island]}}
script: [{activate: Magus of the Jar}]
expect:
  - {always: [{zone: hand, count: 1}, {card: Shock, zone: hand}, {card: Island, zone: graveyard, count: 7}]}
  - {outcomes: 1}
---
source: Magus of the Mind
players: {Ana: {mana: {U: 1}, battlefield: [Magus of the Mind], hand: [Memnite], library: [3 Craw Wurm]}}
script: [{cast: Memnite}, {activate: Magus of the Mind}]
expect: [{always: {zone: exile, count: 2}}, {legal: {cast: Craw Wurm}}]
---
source: Make an Example
players: {Ana: {mana: {B: 4}, hand: [Make an Example], battlefield: [Craw Wurm]}, Nik: {battlefield: [Hill Giant, Grizzly Bears]}, Eve: {battlefield: [Memnite]}}
script: [{cast: Make an Example}, {choose: [Hill Giant], by: Nik}]
expect: [{always: [{zone: battlefield, player: Nik, count: 1}, {card: Craw Wurm}]}, {outcomes: 4}]
---
source: "Malcolm, Keen-Eyed Navigator"
players: {Ana: {battlefield: ["Malcolm, Keen-Eyed Navigator", 2 Headstrong Brute]}, Nik: {}, Oz: {}}
script: [{attack: [{card: "Malcolm, Keen-Eyed Navigator", defender: Nik}, {card: Headstrong Brute, defender: Nik}, {card: Headstrong Brute, defender: Oz}]}]
expect: [{always: {card: Treasure, count: 2}}, {outcomes: 1}]
---
source: Malignant Growth
turn: {number: 3, player: Ana, before: draw}
players: {Ana: {}, Nik: {battlefield: [{card: Malignant Growth, counters: {growth: 2}}]}}
expect: [{always: [{player: Ana, life: 18}, {zone: hand, count: 3}]}]
---
source: Malik, Grim Manipulator
players: {Ana: {mana: {R: 3, W: 1, B: 1}, hand: ["Malik, Grim Manipulator"]}, Nik: {battlefield: [Hill Giant, Grizzly Bears]}}
script: [{cast: Malik}]
expect: [{possible: {zone: battlefield, player: Nik, count: 0}}, {never: {zone: battlefield, player: Nik, count: 2}}, {outcomes: 3}]
---
source: Mana Cache
players: {Ana: {}, Nik: {battlefield: [{card: Mana Cache, counters: {charge: 2}}]}}
script: [{activate: Mana Cache, by: Ana}]
expect: [{always: {player: Ana, mana: C}}, {illegal: {activate: Mana Cache, by: Nik}}]
---
source: Mana Cannons
players: {Ana: {battlefield: [Mana Cannons], hand: [Watchwolf], mana: {W: 1, G: 1}}, Nik: {}}
script: [{cast: Watchwolf}]
expect: [{possible: {player: Nik, life: 18}}, {outcomes: 2}]
---
source: Mana-Charged Dragon
players: {Ana: {battlefield: [Mana-Charged Dragon, Mountain]}, Nik: {battlefield: [Forest]}}
script: [{attack: [Mana-Charged Dragon]}]
expect: [{possible: {player: Nik, life: 13}}, {possible: {player: Nik, life: 15}}]
---
source: Manabond
turn: {before: end}
players: {Ana: {battlefield: [Manabond], hand: [2 Forest, Shock]}}
until: end
expect: [{possible: [{card: Forest, count: 2}, {card: Shock, zone: graveyard}]}, {outcomes: 2}]
---
source: Manascape Refractor
players: {Ana: {mana: {G: 2}, battlefield: [Manascape Refractor, Faerie Conclave]}}
script: [{activate: Manascape Refractor}]
expect: [{possible: {card: Manascape Refractor, is: creature}}]
---
source: Mangara's Blessing
turn: {player: Nik}
until: cleanup
players:
  Ana: {mana: {}, hand: [Mangara's Blessing]}
  Nik: {mana: {B: 3}, hand: [Mind Rot]}
script: [{cast: Mind Rot, targets: [Ana]}]
expect:
  - always: [{player: Ana, life: 22}, {card: Mangara's Blessing, zone: hand}]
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
source: Mangara's Tome
players: {Ana: {mana: {U: 8}, hand: ["Mangara's Tome", Reach Through Mists], library: [4 Forest, Shock]}}
script: [{cast: "Mangara's Tome"}, {activate: "Mangara's Tome"}, {cast: Reach Through Mists}]
expect: [{always: [{zone: exile, count: 4}, {player: Ana, result: playing}]}, {possible: {card: Shock, zone: hand}}, {outcomes: 2}]
---
source: Manifold Insights
players:
  Ana: {mana: {U: 3}, library: [Grizzly Bears, Hill Giant, Forest], hand: [Manifold Insights]}
  Nik: {}
  Cy: {}
script: [{cast: Manifold Insights}]
expect:
  - always: [{card: Grizzly Bears, zone: hand}, {card: Hill Giant, zone: hand}, {card: Forest, zone: library}]
---
source: "Maralen, Fae Ascendant"
players: {Ana: {mana: {G: 1}, battlefield: ["Maralen, Fae Ascendant"], hand: [Llanowar Elves]}, Nik: {library: [Grizzly Bears, Hill Giant]}}
script: [{cast: Llanowar Elves}]
expect: [{legal: {cast: Grizzly Bears, by: Ana}}, {illegal: {cast: Hill Giant, by: Ana}}]
---
source: Marath, Will of the Wild
players: {Ana: {battlefield: [{card: "Marath, Will of the Wild", counters: {+1/+1: 3}}], mana: {G: 2}}}
script: [{activate: "Marath, Will of the Wild", modes: [3]}]
expect:
  - {possible: [{card: Elemental, token: true, pt: 2/2}, {card: "Marath, Will of the Wild", pt: 1/1}]}
  - {outcomes: 2}
---
source: Marauding Raptor
players: {Ana: {battlefield: [Marauding Raptor], hand: [Colossal Dreadmaw, Ornithopter], mana: {G: 5}}}
script: [{cast: Ornithopter}, {cast: Colossal Dreadmaw}]
expect: [{always: [{card: Marauding Raptor, pt: 4/3}, {card: Ornithopter, zone: graveyard}]}, {outcomes: 1}]
---
source: "March from Velis Vel"
players:
  Ana: {hand: ["March from Velis Vel"], battlefield: [Hill Giant, {card: Azorius Guildgate, count: 2, tapped: true}, {card: Forest, tapped: true}], mana: {U: 3}}
  Nik: {}
script: [{cast: "March from Velis Vel"}]
expect: [{possible: {card: Hill Giant, has: haste, count: 2}}, {always: {card: Forest}}, {outcomes: 2}]
---
source: March of Progress
players:
  Ana: {mana: {U: 7}, battlefield: [Ornithopter, Memnite, Grizzly Bears], hand: [March of Progress]}
script: [{cast: March of Progress, with: [overload]}]
expect:
  - always: [{card: Ornithopter, count: 2}, {card: Memnite, count: 2}, {card: Grizzly Bears, count: 1}]
  - outcomes: 1
---
source: March of Reckless Joy
players: {Ana: {mana: {R: 4}, hand: [March of Reckless Joy], library: [Forest, Memnite, Ornithopter]}}
script: [{cast: March of Reckless Joy, x: 3}, {play: Forest}, {cast: Memnite}]
expect: [{illegal: {cast: Ornithopter}}]
---
source: Mardu Siegebreaker
players: {Ana: {battlefield: [Grizzly Bears], hand: [Mardu Siegebreaker], mana: {R: 2, W: 1, B: 1}}, Nik: {}}
script: [{cast: Mardu Siegebreaker}, {attack: [Mardu Siegebreaker]}]
until: end
expect:
  - {possible: [{card: Grizzly Bears, zone: exile}, {player: Nik, life: 14}]}
  - {never: {token: true, zone: battlefield}}
---
source: Mariposa Military Base
players: {Ana: {hand: [Mariposa Military Base]}}
script: [{play: Mariposa Military Base}]
expect:
  - possible: [{card: Mariposa Military Base, tapped: true}, {player: Ana, counters: {rad: 2}}]
  - possible: [{card: Mariposa Military Base, tapped: false}, {player: Ana, counters: {rad: 0}}]
  - outcomes: 2
---
source: Marshland Bloodcaster
players: {Ana: {mana: {B: 2}, battlefield: [Marshland Bloodcaster], hand: [2 Hill Giant]}}
script: [{activate: Marshland Bloodcaster}, {cast: Hill Giant}]
expect: [{always: {player: Ana, life: 16}}, {illegal: {cast: Hill Giant}}]
---
source: Martyr's Cause
players: {Ana: {mana: {R: 1}, hand: [Shock]}, Nik: {battlefield: [Martyr's Cause, Ornithopter]}}
script:
  - {cast: Shock, targets: [Nik]}
  - {activate: Martyr's Cause, targets: [Nik], respond: true}
  - {choose: Shock, by: Nik}
expect: [{always: {player: Nik, life: 20}}, {outcomes: 1}]
---
source: Masked Bandits
players: {Ana: {mana: {C: 8, B: 1, R: 1}, battlefield: [2 Wastes], hand: [Masked Bandits]}}
script: [{activate: Masked Bandits}, {cast: Masked Bandits}]
expect: [{always: {card: Wastes, could_produce: [C], count: 2}}]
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
source: Master of Ceremonies
turn: {before: upkeep}
players: {Ana: {battlefield: [Master of Ceremonies]}, Nik: {}}
until: upkeep
expect:
  - {possible: [{card: Treasure, player: Ana}, {card: Treasure, player: Nik}]}
  - {possible: [{card: Citizen, player: Ana}, {card: Citizen, player: Nik}]}
  - {possible: [{zone: hand, player: Ana, count: 1}, {zone: hand, player: Nik, count: 1}]}
  - {outcomes: 3}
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
source: Master of Predicaments
players: {Ana: {battlefield: [Master of Predicaments], hand: [Craw Wurm, Hill Giant]}, Nik: {}}
script: [{attack: [Master of Predicaments]}, {choose: greater, by: Nik}]
expect: [{possible: {card: Hill Giant}}, {never: {card: Craw Wurm}}, {outcomes: 2}]
---
source: Master of Winds
players: {Ana: {battlefield: [Master of Winds], hand: [Shock], mana: {R: 1}}, Nik: {}}
script: [{cast: Shock, targets: [Nik]}]
expect: [{possible: {card: Master of Winds, pt: 4/1}}, {possible: {card: Master of Winds, pt: 1/4}}]
---
source: Mathemagics
players:
  Ana: {mana: {U: 8}, hand: [Mathemagics]}
  Nik: {}
script: [{cast: Mathemagics, targets: [Nik], x: 3}]
expect:
  - always: {zone: hand, player: Nik, count: 8}
  - outcomes: 1
---
source: Matter Reshaper
players: {Ana: {hand: [Vindicate], mana: {W: 2, B: 1}, battlefield: [Matter Reshaper], library: [Grizzly Bears]}}
script: [{cast: Vindicate, targets: [Matter Reshaper]}]
expect: [{possible: {card: Grizzly Bears}}, {possible: {card: Grizzly Bears, zone: hand}}, {outcomes: 2}]
---
source: Matzalantli, the Great Door
players:
  Ana: {battlefield: ["Matzalantli, the Great Door", Seal of Fire], mana: {C: 4}, graveyard: [Ornithopter, Forest, Shock]}
  Nik: {}
script:
  - {expect: [{illegal: {activate: "Matzalantli, the Great Door", ability: 2}}]}
  - {activate: Seal of Fire, targets: [Nik]}
  - {activate: "Matzalantli, the Great Door", ability: 2}
expect: [{always: {card: The Core}}, {outcomes: 1}]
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
source: Meathook Massacre II
players: {Ana: {battlefield: [Meathook Massacre II], hand: [Shock], mana: {R: 1}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Shock, targets: [Grizzly Bears]}]
expect: [{possible: {card: Grizzly Bears, player: Ana, counters: {finality: 1}}}, {possible: [{player: Nik, life: 17}, {card: Grizzly Bears, zone: graveyard}]}, {outcomes: 2}]
---
source: Meathook Massacre II
players: {Ana: {battlefield: [Meathook Massacre II, Grizzly Bears], hand: [Shock], mana: {R: 1}}}
script: [{cast: Shock, targets: [Grizzly Bears]}]
expect: [{possible: [{card: Grizzly Bears, counters: {finality: 1}}, {player: Ana, life: 17}]}, {outcomes: 2}]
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
source: Mechtitan Core
players: {Ana: {battlefield: [Mechtitan Core, 4 Ornithopter], mana: {U: 6}, hand: [Unsummon]}}
script: [{activate: Mechtitan Core, ability: 1}, {expect: [{always: {card: Mechtitan, pt: 10/10}}]}, {cast: Unsummon}]
expect: [{always: [{card: Ornithopter, tapped: true, count: 4}, {card: Mechtitan Core, zone: exile}]}, {outcomes: 1}]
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
source: Meek Attack
until: {turn: 2, step: upkeep}
players: {Ana: {battlefield: [Meek Attack], mana: {R: 2}, hand: [Grizzly Bears, Hill Giant]}}
script: [{activate: Meek Attack}]
expect: [{possible: {card: Grizzly Bears, zone: graveyard}}, {always: {card: Hill Giant, zone: hand}}, {outcomes: 2}]
---
source: Mega Flare
players:
  Ana: {mana: {R: 8}, battlefield: [Grizzly Bears], hand: [Mega Flare]}
  Nik: {battlefield: [Wall of Stone]}
script: [{cast: Mega Flare, targets: [Wall of Stone]}]
expect:
  - possible: [{card: Dragon}, {card: Wall of Stone, damage: 6}]
  - possible: {card: Wall of Stone, damage: 2}
  - outcomes: 2
---
source: Megatron, Destructive Force
players: {Ana: {battlefield: ["Megatron, Destructive Force", Millstone]}, Nik: {battlefield: [Llanowar Elves, Grizzly Bears]}}
script: [{attack: ["Megatron, Destructive Force"]}]
until: attackers
expect:
  - possible: [{card: Llanowar Elves, zone: graveyard}, {player: Nik, life: 19}, {card: "Megatron, Tyrant"}]
  - possible: [{card: Grizzly Bears, zone: graveyard}, {player: Nik, life: 20}, {card: "Megatron, Destructive Force"}]
  - outcomes: 4
---
source: Meletis Charlatan
players: {Ana: {mana: {U: 3}, hand: [Divination]}, Nik: {battlefield: [Meletis Charlatan], mana: {U: 3}}}
script: [{cast: Divination}, {activate: Meletis Charlatan, respond: true}]
expect: [{always: {zone: hand, player: Ana, count: 4}}, {outcomes: 1}]
---
source: Memories Returning
players:
  Ana: {mana: {U: 4}, library: [5 Forest, Island], hand: [Memories Returning]}
  Nik: {}
script: [{cast: Memories Returning}]
expect:
  - always:
    - {card: Forest, zone: hand, count: 3}
    - {card: Forest, zone: library, count: 2}
    - {card: Island, zone: library}
---
source: Memory Jar
until: end
players:
  Ana: {battlefield: [Memory Jar], hand: [Shock], library: [7 Forest]}
  Nik: {hand: [Swamp], library: [7 Island]}
script: [{activate: Memory Jar}, {expect: [{always: {zone: hand, count: 14}}]}]
expect:
  - {always: [{zone: hand, count: 2}, {card: Shock, zone: hand}, {card: Island, zone: graveyard, count: 7}]}
  - {outcomes: 1}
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
---
source: Menacing Ogre
players: {Ana: {mana: {R: 5}, hand: [Menacing Ogre]}, Nik: {}}
script: [{cast: Menacing Ogre}, {choose: 3}, {choose: 3, by: Nik}]
expect: [{always: [{player: Ana, life: 17}, {player: Nik, life: 17}, {card: Menacing Ogre, pt: 5/5}]}, {outcomes: 1}]
---
source: Mephitic Ooze
players: {Ana: {battlefield: [Mephitic Ooze, Ornithopter]}, Nik: {battlefield: [Wall of Wood]}}
script: [{attack: [Mephitic Ooze]}, {block: [{card: Wall of Wood, attacker: Mephitic Ooze}]}]
expect: [{always: {card: Wall of Wood, zone: graveyard}}]
---
source: Mercurial Transformation
players:
  Ana: {mana: {U: 2}, hand: [Mercurial Transformation]}
  Nik: {battlefield: [Ornithopter]}
script: [{cast: Mercurial Transformation}]
expect:
  - possible: {card: Ornithopter, pt: 1/1, is: Frog}
  - possible: {card: Ornithopter, pt: 4/4, is: Octopus}
  - always: {card: Ornithopter, lacks: flying, is: blue, is_not: [artifact, Thopter]}
---
source: Merieke Ri Berit
players: {Ana: {battlefield: [Merieke Ri Berit], hand: [Twiddle], mana: {U: 1}}, Nik: {battlefield: [Hill Giant]}}
script:
  - {activate: Merieke Ri Berit, targets: [Hill Giant]}
  - {expect: [{always: {card: Hill Giant, player: Ana}}]}
  - {cast: Twiddle, targets: [Merieke Ri Berit]}
expect: [{possible: {card: Hill Giant, zone: graveyard}}, {outcomes: 2}]
---
source: Messenger Jays
players: {Ana: {mana: {U: 5}, hand: [Messenger Jays, Shock], library: [Forest]}, Nik: {}}
script: [{cast: Messenger Jays}, {choose: feather}, {choose: quill, by: Nik}]
expect: [{always: [{card: Messenger Jays, pt: 3/2}, {zone: hand, count: 1}, {zone: graveyard, count: 1}]}, {outcomes: 2}]
---
source: Metathran Aerostat
players: {Ana: {battlefield: [Metathran Aerostat], mana: {U: 3}, hand: [Grizzly Bears, Savannah Lions]}}
script: [{activate: Metathran Aerostat, x: 2}]
expect: [{possible: [{card: Grizzly Bears}, {card: Metathran Aerostat, zone: hand}]}, {outcomes: 2}]
---
source: Metzali, Tower of Triumph
players: {Ana: {battlefield: [Grizzly Bears, Hill Giant]}, Nik: {battlefield: ['Metzali, Tower of Triumph', 3 Plains]}}
script: [{attack: [Grizzly Bears]}, {activate: 'Metzali, Tower of Triumph', ability: 4}]
expect: [{always: [{card: Grizzly Bears, zone: graveyard}, {card: Hill Giant}]}]
---
source: Miasma Demon
players: {Ana: {hand: [Miasma Demon, Forest], mana: {B: 6}}, Nik: {battlefield: [2 Grizzly Bears]}}
script: [{cast: Miasma Demon}]
expect:
  - {possible: [{card: Grizzly Bears, count: 1}, {card: Forest, zone: graveyard}]}
  - {never: {card: Grizzly Bears, count: 0}}
  - {never: [{card: Grizzly Bears, count: 1}, {card: Forest, zone: hand}]}
---
source: Midnight Crusader Shuttle
players: {Ana: {battlefield: [Midnight Crusader Shuttle, Grizzly Bears]}, Nik: {battlefield: [Craw Wurm]}}
script: [{activate: Midnight Crusader Shuttle}, {attack: [Midnight Crusader Shuttle]}]
expect:
  - possible: [{card: Craw Wurm, zone: graveyard}, {player: Nik, life: 17}]
  - possible: [{card: Craw Wurm, player: Ana, tapped: true}, {player: Nik, life: 11}]
  - outcomes: 2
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
source: Mimeofacture
players:
  Ana: {mana: {U: 4}, hand: [Mimeofacture]}
  Nik: {battlefield: [Grizzly Bears], library: [Grizzly Bears, Hill Giant]}
script: [{cast: Mimeofacture}]
expect:
  - possible: [{card: Grizzly Bears, player: Ana}, {card: Grizzly Bears, player: Nik}]
  - always: {card: Hill Giant, zone: library}
---
source: Mimic Vat
players: {Ana: {battlefield: [Mimic Vat, Grizzly Bears], exile: [{card: Hill Giant, exiled_with: Mimic Vat}], hand: [Shock], mana: {R: 1}}}
script: [{cast: Shock, targets: [Grizzly Bears]}]
expect: [{possible: [{card: Grizzly Bears, zone: exile}, {card: Hill Giant, zone: graveyard}]}, {possible: [{card: Hill Giant, zone: exile}, {card: Grizzly Bears, zone: graveyard}]}, {outcomes: 2}]
---
source: Mind Bomb
players:
  Ana: {mana: {U: 1}, hand: [Mind Bomb]}
  Nik: {hand: [2 Forest]}
script: [{cast: Mind Bomb}]
expect:
  - always: {player: Ana, life: 17}
  - possible: [{player: Nik, life: 19}, {card: Forest, zone: graveyard, count: 2}]
  - outcomes: 3
---
source: Mind Extraction
players:
  Ana: {mana: {B: 3}, battlefield: [Watchwolf], hand: [Mind Extraction]}
  Nik: {hand: [Grizzly Bears, Serra Angel, Hill Giant]}
script: [{cast: Mind Extraction, targets: [Nik]}]
expect:
  - always:
    - {card: Grizzly Bears, zone: graveyard}
    - {card: Serra Angel, zone: graveyard}
    - {card: Hill Giant, zone: hand}
---
source: Mind Grind
players:
  Ana: {mana: {U: 3, B: 1}, hand: [Mind Grind]}
  Nik: {library: [Grizzly Bears, Forest, Hill Giant, Island, Swamp]}
script: [{cast: Mind Grind, x: 2}]
expect:
  - always: [{zone: graveyard, count: 4, player: Nik}, {card: Swamp, zone: library}]
---
source: Mind Grind
players:
  Ana: {mana: {U: 1, B: 1}, hand: [Mind Grind]}
  Nik: {}
expect:
  - illegal: {cast: Mind Grind, x: 0}
---
source: Mind Roots
players:
  Ana: {mana: {B: 2, G: 1}, hand: [Mind Roots]}
  Nik: {hand: [Forest, Grizzly Bears]}
script: [{cast: Mind Roots, targets: [Nik]}]
expect:
  - possible: {card: Forest, player: Ana, tapped: true}
  - always: {card: Grizzly Bears, zone: graveyard}
  - outcomes: 2
---
source: Mindblade Render
players: {Ana: {battlefield: [Mindblade Render, Elvish Warrior]}, Nik: {}, Oz: {}}
script: [{attack: [{card: Mindblade Render, defender: Nik}, {card: Elvish Warrior, defender: Oz}]}]
expect: [{always: {player: Ana, life: 19}}, {outcomes: 1}]
---
source: Mindmoil
players: {Ana: {battlefield: [Mindmoil], hand: [Ornithopter, Shock], library: [2 Forest]}}
script: [{cast: Ornithopter}]
expect: [{always: [{card: Forest, zone: hand, count: 1}, {card: Shock, zone: library}]}]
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
source: "Mirko Vosk, Mind Drinker"
players: {Ana: {battlefield: ["Mirko Vosk, Mind Drinker"]}, Nik: {library: [2 Forest, Grizzly Bears, 2 Island, Hill Giant]}}
script: [{attack: ["Mirko Vosk, Mind Drinker"]}]
expect: [{always: [{zone: graveyard, count: 5}, {card: Hill Giant, zone: library}]}]
---
source: Mirkwood Trapper
players: {Ana: {battlefield: [Grizzly Bears]}, Nik: {}, Oz: {battlefield: [Mirkwood Trapper]}}
script: [{attack: [{card: Grizzly Bears, defender: Nik}]}]
expect: [{always: {player: Nik, life: 16}}, {outcomes: 1}]
---
source: Mirror Box
players:
  Ana: {battlefield: [Mirror Box, 2 Grizzly Bears, Hill Giant]}
  Nik: {battlefield: [Hill Giant]}
expect:
  - always: [{card: Grizzly Bears, pt: 3/3, count: 2}, {card: Hill Giant, pt: 3/3, count: 2}]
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
source: "Mirror March"
players:
  Ana: {battlefield: ["Mirror March"], hand: [Memnite]}
  Nik: {}
script: [{cast: Memnite}]
expect: [{possible: {card: Memnite, count: 1}}, {possible: {card: Memnite, has: haste, token: true, count: 2}}]
---
source: Mirror of Fate
players: {Ana: {battlefield: [Mirror of Fate], exile: [Shock], library: [2 Forest]}}
script: [{activate: Mirror of Fate}]
expect: [{always: {card: Forest, zone: exile, count: 2}}, {possible: {card: Shock, zone: library}}, {outcomes: 2}]
---
source: Mirror of Life Trapping
players: {Ana: {battlefield: [Mirror of Life Trapping], hand: [Grizzly Bears, Hill Giant], mana: {G: 2, R: 4}}, Nik: {}}
script: [{cast: Grizzly Bears}, {cast: Hill Giant}]
expect: [{always: [{card: Grizzly Bears}, {card: Hill Giant, zone: exile}]}]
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
source: Mirror-Mad Phantasm
players: {Ana: {battlefield: [Mirror-Mad Phantasm], mana: {U: 2}, library: [2 Forest]}}
script: [{activate: Mirror-Mad Phantasm}]
expect: [{always: {card: Mirror-Mad Phantasm}}, {possible: {card: Forest, zone: graveyard, count: 2}}, {outcomes: 3}]
---
source: Misfortune Teller
players: {Ana: {hand: [Misfortune Teller], mana: {B: 4}, graveyard: [Grizzly Bears, Forest, Shock]}}
script: [{cast: Misfortune Teller}]
expect: [{possible: {card: Rogue Token}}, {possible: {card: Treasure}}, {never: [{card: Rogue Token}, {player: Ana, life: 23}]}, {outcomes: 3}]
---
source: Mishra, Claimed by Gix
players: {Ana: {battlefield: ["Mishra, Claimed by Gix", Phyrexian Dragon Engine]}, Nik: {}}
script: [{attack: ["Mishra, Claimed by Gix", Phyrexian Dragon Engine]}, {choose: [1, 5, 6]}]
until: attackers
expect:
  - always: [{card: "Mishra, Lost to Phyrexia", tapped: true, attacking: true}, {player: Ana, life: 22}, {player: Nik, life: 18}]
---
source: "Mishra, Eminent One"
players:
  Ana: {battlefield: ["Mishra, Eminent One", Sol Ring]}
  Nik: {}
until: end
script: [{expect: [{always: {zone: battlefield, token: true, pt: 4/4, has: haste, is: Construct, mana_value: 1}}], at: main2}]
expect: [{never: {zone: battlefield, token: true}}, {outcomes: 1}]
---
source: Mist of Stagnation
turn: {before: upkeep}
players: {Ana: {battlefield: [Mist of Stagnation, {card: Forest, tapped: true, count: 2}], graveyard: [Shock]}}
until: upkeep
expect:
  - {possible: {card: Forest, tapped: true, count: 1}}
  - {possible: {card: Forest, tapped: true, count: 2}}
  - {outcomes: 2}
---
source: Mistbind Clique
players: {Ana: {hand: [Mistbind Clique], mana: {U: 4}, battlefield: [Scryb Sprites]}, Nik: {battlefield: [Forest]}}
script: [{cast: Mistbind Clique}]
expect:
  - {possible: [{card: Scryb Sprites, zone: exile}, {card: Forest, tapped: true}]}
  - {never: [{card: Mistbind Clique, zone: graveyard}, {card: Forest, tapped: true}]}
  - {outcomes: 3}
---
source: Mistbreath Elder
turn: {before: upkeep}
players: {Ana: {battlefield: [Mistbreath Elder, Grizzly Bears]}}
until: upkeep
expect: [{always: [{card: Grizzly Bears, zone: hand}, {card: Mistbreath Elder, pt: 3/3}]}, {outcomes: 1}]
---
source: Mister Negative
players: {Ana: {hand: [Mister Negative], mana: {W: 6, B: 1}}, Nik: {life: 18}}
script: [{cast: Mister Negative}]
expect:
  - {possible: [{player: Ana, life: 18}, {player: Nik, life: 20}, {zone: hand, player: Ana, count: 2}]}
  - {outcomes: 2}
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
source: Mitotic Manipulation
players:
  Ana: {mana: {U: 3}, library: [Grizzly Bears, Hill Giant], hand: [Mitotic Manipulation]}
  Nik: {battlefield: [Grizzly Bears]}
script: [{cast: Mitotic Manipulation}]
expect:
  - possible: {card: Grizzly Bears, player: Ana}
  - always: {card: Hill Giant, zone: library}
---
source: Mizzix's Mastery
players: {Ana: {mana: {R: 8}, hand: [Mizzix's Mastery], graveyard: [Lava Spike, Boltwave]}}
script: [{cast: Mizzix's Mastery, with: [overload]}]
expect: [{possible: {player: Opponent, life: 14}}, {always: {zone: exile, count: 3}}]
---
source: Mnemonic Betrayal
players: {Ana: {mana: {U: 2, B: 2}, hand: [Mnemonic Betrayal]}, Nik: {graveyard: [Savannah Lions, Forest]}}
script: [{cast: Mnemonic Betrayal}, {cast: Savannah Lions, by: Ana}]
until: end
expect: [{always: [{card: Savannah Lions, player: Ana}, {card: Forest, zone: graveyard}, {zone: exile, count: 1}]}]
---
source: Mnemonic Deluge
players: {Ana: {mana: {U: 9}, hand: [Mnemonic Deluge]}, Nik: {graveyard: [Boltwave]}}
script: [{cast: Mnemonic Deluge}]
expect: [{possible: {player: Nik, life: 11}}, {outcomes: 4}]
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
source: Mob Verdict
players: {Ana: {mana: {R: 4}, hand: [Mob Verdict]}, Nik: {battlefield: [Hill Giant]}, Eve: {}}
script: [{cast: Mob Verdict}, {choose: Nik}, {choose: Ana, by: Nik}, {choose: Nik, by: Eve}]
expect: [{always: [{player: Nik, life: 16}, {player: Eve, life: 20}, {card: Hill Giant, zone: graveyard}, {zone: hand, count: 1}]}, {outcomes: 1}]
---
source: Model of Unity
players:
  Ana: {mana: {B: 2}, hand: ["Tyrant's Choice"], battlefield: [Model of Unity]}
  Nik: {library: [Forest, Island]}
  Eve: {library: [Plains, Swamp]}
script: [{cast: "Tyrant's Choice"}, {choose: death}, {choose: death, by: Nik}, {choose: torture, by: Eve}]
expect: [{outcomes: 2}]
---
source: Mogg Assassin
players: {Ana: {battlefield: [Mogg Assassin]}, Nik: {battlefield: [Hill Giant]}}
script: [{choose: Mogg Assassin, by: Nik}, {activate: Mogg Assassin}]
expect:
  - {possible: {card: Mogg Assassin, zone: graveyard}}
  - {possible: {card: Hill Giant, zone: graveyard}}
  - {outcomes: 2}
---
source: Mogg Infestation
players:
  Ana: {mana: {R: 5}, hand: [Mogg Infestation]}
  Nik: {battlefield: [2 Grizzly Bears, Darksteel Myr]}
script: [{cast: Mogg Infestation, targets: [Nik]}]
expect:
  - always: {card: Goblin, player: Nik, count: 4}
  - outcomes: 1
---
source: Moira and Teshar
players: {Ana: {battlefield: [Moira and Teshar], graveyard: [Grizzly Bears], hand: [Ornithopter, Shock], mana: {R: 1}}}
script: [{cast: Ornithopter}, {cast: Shock, targets: [Grizzly Bears]}]
expect: [{always: {card: Grizzly Bears, zone: exile}}, {outcomes: 1}]
---
source: Moku, Meandering Drummer
players: {Ana: {battlefield: ['Moku, Meandering Drummer', Grizzly Bears], hand: [Shock], mana: {R: 2}}, Nik: {}}
script: [{cast: Shock, targets: [Nik]}]
expect:
  - {possible: [{card: 'Moku, Meandering Drummer', pt: 4/3}, {card: Grizzly Bears, pt: 2/2, has: haste}]}
  - {outcomes: 2}
---
source: Molten Disaster
players:
  Ana: {mana: {R: 4}, hand: [Molten Disaster]}
  Nik: {mana: {U: 2}, hand: [Counterspell]}
script: [{cast: Molten Disaster, x: 1, with: [kicker]}, {expect: [{illegal: {cast: Counterspell, respond: true}}],
      respond: true}]
expect:
  - always: {player: Nik, life: 19}
  - outcomes: 1
---
source: Molten Psyche
players:
  Ana: {mana: {R: 3}, battlefield: [3 Ornithopter], library: [], hand: [Molten Psyche]}
  Nik: {hand: [2 Swamp], library: []}
script: [{cast: Molten Psyche}]
expect:
  - always: [{player: Nik, life: 18}, {zone: hand, player: Nik, count: 2}]
  - outcomes: 1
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
source: Monastery Raid
players: {Ana: {mana: {R: 3}, hand: [Monastery Raid], library: [4 Forest]}}
script: [{cast: Monastery Raid}]
expect: [{always: {zone: exile, count: 2}}, {legal: {play: Forest}}]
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
source: Monoxa, Midway Manager
players: {Ana: {battlefield: ['Monoxa, Midway Manager'], mana: {R: 6}}, Nik: {}}
script: [{activate: 'Monoxa, Midway Manager'}]
expect: [{possible: {card: 'Monoxa, Midway Manager', has: [first strike, menace], lacks: lifelink}}, {outcomes: 4}]
---
source: Monstrous Emergence
players: {Ana: {mana: {G: 2}, hand: [Monstrous Emergence, Hill Giant], battlefield: [Memnite]}, Nik: {battlefield: [Craw Wurm]}}
script: [{cast: Monstrous Emergence, targets: [Craw Wurm]}]
expect: [{possible: {card: Craw Wurm, damage: 3}}, {possible: {card: Craw Wurm, damage: 1}}, {outcomes: 2}]
---
source: Monument to Perfection
players: {Ana: {battlefield: [Monument to Perfection], mana: {C: 3}, library: [Forest, Cloudpost, Tundra]}}
script:
  - {expect: [{illegal: {activate: Monument to Perfection, ability: 2}}]}
  - {activate: Monument to Perfection, ability: 1}
expect: [{possible: {card: Cloudpost, zone: hand}}, {outcomes: 3}]
---
source: Monument to Perfection
players:
  Ana: {battlefield: [Monument to Perfection, Forest, Island, Swamp, Plains, Mountain, Wastes, Cloudpost, Glimmerpost, The Dross Pits], mana: {C: 3}}
script: [{activate: Monument to Perfection, ability: 2}]
expect: [{always: {card: Monument to Perfection, pt: 9/9, has: indestructible}}, {outcomes: 1}]
---
source: Moonhold
players: {Ana: {mana: {W: 3}, hand: [Moonhold, Forest, Memnite]}}
script: [{cast: Moonhold, targets: [Ana]}]
expect: [{legal: {play: Forest}}, {illegal: {cast: Memnite}}]
---
source: Moonlight Bargain
players:
  Ana: {mana: {B: 5}, library: [Grizzly Bears, Forest], hand: [Moonlight Bargain]}
  Nik: {}
script: [{cast: Moonlight Bargain}]
expect:
  - possible: [{zone: hand, count: 2}, {player: Ana, life: 16}]
  - possible: [{card: Grizzly Bears, zone: hand}, {card: Forest, zone: graveyard}, {player: Ana, life: 18}]
  - outcomes: 4
---
source: Moonmist
players:
  Ana: {mana: {G: 2}, battlefield: [Grizzly Bears, Village Ironsmith, Young Wolf], hand: [Moonmist]}
  Nik: {}
script: [{cast: Moonmist}, {attack: [Grizzly Bears, Ironfang, Young Wolf]}]
expect:
  - always: {player: Nik, life: 16}
  - outcomes: 1
---
source: Moonring Mirror
turn: {before: upkeep}
players:
  Ana: {battlefield: [Moonring Mirror], hand: [Shock], exile: [{card: Hill Giant, exiled_with: Moonring Mirror}]}
until: upkeep
expect: [{possible: [{card: Hill Giant, zone: hand}, {zone: hand, player: Ana, count: 1}]}, {outcomes: 2}]
---
source: Moorland Rescuer
players:
  Ana: {hand: [Vindicate], mana: {W: 2, B: 1}, battlefield: [Moorland Rescuer], graveyard: [Grizzly Bears, Hill Giant]}
script: [{cast: Vindicate, targets: [Moorland Rescuer]}]
expect:
  - {always: {card: Moorland Rescuer, zone: exile}}
  - {possible: {card: Grizzly Bears}}
  - {possible: {card: Hill Giant}}
  - {never: [{card: Grizzly Bears}, {card: Hill Giant}]}
  - {outcomes: 3}
---
source: Morality Shift
players:
  Ana: {mana: {B: 7}, library: [Grizzly Bears, Forest], graveyard: [Hill Giant], hand: [Morality Shift]}
  Nik: {}
script: [{cast: Morality Shift}]
expect:
  - always:
    - {card: Grizzly Bears, zone: graveyard}
    - {card: Forest, zone: graveyard}
    - {card: Hill Giant, zone: library}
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
source: Mordenkainen
until: cleanup
players: {Ana: {battlefield: [{card: Mordenkainen, counters: {loyalty: 10}}], hand: [Shock], library: [8 Forest]}}
script: [{activate: Mordenkainen, ability: 3}]
expect: [{always: [{card: Forest, zone: hand, count: 8}, {card: Shock, zone: library}]}, {outcomes: 1}]
---
source: Morgue Burst
players:
  Ana: {mana: {B: 5, R: 1}, graveyard: [Craw Wurm], hand: [Morgue Burst]}
  Nik: {}
script: [{cast: Morgue Burst, targets: [Craw Wurm, Nik]}]
expect:
  - always: [{card: Craw Wurm, zone: hand}, {player: Nik, life: 14}]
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
source: Mossbridge Troll
players: {Ana: {battlefield: [Mossbridge Troll, Craw Wurm, Hill Giant, Savannah Lions]}}
script: [{activate: Mossbridge Troll}]
expect: [{always: [{card: Mossbridge Troll, pt: 25/25}, {card: Savannah Lions, tapped: true}]}, {outcomes: 1}]
---
source: Mosswood Dreadknight
players: {Ana: {mana: {B: 4, G: 2}, battlefield: [Mosswood Dreadknight]}, Nik: {mana: {R: 1}, hand: [Shock]}}
script:
  - {cast: Shock, targets: [Mosswood Dreadknight]}
  - {expect: [{illegal: {cast: Mosswood Dreadknight}}]}
  - {cast: Dread Whispers}
expect: [{always: [{card: Mosswood Dreadknight, zone: exile}, {player: Ana, life: 19}]}, {legal: {cast: Mosswood Dreadknight}}]
---
source: Mount Doom
players: {Ana: {battlefield: [Mount Doom, Mox Amber], mana: {B: 6, R: 1}}, Nik: {battlefield: [3 Hill Giant]}}
script: [{activate: Mount Doom, ability: 3}]
expect: [{never: {card: Hill Giant, count: 3}}, {always: {card: Mox Amber, zone: graveyard}}, {outcomes: 3}]
---
source: Mount Velus Manticore
turn: {before: begin_combat}
players: {Ana: {battlefield: [Mount Velus Manticore], hand: [Ornithopter]}, Nik: {}}
until: begin_combat
expect: [{possible: {player: Nik, life: 18}}, {outcomes: 4}]
---
source: Mr. Foxglove
players: {Ana: {battlefield: [Mr. Foxglove], hand: [Grizzly Bears]}, Nik: {hand: [3 Forest]}}
script: [{attack: [Mr. Foxglove]}]
expect: [{always: {zone: hand, player: Ana, count: 3}}, {outcomes: 1}]
---
source: Mr. Foxglove
players: {Ana: {battlefield: [Mr. Foxglove], hand: [Grizzly Bears]}, Nik: {}}
script: [{attack: [Mr. Foxglove]}]
expect: [{possible: {card: Grizzly Bears}}, {outcomes: 2}]
---
source: "Mr. House, President and CEO"
players:
  Ana: {battlefield: ["Mr. House, President and CEO", {token: Treasure}], mana: {R: 3}}
  Nik: {}
script: [{activate: "Mr. House, President and CEO"}]
expect: [{possible: [{card: Robot, count: 2}, {card: Treasure, count: 2}]}, {outcomes: 6}]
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
source: "Muldrotha, the Gravetide"
players:
  Ana: {battlefield: ["Muldrotha, the Gravetide", Exploration], graveyard: [Memnite, Ornithopter, Mox Amber, Forest, Island]}
script: [{cast: Memnite}, {cast: Ornithopter}, {play: Forest}]
expect: [{illegal: {cast: Mox Amber}}, {illegal: {play: Island}}, {outcomes: 1}]
---
source: Multani's Presence
players:
  Ana: {battlefield: [Multani's Presence], hand: [Grizzly Bears], library: [Forest], mana: {G: 2}}
  Nik: {hand: [Counterspell], mana: {U: 2}}
script: [{cast: Grizzly Bears}, {cast: Counterspell, respond: true}]
expect: [{always: {card: Forest, zone: hand}}]
---
source: Multiclass Baldric
players:
  Ana: {battlefield: [Grizzly Bears, Soul Warden, Fugitive Wizard, {card: Multiclass Baldric, attached_to: Grizzly Bears}]}
  Nik: {}
expect:
  - always: {card: Grizzly Bears, has: [lifelink, flying], lacks: [deathtouch, haste]}
---
source: Multiple Choice
players:
  Ana: {mana: {U: 5}, library: [Forest], hand: [Multiple Choice]}
  Nik: {battlefield: [Grizzly Bears]}
script: [{cast: Multiple Choice}]
expect:
  - possible: [{card: Forest, zone: hand}, {card: Grizzly Bears, zone: hand}, {card: Elemental}]
  - possible: [{card: Forest, zone: library}, {card: Grizzly Bears}, {card: Elemental}]
  - possible: [{card: Forest, zone: hand}, {card: Elemental, count: 0}]
  - never: [{card: Forest, zone: library}, {card: Grizzly Bears, zone: hand}, {card: Elemental}]
---
source: Muse Vortex
players: {Ana: {mana: {U: 5}, hand: [Muse Vortex], library: [Boltwave, Lava Axe, Memnite]}}
script: [{cast: Muse Vortex, x: 3}]
expect: [{always: [{card: Lava Axe, zone: hand}, {card: Memnite, zone: library}]}, {possible: {player: Opponent, life: 17}}, {outcomes: 2}]
---
source: Mutable Explorer
players: {Ana: {hand: [Mutable Explorer], mana: {G: 4}}}
script: [{cast: Mutable Explorer}, {activate: Mutavault, ability: 2}]
expect: [{always: {card: Mutavault, pt: 2/2, tapped: true}}, {outcomes: 1}]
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
source: Mutational Advantage
turn: {player: Nik}
players:
  Ana: {mana: {G: 2, U: 1}, battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1}}, Savannah Lions],
      hand: [Mutational Advantage]}
  Nik: {mana: {R: 2}, hand: [Pyroclasm]}
script: [{cast: Pyroclasm, by: Nik}, {cast: Mutational Advantage, respond: true}]
expect:
  - always: [{card: Grizzly Bears, damage: 0, has: hexproof}, {card: Savannah Lions, zone: graveyard}]
  - outcomes: 2
---
source: Myr Battlesphere
players: {Ana: {battlefield: [Myr Battlesphere, 2 Alpha Myr]}}
script: [{attack: [Myr Battlesphere]}]
expect: [{possible: {player: Opponent, life: 12}}, {outcomes: 3}]
---
source: Myr Incubator
players: {Ana: {battlefield: [Myr Incubator], mana: {C: 6}, library: [2 Sol Ring, Forest]}}
script: [{activate: Myr Incubator}]
expect: [{possible: [{card: Myr, token: true, count: 2}, {zone: exile, count: 2}]}, {outcomes: 3}]
---
source: Myriad Landscape
players: {Ana: {battlefield: [Myriad Landscape], mana: {C: 2}, library: [2 Forest, Island]}}
script: [{activate: Myriad Landscape, ability: 3}]
expect: [{possible: {card: Forest, count: 2, tapped: true}}, {never: [{card: Forest}, {card: Island}]}, {outcomes: 4}]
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
source: "Mysterious Stranger"
players:
  Ana: {hand: ["Mysterious Stranger"], graveyard: [Sacred Nectar], mana: {R: 4}}
  Nik: {graveyard: [Divination]}
script: [{cast: "Mysterious Stranger"}]
expect: [{always: {zone: exile, count: 2}}, {possible: {player: Ana, life: 24}}, {outcomes: 3}]
---
source: Mystic Reflection
players:
  Ana: {mana: {U: 2, W: 2, R: 1}, hand: [Mystic Reflection, Lightning Bolt, Raise the Alarm, Memnite]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Mystic Reflection}, {cast: Lightning Bolt, targets: [Hill Giant]}, {cast: Raise the Alarm},
      {cast: Memnite}]
expect:
  - always: [{card: Hill Giant, count: 2, token: true}, {card: Memnite}]
  - outcomes: 1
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
source: Mythos of Snapdax
players:
  Ana: {mana: {W: 2, B: 1, R: 1}, hand: [Mythos of Snapdax]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant, Bonesplitter, Forest]}
script:
  - {choose: Grizzly Bears, by: Ana}
  - {cast: Mythos of Snapdax}
expect:
  - always: [{card: Grizzly Bears}, {card: Hill Giant, zone: graveyard}, {card: Bonesplitter}, {card: Forest}]
---
source: Mythos of Snapdax
players:
  Ana: {mana: {W: 4}, hand: [Mythos of Snapdax]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {choose: Hill Giant, by: Nik}
  - {cast: Mythos of Snapdax}
expect:
  - always: [{card: Hill Giant}, {card: Grizzly Bears, zone: graveyard}]
