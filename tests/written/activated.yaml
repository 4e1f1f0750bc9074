source: Hex Parasite
players:
  Ana: {battlefield: [Hex Parasite], mana: {B: 2}, life: 1}
  Nik: {battlefield: [{card: Hill Giant, counters: {+1/+1: 2}}]}
script: [{activate: Hex Parasite, x: 1, targets: [Hill Giant]}]
expect: [{possible: [{card: Hex Parasite, pt: 2/1}, {card: Hill Giant, pt: 4/4}]}, {outcomes: 2}]
---
source: Ajani, Nacatl Avenger
players: {Ana: {battlefield: ["Ajani, Nacatl Avenger", Hill Giant]}, Nik: {}}
script: [{activate: "Ajani, Nacatl Avenger", ability: 2}, {choose: Nik}]
expect: [{always: {player: Nik, life: 18}}, {outcomes: 1}]
---
source: Ajani, Nacatl Avenger
players: {Ana: {battlefield: ["Ajani, Nacatl Avenger"]}, Nik: {}}
script: [{activate: "Ajani, Nacatl Avenger", ability: 2}]
expect: [{always: [{player: Nik, life: 20}, {card: Cat Warrior}]}, {outcomes: 1}]
---
source: Ajani, Nacatl Avenger
players:
  Ana: {battlefield: [{card: "Ajani, Nacatl Avenger", counters: {loyalty: 5}}]}
  Nik: {battlefield: [Ornithopter, Hill Giant, Forest]}
script: [{activate: "Ajani, Nacatl Avenger", ability: 3}]
expect:
  - {always: [{card: Ornithopter}, {card: Forest}]}
  - {possible: {card: Hill Giant, zone: graveyard}}
  - {outcomes: 2}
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
source: War Room
variant: commander
players:
  Ana: {battlefield: [War Room], mana: {C: 3}, command: [{card: Tolsimir Wolfblood, commander: true}]}
  Nik: {}
script: [{activate: War Room, ability: 2}]
expect: [{always: [{player: Ana, life: 38}, {zone: hand, player: Ana, count: 1}]}, {outcomes: 1}]
---
source: War Room
players: {Ana: {battlefield: [War Room], mana: {C: 3}}}
expect: [{illegal: {activate: War Room, ability: 2}}]
---
source: Selvala, Explorer Returned
players: {Ana: {battlefield: ["Selvala, Explorer Returned"], library: [Shock]}, Nik: {library: [Forest]}}
script: [{activate: "Selvala, Explorer Returned"}]
expect: [{always: [{player: Ana, life: 21, mana: "{G}"}, {zone: hand, count: 2}]}, {outcomes: 1}]
---
source: Eladamri, Korvecdal
players:
  Ana: {battlefield: ["Eladamri, Korvecdal", 2 Ornithopter], mana: {G: 1}, hand: [Hill Giant], library: [Forest]}
script: [{activate: "Eladamri, Korvecdal"}]
expect: [{possible: {card: Hill Giant}}, {never: {card: Forest}}, {outcomes: 2}]
---
source: Elixir of Immortality
players: {Ana: {battlefield: [Elixir of Immortality], mana: {C: 2}, graveyard: [Shock], library: []}}
script: [{activate: Elixir of Immortality}]
expect: [{always: [{player: Ana, life: 25}, {zone: library, player: Ana, count: 2}]}, {outcomes: 1}]
---
source: Endless Atlas
players: {Ana: {battlefield: [Endless Atlas, 2 Forest, 2 Island], hand: [Forest], mana: {C: 2}}}
script: [{expect: [{illegal: {activate: Endless Atlas}}]}, {play: Forest}, {activate: Endless Atlas}]
expect: [{always: {zone: hand, player: Ana, count: 1}}, {outcomes: 1}]
---
source: Nissa, Steward of Elements
players: {Ana: {hand: ["Nissa, Steward of Elements"], mana: {G: 3, U: 1}, library: [Grizzly Bears]}}
script: [{cast: "Nissa, Steward of Elements", x: 2}, {activate: "Nissa, Steward of Elements", ability: 2}]
expect:
  - {always: {card: "Nissa, Steward of Elements", counters: {loyalty: 2}}}
  - {possible: {card: Grizzly Bears}}
  - {outcomes: 2}
---
source: Nissa, Steward of Elements
players: {Ana: {battlefield: [{card: "Nissa, Steward of Elements", counters: {loyalty: 1}}], library: [Grizzly Bears]}}
script: [{activate: "Nissa, Steward of Elements", ability: 2}]
expect: [{never: {card: Grizzly Bears}}, {outcomes: 1}]
---
source: Forge of Heroes
variant: commander
players:
  Ana: {battlefield: [Forge of Heroes], mana: {W: 1}, command: [{card: "Isamaru, Hound of Konda", commander: true}]}
  Nik: {}
script: [{cast: Isamaru}, {activate: Forge of Heroes, ability: 2}]
expect: [{always: {card: Isamaru, counters: {+1/+1: 1, loyalty: 0}}}, {outcomes: 1}]
---
source: Zack Fair
players:
  Ana: {battlefield: [{card: Zack Fair, counters: {+1/+1: 1}}, {card: Bonesplitter, attached_to: Zack Fair}, Hill Giant], mana: {W: 1}}
script: [{activate: Zack Fair, targets: [Hill Giant]}]
expect: [{always: {card: Hill Giant, pt: 6/4, has: indestructible}}, {outcomes: 1}]
---
source: Campfire
variant: commander
players:
  Ana: {battlefield: [Campfire], mana: {C: 2}, graveyard: [Shock], library: [], command: [{card: "Isamaru, Hound of Konda", commander: true}]}
  Nik: {}
script: [{activate: Campfire, ability: 2}]
expect: [{possible: {card: Isamaru, zone: hand}}, {always: {card: Shock, zone: library}}]
---
source: Fractured Powerstone
players: {Ana: {battlefield: [Fractured Powerstone]}}
script: [{activate: Fractured Powerstone, ability: 2}]
expect: [{always: [{card: Fractured Powerstone, tapped: true}, {player: Ana, mana: ""}]}, {outcomes: 1}]
---
source: Ajani Goldmane
players: {Ana: {battlefield: [{card: Ajani Goldmane, counters: {loyalty: 6}}], life: 7}}
script: [{activate: Ajani Goldmane, ability: 3}]
expect: [{always: {card: Avatar, pt: 7/7}}, {outcomes: 1}]
---
source: Daxos the Returned
players: {Ana: {battlefield: [Daxos the Returned], counters: {experience: 2}, mana: {W: 2, B: 1}}}
script: [{activate: Daxos the Returned}]
expect: [{always: {card: Spirit, pt: 2/2}}, {outcomes: 1}]
---
source: Liliana, Dreadhorde General
players:
  Ana: {battlefield: [{card: "Liliana, Dreadhorde General", counters: {loyalty: 9}}]}
  Nik: {battlefield: [Forest, Island, Hill Giant]}
  Oz: {battlefield: [2 Swamp, Sol Ring]}
script: [{activate: "Liliana, Dreadhorde General", ability: 4}]
expect:
  - {always: [{card: Hill Giant}, {card: Sol Ring}, {zone: graveyard, player: Nik, count: 1}, {card: Swamp, count: 1}]}
  - {outcomes: 2}
---
source: The Black Gate
players: {Ana: {battlefield: [The Black Gate, Hill Giant], mana: {B: 2}, life: 5}, Nik: {battlefield: [Grizzly Bears]}}
script: [{activate: The Black Gate, ability: 3, targets: [Hill Giant]}, {attack: [Hill Giant]}, {block: any}]
expect: [{always: {player: Nik, life: 17}}, {outcomes: 1}]
---
source: Siren Stormtamer
players: {Ana: {mana: {R: 1}, hand: [Shock]}, Nik: {battlefield: [Siren Stormtamer], mana: {U: 1}}}
script: [{cast: Shock, targets: [Nik]}, {activate: Siren Stormtamer, respond: true}]
expect: [{always: {player: Nik, life: 20}}, {outcomes: 1}]
---
source: Kwain, Itinerant Meddler
players: {Ana: {battlefield: ["Kwain, Itinerant Meddler"]}, Nik: {}}
script: [{activate: "Kwain, Itinerant Meddler"}]
expect: [{possible: [{player: Ana, life: 20}, {player: Nik, life: 21}, {zone: hand, count: 1}]}, {outcomes: 4}]
---
source: Goblin Welder
players:
  Ana: {battlefield: [Goblin Welder], graveyard: [Mind Stone]}
  Nik: {battlefield: [Sol Ring], graveyard: [Ornithopter]}
script: [{activate: Goblin Welder}]
expect: [{always: [{card: Ornithopter, player: Nik}, {card: Sol Ring, zone: graveyard}]}, {outcomes: 1}]
---
source: Goblin Welder
players: {Ana: {battlefield: [Goblin Welder, Lotus Petal], graveyard: [Sol Ring]}}
script: [{activate: Goblin Welder}, {activate: Lotus Petal, respond: true}]
expect: [{always: {card: Sol Ring, zone: graveyard}}]
---
source: Whip of Erebos
players: {Ana: {battlefield: [Whip of Erebos], graveyard: [Hill Giant], mana: {B: 4, U: 1}, hand: [Unsummon]}}
script: [{activate: Whip of Erebos}, {expect: [{always: {card: Hill Giant, has: haste}}]}, {cast: Unsummon}]
expect: [{always: {card: Hill Giant, zone: exile}}, {outcomes: 1}]
---
source: Whip of Erebos
until: end
players: {Ana: {battlefield: [Whip of Erebos], graveyard: [Hill Giant], mana: {B: 4}}}
script: [{activate: Whip of Erebos}]
expect: [{always: {card: Hill Giant, zone: exile}}, {outcomes: 1}]
---
source: Tasigur, the Golden Fang
players:
  Ana: {battlefield: ["Tasigur, the Golden Fang"], mana: {G: 4}, graveyard: [Shock], library: [Forest, Hill Giant]}
  Nik: {}
script: [{activate: "Tasigur, the Golden Fang"}, {choose: Shock, by: Nik}]
expect: [{always: {card: Shock, zone: hand}}, {outcomes: 1}]
---
source: Mount Doom
players: {Ana: {battlefield: [Mount Doom, Mox Amber], mana: {B: 6, R: 1}}, Nik: {battlefield: [3 Hill Giant]}}
script: [{activate: Mount Doom, ability: 3}]
expect: [{never: {card: Hill Giant, count: 3}}, {always: {card: Mox Amber, zone: graveyard}}, {outcomes: 3}]
---
source: Asmodeus the Archfiend
players:
  Ana: {battlefield: [Asmodeus the Archfiend], mana: {B: 1}, exile: [{card: Forest, count: 2, exiled_with: Asmodeus the Archfiend}]}
script: [{activate: Asmodeus the Archfiend, ability: 3}]
expect: [{always: [{player: Ana, life: 18}, {card: Forest, zone: hand, count: 2}]}, {outcomes: 1}]
---
source: Baba Lysaga, Night Witch
players: {Ana: {battlefield: ["Baba Lysaga, Night Witch", Ornithopter, Forest]}, Nik: {}}
script: [{activate: "Baba Lysaga, Night Witch", using: [Ornithopter, Forest]}]
expect:
  - {possible: [{player: Nik, life: 17}, {player: Ana, life: 23}, {zone: hand, count: 3}, {card: "Baba Lysaga, Night Witch"}]}
---
source: Baba Lysaga, Night Witch
players: {Ana: {battlefield: ["Baba Lysaga, Night Witch", Forest]}, Nik: {}}
script: [{activate: "Baba Lysaga, Night Witch"}]
expect: [{always: {player: Nik, life: 20}}, {outcomes: 4}]
---
source: Chandra Ablaze
players:
  Ana: {battlefield: [{card: Chandra Ablaze, counters: {loyalty: 7}}], graveyard: [Lava Axe, Divination]}
  Nik: {}
script: [{activate: Chandra Ablaze, ability: 3}]
expect: [{possible: {player: Nik, life: 15}}, {always: {zone: hand, count: 0}}, {outcomes: 3}]
---
source: Izzet Chemister
players:
  Ana: {battlefield: [Izzet Chemister], mana: {R: 2}, exile: [{card: Divination, count: 2, exiled_with: Izzet Chemister}]}
script: [{activate: Izzet Chemister, ability: 3}]
expect: [{possible: {zone: hand, count: 4}}, {outcomes: 3}]
---
source: Giver of Runes
players: {Ana: {battlefield: [Giver of Runes, Hill Giant, {card: Bonesplitter, attached_to: Hill Giant}]}}
script: [{activate: Giver of Runes}]
expect: [{possible: {card: Hill Giant, pt: 3/3}}, {possible: {card: Hill Giant, pt: 5/3}}, {outcomes: 6}]
---
source: Jeweled Spirit
players: {Ana: {battlefield: [Jeweled Spirit, 2 Plains, {card: Bonesplitter, attached_to: Jeweled Spirit}]}}
script: [{activate: Jeweled Spirit}]
expect: [{possible: {card: Jeweled Spirit, pt: 3/3}}, {outcomes: 6}]
---
source: Jace's Archivist
players: {Ana: {battlefield: [Jace's Archivist], mana: {U: 1}, hand: [Forest]}, Nik: {hand: [2 Island]}}
script: [{activate: Jace's Archivist}]
expect:
  - {always: [{zone: hand, player: Ana, count: 2}, {zone: hand, player: Nik, count: 2}, {zone: graveyard, count: 3}]}
  - {outcomes: 1}
---
source: Kogla and Yidaro
players: {Ana: {hand: [Kogla and Yidaro], mana: {R: 3, G: 1}, library: []}, Nik: {battlefield: [Sol Ring]}}
script: [{activate: Kogla and Yidaro, targets: [Sol Ring]}]
expect: [{always: [{card: Kogla and Yidaro, zone: hand}, {card: Sol Ring, zone: graveyard}]}, {outcomes: 1}]
---
source: Professor Onyx
players: {Ana: {battlefield: [{card: Professor Onyx, counters: {loyalty: 8}}]}, Nik: {hand: [Forest], life: 22}}
script: [{activate: Professor Onyx, ability: 4}]
expect: [{possible: {player: Nik, life: 4}}, {possible: {player: Nik, life: 1}}, {outcomes: 2}]
---
source: Skrelv, Defector Mite
players:
  Ana: {battlefield: ["Skrelv, Defector Mite", Grizzly Bears], life: 3}
  Nik: {battlefield: [Hill Giant, Mountain], hand: [Shock]}
script:
  - {activate: "Skrelv, Defector Mite"}
  - {choose: red}
  - {expect: [{illegal: {cast: Shock, by: Nik, targets: [Grizzly Bears]}}]}
  - {attack: [Grizzly Bears]}
  - {block: any}
expect: [{always: {player: Nik, life: 18, counters: {poison: 1}}}, {outcomes: 1}]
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
source: Grimoire of the Dead
players:
  Ana: {battlefield: [{card: Grimoire of the Dead, counters: {study: 3}}]}
  Nik: {graveyard: [Hill Giant, Shock]}
script: [{activate: Grimoire of the Dead, ability: 2}]
expect: [{always: {card: Hill Giant, player: Ana, is: [red, black, Zombie, Giant]}}, {outcomes: 1}]
---
source: Clay Golem
players: {Ana: {battlefield: [Clay Golem, Forest], mana: {C: 6}}}
script: [{activate: Clay Golem}]
expect: [{possible: {card: Clay Golem, counters: {+1/+1: 8}}}, {never: {card: Clay Golem, counters: {+1/+1: 0}}}]
---
source: Scroll of Fate
players: {Ana: {battlefield: [Scroll of Fate], hand: [Shock]}}
script: [{activate: Scroll of Fate}]
expect: [{always: {zone: battlefield, face_down: true, pt: 2/2}}, {outcomes: 1}]
---
source: Underdark Rift
players:
  Ana: {battlefield: [Underdark Rift], mana: {C: 5}}
  Nik: {battlefield: [Hill Giant], library: [Forest, Island]}
script: [{activate: Underdark Rift, ability: 2}]
expect: [{always: {card: Hill Giant, zone: library}}, {outcomes: 2}]
---
source: Goblin Charbelcher
players: {Ana: {battlefield: [Goblin Charbelcher], mana: {C: 3}, library: [2 Shock, Mountain, Island]}, Nik: {}}
script: [{activate: Goblin Charbelcher, targets: [Nik]}]
expect: [{always: {player: Nik, life: 16}}, {outcomes: 3}]
---
source: Goblin Charbelcher
players: {Ana: {battlefield: [Goblin Charbelcher], mana: {C: 3}, library: [3 Shock]}, Nik: {}}
script: [{activate: Goblin Charbelcher, targets: [Nik]}]
expect: [{always: {player: Nik, life: 17}}, {outcomes: 1}]
---
source: Soul Separator
players: {Ana: {battlefield: [Soul Separator], mana: {C: 5}, graveyard: [Hill Giant]}}
script: [{activate: Soul Separator}]
expect: [{always: [{card: Hill Giant, pt: 1/1, has: flying}, {card: Zombie, pt: 3/3}]}, {outcomes: 1}]
---
source: Calix, Destiny's Hand
players:
  Ana: {battlefield: ["Calix, Destiny's Hand", Glorious Anthem], hand: [Demystify], mana: {W: 1}}
  Nik: {battlefield: [Hill Giant]}
script:
  - {activate: "Calix, Destiny's Hand", ability: 2}
  - {expect: [{always: {card: Hill Giant, zone: exile}}]}
  - {cast: Demystify}
expect: [{always: {card: Hill Giant, player: Nik}}, {outcomes: 1}]
---
source: Dihada, Binder of Wills
players: {Ana: {battlefield: ["Dihada, Binder of Wills"], library: [Mox Amber, 3 Forest]}}
script: [{activate: "Dihada, Binder of Wills", ability: 2}]
expect:
  - {possible: [{card: Mox Amber, zone: hand}, {card: Treasure, count: 3}]}
  - {possible: {card: Treasure, count: 4}}
  - {outcomes: 2}
---
source: The Peregrine Dynamo
players: {Ana: {battlefield: [The Peregrine Dynamo, Jace Beleren], mana: {C: 1}}}
script: [{activate: Jace Beleren, ability: 1}, {activate: The Peregrine Dynamo, respond: true}]
expect: [{always: {zone: hand, player: Ana, count: 2}}, {outcomes: 1}]
---
source: Scavenged Brawler
players: {Ana: {graveyard: [Scavenged Brawler], battlefield: [Hill Giant], mana: {C: 5}}}
script: [{activate: Scavenged Brawler}]
expect: [{always: {card: Hill Giant, pt: 7/7, has: [flying, vigilance, trample, lifelink]}}, {outcomes: 1}]
---
source: Smelting Vat
players: {Ana: {battlefield: [Smelting Vat, Mind Stone], mana: {C: 1}, library: [Sol Ring, Millstone, Ornithopter]}}
script: [{activate: Smelting Vat}]
expect: [{never: [{card: Sol Ring}, {card: Millstone}]}, {never: {card: Ornithopter}}, {possible: {card: Millstone}}]
---
source: Dack Fayden
players:
  Ana: {battlefield: [{card: Dack Fayden, counters: {loyalty: 6}}], hand: [Giant Growth], mana: {G: 1}}
  Nik: {battlefield: [Hill Giant]}
script: [{activate: Dack Fayden, ability: 3}, {cast: Giant Growth}]
expect: [{always: {card: Hill Giant, player: Ana, pt: 6/6}}, {outcomes: 1}]
---
source: Eden, Seat of the Sanctum
players: {Ana: {battlefield: ["Eden, Seat of the Sanctum"], mana: {C: 5}, library: [Shock, Hill Giant]}}
script: [{activate: "Eden, Seat of the Sanctum", ability: 2}]
expect:
  - {possible: [{card: Hill Giant, zone: hand}, {card: "Eden, Seat of the Sanctum", zone: graveyard}]}
  - {outcomes: 2}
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
source: The War in Heaven
turn: {before: main1}
players: {Ana: {battlefield: [{card: The War in Heaven, counters: {lore: 2}}], graveyard: [Hill Giant, Craw Wurm]}}
expect: [{possible: {card: Craw Wurm, is: artifact, counters: {necrodermis: 1}}}, {outcomes: 3}]
---
source: Agility Bobblehead
players:
  Ana: {battlefield: [Agility Bobblehead, {card: Hill Giant, sick: true}, Ornithopter], mana: {C: 3}}
  Nik: {battlefield: [Grizzly Bears]}
script: [{activate: Agility Bobblehead, ability: 2, targets: [Hill Giant]}, {attack: [Hill Giant]}, {block: any}]
expect: [{always: {player: Nik, life: 17}}, {outcomes: 1}]
---
source: Endurance Bobblehead
players: {Ana: {battlefield: [Endurance Bobblehead, Hill Giant, Ornithopter], mana: {C: 3}}}
script: [{activate: Endurance Bobblehead, ability: 2}]
expect: [{possible: {card: Hill Giant, pt: 4/3, has: indestructible}}, {outcomes: 3}]
---
source: Lukka, Bound to Ruin
players:
  Ana: {battlefield: ["Lukka, Bound to Ruin", Hill Giant]}
  Nik: {battlefield: [Grizzly Bears, Savannah Lions]}
script: [{activate: "Lukka, Bound to Ruin", ability: 4, targets: [Grizzly Bears, Savannah Lions], divide: [2, 1]}]
expect: [{always: {zone: graveyard, player: Nik, count: 2}}, {outcomes: 1}]
---
source: The Beamtown Bullies
until: end
players: {Ana: {}, Nik: {battlefield: [The Beamtown Bullies], graveyard: [Hill Giant]}}
script: [{activate: The Beamtown Bullies}]
expect: [{always: [{player: Nik, life: 17}, {card: Hill Giant, zone: exile}]}, {outcomes: 1}]
---
source: Aetheric Amplifier
players: {Ana: {battlefield: [Aetheric Amplifier], mana: {C: 4}, counters: {energy: 2, poison: 1}}}
script: [{activate: Aetheric Amplifier, ability: 2, modes: [2]}]
expect: [{always: {player: Ana, counters: {energy: 4, poison: 2}}}, {outcomes: 1}]
---
source: Magus of the Balance
players:
  Ana: {battlefield: [Magus of the Balance, Forest], mana: {W: 5}, hand: [2 Shock]}
  Nik: {battlefield: [2 Island, Hill Giant], hand: [Swamp]}
script: [{activate: Magus of the Balance}]
expect:
  - {always: [{card: Island, count: 1}, {card: Shock, zone: hand, count: 1}, {card: Hill Giant, zone: graveyard}]}
  - {outcomes: 1}
---
source: Oft-Nabbed Goat
players: {Ana: {mana: {B: 1}}, Nik: {battlefield: [{card: Oft-Nabbed Goat, counters: {-1/-1: 4}}]}}
script: [{activate: Oft-Nabbed Goat, by: Ana}]
expect:
  - {always: [{zone: hand, player: Nik, count: 5}, {player: Ana, life: 15}, {zone: hand, player: Ana, count: 1}]}
  - {outcomes: 1}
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
source: Aether Refinery
players: {Ana: {battlefield: [Aether Refinery]}}
script: [{activate: Aether Refinery}]
expect:
  - {possible: [{card: Aetherborn, pt: 2/2}, {player: Ana, counters: {energy: 0}}]}
  - {possible: {player: Ana, counters: {energy: 2}}}
  - {outcomes: 3}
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
---
source: Bag of Devouring
players:
  Ana: {battlefield: [Bag of Devouring], mana: {B: 3}, exile: [{card: Forest, count: 2, exiled_with: Bag of Devouring}, Shock]}
script: [{activate: Bag of Devouring, ability: 3}]
expect: [{possible: {card: Forest, zone: hand, count: 2}}, {outcomes: 3}]
---
source: Coin of Fate
players: {Ana: {battlefield: [Coin of Fate], mana: {W: 4}, graveyard: [Hill Giant, Craw Wurm], library: []}, Nik: {}}
script: [{activate: Coin of Fate}, {choose: Craw Wurm, by: Nik}]
expect:
  - {always: [{card: Hill Giant, tapped: true}, {card: Craw Wurm, zone: library}, {player: Ana, monarch: true}]}
  - {outcomes: 1}
---
source: "Summon: Yojimbo"
players:
  Ana: {hand: ["Summon: Yojimbo"], mana: {W: 4}, battlefield: [Mind Stone]}
  Nik: {battlefield: [Sol Ring, Hill Giant]}
script: [{cast: "Summon: Yojimbo", pay: []}]
expect: [{always: {card: Sol Ring, zone: exile}}, {outcomes: 1}]
---
source: "Summon: Yojimbo"
turn: {before: main1}
players: {Ana: {battlefield: [{card: "Summon: Yojimbo", counters: {lore: 1}}]}, Nik: {battlefield: [Hill Giant]}}
script: [{attack: any, by: Nik, at: {turn: 2, step: attackers}}]
expect: [{always: {player: Ana, life: 20}}, {outcomes: 1}]
---
source: Azor's Gateway
players:
  Ana: {battlefield: [Azor's Gateway], mana: {C: 1}, library: [Craw Wurm], hand: [Island], exile: [{card: Forest, exiled_with: Azor's Gateway}, {card: Shock, exiled_with: Azor's Gateway}, {card: Watchwolf, exiled_with: Azor's Gateway}, {card: Hill Giant, exiled_with: Azor's Gateway}]}
script: [{activate: Azor's Gateway}]
expect:
  - {possible: [{card: Sanctum of the Sun, tapped: false}, {player: Ana, life: 25}]}
  - {possible: {player: Ana, life: 20}}
  - {outcomes: 2}
---
source: Chandra, Fire of Kaladesh
players: {Ana: {battlefield: ["Chandra, Fire of Kaladesh"], mana: {R: 2}, hand: [2 Shock]}, Nik: {}}
script:
  - {activate: "Chandra, Fire of Kaladesh", targets: [Nik]}
  - {cast: Shock, targets: [Nik]}
  - {activate: "Chandra, Fire of Kaladesh", targets: [Nik]}
  - {cast: Shock, targets: [Nik]}
  - {activate: "Chandra, Fire of Kaladesh", targets: [Nik]}
expect: [{always: [{card: "Chandra, Roaring Flame"}, {player: Nik, life: 13}]}, {outcomes: 1}]
---
source: Chandra, Roaring Flame
until: {turn: 2, step: upkeep}
players: {Ana: {battlefield: [{card: "Chandra, Roaring Flame", counters: {loyalty: 7}}]}, Nik: {}}
script: [{activate: "Chandra, Roaring Flame", ability: 3}]
expect: [{always: [{player: Nik, life: 11}, {player: Ana, life: 20}]}, {outcomes: 1}]
---
source: Littjara Mirrorlake
players: {Ana: {battlefield: [Littjara Mirrorlake, Hill Giant], mana: {G: 4, U: 1}}}
script: [{activate: Littjara Mirrorlake, ability: 3}]
expect: [{always: {card: Hill Giant, token: true, pt: 4/4}}, {outcomes: 1}]
---
source: Nicol Bolas, the Arisen
players:
  Ana: {battlefield: [{card: "Nicol Bolas, the Arisen", counters: {loyalty: 12}}]}
  Nik: {library: [2 Forest, Shock]}
script: [{activate: "Nicol Bolas, the Arisen", ability: 4, targets: [Nik]}]
expect: [{always: [{card: Shock, zone: library}, {zone: exile, count: 2}]}, {outcomes: 1}]
---
source: Yes Man, Personal Securitron
players: {Ana: {battlefield: ["Yes Man, Personal Securitron"]}, Nik: {}}
script: [{activate: "Yes Man, Personal Securitron"}]
expect:
  - {always: [{card: "Yes Man, Personal Securitron", player: Nik, counters: {quest: 1}}, {zone: hand, player: Ana, count: 2}]}
  - {outcomes: 1}
---
source: An Unearthly Child
players: {Ana: {hand: [An Unearthly Child], mana: {U: 3}, library: [Forest, Sky Skiff, Island]}}
script: [{cast: An Unearthly Child}]
expect: [{always: [{card: Sky Skiff, zone: hand}, {zone: library, player: Ana, count: 2}]}, {outcomes: 1}]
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
source: Animation Module
players: {Ana: {battlefield: [Animation Module], mana: {C: 3}}, Nik: {counters: {poison: 1, energy: 1}}}
script: [{activate: Animation Module, targets: [Nik]}]
expect: [{possible: {player: Nik, counters: {poison: 2, energy: 1}}}, {outcomes: 2}]
---
source: Powerful Broker
players: {Ana: {battlefield: [{card: Powerful Broker, counters: {+1/+1: 2, charge: 1}}]}}
script: [{activate: Powerful Broker, targets: [Powerful Broker]}]
expect: [{always: {card: Powerful Broker, counters: {+1/+1: 3, charge: 2}}}, {outcomes: 1}]
---
source: Derevi, Empyrial Tactician
variant: commander
players:
  Ana: {command: [{card: "Derevi, Empyrial Tactician", commander: true, casts: 3}], mana: {G: 2, W: 1, U: 1}}
  Nik: {}
script: [{activate: "Derevi, Empyrial Tactician"}]
expect: [{always: {card: "Derevi, Empyrial Tactician", player: Ana}}]
---
source: Mogg Assassin
players: {Ana: {battlefield: [Mogg Assassin]}, Nik: {battlefield: [Hill Giant]}}
script: [{choose: Mogg Assassin, by: Nik}, {activate: Mogg Assassin}]
expect:
  - {possible: {card: Mogg Assassin, zone: graveyard}}
  - {possible: {card: Hill Giant, zone: graveyard}}
  - {outcomes: 2}
---
source: Confession Dial
players: {Ana: {battlefield: [Confession Dial], mana: {W: 1}, graveyard: ["Isamaru, Hound of Konda", 3 Forest]}}
script: [{activate: Confession Dial}, {cast: Isamaru}]
expect: [{always: [{card: Isamaru}, {zone: exile, count: 3}]}, {outcomes: 1}]
---
source: Strax, Sontaran Nurse
players: {Ana: {battlefield: ["Strax, Sontaran Nurse", Sol Ring], mana: {R: 2}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{activate: "Strax, Sontaran Nurse", pay: []}]
expect: [{possible: {card: Grizzly Bears, zone: graveyard}}, {possible: {card: Grizzly Bears}}, {outcomes: 2}]
---
source: Balthor the Defiled
players:
  Ana: {battlefield: [Balthor the Defiled], mana: {B: 3}, graveyard: [Grizzly Bears]}
  Nik: {graveyard: [Hill Giant]}
script: [{activate: Balthor the Defiled}]
expect: [{always: [{card: Hill Giant, player: Nik}, {card: Grizzly Bears, zone: graveyard}]}, {outcomes: 1}]
---
source: Mossbridge Troll
players: {Ana: {battlefield: [Mossbridge Troll, Craw Wurm, Hill Giant, Savannah Lions]}}
script: [{activate: Mossbridge Troll}]
expect: [{always: [{card: Mossbridge Troll, pt: 25/25}, {card: Savannah Lions, tapped: true}]}, {outcomes: 1}]
---
source: The Capitoline Triad
players: {Ana: {battlefield: [The Capitoline Triad], graveyard: [3 Darksteel Colossus]}}
script: [{activate: The Capitoline Triad}]
expect: [{always: [{card: The Capitoline Triad, pt: 9/9}, {zone: exile, count: 3}]}, {outcomes: 1}]
---
source: Simic Guildmage
players:
  Ana: {battlefield: [Simic Guildmage], mana: {G: 2}}
  Nik: {battlefield: [{card: Hill Giant, counters: {+1/+1: 1}}, Grizzly Bears]}
script: [{activate: Simic Guildmage, ability: 2, targets: [Hill Giant]}]
expect: [{always: {card: Grizzly Bears, pt: 3/3}}, {outcomes: 1}]
---
source: Simic Guildmage
players:
  Ana: {battlefield: [Simic Guildmage], mana: {U: 2}}
  Nik: {battlefield: [Hill Giant, {card: Holy Strength, attached_to: Hill Giant}, Grizzly Bears, Forest]}
script: [{activate: Simic Guildmage, ability: 3}]
expect: [{always: {card: Grizzly Bears, pt: 3/4}}, {outcomes: 1}]
---
source: Crown of the Ages
players:
  Ana: {battlefield: [Crown of the Ages, Grizzly Bears, Black Knight], mana: {U: 4}}
  Nik: {battlefield: [Hill Giant, {card: Holy Strength, attached_to: Hill Giant}]}
script: [{activate: Crown of the Ages}]
expect: [{always: {card: Grizzly Bears, pt: 3/4}}, {outcomes: 1}]
---
source: The Horus Heresy
turn: {before: main1}
players:
  Ana: {battlefield: [{card: The Horus Heresy, counters: {lore: 2}}, Grizzly Bears]}
  Nik: {battlefield: [Hill Giant]}
expect: [{possible: [{card: Hill Giant, zone: graveyard}, {card: Grizzly Bears, zone: graveyard}]}, {outcomes: 3}]
---
source: There and Back Again
turn: {before: main1}
players: {Ana: {battlefield: [{card: There and Back Again, counters: {lore: 2}}, 4 Plains], hand: [Wrath of God]}}
script: [{cast: Wrath of God, at: main1}]
expect: [{always: {card: Treasure, count: 14}}, {outcomes: 1}]
---
source: Myriad Landscape
players: {Ana: {battlefield: [Myriad Landscape], mana: {C: 2}, library: [2 Forest, Island]}}
script: [{activate: Myriad Landscape, ability: 3}]
expect: [{possible: {card: Forest, count: 2, tapped: true}}, {never: [{card: Forest}, {card: Island}]}, {outcomes: 4}]
---
source: Simic Manipulator
players:
  Ana: {battlefield: [{card: Simic Manipulator, counters: {+1/+1: 2}}]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {expect: [{illegal: {activate: Simic Manipulator, targets: [Hill Giant]}}]}
  - {activate: Simic Manipulator, targets: [Grizzly Bears]}
expect: [{always: [{card: Grizzly Bears, player: Ana}, {card: Simic Manipulator, pt: 0/1}]}, {outcomes: 1}]
---
source: Arwen, Mortal Queen
players: {Ana: {battlefield: [{card: "Arwen, Mortal Queen", counters: {indestructible: 1}}, Hill Giant], mana: {G: 1}}}
script: [{activate: "Arwen, Mortal Queen"}]
expect:
  - {always: [{card: Hill Giant, pt: 4/4, has: [lifelink, indestructible]}, {card: "Arwen, Mortal Queen", pt: 3/3, has: lifelink, lacks: indestructible}]}
  - {outcomes: 1}
---
source: Ashiok, Nightmare Weaver
players:
  Ana: {battlefield: [{card: "Ashiok, Nightmare Weaver", counters: {loyalty: 10}}], hand: [Shock]}
  Nik: {hand: [Forest], graveyard: [Island]}
script: [{activate: "Ashiok, Nightmare Weaver", ability: 3}]
expect: [{always: [{zone: exile, count: 2}, {card: Shock, zone: hand}]}, {outcomes: 1}]
---
source: Ashnod's Cylix
players: {Ana: {battlefield: [Ashnod's Cylix], mana: {C: 3}}, Nik: {library: [Forest, Island, Shock, Swamp]}}
script: [{activate: Ashnod's Cylix, targets: [Nik]}]
expect: [{always: {zone: exile, count: 2}}, {never: {card: Swamp, zone: exile}}, {outcomes: 3}]
---
source: Ballista Wielder
players: {Ana: {battlefield: [Ballista Wielder], mana: {R: 3}}, Nik: {battlefield: [Hill Giant]}}
script: [{activate: Ballista Wielder, targets: [Hill Giant]}, {attack: [Ballista Wielder]}, {block: any}]
expect: [{always: {player: Nik, life: 15}}, {outcomes: 1}]
---
source: Banshee
players: {Ana: {battlefield: [Banshee], mana: {B: 3}}, Nik: {}}
script: [{activate: Banshee, x: 3, targets: [Nik]}]
expect: [{always: [{player: Nik, life: 19}, {player: Ana, life: 18}]}, {outcomes: 1}]
---
source: Blademane Baku
players: {Ana: {battlefield: [{card: Blademane Baku, counters: {ki: 2}}], mana: {R: 1}}}
script: [{activate: Blademane Baku}]
expect: [{possible: {card: Blademane Baku, pt: 5/1, counters: {ki: 0}}}, {outcomes: 3}]
---
source: Geistflame Reservoir
players: {Ana: {battlefield: [{card: Geistflame Reservoir, counters: {charge: 2}}], mana: {R: 2}}, Nik: {}}
script: [{activate: Geistflame Reservoir, ability: 2, targets: [Nik]}]
expect: [{possible: [{player: Nik, life: 18}, {card: Geistflame Reservoir, counters: {charge: 0}}]}, {outcomes: 3}]
---
source: The Astonishing Ant-Man
players: {Ana: {battlefield: [{card: The Astonishing Ant-Man, counters: {+1/+1: 2}}], mana: {G: 3}}}
script: [{activate: The Astonishing Ant-Man}]
expect: [{possible: [{card: Insect, count: 2}, {card: The Astonishing Ant-Man, counters: {+1/+1: 0}}]}, {outcomes: 3}]
---
source: Bullseye, Death Dealer
players: {Ana: {battlefield: ["Bullseye, Death Dealer", Ornithopter], hand: [Shock, Forest], mana: {B: 3}}, Nik: {}}
script: [{activate: "Bullseye, Death Dealer", targets: [Nik]}]
expect: [{always: [{player: Nik, life: 18}, {card: Forest, zone: hand}, {zone: graveyard, count: 1}]}, {outcomes: 2}]
---
source: Tidal Control
players: {Ana: {battlefield: [Tidal Control], mana: {R: 1}, hand: [Lightning Bolt]}, Nik: {}}
script: [{cast: Lightning Bolt, targets: [Nik]}, {activate: Tidal Control, by: Nik, respond: true}]
expect: [{always: {player: Nik, life: 18}}, {outcomes: 1}]
---
source: Cavernous Maw
players:
  Ana: {battlefield: [{card: Cavernous Maw, id: maw}], graveyard: [2 Cavernous Maw], hand: [Promising Vein], mana: {C: 2}}
script: [{expect: [{illegal: {activate: maw, ability: 2}}]}, {play: Promising Vein}, {activate: maw, ability: 2}]
expect: [{always: {card: maw, pt: 3/3, is: [Cave, land]}}, {outcomes: 1}]
---
source: Coalborn Entity
players: {Ana: {battlefield: [Coalborn Entity], mana: {R: 3}}, Nik: {battlefield: [Jace Beleren, Hill Giant]}}
script: [{activate: Coalborn Entity}]
expect: [{possible: {card: Jace Beleren, counters: {loyalty: 2}}}, {outcomes: 3}]
---
source: Credit Voucher
players: {Ana: {battlefield: [Credit Voucher], mana: {C: 2}, hand: [Shock], library: [Forest]}}
script: [{activate: Credit Voucher}]
expect: [{always: {zone: hand, player: Ana, count: 1}}, {possible: {card: Forest, zone: hand}}, {outcomes: 2}]
---
source: Crowd of True Believers
players: {Ana: {battlefield: [Crowd of True Believers, Hill Giant]}, Nik: {}}
script: [{attack: [Hill Giant]}, {activate: Crowd of True Believers}]
expect: [{always: [{player: Nik, life: 16}, {player: Ana, life: 21}]}, {outcomes: 1}]
---
source: Crown of Doom
players: {Ana: {battlefield: [{card: Crown of Doom, owner: Nik}], mana: {C: 2}}, Nik: {}, Oz: {}}
script: [{activate: Crown of Doom}]
expect: [{possible: {card: Crown of Doom, player: Oz}}, {never: {card: Crown of Doom, player: Nik}}, {outcomes: 2}]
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
source: Discerning Financier
players: {Ana: {battlefield: [Discerning Financier, {token: Treasure}], mana: {W: 3}}, Nik: {}}
script: [{activate: Discerning Financier}]
expect: [{always: [{card: Treasure, player: Nik}, {zone: hand, player: Ana, count: 1}]}, {outcomes: 1}]
---
source: Dragonspark Reactor
players:
  Ana: {battlefield: [{card: Dragonspark Reactor, counters: {charge: 3}}], mana: {R: 4}}
  Nik: {battlefield: [Hill Giant]}
script: [{activate: Dragonspark Reactor, targets: [Nik, Hill Giant]}]
expect: [{always: [{player: Nik, life: 17}, {card: Hill Giant, zone: graveyard}]}, {outcomes: 1}]
---
source: Dreams of the Dead
until: {turn: 3, step: upkeep}
players: {Ana: {battlefield: [Dreams of the Dead], graveyard: [Savannah Lions], mana: {U: 2}}, Nik: {}}
script: [{activate: Dreams of the Dead}]
expect: [{always: {card: Savannah Lions, zone: exile}}, {outcomes: 1}]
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
source: Elixir
players: {Ana: {battlefield: [Elixir], mana: {C: 5}, graveyard: [2 Shock, Forest], library: []}}
script: [{activate: Elixir}]
expect: [{always: [{player: Ana, life: 22}, {zone: graveyard, count: 1}]}, {outcomes: 1}]
---
source: Elspeth Resplendent
players: {Ana: {battlefield: [Elspeth Resplendent, Hill Giant]}}
script: [{activate: Elspeth Resplendent, ability: 1, targets: [Hill Giant]}]
expect: [{always: {card: Hill Giant, pt: 4/4}}, {possible: {card: Hill Giant, has: lifelink}}, {outcomes: 4}]
---
source: Elspeth Tirel
players: {Ana: {battlefield: [{card: Elspeth Tirel, counters: {loyalty: 6}}, Forest, {token: Food}, Sol Ring]}}
script: [{activate: Elspeth Tirel, ability: 3}]
expect: [{always: [{card: Sol Ring, zone: graveyard}, {zone: battlefield, count: 3}]}, {outcomes: 1}]
---
source: Estrid, the Masked
players:
  Ana: {battlefield: ["Estrid, the Masked", {card: Forest, tapped: true}, {card: Wild Growth, attached_to: Forest}, {card: Island, tapped: true}]}
script: [{activate: "Estrid, the Masked", ability: 1}]
expect: [{always: [{card: Forest, tapped: false}, {card: Island, tapped: true}]}, {outcomes: 1}]
---
source: Estrid, the Masked
players: {Ana: {battlefield: ["Estrid, the Masked", Grizzly Bears], hand: [Shock], mana: {R: 1}}}
script: [{activate: "Estrid, the Masked", ability: 2}, {cast: Shock, targets: [Grizzly Bears]}]
expect: [{always: [{card: Grizzly Bears}, {zone: battlefield, count: 2}]}, {outcomes: 1}]
---
source: Estrid, the Masked
players:
  Ana: {battlefield: [{card: "Estrid, the Masked", counters: {loyalty: 7}}], library: [Nyxborn Courser, Holy Strength]}
script: [{activate: "Estrid, the Masked", ability: 3}]
expect: [{always: {card: Holy Strength, attached_to: Nyxborn Courser}}, {outcomes: 1}]
---
source: Eye of Yawgmoth
players: {Ana: {battlefield: [Eye of Yawgmoth, Grizzly Bears], mana: {B: 3}, library: [Forest, Island, Swamp]}}
script: [{activate: Eye of Yawgmoth}]
expect: [{always: [{zone: hand, count: 1}, {zone: exile, count: 1}, {card: Swamp, zone: library}]}, {outcomes: 2}]
---
source: Sindbad
players: {Ana: {battlefield: [Sindbad], library: [Shock], hand: [Hill Giant]}}
script: [{activate: Sindbad}]
expect: [{always: [{card: Shock, zone: graveyard}, {zone: hand, count: 1}]}, {outcomes: 1}]
---
source: Sindbad
players: {Ana: {battlefield: [Sindbad], library: [Forest]}}
script: [{activate: Sindbad}]
expect: [{always: {card: Forest, zone: hand}}, {outcomes: 1}]
---
source: Krovikan Sorcerer
players: {Ana: {battlefield: [Krovikan Sorcerer], hand: [Dark Ritual, Swamp], library: [Forest, Island]}}
script: [{activate: Krovikan Sorcerer, ability: 2}]
expect: [{always: [{card: Swamp, zone: hand}, {zone: hand, count: 2}]}, {outcomes: 2}]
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
source: Forging the Tyrite Sword
turn: {before: main1}
players:
  Ana: {battlefield: [{card: Forging the Tyrite Sword, counters: {lore: 2}}], library: ["Halvar, God of Battle", Bonesplitter, Sol Ring]}
expect: [{possible: {card: Halvar, zone: hand}}, {outcomes: 3}]
---
source: Gem of Becoming
players: {Ana: {battlefield: [Gem of Becoming], mana: {C: 3}, library: [2 Island, Mountain]}}
script: [{activate: Gem of Becoming}]
expect: [{never: {card: Island, zone: hand, count: 2}}, {possible: {zone: hand, count: 2}}, {outcomes: 4}]
---
source: General Tazri
players:
  Ana: {battlefield: [General Tazri, Hada Freeblade, Oran-Rief Survivalist, Hill Giant], mana: "{W}{U}{B}{R}{G}"}
script: [{activate: General Tazri}]
expect: [{always: [{card: General Tazri, pt: 5/6}, {card: Hill Giant, pt: 3/3}]}, {outcomes: 1}]
---
source: Goblin Festival
players: {Ana: {battlefield: [Goblin Festival], mana: {R: 2}}, Nik: {}}
script: [{activate: Goblin Festival, targets: [Nik]}]
expect: [{always: {player: Nik, life: 19}}, {possible: {card: Goblin Festival, player: Nik}}, {outcomes: 2}]
---
source: Godsire
players: {Ana: {battlefield: [Godsire]}}
script: [{activate: Godsire}]
expect: [{always: {card: Beast, token: true, pt: 8/8, is: [red, green, white]}}, {outcomes: 1}]
---
source: Grand Master of Flowers
players: {Ana: {battlefield: [Grand Master of Flowers]}, Nik: {battlefield: [Hill Giant, Serra Angel]}}
script:
  - {expect: [{illegal: {activate: Grand Master of Flowers, ability: 2, targets: [Serra Angel]}}]}
  - {activate: Grand Master of Flowers, ability: 2}
  - {attack: any, by: Nik, at: {turn: 2, step: attackers}}
expect: [{always: {card: Hill Giant, tapped: false}}, {outcomes: 3}]
---
source: Haunted Plate Mail
players: {Ana: {battlefield: [Haunted Plate Mail]}}
script: [{activate: Haunted Plate Mail, ability: 2}]
expect:
  - {always: {card: Haunted Plate Mail, pt: 4/4, is: Spirit, is_not: Equipment}}
  - {illegal: {activate: Haunted Plate Mail, ability: 2}}
  - {outcomes: 1}
---
source: Hemlock Vial
players:
  Ana: {battlefield: [Hemlock Vial, Hill Giant, {card: Bonesplitter, attached_to: Hill Giant}, Grizzly Bears], mana: {B: 1}}
script: [{activate: Hemlock Vial}]
expect:
  - {always: [{card: Hill Giant, has: deathtouch}, {card: Bonesplitter, has: deathtouch}, {card: Grizzly Bears, lacks: deathtouch}]}
  - {outcomes: 1}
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
source: Ion Storm
players:
  Ana: {battlefield: [Ion Storm, {card: Hill Giant, counters: {+1/+1: 1, charge: 1, time: 1}}], mana: {R: 2}}
  Nik: {}
script: [{activate: Ion Storm, targets: [Nik]}]
expect: [{always: [{player: Nik, life: 18}, {card: Hill Giant, counters: {time: 1}}]}, {outcomes: 2}]
---
source: Jester's Mask
players: {Ana: {battlefield: [Jester's Mask], mana: {C: 1}}, Nik: {hand: [Shock], library: [Forest]}}
script: [{activate: Jester's Mask}]
expect: [{possible: {card: Forest, zone: hand}}, {always: {zone: hand, count: 1}}, {outcomes: 2}]
---
source: Kalitas, Bloodchief of Ghet
players: {Ana: {battlefield: ["Kalitas, Bloodchief of Ghet"], mana: {B: 3}}, Nik: {battlefield: [Craw Wurm]}}
script: [{activate: "Kalitas, Bloodchief of Ghet", targets: [Craw Wurm]}]
expect: [{always: {card: Vampire, token: true, pt: 6/4}}, {outcomes: 1}]
---
source: Karn, Living Legacy
players: {Ana: {battlefield: ["Karn, Living Legacy"], mana: {C: 2}, library: [Forest, Island, Swamp]}}
script: [{activate: "Karn, Living Legacy", ability: 2}]
expect:
  - {possible: [{card: Island, zone: hand}, {player: Ana, mana: ""}]}
  - {never: {card: Swamp, zone: hand}}
  - {outcomes: 4}
---
source: Kaya, Ghost Assassin
until: {turn: 3, step: upkeep}
players: {Ana: {battlefield: [{card: "Kaya, Ghost Assassin", counters: {loyalty: 1}}]}, Nik: {}}
script: [{activate: "Kaya, Ghost Assassin", ability: 1}]
expect: [{always: {player: Ana, life: 18}}, {possible: {card: "Kaya, Ghost Assassin", counters: {loyalty: 5}}}]
---
source: Kaya, Orzhov Usurper
players: {Ana: {battlefield: ["Kaya, Orzhov Usurper"]}, Nik: {graveyard: [Hill Giant, Shock]}}
script: [{activate: "Kaya, Orzhov Usurper", ability: 1}]
expect:
  - {possible: [{player: Ana, life: 22}, {zone: exile, count: 2}]}
  - {never: [{player: Ana, life: 22}, {card: Hill Giant, zone: graveyard}]}
  - {outcomes: 4}
---
source: Kaya, Orzhov Usurper
players:
  Ana: {battlefield: [{card: "Kaya, Orzhov Usurper", counters: {loyalty: 5}}], exile: [Swamp]}
  Nik: {exile: [2 Forest]}
script: [{activate: "Kaya, Orzhov Usurper", ability: 3, targets: [Nik]}]
expect: [{always: [{player: Ana, life: 22}, {player: Nik, life: 18}]}, {outcomes: 1}]
---
source: Keeper of the Dead
players:
  Ana: {battlefield: [Keeper of the Dead], mana: {B: 1}, graveyard: [2 Grizzly Bears]}
  Nik: {battlefield: [Hill Giant]}
  Oz: {battlefield: [Craw Wurm], graveyard: [Ornithopter]}
script: [{activate: Keeper of the Dead}]
expect: [{always: {card: Hill Giant, zone: graveyard}}, {outcomes: 1}]
---
source: King Darien XLVIII
players: {Ana: {battlefield: [King Darien XLVIII], mana: {G: 4, W: 1}}}
script:
  - {activate: King Darien XLVIII, ability: 2}
  - {expect: [{always: {card: King Darien XLVIII, pt: 3/4}}]}
  - {activate: King Darien XLVIII, ability: 3}
expect: [{always: {card: Soldier, has: [hexproof, indestructible]}}, {outcomes: 1}]
---
source: Kitsune Palliator
players: {Ana: {battlefield: [Kitsune Palliator], mana: {R: 2}, hand: [2 Shock]}, Nik: {}}
script: [{activate: Kitsune Palliator}, {cast: Shock, targets: [Nik]}, {cast: Shock, targets: [Kitsune Palliator]}]
expect: [{always: [{player: Nik, life: 19}, {card: Kitsune Palliator, damage: 1}]}, {outcomes: 1}]
---
source: Legion's Initiative
players: {Ana: {battlefield: [Legion's Initiative, Hill Giant], mana: {R: 1, W: 1}}, Nik: {}}
script:
  - {activate: Legion's Initiative}
  - {expect: [{always: {card: Hill Giant, zone: exile}}]}
  - {attack: [Hill Giant]}
expect: [{always: {player: Nik, life: 17}}, {outcomes: 1}]
---
source: Linvala, Shield of Sea Gate
players: {Ana: {battlefield: ["Linvala, Shield of Sea Gate", Hill Giant]}}
script: [{activate: "Linvala, Shield of Sea Gate"}]
expect: [{possible: {card: Hill Giant, has: hexproof, lacks: indestructible}}, {outcomes: 2}]
---
source: Livio, Oathsworn Sentinel
players:
  Ana: {battlefield: ["Livio, Oathsworn Sentinel"], mana: {W: 3}}
  Nik: {exile: [{card: Hill Giant, counters: {aegis: 1}}, Craw Wurm]}
script: [{activate: "Livio, Oathsworn Sentinel", ability: 2}]
expect: [{always: [{card: Hill Giant, player: Nik}, {card: Craw Wurm, zone: exile}]}, {outcomes: 1}]
---
source: Lolth, Spider Queen
players: {Ana: {battlefield: [{card: "Lolth, Spider Queen", counters: {loyalty: 8}}, Hill Giant]}, Nik: {}}
script: [{activate: "Lolth, Spider Queen", ability: 4}, {attack: [Hill Giant]}]
expect: [{always: {player: Nik, life: 12}}, {outcomes: 1}]
---
source: Mageta the Lion
players:
  Ana: {battlefield: [Mageta the Lion], mana: {W: 4}, hand: [2 Forest]}
  Nik: {battlefield: [Clergy of the Holy Nimbus]}
script: [{activate: Mageta the Lion}]
expect: [{always: [{card: Mageta the Lion}, {card: Clergy of the Holy Nimbus, zone: graveyard}]}, {outcomes: 1}]
---
source: Memory Jar
until: end
players:
  Ana: {battlefield: [Memory Jar], hand: [Shock], library: [7 Forest]}
  Nik: {hand: [Swamp], library: [7 Island]}
script: [{activate: Memory Jar}, {expect: [{always: {zone: hand, count: 14}}]}]
expect:
  - {always: [{zone: hand, count: 2}, {card: Shock, zone: hand}, {card: Island, zone: graveyard, count: 7}]}
  - {outcomes: 1}
---
source: Magus of the Jar
until: end
players: {Ana: {battlefield: [Magus of the Jar], hand: [Shock], library: [7 Forest]}, Nik: {library: [7 Island]}}
script: [{activate: Magus of the Jar}]
expect:
  - {always: [{zone: hand, count: 1}, {card: Shock, zone: hand}, {card: Island, zone: graveyard, count: 7}]}
  - {outcomes: 1}
---
source: Marath, Will of the Wild
players: {Ana: {battlefield: [{card: "Marath, Will of the Wild", counters: {+1/+1: 3}}], mana: {G: 2}}}
script: [{activate: "Marath, Will of the Wild", modes: [3]}]
expect:
  - {possible: [{card: Elemental, token: true, pt: 2/2}, {card: "Marath, Will of the Wild", pt: 1/1}]}
  - {outcomes: 2}
---
source: Matzalantli, the Great Door
players:
  Ana: {battlefield: ["Matzalantli, the Great Door", Seal of Fire], mana: {C: 4}, graveyard: [Ornithopter, Forest, Shock]}
  Nik: {}
script:
  - {expect: [{illegal: {activate: "Matzalantli, the Great Door", ability: 2}}]}
  - {activate: Seal of Fire, targets: [Nik]}
  - {activate: "Matzalantli, the Great Door", ability: 2}
expect: [{always: {card: The Core}}, {outcomes: 1}]
---
source: Mechtitan Core
players: {Ana: {battlefield: [Mechtitan Core, 4 Ornithopter], mana: {U: 6}, hand: [Unsummon]}}
script: [{activate: Mechtitan Core, ability: 1}, {expect: [{always: {card: Mechtitan, pt: 10/10}}]}, {cast: Unsummon}]
expect: [{always: [{card: Ornithopter, tapped: true, count: 4}, {card: Mechtitan Core, zone: exile}]}, {outcomes: 1}]
---
source: Meletis Charlatan
players: {Ana: {mana: {U: 3}, hand: [Divination]}, Nik: {battlefield: [Meletis Charlatan], mana: {U: 3}}}
script: [{cast: Divination}, {activate: Meletis Charlatan, respond: true}]
expect: [{always: {zone: hand, player: Ana, count: 4}}, {outcomes: 1}]
---
source: Metathran Aerostat
players: {Ana: {battlefield: [Metathran Aerostat], mana: {U: 3}, hand: [Grizzly Bears, Savannah Lions]}}
script: [{activate: Metathran Aerostat, x: 2}]
expect: [{possible: [{card: Grizzly Bears}, {card: Metathran Aerostat, zone: hand}]}, {outcomes: 2}]
---
source: Evershrike
players: {Ana: {graveyard: [Evershrike], mana: {W: 3}, hand: [Holy Strength]}}
script: [{activate: Evershrike, x: 1}]
expect: [{possible: {card: Evershrike, pt: 5/6}}, {possible: {card: Evershrike, zone: exile}}, {outcomes: 2}]
---
source: Mirror of Fate
players: {Ana: {battlefield: [Mirror of Fate], exile: [Shock], library: [2 Forest]}}
script: [{activate: Mirror of Fate}]
expect: [{always: {card: Forest, zone: exile, count: 2}}, {possible: {card: Shock, zone: library}}, {outcomes: 2}]
---
source: Mirror-Mad Phantasm
players: {Ana: {battlefield: [Mirror-Mad Phantasm], mana: {U: 2}, library: [2 Forest]}}
script: [{activate: Mirror-Mad Phantasm}]
expect: [{always: {card: Mirror-Mad Phantasm}}, {possible: {card: Forest, zone: graveyard, count: 2}}, {outcomes: 3}]
---
source: Monument to Perfection
players: {Ana: {battlefield: [Monument to Perfection], mana: {C: 3}, library: [Forest, Cloudpost, Tundra]}}
script:
  - {expect: [{illegal: {activate: Monument to Perfection, ability: 2}}]}
  - {activate: Monument to Perfection, ability: 1}
expect: [{possible: {card: Cloudpost, zone: hand}}, {outcomes: 3}]
---
source: Monument to Perfection
players:
  Ana: {battlefield: [Monument to Perfection, Forest, Island, Swamp, Plains, Mountain, Wastes, Cloudpost, Glimmerpost, The Dross Pits], mana: {C: 3}}
script: [{activate: Monument to Perfection, ability: 2}]
expect: [{always: {card: Monument to Perfection, pt: 9/9, has: indestructible}}, {outcomes: 1}]
---
source: Mordenkainen
until: cleanup
players: {Ana: {battlefield: [{card: Mordenkainen, counters: {loyalty: 10}}], hand: [Shock], library: [8 Forest]}}
script: [{activate: Mordenkainen, ability: 3}]
expect: [{always: [{card: Forest, zone: hand, count: 8}, {card: Shock, zone: library}]}, {outcomes: 1}]
---
source: Myr Incubator
players: {Ana: {battlefield: [Myr Incubator], mana: {C: 6}, library: [2 Sol Ring, Forest]}}
script: [{activate: Myr Incubator}]
expect: [{possible: [{card: Myr, token: true, count: 2}, {zone: exile, count: 2}]}, {outcomes: 3}]
---
source: Nahiri, the Unforgiving
players: {Ana: {battlefield: ["Nahiri, the Unforgiving"]}, Nik: {battlefield: [Hill Giant]}}
script:
  - {activate: "Nahiri, the Unforgiving", ability: 2, targets: [Hill Giant]}
  - {attack: any, by: Nik, at: {turn: 2, step: attackers}}
expect: [{always: {player: Ana, life: 17}}, {outcomes: 1}]
---
source: Nahiri, the Unforgiving
until: end
players:
  Ana: {battlefield: [{card: "Nahiri, the Unforgiving", counters: {loyalty: 4}}], graveyard: [Hill Giant, Grizzly Bears]}
  Nik: {}
script: [{activate: "Nahiri, the Unforgiving", ability: 4}, {attack: [Grizzly Bears]}]
expect: [{always: [{player: Nik, life: 18}, {zone: battlefield, count: 1}]}, {outcomes: 1}]
---
source: Nezumi Graverobber
players: {Ana: {battlefield: [Nezumi Graverobber], mana: {B: 4}}, Nik: {graveyard: [2 Forest]}}
script:
  - {activate: Nezumi Graverobber}
  - {expect: [{always: {card: Nezumi Graverobber}}]}
  - {activate: Nezumi Graverobber}
expect: [{always: {card: Nighteyes the Desecrator}}, {outcomes: 1}]
---
source: Nicol Bolas, God-Pharaoh
players: {Ana: {battlefield: ["Nicol Bolas, God-Pharaoh", Grizzly Bears]}, Nik: {battlefield: [Hill Giant]}}
script: [{activate: "Nicol Bolas, God-Pharaoh", ability: 3}]
expect: [{possible: {player: Nik, life: 13}}, {outcomes: 2}]
---
source: Night Soil
players:
  Ana: {battlefield: [Night Soil], mana: {G: 1}, graveyard: [Craw Wurm]}
  Nik: {graveyard: [Hill Giant, Grizzly Bears]}
script: [{activate: Night Soil}]
expect: [{always: [{card: Saproling}, {card: Craw Wurm, zone: graveyard}]}, {outcomes: 1}]
---
source: Nomad Mythmaker
players:
  Ana: {battlefield: [Nomad Mythmaker, Black Knight], mana: {W: 1}}
  Nik: {graveyard: [Holy Strength], battlefield: [Hill Giant]}
script: [{activate: Nomad Mythmaker}]
expect: [{always: {card: Holy Strength, player: Ana, attached_to: Nomad Mythmaker}}, {outcomes: 1}]
---
source: Obeka, Brute Chronologist
players: {Ana: {hand: [Divination], mana: {U: 3}}, Nik: {battlefield: ["Obeka, Brute Chronologist"]}}
script: [{cast: Divination}, {activate: "Obeka, Brute Chronologist", respond: true}, {choose: true, by: Ana}]
expect: [{always: {card: Divination, zone: exile}}, {outcomes: 1}]
---
source: Old Man of the Sea
players:
  Ana: {battlefield: [Old Man of the Sea], mana: {G: 1}, hand: [Giant Growth]}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {activate: Old Man of the Sea, targets: [Grizzly Bears]}
  - {expect: [{always: {card: Grizzly Bears, player: Ana}}]}
  - {cast: Giant Growth, targets: [Grizzly Bears]}
expect: [{always: {card: Grizzly Bears, player: Nik}}, {outcomes: 1}]
---
source: Ouphe Vandals
players: {Ana: {battlefield: [Jayemdae Tome], mana: {C: 4}}, Nik: {battlefield: [Ouphe Vandals], mana: {G: 1}}}
script: [{activate: Jayemdae Tome}, {activate: Ouphe Vandals, respond: true}]
expect: [{always: [{card: Jayemdae Tome, zone: graveyard}, {zone: hand, count: 0}]}, {outcomes: 1}]
---
source: Plague Reaver
until: {turn: 2, step: upkeep}
players: {Ana: {battlefield: [Plague Reaver], hand: [2 Forest]}, Nik: {}}
script: [{activate: Plague Reaver}]
expect: [{always: {card: Plague Reaver, player: Nik}}, {outcomes: 1}]
---
source: Prototype Portal
players:
  Ana: {battlefield: [Prototype Portal], mana: {C: 3}, exile: [{card: Mind Stone, exiled_with: Prototype Portal}]}
script: [{activate: Prototype Portal}]
expect: [{always: [{card: Mind Stone, token: true}, {player: Ana, mana: "{C}"}]}, {outcomes: 1}]
---
source: Voodoo Doll
players: {Ana: {battlefield: [{card: Voodoo Doll, counters: {pin: 2}}], mana: {C: 5}}, Nik: {}}
script: [{activate: Voodoo Doll, targets: [Nik]}]
expect: [{always: [{player: Nik, life: 18}, {player: Ana, mana: "{C}"}]}, {outcomes: 1}]
---
source: Purphoros, Bronze-Blooded
until: end
players: {Ana: {battlefield: ["Purphoros, Bronze-Blooded"], mana: {R: 3}, hand: [Hill Giant, Ornithopter, Craw Wurm]}}
script: [{activate: "Purphoros, Bronze-Blooded"}]
expect: [{possible: {card: Ornithopter, zone: graveyard}}, {always: {card: Craw Wurm, zone: hand}}, {outcomes: 3}]
---
source: Pyxis of Pandemonium
players:
  Ana: {battlefield: [Pyxis of Pandemonium], mana: {U: 8}, hand: [Twiddle], library: [Shock]}
  Nik: {library: [Hill Giant]}
script: [{activate: Pyxis of Pandemonium, ability: 1}, {cast: Twiddle}, {activate: Pyxis of Pandemonium, ability: 2}]
expect: [{always: [{card: Hill Giant, player: Nik}, {card: Shock, zone: exile}]}, {outcomes: 1}]
---
source: Queen Kayla bin-Kroog
players:
  Ana: {battlefield: [Queen Kayla bin-Kroog], mana: {W: 4}, hand: [Sol Ring, Grizzly Bears, Hill Giant], graveyard: [Savannah Lions]}
script: [{activate: Queen Kayla bin-Kroog}]
expect:
  - {possible: [{card: Sol Ring}, {card: Grizzly Bears}]}
  - {always: {zone: hand, player: Ana, count: 3}}
  - {outcomes: 4}
---
source: Radiant Lotus
players: {Ana: {battlefield: [Radiant Lotus, Ornithopter]}}
script: [{choose: red}, {activate: Radiant Lotus, targets: [Ana]}]
expect: [{possible: {player: Ana, mana: {R: 6}}}, {outcomes: 3}]
---
source: Rakdos Augermage
players: {Ana: {battlefield: [Rakdos Augermage], hand: [Shock, Forest]}, Nik: {hand: [Island, Swamp]}}
script: [{activate: Rakdos Augermage}, {choose: Shock, by: Nik}, {choose: Swamp, by: Ana}]
expect: [{always: [{card: Shock, zone: graveyard}, {card: Swamp, zone: graveyard}]}, {outcomes: 1}]
---
source: Rat King, Verminister
players: {Ana: {battlefield: ["Rat King, Verminister", 2 Typhoid Rats], graveyard: [Typhoid Rats]}}
script: [{activate: "Rat King, Verminister"}]
expect: [{always: {card: Typhoid Rats, tapped: true, count: 3}}, {outcomes: 1}]
---
source: Riverchurn Monument
players: {Ana: {battlefield: [Riverchurn Monument], mana: {U: 4}, graveyard: [Shock]}, Nik: {graveyard: [2 Forest]}}
script: [{activate: Riverchurn Monument, ability: 2, targets: [Ana, Nik]}]
expect: [{always: [{zone: graveyard, player: Ana, count: 2}, {zone: graveyard, player: Nik, count: 4}]}, {outcomes: 1}]
---
source: Saffi Eriksdotter
players: {Ana: {battlefield: [Saffi Eriksdotter, Grizzly Bears], mana: {R: 1}, hand: [Shock]}}
script: [{activate: Saffi Eriksdotter, targets: [Grizzly Bears]}, {cast: Shock, targets: [Grizzly Bears]}]
expect: [{always: {card: Grizzly Bears, damage: 0}}, {outcomes: 1}]
---
source: Sandman, Shifting Scoundrel
players: {Ana: {graveyard: ["Sandman, Shifting Scoundrel", Forest], mana: {G: 5}}}
script: [{activate: "Sandman, Shifting Scoundrel"}]
expect: [{always: [{card: "Sandman, Shifting Scoundrel", tapped: true}, {card: Forest, tapped: true}]}, {outcomes: 1}]
---
source: Slimefoot and Squee
players: {Ana: {graveyard: [Slimefoot and Squee, Hill Giant], battlefield: [Changeling Outcast], mana: "{B}{B}{R}{G}"}}
script: [{activate: Slimefoot and Squee}]
expect: [{always: {card: Slimefoot and Squee}}, {possible: {card: Hill Giant}}, {outcomes: 2}]
---
source: Sarkhan the Mad
players: {Ana: {battlefield: [Sarkhan the Mad], library: [Hill Giant]}}
script: [{activate: Sarkhan the Mad, ability: 1}]
expect: [{always: [{card: Sarkhan the Mad, counters: {loyalty: 3}}, {card: Hill Giant, zone: hand}]}, {outcomes: 1}]
---
source: Scion of the Ur-Dragon
players: {Ana: {battlefield: [Scion of the Ur-Dragon], mana: {C: 2}, library: [Shivan Dragon, Forest]}}
script: [{activate: Scion of the Ur-Dragon}]
expect: [{possible: [{card: Shivan Dragon, pt: 5/5}, {card: Shivan Dragon, zone: graveyard}]}, {outcomes: 2}]
---
source: Shaman of Forgotten Ways
players: {Ana: {battlefield: [Shaman of Forgotten Ways, Craw Wurm], mana: {G: 11}}, Nik: {battlefield: [Ornithopter]}}
script: [{activate: Shaman of Forgotten Ways, ability: 2}]
expect: [{always: [{player: Ana, life: 2}, {player: Nik, life: 1}]}, {outcomes: 1}]
---
source: Shilgengar, Sire of Famine
players: {Ana: {battlefield: ["Shilgengar, Sire of Famine", Serra Angel, Hill Giant]}}
script: [{activate: "Shilgengar, Sire of Famine", ability: 2}]
expect:
  - {possible: [{card: Serra Angel, zone: graveyard}, {card: Blood, count: 4}]}
  - {possible: [{card: Hill Giant, zone: graveyard}, {card: Blood, count: 1}]}
  - {outcomes: 2}
---
source: Sidisi, Regent of the Mire
players: {Ana: {battlefield: ["Sidisi, Regent of the Mire", Savannah Lions], graveyard: [Grizzly Bears, Hill Giant]}}
script: [{activate: "Sidisi, Regent of the Mire"}]
expect: [{always: [{card: Grizzly Bears}, {card: Savannah Lions, zone: graveyard}]}, {outcomes: 1}]
---
source: Silver Bolt
players: {Ana: {battlefield: [Silver Bolt], mana: {C: 3}}, Nik: {battlefield: [Craw Wurm, Chameleon Colossus]}}
script: [{activate: Silver Bolt}]
expect: [{possible: {card: Chameleon Colossus, zone: graveyard}}, {always: {card: Craw Wurm}}, {outcomes: 2}]
---
source: Sorin, Ravenous Neonate
players:
  Ana: {battlefield: [{card: "Sorin, Ravenous Neonate", counters: {loyalty: 7}}]}
  Nik: {battlefield: [Savannah Lions]}
script: [{activate: "Sorin, Ravenous Neonate", ability: 4}]
expect: [{always: {card: Savannah Lions, player: Ana, is: Vampire, lacks: lifelink}}, {outcomes: 1}]
---
source: Sorin, Ravenous Neonate
players:
  Ana: {battlefield: [{card: "Sorin, Ravenous Neonate", counters: {loyalty: 7}}, Glorious Anthem]}
  Nik: {battlefield: [Hill Giant]}
script: [{activate: "Sorin, Ravenous Neonate", ability: 4}]
expect: [{always: {card: Hill Giant, has: lifelink}}, {outcomes: 1}]
---
source: Sorin, Lord of Innistrad
players:
  Ana: {battlefield: [{card: "Sorin, Lord of Innistrad", counters: {loyalty: 7}}]}
  Nik: {battlefield: [Hill Giant, Jace Beleren]}
script: [{activate: "Sorin, Lord of Innistrad", ability: 3, targets: [Hill Giant, Jace Beleren]}]
expect: [{always: [{card: Hill Giant, player: Ana}, {card: Jace Beleren, player: Ana}]}]
---
source: Spectral Searchlight
players: {Ana: {battlefield: [Spectral Searchlight]}, Nik: {}}
script: [{expect: [{legal: {pay: "{R}", by: Ana}}]}, {activate: Spectral Searchlight}]
expect: [{possible: {player: Nik, mana: "{G}"}}, {outcomes: 10}]
---
source: Victory Chimes
players: {Ana: {battlefield: [Victory Chimes]}, Nik: {}}
script: [{expect: [{legal: {pay: "{C}", by: Ana}}]}, {activate: Victory Chimes}]
expect: [{possible: {player: Nik, mana: "{C}"}}, {outcomes: 2}]
---
source: Stiltzkin, Moogle Merchant
players: {Ana: {battlefield: ["Stiltzkin, Moogle Merchant", Ornithopter], mana: {W: 2}}, Nik: {}}
script: [{activate: "Stiltzkin, Moogle Merchant"}]
expect: [{always: [{card: Ornithopter, player: Nik}, {zone: hand, player: Ana, count: 1}]}, {outcomes: 1}]
---
source: Teferi, Temporal Pilgrim
players:
  Ana: {battlefield: [{card: "Teferi, Temporal Pilgrim", counters: {loyalty: 12}}]}
  Nik: {battlefield: [Forest, Hill Giant, Sol Ring], library: []}
script: [{activate: "Teferi, Temporal Pilgrim", ability: 4}, {choose: Sol Ring, by: Nik}]
expect: [{always: [{card: Forest}, {card: Hill Giant, zone: library}, {card: Sol Ring, zone: hand}]}, {outcomes: 1}]
---
source: The Three Seasons
turn: {before: main1}
players:
  Ana: {battlefield: [{card: The Three Seasons, counters: {lore: 2}}], graveyard: [Shock], library: []}
  Nik: {graveyard: [4 Forest], library: []}
expect: [{always: [{card: Shock, zone: library}, {card: Forest, zone: graveyard, count: 1}]}, {outcomes: 1}]
---
source: Waking the Trolls
turn: {before: main1}
players: {Ana: {battlefield: [{card: Waking the Trolls, counters: {lore: 2}}, 3 Forest]}, Nik: {battlefield: [Island]}}
expect: [{always: {card: Troll Warrior, count: 2}}, {outcomes: 1}]
---
source: Xu-Ifit, Osteoharmonist
players: {Ana: {battlefield: ["Xu-Ifit, Osteoharmonist"], graveyard: [Mulldrifter]}}
script: [{activate: "Xu-Ifit, Osteoharmonist"}]
expect: [{always: [{card: Mulldrifter, is: Skeleton, lacks: flying}, {zone: hand, count: 0}]}, {outcomes: 1}]
---
source: Soul Foundry
players: {Ana: {battlefield: [Soul Foundry], mana: {C: 4}, exile: [{card: Hill Giant, exiled_with: Soul Foundry}]}}
script: [{activate: Soul Foundry}]
expect: [{always: [{card: Hill Giant, token: true}, {player: Ana, mana: ""}]}, {outcomes: 1}]
---
source: Grist, the Hunger Tide
players: {Ana: {battlefield: ["Grist, the Hunger Tide"], library: ["Grist, the Hunger Tide", Forest, Giant Mantis]}}
script: [{activate: "Grist, the Hunger Tide", ability: 2}]
expect:
  - {always: [{card: Insect, token: true, count: 2}, {card: "Grist, the Hunger Tide", counters: {loyalty: 5}, is_not: creature}, {zone: graveyard, count: 2}]}
  - {outcomes: 1}
---
source: Grist, the Hunger Tide
players:
  Ana: {mana: {G: 5}, hand: [Worldly Tutor, Raise Dead], library: ["Grist, the Hunger Tide", Forest], battlefield: []}
script: [{cast: Worldly Tutor}]
expect: [{possible: {card: "Grist, the Hunger Tide", zone: library, is: creature}}]
---
source: Grist, the Hunger Tide
players: {Ana: {mana: {B: 4}, hand: [Zombify], graveyard: ["Grist, the Hunger Tide"]}}
script: [{cast: Zombify}]
expect: [{always: {card: "Grist, the Hunger Tide", is_not: creature, counters: {loyalty: 3}}}, {outcomes: 1}]
---
source: Grist, the Hunger Tide
players: {Ana: {mana: {B: 2, G: 1}, hand: ["Grist, the Hunger Tide"]}, Nik: {mana: {U: 2}, hand: [Essence Scatter]}}
script: [{cast: "Grist, the Hunger Tide"}, {cast: Essence Scatter, respond: true}]
expect: [{always: {card: "Grist, the Hunger Tide", zone: graveyard}}, {outcomes: 1}]
---
source: Grist, the Hunger Tide
players: {Ana: {mana: {G: 4}, hand: [Green Sun's Zenith], library: ["Grist, the Hunger Tide", Forest]}}
script: [{cast: Green Sun's Zenith, x: 3}]
expect: [{possible: {card: "Grist, the Hunger Tide"}}, {outcomes: 2}]
---
source: Grindstone
players: {Ana: {battlefield: [Grindstone], mana: {C: 3}}, Nik: {library: [Shock, Hill Giant, Shock, Forest, Island]}}
script: [{activate: Grindstone, targets: [Nik]}]
expect: [{always: [{zone: graveyard, count: 4}, {card: Island, zone: library}]}, {outcomes: 1}]
---
source: Grindstone
players:
  Ana: {battlefield: [Grindstone, {card: Painter's Servant, chosen: blue}], mana: {C: 3}}
  Nik: {library: [5 Forest]}
script: [{activate: Grindstone, targets: [Nik]}]
expect: [{always: {zone: graveyard, count: 5}}, {outcomes: 1}]
---
source: The Tale of Tamiyo
players: {Ana: {hand: [The Tale of Tamiyo], mana: {U: 3}, library: [2 Forest, Island, Shock, Swamp, Plains]}}
script: [{cast: The Tale of Tamiyo}]
expect:
  - {always: [{card: Island, zone: hand}, {zone: graveyard, count: 4}, {card: Plains, zone: library}]}
  - {outcomes: 1}
---
source: Crooked Scales
players: {Ana: {battlefield: [Crooked Scales, Grizzly Bears], mana: {C: 7}}, Nik: {battlefield: [Hill Giant]}}
script: [{activate: Crooked Scales}]
expect:
  - {possible: [{card: Hill Giant, zone: graveyard}, {player: Ana, mana: ""}]}
  - {always: {zone: graveyard, count: 1}}
  - {outcomes: 4}
---
source: Wonderscape Sage
players: {Ana: {battlefield: [Wonderscape Sage, Cloudpost, Forest], library: [Shock]}}
script: [{activate: Wonderscape Sage}]
expect:
  - {possible: [{card: Cloudpost, zone: hand}, {card: Shock, zone: hand}]}
  - {never: [{card: Forest, zone: hand}, {card: Shock, zone: hand}]}
  - {outcomes: 3}
---
source: "Vault 21: House Gambit"
turn: {before: main1}
players:
  Ana: {battlefield: [{card: "Vault 21: House Gambit", counters: {lore: 2}}], hand: [Shock, Sol Ring, Hill Giant]}
expect: [{possible: {card: Treasure, count: 2}}, {outcomes: 2}]
---
source: Scholar of New Horizons
players:
  Ana: {battlefield: [{card: Scholar of New Horizons, counters: {+1/+1: 1}}], library: [Plains]}
  Nik: {battlefield: [Forest]}
script: [{activate: Scholar of New Horizons}]
expect: [{possible: {card: Plains, tapped: true}}, {possible: {card: Plains, zone: hand}}, {outcomes: 3}]
---
source: Soul Conduit
players: {Ana: {battlefield: [Soul Conduit], mana: {C: 6}, life: 3}, Nik: {}}
script: [{activate: Soul Conduit}]
expect: [{always: [{player: Ana, life: 20}, {player: Nik, life: 3}]}, {outcomes: 1}]
---
source: Treasure Map
players: {Ana: {battlefield: [{card: Treasure Map, counters: {landmark: 2}}], mana: {C: 1}}}
script: [{activate: Treasure Map}]
expect:
  - {always: [{card: Treasure Cove, counters: {landmark: 0}}, {card: Treasure, token: true, count: 3}]}
  - {outcomes: 1}
---
source: Sage of Hours
until: {turn: 3, step: main1}
players: {Ana: {battlefield: [{card: Sage of Hours, counters: {+1/+1: 9}}]}, Nik: {}}
script: [{activate: Sage of Hours}]
expect: [{always: [{zone: hand, player: Ana, count: 1}, {zone: hand, player: Nik, count: 1}]}, {outcomes: 1}]
---
source: Zimone and Dina
players: {Ana: {battlefield: [Zimone and Dina, Ornithopter, 7 Forest], library: [Island, Shock]}, Nik: {}}
script: [{activate: Zimone and Dina}]
expect:
  - {possible: [{card: Island, tapped: true}, {card: Shock, zone: hand}]}
  - {possible: [{card: Island, zone: hand}, {card: Shock, zone: library}]}
  - {outcomes: 2}
---
source: Helm of Obedience
players: {Ana: {battlefield: [Helm of Obedience], mana: {C: 3}}, Nik: {library: [Forest, Hill Giant, Island]}}
script: [{activate: Helm of Obedience, x: 3}]
expect:
  - {always: [{card: Hill Giant, player: Ana}, {card: Helm of Obedience, zone: graveyard}, {card: Island, zone: library}]}
  - {outcomes: 1}
---
source: Helm of Obedience
players:
  Ana: {battlefield: [Helm of Obedience, Leyline of the Void], mana: {C: 1}}
  Nik: {library: [Forest, Hill Giant, Island]}
script: [{activate: Helm of Obedience, x: 1}]
expect: [{always: [{zone: exile, count: 3}, {card: Helm of Obedience}]}, {outcomes: 1}]
---
source: Sivitri, Dragon Master
players: {Ana: {battlefield: ["Sivitri, Dragon Master"]}, Nik: {battlefield: [Hill Giant]}}
script:
  - {activate: "Sivitri, Dragon Master", ability: 1}
  - {attack: [{card: Hill Giant, defender: Ana}], by: Nik, at: {turn: 2, step: attackers}}
expect: [{always: [{player: Ana, life: 17}, {player: Nik, life: 18}]}, {outcomes: 1}]
---
source: Werewolf Pack Leader
players: {Ana: {battlefield: [Werewolf Pack Leader], mana: {G: 4}}}
script: [{activate: Werewolf Pack Leader}]
expect: [{always: {card: Werewolf Pack Leader, pt: 5/3, has: trample, is: Werewolf, is_not: Human}}, {outcomes: 1}]
---
source: Anzrag, the Quake-Mole
players: {Ana: {battlefield: ["Anzrag, the Quake-Mole"], mana: {R: 5, G: 2}}, Nik: {battlefield: [Ornithopter]}}
script: [{activate: "Anzrag, the Quake-Mole"}, {attack: ["Anzrag, the Quake-Mole"]}, {block: any}]
expect: [{always: [{card: Ornithopter, zone: graveyard}, {player: Nik, life: 20}]}, {outcomes: 1}]
---
source: Zameck Guildmage
players: {Ana: {battlefield: [Zameck Guildmage], mana: {G: 1, U: 1}, hand: [Ornithopter]}}
script: [{activate: Zameck Guildmage, ability: 1}, {cast: Ornithopter}]
expect: [{always: {card: Ornithopter, pt: 1/3}}, {outcomes: 1}]
---
source: Yenna, Redtooth Regent
players:
  Ana: {battlefield: ["Yenna, Redtooth Regent", 2 Glorious Anthem, {card: Holy Strength, attached_to: "Yenna, Redtooth Regent"}], mana: {W: 2}}
script: [{activate: "Yenna, Redtooth Regent"}]
expect: [{always: [{card: Holy Strength, count: 2}, {card: "Yenna, Redtooth Regent", tapped: false}]}, {outcomes: 1}]
---
source: Merieke Ri Berit
players: {Ana: {battlefield: [Merieke Ri Berit], hand: [Twiddle], mana: {U: 1}}, Nik: {battlefield: [Hill Giant]}}
script:
  - {activate: Merieke Ri Berit, targets: [Hill Giant]}
  - {expect: [{always: {card: Hill Giant, player: Ana}}]}
  - {cast: Twiddle, targets: [Merieke Ri Berit]}
expect: [{possible: {card: Hill Giant, zone: graveyard}}, {outcomes: 2}]
---
source: The Royal Scions
players: {Ana: {battlefield: [{card: The Royal Scions, counters: {loyalty: 8}}], hand: [Forest]}, Nik: {}}
script: [{activate: The Royal Scions, ability: 3}, {choose: Nik}]
expect: [{always: {player: Nik, life: 15}}, {outcomes: 1}]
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
source: Sanctum Guardian
players: {Ana: {mana: {R: 1}, hand: [Shock]}, Nik: {battlefield: [Sanctum Guardian]}}
script:
  - {cast: Shock, targets: [Nik]}
  - {activate: Sanctum Guardian, targets: [Nik], respond: true}
  - {choose: Shock, by: Nik}
expect: [{always: {player: Nik, life: 20}}, {outcomes: 1}]
---
source: Nicol Bolas, Dragon-God
players:
  Ana: {battlefield: ["Nicol Bolas, Dragon-God"], library: [Island]}
  Nik: {battlefield: [Forest], hand: [Shock]}
script: [{activate: "Nicol Bolas, Dragon-God", ability: 2}]
expect:
  - {possible: {card: Forest, zone: exile}}
  - {possible: {card: Shock, zone: exile}}
  - {always: {card: Island, zone: hand}}
  - {outcomes: 2}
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
source: Lazav, the Multifarious
players: {Ana: {battlefield: ["Lazav, the Multifarious"], graveyard: [Grizzly Bears, Ornithopter], mana: {C: 2}}}
script: [{activate: "Lazav, the Multifarious", x: 2}, {activate: "Lazav, the Multifarious", x: 0}]
expect: [{always: {card: "Lazav, the Multifarious", pt: 0/2, has: flying, is: legendary}}, {outcomes: 1}]
---
source: Zariel, Archduke of Avernus
until: {step: main2}
players: {Ana: {battlefield: [{card: "Zariel, Archduke of Avernus", counters: {loyalty: 6}}, Hill Giant]}, Nik: {}}
script: [{activate: "Zariel, Archduke of Avernus", ability: 3}, {attack: [Hill Giant]}, {attack: [Hill Giant]}]
expect: [{always: [{player: Nik, life: 14}, {card: Hill Giant, tapped: true}]}, {outcomes: 1}]
---
source: Black Panther, Wakandan King
players:
  Ana: {battlefield: ["Black Panther, Wakandan King", {card: Forest, counters: {+1/+1: 2}}], mana: {C: 3}, library: [Shock]}
script: [{activate: "Black Panther, Wakandan King"}]
expect:
  - {always: [{card: "Black Panther, Wakandan King", pt: 4/4}, {player: Ana, life: 22}, {card: Shock, zone: hand}]}
  - {outcomes: 1}
---
source: Hostile Hostel
players: {Ana: {battlefield: [{card: Hostile Hostel, counters: {soul: 2}}, Ornithopter], mana: {C: 1}}}
script: [{activate: Hostile Hostel, ability: 2}]
expect: [{always: {card: Creeping Inn, tapped: false, counters: {soul: 0}}}, {outcomes: 1}]
---
source: Niko, Light of Hope
until: {turn: 2, step: upkeep}
players: {Ana: {hand: ["Niko, Light of Hope"], battlefield: [Hill Giant, Fervor], mana: {W: 3, U: 3}}}
script:
  - {cast: "Niko, Light of Hope"}
  - {activate: "Niko, Light of Hope", targets: [Hill Giant]}
  - {expect: [{always: {card: Hill Giant, token: true, count: 2}}]}
expect:
  - {always: [{card: Hill Giant, count: 1}, {zone: battlefield, token: true, is: Shard, count: 2}]}
  - {outcomes: 1}
---
source: The Legend of Yangchen
players: {Ana: {hand: [The Legend of Yangchen], mana: {W: 5}}, Nik: {battlefield: [Hill Giant, Craw Wurm, Forest]}}
script: [{cast: The Legend of Yangchen}]
expect: [{possible: {zone: exile, count: 2}}, {never: {card: Forest, zone: exile}}, {outcomes: 4}]
---
source: Skyship Weatherlight
players: {Ana: {hand: [Skyship Weatherlight], mana: {C: 8}, library: [Sol Ring, Hill Giant]}}
script: [{cast: Skyship Weatherlight}, {choose: [Sol Ring, Hill Giant]}, {activate: Skyship Weatherlight}]
expect: [{always: [{zone: hand, count: 1}, {zone: exile, count: 1}]}, {outcomes: 2}]
---
source: Detection Tower
players: {Ana: {battlefield: [Detection Tower], mana: {R: 2}, hand: [Shock]}, Nik: {battlefield: [Gladecover Scout]}}
script: [{activate: Detection Tower, ability: 2}, {cast: Shock, targets: [Gladecover Scout]}]
expect: [{always: {card: Gladecover Scout, zone: graveyard}}, {outcomes: 1}]
---
source: Tasha, the Witch Queen
players: {Ana: {battlefield: ["Tasha, the Witch Queen"]}, Nik: {graveyard: [Shock, Opt]}, Oz: {graveyard: [Duress]}}
script: [{activate: "Tasha, the Witch Queen", ability: 2}]
expect:
  - {possible: {zone: exile, count: 2, counters: {page: 1}}}
  - {never: [{card: Shock, zone: exile}, {card: Opt, zone: exile}]}
  - {outcomes: 6}
---
source: Urza Assembles the Titans
turn: {before: main1}
players: {Ana: {battlefield: [{card: Urza Assembles the Titans, counters: {lore: 2}}, Ajani Goldmane]}}
script: [{activate: Ajani Goldmane, ability: 1, at: {step: main1}}, {activate: Ajani Goldmane, ability: 1}]
expect: [{always: {player: Ana, life: 24}}, {outcomes: 1}]
---
source: Combine Guildmage
players: {Ana: {battlefield: [Combine Guildmage], mana: {G: 2}, hand: [Ornithopter]}}
script: [{activate: Combine Guildmage, ability: 1}, {cast: Ornithopter}]
expect: [{always: {card: Ornithopter, pt: 1/3}}, {outcomes: 1}]
---
source: Martyr's Cause
players: {Ana: {mana: {R: 1}, hand: [Shock]}, Nik: {battlefield: [Martyr's Cause, Ornithopter]}}
script:
  - {cast: Shock, targets: [Nik]}
  - {activate: Martyr's Cause, targets: [Nik], respond: true}
  - {choose: Shock, by: Nik}
expect: [{always: {player: Nik, life: 20}}, {outcomes: 1}]
---
source: Circle of Despair
players: {Ana: {mana: {R: 1}, hand: [Shock]}, Nik: {battlefield: [Circle of Despair, Ornithopter], mana: {C: 1}}}
script:
  - {cast: Shock, targets: [Nik]}
  - {activate: Circle of Despair, targets: [Nik], respond: true}
  - {choose: Shock, by: Nik}
expect: [{always: {player: Nik, life: 20}}, {outcomes: 1}]
---
source: Wood Sage
players: {Ana: {battlefield: [Wood Sage], library: [Hill Giant, Shock, Hill Giant, Forest]}}
script: [{activate: Wood Sage}]
expect:
  - {possible: [{card: Hill Giant, zone: hand, count: 2}, {zone: graveyard, count: 2}]}
  - {never: {card: Shock, zone: hand}}
  - {outcomes: 2}
---
source: Outpace Oblivion
players: {Ana: {battlefield: [Outpace Oblivion], mana: {C: 2}}, Nik: {}}
script: [{activate: Outpace Oblivion}]
expect: [{always: [{player: Ana, life: 18}, {player: Nik, life: 18}]}, {outcomes: 1}]
---
source: Genju of the Fields
players: {Ana: {battlefield: [Plains, {card: Genju of the Fields, attached_to: Plains}], mana: {C: 4}}, Nik: {}}
script: [{activate: Genju of the Fields}, {activate: Genju of the Fields}, {attack: [Plains]}]
expect: [{always: [{player: Ana, life: 24}, {player: Nik, life: 18}]}, {outcomes: 1}]
---
source: Meek Attack
until: {turn: 2, step: upkeep}
players: {Ana: {battlefield: [Meek Attack], mana: {R: 2}, hand: [Grizzly Bears, Hill Giant]}}
script: [{activate: Meek Attack}]
expect: [{possible: {card: Grizzly Bears, zone: graveyard}}, {always: {card: Hill Giant, zone: hand}}, {outcomes: 2}]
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
source: The Phasing of Zhalfir
turn: {before: main1}
until: {turn: 2, step: upkeep}
players: {Ana: {battlefield: [{card: The Phasing of Zhalfir, counters: {lore: 1}}]}, Nik: {battlefield: [Hill Giant]}}
expect: [{never: {card: Hill Giant, zone: battlefield}}, {outcomes: 1}]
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
source: The Moment
players: {Ana: {battlefield: [The Moment, {card: Hill Giant, tapped: true}], mana: {R: 4}, hand: [Shatter]}}
script:
  - {activate: The Moment, ability: 2}
  - {expect: [{never: {card: Hill Giant, zone: battlefield}}]}
  - {cast: Shatter}
expect: [{always: {card: Hill Giant, tapped: false}}, {outcomes: 1}]
---
source: The Royal Scions
players:
  Ana: {battlefield: [{card: The Royal Scions, counters: {loyalty: 8}}, Spirit of the Labyrinth], hand: [Forest]}
  Nik: {}
script: [{activate: The Royal Scions, ability: 3}]
expect: [{always: [{player: Nik, life: 20}, {zone: hand, player: Ana, count: 2}]}, {outcomes: 1}]
