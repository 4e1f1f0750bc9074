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
---
id: families/not-a-target-of-abilities
title: What opponents' abilities can't target, their spells can
source: CR 601.2c
players: {Ana: {battlefield: [Prodigal Sorcerer, Mountain], hand: [Shock]}, Nik: {battlefield: ["Shanna, Sisay's Legacy"]}}
expect: [{illegal: {activate: Prodigal Sorcerer, targets: [Shanna]}}, {legal: {cast: Shock, targets: [Shanna]}}]
---
id: families/target-of-a-postponed-verb
title: What is done to a target later is targeted now
source: CR 601.2c
cards:
  - {name: Slow Doom, mana_cost: "{0}", type_line: Sorcery, oracle_text: Destroy target creature at the beginning of the next end step.}
players: {Ana: {hand: [Slow Doom]}, Nik: {battlefield: [Grizzly Bears, Hill Giant]}}
script: [{cast: Slow Doom, targets: [Hill Giant]}]
until: end
expect: [{always: [{card: Hill Giant, zone: graveyard}, {card: Grizzly Bears}]}, {outcomes: 1}]
---
id: stack/targets/no-longer-fit
title: Two targets that have come under one controller are no longer controlled by different players
source: CR 608.2b
tags: ["check says unsupported: the rules do not cover this case: targets no longer fit"]
players: {Ana: {battlefield: [Grizzly Bears], hand: [Run Away Together, Turn Against], mana: {U: 2, R: 5}}, Nik: {battlefield: [Hill Giant]}}
script: [{cast: Run Away Together}, {cast: Turn Against, targets: [Hill Giant], respond: true}]
expect: [{always: {card: Grizzly Bears}}]
---
id: stack/a-spells-new-colour-stays-with-the
title: A spell's new colour stays with the permanent
source: CR 112.4 example 1
tags: [cr-example]
players: {Ana: {battlefield: [3 Swamp, Plains], hand: [Scathe Zombies, Purelace]}}
script: [{cast: Scathe Zombies, pay: [3 Swamp]}, {cast: Purelace, targets: [Scathe Zombies], respond: true}]
expect: [{always: {card: Scathe Zombies, is: [white], is_not: [black]}}]
---
id: stack/hexproof-stops-only-opponents-and-shroud-everyone
title: Hexproof stops only opponents, and shroud everyone
source: CR 702.11b
players:
  Ana: {battlefield: [Forest, Gladecover Scout, Elvish Lookout], hand: [Giant Growth]}
  Nik: {battlefield: [Mountain], hand: [Shock]}
expect:
  - legal: {cast: Giant Growth, targets: [Gladecover Scout]}
  - {illegal: {cast: Giant Growth, targets: [Elvish Lookout]}, because: ["702.18a"]}
  - {illegal: {cast: Shock, by: Nik, targets: [Gladecover Scout]}, because: ["702.11b"]}
---
id: stack/targets/chosen-for-one-opponent
title: A target that was chosen for one opponent is illegal under another
source: CR 608.2b
players:
  Ana: {mana: {W: 3}, hand: [Dismantling Wave]}
  Nik: {battlefield: [Ornithopter]}
  Oz: {mana: {U: 3}, hand: [Dominate]}
script: [{cast: Dismantling Wave, targets: [Ornithopter]}, {cast: Dominate, x: 0, targets: [Ornithopter], respond: true}]
expect: [{always: {card: Ornithopter, player: Oz}}, {outcomes: 1}]
---
id: stack/targets/chosen-for-each-opponent
title: The target that was chosen for its new controller stays legal
source: CR 608.2b
players:
  Ana: {mana: {W: 3}, hand: [Grasp of Fate]}
  Nik: {battlefield: [Ornithopter]}
  Oz: {mana: {U: 3}, battlefield: [Hill Giant], hand: [Dominate]}
script: [{cast: Grasp of Fate}, {choose: [Ornithopter, Hill Giant]}, {resolve: 1}, {cast: Dominate, x: 0, targets: [Ornithopter], respond: true}]
expect: [{always: [{card: Ornithopter, player: Oz}, {card: Hill Giant, zone: exile}]}, {outcomes: 1}]
---
id: stack/targets/different-controllers-may-change
title: Targets that need only have different controllers may change hands
source: CR 608.2b
players:
  Ana: {mana: {U: 2}, battlefield: [Hill Giant], hand: [Run Away Together]}
  Nik: {battlefield: [Ornithopter]}
  Oz: {mana: {U: 3}, hand: [Dominate]}
script: [{cast: Run Away Together, targets: [Ornithopter, Hill Giant]}, {cast: Dominate, x: 0, targets: [Ornithopter], respond: true}]
expect: [{always: [{card: Ornithopter, zone: hand}, {card: Hill Giant, zone: hand}]}, {outcomes: 1}]
---
title: Hexproof from abilities lets spells through
players:
  Ana: {mana: {R: 1}, hand: [Shock], battlefield: [Mogg Fanatic]}
  Nik: {battlefield: [Volatile Stormdrake]}
expect:
  - legal: {cast: Shock, targets: [Volatile Stormdrake]}
  - illegal: {activate: Mogg Fanatic, targets: [Volatile Stormdrake]}
