source: "Radha, Heart of Keld"
players: {Ana: {battlefield: ["Radha, Heart of Keld"], library: [Island, Memnite]}}
script: [{play: Island}]
expect: [{illegal: {cast: Memnite}}]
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
source: Radiant Kavu
players: {Ana: {battlefield: [Radiant Kavu, Wind Drake, Typhoid Rats, Hill Giant], mana: {R: 1, G: 1, W: 1}}, Nik: {}}
script: [{activate: Radiant Kavu}, {attack: [Wind Drake, Typhoid Rats, Hill Giant]}]
expect: [{always: {player: Nik, life: 17}}]
---
source: Radiant Lotus
players: {Ana: {battlefield: [Radiant Lotus, Ornithopter]}}
script: [{choose: red}, {activate: Radiant Lotus, targets: [Ana]}]
expect: [{possible: {player: Ana, mana: {R: 6}}}, {outcomes: 3}]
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
source: Radiate
players:
  Ana: {mana: {R: 5}, hand: [Radiate]}
  Nik: {mana: {R: 1}, battlefield: [Grizzly Bears], hand: [Shock]}
script:
  - {cast: Shock, targets: [Ana]}
  - {cast: Radiate, respond: true}
expect:
  - always: [{player: Ana, life: 18}, {player: Nik, life: 18}, {card: Grizzly Bears, zone: graveyard}]
---
source: Raft Security Officer
players: {Ana: {mana: {C: 1}, battlefield: [Raft Security Officer]}, Nik: {battlefield: [Hill Giant, Craw Wurm]}}
expect: [{legal: {activate: Raft Security Officer, targets: [Hill Giant]}}, {illegal: {activate: Raft Security Officer, targets: [Craw Wurm]}}]
---
source: Raging River
players: {Ana: {battlefield: [Raging River, Memnite]}, Nik: {battlefield: [Hill Giant, Craw Wurm, Serra Angel]}}
script: [{attack: [Memnite]}, {choose: [Craw Wurm], by: Nik}, {choose: 2}, {block: any}]
expect: [{possible: {card: Hill Giant, damage: 1}}, {possible: {card: Serra Angel, damage: 1}}, {always: {card: Craw Wurm, damage: 0}}]
---
source: Raiding Party
players: {Ana: {battlefield: [Raiding Party, Orcish Artillery]}, Nik: {battlefield: [Savannah Lions, 3 Plains]}}
script: [{activate: Raiding Party}]
expect:
  - {possible: [{card: Plains, count: 2}, {card: Savannah Lions, tapped: true}]}
  - {never: {card: Plains, count: 3}}
  - {never: [{card: Plains}, {card: Savannah Lions, tapped: false}]}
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
source: Rainbow Vale
players: {Ana: {battlefield: [Rainbow Vale], hand: [Sol Ring]}}
script: [{cast: Sol Ring}]
until: end
expect: [{always: {card: Rainbow Vale, player: Opponent}}]
---
source: Rakdos Augermage
players: {Ana: {battlefield: [Rakdos Augermage], hand: [Shock, Forest]}, Nik: {hand: [Island, Swamp]}}
script: [{activate: Rakdos Augermage}, {choose: Shock, by: Nik}, {choose: Swamp, by: Ana}]
expect: [{always: [{card: Shock, zone: graveyard}, {card: Swamp, zone: graveyard}]}, {outcomes: 1}]
---
source: Rakdos the Defiler
players: {Ana: {battlefield: [Rakdos the Defiler, 3 Swamp]}, Nik: {battlefield: [5 Island]}}
script: [{attack: [Rakdos the Defiler]}]
expect: [{always: [{card: Swamp, count: 1}, {card: Island, count: 2}, {card: Rakdos the Defiler}]}, {outcomes: 1}]
---
source: Rakdos, the Showstopper
players: {Ana: {hand: ['Rakdos, the Showstopper'], mana: {B: 5, R: 1}}, Nik: {battlefield: [Grizzly Bears, Hill Giant]}}
script: [{cast: 'Rakdos, the Showstopper'}]
expect:
  - {always: {card: 'Rakdos, the Showstopper'}}
  - {possible: [{card: Grizzly Bears}, {card: Hill Giant, zone: graveyard}]}
  - {outcomes: 4}
---
source: Rakish Revelers
players: {Ana: {mana: {C: 8, R: 1, G: 1}, battlefield: [2 Wastes], hand: [Rakish Revelers]}}
script: [{activate: Rakish Revelers}, {cast: Rakish Revelers}]
expect: [{always: {card: Wastes, could_produce: [C], count: 2}}]
---
source: Ral Zarek
players: {Ana: {battlefield: [{card: Ral Zarek, counters: {loyalty: 7}}]}}
script: [{activate: Ral Zarek, ability: 3}]
expect: [{outcomes: 6}]
---
source: Ral Zarek, Guest Lecturer
until: {turn: 2, step: main1}
players:
  Ana: {battlefield: [{card: "Ral Zarek, Guest Lecturer", counters: {loyalty: 7}}], library: [2 Island]}
  Nik: {library: [Forest]}
script: [{activate: "Ral Zarek, Guest Lecturer", ability: 4}]
expect: [{possible: {card: Forest, zone: hand}}, {possible: {card: Island, zone: hand}}, {outcomes: 6}]
---
source: "Ral, Leyline Prodigy"
players: {Ana: {battlefield: [{card: "Ral, Leyline Prodigy", counters: {loyalty: 3}}], library: [Island]}}
script: [{activate: "Ral, Leyline Prodigy", ability: 3, targets: [Opponent], divide: [2]}]
expect: [{possible: {player: Opponent, life: 18}}, {always: {zone: hand, count: 0}}]
---
source: "Ral, Monsoon Mage"
players: {Ana: {mana: {R: 1}, battlefield: ["Ral, Monsoon Mage"], hand: [Boltwave]}}
script: [{cast: Boltwave}]
expect: [{possible: {card: "Ral, Leyline Prodigy"}}, {possible: {player: Ana, life: 19}}, {outcomes: 3}]
---
source: Rally the Horde
players:
  Ana: {mana: {R: 6}, library: [Forest, Grizzly Bears, Hill Giant, Llanowar Elves, Island, Swamp, Serra Angel], hand: [Rally the Horde]}
  Nik: {}
script: [{cast: Rally the Horde}]
expect:
  - always: [{card: Warrior, count: 3}, {card: Serra Angel, zone: library}]
---
source: Rally the Righteous
players:
  Ana: {mana: {R: 2, W: 1}, battlefield: [Grizzly Bears, Hill Giant], hand: [Rally the Righteous]}
  Nik: {battlefield: [{card: Llanowar Elves, tapped: true}]}
script: [{cast: Rally the Righteous, targets: [Grizzly Bears]}]
expect:
  - always:
    - {card: Grizzly Bears, pt: 4/2}
    - {card: Hill Giant, pt: 3/3}
    - {card: Llanowar Elves, pt: 3/1, tapped: false}
---
source: Ram Through
players: {Ana: {mana: {G: 2}, hand: [Ram Through], battlefield: [Craw Wurm, Colossal Dreadmaw]}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Ram Through}]
expect: [{always: {card: Grizzly Bears, zone: graveyard}}, {possible: {player: Nik, life: 16}}, {possible: {player: Nik, life: 20}}, {outcomes: 2}]
---
source: Rampaging Raptor
players: {Ana: {battlefield: [Rampaging Raptor]}, Nik: {battlefield: [{card: Jace Beleren, counters: {loyalty: 6}}]}}
script: [{attack: [{card: Rampaging Raptor, defender: Nik}]}]
expect: [{always: {card: Jace Beleren, counters: {loyalty: 2}}}]
---
source: Ramses, Assassin Lord
players: {Ana: {battlefield: ['Ramses, Assassin Lord']}, Nik: {life: 1}, Zoe: {life: 20}}
script: [{attack: [{card: 'Ramses, Assassin Lord', defender: Nik}]}]
expect: [{always: {player: Ana, result: won}}]
---
source: Ramses, Assassin Lord
players: {Ana: {battlefield: ['Ramses, Assassin Lord', Grizzly Bears]}, Nik: {life: 1}, Zoe: {life: 20}}
script: [{attack: [{card: 'Ramses, Assassin Lord', defender: Zoe}, {card: Grizzly Bears, defender: Nik}]}]
expect: [{always: {player: Ana, result: playing}}]
---
source: Ran and Shaw
players: {Ana: {hand: [Ran and Shaw], graveyard: [2 Shivan Dragon, Environmental Sciences], mana: {R: 5}}, Nik: {}}
script: [{cast: Ran and Shaw}]
expect: [{always: {card: Ran and Shaw, count: 2}}]
---
source: "Ranar the Ever-Watchful"
players:
  Ana: {battlefield: ["Ranar the Ever-Watchful"], hand: [2 Behold the Multiverse]}
  Nik: {}
script: [{special: Behold the Multiverse}]
expect: [{always: {card: Spirit, token: true, count: 1}}, {illegal: {special: Behold the Multiverse}}]
---
source: Raphael, Most Attitude
players:
  Ana:
    battlefield: ['Raphael, Most Attitude']
    exile:
      - {card: Ornithopter, exiled_with: 'Raphael, Most Attitude'}
      - {card: Forest, exiled_with: 'Raphael, Most Attitude'}
  Nik: {}
script: [{attack: ['Raphael, Most Attitude']}, {play: Forest, at: main2}]
expect: [{illegal: {cast: Ornithopter}}]
---
source: Rasaad yn Bashir
players: {Ana: {initiative: true, battlefield: [Rasaad yn Bashir, Grizzly Bears]}, Nik: {}}
script: [{attack: [Rasaad yn Bashir]}]
expect: [{always: [{card: Grizzly Bears, pt: 2/4}, {player: Nik, life: 14}]}, {outcomes: 1}]
---
source: Rashmi and Ragavan
players: {Ana: {battlefield: [Rashmi and Ragavan, Sol Ring], hand: [Ornithopter]}, Nik: {library: [Llanowar Elves]}}
script: [{cast: Ornithopter}]
expect: [{possible: [{card: Llanowar Elves, player: Ana}, {card: Treasure}]}, {legal: {cast: Llanowar Elves, by: Ana}}, {outcomes: 2}]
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
source: Rasputin, the Oneiromancer
players: {Ana: {battlefield: [{card: 'Rasputin, the Oneiromancer', counters: {dream: 3}}]}, Nik: {}}
script: [{activate: 'Rasputin, the Oneiromancer', ability: 2}]
expect:
  - {possible: [{player: Ana, mana: '{C}{C}'}, {card: 'Rasputin, the Oneiromancer', counters: {dream: 1}}]}
  - {outcomes: 3}
---
source: Rasputin, the Oneiromancer
players: {Ana: {battlefield: [{card: 'Rasputin, the Oneiromancer', counters: {dream: 3}}], hand: [Mind Stone]}, Nik: {}}
script: [{cast: Mind Stone}]
expect: [{possible: [{card: Mind Stone}, {card: 'Rasputin, the Oneiromancer', counters: {dream: 1}}]}]
---
source: Rat King, Verminister
players: {Ana: {battlefield: ["Rat King, Verminister", 2 Typhoid Rats], graveyard: [Typhoid Rats]}}
script: [{activate: "Rat King, Verminister"}]
expect: [{always: {card: Typhoid Rats, tapped: true, count: 3}}, {outcomes: 1}]
---
source: Ravenous Gigantotherium
players: {Ana: {hand: [Ravenous Gigantotherium], mana: {G: 7}}, Nik: {battlefield: [Hill Giant]}}
script: [{cast: Ravenous Gigantotherium}]
expect:
  - {possible: [{card: Hill Giant, zone: graveyard}, {card: Ravenous Gigantotherium, zone: graveyard}]}
  - {possible: [{card: Hill Giant}, {card: Ravenous Gigantotherium}]}
---
source: Ravenous Rotbelly
players:
  Ana: {hand: [Ravenous Rotbelly], mana: {B: 5}, battlefield: [Walking Corpse]}
  Nik: {battlefield: [3 Grizzly Bears]}
script: [{cast: Ravenous Rotbelly}]
expect:
  - {possible: [{card: Ravenous Rotbelly, zone: graveyard}, {card: Walking Corpse, zone: graveyard}, {card: Grizzly Bears, count: 1}]}
  - {possible: [{card: Ravenous Rotbelly}, {card: Grizzly Bears, count: 2}]}
  - {outcomes: 4}
---
source: Ravenous Trap
players: {Ana: {mana: {U: 1}, hand: [Tome Scour], library: [2 Island]}, Nik: {hand: [Ravenous Trap]}}
script: [{expect: [{illegal: {cast: Ravenous Trap}}]}, {cast: Tome Scour, targets: [Ana]}]
expect: [{legal: {cast: Ravenous Trap}}]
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
source: Razor Barrier
players:
  Ana: {mana: {W: 2}, battlefield: [Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}], hand: [Razor Barrier]}
  Nik: {}
script: [{cast: Razor Barrier, targets: [Grizzly Bears]}]
expect:
  - possible: {card: Grizzly Bears, pt: 2/2}
  - outcomes: 6
---
source: Razorfield Ripper
players: {Ana: {battlefield: [Razorfield Ripper, Grizzly Bears], counters: {energy: 4}}, Nik: {}}
script: [{activate: Razorfield Ripper, targets: [Grizzly Bears]}, {attack: [Grizzly Bears]}]
expect: [{always: {player: Nik, life: 16}}, {outcomes: 1}]
---
source: Read the Runes
players:
  Ana: {mana: {U: 2}, battlefield: [Grizzly Bears], library: [Forest], hand: [Read the Runes]}
script: [{cast: Read the Runes, x: 1}]
expect:
  - possible: [{card: Grizzly Bears, zone: graveyard}, {card: Forest, zone: hand}]
  - possible: [{card: Grizzly Bears}, {card: Forest, zone: graveyard}]
  - outcomes: 2
---
source: Reap Intellect
players:
  Ana: {mana: {U: 4, B: 1}, hand: [Reap Intellect]}
  Nik: {hand: [Grizzly Bears, Hill Giant], graveyard: [Grizzly Bears], library: [Grizzly Bears]}
script: [{cast: Reap Intellect, x: 1}]
expect:
  - possible: {card: Grizzly Bears, zone: exile, count: 3}
  - never: [{card: Grizzly Bears, zone: exile}, {card: Hill Giant, zone: exile}]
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
source: Rebellion of the Flamekin
players: {Ana: {mana: {U: 4}, hand: [Paperfin Rascal], battlefield: [Rebellion of the Flamekin], library: [Forest]}, Nik: {library: [Shock]}}
script: [{cast: Paperfin Rascal}]
expect: [{possible: {token: true, zone: battlefield, pt: 3/1, lacks: haste}}, {outcomes: 2}]
---
source: Recall
players:
  Ana: {mana: {U: 3}, hand: [Recall, Forest], graveyard: [Shock]}
script: [{cast: Recall, x: 1}]
expect:
  - possible: [{card: Shock, zone: hand}, {card: Forest, zone: graveyard}]
  - always: {card: Recall, zone: exile}
  - outcomes: 2
---
source: Reclaim the Wastes
players:
  Ana: {mana: {G: 4}, library: [3 Forest], hand: [Reclaim the Wastes]}
script: [{cast: Reclaim the Wastes, with: [kicker]}]
expect:
  - possible: {zone: hand, count: 2}
  - outcomes: 3
---
source: Reclamation
players:
  Ana: {battlefield: [Scathe Zombies, Grizzly Bears]}
  Nik: {battlefield: [Reclamation, Island]}
expect:
  - illegal: {attack: [Scathe Zombies]}
  - legal: {attack: [Grizzly Bears]}
---
source: Recommission
players:
  Ana: {mana: {W: 2}, graveyard: [Grizzly Bears, Sol Ring], hand: [Recommission, Memnite]}
script: [{cast: Recommission}, {cast: Memnite}]
expect:
  - possible: {card: Grizzly Bears, pt: 3/3}
  - always: {card: Memnite, pt: 1/1}
  - never: {card: Sol Ring, counters: {+1/+1: 1}}
  - outcomes: 2
---
source: Redcap Melee
players:
  Ana: {mana: {R: 1}, battlefield: [{card: Island, tapped: true}], hand: [Redcap Melee]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
script: [{cast: Redcap Melee}]
expect:
  - possible: [{card: Grizzly Bears, zone: graveyard}, {card: Island, zone: graveyard}]
  - possible: [{card: Hill Giant, zone: graveyard}, {card: Island}]
  - outcomes: 2
---
source: Refraction Trap
turn: {player: Nik}
players:
  Ana: {mana: {W: 4}, hand: [Refraction Trap]}
  Nik: {mana: {R: 1}, hand: [Shock]}
script: [{cast: Shock, by: Nik, targets: [Ana]}, {cast: Refraction Trap, targets: [Nik], with: [], respond: true}]
expect:
  - possible: [{player: Ana, life: 20}, {player: Nik, life: 18}]
  - possible: [{player: Ana, life: 18}, {player: Nik, life: 20}]
  - never: [{player: Ana, life: 18}, {player: Nik, life: 18}]
---
source: Reign of Terror
players:
  Ana: {mana: {B: 5}, hand: [Reign of Terror]}
  Nik: {battlefield: [2 Grizzly Bears, Serra Angel]}
script: [{cast: Reign of Terror}]
expect:
  - possible: [{card: Grizzly Bears, zone: graveyard, count: 2}, {card: Serra Angel}, {player: Ana, life: 16}]
  - possible: [{card: Serra Angel, zone: graveyard}, {player: Ana, life: 18}]
  - outcomes: 2
---
source: Reincarnation
players:
  Ana: {mana: {G: 3}, graveyard: [Serra Angel], hand: [Reincarnation]}
  Nik: {mana: {R: 1}, battlefield: [Grizzly Bears], graveyard: [Hill Giant], hand: [Shock]}
script:
  - {cast: Reincarnation}
  - {resolve: all}
  - {cast: Shock, targets: [Grizzly Bears]}
expect:
  - possible: {card: Hill Giant, player: Nik}
  - possible: {card: Grizzly Bears}
  - outcomes: 2
---
source: Reins of Power
players:
  Ana: {mana: {U: 4}, battlefield: [Grizzly Bears], hand: [Reins of Power]}
  Nik: {battlefield: [{card: Hill Giant, tapped: true}]}
script: [{cast: Reins of Power}]
expect:
  - always: [{card: Grizzly Bears, player: Nik}, {card: Hill Giant, player: Ana, has: haste, tapped: false}]
  - outcomes: 1
---
source: Reins of the Vinesteed
players:
  Ana:
    battlefield: [Grizzly Bears, Runeclaw Bear, Hill Giant, {card: Reins of the Vinesteed, attached_to: Grizzly Bears}]
    hand: [Murder]
    mana: {B: 3}
  Nik: {}
script: [{cast: Murder, targets: [Grizzly Bears]}]
expect: [{possible: {card: Reins of the Vinesteed, attached_to: Runeclaw Bear}}, {outcomes: 2}]
---
source: Reinterpret
players: {Ana: {mana: {G: 2}, hand: [Grizzly Bears]}, Nik: {mana: {U: 2, R: 2}, hand: [Reinterpret, Watchwolf, Hill Giant]}}
script: [{cast: Grizzly Bears}, {cast: Reinterpret, respond: true}]
expect: [{possible: {card: Watchwolf}}, {outcomes: 2}]
---
source: Rejoin the Fight
players:
  Ana: {mana: {B: 6}, library: [Grizzly Bears, Hill Giant, Craw Wurm], hand: [Rejoin the Fight]}
  Nik: {}
  Eve: {}
script: [{cast: Rejoin the Fight}]
expect:
  - always: {zone: battlefield, player: Ana, count: 2}
  - outcomes: 3
---
source: "Remedy"
players:
  Ana: {hand: ["Remedy", Lava Axe], mana: {W: 2, R: 5}}
  Nik: {}
script: [{cast: "Remedy", targets: [Nik, Ana], divide: [2, 3]}, {cast: Lava Axe, targets: [Nik]}]
expect: [{always: {player: Nik, life: 17}}]
---
source: Remove Enchantments
players:
  Ana: {mana: {W: 1}, battlefield: [Grizzly Bears, Glorious Anthem], hand: [Remove Enchantments]}
  Nik: {battlefield: [Fervor, {card: Pacifism, attached_to: Grizzly Bears}]}
script: [{cast: Remove Enchantments}]
expect:
  - always: [{card: Glorious Anthem, zone: hand}, {card: Pacifism, zone: graveyard}, {card: Fervor}]
---
source: Rendmaw, Creaking Nest
players:
  Ana: {hand: ['Rendmaw, Creaking Nest', Ornithopter, Forest, Seat of the Synod, Sol Ring], mana: {B: 5, G: 1}}
  Nik: {}
script: [{cast: 'Rendmaw, Creaking Nest'}, {cast: Ornithopter}, {play: Seat of the Synod}, {cast: Sol Ring}]
expect: [{always: [{card: Bird, player: Nik, tapped: true, count: 3}, {card: Bird, player: Ana, count: 3}]}]
---
source: Rendmaw, Creaking Nest
players: {Ana: {hand: ['Rendmaw, Creaking Nest'], mana: {B: 4, G: 1}}, Nik: {}}
script: [{cast: 'Rendmaw, Creaking Nest'}]
until: {turn: 2, step: main2}
expect: [{always: {player: Ana, life: 18}}]
---
source: Reparations
players: {Ana: {hand: [2 Shock], mana: {R: 2}}, Nik: {battlefield: [Reparations], library: [2 Forest]}}
script: [{cast: Shock, targets: [Ana]}, {cast: Shock, targets: [Nik]}]
expect: [{possible: {zone: hand, count: 1}}, {outcomes: 2}]
---
source: Repeated Reverberation
players: {Ana: {mana: {R: 5}, hand: [Repeated Reverberation, Boltwave], battlefield: [Ajani Goldmane]}}
script: [{cast: Repeated Reverberation}, {activate: Ajani Goldmane, ability: 1}, {cast: Boltwave}]
expect: [{always: [{player: Ana, life: 26}, {player: Opponent, life: 17}]}]
---
source: Repopulate
players:
  Ana: {mana: {G: 2}, hand: [Repopulate]}
  Nik: {graveyard: [Grizzly Bears, Forest], library: []}
script: [{cast: Repopulate, targets: [Nik]}]
expect:
  - always: [{card: Grizzly Bears, zone: library}, {card: Forest, zone: graveyard}]
---
source: Reservoir Kraken
turn: {before: begin_combat, number: 3}
players: {Ana: {battlefield: [Reservoir Kraken]}, Nik: {battlefield: [Grizzly Bears]}}
expect:
  - {possible: [{card: Grizzly Bears, tapped: true}, {card: Reservoir Kraken, tapped: true}, {card: Fish, player: Ana}]}
  - {outcomes: 2}
---
source: Resolute Archangel
players: {Ana: {hand: [Resolute Archangel], mana: {W: 7}, life: 3}}
script: [{cast: Resolute Archangel}]
expect: [{always: {player: Ana, life: 20}}, {outcomes: 1}]
---
source: Resplendent Marshal
players:
  Ana:
    battlefield: [Resplendent Marshal, Grizzly Bears, Serra Angel]
    graveyard: [Runeclaw Bear]
    hand: [Lightning Bolt]
    mana: {R: 1}
  Nik: {}
script: [{cast: Lightning Bolt, targets: [Resplendent Marshal]}]
expect: [{possible: {card: Grizzly Bears, pt: 3/3}}, {always: {card: Serra Angel, pt: 4/4}}, {outcomes: 2}]
---
source: Restore Balance
turn: {number: 3, before: upkeep}
players:
  Ana: {battlefield: [Forest, Grizzly Bears], exile: [{card: Restore Balance, counters: {time: 1}}]}
  Nik: {battlefield: [2 Island], hand: [Shock]}
script: [{choose: true}]
expect:
  - always: [{card: Island, count: 1}, {card: Grizzly Bears, zone: graveyard}, {zone: hand, count: 0}]
  - outcomes: 1
---
source: "Retether"
players:
  Ana: {hand: ["Retether"], graveyard: [Holy Strength, Wild Growth], battlefield: [Grizzly Bears, {card: Forest, tapped: true}], mana: {W: 4}}
  Nik: {}
script: [{cast: "Retether"}]
expect: [{always: [{card: Grizzly Bears, pt: 3/4}, {card: Wild Growth, zone: graveyard}]}, {outcomes: 1}]
---
source: Retribution
players:
  Ana: {mana: {R: 4}, hand: [Retribution]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
script: [{cast: Retribution}]
expect:
  - possible: [{card: Grizzly Bears, zone: graveyard}, {card: Hill Giant, pt: 2/2}]
  - possible: [{card: Hill Giant, zone: graveyard}, {card: Grizzly Bears, pt: 1/1}]
  - outcomes: 2
---
source: Return the Past
players: {Ana: {mana: {R: 1}, battlefield: [Return the Past], graveyard: [Boltwave]}}
script: [{cast: Boltwave}]
expect: [{always: {card: Boltwave, zone: exile}}]
---
source: Revel in Silence
players: {Ana: {battlefield: [Jace Beleren], hand: [Memnite]}, Nik: {mana: {W: 2}, hand: [Revel in Silence]}}
script: [{cast: Revel in Silence}]
expect: [{illegal: {cast: Memnite}}, {illegal: {activate: Jace Beleren}}]
---
source: Reverent Silence
players: {Ana: {battlefield: [Forest], hand: [Reverent Silence]}, Nik: {battlefield: [Everlasting Torment]}}
expect: [{illegal: {cast: Reverent Silence}}]
---
source: Reversal of Fortune
players: {Ana: {mana: {R: 6}, hand: [Reversal of Fortune]}, Nik: {hand: [Boltwave]}}
script: [{cast: Reversal of Fortune}]
expect: [{possible: {player: Nik, life: 17}}, {always: {zone: hand, count: 1}}]
---
source: Reverse Polarity
turn: {player: Nik}
players:
  Ana: {battlefield: [2 Plains], hand: [Reverse Polarity]}
  Nik: {battlefield: [Juggernaut, Grizzly Bears]}
script:
  - {attack: [Juggernaut, Grizzly Bears]}
  - {cast: Reverse Polarity, at: main2}
expect:
  - always: {player: Ana, life: 23}
---
source: Revival Experiment
players:
  Ana: {mana: {B: 5, G: 1}, graveyard: [2 Grizzly Bears, Forest], hand: [Revival Experiment]}
script: [{cast: Revival Experiment}]
expect:
  - possible: [{zone: battlefield, count: 2}, {player: Ana, life: 14}]
  - never: {card: Grizzly Bears, count: 2}
  - outcomes: 4
---
source: Revivify
players:
  Ana: {mana: {W: 3, R: 1}, battlefield: [Grizzly Bears], graveyard: [Hill Giant], hand: [Revivify, Shock]}
script: [{cast: Shock, targets: [Grizzly Bears]}, {cast: Revivify}]
expect:
  - always: {card: Hill Giant, zone: graveyard}
  - possible: {card: Grizzly Bears}
  - possible: {card: Grizzly Bears, zone: hand}
  - outcomes: 2
---
source: "Reyhan, Last of the Abzan"
players: {Ana: {battlefield: [{card: "Reyhan, Last of the Abzan", counters: {+1/+1: 2}}, Grizzly Bears], hand: [Shock], mana: {R: 1}}}
script: [{cast: Shock, targets: ["Reyhan, Last of the Abzan"]}]
expect: [{possible: {card: Grizzly Bears, pt: 4/4}}, {outcomes: 2}]
---
source: Rhino's Rampage
players: {Ana: {mana: {G: 1}, hand: ["Rhino's Rampage"], battlefield: [Grizzly Bears]}, Nik: {battlefield: [Runeclaw Bear, Hill Giant, Sol Ring]}}
script: [{cast: "Rhino's Rampage"}]
expect:
  - possible: [{card: Runeclaw Bear, zone: graveyard}, {card: Sol Ring, zone: graveyard}]
  - never: [{card: Hill Giant, zone: graveyard}, {card: Sol Ring, zone: graveyard}]
  - outcomes: 3
---
source: Rhuk, Hexgold Nabber
players:
  Ana:
    battlefield: ['Rhuk, Hexgold Nabber', Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}]
    hand: [Shock]
    mana: {R: 1}
  Nik: {}
script: [{cast: Shock, targets: [Grizzly Bears]}]
expect: [{possible: {card: Bonesplitter, attached_to: 'Rhuk, Hexgold Nabber'}}, {outcomes: 2}]
---
source: Rhuk, Hexgold Nabber
players:
  Ana: {battlefield: ['Rhuk, Hexgold Nabber', Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}]}
  Nik: {}
script: [{attack: [Grizzly Bears]}]
expect: [{possible: {card: Bonesplitter, attached_to: 'Rhuk, Hexgold Nabber'}}, {outcomes: 2}]
---
source: Rhystic Lightning
players:
  Ana: {mana: {R: 3}, hand: [Rhystic Lightning]}
  Nik: {mana: {U: 2}}
script: [{cast: Rhystic Lightning, targets: [Nik]}]
expect:
  - possible: {player: Nik, life: 18, mana: ""}
  - possible: {player: Nik, life: 16}
  - outcomes: 2
---
source: Rhystic Scrying
players:
  Ana: {mana: {U: 4}, library: [3 Forest], hand: [Rhystic Scrying]}
  Nik: {mana: {U: 2}}
script: [{cast: Rhystic Scrying}]
expect:
  - possible: {card: Forest, zone: hand, count: 3}
  - possible: [{card: Forest, zone: graveyard, count: 3}, {player: Nik, mana: ""}]
  - outcomes: 2
---
source: Ria Ivor, Bane of Bladehold
players: {Ana: {battlefield: ['Ria Ivor, Bane of Bladehold']}, Nik: {}}
script: [{attack: ['Ria Ivor, Bane of Bladehold']}]
expect: [{always: [{player: Nik, life: 20}, {zone: battlefield, token: true, count: 3}]}]
---
source: Riders of the Mark
players: {Ana: {battlefield: [Riders of the Mark]}}
script: [{attack: [Riders of the Mark]}]
until: end
expect: [{always: [{card: Riders of the Mark, zone: hand}, {card: Human Soldier, count: 4}]}, {outcomes: 1}]
---
source: Ripples of Potential
players:
  Ana: {mana: {U: 2}, battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1}}, Hill Giant],
      hand: [Ripples of Potential]}
script: [{cast: Ripples of Potential}]
expect:
  - always: {card: Hill Giant}
  - possible: {card: Grizzly Bears, count: 0}
  - possible: {card: Grizzly Bears, pt: 4/4}
  - outcomes: 3
---
source: Rise and Shine
players:
  Ana: {mana: {U: 6}, battlefield: [Bonesplitter, Ornithopter], hand: [Rise and Shine]}
script: [{cast: Rise and Shine, with: [overload]}]
expect:
  - always: [{card: Bonesplitter, pt: 4/4}, {card: Ornithopter, pt: 0/2}]
  - outcomes: 1
---
source: Rise of the Hobgoblins
players:
  Ana: {battlefield: [Rise of the Hobgoblins, Hill Giant, Grizzly Bears, Savannah Lions], mana: {R: 1}}
  Nik: {}
script: [{activate: Rise of the Hobgoblins}]
expect:
  - {always: [{card: Hill Giant, has: first strike}, {card: Savannah Lions, has: first strike}, {card: Grizzly Bears, lacks: first strike}]}
---
source: Rise of the Witch-king
players:
  Ana: {mana: {B: 3, G: 1}, battlefield: [Grizzly Bears], graveyard: [Craw Wurm], hand: [Rise of the Witch-king]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Rise of the Witch-king}]
expect:
  - always: [{card: Grizzly Bears, zone: graveyard}, {card: Hill Giant, zone: graveyard}]
  - possible: {card: Craw Wurm}
  - outcomes: 2
---
source: Risen Executioner
players: {Ana: {mana: {B: 6}, graveyard: [Risen Executioner, Memnite, Shock]}}
script: [{cast: Risen Executioner}]
expect: [{always: {player: Ana, mana: "{B}"}}]
---
source: "Risky Move"
players:
  Ana: {battlefield: [Memnite]}
  Nik: {battlefield: ["Risky Move"]}
turn: {before: upkeep}
expect: [{always: {card: "Risky Move", player: Ana}}, {possible: {card: Memnite, player: Nik}}, {outcomes: 2}]
---
source: Rite of Ruin
players:
  Ana: {mana: {R: 7}, hand: [Rite of Ruin]}
  Nik: {battlefield: [3 Bonesplitter, 3 Grizzly Bears, 3 Forest]}
script: [{cast: Rite of Ruin}]
expect:
  - possible: [{card: Bonesplitter, count: 2}, {card: Grizzly Bears, count: 1}, {card: Forest, count: 0}]
  - possible: [{card: Bonesplitter, count: 0}, {card: Grizzly Bears, count: 2}, {card: Forest, count: 1}]
  - outcomes: 6
---
source: Rites of Initiation
players:
  Ana: {mana: {R: 1}, battlefield: [Grizzly Bears], hand: [Rites of Initiation, Forest, Island]}
  Nik: {}
script: [{cast: Rites of Initiation}]
expect:
  - possible: [{card: Grizzly Bears, pt: 4/2}, {zone: hand, count: 0}]
  - outcomes: 4
---
source: Rith, Liberated Primeval
players: {Ana: {mana: {R: 1}, hand: [Shock], battlefield: ["Rith, Liberated Primeval"]}, Nik: {battlefield: [Llanowar Elves]}}
script: [{cast: Shock, targets: [Llanowar Elves]}]
until: end
expect: [{always: {card: Dragon Token, pt: 4/4}}, {outcomes: 1}]
---
source: Ritual of the Returned
players:
  Ana: {mana: {B: 4}, graveyard: [Craw Wurm], hand: [Ritual of the Returned]}
  Nik: {}
script: [{cast: Ritual of the Returned}]
expect:
  - always: [{card: Craw Wurm, zone: exile}, {card: Zombie, pt: 6/4}]
---
source: Rivals' Duel
players:
  Ana: {mana: {R: 4}, hand: [Rivals' Duel]}
  Nik: {battlefield: [2 Grizzly Bears, Hill Giant]}
script: [{cast: Rivals' Duel}]
expect:
  - always: [{card: Hill Giant, damage: 2}, {card: Grizzly Bears, count: 1}]
  - outcomes: 1
---
source: "River Song"
players:
  Ana: {battlefield: ["River Song"], hand: [Divination], library: [Forest, Island, Swamp], mana: {U: 3}}
  Nik: {hand: [Opt], mana: {U: 1}}
script: [{cast: Divination}, {cast: Opt, by: Nik}]
expect: [{always: [{card: Forest, zone: library}, {zone: hand, player: Ana, count: 2}, {player: Nik, life: 17}]}, {outcomes: 1}]
---
source: River Song's Diary
until: {turn: 3, step: upkeep}
players: {Ana: {battlefield: [River Song's Diary], hand: [4 Lava Spike], mana: {R: 4}}, Nik: {}}
script: [{cast: Lava Spike, targets: [Nik]}, {cast: Lava Spike, targets: [Nik]}, {cast: Lava Spike, targets: [Nik]}, {cast: Lava Spike, targets: [Nik]}]
expect: [{possible: {player: Nik, life: 5}}, {possible: {card: Lava Spike, zone: exile, count: 4}}]
---
source: Riverchurn Monument
players: {Ana: {battlefield: [Riverchurn Monument], mana: {U: 4}, graveyard: [Shock]}, Nik: {graveyard: [2 Forest]}}
script: [{activate: Riverchurn Monument, ability: 2, targets: [Ana, Nik]}]
expect: [{always: [{zone: graveyard, player: Ana, count: 2}, {zone: graveyard, player: Nik, count: 4}]}, {outcomes: 1}]
---
source: Roar of Resistance
players: {Ana: {battlefield: [Roar of Resistance, Grizzly Bears, 2 Mountain]}, Nik: {}}
script: [{attack: [Grizzly Bears]}]
expect: [{possible: {player: Nik, life: 16}}, {outcomes: 2}]
---
source: Rob the Hoard
players:
  Ana: {mana: {W: 2}, graveyard: [Grizzly Bears, Sol Ring, Glorious Anthem, Karakas], hand: [Rob the Hoard]}
  Nik: {}
script: [{cast: Rob the Hoard}]
expect:
  - always: {card: Grizzly Bears, zone: graveyard}
  - possible: {card: Karakas, zone: hand}
  - outcomes: 3
---
source: Robber of the Rich
players: {Ana: {battlefield: [Robber of the Rich, Mountain]}, Nik: {hand: [Island], library: [Savannah Lions, 2 Island]}}
script: [{attack: [Robber of the Rich]}, {expect: [{legal: {cast: Savannah Lions, by: Ana}}], at: main2}]
until: {turn: 3, step: main1}
expect: [{illegal: {cast: Savannah Lions, by: Ana}}]
---
source: "Rocco, Street Chef"
turn: {before: end}
players: {Ana: {battlefield: ["Rocco, Street Chef"], library: [Memnite]}, Nik: {library: [Forest, Island]}}
script: [{play: Forest, at: {turn: 2, step: main1}}]
expect: [{always: {card: Food, player: Ana}}, {illegal: {cast: Memnite, by: Nik}}]
---
source: Rock Jockey
players: {Ana: {hand: [Rock Jockey, Forest], mana: {R: 3}}, Nik: {}}
script: [{cast: Rock Jockey}]
expect: [{illegal: {play: Forest}}]
---
source: Rock Jockey
players: {Ana: {battlefield: [Rock Jockey], hand: [Forest]}, Nik: {}}
expect: [{legal: {play: Forest}}]
---
source: "Rod of Absorption"
players:
  Ana: {battlefield: ["Rod of Absorption"], hand: [2 Lava Spike], mana: {R: 3}}
  Nik: {}
script: [{cast: Lava Spike, targets: [Nik]}, {cast: Lava Spike, targets: [Nik]}, {activate: "Rod of Absorption", x: 1}]
expect: [{possible: {player: Nik, life: 11}}, {never: {player: Nik, life: 8}}, {always: {card: Lava Spike, zone: exile}}]
---
source: Rofellos's Gift
players:
  Ana: {mana: {G: 1}, hand: [Rofellos's Gift, Grizzly Bears, Hill Giant], graveyard: [Glorious Anthem, Fervor]}
  Nik: {}
script: [{cast: Rofellos's Gift}]
expect:
  - possible: {card: Glorious Anthem, zone: hand}
  - never: [{card: Glorious Anthem, zone: hand}, {card: Fervor, zone: hand}]
  - outcomes: 3
---
source: Rogue Class
players: {Ana: {mana: {U: 5, B: 2}, battlefield: [Rogue Class, Memnite, 2 Island]}, Nik: {library: [Grizzly Bears, Forest]}}
script:
  - {activate: Rogue Class, ability: 3}
  - {activate: Rogue Class, ability: 5}
  - {attack: [Memnite]}
  - {cast: Grizzly Bears, by: Ana, at: postcombat_main}
expect: [{always: {card: Grizzly Bears, player: Ana}}]
---
source: Rogue Skycaptain
turn: {before: upkeep, number: 3}
players: {Ana: {battlefield: [{card: Rogue Skycaptain, counters: {wage: 1}}, 4 Forest]}, Nik: {}}
expect:
  - {possible: {card: Rogue Skycaptain, player: Nik, counters: {wage: 0}}}
  - {possible: [{card: Rogue Skycaptain, player: Ana}, {card: Forest, tapped: true, count: 4}]}
  - {outcomes: 2}
---
source: Rogues' Gallery
players:
  Ana: {mana: {B: 3}, graveyard: [Grizzly Bears, Llanowar Elves, Hill Giant, Shock], hand: [Rogues' Gallery]}
  Nik: {}
script: [{cast: Rogues' Gallery}]
expect:
  - possible: [{card: Grizzly Bears, zone: hand}, {card: Hill Giant, zone: hand}]
  - never: [{card: Grizzly Bears, zone: hand}, {card: Llanowar Elves, zone: hand}]
  - always: {card: Shock, zone: graveyard}
---
source: Rohgahh of Kher Keep
turn: {before: upkeep, number: 3}
players: {Ana: {battlefield: [Rohgahh of Kher Keep, Kobolds of Kher Keep]}, Nik: {}}
expect:
  - {always: [{card: Rohgahh of Kher Keep, player: Nik, tapped: true}, {card: Kobolds of Kher Keep, player: Nik, tapped: true}]}
---
source: Roiling Horror
players: {Ana: {battlefield: [Roiling Horror]}, Nik: {life: 12}, Zoe: {life: 17}}
expect: [{always: {card: Roiling Horror, pt: 3/3}}]
---
source: Role Reversal
players:
  Ana: {mana: {U: 2, R: 1}, battlefield: [Forest, Grizzly Bears], hand: [Role Reversal]}
  Nik: {battlefield: [Island, Glorious Anthem]}
script: [{cast: Role Reversal}]
expect:
  - always: [{card: Forest, player: Nik}, {card: Island, player: Ana}, {card: Grizzly Bears, player: Ana}]
---
source: "Rona, Tolarian Obliterator"
players: {Ana: {hand: [Shock, Forest, Grizzly Bears], mana: {R: 1}}, Nik: {battlefield: ["Rona, Tolarian Obliterator"]}}
script: [{cast: Shock, targets: ["Rona, Tolarian Obliterator"]}]
expect: [{possible: {card: Forest, player: Nik}}, {possible: {card: Grizzly Bears, player: Nik}}, {outcomes: 4}]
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
source: Roots of Wisdom
players:
  Ana: {mana: {G: 2}, library: [3 Shock, Grizzly Bears], hand: [Roots of Wisdom]}
script: [{cast: Roots of Wisdom}]
expect:
  - always: {card: Grizzly Bears, zone: hand}
  - outcomes: 1
---
source: Rootwater Shaman
turn: {step: upkeep}
players: {Ana: {mana: {G: 1}, battlefield: [Rootwater Shaman, Forest], hand: [Rancor, Wild Growth]}}
expect: [{legal: {cast: Rancor}}, {illegal: {cast: Wild Growth}}]
---
source: Rootweaver Druid
players: {Ana: {hand: [Rootweaver Druid], mana: {G: 3}}, Nik: {library: [3 Forest]}}
script: [{cast: Rootweaver Druid}]
expect:
  - {possible: [{card: Forest, player: Ana, tapped: true, count: 1}, {card: Forest, player: Nik, count: 2}]}
  - {outcomes: 4}
---
source: Rory Williams
players: {Ana: {mana: {W: 1, U: 1}, hand: [Rory Williams]}}
script: [{cast: Rory Williams}]
expect: [{always: [{card: Clue}, {card: Rory Williams, zone: exile, counters: {time: 3}}]}]
---
source: Rose Noble
players: {Ana: {battlefield: [Rose Noble], hand: [Rose Tyler, Grizzly Bears], mana: {W: 2, G: 2}}, Nik: {}}
script: [{cast: Rose Tyler}, {cast: Grizzly Bears}]
expect: [{always: {zone: hand, player: Ana, count: 1}}]
---
source: Rose Room Treasurer
players: {Ana: {battlefield: [Rose Room Treasurer], hand: [3 Ornithopter]}, Nik: {}}
script: [{cast: Ornithopter}, {cast: Ornithopter}, {cast: Ornithopter}]
expect: [{possible: {player: Nik, life: 18}}, {never: {card: Treasure, count: 3}}]
---
source: Rose Tyler
players:
  Ana:
    battlefield: [{card: Rose Tyler, counters: {time: 1}}, {card: Grizzly Bears, counters: {time: 2}}]
    exile: [{card: Rift Bolt, counters: {time: 1}}, {card: Shock, counters: {time: 1}}]
  Nik: {}
script: [{attack: [Rose Tyler]}]
expect: [{always: {card: Rose Tyler, counters: {time: 3}}}]
---
source: "Rose, Cutthroat Raider"
until: main2
players: {Ana: {battlefield: ["Rose, Cutthroat Raider", Grizzly Bears]}, Nik: {}, Oz: {}}
script: [{attack: [{card: "Rose, Cutthroat Raider", defender: Nik}, {card: Grizzly Bears, defender: Nik}]}]
expect: [{always: {card: Junk, count: 1}}, {outcomes: 1}]
---
source: Rottenmouth Viper
players: {Ana: {battlefield: [{card: Rottenmouth Viper, counters: {blight: 1}}]}, Nik: {hand: [Forest], battlefield: [Island]}}
script: [{attack: [Rottenmouth Viper]}]
expect: [{possible: {player: Nik, life: 6}}, {possible: [{player: Nik, life: 10}, {card: Forest, zone: graveyard}]}, {outcomes: 2}]
---
source: Rousing of Souls
players:
  Ana: {mana: {W: 3}, library: [Forest], hand: [Rousing of Souls]}
  Nik: {library: [Grizzly Bears]}
script: [{cast: Rousing of Souls}]
expect:
  - always:
    - {card: Spirit, count: 1, player: Ana}
    - {card: Forest, zone: hand}
    - {card: Grizzly Bears, zone: hand}
---
source: Rowdy Crew
players: {Ana: {hand: [Rowdy Crew], library: [Grizzly Bears, Hill Giant, Forest], mana: {R: 4}}, Nik: {}}
script: [{cast: Rowdy Crew}]
expect:
  - {possible: [{card: Forest, zone: hand}, {card: Rowdy Crew, pt: 5/5}]}
  - {never: [{card: Forest, zone: graveyard}, {card: Rowdy Crew, pt: 5/5}]}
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
source: Royal Decree
players: {Ana: {battlefield: [Hill Giant, Grizzly Bears, Swamp]}, Nik: {battlefield: [Royal Decree]}}
script: [{activate: Swamp}, {attack: [Hill Giant, Grizzly Bears]}]
expect: [{always: {player: Ana, life: 18}}]
---
source: Ruin in Their Wake
players:
  Ana: {mana: {G: 2}, battlefield: [Wastes], library: [Forest], hand: [Ruin in Their Wake]}
  Nik: {}
script: [{cast: Ruin in Their Wake}]
expect:
  - possible: {card: Forest, tapped: true}
  - possible: {card: Forest, zone: hand}
---
source: Ruin in Their Wake
players:
  Ana: {mana: {G: 2}, library: [Forest], hand: [Ruin in Their Wake]}
  Nik: {}
script: [{cast: Ruin in Their Wake}]
expect:
  - never: {card: Forest}
  - possible: {card: Forest, zone: hand}
---
source: Rumbling Ruin
players:
  Ana: {hand: [Rumbling Ruin], mana: {R: 6}, battlefield: [{card: Llanowar Elves, counters: {+1/+1: 2}}]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
script: [{cast: Rumbling Ruin}, {attack: [Llanowar Elves]}, {block: any}]
expect: [{always: {card: Grizzly Bears}}, {possible: {card: Hill Giant, zone: graveyard}}, {outcomes: 2}]
---
source: Run
players:
  Ana: {battlefield: [4 Mountain, Forest, 3 Grizzly Bears, Hill Giant], hand: [Run]}
  Nik: {}
script:
  - {attack: [Grizzly Bears, Grizzly Bears, Grizzly Bears]}
  - {cast: Run}
expect:
  - always: [{player: Nik, life: 8}, {card: Hill Giant, pt: 3/3}]
---
source: "Runadi, Behemoth Caller"
players: {Ana: {battlefield: ["Runadi, Behemoth Caller"], hand: [Craw Wurm], mana: {G: 6}}}
script: [{cast: Craw Wurm}]
expect: [{always: {card: Craw Wurm, pt: 8/6}}]
---
source: Rushed Rebirth
players:
  Ana: {mana: {B: 1, G: 1}, library: [Llanowar Elves, Walking Corpse], hand: [Rushed Rebirth]}
  Nik: {mana: {R: 1}, battlefield: [Grizzly Bears], hand: [Shock]}
script:
  - {cast: Rushed Rebirth}
  - {resolve: all}
  - {cast: Shock, targets: [Grizzly Bears]}
expect:
  - possible: {card: Llanowar Elves, tapped: true, player: Ana}
  - always: {card: Walking Corpse, zone: library}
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
