# Cases for asp/keywords/resolving.lp. Model-labelled.
id: keywords/resolving/cipher
title: An encoded card is copied when the creature deals combat damage to a player
source: CR 702.99a
cards: [{name: Whisper, mana_cost: "{0}", type_line: Sorcery, oracle_text: "You gain 1 life.\nCipher"}]
players: {Ana: {hand: [Whisper], battlefield: [Grizzly Bears]}, Nik: {}}
script: [{cast: Whisper}, {choose: Grizzly Bears}, {attack: [Grizzly Bears]}, {choose: true}]
expect: [{always: [{player: Ana, life: 22}, {card: Whisper, zone: exile, count: 1}]}, {outcomes: 1}]
---
id: keywords/resolving/rebound-or-adventure
title: An Adventure with rebound is exiled by one of the two, as its controller chooses
source: CR 616.1
players: {Ana: {battlefield: [Cast Through Time], hand: [Lovestruck Beast], mana: {G: 1}}}
turn: {step: main2}
script: [{cast: Heart's Desire}]
until: {turn: 3, step: upkeep}
expect:
  - possible: [{card: Human, count: 1}, {zone: exile, count: 1}]
  - possible: {card: Human, count: 2}
  - possible: {card: Lovestruck Beast}
  - outcomes: 4
---
id: keywords/resolving/omen-or-exile
title: The controller of an Omen chooses between shuffling it away and another replacement
source: CR 616.1
players: {Ana: {hand: [Sagu Wildling], library: [], mana: {G: 1}}, Nik: {battlefield: [Rest in Peace]}}
script: [{cast: Roost Seek}]
expect: [{possible: {card: Sagu Wildling, zone: library}}, {possible: {card: Sagu Wildling, zone: exile}}, {outcomes: 2}]
---
id: keywords/resolving/epic
title: After an epic spell its controller can neither cast nor suspend, and gets a copy in their upkeep
source: CR 702.50a
cards: [{name: Saga of Ages, mana_cost: "{0}", type_line: Sorcery, oracle_text: "You gain 1 life.\nEpic"}]
players: {Ana: {hand: [Saga of Ages, Ornithopter, Lotus Bloom]}}
turn: {step: main2}
script: [{cast: Saga of Ages}, {expect: [{illegal: {cast: Ornithopter}}, {illegal: {special: Lotus Bloom, kind: suspend}}]}]
until: {turn: 3, step: upkeep}
expect: [{always: {player: Ana, life: 22}}, {outcomes: 1}]
---
id: interactions/buyback-and-an-exiling-replacement-are-the
title: Buyback and an exiling replacement are the controller's choice
source: CR 616.1
players:
  Ana: {battlefield: [6 Island, Rest in Peace], hand: [Whispers of the Muse]}
script: [{cast: Whispers of the Muse, with: [buyback]}]
expect:
  - {possible: {card: Whispers of the Muse, zone: exile}}
  - {possible: {card: Whispers of the Muse, zone: hand}}
  - {outcomes: 2}
---
id: interactions/rebound-and-an-exiling-replacement-are-the
title: Rebound and an exiling replacement are the controller's choice
source: CR 616.1
players:
  Ana: {battlefield: [3 Mountain, Rest in Peace], hand: [Staggershock]}
  Nik: {}
script: [{cast: Staggershock, targets: [Nik]}]
expect: [{outcomes: 2}]
---
id: keywords/rebound
title: Rebound offers the spell once more
source: CR 702.88a
players:
  Ana:
    hand: [Staggershock]
    mana: "{R}{R}{R}"
  Nik: {}
script:
  - {cast: Staggershock, targets: [Nik]}
until: {turn: 3, step: upkeep}
expect:
  - possible: [{player: Nik, life: 16}, {card: Staggershock, zone: graveyard}]
  - possible: [{player: Nik, life: 18}, {card: Staggershock, zone: exile}]
  - outcomes: 3
---
id: keywords/cipher
title: An encoded card is copied on combat damage
source: CR 702.99a
cards:
  - name: Whisper
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: "You gain 1 life.\nCipher"
players:
  Ana:
    hand: [Whisper]
    battlefield: [Grizzly Bears]
  Nik: {}
script:
  - {cast: Whisper}
  - {attack: [Grizzly Bears]}
expect:
  - possible: [{player: Ana, life: 22}, {card: Whisper, zone: exile}]
  - outcomes: 3
---
id: keywords/epic
title: An epic spell is copied once each upkeep
source: CR 702.50a
cards:
  - name: Saga of Ages
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: "You gain 1 life.\nEpic"
players:
  Ana:
    hand: [Saga of Ages, Ornithopter]
script:
  - {cast: Saga of Ages}
until: {turn: 5, step: main1}
expect:
  - always: {player: Ana, life: 23}
  - illegal: {cast: Ornithopter}
  - outcomes: 1
