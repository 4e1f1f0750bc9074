source: Baba Lysaga, Night Witch
players: {Ana: {battlefield: ["Baba Lysaga, Night Witch", Ornithopter, Forest]}, Nik: {}}
script: [{activate: "Baba Lysaga, Night Witch", using: [Ornithopter, Forest]}]
expect:
  - {possible: [{player: Nik, life: 17}, {player: Ana, life: 23}, {zone: hand, count: 3}, {card: "Baba Lysaga, Night Witch"}]}
---
source: Baba Lysaga, Night Witch
players: {Ana: {battlefield: ["Baba Lysaga, Night Witch", Forest]}, Nik: {}}
script: [{activate: "Baba Lysaga, Night Witch"}]
expect: [{always: {player: Nik, life: 20}}, {outcomes: 4}]
---
source: Back for Seconds
players:
  Ana: {mana: {B: 3}, battlefield: [Ornithopter], graveyard: [Hill Giant, Serra Angel], hand: [Back for Seconds]}
  Nik: {}
script: [{cast: Back for Seconds, with: [bargain], targets: [Hill Giant, Serra Angel]}]
expect:
  - possible: {card: Hill Giant}
  - possible: {card: Hill Giant, zone: hand}
  - always: {card: Serra Angel, zone: hand}
---
source: Bag of Devouring
players:
  Ana: {battlefield: [Bag of Devouring], mana: {B: 3}, exile: [{card: Forest, count: 2, exiled_with: Bag of Devouring}, Shock]}
script: [{activate: Bag of Devouring, ability: 3}]
expect: [{possible: {card: Forest, zone: hand, count: 2}}, {outcomes: 3}]
---
source: Baki's Curse
players:
  Ana: {mana: {U: 4}, battlefield: [Grizzly Bears], hand: [Baki's Curse]}
  Nik: {battlefield: [Hill Giant, {card: Holy Strength, count: 2, attached_to: Hill Giant}]}
script: [{cast: Baki's Curse}]
expect:
  - always: [{card: Hill Giant, damage: 4}, {card: Grizzly Bears, damage: 0}]
---
source: Balance
players:
  Ana: {mana: {W: 2}, battlefield: [Forest, Grizzly Bears], hand: [Balance]}
  Nik: {battlefield: [3 Island], hand: [2 Shock]}
script: [{cast: Balance}]
expect:
  - always: [{card: Forest, count: 1}, {card: Island, count: 1}, {zone: hand, count: 0},
      {card: Grizzly Bears, zone: graveyard}]
  - outcomes: 1
---
source: Balance of Power
players:
  Ana: {mana: {U: 5}, hand: [Balance of Power, Forest]}
  Nik: {hand: [3 Island]}
script: [{cast: Balance of Power}]
expect:
  - always: {zone: hand, player: Ana, count: 3}
  - outcomes: 1
---
source: Balancing Act
players:
  Ana: {mana: {W: 4}, battlefield: [Forest, Grizzly Bears], hand: [Balancing Act]}
  Nik: {battlefield: [2 Island, Hill Giant], hand: [Shock]}
script: [{cast: Balancing Act}]
expect:
  - always: [{zone: battlefield, player: Nik, count: 2}, {zone: hand, count: 0}]
  - outcomes: 2
---
source: "Baldin, Century Herdmaster"
players: {Ana: {battlefield: ["Baldin, Century Herdmaster"], hand: [2 Forest]}}
script: [{attack: ["Baldin, Century Herdmaster"]}]
expect: [{possible: {player: Opponent, life: 11}}, {outcomes: 2}]
---
source: Baleful Stare
players:
  Ana: {mana: {U: 3}, hand: [Baleful Stare]}
  Nik: {hand: [Mountain, Shock, Forest]}
script: [{cast: Baleful Stare}]
expect:
  - always: {zone: hand, count: 2, player: Ana}
---
source: Ballista Wielder
players: {Ana: {battlefield: [Ballista Wielder], mana: {R: 3}}, Nik: {battlefield: [Hill Giant]}}
script: [{activate: Ballista Wielder, targets: [Hill Giant]}, {attack: [Ballista Wielder]}, {block: any}]
expect: [{always: {player: Nik, life: 15}}, {outcomes: 1}]
---
source: Balthor the Defiled
players:
  Ana: {battlefield: [Balthor the Defiled], mana: {B: 3}, graveyard: [Grizzly Bears]}
  Nik: {graveyard: [Hill Giant]}
script: [{activate: Balthor the Defiled}]
expect: [{always: [{card: Hill Giant, player: Nik}, {card: Grizzly Bears, zone: graveyard}]}, {outcomes: 1}]
---
source: Bane's Contingency
turn: {player: Nik}
variant: commander
players:
  Ana: {mana: {U: 3}, battlefield: [{card: "Isamaru, Hound of Konda", commander: true}], hand: [Bane's Contingency]}
  Nik: {mana: {R: 1}, hand: [Shock]}
script: [{cast: Shock, by: Nik, targets: ["Isamaru, Hound of Konda"]}, {cast: Bane's Contingency, respond: true}]
expect:
  - always: [{card: "Isamaru, Hound of Konda"}, {zone: hand, player: Ana, count: 1}]
  - outcomes: 1
---
source: Banefire
players:
  Ana: {mana: {R: 6}, hand: [Banefire]}
  Nik: {mana: {U: 2, W: 1}, hand: [Counterspell, Healing Salve]}
script: [{cast: Banefire, targets: [Nik], x: 5}, {cast: Healing Salve, modes: [2], targets: [Nik], respond: true},
      {cast: Counterspell, targets: [Banefire], respond: true}]
expect:
  - always: {player: Nik, life: 15}
  - outcomes: 1
---
source: Banish into Fable
players:
  Ana: {mana: {W: 5, U: 1}, battlefield: [Sol Ring], hand: [Banish into Fable]}
  Nik: {battlefield: [Grizzly Bears]}
script: [{cast: Banish into Fable, targets: [Grizzly Bears]}]
expect:
  - possible: [{card: Knight, count: 2}, {card: Sol Ring, zone: hand}, {card: Grizzly Bears, zone: hand}]
  - never: {card: Knight, count: 3}
---
source: "Banon, the Returners' Leader"
players: {Ana: {mana: {U: 1}, battlefield: ["Banon, the Returners' Leader"], hand: [Tome Scour], library: [Memnite], graveyard: [Ornithopter]}}
script: [{cast: Tome Scour, targets: [Ana]}]
expect: [{legal: {cast: Memnite}}, {illegal: {cast: Ornithopter}}]
---
source: Banshee
players: {Ana: {battlefield: [Banshee], mana: {B: 3}}, Nik: {}}
script: [{activate: Banshee, x: 3, targets: [Nik]}]
expect: [{always: [{player: Nik, life: 19}, {player: Ana, life: 18}]}, {outcomes: 1}]
---
source: Barbarian Bully
players: {Ana: {battlefield: [Barbarian Bully], hand: [Forest]}, Nik: {}}
script: [{activate: Barbarian Bully}]
expect: [{possible: {card: Barbarian Bully, pt: 4/4}}, {possible: {player: Nik, life: 16}}, {never: [{card: Barbarian Bully, pt: 4/4}, {player: Nik, life: 16}]}]
---
source: Barbed Wire
turn: {before: upkeep}
players: {Ana: {battlefield: [Barbed Wire, 2 Forest]}, Nik: {}}
script: [{activate: Barbed Wire, respond: true}]
expect: [{always: {player: Ana, life: 20}}]
---
source: "Baron Helmut Zemo"
players:
  Ana: {battlefield: ["Baron Helmut Zemo"], graveyard: [4 Phyrexian Obliterator]}
  Nik: {}
script: [{attack: ["Baron Helmut Zemo"]}, {activate: "Baron Helmut Zemo"}]
expect: [{possible: {card: Phyrexian Obliterator, token: true, count: 3}}, {always: {zone: exile, count: 4}}, {outcomes: 4}]
---
source: Barren Glory
turn: {before: upkeep}
players: {Ana: {battlefield: [Barren Glory]}}
until: upkeep
expect: [{always: {player: Ana, result: won}}, {outcomes: 1}]
---
source: Barren Glory
turn: {before: upkeep}
players: {Ana: {battlefield: [Barren Glory, Forest]}}
until: upkeep
expect: [{always: {player: Ana, result: playing}}, {outcomes: 1}]
---
source: Barrin's Spite
players:
  Ana: {mana: {U: 3, B: 1}, battlefield: [Llanowar Elves], hand: [Barrin's Spite]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
script: [{cast: Barrin's Spite}]
expect:
  - possible: [{card: Grizzly Bears, zone: graveyard}, {card: Hill Giant, zone: hand}]
  - possible: [{card: Hill Giant, zone: graveyard}, {card: Grizzly Bears, zone: hand}]
  - outcomes: 2
---
source: Barrin's Unmaking
players:
  Ana: {mana: {U: 2}, battlefield: [Llanowar Elves], hand: [Barrin's Unmaking]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
script: [{cast: Barrin's Unmaking}]
expect:
  - possible: {card: Grizzly Bears, zone: hand}
  - always: {card: Hill Giant}
---
source: "Batroc the Leaper"
players:
  Ana: {hand: ["Batroc the Leaper"], mana: {R: 4}}
  Nik: {}
script: [{cast: "Batroc the Leaper", with: [kicker]}]
expect: [{possible: [{player: Nik, life: 17}, {card: "Batroc the Leaper", counters: {+1/+1: 1}}]}, {never: [{player: Nik, life: 17}, {player: Ana, life: 17}]}, {outcomes: 4}]
---
source: Battle Angels of Tyr
players: {Ana: {battlefield: [Battle Angels of Tyr, Forest], life: 10}, Nik: {battlefield: [Island], hand: [Shock]}}
script: [{attack: [Battle Angels of Tyr]}]
expect: [{always: [{player: Ana, life: 13}, {zone: hand, player: Ana, count: 1}, {card: Treasure Token, count: 0}]}, {outcomes: 1}]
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
source: Bazaar of Wonders
players: {Ana: {battlefield: [Bazaar of Wonders], hand: [2 Memnite, Ornithopter]}, Nik: {graveyard: [Ornithopter]}}
script: [{cast: Memnite}, {cast: Memnite}, {cast: Ornithopter}]
expect: [{always: [{card: Memnite, count: 1}, {card: Ornithopter, count: 0}]}]
---
source: "Beamsplitter Mage"
players:
  Ana: {battlefield: ["Beamsplitter Mage", Memnite], hand: [Giant Growth], mana: {G: 1}}
  Nik: {}
script: [{cast: Giant Growth, targets: ["Beamsplitter Mage"]}]
expect: [{always: [{card: Memnite, pt: 4/4}, {card: "Beamsplitter Mage", pt: 5/5}]}, {outcomes: 1}]
---
source: Become Anonymous
players: {Ana: {mana: {U: 4}, hand: [Become Anonymous], battlefield: [Hill Giant], library: [Shock, Forest]}}
script: [{cast: Become Anonymous}]
expect: [{always: {zone: battlefield, face_down: true, tapped: true, has: ward, count: 3}}, {outcomes: 1}]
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
source: Believe
players:
  Ana: {mana: {G: 5}, graveyard: [Reason // Believe], library: [Hill Giant]}
  Nik: {}
script: [{cast: Believe}]
expect:
  - possible: {card: Hill Giant}
  - possible: {card: Hill Giant, zone: hand}
  - outcomes: 2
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
source: Bend or Break
players: {Ana: {mana: {R: 4}, hand: [Bend or Break], battlefield: [Mountain, Plains]}, Nik: {battlefield: [Forest, Island]}}
script: [{cast: Bend or Break}, {choose: [Mountain]}, {choose: [Forest], by: Nik}]
expect:
  - always: [{zone: battlefield, player: Ana, tapped: true, count: 1}, {zone: battlefield, player: Nik, tapped: true, count: 1}]
  - outcomes: 4
---
source: Berg Strider
until: {turn: 2, step: upkeep}
players: {Ana: {battlefield: [Snow-Covered Island], hand: [Berg Strider], mana: {U: 4}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Berg Strider}]
expect: [{always: {card: Grizzly Bears, tapped: true}}]
---
source: Berg Strider
until: {turn: 2, step: upkeep}
players: {Ana: {hand: [Berg Strider], mana: {U: 5}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Berg Strider}]
expect: [{always: {card: Grizzly Bears, tapped: false}}]
---
source: Berserk
players: {Ana: {battlefield: [Hill Giant, Forest], hand: [Berserk]}}
script: [{attack: [Hill Giant]}, {cast: Berserk}]
until: end
expect: [{always: [{player: Opponent, life: 14}, {card: Hill Giant, zone: graveyard}]}]
---
source: "Berserker's Frenzy"
players:
  Ana: {hand: ["Berserker's Frenzy"], battlefield: [{card: Hill Giant, attacking: true}], mana: {R: 3}}
  Nik: {battlefield: [Grizzly Bears]}
turn: {step: attackers}
script: [{cast: "Berserker's Frenzy"}]
expect: [{possible: {card: Grizzly Bears, zone: graveyard}}, {possible: {player: Nik, life: 17}}]
---
source: Beseech the Mirror
players: {Ana: {mana: {B: 4}, battlefield: [Memnite], hand: [Beseech the Mirror], library: [Hill Giant, Craw Wurm]}}
script: [{cast: Beseech the Mirror, with: [bargain]}]
expect: [{possible: {card: Hill Giant}}, {never: {card: Craw Wurm}}, {never: {zone: exile}}, {outcomes: 3}]
---
source: Bewitching Leechcraft
turn: {before: untap}
until: upkeep
players: {Ana: {battlefield: [{card: Grizzly Bears, tapped: true, counters: {+1/+1: 1}}, {card: Hill Giant, tapped: true}]}, Nik: {battlefield: [{card: Bewitching Leechcraft, attached_to: Grizzly Bears}, {card: Bewitching Leechcraft, attached_to: Hill Giant}]}}
expect: [{always: [{card: Grizzly Bears, tapped: false, pt: 2/2}, {card: Hill Giant, tapped: true}]}]
---
source: Bigger on the Inside
players: {Ana: {battlefield: [Ornithopter, {card: Bigger on the Inside, attached_to: Ornithopter}], hand: [Mind Stone], library: [Memnite]}}
script: [{activate: Ornithopter, targets: [Ana]}, {cast: Mind Stone}]
expect: [{possible: {card: Memnite}}]
---
source: "Bill Ferny, Bree Swindler"
players: {Ana: {battlefield: ["Bill Ferny, Bree Swindler", Armored Warhorse]}, Nik: {battlefield: [Hill Giant]}}
script: [{attack: ["Bill Ferny, Bree Swindler"]}, {block: [{card: Hill Giant, attacker: "Bill Ferny, Bree Swindler"}]}]
expect: [{possible: [{card: "Bill Ferny, Bree Swindler"}, {card: Treasure, count: 3}, {card: Armored Warhorse, player: Nik}]}, {outcomes: 2}]
---
source: Bill Potts
players: {Ana: {battlefield: [Bill Potts, Prodigal Sorcerer], hand: [Giant Growth], mana: {G: 1}}, Nik: {}}
script: [{activate: Prodigal Sorcerer, targets: [Bill Potts]}, {cast: Giant Growth, targets: [Bill Potts]}]
expect: [{possible: {player: Nik, life: 19}}, {always: {triggered: Bill Potts, count: 1}}]
---
source: Bioessence Hydra
players: {Ana: {battlefield: [Bioessence Hydra, Jace Beleren]}}
script: [{activate: Jace Beleren, ability: 1}]
expect: [{always: {card: Bioessence Hydra, counters: {+1/+1: 2}}}, {outcomes: 1}]
---
source: "Biomancer's Familiar"
players:
  Ana: {battlefield: ["Biomancer's Familiar", {card: Aeromunculus, counters: {+1/+1: 1}}], mana: {G: 2, U: 2}}
  Nik: {}
script: [{activate: "Biomancer's Familiar", targets: [Aeromunculus]}, {activate: Aeromunculus}, {activate: Aeromunculus}]
expect: [{always: {card: Aeromunculus, counters: {+1/+1: 2}}}, {outcomes: 1}]
---
source: Bioplasm
players: {Ana: {battlefield: [Bioplasm], library: [Giant Spider]}, Nik: {}}
script: [{attack: [Bioplasm]}]
expect: [{always: {card: Bioplasm, pt: 6/8}}]
---
source: Biorhythm
players:
  Ana: {mana: {G: 8}, battlefield: [2 Grizzly Bears], hand: [Biorhythm]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Biorhythm}]
expect:
  - always: [{player: Ana, life: 2}, {player: Nik, life: 1}]
  - outcomes: 1
---
source: Bioshift
players:
  Ana: {mana: {G: 1}, battlefield: [{card: Grizzly Bears, counters: {+1/+1: 2}}, Hill Giant], hand: [Bioshift]}
  Nik: {battlefield: [Llanowar Elves]}
script: [{cast: Bioshift}]
expect:
  - possible: [{card: Hill Giant, pt: 5/5}, {card: Grizzly Bears, pt: 2/2}]
  - always: {card: Llanowar Elves, pt: 1/1}
  - outcomes: 3
---
source: Bismuth Mindrender
players: {Ana: {battlefield: [Bismuth Mindrender]}, Nik: {library: [Forest, Hill Giant, Grizzly Bears]}}
script: [{attack: [Bismuth Mindrender]}]
expect: [{possible: [{card: Hill Giant, player: Ana}, {player: Ana, life: 16}]}, {outcomes: 2}]
---
source: Bison Whistle
players: {Ana: {battlefield: [Bison Whistle], mana: {G: 1}, library: [Woodland Changeling]}, Nik: {}}
script: [{activate: Bison Whistle}]
expect: [{possible: {card: Woodland Changeling}}, {possible: {card: Woodland Changeling, zone: hand}}, {outcomes: 3}]
---
source: Bite Down on Crime
players: {Ana: {mana: {G: 2}, hand: [Bite Down on Crime], graveyard: [Craw Wurm], battlefield: [Memnite]}, Nik: {battlefield: [Hill Giant]}}
script: [{cast: Bite Down on Crime}]
expect: [{always: [{card: Craw Wurm, zone: exile}, {card: Hill Giant, zone: graveyard}]}]
---
source: Black Cat, Cunning Thief
players: {Ana: {hand: ['Black Cat, Cunning Thief'], mana: {B: 7}}, Nik: {library: [Grizzly Bears, Forest]}}
script: [{cast: 'Black Cat, Cunning Thief'}, {cast: Grizzly Bears, by: Ana}]
expect: [{always: {card: Grizzly Bears, player: Ana}}, {outcomes: 1}]
---
source: Black Panther, Wakandan King
players:
  Ana: {battlefield: ["Black Panther, Wakandan King", {card: Forest, counters: {+1/+1: 2}}], mana: {C: 3}, library: [Shock]}
script: [{activate: "Black Panther, Wakandan King"}]
expect:
  - {always: [{card: "Black Panther, Wakandan King", pt: 4/4}, {player: Ana, life: 22}, {card: Shock, zone: hand}]}
  - {outcomes: 1}
---
source: "Black Widow, Super Spy"
players: {Ana: {battlefield: ["Black Widow, Super Spy", 2 Swamp]}, Nik: {library: [Forest, Grizzly Bears]}}
script: [{attack: ["Black Widow, Super Spy"]}, {choose: false}, {cast: Grizzly Bears, by: Ana, at: main2}]
expect: [{always: [{card: Grizzly Bears, player: Ana}, {card: "Black Widow, Super Spy", counters: {+1/+1: 0}}]}]
---
source: Blade of Shared Souls
players: {Ana: {battlefield: [Hill Giant], hand: [Blade of Shared Souls], mana: {U: 3}}, Nik: {}}
script: [{cast: Blade of Shared Souls}]
expect: [{possible: {card: Hill Giant, count: 2}}, {outcomes: 2}]
---
source: Bladecoil Serpent
players: {Ana: {hand: [Bladecoil Serpent], mana: {U: 2, B: 2, R: 2}}, Nik: {hand: [Forest]}}
script: [{cast: Bladecoil Serpent, x: 0}]
expect:
  - {always: [{zone: hand, player: Ana, count: 1}, {card: Forest, zone: graveyard}, {card: Bladecoil Serpent, pt: 6/4, has: haste}]}
  - {outcomes: 1}
---
source: Bladegriff Prototype
players: {Ana: {battlefield: [Bladegriff Prototype]}, Nik: {battlefield: [Grizzly Bears, Forest]}, Oz: {battlefield: [Hill Giant]}}
script: [{attack: [{card: Bladegriff Prototype, defender: Nik}]}]
expect: [{possible: {card: Hill Giant, zone: graveyard}}, {outcomes: 2}]
---
source: Blademane Baku
players: {Ana: {battlefield: [{card: Blademane Baku, counters: {ki: 2}}], mana: {R: 1}}}
script: [{activate: Blademane Baku}]
expect: [{possible: {card: Blademane Baku, pt: 5/1, counters: {ki: 0}}}, {outcomes: 3}]
---
source: "Blaster Hulk"
players:
  Ana: {hand: ["Blaster Hulk"], mana: {R: 6}, counters: {energy: 3}, battlefield: [Bristling Hydra]}
  Nik: {}
script: [{expect: [{illegal: {cast: "Blaster Hulk"}}]}, {activate: Bristling Hydra}, {cast: "Blaster Hulk"}]
expect: [{always: [{card: "Blaster Hulk"}, {player: Ana, mana: "{R}"}]}, {outcomes: 1}]
---
source: "Blatant Thievery"
players:
  Ana: {hand: ["Blatant Thievery"], mana: {U: 7}}
  Nik: {battlefield: [Memnite]}
  Eva: {battlefield: [Forest, Island]}
script: [{cast: "Blatant Thievery"}]
expect: [{always: {zone: battlefield, player: Ana, count: 2}}, {outcomes: 2}]
---
source: Blazing Effigy
players: {Ana: {battlefield: [2 Blazing Effigy], hand: [Lightning Bolt], mana: {R: 1}}, Nik: {battlefield: [Wall of Stone]}}
script: [{cast: Lightning Bolt, targets: [Blazing Effigy]}]
expect: [{possible: {card: Wall of Stone, damage: 6}}, {outcomes: 2}]
---
source: Blessing of Frost
players:
  Ana: {mana: {}, battlefield: [Grizzly Bears, 2 Snow-Covered Forest, 2 Forest], hand: [Blessing of Frost]}
  Nik: {}
script: [{cast: Blessing of Frost}]
expect:
  - always: [{card: Grizzly Bears, pt: 4/4}, {zone: hand, count: 1}]
---
source: Blightwing Bandit
players: {Ana: {library: [Lightning Bolt]}, Nik: {battlefield: [Blightwing Bandit], hand: [Dark Ritual], mana: {B: 1}}}
script: [{cast: Dark Ritual}, {cast: Lightning Bolt, by: Nik, targets: [Ana]}]
expect: [{always: {player: Ana, life: 17}}, {outcomes: 1}]
---
source: "Blim, Comedic Genius"
players: {Ana: {battlefield: ["Blim, Comedic Genius"], hand: [Forest]}, Nik: {hand: [2 Shock]}}
script: [{attack: ["Blim, Comedic Genius"]}]
expect: [{always: [{player: Nik, life: 15}, {card: Shock, zone: hand, count: 1}, {card: Forest, zone: hand}, {player: Ana, life: 20}]}, {outcomes: 1}]
---
source: "Blitzball Stadium"
players:
  Ana: {battlefield: ["Blitzball Stadium", {card: Grizzly Bears, counters: {+1/+1: 2, shield: 1}}], mana: {U: 3}}
  Nik: {}
script: [{activate: "Blitzball Stadium"}, {attack: [Grizzly Bears]}]
expect: [{always: {zone: hand, player: Ana, count: 2}}, {outcomes: 1}]
---
source: Blitzwing, Adaptive Assailant
players: {Ana: {battlefield: ["Blitzwing, Adaptive Assailant"]}, Nik: {}}
until: begin_combat
expect:
  - possible: {card: "Blitzwing, Adaptive Assailant", has: flying, lacks: indestructible}
  - possible: {card: "Blitzwing, Adaptive Assailant", has: indestructible, lacks: flying}
  - outcomes: 2
---
source: Bloatfly Swarm
players: {Ana: {battlefield: [{card: Bloatfly Swarm, counters: {+1/+1: 2}}, Glorious Anthem]}, Nik: {mana: {R: 1}, hand: [Lightning Bolt]}}
script: [{cast: Lightning Bolt, targets: [Bloatfly Swarm]}]
expect:
  - always: [{card: Bloatfly Swarm, pt: 1/1, damage: 0}, {player: Ana, counters: {rad: 2}}, {player: Nik, counters: {rad: 2}}]
  - outcomes: 1
---
source: Blood for the Blood God!
players:
  Ana: {mana: {B: 10, R: 1}, hand: [Blood for the Blood God!, Forest]}
  Nik: {}
script: [{cast: Blood for the Blood God!}]
expect:
  - always:
    - {card: Forest, zone: graveyard}
    - {zone: hand, count: 8, player: Ana}
    - {player: Nik, life: 12}
    - {card: Blood for the Blood God!, zone: exile}
---
source: Blood Lust
players:
  Ana: {mana: {R: 2}, battlefield: [Hill Giant, Colossal Dreadmaw], hand: [Blood Lust]}
  Nik: {}
script: [{cast: Blood Lust}]
expect:
  - possible: {card: Hill Giant, pt: 7/1}
  - possible: {card: Colossal Dreadmaw, pt: 10/2}
  - outcomes: 2
---
source: Blood Oath
players:
  Ana: {mana: {R: 4}, hand: [Blood Oath]}
  Nik: {hand: [2 Forest, Grizzly Bears]}
script: [{cast: Blood Oath}]
expect:
  - possible: {player: Nik, life: 14}
  - possible: {player: Nik, life: 17}
  - outcomes: 3
---
source: Blood on the Snow
players: {Ana: {mana: {B: 4}, battlefield: [2 Snow-Covered Swamp, Grizzly Bears, Hill Giant], hand: [Blood on the Snow]}}
script: [{cast: Blood on the Snow, modes: [1]}]
expect: [{always: [{card: Grizzly Bears}, {card: Hill Giant, zone: graveyard}]}, {outcomes: 1}]
---
source: Blood Spatter Analysis
players: {Ana: {battlefield: [{card: Blood Spatter Analysis, counters: {bloodstain: 4}}, Grizzly Bears], hand: [Shock], mana: {R: 1}, library: [Forest]}}
script: [{cast: Shock, targets: [Grizzly Bears]}]
expect: [{always: [{card: Grizzly Bears, zone: hand}, {card: Blood Spatter Analysis, zone: graveyard}]}, {outcomes: 1}]
---
source: Blood Spatter Analysis
players: {Ana: {battlefield: [{card: Blood Spatter Analysis, counters: {bloodstain: 3}}, Grizzly Bears], hand: [Shock], mana: {R: 1}, library: [Forest]}}
script: [{cast: Shock, targets: [Grizzly Bears]}]
expect: [{always: [{card: Grizzly Bears, zone: graveyard}, {card: Blood Spatter Analysis}]}, {outcomes: 1}]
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
source: Blow Your House Down
players:
  Ana: {mana: {R: 3}, battlefield: [Llanowar Elves], hand: [Blow Your House Down]}
  Nik: {battlefield: [Grizzly Bears, Wall of Wood]}
script:
  - {cast: Blow Your House Down, targets: [Grizzly Bears, Wall of Wood, Llanowar Elves]}
  - {attack: [Llanowar Elves]}
  - {block: any}
expect:
  - always: [{card: Wall of Wood, zone: graveyard}, {card: Grizzly Bears}, {player: Nik, life: 19}]
---
source: Blue Dragon
players: {Ana: {hand: [Blue Dragon], mana: {U: 7}}, Nik: {battlefield: [Hill Giant]}}
script: [{cast: Blue Dragon}]
expect:
  - {always: {card: Hill Giant, pt: 0/3}}
  - {possible: {card: Blue Dragon, pt: 3/5}}
  - {possible: {card: Blue Dragon, pt: 4/5}}
  - {outcomes: 3}
---
source: "Blue, Loyal Raptor"
players: {Ana: {battlefield: [{card: "Blue, Loyal Raptor", counters: {+1/+1: 2, oil: 1}}], hand: [Colossal Dreadmaw], mana: {G: 6}}, Nik: {}}
script: [{cast: Colossal Dreadmaw}]
expect: [{always: {card: Colossal Dreadmaw, pt: 7/7, counters: {oil: 1}}}]
---
source: "Boltbender"
players:
  Ana: {battlefield: [{card: "Boltbender", face_down: true, id: b}], mana: {R: 2}}
  Nik: {hand: [Lava Spike], mana: {R: 1}}
turn: {player: Nik}
script: [{cast: Lava Spike, by: Nik, targets: [Ana]}, {special: b, by: Ana, respond: true}]
expect: [{possible: {player: Nik, life: 17}}, {possible: {player: Ana, life: 17}}, {outcomes: 2}]
---
source: Bone Mask
players: {Ana: {battlefield: [Bone Mask], hand: [Shock], mana: {R: 3}, library: [3 Forest]}, Nik: {}}
script: [{cast: Shock, targets: [Ana]}, {activate: Bone Mask, respond: true}, {choose: Shock}]
expect: [{always: [{player: Ana, life: 20}, {zone: exile, count: 2}]}]
---
source: Bone Shaman
players: {Ana: {battlefield: [Bone Shaman], mana: {B: 1}}, Nik: {battlefield: [Drudge Skeletons], mana: {B: 1}}}
script: [{activate: Bone Shaman}, {activate: Drudge Skeletons}, {attack: [Bone Shaman]}, {block: [{card: Drudge Skeletons, attacker: Bone Shaman}]}]
expect: [{always: {card: Drudge Skeletons, zone: graveyard}}]
---
source: Boneyard Parley
players: {Ana: {mana: {B: 7}, hand: [Boneyard Parley], graveyard: [Craw Wurm]}, Nik: {graveyard: [Hill Giant]}}
script: [{cast: Boneyard Parley, targets: [Craw Wurm, Hill Giant]}, {choose: [Hill Giant], by: Nik}]
expect: [{possible: [{card: Hill Giant, player: Ana}, {card: Craw Wurm, zone: graveyard}]}, {always: {zone: battlefield, count: 1}}, {outcomes: 2}]
---
source: Bonny Pall, Clearcutter
players:
  Ana: {hand: ['Bonny Pall, Clearcutter'], mana: {G: 4, U: 2}, battlefield: [{card: Forest, tapped: true}, {card: Island, tapped: true}]}
  Nik: {battlefield: [Plains]}
script: [{cast: 'Bonny Pall, Clearcutter'}]
expect: [{always: {card: Beau, pt: 2/2}}, {outcomes: 1}]
---
source: Borborygmos and Fblthp
players: {Ana: {battlefield: [Borborygmos and Fblthp], hand: [Forest], library: [Island]}, Nik: {battlefield: [{card: Craw Wurm, tapped: true}]}}
script: [{attack: [Borborygmos and Fblthp]}]
expect: [{possible: [{card: Craw Wurm, zone: graveyard}, {zone: hand, count: 0}]}, {never: [{card: Craw Wurm, zone: graveyard}, {zone: hand, count: 1}]}]
---
source: Boreas Charger
players:
  Ana: {hand: [Vindicate], mana: {W: 2, B: 1}, battlefield: [Boreas Charger], library: [3 Plains]}
  Nik: {battlefield: [2 Forest]}
script: [{cast: Vindicate, targets: [Boreas Charger]}]
expect: [{possible: [{card: Plains, tapped: true, count: 1}, {card: Plains, zone: hand, count: 1}]}, {outcomes: 3}]
---
source: Boros Battleshaper
until: main2
players: {Ana: {battlefield: [Boros Battleshaper]}, Nik: {}}
expect: [{possible: {player: Nik, life: 15}}, {possible: {player: Nik, life: 20}}]
---
source: Borrowed Knowledge
players:
  Ana: {mana: {R: 3, W: 1}, hand: [Borrowed Knowledge, Forest]}
  Nik: {hand: [3 Island]}
script: [{cast: Borrowed Knowledge}]
expect:
  - possible: {zone: hand, count: 3, player: Ana}
  - possible: {zone: hand, count: 1, player: Ana}
  - always: {card: Forest, zone: graveyard}
  - outcomes: 2
---
source: Bound
players:
  Ana: {mana: {B: 4, G: 1}, battlefield: [Watchwolf], graveyard: [2 Forest], hand: [Bound]}
script: [{cast: Bound}]
expect:
  - possible: {zone: hand, count: 2}
  - never: {zone: hand, count: 3}
  - always: {zone: exile, count: 1}
---
source: Bounding Felidar
players: {Ana: {battlefield: [Bounding Felidar, Grizzly Bears]}, Nik: {}}
script: [{activate: Bounding Felidar}, {attack: [Bounding Felidar]}]
expect: [{always: [{card: Grizzly Bears, pt: 3/3}, {player: Ana, life: 21}]}]
---
source: Bounty of the Luxa
turn: {before: main1}
players: {Ana: {battlefield: [{card: Bounty of the Luxa, counters: {flood: 1}}]}}
until: main1
expect: [{always: [{player: Ana, mana: '{C}{G}{U}'}, {zone: hand, player: Ana, count: 0}]}, {outcomes: 1}]
---
source: Bounty of the Luxa
turn: {before: main1}
players: {Ana: {battlefield: [Bounty of the Luxa]}}
until: main1
expect:
  - {always: [{card: Bounty of the Luxa, counters: {flood: 1}}, {zone: hand, player: Ana, count: 1}]}
  - {outcomes: 1}
---
source: Boxing Ring
players: {Ana: {battlefield: [Boxing Ring], hand: [Kalonian Tusker], mana: {G: 2}}, Nik: {battlefield: [Grizzly Bears, Hill Giant]}}
script: [{expect: [{illegal: {activate: Boxing Ring}}]}, {cast: Kalonian Tusker}, {activate: Boxing Ring}]
expect: [{always: [{card: Grizzly Bears, zone: graveyard}, {card: Treasure}]}]
---
source: Brace for Impact
players:
  Ana: {mana: {W: 5}, battlefield: [Watchwolf], hand: [Brace for Impact]}
  Nik: {mana: {R: 1}, hand: [Lightning Bolt]}
script:
  - {cast: Lightning Bolt, targets: [Watchwolf]}
  - {cast: Brace for Impact, respond: true}
expect:
  - always: {card: Watchwolf, pt: 6/6, damage: 0}
---
source: Braid of Fire
turn: {before: upkeep}
players: {Ana: {battlefield: [{card: Braid of Fire, counters: {age: 1}}]}}
until: upkeep
expect: [{possible: {player: Ana, mana: {R: 2}}}, {outcomes: 2}]
---
source: Braided Net
players: {Ana: {mana: {B: 1}, battlefield: [{card: Braided Net, counters: {net: 1}}, Frozen Shade]}}
script: [{activate: Braided Net, ability: 2, targets: [Frozen Shade]}, {activate: Frozen Shade}]
expect: [{script: illegal, because: ["602.5"]}]
---
source: Braided Net
players: {Ana: {mana: {B: 1, G: 1}, hand: [Vitalize], battlefield: [{card: Braided Net, counters: {net: 1}}, Frozen Shade]}}
script: [{activate: Braided Net, ability: 2, targets: [Frozen Shade]}, {cast: Vitalize}, {activate: Frozen Shade}]
expect: [{always: {card: Frozen Shade, pt: 1/2}}, {outcomes: 1}]
---
source: Braids, Arisen Nightmare
turn: {before: end}
players:
  Ana: {battlefield: ['Braids, Arisen Nightmare']}
  Nik: {battlefield: [Grizzly Bears]}
  Oz: {battlefield: [Forest]}
until: end
expect:
  - {always: {card: Forest}}
  - {possible: [{card: Grizzly Bears, zone: graveyard}, {player: Nik, life: 20}, {player: Oz, life: 18}, {zone: hand, player: Ana, count: 1}]}
  - {possible: [{player: Nik, life: 18}, {player: Oz, life: 18}, {zone: hand, player: Ana, count: 2}]}
  - {outcomes: 3}
---
source: Brass Infiniscope
players: {Ana: {mana: {C: 1}, battlefield: [Brass Infiniscope], hand: [Endless One], library: [Island]}}
script: [{cast: Endless One, x: 3}]
expect: [{always: [{player: Ana, life: 21}, {card: Island, zone: hand}]}]
---
source: Breach the Multiverse
players:
  Ana: {mana: {B: 7}, library: [Grizzly Bears], hand: [Breach the Multiverse]}
  Nik: {library: [Hill Giant, Forest]}
script: [{cast: Breach the Multiverse}]
expect:
  - always: {zone: battlefield, player: Ana, count: 2, is: Phyrexian}
  - outcomes: 1
---
source: Breaching Dragonstorm
players: {Ana: {hand: [Breaching Dragonstorm], mana: {R: 5}, library: [Forest, Grizzly Bears]}, Nik: {}}
script: [{cast: Breaching Dragonstorm}]
expect: [{possible: {card: Grizzly Bears}}, {possible: {card: Grizzly Bears, zone: hand}}, {outcomes: 2}]
---
source: Breaching Dragonstorm
players: {Ana: {hand: [Breaching Dragonstorm], mana: {R: 5}, library: [Darksteel Forge]}, Nik: {}}
script: [{cast: Breaching Dragonstorm}]
expect: [{always: {card: Darksteel Forge, zone: hand}}]
---
source: Break Out
players:
  Ana: {mana: {R: 1, G: 1}, library: [Grizzly Bears, Hill Giant], hand: [Break Out]}
script: [{cast: Break Out}]
expect:
  - possible: {card: Grizzly Bears, has: haste}
  - never: {card: Hill Giant}
  - outcomes: 4
---
source: Break the Spell
players:
  Ana: {mana: {W: 1}, battlefield: [Glorious Anthem], hand: [Break the Spell]}
  Nik: {battlefield: [Fervor]}
script: [{cast: Break the Spell}]
expect:
  - possible: [{card: Glorious Anthem, zone: graveyard}, {zone: hand, count: 1}]
  - possible: [{card: Fervor, zone: graveyard}, {zone: hand, count: 0}]
  - outcomes: 2
---
source: Breaking Wave
players:
  Ana: {mana: {U: 4}, battlefield: [{card: Grizzly Bears, tapped: true}], hand: [Breaking Wave]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Breaking Wave}]
expect:
  - always: [{card: Grizzly Bears, tapped: false}, {card: Hill Giant, tapped: true}]
---
source: Breath of Fury
players: {Ana: {battlefield: [Grizzly Bears, {card: Hill Giant, tapped: true}, {card: Breath of Fury, attached_to: Grizzly Bears}]}, Nik: {}}
script: [{attack: [Grizzly Bears]}, {attack: [Hill Giant]}]
expect: [{always: [{player: Nik, life: 15}, {zone: graveyard, count: 3}]}]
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
source: Breathstealer's Crypt
players: {Ana: {battlefield: [Breathstealer's Crypt], hand: [Divination], mana: {U: 3}, library: [Grizzly Bears, Forest]}, Nik: {}}
script: [{cast: Divination}]
expect: [{possible: [{card: Grizzly Bears, zone: hand}, {player: Ana, life: 17}]}, {possible: {card: Grizzly Bears, zone: graveyard}}, {outcomes: 2}]
---
source: "Breeches, Brazen Plunderer"
players: {Ana: {battlefield: ["Breeches, Brazen Plunderer", Swamp]}, Nik: {library: [Savannah Lions]}}
script: [{attack: [Breeches]}, {cast: Savannah Lions, by: Ana, at: main2}]
expect: [{always: {card: Savannah Lions, player: Ana}}]
---
source: "Breeches, the Blastmaker"
players: {Ana: {battlefield: ["Breeches, the Blastmaker"], hand: [Ornithopter, Grizzly Bears], mana: {G: 2}}, Nik: {}}
script: [{cast: Ornithopter}, {cast: Grizzly Bears}]
expect: [{possible: {card: Grizzly Bears, count: 2}}, {possible: {player: Nik, life: 18}}, {never: [{card: Grizzly Bears, count: 2}, {card: Ornithopter}]}]
---
source: "Breena, the Demagogue"
players: {Ana: {battlefield: [Grizzly Bears], life: 10}, Nik: {}, Oz: {battlefield: ["Breena, the Demagogue"]}}
script: [{attack: [{card: Grizzly Bears, defender: Nik}]}]
expect: [{always: [{zone: hand, player: Ana, count: 1}, {card: "Breena, the Demagogue", counters: {+1/+1: 2}}]}, {outcomes: 1}]
---
source: "Breena, the Demagogue"
players: {Ana: {battlefield: [Grizzly Bears]}, Nik: {}, Oz: {battlefield: ["Breena, the Demagogue"], life: 5}}
script: [{attack: [{card: Grizzly Bears, defender: Nik}]}]
expect: [{always: {zone: hand, count: 0}}, {outcomes: 1}]
---
source: "Bribe Taker"
players:
  Ana: {hand: ["Bribe Taker"], battlefield: [{card: Memnite, counters: {shield: 2, charge: 1}}], mana: {G: 6}}
  Nik: {}
script: [{cast: "Bribe Taker"}]
expect: [{possible: {card: "Bribe Taker", counters: {shield: 1, +1/+1: 1}}}, {possible: {card: "Bribe Taker", pt: 8/8}}, {outcomes: 8}]
---
source: "Brigid, Doun's Mind"
players: {Ana: {battlefield: ["Brigid, Doun's Mind", 2 Memnite]}}
expect: [{legal: {pay: "{G}{G}"}}, {illegal: {pay: "{G}{W}"}}]
---
source: Brilliant Ultimatum
players: {Ana: {mana: {W: 2, U: 3, B: 2}, hand: [Brilliant Ultimatum], library: [Forest, Craw Wurm, Hill Giant]}, Nik: {}}
script: [{cast: Brilliant Ultimatum}, {choose: [Hill Giant], by: Nik}, {choose: 2}]
expect: [{possible: [{card: Forest}, {card: Craw Wurm}]}, {always: {card: Hill Giant, zone: exile}}, {outcomes: 4}]
---
source: Brine Hag
players: {Ana: {battlefield: [Craw Wurm]}, Nik: {battlefield: [{card: Brine Hag, counters: {-1/-1: 1}}]}}
script: [{attack: [Craw Wurm]}, {block: [{card: Brine Hag, attacker: Craw Wurm}]}]
expect: [{always: {card: Craw Wurm, pt: 0/2}}]
---
source: Bringer of the Last Gift
players:
  Ana: {hand: [Bringer of the Last Gift], mana: {B: 8}}
  Nik: {battlefield: [Grizzly Bears], graveyard: [Hill Giant]}
script: [{cast: Bringer of the Last Gift}]
expect:
  - {always: [{card: Bringer of the Last Gift}, {card: Hill Giant, player: Nik}, {card: Grizzly Bears, zone: graveyard}]}
  - {outcomes: 1}
---
source: Broken Visage
until: cleanup
players:
  Ana: {battlefield: [5 Swamp, Craw Wurm], hand: [Broken Visage]}
  Nik: {}
script:
  - {attack: [Craw Wurm]}
  - {cast: Broken Visage, at: blockers}
  - {expect: [{always: {card: Spirit, pt: 6/4}}]}
expect:
  - always: [{card: Craw Wurm, zone: graveyard}, {card: Spirit, count: 0}]
---
source: Bronze Bombshell
players: {Ana: {battlefield: [Bronze Bombshell], hand: [Donate], mana: {U: 3}}, Nik: {}}
script: [{cast: Donate, targets: [Nik, Bronze Bombshell]}]
expect: [{always: [{player: Nik, life: 13}, {card: Bronze Bombshell, zone: graveyard}]}]
---
source: Bronzehide Lion
players: {Ana: {hand: [Vindicate], mana: {W: 2, B: 1}, battlefield: [Bronzehide Lion, Grizzly Bears, Forest, Plains]}}
script: [{cast: Vindicate, targets: [Bronzehide Lion]}, {activate: Bronzehide Lion}]
expect:
  - {always: [{card: Bronzehide Lion, attached_to: Grizzly Bears}, {card: Grizzly Bears, has: indestructible}]}
  - {outcomes: 1}
---
source: Bronzehide Lion
players:
  Ana: {hand: [Vindicate], mana: {W: 2, B: 1}, battlefield: [Bronzehide Lion]}
  Nik: {battlefield: [Grizzly Bears]}
script: [{cast: Vindicate, targets: [Bronzehide Lion]}]
expect: [{always: {card: Bronzehide Lion, zone: graveyard}}, {outcomes: 1}]
---
source: Brood Birthing
players:
  Ana: {mana: {R: 4}, hand: [Brood Birthing, Brood Birthing]}
  Nik: {}
script:
  - {cast: Brood Birthing}
  - {cast: Brood Birthing}
expect:
  - always: {card: Eldrazi Spawn, count: 4, pt: 0/1}
---
source: Brotherhood Headquarters
players: {Ana: {mana: {C: 2}, battlefield: [Brotherhood Headquarters], hand: [Monastery Raid, Shock]}}
expect: [{legal: {cast: Monastery Raid}}, {illegal: {cast: Shock}}]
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
source: Bruenor Battlehammer
players: {Ana: {battlefield: [Bruenor Battlehammer, Memnite, 2 Bonesplitter]}}
script: [{activate: Bonesplitter, targets: [Memnite]}]
expect: [{always: {card: Memnite, pt: 5/1}}, {illegal: {activate: Bonesplitter}}]
---
source: "Bruna, Light of Alabaster"
players: {Ana: {battlefield: ["Bruna, Light of Alabaster", Grizzly Bears, {card: Holy Strength, attached_to: Grizzly Bears}], graveyard: [Unholy Strength], hand: [Wild Growth]}}
script: [{attack: ["Bruna, Light of Alabaster"]}]
expect: [{possible: {card: "Bruna, Light of Alabaster", pt: 8/8}}, {always: {card: Wild Growth, zone: hand}}, {outcomes: 4}]
---
source: Brutal Hordechief
players: {Ana: {battlefield: [Brutal Hordechief], mana: {R: 5}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{activate: Brutal Hordechief}, {attack: [Brutal Hordechief]}]
expect: [{always: {card: Grizzly Bears, zone: graveyard}}]
---
source: Builder's Bane
players:
  Ana: {mana: {R: 7}, battlefield: [Ornithopter], hand: [Builder's Bane]}
  Nik: {battlefield: [Bonesplitter, Darksteel Relic]}
script: [{cast: Builder's Bane, x: 3}]
expect:
  - always: [{player: Ana, life: 19}, {player: Nik, life: 19}, {card: Bonesplitter, zone: graveyard}]
---
source: Bullseye, Death Dealer
players: {Ana: {battlefield: ["Bullseye, Death Dealer", Ornithopter], hand: [Shock, Forest], mana: {B: 3}}, Nik: {}}
script: [{activate: "Bullseye, Death Dealer", targets: [Nik]}]
expect: [{always: [{player: Nik, life: 18}, {card: Forest, zone: hand}, {zone: graveyard, count: 1}]}, {outcomes: 2}]
---
source: "Bumi, Unleashed"
players: {Ana: {battlefield: ["Bumi, Unleashed", {card: Dryad Arbor, tapped: true}]}, Nik: {}}
script: [{attack: ["Bumi, Unleashed"]}, {attack: [Dryad Arbor]}]
expect: [{always: {player: Nik, life: 14}}]
---
source: "Bumi, Unleashed"
until: end
players: {Ana: {battlefield: ["Bumi, Unleashed", Grizzly Bears]}, Nik: {}}
script: [{attack: ["Bumi, Unleashed"]}, {attack: [Grizzly Bears]}]
expect: [{script: illegal}]
---
source: Burn from Within
players:
  Ana: {mana: {R: 2}, hand: [Burn from Within]}
  Nik: {battlefield: [Darksteel Myr]}
script: [{cast: Burn from Within, targets: [Darksteel Myr], x: 1}]
expect:
  - always: {card: Darksteel Myr, zone: exile}
  - outcomes: 1
---
source: Burning Curiosity
players: {Ana: {mana: {R: 3}, hand: [Burning Curiosity], battlefield: [Hill Giant], library: [4 Forest]}}
script: [{cast: Burning Curiosity, with: [optional]}]
expect: [{always: {zone: exile, count: 3}}, {legal: {play: Forest}}]
---
source: Burning-Rune Demon
players: {Ana: {hand: [Burning-Rune Demon], mana: {B: 6}, library: [2 Forest, Shock]}}
script: [{cast: Burning-Rune Demon}]
expect:
  - {possible: [{card: Shock, zone: hand}, {card: Forest, zone: graveyard}]}
  - {possible: [{card: Forest, zone: hand}, {card: Shock, zone: graveyard}]}
  - {never: [{card: Forest, zone: hand}, {card: Forest, zone: graveyard}]}
  - {never: [{zone: hand, player: Ana, count: 1}, {zone: graveyard, player: Ana, count: 0}]}
---
source: Bustle
players:
  Ana: {mana: {R: 6}, battlefield: [{card: Hill Giant, face_down: true}], hand: [Bustle]}
  Nik: {}
script: [{cast: Bustle}]
expect:
  - possible: {card: Hill Giant, pt: 5/5, has: trample}
  - outcomes: 2
---
source: By Invitation Only
players:
  Ana: {mana: {W: 5}, battlefield: [Hill Giant], hand: [By Invitation Only]}
  Nik: {battlefield: [2 Grizzly Bears]}
script: [{cast: By Invitation Only}]
expect:
  - possible: [{card: Grizzly Bears, count: 1}, {card: Hill Giant, zone: graveyard}]
  - never: [{card: Hill Giant}, {card: Grizzly Bears, zone: graveyard}]
  - outcomes: 3
