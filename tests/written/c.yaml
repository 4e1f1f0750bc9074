source: C.A.M.P.
players: {Ana: {battlefield: [Forest, {card: C.A.M.P., attached_to: Forest}, Memnite, Grizzly Bears]}}
script: [{activate: Forest}]
expect: [{possible: [{card: Junk}, {card: Grizzly Bears, pt: 3/3}]}, {never: [{card: Junk}, {card: Memnite, pt: 2/2}]}, {outcomes: 2}]
---
source: Cache Grab
players:
  Ana: {mana: {G: 2}, library: [Squirrel Mob, Forest, 2 Shock], hand: [Cache Grab]}
script: [{cast: Cache Grab}]
expect:
  - possible: [{card: Food}, {card: Squirrel Mob, zone: hand}]
  - never: [{card: Food}, {card: Forest, zone: hand}]
  - outcomes: 3
---
source: Caged Sun
players: {Ana: {battlefield: [{card: Caged Sun, chosen: green}, 2 Forest, Mountain], hand: [Durkwood Boars, Craw Wurm]}, Nik: {battlefield: [Forest]}}
expect: [{legal: {cast: Durkwood Boars}}, {illegal: {cast: Craw Wurm}}, {illegal: {pay: "{G}{G}", by: Nik}}]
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
source: "Cait, Cage Brawler"
players: {Ana: {battlefield: ["Cait, Cage Brawler"], hand: [Forest], library: [Hill Giant]}, Nik: {library: [Grizzly Bears]}}
script: [{attack: ["Cait, Cage Brawler"]}]
expect: [{possible: [{card: Hill Giant, zone: graveyard}, {card: "Cait, Cage Brawler", counters: {+1/+1: 2}}]}, {possible: {card: "Cait, Cage Brawler", counters: {+1/+1: 0}}}, {outcomes: 2}]
---
source: "Calamity, Galloping Inferno"
until: cleanup
players: {Ana: {battlefield: ["Calamity, Galloping Inferno", Grizzly Bears]}}
script: [{activate: "Calamity, Galloping Inferno"}, {attack: ["Calamity, Galloping Inferno"]}]
expect: [{always: [{player: Opponent, life: 12}, {card: Grizzly Bears, count: 1}]}]
---
source: Calibrated Blast
players:
  Ana: {mana: {R: 3}, library: [Forest, Hill Giant], hand: [Calibrated Blast]}
  Nik: {}
script: [{cast: Calibrated Blast}]
expect:
  - possible: {player: Nik, life: 16}
  - always: {card: Hill Giant, zone: library}
  - outcomes: 2
---
source: Calix, Destiny's Hand
players:
  Ana: {battlefield: ["Calix, Destiny's Hand", Glorious Anthem], hand: [Demystify], mana: {W: 1}}
  Nik: {battlefield: [Hill Giant]}
script:
  - {activate: "Calix, Destiny's Hand", ability: 2}
  - {expect: [{always: {card: Hill Giant, zone: exile}}]}
  - {cast: Demystify}
expect: [{always: {card: Hill Giant, player: Nik}}, {outcomes: 1}]
---
source: Call Damage Control
players:
  Ana: {mana: {G: 2}, battlefield: [Desecrated Tomb], graveyard: [Grizzly Bears, Sol Ring, Forest], hand: [Call Damage Control]}
  Nik: {}
script: [{cast: Call Damage Control}]
expect:
  - possible: [{card: Grizzly Bears, zone: hand}, {card: Forest, zone: hand}, {card: Bat, count: 1}]
  - never: {card: Bat, count: 2}
  - never: {zone: hand, count: 3}
  - outcomes: 7
---
source: Call for Aid
players:
  Ana: {mana: {R: 5}, hand: [Call for Aid]}
  Nik: {battlefield: [Hill Giant]}
  Eve: {}
script: [{cast: Call for Aid, targets: [Nik]}, {attack: any}]
expect:
  - always: [{card: Hill Giant, player: Ana}, {player: Nik, life: 20}]
  - possible: {player: Eve, life: 17}
  - outcomes: 2
---
source: Call Forth the Tempest
players:
  Ana: {mana: {R: 10}, hand: [Call Forth the Tempest, Mind Stone], library: []}
  Nik: {battlefield: [Craw Wurm]}
script: [{cast: Mind Stone}, {cast: Call Forth the Tempest}]
expect: [{always: {card: Craw Wurm, damage: 2}}]
---
source: Call of the Death-Dweller
players:
  Ana: {mana: {B: 3}, graveyard: [Grizzly Bears, Savannah Lions], hand: [Call of the Death-Dweller]}
script: [{cast: Call of the Death-Dweller, targets: [Grizzly Bears, Savannah Lions]}]
expect:
  - possible: [{card: Grizzly Bears, has: [deathtouch, menace]}, {card: Savannah Lions}]
  - outcomes: 4
---
source: Call the Coppercoats
players:
  Ana: {mana: {W: 3}, hand: [Call the Coppercoats]}
  Nik: {battlefield: [2 Grizzly Bears]}
  Eve: {battlefield: [Hill Giant]}
script: [{cast: Call the Coppercoats, targets: [Nik]}]
expect:
  - always: {zone: battlefield, player: Ana, count: 2, pt: 1/1}
  - outcomes: 1
---
source: Call the Spirit Dragons
turn: {before: upkeep}
players: {Ana: {battlefield: [Call the Spirit Dragons, Scion of the Ur-Dragon]}}
until: upkeep
expect: [{always: [{card: Scion of the Ur-Dragon, pt: 9/9}, {player: Ana, result: playing}]}, {outcomes: 1}]
---
source: Call to Arms
players: {Ana: {battlefield: [Savannah Lions], hand: [Call to Arms, Shock], mana: {W: 2, R: 1}}, Nik: {battlefield: [2 Grizzly Bears, Hill Giant]}}
script: [{cast: Call to Arms}, {choose: green}, {expect: [{always: {card: Savannah Lions, pt: 3/2}}]}, {cast: Shock, targets: [Grizzly Bears]}]
expect: [{always: {card: Call to Arms, zone: graveyard}}]
---
source: Call to the Kindred
turn: {before: upkeep}
players:
  Ana: {battlefield: [{card: Call to the Kindred, attached_to: Grizzly Bears}, Grizzly Bears], library: [Runeclaw Bear, Hill Giant]}
until: upkeep
expect: [{always: {card: Hill Giant, zone: library}}, {possible: {card: Runeclaw Bear}}, {outcomes: 3}]
---
source: Call to the Void
players: {Ana: {mana: {B: 5}, hand: [Call to the Void], battlefield: [Craw Wurm]}, Nik: {battlefield: [Hill Giant, Grizzly Bears]}}
script: [{cast: Call to the Void}]
expect: [{always: {card: Craw Wurm, zone: graveyard}}, {possible: {zone: battlefield, count: 0}}, {outcomes: 3}]
---
source: Campfire
variant: commander
players:
  Ana: {battlefield: [Campfire], mana: {C: 2}, graveyard: [Shock], library: [], command: [{card: "Isamaru, Hound of Konda", commander: true}]}
  Nik: {}
script: [{activate: Campfire, ability: 2}]
expect: [{possible: {card: Isamaru, zone: hand}}, {always: {card: Shock, zone: library}}]
---
source: Campsite Cuisine
players: {Ana: {battlefield: [Campsite Cuisine, 2 Grizzly Bears, {token: Food}]}, Nik: {}}
script: [{attack: [Grizzly Bears, Grizzly Bears]}]
expect: [{possible: {player: Nik, life: 13}}, {never: {player: Nik, life: 10}}]
---
source: Canal Courier
players: {Ana: {battlefield: [Canal Courier, Grizzly Bears]}, Nik: {battlefield: [Hill Giant]}, Bo: {}}
script: [{attack: [{card: Canal Courier, defender: Nik}, {card: Grizzly Bears, defender: Bo}]}]
expect: [{always: {triggered: Canal Courier, count: 1}}]
---
source: Canal Courier
players: {Ana: {battlefield: [Canal Courier, Grizzly Bears]}, Nik: {battlefield: [Hill Giant]}}
script: [{attack: [Canal Courier, Grizzly Bears]}]
expect: [{always: {triggered: Canal Courier, count: 0}}]
---
source: Canal Dredger
players:
  Ana: {battlefield: [Canal Dredger], graveyard: [Shock]}
  Nik: {}
expect:
  - legal: {activate: Canal Dredger}
---
source: Canoptek Wraith
players: {Ana: {battlefield: [Canoptek Wraith, 3 Forest], library: [2 Forest, Island]}}
script: [{choose: true}, {attack: [Canoptek Wraith]}]
expect:
  - {always: [{card: Canoptek Wraith, zone: graveyard}, {card: Island, zone: library}]}
  - {possible: {card: Forest, tapped: true, count: 5}}
  - {outcomes: 3}
---
source: Capricious Efreet
turn: {before: upkeep}
players: {Ana: {battlefield: [Capricious Efreet]}, Nik: {battlefield: [Grizzly Bears]}}
until: upkeep
expect:
  - {possible: [{card: Grizzly Bears, zone: graveyard}, {card: Capricious Efreet}]}
  - {possible: [{card: Grizzly Bears}, {card: Capricious Efreet, zone: graveyard}]}
  - {outcomes: 2}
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
source: "Captain America, Living Legend"
players: {Ana: {battlefield: ["Captain America, Living Legend", Prodigal Sorcerer]}, Nik: {}}
script: [{activate: Prodigal Sorcerer, targets: [Nik]}, {activate: Prodigal Sorcerer, targets: [Nik]}]
expect: [{always: [{card: Prodigal Sorcerer, tapped: true}, {player: Nik, life: 18}]}, {outcomes: 1}]
---
source: "Captain Howler, Sea Scourge"
players: {Ana: {battlefield: ["Captain Howler, Sea Scourge"], hand: [Faithless Looting], mana: {R: 1}, library: [3 Forest]}}
script: [{cast: Faithless Looting}, {attack: ["Captain Howler, Sea Scourge"]}]
expect: [{always: [{player: Opponent, life: 11}, {zone: hand, count: 1}]}]
---
source: "Captain Marvel, Apex Avenger"
players:
  Ana: {battlefield: ["Captain Marvel, Apex Avenger", Memnite], hand: [Unexpected Fangs], mana: {B: 2}}
  Nik: {}
script: [{cast: Unexpected Fangs, targets: [Memnite]}]
expect: [{possible: {card: "Captain Marvel, Apex Avenger", has: lifelink, counters: {+1/+1: 1}}}]
---
source: Captain N'ghathrod
players:
  Ana: {battlefield: [Captain N'ghathrod], hand: [Tome Scour], mana: {U: 1}}
  Nik: {graveyard: [Hill Giant], library: [Grizzly Bears]}
script: [{cast: Tome Scour, targets: [Nik]}]
until: end
expect: [{always: [{card: Grizzly Bears, player: Ana}, {card: Hill Giant, zone: graveyard}]}, {outcomes: 1}]
---
source: Captain's Maneuver
players:
  Ana: {mana: {R: 3, W: 1}, hand: [Captain's Maneuver]}
  Nik: {mana: {R: 1}, hand: [Lightning Bolt]}
script:
  - {cast: Lightning Bolt, targets: [Ana]}
  - {cast: Captain's Maneuver, x: 2, targets: [Ana, Nik], respond: true}
expect:
  - always: [{player: Ana, life: 19}, {player: Nik, life: 18}]
---
source: Captured by the Consulate
players: {Ana: {battlefield: [{card: Captured by the Consulate, attached_to: Grizzly Bears}]}, Nik: {battlefield: [Grizzly Bears], hand: [Shock], mana: {R: 1}}}
script: [{cast: Shock, targets: [Ana]}]
expect: [{always: [{card: Grizzly Bears, zone: graveyard}, {player: Ana, life: 20}]}]
---
source: Caravan Vigil
players:
  Ana: {mana: {R: 1, G: 1}, hand: [Caravan Vigil, Shock], library: [Forest]}
  Nik: {battlefield: [Grizzly Bears]}
script: [{cast: Shock, targets: [Grizzly Bears]}, {cast: Caravan Vigil}]
expect:
  - possible: {card: Forest}
  - possible: {card: Forest, zone: hand}
  - outcomes: 3
---
source: Carbonize
players:
  Ana: {mana: {R: 3}, hand: [Carbonize]}
  Nik: {battlefield: [Grizzly Bears]}
script: [{cast: Carbonize, targets: [Grizzly Bears]}]
expect:
  - always: {card: Grizzly Bears, zone: exile}
  - outcomes: 1
---
source: Carpet of Flowers
turn: {before: main1}
players: {Ana: {battlefield: [Carpet of Flowers]}, Nik: {battlefield: [2 Island]}}
until: main1
expect: [{possible: {player: Ana, mana: '{R}{R}'}}, {outcomes: 6}]
---
source: Carpet of Flowers
turn: {before: main1}
players: {Ana: {battlefield: [Carpet of Flowers]}, Nik: {battlefield: [Island]}}
script: [{choose: true}]
until: main2
expect: [{always: {player: Ana, mana: ''}}, {outcomes: 1}]
---
source: Cartographer's Hawk
players: {Ana: {battlefield: [Cartographer's Hawk], library: [Plains]}, Nik: {battlefield: [Forest]}}
script: [{attack: [Cartographer's Hawk]}]
expect: [{always: {card: Cartographer's Hawk, zone: hand}}, {possible: {card: Plains, tapped: true}}, {outcomes: 2}]
---
source: Case of the Locked Hothouse
players: {Ana: {mana: {G: 2}, battlefield: [{card: Case of the Locked Hothouse, solved: true}], library: [Forest, Grizzly Bears]}}
script: [{play: Forest}, {cast: Grizzly Bears}]
expect: [{always: {card: Grizzly Bears, zone: battlefield}}]
---
source: "Cass, Hand of Vengeance"
players:
  Ana: {battlefield: ["Cass, Hand of Vengeance", Memnite, {card: Holy Strength, attached_to: Memnite}, {card: Bonesplitter, attached_to: Memnite}], graveyard: [Rancor], hand: [Murder], mana: {B: 3}}
  Nik: {}
script: [{cast: Murder, targets: [Memnite]}]
expect: [{possible: [{card: Holy Strength, attached_to: "Cass, Hand of Vengeance"}, {card: Bonesplitter, attached_to: "Cass, Hand of Vengeance"}]}, {outcomes: 4}]
---
source: Casting of Bones
players:
  Ana: {hand: [Vindicate, Shock], mana: {W: 2, B: 1}, battlefield: [{card: Casting of Bones, attached_to: Grizzly Bears}, Grizzly Bears], library: [3 Forest]}
script: [{cast: Vindicate, targets: [Grizzly Bears]}]
expect: [{always: [{card: Shock, zone: hand}, {card: Forest, zone: hand, count: 2}]}, {outcomes: 1}]
---
source: Cataclysm
players:
  Ana: {mana: {W: 4}, hand: [Cataclysm]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant, 2 Forest, Jace Beleren]}
script: [{cast: Cataclysm}]
expect:
  - always: [{card: Forest, count: 1}, {card: Jace Beleren, zone: graveyard},
      {zone: battlefield, player: Nik, count: 2}]
  - outcomes: 2
---
source: Cataclysmic Gearhulk
players: {Ana: {hand: [Cataclysmic Gearhulk], mana: {W: 5}}, Nik: {battlefield: [Ornithopter, Grizzly Bears, Forest]}}
script: [{cast: Cataclysmic Gearhulk}]
expect:
  - {always: [{card: Cataclysmic Gearhulk}, {card: Ornithopter}, {card: Forest}]}
  - {possible: {card: Grizzly Bears, zone: graveyard}}
  - {outcomes: 2}
---
source: Catapult Fodder
until: begin_combat
players: {Ana: {battlefield: [Catapult Fodder, 2 Giant Spider]}, Nik: {}}
expect: [{always: {card: Catapult Captain}}]
---
source: Catastrophe
players:
  Ana: {mana: {W: 6}, hand: [Catastrophe]}
  Nik: {battlefield: [Forest, Grizzly Bears]}
script: [{cast: Catastrophe}]
expect:
  - possible: [{card: Forest, zone: graveyard}, {card: Grizzly Bears}]
  - possible: [{card: Forest}, {card: Grizzly Bears, zone: graveyard}]
  - outcomes: 2
---
source: Caustic Bronco
players: {Ana: {battlefield: [Caustic Bronco], library: [Hill Giant]}, Nik: {}}
script: [{attack: [Caustic Bronco]}]
expect: [{always: {player: Ana, life: 16}}, {outcomes: 1}]
---
source: Caustic Bronco
players: {Ana: {battlefield: [Caustic Bronco, Hill Giant], library: [Hill Giant]}, Nik: {}}
script: [{activate: Caustic Bronco}, {attack: [Caustic Bronco]}]
expect: [{always: [{player: Ana, life: 20}, {player: Nik, life: 14}]}, {outcomes: 1}]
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
source: Cavern-Hoard Dragon
players: {Ana: {mana: {R: 8}, hand: [Cavern-Hoard Dragon]}, Nik: {battlefield: [2 Memnite]}, Oz: {battlefield: [Memnite]}}
script: [{cast: Cavern-Hoard Dragon}]
expect: [{always: {player: Ana, mana: "{R}"}}]
---
source: Cavernous Maw
players:
  Ana: {battlefield: [{card: Cavernous Maw, id: maw}], graveyard: [2 Cavernous Maw], hand: [Promising Vein], mana: {C: 2}}
script: [{expect: [{illegal: {activate: maw, ability: 2}}]}, {play: Promising Vein}, {activate: maw, ability: 2}]
expect: [{always: {card: maw, pt: 3/3, is: [Cave, land]}}, {outcomes: 1}]
---
source: "Celeborn the Wise"
players:
  Ana: {battlefield: ["Celeborn the Wise"], hand: [Augury Owl], library: [2 Forest], mana: {U: 2}}
  Nik: {}
script: [{cast: Augury Owl}]
expect: [{always: {card: "Celeborn the Wise", pt: 5/5}}]
---
source: Celebr-8000
until: begin_combat
players: {Ana: {battlefield: [Celebr-8000]}, Nik: {}}
expect: [{possible: {card: Celebr-8000, pt: 5/5, has: double strike}}, {possible: {card: Celebr-8000, has: [flying, menace]}}, {outcomes: 21}]
---
source: "Celes, Rune Knight"
players: {Ana: {battlefield: ["Celes, Rune Knight"], graveyard: [Grizzly Bears], hand: [Ornithopter, Zombify], mana: {B: 4}}}
script: [{cast: Ornithopter}, {cast: Zombify}]
expect: [{always: {card: Ornithopter, pt: 1/3}}, {outcomes: 1}]
---
source: Celestial Convergence
turn: {before: upkeep}
players: {Ana: {battlefield: [{card: Celestial Convergence, counters: {omen: 1}}]}, Nik: {life: 21}}
until: upkeep
expect: [{always: {player: Nik, result: won}}, {outcomes: 1}]
---
source: Celestial Convergence
turn: {before: upkeep}
players: {Ana: {battlefield: [{card: Celestial Convergence, counters: {omen: 1}}]}, Nik: {}}
until: upkeep
expect: [{always: {player: Nik, result: draw}}, {outcomes: 1}]
---
source: Celestial Judgment
players:
  Ana: {mana: {W: 6}, hand: [Celestial Judgment]}
  Nik: {battlefield: [Grizzly Bears, Savannah Lions, Hill Giant]}
script: [{cast: Celestial Judgment}]
expect:
  - always: [{card: Hill Giant}, {zone: battlefield, count: 2}]
  - outcomes: 2
---
source: Cemetery Illuminator
players: {Ana: {battlefield: [Cemetery Illuminator], exile: [{card: Hill Giant, exiled_with: Cemetery Illuminator}], library: [2 Memnite]}}
script: [{cast: Memnite}]
expect: [{illegal: {cast: Memnite}}]
---
source: Cemetery Prowler
players: {Ana: {mana: {C: 2}, battlefield: [Cemetery Prowler], exile: [{card: Memnite, exiled_with: Cemetery Prowler}], hand: [Juggernaut, Thran Dynamo]}}
expect: [{legal: {cast: Juggernaut}}, {illegal: {cast: Thran Dynamo}}]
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
source: Champions of Minas Tirith
turn: {player: Nik}
players:
  Ana: {battlefield: [Champions of Minas Tirith], monarch: true}
  Nik: {battlefield: [Grizzly Bears, Forest], hand: [Island]}
script: [{attack: [Grizzly Bears]}]
expect: [{always: {card: Forest, tapped: true}}, {outcomes: 1}]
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
source: Chandra Ablaze
players:
  Ana: {battlefield: [{card: Chandra Ablaze, counters: {loyalty: 7}}], graveyard: [Lava Axe, Divination]}
  Nik: {}
script: [{activate: Chandra Ablaze, ability: 3}]
expect: [{possible: {player: Nik, life: 15}}, {always: {zone: hand, count: 0}}, {outcomes: 3}]
---
source: Chandra's Phoenix
players: {Ana: {battlefield: [Prodigal Pyromancer], graveyard: [Chandra's Phoenix], hand: [Shock], mana: {R: 1}}, Nik: {}}
script: [{activate: Prodigal Pyromancer, targets: [Nik]}, {expect: [{always: {card: Chandra's Phoenix, zone: graveyard}}]}, {cast: Shock, targets: [Nik]}]
expect: [{always: {card: Chandra's Phoenix, zone: hand}}, {outcomes: 1}]
---
source: Chandra's Regulator
players: {Ana: {battlefield: [Chandra's Regulator], hand: [Mountain, Shock, Forest], mana: {R: 1}}, Nik: {}}
script: [{activate: Chandra's Regulator}]
expect: [{always: {card: Forest, zone: hand}}, {outcomes: 2}]
---
source: Chandra, Fire of Kaladesh
players: {Ana: {battlefield: ["Chandra, Fire of Kaladesh"], mana: {R: 2}, hand: [2 Shock]}, Nik: {}}
script:
  - {activate: "Chandra, Fire of Kaladesh", targets: [Nik]}
  - {cast: Shock, targets: [Nik]}
  - {activate: "Chandra, Fire of Kaladesh", targets: [Nik]}
  - {cast: Shock, targets: [Nik]}
  - {activate: "Chandra, Fire of Kaladesh", targets: [Nik]}
expect: [{always: [{card: "Chandra, Roaring Flame"}, {player: Nik, life: 13}]}, {outcomes: 1}]
---
source: "Chandra, Flameshaper"
players: {Ana: {battlefield: ["Chandra, Flameshaper"], library: [Memnite, Ornithopter, Forest]}}
script: [{activate: Chandra, ability: 1}, {cast: Memnite}]
expect: [{illegal: {play: Forest}}, {always: {player: Ana, mana: {R: 3}}}]
---
source: "Chandra, Heart of Fire"
players: {Ana: {battlefield: [{card: "Chandra, Heart of Fire", counters: {loyalty: 10}}], graveyard: [Shock], library: [Lightning Bolt]}, Nik: {}}
script: [{activate: "Chandra, Heart of Fire", ability: -9}, {cast: Shock, targets: [Nik]}, {cast: Lightning Bolt, targets: [Nik]}]
expect: [{always: [{player: Nik, life: 15}, {player: Ana, mana: RRRR}]}]
---
source: "Chandra, Legacy of Fire"
players: {Ana: {battlefield: ["Chandra, Legacy of Fire", Jace Beleren], library: [3 Forest]}}
script: [{activate: Chandra, ability: 3}]
expect: [{possible: [{zone: exile, count: 2}, {card: Jace Beleren, counters: {loyalty: 2}}]}, {legal: {play: Forest}}, {outcomes: 4}]
---
source: "Chandra, Pyromaster"
players: {Ana: {battlefield: [{card: "Chandra, Pyromaster", counters: {loyalty: 7}}], library: [Boltwave, Forest]}}
script: [{activate: Chandra, ability: 3}]
expect: [{possible: {player: Opponent, life: 11}}, {outcomes: 4}]
---
source: Chandra, Roaring Flame
until: {turn: 2, step: upkeep}
players: {Ana: {battlefield: [{card: "Chandra, Roaring Flame", counters: {loyalty: 7}}]}, Nik: {}}
script: [{activate: "Chandra, Roaring Flame", ability: 3}]
expect: [{always: [{player: Nik, life: 11}, {player: Ana, life: 20}]}, {outcomes: 1}]
---
source: Change of Plans
players:
  Ana: {mana: {U: 3}, battlefield: [Grizzly Bears], library: [Shock], hand: [Change of Plans]}
script: [{cast: Change of Plans, x: 1}]
expect:
  - always: {card: Shock, zone: graveyard}
  - possible: {card: Grizzly Bears, pt: 3/3}
  - possible: {card: Grizzly Bears, count: 0}
  - outcomes: 2
---
source: Channel Harm
players:
  Ana: {mana: {W: 6}, hand: [Channel Harm]}
  Nik: {mana: {R: 1}, battlefield: [Hill Giant], hand: [Lightning Bolt]}
script:
  - {cast: Lightning Bolt, targets: [Ana]}
  - {cast: Channel Harm, respond: true}
expect:
  - always: {player: Ana, life: 20}
  - possible: {card: Hill Giant, zone: graveyard}
  - possible: {card: Hill Giant, damage: 0}
---
source: Chaos Channeler
until: main2
players: {Ana: {battlefield: [Chaos Channeler], library: [4 Forest]}}
script: [{attack: [Chaos Channeler]}]
expect: [{possible: {zone: exile, count: 3}}, {legal: {play: Forest}}, {outcomes: 3}]
---
source: Chaos Defiler
players:
  Ana: {hand: [Chaos Defiler], mana: {B: 4, R: 1}}
  Nik: {battlefield: [Grizzly Bears, Forest]}
  Oz: {battlefield: [Hill Giant]}
script: [{cast: Chaos Defiler}]
expect:
  - {possible: [{card: Grizzly Bears, zone: graveyard}, {card: Hill Giant}]}
  - {possible: [{card: Grizzly Bears}, {card: Hill Giant, zone: graveyard}]}
  - {outcomes: 2}
---
source: "Chaos Dragon"
players:
  Ana: {battlefield: ["Chaos Dragon"]}
  Nik: {}
until: main2
expect: [{possible: {player: Nik, life: 16}}, {possible: {player: Nik, life: 20}}, {outcomes: 2}]
---
source: Chaos Lord
turn: {before: upkeep}
players: {Ana: {battlefield: [Chaos Lord, Forest]}, Nik: {}}
expect: [{always: {card: Chaos Lord, player: Nik}}]
---
source: Chaos Moon
turn: {before: upkeep}
players: {Ana: {battlefield: [Chaos Moon, Mountain, Hill Giant]}}
script: [{activate: Mountain}]
expect: [{always: [{card: Hill Giant, pt: 4/4}, {player: Ana, mana: {R: 2}}]}]
---
source: Chaos Wand
players: {Ana: {mana: {C: 4}, battlefield: [Chaos Wand]}, Nik: {library: [Forest, Boltwave, Island]}}
script: [{activate: Chaos Wand}]
expect: [{possible: [{player: Nik, life: 17}, {card: Boltwave, zone: graveyard}]}, {never: {zone: exile}}]
---
source: Chaos Warp
players: {Ana: {mana: {R: 3}, hand: [Chaos Warp]}, Nik: {battlefield: [Hill Giant], library: [Shock]}}
script: [{cast: Chaos Warp}]
expect:
  - possible: [{card: Hill Giant, player: Nik}, {card: Shock, zone: library}]
  - possible: {zone: library, player: Nik, count: 2}
  - never: {zone: battlefield, player: Ana}
  - outcomes: 2
---
source: Cheering Fanatic
players: {Ana: {battlefield: [Cheering Fanatic, Forest], hand: [Grizzly Bears]}, Nik: {}}
script: [{attack: [Cheering Fanatic]}, {cast: Grizzly Bears, at: main2}]
expect: [{always: {card: Grizzly Bears}}]
---
source: Cherished Hatchling
players: {Ana: {battlefield: [Cherished Hatchling], hand: [Shock, Colossal Dreadmaw], mana: {R: 1, G: 6}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Shock, targets: [Cherished Hatchling]}, {cast: Colossal Dreadmaw}]
expect: [{possible: {card: Grizzly Bears, zone: graveyard}}, {outcomes: 2}]
---
source: Chocobo Kick
players:
  Ana: {mana: {G: 2}, battlefield: [Llanowar Elves, Forest], hand: [Chocobo Kick]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Chocobo Kick}]
expect:
  - possible: [{card: Hill Giant, damage: 2}, {card: Forest, zone: hand}]
  - possible: [{card: Hill Giant, damage: 1}, {card: Forest}]
  - never: [{card: Hill Giant, damage: 2}, {card: Forest}]
---
source: Chromatic Armor
players: {Ana: {battlefield: [Grizzly Bears, {card: Chromatic Armor, attached_to: Grizzly Bears, chosen: blue, counters: {sleight: 1}}], hand: [Shock], mana: {R: 2}}, Nik: {}}
script: [{activate: Chromatic Armor}, {choose: red}, {cast: Shock, targets: [Grizzly Bears]}]
expect: [{always: [{card: Grizzly Bears, damage: 0}, {card: Chromatic Armor, counters: {sleight: 2}}]}]
---
source: Cinderclasm
players:
  Ana: {mana: {R: 3}, hand: [Cinderclasm]}
  Nik: {battlefield: [Grizzly Bears]}
script: [{cast: Cinderclasm}]
expect:
  - possible: {card: Grizzly Bears, zone: graveyard}
  - possible: {card: Grizzly Bears, damage: 1}
  - outcomes: 2
---
source: Cinderheart Giant
players:
  Ana: {hand: [Vindicate], mana: {W: 2, B: 1}, battlefield: [Cinderheart Giant]}
  Nik: {battlefield: [Grizzly Bears, Craw Wurm]}
script: [{cast: Vindicate, targets: [Cinderheart Giant]}]
expect:
  - {possible: [{card: Grizzly Bears, zone: graveyard}, {card: Craw Wurm}]}
  - {possible: [{card: Grizzly Bears}, {card: Craw Wurm, zone: graveyard}]}
  - {outcomes: 2}
---
source: Circle of Despair
players: {Ana: {mana: {R: 1}, hand: [Shock]}, Nik: {battlefield: [Circle of Despair, Ornithopter], mana: {C: 1}}}
script:
  - {cast: Shock, targets: [Nik]}
  - {activate: Circle of Despair, targets: [Nik], respond: true}
  - {choose: Shock, by: Nik}
expect: [{always: {player: Nik, life: 20}}, {outcomes: 1}]
---
source: Círdan the Shipwright
players: {Ana: {mana: {G: 4, U: 1}, hand: [Círdan the Shipwright]}, Nik: {hand: [Craw Wurm]}}
script: [{cast: Círdan the Shipwright}, {choose: Ana}, {choose: Ana, by: Nik}]
expect: [{always: {zone: hand, player: Ana, count: 2}}, {possible: {card: Craw Wurm, player: Nik}}, {outcomes: 2}]
---
source: Cityscape Leveler
players: {Ana: {hand: [Cityscape Leveler], mana: {C: 8}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Cityscape Leveler}]
expect:
  - {possible: [{card: Grizzly Bears, zone: graveyard}, {card: Powerstone, player: Nik, tapped: true}]}
  - {possible: [{card: Grizzly Bears}, {card: Powerstone, count: 0}]}
  - {outcomes: 2}
---
source: Claim Jumper
players: {Ana: {hand: [Claim Jumper], mana: {W: 3}, library: [3 Plains]}, Nik: {battlefield: [3 Forest]}}
script: [{cast: Claim Jumper}]
expect: [{possible: {card: Plains, tapped: true, count: 2}}, {never: {card: Plains, count: 3}}, {outcomes: 3}]
---
source: Claim Jumper
players: {Ana: {hand: [Claim Jumper], mana: {W: 3}, library: [2 Plains]}, Nik: {battlefield: [Forest]}}
script: [{cast: Claim Jumper}]
expect: [{never: {card: Plains, count: 2}}, {outcomes: 2}]
---
source: "Clara Oswald"
players:
  Ana: {command: [{card: "Clara Oswald", commander: true, chosen: red}], mana: {G: 6}}
  Nik: {}
variant: commander
script: [{cast: "Clara Oswald"}]
expect: [{always: {card: "Clara Oswald", is: red}}, {outcomes: 1}]
---
source: Clarion Ultimatum
players:
  Ana: {mana: {G: 2, W: 3, U: 2}, battlefield: [Grizzly Bears, Forest], library: [2 Grizzly Bears, Forest, Hill Giant], hand: [Clarion Ultimatum]}
  Nik: {}
script: [{cast: Clarion Ultimatum}]
expect:
  - possible: [{card: Grizzly Bears, count: 1, tapped: true}, {card: Forest, count: 2}]
  - never: {card: Grizzly Bears, count: 3}
  - always: {card: Hill Giant, zone: library}
---
source: Clay Champion
players: {Ana: {battlefield: [Grizzly Bears], hand: [Clay Champion], mana: {G: 3, W: 2}}, Nik: {}}
script: [{cast: Clay Champion, x: 1}]
expect: [{always: {card: Clay Champion, pt: 5/5}}, {possible: {card: Grizzly Bears, pt: 3/3}}]
---
source: Clay Golem
players: {Ana: {battlefield: [Clay Golem, Forest], mana: {C: 6}}}
script: [{activate: Clay Golem}]
expect: [{possible: {card: Clay Golem, counters: {+1/+1: 8}}}, {never: {card: Clay Golem, counters: {+1/+1: 0}}}]
---
source: Cleansing Meditation
players:
  Ana: {mana: {W: 3}, battlefield: [Glorious Anthem], graveyard: [6 Forest, Crusade], hand: [Cleansing Meditation]}
  Nik: {battlefield: [Fervor]}
script: [{cast: Cleansing Meditation}]
expect:
  - always: [{card: Glorious Anthem}, {card: Fervor, zone: graveyard}, {card: Crusade, zone: graveyard}]
---
source: Cleansing Meditation
players:
  Ana: {mana: {W: 3}, battlefield: [Glorious Anthem], graveyard: [6 Forest], hand: [Cleansing Meditation]}
  Nik: {}
script: [{cast: Cleansing Meditation}]
expect:
  - always: {card: Glorious Anthem, zone: graveyard}
---
source: Cleric Class
players: {Ana: {battlefield: [Cleric Class, Glorious Anthem], graveyard: [Giant Spider], mana: {W: 9}}, Nik: {}}
script: [{activate: Cleric Class, ability: 3}, {activate: Cleric Class, ability: 5}]
expect: [{always: [{card: Giant Spider}, {player: Ana, life: 26}]}]
---
source: Cloak and Dagger, Entwined
players:
  Ana: {hand: ['Cloak and Dagger, Entwined'], mana: {W: 2, B: 1}}
  Nik: {battlefield: [Grizzly Bears], hand: [Shock, Forest]}
script: [{cast: 'Cloak and Dagger, Entwined'}]
expect:
  - {possible: {card: Shock, zone: exile}}
  - {possible: {card: Grizzly Bears, zone: exile}}
  - {never: [{card: Shock, zone: exile}, {card: Grizzly Bears, zone: exile}]}
  - {outcomes: 3}
---
source: Clone Shell
players: {Ana: {hand: [Clone Shell, Shock], mana: {R: 6}, library: [Grizzly Bears, Forest]}, Nik: {}}
script: [{cast: Clone Shell}, {cast: Shock, targets: [Clone Shell]}]
expect: [{possible: {card: Grizzly Bears}}, {possible: {card: Forest, zone: exile, face_down: false}}, {outcomes: 2}]
---
source: "Cloud, Ex-SOLDIER"
players: {Ana: {battlefield: ["Cloud, Ex-SOLDIER", Grizzly Bears, {card: Bonesplitter, attached_to: "Cloud, Ex-SOLDIER", count: 2}]}}
script: [{attack: ["Cloud, Ex-SOLDIER", Grizzly Bears]}]
expect: [{always: [{zone: hand, count: 1}, {card: Treasure, count: 2}]}, {outcomes: 1}]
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
source: Cloudstone Curio
players: {Ana: {battlefield: [Cloudstone Curio, Island, Grizzly Bears], hand: [Forest]}}
script: [{play: Forest}]
expect: [{possible: {card: Island, zone: hand}}, {outcomes: 2}]
---
source: Clown Car
players: {Ana: {hand: [Clown Car], mana: {W: 2}}, Nik: {}}
script: [{cast: Clown Car, x: 2}]
expect: [{possible: [{card: Clown Robot Token, count: 1}, {card: Clown Car, counters: {+1/+1: 1}}]}, {outcomes: 3}]
---
source: Coalborn Entity
players: {Ana: {battlefield: [Coalborn Entity], mana: {R: 3}}, Nik: {battlefield: [Jace Beleren, Hill Giant]}}
script: [{activate: Coalborn Entity}]
expect: [{possible: {card: Jace Beleren, counters: {loyalty: 2}}}, {outcomes: 3}]
---
source: Coalition Victory
players:
  Ana: {mana: {W: 4, U: 1, B: 1, R: 1, G: 1}, battlefield: [Fusion Elemental, {card: Plains, tapped: true},
      {card: Island, tapped: true}, {card: Swamp, tapped: true}, {card: Mountain, tapped: true},
      {card: Forest, tapped: true}], hand: [Coalition Victory]}
script: [{cast: Coalition Victory}]
expect:
  - always: {player: Ana, result: won}
  - outcomes: 1
---
source: Coat of Arms
players:
  Ana: {battlefield: [Coat of Arms, 2 Grizzly Bears, Hill Giant]}
  Nik: {battlefield: [Woodland Changeling]}
expect:
  - always: [{card: Grizzly Bears, pt: 4/4, count: 2}, {card: Hill Giant, pt: 4/4}, {card: Woodland Changeling, pt: 5/5}]
---
source: Coax from the Blind Eternities
players: {Ana: {mana: {U: 3}, hand: [Coax from the Blind Eternities], sideboard: [Endless One, Shock], exile: [Eldrazi Devastator]}}
script: [{cast: Coax from the Blind Eternities}]
expect: [{possible: {card: Endless One, zone: hand}}, {possible: {card: Eldrazi Devastator, zone: hand}}, {outcomes: 3}]
---
source: "Codespell Cleric"
players:
  Ana: {hand: [3 Codespell Cleric], mana: {W: 3}}
  Nik: {}
script: [{cast: "Codespell Cleric"}, {cast: "Codespell Cleric"}, {cast: "Codespell Cleric"}]
expect: [{always: [{card: "Codespell Cleric", pt: 2/2, count: 1}, {card: "Codespell Cleric", pt: 1/1, count: 2}]}]
---
source: "Codie, Vociferous Codex"
players: {Ana: {mana: {C: 4}, battlefield: ["Codie, Vociferous Codex"], hand: [Lava Axe], library: [Memnite, Boltwave]}}
script: [{activate: Codie}, {cast: Lava Axe, targets: [Opponent]}, {cast: Boltwave}]
expect: [{possible: [{player: Opponent, life: 12}, {card: Memnite, zone: library}]}]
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
source: Coin of Fate
players: {Ana: {battlefield: [Coin of Fate], mana: {W: 4}, graveyard: [Hill Giant, Craw Wurm], library: []}, Nik: {}}
script: [{activate: Coin of Fate}, {choose: Craw Wurm, by: Nik}]
expect:
  - {always: [{card: Hill Giant, tapped: true}, {card: Craw Wurm, zone: library}, {player: Ana, monarch: true}]}
  - {outcomes: 1}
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
source: "Colfenor, the Last Yew"
players: {Ana: {battlefield: ["Colfenor, the Last Yew", {card: Grizzly Bears, counters: {+1/+1: 1}}], graveyard: [Hill Giant, Llanowar Elves], hand: [Lightning Bolt], mana: {R: 1}}}
script: [{cast: Lightning Bolt, targets: [Grizzly Bears]}]
expect: [{possible: {card: Llanowar Elves, zone: hand}}, {outcomes: 2}]
---
source: Collected Conjuring
players: {Ana: {mana: {U: 2, R: 2}, hand: [Collected Conjuring], library: [3 Boltwave, Shock]}}
script: [{cast: Collected Conjuring}]
expect: [{possible: {player: Opponent, life: 14}}, {never: {player: Opponent, life: 11}}, {always: {card: Shock, zone: library}}]
---
source: Collective Voyage
players:
  Ana: {mana: {G: 2}, library: [3 Forest], hand: [Collective Voyage]}
  Nik: {mana: {U: 1}, library: [3 Island]}
script: [{cast: Collective Voyage}]
expect:
  - possible: [{card: Forest, count: 2, tapped: true}, {card: Island, count: 2, player: Nik}]
  - never: {card: Forest, count: 3}
---
source: Collision of Realms
players:
  Ana: {mana: {R: 7}, library: [Craw Wurm], hand: [Collision of Realms]}
  Nik: {battlefield: [Grizzly Bears], library: [Hill Giant]}
script: [{cast: Collision of Realms}]
expect:
  - always: {zone: battlefield, count: 1}
  - possible: {card: Hill Giant, player: Nik}
  - outcomes: 2
---
source: Combat Calligrapher
players: {Ana: {battlefield: [2 Ornithopter]}, Nik: {}, Oz: {battlefield: [Combat Calligrapher]}}
script: [{attack: [{card: Ornithopter, defender: Nik}, {card: Ornithopter, defender: Oz}]}]
expect: [{always: [{card: Inkling, player: Ana, count: 1}, {player: Nik, life: 18}]}, {outcomes: 1}]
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
source: Combine Guildmage
players: {Ana: {battlefield: [Combine Guildmage], mana: {G: 2}, hand: [Ornithopter]}}
script: [{activate: Combine Guildmage, ability: 1}, {cast: Ornithopter}]
expect: [{always: {card: Ornithopter, pt: 1/3}}, {outcomes: 1}]
---
source: Combustion Man
players: {Ana: {battlefield: [Combustion Man]}, Nik: {battlefield: [Forest]}}
script: [{attack: [Combustion Man]}]
expect: [{possible: [{card: Forest}, {player: Nik, life: 12}]}, {possible: [{card: Forest, zone: graveyard}, {player: Nik, life: 16}]}]
---
source: Come Back Wrong
players:
  Ana: {mana: {B: 3}, hand: [Come Back Wrong]}
  Nik: {battlefield: [Grizzly Bears]}
script: [{cast: Come Back Wrong}]
expect:
  - always: {card: Grizzly Bears, player: Ana}
  - outcomes: 1
---
source: Come Back Wrong
until: end
players:
  Ana: {mana: {B: 3}, hand: [Come Back Wrong]}
  Nik: {battlefield: [Grizzly Bears]}
script: [{cast: Come Back Wrong}]
expect:
  - always: {card: Grizzly Bears, zone: graveyard, player: Nik}
  - outcomes: 1
---
source: Comet Storm
players:
  Ana: {mana: {R: 5}, hand: [Comet Storm]}
  Nik: {battlefield: [Grizzly Bears]}
script: [{cast: Comet Storm, targets: [Nik, Grizzly Bears], x: 2}]
expect:
  - always: [{player: Nik, life: 18}, {card: Grizzly Bears, zone: graveyard}]
  - outcomes: 1
---
source: Comeuppance
turn: {player: Nik}
players:
  Ana: {mana: {W: 4}, hand: [Comeuppance]}
  Nik: {mana: {R: 1}, hand: [Shock]}
script: [{cast: Shock, by: Nik, targets: [Ana]}, {cast: Comeuppance, respond: true}]
expect:
  - always: [{player: Ana, life: 20}, {player: Nik, life: 18}]
  - outcomes: 1
---
source: Comeuppance
turn: {player: Nik, step: attackers}
players:
  Ana: {mana: {W: 4}, hand: [Comeuppance]}
  Nik: {battlefield: [{card: Grizzly Bears, attacking: true}]}
script: [{cast: Comeuppance}]
expect:
  - always: [{player: Ana, life: 20}, {player: Nik, life: 20}, {card: Grizzly Bears, zone: graveyard}]
  - outcomes: 1
---
source: Commander Liara Portyr
players: {Ana: {battlefield: [Commander Liara Portyr, Forest], library: [Grizzly Bears]}, Nik: {}}
script: [{attack: [Commander Liara Portyr]}, {cast: Grizzly Bears, at: main2}]
expect: [{always: {card: Grizzly Bears}}]
---
source: "Commander's Insight"
players:
  Ana: {hand: ["Commander's Insight"], command: [{card: "Isamaru, Hound of Konda", commander: true, casts: 2}], mana: {U: 4}}
  Nik: {}
variant: commander
script: [{cast: "Commander's Insight", x: 1, targets: [Ana]}]
expect: [{always: {zone: hand, player: Ana, count: 3}}, {outcomes: 1}]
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
source: Communal Brewing
players: {Ana: {battlefield: [{card: Communal Brewing, counters: {ingredient: 2}}], hand: [Ornithopter]}}
script: [{cast: Ornithopter}]
expect: [{always: {card: Ornithopter, pt: 2/4}}, {outcomes: 1}]
---
source: Concussive Bolt
players:
  Ana: {mana: {R: 5}, battlefield: [Grizzly Bears, 3 Bonesplitter], hand: [Concussive Bolt]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {cast: Concussive Bolt, targets: [Nik]}
  - {attack: [Grizzly Bears]}
  - {block: any}
expect:
  - always: {player: Nik, life: 14}
---
source: Conductive Machete
players: {Ana: {hand: [Conductive Machete], mana: {C: 4}, library: [2 Forest]}}
script: [{cast: Conductive Machete}]
expect: [{always: [{zone: battlefield, face_down: true, pt: 4/3}, {card: Forest, zone: graveyard}]}, {outcomes: 1}]
---
source: Conduit of Emrakul
until: main2
players: {Ana: {battlefield: [Conduit of Emrakul]}, Nik: {}}
script: [{attack: [Conduit of Emrakul]}]
expect: [{always: {player: Ana, mana: CC}}]
---
source: Conduit of Storms
until: main2
players: {Ana: {battlefield: [Conduit of Storms]}, Nik: {}}
script: [{attack: [Conduit of Storms]}]
expect: [{always: {player: Ana, mana: R}}]
---
source: Conduit of Worlds
players: {Ana: {battlefield: [Conduit of Worlds], graveyard: [Memnite], hand: [Ornithopter]}}
script: [{activate: Conduit of Worlds}, {choose: true}]
expect: [{always: {card: Memnite}}, {illegal: {cast: Ornithopter}}]
---
source: Cone of Cold
players:
  Ana: {mana: {U: 4}, hand: [Cone of Cold]}
  Nik: {battlefield: [Hill Giant], hand: [Ornithopter]}
script:
  - {cast: Cone of Cold}
  - {cast: Ornithopter, at: {turn: 2, step: main1}}
expect:
  - possible: {card: Hill Giant, tapped: false}
  - possible: [{card: Hill Giant, tapped: true}, {card: Ornithopter, tapped: false}]
  - possible: {card: Ornithopter, tapped: true}
  - outcomes: 3
---
source: Confession Dial
players: {Ana: {battlefield: [Confession Dial], mana: {W: 1}, graveyard: ["Isamaru, Hound of Konda", 3 Forest]}}
script: [{activate: Confession Dial}, {cast: Isamaru}]
expect: [{always: [{card: Isamaru}, {zone: exile, count: 3}]}, {outcomes: 1}]
---
source: Conflux
players:
  Ana: {mana: {W: 4, U: 1, B: 1, R: 1, G: 1}, library: [2 Grizzly Bears, Watchwolf, Sol Ring], hand: [Conflux]}
script: [{cast: Conflux}]
expect:
  - possible: [{card: Grizzly Bears, zone: hand}, {card: Watchwolf, zone: hand}]
  - always: {card: Sol Ring, zone: library}
  - never: {card: Grizzly Bears, zone: hand, count: 2}
  - outcomes: 4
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
source: Confusion in the Ranks
players: {Ana: {hand: [Memnite]}, Nik: {battlefield: [Confusion in the Ranks, Grizzly Bears]}}
script: [{cast: Memnite}]
expect: [{always: [{card: Grizzly Bears, player: Ana}, {card: Memnite, player: Nik}]}]
---
source: Conjured Currency
turn: {before: upkeep}
players: {Ana: {battlefield: [Conjured Currency]}, Nik: {battlefield: [Grizzly Bears, {card: Hill Giant, owner: Ana}]}}
until: upkeep
expect:
  - {always: {card: Hill Giant, player: Nik}}
  - {possible: [{card: Grizzly Bears, player: Ana}, {card: Conjured Currency, player: Nik}]}
  - {outcomes: 2}
---
source: Conjurer's Ban
players: {Ana: {mana: {W: 1, B: 1}, hand: [Conjurer's Ban, Forest], library: [Island]}}
script: [{cast: Conjurer's Ban}, {choose: Forest}]
expect: [{illegal: {play: Forest}}, {legal: {play: Island}}]
---
source: Conqueror's Galleon
players: {Ana: {battlefield: [Conqueror's Galleon, Craw Wurm]}, Nik: {}}
script: [{activate: Conqueror's Galleon, ability: crew}, {attack: [Conqueror's Galleon]}]
until: main2
expect: [{always: [{player: Nik, life: 18}, {card: Conqueror's Foothold, tapped: false}]}, {outcomes: 1}]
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
source: Conspiracy Theorist
players: {Ana: {battlefield: [Conspiracy Theorist, Forest], hand: [Ornithopter], library: [Island]}}
script: [{attack: [Conspiracy Theorist]}, {cast: Ornithopter, at: main2}]
expect: [{possible: {card: Island, zone: hand}}, {outcomes: 2}]
---
source: Consult the Star Charts
players:
  Ana: {mana: {U: 4}, battlefield: [{card: Plains, count: 2, tapped: true}], library: [Forest, Island, Swamp],
      hand: [Consult the Star Charts]}
script: [{cast: Consult the Star Charts, with: [kicker]}]
expect:
  - always: [{zone: hand, count: 2}, {card: Swamp, zone: library}]
  - outcomes: 1
---
source: Consuming Aberration
players: {Ana: {battlefield: [Consuming Aberration], hand: [Ornithopter]}, Nik: {graveyard: [Shock], library: [Grizzly Bears, Forest, Hill Giant]}}
script: [{cast: Ornithopter}]
expect: [{always: {card: Consuming Aberration, pt: 3/3}}, {outcomes: 1}]
---
source: Consuming Ferocity
turn: {before: upkeep}
players: {Ana: {battlefield: [{card: Consuming Ferocity, attached_to: Grizzly Bears}]}, Nik: {battlefield: [{card: Grizzly Bears, counters: {+1/+0: 2}}]}}
expect: [{always: [{player: Nik, life: 14}, {card: Grizzly Bears, zone: graveyard}]}]
---
source: Consuming Tide
players:
  Ana: {mana: {U: 4}, hand: [Consuming Tide]}
  Nik: {battlefield: [3 Grizzly Bears, Forest]}
script: [{cast: Consuming Tide}]
expect:
  - always: [{card: Grizzly Bears, count: 1}, {card: Forest}, {zone: hand, player: Ana, count: 1}]
  - outcomes: 1
---
source: Contested Game Ball
players: {Ana: {battlefield: [2 Grizzly Bears]}, Nik: {battlefield: [{card: Contested Game Ball, tapped: true}]}}
script: [{attack: [Grizzly Bears, Grizzly Bears]}]
expect: [{always: [{card: Contested Game Ball, player: Ana, tapped: false}, {triggered: Contested Game Ball, count: 1}]}]
---
source: "Contractual Safeguard"
players:
  Ana: {hand: ["Contractual Safeguard"], battlefield: [Memnite, Hill Giant], mana: {W: 3}}
  Nik: {}
script: [{cast: "Contractual Safeguard"}]
expect: [{always: {zone: battlefield, counters: {shield: 1}, count: 2}}, {outcomes: 1}]
---
source: Conundrum Sphinx
players: {Ana: {battlefield: [Conundrum Sphinx], library: [Forest]}, Nik: {library: [Swamp]}}
script: [{attack: [Conundrum Sphinx]}]
expect: [{possible: [{card: Forest, zone: hand}, {card: Swamp, zone: library}]}, {outcomes: 4}]
---
source: "Coram, the Undertaker"
players: {Ana: {mana: {U: 1}, battlefield: ["Coram, the Undertaker"], hand: [Tome Scour]}, Nik: {library: [Forest, 2 Memnite], graveyard: [Island]}}
script: [{cast: Tome Scour, targets: [Nik]}, {expect: [{illegal: {play: Island, by: Ana}}]}, {cast: Memnite, by: Ana}]
expect: [{legal: {play: Forest, by: Ana}}, {illegal: {cast: Memnite, by: Ana}}]
---
source: Corrosion
turn: {before: upkeep}
players: {Ana: {battlefield: [Corrosion, Swamp, Memnite]}, Nik: {battlefield: [Sol Ring, Mind Stone]}}
expect: [{possible: [{card: Sol Ring, zone: graveyard}, {card: Memnite, zone: graveyard}, {card: Mind Stone, counters: {rust: 1}}]}]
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
source: Corruption of Towashi
players: {Ana: {battlefield: [Corruption of Towashi, 2 Conduit of Storms], mana: {R: 10}}, Nik: {}}
script: [{activate: Conduit of Storms}, {activate: Conduit of Storms}]
expect: [{possible: {zone: hand, count: 1}}, {never: {zone: hand, count: 2}}]
---
source: Cosima, God of the Voyage
turn: {before: upkeep}
players: {Ana: {battlefield: ['Cosima, God of the Voyage'], hand: [Evolving Wilds], library: [Forest]}}
script: [{choose: true}, {choose: true}, {play: Evolving Wilds, at: main1}, {activate: Evolving Wilds}]
expect:
  - {possible: {card: 'Cosima, God of the Voyage', pt: 3/5}}
  - {possible: {card: 'Cosima, God of the Voyage', zone: exile, counters: {voyage: 2}}}
---
source: Cosmic Intervention
turn: {player: Nik}
until: end
players:
  Ana: {mana: {W: 4}, battlefield: [Grizzly Bears], hand: [Cosmic Intervention]}
  Nik: {mana: {R: 1}, hand: [Shock]}
script: [{cast: Shock, by: Nik, targets: [Grizzly Bears]}, {cast: Cosmic Intervention, respond: true}]
expect:
  - always: {card: Grizzly Bears, damage: 0}
  - outcomes: 1
---
source: Cosmic Rebirth
players:
  Ana: {mana: {G: 2, W: 1}, graveyard: [Grizzly Bears, Hill Giant], hand: [Cosmic Rebirth]}
script: [{cast: Cosmic Rebirth}]
expect:
  - always: {player: Ana, life: 23}
  - possible: {card: Grizzly Bears}
  - possible: {card: Grizzly Bears, zone: hand}
  - never: {card: Hill Giant}
  - outcomes: 3
---
source: Cosmium Catalyst
players:
  Ana:
    mana: {R: 2}
    battlefield: [Cosmium Catalyst]
    exile: [{card: Lava Spike, exiled_with: Cosmium Catalyst}, {card: Lava Axe, exiled_with: Cosmium Catalyst}, Seething Song]
  Nik: {}
script: [{activate: Cosmium Catalyst}]
expect:
  - possible: {player: Nik, life: 15}
  - possible: {player: Nik, life: 17}
  - always: {card: Seething Song, zone: exile}
  - outcomes: 5
---
source: Council Guardian
players: {Ana: {mana: {W: 6}, hand: [Council Guardian]}, Nik: {}}
script: [{cast: Council Guardian}, {choose: red}, {choose: blue, by: Nik}]
expect: [{always: {card: Council Guardian, has: [protection from red, protection from blue], lacks: protection from green}}, {outcomes: 1}]
---
source: Countryside Crusher
turn: {before: upkeep}
players: {Ana: {battlefield: [Countryside Crusher], library: [2 Forest, Shock, Island]}}
until: upkeep
expect: [{always: [{card: Countryside Crusher, pt: 5/5}, {zone: library, player: Ana, count: 2}]}, {outcomes: 1}]
---
source: Court of Ambition
turn: {before: upkeep}
players: {Ana: {battlefield: [Court of Ambition], monarch: true}, Nik: {hand: [2 Forest]}}
until: upkeep
expect: [{possible: {player: Nik, life: 14}}, {possible: {zone: graveyard, player: Nik, count: 2}}, {outcomes: 2}]
---
source: Court of Cunning
turn: {before: upkeep}
players: {Ana: {battlefield: [Court of Cunning], monarch: true, library: []}, Nik: {library: [11 Forest]}}
until: upkeep
expect: [{possible: {zone: graveyard, player: Nik, count: 10}}, {outcomes: 2}]
---
source: Court of Vantress
turn: {before: upkeep}
players: {Ana: {battlefield: [Court of Vantress], monarch: true}, Nik: {battlefield: [Sol Ring]}}
until: upkeep
expect: [{always: {card: Court of Vantress}}, {possible: {card: Sol Ring, player: Ana}}, {outcomes: 2}]
---
source: Covenant of Minds
players:
  Ana: {mana: {U: 5}, library: [3 Forest, 5 Island], hand: [Covenant of Minds]}
  Nik: {}
script: [{cast: Covenant of Minds}]
expect:
  - possible: [{card: Forest, zone: hand, count: 3}, {card: Island, zone: hand, count: 0}]
  - possible: [{card: Forest, zone: graveyard, count: 3}, {card: Island, zone: hand, count: 5}]
  - outcomes: 2
---
source: Coveted Falcon
players: {Ana: {battlefield: [{card: Coveted Falcon, face_down: true, id: bird}, Forest], mana: {U: 2}}, Nik: {}}
script: [{special: bird, kind: turn_face_up}]
expect: [{possible: [{zone: battlefield, player: Nik, count: 2}, {zone: hand, player: Ana, count: 2}]}]
---
source: Coveted Jewel
players: {Ana: {battlefield: [2 Grizzly Bears]}, Nik: {battlefield: [{card: Coveted Jewel, tapped: true}]}}
script: [{attack: [Grizzly Bears, Grizzly Bears]}]
expect: [{always: [{card: Coveted Jewel, player: Ana, tapped: false}, {zone: hand, player: Ana, count: 3}]}, {outcomes: 1}]
---
source: "Craig Boone, Novac Guard"
players: {Ana: {battlefield: ["Craig Boone, Novac Guard", 2 Ornithopter]}, Nik: {battlefield: [Grizzly Bears]}}
script: [{attack: [Ornithopter, Ornithopter]}, {choose: Grizzly Bears}]
expect: [{possible: {card: Grizzly Bears, zone: graveyard}}, {possible: {player: Nik, life: 18}}, {outcomes: 2}]
---
source: Crashing Wave
players:
  Ana: {mana: {U: 3}, hand: [Crashing Wave]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
script: [{cast: Crashing Wave, x: 1, targets: [Grizzly Bears]}]
expect:
  - always: [{card: Grizzly Bears, tapped: true, counters: {stun: 3}}, {card: Hill Giant, tapped: false}]
---
source: Crazed Firecat
players: {Ana: {hand: [Crazed Firecat], mana: {R: 7}}, Nik: {}}
script: [{cast: Crazed Firecat}]
expect: [{possible: {card: Crazed Firecat, pt: 6/6}}]
---
source: Creative Technique
players: {Ana: {mana: {R: 5}, hand: [Creative Technique], library: [Forest, Craw Wurm]}}
script: [{cast: Creative Technique}, {choose: false}]
expect: [{possible: {card: Craw Wurm}}, {always: {card: Forest, zone: library}}]
---
source: Credit Voucher
players: {Ana: {battlefield: [Credit Voucher], mana: {C: 2}, hand: [Shock], library: [Forest]}}
script: [{activate: Credit Voucher}]
expect: [{always: {zone: hand, player: Ana, count: 1}}, {possible: {card: Forest, zone: hand}}, {outcomes: 2}]
---
source: Creeping Dread
turn: {before: upkeep}
players: {Ana: {battlefield: [Creeping Dread], hand: [Forest]}, Nik: {hand: [Island]}, Oz: {hand: [Shock]}}
until: upkeep
expect: [{always: [{player: Ana, life: 20}, {player: Nik, life: 17}, {player: Oz, life: 20}]}, {outcomes: 1}]
---
source: Creepy Puppeteer
players: {Ana: {battlefield: [Creepy Puppeteer, Grizzly Bears]}, Nik: {}}
script: [{attack: [Creepy Puppeteer, Grizzly Bears]}]
expect: [{possible: {card: Grizzly Bears, pt: 4/3}}, {outcomes: 2}]
---
source: Crooked Scales
players: {Ana: {battlefield: [Crooked Scales, Grizzly Bears], mana: {C: 7}}, Nik: {battlefield: [Hill Giant]}}
script: [{activate: Crooked Scales}]
expect:
  - {possible: [{card: Hill Giant, zone: graveyard}, {player: Ana, mana: ""}]}
  - {always: {zone: graveyard, count: 1}}
  - {outcomes: 4}
---
source: Crowd of True Believers
players: {Ana: {battlefield: [Crowd of True Believers, Hill Giant]}, Nik: {}}
script: [{attack: [Hill Giant]}, {activate: Crowd of True Believers}]
expect: [{always: [{player: Nik, life: 16}, {player: Ana, life: 21}]}, {outcomes: 1}]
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
source: Crown of Doom
players: {Ana: {battlefield: [{card: Crown of Doom, owner: Nik}], mana: {C: 2}}, Nik: {}, Oz: {}}
script: [{activate: Crown of Doom}]
expect: [{possible: {card: Crown of Doom, player: Oz}}, {never: {card: Crown of Doom, player: Nik}}, {outcomes: 2}]
---
source: Crown of the Ages
players:
  Ana: {battlefield: [Crown of the Ages, Grizzly Bears, Black Knight], mana: {U: 4}}
  Nik: {battlefield: [Hill Giant, {card: Holy Strength, attached_to: Hill Giant}]}
script: [{activate: Crown of the Ages}]
expect: [{always: {card: Grizzly Bears, pt: 3/4}}, {outcomes: 1}]
---
source: Cryoshatter
players:
  Ana: {battlefield: [{card: Cryoshatter, attached_to: Craw Wurm}], hand: [Shock], mana: {R: 1}}
  Nik: {battlefield: [Craw Wurm]}
script: [{cast: Shock, targets: [Craw Wurm]}]
expect: [{always: {card: Craw Wurm, zone: graveyard}}, {outcomes: 1}]
---
source: Cryptic Gateway
players: {Ana: {battlefield: [Cryptic Gateway, Grizzly Bears, Woodland Changeling], hand: [Runeclaw Bear, Hill Giant]}, Nik: {}}
script: [{activate: Cryptic Gateway}]
expect: [{possible: {card: Runeclaw Bear}}, {outcomes: 2}]
---
source: Cryptic Pursuit
players: {Ana: {battlefield: [Cryptic Pursuit, {card: Lightning Bolt, face_down: true, id: hidden}, Goblin Bombardment], mana: {R: 1}}, Nik: {}}
script: [{activate: Goblin Bombardment, targets: [Nik]}, {cast: Lightning Bolt, targets: [Nik]}]
expect: [{always: {player: Nik, life: 16}}]
---
source: "Crystal, Inhuman Princess"
players:
  Ana: {battlefield: ["Crystal, Inhuman Princess"], hand: [Lightning Helix], mana: {R: 1, W: 1}}
  Nik: {}
script: [{cast: Lightning Helix, targets: [Nik]}]
expect: [{always: {player: Nik, life: 15}}, {outcomes: 1}]
---
source: "Crystalline Giant"
players:
  Ana: {battlefield: [{card: "Crystalline Giant", counters: {flying: 1, +1/+1: 1}}]}
  Nik: {}
turn: {before: begin_combat}
expect: [{possible: {card: "Crystalline Giant", has: menace}}, {always: {card: "Crystalline Giant", pt: 4/4}}, {outcomes: 8}]
---
source: Culling Scales
turn: {before: upkeep}
players: {Ana: {battlefield: [Culling Scales]}, Nik: {battlefield: [Forest, Grizzly Bears, Hill Giant]}}
until: upkeep
expect: [{always: [{card: Grizzly Bears, zone: graveyard}, {card: Forest}]}, {outcomes: 1}]
---
source: Cultivator Colossus
players:
  Ana: {hand: [Cultivator Colossus, Forest], mana: {G: 7}, battlefield: [Wastes], library: [Island, Shock, Swamp]}
script: [{cast: Cultivator Colossus}]
expect:
  - {possible: [{card: Island, tapped: true}, {card: Shock, zone: hand}, {card: Cultivator Colossus, pt: 3/3}]}
  - {outcomes: 3}
---
source: Cultural Exchange
players:
  Ana: {mana: {U: 6}, battlefield: [Grizzly Bears, Llanowar Elves], hand: [Cultural Exchange]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Cultural Exchange}]
expect:
  - possible: [{card: Hill Giant, player: Ana}, {card: Grizzly Bears, player: Nik}]
  - never: [{card: Grizzly Bears, player: Nik}, {card: Llanowar Elves, player: Nik}]
  - outcomes: 3
---
source: Cunning Rhetoric
players: {Ana: {battlefield: [2 Memnite], library: [Shock, Island]}, Nik: {battlefield: [Cunning Rhetoric, Swamp]}}
script: [{attack: [Memnite, Memnite]}, {cast: Shock, by: Nik, targets: [Ana]}]
expect: [{always: [{player: Ana, life: 18}, {card: Island, zone: library}]}]
---
source: Curator of Sun's Creation
players: {Ana: {battlefield: [Curator of Sun's Creation], hand: [Geological Appraiser], mana: {R: 4}, library: [Grizzly Bears, Hill Giant, Ornithopter, Memnite]}}
script: [{cast: Geological Appraiser}]
expect: [{possible: [{card: Grizzly Bears}, {card: Ornithopter}]}, {always: [{card: Hill Giant, zone: library}, {card: Memnite, zone: library}]}, {outcomes: 4}]
---
source: Curse of Echoes
players: {Ana: {hand: [Chaplain's Blessing], mana: {W: 1}}, Nik: {battlefield: [{card: Curse of Echoes, attached_to: Ana}]}, Oz: {}}
script: [{cast: Chaplain's Blessing}]
expect: [{possible: [{player: Nik, life: 25}, {player: Oz, life: 25}]}, {always: {player: Ana, life: 25}}, {outcomes: 4}]
---
source: Curse of Shaken Faith
players: {Ana: {hand: [Memnite, Grapeshot], mana: {R: 2}}, Nik: {battlefield: [{card: Curse of Shaken Faith, attached_to: Ana}]}}
script: [{cast: Memnite}, {cast: Grapeshot, targets: [Nik]}]
expect: [{possible: [{player: Ana, life: 16}, {player: Nik, life: 18}]}, {never: {player: Ana, life: 14}}]
---
source: Curse of Surveillance
turn: {before: upkeep, player: Nik}
players: {Ana: {battlefield: [{card: Curse of Surveillance, attached_to: Nik}]}, Nik: {}}
until: upkeep
expect: [{always: {zone: hand, player: Nik, count: 0}}, {possible: {zone: hand, player: Ana, count: 1}}, {outcomes: 2}]
---
source: Curse of the Pierced Heart
turn: {before: upkeep, player: Nik}
players:
  Ana: {battlefield: [{card: Curse of the Pierced Heart, attached_to: Nik}]}
  Nik: {battlefield: [Jace Beleren]}
until: upkeep
expect: [{possible: {player: Nik, life: 19}}, {possible: {card: Jace Beleren, counters: {loyalty: 2}}}, {outcomes: 2}]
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
source: Custodi Soulcaller
players: {Ana: {battlefield: [Custodi Soulcaller], graveyard: [Llanowar Elves, Grizzly Bears]}, Nik: {}}
script: [{attack: [Custodi Soulcaller]}]
expect: [{always: [{card: Llanowar Elves}, {card: Grizzly Bears, zone: graveyard}]}]
---
source: Custodi Squire
players: {Ana: {mana: {W: 5}, hand: [Custodi Squire], graveyard: [Sol Ring, Hill Giant, Shock]}, Nik: {graveyard: [Memnite]}}
script: [{cast: Custodi Squire}]
expect: [{possible: {zone: hand, count: 2}}, {always: {card: Shock, zone: graveyard}}, {outcomes: 3}]
---
source: Cut Propulsion
players:
  Ana: {mana: {R: 3}, hand: [Cut Propulsion]}
  Nik: {battlefield: [Giant Spider, Wall of Swords]}
script: [{cast: Cut Propulsion}]
expect:
  - possible: {card: Giant Spider, damage: 2}
  - possible: {card: Wall of Swords, zone: graveyard}
  - outcomes: 2
---
source: Cut Short
players:
  Ana: {mana: {W: 3}, battlefield: [Jace Beleren], hand: [Cut Short]}
  Nik: {battlefield: [Grizzly Bears, {card: Hill Giant, tapped: true}]}
script: [{activate: Jace Beleren, ability: "+2"}, {cast: Cut Short}]
expect:
  - always: {card: Grizzly Bears}
  - possible: {card: Jace Beleren, zone: graveyard}
  - possible: {card: Hill Giant, zone: graveyard}
  - outcomes: 2
---
source: Cutthroat Negotiator
players: {Ana: {battlefield: [Cutthroat Negotiator], library: [Forest]}, Nik: {library: [Grizzly Bears]}}
script: [{attack: [Cutthroat Negotiator]}]
expect: [{always: [{card: Treasure, tapped: true, count: 1}, {zone: hand, count: 2}]}, {outcomes: 1}]
---
source: Cyclone
turn: {before: upkeep}
players: {Ana: {battlefield: [{card: Cyclone, counters: {wind: 1}}, 2 Forest, Grizzly Bears]}, Nik: {}}
expect: [{possible: [{player: Nik, life: 18}, {card: Grizzly Bears, zone: graveyard}]}, {possible: {card: Cyclone, zone: graveyard}}, {outcomes: 2}]
