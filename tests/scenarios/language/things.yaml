id: language/things/simple-tests
title: Each description picks out the creatures that fit it
source: CR 105.2, 702.11e, 903.3, 700.9
cards:
  - {name: Sorting Banner, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Monocolored creatures get +1/+0.\nColorless creatures get +2/+0.\nTapped creatures get +4/+0.\nCreatures with hexproof get +8/+0.\nCreatures with flying get +16/+0."}
  - {name: Marking Banner, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Commander creatures you control get +0/+10.\nCreatures you control with counters on them get +0/+20.\nModified creatures you control get +0/+40."}
variant: commander
players:
  Ana:
    battlefield: [Sorting Banner, Marking Banner, {card: Ornithopter, tapped: true}, {card: Watchwolf, counters: {charge: 1}}, Knight of Grace, {card: Pacifism, attached_to: Knight of Grace}, {card: "Isamaru, Hound of Konda", commander: true}, Command Tower]
  Nik: {battlefield: [{card: Pacifism, attached_to: Ornithopter}]}
expect:
  - always: [{card: Ornithopter, pt: 22/2}, {card: Watchwolf, pt: 3/63}, {card: Knight of Grace, pt: 11/42}, {card: Isamaru, pt: 3/12}, {card: Command Tower, could_produce: "{W}"}]
  - outcomes: 1
---
id: language/things/combat-roles
title: Descriptions tell blocking and blocked creatures, and those attacking a player, from the rest
source: CR 509.1g, 509.1h, 506.3
turn: {step: blockers}
players:
  Ana: {battlefield: [{card: Hill Giant, attacking: Nik}, {card: Grizzly Bears, attacking: Nik}, {card: Craw Wurm, attacking: Eve}]}
  Nik: {battlefield: [{card: Wall of Stone, blocking: [Hill Giant]}, Ornithopter], hand: [Fight to the Death], mana: "{R}{W}"}
  Eve: {battlefield: [Soul Snare], mana: "{W}"}
script: [{cast: Fight to the Death, by: Nik}, {activate: Soul Snare, by: Eve}]
expect: [{always: [{card: Hill Giant, zone: graveyard}, {card: Wall of Stone, zone: graveyard}, {card: Ornithopter}, {card: Craw Wurm, zone: exile}, {player: Nik, life: 18}]}, {outcomes: 1}]
---
id: language/things/defending-player-of-a-static
title: A static ability looks at the player whom its creature attacks, and not at other opponents
source: CR 508.5
turn: {step: attackers}
players: {Ana: {battlefield: [{card: Bouncing Beebles, attacking: Eve}]}, Nik: {battlefield: [Ornithopter]}, Eve: {battlefield: [Grizzly Bears]}}
script: [{block: any}]
expect: [{possible: {card: Bouncing Beebles, zone: graveyard}}, {outcomes: 2}]
---
id: language/things/defending-player-of-two
title: With two players, the nonactive one is the defending player for a spell too
source: CR 506.2
cards:
  - {name: War Tax, mana_cost: "{0}", type_line: Instant, oracle_text: "Defending player loses 2 life."}
turn: {step: begin_combat}
players: {Ana: {hand: [War Tax]}, Nik: {}}
script: [{cast: War Tax}]
expect: [{always: {player: Nik, life: 18}}, {outcomes: 1}]
---
id: language/things/that-player-or-controller
title: "\"That permanent's controller or that player\" finds a targeted player"
source: CR 115.4
players: {Ana: {battlefield: [Acorn Catapult], mana: {C: 1}}, Nik: {}}
script: [{activate: Acorn Catapult, targets: [Nik]}]
expect: [{always: {card: Squirrel, player: Nik}}, {outcomes: 1}]
---
id: language/things/attachments
title: A creature counts what is attached to it, and is equipped only by Equipment
source: CR 301.5a, 303.4b
players: {Ana: {battlefield: [Graceblade Artisan, {card: Pacifism, attached_to: Graceblade Artisan}, Stone Haven Outfitter, {card: Bonesplitter, attached_to: Stone Haven Outfitter}]}}
expect: [{always: [{card: Graceblade Artisan, pt: 4/5}, {card: Stone Haven Outfitter, pt: 5/3}]}, {outcomes: 1}]
---
id: language/things/equipment-as-last-seen
title: A creature that has died is remembered with its Equipment
source: CR 608.2h, 700.9
cards:
  - {name: Laden Ox, mana_cost: "{0}", type_line: Creature — Ox, power: "1", toughness: "1", oracle_text: "When this creature dies, you gain 1 life for each Equipment attached to it.\nWhen this creature dies, if it was modified, you gain 10 life."}
players: {Ana: {battlefield: [Laden Ox, {card: Bonesplitter, attached_to: Laden Ox}], hand: [Shock], mana: {R: 1}}}
script: [{cast: Shock, targets: [Laden Ox]}]
expect: [{always: {player: Ana, life: 31}}, {outcomes: 1}]
---
id: language/things/aura-as-last-seen
title: A creature that has died is remembered with its Aura, though that is gone too
source: CR 608.2h, 700.9
cards:
  - {name: Charmed Ox, mana_cost: "{0}", type_line: Creature — Ox, power: "1", toughness: "1", oracle_text: "When this creature dies, if it was enchanted, you gain 1 life.\nWhen this creature dies, if it was modified, you gain 10 life."}
players: {Ana: {battlefield: [Charmed Ox, {card: Pacifism, attached_to: Charmed Ox}], hand: [Shock], mana: {R: 1}}}
script: [{cast: Shock, targets: [Charmed Ox]}]
expect: [{always: {player: Ana, life: 31}}, {outcomes: 1}]
---
id: language/things/blocked-by
title: A wall is spared the damage of the creature that it blocks
source: CR 509.1g
players: {Ana: {battlefield: [Hill Giant]}, Nik: {battlefield: [Wall of Vapor]}}
script: [{attack: [Hill Giant]}, {block: [{card: Wall of Vapor, attacker: Hill Giant}]}]
expect: [{always: {card: Wall of Vapor, damage: 0}}, {outcomes: 1}]
---
id: language/things/targets-only
title: A spell that also targets another creature does not target only this one
source: CR 115.9c
cards:
  - {name: Vain Ox, mana_cost: "{0}", type_line: Creature — Ox, power: "1", toughness: "1", oracle_text: "Whenever you cast a spell that targets only this creature, you gain 1 life."}
players: {Ana: {battlefield: [Vain Ox, Grizzly Bears], hand: [Giant Growth, Symbiosis], mana: {G: 3}}}
script: [{cast: Giant Growth, targets: [Vain Ox]}, {cast: Symbiosis, targets: [Vain Ox, Grizzly Bears]}]
expect: [{always: {player: Ana, life: 21}}, {outcomes: 1}]
---
id: language/things/source-that-has-gone
title: A sacrificed creature can be the chosen source while its ability is on the stack
source: CR 609.7a
players: {Ana: {battlefield: [Mogg Fanatic]}, Nik: {battlefield: ["Circle of Protection: Red"], mana: {C: 1}}}
script: [{activate: Mogg Fanatic, targets: [Nik]}, {activate: "Circle of Protection: Red", by: Nik, respond: true}]
expect: [{always: {player: Nik, life: 20}}, {outcomes: 1}]
---
id: language/things/source-of-a-delayed-ability
title: A spell that has resolved can be the chosen source while its delayed ability waits
source: CR 609.7a
cards:
  - {name: Slow Fuse, mana_cost: "{0}", type_line: Sorcery, oracle_text: "At the beginning of the next end step, Slow Fuse deals 3 damage to each opponent."}
  - {name: Brace, mana_cost: "{0}", type_line: Instant, oracle_text: "The next time a source of your choice would deal damage to you this turn, prevent that damage."}
turn: {step: main2}
players: {Ana: {hand: [Slow Fuse]}, Nik: {hand: [Brace]}}
script: [{cast: Slow Fuse}, {cast: Brace, by: Nik}]
until: end
expect: [{possible: {player: Nik, life: 20}}, {possible: {player: Nik, life: 17}}, {outcomes: 2}]
---
id: language/things/changeling-has-the-chosen-type
title: A changeling has the chosen creature type, and shares a type with any creature that has one
source: CR 702.73a
players: {Ana: {battlefield: [{card: Shared Triumph, chosen: Elf}, Woodland Changeling, Grizzly Bears, {card: Alpha Status, attached_to: Grizzly Bears}]}}
expect: [{always: [{card: Woodland Changeling, pt: 3/3}, {card: Grizzly Bears, pt: 4/4}]}, {outcomes: 1}]
---
id: language/things/changelings-share
title: Two changelings share a creature type though none is printed on any card
source: CR 702.73a
cards:
  - {name: Blank Shifter, mana_cost: "{0}", type_line: Artifact Creature, power: "1", toughness: "1", oracle_text: "Changeling"}
players: {Ana: {battlefield: [{card: Blank Shifter, id: first}, Blank Shifter, {card: Alpha Status, attached_to: first}]}}
expect: [{always: {card: first, pt: 3/3}}, {outcomes: 1}]
---
id: language/things/spell-that-has-resolved
title: Damage from a spell's delayed ability comes from a spell, as it last was
source: CR 608.2h
cards:
  - {name: Slow Fuse, mana_cost: "{0}", type_line: Sorcery, oracle_text: "At the beginning of the next end step, Slow Fuse deals 3 damage to each opponent."}
turn: {step: main2}
players: {Ana: {hand: [Slow Fuse]}, Nik: {battlefield: [Benevolent Unicorn]}}
script: [{cast: Slow Fuse}]
until: end
expect: [{always: {player: Nik, life: 18}}, {outcomes: 1}]
---
id: language/things/defender-of-one-at-home
title: An evasion ability needs no defending player while its creature stays at home
source: CR 508.5
players: {Ana: {battlefield: [Neurok Spy, Wardscale Dragon, Grizzly Bears]}, Nik: {battlefield: [Ornithopter]}, Eva: {}}
script: [{attack: [{card: Grizzly Bears, defender: Nik}]}, {block: [{card: Ornithopter, attacker: Grizzly Bears}]}]
expect: [{always: {card: Ornithopter, zone: graveyard}}, {outcomes: 1}]
---
id: language/things/defender-of-an-attacker
title: An evasion ability goes by the player whom its creature attacks
source: CR 508.5
players: {Ana: {battlefield: [Neurok Spy]}, Nik: {battlefield: [Ornithopter]}, Eva: {battlefield: [Hill Giant]}}
script: [{attack: [{card: Neurok Spy, defender: Eva}]}, {block: [{card: Hill Giant, attacker: Neurok Spy}]}]
expect: [{always: {card: Neurok Spy, zone: graveyard}}, {outcomes: 1}]
---
id: language/things/defender-outside-combat
title: An evasion ability for other creatures needs no defending player while none attacks
source: CR 508.5
players: {Ana: {battlefield: [Tanglewalker], hand: [Shock], mana: {R: 1}}, Nik: {}, Eva: {}}
script: [{cast: Shock, targets: [Eva]}]
expect: [{always: {player: Eva, life: 18}}, {outcomes: 1}]
