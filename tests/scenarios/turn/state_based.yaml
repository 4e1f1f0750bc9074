id: sarulf-dies-after-the-exile
title: A Bolted Sarulf may give up its counters, and dies only once the others are already in exile
tags: [founding, "704.5g", "704.4", "608.2"]
rulings: ["ce0c3e83c7a2"]
players:
  Ana:
    battlefield:
      - card: Sarulf, Realm Eater
        counters: {+1/+1: 3}
  Nik:
    battlefield: [Mountain, Moonlit Wake, Grizzly Bears, Hill Giant]
    hand: [Lightning Bolt]
turn: {number: 3, player: Ana, before: upkeep}
script:
  - {cast: Lightning Bolt, by: Nik, targets: [Sarulf], respond: true}
expect:
  - possible:
      - {card: Sarulf, zone: graveyard}
      - {card: Grizzly Bears, zone: exile}
      - {card: Moonlit Wake, zone: exile}
  - possible:
      - {card: Sarulf, pt: 6/6, damage: 3}
      - {card: Grizzly Bears}
  - always:
      - {card: Hill Giant}
      - {player: Nik, life: 20}     # Moonlit Wake is gone before Sarulf dies
  - outcomes: 2
---
id: sarulf-survives-a-shock
title: With only two damage on it Sarulf outlives the loss of its counters
tags: [founding, "704.5g"]
rulings: ["ce0c3e83c7a2"]
players:
  Ana:
    battlefield:
      - card: Sarulf, Realm Eater
        counters: {+1/+1: 3}
  Nik:
    battlefield: [Mountain, Grizzly Bears]
    hand: [Shock]
turn: {number: 3, player: Ana, before: upkeep}
script:
  - {cast: Shock, by: Nik, targets: [Sarulf], respond: true}
expect:
  - possible:
      - {card: Sarulf, pt: 3/3, damage: 2}
      - {card: Grizzly Bears, zone: exile}
  - always: {card: Sarulf}
  - outcomes: 2
---
id: sarulf-counter-lost-in-response
title: With its last counter cancelled in response Sarulf cannot sweep for zero
tags: [founding, "603.4", "704.5q"]
rulings: ["b270ac6f0412"]
players:
  Ana:
    battlefield:
      - card: Sarulf, Realm Eater
        counters: {+1/+1: 1}
  Nik:
    battlefield: [Swamp, Savannah Lions, Ornithopter]
    hand: [Scar]
turn: {number: 3, player: Ana, before: upkeep}
script:
  - {cast: Scar, by: Nik, targets: [Sarulf], respond: true}
expect:
  - always:
      - {triggered: Sarulf, count: 1}
      - {card: Sarulf, pt: 3/3}
      - {zone: exile, count: 0}
  - outcomes: 1
---
id: sarulf-counter-lost-and-regained
title: Sarulf needs a counter when it triggers and when it resolves, not in between
tags: [founding, "603.4", "704.5q"]
rulings: ["b270ac6f0412"]
players:
  Ana:
    battlefield:
      - Forest
      - card: Sarulf, Realm Eater
        counters: {+1/+1: 1}
    hand: [Battlegrowth]
  Nik:
    battlefield: [Swamp, Savannah Lions, Ornithopter]
    hand: [Scar]
turn: {number: 3, player: Ana, before: upkeep}
script:
  - {cast: Scar, by: Nik, targets: [Sarulf], respond: true}
  - {resolve: 1}
  - {cast: Battlegrowth, targets: [Sarulf], respond: true}
expect:
  - possible: [{card: Sarulf, pt: 3/3}, {zone: exile, player: Nik, count: 2}]
  - possible: [{card: Sarulf, pt: 4/4}, {zone: exile, count: 0}]
  - outcomes: 2
---
id: interactions/world-permanents-that-enter-together-all-go
title: World permanents that enter together all go
source: CR 704.5k
players:
  Ana: {battlefield: [4 Plains], hand: [Replenish], graveyard: [Concordant Crossroads, Gravity Sphere]}
script: [{cast: Replenish}]
expect: [{always: {is: [enchantment], zone: battlefield, count: 0}}, {outcomes: 1}]
---
id: interactions/damage-from-a-sacrificed-source-keeps-deathtouch
title: Damage from a sacrificed source keeps deathtouch
source: CR 113.7a
players:
  Ana: {battlefield: [Mogg Fanatic, {card: Basilisk Collar, attached_to: Mogg Fanatic}]}
  Nik: {battlefield: [Craw Wurm]}
script: [{activate: Mogg Fanatic, targets: [Craw Wurm]}]
expect: [{always: [{card: Craw Wurm, zone: graveyard}, {player: Ana, life: 21}]}, {outcomes: 1}]
---
id: rare/last-known-deathtouch
title: A source that has left the battlefield still deals damage with deathtouch
source: CR 702.2e
cards: [{name: Venom Pod, type_line: Creature — Plant, power: "1", toughness: "1", oracle_text: "Deathtouch\nSacrifice this creature: It deals 1 damage to any target."}]
players: {Ana: {battlefield: [Venom Pod]}, Nik: {battlefield: [Hill Giant]}}
script: [{activate: Venom Pod, targets: [Hill Giant]}]
expect: [{always: {card: Hill Giant, zone: graveyard}}, {outcomes: 1}]
---
id: triggers/continuous-effects-apply-before-an-entering-permanent
title: Continuous effects apply before an entering permanent is looked at
source: CR 603.6b example 1
tags: [cr-example]
players: {Ana: {battlefield: [Living Plane, Soul Warden], hand: [Forest]}}
script: [{play: Forest}]
expect: [{always: {player: Ana, life: 21}}]
---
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
id: sba-empty-library
players:
  Ana: {library: []}
  Nik: {}
turn: {number: 3, before: draw}
expect:
  - always: {player: Nik, result: won}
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
id: sba-newest-role-stays
players:
  Ana: {battlefield: [Grizzly Bears, {token: Cursed, attached_to: Grizzly Bears}, {token: Monster, attached_to: Grizzly Bears}]}
expect:
  - always: [{card: Grizzly Bears, pt: 3/3}, {zone: battlefield, count: 2}]
  - outcomes: 1
---
id: two-headed-poison-is-fifteen
variant: two-headed-giant
teams: [[Ana, Bo], [Nik, Eve]]
players:
  Ana: {counters: {poison: 14}}
  Bo: {}
  Nik: {counters: {poison: 15}}
  Eve: {}
expect:
  - always: [{player: Bo, result: won}, {player: Eve, result: lost}]
---
id: two-headed-no-loss-at-zero-life
tags: [cr-example]
source: CR 810.8a example 1
variant: two-headed-giant
teams: [[Ana, Bo], [Nik, Eve]]
cards:
  - {name: Stubborn Soul, mana_cost: "{1}", type_line: Enchantment, oracle_text: You don't lose the game for having 0 or less life.}
players:
  Ana: {life: 0}
  Bo: {battlefield: [Stubborn Soul]}
  Nik: {}
  Eve: {}
expect:
  - always: [{player: Ana, result: playing}, {player: Bo, result: playing}]
---
title: Power may say how much damage is lethal
players:
  Ana: {mana: {R: 2}, hand: [Shock, Lightning Bolt], battlefield: ["Zilortha, Strength Incarnate", Giant Spider]}
  Nik: {}
script:
  - {cast: Shock, targets: [Giant Spider]}
  - {cast: Lightning Bolt, targets: [Zilortha]}
expect:
  - always: [{card: Giant Spider, zone: graveyard}, {card: Zilortha, zone: battlefield}]
