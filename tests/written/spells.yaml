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
source: Galvanic Discharge
players:
  Ana: {mana: {R: 1}, hand: [Galvanic Discharge]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Galvanic Discharge}]
expect:
  - possible: [{card: Hill Giant, zone: graveyard}, {player: Ana, counters: {energy: 0}}]
  - possible: [{card: Hill Giant, damage: 1}, {player: Ana, counters: {energy: 2}}]
  - outcomes: 4
---
source: Veil of Summer
turn: {player: Nik}
players:
  Ana: {mana: {G: 1}, battlefield: [Grizzly Bears], hand: [Veil of Summer]}
  Nik: {mana: {U: 1}, hand: [Unsummon]}
script: [{cast: Unsummon, by: Nik, targets: [Grizzly Bears]}, {cast: Veil of Summer, respond: true}]
expect:
  - always: [{card: Grizzly Bears}, {zone: hand, player: Ana, count: 1}]
  - outcomes: 1
---
source: Veil of Summer
turn: {player: Nik}
players:
  Ana: {mana: {G: 1}, battlefield: [Grizzly Bears], hand: [Veil of Summer]}
  Nik: {mana: {R: 1}, hand: [Shock]}
script: [{cast: Shock, by: Nik, targets: [Grizzly Bears]}, {cast: Veil of Summer, respond: true}]
expect:
  - always: [{card: Grizzly Bears, zone: graveyard}, {zone: hand, player: Ana, count: 0}]
  - outcomes: 1
---
source: Veil of Summer
players:
  Ana: {mana: {G: 1}, hand: [Veil of Summer, Ornithopter]}
  Nik: {mana: {U: 2}, hand: [Counterspell]}
script: [{cast: Veil of Summer}, {cast: Ornithopter}, {cast: Counterspell, respond: true}]
expect:
  - always: {card: Ornithopter}
  - outcomes: 1
---
source: Ad Nauseam
players:
  Ana: {mana: {B: 5}, library: [Grizzly Bears, Hill Giant], hand: [Ad Nauseam]}
script: [{cast: Ad Nauseam}]
expect:
  - possible: [{player: Ana, life: 18}, {zone: hand, count: 1}]
  - possible: [{player: Ana, life: 14}, {zone: hand, count: 2}]
  - outcomes: 2
---
source: Arcane Denial
turn: {player: Nik}
until: {turn: 2, step: upkeep}
players:
  Ana: {mana: {U: 2}, hand: [Arcane Denial]}
  Nik: {mana: {G: 2}, hand: [Grizzly Bears]}
script: [{cast: Grizzly Bears, by: Nik}, {cast: Arcane Denial, respond: true}]
expect:
  - always: [{card: Grizzly Bears, zone: graveyard}, {zone: hand, player: Ana, count: 1}]
  - possible: {zone: hand, player: Nik, count: 2}
  - outcomes: 3
---
source: Intuition
players:
  Ana: {mana: {U: 3}, library: [Forest, Island, Swamp], hand: [Intuition]}
script: [{cast: Intuition}]
expect:
  - always: [{zone: hand, count: 1}, {zone: graveyard, count: 3}]
  - outcomes: 3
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
source: Promise of Loyalty
players:
  Ana: {mana: {W: 5}, hand: [Promise of Loyalty]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
script: [{cast: Promise of Loyalty}, {attack: any, by: Nik, at: {turn: 2, step: attackers}}]
expect:
  - always: [{zone: battlefield, player: Nik, count: 1, counters: {vow: 1}}, {player: Ana, life: 20}]
  - outcomes: 2
---
source: Accumulate Wisdom
players:
  Ana: {mana: {U: 2}, library: [Forest, Island, Swamp], graveyard: [3 Accumulate Wisdom], hand: [Accumulate Wisdom]}
script: [{cast: Accumulate Wisdom}]
expect:
  - always: {zone: hand, count: 3}
  - outcomes: 1
---
source: Windfall
players:
  Ana: {mana: {U: 3}, hand: [Windfall, Forest]}
  Nik: {hand: [2 Island]}
script: [{cast: Windfall}]
expect:
  - always: [{zone: hand, player: Ana, count: 2}, {zone: hand, player: Nik, count: 2},
      {zone: graveyard, player: Nik, count: 2}]
  - outcomes: 1
---
source: Shatterskull Smashing
players:
  Ana: {mana: {R: 9}, hand: [Shatterskull Smashing]}
  Nik: {battlefield: [Craw Wurm, Ancient Brontodon]}
script: [{cast: Shatterskull Smashing, targets: [Craw Wurm, Ancient Brontodon], x: 7, divide: [4, 10]}]
expect:
  - always: {zone: graveyard, player: Nik, count: 2}
  - outcomes: 1
---
source: Approach of the Second Sun
players:
  Ana: {mana: {W: 14}, library: [], hand: [Approach of the Second Sun, Approach of the Second Sun]}
script: [{cast: Approach of the Second Sun}, {cast: Approach of the Second Sun}]
expect:
  - always: [{player: Ana, life: 27}, {player: Ana, result: won}]
  - outcomes: 1
---
source: Approach of the Second Sun
players:
  Ana: {mana: {W: 7}, library: [Forest], hand: [Approach of the Second Sun]}
script: [{cast: Approach of the Second Sun}]
expect:
  - always: [{player: Ana, life: 27}, {card: Approach of the Second Sun, zone: library}, {player: Ana, result: playing}]
  - outcomes: 1
---
source: Double Major
players:
  Ana: {mana: {W: 1, G: 1, U: 1}, hand: [Double Major, "Isamaru, Hound of Konda"]}
script: [{cast: Isamaru}, {cast: Double Major, respond: true}]
expect:
  - always: {card: "Isamaru, Hound of Konda", count: 2}
  - outcomes: 1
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
source: Inspiring Call
players:
  Ana: {mana: {G: 3}, battlefield: [{card: Grizzly Bears, counters: {+1/+1: 2}}, Hill Giant], hand: [Inspiring Call]}
script: [{cast: Inspiring Call}]
expect:
  - always: [{zone: hand, count: 1}, {card: Grizzly Bears, has: indestructible},
      {card: Hill Giant, lacks: indestructible}]
  - outcomes: 1
---
source: Explore the Vastlands
players:
  Ana: {mana: {R: 3}, library: [Forest, Shock, Grizzly Bears], hand: [Explore the Vastlands]}
  Nik: {library: [Island]}
script: [{cast: Explore the Vastlands}]
expect:
  - always: [{player: Ana, life: 23}, {player: Nik, life: 23}, {card: Grizzly Bears, zone: library}]
  - possible: [{zone: hand, player: Ana, count: 2}, {zone: hand, player: Nik, count: 1}]
  - outcomes: 8
---
source: Consult the Star Charts
players:
  Ana: {mana: {U: 4}, battlefield: [{card: Plains, count: 2, tapped: true}], library: [Forest, Island, Swamp],
      hand: [Consult the Star Charts]}
script: [{cast: Consult the Star Charts, with: [kicker]}]
expect:
  - always: [{zone: hand, count: 2}, {card: Swamp, zone: library}]
  - outcomes: 1
---
source: Saw in Half
players:
  Ana: {mana: {B: 3}, hand: [Saw in Half]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Saw in Half}]
expect:
  - always: {card: Hill Giant, player: Nik, count: 2, pt: 2/2, token: true}
  - outcomes: 1
---
source: Living Death
players:
  Ana: {mana: {B: 5}, battlefield: [Grizzly Bears], graveyard: [Hill Giant], hand: [Living Death]}
  Nik: {battlefield: [Savannah Lions], graveyard: [Craw Wurm]}
script: [{cast: Living Death}]
expect:
  - always: [{card: Grizzly Bears, zone: graveyard}, {card: Hill Giant, player: Ana}, {card: Craw Wurm, player: Nik},
      {card: Savannah Lions, zone: graveyard}]
  - outcomes: 1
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
source: Seize the Spotlight
players:
  Ana: {mana: {R: 3}, hand: [Seize the Spotlight]}
  Nik: {battlefield: [{card: Grizzly Bears, tapped: true}]}
  Eve: {battlefield: [Hill Giant]}
script: [{cast: Seize the Spotlight}]
expect:
  - possible: [{card: Grizzly Bears, player: Ana, has: haste, tapped: false}, {card: Treasure, count: 1},
      {zone: hand, count: 1}]
  - possible: {card: Treasure, count: 2}
  - possible: {zone: battlefield, player: Ana, count: 2, is: creature}
  - outcomes: 4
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
source: Leadership Vacuum
variant: commander
players:
  Ana: {mana: {U: 3}, hand: [Leadership Vacuum]}
  Nik: {battlefield: [{card: "Isamaru, Hound of Konda", commander: true}, Grizzly Bears]}
script: [{cast: Leadership Vacuum, targets: [Nik]}]
expect:
  - always: [{card: "Isamaru, Hound of Konda", zone: command}, {card: Grizzly Bears},
      {zone: hand, player: Ana, count: 1}]
  - outcomes: 1
---
source: Embiggen
players:
  Ana: {mana: {G: 1}, battlefield: [Ornithopter], hand: [Embiggen]}
script: [{cast: Embiggen}]
expect:
  - always: {card: Ornithopter, pt: 3/5}
  - outcomes: 1
---
source: Legerdemain
players:
  Ana: {mana: {U: 4}, battlefield: [Grizzly Bears], hand: [Legerdemain]}
  Nik: {battlefield: [Hill Giant, Sol Ring]}
script: [{cast: Legerdemain, targets: [Grizzly Bears]}]
expect:
  - always: [{card: Grizzly Bears, player: Nik}, {card: Hill Giant, player: Ana}, {card: Sol Ring, player: Nik}]
  - outcomes: 1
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
source: Dance of the Manse
players:
  Ana: {mana: {W: 7, U: 1}, graveyard: [Sol Ring], hand: [Dance of the Manse]}
script: [{cast: Dance of the Manse, targets: [Sol Ring], x: 6}]
expect:
  - always: {card: Sol Ring, pt: 4/4, is: artifact}
  - outcomes: 1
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
source: Scheming Symmetry
players:
  Ana: {mana: {B: 1}, library: [Forest, Island], hand: [Scheming Symmetry]}
  Nik: {library: [Swamp, Plains]}
script: [{cast: Scheming Symmetry}]
expect:
  - always: {zone: library, player: Nik, count: 2}
  - outcomes: 4
---
source: Great Train Heist
players:
  Ana: {mana: {R: 4}, battlefield: [2 Grizzly Bears], hand: [Great Train Heist]}
  Nik: {}
script: [{cast: Great Train Heist, modes: [2, 3]}, {attack: [Grizzly Bears, Grizzly Bears]}]
expect:
  - always: [{player: Nik, life: 14}, {card: Treasure, count: 2, tapped: true}]
  - outcomes: 1
---
source: Esper Origins
players:
  Ana: {mana: {G: 2}, library: [], hand: [Esper Origins]}
script: [{cast: Esper Origins}]
expect:
  - always: [{player: Ana, life: 22}, {card: Esper Origins, zone: graveyard}]
  - outcomes: 1
---
source: Esper Origins
players:
  Ana: {mana: {G: 6}, library: [], hand: [Esper Origins]}
script: [{cast: Esper Origins}, {cast: Esper Origins}]
expect:
  - always: [{player: Ana, life: 24}, {zone: battlefield, count: 1, is: enchantment, counters: {finality: 1}}]
  - outcomes: 1
---
source: Lim-Dûl's Vault
players:
  Ana: {mana: {U: 1, B: 1}, life: 2, library: [5 Forest, Island], hand: [Lim-Dûl's Vault]}
script: [{cast: Lim-Dûl's Vault}]
expect:
  - possible: {player: Ana, life: 1}
  - possible: {player: Ana, life: 2}
  - possible: {player: Ana, result: lost}
---
source: Anoint with Affliction
players:
  Ana: {mana: {B: 2}, hand: [Anoint with Affliction]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant], counters: {poison: 2}}
script: [{cast: Anoint with Affliction}]
expect:
  - always: {card: Hill Giant}
  - possible: {card: Grizzly Bears, zone: exile}
  - outcomes: 2
---
source: Anoint with Affliction
players:
  Ana: {mana: {B: 2}, hand: [Anoint with Affliction]}
  Nik: {battlefield: [Hill Giant], counters: {poison: 3}}
script: [{cast: Anoint with Affliction}]
expect:
  - always: {card: Hill Giant, zone: exile}
  - outcomes: 1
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
source: Comet Storm
players:
  Ana: {mana: {R: 5}, hand: [Comet Storm]}
  Nik: {battlefield: [Grizzly Bears]}
script: [{cast: Comet Storm, targets: [Nik, Grizzly Bears], x: 2}]
expect:
  - always: [{player: Nik, life: 18}, {card: Grizzly Bears, zone: graveyard}]
  - outcomes: 1
---
source: Call the Coppercoats
players:
  Ana: {mana: {W: 3}, hand: [Call the Coppercoats]}
  Nik: {battlefield: [2 Grizzly Bears]}
  Eve: {battlefield: [Hill Giant]}
script: [{cast: Call the Coppercoats, targets: [Nik]}]
expect:
  - always: {zone: battlefield, player: Ana, count: 2, pt: 1/1}
  - outcomes: 1
---
source: Ezuri's Predation
players:
  Ana: {mana: {G: 8}, hand: [Ezuri's Predation]}
  Nik: {battlefield: [Grizzly Bears, Craw Wurm]}
script: [{cast: Ezuri's Predation}]
expect:
  - always: [{zone: graveyard, player: Nik, count: 2}, {zone: battlefield, player: Ana, count: 1, damage: 2}]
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
source: Cataclysm
players:
  Ana: {mana: {W: 4}, hand: [Cataclysm]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant, 2 Forest, Jace Beleren]}
script: [{cast: Cataclysm}]
expect:
  - always: [{card: Forest, count: 1}, {card: Jace Beleren, zone: graveyard},
      {zone: battlefield, player: Nik, count: 2}]
  - outcomes: 2
---
source: Cache Grab
players:
  Ana: {mana: {G: 2}, library: [Squirrel Mob, Forest, 2 Shock], hand: [Cache Grab]}
script: [{cast: Cache Grab}]
expect:
  - possible: [{card: Food}, {card: Squirrel Mob, zone: hand}]
  - never: [{card: Food}, {card: Forest, zone: hand}]
  - outcomes: 3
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
source: Last Rites
players:
  Ana: {mana: {B: 3}, hand: [Last Rites, Forest]}
  Nik: {hand: [Island, Shock, Grizzly Bears]}
script: [{cast: Last Rites, targets: [Nik]}]
expect:
  - always: {card: Island, zone: hand}
  - possible: [{card: Forest, zone: graveyard}, {zone: graveyard, player: Nik, count: 1}]
  - outcomes: 3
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
source: Harsh Mercy
players:
  Ana: {mana: {W: 3}, battlefield: [Grizzly Bears], hand: [Harsh Mercy]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
script: [{cast: Harsh Mercy}]
expect:
  - possible: [{card: Grizzly Bears, count: 2}, {card: Hill Giant, player: Nik}]
  - never: {card: Grizzly Bears, count: 1}
  - outcomes: 4
---
source: Winds of Abandon
players:
  Ana: {mana: {W: 6}, battlefield: [Savannah Lions], hand: [Winds of Abandon]}
  Nik: {battlefield: [2 Grizzly Bears], library: [3 Forest]}
script: [{cast: Winds of Abandon, with: [overload]}]
expect:
  - always: [{zone: exile, count: 2}, {card: Savannah Lions}]
  - possible: {card: Forest, player: Nik, count: 2, tapped: true}
  - outcomes: 3
---
source: See the Truth
players:
  Ana: {mana: {U: 2}, library: [Forest, Island, Swamp], hand: [See the Truth]}
script: [{cast: See the Truth}]
expect:
  - always: {zone: hand, count: 1}
  - outcomes: 6
---
source: Avacyn's Judgment
players:
  Ana: {mana: {R: 2}, hand: [Avacyn's Judgment]}
  Nik: {}
script: [{cast: Avacyn's Judgment, targets: [Ana, Nik]}]
expect:
  - always: [{player: Ana, life: 19}, {player: Nik, life: 19}]
  - outcomes: 1
---
source: Stick Together
players:
  Ana: {mana: {W: 5}, hand: [Stick Together]}
  Nik: {battlefield: [Grizzly Bears, 2 Fugitive Wizard]}
script: [{cast: Stick Together}]
expect:
  - always: {card: Grizzly Bears, zone: graveyard}
  - possible: {card: Fugitive Wizard, count: 1}
  - outcomes: 2
---
source: Silkguard
players:
  Ana: {mana: {G: 2}, battlefield: [Grizzly Bears, Hill Giant, Bonesplitter], hand: [Silkguard]}
script: [{cast: Silkguard, targets: [Grizzly Bears], x: 1}]
expect:
  - always: [{card: Grizzly Bears, has: hexproof}, {card: Bonesplitter, has: hexproof},
      {card: Hill Giant, lacks: hexproof}]
  - outcomes: 1
---
source: Vanish into Memory
turn: {number: 2, player: Nik}
until: {turn: 3, step: upkeep}
players:
  Ana: {mana: {W: 3, U: 1}, library: [6 Forest], hand: [Vanish into Memory]}
  Nik: {battlefield: [Craw Wurm]}
script: [{cast: Vanish into Memory}]
expect:
  - always: [{card: Craw Wurm, player: Nik}, {zone: hand, player: Ana, count: 2}]
  - outcomes: 1
---
source: Abuelo's Awakening
players:
  Ana: {mana: {W: 5}, graveyard: [Sol Ring], hand: [Abuelo's Awakening]}
script: [{cast: Abuelo's Awakening, x: 1}]
expect:
  - always: {card: Sol Ring, pt: 2/2, has: flying, is: Spirit}
  - outcomes: 1
---
source: Alpha Brawl
players:
  Ana: {mana: {R: 8}, battlefield: [Savannah Lions], hand: [Alpha Brawl]}
  Nik: {battlefield: [Craw Wurm, 2 Grizzly Bears]}
script: [{cast: Alpha Brawl, targets: [Craw Wurm]}]
expect:
  - always: [{zone: graveyard, player: Nik, count: 3}, {card: Savannah Lions}]
  - outcomes: 1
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
source: Legion Leadership
players:
  Ana: {mana: {R: 2}, battlefield: [Hill Giant], hand: [Legion Leadership]}
script: [{cast: Legion Leadership}]
expect:
  - always: {card: Hill Giant, pt: 6/3, has: first strike}
  - outcomes: 1
---
source: March of Progress
players:
  Ana: {mana: {U: 7}, battlefield: [Ornithopter, Memnite, Grizzly Bears], hand: [March of Progress]}
script: [{cast: March of Progress, with: [overload]}]
expect:
  - always: [{card: Ornithopter, count: 2}, {card: Memnite, count: 2}, {card: Grizzly Bears, count: 1}]
  - outcomes: 1
---
source: Moonmist
players:
  Ana: {mana: {G: 2}, battlefield: [Grizzly Bears, Village Ironsmith, Young Wolf], hand: [Moonmist]}
  Nik: {}
script: [{cast: Moonmist}, {attack: [Grizzly Bears, Ironfang, Young Wolf]}]
expect:
  - always: {player: Nik, life: 16}
  - outcomes: 1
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
source: Silence the Believers
players:
  Ana: {mana: {B: 4}, hand: [Silence the Believers]}
  Nik: {battlefield: [Grizzly Bears, {card: Holy Strength, attached_to: Grizzly Bears}]}
script: [{cast: Silence the Believers, targets: [Grizzly Bears]}]
expect:
  - always: {zone: exile, count: 2}
  - outcomes: 1
---
source: Suppression Ray
players:
  Ana: {mana: {W: 5}, counters: {energy: 1}, hand: [Suppression Ray]}
  Nik: {battlefield: [2 Grizzly Bears]}
script: [{cast: Suppression Ray, targets: [Nik]}]
expect:
  - always: {card: Grizzly Bears, count: 2, tapped: true}
  - possible: {card: Grizzly Bears, count: 1, counters: {stun: 1}}
  - outcomes: 3
---
source: Wrath of the Skies
players:
  Ana: {mana: {W: 3}, counters: {energy: 1}, hand: [Wrath of the Skies]}
  Nik: {battlefield: [Ornithopter, Grizzly Bears, Hill Giant, Forest]}
script: [{cast: Wrath of the Skies, x: 1}]
expect:
  - always: [{card: Ornithopter, zone: graveyard}, {card: Hill Giant}, {card: Forest}]
  - possible: [{card: Grizzly Bears, zone: graveyard}, {player: Ana, counters: {energy: 0}}]
  - outcomes: 3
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
source: Invoke Despair
players:
  Ana: {mana: {B: 5}, hand: [Invoke Despair]}
  Nik: {battlefield: [Grizzly Bears]}
script: [{cast: Invoke Despair}]
expect:
  - always: [{card: Grizzly Bears, zone: graveyard}, {player: Nik, life: 16}, {zone: hand, player: Ana, count: 2}]
  - outcomes: 1
---
source: Provoke the Trolls
players:
  Ana: {mana: {R: 4}, battlefield: [Craw Wurm], hand: [Provoke the Trolls]}
script: [{cast: Provoke the Trolls, targets: [Craw Wurm]}]
expect:
  - always: {card: Craw Wurm, pt: 11/4, damage: 3}
  - outcomes: 1
---
source: Analyze the Pollen
players:
  Ana: {mana: {G: 1}, library: [Grizzly Bears, Forest], graveyard: [2 Hill Giant], hand: [Analyze the Pollen]}
script: [{cast: Analyze the Pollen}]
expect:
  - possible: [{card: Grizzly Bears, zone: hand}, {zone: exile, count: 2}]
  - never: [{card: Grizzly Bears, zone: hand}, {zone: exile, count: 0}]
  - outcomes: 5
---
source: Roots of Wisdom
players:
  Ana: {mana: {G: 2}, library: [3 Shock, Grizzly Bears], hand: [Roots of Wisdom]}
script: [{cast: Roots of Wisdom}]
expect:
  - always: {card: Grizzly Bears, zone: hand}
  - outcomes: 1
---
source: Vengeful Regrowth
players:
  Ana: {mana: {G: 6}, graveyard: [Forest, Island], hand: [Vengeful Regrowth]}
script: [{cast: Vengeful Regrowth, targets: [Forest, Island]}]
expect:
  - always: [{zone: battlefield, count: 2, pt: 4/2, has: reach}, {zone: battlefield, count: 2, tapped: true}]
  - outcomes: 1
---
source: Mathemagics
players:
  Ana: {mana: {U: 8}, hand: [Mathemagics]}
  Nik: {}
script: [{cast: Mathemagics, targets: [Nik], x: 3}]
expect:
  - always: {zone: hand, player: Nik, count: 8}
  - outcomes: 1
---
source: Strategic Betrayal
players:
  Ana: {mana: {B: 2}, hand: [Strategic Betrayal]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant], graveyard: [Forest]}
script: [{cast: Strategic Betrayal}]
expect:
  - always: [{zone: exile, count: 2}, {card: Forest, zone: exile}]
  - outcomes: 2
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
source: Notorious Throng
players:
  Ana: {mana: {U: 4, R: 1}, hand: [Notorious Throng, Shock]}
  Nik: {}
script: [{cast: Shock, targets: [Nik]}, {cast: Notorious Throng}]
expect:
  - always: {zone: battlefield, count: 2, has: flying}
  - outcomes: 1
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
source: Song of Inspiration
players:
  Ana: {mana: {G: 5}, graveyard: [Grizzly Bears, Hill Giant], hand: [Song of Inspiration]}
script: [{cast: Song of Inspiration, targets: [Grizzly Bears, Hill Giant]}]
expect:
  - always: {zone: hand, count: 2}
  - possible: {player: Ana, life: 26}
  - outcomes: 2
---
source: Warp World
players:
  Ana: {mana: {R: 8}, battlefield: [{token: Food}], library: [Glorious Anthem, Shock, Forest], hand: [Warp World]}
  Nik: {battlefield: [Grizzly Bears], library: []}
script: [{cast: Warp World}]
expect:
  - possible: {card: Glorious Anthem, player: Ana}
  - possible: {zone: battlefield, player: Ana, count: 0}
  - always: {card: Grizzly Bears, player: Nik}
  - outcomes: 3
---
source: Cut Short
players:
  Ana: {mana: {W: 3}, battlefield: [Jace Beleren], hand: [Cut Short]}
  Nik: {battlefield: [Grizzly Bears, {card: Hill Giant, tapped: true}]}
script: [{activate: Jace Beleren, ability: "+2"}, {cast: Cut Short}]
expect:
  - always: {card: Grizzly Bears}
  - possible: {card: Jace Beleren, zone: graveyard}
  - possible: {card: Hill Giant, zone: graveyard}
  - outcomes: 2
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
source: Cosmic Intervention
turn: {player: Nik}
until: end
players:
  Ana: {mana: {W: 4}, battlefield: [Grizzly Bears], hand: [Cosmic Intervention]}
  Nik: {mana: {R: 1}, hand: [Shock]}
script: [{cast: Shock, by: Nik, targets: [Grizzly Bears]}, {cast: Cosmic Intervention, respond: true}]
expect:
  - always: {card: Grizzly Bears, damage: 0}
  - outcomes: 1
---
source: Expand the Sphere
players:
  Ana: {mana: {G: 4}, library: [Forest], battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1}}],
      hand: [Expand the Sphere]}
script: [{cast: Expand the Sphere}]
expect:
  - possible: [{card: Forest}, {card: Grizzly Bears, pt: 4/4}]
  - never: [{card: Forest}, {card: Grizzly Bears, pt: 5/5}]
  - possible: {card: Grizzly Bears, pt: 5/5}
  - outcomes: 5
---
source: Showstopping Surprise
players:
  Ana: {mana: {R: 5}, battlefield: [{card: Craw Wurm, face_down: true}], hand: [Showstopping Surprise]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Showstopping Surprise}]
expect:
  - always: [{card: Hill Giant, zone: graveyard}, {card: Craw Wurm, damage: 0}]
  - outcomes: 1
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
source: Celestial Judgment
players:
  Ana: {mana: {W: 6}, hand: [Celestial Judgment]}
  Nik: {battlefield: [Grizzly Bears, Savannah Lions, Hill Giant]}
script: [{cast: Celestial Judgment}]
expect:
  - always: [{card: Hill Giant}, {zone: battlefield, count: 2}]
  - outcomes: 2
---
source: Change of Plans
players:
  Ana: {mana: {U: 3}, battlefield: [Grizzly Bears], library: [Shock], hand: [Change of Plans]}
script: [{cast: Change of Plans, x: 1}]
expect:
  - always: {card: Shock, zone: graveyard}
  - possible: {card: Grizzly Bears, pt: 3/3}
  - possible: {card: Grizzly Bears, count: 0}
  - outcomes: 2
---
source: Empty the Laboratory
players:
  Ana: {mana: {U: 4}, battlefield: [Walking Corpse], library: [Grizzly Bears, 2 Scathe Zombies],
      hand: [Empty the Laboratory]}
script: [{cast: Empty the Laboratory, x: 2}]
expect:
  - always: [{card: Walking Corpse, zone: graveyard}, {card: Scathe Zombies, count: 1},
      {card: Grizzly Bears, zone: library}]
  - outcomes: 1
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
source: Ghouls' Night Out
players:
  Ana: {mana: {B: 5}, graveyard: [Grizzly Bears], hand: [Ghouls' Night Out]}
  Nik: {graveyard: [Hill Giant, Craw Wurm]}
script: [{cast: Ghouls' Night Out}]
expect:
  - always: {zone: battlefield, player: Ana, count: 2, is: [Zombie, black], has: decayed}
  - outcomes: 2
---
source: Breach the Multiverse
players:
  Ana: {mana: {B: 7}, library: [Grizzly Bears], hand: [Breach the Multiverse]}
  Nik: {library: [Hill Giant, Forest]}
script: [{cast: Breach the Multiverse}]
expect:
  - always: {zone: battlefield, player: Ana, count: 2, is: Phyrexian}
  - outcomes: 1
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
source: Reins of Power
players:
  Ana: {mana: {U: 4}, battlefield: [Grizzly Bears], hand: [Reins of Power]}
  Nik: {battlefield: [{card: Hill Giant, tapped: true}]}
script: [{cast: Reins of Power}]
expect:
  - always: [{card: Grizzly Bears, player: Nik}, {card: Hill Giant, player: Ana, has: haste, tapped: false}]
  - outcomes: 1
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
source: Summary Dismissal
turn: {player: Nik}
players:
  Ana: {mana: {U: 4}, hand: [Summary Dismissal]}
  Nik: {mana: {R: 1}, battlefield: [Monastery Swiftspear], hand: [Shock]}
script: [{cast: Shock, by: Nik, targets: [Ana]}, {cast: Summary Dismissal, respond: true}]
expect:
  - always: [{card: Shock, zone: exile}, {card: Monastery Swiftspear, pt: 1/2},
      {card: Summary Dismissal, zone: graveyard}]
  - outcomes: 1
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
source: Collision of Realms
players:
  Ana: {mana: {R: 7}, library: [Craw Wurm], hand: [Collision of Realms]}
  Nik: {battlefield: [Grizzly Bears], library: [Hill Giant]}
script: [{cast: Collision of Realms}]
expect:
  - always: {zone: battlefield, count: 1}
  - possible: {card: Hill Giant, player: Nik}
  - outcomes: 2
---
source: Plunge into Darkness
players:
  Ana: {mana: {B: 2}, life: 3, library: [Forest, Island], hand: [Plunge into Darkness]}
script: [{cast: Plunge into Darkness, modes: [2]}]
expect:
  - possible: [{player: Ana, life: 1}, {card: Island, zone: hand}, {card: Forest, zone: exile}]
  - never: [{player: Ana, life: 2}, {card: Island, zone: hand}]
---
source: Spoils of the Vault
players:
  Ana: {mana: {B: 1}, library: [Forest, Island, Swamp], hand: [Spoils of the Vault]}
script: [{cast: Spoils of the Vault}]
expect:
  - possible: [{card: Island, zone: hand}, {player: Ana, life: 19}, {card: Swamp, zone: library}]
  - possible: [{zone: exile, count: 3}, {player: Ana, life: 17}]
  - outcomes: 4
---
source: "Ultimate Magic: Meteor"
players:
  Ana: {mana: {R: 6}, hand: ["Ultimate Magic: Meteor"]}
  Nik: {battlefield: [Craw Wurm, Forest]}
script: [{cast: "Ultimate Magic: Meteor"}]
expect:
  - always: [{card: Craw Wurm, zone: graveyard}, {card: Forest}]
  - outcomes: 1
---
source: Rise and Shine
players:
  Ana: {mana: {U: 6}, battlefield: [Bonesplitter, Ornithopter], hand: [Rise and Shine]}
script: [{cast: Rise and Shine, with: [overload]}]
expect:
  - always: [{card: Bonesplitter, pt: 4/4}, {card: Ornithopter, pt: 0/2}]
  - outcomes: 1
---
source: Sadistic Shell Game
players:
  Ana: {mana: {B: 5}, battlefield: [Savannah Lions], hand: [Sadistic Shell Game]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
script: [{cast: Sadistic Shell Game}]
expect:
  - always: {card: Savannah Lions}
  - possible: {zone: graveyard, player: Nik, count: 2}
  - outcomes: 3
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
source: Windgrace's Judgment
players:
  Ana: {mana: {B: 4, G: 1}, hand: [Windgrace's Judgment]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
  Eve: {battlefield: [Sol Ring]}
script: [{cast: Windgrace's Judgment}]
expect:
  - possible: [{zone: graveyard, player: Nik, count: 1}, {zone: graveyard, player: Eve, count: 1}]
  - never: {zone: graveyard, player: Nik, count: 2}
  - outcomes: 6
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
source: Aberrant Return
players:
  Ana: {mana: {B: 6}, graveyard: [Craw Wurm], hand: [Aberrant Return]}
  Nik: {graveyard: [Hill Giant]}
script: [{cast: Aberrant Return, targets: [Hill Giant, Craw Wurm]}]
expect:
  - always: [{card: Hill Giant, player: Ana, pt: 2/2}, {card: Craw Wurm, pt: 5/3}]
  - outcomes: 1
---
source: Eventide's Shadow
players:
  Ana: {mana: {B: 5}, hand: [Eventide's Shadow]}
  Nik: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 2}}]}
script: [{cast: Eventide's Shadow}]
expect:
  - possible: [{player: Ana, life: 18}, {zone: hand, count: 2}, {card: Grizzly Bears, pt: 2/2}]
  - outcomes: 3
---
source: Strength of the Tajuru
players:
  Ana: {mana: {G: 5}, battlefield: [Grizzly Bears, Hill Giant], hand: [Strength of the Tajuru]}
script: [{cast: Strength of the Tajuru, targets: [Grizzly Bears, Hill Giant], x: 2}]
expect:
  - always: [{card: Grizzly Bears, pt: 4/4}, {card: Hill Giant, pt: 5/5}]
  - outcomes: 1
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
source: Flamethrower Sonata
players:
  Ana: {mana: {R: 2}, hand: [Flamethrower Sonata, Divination]}
  Nik: {battlefield: [Craw Wurm]}
script: [{cast: Flamethrower Sonata}]
expect:
  - always: [{card: Craw Wurm, damage: 3}, {zone: hand, count: 1}]
  - outcomes: 1
---
source: Localized Destruction
players:
  Ana: {mana: {W: 5}, battlefield: [Ornithopter, Llanowar Elves, Grizzly Bears], hand: [Localized Destruction]}
script: [{cast: Localized Destruction}]
expect:
  - always: [{card: Ornithopter, zone: graveyard}, {card: Grizzly Bears, zone: graveyard}]
  - possible: {card: Llanowar Elves}
  - outcomes: 2
---
source: Winds of Change
players:
  Ana: {mana: {R: 1}, hand: [Winds of Change, Forest], library: [Island]}
  Nik: {hand: [2 Swamp], library: []}
script: [{cast: Winds of Change}]
expect:
  - always: [{zone: hand, player: Ana, count: 1}, {zone: hand, player: Nik, count: 2}]
  - possible: {card: Island, zone: hand}
  - outcomes: 2
---
source: Molten Psyche
players:
  Ana: {mana: {R: 3}, battlefield: [3 Ornithopter], library: [], hand: [Molten Psyche]}
  Nik: {hand: [2 Swamp], library: []}
script: [{cast: Molten Psyche}]
expect:
  - always: [{player: Nik, life: 18}, {zone: hand, player: Nik, count: 2}]
  - outcomes: 1
---
source: Pyretic Charge
players:
  Ana: {mana: {R: 5}, battlefield: [Grizzly Bears], hand: [Pyretic Charge, 2 Forest]}
script: [{cast: Pyretic Charge}]
expect:
  - always: [{zone: hand, count: 4}, {card: Grizzly Bears, pt: 4/2}]
  - outcomes: 1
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
source: Espers to Magicite
players:
  Ana: {mana: {B: 4}, hand: [Espers to Magicite]}
  Nik: {graveyard: [Grizzly Bears, Forest]}
script: [{cast: Espers to Magicite}]
expect:
  - always: {zone: exile, count: 2}
  - possible: {card: Grizzly Bears, player: Ana, is: artifact, is_not: creature}
  - outcomes: 2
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
source: Snort
players:
  Ana: {mana: {R: 4}, hand: [Snort]}
  Nik: {}
script: [{cast: Snort}]
expect:
  - always: {player: Ana, life: 20}
  - possible: [{player: Nik, life: 15}, {zone: hand, player: Nik, count: 5}]
  - never: [{player: Nik, life: 15}, {zone: hand, player: Nik, count: 0}]
  - outcomes: 4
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
source: The Five Doctors
players:
  Ana: {mana: {G: 6}, library: [Changeling Outcast, Grizzly Bears], graveyard: [Universal Automaton],
      hand: [The Five Doctors]}
script: [{cast: The Five Doctors}]
expect:
  - possible: {zone: hand, count: 2}
  - always: {card: Grizzly Bears, zone: library}
---
source: Comeuppance
turn: {player: Nik}
players:
  Ana: {mana: {W: 4}, hand: [Comeuppance]}
  Nik: {mana: {R: 1}, hand: [Shock]}
script: [{cast: Shock, by: Nik, targets: [Ana]}, {cast: Comeuppance, respond: true}]
expect:
  - always: [{player: Ana, life: 20}, {player: Nik, life: 18}]
  - outcomes: 1
---
source: Comeuppance
turn: {player: Nik, step: attackers}
players:
  Ana: {mana: {W: 4}, hand: [Comeuppance]}
  Nik: {battlefield: [{card: Grizzly Bears, attacking: true}]}
script: [{cast: Comeuppance}]
expect:
  - always: [{player: Ana, life: 20}, {player: Nik, life: 20}, {card: Grizzly Bears, zone: graveyard}]
  - outcomes: 1
---
source: Endless Detour
turn: {player: Nik}
players:
  Ana: {mana: {G: 1, W: 1, U: 1}, hand: [Endless Detour]}
  Nik: {mana: {G: 2}, library: [Forest], hand: [Grizzly Bears]}
script: [{cast: Grizzly Bears, by: Nik}, {cast: Endless Detour, respond: true}]
expect:
  - always: {card: Grizzly Bears, zone: library}
  - outcomes: 2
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
source: Yuna's Whistle
players:
  Ana: {mana: {G: 3}, battlefield: [Grizzly Bears], library: [Forest, Hill Giant], hand: [Yuna's Whistle]}
script: [{cast: Yuna's Whistle}]
expect:
  - always: [{card: Hill Giant, zone: hand}, {card: Grizzly Bears, pt: 6/6}]
  - outcomes: 1
---
source: Calibrated Blast
players:
  Ana: {mana: {R: 3}, library: [Forest, Hill Giant], hand: [Calibrated Blast]}
  Nik: {}
script: [{cast: Calibrated Blast}]
expect:
  - possible: {player: Nik, life: 16}
  - always: {card: Hill Giant, zone: library}
  - outcomes: 2
---
source: Explosive Revelation
players:
  Ana: {mana: {R: 5}, library: [Forest, Hill Giant], hand: [Explosive Revelation]}
  Nik: {}
script: [{cast: Explosive Revelation, targets: [Nik]}]
expect:
  - always: [{player: Nik, life: 16}, {card: Hill Giant, zone: hand}]
  - outcomes: 1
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
source: Impending Flux
players:
  Ana: {mana: {R: 6}, graveyard: [Strike It Rich], hand: [Impending Flux]}
  Nik: {battlefield: [Grizzly Bears]}
script: [{cast: Strike It Rich}, {cast: Impending Flux}]
expect:
  - always: [{player: Nik, life: 18}, {card: Grizzly Bears, zone: graveyard}]
  - outcomes: 1
---
source: Mutational Advantage
turn: {player: Nik}
players:
  Ana: {mana: {G: 2, U: 1}, battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1}}, Savannah Lions],
      hand: [Mutational Advantage]}
  Nik: {mana: {R: 2}, hand: [Pyroclasm]}
script: [{cast: Pyroclasm, by: Nik}, {cast: Mutational Advantage, respond: true}]
expect:
  - always: [{card: Grizzly Bears, damage: 0, has: hexproof}, {card: Savannah Lions, zone: graveyard}]
  - outcomes: 2
---
source: Absorb Identity
players:
  Ana: {mana: {U: 2}, battlefield: [Universal Automaton], hand: [Absorb Identity]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Absorb Identity, targets: [Hill Giant]}]
expect:
  - always: {card: Hill Giant, zone: hand}
  - possible: {card: Hill Giant, player: Ana}
  - outcomes: 2
---
source: Balance
players:
  Ana: {mana: {W: 2}, battlefield: [Forest, Grizzly Bears], hand: [Balance]}
  Nik: {battlefield: [3 Island], hand: [2 Shock]}
script: [{cast: Balance}]
expect:
  - always: [{card: Forest, count: 1}, {card: Island, count: 1}, {zone: hand, count: 0},
      {card: Grizzly Bears, zone: graveyard}]
  - outcomes: 1
---
source: Balancing Act
players:
  Ana: {mana: {W: 4}, battlefield: [Forest, Grizzly Bears], hand: [Balancing Act]}
  Nik: {battlefield: [2 Island, Hill Giant], hand: [Shock]}
script: [{cast: Balancing Act}]
expect:
  - always: [{zone: battlefield, player: Nik, count: 2}, {zone: hand, count: 0}]
  - outcomes: 2
---
source: Bound
players:
  Ana: {mana: {B: 4, G: 1}, battlefield: [Watchwolf], graveyard: [2 Forest], hand: [Bound]}
script: [{cast: Bound}]
expect:
  - possible: {zone: hand, count: 2}
  - never: {zone: hand, count: 3}
  - always: {zone: exile, count: 1}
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
source: Increasing Vengeance
players:
  Ana: {mana: {R: 3}, hand: [Increasing Vengeance, Shock]}
  Nik: {}
script: [{cast: Shock, targets: [Nik]}, {cast: Increasing Vengeance, respond: true}]
expect:
  - possible: {player: Nik, life: 16}
  - never: {player: Nik, life: 14}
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
source: Lae'zel's Acrobatics
until: end
players:
  Ana: {mana: {W: 4}, battlefield: [Venerable Monk], hand: [Lae'zel's Acrobatics]}
script: [{cast: Lae'zel's Acrobatics}]
expect:
  - always: {card: Venerable Monk}
  - possible: {player: Ana, life: 22}
  - possible: {player: Ana, life: 24}
  - outcomes: 2
---
source: Mogg Infestation
players:
  Ana: {mana: {R: 5}, hand: [Mogg Infestation]}
  Nik: {battlefield: [2 Grizzly Bears, Darksteel Myr]}
script: [{cast: Mogg Infestation, targets: [Nik]}]
expect:
  - always: {card: Goblin, player: Nik, count: 4}
  - outcomes: 1
---
source: Necromantic Summons
players:
  Ana: {mana: {B: 5}, graveyard: [2 Shock], hand: [Necromantic Summons]}
  Nik: {graveyard: [Grizzly Bears]}
script: [{cast: Necromantic Summons}]
expect:
  - always: {card: Grizzly Bears, player: Ana, pt: 4/4}
  - outcomes: 1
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
source: Acolyte's Reward
turn: {player: Nik}
players:
  Ana: {mana: {W: 2}, battlefield: [Hill Giant, Savannah Lions], hand: [Acolyte's Reward]}
  Nik: {mana: {R: 1}, hand: [Shock]}
script: [{cast: Shock, by: Nik, targets: [Hill Giant]}, {cast: Acolyte's Reward, targets: [Hill Giant, Nik],
      respond: true}]
expect:
  - always: [{card: Hill Giant, damage: 1}, {player: Nik, life: 19}]
  - outcomes: 1
---
source: Scorching Lava
players:
  Ana: {mana: {R: 3}, hand: [Scorching Lava]}
  Nik: {battlefield: [Grizzly Bears]}
script: [{cast: Scorching Lava, targets: [Grizzly Bears]}]
expect:
  - possible: {card: Grizzly Bears, zone: exile}
  - possible: {card: Grizzly Bears, zone: graveyard}
  - outcomes: 2
---
source: Carbonize
players:
  Ana: {mana: {R: 3}, hand: [Carbonize]}
  Nik: {battlefield: [Grizzly Bears]}
script: [{cast: Carbonize, targets: [Grizzly Bears]}]
expect:
  - always: {card: Grizzly Bears, zone: exile}
  - outcomes: 1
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
source: Touch of Moonglove
players:
  Ana: {mana: {B: 1}, battlefield: [Grizzly Bears], hand: [Touch of Moonglove]}
  Nik: {battlefield: [Craw Wurm]}
script: [{cast: Touch of Moonglove}, {attack: [Grizzly Bears]}, {block: [{card: Craw Wurm, attacker: Grizzly Bears}]}]
expect:
  - always: [{card: Craw Wurm, zone: graveyard}, {player: Nik, life: 18}]
  - outcomes: 1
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
source: Banefire
players:
  Ana: {mana: {R: 6}, hand: [Banefire]}
  Nik: {mana: {U: 2, W: 1}, hand: [Counterspell, Healing Salve]}
script: [{cast: Banefire, targets: [Nik], x: 5}, {cast: Healing Salve, modes: [2], targets: [Nik], respond: true},
      {cast: Counterspell, targets: [Banefire], respond: true}]
expect:
  - always: {player: Nik, life: 15}
  - outcomes: 1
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
source: Exquisite Firecraft
players:
  Ana: {mana: {R: 3}, graveyard: [2 Shock], hand: [Exquisite Firecraft]}
  Nik: {mana: {U: 2}, hand: [Counterspell]}
script: [{cast: Exquisite Firecraft, targets: [Nik]}, {cast: Counterspell, respond: true}]
expect:
  - always: {player: Nik, life: 16}
  - outcomes: 1
---
source: Equal Treatment
turn: {player: Nik}
players:
  Ana: {mana: {W: 2}, hand: [Equal Treatment]}
  Nik: {mana: {R: 1}, hand: [Lightning Bolt]}
script: [{cast: Lightning Bolt, by: Nik, targets: [Ana]}, {cast: Equal Treatment, respond: true}]
expect:
  - always: [{player: Ana, life: 18}, {zone: hand, player: Ana, count: 1}]
  - outcomes: 1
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
source: Shower of Coals
players:
  Ana: {mana: {R: 5}, graveyard: [7 Forest], hand: [Shower of Coals]}
  Nik: {battlefield: [Craw Wurm]}
script: [{cast: Shower of Coals, targets: [Nik, Craw Wurm, Ana]}]
expect:
  - always: [{player: Nik, life: 16}, {card: Craw Wurm, zone: graveyard}, {player: Ana, life: 16}]
  - outcomes: 1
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
source: Call for Aid
players:
  Ana: {mana: {R: 5}, hand: [Call for Aid]}
  Nik: {battlefield: [Hill Giant]}
  Eve: {}
script: [{cast: Call for Aid, targets: [Nik]}, {attack: any}]
expect:
  - always: [{card: Hill Giant, player: Ana}, {player: Nik, life: 20}]
  - possible: {player: Eve, life: 17}
  - outcomes: 2
---
source: Suffer the Past
players:
  Ana: {mana: {B: 3}, graveyard: [Island], hand: [Suffer the Past]}
  Nik: {graveyard: [2 Forest]}
script: [{cast: Suffer the Past, x: 2}]
expect:
  - always: [{player: Nik, life: 18}, {player: Ana, life: 22}, {zone: exile, count: 2}]
  - outcomes: 1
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
source: Eureka
players:
  Ana: {mana: {G: 4}, hand: [Eureka, 2 Grizzly Bears, Shock]}
  Nik: {hand: [Hill Giant]}
script: [{cast: Eureka}]
expect:
  - always: {card: Shock, zone: hand}
  - possible: [{card: Grizzly Bears, count: 2}, {card: Hill Giant, player: Nik}]
  - outcomes: 6
---
source: Hypergenesis
turn: {number: 3, before: upkeep}
players:
  Ana: {hand: [2 Grizzly Bears, Jace Beleren], exile: [{card: Hypergenesis, counters: {time: 1}}]}
  Nik: {hand: [Hill Giant]}
script: [{choose: true}]
expect:
  - always: {card: Jace Beleren, zone: hand}
  - possible: [{card: Grizzly Bears, count: 2}, {card: Hill Giant, player: Nik}]
  - outcomes: 6
---
source: Glimpse of Tomorrow
turn: {number: 3, before: upkeep}
players:
  Ana: {battlefield: [{token: Food, count: 2}], library: [Craw Wurm, Holy Strength],
      exile: [{card: Glimpse of Tomorrow, counters: {time: 1}}]}
script: [{choose: true}]
expect:
  - possible: [{card: Craw Wurm}, {card: Holy Strength, attached_to: Craw Wurm}]
  - outcomes: 1
---
source: Scrap Mastery
players:
  Ana: {mana: {R: 5}, battlefield: [Ornithopter, Grizzly Bears], hand: [Scrap Mastery]}
  Nik: {graveyard: [Sol Ring]}
script: [{cast: Scrap Mastery}]
expect:
  - always: [{card: Ornithopter, zone: graveyard}, {card: Sol Ring, player: Nik}, {card: Grizzly Bears}]
  - outcomes: 1
---
source: Agadeem's Awakening
players:
  Ana: {mana: {B: 5}, graveyard: [Savannah Lions, Llanowar Elves, Grizzly Bears, Hill Giant],
      hand: [Agadeem's Awakening]}
script: [{cast: Agadeem's Awakening, x: 2}]
expect:
  - always: {card: Hill Giant, zone: graveyard}
  - possible: [{card: Savannah Lions}, {card: Grizzly Bears}]
  - never: [{card: Savannah Lions}, {card: Llanowar Elves}]
  - outcomes: 6
---
source: Agonizing Remorse
players:
  Ana: {mana: {B: 2}, hand: [Agonizing Remorse]}
  Nik: {hand: [Island, Shock], graveyard: [Forest]}
script: [{cast: Agonizing Remorse}]
expect:
  - always: [{card: Island, zone: hand}, {zone: exile, count: 1}, {player: Ana, life: 19}]
  - outcomes: 2
---
source: Abundant Harvest
players:
  Ana: {mana: {G: 1}, library: [Forest, Shock, Island], hand: [Abundant Harvest]}
script: [{cast: Abundant Harvest}]
expect:
  - possible: {card: Forest, zone: hand}
  - possible: {card: Shock, zone: hand}
  - outcomes: 2
---
source: Biorhythm
players:
  Ana: {mana: {G: 8}, battlefield: [2 Grizzly Bears], hand: [Biorhythm]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Biorhythm}]
expect:
  - always: [{player: Ana, life: 2}, {player: Nik, life: 1}]
  - outcomes: 1
---
source: Burn from Within
players:
  Ana: {mana: {R: 2}, hand: [Burn from Within]}
  Nik: {battlefield: [Darksteel Myr]}
script: [{cast: Burn from Within, targets: [Darksteel Myr], x: 1}]
expect:
  - always: {card: Darksteel Myr, zone: exile}
  - outcomes: 1
---
source: Call of the Death-Dweller
players:
  Ana: {mana: {B: 3}, graveyard: [Grizzly Bears, Savannah Lions], hand: [Call of the Death-Dweller]}
script: [{cast: Call of the Death-Dweller, targets: [Grizzly Bears, Savannah Lions]}]
expect:
  - possible: [{card: Grizzly Bears, has: [deathtouch, menace]}, {card: Savannah Lions}]
  - outcomes: 4
---
source: Cinderclasm
players:
  Ana: {mana: {R: 3}, hand: [Cinderclasm]}
  Nik: {battlefield: [Grizzly Bears]}
script: [{cast: Cinderclasm}]
expect:
  - possible: {card: Grizzly Bears, zone: graveyard}
  - possible: {card: Grizzly Bears, damage: 1}
  - outcomes: 2
---
source: Come Back Wrong
players:
  Ana: {mana: {B: 3}, hand: [Come Back Wrong]}
  Nik: {battlefield: [Grizzly Bears]}
script: [{cast: Come Back Wrong}]
expect:
  - always: {card: Grizzly Bears, player: Ana}
  - outcomes: 1
---
source: Come Back Wrong
until: end
players:
  Ana: {mana: {B: 3}, hand: [Come Back Wrong]}
  Nik: {battlefield: [Grizzly Bears]}
script: [{cast: Come Back Wrong}]
expect:
  - always: {card: Grizzly Bears, zone: graveyard, player: Nik}
  - outcomes: 1
---
source: Conflux
players:
  Ana: {mana: {W: 4, U: 1, B: 1, R: 1, G: 1}, library: [2 Grizzly Bears, Watchwolf, Sol Ring], hand: [Conflux]}
script: [{cast: Conflux}]
expect:
  - possible: [{card: Grizzly Bears, zone: hand}, {card: Watchwolf, zone: hand}]
  - always: {card: Sol Ring, zone: library}
  - never: {card: Grizzly Bears, zone: hand, count: 2}
  - outcomes: 4
---
source: Shard Convergence
players:
  Ana: {mana: {G: 4}, library: [Forest, Island, Swamp], hand: [Shard Convergence]}
script: [{cast: Shard Convergence}]
expect:
  - possible: {zone: hand, count: 2}
  - always: {card: Forest, zone: library}
  - outcomes: 4
---
source: Cosmic Rebirth
players:
  Ana: {mana: {G: 2, W: 1}, graveyard: [Grizzly Bears, Hill Giant], hand: [Cosmic Rebirth]}
script: [{cast: Cosmic Rebirth}]
expect:
  - always: {player: Ana, life: 23}
  - possible: {card: Grizzly Bears}
  - possible: {card: Grizzly Bears, zone: hand}
  - never: {card: Hill Giant}
  - outcomes: 3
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
source: Dimir Charm
players:
  Ana: {mana: {U: 1, B: 1}, hand: [Dimir Charm]}
  Nik: {library: [Forest, Island, Swamp]}
script: [{cast: Dimir Charm, targets: [Nik], modes: [3]}]
expect:
  - always: [{zone: graveyard, player: Nik, count: 2}, {zone: library, player: Nik, count: 1}]
  - outcomes: 3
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
source: Fires of Victory
players:
  Ana: {mana: {R: 4, U: 1}, hand: [Fires of Victory, Forest]}
  Nik: {battlefield: [Craw Wurm]}
script: [{cast: Fires of Victory, with: [kicker]}]
expect:
  - always: {card: Craw Wurm, damage: 2}
  - outcomes: 1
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
source: Gather the Pack
players:
  Ana: {mana: {G: 2}, library: [3 Grizzly Bears, Forest], graveyard: [2 Shock], hand: [Gather the Pack]}
script: [{cast: Gather the Pack}]
expect:
  - possible: {zone: hand, count: 2}
  - always: {card: Forest, zone: graveyard}
  - outcomes: 3
---
source: See the Unwritten
players:
  Ana: {mana: {G: 6}, library: [3 Grizzly Bears, Forest], battlefield: [Craw Wurm], hand: [See the Unwritten]}
script: [{cast: See the Unwritten}]
expect:
  - possible: {card: Grizzly Bears, count: 2}
  - always: {card: Forest, zone: graveyard}
  - outcomes: 3
---
source: Hindering Light
turn: {player: Nik}
players:
  Ana: {mana: {W: 1, U: 1}, battlefield: [Grizzly Bears], hand: [Hindering Light]}
  Nik: {mana: {R: 1}, hand: [Shock]}
script: [{cast: Shock, by: Nik, targets: [Grizzly Bears]}, {cast: Hindering Light, respond: true}]
expect:
  - always: [{card: Grizzly Bears}, {zone: hand, player: Ana, count: 1}]
  - outcomes: 1
---
source: Hinder
turn: {player: Nik}
players:
  Ana: {mana: {U: 3}, hand: [Hinder]}
  Nik: {mana: {G: 2}, library: [Forest], hand: [Grizzly Bears]}
script: [{cast: Grizzly Bears, by: Nik}, {cast: Hinder, respond: true}]
expect:
  - always: {card: Grizzly Bears, zone: library}
  - outcomes: 2
---
source: Harnessed Lightning
players:
  Ana: {mana: {R: 2}, hand: [Harnessed Lightning]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Harnessed Lightning}]
expect:
  - possible: [{card: Hill Giant, zone: graveyard}, {player: Ana, counters: {energy: 0}}]
  - outcomes: 4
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
source: Legion's End
players:
  Ana: {mana: {B: 2}, battlefield: [Grizzly Bears], hand: [Legion's End]}
  Nik: {battlefield: [2 Grizzly Bears], hand: [Grizzly Bears], graveyard: [Grizzly Bears]}
script: [{cast: Legion's End}]
expect:
  - always: [{card: Grizzly Bears, zone: exile, count: 4}, {card: Grizzly Bears, player: Ana}]
  - outcomes: 1
---
source: Lithomantic Barrage
players:
  Ana: {mana: {R: 1}, hand: [Lithomantic Barrage]}
  Nik: {battlefield: [Wind Drake, Grizzly Bears]}
script: [{cast: Lithomantic Barrage}]
expect:
  - possible: {card: Wind Drake, zone: graveyard}
  - possible: {card: Grizzly Bears, damage: 1}
  - outcomes: 2
---
source: Nissa's Pilgrimage
players:
  Ana: {mana: {G: 3}, library: [4 Forest], graveyard: [2 Shock], hand: [Nissa's Pilgrimage]}
script: [{cast: Nissa's Pilgrimage}]
expect:
  - possible: [{card: Forest, tapped: true}, {zone: hand, count: 2}]
  - outcomes: 4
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
source: Zoyowa's Justice
players:
  Ana: {mana: {R: 2}, hand: [Zoyowa's Justice]}
  Nik: {battlefield: [Grizzly Bears], library: [Craw Wurm]}
script: [{cast: Zoyowa's Justice}]
expect:
  - always: {card: Craw Wurm, zone: library}
  - possible: {card: Grizzly Bears, zone: hand}
  - possible: {card: Grizzly Bears, player: Nik}
  - outcomes: 2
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
source: Shadows' Verdict
players:
  Ana: {mana: {B: 5}, hand: [Shadows' Verdict]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant, Jace Beleren], graveyard: [Savannah Lions, Shock]}
script: [{cast: Shadows' Verdict}]
expect:
  - always: [{zone: exile, count: 3}, {card: Hill Giant}, {card: Shock, zone: graveyard}]
  - outcomes: 1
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
source: Timely Reinforcements
players:
  Ana: {mana: {W: 3}, hand: [Timely Reinforcements]}
  Nik: {battlefield: [Grizzly Bears]}
script: [{cast: Timely Reinforcements}]
expect:
  - always: [{player: Ana, life: 20}, {card: Soldier, count: 3}]
  - outcomes: 1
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
source: Unified Will
turn: {player: Nik}
players:
  Ana: {mana: {U: 2}, battlefield: [Grizzly Bears], hand: [Unified Will]}
  Nik: {mana: {R: 4}, hand: [Hill Giant]}
script: [{cast: Hill Giant, by: Nik}, {cast: Unified Will, respond: true}]
expect:
  - always: {card: Hill Giant, zone: graveyard}
  - outcomes: 1
---
source: Slime Against Humanity
players:
  Ana: {mana: {G: 3}, graveyard: [Slime Against Humanity, Grizzly Bears], exile: [Acidic Slime],
      hand: [Slime Against Humanity]}
script: [{cast: Slime Against Humanity}]
expect:
  - always: {card: Ooze, pt: 4/4}
  - outcomes: 1
---
source: Stargaze
players:
  Ana: {mana: {B: 3}, library: [Forest, Island, Swamp], hand: [Stargaze]}
script: [{cast: Stargaze, x: 1}]
expect:
  - always: [{zone: hand, count: 1}, {zone: graveyard, count: 2}, {card: Swamp, zone: library}, {player: Ana, life: 19}]
  - outcomes: 2
---
source: Savor the Moment
until: {turn: 2, step: main1}
players:
  Ana: {mana: {U: 3}, battlefield: [{card: Forest, tapped: true}], hand: [Savor the Moment]}
script: [{cast: Savor the Moment}]
expect:
  - always: [{card: Forest, tapped: true}, {zone: hand, player: Ana, count: 1}]
  - outcomes: 1
---
source: Anticognition
turn: {player: Nik}
players:
  Ana: {mana: {U: 2}, hand: [Anticognition]}
  Nik: {mana: {G: 2}, graveyard: [8 Forest], battlefield: [2 Island], hand: [Grizzly Bears]}
script: [{cast: Grizzly Bears, by: Nik}, {cast: Anticognition, respond: true}]
expect:
  - always: {card: Grizzly Bears, zone: graveyard}
  - outcomes: 1
---
source: Bane's Contingency
turn: {player: Nik}
variant: commander
players:
  Ana: {mana: {U: 3}, battlefield: [{card: "Isamaru, Hound of Konda", commander: true}], hand: [Bane's Contingency]}
  Nik: {mana: {R: 1}, hand: [Shock]}
script: [{cast: Shock, by: Nik, targets: ["Isamaru, Hound of Konda"]}, {cast: Bane's Contingency, respond: true}]
expect:
  - always: [{card: "Isamaru, Hound of Konda"}, {zone: hand, player: Ana, count: 1}]
  - outcomes: 1
---
source: Balance of Power
players:
  Ana: {mana: {U: 5}, hand: [Balance of Power, Forest]}
  Nik: {hand: [3 Island]}
script: [{cast: Balance of Power}]
expect:
  - always: {zone: hand, player: Ana, count: 3}
  - outcomes: 1
---
source: By Invitation Only
players:
  Ana: {mana: {W: 5}, battlefield: [Hill Giant], hand: [By Invitation Only]}
  Nik: {battlefield: [2 Grizzly Bears]}
script: [{cast: By Invitation Only}]
expect:
  - possible: [{card: Grizzly Bears, count: 1}, {card: Hill Giant, zone: graveyard}]
  - never: [{card: Hill Giant}, {card: Grizzly Bears, zone: graveyard}]
  - outcomes: 3
---
source: Catastrophe
players:
  Ana: {mana: {W: 6}, hand: [Catastrophe]}
  Nik: {battlefield: [Forest, Grizzly Bears]}
script: [{cast: Catastrophe}]
expect:
  - possible: [{card: Forest, zone: graveyard}, {card: Grizzly Bears}]
  - possible: [{card: Forest}, {card: Grizzly Bears, zone: graveyard}]
  - outcomes: 2
---
source: Coalition Victory
players:
  Ana: {mana: {W: 4, U: 1, B: 1, R: 1, G: 1}, battlefield: [Fusion Elemental, {card: Plains, tapped: true},
      {card: Island, tapped: true}, {card: Swamp, tapped: true}, {card: Mountain, tapped: true},
      {card: Forest, tapped: true}], hand: [Coalition Victory]}
script: [{cast: Coalition Victory}]
expect:
  - always: {player: Ana, result: won}
  - outcomes: 1
---
source: Consuming Tide
players:
  Ana: {mana: {U: 4}, hand: [Consuming Tide]}
  Nik: {battlefield: [3 Grizzly Bears, Forest]}
script: [{cast: Consuming Tide}]
expect:
  - always: [{card: Grizzly Bears, count: 1}, {card: Forest}, {zone: hand, player: Ana, count: 1}]
  - outcomes: 1
---
source: Expel the Unworthy
players:
  Ana: {mana: {W: 5}, hand: [Expel the Unworthy]}
  Nik: {battlefield: [Craw Wurm]}
script: [{cast: Expel the Unworthy}]
expect:
  - possible: [{card: Craw Wurm, zone: exile}, {player: Nik, life: 26}]
  - outcomes: 1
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
source: Golden Demise
players:
  Ana: {mana: {B: 3}, battlefield: [Grizzly Bears, {card: Swamp, count: 9, tapped: true}], hand: [Golden Demise]}
  Nik: {battlefield: [Savannah Lions]}
script: [{cast: Golden Demise}]
expect:
  - always: [{card: Grizzly Bears, player: Ana}, {card: Savannah Lions, zone: graveyard}]
  - outcomes: 1
---
source: Gruesome Menagerie
players:
  Ana: {mana: {B: 5}, graveyard: [Savannah Lions, 2 Grizzly Bears, Wind Drake, Hill Giant], hand: [Gruesome Menagerie]}
script: [{cast: Gruesome Menagerie}]
expect:
  - always: [{card: Grizzly Bears, count: 1}, {card: Savannah Lions}, {card: Wind Drake},
      {card: Hill Giant, zone: graveyard}]
  - outcomes: 1
---
source: Harness Infinity
players:
  Ana: {mana: {B: 4, G: 3}, hand: [Harness Infinity, Forest], graveyard: [2 Shock]}
script: [{cast: Harness Infinity}]
expect:
  - always: [{card: Forest, zone: graveyard}, {card: Shock, zone: hand, count: 2}, {zone: exile, count: 1}]
  - outcomes: 1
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
source: Kindred Summons
players:
  Ana: {mana: {G: 7}, battlefield: [Grizzly Bears], library: [Hill Giant, 2 Grizzly Bears], hand: [Kindred Summons]}
script: [{cast: Kindred Summons}]
expect:
  - possible: {card: Grizzly Bears, count: 2}
  - always: {card: Hill Giant, zone: library}
  - outcomes: 2
---
source: Nahiri's Wrath
players:
  Ana: {mana: {R: 3}, hand: [Nahiri's Wrath, 2 Grizzly Bears]}
  Nik: {battlefield: [Craw Wurm, Hill Giant]}
script: [{cast: Nahiri's Wrath, targets: [Craw Wurm, Hill Giant], x: 2}]
expect:
  - always: [{card: Craw Wurm, zone: graveyard, player: Nik}, {card: Hill Giant, zone: graveyard, player: Nik}]
  - outcomes: 1
---
source: Soulblast
players:
  Ana: {mana: {R: 6}, battlefield: [Grizzly Bears, Hill Giant], hand: [Soulblast]}
  Nik: {}
script: [{cast: Soulblast, targets: [Nik]}]
expect:
  - always: {player: Nik, life: 15}
  - outcomes: 1
---
source: Needle Drop
players:
  Ana: {mana: {R: 2}, hand: [Needle Drop, Shock]}
  Nik: {}
script: [{cast: Shock, targets: [Nik]}, {cast: Needle Drop}]
expect:
  - always: [{player: Nik, life: 17}, {player: Ana, life: 20}, {zone: hand, player: Ana, count: 1}]
  - outcomes: 1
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
source: Overpowering Attack
players:
  Ana: {mana: {}, battlefield: [Grizzly Bears, 5 Mountain], hand: [Overpowering Attack]}
  Nik: {}
script: [{attack: [Grizzly Bears]}, {cast: Overpowering Attack, at: main2, with: []}, {attack: [Grizzly Bears]}]
expect:
  - always: {player: Nik, life: 16}
  - outcomes: 1
---
source: Reclaim the Wastes
players:
  Ana: {mana: {G: 4}, library: [3 Forest], hand: [Reclaim the Wastes]}
script: [{cast: Reclaim the Wastes, with: [kicker]}]
expect:
  - possible: {zone: hand, count: 2}
  - outcomes: 3
---
source: Nissa's Triumph
players:
  Ana: {mana: {G: 2}, library: [3 Forest, Island], hand: [Nissa's Triumph]}
script: [{cast: Nissa's Triumph}]
expect:
  - possible: {zone: hand, count: 2}
  - always: {card: Island, zone: library}
  - outcomes: 3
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
source: Sway of the Stars
players:
  Ana: {mana: {U: 10}, library: [7 Island], hand: [Sway of the Stars]}
  Nik: {battlefield: [Forest], graveyard: [Forest], library: [6 Forest]}
script: [{cast: Sway of the Stars}]
expect:
  - always: [{player: Ana, life: 7}, {player: Nik, life: 7}, {zone: battlefield, count: 0},
      {zone: hand, player: Nik, count: 7}]
  - outcomes: 1
---
source: The Final Days
players:
  Ana: {mana: {B: 10}, graveyard: [3 Grizzly Bears], hand: [The Final Days]}
script: [{cast: The Final Days}, {cast: The Final Days}]
expect:
  - always: {card: Horror, count: 5, tapped: true}
  - outcomes: 1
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
source: Winnowing
players:
  Ana: {mana: {W: 6}, hand: [Winnowing]}
  Nik: {battlefield: [2 Grizzly Bears, Hill Giant]}
script: [{cast: Winnowing}]
expect:
  - possible: [{card: Grizzly Bears, count: 2}, {card: Hill Giant, zone: graveyard}]
  - possible: [{card: Hill Giant}, {card: Grizzly Bears, zone: graveyard, count: 2}]
  - outcomes: 2
---
source: Zimone's Experiment
players:
  Ana: {mana: {G: 4}, library: [Forest, Grizzly Bears, Shock], hand: [Zimone's Experiment]}
script: [{cast: Zimone's Experiment}]
expect:
  - possible: [{card: Forest, tapped: true}, {card: Grizzly Bears, zone: hand}]
  - outcomes: 4
---
source: Searing Barb
players:
  Ana: {mana: {R: 3}, battlefield: [Grizzly Bears], hand: [Searing Barb]}
  Nik: {battlefield: [Craw Wurm]}
script: [{cast: Searing Barb, targets: [Craw Wurm]}, {attack: [Grizzly Bears]}, {block: any}]
expect:
  - always: [{player: Nik, life: 18}, {card: Incubator}]
  - outcomes: 1
---
source: What Must Be Done
players:
  Ana: {mana: {W: 5}, graveyard: [Ornithopter, Grizzly Bears], hand: [What Must Be Done]}
script: [{cast: What Must Be Done, modes: [2]}]
expect:
  - always: {card: Ornithopter, pt: 2/4}
  - outcomes: 1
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
source: Split the Party
players:
  Ana: {mana: {U: 5}, hand: [Split the Party]}
  Nik: {battlefield: [3 Grizzly Bears]}
script: [{cast: Split the Party, targets: [Nik]}]
expect:
  - always: {card: Grizzly Bears, zone: hand, count: 2}
  - outcomes: 1
---
source: Getaway Glamer
players:
  Ana: {mana: {W: 3}, hand: [Getaway Glamer]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
script: [{cast: Getaway Glamer, modes: [2]}]
expect:
  - always: {card: Grizzly Bears}
  - possible: {card: Hill Giant, zone: graveyard}
  - outcomes: 2
---
source: Caravan Vigil
players:
  Ana: {mana: {R: 1, G: 1}, hand: [Caravan Vigil, Shock], library: [Forest]}
  Nik: {battlefield: [Grizzly Bears]}
script: [{cast: Shock, targets: [Grizzly Bears]}, {cast: Caravan Vigil}]
expect:
  - possible: {card: Forest}
  - possible: {card: Forest, zone: hand}
  - outcomes: 3
---
source: Break Out
players:
  Ana: {mana: {R: 1, G: 1}, library: [Grizzly Bears, Hill Giant], hand: [Break Out]}
script: [{cast: Break Out}]
expect:
  - possible: {card: Grizzly Bears, has: haste}
  - never: {card: Hill Giant}
  - outcomes: 4
---
source: Search for Blex
players:
  Ana: {mana: {B: 4}, library: [2 Forest], hand: [Search for Blex]}
script: [{cast: Search for Blex}]
expect:
  - possible: [{zone: hand, count: 2}, {player: Ana, life: 14}]
  - always: {zone: library, player: Ana, count: 0}
  - outcomes: 3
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
source: Zndrsplt's Judgment
players:
  Ana: {mana: {U: 5}, battlefield: [Grizzly Bears], hand: [Zndrsplt's Judgment]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Zndrsplt's Judgment}]
expect:
  - possible: [{card: Grizzly Bears, player: Ana, count: 2}, {card: Hill Giant, player: Nik, count: 2},
      {zone: battlefield, count: 4}]
  - possible: [{card: Grizzly Bears, zone: hand}, {card: Hill Giant, count: 2}]
  - outcomes: 4
---
source: Mystic Reflection
players:
  Ana: {mana: {U: 2, W: 2, R: 1}, hand: [Mystic Reflection, Lightning Bolt, Raise the Alarm, Memnite]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Mystic Reflection}, {cast: Lightning Bolt, targets: [Hill Giant]}, {cast: Raise the Alarm},
      {cast: Memnite}]
expect:
  - always: [{card: Hill Giant, count: 2, token: true}, {card: Memnite}]
  - outcomes: 1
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
source: Molten Disaster
players:
  Ana: {mana: {R: 4}, hand: [Molten Disaster]}
  Nik: {mana: {U: 2}, hand: [Counterspell]}
script: [{cast: Molten Disaster, x: 1, with: [kicker]}, {expect: [{illegal: {cast: Counterspell, respond: true}}],
      respond: true}]
expect:
  - always: {player: Nik, life: 19}
  - outcomes: 1
