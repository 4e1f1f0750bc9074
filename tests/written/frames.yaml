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
