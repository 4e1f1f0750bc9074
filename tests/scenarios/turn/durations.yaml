title: A delayed destruction finds its object though it is no longer a creature
source: CR 700.7 example 1
tags: [cr-example]
cards:
  - {name: Last Hurrah, mana_cost: "{R}", type_line: Instant, oracle_text: Target creature gets +2/+2 until end of turn. Destroy that creature at the beginning of the next end step.}
players:
  Ana: {mana: {R: 3}, hand: [Last Hurrah], battlefield: [Jade Statue]}
turn: {step: begin_combat}
script:
  - {activate: Jade Statue}
  - {cast: Last Hurrah}
until: end
expect:
  - always: {card: Jade Statue, zone: graveyard}
  - outcomes: 1
---
title: An airbent card can be cast for two
cards:
  - {name: Updraft Trick, mana_cost: "{W}", type_line: Instant, oracle_text: Airbend target creature.}
players:
  Ana: {mana: {W: 3}, hand: [Updraft Trick], battlefield: [{card: Craw Wurm, tapped: true}]}
script:
  - {cast: Updraft Trick}
  - {cast: Craw Wurm}
expect:
  - always: {card: Craw Wurm, tapped: false}
  - outcomes: 1
---
id: rare/their-next-untap
title: Creatures held for a player's next untap step untap in the one after
source: CR 502.3
players: {Ana: {hand: [Misstep], mana: {U: 2}}, Nik: {battlefield: [{card: Grizzly Bears, tapped: true}]}}
script: [{cast: Misstep, targets: [Nik]}, {expect: [{always: {card: Grizzly Bears, tapped: true}}], at: {turn: 2, step: upkeep}}]
until: {turn: 4, step: upkeep}
expect: [{always: {card: Grizzly Bears, tapped: false}}, {outcomes: 1}]
---
id: later-untap-step-covers-new-arrivals
players:
  Ana: {battlefield: [2 Island], hand: [Misstep]}
  Nik: {battlefield: [2 Swamp], graveyard: [Reassembling Skeleton]}
script:
  - {cast: Misstep, targets: [Nik]}
  - {activate: Reassembling Skeleton}
  - at: {turn: 2, step: upkeep}
    expect:
      - always: [{card: Reassembling Skeleton, tapped: true}, {card: Swamp, tapped: false, count: 2}]
until: {turn: 4, step: upkeep}
expect:
  - always: {card: Reassembling Skeleton, tapped: false}
  - outcomes: 1
---
id: turn-until-your-next-turn
cards:
  - {name: Long Vigor, mana_cost: "{0}", type_line: Instant, oracle_text: "Until your next turn, target creature gets +2/+2."}
players:
  Ana: {battlefield: [Grizzly Bears], hand: [Long Vigor]}
script:
  - {cast: Long Vigor}
  - at: {turn: 2, step: end}
    expect:
      - always: {card: Grizzly Bears, pt: 4/4}
until: {turn: 3, step: upkeep}
expect:
  - always: {card: Grizzly Bears, pt: 2/2}
  - outcomes: 1
---
id: turn-for-as-long-as
players:
  Ana: {battlefield: [4 Island, Mountain], hand: [Sower of Temptation, Shock]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {cast: Sower of Temptation, pay: [4 Island]}
  - {choose: Hill Giant}
  - expect:
      - always: {card: Hill Giant, player: Ana}
  - {cast: Shock, targets: [Sower of Temptation]}
expect:
  - always: {card: Hill Giant, player: Nik}
  - outcomes: 1
---
id: two-headed-half-your-life
tags: [cr-example]
source: CR 810.9a example 3
variant: two-headed-giant
teams: [[Ana, Bo], [Nik, Eve]]
players:
  Ana: {life: 11, battlefield: [Lurking Evil]}
  Bo: {}
  Nik: {}
  Eve: {}
script:
  - {activate: Lurking Evil}
expect:
  - always: [{player: Bo, life: 5}, {card: Lurking Evil, pt: 4/4}]
  - outcomes: 1
