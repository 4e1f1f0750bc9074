source: Jace's Archivist
players: {Ana: {battlefield: [Jace's Archivist], mana: {U: 1}, hand: [Forest]}, Nik: {hand: [2 Island]}}
script: [{activate: Jace's Archivist}]
expect:
  - {always: [{zone: hand, player: Ana, count: 2}, {zone: hand, player: Nik, count: 2}, {zone: graveyard, count: 3}]}
  - {outcomes: 1}
---
source: "Jace, Architect of Thought"
players:
  Ana: {battlefield: [{card: "Jace, Architect of Thought", counters: {loyalty: 8}}], library: [Hill Giant]}
  Nik: {library: [Craw Wurm, Forest]}
script: [{activate: Jace, ability: 3}]
expect: [{possible: [{card: Hill Giant}, {card: Craw Wurm, player: Ana}]}, {always: {card: Forest, zone: library}}]
---
source: "Jace, Mirror Mage"
players:
  Ana: {hand: ["Jace, Mirror Mage"], mana: {U: 5}}
  Nik: {}
script: [{cast: "Jace, Mirror Mage", with: [kicker]}]
expect: [{always: [{card: "Jace, Mirror Mage", token: true, counters: {loyalty: 1}}, {card: "Jace, Mirror Mage", counters: {loyalty: 4}}]}, {outcomes: 1}]
---
source: "Jace, Mirror Mage"
players:
  Ana: {battlefield: ["Jace, Mirror Mage"], library: [Murder]}
  Nik: {}
script: [{activate: "Jace, Mirror Mage", ability: 4}]
expect: [{always: {card: "Jace, Mirror Mage", counters: {loyalty: 1}}}, {outcomes: 1}]
---
source: Jackdaw Savior
players: {Ana: {battlefield: [Jackdaw Savior], graveyard: [Grizzly Bears, Wind Drake], hand: [Shock], mana: {R: 1}}}
script: [{cast: Shock, targets: [Jackdaw Savior]}]
expect: [{always: {card: Grizzly Bears}}, {outcomes: 1}]
---
source: Jacob Frye
players: {Ana: {battlefield: [Jacob Frye, 2 Forest], graveyard: [Woodland Changeling]}, Nik: {}}
script: [{attack: [Jacob Frye]}]
expect: [{possible: {card: Woodland Changeling, token: true}}, {outcomes: 3}]
---
source: Jailbreak
players:
  Ana: {mana: {W: 2}, graveyard: [Grizzly Bears, Craw Wurm], hand: [Jailbreak]}
  Nik: {graveyard: [Hill Giant]}
script: [{cast: Jailbreak}]
expect:
  - always: [{card: Hill Giant, player: Nik}, {card: Craw Wurm, zone: graveyard}]
  - possible: {card: Grizzly Bears, player: Ana}
  - outcomes: 2
---
source: Jared Carthalion
players: {Ana: {battlefield: [Jared Carthalion, Watchwolf, Hill Giant]}}
script: [{activate: Jared Carthalion, ability: 2, targets: [Watchwolf, Hill Giant]}]
expect: [{always: [{card: Watchwolf, pt: 5/5}, {card: Hill Giant, pt: 4/4}]}, {outcomes: 1}]
---
source: Jared Carthalion
players:
  Ana: {battlefield: [{card: Jared Carthalion, counters: {loyalty: 6}}], graveyard: [Fusion Elemental, Watchwolf]}
script: [{activate: Jared Carthalion, ability: 3}]
expect:
  - {possible: [{card: Fusion Elemental, zone: hand}, {card: Treasure, count: 2}]}
  - {never: [{card: Watchwolf, zone: hand}, {card: Treasure}]}
---
source: Jaws of Defeat
players: {Ana: {battlefield: [Jaws of Defeat], hand: [Ornithopter, Savannah Lions], mana: {W: 1}}}
script: [{cast: Ornithopter}, {cast: Savannah Lions}]
expect: [{always: {player: Opponent, life: 17}}, {outcomes: 1}]
---
source: Jaya's Phoenix
players: {Ana: {battlefield: [Jaya's Phoenix, Ajani Goldmane]}}
script: [{attack: [Jaya's Phoenix]}, {activate: Ajani Goldmane, ability: +1, at: main2}]
expect: [{always: {player: Ana, life: 24}}, {outcomes: 1}]
---
source: "Jenson Carthalion, Druid Exile"
players: {Ana: {battlefield: ["Jenson Carthalion, Druid Exile"], hand: [Fusion Elemental, Watchwolf], mana: {W: 2, U: 1, B: 1, R: 1, G: 2}, library: []}}
script: [{cast: Watchwolf}, {cast: Fusion Elemental}]
expect: [{always: {card: Angel, count: 1}}, {outcomes: 1}]
---
source: Jeskai Infiltrator
players: {Ana: {battlefield: [Jeskai Infiltrator], library: [Shock, Forest]}, Nik: {}}
script: [{attack: [Jeskai Infiltrator]}]
expect: [{always: [{zone: battlefield, face_down: true, tapped: false, count: 2}, {zone: library, player: Ana, count: 1}]}, {outcomes: 1}]
---
source: Jester's Mask
players: {Ana: {battlefield: [Jester's Mask], mana: {C: 1}}, Nik: {hand: [Shock], library: [Forest]}}
script: [{activate: Jester's Mask}]
expect: [{possible: {card: Forest, zone: hand}}, {always: {zone: hand, count: 1}}, {outcomes: 2}]
---
source: Jetfire, Ingenious Scientist
players: {Ana: {battlefield: ["Jetfire, Ingenious Scientist", {card: Ornithopter, counters: {+1/+1: 2}}], hand: [Millstone]}}
script: [{activate: "Jetfire, Ingenious Scientist", targets: [Ana], x: 2}, {cast: Millstone}]
expect: [{always: [{card: Millstone, zone: battlefield}, {card: "Jetfire, Air Guardian"}, {card: Ornithopter, pt: 0/2}]}, {outcomes: 1}]
---
source: "Jeweled Amulet"
players:
  Ana: {battlefield: ["Jeweled Amulet"], hand: [Twiddle], mana: {R: 1, U: 1}}
  Nik: {}
script: [{activate: "Jeweled Amulet", ability: 1}, {cast: Twiddle, targets: ["Jeweled Amulet"]}, {activate: "Jeweled Amulet", ability: 2}]
expect: [{always: {player: Ana, mana: "{R}"}}, {outcomes: 1}]
---
source: Jeweled Spirit
players: {Ana: {battlefield: [Jeweled Spirit, 2 Plains, {card: Bonesplitter, attached_to: Jeweled Spirit}]}}
script: [{activate: Jeweled Spirit}]
expect: [{possible: {card: Jeweled Spirit, pt: 3/3}}, {outcomes: 6}]
---
source: Jhoira's Timebug
players: {Ana: {battlefield: [Jhoira's Timebug], exile: [{card: Ancestral Vision, counters: {time: 2}}]}, Nik: {}}
script: [{activate: Jhoira's Timebug}]
expect: [{possible: {card: Ancestral Vision, zone: exile, counters: {time: 3}}}, {outcomes: 3}]
---
source: Jihad
players:
  Ana: {mana: {W: 3}, hand: [Jihad], battlefield: [Savannah Lions]}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {cast: Jihad}
expect:
  - possible: {card: Savannah Lions, pt: 4/2}
  - possible: {card: Jihad, zone: graveyard}
  - outcomes: 2
---
source: "Jin Sakai, Ghost of Tsushima"
players: {Ana: {battlefield: ["Jin Sakai, Ghost of Tsushima", Grizzly Bears]}, Nik: {}}
script: [{attack: [Grizzly Bears]}]
expect: [{possible: {player: Nik, life: 16}}, {outcomes: 2}]
---
source: "Jin Sakai, Ghost of Tsushima"
players: {Ana: {battlefield: ["Jin Sakai, Ghost of Tsushima", 2 Grizzly Bears]}, Nik: {}}
script: [{attack: [Grizzly Bears, Grizzly Bears]}]
expect: [{always: {triggered: "Jin Sakai, Ghost of Tsushima", count: 0}}]
---
source: Jodah's Avenger
players: {Ana: {battlefield: [Jodah's Avenger]}, Nik: {}}
script: [{activate: Jodah's Avenger}]
expect: [{always: {card: Jodah's Avenger, pt: 3/3}}, {possible: {card: Jodah's Avenger, has: shadow}}, {outcomes: 4}]
---
source: Joint Assault
players:
  Ana: {battlefield: [Hill Giant], hand: [Joint Assault, Trusted Forcemage], mana: {G: 4}}
  Nik: {}
script:
  - {cast: Trusted Forcemage}
  - {resolve: all}
  - {cast: Joint Assault, targets: [Hill Giant]}
expect:
  - possible: [{card: Hill Giant, pt: 6/6}, {card: Trusted Forcemage, pt: 5/5}]
  - possible: [{card: Hill Giant, pt: 5/5}, {card: Trusted Forcemage, pt: 2/2}]
---
source: Jon Irenicus, Shattered One
turn: {before: end}
players: {Ana: {battlefield: ['Jon Irenicus, Shattered One', Grizzly Bears]}, Nik: {}}
until: end
expect: [{possible: {card: Grizzly Bears, player: Nik, pt: 4/4, tapped: true}}, {outcomes: 3}]
---
source: Jötun Grunt
turn: {before: upkeep}
players: {Ana: {battlefield: [{card: Jötun Grunt, counters: {age: 1}}], graveyard: [2 Forest]}, Nik: {graveyard: [2 Swamp]}}
expect: [{possible: [{card: Jötun Grunt}, {zone: graveyard, count: 0}]}, {outcomes: 2}]
---
source: Jötun Grunt
turn: {before: upkeep}
players: {Ana: {battlefield: [{card: Jötun Grunt, counters: {age: 1}}], graveyard: [3 Forest]}, Nik: {graveyard: [Swamp]}}
expect: [{always: [{card: Jötun Grunt, zone: graveyard}, {zone: graveyard, count: 5}]}]
---
source: Journey for the Elixir
players:
  Ana: {mana: {G: 3}, graveyard: [Forest], library: [Island, Jiang Yanggu], hand: [Journey for the Elixir]}
  Nik: {}
script: [{cast: Journey for the Elixir}]
expect:
  - possible: [{card: Forest, zone: hand}, {card: Jiang Yanggu, zone: hand}]
  - never: [{card: Forest, zone: hand}, {card: Island, zone: hand}]
  - outcomes: 4
---
source: "Journey to the Lost City"
players:
  Ana: {battlefield: ["Journey to the Lost City"], library: [Forest, 2 Grizzly Bears, Shock]}
  Nik: {}
turn: {before: upkeep}
expect: [{possible: {card: Wolf, pt: 4/4}}, {possible: [{card: Grizzly Bears, count: 2}, {card: Forest}, {card: "Journey to the Lost City", zone: graveyard}]}, {outcomes: 4}]
---
source: Joyful Stormsculptor
players: {Ana: {battlefield: [Joyful Stormsculptor], hand: [Siege Wurm], mana: {G: 7}}, Nik: {battlefield: [Jace Beleren]}}
script: [{cast: Siege Wurm}]
expect: [{always: [{player: Nik, life: 19}, {card: Jace Beleren, counters: {loyalty: 3}}]}]
---
source: Jumbo Cactuar
players:
  Ana: {battlefield: [Jumbo Cactuar]}
  Nik: {life: 10001}
script:
  - {attack: [Jumbo Cactuar]}
expect:
  - always: {player: Nik, life: 1}
  - outcomes: 1
---
source: Jund Sojourners
players: {Ana: {hand: [Vindicate], mana: {W: 2, B: 1}, battlefield: [Jund Sojourners]}, Nik: {}}
script: [{cast: Vindicate, targets: [Jund Sojourners]}]
expect: [{possible: {player: Nik, life: 19}}, {outcomes: 3}]
---
source: "Jurin, Leading the Charge"
players: {Ana: {battlefield: ["Jurin, Leading the Charge", Grizzly Bears]}, Nik: {battlefield: [{card: Memnite, tapped: true, count: 2}]}}
script: [{attack: ["Jurin, Leading the Charge", Grizzly Bears]}]
expect: [{always: {card: Grizzly Bears, pt: 4/2}}]
---
source: Justice
players: {Ana: {battlefield: [Hill Giant], hand: [Shock], mana: {R: 1}}, Nik: {battlefield: [Justice]}}
script: [{cast: Shock, targets: [Nik]}, {attack: [Hill Giant]}]
expect: [{always: {player: Ana, life: 15}}]
---
source: Juxtapose
players:
  Ana: {mana: {U: 4}, battlefield: [Grizzly Bears, Llanowar Elves, Bonesplitter], hand: [Juxtapose]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Juxtapose, targets: [Nik]}]
expect:
  - always:
    - {card: Grizzly Bears, player: Nik}
    - {card: Hill Giant, player: Ana}
    - {card: Llanowar Elves, player: Ana}
    - {card: Bonesplitter, player: Ana}
