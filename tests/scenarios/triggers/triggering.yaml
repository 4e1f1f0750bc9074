id: triggers/triggering/once-each-turn
title: An ability limited to once each turn does not trigger a second time
source: CR 101.1, 603.2
tags: ["outcomes says an ability of Morbid Opportunist does not trigger (CR 603.2)"]
players: {Ana: {battlefield: [Morbid Opportunist, 2 Blood Pet]}}
script: [{activate: Blood Pet}, {activate: Blood Pet}]
expect: [{always: [{zone: hand, player: Ana, count: 1}, {triggered: Morbid Opportunist, count: 1}]}, {outcomes: 1}]
---
id: triggers/triggering/state-trigger-waits
title: A state trigger does not trigger again while it waits or is on the stack
source: CR 603.8
players: {Ana: {battlefield: [Emperor Crocodile, Grizzly Bears], hand: [Vicious Hunger, Shock], mana: "{B}{B}{R}"}}
script: [{cast: Vicious Hunger, targets: [Grizzly Bears]}, {resolve: 1}, {cast: Shock, targets: [Opponent], respond: true}]
expect: [{always: [{card: Emperor Crocodile, zone: graveyard}, {triggered: Emperor Crocodile, count: 1}]}, {outcomes: 1}]
---
id: triggers/triggering/source-has-left
title: A delayed ability is its source's, even after that has left
source: CR 603.7e
cards: [{name: Late Gift, type_line: Artifact, oracle_text: "Sacrifice this artifact: At the beginning of the next end step, you gain 2 life."}]
players: {Ana: {battlefield: [{card: Late Gift, id: gift}]}}
script: [{activate: gift}]
until: end
expect: [{always: [{player: Ana, life: 22}, {triggered: gift, count: 1}]}, {outcomes: 1}]
---
id: families/when-you-exile-this-way
title: A reflexive ability sees the card that was exiled
source: CR 603.12
players: {Ana: {battlefield: [{card: "Hidetsugu, Devouring Chaos", id: ogre}], library: [Hill Giant], mana: {R: 3}}}
script: [{activate: ogre, ability: 2}, {choose: Opponent}]
expect: [{always: {player: Opponent, life: 16}}, {outcomes: 1}]
---
id: families/when-you-discard-as-a-cost
title: A discard made to avoid a penalty sets off the reflexive ability
source: CR 603.12
turn: {before: upkeep}
players: {Ana: {battlefield: [Argentum Masticore], hand: [Grizzly Bears]}, Nik: {battlefield: [Mind Stone, Hill Giant]}}
expect: [{possible: {card: Mind Stone, zone: graveyard}}, {always: {card: Hill Giant}}, {outcomes: 2}]
---
id: families/power-reached
title: Only the activation that takes the power to the number triggers
source: CR 603.12
players: {Ana: {battlefield: [{card: Inferno of the Star Mounts, counters: {+1/+1: 12}}], mana: {R: 3}}, Nik: {life: 50}}
script: [{activate: Inferno of the Star Mounts}, {activate: Inferno of the Star Mounts}, {choose: Nik}, {activate: Inferno of the Star Mounts}]
expect: [{always: {player: Nik, life: 30}}, {outcomes: 1}]
---
id: families/attacker-out-of-combat
title: An attacker that has only left combat no longer counts
source: CR 603.4
players: {Ana: {battlefield: [Grizzly Bears, Hill Giant, Reconnaissance]}, Nik: {battlefield: ["Tomik, Wielder of Law"]}}
script: [{attack: [Grizzly Bears, Hill Giant]}, {activate: Reconnaissance, targets: [Grizzly Bears], respond: true}]
expect: [{always: [{player: Ana, life: 20}, {triggered: Tomik, count: 1}]}, {outcomes: 1}]
---
id: sarulf-no-counter-no-trigger
title: A counter added during the upkeep comes too late to make Sarulf trigger
tags: [founding, "603.4"]
rulings: ["b270ac6f0412"]
players:
  Ana:
    battlefield:
      - Forest
      - Sarulf, Realm Eater
    hand: [Battlegrowth]
  Nik:
    battlefield: [Savannah Lions, Ornithopter]
turn: {number: 3, player: Ana, before: upkeep}
script:
  - {cast: Battlegrowth, targets: [Sarulf], at: upkeep, respond: true}
expect:
  - always:
      - {triggered: Sarulf, count: 0}
      - {card: Sarulf, pt: 4/4}
      - {zone: exile, count: 0}
  - outcomes: 1
---
id: rider-gain-was-last-turn
title: Life gained during the previous turn does nothing for a Lone Rider cast in this one
tags: [founding, "603.4"]
rulings: ["d14bf3f3b225"]
players:
  Ana:
    battlefield: [4 Plains]
    hand: [Angel's Mercy, {card: Lone Rider, id: rider}]
  Nik: {}
turn: {number: 2, player: Nik, step: main2}
script:
  - {cast: Angel's Mercy, by: Ana}
  - {cast: rider, by: Ana, at: {turn: 3, step: main1}}
until: {turn: 3, step: end}
expect:
  - always:
      - {player: Ana, life: 27}
      - {card: rider, pt: 1/1}
      - {triggered: rider, count: 0}
---
id: rider-simultaneous-trigger-too-late
title: Wall of Reverence's end step life cannot make Lone Rider trigger in any order
tags: [founding, "603.4", "603.3b"]
rulings: ["f313eef21156"]
players:
  Ana:
    battlefield: [{card: Lone Rider, id: rider}, Wall of Reverence, Hill Giant]
turn: {step: main2}
until: end
expect:
  - possible: {player: Ana, life: 23}
  - always:
      - {card: rider, pt: 1/1}
      - {triggered: rider, count: 0}
---
id: rider-instant-too-late
title: Reaching three life gained only during the end step is too late
tags: [founding, "603.4", "513.1"]
rulings: ["f313eef21156"]
players:
  Ana:
    battlefield: [{card: Lone Rider, id: rider}, Zuran Orb, 2 Plains]
script:
  - {activate: Zuran Orb}
  - {activate: Zuran Orb, at: end, respond: true}
until: {turn: 2, step: upkeep}
expect:
  - always:
      - {player: Ana, life: 24}
      - {card: rider, pt: 1/1}
      - {triggered: rider, count: 0}
---
id: rider-gains-add-up
title: One life from lifelink and two from Zuran Orb before the end step add up to a transformation
tags: [founding, "603.4", "702.15b"]
rulings: ["f313eef21156", "93fcaff07b3d"]
players:
  Ana:
    battlefield: [{card: Lone Rider, id: rider}, Zuran Orb, Plains]
  Nik: {}
script:
  - {attack: [rider]}
  - {activate: Zuran Orb, at: main2}
until: end
expect:
  - always:
      - {player: Ana, life: 23}
      - {player: Nik, life: 19}
      - {card: rider, pt: 4/4, tapped: true}
---
id: rider-each-players-own-total
title: In one end step each Lone Rider goes by its controller's gains, whoever's turn it is and whoever has more life
tags: [founding, "603.4"]
rulings: ["93fcaff07b3d"]
players:
  Ana:
    life: 30
    this_turn: {life_gained: 2}
    battlefield: [{card: Lone Rider, id: anas}]
  Nik:
    life: 5
    this_turn: {life_gained: 3, life_lost: 9}
    battlefield: [{card: Lone Rider, id: niks}]
turn: {number: 5, player: Ana, before: end}
until: end
expect:
  - always:
      - {card: anas, pt: 1/1}
      - {card: niks, pt: 4/4}
---
id: rider-teammate-gains
title: A teammate's lifelink raises the shared total but leaves Ana's Lone Rider as it is
tags: [founding, "810.9", "603.4"]
rulings: ["54df6f755ee0"]
variant: two-headed-giant
teams: [[Ana, Kim], [Nik, Zed]]
players:
  Ana:
    battlefield: [{card: Lone Rider, id: rider}]
  Kim:
    battlefield: [Baneslayer Angel]
  Nik: {}
  Zed: {}
turn: {number: 3, player: Ana}
script:
  - {attack: [{card: Baneslayer Angel, defender: Nik}]}
until: end
expect:
  - always:
      - {player: Ana, life: 35}
      - {player: Zed, life: 25}
      - {card: rider, pt: 1/1}
      - {triggered: rider, count: 0}
---
id: rider-own-gain-in-a-team
title: Of two teammates' Lone Riders only the one whose controller gained the life transforms
tags: [founding, "810.9", "805.4d", "603.4"]
rulings: ["54df6f755ee0"]
variant: two-headed-giant
teams: [[Ana, Kim], [Nik, Zed]]
players:
  Ana:
    battlefield: [{card: Lone Rider, id: anas}]
  Kim:
    battlefield: [{card: Lone Rider, id: kims}, 2 Plains]
    hand: [Sacred Nectar]
  Nik: {}
  Zed: {}
turn: {number: 3, player: Ana}
script:
  - {cast: Sacred Nectar, by: Kim}
until: end
expect:
  - always:
      - {player: Ana, life: 34}
      - {card: anas, pt: 1/1}
      - {card: kims, pt: 4/4}
      - {triggered: kims, count: 1}
---
id: report/sheltered-valley-four-lands
title: Sheltered Valley does not trigger at four lands, so giving one up in the upkeep is too late
source: https://github.com/magefree/mage/issues/8265
tags: ["603.4"]
players:
  Ana:
    battlefield: [Sheltered Valley, 3 Forest, Zuran Orb]
  Nik: {}
turn: {number: 3, player: Ana, before: upkeep}
script:
  - {activate: Zuran Orb, at: upkeep, respond: true}
until: main1
expect:
  - always:
      - {player: Ana, life: 22}   # all from the Orb
      - {zone: battlefield, is: [Land], count: 3}
      - {triggered: Sheltered Valley, count: 0}
  - possible: {card: Forest, zone: graveyard}
  - possible: {card: Sheltered Valley, zone: graveyard}
  - outcomes: 2
---
id: report/sheltered-valley-three-lands
title: At three lands, Sheltered Valley gives its life
source: https://github.com/magefree/mage/issues/8265
tags: ["603.4"]
players:
  Ana:
    battlefield: [Sheltered Valley, 2 Forest]
  Nik: {}
turn: {number: 3, player: Ana, before: upkeep}
until: main1
expect:
  - always:
      - {player: Ana, life: 21}
      - {triggered: Sheltered Valley, count: 1}
  - outcomes: 1
---
id: report/witch-life-gained
title: Witch of the Moors remembers life gained earlier in the turn
source: https://github.com/phase-rs/phase/issues/815
tags: ["603.4", "115.6"]
players:
  Ana:
    battlefield: [Witch of the Moors, Bottle Gnomes]
  Nik:
    battlefield: [Grizzly Bears]
script:
  - {activate: Bottle Gnomes}
until: end
expect:
  - always:
      - {player: Ana, life: 23}
      - {card: Grizzly Bears, zone: graveyard}
      - {card: Witch of the Moors}
      - {triggered: Witch of the Moors, count: 1}
  - possible: {card: Bottle Gnomes, zone: hand}
  - possible: {card: Bottle Gnomes, zone: graveyard}
  - outcomes: 2
---
id: report/witch-opponent-gained
title: Witch of the Moors stays quiet when only the opponent gained life
source: https://github.com/phase-rs/phase/issues/815
tags: ["603.4"]
players:
  Ana:
    battlefield: [Witch of the Moors]
  Nik:
    battlefield: [Grizzly Bears, Bottle Gnomes]
script:
  - {activate: Bottle Gnomes, by: Nik}
until: end
expect:
  - always:
      - {player: Nik, life: 23}
      - {card: Grizzly Bears}
      - {triggered: Witch of the Moors, count: 0}
  - outcomes: 1
---
id: triggers/an-intervening-condition-is-checked-again-on
title: An intervening condition is checked again on resolution
source: CR 603.4 example 1
tags: [cr-example]
players: {Ana: {life: 40, battlefield: [Felidar Sovereign]}, Nik: {battlefield: [Mountain], hand: [Shock]}}
turn: {before: upkeep}
script: [{cast: Shock, by: Nik, targets: [Ana], respond: true}]
expect: [{always: [{triggered: Felidar Sovereign, count: 1}, {player: Ana, result: playing}]}]
---
id: triggers/a-state-trigger-sees-a-hand-that
title: A state trigger sees a hand that is empty for a moment
source: CR 603.8 example 1
tags: [cr-example]
cards:
  - {name: Hollow Muse, mana_cost: "{1}", type_line: Enchantment, oracle_text: "When you have no cards in hand, draw a card."}
  - {name: Fresh Page, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Discard your hand, then draw two cards."}
players: {Ana: {battlefield: [Hollow Muse], hand: [Fresh Page, Forest]}}
script: [{cast: Fresh Page}]
expect: [{always: [{triggered: Hollow Muse, count: 1}, {zone: hand, player: Ana, count: 3}]}]
---
id: triggers/a-reflexive-ability-triggers-only-if-the
title: A reflexive ability triggers only if the sacrifice is made
source: CR 603.12 example 1
tags: [cr-example]
players: {Ana: {battlefield: [4 Mountain, Craw Wurm], hand: [Heart-Piercer Manticore]}, Nik: {}}
script: [{cast: Heart-Piercer Manticore}]
expect:
  - possible: [{card: Craw Wurm, zone: graveyard}, {player: Nik, life: 14}]
  - never: [{card: Craw Wurm}, {player: Nik, life: 14}]
  - outcomes: 4
---
id: triggers/no-reflex-without-the-token
title: A Role that cannot be attached is not created, so nothing follows from it
source: CR 603.12
players: {Ana: {battlefield: [3 Forest, Azorius First-Wing], hand: [Curse of the Werefox]}, Nik: {battlefield: [Hill Giant]}}
script: [{cast: Curse of the Werefox}]
expect: [{always: [{card: Azorius First-Wing, damage: 0}, {card: Hill Giant, damage: 0}]}, {outcomes: 1}]
---
id: triggers/triggering/too-few-to-mill
title: Milling fewer cards than were asked for triggers nothing
source: Wick's Patrol
players: {Ana: {hand: [Wick's Patrol], mana: {B: 6}, library: [Hill Giant]}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Wick's Patrol}]
expect: [{always: [{card: Grizzly Bears}, {card: Hill Giant, zone: graveyard}]}, {outcomes: 1}]
---
id: triggers/triggering/milled-in-full
title: Milling them all does
source: Wick's Patrol
players:
  Ana: {hand: [Wick's Patrol], mana: {B: 6}, library: [Hill Giant, 3 Forest]}
  Nik: {battlefield: [Grizzly Bears]}
script: [{cast: Wick's Patrol}]
expect: [{always: {card: Grizzly Bears, zone: graveyard}}, {outcomes: 1}]
---
id: triggers/triggering/modal-after-exile
title: The modes know the card that was exiled
source: Cemetery Desecrator
players:
  Ana: {hand: [Cemetery Desecrator], mana: {B: 6}}
  Nik: {battlefield: [Hill Giant], graveyard: [Grizzly Bears]}
script: [{cast: Cemetery Desecrator}]
expect: [{possible: [{card: Grizzly Bears, zone: exile}, {card: Hill Giant, pt: 1/1}]}]
---
id: triggers/triggering/cast-or-cycle
title: One line triggers on cycling as on casting
source: Drownyard Lurker
players: {Ana: {hand: [Drownyard Lurker], mana: {U: 3}}}
script: [{activate: Drownyard Lurker}]
expect: [{always: {card: Eldrazi Spawn, count: 1}}, {outcomes: 1}]
