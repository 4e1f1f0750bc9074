source: "Omo, Queen of Vesuva"
players:
  Ana: {hand: ["Omo, Queen of Vesuva"], mana: {G: 3}, battlefield: [{card: Wastes, tapped: true}]}
  Nik: {}
script: [{cast: "Omo, Queen of Vesuva"}]
expect: [{possible: [{card: Wastes, is: [Swamp, Locus]}, {card: "Omo, Queen of Vesuva", is: Elf}]}, {outcomes: 4}]
---
source: "Blaster Hulk"
players:
  Ana: {hand: ["Blaster Hulk"], mana: {R: 6}, counters: {energy: 3}, battlefield: [Bristling Hydra]}
  Nik: {}
script: [{expect: [{illegal: {cast: "Blaster Hulk"}}]}, {activate: Bristling Hydra}, {cast: "Blaster Hulk"}]
expect: [{always: [{card: "Blaster Hulk"}, {player: Ana, mana: "{R}"}]}, {outcomes: 1}]
---
source: "Dance with Calamity"
players:
  Ana: {hand: ["Dance with Calamity"], mana: {R: 8}, library: [2 Scaled Wurm]}
  Nik: {}
script: [{cast: "Dance with Calamity"}]
expect: [{possible: {card: Scaled Wurm, count: 1}}, {never: [{card: Scaled Wurm}, {zone: library, player: Ana, count: 0}]}, {outcomes: 4}]
---
source: "Geth's Summons"
players:
  Ana: {hand: ["Geth's Summons"], mana: {B: 4}, graveyard: [Grizzly Bears]}
  Nik: {graveyard: [Hill Giant], counters: {poison: 3}}
  Eva: {graveyard: [Craw Wurm], counters: {poison: 2}}
script: [{cast: "Geth's Summons"}]
expect: [{possible: [{card: Hill Giant, player: Ana}, {card: Grizzly Bears}]}, {never: {card: Craw Wurm}}, {outcomes: 4}]
---
source: "Mishra, Eminent One"
players:
  Ana: {battlefield: ["Mishra, Eminent One", Sol Ring]}
  Nik: {}
until: end
script: [{expect: [{always: {zone: battlefield, token: true, pt: 4/4, has: haste, is: Construct, mana_value: 1}}], at: main2}]
expect: [{never: {zone: battlefield, token: true}}, {outcomes: 1}]
---
source: "Nihiloor"
players:
  Ana: {hand: ["Nihiloor"], mana: {W: 3, U: 1, B: 1}}
  Nik: {battlefield: [Hill Giant, Craw Wurm]}
script: [{cast: "Nihiloor"}]
expect: [{possible: [{card: Hill Giant, player: Ana}, {card: "Nihiloor", tapped: true}]}, {never: {card: Craw Wurm, player: Ana}}, {outcomes: 2}]
---
source: "Smoke Spirits' Aid"
players:
  Ana: {hand: ["Smoke Spirits' Aid", Pyroclasm], mana: {R: 5}}
  Nik: {battlefield: [Grizzly Bears, Glory Seeker]}
script: [{cast: "Smoke Spirits' Aid", x: 2, targets: [Grizzly Bears, Glory Seeker]}, {cast: Pyroclasm}]
expect: [{always: [{player: Nik, life: 18}, {card: Treasure, player: Ana, count: 2}]}, {outcomes: 1}]
---
source: "Preston Garvey, Minuteman"
players:
  Ana: {battlefield: ["Preston Garvey, Minuteman", {card: Wastes, tapped: true}]}
  Nik: {}
script: [{attack: ["Preston Garvey, Minuteman"]}]
expect: [{possible: {card: Wastes, tapped: false, could_produce: "{W}{U}{B}{R}{G}{C}"}}, {possible: {card: Wastes, tapped: true}}, {outcomes: 2}]
---
source: "Spirit of Resilience"
players:
  Ana: {battlefield: [{card: "Spirit of Resilience", id: s}], hand: [Raise Dead], graveyard: [Craw Wurm], mana: {B: 1}}
  Nik: {}
script: [{cast: Raise Dead}]
expect: [{possible: {card: s, pt: 7/5}}, {always: {card: s, counters: {+1/+1: 1}}}, {outcomes: 2}]
---
source: "Eon Frolicker"
players:
  Ana: {hand: ["Eon Frolicker"], mana: {U: 4}}
  Nik: {hand: [Shock], mana: {R: 1}}
script: [{cast: "Eon Frolicker"}]
expect: [{illegal: {cast: Shock, by: Nik, targets: [Ana]}}, {legal: {cast: Shock, by: Nik, targets: ["Eon Frolicker"]}}]
---
source: "Boltbender"
players:
  Ana: {battlefield: [{card: "Boltbender", face_down: true, id: b}], mana: {R: 2}}
  Nik: {hand: [Lava Spike], mana: {R: 1}}
turn: {player: Nik}
script: [{cast: Lava Spike, by: Nik, targets: [Ana]}, {special: b, by: Ana, respond: true}]
expect: [{possible: {player: Nik, life: 17}}, {possible: {player: Ana, life: 17}}, {outcomes: 2}]
---
source: "Coin of Mastery"
players:
  Ana: {battlefield: ["Coin of Mastery", Sol Ring, 2 Mountain], hand: [Hill Giant]}
  Nik: {}
script: [{cast: Hill Giant}]
expect: [{always: {card: Hill Giant, pt: 5/5}}, {outcomes: 1}]
---
source: "Grothama, All-Devouring"
players:
  Ana: {battlefield: ["Grothama, All-Devouring"], hand: [Shock, Murder], mana: {R: 1, B: 3}}
  Nik: {hand: [Lightning Bolt], mana: {R: 1}}
script: [{cast: Shock, targets: ["Grothama, All-Devouring"]}, {cast: Lightning Bolt, by: Nik, targets: ["Grothama, All-Devouring"]}, {cast: Murder}]
expect: [{always: [{zone: hand, player: Ana, count: 2}, {zone: hand, player: Nik, count: 3}]}, {outcomes: 1}]
---
source: "Irma, Part-Time Mutant"
players:
  Ana: {battlefield: ["Irma, Part-Time Mutant", Craw Wurm]}
  Nik: {}
turn: {before: begin_combat}
expect: [{possible: {card: "Irma, Part-Time Mutant", pt: 7/5}}, {always: {card: Craw Wurm, count: 1}}, {outcomes: 2}]
---
source: "Kimahri, Valiant Guardian"
players:
  Ana: {battlefield: ["Kimahri, Valiant Guardian"]}
  Nik: {battlefield: [Craw Wurm]}
turn: {before: begin_combat}
expect: [{possible: {card: "Kimahri, Valiant Guardian", pt: 7/5, has: vigilance}}, {always: {card: Craw Wurm, tapped: true}}, {outcomes: 2}]
---
source: "Gogo, Mysterious Mime"
players:
  Ana: {battlefield: ["Gogo, Mysterious Mime", Hill Giant]}
  Nik: {}
until: end_combat
expect: [{possible: [{card: "Gogo, Mysterious Mime", pt: 5/3}, {player: Nik, life: 10}]}, {possible: {player: Nik, life: 20}}, {outcomes: 2}]
---
source: "Journey to the Lost City"
players:
  Ana: {battlefield: ["Journey to the Lost City"], library: [Forest, 2 Grizzly Bears, Shock]}
  Nik: {}
turn: {before: upkeep}
expect: [{possible: {card: Wolf, pt: 4/4}}, {possible: [{card: Grizzly Bears, count: 2}, {card: Forest}, {card: "Journey to the Lost City", zone: graveyard}]}, {outcomes: 4}]
---
source: "Primeval Spawn"
players:
  Ana: {hand: [Zombify], graveyard: ["Primeval Spawn"], mana: {B: 4}}
  Nik: {}
script: [{cast: Zombify}]
expect: [{always: {card: "Primeval Spawn", zone: exile}}, {outcomes: 1}]
---
source: "Primeval Spawn"
players:
  Ana: {hand: ["Primeval Spawn", Unsummon], library: [2 Craw Wurm, Hill Giant], mana: {W: 1, U: 2, B: 1, R: 1, G: 6}}
  Nik: {}
script: [{cast: "Primeval Spawn"}, {cast: Unsummon}]
expect: [{possible: [{card: Craw Wurm}, {card: Hill Giant}]}, {never: {card: Craw Wurm, count: 2}}]
---
source: "Rod of Absorption"
players:
  Ana: {battlefield: ["Rod of Absorption"], hand: [2 Lava Spike], mana: {R: 3}}
  Nik: {}
script: [{cast: Lava Spike, targets: [Nik]}, {cast: Lava Spike, targets: [Nik]}, {activate: "Rod of Absorption", x: 1}]
expect: [{possible: {player: Nik, life: 11}}, {never: {player: Nik, life: 8}}, {always: {card: Lava Spike, zone: exile}}]
---
source: "Retether"
players:
  Ana: {hand: ["Retether"], graveyard: [Holy Strength, Wild Growth], battlefield: [Grizzly Bears, {card: Forest, tapped: true}], mana: {W: 4}}
  Nik: {}
script: [{cast: "Retether"}]
expect: [{always: [{card: Grizzly Bears, pt: 3/4}, {card: Wild Growth, zone: graveyard}]}, {outcomes: 1}]
---
source: "Blitzball Stadium"
players:
  Ana: {battlefield: ["Blitzball Stadium", {card: Grizzly Bears, counters: {+1/+1: 2, shield: 1}}], mana: {U: 3}}
  Nik: {}
script: [{activate: "Blitzball Stadium"}, {attack: [Grizzly Bears]}]
expect: [{always: {zone: hand, player: Ana, count: 2}}, {outcomes: 1}]
---
source: "Perrie, the Pulverizer"
players:
  Ana: {battlefield: ["Perrie, the Pulverizer", {card: Sol Ring, counters: {charge: 3, shield: 1}}]}
  Nik: {}
script: [{attack: ["Perrie, the Pulverizer"]}]
expect: [{always: {card: "Perrie, the Pulverizer", pt: 5/5, has: trample}}, {outcomes: 1}]
---
source: "Furious Rise"
players:
  Ana: {battlefield: ["Furious Rise", Craw Wurm], library: [Island, Swamp, Forest]}
  Nik: {}
turn: {before: end}
until: {turn: 3, step: end}
script: [{expect: [{legal: {play: Island}}], at: {turn: 3, step: main1}}]
expect: [{always: [{card: Island, zone: exile}, {card: Forest, zone: exile}]}]
---
source: "Superior Foes of Spider-Man"
players:
  Ana: {battlefield: ["Superior Foes of Spider-Man"], hand: [2 Hill Giant], library: [Island, Swamp], mana: {R: 8}}
  Nik: {}
script: [{cast: Hill Giant}, {choose: true}, {expect: [{legal: {play: Island}}]}, {cast: Hill Giant}, {choose: true}]
expect: [{legal: {play: Swamp}}, {illegal: {play: Island}}]
---
source: "Stumpsquall Hydra"
players:
  Ana: {hand: ["Stumpsquall Hydra"], battlefield: [{card: "Isamaru, Hound of Konda", commander: true, id: i}], mana: {G: 5}}
  Nik: {}
variant: commander
script: [{cast: "Stumpsquall Hydra", x: 2}]
expect: [{possible: [{card: i, pt: 3/3}, {card: "Stumpsquall Hydra", pt: 2/2}]}, {outcomes: 3}]
---
source: "Displaced Dinosaurs"
players:
  Ana: {battlefield: ["Displaced Dinosaurs"], hand: [Sol Ring], mana: {G: 1}}
  Nik: {}
script: [{cast: Sol Ring}]
expect: [{always: {card: Sol Ring, pt: 7/7, is: [artifact, Dinosaur]}}, {outcomes: 1}]
---
source: "Fisher's Talent"
players:
  Ana: {battlefield: ["Fisher's Talent"], library: [Forest], mana: {G: 4, U: 2}}
  Nik: {}
until: {turn: 3, step: upkeep}
script: [{activate: "Fisher's Talent", ability: 3}, {activate: "Fisher's Talent", ability: 5}]
expect: [{possible: {card: Octopus, pt: 8/8}}, {always: {card: Forest, zone: hand}}, {outcomes: 2}]
---
source: "Havoc Eater"
players:
  Ana: {hand: ["Havoc Eater"], mana: {R: 7}}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: "Havoc Eater"}]
expect: [{possible: {card: "Havoc Eater", counters: {+1/+1: 3}}}, {outcomes: 2}]
---
source: "Kefka, Dancing Mad"
players:
  Ana: {battlefield: ["Kefka, Dancing Mad"]}
  Nik: {graveyard: [Hill Giant]}
turn: {before: end}
expect: [{possible: [{card: Hill Giant, player: Ana}, {player: Nik, life: 16}]}, {possible: [{card: Hill Giant, zone: exile}, {player: Nik, life: 20}]}, {outcomes: 2}]
---
source: "Tenuous Truce"
players:
  Ana: {battlefield: [{card: "Tenuous Truce", attached_to: Nik}, Hill Giant]}
  Nik: {}
  Eva: {}
script: [{attack: any}]
expect: [{possible: [{card: "Tenuous Truce"}, {player: Eva, life: 17}]}, {never: [{card: "Tenuous Truce"}, {player: Nik, life: 17}]}, {outcomes: 3}]
---
source: "The Curse of Fenric"
players:
  Ana: {battlefield: [{card: "The Curse of Fenric", counters: {lore: 1}}]}
  Nik: {battlefield: [{card: Serra Angel, id: a}]}
turn: {before: main1}
expect: [{always: {card: a, pt: 6/6, is: [Horror, legendary], is_not: Angel, lacks: flying}}, {outcomes: 1}]
---
source: "The Second Doctor"
players:
  Ana: {battlefield: ["The Second Doctor"]}
  Nik: {battlefield: [Hill Giant]}
turn: {before: end}
script: [{attack: any, at: {turn: 2, step: attackers}}]
expect: [{possible: [{player: Ana, life: 17}, {zone: hand, player: Nik, count: 1}]}, {never: [{player: Ana, life: 17}, {zone: hand, player: Nik, count: 2}]}]
---
source: "Willie Lumpkin, Postman"
players:
  Ana: {battlefield: ["Willie Lumpkin, Postman"]}
  Nik: {battlefield: [Hill Giant]}
script: [{attack: ["Willie Lumpkin, Postman"]}, {attack: any, at: {turn: 2, step: attackers}}]
expect: [{possible: [{player: Ana, life: 17}, {zone: hand, player: Nik, count: 1}]}, {never: [{player: Ana, life: 17}, {zone: hand, player: Nik, count: 2}]}, {outcomes: 3}]
---
source: "Commander's Insight"
players:
  Ana: {hand: ["Commander's Insight"], command: [{card: "Isamaru, Hound of Konda", commander: true, casts: 2}], mana: {U: 4}}
  Nik: {}
variant: commander
script: [{cast: "Commander's Insight", x: 1, targets: [Ana]}]
expect: [{always: {zone: hand, player: Ana, count: 3}}, {outcomes: 1}]
---
source: "Excess"
players:
  Ana: {graveyard: [Indulge // Excess], battlefield: [Fencing Ace, Grizzly Bears, 2 Mountain]}
  Nik: {}
script: [{attack: [Fencing Ace, Grizzly Bears]}, {cast: Excess, at: main2}]
expect: [{always: {card: Treasure, count: 2}}, {outcomes: 1}]
---
source: "Next of Kin"
players:
  Ana: {battlefield: [Hill Giant, {card: "Next of Kin", attached_to: Hill Giant}], hand: [Murder, Grizzly Bears, Craw Wurm], mana: {B: 3}}
  Nik: {}
until: end
script: [{cast: Murder}]
expect: [{possible: {card: "Next of Kin", attached_to: Grizzly Bears}}, {never: {card: Craw Wurm}}, {outcomes: 2}]
---
source: "Overseer of Vault 76"
players:
  Ana: {battlefield: [{card: "Overseer of Vault 76", counters: {quest: 2}}, {card: Grizzly Bears, counters: {quest: 1}}]}
  Nik: {}
turn: {before: begin_combat}
expect: [{possible: {card: Grizzly Bears, pt: 3/3, has: vigilance, counters: {quest: 0}}}, {outcomes: 2}]
---
source: "Vivien's Stampede"
players:
  Ana: {hand: ["Vivien's Stampede"], battlefield: [2 Grizzly Bears], mana: {G: 6}}
  Nik: {}
until: main2
script: [{cast: "Vivien's Stampede"}, {attack: [Grizzly Bears, Grizzly Bears]}]
expect: [{always: [{player: Nik, life: 14}, {zone: hand, player: Ana, count: 1}]}, {outcomes: 1}]
---
source: "Semester's End"
players:
  Ana: {hand: ["Semester's End"], battlefield: [Grizzly Bears, {card: Jace Beleren, counters: {loyalty: 1}}], mana: {W: 4}}
  Nik: {}
until: end
script: [{cast: "Semester's End", targets: [Grizzly Bears, Jace Beleren]}]
expect: [{always: [{card: Grizzly Bears, pt: 3/3}, {card: Jace Beleren, counters: {loyalty: 4, +1/+1: 0}}]}, {outcomes: 1}]
---
source: "Winter Soldier, Reborn Avenger"
players:
  Ana: {battlefield: ["Winter Soldier, Reborn Avenger"], graveyard: [Universal Automaton, Grizzly Bears]}
  Nik: {}
script: [{attack: ["Winter Soldier, Reborn Avenger"]}]
expect: [{possible: {card: Universal Automaton, pt: 2/2}}, {possible: {card: Grizzly Bears, pt: 2/2}}, {outcomes: 2}]
---
source: "Heroic Return"
players:
  Ana: {hand: ["Heroic Return"], graveyard: [Universal Automaton], mana: {W: 4}}
  Nik: {battlefield: [{card: Hill Giant, attacking: true}]}
turn: {player: Nik, step: attackers}
script: [{cast: "Heroic Return"}]
expect: [{always: {card: Universal Automaton, pt: 3/3}}, {outcomes: 1}]
---
source: "Danny Pink"
players:
  Ana: {battlefield: ["Danny Pink", Grizzly Bears], hand: [3 Battlegrowth], mana: {G: 3}}
  Nik: {}
script: [{cast: Battlegrowth, targets: ["Danny Pink"]}, {cast: Battlegrowth, targets: ["Danny Pink"]}, {cast: Battlegrowth, targets: [Grizzly Bears]}]
expect: [{always: {zone: hand, player: Ana, count: 2}}, {outcomes: 1}]
---
source: "Karplusan Minotaur"
players:
  Ana: {battlefield: [{card: "Karplusan Minotaur", counters: {age: 1}}]}
  Nik: {}
turn: {before: upkeep}
expect: [{possible: {player: Nik, life: 18}}, {never: {player: Nik, life: 17}}, {possible: {card: "Karplusan Minotaur", zone: graveyard}}]
---
source: "Batroc the Leaper"
players:
  Ana: {hand: ["Batroc the Leaper"], mana: {R: 4}}
  Nik: {}
script: [{cast: "Batroc the Leaper", with: [kicker]}]
expect: [{possible: [{player: Nik, life: 17}, {card: "Batroc the Leaper", counters: {+1/+1: 1}}]}, {never: [{player: Nik, life: 17}, {player: Ana, life: 17}]}, {outcomes: 4}]
---
source: "Kang Dynasty"
players:
  Ana: {hand: ["Kang Dynasty"], mana: {U: 4}}
  Nik: {battlefield: [Hill Giant]}
until: {turn: 2, step: end_combat}
script: [{cast: "Kang Dynasty"}]
expect: [{possible: [{player: Ana, life: 17}, {zone: hand, player: Ana, count: 1}]}, {outcomes: 2}]
---
source: "Living Laser"
players:
  Ana: {battlefield: ["Living Laser"], hand: [Barren Moor], mana: {B: 1}}
  Nik: {}
until: end
script: [{activate: Barren Moor, ability: cycling}, {attack: ["Living Laser"]}, {expect: [{always: {card: "Living Laser", attacking: true, count: 2}}]}]
expect: [{always: {card: "Living Laser", count: 1}}, {outcomes: 1}]
---
source: "Archnemesis"
players:
  Ana: {battlefield: [{card: "Archnemesis", attached_to: Nik}, 2 Grizzly Bears]}
  Nik: {}
script: [{attack: [Grizzly Bears, Grizzly Bears]}]
expect: [{always: [{player: Nik, life: 14}, {player: Ana, life: 22}]}, {outcomes: 1}]
---
source: "Archnemesis"
players:
  Ana: {battlefield: [{card: "Archnemesis", attached_to: Eva}]}
  Nik: {battlefield: [Hill Giant]}
  Eva: {}
turn: {player: Nik}
script: [{attack: [{card: Hill Giant, defender: Ana}]}]
expect: [{possible: {card: "Archnemesis", attached_to: Nik}}, {outcomes: 2}]
---
source: "Helmut Zemo, Mastermind"
players:
  Ana: {battlefield: ["Helmut Zemo, Mastermind", Mountain], graveyard: [Lava Spike]}
  Nik: {}
script: [{attack: ["Helmut Zemo, Mastermind"]}]
expect: [{possible: [{card: Lava Spike, zone: exile}, {card: "Helmut Zemo, Mastermind", counters: {+1/+1: 1}}]}, {never: [{card: Lava Spike, zone: graveyard}, {card: "Helmut Zemo, Mastermind", counters: {+1/+1: 1}}]}, {outcomes: 3}]
---
source: "Lady Loki, Agent of Chaos"
players:
  Ana: {battlefield: ["Lady Loki, Agent of Chaos"], hand: [Shock], library: [Forest, Craw Wurm], mana: {R: 1}}
  Nik: {}
script: [{cast: Shock, targets: [Nik]}]
expect: [{always: [{player: Nik, life: 15}, {card: Shock, zone: exile}]}, {possible: {card: Craw Wurm}}, {outcomes: 2}]
---
source: "Glorious Purpose"
players:
  Ana: {battlefield: [{card: "Glorious Purpose", counters: {plan: 5}}], hand: [Contentious Plan], library: [Island, Hill Giant, 3 Forest], mana: {U: 2}}
  Nik: {}
script: [{cast: Contentious Plan}]
expect: [{possible: [{card: Hill Giant}, {card: Forest, zone: hand, count: 3}, {card: "Glorious Purpose", zone: graveyard}]}, {never: {zone: exile}}, {outcomes: 3}]
---
source: "Klaw, Master of Sound"
players:
  Ana: {battlefield: ["Klaw, Master of Sound", 2 Swamp]}
  Nik: {library: [Grizzly Bears]}
script: [{attack: ["Klaw, Master of Sound"]}, {cast: Grizzly Bears, by: Ana, at: main2}]
expect: [{always: {card: Grizzly Bears, player: Ana}}, {outcomes: 1}]
---
source: "Love on the Battlefield"
players:
  Ana: {battlefield: ["Love on the Battlefield", 3 Grizzly Bears]}
  Nik: {}
script: [{attack: any}]
expect: [{possible: [{player: Nik, life: 16}, {card: Grizzly Bears, pt: 3/3, has: first strike, count: 2}]}, {never: [{player: Nik, life: 14}, {zone: hand}]}, {outcomes: 4}]
---
source: "Scarlet Witch, Chaotic Avenger"
players:
  Ana: {battlefield: ["Scarlet Witch, Chaotic Avenger"], library: [Sol Ring, Hill Giant]}
  Nik: {}
script: [{attack: ["Scarlet Witch, Chaotic Avenger"]}]
expect: [{possible: {card: Sol Ring}}, {never: {card: Hill Giant}}, {outcomes: 2}]
---
source: "Hawkeye, Avenging Archer"
players:
  Ana: {battlefield: ["Hawkeye, Avenging Archer"], hand: [Pyroclasm], mana: {R: 2}}
  Nik: {battlefield: [Grizzly Bears, Glory Seeker]}
script: [{activate: "Hawkeye, Avenging Archer", targets: [Grizzly Bears]}, {cast: Pyroclasm}]
expect: [{always: {zone: hand, player: Ana, count: 1}}, {outcomes: 1}]
---
source: "First Family"
players:
  Ana: {hand: ["First Family"], battlefield: [Hill Giant, Grizzly Bears], mana: {G: 3, U: 1}}
  Nik: {}
script: [{cast: "First Family"}]
expect: [{always: [{player: Ana, life: 23}, {zone: hand, player: Ana, count: 3}]}, {outcomes: 1}]
---
source: "Ultimate Nullification"
players:
  Ana: {hand: ["Ultimate Nullification"], battlefield: ["Isamaru, Hound of Konda"], library: [], mana: {W: 5}}
  Nik: {battlefield: [Hill Giant], graveyard: [Shock]}
script: [{cast: "Ultimate Nullification"}]
expect: [{always: [{zone: exile, count: 3}, {card: "Ultimate Nullification", zone: library}]}, {outcomes: 1}]
---
source: "Galactus, Devourer of Worlds"
players:
  Ana: {battlefield: ["Galactus, Devourer of Worlds"]}
  Nik: {}
  Eva: {life: 30}
script: [{attack: any}]
expect: [{always: {player: Eva, life: 18}}, {outcomes: 1}]
---
source: "Silver Surfer, Galactus's Herald"
players:
  Ana: {battlefield: ["Silver Surfer, Galactus's Herald"]}
  Nik: {battlefield: [Hill Giant]}
  Eva: {}
script: [{attack: [{card: "Silver Surfer, Galactus's Herald", defender: Eva}]}, {choose: Hill Giant}, {attack: any, at: {turn: 2, step: attackers}}]
expect: [{always: {player: Ana, life: 20}}, {always: {card: Hill Giant, tapped: true}}, {outcomes: 1}]
---
source: "Dragon Man, Reformed Robot"
players:
  Ana: {battlefield: ["Dragon Man, Reformed Robot", Sol Ring], graveyard: [Murder, Craw Wurm]}
  Nik: {}
expect: [{always: {card: "Dragon Man, Reformed Robot", pt: 3/5}}]
---
source: "Professor Hojo"
players:
  Ana: {battlefield: ["Professor Hojo", Vulshok Morningstar, Short Sword]}
  Nik: {}
script: [{activate: Vulshok Morningstar}]
expect: [{always: {card: Vulshok Morningstar, attached_to: "Professor Hojo"}}, {illegal: {activate: Short Sword}}]
