id: script-waits-for-the-stack
title: A step waits for the stack to empty
players:
  Ana: {battlefield: [Mountain], hand: [Shock]}
  Nik: {battlefield: [Forest, Grizzly Bears], hand: [Giant Growth]}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
  - {cast: Giant Growth, targets: [Grizzly Bears]}
expect:
  - script: illegal
---
id: script-responds
title: A response does not wait, and the card's holder is the one who acts
players:
  Ana: {battlefield: [Mountain], hand: [Shock]}
  Nik: {battlefield: [Forest, Grizzly Bears], hand: [Giant Growth]}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
  - {cast: Giant Growth, targets: [Grizzly Bears], respond: true}
  - {resolve: 1}
  - respond: true
    expect:
      - always: [{card: Shock, zone: stack}, {card: Grizzly Bears, pt: 5/5, damage: 0}]
expect:
  - always: {card: Grizzly Bears, pt: 5/5, damage: 2}
  - outcomes: 1
---
id: script-responds-when-legal
title: A response comes at the first moment at which it is legal
players:
  Ana: {battlefield: [2 Forest, Mountain], hand: [Grizzly Bears, Shock]}
script:
  - {cast: Grizzly Bears, pay: [2 Forest]}
  - {cast: Shock, targets: [Grizzly Bears], respond: true}
expect:
  - always: {card: Grizzly Bears, zone: graveyard}
---
id: script-each-holder-is-a-branch
title: A name that fits cards of both players is a branch for each
players:
  Ana: {battlefield: [Mountain], hand: [Shock]}
  Nik: {battlefield: [Mountain], hand: [Shock]}
script:
  - {cast: Shock, targets: [Ana]}
expect:
  - possible: {card: Shock, zone: graveyard, player: Ana}
  - possible: {card: Shock, zone: graveyard, player: Nik}
  - outcomes: 2
---
id: script-like-objects-are-one-outcome
title: Like targets give one outcome, and an id does not tell outcomes apart
players:
  Ana: {battlefield: [Mountain], hand: [Shock]}
  Nik: {battlefield: [2 Grizzly Bears, {card: Grizzly Bears, id: third}, {card: Grizzly Bears, tapped: true}]}
script:
  - {cast: Shock, targets: [grizz]}
expect:
  - possible: {card: third, zone: graveyard}
  - outcomes: 2
---
id: script-midway-counts-only-complete-branches
title: An expectation in a script ignores the branches that are dropped later
players:
  Ana: {battlefield: [Mountain, Forest, Grizzly Bears], hand: [Shock, Giant Growth]}
script:
  - {cast: Shock}
  - expect:
      - always: {card: Grizzly Bears}
      - outcomes: 2
  - {cast: Giant Growth}
---
id: script-game-ends
title: Play ends with the game
players:
  Ana: {battlefield: [Mountain], hand: [Shock]}
  Nik: {life: 2}
script:
  - {cast: Shock, targets: [Nik]}
until: {turn: 5, step: end}
expect:
  - always: [{player: Ana, result: won}, {player: Nik, result: lost}]
  - illegal: {activate: Mountain}
---
id: script-pending-effects-tell-outcomes-apart
title: Outcomes that differ only in an effect that will end are different
players:
  Ana: {battlefield: [Island, Wind Drake, Air Elemental], hand: [Jump]}
script:
  - {cast: Jump}
expect:
  - outcomes: 2
---
id: script-chosen-player-and-word
title: A position can say which player or word was chosen
players:
  Ana:
    battlefield: [{card: Sewer Nemesis, chosen: nik}, {card: Outpost Siege, chosen: Dragons}, Mountain, Grizzly Bears]
    hand: [Shock]
  Nik: {graveyard: [3 Forest]}
script: [{cast: Shock, targets: [Grizzly Bears]}]
expect:
  - always: {card: Sewer Nemesis, pt: 3/3}
  - possible: {player: Nik, life: 19}
