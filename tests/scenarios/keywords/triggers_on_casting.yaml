# Cases for asp/keywords/triggers_on_casting.lp. Model-labelled.
id: keywords/triggers_on_casting/extort
title: Extort gains as much life as the opponents lost
source: CR 702.101a
players: {Ana: {battlefield: [Syndic of Tithes], hand: [Memnite], mana: {W: 1}}, Nik: {}, Eve: {}}
script: [{cast: Memnite}, {choose: true}]
expect: [{always: [{player: Ana, life: 22}, {player: Nik, life: 19}]}, {outcomes: 1}]
---
id: keywords/triggers_on_casting/cascade-into-a-dearer-face
title: Cascade can't cast a face that costs as much as the spell
source: CR 702.85a
cards: [{name: Spill, mana_cost: "{3}", type_line: Sorcery, oracle_text: "Cascade\nYou gain 1 life."}]
players: {Ana: {hand: [Spill], library: [Foulmire Knight, Forest], mana: {C: 3}}}
script: [{cast: Spill}]
expect: [{possible: {card: Foulmire Knight}}, {always: [{player: Ana, life: 21}, {zone: hand, count: 0}]}, {outcomes: 2}]
---
id: keywords/triggers_on_casting/ripple
title: Ripple casts revealed cards with the spell's name, and the rest go to the bottom
source: CR 702.60a
cards: [{name: Wavelet, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Ripple 1\nYou gain 1 life."}]
players: {Ana: {hand: [Wavelet], library: [Wavelet]}}
script: [{cast: Wavelet}]
expect: [{possible: {player: Ana, life: 22}}, {possible: {player: Ana, life: 21}}, {outcomes: 2}]
---
id: keywords/storm
title: Storm counts only the spells before it
source: CR 702.40a
players:
  Ana:
    hand: [Ornithopter, Weather the Storm, Shock]
    mana: "{G}{G}"
    battlefield: [Mountain]
  Nik: {}
script:
  - {cast: Ornithopter}
  - {cast: Weather the Storm, pay: []}
  - {cast: Shock, targets: [Nik], respond: true}
expect:
  - always: {player: Ana, life: 26}
  - outcomes: 1
---
id: keywords/cascade
title: Cascade passes lands and dearer cards
source: CR 702.85a
players:
  Ana:
    hand: [Bloodbraid Elf]
    library: [Forest, Hill Giant, Grizzly Bears, Island]
    mana: "{R}{R}{G}{G}"
script:
  - {cast: Bloodbraid Elf}
expect:
  - possible: {card: Grizzly Bears}
  - always: {zone: exile, count: 0}
  - outcomes: 2
---
id: keywords/ripple
title: Ripple casts cards with the same name
source: CR 702.60a
cards:
  - name: Wavelet
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: "Ripple 2\nYou gain 1 life."
players:
  Ana:
    hand: [Wavelet]
    library: [Wavelet, Forest]
script:
  - {cast: Wavelet}
expect:
  - possible: {player: Ana, life: 22}
  - never: {player: Ana, life: 23}
  - outcomes: 3
---
id: keywords/demonstrate-and-undaunted
title: A demonstrated spell is copied for an opponent too
source: CR 702.144a
cards:
  - name: Lesson
    mana_cost: "{1}"
    type_line: Sorcery
    oracle_text: "Undaunted\nDemonstrate\nYou gain 1 life."
players:
  Ana:
    hand: [Lesson]
  Nik: {}
script:
  - {cast: Lesson}
expect:
  - possible: [{player: Ana, life: 22}, {player: Nik, life: 21}]
  - outcomes: 2
---
id: keywords/gravestorm
title: Gravestorm counts permanents put into graveyards
source: CR 702.69a
cards:
  - name: Dirge
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: "You gain 1 life.\nGravestorm"
players:
  Ana:
    hand: [Dirge]
    battlefield: [Lotus Petal]
script:
  - {activate: Lotus Petal, produces: "{B}"}
  - {cast: Dirge}
expect:
  - always: {player: Ana, life: 22}
  - outcomes: 1
---
id: keywords/prowess-and-extort
title: Extort gains what the opponents lost
source: CR 702.101a
players:
  Ana:
    battlefield: [Monastery Swiftspear, Syndic of Tithes]
    hand: [Mox Opal]
    mana: "{W}"
  Nik: {}
  Cy: {}
script:
  - {cast: Mox Opal}
expect:
  - always: {card: Monastery Swiftspear, pt: 2/3}
  - possible: [{player: Ana, life: 22}, {player: Cy, life: 19}]
  - outcomes: 2
---
id: rare/gravestorm
title: Gravestorm copies a spell for each permanent put into a graveyard
source: CR 702.69a
cards: [{name: Grave Toll, mana_cost: "{0}", type_line: Sorcery, oracle_text: "You gain 2 life.\nGravestorm"}]
players: {Ana: {battlefield: [Mogg Fanatic], hand: [Grave Toll]}, Nik: {}}
script: [{activate: Mogg Fanatic, targets: [Nik]}, {cast: Grave Toll}]
expect: [{always: {player: Ana, life: 24}}, {outcomes: 1}]
---
id: rare/earlier-spells
title: Storm counts the spells cast earlier in the turn
source: CR 702.40a
players: {Ana: {hand: [Weather the Storm], mana: {G: 2}, this_turn: {spells_cast: 2}}}
script: [{cast: Weather the Storm}]
expect: [{always: {player: Ana, life: 29}}, {outcomes: 1}]
