id: script-attack-is-the-next-declaration
title: An attack runs on to the next declaration, whoever's it is
players:
  Ana: {battlefield: [Grizzly Bears]}
  Nik: {battlefield: [Mountain], hand: [Shock]}
script:
  - {cast: Shock, targets: [Ana], at: {turn: 2, step: upkeep}}
  - {attack: [Grizzly Bears]}
expect:
  - script: illegal       # The next declaration is Nik's
---
id: script-attack-at-a-later-turn
title: An attack at a later turn ends at the end of combat
players:
  Ana: {battlefield: [2 Grizzly Bears]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {attack: [Grizzly Bears, Grizzly Bears], at: {turn: 3, step: attackers}}
  - {block: [{card: Hill Giant, attacker: Grizzly Bears}]}
expect:
  - always:
      - {card: Grizzly Bears, attacking: true, count: 1}
      - {card: Hill Giant, damage: 2}
      - {player: Nik, life: 18}
      - {zone: hand, count: 2}
  - outcomes: 1
---
id: script-attack-needs-distinct-creatures
title: One creature cannot be listed twice
players:
  Ana: {battlefield: [Grizzly Bears]}
expect:
  - legal: {attack: [Grizzly Bears]}
  - illegal: {attack: [Grizzly Bears, Grizzly Bears]}
---
id: script-any-attack-and-block
title: Any attack and any block are explored
players:
  Ana: {battlefield: [2 Grizzly Bears]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {attack: any}
  - {block: any}
until: main2
expect:
  - outcomes: 4           # One or two attack, blocked or not. Without an attack there is no block.
---
id: script-defenders-block-in-turn
title: Two defending players give a step each of one declaration
players:
  Ana: {battlefield: [Grizzly Bears, Savannah Lions]}
  Nik: {battlefield: [Hill Giant]}
  Kim: {battlefield: [Craw Wurm]}
script:
  - {attack: [{card: Grizzly Bears, defender: Nik}, {card: Savannah Lions, defender: Kim}]}
  - {block: [{card: Hill Giant, attacker: Grizzly Bears}], by: Nik}
  - {block: [{card: Craw Wurm, attacker: Savannah Lions}], by: Kim}
expect:
  - always: {zone: graveyard, player: Ana, count: 2}
---
id: script-until-a-skipped-step
title: Play ends where a skipped step would have been
players:
  Ana: {hand: [Forest]}
until: blockers
expect:
  - always: {card: Forest, zone: hand}
  - outcomes: 1
---
id: script-until-cleanup
title: Play ends in cleanup after discards, and after effects wear off
players:
  Ana: {battlefield: [Forest, Grizzly Bears], hand: [Giant Growth, 7 Island, Swamp]}
script:
  - {cast: Giant Growth}
until: cleanup
expect:
  - always: [{card: Grizzly Bears, pt: 2/2}, {zone: hand, player: Ana, count: 7}]
  - outcomes: 2
---
id: script-missed-moment
title: A moment that has passed cannot be reached
players:
  Ana: {battlefield: [Forest]}
script:
  - {activate: Forest, at: {turn: 1, step: upkeep}}
expect:
  - script: illegal
---
id: script-choose-at-a-step
title: A choice at a step answers the decision with which that step begins
players:
  Ana: {hand: [7 Island, Swamp]}
script:
  - {choose: Swamp, at: cleanup}
until: cleanup
expect:
  - always: {card: Swamp, zone: graveyard}
---
id: script-before-a-declaration
title: A position before attackers are declared asks about that declaration
players:
  Ana: {battlefield: [Grizzly Bears]}
turn: {before: attackers}
expect:
  - legal: {attack: [Grizzly Bears]}
---
id: script-casts-a-foretold-card-by-name
title: A card that is face down in exile is cast by its name
players:
  Ana: {battlefield: [2 Mountain], hand: [Demon Bolt]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {special: Demon Bolt, kind: foretell}
  - {cast: Demon Bolt, at: {turn: 3, step: upkeep}}
expect:
  - always: {card: Hill Giant, zone: graveyard}
