id: stack/announcing/illegal-targets
title: Each target must fit, and be a different one for the same word
source: CR 601.2c
players: {Ana: {battlefield: [Grizzly Bears, Hill Giant], hand: [Symbiosis, Shock, Sol Ring], mana: {G: 2, R: 1}}, Nik: {battlefield: [Forest]}}
expect:
  - {illegal: {cast: Symbiosis, targets: [Grizzly Bears, Grizzly Bears]}, because: ["115.3"]}
  - {illegal: {cast: Shock, targets: [Forest]}, because: ["601.2c"]}
  - {illegal: {cast: Shock, targets: [Nik], modes: [1]}, because: ["700.2"]}
  - {illegal: {cast: Sol Ring, targets: [Nik]}, because: ["601.2c"]}
  - outcomes: 1
---
id: stack/announcing/only-hexproof-targets
title: A spell can't be cast if all that it could target has hexproof
source: CR 702.11b
players: {Ana: {hand: [Murder], mana: {B: 3}}, Nik: {battlefield: [Gladecover Scout]}}
expect: [{illegal: {cast: Murder}, because: ["702.11b"]}, {outcomes: 1}]
---
id: stack/announcing/targeted-once
title: A creature that one spell targets several times becomes its target once
source: CR 115.3
players: {Ana: {battlefield: [Phantasmal Bear], hand: [Seeds of Strength], mana: {G: 1, W: 1}}}
script: [{cast: Seeds of Strength}]
expect: [{always: {triggered: Phantasmal Bear, count: 1}}, {outcomes: 1}]
---
id: stack/announcing/division
title: Each target gets at least 1 of what is divided, and the shares add up
source: CR 601.2d
cards: [{name: Forked Blaze, mana_cost: "{X}{R}{R}", type_line: Sorcery, oracle_text: Forked Blaze deals X damage divided as you choose among one or two targets.}]
players: {Ana: {hand: [Forked Blaze], mana: {R: 5}}, Nik: {battlefield: [Hill Giant]}}
script:
  - expect:
      - {illegal: {cast: Forked Blaze, x: 1, targets: [Nik, Hill Giant]}, because: ["601.2d"]}
      - {illegal: {cast: Forked Blaze, x: 3, targets: [Nik, Hill Giant], divide: [2, 2]}, because: ["601.2d"]}
  - {cast: Forked Blaze, x: 3, targets: [Nik, Hill Giant], divide: [2, 1]}
expect: [{always: [{player: Nik, life: 18}, {card: Hill Giant, damage: 1}]}, {outcomes: 1}]
tags: ["outcomes says Nik is given 2 of the division (CR 601.2d)"]
---
id: stack/announcing/related-targets
title: Targets from a single graveyard can't be in two
source: CR 601.2c
players: {Ana: {hand: [Rats' Feast], graveyard: [Shock], mana: {B: 3}}, Nik: {graveyard: [Opt, Forest]}}
script: [{cast: Rats' Feast, x: 2}]
expect: [{always: [{card: Shock, zone: graveyard}, {zone: exile, count: 2}]}, {outcomes: 1}]
---
id: stack/announcing/mode-with-cost
title: A mode's own cost is paid if that mode is chosen
source: CR 700.2h
players: {Ana: {hand: [Explosive Derailment], mana: {R: 3}}, Nik: {battlefield: [Hill Giant, Sol Ring]}}
script: [{cast: Explosive Derailment}]
expect: [{always: [{player: Ana, mana: ""}, {zone: graveyard, player: Nik, count: 1}]}, {outcomes: 2}]
---
id: stack/announcing/chosen-target
title: The caster chooses the target
source: CR 601.2c
players: {Ana: {hand: [Shock], mana: {R: 1}}, Nik: {}}
script: [{choose: Nik}, {cast: Shock}]
expect: [{always: {player: Nik, life: 18}}, {outcomes: 1}]
tags: ["outcomes says Ana casts Shock (CR 601.2i)"]
---
id: stack/announcing/crime
title: To target an opponent is a crime, once for each spell, and to target oneself is none
source: CR 700.13
cards: [{name: Lookout, type_line: Enchantment, oracle_text: "Whenever you commit a crime, you gain 1 life."}]
players: {Ana: {battlefield: [Lookout], hand: [Shock, Lava Spike, Seeds of Strength], mana: {R: 2, G: 1, W: 1}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Shock, targets: [Ana]}, {cast: Lava Spike, targets: [Nik]}, {cast: Seeds of Strength}]
expect: [{always: {triggered: Lookout, count: 2}}, {outcomes: 1}]
