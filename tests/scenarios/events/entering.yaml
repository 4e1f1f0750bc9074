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
---
id: events/entering/manifest-against-a-ban
title: "A ban on creature cards entering from a library stops any card from being manifested"
rulings: ["b30cf5f642db"]
players:
  Ana: {mana: {W: 2}, hand: [Soul Summons], battlefield: [Grafdigger's Cage], library: [Plains, Plains]}
script: [{cast: Soul Summons}]
expect: [{always: {zone: battlefield, face_down: true, count: 0}}, {always: {card: Plains, zone: library, count: 2}}, {outcomes: 1}]
---
id: events/entering/reveal-a-card-that-enters-too
title: "A card entering at the same time may be revealed"
rulings: ["9509c2177126"]
players:
  Ana: {mana: {G: 4}, hand: [Journey to the Oracle, Frostboil Snarl, Island]}
script: [{cast: Journey to the Oracle}]
expect: [{possible: [{card: Frostboil Snarl, tapped: false}, {card: Island}]}]
---
id: events/entering/ban-on-another-zone
title: A ban on entering from graveyards does not stop manifesting from a library
source: CR 701.40f
players: {Ana: {mana: {W: 2}, hand: [Soul Summons], battlefield: ["Kunoros, Hound of Athreos"], library: [Grizzly Bears]}}
script: [{cast: Soul Summons}]
expect: [{always: {zone: battlefield, face_down: true, count: 1}}, {outcomes: 1}]
---
id: events/entering/manifest-dread-against-a-ban
title: A land card is no land once it is face down, so both cards of manifest dread go to the graveyard
source: CR 701.40f, 701.62a
players: {Ana: {mana: {G: 2}, hand: [Manifest Dread], battlefield: [Weathered Runestone], library: [Plains, Island]}}
script: [{cast: Manifest Dread}]
expect: [{always: {zone: graveyard, is: land, count: 2}}, {outcomes: 1}]
---
id: events/entering/no-counters-for-what-stayed-out
title: A card that could not be manifested gets none of the counters meant for the creature
source: CR 701.40f
players: {Ana: {mana: {R: 5}, hand: [Fierce Invocation], battlefield: [Grafdigger's Cage], library: [Plains]}}
script: [{cast: Fierce Invocation}]
expect: [{always: {card: Plains, zone: library, counters: {"+1/+1": 0}}}, {outcomes: 1}]
---
id: events/entering/ban-comes-before-replacement
title: A card that can't enter is not exiled by an effect that replaces entering
source: CR 614.17c
players:
  Ana: {mana: {B: 4}, hand: [Zombify], graveyard: [Grizzly Bears]}
  Nik: {battlefield: [Grafdigger's Cage, Containment Priest]}
script: [{cast: Zombify, targets: [Grizzly Bears]}]
expect: [{always: {card: Grizzly Bears, zone: graveyard}}, {outcomes: 1}]
---
id: events/entering/ban-comes-before-entry-choices
title: A card that can't enter does nothing "as it enters"
source: CR 614.17c
players:
  Ana: {mana: {B: 4}, hand: [Zombify], graveyard: [Living Lore, Divination]}
  Nik: {battlefield: [Grafdigger's Cage]}
script: [{cast: Zombify, targets: [Living Lore]}]
expect: [{always: {zone: exile, count: 0}}, {outcomes: 1}]
---
id: events/entering/amplify-bars-entering-cards
title: Amplify can't reveal the card itself as it is put onto the battlefield from the hand
source: CR 702.38a
players: {Ana: {mana: {G: 1}, battlefield: [Elvish Piper], hand: [Kilnmouth Dragon]}}
script: [{activate: Elvish Piper}]
expect: [{possible: {card: Kilnmouth Dragon, pt: 5/5}}, {never: {card: Kilnmouth Dragon, pt: 8/8}}, {outcomes: 2}]
---
id: events/entering/hand-is-discarded-without-it
title: A card that enters from the hand is no part of the hand that it has its controller discard
source: CR 614.13a
players: {Ana: {mana: {U: 3}, hand: [Show and Tell, Heightened Awareness, Opt]}}
script: [{cast: Show and Tell}]
expect:
  - possible: [{card: Heightened Awareness}, {card: Opt, zone: graveyard}]
  - never: {card: Heightened Awareness, zone: graveyard}
  - outcomes: 2
---
id: events/entering/no-delayed-exile-of-what-stayed-out
title: A card that could not be returned is not exiled at the end step
source: CR 603.7c
players:
  Ana: {mana: {B: 2}, hand: [Goryo's Vengeance], graveyard: ["Isamaru, Hound of Konda"]}
  Nik: {battlefield: [Grafdigger's Cage]}
script: [{cast: Goryo's Vengeance, targets: ["Isamaru, Hound of Konda"]}]
until: cleanup
expect: [{always: {card: "Isamaru, Hound of Konda", zone: graveyard}}, {outcomes: 1}]
