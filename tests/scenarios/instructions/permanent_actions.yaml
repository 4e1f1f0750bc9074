id: instructions/permanent_actions/monstrous
title: A creature becomes monstrous once, which triggers abilities
source: CR 701.37a
cards:
  - name: Fen Hydra
    type_line: Creature — Hydra
    power: "1"
    toughness: "1"
    oracle_text: |-
      {X}{G}: Monstrosity X.
      When this creature becomes monstrous, you gain 2 life.
      As long as this creature is monstrous, it has trample.
players: {Ana: {battlefield: [Fen Hydra], mana: {G: 5}}}
script: [{activate: Fen Hydra, x: 2}, {activate: Fen Hydra, x: 1}]
expect: [{always: [{card: Fen Hydra, pt: 3/3, has: [trample]}, {player: Ana, life: 22}]}, {outcomes: 1}]
---
id: instructions/permanent_actions/suspect
title: A suspected creature has menace and can't block
source: CR 701.60c
cards: [{name: Accuse, mana_cost: "{B}", type_line: Instant, oracle_text: Suspect target creature.}]
players: {Ana: {battlefield: [Hill Giant], hand: [Accuse], mana: "{B}"}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Accuse, targets: [Grizzly Bears]}, {attack: [Hill Giant]}, {block: any}]
expect: [{always: [{card: Grizzly Bears, has: [menace]}, {player: Nik, life: 17}]}, {outcomes: 1}]
---
id: instructions/permanent_actions/several-explore
title: Several creatures explore once each, in the order that their controller picks
source: CR 701.44d
cards:
  - {name: Expedition, mana_cost: "{G}", type_line: Sorcery, oracle_text: Each creature you control explores.}
  - {name: Field Notes, type_line: Artifact, oracle_text: "Whenever a creature you control explores, you gain 1 life."}
players: {Ana: {battlefield: [Grizzly Bears, Hill Giant, Field Notes], hand: [Expedition], mana: "{G}", library: [Forest, Shock]}}
script: [{choose: Hill Giant}, {cast: Expedition}]
expect: [{always: [{card: Grizzly Bears, pt: 3/3}, {card: Hill Giant, pt: 3/3}, {card: Forest, zone: hand}, {player: Ana, life: 22}]}, {outcomes: 2}]
---
id: instructions/permanent_actions/another-connives
title: The controller of a conniving creature draws, discards and puts the counter
source: CR 701.50a
cards:
  - {name: Tempt, mana_cost: "{U}", type_line: Sorcery, oracle_text: Target creature connives. Put a +1/+1 counter on it.}
  - name: Ledger
    type_line: Artifact
    oracle_text: |-
      Whenever a creature you control connives, you gain 1 life.
      Whenever you put one or more +1/+1 counters on a creature, you gain 2 life.
players: {Ana: {hand: [Tempt], mana: "{U}"}, Nik: {battlefield: [Grizzly Bears, Ledger], library: [Shock]}}
script: [{cast: Tempt}]
expect: [{always: [{card: Grizzly Bears, pt: 4/4}, {card: Shock, zone: graveyard}, {player: Nik, life: 23}]}, {outcomes: 1}]
---
id: instructions/permanent_actions/endure
title: Enduring gives counters or a Spirit
source: CR 701.63a
players: {Ana: {hand: [Fortress Kin-Guard], mana: {W: 2}}}
script: [{cast: Fortress Kin-Guard}]
tags: ["outcomes says Ana picks an option"]
expect: [{possible: {card: Fortress Kin-Guard, pt: 2/3}}, {possible: {card: Spirit, pt: 1/1, is: [white]}}, {outcomes: 2}]
---
id: instructions/permanent_actions/earthbend
title: An earthbent land is a creature with haste, and comes back tapped when it dies
source: CR 701.66a
cards: [{name: Raise Earth, mana_cost: "{G}", type_line: Sorcery, oracle_text: Earthbend 2.}]
players: {Ana: {battlefield: [Plains], hand: [Raise Earth, Shock], mana: "{G}{R}"}}
script: [{cast: Raise Earth}, {resolve: all}, {expect: [{always: {card: Plains, pt: 2/2, has: [haste]}}]}, {cast: Shock, targets: [Plains]}]
expect: [{always: {card: Plains, tapped: true, is_not: [Creature]}}, {outcomes: 1}]
---
id: instructions/permanent_actions/connive-twice
title: A second connive counts only the card discarded for it
source: CR 701.50a
cards: [{name: Plot Twice, mana_cost: "{U}", type_line: Sorcery, oracle_text: Target creature connives. It connives.}]
players: {Ana: {battlefield: [Grizzly Bears], hand: [Plot Twice], mana: "{U}", library: [Shock, Forest]}}
script: [{cast: Plot Twice}]
expect: [{always: [{card: Grizzly Bears, pt: 3/3}, {card: Forest, zone: graveyard}]}, {outcomes: 1}]
---
title: Exploring a nonland card gives a counter and a choice
players:
  Ana: {mana: {G: 2}, hand: [Merfolk Branchwalker], library: [Shock, Forest]}
script:
  - {cast: Merfolk Branchwalker}
expect:
  - always: {card: Merfolk Branchwalker, pt: 3/2}
  - possible: {card: Shock, zone: graveyard}
  - outcomes: 2
---
title: Exploring a land takes it
players:
  Ana: {mana: {G: 2}, hand: [Merfolk Branchwalker], library: [Forest, Shock]}
script:
  - {cast: Merfolk Branchwalker}
expect:
  - always: [{card: Merfolk Branchwalker, pt: 2/1}, {card: Forest, zone: hand}]
  - outcomes: 1
---
title: Conniving gives a counter only for a nonland card
players:
  Ana: {mana: {W: 2}, hand: [Raffine's Informant, Forest], library: [Shock]}
script:
  - {cast: Raffine's Informant}
expect:
  - possible: [{card: Raffine's Informant, pt: 3/2}, {card: Shock, zone: graveyard}]
  - possible: [{card: Raffine's Informant, pt: 2/1}, {card: Forest, zone: graveyard}]
  - outcomes: 2
---
title: Monstrosity works once
players:
  Ana: {mana: {G: 14}, battlefield: [Nessian Asp]}
script:
  - {activate: Nessian Asp}
  - {activate: Nessian Asp}
expect:
  - always: {card: Nessian Asp, counters: {+1/+1: 4}}
  - outcomes: 1
---
title: Adapting needs a creature without counters
players:
  Ana: {mana: {G: 8, U: 2}, battlefield: [Aeromunculus]}
script:
  - {activate: Aeromunculus}
  - {activate: Aeromunculus}
expect:
  - always: {card: Aeromunculus, counters: {+1/+1: 1}}
---
id: families/x-of-monstrosity
title: An ability that triggers on becoming monstrous has the X of the monstrosity
source: CR 701.37c
players: {Ana: {battlefield: [Hydra Broodmaster], mana: {G: 5}}}
script: [{activate: Hydra Broodmaster, x: 2}]
expect: [{always: {zone: battlefield, token: true, pt: 2/2, count: 2}}, {outcomes: 1}]
---
id: instructions/permanent_actions/explores-while-phased-out
title: A permanent that has phased out explores as it last was
source: CR 701.44c
players: {Ana: {hand: [Merfolk Branchwalker, Slip Out the Back], mana: {G: 2, U: 1}, library: [Forest, Island]}}
script: [{cast: Merfolk Branchwalker}, {resolve: 1}, {cast: Slip Out the Back, respond: true}]
expect: [{always: {card: Forest, zone: hand}}]
---
id: instructions/asking-whether-it-is-suspected
title: The first use suspects the creature, and the second sees that
source: CR 701.60b
players: {Ana: {battlefield: [Repeat Offender], mana: {B: 6}}}
script: [{activate: Repeat Offender}, {activate: Repeat Offender}]
expect: [{always: {card: Repeat Offender, has: menace, counters: {+1/+1: 1}}}, {outcomes: 1}]
---
id: instructions/permanent_actions/no-longer-suspected
title: Menace goes with the suspicion
source: Absolving Lammasu
players: {Ana: {hand: [Absolving Lammasu, Person of Interest], mana: {W: 5}, battlefield: [4 Mountain]}}
script: [{cast: Person of Interest, pay: [Mountain, Mountain, Mountain, Mountain]}, {cast: Absolving Lammasu}]
expect: [{always: {card: Person of Interest, lacks: menace}}, {outcomes: 1}]
