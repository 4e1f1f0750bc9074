id: events/aura-spell-becomes-attached
title: An Aura spell that resolves becomes attached
source: CR 608.3c
players: {Ana: {battlefield: [Brood Keeper], hand: [Pacifism], mana: {W: 2}}}
script: [{cast: Pacifism}]
expect: [{always: {card: Dragon, count: 1}}, {outcomes: 1}]
---
id: events/aura-token-becomes-attached
title: An Aura token that is created on a creature becomes attached
source: CR 303.4
players: {Ana: {battlefield: [Brood Keeper], hand: [Monstrous Rage], mana: {R: 1}}}
script: [{cast: Monstrous Rage}]
expect: [{always: {card: Dragon, count: 1}}, {outcomes: 1}]
---
id: events/returned-aura-becomes-attached
title: An Aura that is put onto the battlefield becomes attached to the host that it picks
source: CR 303.4f
players: {Ana: {battlefield: [Brood Keeper], hand: [Replenish], graveyard: [Pacifism], mana: {W: 4}}}
script: [{cast: Replenish}]
expect: [{always: {card: Dragon, count: 1}}, {outcomes: 1}]
---
id: events/attached-to-a-card-first
title: An Aura on a card in a graveyard is not yet attached to a creature
source: CR 109.2
players: {Ana: {battlefield: ["Siona, Captain of the Pyleas"], hand: [Animate Dead], graveyard: [Hill Giant], mana: {B: 2}}}
script: [{cast: Animate Dead}]
expect: [{always: [{card: Hill Giant}, {triggered: Siona, count: 1}]}, {outcomes: 1}]
---
id: events/equipment-enters-attached
title: An Equipment that picks its bearer as it enters becomes attached once, and only where it can be
source: CR 614.12a
cards: [{name: Watcher, type_line: Creature, power: "1", toughness: "1", oracle_text: "Whenever an Equipment becomes attached to this creature, you gain 1 life."}]
players: {Ana: {battlefield: [Watcher, Tel-Jilad Chosen], hand: [Grifter's Blade], mana: {R: 3}}}
script: [{cast: Grifter's Blade}]
expect: [{always: [{card: Watcher, pt: 2/2}, {player: Ana, life: 21}]}, {outcomes: 1}]
---
id: events/equipment-enters-with-no-bearer
title: With no creature to pick, such an Equipment enters unattached
source: CR 614.12a
players: {Ana: {hand: [Grifter's Blade], mana: {R: 3}}, Nik: {battlefield: [Hill Giant]}}
script: [{cast: Grifter's Blade}]
expect: [{always: [{card: Grifter's Blade}, {card: Hill Giant, pt: 3/3}]}, {outcomes: 1}]
---
id: events/own-trigger-on-entering-attached
title: An Aura's own ability sees it become attached as it enters
source: CR 603.10
cards: [{name: Clasp, mana_cost: "{0}", type_line: Enchantment — Aura, oracle_text: "Enchant creature\nWhenever this Aura becomes attached to a creature, you gain 1 life."}]
players: {Ana: {battlefield: [Hill Giant], hand: [Clasp]}}
script: [{cast: Clasp}]
expect: [{always: {player: Ana, life: 21}}, {outcomes: 1}]
