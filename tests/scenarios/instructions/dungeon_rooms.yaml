title: The room Fungi Cavern
source: CR 309.4c
players: {Ana: {room: Mine Tunnels, mana: {W: 4}, hand: [Veteran Dungeoneer]}, Nik: {}}
script: [{cast: Veteran Dungeoneer}, {choose: Fungi Cavern}]
expect: [{always: {card: Veteran Dungeoneer, pt: -1/4}}, {outcomes: 1}]
---
title: The room Storeroom
source: CR 309.4c
players: {Ana: {room: Goblin Lair, mana: {W: 4}, hand: [Veteran Dungeoneer]}, Nik: {}}
script: [{cast: Veteran Dungeoneer}, {choose: Storeroom}]
expect: [{always: {card: Veteran Dungeoneer, pt: 4/5}}, {outcomes: 1}]
---
title: The room Muiral's Graveyard
source: CR 309.4c
players: {Ana: {room: Lost Level, mana: {W: 4}, hand: [Veteran Dungeoneer]}, Nik: {}}
script: [{cast: Veteran Dungeoneer}, {choose: Muiral's Graveyard}]
expect: [{always: {card: Skeleton Token, pt: 1/1, count: 2}}, {outcomes: 1}]
---
title: The room Catacombs
source: CR 309.4c
players: {Ana: {room: Stash, mana: {W: 4}, hand: [Veteran Dungeoneer]}, Nik: {}}
script: [{cast: Veteran Dungeoneer}, {choose: Catacombs}]
expect: [{always: {card: Skeleton Token, pt: 4/1, has: menace}}, {outcomes: 1}]
---
title: The room Cradle of the Death God
source: CR 309.4c
players: {Ana: {room: Oubliette, mana: {W: 4}, hand: [Veteran Dungeoneer]}, Nik: {}}
script: [{cast: Veteran Dungeoneer}, {choose: Cradle of the Death God}]
expect: [{always: {token: true, zone: battlefield, pt: 4/4, has: deathtouch, is: legendary}}, {outcomes: 1}]
---
title: The room Sandfall Cell
source: CR 309.4c
players: {Ana: {room: Veils of Fear, mana: {W: 4}, hand: [Veteran Dungeoneer]}, Nik: {}}
script: [{cast: Veteran Dungeoneer}, {choose: Sandfall Cell}]
expect: [{always: {player: Nik, life: 18}}, {outcomes: 2}]
---
title: The room Veils of Fear
source: CR 309.4c
players: {Ana: {room: Trapped Entry, mana: {W: 4}, hand: [Veteran Dungeoneer]}, Nik: {}}
script: [{cast: Veteran Dungeoneer}, {choose: Veils of Fear}]
expect: [{always: [{player: Ana, life: 18}, {player: Nik, life: 18}]}, {outcomes: 1}]
---
title: The room Throne of the Dead Three
source: CR 309.4c
players: {Ana: {room: Catacombs, mana: {W: 4}, hand: [Veteran Dungeoneer], library: [Forest, Grizzly Bears]}, Nik: {}}
script: [{cast: Veteran Dungeoneer}, {choose: Throne of the Dead Three}]
expect: [{always: {card: Grizzly Bears, pt: 5/5, has: hexproof}}, {outcomes: 1}]
---
title: The room Oubliette
source: CR 309.4c
players: {Ana: {room: Trapped Entry, mana: {W: 4}, hand: [Veteran Dungeoneer], battlefield: [Ornithopter, Forest]}, Nik: {}}
script: [{cast: Veteran Dungeoneer}, {choose: Oubliette}]
expect: [{always: {zone: battlefield, count: 0}}, {outcomes: 1}]
---
title: The room Runestone Caverns
source: CR 309.4c
players: {Ana: {room: Lost Level, mana: {W: 4}, hand: [Veteran Dungeoneer], library: [Forest, Island]}, Nik: {}}
script: [{cast: Veteran Dungeoneer}, {choose: Runestone Caverns}, {play: Island}]
expect: [{always: [{card: Island}, {card: Forest, zone: exile}]}, {outcomes: 1}]
---
title: The room Mad Wizard's Lair casts only a card that it drew
source: CR 309.4c
players: {Ana: {room: Deep Mines, mana: {W: 4}, hand: [Veteran Dungeoneer, Hill Giant], library: [2 Forest, Craw Wurm]}, Nik: {}}
script: [{cast: Veteran Dungeoneer}]
expect: [{possible: {card: Craw Wurm}}, {never: {card: Hill Giant}}, {outcomes: 2}]
