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
title: An Aura destroyed in place of its creature sees the creatures that die with it
source: CR 614.6, 603.10a
cards:
  - {name: Mourning Umbra, type_line: Enchantment — Aura, oracle_text: "Enchant creature\nWhenever a creature dies, you gain 1 life.\nUmbra armor"}
players: {Ana: {battlefield: [{card: Grizzly Bears, damage: 1}, {card: Mourning Umbra, attached_to: Grizzly Bears}, Hill Giant], hand: [Day of Judgment], mana: {W: 4}}}
script: [{cast: Day of Judgment}]
expect: [{always: [{card: Grizzly Bears, damage: 0}, {card: Mourning Umbra, zone: graveyard}, {player: Ana, life: 21}]}, {outcomes: 1}]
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
