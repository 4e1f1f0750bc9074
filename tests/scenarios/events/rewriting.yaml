id: events/rewriting/shield-not-used-up
title: A shield for "the next time" is not used up by damage that can't be prevented
source: CR 615.12, 609.7b
cards:
  - {name: No Mercy Banner, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Damage can't be prevented."}
  - {name: Wake Up, mana_cost: "{0}", type_line: Instant, oracle_text: "Untap target creature."}
players: {Ana: {battlefield: [No Mercy Banner, Goblin Sharpshooter], hand: [Wake Up]}, Nik: {hand: [Reverse Damage, Demystify], mana: {W: 4}}}
script:
  - {cast: Reverse Damage, by: Nik}
  - {choose: Goblin Sharpshooter, by: Nik}
  - {activate: Goblin Sharpshooter, targets: [Nik]}
  - {cast: Demystify, by: Nik}
  - {cast: Wake Up, targets: [Goblin Sharpshooter]}
  - {activate: Goblin Sharpshooter, targets: [Nik]}
expect: [{always: {player: Nik, life: 20}}, {outcomes: 1}]
---
id: events/rewriting/shields-run-out
title: A shield keeps only what it has left, and another effect takes 1 from each lot
source: CR 615.7, 615.1
players: {Ana: {hand: [3 Shock, Lightning Bolt], mana: {R: 4}}, Nik: {battlefield: [Wall of Stone, Urza's Armor], hand: [Shieldmate's Blessing], mana: {W: 1}}}
script:
  - {cast: Shieldmate's Blessing, by: Nik, targets: [Wall of Stone]}
  - {cast: Shock, targets: [Wall of Stone]}
  - {cast: Shock, targets: [Wall of Stone]}
  - {cast: Shock, targets: [Wall of Stone]}
  - {cast: Lightning Bolt, targets: [Nik]}
expect: [{always: [{card: Wall of Stone, damage: 3}, {player: Nik, life: 18}]}, {outcomes: 1}]
---
id: events/rewriting/part-is-redirected
title: A shield that redirects 1 damage lets the rest through, and works once
source: CR 614.9, 615.7
players: {Ana: {hand: [2 Shock], mana: {R: 2}, battlefield: [Hill Giant]}, Nik: {battlefield: [Wall of Stone], hand: [Carom], mana: {W: 2}}}
script: [{cast: Carom, by: Nik, targets: [Wall of Stone, Hill Giant]}, {cast: Shock, targets: [Wall of Stone]}, {cast: Shock, targets: [Wall of Stone]}]
expect: [{always: [{card: Wall of Stone, damage: 3}, {card: Hill Giant, damage: 1}]}, {outcomes: 1}]
---
id: events/rewriting/one-more-token-in-all
title: "\"Those tokens plus a Frog\" adds one Frog to an event that makes two kinds of token"
source: CR 614.5
players: {Ana: {battlefield: ["Quina, Qu Gourmet"], hand: [Bestial Menace], mana: {G: 5}}}
script: [{cast: Bestial Menace}]
expect: [{always: {card: Frog, count: 1}}, {outcomes: 1}]
---
id: events/rewriting/linked-by-replacement
title: A card exiled by a replacement effect is exiled with its source
source: CR 614.14
players: {Ana: {battlefield: [Void Maw, Grizzly Bears], hand: [Shock], mana: {R: 1}}}
script: [{cast: Shock, targets: [Grizzly Bears]}, {activate: Void Maw}]
expect: [{always: [{card: Void Maw, pt: 6/7}, {card: Grizzly Bears, zone: graveyard}]}, {outcomes: 1}]
---
id: rare/exiled-instead-of-entering
title: A creature that was not cast is exiled instead of entering
source: CR 614.1a
players: {Ana: {graveyard: [Grizzly Bears], hand: [Zombify], mana: {B: 4}}, Nik: {battlefield: [Containment Priest]}}
script: [{cast: Zombify}]
expect: [{always: {card: Grizzly Bears, zone: exile}}, {outcomes: 1}]
---
title: A creature that is not cast is exiled in place of entering
players:
  Ana: {mana: {B: 4}, hand: [Zombify], graveyard: [Wall of Omens], battlefield: [Containment Priest]}
script:
  - {cast: Zombify}
expect:
  - always: [{card: Wall of Omens, zone: exile}, {zone: hand, count: 0}]
  - outcomes: 1
---
title: Added tokens are doubled too, whichever effect goes first
players:
  Ana: {mana: {W: 2}, hand: [Raise the Alarm], battlefield: ["Chatterfang, Squirrel General", Parallel Lives]}
script:
  - {cast: Raise the Alarm}
expect:
  - always: [{card: Soldier, count: 4}, {card: Squirrel Token, count: 4}]
  - outcomes: 1
---
title: A cost counts as paid though its creature enters under an opponent
source: CR 118.12 example 2
tags: [cr-example]
cards:
  - {name: Skin Changer, mana_cost: "{U}", type_line: Creature — Shapeshifter, power: "1", toughness: "1", oracle_text: "When this creature enters, you may put a creature card from your hand onto the battlefield. If you do, return this creature to its owner's hand."}
facts:
  - installed(o(90), replacement(anywhere, event(enters, subtype(creature, "Bear"), opponents(you), any), under(you)))
  - lasting(o(90), forever)
  - bound(o(90), you, p(2))
players:
  Ana: {mana: "{U}", hand: [Skin Changer, Grizzly Bears]}
  Nik: {}
script:
  - {cast: Skin Changer}
  - {choose: true, by: Ana}
expect:
  - always: [{card: Grizzly Bears, player: Nik}, {card: Skin Changer, zone: hand}]
  - outcomes: 1
---
title: A card put on top as the library is shuffled stays on top
source: CR 701.24g example 1
tags: [cr-example]
cards:
  - {name: Mass Offering, mana_cost: "{B}", type_line: Sorcery, oracle_text: Sacrifice all creatures you control.}
players:
  Ana: {mana: "{B}{U}", hand: [Mass Offering, Reach Through Mists], battlefield: [Darksteel Colossus, Gravebane Zombie], library: [Forest, Island]}
script:
  - {cast: Mass Offering}
  - {cast: Reach Through Mists}
expect:
  - always: {card: Gravebane Zombie, zone: hand}
  - outcomes: 1
