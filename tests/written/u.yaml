source: Ugin's Mastery
players: {Ana: {battlefield: [Ugin's Mastery, Craw Wurm, {card: Hill Giant, face_down: true}]}}
script: [{attack: [Craw Wurm]}]
expect: [{possible: {card: Hill Giant}}, {outcomes: 2}]
---
source: Ulamog, the Defiler
players: {Ana: {hand: ['Ulamog, the Defiler'], mana: {C: 10}}, Nik: {library: [Hill Giant, Forest, Island]}}
script: [{cast: 'Ulamog, the Defiler'}]
expect:
  - {always: [{zone: exile, player: Nik, count: 2}, {card: Island, zone: library}, {card: 'Ulamog, the Defiler', pt: 11/11}]}
  - {outcomes: 1}
---
source: Ultima, Origin of Oblivion
players: {Ana: {battlefield: ['Ultima, Origin of Oblivion']}, Nik: {battlefield: [Forest]}}
script: [{attack: ['Ultima, Origin of Oblivion']}]
expect: [{always: {card: Forest, is_not: Forest, could_produce: '{C}'}}]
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
source: "Ultimate Nullification"
players:
  Ana: {hand: ["Ultimate Nullification"], battlefield: ["Isamaru, Hound of Konda"], library: [], mana: {W: 5}}
  Nik: {battlefield: [Hill Giant], graveyard: [Shock]}
script: [{cast: "Ultimate Nullification"}]
expect: [{always: [{zone: exile, count: 3}, {card: "Ultimate Nullification", zone: library}]}, {outcomes: 1}]
---
source: Ultimate Spider-Man
players:
  Ana:
    battlefield:
      - Ultimate Spider-Man
      - {card: Giant Spider, counters: {+1/+1: 2}}
      - {card: Grizzly Bears, counters: {+1/+1: 1}}
  Nik: {}
script: [{attack: [Grizzly Bears]}]
expect: [{always: [{card: Giant Spider, pt: 6/8}, {card: Grizzly Bears, pt: 3/3}]}]
---
source: Ultra Magnus, Armored Carrier
players: {Ana: {battlefield: ["Ultra Magnus, Armored Carrier", Craw Wurm]}, Nik: {}}
script: [{attack: ["Ultra Magnus, Armored Carrier", Craw Wurm]}]
until: attackers
expect: [{always: [{card: Craw Wurm, has: indestructible}, {card: "Ultra Magnus, Tactician"}]}, {outcomes: 1}]
---
source: "Unbound Flourishing"
players:
  Ana: {battlefield: ["Unbound Flourishing"], hand: [Endless One], mana: {G: 2}}
  Nik: {}
script: [{cast: Endless One, x: 2}]
expect: [{always: {card: Endless One, pt: 4/4}}, {outcomes: 1}]
---
source: "Unbound Flourishing"
players:
  Ana: {battlefield: ["Unbound Flourishing", Oracle of Nectars], hand: [Stream of Life], mana: {G: 5}}
  Nik: {}
script: [{activate: Oracle of Nectars, x: 2}, {cast: Stream of Life, x: 2, targets: [Ana]}]
expect: [{possible: {player: Ana, life: 28}}, {outcomes: 2}]
---
source: Undercellar Sweep
players: {Ana: {battlefield: [Undercellar Sweep, Memnite], library: []}, Nik: {initiative: true}}
script: [{attack: [Memnite]}]
expect: [{always: [{card: Soldier Token, count: 2}, {player: Nik, life: 17}]}, {outcomes: 1}]
---
source: Undercover Operative
players:
  Ana: {mana: {U: 4}, hand: [Undercover Operative], battlefield: [Grizzly Bears]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {cast: Undercover Operative}
  - {choose: true}
expect:
  - possible: {card: Grizzly Bears, counters: {shield: 1}}
  - possible: {card: Hill Giant, player: Ana, counters: {shield: 0}}
  - outcomes: 2
---
source: Underdark Rift
players:
  Ana: {battlefield: [Underdark Rift], mana: {C: 5}}
  Nik: {battlefield: [Hill Giant], library: [Forest, Island]}
script: [{activate: Underdark Rift, ability: 2}]
expect: [{always: {card: Hill Giant, zone: library}}, {outcomes: 2}]
---
source: Undergrowth
players:
  Ana: {mana: {G: 1, R: 3}, battlefield: [Grizzly Bears, Hill Giant], hand: [Undergrowth]}
  Nik: {}
script:
  - {cast: Undergrowth}
  - {attack: [Grizzly Bears, Hill Giant]}
expect:
  - possible: {player: Nik, life: 17}
  - possible: {player: Nik, life: 20}
  - outcomes: 2
---
source: Unexpected Request
until: cleanup
players:
  Ana: {mana: {R: 3}, battlefield: [Bonesplitter], hand: [Unexpected Request]}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {cast: Unexpected Request}
  - {attack: [Grizzly Bears]}
expect:
  - possible: {player: Nik, life: 16}
  - always: {card: Grizzly Bears, player: Nik, pt: 2/2}
---
source: Unexpected Results
players: {Ana: {mana: {U: 2, G: 2}, hand: [Unexpected Results], library: [Forest, Craw Wurm]}}
script: [{cast: Unexpected Results}]
expect: [{possible: {card: Craw Wurm}}, {possible: [{card: Forest}, {card: Unexpected Results, zone: hand}]}]
---
source: "Unexpectedly Absent"
players:
  Ana: {hand: ["Unexpectedly Absent"], mana: {W: 3}}
  Nik: {battlefield: [Memnite], hand: [Divination], library: [Forest, Island], mana: {U: 3}}
turn: {player: Nik}
script: [{cast: "Unexpectedly Absent", x: 1, by: Ana}, {cast: Divination}]
expect: [{always: [{card: Memnite, zone: hand}, {card: Island, zone: library}]}, {outcomes: 1}]
---
source: Unforge
players:
  Ana: {mana: {R: 3}, hand: [Unforge]}
  Nik: {battlefield: [Hill Giant, {card: Bonesplitter, attached_to: Hill Giant}]}
script: [{cast: Unforge}]
expect:
  - always: [{card: Bonesplitter, zone: graveyard}, {card: Hill Giant, damage: 2}]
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
source: Unleash the Inferno
players: {Ana: {mana: {B: 2, R: 1, G: 1}, hand: [Unleash the Inferno]}, Nik: {battlefield: [Craw Wurm, Fervor, Mindslaver]}}
script: [{cast: Unleash the Inferno}]
expect: [{always: [{card: Fervor, zone: graveyard}, {card: Mindslaver}]}, {outcomes: 1}]
---
source: Unlucky Cabbage Merchant
players: {Ana: {battlefield: [Unlucky Cabbage Merchant, {token: Food}], library: [Forest], mana: {G: 2}}, Nik: {}}
script: [{activate: Food}]
expect:
  - {possible: [{card: Forest, tapped: true}, {card: Unlucky Cabbage Merchant, zone: library}]}
  - {never: [{card: Forest}, {card: Unlucky Cabbage Merchant}]}
---
source: Unstable Amulet
players: {Ana: {counters: {energy: 4}, mana: {U: 1}, battlefield: [Unstable Amulet], hand: [Twiddle], library: [Forest, Island]}}
script:
  - {activate: Unstable Amulet}
  - expect: [{legal: {play: Forest}}]
  - {cast: Twiddle, targets: [Unstable Amulet]}
  - {activate: Unstable Amulet}
expect: [{illegal: {play: Forest}}, {legal: {play: Island}}]
---
source: Unstable Glyphbridge
players: {Ana: {mana: {W: 5}, hand: [Unstable Glyphbridge], battlefield: [Ornithopter]}, Nik: {battlefield: [Llanowar Elves, Grizzly Bears, Hill Giant]}}
script: [{cast: Unstable Glyphbridge}]
expect: [{always: [{card: Ornithopter, zone: battlefield}, {card: Hill Giant, zone: graveyard}, {zone: graveyard, count: 2}]}, {outcomes: 2}]
---
source: Urabrask, Heretic Praetor
turn: {before: upkeep, number: 3}
players: {Ana: {library: [Forest]}, Nik: {battlefield: ['Urabrask, Heretic Praetor']}}
until: main1
expect: [{always: {card: Forest, zone: exile}}, {legal: {play: Forest}}]
---
source: Urborg Scavengers
players:
  Ana: {battlefield: [Urborg Scavengers], exile: [{card: Serra Angel, exiled_with: Urborg Scavengers}, Boggart Brute]}
  Nik: {}
expect:
  - always: {card: Urborg Scavengers, has: [flying, vigilance], lacks: [menace]}
---
source: Urgent Necropsy
players:
  Ana: {mana: {B: 3, G: 1}, graveyard: [Divination], hand: [Urgent Necropsy]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
script: [{cast: Urgent Necropsy}]
expect:
  - possible: [{card: Grizzly Bears, zone: graveyard}, {card: Divination, zone: exile}]
  - always: {card: Hill Giant}
  - never: [{card: Grizzly Bears, zone: graveyard}, {card: Divination, zone: graveyard}]
---
source: Urianger Augurelt
players: {Ana: {battlefield: [Urianger Augurelt], exile: [{card: Alpha Myr, exiled_with: Urianger Augurelt}, {card: Forest, exiled_with: Urianger Augurelt}]}}
script: [{activate: Urianger Augurelt, ability: 3}, {cast: Alpha Myr}, {play: Forest}]
expect: [{always: [{card: Alpha Myr}, {card: Forest}, {player: Ana, life: 24}]}]
---
source: Urza Assembles the Titans
turn: {before: main1}
players: {Ana: {battlefield: [{card: Urza Assembles the Titans, counters: {lore: 2}}, Ajani Goldmane]}}
script: [{activate: Ajani Goldmane, ability: 1, at: {step: main1}}, {activate: Ajani Goldmane, ability: 1}]
expect: [{always: {player: Ana, life: 24}}, {outcomes: 1}]
---
source: Urza's Miter
players: {Ana: {battlefield: [Urza's Miter, Ornithopter], hand: [Shock], mana: {R: 4}}, Nik: {}}
script: [{cast: Shock, targets: [Ornithopter]}]
expect: [{possible: {zone: hand, player: Ana, count: 1}}]
---
source: Urza's Miter
players: {Ana: {battlefield: [Urza's Miter, Tormod's Crypt], mana: {R: 3}}, Nik: {}}
script: [{activate: Tormod's Crypt}]
expect: [{always: {triggered: Urza's Miter, count: 0}}]
---
source: "Urza, Lord High Artificer"
players: {Ana: {mana: {U: 5}, battlefield: ["Urza, Lord High Artificer"], library: [Craw Wurm]}}
script: [{activate: Urza, ability: 3}, {cast: Craw Wurm}]
expect: [{always: {card: Craw Wurm}}, {outcomes: 1}]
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
