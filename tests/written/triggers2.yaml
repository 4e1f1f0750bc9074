source: Thassa's Oracle
players: {Ana: {hand: [Thassa's Oracle], mana: {U: 2}, library: [2 Island]}}
script: [{cast: Thassa's Oracle}]
expect: [{always: {player: Ana, result: won}}]
---
source: Thassa's Oracle
players: {Ana: {hand: [Thassa's Oracle], mana: {U: 2}, library: [Forest, Island, Swamp]}}
script: [{cast: Thassa's Oracle}]
expect: [{always: [{player: Ana, result: playing}, {zone: library, player: Ana, count: 3}]}, {outcomes: 3}]
---
source: Atraxa, Grand Unifier
players:
  Ana: {hand: ['Atraxa, Grand Unifier'], mana: {G: 4, W: 1, U: 1, B: 1}, library: [Ornithopter, Grizzly Bears, Hill Giant]}
script: [{cast: 'Atraxa, Grand Unifier'}]
expect:
  - {possible: [{card: Ornithopter, zone: hand}, {card: Grizzly Bears, zone: hand}]}
  - {never: [{card: Hill Giant, zone: hand}, {card: Grizzly Bears, zone: hand}]}
  - {outcomes: 6}
---
source: Animate Dead
players: {Ana: {hand: [Animate Dead], mana: {B: 2}}, Nik: {graveyard: [Hill Giant]}}
script: [{cast: Animate Dead}]
expect:
  - {always: [{card: Hill Giant, player: Ana, pt: 2/3}, {card: Animate Dead, attached_to: Hill Giant}]}
  - {outcomes: 1}
---
source: Animate Dead
players: {Ana: {hand: [Animate Dead, Disenchant], mana: {B: 2, W: 2}}, Nik: {graveyard: [Hill Giant]}}
script: [{cast: Animate Dead}, {cast: Disenchant}]
expect: [{always: [{card: Hill Giant, zone: graveyard}, {card: Animate Dead, zone: graveyard}]}, {outcomes: 1}]
---
source: Animate Dead
players: {Ana: {hand: [Animate Dead], mana: {B: 2}}, Nik: {graveyard: [White Knight]}}
script: [{cast: Animate Dead}]
expect: [{always: [{card: White Knight, zone: graveyard}, {card: Animate Dead, zone: graveyard}]}, {outcomes: 1}]
---
source: Dance of the Dead
players: {Ana: {hand: [Dance of the Dead], mana: {B: 2}}, Nik: {graveyard: [Hill Giant]}}
script: [{cast: Dance of the Dead}]
expect:
  - {always: [{card: Hill Giant, player: Ana, pt: 4/4, tapped: true}, {card: Dance of the Dead, attached_to: Hill Giant}]}
  - {outcomes: 1}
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
source: Diluvian Primordial
players:
  Ana: {hand: [Diluvian Primordial], mana: {U: 7}}
  Nik: {graveyard: [Sacred Nectar]}
  Oz: {graveyard: [Sacred Nectar]}
script: [{cast: Diluvian Primordial}]
expect: [{possible: [{player: Ana, life: 28}, {card: Sacred Nectar, zone: exile, count: 2}]}, {outcomes: 4}]
---
source: Hydroid Krasis
players: {Ana: {hand: [Hydroid Krasis], mana: {G: 4, U: 1}}}
script: [{cast: Hydroid Krasis, x: 3}]
expect:
  - {always: [{player: Ana, life: 21}, {zone: hand, player: Ana, count: 1}, {card: Hydroid Krasis, pt: 3/3}]}
  - {outcomes: 1}
---
source: Etali, Primal Conqueror
players:
  Ana: {hand: ['Etali, Primal Conqueror'], mana: {R: 7}, library: [Forest, Grizzly Bears, Island]}
  Nik: {library: [Hill Giant]}
script: [{cast: 'Etali, Primal Conqueror'}]
expect:
  - {always: [{card: Forest, zone: exile}, {card: Island, zone: library}]}
  - {possible: [{card: Grizzly Bears, player: Ana}, {card: Hill Giant, player: Ana}]}
  - {outcomes: 4}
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
source: Hellkite Courser
variant: commander
players: {Ana: {hand: [Hellkite Courser], mana: {R: 6}, command: [{card: 'Isamaru, Hound of Konda', commander: true}]}}
script: [{choose: true}, {cast: Hellkite Courser}, {expect: [{always: {card: Isamaru, has: haste}}]}]
until: end
expect: [{always: {card: Isamaru, zone: command}}, {outcomes: 1}]
---
source: Cataclysmic Gearhulk
players: {Ana: {hand: [Cataclysmic Gearhulk], mana: {W: 5}}, Nik: {battlefield: [Ornithopter, Grizzly Bears, Forest]}}
script: [{cast: Cataclysmic Gearhulk}]
expect:
  - {always: [{card: Cataclysmic Gearhulk}, {card: Ornithopter}, {card: Forest}]}
  - {possible: {card: Grizzly Bears, zone: graveyard}}
  - {outcomes: 2}
---
source: Agitator Ant
turn: {before: end}
players: {Ana: {battlefield: [Agitator Ant]}, Nik: {battlefield: [Grizzly Bears]}}
until: end
expect:
  - {possible: [{card: Grizzly Bears, pt: 4/4}, {card: Agitator Ant, pt: 2/2}]}
  - {possible: [{card: Grizzly Bears, pt: 4/4}, {card: Agitator Ant, pt: 4/4}]}
  - {outcomes: 4}
---
source: Orzhov Advokist
turn: {before: upkeep}
players: {Ana: {battlefield: [Orzhov Advokist]}, Nik: {battlefield: [Grizzly Bears]}}
script: [{choose: false, by: Ana}, {attack: [Grizzly Bears], by: Nik, at: {turn: 2, step: attackers}}]
expect: [{always: [{card: Grizzly Bears, pt: 2/2}, {player: Ana, life: 18}]}, {outcomes: 1}]
---
source: Descendants' Path
turn: {before: upkeep, number: 3}
players: {Ana: {battlefield: [Descendants' Path, Grizzly Bears], library: [Runeclaw Bear, Forest]}}
until: draw
expect: [{always: {card: Forest, zone: hand}}, {possible: {card: Runeclaw Bear}}, {outcomes: 2}]
---
source: Matter Reshaper
players: {Ana: {hand: [Vindicate], mana: {W: 2, B: 1}, battlefield: [Matter Reshaper], library: [Grizzly Bears]}}
script: [{cast: Vindicate, targets: [Matter Reshaper]}]
expect: [{possible: {card: Grizzly Bears}}, {possible: {card: Grizzly Bears, zone: hand}}, {outcomes: 2}]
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
source: Phyrexian Dreadnought
players: {Ana: {hand: [Phyrexian Dreadnought], mana: {C: 1}, battlefield: [2 Craw Wurm]}}
script: [{cast: Phyrexian Dreadnought}]
expect:
  - {possible: [{card: Phyrexian Dreadnought}, {card: Craw Wurm, zone: graveyard, count: 2}]}
  - {never: [{card: Phyrexian Dreadnought}, {card: Craw Wurm}]}
  - {outcomes: 4}
---
source: Phabine, Boss's Confidant
turn: {before: begin_combat}
players: {Ana: {battlefield: ['Phabine, Boss''s Confidant'], library: [Forest]}, Nik: {library: [Shock]}}
until: begin_combat
expect:
  - {always: [{card: Citizen, pt: 2/2, count: 1}, {card: Shock, zone: hand}, {card: Forest, zone: hand}]}
  - {outcomes: 1}
---
source: Selvala's Enforcer
players: {Ana: {hand: [Selvala's Enforcer], mana: {G: 4}, library: [Forest]}, Nik: {library: [Shock]}}
script: [{cast: Selvala's Enforcer}]
expect: [{always: [{card: Selvala's Enforcer, pt: 3/3}, {card: Shock, zone: hand}]}, {outcomes: 1}]
---
source: Dawnbreak Reclaimer
turn: {before: end}
players: {Ana: {battlefield: [Dawnbreak Reclaimer], graveyard: [Grizzly Bears]}, Nik: {graveyard: [Hill Giant]}}
until: end
expect: [{possible: [{card: Grizzly Bears, player: Ana}, {card: Hill Giant, player: Nik}]}, {outcomes: 2}]
---
source: Ardenn, Intrepid Archaeologist
turn: {before: begin_combat}
players: {Ana: {battlefield: ['Ardenn, Intrepid Archaeologist', Bonesplitter]}, Nik: {battlefield: [Grizzly Bears]}}
until: begin_combat
expect:
  - {possible: {card: Grizzly Bears, pt: 4/2}}
  - {possible: {card: 'Ardenn, Intrepid Archaeologist', pt: 4/2}}
  - {outcomes: 3}
---
source: Cityscape Leveler
players: {Ana: {hand: [Cityscape Leveler], mana: {C: 8}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Cityscape Leveler}]
expect:
  - {possible: [{card: Grizzly Bears, zone: graveyard}, {card: Powerstone, player: Nik, tapped: true}]}
  - {possible: [{card: Grizzly Bears}, {card: Powerstone, count: 0}]}
  - {outcomes: 2}
---
source: Culling Scales
turn: {before: upkeep}
players: {Ana: {battlefield: [Culling Scales]}, Nik: {battlefield: [Forest, Grizzly Bears, Hill Giant]}}
until: upkeep
expect: [{always: [{card: Grizzly Bears, zone: graveyard}, {card: Forest}]}, {outcomes: 1}]
---
source: Infinite Reflection
players:
  Ana: {hand: [Infinite Reflection], mana: {U: 6}, battlefield: [Grizzly Bears]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Infinite Reflection, targets: [Hill Giant]}]
expect: [{always: [{card: Hill Giant, player: Ana}, {card: Hill Giant, count: 2}]}, {outcomes: 1}]
---
source: Paradox Haze
turn: {before: upkeep}
players: {Ana: {battlefield: [{card: Paradox Haze, attached_to: Ana}, Phyrexian Arena]}}
until: main1
expect: [{always: {player: Ana, life: 18}}, {outcomes: 1}]
---
source: Y'shtola Rhul
turn: {before: end}
players: {Ana: {battlefield: [Y'shtola Rhul]}, Nik: {battlefield: [Soul Warden]}}
until: cleanup
expect: [{always: {player: Nik, life: 22}}, {outcomes: 1}]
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
source: Ulamog, the Defiler
players: {Ana: {hand: ['Ulamog, the Defiler'], mana: {C: 10}}, Nik: {library: [Hill Giant, Forest, Island]}}
script: [{cast: 'Ulamog, the Defiler'}]
expect:
  - {always: [{zone: exile, player: Nik, count: 2}, {card: Island, zone: library}, {card: 'Ulamog, the Defiler', pt: 11/11}]}
  - {outcomes: 1}
---
source: Valakut Exploration
players: {Ana: {battlefield: [Valakut Exploration], hand: [Forest], library: [Hill Giant]}, Nik: {}}
script: [{play: Forest}]
until: end
expect: [{always: [{card: Hill Giant, zone: graveyard}, {player: Nik, life: 19}]}, {outcomes: 1}]
---
source: Amped Raptor
players: {Ana: {hand: [Amped Raptor], mana: {R: 2}, library: [Forest, Llanowar Elves]}}
script: [{cast: Amped Raptor}]
expect:
  - {always: {card: Forest, zone: exile}}
  - {possible: [{card: Llanowar Elves}, {player: Ana, counters: {energy: 1}}]}
  - {outcomes: 2}
---
source: Amped Raptor
players: {Ana: {hand: [Amped Raptor], mana: {R: 2}, library: [Hill Giant]}}
script: [{cast: Amped Raptor}]
expect: [{always: {card: Hill Giant, zone: exile}}, {outcomes: 1}]
---
source: Wernog, Rider's Chaplain
players: {Ana: {hand: ['Wernog, Rider''s Chaplain'], mana: {W: 1, B: 1}}, Nik: {}}
script: [{cast: 'Wernog, Rider''s Chaplain'}]
expect:
  - {possible: [{player: Nik, life: 19}, {card: Clue, player: Ana, count: 1}]}
  - {possible: [{player: Nik, life: 20}, {card: Clue, player: Nik, count: 1}, {card: Clue, player: Ana, count: 2}]}
  - {outcomes: 2}
---
source: Cartographer's Hawk
players: {Ana: {battlefield: [Cartographer's Hawk], library: [Plains]}, Nik: {battlefield: [Forest]}}
script: [{attack: [Cartographer's Hawk]}]
expect: [{always: {card: Cartographer's Hawk, zone: hand}}, {possible: {card: Plains, tapped: true}}, {outcomes: 2}]
---
source: Mister Negative
players: {Ana: {hand: [Mister Negative], mana: {W: 6, B: 1}}, Nik: {life: 18}}
script: [{cast: Mister Negative}]
expect:
  - {possible: [{player: Ana, life: 18}, {player: Nik, life: 20}, {zone: hand, player: Ana, count: 2}]}
  - {outcomes: 2}
---
source: Parker Luck
turn: {before: end}
players: {Ana: {battlefield: [Parker Luck], library: [Grizzly Bears]}, Nik: {library: [Hill Giant]}}
until: end
expect:
  - {always: [{player: Ana, life: 16}, {player: Nik, life: 18}, {card: Hill Giant, zone: hand}, {card: Grizzly Bears, zone: hand}]}
  - {outcomes: 1}
---
source: Keen Duelist
turn: {before: upkeep}
players: {Ana: {battlefield: [Keen Duelist], library: [Grizzly Bears]}, Nik: {library: [Hill Giant]}}
until: upkeep
expect:
  - {always: [{player: Ana, life: 16}, {player: Nik, life: 18}, {card: Hill Giant, zone: hand}, {card: Grizzly Bears, zone: hand}]}
  - {outcomes: 1}
---
source: Duskmantle Seer
turn: {before: upkeep}
players: {Ana: {battlefield: [Duskmantle Seer], library: [Grizzly Bears]}, Nik: {library: [Hill Giant]}}
until: upkeep
expect:
  - {always: [{player: Ana, life: 18}, {player: Nik, life: 16}, {card: Hill Giant, zone: hand}, {card: Grizzly Bears, zone: hand}]}
  - {outcomes: 1}
---
source: Doomsday Excruciator
players: {Ana: {hand: [Doomsday Excruciator], mana: {B: 6}, library: [Shock, 6 Forest]}, Nik: {library: [5 Island]}}
script: [{cast: Doomsday Excruciator}]
expect:
  - {always: [{card: Forest, zone: library, count: 6}, {zone: exile, player: Ana, count: 1}, {zone: library, player: Nik, count: 5}]}
  - {outcomes: 1}
---
source: Academy Loremaster
turn: {before: draw, number: 3}
players: {Ana: {battlefield: [Academy Loremaster, Mountain], hand: [Shock]}, Nik: {}}
script: [{cast: Shock, targets: [Nik]}]
expect: [{always: {zone: hand, player: Ana, count: 1}}, {outcomes: 1}]
---
source: Invasion of Alara
players:
  Ana: {hand: [Invasion of Alara], mana: {W: 1, U: 1, B: 1, R: 1, G: 1}, library: [Grizzly Bears, Craw Wurm, Hill Giant]}
script: [{cast: Invasion of Alara}]
expect:
  - {always: {card: Craw Wurm, zone: library}}
  - {possible: [{card: Grizzly Bears}, {card: Hill Giant, zone: hand}]}
  - {possible: [{card: Grizzly Bears, zone: library}, {card: Hill Giant, zone: hand}]}
  - {outcomes: 4}
---
source: Awaken the Maelstrom
players:
  Ana: {battlefield: [{card: Invasion of Alara, counters: {defense: 1}}, Grizzly Bears], hand: [Shock], mana: {R: 1}}
  Nik: {battlefield: [Forest]}
script: [{choose: true}, {cast: Shock, targets: [Invasion of Alara]}]
expect:
  - {possible: [{card: Grizzly Bears, pt: 5/5}, {card: Grizzly Bears, pt: 2/2}, {card: Forest, zone: graveyard}, {zone: hand, player: Ana, count: 2}]}
  - {possible: [{card: Grizzly Bears, pt: 4/4}, {card: Grizzly Bears, pt: 3/3}, {zone: hand, player: Nik, count: 2}]}
---
source: Steamcore Scholar
players: {Ana: {hand: [Steamcore Scholar], mana: {U: 3}, library: [Wind Drake, Grizzly Bears]}}
script: [{cast: Steamcore Scholar}]
expect: [{always: {card: Wind Drake, zone: graveyard}}, {possible: {card: Grizzly Bears, zone: hand}}, {outcomes: 2}]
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
source: Trove Warden
players:
  Ana: {hand: [Vindicate], mana: {W: 2, B: 1}, battlefield: [Trove Warden], exile: [{card: Grizzly Bears, exiled_with: Trove Warden}]}
script: [{cast: Vindicate, targets: [Trove Warden]}]
expect: [{always: {card: Grizzly Bears}}, {outcomes: 1}]
---
source: Feast of the Victorious Dead
players:
  Ana: {hand: [Vindicate], mana: {W: 2, B: 1}, battlefield: [Feast of the Victorious Dead, Grizzly Bears]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Vindicate, targets: [Hill Giant]}]
until: end
expect: [{always: {player: Ana, life: 21}}, {possible: {card: Grizzly Bears, pt: 3/3}}, {outcomes: 2}]
---
source: Vastwood Hydra
players:
  Ana: {hand: [Vindicate], mana: {W: 2, B: 1}, battlefield: [{card: Vastwood Hydra, counters: {+1/+1: 2}}, Grizzly Bears, Hill Giant]}
script: [{cast: Vindicate, targets: [Vastwood Hydra]}]
expect:
  - {possible: [{card: Grizzly Bears, pt: 3/3}, {card: Hill Giant, pt: 4/4}]}
  - {possible: {card: Grizzly Bears, pt: 4/4}}
  - {outcomes: 4}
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
source: Highcliff Felidar
players:
  Ana: {hand: [Highcliff Felidar], mana: {W: 7}}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
  Oz: {battlefield: [Llanowar Elves]}
script: [{cast: Highcliff Felidar}]
expect:
  - {always: [{card: Grizzly Bears}, {card: Hill Giant, zone: graveyard}, {card: Llanowar Elves, zone: graveyard}]}
  - {outcomes: 1}
---
source: Captain N'ghathrod
players:
  Ana: {battlefield: [Captain N'ghathrod], hand: [Tome Scour], mana: {U: 1}}
  Nik: {graveyard: [Hill Giant], library: [Grizzly Bears]}
script: [{cast: Tome Scour, targets: [Nik]}]
until: end
expect: [{always: [{card: Grizzly Bears, player: Ana}, {card: Hill Giant, zone: graveyard}]}, {outcomes: 1}]
---
source: Dimension X Pizzasaur
players: {Ana: {hand: [Dimension X Pizzasaur], mana: {B: 4}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Dimension X Pizzasaur}]
expect:
  - {possible: [{card: Grizzly Bears, zone: graveyard}, {card: Dimension X Pizzasaur, pt: 4/3}]}
  - {never: {card: Dimension X Pizzasaur, zone: graveyard}}
  - {outcomes: 3}
---
source: Moorland Rescuer
players:
  Ana: {hand: [Vindicate], mana: {W: 2, B: 1}, battlefield: [Moorland Rescuer], graveyard: [Grizzly Bears, Hill Giant]}
script: [{cast: Vindicate, targets: [Moorland Rescuer]}]
expect:
  - {always: {card: Moorland Rescuer, zone: exile}}
  - {possible: {card: Grizzly Bears}}
  - {possible: {card: Hill Giant}}
  - {never: [{card: Grizzly Bears}, {card: Hill Giant}]}
  - {outcomes: 3}
---
source: Nightshade Assassin
players: {Ana: {hand: [Nightshade Assassin, Duress, Shock], mana: {B: 4}}, Nik: {battlefield: [Hill Giant]}}
script: [{cast: Nightshade Assassin}]
expect:
  - {possible: {card: Hill Giant, pt: 2/2}}
  - {possible: {card: Nightshade Assassin, zone: graveyard}}
  - {never: {card: Hill Giant, pt: 1/1}}
  - {outcomes: 4}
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
source: Wall of Mourning
players: {Ana: {hand: [Wall of Mourning], mana: {W: 2}, library: [3 Forest]}, Nik: {}, Oz: {}}
script: [{cast: Wall of Mourning}]
expect: [{always: {zone: exile, player: Ana, count: 2}}, {outcomes: 1}]
---
source: Canoptek Wraith
players: {Ana: {battlefield: [Canoptek Wraith, 3 Forest], library: [2 Forest, Island]}}
script: [{choose: true}, {attack: [Canoptek Wraith]}]
expect:
  - {always: [{card: Canoptek Wraith, zone: graveyard}, {card: Island, zone: library}]}
  - {possible: {card: Forest, tapped: true, count: 5}}
  - {outcomes: 3}
---
source: Estinien Varlineau
players: {Ana: {battlefield: [Estinien Varlineau, Grizzly Bears]}, Nik: {}, Oz: {}}
script: [{attack: [{card: Estinien Varlineau, defender: Nik}, {card: Grizzly Bears, defender: Oz}]}]
until: main2
expect: [{always: [{player: Ana, life: 19}, {zone: hand, player: Ana, count: 1}]}, {outcomes: 1}]
---
source: Kaima, the Fractured Calm
turn: {before: end}
players:
  Ana: {battlefield: ['Kaima, the Fractured Calm', {card: Holy Strength, attached_to: Grizzly Bears}]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
until: end
expect: [{always: {card: 'Kaima, the Fractured Calm', pt: 4/4}}, {outcomes: 1}]
---
source: Liberated Livestock
players: {Ana: {hand: [Vindicate], mana: {W: 2, B: 1}, battlefield: [Liberated Livestock], graveyard: [Holy Strength]}}
script: [{cast: Vindicate, targets: [Liberated Livestock]}]
expect:
  - {possible: {card: Ox, pt: 3/6}}
  - {possible: {card: Cat, pt: 2/3}}
  - {possible: {card: Bird, pt: 2/3}}
  - {outcomes: 4}
---
source: Omarthis, Ghostfire Initiate
players:
  Ana: {hand: [Vindicate], mana: {W: 2, B: 1}, battlefield: [{card: 'Omarthis, Ghostfire Initiate', counters: {+1/+1: 2}}], library: [3 Forest]}
script: [{cast: Vindicate, targets: ['Omarthis, Ghostfire Initiate']}]
expect: [{always: {zone: battlefield, face_down: true, count: 2}}, {outcomes: 1}]
---
source: Admiral Beckett Brass
players: {Ana: {battlefield: [Admiral Beckett Brass, 2 Swab Goblin]}, Nik: {battlefield: [Bonesplitter]}}
script: [{attack: [Admiral Beckett Brass, Swab Goblin, Swab Goblin]}]
until: end
expect: [{always: {card: Bonesplitter, player: Ana}}, {outcomes: 1}]
---
source: Aid from the Cowl
players:
  Ana: {hand: [Vindicate], mana: {W: 2, B: 1}, battlefield: [Aid from the Cowl, Grizzly Bears], library: [Hill Giant, Forest]}
script: [{cast: Vindicate, targets: [Grizzly Bears]}]
until: end
expect: [{possible: {card: Hill Giant}}, {possible: {card: Hill Giant, zone: library}}]
---
source: Aurora Awakener
players:
  Ana: {hand: [Aurora Awakener], mana: {G: 7}, battlefield: [Hill Giant], library: [Shock, Forest, Grizzly Bears, Island]}
script: [{cast: Aurora Awakener}]
expect: [{always: {card: Island, zone: library}}, {possible: [{card: Forest}, {card: Grizzly Bears}]}, {outcomes: 4}]
---
source: Champions of Minas Tirith
turn: {player: Nik}
players:
  Ana: {battlefield: [Champions of Minas Tirith], monarch: true}
  Nik: {battlefield: [Grizzly Bears, Forest], hand: [Island]}
script: [{attack: [Grizzly Bears]}]
expect: [{always: {card: Forest, tapped: true}}, {outcomes: 1}]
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
source: Arden Angel
turn: {before: upkeep}
players: {Ana: {graveyard: [Arden Angel]}}
until: upkeep
expect: [{possible: {card: Arden Angel}}, {possible: {card: Arden Angel, zone: graveyard}}, {outcomes: 2}]
---
source: Ravenous Gigantotherium
players: {Ana: {hand: [Ravenous Gigantotherium], mana: {G: 7}}, Nik: {battlefield: [Hill Giant]}}
script: [{cast: Ravenous Gigantotherium}]
expect:
  - {possible: [{card: Hill Giant, zone: graveyard}, {card: Ravenous Gigantotherium, zone: graveyard}]}
  - {possible: [{card: Hill Giant}, {card: Ravenous Gigantotherium}]}
---
source: Polukranos, World Eater
players: {Ana: {battlefield: ['Polukranos, World Eater'], mana: {G: 5}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{activate: 'Polukranos, World Eater', x: 2}]
expect:
  - {possible: [{card: Grizzly Bears, zone: graveyard}, {card: 'Polukranos, World Eater', damage: 2}]}
  - {outcomes: 2}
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
source: The Fifth Doctor
players: {Ana: {battlefield: [The Fifth Doctor, Grizzly Bears, {card: Hill Giant, tapped: true}]}}
script: [{attack: [Grizzly Bears]}]
until: end
expect:
  - {always: [{card: Grizzly Bears, pt: 2/2, tapped: true}, {card: Hill Giant, pt: 4/4, tapped: false}]}
  - {outcomes: 1}
---
source: Lifeblood Hydra
players: {Ana: {hand: [Vindicate], mana: {W: 2, B: 1}, battlefield: [{card: Lifeblood Hydra, counters: {+1/+1: 2}}]}}
script: [{cast: Vindicate, targets: [Lifeblood Hydra]}]
expect: [{always: [{player: Ana, life: 22}, {zone: hand, player: Ana, count: 2}]}, {outcomes: 1}]
---
source: Herald of Amity
players: {Ana: {hand: [Herald of Amity], mana: {W: 4}, library: [Forest, Holy Strength]}}
script: [{cast: Herald of Amity}]
expect:
  - {always: {card: Forest, zone: library}}
  - {possible: {card: Holy Strength, attached_to: Herald of Amity}}
  - {outcomes: 2}
---
source: Lily Bowen, Raging Grandma
turn: {before: upkeep}
players: {Ana: {battlefield: [{card: 'Lily Bowen, Raging Grandma', counters: {+1/+1: 17}}]}}
until: upkeep
expect: [{always: [{card: 'Lily Bowen, Raging Grandma', pt: 1/1}, {player: Ana, life: 36}]}, {outcomes: 1}]
---
source: Black Cat, Cunning Thief
players: {Ana: {hand: ['Black Cat, Cunning Thief'], mana: {B: 7}}, Nik: {library: [Grizzly Bears, Forest]}}
script: [{cast: 'Black Cat, Cunning Thief'}, {cast: Grizzly Bears, by: Ana}]
expect: [{always: {card: Grizzly Bears, player: Ana}}, {outcomes: 1}]
---
source: Deceiver of Form
turn: {before: begin_combat}
players: {Ana: {battlefield: [Deceiver of Form, Grizzly Bears], library: [Hill Giant]}}
until: begin_combat
expect: [{always: {card: Deceiver of Form, pt: 8/8}}, {possible: {card: Hill Giant, pt: 3/3}}, {outcomes: 2}]
---
source: Egon, God of Death
turn: {before: upkeep}
players: {Ana: {battlefield: ['Egon, God of Death'], graveyard: [Forest]}}
until: upkeep
expect:
  - {always: [{card: 'Egon, God of Death', zone: graveyard}, {card: Forest, zone: graveyard}, {zone: hand, player: Ana, count: 1}]}
  - {outcomes: 1}
---
source: Jon Irenicus, Shattered One
turn: {before: end}
players: {Ana: {battlefield: ['Jon Irenicus, Shattered One', Grizzly Bears]}, Nik: {}}
until: end
expect: [{possible: {card: Grizzly Bears, player: Nik, pt: 4/4, tapped: true}}, {outcomes: 3}]
---
source: Kav Landseeker
players: {Ana: {hand: [Kav Landseeker], mana: {R: 4}}}
script: [{cast: Kav Landseeker}, {at: {turn: 3, step: main1}, expect: [{always: {card: Lander}}]}]
until: {turn: 3, step: end}
expect: [{always: {card: Lander, count: 0}}, {outcomes: 1}]
---
source: Nazahn, Revered Bladesmith
players: {Ana: {hand: ['Nazahn, Revered Bladesmith'], mana: {G: 5, W: 1}, library: [Bonesplitter, Hammer of Nazahn]}}
script: [{cast: 'Nazahn, Revered Bladesmith'}]
expect:
  - {possible: {card: Bonesplitter, zone: hand}}
  - {possible: {card: Hammer of Nazahn}}
  - {never: {card: Bonesplitter}}
  - {never: {card: Hammer of Nazahn, zone: hand}}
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
source: Sundering Titan
players: {Ana: {hand: [Sundering Titan], mana: {C: 8}}, Nik: {battlefield: [Taiga, Forest, Wastes]}}
script: [{cast: Sundering Titan}]
expect:
  - {always: [{card: Taiga, zone: graveyard}, {card: Wastes}]}
  - {possible: {card: Forest}}
  - {possible: {card: Forest, zone: graveyard}}
  - {outcomes: 2}
---
source: Yorion, Sky Nomad
players: {Ana: {hand: ['Yorion, Sky Nomad'], mana: {W: 5}, battlefield: [{card: Grizzly Bears, tapped: true}, Forest]}}
script: [{cast: 'Yorion, Sky Nomad'}]
until: end
expect:
  - {possible: {card: Grizzly Bears, tapped: false}}
  - {possible: {card: Grizzly Bears, tapped: true}}
  - {outcomes: 2}
---
source: Hurkyl, Master Wizard
players:
  Ana: {battlefield: ['Hurkyl, Master Wizard'], hand: [Shock], mana: {R: 1}, library: [Lightning Bolt, Duress]}
  Nik: {}
script: [{cast: Shock, targets: [Nik]}]
until: end
expect: [{always: {card: Duress, zone: library}}, {possible: {card: Lightning Bolt, zone: hand}}, {outcomes: 2}]
---
source: Airlift Chaplain
players: {Ana: {hand: [Airlift Chaplain], mana: {W: 3}, library: [Plains, Grizzly Bears, Hill Giant]}}
script: [{cast: Airlift Chaplain}]
expect:
  - {always: {card: Hill Giant, zone: graveyard}}
  - {possible: [{card: Grizzly Bears, zone: hand}, {card: Airlift Chaplain, pt: 1/1}]}
  - {possible: [{zone: hand, player: Ana, count: 0}, {card: Airlift Chaplain, pt: 2/2}]}
  - {outcomes: 3}
---
source: All Hallow's Eve
turn: {before: upkeep}
players: {Ana: {exile: [{card: All Hallow's Eve, counters: {scream: 1}}]}, Nik: {graveyard: [Hill Giant]}}
until: upkeep
expect: [{always: [{card: Hill Giant, player: Nik}, {card: All Hallow's Eve, zone: graveyard}]}, {outcomes: 1}]
---
source: Amplifire
turn: {before: upkeep}
players: {Ana: {battlefield: [Amplifire], library: [Craw Wurm, Forest]}}
until: upkeep
expect: [{always: {card: Amplifire, pt: 12/8}}, {outcomes: 1}]
---
source: Angelic Skirmisher
turn: {before: begin_combat}
players: {Ana: {battlefield: [Angelic Skirmisher, Grizzly Bears]}}
until: begin_combat
expect: [{possible: [{card: Grizzly Bears, has: lifelink}, {card: Angelic Skirmisher, has: lifelink}]}, {outcomes: 3}]
---
source: Antagonism
turn: {before: end}
players: {Ana: {battlefield: [Antagonism]}}
until: end
expect: [{always: {player: Ana, life: 18}}, {outcomes: 1}]
---
source: Antagonism
turn: {before: end}
players: {Ana: {battlefield: [Antagonism]}, Nik: {this_turn: {damage_taken: 1}}}
until: end
expect: [{always: {player: Ana, life: 20}}, {outcomes: 1}]
---
source: Firemane Angel
turn: {before: upkeep}
players: {Ana: {battlefield: [Firemane Angel], graveyard: [Firemane Angel]}}
until: upkeep
expect: [{possible: {player: Ana, life: 22}}, {outcomes: 3}]
---
source: Quakebringer
turn: {before: upkeep}
players: {Ana: {battlefield: [Quakebringer], graveyard: [Quakebringer]}, Nik: {}}
until: upkeep
expect: [{always: {player: Nik, life: 16}}, {outcomes: 1}]
---
source: Quakebringer
turn: {before: upkeep}
players: {Ana: {graveyard: [Quakebringer]}, Nik: {}}
until: upkeep
expect: [{always: {player: Nik, life: 20}}, {outcomes: 1}]
---
source: Armored Kincaller
players: {Ana: {hand: [Armored Kincaller, Colossal Dreadmaw], mana: {G: 3}}}
script: [{cast: Armored Kincaller}]
expect: [{possible: {player: Ana, life: 23}}, {possible: {player: Ana, life: 20}}, {outcomes: 2}]
---
source: Artificer's Hex
turn: {before: upkeep}
players:
  Ana: {battlefield: [{card: Artificer's Hex, attached_to: Bonesplitter}]}
  Nik: {battlefield: [Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}]}
until: upkeep
expect: [{always: [{card: Grizzly Bears, zone: graveyard}, {card: Bonesplitter}]}, {outcomes: 1}]
---
source: Aspiring Champion
players: {Ana: {battlefield: [Aspiring Champion], library: [Forest, Renegade Demon]}, Nik: {}}
script: [{attack: [Aspiring Champion]}]
expect:
  - {always: [{player: Nik, life: 12}, {card: Renegade Demon}, {card: Aspiring Champion, zone: graveyard}]}
  - {outcomes: 1}
---
source: Avatar Destiny
players:
  Ana: {hand: [Vindicate], mana: {W: 2, B: 1}, battlefield: [{card: Avatar Destiny, attached_to: Grizzly Bears}, Grizzly Bears], library: [Hill Giant, 2 Forest]}
script: [{cast: Vindicate, targets: [Grizzly Bears]}]
expect:
  - {always: [{card: Avatar Destiny, zone: hand}, {zone: library, player: Ana, count: 1}]}
  - {possible: {card: Hill Giant}}
  - {outcomes: 2}
---
source: Axis of Mortality
turn: {before: upkeep}
players: {Ana: {battlefield: [Axis of Mortality]}, Nik: {life: 5}}
until: upkeep
expect: [{possible: [{player: Ana, life: 5}, {player: Nik, life: 20}]}, {outcomes: 2}]
---
source: Azor, the Lawbringer
players: {Ana: {hand: ['Azor, the Lawbringer'], mana: {W: 4, U: 2}}, Nik: {battlefield: [Mountain], hand: [Shock]}}
script: [{cast: 'Azor, the Lawbringer'}, {expect: [{legal: {cast: Shock}}]}]
until: {turn: 2, step: main1}
expect: [{illegal: {cast: Shock}}, {outcomes: 1}]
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
source: Bladecoil Serpent
players: {Ana: {hand: [Bladecoil Serpent], mana: {U: 2, B: 2, R: 2}}, Nik: {hand: [Forest]}}
script: [{cast: Bladecoil Serpent, x: 0}]
expect:
  - {always: [{zone: hand, player: Ana, count: 1}, {card: Forest, zone: graveyard}, {card: Bladecoil Serpent, pt: 6/4, has: haste}]}
  - {outcomes: 1}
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
source: Boreas Charger
players:
  Ana: {hand: [Vindicate], mana: {W: 2, B: 1}, battlefield: [Boreas Charger], library: [3 Plains]}
  Nik: {battlefield: [2 Forest]}
script: [{cast: Vindicate, targets: [Boreas Charger]}]
expect: [{possible: [{card: Plains, tapped: true, count: 1}, {card: Plains, zone: hand, count: 1}]}, {outcomes: 3}]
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
source: Call the Spirit Dragons
turn: {before: upkeep}
players: {Ana: {battlefield: [Call the Spirit Dragons, Scion of the Ur-Dragon]}}
until: upkeep
expect: [{always: [{card: Scion of the Ur-Dragon, pt: 9/9}, {player: Ana, result: playing}]}, {outcomes: 1}]
---
source: Call to the Kindred
turn: {before: upkeep}
players:
  Ana: {battlefield: [{card: Call to the Kindred, attached_to: Grizzly Bears}, Grizzly Bears], library: [Runeclaw Bear, Hill Giant]}
until: upkeep
expect: [{always: {card: Hill Giant, zone: library}}, {possible: {card: Runeclaw Bear}}, {outcomes: 3}]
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
source: Casting of Bones
players:
  Ana: {hand: [Vindicate, Shock], mana: {W: 2, B: 1}, battlefield: [{card: Casting of Bones, attached_to: Grizzly Bears}, Grizzly Bears], library: [3 Forest]}
script: [{cast: Vindicate, targets: [Grizzly Bears]}]
expect: [{always: [{card: Shock, zone: hand}, {card: Forest, zone: hand, count: 2}]}, {outcomes: 1}]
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
source: Conjured Currency
turn: {before: upkeep}
players: {Ana: {battlefield: [Conjured Currency]}, Nik: {battlefield: [Grizzly Bears, {card: Hill Giant, owner: Ana}]}}
until: upkeep
expect:
  - {always: {card: Hill Giant, player: Nik}}
  - {possible: [{card: Grizzly Bears, player: Ana}, {card: Conjured Currency, player: Nik}]}
  - {outcomes: 2}
---
source: Conqueror's Galleon
players: {Ana: {battlefield: [Conqueror's Galleon, Craw Wurm]}, Nik: {}}
script: [{activate: Conqueror's Galleon, ability: crew}, {attack: [Conqueror's Galleon]}]
until: main2
expect: [{always: [{player: Nik, life: 18}, {card: Conqueror's Foothold, tapped: false}]}, {outcomes: 1}]
---
source: Countryside Crusher
turn: {before: upkeep}
players: {Ana: {battlefield: [Countryside Crusher], library: [2 Forest, Shock, Island]}}
until: upkeep
expect: [{always: [{card: Countryside Crusher, pt: 5/5}, {zone: library, player: Ana, count: 2}]}, {outcomes: 1}]
---
source: Cultivator Colossus
players:
  Ana: {hand: [Cultivator Colossus, Forest], mana: {G: 7}, battlefield: [Wastes], library: [Island, Shock, Swamp]}
script: [{cast: Cultivator Colossus}]
expect:
  - {possible: [{card: Island, tapped: true}, {card: Shock, zone: hand}, {card: Cultivator Colossus, pt: 3/3}]}
  - {outcomes: 3}
---
source: Demonlord Belzenlok
players: {Ana: {hand: [Demonlord Belzenlok], mana: {B: 6}, library: [Forest, Hill Giant, Grizzly Bears, Shock]}}
script: [{cast: Demonlord Belzenlok}]
expect:
  - {always: [{player: Ana, life: 18}, {zone: hand, player: Ana, count: 2}, {card: Forest, zone: exile}, {card: Shock, zone: library}]}
  - {outcomes: 1}
---
source: Insatiable Frugivore
players: {Ana: {hand: [Insatiable Frugivore], mana: {B: 4}, graveyard: [4 Forest]}}
script: [{cast: Insatiable Frugivore}]
expect:
  - {possible: [{card: Food, count: 2}, {card: Forest, zone: exile, count: 3}]}
  - {possible: {card: Food, count: 1}}
  - {outcomes: 2}
---
source: Tyrant of Discord
players: {Ana: {hand: [Tyrant of Discord], mana: {R: 7}}, Nik: {battlefield: [Grizzly Bears, Forest]}}
script: [{cast: Tyrant of Discord}]
expect:
  - {always: {card: Forest, zone: graveyard}}
  - {possible: {card: Grizzly Bears}}
  - {possible: {card: Grizzly Bears, zone: graveyard}}
  - {outcomes: 2}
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
source: Creeping Dread
turn: {before: upkeep}
players: {Ana: {battlefield: [Creeping Dread], hand: [Forest]}, Nik: {hand: [Island]}, Oz: {hand: [Shock]}}
until: upkeep
expect: [{always: [{player: Ana, life: 20}, {player: Nik, life: 17}, {player: Oz, life: 20}]}, {outcomes: 1}]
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
source: Deepfathom Echo
turn: {before: begin_combat}
players: {Ana: {battlefield: [Deepfathom Echo, Craw Wurm], library: [Forest]}}
until: begin_combat
expect: [{always: {card: Forest, zone: hand}}, {possible: {card: Craw Wurm, count: 2}}, {outcomes: 2}]
---
source: Delaying Shield
turn: {before: upkeep}
players: {Ana: {battlefield: [{card: Delaying Shield, counters: {delay: 2}}, 2 Plains]}}
until: upkeep
expect: [{possible: {player: Ana, life: 18}}, {possible: {player: Ana, life: 19}}, {outcomes: 2}]
---
source: Demonic Junker
players: {Ana: {hand: [Demonic Junker], mana: {B: 7}, battlefield: [Grizzly Bears]}, Nik: {battlefield: [Hill Giant]}}
script: [{cast: Demonic Junker}]
expect:
  - {possible: [{card: Grizzly Bears, zone: graveyard}, {card: Hill Giant, zone: graveyard}, {card: Demonic Junker, counters: {+1/+1: 2}}]}
  - {possible: [{card: Grizzly Bears}, {card: Hill Giant, zone: graveyard}, {card: Demonic Junker, counters: {+1/+1: 0}}]}
  - {outcomes: 4}
---
source: Descendant of Masumaro
turn: {before: upkeep}
players: {Ana: {battlefield: [Descendant of Masumaro], hand: [3 Forest]}, Nik: {hand: [Island]}}
until: upkeep
expect: [{always: {card: Descendant of Masumaro, pt: 3/3}}, {outcomes: 1}]
---
source: Descent into Madness
turn: {before: upkeep}
players: {Ana: {battlefield: [Descent into Madness]}, Nik: {battlefield: [Grizzly Bears], hand: [Forest]}}
until: upkeep
expect: [{always: [{card: Descent into Madness, zone: exile}, {zone: exile, player: Nik, count: 1}]}, {outcomes: 2}]
---
source: Desecrator Hag
players: {Ana: {hand: [Desecrator Hag], mana: {B: 4}, graveyard: [Grizzly Bears, Hill Giant]}}
script: [{cast: Desecrator Hag}]
expect: [{always: [{card: Hill Giant, zone: hand}, {card: Grizzly Bears, zone: graveyard}]}, {outcomes: 1}]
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
source: Determined Iteration
players: {Ana: {battlefield: [Determined Iteration], hand: [Sprout], mana: {G: 1}}}
script: [{cast: Sprout}, {at: begin_combat, expect: [{always: {card: Saproling, has: haste, count: 1}}]}]
until: end
expect: [{always: {card: Saproling, count: 1}}, {outcomes: 1}]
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
source: Distended Mindbender
players: {Ana: {hand: [Distended Mindbender], mana: {C: 8}}, Nik: {hand: [Forest, Shock, Hill Giant]}}
script: [{cast: Distended Mindbender}]
expect: [{always: [{card: Forest, zone: hand}, {zone: graveyard, player: Nik, count: 2}]}, {outcomes: 1}]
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
source: Eater of Days
players: {Ana: {hand: [Eater of Days], mana: {C: 4}}, Nik: {}}
script: [{cast: Eater of Days}]
until: {turn: 4, step: main1}
expect: [{always: [{zone: hand, player: Nik, count: 3}, {zone: hand, player: Ana, count: 0}]}, {outcomes: 1}]
---
source: Elfhame Sanctuary
turn: {before: upkeep, number: 3}
players: {Ana: {battlefield: [Elfhame Sanctuary], library: [Shock, Forest]}}
until: main1
expect:
  - {possible: {card: Forest, zone: hand}}
  - {possible: {zone: hand, player: Ana, count: 0}}
  - {never: {zone: hand, player: Ana, count: 2}}
---
source: Embermouth Sentinel
players: {Ana: {hand: [Embermouth Sentinel], mana: {C: 2}, battlefield: [Shivan Dragon], library: [Forest]}}
script: [{cast: Embermouth Sentinel}]
expect: [{possible: {card: Forest, tapped: true}}, {outcomes: 2}]
---
source: Faramir, Prince of Ithilien
turn: {before: end}
players: {Ana: {battlefield: ['Faramir, Prince of Ithilien']}, Nik: {battlefield: [Grizzly Bears]}}
script: [{attack: [Grizzly Bears], by: Nik, at: {turn: 2, step: attackers}}]
until: {turn: 2, step: end}
expect: [{always: [{card: Human Soldier, count: 3}, {zone: hand, player: Ana, count: 0}]}, {outcomes: 1}]
---
source: Fblthp, the Lost
players: {Ana: {battlefield: [Future Sight], library: ['Fblthp, the Lost', 3 Forest], mana: {U: 2}}}
script: [{cast: 'Fblthp, the Lost'}]
expect: [{always: {zone: hand, player: Ana, count: 2}}, {outcomes: 1}]
---
source: Fevered Visions
turn: {before: end, player: Nik}
players: {Ana: {battlefield: [Fevered Visions]}, Nik: {hand: [3 Forest]}}
until: end
expect: [{always: [{player: Nik, life: 18}, {zone: hand, player: Nik, count: 4}]}, {outcomes: 1}]
---
source: Game Preserve
turn: {before: upkeep}
players: {Ana: {battlefield: [Game Preserve], library: [Grizzly Bears]}, Nik: {library: [Hill Giant]}}
until: upkeep
expect: [{always: [{card: Grizzly Bears, player: Ana}, {card: Hill Giant, player: Nik}]}, {outcomes: 1}]
---
source: Loxodon Peacekeeper
turn: {before: upkeep}
players: {Ana: {battlefield: [Loxodon Peacekeeper]}, Nik: {life: 5}, Oz: {life: 5}}
until: upkeep
expect:
  - {possible: {card: Loxodon Peacekeeper, player: Nik}}
  - {possible: {card: Loxodon Peacekeeper, player: Oz}}
  - {outcomes: 2}
---
source: Gluntch, the Bestower
turn: {before: end}
players: {Ana: {battlefield: ['Gluntch, the Bestower']}, Nik: {}, Oz: {}}
until: end
expect:
  - {possible: [{card: 'Gluntch, the Bestower', pt: 2/7}, {zone: hand, player: Nik, count: 1}, {card: Treasure, player: Oz, count: 2}]}
  - {outcomes: 6}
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
source: Haphazard Bombardment
turn: {before: end}
players:
  Ana: {battlefield: [Haphazard Bombardment]}
  Nik: {battlefield: [{card: Grizzly Bears, counters: {aim: 1}}, {card: Forest, counters: {aim: 1}}, Hill Giant]}
until: end
expect: [{always: [{card: Hill Giant}, {zone: graveyard, player: Nik, count: 1}]}, {outcomes: 2}]
---
source: Happily Ever After
turn: {before: upkeep}
players: {Ana: {battlefield: [Happily Ever After, Fusion Elemental, Forest], graveyard: [Shock, Duress, Sol Ring]}}
until: upkeep
expect: [{always: {player: Ana, result: won}}, {outcomes: 1}]
---
source: Hazezon Tamar
players: {Ana: {hand: [Hazezon Tamar, Forest], mana: {R: 5, G: 1, W: 1}}}
script: [{cast: Hazezon Tamar}, {play: Forest}]
until: {turn: 3, step: upkeep}
expect: [{always: {card: Sand Warrior, count: 1}}, {outcomes: 1}]
---
source: Hedron Alignment
turn: {before: upkeep}
players:
  Ana: {battlefield: [Hedron Alignment], hand: [Hedron Alignment], graveyard: [Hedron Alignment], exile: [Hedron Alignment]}
until: upkeep
expect: [{possible: {player: Ana, result: won}}, {outcomes: 2}]
---
source: Hollow Marauder
players: {Ana: {hand: [Hollow Marauder], mana: {B: 7}}, Nik: {hand: [Hill Giant, Forest]}}
script: [{cast: Hollow Marauder}]
expect:
  - {possible: [{card: Hill Giant, zone: graveyard}, {zone: hand, player: Ana, count: 0}]}
  - {possible: [{card: Forest, zone: graveyard}, {zone: hand, player: Ana, count: 1}]}
  - {outcomes: 3}
---
source: Ichorid
turn: {before: upkeep}
players: {Ana: {graveyard: [Ichorid, Walking Corpse, Grizzly Bears]}}
until: upkeep
expect:
  - {always: {card: Grizzly Bears, zone: graveyard}}
  - {possible: [{card: Ichorid}, {card: Walking Corpse, zone: exile}]}
  - {outcomes: 2}
---
source: Induced Amnesia
players: {Ana: {hand: [Induced Amnesia], mana: {U: 3, W: 2}, battlefield: [Seal of Cleansing]}, Nik: {hand: [Shock]}}
script: [{choose: Nik}, {cast: Induced Amnesia}, {activate: Seal of Cleansing, targets: [Induced Amnesia]}]
expect: [{always: [{card: Shock, zone: hand}, {zone: hand, player: Nik, count: 2}]}]
---
source: Invasion of Tarkir
players: {Ana: {hand: [Invasion of Tarkir, Shivan Dragon], mana: {R: 2}}, Nik: {}}
script: [{cast: Invasion of Tarkir}]
expect: [{possible: {player: Nik, life: 17}}, {possible: {player: Nik, life: 18}}, {outcomes: 4}]
---
source: Ivory Gargoyle
players: {Ana: {hand: [Vindicate], mana: {W: 2, B: 1}, battlefield: [Ivory Gargoyle]}}
script: [{cast: Vindicate, targets: [Ivory Gargoyle]}]
until: {turn: 3, step: main1}
expect: [{always: [{card: Ivory Gargoyle}, {zone: hand, player: Ana, count: 0}]}, {outcomes: 1}]
---
source: Jund Sojourners
players: {Ana: {hand: [Vindicate], mana: {W: 2, B: 1}, battlefield: [Jund Sojourners]}, Nik: {}}
script: [{cast: Vindicate, targets: [Jund Sojourners]}]
expect: [{possible: {player: Nik, life: 19}}, {outcomes: 3}]
---
source: Kaalia, Zenith Seeker
players: {Ana: {hand: ['Kaalia, Zenith Seeker'], mana: {R: 1, W: 1, B: 1}, library: [2 Serra Angel, Shivan Dragon]}}
script: [{cast: 'Kaalia, Zenith Seeker'}]
expect:
  - {possible: [{card: Serra Angel, zone: hand}, {card: Shivan Dragon, zone: hand}]}
  - {never: {card: Serra Angel, zone: hand, count: 2}}
  - {outcomes: 4}
---
source: Keldon Firebombers
players: {Ana: {hand: [Keldon Firebombers], mana: {R: 5}}, Nik: {battlefield: [5 Forest]}}
script: [{cast: Keldon Firebombers}]
expect: [{always: {card: Forest, count: 3}}, {outcomes: 1}]
---
source: Kethek, Crucible Goliath
turn: {before: end}
players: {Ana: {battlefield: ['Kethek, Crucible Goliath', Hill Giant], library: [Craw Wurm, Grizzly Bears]}}
until: end
expect:
  - {possible: [{card: Hill Giant, zone: graveyard}, {card: Grizzly Bears}, {card: Craw Wurm, zone: library}]}
  - {outcomes: 2}
---
source: Killer Instinct
turn: {before: upkeep}
players: {Ana: {battlefield: [Killer Instinct], library: [Hill Giant]}, Nik: {}}
script: [{attack: [Hill Giant]}]
until: end
expect: [{always: [{player: Nik, life: 17}, {card: Hill Giant, zone: graveyard}]}, {outcomes: 1}]
---
source: Kozilek, the Broken Reality
players: {Ana: {hand: ['Kozilek, the Broken Reality'], mana: {C: 9}}, Nik: {hand: [2 Forest]}}
script: [{cast: 'Kozilek, the Broken Reality'}]
expect: [{possible: [{zone: battlefield, player: Nik, count: 2}, {zone: hand, player: Ana, count: 2}]}, {outcomes: 2}]
---
source: Kumena's Awakening
turn: {before: upkeep}
players: {Ana: {battlefield: [Kumena's Awakening]}, Nik: {}}
until: upkeep
expect: [{always: [{zone: hand, player: Ana, count: 1}, {zone: hand, player: Nik, count: 1}]}, {outcomes: 1}]
---
source: Leaf-Crowned Elder
turn: {before: upkeep}
players: {Ana: {battlefield: [Leaf-Crowned Elder], library: [Ironroot Treefolk]}}
until: upkeep
expect: [{possible: {card: Ironroot Treefolk}}, {outcomes: 2}]
---
source: Legate Lanius, Caesar's Ace
players: {Ana: {hand: ['Legate Lanius, Caesar''s Ace'], mana: {B: 3, R: 1}}, Nik: {battlefield: [3 Grizzly Bears]}}
script: [{cast: 'Legate Lanius, Caesar''s Ace'}]
expect: [{always: {card: Grizzly Bears, count: 2}}, {outcomes: 1}]
---
source: Dire Fleet Ravager
players: {Ana: {hand: [Dire Fleet Ravager], mana: {B: 5}}, Nik: {life: 9}}
script: [{cast: Dire Fleet Ravager}]
expect: [{always: [{player: Ana, life: 13}, {player: Nik, life: 6}]}, {outcomes: 1}]
---
source: Lost in the Maze
players: {Ana: {hand: [Lost in the Maze], mana: {U: 4}, battlefield: [Grizzly Bears]}, Nik: {battlefield: [Hill Giant]}}
script: [{cast: Lost in the Maze, x: 2}]
expect:
  - {always: [{card: Grizzly Bears, tapped: true, counters: {stun: 0}}, {card: Hill Giant, tapped: true, counters: {stun: 1}}]}
  - {outcomes: 1}
---
source: Lotuslight Dancers
players: {Ana: {hand: [Lotuslight Dancers], mana: {B: 3, G: 1, U: 1}, library: [Duress, Grizzly Bears, Shock]}}
script: [{cast: Lotuslight Dancers}]
expect: [{always: {card: Shock, zone: library}}, {possible: {zone: graveyard, player: Ana, count: 2}}, {outcomes: 4}]
---
source: Luminate Primordial
players:
  Ana: {hand: [Luminate Primordial], mana: {W: 7}}
  Nik: {battlefield: [Hill Giant]}
  Oz: {battlefield: [Grizzly Bears]}
script: [{cast: Luminate Primordial}]
expect: [{possible: [{player: Nik, life: 23}, {player: Oz, life: 22}, {card: Hill Giant, zone: exile}]}, {outcomes: 4}]
---
source: Manabond
turn: {before: end}
players: {Ana: {battlefield: [Manabond], hand: [2 Forest, Shock]}}
until: end
expect: [{possible: [{card: Forest, count: 2}, {card: Shock, zone: graveyard}]}, {outcomes: 2}]
---
source: Mistbreath Elder
turn: {before: upkeep}
players: {Ana: {battlefield: [Mistbreath Elder, Grizzly Bears]}}
until: upkeep
expect: [{always: [{card: Grizzly Bears, zone: hand}, {card: Mistbreath Elder, pt: 3/3}]}, {outcomes: 1}]
---
source: Moonring Mirror
turn: {before: upkeep}
players:
  Ana: {battlefield: [Moonring Mirror], hand: [Shock], exile: [{card: Hill Giant, exiled_with: Moonring Mirror}]}
until: upkeep
expect: [{possible: [{card: Hill Giant, zone: hand}, {zone: hand, player: Ana, count: 1}]}, {outcomes: 2}]
---
source: Mount Velus Manticore
turn: {before: begin_combat}
players: {Ana: {battlefield: [Mount Velus Manticore], hand: [Ornithopter]}, Nik: {}}
until: begin_combat
expect: [{possible: {player: Nik, life: 18}}, {outcomes: 4}]
---
source: Nether Spirit
turn: {before: upkeep}
players: {Ana: {graveyard: [Nether Spirit, Shock]}}
until: upkeep
expect: [{possible: {card: Nether Spirit}}, {outcomes: 2}]
---
source: Nether Spirit
turn: {before: upkeep}
players: {Ana: {graveyard: [Nether Spirit, Grizzly Bears]}}
until: upkeep
expect: [{always: {card: Nether Spirit, zone: graveyard}}, {outcomes: 1}]
---
source: Stabwhisker the Odious
turn: {before: upkeep, player: Nik}
players: {Ana: {battlefield: [Stabwhisker the Odious]}, Nik: {hand: [Forest]}}
until: upkeep
expect: [{always: {player: Nik, life: 18}}, {outcomes: 1}]
---
source: Nine-Lives Familiar
players:
  Ana: {hand: [Vindicate], mana: {W: 2, B: 1}, battlefield: [{card: Nine-Lives Familiar, counters: {revival: 3}}]}
script: [{cast: Vindicate, targets: [Nine-Lives Familiar]}]
until: end
expect: [{always: {card: Nine-Lives Familiar, counters: {revival: 2}}}, {outcomes: 1}]
---
source: Ochre Jelly
players: {Ana: {hand: [Vindicate], mana: {W: 2, B: 1}, battlefield: [{card: Ochre Jelly, counters: {+1/+1: 5}}]}}
script: [{cast: Vindicate, targets: [Ochre Jelly]}]
until: end
expect: [{always: {card: Ochre Jelly, token: true, pt: 2/2}}, {outcomes: 1}]
---
source: Omen Machine
turn: {before: draw, player: Nik, number: 2}
players: {Ana: {battlefield: [Omen Machine]}, Nik: {library: [Hill Giant]}}
until: draw
expect: [{always: {card: Hill Giant, player: Nik}}, {outcomes: 1}]
---
source: Wild Evocation
turn: {before: upkeep, player: Nik}
players: {Ana: {battlefield: [Wild Evocation]}, Nik: {hand: [Hill Giant, Forest]}}
until: upkeep
expect: [{possible: {card: Hill Giant, player: Nik}}, {possible: {card: Forest, player: Nik}}, {outcomes: 2}]
---
source: Outlaw Stitcher
players: {Ana: {hand: [Outlaw Stitcher], mana: {U: 4}, this_turn: {spells_cast: 2}}}
script: [{cast: Outlaw Stitcher}]
expect: [{always: {card: Zombie Rogue, pt: 6/6}}, {outcomes: 1}]
---
source: Panoptic Mirror
turn: {before: upkeep}
players: {Ana: {battlefield: [Panoptic Mirror], exile: [{card: Sacred Nectar, exiled_with: Panoptic Mirror}]}}
until: upkeep
expect: [{always: {card: Sacred Nectar, zone: exile}}, {possible: {player: Ana, life: 24}}, {outcomes: 2}]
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
source: Phytotitan
players: {Ana: {hand: [Vindicate], mana: {W: 2, B: 1}, battlefield: [Phytotitan]}}
script: [{cast: Vindicate, targets: [Phytotitan]}]
until: {turn: 3, step: upkeep}
expect: [{always: {card: Phytotitan, tapped: true}}, {outcomes: 1}]
---
source: Preferred Selection
turn: {before: upkeep}
players: {Ana: {battlefield: [Preferred Selection, 4 Forest], library: [Shock, Grizzly Bears]}}
until: upkeep
expect: [{possible: [{card: Shock, zone: hand}, {card: Preferred Selection, zone: graveyard}]}, {outcomes: 4}]
---
source: Quarantine Field
players: {Ana: {hand: [Quarantine Field], mana: {W: 6}}, Nik: {battlefield: [3 Grizzly Bears]}}
script: [{cast: Quarantine Field, x: 2}]
expect: [{possible: {card: Grizzly Bears, zone: exile, count: 2}}, {outcomes: 3}]
---
source: Resolute Archangel
players: {Ana: {hand: [Resolute Archangel], mana: {W: 7}, life: 3}}
script: [{cast: Resolute Archangel}]
expect: [{always: {player: Ana, life: 20}}, {outcomes: 1}]
---
source: Riders of the Mark
players: {Ana: {battlefield: [Riders of the Mark]}}
script: [{attack: [Riders of the Mark]}]
until: end
expect: [{always: [{card: Riders of the Mark, zone: hand}, {card: Human Soldier, count: 4}]}, {outcomes: 1}]
---
source: Rumbling Ruin
players:
  Ana: {hand: [Rumbling Ruin], mana: {R: 6}, battlefield: [{card: Llanowar Elves, counters: {+1/+1: 2}}]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
script: [{cast: Rumbling Ruin}, {attack: [Llanowar Elves]}, {block: any}]
expect: [{always: {card: Grizzly Bears}}, {possible: {card: Hill Giant, zone: graveyard}}, {outcomes: 2}]
---
source: Scholarship Sponsor
players:
  Ana: {hand: [Scholarship Sponsor], mana: {W: 4}, library: [3 Plains]}
  Nik: {battlefield: [2 Forest], library: [Forest]}
script: [{cast: Scholarship Sponsor}]
expect: [{always: {card: Forest, count: 2}}, {possible: {card: Plains, tapped: true, count: 2}}, {outcomes: 3}]
---
source: Selfless Police Captain
players:
  Ana: {hand: [Vindicate], mana: {W: 2, B: 1}, battlefield: [{card: Selfless Police Captain, counters: {+1/+1: 2}}, Grizzly Bears]}
script: [{cast: Vindicate, targets: [Selfless Police Captain]}]
expect: [{always: {card: Grizzly Bears, pt: 4/4}}, {outcomes: 1}]
---
source: Shadow of the Second Sun
turn: {before: main2, number: 3}
players: {Ana: {battlefield: [{card: Shadow of the Second Sun, attached_to: Ana}, {card: Forest, tapped: true}]}}
until: end
expect: [{always: [{card: Forest, tapped: false}, {zone: hand, player: Ana, count: 1}]}, {outcomes: 1}]
---
source: Skullcage
turn: {before: upkeep, player: Nik}
players: {Ana: {battlefield: [Skullcage]}, Nik: {hand: [5 Forest]}}
until: upkeep
expect: [{always: {player: Nik, life: 18}}, {outcomes: 1}]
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
source: Spawnbroker
players: {Ana: {hand: [Spawnbroker], mana: {U: 3}}, Nik: {battlefield: [Llanowar Elves, Grizzly Bears]}}
script: [{cast: Spawnbroker}]
expect:
  - {always: {card: Grizzly Bears, player: Nik}}
  - {possible: [{card: Llanowar Elves, player: Ana}, {card: Spawnbroker, player: Nik}]}
  - {outcomes: 2}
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
source: Spirit-Sister's Call
turn: {before: end}
players:
  Ana: {battlefield: [Spirit-Sister's Call, Grizzly Bears], graveyard: [Hill Giant]}
  Nik: {battlefield: [Island], hand: [Unsummon]}
script: [{cast: Unsummon, targets: [Hill Giant]}]
expect: [{always: [{card: Hill Giant, zone: exile}, {card: Grizzly Bears, zone: graveyard}]}, {outcomes: 1}]
---
source: Stadium Vendors
players: {Ana: {hand: [Stadium Vendors], mana: {R: 4}}, Nik: {}}
script: [{cast: Stadium Vendors}]
expect: [{possible: {player: Nik, mana: '{G}{G}'}}, {outcomes: 10}]
---
source: Tangle Wire
turn: {before: upkeep, player: Nik}
players: {Ana: {battlefield: [{card: Tangle Wire, counters: {fade: 2}}]}, Nik: {battlefield: [3 Forest]}}
until: upkeep
expect: [{always: {card: Forest, tapped: true, count: 2}}, {outcomes: 1}]
---
source: Mist of Stagnation
turn: {before: upkeep}
players: {Ana: {battlefield: [Mist of Stagnation, {card: Forest, tapped: true, count: 2}], graveyard: [Shock]}}
until: upkeep
expect:
  - {possible: {card: Forest, tapped: true, count: 1}}
  - {possible: {card: Forest, tapped: true, count: 2}}
  - {outcomes: 2}
---
source: Teferi's Puzzle Box
turn: {before: draw, number: 3}
players: {Ana: {battlefield: [Teferi's Puzzle Box], hand: [Shock], library: [Shock, 2 Forest]}}
until: draw
expect: [{always: [{card: Forest, zone: hand, count: 2}, {card: Shock, zone: library, count: 2}]}, {outcomes: 1}]
---
source: Teferi's Realm
turn: {before: upkeep}
players: {Ana: {battlefield: [Teferi's Realm]}, Nik: {battlefield: [Grizzly Bears, Forest]}}
until: upkeep
expect:
  - {possible: [{card: Grizzly Bears, count: 0}, {card: Forest}]}
  - {possible: [{card: Grizzly Bears}, {card: Forest, count: 0}]}
  - {possible: {card: Teferi's Realm, count: 0}}
  - {outcomes: 4}
---
source: The Spot, Living Portal
players:
  Ana: {hand: [Vindicate], mana: {W: 2, B: 1}, battlefield: ['The Spot, Living Portal']}
  Nik: {exile: [{card: Hill Giant, exiled_with: 'The Spot, Living Portal'}]}
script: [{cast: Vindicate, targets: ['The Spot, Living Portal']}]
expect: [{always: [{card: 'The Spot, Living Portal', zone: library}, {card: Hill Giant, zone: hand}]}, {outcomes: 1}]
---
source: Thought Gorger
players: {Ana: {hand: [Thought Gorger, 2 Forest], mana: {B: 4}}}
script: [{cast: Thought Gorger}]
expect: [{always: [{card: Thought Gorger, pt: 4/4}, {card: Forest, zone: graveyard, count: 2}]}, {outcomes: 1}]
---
source: Touch of the Eternal
turn: {before: upkeep}
players: {Ana: {battlefield: [Touch of the Eternal, 2 Forest]}}
until: upkeep
expect: [{always: {player: Ana, life: 3}}, {outcomes: 1}]
---
source: Transcendent Dragon
turn: {player: Nik}
players: {Ana: {hand: [Transcendent Dragon], mana: {U: 6}}, Nik: {hand: [Ornithopter]}}
script: [{cast: Ornithopter}, {cast: Transcendent Dragon, respond: true}]
expect: [{possible: {card: Ornithopter, player: Ana}}, {possible: {card: Ornithopter, zone: exile}}, {outcomes: 2}]
---
source: Triskaidekaphobia
turn: {before: upkeep}
players: {Ana: {battlefield: [Triskaidekaphobia]}, Nik: {life: 13}, Oz: {life: 12}}
until: upkeep
expect:
  - {always: {player: Nik, result: lost}}
  - {possible: [{player: Oz, life: 13}, {player: Oz, result: playing}]}
  - {possible: {player: Oz, life: 11}}
  - {outcomes: 2}
---
source: Turncoat Kunoichi
players: {Ana: {hand: [Turncoat Kunoichi, Unsummon], mana: {W: 3, U: 1}}, Nik: {battlefield: [Hill Giant]}}
script: [{cast: Turncoat Kunoichi}, {expect: [{always: {card: Hill Giant, zone: exile}}]}, {cast: Unsummon}]
expect: [{always: {card: Hill Giant, player: Nik}}]
---
source: Vesuvan Drifter
turn: {before: begin_combat}
players: {Ana: {battlefield: [Vesuvan Drifter], library: [Craw Wurm]}}
until: begin_combat
expect: [{possible: {card: Craw Wurm, pt: 6/4, has: flying}}, {outcomes: 2}]
---
source: Vexing Devil
players: {Ana: {hand: [Vexing Devil], mana: {R: 1}}, Nik: {}, Oz: {}}
script: [{cast: Vexing Devil}]
expect:
  - {possible: [{player: Nik, life: 16}, {player: Oz, life: 16}, {card: Vexing Devil, zone: graveyard}]}
  - {possible: [{player: Nik, life: 20}, {player: Oz, life: 20}, {card: Vexing Devil}]}
  - {never: [{player: Oz, life: 16}, {card: Vexing Devil}]}
  - {outcomes: 4}
---
source: Vizkopa Confessor
players: {Ana: {hand: [Vizkopa Confessor], mana: {W: 4, B: 1}, life: 2}, Nik: {hand: [Shock]}}
script: [{cast: Vizkopa Confessor}]
expect:
  - {possible: [{player: Ana, life: 1}, {card: Shock, zone: exile}]}
  - {possible: [{player: Ana, life: 2}, {card: Shock, zone: hand}]}
  - {outcomes: 3}
---
source: Wakandan Royal Guard
players: {Ana: {hand: [Wakandan Royal Guard], mana: {G: 5}, battlefield: [Changeling Outcast]}}
script: [{cast: Wakandan Royal Guard}]
expect:
  - {possible: {card: Changeling Outcast, pt: 3/3}}
  - {possible: {card: Wakandan Royal Guard, counters: {+1/+1: 1}}}
  - {outcomes: 2}
---
source: Winter, Cynical Opportunist
turn: {before: end}
players: {Ana: {battlefield: ['Winter, Cynical Opportunist'], graveyard: [Ornithopter, Shock, Duress]}}
until: end
expect:
  - {possible: [{card: Ornithopter, counters: {finality: 1}}, {zone: exile, player: Ana, count: 2}]}
  - {outcomes: 2}
---
source: Woodcaller Automaton
players: {Ana: {hand: [Woodcaller Automaton], mana: {C: 10}, battlefield: [{card: Forest, tapped: true}]}}
script: [{cast: Woodcaller Automaton}]
expect: [{always: {card: Forest, pt: 8/8, tapped: false, has: haste}}, {outcomes: 1}]
---
source: Xathrid Demon
turn: {before: upkeep}
players: {Ana: {battlefield: [Xathrid Demon, Hill Giant]}, Nik: {}}
until: upkeep
expect: [{always: [{player: Nik, life: 17}, {card: Hill Giant, zone: graveyard}]}, {outcomes: 1}]
---
source: Xathrid Demon
turn: {before: upkeep}
players: {Ana: {battlefield: [Xathrid Demon]}}
until: upkeep
expect: [{always: [{player: Ana, life: 13}, {card: Xathrid Demon, tapped: true}]}, {outcomes: 1}]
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
source: Emrakul, the Promised End
players: {Ana: {hand: ['Emrakul, the Promised End'], mana: {C: 13}}, Nik: {}}
script: [{cast: 'Emrakul, the Promised End'}]
until: {turn: 3, step: main1}
expect: [{always: [{zone: hand, player: Nik, count: 2}, {zone: hand, player: Ana, count: 0}]}, {outcomes: 1}]
---
source: Cosima, God of the Voyage
turn: {before: upkeep}
players: {Ana: {battlefield: ['Cosima, God of the Voyage'], hand: [Evolving Wilds], library: [Forest]}}
script: [{choose: true}, {choose: true}, {play: Evolving Wilds, at: main1}, {activate: Evolving Wilds}]
expect:
  - {possible: {card: 'Cosima, God of the Voyage', pt: 3/5}}
  - {possible: {card: 'Cosima, God of the Voyage', zone: exile, counters: {voyage: 2}}}
---
source: Tishana's Tidebinder
players: {Ana: {hand: [Tishana's Tidebinder], mana: {U: 3}}, Nik: {battlefield: [Shivan Dragon], mana: {R: 1}}}
script: [{activate: Shivan Dragon}, {cast: Tishana's Tidebinder, respond: true}]
expect: [{possible: {card: Shivan Dragon, pt: 5/5, lacks: flying}}, {outcomes: 2}]
---
source: Green Slime
players: {Ana: {hand: [Green Slime], mana: {G: 3}}, Nik: {battlefield: [Jayemdae Tome], mana: {R: 4}}}
script: [{activate: Jayemdae Tome}, {cast: Green Slime, respond: true}]
expect: [{always: [{card: Jayemdae Tome, zone: graveyard}, {zone: hand, player: Nik, count: 0}]}, {outcomes: 1}]
---
source: Oath of Druids
turn: {before: upkeep, player: Nik}
players: {Ana: {battlefield: [Oath of Druids, Grizzly Bears]}, Nik: {library: [Forest, Hill Giant, Island]}}
until: upkeep
expect:
  - {possible: [{card: Hill Giant, player: Nik}, {card: Forest, zone: graveyard}, {card: Island, zone: library}]}
  - {outcomes: 2}
---
source: Oath of Lieges
turn: {before: upkeep, player: Nik}
players: {Ana: {battlefield: [Oath of Lieges, Plains]}, Nik: {library: [Forest]}}
until: upkeep
expect: [{possible: {card: Forest, player: Nik}}, {outcomes: 2}]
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
source: Conductive Machete
players: {Ana: {hand: [Conductive Machete], mana: {C: 4}, library: [2 Forest]}}
script: [{cast: Conductive Machete}]
expect: [{always: [{zone: battlefield, face_down: true, pt: 4/3}, {card: Forest, zone: graveyard}]}, {outcomes: 1}]
---
source: Cryoshatter
players:
  Ana: {battlefield: [{card: Cryoshatter, attached_to: Craw Wurm}], hand: [Shock], mana: {R: 1}}
  Nik: {battlefield: [Craw Wurm]}
script: [{cast: Shock, targets: [Craw Wurm]}]
expect: [{always: {card: Craw Wurm, zone: graveyard}}, {outcomes: 1}]
---
source: Necrotic Plague
players:
  Ana: {hand: [Vindicate], mana: {W: 2, B: 1}, battlefield: [{card: Necrotic Plague, attached_to: Hill Giant}, Grizzly Bears]}
  Nik: {battlefield: [Hill Giant, Craw Wurm]}
script: [{cast: Vindicate, targets: [Hill Giant]}]
expect: [{always: {card: Necrotic Plague, attached_to: Grizzly Bears, player: Ana}}, {outcomes: 1}]
---
source: Kynaios and Tiro of Meletis
turn: {before: end}
players: {Ana: {battlefield: [Kynaios and Tiro of Meletis], library: [Shock]}, Nik: {hand: [Forest]}}
until: end
expect:
  - {possible: [{card: Forest}, {zone: hand, player: Nik, count: 0}]}
  - {possible: {zone: hand, player: Nik, count: 2}}
  - {outcomes: 2}
---
source: Oubliette
players: {Ana: {hand: [Oubliette], mana: {B: 3}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Oubliette}]
expect: [{always: {card: Grizzly Bears, count: 0}}, {outcomes: 1}]
---
source: Out of Time
players: {Ana: {hand: [Out of Time], mana: {W: 3}, battlefield: [Hill Giant]}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Out of Time}]
expect:
  - {always: [{card: Grizzly Bears, count: 0}, {card: Hill Giant, count: 0}, {card: Out of Time, counters: {time: 2}}]}
  - {outcomes: 1}
---
source: Gluttonous Hellkite
players: {Ana: {hand: [Gluttonous Hellkite], mana: {B: 3, R: 1, G: 1}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Gluttonous Hellkite, x: 1}]
expect: [{always: [{card: Grizzly Bears, zone: graveyard}, {card: Gluttonous Hellkite, pt: 5/5}]}, {outcomes: 1}]
---
source: Scholar of the Lost Trove
players: {Ana: {hand: [Scholar of the Lost Trove], mana: {U: 7}, graveyard: [Divination, Ornithopter]}}
script: [{cast: Scholar of the Lost Trove}]
expect:
  - {possible: [{card: Divination, zone: exile}, {zone: hand, player: Ana, count: 2}]}
  - {possible: {card: Ornithopter}}
  - {outcomes: 3}
---
source: Sproutback Trudge
turn: {before: end}
players: {Ana: {graveyard: [Sproutback Trudge], battlefield: [2 Forest], this_turn: {life_gained: 7}}}
until: end
expect: [{possible: {card: Sproutback Trudge}}, {possible: {card: Sproutback Trudge, zone: graveyard}}]
---
source: Tranquil Frillback
players: {Ana: {hand: [Tranquil Frillback], mana: {G: 4}}, Nik: {battlefield: [Ornithopter]}}
script: [{cast: Tranquil Frillback}]
expect:
  - {possible: {player: Ana, life: 24}}
  - {possible: {card: Ornithopter, zone: graveyard}}
  - {never: [{player: Ana, life: 24}, {card: Ornithopter, zone: graveyard}]}
---
source: Mistbind Clique
players: {Ana: {hand: [Mistbind Clique], mana: {U: 4}, battlefield: [Scryb Sprites]}, Nik: {battlefield: [Forest]}}
script: [{cast: Mistbind Clique}]
expect:
  - {possible: [{card: Scryb Sprites, zone: exile}, {card: Forest, tapped: true}]}
  - {never: [{card: Mistbind Clique, zone: graveyard}, {card: Forest, tapped: true}]}
  - {outcomes: 3}
---
source: Mutable Explorer
players: {Ana: {hand: [Mutable Explorer], mana: {G: 4}}}
script: [{cast: Mutable Explorer}, {activate: Mutavault, ability: 2}]
expect: [{always: {card: Mutavault, pt: 2/2, tapped: true}}, {outcomes: 1}]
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
source: Lightstall Inquisitor
players: {Ana: {hand: [Lightstall Inquisitor], mana: {W: 1}}, Nik: {hand: [Forest]}}
script: [{cast: Lightstall Inquisitor}, {play: Forest, by: Nik, at: {turn: 2, step: main1}}]
expect: [{always: {card: Forest, player: Nik, tapped: true}}, {outcomes: 1}]
---
source: Lightstall Inquisitor
players: {Ana: {hand: [Lightstall Inquisitor], mana: {W: 1}}, Nik: {hand: [Shock], battlefield: [2 Mountain]}}
script: [{cast: Lightstall Inquisitor}, {cast: Shock, by: Nik, targets: [Ana]}]
expect: [{always: [{player: Ana, life: 18}, {card: Mountain, tapped: true, count: 2}]}, {outcomes: 1}]
---
source: Old-Growth Troll
players: {Ana: {hand: [Vindicate, Grizzly Bears], mana: {W: 2, B: 1}, battlefield: [Old-Growth Troll, Forest]}}
script: [{cast: Vindicate, targets: [Old-Growth Troll]}, {cast: Grizzly Bears}]
expect: [{always: [{card: Old-Growth Troll, attached_to: Forest}, {card: Grizzly Bears}]}, {outcomes: 1}]
---
source: Loamcrafter Faun
players: {Ana: {hand: [Loamcrafter Faun, Forest], mana: {G: 3}, graveyard: [Grizzly Bears, Hill Giant]}}
script: [{cast: Loamcrafter Faun}]
expect:
  - {possible: [{card: Forest, zone: graveyard}, {card: Grizzly Bears, zone: hand}]}
  - {never: [{card: Grizzly Bears, zone: hand}, {card: Hill Giant, zone: hand}]}
  - {outcomes: 4}
---
source: Pia Nalaar, Chief Mechanic
turn: {before: end}
players: {Ana: {battlefield: ['Pia Nalaar, Chief Mechanic'], counters: {energy: 2}}}
script: [{activate: Nalaar Aetherjet, at: end}]
expect: [{possible: {card: Nalaar Aetherjet, pt: 2/2}}, {possible: {card: Nalaar Aetherjet, pt: 1/1}}, {outcomes: 2}]
---
source: Yannik, Scavenging Sentinel
players:
  Ana: {hand: ['Yannik, Scavenging Sentinel'], mana: {G: 3, W: 1}, battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1}}], library: [Forest]}
  Nik: {library: [Forest]}
script: [{cast: 'Yannik, Scavenging Sentinel'}]
expect:
  - {possible: [{card: Grizzly Bears, zone: exile}, {card: 'Yannik, Scavenging Sentinel', pt: 6/6}]}
  - {never: {card: 'Yannik, Scavenging Sentinel', pt: 5/5}}
---
source: Kadena's Silencer
players:
  Ana: {battlefield: [{card: Kadena's Silencer, face_down: true}], mana: {U: 2}}
  Nik: {battlefield: [Prodigal Sorcerer]}
script: [{activate: Prodigal Sorcerer, targets: [Ana]}, {special: {face_down: true}, kind: turn_face_up, respond: true}]
expect: [{always: {player: Ana, life: 20}}, {outcomes: 1}]
---
source: Master of Ceremonies
turn: {before: upkeep}
players: {Ana: {battlefield: [Master of Ceremonies]}, Nik: {}}
until: upkeep
expect:
  - {possible: [{card: Treasure, player: Ana}, {card: Treasure, player: Nik}]}
  - {possible: [{card: Citizen, player: Ana}, {card: Citizen, player: Nik}]}
  - {possible: [{zone: hand, player: Ana, count: 1}, {zone: hand, player: Nik, count: 1}]}
  - {outcomes: 3}
---
source: Arcane Artisan
players: {Ana: {battlefield: [Arcane Artisan], hand: [Unsummon, Grizzly Bears], mana: {U: 4}, library: [Forest]}}
script: [{activate: Arcane Artisan, targets: [Ana]}, {cast: Unsummon, targets: [Arcane Artisan]}]
until: end
expect: [{always: {zone: battlefield, player: Ana, count: 0}}, {possible: {card: Grizzly Bears, zone: exile}}]
---
source: Bonny Pall, Clearcutter
players:
  Ana: {hand: ['Bonny Pall, Clearcutter'], mana: {G: 4, U: 2}, battlefield: [{card: Forest, tapped: true}, {card: Island, tapped: true}]}
  Nik: {battlefield: [Plains]}
script: [{cast: 'Bonny Pall, Clearcutter'}]
expect: [{always: {card: Beau, pt: 2/2}}, {outcomes: 1}]
