source: Fall of Cair Andros
players: {Ana: {mana: {C: 7, R: 1}, battlefield: [Fall of Cair Andros]}, Nik: {battlefield: [Hill Giant]}}
script: [{activate: Fall of Cair Andros, targets: [Hill Giant]}]
expect: [{always: {card: Orc Army Token, pt: 4/4}}, {outcomes: 1}]
---
source: The Valeyard
turn: {before: begin_combat}
players: {Ana: {battlefield: [The Dalek Emperor, The Valeyard]}, Nik: {}}
expect: [{possible: {card: Dalek Token, count: 2}}, {outcomes: 3}]
---
source: Karn, the Great Creator
players:
  Ana:
    battlefield: ["Karn, the Great Creator"]
    sideboard: [Ornithopter, Shock]
    exile: [Sol Ring, {card: Memnite, face_down: true}]
script: [{activate: Karn, ability: -2}]
expect: [{possible: {card: Ornithopter, zone: hand}}, {possible: {card: Sol Ring, zone: hand}}, {outcomes: 3}]
---
source: Coax from the Blind Eternities
players: {Ana: {mana: {U: 3}, hand: [Coax from the Blind Eternities], sideboard: [Endless One, Shock], exile: [Eldrazi Devastator]}}
script: [{cast: Coax from the Blind Eternities}]
expect: [{possible: {card: Endless One, zone: hand}}, {possible: {card: Eldrazi Devastator, zone: hand}}, {outcomes: 3}]
---
source: The Last Agni Kai
players: {Ana: {mana: {R: 2}, hand: [The Last Agni Kai], battlefield: [Craw Wurm]}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: The Last Agni Kai}]
until: main2
expect: [{always: {player: Ana, mana: {R: 4}}}, {outcomes: 1}]
---
source: The Last Agni Kai
players: {Ana: {mana: {R: 2}, hand: [The Last Agni Kai], battlefield: [Grizzly Bears]}, Nik: {battlefield: [Craw Wurm]}}
script: [{cast: The Last Agni Kai}]
expect: [{always: {player: Ana, mana: ""}}, {outcomes: 1}]
---
source: Ram Through
players: {Ana: {mana: {G: 2}, hand: [Ram Through], battlefield: [Craw Wurm, Colossal Dreadmaw]}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Ram Through}]
expect: [{always: {card: Grizzly Bears, zone: graveyard}}, {possible: {player: Nik, life: 16}}, {possible: {player: Nik, life: 20}}, {outcomes: 2}]
---
source: A Killer Among Us
players: {Ana: {mana: {G: 5}, hand: [A Killer Among Us], battlefield: [Fervor]}, Nik: {}}
script: [{cast: A Killer Among Us}, {attack: [Goblin]}, {activate: A Killer Among Us}]
expect: [{always: {token: true, zone: battlefield, count: 3}}, {possible: {player: Nik, life: 16}}, {possible: {player: Nik, life: 19}}, {outcomes: 2}]
---
source: Bloatfly Swarm
players: {Ana: {battlefield: [{card: Bloatfly Swarm, counters: {+1/+1: 2}}, Glorious Anthem]}, Nik: {mana: {R: 1}, hand: [Lightning Bolt]}}
script: [{cast: Lightning Bolt, targets: [Bloatfly Swarm]}]
expect:
  - always: [{card: Bloatfly Swarm, pt: 1/1, damage: 0}, {player: Ana, counters: {rad: 2}}, {player: Nik, counters: {rad: 2}}]
  - outcomes: 1
---
source: Mariposa Military Base
players: {Ana: {hand: [Mariposa Military Base]}}
script: [{play: Mariposa Military Base}]
expect:
  - possible: [{card: Mariposa Military Base, tapped: true}, {player: Ana, counters: {rad: 2}}]
  - possible: [{card: Mariposa Military Base, tapped: false}, {player: Ana, counters: {rad: 0}}]
  - outcomes: 2
---
source: The Wise Mothman
turn: {before: main1}
players: {Ana: {counters: {rad: 3}, library: [2 Shock, Forest], battlefield: [The Wise Mothman, Grizzly Bears, Hill Giant]}}
expect: [{possible: {zone: battlefield, counters: {+1/+1: 1}, count: 2}}, {outcomes: 7}]
---
source: Expropriate
players: {Ana: {mana: {U: 9}, hand: [Expropriate], battlefield: [Island]}, Nik: {battlefield: [Forest, Gladecover Scout]}}
script: [{cast: Expropriate}, {choose: time}, {choose: money, by: Nik}]
until: {turn: 2, step: main1}
expect:
  - always: [{zone: battlefield, player: Ana, count: 2}, {zone: hand, player: Ana, count: 1}, {card: Expropriate, zone: exile}]
  - outcomes: 2
---
source: Ghastly Conscription
players: {Ana: {mana: {B: 7}, hand: [Ghastly Conscription]}, Nik: {graveyard: [Hill Giant, Craw Wurm, Shock]}}
script: [{cast: Ghastly Conscription, targets: [Nik]}]
expect: [{always: [{zone: battlefield, player: Ana, face_down: true, pt: 2/2, count: 2}, {card: Shock, zone: graveyard}]}, {outcomes: 1}]
---
source: Jeskai Infiltrator
players: {Ana: {battlefield: [Jeskai Infiltrator], library: [Shock, Forest]}, Nik: {}}
script: [{attack: [Jeskai Infiltrator]}]
expect: [{always: [{zone: battlefield, face_down: true, tapped: false, count: 2}, {zone: library, player: Ana, count: 1}]}, {outcomes: 1}]
---
source: Become Anonymous
players: {Ana: {mana: {U: 4}, hand: [Become Anonymous], battlefield: [Hill Giant], library: [Shock, Forest]}}
script: [{cast: Become Anonymous}]
expect: [{always: {zone: battlefield, face_down: true, tapped: true, has: ward, count: 3}}, {outcomes: 1}]
---
source: Rhino's Rampage
players: {Ana: {mana: {G: 1}, hand: ["Rhino's Rampage"], battlefield: [Grizzly Bears]}, Nik: {battlefield: [Runeclaw Bear, Hill Giant, Sol Ring]}}
script: [{cast: "Rhino's Rampage"}]
expect:
  - possible: [{card: Runeclaw Bear, zone: graveyard}, {card: Sol Ring, zone: graveyard}]
  - never: [{card: Hill Giant, zone: graveyard}, {card: Sol Ring, zone: graveyard}]
  - outcomes: 3
---
source: Unleash the Inferno
players: {Ana: {mana: {B: 2, R: 1, G: 1}, hand: [Unleash the Inferno]}, Nik: {battlefield: [Craw Wurm, Fervor, Mindslaver]}}
script: [{cast: Unleash the Inferno}]
expect: [{always: [{card: Fervor, zone: graveyard}, {card: Mindslaver}]}, {outcomes: 1}]
---
source: Illusion of Choice
players: {Ana: {mana: {U: 1, W: 5}, hand: [Illusion of Choice, Lieutenants of the Guard]}, Nik: {}}
script: [{cast: Illusion of Choice}, {cast: Lieutenants of the Guard}, {choose: numbers, by: Ana}, {choose: numbers, by: Ana}]
expect: [{always: [{card: Soldier Token, count: 2}, {zone: hand, count: 1}]}, {outcomes: 1}]
---
source: Mosswood Dreadknight
players: {Ana: {mana: {B: 4, G: 2}, battlefield: [Mosswood Dreadknight]}, Nik: {mana: {R: 1}, hand: [Shock]}}
script:
  - {cast: Shock, targets: [Mosswood Dreadknight]}
  - {expect: [{illegal: {cast: Mosswood Dreadknight}}]}
  - {cast: Dread Whispers}
expect: [{always: [{card: Mosswood Dreadknight, zone: exile}, {player: Ana, life: 19}]}, {legal: {cast: Mosswood Dreadknight}}]
---
source: Hildibrand Manderville
players: {Ana: {mana: {B: 3, W: 2}, battlefield: [Hildibrand Manderville]}, Nik: {mana: {R: 1}, hand: [Shock]}}
script:
  - {cast: Shock, targets: [Hildibrand Manderville]}
  - {expect: [{illegal: {cast: Hildibrand Manderville}}]}
  - {cast: "Gentleman's Rise"}
expect: [{always: [{card: Hildibrand Manderville, zone: exile}, {card: Zombie Token}]}]
---
source: Wish
players: {Ana: {mana: {R: 5}, hand: [Wish], sideboard: [Shock, Forest]}, Nik: {}}
script:
  - {expect: [{illegal: {play: Forest}}]}
  - {cast: Wish}
  - {expect: [{legal: {play: Forest}}]}
  - {cast: Shock, targets: [Nik]}
expect: [{always: [{player: Nik, life: 18}, {card: Shock, zone: graveyard}]}, {illegal: {play: Forest}}, {outcomes: 1}]
---
source: From the Catacombs
players: {Ana: {mana: {B: 5}, hand: [From the Catacombs], library: []}, Nik: {mana: {U: 1}, hand: [Unsummon], graveyard: [Hill Giant]}}
script:
  - {cast: From the Catacombs}
  - {expect: [{always: {card: Hill Giant, player: Ana, counters: {corpse: 1}}}]}
  - {cast: Unsummon}
expect: [{always: [{card: Hill Giant, zone: exile}, {player: Ana, initiative: true}]}, {outcomes: 1}]
---
source: Boneyard Parley
players: {Ana: {mana: {B: 7}, hand: [Boneyard Parley], graveyard: [Craw Wurm]}, Nik: {graveyard: [Hill Giant]}}
script: [{cast: Boneyard Parley, targets: [Craw Wurm, Hill Giant]}, {choose: [Hill Giant], by: Nik}]
expect: [{possible: [{card: Hill Giant, player: Ana}, {card: Craw Wurm, zone: graveyard}]}, {always: {zone: battlefield, count: 1}}, {outcomes: 2}]
---
source: Círdan the Shipwright
players: {Ana: {mana: {G: 4, U: 1}, hand: [Círdan the Shipwright]}, Nik: {hand: [Craw Wurm]}}
script: [{cast: Círdan the Shipwright}, {choose: Ana}, {choose: Ana, by: Nik}]
expect: [{always: {zone: hand, player: Ana, count: 2}}, {possible: {card: Craw Wurm, player: Nik}}, {outcomes: 2}]
---
source: Elrond of the White Council
players: {Ana: {mana: {G: 4, U: 1}, hand: [Elrond of the White Council], battlefield: [Fervor]}, Nik: {battlefield: [Hill Giant]}}
script: [{cast: Elrond of the White Council}, {choose: aid}, {choose: fellowship, by: Nik}]
expect:
  - always: {card: Hill Giant, player: Ana, pt: 4/4}
  - illegal: {attack: [Hill Giant]}
  - legal: {attack: [Elrond of the White Council]}
  - outcomes: 1
---
source: Model of Unity
players:
  Ana: {mana: {B: 2}, hand: ["Tyrant's Choice"], battlefield: [Model of Unity]}
  Nik: {library: [Forest, Island]}
  Eve: {library: [Plains, Swamp]}
script: [{cast: "Tyrant's Choice"}, {choose: death}, {choose: death, by: Nik}, {choose: torture, by: Eve}]
expect: [{outcomes: 2}]
---
source: Trap the Trespassers
players: {Ana: {mana: {U: 3}, hand: [Trap the Trespassers], battlefield: [Craw Wurm]}, Nik: {battlefield: [Hill Giant, Grizzly Bears]}}
script: [{cast: Trap the Trespassers}]
expect:
  - possible: [{card: Hill Giant, tapped: true, counters: {stun: 2}}, {card: Grizzly Bears, tapped: false}]
  - possible: {zone: battlefield, tapped: true, counters: {stun: 1}, count: 2}
  - outcomes: 3
---
source: Travel Through Caradhras
players: {Ana: {mana: {G: 6}, hand: [Travel Through Caradhras], library: [2 Forest], graveyard: [Shock]}, Nik: {}}
script: [{cast: Travel Through Caradhras}, {choose: Redhorn Pass}, {choose: Mines of Moria, by: Nik}]
expect: [{always: [{card: Shock, zone: hand}, {zone: exile, count: 1}]}, {possible: {card: Forest, tapped: true, count: 1}}, {outcomes: 2}]
---
source: Fateful Tempest
players: {Ana: {mana: {R: 3}, hand: [Fateful Tempest], library: [Hill Giant, Forest, Island]}, Nik: {}}
script: [{cast: Fateful Tempest}, {choose: past}, {choose: present, by: Nik}, {play: Forest}]
expect: [{always: [{player: Nik, life: 16}, {card: Forest}, {card: Island, zone: library}]}, {outcomes: 1}]
---
source: Overclocked Electromancer
players: {Ana: {battlefield: [Overclocked Electromancer]}, Nik: {battlefield: [Llanowar Elves]}}
script: [{attack: [Overclocked Electromancer]}, {block: [{card: Llanowar Elves, attacker: Overclocked Electromancer}]}]
expect: [{always: [{player: Ana, counters: {energy: 3}}, {card: Overclocked Electromancer, pt: 4/2}]}, {outcomes: 1}]
---
source: The Seventh Doctor
players: {Ana: {battlefield: [The Seventh Doctor], hand: [Craw Wurm]}, Nik: {}}
script: [{attack: [The Seventh Doctor]}, {choose: not greater, by: Nik}]
expect: [{possible: [{card: Craw Wurm}, {card: Clue, count: 0}]}, {possible: {card: Clue}}, {outcomes: 2}]
---
source: The Seventh Doctor
players: {Ana: {battlefield: [The Seventh Doctor], hand: [Craw Wurm]}, Nik: {}}
script: [{attack: [The Seventh Doctor]}, {choose: greater, by: Nik}]
expect: [{always: {card: Clue}}, {outcomes: 1}]
---
source: Master of Predicaments
players: {Ana: {battlefield: [Master of Predicaments], hand: [Craw Wurm, Hill Giant]}, Nik: {}}
script: [{attack: [Master of Predicaments]}, {choose: greater, by: Nik}]
expect: [{possible: {card: Hill Giant}}, {never: {card: Craw Wurm}}, {outcomes: 2}]
---
source: Liar's Pendulum
players: {Ana: {mana: {C: 2}, battlefield: ["Liar's Pendulum"], hand: [Shock]}, Nik: {}}
script: [{activate: "Liar's Pendulum"}, {choose: Shock}, {choose: not there, by: Nik}, {choose: true}]
expect: [{always: {zone: hand, count: 2}}, {outcomes: 1}]
---
source: Gollum, Scheming Guide
players: {Ana: {battlefield: ["Gollum, Scheming Guide"], library: [2 Forest]}, Nik: {}}
script: [{attack: [Gollum]}, {choose: nonland}]
expect:
  - possible: [{player: Nik, life: 20}, {zone: hand, count: 0}]
  - possible: [{player: Nik, life: 18}, {card: Forest, zone: hand}]
  - outcomes: 2
---
source: Trial of a Time Lord
turn: {before: main1}
players:
  Ana: {battlefield: [{card: Trial of a Time Lord, counters: {lore: 3}}]}
  Nik: {exile: [{card: Hill Giant, exiled_with: Trial of a Time Lord}], library: [Forest]}
expect: [{possible: {card: Hill Giant, zone: library}}, {possible: {card: Hill Giant}}, {outcomes: 2}]
---
source: Mob Verdict
players: {Ana: {mana: {R: 4}, hand: [Mob Verdict]}, Nik: {battlefield: [Hill Giant]}, Eve: {}}
script: [{cast: Mob Verdict}, {choose: Nik}, {choose: Ana, by: Nik}, {choose: Nik, by: Eve}]
expect: [{always: [{player: Nik, life: 16}, {player: Eve, life: 20}, {card: Hill Giant, zone: graveyard}, {zone: hand, count: 1}]}, {outcomes: 1}]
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
source: Harold and Bob, First Numens
players: {Ana: {battlefield: ["Harold and Bob, First Numens", Forest, Island]}, Nik: {mana: {R: 1}, hand: [Lightning Bolt]}}
script: [{cast: Lightning Bolt, targets: [Harold and Bob]}, {activate: Forest, produces: "{R}{R}{R}"}]
expect:
  - always: [{card: Harold and Bob, attached_to: Forest, is_not: creature, lacks: reach}, {player: Ana, counters: {rad: 2}}]
  - outcomes: 1
---
source: Nuclear Fallout
players: {Ana: {mana: {B: 3}, hand: [Nuclear Fallout]}, Nik: {battlefield: [Hill Giant]}}
script: [{cast: Nuclear Fallout, x: 1}]
expect: [{always: [{card: Hill Giant, pt: 1/1}, {player: Nik, counters: {rad: 1}}, {player: Ana, counters: {rad: 1}}]}, {outcomes: 1}]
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
source: Struggle for Project Purity
players: {Ana: {battlefield: [2 Grizzly Bears]}, Nik: {battlefield: [{card: Struggle for Project Purity, chosen: Enclave}]}}
script: [{attack: [Grizzly Bears, Grizzly Bears]}]
expect: [{always: {player: Ana, counters: {rad: 4}}}, {outcomes: 1}]
---
source: Aegar, the Freezing Flame
players: {Ana: {mana: {R: 1}, hand: [Shock], battlefield: ["Aegar, the Freezing Flame"]}, Nik: {battlefield: [Llanowar Elves]}}
script: [{cast: Shock, targets: [Llanowar Elves]}]
expect: [{always: {zone: hand, count: 1}}, {outcomes: 1}]
---
source: Aegar, the Freezing Flame
players: {Ana: {battlefield: ["Aegar, the Freezing Flame", Craw Wurm]}, Nik: {battlefield: [Llanowar Elves]}}
script: [{attack: [Craw Wurm]}, {block: [{card: Llanowar Elves, attacker: Craw Wurm}]}]
expect: [{always: {zone: hand, count: 0}}, {outcomes: 1}]
---
source: Genesis of the Daleks
turn: {before: main1}
players: {Ana: {battlefield: [{card: Genesis of the Daleks, counters: {lore: 3}}, Woodland Changeling]}, Nik: {battlefield: [Hill Giant]}}
expect:
  - possible: [{player: Nik, life: 18}, {card: Hill Giant}]
  - possible: [{player: Nik, life: 20}, {card: Woodland Changeling}, {card: Hill Giant, zone: graveyard}]
  - outcomes: 2
---
source: Archaic's Agony
players: {Ana: {mana: {R: 3, G: 1, U: 1}, hand: ["Archaic's Agony"], library: [Forest, 2 Island]}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: "Archaic's Agony"}, {play: Forest}]
expect: [{always: [{card: Forest}, {card: Island, zone: library, count: 2}]}, {outcomes: 1}]
---
source: Abstract Performance
players: {Ana: {mana: {U: 6}, hand: [Abstract Performance], library: [Craw Wurm, 3 Forest, 4 Island]}, Nik: {}}
script: [{cast: Abstract Performance}]
expect:
  - possible: [{card: Craw Wurm}, {card: Forest, zone: hand, count: 3}, {card: Island, zone: graveyard, count: 4}]
  - possible: [{card: Craw Wurm, zone: graveyard}, {card: Island, zone: hand, count: 4}]
  - outcomes: 3
---
source: Hostile Negotiations
players: {Ana: {mana: {B: 4}, hand: [Hostile Negotiations], library: [3 Forest, 3 Island]}, Nik: {}}
script: [{cast: Hostile Negotiations}]
expect:
  - possible: [{card: Island, zone: hand, count: 3}, {card: Forest, zone: graveyard, count: 3}]
  - always: {player: Ana, life: 17}
  - outcomes: 2
---
source: Bend or Break
players: {Ana: {mana: {R: 4}, hand: [Bend or Break], battlefield: [Mountain, Plains]}, Nik: {battlefield: [Forest, Island]}}
script: [{cast: Bend or Break}, {choose: [Mountain]}, {choose: [Forest], by: Nik}]
expect:
  - always: [{zone: battlefield, player: Ana, tapped: true, count: 1}, {zone: battlefield, player: Nik, tapped: true, count: 1}]
  - outcomes: 4
---
source: Make an Example
players: {Ana: {mana: {B: 4}, hand: [Make an Example], battlefield: [Craw Wurm]}, Nik: {battlefield: [Hill Giant, Grizzly Bears]}, Eve: {battlefield: [Memnite]}}
script: [{cast: Make an Example}, {choose: [Hill Giant], by: Nik}]
expect: [{always: [{zone: battlefield, player: Nik, count: 1}, {card: Craw Wurm}]}, {outcomes: 4}]
---
source: Brilliant Ultimatum
players: {Ana: {mana: {W: 2, U: 3, B: 2}, hand: [Brilliant Ultimatum], library: [Forest, Craw Wurm, Hill Giant]}, Nik: {}}
script: [{cast: Brilliant Ultimatum}, {choose: [Hill Giant], by: Nik}, {choose: 2}]
expect: [{possible: [{card: Forest}, {card: Craw Wurm}]}, {always: {card: Hill Giant, zone: exile}}, {outcomes: 4}]
---
source: Call to the Void
players: {Ana: {mana: {B: 5}, hand: [Call to the Void], battlefield: [Craw Wurm]}, Nik: {battlefield: [Hill Giant, Grizzly Bears]}}
script: [{cast: Call to the Void}]
expect: [{always: {card: Craw Wurm, zone: graveyard}}, {possible: {zone: battlefield, count: 0}}, {outcomes: 3}]
---
source: Malik, Grim Manipulator
players: {Ana: {mana: {R: 3, W: 1, B: 1}, hand: ["Malik, Grim Manipulator"]}, Nik: {battlefield: [Hill Giant, Grizzly Bears]}}
script: [{cast: Malik}]
expect: [{possible: {zone: battlefield, player: Nik, count: 0}}, {never: {zone: battlefield, player: Nik, count: 2}}, {outcomes: 3}]
---
source: Expert-Level Safe
players: {Ana: {mana: {C: 3}, hand: [Expert-Level Safe], library: [3 Forest]}, Nik: {}}
script: [{cast: Expert-Level Safe}, {activate: Expert-Level Safe}]
expect:
  - possible: [{card: Forest, zone: hand, count: 2}, {card: Expert-Level Safe, zone: graveyard}]
  - possible: {zone: exile, count: 3}
  - outcomes: 2
---
source: Council Guardian
players: {Ana: {mana: {W: 6}, hand: [Council Guardian]}, Nik: {}}
script: [{cast: Council Guardian}, {choose: red}, {choose: blue, by: Nik}]
expect: [{always: {card: Council Guardian, has: [protection from red, protection from blue], lacks: protection from green}}, {outcomes: 1}]
---
source: Custodi Squire
players: {Ana: {mana: {W: 5}, hand: [Custodi Squire], graveyard: [Sol Ring, Hill Giant, Shock]}, Nik: {graveyard: [Memnite]}}
script: [{cast: Custodi Squire}]
expect: [{possible: {zone: hand, count: 2}}, {always: {card: Shock, zone: graveyard}}, {outcomes: 3}]
---
source: Davros, Dalek Creator
turn: {before: end}
players:
  Ana: {battlefield: ["Davros, Dalek Creator"]}
  Nik: {this_turn: {life_lost: 3}, hand: [Shock]}
  Eve: {this_turn: {life_lost: 2}, hand: [Forest]}
expect: [{always: [{card: Dalek Token, count: 1}, {card: Forest, zone: hand}]}, {possible: {card: Shock, zone: graveyard}}, {outcomes: 2}]
---
source: Death or Glory
players: {Ana: {mana: {W: 5}, hand: [Death or Glory], graveyard: [Hill Giant, Craw Wurm]}, Nik: {}}
script: [{cast: Death or Glory}, {choose: [Craw Wurm]}, {choose: 1, by: Nik}]
expect: [{always: [{card: Craw Wurm, zone: exile}, {card: Hill Giant}]}, {outcomes: 1}]
---
source: Do or Die
players: {Ana: {mana: {B: 2}, hand: [Do or Die]}, Nik: {battlefield: [Hill Giant, Craw Wurm]}}
script: [{cast: Do or Die, targets: [Nik]}, {choose: [Craw Wurm]}, {choose: 2, by: Nik}]
expect: [{always: [{card: Craw Wurm}, {card: Hill Giant, zone: graveyard}]}, {outcomes: 1}]
---
source: Emissary of Grudges
players: {Ana: {battlefield: [{card: Emissary of Grudges, chosen: Nik}]}, Nik: {mana: {R: 1}, hand: [Shock]}}
script: [{cast: Shock, targets: [Ana]}, {activate: Emissary of Grudges, targets: [Shock], respond: true}]
expect: [{possible: {player: Nik, life: 18}}, {outcomes: 3}]
---
source: Ensnared by the Mara
players: {Ana: {mana: {R: 4}, hand: [Ensnared by the Mara]}, Nik: {library: [Forest, Hill Giant, Craw Wurm, Island, Shock]}}
script: [{cast: Ensnared by the Mara}]
expect:
  - possible: [{card: Hill Giant, player: Ana}, {player: Nik, life: 20}]
  - possible: [{player: Nik, life: 10}, {zone: exile, count: 4}]
  - outcomes: 3
---
source: Entangling Trap
players:
  Ana: {mana: {U: 3}, hand: [Paperfin Rascal], battlefield: [Entangling Trap], library: [Shock]}
  Nik: {battlefield: [Hill Giant], library: [Forest]}
script: [{cast: Paperfin Rascal}]
until: {turn: 2, step: upkeep}
expect: [{always: {card: Hill Giant, tapped: true}}, {outcomes: 1}]
---
source: Rebellion of the Flamekin
players: {Ana: {mana: {U: 4}, hand: [Paperfin Rascal], battlefield: [Rebellion of the Flamekin], library: [Forest]}, Nik: {library: [Shock]}}
script: [{cast: Paperfin Rascal}]
expect: [{possible: {token: true, zone: battlefield, pt: 3/1, lacks: haste}}, {outcomes: 2}]
---
source: Pulling Teeth
players: {Ana: {mana: {B: 2}, hand: [Pulling Teeth], library: [Forest]}, Nik: {library: [Shock]}, Eve: {hand: [3 Island], library: []}}
script: [{cast: Pulling Teeth, targets: [Eve]}]
expect: [{possible: {zone: hand, count: 2}}, {possible: {zone: hand, count: 1}}, {outcomes: 2}]
---
source: Whirlpool Whelm
players: {Ana: {mana: {U: 2}, hand: [Whirlpool Whelm], library: [Shock]}, Nik: {battlefield: [Hill Giant], library: [Forest]}}
script: [{cast: Whirlpool Whelm}]
expect: [{possible: {card: Hill Giant, zone: library}}, {possible: {card: Hill Giant, zone: hand}}, {outcomes: 2}]
---
source: Epiphany at the Drownyard
players: {Ana: {mana: {U: 2}, hand: [Epiphany at the Drownyard], library: [Shock, Forest, Island]}, Nik: {}}
script: [{cast: Epiphany at the Drownyard, x: 1}]
expect: [{always: {zone: library, player: Ana, count: 1}}, {outcomes: 4}]
---
source: Equipoise
turn: {before: upkeep}
players: {Ana: {battlefield: [Equipoise, Plains, Grizzly Bears]}, Nik: {battlefield: [3 Forest, Memnite, Hill Giant]}}
script: [{choose: Nik}]
expect: [{always: [{card: Forest, count: 1}, {card: Memnite, count: 0}, {card: Hill Giant}]}, {outcomes: 1}]
---
source: Fight or Flight
turn: {before: begin_combat}
players: {Ana: {battlefield: [Hill Giant, Craw Wurm]}, Nik: {battlefield: [Fight or Flight]}}
script: [{choose: [Craw Wurm], by: Nik}, {choose: 1, by: Ana}]
expect: [{legal: {attack: [Craw Wurm]}}, {illegal: {attack: [Hill Giant]}}]
---
source: Stand or Fall
turn: {before: begin_combat}
players: {Ana: {battlefield: [Stand or Fall, Grizzly Bears]}, Nik: {battlefield: [Hill Giant, Craw Wurm]}}
script: [{choose: [Craw Wurm]}, {choose: 2, by: Nik}, {attack: [Grizzly Bears]}, {block: any}]
expect: [{possible: {card: Hill Giant, damage: 2}}, {always: {card: Craw Wurm, damage: 0}}, {outcomes: 2}]
---
source: Raging River
players: {Ana: {battlefield: [Raging River, Memnite]}, Nik: {battlefield: [Hill Giant, Craw Wurm, Serra Angel]}}
script: [{attack: [Memnite]}, {choose: [Craw Wurm], by: Nik}, {choose: 2}, {block: any}]
expect: [{possible: {card: Hill Giant, damage: 1}}, {possible: {card: Serra Angel, damage: 1}}, {always: {card: Craw Wurm, damage: 0}}]
---
source: Hunted by The Family
players: {Ana: {mana: {U: 7}, hand: [Hunted by The Family]}, Nik: {battlefield: [Ornithopter]}}
script: [{cast: Hunted by The Family, targets: [Ornithopter]}]
expect:
  - possible: {card: Ornithopter, pt: 1/1, is: [white, Human], is_not: artifact, lacks: flying}
  - possible: {card: Ornithopter, player: Ana, token: true}
  - outcomes: 2
---
source: Intrude on the Mind
players: {Ana: {mana: {U: 5}, hand: [Intrude on the Mind], library: [Shock, 4 Forest]}, Nik: {}}
script: [{cast: Intrude on the Mind}, {choose: [Shock]}, {choose: 1, by: Nik}]
expect: [{always: [{card: Thopter Token, pt: 4/4}, {card: Shock, zone: hand}]}, {outcomes: 1}]
---
source: Invasion of Arcavios
players: {Ana: {mana: {U: 5}, hand: [Invasion of Arcavios], library: [Shock], graveyard: [Opt], sideboard: [Duress, Memnite]}, Nik: {}}
script: [{cast: Invasion of Arcavios}]
expect: [{possible: {card: Shock, zone: hand}}, {possible: {card: Opt, zone: hand}}, {possible: {card: Duress, zone: hand}}, {outcomes: 4}]
---
source: Lozhan, Dragons' Legacy
players: {Ana: {mana: {G: 1}, hand: [Lovestruck Beast], battlefield: [{card: "Lozhan, Dragons' Legacy", commander: true}]}, Nik: {}}
script: [{cast: "Heart's Desire"}]
expect: [{possible: {player: Nik, life: 19}}, {always: {card: Lozhan, damage: 0}}, {outcomes: 2}]
---
source: Mangara's Tome
players: {Ana: {mana: {U: 8}, hand: ["Mangara's Tome", Reach Through Mists], library: [4 Forest, Shock]}}
script: [{cast: "Mangara's Tome"}, {activate: "Mangara's Tome"}, {cast: Reach Through Mists}]
expect: [{always: [{zone: exile, count: 4}, {player: Ana, result: playing}]}, {possible: {card: Shock, zone: hand}}, {outcomes: 2}]
---
source: Parallel Thoughts
players: {Ana: {mana: {U: 6}, hand: [Parallel Thoughts, Reach Through Mists], library: [Forest, Shock]}}
script: [{cast: Parallel Thoughts}, {cast: Reach Through Mists}]
expect: [{possible: {card: Shock, zone: hand}}, {possible: {player: Ana, result: lost}}, {outcomes: 3}]
---
source: Messenger Jays
players: {Ana: {mana: {U: 5}, hand: [Messenger Jays, Shock], library: [Forest]}, Nik: {}}
script: [{cast: Messenger Jays}, {choose: feather}, {choose: quill, by: Nik}]
expect: [{always: [{card: Messenger Jays, pt: 3/2}, {zone: hand, count: 1}, {zone: graveyard, count: 1}]}, {outcomes: 2}]
---
source: Path of the Pyromancer
players: {Ana: {mana: {R: 5}, hand: [Path of the Pyromancer, 2 Forest]}, Nik: {}}
script: [{cast: Path of the Pyromancer}]
expect: [{always: [{player: Ana, mana: {R: 2}}, {zone: hand, count: 3}]}, {outcomes: 1}]
---
source: Rasaad yn Bashir
players: {Ana: {initiative: true, battlefield: [Rasaad yn Bashir, Grizzly Bears]}, Nik: {}}
script: [{attack: [Rasaad yn Bashir]}]
expect: [{always: [{card: Grizzly Bears, pt: 2/4}, {player: Nik, life: 14}]}, {outcomes: 1}]
---
source: Rith, Liberated Primeval
players: {Ana: {mana: {R: 1}, hand: [Shock], battlefield: ["Rith, Liberated Primeval"]}, Nik: {battlefield: [Llanowar Elves]}}
script: [{cast: Shock, targets: [Llanowar Elves]}]
until: end
expect: [{always: {card: Dragon Token, pt: 4/4}}, {outcomes: 1}]
---
source: Sailors' Bane
players: {Ana: {mana: {U: 9}, hand: ["Sailors' Bane"], graveyard: [Shock, Lovestruck Beast, Forest], exile: [Duress]}}
script: [{cast: "Sailors' Bane"}]
expect: [{always: {player: Ana, mana: {U: 3}}}, {outcomes: 1}]
---
source: Selvala's Stampede
players: {Ana: {mana: {G: 6}, hand: ["Selvala's Stampede", Sol Ring], library: [Forest, Craw Wurm, Hill Giant]}, Nik: {}}
script: [{cast: "Selvala's Stampede"}, {choose: wild}, {choose: free, by: Nik}]
expect: [{always: [{card: Craw Wurm}, {card: Hill Giant, zone: library}]}, {possible: {card: Sol Ring}}, {outcomes: 2}]
---
source: Spawnsire of Ulamog
players: {Ana: {mana: {C: 20}, battlefield: [Spawnsire of Ulamog], sideboard: [2 Eldrazi Devastator, Memnite]}}
script: [{activate: Spawnsire of Ulamog, ability: 3}]
expect: [{possible: {card: Eldrazi Devastator, count: 2}}, {never: {card: Memnite}}, {outcomes: 3}]
---
source: Superior Numbers
players: {Ana: {mana: {G: 2}, hand: [Superior Numbers], battlefield: [3 Memnite]}, Nik: {battlefield: [Craw Wurm]}}
script: [{cast: Superior Numbers, targets: [Craw Wurm]}]
expect: [{always: {card: Craw Wurm, damage: 2}}, {outcomes: 1}]
---
source: Sycorax Commander
players: {Ana: {mana: {B: 2, R: 2}, hand: [Sycorax Commander]}, Nik: {hand: [3 Forest]}, Eve: {hand: [2 Island]}}
script: [{cast: Sycorax Commander}]
expect:
  - possible: [{zone: hand, player: Nik, count: 2}, {zone: hand, player: Eve, count: 1}]
  - possible: [{player: Nik, life: 17}, {player: Eve, life: 18}]
  - outcomes: 4
---
source: The Ghoul, Gunslinger
players: {Ana: {mana: {R: 1}, hand: [Lightning Bolt], battlefield: ["The Ghoul, Gunslinger"]}, Nik: {}}
script: [{cast: Lightning Bolt, targets: [The Ghoul]}]
expect:
  - possible: [{player: Ana, counters: {rad: 2}}, {card: Treasure}]
  - possible: [{player: Nik, counters: {rad: 2}}, {card: Treasure, count: 0}]
  - outcomes: 2
---
source: The Master, Gallifrey's End
players: {Ana: {mana: {R: 1}, hand: [Shock], battlefield: ["The Master, Gallifrey's End", Memnite]}, Nik: {life: 10}, Eve: {}}
script: [{cast: Shock, targets: [Memnite]}]
expect: [{possible: {player: Eve, life: 16}}, {possible: {card: Memnite, token: true}}, {always: {player: Nik, life: 10}}, {outcomes: 3}]
---
source: This Is How It Ends
players: {Ana: {mana: {B: 4}, hand: [This Is How It Ends]}, Nik: {battlefield: [Craw Wurm, Memnite], library: []}}
script: [{cast: This Is How It Ends, targets: [Craw Wurm]}]
expect: [{possible: [{player: Nik, life: 15}, {card: Memnite}]}, {possible: [{player: Nik, life: 20}, {zone: library, player: Nik, count: 2}]}, {outcomes: 2}]
---
source: Tomb of Horrors Adventurer
players: {Ana: {completed: [Undercity], this_turn: {spells_cast: 1}, mana: {U: 1}, hand: [Reach Through Mists], battlefield: [Tomb of Horrors Adventurer]}}
script: [{cast: Reach Through Mists}]
expect: [{always: {zone: hand, count: 3}}, {outcomes: 1}]
---
source: Toralf, God of Fury
players: {Ana: {mana: {R: 1}, hand: [Lightning Bolt], battlefield: ["Toralf, God of Fury"]}, Nik: {battlefield: [Darksteel Myr]}}
script: [{cast: Lightning Bolt, targets: [Darksteel Myr]}]
expect: [{possible: {player: Nik, life: 18}}, {always: {card: Darksteel Myr, damage: 3}}, {outcomes: 3}]
---
source: Truth or Tale
players: {Ana: {mana: {U: 2}, hand: [Truth or Tale], library: [Shock, 2 Forest]}, Nik: {}}
script: [{cast: Truth or Tale}, {choose: [Shock]}, {choose: 2, by: Nik}]
expect: [{always: [{card: Forest, zone: hand, count: 1}, {card: Shock, zone: library}]}, {outcomes: 2}]
---
source: Undercellar Sweep
players: {Ana: {battlefield: [Undercellar Sweep, Memnite], library: []}, Nik: {initiative: true}}
script: [{attack: [Memnite]}]
expect: [{always: [{card: Soldier Token, count: 2}, {player: Nik, life: 17}]}, {outcomes: 1}]
---
source: Hoarder's Greed
players: {Ana: {mana: {B: 4}, hand: ["Hoarder's Greed"], library: [2 Forest, Shock, 4 Forest]}, Nik: {library: [Island]}}
script: [{cast: "Hoarder's Greed"}, {choose: []}, {choose: [], by: Nik}]
expect: [{always: [{player: Ana, life: 16}, {zone: hand, count: 4}]}, {outcomes: 1}]
---
source: Development
players: {Ana: {mana: {U: 3, R: 2}, hand: ["Research // Development"]}, Nik: {}, Eve: {}}
script: [{cast: Development}]
expect:
  - possible: [{card: Elemental Token, count: 1}, {zone: hand, player: Ana, count: 2}]
  - possible: [{card: Elemental Token, count: 0}, {zone: hand, player: Ana, count: 3}]
  - outcomes: 4
---
source: Guardian Archon
players: {Ana: {mana: {W: 6}, hand: [Guardian Archon], battlefield: [Memnite]}, Nik: {mana: {R: 1}, hand: [Shock]}, Eve: {mana: {R: 1}, hand: [Lightning Bolt]}}
script: [{cast: Guardian Archon}, {choose: Nik}, {activate: Guardian Archon, targets: [Memnite]}]
expect:
  - illegal: {cast: Shock, targets: [Ana]}
  - illegal: {cast: Shock, targets: [Memnite]}
  - legal: {cast: Lightning Bolt, targets: [Ana]}
  - illegal: {activate: Guardian Archon}
---
source: Galadriel, Elven-Queen
players: {Ana: {mana: {G: 1}, hand: [Llanowar Elves], battlefield: ["Galadriel, Elven-Queen"]}, Nik: {}}
script: [{cast: Llanowar Elves}]
until: begin_combat
expect: [{possible: {card: Llanowar Elves, pt: 2/2, is: legendary}}, {possible: {zone: hand, count: 1}}, {outcomes: 3}]
---
source: Expose the Culprit
players: {Ana: {mana: {R: 2}, hand: [Expose the Culprit], battlefield: [Dog Walker, Hill Giant]}}
script: [{cast: Expose the Culprit, modes: [2]}]
expect: [{possible: {zone: battlefield, face_down: true, has: ward}}, {always: {card: Hill Giant}}, {outcomes: 2}]
---
source: Nuka-Nuke Launcher
players:
  Ana: {battlefield: [Memnite, {card: Nuka-Nuke Launcher, attached_to: Memnite}]}
  Nik: {battlefield: [Mountain, Island], hand: [Ornithopter, Shock]}
script:
  - {attack: [Memnite]}
  - {cast: Ornithopter, at: {turn: 2, step: main2}}
  - {cast: Shock, targets: [Ana], at: {turn: 3, step: upkeep}}
expect: [{always: {player: Nik, counters: {rad: 2}}}, {outcomes: 1}]
---
source: Whims of the Fates
players: {Ana: {mana: {R: 6}, hand: [Whims of the Fates], battlefield: [Forest, Island, Plains]}, Nik: {battlefield: [Swamp]}}
script: [{cast: Whims of the Fates}, {choose: [Forest]}, {choose: [Island]}]
expect: [{always: {zone: battlefield, player: Ana, count: 2}}, {possible: {card: Swamp, zone: graveyard}}, {outcomes: 6}]
---
source: Midnight Crusader Shuttle
players: {Ana: {battlefield: [Midnight Crusader Shuttle, Grizzly Bears]}, Nik: {battlefield: [Craw Wurm]}}
script: [{activate: Midnight Crusader Shuttle}, {attack: [Midnight Crusader Shuttle]}]
expect:
  - possible: [{card: Craw Wurm, zone: graveyard}, {player: Nik, life: 17}]
  - possible: [{card: Craw Wurm, player: Ana, tapped: true}, {player: Nik, life: 11}]
  - outcomes: 2
---
source: Wheel of Misfortune
players: {Ana: {mana: {R: 3}, hand: [Wheel of Misfortune, Shock]}, Nik: {hand: [Forest]}, Eve: {hand: [Island]}}
script: [{cast: Wheel of Misfortune}, {choose: 5}, {choose: 0, by: Nik}, {choose: 2, by: Eve}]
expect:
  - always:
      - {player: Ana, life: 15}
      - {player: Eve, life: 20}
      - {card: Forest, zone: hand}
      - {zone: graveyard, count: 3}
      - {zone: hand, count: 15}
  - outcomes: 1
---
source: Menacing Ogre
players: {Ana: {mana: {R: 5}, hand: [Menacing Ogre]}, Nik: {}}
script: [{cast: Menacing Ogre}, {choose: 3}, {choose: 3, by: Nik}]
expect: [{always: [{player: Ana, life: 17}, {player: Nik, life: 17}, {card: Menacing Ogre, pt: 5/5}]}, {outcomes: 1}]
