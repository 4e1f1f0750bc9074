source: "O-Kagachi, Vengeful Kami"
players:
  Ana: {battlefield: ["O-Kagachi, Vengeful Kami"]}
  Nik: {battlefield: [Eager Cadet]}
turn: {player: Nik}
script: [{attack: any}, {attack: ["O-Kagachi, Vengeful Kami"], at: {turn: 2, step: attackers}}]
expect: [{possible: [{player: Ana, life: 19}, {card: Eager Cadet, zone: exile}]}, {possible: [{player: Ana, life: 20}, {card: Eager Cadet}]}, {outcomes: 2}]
---
source: Oath of Druids
turn: {before: upkeep, player: Nik}
players: {Ana: {battlefield: [Oath of Druids, Grizzly Bears]}, Nik: {library: [Forest, Hill Giant, Island]}}
until: upkeep
expect:
  - {possible: [{card: Hill Giant, player: Nik}, {card: Forest, zone: graveyard}, {card: Island, zone: library}]}
  - {outcomes: 2}
---
source: Oath of Ghouls
turn: {before: upkeep, number: 3}
players: {Ana: {graveyard: [Grizzly Bears]}, Nik: {battlefield: [Oath of Ghouls]}}
expect: [{possible: {card: Grizzly Bears, zone: hand}}, {outcomes: 2}]
---
source: Oath of Ghouls
turn: {before: upkeep, number: 3}
players: {Ana: {graveyard: [Grizzly Bears]}, Nik: {battlefield: [Oath of Ghouls], graveyard: [Hill Giant]}}
expect: [{always: {card: Grizzly Bears, zone: graveyard}}]
---
source: Oath of Lieges
turn: {before: upkeep, player: Nik}
players: {Ana: {battlefield: [Oath of Lieges, Plains]}, Nik: {library: [Forest]}}
until: upkeep
expect: [{possible: {card: Forest, player: Nik}}, {outcomes: 2}]
---
source: Oath of Lim-Dûl
players: {Ana: {battlefield: [Oath of Lim-Dûl, 3 Forest], hand: [Shock], mana: {R: 1}}}
script: [{cast: Shock, targets: [Ana]}]
expect: [{always: [{card: Forest, count: 1}, {card: Oath of Lim-Dûl}]}, {outcomes: 1}]
---
source: Oath of Mages
turn: {before: upkeep, number: 3}
players: {Ana: {life: 19}, Nik: {battlefield: [Oath of Mages]}}
expect: [{possible: {player: Nik, life: 19}}, {outcomes: 2}]
---
source: Oath of Mages
turn: {before: upkeep, number: 3}
players: {Ana: {}, Nik: {battlefield: [Oath of Mages]}}
expect: [{always: {player: Nik, life: 20}}]
---
source: Oath of Scholars
turn: {before: upkeep, number: 3}
players: {Ana: {}, Nik: {battlefield: [Oath of Scholars], hand: [Forest]}}
expect: [{possible: {zone: hand, player: Ana, count: 3}}, {outcomes: 2}]
---
source: Obeka, Brute Chronologist
players: {Ana: {hand: [Divination], mana: {U: 3}}, Nik: {battlefield: ["Obeka, Brute Chronologist"]}}
script: [{cast: Divination}, {activate: "Obeka, Brute Chronologist", respond: true}, {choose: true, by: Ana}]
expect: [{always: {card: Divination, zone: exile}}, {outcomes: 1}]
---
source: Oblation
players:
  Ana: {mana: {W: 3}, hand: [Oblation]}
  Nik: {battlefield: [Grizzly Bears], library: [Forest]}
script: [{cast: Oblation}]
expect:
  - always: [{card: Grizzly Bears, zone: hand}, {zone: hand, player: Nik, count: 2}]
  - outcomes: 1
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
source: Ochre Jelly
players: {Ana: {hand: [Vindicate], mana: {W: 2, B: 1}, battlefield: [{card: Ochre Jelly, counters: {+1/+1: 5}}]}}
script: [{cast: Vindicate, targets: [Ochre Jelly]}]
until: end
expect: [{always: {card: Ochre Jelly, token: true, pt: 2/2}}, {outcomes: 1}]
---
source: Odds
players:
  Ana: {mana: {U: 1, R: 1}, hand: [Odds]}
  Nik: {mana: {R: 1}, hand: [Shock]}
script:
  - {cast: Shock, targets: [Ana]}
  - {cast: Odds, respond: true}
expect:
  - possible: {player: Ana, life: 20}
  - possible: [{player: Ana, life: 18}, {player: Nik, life: 18}]
  - outcomes: 3
---
source: Odric, Blood-Cursed
players:
  Ana: {battlefield: [Serra Angel, Wind Drake, Knight of Grace], hand: ['Odric, Blood-Cursed'], mana: {R: 2, W: 1}}
  Nik: {}
script: [{cast: 'Odric, Blood-Cursed'}]
expect: [{always: {card: Blood, count: 4}}]
---
source: "Odric, Master Tactician"
players: {Ana: {battlefield: ["Odric, Master Tactician", 3 Ornithopter]}, Nik: {battlefield: [Grizzly Bears]}}
script: [{attack: ["Odric, Master Tactician", Ornithopter, Ornithopter, Ornithopter]}, {block: [{card: Grizzly Bears, attacker: "Odric, Master Tactician"}]}]
expect: [{always: [{triggered: "Odric, Master Tactician", count: 1}, {card: Grizzly Bears, zone: graveyard}]}, {outcomes: 1}]
---
source: Officious Interrogation
players:
  Ana: {mana: {W: 1, U: 1}, battlefield: [Llanowar Elves], hand: [Officious Interrogation]}
  Nik: {battlefield: [2 Grizzly Bears]}
script: [{cast: Officious Interrogation, targets: [Nik]}]
expect:
  - always: {card: Clue, count: 2, player: Ana}
---
source: Oft-Nabbed Goat
players: {Ana: {mana: {B: 1}}, Nik: {battlefield: [{card: Oft-Nabbed Goat, counters: {-1/-1: 4}}]}}
script: [{activate: Oft-Nabbed Goat, by: Ana}]
expect:
  - {always: [{zone: hand, player: Nik, count: 5}, {player: Ana, life: 15}, {zone: hand, player: Ana, count: 1}]}
  - {outcomes: 1}
---
source: "Okaun, Eye of Chaos"
players:
  Ana: {battlefield: ["Okaun, Eye of Chaos"]}
  Nik: {}
turn: {before: begin_combat}
expect: [{possible: {card: "Okaun, Eye of Chaos", pt: 3/3}}, {possible: {card: "Okaun, Eye of Chaos", pt: 12/12}}]
---
source: Okk
players:
  Ana: {battlefield: [Okk, Hill Giant, Craw Wurm]}
  Nik: {}
expect:
  - illegal: {attack: [Okk, Hill Giant]}
  - legal: {attack: [Okk, Craw Wurm]}
---
source: "Oko, Shadowmoor Scion"
players:
  Ana: {battlefield: [{card: "Oko, Shadowmoor Scion", counters: {loyalty: 6}}, Hill Giant, Memnite]}
  Nik: {}
script: [{activate: "Oko, Shadowmoor Scion", ability: 4}, {choose: Giant}]
expect: [{always: [{card: Hill Giant, pt: 6/6, has: hexproof}, {card: Memnite, pt: 1/1}]}, {outcomes: 1}]
---
source: Oko, the Ringleader
players:
  Ana: {battlefield: [{card: 'Oko, the Ringleader', counters: {loyalty: 6}}, Grizzly Bears, Sol Ring, Forest]}
  Nik: {}
script: [{activate: 'Oko, the Ringleader', ability: 4}]
expect:
  - {always: [{card: Grizzly Bears, count: 2}, {card: Sol Ring, count: 2}, {zone: battlefield, token: true, count: 2}]}
---
source: "Olag, Ludevic's Hubris"
players:
  Ana: {battlefield: [{card: "Ludevic, Necrogenius", id: l}], graveyard: [Serra Angel], mana: {U: 3, B: 2}}
  Nik: {}
script: [{activate: l, x: 1}]
expect: [{always: {card: l, pt: 5/5, has: flying, is: [Zombie, Angel, white, black]}}, {outcomes: 1}]
---
source: Old Man of the Sea
players:
  Ana: {battlefield: [Old Man of the Sea], mana: {G: 1}, hand: [Giant Growth]}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {activate: Old Man of the Sea, targets: [Grizzly Bears]}
  - {expect: [{always: {card: Grizzly Bears, player: Ana}}]}
  - {cast: Giant Growth, targets: [Grizzly Bears]}
expect: [{always: {card: Grizzly Bears, player: Nik}}, {outcomes: 1}]
---
source: Old-Growth Troll
players: {Ana: {hand: [Vindicate, Grizzly Bears], mana: {W: 2, B: 1}, battlefield: [Old-Growth Troll, Forest]}}
script: [{cast: Vindicate, targets: [Old-Growth Troll]}, {cast: Grizzly Bears}]
expect: [{always: [{card: Old-Growth Troll, attached_to: Forest}, {card: Grizzly Bears}]}, {outcomes: 1}]
---
source: "Olivia, Mobilized for War"
players: {Ana: {battlefield: ["Olivia, Mobilized for War", Captivating Vampire], hand: [Ornithopter, Forest]}}
script: [{cast: Ornithopter}]
expect: [{possible: [{card: Ornithopter, pt: 2/4, has: haste}, {card: Forest, zone: graveyard}]}, {outcomes: 2}]
---
source: Olórin's Searing Light
players:
  Ana: {mana: {R: 3, W: 1}, graveyard: [Shock, Divination], hand: [Olórin's Searing Light]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant, Glorious Anthem]}
script: [{cast: Olórin's Searing Light}]
expect:
  - always: [{card: Hill Giant, zone: exile}, {card: Grizzly Bears}, {player: Nik, life: 16}]
---
source: Omarthis, Ghostfire Initiate
players:
  Ana: {hand: [Vindicate], mana: {W: 2, B: 1}, battlefield: [{card: 'Omarthis, Ghostfire Initiate', counters: {+1/+1: 2}}], library: [3 Forest]}
script: [{cast: Vindicate, targets: ['Omarthis, Ghostfire Initiate']}]
expect: [{always: {zone: battlefield, face_down: true, count: 2}}, {outcomes: 1}]
---
source: Omen Machine
turn: {before: draw, player: Nik, number: 2}
players: {Ana: {battlefield: [Omen Machine]}, Nik: {library: [Hill Giant]}}
until: draw
expect: [{always: {card: Hill Giant, player: Nik}}, {outcomes: 1}]
---
source: Omen of Fire
players:
  Ana: {mana: {R: 5}, battlefield: [Island, Plains], hand: [Omen of Fire]}
  Nik: {battlefield: [Serra Angel, Plains]}
script: [{cast: Omen of Fire}]
expect:
  - always: [{card: Island, zone: hand}, {card: Plains, player: Ana}, {zone: graveyard, count: 1, player: Nik}]
  - outcomes: 2
---
source: "Omo, Queen of Vesuva"
players:
  Ana: {hand: ["Omo, Queen of Vesuva"], mana: {G: 3}, battlefield: [{card: Wastes, tapped: true}]}
  Nik: {}
script: [{cast: "Omo, Queen of Vesuva"}]
expect: [{possible: [{card: Wastes, is: [Swamp, Locus]}, {card: "Omo, Queen of Vesuva", is: Elf}]}, {outcomes: 4}]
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
source: Once and Future
players:
  Ana: {mana: {G: 4}, graveyard: [Grizzly Bears, Forest], hand: [Once and Future]}
  Nik: {}
script: [{cast: Once and Future, targets: [Grizzly Bears, Forest]}]
expect:
  - always: [{card: Grizzly Bears, zone: hand}, {card: Forest, zone: hand}, {card: Once and Future, zone: exile}]
---
source: Once and Future
players:
  Ana: {mana: {G: 2, R: 2}, graveyard: [Grizzly Bears, Forest], hand: [Once and Future]}
  Nik: {}
script: [{cast: Once and Future, targets: [Grizzly Bears, Forest]}]
expect:
  - always: [{card: Grizzly Bears, zone: hand}, {card: Forest, zone: library}]
---
source: "Once Upon a Time"
players:
  Ana: {hand: [2 Once Upon a Time], library: []}
  Nik: {}
script: [{cast: "Once Upon a Time"}]
expect: [{illegal: {cast: "Once Upon a Time"}}, {outcomes: 1}]
---
source: Opal Palace
variant: commander
players:
  Ana: {battlefield: [Opal Palace], mana: {C: 3}, command: [{card: "Isamaru, Hound of Konda", commander: true, casts: 1}]}
script: [{cast: Isamaru}]
expect: [{always: {card: Isamaru, pt: 4/4}}, {outcomes: 1}]
---
source: Opal Titan
players: {Ana: {hand: [Grizzly Bears, Giant Growth, Shock], mana: {G: 3, R: 1}}, Nik: {battlefield: [Opal Titan]}}
script: [{cast: Grizzly Bears}, {cast: Shock, targets: [Opal Titan]}]
expect:
  - {always: {card: Opal Titan, pt: 4/4, is_not: enchantment, damage: 2}}
  - {illegal: {cast: Giant Growth, targets: [Opal Titan]}}
---
source: Open the Omenpaths
players:
  Ana: {mana: {R: 3}, hand: [Open the Omenpaths, Serra Angel, Hill Giant, Shock]}
  Nik: {}
script: [{cast: Open the Omenpaths, modes: [1]}]
expect:
  - legal: {cast: Hill Giant}
  - illegal: {cast: Shock}
  - outcomes: 10
---
source: Opposition Agent
players:
  Ana: {mana: {B: 2}, hand: [Demonic Tutor], library: [Shock, Island]}
  Nik: {battlefield: [Opposition Agent, Swamp]}
script: [{cast: Demonic Tutor}, {choose: Shock, by: Nik}, {cast: Shock, by: Nik, targets: [Ana]}]
expect: [{always: [{player: Ana, life: 18}, {zone: hand, count: 0}]}, {outcomes: 1}]
---
source: Optimus Prime, Autobot Leader
players: {Ana: {battlefield: ["Optimus Prime, Autobot Leader", Grizzly Bears]}, Nik: {}}
script: [{attack: [Grizzly Bears]}]
expect:
  - always: [{card: Grizzly Bears, pt: 4/4, has: trample}, {card: "Optimus Prime, Hero"}, {player: Nik, life: 16}]
  - outcomes: 1
---
source: "Oracle en-Vec"
players:
  Ana: {battlefield: ["Oracle en-Vec"]}
  Nik: {battlefield: [Wall of Stone, Memnite]}
until: {turn: 2, step: end}
script: [{activate: "Oracle en-Vec"}, {choose: [Wall of Stone, Memnite], by: Nik}]
expect: [{always: [{player: Ana, life: 19}, {card: Wall of Stone, zone: graveyard}, {card: Memnite}]}, {outcomes: 1}]
---
source: Orcish Mine
turn: {before: upkeep, number: 3}
players:
  Ana: {battlefield: [{card: Orcish Mine, attached_to: Forest, counters: {ore: 1}}]}
  Nik: {battlefield: [Forest]}
expect: [{always: [{card: Forest, zone: graveyard}, {player: Nik, life: 18}]}]
---
source: Orim's Touch
players:
  Ana: {mana: {W: 2}, battlefield: [Craw Wurm], hand: [Orim's Touch]}
  Nik: {}
script:
  - {cast: Orim's Touch, targets: [Nik]}
  - {attack: [Craw Wurm]}
expect:
  - possible: {player: Nik, life: 18}
  - possible: {player: Nik, life: 16}
  - outcomes: 2
---
source: "Orvar, the All-Form"
players: {Ana: {battlefield: ["Orvar, the All-Form", Grizzly Bears, Hill Giant], hand: [2 Giant Growth], mana: {G: 2}}}
script: [{cast: Giant Growth, targets: ["Orvar, the All-Form"]}, {cast: Giant Growth, targets: [Grizzly Bears]}]
expect: [{always: [{card: Grizzly Bears, count: 2}, {zone: battlefield, count: 4}]}, {outcomes: 1}]
---
source: Orzhov Advokist
turn: {before: upkeep}
players: {Ana: {battlefield: [Orzhov Advokist]}, Nik: {battlefield: [Grizzly Bears]}}
script: [{choose: false, by: Ana}, {attack: [Grizzly Bears], by: Nik, at: {turn: 2, step: attackers}}]
expect: [{always: [{card: Grizzly Bears, pt: 2/2}, {player: Ana, life: 18}]}, {outcomes: 1}]
---
source: Osseous Sticktwister
turn: {before: end, number: 3}
players:
  Ana: {battlefield: [Osseous Sticktwister], graveyard: [Ornithopter, Forest, Shock]}
  Nik: {battlefield: [Grizzly Bears], hand: [Hill Giant]}
expect:
  - {possible: [{player: Nik, life: 18}, {card: Grizzly Bears}]}
  - {possible: [{player: Nik, life: 20}, {card: Hill Giant, zone: graveyard}]}
  - {outcomes: 3}
---
source: Oubliette
players: {Ana: {hand: [Oubliette], mana: {B: 3}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Oubliette}]
expect: [{always: {card: Grizzly Bears, count: 0}}, {outcomes: 1}]
---
source: Ouphe Vandals
players: {Ana: {battlefield: [Jayemdae Tome], mana: {C: 4}}, Nik: {battlefield: [Ouphe Vandals], mana: {G: 1}}}
script: [{activate: Jayemdae Tome}, {activate: Ouphe Vandals, respond: true}]
expect: [{always: [{card: Jayemdae Tome, zone: graveyard}, {zone: hand, count: 0}]}, {outcomes: 1}]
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
source: Out of Time
players: {Ana: {hand: [Out of Time], mana: {W: 3}, battlefield: [Hill Giant]}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Out of Time}]
expect:
  - {always: [{card: Grizzly Bears, count: 0}, {card: Hill Giant, count: 0}, {card: Out of Time, counters: {time: 2}}]}
  - {outcomes: 1}
---
source: Outlaw Stitcher
players: {Ana: {hand: [Outlaw Stitcher], mana: {U: 4}, this_turn: {spells_cast: 2}}}
script: [{cast: Outlaw Stitcher}]
expect: [{always: {card: Zombie Rogue, pt: 6/6}}, {outcomes: 1}]
---
source: Outlaws' Merriment
turn: {before: upkeep, number: 3}
players: {Ana: {battlefield: [Outlaws' Merriment]}, Nik: {}}
expect:
  - {possible: {zone: battlefield, pt: 3/1, has: [trample, haste]}}
  - {possible: {zone: battlefield, pt: 2/1, has: lifelink}}
  - {possible: [{zone: battlefield, pt: 1/2}, {player: Nik, life: 19}]}
---
source: Outpace Oblivion
players: {Ana: {battlefield: [Outpace Oblivion], mana: {C: 2}}, Nik: {}}
script: [{activate: Outpace Oblivion}]
expect: [{always: [{player: Ana, life: 18}, {player: Nik, life: 18}]}, {outcomes: 1}]
---
source: Over the Top
players:
  Ana: {mana: {R: 7}, battlefield: [2 Grizzly Bears], library: [Forest, Shock, Island], hand: [Over the Top]}
  Nik: {battlefield: [Hill Giant], library: [Craw Wurm]}
script: [{cast: Over the Top}]
expect:
  - always: [{card: Forest}, {card: Shock, zone: graveyard}, {card: Craw Wurm, player: Nik},
      {card: Island, zone: library}]
  - outcomes: 1
---
source: Overclocked Electromancer
players: {Ana: {battlefield: [Overclocked Electromancer]}, Nik: {battlefield: [Llanowar Elves]}}
script: [{attack: [Overclocked Electromancer]}, {block: [{card: Llanowar Elves, attacker: Overclocked Electromancer}]}]
expect: [{always: [{player: Ana, counters: {energy: 3}}, {card: Overclocked Electromancer, pt: 4/2}]}, {outcomes: 1}]
---
source: Overencumbered
players:
  Ana: {battlefield: [Grizzly Bears, Ornithopter, Forest]}
  Nik: {battlefield: [{card: Overencumbered, attached_to: Ana}]}
script: [{attack: [Grizzly Bears]}]
expect: [{always: [{card: Forest, tapped: true}, {player: Nik, life: 18}]}]
---
source: Overlord of the Balemurk
players: {Ana: {battlefield: [Overlord of the Balemurk], library: [Grizzly Bears, Jace Beleren, Overlord of the Balemurk, Forest]}}
script: [{attack: [Overlord of the Balemurk]}]
expect: [{never: {card: Overlord of the Balemurk, zone: hand}}, {outcomes: 3}]
---
source: Overlord of the Hauntwoods
players: {Ana: {battlefield: [Overlord of the Hauntwoods]}}
script: [{attack: [Overlord of the Hauntwoods]}]
expect: [{always: {card: Everywhere, tapped: true, could_produce: "{W}{U}{B}{R}{G}"}}, {outcomes: 1}]
---
source: Overpowering Attack
players:
  Ana: {mana: {}, battlefield: [Grizzly Bears, 5 Mountain], hand: [Overpowering Attack]}
  Nik: {}
script: [{attack: [Grizzly Bears]}, {cast: Overpowering Attack, at: main2, with: []}, {attack: [Grizzly Bears]}]
expect:
  - always: {player: Nik, life: 16}
  - outcomes: 1
---
source: "Overseer of Vault 76"
players:
  Ana: {battlefield: [{card: "Overseer of Vault 76", counters: {quest: 2}}, {card: Grizzly Bears, counters: {quest: 1}}]}
  Nik: {}
turn: {before: begin_combat}
expect: [{possible: {card: Grizzly Bears, pt: 3/3, has: vigilance, counters: {quest: 0}}}, {outcomes: 2}]
---
source: Oversimplify
players:
  Ana: {mana: {G: 4, U: 1}, battlefield: [Grizzly Bears], hand: [Oversimplify]}
  Nik: {battlefield: [2 Hill Giant]}
script: [{cast: Oversimplify}]
expect:
  - always: [{zone: battlefield, player: Ana, count: 1, pt: 2/2}, {zone: battlefield, player: Nik, count: 1, pt: 6/6},
      {zone: exile, count: 3}]
  - outcomes: 1
---
source: Owlbear Cub
players: {Ana: {battlefield: [Owlbear Cub], library: [Grizzly Bears, Forest]}, Nik: {battlefield: [8 Forest]}}
script: [{attack: [Owlbear Cub]}]
expect: [{possible: [{card: Grizzly Bears, tapped: true}, {player: Nik, life: 15}]}]
---
source: Owlbear Cub
players: {Ana: {battlefield: [Owlbear Cub], library: [Grizzly Bears]}, Nik: {battlefield: [7 Forest]}}
script: [{attack: [Owlbear Cub]}]
expect: [{always: {card: Grizzly Bears, zone: library}}]
---
source: Ozox, the Clattering King
players: {Ana: {battlefield: ['Ozox, the Clattering King'], hand: [Lightning Bolt, Shock], mana: {R: 2}}, Nik: {}}
script: [{cast: Lightning Bolt, targets: ['Ozox, the Clattering King']}, {cast: Shock}]
expect:
  - {possible: {card: 'Ozox, the Clattering King', zone: hand}}
  - {possible: {zone: battlefield, pt: 2/1, token: true}}
