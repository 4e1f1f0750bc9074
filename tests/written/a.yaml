source: A Killer Among Us
players: {Ana: {mana: {G: 5}, hand: [A Killer Among Us], battlefield: [Fervor]}, Nik: {}}
script: [{cast: A Killer Among Us}, {attack: [Goblin]}, {activate: A Killer Among Us}]
expect: [{always: {token: true, zone: battlefield, count: 3}}, {possible: {player: Nik, life: 16}}, {possible: {player: Nik, life: 19}}, {outcomes: 2}]
---
source: Aang's Journey
players:
  Ana: {mana: {C: 4}, library: [Forest, Island, Honden of Cleansing Fire], hand: [Aang's Journey]}
  Nik: {}
script: [{cast: Aang's Journey, with: [kicker]}]
expect:
  - possible: [{card: Forest, zone: hand}, {card: Honden of Cleansing Fire, zone: hand}]
  - never: [{card: Forest, zone: hand}, {card: Island, zone: hand}]
  - always: {player: Ana, life: 22}
---
source: Aang's Journey
players:
  Ana: {mana: {C: 2}, library: [Forest, Honden of Cleansing Fire], hand: [Aang's Journey]}
  Nik: {}
script: [{cast: Aang's Journey}]
expect:
  - possible: {card: Forest, zone: hand}
  - never: {card: Honden of Cleansing Fire, zone: hand}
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
source: Absorbing Man
turn: {before: main1}
players: {Ana: {battlefield: [Absorbing Man, Forest]}, Nik: {}}
expect: [{possible: {card: Absorbing Man, pt: 4/4, is: [land, legendary, Villain], has: vigilance}}, {outcomes: 2}]
---
source: Abstract Performance
players: {Ana: {mana: {U: 6}, hand: [Abstract Performance], library: [Craw Wurm, 3 Forest, 4 Island]}, Nik: {}}
script: [{cast: Abstract Performance}]
expect:
  - possible: [{card: Craw Wurm}, {card: Forest, zone: hand, count: 3}, {card: Island, zone: graveyard, count: 4}]
  - possible: [{card: Craw Wurm, zone: graveyard}, {card: Island, zone: hand, count: 4}]
  - outcomes: 3
---
source: Abstruse Appropriation
players: {Ana: {mana: {W: 3, B: 1}, battlefield: [Wastes, Swamp], hand: [Abstruse Appropriation]}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Abstruse Appropriation}, {cast: Grizzly Bears, by: Ana}]
expect: [{always: {card: Grizzly Bears, player: Ana}}, {outcomes: 1}]
---
source: Abuelo's Awakening
players:
  Ana: {mana: {W: 5}, graveyard: [Sol Ring], hand: [Abuelo's Awakening]}
script: [{cast: Abuelo's Awakening, x: 1}]
expect:
  - always: {card: Sol Ring, pt: 2/2, has: flying, is: Spirit}
  - outcomes: 1
---
source: Abundance
turn: {number: 3, step: upkeep}
players:
  Ana: {battlefield: [Abundance], library: [Shock, Opt, Forest, Island]}
  Nik: {}
until: draw
expect:
  - possible: [{card: Forest, zone: hand}, {zone: hand, count: 1}]
  - possible: {card: Shock, zone: hand}
  - never: {card: Island, zone: hand}
  - outcomes: 3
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
source: Academic Probation
players: {Ana: {mana: {W: 2}, hand: [Academic Probation]}, Nik: {mana: {R: 1}, hand: [Shock]}}
script: [{cast: Academic Probation, modes: [1]}, {choose: Shock}]
expect: [{illegal: {cast: Shock}}]
---
source: Academy Loremaster
turn: {before: draw, number: 3}
players: {Ana: {battlefield: [Academy Loremaster, Mountain], hand: [Shock]}, Nik: {}}
script: [{cast: Shock, targets: [Nik]}]
expect: [{always: {zone: hand, player: Ana, count: 1}}, {outcomes: 1}]
---
source: Academy Manufactor
players:
  Ana: {mana: {W: 1}, battlefield: [2 Academy Manufactor], hand: [Thraben Inspector]}
  Nik: {}
script:
  - {cast: Thraben Inspector}
expect:
  - always: [{card: Clue, count: 3}, {card: Food, count: 3}, {card: Treasure, count: 3}]
  - outcomes: 1
---
source: Accumulate Wisdom
players:
  Ana: {mana: {U: 2}, library: [Forest, Island, Swamp], graveyard: [3 Accumulate Wisdom], hand: [Accumulate Wisdom]}
script: [{cast: Accumulate Wisdom}]
expect:
  - always: {zone: hand, count: 3}
  - outcomes: 1
---
source: Acidic Dagger
players: {Ana: {battlefield: [Acidic Dagger, Grizzly Bears], mana: {G: 4}}, Nik: {battlefield: [Hill Giant]}}
script: [{activate: Acidic Dagger, targets: [Grizzly Bears]}, {attack: [Grizzly Bears]}, {block: [{card: Hill Giant, attacker: Grizzly Bears}]}]
expect: [{always: {zone: graveyard, count: 3}}]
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
source: "Acrobatic Cheerleader"
players:
  Ana: {battlefield: ["Acrobatic Cheerleader"]}
  Nik: {}
until: {turn: 3, step: main2}
script: [{attack: ["Acrobatic Cheerleader"]}, {attack: ["Acrobatic Cheerleader"], at: {turn: 3, step: attackers}}]
expect: [{always: {card: "Acrobatic Cheerleader", counters: {flying: 1}}}, {outcomes: 1}]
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
source: Adamaro, First to Desire
players:
  Ana: {battlefield: ["Adamaro, First to Desire"], hand: [5 Forest]}
  Nik: {hand: [2 Forest]}
  Oli: {hand: [3 Forest]}
expect:
  - always: {card: Adamaro, pt: 3/3}
---
source: Admiral Beckett Brass
players: {Ana: {battlefield: [Admiral Beckett Brass, 2 Swab Goblin]}, Nik: {battlefield: [Bonesplitter]}}
script: [{attack: [Admiral Beckett Brass, Swab Goblin, Swab Goblin]}]
until: end
expect: [{always: {card: Bonesplitter, player: Ana}}, {outcomes: 1}]
---
source: Advice from the Fae
players:
  Ana: {mana: {U: 3}, battlefield: [Grizzly Bears], library: [3 Forest], hand: [Advice from the Fae]}
  Nik: {}
script: [{cast: Advice from the Fae}]
expect:
  - always: {card: Forest, zone: hand, count: 2}
---
source: Advice from the Fae
players:
  Ana: {mana: {U: 3}, battlefield: [Grizzly Bears], library: [3 Forest], hand: [Advice from the Fae]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Advice from the Fae}]
expect:
  - always: {card: Forest, zone: hand, count: 1}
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
source: Aegis of Honor
players: {Ana: {battlefield: [Aegis of Honor], mana: {W: 1}}, Nik: {hand: [2 Shock], mana: {R: 2}}}
script: [{activate: Aegis of Honor}, {cast: Shock, targets: [Ana]}, {cast: Shock, targets: [Ana]}]
expect: [{always: [{player: Ana, life: 18}, {player: Nik, life: 18}]}]
---
source: "Aeon Engine"
players:
  Ana: {battlefield: ["Aeon Engine"]}
  Nik: {}
  Eva: {}
until: {turn: 2, step: main1}
script: [{activate: "Aeon Engine"}]
expect: [{always: [{zone: hand, player: Eva, count: 1}, {zone: hand, player: Nik, count: 0}]}, {outcomes: 1}]
---
source: Aether Refinery
players: {Ana: {battlefield: [Aether Refinery]}}
script: [{activate: Aether Refinery}]
expect:
  - {possible: [{card: Aetherborn, pt: 2/2}, {player: Ana, counters: {energy: 0}}]}
  - {possible: {player: Ana, counters: {energy: 2}}}
  - {outcomes: 3}
---
source: Aether Spike
players:
  Ana: {mana: {U: 2}, hand: [Aether Spike]}
  Nik: {mana: {R: 2}, hand: [Shock]}
script:
  - {cast: Shock, targets: [Ana]}
  - {cast: Aether Spike, respond: true}
expect:
  - possible: {player: Ana, life: 18, counters: {energy: 1}}
  - never: {player: Ana, life: 18, counters: {energy: 0}}
  - possible: {player: Ana, life: 20, counters: {energy: 0}}
---
source: Aetheric Amplifier
players: {Ana: {battlefield: [Aetheric Amplifier], mana: {C: 4}, counters: {energy: 2, poison: 1}}}
script: [{activate: Aetheric Amplifier, ability: 2, modes: [2]}]
expect: [{always: {player: Ana, counters: {energy: 4, poison: 2}}}, {outcomes: 1}]
---
source: Afterlife from the Loam
players:
  Ana: {mana: {B: 8}, graveyard: [Grizzly Bears, Llanowar Elves], hand: [Afterlife from the Loam]}
  Nik: {graveyard: [Hill Giant]}
script: [{cast: Afterlife from the Loam}]
expect:
  - possible: [{card: Grizzly Bears, is: Zombie}, {card: Hill Giant, player: Ana, is: [Zombie, Giant]}]
  - never: [{card: Grizzly Bears}, {card: Llanowar Elves}]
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
source: Agatha's Soul Cauldron
players: {Ana: {battlefield: [Agatha's Soul Cauldron, Memnite], mana: {G: 1}, graveyard: [Shivan Dragon]}}
script: [{activate: Agatha's Soul Cauldron}, {activate: Memnite}]
expect: [{always: {card: Memnite, pt: 3/2}}]
---
source: Agency Outfitter
players: {Ana: {hand: [Agency Outfitter], graveyard: [Thinking Cap], library: [Magnifying Glass], mana: {U: 6}}, Nik: {}}
script: [{cast: Agency Outfitter}]
expect: [{possible: [{card: Thinking Cap}, {card: Magnifying Glass}]}, {outcomes: 4}]
---
source: Agent of Acquisitions
players:
  Ana: {battlefield: [Agent of Acquisitions]}
  Nik: {}
expect:
  - always: {card: Agent of Acquisitions, pt: 2/1}
---
source: Agent's Toolkit
players:
  Ana: {mana: {G: 2, U: 1}, hand: [Agent's Toolkit]}
  Nik: {}
script:
  - {cast: Agent's Toolkit}
expect:
  - always: {card: Agent's Toolkit, counters: {+1/+1: 1, flying: 1, deathtouch: 1, shield: 1}}
  - outcomes: 1
---
source: Agility Bobblehead
players:
  Ana: {battlefield: [Agility Bobblehead, {card: Hill Giant, sick: true}, Ornithopter], mana: {C: 3}}
  Nik: {battlefield: [Grizzly Bears]}
script: [{activate: Agility Bobblehead, ability: 2, targets: [Hill Giant]}, {attack: [Hill Giant]}, {block: any}]
expect: [{always: {player: Nik, life: 17}}, {outcomes: 1}]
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
source: Agonizing Remorse
players:
  Ana: {mana: {B: 2}, hand: [Agonizing Remorse]}
  Nik: {hand: [Island, Shock], graveyard: [Forest]}
script: [{cast: Agonizing Remorse}]
expect:
  - always: [{card: Island, zone: hand}, {zone: exile, count: 1}, {player: Ana, life: 19}]
  - outcomes: 2
---
source: "Agrus Kos, Wojek Veteran"
players: {Ana: {battlefield: ["Agrus Kos, Wojek Veteran", Hill Giant]}, Nik: {}}
script: [{attack: ["Agrus Kos, Wojek Veteran", Hill Giant]}]
expect: [{always: [{card: "Agrus Kos, Wojek Veteran", pt: 5/5}, {card: Hill Giant, pt: 5/3}]}]
---
source: Aid from the Cowl
players:
  Ana: {hand: [Vindicate], mana: {W: 2, B: 1}, battlefield: [Aid from the Cowl, Grizzly Bears], library: [Hill Giant, Forest]}
script: [{cast: Vindicate, targets: [Grizzly Bears]}]
until: end
expect: [{possible: {card: Hill Giant}}, {possible: {card: Hill Giant, zone: library}}]
---
source: Ainok Strike Leader
players: {Ana: {battlefield: [Ainok Strike Leader]}, Nik: {}, Oz: {}}
script: [{attack: [{card: Ainok Strike Leader, defender: Nik}]}]
expect: [{always: [{card: Goblin, count: 2}, {player: Oz, life: 19}]}, {outcomes: 1}]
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
source: Ajani Goldmane
players: {Ana: {battlefield: [{card: Ajani Goldmane, counters: {loyalty: 6}}], life: 7}}
script: [{activate: Ajani Goldmane, ability: 3}]
expect: [{always: {card: Avatar, pt: 7/7}}, {outcomes: 1}]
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
source: "Akiri, Fearless Voyager"
players: {Ana: {battlefield: ["Akiri, Fearless Voyager", Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}], mana: {W: 1}}}
script: [{activate: "Akiri, Fearless Voyager"}]
expect: [{possible: {card: Grizzly Bears, pt: 2/2, tapped: true, has: indestructible}}, {outcomes: 2}]
---
source: "Akroma, Vision of Ixidor"
players:
  Ana: {battlefield: ["Akroma, Vision of Ixidor", Serra Angel, White Knight, Memnite]}
  Nik: {}
turn: {before: begin_combat}
expect: [{always: [{card: Serra Angel, pt: 6/6}, {card: White Knight, pt: 4/4}, {card: Memnite, pt: 1/1}, {card: "Akroma, Vision of Ixidor", pt: 6/6}]}, {outcomes: 1}]
---
source: Akron Legionnaire
players:
  Ana: {battlefield: [Akron Legionnaire, Grizzly Bears, Ornithopter]}
  Nik: {}
expect:
  - illegal: {attack: [Grizzly Bears]}
  - legal: {attack: [Akron Legionnaire, Ornithopter]}
---
source: Alaborn Zealot
players: {Ana: {battlefield: [Hill Giant]}, Nik: {battlefield: [Alaborn Zealot]}}
script: [{attack: [Hill Giant]}, {block: [{card: Alaborn Zealot, attacker: Hill Giant}]}]
expect: [{always: {zone: graveyard, count: 2}}]
---
source: Alacrian Armory
players: {Ana: {battlefield: [Alacrian Armory, Bridled Bighorn, Sky Skiff]}, Nik: {}}
script: [{attack: [Bridled Bighorn]}]
expect: [{possible: {card: Sheep Token}}, {possible: {card: Sky Skiff, is: creature}}, {outcomes: 3}]
---
source: Aladdin's Lamp
players: {Ana: {battlefield: [Aladdin's Lamp], hand: [Reach Through Mists], mana: {U: 3}, library: [Forest, Swamp, Plains]}, Nik: {}}
script: [{activate: Aladdin's Lamp, x: 2}, {cast: Reach Through Mists}]
expect: [{possible: {card: Swamp, zone: hand}}, {outcomes: 2}]
---
source: Alchemist's Gambit
players: {Ana: {mana: {R: 5, U: 2}, hand: [Alchemist's Gambit]}, Nik: {}}
script: [{cast: Alchemist's Gambit}]
until: {turn: 2, step: end}
expect:
  - possible: {player: Ana, result: lost}
  - possible: [{player: Ana, result: playing}, {card: Alchemist's Gambit, zone: exile}, {zone: hand, player: Ana, count: 1}]
  - outcomes: 2
---
source: All Hallow's Eve
turn: {before: upkeep}
players: {Ana: {exile: [{card: All Hallow's Eve, counters: {scream: 1}}]}, Nik: {graveyard: [Hill Giant]}}
until: upkeep
expect: [{always: [{card: Hill Giant, player: Nik}, {card: All Hallow's Eve, zone: graveyard}]}, {outcomes: 1}]
---
source: All Suns' Dawn
players:
  Ana: {mana: {G: 5}, graveyard: [Grizzly Bears, Llanowar Elves, Hill Giant, Sol Ring], hand: [All Suns' Dawn]}
  Nik: {}
script: [{cast: All Suns' Dawn}]
expect:
  - possible: [{card: Grizzly Bears, zone: hand}, {card: Hill Giant, zone: hand}]
  - never: [{card: Grizzly Bears, zone: hand}, {card: Llanowar Elves, zone: hand}]
  - always: [{card: Sol Ring, zone: graveyard}, {card: All Suns' Dawn, zone: exile}]
---
source: All Will Be One
players: {Ana: {battlefield: [All Will Be One], hand: [Jace Beleren], mana: {U: 3}}, Nik: {}}
script: [{cast: Jace Beleren}]
expect: [{always: {player: Nik, life: 17}}, {outcomes: 1}]
---
source: All-Out Assault
players: {Ana: {battlefield: [Grizzly Bears], hand: [All-Out Assault], mana: {R: 3, W: 1, B: 1}}, Nik: {}}
script: [{cast: All-Out Assault}, {attack: [Grizzly Bears]}, {attack: [Grizzly Bears]}]
expect: [{always: [{player: Nik, life: 14}, {card: Grizzly Bears, tapped: true}]}]
---
source: Alluring Suitor
players: {Ana: {battlefield: [Alluring Suitor, Grizzly Bears]}, Nik: {}}
script: [{attack: [Alluring Suitor, Grizzly Bears]}]
expect: [{always: {card: Deadly Dancer}}]
---
source: Alluring Suitor
players: {Ana: {battlefield: [Alluring Suitor, Grizzly Bears]}, Nik: {}}
script: [{attack: [Grizzly Bears]}]
expect: [{always: {card: Alluring Suitor}}]
---
source: Alms Collector
players:
  Ana: {mana: {U: 3}, hand: [Divination]}
  Nik: {battlefield: [Alms Collector]}
script:
  - {cast: Divination}
expect:
  - always: [{zone: hand, player: Ana, count: 1}, {zone: hand, player: Nik, count: 1}]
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
source: Alpine Moon
players: {Ana: {battlefield: [Ancient Tomb]}, Nik: {battlefield: [{card: Alpine Moon, chosen: Ancient Tomb}]}}
expect: [{legal: {pay: "{G}"}}, {illegal: {pay: "{2}"}}]
---
source: "Alrund, God of the Cosmos"
players: {Ana: {battlefield: ["Alrund, God of the Cosmos"], hand: [2 Forest, Behold the Multiverse], mana: {U: 2}}, Nik: {}}
script: [{special: Behold the Multiverse, kind: foretell}]
expect: [{always: {card: "Alrund, God of the Cosmos", pt: 4/4}}]
---
source: Altaïr Ibn-La'Ahad
until: main2
players: {Ana: {battlefield: [Altaïr Ibn-La'Ahad], graveyard: [Royal Assassin], exile: [{card: Grizzly Bears, counters: {memory: 1}}]}}
script: [{attack: [Altaïr Ibn-La'Ahad]}]
expect: [{possible: {player: Opponent, life: 14}}, {always: {card: Grizzly Bears, count: 0}}, {outcomes: 2}]
---
source: "Altar of the Pantheon"
players:
  Ana: {battlefield: ["Altar of the Pantheon", "Thassa, God of the Sea", Air Elemental, Coral Merfolk]}
  Nik: {}
script: [{activate: "Altar of the Pantheon", produces: "{U}"}]
expect: [{always: [{card: "Thassa, God of the Sea", is: creature}, {player: Ana, life: 21}]}, {outcomes: 1}]
---
source: Amalia Benavides Aguirre
players: {Ana: {battlefield: [{card: Amalia Benavides Aguirre, counters: {+1/+1: 17}}, Soul Warden], hand: [Ornithopter], library: [Shock]}}
script: [{cast: Ornithopter}]
expect: [{always: [{card: Amalia Benavides Aguirre, pt: 20/20}, {card: Ornithopter, zone: graveyard}]}]
---
source: Amalia Benavides Aguirre
players: {Ana: {battlefield: [{card: Amalia Benavides Aguirre, counters: {+1/+1: 18}}, Soul Warden], hand: [Ornithopter], library: [Shock]}}
script: [{cast: Ornithopter}]
expect: [{always: {card: Ornithopter}}]
---
source: Amazing Spider-Man
players:
  Ana: {mana: {G: 1, W: 1, U: 1}, hand: ["Sigarda, Host of Herons"], battlefield: [Amazing Spider-Man, {card: Grizzly Bears,
    tapped: true}]}
  Nik: {}
script:
  - {cast: Sigarda}
expect:
  - always: [{card: Sigarda, zone: battlefield}, {card: Grizzly Bears, zone: hand}]
---
source: Ambitious Dragonborn
players:
  Ana: {mana: {G: 4}, hand: [Ambitious Dragonborn], battlefield: [Grizzly Bears], graveyard: [Hill Giant]}
  Nik: {}
script:
  - {cast: Ambitious Dragonborn}
expect:
  - always: {card: Ambitious Dragonborn, counters: {+1/+1: 3}}
  - outcomes: 1
---
source: Aminatou's Augury
players: {Ana: {mana: {U: 8}, hand: [Aminatou's Augury], library: [Craw Wurm, Hill Giant, Boltwave, Forest]}}
script: [{cast: Aminatou's Augury}, {cast: Craw Wurm}]
expect: [{illegal: {cast: Hill Giant}}, {legal: {cast: Boltwave}}, {possible: {card: Forest}}]
---
source: "Aminatou, the Fateshifter"
players: {Ana: {battlefield: [{card: "Aminatou, the Fateshifter", counters: {loyalty: 7}}, Grizzly Bears, Forest]}, Nik: {battlefield: [Hill Giant]}}
script: [{activate: "Aminatou, the Fateshifter", ability: -6}]
expect: [{always: [{card: Grizzly Bears, player: Nik}, {card: Hill Giant, player: Ana}, {card: Forest, player: Ana}, {card: "Aminatou, the Fateshifter", player: Ana}]}]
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
source: Amplifire
turn: {before: upkeep}
players: {Ana: {battlefield: [Amplifire], library: [Craw Wurm, Forest]}}
until: upkeep
expect: [{always: {card: Amplifire, pt: 12/8}}, {outcomes: 1}]
---
source: Amy Pond
players: {Ana: {battlefield: [Amy Pond], exile: [{card: Ancestral Vision, counters: {time: 4}}]}, Nik: {}}
script: [{attack: [Amy Pond]}]
expect: [{always: {card: Ancestral Vision, zone: exile, counters: {time: 2}}}]
---
source: An Unearthly Child
players: {Ana: {hand: [An Unearthly Child], mana: {U: 3}, library: [Forest, Sky Skiff, Island]}}
script: [{cast: An Unearthly Child}]
expect: [{always: [{card: Sky Skiff, zone: hand}, {zone: library, player: Ana, count: 2}]}, {outcomes: 1}]
---
source: Anafenza, the Foremost
players:
  Ana: {mana: {R: 2, B: 1}, hand: [Pyroclasm, Raven's Crime], battlefield: ["Anafenza, the Foremost", Grizzly Bears]}
  Nik: {battlefield: [Llanowar Elves], hand: [Hill Giant]}
script:
  - {cast: Raven's Crime, targets: [Nik]}
  - {cast: Pyroclasm}
expect:
  - always: [{zone: exile, player: Nik, count: 2}, {card: Grizzly Bears, zone: graveyard}]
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
source: Ancestral Mask
players:
  Ana: {battlefield: [Grizzly Bears, {card: Ancestral Mask, attached_to: Grizzly Bears}]}
  Nik: {battlefield: [2 Glorious Anthem]}
expect:
  - always: {card: Grizzly Bears, pt: 6/6}
---
source: Anchor to Reality
players:
  Ana: {mana: {U: 4}, battlefield: [Grizzly Bears, Chance-Met Elves], library: [Bonesplitter, Forest], hand: [Anchor to Reality]}
  Nik: {}
script: [{cast: Anchor to Reality, using: [Grizzly Bears]}]
expect:
  - possible: [{card: Bonesplitter}, {triggered: Chance-Met Elves, count: 1}]
  - never: [{card: Bonesplitter, count: 0}, {triggered: Chance-Met Elves, count: 1}]
---
source: Anchor to Reality
players:
  Ana: {mana: {U: 4}, battlefield: [Llanowar Elves, Chance-Met Elves], library: [Bonesplitter, Forest], hand: [Anchor to Reality]}
  Nik: {}
script: [{cast: Anchor to Reality, using: [Llanowar Elves]}]
expect:
  - possible: {card: Bonesplitter}
  - always: {triggered: Chance-Met Elves, count: 0}
---
source: "Andúril, Flame of the West"
players: {Ana: {battlefield: ["Isamaru, Hound of Konda", {card: "Andúril, Flame of the West", attached_to: "Isamaru, Hound of Konda"}]}}
script: [{attack: ["Isamaru, Hound of Konda"]}]
expect: [{always: {player: Opponent, life: 13}}, {outcomes: 1}]
---
source: "Andúril, Flame of the West"
players: {Ana: {battlefield: [Grizzly Bears, {card: "Andúril, Flame of the West", attached_to: Grizzly Bears}]}}
script: [{attack: [Grizzly Bears]}]
expect: [{always: [{player: Opponent, life: 15}, {card: Spirit Token, tapped: true, count: 2}]}, {outcomes: 1}]
---
source: "Angel of Salvation"
players:
  Ana: {hand: ["Angel of Salvation", Lava Axe], mana: {W: 8, R: 5}}
  Nik: {}
script: [{cast: "Angel of Salvation"}, {choose: [Nik, Ana]}, {cast: Lava Axe, targets: [Nik]}]
expect: [{possible: {player: Nik, life: 19}}, {possible: {player: Nik, life: 16}}, {never: {player: Nik, life: 20}}]
---
source: Angelic Arbiter
players: {Ana: {battlefield: [Memnite], hand: [Ornithopter]}, Nik: {battlefield: [Angelic Arbiter]}}
script: [{attack: [Memnite]}]
until: main2
expect: [{illegal: {cast: Ornithopter}}]
---
source: Angelic Intervention
players:
  Ana: {mana: {W: 2}, battlefield: [Grizzly Bears], hand: [Angelic Intervention]}
  Nik: {mana: {R: 1}, hand: [Lightning Bolt]}
script:
  - {cast: Lightning Bolt, targets: [Grizzly Bears]}
  - {cast: Angelic Intervention, respond: true}
expect:
  - possible: {card: Grizzly Bears, pt: 3/3, damage: 0}
  - possible: {card: Grizzly Bears, zone: graveyard}
---
source: Angelic Skirmisher
turn: {before: begin_combat}
players: {Ana: {battlefield: [Angelic Skirmisher, Grizzly Bears]}}
until: begin_combat
expect: [{possible: [{card: Grizzly Bears, has: lifelink}, {card: Angelic Skirmisher, has: lifelink}]}, {outcomes: 3}]
---
source: Animal Friend
players:
  Ana: {battlefield: [Grizzly Bears, {card: Animal Friend, attached_to: Grizzly Bears}, {card: Bonesplitter, attached_to: Grizzly Bears}]}
  Nik: {}
script:
  - {attack: [Grizzly Bears]}
expect:
  - always: {card: Squirrel, pt: 2/2}
  - outcomes: 1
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
source: Animation Module
players: {Ana: {battlefield: [Animation Module], mana: {C: 3}}, Nik: {counters: {poison: 1, energy: 1}}}
script: [{activate: Animation Module, targets: [Nik]}]
expect: [{possible: {player: Nik, counters: {poison: 2, energy: 1}}}, {outcomes: 2}]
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
source: "Anowon, the Ruin Thief"
players: {Ana: {battlefield: ["Anowon, the Ruin Thief"]}, Nik: {library: [2 Grizzly Bears, Forest]}}
script: [{attack: ["Anowon, the Ruin Thief"]}]
expect: [{always: [{zone: graveyard, count: 2}, {zone: hand, player: Ana, count: 1}]}, {outcomes: 1}]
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
source: Anzrag, the Quake-Mole
players: {Ana: {battlefield: ["Anzrag, the Quake-Mole"], mana: {R: 5, G: 2}}, Nik: {battlefield: [Ornithopter]}}
script: [{activate: "Anzrag, the Quake-Mole"}, {attack: ["Anzrag, the Quake-Mole"]}, {block: any}]
expect: [{always: [{card: Ornithopter, zone: graveyard}, {player: Nik, life: 20}]}, {outcomes: 1}]
---
source: Apex Observatory
players: {Ana: {mana: {C: 6, U: 1}, battlefield: [{card: Eye of Ojer Taq, tapped: true}], graveyard: [Hill Giant, Ornithopter], hand: [Dream's Grip, Craw Wurm, Millstone]}}
script:
  - {activate: Eye of Ojer Taq, ability: craft}
  - {cast: Dream's Grip, modes: [2], targets: [Apex Observatory]}
  - {activate: Apex Observatory}
  - {cast: Craw Wurm}
expect: [{always: {card: Craw Wurm, zone: battlefield}}, {outcomes: 1}]
---
title: Only the next spell of the type is free
source: Apex Observatory
players: {Ana: {battlefield: [{card: Apex Observatory, chosen: creature}], hand: [Craw Wurm, Hill Giant]}}
script: [{activate: Apex Observatory}, {cast: Craw Wurm}, {cast: Hill Giant}]
expect: [{script: illegal, because: ["601.2h"]}]
---
source: Apostle's Blessing
players:
  Ana: {mana: {W: 2}, battlefield: [Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}], hand: [Apostle's Blessing]}
  Nik: {}
script: [{cast: Apostle's Blessing, targets: [Grizzly Bears]}]
expect:
  - possible: {card: Grizzly Bears, pt: 2/2}
  - possible: {card: Grizzly Bears, pt: 4/2}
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
source: Aquamorph Entity
players:
  Ana: {mana: {U: 3}, battlefield: [{card: Aquamorph Entity, face_down: true, id: it}]}
  Nik: {}
script:
  - {special: it, kind: turn_face_up}
expect:
  - possible: {card: Aquamorph Entity, pt: 5/1}
  - possible: {card: Aquamorph Entity, pt: 1/5}
  - outcomes: 2
---
source: "Aradesh, the Founder"
players:
  Ana: {battlefield: ["Aradesh, the Founder", Hill Giant]}
  Nik: {}
script: [{attack: ["Aradesh, the Founder"]}]
expect: [{possible: [{player: Nik, life: 12}, {zone: hand, player: Ana, count: 1}]}, {possible: {player: Nik, life: 19}}, {outcomes: 3}]
---
source: Araumi of the Dead Tide
players: {Ana: {battlefield: [Araumi of the Dead Tide], graveyard: [Grizzly Bears, Forest], mana: {G: 2}}, Nik: {}}
script: [{activate: Araumi of the Dead Tide, targets: [Grizzly Bears], using: [Forest]}, {activate: Grizzly Bears}]
expect: [{always: [{card: Grizzly Bears, token: true}, {zone: exile, count: 2}]}]
---
source: Arcane Artisan
players: {Ana: {battlefield: [Arcane Artisan], hand: [Unsummon, Grizzly Bears], mana: {U: 4}, library: [Forest]}}
script: [{activate: Arcane Artisan, targets: [Ana]}, {cast: Unsummon, targets: [Arcane Artisan]}]
until: end
expect: [{always: {zone: battlefield, player: Ana, count: 0}}, {possible: {card: Grizzly Bears, zone: exile}}]
---
source: Arcane Bombardment
players: {Ana: {battlefield: [Arcane Bombardment], exile: [{card: Sacred Nectar, exiled_with: Arcane Bombardment}], graveyard: [Chaplain's Blessing], hand: [Dark Ritual], mana: {B: 1}}}
script: [{cast: Dark Ritual}]
expect: [{possible: {player: Ana, life: 29}}, {always: {zone: exile, count: 2}}, {outcomes: 4}]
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
source: Arcee, Acrobatic Coupe
players: {Ana: {mana: {G: 2}, hand: [Symbiosis], battlefield: ["Arcee, Acrobatic Coupe", Grizzly Bears, Hill Giant]}}
script: [{cast: Symbiosis, targets: [Grizzly Bears, Hill Giant]}]
expect: [{always: {card: "Arcee, Sharpshooter", counters: {+1/+1: 2}}}, {outcomes: 1}]
---
source: Arcee, Sharpshooter
players: {Ana: {mana: {C: 1}, battlefield: [{card: "Arcee, Sharpshooter", counters: {+1/+1: 2}}]}, Nik: {battlefield: [Craw Wurm]}}
script: [{activate: "Arcee, Sharpshooter", targets: [Craw Wurm]}]
expect:
  - possible: [{card: Craw Wurm, damage: 2}, {card: "Arcee, Acrobatic Coupe", pt: 2/2}]
  - possible: [{card: Craw Wurm, damage: 1}, {card: "Arcee, Acrobatic Coupe", pt: 3/3}]
  - outcomes: 2
---
source: Archaic's Agony
players: {Ana: {mana: {R: 3, G: 1, U: 1}, hand: ["Archaic's Agony"], library: [Forest, 2 Island]}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: "Archaic's Agony"}, {play: Forest}]
expect: [{always: [{card: Forest}, {card: Island, zone: library, count: 2}]}, {outcomes: 1}]
---
source: Archdemon of Paliano
players:
  Ana: {battlefield: [Archdemon of Paliano]}
  Nik: {}
expect:
  - always: {card: Archdemon of Paliano, has: [flying]}
---
source: Archmage Ascension
players:
  Ana: {mana: {U: 1}, hand: [Reach Through Mists], battlefield: [{card: Archmage Ascension, counters: {quest: 6}}],
    library: [Forest, Shock]}
  Nik: {}
script:
  - {cast: Reach Through Mists}
expect:
  - possible: {card: Shock, zone: hand}
  - always: {zone: hand, count: 1}
---
source: "Archnemesis"
players:
  Ana: {battlefield: [{card: "Archnemesis", attached_to: Nik}, 2 Grizzly Bears]}
  Nik: {}
script: [{attack: [Grizzly Bears, Grizzly Bears]}]
expect: [{always: [{player: Nik, life: 14}, {player: Ana, life: 22}]}, {outcomes: 1}]
---
source: "Archnemesis"
players:
  Ana: {battlefield: [{card: "Archnemesis", attached_to: Eva}]}
  Nik: {battlefield: [Hill Giant]}
  Eva: {}
turn: {player: Nik}
script: [{attack: [{card: Hill Giant, defender: Ana}]}]
expect: [{possible: {card: "Archnemesis", attached_to: Nik}}, {outcomes: 2}]
---
source: Arcum's Whistle
until: end
players: {Ana: {battlefield: [{card: Grizzly Bears, tapped: true}, 2 Forest]}, Nik: {battlefield: [Arcum's Whistle], mana: {G: 3}}}
script: [{activate: Arcum's Whistle, targets: [Grizzly Bears]}]
expect: [{possible: {card: Grizzly Bears, zone: graveyard}}, {possible: [{card: Grizzly Bears}, {card: Forest, tapped: true, count: 2}]}, {outcomes: 2}]
---
source: Arden Angel
turn: {before: upkeep}
players: {Ana: {graveyard: [Arden Angel]}}
until: upkeep
expect: [{possible: {card: Arden Angel}}, {possible: {card: Arden Angel, zone: graveyard}}, {outcomes: 2}]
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
source: "Arjun, the Shifting Flame"
players: {Ana: {battlefield: ["Arjun, the Shifting Flame"], hand: [Ornithopter, 2 Shock], library: [3 Forest]}}
script: [{cast: Ornithopter}]
expect: [{always: [{card: Forest, zone: hand, count: 2}, {card: Shock, zone: library, count: 2}]}]
---
source: "Arlinn, the Pack's Hope"
players: {Ana: {battlefield: ["Arlinn, the Pack's Hope"], hand: [Memnite]}}
script: [{activate: "Arlinn, the Pack's Hope", ability: 2}, {cast: Memnite, at: end}]
expect: [{always: {card: Memnite, pt: 2/2}}]
---
source: Arm the Cathars
players:
  Ana: {mana: {W: 3}, battlefield: [Grizzly Bears, Hill Giant, Llanowar Elves], hand: [Arm the Cathars]}
  Nik: {}
script: [{cast: Arm the Cathars, targets: [Grizzly Bears, Hill Giant, Llanowar Elves]}]
expect:
  - always:
    - {card: Grizzly Bears, pt: 5/5}
    - {card: Hill Giant, pt: 5/5}
    - {card: Llanowar Elves, pt: 2/2, has: vigilance}
---
source: Armored Kincaller
players: {Ana: {hand: [Armored Kincaller, Colossal Dreadmaw], mana: {G: 3}}}
script: [{cast: Armored Kincaller}]
expect: [{possible: {player: Ana, life: 23}}, {possible: {player: Ana, life: 20}}, {outcomes: 2}]
---
source: Armored Skyhunter
players: {Ana: {battlefield: [Armored Skyhunter], library: [Bonesplitter, Grizzly Bears]}}
script: [{attack: [Armored Skyhunter]}]
expect: [{possible: {card: Bonesplitter, attached_to: Armored Skyhunter}}, {outcomes: 3}]
---
source: "Arna Kennerüd, Skycaptain"
players: {Ana: {battlefield: ["Arna Kennerüd, Skycaptain", {card: Grizzly Bears, counters: {+1/+1: 1}}, {card: Bonesplitter, attached_to: Grizzly Bears}]}}
script: [{attack: [Grizzly Bears]}]
expect: [{always: {card: Grizzly Bears, pt: 8/4}}, {outcomes: 1}]
---
source: Arni Metalbrow
players: {Ana: {battlefield: [Arni Metalbrow, 4 Mountain], hand: [Grizzly Bears, Memnite, Hill Giant]}, Nik: {}}
script: [{attack: [Arni Metalbrow]}]
expect: [{possible: {player: Nik, life: 14}}, {never: {card: Hill Giant}}]
---
source: Artificer's Hex
turn: {before: upkeep}
players:
  Ana: {battlefield: [{card: Artificer's Hex, attached_to: Bonesplitter}]}
  Nik: {battlefield: [Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}]}
until: upkeep
expect: [{always: [{card: Grizzly Bears, zone: graveyard}, {card: Bonesplitter}]}, {outcomes: 1}]
---
source: "Arvinox, the Mind Flail"
players: {Ana: {battlefield: ["Arvinox, the Mind Flail", 2 Swamp]}, Nik: {library: [Forest, Ashcoat Bear]}}
script: [{cast: Ashcoat Bear, by: Ana, at: end}]
expect: [{always: {card: Ashcoat Bear, player: Ana}}]
---
source: Arwen, Mortal Queen
players: {Ana: {battlefield: [{card: "Arwen, Mortal Queen", counters: {indestructible: 1}}, Hill Giant], mana: {G: 1}}}
script: [{activate: "Arwen, Mortal Queen"}]
expect:
  - {always: [{card: Hill Giant, pt: 4/4, has: [lifelink, indestructible]}, {card: "Arwen, Mortal Queen", pt: 3/3, has: lifelink, lacks: indestructible}]}
  - {outcomes: 1}
---
source: Ashes of the Abhorrent
players: {Ana: {mana: {U: 3, B: 2}, battlefield: [Ashes of the Abhorrent], graveyard: [Think Twice, Reassembling Skeleton]}}
expect: [{illegal: {cast: Think Twice}}, {illegal: {activate: Reassembling Skeleton}}]
---
source: "Ashiok, Nightmare Muse"
players: {Ana: {battlefield: [{card: "Ashiok, Nightmare Muse", counters: {loyalty: 10}}]}, Nik: {battlefield: [Craw Wurm]}}
script: [{activate: Ashiok, ability: 2, targets: [Craw Wurm]}, {activate: Ashiok, ability: 3, at: {turn: 3, step: main1}}]
expect: [{possible: {card: Craw Wurm, player: Ana}}, {outcomes: 2}]
---
source: Ashiok, Nightmare Weaver
players:
  Ana: {battlefield: [{card: "Ashiok, Nightmare Weaver", counters: {loyalty: 10}}], hand: [Shock]}
  Nik: {hand: [Forest], graveyard: [Island]}
script: [{activate: "Ashiok, Nightmare Weaver", ability: 3}]
expect: [{always: [{zone: exile, count: 2}, {card: Shock, zone: hand}]}, {outcomes: 1}]
---
source: Ashling's Prerogative
players: {Ana: {battlefield: [{card: Ashling's Prerogative, chosen: odd}], hand: [Grizzly Bears, Llanowar Elves], mana: {G: 3}}, Nik: {}}
script: [{cast: Grizzly Bears}, {cast: Llanowar Elves}]
expect: [{always: [{card: Grizzly Bears, tapped: true}, {card: Llanowar Elves, tapped: false}]}]
---
source: Ashling, the Limitless
players:
  Ana: {mana: {C: 4}, hand: [Air Elemental], battlefield: ["Ashling, the Limitless"]}
  Nik: {}
script:
  - {cast: Air Elemental}
expect:
  - always: [{card: Air Elemental, zone: graveyard}, {card: Air Elemental, token: true, has: [haste]}]
---
source: Ashnod the Uncaring
players: {Ana: {battlefield: [Ashnod the Uncaring, Bottle Gnomes, Marble Chalice]}}
script: [{activate: Marble Chalice}, {activate: Bottle Gnomes}]
expect: [{possible: {player: Ana, life: 27}}, {outcomes: 2}]
---
source: Ashnod's Cylix
players: {Ana: {battlefield: [Ashnod's Cylix], mana: {C: 3}}, Nik: {library: [Forest, Island, Shock, Swamp]}}
script: [{activate: Ashnod's Cylix, targets: [Nik]}]
expect: [{always: {zone: exile, count: 2}}, {never: {card: Swamp, zone: exile}}, {outcomes: 3}]
---
source: Asmodeus the Archfiend
players:
  Ana: {battlefield: [Asmodeus the Archfiend], mana: {B: 1}, exile: [{card: Forest, count: 2, exiled_with: Asmodeus the Archfiend}]}
script: [{activate: Asmodeus the Archfiend, ability: 3}]
expect: [{always: [{player: Ana, life: 18}, {card: Forest, zone: hand, count: 2}]}, {outcomes: 1}]
---
source: Asmoranomardicadaistinaculdacar
players: {Ana: {mana: {R: 1}, hand: [Asmoranomardicadaistinaculdacar, Street Wraith], library: [Island]}}
script: [{expect: [{illegal: {cast: Asmoranomardicadaistinaculdacar}}]}, {activate: Street Wraith}]
expect: [{legal: {cast: Asmoranomardicadaistinaculdacar}}]
---
source: Aspect of Wolf
players:
  Ana: {battlefield: [Grizzly Bears, 3 Forest, {card: Aspect of Wolf, attached_to: Grizzly Bears}]}
  Nik: {}
expect:
  - always: {card: Grizzly Bears, pt: 3/4}
---
source: Aspiring Champion
players: {Ana: {battlefield: [Aspiring Champion], library: [Forest, Renegade Demon]}, Nik: {}}
script: [{attack: [Aspiring Champion]}]
expect:
  - {always: [{player: Nik, life: 12}, {card: Renegade Demon}, {card: Aspiring Champion, zone: graveyard}]}
  - {outcomes: 1}
---
source: Assimilation Aegis
players: {Ana: {battlefield: [Grizzly Bears, Ornithopter], hand: [Assimilation Aegis], mana: {W: 4, U: 3}}, Nik: {battlefield: [Hill Giant]}}
script: [{cast: Assimilation Aegis}, {choose: Hill Giant}, {activate: Assimilation Aegis, targets: [Grizzly Bears]}, {activate: Assimilation Aegis, targets: [Ornithopter]}]
expect: [{always: [{card: Grizzly Bears}, {card: Hill Giant, player: Ana, count: 1}]}]
---
source: Astral Confrontation
players: {Ana: {battlefield: [2 Memnite, 4 Plains], hand: [Astral Confrontation]}}
script: [{attack: [Memnite, Memnite]}, {cast: Astral Confrontation}]
expect: [{always: {card: Plains, tapped: true, count: 4}}]
---
source: Astral Drift
until: end
players: {Ana: {battlefield: [{card: Grizzly Bears, tapped: true}], hand: [Astral Drift], mana: {W: 3}}}
script: [{activate: Astral Drift}]
expect: [{possible: {card: Grizzly Bears, tapped: false}}, {outcomes: 2}]
---
source: Astral Drift
players: {Ana: {battlefield: [Astral Drift, Grizzly Bears], hand: [Barren Moor], mana: {B: 1}}}
script: [{activate: Barren Moor, ability: cycling}]
expect: [{possible: {card: Grizzly Bears, zone: exile}}, {outcomes: 2}]
---
source: "Atalya, Samite Master"
players: {Ana: {battlefield: ["Atalya, Samite Master"], mana: {W: 2, G: 1}}, Nik: {}}
script: [{expect: [{illegal: {activate: "Atalya, Samite Master", x: 3}}]}, {activate: "Atalya, Samite Master", x: 2, modes: [2]}]
expect: [{always: {player: Ana, life: 22}}]
---
source: "Atemsis, All-Seeing"
players: {Ana: {battlefield: ["Atemsis, All-Seeing"], hand: [Forest, Shock, Grizzly Bears, Wind Drake, Hill Giant, Craw Wurm]}}
script: [{attack: ["Atemsis, All-Seeing"]}]
expect: [{possible: {player: Opponent, result: lost}}, {outcomes: 2}]
---
source: "Atemsis, All-Seeing"
players: {Ana: {battlefield: ["Atemsis, All-Seeing"], hand: [Ornithopter, Forest, Grizzly Bears, Wind Drake, Hill Giant, Craw Wurm]}}
script: [{attack: ["Atemsis, All-Seeing"]}]
expect: [{never: {player: Opponent, result: lost}}]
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
source: Audacious Swap
players:
  Ana: {mana: {R: 4}, hand: [Audacious Swap]}
  Nik: {battlefield: [Hill Giant], library: [Forest]}
script: [{cast: Audacious Swap}]
expect:
  - possible: [{card: Forest, player: Nik}, {card: Hill Giant, zone: library}]
  - possible: {card: Hill Giant, player: Nik}
  - possible: {card: Hill Giant, zone: exile}
  - outcomes: 3
---
source: "Augusta, Order Returned"
players: {Ana: {battlefield: ["Augusta, Order Returned"], graveyard: [Forest]}, Nik: {graveyard: [Grizzly Bears]}}
script: [{attack: ["Augusta, Order Returned"]}]
expect: [{always: [{card: "Augusta, Order Returned", counters: {+1/+1: 1}}, {zone: exile, count: 2}]}, {outcomes: 1}]
---
source: "Auntie Ool, Cursewretch"
players: {Ana: {battlefield: ["Auntie Ool, Cursewretch", Grizzly Bears], hand: [2 Scar], mana: {B: 2}}, Nik: {battlefield: [Hill Giant]}}
script: [{cast: Scar, targets: [Grizzly Bears]}, {cast: Scar, targets: [Hill Giant]}]
expect: [{always: [{zone: hand, count: 1}, {player: Nik, life: 19}, {player: Ana, life: 20}]}, {outcomes: 1}]
---
source: Aura Barbs
players:
  Ana: {mana: {R: 3}, battlefield: [Glorious Anthem], hand: [Aura Barbs]}
  Nik: {battlefield: [Hill Giant, {card: Holy Strength, attached_to: Hill Giant}, Fervor]}
script: [{cast: Aura Barbs}]
expect:
  - always: [{player: Ana, life: 18}, {player: Nik, life: 16}, {card: Hill Giant, damage: 2}]
---
source: Aura Graft
players:
  Ana: {mana: {U: 2}, battlefield: [Grizzly Bears, Forest], hand: [Aura Graft]}
  Nik: {battlefield: [Hill Giant, {card: Holy Strength, attached_to: Hill Giant}]}
script: [{cast: Aura Graft}]
expect:
  - always: {card: Holy Strength, player: Ana, attached_to: Grizzly Bears}
---
source: Aurelia's Fury
players: {Ana: {mana: {R: 3, W: 1}, hand: [Aurelia's Fury]}, Nik: {mana: {R: 1}, battlefield: [Hill Giant], hand: [Shock]}}
script: [{cast: Aurelia's Fury, x: 2, targets: [Hill Giant, Nik]}]
expect: [{always: {card: Hill Giant, tapped: true}}, {illegal: {cast: Shock}}]
---
source: Aurochs
players: {Ana: {battlefield: [3 Aurochs]}, Nik: {}}
script: [{attack: [Aurochs, Aurochs]}]
expect: [{always: {player: Nik, life: 14}}]
---
source: Aurora Awakener
players:
  Ana: {hand: [Aurora Awakener], mana: {G: 7}, battlefield: [Hill Giant], library: [Shock, Forest, Grizzly Bears, Island]}
script: [{cast: Aurora Awakener}]
expect: [{always: {card: Island, zone: library}}, {possible: [{card: Forest}, {card: Grizzly Bears}]}, {outcomes: 4}]
---
source: Autarch Mammoth
players: {Ana: {battlefield: [Autarch Mammoth], hand: [Autarch Mammoth], mana: {G: 6}}, Nik: {}}
script: [{cast: Autarch Mammoth}, {attack: [Autarch Mammoth]}]
expect: [{always: {card: Elephant Token, count: 1, pt: 3/3}}]
---
source: "Autumn-Tail, Kitsune Sage"
players: {Ana: {battlefield: [Kitsune Mystic, {card: Holy Strength, attached_to: Kitsune Mystic}, {card: Pacifism, attached_to: Kitsune Mystic}, Plains]}, Nik: {battlefield: [Grizzly Bears]}}
script: [{activate: "Autumn-Tail, Kitsune Sage", targets: [Pacifism], at: end}]
expect: [{always: {card: Pacifism, attached_to: Grizzly Bears}}]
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
source: Avalanche of Sector 7
players: {Ana: {battlefield: [Sol Ring], hand: [Alpha Myr]}, Nik: {battlefield: [Avalanche of Sector 7]}}
script: [{cast: Alpha Myr}]
expect: [{always: {player: Ana, life: 19}}, {outcomes: 1}]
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
source: "Aven Courier"
players:
  Ana: {battlefield: ["Aven Courier", {card: Memnite, counters: {+1/+1: 1}}]}
  Nik: {}
script: [{attack: ["Aven Courier"]}]
expect: [{possible: {card: "Aven Courier", pt: 2/2}}, {always: {card: Memnite, pt: 2/2}}, {outcomes: 2}]
---
source: Aven Warcraft
players:
  Ana: {mana: {W: 3}, battlefield: [Grizzly Bears], graveyard: [7 Forest], hand: [Aven Warcraft]}
  Nik: {}
script: [{cast: Aven Warcraft}]
expect:
  - always: {card: Grizzly Bears, pt: 2/4}
  - outcomes: 5
---
source: Aven Warcraft
players:
  Ana: {mana: {W: 3}, battlefield: [Grizzly Bears], graveyard: [6 Forest], hand: [Aven Warcraft]}
  Nik: {}
script: [{cast: Aven Warcraft}]
expect:
  - always: {card: Grizzly Bears, pt: 2/4}
  - outcomes: 1
---
source: "Avenge"
players:
  Ana: {hand: ["Avenge"], battlefield: [4 Plains]}
  Nik: {battlefield: [Eager Cadet]}
turn: {player: Nik}
script: [{attack: [Eager Cadet]}, {cast: "Avenge", at: {turn: 2, step: main1}}]
expect: [{always: {player: Ana, life: 20}}, {outcomes: 1}]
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
source: Awakening of Vitu-Ghazi
players: {Ana: {battlefield: [{card: Forest, id: land}], hand: [Awakening of Vitu-Ghazi], mana: {G: 5}}, Nik: {}}
script: [{cast: Awakening of Vitu-Ghazi}]
expect: [{always: {card: land, pt: 9/9, has: haste, is: [legendary, land, Elemental]}}]
---
source: Axis of Mortality
turn: {before: upkeep}
players: {Ana: {battlefield: [Axis of Mortality]}, Nik: {life: 5}}
until: upkeep
expect: [{possible: [{player: Ana, life: 5}, {player: Nik, life: 20}]}, {outcomes: 2}]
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
source: Azor, the Lawbringer
players: {Ana: {hand: ['Azor, the Lawbringer'], mana: {W: 4, U: 2}}, Nik: {battlefield: [Mountain], hand: [Shock]}}
script: [{cast: 'Azor, the Lawbringer'}, {expect: [{legal: {cast: Shock}}]}]
until: {turn: 2, step: main1}
expect: [{illegal: {cast: Shock}}, {outcomes: 1}]
---
source: Azra Bladeseeker
players: {Ana: {hand: [Azra Bladeseeker, Forest], mana: {R: 3}, library: [Swamp]}, Nik: {hand: [Island]}}
script: [{cast: Azra Bladeseeker}]
expect: [{possible: [{card: Swamp, zone: hand}, {card: Forest, zone: graveyard}]}, {outcomes: 2}]
---
source: "Azula, Cunning Usurper"
turn: {step: upkeep}
players: {Ana: {mana: {U: 1}, battlefield: ["Azula, Cunning Usurper"]}, Nik: {exile: [{card: Savannah Lions, exiled_with: Azula}]}}
expect: [{legal: {cast: Savannah Lions, by: Ana}}]
