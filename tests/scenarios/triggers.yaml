id: triggers/one-event-with-several-lands-triggers-once
title: One event with several lands triggers once for each
source: CR 603.2c example 1
tags: [cr-example]
players: {Ana: {battlefield: [4 Plains, Dingus Egg], hand: [Armageddon]}, Nik: {battlefield: [2 Forest]}}
script: [{cast: Armageddon}]
expect: [{always: [{triggered: Dingus Egg, count: 6}, {player: Ana, life: 12}, {player: Nik, life: 16}]}, {outcomes: 1}]
---
id: triggers/entering-tapped-is-not-becoming-tapped
title: Entering tapped is not becoming tapped
source: CR 603.2e example 1
tags: [cr-example]
cards: [{name: Dozing Ox, mana_cost: "{0}", type_line: Creature — Ox, power: "1", toughness: "1", oracle_text: "This creature enters tapped.\nWhenever this creature becomes tapped, you gain 1 life."}]
players: {Ana: {hand: [Dozing Ox]}}
script: [{cast: Dozing Ox}]
expect: [{always: [{card: Dozing Ox, tapped: true}, {player: Ana, life: 20}]}]
---
id: triggers/prevented-damage-triggers-nothing
title: Prevented damage triggers nothing
source: CR 603.2g example 1
tags: [cr-example]
players: {Ana: {battlefield: [Hypnotic Specter]}, Nik: {battlefield: [Forest], hand: [Fog, Island]}}
script: [{attack: [Hypnotic Specter]}, {cast: Fog, by: Nik}]
expect: [{always: [{triggered: Hypnotic Specter, count: 0}, {card: Island, zone: hand}]}]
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
id: triggers/continuous-effects-apply-before-an-entering-permanent
title: Continuous effects apply before an entering permanent is looked at
source: CR 603.6b example 1
tags: [cr-example]
players: {Ana: {battlefield: [Living Plane, Soul Warden], hand: [Forest]}}
script: [{play: Forest}]
expect: [{always: {player: Ana, life: 21}}]
---
id: triggers/a-delayed-ability-made-too-late-never
title: A delayed ability made too late never triggers
source: CR 603.7a example 1
tags: [cr-example]
cards: [{name: Parting Gift Rite, mana_cost: "{0}", type_line: Instant, oracle_text: "Destroy target creature. When that creature dies this turn, you gain 5 life."}]
players: {Ana: {hand: [Parting Gift Rite]}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Parting Gift Rite}]
until: end
expect: [{always: [{card: Grizzly Bears, zone: graveyard}, {player: Ana, life: 20}]}]
---
id: triggers/a-delayed-ability-misses-a-permanent-that
title: A delayed ability misses a permanent that has left and returned
source: CR 603.7c example 1
tags: [cr-example]
players: {Ana: {battlefield: [Sneak Attack, Mountain, Plains], hand: [Hill Giant, Cloudshift]}}
script: [{activate: Sneak Attack}, {cast: Cloudshift, targets: [Hill Giant]}]
until: end
expect: [{always: {card: Hill Giant}}, {outcomes: 1}]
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
id: triggers/a-watcher-destroyed-with-the-creatures-still
title: A watcher destroyed with the creatures still sees them die
source: CR 603.10a example 1
tags: [cr-example]
cards: [{name: Mourning Bell, mana_cost: "{1}", type_line: Artifact, oracle_text: "Whenever a creature dies, you gain 1 life."}]
players: {Ana: {battlefield: [Mourning Bell, 2 Grizzly Bears, 6 Plains], hand: [Akroma's Vengeance]}}
script: [{cast: Akroma's Vengeance}]
expect: [{always: {player: Ana, life: 22}}, {outcomes: 1}]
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
id: triggers/a-look-back-asks-what-an-object
title: A look back asks what an object was then
source: CR 608.2i
players: {Ana: {battlefield: [Bear Cub, 3 Plains, Island], hand: [Search Party Captain, Unsummon]}, Nik: {}}
script: [{attack: [Bear Cub]}, {cast: Unsummon, targets: [Bear Cub]}, {cast: Search Party Captain, at: main2}]
expect: [{always: {card: Search Party Captain}}]
---
id: triggers/two-blockers-are-one-event-or-two
title: Two blockers are one event or two by the wording
source: CR 700.1 example 1
tags: [cr-example]
cards:
  - {name: Proud Ox, mana_cost: "{1}", type_line: Creature — Ox, power: "0", toughness: "9", oracle_text: "Whenever this creature becomes blocked, you gain 1 life.\nWhenever this creature becomes blocked by a creature, you gain 10 life."}
players: {Ana: {battlefield: [Proud Ox]}, Nik: {battlefield: [2 Grizzly Bears]}}
script: [{attack: [Proud Ox]}, {block: [{card: Grizzly Bears, attacker: Proud Ox}, {card: Grizzly Bears, attacker: Proud Ox}]}]
expect: [{always: {player: Ana, life: 41}}]
---
id: triggers/the-other-players-trigger-resolves-first
title: The other player's trigger resolves first
source: CR 603.3b
players: {Ana: {life: 1, battlefield: [Blood Artist, 4 Plains], hand: [Wrath of God]}, Nik: {life: 1, battlefield: [Zulaport Cutthroat]}}
script: [{cast: Wrath of God}]
expect: [{always: {player: Ana, result: lost}}]
---
id: triggers/a-players-own-triggers-go-in-either
title: A player's own triggers go in either order
source: CR 603.3b
cards:
  - {name: Morning Gift, mana_cost: "{1}", type_line: Enchantment, oracle_text: "At the beginning of your upkeep, you gain 3 life."}
  - {name: Morning Toll, mana_cost: "{1}", type_line: Enchantment, oracle_text: "At the beginning of your upkeep, you lose 2 life."}
players: {Ana: {life: 2, battlefield: [Morning Gift, Morning Toll]}}
turn: {before: upkeep}
expect: [{possible: {player: Ana, result: lost}}, {possible: {player: Ana, life: 3}}, {outcomes: 2}]
---
id: triggers/a-trigger-without-a-legal-target-is
title: A trigger without a legal target is removed
source: CR 603.3d
players: {Ana: {battlefield: [4 Swamp], hand: [Nekrataal]}}
script: [{cast: Nekrataal}]
expect: [{always: [{card: Nekrataal}, {triggered: Nekrataal, count: 1}]}, {outcomes: 1}]
---
id: triggers/two-doublers-make-three-triggers-not-four
title: Two doublers make three triggers, not four
source: CR 603.2d
players: {Ana: {battlefield: [2 Panharmonicon, Soul Warden], hand: [Memnite]}}
script: [{cast: Memnite}]
expect: [{always: {player: Ana, life: 23}}]
---
id: triggers/an-effect-can-stop-entering-from-triggering
title: An effect can stop entering from triggering anything
source: CR 603.2
players: {Ana: {battlefield: [Torpor Orb, Soul Warden], hand: [Memnite]}}
script: [{cast: Memnite}]
expect: [{always: {player: Ana, life: 20}}]
---
id: triggers/only-the-second-spell-of-the-turn
title: Only the second spell of the turn triggers
source: CR 603.2
cards: [{name: Second Wind Bell, mana_cost: "{1}", type_line: Artifact, oracle_text: "Whenever you cast your second spell each turn, you gain 1 life."}]
players: {Ana: {battlefield: [Second Wind Bell], hand: [3 Memnite]}}
script: [{cast: Memnite}, {expect: [{always: {player: Ana, life: 20}}]}, {cast: Memnite}, {cast: Memnite}]
expect: [{always: {player: Ana, life: 21}}]
---
id: triggers/no-reflex-without-the-token
title: A Role that cannot be attached is not created, so nothing follows from it
source: CR 603.12
players: {Ana: {battlefield: [3 Forest, Azorius First-Wing], hand: [Curse of the Werefox]}, Nik: {battlefield: [Hill Giant]}}
script: [{cast: Curse of the Werefox}]
expect: [{always: [{card: Azorius First-Wing, damage: 0}, {card: Hill Giant, damage: 0}]}, {outcomes: 1}]
