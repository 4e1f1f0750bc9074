id: audit/opponent-picks-target
title: An opponent picks one of their own creatures as the target
source: CR 602.3
players: {Ana: {battlefield: [Echo Chamber], mana: {U: 4}}, Nik: {battlefield: [Hill Giant]}}
script: [{activate: Echo Chamber}]
expect: [{always: {card: Hill Giant, player: Ana}}, {outcomes: 1}]
---
id: stack/the-opponent-makes-the-choice-of-target
title: The choice of that target is the opponent's, and hexproof still stops the ability
source: CR 602.3
players:
  Ana: {battlefield: [Echo Chamber, Savannah Lions], mana: {U: 4}}
  Nik: {battlefield: [Hill Giant, Grizzly Bears, Gladecover Scout]}
script:
  - expect:
      - illegal: {activate: Echo Chamber, targets: [Gladecover Scout]}
      - illegal: {activate: Echo Chamber, targets: [Savannah Lions]}
  - {choose: Grizzly Bears, by: Nik}
  - {activate: Echo Chamber}
expect: [{always: {card: Grizzly Bears, player: Ana}}, {outcomes: 1}]
---
id: stack/the-controller-picks-which-opponent-aims
title: With two opponents, the controller picks the one who chooses
source: CR 602.3a
players:
  Ana: {battlefield: [Echo Chamber], mana: {U: 4}}
  Nik: {battlefield: [Hill Giant]}
  Oz: {battlefield: [Grizzly Bears]}
script: [{choose: Oz, by: Ana}, {activate: Echo Chamber}]
expect: [{always: {card: Grizzly Bears, player: Ana}}, {outcomes: 1}]
---
id: stack/a-demand-made-only-on-activating
title: A demand that is made on activating need not hold on resolution
source: CR 608.2b
players:
  Ana: {battlefield: [Keeper of the Light], mana: {W: 1, R: 1}, hand: [Shock], life: 19}
  Nik: {}
script: [{activate: Keeper of the Light}, {cast: Shock, targets: [Nik], respond: true}]
expect: [{always: {player: Ana, life: 22}}, {outcomes: 1}]
---
id: stack/a-demand-on-activating-must-hold-then
title: It must hold on activating
source: CR 601.2c
players: {Ana: {battlefield: [Keeper of the Light], mana: {W: 1}}, Nik: {}}
expect: [{illegal: {activate: Keeper of the Light}, because: ["601.2c"]}]
---
id: stack/target_choosers/their-choice
title: The player whose upkeep it is picks among their own creatures
source: The Abyss
turn: {before: upkeep, player: Nik}
players: {Ana: {battlefield: [The Abyss, Wind Drake]}, Nik: {battlefield: [Grizzly Bears, Hill Giant, Ornithopter]}}
script: [{choose: Hill Giant, by: Nik}]
until: upkeep
expect: [{always: {card: Hill Giant, zone: graveyard}}, {outcomes: 1}]
