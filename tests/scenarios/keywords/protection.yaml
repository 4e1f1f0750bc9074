# Cases for asp/keywords/protection.lp. Model-labelled.
id: keywords/protection/of-a-player
title: A player with protection can't be targeted by such a spell
source: CR 702.16b
cards: [{name: Red Ward Stone, type_line: Artifact, oracle_text: You have protection from red.}]
players: {Ana: {hand: [Shock], mana: {R: 1}}, Nik: {battlefield: [Red Ward Stone]}}
expect: [{illegal: {cast: Shock, targets: [Nik]}, because: ["702.16b"]}, {legal: {cast: Shock, targets: [Ana]}}, {outcomes: 1}]
---
id: keywords/protection-prevents
title: Protection prevents damage that does not target
source: CR 702.16e
players:
  Ana:
    battlefield: [Kor Firewalker, Grizzly Bears, Silver Knight]
    hand: [Pyroclasm]
    mana: "{R}{R}"
script:
  - {cast: Pyroclasm}
  - {choose: false}
expect:
  - always: [{card: Silver Knight, damage: 0}, {card: Grizzly Bears, zone: graveyard}]
  - outcomes: 1
---
id: keywords/protection-and-abilities
title: Protection judges an ability by its source
source: CR 702.16b
players:
  Ana:
    battlefield: [Silver Knight, Prodigal Pyromancer, Prodigal Sorcerer]
expect:
  - illegal: {activate: Prodigal Pyromancer, targets: [Silver Knight]}
  - legal: {activate: Prodigal Sorcerer, targets: [Silver Knight]}
  - outcomes: 1
---
id: keywords/protection-sheds-auras
title: Protection from the chosen colour sheds an Aura
source: CR 702.16c
players:
  Ana:
    battlefield: [Grizzly Bears, {card: Flight, attached_to: Grizzly Bears}]
    hand: [Stave Off]
    mana: "{W}"
script:
  - {cast: Stave Off}
expect:
  - possible: {card: Flight, zone: graveyard}
  - possible: {card: Flight, attached_to: Grizzly Bears}
  - outcomes: 5
---
id: rare/protection-from-ability
title: Protection from red stops the ability of a red source only
source: CR 702.16b
players: {Ana: {battlefield: [Prodigal Pyromancer, Prodigal Sorcerer]}, Nik: {battlefield: [Silver Knight]}}
expect: [{illegal: {activate: Prodigal Pyromancer, targets: [Silver Knight]}}, {legal: {activate: Prodigal Sorcerer, targets: [Silver Knight]}}]
