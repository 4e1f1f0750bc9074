title: An edict takes nothing from a shielded player
players:
  Ana: {mana: {B: 2}, hand: [Diabolic Edict]}
  Nik: {battlefield: ["Sigarda, Host of Herons"]}
script:
  - {cast: Diabolic Edict, targets: [Nik]}
expect:
  - always: {card: Sigarda, zone: battlefield}
---
title: A shielded player still pays their own sacrifices
players:
  Ana: {battlefield: [Tajuru Preserver, Mogg Fanatic]}
  Nik: {}
script:
  - {activate: Mogg Fanatic, targets: [Nik]}
expect:
  - always: [{card: Mogg Fanatic, zone: graveyard}, {player: Nik, life: 19}]
---
title: A shielded player cannot discard to an opponent's ward
players:
  Ana: {mana: {R: 1}, hand: [Shock, Forest], battlefield: ["Tamiyo, Collector of Tales"]}
  Nik: {battlefield: [Graveyard Trespasser]}
script:
  - {cast: Shock, targets: [Graveyard Trespasser]}
expect:
  - always: [{card: Forest, zone: hand}, {card: Graveyard Trespasser, damage: 0}]
  - outcomes: 1
---
title: A player's own ability cannot make them search
players:
  Ana: {battlefield: [Evolving Wilds], library: [2 Forest]}
  Nik: {battlefield: ["Ashiok, Dream Render"]}
script:
  - {activate: Evolving Wilds}
expect:
  - always: {card: Forest, zone: library, count: 2}
---
title: Another player's spell still lets them search
players:
  Ana: {mana: {W: 1}, hand: [Path to Exile], battlefield: ["Ashiok, Dream Render"]}
  Nik: {battlefield: [Grizzly Bears], library: [2 Forest]}
script:
  - {cast: Path to Exile, targets: [Grizzly Bears]}
expect:
  - possible: {card: Forest, zone: battlefield}
---
id: rules/barred-optional-search-does-not-shuffle
title: A player who can't search can't take the option, and so does not shuffle
source: CR 608.2d
players:
  Ana: {mana: {G: 3, U: 1}, hand: [Farhaven Elf, Reach Through Mists], library: [Shock, Forest]}
  Nik: {battlefield: ["Ashiok, Dream Render"]}
script: [{cast: Farhaven Elf}, {cast: Reach Through Mists}]
expect: [{always: {card: Shock, zone: hand}}, {outcomes: 1}]
---
id: rules/barred-search-of-several-zones-does-not-shuffle
title: A player who can't search their library still finds a graveyard card, and does not shuffle
source: CR 101.2
players:
  Ana: {mana: {G: 3, U: 1}, hand: [Finale of Devastation, Reach Through Mists], library: [Shock, Forest], graveyard: [Memnite]}
  Nik: {battlefield: ["Ashiok, Dream Render"]}
script: [{cast: Finale of Devastation, x: 0}, {cast: Reach Through Mists}]
expect: [{always: [{card: Shock, zone: hand}, {card: Memnite}]}, {outcomes: 1}]
---
id: rules/optional-search-of-another-library-stays-open
title: A ban on searching one's own library leaves the option to search another
source: CR 101.2
cards:
  - {name: Library Raid, mana_cost: "{0}", type_line: Sorcery, oracle_text: "You may search target opponent's library for a land card and exile it. Then that player shuffles."}
players:
  Ana: {hand: [Library Raid]}
  Nik: {battlefield: ["Ashiok, Dream Render"], library: [Forest]}
script: [{cast: Library Raid}]
expect: [{possible: {card: Forest, zone: exile}}, {outcomes: 2}]
---
id: rules/barred-optional-search-among-several-players
title: Where each player may search, the one who can't does not shuffle
source: CR 608.2d
players:
  Ana: {mana: {R: 1, U: 1}, battlefield: [Veteran Explorer], hand: [Shock, Reach Through Mists], library: [Opt, Forest]}
  Nik: {battlefield: ["Ashiok, Dream Render"], library: [Island]}
script: [{cast: Shock, targets: [Veteran Explorer]}, {cast: Reach Through Mists}]
expect: [{always: {card: Opt, zone: hand}}, {possible: {card: Island}}, {outcomes: 2}]
