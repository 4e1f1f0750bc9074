id: stack/targets/kept-from-some
title: Hexproof from a colour, a player's hexproof and a ban on blue spells each stop only what they name
source: CR 702.11d
players:
  Ana: {battlefield: [Prodigal Sorcerer], hand: [Unsummon, Shock], mana: "{U}{R}"}
  Nik: {battlefield: [Sporeweb Weaver, Karplusan Strider, Leyline of Sanctity]}
expect:
  - {illegal: {cast: Unsummon, targets: [Sporeweb Weaver]}, because: ["702.11d"]}
  - {illegal: {activate: Prodigal Sorcerer, targets: [Sporeweb Weaver]}, because: ["702.11d"]}
  - {illegal: {cast: Unsummon, targets: [Karplusan Strider]}, because: ["601.2c"]}
  - {illegal: {cast: Shock, targets: [Nik]}, because: ["702.11c"]}
  - legal: {cast: Shock, targets: [Sporeweb Weaver]}
  - legal: {activate: Prodigal Sorcerer, targets: [Karplusan Strider]}
  - outcomes: 1
---
id: stack/targets/must-fit-together
title: Some targets must share a graveyard or a controller, differ in controller, or stay within a total
source: CR 601.2c
players:
  Ana: {hand: [Decompose, Run Away Together, Succumb to the Cold, Patch Up], graveyard: [Grizzly Bears, Gray Ogre, Llanowar Elves], mana: {W: 1, U: 1, B: 1}}
  Nik: {battlefield: [Hill Giant, Ornithopter], graveyard: [Forest]}
  Eve: {battlefield: [Memnite]}
expect:
  - {illegal: {cast: Decompose, targets: [Forest, Gray Ogre]}, because: ["601.2c"]}
  - {illegal: {cast: Run Away Together, targets: [Hill Giant, Ornithopter]}, because: ["601.2c"]}
  - {illegal: {cast: Patch Up, targets: [Gray Ogre, Llanowar Elves]}, because: ["601.2c"]}
  - legal: {cast: Run Away Together, targets: [Hill Giant, Memnite]}
  - legal: {cast: Succumb to the Cold, targets: [Hill Giant, Ornithopter]}
  - {illegal: {cast: Succumb to the Cold, targets: [Hill Giant, Memnite]}, because: ["601.2c"]}
  - outcomes: 1
