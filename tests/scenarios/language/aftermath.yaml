id: families/attacker-that-has-died
title: An attacker that has left the battlefield counts with what it last attacked
source: CR 608.2h
players: {Ana: {battlefield: [Grizzly Bears, Hill Giant]}, Nik: {battlefield: ["Tomik, Wielder of Law", Mountain], hand: [Shock]}}
script: [{attack: [Grizzly Bears, Hill Giant]}, {cast: Shock, targets: [Grizzly Bears], respond: true}]
expect: [{always: {player: Ana, life: 17}}, {outcomes: 1}]
---
id: families/copy-of-an-exiled-card
title: A trigger on exiling finds the card in exile
source: CR 400.7e
players: {Ana: {battlefield: [{card: "Kaya, Spirits' Justice", id: kaya}, Hill Giant, {token: Food}]}}
script: [{activate: kaya, ability: 4, targets: [Hill Giant]}]
expect: [{possible: {card: Hill Giant, token: true, has: [flying]}}, {outcomes: 2}]
---
id: families/times-mutated
title: Each mutation is counted
source: CR 702.140c
players: {Ana: {battlefield: [{card: Grizzly Bears, id: host}], hand: [Insatiable Hemophage, Vulpikeet], mana: {B: 3, W: 3}}}
script: [{cast: Insatiable Hemophage, with: [mutate], targets: [host]}, {cast: Vulpikeet, with: [mutate], targets: [host]}]
expect: [{always: {player: Opponent, life: 17}}, {outcomes: 4}]
---
id: audit/graveyard-qualifier-dropped-a
title: A card that went to exile is not taken from a graveyard
source: CR 400.7e
players:
  Ana: {battlefield: ["Tergrid, God of Fright", Leyline of the Void], mana: {B: 2}, hand: [Cruel Edict]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Cruel Edict}]
expect: [{always: {card: Hill Giant, zone: exile}}, {outcomes: 1}]
---
id: audit/graveyard-qualifier-dropped-library
title: A card that went to the library is not exiled from a graveyard, and one that is there is
source: CR 400.7e
rulings: ["00f7ae566890"]
players:
  Ana: {battlefield: [Necropotence], mana: {B: 3}, hand: [Darksteel Colossus, Forest, Mind Rot], library: [Island]}
script: [{cast: Mind Rot, targets: [Ana]}]
expect: [{always: [{card: Darksteel Colossus, zone: library}, {card: Forest, zone: exile}]}]
---
id: language/exiled-from-a-graveyard-with-a-counter
title: The card that is exiled from the graveyard gets the counter
source: CR 400.7j
players:
  Ana: {battlefield: ["Tinybones, Bauble Burglar"], mana: {B: 3}, hand: [Mind Rot]}
  Nik: {hand: [Forest]}
script: [{cast: Mind Rot, targets: [Nik]}]
expect: [{always: {card: Forest, zone: exile, counters: {stash: 1}}}, {outcomes: 1}]
---
id: language/exiled-otherwise-and-without-the-counter
title: One that never reached the graveyard gets none
source: CR 400.7e
players:
  Ana: {battlefield: ["Tinybones, Bauble Burglar", Leyline of the Void], mana: {B: 3}, hand: [Mind Rot]}
  Nik: {hand: [Forest]}
script: [{cast: Mind Rot, targets: [Nik]}]
expect: [{always: {card: Forest, zone: exile, counters: {stash: 0}}}, {outcomes: 1}]
