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
---
title: A Role enters attached
players:
  Ana: {mana: "{R}{R}", hand: [Monstrous Rage], battlefield: [Grizzly Bears]}
script:
  - {cast: Monstrous Rage}
expect:
  - always: {card: Grizzly Bears, pt: 5/3}
  - outcomes: 1
---
id: gaps/events/mana-value-of-the-card
title: "\"That card's mana value\" is the card's, though it enters as a copy"
source: CR 202.3
tags: ["check says unsupported: a card's mana value changed"]
players: {Ana: {graveyard: [Clone], hand: [Reanimate], mana: {B: 1}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Reanimate}, {choose: true}]
expect: [{always: {player: Ana, life: 16}}, {outcomes: 1}]
---
id: interactions/blinking-an-evoked-creature-saves-it
title: Blinking an evoked creature saves it
source: CR 400.7
players:
  Ana: {battlefield: [3 Island, Plains], hand: [Mulldrifter, Cloudshift]}
script: [{cast: Mulldrifter, with: [evoke], pay: [3 Island]}, {resolve: 1}, {cast: Cloudshift, respond: true}]
expect: [{always: [{card: Mulldrifter}, {zone: hand, player: Ana, count: 4}]}, {outcomes: 1}]
---
id: interactions/two-returning-triggers-return-a-creature-once
title: Two returning triggers return a creature once
source: CR 400.7
players:
  Ana: {battlefield: [Young Wolf, Mountain, Swamp], hand: [Shock, Feign Death]}
script: [{cast: Feign Death}, {cast: Shock, targets: [Young Wolf]}]
expect: [{always: {card: Young Wolf, pt: 2/2}}, {outcomes: 2}]
---
id: interactions/an-aura-cannot-enchant-what-enters-with
title: An Aura cannot enchant what enters with it
source: CR 303.4f
players:
  Ana: {battlefield: [6 Plains], hand: [Open the Vaults], graveyard: [Pacifism, Ornithopter]}
script: [{cast: Open the Vaults}]
expect: [{always: {card: Pacifism, zone: graveyard}}]
---
id: rare/enter-together
title: Creatures that the players put in at once see each other enter
source: CR 603.6a
players: {Ana: {hand: [Show and Tell, Soul Warden], mana: {U: 3}}, Nik: {hand: [Essence Warden]}}
script: [{cast: Show and Tell}]
expect: [{possible: [{player: Ana, life: 21}, {player: Nik, life: 21}]}, {outcomes: 4}]
---
id: rare/spell-keeps-colour
title: A creature spell that was turned red makes a red creature
source: CR 400.7a
players: {Ana: {hand: [Grizzly Bears, Chaoslace], mana: "{G}{G}{R}"}}
script: [{cast: Grizzly Bears}, {cast: Chaoslace, respond: true}]
expect: [{always: {card: Grizzly Bears, is: [red], is_not: [green]}}, {outcomes: 1}]
---
id: rare/enter-attacking-named
title: A creature enters attacking the player that its effect names
source: CR 508.4
players: {Ana: {battlefield: [Kaalia of the Vast], hand: [Serra Angel]}, Nik: {}, Eve: {}}
script: [{attack: [{card: Kaalia of the Vast, defender: Eve}]}]
expect: [{always: {player: Nik, life: 20}}, {possible: {player: Eve, life: 14}}, {possible: {player: Eve, life: 18}}, {outcomes: 2}]
---
title: A card enters with the abilities that it will have on the battlefield
source: CR 614.12 example 2
tags: [cr-example]
players:
  Ana: {mana: {B: 4}, hand: [Zombify], graveyard: [Scarwood Treefolk], battlefield: [Yixlid Jailer]}
script:
  - {cast: Zombify}
expect:
  - always: {card: Scarwood Treefolk, tapped: true}
  - outcomes: 1
---
title: A flickered creature is a new object
source: CR 400.7
players:
  Ana: {mana: "{W}", hand: [Cloudshift], battlefield: [{card: Grizzly Bears, tapped: true, counters: {+1/+1: 1}}]}
script:
  - {cast: Cloudshift}
expect:
  - always: {card: Grizzly Bears, tapped: false, pt: 2/2}
  - outcomes: 1
---
title: An Aura put onto the battlefield picks its host
source: CR 303.4f
players:
  Ana: {mana: {W: 4}, hand: [Replenish], graveyard: [Pacifism, Wild Growth]}
  Nik: {battlefield: [Grizzly Bears, Gladecover Scout]}
script:
  - {cast: Replenish}
expect:
  - always: {card: Wild Growth, zone: graveyard}
  - possible: {card: Pacifism, attached_to: Gladecover Scout}
  - outcomes: 2
---
title: A permanent that "is" an enchantment enters as one
source: CR 611.2e example 1
tags: [cr-example]
cards:
  - {name: Ideal Return, mana_cost: "{U}", type_line: Sorcery, oracle_text: Return target creature card from your graveyard to the battlefield. That creature is an enchantment in addition to its other types.}
players:
  Ana: {mana: "{U}", hand: [Ideal Return], graveyard: [Grizzly Bears], battlefield: [Grim Guardian]}
script:
  - {cast: Ideal Return}
expect:
  - always: {player: Opponent, life: 19}
  - outcomes: 1
