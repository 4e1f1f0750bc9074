id: triggers/matching/once-for-each-player-damaged
title: One or more creatures dealing damage to a player triggers once for each player
source: CR 603.2c
players: {Ana: {battlefield: [Keeper of Fables, Grizzly Bears, Gray Ogre, Llanowar Elves, Campaign of Vengeance]}, Nik: {}, Eve: {}}
script: [{attack: [{card: Grizzly Bears, defender: Nik}, {card: Gray Ogre, defender: Nik}, {card: Llanowar Elves, defender: Eve}]}]
expect: [{always: [{triggered: Keeper of Fables, count: 2}, {player: Nik, life: 14}, {player: Eve, life: 18}]}, {outcomes: 1}]
---
id: triggers/matching/defender-of-the-source
title: An attacker's ability about something else means the player that it attacks
source: CR 508.5
cards: [{name: Spiteful Raider, type_line: Creature — Orc, power: "0", toughness: "1", oracle_text: "Whenever you cast a spell, defending player loses 3 life."}]
players: {Ana: {battlefield: [Spiteful Raider, Forest], hand: [Fog]}, Nik: {}, Eve: {}}
script: [{attack: [{card: Spiteful Raider, defender: Eve}]}, {cast: Fog}]
expect: [{always: [{player: Nik, life: 20}, {player: Eve, life: 17}]}, {outcomes: 1}]
---
id: triggers/matching/batch-for-one-player
title: One player milling several cards is one event
source: CR 603.2c
players: {Ana: {battlefield: ["Zellix, Sanity Flayer"], mana: "{U}"}, Nik: {library: [Hill Giant, Grizzly Bears, Forest]}}
script: [{activate: "Zellix, Sanity Flayer", targets: [Nik]}]
expect: [{always: {card: Horror Token, token: true, count: 1}}, {outcomes: 1}]
---
id: triggers/matching/dying-is-leaving
title: An extra trigger for dying applies to a leaves-the-battlefield ability when the creature dies
source: CR 603.2d
players: {Ana: {battlefield: [Teysa Karlov, Thragtusk], hand: [Murder], mana: {B: 3}}}
script: [{cast: Murder, targets: [Thragtusk]}]
expect: [{always: {card: Beast Token, count: 2}}, {outcomes: 1}]
---
id: triggers/matching/aura-follows-its-creature
title: An Aura finds itself in the graveyard after its creature has died
source: CR 400.7f
players: {Ana: {battlefield: [Grizzly Bears, {card: Angelic Destiny, attached_to: Grizzly Bears}], hand: [Murder], mana: {B: 3}}}
script: [{cast: Murder}]
expect: [{always: {card: Angelic Destiny, zone: hand}}, {outcomes: 1}]
---
id: triggers/matching/aura-goes-with-its-creature
title: An Aura destroyed together with its creature finds itself in the graveyard
source: CR 400.7f
players: {Ana: {battlefield: [Grizzly Bears, {card: Angelic Destiny, attached_to: Grizzly Bears}], hand: [Akroma's Vengeance], mana: {W: 6}}}
script: [{cast: Akroma's Vengeance}]
expect: [{always: {card: Angelic Destiny, zone: hand}}, {outcomes: 1}]
---
id: triggers/matching/delayed-only-once
title: A delayed ability for the next spell does not trigger for the one after
source: CR 603.7b
players: {Ana: {hand: [Doublecast, 2 Sacred Nectar], mana: {R: 2, W: 4}}}
script: [{cast: Doublecast}, {cast: Sacred Nectar}, {cast: Sacred Nectar}]
expect: [{always: {player: Ana, life: 32}}, {outcomes: 1}]
---
id: triggers/matching/delayed-keeps-its-player
title: A delayed ability at a step is about the player that it was made for, not the active one
source: CR 603.7c
facts: ["lasting(o(9), once(forever))", "bound(o(9), you, p(1))", "bound(o(9), self, o(1))", "bound(o(9), player, p(2))", "installed(o(9), triggered(anywhere, event(begins(end), any, any, any), lose_life(var(player), 2)))"]
players: {Ana: {battlefield: [{card: Forest, object: 1}]}, Nik: {}}
until: end
expect: [{always: [{player: Ana, life: 20}, {player: Nik, life: 18}]}, {outcomes: 1}]
---
id: triggers/matching/saved-batch
title: A saved effect that waits for damage to each player still sees it
source: CR 603.7
facts: ["lasting(o(9), end_of_turn)", "bound(o(9), you, p(1))", "bound(o(9), self, o(1))", "installed(o(9), triggered(anywhere, batch_for_each_other(event(damage(any), any, any, players)), gain_life(you, 5)))"]
players: {Ana: {battlefield: [{card: Mountain, object: 1}], hand: [Shock]}, Nik: {}}
script: [{cast: Shock, targets: [Nik]}]
expect: [{always: {player: Ana, life: 25}}, {outcomes: 1}]
---
id: triggers/matching/batch-for-two-players
title: A player milling one or more cards is an event for each player who does
source: CR 603.2c
tags: ["check says unsupported: the rules do not cover this case: batch for several players"]
cards: [{name: Shared Loss, mana_cost: "{0}", type_line: Sorcery, oracle_text: Each player mills a card.}]
players: {Ana: {battlefield: ["Zellix, Sanity Flayer"], hand: [Shared Loss], library: [Grizzly Bears]}, Nik: {library: [Hill Giant]}}
script: [{cast: Shared Loss}]
expect: [{always: {triggered: "Zellix, Sanity Flayer", count: 2}}]
---
id: triggers/matching/each-teammates-upkeep
title: An upkeep trigger about "that player" triggers for each teammate
source: CR 805.4d
tags: ["check says unsupported: the rules do not cover this case: trigger for each teammate"]
variant: two-headed-giant
teams: [[Ana, Bo], [Nik, Eve]]
turn: {before: upkeep}
players: {Ana: {}, Bo: {}, Nik: {battlefield: [Copper Tablet]}, Eve: {}}
expect: [{always: {player: Ana, life: 28}}]
---
id: triggers/matching/doubled-for-two-events
title: An extra trigger for either of two kinds of event
source: CR 603.2d
tags: ["check says unsupported: the rules do not cover this case: trigger pattern"]
facts: ["lasting(o(9), end_of_turn)", "stamp(o(9), o(9))", "alters(o(9), o(1), rule(extra_trigger(either(event(enters, any, any, any), event(attacks, any, any, any)))))"]
players: {Ana: {battlefield: [{card: Soul Warden, object: 1}], hand: [Ornithopter]}}
script: [{cast: Ornithopter}]
expect: [{always: {player: Ana, life: 22}}]
---
id: interactions/teysa-dying-with-a-creature-doubles-its
title: Teysa dying with a creature doubles its trigger
source: CR 603.2d
players:
  Ana: {battlefield: [Teysa Karlov, Doomed Traveler, 4 Plains], hand: [Wrath of God]}
script: [{cast: Wrath of God}]
expect: [{always: {card: Spirit, count: 2}}, {outcomes: 1}]
---
id: rare/exact-life-loss
title: An ability triggers only on a loss of exactly 1 life
source: CR 603.2
cards: [{name: Small Mercy, type_line: Enchantment, oracle_text: "Whenever one or more opponents each lose exactly 1 life, you gain 5 life."}]
players: {Ana: {battlefield: [Small Mercy, Prodigal Sorcerer], hand: [Shock], mana: "{R}"}, Nik: {}}
script: [{cast: Shock, targets: [Nik]}, {activate: Prodigal Sorcerer, targets: [Nik]}]
expect: [{always: [{player: Ana, life: 25}, {player: Nik, life: 17}]}, {outcomes: 1}]
---
id: report/artisans-own-creature
title: Faerie Artisans does not copy its controller's creature
source: https://github.com/magefree/mage/issues/5904
tags: ["603.2"]
players:
  Ana:
    battlefield: [3 Forest, Faerie Artisans]
    hand: [Bottle Gnomes]
  Nik: {}
script:
  - {cast: Bottle Gnomes}
expect:
  - always:
      - {card: Bottle Gnomes, player: Ana, count: 1}
      - {zone: battlefield, token: true, count: 0}
      - {triggered: Faerie Artisans, count: 0}
  - outcomes: 1
---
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
id: triggers/a-watcher-destroyed-with-the-creatures-still
title: A watcher destroyed with the creatures still sees them die
source: CR 603.10a example 1
tags: [cr-example]
cards: [{name: Mourning Bell, mana_cost: "{1}", type_line: Artifact, oracle_text: "Whenever a creature dies, you gain 1 life."}]
players: {Ana: {battlefield: [Mourning Bell, 2 Grizzly Bears, 6 Plains], hand: [Akroma's Vengeance]}}
script: [{cast: Akroma's Vengeance}]
expect: [{always: {player: Ana, life: 22}}, {outcomes: 1}]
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
