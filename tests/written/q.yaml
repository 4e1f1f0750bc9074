source: Qasali Ambusher
players: {Ana: {battlefield: [Memnite]}, Nik: {battlefield: [Savannah], hand: [Qasali Ambusher]}}
script: [{expect: [{illegal: {cast: Qasali Ambusher}}]}, {attack: [Memnite]}, {cast: Qasali Ambusher}]
expect: [{always: [{card: Qasali Ambusher}, {card: Savannah, tapped: false}]}]
---
source: Quakebringer
turn: {before: upkeep}
players: {Ana: {battlefield: [Quakebringer], graveyard: [Quakebringer]}, Nik: {}}
until: upkeep
expect: [{always: {player: Nik, life: 16}}, {outcomes: 1}]
---
source: Quakebringer
turn: {before: upkeep}
players: {Ana: {graveyard: [Quakebringer]}, Nik: {}}
until: upkeep
expect: [{always: {player: Nik, life: 20}}, {outcomes: 1}]
---
source: Quarantine Field
players: {Ana: {hand: [Quarantine Field], mana: {W: 6}}, Nik: {battlefield: [3 Grizzly Bears]}}
script: [{cast: Quarantine Field, x: 2}]
expect: [{possible: {card: Grizzly Bears, zone: exile, count: 2}}, {outcomes: 3}]
---
source: Quarry Colossus
players:
  Ana:
    battlefield: [Plains, Grizzly Bears]
    hand: [Quarry Colossus, Divination]
    library: [3 Forest]
    mana: {W: 7, U: 3}
  Nik: {}
script: [{cast: Quarry Colossus, pay: []}, {cast: Divination}]
expect:
  - {possible: [{card: Grizzly Bears, zone: hand}, {card: Forest, zone: hand, count: 1}]}
  - {always: {card: Forest, zone: library, count: 2}}
---
source: Quarum Trench Gnomes
players: {Ana: {battlefield: [Quarum Trench Gnomes, Savannah]}}
script: [{activate: Quarum Trench Gnomes}]
expect: [{always: {card: Savannah, could_produce: [G, C]}}, {illegal: {pay: "{W}"}}]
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
source: Quest for Pure Flame
players:
  Ana: {battlefield: [{card: Quest for Pure Flame, counters: {quest: 4}}], hand: [Lightning Bolt], mana: {R: 1}}
  Nik: {}
script: [{activate: Quest for Pure Flame}, {cast: Lightning Bolt, targets: [Nik]}]
expect: [{always: {player: Nik, life: 14}}]
---
source: "Quicksilver Dragon"
players:
  Ana: {battlefield: ["Quicksilver Dragon"], mana: {U: 1}}
  Nik: {battlefield: [Memnite], hand: [Murder], mana: {B: 3}}
script: [{cast: Murder, by: Nik, targets: ["Quicksilver Dragon"]}, {activate: "Quicksilver Dragon", respond: true}]
expect: [{always: [{card: Memnite, zone: graveyard}, {card: "Quicksilver Dragon"}]}, {outcomes: 1}]
---
source: "Quicksilver Elemental"
players:
  Ana: {battlefield: ["Quicksilver Elemental"], mana: {U: 2}}
  Nik: {battlefield: [Shivan Dragon]}
script: [{activate: "Quicksilver Elemental", targets: [Shivan Dragon]}, {activate: "Quicksilver Elemental"}]
expect: [{possible: {card: "Quicksilver Elemental", pt: 4/4}}]
---
source: Quicksilver Fountain
turn: {before: upkeep}
until: end
players: {Ana: {battlefield: [Quicksilver Fountain, {card: Forest, id: land}]}, Nik: {battlefield: [Island]}}
expect: [{always: {card: land, counters: {flood: 0}, is: Forest}}]
---
source: Quicksilver Fountain
turn: {before: upkeep}
until: end
players: {Ana: {battlefield: [Quicksilver Fountain, {card: Forest, id: land}]}, Nik: {battlefield: [Swamp]}}
expect: [{always: {card: land, counters: {flood: 1}}}]
---
source: "Quintorius, Loremaster"
players:
  Ana: {mana: {R: 2, W: 1}, battlefield: ["Quintorius, Loremaster", Lantern Kami], exile: [{card: Boltwave, exiled_with: Quintorius}], library: []}
script: [{activate: Quintorius}, {cast: Boltwave}]
expect: [{always: [{card: Boltwave, zone: library}, {player: Opponent, life: 17}]}]
