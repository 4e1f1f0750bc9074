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
