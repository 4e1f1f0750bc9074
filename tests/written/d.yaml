source: Dack Fayden
players:
  Ana: {battlefield: [{card: Dack Fayden, counters: {loyalty: 6}}], hand: [Giant Growth], mana: {G: 1}}
  Nik: {battlefield: [Hill Giant]}
script: [{activate: Dack Fayden, ability: 3}, {cast: Giant Growth}]
expect: [{always: {card: Hill Giant, player: Ana, pt: 6/6}}, {outcomes: 1}]
---
source: Dance of Many
players: {Ana: {hand: [Dance of Many, Disenchant], mana: {U: 2, W: 2}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Dance of Many}, {cast: Disenchant}]
expect: [{always: {card: Grizzly Bears, count: 1}}, {outcomes: 1}]
---
source: Dance of Many
players: {Ana: {hand: [Dance of Many, Unsummon], mana: {U: 3}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Dance of Many}, {cast: Unsummon, targets: [Grizzly Bears]}]
expect:
  - {possible: [{card: Dance of Many, zone: graveyard}, {card: Grizzly Bears, player: Nik}]}
  - {possible: [{card: Dance of Many}, {card: Grizzly Bears, player: Ana}]}
  - {outcomes: 2}
---
source: Dance of the Dead
players: {Ana: {hand: [Dance of the Dead], mana: {B: 2}}, Nik: {graveyard: [Hill Giant]}}
script: [{cast: Dance of the Dead}]
expect:
  - {always: [{card: Hill Giant, player: Ana, pt: 4/4, tapped: true}, {card: Dance of the Dead, attached_to: Hill Giant}]}
  - {outcomes: 1}
---
source: Dance of the Manse
players:
  Ana: {mana: {W: 7, U: 1}, graveyard: [Sol Ring], hand: [Dance of the Manse]}
script: [{cast: Dance of the Manse, targets: [Sol Ring], x: 6}]
expect:
  - always: {card: Sol Ring, pt: 4/4, is: artifact}
  - outcomes: 1
---
source: "Dance with Calamity"
players:
  Ana: {hand: ["Dance with Calamity"], mana: {R: 8}, library: [2 Scaled Wurm]}
  Nik: {}
script: [{cast: "Dance with Calamity"}]
expect: [{possible: {card: Scaled Wurm, count: 1}}, {never: [{card: Scaled Wurm}, {zone: library, player: Ana, count: 0}]}, {outcomes: 4}]
---
source: Dancing Sword
players: {Ana: {battlefield: [Grizzly Bears, {card: Dancing Sword, attached_to: Grizzly Bears}], hand: [Lightning Bolt], mana: {R: 1}}, Nik: {}}
script: [{cast: Lightning Bolt, targets: [Grizzly Bears]}]
expect: [{possible: {card: Dancing Sword, pt: 2/1, has: flying, is_not: Equipment}}, {outcomes: 2}]
---
source: Danny Pink
players:
  Ana: {mana: {G: 2}, hand: [2 Battlegrowth], battlefield: [Danny Pink, Grizzly Bears], library: [3 Forest]}
  Nik: {}
script:
  - {cast: Battlegrowth, targets: [Grizzly Bears]}
  - {resolve: all}
  - {cast: Battlegrowth, targets: [Grizzly Bears]}
expect:
  - always: {card: Forest, zone: hand, count: 1}
---
source: Danse Macabre
players:
  Ana: {mana: {B: 5}, battlefield: [Grizzly Bears], hand: [Danse Macabre]}
  Nik: {battlefield: [Hill Giant], graveyard: [Craw Wurm]}
script: [{cast: Danse Macabre}]
expect:
  - possible: {zone: battlefield, player: Ana, count: 2}
  - always: {card: Craw Wurm, zone: graveyard}
  - outcomes: 4
---
source: "Daredevil, Man Without Fear"
players: {Ana: {battlefield: ["Daredevil, Man Without Fear", 2 Forest], library: [Woodland Changeling]}, Nik: {}}
script: [{attack: ["Daredevil, Man Without Fear"]}, {cast: Woodland Changeling, at: main2}]
expect: [{always: [{card: Woodland Changeling}, {player: Nik, life: 15}]}]
---
source: Daretti, Ingenious Iconoclast
players:
  Ana: {battlefield: [{card: "Daretti, Ingenious Iconoclast", counters: {loyalty: 6}}]}
  Nik: {battlefield: [Sol Ring], graveyard: [Ornithopter]}
script: [{activate: "Daretti, Ingenious Iconoclast", ability: 3}]
expect:
  - {possible: {card: Ornithopter, player: Ana, count: 3}}
  - {possible: {card: Sol Ring, player: Ana, count: 3}}
  - {outcomes: 2}
---
source: "Dargo, the Shipwrecker"
players: {Ana: {battlefield: [Lotus Petal, 2 Memnite], hand: ["Dargo, the Shipwrecker"]}}
script: [{activate: Lotus Petal, produces: "{R}"}, {cast: Dargo}]
expect: [{always: {zone: graveyard, count: 3}}, {outcomes: 1}]
---
source: "Darigaaz, the Igniter"
players: {Ana: {battlefield: ["Darigaaz, the Igniter", 3 Mountain]}, Nik: {hand: [Shock, Hill Giant, Grizzly Bears]}}
script: [{attack: ["Darigaaz, the Igniter"]}]
expect: [{possible: {player: Nik, life: 12}}, {possible: {player: Nik, life: 13}}, {never: {player: Nik, life: 11}}]
---
source: Darksteel Mutation
players:
  Ana: {battlefield: [Serra Angel, {card: Darksteel Mutation, attached_to: Serra Angel}]}
  Nik: {}
expect:
  - always: {card: Serra Angel, pt: 0/1, is: [Insect, artifact, white], is_not: [Angel], has: [indestructible], lacks:
      [flying]}
---
source: Davros, Dalek Creator
turn: {before: end}
players:
  Ana: {battlefield: ["Davros, Dalek Creator"]}
  Nik: {this_turn: {life_lost: 3}, hand: [Shock]}
  Eve: {this_turn: {life_lost: 2}, hand: [Forest]}
expect: [{always: [{card: Dalek Token, count: 1}, {card: Forest, zone: hand}]}, {possible: {card: Shock, zone: graveyard}}, {outcomes: 2}]
---
source: Dawn Evangel
players: {Ana: {battlefield: [Dawn Evangel, {card: Pacifism, attached_to: Hill Giant}], graveyard: [2 Memnite], hand: [2 Lightning Bolt], mana: {R: 2}}, Nik: {battlefield: [Hill Giant, Grizzly Bears]}}
script: [{cast: Lightning Bolt, targets: [Grizzly Bears]}, {cast: Lightning Bolt, targets: [Hill Giant]}]
expect: [{always: {card: Memnite, zone: hand, count: 1}}]
---
source: Dawn-Blessed Pennant
players: {Ana: {hand: [Dawn-Blessed Pennant, Llanowar Elves], graveyard: [Elvish Mystic, Hill Giant], mana: {G: 4}}, Nik: {}}
script: [{cast: Dawn-Blessed Pennant}, {choose: Elf}, {cast: Llanowar Elves}, {activate: Dawn-Blessed Pennant}]
expect: [{always: [{player: Ana, life: 21}, {card: Elvish Mystic, zone: hand}]}]
---
source: Dawnbreak Reclaimer
turn: {before: end}
players: {Ana: {battlefield: [Dawnbreak Reclaimer], graveyard: [Grizzly Bears]}, Nik: {graveyard: [Hill Giant]}}
until: end
expect: [{possible: [{card: Grizzly Bears, player: Ana}, {card: Hill Giant, player: Nik}]}, {outcomes: 2}]
---
source: Dawnglow Infusion
players: {Ana: {mana: {W: 3, G: 1}, hand: [Dawnglow Infusion]}}
script: [{cast: Dawnglow Infusion, x: 3}]
expect: [{always: {player: Ana, life: 26}}]
---
source: Daxos the Returned
players: {Ana: {battlefield: [Daxos the Returned], counters: {experience: 2}, mana: {W: 2, B: 1}}}
script: [{activate: Daxos the Returned}]
expect: [{always: {card: Spirit, pt: 2/2}}, {outcomes: 1}]
---
source: Daybreak Coronet
players:
  Ana: {mana: {W: 3}, hand: [Daybreak Coronet, Demystify], battlefield: [Grizzly Bears, Hill Giant, {card: Holy Strength, attached_to:
    Grizzly Bears}]}
  Nik: {}
script:
  - {expect: [{illegal: {cast: Daybreak Coronet, targets: [Hill Giant]}}]}
  - {cast: Daybreak Coronet}
  - {expect: [{always: {card: Grizzly Bears, pt: 6/7}}]}
  - {cast: Demystify, targets: [Holy Strength]}
expect:
  - always: {card: Daybreak Coronet, zone: graveyard}
  - outcomes: 1
---
source: Dazzling Sphinx
players: {Ana: {battlefield: [Dazzling Sphinx]}, Nik: {library: [Grizzly Bears, Chaplain's Blessing, Forest]}}
script: [{attack: [Dazzling Sphinx]}]
expect: [{possible: {player: Ana, life: 25}}, {always: {zone: exile, count: 0}}, {outcomes: 2}]
---
source: Dead-Iron Sledge
players: {Ana: {battlefield: [Ornithopter, {card: Dead-Iron Sledge, attached_to: Ornithopter}]}, Nik: {battlefield: [Giant Spider]}}
script: [{attack: [Ornithopter]}, {block: [{card: Giant Spider, attacker: Ornithopter}]}]
expect: [{always: {zone: graveyard, count: 2}}]
---
source: Deadly Brew
players:
  Ana: {mana: {B: 1, G: 1}, battlefield: [Grizzly Bears], graveyard: [Forest], hand: [Deadly Brew]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Deadly Brew}]
expect:
  - always: [{card: Grizzly Bears, zone: graveyard}, {card: Hill Giant, zone: graveyard}]
  - possible: {card: Forest, zone: hand}
  - outcomes: 2
---
source: Deadly Cover-Up
players:
  Ana: {mana: {B: 5}, graveyard: [Craw Wurm], hand: [Deadly Cover-Up]}
  Nik: {battlefield: [Grizzly Bears], hand: [Grizzly Bears], library: [Grizzly Bears, Forest]}
script: [{cast: Deadly Cover-Up, with: [optional]}]
expect:
  - possible: [{card: Grizzly Bears, zone: exile, count: 3}, {card: Forest, zone: hand}]
  - always: {card: Grizzly Bears, zone: exile}
  - outcomes: 4
---
source: Deadly Tempest
players:
  Ana: {mana: {B: 6}, battlefield: [Grizzly Bears], hand: [Deadly Tempest]}
  Nik: {battlefield: [2 Hill Giant, Darksteel Myr]}
script: [{cast: Deadly Tempest}]
expect:
  - always: [{player: Ana, life: 19}, {player: Nik, life: 18}]
  - outcomes: 1
---
source: Deadpool, Trading Card
players:
  Ana: {mana: {B: 3, R: 1}, hand: ["Deadpool, Trading Card"]}
  Nik: {battlefield: [Serra Angel]}
script:
  - {cast: Deadpool}
expect:
  - possible: [{card: Deadpool, pt: 5/3, has: [flying, vigilance]}, {card: Serra Angel, pt: 4/4, lacks: [flying]}]
  - outcomes: 2
---
source: Deal Broker
players:
  Ana: {battlefield: [Deal Broker]}
  Nik: {}
expect:
  - legal: {activate: Deal Broker}
---
source: Death or Glory
players: {Ana: {mana: {W: 5}, hand: [Death or Glory], graveyard: [Hill Giant, Craw Wurm]}, Nik: {}}
script: [{cast: Death or Glory}, {choose: [Craw Wurm]}, {choose: 1, by: Nik}]
expect: [{always: [{card: Craw Wurm, zone: exile}, {card: Hill Giant}]}, {outcomes: 1}]
---
source: Death's Oasis
players: {Ana: {battlefield: [Death's Oasis, Grizzly Bears], library: [Hill Giant, Llanowar Elves], hand: [Shock], mana: {R: 1}}}
script: [{cast: Shock, targets: [Grizzly Bears]}]
expect: [{always: {card: Llanowar Elves, zone: hand}}, {outcomes: 1}]
---
source: Death-Mask Duplicant
players:
  Ana: {mana: {C: 1}, battlefield: [Death-Mask Duplicant], graveyard: [Serra Angel]}
  Nik: {}
script:
  - {activate: Death-Mask Duplicant}
expect:
  - always: {card: Death-Mask Duplicant, has: [flying], lacks: [vigilance]}
  - outcomes: 1
---
source: Deathmist Raptor
players: {Ana: {battlefield: [{card: Willbender, face_down: true}], graveyard: [Deathmist Raptor], mana: {U: 2}}}
script: [{special: {face_down: true}, kind: turn_face_up}]
expect: [{possible: {card: Deathmist Raptor}}, {possible: {zone: battlefield, face_down: true}}, {outcomes: 3}]
---
source: Deceiver of Form
turn: {before: begin_combat}
players: {Ana: {battlefield: [Deceiver of Form, Grizzly Bears], library: [Hill Giant]}}
until: begin_combat
expect: [{always: {card: Deceiver of Form, pt: 8/8}}, {possible: {card: Hill Giant, pt: 3/3}}, {outcomes: 2}]
---
source: Decoy Gambit
players:
  Ana: {mana: {U: 3}, hand: [Decoy Gambit]}
  Nik: {battlefield: [Grizzly Bears]}
script: [{cast: Decoy Gambit, targets: [Grizzly Bears]}]
expect:
  - possible: [{card: Grizzly Bears}, {zone: hand, player: Ana, count: 1}]
  - possible: [{card: Grizzly Bears, zone: hand}, {zone: hand, player: Ana, count: 0}]
  - outcomes: 2
---
source: Decree of Annihilation
players:
  Ana: {mana: {R: 10}, hand: [Decree of Annihilation]}
  Nik: {battlefield: [Glorious Anthem, Grizzly Bears, Forest], graveyard: [Shock], hand: [Island]}
script: [{cast: Decree of Annihilation}]
expect:
  - always: [{card: Glorious Anthem}, {zone: exile, count: 4}]
  - outcomes: 1
---
source: Deep Gnome Terramancer
players: {Ana: {hand: [Evolving Wilds], library: [Forest]}, Nik: {battlefield: [Deep Gnome Terramancer], library: [2 Plains]}}
script: [{play: Evolving Wilds}, {expect: [{always: {triggered: Deep Gnome Terramancer, count: 0}}]}, {activate: Evolving Wilds}]
expect: [{possible: {card: Plains, tapped: true}}, {never: [{card: Plains}, {card: Forest, zone: library}]}]
---
source: Deepfathom Echo
turn: {before: begin_combat}
players: {Ana: {battlefield: [Deepfathom Echo, Craw Wurm], library: [Forest]}}
until: begin_combat
expect: [{always: {card: Forest, zone: hand}}, {possible: {card: Craw Wurm, count: 2}}, {outcomes: 2}]
---
source: Defiant Vanguard
players: {Ana: {battlefield: [Craw Wurm]}, Nik: {battlefield: [Defiant Vanguard]}}
script: [{attack: [Craw Wurm]}, {block: [{card: Defiant Vanguard, attacker: Craw Wurm}]}]
expect: [{always: {zone: graveyard, count: 2}}]
---
source: Delay
players: {Ana: {hand: [Memnite], library: [2 Island]}, Nik: {mana: {U: 2}, hand: [Delay]}}
script: [{cast: Memnite}, {cast: Delay, respond: true}]
until: {turn: 3, step: draw}
expect: [{always: {card: Memnite, zone: exile, counters: {time: 2}}}, {outcomes: 1}]
---
source: Delaying Shield
turn: {before: upkeep}
players: {Ana: {battlefield: [{card: Delaying Shield, counters: {delay: 2}}, 2 Plains]}}
until: upkeep
expect: [{possible: {player: Ana, life: 18}}, {possible: {player: Ana, life: 19}}, {outcomes: 2}]
---
source: Delif's Cone
players: {Ana: {battlefield: [Delif's Cone, Grizzly Bears]}, Nik: {}}
script: [{activate: Delif's Cone}, {attack: [Grizzly Bears]}]
expect: [{possible: [{player: Ana, life: 22}, {player: Nik, life: 20}]}, {outcomes: 2}]
---
source: Delif's Cube
players: {Ana: {battlefield: [Delif's Cube, Grizzly Bears], mana: {G: 2}}, Nik: {}}
script: [{activate: Delif's Cube, ability: 1}, {attack: [Grizzly Bears]}]
expect: [{always: [{card: Delif's Cube, counters: {cube: 1}}, {player: Nik, life: 20}]}]
---
source: "Delina, Wild Mage"
players: {Ana: {battlefield: ["Delina, Wild Mage"]}}
script: [{attack: ["Delina, Wild Mage"]}, {choose: false}]
expect: [{always: {player: Opponent, life: 14}}]
---
source: Delirium
turn: {player: Nik}
players:
  Ana: {battlefield: [2 Swamp, Mountain], hand: [Delirium]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {attack: [Hill Giant]}
  - {cast: Delirium, at: blockers}
expect:
  - always: [{player: Nik, life: 17}, {player: Ana, life: 20}]
---
source: Deliver Unto Evil
players:
  Ana: {mana: {B: 3}, graveyard: [Forest, Island, Swamp], hand: [Deliver Unto Evil]}
  Nik: {}
script: [{cast: Deliver Unto Evil, targets: [Forest, Island, Swamp]}]
expect:
  - always: [{zone: hand, count: 1}, {card: Deliver Unto Evil, zone: exile}]
  - outcomes: 3
---
source: Demonfire
players:
  Ana: {mana: {R: 4}, hand: [Demonfire]}
  Nik: {battlefield: [Dawn Elemental]}
script: [{cast: Demonfire, targets: [Dawn Elemental], x: 3}]
expect:
  - always: {card: Dawn Elemental, zone: exile}
  - outcomes: 1
---
source: Demonic Counsel
players:
  Ana: {mana: {B: 2}, library: [Grizzly Bears], graveyard: [Ornithopter, Shock, Forest], hand: [Demonic Counsel]}
script: [{cast: Demonic Counsel}]
expect:
  - always: {card: Grizzly Bears, zone: hand}
  - outcomes: 1
---
source: Demonic Counsel
players:
  Ana: {mana: {B: 2}, library: [Grizzly Bears], hand: [Demonic Counsel]}
script: [{cast: Demonic Counsel}]
expect:
  - always: {card: Grizzly Bears, zone: library}
  - outcomes: 1
---
source: Demonic Hordes
turn: {before: upkeep}
players: {Ana: {battlefield: [Demonic Hordes, Swamp]}, Nik: {battlefield: [Forest]}}
expect: [{always: [{card: Demonic Hordes, tapped: true}, {card: Swamp, zone: graveyard}]}]
---
source: Demonic Junker
players: {Ana: {hand: [Demonic Junker], mana: {B: 7}, battlefield: [Grizzly Bears]}, Nik: {battlefield: [Hill Giant]}}
script: [{cast: Demonic Junker}]
expect:
  - {possible: [{card: Grizzly Bears, zone: graveyard}, {card: Hill Giant, zone: graveyard}, {card: Demonic Junker, counters: {+1/+1: 2}}]}
  - {possible: [{card: Grizzly Bears}, {card: Hill Giant, zone: graveyard}, {card: Demonic Junker, counters: {+1/+1: 0}}]}
  - {outcomes: 4}
---
source: Demonlord Belzenlok
players: {Ana: {hand: [Demonlord Belzenlok], mana: {B: 6}, library: [Forest, Hill Giant, Grizzly Bears, Shock]}}
script: [{cast: Demonlord Belzenlok}]
expect:
  - {always: [{player: Ana, life: 18}, {zone: hand, player: Ana, count: 2}, {card: Forest, zone: exile}, {card: Shock, zone: library}]}
  - {outcomes: 1}
---
source: Denry Klin, Editor in Chief
players:
  Ana: {mana: {W: 3, U: 1}, hand: ["Denry Klin, Editor in Chief"]}
  Nik: {}
script:
  - {cast: Denry Klin}
expect:
  - possible: {card: Denry Klin, counters: {vigilance: 2}}
  - outcomes: 3
---
source: Denry Klin, Editor in Chief
players:
  Ana: {mana: {G: 2}, hand: [Grizzly Bears], battlefield: [{card: "Denry Klin, Editor in Chief", counters: {vigilance: 1,
    "+1/+1": 2}}]}
  Nik: {}
script:
  - {cast: Grizzly Bears}
expect:
  - always: {card: Grizzly Bears, pt: 4/4, has: [vigilance]}
---
source: Derevi, Empyrial Tactician
variant: commander
players:
  Ana: {command: [{card: "Derevi, Empyrial Tactician", commander: true, casts: 3}], mana: {G: 2, W: 1, U: 1}}
  Nik: {}
script: [{activate: "Derevi, Empyrial Tactician"}]
expect: [{always: {card: "Derevi, Empyrial Tactician", player: Ana}}]
---
source: Dermoplasm
players: {Ana: {battlefield: [{card: Dermoplasm, face_down: true, id: hidden}], hand: [Exalted Angel, Grizzly Bears], mana: {U: 4}}, Nik: {}}
script: [{special: hidden, kind: turn_face_up}]
expect: [{possible: [{card: Exalted Angel}, {card: Dermoplasm, zone: hand}]}, {outcomes: 2}]
---
source: Descendant of Masumaro
turn: {before: upkeep}
players: {Ana: {battlefield: [Descendant of Masumaro], hand: [3 Forest]}, Nik: {hand: [Island]}}
until: upkeep
expect: [{always: {card: Descendant of Masumaro, pt: 3/3}}, {outcomes: 1}]
---
source: Descendants' Path
turn: {before: upkeep, number: 3}
players: {Ana: {battlefield: [Descendants' Path, Grizzly Bears], library: [Runeclaw Bear, Forest]}}
until: draw
expect: [{always: {card: Forest, zone: hand}}, {possible: {card: Runeclaw Bear}}, {outcomes: 2}]
---
source: Descent into Madness
turn: {before: upkeep}
players: {Ana: {battlefield: [Descent into Madness]}, Nik: {battlefield: [Grizzly Bears], hand: [Forest]}}
until: upkeep
expect: [{always: [{card: Descent into Madness, zone: exile}, {zone: exile, player: Nik, count: 1}]}, {outcomes: 2}]
---
source: "Desdemona, Freedom's Edge"
players: {Ana: {battlefield: ["Desdemona, Freedom's Edge", 4 Forest], graveyard: [Grizzly Bears, Giant Spider, Shock]}}
script: [{attack: ["Desdemona, Freedom's Edge"]}, {cast: Grizzly Bears, with: [escape], at: main2}]
expect: [{always: [{card: Grizzly Bears}, {zone: exile, count: 2}]}]
---
source: Desecrator Hag
players: {Ana: {hand: [Desecrator Hag], mana: {B: 4}, graveyard: [Grizzly Bears, Hill Giant]}}
script: [{cast: Desecrator Hag}]
expect: [{always: [{card: Hill Giant, zone: hand}, {card: Grizzly Bears, zone: graveyard}]}, {outcomes: 1}]
---
source: Desert Warfare
until: begin_combat
players: {Ana: {battlefield: [Desert Warfare, 5 Desert]}}
expect: [{always: {card: Sand Warrior, has: haste, count: 5}}, {outcomes: 1}]
---
source: Desolation
until: end
players: {Ana: {battlefield: [Desolation, Plains], hand: [Savannah Lions]}, Nik: {battlefield: [Plains]}}
script: [{cast: Savannah Lions}]
expect: [{always: [{card: Plains, count: 1}, {player: Ana, life: 18}, {player: Nik, life: 20}]}]
---
source: Desolation Angel
players:
  Ana: {hand: [Desolation Angel], mana: {B: 5}, battlefield: [{card: Swamp, tapped: true}]}
  Nik: {battlefield: [Forest]}
script: [{cast: Desolation Angel, with: []}]
expect: [{always: [{card: Swamp, zone: graveyard}, {card: Forest}]}, {outcomes: 1}]
---
source: Desolation Giant
players: {Ana: {hand: [Desolation Giant], mana: {R: 4, W: 2}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Desolation Giant, with: [kicker]}]
expect: [{always: [{card: Grizzly Bears, zone: graveyard}, {card: Desolation Giant}]}, {outcomes: 1}]
---
source: Desperate Gambit
players:
  Ana: {mana: {R: 1}, battlefield: [Hill Giant], hand: [Desperate Gambit]}
  Nik: {}
script:
  - {choose: Hill Giant}
  - {cast: Desperate Gambit}
  - {attack: [Hill Giant]}
expect:
  - possible: {player: Nik, life: 14}
  - possible: {player: Nik, life: 20}
  - never: {player: Nik, life: 17}
---
source: Desperate Measures
players:
  Ana: {mana: {B: 1}, battlefield: [Llanowar Elves], hand: [Desperate Measures]}
  Nik: {battlefield: [Savannah Lions]}
script: [{cast: Desperate Measures}]
expect:
  - possible: [{card: Llanowar Elves, zone: graveyard}, {zone: hand, count: 2}]
  - possible: [{card: Savannah Lions, zone: graveyard}, {zone: hand, count: 0}]
  - outcomes: 2
---
source: Desperate Research
players:
  Ana: {mana: {B: 2}, library: [2 Grizzly Bears, 5 Forest, Island], hand: [Desperate Research]}
  Nik: {}
script: [{cast: Desperate Research}]
expect:
  - possible: {card: Grizzly Bears, zone: hand, count: 2}
  - always: [{card: Forest, zone: exile, count: 5}, {card: Island, zone: library}]
---
source: Detection Tower
players: {Ana: {battlefield: [Detection Tower], mana: {R: 2}, hand: [Shock]}, Nik: {battlefield: [Gladecover Scout]}}
script: [{activate: Detection Tower, ability: 2}, {cast: Shock, targets: [Gladecover Scout]}]
expect: [{always: {card: Gladecover Scout, zone: graveyard}}, {outcomes: 1}]
---
source: Determined Iteration
players: {Ana: {battlefield: [Determined Iteration], hand: [Sprout], mana: {G: 1}}}
script: [{cast: Sprout}, {at: begin_combat, expect: [{always: {card: Saproling, has: haste, count: 1}}]}]
until: end
expect: [{always: {card: Saproling, count: 1}}, {outcomes: 1}]
---
source: Development
players: {Ana: {mana: {U: 3, R: 2}, hand: ["Research // Development"]}, Nik: {}, Eve: {}}
script: [{cast: Development}]
expect:
  - possible: [{card: Elemental Token, count: 1}, {zone: hand, player: Ana, count: 2}]
  - possible: [{card: Elemental Token, count: 0}, {zone: hand, player: Ana, count: 3}]
  - outcomes: 4
---
source: Devouring Greed
players:
  Ana: {mana: {B: 4}, battlefield: [Lantern Kami], hand: [Devouring Greed]}
  Nik: {}
script: [{cast: Devouring Greed, targets: [Nik]}]
expect:
  - possible: [{player: Nik, life: 16}, {player: Ana, life: 24}]
  - possible: [{player: Nik, life: 18}, {player: Ana, life: 22}]
  - outcomes: 2
---
source: Devouring Rage
players:
  Ana: {mana: {R: 5}, battlefield: [Grizzly Bears, 2 Lantern Kami], hand: [Devouring Rage]}
  Nik: {}
script: [{cast: Devouring Rage, targets: [Grizzly Bears]}]
expect:
  - possible: [{card: Grizzly Bears, pt: 11/2}, {card: Lantern Kami, zone: graveyard, count: 2}]
  - possible: {card: Grizzly Bears, pt: 5/2}
  - outcomes: 3
---
source: Diabolic Servitude
players: {Ana: {hand: [Diabolic Servitude, Shock], mana: {B: 4, R: 1}, graveyard: [Grizzly Bears]}}
script: [{cast: Diabolic Servitude}, {cast: Shock, targets: [Grizzly Bears]}]
expect: [{always: [{card: Grizzly Bears, zone: exile}, {card: Diabolic Servitude, zone: hand}]}, {outcomes: 1}]
---
source: Diabolic Servitude
players: {Ana: {hand: [Diabolic Servitude, Disenchant], mana: {B: 4, W: 2}, graveyard: [Grizzly Bears]}}
script: [{cast: Diabolic Servitude}, {cast: Disenchant}]
expect: [{always: {card: Grizzly Bears, zone: exile}}, {outcomes: 1}]
---
source: Dichotomancy
players:
  Ana: {mana: {U: 9}, hand: [Dichotomancy]}
  Nik: {battlefield: [{card: Grizzly Bears, tapped: true}, Hill Giant], library: [2 Grizzly Bears, Hill Giant]}
script: [{cast: Dichotomancy}]
expect:
  - possible: {card: Grizzly Bears, count: 1, player: Ana}
  - never: {card: Grizzly Bears, count: 2, player: Ana}
  - always: {card: Hill Giant, zone: library}
---
source: Die Young
players:
  Ana: {mana: {B: 2}, hand: [Die Young]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Die Young}]
expect:
  - possible: [{card: Hill Giant, pt: 1/1}, {player: Ana, counters: {energy: 0}}]
  - outcomes: 3
---
source: Dihada, Binder of Wills
players: {Ana: {battlefield: ["Dihada, Binder of Wills"], library: [Mox Amber, 3 Forest]}}
script: [{activate: "Dihada, Binder of Wills", ability: 2}]
expect:
  - {possible: [{card: Mox Amber, zone: hand}, {card: Treasure, count: 3}]}
  - {possible: {card: Treasure, count: 4}}
  - {outcomes: 2}
---
source: Diligent Zookeeper
players:
  Ana: {battlefield: [Diligent Zookeeper, Grizzly Bears, Llanowar Elves]}
  Nik: {}
expect:
  - always: [{card: Grizzly Bears, pt: 3/3}, {card: Llanowar Elves, pt: 3/3}]
---
source: Diluvian Primordial
players:
  Ana: {hand: [Diluvian Primordial], mana: {U: 7}}
  Nik: {graveyard: [Sacred Nectar]}
  Oz: {graveyard: [Sacred Nectar]}
script: [{cast: Diluvian Primordial}]
expect: [{possible: [{player: Ana, life: 28}, {card: Sacred Nectar, zone: exile, count: 2}]}, {outcomes: 4}]
---
source: Dimension X Pizzasaur
players: {Ana: {hand: [Dimension X Pizzasaur], mana: {B: 4}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Dimension X Pizzasaur}]
expect:
  - {possible: [{card: Grizzly Bears, zone: graveyard}, {card: Dimension X Pizzasaur, pt: 4/3}]}
  - {never: {card: Dimension X Pizzasaur, zone: graveyard}}
  - {outcomes: 3}
---
source: Dimensional Breach
until: {turn: 3, step: upkeep}
players:
  Ana: {mana: {W: 7}, battlefield: [Grizzly Bears], hand: [Dimensional Breach]}
  Nik: {battlefield: [Hill Giant, Llanowar Elves]}
script: [{cast: Dimensional Breach}]
expect:
  - always:
    - {card: Grizzly Bears}
    - {zone: exile, count: 1, player: Nik}
    - {zone: battlefield, count: 1, player: Nik}
---
source: Dimir Charm
players:
  Ana: {mana: {U: 1, B: 1}, hand: [Dimir Charm]}
  Nik: {library: [Forest, Island, Swamp]}
script: [{cast: Dimir Charm, targets: [Nik], modes: [3]}]
expect:
  - always: [{zone: graveyard, player: Nik, count: 2}, {zone: library, player: Nik, count: 1}]
  - outcomes: 3
---
source: Dimir Strandcatcher
until: end
players: {Ana: {battlefield: [Dimir Strandcatcher], hand: [3 Shock], mana: {R: 3}}, Nik: {}}
script: [{cast: Shock, targets: [Nik]}, {cast: Shock, targets: [Nik]}, {cast: Shock, targets: [Nik]}]
expect: [{always: {zone: hand, count: 1}}]
---
source: Dimir Strandcatcher
until: end
players: {Ana: {battlefield: [Dimir Strandcatcher, Grizzly Bears], hand: [2 Shock], mana: {R: 2}}, Nik: {}}
script: [{cast: Shock, targets: [Nik]}, {cast: Shock, targets: [Grizzly Bears]}]
expect: [{always: {zone: hand, count: 0}}]
---
source: Dinosaur Headdress
players: {Ana: {mana: {C: 5}, battlefield: [Paleontologist's Pick-Axe, Ornithopter], graveyard: [Craw Wurm]}}
script: [{activate: Paleontologist's Pick-Axe, ability: craft}]
expect: [{possible: {card: Craw Wurm, zone: battlefield, pt: 6/4}}, {never: {card: Ornithopter, zone: battlefield}}, {outcomes: 3}]
---
source: Dire Blunderbuss
players: {Ana: {battlefield: [Grizzly Bears, {card: Dire Blunderbuss, attached_to: Grizzly Bears}, Millstone]}, Nik: {battlefield: [Craw Wurm]}}
script: [{attack: [Grizzly Bears]}]
until: attackers
expect:
  - possible: [{card: Craw Wurm, zone: graveyard}, {card: Millstone, zone: graveyard}]
  - always: {card: Dire Blunderbuss, zone: battlefield}
  - outcomes: 3
---
source: Dire Fleet Ravager
players: {Ana: {hand: [Dire Fleet Ravager], mana: {B: 5}}, Nik: {life: 9}}
script: [{cast: Dire Fleet Ravager}]
expect: [{always: [{player: Ana, life: 13}, {player: Nik, life: 6}]}, {outcomes: 1}]
---
source: Dire-Strain Anarchist
players: {Ana: {battlefield: [Dire-Strain Anarchist]}, Nik: {battlefield: [Grizzly Bears]}}
script: [{attack: [Dire-Strain Anarchist]}]
expect: [{possible: [{card: Grizzly Bears, zone: graveyard}, {player: Nik, life: 13}]}]
---
source: "Disa the Restless"
players:
  Ana: {battlefield: ["Disa the Restless", Memnite], graveyard: [Shock, Forest]}
  Nik: {}
script: [{attack: ["Disa the Restless", Memnite]}]
expect: [{always: {card: Tarmogoyf, pt: 2/3, is: green, mana_value: 2, count: 1}}, {outcomes: 1}]
---
source: Discerning Financier
players: {Ana: {battlefield: [Discerning Financier, {token: Treasure}], mana: {W: 3}}, Nik: {}}
script: [{activate: Discerning Financier}]
expect: [{always: [{card: Treasure, player: Nik}, {zone: hand, player: Ana, count: 1}]}, {outcomes: 1}]
---
source: Discerning Taste
players:
  Ana: {mana: {B: 3}, library: [Grizzly Bears, Hill Giant, Forest], hand: [Discerning Taste]}
  Nik: {}
script: [{cast: Discerning Taste}]
expect:
  - possible: [{card: Hill Giant, zone: hand}, {player: Ana, life: 22}]
  - possible: [{card: Grizzly Bears, zone: hand}, {player: Ana, life: 23}]
  - outcomes: 3
---
source: Disciples of the Inferno
players: {Ana: {battlefield: [Disciples of the Inferno], hand: [Shock], mana: {R: 1}}, Nik: {}}
script: [{cast: Shock, targets: [Nik]}, {attack: [Disciples of the Inferno]}]
expect: [{always: {player: Nik, life: 11}}]
---
source: Discontinuity
players: {Ana: {mana: {U: 2}, hand: [{card: Discontinuity, id: mine}]}, Nik: {mana: {U: 5}, hand: [{card: Discontinuity, id: his}]}}
expect: [{legal: {cast: mine}}, {illegal: {cast: his}}]
---
source: Discover the Impossible
players: {Ana: {mana: {U: 3}, hand: [Discover the Impossible], library: [Shock, Boltwave]}}
script: [{cast: Discover the Impossible}]
expect: [{possible: {player: Opponent, life: 18}}, {never: {player: Opponent, life: 17}}, {never: {zone: exile}}]
---
source: Disintegrate
players:
  Ana: {mana: {R: 3}, hand: [Disintegrate]}
  Nik: {battlefield: [Grizzly Bears]}
script: [{cast: Disintegrate, targets: [Grizzly Bears], x: 2}]
expect:
  - always: {card: Grizzly Bears, zone: exile}
  - outcomes: 1
---
source: Dismantle
players:
  Ana: {mana: {R: 3}, battlefield: [Ornithopter], hand: [Dismantle]}
  Nik: {battlefield: [{card: Bonesplitter, counters: {charge: 2}}]}
script: [{cast: Dismantle, targets: [Bonesplitter]}]
expect:
  - possible: {card: Ornithopter, pt: 2/4}
  - possible: {card: Ornithopter, counters: {charge: 2}}
  - always: {card: Bonesplitter, zone: graveyard}
  - outcomes: 2
---
source: Disorienting Choice
players:
  Ana: {mana: {G: 4}, library: [2 Forest], hand: [Disorienting Choice]}
  Nik: {battlefield: [Bonesplitter]}
script: [{cast: Disorienting Choice, targets: [Bonesplitter]}]
expect:
  - possible: [{card: Bonesplitter}, {card: Forest, count: 1, tapped: true}]
  - possible: {card: Bonesplitter, zone: exile}
  - never: [{card: Bonesplitter, zone: exile}, {card: Forest}]
  - never: {card: Forest, count: 2}
---
source: "Displaced Dinosaurs"
players:
  Ana: {battlefield: ["Displaced Dinosaurs"], hand: [Sol Ring], mana: {G: 1}}
  Nik: {}
script: [{cast: Sol Ring}]
expect: [{always: {card: Sol Ring, pt: 7/7, is: [artifact, Dinosaur]}}, {outcomes: 1}]
---
source: Display of Power
players:
  Ana: {mana: {R: 3}, hand: [Display of Power]}
  Nik: {mana: {R: 2}, hand: [Lightning Bolt, Shock]}
script:
  - {cast: Lightning Bolt, targets: [Ana]}
  - {cast: Shock, targets: [Ana], respond: true}
  - {cast: Display of Power, targets: [Lightning Bolt, Shock], respond: true}
expect:
  - possible: [{player: Nik, life: 15}, {player: Ana, life: 15}]
  - possible: {player: Ana, life: 10}
  - outcomes: 4
---
source: Distant Memories
players:
  Ana: {mana: {U: 4}, library: [4 Forest], hand: [Distant Memories]}
  Nik: {}
script: [{cast: Distant Memories}]
expect:
  - possible: [{card: Forest, zone: hand, count: 1}, {zone: exile, count: 0}]
  - possible: [{card: Forest, zone: hand, count: 3}, {card: Forest, zone: exile}]
  - outcomes: 2
---
source: Distended Mindbender
players: {Ana: {hand: [Distended Mindbender], mana: {C: 8}}, Nik: {hand: [Forest, Shock, Hill Giant]}}
script: [{cast: Distended Mindbender}]
expect: [{always: [{card: Forest, zone: hand}, {zone: graveyard, player: Nik, count: 2}]}, {outcomes: 1}]
---
source: Divine Deflection
turn: {player: Nik}
players:
  Ana: {mana: {W: 2}, hand: [Divine Deflection]}
  Nik: {mana: {R: 1}, hand: [Shock]}
script: [{cast: Shock, by: Nik, targets: [Ana]}, {cast: Divine Deflection, targets: [Nik], x: 1, respond: true}]
expect:
  - always: [{player: Ana, life: 19}, {player: Nik, life: 19}]
  - outcomes: 1
---
source: Divine Intervention
turn: {before: upkeep}
players: {Ana: {battlefield: [{card: Divine Intervention, counters: {intervention: 1}}]}, Nik: {}}
expect: [{always: {player: Ana, result: draw}}]
---
source: Divine Intervention
players: {Ana: {battlefield: [{card: Divine Intervention, counters: {intervention: 2}}]}, Nik: {battlefield: [Vampire Hexmage]}}
script: [{activate: Vampire Hexmage, targets: [Divine Intervention]}]
expect: [{always: {player: Ana, result: playing}}]
---
source: Diviner's Portent
players:
  Ana: {mana: {U: 4}, hand: [Diviner's Portent, 14 Swamp], library: [Forest, Island]}
script: [{cast: Diviner's Portent, x: 1}]
expect:
  - always: {zone: hand, count: 15}
  - possible: {card: Island, zone: hand}
  - outcomes: 2
---
source: Djinn of Wishes
players: {Ana: {mana: {U: 4}, battlefield: [{card: Djinn of Wishes, counters: {wish: 1}}], library: [Craw Wurm]}}
script: [{activate: Djinn of Wishes}]
expect: [{possible: {card: Craw Wurm}}, {possible: {card: Craw Wurm, zone: exile}}, {outcomes: 2}]
---
source: Do or Die
players: {Ana: {mana: {B: 2}, hand: [Do or Die]}, Nik: {battlefield: [Hill Giant, Craw Wurm]}}
script: [{cast: Do or Die, targets: [Nik]}, {choose: [Craw Wurm]}, {choose: 2, by: Nik}]
expect: [{always: [{card: Craw Wurm}, {card: Hill Giant, zone: graveyard}]}, {outcomes: 1}]
---
source: "Doc Aurlock, Grizzled Genius"
players: {Ana: {mana: {U: 1}, battlefield: ["Doc Aurlock, Grizzled Genius"], graveyard: [Think Twice], hand: [Mind Stone]}}
expect: [{legal: {cast: Think Twice}}, {illegal: {cast: Mind Stone}}]
---
source: Dodecapod
players:
  Ana: {mana: {B: 1}, hand: [Raven's Crime]}
  Nik: {hand: [Dodecapod]}
script:
  - {cast: Raven's Crime, targets: [Nik]}
expect:
  - always: {card: Dodecapod, pt: 5/5, player: Nik}
  - outcomes: 1
---
source: Dominaria's Judgment
players:
  Ana: {mana: {W: 3}, battlefield: [Grizzly Bears, Mountain], hand: [Dominaria's Judgment]}
  Nik: {mana: {R: 1, U: 1}, hand: [Shock, Unsummon]}
script: [{cast: Dominaria's Judgment}]
expect:
  - illegal: {cast: Shock, targets: [Grizzly Bears]}
  - legal: {cast: Unsummon, targets: [Grizzly Bears]}
---
source: Donna Noble
players: {Ana: {battlefield: [Donna Noble], hand: [Memnite, Shock], mana: {R: 1}}, Nik: {}}
script: [{cast: Memnite}, {cast: Shock, targets: [Memnite]}]
expect: [{possible: {player: Nik, life: 18}}, {possible: {player: Nik, life: 20}}]
---
source: Doomsday
players:
  Ana: {mana: {B: 3}, life: 5, library: [5 Forest], graveyard: [Island], hand: [Doomsday]}
script: [{cast: Doomsday}]
expect:
  - always: [{player: Ana, life: 2}, {zone: library, player: Ana, count: 5}, {zone: exile, count: 1}]
  - possible: {card: Island, zone: library}
  - outcomes: 6
---
source: Doomsday Excruciator
players: {Ana: {hand: [Doomsday Excruciator], mana: {B: 6}, library: [Shock, 6 Forest]}, Nik: {library: [5 Island]}}
script: [{cast: Doomsday Excruciator}]
expect:
  - {always: [{card: Forest, zone: library, count: 6}, {zone: exile, player: Ana, count: 1}, {zone: library, player: Nik, count: 5}]}
  - {outcomes: 1}
---
source: Doors of Durin
players: {Ana: {battlefield: [Doors of Durin, Llanowar Elves], library: [Grizzly Bears]}, Nik: {}}
script: [{attack: [Llanowar Elves]}]
expect: [{possible: [{card: Grizzly Bears, has: hexproof, lacks: trample}, {player: Nik, life: 17}]}, {outcomes: 2}]
---
source: "Doran, Besieged by Time"
players: {Ana: {battlefield: ["Doran, Besieged by Time", Craw Wurm, Ornithopter]}}
script: [{attack: [Craw Wurm, Ornithopter]}]
expect: [{always: [{card: Craw Wurm, pt: 8/6}, {card: Ornithopter, pt: 2/4}]}]
---
source: Double Major
players:
  Ana: {mana: {W: 1, G: 1, U: 1}, hand: [Double Major, "Isamaru, Hound of Konda"]}
script: [{cast: Isamaru}, {cast: Double Major, respond: true}]
expect:
  - always: {card: "Isamaru, Hound of Konda", count: 2}
  - outcomes: 1
---
source: Doubling Chant
players:
  Ana: {mana: {G: 6}, battlefield: [2 Grizzly Bears], library: [3 Grizzly Bears, Hill Giant], hand: [Doubling Chant]}
  Nik: {}
script: [{cast: Doubling Chant}]
expect:
  - possible: {card: Grizzly Bears, count: 4}
  - never: {card: Grizzly Bears, count: 5}
  - always: {card: Hill Giant, zone: library}
---
source: Draco
turn: {before: upkeep}
players: {Ana: {battlefield: [Draco, Taiga, Tundra]}}
until: upkeep
expect:
  - {possible: [{card: Draco}, {card: Taiga, tapped: true}, {card: Tundra, tapped: true}]}
  - {possible: {card: Draco, zone: graveyard}}
  - {outcomes: 2}
---
source: Drafna's Restoration
players:
  Ana: {mana: {U: 1}, graveyard: [Ornithopter], hand: [Drafna's Restoration]}
  Nik: {graveyard: [Sol Ring, Bonesplitter, Grizzly Bears]}
script: [{cast: Drafna's Restoration}]
expect:
  - possible: [{card: Sol Ring, zone: library}, {card: Bonesplitter, zone: library}]
  - never: [{card: Sol Ring, zone: library}, {card: Ornithopter, zone: library}]
  - always: {card: Grizzly Bears, zone: graveyard}
---
source: "Dragon Man, Reformed Robot"
players:
  Ana: {battlefield: ["Dragon Man, Reformed Robot", Sol Ring], graveyard: [Murder, Craw Wurm]}
  Nik: {}
expect: [{always: {card: "Dragon Man, Reformed Robot", pt: 3/5}}]
---
source: Dragon's Fire
players: {Ana: {mana: {R: 2}, hand: [Dragon's Fire, Shivan Dragon]}, Nik: {battlefield: [Colossal Dreadmaw]}}
script: [{cast: Dragon's Fire}]
expect: [{possible: {card: Colossal Dreadmaw, damage: 5}}, {possible: {card: Colossal Dreadmaw, damage: 3}}, {outcomes: 2}]
---
source: Dragon-Kami's Egg
players:
  Ana:
    battlefield: [Dragon-Kami's Egg]
    hand: [Shock]
    mana: {R: 1}
    exile: [{card: Grizzly Bears, face_down: true, counters: {hatching: 1}}, Hill Giant]
  Nik: {}
script: [{cast: Shock, targets: [Dragon-Kami's Egg]}]
expect: [{possible: {card: Grizzly Bears}}, {outcomes: 2}]
---
source: Dragonfire Blade
players: {Ana: {mana: {C: 2}, battlefield: [Dragonfire Blade, Watchwolf, Grizzly Bears]}}
script: [{activate: Dragonfire Blade}]
expect: [{always: {card: Dragonfire Blade, attached_to: Watchwolf}}]
---
source: "Dragonhawk, Fate's Tempest"
until: end
players: {Ana: {battlefield: [Craw Wurm], hand: ["Dragonhawk, Fate's Tempest"], mana: {R: 5}, library: [Forest, Hill Giant, Grizzly Bears]}, Nik: {}}
script: [{cast: "Dragonhawk, Fate's Tempest"}, {play: Forest}]
expect: [{always: {player: Nik, life: 18}}, {outcomes: 1}]
---
source: Dragonlord Kolaghan
players: {Ana: {hand: [Ornithopter, Memnite], graveyard: [Ornithopter]}, Nik: {battlefield: [Dragonlord Kolaghan], graveyard: [Memnite]}}
script: [{cast: Memnite}, {cast: Ornithopter}]
expect: [{always: {player: Ana, life: 10}}, {outcomes: 1}]
---
source: Dragonlord's Prerogative
players:
  Ana: {mana: {U: 6}, battlefield: [Shivan Dragon], hand: [Dragonlord's Prerogative]}
  Nik: {mana: {U: 2}, hand: [Counterspell]}
script:
  - {cast: Dragonlord's Prerogative}
  - {cast: Counterspell, respond: true}
expect:
  - always: {zone: hand, count: 4}
---
source: Dragonlord's Prerogative
players:
  Ana: {mana: {U: 6}, hand: [Dragonlord's Prerogative, Shivan Dragon]}
  Nik: {mana: {U: 2}, hand: [Counterspell]}
script:
  - {cast: Dragonlord's Prerogative}
  - {cast: Counterspell, respond: true}
expect:
  - possible: {zone: hand, count: 5}
  - possible: {zone: hand, count: 1}
---
source: Dragonspark Reactor
players:
  Ana: {battlefield: [{card: Dragonspark Reactor, counters: {charge: 3}}], mana: {R: 4}}
  Nik: {battlefield: [Hill Giant]}
script: [{activate: Dragonspark Reactor, targets: [Nik, Hill Giant]}]
expect: [{always: [{player: Nik, life: 17}, {card: Hill Giant, zone: graveyard}]}, {outcomes: 1}]
---
source: Drain Life
players:
  Ana: {mana: {B: 6}, hand: [Drain Life]}
  Nik: {battlefield: [Grizzly Bears, Jace Beleren]}
script: [{cast: Drain Life, x: 4}]
expect:
  - possible: [{card: Grizzly Bears, zone: graveyard}, {player: Ana, life: 22}]
  - possible: [{card: Jace Beleren, zone: graveyard}, {player: Ana, life: 23}]
  - possible: [{player: Nik, life: 16}, {player: Ana, life: 24}]
---
source: Draugr Necromancer
players:
  Ana: {battlefield: [Draugr Necromancer, Snow-Covered Swamp, Swamp]}
  Nik: {exile: [{card: Grizzly Bears, counters: {ice: 1}}, {card: Watchwolf, counters: {ice: 1}}, Memnite]}
expect: [{legal: {cast: Grizzly Bears, by: Ana}}, {illegal: {cast: Watchwolf, by: Ana}}, {illegal: {cast: Memnite, by: Ana}}]
---
source: Dread Wight
players: {Ana: {battlefield: [Dread Wight]}, Nik: {battlefield: [Wall of Stone, 4 Forest]}}
script: [{attack: [Dread Wight]}, {block: [{card: Wall of Stone, attacker: Dread Wight}]}, {activate: Wall of Stone, at: {turn: 2, step: upkeep}}]
expect: [{always: {card: Wall of Stone, tapped: true, counters: {paralyzation: 0}}}]
---
source: Dream Cache
players:
  Ana: {mana: {U: 3}, library: [3 Forest, Island], hand: [Dream Cache]}
  Nik: {}
script: [{cast: Dream Cache}]
expect:
  - always: [{card: Forest, zone: hand, count: 1}, {card: Forest, zone: library, count: 2}]
  - outcomes: 2
---
source: Dream Harvest
players:
  Ana: {mana: {U: 7}, hand: [Dream Harvest]}
  Nik: {library: [Hill Giant, Forest, Grizzly Bears, Llanowar Elves]}
script:
  - {cast: Dream Harvest}
  - {cast: Hill Giant, by: Ana}
expect:
  - always:
    - {card: Hill Giant, player: Ana}
    - {card: Grizzly Bears, zone: exile}
    - {card: Llanowar Elves, zone: library}
---
source: Dream Tides
turn: {before: upkeep}
players: {Ana: {battlefield: [{card: Hill Giant, tapped: true, count: 2}, {card: Grizzly Bears, tapped: true}, 2 Forest]}, Nik: {battlefield: [Dream Tides]}}
expect: [{possible: {card: Hill Giant, tapped: false, count: 1}}, {outcomes: 2}]
---
source: Dreams of Steel and Oil
players:
  Ana: {mana: {B: 1}, hand: [Dreams of Steel and Oil]}
  Nik: {hand: [Grizzly Bears, Shock], graveyard: [Sol Ring, Forest]}
script: [{cast: Dreams of Steel and Oil}]
expect:
  - always: [{card: Grizzly Bears, zone: exile}, {card: Sol Ring, zone: exile}, {zone: exile, count: 2}]
  - outcomes: 1
---
source: Dreams of the Dead
until: {turn: 3, step: upkeep}
players: {Ana: {battlefield: [Dreams of the Dead], graveyard: [Savannah Lions], mana: {U: 2}}, Nik: {}}
script: [{activate: Dreams of the Dead}]
expect: [{always: {card: Savannah Lions, zone: exile}}, {outcomes: 1}]
---
source: Drizzt Do'Urden
players: {Ana: {battlefield: [Drizzt Do'Urden, Craw Wurm], hand: [Doom Blade], mana: {B: 2}}}
script: [{cast: Doom Blade, targets: [Craw Wurm]}]
expect: [{always: {card: Drizzt Do'Urden, pt: 6/6}}, {outcomes: 1}]
---
source: Drown in the Loch
players:
  Ana: {mana: {U: 1, B: 1}, battlefield: [Savannah Lions], hand: [Drown in the Loch]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant], graveyard: [2 Forest]}
script: [{cast: Drown in the Loch}]
expect:
  - always: [{card: Grizzly Bears, zone: graveyard}, {card: Hill Giant}, {card: Savannah Lions}]
  - outcomes: 1
---
source: Drown in the Loch
turn: {player: Nik}
players:
  Ana: {mana: {U: 1, B: 1}, hand: [Drown in the Loch]}
  Nik: {mana: {G: 2}, graveyard: [2 Forest], hand: [Grizzly Bears]}
script: [{cast: Grizzly Bears, by: Nik}, {cast: Drown in the Loch, respond: true}]
expect:
  - always: {card: Grizzly Bears, zone: graveyard}
  - outcomes: 1
---
source: Druid of Purification
players:
  Ana: {hand: [Druid of Purification], mana: {G: 4}, battlefield: [Ornithopter]}
  Nik: {battlefield: [Memnite, Glorious Anthem]}
script: [{cast: Druid of Purification}]
expect:
  - {always: {card: Ornithopter}}
  - {possible: [{card: Memnite, zone: graveyard}, {card: Glorious Anthem, zone: graveyard}]}
  - {outcomes: 4}
---
source: Dubious Challenge
players:
  Ana: {mana: {G: 4}, library: [Grizzly Bears, Hill Giant], hand: [Dubious Challenge]}
  Nik: {}
script: [{cast: Dubious Challenge}]
expect:
  - possible: [{card: Grizzly Bears, player: Nik}, {card: Hill Giant, player: Ana}]
  - never: {zone: battlefield, player: Nik, count: 2}
  - outcomes: 8
---
source: Dune Chanter
players:
  Ana: {battlefield: [Dune Chanter, Forest], graveyard: [Island], library: []}
  Nik: {battlefield: [Swamp], library: []}
expect:
  - always: [{card: Forest, is: [Desert]}, {card: Island, zone: graveyard, is: [Desert]}, {card: Swamp, is_not:
      [Desert]}]
---
source: Dúnedain Rangers
players: {Ana: {battlefield: [Dúnedain Rangers], hand: [Evolving Wilds], library: [Forest]}, Nik: {}}
script: [{play: Evolving Wilds}, {activate: Evolving Wilds}]
expect: [{always: [{triggered: Dúnedain Rangers, count: 1}]}]
---
source: Duplicant
players:
  Ana: {mana: {C: 6}, hand: [Duplicant]}
  Nik: {battlefield: [Serra Angel]}
script:
  - {cast: Duplicant}
expect:
  - possible: [{card: Duplicant, pt: 4/4, is: [Angel, Shapeshifter], lacks: [flying]}, {card: Serra Angel, zone:
      exile}]
  - possible: {card: Duplicant, zone: battlefield, pt: 2/4, is_not: [Angel]}
---
source: Durnan of the Yawning Portal
players: {Ana: {battlefield: [Durnan of the Yawning Portal, Forest], library: [Grizzly Bears]}}
script: [{attack: [Durnan of the Yawning Portal]}, {choose: Grizzly Bears}, {cast: Grizzly Bears, at: main2}]
expect: [{always: {card: Grizzly Bears}}]
---
source: Dusk Mangler
players: {Ana: {mana: {B: 7}, hand: [Dusk Mangler, Forest], battlefield: [Memnite]}}
script: [{cast: Dusk Mangler}]
expect: [{possible: [{player: Ana, life: 16}, {card: Memnite}, {card: Forest, zone: hand}]}, {outcomes: 3}]
---
source: Duskmantle Seer
turn: {before: upkeep}
players: {Ana: {battlefield: [Duskmantle Seer], library: [Grizzly Bears]}, Nik: {library: [Hill Giant]}}
until: upkeep
expect:
  - {always: [{player: Ana, life: 18}, {player: Nik, life: 16}, {card: Hill Giant, zone: hand}, {card: Grizzly Bears, zone: hand}]}
  - {outcomes: 1}
---
source: Dwarven Catapult
players:
  Ana: {mana: {R: 6}, battlefield: [Grizzly Bears], hand: [Dwarven Catapult]}
  Nik: {battlefield: [Hill Giant, Serra Angel]}
script: [{cast: Dwarven Catapult, x: 5}]
expect:
  - always: [{card: Hill Giant, damage: 2}, {card: Serra Angel, damage: 2}, {card: Grizzly Bears, damage: 0}]
---
source: "Dyadrine, Synthesis Amalgam"
players: {Ana: {battlefield: [{card: "Dyadrine, Synthesis Amalgam", counters: {+1/+1: 2}}, {card: Grizzly Bears, counters: {+1/+1: 1}}]}, Nik: {}}
script: [{attack: [Grizzly Bears]}]
expect: [{possible: [{card: Robot Token}, {card: Grizzly Bears, pt: 2/2}, {zone: hand, count: 1}]}, {outcomes: 2}]
