source: Gisela, the Broken Blade
turn: {before: end}
players: {Ana: {battlefield: ["Gisela, the Broken Blade", {card: "Bruna, the Fading Light", tapped: true}]}}
expect:
  - always: [{card: "Brisela, Voice of Nightmares", pt: 9/10, mana_value: 11, tapped: false}, {zone: battlefield, count: 1}, {zone: exile, count: 0}]
  - outcomes: 1
---
source: Graf Rats
turn: {before: begin_combat}
players: {Ana: {battlefield: [Graf Rats, Midnight Scavengers, Grizzly Bears]}}
expect: [{always: [{card: Chittering Host}, {card: Grizzly Bears, pt: 3/2}, {zone: battlefield, count: 2}]}, {outcomes: 1}]
---
source: Hanweir Battlements
players: {Ana: {mana: {R: 5}, battlefield: [Hanweir Battlements, Hanweir Garrison]}}
script: [{activate: Hanweir Battlements, ability: 3}]
expect: [{always: [{card: "Hanweir, the Writhing Township", mana_value: 3, tapped: false}, {zone: battlefield, count: 1}]}, {outcomes: 1}]
---
source: Titania, Voice of Gaea
turn: {before: upkeep}
players: {Ana: {battlefield: ["Titania, Voice of Gaea", "Argoth, Sanctum of Nature", Forest], graveyard: [4 Forest]}}
expect: [{always: [{card: "Titania, Gaea Incarnate", pt: 5/5}, {zone: battlefield, count: 6}]}, {outcomes: 1}]
---
source: Vanille, Cheerful l'Cie
turn: {before: main1}
players: {Ana: {battlefield: ["Vanille, Cheerful l'Cie", "Fang, Fearless l'Cie", Swamp, 4 Forest]}}
expect:
  - possible: [{card: "Ragnarok, Divine Deliverance"}, {zone: battlefield, tapped: true, count: 5}]
  - outcomes: 2
---
source: Mishra, Claimed by Gix
players: {Ana: {battlefield: ["Mishra, Claimed by Gix", Phyrexian Dragon Engine]}, Nik: {}}
script: [{attack: ["Mishra, Claimed by Gix", Phyrexian Dragon Engine]}, {choose: [1, 5, 6]}]
until: attackers
expect:
  - always: [{card: "Mishra, Lost to Phyrexia", tapped: true, attacking: true}, {player: Ana, life: 22}, {player: Nik, life: 18}]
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
source: Optimus Prime, Autobot Leader
players: {Ana: {battlefield: ["Optimus Prime, Autobot Leader", Grizzly Bears]}, Nik: {}}
script: [{attack: [Grizzly Bears]}]
expect:
  - always: [{card: Grizzly Bears, pt: 4/4, has: trample}, {card: "Optimus Prime, Hero"}, {player: Nik, life: 16}]
  - outcomes: 1
---
source: Cosmium Catalyst
players:
  Ana:
    mana: {R: 2}
    battlefield: [Cosmium Catalyst]
    exile: [{card: Lava Spike, exiled_with: Cosmium Catalyst}, {card: Lava Axe, exiled_with: Cosmium Catalyst}, Seething Song]
  Nik: {}
script: [{activate: Cosmium Catalyst}]
expect:
  - possible: {player: Nik, life: 15}
  - possible: {player: Nik, life: 17}
  - always: {card: Seething Song, zone: exile}
  - outcomes: 5
---
source: Flamewar, Brash Veteran
players:
  Ana: {mana: {R: 1}, battlefield: ["Flamewar, Brash Veteran"], hand: [Forest], exile: [{card: Shock, face_down: true, counters: {intel: 1}}, Swamp]}
script: [{activate: "Flamewar, Brash Veteran", ability: 3}]
expect: [{always: [{card: Shock, zone: hand}, {card: Forest, zone: graveyard}, {card: Swamp, zone: exile}]}, {outcomes: 1}]
---
source: Ultra Magnus, Armored Carrier
players: {Ana: {battlefield: ["Ultra Magnus, Armored Carrier", Craw Wurm]}, Nik: {}}
script: [{attack: ["Ultra Magnus, Armored Carrier", Craw Wurm]}]
until: attackers
expect: [{always: [{card: Craw Wurm, has: indestructible}, {card: "Ultra Magnus, Tactician"}]}, {outcomes: 1}]
---
source: Polluted Cistern
players: {Ana: {mana: {C: 2}, battlefield: [Polluted Cistern, Millstone], library: [Ornithopter, Grizzly Bears]}, Nik: {}}
script: [{activate: Millstone, targets: [Ana]}]
expect: [{always: {player: Nik, life: 18}}, {outcomes: 1}]
---
source: Space Beleren
players: {Ana: {battlefield: [Space Beleren, Grizzly Bears]}, Nik: {battlefield: [Hill Giant]}}
script: [{activate: Space Beleren, ability: "+1"}, {attack: [Grizzly Bears]}, {block: [{card: Hill Giant, attacker: Grizzly Bears}]}]
until: blockers
expect: [{outcomes: 3}]
---
source: Space Beleren
players: {Ana: {battlefield: [{card: Space Beleren, counters: {loyalty: 5}}]}, Nik: {battlefield: [Hill Giant, Grizzly Bears]}}
script: [{activate: Space Beleren, ability: "-5"}, {choose: beta}]
expect: [{possible: [{card: Hill Giant}, {card: Grizzly Bears, zone: graveyard}]}, {outcomes: 4}]
---
source: Space Beleren
players: {Ana: {battlefield: [Space Beleren, Grizzly Bears]}}
script: [{activate: Space Beleren, ability: "-1"}, {choose: alpha}]
expect: [{possible: {card: Grizzly Bears, pt: 3/3}}, {possible: {card: Grizzly Bears, pt: 2/2}}, {outcomes: 3}]
---
title: X is the cleave cost's, or else what the words in brackets say
source: Lantern Flare
players: {Ana: {mana: {W: 4, R: 1}, hand: [Lantern Flare], battlefield: [Grizzly Bears]}, Nik: {battlefield: [Craw Wurm]}}
script: [{cast: Lantern Flare, targets: [Craw Wurm]}]
expect:
  - possible: [{card: Craw Wurm, damage: 3}, {player: Ana, life: 23, mana: ""}]
  - possible: [{card: Craw Wurm, damage: 1}, {player: Ana, life: 21, mana: "{W}{W}{R}"}]
---
source: Urza, Lord Protector
players: {Ana: {mana: {C: 7}, battlefield: ["Urza, Lord Protector", The Mightstone and Weakstone]}}
script: [{activate: "Urza, Lord Protector"}]
expect: [{always: [{card: "Urza, Planeswalker", counters: {loyalty: 7}}, {zone: battlefield, count: 1}]}, {outcomes: 1}]
---
source: Urza, Planeswalker
players: {Ana: {battlefield: ["Urza, Planeswalker"]}}
script: [{activate: "Urza, Planeswalker", ability: "+2"}, {activate: "Urza, Planeswalker", ability: "+2"}]
expect: [{always: [{card: "Urza, Planeswalker", counters: {loyalty: 11}}, {player: Ana, life: 24}]}, {outcomes: 1}]
---
source: Wretched Bonemass
players: {Ana: {mana: {B: 4}, battlefield: [Altar of the Wretched], graveyard: [Serra Angel]}}
script: [{activate: Altar of the Wretched, ability: craft}]
expect: [{always: [{card: Wretched Bonemass, pt: 4/4, has: [flying, vigilance], lacks: haste}]}, {outcomes: 1}]
---
source: Weight Room
players: {Ana: {mana: {G: 6}, hand: [Weight Room], library: [Forest, Forest]}}
script: [{cast: Weight Room}]
expect: [{always: {face_down: true, zone: battlefield, pt: 5/5}}]
---
source: Slimy Aquarium
players: {Ana: {mana: {U: 4}, hand: [Slimy Aquarium], library: [Forest]}}
script: [{cast: Slimy Aquarium}]
expect: [{always: {face_down: true, zone: battlefield, pt: 3/3}}, {outcomes: 1}]
---
source: Experimental Lab
players: {Ana: {mana: {G: 4}, hand: [Experimental Lab], library: [Forest]}}
script: [{cast: Experimental Lab}]
expect: [{always: {face_down: true, zone: battlefield, pt: 4/4, has: trample}}, {outcomes: 1}]
---
source: Braided Net
players: {Ana: {mana: {B: 1}, battlefield: [{card: Braided Net, counters: {net: 1}}, Frozen Shade]}}
script: [{activate: Braided Net, ability: 2, targets: [Frozen Shade]}, {activate: Frozen Shade}]
expect: [{script: illegal, because: ["602.5"]}]
---
source: Braided Net
players: {Ana: {mana: {B: 1, G: 1}, hand: [Vitalize], battlefield: [{card: Braided Net, counters: {net: 1}}, Frozen Shade]}}
script: [{activate: Braided Net, ability: 2, targets: [Frozen Shade]}, {cast: Vitalize}, {activate: Frozen Shade}]
expect: [{always: {card: Frozen Shade, pt: 1/2}}, {outcomes: 1}]
---
source: Arcee, Sharpshooter
players: {Ana: {mana: {C: 1}, battlefield: [{card: "Arcee, Sharpshooter", counters: {+1/+1: 2}}]}, Nik: {battlefield: [Craw Wurm]}}
script: [{activate: "Arcee, Sharpshooter", targets: [Craw Wurm]}]
expect:
  - possible: [{card: Craw Wurm, damage: 2}, {card: "Arcee, Acrobatic Coupe", pt: 2/2}]
  - possible: [{card: Craw Wurm, damage: 1}, {card: "Arcee, Acrobatic Coupe", pt: 3/3}]
  - outcomes: 2
---
source: Arcee, Acrobatic Coupe
players: {Ana: {mana: {G: 2}, hand: [Symbiosis], battlefield: ["Arcee, Acrobatic Coupe", Grizzly Bears, Hill Giant]}}
script: [{cast: Symbiosis, targets: [Grizzly Bears, Hill Giant]}]
expect: [{always: {card: "Arcee, Sharpshooter", counters: {+1/+1: 2}}}, {outcomes: 1}]
---
source: Jetfire, Ingenious Scientist
players: {Ana: {battlefield: ["Jetfire, Ingenious Scientist", {card: Ornithopter, counters: {+1/+1: 2}}], hand: [Millstone]}}
script: [{activate: "Jetfire, Ingenious Scientist", targets: [Ana], x: 2}, {cast: Millstone}]
expect: [{always: [{card: Millstone, zone: battlefield}, {card: "Jetfire, Air Guardian"}, {card: Ornithopter, pt: 0/2}]}, {outcomes: 1}]
---
source: Blitzwing, Adaptive Assailant
players: {Ana: {battlefield: ["Blitzwing, Adaptive Assailant"]}, Nik: {}}
until: begin_combat
expect:
  - possible: {card: "Blitzwing, Adaptive Assailant", has: flying, lacks: indestructible}
  - possible: {card: "Blitzwing, Adaptive Assailant", has: indestructible, lacks: flying}
  - outcomes: 2
---
source: Dire Blunderbuss
players: {Ana: {battlefield: [Grizzly Bears, {card: Dire Blunderbuss, attached_to: Grizzly Bears}, Millstone]}, Nik: {battlefield: [Craw Wurm]}}
script: [{attack: [Grizzly Bears]}]
until: attackers
expect:
  - possible: [{card: Craw Wurm, zone: graveyard}, {card: Millstone, zone: graveyard}]
  - always: {card: Dire Blunderbuss, zone: battlefield}
  - outcomes: 3
---
source: Goldbug, Scrappy Scout
players: {Ana: {battlefield: ["Goldbug, Scrappy Scout", Elite Vanguard], library: [Forest]}, Nik: {}}
script: [{attack: ["Goldbug, Scrappy Scout", Elite Vanguard]}]
until: attackers
expect: [{always: [{card: "Goldbug, Humanity's Ally"}, {card: Forest, zone: hand}]}, {outcomes: 1}]
---
source: Stensian Sanguinist
players: {Ana: {battlefield: [Stensian Sanguinist, Grizzly Bears]}, Nik: {}}
script: [{attack: [Grizzly Bears]}]
until: combat_damage
expect:
  - possible: [{card: Grizzly Bears, has: deathtouch}, {card: Stensian Sanguinist, prepared: true}]
  - possible: {card: Stensian Sanguinist, has: deathtouch, prepared: false}
  - outcomes: 2
---
source: Case of the Locked Hothouse
players: {Ana: {mana: {G: 2}, battlefield: [{card: Case of the Locked Hothouse, solved: true}], library: [Forest, Grizzly Bears]}}
script: [{play: Forest}, {cast: Grizzly Bears}]
expect: [{always: {card: Grizzly Bears, zone: battlefield}}]
---
source: Megatron, Destructive Force
players: {Ana: {battlefield: ["Megatron, Destructive Force", Millstone]}, Nik: {battlefield: [Llanowar Elves, Grizzly Bears]}}
script: [{attack: ["Megatron, Destructive Force"]}]
until: attackers
expect:
  - possible: [{card: Llanowar Elves, zone: graveyard}, {player: Nik, life: 19}, {card: "Megatron, Tyrant"}]
  - possible: [{card: Grizzly Bears, zone: graveyard}, {player: Nik, life: 20}, {card: "Megatron, Destructive Force"}]
  - outcomes: 4
---
source: Unstable Glyphbridge
players: {Ana: {mana: {W: 5}, hand: [Unstable Glyphbridge], battlefield: [Ornithopter]}, Nik: {battlefield: [Llanowar Elves, Grizzly Bears, Hill Giant]}}
script: [{cast: Unstable Glyphbridge}]
expect: [{always: [{card: Ornithopter, zone: battlefield}, {card: Hill Giant, zone: graveyard}, {zone: graveyard, count: 2}]}, {outcomes: 2}]
---
source: Sandswirl Wanderglyph
players: {Ana: {battlefield: [Grizzly Bears], hand: [Ornithopter]}, Nik: {battlefield: [Sandswirl Wanderglyph]}}
script: [{cast: Ornithopter}, {attack: [Grizzly Bears]}]
expect: [{script: illegal, because: ["508.1c"]}]
---
title: Whoever attacked a planeswalker can't cast spells, even once it has died
source: Sandswirl Wanderglyph
players: {Ana: {battlefield: [Craw Wurm], hand: [Ornithopter]}, Nik: {battlefield: [{card: Sandswirl Wanderglyph, tapped: true}, Jace Beleren]}}
script: [{attack: [{card: Craw Wurm, defender: Jace Beleren}]}, {cast: Ornithopter, at: main2}]
expect: [{script: illegal, because: ["601.3"]}]
---
source: Improvisation Capstone
players: {Ana: {mana: {R: 7}, hand: [Improvisation Capstone], library: [Grizzly Bears, Forest, Millstone, Craw Wurm]}}
script: [{cast: Improvisation Capstone}]
expect:
  - always: [{card: Craw Wurm, zone: library}, {card: Forest, zone: exile}]
  - possible: [{card: Grizzly Bears, zone: battlefield}, {card: Millstone, zone: battlefield}]
  - outcomes: 4
---
source: Eye of Ojer Taq
players: {Ana: {mana: {C: 6}, battlefield: [{card: Eye of Ojer Taq, tapped: true}, Grizzly Bears], graveyard: [Hill Giant, Shock]}}
script: [{activate: Eye of Ojer Taq, ability: craft}]
expect: [{always: [{card: Apex Observatory, tapped: true}, {card: Shock, zone: graveyard}]}, {outcomes: 1}]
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
source: The Enigma Jewel
players: {Ana: {mana: {U: 9}, battlefield: [{card: The Enigma Jewel, tapped: true}], graveyard: [Millstone, Llanowar Elves, Bonesplitter, Barkhide Mauler, Grizzly Bears, Forest]}}
script: [{activate: The Enigma Jewel, ability: craft}]
expect: [{always: [{card: Locus of Enlightenment}, {zone: exile, count: 4}, {card: Grizzly Bears, zone: graveyard}]}, {outcomes: 1}]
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
source: Dinosaur Headdress
players: {Ana: {mana: {C: 5}, battlefield: [Paleontologist's Pick-Axe, Ornithopter], graveyard: [Craw Wurm]}}
script: [{activate: Paleontologist's Pick-Axe, ability: craft}]
expect: [{possible: {card: Craw Wurm, zone: battlefield, pt: 6/4}}, {never: {card: Ornithopter, zone: battlefield}}, {outcomes: 3}]
