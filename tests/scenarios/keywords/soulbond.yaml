# Cases for asp/keywords/soulbond.lp. Model-labelled.
id: keywords/soulbond/soulbond-with-a-later-creature
title: A creature with soulbond may pair with one that enters later, and with no second one
source: CR 702.95a
tags: [outcomes says Silverblade Paladin is paired with Ornithopter]
players: {Ana: {battlefield: [Silverblade Paladin], hand: [Ornithopter, Memnite]}}
script: [{cast: Ornithopter}, {choose: true}, {cast: Memnite}]
expect: [{always: [{card: Ornithopter, has: [double strike]}, {card: Memnite, lacks: [double strike]}]}, {outcomes: 1}]
---
id: keywords/soulbond/pair-ends-with-control
title: A pair ends when one of the two changes hands, before lethal damage is checked
source: CR 702.95e
cards: [{name: Seize, mana_cost: "{0}", type_line: Instant, oracle_text: Gain control of target creature.}]
players: {Ana: {battlefield: [Trusted Forcemage], hand: [Memnite]}, Nik: {hand: [Shock, Seize], mana: {R: 1}}}
script: [{cast: Memnite}, {choose: true}, {cast: Shock, targets: [Trusted Forcemage]}, {cast: Seize, targets: [Memnite]}]
expect: [{always: [{card: Memnite, pt: 1/1, player: Nik}, {card: Trusted Forcemage, zone: graveyard}]}, {outcomes: 1}]
---
id: keywords/soulbond/pair-ends-with-type
title: A pair ends when one of the two stops being a creature
source: CR 702.95e
players: {Ana: {battlefield: [Trusted Forcemage], hand: [Rabbit Battery], mana: {R: 2}}}
script: [{cast: Rabbit Battery}, {choose: true}, {expect: [{always: {card: Trusted Forcemage, pt: 3/3}}]}, {activate: Rabbit Battery}]
expect: [{always: {card: Trusted Forcemage, pt: 3/3, has: [haste]}}, {outcomes: 1}]
---
id: keywords/soulbond
title: A pair ends when one of them leaves
source: CR 702.95e
players:
  Ana:
    battlefield: [Grizzly Bears, Island]
    hand: [Silverblade Paladin, Unsummon]
    mana: "{W}{W}{W}"
script:
  - {cast: Silverblade Paladin, pay: []}
  - {choose: Grizzly Bears}
  - expect: [{always: [{card: Grizzly Bears, has: [double strike]}]}]
  - {cast: Unsummon, targets: [Grizzly Bears]}
expect:
  - always: {card: Silverblade Paladin, lacks: [double strike]}
  - outcomes: 1
