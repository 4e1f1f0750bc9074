source: Sab-Sunen, Luxa Embodied
turn: {before: main1}
players:
  Ana: {battlefield: ["Sab-Sunen, Luxa Embodied"], library: [3 Forest]}
  Nik: {}
expect:
  - always: {card: Forest, zone: hand, count: 2}
  - illegal: {attack: [Sab-Sunen]}
---
source: Sacred Ground
players: {Ana: {hand: [Armageddon], mana: {W: 4}, battlefield: [Sacred Ground, Plains]}, Nik: {battlefield: [Sacred Ground, Forest]}}
script: [{cast: Armageddon}]
expect: [{always: [{card: Forest}, {card: Plains, zone: graveyard}]}]
---
source: Sadistic Shell Game
players:
  Ana: {mana: {B: 5}, battlefield: [Savannah Lions], hand: [Sadistic Shell Game]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
script: [{cast: Sadistic Shell Game}]
expect:
  - always: {card: Savannah Lions}
  - possible: {zone: graveyard, player: Nik, count: 2}
  - outcomes: 3
---
source: Saffi Eriksdotter
players: {Ana: {battlefield: [Saffi Eriksdotter, Grizzly Bears], mana: {R: 1}, hand: [Shock]}}
script: [{activate: Saffi Eriksdotter, targets: [Grizzly Bears]}, {cast: Shock, targets: [Grizzly Bears]}]
expect: [{always: {card: Grizzly Bears, damage: 0}}, {outcomes: 1}]
---
source: Sage of Hours
until: {turn: 3, step: main1}
players: {Ana: {battlefield: [{card: Sage of Hours, counters: {+1/+1: 9}}]}, Nik: {}}
script: [{activate: Sage of Hours}]
expect: [{always: [{zone: hand, player: Ana, count: 1}, {zone: hand, player: Nik, count: 1}]}, {outcomes: 1}]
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
source: Sailors' Bane
players: {Ana: {mana: {U: 9}, hand: ["Sailors' Bane"], graveyard: [Shock, Lovestruck Beast, Forest], exile: [Duress]}}
script: [{cast: "Sailors' Bane"}]
expect: [{always: {player: Ana, mana: {U: 3}}}, {outcomes: 1}]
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
source: Sanctum Guardian
players: {Ana: {mana: {R: 1}, hand: [Shock]}, Nik: {battlefield: [Sanctum Guardian]}}
script:
  - {cast: Shock, targets: [Nik]}
  - {activate: Sanctum Guardian, targets: [Nik], respond: true}
  - {choose: Shock, by: Nik}
expect: [{always: {player: Nik, life: 20}}, {outcomes: 1}]
---
source: Sandman, Shifting Scoundrel
players: {Ana: {graveyard: ["Sandman, Shifting Scoundrel", Forest], mana: {G: 5}}}
script: [{activate: "Sandman, Shifting Scoundrel"}]
expect: [{always: [{card: "Sandman, Shifting Scoundrel", tapped: true}, {card: Forest, tapped: true}]}, {outcomes: 1}]
---
source: Sands of Time
turn: {before: upkeep, number: 3}
players: {Ana: {battlefield: [Grizzly Bears, {card: Forest, tapped: true}]}, Nik: {battlefield: [Sands of Time]}}
expect:
  - {always: [{card: Grizzly Bears, tapped: true}, {card: Forest, tapped: false}, {card: Sands of Time, tapped: false}]}
---
source: Sandswirl Wanderglyph
players: {Ana: {battlefield: [Grizzly Bears], hand: [Ornithopter]}, Nik: {battlefield: [Sandswirl Wanderglyph]}}
script: [{cast: Ornithopter}, {attack: [Grizzly Bears]}]
expect: [{script: illegal, because: ["508.1c"]}]
---
title: Whoever attacked a planeswalker can't cast spells, even once it has died
source: Sandswirl Wanderglyph
players: {Ana: {battlefield: [Craw Wurm], hand: [Ornithopter]}, Nik: {battlefield: [{card: Sandswirl Wanderglyph, tapped: true}, Jace Beleren]}}
script: [{attack: [{card: Craw Wurm, defender: Jace Beleren}]}, {cast: Ornithopter, at: main2}]
expect: [{script: illegal, because: ["601.3"]}]
---
source: Sanity Grinding
players:
  Ana: {mana: {U: 3}, library: [Counterspell, Divination], hand: [Sanity Grinding]}
  Nik: {library: [5 Forest]}
script: [{cast: Sanity Grinding}]
expect:
  - always: {card: Forest, zone: graveyard, count: 3}
---
source: Sanwell, Avenger Ace
players: {Ana: {battlefield: ['Sanwell, Avenger Ace'], library: [Ornithopter, Tormod's Crypt]}, Nik: {}}
script: [{attack: ['Sanwell, Avenger Ace']}]
expect: [{possible: {card: Ornithopter}}, {always: {card: Tormod's Crypt, zone: library}}]
---
source: Sarkhan the Mad
players: {Ana: {battlefield: [Sarkhan the Mad], library: [Hill Giant]}}
script: [{activate: Sarkhan the Mad, ability: 1}]
expect: [{always: [{card: Sarkhan the Mad, counters: {loyalty: 3}}, {card: Hill Giant, zone: hand}]}, {outcomes: 1}]
---
source: "Sarkhan, Soul Aflame"
players: {Ana: {battlefield: ["Sarkhan, Soul Aflame"], hand: [Shivan Dragon], mana: {R: 6}}}
script: [{cast: Shivan Dragon}]
expect: [{possible: [{card: "Sarkhan, Soul Aflame", pt: 5/5, has: flying}, {card: Shivan Dragon, count: 1}]}, {outcomes: 2}]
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
source: Saruman of Many Colors
players: {Ana: {battlefield: [Saruman of Many Colors], hand: [Ornithopter, Llanowar Elves], mana: {G: 1}}, Nik: {library: [Chaplain's Blessing, Divination]}}
script: [{cast: Ornithopter}, {cast: Llanowar Elves}]
expect: [{always: {card: Chaplain's Blessing, zone: exile}}, {possible: {player: Ana, life: 25}}, {outcomes: 2}]
---
source: "Satoru, the Infiltrator"
players: {Ana: {battlefield: ["Satoru, the Infiltrator"], hand: [Ornithopter, Grizzly Bears], mana: {G: 2}, library: [2 Forest]}}
script: [{cast: Grizzly Bears}, {cast: Ornithopter}]
expect: [{always: {card: Forest, zone: hand, count: 1}}, {outcomes: 1}]
---
source: "Satya, Aetherflux Genius"
until: end
players: {Ana: {battlefield: ["Satya, Aetherflux Genius", Grizzly Bears]}}
script: [{attack: ["Satya, Aetherflux Genius"]}, {choose: Grizzly Bears}]
expect: [{possible: [{card: Grizzly Bears, count: 2}, {player: Ana, counters: {energy: 0}}]}, {possible: [{card: Grizzly Bears, count: 1}, {player: Ana, counters: {energy: 2}}]}, {outcomes: 2}]
---
source: "Sauron, the Necromancer"
until: cleanup
players: {Ana: {battlefield: ["Sauron, the Necromancer"], graveyard: [Grizzly Bears]}}
script: [{attack: ["Sauron, the Necromancer"]}, {expect: [{always: {card: Grizzly Bears, pt: 3/3, is: Wraith, is_not: Bear, has: menace}}]}]
expect: [{always: [{player: Opponent, life: 13}, {card: Grizzly Bears, count: 0}]}]
---
source: Savage Punch
players:
  Ana: {mana: {G: 2}, battlefield: [Grizzly Bears, Craw Wurm], hand: [Savage Punch]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Savage Punch, targets: [Grizzly Bears, Hill Giant]}]
expect:
  - always: [{card: Grizzly Bears, pt: 4/4, damage: 3}, {card: Hill Giant, zone: graveyard}]
---
source: Savior of Ollenbock
players: {Ana: {battlefield: [Savior of Ollenbock, Hill Giant, Swamp, Swamp], graveyard: [Grizzly Bears], hand: [Doom Blade]}}
script: [{attack: [Savior of Ollenbock, Hill Giant]}, {choose: Grizzly Bears}, {cast: Doom Blade, targets: [Savior of Ollenbock], at: main2}]
expect: [{always: {card: Grizzly Bears}}, {outcomes: 1}]
---
source: Savor the Moment
until: {turn: 2, step: main1}
players:
  Ana: {mana: {U: 3}, battlefield: [{card: Forest, tapped: true}], hand: [Savor the Moment]}
script: [{cast: Savor the Moment}]
expect:
  - always: [{card: Forest, tapped: true}, {zone: hand, player: Ana, count: 1}]
  - outcomes: 1
---
source: Saw
players: {Ana: {battlefield: [Grizzly Bears, Forest, {card: Saw, attached_to: Grizzly Bears}]}, Nik: {}}
script: [{attack: [Grizzly Bears]}]
expect: [{possible: [{card: Forest, zone: graveyard}, {zone: hand, player: Ana, count: 1}]}, {outcomes: 2}]
---
source: Saw in Half
players:
  Ana: {mana: {B: 3}, hand: [Saw in Half]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Saw in Half}]
expect:
  - always: {card: Hill Giant, player: Nik, count: 2, pt: 2/2, token: true}
  - outcomes: 1
---
source: Sawblade Skinripper
players: {Ana: {battlefield: [Sawblade Skinripper, 2 Lotus Petal]}, Nik: {}}
script: [{activate: Lotus Petal, produces: '{G}'}, {activate: Lotus Petal, produces: '{G}'}]
until: end
expect: [{possible: {player: Nik, life: 18}}]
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
source: "Scarlet Witch, Chaotic Avenger"
players:
  Ana: {battlefield: ["Scarlet Witch, Chaotic Avenger"], library: [Sol Ring, Hill Giant]}
  Nik: {}
script: [{attack: ["Scarlet Witch, Chaotic Avenger"]}]
expect: [{possible: {card: Sol Ring}}, {never: {card: Hill Giant}}, {outcomes: 2}]
---
source: Scarwood Bandits
players: {Ana: {battlefield: [Scarwood Bandits], mana: {G: 3}}, Nik: {battlefield: [Ornithopter, 2 Forest]}}
script: [{activate: Scarwood Bandits}]
expect:
  - {possible: {card: Ornithopter, player: Ana}}
  - {possible: [{card: Ornithopter, player: Nik}, {card: Forest, tapped: true, count: 2}]}
  - {outcomes: 2}
---
source: Scavenged Brawler
players: {Ana: {graveyard: [Scavenged Brawler], battlefield: [Hill Giant], mana: {C: 5}}}
script: [{activate: Scavenged Brawler}]
expect: [{always: {card: Hill Giant, pt: 7/7, has: [flying, vigilance, trample, lifelink]}}, {outcomes: 1}]
---
source: Sceptre of Eternal Glory
players: {Ana: {battlefield: [Sceptre of Eternal Glory, 2 Forest, Island], hand: [Forest]}}
script: [{expect: [{illegal: {pay: "{R}{R}"}}]}, {play: Forest}]
expect: [{legal: {pay: "{R}{R}{R}"}}]
---
source: Scheming Symmetry
players:
  Ana: {mana: {B: 1}, library: [Forest, Island], hand: [Scheming Symmetry]}
  Nik: {library: [Swamp, Plains]}
script: [{cast: Scheming Symmetry}]
expect:
  - always: {zone: library, player: Nik, count: 2}
  - outcomes: 4
---
source: Scholar of New Horizons
players:
  Ana: {battlefield: [{card: Scholar of New Horizons, counters: {+1/+1: 1}}], library: [Plains]}
  Nik: {battlefield: [Forest]}
script: [{activate: Scholar of New Horizons}]
expect: [{possible: {card: Plains, tapped: true}}, {possible: {card: Plains, zone: hand}}, {outcomes: 3}]
---
source: Scholar of the Lost Trove
players: {Ana: {hand: [Scholar of the Lost Trove], mana: {U: 7}, graveyard: [Divination, Ornithopter]}}
script: [{cast: Scholar of the Lost Trove}]
expect:
  - {possible: [{card: Divination, zone: exile}, {zone: hand, player: Ana, count: 2}]}
  - {possible: {card: Ornithopter}}
  - {outcomes: 3}
---
source: Scholarship Sponsor
players:
  Ana: {hand: [Scholarship Sponsor], mana: {W: 4}, library: [3 Plains]}
  Nik: {battlefield: [2 Forest], library: [Forest]}
script: [{cast: Scholarship Sponsor}]
expect: [{always: {card: Forest, count: 2}}, {possible: {card: Plains, tapped: true, count: 2}}, {outcomes: 3}]
---
source: Scion of Draco
players:
  Ana: {battlefield: [Scion of Draco, Woolly Thoctar, Tidehollow Strix]}
  Nik: {}
expect:
  - always: [{card: Woolly Thoctar, has: [vigilance, first strike, trample], lacks: [hexproof, lifelink]}, {card:
      Tidehollow Strix, has: [hexproof, lifelink], lacks: [trample]}]
---
source: Scion of the Ur-Dragon
players: {Ana: {battlefield: [Scion of the Ur-Dragon], mana: {C: 2}, library: [Shivan Dragon, Forest]}}
script: [{activate: Scion of the Ur-Dragon}]
expect: [{possible: [{card: Shivan Dragon, pt: 5/5}, {card: Shivan Dragon, zone: graveyard}]}, {outcomes: 2}]
---
source: Scorching Lava
players:
  Ana: {mana: {R: 3}, hand: [Scorching Lava]}
  Nik: {battlefield: [Grizzly Bears]}
script: [{cast: Scorching Lava, targets: [Grizzly Bears]}]
expect:
  - possible: {card: Grizzly Bears, zone: exile}
  - possible: {card: Grizzly Bears, zone: graveyard}
  - outcomes: 2
---
source: Scrambleverse
players:
  Ana: {mana: {R: 8}, battlefield: [Forest], hand: [Scrambleverse]}
  Nik: {battlefield: [{card: Grizzly Bears, tapped: true}]}
script: [{cast: Scrambleverse}]
expect:
  - possible: {card: Grizzly Bears, player: Ana}
  - possible: {card: Grizzly Bears, player: Nik}
  - always: [{card: Grizzly Bears, tapped: false}, {card: Forest, player: Ana}]
---
source: Scrap Mastery
players:
  Ana: {mana: {R: 5}, battlefield: [Ornithopter, Grizzly Bears], hand: [Scrap Mastery]}
  Nik: {graveyard: [Sol Ring]}
script: [{cast: Scrap Mastery}]
expect:
  - always: [{card: Ornithopter, zone: graveyard}, {card: Sol Ring, player: Nik}, {card: Grizzly Bears}]
  - outcomes: 1
---
source: "Scriv, the Obligator"
players: {Ana: {battlefield: ["Scriv, the Obligator"]}, Nik: {battlefield: [Grizzly Bears]}}
script: [{attack: ["Scriv, the Obligator"]}, {attack: [Grizzly Bears], by: Nik, at: {turn: 2, step: attackers}}]
expect: [{always: [{player: Ana, life: 18}, {player: Nik, life: 16}]}, {outcomes: 1}]
---
source: Scroll of Fate
players: {Ana: {battlefield: [Scroll of Fate], hand: [Shock]}}
script: [{activate: Scroll of Fate}]
expect: [{always: {zone: battlefield, face_down: true, pt: 2/2}}, {outcomes: 1}]
---
source: Sculpted Sunburst
players:
  Ana: {mana: {W: 5}, battlefield: [Grizzly Bears], hand: [Sculpted Sunburst]}
  Nik: {battlefield: [Llanowar Elves, Hill Giant]}
script: [{cast: Sculpted Sunburst}]
expect:
  - always: [{card: Grizzly Bears}, {card: Llanowar Elves}, {card: Hill Giant, zone: exile}]
---
source: Sculpted Sunburst
players:
  Ana: {mana: {W: 5}, hand: [Sculpted Sunburst]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Sculpted Sunburst}]
expect:
  - always: {card: Hill Giant}
---
source: Scythe Specter
players: {Ana: {battlefield: [Scythe Specter]}, Nik: {hand: [Grizzly Bears]}, Oz: {hand: [Hill Giant]}}
script: [{attack: [{card: Scythe Specter, defender: Nik}]}]
expect: [{always: [{player: Oz, life: 16}, {player: Nik, life: 16}, {zone: hand, count: 0}]}, {outcomes: 1}]
---
source: Sea Gate Stormcaller
players: {Ana: {mana: {U: 7, R: 1}, hand: [Sea Gate Stormcaller, Boltwave]}}
script: [{cast: Sea Gate Stormcaller, with: [kicker]}, {cast: Boltwave}]
expect: [{always: {player: Opponent, life: 11}}]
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
source: Search for Blex
players:
  Ana: {mana: {B: 4}, library: [2 Forest], hand: [Search for Blex]}
script: [{cast: Search for Blex}]
expect:
  - possible: [{zone: hand, count: 2}, {player: Ana, life: 14}]
  - always: {zone: library, player: Ana, count: 0}
  - outcomes: 3
---
source: Search the City
players:
  Ana: {battlefield: [Search the City], hand: [Forest], exile: [{card: Forest, exiled_with: Search the City}]}
  Nik: {}
script: [{play: Forest}]
until: {turn: 2, step: draw}
expect: [{possible: [{card: Search the City, zone: graveyard}, {zone: hand, player: Ana, count: 2}]}, {outcomes: 2}]
---
source: Searing Barb
players:
  Ana: {mana: {R: 3}, battlefield: [Grizzly Bears], hand: [Searing Barb]}
  Nik: {battlefield: [Craw Wurm]}
script: [{cast: Searing Barb, targets: [Craw Wurm]}, {attack: [Grizzly Bears]}, {block: any}]
expect:
  - always: [{player: Nik, life: 18}, {card: Incubator}]
  - outcomes: 1
---
source: "Second Guess"
players:
  Ana: {hand: [2 Shock], mana: {R: 2}}
  Nik: {hand: ["Second Guess"], mana: {U: 2}}
script: [{cast: Shock, targets: [Nik]}, {expect: [{illegal: {cast: "Second Guess", by: Nik}}], respond: true}, {cast: Shock, targets: [Nik]}, {cast: "Second Guess", by: Nik, respond: true}]
expect: [{always: {player: Nik, life: 18}}, {outcomes: 1}]
---
source: See the Truth
players:
  Ana: {mana: {U: 2}, library: [Forest, Island, Swamp], hand: [See the Truth]}
script: [{cast: See the Truth}]
expect:
  - always: {zone: hand, count: 1}
  - outcomes: 6
---
source: See the Unwritten
players:
  Ana: {mana: {G: 6}, library: [3 Grizzly Bears, Forest], battlefield: [Craw Wurm], hand: [See the Unwritten]}
script: [{cast: See the Unwritten}]
expect:
  - possible: {card: Grizzly Bears, count: 2}
  - always: {card: Forest, zone: graveyard}
  - outcomes: 3
---
source: Seeds of Innocence
players:
  Ana: {mana: {G: 3}, battlefield: [Bonesplitter], hand: [Seeds of Innocence]}
  Nik: {battlefield: [Juggernaut, Darksteel Ingot]}
script: [{cast: Seeds of Innocence}]
expect:
  - always: [{player: Ana, life: 21}, {player: Nik, life: 27}, {card: Juggernaut, zone: graveyard}]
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
source: Seize the Spotlight
players:
  Ana: {mana: {R: 3}, hand: [Seize the Spotlight]}
  Nik: {battlefield: [{card: Grizzly Bears, tapped: true}]}
  Eve: {battlefield: [Hill Giant]}
script: [{cast: Seize the Spotlight}]
expect:
  - possible: [{card: Grizzly Bears, player: Ana, has: haste, tapped: false}, {card: Treasure, count: 1},
      {zone: hand, count: 1}]
  - possible: {card: Treasure, count: 2}
  - possible: {zone: battlefield, player: Ana, count: 2, is: creature}
  - outcomes: 4
---
source: "Selective Adaptation"
players:
  Ana: {hand: ["Selective Adaptation"], library: [Serra Angel, Air Elemental, Forest], mana: {G: 6}}
  Nik: {}
script: [{cast: "Selective Adaptation"}]
expect: [{possible: [{card: Serra Angel}, {card: Air Elemental, zone: hand}]}, {possible: [{card: Serra Angel}, {card: Air Elemental, zone: graveyard}]}, {always: {card: Forest, zone: graveyard}}, {outcomes: 3}]
---
source: Selective Obliteration
players:
  Ana: {mana: {C: 5}, battlefield: [Llanowar Elves], hand: [Selective Obliteration]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant, Watchwolf, Bonesplitter]}
script: [{cast: Selective Obliteration}]
expect:
  - possible: [{card: Llanowar Elves}, {card: Hill Giant}, {card: Grizzly Bears, zone: exile}]
  - never: [{card: Grizzly Bears}, {card: Hill Giant}]
  - always: [{card: Watchwolf, zone: exile}, {card: Bonesplitter}]
---
source: Selfless Police Captain
players:
  Ana: {hand: [Vindicate], mana: {W: 2, B: 1}, battlefield: [{card: Selfless Police Captain, counters: {+1/+1: 2}}, Grizzly Bears]}
script: [{cast: Vindicate, targets: [Selfless Police Captain]}]
expect: [{always: {card: Grizzly Bears, pt: 4/4}}, {outcomes: 1}]
---
source: "Selfless Squire"
players:
  Ana: {hand: ["Selfless Squire"], mana: {W: 4}}
  Nik: {battlefield: [{card: Hill Giant, attacking: true}, {card: Memnite, attacking: true}]}
turn: {player: Nik, step: blockers}
script: [{cast: "Selfless Squire"}]
expect: [{always: [{card: "Selfless Squire", pt: 5/5}, {player: Ana, life: 20}, {triggered: "Selfless Squire", count: 2}]}, {outcomes: 1}]
---
source: Selvala's Charge
players:
  Ana: {mana: {G: 5}, library: [Hill Giant], hand: [Selvala's Charge]}
  Nik: {library: [Grizzly Bears]}
script: [{cast: Selvala's Charge}]
expect:
  - always:
    - {card: Elephant, count: 2, player: Ana}
    - {card: Hill Giant, zone: hand}
    - {card: Grizzly Bears, zone: hand}
---
source: Selvala's Enforcer
players: {Ana: {hand: [Selvala's Enforcer], mana: {G: 4}, library: [Forest]}, Nik: {library: [Shock]}}
script: [{cast: Selvala's Enforcer}]
expect: [{always: [{card: Selvala's Enforcer, pt: 3/3}, {card: Shock, zone: hand}]}, {outcomes: 1}]
---
source: Selvala's Stampede
players: {Ana: {mana: {G: 6}, hand: ["Selvala's Stampede", Sol Ring], library: [Forest, Craw Wurm, Hill Giant]}, Nik: {}}
script: [{cast: "Selvala's Stampede"}, {choose: wild}, {choose: free, by: Nik}]
expect: [{always: [{card: Craw Wurm}, {card: Hill Giant, zone: library}]}, {possible: {card: Sol Ring}}, {outcomes: 2}]
---
source: Selvala, Explorer Returned
players: {Ana: {battlefield: ["Selvala, Explorer Returned"], library: [Shock]}, Nik: {library: [Forest]}}
script: [{activate: "Selvala, Explorer Returned"}]
expect: [{always: [{player: Ana, life: 21, mana: "{G}"}, {zone: hand, count: 2}]}, {outcomes: 1}]
---
source: "Selvala, Heart of the Wilds"
players: {Ana: {hand: [2 Hill Giant], mana: {R: 8}, library: [2 Forest]}, Nik: {battlefield: ["Selvala, Heart of the Wilds"]}}
script: [{cast: Hill Giant}, {cast: Hill Giant}]
expect: [{possible: {card: Forest, zone: hand, count: 1}}, {outcomes: 2}]
---
source: "Semester's End"
players:
  Ana: {hand: ["Semester's End"], battlefield: [Grizzly Bears, {card: Jace Beleren, counters: {loyalty: 1}}], mana: {W: 4}}
  Nik: {}
until: end
script: [{cast: "Semester's End", targets: [Grizzly Bears, Jace Beleren]}]
expect: [{always: [{card: Grizzly Bears, pt: 3/3}, {card: Jace Beleren, counters: {loyalty: 4, +1/+1: 0}}]}, {outcomes: 1}]
---
source: Sen Triplets
turn: {before: upkeep}
players: {Ana: {battlefield: [Sen Triplets]}, Nik: {hand: [Forest, Memnite, Shock], battlefield: [Mountain]}}
script: [{play: Forest, by: Ana, at: main1}, {cast: Memnite, by: Ana}]
expect: [{always: [{card: Forest, player: Ana}, {card: Memnite, player: Ana}]}, {illegal: {cast: Shock, by: Nik}}]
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
source: Sentinel Tower
players: {Ana: {battlefield: [Sentinel Tower], hand: [Dark Ritual], mana: {B: 1}}, Nik: {hand: [Dark Ritual], mana: {B: 1}}}
script: [{cast: Dark Ritual}, {cast: Dark Ritual, by: Nik}]
expect: [{possible: {player: Nik, life: 17}}, {outcomes: 4}]
---
source: Sepulchral Primordial
players:
  Ana: {hand: [Sepulchral Primordial], mana: {B: 7}}
  Nik: {graveyard: [Hill Giant, Grizzly Bears]}
  Oz: {graveyard: [Wind Drake]}
script: [{cast: Sepulchral Primordial}]
expect:
  - {possible: [{card: Hill Giant, player: Ana}, {card: Wind Drake, player: Ana}]}
  - {never: [{card: Hill Giant}, {card: Grizzly Bears}]}
  - {outcomes: 6}
---
source: Serene Master
players: {Ana: {battlefield: [Hill Giant]}, Nik: {battlefield: [Serene Master]}}
script: [{attack: [Hill Giant]}, {block: [{card: Serene Master, attacker: Hill Giant}]}]
until: main2
expect: [{always: [{card: Hill Giant, zone: graveyard}, {card: Serene Master, pt: 0/2, damage: 0}]}]
---
source: Serra Paragon
players: {Ana: {battlefield: [Serra Paragon], graveyard: [Evolving Wilds, Memnite], library: []}}
script: [{play: Evolving Wilds}, {activate: Evolving Wilds}]
expect: [{always: [{card: Evolving Wilds, zone: exile}, {player: Ana, life: 22}]}, {illegal: {cast: Memnite}}]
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
source: Serum Powder
players:
  Ana: {battlefield: [Serum Powder], hand: [Serum Powder]}
  Nik: {}
expect:
  - legal: {pay: "{C}", by: Ana}
---
source: Shadow of Mortality
players: {Ana: {life: 8, mana: {B: 4}, hand: [Shadow of Mortality]}}
script: [{cast: Shadow of Mortality}]
expect: [{always: {player: Ana, mana: "{B}"}}]
---
source: Shadow of the Enemy
players: {Ana: {mana: {B: 7}, hand: [Shadow of the Enemy]}, Nik: {graveyard: [Savannah Lions, Shock]}}
script: [{cast: Shadow of the Enemy, targets: [Nik]}, {cast: Savannah Lions, by: Ana}]
expect: [{always: [{card: Savannah Lions, player: Ana}, {card: Shock, zone: graveyard}]}]
---
source: Shadow of the Second Sun
turn: {before: main2, number: 3}
players: {Ana: {battlefield: [{card: Shadow of the Second Sun, attached_to: Ana}, {card: Forest, tapped: true}]}}
until: end
expect: [{always: [{card: Forest, tapped: false}, {zone: hand, player: Ana, count: 1}]}, {outcomes: 1}]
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
source: Shadows' Verdict
players:
  Ana: {mana: {B: 5}, hand: [Shadows' Verdict]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant, Jace Beleren], graveyard: [Savannah Lions, Shock]}
script: [{cast: Shadows' Verdict}]
expect:
  - always: [{zone: exile, count: 3}, {card: Hill Giant}, {card: Shock, zone: graveyard}]
  - outcomes: 1
---
source: Shaman of Forgotten Ways
players: {Ana: {battlefield: [Shaman of Forgotten Ways, Craw Wurm], mana: {G: 11}}, Nik: {battlefield: [Ornithopter]}}
script: [{activate: Shaman of Forgotten Ways, ability: 2}]
expect: [{always: [{player: Ana, life: 2}, {player: Nik, life: 1}]}, {outcomes: 1}]
---
source: Shape Anew
players:
  Ana: {mana: {U: 4}, hand: [Shape Anew]}
  Nik: {battlefield: [Bonesplitter], library: [Forest, Juggernaut, Ornithopter]}
script: [{cast: Shape Anew}]
expect:
  - always:
    - {card: Bonesplitter, zone: graveyard}
    - {card: Juggernaut, player: Nik}
    - {card: Forest, zone: library}
    - {card: Ornithopter, zone: library}
---
source: Shard Convergence
players:
  Ana: {mana: {G: 4}, library: [Forest, Island, Swamp], hand: [Shard Convergence]}
script: [{cast: Shard Convergence}]
expect:
  - possible: {zone: hand, count: 2}
  - always: {card: Forest, zone: library}
  - outcomes: 4
---
source: Share the Spoils
players:
  Ana: {library: [Memnite, Island]}
  Nik: {battlefield: [Share the Spoils], exile: [{card: Forest, exiled_with: Share the Spoils}]}
script: [{play: Forest, by: Ana}]
expect: [{always: {card: Memnite, zone: exile}}, {illegal: {cast: Memnite}}]
---
source: Shark Shredder, Killer Clone
players: {Ana: {battlefield: ['Shark Shredder, Killer Clone']}, Nik: {graveyard: [Grizzly Bears]}}
script: [{attack: ['Shark Shredder, Killer Clone']}]
expect: [{possible: [{card: Grizzly Bears, player: Ana, tapped: true}, {player: Nik, life: 14}]}]
---
source: Shattered Seraph
players: {Ana: {mana: {C: 8, W: 1, U: 1}, battlefield: [2 Wastes], hand: [Shattered Seraph]}}
script: [{activate: Shattered Seraph}, {cast: Shattered Seraph}]
expect: [{always: {card: Wastes, could_produce: [C], count: 2}}]
---
source: Shatterskull Smashing
players:
  Ana: {mana: {R: 9}, hand: [Shatterskull Smashing]}
  Nik: {battlefield: [Craw Wurm, Ancient Brontodon]}
script: [{cast: Shatterskull Smashing, targets: [Craw Wurm, Ancient Brontodon], x: 7, divide: [4, 10]}]
expect:
  - always: {zone: graveyard, player: Nik, count: 2}
  - outcomes: 1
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
source: Sheltering Prayers
players:
  Ana: {battlefield: [Sheltering Prayers, 4 Plains]}
  Nik: {battlefield: [Island, Tundra]}
expect:
  - always: [{card: Plains, lacks: [shroud], count: 4}, {card: Island, has: [shroud]}, {card: Tundra, lacks:
      [shroud]}]
---
source: Sheoldred's Restoration
players:
  Ana: {mana: {B: 6, W: 1}, graveyard: [Hill Giant], hand: [Sheoldred's Restoration]}
  Nik: {}
script: [{cast: Sheoldred's Restoration}]
expect:
  - possible: {player: Ana, life: 24}
  - possible: {player: Ana, life: 16}
  - always: [{card: Hill Giant}, {card: Sheoldred's Restoration, zone: exile}]
---
source: Shield Dancer
players: {Ana: {battlefield: [Hill Giant]}, Nik: {battlefield: [Shield Dancer, 3 Plains]}}
script: [{attack: [Hill Giant]}, {block: [{card: Shield Dancer, attacker: Hill Giant}]}, {activate: Shield Dancer}]
expect: [{always: [{card: Hill Giant, zone: graveyard}, {card: Shield Dancer, damage: 0}]}]
---
source: Shield of Kaldra
players:
  Ana: {battlefield: [Shield of Kaldra, Bonesplitter]}
  Nik: {battlefield: [Sword of Kaldra]}
expect:
  - always: [{card: Sword of Kaldra, has: [indestructible]}, {card: Bonesplitter, lacks: [indestructible]}]
---
source: Shifty Doppelganger
players: {Ana: {battlefield: [Shifty Doppelganger], hand: [Hill Giant], mana: {U: 4}}, Nik: {}}
script: [{activate: Shifty Doppelganger}, {attack: [Hill Giant]}]
until: end
expect: [{always: [{player: Nik, life: 17}, {card: Hill Giant, zone: graveyard}, {card: Shifty Doppelganger}]}]
---
source: "Shiko and Narset, Unified"
players: {Ana: {battlefield: ["Shiko and Narset, Unified"], hand: [Ornithopter, Lava Spike], mana: {R: 1}}, Nik: {}}
script: [{cast: Ornithopter}, {cast: Lava Spike, targets: [Nik]}]
expect: [{possible: {player: Nik, life: 14}}, {always: {zone: hand, count: 0}}]
---
source: "Shiko and Narset, Unified"
players: {Ana: {battlefield: ["Shiko and Narset, Unified"], hand: [2 Ornithopter]}}
script: [{cast: Ornithopter}, {cast: Ornithopter}]
expect: [{always: {zone: hand, count: 1}}, {outcomes: 1}]
---
source: "Shiko and Narset, Unified"
players: {Ana: {battlefield: ["Shiko and Narset, Unified"], hand: [Ornithopter, Lava Spike], mana: {R: 1}}, Nik: {hand: [Counterspell], mana: {U: 2}}}
script: [{cast: Ornithopter}, {cast: Lava Spike, targets: [Nik]}, {cast: Counterspell, targets: [Lava Spike], respond: true}]
expect: [{possible: {player: Nik, life: 17}}, {always: {zone: hand, count: 0}}]
---
source: Shilgengar, Sire of Famine
players: {Ana: {battlefield: ["Shilgengar, Sire of Famine", Serra Angel, Hill Giant]}}
script: [{activate: "Shilgengar, Sire of Famine", ability: 2}]
expect:
  - {possible: [{card: Serra Angel, zone: graveyard}, {card: Blood, count: 4}]}
  - {possible: [{card: Hill Giant, zone: graveyard}, {card: Blood, count: 1}]}
  - {outcomes: 2}
---
source: "Shirei, Shizo's Caretaker"
until: end
players: {Ana: {battlefield: ["Shirei, Shizo's Caretaker", Llanowar Elves], hand: [Shock], mana: {R: 1}}}
script: [{cast: Shock, targets: [Llanowar Elves]}]
expect: [{possible: {card: Llanowar Elves}}, {outcomes: 2}]
---
source: "Shirei, Shizo's Caretaker"
until: end
players: {Ana: {battlefield: ["Shirei, Shizo's Caretaker", Llanowar Elves], hand: [Pyroclasm], mana: {R: 2}}}
script: [{cast: Pyroclasm}]
expect: [{never: {card: Llanowar Elves}}, {outcomes: 1}]
---
source: Show of Confidence
players:
  Ana: {mana: {W: 2, R: 1}, battlefield: [Grizzly Bears], hand: [Show of Confidence, Shock]}
  Nik: {}
script:
  - {cast: Shock, targets: [Nik]}
  - {resolve: all}
  - {cast: Show of Confidence}
expect:
  - always: {card: Grizzly Bears, pt: 4/4}
---
source: Shower of Coals
players:
  Ana: {mana: {R: 5}, graveyard: [7 Forest], hand: [Shower of Coals]}
  Nik: {battlefield: [Craw Wurm]}
script: [{cast: Shower of Coals, targets: [Nik, Craw Wurm, Ana]}]
expect:
  - always: [{player: Nik, life: 16}, {card: Craw Wurm, zone: graveyard}, {player: Ana, life: 16}]
  - outcomes: 1
---
source: Showstopping Surprise
players:
  Ana: {mana: {R: 5}, battlefield: [{card: Craw Wurm, face_down: true}], hand: [Showstopping Surprise]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Showstopping Surprise}]
expect:
  - always: [{card: Hill Giant, zone: graveyard}, {card: Craw Wurm, damage: 0}]
  - outcomes: 1
---
source: "Shredder, Shadow Master"
until: main2
players: {Ana: {battlefield: ["Shredder, Shadow Master"]}, Nik: {}, Oz: {}}
script: [{attack: [{card: "Shredder, Shadow Master", defender: Nik}]}]
expect: [{never: {player: Oz, life: 20}}, {always: {card: "Shredder, Shadow Master", count: 1}}, {outcomes: 1}]
---
source: Shrouded Lore
players:
  Ana: {mana: {B: 2}, graveyard: [Forest], hand: [Shrouded Lore]}
  Nik: {}
script: [{cast: Shrouded Lore}]
expect:
  - always: {card: Forest, zone: hand}
  - possible: {player: Ana, mana: ""}
  - outcomes: 2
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
source: Sidisi, Regent of the Mire
players: {Ana: {battlefield: ["Sidisi, Regent of the Mire", Savannah Lions], graveyard: [Grizzly Bears, Hill Giant]}}
script: [{activate: "Sidisi, Regent of the Mire"}]
expect: [{always: [{card: Grizzly Bears}, {card: Savannah Lions, zone: graveyard}]}, {outcomes: 1}]
---
source: Sift Through Sands
players:
  Ana: {mana: {U: 6}, hand: [Sift Through Sands, Peer Through Depths, Reach Through Mists], library: [8 Forest, The Unspeakable]}
  Nik: {}
script:
  - {cast: Reach Through Mists}
  - {resolve: all}
  - {cast: Peer Through Depths}
  - {resolve: all}
  - {cast: Sift Through Sands}
expect:
  - possible: {card: The Unspeakable}
---
source: Sift Through Sands
players:
  Ana: {mana: {U: 3}, library: [2 Forest, The Unspeakable], hand: [Sift Through Sands]}
  Nik: {}
script: [{cast: Sift Through Sands}]
expect:
  - always:
    - {card: The Unspeakable, zone: library}
    - {card: Forest, zone: hand}
    - {card: Forest, zone: graveyard}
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
source: Signal the Clans
players:
  Ana: {mana: {R: 1, G: 1}, library: [Grizzly Bears, Hill Giant, Llanowar Elves], hand: [Signal the Clans]}
  Nik: {}
script: [{cast: Signal the Clans}]
expect:
  - possible: {card: Hill Giant, zone: hand}
  - outcomes: 4
---
source: Signal the Clans
players:
  Ana: {mana: {R: 1, G: 1}, library: [2 Grizzly Bears, Hill Giant], hand: [Signal the Clans]}
  Nik: {}
script: [{cast: Signal the Clans}]
expect:
  - always: {zone: hand, count: 0}
---
source: Silence the Believers
players:
  Ana: {mana: {B: 4}, hand: [Silence the Believers]}
  Nik: {battlefield: [Grizzly Bears, {card: Holy Strength, attached_to: Grizzly Bears}]}
script: [{cast: Silence the Believers, targets: [Grizzly Bears]}]
expect:
  - always: {zone: exile, count: 2}
  - outcomes: 1
---
source: Silkguard
players:
  Ana: {mana: {G: 2}, battlefield: [Grizzly Bears, Hill Giant, Bonesplitter], hand: [Silkguard]}
script: [{cast: Silkguard, targets: [Grizzly Bears], x: 1}]
expect:
  - always: [{card: Grizzly Bears, has: hexproof}, {card: Bonesplitter, has: hexproof},
      {card: Hill Giant, lacks: hexproof}]
  - outcomes: 1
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
source: Silver Bolt
players: {Ana: {battlefield: [Silver Bolt], mana: {C: 3}}, Nik: {battlefield: [Craw Wurm, Chameleon Colossus]}}
script: [{activate: Silver Bolt}]
expect: [{possible: {card: Chameleon Colossus, zone: graveyard}}, {always: {card: Craw Wurm}}, {outcomes: 2}]
---
source: Silver Scrutiny
turn: {step: upkeep}
players: {Ana: {mana: {U: 6}, hand: [Silver Scrutiny]}}
expect: [{legal: {cast: Silver Scrutiny, x: 3}}, {illegal: {cast: Silver Scrutiny, x: 4}}]
---
source: "Silver Surfer, Galactus's Herald"
players:
  Ana: {battlefield: ["Silver Surfer, Galactus's Herald"]}
  Nik: {battlefield: [Hill Giant]}
  Eva: {}
script: [{attack: [{card: "Silver Surfer, Galactus's Herald", defender: Eva}]}, {choose: Hill Giant}, {attack: any, at: {turn: 2, step: attackers}}]
expect: [{always: {player: Ana, life: 20}}, {always: {card: Hill Giant, tapped: true}}, {outcomes: 1}]
---
source: Silver-Fur Master
players: {Ana: {battlefield: [Silver-Fur Master, Ninja of the Deep Hours, Memnite]}}
expect: [{always: [{card: Ninja of the Deep Hours, pt: 3/3}, {card: Memnite, pt: 1/1}, {card: Silver-Fur Master, pt: 2/2}]}]
---
source: Simic Guildmage
players:
  Ana: {battlefield: [Simic Guildmage], mana: {G: 2}}
  Nik: {battlefield: [{card: Hill Giant, counters: {+1/+1: 1}}, Grizzly Bears]}
script: [{activate: Simic Guildmage, ability: 2, targets: [Hill Giant]}]
expect: [{always: {card: Grizzly Bears, pt: 3/3}}, {outcomes: 1}]
---
source: Simic Guildmage
players:
  Ana: {battlefield: [Simic Guildmage], mana: {U: 2}}
  Nik: {battlefield: [Hill Giant, {card: Holy Strength, attached_to: Hill Giant}, Grizzly Bears, Forest]}
script: [{activate: Simic Guildmage, ability: 3}]
expect: [{always: {card: Grizzly Bears, pt: 3/4}}, {outcomes: 1}]
---
source: Simic Manipulator
players:
  Ana: {battlefield: [{card: Simic Manipulator, counters: {+1/+1: 2}}]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {expect: [{illegal: {activate: Simic Manipulator, targets: [Hill Giant]}}]}
  - {activate: Simic Manipulator, targets: [Grizzly Bears]}
expect: [{always: [{card: Grizzly Bears, player: Ana}, {card: Simic Manipulator, pt: 0/1}]}, {outcomes: 1}]
---
source: Sin Prodder
turn: {before: upkeep, number: 3}
players: {Ana: {battlefield: [Sin Prodder], library: [Hill Giant]}, Nik: {}}
expect:
  - {possible: [{card: Hill Giant, zone: graveyard}, {player: Nik, life: 16}]}
  - {possible: [{card: Hill Giant, zone: hand}, {player: Nik, life: 20}]}
  - {outcomes: 2}
---
source: "Sin, Spira's Punishment"
players: {Ana: {battlefield: ["Sin, Spira's Punishment"], graveyard: [Forest, Grizzly Bears, Shock]}}
script: [{attack: ["Sin, Spira's Punishment"]}]
expect: [{always: {card: Grizzly Bears, tapped: true}}, {possible: {card: Forest, tapped: true}}, {outcomes: 2}]
---
source: "Sin, Spira's Punishment"
players: {Ana: {battlefield: ["Sin, Spira's Punishment"], graveyard: [Forest]}}
script: [{attack: ["Sin, Spira's Punishment"]}]
expect: [{always: {card: Forest, count: 1}}, {outcomes: 1}]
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
source: Sindbad
players: {Ana: {battlefield: [Sindbad], library: [Shock], hand: [Hill Giant]}}
script: [{activate: Sindbad}]
expect: [{always: [{card: Shock, zone: graveyard}, {zone: hand, count: 1}]}, {outcomes: 1}]
---
source: Sindbad
players: {Ana: {battlefield: [Sindbad], library: [Forest]}}
script: [{activate: Sindbad}]
expect: [{always: {card: Forest, zone: hand}}, {outcomes: 1}]
---
source: Singularity Rupture
players:
  Ana: {mana: {U: 4, B: 2}, battlefield: [Grizzly Bears], library: [], hand: [Singularity Rupture]}
  Nik: {library: [5 Forest]}
script: [{cast: Singularity Rupture, targets: [Nik]}]
expect:
  - always: [{card: Grizzly Bears, zone: graveyard}, {card: Forest, zone: graveyard, count: 2}]
---
source: Sinister Concierge
players: {Ana: {battlefield: [Sinister Concierge], hand: [Shock], mana: {R: 1}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Shock, targets: [Sinister Concierge]}]
until: {turn: 3, step: upkeep}
expect:
  - {possible: [{card: Sinister Concierge, zone: exile, counters: {time: 2}}, {card: Grizzly Bears, zone: exile, counters: {time: 2}}]}
  - {outcomes: 3}
---
source: Siren Stormtamer
players: {Ana: {mana: {R: 1}, hand: [Shock]}, Nik: {battlefield: [Siren Stormtamer], mana: {U: 1}}}
script: [{cast: Shock, targets: [Nik]}, {activate: Siren Stormtamer, respond: true}]
expect: [{always: {player: Nik, life: 20}}, {outcomes: 1}]
---
source: Sirocco
players:
  Ana: {mana: {R: 2}, hand: [Sirocco]}
  Nik: {hand: [Counterspell, Divination, Shock]}
script: [{cast: Sirocco, targets: [Nik]}]
expect:
  - possible: [{card: Counterspell, zone: graveyard}, {player: Nik, life: 20}]
  - possible: [{card: Counterspell, zone: hand}, {player: Nik, life: 16}]
  - outcomes: 2
---
source: Sita Varma, Masked Racer
players: {Ana: {battlefield: ['Sita Varma, Masked Racer', Grizzly Bears], mana: {G: 4, U: 1}}, Nik: {}}
script: [{activate: 'Sita Varma, Masked Racer', x: 2}]
expect: [{possible: {card: Grizzly Bears, pt: 4/4}}, {outcomes: 2}]
---
source: Sivitri, Dragon Master
players: {Ana: {battlefield: ["Sivitri, Dragon Master"]}, Nik: {battlefield: [Hill Giant]}}
script:
  - {activate: "Sivitri, Dragon Master", ability: 1}
  - {attack: [{card: Hill Giant, defender: Ana}], by: Nik, at: {turn: 2, step: attackers}}
expect: [{always: [{player: Ana, life: 17}, {player: Nik, life: 18}]}, {outcomes: 1}]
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
source: "Sizzling Soloist"
players:
  Ana: {battlefield: ["Sizzling Soloist"], hand: [2 Memnite]}
  Nik: {battlefield: [Hill Giant]}
until: {turn: 2, step: end_combat}
script: [{cast: Memnite}, {cast: Memnite}]
expect: [{always: {player: Ana, life: 17}}, {outcomes: 1}]
---
source: Skanos Dragonheart
players: {Ana: {battlefield: [Skanos Dragonheart, Dragon Whelp], graveyard: [Shivan Dragon, Craw Wurm]}, Nik: {}}
script: [{attack: [Skanos Dragonheart]}]
expect: [{always: {card: Skanos Dragonheart, pt: 9/9}}]
---
source: Skeletal Swarming
players:
  Ana: {battlefield: [Skeletal Swarming, 3 Drudge Skeletons]}
  Nik: {}
expect:
  - always: {card: Drudge Skeletons, pt: 3/1, count: 3, has: [trample]}
  - illegal: {attack: []}
---
source: Skill Borrower
players:
  Ana: {battlefield: [Skill Borrower], library: [Sol Ring]}
  Nik: {}
expect:
  - legal: {pay: "{2}", by: Ana}
  - illegal: {pay: "{3}", by: Ana}
---
source: Skophos Maze-Warden
players:
  Ana: {battlefield: [Grizzly Bears]}
  Nik: {battlefield: [Skophos Maze-Warden, Labyrinth of Skophos, 4 Forest]}
script: [{attack: [Grizzly Bears]}, {activate: Labyrinth of Skophos, ability: 2}]
expect: [{possible: [{card: Grizzly Bears, zone: graveyard}, {card: Skophos Maze-Warden, damage: 2}]}, {outcomes: 2}]
---
source: Skrelv, Defector Mite
players:
  Ana: {battlefield: ["Skrelv, Defector Mite", Grizzly Bears], life: 3}
  Nik: {battlefield: [Hill Giant, Mountain], hand: [Shock]}
script:
  - {activate: "Skrelv, Defector Mite"}
  - {choose: red}
  - {expect: [{illegal: {cast: Shock, by: Nik, targets: [Grizzly Bears]}}]}
  - {attack: [Grizzly Bears]}
  - {block: any}
expect: [{always: {player: Nik, life: 18, counters: {poison: 1}}}, {outcomes: 1}]
---
source: Skull Rend
players:
  Ana: {mana: {B: 4, R: 1}, hand: [Skull Rend]}
  Nik: {hand: [Forest, Island, Swamp]}
script: [{cast: Skull Rend}]
expect:
  - always: [{player: Nik, life: 18}, {zone: graveyard, count: 2, player: Nik}]
  - outcomes: 3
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
source: Skullcage
turn: {before: upkeep, player: Nik}
players: {Ana: {battlefield: [Skullcage]}, Nik: {hand: [5 Forest]}}
until: upkeep
expect: [{always: {player: Nik, life: 18}}, {outcomes: 1}]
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
source: Skyship Plunderer
players: {Ana: {battlefield: [{card: Skyship Plunderer, counters: {+1/+1: 1, oil: 2}}]}}
script: [{attack: [Skyship Plunderer]}]
expect: [{possible: {card: Skyship Plunderer, counters: {+1/+1: 2, oil: 3}}}, {outcomes: 2}]
---
source: Skyship Weatherlight
players: {Ana: {hand: [Skyship Weatherlight], mana: {C: 8}, library: [Sol Ring, Hill Giant]}}
script: [{cast: Skyship Weatherlight}, {choose: [Sol Ring, Hill Giant]}, {activate: Skyship Weatherlight}]
expect: [{always: [{zone: hand, count: 1}, {zone: exile, count: 1}]}, {outcomes: 2}]
---
source: Skyshroud Cutter
players: {Ana: {battlefield: [Forest], hand: [Skyshroud Cutter]}}
script: [{cast: Skyshroud Cutter}]
expect: [{always: [{player: Opponent, life: 25}, {player: Ana, life: 20}]}]
---
source: "Skyway Robber"
players:
  Ana: {graveyard: ["Skyway Robber", Sol Ring, Hill Giant, 3 Forest], battlefield: [Fervor], mana: {U: 4}}
  Nik: {}
script: [{cast: "Skyway Robber"}, {attack: ["Skyway Robber"]}]
expect: [{possible: {card: Sol Ring}}, {never: {card: Hill Giant}}, {outcomes: 2}]
---
source: Slime Against Humanity
players:
  Ana: {mana: {G: 3}, graveyard: [Slime Against Humanity, Grizzly Bears], exile: [Acidic Slime],
      hand: [Slime Against Humanity]}
script: [{cast: Slime Against Humanity}]
expect:
  - always: {card: Ooze, pt: 4/4}
  - outcomes: 1
---
source: Slimefoot and Squee
players: {Ana: {graveyard: [Slimefoot and Squee, Hill Giant], battlefield: [Changeling Outcast], mana: "{B}{B}{R}{G}"}}
script: [{activate: Slimefoot and Squee}]
expect: [{always: {card: Slimefoot and Squee}}, {possible: {card: Hill Giant}}, {outcomes: 2}]
---
source: Slimefoot's Survey
players:
  Ana: {mana: {G: 5}, library: [Tundra, Forest, Wastes], hand: [Slimefoot's Survey]}
  Nik: {}
script: [{cast: Slimefoot's Survey}]
expect:
  - possible: [{card: Tundra, tapped: true}, {card: Forest}]
  - always: {card: Wastes, zone: library}
---
source: Slimy Aquarium
players: {Ana: {mana: {U: 4}, hand: [Slimy Aquarium], library: [Forest]}}
script: [{cast: Slimy Aquarium}]
expect: [{always: {face_down: true, zone: battlefield, pt: 3/3}}, {outcomes: 1}]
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
source: Sliver Legion
players:
  Ana: {battlefield: [Sliver Legion]}
  Nik: {battlefield: [2 Metallic Sliver]}
expect:
  - always: [{card: Sliver Legion, pt: 9/9}, {card: Metallic Sliver, pt: 3/3, count: 2}]
---
source: Smelting Vat
players: {Ana: {battlefield: [Smelting Vat, Mind Stone], mana: {C: 1}, library: [Sol Ring, Millstone, Ornithopter]}}
script: [{activate: Smelting Vat}]
expect: [{never: [{card: Sol Ring}, {card: Millstone}]}, {never: {card: Ornithopter}}, {possible: {card: Millstone}}]
---
source: "Smoke Spirits' Aid"
players:
  Ana: {hand: ["Smoke Spirits' Aid", Pyroclasm], mana: {R: 5}}
  Nik: {battlefield: [Grizzly Bears, Glory Seeker]}
script: [{cast: "Smoke Spirits' Aid", x: 2, targets: [Grizzly Bears, Glory Seeker]}, {cast: Pyroclasm}]
expect: [{always: [{player: Nik, life: 18}, {card: Treasure, player: Ana, count: 2}]}, {outcomes: 1}]
---
source: Snort
players:
  Ana: {mana: {R: 4}, hand: [Snort]}
  Nik: {}
script: [{cast: Snort}]
expect:
  - always: {player: Ana, life: 20}
  - possible: [{player: Nik, life: 15}, {zone: hand, player: Nik, count: 5}]
  - never: [{player: Nik, life: 15}, {zone: hand, player: Nik, count: 0}]
  - outcomes: 4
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
source: Solar Array
players: {Ana: {battlefield: [Solar Array], hand: [Sol Ring]}}
script: [{activate: Solar Array, produces: "{G}"}, {cast: Sol Ring}]
expect: [{always: {card: Sol Ring, counters: {charge: 1}}}]
---
source: Soldevi Adnate
players: {Ana: {battlefield: [Soldevi Adnate, Juggernaut, Craw Wurm]}}
expect: [{legal: {pay: "{B}{B}{B}{B}"}}, {illegal: {pay: "{5}"}}]
---
source: Solstice Revelations
players: {Ana: {mana: {R: 3}, battlefield: [2 Mountain], hand: [Solstice Revelations], library: [Forest, Grizzly Bears]}}
script: [{cast: Solstice Revelations}]
expect: [{always: [{card: Grizzly Bears, zone: hand}, {card: Forest, zone: exile}]}]
---
source: Song of Inspiration
players:
  Ana: {mana: {G: 5}, graveyard: [Grizzly Bears, Hill Giant], hand: [Song of Inspiration]}
script: [{cast: Song of Inspiration, targets: [Grizzly Bears, Hill Giant]}]
expect:
  - always: {zone: hand, count: 2}
  - possible: {player: Ana, life: 26}
  - outcomes: 2
---
source: Songcrafter Mage
players: {Ana: {hand: [Songcrafter Mage], graveyard: [Divination], mana: {G: 1, U: 2, R: 1}}, Nik: {}}
script: [{cast: Songcrafter Mage}, {cast: Divination}]
expect:
  - {always: [{card: Divination, zone: exile}, {card: Songcrafter Mage, tapped: true}, {zone: hand, player: Ana, count: 2}]}
---
source: Sorceress's Schemes
players: {Ana: {mana: {R: 4}, hand: [Sorceress's Schemes], exile: [Think Twice, Shock]}}
script: [{cast: Sorceress's Schemes}]
expect: [{always: [{card: Think Twice, zone: hand}, {player: Ana, mana: "{R}"}]}, {outcomes: 1}]
---
source: Sorin, Lord of Innistrad
players:
  Ana: {battlefield: [{card: "Sorin, Lord of Innistrad", counters: {loyalty: 7}}]}
  Nik: {battlefield: [Hill Giant, Jace Beleren]}
script: [{activate: "Sorin, Lord of Innistrad", ability: 3, targets: [Hill Giant, Jace Beleren]}]
expect: [{always: [{card: Hill Giant, player: Ana}, {card: Jace Beleren, player: Ana}]}]
---
source: Sorin, Ravenous Neonate
players:
  Ana: {battlefield: [{card: "Sorin, Ravenous Neonate", counters: {loyalty: 7}}]}
  Nik: {battlefield: [Savannah Lions]}
script: [{activate: "Sorin, Ravenous Neonate", ability: 4}]
expect: [{always: {card: Savannah Lions, player: Ana, is: Vampire, lacks: lifelink}}, {outcomes: 1}]
---
source: Sorin, Ravenous Neonate
players:
  Ana: {battlefield: [{card: "Sorin, Ravenous Neonate", counters: {loyalty: 7}}, Glorious Anthem]}
  Nik: {battlefield: [Hill Giant]}
script: [{activate: "Sorin, Ravenous Neonate", ability: 4}]
expect: [{always: {card: Hill Giant, has: lifelink}}, {outcomes: 1}]
---
source: Sothera, the Supervoid
turn: {before: end}
players:
  Ana: {battlefield: ['Sothera, the Supervoid']}
  Nik: {exile: [{card: Hill Giant, exiled_with: 'Sothera, the Supervoid'}]}
until: end
expect:
  - {always: [{card: Hill Giant, player: Ana, pt: 5/5}, {card: 'Sothera, the Supervoid', zone: graveyard}]}
  - {outcomes: 1}
---
source: Soul Conduit
players: {Ana: {battlefield: [Soul Conduit], mana: {C: 6}, life: 3}, Nik: {}}
script: [{activate: Soul Conduit}]
expect: [{always: [{player: Ana, life: 20}, {player: Nik, life: 3}]}, {outcomes: 1}]
---
source: Soul Foundry
players: {Ana: {battlefield: [Soul Foundry], mana: {C: 4}, exile: [{card: Hill Giant, exiled_with: Soul Foundry}]}}
script: [{activate: Soul Foundry}]
expect: [{always: [{card: Hill Giant, token: true}, {player: Ana, mana: ""}]}, {outcomes: 1}]
---
source: Soul Partition
players: {Ana: {battlefield: [Memnite], mana: {C: 3}}, Nik: {mana: {W: 2}, hand: [Soul Partition]}}
script: [{cast: Soul Partition}, {cast: Memnite}]
expect: [{always: [{card: Memnite}, {player: Ana, mana: "{C}"}]}]
---
source: Soul Separator
players: {Ana: {battlefield: [Soul Separator], mana: {C: 5}, graveyard: [Hill Giant]}}
script: [{activate: Soul Separator}]
expect: [{always: [{card: Hill Giant, pt: 1/1, has: flying}, {card: Zombie, pt: 3/3}]}, {outcomes: 1}]
---
source: Soulblast
players:
  Ana: {mana: {R: 6}, battlefield: [Grizzly Bears, Hill Giant], hand: [Soulblast]}
  Nik: {}
script: [{cast: Soulblast, targets: [Nik]}]
expect:
  - always: {player: Nik, life: 15}
  - outcomes: 1
---
source: Soulfire Grand Master
players: {Ana: {mana: {R: 6}, battlefield: [Soulfire Grand Master], hand: [Shock]}}
script: [{activate: Soulfire Grand Master}, {cast: Shock, targets: [Opponent]}, {cast: Shock, targets: [Opponent]}]
expect: [{always: [{player: Opponent, life: 16}, {card: Shock, zone: graveyard}]}, {outcomes: 1}]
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
source: Soulless Jailer
players: {Ana: {mana: {U: 3}, battlefield: [Soulless Jailer], graveyard: [Think Twice], exile: [Misthollow Griffin], hand: [Sol Ring]}}
expect: [{illegal: {cast: Think Twice}}, {legal: {cast: Sol Ring}}]
---
source: Sovereign Okinec Ahau
players: {Ana: {battlefield: [Sovereign Okinec Ahau, {card: Grizzly Bears, counters: {+1/+1: 2}}]}, Nik: {}}
script: [{attack: [Sovereign Okinec Ahau]}]
expect: [{always: [{card: Grizzly Bears, pt: 6/6}, {card: Sovereign Okinec Ahau, pt: 3/4}]}]
---
source: Space Beleren
players: {Ana: {battlefield: [Space Beleren, Grizzly Bears]}, Nik: {battlefield: [Hill Giant]}}
script: [{activate: Space Beleren, ability: "+1"}, {attack: [Grizzly Bears]}, {block: [{card: Hill Giant, attacker: Grizzly Bears}]}]
until: blockers
expect: [{outcomes: 3}]
---
source: Space Beleren
players: {Ana: {battlefield: [{card: Space Beleren, counters: {loyalty: 5}}]}, Nik: {battlefield: [Hill Giant, Grizzly Bears]}}
script: [{activate: Space Beleren, ability: "-5"}, {choose: beta}]
expect: [{possible: [{card: Hill Giant}, {card: Grizzly Bears, zone: graveyard}]}, {outcomes: 4}]
---
source: Space Beleren
players: {Ana: {battlefield: [Space Beleren, Grizzly Bears]}}
script: [{activate: Space Beleren, ability: "-1"}, {choose: alpha}]
expect: [{possible: {card: Grizzly Bears, pt: 3/3}}, {possible: {card: Grizzly Bears, pt: 2/2}}, {outcomes: 3}]
---
source: Spara's Adjudicators
players: {Ana: {mana: {C: 8, G: 1, W: 1}, battlefield: [2 Wastes], hand: [Spara's Adjudicators]}}
script: [{activate: Spara's Adjudicators}, {cast: Spara's Adjudicators}]
expect: [{always: {card: Wastes, could_produce: [C], count: 2}}]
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
source: Spawnbroker
players: {Ana: {hand: [Spawnbroker], mana: {U: 3}}, Nik: {battlefield: [Llanowar Elves, Grizzly Bears]}}
script: [{cast: Spawnbroker}]
expect:
  - {always: {card: Grizzly Bears, player: Nik}}
  - {possible: [{card: Llanowar Elves, player: Ana}, {card: Spawnbroker, player: Nik}]}
  - {outcomes: 2}
---
source: Spawnsire of Ulamog
players: {Ana: {mana: {C: 20}, battlefield: [Spawnsire of Ulamog], sideboard: [2 Eldrazi Devastator, Memnite]}}
script: [{activate: Spawnsire of Ulamog, ability: 3}]
expect: [{possible: {card: Eldrazi Devastator, count: 2}}, {never: {card: Memnite}}, {outcomes: 3}]
---
source: Spectral Searchlight
players: {Ana: {battlefield: [Spectral Searchlight]}, Nik: {}}
script: [{expect: [{legal: {pay: "{R}", by: Ana}}]}, {activate: Spectral Searchlight}]
expect: [{possible: {player: Nik, mana: "{G}"}}, {outcomes: 10}]
---
source: Spelltwine
players: {Ana: {hand: [Spelltwine], graveyard: [Sacred Nectar], mana: {U: 6}}, Nik: {graveyard: [Chaplain's Blessing]}}
script: [{cast: Spelltwine}]
expect: [{always: [{player: Ana, life: 29}, {zone: exile, count: 3}]}]
---
source: Sphere of Annihilation
turn: {before: upkeep}
players:
  Ana: {battlefield: [{card: Sphere of Annihilation, counters: {void: 2}}]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant], graveyard: [Llanowar Elves, Shock]}
until: upkeep
expect:
  - {always: [{card: Sphere of Annihilation, zone: exile}, {card: Grizzly Bears, zone: exile}, {card: Llanowar Elves, zone: exile}, {card: Hill Giant}, {card: Shock, zone: graveyard}]}
  - {outcomes: 1}
---
source: Sphinx Ambassador
players: {Ana: {battlefield: [Sphinx Ambassador]}, Nik: {library: [Grizzly Bears, Forest]}}
script: [{attack: [Sphinx Ambassador]}]
expect: [{possible: {card: Grizzly Bears, player: Ana}}, {never: {card: Forest}}]
---
source: Sphinx's Decree
players: {Ana: {mana: {W: 2}, hand: [Sphinx's Decree]}, Nik: {battlefield: [Mountain], hand: [Shock]}}
script: [{cast: Sphinx's Decree}, {expect: [{legal: {cast: Shock}}]}]
until: {turn: 2, step: main1}
expect: [{illegal: {cast: Shock}}]
---
source: Sphinx's Tutelage
turn: {before: draw, number: 3}
players:
  Ana: {battlefield: [Sphinx's Tutelage]}
  Nik: {library: [2 Grizzly Bears, Dryad Arbor, Grizzly Bears, Hill Giant]}
expect: [{always: {zone: graveyard, count: 4}}]
---
source: Spider-Man 2099
players: {Ana: {battlefield: [Spider-Man 2099, Crucible of Worlds], graveyard: [Forest]}}
script: [{play: Forest}]
until: end
expect: [{possible: {player: Opponent, life: 18}}]
---
source: "Spinning Darkness"
players:
  Ana: {hand: ["Spinning Darkness"], graveyard: [Murder, Duress, Shock, 2 Dark Ritual]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: "Spinning Darkness"}]
expect: [{always: [{card: Murder, zone: graveyard}, {zone: exile, count: 3}, {player: Ana, life: 23}]}, {outcomes: 1}]
---
source: Spirit Flare
turn: {player: Nik}
players:
  Ana: {battlefield: [4 Plains, Hill Giant], hand: [Spirit Flare]}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {attack: [Grizzly Bears]}
  - {cast: Spirit Flare}
expect:
  - always: [{card: Hill Giant, tapped: true}, {card: Grizzly Bears, zone: graveyard}]
---
source: "Spirit of Resilience"
players:
  Ana: {battlefield: [{card: "Spirit of Resilience", id: s}], hand: [Raise Dead], graveyard: [Craw Wurm], mana: {B: 1}}
  Nik: {}
script: [{cast: Raise Dead}]
expect: [{possible: {card: s, pt: 7/5}}, {always: {card: s, counters: {+1/+1: 1}}}, {outcomes: 2}]
---
source: Spirit-Sister's Call
turn: {before: end}
players:
  Ana: {battlefield: [Spirit-Sister's Call, Grizzly Bears], graveyard: [Hill Giant]}
  Nik: {battlefield: [Island], hand: [Unsummon]}
script: [{cast: Unsummon, targets: [Hill Giant]}]
expect: [{always: [{card: Hill Giant, zone: exile}, {card: Grizzly Bears, zone: graveyard}]}, {outcomes: 1}]
---
source: Spiteful Repossession
players:
  Ana: {mana: {R: 5}, battlefield: [Mountain], hand: [Spiteful Repossession]}
  Nik: {battlefield: [3 Forest]}
  Cy: {}
script: [{cast: Spiteful Repossession}]
expect:
  - always: [{player: Nik, life: 18}, {player: Cy, life: 20}, {card: Treasure, count: 2}]
---
source: Split the Party
players:
  Ana: {mana: {U: 5}, hand: [Split the Party]}
  Nik: {battlefield: [3 Grizzly Bears]}
script: [{cast: Split the Party, targets: [Nik]}]
expect:
  - always: {card: Grizzly Bears, zone: hand, count: 2}
  - outcomes: 1
---
source: Spoils of Evil
players:
  Ana: {mana: {B: 3}, hand: [Spoils of Evil]}
  Nik: {graveyard: [Ornithopter, Grizzly Bears, Forest]}
script: [{cast: Spoils of Evil}]
expect:
  - always: {player: Ana, life: 22, mana: {C: 2}}
---
source: Spoils of the Vault
players:
  Ana: {mana: {B: 1}, library: [Forest, Island, Swamp], hand: [Spoils of the Vault]}
script: [{cast: Spoils of the Vault}]
expect:
  - possible: [{card: Island, zone: hand}, {player: Ana, life: 19}, {card: Swamp, zone: library}]
  - possible: [{zone: exile, count: 3}, {player: Ana, life: 17}]
  - outcomes: 4
---
source: Spore Cloud
until: {turn: 3, step: upkeep}
players:
  Ana: {battlefield: [3 Forest, Grizzly Bears], hand: [Spore Cloud]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {attack: [Grizzly Bears]}
  - {block: [{card: Hill Giant, attacker: Grizzly Bears}]}
  - {cast: Spore Cloud}
expect:
  - always: [{card: Grizzly Bears, tapped: true}, {card: Hill Giant, tapped: true}]
---
source: Springheart Nantuko
players: {Ana: {battlefield: [Springheart Nantuko], hand: [Forest], mana: {G: 2}}}
script: [{play: Forest}]
expect: [{always: {card: Insect Token, count: 1}}, {outcomes: 1}]
---
source: Springheart Nantuko
players: {Ana: {battlefield: [Hill Giant], hand: [Springheart Nantuko, Forest], mana: {G: 4}}}
script: [{cast: Springheart Nantuko, with: [bestow]}, {play: Forest}]
expect: [{possible: {card: Hill Giant, count: 2}}, {never: [{card: Hill Giant, count: 2}, {card: Insect Token}]}, {possible: {card: Insect Token}}]
---
source: Sproutback Trudge
turn: {before: end}
players: {Ana: {graveyard: [Sproutback Trudge], battlefield: [2 Forest], this_turn: {life_gained: 7}}}
until: end
expect: [{possible: {card: Sproutback Trudge}}, {possible: {card: Sproutback Trudge, zone: graveyard}}]
---
source: Spry and Mighty
players:
  Ana: {mana: {G: 5}, battlefield: [Llanowar Elves, Hill Giant], hand: [Spry and Mighty]}
  Nik: {}
script: [{cast: Spry and Mighty}]
expect:
  - always:
    - {zone: hand, count: 2}
    - {card: Llanowar Elves, pt: 3/3}
    - {card: Hill Giant, pt: 5/5, has: trample}
---
source: "Squee's Revenge"
players:
  Ana: {hand: ["Squee's Revenge"], mana: {U: 2, R: 1}}
  Nik: {}
script: [{cast: "Squee's Revenge"}, {choose: 2}]
expect: [{possible: {zone: hand, player: Ana, count: 4}}, {outcomes: 2}]
---
source: Stabwhisker the Odious
turn: {before: upkeep, player: Nik}
players: {Ana: {battlefield: [Stabwhisker the Odious]}, Nik: {hand: [Forest]}}
until: upkeep
expect: [{always: {player: Nik, life: 18}}, {outcomes: 1}]
---
source: Stadium Vendors
players: {Ana: {hand: [Stadium Vendors], mana: {R: 4}}, Nik: {}}
script: [{cast: Stadium Vendors}]
expect: [{possible: {player: Nik, mana: '{G}{G}'}}, {outcomes: 10}]
---
source: Stand or Fall
turn: {before: begin_combat}
players: {Ana: {battlefield: [Stand or Fall, Grizzly Bears]}, Nik: {battlefield: [Hill Giant, Craw Wurm]}}
script: [{choose: [Craw Wurm]}, {choose: 2, by: Nik}, {attack: [Grizzly Bears]}, {block: any}]
expect: [{possible: {card: Hill Giant, damage: 2}}, {always: {card: Craw Wurm, damage: 0}}, {outcomes: 2}]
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
source: Stargaze
players:
  Ana: {mana: {B: 3}, library: [Forest, Island, Swamp], hand: [Stargaze]}
script: [{cast: Stargaze, x: 1}]
expect:
  - always: [{zone: hand, count: 1}, {zone: graveyard, count: 2}, {card: Swamp, zone: library}, {player: Ana, life: 19}]
  - outcomes: 2
---
source: Starlight Spectacular
turn: {before: begin_combat, number: 3}
players: {Ana: {battlefield: [Starlight Spectacular, 3 Grizzly Bears]}, Nik: {}}
expect:
  - {always: [{card: Grizzly Bears, pt: 2/2, count: 1}, {card: Grizzly Bears, pt: 3/3, count: 1}, {card: Grizzly Bears, pt: 4/4, count: 1}]}
---
source: Starving Revenant
players: {Ana: {hand: [Starving Revenant], mana: {B: 4}, library: [3 Forest]}}
script: [{cast: Starving Revenant}]
expect:
  - {possible: [{player: Ana, life: 14}, {zone: hand, player: Ana, count: 2}]}
  - {possible: [{player: Ana, life: 17}, {zone: hand, player: Ana, count: 1}]}
  - {possible: [{player: Ana, life: 20}, {zone: graveyard, player: Ana, count: 2}]}
  - {outcomes: 3}
---
source: Steamcore Scholar
players: {Ana: {hand: [Steamcore Scholar], mana: {U: 3}, library: [Wind Drake, Grizzly Bears]}}
script: [{cast: Steamcore Scholar}]
expect: [{always: {card: Wind Drake, zone: graveyard}}, {possible: {card: Grizzly Bears, zone: hand}}, {outcomes: 2}]
---
source: Stensian Sanguinist
players: {Ana: {battlefield: [Stensian Sanguinist, Grizzly Bears]}, Nik: {}}
script: [{attack: [Grizzly Bears]}]
until: combat_damage
expect:
  - possible: [{card: Grizzly Bears, has: deathtouch}, {card: Stensian Sanguinist, prepared: true}]
  - possible: {card: Stensian Sanguinist, has: deathtouch, prepared: false}
  - outcomes: 2
---
source: Stick Together
players:
  Ana: {mana: {W: 5}, hand: [Stick Together]}
  Nik: {battlefield: [Grizzly Bears, 2 Fugitive Wizard]}
script: [{cast: Stick Together}]
expect:
  - always: {card: Grizzly Bears, zone: graveyard}
  - possible: {card: Fugitive Wizard, count: 1}
  - outcomes: 2
---
source: Stiltzkin, Moogle Merchant
players: {Ana: {battlefield: ["Stiltzkin, Moogle Merchant", Ornithopter], mana: {W: 2}}, Nik: {}}
script: [{activate: "Stiltzkin, Moogle Merchant"}]
expect: [{always: [{card: Ornithopter, player: Nik}, {zone: hand, player: Ana, count: 1}]}, {outcomes: 1}]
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
source: Stinging Study
variant: commander
players:
  Ana: {mana: {B: 5}, command: [{card: Tobias Andrion, commander: true}], hand: [Stinging Study]}
  Nik: {}
script: [{cast: Stinging Study}]
expect:
  - always: [{zone: hand, count: 5}, {player: Ana, life: 35}]
---
source: Storm Entity
players: {Ana: {mana: {R: 2}, hand: [Storm Entity, Memnite]}}
script: [{cast: Memnite}, {cast: Storm Entity}]
expect: [{always: {card: Storm Entity, pt: 2/2}}]
---
source: Storm Fleet Negotiator
players: {Ana: {battlefield: [Storm Fleet Negotiator], library: [Hill Giant]}, Nik: {library: [Grizzly Bears]}}
script: [{attack: [Storm Fleet Negotiator]}]
expect: [{always: [{card: Map, count: 2}, {zone: hand, count: 2}]}, {outcomes: 1}]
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
source: Strategic Betrayal
players:
  Ana: {mana: {B: 2}, hand: [Strategic Betrayal]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant], graveyard: [Forest]}
script: [{cast: Strategic Betrayal}]
expect:
  - always: [{zone: exile, count: 2}, {card: Forest, zone: exile}]
  - outcomes: 2
---
source: Strax, Sontaran Nurse
players: {Ana: {battlefield: ["Strax, Sontaran Nurse", Sol Ring], mana: {R: 2}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{activate: "Strax, Sontaran Nurse", pay: []}]
expect: [{possible: {card: Grizzly Bears, zone: graveyard}}, {possible: {card: Grizzly Bears}}, {outcomes: 2}]
---
source: Strength of the Tajuru
players:
  Ana: {mana: {G: 5}, battlefield: [Grizzly Bears, Hill Giant], hand: [Strength of the Tajuru]}
script: [{cast: Strength of the Tajuru, targets: [Grizzly Bears, Hill Giant], x: 2}]
expect:
  - always: [{card: Grizzly Bears, pt: 4/4}, {card: Hill Giant, pt: 5/5}]
  - outcomes: 1
---
source: Strong, the Brutish Thespian
turn: {before: main1}
players: {Ana: {counters: {rad: 2}, library: [2 Shock], battlefield: ["Strong, the Brutish Thespian"], mana: {R: 1}}}
expect: [{always: {player: Ana, life: 22, counters: {rad: 0}}}, {outcomes: 1}]
---
source: Strong, the Brutish Thespian
players: {Ana: {battlefield: ["Strong, the Brutish Thespian"], mana: {R: 1}, hand: [Shock]}}
script: [{cast: Shock, targets: [Ana]}]
expect: [{always: {player: Ana, life: 18}}, {outcomes: 1}]
---
source: Stronghold Gambit
players:
  Ana: {mana: {R: 2}, hand: [Stronghold Gambit, Hill Giant]}
  Nik: {hand: [Grizzly Bears, Forest]}
script: [{cast: Stronghold Gambit}]
expect:
  - possible: [{card: Grizzly Bears, player: Nik}, {card: Hill Giant, zone: hand}]
  - possible: [{card: Hill Giant}, {card: Grizzly Bears, zone: hand}]
  - outcomes: 2
---
source: Struggle for Project Purity
players: {Ana: {battlefield: [2 Grizzly Bears]}, Nik: {battlefield: [{card: Struggle for Project Purity, chosen: Enclave}]}}
script: [{attack: [Grizzly Bears, Grizzly Bears]}]
expect: [{always: {player: Ana, counters: {rad: 4}}}, {outcomes: 1}]
---
source: Struggle for Sanity
players:
  Ana: {mana: {B: 4}, hand: [Struggle for Sanity]}
  Nik: {hand: [Forest, Island, Swamp]}
script: [{cast: Struggle for Sanity}]
expect:
  - always: [{zone: hand, count: 2, player: Nik}, {zone: graveyard, count: 1, player: Nik}]
  - outcomes: 3
---
source: Study Hall
variant: commander
players:
  Ana:
    {battlefield: [Study Hall], mana: {C: 1}, command: [{card: "Isamaru, Hound of Konda", commander: true}], library: [Island, Swamp]}
script: [{cast: Isamaru}]
expect: [{always: {triggered: Study Hall, count: 1}}, {outcomes: 2}]
---
source: Stunning Reversal
players:
  Ana: {mana: {B: 4}, life: 2, hand: [Stunning Reversal]}
  Nik: {mana: {R: 1}, hand: [Lightning Bolt]}
script:
  - {cast: Lightning Bolt, targets: [Ana]}
  - {cast: Stunning Reversal, respond: true}
expect:
  - always: [{player: Ana, life: 1, result: playing}, {zone: hand, count: 7}, {card: Stunning Reversal, zone: exile}]
---
source: Sudden Salvation
players:
  Ana: {mana: {W: 4}, hand: [Sudden Salvation]}
  Nik: {mana: {R: 1}, battlefield: [Grizzly Bears], graveyard: [Hill Giant], hand: [Shock]}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
  - {resolve: all}
  - {cast: Sudden Salvation}
expect:
  - possible: [{card: Grizzly Bears, player: Nik, tapped: true}, {zone: hand, count: 1, player: Ana}]
  - always: {card: Hill Giant, zone: graveyard}
  - outcomes: 2
---
source: Suffer the Past
players:
  Ana: {mana: {B: 3}, graveyard: [Island], hand: [Suffer the Past]}
  Nik: {graveyard: [2 Forest]}
script: [{cast: Suffer the Past, x: 2}]
expect:
  - always: [{player: Nik, life: 18}, {player: Ana, life: 22}, {zone: exile, count: 2}]
  - outcomes: 1
---
source: Summary Dismissal
turn: {player: Nik}
players:
  Ana: {mana: {U: 4}, hand: [Summary Dismissal]}
  Nik: {mana: {R: 1}, battlefield: [Monastery Swiftspear], hand: [Shock]}
script: [{cast: Shock, by: Nik, targets: [Ana]}, {cast: Summary Dismissal, respond: true}]
expect:
  - always: [{card: Shock, zone: exile}, {card: Monastery Swiftspear, pt: 1/2},
      {card: Summary Dismissal, zone: graveyard}]
  - outcomes: 1
---
source: "Summon: Brynhildr"
players: {Ana: {mana: {R: 2}, hand: ["Summon: Brynhildr"], library: [Forest]}}
script: [{cast: "Summon: Brynhildr"}]
expect: [{legal: {play: Forest}}]
---
source: "Summon: Esper Valigarmanda"
players: {Ana: {mana: {R: 4}, hand: ["Summon: Esper Valigarmanda"], graveyard: [2 Shock]}, Nik: {graveyard: [Boltwave, Forest]}}
script: [{cast: "Summon: Esper Valigarmanda"}]
expect: [{always: {zone: exile, count: 2}}, {outcomes: 1}]
---
source: "Summon: Yojimbo"
players:
  Ana: {hand: ["Summon: Yojimbo"], mana: {W: 4}, battlefield: [Mind Stone]}
  Nik: {battlefield: [Sol Ring, Hill Giant]}
script: [{cast: "Summon: Yojimbo", pay: []}]
expect: [{always: {card: Sol Ring, zone: exile}}, {outcomes: 1}]
---
source: "Summon: Yojimbo"
turn: {before: main1}
players: {Ana: {battlefield: [{card: "Summon: Yojimbo", counters: {lore: 1}}]}, Nik: {battlefield: [Hill Giant]}}
script: [{attack: any, by: Nik, at: {turn: 2, step: attackers}}]
expect: [{always: {player: Ana, life: 20}}, {outcomes: 1}]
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
source: Sunbird's Invocation
players: {Ana: {battlefield: [Sunbird's Invocation], hand: [Grizzly Bears], mana: {G: 2}, library: [Hill Giant, Llanowar Elves, Ornithopter]}}
script: [{cast: Grizzly Bears}]
expect: [{possible: {card: Llanowar Elves}}, {never: {card: Hill Giant}}, {never: {card: Ornithopter}}]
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
source: Sundering Stroke
players:
  Ana: {mana: {R: 7}, hand: [Sundering Stroke]}
  Nik: {battlefield: [Craw Wurm]}
script: [{cast: Sundering Stroke, targets: [Nik, Craw Wurm], divide: [6, 1]}]
expect:
  - always: [{player: Nik, life: 13}, {card: Craw Wurm, zone: graveyard}]
---
source: Sundering Stroke
players:
  Ana: {mana: {R: 6, G: 1}, hand: [Sundering Stroke]}
  Nik: {battlefield: [Craw Wurm]}
script: [{cast: Sundering Stroke, targets: [Nik, Craw Wurm], divide: [6, 1]}]
expect:
  - always: [{player: Nik, life: 14}, {card: Craw Wurm, damage: 1}]
---
source: Sundering Titan
players: {Ana: {hand: [Sundering Titan], mana: {C: 8}}, Nik: {battlefield: [Taiga, Forest, Wastes]}}
script: [{cast: Sundering Titan}]
expect:
  - {always: [{card: Taiga, zone: graveyard}, {card: Wastes}]}
  - {possible: {card: Forest}}
  - {possible: {card: Forest, zone: graveyard}}
  - {outcomes: 2}
---
source: Sunfrill Imitator
players: {Ana: {battlefield: [Sunfrill Imitator, Colossal Dreadmaw]}}
script: [{attack: [Sunfrill Imitator]}]
expect: [{possible: [{card: Sunfrill Imitator, pt: 6/6}, {player: Opponent, life: 14}]}, {outcomes: 2}]
---
source: Sunglasses of Urza
players: {Ana: {battlefield: [Sunglasses of Urza, Plains, Forest]}}
expect: [{legal: {pay: "{R}{G}"}}, {illegal: {pay: "{R}{W}"}}, {illegal: {pay: "{R}{R}"}}]
---
source: Sunken Palace
players: {Ana: {battlefield: [Sunken Palace], mana: {U: 2}, graveyard: [7 Island], hand: [Sol Ring]}}
script: [{activate: Sunken Palace, ability: 3}, {cast: Sol Ring}]
expect: [{always: {card: Sol Ring, count: 2}}, {outcomes: 1}]
---
source: Super-Adaptoid
players: {Ana: {hand: [Super-Adaptoid], mana: {G: 2}}, Nik: {battlefield: [Serra Angel]}}
script: [{cast: Super-Adaptoid}]
expect: [{always: {card: Super-Adaptoid, has: [flying, vigilance], lacks: haste}}]
---
source: "Superior Foes of Spider-Man"
players:
  Ana: {battlefield: ["Superior Foes of Spider-Man"], hand: [2 Hill Giant], library: [Island, Swamp], mana: {R: 8}}
  Nik: {}
script: [{cast: Hill Giant}, {choose: true}, {expect: [{legal: {play: Island}}]}, {cast: Hill Giant}, {choose: true}]
expect: [{legal: {play: Swamp}}, {illegal: {play: Island}}]
---
source: Superior Numbers
players: {Ana: {mana: {G: 2}, hand: [Superior Numbers], battlefield: [3 Memnite]}, Nik: {battlefield: [Craw Wurm]}}
script: [{cast: Superior Numbers, targets: [Craw Wurm]}]
expect: [{always: {card: Craw Wurm, damage: 2}}, {outcomes: 1}]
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
source: Suppress
until: {turn: 2, step: cleanup}
players:
  Ana: {mana: {B: 3}, hand: [Suppress]}
  Nik: {hand: [Grizzly Bears]}
script:
  - {cast: Suppress, targets: [Nik]}
  - {expect: [{always: {zone: exile, count: 1}}], at: {turn: 2, step: main2}}
expect:
  - always: {card: Grizzly Bears, zone: hand}
---
source: Suppression Ray
players:
  Ana: {mana: {W: 5}, counters: {energy: 1}, hand: [Suppression Ray]}
  Nik: {battlefield: [2 Grizzly Bears]}
script: [{cast: Suppression Ray, targets: [Nik]}]
expect:
  - always: {card: Grizzly Bears, count: 2, tapped: true}
  - possible: {card: Grizzly Bears, count: 1, counters: {stun: 1}}
  - outcomes: 3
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
source: Surge of Brilliance
players: {Ana: {mana: {U: 5}, hand: [Surge of Brilliance], graveyard: [Think Twice], library: [4 Island]}}
script: [{cast: Think Twice}, {cast: Surge of Brilliance}]
expect: [{always: {zone: hand, count: 2}}]
---
source: Susan Foreman
players:
  Ana: {battlefield: [Susan Foreman]}
  Nik: {}
expect:
  - legal: {pay: "{G}", by: Ana}
---
source: Suspend Aggression
players:
  Ana: {mana: {R: 2, W: 1}, library: [Forest], hand: [Suspend Aggression]}
  Nik: {battlefield: [Ornithopter]}
script:
  - {cast: Suspend Aggression}
  - {play: Forest}
  - {cast: Ornithopter, by: Nik, at: {turn: 2, step: main1}}
expect:
  - always: [{card: Forest}, {card: Ornithopter, player: Nik}]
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
source: Swallow Whole
players:
  Ana: {mana: {W: 1}, battlefield: [Grizzly Bears], hand: [Swallow Whole]}
  Nik: {battlefield: [{card: Hill Giant, tapped: true}]}
script: [{cast: Swallow Whole}]
expect:
  - always: [{card: Hill Giant, zone: exile}, {card: Grizzly Bears, pt: 3/3, tapped: true}]
---
source: Swashbuckler Extraordinaire
players: {Ana: {battlefield: [Swashbuckler Extraordinaire, Grizzly Bears, {token: Treasure}]}, Nik: {}}
script: [{attack: [Swashbuckler Extraordinaire, Grizzly Bears]}]
expect: [{possible: [{player: Nik, life: 14}, {card: Treasure, count: 0}]}, {never: {player: Nik, life: 12}}]
---
source: Swat Away
players: {Ana: {battlefield: [Memnite]}, Nik: {battlefield: [2 Island], hand: [Swat Away]}}
script: [{expect: [{illegal: {cast: Swat Away}}]}, {attack: [Memnite]}, {cast: Swat Away}]
expect: [{always: {card: Memnite, zone: library}}]
---
source: Sway of the Stars
players:
  Ana: {mana: {U: 10}, library: [7 Island], hand: [Sway of the Stars]}
  Nik: {battlefield: [Forest], graveyard: [Forest], library: [6 Forest]}
script: [{cast: Sway of the Stars}]
expect:
  - always: [{player: Ana, life: 7}, {player: Nik, life: 7}, {zone: battlefield, count: 0},
      {zone: hand, player: Nik, count: 7}]
  - outcomes: 1
---
source: Swell of Courage
players:
  Ana: {mana: {W: 5}, battlefield: [Grizzly Bears], hand: [Swell of Courage]}
  Nik: {}
script: [{activate: Swell of Courage, x: 3}]
expect:
  - always: {card: Grizzly Bears, pt: 5/5, counters: {+1/+1: 3}}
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
source: Sword of Hearth and Home
players: {Ana: {battlefield: [Grizzly Bears, {card: Sword of Hearth and Home, attached_to: Grizzly Bears}], library: [Forest]}, Nik: {battlefield: [{card: Hill Giant, owner: Ana}]}}
script: [{attack: [Grizzly Bears]}]
expect: [{possible: [{card: Hill Giant, player: Ana}, {card: Forest}]}, {outcomes: 6}]
---
source: Sword of the Ages
players: {Ana: {battlefield: [Sword of the Ages, {card: Grizzly Bears, counters: {+1/+1: 1}}, Hill Giant]}, Nik: {}}
script: [{activate: Sword of the Ages, targets: [Nik]}]
expect:
  - {possible: [{player: Nik, life: 14}, {zone: exile, count: 3}]}
  - {always: {card: Sword of the Ages, zone: exile}}
---
source: Sword-Point Diplomacy
players:
  Ana: {mana: {B: 3}, library: [Forest, Grizzly Bears], hand: [Sword-Point Diplomacy]}
  Nik: {}
script: [{cast: Sword-Point Diplomacy}]
expect:
  - possible: [{card: Forest, zone: hand}, {card: Grizzly Bears, zone: exile}, {player: Nik, life: 17}]
  - possible: [{zone: exile, count: 2}, {player: Nik, life: 14}]
  - outcomes: 4
---
source: Sworn Defender
players: {Ana: {battlefield: [Craw Wurm]}, Nik: {battlefield: [Sworn Defender, Plains]}}
script: [{attack: [Craw Wurm]}, {block: [{card: Sworn Defender, attacker: Craw Wurm}]}, {activate: Sworn Defender}]
expect: [{always: {card: Sworn Defender, pt: 3/7}}]
---
source: Sycorax Commander
players: {Ana: {mana: {B: 2, R: 2}, hand: [Sycorax Commander]}, Nik: {hand: [3 Forest]}, Eve: {hand: [2 Island]}}
script: [{cast: Sycorax Commander}]
expect:
  - possible: [{zone: hand, player: Nik, count: 2}, {zone: hand, player: Eve, count: 1}]
  - possible: [{player: Nik, life: 17}, {player: Eve, life: 18}]
  - outcomes: 4
---
source: Sylvan Library
turn: {before: draw, number: 3}
players: {Ana: {battlefield: [Sylvan Library], hand: [Shock], library: [3 Forest]}}
until: draw
expect:
  - {always: {card: Shock, zone: hand}}
  - {possible: [{player: Ana, life: 12}, {zone: hand, player: Ana, count: 4}]}
  - {possible: [{player: Ana, life: 16}, {zone: hand, player: Ana, count: 3}]}
  - {possible: [{player: Ana, life: 20}, {zone: hand, player: Ana, count: 2}]}
  - {outcomes: 3}
---
source: Symbiote Spider-Man
players:
  Ana: {battlefield: [Grizzly Bears], graveyard: [Symbiote Spider-Man], library: [4 Forest], mana: {U: 3}}
  Nik: {}
script: [{activate: Symbiote Spider-Man}, {attack: [Grizzly Bears]}]
expect: [{always: [{card: Forest, zone: hand, count: 1}, {card: Forest, zone: graveyard, count: 2}]}]
---
source: Synchronized Eviction
players: {Ana: {mana: {U: 3}, battlefield: [2 Grizzly Bears], hand: [Synchronized Eviction]}}
expect: [{legal: {cast: Synchronized Eviction}}]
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
source: Systems Override
until: cleanup
players:
  Ana: {mana: {R: 3}, hand: [Systems Override]}
  Nik: {battlefield: [Wurmwall Sweeper]}
script:
  - {cast: Systems Override}
  - {attack: [Wurmwall Sweeper]}
expect:
  - always: [{player: Nik, life: 18}, {card: Wurmwall Sweeper, player: Nik, counters: {charge: 0}}]
---
source: "Szarel, Genesis Shepherd"
players: {Ana: {battlefield: ["Szarel, Genesis Shepherd", Grizzly Bears, Lotus Petal]}}
script: [{activate: Lotus Petal}]
expect: [{possible: {card: Grizzly Bears, pt: 4/4}}, {never: {card: "Szarel, Genesis Shepherd", counters: {+1/+1: 2}}}]
---
source: Szat's Will
players: {Ana: {mana: {B: 5}, hand: [Szat's Will], graveyard: [Craw Wurm]}, Nik: {graveyard: [Hill Giant, Memnite, Smuggler's Copter, Shock]}}
script: [{cast: Szat's Will, modes: [2]}]
expect: [{always: [{card: Thrull Token, count: 3}, {zone: exile, count: 4}]}]
