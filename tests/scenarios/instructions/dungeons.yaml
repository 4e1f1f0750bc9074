title: The first venture starts any dungeon but Undercity
source: CR 701.49a
players: {Ana: {mana: {W: 4}, hand: [Veteran Dungeoneer]}, Nik: {}}
script: [{cast: Veteran Dungeoneer}]
expect:
  - possible: {player: Ana, room: Cave Entrance, life: 20}
  - possible: {player: Ana, room: Yawning Portal, life: 21}
  - possible: [{player: Ana, room: Trapped Entry, life: 19}, {player: Nik, life: 19}]
  - outcomes: 3
---
title: A script names the next room
source: CR 701.49b
players: {Ana: {room: Cave Entrance, mana: {W: 4}, hand: [Veteran Dungeoneer]}, Nik: {}}
script: [{cast: Veteran Dungeoneer}, {choose: Goblin Lair}]
expect: [{always: [{player: Ana, room: Goblin Lair}, {card: Goblin Token, pt: 1/1}]}, {outcomes: 1}]
---
title: The last room resolves, and then the dungeon is completed
source: CR 704.5t
players:
  Ana: {room: Dark Pool, mana: {W: 4}, hand: [Veteran Dungeoneer], battlefield: [Gloom Stalker], graveyard: [Dungeon Crawler]}
  Nik: {}
script:
  - {cast: Veteran Dungeoneer}
  - {resolve: 2}
  - {expect: [{always: [{player: Ana, room: Temple of Dumathoin}, {card: Gloom Stalker, lacks: double strike}]}], respond: true}
  - {choose: true}
expect:
  - always:
      - {player: Ana, room: none, completed: [Lost Mine of Phandelver]}
      - {card: Gloom Stalker, has: double strike}
      - {card: Dungeon Crawler, zone: hand}
      - {zone: command, count: 0}
  - outcomes: 1
---
title: Venturing while the last room waits completes the dungeon and starts another
source: CR 701.49c
players: {Ana: {room: Dark Pool, mana: {W: 5}, hand: [Veteran Dungeoneer, Radiant Solar]}, Nik: {}}
script:
  - {cast: Veteran Dungeoneer}
  - {resolve: 2}
  - {activate: Radiant Solar, respond: true}
  - {choose: Dungeon of the Mad Mage}
expect:
  - always:
      - {player: Ana, room: Yawning Portal, completed: [Lost Mine of Phandelver], life: 24}
      - {zone: hand, player: Ana, count: 1}
  - outcomes: 1
---
title: A room's ability can trigger twice
source: Hama Pashar, Ruin Seeker
players: {Ana: {room: Goblin Lair, mana: {W: 4}, hand: [Veteran Dungeoneer], battlefield: ["Hama Pashar, Ruin Seeker"]}, Nik: {}}
script: [{cast: Veteran Dungeoneer}, {choose: Dark Pool}]
expect: [{always: [{player: Ana, life: 22, room: Dark Pool}, {player: Nik, life: 18}]}, {outcomes: 1}]
---
title: A second venture of the turn is forbidden
source: Keen-Eared Sentry
players:
  Ana: {room: Yawning Portal, mana: {W: 8}, hand: [2 Veteran Dungeoneer]}
  Nik: {battlefield: [Keen-Eared Sentry]}
script: [{cast: Veteran Dungeoneer}, {cast: Veteran Dungeoneer}]
expect: [{always: {player: Ana, room: Dungeon Level}}, {outcomes: 1}]
---
title: Only the named dungeon lets it stay
source: Acererak the Archlich
players:
  Ana: {completed: [Undercity], room: Yawning Portal, mana: {B: 3}, hand: [Acererak the Archlich]}
  Nik: {}
script: [{cast: Acererak the Archlich}]
expect: [{always: [{card: Acererak the Archlich, zone: hand}, {player: Ana, room: Dungeon Level}]}, {outcomes: 1}]
---
title: Different dungeons are counted
source: Ellywick Tumblestrum
players:
  Ana:
    completed: [Undercity, Tomb of Annihilation]
    battlefield: [{card: Ellywick Tumblestrum, counters: {loyalty: 7}}, Grizzly Bears]
script: [{activate: Ellywick Tumblestrum, ability: -7}]
expect: [{always: {card: Grizzly Bears, pt: 6/6, has: trample}}, {outcomes: 1}]
---
title: An Aura goes by whether its own controller has completed one
source: Precipitous Drop
players:
  Ana: {completed: [Undercity], battlefield: [{card: Precipitous Drop, attached_to: Colossal Dreadmaw}, Craw Wurm]}
  Nik: {battlefield: [Colossal Dreadmaw, {card: Precipitous Drop, attached_to: Craw Wurm}]}
expect: [{always: [{card: Colossal Dreadmaw, pt: 1/1}, {card: Craw Wurm, pt: 4/2}]}, {outcomes: 1}]
