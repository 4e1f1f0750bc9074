# Cases for asp/keywords/bestow.lp. Model-labelled.
id: keywords/bestow/bestow-illegal-host
title: A bestowed Aura whose host gains protection from it comes off and is a creature
source: CR 702.103f
players: {Ana: {battlefield: [Grizzly Bears], hand: [Nyxborn Rollicker, Stave Off], mana: "{R}{R}{W}"}}
script: [{cast: Nyxborn Rollicker, with: [bestow]}, {cast: Stave Off}, {choose: red}]
expect: [{always: [{card: Nyxborn Rollicker, is: [creature], is_not: [Aura]}, {card: Grizzly Bears, pt: 2/2}]}, {outcomes: 1}]
---
id: keywords/bestow
title: A bestowed Aura becomes a creature when its host dies
source: CR 702.103f
players:
  Ana:
    hand: [Nyxborn Rollicker, Lightning Bolt]
    battlefield: [Grizzly Bears]
    mana: "{R}{R}{R}"
script:
  - {cast: Nyxborn Rollicker, with: [bestow]}
  - expect: [{always: [{card: Nyxborn Rollicker, is: [Aura], is_not: [creature]}, {card: Grizzly Bears, pt: 3/3}]}]
  - {cast: Lightning Bolt, targets: [Grizzly Bears]}
expect:
  - always: {card: Nyxborn Rollicker, pt: 1/1, is_not: [Aura]}
  - outcomes: 1
---
id: keywords/bestow-without-target
title: A bestowed spell without its target resolves as a creature
source: CR 702.103e
players:
  Ana:
    hand: [Nyxborn Rollicker, Shock]
    battlefield: [Grizzly Bears]
    mana: "{R}{R}{R}"
script:
  - {cast: Nyxborn Rollicker, with: [bestow]}
  - {cast: Shock, targets: [Grizzly Bears], respond: true}
expect:
  - always: {card: Nyxborn Rollicker, pt: 1/1, is: [creature]}
  - outcomes: 1
---
id: rare/bestow-falls-off
title: A bestowed Aura whose host gains protection becomes a creature
source: CR 702.103f
cards: [{name: Pale Ward, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature gains protection from white until end of turn.}]
players: {Ana: {battlefield: [Grizzly Bears], hand: [Nyxborn Shieldmate, Pale Ward], mana: {W: 3}}}
script: [{cast: Nyxborn Shieldmate, with: [bestow]}, {cast: Pale Ward}]
expect: [{always: [{card: Nyxborn Shieldmate, is: [Creature], pt: 1/2}, {card: Grizzly Bears, pt: 2/2}]}, {outcomes: 1}]
---
id: keywords/bestow/ends-at-once
title: A bestowed Aura is a creature as soon as its host leaves, before the next instruction
source: CR 702.103f, 701.3d
cards:
  - {name: Lift and Drop, mana_cost: "{U}", type_line: Instant, oracle_text: "Return target creature to its owner's hand. Each opponent sacrifices a creature of their choice."}
players:
  Ana: {mana: {R: 2}, battlefield: [Hill Giant], hand: [Nyxborn Rollicker]}
  Nik: {battlefield: [Island], hand: [Lift and Drop]}
script:
  - {cast: Nyxborn Rollicker, with: [bestow], targets: [Hill Giant]}
  - {cast: Lift and Drop, by: Nik, targets: [Hill Giant]}
expect: [{always: {card: Nyxborn Rollicker, zone: graveyard}}, {outcomes: 1}]
---
id: keywords/bestow/counted-after-a-sweep
title: It survives what destroys all creatures, and the next instruction counts it as one
source: CR 702.103f
cards:
  - {name: Sweep and Count, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Destroy all creatures. You gain 1 life for each creature you control."}
players: {Ana: {mana: {R: 2}, battlefield: [Hill Giant], hand: [Nyxborn Rollicker, Sweep and Count]}}
script: [{cast: Nyxborn Rollicker, with: [bestow], targets: [Hill Giant]}, {cast: Sweep and Count}]
expect: [{always: [{card: Nyxborn Rollicker, is: [creature], is_not: [Aura]}, {player: Ana, life: 21}]}, {outcomes: 1}]
