id: triggers/a-search-for-two-cards-is-one-search
title: A search for two cards is one search
players: {Ana: {mana: {G: 3}, hand: [Cultivate], library: [2 Forest]}, Nik: {battlefield: [Archivist of Oghma]}}
script: [{cast: Cultivate}]
expect: [{always: {player: Nik, life: 21}}]
---
id: triggers/searching-another-player-s-library-is-not-searching-one-s-ow
title: Searching another player's library is not searching one's own
players: {Ana: {mana: {U: 1}, hand: [Extract]}, Nik: {battlefield: [Archivist of Oghma], library: [Forest]}}
script: [{cast: Extract, targets: [Nik]}]
expect: [{always: {player: Nik, life: 20}}, {outcomes: 1}]
---
id: triggers/life-paid-for-mana-counts-as-paid
title: Life paid for mana counts as paid
players: {Ana: {battlefield: [Font of Agonies, Mana Confluence, Mountain], hand: [Shock]}, Nik: {}}
script: [{cast: Shock, targets: [Nik]}]
expect: [{possible: {card: Font of Agonies, counters: {blood: 1}}}, {possible: {card: Font of Agonies, counters: {blood: 0}}}]
---
id: triggers/a-player-who-loses-by-damage-sets-the-ability-off
title: A player who loses by damage sets the ability off
players: {Ana: {battlefield: [Blood Tyrant], mana: {R: 1}, hand: [Shock]}, Nik: {life: 2}, Oz: {}}
script: [{cast: Shock, targets: [Nik]}]
expect: [{always: {card: Blood Tyrant, pt: 10/10}}, {outcomes: 1}]
---
id: triggers/so-does-one-who-concedes
title: So does one who concedes
players: {Ana: {battlefield: [Blood Tyrant]}, Nik: {}, Oz: {}}
script: [{concede: true, by: Nik}]
expect: [{always: {card: Blood Tyrant, pt: 10/10}}, {outcomes: 1}]
---
id: triggers/a-trigger-on-a-roll-knows-the-result
title: A trigger on a roll knows the result
cards: [{name: Gambler, type_line: Artifact, oracle_text: "{T}: Roll a d4."}]
players: {Ana: {battlefield: [Vexing Puzzlebox, Gambler]}}
script: [{activate: Gambler}]
expect: [{possible: {card: Vexing Puzzlebox, counters: {charge: 4}}}, {never: {card: Vexing Puzzlebox, counters: {charge: 0}}}, {outcomes: 4}]
