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
---
id: turn/durations/untapped-in-response
title: Untapping and retapping Rubinia in response wins only the second creature
source: CR 611.2b
rulings: [640deda06160]
players:
  Ana: {battlefield: [Rubinia Soulsinger], mana: "{G}", hand: [Vitalize]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {activate: Rubinia Soulsinger, targets: [Grizzly Bears]}
  - {cast: Vitalize, respond: true}
  - {resolve: 1}
  - {activate: Rubinia Soulsinger, targets: [Hill Giant], respond: true}
expect: [{always: [{card: Grizzly Bears, player: Nik}, {card: Hill Giant, player: Ana}]}, {outcomes: 1}]
---
id: turn/durations/ended-within-one-response
title: The duration ends even if one spell both untaps and taps the source
source: CR 611.2b
cards:
  - {name: Flinch, type_line: Instant, mana_cost: "{0}", oracle_text: Untap target creature. Tap it.}
players:
  Ana: {battlefield: [Rubinia Soulsinger]}
  Nik: {battlefield: [Grizzly Bears], hand: [Flinch]}
script: [{activate: Rubinia Soulsinger, targets: [Grizzly Bears]}, {cast: Flinch, targets: [Rubinia Soulsinger], respond: true}]
expect: [{always: {card: Grizzly Bears, player: Nik}}, {outcomes: 1}]
---
id: turn/durations/control-lost-and-regained
title: A triggered ability does nothing if control of its source was lost and regained while it waited
source: CR 611.2b
cards:
  - {name: Snatch, type_line: Instant, mana_cost: "{0}", oracle_text: Gain control of target creature.}
players:
  Ana: {mana: {U: 4}, hand: [Master Thief, {card: Snatch, id: back}]}
  Nik: {battlefield: [Sol Ring], hand: [{card: Snatch, id: away}]}
script: [{cast: Master Thief}, {resolve: 1}, {cast: away, respond: true}, {resolve: 1}, {cast: back, respond: true}]
expect: [{always: [{card: Sol Ring, player: Nik}, {card: Master Thief, player: Ana}]}, {outcomes: 1}]
---
id: turn/durations/begins-again-in-resolution
title: A duration that has ended may begin again during the resolution
source: CR 611.2b
cards:
  - {name: Sleepy Captor, type_line: Creature, power: 1, toughness: 1, oracle_text: "{T}: Tap this creature. Gain control of target creature for as long as this creature remains tapped."}
players:
  Ana: {battlefield: [Sleepy Captor], mana: "{G}", hand: [Vitalize]}
  Nik: {battlefield: [Grizzly Bears]}
script: [{activate: Sleepy Captor, targets: [Grizzly Bears]}, {cast: Vitalize, respond: true}]
expect: [{always: {card: Grizzly Bears, player: Ana}}, {outcomes: 1}]
---
id: turn/durations/begins-late
title: One that first begins while the ability waits has not ended
source: CR 611.2b
cards:
  - {name: Idle Captor, type_line: Creature, power: 1, toughness: 1, oracle_text: "{0}: Gain control of target creature for as long as this creature remains tapped."}
  - {name: Nod, type_line: Instant, mana_cost: "{0}", oracle_text: Tap target creature.}
players:
  Ana: {battlefield: [Idle Captor], hand: [Nod]}
  Nik: {battlefield: [Grizzly Bears]}
script: [{activate: Idle Captor, targets: [Grizzly Bears]}, {cast: Nod, targets: [Idle Captor], respond: true}]
expect: [{always: {card: Grizzly Bears, player: Ana}}, {outcomes: 1}]
---
title: An effect lasts through the opponent's turn and ends as your upkeep begins
source: Xenic Poltergeist
players: {Ana: {battlefield: [Xenic Poltergeist, Sol Ring]}, Nik: {library: [Forest]}}
script:
  - {activate: Xenic Poltergeist, targets: [Sol Ring]}
  - {expect: [{always: {card: Sol Ring, pt: 1/1}}], at: {turn: 2, step: end}}
until: {turn: 3, step: upkeep}
expect: [{always: {card: Sol Ring, is_not: creature}}]
