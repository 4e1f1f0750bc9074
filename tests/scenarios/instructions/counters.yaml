id: instructions/counters/double
title: Doubling each kind of counter gives as many again of each
source: CR 701.10e
players: {Ana: {battlefield: [{card: Gilder Bairn, tapped: true}, {card: Grizzly Bears, counters: {+1/+1: 2, charge: 1}}], mana: {G: 3}}}
script: [{activate: Gilder Bairn, targets: [Grizzly Bears]}]
expect: [{always: {card: Grizzly Bears, counters: {+1/+1: 4, charge: 2}}}, {outcomes: 1}]
---
id: instructions/counters/same-counters
title: The counters that a creature had when it died are matched on another
source: CR 122.8
players: {Ana: {battlefield: [{card: Star Pupil, counters: {+1/+1: 2, charge: 1}}, Grizzly Bears], hand: [Shock], mana: "{R}"}}
script: [{cast: Shock, targets: [Star Pupil]}]
expect: [{always: {card: Grizzly Bears, counters: {+1/+1: 2, charge: 1}}}, {outcomes: 1}]
---
id: instructions/counters/move
title: A counter of the kind that the player picks leaves one permanent for the other
source: CR 122.5
players: {Ana: {battlefield: [Nesting Grounds, {card: Grizzly Bears, counters: {+1/+1: 1, charge: 1}}, Hill Giant], mana: {C: 1}}}
script: [{activate: Nesting Grounds, ability: 2, targets: [Grizzly Bears, Hill Giant]}]
tags: ["outcomes says Ana picks counters for Nesting Grounds: charge"]
expect:
  - possible: [{card: Grizzly Bears, pt: 2/2, counters: {charge: 1}}, {card: Hill Giant, pt: 4/4}]
  - possible: [{card: Grizzly Bears, pt: 3/3, counters: {charge: 0}}, {card: Hill Giant, counters: {charge: 1}}]
  - outcomes: 2
---
id: instructions/counters/cannot-move
title: A counter stays where it is if the other permanent can't have it
source: CR 122.5
players: {Ana: {battlefield: [Nesting Grounds, {card: Grizzly Bears, counters: {+1/+1: 1}}, Tatterkite], mana: {C: 1}}}
script: [{activate: Nesting Grounds, ability: 2, targets: [Grizzly Bears, Tatterkite]}]
expect: [{always: {card: Grizzly Bears, pt: 3/3}}, {outcomes: 1}]
---
id: instructions/counters/any-kind
title: A player who removes a counter picks its kind
source: CR 608.2d
players: {Ana: {battlefield: [{card: Moonlit Lamenter, counters: {-1/-1: 1, charge: 1}}], mana: {W: 2}}}
script: [{activate: Moonlit Lamenter}]
tags: ["outcomes says Ana picks counters for Moonlit Lamenter: charge"]
expect: [{possible: {card: Moonlit Lamenter, pt: 2/5}}, {possible: {card: Moonlit Lamenter, pt: 1/4}}, {outcomes: 2}]
---
id: instructions/counters/proliferate-is-a-choice
title: Proliferating picks some permanents, and triggers abilities
source: CR 701.34a
cards: [{name: Spread, mana_cost: "{U}", type_line: Sorcery, oracle_text: Proliferate.}]
players: {Ana: {battlefield: [Scheming Aspirant, {card: Grizzly Bears, counters: {+1/+1: 1}}], hand: [Spread], mana: "{U}"}}
script: [{choose: Grizzly Bears}, {cast: Spread}]
expect: [{always: [{card: Grizzly Bears, pt: 4/4}, {player: Ana, life: 22}]}, {outcomes: 1}]
