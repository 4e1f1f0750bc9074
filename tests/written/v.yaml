source: Valakut Exploration
players: {Ana: {battlefield: [Valakut Exploration], hand: [Forest], library: [Hill Giant]}, Nik: {}}
script: [{play: Forest}]
until: end
expect: [{always: [{card: Hill Giant, zone: graveyard}, {player: Nik, life: 19}]}, {outcomes: 1}]
---
source: Valentin, Dean of the Vein
players:
  Ana: {mana: {R: 3}, hand: [Shock], battlefield: ["Valentin, Dean of the Vein"]}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
expect:
  - always: {card: Grizzly Bears, zone: exile}
  - possible: {card: Pest, player: Ana}
  - outcomes: 2
---
source: Valgavoth's Onslaught
players:
  Ana: {mana: {G: 5}, library: [4 Forest], hand: [Valgavoth's Onslaught]}
  Nik: {}
script: [{cast: Valgavoth's Onslaught, x: 2}]
expect:
  - always:
    - {zone: battlefield, count: 2, face_down: true, pt: 4/4}
    - {card: Forest, zone: graveyard, count: 2}
---
source: "Valiant Changeling"
players:
  Ana: {hand: ["Valiant Changeling"], battlefield: [Universal Automaton], mana: {W: 3}}
  Nik: {}
script: [{cast: "Valiant Changeling"}]
expect: [{always: {player: Ana, mana: "{W}"}}, {outcomes: 1}]
---
source: "Valiant Changeling"
players:
  Ana: {hand: ["Valiant Changeling"], battlefield: [2 Eager Cadet], mana: {W: 6}}
  Nik: {}
script: [{cast: "Valiant Changeling"}]
expect: [{always: {player: Ana, mana: "{W}"}}, {outcomes: 1}]
---
source: "Valki, God of Lies"
players: {Ana: {mana: {B: 4}, hand: ["Valki, God of Lies"]}, Nik: {hand: [Grizzly Bears, Shock]}}
script: [{cast: "Valki, God of Lies"}, {activate: "Valki, God of Lies", x: 2}]
expect: [{always: [{card: Grizzly Bears, player: Ana}, {card: Grizzly Bears, zone: exile}]}, {outcomes: 1}]
---
source: "Valkmira, Protector's Shield"
players: {Ana: {hand: [Shock], mana: {R: 1}}, Nik: {battlefield: ["Valkmira, Protector's Shield"]}}
script: [{cast: Shock, targets: [Nik]}]
expect: [{always: {player: Nik, life: 20}}, {outcomes: 1}]
---
source: Vampiric Embrace
players:
  Ana: {battlefield: [Grizzly Bears, {card: Vampiric Embrace, attached_to: Grizzly Bears}]}
  Nik: {battlefield: [Wind Drake]}
script: [{attack: [Grizzly Bears]}, {block: [{card: Wind Drake, attacker: Grizzly Bears}]}]
expect: [{always: {card: Grizzly Bears, counters: {+1/+1: 1}}}]
---
source: Vampirism
players:
  Ana: {battlefield: [Grizzly Bears, Hill Giant, {card: Vampirism, attached_to: Grizzly Bears}]}
  Nik: {}
expect:
  - always: [{card: Grizzly Bears, pt: 3/3}, {card: Hill Giant, pt: 2/2}]
---
source: Vanille, Cheerful l'Cie
turn: {before: main1}
players: {Ana: {battlefield: ["Vanille, Cheerful l'Cie", "Fang, Fearless l'Cie", Swamp, 4 Forest]}}
expect:
  - possible: [{card: "Ragnarok, Divine Deliverance"}, {zone: battlefield, tapped: true, count: 5}]
  - outcomes: 2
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
source: Varchild's War-Riders
turn: {number: 3, before: upkeep}
players:
  Ana: {battlefield: [{card: Varchild's War-Riders, counters: {age: 1}}]}
  Nik: {}
until: upkeep
expect:
  - possible: {card: Survivor, player: Nik, count: 2}
  - outcomes: 2
---
source: Varchild, Betrayer of Kjeldor
players:
  Ana: {battlefield: [Woodland Changeling, Grizzly Bears]}
  Nik: {battlefield: ["Varchild, Betrayer of Kjeldor"]}
expect:
  - illegal: {attack: [Woodland Changeling]}
  - legal: {attack: [Grizzly Bears]}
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
source: "Vault 112: Sadistic Simulation"
turn: {before: main1, number: 3}
players:
  Ana:
    battlefield: [{card: 'Vault 112: Sadistic Simulation', counters: {lore: 2}}]
    counters: {energy: 2}
    library: [3 Grizzly Bears]
  Nik: {}
expect:
  - {possible: [{card: Grizzly Bears, count: 1}, {card: Grizzly Bears, zone: exile, count: 1}, {player: Ana, counters: {energy: 0}}]}
  - {outcomes: 5}
---
source: "Vault 21: House Gambit"
turn: {before: main1}
players:
  Ana: {battlefield: [{card: "Vault 21: House Gambit", counters: {lore: 2}}], hand: [Shock, Sol Ring, Hill Giant]}
expect: [{possible: {card: Treasure, count: 2}}, {outcomes: 2}]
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
source: Vengeful Archon
players: {Ana: {battlefield: [Vengeful Archon], hand: [Lightning Bolt], mana: {R: 3}}, Nik: {}}
script: [{activate: Vengeful Archon, x: 2, targets: [Nik]}, {cast: Lightning Bolt, targets: [Ana]}]
expect: [{always: [{player: Ana, life: 19}, {player: Nik, life: 18}]}]
---
source: Vengeful Pharaoh
players: {Ana: {battlefield: [2 Grizzly Bears]}, Nik: {graveyard: [Vengeful Pharaoh]}}
script: [{attack: [Grizzly Bears, Grizzly Bears]}]
expect: [{always: [{card: Grizzly Bears, count: 1}, {card: Vengeful Pharaoh, zone: library}]}]
---
source: Vengeful Rebirth
players:
  Ana: {mana: {R: 5, G: 1}, graveyard: [Hill Giant], hand: [Vengeful Rebirth]}
  Nik: {}
script: [{cast: Vengeful Rebirth, targets: [Hill Giant, Nik]}]
expect:
  - always: [{card: Hill Giant, zone: hand}, {player: Nik, life: 16}, {card: Vengeful Rebirth, zone: exile}]
---
source: Vengeful Regrowth
players:
  Ana: {mana: {G: 6}, graveyard: [Forest, Island], hand: [Vengeful Regrowth]}
script: [{cast: Vengeful Regrowth, targets: [Forest, Island]}]
expect:
  - always: [{zone: battlefield, count: 2, pt: 4/2, has: reach}, {zone: battlefield, count: 2, tapped: true}]
  - outcomes: 1
---
source: Verdant Command
turn: {player: Nik}
players:
  Ana: {mana: {G: 2}, hand: [Verdant Command]}
  Nik: {battlefield: [Jace Beleren]}
script:
  - {activate: Jace Beleren, ability: +2}
  - {cast: Verdant Command, respond: true, modes: [1, 2], targets: [Ana]}
expect:
  - always: [{card: Squirrel, count: 2, tapped: true}, {zone: hand, count: 0}]
---
source: Verdant Mastery
players:
  Ana: {mana: {G: 4}, library: [4 Forest], hand: [Verdant Mastery]}
  Nik: {}
script: [{cast: Verdant Mastery}]
expect:
  - possible:
    - {card: Forest, count: 1, player: Nik}
    - {card: Forest, count: 2, player: Ana, tapped: true}
    - {card: Forest, zone: hand, count: 1}
  - never: {card: Forest, zone: hand, count: 2}
---
source: "Verrak, Warped Sengir"
players: {Ana: {battlefield: ["Verrak, Warped Sengir", Greed], mana: {B: 1}}}
script: [{activate: Greed}]
expect: [{possible: [{player: Ana, life: 16}, {zone: hand, count: 2}]}, {outcomes: 2}]
---
source: Vessel of the All-Consuming
players: {Ana: {battlefield: [{card: Vessel of the All-Consuming, counters: {+1/+1: 7}}]}, Nik: {}}
script: [{attack: [Vessel of the All-Consuming]}]
expect: [{always: {player: Nik, result: lost}}]
---
source: Vesuvan Drifter
turn: {before: begin_combat}
players: {Ana: {battlefield: [Vesuvan Drifter], library: [Craw Wurm]}}
until: begin_combat
expect: [{possible: {card: Craw Wurm, pt: 6/4, has: flying}}, {outcomes: 2}]
---
source: Vesuvan Duplimancy
players:
  Ana: {battlefield: [Vesuvan Duplimancy, 'Isamaru, Hound of Konda'], hand: [Giant Growth], mana: {G: 1}}
  Nik: {}
script: [{cast: Giant Growth}]
expect: [{always: {card: Isamaru, count: 2}}]
---
source: Vesuvan Duplimancy
players:
  Ana: {battlefield: [Vesuvan Duplimancy, Grizzly Bears], hand: [Giant Growth], mana: {G: 1}}
  Nik: {hand: [Shock], mana: {R: 1}}
script: [{cast: Giant Growth}, {cast: Shock, targets: [Grizzly Bears], respond: true}]
expect: [{always: {card: Grizzly Bears, token: true}}]
---
source: Vesuvan Duplimancy
players:
  Ana: {battlefield: [Vesuvan Duplimancy, Grizzly Bears], hand: [Giant Growth], mana: {G: 1}}
  Nik: {hand: [Counterspell], mana: {U: 2}}
script: [{cast: Giant Growth}, {cast: Counterspell, respond: true}]
expect: [{always: {card: Grizzly Bears, token: true}}]
---
source: "Vesuvan Shapeshifter"
players:
  Ana: {hand: [{card: "Vesuvan Shapeshifter", id: v}], mana: {U: 5}}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: v, with: []}]
expect: [{possible: {card: Hill Giant, count: 2}}, {outcomes: 2}]
---
source: "Vesuvan Shapeshifter"
players:
  Ana: {battlefield: [{card: "Vesuvan Shapeshifter", id: v, face_down: true}, 2 Island]}
  Nik: {battlefield: [Hill Giant]}
turn: {player: Nik, step: end}
script: [{special: v, by: Ana}, {expect: [{possible: {card: v, pt: 3/3}}]}, {special: v, at: {turn: 2, step: upkeep}}]
expect: [{possible: {card: v, pt: 3/3}}, {possible: {card: v, zone: graveyard}}]
---
source: Veteran Soldier
variant: commander
players:
  Ana: {battlefield: [Veteran Soldier, {card: 'Isamaru, Hound of Konda', commander: true}]}
  Nik: {}
  Zoe: {life: 30}
script: [{attack: [{card: Isamaru, defender: Nik}]}]
expect: [{always: [{player: Nik, life: 37}, {player: Zoe, life: 29}]}]
---
source: Veteran Soldier
variant: commander
players:
  Ana: {battlefield: [Veteran Soldier, {card: 'Isamaru, Hound of Konda', commander: true}]}
  Nik: {}
  Zoe: {life: 30}
script: [{attack: [{card: Isamaru, defender: Zoe}]}]
expect: [{always: {player: Nik, life: 40}}]
---
source: Veteran Survivor
players:
  Ana: {battlefield: [Veteran Survivor], exile: [{card: Shock, count: 3, exiled_with: Veteran Survivor}]}
  Nik: {}
expect:
  - always: {card: Veteran Survivor, pt: 5/4, has: [hexproof]}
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
source: Vial Smasher the Fierce
players: {Ana: {battlefield: [Vial Smasher the Fierce], hand: [Grizzly Bears], mana: {G: 2}}, Nik: {battlefield: [Jace Beleren]}, Oz: {}}
script: [{cast: Grizzly Bears}]
expect: [{possible: {player: Oz, life: 18}}, {possible: {card: Jace Beleren, counters: {loyalty: 1}}}, {outcomes: 3}]
---
source: Victory Chimes
players: {Ana: {battlefield: [Victory Chimes]}, Nik: {}}
script: [{expect: [{legal: {pay: "{C}", by: Ana}}]}, {activate: Victory Chimes}]
expect: [{possible: {player: Nik, mana: "{C}"}}, {outcomes: 2}]
---
source: Vigor Mortis
players: {Ana: {mana: {B: 3, G: 1}, hand: [Vigor Mortis], graveyard: [Memnite]}}
script: [{cast: Vigor Mortis}]
expect: [{always: {card: Memnite, pt: 2/2}}]
---
source: Vigorous Charge
players:
  Ana: {mana: {G: 1, W: 1}, battlefield: [Hill Giant], hand: [Vigorous Charge]}
  Nik: {}
script:
  - {cast: Vigorous Charge}
  - {attack: [Hill Giant]}
expect:
  - possible: {player: Ana, life: 23}
  - possible: {player: Ana, life: 20}
  - always: {card: Hill Giant, has: trample}
---
source: Viral Spawning
players: {Ana: {mana: {G: 3}, graveyard: [Viral Spawning]}, Nik: {counters: {poison: 3}}}
script: [{cast: Viral Spawning}]
expect: [{always: [{card: Viral Spawning, zone: exile}, {zone: battlefield, pt: 3/3}]}]
---
source: Visions
until: {turn: 2, step: main1}
players:
  Ana: {mana: {W: 1}, hand: [Visions]}
  Nik: {library: [Forest, Island]}
script: [{cast: Visions, targets: [Nik]}]
expect:
  - possible: {card: Forest, zone: hand}
  - possible: {card: Island, zone: hand}
---
source: Visions of Dread
players:
  Ana: {mana: {B: 3}, hand: [Visions of Dread]}
  Nik: {graveyard: [Grizzly Bears, Hill Giant]}
script:
  - {choose: Grizzly Bears, by: Nik}
  - {cast: Visions of Dread}
expect:
  - always: [{card: Grizzly Bears, player: Ana}, {card: Hill Giant, zone: graveyard}]
---
source: Visions of Phyrexia
turn: {before: upkeep, number: 3}
players: {Ana: {battlefield: [Visions of Phyrexia], library: [Forest, Island]}, Nik: {}}
script: [{play: Forest, at: main1}]
until: end
expect: [{always: {zone: battlefield, token: true, count: 0}}]
---
source: Visions of Phyrexia
turn: {before: upkeep, number: 3}
players: {Ana: {battlefield: [Visions of Phyrexia], library: [Forest, Island]}, Nik: {}}
script: [{play: Island, at: main1}]
until: end
expect: [{always: {card: Powerstone, tapped: true}}]
---
source: Visions of Phyrexia
turn: {before: upkeep, number: 3}
players: {Ana: {battlefield: [Visions of Phyrexia], library: [Ornithopter, Island]}, Nik: {}}
script: [{cast: Ornithopter, at: main1}]
until: end
expect: [{always: {zone: battlefield, token: true, count: 0}}]
---
source: Visions of Phyrexia
turn: {before: upkeep, number: 3}
players: {Ana: {battlefield: [Visions of Phyrexia], library: [Evolving Wilds, 2 Island]}, Nik: {}}
script: [{play: Evolving Wilds, at: main1}, {activate: Evolving Wilds}]
until: end
expect: [{always: {zone: battlefield, token: true, count: 0}}]
---
source: Vislor Turlough
players: {Ana: {hand: [Vislor Turlough], mana: {B: 4}}, Nik: {}, Zoe: {life: 20}}
script: [{cast: Vislor Turlough}]
until: {turn: 2, step: main2}
expect:
  - {possible: [{card: Vislor Turlough, player: Nik}, {player: Zoe, life: 18}]}
  - {never: [{card: Vislor Turlough, player: Nik}, {player: Zoe, life: 20}]}
---
source: Vivien's Invocation
players:
  Ana: {mana: {G: 7}, library: [Hill Giant, Forest], hand: [Vivien's Invocation]}
  Nik: {battlefield: [Serra Angel]}
script: [{cast: Vivien's Invocation}]
expect:
  - possible: [{card: Hill Giant}, {card: Serra Angel, damage: 3}]
  - outcomes: 2
---
source: "Vivien's Stampede"
players:
  Ana: {hand: ["Vivien's Stampede"], battlefield: [2 Grizzly Bears], mana: {G: 6}}
  Nik: {}
until: main2
script: [{cast: "Vivien's Stampede"}, {attack: [Grizzly Bears, Grizzly Bears]}]
expect: [{always: [{player: Nik, life: 14}, {zone: hand, player: Ana, count: 1}]}, {outcomes: 1}]
---
source: "Vivien, Champion of the Wilds"
players: {Ana: {battlefield: ["Vivien, Champion of the Wilds"], library: [Memnite, Mox Amber]}}
script: [{activate: Vivien, ability: 3}]
expect: [{legal: {cast: Memnite}}, {illegal: {cast: Mox Amber}}]
---
source: "Vivien, Monsters' Advocate"
players: {Ana: {battlefield: ["Vivien, Monsters' Advocate"]}}
script: [{activate: Vivien, ability: 3}]
expect: [{possible: {card: Beast, has: reach, pt: 3/3}}, {outcomes: 3}]
---
source: "Vivien, Monsters' Advocate"
players: {Ana: {mana: {G: 2}, battlefield: ["Vivien, Monsters' Advocate"], hand: [Grizzly Bears], library: [Memnite, Watchwolf]}}
script: [{activate: Vivien, ability: 4}, {cast: Grizzly Bears}]
expect: [{possible: {card: Memnite}}, {never: {card: Watchwolf}}]
---
source: "Vizier of Many Faces"
players:
  Ana: {graveyard: ["Vizier of Many Faces"], mana: {U: 5}}
  Nik: {battlefield: [Hill Giant]}
script: [{activate: "Vizier of Many Faces"}]
expect: [{possible: {card: Hill Giant, token: true, is: [white, Zombie, Giant], is_not: red, mana_value: 0}}, {outcomes: 2}]
---
source: "Vizier of Many Faces"
players:
  Ana: {hand: ["Vizier of Many Faces"], mana: {U: 4}}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: "Vizier of Many Faces"}]
expect: [{possible: {card: Hill Giant, is: red, count: 2}}, {outcomes: 2}]
---
source: Vizkopa Confessor
players: {Ana: {hand: [Vizkopa Confessor], mana: {W: 4, B: 1}, life: 2}, Nik: {hand: [Shock]}}
script: [{cast: Vizkopa Confessor}]
expect:
  - {possible: [{player: Ana, life: 1}, {card: Shock, zone: exile}]}
  - {possible: [{player: Ana, life: 2}, {card: Shock, zone: hand}]}
  - {outcomes: 3}
---
source: Void Mirror
players: {Ana: {battlefield: [Void Mirror], hand: [Ornithopter, Bonesplitter], mana: {G: 1}}}
script: [{cast: Ornithopter}, {cast: Bonesplitter}]
expect: [{always: [{card: Ornithopter, zone: graveyard}, {card: Bonesplitter}]}, {outcomes: 1}]
---
source: Void Winnower
players: {Ana: {battlefield: [Void Winnower]}, Nik: {battlefield: [Memnite, Savannah Lions], mana: {R: 2}, hand: [Lightning Strike]}}
script: [{expect: [{illegal: {cast: Lightning Strike}}]}, {attack: [Void Winnower]}]
until: attackers
expect:
  - illegal: {block: [{card: Memnite, attacker: Void Winnower}]}
  - legal: {block: [{card: Savannah Lions, attacker: Void Winnower}]}
---
source: Volatile Arsonist
players: {Ana: {battlefield: [Volatile Arsonist]}, Nik: {battlefield: [Grizzly Bears, Jace Beleren]}}
script: [{attack: [{card: Volatile Arsonist, defender: Nik}]}]
expect:
  - {possible: [{card: Grizzly Bears, damage: 1}, {player: Nik, life: 15}, {card: Jace Beleren, counters: {loyalty: 2}}]}
---
source: Volatile Stormdrake
players:
  Ana: {mana: {U: 2}, hand: [Volatile Stormdrake]}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {cast: Volatile Stormdrake}
expect:
  - always: {card: Volatile Stormdrake, player: Nik}
  - possible: [{card: Grizzly Bears, player: Ana, zone: battlefield}, {player: Ana, counters: {energy: 2}}]
  - possible: {card: Grizzly Bears, zone: graveyard}
  - outcomes: 2
---
source: "Volo, Guide to Monsters"
players: {Ana: {battlefield: ["Volo, Guide to Monsters"], hand: [Ornithopter, Memnite], graveyard: [Phyrexian Walker]}}
script: [{cast: Ornithopter}, {cast: Memnite}]
expect: [{always: [{card: Ornithopter, count: 2}, {card: Memnite, count: 1}]}, {outcomes: 1}]
---
source: Voodoo Doll
players: {Ana: {battlefield: [{card: Voodoo Doll, counters: {pin: 2}}], mana: {C: 5}}, Nik: {}}
script: [{activate: Voodoo Doll, targets: [Nik]}]
expect: [{always: [{player: Nik, life: 18}, {player: Ana, mana: "{C}"}]}, {outcomes: 1}]
---
source: "Vraska, Betrayal's Sting"
players: {Ana: {battlefield: ["Vraska, Betrayal's Sting", Serra Angel]}}
script: [{activate: Vraska, ability: 3}]
expect: [{always: {card: Serra Angel, is: [artifact, Treasure], is_not: [creature, Angel], lacks: flying}}, {legal: {activate: Serra Angel}}]
---
source: "Vraska, Betrayal's Sting"
players: {Ana: {battlefield: [{card: "Vraska, Betrayal's Sting", counters: {loyalty: 9}}]}, Nik: {counters: {poison: 2}}}
script: [{activate: Vraska, ability: 4, targets: [Nik]}]
expect: [{always: {player: Nik, counters: {poison: 9}}}]
---
source: "Vraska, the Silencer"
players: {Ana: {battlefield: ["Vraska, the Silencer"], hand: [Shock], mana: {R: 2}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Shock, targets: [Grizzly Bears]}]
expect: [{possible: {card: Grizzly Bears, player: Ana, tapped: true, is: artifact, is_not: creature, could_produce: "{W}{U}{B}{R}{G}"}}, {outcomes: 2}]
