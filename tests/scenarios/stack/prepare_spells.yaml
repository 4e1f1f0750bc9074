title: A creature enters prepared, and casting the copy unprepares it
players: {Ana: {mana: {R: 4}, hand: [Goblin Glasswright]}}
script:
  - {cast: Goblin Glasswright}
  - {expect: [{always: [{card: Goblin Glasswright, prepared: true}, {card: Craft with Pride, zone: exile, count: 1}]}]}
  - {cast: Craft with Pride}
expect:
  - always: [{card: Goblin Glasswright, prepared: false}, {card: Treasure, count: 1}]
  - always: [{zone: exile, count: 0}, {zone: graveyard, count: 0}]
  - illegal: {cast: Craft with Pride}
  - outcomes: 1
---
title: The card cannot be cast as its prepare spell
players: {Ana: {mana: {R: 2}, hand: [Goblin Glasswright]}}
expect: [{illegal: {cast: Craft with Pride}}]
---
title: The copy goes when the permanent does
players: {Ana: {mana: {R: 1}, hand: [Lightning Bolt], battlefield: [{card: Goblin Glasswright, prepared: true}]}}
script: [{cast: Lightning Bolt, targets: [Goblin Glasswright]}]
expect: [{always: {zone: exile, count: 0}}, {outcomes: 1}]
---
title: Only the permanent's present controller may cast the copy
players:
  Ana: {mana: {R: 4}, hand: [Act of Treason]}
  Nik: {mana: {R: 3}, battlefield: [{card: Blazing Firesinger, prepared: true}]}
script: [{cast: Act of Treason}, {resolve: all}]
expect: [{illegal: {cast: Seething Song, by: Nik}, because: ["601.3"]}]
---
title: Only a creature with a prepare spell becomes prepared, and only once
source: Skycoach Waypoint
players: {Ana: {mana: {C: 3}, battlefield: [Skycoach Waypoint, Grizzly Bears, {card: Goblin Glasswright, prepared: true}]}}
script: [{activate: Skycoach Waypoint, ability: 2}]
expect: [{always: [{zone: exile, count: 1}, {card: Grizzly Bears, prepared: false}]}, {outcomes: 1}]
---
title: A token copy enters prepared, with a prepare spell that ignores the copy's exceptions
players: {Ana: {mana: {G: 2, U: 1}, hand: [Croaking Counterpart], battlefield: [Goblin Glasswright]}}
script: [{cast: Croaking Counterpart}]
expect: [{always: [{zone: exile, count: 1}, {zone: exile, is: [red, sorcery], is_not: green}]}, {outcomes: 1}]
---
title: A permanent that phases in prepared gets a new copy
turn: {before: untap}
players: {Ana: {battlefield: [{card: Goblin Glasswright, prepared: true, phased_out: true}]}}
until: upkeep
expect: [{always: {card: Craft with Pride, zone: exile, count: 1}}, {outcomes: 1}]
---
title: Becoming unprepared takes the copy away
source: Biblioplex Tomekeeper
players: {Ana: {mana: {C: 4}, hand: [Biblioplex Tomekeeper], battlefield: [{card: Goblin Glasswright, prepared: true}]}}
script: [{cast: Biblioplex Tomekeeper}]
expect: [{possible: [{zone: exile, count: 0}, {card: Goblin Glasswright, prepared: false}]}, {outcomes: 2}]
