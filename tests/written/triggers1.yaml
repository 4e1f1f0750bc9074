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
source: Earthbender Ascension
players: {Ana: {battlefield: [{card: Earthbender Ascension, counters: {quest: 3}}, {card: Earthbender Ascension, counters: {quest: 2}}, Grizzly Bears], hand: [Forest]}}
script: [{play: Forest}]
expect: [{always: {card: Grizzly Bears, pt: 3/3, has: trample}}, {outcomes: 1}]
---
source: "Satoru, the Infiltrator"
players: {Ana: {battlefield: ["Satoru, the Infiltrator"], hand: [Ornithopter, Grizzly Bears], mana: {G: 2}, library: [2 Forest]}}
script: [{cast: Grizzly Bears}, {cast: Ornithopter}]
expect: [{always: {card: Forest, zone: hand, count: 1}}, {outcomes: 1}]
---
source: Coveted Jewel
players: {Ana: {battlefield: [2 Grizzly Bears]}, Nik: {battlefield: [{card: Coveted Jewel, tapped: true}]}}
script: [{attack: [Grizzly Bears, Grizzly Bears]}]
expect: [{always: [{card: Coveted Jewel, player: Ana, tapped: false}, {zone: hand, player: Ana, count: 3}]}, {outcomes: 1}]
---
source: "Selvala, Heart of the Wilds"
players: {Ana: {hand: [2 Hill Giant], mana: {R: 8}, library: [2 Forest]}, Nik: {battlefield: ["Selvala, Heart of the Wilds"]}}
script: [{cast: Hill Giant}, {cast: Hill Giant}]
expect: [{possible: {card: Forest, zone: hand, count: 1}}, {outcomes: 2}]
---
source: Overlord of the Hauntwoods
players: {Ana: {battlefield: [Overlord of the Hauntwoods]}}
script: [{attack: [Overlord of the Hauntwoods]}]
expect: [{always: {card: Everywhere, tapped: true, could_produce: "{W}{U}{B}{R}{G}"}}, {outcomes: 1}]
---
source: Mimic Vat
players: {Ana: {battlefield: [Mimic Vat, Grizzly Bears], exile: [{card: Hill Giant, exiled_with: Mimic Vat}], hand: [Shock], mana: {R: 1}}}
script: [{cast: Shock, targets: [Grizzly Bears]}]
expect: [{possible: [{card: Grizzly Bears, zone: exile}, {card: Hill Giant, zone: graveyard}]}, {possible: [{card: Hill Giant, zone: exile}, {card: Grizzly Bears, zone: graveyard}]}, {outcomes: 2}]
---
source: "Fortune, Loyal Steed"
until: main2
players: {Ana: {battlefield: ["Fortune, Loyal Steed", Grizzly Bears], library: []}}
script: [{activate: "Fortune, Loyal Steed"}, {attack: ["Fortune, Loyal Steed"]}]
expect: [{always: {card: "Fortune, Loyal Steed", tapped: false}}, {possible: {card: Grizzly Bears, tapped: false}}, {outcomes: 2}]
---
source: Well of Lost Dreams
players: {Ana: {battlefield: [Well of Lost Dreams, Soul Warden], hand: [Ornithopter], mana: {C: 3}, library: [3 Forest]}}
script: [{cast: Ornithopter}]
expect: [{possible: [{zone: hand, count: 1}, {player: Ana, mana: "{C}{C}"}]}, {outcomes: 2}]
---
source: Sunbird's Invocation
players: {Ana: {battlefield: [Sunbird's Invocation], hand: [Grizzly Bears], mana: {G: 2}, library: [Hill Giant, Llanowar Elves, Ornithopter]}}
script: [{cast: Grizzly Bears}]
expect: [{possible: {card: Llanowar Elves}}, {never: {card: Hill Giant}}, {never: {card: Ornithopter}}]
---
source: Myr Battlesphere
players: {Ana: {battlefield: [Myr Battlesphere, 2 Alpha Myr]}}
script: [{attack: [Myr Battlesphere]}]
expect: [{possible: {player: Opponent, life: 12}}, {outcomes: 3}]
---
source: Emeria Shepherd
players: {Ana: {battlefield: [Emeria Shepherd], hand: [Plains], graveyard: [Grizzly Bears]}}
script: [{play: Plains}]
expect: [{possible: {card: Grizzly Bears}}, {outcomes: 3}]
---
source: Emeria Shepherd
players: {Ana: {battlefield: [Emeria Shepherd], hand: [Forest], graveyard: [Grizzly Bears]}}
script: [{play: Forest}]
expect: [{never: {card: Grizzly Bears}}, {outcomes: 2}]
---
source: Graveyard Glutton
players: {Ana: {battlefield: [Graveyard Glutton], graveyard: [Grizzly Bears]}, Nik: {graveyard: [Hill Giant]}}
script: [{attack: [Graveyard Glutton]}]
expect: [{possible: [{player: Ana, life: 22}, {player: Nik, life: 14}]}, {outcomes: 4}]
---
source: Overlord of the Balemurk
players: {Ana: {battlefield: [Overlord of the Balemurk], library: [Grizzly Bears, Jace Beleren, Overlord of the Balemurk, Forest]}}
script: [{attack: [Overlord of the Balemurk]}]
expect: [{never: {card: Overlord of the Balemurk, zone: hand}}, {outcomes: 3}]
---
source: "Craig Boone, Novac Guard"
players: {Ana: {battlefield: ["Craig Boone, Novac Guard", 2 Ornithopter]}, Nik: {battlefield: [Grizzly Bears]}}
script: [{attack: [Ornithopter, Ornithopter]}, {choose: Grizzly Bears}]
expect: [{possible: {card: Grizzly Bears, zone: graveyard}}, {possible: {player: Nik, life: 18}}, {outcomes: 2}]
---
source: Consuming Aberration
players: {Ana: {battlefield: [Consuming Aberration], hand: [Ornithopter]}, Nik: {graveyard: [Shock], library: [Grizzly Bears, Forest, Hill Giant]}}
script: [{cast: Ornithopter}]
expect: [{always: {card: Consuming Aberration, pt: 3/3}}, {outcomes: 1}]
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
source: Erdwal Illuminator
players: {Ana: {battlefield: [Erdwal Illuminator], hand: [2 Thraben Inspector], mana: {W: 2}}}
script: [{cast: Thraben Inspector}, {cast: Thraben Inspector}]
expect: [{always: {card: Clue, count: 3}}, {outcomes: 1}]
---
source: Guardian Project
players: {Ana: {battlefield: [Guardian Project], hand: [2 Ornithopter, Memnite], graveyard: [Memnite], library: [3 Forest]}}
script: [{cast: Ornithopter}, {cast: Ornithopter}, {cast: Memnite}]
expect: [{always: {card: Forest, zone: hand, count: 1}}, {outcomes: 1}]
---
source: Identity Thief
until: end
players: {Ana: {battlefield: [Identity Thief]}, Nik: {battlefield: [Hill Giant]}}
script: [{attack: [Identity Thief]}]
expect: [{possible: {player: Nik, life: 17}}, {always: {card: Hill Giant, player: Nik}}, {outcomes: 2}]
---
source: "Imodane, the Pyrohammer"
players: {Ana: {battlefield: ["Imodane, the Pyrohammer"], hand: [Shock, Pyroclasm], mana: {R: 3}}, Nik: {battlefield: [Grizzly Bears, Hill Giant]}}
script: [{cast: Shock, targets: [Grizzly Bears]}, {cast: Pyroclasm}]
expect: [{always: {player: Nik, life: 18}}, {outcomes: 1}]
---
source: Saruman of Many Colors
players: {Ana: {battlefield: [Saruman of Many Colors], hand: [Ornithopter, Llanowar Elves], mana: {G: 1}}, Nik: {library: [Chaplain's Blessing, Divination]}}
script: [{cast: Ornithopter}, {cast: Llanowar Elves}]
expect: [{always: {card: Chaplain's Blessing, zone: exile}}, {possible: {player: Ana, life: 25}}, {outcomes: 2}]
---
source: Kodama of the East Tree
players: {Ana: {battlefield: [Kodama of the East Tree], hand: [3 Forest, Grizzly Bears]}}
script: [{play: Forest}]
expect: [{possible: {card: Forest, count: 2}}, {never: {card: Forest, count: 3}}, {outcomes: 2}]
---
source: "Odric, Master Tactician"
players: {Ana: {battlefield: ["Odric, Master Tactician", 3 Ornithopter]}, Nik: {battlefield: [Grizzly Bears]}}
script: [{attack: ["Odric, Master Tactician", Ornithopter, Ornithopter, Ornithopter]}, {block: [{card: Grizzly Bears, attacker: "Odric, Master Tactician"}]}]
expect: [{always: [{triggered: "Odric, Master Tactician", count: 1}, {card: Grizzly Bears, zone: graveyard}]}, {outcomes: 1}]
---
source: The Lord of Pain
players: {Ana: {hand: [2 Grizzly Bears], mana: {G: 4}}, Nik: {battlefield: [The Lord of Pain]}}
script: [{cast: Grizzly Bears}, {cast: Grizzly Bears}]
expect: [{always: [{player: Nik, life: 18}, {player: Ana, life: 20}]}, {outcomes: 1}]
---
source: Arcane Bombardment
players: {Ana: {battlefield: [Arcane Bombardment], exile: [{card: Sacred Nectar, exiled_with: Arcane Bombardment}], graveyard: [Chaplain's Blessing], hand: [Dark Ritual], mana: {B: 1}}}
script: [{cast: Dark Ritual}]
expect: [{possible: {player: Ana, life: 29}}, {always: {zone: exile, count: 2}}, {outcomes: 4}]
---
source: Twenty-Toed Toad
players: {Ana: {battlefield: [{card: Twenty-Toed Toad, counters: {+1/+1: 1, oil: 19}}]}}
script: [{attack: [Twenty-Toed Toad]}]
expect: [{always: {player: Ana, result: won}}]
---
source: Twenty-Toed Toad
players: {Ana: {battlefield: [{card: Twenty-Toed Toad, counters: {oil: 19}}]}}
script: [{attack: [Twenty-Toed Toad]}]
expect: [{always: {player: Ana, result: playing}}]
---
source: Trouble in Pairs
players: {Ana: {battlefield: [2 Grizzly Bears], hand: [Ornithopter, Divination], mana: {U: 3}}, Nik: {battlefield: [Trouble in Pairs]}}
script: [{cast: Ornithopter}, {cast: Divination}, {attack: [Grizzly Bears, Grizzly Bears]}]
expect: [{always: {zone: hand, player: Nik, count: 3}}, {outcomes: 1}]
---
source: Oath of Lim-Dûl
players: {Ana: {battlefield: [Oath of Lim-Dûl, 3 Forest], hand: [Shock], mana: {R: 1}}}
script: [{cast: Shock, targets: [Ana]}]
expect: [{always: [{card: Forest, count: 1}, {card: Oath of Lim-Dûl}]}, {outcomes: 1}]
---
source: Savior of Ollenbock
players: {Ana: {battlefield: [Savior of Ollenbock, Hill Giant, Swamp, Swamp], graveyard: [Grizzly Bears], hand: [Doom Blade]}}
script: [{attack: [Savior of Ollenbock, Hill Giant]}, {choose: Grizzly Bears}, {cast: Doom Blade, targets: [Savior of Ollenbock], at: main2}]
expect: [{always: {card: Grizzly Bears}}, {outcomes: 1}]
---
source: "Verrak, Warped Sengir"
players: {Ana: {battlefield: ["Verrak, Warped Sengir", Greed], mana: {B: 1}}}
script: [{activate: Greed}]
expect: [{possible: [{player: Ana, life: 16}, {zone: hand, count: 2}]}, {outcomes: 2}]
---
source: Ashnod the Uncaring
players: {Ana: {battlefield: [Ashnod the Uncaring, Bottle Gnomes, Marble Chalice]}}
script: [{activate: Marble Chalice}, {activate: Bottle Gnomes}]
expect: [{possible: {player: Ana, life: 27}}, {outcomes: 2}]
---
source: Deep Gnome Terramancer
players: {Ana: {hand: [Evolving Wilds], library: [Forest]}, Nik: {battlefield: [Deep Gnome Terramancer], library: [2 Plains]}}
script: [{play: Evolving Wilds}, {expect: [{always: {triggered: Deep Gnome Terramancer, count: 0}}]}, {activate: Evolving Wilds}]
expect: [{possible: {card: Plains, tapped: true}}, {never: [{card: Plains}, {card: Forest, zone: library}]}]
---
source: Ainok Strike Leader
players: {Ana: {battlefield: [Ainok Strike Leader]}, Nik: {}, Oz: {}}
script: [{attack: [{card: Ainok Strike Leader, defender: Nik}]}]
expect: [{always: [{card: Goblin, count: 2}, {player: Oz, life: 19}]}, {outcomes: 1}]
---
source: "Akiri, Fearless Voyager"
players: {Ana: {battlefield: ["Akiri, Fearless Voyager", Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}], mana: {W: 1}}}
script: [{activate: "Akiri, Fearless Voyager"}]
expect: [{possible: {card: Grizzly Bears, pt: 2/2, tapped: true, has: indestructible}}, {outcomes: 2}]
---
source: All Will Be One
players: {Ana: {battlefield: [All Will Be One], hand: [Jace Beleren], mana: {U: 3}}, Nik: {}}
script: [{cast: Jace Beleren}]
expect: [{always: {player: Nik, life: 17}}, {outcomes: 1}]
---
source: "Captain America, Living Legend"
players: {Ana: {battlefield: ["Captain America, Living Legend", Prodigal Sorcerer]}, Nik: {}}
script: [{activate: Prodigal Sorcerer, targets: [Nik]}, {activate: Prodigal Sorcerer, targets: [Nik]}]
expect: [{always: [{card: Prodigal Sorcerer, tapped: true}, {player: Nik, life: 18}]}, {outcomes: 1}]
---
source: "Dragonhawk, Fate's Tempest"
until: end
players: {Ana: {battlefield: [Craw Wurm], hand: ["Dragonhawk, Fate's Tempest"], mana: {R: 5}, library: [Forest, Hill Giant, Grizzly Bears]}, Nik: {}}
script: [{cast: "Dragonhawk, Fate's Tempest"}, {play: Forest}]
expect: [{always: {player: Nik, life: 18}}, {outcomes: 1}]
---
source: "Garnet, Princess of Alexandria"
players: {Ana: {battlefield: ["Garnet, Princess of Alexandria", {card: History of Benalia, counters: {lore: 2}, count: 2}]}}
script: [{attack: ["Garnet, Princess of Alexandria"]}]
expect: [{possible: [{card: "Garnet, Princess of Alexandria", counters: {+1/+1: 2}}, {card: History of Benalia, counters: {lore: 1}, count: 2}]}, {outcomes: 3}]
---
source: Hans Eriksson
players: {Ana: {battlefield: [Hans Eriksson], library: [Craw Wurm]}, Nik: {}}
script: [{attack: [Hans Eriksson]}]
expect: [{always: [{card: Hans Eriksson, zone: graveyard}, {player: Nik, life: 14}]}, {outcomes: 1}]
---
source: "Rona, Tolarian Obliterator"
players: {Ana: {hand: [Shock, Forest, Grizzly Bears], mana: {R: 1}}, Nik: {battlefield: ["Rona, Tolarian Obliterator"]}}
script: [{cast: Shock, targets: ["Rona, Tolarian Obliterator"]}]
expect: [{possible: {card: Forest, player: Nik}}, {possible: {card: Grizzly Bears, player: Nik}}, {outcomes: 4}]
---
source: Sacred Ground
players: {Ana: {hand: [Armageddon], mana: {W: 4}, battlefield: [Sacred Ground, Plains]}, Nik: {battlefield: [Sacred Ground, Forest]}}
script: [{cast: Armageddon}]
expect: [{always: [{card: Forest}, {card: Plains, zone: graveyard}]}]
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
source: Sword of Hearth and Home
players: {Ana: {battlefield: [Grizzly Bears, {card: Sword of Hearth and Home, attached_to: Grizzly Bears}], library: [Forest]}, Nik: {battlefield: [{card: Hill Giant, owner: Ana}]}}
script: [{attack: [Grizzly Bears]}]
expect: [{possible: [{card: Hill Giant, player: Ana}, {card: Forest}]}, {outcomes: 6}]
---
source: The Skullspore Nexus
players: {Ana: {battlefield: [The Skullspore Nexus, Grizzly Bears, Llanowar Elves], hand: [Pyroclasm], mana: {R: 2}}}
script: [{cast: Pyroclasm}]
expect: [{always: {card: Fungus Dinosaur, pt: 3/3, count: 1}}]
---
source: Thousand-Year Storm
players: {Ana: {battlefield: [Thousand-Year Storm], hand: [Ornithopter, Chaplain's Blessing, Sacred Nectar, Dark Ritual], mana: {W: 3, B: 1}}}
script: [{cast: Ornithopter}, {cast: Chaplain's Blessing}, {cast: Sacred Nectar}, {cast: Dark Ritual, respond: true}]
expect: [{always: {player: Ana, life: 33}}, {possible: {player: Ana, mana: {B: 9}}}]
---
source: Sentinel Tower
players: {Ana: {battlefield: [Sentinel Tower], hand: [Dark Ritual], mana: {B: 1}}, Nik: {hand: [Dark Ritual], mana: {B: 1}}}
script: [{cast: Dark Ritual}, {cast: Dark Ritual, by: Nik}]
expect: [{possible: {player: Nik, life: 17}}, {outcomes: 4}]
---
source: Rose Room Treasurer
players: {Ana: {battlefield: [Rose Room Treasurer], hand: [3 Ornithopter]}, Nik: {}}
script: [{cast: Ornithopter}, {cast: Ornithopter}, {cast: Ornithopter}]
expect: [{possible: {player: Nik, life: 18}}, {never: {card: Treasure, count: 3}}]
---
source: "Kari Zev, Skyship Raider"
until: main2
players: {Ana: {battlefield: ["Kari Zev, Skyship Raider"]}, Nik: {}}
script: [{attack: ["Kari Zev, Skyship Raider"]}]
expect: [{always: [{player: Nik, life: 17}, {zone: battlefield, count: 1}]}, {outcomes: 1}]
---
source: Harper Recruiter
players: {Ana: {battlefield: [Harper Recruiter], library: [2 Soul Warden, Prodigal Sorcerer, Grizzly Bears]}}
script: [{attack: [Harper Recruiter]}]
expect: [{possible: {zone: hand, count: 2}}, {never: {zone: hand, count: 3}}, {never: {card: Grizzly Bears, zone: hand}}]
---
source: Ugin's Mastery
players: {Ana: {battlefield: [Ugin's Mastery, Craw Wurm, {card: Hill Giant, face_down: true}]}}
script: [{attack: [Craw Wurm]}]
expect: [{possible: {card: Hill Giant}}, {outcomes: 2}]
---
source: Misfortune Teller
players: {Ana: {hand: [Misfortune Teller], mana: {B: 4}, graveyard: [Grizzly Bears, Forest, Shock]}}
script: [{cast: Misfortune Teller}]
expect: [{possible: {card: Rogue Token}}, {possible: {card: Treasure}}, {never: [{card: Rogue Token}, {player: Ana, life: 23}]}, {outcomes: 3}]
---
source: Deathmist Raptor
players: {Ana: {battlefield: [{card: Willbender, face_down: true}], graveyard: [Deathmist Raptor], mana: {U: 2}}}
script: [{special: {face_down: true}, kind: turn_face_up}]
expect: [{possible: {card: Deathmist Raptor}}, {possible: {zone: battlefield, face_down: true}}, {outcomes: 3}]
---
source: Dazzling Sphinx
players: {Ana: {battlefield: [Dazzling Sphinx]}, Nik: {library: [Grizzly Bears, Chaplain's Blessing, Forest]}}
script: [{attack: [Dazzling Sphinx]}]
expect: [{possible: {player: Ana, life: 25}}, {always: {zone: exile, count: 0}}, {outcomes: 2}]
---
source: "Gríma, Saruman's Footman"
players: {Ana: {battlefield: ["Gríma, Saruman's Footman"]}, Nik: {library: [Grizzly Bears, Chaplain's Blessing, Forest]}}
script: [{attack: ["Gríma, Saruman's Footman"]}]
expect: [{possible: {player: Ana, life: 25}}, {always: {zone: exile, count: 0}}, {outcomes: 2}]
---
source: Ryan Sinclair
players: {Ana: {battlefield: [Ryan Sinclair], library: [Forest, Grizzly Bears]}}
script: [{attack: [Ryan Sinclair]}]
expect: [{possible: {card: Grizzly Bears}}, {always: {zone: exile, count: 0}}, {outcomes: 2}]
---
source: Ryan Sinclair
players: {Ana: {battlefield: [Ryan Sinclair], library: [Hill Giant]}}
script: [{attack: [Ryan Sinclair]}]
expect: [{always: {card: Hill Giant, zone: library}}, {outcomes: 1}]
---
source: Lightning Runner
players: {Ana: {battlefield: [Lightning Runner], counters: {energy: 6}}, Nik: {}}
script: [{attack: [Lightning Runner]}, {choose: true}, {attack: [Lightning Runner]}]
expect: [{always: [{player: Nik, life: 12}, {player: Ana, counters: {energy: 2}}]}, {outcomes: 1}]
---
source: Blightwing Bandit
players: {Ana: {library: [Lightning Bolt]}, Nik: {battlefield: [Blightwing Bandit], hand: [Dark Ritual], mana: {B: 1}}}
script: [{cast: Dark Ritual}, {cast: Lightning Bolt, by: Nik, targets: [Ana]}]
expect: [{always: {player: Ana, life: 17}}, {outcomes: 1}]
---
source: Bladegriff Prototype
players: {Ana: {battlefield: [Bladegriff Prototype]}, Nik: {battlefield: [Grizzly Bears, Forest]}, Oz: {battlefield: [Hill Giant]}}
script: [{attack: [{card: Bladegriff Prototype, defender: Nik}]}]
expect: [{possible: {card: Hill Giant, zone: graveyard}}, {outcomes: 2}]
---
source: "Gwenom, Remorseless"
players: {Ana: {battlefield: ["Gwenom, Remorseless"], library: [Forest, Hill Giant, Grizzly Bears]}, Nik: {}}
script: [{attack: ["Gwenom, Remorseless"]}, {play: Forest, at: main2}, {cast: Hill Giant}]
expect: [{always: [{card: Hill Giant}, {player: Ana, life: 20}]}, {outcomes: 1}]
---
source: "Rashmi, Eternities Crafter"
players: {Ana: {battlefield: ["Rashmi, Eternities Crafter"], hand: [Grizzly Bears], mana: {G: 2}, library: [Llanowar Elves]}}
script: [{cast: Grizzly Bears}]
expect: [{possible: {card: Llanowar Elves}}, {possible: {card: Llanowar Elves, zone: hand}}, {outcomes: 2}]
---
source: "Rashmi, Eternities Crafter"
players: {Ana: {battlefield: ["Rashmi, Eternities Crafter"], hand: [Grizzly Bears], mana: {G: 2}, library: [Alpha Myr]}}
script: [{cast: Grizzly Bears}]
expect: [{always: {card: Alpha Myr, zone: hand}}, {outcomes: 1}]
---
source: Astral Drift
until: end
players: {Ana: {battlefield: [{card: Grizzly Bears, tapped: true}], hand: [Astral Drift], mana: {W: 3}}}
script: [{activate: Astral Drift}]
expect: [{possible: {card: Grizzly Bears, tapped: false}}, {outcomes: 2}]
---
source: Astral Drift
players: {Ana: {battlefield: [Astral Drift, Grizzly Bears], hand: [Barren Moor], mana: {B: 1}}}
script: [{activate: Barren Moor, ability: cycling}]
expect: [{possible: {card: Grizzly Bears, zone: exile}}, {outcomes: 2}]
---
source: Chandra's Phoenix
players: {Ana: {battlefield: [Prodigal Pyromancer], graveyard: [Chandra's Phoenix], hand: [Shock], mana: {R: 1}}, Nik: {}}
script: [{activate: Prodigal Pyromancer, targets: [Nik]}, {expect: [{always: {card: Chandra's Phoenix, zone: graveyard}}]}, {cast: Shock, targets: [Nik]}]
expect: [{always: {card: Chandra's Phoenix, zone: hand}}, {outcomes: 1}]
---
source: Curse of Echoes
players: {Ana: {hand: [Chaplain's Blessing], mana: {W: 1}}, Nik: {battlefield: [{card: Curse of Echoes, attached_to: Ana}]}, Oz: {}}
script: [{cast: Chaplain's Blessing}]
expect: [{possible: [{player: Nik, life: 25}, {player: Oz, life: 25}]}, {always: {player: Ana, life: 25}}, {outcomes: 4}]
---
source: Hive Mind
players: {Ana: {battlefield: [Hive Mind], hand: [Chaplain's Blessing], mana: {W: 1}}, Nik: {}, Oz: {}}
script: [{cast: Chaplain's Blessing}]
expect: [{always: [{player: Nik, life: 25}, {player: Oz, life: 25}, {player: Ana, life: 25}]}, {outcomes: 1}]
---
source: "Farideh, Devil's Chosen"
cards: [{name: Gambler, type_line: Artifact, oracle_text: "{T}: Roll a d10."}]
players: {Ana: {battlefield: ["Farideh, Devil's Chosen", Gambler]}}
script: [{activate: Gambler}]
expect: [{always: {card: "Farideh, Devil's Chosen", has: menace}}, {possible: {zone: hand, count: 1}}, {outcomes: 2}]
---
source: Fecund Greenshell
players: {Ana: {battlefield: [Fecund Greenshell], hand: [Memnite, Ornithopter], library: [Grizzly Bears, Hill Giant]}}
script: [{cast: Memnite}, {cast: Ornithopter}]
expect: [{always: [{card: Grizzly Bears, zone: hand}, {card: Hill Giant, zone: library}]}, {outcomes: 1}]
---
source: Karmic Justice
players: {Ana: {battlefield: [Grizzly Bears], hand: [Disenchant], mana: {W: 2}}, Nik: {battlefield: [Karmic Justice]}, Oz: {battlefield: [Hill Giant]}}
script: [{cast: Disenchant}]
expect: [{possible: {card: Grizzly Bears, zone: graveyard}}, {outcomes: 2}]
---
source: "Lightning, Army of One"
players: {Ana: {battlefield: ["Lightning, Army of One", Grizzly Bears]}, Nik: {}}
script: [{attack: ["Lightning, Army of One", Grizzly Bears]}]
expect: [{always: {player: Nik, life: 13}}, {outcomes: 1}]
---
source: "Valkmira, Protector's Shield"
players: {Ana: {hand: [Shock], mana: {R: 1}}, Nik: {battlefield: ["Valkmira, Protector's Shield"]}}
script: [{cast: Shock, targets: [Nik]}]
expect: [{always: {player: Nik, life: 20}}, {outcomes: 1}]
---
source: "Reyhan, Last of the Abzan"
players: {Ana: {battlefield: [{card: "Reyhan, Last of the Abzan", counters: {+1/+1: 2}}, Grizzly Bears], hand: [Shock], mana: {R: 1}}}
script: [{cast: Shock, targets: ["Reyhan, Last of the Abzan"]}]
expect: [{possible: {card: Grizzly Bears, pt: 4/4}}, {outcomes: 2}]
---
source: Widespread Panic
players: {Ana: {battlefield: [Widespread Panic, Evolving Wilds], hand: [Grizzly Bears], library: []}}
script: [{activate: Evolving Wilds}]
expect: [{always: {card: Grizzly Bears, zone: library}}, {outcomes: 1}]
---
source: "Winota, Joiner of Forces"
players: {Ana: {battlefield: ["Winota, Joiner of Forces", Ornithopter], library: [Elite Vanguard, Grizzly Bears]}, Nik: {}}
script: [{attack: [Ornithopter]}]
expect: [{possible: [{card: Elite Vanguard, has: indestructible}, {player: Nik, life: 18}]}, {outcomes: 2}]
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
source: Echoing Assault
until: end
players: {Ana: {battlefield: [Echoing Assault, Hill Giant]}, Nik: {}}
script: [{attack: [Hill Giant]}]
expect: [{always: [{player: Nik, life: 16}, {card: Hill Giant, count: 1}]}, {outcomes: 1}]
---
source: Evercoat Ursine
players: {Ana: {battlefield: [Evercoat Ursine], exile: [{card: Grizzly Bears, exiled_with: Evercoat Ursine}, {card: Forest, exiled_with: Evercoat Ursine}]}}
script: [{attack: [Evercoat Ursine]}]
expect: [{possible: {card: Grizzly Bears}}, {possible: {card: Forest}}, {outcomes: 3}]
---
source: "Anowon, the Ruin Thief"
players: {Ana: {battlefield: ["Anowon, the Ruin Thief"]}, Nik: {library: [2 Grizzly Bears, Forest]}}
script: [{attack: ["Anowon, the Ruin Thief"]}]
expect: [{always: [{zone: graveyard, count: 2}, {zone: hand, player: Ana, count: 1}]}, {outcomes: 1}]
---
source: "Timothar, Baron of Bats"
players: {Ana: {battlefield: ["Timothar, Baron of Bats", Child of Night, Fervor], hand: [Shock], mana: {R: 2}}}
script: [{cast: Shock, targets: [Child of Night]}, {attack: [Bat]}]
expect: [{always: [{card: Child of Night, tapped: true}, {card: Bat, count: 0}]}, {outcomes: 1}]
---
source: Innocuous Researcher
players: {Ana: {battlefield: [Innocuous Researcher], library: [Forest]}, Nik: {library: [Grizzly Bears]}}
script: [{attack: [Innocuous Researcher]}]
expect: [{always: [{card: Clue, count: 1}, {zone: hand, count: 2}]}, {outcomes: 1}]
---
source: Cutthroat Negotiator
players: {Ana: {battlefield: [Cutthroat Negotiator], library: [Forest]}, Nik: {library: [Grizzly Bears]}}
script: [{attack: [Cutthroat Negotiator]}]
expect: [{always: [{card: Treasure, tapped: true, count: 1}, {zone: hand, count: 2}]}, {outcomes: 1}]
---
source: Storm Fleet Negotiator
players: {Ana: {battlefield: [Storm Fleet Negotiator], library: [Hill Giant]}, Nik: {library: [Grizzly Bears]}}
script: [{attack: [Storm Fleet Negotiator]}]
expect: [{always: [{card: Map, count: 2}, {zone: hand, count: 2}]}, {outcomes: 1}]
---
source: Joyful Stormsculptor
players: {Ana: {battlefield: [Joyful Stormsculptor], hand: [Siege Wurm], mana: {G: 7}}, Nik: {battlefield: [Jace Beleren]}}
script: [{cast: Siege Wurm}]
expect: [{always: [{player: Nik, life: 19}, {card: Jace Beleren, counters: {loyalty: 3}}]}]
---
source: Marauding Raptor
players: {Ana: {battlefield: [Marauding Raptor], hand: [Colossal Dreadmaw, Ornithopter], mana: {G: 5}}}
script: [{cast: Ornithopter}, {cast: Colossal Dreadmaw}]
expect: [{always: [{card: Marauding Raptor, pt: 4/3}, {card: Ornithopter, zone: graveyard}]}, {outcomes: 1}]
---
source: Moira and Teshar
players: {Ana: {battlefield: [Moira and Teshar], graveyard: [Grizzly Bears], hand: [Ornithopter, Shock], mana: {R: 1}}}
script: [{cast: Ornithopter}, {cast: Shock, targets: [Grizzly Bears]}]
expect: [{always: {card: Grizzly Bears, zone: exile}}, {outcomes: 1}]
---
source: "Shredder, Shadow Master"
until: main2
players: {Ana: {battlefield: ["Shredder, Shadow Master"]}, Nik: {}, Oz: {}}
script: [{attack: [{card: "Shredder, Shadow Master", defender: Nik}]}]
expect: [{never: {player: Oz, life: 20}}, {always: {card: "Shredder, Shadow Master", count: 1}}, {outcomes: 1}]
---
source: Wrathful Raptors
players: {Ana: {battlefield: [Wrathful Raptors], hand: [Shock], mana: {R: 1}}, Nik: {}}
script: [{cast: Shock, targets: [Wrathful Raptors]}]
expect: [{possible: {player: Nik, life: 18}}, {outcomes: 2}]
---
source: Wrathful Red Dragon
players: {Ana: {battlefield: [Wrathful Red Dragon], hand: [Shock], mana: {R: 1}}, Nik: {}}
script: [{cast: Shock, targets: [Wrathful Red Dragon]}]
expect: [{possible: {player: Nik, life: 18}}, {outcomes: 2}]
---
source: Frontline Heroism
players: {Ana: {battlefield: [Frontline Heroism, Grizzly Bears], hand: [Giant Growth], mana: {G: 1}}}
script: [{cast: Giant Growth}]
expect: [{always: [{card: Soldier, pt: 4/4}, {card: Grizzly Bears, pt: 5/5}]}, {outcomes: 1}]
---
source: Hero of Bretagard
players: {Ana: {battlefield: [Hero of Bretagard, Ornithopter], hand: [Swords to Plowshares], mana: {W: 1}}, Nik: {battlefield: [Memnite], hand: [Swords to Plowshares], mana: {W: 1}}}
script: [{cast: Swords to Plowshares, by: Ana, targets: [Ornithopter]}, {cast: Swords to Plowshares, by: Nik, targets: [Memnite]}]
expect: [{always: {card: Hero of Bretagard, counters: {+1/+1: 1}}}, {outcomes: 1}]
---
source: "Kaust, Eyes of the Glade"
players: {Ana: {battlefield: ["Kaust, Eyes of the Glade", Grizzly Bears, {card: Willbender, face_down: true}], mana: {U: 2}}}
script: [{special: {face_down: true}, kind: turn_face_up}, {attack: [Grizzly Bears, Willbender]}]
expect: [{always: {zone: hand, count: 1}}, {outcomes: 1}]
---
source: Norn's Decree
players: {Ana: {battlefield: [2 Grizzly Bears]}, Nik: {battlefield: [Norn's Decree], counters: {poison: 1}}}
script: [{attack: [Grizzly Bears, Grizzly Bears]}]
expect: [{always: [{player: Ana, counters: {poison: 1}}, {zone: hand, player: Ana, count: 1}]}, {outcomes: 1}]
---
source: Printlifter Ooze
players: {Ana: {battlefield: [Printlifter Ooze, {card: Willbender, face_down: true}], mana: {U: 2}}}
script: [{special: {face_down: true}, kind: turn_face_up}]
expect: [{always: {card: Ooze Token, pt: 2/2}}, {outcomes: 1}]
---
source: Desert Warfare
until: begin_combat
players: {Ana: {battlefield: [Desert Warfare, 5 Desert]}}
expect: [{always: {card: Sand Warrior, has: haste, count: 5}}, {outcomes: 1}]
---
source: Hordewing Skaab
players: {Ana: {battlefield: [Hordewing Skaab, 2 Scathe Zombies], library: [3 Forest]}, Nik: {}, Oz: {}}
script: [{attack: [{card: Hordewing Skaab, defender: Nik}, {card: Scathe Zombies, defender: Nik}, {card: Scathe Zombies, defender: Oz}]}]
expect: [{possible: {zone: graveyard, count: 2}}, {outcomes: 2}]
---
source: "Illuna, Apex of Wishes"
players: {Ana: {battlefield: [Grizzly Bears], hand: ["Illuna, Apex of Wishes"], mana: {U: 4, G: 2}, library: [Shock, Hill Giant]}}
script: [{cast: "Illuna, Apex of Wishes", with: [mutate]}, {choose: under}]
expect: [{always: {card: Shock, zone: exile}}, {possible: {card: Hill Giant}}, {possible: {card: Hill Giant, zone: hand}}, {outcomes: 2}]
---
source: "Jenson Carthalion, Druid Exile"
players: {Ana: {battlefield: ["Jenson Carthalion, Druid Exile"], hand: [Fusion Elemental, Watchwolf], mana: {W: 2, U: 1, B: 1, R: 1, G: 2}, library: []}}
script: [{cast: Watchwolf}, {cast: Fusion Elemental}]
expect: [{always: {card: Angel, count: 1}}, {outcomes: 1}]
---
source: "Kamiz, Obscura Oculus"
players: {Ana: {battlefield: ["Kamiz, Obscura Oculus", Hill Giant, Grizzly Bears], library: [Forest]}, Nik: {}}
script: [{attack: [Hill Giant, Grizzly Bears]}]
expect: [{possible: {player: Nik, life: 13}}, {possible: {player: Nik, life: 15}}, {outcomes: 2}]
---
source: Mana Cannons
players: {Ana: {battlefield: [Mana Cannons], hand: [Watchwolf], mana: {W: 1, G: 1}}, Nik: {}}
script: [{cast: Watchwolf}]
expect: [{possible: {player: Nik, life: 18}}, {outcomes: 2}]
---
source: Avalanche of Sector 7
players: {Ana: {battlefield: [Sol Ring], hand: [Alpha Myr]}, Nik: {battlefield: [Avalanche of Sector 7]}}
script: [{cast: Alpha Myr}]
expect: [{always: {player: Ana, life: 19}}, {outcomes: 1}]
---
source: "Cloud, Ex-SOLDIER"
players: {Ana: {battlefield: ["Cloud, Ex-SOLDIER", Grizzly Bears, {card: Bonesplitter, attached_to: "Cloud, Ex-SOLDIER", count: 2}]}}
script: [{attack: ["Cloud, Ex-SOLDIER", Grizzly Bears]}]
expect: [{always: [{zone: hand, count: 1}, {card: Treasure, count: 2}]}, {outcomes: 1}]
---
source: "Gandalf, Westward Voyager"
players: {Ana: {battlefield: ["Gandalf, Westward Voyager"], hand: [2 Craw Wurm], mana: {G: 12}, library: [Forest]}, Nik: {library: [Grizzly Bears, Island]}}
script: [{cast: Craw Wurm}, {cast: Craw Wurm}]
expect: [{always: [{card: Craw Wurm, count: 3}, {card: Forest, zone: hand}, {card: Grizzly Bears, zone: hand}]}, {outcomes: 1}]
---
source: Geode Golem
variant: commander
players: {Ana: {battlefield: [Geode Golem, 2 Forest], command: [{card: "Isamaru, Hound of Konda", commander: true, casts: 1}]}}
script: [{attack: [Geode Golem]}]
expect: [{possible: [{card: Isamaru}, {card: Forest, tapped: true, count: 2}]}, {outcomes: 2}]
---
source: Maddening Hex
players: {Ana: {hand: [Dark Ritual], mana: {B: 1}}, Nik: {battlefield: [{card: Maddening Hex, attached_to: Ana}]}, Oz: {}}
script: [{cast: Dark Ritual}]
expect: [{always: {card: Maddening Hex, attached_to: Oz}}, {possible: {player: Ana, life: 14}}, {outcomes: 6}]
---
source: Mirkwood Trapper
players: {Ana: {battlefield: [Grizzly Bears]}, Nik: {}, Oz: {battlefield: [Mirkwood Trapper]}}
script: [{attack: [{card: Grizzly Bears, defender: Nik}]}]
expect: [{always: {player: Nik, life: 16}}, {outcomes: 1}]
---
source: Scythe Specter
players: {Ana: {battlefield: [Scythe Specter]}, Nik: {hand: [Grizzly Bears]}, Oz: {hand: [Hill Giant]}}
script: [{attack: [{card: Scythe Specter, defender: Nik}]}]
expect: [{always: [{player: Oz, life: 16}, {player: Nik, life: 16}, {zone: hand, count: 0}]}, {outcomes: 1}]
---
source: "Tifa, Martial Artist"
players: {Ana: {battlefield: ["Tifa, Martial Artist", Enormous Baloth]}, Nik: {}}
script: [{attack: [Enormous Baloth]}, {attack: [Enormous Baloth]}]
expect: [{always: [{player: Nik, life: 6}, {card: Enormous Baloth, tapped: false}]}, {outcomes: 1}]
---
source: "Cait, Cage Brawler"
players: {Ana: {battlefield: ["Cait, Cage Brawler"], hand: [Forest], library: [Hill Giant]}, Nik: {library: [Grizzly Bears]}}
script: [{attack: ["Cait, Cage Brawler"]}]
expect: [{possible: [{card: Hill Giant, zone: graveyard}, {card: "Cait, Cage Brawler", counters: {+1/+1: 2}}]}, {possible: {card: "Cait, Cage Brawler", counters: {+1/+1: 0}}}, {outcomes: 2}]
---
source: Ghost of Ramirez DePietro
players: {Ana: {battlefield: [Ghost of Ramirez DePietro], graveyard: [Hill Giant], hand: [Tome Scour], mana: {U: 1}, library: [Grizzly Bears]}}
script: [{cast: Tome Scour, targets: [Ana]}, {attack: [Ghost of Ramirez DePietro]}]
expect: [{possible: {card: Grizzly Bears, zone: hand}}, {outcomes: 2}]
---
source: "Malcolm, Keen-Eyed Navigator"
players: {Ana: {battlefield: ["Malcolm, Keen-Eyed Navigator", 2 Headstrong Brute]}, Nik: {}, Oz: {}}
script: [{attack: [{card: "Malcolm, Keen-Eyed Navigator", defender: Nik}, {card: Headstrong Brute, defender: Nik}, {card: Headstrong Brute, defender: Oz}]}]
expect: [{always: {card: Treasure, count: 2}}, {outcomes: 1}]
---
source: Rashmi and Ragavan
players: {Ana: {battlefield: [Rashmi and Ragavan, Sol Ring], hand: [Ornithopter]}, Nik: {library: [Llanowar Elves]}}
script: [{cast: Ornithopter}]
expect: [{possible: [{card: Llanowar Elves, player: Ana}, {card: Treasure}]}, {legal: {cast: Llanowar Elves, by: Ana}}, {outcomes: 2}]
---
source: "Three Dog, Galaxy News DJ"
players: {Ana: {battlefield: ["Three Dog, Galaxy News DJ", {card: Holy Strength, attached_to: "Three Dog, Galaxy News DJ"}, 2 Grizzly Bears, Sol Ring]}}
script: [{attack: [Grizzly Bears, Grizzly Bears]}]
expect: [{possible: {card: Grizzly Bears, pt: 3/4, count: 2}}, {outcomes: 2}]
---
source: Vial Smasher the Fierce
players: {Ana: {battlefield: [Vial Smasher the Fierce], hand: [Grizzly Bears], mana: {G: 2}}, Nik: {battlefield: [Jace Beleren]}, Oz: {}}
script: [{cast: Grizzly Bears}]
expect: [{possible: {player: Oz, life: 18}}, {possible: {card: Jace Beleren, counters: {loyalty: 1}}}, {outcomes: 3}]
---
source: "Zara, Renegade Recruiter"
until: end
players: {Ana: {battlefield: ["Zara, Renegade Recruiter"]}, Nik: {hand: [Grizzly Bears]}}
script: [{attack: ["Zara, Renegade Recruiter"]}]
expect: [{possible: {player: Nik, life: 14}}, {always: {card: Grizzly Bears, zone: hand}}, {outcomes: 2}]
---
source: "Augusta, Order Returned"
players: {Ana: {battlefield: ["Augusta, Order Returned"], graveyard: [Forest]}, Nik: {graveyard: [Grizzly Bears]}}
script: [{attack: ["Augusta, Order Returned"]}]
expect: [{always: [{card: "Augusta, Order Returned", counters: {+1/+1: 1}}, {zone: exile, count: 2}]}, {outcomes: 1}]
---
source: "Auntie Ool, Cursewretch"
players: {Ana: {battlefield: ["Auntie Ool, Cursewretch", Grizzly Bears], hand: [2 Scar], mana: {B: 2}}, Nik: {battlefield: [Hill Giant]}}
script: [{cast: Scar, targets: [Grizzly Bears]}, {cast: Scar, targets: [Hill Giant]}]
expect: [{always: [{zone: hand, count: 1}, {player: Nik, life: 19}, {player: Ana, life: 20}]}, {outcomes: 1}]
---
source: Conspiracy Theorist
players: {Ana: {battlefield: [Conspiracy Theorist, Forest], hand: [Ornithopter], library: [Island]}}
script: [{attack: [Conspiracy Theorist]}, {cast: Ornithopter, at: main2}]
expect: [{possible: {card: Island, zone: hand}}, {outcomes: 2}]
---
source: "Excava, the Risen Past"
players: {Ana: {battlefield: ["Excava, the Risen Past"], graveyard: [Sol Ring, Holy Strength, Hill Giant]}}
script: [{attack: ["Excava, the Risen Past"]}]
expect: [{possible: {card: Sol Ring, pt: 1/1, has: flying, counters: {finality: 1}}}, {outcomes: 2}]
---
source: "Felisa, Fang of Silverquill"
players: {Ana: {battlefield: ["Felisa, Fang of Silverquill", {card: Grizzly Bears, counters: {oil: 2, stun: 1}}], hand: [Shock], mana: {R: 1}}}
script: [{cast: Shock, targets: [Grizzly Bears]}]
expect: [{always: {card: Inkling, tapped: true, count: 3}}, {outcomes: 1}]
---
source: Mindblade Render
players: {Ana: {battlefield: [Mindblade Render, Elvish Warrior]}, Nik: {}, Oz: {}}
script: [{attack: [{card: Mindblade Render, defender: Nik}, {card: Elvish Warrior, defender: Oz}]}]
expect: [{always: {player: Ana, life: 19}}, {outcomes: 1}]
---
source: Puca's Covenant
players: {Ana: {battlefield: [Puca's Covenant, {card: Grizzly Bears, counters: {oil: 2}}], graveyard: [Alpha Myr, Hill Giant], hand: [Shock], mana: {R: 1}}}
script: [{cast: Shock, targets: [Grizzly Bears]}]
expect: [{possible: {card: Alpha Myr, zone: hand}}, {outcomes: 2}]
---
source: Razorfield Ripper
players: {Ana: {battlefield: [Razorfield Ripper, Grizzly Bears], counters: {energy: 4}}, Nik: {}}
script: [{activate: Razorfield Ripper, targets: [Grizzly Bears]}, {attack: [Grizzly Bears]}]
expect: [{always: {player: Nik, life: 16}}, {outcomes: 1}]
---
source: "Satya, Aetherflux Genius"
until: end
players: {Ana: {battlefield: ["Satya, Aetherflux Genius", Grizzly Bears]}}
script: [{attack: ["Satya, Aetherflux Genius"]}, {choose: Grizzly Bears}]
expect: [{possible: [{card: Grizzly Bears, count: 2}, {player: Ana, counters: {energy: 0}}]}, {possible: [{card: Grizzly Bears, count: 1}, {player: Ana, counters: {energy: 2}}]}, {outcomes: 2}]
---
source: "Zurzoth, Chaos Rider"
players: {Ana: {battlefield: ["Zurzoth, Chaos Rider"], library: [Forest]}, Nik: {library: [Island]}, Oz: {}}
script: [{attack: [{card: "Zurzoth, Chaos Rider", defender: Nik}]}]
expect: [{always: [{zone: graveyard, count: 2}, {card: Devil Token, count: 1}]}, {outcomes: 1}]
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
source: "Celes, Rune Knight"
players: {Ana: {battlefield: ["Celes, Rune Knight"], graveyard: [Grizzly Bears], hand: [Ornithopter, Zombify], mana: {B: 4}}}
script: [{cast: Ornithopter}, {cast: Zombify}]
expect: [{always: {card: Ornithopter, pt: 1/3}}, {outcomes: 1}]
---
source: Chaos Channeler
until: main2
players: {Ana: {battlefield: [Chaos Channeler], library: [4 Forest]}}
script: [{attack: [Chaos Channeler]}]
expect: [{possible: {zone: exile, count: 3}}, {legal: {play: Forest}}, {outcomes: 3}]
---
source: Jaya's Phoenix
players: {Ana: {battlefield: [Jaya's Phoenix, Ajani Goldmane]}}
script: [{attack: [Jaya's Phoenix]}, {activate: Ajani Goldmane, ability: +1, at: main2}]
expect: [{always: {player: Ana, life: 24}}, {outcomes: 1}]
---
source: "Karazikar, the Eye Tyrant"
players: {Ana: {battlefield: [Ornithopter]}, Nik: {}, Oz: {battlefield: ["Karazikar, the Eye Tyrant"]}}
script: [{attack: [{card: Ornithopter, defender: Nik}]}]
expect: [{always: [{player: Ana, life: 19}, {player: Oz, life: 19}, {player: Nik, life: 20}, {zone: hand, count: 2}]}, {outcomes: 1}]
---
source: "ED-E, Lonesome Eyebot"
players: {Ana: {battlefield: [{card: "ED-E, Lonesome Eyebot", counters: {quest: 1}}, Grizzly Bears]}}
script: [{attack: ["ED-E, Lonesome Eyebot", Grizzly Bears]}]
expect: [{always: {card: "ED-E, Lonesome Eyebot", counters: {quest: 2}}}, {outcomes: 1}]
---
source: "Lukka, Wayward Bonder"
players: {Ana: {battlefield: ["Lukka, Wayward Bonder"], hand: [Grizzly Bears, Shock], library: [2 Forest]}}
script: [{activate: "Lukka, Wayward Bonder", ability: +1}]
expect: [{possible: [{card: Grizzly Bears, zone: graveyard}, {card: Forest, zone: hand, count: 2}]}, {outcomes: 3}]
---
source: "Rose, Cutthroat Raider"
until: main2
players: {Ana: {battlefield: ["Rose, Cutthroat Raider", Grizzly Bears]}, Nik: {}, Oz: {}}
script: [{attack: [{card: "Rose, Cutthroat Raider", defender: Nik}, {card: Grizzly Bears, defender: Nik}]}]
expect: [{always: {card: Junk, count: 1}}, {outcomes: 1}]
---
source: Cloudstone Curio
players: {Ana: {battlefield: [Cloudstone Curio, Island, Grizzly Bears], hand: [Forest]}}
script: [{play: Forest}]
expect: [{possible: {card: Island, zone: hand}}, {outcomes: 2}]
---
source: Nyssa of Traken
players: {Ana: {battlefield: [Nyssa of Traken, Sol Ring]}, Nik: {battlefield: [Grizzly Bears]}}
script: [{attack: [Nyssa of Traken]}]
expect: [{possible: [{card: Grizzly Bears, tapped: true}, {zone: hand, count: 1}]}, {outcomes: 3}]
---
source: Emiel the Blessed
players: {Ana: {battlefield: [Emiel the Blessed], hand: [Pearled Unicorn], mana: {W: 4}}}
script: [{cast: Pearled Unicorn}]
expect: [{possible: {card: Pearled Unicorn, counters: {+1/+1: 2}}}, {outcomes: 2}]
---
source: "Krark, the Thumbless"
players: {Ana: {battlefield: ["Krark, the Thumbless"], hand: [Chaplain's Blessing], mana: {W: 1}}}
script: [{cast: Chaplain's Blessing}]
expect: [{possible: {player: Ana, life: 30}}, {possible: {card: Chaplain's Blessing, zone: hand}}, {outcomes: 2}]
---
source: Tanazir Quandrix
players: {Ana: {battlefield: [Tanazir Quandrix, {card: Grizzly Bears, counters: {+1/+1: 1}}]}}
script: [{attack: [Tanazir Quandrix]}]
expect: [{possible: {card: Grizzly Bears, pt: 5/5}}, {outcomes: 2}]
---
source: "Yusri, Fortune's Flame"
players: {Ana: {battlefield: ["Yusri, Fortune's Flame"], library: [2 Forest]}}
script: [{attack: ["Yusri, Fortune's Flame"]}, {choose: 2}]
expect: [{possible: [{player: Ana, life: 18}, {zone: hand, count: 1}]}, {outcomes: 3}]
---
source: Goblin Traprunner
players: {Ana: {battlefield: [Goblin Traprunner]}}
script: [{attack: [Goblin Traprunner]}]
expect: [{possible: {card: Goblin Token, attacking: true, count: 3}}, {outcomes: 4}]
---
source: Armored Skyhunter
players: {Ana: {battlefield: [Armored Skyhunter], library: [Bonesplitter, Grizzly Bears]}}
script: [{attack: [Armored Skyhunter]}]
expect: [{possible: {card: Bonesplitter, attached_to: Armored Skyhunter}}, {outcomes: 3}]
---
source: Combat Calligrapher
players: {Ana: {battlefield: [2 Ornithopter]}, Nik: {}, Oz: {battlefield: [Combat Calligrapher]}}
script: [{attack: [{card: Ornithopter, defender: Nik}, {card: Ornithopter, defender: Oz}]}]
expect: [{always: [{card: Inkling, player: Ana, count: 1}, {player: Nik, life: 18}]}, {outcomes: 1}]
---
source: "Ellie, Brick Master"
players: {Ana: {battlefield: [Ornithopter]}, Nik: {}, Oz: {battlefield: ["Ellie, Brick Master"]}}
script: [{attack: [{card: Ornithopter, defender: Nik}]}]
expect: [{always: [{card: Cordyceps Infected, player: Ana}, {player: Nik, life: 19}]}, {outcomes: 1}]
---
source: Firemane Commando
players: {Ana: {battlefield: [2 Ornithopter]}, Nik: {}, Oz: {battlefield: [Firemane Commando]}}
script: [{attack: [{card: Ornithopter, defender: Nik}, {card: Ornithopter, defender: Nik}]}]
expect: [{always: {zone: hand, player: Ana, count: 1}}, {outcomes: 1}]
---
source: Firemane Commando
players: {Ana: {battlefield: [2 Ornithopter]}, Nik: {}, Oz: {battlefield: [Firemane Commando]}}
script: [{attack: [{card: Ornithopter, defender: Nik}, {card: Ornithopter, defender: Oz}]}]
expect: [{always: {zone: hand, count: 0}}, {outcomes: 1}]
---
source: Hateful Eidolon
players: {Ana: {battlefield: [Hateful Eidolon, {card: Pacifism, attached_to: Grizzly Bears, count: 2}], hand: [Shock], mana: {R: 1}}, Nik: {battlefield: [Grizzly Bears, {card: Pacifism, attached_to: Grizzly Bears}]}}
script: [{cast: Shock, targets: [Grizzly Bears]}]
expect: [{always: {zone: hand, count: 2}}, {outcomes: 1}]
---
source: "Scriv, the Obligator"
players: {Ana: {battlefield: ["Scriv, the Obligator"]}, Nik: {battlefield: [Grizzly Bears]}}
script: [{attack: ["Scriv, the Obligator"]}, {attack: [Grizzly Bears], by: Nik, at: {turn: 2, step: attackers}}]
expect: [{always: [{player: Ana, life: 18}, {player: Nik, life: 16}]}, {outcomes: 1}]
---
source: Bill Potts
players: {Ana: {battlefield: [Bill Potts, Prodigal Sorcerer], hand: [Giant Growth], mana: {G: 1}}, Nik: {}}
script: [{activate: Prodigal Sorcerer, targets: [Bill Potts]}, {cast: Giant Growth, targets: [Bill Potts]}]
expect: [{possible: {player: Nik, life: 19}}, {always: {triggered: Bill Potts, count: 1}}]
---
source: Assimilation Aegis
players: {Ana: {battlefield: [Grizzly Bears, Ornithopter], hand: [Assimilation Aegis], mana: {W: 4, U: 3}}, Nik: {battlefield: [Hill Giant]}}
script: [{cast: Assimilation Aegis}, {choose: Hill Giant}, {activate: Assimilation Aegis, targets: [Grizzly Bears]}, {activate: Assimilation Aegis, targets: [Ornithopter]}]
expect: [{always: [{card: Grizzly Bears}, {card: Hill Giant, player: Ana, count: 1}]}]
---
source: "Bruna, Light of Alabaster"
players: {Ana: {battlefield: ["Bruna, Light of Alabaster", Grizzly Bears, {card: Holy Strength, attached_to: Grizzly Bears}], graveyard: [Unholy Strength], hand: [Wild Growth]}}
script: [{attack: ["Bruna, Light of Alabaster"]}]
expect: [{possible: {card: "Bruna, Light of Alabaster", pt: 8/8}}, {always: {card: Wild Growth, zone: hand}}, {outcomes: 4}]
---
source: Curator of Sun's Creation
players: {Ana: {battlefield: [Curator of Sun's Creation], hand: [Geological Appraiser], mana: {R: 4}, library: [Grizzly Bears, Hill Giant, Ornithopter, Memnite]}}
script: [{cast: Geological Appraiser}]
expect: [{possible: [{card: Grizzly Bears}, {card: Ornithopter}]}, {always: [{card: Hill Giant, zone: library}, {card: Memnite, zone: library}]}, {outcomes: 4}]
---
source: Dragonlord Kolaghan
players: {Ana: {hand: [Ornithopter, Memnite], graveyard: [Ornithopter]}, Nik: {battlefield: [Dragonlord Kolaghan], graveyard: [Memnite]}}
script: [{cast: Memnite}, {cast: Ornithopter}]
expect: [{always: {player: Ana, life: 10}}, {outcomes: 1}]
---
source: Drizzt Do'Urden
players: {Ana: {battlefield: [Drizzt Do'Urden, Craw Wurm], hand: [Doom Blade], mana: {B: 2}}}
script: [{cast: Doom Blade, targets: [Craw Wurm]}]
expect: [{always: {card: Drizzt Do'Urden, pt: 6/6}}, {outcomes: 1}]
---
source: Firesong and Sunspeaker
players: {Ana: {battlefield: [Firesong and Sunspeaker], hand: [Chaplain's Blessing, Shock], mana: {W: 1, R: 1}}, Nik: {}}
script: [{cast: Shock, targets: [Nik]}, {cast: Chaplain's Blessing}]
expect: [{always: {triggered: Firesong and Sunspeaker, count: 1}}, {possible: {player: Nik, life: 15}}, {outcomes: 3}]
---
source: Heat Stroke
until: main2
players: {Ana: {battlefield: [Heat Stroke, Ornithopter, Grizzly Bears]}, Nik: {battlefield: [Ornithopter]}}
script: [{attack: [Ornithopter, Grizzly Bears]}, {block: [{card: Ornithopter, attacker: Ornithopter}]}]
expect: [{always: [{card: Ornithopter, count: 0}, {card: Grizzly Bears}]}, {outcomes: 1}]
---
source: "Kestia, the Cultivator"
players: {Ana: {battlefield: ["Kestia, the Cultivator", Grizzly Bears, Hill Giant, {card: Holy Strength, attached_to: Grizzly Bears}]}}
script: [{attack: ["Kestia, the Cultivator", Grizzly Bears, Hill Giant]}]
expect: [{always: {zone: hand, count: 2}}, {outcomes: 1}]
---
source: "Madame Null, Power Broker"
players: {Ana: {battlefield: ["Madame Null, Power Broker"], hand: [Grizzly Bears], mana: {G: 2}}}
script: [{cast: Grizzly Bears}]
expect: [{possible: [{card: Grizzly Bears, pt: 4/4}, {player: Ana, life: 18}]}, {outcomes: 2}]
---
source: "Orvar, the All-Form"
players: {Ana: {battlefield: ["Orvar, the All-Form", Grizzly Bears, Hill Giant], hand: [2 Giant Growth], mana: {G: 2}}}
script: [{cast: Giant Growth, targets: ["Orvar, the All-Form"]}, {cast: Giant Growth, targets: [Grizzly Bears]}]
expect: [{always: [{card: Grizzly Bears, count: 2}, {zone: battlefield, count: 4}]}, {outcomes: 1}]
---
source: The Millennium Calendar
turn: {before: untap}
players: {Ana: {battlefield: [{card: The Millennium Calendar, counters: {time: 997}}, {card: Forest, tapped: true, count: 3}]}, Nik: {life: 900}}
expect: [{always: {player: Nik, result: lost}}]
---
source: "Vraska, the Silencer"
players: {Ana: {battlefield: ["Vraska, the Silencer"], hand: [Shock], mana: {R: 2}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Shock, targets: [Grizzly Bears]}]
expect: [{possible: {card: Grizzly Bears, player: Ana, tapped: true, is: artifact, is_not: creature, could_produce: "{W}{U}{B}{R}{G}"}}, {outcomes: 2}]
---
source: Grime Gorger
players: {Ana: {battlefield: [Grime Gorger]}, Nik: {graveyard: [2 Grizzly Bears, Shock]}}
script: [{attack: [Grime Gorger]}]
expect: [{possible: {card: Grime Gorger, counters: {+1/+1: 2}}}, {never: {zone: exile, count: 3}}, {outcomes: 4}]
---
source: "Sarkhan, Soul Aflame"
players: {Ana: {battlefield: ["Sarkhan, Soul Aflame"], hand: [Shivan Dragon], mana: {R: 6}}}
script: [{cast: Shivan Dragon}]
expect: [{possible: [{card: "Sarkhan, Soul Aflame", pt: 5/5, has: flying}, {card: Shivan Dragon, count: 1}]}, {outcomes: 2}]
---
source: "Lazav, Dimir Mastermind"
players: {Ana: {battlefield: ["Lazav, Dimir Mastermind"], hand: [Shock], mana: {R: 1}}, Nik: {battlefield: [Wind Drake]}}
script: [{cast: Shock, targets: [Wind Drake]}]
expect: [{possible: [{card: "Lazav, Dimir Mastermind", pt: 2/2, has: flying}, {card: "Lazav, Dimir Mastermind", has: hexproof}]}, {outcomes: 2}]
---
source: "Lazav, Dimir Mastermind"
players: {Ana: {battlefield: ["Lazav, Dimir Mastermind"], hand: [Shock], mana: {R: 1}}, Nik: {battlefield: [{card: Grizzly Bears, face_down: true, id: it}]}}
script: [{cast: Shock, targets: [it]}]
expect: [{possible: {card: "Lazav, Dimir Mastermind", pt: 2/2, is: Bear}}]
---
source: Sunfrill Imitator
players: {Ana: {battlefield: [Sunfrill Imitator, Colossal Dreadmaw]}}
script: [{attack: [Sunfrill Imitator]}]
expect: [{possible: [{card: Sunfrill Imitator, pt: 6/6}, {player: Opponent, life: 14}]}, {outcomes: 2}]
---
source: Skyship Plunderer
players: {Ana: {battlefield: [{card: Skyship Plunderer, counters: {+1/+1: 1, oil: 2}}]}}
script: [{attack: [Skyship Plunderer]}]
expect: [{possible: {card: Skyship Plunderer, counters: {+1/+1: 2, oil: 3}}}, {outcomes: 2}]
---
source: "Desdemona, Freedom's Edge"
players: {Ana: {battlefield: ["Desdemona, Freedom's Edge", 4 Forest], graveyard: [Grizzly Bears, Giant Spider, Shock]}}
script: [{attack: ["Desdemona, Freedom's Edge"]}, {cast: Grizzly Bears, with: [escape], at: main2}]
expect: [{always: [{card: Grizzly Bears}, {zone: exile, count: 2}]}]
---
source: Amalia Benavides Aguirre
players: {Ana: {battlefield: [{card: Amalia Benavides Aguirre, counters: {+1/+1: 17}}, Soul Warden], hand: [Ornithopter], library: [Shock]}}
script: [{cast: Ornithopter}]
expect: [{always: [{card: Amalia Benavides Aguirre, pt: 20/20}, {card: Ornithopter, zone: graveyard}]}]
---
source: Amalia Benavides Aguirre
players: {Ana: {battlefield: [{card: Amalia Benavides Aguirre, counters: {+1/+1: 18}}, Soul Warden], hand: [Ornithopter], library: [Shock]}}
script: [{cast: Ornithopter}]
expect: [{always: {card: Ornithopter}}]
---
source: "Andúril, Flame of the West"
players: {Ana: {battlefield: ["Isamaru, Hound of Konda", {card: "Andúril, Flame of the West", attached_to: "Isamaru, Hound of Konda"}]}}
script: [{attack: ["Isamaru, Hound of Konda"]}]
expect: [{always: {player: Opponent, life: 13}}, {outcomes: 1}]
---
source: "Andúril, Flame of the West"
players: {Ana: {battlefield: [Grizzly Bears, {card: "Andúril, Flame of the West", attached_to: Grizzly Bears}]}}
script: [{attack: [Grizzly Bears]}]
expect: [{always: [{player: Opponent, life: 15}, {card: Spirit Token, tapped: true, count: 2}]}, {outcomes: 1}]
---
source: "Arna Kennerüd, Skycaptain"
players: {Ana: {battlefield: ["Arna Kennerüd, Skycaptain", {card: Grizzly Bears, counters: {+1/+1: 1}}, {card: Bonesplitter, attached_to: Grizzly Bears}]}}
script: [{attack: [Grizzly Bears]}]
expect: [{always: {card: Grizzly Bears, pt: 8/4}}, {outcomes: 1}]
---
source: "Atemsis, All-Seeing"
players: {Ana: {battlefield: ["Atemsis, All-Seeing"], hand: [Forest, Shock, Grizzly Bears, Wind Drake, Hill Giant, Craw Wurm]}}
script: [{attack: ["Atemsis, All-Seeing"]}]
expect: [{possible: {player: Opponent, result: lost}}, {outcomes: 2}]
---
source: "Atemsis, All-Seeing"
players: {Ana: {battlefield: ["Atemsis, All-Seeing"], hand: [Ornithopter, Forest, Grizzly Bears, Wind Drake, Hill Giant, Craw Wurm]}}
script: [{attack: ["Atemsis, All-Seeing"]}]
expect: [{never: {player: Opponent, result: lost}}]
---
source: Battle Angels of Tyr
players: {Ana: {battlefield: [Battle Angels of Tyr, Forest], life: 10}, Nik: {battlefield: [Island], hand: [Shock]}}
script: [{attack: [Battle Angels of Tyr]}]
expect: [{always: [{player: Ana, life: 13}, {zone: hand, player: Ana, count: 1}, {card: Treasure Token, count: 0}]}, {outcomes: 1}]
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
source: Borborygmos and Fblthp
players: {Ana: {battlefield: [Borborygmos and Fblthp], hand: [Forest], library: [Island]}, Nik: {battlefield: [{card: Craw Wurm, tapped: true}]}}
script: [{attack: [Borborygmos and Fblthp]}]
expect: [{possible: [{card: Craw Wurm, zone: graveyard}, {zone: hand, count: 0}]}, {never: [{card: Craw Wurm, zone: graveyard}, {zone: hand, count: 1}]}]
---
source: "Breeches, the Blastmaker"
players: {Ana: {battlefield: ["Breeches, the Blastmaker"], hand: [Ornithopter, Grizzly Bears], mana: {G: 2}}, Nik: {}}
script: [{cast: Ornithopter}, {cast: Grizzly Bears}]
expect: [{possible: {card: Grizzly Bears, count: 2}}, {possible: {player: Nik, life: 18}}, {never: [{card: Grizzly Bears, count: 2}, {card: Ornithopter}]}]
---
source: "Captain Howler, Sea Scourge"
players: {Ana: {battlefield: ["Captain Howler, Sea Scourge"], hand: [Faithless Looting], mana: {R: 1}, library: [3 Forest]}}
script: [{cast: Faithless Looting}, {attack: ["Captain Howler, Sea Scourge"]}]
expect: [{always: [{player: Opponent, life: 11}, {zone: hand, count: 1}]}]
---
source: "Colfenor, the Last Yew"
players: {Ana: {battlefield: ["Colfenor, the Last Yew", {card: Grizzly Bears, counters: {+1/+1: 1}}], graveyard: [Hill Giant, Llanowar Elves], hand: [Lightning Bolt], mana: {R: 1}}}
script: [{cast: Lightning Bolt, targets: [Grizzly Bears]}]
expect: [{possible: {card: Llanowar Elves, zone: hand}}, {outcomes: 2}]
---
source: Jackdaw Savior
players: {Ana: {battlefield: [Jackdaw Savior], graveyard: [Grizzly Bears, Wind Drake], hand: [Shock], mana: {R: 1}}}
script: [{cast: Shock, targets: [Jackdaw Savior]}]
expect: [{always: {card: Grizzly Bears}}, {outcomes: 1}]
---
source: Death's Oasis
players: {Ana: {battlefield: [Death's Oasis, Grizzly Bears], library: [Hill Giant, Llanowar Elves], hand: [Shock], mana: {R: 1}}}
script: [{cast: Shock, targets: [Grizzly Bears]}]
expect: [{always: {card: Llanowar Elves, zone: hand}}, {outcomes: 1}]
---
source: "Darigaaz, the Igniter"
players: {Ana: {battlefield: ["Darigaaz, the Igniter", 3 Mountain]}, Nik: {hand: [Shock, Hill Giant, Grizzly Bears]}}
script: [{attack: ["Darigaaz, the Igniter"]}]
expect: [{possible: {player: Nik, life: 12}}, {possible: {player: Nik, life: 13}}, {never: {player: Nik, life: 11}}]
---
source: "Etrata, the Silencer"
players: {Ana: {battlefield: ["Etrata, the Silencer"], library: []}, Nik: {battlefield: [Grizzly Bears]}}
script: [{attack: ["Etrata, the Silencer"]}]
expect: [{always: [{card: Grizzly Bears, zone: exile, counters: {hit: 1}}, {card: "Etrata, the Silencer", zone: library}]}, {outcomes: 1}]
---
source: "Etrata, the Silencer"
players: {Ana: {battlefield: ["Etrata, the Silencer"], library: []}, Nik: {battlefield: [Grizzly Bears], exile: [{card: Hill Giant, counters: {hit: 1}}, {card: Ornithopter, counters: {hit: 1}}]}}
script: [{attack: ["Etrata, the Silencer"]}]
expect: [{always: {player: Nik, result: lost}}]
---
source: "Finneas, Ace Archer"
players: {Ana: {battlefield: ["Finneas, Ace Archer", Craw Wurm, Brave-Kin Duo]}}
script: [{attack: ["Finneas, Ace Archer"]}]
expect: [{always: [{card: Brave-Kin Duo, pt: 2/2}, {card: Craw Wurm, pt: 6/4}, {zone: hand, count: 1}]}, {outcomes: 1}]
---
source: "Gimli, Mournful Avenger"
players: {Ana: {battlefield: ["Gimli, Mournful Avenger", 3 Llanowar Elves], hand: [Tremor], mana: {R: 1}}, Nik: {battlefield: [Hill Giant]}}
script: [{cast: Tremor}]
expect: [{possible: {card: Hill Giant, zone: graveyard}}, {always: {card: "Gimli, Mournful Avenger", pt: 6/5}}, {outcomes: 2}]
---
source: Jaws of Defeat
players: {Ana: {battlefield: [Jaws of Defeat], hand: [Ornithopter, Savannah Lions], mana: {W: 1}}}
script: [{cast: Ornithopter}, {cast: Savannah Lions}]
expect: [{always: {player: Opponent, life: 17}}, {outcomes: 1}]
---
source: "Kitsune, Dragon's Daughter"
players: {Ana: {battlefield: ["Kitsune, Dragon's Daughter", Grizzly Bears, Ornithopter]}, Nik: {battlefield: [{card: Hill Giant, tapped: true}]}}
script: [{attack: ["Kitsune, Dragon's Daughter"]}]
expect: [{possible: [{card: Hill Giant, player: Ana}, {card: Grizzly Bears, player: Nik}]}, {outcomes: 3}]
---
source: "Mirko Vosk, Mind Drinker"
players: {Ana: {battlefield: ["Mirko Vosk, Mind Drinker"]}, Nik: {library: [2 Forest, Grizzly Bears, 2 Island, Hill Giant]}}
script: [{attack: ["Mirko Vosk, Mind Drinker"]}]
expect: [{always: [{zone: graveyard, count: 5}, {card: Hill Giant, zone: library}]}]
---
source: "Nashi, Searcher in the Dark"
players: {Ana: {battlefield: ["Nashi, Searcher in the Dark"], library: [Pacifism, Grizzly Bears]}}
script: [{attack: ["Nashi, Searcher in the Dark"]}]
expect: [{possible: [{card: Pacifism, zone: hand}, {card: "Nashi, Searcher in the Dark", pt: 2/2}]}, {possible: {card: "Nashi, Searcher in the Dark", pt: 3/3}}, {outcomes: 2}]
---
source: "Olivia, Mobilized for War"
players: {Ana: {battlefield: ["Olivia, Mobilized for War", Captivating Vampire], hand: [Ornithopter, Forest]}}
script: [{cast: Ornithopter}]
expect: [{possible: [{card: Ornithopter, pt: 2/4, has: haste}, {card: Forest, zone: graveyard}]}, {outcomes: 2}]
---
source: Pandemonium
players: {Ana: {hand: [Grizzly Bears], mana: {G: 2}}, Nik: {battlefield: [Pandemonium]}}
script: [{cast: Grizzly Bears}]
expect: [{possible: {player: Nik, life: 18}}, {outcomes: 4}]
---
source: Rakdos the Defiler
players: {Ana: {battlefield: [Rakdos the Defiler, 3 Swamp]}, Nik: {battlefield: [5 Island]}}
script: [{attack: [Rakdos the Defiler]}]
expect: [{always: [{card: Swamp, count: 1}, {card: Island, count: 2}, {card: Rakdos the Defiler}]}, {outcomes: 1}]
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
source: "Tellah, Great Sage"
players: {Ana: {battlefield: ["Tellah, Great Sage"], hand: [Aladdin's Ring], mana: {C: 8}, library: [2 Forest]}}
script: [{cast: Aladdin's Ring}]
expect: [{always: [{player: Opponent, life: 12}, {zone: hand, count: 2}, {card: "Tellah, Great Sage", zone: graveyard}, {card: Hero Token}]}, {outcomes: 1}]
---
source: The Belligerent
players: {Ana: {battlefield: [The Belligerent, Hill Giant], library: [Forest, Ornithopter, Grizzly Bears]}}
script: [{activate: The Belligerent}, {attack: [The Belligerent]}, {play: Forest, at: main2}, {cast: Ornithopter}]
expect: [{always: [{card: Forest}, {card: Ornithopter}, {card: Treasure Token}]}]
---
source: Bismuth Mindrender
players: {Ana: {battlefield: [Bismuth Mindrender]}, Nik: {library: [Forest, Hill Giant, Grizzly Bears]}}
script: [{attack: [Bismuth Mindrender]}]
expect: [{possible: [{card: Hill Giant, player: Ana}, {player: Ana, life: 16}]}, {outcomes: 2}]
---
source: "Toggo, Goblin Weaponsmith"
players: {Ana: {battlefield: ["Toggo, Goblin Weaponsmith"], hand: [Forest], mana: {C: 2}}, Nik: {}}
script: [{play: Forest}, {activate: Rock, targets: ["Toggo, Goblin Weaponsmith"]}, {activate: "Toggo, Goblin Weaponsmith", targets: [Nik]}]
expect: [{always: [{player: Nik, life: 18}, {card: Rock, count: 0}]}]
---
source: Void Mirror
players: {Ana: {battlefield: [Void Mirror], hand: [Ornithopter, Bonesplitter], mana: {G: 1}}}
script: [{cast: Ornithopter}, {cast: Bonesplitter}]
expect: [{always: [{card: Ornithopter, zone: graveyard}, {card: Bonesplitter}]}, {outcomes: 1}]
---
source: "Witch-king, Sky Scourge"
players: {Ana: {battlefield: ["Witch-king, Sky Scourge", Grizzly Bears], library: [7 Forest]}}
script: [{attack: ["Witch-king, Sky Scourge", Grizzly Bears]}, {play: Forest, at: main2}]
expect: [{always: [{card: Forest, zone: exile, count: 4}, {card: Forest}]}]
---
source: "Yidris, Maelstrom Wielder"
players: {Ana: {battlefield: ["Yidris, Maelstrom Wielder", 2 Forest], hand: [Grizzly Bears], library: [Llanowar Elves]}}
script: [{attack: ["Yidris, Maelstrom Wielder"]}, {cast: Grizzly Bears, at: main2}]
expect: [{possible: {card: Llanowar Elves}}, {outcomes: 2}]
---
source: "Zimone, Mystery Unraveler"
players: {Ana: {battlefield: ["Zimone, Mystery Unraveler", Exploration], hand: [2 Forest], library: [2 Hill Giant]}}
script: [{play: Forest}, {play: Forest}]
expect: [{possible: {card: Hill Giant, pt: 3/3}}, {always: {zone: graveyard, count: 1}}, {outcomes: 2}]
---
source: Neyith of the Dire Hunt
players: {Ana: {battlefield: [Neyith of the Dire Hunt, Grizzly Bears], library: [2 Forest]}, Nik: {battlefield: [2 Wall of Wood]}}
script: [{attack: [Neyith of the Dire Hunt, Grizzly Bears]}, {block: any}]
expect: [{possible: {zone: hand, count: 1}}, {never: {zone: hand, count: 2}}]
---
source: Lifeline
until: cleanup
players: {Ana: {battlefield: [Lifeline, Grizzly Bears, Hill Giant], hand: [Shock], mana: {R: 1}}}
script: [{cast: Shock, targets: [Grizzly Bears]}]
expect: [{always: {card: Grizzly Bears}}]
---
source: Lifeline
until: cleanup
players: {Ana: {battlefield: [Lifeline, Grizzly Bears], hand: [Shock], mana: {R: 1}}}
script: [{cast: Shock, targets: [Grizzly Bears]}]
expect: [{always: {card: Grizzly Bears, zone: graveyard}}]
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
source: Caged Sun
players: {Ana: {battlefield: [{card: Caged Sun, chosen: green}, 2 Forest, Mountain], hand: [Durkwood Boars, Craw Wurm]}, Nik: {battlefield: [Forest]}}
expect: [{legal: {cast: Durkwood Boars}}, {illegal: {cast: Craw Wurm}}, {illegal: {pay: "{G}{G}", by: Nik}}]
---
source: "Nicanzil, Current Conductor"
players: {Ana: {battlefield: ["Nicanzil, Current Conductor"], hand: [Merfolk Branchwalker], mana: {G: 2}, library: [Forest]}}
script: [{cast: Merfolk Branchwalker}]
expect: [{possible: {card: Forest, tapped: true}}, {always: {card: "Nicanzil, Current Conductor", pt: 2/3}}, {outcomes: 2}]
---
source: "Nicanzil, Current Conductor"
players: {Ana: {battlefield: ["Nicanzil, Current Conductor"], hand: [Merfolk Branchwalker, Forest], mana: {G: 2}, library: [Shock]}}
script: [{cast: Merfolk Branchwalker}]
expect: [{always: [{card: "Nicanzil, Current Conductor", pt: 3/4}, {card: Forest, zone: hand}]}]
---
source: "Nicanzil, Current Conductor"
players: {Ana: {battlefield: ["Nicanzil, Current Conductor"], hand: [Merfolk Branchwalker], mana: {G: 2}, library: []}}
script: [{cast: Merfolk Branchwalker}]
expect: [{always: {card: "Nicanzil, Current Conductor", pt: 2/3}}]
---
source: "Delina, Wild Mage"
players: {Ana: {battlefield: ["Delina, Wild Mage"]}}
script: [{attack: ["Delina, Wild Mage"]}, {choose: false}]
expect: [{always: {player: Opponent, life: 14}}]
---
source: Primal Amulet
players: {Ana: {battlefield: [{card: Primal Amulet, counters: {charge: 3}}], hand: [Shock], mana: {R: 1}}, Nik: {}}
script: [{cast: Shock, targets: [Nik]}]
expect: [{possible: {card: Primal Wellspring, counters: {charge: 0}}}, {possible: {card: Primal Amulet, counters: {charge: 4}}}, {outcomes: 2}]
---
source: Primal Wellspring
players: {Ana: {battlefield: [Primal Wellspring], hand: [Lava Spike]}, Nik: {}}
script: [{cast: Lava Spike, targets: [Nik]}]
expect: [{possible: {player: Nik, life: 14}}, {outcomes: 2}]
---
source: Communal Brewing
players: {Ana: {battlefield: [{card: Communal Brewing, counters: {ingredient: 2}}], hand: [Ornithopter]}}
script: [{cast: Ornithopter}]
expect: [{always: {card: Ornithopter, pt: 2/4}}, {outcomes: 1}]
---
source: "Runadi, Behemoth Caller"
players: {Ana: {battlefield: ["Runadi, Behemoth Caller"], hand: [Craw Wurm], mana: {G: 6}}}
script: [{cast: Craw Wurm}]
expect: [{always: {card: Craw Wurm, pt: 8/6}}]
---
source: Durnan of the Yawning Portal
players: {Ana: {battlefield: [Durnan of the Yawning Portal, Forest], library: [Grizzly Bears]}}
script: [{attack: [Durnan of the Yawning Portal]}, {choose: Grizzly Bears}, {cast: Grizzly Bears, at: main2}]
expect: [{always: {card: Grizzly Bears}}]
---
source: Urianger Augurelt
players: {Ana: {battlefield: [Urianger Augurelt], exile: [{card: Alpha Myr, exiled_with: Urianger Augurelt}, {card: Forest, exiled_with: Urianger Augurelt}]}}
script: [{activate: Urianger Augurelt, ability: 3}, {cast: Alpha Myr}, {play: Forest}]
expect: [{always: [{card: Alpha Myr}, {card: Forest}, {player: Ana, life: 24}]}]
---
source: "Arjun, the Shifting Flame"
players: {Ana: {battlefield: ["Arjun, the Shifting Flame"], hand: [Ornithopter, 2 Shock], library: [3 Forest]}}
script: [{cast: Ornithopter}]
expect: [{always: [{card: Forest, zone: hand, count: 2}, {card: Shock, zone: library, count: 2}]}]
---
source: Mindmoil
players: {Ana: {battlefield: [Mindmoil], hand: [Ornithopter, Shock], library: [2 Forest]}}
script: [{cast: Ornithopter}]
expect: [{always: [{card: Forest, zone: hand, count: 1}, {card: Shock, zone: library}]}]
---
source: "Volo, Guide to Monsters"
players: {Ana: {battlefield: ["Volo, Guide to Monsters"], hand: [Ornithopter, Memnite], graveyard: [Phyrexian Walker]}}
script: [{cast: Ornithopter}, {cast: Memnite}]
expect: [{always: [{card: Ornithopter, count: 2}, {card: Memnite, count: 1}]}, {outcomes: 1}]
---
source: "Kain, Traitorous Dragoon"
players: {Ana: {battlefield: ["Kain, Traitorous Dragoon"], library: [2 Forest]}, Nik: {}}
script: [{attack: ["Kain, Traitorous Dragoon"]}]
expect: [{always: [{card: "Kain, Traitorous Dragoon", player: Nik}, {card: Treasure Token, player: Ana, count: 2, tapped: true}, {player: Ana, life: 18}, {zone: hand, player: Ana, count: 2}]}, {outcomes: 1}]
---
source: Woodvine Elemental
players: {Ana: {battlefield: [Woodvine Elemental], library: [Shock]}, Nik: {library: [Forest]}}
script: [{attack: [Woodvine Elemental]}]
expect: [{always: [{player: Nik, life: 15}, {zone: hand, count: 2}]}, {outcomes: 1}]
---
source: Zurgo and Ojutai
players: {Ana: {battlefield: [Zurgo and Ojutai], library: [3 Forest]}}
script: [{attack: [Zurgo and Ojutai]}]
expect: [{always: {card: Forest, zone: hand, count: 1}}, {possible: {card: Zurgo and Ojutai, zone: hand}}, {possible: {card: Zurgo and Ojutai}}]
---
source: "Toluz, Clever Conductor"
players: {Ana: {battlefield: ["Toluz, Clever Conductor"], hand: [Faithless Looting, Shock], mana: {R: 2}, library: [2 Forest]}}
script: [{cast: Faithless Looting}, {choose: [Forest, Forest]}, {expect: [{always: {card: Forest, zone: exile, count: 2}}]}, {cast: Shock, targets: ["Toluz, Clever Conductor"]}]
expect: [{always: {card: Forest, zone: hand, count: 2}}]
---
source: "Calamity, Galloping Inferno"
until: cleanup
players: {Ana: {battlefield: ["Calamity, Galloping Inferno", Grizzly Bears]}}
script: [{activate: "Calamity, Galloping Inferno"}, {attack: ["Calamity, Galloping Inferno"]}]
expect: [{always: [{player: Opponent, life: 12}, {card: Grizzly Bears, count: 1}]}]
---
source: "Xira, the Golden Sting"
players: {Ana: {battlefield: ["Xira, the Golden Sting", Mountain], hand: [Shock], library: [Forest]}, Nik: {battlefield: [Grizzly Bears]}}
script: [{attack: ["Xira, the Golden Sting"]}, {cast: Shock, targets: [Grizzly Bears], at: main2}]
expect: [{always: [{card: Insect Token}, {card: Forest, zone: hand}]}, {outcomes: 1}]
---
source: "Ghired, Conclave Exile"
players: {Ana: {battlefield: ["Ghired, Conclave Exile", {token: Walker}]}}
script: [{attack: ["Ghired, Conclave Exile"]}]
expect: [{always: [{player: Opponent, life: 16}, {card: Walker, count: 2}]}, {outcomes: 1}]
---
source: "Geralf, the Fleshwright"
players: {Ana: {battlefield: ["Geralf, the Fleshwright"], hand: [Ornithopter, Walking Corpse], mana: {B: 2}}}
script: [{cast: Ornithopter}, {cast: Walking Corpse}]
expect: [{always: [{card: Walking Corpse, pt: 3/3}, {card: Zombie Rogue Token, pt: 2/2}]}, {outcomes: 1}]
---
source: "Baldin, Century Herdmaster"
players: {Ana: {battlefield: ["Baldin, Century Herdmaster"], hand: [2 Forest]}}
script: [{attack: ["Baldin, Century Herdmaster"]}]
expect: [{possible: {player: Opponent, life: 11}}, {outcomes: 2}]
---
source: Bioessence Hydra
players: {Ana: {battlefield: [Bioessence Hydra, Jace Beleren]}}
script: [{activate: Jace Beleren, ability: 1}]
expect: [{always: {card: Bioessence Hydra, counters: {+1/+1: 2}}}, {outcomes: 1}]
---
source: "Szarel, Genesis Shepherd"
players: {Ana: {battlefield: ["Szarel, Genesis Shepherd", Grizzly Bears, Lotus Petal]}}
script: [{activate: Lotus Petal}]
expect: [{possible: {card: Grizzly Bears, pt: 4/4}}, {never: {card: "Szarel, Genesis Shepherd", counters: {+1/+1: 2}}}]
---
source: "Nelly Borca, Impulsive Accuser"
players: {Ana: {battlefield: [2 Grizzly Bears], library: [2 Forest]}, Nik: {}, Oz: {battlefield: ["Nelly Borca, Impulsive Accuser"], library: [2 Island]}}
script: [{attack: [{card: Grizzly Bears, defender: Nik}, {card: Grizzly Bears, defender: Nik}]}]
expect: [{always: [{card: Forest, zone: hand, count: 1}, {card: Island, zone: hand, count: 1}]}, {outcomes: 1}]
---
source: River Song's Diary
until: {turn: 3, step: upkeep}
players: {Ana: {battlefield: [River Song's Diary], hand: [4 Lava Spike], mana: {R: 4}}, Nik: {}}
script: [{cast: Lava Spike, targets: [Nik]}, {cast: Lava Spike, targets: [Nik]}, {cast: Lava Spike, targets: [Nik]}, {cast: Lava Spike, targets: [Nik]}]
expect: [{possible: {player: Nik, life: 5}}, {possible: {card: Lava Spike, zone: exile, count: 4}}]
---
source: Goliath Daydreamer
players: {Ana: {battlefield: [Goliath Daydreamer], hand: [Lava Spike], mana: {R: 1}}, Nik: {}}
script: [{cast: Lava Spike, targets: [Nik]}, {expect: [{always: {card: Lava Spike, zone: exile, counters: {dream: 1}}}]}, {attack: [Goliath Daydreamer]}]
expect: [{possible: [{player: Nik, life: 10}, {card: Lava Spike, zone: graveyard}]}]
---
source: "Lilah, Undefeated Slickshot"
players: {Ana: {battlefield: ["Lilah, Undefeated Slickshot"], hand: [Lightning Helix], mana: {R: 1, W: 1}}, Nik: {}}
script: [{cast: Lightning Helix, targets: [Nik]}, {cast: Lightning Helix, targets: [Nik], at: {turn: 3, step: main1}}]
expect: [{always: [{player: Nik, life: 14}, {card: Lightning Helix, zone: graveyard}]}]
---
source: "Kellan, the Kid"
players: {Ana: {battlefield: ["Kellan, the Kid"], hand: [Grizzly Bears, Wind Drake, Forest], graveyard: [Think Twice], mana: {U: 3}}}
script: [{cast: Think Twice, with: [flashback]}]
expect: [{possible: {card: Grizzly Bears}}, {possible: {card: Forest}}, {never: [{card: Grizzly Bears}, {card: Forest}]}, {never: {card: Wind Drake}}]
---
source: "Yennett, Cryptic Sovereign"
players: {Ana: {battlefield: ["Yennett, Cryptic Sovereign"], library: [Wind Drake, Forest]}}
script: [{attack: ["Yennett, Cryptic Sovereign"]}]
expect: [{possible: [{card: Wind Drake}, {zone: hand, count: 0}]}, {possible: {card: Wind Drake, zone: hand}}, {outcomes: 2}]
---
source: "Yennett, Cryptic Sovereign"
players: {Ana: {battlefield: ["Yennett, Cryptic Sovereign"], library: [Grizzly Bears]}}
script: [{attack: ["Yennett, Cryptic Sovereign"]}]
expect: [{always: {card: Grizzly Bears, zone: hand}}]
---
source: Powerbalance
players: {Ana: {hand: [Grizzly Bears, Ornithopter], mana: {G: 2}}, Nik: {battlefield: [Powerbalance], library: [Alpha Myr]}}
script: [{cast: Ornithopter}, {expect: [{never: {card: Alpha Myr}}]}, {cast: Grizzly Bears}]
expect: [{possible: {card: Alpha Myr}}]
---
source: "Sauron, the Necromancer"
until: cleanup
players: {Ana: {battlefield: ["Sauron, the Necromancer"], graveyard: [Grizzly Bears]}}
script: [{attack: ["Sauron, the Necromancer"]}, {expect: [{always: {card: Grizzly Bears, pt: 3/3, is: Wraith, is_not: Bear, has: menace}}]}]
expect: [{always: [{player: Opponent, life: 13}, {card: Grizzly Bears, count: 0}]}]
---
source: "Blim, Comedic Genius"
players: {Ana: {battlefield: ["Blim, Comedic Genius"], hand: [Forest]}, Nik: {hand: [2 Shock]}}
script: [{attack: ["Blim, Comedic Genius"]}]
expect: [{always: [{player: Nik, life: 15}, {card: Shock, zone: hand, count: 1}, {card: Forest, zone: hand}, {player: Ana, life: 20}]}, {outcomes: 1}]
---
source: "Zethi, Arcane Blademaster"
players: {Ana: {battlefield: ["Zethi, Arcane Blademaster", Mountain], exile: [{card: Shock, counters: {kick: 1}}, Lightning Bolt]}, Nik: {}}
script: [{attack: ["Zethi, Arcane Blademaster"]}]
expect: [{possible: [{player: Nik, life: 15}, {card: Shock, zone: exile}]}, {never: {player: Nik, life: 14}}]
---
source: "Kylox, Visionary Inventor"
players: {Ana: {battlefield: ["Kylox, Visionary Inventor", Grizzly Bears], library: [2 Lava Spike, Shock]}, Nik: {}}
script: [{attack: ["Kylox, Visionary Inventor"]}]
expect: [{possible: {player: Nik, life: 10}}, {always: {card: Shock, zone: library}}]
---
source: "Black Widow, Super Spy"
players: {Ana: {battlefield: ["Black Widow, Super Spy", 2 Swamp]}, Nik: {library: [Forest, Grizzly Bears]}}
script: [{attack: ["Black Widow, Super Spy"]}, {choose: false}, {cast: Grizzly Bears, by: Ana, at: main2}]
expect: [{always: [{card: Grizzly Bears, player: Ana}, {card: "Black Widow, Super Spy", counters: {+1/+1: 0}}]}]
---
source: Reparations
players: {Ana: {hand: [2 Shock], mana: {R: 2}}, Nik: {battlefield: [Reparations], library: [2 Forest]}}
script: [{cast: Shock, targets: [Ana]}, {cast: Shock, targets: [Nik]}]
expect: [{possible: {zone: hand, count: 1}}, {outcomes: 2}]
---
source: "Legolas, Counter of Kills"
players: {Ana: {battlefield: [{card: "Legolas, Counter of Kills", tapped: true}], hand: [Opt], mana: {U: 1}, library: [2 Forest]}}
script: [{cast: Opt}]
expect: [{possible: {card: "Legolas, Counter of Kills", tapped: false}}, {possible: {card: "Legolas, Counter of Kills", tapped: true}}]
---
source: "Gonti, Night Minister"
players: {Ana: {battlefield: [Grizzly Bears, Forest], hand: [Ornithopter]}, Nik: {library: [{card: Savannah Lions, id: stolen}]}, Oz: {battlefield: ["Gonti, Night Minister"]}}
script: [{cast: Ornithopter}, {attack: [{card: Grizzly Bears, defender: Nik}]}, {cast: stolen, by: Ana, at: main2}]
expect: [{always: [{card: Savannah Lions, player: Ana}, {card: Treasure Token, player: Ana, count: 1}]}]
---
source: Altaïr Ibn-La'Ahad
until: main2
players: {Ana: {battlefield: [Altaïr Ibn-La'Ahad], graveyard: [Royal Assassin], exile: [{card: Grizzly Bears, counters: {memory: 1}}]}}
script: [{attack: [Altaïr Ibn-La'Ahad]}]
expect: [{possible: {player: Opponent, life: 14}}, {always: {card: Grizzly Bears, count: 0}}, {outcomes: 2}]
