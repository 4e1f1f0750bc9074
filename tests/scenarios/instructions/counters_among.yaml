id: instructions/counters-from-among-several
title: Two counters come off one creature or off two
source: CR 118.3
players:
  Ana:
    battlefield: [{card: Hopeful Initiate, counters: {+1/+1: 1}}, {card: Hill Giant, counters: {+1/+1: 2}}]
    mana: {W: 3}
  Nik: {battlefield: [Sol Ring]}
script: [{activate: Hopeful Initiate}]
expect:
  - possible: [{card: Hopeful Initiate, pt: 1/2}, {card: Hill Giant, pt: 4/4}]
  - possible: [{card: Hopeful Initiate, pt: 2/3}, {card: Hill Giant, pt: 3/3}]
  - outcomes: 2
---
id: instructions/too-few-counters-among-them
title: One counter does not pay for two
source: CR 118.3
players:
  Ana: {battlefield: [{card: Hopeful Initiate, counters: {+1/+1: 1}}], mana: {W: 3}}
  Nik: {battlefield: [Sol Ring, {card: Hill Giant, counters: {+1/+1: 2}}]}
expect: [{illegal: {activate: Hopeful Initiate}, because: ["118.3"]}]
---
id: instructions/one-or-more-counters-from-among
title: The number removed gives the size of the token
source: CR 107.3a
players: {Ana: {battlefield: [Ooze Flux, {card: Hill Giant, counters: {+1/+1: 2}}], mana: {G: 2}}}
script: [{activate: Ooze Flux, using: [Hill Giant]}]
expect: [{possible: [{card: Ooze, pt: 2/2}, {card: Hill Giant, pt: 3/3}]}, {outcomes: 2}]
---
id: instructions/up-to-so-many-counters-of-any-kind
title: Up to two counters come off, of either kind
source: CR 608.2d
players:
  Ana: {battlefield: [Hex Parasite], mana: {B: 3}, life: 1}
  Nik: {battlefield: [{card: Hill Giant, counters: {+1/+1: 1, charge: 1}}]}
script: [{activate: Hex Parasite, x: 2, targets: [Hill Giant]}]
expect: [{possible: [{card: Hex Parasite, pt: 3/1}, {card: Hill Giant, pt: 3/3}]}, {outcomes: 4}]
