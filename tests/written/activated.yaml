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
source: Gilraen, Dúnedain Protector
until: end
players: {Ana: {battlefield: ["Gilraen, Dúnedain Protector", Hill Giant], mana: {W: 2}}}
script: [{activate: "Gilraen, Dúnedain Protector"}]
expect:
  - {possible: {card: Hill Giant, has: [vigilance, lifelink]}}
  - {possible: {card: Hill Giant, lacks: lifelink}}
  - {outcomes: 2}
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
source: Pinnacle Starcage
players: {Ana: {hand: [Pinnacle Starcage], mana: {W: 11}}, Nik: {battlefield: [2 Grizzly Bears]}}
script: [{cast: Pinnacle Starcage}, {activate: Pinnacle Starcage}]
expect:
  - {always: [{card: Robot, count: 2}, {card: Grizzly Bears, zone: graveyard, count: 2}, {card: Pinnacle Starcage, zone: graveyard}]}
  - {outcomes: 1}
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
source: Willowdusk, Essence Seer
players:
  Ana: {battlefield: ["Willowdusk, Essence Seer", Hill Giant], mana: {B: 1}, this_turn: {life_gained: 2, life_lost: 3}}
script: [{activate: "Willowdusk, Essence Seer"}]
expect: [{always: {card: Hill Giant, pt: 6/6}}, {outcomes: 1}]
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
source: Stitcher Geralf
players:
  Ana: {battlefield: [Stitcher Geralf], mana: {U: 3}, library: [Hill Giant]}
  Nik: {library: [Grizzly Bears, Forest], graveyard: [Craw Wurm]}
script: [{activate: Stitcher Geralf}]
expect: [{possible: {card: Zombie, pt: 5/5}}, {outcomes: 4}]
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
source: Nahiri, the Harbinger
players:
  Ana: {battlefield: ["Nahiri, the Harbinger"]}
  Nik: {battlefield: [Glorious Anthem, Sol Ring, {card: Hill Giant, tapped: true}]}
script: [{activate: "Nahiri, the Harbinger", ability: 2}]
expect: [{always: {card: Sol Ring}}, {outcomes: 2}]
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
source: Thrull Wizard
players: {Ana: {hand: [Dark Ritual], mana: {B: 1, C: 3}}, Nik: {battlefield: [Thrull Wizard], mana: {B: 2}}}
script: [{cast: Dark Ritual}, {activate: Thrull Wizard, respond: true}]
expect: [{possible: {player: Ana, mana: "{B}{B}{B}"}}, {possible: {player: Ana, mana: "{C}{C}{C}"}}, {outcomes: 2}]
---
source: Secret Tunnel
players:
  Ana: {battlefield: [Secret Tunnel, 2 Grizzly Bears, Hill Giant], mana: {C: 4}}
  Nik: {battlefield: [Craw Wurm]}
script: [{activate: Secret Tunnel, ability: 3}, {attack: [Grizzly Bears, Grizzly Bears]}, {block: any}]
expect: [{always: {player: Nik, life: 16}}, {outcomes: 1}]
---
source: Myriad Landscape
players: {Ana: {battlefield: [Myriad Landscape], mana: {C: 2}, library: [2 Forest, Island]}}
script: [{activate: Myriad Landscape, ability: 3}]
expect: [{possible: {card: Forest, count: 2, tapped: true}}, {never: [{card: Forest}, {card: Island}]}, {outcomes: 4}]
---
source: Urza's Saga
turn: {before: main1}
players: {Ana: {battlefield: [{card: Urza's Saga, counters: {lore: 1}}, Sol Ring]}}
script: [{activate: Urza's Saga, at: main1}]
expect: [{always: {card: Construct, pt: 2/2}}, {outcomes: 1}]
---
source: Urza's Saga
turn: {before: main1}
players:
  Ana: {battlefield: [{card: Urza's Saga, counters: {lore: 2}}], library: [Sol Ring, Ornithopter, Seat of the Synod, Esper Sentinel, Walking Ballista]}
expect: [{possible: {card: Sol Ring}}, {possible: {card: Ornithopter}}, {outcomes: 3}]
