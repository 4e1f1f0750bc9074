id: instructions/choosing/cannot-search
title: A player who can't search finds nothing
source: CR 614.17
players: {Ana: {battlefield: [Mindlock Orb], hand: [Rampant Growth], mana: {G: 2}, library: [Forest]}}
script: [{cast: Rampant Growth}]
expect: [{always: {card: Forest, zone: library}}, {outcomes: 1}]
---
id: instructions/choosing/one-of-a-pile
title: A search takes one of several like cards
source: CR 701.23d
players: {Ana: {hand: [Demonic Tutor], mana: {B: 2}, library: [5 Forest]}}
script: [{cast: Demonic Tutor}]
expect: [{always: [{card: Forest, zone: hand, count: 1}, {card: Forest, zone: library, count: 4}]}, {outcomes: 1}]
---
id: instructions/choosing/source-that-has-left
title: The source of an ability on the stack may be chosen though it has left the battlefield
source: CR 609.7a
players: {Ana: {battlefield: [Mogg Fanatic]}, Nik: {hand: [Pay No Heed], mana: "{W}"}}
script: [{activate: Mogg Fanatic, targets: [Nik]}, {cast: Pay No Heed, respond: true}]
expect: [{possible: {player: Nik, life: 20}}, {possible: {player: Nik, life: 19}}, {outcomes: 2}]
---
id: instructions/choosing/at-random
title: A card discarded at random may be any of them
source: CR 701.9b
players: {Ana: {hand: [Specter's Wail], mana: {B: 2}}, Nik: {hand: [Forest, Island]}}
script: [{cast: Specter's Wail, targets: [Nik]}]
tags: ["outcomes says Forest is picked at random"]
expect: [{always: {zone: hand, player: Nik, count: 1}}, {outcomes: 2}]
---
id: instructions/choosing/fresh-each-round
title: Each round of an instruction reveals and takes only its own cards
source: CR 608.2f
players:
  Ana: {hand: [Divergent Transformations], mana: {R: 6}}
  Nik: {battlefield: [Grizzly Bears, Hill Giant], library: [Savannah Lions, Savannah Lions]}
script: [{cast: Divergent Transformations, targets: [Grizzly Bears, Hill Giant]}]
expect: [{always: {card: Savannah Lions, count: 2}}, {outcomes: 1}]
---
id: instructions/choosing/each-picks-their-own
title: Each player picks among their own creatures, and all are sacrificed together
source: CR 101.4
players: {Ana: {battlefield: [Grizzly Bears], hand: [Innocent Blood], mana: "{B}"}, Nik: {battlefield: [Hill Giant, Savannah Lions]}}
script: [{choose: Hill Giant, by: Nik}, {cast: Innocent Blood}]
expect: [{always: [{zone: battlefield, count: 1}, {card: Savannah Lions}]}, {outcomes: 1}]
