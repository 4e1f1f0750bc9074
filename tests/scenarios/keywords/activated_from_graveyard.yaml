id: interactions/a-keywords-cost-of-two-parts-is
title: A keyword's cost of two parts is paid in full
source: CR 702.129a
players:
  Ana: {battlefield: [4 Plains], hand: [Forest], graveyard: [Sunscourge Champion]}
script: [{activate: Sunscourge Champion}]
expect: [{always: [{card: Forest, zone: graveyard}, {card: Plains, tapped: true, count: 4}]}, {outcomes: 1}]
---
id: keywords/scavenge
title: Scavenge gives counters equal to the card's power
source: CR 702.97a
players:
  Ana:
    battlefield: [Grizzly Bears]
    graveyard: [Drudge Beetle]
    mana: "{G}{G}{G}{G}{G}{G}"
script:
  - {activate: Drudge Beetle}
expect:
  - always: [{card: Grizzly Bears, pt: 4/4}, {card: Drudge Beetle, zone: exile}]
  - outcomes: 1
---
id: keywords/embalm
title: An embalmed token is a white Zombie with no mana cost
source: CR 702.128a
players:
  Ana:
    graveyard: [Tah-Crop Skirmisher]
    mana: "{U}{U}{U}{U}"
script:
  - {activate: Tah-Crop Skirmisher}
expect:
  - always: {card: Tah-Crop Skirmisher, token: true, is: [white, Zombie, Warrior], is_not: [blue], mana_value: 0, pt: 2/1}
  - outcomes: 1
---
id: keywords/eternalize
title: An eternalized token is a black 4/4
source: CR 702.129a
players:
  Ana:
    graveyard: [Proven Combatant]
    mana: "{U}{U}{U}{U}{U}{U}"
script:
  - {activate: Proven Combatant}
expect:
  - always: {card: Proven Combatant, token: true, is: [black, Zombie], pt: 4/4}
  - outcomes: 1
---
id: keywords/unearth
title: An unearthed creature has haste and is exiled at the end step
source: CR 702.84a
players:
  Ana:
    graveyard: [Dregscape Zombie]
    mana: "{B}"
  Nik: {}
script:
  - {activate: Dregscape Zombie}
  - {attack: [Dregscape Zombie]}
until: end
expect:
  - always: [{card: Dregscape Zombie, zone: exile}, {player: Nik, life: 18}]
  - outcomes: 1
---
id: keywords/unearth-bounced
title: An unearthed creature that would leave is exiled
source: CR 702.84a
players:
  Ana:
    graveyard: [Dregscape Zombie]
    hand: [Unsummon]
    mana: "{B}{U}"
script:
  - {activate: Dregscape Zombie}
  - {cast: Unsummon}
expect:
  - always: {card: Dregscape Zombie, zone: exile}
  - outcomes: 1
---
id: keywords/encore
title: Encore's copies must attack
source: CR 702.141a
cards:
  - name: Diva
    mana_cost: "{9}"
    type_line: Creature — Bard
    oracle_text: "Encore {0}"
    power: "2"
    toughness: "2"
players:
  Ana:
    graveyard: [Diva]
  Nik: {}
  Cy: {}
script:
  - {activate: Diva}
until: end
expect:
  - always: [{player: Nik, life: 18}, {player: Cy, life: 18}, {card: Diva, count: 0}]
  - outcomes: 1
---
id: keywords/scavenge-at-the-mana-cost
title: Scavenge that is priced at the card's mana cost takes that mana
source: CR 702.97a, 107.3h
players:
  Ana:
    mana: {G: 3}
    battlefield: ["Varolz, the Scar-Striped"]
    graveyard: [Grizzly Bears]
  Nik: {}
script:
  - {activate: Grizzly Bears, targets: [Varolz]}
expect:
  - always: [{card: Varolz, pt: 4/4}, {player: Ana, mana: "{G}"}]
---
id: keywords/scavenge-without-a-mana-cost
title: A card with no mana cost cannot be scavenged for its mana cost
source: CR 118.6
players:
  Ana:
    battlefield: ["Varolz, the Scar-Striped"]
    graveyard: [Dryad Arbor]
  Nik: {}
expect:
  - {illegal: {activate: Dryad Arbor, targets: [Varolz]}, because: ["118.6"]}
---
id: keywords/stolen-encore-token-stays
title: An encore token that another player has taken is not sacrificed
source: CR 701.21a
players: {Ana: {graveyard: [Impulsive Pilferer], mana: {R: 4}}, Nik: {hand: [Turn Against], mana: {R: 5}}}
script: [{activate: Impulsive Pilferer}, {cast: Turn Against, by: Nik}]
until: end
expect: [{always: {card: Impulsive Pilferer, player: Nik}}, {outcomes: 1}]
