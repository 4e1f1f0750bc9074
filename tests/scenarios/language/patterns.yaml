id: language/patterns/who-and-what
title: An effect finds who drew a card this way, and what was dealt damage this turn
source: CR 608.2i
players: {Ana: {hand: [Cut a Deal, Shock, You Are Already Dead], mana: {W: 3, R: 1, B: 1}}, Nik: {battlefield: [Hill Giant, Grizzly Bears]}, Eve: {}}
script: [{cast: Shock, targets: [Hill Giant]}, {cast: You Are Already Dead}, {cast: Cut a Deal}]
expect: [{always: [{card: Hill Giant, zone: graveyard}, {card: Grizzly Bears}, {zone: hand, player: Ana, count: 3}]}, {outcomes: 1}]
---
id: language/patterns/spells-last-turn
title: "\"Last turn\" is the turn just before this one and no earlier"
source: CR 608.2i
players: {Ana: {battlefield: [Convicted Killer], hand: [Ornithopter]}, Nik: {}}
script: [{cast: Ornithopter}, {expect: [{always: {card: Convicted Killer}}], at: {turn: 2, step: draw}}]
until: {turn: 3, step: upkeep}
expect: [{always: {card: Branded Howler}}, {outcomes: 1}]
---
id: language/patterns/times-for-each-player
title: A limit of one noncreature spell each turn counts each player's own
source: CR 608.2i, 601.3
players: {Ana: {battlefield: [Deafening Silence], hand: [2 Shock], mana: {R: 2}}, Nik: {hand: [Lightning Bolt], mana: {R: 1}}}
script: [{cast: Shock, targets: [Nik]}]
expect: [{illegal: {cast: Shock}}, {legal: {cast: Lightning Bolt, by: Nik}}, {outcomes: 1}]
---
id: language/patterns/put-there-this-turn
title: A card put into a graveyard last turn was not put there this turn
source: CR 608.2i
cards:
  - {name: Fresh Recall, mana_cost: "{0}", type_line: Instant, oracle_text: "Return to your hand all creature cards in your graveyard that were put there from anywhere this turn."}
players: {Ana: {battlefield: [Mogg Fanatic, Bile Urchin], hand: [Fresh Recall]}, Nik: {}}
turn: {step: end}
script: [{activate: Mogg Fanatic, targets: [Nik]}, {activate: Bile Urchin, targets: [Nik], at: {turn: 2, step: upkeep}}, {cast: Fresh Recall}]
expect: [{always: [{card: Mogg Fanatic, zone: graveyard}, {card: Bile Urchin, zone: hand}]}, {outcomes: 1}]
---
id: language/patterns/size-of-an-event
title: A trigger on losing exactly 1 life ignores a larger loss
source: CR 603.2
cards:
  - {name: Pinprick Idol, mana_cost: "{0}", type_line: Artifact, oracle_text: "Whenever one or more opponents each lose exactly 1 life, you gain 5 life."}
players: {Ana: {battlefield: [Pinprick Idol, Prodigal Pyromancer], hand: [Shock], mana: {R: 1}}, Nik: {}}
script: [{cast: Shock, targets: [Nik]}, {activate: Prodigal Pyromancer, targets: [Nik]}]
expect: [{always: {player: Ana, life: 25}}, {outcomes: 1}]
