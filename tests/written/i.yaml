source: "Ian Malcolm, Chaotician"
players:
  Ana: {exile: [{card: Ornithopter, exiled_with: Ian Malcolm}]}
  Nik: {battlefield: ["Ian Malcolm, Chaotician"], exile: [{card: Memnite, exiled_with: Ian Malcolm}]}
expect: [{legal: {cast: Memnite, by: Ana}}, {illegal: {cast: Ornithopter}}]
---
source: Ichor Elixir
players:
  Ana: {battlefield: [Ichor Elixir]}
  Nik: {}
expect:
  - legal: {pay: "{C}{C}", by: Ana}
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
source: Ichormoon Gauntlet
players:
  Ana: {mana: {R: 1}, hand: [Shock], battlefield: [Ichormoon Gauntlet, {card: Grizzly Bears, counters: {"+1/+1": 1}}]}
  Nik: {}
script:
  - {cast: Shock, targets: [Nik]}
expect:
  - possible: {card: Grizzly Bears, pt: 4/4}
  - outcomes: 2
---
source: Identity Thief
until: end
players: {Ana: {battlefield: [Identity Thief]}, Nik: {battlefield: [Hill Giant]}}
script: [{attack: [Identity Thief]}]
expect: [{possible: {player: Nik, life: 17}}, {always: {card: Hill Giant, player: Nik}}, {outcomes: 2}]
---
source: Ignite the Future
players: {Ana: {mana: {R: 8}, graveyard: [Ignite the Future], library: [Craw Wurm]}}
script: [{cast: Ignite the Future}]
expect: [{legal: {cast: Craw Wurm}}]
---
source: Illicit Masquerade
players: {Ana: {battlefield: [Illicit Masquerade, {card: Grizzly Bears, counters: {impostor: 1}}], graveyard: [Hill Giant], hand: [Shock], mana: {R: 1}}, Nik: {}}
script: [{cast: Shock, targets: [Grizzly Bears]}]
expect: [{always: {card: Grizzly Bears, zone: exile}}, {possible: {card: Hill Giant}}, {outcomes: 2}]
---
source: "Illuna, Apex of Wishes"
players: {Ana: {battlefield: [Grizzly Bears], hand: ["Illuna, Apex of Wishes"], mana: {U: 4, G: 2}, library: [Shock, Hill Giant]}}
script: [{cast: "Illuna, Apex of Wishes", with: [mutate]}, {choose: under}]
expect: [{always: {card: Shock, zone: exile}}, {possible: {card: Hill Giant}}, {possible: {card: Hill Giant, zone: hand}}, {outcomes: 2}]
---
source: Illusion of Choice
players: {Ana: {mana: {U: 1, W: 5}, hand: [Illusion of Choice, Lieutenants of the Guard]}, Nik: {}}
script: [{cast: Illusion of Choice}, {cast: Lieutenants of the Guard}, {choose: numbers, by: Ana}, {choose: numbers, by: Ana}]
expect: [{always: [{card: Soldier Token, count: 2}, {zone: hand, count: 1}]}, {outcomes: 1}]
---
source: Illusionary Informant
players:
  Ana: {battlefield: [Illusionary Informant]}
  Nik: {}
expect:
  - always: {card: Illusionary Informant, has: [flying]}
---
source: "Illusionist's Gambit"
players:
  Ana: {hand: ["Illusionist's Gambit"], battlefield: [4 Island]}
  Nik: {battlefield: [Hill Giant]}
  Eva: {}
turn: {player: Nik}
until: main2
script: [{attack: [{card: Hill Giant, defender: Ana}]}, {cast: "Illusionist's Gambit", at: blockers}]
expect: [{always: [{player: Ana, life: 20}, {player: Eva, life: 17}]}, {outcomes: 1}]
---
source: Imaginary Threats
turn: {player: Nik}
until: {turn: 3, step: upkeep}
players:
  Ana: {mana: {U: 4}, hand: [Imaginary Threats]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Imaginary Threats}]
expect:
  - always: [{player: Ana, life: 17}, {card: Hill Giant, tapped: true}]
---
source: "Immard, the Stormcleaver"
players: {Ana: {battlefield: [{card: "Immard, the Stormcleaver", counters: {charge: 1}}]}, Nik: {}}
script: [{attack: ["Immard, the Stormcleaver"]}]
expect: [{possible: {player: Nik, life: 12}}, {possible: {player: Ana, life: 24}}, {possible: {card: "Immard, the Stormcleaver", counters: {charge: 2}}}]
---
source: Imminent Doom
players: {Ana: {battlefield: [{card: Imminent Doom, counters: {doom: 2}}], hand: [2 Sacred Nectar], mana: {W: 4}}, Nik: {}}
script: [{cast: Sacred Nectar}, {cast: Sacred Nectar}]
expect: [{possible: {player: Nik, life: 18}}, {always: {card: Imminent Doom, counters: {doom: 3}}}]
---
source: Immortal Coil
players:
  Ana: {mana: {R: 1}, hand: [Shock]}
  Nik: {battlefield: [Immortal Coil], graveyard: [3 Forest]}
script:
  - {cast: Shock, targets: [Nik]}
expect:
  - always: [{player: Nik, life: 20}, {zone: exile, count: 2}]
  - outcomes: 1
---
source: Immortal Obligation
players:
  Ana: {mana: {W: 2}, battlefield: [Grizzly Bears], hand: [Immortal Obligation]}
  Nik: {graveyard: [Hill Giant]}
script: [{cast: Immortal Obligation}, {attack: [Grizzly Bears]}, {block: any}]
expect:
  - always: [{card: Hill Giant, player: Nik, counters: {duty: 1}}, {player: Nik, life: 18}]
  - outcomes: 1
---
source: "Imodane, the Pyrohammer"
players: {Ana: {battlefield: ["Imodane, the Pyrohammer"], hand: [Shock, Pyroclasm], mana: {R: 3}}, Nik: {battlefield: [Grizzly Bears, Hill Giant]}}
script: [{cast: Shock, targets: [Grizzly Bears]}, {cast: Pyroclasm}]
expect: [{always: {player: Nik, life: 18}}, {outcomes: 1}]
---
source: Impending Flux
players:
  Ana: {mana: {R: 6}, graveyard: [Strike It Rich], hand: [Impending Flux]}
  Nik: {battlefield: [Grizzly Bears]}
script: [{cast: Strike It Rich}, {cast: Impending Flux}]
expect:
  - always: [{player: Nik, life: 18}, {card: Grizzly Bears, zone: graveyard}]
  - outcomes: 1
---
source: Imperial Mask
variant: two-headed-giant
teams: [[Ana, Nik], [Bo, Cy]]
players: {Ana: {hand: [Imperial Mask], mana: {W: 5}}, Nik: {}, Bo: {}, Cy: {}}
script: [{cast: Imperial Mask}]
expect: [{always: [{card: Imperial Mask, count: 2}, {card: Imperial Mask, player: Nik, token: true}]}]
---
source: Imposing Grandeur
variant: commander
players:
  Ana: {mana: {R: 5}, hand: [Imposing Grandeur, 2 Forest],
      command: [{card: "Isamaru, Hound of Konda", commander: true}]}
script: [{cast: Imposing Grandeur}]
expect:
  - possible: [{zone: hand, player: Ana, count: 1}, {zone: graveyard, player: Ana, count: 3}]
  - outcomes: 2
---
source: Improvisation Capstone
players: {Ana: {mana: {R: 7}, hand: [Improvisation Capstone], library: [Grizzly Bears, Forest, Millstone, Craw Wurm]}}
script: [{cast: Improvisation Capstone}]
expect:
  - always: [{card: Craw Wurm, zone: library}, {card: Forest, zone: exile}]
  - possible: [{card: Grizzly Bears, zone: battlefield}, {card: Millstone, zone: battlefield}]
  - outcomes: 4
---
source: In Oketra's Name
players:
  Ana: {mana: {W: 2}, battlefield: [Grizzly Bears, Walking Corpse], hand: [In Oketra's Name]}
  Nik: {}
script: [{cast: In Oketra's Name}]
expect:
  - always: [{card: Grizzly Bears, pt: 3/3}, {card: Walking Corpse, pt: 4/3}]
---
source: Incinerator of the Guilty
players: {Ana: {battlefield: [Incinerator of the Guilty], graveyard: [Grizzly Bears]}, Nik: {battlefield: [Runeclaw Bear, Hill Giant]}}
script: [{attack: [Incinerator of the Guilty]}]
expect: [{possible: [{card: Runeclaw Bear, zone: graveyard}, {card: Grizzly Bears, zone: exile}]}, {always: {card: Hill Giant}}]
---
source: Increasing Confusion
players:
  Ana: {mana: {U: 4}, hand: [Increasing Confusion]}
  Nik: {}
script: [{cast: Increasing Confusion, targets: [Nik], x: 1}, {cast: Increasing Confusion, targets: [Nik], x: 1}]
expect:
  - always: {zone: graveyard, player: Nik, count: 3}
  - outcomes: 1
---
source: Increasing Vengeance
players:
  Ana: {mana: {R: 3}, hand: [Increasing Vengeance, Shock]}
  Nik: {}
script: [{cast: Shock, targets: [Nik]}, {cast: Increasing Vengeance, respond: true}]
expect:
  - possible: {player: Nik, life: 16}
  - never: {player: Nik, life: 14}
---
source: Incriminate
players:
  Ana: {mana: {B: 2}, battlefield: [Llanowar Elves], hand: [Incriminate]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
script: [{cast: Incriminate}]
expect:
  - always: [{zone: graveyard, count: 1, player: Nik}, {card: Llanowar Elves}]
  - outcomes: 2
---
source: "Indominus Rex, Alpha"
players:
  Ana: {hand: ["Indominus Rex, Alpha", Serra Angel, Air Elemental], mana: {G: 3, U: 2}}
  Nik: {}
script: [{cast: "Indominus Rex, Alpha"}]
expect: [{possible: [{card: "Indominus Rex, Alpha", counters: {flying: 1, vigilance: 1}}, {zone: graveyard, count: 2}, {zone: hand, count: 2}]}, {outcomes: 4}]
---
source: "Indominus Rex, Alpha"
players: {Ana: {hand: ["Indominus Rex, Alpha", Serra Angel], mana: {G: 2, U: 3}}, Nik: {}}
script: [{cast: "Indominus Rex, Alpha"}]
expect: [{possible: [{card: "Indominus Rex, Alpha", has: [flying, vigilance], lacks: haste}, {zone: hand, count: 2}]}, {outcomes: 2}]
---
source: Indomitable Creativity
players:
  Ana: {mana: {R: 5}, battlefield: [Grizzly Bears, Ornithopter],
      library: [Forest, Hill Giant, Craw Wurm, Savannah Lions], hand: [Indomitable Creativity]}
script: [{cast: Indomitable Creativity, x: 2}]
expect:
  - always: [{card: Hill Giant, player: Ana}, {card: Craw Wurm, player: Ana}, {card: Savannah Lions, zone: library}]
  - outcomes: 1
---
source: Induced Amnesia
players: {Ana: {hand: [Induced Amnesia], mana: {U: 3, W: 2}, battlefield: [Seal of Cleansing]}, Nik: {hand: [Shock]}}
script: [{choose: Nik}, {cast: Induced Amnesia}, {activate: Seal of Cleansing, targets: [Induced Amnesia]}]
expect: [{always: [{card: Shock, zone: hand}, {zone: hand, player: Nik, count: 2}]}]
---
source: Infantry Shield
players:
  Ana: {battlefield: [Hill Giant, {card: Infantry Shield, attached_to: Hill Giant}]}
  Nik: {}
script:
  - {attack: [Hill Giant]}
expect:
  - always: [{card: Warrior, count: 3}, {card: Hill Giant, has: [menace]}]
  - outcomes: 1
---
source: Infectious Rage
players: {Ana: {battlefield: [Grizzly Bears, {card: Infectious Rage, attached_to: Grizzly Bears}], hand: [Shock], mana: {R: 1}}, Nik: {battlefield: [Hill Giant, Kor Firewalker]}}
script: [{cast: Shock, targets: [Grizzly Bears]}]
expect: [{always: {card: Hill Giant, pt: 5/2}}]
---
source: Infernal Denizen
turn: {before: upkeep}
players: {Ana: {battlefield: [Infernal Denizen, Grizzly Bears]}, Nik: {}}
expect: [{always: {card: Infernal Denizen, tapped: true}}, {possible: {card: Grizzly Bears, player: Nik}}]
---
source: Infernal Offering
players:
  Ana: {mana: {B: 5}, battlefield: [Grizzly Bears], hand: [Infernal Offering]}
  Nik: {graveyard: [Hill Giant]}
script: [{cast: Infernal Offering}]
expect:
  - always:
    - {card: Grizzly Bears}
    - {card: Hill Giant, player: Nik}
    - {zone: hand, count: 2, player: Ana}
    - {zone: hand, count: 0, player: Nik}
---
source: Infernal Tutor
players:
  Ana: {mana: {B: 2}, library: [Grizzly Bears, Forest], hand: [Infernal Tutor, Forest]}
script: [{cast: Infernal Tutor}]
expect:
  - possible: {card: Forest, zone: hand, count: 2}
  - always: {card: Grizzly Bears, zone: library}
  - outcomes: 2
---
source: Infernal Tutor
players:
  Ana: {mana: {B: 2}, library: [Grizzly Bears], hand: [Infernal Tutor]}
script: [{cast: Infernal Tutor}]
expect:
  - always: {card: Grizzly Bears, zone: hand}
  - outcomes: 1
---
source: Inferno Trap
players: {Ana: {battlefield: [2 Memnite]}, Nik: {battlefield: [Mountain], hand: [Inferno Trap]}}
script: [{expect: [{illegal: {cast: Inferno Trap}}]}, {attack: [Memnite, Memnite]}]
expect: [{legal: {cast: Inferno Trap}}]
---
source: Infinite Reflection
players:
  Ana: {hand: [Infinite Reflection], mana: {U: 6}, battlefield: [Grizzly Bears]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Infinite Reflection, targets: [Hill Giant]}]
expect: [{always: [{card: Hill Giant, player: Ana}, {card: Hill Giant, count: 2}]}, {outcomes: 1}]
---
source: Inflame
players:
  Ana: {mana: {R: 2}, hand: [Inflame, Shock]}
  Nik: {battlefield: [Grizzly Bears, Serra Angel]}
script:
  - {cast: Shock, targets: [Serra Angel]}
  - {resolve: all}
  - {cast: Inflame}
expect:
  - always: [{card: Serra Angel, zone: graveyard}, {card: Grizzly Bears}]
---
source: Ingenious Mastery
players:
  Ana: {mana: {U: 4}, library: [4 Forest], hand: [Ingenious Mastery]}
  Nik: {library: [2 Island]}
script: [{cast: Ingenious Mastery}]
expect:
  - possible: [{zone: hand, count: 3}, {card: Treasure, count: 2, player: Nik}]
  - possible: [{zone: hand, count: 1}, {card: Treasure, count: 0}]
  - never: [{zone: hand, count: 3}, {card: Treasure, count: 0}]
---
source: "Ink-Treader Nephilim"
players:
  Ana: {battlefield: ["Ink-Treader Nephilim", Memnite]}
  Nik: {battlefield: [Eager Cadet], hand: [Shock], mana: {R: 1}}
script: [{cast: Shock, by: Nik, targets: ["Ink-Treader Nephilim"]}]
expect: [{always: [{card: Memnite, zone: graveyard}, {card: Eager Cadet, zone: graveyard}, {card: "Ink-Treader Nephilim", damage: 2}]}, {outcomes: 1}]
---
source: Ink-Treader Nephilim
players: {Ana: {battlefield: [Grizzly Bears], hand: [Shock], mana: {R: 1}}, Nik: {battlefield: [Ink-Treader Nephilim]}}
script: [{cast: Shock, targets: [Ink-Treader Nephilim]}]
expect: [{always: [{card: Grizzly Bears, zone: graveyard}, {card: Ink-Treader Nephilim, damage: 2}]}]
---
source: "Inniaz, the Gale Force"
players: {Ana: {battlefield: ["Inniaz, the Gale Force", 2 Ornithopter]}, Nik: {battlefield: [Sol Ring]}}
script: [{attack: ["Inniaz, the Gale Force", Ornithopter, Ornithopter]}]
expect: [{always: [{card: Sol Ring, player: Ana}, {zone: battlefield, player: Nik, count: 1}]}]
---
source: Innocuous Researcher
players: {Ana: {battlefield: [Innocuous Researcher], library: [Forest]}, Nik: {library: [Grizzly Bears]}}
script: [{attack: [Innocuous Researcher]}]
expect: [{always: [{card: Clue, count: 1}, {zone: hand, count: 2}]}, {outcomes: 1}]
---
source: "Inquisitor Eisenhorn"
players:
  Ana: {battlefield: ["Inquisitor Eisenhorn"], hand: [Divination], library: [2 Shock], mana: {U: 3}}
  Nik: {}
script: [{cast: Divination}]
expect: [{possible: {zone: battlefield, is: Demon, pt: 4/4}}, {never: {triggered: "Inquisitor Eisenhorn", count: 2}}, {outcomes: 2}]
---
source: Inquisitor's Flail
players:
  Ana: {battlefield: [Craw Wurm, {card: Inquisitor's Flail, attached_to: Craw Wurm}]}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {attack: [Craw Wurm]}
  - {block: [{card: Grizzly Bears, attacker: Craw Wurm}]}
expect:
  - always: {card: Craw Wurm, zone: graveyard}
  - outcomes: 1
---
source: Insatiable Frugivore
players: {Ana: {hand: [Insatiable Frugivore], mana: {B: 4}, graveyard: [4 Forest]}}
script: [{cast: Insatiable Frugivore}]
expect:
  - {possible: [{card: Food, count: 2}, {card: Forest, zone: exile, count: 3}]}
  - {possible: {card: Food, count: 1}}
  - {outcomes: 2}
---
source: Inspire Awe
players:
  Ana: {mana: {G: 4}, battlefield: [Hill Giant, Grizzly Bears, {card: Holy Strength, attached_to: Grizzly Bears}, Nyxborn Courser], library: [], hand: [Inspire Awe]}
  Nik: {}
script:
  - {cast: Inspire Awe}
  - {attack: [Hill Giant, Grizzly Bears, Nyxborn Courser]}
expect:
  - always: {player: Nik, life: 15}
---
source: Inspiring Call
players:
  Ana: {mana: {G: 3}, battlefield: [{card: Grizzly Bears, counters: {+1/+1: 2}}, Hill Giant], hand: [Inspiring Call]}
script: [{cast: Inspiring Call}]
expect:
  - always: [{zone: hand, count: 1}, {card: Grizzly Bears, has: indestructible},
      {card: Hill Giant, lacks: indestructible}]
  - outcomes: 1
---
source: Instrument of the Bards
players:
  Ana: {battlefield: [{card: Instrument of the Bards, counters: {harmony: 1}}], mana: {G: 4}, library: ["Isamaru, Hound of Konda", Savannah Lions, Hill Giant]}
script: [{activate: Instrument of the Bards}]
expect:
  - {possible: [{card: Isamaru, zone: hand}, {card: Treasure}]}
  - {never: [{card: Savannah Lions, zone: hand}, {card: Treasure}]}
  - {outcomes: 3}
---
source: Intercessor's Arrest
players: {Ana: {battlefield: [Llanowar Elves, Sky Skiff]}, Nik: {battlefield: [{card: Intercessor's Arrest, attached_to: Llanowar Elves}]}}
expect: [{illegal: {activate: Sky Skiff}}, {legal: {activate: Llanowar Elves}}, {illegal: {attack: [Llanowar Elves]}}]
---
source: Interdict
players:
  Ana: {mana: {U: 2}, hand: [Interdict]}
  Nik: {mana: {R: 2}, battlefield: [Shivan Dragon]}
script:
  - {activate: Shivan Dragon}
  - {cast: Interdict, respond: true}
expect:
  - always: [{card: Shivan Dragon, pt: 5/5}, {zone: hand, count: 1}]
  - illegal: {activate: Shivan Dragon}
---
source: Intrude on the Mind
players: {Ana: {mana: {U: 5}, hand: [Intrude on the Mind], library: [Shock, 4 Forest]}, Nik: {}}
script: [{cast: Intrude on the Mind}, {choose: [Shock]}, {choose: 1, by: Nik}]
expect: [{always: [{card: Thopter Token, pt: 4/4}, {card: Shock, zone: hand}]}, {outcomes: 1}]
---
source: Intuition
players:
  Ana: {mana: {U: 3}, library: [Forest, Island, Swamp], hand: [Intuition]}
script: [{cast: Intuition}]
expect:
  - always: [{zone: hand, count: 1}, {zone: graveyard, count: 3}]
  - outcomes: 3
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
source: Invasion of Arcavios
players: {Ana: {mana: {U: 5}, hand: [Invasion of Arcavios], library: [Shock], graveyard: [Opt], sideboard: [Duress, Memnite]}, Nik: {}}
script: [{cast: Invasion of Arcavios}]
expect: [{possible: {card: Shock, zone: hand}}, {possible: {card: Opt, zone: hand}}, {possible: {card: Duress, zone: hand}}, {outcomes: 4}]
---
source: Invasion of Ravnica
players: {Ana: {hand: [Invasion of Ravnica], mana: {R: 5}}, Nik: {battlefield: [Watchwolf, Grizzly Bears]}}
script: [{cast: Invasion of Ravnica}]
expect: [{always: [{card: Grizzly Bears, zone: exile}, {card: Watchwolf}]}]
---
source: Invasion of Regatha
players: {Ana: {hand: [Invasion of Regatha], mana: {R: 3}}, Nik: {battlefield: [Memnite]}}
script: [{cast: Invasion of Regatha}]
expect: [{always: {player: Nik, life: 16}}, {possible: {card: Memnite, zone: graveyard}}]
---
source: Invasion of Tarkir
players: {Ana: {hand: [Invasion of Tarkir, Shivan Dragon], mana: {R: 2}}, Nik: {}}
script: [{cast: Invasion of Tarkir}]
expect: [{possible: {player: Nik, life: 17}}, {possible: {player: Nik, life: 18}}, {outcomes: 4}]
---
source: Invasion Plans
players: {Ana: {battlefield: [Hill Giant, Memnite]}, Nik: {battlefield: [Invasion Plans, Grizzly Bears]}}
script: [{attack: [Hill Giant, Memnite]}, {block: [{card: Grizzly Bears, attacker: Hill Giant}]}]
expect: [{always: {card: Grizzly Bears, zone: graveyard}}]
---
source: Invasive Surgery
turn: {player: Nik}
players:
  Ana: {mana: {U: 1}, graveyard: [Ornithopter, Forest, Shock], hand: [Invasive Surgery]}
  Nik: {mana: {U: 3}, hand: [2 Divination], library: [Divination]}
script:
  - {cast: Divination}
  - {cast: Invasive Surgery, respond: true}
expect:
  - possible: {card: Divination, zone: exile, count: 3}
  - possible: {zone: exile, count: 0}
---
source: Inventive Iteration
turn: {before: main1}
players: {Ana: {battlefield: [{card: Inventive Iteration, counters: {lore: 1}}], graveyard: [Sol Ring]}}
expect: [{always: [{card: Sol Ring, zone: hand}, {zone: hand, count: 1}]}, {outcomes: 1}]
---
source: Inventive Iteration
turn: {before: main1}
players: {Ana: {battlefield: [{card: Inventive Iteration, counters: {lore: 1}}], library: [Forest]}}
expect: [{always: {card: Forest, zone: hand}}, {outcomes: 1}]
---
source: Invigorate
players: {Ana: {battlefield: [Forest, Memnite], hand: [Invigorate]}}
script: [{cast: Invigorate}]
expect: [{always: [{player: Opponent, life: 23}, {card: Memnite, pt: 5/5}]}]
---
source: Invincible Hymn
players:
  Ana: {mana: {W: 8}, library: [3 Forest], hand: [Invincible Hymn]}
  Nik: {}
script: [{cast: Invincible Hymn}]
expect:
  - always: {player: Ana, life: 3}
---
source: Invoke Calamity
players: {Ana: {mana: {R: 5}, hand: [Invoke Calamity, Boltwave], graveyard: [Lava Axe, Flame Rift]}}
script: [{cast: Invoke Calamity}]
expect:
  - possible: [{card: Lava Axe, zone: exile}, {card: Boltwave, zone: exile}, {player: Opponent, life: 12}]
  - never: [{card: Lava Axe, zone: exile}, {card: Flame Rift, zone: exile}]
---
source: Invoke Despair
players:
  Ana: {mana: {B: 5}, hand: [Invoke Despair]}
  Nik: {battlefield: [Grizzly Bears]}
script: [{cast: Invoke Despair}]
expect:
  - always: [{card: Grizzly Bears, zone: graveyard}, {player: Nik, life: 16}, {zone: hand, player: Ana, count: 2}]
  - outcomes: 1
---
source: Invoke Justice
players:
  Ana: {mana: {W: 5}, graveyard: [Grizzly Bears], battlefield: [Hill Giant], hand: [Invoke Justice]}
  Nik: {}
script: [{cast: Invoke Justice, targets: [Grizzly Bears, Ana]}]
expect:
  - possible: [{card: Grizzly Bears, pt: 5/5}, {card: Hill Giant, pt: 4/4}]
  - outcomes: 5
---
source: Invoke the Ancients
players:
  Ana: {mana: {G: 5}, hand: [Invoke the Ancients]}
  Nik: {}
script: [{cast: Invoke the Ancients}]
expect:
  - always: {card: Spirit, count: 2, pt: 4/5}
  - possible: [{card: Spirit, has: reach}, {card: Spirit, has: trample}]
  - outcomes: 6
---
source: Ion Storm
players:
  Ana: {battlefield: [Ion Storm, {card: Hill Giant, counters: {+1/+1: 1, charge: 1, time: 1}}], mana: {R: 2}}
  Nik: {}
script: [{activate: Ion Storm, targets: [Nik]}]
expect: [{always: [{player: Nik, life: 18}, {card: Hill Giant, counters: {time: 1}}]}, {outcomes: 2}]
---
source: Iridian Maelstrom
players:
  Ana: {mana: {W: 1, U: 1, B: 1, R: 1, G: 1}, hand: [Iridian Maelstrom]}
  Nik: {battlefield: [Grizzly Bears, Fusion Elemental]}
script: [{cast: Iridian Maelstrom}]
expect:
  - always: [{card: Grizzly Bears, zone: graveyard}, {card: Fusion Elemental}]
  - outcomes: 1
---
source: "Irma, Part-Time Mutant"
players:
  Ana: {battlefield: ["Irma, Part-Time Mutant", Craw Wurm]}
  Nik: {}
turn: {before: begin_combat}
expect: [{possible: {card: "Irma, Part-Time Mutant", pt: 7/5}}, {always: {card: Craw Wurm, count: 1}}, {outcomes: 2}]
---
source: "Iron Fist, Living Weapon"
players: {Ana: {battlefield: ["Iron Fist, Living Weapon"], hand: [Giant Growth], mana: {G: 1}}, Nik: {}}
script: [{cast: Giant Growth}, {activate: "Iron Fist, Living Weapon", targets: [Nik]}]
expect: [{always: {player: Nik, life: 15}}]
---
source: Ironclaw Curse
turn: {before: blockers}
players:
  Ana: {battlefield: [{card: Grizzly Bears, attacking: true}, {card: Llanowar Elves, attacking: true}]}
  Nik: {battlefield: [Hill Giant, {card: Ironclaw Curse, attached_to: Hill Giant}]}
expect:
  - illegal: {block: [{card: Hill Giant, attacker: Grizzly Bears}]}
  - legal: {block: [{card: Hill Giant, attacker: Llanowar Elves}]}
---
source: Isareth the Awakener
players: {Ana: {battlefield: [Isareth the Awakener, Swamp], graveyard: [Mogg Fanatic, Grizzly Bears]}, Nik: {}}
script: [{attack: [Isareth the Awakener]}, {activate: Mogg Fanatic, targets: [Nik], at: main2}]
expect: [{always: {card: Mogg Fanatic, zone: exile}}]
---
source: Isengard Unleashed
players:
  Ana: {mana: {R: 5}, battlefield: [Grizzly Bears], hand: [Isengard Unleashed]}
  Nik: {}
script:
  - {cast: Isengard Unleashed}
  - {attack: [Grizzly Bears]}
expect:
  - always: {player: Nik, life: 14}
---
source: Isildur's Fateful Strike
players:
  Ana: {mana: {B: 4}, battlefield: ["Isamaru, Hound of Konda"], hand: [Isildur's Fateful Strike]}
  Nik: {battlefield: [Grizzly Bears], hand: [6 Forest]}
script: [{cast: Isildur's Fateful Strike, targets: [Grizzly Bears]}]
expect:
  - always: [{card: Grizzly Bears, zone: graveyard}, {card: Forest, zone: exile, count: 2}]
---
source: Island Sanctuary
turn: {number: 3, step: upkeep}
players:
  Ana: {battlefield: [Island Sanctuary]}
  Nik: {battlefield: [Grizzly Bears, Wind Drake], library: [Forest]}
script:
  - {choose: true}
until: {turn: 4, step: main1}
expect:
  - always: {zone: hand, player: Ana, count: 0}
  - illegal: {attack: [Grizzly Bears], by: Nik}
  - legal: {attack: [Wind Drake], by: Nik}
---
source: Isperia the Inscrutable
players: {Ana: {battlefield: [Isperia the Inscrutable], library: [Wind Drake, Grizzly Bears]}, Nik: {hand: [Forest]}}
script: [{attack: [Isperia the Inscrutable]}]
expect: [{possible: {card: Wind Drake, zone: hand}}, {never: {card: Grizzly Bears, zone: hand}}]
---
source: Isu the Abominable
players: {Ana: {battlefield: [Isu the Abominable], hand: [Snow-Covered Island], library: [Shock]}, Nik: {}}
script: [{play: Snow-Covered Island}]
expect: [{possible: {card: Isu the Abominable, pt: 6/6}}, {outcomes: 2}]
---
source: Ivory Gargoyle
players: {Ana: {hand: [Vindicate], mana: {W: 2, B: 1}, battlefield: [Ivory Gargoyle]}}
script: [{cast: Vindicate, targets: [Ivory Gargoyle]}]
until: {turn: 3, step: main1}
expect: [{always: [{card: Ivory Gargoyle}, {zone: hand, player: Ana, count: 0}]}, {outcomes: 1}]
---
source: "Ivy, Gleeful Spellthief"
players: {Ana: {battlefield: [Grizzly Bears], hand: [Giant Growth], mana: {G: 1}}, Nik: {battlefield: ["Ivy, Gleeful Spellthief"]}}
script: [{cast: Giant Growth, targets: [Grizzly Bears]}]
expect: [{possible: {card: "Ivy, Gleeful Spellthief", pt: 5/4}}, {outcomes: 2}]
---
source: Izzet Chemister
players:
  Ana: {battlefield: [Izzet Chemister], mana: {R: 2}, exile: [{card: Divination, count: 2, exiled_with: Izzet Chemister}]}
script: [{activate: Izzet Chemister, ability: 3}]
expect: [{possible: {zone: hand, count: 4}}, {outcomes: 3}]
---
source: Izzet Generatorium
players:
  Ana: {battlefield: [Izzet Generatorium, Bristling Hydra], counters: {energy: 3}, hand: [Attune with Aether], mana: {G: 1}, library: [Shock]}
script:
  - {activate: Bristling Hydra}
  - {expect: [{illegal: {activate: Izzet Generatorium}}]}
  - {cast: Attune with Aether}
  - {activate: Bristling Hydra}
  - {activate: Izzet Generatorium}
expect: [{always: {card: Shock, zone: hand}}, {outcomes: 1}]
