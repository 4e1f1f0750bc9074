source: "Laboratory Drudge"
players:
  Ana: {battlefield: ["Laboratory Drudge"], graveyard: [Reassembling Skeleton], mana: {B: 2}}
  Nik: {}
until: end
script: [{activate: Reassembling Skeleton}]
expect: [{always: {zone: hand, player: Ana, count: 1}}, {outcomes: 1}]
---
source: Laccolith Rig
players: {Ana: {battlefield: [Hill Giant, {card: Laccolith Rig, attached_to: Hill Giant}]}, Nik: {battlefield: [Grizzly Bears, Memnite]}}
script: [{attack: [Hill Giant]}, {block: [{card: Memnite, attacker: Hill Giant}]}]
expect: [{possible: [{card: Grizzly Bears, zone: graveyard}, {card: Memnite}]}, {never: [{card: Grizzly Bears, zone: graveyard}, {card: Memnite, zone: graveyard}]}]
---
source: "Lady Loki, Agent of Chaos"
players:
  Ana: {battlefield: ["Lady Loki, Agent of Chaos"], hand: [Shock], library: [Forest, Craw Wurm], mana: {R: 1}}
  Nik: {}
script: [{cast: Shock, targets: [Nik]}]
expect: [{always: [{player: Nik, life: 15}, {card: Shock, zone: exile}]}, {possible: {card: Craw Wurm}}, {outcomes: 2}]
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
source: Lae'zel, Vlaakith's Champion
players:
  Ana: {mana: {G: 2}, battlefield: ["Lae'zel, Vlaakith's Champion", Grizzly Bears], hand: [Battlegrowth, Aether Hub]}
  Nik: {}
script:
  - {cast: Battlegrowth, targets: [Grizzly Bears]}
  - {play: Aether Hub}
expect:
  - always: [{card: Grizzly Bears, pt: 4/4}, {player: Ana, counters: {energy: 2}}]
  - outcomes: 1
---
source: Land Grant
players: {Ana: {hand: [2 Land Grant], library: [Forest]}}
script: [{cast: Land Grant}, {choose: Forest}]
expect: [{illegal: {cast: Land Grant}}]
---
title: X is the cleave cost's, or else what the words in brackets say
source: Lantern Flare
players: {Ana: {mana: {W: 4, R: 1}, hand: [Lantern Flare], battlefield: [Grizzly Bears]}, Nik: {battlefield: [Craw Wurm]}}
script: [{cast: Lantern Flare, targets: [Craw Wurm]}]
expect:
  - possible: [{card: Craw Wurm, damage: 3}, {player: Ana, life: 23, mana: ""}]
  - possible: [{card: Craw Wurm, damage: 1}, {player: Ana, life: 21, mana: "{W}{W}{R}"}]
---
source: "Last Night Together"
players:
  Ana: {hand: ["Last Night Together"], battlefield: [2 Memnite, Hill Giant], mana: {R: 4, G: 1}}
  Nik: {}
turn: {step: main2}
until: end
script: [{cast: "Last Night Together", targets: [Memnite, Memnite]}, {attack: any}]
expect: [{possible: {player: Nik, life: 14}}, {never: {card: Hill Giant, tapped: true}}]
---
source: Last One Standing
players:
  Ana: {mana: {B: 2, R: 1}, battlefield: [Grizzly Bears], hand: [Last One Standing]}
  Nik: {battlefield: [Hill Giant, Llanowar Elves]}
script: [{cast: Last One Standing}]
expect:
  - always: {zone: battlefield, count: 1}
  - outcomes: 3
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
source: Lat-Nam's Legacy
until: {turn: 2, step: upkeep}
players:
  Ana: {mana: {U: 2}, hand: [Lat-Nam's Legacy, Forest], library: [2 Forest]}
  Nik: {}
script: [{cast: Lat-Nam's Legacy}]
expect:
  - always: [{zone: hand, count: 2, player: Ana}, {zone: library, count: 1, player: Ana}]
---
source: Lava Storm
players:
  Ana: {battlefield: [5 Mountain, Grizzly Bears], hand: [Lava Storm]}
  Nik: {battlefield: [Ornithopter]}
script:
  - {attack: [Grizzly Bears]}
  - {block: [{card: Ornithopter, attacker: Grizzly Bears}]}
  - {cast: Lava Storm}
expect:
  - possible: [{card: Grizzly Bears, zone: graveyard}, {card: Ornithopter}]
  - possible: [{card: Grizzly Bears}, {card: Ornithopter, zone: graveyard}]
  - outcomes: 2
---
source: Lavabrink Venturer
players: {Ana: {battlefield: [{card: Lavabrink Venturer, chosen: odd}], hand: [Shock, Lightning Strike], mana: {R: 2}}, Nik: {}}
expect: [{illegal: {cast: Shock, targets: [Lavabrink Venturer]}}, {legal: {cast: Lightning Strike, targets: [Lavabrink Venturer]}}]
---
source: "Lavinia, Azorius Renegade"
players: {Ana: {mana: {C: 2}, battlefield: [Forest], hand: [Sol Ring, Mind Stone]}, Nik: {battlefield: ["Lavinia, Azorius Renegade", 2 Island]}}
expect: [{legal: {cast: Sol Ring}}, {illegal: {cast: Mind Stone}}]
---
source: "Lazav, Dimir Mastermind"
players: {Ana: {battlefield: ["Lazav, Dimir Mastermind"], hand: [Shock], mana: {R: 1}}, Nik: {battlefield: [Wind Drake]}}
script: [{cast: Shock, targets: [Wind Drake]}]
expect: [{possible: [{card: "Lazav, Dimir Mastermind", pt: 2/2, has: flying}, {card: "Lazav, Dimir Mastermind", has: hexproof}]}, {outcomes: 2}]
---
source: "Lazav, Dimir Mastermind"
players: {Ana: {battlefield: ["Lazav, Dimir Mastermind"], hand: [Shock], mana: {R: 1}}, Nik: {battlefield: [{card: Grizzly Bears, face_down: true, id: it}]}}
script: [{cast: Shock, targets: [it]}]
expect: [{possible: {card: "Lazav, Dimir Mastermind", pt: 2/2, is: Bear}}]
---
source: Lazav, the Multifarious
players: {Ana: {battlefield: ["Lazav, the Multifarious"], graveyard: [Grizzly Bears, Ornithopter], mana: {C: 2}}}
script: [{activate: "Lazav, the Multifarious", x: 2}, {activate: "Lazav, the Multifarious", x: 0}]
expect: [{always: {card: "Lazav, the Multifarious", pt: 0/2, has: flying, is: legendary}}, {outcomes: 1}]
---
source: "Lazav, Wearer of Faces"
players: {Ana: {battlefield: ["Lazav, Wearer of Faces", {token: Clue}], exile: [{card: Hill Giant, exiled_with: "Lazav, Wearer of Faces"}], mana: {U: 2}}, Nik: {}}
script: [{activate: Clue}]
expect: [{possible: {card: Hill Giant}}, {outcomes: 2}]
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
source: Legerdemain
players:
  Ana: {mana: {U: 4}, battlefield: [Grizzly Bears], hand: [Legerdemain]}
  Nik: {battlefield: [Hill Giant, Sol Ring]}
script: [{cast: Legerdemain, targets: [Grizzly Bears]}]
expect:
  - always: [{card: Grizzly Bears, player: Nik}, {card: Hill Giant, player: Ana}, {card: Sol Ring, player: Nik}]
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
source: Legion's End
players:
  Ana: {mana: {B: 2}, battlefield: [Grizzly Bears], hand: [Legion's End]}
  Nik: {battlefield: [2 Grizzly Bears], hand: [Grizzly Bears], graveyard: [Grizzly Bears]}
script: [{cast: Legion's End}]
expect:
  - always: [{card: Grizzly Bears, zone: exile, count: 4}, {card: Grizzly Bears, player: Ana}]
  - outcomes: 1
---
source: Legion's Initiative
players: {Ana: {battlefield: [Legion's Initiative, Hill Giant], mana: {R: 1, W: 1}}, Nik: {}}
script:
  - {activate: Legion's Initiative}
  - {expect: [{always: {card: Hill Giant, zone: exile}}]}
  - {attack: [Hill Giant]}
expect: [{always: {player: Nik, life: 17}}, {outcomes: 1}]
---
source: "Legolas, Counter of Kills"
players: {Ana: {battlefield: [{card: "Legolas, Counter of Kills", tapped: true}], hand: [Opt], mana: {U: 1}, library: [2 Forest]}}
script: [{cast: Opt}]
expect: [{possible: {card: "Legolas, Counter of Kills", tapped: false}}, {possible: {card: "Legolas, Counter of Kills", tapped: true}}]
---
source: "Leori, Sparktouched Hunter"
players:
  Ana: {battlefield: ["Leori, Sparktouched Hunter", Jace Beleren]}
  Nik: {}
script: [{attack: ["Leori, Sparktouched Hunter"]}, {activate: Jace Beleren, ability: 1, at: main2}]
expect: [{possible: {zone: hand, player: Ana, count: 2}}, {possible: {zone: hand, player: Ana, count: 1}}, {outcomes: 2}]
---
source: Leovold's Operative
players:
  Ana: {battlefield: [Leovold's Operative]}
  Nik: {}
expect:
  - always: {card: Leovold's Operative, pt: 3/2}
---
source: Lethal Exploit
players: {Ana: {mana: {B: 2}, battlefield: [{card: Memnite, counters: {+1/+1: 1}}], hand: [Lethal Exploit]}, Nik: {battlefield: [Craw Wurm]}}
script: [{cast: Lethal Exploit, targets: [Craw Wurm]}]
expect: [{always: {card: Craw Wurm, pt: 3/1}}]
---
source: Lethal Throwdown
players:
  Ana: {mana: {B: 1}, battlefield: [Llanowar Elves, {card: Grizzly Bears, counters: {+1/+1: 1}}], hand: [Lethal Throwdown]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Lethal Throwdown, targets: [Hill Giant]}]
expect:
  - possible: [{card: Grizzly Bears, zone: graveyard}, {zone: hand, count: 1}]
  - never: [{card: Llanowar Elves, zone: graveyard}, {zone: hand, count: 1}]
  - always: {card: Hill Giant, zone: graveyard}
---
source: Leviathan
players:
  Ana: {battlefield: [Leviathan, Island]}
  Nik: {}
expect:
  - illegal: {attack: [Leviathan]}
---
source: Liar's Pendulum
players: {Ana: {mana: {C: 2}, battlefield: ["Liar's Pendulum"], hand: [Shock]}, Nik: {}}
script: [{activate: "Liar's Pendulum"}, {choose: Shock}, {choose: not there, by: Nik}, {choose: true}]
expect: [{always: {zone: hand, count: 2}}, {outcomes: 1}]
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
source: Library of Leng
players:
  Ana: {mana: {B: 1}, hand: [Raven's Crime]}
  Nik: {battlefield: [Library of Leng], hand: [Shock], library: []}
script:
  - {cast: Raven's Crime, targets: [Nik]}
expect:
  - possible: {card: Shock, zone: library}
  - possible: {card: Shock, zone: graveyard}
  - outcomes: 2
---
source: Lich
players: {Ana: {hand: [Shock], mana: {R: 1}}, Nik: {battlefield: [Lich, 2 Swamp]}}
script: [{cast: Shock, targets: [Nik]}]
expect: [{possible: [{card: Swamp, count: 0}, {player: Nik, result: playing}]}, {possible: {player: Nik, result: lost}}]
---
source: Lich's Mastery
players: {Ana: {hand: [Shock], mana: {R: 1}}, Nik: {battlefield: [Lich's Mastery], hand: [Forest], graveyard: [Swamp]}}
script: [{cast: Shock, targets: [Nik]}]
expect: [{always: {zone: exile, count: 2}}, {possible: {card: Lich's Mastery}}]
---
source: Lich's Mirror
players:
  Ana: {life: 2, mana: {R: 1}, hand: [Shock], battlefield: ["Lich's Mirror"], library: [8 Forest]}
  Nik: {}
script:
  - {cast: Shock, targets: [Ana]}
expect:
  - always: [{player: Ana, life: 20}, {zone: hand, player: Ana, count: 7}, {zone: battlefield, count: 0}]
---
source: Liege of the Tangle
players: {Ana: {battlefield: [Liege of the Tangle, Swamp]}, Nik: {}}
script: [{attack: [Liege of the Tangle]}]
expect: [{possible: {card: Swamp, pt: 8/8, is: [green, land, Elemental]}}, {outcomes: 2}]
---
source: Life and Limb
players:
  Ana: {battlefield: [Life and Limb, Forest, Island]}
  Nik: {battlefield: [Mistform Ultimus]}
expect:
  - always: [{card: Forest, pt: 1/1, is: [green, Saproling]}, {card: Island, is_not: [creature]}, {card: Mistform
      Ultimus, pt: 1/1, is: [land], is_not: [blue], could_produce: "{G}"}]
---
source: Lifeblood Hydra
players: {Ana: {hand: [Vindicate], mana: {W: 2, B: 1}, battlefield: [{card: Lifeblood Hydra, counters: {+1/+1: 2}}]}}
script: [{cast: Vindicate, targets: [Lifeblood Hydra]}]
expect: [{always: [{player: Ana, life: 22}, {zone: hand, player: Ana, count: 2}]}, {outcomes: 1}]
---
source: Lifeline
until: cleanup
players: {Ana: {battlefield: [Lifeline, Grizzly Bears, Hill Giant], hand: [Shock], mana: {R: 1}}}
script: [{cast: Shock, targets: [Grizzly Bears]}]
expect: [{always: {card: Grizzly Bears}}]
---
source: Lifeline
until: cleanup
players: {Ana: {battlefield: [Lifeline, Grizzly Bears], hand: [Shock], mana: {R: 1}}}
script: [{cast: Shock, targets: [Grizzly Bears]}]
expect: [{always: {card: Grizzly Bears, zone: graveyard}}]
---
source: Lifestream's Blessing
players: {Ana: {mana: {G: 6, R: 1}, battlefield: [Grizzly Bears], hand: [Lifestream's Blessing, Shock], library: [3 Island]}}
script: [{cast: Lifestream's Blessing}, {cast: Shock, targets: [Grizzly Bears], respond: true}]
expect: [{always: [{card: Island, zone: hand, count: 2}, {player: Ana, life: 20}]}]
---
source: Light from Within
players:
  Ana: {battlefield: [Light from Within, Serra Angel, Kitchen Finks, Grizzly Bears]}
  Nik: {}
expect:
  - always: [{card: Serra Angel, pt: 6/6}, {card: Kitchen Finks, pt: 5/4}, {card: Grizzly Bears, pt: 2/2}]
---
source: "Light-Paws, Emperor's Voice"
players: {Ana: {battlefield: ["Light-Paws, Emperor's Voice"], hand: [Holy Strength], library: [Holy Strength, Rancor, Pacifism], mana: {W: 1}}, Nik: {}}
script: [{cast: Holy Strength}]
expect: [{possible: {card: Rancor, attached_to: "Light-Paws, Emperor's Voice"}}, {always: [{card: Holy Strength, count: 1}, {card: Pacifism, zone: library}]}]
---
source: Lightning Runner
players: {Ana: {battlefield: [Lightning Runner], counters: {energy: 6}}, Nik: {}}
script: [{attack: [Lightning Runner]}, {choose: true}, {attack: [Lightning Runner]}]
expect: [{always: [{player: Nik, life: 12}, {player: Ana, counters: {energy: 2}}]}, {outcomes: 1}]
---
source: "Lightning, Army of One"
players: {Ana: {battlefield: ["Lightning, Army of One", Grizzly Bears]}, Nik: {}}
script: [{attack: ["Lightning, Army of One", Grizzly Bears]}]
expect: [{always: {player: Nik, life: 13}}, {outcomes: 1}]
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
source: Lightwheel Enhancements
players: {Ana: {mana: {W: 1}, battlefield: [Memnite], graveyard: [Lightwheel Enhancements]}}
expect: [{illegal: {cast: Lightwheel Enhancements}}]
---
source: "Lilah, Undefeated Slickshot"
players: {Ana: {battlefield: ["Lilah, Undefeated Slickshot"], hand: [Lightning Helix], mana: {R: 1, W: 1}}, Nik: {}}
script: [{cast: Lightning Helix, targets: [Nik]}, {cast: Lightning Helix, targets: [Nik], at: {turn: 3, step: main1}}]
expect: [{always: [{player: Nik, life: 14}, {card: Lightning Helix, zone: graveyard}]}]
---
source: Liliana's Defeat
players:
  Ana: {mana: {B: 1}, hand: [Liliana's Defeat]}
  Nik: {battlefield: [Walking Corpse, Liliana of the Veil, Grizzly Bears]}
script: [{cast: Liliana's Defeat}]
expect:
  - possible: [{card: Liliana of the Veil, zone: graveyard}, {player: Nik, life: 17}]
  - possible: [{card: Walking Corpse, zone: graveyard}, {player: Nik, life: 20}]
  - outcomes: 2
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
source: Lily Bowen, Raging Grandma
turn: {before: upkeep}
players: {Ana: {battlefield: [{card: 'Lily Bowen, Raging Grandma', counters: {+1/+1: 17}}]}}
until: upkeep
expect: [{always: [{card: 'Lily Bowen, Raging Grandma', pt: 1/1}, {player: Ana, life: 36}]}, {outcomes: 1}]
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
source: "Linessa, Zephyr Mage"
players: {Ana: {battlefield: ["Linessa, Zephyr Mage"], hand: ["Linessa, Zephyr Mage"]}, Nik: {battlefield: [Grizzly Bears, Sol Ring, 2 Forest]}}
script: [{activate: "Linessa, Zephyr Mage", ability: 2, targets: [Nik]}]
expect: [{always: {zone: hand, player: Nik, count: 3}}]
---
source: Linvala, Shield of Sea Gate
players: {Ana: {battlefield: ["Linvala, Shield of Sea Gate", Hill Giant]}}
script: [{activate: "Linvala, Shield of Sea Gate"}]
expect: [{possible: {card: Hill Giant, has: hexproof, lacks: indestructible}}, {outcomes: 2}]
---
source: Lithoform Blight
players: {Ana: {battlefield: [Forest, {card: Lithoform Blight, attached_to: Forest}], hand: [Llanowar Elves]}, Nik: {}}
script: [{cast: Llanowar Elves}]
expect: [{always: [{player: Ana, life: 19}, {card: Forest, is_not: Forest}]}]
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
source: Littjara Mirrorlake
players: {Ana: {battlefield: [Littjara Mirrorlake, Hill Giant], mana: {G: 4, U: 1}}}
script: [{activate: Littjara Mirrorlake, ability: 3}]
expect: [{always: {card: Hill Giant, token: true, pt: 4/4}}, {outcomes: 1}]
---
source: Liu Bei, Lord of Shu
players:
  Ana: {battlefield: ["Liu Bei, Lord of Shu", "Zhang Fei, Fierce Warrior"]}
  Nik: {}
expect:
  - always: {card: Liu Bei, pt: 4/6}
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
source: Living Inferno
players: {Ana: {battlefield: [Living Inferno]}, Nik: {battlefield: [Grizzly Bears, Hill Giant]}}
script: [{activate: Living Inferno, targets: [Grizzly Bears, Hill Giant], divide: [4, 4]}]
expect: [{always: {zone: graveyard, count: 3}}]
---
source: "Living Laser"
players:
  Ana: {battlefield: ["Living Laser"], hand: [Barren Moor], mana: {B: 1}}
  Nik: {}
until: end
script: [{activate: Barren Moor, ability: cycling}, {attack: ["Living Laser"]}, {expect: [{always: {card: "Living Laser", attacking: true, count: 2}}]}]
expect: [{always: {card: "Living Laser", count: 1}}, {outcomes: 1}]
---
source: Livio, Oathsworn Sentinel
players:
  Ana: {battlefield: ["Livio, Oathsworn Sentinel"], mana: {W: 3}}
  Nik: {exile: [{card: Hill Giant, counters: {aegis: 1}}, Craw Wurm]}
script: [{activate: "Livio, Oathsworn Sentinel", ability: 2}]
expect: [{always: [{card: Hill Giant, player: Nik}, {card: Craw Wurm, zone: exile}]}, {outcomes: 1}]
---
source: Loamcrafter Faun
players: {Ana: {hand: [Loamcrafter Faun, Forest], mana: {G: 3}, graveyard: [Grizzly Bears, Hill Giant]}}
script: [{cast: Loamcrafter Faun}]
expect:
  - {possible: [{card: Forest, zone: graveyard}, {card: Grizzly Bears, zone: hand}]}
  - {never: [{card: Grizzly Bears, zone: hand}, {card: Hill Giant, zone: hand}]}
  - {outcomes: 4}
---
source: Loathsome Troll
players: {Ana: {graveyard: [Loathsome Troll], mana: {G: 4}}, Nik: {}}
script: [{activate: Loathsome Troll}]
expect: [{possible: {card: Loathsome Troll, tapped: true}}, {possible: {card: Loathsome Troll, zone: hand}}, {outcomes: 3}]
---
source: "Lobelia, Defender of Bag End"
players:
  Ana: {battlefield: ["Lobelia, Defender of Bag End", Memnite]}
  Nik: {exile: [{card: Forest, exiled_with: Lobelia}, {card: Craw Wurm, exiled_with: Lobelia}]}
script: [{activate: Lobelia, modes: [1]}, {cast: Craw Wurm, by: Ana}]
expect: [{illegal: {play: Forest, by: Ana}}]
---
source: Lobotomy
players:
  Ana: {mana: {U: 3, B: 1}, hand: [Lobotomy]}
  Nik: {hand: [Grizzly Bears, Forest], graveyard: [Grizzly Bears], library: [Grizzly Bears]}
script: [{cast: Lobotomy, targets: [Nik]}]
expect:
  - possible: {card: Grizzly Bears, zone: exile, count: 3}
  - always: [{card: Grizzly Bears, zone: graveyard, count: 0}, {card: Forest, zone: hand}]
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
source: Lock and Load
players: {Ana: {mana: {U: 3, R: 1}, hand: [Lock and Load, Boltwave, Memnite], library: [4 Island]}}
script: [{cast: Boltwave}, {cast: Memnite}, {cast: Lock and Load}]
expect: [{always: {zone: hand, count: 2}}]
---
source: Locket of Yesterdays
players: {Ana: {mana: {R: 3}, battlefield: [Locket of Yesterdays], graveyard: [2 Lava Axe], hand: [Lava Axe, Hill Giant]}}
expect: [{legal: {cast: Lava Axe}}, {illegal: {cast: Hill Giant}}]
---
source: Locus of Enlightenment
players: {Ana: {mana: {C: 2}, battlefield: [Locus of Enlightenment], exile: [{card: Fountain of Youth, exiled_with: Locus of Enlightenment}]}}
script: [{activate: Locus of Enlightenment}]
expect: [{always: {player: Ana, life: 22}}, {outcomes: 1}]
---
title: A gained mana ability pays only once in a turn
source: Locus of Enlightenment
players: {Ana: {battlefield: [Locus of Enlightenment, 2 Ornithopter], hand: [Millstone, Hill Giant, Juggernaut], exile: [{card: Ashnod's Altar, exiled_with: Locus of Enlightenment}]}}
expect: [{legal: {cast: Millstone}}, {illegal: {cast: Juggernaut}}]
---
source: "Loki, God of Mischief"
players: {Ana: {battlefield: ["Loki, God of Mischief", 2 Prodigal Sorcerer]}, Nik: {}}
script: [{activate: Prodigal Sorcerer, targets: [Nik]}, {activate: Prodigal Sorcerer, targets: [Nik]}]
expect: [{always: {zone: hand, count: 1}}]
---
source: Lolth, Spider Queen
players: {Ana: {battlefield: [{card: "Lolth, Spider Queen", counters: {loyalty: 8}}, Hill Giant]}, Nik: {}}
script: [{activate: "Lolth, Spider Queen", ability: 4}, {attack: [Hill Giant]}]
expect: [{always: {player: Nik, life: 12}}, {outcomes: 1}]
---
source: Long Rest
players:
  Ana: {mana: {G: 5}, life: 5, graveyard: [Forest, Ornithopter, Grizzly Bears], hand: [Long Rest]}
  Nik: {}
script: [{cast: Long Rest, x: 2}]
expect:
  - always:
    - {card: Grizzly Bears, zone: hand}
    - {zone: hand, count: 2}
    - {player: Ana, life: 5}
    - {card: Long Rest, zone: exile}
  - outcomes: 2
---
source: Longhorn Firebeast
players: {Ana: {hand: [Longhorn Firebeast], mana: {R: 3}}, Nik: {}}
script: [{cast: Longhorn Firebeast}]
expect: [{possible: [{player: Nik, life: 15}, {card: Longhorn Firebeast, zone: graveyard}]}, {outcomes: 2}]
---
source: "Loot, the Key to Everything"
turn: {before: upkeep}
players: {Ana: {battlefield: ["Loot, the Key to Everything", Memnite, Swamp], library: [3 Forest]}, Nik: {}}
script: [{play: Forest, at: main1}]
expect: [{always: {zone: exile, count: 1}}]
---
source: Lore Seeker
players:
  Ana: {battlefield: [Lore Seeker]}
  Nik: {}
expect:
  - always: {card: Lore Seeker, pt: 2/2}
---
source: Loreseeker's Stone
players: {Ana: {mana: {C: 6}, battlefield: [Loreseeker's Stone], hand: [2 Forest]}}
script: [{activate: Loreseeker's Stone}]
expect: [{always: {player: Ana, mana: "{C}"}}]
---
source: Lost in the Maze
players: {Ana: {hand: [Lost in the Maze], mana: {U: 4}, battlefield: [Grizzly Bears]}, Nik: {battlefield: [Hill Giant]}}
script: [{cast: Lost in the Maze, x: 2}]
expect:
  - {always: [{card: Grizzly Bears, tapped: true, counters: {stun: 0}}, {card: Hill Giant, tapped: true, counters: {stun: 1}}]}
  - {outcomes: 1}
---
source: Lost in the Woods
players: {Ana: {battlefield: [2 Grizzly Bears]}, Nik: {battlefield: [Lost in the Woods], library: [Forest, Swamp]}}
script: [{attack: [Grizzly Bears, Grizzly Bears]}]
expect: [{always: {player: Nik, life: 18}}]
---
source: Lotuslight Dancers
players: {Ana: {hand: [Lotuslight Dancers], mana: {B: 3, G: 1, U: 1}, library: [Duress, Grizzly Bears, Shock]}}
script: [{cast: Lotuslight Dancers}]
expect: [{always: {card: Shock, zone: library}}, {possible: {zone: graveyard, player: Ana, count: 2}}, {outcomes: 4}]
---
source: "Love on the Battlefield"
players:
  Ana: {battlefield: ["Love on the Battlefield", 3 Grizzly Bears]}
  Nik: {}
script: [{attack: any}]
expect: [{possible: [{player: Nik, life: 16}, {card: Grizzly Bears, pt: 3/3, has: first strike, count: 2}]}, {never: [{player: Nik, life: 14}, {zone: hand}]}, {outcomes: 4}]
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
source: Lozhan, Dragons' Legacy
players: {Ana: {mana: {G: 1}, hand: [Lovestruck Beast], battlefield: [{card: "Lozhan, Dragons' Legacy", commander: true}]}, Nik: {}}
script: [{cast: "Heart's Desire"}]
expect: [{possible: {player: Nik, life: 19}}, {always: {card: Lozhan, damage: 0}}, {outcomes: 2}]
---
source: "Luck Bobblehead"
players:
  Ana: {battlefield: ["Luck Bobblehead", {card: "Luck Bobblehead", tapped: true}], mana: {G: 1}}
  Nik: {}
script: [{activate: "Luck Bobblehead", ability: 2}]
expect: [{possible: {card: Treasure, tapped: true, count: 2}}, {outcomes: 3}]
---
source: Lukka, Bound to Ruin
players:
  Ana: {battlefield: ["Lukka, Bound to Ruin", Hill Giant]}
  Nik: {battlefield: [Grizzly Bears, Savannah Lions]}
script: [{activate: "Lukka, Bound to Ruin", ability: 4, targets: [Grizzly Bears, Savannah Lions], divide: [2, 1]}]
expect: [{always: {zone: graveyard, player: Nik, count: 2}}, {outcomes: 1}]
---
source: "Lukka, Wayward Bonder"
players: {Ana: {battlefield: ["Lukka, Wayward Bonder"], hand: [Grizzly Bears, Shock], library: [2 Forest]}}
script: [{activate: "Lukka, Wayward Bonder", ability: +1}]
expect: [{possible: [{card: Grizzly Bears, zone: graveyard}, {card: Forest, zone: hand, count: 2}]}, {outcomes: 3}]
---
source: Lullmage's Domination
players:
  Ana: {mana: {U: 3}, hand: [Lullmage's Domination]}
  Nik: {battlefield: [Grizzly Bears], graveyard: [8 Forest]}
script: [{cast: Lullmage's Domination, x: 2}]
expect:
  - always: {card: Grizzly Bears, player: Ana}
---
source: Lullmage's Domination
players:
  Ana: {mana: {U: 3}, hand: [Lullmage's Domination]}
  Nik: {battlefield: [Grizzly Bears], graveyard: [7 Forest]}
expect:
  - illegal: {cast: Lullmage's Domination, x: 2}
---
source: Lumbering Battlement
players: {Ana: {battlefield: [2 Grizzly Bears], hand: [Lumbering Battlement], mana: {W: 5}}, Nik: {}}
script: [{cast: Lumbering Battlement}]
expect: [{possible: {card: Lumbering Battlement, pt: 8/9}}, {outcomes: 3}]
---
source: Lumbering Megasloth
players: {Ana: {mana: {G: 7}, counters: {energy: 2}, hand: [Lumbering Megasloth]}, Nik: {battlefield: [Jace Beleren]}}
script: [{cast: Lumbering Megasloth}]
expect: [{always: {player: Ana, mana: ""}}]
---
source: Lumengrid Augur
players: {Ana: {battlefield: [Lumengrid Augur], hand: [Memnite], library: [Forest], mana: {U: 1}}, Nik: {}}
script: [{activate: Lumengrid Augur, targets: [Ana]}]
expect: [{possible: [{card: Memnite, zone: graveyard}, {card: Lumengrid Augur, tapped: false}]}, {possible: {card: Lumengrid Augur, tapped: true}}, {outcomes: 2}]
---
source: Luminate Primordial
players:
  Ana: {hand: [Luminate Primordial], mana: {W: 7}}
  Nik: {battlefield: [Hill Giant]}
  Oz: {battlefield: [Grizzly Bears]}
script: [{cast: Luminate Primordial}]
expect: [{possible: [{player: Nik, life: 23}, {player: Oz, life: 22}, {card: Hill Giant, zone: exile}]}, {outcomes: 4}]
---
source: Luminesce
players:
  Ana: {mana: {W: 1}, battlefield: [Llanowar Elves, Hill Giant, Walking Corpse], hand: [Luminesce]}
  Nik: {}
script:
  - {cast: Luminesce}
  - {attack: [Llanowar Elves, Hill Giant, Walking Corpse]}
expect:
  - always: {player: Nik, life: 19}
---
source: Lunar Hatchling
players:
  Ana: {mana: {G: 5, U: 1}, battlefield: [{card: Island, tapped: true}], graveyard: [Lunar Hatchling, 5 Shock]}
  Nik: {}
script:
  - {cast: Lunar Hatchling}
expect:
  - always: [{zone: exile, count: 6}, {card: Lunar Hatchling}]
  - outcomes: 1
---
source: Lush Growth
players:
  Ana: {battlefield: [Island, {card: Lush Growth, attached_to: Island}]}
  Nik: {}
expect:
  - always: {card: Island, could_produce: "{R}{G}{W}"}
---
source: Luxior, Giada's Gift
players:
  Ana: {mana: {C: 1}, battlefield: ["Luxior, Giada's Gift", Jace Beleren]}
  Nik: {}
script:
  - {activate: Luxior, targets: [Jace Beleren]}
expect:
  - always: {card: Jace Beleren, pt: 3/3, is: [creature], is_not: [planeswalker]}
---
source: "Lynde, Cheerful Tormentor"
turn: {before: upkeep}
players: {Ana: {battlefield: ["Lynde, Cheerful Tormentor", {card: Curse of Exhaustion, attached_to: Ana}]}, Nik: {}}
expect: [{possible: [{card: Curse of Exhaustion, attached_to: Nik}, {zone: hand, count: 2}]}, {outcomes: 2}]
