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
