# State-based actions and the end of the game. Model-labelled.
id: sba-legend-rule
players:
  Ana: {battlefield: [{card: "Isamaru, Hound of Konda", tapped: true}, "Isamaru, Hound of Konda"]}
  Nik: {battlefield: ["Isamaru, Hound of Konda"]}
expect:
  - always: [{card: Isamaru, player: Ana, count: 1}, {card: Isamaru, player: Nik, count: 1}]
  - outcomes: 2
---
id: sba-legend-rule-is-simultaneous
title: The legend that is kept can die at the same time as the other
players:
  Ana: {battlefield: [{card: "Isamaru, Hound of Konda", damage: 2}, "Isamaru, Hound of Konda"]}
expect:
  - possible: {card: Isamaru, zone: graveyard, count: 2}
  - possible: {card: Isamaru, damage: 0}
  - outcomes: 2
---
id: sba-world-rule
players:
  Ana: {battlefield: [Concordant Crossroads]}
  Nik: {battlefield: [Gravity Sphere]}
expect:
  - always: [{card: Concordant Crossroads, zone: graveyard}, {card: Gravity Sphere}]
  - outcomes: 1
---
id: sba-repeats
title: A lord dies, and then what it kept alive, and then its Aura
players:
  Ana:
    battlefield:
      - {card: Elvish Archdruid, damage: 2}
      - {card: Llanowar Elves, damage: 1}
      - {card: Flight, attached_to: Llanowar Elves}
      - {card: Lightning Greaves, attached_to: Llanowar Elves}
expect:
  - always: [{zone: graveyard, count: 3}, {card: Lightning Greaves}]
  - outcomes: 1
---
id: sba-indestructible
players:
  Ana: {battlefield: [{card: Darksteel Myr, damage: 5, id: hurt}, {card: Darksteel Myr, counters: {-1/-1: 1}, id: shrunk}]}
expect:
  - always: [{card: hurt}, {card: shrunk, zone: graveyard}]
  - outcomes: 1
---
id: sba-counters-cancel
players:
  Ana: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 3, -1/-1: 2}}]}
expect:
  - always: {card: Grizzly Bears, counters: {+1/+1: 1, -1/-1: 0}}
  - outcomes: 1
---
id: sba-aura-falls-off-protection
players:
  Ana: {battlefield: [White Knight, {card: Unholy Strength, attached_to: White Knight}]}
expect:
  - always: [{card: Unholy Strength, zone: graveyard}, {card: White Knight, pt: 2/2}]
---
id: sba-poison
players:
  Ana: {counters: {poison: 10}}
  Nik: {counters: {poison: 9}}
expect:
  - always: [{player: Ana, result: lost}, {player: Nik, result: won}]
---
id: sba-both-lose-is-a-draw
players:
  Ana: {life: 4, battlefield: [2 Mountain], hand: [Flame Rift]}
  Nik: {life: 3}
script:
  - {cast: Flame Rift}
expect:
  - always: [{player: Ana, result: draw}, {player: Nik, result: draw}]
  - outcomes: 1
---
id: sba-empty-library
players:
  Ana: {library: []}
  Nik: {}
turn: {number: 3, before: draw}
expect:
  - always: {player: Nik, result: won}
---
id: sba-cannot-lose-until-the-angel-dies
players:
  Ana: {life: 0, battlefield: [Platinum Angel]}
  Nik: {battlefield: [2 Mountain], hand: [Shatter]}
script:
  - expect:
      - always: {player: Ana, result: playing}
  - {cast: Shatter}
expect:
  - always: {player: Ana, result: lost}
---
id: sba-concede
players:
  Ana: {battlefield: [Platinum Angel]}
  Nik: {}
script:
  - {concede: true, by: Ana}
expect:
  - always: [{player: Ana, result: lost}, {player: Nik, result: won}]
---
id: sba-not-during-resolution
tags: [cr-example]
source: CR 704.4 example 1
cards:
  - {name: Fresh Start, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Discard your hand, then draw seven cards."}
players:
  Ana: {battlefield: [Maro], hand: [Fresh Start, Forest]}
script:
  - {cast: Fresh Start}
expect:
  - always: {card: Maro, pt: 7/7}
  - outcomes: 1
---
id: sba-one-replacement-for-two-losses
tags: [cr-example]
source: CR 704.7 example 1
cards:
  - {name: Second Wind Idol, mana_cost: "{1}", type_line: Artifact, oracle_text: "If you would lose the game, instead exile this artifact and your life total becomes 20."}
players:
  Ana: {life: 1, battlefield: [2 Swamp, Second Wind Idol], hand: [Night's Whisper], library: [Forest]}
script:
  - {cast: Night's Whisper}
expect:
  - always: [{player: Ana, result: playing, life: 20}, {card: Second Wind Idol, zone: exile}]
  - outcomes: 1
---
id: sba-last-known-counters
tags: [cr-example]
source: CR 704.8 example 1
cards:
  - {name: Triple Blight, mana_cost: "{0}", type_line: Instant, oracle_text: Put three -1/-1 counters on target creature.}
players:
  Ana: {battlefield: [{card: Young Wolf, counters: {+1/+1: 1}}], hand: [Triple Blight]}
script:
  - {cast: Triple Blight}
expect:
  - always: [{card: Young Wolf, zone: graveyard}, {triggered: Young Wolf, count: 0}]
  - outcomes: 1
---
id: sba-destroys-and-damage-does-not
tags: [cr-example]
source: CR 120.5 example 1
cards:
  - {name: Singe and Mend, mana_cost: "{0}", type_line: Instant, oracle_text: Singe and Mend deals 3 damage to target creature. That creature gets +0/+2 until end of turn.}
players:
  Ana: {battlefield: [Mountain], hand: [Lightning Bolt, Singe and Mend]}
  Nik: {battlefield: [{card: Grizzly Bears, id: bolted}, {card: Grizzly Bears, id: mended}]}
script:
  - {cast: Lightning Bolt, targets: [bolted]}
  - {cast: Singe and Mend, targets: [mended]}
expect:
  - always: [{card: bolted, zone: graveyard}, {card: mended, damage: 3}]
  - outcomes: 1
---
id: sba-legend-rule-switched-off
players:
  Ana: {battlefield: [Mirror Gallery, "2 Isamaru, Hound of Konda"]}
expect:
  - always: {card: Isamaru, count: 2}
---
id: sba-newest-role-stays
players:
  Ana: {battlefield: [Grizzly Bears, {token: Cursed, attached_to: Grizzly Bears}, {token: Monster, attached_to: Grizzly Bears}]}
expect:
  - always: [{card: Grizzly Bears, pt: 3/3}, {zone: battlefield, count: 2}]
  - outcomes: 1
---
id: sba-effect-draws-the-game
cards:
  - {name: Call It Even, mana_cost: "{0}", type_line: Sorcery, oracle_text: The game is a draw.}
players:
  Ana: {hand: [Call It Even]}
  Nik: {}
script:
  - {cast: Call It Even}
expect:
  - always: [{player: Ana, result: draw}, {player: Nik, result: draw}]
