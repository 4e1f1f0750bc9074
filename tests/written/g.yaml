source: Gabriel Angelfire
turn: {before: upkeep}
players: {Ana: {battlefield: [Gabriel Angelfire]}, Nik: {}}
expect: [{possible: {card: Gabriel Angelfire, has: flying}}, {outcomes: 4}]
---
source: Gaea's Balance
players:
  Ana: {mana: {G: 4}, battlefield: [5 Swamp], library: [2 Forest, Tundra, Island], hand: [Gaea's Balance]}
  Nik: {}
script: [{cast: Gaea's Balance}]
expect:
  - possible: [{card: Forest}, {card: Tundra}, {card: Island}]
  - never: {card: Forest, count: 2}
---
source: "Galactus, Devourer of Worlds"
players:
  Ana: {battlefield: ["Galactus, Devourer of Worlds"]}
  Nik: {}
  Eva: {life: 30}
script: [{attack: any}]
expect: [{always: {player: Eva, life: 18}}, {outcomes: 1}]
---
source: Galadriel, Elven-Queen
players: {Ana: {mana: {G: 1}, hand: [Llanowar Elves], battlefield: ["Galadriel, Elven-Queen"]}, Nik: {}}
script: [{cast: Llanowar Elves}]
until: begin_combat
expect: [{possible: {card: Llanowar Elves, pt: 2/2, is: legendary}}, {possible: {zone: hand, count: 1}}, {outcomes: 3}]
---
source: Gale's Redirection
players:
  Ana: {mana: {U: 6}, hand: [Gale's Redirection]}
  Nik: {mana: {R: 1}, hand: [Shock]}
script:
  - {cast: Shock, targets: [Ana]}
  - {cast: Gale's Redirection, respond: true}
  - {resolve: all}
  - {cast: Shock, by: Ana, targets: [Nik]}
expect:
  - always: [{player: Ana, life: 20}, {player: Nik, life: 18}]
  - possible: {player: Ana, mana: ""}
  - possible: {player: Ana, mana: "{U}"}
---
source: "Gale, Waterdeep Prodigy"
players: {Ana: {battlefield: ["Gale, Waterdeep Prodigy"], hand: [Shock], graveyard: [Sacred Nectar, Lightning Bolt], mana: {R: 2, W: 2}}, Nik: {}}
script: [{cast: Shock, targets: [Nik]}]
expect: [{possible: [{player: Ana, life: 24}, {card: Sacred Nectar, zone: exile}]}, {always: {card: Lightning Bolt, zone: graveyard}}]
---
source: Galloping Lizrog
players: {Ana: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 2}}], hand: [Galloping Lizrog], mana: {G: 4, U: 1}}, Nik: {}}
script: [{cast: Galloping Lizrog}]
expect: [{possible: [{card: Galloping Lizrog, pt: 7/7}, {card: Grizzly Bears, pt: 2/2}]}, {outcomes: 3}]
---
source: Galvanic Discharge
players:
  Ana: {mana: {R: 1}, hand: [Galvanic Discharge]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Galvanic Discharge}]
expect:
  - possible: [{card: Hill Giant, zone: graveyard}, {player: Ana, counters: {energy: 0}}]
  - possible: [{card: Hill Giant, damage: 1}, {player: Ana, counters: {energy: 2}}]
  - outcomes: 4
---
source: Galvanic Relay
players: {Ana: {mana: {R: 3}, hand: [Galvanic Relay], library: [Memnite, 2 Island]}}
script: [{cast: Galvanic Relay}, {expect: [{illegal: {cast: Memnite}}]}]
until: {turn: 3, step: main1}
expect: [{legal: {cast: Memnite}}]
---
source: Game Over
players: {Ana: {mana: {B: 3}, hand: [Game Over]}, Nik: {life: 10}}
expect: [{legal: {cast: Game Over}}]
---
source: Game Preserve
turn: {before: upkeep}
players: {Ana: {battlefield: [Game Preserve], library: [Grizzly Bears]}, Nik: {library: [Hill Giant]}}
until: upkeep
expect: [{always: [{card: Grizzly Bears, player: Ana}, {card: Hill Giant, player: Nik}]}, {outcomes: 1}]
---
source: Gandalf of the Secret Fire
turn: {player: Nik}
players: {Ana: {mana: {R: 1}, battlefield: [Gandalf of the Secret Fire], hand: [Shock]}, Nik: {}}
script: [{cast: Shock, targets: [Nik]}]
until: {turn: 2, step: draw}
expect: [{always: {card: Shock, zone: exile, counters: {time: 2}}}]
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
source: "Gandalf, Westward Voyager"
players: {Ana: {battlefield: ["Gandalf, Westward Voyager"], hand: [2 Craw Wurm], mana: {G: 12}, library: [Forest]}, Nik: {library: [Grizzly Bears, Island]}}
script: [{cast: Craw Wurm}, {cast: Craw Wurm}]
expect: [{always: [{card: Craw Wurm, count: 3}, {card: Forest, zone: hand}, {card: Grizzly Bears, zone: hand}]}, {outcomes: 1}]
---
source: Gargantuan Gorilla
turn: {before: upkeep}
players: {Ana: {battlefield: [Gargantuan Gorilla, Snow-Covered Forest, Forest]}, Nik: {}}
expect: [{possible: {card: Gargantuan Gorilla, has: trample}}, {possible: {player: Ana, life: 13}}, {outcomes: 3}]
---
source: "Garnet, Princess of Alexandria"
players: {Ana: {battlefield: ["Garnet, Princess of Alexandria", {card: History of Benalia, counters: {lore: 2}, count: 2}]}}
script: [{attack: ["Garnet, Princess of Alexandria"]}]
expect: [{possible: [{card: "Garnet, Princess of Alexandria", counters: {+1/+1: 2}}, {card: History of Benalia, counters: {lore: 1}, count: 2}]}, {outcomes: 3}]
---
source: Gather Specimens
turn: {player: Nik}
players:
  Ana: {mana: {U: 6}, hand: [Gather Specimens]}
  Nik: {mana: {G: 2}, hand: [Grizzly Bears]}
script:
  - {cast: Grizzly Bears}
  - {cast: Gather Specimens, respond: true}
expect:
  - always: {card: Grizzly Bears, player: Ana}
---
source: Gather the Pack
players:
  Ana: {mana: {G: 2}, library: [3 Grizzly Bears, Forest], graveyard: [2 Shock], hand: [Gather the Pack]}
script: [{cast: Gather the Pack}]
expect:
  - possible: {zone: hand, count: 2}
  - always: {card: Forest, zone: graveyard}
  - outcomes: 3
---
source: "Gavi, Nest Warden"
players: {Ana: {battlefield: ["Gavi, Nest Warden"], hand: [2 Drifting Meadow], library: [2 Island]}}
script: [{activate: Drifting Meadow, ability: cycling}]
expect: [{illegal: {activate: Drifting Meadow, ability: cycling}}]
---
source: Gaze of Pain
players:
  Ana: {mana: {B: 2}, battlefield: [Hill Giant], hand: [Gaze of Pain]}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {cast: Gaze of Pain}
  - {attack: [Hill Giant]}
expect:
  - possible: [{card: Grizzly Bears, zone: graveyard}, {player: Nik, life: 20}]
  - possible: {player: Nik, life: 17}
  - never: [{card: Grizzly Bears, zone: graveyard}, {player: Nik, life: 17}]
---
source: Geistflame Reservoir
players: {Ana: {battlefield: [{card: Geistflame Reservoir, counters: {charge: 2}}], mana: {R: 2}}, Nik: {}}
script: [{activate: Geistflame Reservoir, ability: 2, targets: [Nik]}]
expect: [{possible: [{player: Nik, life: 18}, {card: Geistflame Reservoir, counters: {charge: 0}}]}, {outcomes: 3}]
---
source: Gem of Becoming
players: {Ana: {battlefield: [Gem of Becoming], mana: {C: 3}, library: [2 Island, Mountain]}}
script: [{activate: Gem of Becoming}]
expect: [{never: {card: Island, zone: hand, count: 2}}, {possible: {zone: hand, count: 2}}, {outcomes: 4}]
---
source: Gemini Engine
until: main2
players: {Ana: {battlefield: [Gemini Engine]}, Nik: {}}
script: [{attack: [Gemini Engine]}]
expect: [{always: [{player: Nik, life: 14}, {zone: battlefield, count: 1}]}]
---
source: Gemstone Caverns
players:
  Ana: {battlefield: [{card: Gemstone Caverns, counters: {luck: 1}}], hand: [Gemstone Caverns]}
  Nik: {}
expect:
  - legal: {pay: "{R}", by: Ana}
  - illegal: {pay: "{2}", by: Ana}
---
source: General Tazri
players:
  Ana: {battlefield: [General Tazri, Hada Freeblade, Oran-Rief Survivalist, Hill Giant], mana: "{W}{U}{B}{R}{G}"}
script: [{activate: General Tazri}]
expect: [{always: [{card: General Tazri, pt: 5/6}, {card: Hill Giant, pt: 3/3}]}, {outcomes: 1}]
---
source: Genesis of the Daleks
turn: {before: main1}
players: {Ana: {battlefield: [{card: Genesis of the Daleks, counters: {lore: 3}}, Woodland Changeling]}, Nik: {battlefield: [Hill Giant]}}
expect:
  - possible: [{player: Nik, life: 18}, {card: Hill Giant}]
  - possible: [{player: Nik, life: 20}, {card: Woodland Changeling}, {card: Hill Giant, zone: graveyard}]
  - outcomes: 2
---
source: Genju of the Fields
players: {Ana: {battlefield: [Plains, {card: Genju of the Fields, attached_to: Plains}], mana: {C: 4}}, Nik: {}}
script: [{activate: Genju of the Fields}, {activate: Genju of the Fields}, {attack: [Plains]}]
expect: [{always: [{player: Ana, life: 24}, {player: Nik, life: 18}]}, {outcomes: 1}]
---
source: "Genku, Future Shaper"
players: {Ana: {battlefield: ["Genku, Future Shaper", 2 Lotus Petal]}, Nik: {}}
script: [{activate: Lotus Petal, produces: G}, {activate: Lotus Petal, produces: G}]
expect: [{possible: [{card: Fox Token}, {card: Rat Token}]}, {outcomes: 3}]
---
source: Geode Golem
variant: commander
players: {Ana: {battlefield: [Geode Golem, 2 Forest], command: [{card: "Isamaru, Hound of Konda", commander: true, casts: 1}]}}
script: [{attack: [Geode Golem]}]
expect: [{possible: [{card: Isamaru}, {card: Forest, tapped: true, count: 2}]}, {outcomes: 2}]
---
source: "Geralf, the Fleshwright"
players: {Ana: {battlefield: ["Geralf, the Fleshwright"], hand: [Ornithopter, Walking Corpse], mana: {B: 2}}}
script: [{cast: Ornithopter}, {cast: Walking Corpse}]
expect: [{always: [{card: Walking Corpse, pt: 3/3}, {card: Zombie Rogue Token, pt: 2/2}]}, {outcomes: 1}]
---
source: Getaway Glamer
players:
  Ana: {mana: {W: 3}, hand: [Getaway Glamer]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
script: [{cast: Getaway Glamer, modes: [2]}]
expect:
  - always: {card: Grizzly Bears}
  - possible: {card: Hill Giant, zone: graveyard}
  - outcomes: 2
---
source: "Geth's Summons"
players:
  Ana: {hand: ["Geth's Summons"], mana: {B: 4}, graveyard: [Grizzly Bears]}
  Nik: {graveyard: [Hill Giant], counters: {poison: 3}}
  Eva: {graveyard: [Craw Wurm], counters: {poison: 2}}
script: [{cast: "Geth's Summons"}]
expect: [{possible: [{card: Hill Giant, player: Ana}, {card: Grizzly Bears}]}, {never: {card: Craw Wurm}}, {outcomes: 4}]
---
source: Ghastly Conscription
players: {Ana: {mana: {B: 7}, hand: [Ghastly Conscription]}, Nik: {graveyard: [Hill Giant, Craw Wurm, Shock]}}
script: [{cast: Ghastly Conscription, targets: [Nik]}]
expect: [{always: [{zone: battlefield, player: Ana, face_down: true, pt: 2/2, count: 2}, {card: Shock, zone: graveyard}]}, {outcomes: 1}]
---
source: "Ghired, Conclave Exile"
players: {Ana: {battlefield: ["Ghired, Conclave Exile", {token: Walker}]}}
script: [{attack: ["Ghired, Conclave Exile"]}]
expect: [{always: [{player: Opponent, life: 16}, {card: Walker, count: 2}]}, {outcomes: 1}]
---
source: Ghost of Ramirez DePietro
players: {Ana: {battlefield: [Ghost of Ramirez DePietro], graveyard: [Hill Giant], hand: [Tome Scour], mana: {U: 1}, library: [Grizzly Bears]}}
script: [{cast: Tome Scour, targets: [Ana]}, {attack: [Ghost of Ramirez DePietro]}]
expect: [{possible: {card: Grizzly Bears, zone: hand}}, {outcomes: 2}]
---
source: Ghostfire Blade
players: {Ana: {mana: {C: 1}, battlefield: [Ghostfire Blade, Memnite, Grizzly Bears]}}
script: [{activate: Ghostfire Blade}]
expect: [{always: {card: Ghostfire Blade, attached_to: Memnite}}]
---
source: Ghouls' Night Out
players:
  Ana: {mana: {B: 5}, graveyard: [Grizzly Bears], hand: [Ghouls' Night Out]}
  Nik: {graveyard: [Hill Giant, Craw Wurm]}
script: [{cast: Ghouls' Night Out}]
expect:
  - always: {zone: battlefield, player: Ana, count: 2, is: [Zombie, black], has: decayed}
  - outcomes: 2
---
source: Giant Slug
until: {turn: 2, step: upkeep}
players: {Ana: {}, Nik: {battlefield: [Giant Slug], mana: {B: 5}}}
script: [{activate: Giant Slug}]
expect: [{possible: {card: Giant Slug, has: swampwalk}}, {outcomes: 5}]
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
source: Gideon's Triumph
turn: {player: Nik}
players:
  Ana: {battlefield: [2 Plains], hand: [Gideon's Triumph]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant, Llanowar Elves]}
script:
  - {attack: [Grizzly Bears, Hill Giant]}
  - {cast: Gideon's Triumph}
expect:
  - always: [{card: Llanowar Elves}, {zone: graveyard, count: 1, player: Nik}]
  - outcomes: 2
---
source: "Gideon, Battle-Forged"
players:
  Ana: {battlefield: ["Gideon, Battle-Forged"]}
  Nik: {battlefield: [Hill Giant]}
until: {turn: 2, step: end_combat}
script: [{activate: "Gideon, Battle-Forged", ability: 1, targets: [Hill Giant]}]
expect: [{always: {card: "Gideon, Battle-Forged", counters: {loyalty: 2}}}, {outcomes: 1}]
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
source: Gilded Drake
players: {Ana: {hand: [Gilded Drake], mana: {U: 2}}, Nik: {battlefield: [Hill Giant]}}
script: [{cast: Gilded Drake}]
expect:
  - {possible: [{card: Hill Giant, player: Ana}, {card: Gilded Drake, player: Nik}]}
  - {possible: [{card: Hill Giant, player: Nik}, {card: Gilded Drake, zone: graveyard}]}
  - {outcomes: 2}
---
source: Gilded Drake
players: {Ana: {hand: [Gilded Drake], mana: {U: 2}}, Nik: {battlefield: [Hill Giant], hand: [Unsummon], mana: {U: 1}}}
script: [{cast: Gilded Drake}, {resolve: 1}, {cast: Unsummon, targets: [Hill Giant], respond: true}]
expect: [{always: {card: Gilded Drake, zone: graveyard}}, {outcomes: 1}]
---
source: "Gilgamesh, Master-at-Arms"
players: {Ana: {battlefield: ["Gilgamesh, Master-at-Arms"], library: [Bonesplitter, Forest]}, Nik: {}}
script: [{attack: ["Gilgamesh, Master-at-Arms"]}]
expect: [{possible: {player: Nik, life: 12}}, {outcomes: 3}]
---
source: "Gimli, Mournful Avenger"
players: {Ana: {battlefield: ["Gimli, Mournful Avenger", 3 Llanowar Elves], hand: [Tremor], mana: {R: 1}}, Nik: {battlefield: [Hill Giant]}}
script: [{cast: Tremor}]
expect: [{possible: {card: Hill Giant, zone: graveyard}}, {always: {card: "Gimli, Mournful Avenger", pt: 6/5}}, {outcomes: 2}]
---
source: Gisela, the Broken Blade
turn: {before: end}
players: {Ana: {battlefield: ["Gisela, the Broken Blade", {card: "Bruna, the Fading Light", tapped: true}]}}
expect:
  - always: [{card: "Brisela, Voice of Nightmares", pt: 9/10, mana_value: 11, tapped: false}, {zone: battlefield, count: 1}, {zone: exile, count: 0}]
  - outcomes: 1
---
source: Giver of Runes
players: {Ana: {battlefield: [Giver of Runes, Hill Giant, {card: Bonesplitter, attached_to: Hill Giant}]}}
script: [{activate: Giver of Runes}]
expect: [{possible: {card: Hill Giant, pt: 3/3}}, {possible: {card: Hill Giant, pt: 5/3}}, {outcomes: 6}]
---
source: "Gix, Yawgmoth Praetor"
players: {Ana: {mana: {B: 7}, battlefield: ["Gix, Yawgmoth Praetor"], hand: [2 Swamp]}, Nik: {library: [Forest, Craw Wurm]}}
script: [{activate: Gix, x: 2}]
expect: [{possible: [{card: Forest, player: Ana}, {card: Craw Wurm, player: Ana}]}, {outcomes: 4}]
---
source: Glamorous Outlaw
players: {Ana: {mana: {C: 8, U: 1, B: 1}, battlefield: [2 Wastes], hand: [Glamorous Outlaw]}}
script: [{activate: Glamorous Outlaw}, {cast: Glamorous Outlaw}]
expect: [{always: {card: Wastes, could_produce: [C], count: 2}}]
---
source: Glen Elendra's Answer
players:
  Ana: {mana: {U: 4}, hand: [Glen Elendra's Answer]}
  Nik: {mana: {R: 1}, battlefield: [Prodigal Sorcerer], hand: [Shock]}
script:
  - {cast: Shock, targets: [Ana]}
  - {activate: Prodigal Sorcerer, targets: [Ana], respond: true}
  - {cast: Glen Elendra's Answer, respond: true}
expect:
  - always: [{card: Faerie, count: 2}, {player: Ana, life: 20}]
---
source: Glimpse of Tomorrow
turn: {number: 3, before: upkeep}
players:
  Ana: {battlefield: [{token: Food, count: 2}], library: [Craw Wurm, Holy Strength],
      exile: [{card: Glimpse of Tomorrow, counters: {time: 1}}]}
script: [{choose: true}]
expect:
  - possible: [{card: Craw Wurm}, {card: Holy Strength, attached_to: Craw Wurm}]
  - outcomes: 1
---
source: Glimpse the Cosmos
players: {Ana: {mana: {U: 1}, battlefield: [Hill Giant], graveyard: [Glimpse the Cosmos], library: [Island]}}
script: [{cast: Glimpse the Cosmos}]
expect: [{always: [{card: Glimpse the Cosmos, zone: exile}, {card: Island, zone: hand}]}]
---
source: Glimpse the Impossible
players: {Ana: {mana: {R: 3}, hand: [Glimpse the Impossible], library: [3 Forest]}}
script: [{cast: Glimpse the Impossible}, {play: Forest}]
until: end
expect: [{always: [{card: Eldrazi Spawn, count: 2}, {card: Forest, zone: graveyard, count: 2}]}]
---
source: Global Ruin
players:
  Ana: {mana: {W: 5}, battlefield: [2 Plains, Grizzly Bears], hand: [Global Ruin]}
  Nik: {battlefield: [Forest, Island, Wastes]}
script: [{cast: Global Ruin}]
expect:
  - always:
    - {card: Plains, count: 1}
    - {card: Grizzly Bears}
    - {card: Forest}
    - {card: Island}
    - {card: Wastes, zone: graveyard}
---
source: "Glorfindel, Dauntless Rescuer"
players: {Ana: {battlefield: ["Glorfindel, Dauntless Rescuer"], hand: [Opt], mana: {U: 1}, library: [Forest]}, Nik: {battlefield: [Memnite]}}
script: [{cast: Opt}, {attack: ["Glorfindel, Dauntless Rescuer"]}]
expect: [{always: {card: "Glorfindel, Dauntless Rescuer", pt: 4/3}}, {possible: {card: Memnite, zone: graveyard}}, {possible: {player: Nik, life: 16}}]
---
source: "Glorious Purpose"
players:
  Ana: {battlefield: [{card: "Glorious Purpose", counters: {plan: 5}}], hand: [Contentious Plan], library: [Island, Hill Giant, 3 Forest], mana: {U: 2}}
  Nik: {}
script: [{cast: Contentious Plan}]
expect: [{possible: [{card: Hill Giant}, {card: Forest, zone: hand, count: 3}, {card: "Glorious Purpose", zone: graveyard}]}, {never: {zone: exile}}, {outcomes: 3}]
---
source: Gluntch, the Bestower
turn: {before: end}
players: {Ana: {battlefield: ['Gluntch, the Bestower']}, Nik: {}, Oz: {}}
until: end
expect:
  - {possible: [{card: 'Gluntch, the Bestower', pt: 2/7}, {zone: hand, player: Nik, count: 1}, {card: Treasure, player: Oz, count: 2}]}
  - {outcomes: 6}
---
source: Gluttonous Hellkite
players: {Ana: {hand: [Gluttonous Hellkite], mana: {B: 3, R: 1, G: 1}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Gluttonous Hellkite, x: 1}]
expect: [{always: [{card: Grizzly Bears, zone: graveyard}, {card: Gluttonous Hellkite, pt: 5/5}]}, {outcomes: 1}]
---
source: Glyph of Life
turn: {player: Nik}
players:
  Ana: {mana: {W: 1}, battlefield: [Wall of Stone], hand: [Glyph of Life]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {cast: Glyph of Life}
  - {attack: [Hill Giant]}
  - {block: [{card: Wall of Stone, attacker: Hill Giant}]}
expect:
  - always: {player: Ana, life: 23}
---
source: "Gnostro, Voice of the Crags"
players: {Ana: {battlefield: ["Gnostro, Voice of the Crags"], hand: [2 Memnite]}, Nik: {}}
script: [{cast: Memnite}, {cast: Memnite}, {activate: "Gnostro, Voice of the Crags", modes: [3]}]
expect: [{always: {player: Ana, life: 22}}]
---
source: Goblin Charbelcher
players: {Ana: {battlefield: [Goblin Charbelcher], mana: {C: 3}, library: [2 Shock, Mountain, Island]}, Nik: {}}
script: [{activate: Goblin Charbelcher, targets: [Nik]}]
expect: [{always: {player: Nik, life: 16}}, {outcomes: 3}]
---
source: Goblin Charbelcher
players: {Ana: {battlefield: [Goblin Charbelcher], mana: {C: 3}, library: [3 Shock]}, Nik: {}}
script: [{activate: Goblin Charbelcher, targets: [Nik]}]
expect: [{always: {player: Nik, life: 17}}, {outcomes: 1}]
---
source: Goblin Festival
players: {Ana: {battlefield: [Goblin Festival], mana: {R: 2}}, Nik: {}}
script: [{activate: Goblin Festival, targets: [Nik]}]
expect: [{always: {player: Nik, life: 19}}, {possible: {card: Goblin Festival, player: Nik}}, {outcomes: 2}]
---
source: Goblin Flotilla
players: {Ana: {battlefield: [Goblin Flotilla]}, Nik: {battlefield: [Grizzly Bears]}}
script: [{attack: [Goblin Flotilla]}, {block: [{card: Grizzly Bears, attacker: Goblin Flotilla}]}]
expect: [{always: [{card: Grizzly Bears, damage: 0}, {card: Goblin Flotilla, zone: graveyard}]}]
---
source: Goblin Researcher
players: {Ana: {battlefield: [Fervor], hand: [Goblin Researcher], library: [Forest], mana: {R: 4}}, Nik: {}}
script: [{cast: Goblin Researcher}, {expect: [{illegal: {play: Forest}}]}, {attack: [Goblin Researcher]}, {play: Forest, at: main2}]
expect: [{always: {card: Forest}}]
---
source: Goblin Ski Patrol
until: end
players: {Ana: {battlefield: [Goblin Ski Patrol, Snow-Covered Mountain], mana: {R: 4}}, Nik: {}}
script: [{activate: Goblin Ski Patrol}, {expect: [{always: {card: Goblin Ski Patrol, pt: 3/1, has: flying}}, {illegal: {activate: Goblin Ski Patrol}}]}]
expect: [{always: {card: Goblin Ski Patrol, zone: graveyard}}]
---
source: Goblin Traprunner
players: {Ana: {battlefield: [Goblin Traprunner]}}
script: [{attack: [Goblin Traprunner]}]
expect: [{possible: {card: Goblin Token, attacking: true, count: 3}}, {outcomes: 4}]
---
source: Goblin Welder
players:
  Ana: {battlefield: [Goblin Welder], graveyard: [Mind Stone]}
  Nik: {battlefield: [Sol Ring], graveyard: [Ornithopter]}
script: [{activate: Goblin Welder}]
expect: [{always: [{card: Ornithopter, player: Nik}, {card: Sol Ring, zone: graveyard}]}, {outcomes: 1}]
---
source: Goblin Welder
players: {Ana: {battlefield: [Goblin Welder, Lotus Petal], graveyard: [Sol Ring]}}
script: [{activate: Goblin Welder}, {activate: Lotus Petal, respond: true}]
expect: [{always: {card: Sol Ring, zone: graveyard}}]
---
source: "God-Eternal Kefnet"
players:
  Ana: {battlefield: ["God-Eternal Kefnet", Island], library: [Divination, 2 Forest]}
  Nik: {}
turn: {before: draw, number: 3}
expect: [{possible: [{card: Forest, zone: hand, count: 2}, {card: Divination, zone: hand}]}, {outcomes: 2}]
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
source: Godsend
players: {Ana: {battlefield: [Hill Giant, {card: Godsend, attached_to: Hill Giant}]}, Nik: {battlefield: [2 Grizzly Bears]}}
script: [{attack: [Hill Giant]}, {block: [{card: Grizzly Bears, attacker: Hill Giant}, {card: Grizzly Bears, attacker: Hill Giant}]}]
expect: [{possible: {card: Grizzly Bears, zone: exile, count: 1}}, {never: {card: Grizzly Bears, zone: exile, count: 2}}]
---
source: Godsend
players: {Ana: {hand: [Memnite, Ornithopter], exile: [{card: Memnite, exiled_with: Godsend}]}, Nik: {battlefield: [Godsend]}}
expect: [{illegal: {cast: Memnite}}, {legal: {cast: Ornithopter}}]
---
source: Godsire
players: {Ana: {battlefield: [Godsire]}}
script: [{activate: Godsire}]
expect: [{always: {card: Beast, token: true, pt: 8/8, is: [red, green, white]}}, {outcomes: 1}]
---
source: "Gogo, Mysterious Mime"
players:
  Ana: {battlefield: ["Gogo, Mysterious Mime", Hill Giant]}
  Nik: {}
until: end_combat
expect: [{possible: [{card: "Gogo, Mysterious Mime", pt: 5/3}, {player: Nik, life: 10}]}, {possible: {player: Nik, life: 20}}, {outcomes: 2}]
---
source: Goldbug, Scrappy Scout
players: {Ana: {battlefield: ["Goldbug, Scrappy Scout", Elite Vanguard], library: [Forest]}, Nik: {}}
script: [{attack: ["Goldbug, Scrappy Scout", Elite Vanguard]}]
until: attackers
expect: [{always: [{card: "Goldbug, Humanity's Ally"}, {card: Forest, zone: hand}]}, {outcomes: 1}]
---
source: Golden Demise
players:
  Ana: {mana: {B: 3}, battlefield: [Grizzly Bears, {card: Swamp, count: 9, tapped: true}], hand: [Golden Demise]}
  Nik: {battlefield: [Savannah Lions]}
script: [{cast: Golden Demise}]
expect:
  - always: [{card: Grizzly Bears, player: Ana}, {card: Savannah Lions, zone: graveyard}]
  - outcomes: 1
---
source: Goliath Daydreamer
players: {Ana: {battlefield: [Goliath Daydreamer], hand: [Lava Spike], mana: {R: 1}}, Nik: {}}
script: [{cast: Lava Spike, targets: [Nik]}, {expect: [{always: {card: Lava Spike, zone: exile, counters: {dream: 1}}}]}, {attack: [Goliath Daydreamer]}]
expect: [{possible: [{player: Nik, life: 10}, {card: Lava Spike, zone: graveyard}]}]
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
source: Gollum, Scheming Guide
players: {Ana: {battlefield: ["Gollum, Scheming Guide"], library: [2 Forest]}, Nik: {}}
script: [{attack: [Gollum]}, {choose: nonland}]
expect:
  - possible: [{player: Nik, life: 20}, {zone: hand, count: 0}]
  - possible: [{player: Nik, life: 18}, {card: Forest, zone: hand}]
  - outcomes: 2
---
source: "Gonti, Night Minister"
players: {Ana: {battlefield: [Grizzly Bears, Forest], hand: [Ornithopter]}, Nik: {library: [{card: Savannah Lions, id: stolen}]}, Oz: {battlefield: ["Gonti, Night Minister"]}}
script: [{cast: Ornithopter}, {attack: [{card: Grizzly Bears, defender: Nik}]}, {cast: stolen, by: Ana, at: main2}]
expect: [{always: [{card: Savannah Lions, player: Ana}, {card: Treasure Token, player: Ana, count: 1}]}]
---
source: "Gorex, the Tombshell"
players:
  Ana: {hand: ["Gorex, the Tombshell", Murder], graveyard: [Grizzly Bears, Hill Giant], mana: {B: 7}}
  Nik: {}
script: [{cast: "Gorex, the Tombshell"}, {cast: Murder}]
expect: [{possible: [{card: Grizzly Bears, zone: hand}, {card: Hill Giant, zone: exile}]}, {outcomes: 2}]
---
source: Graf Rats
turn: {before: begin_combat}
players: {Ana: {battlefield: [Graf Rats, Midnight Scavengers, Grizzly Bears]}}
expect: [{always: [{card: Chittering Host}, {card: Grizzly Bears, pt: 3/2}, {zone: battlefield, count: 2}]}, {outcomes: 1}]
---
source: Grand Master of Flowers
players: {Ana: {battlefield: [Grand Master of Flowers]}, Nik: {battlefield: [Hill Giant, Serra Angel]}}
script:
  - {expect: [{illegal: {activate: Grand Master of Flowers, ability: 2, targets: [Serra Angel]}}]}
  - {activate: Grand Master of Flowers, ability: 2}
  - {attack: any, by: Nik, at: {turn: 2, step: attackers}}
expect: [{always: {card: Hill Giant, tapped: false}}, {outcomes: 3}]
---
source: Grave Sifter
players:
  Ana: {hand: [Grave Sifter], mana: {G: 6}, graveyard: [Grizzly Bears, Hill Giant]}
  Nik: {graveyard: [Wind Drake]}
script: [{cast: Grave Sifter}]
expect:
  - {possible: [{card: Grizzly Bears, zone: hand}, {card: Wind Drake, zone: hand}]}
  - {never: [{card: Grizzly Bears, zone: hand}, {card: Hill Giant, zone: hand}]}
  - {outcomes: 6}
---
source: Graveyard Glutton
players: {Ana: {battlefield: [Graveyard Glutton], graveyard: [Grizzly Bears]}, Nik: {graveyard: [Hill Giant]}}
script: [{attack: [Graveyard Glutton]}]
expect: [{possible: [{player: Ana, life: 22}, {player: Nik, life: 14}]}, {outcomes: 4}]
---
source: Graxiplon
turn: {before: blockers}
players:
  Ana: {battlefield: [{card: Graxiplon, attacking: true}]}
  Nik: {battlefield: [3 Grizzly Bears, Hill Giant]}
expect:
  - legal: {block: [{card: Hill Giant, attacker: Graxiplon}]}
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
source: Great Train Heist
players:
  Ana: {mana: {R: 4}, battlefield: [2 Grizzly Bears], hand: [Great Train Heist]}
  Nik: {}
script: [{cast: Great Train Heist, modes: [2, 3]}, {attack: [Grizzly Bears, Grizzly Bears]}]
expect:
  - always: [{player: Nik, life: 14}, {card: Treasure, count: 2, tapped: true}]
  - outcomes: 1
---
source: Greatbow Doyen
players: {Ana: {battlefield: [Greatbow Doyen]}, Nik: {battlefield: [Grizzly Bears]}}
script: [{attack: [Greatbow Doyen]}, {block: [{card: Grizzly Bears, attacker: Greatbow Doyen}]}]
expect: [{always: {player: Nik, life: 18}}]
---
source: Green Slime
players: {Ana: {hand: [Green Slime], mana: {G: 3}}, Nik: {battlefield: [Jayemdae Tome], mana: {R: 4}}}
script: [{activate: Jayemdae Tome}, {cast: Green Slime, respond: true}]
expect: [{always: [{card: Jayemdae Tome, zone: graveyard}, {zone: hand, player: Nik, count: 0}]}, {outcomes: 1}]
---
source: Green Sun's Twilight
players:
  Ana: {mana: {G: 6}, library: [Grizzly Bears, Forest], hand: [Green Sun's Twilight]}
  Nik: {}
script: [{cast: Green Sun's Twilight, x: 5}]
expect:
  - possible: [{card: Grizzly Bears}, {card: Forest}]
  - possible: [{card: Grizzly Bears, zone: hand}, {card: Forest, zone: hand}]
  - never: [{card: Grizzly Bears}, {card: Forest, zone: hand}]
---
source: Green Sun's Twilight
players:
  Ana: {mana: {G: 2}, library: [Grizzly Bears, Forest, Hill Giant], hand: [Green Sun's Twilight]}
  Nik: {}
script: [{cast: Green Sun's Twilight, x: 1}]
expect:
  - possible: [{card: Grizzly Bears, zone: hand}, {card: Forest, zone: hand}]
  - always: [{zone: battlefield, count: 0}, {card: Hill Giant, zone: library}]
---
source: Greenbelt Rampager
players: {Ana: {hand: [Greenbelt Rampager], mana: {G: 1}, counters: {energy: 1}}}
script: [{cast: Greenbelt Rampager}]
expect: [{always: [{card: Greenbelt Rampager, zone: hand}, {player: Ana, counters: {energy: 2}}]}, {outcomes: 1}]
---
source: Greenbelt Rampager
players: {Ana: {hand: [Greenbelt Rampager], mana: {G: 1}, counters: {energy: 2}}}
script: [{cast: Greenbelt Rampager}]
expect: [{always: [{card: Greenbelt Rampager}, {player: Ana, counters: {energy: 0}}]}, {outcomes: 1}]
---
source: "Grell Philosopher"
players:
  Ana: {hand: ["Grell Philosopher"], mana: {U: 5}}
  Nik: {battlefield: [Hematite Golem]}
script: [{cast: "Grell Philosopher"}, {activate: "Grell Philosopher"}]
expect: [{always: {card: "Grell Philosopher", pt: 3/4}}, {outcomes: 1}]
---
source: Grenzo's Rebuttal
players:
  Ana: {mana: {R: 6}, battlefield: [Grizzly Bears], hand: [Grenzo's Rebuttal]}
  Nik: {battlefield: [Bonesplitter, Hill Giant, 2 Forest]}
script: [{cast: Grenzo's Rebuttal}]
expect:
  - always:
    - {card: Bonesplitter, zone: graveyard}
    - {card: Hill Giant, zone: graveyard}
    - {card: Forest, count: 1}
  - possible: [{card: Ogre}, {card: Grizzly Bears, zone: graveyard}]
  - possible: [{card: Ogre, count: 0}, {card: Grizzly Bears}]
---
source: Grifter's Blade
players: {Ana: {battlefield: [Grizzly Bears], hand: [Grifter's Blade], mana: {R: 3}}, Nik: {}}
script: [{cast: Grifter's Blade}]
expect: [{always: {card: Grizzly Bears, pt: 3/3}}]
---
source: Grim Captain's Call
players:
  Ana: {mana: {B: 3}, graveyard: [2 Colossal Dreadmaw, Coral Merfolk, Barony Vampire, Grizzly Bears], hand: [Grim Captain's Call]}
  Nik: {}
script: [{cast: Grim Captain's Call}]
expect:
  - always:
    - {zone: hand, count: 3}
    - {card: Grizzly Bears, zone: graveyard}
    - {card: Colossal Dreadmaw, zone: graveyard, count: 1}
---
source: Grim Contest
players:
  Ana: {mana: {B: 2, G: 1}, battlefield: [Wall of Stone], hand: [Grim Contest]}
  Nik: {battlefield: [Craw Wurm]}
script: [{cast: Grim Contest}]
expect:
  - always: [{card: Craw Wurm, zone: graveyard}, {card: Wall of Stone, damage: 4}]
---
source: Grim Reminder
players:
  Ana: {mana: {B: 3}, library: [Shock], hand: [Grim Reminder]}
  Nik: {mana: {R: 1}, hand: [Shock]}
script:
  - {cast: Shock, targets: [Ana]}
  - {resolve: all}
  - {cast: Grim Reminder}
expect:
  - possible: {player: Nik, life: 14}
  - possible: {player: Nik, life: 20}
  - always: {card: Shock, zone: library}
---
source: "Gríma, Saruman's Footman"
players: {Ana: {battlefield: ["Gríma, Saruman's Footman"]}, Nik: {library: [Grizzly Bears, Chaplain's Blessing, Forest]}}
script: [{attack: ["Gríma, Saruman's Footman"]}]
expect: [{possible: {player: Ana, life: 25}}, {always: {zone: exile, count: 0}}, {outcomes: 2}]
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
source: Grime Gorger
players: {Ana: {battlefield: [Grime Gorger]}, Nik: {graveyard: [2 Grizzly Bears, Shock]}}
script: [{attack: [Grime Gorger]}]
expect: [{possible: {card: Grime Gorger, counters: {+1/+1: 2}}}, {never: {zone: exile, count: 3}}, {outcomes: 4}]
---
source: Grimoire of the Dead
players:
  Ana: {battlefield: [{card: Grimoire of the Dead, counters: {study: 3}}]}
  Nik: {graveyard: [Hill Giant, Shock]}
script: [{activate: Grimoire of the Dead, ability: 2}]
expect: [{always: {card: Hill Giant, player: Ana, is: [red, black, Zombie, Giant]}}, {outcomes: 1}]
---
source: Grimoire Thief
players: {Ana: {battlefield: [Grimoire Thief, Island], library: [Forest]}, Nik: {library: [Shock], hand: [Shock], battlefield: [Mountain]}}
script: [{attack: [Grimoire Thief]}, {cast: Shock, by: Nik, targets: [Ana], at: main2}, {activate: Grimoire Thief, respond: true}]
expect: [{always: [{player: Ana, life: 20}, {card: Shock, zone: exile, face_down: false}]}]
---
source: Grindstone
players: {Ana: {battlefield: [Grindstone], mana: {C: 3}}, Nik: {library: [Shock, Hill Giant, Shock, Forest, Island]}}
script: [{activate: Grindstone, targets: [Nik]}]
expect: [{always: [{zone: graveyard, count: 4}, {card: Island, zone: library}]}, {outcomes: 1}]
---
source: Grindstone
players:
  Ana: {battlefield: [Grindstone, {card: Painter's Servant, chosen: blue}], mana: {C: 3}}
  Nik: {library: [5 Forest]}
script: [{activate: Grindstone, targets: [Nik]}]
expect: [{always: {zone: graveyard, count: 5}}, {outcomes: 1}]
---
source: Grinning Totem
players: {Ana: {mana: {C: 2}, battlefield: [Grinning Totem]}, Nik: {library: [2 Memnite]}}
script: [{activate: Grinning Totem}, {expect: [{legal: {cast: Memnite, by: Ana}}]}]
until: {turn: 3, step: upkeep}
expect: [{always: {card: Memnite, zone: graveyard}}]
---
source: Grisly Sigil
players:
  Ana: {mana: {B: 2}, hand: [Grisly Sigil, Grisly Sigil]}
  Nik: {battlefield: [Wall of Stone]}
script:
  - {cast: Grisly Sigil}
  - {resolve: all}
  - {cast: Grisly Sigil}
expect:
  - always: [{card: Wall of Stone, damage: 4}, {player: Ana, life: 24}]
---
source: Grist, the Hunger Tide
players: {Ana: {battlefield: ["Grist, the Hunger Tide"], library: ["Grist, the Hunger Tide", Forest, Giant Mantis]}}
script: [{activate: "Grist, the Hunger Tide", ability: 2}]
expect:
  - {always: [{card: Insect, token: true, count: 2}, {card: "Grist, the Hunger Tide", counters: {loyalty: 5}, is_not: creature}, {zone: graveyard, count: 2}]}
  - {outcomes: 1}
---
source: Grist, the Hunger Tide
players:
  Ana: {mana: {G: 5}, hand: [Worldly Tutor, Raise Dead], library: ["Grist, the Hunger Tide", Forest], battlefield: []}
script: [{cast: Worldly Tutor}]
expect: [{possible: {card: "Grist, the Hunger Tide", zone: library, is: creature}}]
---
source: Grist, the Hunger Tide
players: {Ana: {mana: {B: 4}, hand: [Zombify], graveyard: ["Grist, the Hunger Tide"]}}
script: [{cast: Zombify}]
expect: [{always: {card: "Grist, the Hunger Tide", is_not: creature, counters: {loyalty: 3}}}, {outcomes: 1}]
---
source: Grist, the Hunger Tide
players: {Ana: {mana: {B: 2, G: 1}, hand: ["Grist, the Hunger Tide"]}, Nik: {mana: {U: 2}, hand: [Essence Scatter]}}
script: [{cast: "Grist, the Hunger Tide"}, {cast: Essence Scatter, respond: true}]
expect: [{always: {card: "Grist, the Hunger Tide", zone: graveyard}}, {outcomes: 1}]
---
source: Grist, the Hunger Tide
players: {Ana: {mana: {G: 4}, hand: [Green Sun's Zenith], library: ["Grist, the Hunger Tide", Forest]}}
script: [{cast: Green Sun's Zenith, x: 3}]
expect: [{possible: {card: "Grist, the Hunger Tide"}}, {outcomes: 2}]
---
source: "Grothama, All-Devouring"
players:
  Ana: {battlefield: ["Grothama, All-Devouring"], hand: [Shock, Murder], mana: {R: 1, B: 3}}
  Nik: {hand: [Lightning Bolt], mana: {R: 1}}
script: [{cast: Shock, targets: ["Grothama, All-Devouring"]}, {cast: Lightning Bolt, by: Nik, targets: ["Grothama, All-Devouring"]}, {cast: Murder}]
expect: [{always: [{zone: hand, player: Ana, count: 2}, {zone: hand, player: Nik, count: 3}]}, {outcomes: 1}]
---
source: Growing Dread
players: {Ana: {battlefield: [Growing Dread, {card: Exalted Angel, face_down: true, id: hidden}], mana: {W: 4}}, Nik: {}}
script: [{special: hidden, kind: turn_face_up}]
expect: [{always: {card: Exalted Angel, pt: 5/6}}]
---
source: "Grub, Notorious Auntie"
until: end
players: {Ana: {battlefield: ["Grub, Notorious Auntie", Hill Giant]}, Nik: {}}
script: [{attack: ["Grub, Notorious Auntie"]}]
expect: [{possible: [{player: Nik, life: 15}, {card: Hill Giant, count: 1}, {card: Hill Giant, pt: 2/2}]}]
---
source: Gruesome Encore
until: cleanup
players:
  Ana: {mana: {B: 3}, hand: [Gruesome Encore]}
  Nik: {graveyard: [Hill Giant]}
script:
  - {cast: Gruesome Encore}
  - {attack: [Hill Giant]}
expect:
  - always: [{card: Hill Giant, zone: exile}, {player: Nik, life: 17}]
---
source: Gruesome Encore
players:
  Ana: {mana: {B: 3}, hand: [Gruesome Encore]}
  Nik: {mana: {U: 1}, graveyard: [Hill Giant], hand: [Unsummon]}
script:
  - {cast: Gruesome Encore}
  - {resolve: all}
  - {cast: Unsummon}
expect:
  - always: {card: Hill Giant, zone: exile}
---
source: Gruesome Menagerie
players:
  Ana: {mana: {B: 5}, graveyard: [Savannah Lions, 2 Grizzly Bears, Wind Drake, Hill Giant], hand: [Gruesome Menagerie]}
script: [{cast: Gruesome Menagerie}]
expect:
  - always: [{card: Grizzly Bears, count: 1}, {card: Savannah Lions}, {card: Wind Drake},
      {card: Hill Giant, zone: graveyard}]
  - outcomes: 1
---
source: Guardian Archon
players: {Ana: {mana: {W: 6}, hand: [Guardian Archon], battlefield: [Memnite]}, Nik: {mana: {R: 1}, hand: [Shock]}, Eve: {mana: {R: 1}, hand: [Lightning Bolt]}}
script: [{cast: Guardian Archon}, {choose: Nik}, {activate: Guardian Archon, targets: [Memnite]}]
expect:
  - illegal: {cast: Shock, targets: [Ana]}
  - illegal: {cast: Shock, targets: [Memnite]}
  - legal: {cast: Lightning Bolt, targets: [Ana]}
  - illegal: {activate: Guardian Archon}
---
source: Guardian Project
players: {Ana: {battlefield: [Guardian Project], hand: [2 Ornithopter, Memnite], graveyard: [Memnite], library: [3 Forest]}}
script: [{cast: Ornithopter}, {cast: Ornithopter}, {cast: Memnite}]
expect: [{always: {card: Forest, zone: hand, count: 1}}, {outcomes: 1}]
---
source: "Guff Rewrites History"
players:
  Ana: {hand: ["Guff Rewrites History"], library: [], mana: {R: 3}}
  Nik: {battlefield: [Memnite], library: [Forest, Hill Giant]}
script: [{cast: "Guff Rewrites History"}]
expect: [{possible: {card: Hill Giant, player: Nik}}, {always: {card: Forest, zone: library}}]
---
source: Guided Passage
players:
  Ana: {mana: {G: 1, U: 1, R: 1}, library: [Grizzly Bears, Hill Giant, Forest, Shock], hand: [Guided Passage]}
  Nik: {}
script: [{cast: Guided Passage}]
expect:
  - always: [{card: Forest, zone: hand}, {card: Shock, zone: hand}, {zone: hand, count: 3}]
  - outcomes: 2
---
source: Guidelight Pathmaker
players: {Ana: {hand: [Guidelight Pathmaker], mana: {W: 5, U: 1}, library: [Ornithopter, Juggernaut]}}
script: [{cast: Guidelight Pathmaker}]
expect:
  - {possible: {card: Ornithopter}}
  - {possible: {card: Juggernaut, zone: hand}}
  - {never: {card: Juggernaut}}
  - {never: {card: Ornithopter, zone: hand}}
---
source: Guild Feud
turn: {before: upkeep}
players: {Ana: {battlefield: [Guild Feud], library: [Hill Giant]}, Nik: {library: [Grizzly Bears]}}
until: upkeep
expect: [{possible: [{card: Hill Giant, damage: 2}, {card: Grizzly Bears, zone: graveyard}]}, {outcomes: 4}]
---
source: Gurzigost
players: {Ana: {battlefield: [Gurzigost], hand: [Forest], mana: {G: 2}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{activate: Gurzigost}, {attack: [Gurzigost]}, {block: [{card: Grizzly Bears, attacker: Gurzigost}]}]
expect: [{possible: {player: Nik, life: 14}}, {outcomes: 2}]
---
source: "Gwenom, Remorseless"
players: {Ana: {battlefield: ["Gwenom, Remorseless"], library: [Forest, Hill Giant, Grizzly Bears]}, Nik: {}}
script: [{attack: ["Gwenom, Remorseless"]}, {play: Forest, at: main2}, {cast: Hill Giant}]
expect: [{always: [{card: Hill Giant}, {player: Ana, life: 20}]}, {outcomes: 1}]
