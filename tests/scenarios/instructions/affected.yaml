id: instructions/affected/entering-is-left-out
title: A creature that is about to enter is not among "each creature you control"
source: CR 614.12
cards: [{name: Rally Ox, mana_cost: "{G}", type_line: Creature — Ox, power: "1", toughness: "1", oracle_text: "As this creature enters, put a +1/+1 counter on each creature you control."}]
players: {Ana: {battlefield: [Grizzly Bears], hand: [Rally Ox], mana: "{G}"}}
script: [{cast: Rally Ox}]
expect: [{always: [{card: Grizzly Bears, pt: 3/3}, {card: Rally Ox, pt: 1/1}]}, {outcomes: 1}]
---
id: instructions/affected/counters-on-the-exiled-card
title: An effect can put counters on the card that it has just exiled
source: CR 400.7j
cards: [{name: Shelve, mana_cost: "{W}", type_line: Sorcery, oracle_text: Exile target creature with two time counters on it.}]
players: {Ana: {hand: [Shelve], mana: "{W}"}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Shelve}]
expect: [{always: {card: Grizzly Bears, zone: exile, counters: {time: 2}}}, {outcomes: 1}]
---
id: instructions/affected/pay-with-the-card-that-died
title: A creature's card can be exiled to pay for its own dies trigger
source: CR 400.7e, 118.12
cards: [{name: Pale Ox, type_line: Creature — Ox, power: "1", toughness: "1", oracle_text: "When this creature dies, you may exile it. If you do, you gain 3 life."}]
players: {Ana: {battlefield: [Pale Ox], hand: [Shock], mana: "{R}"}}
script: [{cast: Shock, targets: [Pale Ox]}]
expect: [{possible: [{card: Pale Ox, zone: exile}, {player: Ana, life: 23}]}, {outcomes: 2}]
---
id: instructions/affected/nothing-to-pay-with
title: An unattached Equipment can't pay a cost that taps the equipped creature
source: CR 118.3
cards: [{name: Prod, type_line: Artifact — Equipment, oracle_text: "Tap equipped creature: You gain 1 life."}]
players: {Ana: {battlefield: [Prod, Grizzly Bears]}}
expect: [{illegal: {activate: Prod}, because: [118.3]}, {outcomes: 1}]
---
id: instructions/affected/none-of-x
title: A cost of sacrificing X creatures is paid with none when X is 0
source: CR 107.3a, 118.3
cards: [{name: Bone Altar, type_line: Artifact, oracle_text: "{T}, Sacrifice X creatures: You gain 1 life."}]
players: {Ana: {battlefield: [Bone Altar]}}
script: [{activate: Bone Altar, x: 0}]
expect: [{always: {player: Ana, life: 21}}, {outcomes: 1}]
---
id: sarulf-blinked-in-response
title: The old trigger cannot spend a counter on the Sarulf that came back from exile
tags: [founding, "400.7", "608.2h"]
rulings: ["0f28045e2551"]
players:
  Ana:
    battlefield:
      - Plains
      - Forest
      - card: Sarulf, Realm Eater
        counters: {+1/+1: 2}
    hand: [Cloudshift, Battlegrowth]
  Nik:
    battlefield: [Savannah Lions, Ornithopter]
turn: {number: 3, player: Ana, before: upkeep}
script:
  - {cast: Cloudshift, targets: [Sarulf], respond: true}
  - {resolve: 1}
  - {cast: Battlegrowth, targets: [Sarulf], respond: true}
expect:
  - always:
      - {card: Sarulf, counters: {+1/+1: 1}}
      - {zone: exile, count: 0}
  - outcomes: 1
---
id: gaps/triggers/one-creature-in-two-roles
title: A Vehicle that must attack with a Human is itself the only Human
source: CR 603.2
tags: ["check says unsupported: the rules do not cover this case"]
players: {Ana: {battlefield: ["Goldbug, Scrappy Scout", Maskwood Nexus]}, Nik: {}}
script: [{attack: ["Goldbug, Scrappy Scout"]}]
expect: [{always: {player: Nik, life: 19}}]
