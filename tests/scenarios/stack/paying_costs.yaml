id: copies/nothing-to-copy
title: With nothing to copy, no token is made
source: CR 111.12 example 1
tags: [cr-example]
cards:
  - name: Vat
    mana_cost: "{0}"
    type_line: Artifact
    oracle_text: "When this artifact enters, you may exile target creature card from your graveyard.\n{T}: Create a token that's a copy of the exiled card."
players:
  Ana:
    battlefield: [Vat]
script:
  - {activate: Vat}
expect:
  - never: {zone: battlefield, token: true}
  - outcomes: 1
---
id: interactions/life-for-a-confluence-is-paid-before
title: Life for a Confluence is paid before a Tomb's damage
source: CR 119.4
players:
  Ana: {life: 2, battlefield: [Ancient Tomb, Mana Confluence]}
expect: [{legal: {pay: '{3}'}}]
---
id: interactions/a-treasure-cannot-be-both-mana-and
title: A Treasure cannot be both mana and a sacrifice
source: CR 601.2h
players:
  Ana: {battlefield: [{token: Treasure}, Swamp], hand: [Deadly Dispute]}
expect: [{illegal: {cast: Deadly Dispute}}]
---
id: rare/life-cannot-be-paid
title: A player whose life total can't change cannot pay life
source: CR 119.8
players: {Ana: {battlefield: [Platinum Emperion, Greed], mana: "{B}"}}
expect: [{illegal: {activate: Greed}, because: ["119.8"]}]
---
id: report/pili-pala-untapped-drum
title: An untapped Pili-Pala can feed Springleaf Drum first and then untap to finish its own cost
source: https://github.com/magefree/mage/issues/8003
tags: ["601.2g", "601.2h", "602.2b", "605.3a", "107.6"]
players:
  Ana:
    battlefield: [Pili-Pala, Springleaf Drum, Forest]
  Nik: {}
script:
  - {activate: Pili-Pala, produces: "{U}"}
expect:
  - always:
      - {player: Ana, mana: "{U}"}
      - {card: Pili-Pala, tapped: false}
      - {card: Springleaf Drum, tapped: true}
      - {card: Forest, tapped: true}
  - outcomes: 1
---
id: report/umbral-mantle
title: The ability from Umbral Mantle untaps its wearer as a cost, before the bonus arrives
source: https://github.com/phase-rs/phase/pull/3467
tags: ["107.6", "602.2b"]
players:
  Ana:
    battlefield:
      - 3 Forest
      - {card: Grizzly Bears, tapped: true}
      - {card: Umbral Mantle, attached_to: Grizzly Bears}
  Nik: {}
script:
  - {activate: Grizzly Bears}
  - respond: true
    expect:
      - always: {card: Grizzly Bears, tapped: false, pt: 2/2}
expect:
  - always:
      - {card: Grizzly Bears, tapped: false, pt: 4/4}
      - {card: Forest, tapped: true, count: 3}
  - outcomes: 1
---
id: report/umbral-mantle-untapped
title: An untapped wearer of Umbral Mantle cannot pay the untap symbol
source: https://github.com/phase-rs/phase/pull/3467
tags: ["107.6", "118.3"]
players:
  Ana:
    battlefield:
      - 3 Forest
      - Grizzly Bears
      - {card: Umbral Mantle, attached_to: Grizzly Bears}
  Nik: {}
expect:
  - illegal: {activate: Grizzly Bears}
    because: ["107.6", "118.3", "601.2h", "701.26b"]
---
id: stack/the-cost-is-locked-in-before-its
title: The cost is locked in before its reducer is sacrificed
source: CR 601.2h example 1
tags: [cr-example]
players: {Ana: {battlefield: [Swamp, Thunderscape Familiar], hand: [Altar's Reap]}}
script: [{cast: Altar's Reap}]
expect: [{always: {zone: hand, player: Ana, count: 2}}, {outcomes: 1}]
---
id: stack/an-activation-cost-is-all-that-stands
title: An activation cost is all that stands before the colon
source: CR 602.1a example 1
tags: [cr-example]
cards: [{name: Slow Font, mana_cost: "{1}", type_line: Artifact, oracle_text: "{2}, {T}: You gain 1 life."}]
players: {Ana: {battlefield: [Slow Font, Forest, Island]}}
script: [{activate: Slow Font}]
expect: [{always: [{player: Ana, life: 21}, {zone: battlefield, tapped: true, count: 3}]}, {outcomes: 1}]
---
id: stack/a-named-object-must-fit-the-cost
title: An object named for a cost must be able to pay it
source: CR 118.3
players: {Ana: {battlefield: [Carrion Feeder, Forest, Grizzly Bears]}}
expect: [{legal: {activate: Carrion Feeder, using: [Grizzly Bears]}}, {illegal: {activate: Carrion Feeder, using: [Forest]}, because: ["118.3"]}]
