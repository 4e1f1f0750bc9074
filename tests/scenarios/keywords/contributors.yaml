id: keywords/contributors/convoked
title: Only the creatures that were tapped for it get counters
source: Venerated Loxodon
players: {Ana: {hand: [Venerated Loxodon], mana: {W: 4}, battlefield: [Grizzly Bears, Hill Giant]}}
script: [{cast: Venerated Loxodon}]
expect:
  - {possible: [{card: Grizzly Bears, pt: 3/3, tapped: true}, {card: Hill Giant, pt: 3/3, tapped: false}]}
  - {possible: [{card: Grizzly Bears, pt: 2/2, tapped: false}, {card: Hill Giant, pt: 4/4}]}
  - {never: {card: Grizzly Bears, pt: 3/3, tapped: false}}
  - {never: {card: Grizzly Bears, pt: 2/2, tapped: true}}
---
id: keywords/contributors/devoured
title: The trigger counts what was devoured
source: Marrow Chomper
players: {Ana: {hand: [Marrow Chomper], mana: {B: 4, G: 1}, battlefield: [2 Grizzly Bears]}}
script: [{cast: Marrow Chomper}]
expect:
  - {possible: [{player: Ana, life: 24}, {card: Marrow Chomper, pt: 7/7}]}
  - {possible: [{player: Ana, life: 20}, {card: Marrow Chomper, pt: 3/3}]}
  - {outcomes: 3}
---
id: keywords/contributors/convoker-has-left
title: A creature that convoked the spell connives even when gone
source: Lethal Scheme
players: {Ana: {hand: [Lethal Scheme], battlefield: [Grizzly Bears], mana: {B: 3}, library: [Forest]}}
script: [{cast: Lethal Scheme, targets: [Grizzly Bears]}]
expect: [{always: [{card: Grizzly Bears, zone: graveyard}, {card: Forest, zone: graveyard}]}, {outcomes: 1}]
---
title: Only the creatures that convoked the spell connive
source: Lethal Scheme
players:
  Ana: {mana: {}, battlefield: [3 Swamp, Grizzly Bears, Hill Giant], library: [2 Shock], hand: [Lethal Scheme]}
  Nik: {battlefield: [Craw Wurm]}
script: [{cast: Lethal Scheme, targets: [Craw Wurm]}]
expect:
  - always: [{card: Craw Wurm, zone: graveyard}, {card: Shock, zone: graveyard}]
  - possible: [{card: Grizzly Bears, pt: 3/3, tapped: true}, {card: Hill Giant, pt: 3/3}]
  - possible: [{card: Hill Giant, pt: 4/4}, {card: Grizzly Bears, pt: 3/3}]
  - outcomes: 3
