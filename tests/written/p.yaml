source: Pact Weapon
players:
  Ana: {battlefield: [Grizzly Bears, {card: Pact Weapon, attached_to: Grizzly Bears}], library: [Hill Giant]}
  Nik: {}
script: [{attack: [Grizzly Bears]}]
expect: [{always: [{player: Ana, life: 16}, {player: Nik, life: 14}]}]
---
source: "Pain's Reward"
players:
  Ana: {hand: ["Pain's Reward"], mana: {B: 3}}
  Nik: {}
script: [{cast: "Pain's Reward"}, {choose: 3}, {choose: true, by: Nik}, {choose: 5, by: Nik}, {choose: false}]
expect: [{always: [{player: Nik, life: 15}, {player: Ana, life: 20}, {zone: hand, player: Nik, count: 4}]}, {outcomes: 1}]
---
source: Pair o' Dice Lost
players:
  Ana: {mana: {G: 5}, graveyard: [3 Craw Wurm], hand: [Pair o' Dice Lost]}
  Nik: {}
script: [{cast: Pair o' Dice Lost}]
expect:
  - possible: {card: Craw Wurm, zone: hand, count: 2}
  - never: {card: Craw Wurm, zone: hand, count: 3}
  - always: {card: Pair o' Dice Lost, zone: exile}
---
source: Pandemonium
players: {Ana: {hand: [Grizzly Bears], mana: {G: 2}}, Nik: {battlefield: [Pandemonium]}}
script: [{cast: Grizzly Bears}]
expect: [{possible: {player: Nik, life: 18}}, {outcomes: 4}]
---
source: Panoptic Mirror
turn: {before: upkeep}
players: {Ana: {battlefield: [Panoptic Mirror], exile: [{card: Sacred Nectar, exiled_with: Panoptic Mirror}]}}
until: upkeep
expect: [{always: {card: Sacred Nectar, zone: exile}}, {possible: {player: Ana, life: 24}}, {outcomes: 2}]
---
source: Panoptic Projektor
players: {Ana: {mana: {U: 2}, battlefield: [Panoptic Projektor, Secret Plans, {card: Willbender, face_down: true}], library: [3 Island]}}
script: [{special: {face_down: true}, kind: turn_face_up}]
expect: [{always: {zone: hand, count: 2}}]
---
source: Paradox Haze
turn: {before: upkeep}
players: {Ana: {battlefield: [{card: Paradox Haze, attached_to: Ana}, Phyrexian Arena]}}
until: main1
expect: [{always: {player: Ana, life: 18}}, {outcomes: 1}]
---
source: Parallel Thoughts
players: {Ana: {mana: {U: 6}, hand: [Parallel Thoughts, Reach Through Mists], library: [Forest, Shock]}}
script: [{cast: Parallel Thoughts}, {cast: Reach Through Mists}]
expect: [{possible: {card: Shock, zone: hand}}, {possible: {player: Ana, result: lost}}, {outcomes: 3}]
---
source: Parker Luck
turn: {before: end}
players: {Ana: {battlefield: [Parker Luck], library: [Grizzly Bears]}, Nik: {library: [Hill Giant]}}
until: end
expect:
  - {always: [{player: Ana, life: 16}, {player: Nik, life: 18}, {card: Hill Giant, zone: hand}, {card: Grizzly Bears, zone: hand}]}
  - {outcomes: 1}
---
source: Path of Ancestry
variant: commander
players:
  Ana:
    battlefield: [2 Path of Ancestry]
    command: [{card: "Ezuri, Renegade Leader", commander: true}]
    hand: [Llanowar Elves, Birds of Paradise]
    library: [Island]
script: [{cast: Llanowar Elves}, {cast: Birds of Paradise}]
expect: [{always: {triggered: Path of Ancestry, count: 1}}]
---
source: Path of Mettle
players: {Ana: {battlefield: [Path of Mettle, Serra Angel, Raging Goblin]}, Nik: {}}
script: [{attack: [Serra Angel, Raging Goblin]}]
expect: [{always: {card: 'Metzali, Tower of Triumph'}}]
---
source: Path of Mettle
players: {Ana: {battlefield: [Path of Mettle, Serra Angel, Grizzly Bears]}, Nik: {}}
script: [{attack: [Serra Angel, Grizzly Bears]}]
expect: [{always: {zone: battlefield, is: land, count: 0}}]
---
source: Path of the Pyromancer
players: {Ana: {mana: {R: 5}, hand: [Path of the Pyromancer, 2 Forest]}, Nik: {}}
script: [{cast: Path of the Pyromancer}]
expect: [{always: [{player: Ana, mana: {R: 2}}, {zone: hand, count: 3}]}, {outcomes: 1}]
---
source: Pathway Arrows
players:
  Ana: {mana: {C: 2}, battlefield: [Grizzly Bears, {card: Pathway Arrows, attached_to: Grizzly Bears}]}
  Nik: {battlefield: [Ornithopter]}
script:
  - {activate: Grizzly Bears, targets: [Ornithopter]}
expect:
  - always: {card: Ornithopter, tapped: true, damage: 1}
  - outcomes: 1
---
source: Patient Naturalist
players: {Ana: {hand: [Patient Naturalist], mana: {G: 3}, library: [3 Shock]}}
script: [{cast: Patient Naturalist}]
expect: [{always: {card: Treasure}}, {outcomes: 1}]
---
source: Patient Naturalist
players: {Ana: {hand: [Patient Naturalist], mana: {G: 3}, library: [2 Shock, Forest]}}
script: [{cast: Patient Naturalist}]
expect: [{always: [{card: Treasure, count: 0}, {card: Forest, zone: hand}]}, {outcomes: 1}]
---
source: Patriarch's Bidding
players:
  Ana: {mana: {B: 5}, graveyard: [Grizzly Bears], hand: [Patriarch's Bidding]}
  Nik: {graveyard: [Grizzly Bears, Hill Giant]}
script: [{cast: Patriarch's Bidding}]
expect:
  - possible: [{card: Grizzly Bears, count: 2}, {card: Hill Giant, player: Nik}]
  - never: {card: Grizzly Bears, count: 1}
  - outcomes: 4
---
source: Pattern Matcher
players:
  Ana: {battlefield: [Grizzly Bears], hand: [Pattern Matcher], library: [Grizzly Bears, Pattern Matcher], mana: {G: 4}}
  Nik: {}
script: [{cast: Pattern Matcher}]
expect: [{possible: {card: Grizzly Bears, zone: hand}}, {never: {card: Pattern Matcher, zone: hand}}]
---
source: Peer into the Abyss
players:
  Ana: {mana: {B: 7}, hand: [Peer into the Abyss]}
  Nik: {life: 7, library: [3 Forest]}
script: [{cast: Peer into the Abyss, targets: [Nik]}]
expect:
  - always: [{zone: hand, player: Nik, count: 2}, {player: Nik, life: 3}]
  - outcomes: 1
---
source: Perch Protection
players:
  Ana: {mana: {W: 6}, hand: [Perch Protection]}
  Nik: {battlefield: [], mana: {R: 1}, hand: [Shock]}
script: [{cast: Perch Protection, with: [gift]}]
expect:
  - always: [{zone: battlefield, count: 0}, {card: Perch Protection, zone: exile}]
  - illegal: {cast: Shock, by: Nik, targets: [Ana]}
  - outcomes: 1
---
source: Perilous Predicament
players:
  Ana: {mana: {B: 5}, battlefield: [Llanowar Elves], hand: [Perilous Predicament]}
  Nik: {battlefield: [Ornithopter, 2 Grizzly Bears]}
script: [{cast: Perilous Predicament}]
expect:
  - always: [{card: Ornithopter, zone: graveyard}, {card: Grizzly Bears, count: 1}, {card: Llanowar Elves}]
---
source: "Perrie, the Pulverizer"
players:
  Ana: {battlefield: ["Perrie, the Pulverizer", {card: Sol Ring, counters: {charge: 3, shield: 1}}]}
  Nik: {}
script: [{attack: ["Perrie, the Pulverizer"]}]
expect: [{always: {card: "Perrie, the Pulverizer", pt: 5/5, has: trample}}, {outcomes: 1}]
---
source: Personal Incarnation
players: {Ana: {battlefield: [Personal Incarnation], hand: [Lightning Bolt], mana: {R: 1}}, Nik: {}}
script: [{activate: Personal Incarnation}, {cast: Lightning Bolt, targets: [Personal Incarnation]}]
expect: [{always: [{card: Personal Incarnation, damage: 2}, {player: Ana, life: 19}]}]
---
source: Petra Sphinx
players: {Ana: {battlefield: [Petra Sphinx], library: [Grizzly Bears]}, Nik: {}}
script: [{activate: Petra Sphinx, targets: [Ana]}]
expect: [{possible: {card: Grizzly Bears, zone: hand}}, {possible: {card: Grizzly Bears, zone: graveyard}}]
---
source: Phabine, Boss's Confidant
turn: {before: begin_combat}
players: {Ana: {battlefield: ['Phabine, Boss''s Confidant'], library: [Forest]}, Nik: {library: [Shock]}}
until: begin_combat
expect:
  - {always: [{card: Citizen, pt: 2/2, count: 1}, {card: Shock, zone: hand}, {card: Forest, zone: hand}]}
  - {outcomes: 1}
---
source: Pharika's Spawn
players: {Ana: {graveyard: [Pharika's Spawn, 3 Forest], mana: {B: 6}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Pharika's Spawn}]
expect: [{always: [{card: Pharika's Spawn, counters: {+1/+1: 2}}, {card: Grizzly Bears, zone: graveyard}]}]
---
source: Pharika's Spawn
players: {Ana: {hand: [Pharika's Spawn], mana: {B: 4}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Pharika's Spawn}]
expect: [{always: {card: Grizzly Bears}}]
---
source: Phosphorescent Feast
players:
  Ana: {mana: {G: 5}, hand: [Phosphorescent Feast, Craw Wurm, Grizzly Bears, Hill Giant]}
  Nik: {}
script: [{cast: Phosphorescent Feast}]
expect:
  - possible: {player: Ana, life: 26}
  - outcomes: 4
---
source: Phyrexian Dreadnought
players: {Ana: {hand: [Phyrexian Dreadnought], mana: {C: 1}, battlefield: [2 Craw Wurm]}}
script: [{cast: Phyrexian Dreadnought}]
expect:
  - {possible: [{card: Phyrexian Dreadnought}, {card: Craw Wurm, zone: graveyard, count: 2}]}
  - {never: [{card: Phyrexian Dreadnought}, {card: Craw Wurm}]}
  - {outcomes: 4}
---
source: Phyrexian Ingester
players:
  Ana: {battlefield: [Phyrexian Ingester]}
  Nik: {exile: [{card: Craw Wurm, exiled_with: Phyrexian Ingester}]}
expect:
  - always: {card: Phyrexian Ingester, pt: 9/7}
---
source: Phyrexian Purge
players: {Ana: {mana: {B: 2, R: 2}, hand: [Phyrexian Purge]}, Nik: {battlefield: [Memnite, Ornithopter]}}
script: [{cast: Phyrexian Purge, targets: [Memnite, Ornithopter]}]
expect: [{always: {player: Ana, life: 14}}]
---
source: Phytotitan
players: {Ana: {hand: [Vindicate], mana: {W: 2, B: 1}, battlefield: [Phytotitan]}}
script: [{cast: Vindicate, targets: [Phytotitan]}]
until: {turn: 3, step: upkeep}
expect: [{always: {card: Phytotitan, tapped: true}}, {outcomes: 1}]
---
source: Pia Nalaar, Chief Mechanic
turn: {before: end}
players: {Ana: {battlefield: ['Pia Nalaar, Chief Mechanic'], counters: {energy: 2}}}
script: [{activate: Nalaar Aetherjet, at: end}]
expect: [{possible: {card: Nalaar Aetherjet, pt: 2/2}}, {possible: {card: Nalaar Aetherjet, pt: 1/1}}, {outcomes: 2}]
---
source: Pirated Copy
players:
  Ana: {mana: {U: 5}, hand: [Pirated Copy], battlefield: [Hill Giant]}
  Nik: {}
script:
  - {cast: Pirated Copy}
  - {choose: true}
  - {attack: [{card: Hill Giant}]}
expect:
  - always: {zone: hand, player: Ana, count: 1}
---
source: Pit Automaton
players: {Ana: {battlefield: [Pit Automaton, Afterburner Expert], mana: {G: 6}}, Nik: {}}
script: [{activate: Pit Automaton, ability: 3}, {activate: Afterburner Expert}]
expect: [{always: {card: Afterburner Expert, counters: {+1/+1: 4}}}]
---
source: Pit of Offerings
players: {Ana: {battlefield: [Pit of Offerings], exile: [{card: Watchwolf, exiled_with: Pit of Offerings}]}}
expect: [{legal: {pay: "{G}"}}, {illegal: {pay: "{R}"}}]
---
source: Pitchstone Wall
players: {Ana: {hand: [Mind Rot], mana: {B: 3}}, Nik: {battlefield: [Pitchstone Wall], hand: [Grizzly Bears]}}
script: [{cast: Mind Rot, targets: [Nik]}]
expect: [{possible: [{card: Grizzly Bears, zone: hand}, {card: Pitchstone Wall, zone: graveyard}]}, {outcomes: 2}]
---
source: Plagiarize
turn: {player: Nik}
players:
  Ana: {mana: {U: 4}, hand: [Plagiarize]}
  Nik: {mana: {U: 3}, hand: [Divination]}
script: [{cast: Divination, by: Nik}, {cast: Plagiarize, targets: [Nik], respond: true}]
expect:
  - always: [{zone: hand, player: Ana, count: 2}, {zone: hand, player: Nik, count: 0}]
  - outcomes: 1
---
source: Plague Reaver
until: {turn: 2, step: upkeep}
players: {Ana: {battlefield: [Plague Reaver], hand: [2 Forest]}, Nik: {}}
script: [{activate: Plague Reaver}]
expect: [{always: {card: Plague Reaver, player: Nik}}, {outcomes: 1}]
---
source: "Planar Chaos"
players:
  Ana: {battlefield: ["Planar Chaos"]}
  Nik: {battlefield: [Chance Encounter], hand: [Shock], mana: {R: 1}}
script: [{cast: Shock, by: Nik, targets: [Ana]}]
expect: [{possible: [{player: Ana, life: 18}, {card: Chance Encounter, counters: {luck: 1}}]}, {possible: {player: Ana, life: 20}}, {outcomes: 2}]
---
source: Planar Overlay
players:
  Ana: {mana: {U: 3}, battlefield: [2 Forest], hand: [Planar Overlay]}
  Nik: {battlefield: [Tundra, Island]}
script: [{cast: Planar Overlay}]
expect:
  - always: [{card: Forest, count: 1}, {card: Tundra, zone: hand}]
  - possible: {card: Island}
  - possible: {card: Island, zone: hand}
---
source: Planeswalker's Mischief
players: {Ana: {battlefield: [Planeswalker's Mischief], mana: {U: 4}}, Nik: {hand: [Shock]}}
script: [{activate: Planeswalker's Mischief}, {cast: Shock, by: Ana, targets: [Nik]}]
until: end
expect: [{always: [{player: Nik, life: 18}, {card: Shock, zone: graveyard}]}]
---
source: Planeswalker's Mischief
players: {Ana: {battlefield: [Planeswalker's Mischief], mana: {U: 4}}, Nik: {hand: [Shock]}}
script: [{activate: Planeswalker's Mischief}]
until: end
expect: [{always: {card: Shock, zone: hand}}]
---
source: Plargg and Nassari
turn: {before: upkeep}
players: {Ana: {battlefield: [Plargg and Nassari], library: [Forest, Grizzly Bears]}, Nik: {library: [Hill Giant]}}
until: upkeep
expect:
  - {possible: {card: Grizzly Bears, player: Ana}}
  - {possible: {card: Hill Giant, player: Ana}}
  - {never: [{card: Grizzly Bears}, {card: Hill Giant}]}
  - {outcomes: 3}
---
source: Plasma Caster
players:
  Ana: {battlefield: [Grizzly Bears, {card: Plasma Caster, attached_to: Grizzly Bears}]}
  Nik: {battlefield: [Wall of Stone]}
script:
  - {attack: [Grizzly Bears]}
  - {block: [{card: Wall of Stone, attacker: Grizzly Bears}]}
  - {activate: Plasma Caster, ability: 3}
expect: [{possible: {card: Wall of Stone, zone: exile}}, {possible: {card: Wall of Stone, damage: 4}}, {outcomes: 2}]
---
source: Plated Pegasus
players:
  Ana: {mana: {R: 1}, hand: [Shock], battlefield: [Plated Pegasus]}
  Nik: {}
script:
  - {cast: Shock, targets: [Nik]}
expect:
  - always: {player: Nik, life: 19}
  - outcomes: 1
---
source: Pledge of Loyalty
players:
  Ana: {mana: {R: 1, G: 1}, hand: [Shock, Giant Growth], battlefield: [Hill Giant, {card: Pledge of Loyalty, attached_to:
    Grizzly Bears}]}
  Nik: {battlefield: [Grizzly Bears]}
expect:
  - illegal: {cast: Shock, targets: [Grizzly Bears]}
  - legal: {cast: Giant Growth, targets: [Grizzly Bears]}
  - always: {card: Pledge of Loyalty}
---
source: Plumb the Forbidden
players: {Ana: {mana: {B: 2}, hand: [Plumb the Forbidden], battlefield: [2 Memnite], library: [3 Island]}}
script: [{cast: Plumb the Forbidden}]
expect: [{possible: [{player: Ana, life: 17}, {card: Memnite, count: 0}]}, {outcomes: 3}]
---
source: Plunge into Darkness
players:
  Ana: {mana: {B: 2}, life: 3, library: [Forest, Island], hand: [Plunge into Darkness]}
script: [{cast: Plunge into Darkness, modes: [2]}]
expect:
  - possible: [{player: Ana, life: 1}, {card: Island, zone: hand}, {card: Forest, zone: exile}]
  - never: [{player: Ana, life: 2}, {card: Island, zone: hand}]
---
source: "Pollen Remedy"
players:
  Ana: {hand: ["Pollen Remedy", Lava Axe], mana: {W: 1, R: 5}}
  Nik: {}
script: [{cast: "Pollen Remedy", targets: [Nik, Ana], divide: [2, 1]}, {cast: Lava Axe, targets: [Nik]}]
expect: [{possible: {player: Nik, life: 17}}, {never: {player: Nik, life: 18}}]
---
source: Polluted Cistern
players: {Ana: {mana: {C: 2}, battlefield: [Polluted Cistern, Millstone], library: [Ornithopter, Grizzly Bears]}, Nik: {}}
script: [{activate: Millstone, targets: [Ana]}]
expect: [{always: {player: Nik, life: 18}}, {outcomes: 1}]
---
source: Pollywog Symbiote
players: {Ana: {mana: {U: 3}, battlefield: [Pollywog Symbiote], hand: [Dreamtail Heron]}}
expect: [{legal: {cast: Dreamtail Heron, with: [mutate]}}]
---
source: Polukranos, Unchained
players:
  Ana: {mana: {B: 5, G: 1}, graveyard: ["Polukranos, Unchained", 6 Forest]}
  Nik: {}
script:
  - {cast: Polukranos}
expect:
  - always: {card: Polukranos, pt: 12/12}
  - outcomes: 1
---
source: Polukranos, World Eater
players: {Ana: {battlefield: ['Polukranos, World Eater'], mana: {G: 5}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{activate: 'Polukranos, World Eater', x: 2}]
expect:
  - {possible: [{card: Grizzly Bears, zone: graveyard}, {card: 'Polukranos, World Eater', damage: 2}]}
  - {outcomes: 2}
---
source: Portcullis
players: {Ana: {battlefield: [Portcullis, 2 Hill Giant], hand: [Grizzly Bears, Shatter], mana: {G: 2, R: 2}}, Nik: {}}
script: [{cast: Grizzly Bears}, {expect: [{always: {card: Grizzly Bears, zone: exile}}]}, {cast: Shatter}]
expect: [{always: {card: Grizzly Bears}}]
---
source: Portent Tracker
players: {Ana: {battlefield: [Portent Tracker, {card: Invasion of Zendikar, counters: {defense: 3}}]}, Nik: {}}
script: [{activate: Portent Tracker, ability: 2}]
expect: [{always: {card: Invasion of Zendikar, counters: {defense: 2}}}]
---
source: Possibility Technician
players: {Ana: {hand: [Possibility Technician, Lightning Bolt], library: [Forest], mana: {R: 4}}, Nik: {}}
script:
  - {cast: Possibility Technician}
  - {expect: [{legal: {play: Forest}}]}
  - {cast: Lightning Bolt, targets: [Possibility Technician]}
expect: [{illegal: {play: Forest}}]
---
source: Power Sink
players: {Ana: {mana: {R: 1}, battlefield: [Forest], hand: [Memnite]}, Nik: {mana: {U: 4}, hand: [Power Sink]}}
script: [{cast: Memnite}, {cast: Power Sink, x: 3, respond: true}]
expect: [{always: [{card: Memnite, zone: graveyard}, {card: Forest, tapped: true}, {player: Ana, mana: ""}]}]
---
source: Powerbalance
players: {Ana: {hand: [Grizzly Bears, Ornithopter], mana: {G: 2}}, Nik: {battlefield: [Powerbalance], library: [Alpha Myr]}}
script: [{cast: Ornithopter}, {expect: [{never: {card: Alpha Myr}}]}, {cast: Grizzly Bears}]
expect: [{possible: {card: Alpha Myr}}]
---
source: Powerful Broker
players: {Ana: {battlefield: [{card: Powerful Broker, counters: {+1/+1: 2, charge: 1}}]}}
script: [{activate: Powerful Broker, targets: [Powerful Broker]}]
expect: [{always: {card: Powerful Broker, counters: {+1/+1: 3, charge: 2}}}, {outcomes: 1}]
---
source: Pox
players:
  Ana: {mana: {B: 3}, life: 7, hand: [Pox, 2 Shock]}
  Nik: {battlefield: [4 Grizzly Bears, 3 Forest]}
script: [{cast: Pox}]
expect:
  - always: [{player: Ana, life: 4}, {player: Nik, life: 13}, {zone: hand, count: 1}, {card: Grizzly Bears, count: 2},
      {card: Forest, count: 2}]
  - outcomes: 1
---
source: Pox Plague
players:
  Ana: {mana: {B: 5}, life: 7, hand: [Pox Plague, 2 Shock]}
  Nik: {battlefield: [4 Grizzly Bears, 3 Forest]}
script: [{cast: Pox Plague}]
expect:
  - always: [{player: Ana, life: 4}, {player: Nik, life: 10}, {zone: hand, count: 1},
      {zone: battlefield, player: Nik, count: 4}]
  - outcomes: 4
---
source: Precursor Golem
players:
  Ana: {battlefield: [Precursor Golem, Obsianus Golem, Grizzly Bears], hand: [Giant Growth], mana: {G: 1}}
  Nik: {}
script: [{cast: Giant Growth, targets: [Precursor Golem]}]
expect: [{always: [{card: Precursor Golem, pt: 6/6}, {card: Obsianus Golem, pt: 7/9}, {card: Grizzly Bears, pt: 2/2}]}]
---
source: Preferred Selection
turn: {before: upkeep}
players: {Ana: {battlefield: [Preferred Selection, 4 Forest], library: [Shock, Grizzly Bears]}}
until: upkeep
expect: [{possible: [{card: Shock, zone: hand}, {card: Preferred Selection, zone: graveyard}]}, {outcomes: 4}]
---
source: Press the Enemy
players: {Ana: {mana: {U: 4}, hand: [Press the Enemy, Boltwave, Lava Axe]}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Press the Enemy}]
expect: [{possible: {player: Nik, life: 17}}, {outcomes: 2}]
---
source: "Preston Garvey, Minuteman"
players:
  Ana: {battlefield: ["Preston Garvey, Minuteman", {card: Wastes, tapped: true}]}
  Nik: {}
script: [{attack: ["Preston Garvey, Minuteman"]}]
expect: [{possible: {card: Wastes, tapped: false, could_produce: "{W}{U}{B}{R}{G}{C}"}}, {possible: {card: Wastes, tapped: true}}, {outcomes: 2}]
---
source: Price of Betrayal
players:
  Ana: {mana: {B: 1}, hand: [Price of Betrayal]}
  Nik: {counters: {poison: 7}}
script: [{cast: Price of Betrayal}]
expect:
  - possible: {player: Nik, counters: {poison: 2}}
  - outcomes: 6
---
source: Primal Amulet
players: {Ana: {battlefield: [{card: Primal Amulet, counters: {charge: 3}}], hand: [Shock], mana: {R: 1}}, Nik: {}}
script: [{cast: Shock, targets: [Nik]}]
expect: [{possible: {card: Primal Wellspring, counters: {charge: 0}}}, {possible: {card: Primal Amulet, counters: {charge: 4}}}, {outcomes: 2}]
---
source: Primal Clay
players:
  Ana: {mana: {C: 4}, hand: [Primal Clay]}
  Nik: {}
script:
  - {cast: Primal Clay}
expect:
  - possible: {card: Primal Clay, pt: 3/3, lacks: [flying]}
  - possible: {card: Primal Clay, pt: 2/2, has: [flying]}
  - possible: {card: Primal Clay, pt: 1/6, is: [Wall], has: [defender]}
  - outcomes: 3
---
source: Primal Plasma
players:
  Ana: {mana: {U: 8}, hand: [Primal Plasma, Clone]}
  Nik: {}
script:
  - {cast: Primal Plasma}
  - {choose: 2}
  - {cast: Clone}
  - {choose: true}
  - {choose: 3}
expect:
  - always: [{card: Primal Plasma, pt: 2/2, has: [flying]}, {card: Primal Plasma, pt: 1/6, has: [flying, defender]}]
  - outcomes: 1
---
source: Primal Surge
players:
  Ana: {mana: {G: 10}, library: [Forest, Grizzly Bears, Shock, Island], hand: [Primal Surge]}
script: [{cast: Primal Surge}]
expect:
  - possible: [{card: Forest}, {card: Grizzly Bears}, {card: Shock, zone: exile}]
  - always: {card: Island, zone: library}
  - outcomes: 3
---
source: Primal Wellspring
players: {Ana: {battlefield: [Primal Wellspring], hand: [Lava Spike]}, Nik: {}}
script: [{cast: Lava Spike, targets: [Nik]}]
expect: [{possible: {player: Nik, life: 14}}, {outcomes: 2}]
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
source: Primitive Etchings
turn: {number: 3, step: upkeep}
players:
  Ana: {battlefield: [Primitive Etchings], library: [3 Grizzly Bears]}
  Nik: {}
until: main1
expect:
  - always: {zone: hand, player: Ana, count: 2}
  - outcomes: 1
---
source: Primordial Mist
players: {Ana: {battlefield: [Primordial Mist, {card: Grizzly Bears, face_down: true}], mana: {G: 2}}, Nik: {}}
script: [{activate: Primordial Mist}, {cast: Grizzly Bears}]
expect: [{always: {card: Grizzly Bears, face_down: false}}]
---
source: Printlifter Ooze
players: {Ana: {battlefield: [Printlifter Ooze, {card: Willbender, face_down: true}], mana: {U: 2}}}
script: [{special: {face_down: true}, kind: turn_face_up}]
expect: [{always: {card: Ooze Token, pt: 2/2}}, {outcomes: 1}]
---
source: Priority Boarding
players: {Ana: {battlefield: [Priority Boarding, Atomwheel Acrobats], library: [Grizzly Bears], mana: {G: 5}}, Nik: {}}
script: [{activate: Atomwheel Acrobats}, {cast: Grizzly Bears}]
expect: [{always: [{card: Grizzly Bears}, {card: Atomwheel Acrobats, counters: {+1/+1: 0}}]}]
---
source: Prishe's Wanderings
players:
  Ana: {mana: {G: 3}, battlefield: [Grizzly Bears], library: [Forest], hand: [Prishe's Wanderings]}
  Nik: {}
script: [{cast: Prishe's Wanderings}]
expect:
  - always: {card: Grizzly Bears, pt: 3/3}
  - possible: {card: Forest, tapped: true}
---
source: Prisoner's Dilemma
players: {Ana: {mana: {R: 5}, hand: ["Prisoner's Dilemma"], battlefield: [Grudge Keeper]}, Nik: {}, Eve: {}}
script: [{cast: "Prisoner's Dilemma"}]
expect:
  - possible: [{player: Nik, life: 16}, {player: Eve, life: 16}]
  - possible: [{player: Nik, life: 12}, {player: Eve, life: 12}]
  - possible: [{player: Nik, life: 8}, {player: Eve, life: 20}]
  - always: {triggered: Grudge Keeper, count: 0}
  - outcomes: 4
---
source: Profaner of the Dead
players:
  Ana: {battlefield: [{card: Savannah Lions, counters: {+1/+1: 2}}], hand: [Profaner of the Dead], mana: {U: 4}}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
script: [{cast: Profaner of the Dead}]
expect:
  - {possible: [{card: Savannah Lions, zone: graveyard}, {card: Grizzly Bears, zone: hand}]}
  - {possible: [{card: Profaner of the Dead, zone: graveyard}, {card: Grizzly Bears, zone: hand}]}
  - {always: {card: Hill Giant}}
---
source: "Professor Hojo"
players:
  Ana: {battlefield: ["Professor Hojo", Vulshok Morningstar, Short Sword]}
  Nik: {}
script: [{activate: Vulshok Morningstar}]
expect: [{always: {card: Vulshok Morningstar, attached_to: "Professor Hojo"}}, {illegal: {activate: Short Sword}}]
---
source: Professor Onyx
players: {Ana: {battlefield: [{card: Professor Onyx, counters: {loyalty: 8}}]}, Nik: {hand: [Forest], life: 22}}
script: [{activate: Professor Onyx, ability: 4}]
expect: [{possible: {player: Nik, life: 4}}, {possible: {player: Nik, life: 1}}, {outcomes: 2}]
---
source: Promise of Loyalty
players:
  Ana: {mana: {W: 5}, hand: [Promise of Loyalty]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
script: [{cast: Promise of Loyalty}, {attack: any, by: Nik, at: {turn: 2, step: attackers}}]
expect:
  - always: [{zone: battlefield, player: Nik, count: 1, counters: {vow: 1}}, {player: Ana, life: 20}]
  - outcomes: 2
---
source: Prophecy
until: {turn: 2, step: upkeep}
players:
  Ana: {mana: {W: 1}, hand: [Prophecy]}
  Nik: {library: [Forest]}
script: [{cast: Prophecy}]
expect:
  - always: [{player: Ana, life: 21}, {zone: hand, count: 1, player: Ana}]
---
source: Protean Raider
players:
  Ana: {hand: [2 Protean Raider], battlefield: [Hill Giant, 2 Island, 4 Mountain]}
  Nik: {}
script:
  - {cast: Protean Raider, pay: [Island, 2 Mountain]}
  - {attack: [Hill Giant]}
  - {cast: Protean Raider, at: main2}
  - {choose: true}
  - {choose: Hill Giant}
expect:
  - always: [{card: Hill Giant, count: 2}, {card: Protean Raider, count: 1}]
---
source: Protection Racket
turn: {before: upkeep}
players: {Ana: {battlefield: [Protection Racket], library: [Hill Giant, Grizzly Bears]}, Nik: {}, Oz: {}}
until: upkeep
expect:
  - {possible: [{player: Nik, life: 16}, {card: Hill Giant, zone: exile}, {card: Grizzly Bears, zone: hand}]}
  - {possible: [{player: Oz, life: 18}, {card: Hill Giant, zone: hand}, {card: Grizzly Bears, zone: exile}]}
  - {outcomes: 4}
---
source: Prototype Portal
players:
  Ana: {battlefield: [Prototype Portal], mana: {C: 3}, exile: [{card: Mind Stone, exiled_with: Prototype Portal}]}
script: [{activate: Prototype Portal}]
expect: [{always: [{card: Mind Stone, token: true}, {player: Ana, mana: "{C}"}]}, {outcomes: 1}]
---
source: Provoke the Trolls
players:
  Ana: {mana: {R: 4}, battlefield: [Craw Wurm], hand: [Provoke the Trolls]}
script: [{cast: Provoke the Trolls, targets: [Craw Wurm]}]
expect:
  - always: {card: Craw Wurm, pt: 11/4, damage: 3}
  - outcomes: 1
---
source: Psychic Paper
players:
  Ana: {mana: {C: 2}, battlefield: [Psychic Paper, {card: Grizzly Bears, id: it}], graveyard: [Hill Giant]}
  Nik: {}
script:
  - {activate: Psychic Paper, targets: [it]}
expect:
  - possible: {card: Hill Giant, zone: battlefield, pt: 2/2, is: [Giant], is_not: [Bear]}
---
source: Psychic Purge
turn: {player: Nik}
players:
  Ana: {mana: {}, hand: [Psychic Purge]}
  Nik: {mana: {B: 3}, hand: [Mind Rot]}
script: [{cast: Mind Rot, targets: [Ana]}]
expect:
  - always: {player: Nik, life: 15}
---
source: Psychic Rebuttal
players:
  Ana: {mana: {U: 2}, graveyard: [Divination, Divination], hand: [Psychic Rebuttal]}
  Nik: {mana: {R: 1}, hand: [Shock]}
script:
  - {cast: Shock, targets: [Ana]}
  - {cast: Psychic Rebuttal, respond: true}
expect:
  - possible: [{player: Ana, life: 20}, {player: Nik, life: 18}]
  - never: {player: Ana, life: 16}
  - outcomes: 3
---
source: Psychic Spiral
players:
  Ana: {mana: {U: 5}, graveyard: [2 Forest], library: [], hand: [Psychic Spiral]}
  Nik: {library: [3 Island]}
script: [{cast: Psychic Spiral, targets: [Nik]}]
expect:
  - always: [{card: Forest, zone: library, count: 2}, {card: Island, zone: graveyard, count: 2}]
---
source: Psychic Surgery
players: {Ana: {battlefield: [Evolving Wilds], library: [2 Grizzly Bears]}, Nik: {battlefield: [Psychic Surgery]}}
script: [{activate: Evolving Wilds}]
expect: [{possible: {card: Grizzly Bears, zone: exile, count: 1}}, {outcomes: 2}]
---
source: Psychic Theft
players: {Ana: {mana: {U: 2, R: 1}, hand: [Psychic Theft]}, Nik: {hand: [Boltwave]}}
script: [{cast: Psychic Theft, targets: [Nik]}, {expect: [{legal: {cast: Boltwave, by: Ana}}]}]
until: end
expect: [{always: {card: Boltwave, zone: hand}}]
---
source: Psychic Transfer
players:
  Ana: {mana: {U: 5}, life: 15, hand: [Psychic Transfer]}
  Nik: {}
script: [{cast: Psychic Transfer, targets: [Nik]}]
expect:
  - always: [{player: Ana, life: 20}, {player: Nik, life: 15}]
---
source: Psychic Transfer
players:
  Ana: {mana: {U: 5}, life: 14, hand: [Psychic Transfer]}
  Nik: {}
script: [{cast: Psychic Transfer, targets: [Nik]}]
expect:
  - always: {player: Ana, life: 14}
---
source: Psychotic Episode
players:
  Ana: {mana: {B: 3}, hand: [Psychotic Episode]}
  Nik: {hand: [Grizzly Bears], library: [Forest, Island]}
script: [{cast: Psychotic Episode, targets: [Nik]}]
expect:
  - possible: {card: Grizzly Bears, zone: library}
  - possible: {card: Grizzly Bears, zone: hand}
  - outcomes: 2
---
source: Public Enemy
players:
  Ana: {battlefield: [Hill Giant]}
  Nik: {battlefield: [Grizzly Bears, {card: Public Enemy, attached_to: Grizzly Bears}]}
  Oli: {life: 20}
expect:
  - illegal: {attack: [{card: Hill Giant, defender: Oli}]}
  - legal: {attack: [{card: Hill Giant, defender: Nik}]}
---
source: Puca's Covenant
players: {Ana: {battlefield: [Puca's Covenant, {card: Grizzly Bears, counters: {oil: 2}}], graveyard: [Alpha Myr, Hill Giant], hand: [Shock], mana: {R: 1}}}
script: [{cast: Shock, targets: [Grizzly Bears]}]
expect: [{possible: {card: Alpha Myr, zone: hand}}, {outcomes: 2}]
---
source: Puca's Mischief
turn: {before: upkeep}
players: {Ana: {battlefield: [Puca's Mischief]}, Nik: {battlefield: [Grizzly Bears, Craw Wurm]}}
until: upkeep
expect:
  - {always: {card: Craw Wurm, player: Nik}}
  - {possible: [{card: Grizzly Bears, player: Ana}, {card: Puca's Mischief, player: Nik}]}
  - {outcomes: 2}
---
source: Pulling Teeth
players: {Ana: {mana: {B: 2}, hand: [Pulling Teeth], library: [Forest]}, Nik: {library: [Shock]}, Eve: {hand: [3 Island], library: []}}
script: [{cast: Pulling Teeth, targets: [Eve]}]
expect: [{possible: {zone: hand, count: 2}}, {possible: {zone: hand, count: 1}}, {outcomes: 2}]
---
source: Pulmonic Sliver
players:
  Ana: {mana: {R: 1}, hand: [Shock], battlefield: [Pulmonic Sliver, Metallic Sliver]}
  Nik: {}
script:
  - {cast: Shock, targets: [Metallic Sliver]}
expect:
  - possible: {card: Metallic Sliver, zone: library}
  - outcomes: 2
---
source: Puppet Master
players:
  Ana:
    battlefield: [Grizzly Bears, {card: Puppet Master, attached_to: Grizzly Bears}]
    hand: [Shock]
    mana: {R: 1, U: 3}
  Nik: {}
script: [{cast: Shock, targets: [Grizzly Bears]}]
expect: [{always: {card: Grizzly Bears, zone: hand}}, {possible: {card: Puppet Master, zone: hand}}, {outcomes: 2}]
---
source: Purphoros, Bronze-Blooded
until: end
players: {Ana: {battlefield: ["Purphoros, Bronze-Blooded"], mana: {R: 3}, hand: [Hill Giant, Ornithopter, Craw Wurm]}}
script: [{activate: "Purphoros, Bronze-Blooded"}]
expect: [{possible: {card: Ornithopter, zone: graveyard}}, {always: {card: Craw Wurm, zone: hand}}, {outcomes: 3}]
---
source: Pyretic Charge
players:
  Ana: {mana: {R: 5}, battlefield: [Grizzly Bears], hand: [Pyretic Charge, 2 Forest]}
script: [{cast: Pyretic Charge}]
expect:
  - always: [{zone: hand, count: 4}, {card: Grizzly Bears, pt: 4/2}]
  - outcomes: 1
---
source: Pyromancer's Goggles
players: {Ana: {battlefield: [Pyromancer's Goggles], hand: [Shock]}}
script: [{cast: Shock, targets: [Opponent]}]
expect: [{possible: {player: Opponent, life: 16}}, {possible: {player: Ana, life: 18}}, {outcomes: 2}]
---
source: Pyxis of Pandemonium
players:
  Ana: {battlefield: [Pyxis of Pandemonium], mana: {U: 8}, hand: [Twiddle], library: [Shock]}
  Nik: {library: [Hill Giant]}
script: [{activate: Pyxis of Pandemonium, ability: 1}, {cast: Twiddle}, {activate: Pyxis of Pandemonium, ability: 2}]
expect: [{always: [{card: Hill Giant, player: Nik}, {card: Shock, zone: exile}]}, {outcomes: 1}]
