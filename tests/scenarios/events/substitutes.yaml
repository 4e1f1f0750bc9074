id: events/substitutes/counters-come-with-the-damage
title: Counters that a creature gets instead of damage do not change the damage it deals at the same time
source: CR 614.6, 510.2
players: {Ana: {battlefield: [Colossal Dreadmaw]}, Nik: {battlefield: [Phytohydra, Uncivil Unrest]}}
script: [{attack: [Colossal Dreadmaw]}, {block: [{card: Phytohydra, attacker: Colossal Dreadmaw}]}]
expect: [{always: {card: Colossal Dreadmaw, damage: 1}}, {possible: {card: Phytohydra, pt: 7/7}}, {outcomes: 6}]
---
id: events/substitutes/sacrifice-comes-with-the-damage
title: A creature that is sacrificed in place of damage is still dealt its own share of that damage
source: CR 614.6
cards: [{name: Draining Wave, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Draining Wave deals 1 damage to each creature. You gain life equal to the damage dealt this way."}]
players: {Ana: {hand: [Draining Wave]}, Nik: {battlefield: ["Dralnu, Lich Lord", Grizzly Bears]}}
script: [{cast: Draining Wave}]
expect: [{always: {player: Ana, life: 21}}, {possible: {card: Grizzly Bears, zone: graveyard}}, {outcomes: 2}]
---
id: events/substitutes/aura-leaves-with-the-rest
title: An Aura destroyed in place of its creature and a creature that dies with it see each other go
source: CR 614.6, 603.10a
cards:
  - {name: Mourning Umbra, type_line: Enchantment — Aura, oracle_text: "Enchant creature\nWhenever a creature dies, you gain 1 life.\nUmbra armor"}
  - {name: Aura Mourner, type_line: Creature — Human, power: "1", toughness: "1", oracle_text: "Whenever an enchantment is put into a graveyard from the battlefield, you gain 10 life."}
players: {Ana: {battlefield: [{card: Grizzly Bears, damage: 1}, {card: Mourning Umbra, attached_to: Grizzly Bears}, Aura Mourner], hand: [Day of Judgment], mana: {W: 4}}}
script: [{cast: Day of Judgment}]
expect: [{always: [{card: Grizzly Bears, damage: 0}, {card: Mourning Umbra, zone: graveyard}, {player: Ana, life: 31}]}, {outcomes: 1}]
---
id: events/substitutes/move-and-more
title: A sacrifice in place of a destruction is one event with the other destructions, and the rest of the effect follows
source: CR 614.6, 603.2c
cards:
  - {name: Grave Tally, type_line: Artifact, oracle_text: "Whenever one or more permanents are put into a graveyard from the battlefield, you gain 1 life."}
players: {Ana: {battlefield: [Forest, {card: Crackling Emergence, attached_to: Forest}, Hill Giant, Grave Tally], hand: [Day of Judgment], mana: {W: 4}}}
script: [{cast: Day of Judgment, pay: []}]
expect: [{always: [{card: Forest, has: [indestructible]}, {card: Crackling Emergence, zone: graveyard}, {player: Ana, life: 21}]}, {outcomes: 1}]
---
id: events/substitutes/destruction-with-the-damage
title: A creature destroyed in place of damage still protects others from the same damage
source: CR 614.6
cards:
  - {name: Fragile Warden, type_line: Creature — Human, power: "1", toughness: "9", oracle_text: "If damage would be dealt to this creature, destroy it instead.\nPrevent all damage that would be dealt to other creatures you control."}
players: {Ana: {hand: [Pyroclasm], mana: {R: 2}}, Nik: {battlefield: [Fragile Warden, Grizzly Bears]}}
script: [{cast: Pyroclasm}]
expect: [{always: [{card: Grizzly Bears, damage: 0}, {card: Fragile Warden, zone: graveyard}]}, {outcomes: 1}]
---
id: events/substitutes/regeneration-unseen
title: A creature that dies as another regenerates does not see it become tapped
source: CR 614.6, 603.10
cards:
  - {name: Tap Watcher, type_line: Creature — Human, power: "1", toughness: "1", oracle_text: "Whenever a creature becomes tapped, you gain 1 life."}
players: {Ana: {battlefield: [Drudge Skeletons, Tap Watcher], hand: [Pyroclasm], mana: {B: 1, R: 2}}}
script: [{activate: Drudge Skeletons}, {cast: Pyroclasm}]
expect: [{always: [{card: Drudge Skeletons, tapped: true, damage: 0}, {player: Ana, life: 20}]}, {outcomes: 1}]
---
id: events/substitutes/as-the-game-ends
title: A loss is replaced in full even though the opponent loses at the same time
source: CR 614.6, 704.3
players: {Ana: {life: 4, battlefield: [The Golden Throne], hand: [Flame Rift], mana: {R: 2}}, Nik: {life: 4}}
script: [{cast: Flame Rift}]
expect: [{always: [{player: Ana, life: 1, result: won}, {card: The Golden Throne, zone: exile}]}, {outcomes: 1}]
---
id: events/substitutes/exiled-then-changed
title: A card exiled in place of its destruction, among others, is found by the rest of that effect
source: CR 614.14, 400.7j
cards:
  - {name: Ox Keeper, mana_cost: "{0}", type_line: Enchantment, oracle_text: "If an Ox you control would be destroyed, instead exile it, then put a time counter on it.\n{0}: Put all cards exiled with this enchantment into their owners' hands."}
  - {name: Plain Ox, mana_cost: "{0}", type_line: Creature — Ox, power: "1", toughness: "1", oracle_text: "Vigilance"}
players: {Ana: {battlefield: [Ox Keeper, Plain Ox, Grizzly Bears], hand: [Day of Judgment], mana: {W: 4}}}
script: [{cast: Day of Judgment}, {expect: [{always: {card: Plain Ox, zone: exile, counters: {time: 1}}}]}, {activate: Ox Keeper}]
expect: [{always: [{card: Plain Ox, zone: hand}, {card: Grizzly Bears, zone: graveyard}]}, {outcomes: 1}]
---
id: events/substitutes/one-move-for-both
title: A sacrifice in place of one destruction and another creature's death are one event
source: CR 614.6, 603.2c
cards:
  - {name: Grave Tally, mana_cost: "{0}", type_line: Artifact, oracle_text: "Whenever one or more permanents are put into a graveyard from the battlefield, you gain 1 life."}
  - {name: Scapegoat, mana_cost: "{0}", type_line: Enchantment, oracle_text: "If a Bear you control would be destroyed, sacrifice this enchantment instead."}
players: {Ana: {battlefield: [Grave Tally, Scapegoat, 2 Grizzly Bears, Hill Giant], hand: [Day of Judgment], mana: {W: 4}}}
script: [{cast: Day of Judgment}]
expect: [{always: [{card: Grizzly Bears, count: 2}, {player: Ana, life: 21}]}, {outcomes: 1}]
---
id: events/substitutes/later-moves-are-their-own
title: What follows the first move of a replacing instruction still happens
source: CR 614.6
cards:
  - {name: Scapegoat, mana_cost: "{0}", type_line: Enchantment, oracle_text: "If a Bear you control would be destroyed, instead sacrifice this enchantment, then create a Treasure token."}
players: {Ana: {battlefield: [Scapegoat, Grizzly Bears, Hill Giant], hand: [Day of Judgment], mana: {W: 4}}}
script: [{cast: Day of Judgment}]
expect: [{always: [{card: Grizzly Bears}, {card: Treasure}]}, {outcomes: 1}]
---
id: events/substitutes/two-sacrifices
title: Damage from two sources at once is replaced by two sacrifices, which may take the creature itself
source: CR 614.6
cards:
  - {name: Thought Lich, mana_cost: "{0}", type_line: Creature — Zombie, power: "0", toughness: "3", oracle_text: "This creature can block an additional creature each combat.\nIf damage would be dealt to this creature, sacrifice that many permanents instead."}
turn: {step: blockers}
players: {Ana: {battlefield: [{card: Memnite, attacking: true}, {card: Raging Goblin, attacking: true}]}, Nik: {battlefield: [{card: Thought Lich, blocking: [Memnite, Raging Goblin]}, Forest, Island]}}
expect: [{always: {zone: battlefield, player: Nik, count: 1}}, {outcomes: 3}]
---
id: gaps/events/one-trigger-for-two-pieces
title: Creatures that two players sacrifice in place of simultaneous damage die at once
source: CR 603.2c, 614.6
tags: ["check says unsupported: what is done in place of"]
cards:
  - {name: Death Tally, type_line: Artifact, oracle_text: "Whenever one or more creatures die, you gain 1 life."}
  - {name: Blood Price, type_line: Enchantment, oracle_text: "If damage would be dealt to a player, that player sacrifices a creature instead."}
players: {Ana: {battlefield: [Death Tally, Blood Price, Grizzly Bears], hand: [Flame Rift], mana: {R: 2}}, Nik: {battlefield: [Hill Giant]}}
script: [{cast: Flame Rift}]
expect: [{always: {player: Ana, life: 21}}, {outcomes: 1}]
---
id: gaps/events/floor-and-substitute
title: Life gained in place of some damage counts before a floor does
source: CR 120.4c, 614.6
tags: ["check says unsupported: a floor under a life total meets"]
cards:
  - {name: Healing Wall, mana_cost: "{0}", type_line: Creature — Wall, power: "0", toughness: "4", oracle_text: "If damage would be dealt to this creature, you gain 3 life instead."}
players: {Ana: {hand: [Earthquake], mana: {R: 4}}, Nik: {life: 2, battlefield: [Worship, Healing Wall]}}
script: [{cast: Earthquake, x: 3}]
expect: [{always: {player: Nik, life: 2}}, {outcomes: 1}]
---
id: gaps/events/witness-of-a-substitute
title: A creature that dies sees another that is sacrificed in place of a third
source: CR 603.10a, 614.6
tags: ["check says unsupported: what is done in place of"]
cards:
  - {name: Hungry Ox, mana_cost: "{0}", type_line: Creature — Ox, power: "1", toughness: "1", oracle_text: "If this creature would be destroyed, sacrifice an artifact instead."}
players: {Ana: {battlefield: [Hungry Ox, Disciple of the Vault, Bonesplitter], hand: [Day of Judgment], mana: {W: 4}}, Nik: {}}
script: [{cast: Day of Judgment}]
expect: [{possible: {player: Nik, life: 19}}]
---
id: gaps/events/static-ability-over-a-substitute
title: What is sacrificed in place of a death still has the abilities that a dying creature gives it
source: CR 603.10a, 614.6
tags: ["check says unsupported: what is done in place of"]
cards:
  - {name: Hungry Ox, mana_cost: "{0}", type_line: Creature — Ox, power: "1", toughness: "1", oracle_text: "If this creature would be destroyed, sacrifice an artifact instead."}
  - {name: Relic Keeper, mana_cost: "{0}", type_line: Creature — Human, power: "1", toughness: "1", oracle_text: "Artifacts you control are white."}
players: {Ana: {battlefield: [Hungry Ox, Relic Keeper, Bonesplitter], hand: [Day of Judgment], mana: {W: 4}}}
script: [{cast: Day of Judgment}]
expect: [{always: {card: Bonesplitter, zone: graveyard}}, {outcomes: 1}]
---
id: gaps/events/replacement-of-a-substitute
title: A card drawn in place of a death is replaced by a creature that dies at the same time
source: CR 614.4, 614.6
tags: ["check says unsupported: what is done in place of"]
cards:
  - {name: Studious Ox, mana_cost: "{0}", type_line: Creature — Ox, power: "1", toughness: "1", oracle_text: "If you would draw a card, draw two cards instead."}
  - {name: Lucky Ox, mana_cost: "{0}", type_line: Creature — Ox, power: "1", toughness: "1", oracle_text: "If this creature would be destroyed, draw a card instead."}
players: {Ana: {battlefield: [Lucky Ox, Studious Ox], hand: [Day of Judgment], mana: {W: 4}}}
script: [{cast: Day of Judgment}]
expect: [{always: {zone: hand, count: 2}}, {outcomes: 1}]
---
id: gaps/events/prevention-of-a-substitute
title: Damage dealt in place of a death is prevented by a creature that dies at the same time
source: CR 614.4, 614.6
tags: ["check says unsupported: what is done in place of"]
cards:
  - {name: Bitter Ox, mana_cost: "{0}", type_line: Creature — Ox, power: "1", toughness: "1", oracle_text: "If this creature would be destroyed, it deals 2 damage to you instead."}
  - {name: Warding Ox, mana_cost: "{0}", type_line: Creature — Ox, power: "1", toughness: "1", oracle_text: "Prevent all damage that would be dealt to you."}
players: {Ana: {battlefield: [Bitter Ox, Warding Ox], hand: [Day of Judgment], mana: {W: 4}}}
script: [{cast: Day of Judgment}]
expect: [{always: {player: Ana, life: 20}}, {outcomes: 1}]
---
id: gaps/events/one-trigger-for-two-mills
title: Cards milled in place of simultaneous damage trigger "one or more" once
source: CR 603.2c, 614.6
tags: ["check says unsupported: what is done in place of"]
cards:
  - {name: Mill Watch, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Whenever one or more cards are put into your graveyard from your library, you gain 1 life."}
  - {name: Thought Wall, mana_cost: "{0}", type_line: Creature — Wall, power: "0", toughness: "4", oracle_text: "If damage would be dealt to this creature, mill that many cards instead."}
players: {Ana: {battlefield: [Mill Watch, 2 Thought Wall], hand: [Pyroclasm], library: [9 Forest], mana: {R: 2}}}
script: [{cast: Pyroclasm}]
expect: [{always: {player: Ana, life: 21}}, {outcomes: 1}]
---
title: A regeneration shield must be there first
source: CR 614.4 example 1
tags: [cr-example]
players:
  Ana: {mana: {B: 3}, hand: [Murder]}
  Nik: {mana: "{B}", battlefield: [Drudge Skeletons]}
script:
  - {cast: Murder}
  - {activate: Drudge Skeletons, respond: true}
expect:
  - always: {card: Drudge Skeletons, tapped: true}
  - outcomes: 1
