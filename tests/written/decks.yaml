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
source: "Radiant Performer"
players:
  Ana: {hand: ["Radiant Performer", Shock], mana: {R: 6}}
  Nik: {}
script: [{cast: Shock, targets: [Nik]}, {cast: "Radiant Performer", respond: true}]
expect: [{always: [{player: Ana, life: 18}, {player: Nik, life: 18}, {card: "Radiant Performer", zone: graveyard}]}, {outcomes: 1}]
---
source: "Radiant Performer"
players:
  Ana: {hand: ["Radiant Performer"], mana: {R: 5}}
  Nik: {hand: [Shock], mana: {R: 1}}
script: [{cast: Shock, by: Nik, targets: [Ana]}, {cast: "Radiant Performer", respond: true}]
expect: [{always: [{player: Ana, life: 18}, {player: Nik, life: 18}, {card: "Radiant Performer", zone: graveyard}]}, {outcomes: 1}]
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
source: "Olag, Ludevic's Hubris"
players:
  Ana: {battlefield: [{card: "Ludevic, Necrogenius", id: l}], graveyard: [Serra Angel], mana: {U: 3, B: 2}}
  Nik: {}
script: [{activate: l, x: 1}]
expect: [{always: {card: l, pt: 5/5, has: flying, is: [Zombie, Angel, white, black]}}, {outcomes: 1}]
---
source: "Journey to the Lost City"
players:
  Ana: {battlefield: ["Journey to the Lost City"], library: [Forest, 2 Grizzly Bears, Shock]}
  Nik: {}
turn: {before: upkeep}
expect: [{possible: {card: Wolf, pt: 4/4}}, {possible: [{card: Grizzly Bears, count: 2}, {card: Forest}, {card: "Journey to the Lost City", zone: graveyard}]}, {outcomes: 4}]
---
source: "Nalfeshnee"
players:
  Ana: {battlefield: ["Nalfeshnee"], exile: [Misthollow Griffin], mana: {U: 4}}
  Nik: {}
until: end
script: [{cast: Misthollow Griffin}, {expect: [{always: {card: Misthollow Griffin, token: true, has: haste}}]}]
expect: [{always: {card: Misthollow Griffin, count: 1}}, {outcomes: 1}]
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
source: "Hot Pursuit"
players:
  Ana: {hand: ["Hot Pursuit"], mana: {R: 2}}
  Nik: {battlefield: [Hill Giant]}
until: {turn: 2, step: end_combat}
script: [{cast: "Hot Pursuit"}]
expect: [{always: [{player: Ana, life: 17}, {card: Hill Giant, has: menace, player: Nik}]}, {outcomes: 1}]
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
---
source: "Berserker's Frenzy"
players:
  Ana: {hand: ["Berserker's Frenzy"], battlefield: [{card: Hill Giant, attacking: true}], mana: {R: 3}}
  Nik: {battlefield: [Grizzly Bears]}
turn: {step: attackers}
script: [{cast: "Berserker's Frenzy"}]
expect: [{possible: {card: Grizzly Bears, zone: graveyard}}, {possible: {player: Nik, life: 17}}]
---
source: "Gorex, the Tombshell"
players:
  Ana: {hand: ["Gorex, the Tombshell", Murder], graveyard: [Grizzly Bears, Hill Giant], mana: {B: 7}}
  Nik: {}
script: [{cast: "Gorex, the Tombshell"}, {cast: Murder}]
expect: [{possible: [{card: Grizzly Bears, zone: hand}, {card: Hill Giant, zone: exile}]}, {outcomes: 2}]
---
source: "Skyway Robber"
players:
  Ana: {graveyard: ["Skyway Robber", Sol Ring, Hill Giant, 3 Forest], battlefield: [Fervor], mana: {U: 4}}
  Nik: {}
script: [{cast: "Skyway Robber"}, {attack: ["Skyway Robber"]}]
expect: [{possible: {card: Sol Ring}}, {never: {card: Hill Giant}}, {outcomes: 2}]
---
source: "Nalfeshnee"
players:
  Ana: {battlefield: ["Nalfeshnee"], exile: [Misthollow Griffin], mana: {U: 4}}
  Nik: {}
script: [{cast: Misthollow Griffin}]
expect: [{always: {card: Misthollow Griffin, has: haste, count: 1}}, {outcomes: 1}]
---
source: "Henzie \"Toolbox\" Torre"
players:
  Ana: {battlefield: ["Henzie \"Toolbox\" Torre"], hand: [Hill Giant, Grizzly Bears], mana: {R: 4, G: 2}}
  Nik: {}
until: end
script: [{expect: [{illegal: {cast: Grizzly Bears, with: [blitz]}}]}, {cast: Hill Giant, with: [blitz]}, {attack: [Hill Giant]}]
expect: [{always: [{card: Hill Giant, zone: graveyard}, {zone: hand, player: Ana, count: 2}]}]
---
source: "O-Kagachi, Vengeful Kami"
players:
  Ana: {battlefield: ["O-Kagachi, Vengeful Kami"]}
  Nik: {battlefield: [Eager Cadet]}
turn: {player: Nik}
script: [{attack: any}, {attack: ["O-Kagachi, Vengeful Kami"], at: {turn: 2, step: attackers}}]
expect: [{possible: [{player: Ana, life: 19}, {card: Eager Cadet, zone: exile}]}, {possible: [{player: Ana, life: 20}, {card: Eager Cadet}]}, {outcomes: 2}]
---
source: "Weathered Sentinels"
players:
  Ana: {battlefield: ["Weathered Sentinels"]}
  Nik: {}
  Eva: {battlefield: [Eager Cadet]}
turn: {player: Eva}
script: [{attack: [{card: Eager Cadet, defender: Ana}]}, {attack: any, at: {turn: 2, step: attackers}}]
expect: [{possible: {player: Eva, life: 15}}, {always: {player: Nik, life: 20}}, {outcomes: 2}]
---
source: "Avenge"
players:
  Ana: {hand: ["Avenge"], battlefield: [4 Plains]}
  Nik: {battlefield: [Eager Cadet]}
turn: {player: Nik}
script: [{attack: [Eager Cadet]}, {cast: "Avenge", at: {turn: 2, step: main1}}]
expect: [{always: {player: Ana, life: 20}}, {outcomes: 1}]
---
source: "Territorial Hellkite"
players:
  Ana: {battlefield: ["Territorial Hellkite"]}
  Nik: {}
until: {turn: 3, step: attackers}
expect: [{always: [{player: Nik, life: 14}, {card: "Territorial Hellkite", tapped: true, attacking: false}]}, {outcomes: 1}]
---
source: "Kytheon, Hero of Akros"
players:
  Ana: {battlefield: ["Kytheon, Hero of Akros", 2 Eager Cadet]}
  Nik: {battlefield: [Hill Giant]}
script: [{attack: ["Kytheon, Hero of Akros", Eager Cadet, Eager Cadet]}, {block: [{card: Hill Giant, attacker: Eager Cadet}]}]
expect: [{always: {card: "Gideon, Battle-Forged"}}, {outcomes: 1}]
---
source: "Gideon, Battle-Forged"
players:
  Ana: {battlefield: ["Gideon, Battle-Forged"]}
  Nik: {battlefield: [Hill Giant]}
until: {turn: 2, step: end_combat}
script: [{activate: "Gideon, Battle-Forged", ability: 1, targets: [Hill Giant]}]
expect: [{always: {card: "Gideon, Battle-Forged", counters: {loyalty: 2}}}, {outcomes: 1}]
---
source: "Trench Behemoth"
players:
  Ana: {battlefield: ["Trench Behemoth"], hand: [Island]}
  Nik: {battlefield: [Hill Giant]}
until: {turn: 2, step: end_combat}
script: [{play: Island}]
expect: [{always: {player: Ana, life: 17}}, {outcomes: 1}]
---
source: "Sizzling Soloist"
players:
  Ana: {battlefield: ["Sizzling Soloist"], hand: [2 Memnite]}
  Nik: {battlefield: [Hill Giant]}
until: {turn: 2, step: end_combat}
script: [{cast: Memnite}, {cast: Memnite}]
expect: [{always: {player: Ana, life: 17}}, {outcomes: 1}]
---
source: "Illusionist's Gambit"
players:
  Ana: {hand: ["Illusionist's Gambit"], battlefield: [4 Island]}
  Nik: {battlefield: [Hill Giant]}
  Eva: {}
turn: {player: Nik}
until: main2
script: [{attack: [{card: Hill Giant, defender: Ana}]}, {cast: "Illusionist's Gambit", at: blockers}]
expect: [{always: [{player: Ana, life: 20}, {player: Eva, life: 17}]}, {outcomes: 1}]
---
source: "Last Night Together"
players:
  Ana: {hand: ["Last Night Together"], battlefield: [2 Memnite, Hill Giant], mana: {R: 4, G: 1}}
  Nik: {}
turn: {step: main2}
until: end
script: [{cast: "Last Night Together", targets: [Memnite, Memnite]}, {attack: any}]
expect: [{possible: {player: Nik, life: 14}}, {never: {card: Hill Giant, tapped: true}}]
---
source: "Firkraag, Cunning Instigator"
players:
  Ana: {battlefield: ["Firkraag, Cunning Instigator", Juggernaut, Memnite]}
  Nik: {}
script: [{attack: [Juggernaut, Memnite]}]
expect: [{always: [{card: "Firkraag, Cunning Instigator", counters: {+1/+1: 1}}, {zone: hand, player: Ana, count: 1}]}, {outcomes: 1}]
---
source: "Aradesh, the Founder"
players:
  Ana: {battlefield: ["Aradesh, the Founder", Hill Giant]}
  Nik: {}
script: [{attack: ["Aradesh, the Founder"]}]
expect: [{possible: [{player: Nik, life: 12}, {zone: hand, player: Ana, count: 1}]}, {possible: {player: Nik, life: 19}}, {outcomes: 3}]
---
source: "Thijarian Witness"
players:
  Ana: {battlefield: ["Thijarian Witness", 2 Memnite]}
  Nik: {battlefield: [Eager Cadet]}
script: [{attack: [Memnite, Memnite]}, {block: [{card: Eager Cadet, attacker: Memnite}]}]
expect: [{always: [{card: Eager Cadet, zone: exile}, {card: Memnite, zone: graveyard}, {card: Clue, count: 1}]}, {outcomes: 1}]
---
source: "Gollum, Obsessed Stalker"
players:
  Ana: {battlefield: ["Gollum, Obsessed Stalker"], this_turn: {life_gained: 3}}
  Nik: {}
  Eva: {}
until: end
script: [{attack: [{card: "Gollum, Obsessed Stalker", defender: Eva}]}]
expect: [{always: [{player: Eva, life: 16}, {player: Nik, life: 20}]}, {outcomes: 1}]
---
source: "Aven Courier"
players:
  Ana: {battlefield: ["Aven Courier", {card: Memnite, counters: {+1/+1: 1}}]}
  Nik: {}
script: [{attack: ["Aven Courier"]}]
expect: [{possible: {card: "Aven Courier", pt: 2/2}}, {always: {card: Memnite, pt: 2/2}}, {outcomes: 2}]
---
source: "Bribe Taker"
players:
  Ana: {hand: ["Bribe Taker"], battlefield: [{card: Memnite, counters: {shield: 2, charge: 1}}], mana: {G: 6}}
  Nik: {}
script: [{cast: "Bribe Taker"}]
expect: [{possible: {card: "Bribe Taker", counters: {shield: 1, +1/+1: 1}}}, {possible: {card: "Bribe Taker", pt: 8/8}}, {outcomes: 8}]
---
source: "Contractual Safeguard"
players:
  Ana: {hand: ["Contractual Safeguard"], battlefield: [Memnite, Hill Giant], mana: {W: 3}}
  Nik: {}
script: [{cast: "Contractual Safeguard"}]
expect: [{always: {zone: battlefield, counters: {shield: 1}, count: 2}}, {outcomes: 1}]
---
source: "Crystalline Giant"
players:
  Ana: {battlefield: [{card: "Crystalline Giant", counters: {flying: 1, +1/+1: 1}}]}
  Nik: {}
turn: {before: begin_combat}
expect: [{possible: {card: "Crystalline Giant", has: menace}}, {always: {card: "Crystalline Giant", pt: 4/4}}, {outcomes: 8}]
---
source: "Exotic Pets"
players:
  Ana: {hand: ["Exotic Pets"], battlefield: [{card: Memnite, counters: {shield: 2, +1/+1: 1}}], mana: {W: 2, U: 1}}
  Nik: {}
script: [{cast: "Exotic Pets"}]
expect: [{possible: {card: Fish, counters: {shield: 1, +1/+1: 1}}}, {always: {card: Fish, pt: 2/2, count: 1}}, {outcomes: 2}]
---
source: "Captain Marvel, Apex Avenger"
players:
  Ana: {battlefield: ["Captain Marvel, Apex Avenger", Memnite], hand: [Unexpected Fangs], mana: {B: 2}}
  Nik: {}
script: [{cast: Unexpected Fangs, targets: [Memnite]}]
expect: [{possible: {card: "Captain Marvel, Apex Avenger", has: lifelink, counters: {+1/+1: 1}}}]
---
source: "Kathril, Aspect Warper"
players:
  Ana: {hand: ["Kathril, Aspect Warper"], graveyard: [2 Serra Angel], mana: {W: 3, B: 1, G: 1}}
  Nik: {}
script: [{cast: "Kathril, Aspect Warper"}]
expect: [{always: {card: "Kathril, Aspect Warper", pt: 5/5, has: [flying, vigilance], lacks: trample}}, {outcomes: 1}]
---
source: "Selective Adaptation"
players:
  Ana: {hand: ["Selective Adaptation"], library: [Serra Angel, Air Elemental, Forest], mana: {G: 6}}
  Nik: {}
script: [{cast: "Selective Adaptation"}]
expect: [{possible: [{card: Serra Angel}, {card: Air Elemental, zone: hand}]}, {possible: [{card: Serra Angel}, {card: Air Elemental, zone: graveyard}]}, {always: {card: Forest, zone: graveyard}}, {outcomes: 3}]
---
source: "Planar Chaos"
players:
  Ana: {battlefield: ["Planar Chaos"]}
  Nik: {battlefield: [Chance Encounter], hand: [Shock], mana: {R: 1}}
script: [{cast: Shock, by: Nik, targets: [Ana]}]
expect: [{possible: [{player: Ana, life: 18}, {card: Chance Encounter, counters: {luck: 1}}]}, {possible: {player: Ana, life: 20}}, {outcomes: 2}]
---
source: "Chaos Dragon"
players:
  Ana: {battlefield: ["Chaos Dragon"]}
  Nik: {}
until: main2
expect: [{possible: {player: Nik, life: 16}}, {possible: {player: Nik, life: 20}}, {outcomes: 2}]
---
source: "Okaun, Eye of Chaos"
players:
  Ana: {battlefield: ["Okaun, Eye of Chaos"]}
  Nik: {}
turn: {before: begin_combat}
expect: [{possible: {card: "Okaun, Eye of Chaos", pt: 3/3}}, {possible: {card: "Okaun, Eye of Chaos", pt: 12/12}}]
---
source: "Mirror March"
players:
  Ana: {battlefield: ["Mirror March"], hand: [Memnite]}
  Nik: {}
script: [{cast: Memnite}]
expect: [{possible: {card: Memnite, count: 1}}, {possible: {card: Memnite, has: haste, token: true, count: 2}}]
---
source: "Fiery Gambit"
players:
  Ana: {hand: ["Fiery Gambit"], mana: {R: 3}}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: "Fiery Gambit"}, {choose: true}, {choose: false}]
expect: [{always: [{player: Nik, life: 14}, {card: Hill Giant, zone: graveyard}, {zone: hand, count: 0}]}, {outcomes: 1}]
---
source: "Netherese Puzzle-Ward"
players:
  Ana: {battlefield: ["Netherese Puzzle-Ward"]}
  Nik: {}
turn: {before: upkeep}
expect: [{possible: {zone: hand, player: Ana, count: 1}}, {outcomes: 2}]
---
source: "Neverwinter Hydra"
players:
  Ana: {hand: ["Neverwinter Hydra"], mana: {G: 6}}
  Nik: {}
script: [{cast: "Neverwinter Hydra", x: 2}]
expect: [{possible: {card: "Neverwinter Hydra", pt: 12/12}}, {outcomes: 11}]
---
source: "Luck Bobblehead"
players:
  Ana: {battlefield: ["Luck Bobblehead", {card: "Luck Bobblehead", tapped: true}], mana: {G: 1}}
  Nik: {}
script: [{activate: "Luck Bobblehead", ability: 2}]
expect: [{possible: {card: Treasure, tapped: true, count: 2}}, {outcomes: 3}]
---
source: "Mr. House, President and CEO"
players:
  Ana: {battlefield: ["Mr. House, President and CEO", {token: Treasure}], mana: {R: 3}}
  Nik: {}
script: [{activate: "Mr. House, President and CEO"}]
expect: [{possible: [{card: Robot, count: 2}, {card: Treasure, count: 2}]}, {outcomes: 6}]
---
source: "Jeweled Amulet"
players:
  Ana: {battlefield: ["Jeweled Amulet"], hand: [Twiddle], mana: {R: 1, U: 1}}
  Nik: {}
script: [{activate: "Jeweled Amulet", ability: 1}, {cast: Twiddle, targets: ["Jeweled Amulet"]}, {activate: "Jeweled Amulet", ability: 2}]
expect: [{always: {player: Ana, mana: "{R}"}}, {outcomes: 1}]
---
source: "Laboratory Drudge"
players:
  Ana: {battlefield: ["Laboratory Drudge"], graveyard: [Reassembling Skeleton], mana: {B: 2}}
  Nik: {}
until: end
script: [{activate: Reassembling Skeleton}]
expect: [{always: {zone: hand, player: Ana, count: 1}}, {outcomes: 1}]
---
source: "Havengul Lich"
players:
  Ana: {battlefield: ["Havengul Lich"], mana: {U: 4}}
  Nik: {graveyard: [Prodigal Sorcerer]}
script: [{activate: "Havengul Lich"}, {cast: Prodigal Sorcerer, by: Ana}, {activate: "Havengul Lich", targets: [Nik]}]
expect: [{always: [{player: Nik, life: 19}, {card: "Havengul Lich", tapped: true}, {card: Prodigal Sorcerer, player: Ana}]}, {outcomes: 1}]
---
source: "Quicksilver Elemental"
players:
  Ana: {battlefield: ["Quicksilver Elemental"], mana: {U: 2}}
  Nik: {battlefield: [Shivan Dragon]}
script: [{activate: "Quicksilver Elemental", targets: [Shivan Dragon]}, {activate: "Quicksilver Elemental"}]
expect: [{possible: {card: "Quicksilver Elemental", pt: 4/4}}]
---
source: "Grell Philosopher"
players:
  Ana: {hand: ["Grell Philosopher"], mana: {U: 5}}
  Nik: {battlefield: [Hematite Golem]}
script: [{cast: "Grell Philosopher"}, {activate: "Grell Philosopher"}]
expect: [{always: {card: "Grell Philosopher", pt: 3/4}}, {outcomes: 1}]
---
source: "Cass, Hand of Vengeance"
players:
  Ana: {battlefield: ["Cass, Hand of Vengeance", Memnite, {card: Holy Strength, attached_to: Memnite}, {card: Bonesplitter, attached_to: Memnite}], graveyard: [Rancor], hand: [Murder], mana: {B: 3}}
  Nik: {}
script: [{cast: Murder, targets: [Memnite]}]
expect: [{possible: [{card: Holy Strength, attached_to: "Cass, Hand of Vengeance"}, {card: Bonesplitter, attached_to: "Cass, Hand of Vengeance"}]}, {outcomes: 4}]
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
source: "Haldan, Avid Arcanist"
players:
  Ana: {battlefield: ["Haldan, Avid Arcanist", "Pako, Arcane Retriever"], library: [Forest]}
  Nik: {library: [Shock]}
script: [{attack: ["Pako, Arcane Retriever"]}, {play: Forest, at: main2}, {cast: Shock, by: Ana, targets: [Ana]}]
expect: [{always: {player: Ana, life: 18}}, {outcomes: 1}]
---
source: "Vizier of Many Faces"
players:
  Ana: {graveyard: ["Vizier of Many Faces"], mana: {U: 5}}
  Nik: {battlefield: [Hill Giant]}
script: [{activate: "Vizier of Many Faces"}]
expect: [{possible: {card: Hill Giant, token: true, is: [white, Zombie, Giant], is_not: red, mana_value: 0}}, {outcomes: 2}]
---
source: "Vizier of Many Faces"
players:
  Ana: {hand: ["Vizier of Many Faces"], mana: {U: 4}}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: "Vizier of Many Faces"}]
expect: [{possible: {card: Hill Giant, is: red, count: 2}}, {outcomes: 2}]
---
source: "Unbound Flourishing"
players:
  Ana: {battlefield: ["Unbound Flourishing"], hand: [Endless One], mana: {G: 2}}
  Nik: {}
script: [{cast: Endless One, x: 2}]
expect: [{always: {card: Endless One, pt: 4/4}}, {outcomes: 1}]
---
source: "Unbound Flourishing"
players:
  Ana: {battlefield: ["Unbound Flourishing", Oracle of Nectars], hand: [Stream of Life], mana: {G: 5}}
  Nik: {}
script: [{activate: Oracle of Nectars, x: 2}, {cast: Stream of Life, x: 2, targets: [Ana]}]
expect: [{possible: {player: Ana, life: 28}}, {outcomes: 2}]
---
source: "Oblivious Bookworm"
players:
  Ana: {battlefield: ["Oblivious Bookworm"], hand: [Willbender], library: [Forest], mana: {U: 3}}
  Nik: {}
until: end
script: [{cast: Willbender}]
expect: [{possible: [{card: Forest, zone: hand}, {zone: battlefield, face_down: true}]}, {never: [{card: Forest, zone: hand}, {card: Willbender}]}, {outcomes: 4}]
---
source: "Oblivious Bookworm"
players:
  Ana: {battlefield: ["Oblivious Bookworm", {card: Ainok Tracker, face_down: true, id: a}], library: [Forest], mana: {R: 5}}
  Nik: {}
until: end
script: [{special: a}]
expect: [{possible: {card: Forest, zone: hand}}, {outcomes: 2}]
---
source: "Ranar the Ever-Watchful"
players:
  Ana: {battlefield: ["Ranar the Ever-Watchful"], hand: [2 Behold the Multiverse]}
  Nik: {}
script: [{special: Behold the Multiverse}]
expect: [{always: {card: Spirit, token: true, count: 1}}, {illegal: {special: Behold the Multiverse}}]
---
source: "Celeborn the Wise"
players:
  Ana: {battlefield: ["Celeborn the Wise"], hand: [Augury Owl], library: [2 Forest], mana: {U: 2}}
  Nik: {}
script: [{cast: Augury Owl}]
expect: [{always: {card: "Celeborn the Wise", pt: 5/5}}]
---
source: "Inquisitor Eisenhorn"
players:
  Ana: {battlefield: ["Inquisitor Eisenhorn"], hand: [Divination], library: [2 Shock], mana: {U: 3}}
  Nik: {}
script: [{cast: Divination}]
expect: [{possible: {zone: battlefield, is: Demon, pt: 4/4}}, {never: {triggered: "Inquisitor Eisenhorn", count: 2}}, {outcomes: 2}]
---
source: "Selfless Squire"
players:
  Ana: {hand: ["Selfless Squire"], mana: {W: 4}}
  Nik: {battlefield: [{card: Hill Giant, attacking: true}, {card: Memnite, attacking: true}]}
turn: {player: Nik, step: blockers}
script: [{cast: "Selfless Squire"}]
expect: [{always: [{card: "Selfless Squire", pt: 5/5}, {player: Ana, life: 20}, {triggered: "Selfless Squire", count: 2}]}, {outcomes: 1}]
---
source: "Knights of the Black Rose"
players:
  Ana: {battlefield: ["Knights of the Black Rose"], monarch: true}
  Nik: {battlefield: [Memnite]}
turn: {player: Nik}
script: [{attack: [Memnite]}]
expect: [{always: [{player: Nik, life: 18, monarch: true}, {player: Ana, life: 21}]}, {outcomes: 1}]
---
source: "Frodo, Adventurous Hobbit"
players:
  Ana: {battlefield: ["Frodo, Adventurous Hobbit"], hand: [Claim the Precious], this_turn: {life_gained: 3}, mana: {B: 3}}
  Nik: {battlefield: [Memnite]}
script: [{cast: Claim the Precious, targets: [Memnite]}, {attack: ["Frodo, Adventurous Hobbit"]}]
expect: [{always: {zone: hand, player: Ana, count: 1}}, {outcomes: 1}]
---
source: "Once Upon a Time"
players:
  Ana: {hand: [2 Once Upon a Time], library: []}
  Nik: {}
script: [{cast: "Once Upon a Time"}]
expect: [{illegal: {cast: "Once Upon a Time"}}, {outcomes: 1}]
---
source: "Bell Borca, Spectral Sergeant"
players:
  Ana: {battlefield: ["Bell Borca, Spectral Sergeant"], library: [Craw Wurm]}
  Nik: {}
turn: {before: upkeep}
until: {turn: 2, step: upkeep}
script: [{expect: [{always: {card: "Bell Borca, Spectral Sergeant", pt: 6/5}}]}]
expect: [{always: {card: "Bell Borca, Spectral Sergeant", pt: 0/5}}, {outcomes: 1}]
---
source: "March from Velis Vel"
players:
  Ana: {hand: ["March from Velis Vel"], battlefield: [Hill Giant, {card: Azorius Guildgate, count: 2, tapped: true}, {card: Forest, tapped: true}], mana: {U: 3}}
  Nik: {}
script: [{cast: "March from Velis Vel"}]
expect: [{possible: {card: Hill Giant, has: haste, count: 2}}, {always: {card: Forest}}, {outcomes: 2}]
---
source: "Leori, Sparktouched Hunter"
players:
  Ana: {battlefield: ["Leori, Sparktouched Hunter", Jace Beleren]}
  Nik: {}
script: [{attack: ["Leori, Sparktouched Hunter"]}, {activate: Jace Beleren, ability: 1, at: main2}]
expect: [{possible: {zone: hand, player: Ana, count: 2}}, {possible: {zone: hand, player: Ana, count: 1}}, {outcomes: 2}]
---
source: "Valiant Changeling"
players:
  Ana: {hand: ["Valiant Changeling"], battlefield: [Universal Automaton], mana: {W: 3}}
  Nik: {}
script: [{cast: "Valiant Changeling"}]
expect: [{always: {player: Ana, mana: "{W}"}}, {outcomes: 1}]
---
source: "Valiant Changeling"
players:
  Ana: {hand: ["Valiant Changeling"], battlefield: [2 Eager Cadet], mana: {W: 6}}
  Nik: {}
script: [{cast: "Valiant Changeling"}]
expect: [{always: {player: Ana, mana: "{W}"}}, {outcomes: 1}]
---
source: "Zimone, All-Questioning"
players:
  Ana: {battlefield: ["Zimone, All-Questioning", 4 Forest], hand: [Island]}
  Nik: {}
until: end
script: [{play: Island}]
expect: [{always: {zone: battlefield, is: Fractal, pt: 5/5}}, {outcomes: 1}]
---
source: "Turf War"
players:
  Ana: {hand: ["Turf War"], battlefield: [Memnite], mana: {R: 5}}
  Nik: {battlefield: [{card: Forest, tapped: true}, Island]}
script: [{cast: "Turf War"}, {attack: [Memnite]}]
expect: [{possible: {card: Forest, player: Ana, tapped: false}}, {always: {zone: battlefield, is: land, player: Ana, count: 1}}, {outcomes: 2}]
---
source: "Mysterious Stranger"
players:
  Ana: {hand: ["Mysterious Stranger"], graveyard: [Sacred Nectar], mana: {R: 4}}
  Nik: {graveyard: [Divination]}
script: [{cast: "Mysterious Stranger"}]
expect: [{always: {zone: exile, count: 2}}, {possible: {player: Ana, life: 24}}, {outcomes: 3}]
---
source: "Guff Rewrites History"
players:
  Ana: {hand: ["Guff Rewrites History"], library: [], mana: {R: 3}}
  Nik: {battlefield: [Memnite], library: [Forest, Hill Giant]}
script: [{cast: "Guff Rewrites History"}]
expect: [{possible: {card: Hill Giant, player: Nik}}, {always: {card: Forest, zone: library}}]
---
source: "Angel of Salvation"
players:
  Ana: {hand: ["Angel of Salvation", Lava Axe], mana: {W: 8, R: 5}}
  Nik: {}
script: [{cast: "Angel of Salvation"}, {choose: [Nik, Ana]}, {cast: Lava Axe, targets: [Nik]}]
expect: [{possible: {player: Nik, life: 19}}, {possible: {player: Nik, life: 16}}, {never: {player: Nik, life: 20}}]
---
source: "Feather, Radiant Arbiter"
players:
  Ana: {battlefield: ["Feather, Radiant Arbiter", Memnite, Eager Cadet], hand: [Giant Growth], mana: {G: 3}}
  Nik: {battlefield: [Gladecover Scout]}
script: [{cast: Giant Growth, targets: ["Feather, Radiant Arbiter"]}]
expect: [{possible: {card: Memnite, pt: 4/4}}, {never: {zone: battlefield, pt: 4/4, count: 2}}, {outcomes: 3}]
---
source: "The Chain Veil"
players:
  Ana: {battlefield: ["The Chain Veil", Jace Beleren], mana: {U: 4}}
  Nik: {}
until: end
script: [{activate: Jace Beleren, ability: 1}, {activate: "The Chain Veil"}, {activate: Jace Beleren, ability: 1}, {expect: [{illegal: {activate: Jace Beleren}}]}]
expect: [{always: {player: Ana, life: 20}}, {outcomes: 1}]
---
source: "The Chain Veil"
players:
  Ana: {battlefield: ["The Chain Veil"]}
  Nik: {}
until: end
expect: [{always: {player: Ana, life: 18}}, {outcomes: 1}]
---
source: "Biomancer's Familiar"
players:
  Ana: {battlefield: ["Biomancer's Familiar", {card: Aeromunculus, counters: {+1/+1: 1}}], mana: {G: 2, U: 2}}
  Nik: {}
script: [{activate: "Biomancer's Familiar", targets: [Aeromunculus]}, {activate: Aeromunculus}, {activate: Aeromunculus}]
expect: [{always: {card: Aeromunculus, counters: {+1/+1: 2}}}, {outcomes: 1}]
---
source: "The Foretold Soldier"
players:
  Ana: {battlefield: ["The Foretold Soldier", 2 Forest]}
  Nik: {}
script: [{attack: ["The Foretold Soldier"]}, {expect: [{illegal: {cast: "The Foretold Soldier"}}], at: main2}, {cast: "The Foretold Soldier", at: {turn: 3, step: main1}}]
expect: [{always: [{card: "The Foretold Soldier"}, {player: Nik, life: 14}]}, {outcomes: 1}]
---
source: "Ethereal Valkyrie"
players:
  Ana: {battlefield: ["Ethereal Valkyrie", Island], library: [Cancel]}
  Nik: {}
script: [{attack: ["Ethereal Valkyrie"]}]
expect: [{always: {zone: exile, face_down: true}}, {outcomes: 1}]
---
source: "Vesuvan Shapeshifter"
players:
  Ana: {hand: [{card: "Vesuvan Shapeshifter", id: v}], mana: {U: 5}}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: v, with: []}]
expect: [{possible: {card: Hill Giant, count: 2}}, {outcomes: 2}]
---
source: "Vesuvan Shapeshifter"
players:
  Ana: {battlefield: [{card: "Vesuvan Shapeshifter", id: v, face_down: true}, 2 Island]}
  Nik: {battlefield: [Hill Giant]}
turn: {player: Nik, step: end}
script: [{special: v, by: Ana}, {expect: [{possible: {card: v, pt: 3/3}}]}, {special: v, at: {turn: 2, step: upkeep}}]
expect: [{possible: {card: v, pt: 3/3}}, {possible: {card: v, zone: graveyard}}]
---
source: "Oko, Shadowmoor Scion"
players:
  Ana: {battlefield: [{card: "Oko, Shadowmoor Scion", counters: {loyalty: 6}}, Hill Giant, Memnite]}
  Nik: {}
script: [{activate: "Oko, Shadowmoor Scion", ability: 4}, {choose: Giant}]
expect: [{always: [{card: Hill Giant, pt: 6/6, has: hexproof}, {card: Memnite, pt: 1/1}]}, {outcomes: 1}]
---
source: "Explosion of Riches"
players:
  Ana: {hand: ["Explosion of Riches"], mana: {R: 6}}
  Nik: {}
script: [{cast: "Explosion of Riches"}]
expect: [{possible: {player: Nik, life: 15}}, {possible: [{player: Nik, life: 10}, {zone: hand, player: Nik}]}, {outcomes: 2}]
---
source: "Disa the Restless"
players:
  Ana: {battlefield: ["Disa the Restless", Memnite], graveyard: [Shock, Forest]}
  Nik: {}
script: [{attack: ["Disa the Restless", Memnite]}]
expect: [{always: {card: Tarmogoyf, pt: 2/3, is: green, mana_value: 2, count: 1}}, {outcomes: 1}]
---
source: "Tarmogoyf Nest"
players:
  Ana: {battlefield: [Wastes, {card: "Tarmogoyf Nest", attached_to: Wastes}], graveyard: [Shock], mana: {G: 2}}
  Nik: {}
script: [{activate: Wastes}]
expect: [{possible: {zone: battlefield, token: true, pt: 1/2, is: Lhurgoyf}}]
---
source: "Jace, Mirror Mage"
players:
  Ana: {hand: ["Jace, Mirror Mage"], mana: {U: 5}}
  Nik: {}
script: [{cast: "Jace, Mirror Mage", with: [kicker]}]
expect: [{always: [{card: "Jace, Mirror Mage", token: true, counters: {loyalty: 1}}, {card: "Jace, Mirror Mage", counters: {loyalty: 4}}]}, {outcomes: 1}]
---
source: "Jace, Mirror Mage"
players:
  Ana: {battlefield: ["Jace, Mirror Mage"], library: [Murder]}
  Nik: {}
script: [{activate: "Jace, Mirror Mage", ability: 4}]
expect: [{always: {card: "Jace, Mirror Mage", counters: {loyalty: 1}}}, {outcomes: 1}]
---
source: "Teyo, Geometric Tactician"
players:
  Ana: {battlefield: [{card: "Teyo, Geometric Tactician", counters: {loyalty: 2}}, Hill Giant]}
  Nik: {}
  Eva: {}
script: [{activate: "Teyo, Geometric Tactician", ability: 3}, {choose: right}, {attack: any}]
expect: [{possible: {player: Eva, life: 17}}, {always: {player: Nik, life: 20}}, {outcomes: 2}]
---
source: "Wayta, Trainer Prodigy"
players:
  Ana: {battlefield: ["Wayta, Trainer Prodigy", Ripjaw Raptor], mana: {G: 1}}
  Nik: {battlefield: [Memnite]}
script: [{activate: "Wayta, Trainer Prodigy"}]
expect: [{always: [{zone: hand, player: Ana, count: 2}, {card: Memnite}]}, {outcomes: 1}]
---
source: "Felix Five-Boots"
players:
  Ana: {battlefield: ["Felix Five-Boots", Thieving Magpie]}
  Nik: {}
script: [{attack: [Thieving Magpie]}]
expect: [{always: {zone: hand, player: Ana, count: 2}}, {outcomes: 1}]
---
source: "Altar of the Pantheon"
players:
  Ana: {battlefield: ["Altar of the Pantheon", "Thassa, God of the Sea", Air Elemental, Coral Merfolk]}
  Nik: {}
script: [{activate: "Altar of the Pantheon", produces: "{U}"}]
expect: [{always: [{card: "Thassa, God of the Sea", is: creature}, {player: Ana, life: 21}]}, {outcomes: 1}]
---
source: "Nacatl War-Pride"
players:
  Ana: {battlefield: ["Nacatl War-Pride"]}
  Nik: {battlefield: [2 Memnite]}
script: [{attack: ["Nacatl War-Pride"]}, {block: any}]
expect: [{always: [{player: Nik, life: 17}, {card: "Nacatl War-Pride", count: 3}, {card: Memnite, zone: graveyard, count: 2}]}]
---
source: "River Song"
players:
  Ana: {battlefield: ["River Song"], hand: [Divination], library: [Forest, Island, Swamp], mana: {U: 3}}
  Nik: {hand: [Opt], mana: {U: 1}}
script: [{cast: Divination}, {cast: Opt, by: Nik}]
expect: [{always: [{card: Forest, zone: library}, {zone: hand, player: Ana, count: 2}, {player: Nik, life: 17}]}, {outcomes: 1}]
---
source: "Typhoid Mary, Fractured"
players:
  Ana: {battlefield: ["Typhoid Mary, Fractured"]}
  Nik: {}
script: [{attack: ["Typhoid Mary, Fractured"]}]
expect: [{possible: {card: Treasure}}, {outcomes: 3}]
---
source: "Typhoid Mary, Fractured"
players:
  Ana: {battlefield: ["Typhoid Mary, Fractured"], hand: [Barren Moor], mana: {B: 1}}
  Nik: {}
script: [{activate: Barren Moor, ability: cycling}, {attack: ["Typhoid Mary, Fractured"]}, {choose: 1}]
expect: [{always: {card: Treasure}}, {outcomes: 1}]
---
source: "Throne of Eldraine"
players:
  Ana: {battlefield: [{card: "Throne of Eldraine", chosen: red}, 2 Mountain, 2 Forest], hand: [Taiga]}
  Nik: {}
script: [{expect: [{illegal: {activate: "Throne of Eldraine", ability: 3}}]}, {play: Taiga}, {activate: "Throne of Eldraine", ability: 3}]
expect: [{always: [{card: Forest, tapped: false, count: 2}, {zone: hand, player: Ana, count: 2}]}, {outcomes: 1}]
---
source: "Capricopian"
players:
  Ana: {battlefield: [{card: "Capricopian", counters: {+1/+1: 2}, attacking: Nik}]}
  Nik: {mana: {G: 2}}
  Eva: {mana: {G: 2}}
turn: {step: attackers}
script: [{expect: [{illegal: {activate: "Capricopian", by: Eva}}]}, {activate: "Capricopian", by: Nik}]
expect: [{possible: {player: Eva, life: 17}}, {possible: {player: Nik, life: 17}}, {outcomes: 2}]
---
source: "Aeon Engine"
players:
  Ana: {battlefield: ["Aeon Engine"]}
  Nik: {}
  Eva: {}
until: {turn: 2, step: main1}
script: [{activate: "Aeon Engine"}]
expect: [{always: [{zone: hand, player: Eva, count: 1}, {zone: hand, player: Nik, count: 0}]}, {outcomes: 1}]
---
source: "Triarch Stalker"
players:
  Ana: {battlefield: ["Triarch Stalker", Memnite]}
  Nik: {}
  Eva: {}
script: [{choose: Eva}, {attack: [{card: "Triarch Stalker", defender: Nik}, {card: Memnite, defender: Eva}]}]
expect: [{always: [{card: Memnite, has: menace}, {card: "Triarch Stalker", lacks: menace}]}, {outcomes: 1}]
---
source: "Crystal, Inhuman Princess"
players:
  Ana: {battlefield: ["Crystal, Inhuman Princess"], hand: [Lightning Helix], mana: {R: 1, W: 1}}
  Nik: {}
script: [{cast: Lightning Helix, targets: [Nik]}]
expect: [{always: {player: Nik, life: 15}}, {outcomes: 1}]
---
source: "Exterminator Magmarch"
players:
  Ana: {battlefield: ["Exterminator Magmarch"], hand: [Murder], mana: {B: 3}}
  Nik: {battlefield: [2 Memnite]}
  Eva: {battlefield: [Hill Giant, Sol Ring, Gladecover Scout]}
script: [{cast: Murder, targets: [Memnite]}]
expect: [{always: [{card: Hill Giant, zone: graveyard}, {card: Memnite, count: 1}]}, {outcomes: 1}]
---
source: "Beamsplitter Mage"
players:
  Ana: {battlefield: ["Beamsplitter Mage", Memnite], hand: [Giant Growth], mana: {G: 1}}
  Nik: {}
script: [{cast: Giant Growth, targets: ["Beamsplitter Mage"]}]
expect: [{always: [{card: Memnite, pt: 4/4}, {card: "Beamsplitter Mage", pt: 5/5}]}, {outcomes: 1}]
---
source: "Quicksilver Dragon"
players:
  Ana: {battlefield: ["Quicksilver Dragon"], mana: {U: 1}}
  Nik: {battlefield: [Memnite], hand: [Murder], mana: {B: 3}}
script: [{cast: Murder, by: Nik, targets: ["Quicksilver Dragon"]}, {activate: "Quicksilver Dragon", respond: true}]
expect: [{always: [{card: Memnite, zone: graveyard}, {card: "Quicksilver Dragon"}]}, {outcomes: 1}]
---
source: "Tezzeret, Betrayer of Flesh"
players:
  Ana: {battlefield: ["Tezzeret, Betrayer of Flesh", Memnite, Vulshok Morningstar, Short Sword]}
  Nik: {}
script: [{expect: [{legal: {activate: Short Sword}}]}, {activate: Vulshok Morningstar}]
expect: [{always: {card: Memnite, pt: 3/3}}, {illegal: {activate: Short Sword}}]
---
source: "Second Guess"
players:
  Ana: {hand: [2 Shock], mana: {R: 2}}
  Nik: {hand: ["Second Guess"], mana: {U: 2}}
script: [{cast: Shock, targets: [Nik]}, {expect: [{illegal: {cast: "Second Guess", by: Nik}}], respond: true}, {cast: Shock, targets: [Nik]}, {cast: "Second Guess", by: Nik, respond: true}]
expect: [{always: {player: Nik, life: 18}}, {outcomes: 1}]
---
source: "Triumph of Saint Katherine"
players:
  Ana: {battlefield: ["Triumph of Saint Katherine"], hand: [Murder, Reach Through Mists], library: [6 Forest, Island], mana: {B: 3, U: 1}}
  Nik: {}
script: [{cast: Murder}, {cast: Reach Through Mists}]
expect: [{possible: {card: "Triumph of Saint Katherine", zone: hand}}, {possible: {card: Forest, zone: hand}}, {always: [{card: Island, zone: library}, {zone: library, player: Ana, count: 7}]}]
---
source: "Risky Move"
players:
  Ana: {battlefield: [Memnite]}
  Nik: {battlefield: ["Risky Move"]}
turn: {before: upkeep}
expect: [{always: {card: "Risky Move", player: Ana}}, {possible: {card: Memnite, player: Nik}}, {outcomes: 2}]
---
source: "Clara Oswald"
players:
  Ana: {command: [{card: "Clara Oswald", commander: true, chosen: red}], mana: {G: 6}}
  Nik: {}
variant: commander
script: [{cast: "Clara Oswald"}]
expect: [{always: {card: "Clara Oswald", is: red}}, {outcomes: 1}]
---
source: "Squee's Revenge"
players:
  Ana: {hand: ["Squee's Revenge"], mana: {U: 2, R: 1}}
  Nik: {}
script: [{cast: "Squee's Revenge"}, {choose: 2}]
expect: [{possible: {zone: hand, player: Ana, count: 4}}, {outcomes: 2}]
---
source: "Pain's Reward"
players:
  Ana: {hand: ["Pain's Reward"], mana: {B: 3}}
  Nik: {}
script: [{cast: "Pain's Reward"}, {choose: 3}, {choose: true, by: Nik}, {choose: 5, by: Nik}, {choose: false}]
expect: [{always: [{player: Nik, life: 15}, {player: Ana, life: 20}, {zone: hand, player: Nik, count: 4}]}, {outcomes: 1}]
---
source: "Codespell Cleric"
players:
  Ana: {hand: [3 Codespell Cleric], mana: {W: 3}}
  Nik: {}
script: [{cast: "Codespell Cleric"}, {cast: "Codespell Cleric"}, {cast: "Codespell Cleric"}]
expect: [{always: [{card: "Codespell Cleric", pt: 2/2, count: 1}, {card: "Codespell Cleric", pt: 1/1, count: 2}]}]
---
source: "Indominus Rex, Alpha"
players:
  Ana: {hand: ["Indominus Rex, Alpha", Serra Angel, Air Elemental], mana: {G: 3, U: 2}}
  Nik: {}
script: [{cast: "Indominus Rex, Alpha"}]
expect: [{possible: [{card: "Indominus Rex, Alpha", counters: {flying: 1, vigilance: 1}}, {zone: graveyard, count: 2}, {zone: hand, count: 2}]}, {outcomes: 4}]
---
source: "Blatant Thievery"
players:
  Ana: {hand: ["Blatant Thievery"], mana: {U: 7}}
  Nik: {battlefield: [Memnite]}
  Eva: {battlefield: [Forest, Island]}
script: [{cast: "Blatant Thievery"}]
expect: [{always: {zone: battlefield, player: Ana, count: 2}}, {outcomes: 2}]
---
source: "God-Eternal Kefnet"
players:
  Ana: {battlefield: ["God-Eternal Kefnet", Island], library: [Divination, 2 Forest]}
  Nik: {}
turn: {before: draw, number: 3}
expect: [{possible: [{card: Forest, zone: hand, count: 2}, {card: Divination, zone: hand}]}, {outcomes: 2}]
---
source: "Pollen Remedy"
players:
  Ana: {hand: ["Pollen Remedy", Lava Axe], mana: {W: 1, R: 5}}
  Nik: {}
script: [{cast: "Pollen Remedy", targets: [Nik, Ana], divide: [2, 1]}, {cast: Lava Axe, targets: [Nik]}]
expect: [{possible: {player: Nik, life: 17}}, {never: {player: Nik, life: 18}}]
---
source: "Teferi's Time Twist"
players:
  Ana: {hand: ["Teferi's Time Twist"], battlefield: [Memnite, Bonesplitter], mana: {U: 2}}
  Nik: {}
until: end
script: [{cast: "Teferi's Time Twist"}]
expect: [{possible: {card: Memnite, pt: 2/2}}, {always: {card: Bonesplitter, counters: {+1/+1: 0}}}, {outcomes: 2}]
---
source: "Tolarian Contempt"
players:
  Ana: {battlefield: ["Tolarian Contempt"]}
  Nik: {battlefield: [{card: Memnite, counters: {rejection: 1}}, Hill Giant], library: [Forest]}
turn: {before: end}
expect: [{possible: {card: Memnite, zone: library}}, {always: {card: Hill Giant}}, {outcomes: 3}]
---
source: "Unexpectedly Absent"
players:
  Ana: {hand: ["Unexpectedly Absent"], mana: {W: 3}}
  Nik: {battlefield: [Memnite], hand: [Divination], library: [Forest, Island], mana: {U: 3}}
turn: {player: Nik}
script: [{cast: "Unexpectedly Absent", x: 1, by: Ana}, {cast: Divination}]
expect: [{always: [{card: Memnite, zone: hand}, {card: Island, zone: library}]}, {outcomes: 1}]
---
source: "Oracle en-Vec"
players:
  Ana: {battlefield: ["Oracle en-Vec"]}
  Nik: {battlefield: [Wall of Stone, Memnite]}
until: {turn: 2, step: end}
script: [{activate: "Oracle en-Vec"}, {choose: [Wall of Stone, Memnite], by: Nik}]
expect: [{always: [{player: Ana, life: 19}, {card: Wall of Stone, zone: graveyard}, {card: Memnite}]}, {outcomes: 1}]
---
source: "Spinning Darkness"
players:
  Ana: {hand: ["Spinning Darkness"], graveyard: [Murder, Duress, Shock, 2 Dark Ritual]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: "Spinning Darkness"}]
expect: [{always: [{card: Murder, zone: graveyard}, {zone: exile, count: 3}, {player: Ana, life: 23}]}, {outcomes: 1}]
---
source: "Baron Helmut Zemo"
players:
  Ana: {battlefield: ["Baron Helmut Zemo"], graveyard: [4 Phyrexian Obliterator]}
  Nik: {}
script: [{attack: ["Baron Helmut Zemo"]}, {activate: "Baron Helmut Zemo"}]
expect: [{possible: {card: Phyrexian Obliterator, token: true, count: 3}}, {always: {zone: exile, count: 4}}, {outcomes: 4}]
---
source: "Akroma, Vision of Ixidor"
players:
  Ana: {battlefield: ["Akroma, Vision of Ixidor", Serra Angel, White Knight, Memnite]}
  Nik: {}
turn: {before: begin_combat}
expect: [{always: [{card: Serra Angel, pt: 6/6}, {card: White Knight, pt: 4/4}, {card: Memnite, pt: 1/1}, {card: "Akroma, Vision of Ixidor", pt: 6/6}]}, {outcomes: 1}]
---
source: "Kraven the Hunter"
players:
  Ana: {battlefield: ["Kraven the Hunter"], hand: [Pyroclasm], mana: {R: 2}}
  Nik: {battlefield: [Memnite, Grizzly Bears]}
  Eva: {battlefield: [Memnite, Hill Giant]}
script: [{cast: Pyroclasm}]
expect: [{always: [{card: "Kraven the Hunter", counters: {+1/+1: 1}}, {zone: hand, player: Ana, count: 1}]}, {outcomes: 1}]
---
source: "Wild Pair"
players:
  Ana: {battlefield: ["Wild Pair"], hand: [Grizzly Bears], library: [Horned Turtle, Wall of Wood, Maritime Guard], mana: {G: 2}}
  Nik: {}
script: [{cast: Grizzly Bears}]
expect: [{possible: {card: Maritime Guard}}, {never: {card: Horned Turtle}}, {never: {card: Wall of Wood}}]
---
source: "Acrobatic Cheerleader"
players:
  Ana: {battlefield: ["Acrobatic Cheerleader"]}
  Nik: {}
until: {turn: 3, step: main2}
script: [{attack: ["Acrobatic Cheerleader"]}, {attack: ["Acrobatic Cheerleader"], at: {turn: 3, step: attackers}}]
expect: [{always: {card: "Acrobatic Cheerleader", counters: {flying: 1}}}, {outcomes: 1}]
---
source: "Ink-Treader Nephilim"
players:
  Ana: {battlefield: ["Ink-Treader Nephilim", Memnite]}
  Nik: {battlefield: [Eager Cadet], hand: [Shock], mana: {R: 1}}
script: [{cast: Shock, by: Nik, targets: ["Ink-Treader Nephilim"]}]
expect: [{always: [{card: Memnite, zone: graveyard}, {card: Eager Cadet, zone: graveyard}, {card: "Ink-Treader Nephilim", damage: 2}]}, {outcomes: 1}]
---
source: "Remedy"
players:
  Ana: {hand: ["Remedy", Lava Axe], mana: {W: 2, R: 5}}
  Nik: {}
script: [{cast: "Remedy", targets: [Nik, Ana], divide: [2, 3]}, {cast: Lava Axe, targets: [Nik]}]
expect: [{always: {player: Nik, life: 17}}]
---
source: "Embolden"
players:
  Ana: {hand: ["Embolden", Lava Axe], mana: {W: 3, R: 5}}
  Nik: {}
script: [{cast: "Embolden", targets: [Nik, Ana], divide: [3, 1]}, {cast: Lava Axe, targets: [Nik]}]
expect: [{always: {player: Nik, life: 18}}]
