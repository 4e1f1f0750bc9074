id: events/entering/aura-that-does-not-fit
title: An Aura put onto the battlefield attached to what it can't enchant stays where it was
source: CR 303.4i
players: {Ana: {hand: [Academy Researchers, Wild Growth], battlefield: [{card: Forest, tapped: true}], mana: {U: 3}}}
script: [{cast: Academy Researchers}]
expect: [{always: {card: Wild Growth, zone: hand}}, {outcomes: 1}]
---
id: events/entering/aura-picks-its-host
title: A returning Aura's controller picks its host, and one with no host stays in the graveyard
source: CR 303.4f, 303.4g
cards:
  - {name: Vigil, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Whenever an enchantment you control enters, you gain 1 life."}
players: {Ana: {battlefield: [Vigil, Grizzly Bears, Hill Giant], graveyard: [Pacifism, Wild Growth], hand: [Replenish], mana: {W: 4}}}
script: [{cast: Replenish}, {choose: Hill Giant}]
expect: [{always: [{card: Pacifism, attached_to: Hill Giant}, {card: Wild Growth, zone: graveyard}, {player: Ana, life: 21}]}, {outcomes: 1}]
---
id: events/entering/barred-from-a-graveyard
title: A creature card that can't enter stays in the graveyard, and is no creature on the battlefield
source: CR 614.17
players: {Ana: {battlefield: [Grafdigger's Cage, Island], graveyard: [Glorious Anthem, Ornithopter], hand: [Open the Vaults, Unsummon], mana: {W: 6}}}
script: [{cast: Open the Vaults}]
expect: [{illegal: {cast: Unsummon}}, {always: [{card: Ornithopter, zone: graveyard}, {card: Glorious Anthem}]}, {outcomes: 1}]
---
id: events/entering/battle
title: A battle enters with its defense counters, and damage removes them
source: CR 310.4b, 120.3h
tags: ["outcomes says Invasion of Dominaria enters", "outcomes says loses defense counters: 2", "outcomes says Shock deals 2 damage to Invasion of Dominaria", "outcomes says Ana gains 4 life", "outcomes says Shock goes to graveyard"]
players: {Ana: {hand: [Invasion of Dominaria, Shock], mana: {W: 3, R: 1}}, Nik: {}}
script: [{cast: Invasion of Dominaria}, {cast: Shock, targets: [Invasion of Dominaria]}]
expect: [{always: {card: Invasion of Dominaria, counters: {defense: 3}}}, {outcomes: 1}]
---
id: events/entering/shield-follows-the-spell
title: Damage from a chosen creature spell is still prevented once it is a permanent
source: CR 400.7c
players: {Ana: {hand: [Viashino Pyromancer], mana: {R: 2}}, Nik: {battlefield: ["Circle of Protection: Red"], mana: {C: 1}}}
script: [{cast: Viashino Pyromancer}, {activate: "Circle of Protection: Red", by: Nik, respond: true}, {choose: Nik, by: Ana}]
expect: [{always: {player: Nik, life: 20}}, {outcomes: 1}]
---
id: events/entering/no-longer-the-card
title: "\"If it's a Shapeshifter\" does not ask about the card that became a copy"
source: CR 400.7j
cards:
  - {name: Mimic's Return, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Return target creature card from your graveyard to the battlefield. If it's a Shapeshifter, you gain 2 life."}
players: {Ana: {graveyard: [Clone], hand: [Mimic's Return]}, Nik: {battlefield: [Shivan Dragon]}}
script: [{cast: Mimic's Return}, {choose: true}]
expect: [{always: {player: Ana, life: 20}}, {outcomes: 1}]
---
id: events/entering/put-in-together
title: Creatures that several players put onto the battlefield see each other enter
source: CR 608.2f, 603.6a
players: {Ana: {hand: [Show and Tell, Grizzly Bears], mana: {U: 3}}, Nik: {hand: [Soul Warden]}}
script: [{cast: Show and Tell}]
expect: [{possible: [{card: Grizzly Bears}, {card: Soul Warden}, {player: Nik, life: 21}]}, {outcomes: 4}]
---
id: events/entering/kind-of-token
title: An effect on creature tokens leaves other tokens alone
source: CR 701.7b
cards:
  - {name: Mixed Bag, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Create a 1/1 white Soldier creature token. Create a Treasure token."}
players: {Ana: {battlefield: ["Ojer Taq, Deepest Foundation"], hand: [Mixed Bag]}}
script: [{cast: Mixed Bag}]
expect: [{always: [{card: Soldier, count: 3}, {card: Treasure, count: 1}]}, {outcomes: 1}]
---
id: events/entering/something-else-instead
title: What is done instead of entering acts on the card where it is
source: CR 614.6, 400.7
facts:
  - installed(o(90), replacement(anywhere, event(enters, type(creature), any, any), instead(move(var(object), hand))))
  - lasting(o(90), end_of_turn)
  - bound(o(90), you, p(1))
players: {Ana: {graveyard: [Grizzly Bears], hand: [Zombify], mana: {B: 4}}}
script: [{cast: Zombify}]
expect: [{always: {card: Grizzly Bears, zone: hand}}, {outcomes: 1}]
