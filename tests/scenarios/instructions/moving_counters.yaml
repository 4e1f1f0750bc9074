id: instructions/moving_counters/any-number
title: Counters are shared out among other creatures or left where they are
source: Forgotten Ancient
turn: {before: upkeep}
players:
  Ana: {battlefield: [{card: Forgotten Ancient, counters: {+1/+1: 2}}, Grizzly Bears]}
  Nik: {battlefield: [Hill Giant]}
until: upkeep
expect:
  - {possible: [{card: Grizzly Bears, pt: 3/3}, {card: Hill Giant, pt: 4/4}, {card: Forgotten Ancient, pt: 0/3}]}
  - {possible: [{card: Grizzly Bears, pt: 3/3}, {card: Forgotten Ancient, pt: 1/4}]}
  - {outcomes: 6}
---
id: instructions/moving_counters/all-kinds
title: Every kind of counter moves together
source: The Ozolith
turn: {before: begin_combat}
players: {Ana: {battlefield: [{card: The Ozolith, counters: {+1/+1: 2, flying: 1}}, Grizzly Bears]}}
until: begin_combat
expect:
  - {possible: [{card: Grizzly Bears, pt: 4/4, has: flying}, {card: The Ozolith, counters: {+1/+1: 0}}]}
  - {outcomes: 2}
---
id: instructions/moving_counters/doubled-once
title: Counters from several givers arrive as one lot
source: Spike Cannibal
players:
  Ana: {hand: [Spike Cannibal], mana: {B: 3}, battlefield: [Hardened Scales]}
  Nik: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1}}, {card: Hill Giant, counters: {+1/+1: 1}}]}
script: [{cast: Spike Cannibal}]
expect:
  - {always: [{card: Spike Cannibal, pt: 5/5}, {card: Grizzly Bears, pt: 2/2}, {card: Hill Giant, pt: 3/3}]}
  - {outcomes: 1}
---
id: instructions/moving_counters/refused
title: Counters stay if the receiver can't have them
source: Scrounging Bandar
turn: {before: upkeep}
players: {Ana: {battlefield: [{card: Scrounging Bandar, counters: {+1/+1: 2}}, Grizzly Bears, Solemnity]}}
until: upkeep
expect: [{always: [{card: Scrounging Bandar, pt: 2/2}, {card: Grizzly Bears, pt: 2/2}]}, {outcomes: 1}]
