source: "Taigam, Master Opportunist"
players: {Ana: {mana: {R: 1}, battlefield: ["Taigam, Master Opportunist"], hand: [Memnite, Boltwave]}}
script: [{cast: Memnite}, {cast: Boltwave}]
expect: [{always: [{player: Opponent, life: 17}, {card: Boltwave, zone: exile, counters: {time: 4}}]}]
---
source: Taii Wakeen, Perfect Shot
players:
  Ana: {battlefield: ['Taii Wakeen, Perfect Shot'], hand: [Shock, Lightning Bolt], mana: {R: 2}}
  Nik: {battlefield: [2 Grizzly Bears]}
script: [{cast: Shock, targets: [Grizzly Bears]}, {cast: Lightning Bolt, targets: [Grizzly Bears]}]
expect: [{always: {zone: hand, player: Ana, count: 1}}]
---
source: Taii Wakeen, Perfect Shot
players: {Ana: {battlefield: ['Taii Wakeen, Perfect Shot'], hand: [Shock], mana: {R: 3}}, Nik: {}}
script: [{activate: 'Taii Wakeen, Perfect Shot', x: 2}, {cast: Shock, targets: [Nik]}]
expect: [{always: {player: Nik, life: 16}}]
---
source: Tainted Pact
players:
  Ana: {mana: {B: 2}, library: [Forest, Island, Forest, Swamp], hand: [Tainted Pact]}
script: [{cast: Tainted Pact}]
expect:
  - possible: [{card: Island, zone: hand}, {card: Forest, zone: exile, count: 1}]
  - possible: [{zone: exile, count: 3}, {zone: hand, count: 0}]
  - always: {card: Swamp, zone: library}
  - outcomes: 3
---
source: Tainted Specter
players: {Ana: {battlefield: [Tainted Specter], mana: {B: 3}}, Nik: {hand: [Forest]}}
script: [{activate: Tainted Specter, targets: [Nik]}]
expect:
  - {possible: [{card: Forest, zone: graveyard}, {card: Tainted Specter, damage: 1}, {player: Ana, life: 19}]}
  - {possible: [{card: Forest, zone: library}, {player: Ana, life: 20}]}
  - {outcomes: 2}
---
source: Takeno, Samurai General
players:
  Ana: {battlefield: ["Takeno, Samurai General", Devoted Retainer]}
  Nik: {}
expect:
  - always: [{card: Devoted Retainer, pt: 2/2}, {card: Takeno, pt: 3/3}]
---
source: Tale of Katara and Toph
players:
  Ana: {mana: {G: 1}, hand: [Vitalize], battlefield: [Tale of Katara and Toph, Prodigal Sorcerer]}
  Nik: {}
script:
  - {activate: Prodigal Sorcerer, targets: [Nik]}
  - {resolve: all}
  - {cast: Vitalize}
  - {resolve: all}
  - {activate: Prodigal Sorcerer, targets: [Nik]}
expect:
  - always: [{card: Prodigal Sorcerer, pt: 2/2}, {player: Nik, life: 18}]
---
source: Talent of the Telepath
players: {Ana: {mana: {U: 4}, hand: [Talent of the Telepath], graveyard: [2 Shock]}, Nik: {library: [3 Boltwave]}}
script: [{cast: Talent of the Telepath}]
expect: [{possible: {player: Nik, life: 14}}, {always: {zone: graveyard, player: Nik, count: 3}}, {outcomes: 3}]
---
source: Tales of the Ancestors
players:
  Ana: {mana: {U: 4}, hand: [Tales of the Ancestors, Forest]}
  Nik: {hand: [3 Island]}
script: [{cast: Tales of the Ancestors}]
expect:
  - always: [{zone: hand, player: Ana, count: 3}, {zone: hand, player: Nik, count: 3}]
  - outcomes: 1
---
source: Tallowisp
players:
  Ana:
    battlefield: [Tallowisp]
    hand: [Lava Spike]
    library: [Pacifism, Wild Growth, Cartouche of Solidarity]
    mana: {R: 1}
  Nik: {}
script: [{cast: Lava Spike, targets: [Nik]}]
expect:
  - {possible: {card: Pacifism, zone: hand}}
  - {always: [{card: Wild Growth, zone: library}, {card: Cartouche of Solidarity, zone: library}]}
---
source: Talus Paladin
players: {Ana: {hand: [Talus Paladin], mana: {W: 4}}, Nik: {}}
script: [{cast: Talus Paladin}]
expect: [{possible: {card: Talus Paladin, pt: 3/4, has: lifelink}}, {outcomes: 4}]
---
source: Tam, Mindful First-Year
players:
  Ana: {mana: {R: 1}, hand: [Shock]}
  Nik: {battlefield: ["Tam, Mindful First-Year", Hill Giant, Grizzly Bears]}
expect:
  - illegal: {cast: Shock, targets: [Hill Giant]}
  - legal: {cast: Shock, targets: [Grizzly Bears]}
---
source: Tanazir Quandrix
players: {Ana: {battlefield: [Tanazir Quandrix, {card: Grizzly Bears, counters: {+1/+1: 1}}]}}
script: [{attack: [Tanazir Quandrix]}]
expect: [{possible: {card: Grizzly Bears, pt: 5/5}}, {outcomes: 2}]
---
source: Tangle
turn: {player: Nik}
until: {turn: 3, step: upkeep}
players:
  Ana: {battlefield: [2 Forest], hand: [Tangle]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {attack: [Hill Giant]}
  - {cast: Tangle}
expect:
  - always: [{player: Ana, life: 20}, {card: Hill Giant, tapped: true}]
---
source: Tangle Wire
turn: {before: upkeep, player: Nik}
players: {Ana: {battlefield: [{card: Tangle Wire, counters: {fade: 2}}]}, Nik: {battlefield: [3 Forest]}}
until: upkeep
expect: [{always: {card: Forest, tapped: true, count: 2}}, {outcomes: 1}]
---
source: Tannuk, Steadfast Second
players:
  Ana: {mana: {R: 3}, battlefield: ["Tannuk, Steadfast Second"], hand: [Shivan Dragon, Craw Wurm]}
  Nik: {}
script:
  - {expect: [{illegal: {cast: Craw Wurm}}]}
  - {cast: Shivan Dragon}
until: end
expect:
  - always: {card: Shivan Dragon, zone: exile}
  - outcomes: 1
---
source: Tapestry Warden
players:
  Ana: {battlefield: [Tapestry Warden, "Adagia, Windswept Bastion"]}
  Nik: {}
script:
  - {activate: Adagia, ability: station}
expect:
  - always: {card: Adagia, counters: {charge: 4}}
---
source: "Tarmogoyf Nest"
players:
  Ana: {battlefield: [Wastes, {card: "Tarmogoyf Nest", attached_to: Wastes}], graveyard: [Shock], mana: {G: 2}}
  Nik: {}
script: [{activate: Wastes}]
expect: [{possible: {zone: battlefield, token: true, pt: 1/2, is: Lhurgoyf}}]
---
source: Tasha's Hideous Laughter
players:
  Ana: {mana: {U: 3}, hand: [Tasha's Hideous Laughter]}
  Nik: {library: [3 Craw Wurm, Grizzly Bears, Island]}
script: [{cast: Tasha's Hideous Laughter}]
expect:
  - always: [{zone: exile, count: 4}, {card: Island, zone: library}]
  - outcomes: 1
---
source: Tasha, the Witch Queen
players: {Ana: {battlefield: ["Tasha, the Witch Queen"]}, Nik: {graveyard: [Shock, Opt]}, Oz: {graveyard: [Duress]}}
script: [{activate: "Tasha, the Witch Queen", ability: 2}]
expect:
  - {possible: {zone: exile, count: 2, counters: {page: 1}}}
  - {never: [{card: Shock, zone: exile}, {card: Opt, zone: exile}]}
  - {outcomes: 6}
---
source: Tasigur, the Golden Fang
players:
  Ana: {battlefield: ["Tasigur, the Golden Fang"], mana: {G: 4}, graveyard: [Shock], library: [Forest, Hill Giant]}
  Nik: {}
script: [{activate: "Tasigur, the Golden Fang"}, {choose: Shock, by: Nik}]
expect: [{always: {card: Shock, zone: hand}}, {outcomes: 1}]
---
source: Taskmaster, Mercenary Mimic
turn: {before: main1, number: 3}
players: {Ana: {battlefield: ['Taskmaster, Mercenary Mimic']}, Nik: {graveyard: [Serra Angel]}}
expect: [{possible: {card: 'Taskmaster, Mercenary Mimic', pt: 4/4, has: flying, is: Villain, is_not: Angel}}]
---
source: Teachings of the Archaics
players:
  Ana: {mana: {U: 3}, hand: [Teachings of the Archaics]}
  Nik: {hand: [4 Forest]}
script: [{cast: Teachings of the Archaics}]
expect:
  - always: {zone: hand, count: 3, player: Ana}
---
source: Teachings of the Archaics
players:
  Ana: {mana: {U: 3}, hand: [Teachings of the Archaics]}
  Nik: {hand: [3 Forest]}
script: [{cast: Teachings of the Archaics}]
expect:
  - always: {zone: hand, count: 2, player: Ana}
---
source: Tectonic Split
players: {Ana: {mana: {G: 6}, battlefield: [3 Forest], hand: [Tectonic Split]}}
script: [{cast: Tectonic Split}]
expect: [{always: {card: Forest, count: 1}}]
---
source: Teferi Akosa of Zhalfir
players:
  Ana: {battlefield: [Teferi Akosa of Zhalfir, Hill Giant]}
  Nik: {battlefield: [Sol Ring, Grizzly Bears], library: []}
script: [{activate: Teferi Akosa of Zhalfir, ability: 3}]
expect:
  - {possible: [{card: Sol Ring, zone: library}, {card: Hill Giant, tapped: true}]}
  - {always: {card: Grizzly Bears}}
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
source: Teferi's Response
players:
  Ana: {mana: {U: 2}, battlefield: [Forest], hand: [Teferi's Response]}
  Nik: {battlefield: [Icy Manipulator], mana: {C: 1}}
script:
  - {activate: Icy Manipulator, targets: [Forest]}
  - {cast: Teferi's Response, respond: true}
expect:
  - always: [{card: Icy Manipulator, zone: graveyard}, {card: Forest, tapped: false}, {zone: hand, count: 2}]
---
source: "Teferi's Time Twist"
players:
  Ana: {hand: ["Teferi's Time Twist"], battlefield: [Memnite, Bonesplitter], mana: {U: 2}}
  Nik: {}
until: end
script: [{cast: "Teferi's Time Twist"}]
expect: [{possible: {card: Memnite, pt: 2/2}}, {always: {card: Bonesplitter, counters: {+1/+1: 0}}}, {outcomes: 2}]
---
source: Teferi, Mage of Zhalfir
turn: {step: upkeep}
players:
  Ana: {mana: {G: 2}, battlefield: ["Teferi, Mage of Zhalfir"], hand: [Grizzly Bears]}
  Nik: {}
expect:
  - legal: {cast: Grizzly Bears}
---
source: Teferi, Temporal Pilgrim
players:
  Ana: {battlefield: [{card: "Teferi, Temporal Pilgrim", counters: {loyalty: 12}}]}
  Nik: {battlefield: [Forest, Hill Giant, Sol Ring], library: []}
script: [{activate: "Teferi, Temporal Pilgrim", ability: 4}, {choose: Sol Ring, by: Nik}]
expect: [{always: [{card: Forest}, {card: Hill Giant, zone: library}, {card: Sol Ring, zone: hand}]}, {outcomes: 1}]
---
source: Teferi, Timeless Voyager
until: {turn: 4, step: upkeep}
players:
  Ana: {battlefield: [{card: "Teferi, Timeless Voyager", counters: {loyalty: 8}}]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {activate: "Teferi, Timeless Voyager", ability: 3}
  - {expect: [{never: {card: Hill Giant, zone: battlefield}}], at: {turn: 2, step: upkeep}}
expect: [{always: {card: Hill Giant, zone: battlefield}}, {outcomes: 1}]
---
source: Teferi, Who Slows the Sunset
until: {turn: 2, step: main1}
players:
  Ana: {battlefield: [{card: "Teferi, Who Slows the Sunset", counters: {loyalty: 7}}, {card: Sol Ring, tapped: true}], library: [Shock]}
  Nik: {library: [Forest]}
script: [{activate: "Teferi, Who Slows the Sunset", ability: 3}]
expect: [{always: [{card: Sol Ring, tapped: false}, {card: Shock, zone: hand}]}, {outcomes: 1}]
---
source: Teferi, Who Slows the Sunset
players:
  Ana: {battlefield: ["Teferi, Who Slows the Sunset", {card: Sol Ring, tapped: true}]}
  Nik: {battlefield: [Hill Giant, Forest]}
script: [{activate: "Teferi, Who Slows the Sunset", ability: 1, targets: [Sol Ring, Hill Giant, Forest]}]
expect:
  - {always: [{card: Sol Ring, tapped: false}, {card: Hill Giant, tapped: true}, {card: Forest, tapped: true}, {player: Ana, life: 22}]}
  - {outcomes: 1}
---
source: Tegwyll's Scouring
turn: {step: upkeep}
players: {Ana: {mana: {B: 6}, hand: [Tegwyll's Scouring], battlefield: [2 Ornithopter, Memnite]}}
expect: [{illegal: {cast: Tegwyll's Scouring}}]
---
source: Tek
players:
  Ana: {battlefield: [Tek, Tundra, Forest]}
  Nik: {}
expect:
  - always: {card: Tek, pt: 2/4, has: [flying, trample], lacks: [first strike]}
---
source: "Tellah, Great Sage"
players: {Ana: {battlefield: ["Tellah, Great Sage"], hand: [Aladdin's Ring], mana: {C: 8}, library: [2 Forest]}}
script: [{cast: Aladdin's Ring}]
expect: [{always: [{player: Opponent, life: 12}, {zone: hand, count: 2}, {card: "Tellah, Great Sage", zone: graveyard}, {card: Hero Token}]}, {outcomes: 1}]
---
source: Temper
turn: {player: Nik}
players:
  Ana: {mana: {W: 3}, battlefield: [Grizzly Bears], hand: [Temper]}
  Nik: {mana: {R: 1}, hand: [Shock]}
script: [{cast: Shock, by: Nik, targets: [Grizzly Bears]}, {cast: Temper, x: 1, respond: true}]
expect:
  - always: {card: Grizzly Bears, pt: 3/3, damage: 1}
  - outcomes: 1
---
source: Temple of Power
players: {Ana: {battlefield: [Temple of Power], mana: {R: 5}, hand: [2 Shock]}, Nik: {}}
script:
  - {cast: Shock, targets: [Nik]}
  - {expect: [{illegal: {activate: Temple of Power, ability: 3}}]}
  - {cast: Shock, targets: [Nik]}
  - {activate: Temple of Power, ability: 3}
expect: [{always: {card: "Ojer Axonil, Deepest Might"}}, {outcomes: 1}]
---
source: Temple Thief
turn: {before: blockers}
players:
  Ana: {battlefield: [{card: Temple Thief, attacking: true}]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant, {card: Flight, attached_to: Grizzly Bears}]}
expect:
  - illegal: {block: [{card: Grizzly Bears, attacker: Temple Thief}]}
  - legal: {block: [{card: Hill Giant, attacker: Temple Thief}]}
---
source: Temporal Distortion
turn: {before: upkeep, number: 3}
players:
  Ana: {battlefield: [{card: Grizzly Bears, counters: {hourglass: 2}}]}
  Nik: {battlefield: [Temporal Distortion, {card: Hill Giant, counters: {hourglass: 1}}]}
expect: [{always: [{card: Grizzly Bears, counters: {hourglass: 0}}, {card: Hill Giant, counters: {hourglass: 1}}]}]
---
source: Temporal Extortion
until: {turn: 2, step: upkeep}
players:
  Ana: {mana: {B: 4}, hand: [Temporal Extortion]}
  Nik: {life: 9, battlefield: [{card: Grizzly Bears, tapped: true}]}
script: [{cast: Temporal Extortion}]
expect:
  - possible: [{player: Nik, life: 4}, {card: Grizzly Bears, tapped: false}]
  - possible: [{player: Nik, life: 9}, {player: Ana, life: 20}, {card: Grizzly Bears, tapped: true}]
  - never: [{player: Nik, life: 4}, {card: Grizzly Bears, tapped: true}]
---
source: Tempt with Discovery
players:
  Ana: {mana: {G: 4}, library: [3 Forest], hand: [Tempt with Discovery]}
  Nik: {library: [Island]}
script: [{cast: Tempt with Discovery}]
expect:
  - possible: [{card: Forest, count: 2}, {card: Island, player: Nik}]
  - possible: [{card: Forest, count: 1}, {card: Island, zone: library}]
  - never: {card: Forest, count: 3}
---
source: Tempt with Immortality
players:
  Ana: {mana: {B: 5}, graveyard: [3 Grizzly Bears], hand: [Tempt with Immortality]}
  Nik: {graveyard: [Hill Giant]}
script: [{cast: Tempt with Immortality}]
expect:
  - possible: [{card: Grizzly Bears, count: 2}, {card: Hill Giant, player: Nik}]
  - possible: [{card: Grizzly Bears, count: 1}, {card: Hill Giant, zone: graveyard}]
  - outcomes: 2
---
source: Tempt with Mayhem
turn: {player: Nik}
players:
  Ana: {mana: {R: 3}, hand: [Tempt with Mayhem]}
  Nik: {mana: {U: 3}, hand: [Divination]}
script: [{cast: Divination, by: Nik}, {cast: Tempt with Mayhem, respond: true}]
expect:
  - possible: [{zone: hand, player: Ana, count: 2}, {zone: hand, player: Nik, count: 2}]
  - possible: [{zone: hand, player: Ana, count: 4}, {zone: hand, player: Nik, count: 4}]
  - outcomes: 2
---
source: Tempt with Reflections
players:
  Ana: {mana: {U: 4}, battlefield: [Grizzly Bears], hand: [Tempt with Reflections]}
  Nik: {}
script: [{cast: Tempt with Reflections}]
expect:
  - possible: [{card: Grizzly Bears, count: 3, player: Ana}, {card: Grizzly Bears, count: 1, player: Nik}]
  - possible: {card: Grizzly Bears, count: 2}
  - outcomes: 2
---
source: Tenth District Hero
players: {Ana: {battlefield: [{card: Tenth District Hero, id: hero}, Memnite], graveyard: [2 Hill Giant], mana: {W: 5}}, Nik: {}}
script: [{activate: hero, ability: 1, using: [Hill Giant]}, {activate: hero, ability: 2}]
expect: [{possible: [{card: hero, pt: 5/5, is: [legendary, Detective]}, {card: Memnite, has: indestructible}]}]
---
source: "Tenuous Truce"
players:
  Ana: {battlefield: [{card: "Tenuous Truce", attached_to: Nik}, Hill Giant]}
  Nik: {}
  Eva: {}
script: [{attack: any}]
expect: [{possible: [{card: "Tenuous Truce"}, {player: Eva, life: 17}]}, {never: [{card: "Tenuous Truce"}, {player: Nik, life: 17}]}, {outcomes: 3}]
---
source: Terra, Magical Adept
players:
  Ana: {hand: ['Terra, Magical Adept'], graveyard: [Flight], library: [Pacifism, Grizzly Bears], mana: {R: 2, G: 1}}
  Nik: {}
script: [{cast: 'Terra, Magical Adept'}]
expect: [{possible: {card: Pacifism, zone: hand}}, {outcomes: 2}]
---
source: "Territorial Hellkite"
players:
  Ana: {battlefield: ["Territorial Hellkite"]}
  Nik: {}
until: {turn: 3, step: attackers}
expect: [{always: [{player: Nik, life: 14}, {card: "Territorial Hellkite", tapped: true, attacking: false}]}, {outcomes: 1}]
---
source: Test of Faith
turn: {player: Nik}
players:
  Ana: {mana: {W: 2}, battlefield: [Grizzly Bears], hand: [Test of Faith]}
  Nik: {mana: {R: 1}, hand: [Shock]}
script: [{cast: Shock, by: Nik, targets: [Grizzly Bears]}, {cast: Test of Faith, respond: true}]
expect:
  - always: {card: Grizzly Bears, pt: 4/4, damage: 0}
  - outcomes: 1
---
source: Tetravus
turn: {before: upkeep, number: 3}
players: {Ana: {battlefield: [{card: Tetravus, counters: {+1/+1: 2}}]}, Nik: {}}
expect: [{possible: [{card: Tetravus, pt: 1/1}, {card: Tetravite, has: flying, count: 2}]}, {outcomes: 3}]
---
source: Tevesh Szat, Doom of Fools
variant: commander
players:
  Ana: {battlefield: [{card: "Tevesh Szat, Doom of Fools", counters: {loyalty: 10}}]}
  Nik: {command: [{card: "Isamaru, Hound of Konda", commander: true}]}
  Oz: {battlefield: [{card: Barktooth Warbeard, commander: true}]}
script: [{activate: "Tevesh Szat, Doom of Fools", ability: 3}]
expect: [{always: [{card: Isamaru, player: Ana}, {card: Barktooth Warbeard, player: Ana}]}, {outcomes: 1}]
---
source: "Teyo, Geometric Tactician"
players:
  Ana: {battlefield: [{card: "Teyo, Geometric Tactician", counters: {loyalty: 2}}, Hill Giant]}
  Nik: {}
  Eva: {}
script: [{activate: "Teyo, Geometric Tactician", ability: 3}, {choose: right}, {attack: any}]
expect: [{possible: {player: Eva, life: 17}}, {always: {player: Nik, life: 20}}, {outcomes: 2}]
---
source: "Tezzeret, Betrayer of Flesh"
players:
  Ana: {battlefield: ["Tezzeret, Betrayer of Flesh", Memnite, Vulshok Morningstar, Short Sword]}
  Nik: {}
script: [{expect: [{legal: {activate: Short Sword}}]}, {activate: Vulshok Morningstar}]
expect: [{always: {card: Memnite, pt: 3/3}}, {illegal: {activate: Short Sword}}]
---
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
source: The Animus
turn: {before: end, number: 3}
players: {Ana: {battlefield: [The Animus]}, Nik: {graveyard: ['Isamaru, Hound of Konda', Grizzly Bears]}}
expect: [{possible: {card: Isamaru, zone: exile, counters: {memory: 1}}}, {outcomes: 2}]
---
source: The Argent Etchings
turn: {before: main1}
players: {Ana: {battlefield: [{card: The Argent Etchings, counters: {lore: 0}}]}}
expect: [{always: {card: Phyrexian, pt: 2/2, count: 5}}, {outcomes: 1}]
---
source: The Argent Etchings
turn: {before: main1}
players:
  Ana: {battlefield: [{card: The Argent Etchings, counters: {lore: 2}}]}
  Nik: {battlefield: [Hill Giant, Ornithopter, Forest, Glistener Elf]}
expect: [{always: [{card: Elesh Norn}, {zone: battlefield, player: Nik, count: 3}]}, {outcomes: 1}]
---
source: The Astonishing Ant-Man
players: {Ana: {battlefield: [{card: The Astonishing Ant-Man, counters: {+1/+1: 2}}], mana: {G: 3}}}
script: [{activate: The Astonishing Ant-Man}]
expect: [{possible: [{card: Insect, count: 2}, {card: The Astonishing Ant-Man, counters: {+1/+1: 0}}]}, {outcomes: 3}]
---
source: "The Balrog, Durin's Bane"
players: {Ana: {mana: {B: 5}, battlefield: [Lotus Petal], hand: ["The Balrog, Durin's Bane"]}}
script: [{activate: Lotus Petal, produces: "{R}"}]
expect: [{legal: {cast: The Balrog}}]
---
source: The Beamtown Bullies
until: end
players: {Ana: {}, Nik: {battlefield: [The Beamtown Bullies], graveyard: [Hill Giant]}}
script: [{activate: The Beamtown Bullies}]
expect: [{always: [{player: Nik, life: 17}, {card: Hill Giant, zone: exile}]}, {outcomes: 1}]
---
source: The Beast, Deathless Prince
players:
  Ana:
    battlefield: [{card: 'The Beast, Deathless Prince', tapped: true}, {card: Grizzly Bears, owner: Nik}, Hill Giant]
  Nik: {}
script: [{attack: [Grizzly Bears, Hill Giant]}]
expect: [{always: [{card: 'The Beast, Deathless Prince', tapped: false}, {zone: hand, player: Ana, count: 1}]}]
---
source: The Belligerent
players: {Ana: {battlefield: [The Belligerent, Hill Giant], library: [Forest, Ornithopter, Grizzly Bears]}}
script: [{activate: The Belligerent}, {attack: [The Belligerent]}, {play: Forest, at: main2}, {cast: Ornithopter}]
expect: [{always: [{card: Forest}, {card: Ornithopter}, {card: Treasure Token}]}]
---
source: The Black Gate
players: {Ana: {battlefield: [The Black Gate, Hill Giant], mana: {B: 2}, life: 5}, Nik: {battlefield: [Grizzly Bears]}}
script: [{activate: The Black Gate, ability: 3, targets: [Hill Giant]}, {attack: [Hill Giant]}, {block: any}]
expect: [{always: {player: Nik, life: 17}}, {outcomes: 1}]
---
source: The Blue Spirit
turn: {step: upkeep}
players: {Ana: {battlefield: [The Blue Spirit], hand: [2 Ornithopter]}, Nik: {}}
script: [{cast: Ornithopter}]
expect: [{illegal: {cast: Ornithopter}}]
---
source: The Brothers' War
turn: {before: main1, number: 3}
players:
  Ana: {battlefield: [{card: The Brothers' War, counters: {lore: 1}}, Grizzly Bears]}
  Nik: {battlefield: [Hill Giant]}
until: {turn: 4, step: main2}
expect: [{always: [{player: Nik, life: 18}, {player: Ana, life: 17}]}]
---
source: The Capitoline Triad
players: {Ana: {battlefield: [The Capitoline Triad], graveyard: [3 Darksteel Colossus]}}
script: [{activate: The Capitoline Triad}]
expect: [{always: [{card: The Capitoline Triad, pt: 9/9}, {zone: exile, count: 3}]}, {outcomes: 1}]
---
source: The Caves of Androzani
turn: {before: main1}
players:
  Ana: {battlefield: [{card: The Caves of Androzani, counters: {lore: 1}}, {card: Hill Giant, counters: {+1/+1: 1, charge: 1}}]}
expect:
  - {possible: {card: Hill Giant, counters: {+1/+1: 1, charge: 2}}}
  - {always: {card: The Caves of Androzani, counters: {lore: 2}}}
  - {outcomes: 3}
---
source: "The Chain Veil"
players:
  Ana: {battlefield: ["The Chain Veil", Jace Beleren], mana: {U: 4}}
  Nik: {}
until: end
script: [{activate: Jace Beleren, ability: 1}, {activate: "The Chain Veil"}, {activate: Jace Beleren, ability: 1}, {expect: [{illegal: {activate: Jace Beleren}}]}]
expect: [{always: {player: Ana, life: 20}}, {outcomes: 1}]
---
source: "The Chain Veil"
players:
  Ana: {battlefield: ["The Chain Veil"]}
  Nik: {}
until: end
expect: [{always: {player: Ana, life: 18}}, {outcomes: 1}]
---
source: The Creation of Avacyn
turn: {before: main1, number: 3}
players:
  Ana:
    battlefield: [{card: The Creation of Avacyn, counters: {lore: 2}}]
    exile: [{card: Grizzly Bears, exiled_with: The Creation of Avacyn}]
  Nik: {}
expect: [{possible: {card: Grizzly Bears}}, {possible: {card: Grizzly Bears, zone: hand}}, {outcomes: 2}]
---
source: "The Curse of Fenric"
players:
  Ana: {battlefield: [{card: "The Curse of Fenric", counters: {lore: 1}}]}
  Nik: {battlefield: [{card: Serra Angel, id: a}]}
turn: {before: main1}
expect: [{always: {card: a, pt: 6/6, is: [Horror, legendary], is_not: Angel, lacks: flying}}, {outcomes: 1}]
---
source: The Day of the Doctor
players:
  Ana: {hand: [The Day of the Doctor], library: [Forest, Mox Amber, Grizzly Bears], mana: {R: 4, W: 1}}
  Nik: {}
script: [{cast: The Day of the Doctor}, {cast: Mox Amber}]
expect: [{always: [{card: Mox Amber}, {zone: library, player: Ana, count: 2}]}]
---
source: The Deck of Many Things
players:
  Ana: {battlefield: [The Deck of Many Things], hand: [Forest], graveyard: [Island], mana: {G: 2}}
  Nik: {graveyard: [Grizzly Bears]}
script: [{activate: The Deck of Many Things}]
expect: [{possible: {card: Forest, zone: graveyard}}, {possible: {card: Island, zone: hand}}, {outcomes: 3}]
---
source: The Deck of Many Things
players: {Ana: {battlefield: [The Deck of Many Things, Seal of Fire], mana: {G: 2}}, Nik: {graveyard: [Grizzly Bears]}}
script: [{activate: The Deck of Many Things}, {activate: Seal of Fire, targets: [Grizzly Bears]}]
expect: [{always: {player: Nik, result: lost}}]
---
source: The Destined Thief
players: {Ana: {battlefield: [The Destined Thief, Grizzly Bears], library: [3 Forest]}, Nik: {}}
script: [{attack: [The Destined Thief, Grizzly Bears]}]
expect: [{always: {card: Forest, zone: graveyard, count: 1}}]
---
source: The Destined Thief
players: {Ana: {battlefield: [The Destined Thief, Soul Warden, Fugitive Wizard, Elvish Warrior]}, Nik: {}}
script: [{attack: [The Destined Thief]}]
expect: [{always: {zone: hand, player: Ana, count: 3}}]
---
source: The Dragon-Kami Reborn
players: {Ana: {hand: [The Dragon-Kami Reborn], library: [3 Grizzly Bears], mana: {G: 3}}, Nik: {}}
script: [{cast: The Dragon-Kami Reborn}]
expect: [{always: [{player: Ana, life: 22}, {zone: exile, counters: {hatching: 1}, count: 1}]}]
---
source: The Eleventh Doctor
players: {Ana: {battlefield: [The Eleventh Doctor], hand: [Hill Giant]}}
script: [{attack: [The Eleventh Doctor]}]
expect: [{possible: {card: Hill Giant, zone: exile, counters: {time: 4}}}, {outcomes: 2}]
---
source: The Eleventh Hour
turn: {before: main1, number: 3}
players: {Ana: {battlefield: [{card: The Eleventh Hour, counters: {lore: 2}}]}, Nik: {battlefield: [Grizzly Bears]}}
expect:
  - {always: [{zone: battlefield, player: Ana, pt: 2/2, is: Alien, is_not: Bear}, {card: Grizzly Bears, count: 1}]}
---
source: The Enigma Jewel
players: {Ana: {mana: {U: 9}, battlefield: [{card: The Enigma Jewel, tapped: true}], graveyard: [Millstone, Llanowar Elves, Bonesplitter, Barkhide Mauler, Grizzly Bears, Forest]}}
script: [{activate: The Enigma Jewel, ability: craft}]
expect: [{always: [{card: Locus of Enlightenment}, {zone: exile, count: 4}, {card: Grizzly Bears, zone: graveyard}]}, {outcomes: 1}]
---
source: The Eternal Wanderer
until: {turn: 2, step: end}
players: {Ana: {battlefield: [The Eternal Wanderer]}, Nik: {battlefield: [Hill Giant]}}
script:
  - {activate: The Eternal Wanderer, ability: 2, targets: [Hill Giant]}
  - {expect: [{always: {card: Hill Giant, zone: exile}}], at: {turn: 2, step: main2}}
expect: [{always: {card: Hill Giant, player: Nik}}, {outcomes: 1}]
---
source: The Eternal Wanderer
players: {Ana: {battlefield: [The Eternal Wanderer, 2 Grizzly Bears]}, Nik: {battlefield: [Hill Giant, Ornithopter]}}
script: [{activate: The Eternal Wanderer, ability: 4}, {choose: Ornithopter, by: Ana}]
expect: [{always: [{card: Hill Giant, zone: graveyard}, {card: Grizzly Bears, count: 1}]}, {outcomes: 1}]
---
source: The Eternal Wanderer
players: {Ana: {battlefield: [2 Grizzly Bears]}, Nik: {battlefield: [The Eternal Wanderer]}}
script: [{attack: any}]
expect:
  - {possible: {card: The Eternal Wanderer, counters: {loyalty: 3}}}
  - {never: {card: The Eternal Wanderer, counters: {loyalty: 1}}}
  - {outcomes: 5}
---
source: The Fifth Doctor
players: {Ana: {battlefield: [The Fifth Doctor, Grizzly Bears, {card: Hill Giant, tapped: true}]}}
script: [{attack: [Grizzly Bears]}]
until: end
expect:
  - {always: [{card: Grizzly Bears, pt: 2/2, tapped: true}, {card: Hill Giant, pt: 4/4, tapped: false}]}
  - {outcomes: 1}
---
source: The Final Days
players:
  Ana: {mana: {B: 10}, graveyard: [3 Grizzly Bears], hand: [The Final Days]}
script: [{cast: The Final Days}, {cast: The Final Days}]
expect:
  - always: {card: Horror, count: 5, tapped: true}
  - outcomes: 1
---
source: The First Tyrannic War
players:
  Ana: {battlefield: [2 Plains], hand: [The First Tyrannic War, Endless One, Grizzly Bears], mana: {G: 3, U: 1, R: 1}}
  Nik: {}
script: [{cast: The First Tyrannic War}]
expect: [{possible: {card: Endless One, pt: 2/2}}, {possible: {card: Grizzly Bears, pt: 2/2}}, {outcomes: 3}]
---
source: The Five Doctors
players:
  Ana: {mana: {G: 6}, library: [Changeling Outcast, Grizzly Bears], graveyard: [Universal Automaton],
      hand: [The Five Doctors]}
script: [{cast: The Five Doctors}]
expect:
  - possible: {zone: hand, count: 2}
  - always: {card: Grizzly Bears, zone: library}
---
source: The Flood of Mars
players: {Ana: {battlefield: [The Flood of Mars]}, Nik: {battlefield: [Grizzly Bears, Forest]}}
script: [{attack: [The Flood of Mars]}]
expect:
  - {possible: {card: The Flood of Mars, player: Nik, counters: {flood: 1}}}
  - {possible: {card: Forest, is: [Island, Forest]}}
  - {outcomes: 2}
---
source: "The Foretold Soldier"
players:
  Ana: {battlefield: ["The Foretold Soldier", 2 Forest]}
  Nik: {}
script: [{attack: ["The Foretold Soldier"]}, {expect: [{illegal: {cast: "The Foretold Soldier"}}], at: main2}, {cast: "The Foretold Soldier", at: {turn: 3, step: main1}}]
expect: [{always: [{card: "The Foretold Soldier"}, {player: Nik, life: 14}]}, {outcomes: 1}]
---
source: The Fourteenth Doctor
players: {Ana: {hand: [The Fourteenth Doctor], library: [The Fifth Doctor], mana: {G: 1, W: 1, U: 1}}, Nik: {}}
script: [{cast: The Fourteenth Doctor}]
expect: [{possible: {card: The Fifth Doctor, has: haste}}, {outcomes: 2}]
---
source: The Ghoul, Gunslinger
players: {Ana: {mana: {R: 1}, hand: [Lightning Bolt], battlefield: ["The Ghoul, Gunslinger"]}, Nik: {}}
script: [{cast: Lightning Bolt, targets: [The Ghoul]}]
expect:
  - possible: [{player: Ana, counters: {rad: 2}}, {card: Treasure}]
  - possible: [{player: Nik, counters: {rad: 2}}, {card: Treasure, count: 0}]
  - outcomes: 2
---
source: The Great Aurora
players:
  Ana: {mana: {G: 9}, library: [], hand: [The Great Aurora]}
  Nik: {battlefield: [Grizzly Bears], hand: [Forest], library: []}
script: [{cast: The Great Aurora}]
expect:
  - always: {card: Grizzly Bears, zone: hand}
  - possible: {card: Forest, player: Nik}
  - outcomes: 2
---
source: The Horus Heresy
turn: {before: main1}
players:
  Ana: {battlefield: [{card: The Horus Heresy, counters: {lore: 2}}, Grizzly Bears]}
  Nik: {battlefield: [Hill Giant]}
expect: [{possible: [{card: Hill Giant, zone: graveyard}, {card: Grizzly Bears, zone: graveyard}]}, {outcomes: 3}]
---
source: The Immortal Sun
players: {Ana: {battlefield: [Jace Beleren, The Immortal Sun]}}
expect: [{illegal: {activate: Jace Beleren}}]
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
source: The Last Ronin's Technique
players:
  Ana: {mana: {}, battlefield: [Grizzly Bears, 2 Plains], hand: [The Last Ronin's Technique]}
  Nik: {}
script:
  - {attack: [Grizzly Bears]}
  - {cast: The Last Ronin's Technique, at: blockers, with: [sneak]}
expect:
  - always: [{card: Grizzly Bears, zone: hand}, {player: Nik, life: 17}]
---
source: The Legend of Yangchen
players: {Ana: {hand: [The Legend of Yangchen], mana: {W: 5}}, Nik: {battlefield: [Hill Giant, Craw Wurm, Forest]}}
script: [{cast: The Legend of Yangchen}]
expect: [{possible: {zone: exile, count: 2}}, {never: {card: Forest, zone: exile}}, {outcomes: 4}]
---
source: The Lord of Pain
players: {Ana: {hand: [2 Grizzly Bears], mana: {G: 4}}, Nik: {battlefield: [The Lord of Pain]}}
script: [{cast: Grizzly Bears}, {cast: Grizzly Bears}]
expect: [{always: [{player: Nik, life: 18}, {player: Ana, life: 20}]}, {outcomes: 1}]
---
source: The Lost and the Damned
players: {Ana: {battlefield: [The Lost and the Damned], hand: [Evolving Wilds], library: [Forest]}, Nik: {}}
script: [{play: Evolving Wilds}, {activate: Evolving Wilds}]
expect: [{possible: [{card: Forest}, {card: Spawn, count: 1}]}, {outcomes: 2}]
---
source: The Masamune
players:
  Ana: {mana: {R: 1}, hand: [Shock], battlefield: [Doomed Traveler, {card: The Masamune, attached_to: Doomed
    Traveler}]}
  Nik: {}
script:
  - {cast: Shock, targets: [Doomed Traveler]}
expect:
  - always: {card: Spirit, count: 2}
  - outcomes: 1
---
source: The Master, Gallifrey's End
players: {Ana: {mana: {R: 1}, hand: [Shock], battlefield: ["The Master, Gallifrey's End", Memnite]}, Nik: {life: 10}, Eve: {}}
script: [{cast: Shock, targets: [Memnite]}]
expect: [{possible: {player: Eve, life: 16}}, {possible: {card: Memnite, token: true}}, {always: {player: Nik, life: 10}}, {outcomes: 3}]
---
source: The Millennium Calendar
turn: {before: untap}
players: {Ana: {battlefield: [{card: The Millennium Calendar, counters: {time: 997}}, {card: Forest, tapped: true, count: 3}]}, Nik: {life: 900}}
expect: [{always: {player: Nik, result: lost}}]
---
source: The Mimeoplasm
players:
  Ana: {mana: {B: 3, G: 1, U: 1}, hand: [The Mimeoplasm], graveyard: [Grizzly Bears]}
  Nik: {graveyard: [Serra Angel]}
script:
  - {cast: The Mimeoplasm}
expect:
  - possible: [{card: Serra Angel, zone: battlefield, pt: 6/6}, {zone: exile, count: 2}]
  - possible: {card: Grizzly Bears, zone: battlefield, pt: 6/6}
  - outcomes: 3
---
source: The Moment
players: {Ana: {battlefield: [The Moment, {card: Hill Giant, tapped: true}], mana: {R: 4}, hand: [Shatter]}}
script:
  - {activate: The Moment, ability: 2}
  - {expect: [{never: {card: Hill Giant, zone: battlefield}}]}
  - {cast: Shatter}
expect: [{always: {card: Hill Giant, tapped: false}}, {outcomes: 1}]
---
source: The Nipton Lottery
players:
  Ana: {mana: {B: 3, R: 1}, hand: [The Nipton Lottery]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
script: [{cast: The Nipton Lottery}]
expect:
  - always: [{zone: battlefield, count: 1}, {zone: battlefield, player: Ana, has: haste}]
  - outcomes: 2
---
source: The Pandorica
until: {turn: 2, step: upkeep}
players: {Ana: {battlefield: [The Pandorica], mana: {W: 2}}, Nik: {battlefield: [Hill Giant]}}
script: [{activate: The Pandorica}]
expect: [{never: {card: Hill Giant, zone: battlefield}}, {outcomes: 1}]
---
source: The Pandorica
players: {Ana: {battlefield: [The Pandorica], mana: {W: 2, R: 2}, hand: [Shatter]}, Nik: {battlefield: [Hill Giant]}}
script: [{activate: The Pandorica}, {cast: Shatter}]
expect: [{always: {card: Hill Giant, zone: battlefield}}, {outcomes: 1}]
---
source: The Parting of the Ways
players: {Ana: {hand: [The Parting of the Ways], library: [Hill Giant, Forest], mana: {R: 6}}, Nik: {}}
script: [{cast: The Parting of the Ways}]
until: {turn: 3, step: upkeep}
expect:
  - {always: [{card: Hill Giant, zone: exile, counters: {time: 3}}, {card: Forest, zone: exile, counters: {time: 0}}]}
---
source: The Peregrine Dynamo
players: {Ana: {battlefield: [The Peregrine Dynamo, Jace Beleren], mana: {C: 1}}}
script: [{activate: Jace Beleren, ability: 1}, {activate: The Peregrine Dynamo, respond: true}]
expect: [{always: {zone: hand, player: Ana, count: 2}}, {outcomes: 1}]
---
source: The Phasing of Zhalfir
turn: {before: main1}
until: {turn: 2, step: upkeep}
players: {Ana: {battlefield: [{card: The Phasing of Zhalfir, counters: {lore: 1}}]}, Nik: {battlefield: [Hill Giant]}}
expect: [{never: {card: Hill Giant, zone: battlefield}}, {outcomes: 1}]
---
source: The Rani
players: {Ana: {hand: [The Rani], mana: {U: 2, B: 1, R: 1}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: The Rani}]
until: {turn: 2, step: main2}
expect: [{always: [{card: Grizzly Bears, pt: 4/4}, {player: Ana, life: 16}]}]
---
source: The Royal Scions
players: {Ana: {battlefield: [{card: The Royal Scions, counters: {loyalty: 8}}], hand: [Forest]}, Nik: {}}
script: [{activate: The Royal Scions, ability: 3}, {choose: Nik}]
expect: [{always: {player: Nik, life: 15}}, {outcomes: 1}]
---
source: The Royal Scions
players:
  Ana: {battlefield: [{card: The Royal Scions, counters: {loyalty: 8}}, Spirit of the Labyrinth], hand: [Forest]}
  Nik: {}
script: [{activate: The Royal Scions, ability: 3}]
expect: [{always: [{player: Nik, life: 20}, {zone: hand, player: Ana, count: 2}]}, {outcomes: 1}]
---
source: The Ruinous Powers
turn: {before: upkeep, number: 3}
players: {Ana: {battlefield: [The Ruinous Powers, 2 Swamp]}, Nik: {library: [Grizzly Bears]}}
script: [{cast: Grizzly Bears, by: Ana, at: main1}]
expect: [{always: [{card: Grizzly Bears, player: Ana}, {player: Nik, life: 18}]}]
---
source: "The Second Doctor"
players:
  Ana: {battlefield: ["The Second Doctor"]}
  Nik: {battlefield: [Hill Giant]}
turn: {before: end}
script: [{attack: any, at: {turn: 2, step: attackers}}]
expect: [{possible: [{player: Ana, life: 17}, {zone: hand, player: Nik, count: 1}]}, {never: [{player: Ana, life: 17}, {zone: hand, player: Nik, count: 2}]}]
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
source: The Skullspore Nexus
players: {Ana: {battlefield: [The Skullspore Nexus, Grizzly Bears, Llanowar Elves], hand: [Pyroclasm], mana: {R: 2}}}
script: [{cast: Pyroclasm}]
expect: [{always: {card: Fungus Dinosaur, pt: 3/3, count: 1}}]
---
source: The Space Family Goblinson
turn: {before: upkeep, number: 3}
players: {Ana: {battlefield: [The Space Family Goblinson], graveyard: [3 Arden Angel]}, Nik: {}}
expect: [{always: {card: The Space Family Goblinson, has: trample}}]
---
source: The Space Family Goblinson
turn: {before: upkeep, number: 3}
players: {Ana: {battlefield: [The Space Family Goblinson], graveyard: [2 Arden Angel]}, Nik: {}}
expect: [{always: {card: The Space Family Goblinson, lacks: trample}}]
---
source: The Spot, Living Portal
players:
  Ana: {hand: [Vindicate], mana: {W: 2, B: 1}, battlefield: ['The Spot, Living Portal']}
  Nik: {exile: [{card: Hill Giant, exiled_with: 'The Spot, Living Portal'}]}
script: [{cast: Vindicate, targets: ['The Spot, Living Portal']}]
expect: [{always: [{card: 'The Spot, Living Portal', zone: library}, {card: Hill Giant, zone: hand}]}, {outcomes: 1}]
---
source: The Tale of Tamiyo
players: {Ana: {hand: [The Tale of Tamiyo], mana: {U: 3}, library: [2 Forest, Island, Shock, Swamp, Plains]}}
script: [{cast: The Tale of Tamiyo}]
expect:
  - {always: [{card: Island, zone: hand}, {zone: graveyard, count: 4}, {card: Plains, zone: library}]}
  - {outcomes: 1}
---
source: The Tenth Doctor
players:
  Ana: {battlefield: [The Tenth Doctor], exile: [{card: Rift Bolt, counters: {time: 4}}], mana: {R: 7}}
  Nik: {}
script: [{activate: The Tenth Doctor}]
expect: [{possible: {card: Rift Bolt, zone: exile, counters: {time: 1}}}, {outcomes: 7}]
---
source: The Three Seasons
turn: {before: main1}
players:
  Ana: {battlefield: [{card: The Three Seasons, counters: {lore: 2}}], graveyard: [Shock], library: []}
  Nik: {graveyard: [4 Forest], library: []}
expect: [{always: [{card: Shock, zone: library}, {card: Forest, zone: graveyard, count: 1}]}, {outcomes: 1}]
---
source: The Tomb of Aclazotz
players: {Ana: {battlefield: [The Tomb of Aclazotz], graveyard: [Memnite]}}
script: [{activate: The Tomb of Aclazotz, ability: 3}, {cast: Memnite}]
expect: [{always: {card: Memnite, is: [Vampire, Construct], counters: {finality: 1}}}]
---
source: The Tomb of Aclazotz
players: {Ana: {battlefield: [The Tomb of Aclazotz], graveyard: [Memnite]}}
script:
  - {activate: The Tomb of Aclazotz, ability: 3}
  - {cast: Memnite}
  - {expect: [{always: {card: Memnite, zone: stack, is: [Vampire]}}], respond: true}
expect: [{outcomes: 1}]
---
source: The Ur-Dragon
variant: commander
players: {Ana: {mana: {R: 5}, command: [{card: The Ur-Dragon, commander: true}], hand: [Shivan Dragon]}}
expect: [{legal: {cast: Shivan Dragon}}]
---
source: The Valeyard
turn: {before: begin_combat}
players: {Ana: {battlefield: [The Dalek Emperor, The Valeyard]}, Nik: {}}
expect: [{possible: {card: Dalek Token, count: 2}}, {outcomes: 3}]
---
source: The War Doctor
players:
  Ana: {battlefield: [The War Doctor, Tormod's Crypt, Grizzly Bears], hand: [Reality Ripple], mana: {U: 2}}
  Nik: {graveyard: [2 Forest]}
script: [{activate: Tormod's Crypt, targets: [Nik]}, {cast: Reality Ripple, targets: [Grizzly Bears]}]
expect: [{always: {card: The War Doctor, counters: {time: 2}}}]
---
source: The War in Heaven
turn: {before: main1}
players: {Ana: {battlefield: [{card: The War in Heaven, counters: {lore: 2}}], graveyard: [Hill Giant, Craw Wurm]}}
expect: [{possible: {card: Craw Wurm, is: artifact, counters: {necrodermis: 1}}}, {outcomes: 3}]
---
source: The Wise Mothman
turn: {before: main1}
players: {Ana: {counters: {rad: 3}, library: [2 Shock, Forest], battlefield: [The Wise Mothman, Grizzly Bears, Hill Giant]}}
expect: [{possible: {zone: battlefield, counters: {+1/+1: 1}, count: 2}}, {outcomes: 7}]
---
source: Theater of Horrors
players: {Ana: {mana: {R: 1}, battlefield: [Theater of Horrors], hand: [Shock], exile: [{card: Forest, exiled_with: Theater of Horrors}]}}
script: [{expect: [{illegal: {play: Forest}}]}, {cast: Shock, targets: [Opponent]}]
expect: [{legal: {play: Forest}}]
---
source: Thelon's Curse
turn: {before: upkeep, number: 3}
players:
  Ana: {battlefield: [{card: Wind Drake, tapped: true, count: 2}, Island]}
  Nik: {battlefield: [Thelon's Curse]}
expect:
  - {possible: [{card: Wind Drake, tapped: false, count: 1}, {card: Island, tapped: true}]}
  - {never: {card: Wind Drake, tapped: false, count: 2}}
---
source: Themberchaud
players:
  Ana: {battlefield: [Themberchaud]}
  Nik: {}
script:
  - {attack: [Themberchaud]}
expect:
  - possible: {card: Themberchaud, has: [flying]}
  - outcomes: 2
---
source: There and Back Again
turn: {before: main1}
players: {Ana: {battlefield: [{card: There and Back Again, counters: {lore: 2}}, 4 Plains], hand: [Wrath of God]}}
script: [{cast: Wrath of God, at: main1}]
expect: [{always: {card: Treasure, count: 14}}, {outcomes: 1}]
---
source: Thermal Flux
until: {turn: 2, step: upkeep}
players:
  Ana: {mana: {U: 1}, battlefield: [Forest], hand: [Thermal Flux]}
  Nik: {}
script:
  - {cast: Thermal Flux}
  - {resolve: all}
  - {expect: [{always: {card: Forest, is: snow}}]}
expect:
  - always: {zone: hand, count: 1, player: Ana}
---
source: Thieving Skydiver
players:
  Ana: {mana: {U: 3}, hand: [Thieving Skydiver]}
  Nik: {battlefield: [Bonesplitter, Mind Stone]}
script:
  - {expect: [{illegal: {cast: Thieving Skydiver, with: [kicker], x: 0}}]}
  - {cast: Thieving Skydiver, with: [kicker]}
expect:
  - always: [{card: Bonesplitter, player: Ana, attached_to: Thieving Skydiver}]
  - outcomes: 1
---
source: "Thijarian Witness"
players:
  Ana: {battlefield: ["Thijarian Witness", 2 Memnite]}
  Nik: {battlefield: [Eager Cadet]}
script: [{attack: [Memnite, Memnite]}, {block: [{card: Eager Cadet, attacker: Memnite}]}]
expect: [{always: [{card: Eager Cadet, zone: exile}, {card: Memnite, zone: graveyard}, {card: Clue, count: 1}]}, {outcomes: 1}]
---
source: This Is How It Ends
players: {Ana: {mana: {B: 4}, hand: [This Is How It Ends]}, Nik: {battlefield: [Craw Wurm, Memnite], library: []}}
script: [{cast: This Is How It Ends, targets: [Craw Wurm]}]
expect: [{possible: [{player: Nik, life: 15}, {card: Memnite}]}, {possible: [{player: Nik, life: 20}, {zone: library, player: Nik, count: 2}]}, {outcomes: 2}]
---
source: Thorin, Mountain-king
players:
  Ana: {battlefield: [Bonesplitter], hand: ['Thorin, Mountain-king'], mana: {R: 4}}
  Nik: {battlefield: [Wall of Stone]}
script: [{cast: 'Thorin, Mountain-king'}]
expect:
  - {possible: [{card: Bonesplitter, attached_to: 'Thorin, Mountain-king'}, {card: Wall of Stone, damage: 5}]}
  - {never: {card: Wall of Stone, damage: 3}}
---
source: Thought Dissector
players: {Ana: {battlefield: [Thought Dissector], mana: {G: 3}}, Nik: {library: [Forest, Sol Ring, Island]}}
script: [{activate: Thought Dissector, x: 3}]
expect:
  - {always: [{card: Sol Ring, player: Ana}, {card: Thought Dissector, zone: graveyard}, {card: Forest, zone: graveyard}, {card: Island, zone: library}]}
---
source: Thought Dissector
players: {Ana: {battlefield: [Thought Dissector], mana: {G: 1}}, Nik: {library: [Forest, Sol Ring]}}
script: [{activate: Thought Dissector, x: 1}]
expect: [{always: [{card: Thought Dissector}, {card: Forest, zone: graveyard}, {card: Sol Ring, zone: library}]}]
---
source: Thought Gorger
players: {Ana: {hand: [Thought Gorger, 2 Forest], mana: {B: 4}}}
script: [{cast: Thought Gorger}]
expect: [{always: [{card: Thought Gorger, pt: 4/4}, {card: Forest, zone: graveyard, count: 2}]}, {outcomes: 1}]
---
source: Thought Hemorrhage
players:
  Ana: {mana: {B: 3, R: 1}, hand: [Thought Hemorrhage]}
  Nik: {hand: [2 Grizzly Bears], graveyard: [Grizzly Bears], library: [Grizzly Bears]}
script: [{cast: Thought Hemorrhage, targets: [Nik]}]
expect:
  - possible: [{card: Grizzly Bears, zone: exile, count: 4}, {player: Nik, life: 14}]
  - never: [{player: Nik, life: 14}, {card: Grizzly Bears, zone: graveyard}]
---
source: Thought Prison
players:
  Ana:
    hand: [Llanowar Elves, Mind Stone, Ornithopter]
    mana: {G: 3}
    exile: [{card: Grizzly Bears, exiled_with: Thought Prison}]
  Nik: {battlefield: [Thought Prison]}
script: [{cast: Llanowar Elves}, {cast: Mind Stone}, {cast: Ornithopter}]
expect: [{always: {player: Ana, life: 16}}]
---
source: Thousand-Year Storm
players: {Ana: {battlefield: [Thousand-Year Storm], hand: [Ornithopter, Chaplain's Blessing, Sacred Nectar, Dark Ritual], mana: {W: 3, B: 1}}}
script: [{cast: Ornithopter}, {cast: Chaplain's Blessing}, {cast: Sacred Nectar}, {cast: Dark Ritual, respond: true}]
expect: [{always: {player: Ana, life: 33}}, {possible: {player: Ana, mana: {B: 9}}}]
---
source: Thraben Exorcism
players:
  Ana: {mana: {W: 2}, hand: [Thraben Exorcism]}
  Nik: {battlefield: [Grizzly Bears, Lantern Kami, Lunarch Veteran, Glorious Anthem]}
script: [{cast: Thraben Exorcism}]
expect:
  - always: {card: Grizzly Bears}
  - possible: {card: Lunarch Veteran, zone: exile}
  - outcomes: 3
---
source: "Thrasta, Tempest's Roar"
players: {Ana: {mana: {G: 7}, hand: ["Thrasta, Tempest's Roar", 2 Memnite]}}
script: [{cast: Memnite}, {cast: Memnite}, {cast: Thrasta}]
expect: [{always: {player: Ana, mana: "{G}"}}]
---
source: "Three Dog, Galaxy News DJ"
players: {Ana: {battlefield: ["Three Dog, Galaxy News DJ", {card: Holy Strength, attached_to: "Three Dog, Galaxy News DJ"}, 2 Grizzly Bears, Sol Ring]}}
script: [{attack: [Grizzly Bears, Grizzly Bears]}]
expect: [{possible: {card: Grizzly Bears, pt: 3/4, count: 2}}, {outcomes: 2}]
---
source: Three Wishes
players: {Ana: {mana: {U: 3}, hand: [Three Wishes], library: [Memnite, Shock, Forest, Island]}, Nik: {library: [Island]}}
script: [{cast: Three Wishes}, {cast: Memnite}]
until: {turn: 3, step: draw}
expect: [{always: [{card: Memnite}, {card: Shock, zone: graveyard}, {card: Forest, zone: graveyard}]}]
---
source: Threefold Signal
players:
  Ana: {mana: {B: 4, G: 1, W: 1}, hand: [Abzan Charm], battlefield: [Threefold Signal], library: [5 Forest]}
  Nik: {}
script:
  - {cast: Abzan Charm, modes: [2]}
expect:
  - possible: {player: Ana, life: 16}
  - possible: {player: Ana, life: 18}
---
source: Thromok the Insatiable
players:
  Ana: {mana: {R: 4, G: 1}, hand: [Thromok the Insatiable], battlefield: [3 Grizzly Bears]}
  Nik: {}
script:
  - {cast: Thromok}
expect:
  - possible: {card: Thromok, pt: 9/9}
  - possible: {card: Thromok, pt: 4/4}
  - outcomes: 4
---
source: "Throne of Eldraine"
players:
  Ana: {battlefield: [{card: "Throne of Eldraine", chosen: red}, 2 Mountain, 2 Forest], hand: [Taiga]}
  Nik: {}
script: [{expect: [{illegal: {activate: "Throne of Eldraine", ability: 3}}]}, {play: Taiga}, {activate: "Throne of Eldraine", ability: 3}]
expect: [{always: [{card: Forest, tapped: false, count: 2}, {zone: hand, player: Ana, count: 2}]}, {outcomes: 1}]
---
source: Thunder Salvo
players: {Ana: {mana: {R: 2}, hand: [Thunder Salvo, Memnite]}, Nik: {battlefield: [Craw Wurm]}}
script: [{cast: Memnite}, {cast: Thunder Salvo, targets: [Craw Wurm]}]
expect: [{always: {card: Craw Wurm, damage: 3}}]
---
source: Thunderblade Charge
players:
  Ana: {mana: {}, battlefield: [2 Grizzly Bears, 5 Mountain], graveyard: [Thunderblade Charge]}
  Nik: {}
script: [{attack: [Grizzly Bears, Grizzly Bears]}]
expect:
  - possible: {player: Nik, life: 13}
  - always: {triggered: Thunderblade Charge, count: 1}
---
source: Thunderous Velocipede
players:
  Ana: {mana: {G: 8}, hand: [Grizzly Bears, Craw Wurm], battlefield: [Thunderous Velocipede]}
  Nik: {}
script:
  - {cast: Grizzly Bears}
  - {cast: Craw Wurm}
expect:
  - always: [{card: Grizzly Bears, pt: 3/3}, {card: Craw Wurm, pt: 9/7}]
  - outcomes: 1
---
source: Thunderwave
players:
  Ana: {mana: {R: 4}, battlefield: [Grizzly Bears], hand: [Thunderwave]}
  Nik: {battlefield: [Craw Wurm]}
script: [{cast: Thunderwave}]
expect:
  - possible: [{card: Grizzly Bears, zone: graveyard}, {card: Craw Wurm, damage: 3}]
  - possible: [{card: Grizzly Bears}, {card: Craw Wurm, damage: 3}]
  - possible: [{card: Grizzly Bears}, {card: Craw Wurm, zone: graveyard}]
  - outcomes: 4
---
source: Tiana, Ship's Caretaker
players: {Ana: {battlefield: ['Tiana, Ship''s Caretaker', Bonesplitter], hand: [Shatter], mana: {R: 2}}, Nik: {}}
script: [{cast: Shatter}]
until: end
expect: [{possible: {card: Bonesplitter, zone: hand}}, {outcomes: 2}]
---
source: Tibalt's Trickery
players: {Ana: {mana: {R: 2}, hand: [Memnite, Tibalt's Trickery], library: [3 Forest, Memnite, Craw Wurm]}}
script: [{cast: Memnite}, {cast: Tibalt's Trickery, respond: true}, {choose: true}]
expect: [{always: [{card: Craw Wurm}, {card: Memnite, zone: library}]}, {possible: {card: Forest, zone: graveyard, count: 3}}]
---
source: "Tibalt, Cosmic Impostor"
players: {Ana: {mana: {B: 5, R: 4}, hand: ["Tibalt, Cosmic Impostor"]}, Nik: {battlefield: [Grizzly Bears]}}
script:
  - {cast: "Tibalt, Cosmic Impostor"}
  - {activate: "Tibalt, Cosmic Impostor", ability: -3}
  - {cast: Grizzly Bears, by: Ana}
expect: [{always: {card: Grizzly Bears, player: Ana}}]
---
source: Tidal Control
players: {Ana: {battlefield: [Tidal Control], mana: {R: 1}, hand: [Lightning Bolt]}, Nik: {}}
script: [{cast: Lightning Bolt, targets: [Nik]}, {activate: Tidal Control, by: Nik, respond: true}]
expect: [{always: {player: Nik, life: 18}}, {outcomes: 1}]
---
source: Tidal Flats
players: {Ana: {battlefield: [Grizzly Bears, Forest]}, Nik: {battlefield: [Tidal Flats, Runeclaw Bear, 2 Island]}}
script: [{attack: [Grizzly Bears]}, {block: [{card: Runeclaw Bear, attacker: Grizzly Bears}]}, {activate: Tidal Flats}]
expect:
  - {possible: {card: Runeclaw Bear}}
  - {possible: [{card: Runeclaw Bear, zone: graveyard}, {card: Forest, tapped: true}]}
  - {outcomes: 2}
---
source: Tide of War
players: {Ana: {battlefield: [Tide of War, Grizzly Bears, Hill Giant]}, Nik: {battlefield: [Wall of Wood]}}
script: [{attack: [Grizzly Bears, Hill Giant]}, {block: [{card: Wall of Wood, attacker: Grizzly Bears}]}]
expect:
  - {possible: [{card: Grizzly Bears, zone: graveyard}, {card: Wall of Wood}]}
  - {possible: [{card: Grizzly Bears}, {card: Wall of Wood, zone: graveyard}]}
  - {always: {card: Hill Giant}}
---
source: "Tifa, Martial Artist"
players: {Ana: {battlefield: ["Tifa, Martial Artist", Enormous Baloth]}, Nik: {}}
script: [{attack: [Enormous Baloth]}, {attack: [Enormous Baloth]}]
expect: [{always: [{player: Nik, life: 6}, {card: Enormous Baloth, tapped: false}]}, {outcomes: 1}]
---
source: Tilonalli's Summoner
players: {Ana: {battlefield: [Tilonalli's Summoner, 3 Mountain]}, Nik: {}}
script: [{attack: [Tilonalli's Summoner]}]
until: end
expect: [{possible: {player: Nik, life: 17}}, {always: {zone: battlefield, token: true, count: 0}}]
---
source: Tilonalli's Summoner
players: {Ana: {battlefield: [Tilonalli's Summoner, 2 Mountain, 6 Ornithopter]}, Nik: {}}
script: [{attack: [Tilonalli's Summoner]}]
until: end
expect: [{possible: {card: Elemental}}]
---
source: Time Reaper
players: {Ana: {battlefield: [Time Reaper]}, Nik: {exile: [Grizzly Bears, {card: Hill Giant, face_down: true}]}}
script: [{attack: [Time Reaper]}]
expect: [{always: [{card: Grizzly Bears, zone: library}, {player: Ana, life: 23}]}]
---
source: Time Vault
turn: {step: end}
players:
  Ana: {}
  Nik: {battlefield: [{card: Time Vault, tapped: true}], library: [Forest]}
until: {turn: 2, step: main1}
expect:
  - possible: [{card: Time Vault, tapped: false}, {zone: hand, player: Ana, count: 1}]
  - possible: [{card: Time Vault, tapped: true}, {card: Forest, zone: hand}]
  - outcomes: 2
---
source: Timely Reinforcements
players:
  Ana: {mana: {W: 3}, hand: [Timely Reinforcements]}
  Nik: {battlefield: [Grizzly Bears]}
script: [{cast: Timely Reinforcements}]
expect:
  - always: [{player: Ana, life: 20}, {card: Soldier, count: 3}]
  - outcomes: 1
---
source: Timesifter
turn: {before: upkeep, number: 3}
players:
  Ana: {battlefield: [Timesifter], library: [Grizzly Bears, Hill Giant, 2 Forest, Island]}
  Nik: {library: [Grizzly Bears, Forest, Hill Giant]}
until: {turn: 4, step: draw}
expect: [{always: [{zone: hand, player: Ana, count: 2}, {zone: exile, count: 6}]}]
---
source: "Timothar, Baron of Bats"
players: {Ana: {battlefield: ["Timothar, Baron of Bats", Child of Night, Fervor], hand: [Shock], mana: {R: 2}}}
script: [{cast: Shock, targets: [Child of Night]}, {attack: [Bat]}]
expect: [{always: [{card: Child of Night, tapped: true}, {card: Bat, count: 0}]}, {outcomes: 1}]
---
source: Tishana's Tidebinder
players: {Ana: {hand: [Tishana's Tidebinder], mana: {U: 3}}, Nik: {battlefield: [Shivan Dragon], mana: {R: 1}}}
script: [{activate: Shivan Dragon}, {cast: Tishana's Tidebinder, respond: true}]
expect: [{possible: {card: Shivan Dragon, pt: 5/5, lacks: flying}}, {outcomes: 2}]
---
source: Titania, Voice of Gaea
turn: {before: upkeep}
players: {Ana: {battlefield: ["Titania, Voice of Gaea", "Argoth, Sanctum of Nature", Forest], graveyard: [4 Forest]}}
expect: [{always: [{card: "Titania, Gaea Incarnate", pt: 5/5}, {zone: battlefield, count: 6}]}, {outcomes: 1}]
---
source: Tithe
players:
  Ana: {mana: {W: 1}, library: [3 Plains], hand: [Tithe]}
  Nik: {battlefield: [Forest]}
script: [{cast: Tithe}]
expect:
  - possible: {zone: hand, count: 2}
  - outcomes: 3
---
source: "Toggo, Goblin Weaponsmith"
players: {Ana: {battlefield: ["Toggo, Goblin Weaponsmith"], hand: [Forest], mana: {C: 2}}, Nik: {}}
script: [{play: Forest}, {activate: Rock, targets: ["Toggo, Goblin Weaponsmith"]}, {activate: "Toggo, Goblin Weaponsmith", targets: [Nik]}]
expect: [{always: [{player: Nik, life: 18}, {card: Rock, count: 0}]}]
---
source: "Tolarian Contempt"
players:
  Ana: {battlefield: ["Tolarian Contempt"]}
  Nik: {battlefield: [{card: Memnite, counters: {rejection: 1}}, Hill Giant], library: [Forest]}
turn: {before: end}
expect: [{possible: {card: Memnite, zone: library}}, {always: {card: Hill Giant}}, {outcomes: 3}]
---
source: Tolarian Contempt
until: end
players: {Ana: {battlefield: [Tolarian Contempt]}, Nik: {battlefield: [{card: Grizzly Bears, counters: {rejection: 1}}, Hill Giant], library: [Forest]}}
expect: [{possible: {card: Grizzly Bears, zone: library}}, {outcomes: 3}]
---
source: "Toluz, Clever Conductor"
players: {Ana: {battlefield: ["Toluz, Clever Conductor"], hand: [Faithless Looting, Shock], mana: {R: 2}, library: [2 Forest]}}
script: [{cast: Faithless Looting}, {choose: [Forest, Forest]}, {expect: [{always: {card: Forest, zone: exile, count: 2}}]}, {cast: Shock, targets: ["Toluz, Clever Conductor"]}]
expect: [{always: {card: Forest, zone: hand, count: 2}}]
---
source: Tomb of Horrors Adventurer
players: {Ana: {completed: [Undercity], this_turn: {spells_cast: 1}, mana: {U: 1}, hand: [Reach Through Mists], battlefield: [Tomb of Horrors Adventurer]}}
script: [{cast: Reach Through Mists}]
expect: [{always: {zone: hand, count: 3}}, {outcomes: 1}]
---
source: "Tomik, Distinguished Advokist"
players:
  Ana: {mana: {R: 3, G: 2}, hand: [Stone Rain, Regrowth], graveyard: [Forest], battlefield: [Crucible of Worlds]}
  Nik: {battlefield: ["Tomik, Distinguished Advokist", Plains]}
expect: [{illegal: {cast: Stone Rain}}, {illegal: {cast: Regrowth}}, {illegal: {play: Forest}}]
---
source: Tomorrow, Azami's Familiar
players:
  Ana: {mana: {U: 1}, hand: [Reach Through Mists], battlefield: ["Tomorrow, Azami's Familiar"], library: [2 Forest,
    Hill Giant, Craw Wurm]}
  Nik: {}
script:
  - {cast: Reach Through Mists}
expect:
  - always: {zone: hand, count: 1}
  - possible: {card: Hill Giant, zone: hand}
  - never: {card: Craw Wurm, zone: hand}
---
source: Too Evil to Stay Dead
players:
  Ana: {mana: {B: 3}, battlefield: [Craw Wurm], graveyard: [Grizzly Bears, Serra Angel], hand: [Too Evil to Stay Dead]}
  Nik: {}
script: [{cast: Too Evil to Stay Dead}]
expect:
  - possible: [{card: Serra Angel}, {card: Craw Wurm, tapped: true}]
  - never: [{card: Serra Angel}, {card: Craw Wurm, tapped: false}]
  - possible: [{card: Grizzly Bears}, {card: Craw Wurm, tapped: false}]
---
source: "Too Greedily, Too Deep"
players:
  Ana: {mana: {B: 6, R: 1}, battlefield: [Glorious Anthem], hand: ["Too Greedily, Too Deep"]}
  Nik: {battlefield: [Craw Wurm], graveyard: [Hill Giant]}
script: [{cast: "Too Greedily, Too Deep"}]
expect:
  - always: [{card: Hill Giant, player: Ana, damage: 0}, {card: Craw Wurm, zone: graveyard}]
  - outcomes: 1
---
source: Toralf, God of Fury
players: {Ana: {mana: {R: 1}, hand: [Lightning Bolt], battlefield: ["Toralf, God of Fury"]}, Nik: {battlefield: [Darksteel Myr]}}
script: [{cast: Lightning Bolt, targets: [Darksteel Myr]}]
expect: [{possible: {player: Nik, life: 18}}, {always: {card: Darksteel Myr, damage: 3}}, {outcomes: 3}]
---
source: Torch the Tower
players:
  Ana: {mana: {R: 1}, hand: [Torch the Tower]}
  Nik: {battlefield: [Grizzly Bears]}
script: [{cast: Torch the Tower}]
expect:
  - always: {card: Grizzly Bears, zone: exile}
  - outcomes: 1
---
source: Torch the Tower
players:
  Ana: {mana: {R: 1}, battlefield: [Ornithopter], hand: [Torch the Tower]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Torch the Tower, targets: [Hill Giant], with: [bargain]}]
expect:
  - always: [{card: Hill Giant, zone: exile}, {card: Ornithopter, zone: graveyard}]
  - outcomes: 1
---
source: Torchling
players: {Ana: {hand: [Lightning Bolt], mana: {R: 1}}, Nik: {battlefield: [Torchling], mana: {R: 1}}}
script: [{cast: Lightning Bolt, targets: [Torchling]}, {activate: Torchling, ability: 3, respond: true}]
expect: [{always: {card: Torchling, damage: 0}}, {possible: {player: Ana, life: 17}}]
---
source: Torgal, A Fine Hound
players: {Ana: {battlefield: ['Torgal, A Fine Hound', Watchwolf], hand: [2 Elite Vanguard], mana: {W: 2}}, Nik: {}}
script: [{cast: Elite Vanguard}, {cast: Elite Vanguard}]
expect: [{always: [{card: Elite Vanguard, pt: 4/3, count: 1}, {card: Elite Vanguard, pt: 2/1, count: 1}]}]
---
source: Touch of Moonglove
players:
  Ana: {mana: {B: 1}, battlefield: [Grizzly Bears], hand: [Touch of Moonglove]}
  Nik: {battlefield: [Craw Wurm]}
script: [{cast: Touch of Moonglove}, {attack: [Grizzly Bears]}, {block: [{card: Craw Wurm, attacker: Grizzly Bears}]}]
expect:
  - always: [{card: Craw Wurm, zone: graveyard}, {player: Nik, life: 18}]
  - outcomes: 1
---
source: Touch of the Eternal
turn: {before: upkeep}
players: {Ana: {battlefield: [Touch of the Eternal, 2 Forest]}}
until: upkeep
expect: [{always: {player: Ana, life: 3}}, {outcomes: 1}]
---
source: Tragic Arrogance
players:
  Ana: {mana: {W: 5}, battlefield: [Savannah Lions], hand: [Tragic Arrogance]}
  Nik: {battlefield: [Grizzly Bears, Ornithopter, Forest]}
script: [{cast: Tragic Arrogance}]
expect:
  - always: [{card: Forest}, {card: Ornithopter}, {card: Savannah Lions}]
  - possible: {card: Grizzly Bears, zone: graveyard}
  - outcomes: 2
---
source: Tranquil Frillback
players: {Ana: {hand: [Tranquil Frillback], mana: {G: 4}}, Nik: {battlefield: [Ornithopter]}}
script: [{cast: Tranquil Frillback}]
expect:
  - {possible: {player: Ana, life: 24}}
  - {possible: {card: Ornithopter, zone: graveyard}}
  - {never: [{player: Ana, life: 24}, {card: Ornithopter, zone: graveyard}]}
---
source: Transcendent Dragon
turn: {player: Nik}
players: {Ana: {hand: [Transcendent Dragon], mana: {U: 6}}, Nik: {hand: [Ornithopter]}}
script: [{cast: Ornithopter}, {cast: Transcendent Dragon, respond: true}]
expect: [{possible: {card: Ornithopter, player: Ana}}, {possible: {card: Ornithopter, zone: exile}}, {outcomes: 2}]
---
source: Transmute Artifact
players:
  Ana: {mana: {U: 3}, battlefield: [Ornithopter], library: [Sol Ring], hand: [Transmute Artifact]}
script: [{cast: Transmute Artifact}]
expect:
  - always: {card: Ornithopter, zone: graveyard}
  - possible: [{card: Sol Ring}, {player: Ana, mana: ""}]
  - possible: {card: Sol Ring, zone: graveyard}
  - outcomes: 3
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
source: Treasure Chest
players: {Ana: {battlefield: [Treasure Chest], library: [3 Sol Ring], mana: {G: 4}}, Nik: {}}
script: [{activate: Treasure Chest}]
expect:
  - {possible: {player: Ana, life: 17}}
  - {possible: {card: Treasure, count: 5}}
  - {possible: {player: Ana, life: 23}}
  - {possible: {card: Sol Ring}}
---
source: Treasure Map
players: {Ana: {battlefield: [{card: Treasure Map, counters: {landmark: 2}}], mana: {C: 1}}}
script: [{activate: Treasure Map}]
expect:
  - {always: [{card: Treasure Cove, counters: {landmark: 0}}, {card: Treasure, token: true, count: 3}]}
  - {outcomes: 1}
---
source: "Trench Behemoth"
players:
  Ana: {battlefield: ["Trench Behemoth"], hand: [Island]}
  Nik: {battlefield: [Hill Giant]}
until: {turn: 2, step: end_combat}
script: [{play: Island}]
expect: [{always: {player: Ana, life: 17}}, {outcomes: 1}]
---
source: Trial of a Time Lord
turn: {before: main1}
players:
  Ana: {battlefield: [{card: Trial of a Time Lord, counters: {lore: 3}}]}
  Nik: {exile: [{card: Hill Giant, exiled_with: Trial of a Time Lord}], library: [Forest]}
expect: [{possible: {card: Hill Giant, zone: library}}, {possible: {card: Hill Giant}}, {outcomes: 2}]
---
source: Trial of Agony
players:
  Ana: {mana: {R: 1}, battlefield: [Llanowar Elves], hand: [Trial of Agony]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {cast: Trial of Agony}
  - {attack: [Llanowar Elves]}
  - {block: any}
expect:
  - always: [{zone: graveyard, count: 1, player: Nik}, {player: Nik, life: 19}]
  - outcomes: 2
---
source: "Triarch Stalker"
players:
  Ana: {battlefield: ["Triarch Stalker", Memnite]}
  Nik: {}
  Eva: {}
script: [{choose: Eva}, {attack: [{card: "Triarch Stalker", defender: Nik}, {card: Memnite, defender: Eva}]}]
expect: [{always: [{card: Memnite, has: menace}, {card: "Triarch Stalker", lacks: menace}]}, {outcomes: 1}]
---
source: Tribal Golem
players:
  Ana: {mana: {B: 1}, battlefield: [Tribal Golem, Goblin Piker, Scathe Zombies]}
  Nik: {}
expect:
  - always: {card: Tribal Golem, has: [haste], lacks: [flying, trample, first strike]}
  - legal: {activate: Tribal Golem}
---
source: Trickbind
players: {Ana: {battlefield: [Shivan Dragon], mana: {R: 2}}, Nik: {mana: {U: 2}, hand: [Trickbind]}}
script: [{activate: Shivan Dragon}, {cast: Trickbind, respond: true}]
expect: [{always: {card: Shivan Dragon, pt: 5/5}}, {illegal: {activate: Shivan Dragon}}]
---
source: Triple Triad
turn: {before: upkeep, number: 3}
players:
  Ana: {battlefield: [Triple Triad], library: [Hill Giant, Forest]}
  Nik: {library: [Grizzly Bears]}
  Zoe: {library: [Giant Spider]}
script: [{cast: Hill Giant, at: main1}, {cast: Grizzly Bears, by: Ana}]
expect: [{illegal: {cast: Giant Spider, by: Ana}}]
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
source: Triton Tactics
turn: {player: Nik}
until: {turn: 3, step: upkeep}
players:
  Ana: {mana: {U: 1}, battlefield: [{card: Grizzly Bears, tapped: true}], hand: [Triton Tactics]}
  Nik: {battlefield: [Standing Troops]}
script:
  - {cast: Triton Tactics, targets: [Grizzly Bears]}
  - {attack: [Standing Troops]}
  - {block: [{card: Grizzly Bears, attacker: Standing Troops}]}
expect:
  - always: {card: Standing Troops, tapped: true}
---
source: Triumph of Gerrard
players:
  Ana: {hand: [Triumph of Gerrard], mana: {W: 2}, battlefield: [Hill Giant, Grizzly Bears]}
  Nik: {battlefield: [Craw Wurm]}
script: [{cast: Triumph of Gerrard}]
expect: [{always: {card: Hill Giant, pt: 4/4}}, {outcomes: 1}]
---
source: Triumph of Gerrard
turn: {before: main1}
players: {Ana: {battlefield: [{card: Triumph of Gerrard, counters: {lore: 2}}, Hill Giant, Grizzly Bears]}}
expect: [{always: {card: Hill Giant, has: [flying, lifelink]}}, {outcomes: 1}]
---
source: "Triumph of Saint Katherine"
players:
  Ana: {battlefield: ["Triumph of Saint Katherine"], hand: [Murder, Reach Through Mists], library: [6 Forest, Island], mana: {B: 3, U: 1}}
  Nik: {}
script: [{cast: Murder}, {cast: Reach Through Mists}]
expect: [{possible: {card: "Triumph of Saint Katherine", zone: hand}}, {possible: {card: Forest, zone: hand}}, {always: [{card: Island, zone: library}, {zone: library, player: Ana, count: 7}]}]
---
source: Trouble in Pairs
players: {Ana: {battlefield: [2 Grizzly Bears], hand: [Ornithopter, Divination], mana: {U: 3}}, Nik: {battlefield: [Trouble in Pairs]}}
script: [{cast: Ornithopter}, {cast: Divination}, {attack: [Grizzly Bears, Grizzly Bears]}]
expect: [{always: {zone: hand, player: Nik, count: 3}}, {outcomes: 1}]
---
source: Trove Warden
players:
  Ana: {hand: [Vindicate], mana: {W: 2, B: 1}, battlefield: [Trove Warden], exile: [{card: Grizzly Bears, exiled_with: Trove Warden}]}
script: [{cast: Vindicate, targets: [Trove Warden]}]
expect: [{always: {card: Grizzly Bears}}, {outcomes: 1}]
---
source: Truce
players:
  Ana: {mana: {W: 3}, hand: [Truce]}
  Nik: {}
script: [{cast: Truce}]
expect:
  - possible: [{player: Ana, life: 24}, {player: Nik, life: 22}, {zone: hand, count: 1, player: Nik}]
  - outcomes: 9
---
source: Truth or Tale
players: {Ana: {mana: {U: 2}, hand: [Truth or Tale], library: [Shock, 2 Forest]}, Nik: {}}
script: [{cast: Truth or Tale}, {choose: [Shock]}, {choose: 2, by: Nik}]
expect: [{always: [{card: Forest, zone: hand, count: 1}, {card: Shock, zone: library}]}, {outcomes: 2}]
---
source: Tsabo's Assassin
players: {Ana: {battlefield: [Tsabo's Assassin]}, Nik: {battlefield: [2 Grizzly Bears, Hill Giant]}}
script: [{activate: Tsabo's Assassin}]
expect: [{possible: {card: Grizzly Bears, zone: graveyard}}, {always: [{card: Hill Giant}, {card: Tsabo's Assassin}]}]
---
source: Tui and La, Moon and Ocean
turn: {before: untap, number: 3}
players: {Ana: {battlefield: [{card: 'Tui and La, Moon and Ocean', tapped: true}]}, Nik: {}}
until: upkeep
expect: [{always: {card: 'Tui and La, Moon and Ocean', counters: {+1/+1: 1}}}]
---
source: Tunnel Vision
players:
  Ana: {mana: {U: 6}, hand: [Tunnel Vision]}
  Nik: {library: [Forest, Island, Grizzly Bears, Swamp]}
script: [{cast: Tunnel Vision, targets: [Nik]}]
expect:
  - possible:
    - {card: Forest, zone: graveyard}
    - {card: Island, zone: graveyard}
    - {card: Grizzly Bears, zone: library}
  - possible: {zone: graveyard, count: 0, player: Nik}
  - always: {card: Swamp, zone: library}
---
source: "Turf War"
players:
  Ana: {hand: ["Turf War"], battlefield: [Memnite], mana: {R: 5}}
  Nik: {battlefield: [{card: Forest, tapped: true}, Island]}
script: [{cast: "Turf War"}, {attack: [Memnite]}]
expect: [{possible: {card: Forest, player: Ana, tapped: false}}, {always: {zone: battlefield, is: land, player: Ana, count: 1}}, {outcomes: 2}]
---
source: Turn the Earth
players:
  Ana: {mana: {G: 1}, graveyard: [Grizzly Bears], library: [], hand: [Turn the Earth]}
  Nik: {graveyard: [Hill Giant], library: []}
script: [{cast: Turn the Earth, targets: [Grizzly Bears, Hill Giant]}]
expect:
  - always: [{card: Grizzly Bears, zone: library}, {card: Hill Giant, zone: library}, {player: Ana, life: 22}]
---
source: Turnabout
players:
  Ana: {mana: {U: 4}, hand: [Turnabout]}
  Nik: {battlefield: [Forest, {card: Forest, tapped: true}, Grizzly Bears]}
script: [{cast: Turnabout, targets: [Nik]}]
expect:
  - possible: {card: Forest, count: 2, tapped: true}
  - possible: {card: Forest, count: 2, tapped: false}
  - never: [{card: Grizzly Bears, tapped: true}, {card: Forest, count: 2, tapped: true}]
  - outcomes: 4
---
source: Turncoat Kunoichi
players: {Ana: {hand: [Turncoat Kunoichi, Unsummon], mana: {W: 3, U: 1}}, Nik: {battlefield: [Hill Giant]}}
script: [{cast: Turncoat Kunoichi}, {expect: [{always: {card: Hill Giant, zone: exile}}]}, {cast: Unsummon}]
expect: [{always: {card: Hill Giant, player: Nik}}]
---
source: Turntimber Symbiosis
players:
  Ana: {mana: {G: 7}, library: [Grizzly Bears, Hill Giant], hand: [Turntimber Symbiosis]}
script: [{cast: Turntimber Symbiosis}]
expect:
  - possible: {card: Grizzly Bears, pt: 5/5}
  - possible: {card: Hill Giant, pt: 3/3}
  - outcomes: 3
---
source: Turtle Tracks
players:
  Ana: {mana: {G: 3}, library: [Forest], hand: [Turtle Tracks]}
  Nik: {library: [Island]}
script: [{cast: Turtle Tracks}]
expect:
  - possible: [{card: Forest, player: Ana}, {card: Island, player: Nik, tapped: false}]
  - outcomes: 4
---
source: Turtles in Time
players:
  Ana: {mana: {U: 7}, graveyard: [Forest], library: [6 Forest], hand: [Turtles in Time]}
  Nik: {battlefield: [Grizzly Bears], library: [6 Grizzly Bears]}
script: [{cast: Turtles in Time}]
expect:
  - possible: [{card: Forest, zone: hand, count: 7}, {card: Grizzly Bears, zone: hand, count: 1}]
  - possible: [{card: Forest, zone: graveyard}, {card: Grizzly Bears, zone: hand, count: 7}]
  - always: {card: Turtles in Time, zone: exile}
  - outcomes: 4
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
source: Twilight Diviner
players:
  Ana: {battlefield: [Twilight Diviner], graveyard: [2 Reassembling Skeleton], hand: [Ornithopter], mana: {B: 4}}
  Nik: {}
script: [{cast: Ornithopter}, {activate: Reassembling Skeleton}, {activate: Reassembling Skeleton}]
expect: [{always: [{card: Reassembling Skeleton, count: 3}, {card: Ornithopter, count: 1}]}]
---
source: Twinning Glass
players: {Ana: {mana: {G: 3}, battlefield: [Twinning Glass], hand: [2 Grizzly Bears, Memnite]}}
script: [{cast: Grizzly Bears}, {activate: Twinning Glass}]
expect: [{possible: {card: Grizzly Bears, count: 2}}, {outcomes: 2}]
---
source: Twins of Discord
players: {Ana: {battlefield: [Twins of Discord]}, Nik: {battlefield: [Grizzly Bears, Savannah Lions]}}
script: [{attack: [Twins of Discord]}, {block: any}]
expect:
  - {possible: {card: Grizzly Bears, zone: graveyard}}
  - {possible: {card: Savannah Lions, zone: graveyard}}
  - {never: [{card: Grizzly Bears, zone: graveyard}, {card: Savannah Lions, zone: graveyard}]}
---
source: Twist Allegiance
players:
  Ana: {mana: {R: 7}, battlefield: [Grizzly Bears], hand: [Twist Allegiance]}
  Nik: {battlefield: [{card: Hill Giant, tapped: true}]}
script: [{cast: Twist Allegiance}]
expect:
  - always: [{card: Grizzly Bears, player: Nik}, {card: Hill Giant, player: Ana, has: haste, tapped: false}]
  - outcomes: 1
---
source: Two-Headed Giant
players: {Ana: {battlefield: [Two-Headed Giant]}, Nik: {}}
script: [{attack: [Two-Headed Giant]}]
expect: [{possible: {player: Nik, life: 12}}, {possible: [{card: Two-Headed Giant, has: menace}, {player: Nik, life: 16}]}, {outcomes: 3}]
---
source: "Typhoid Mary, Fractured"
players:
  Ana: {battlefield: ["Typhoid Mary, Fractured"]}
  Nik: {}
script: [{attack: ["Typhoid Mary, Fractured"]}]
expect: [{possible: {card: Treasure}}, {outcomes: 3}]
---
source: "Typhoid Mary, Fractured"
players:
  Ana: {battlefield: ["Typhoid Mary, Fractured"], hand: [Barren Moor], mana: {B: 1}}
  Nik: {}
script: [{activate: Barren Moor, ability: cycling}, {attack: ["Typhoid Mary, Fractured"]}, {choose: 1}]
expect: [{always: {card: Treasure}}, {outcomes: 1}]
---
source: Tyrant of Discord
players: {Ana: {hand: [Tyrant of Discord], mana: {R: 7}}, Nik: {battlefield: [Grizzly Bears, Forest]}}
script: [{cast: Tyrant of Discord}]
expect:
  - {always: {card: Forest, zone: graveyard}}
  - {possible: {card: Grizzly Bears}}
  - {possible: {card: Grizzly Bears, zone: graveyard}}
  - {outcomes: 2}
