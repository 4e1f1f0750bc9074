# Cases for asp/keywords/triggers_on_blocking.lp. Model-labelled.
id: keywords/triggers_on_blocking/frenzy-and-battle-cry
title: Battle cry helps the other attackers, and frenzy one that is not blocked
source: CR 702.68a
players: {Ana: {battlefield: [Frenzy Sliver, Accorder Paladin]}, Nik: {}}
script: [{attack: [Frenzy Sliver, Accorder Paladin]}]
expect: [{always: [{card: Frenzy Sliver, pt: 3/1}, {card: Accorder Paladin, pt: 3/1}, {player: Nik, life: 14}]}, {outcomes: 1}]
---
id: keywords/bushido-and-flanking
title: Bushido and flanking both trigger on a block
source: CR 702.45a
players:
  Ana:
    battlefield: [Benalish Cavalry]
  Nik:
    battlefield: [Devoted Retainer]
script:
  - {attack: [Benalish Cavalry]}
  - {block: [{card: Devoted Retainer, attacker: Benalish Cavalry}]}
expect:
  - always: [{card: Devoted Retainer, zone: graveyard}, {card: Benalish Cavalry, damage: 1}]
  - outcomes: 1
---
id: keywords/bushido
title: Bushido wins a fight
source: CR 702.45a
players:
  Ana:
    battlefield: [Devoted Retainer]
  Nik:
    battlefield: [Eager Cadet]
script:
  - {attack: [Devoted Retainer]}
  - {block: [{card: Eager Cadet, attacker: Devoted Retainer}]}
expect:
  - always: {card: Devoted Retainer, pt: 2/2, damage: 1}
  - outcomes: 1
---
id: keywords/rampage-and-afflict
title: Rampage counts blockers after the first
source: CR 702.23a
cards:
  - name: Brute
    mana_cost: "{0}"
    type_line: Creature — Ogre
    oracle_text: "Rampage 2\nAfflict 3"
    power: "0"
    toughness: "4"
players:
  Ana:
    battlefield: [Brute]
  Nik:
    battlefield: [3 Wall of Wood]
script:
  - {attack: [Brute]}
  - {block: [{card: Wall of Wood, attacker: Brute}, {card: Wall of Wood, attacker: Brute}, {card: Wall of Wood, attacker: Brute}]}
until: blockers
expect:
  - always: [{card: Brute, pt: 4/8}, {player: Nik, life: 17}]
  - outcomes: 1
