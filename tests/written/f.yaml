source: Fade Away
players:
  Ana: {mana: {U: 3}, hand: [Fade Away]}
  Nik: {mana: {G: 1}, battlefield: [2 Grizzly Bears, Bonesplitter]}
script: [{cast: Fade Away}]
expect:
  - possible: [{card: Grizzly Bears, count: 2}, {card: Bonesplitter, zone: graveyard}]
  - possible: {zone: graveyard, count: 2, player: Nik}
  - never: {zone: graveyard, count: 0, player: Nik}
---
source: Faerie Slumber Party
players:
  Ana: {mana: {U: 6}, battlefield: [Llanowar Elves], hand: [Faerie Slumber Party]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
  Cy: {}
script: [{cast: Faerie Slumber Party}]
expect:
  - always: [{card: Faerie, count: 2, has: flying}, {zone: hand, count: 3}]
---
source: Faith's Shield
players:
  Ana: {mana: {W: 1}, life: 5, battlefield: [Grizzly Bears], hand: [Faith's Shield]}
  Nik: {mana: {R: 1}, hand: [Shock]}
script:
  - {choose: red}
  - {cast: Shock, targets: [Ana]}
  - {cast: Faith's Shield, respond: true}
expect:
  - always: {player: Ana, life: 5}
---
source: Faith's Shield
players:
  Ana: {mana: {W: 1}, life: 6, battlefield: [Grizzly Bears], hand: [Faith's Shield]}
  Nik: {mana: {R: 1}, hand: [Shock]}
script:
  - {choose: red}
  - {cast: Shock, targets: [Ana]}
  - {cast: Faith's Shield, respond: true}
expect:
  - always: {player: Ana, life: 4}
---
source: "Falcon, Winged Wonder"
players: {Ana: {hand: ["Falcon, Winged Wonder"], mana: {U: 5}}, Nik: {}}
script: [{cast: "Falcon, Winged Wonder"}]
expect: [{always: {card: Redwing, pt: 1/1, has: flying, is: [legendary, Bird, blue]}}]
---
source: Falkenrath Gorger
players:
  Ana: {mana: {B: 2}, battlefield: [Falkenrath Gorger, Putrid Imp], hand: [Child of Night]}
  Nik: {}
script:
  - {activate: Putrid Imp}
expect:
  - possible: [{card: Child of Night}, {player: Ana, mana: ""}]
  - outcomes: 2
---
source: Fall from Favor
turn: {number: 3, before: untap}
players:
  Ana: {monarch: true, battlefield: [{card: Grizzly Bears, tapped: true}, {card: Fall from Favor, attached_to: Grizzly Bears}]}
  Nik: {}
until: upkeep
expect:
  - always: {card: Grizzly Bears, tapped: false}
  - outcomes: 1
---
source: Fall of Cair Andros
players: {Ana: {mana: {C: 7, R: 1}, battlefield: [Fall of Cair Andros]}, Nik: {battlefield: [Hill Giant]}}
script: [{activate: Fall of Cair Andros, targets: [Hill Giant]}]
expect: [{always: {card: Orc Army Token, pt: 4/4}}, {outcomes: 1}]
---
source: Fallaji Wayfarer
players:
  Ana: {hand: [Fallaji Wayfarer]}
  Nik: {}
expect:
  - always: {card: Fallaji Wayfarer, zone: hand, is: [white, blue, black, red, green]}
---
source: False Cure
players:
  Ana: {mana: {B: 2}, hand: [False Cure]}
  Nik: {mana: {W: 3}, hand: [Angel's Mercy], battlefield: [Plains]}
script:
  - {cast: False Cure}
  - {resolve: all}
  - {cast: Angel's Mercy}
expect:
  - always: {player: Nik, life: 13}
---
source: "Fang, Roku's Companion"
players: {Ana: {battlefield: ["Fang, Roku's Companion"], hand: [2 Murder], mana: {B: 6}}, Nik: {}}
script: [{cast: Murder}, {expect: [{always: {card: "Fang, Roku's Companion", is: [Spirit, Dragon]}}]}, {cast: Murder}]
expect: [{always: {card: "Fang, Roku's Companion", zone: graveyard}}]
---
source: Faramir, Prince of Ithilien
turn: {before: end}
players: {Ana: {battlefield: ['Faramir, Prince of Ithilien']}, Nik: {battlefield: [Grizzly Bears]}}
script: [{attack: [Grizzly Bears], by: Nik, at: {turn: 2, step: attackers}}]
until: {turn: 2, step: end}
expect: [{always: [{card: Human Soldier, count: 3}, {zone: hand, player: Ana, count: 0}]}, {outcomes: 1}]
---
source: "Farideh, Devil's Chosen"
cards: [{name: Gambler, type_line: Artifact, oracle_text: "{T}: Roll a d10."}]
players: {Ana: {battlefield: ["Farideh, Devil's Chosen", Gambler]}}
script: [{activate: Gambler}]
expect: [{always: {card: "Farideh, Devil's Chosen", has: menace}}, {possible: {zone: hand, count: 1}}, {outcomes: 2}]
---
source: Farsight Ritual
players:
  Ana: {mana: {U: 4}, battlefield: [Ornithopter], library: [4 Forest, Island], hand: [Farsight Ritual]}
script: [{cast: Farsight Ritual, with: [bargain]}]
expect:
  - possible: {card: Island, zone: hand}
  - always: {zone: hand, count: 2}
  - outcomes: 2
---
source: Fastbond
players: {Ana: {battlefield: [Fastbond], hand: [3 Forest]}}
script: [{play: Forest}, {play: Forest}, {play: Forest}]
expect: [{always: {player: Ana, life: 18}}]
---
source: Fasting
turn: {number: 3, step: upkeep}
players:
  Ana: {battlefield: [Fasting]}
  Nik: {}
until: main1
expect:
  - possible: [{player: Ana, life: 22}, {zone: hand, count: 0}]
  - possible: [{player: Ana, life: 20}, {card: Fasting, zone: graveyard}]
  - outcomes: 2
---
source: Fated Clash
players:
  Ana: {mana: {}, battlefield: [Grizzly Bears, Llanowar Elves, 5 Plains], hand: [Fated Clash]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {attack: [Grizzly Bears]}
  - {expect: [{illegal: {cast: Fated Clash}}]}
  - {block: [{card: Hill Giant, attacker: Grizzly Bears}]}
  - {cast: Fated Clash, targets: [Grizzly Bears, Hill Giant]}
expect:
  - always: [{card: Llanowar Elves, zone: graveyard}, {card: Grizzly Bears}]
---
source: Fateful Tempest
players: {Ana: {mana: {R: 3}, hand: [Fateful Tempest], library: [Hill Giant, Forest, Island]}, Nik: {}}
script: [{cast: Fateful Tempest}, {choose: past}, {choose: present, by: Nik}, {play: Forest}]
expect: [{always: [{player: Nik, life: 16}, {card: Forest}, {card: Island, zone: library}]}, {outcomes: 1}]
---
source: Favor of the Mighty
players:
  Ana: {mana: {R: 1}, hand: [Shock], battlefield: [Favor of the Mighty, Grizzly Bears]}
  Nik: {battlefield: [Hill Giant]}
expect:
  - illegal: {cast: Shock, targets: [Hill Giant]}
  - legal: {cast: Shock, targets: [Grizzly Bears]}
---
source: Fblthp, the Lost
players: {Ana: {battlefield: [Future Sight], library: ['Fblthp, the Lost', 3 Forest], mana: {U: 2}}}
script: [{cast: 'Fblthp, the Lost'}]
expect: [{always: {zone: hand, player: Ana, count: 2}}, {outcomes: 1}]
---
source: Fealty to the Realm
players:
  Ana: {monarch: true, battlefield: [Hill Giant]}
  Nik: {battlefield: [Grizzly Bears, {card: Fealty to the Realm, attached_to: Grizzly Bears}]}
expect:
  - always: {card: Grizzly Bears, player: Ana}
---
source: "Fear, Fire, Foes!"
players:
  Ana: {mana: {R: 3}, battlefield: [Llanowar Elves], hand: ["Fear, Fire, Foes!"]}
  Nik: {battlefield: [Hill Giant, Silver Knight]}
script: [{cast: "Fear, Fire, Foes!", x: 2, targets: [Hill Giant]}]
expect:
  - always: [{card: Hill Giant, damage: 2}, {card: Silver Knight, damage: 1}, {card: Llanowar Elves}]
---
source: Feast of Dreams
players:
  Ana: {mana: {B: 2}, hand: [Feast of Dreams]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant, {card: Holy Strength, attached_to: Hill Giant}, Nyxborn Courser]}
script: [{cast: Feast of Dreams}]
expect:
  - always: {card: Grizzly Bears}
  - possible: {card: Hill Giant, zone: graveyard}
  - possible: {card: Nyxborn Courser, zone: graveyard}
---
source: Feast of the Victorious Dead
players:
  Ana: {hand: [Vindicate], mana: {W: 2, B: 1}, battlefield: [Feast of the Victorious Dead, Grizzly Bears]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Vindicate, targets: [Hill Giant]}]
until: end
expect: [{always: {player: Ana, life: 21}}, {possible: {card: Grizzly Bears, pt: 3/3}}, {outcomes: 2}]
---
source: "Feather, Radiant Arbiter"
players:
  Ana: {battlefield: ["Feather, Radiant Arbiter", Memnite, Eager Cadet], hand: [Giant Growth], mana: {G: 3}}
  Nik: {battlefield: [Gladecover Scout]}
script: [{cast: Giant Growth, targets: ["Feather, Radiant Arbiter"]}]
expect: [{possible: {card: Memnite, pt: 4/4}}, {never: {zone: battlefield, pt: 4/4, count: 2}}, {outcomes: 3}]
---
source: Fecund Greenshell
players: {Ana: {battlefield: [Fecund Greenshell], hand: [Memnite, Ornithopter], library: [Grizzly Bears, Hill Giant]}}
script: [{cast: Memnite}, {cast: Ornithopter}]
expect: [{always: [{card: Grizzly Bears, zone: hand}, {card: Hill Giant, zone: library}]}, {outcomes: 1}]
---
source: Feint
players:
  Ana: {battlefield: [Mountain, Grizzly Bears], hand: [Feint]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {attack: [Grizzly Bears]}
  - {block: [{card: Hill Giant, attacker: Grizzly Bears}]}
  - {cast: Feint}
expect:
  - always: [{card: Grizzly Bears, damage: 0}, {card: Hill Giant, tapped: true, damage: 0}]
---
source: "Felisa, Fang of Silverquill"
players: {Ana: {battlefield: ["Felisa, Fang of Silverquill", {card: Grizzly Bears, counters: {oil: 2, stun: 1}}], hand: [Shock], mana: {R: 1}}}
script: [{cast: Shock, targets: [Grizzly Bears]}]
expect: [{always: {card: Inkling, tapped: true, count: 3}}, {outcomes: 1}]
---
source: "Felix Five-Boots"
players:
  Ana: {battlefield: ["Felix Five-Boots", Thieving Magpie]}
  Nik: {}
script: [{attack: [Thieving Magpie]}]
expect: [{always: {zone: hand, player: Ana, count: 2}}, {outcomes: 1}]
---
source: Fell Shepherd
players: {Ana: {battlefield: [Fell Shepherd, Grizzly Bears], graveyard: [Hill Giant], hand: [Shock], mana: {R: 1}}, Nik: {}}
script: [{cast: Shock, targets: [Grizzly Bears]}, {attack: [Fell Shepherd]}]
expect: [{possible: {card: Grizzly Bears, zone: hand}}, {always: {card: Hill Giant, zone: graveyard}}]
---
source: Feral Encounter
until: begin_combat
players:
  Ana: {mana: {G: 3}, library: [Llanowar Elves], hand: [Feral Encounter]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {cast: Feral Encounter}
  - {cast: Llanowar Elves}
expect:
  - always: {card: Llanowar Elves}
  - possible: {card: Hill Giant, damage: 1}
---
source: Fertile Imagination
players:
  Ana: {mana: {G: 4}, hand: [Fertile Imagination]}
  Nik: {hand: [2 Forest, Grizzly Bears]}
script: [{cast: Fertile Imagination}]
expect:
  - possible: {card: Saproling, count: 4}
  - possible: {card: Saproling, count: 2}
  - outcomes: 3
---
source: Fevered Suspicion
players: {Ana: {mana: {B: 4, R: 4}, hand: [Fevered Suspicion]}, Nik: {library: [Forest, Craw Wurm, Memnite]}, Oz: {library: [Hill Giant]}}
script: [{cast: Fevered Suspicion}]
expect: [{possible: [{card: Craw Wurm, player: Ana}, {card: Hill Giant, player: Ana}]}, {always: {card: Memnite, zone: library}}]
---
source: Fevered Visions
turn: {before: end, player: Nik}
players: {Ana: {battlefield: [Fevered Visions]}, Nik: {hand: [3 Forest]}}
until: end
expect: [{always: [{player: Nik, life: 18}, {zone: hand, player: Nik, count: 4}]}, {outcomes: 1}]
---
source: Field-Tested Frying Pan
players:
  Ana: {battlefield: [{card: Field-Tested Frying Pan, attached_to: Grizzly Bears}, Grizzly Bears], hand: [Sacred Nectar], mana: {W: 2}}
script: [{cast: Sacred Nectar}]
expect: [{always: {card: Grizzly Bears, pt: 6/6}}, {outcomes: 1}]
---
source: Field-Tested Frying Pan
players: {Ana: {hand: [Field-Tested Frying Pan], mana: {W: 3}}}
script: [{cast: Field-Tested Frying Pan}]
expect: [{always: [{card: Food}, {card: Field-Tested Frying Pan, attached_to: Halfling}]}, {outcomes: 1}]
---
source: Fiery Encore
players:
  Ana: {mana: {R: 5}, hand: [Fiery Encore, Grizzly Bears]}
  Nik: {battlefield: [Craw Wurm]}
script: [{cast: Fiery Encore}]
expect:
  - always: [{card: Craw Wurm, damage: 2}, {zone: hand, count: 1}]
  - outcomes: 1
---
source: "Fiery Gambit"
players:
  Ana: {hand: ["Fiery Gambit"], mana: {R: 3}}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: "Fiery Gambit"}, {choose: true}, {choose: false}]
expect: [{always: [{player: Nik, life: 14}, {card: Hill Giant, zone: graveyard}, {zone: hand, count: 0}]}, {outcomes: 1}]
---
source: Fight or Flight
turn: {before: begin_combat}
players: {Ana: {battlefield: [Hill Giant, Craw Wurm]}, Nik: {battlefield: [Fight or Flight]}}
script: [{choose: [Craw Wurm], by: Nik}, {choose: 1, by: Ana}]
expect: [{legal: {attack: [Craw Wurm]}}, {illegal: {attack: [Hill Giant]}}]
---
source: Fight with Fire
players:
  Ana: {mana: {R: 9}, hand: [Fight with Fire]}
  Nik: {battlefield: [Craw Wurm]}
script: [{cast: Fight with Fire, targets: [Nik, Craw Wurm], with: [kicker], divide: [6, 4]}]
expect:
  - always: [{player: Nik, life: 14}, {card: Craw Wurm, zone: graveyard}]
  - outcomes: 1
---
source: Fight with Fire
players:
  Ana: {mana: {R: 3}, hand: [Fight with Fire]}
  Nik: {battlefield: [Craw Wurm]}
script: [{cast: Fight with Fire}]
expect:
  - always: [{player: Nik, life: 20}, {card: Craw Wurm, zone: graveyard}]
  - outcomes: 1
---
source: Fighting Chance
players:
  Ana: {battlefield: [Mountain, Grizzly Bears], hand: [Fighting Chance]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {attack: [Grizzly Bears]}
  - {block: [{card: Hill Giant, attacker: Grizzly Bears}]}
  - {cast: Fighting Chance}
expect:
  - possible: {card: Grizzly Bears}
  - possible: {card: Grizzly Bears, zone: graveyard}
  - always: {card: Hill Giant, damage: 2}
---
source: Final Act
players:
  Ana: {mana: {B: 6}, hand: [Final Act]}
  Nik: {battlefield: [Grizzly Bears], counters: {energy: 2}}
script: [{cast: Final Act, modes: [1, 4, 5]}]
expect:
  - always: [{card: Grizzly Bears, zone: exile}, {player: Nik, counters: {energy: 0}}]
  - outcomes: 1
---
source: Finale of Promise
players: {Ana: {mana: {R: 3}, hand: [Finale of Promise], graveyard: [Boltwave, Reach Through Mists], library: [Island]}}
script: [{cast: Finale of Promise, x: 1}]
expect: [{possible: [{player: Opponent, life: 17}, {card: Island, zone: hand}, {zone: exile, count: 2}]}]
---
source: "Finneas, Ace Archer"
players: {Ana: {battlefield: ["Finneas, Ace Archer", Craw Wurm, Brave-Kin Duo]}}
script: [{attack: ["Finneas, Ace Archer"]}]
expect: [{always: [{card: Brave-Kin Duo, pt: 2/2}, {card: Craw Wurm, pt: 6/4}, {zone: hand, count: 1}]}, {outcomes: 1}]
---
source: Fireball
players:
  Ana: {mana: {R: 7}, hand: [Fireball]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Fireball, targets: [Nik, Hill Giant], x: 5}]
expect:
  - always: [{player: Nik, life: 18}, {card: Hill Giant, damage: 2}]
  - outcomes: 1
---
source: Firemane Angel
turn: {before: upkeep}
players: {Ana: {battlefield: [Firemane Angel], graveyard: [Firemane Angel]}}
until: upkeep
expect: [{possible: {player: Ana, life: 22}}, {outcomes: 3}]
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
source: Firemind's Foresight
players:
  Ana: {mana: {U: 6, R: 1}, library: [Cancel, Counterspell, 2 Shock, Divination], hand: [Firemind's Foresight]}
  Nik: {}
script: [{cast: Firemind's Foresight}]
expect:
  - possible: [{card: Cancel, zone: hand}, {card: Counterspell, zone: hand}, {card: Shock, zone: hand}]
  - never: {card: Shock, zone: hand, count: 2}
  - always: {card: Divination, zone: library}
---
source: Fires of Victory
players:
  Ana: {mana: {R: 4, U: 1}, hand: [Fires of Victory, Forest]}
  Nik: {battlefield: [Craw Wurm]}
script: [{cast: Fires of Victory, with: [kicker]}]
expect:
  - always: {card: Craw Wurm, damage: 2}
  - outcomes: 1
---
source: Firesong and Sunspeaker
players: {Ana: {battlefield: [Firesong and Sunspeaker], hand: [Chaplain's Blessing, Shock], mana: {W: 1, R: 1}}, Nik: {}}
script: [{cast: Shock, targets: [Nik]}, {cast: Chaplain's Blessing}]
expect: [{always: {triggered: Firesong and Sunspeaker, count: 1}}, {possible: {player: Nik, life: 15}}, {outcomes: 3}]
---
source: Firespout
players: {Ana: {mana: {R: 3}, hand: [Firespout]}, Nik: {battlefield: [Memnite, Ornithopter]}}
script: [{cast: Firespout}]
expect: [{always: [{card: Memnite, zone: graveyard}, {card: Ornithopter}]}]
---
source: "Firion, Wild Rose Warrior"
players: {Ana: {battlefield: ["Firion, Wild Rose Warrior"], hand: [Bonesplitter], mana: {R: 1}}, Nik: {}}
script: [{cast: Bonesplitter}, {activate: Bonesplitter}]
expect: [{always: {card: Bonesplitter, token: true, attached_to: "Firion, Wild Rose Warrior"}}]
---
source: "Firkraag, Cunning Instigator"
players:
  Ana: {battlefield: ["Firkraag, Cunning Instigator", Juggernaut, Memnite]}
  Nik: {}
script: [{attack: [Juggernaut, Memnite]}]
expect: [{always: [{card: "Firkraag, Cunning Instigator", counters: {+1/+1: 1}}, {zone: hand, player: Ana, count: 1}]}, {outcomes: 1}]
---
source: "First Family"
players:
  Ana: {hand: ["First Family"], battlefield: [Hill Giant, Grizzly Bears], mana: {G: 3, U: 1}}
  Nik: {}
script: [{cast: "First Family"}]
expect: [{always: [{player: Ana, life: 23}, {zone: hand, player: Ana, count: 3}]}, {outcomes: 1}]
---
source: "Fisher's Talent"
players:
  Ana: {battlefield: ["Fisher's Talent"], library: [Forest], mana: {G: 4, U: 2}}
  Nik: {}
until: {turn: 3, step: upkeep}
script: [{activate: "Fisher's Talent", ability: 3}, {activate: "Fisher's Talent", ability: 5}]
expect: [{possible: {card: Octopus, pt: 8/8}}, {always: {card: Forest, zone: hand}}, {outcomes: 2}]
---
source: Fishing Gear
players: {Ana: {battlefield: [Grizzly Bears, {card: Fishing Gear, attached_to: Grizzly Bears}]}, Nik: {library: [Forest]}}
script: [{attack: [Grizzly Bears]}]
expect: [{possible: {card: Forest, player: Ana}}, {possible: {card: Fish Token}}, {outcomes: 2}]
---
source: Flame of Anor
players: {Ana: {mana: {U: 2, R: 1}, hand: [Flame of Anor], battlefield: [Prodigal Sorcerer, Sol Ring]}}
expect: [{legal: {cast: Flame of Anor, modes: [1, 2]}}, {illegal: {cast: Flame of Anor, modes: [1, 2, 3]}}]
---
source: Flame Sweep
players:
  Ana: {mana: {R: 3}, battlefield: [Wind Drake, Grizzly Bears], hand: [Flame Sweep]}
  Nik: {battlefield: [Wind Drake]}
script: [{cast: Flame Sweep}]
expect:
  - always: [{card: Wind Drake, player: Ana}, {card: Grizzly Bears, zone: graveyard},
      {card: Wind Drake, zone: graveyard, player: Nik}]
  - outcomes: 1
---
source: Flames of the Blood Hand
players:
  Ana: {mana: {R: 3}, hand: [Flames of the Blood Hand]}
  Nik: {mana: {W: 4}, hand: [Angel's Mercy]}
script:
  - {cast: Angel's Mercy}
  - {cast: Flames of the Blood Hand, targets: [Nik], respond: true}
expect:
  - always: {player: Nik, life: 16}
---
source: Flameskull
players: {Ana: {battlefield: [Flameskull], hand: [Shock], library: [Forest], mana: {R: 4}}, Nik: {}}
script: [{cast: Shock, targets: [Flameskull]}, {expect: [{legal: {play: Forest}}]}, {cast: Flameskull}]
expect: [{always: {card: Flameskull}}, {illegal: {play: Forest}}]
---
source: Flamethrower Sonata
players:
  Ana: {mana: {R: 2}, hand: [Flamethrower Sonata, Divination]}
  Nik: {battlefield: [Craw Wurm]}
script: [{cast: Flamethrower Sonata}]
expect:
  - always: [{card: Craw Wurm, damage: 3}, {zone: hand, count: 1}]
  - outcomes: 1
---
source: Flamewar, Brash Veteran
players:
  Ana: {mana: {R: 1}, battlefield: ["Flamewar, Brash Veteran"], hand: [Forest], exile: [{card: Shock, face_down: true, counters: {intel: 1}}, Swamp]}
script: [{activate: "Flamewar, Brash Veteran", ability: 3}]
expect: [{always: [{card: Shock, zone: hand}, {card: Forest, zone: graveyard}, {card: Swamp, zone: exile}]}, {outcomes: 1}]
---
source: Flaming Gambit
players:
  Ana: {mana: {R: 3}, hand: [Flaming Gambit]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Flaming Gambit, x: 2, targets: [Nik]}]
expect:
  - possible: [{player: Nik, life: 18}, {card: Hill Giant, damage: 0}]
  - possible: [{player: Nik, life: 20}, {card: Hill Giant, damage: 2}]
  - outcomes: 2
---
source: Flash Thompson, Spider-Fan
turn: {step: upkeep}
players:
  Ana: {mana: {W: 2}, hand: ["Flash Thompson, Spider-Fan"]}
  Nik: {}
expect:
  - legal: {cast: Flash Thompson}
---
source: Flesh
players:
  Ana: {mana: {B: 4, G: 1}, battlefield: [Grizzly Bears], hand: [Flesh]}
  Nik: {graveyard: [Hill Giant]}
script: [{cast: Flesh}]
expect:
  - always: [{card: Grizzly Bears, pt: 5/5}, {card: Hill Giant, zone: exile}]
---
source: Flesh Duplicate
players:
  Ana: {mana: {U: 2}, hand: [Flesh Duplicate]}
  Nik: {battlefield: [Grizzly Bears, {card: Calciderm, counters: {time: 2}}]}
script:
  - {cast: Flesh Duplicate}
  - {choose: true}
expect:
  - possible: {card: Grizzly Bears, player: Ana, counters: {time: 3}}
  - possible: {card: Calciderm, player: Ana, counters: {time: 4}}
  - outcomes: 2
---
source: Flickerform
until: end
players:
  Ana: {battlefield: [Hill Giant, {card: Flickerform, attached_to: Hill Giant}, Grizzly Bears], mana: {W: 4}}
  Nik: {battlefield: [{card: Holy Strength, attached_to: Hill Giant}]}
script: [{activate: Flickerform}, {expect: [{always: {zone: exile, count: 3}}]}]
expect:
  - {always: [{card: Hill Giant, pt: 4/5}, {card: Holy Strength, player: Nik}, {card: Flickerform, attached_to: Hill Giant}]}
  - {outcomes: 1}
---
source: Flood of Tears
players:
  Ana: {mana: {U: 6}, battlefield: [4 Grizzly Bears], hand: [Flood of Tears]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Flood of Tears}]
expect:
  - possible: {card: Grizzly Bears, count: 1}
  - always: {card: Hill Giant, zone: hand}
  - outcomes: 2
---
source: Flooded Woodlands
players:
  Ana: {battlefield: [2 Grizzly Bears, Hill Giant, 2 Forest]}
  Nik: {battlefield: [Flooded Woodlands, Island]}
script:
  - {attack: [Grizzly Bears, Grizzly Bears, Hill Giant]}
expect:
  - always: [{card: Forest, zone: graveyard, count: 2}, {player: Nik, life: 13}]
  - outcomes: 1
---
source: Floodtide Serpent
players:
  Ana: {battlefield: [Floodtide Serpent, Glorious Anthem]}
  Nik: {}
script:
  - {attack: [Floodtide Serpent]}
expect:
  - always: [{card: Glorious Anthem, zone: hand}, {player: Nik, life: 16}]
  - outcomes: 1
---
source: Flow State
players:
  Ana: {mana: {U: 2}, library: [Forest, Island, Swamp], graveyard: [Shock, Divination], hand: [Flow State]}
script: [{cast: Flow State}]
expect:
  - always: {zone: hand, player: Ana, count: 2}
  - outcomes: 3
---
source: Flow State
players:
  Ana: {mana: {U: 2}, library: [Forest, Island, Swamp], graveyard: [Shock], hand: [Flow State]}
script: [{cast: Flow State}]
expect:
  - always: {zone: hand, player: Ana, count: 1}
  - outcomes: 6
---
source: Flowering Lumberknot
players:
  Ana: {mana: {G: 1}, hand: [Wingcrafter], battlefield: [Flowering Lumberknot, Island]}
  Nik: {}
script:
  - {expect: [{illegal: {attack: [Flowering Lumberknot]}}]}
  - {cast: Wingcrafter}
expect:
  - legal: {attack: [Flowering Lumberknot]}
---
source: Flowstone Sculpture
until: {turn: 2, step: upkeep}
players: {Ana: {battlefield: [Flowstone Sculpture], hand: [Forest], mana: {R: 2}}, Nik: {}}
script: [{activate: Flowstone Sculpture}]
expect: [{possible: {card: Flowstone Sculpture, has: flying}}, {outcomes: 4}]
---
source: Follow the Lumarets
players:
  Ana: {mana: {G: 2}, this_turn: {life_gained: 1}, library: [Grizzly Bears, Forest, Shock], hand: [Follow the Lumarets]}
  Nik: {}
script: [{cast: Follow the Lumarets}]
expect:
  - possible: [{card: Grizzly Bears, zone: hand}, {card: Forest, zone: hand}]
  - always: {card: Shock, zone: library}
---
source: Follow the Lumarets
players:
  Ana: {mana: {G: 2}, library: [Grizzly Bears, Forest], hand: [Follow the Lumarets]}
  Nik: {}
script: [{cast: Follow the Lumarets}]
expect:
  - possible: {card: Grizzly Bears, zone: hand}
  - never: [{card: Grizzly Bears, zone: hand}, {card: Forest, zone: hand}]
---
source: Forbidden Crypt
players:
  Ana: {mana: {U: 3}, hand: [Divination], battlefield: [Forbidden Crypt], graveyard: [Shock]}
  Nik: {}
script:
  - {cast: Divination}
expect:
  - always: {player: Ana, result: lost}
  - outcomes: 1
---
source: Foreboding Steamboat
players: {Ana: {battlefield: [Foreboding Steamboat, Grizzly Bears], exile: [{card: Hill Giant, exiled_with: Foreboding Steamboat}]}, Nik: {}}
script: [{activate: Foreboding Steamboat}, {attack: [Foreboding Steamboat]}]
expect: [{always: [{card: Hill Giant, zone: graveyard}, {card: Clue}]}]
---
source: Forge of Heroes
variant: commander
players:
  Ana: {battlefield: [Forge of Heroes], mana: {W: 1}, command: [{card: "Isamaru, Hound of Konda", commander: true}]}
  Nik: {}
script: [{cast: Isamaru}, {activate: Forge of Heroes, ability: 2}]
expect: [{always: {card: Isamaru, counters: {+1/+1: 1, loyalty: 0}}}, {outcomes: 1}]
---
source: Forger's Foundry
players: {Ana: {battlefield: [Forger's Foundry], hand: [Reach Through Mists], library: [2 Island]}}
script: [{cast: Reach Through Mists}]
expect: [{possible: {card: Reach Through Mists, zone: exile}}, {possible: {card: Reach Through Mists, zone: graveyard}}]
---
source: Forget
players:
  Ana: {mana: {U: 2}, hand: [Forget]}
  Nik: {hand: [Forest]}
script: [{cast: Forget, targets: [Nik]}]
expect:
  - always: [{card: Forest, zone: graveyard}, {zone: hand, count: 1, player: Nik}]
---
source: Forging the Tyrite Sword
turn: {before: main1}
players:
  Ana: {battlefield: [{card: Forging the Tyrite Sword, counters: {lore: 2}}], library: ["Halvar, God of Battle", Bonesplitter, Sol Ring]}
expect: [{possible: {card: Halvar, zone: hand}}, {outcomes: 3}]
---
source: Forgotten Lore
players:
  Ana: {mana: {G: 2}, graveyard: [Forest, Island], hand: [Forgotten Lore]}
  Nik: {}
script: [{cast: Forgotten Lore}]
expect:
  - always: {zone: hand, count: 1}
  - possible: [{card: Forest, zone: hand}, {player: Ana, mana: ""}]
  - outcomes: 4
---
source: Fortunate Few
players:
  Ana: {mana: {W: 5}, battlefield: [Grizzly Bears, Forest], hand: [Fortunate Few]}
  Nik: {battlefield: [Hill Giant, Llanowar Elves]}
script: [{cast: Fortunate Few}]
expect:
  - always: [{card: Grizzly Bears}, {card: Forest}, {zone: battlefield, count: 1, player: Nik}]
  - outcomes: 2
---
source: "Fortune, Loyal Steed"
until: main2
players: {Ana: {battlefield: ["Fortune, Loyal Steed", Grizzly Bears], library: []}}
script: [{activate: "Fortune, Loyal Steed"}, {attack: ["Fortune, Loyal Steed"]}]
expect: [{always: {card: "Fortune, Loyal Steed", tapped: false}}, {possible: {card: Grizzly Bears, tapped: false}}, {outcomes: 2}]
---
source: Foul Renewal
players:
  Ana: {mana: {B: 4}, graveyard: [Grizzly Bears], hand: [Foul Renewal]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Foul Renewal}]
expect:
  - always: [{card: Grizzly Bears, zone: hand}, {card: Hill Giant, pt: 1/1}]
---
source: Fractured Powerstone
players: {Ana: {battlefield: [Fractured Powerstone]}}
script: [{activate: Fractured Powerstone, ability: 2}]
expect: [{always: [{card: Fractured Powerstone, tapped: true}, {player: Ana, mana: ""}]}, {outcomes: 1}]
---
source: Frantic Scapegoat
players: {Ana: {hand: [Frantic Scapegoat, Memnite], mana: {R: 1}}, Nik: {}}
script: [{cast: Frantic Scapegoat}, {cast: Memnite}]
expect: [{possible: [{card: Memnite, has: menace}, {card: Frantic Scapegoat, lacks: menace}]}, {outcomes: 2}]
---
source: Fraying Omnipotence
players:
  Ana: {mana: {B: 5}, life: 7, hand: [Fraying Omnipotence, 2 Shock]}
  Nik: {battlefield: [4 Grizzly Bears, 3 Forest]}
script: [{cast: Fraying Omnipotence}]
expect:
  - always: [{player: Ana, life: 3}, {player: Nik, life: 10}, {zone: hand, count: 1}, {card: Grizzly Bears, count: 2},
      {card: Forest, count: 3}]
  - outcomes: 1
---
source: Frenetic Sliver
players:
  Ana: {battlefield: [Frenetic Sliver, {card: Metallic Sliver, tapped: true}]}
  Nik: {}
script:
  - {activate: Metallic Sliver}
until: end
expect:
  - possible: {card: Metallic Sliver, tapped: false}
  - possible: {card: Metallic Sliver, zone: graveyard}
  - outcomes: 2
---
source: Frenzied Gorespawn
until: {turn: 2, step: attackers}
players: {Ana: {hand: [Frenzied Gorespawn], mana: {B: 4, R: 1}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Frenzied Gorespawn}]
expect: [{always: {card: Grizzly Bears, tapped: true}}]
---
source: Freyalise's Winds
turn: {number: 3, before: untap}
players:
  Ana: {battlefield: [Freyalise's Winds, {card: Grizzly Bears, tapped: true, counters: {wind: 2}}, {card: Hill Giant, tapped: true}]}
  Nik: {}
until: upkeep
expect:
  - always: [{card: Grizzly Bears, tapped: true, counters: {wind: 0}}, {card: Hill Giant, tapped: false}]
  - outcomes: 1
---
source: Frodo Baggins
players:
  Ana: {mana: {U: 1}, hand: [Birthday Escape], battlefield: [Frodo Baggins], library: [Forest]}
  Nik: {battlefield: [Llanowar Elves]}
script:
  - {cast: Birthday Escape}
  - {attack: [Frodo Baggins]}
  - {block: []}
expect:
  - {script: illegal, because: ["509.1c"]}
---
source: "Frodo, Adventurous Hobbit"
players:
  Ana: {battlefield: ["Frodo, Adventurous Hobbit"], hand: [Claim the Precious], this_turn: {life_gained: 3}, mana: {B: 3}}
  Nik: {battlefield: [Memnite]}
script: [{cast: Claim the Precious, targets: [Memnite]}, {attack: ["Frodo, Adventurous Hobbit"]}]
expect: [{always: {zone: hand, player: Ana, count: 1}}, {outcomes: 1}]
---
source: "Frodo, Sauron's Bane"
players: {Ana: {battlefield: ["Frodo, Sauron's Bane"], hand: [3 Birthday Escape], mana: {B: 5, U: 3}}, Nik: {}}
script: [{activate: "Frodo, Sauron's Bane", ability: 1}, {activate: "Frodo, Sauron's Bane", ability: 2}, {attack: ["Frodo, Sauron's Bane"]}]
expect: [{always: [{card: "Frodo, Sauron's Bane", is: Rogue}, {player: Nik, life: 18, result: playing}]}]
---
source: "Frodo, Sauron's Bane"
players: {Ana: {battlefield: ["Frodo, Sauron's Bane"], hand: [4 Birthday Escape], mana: {B: 5, U: 4}, library: [5 Forest]}, Nik: {}}
script: [{activate: "Frodo, Sauron's Bane", ability: 1}, {activate: "Frodo, Sauron's Bane", ability: 2}, {cast: Birthday Escape}, {cast: Birthday Escape}, {cast: Birthday Escape}, {cast: Birthday Escape}, {attack: ["Frodo, Sauron's Bane"]}]
expect: [{always: {player: Nik, result: lost}}]
---
source: From Father to Son
players:
  Ana: {mana: {W: 7}, graveyard: [From Father to Son], library: [Sky Skiff]}
  Nik: {}
script: [{cast: From Father to Son}]
expect:
  - possible: {card: Sky Skiff}
  - never: {card: Sky Skiff, zone: hand}
---
source: From Father to Son
players:
  Ana: {mana: {W: 2}, library: [Sky Skiff], hand: [From Father to Son]}
  Nik: {}
script: [{cast: From Father to Son}]
expect:
  - never: {card: Sky Skiff}
  - possible: {card: Sky Skiff, zone: hand}
---
source: From the Ashes
players:
  Ana: {mana: {R: 4}, battlefield: [Mountain], hand: [From the Ashes]}
  Nik: {battlefield: [2 Tundra], library: [3 Island]}
script: [{cast: From the Ashes}]
expect:
  - possible: {card: Island, count: 2, player: Nik, tapped: false}
  - never: {card: Island, count: 3}
  - always: [{card: Mountain}, {card: Tundra, zone: graveyard, count: 2}]
---
source: From the Catacombs
players: {Ana: {mana: {B: 5}, hand: [From the Catacombs], library: []}, Nik: {mana: {U: 1}, hand: [Unsummon], graveyard: [Hill Giant]}}
script:
  - {cast: From the Catacombs}
  - {expect: [{always: {card: Hill Giant, player: Ana, counters: {corpse: 1}}}]}
  - {cast: Unsummon}
expect: [{always: [{card: Hill Giant, zone: exile}, {player: Ana, initiative: true}]}, {outcomes: 1}]
---
source: Frontline Heroism
players: {Ana: {battlefield: [Frontline Heroism, Grizzly Bears], hand: [Giant Growth], mana: {G: 1}}}
script: [{cast: Giant Growth}]
expect: [{always: [{card: Soldier, pt: 4/4}, {card: Grizzly Bears, pt: 5/5}]}, {outcomes: 1}]
---
source: Full Bore
players:
  Ana: {mana: {R: 1}, battlefield: [Grizzly Bears], hand: [Full Bore]}
  Nik: {}
script: [{cast: Full Bore}]
expect:
  - always: {card: Grizzly Bears, pt: 5/4, lacks: trample}
---
source: Full Bore
players:
  Ana: {mana: {R: 1, W: 2}, hand: [Full Bore, Knight Luminary]}
  Nik: {}
script:
  - {cast: Knight Luminary, with: [warp]}
  - {resolve: all}
  - {cast: Full Bore, targets: [Knight Luminary]}
expect:
  - always: {card: Knight Luminary, has: [trample, haste]}
---
source: Full Throttle
players:
  Ana: {mana: {R: 6}, battlefield: [Grizzly Bears], hand: [Full Throttle]}
  Nik: {}
script: [{cast: Full Throttle}, {attack: [Grizzly Bears]}, {attack: [Grizzly Bears]}, {attack: [Grizzly Bears]}]
expect:
  - always: {player: Nik, life: 14}
  - outcomes: 1
---
source: "Furious Rise"
players:
  Ana: {battlefield: ["Furious Rise", Craw Wurm], library: [Island, Swamp, Forest]}
  Nik: {}
turn: {before: end}
until: {turn: 3, step: end}
script: [{expect: [{legal: {play: Island}}], at: {turn: 3, step: main1}}]
expect: [{always: [{card: Island, zone: exile}, {card: Forest, zone: exile}]}]
