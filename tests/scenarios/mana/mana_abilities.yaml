# Which activated abilities are mana abilities. Model-labelled.
id: mana/mana_abilities/milling-cost
title: An ability that mills as a cost cannot be activated while paying
source: CR 605.1a, 605.3a
players: {Ana: {battlefield: [Millikin], hand: [Sol Ring], library: [3 Forest]}}
expect: [{illegal: {cast: Sol Ring}}, {illegal: {cast: Sol Ring, pay: [Millikin]}}, {legal: {activate: Millikin}}]
---
id: mana/mana_abilities/activated-beforehand
title: It can be activated first, and its mana spent once it has resolved
source: CR 605.5
players: {Ana: {battlefield: [Deranged Assistant], hand: [Sol Ring], library: [3 Forest]}}
script: [{activate: Deranged Assistant}, {cast: Sol Ring}]
expect: [{always: [{card: Sol Ring, zone: battlefield}, {zone: graveyard, player: Ana, count: 1}]}, {outcomes: 1}]
---
id: mana/mana_abilities/named-beside-enough-mana
title: It cannot be named as a source even when the pool would do
source: CR 605.1a, 601.2g
players: {Ana: {battlefield: [Millikin], hand: [Sol Ring], library: [3 Forest], mana: {C: 1}}}
expect: [{legal: {cast: Sol Ring}}, {illegal: {cast: Sol Ring, pay: [Millikin]}, because: [601.2g]}]
---
id: mana/mana_abilities/drawing-effect
title: An ability that also draws cannot filter mana during a payment
source: CR 605.1a
players: {Ana: {battlefield: [Chromatic Sphere, Darkwater Egg, 2 Forest], hand: [Ponder]}}
expect: [{illegal: {cast: Ponder}}]
---
id: mana/mana_abilities/later-draw
title: A draw by a trigger is no part of the ability, which still pays
source: CR 605.1a
players: {Ana: {battlefield: [Chromatic Star, Barbed Sextant, 2 Forest], hand: [Opt]}}
expect: [{legal: {cast: Opt, pay: [Forest, Chromatic Star]}}, {legal: {cast: Opt, pay: [Forest, Barbed Sextant]}}]
---
id: mana/mana_abilities/uses-the-stack
title: The ability uses the stack, where it can be countered
source: CR 605.1a, 605.5
players:
  Ana: {battlefield: [Chromatic Sphere], mana: {C: 1}}
  Nik: {battlefield: [Island], hand: [Stifle]}
script: [{activate: Chromatic Sphere}, {cast: Stifle, by: Nik, respond: true}]
expect: [{always: [{zone: hand, player: Ana, count: 0}, {card: Chromatic Sphere, zone: graveyard}]}, {outcomes: 1}]
---
id: mana/mana_abilities/no-exception-for-it
title: A ban that spares mana abilities stops it
source: CR 605.1a, 602.5
players: {Ana: {battlefield: [Millikin, Manakin, Damping Matrix]}}
expect: [{illegal: {activate: Millikin}, because: [602.5]}, {legal: {activate: Manakin}}]
---
id: mana/mana_abilities/not-tapped-for-mana
title: It does not tap its source for mana, so nothing replaces the mana or triggers with more
source: CR 605.1a, 106.12
players: {Ana: {battlefield: [Millikin, Manakin, Mana Reflection, "Kinnan, Bonder Prodigy"], library: [3 Forest]}}
script: [{activate: Millikin}, {expect: [{always: {player: Ana, mana: {C: 1}}}]}, {activate: Manakin}]
expect: [{always: {player: Ana, mana: {C: 4}}}, {outcomes: 1}]
---
id: mana/mana_abilities/could-still-produce
title: A land with such an ability could produce its own type, whatever replaces tapping lands for mana
source: CR 106.7, 106.12, 605.1a
cards: [{name: Sinking Dig, type_line: Land, oracle_text: "{T}, Mill a card: Add {G}."}]
players:
  Ana: {battlefield: [Fellwar Stone, Contamination]}
  Nik: {battlefield: [Sinking Dig]}
script: [{activate: Fellwar Stone}]
expect: [{always: {player: Ana, mana: {G: 1}}}, {outcomes: 1}]
---
id: mana/mana_abilities/other-moves
title: Exiling from a library, searching it, surveilling and going into it each rule an ability out
source: CR 605.1a
cards:
  - {name: Ash Lens, type_line: Artifact, oracle_text: "{T}: Add {C}. Exile the top card of your library."}
  - {name: Dim Lens, type_line: Artifact, oracle_text: "{T}, Exile the top card of your library: Add {C}."}
  - {name: Far Lens, type_line: Artifact, oracle_text: "{T}: Add {C}. Surveil 1."}
  - {name: Shy Lens, type_line: Artifact, oracle_text: "{T}: Add {C}. Put this artifact on top of its owner's library."}
  - name: Map Lens
    type_line: Artifact
    oracle_text: "{T}: Add {C}. Search your library for a basic land card, put it onto the battlefield tapped, then shuffle."
players: {Ana: {battlefield: [Ash Lens, Dim Lens, Far Lens, Shy Lens, Map Lens], hand: [Sol Ring], library: [3 Forest]}}
expect: [{illegal: {cast: Sol Ring}}]
---
id: mana/mana_abilities/cards-stay-in-the-library
title: Scrying and rearranging a library move no card to or from it
source: CR 605.1a, 701.22a
cards:
  - {name: Clear Lens, type_line: Artifact, oracle_text: "{T}: Add {C}. Scry 1."}
  - name: Turn Lens
    type_line: Artifact
    oracle_text: "{T}: Add {C}. Look at the top two cards of your library, then put them back in any order."
players: {Ana: {battlefield: [Clear Lens, Turn Lens], hand: [Mind Stone], library: [3 Forest]}}
expect: [{legal: {cast: Mind Stone}}]
