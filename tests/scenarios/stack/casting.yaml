id: stack/casting/no-spell
title: A land is never cast, nor is an unknown card
source: CR 305.9
players: {Ana: {hand: [Dryad Arbor, {unknown: true, id: hidden}], mana: {G: 1}}}
expect: [{illegal: {cast: Dryad Arbor}, because: ["305.9"]}, {illegal: {cast: hidden}, because: ["601.3"]}, {outcomes: 1}]
---
id: stack/casting/printed-alternative
title: A spell can tell that its own alternative cost was paid
source: CR 118.9
cards: [{name: Cheap Trick, mana_cost: "{2}", type_line: Sorcery, oracle_text: "You may pay {1} rather than pay this spell's mana cost.\nIf the {1} cost was paid, you lose 2 life."}]
players: {Ana: {hand: [Cheap Trick], mana: {B: 2}}}
script: [{cast: Cheap Trick, with: []}]
expect: [{possible: {player: Ana, life: 18, mana: "{B}"}}, {possible: {player: Ana, life: 20, mana: ""}}, {outcomes: 2}]
---
id: stack/casting/named-way
title: A spell is cast in the way that its caster announces
source: CR 601.2b
players: {Ana: {hand: [Mulldrifter], graveyard: [Think Twice], mana: {U: 5}}}
script: [{expect: [{illegal: {cast: Think Twice, with: []}, because: ["601.3"]}]}, {cast: Mulldrifter, with: [evoke]}]
expect: [{always: [{card: Mulldrifter, zone: graveyard}, {player: Ana, mana: "{U}{U}"}]}, {outcomes: 1}]
---
id: stack/casting/zone-forbidden
title: A prohibition may go by the zone that a spell is cast from
source: CR 601.3
players: {Ana: {hand: [Shock], graveyard: [Firebolt], mana: {R: 5}}, Nik: {battlefield: [Grafdigger's Cage]}}
expect: [{illegal: {cast: Firebolt, targets: [Nik]}, because: ["601.3"]}, {legal: {cast: Shock, targets: [Nik]}}, {outcomes: 1}]
---
id: stack/casting/in-main-phase
title: A spell can tell that it was cast in its caster's main phase
source: CR 505.1
players: {Ana: {hand: [{card: Sphinx's Insight, id: first}], mana: {W: 2, U: 2}}, Nik: {hand: [{card: Sphinx's Insight, id: second}], mana: {W: 2, U: 2}}}
script: [{cast: first}, {cast: second}]
expect: [{always: [{player: Ana, life: 22}, {player: Nik, life: 20}]}, {outcomes: 1}]
---
id: stack/casting/only-if
title: A spell may have a condition for casting it
source: CR 601.3
players: {Ana: {hand: [Skyshroud Condor, Ornithopter], mana: {U: 2}}}
script: [{expect: [{illegal: {cast: Skyshroud Condor}, because: ["601.3"]}]}, {cast: Ornithopter}, {cast: Skyshroud Condor}]
expect: [{always: {card: Skyshroud Condor}}, {outcomes: 1}]
---
id: stack/casting/held-to-sorcery-timing
title: A player held to the timing of a sorcery casts nothing in the upkeep, nor while an ability resolves
source: CR 307.5
turn: {step: upkeep}
players: {Ana: {battlefield: [Putrid Imp], hand: [Shock, Basking Rootwalla], mana: {R: 1}}, Nik: {battlefield: ["Teferi, Time Raveler"]}}
script: [{activate: Putrid Imp, using: [Basking Rootwalla]}]
expect: [{always: {card: Basking Rootwalla, zone: graveyard}}, {illegal: {cast: Shock}, because: ["307.5"]}, {outcomes: 1}]
---
id: stack/casting/noted
title: What was true as a spell was cast still counts when it resolves
source: CR 601.2i
players: {Ana: {battlefield: [Scryb Sprites], hand: [Faerie Fencing], mana: {B: 1}}, Nik: {battlefield: [Hill Giant], hand: [Shock], mana: {R: 1}}}
script: [{cast: Faerie Fencing, x: 0, targets: [Hill Giant]}, {cast: Shock, targets: [Scryb Sprites], respond: true}]
expect: [{always: {card: Hill Giant, zone: graveyard}}, {outcomes: 1}]
---
id: stack/casting/flash
title: A spell with flash, or cast as though it had flash, may be cast in the upkeep
source: CR 702.8a
turn: {step: upkeep}
players: {Ana: {battlefield: [Shimmer Myr], hand: [Ashcoat Bear, Ornithopter, Grizzly Bears], mana: {G: 2}}}
expect: [{legal: {cast: Ashcoat Bear}}, {legal: {cast: Ornithopter}}, {illegal: {cast: Grizzly Bears}, because: ["302.1"]}, {illegal: {cast: Grizzly Bears}, because: ["117.1a"]}, {outcomes: 1}]
---
id: stack/casting/legendary-sorcery
title: Only a player with a legendary creature or planeswalker casts a legendary instant or sorcery
source: CR 205.4e
cards: [{name: Famous Trick, mana_cost: "{0}", type_line: Legendary Instant, oracle_text: You gain 1 life.}]
players: {Ana: {battlefield: ["Isamaru, Hound of Konda"], hand: [{card: Famous Trick, id: hers}]}, Nik: {battlefield: [Grizzly Bears], hand: [{card: Famous Trick, id: his}]}}
expect: [{legal: {cast: hers}}, {illegal: {cast: his}, because: ["205.4e"]}, {outcomes: 1}]
---
id: stack/casting/tax-grows
title: Each cast from the command zone adds to the tax, wherever the commander goes in between
source: CR 903.8
variant: commander
players: {Ana: {command: [{card: "Isamaru, Hound of Konda", commander: true}], hand: [Shock], mana: {W: 4, R: 1}}, Nik: {}}
script: [{cast: Isamaru}, {choose: true}, {cast: Shock, targets: [Isamaru]}, {cast: Isamaru}]
expect: [{always: [{card: Isamaru}, {player: Ana, mana: ""}]}, {outcomes: 1}]
---
id: stack/casting/granted-ability-stays
title: A card that is cast with an ability that it was given has it as a spell
source: CR 400.7g
cards: [{name: Old Altar, type_line: Artifact, oracle_text: "Whenever you cast a spell with flashback, you gain 1 life."}]
players: {Ana: {battlefield: [Old Altar], hand: [Snapcaster Mage], graveyard: [Sacred Nectar], mana: {U: 2, W: 2}}}
script: [{cast: Snapcaster Mage}, {cast: Sacred Nectar}]
expect: [{always: {player: Ana, life: 25}}, {outcomes: 1}]
---
id: families/one-more-spell
title: After one more spell no other can be cast
source: CR 601.3
players: {Ana: {hand: [Irencrag Feat, 2 Shock], mana: {R: 4}}}
script: [{cast: Irencrag Feat}, {cast: Shock, targets: [Opponent]}]
expect: [{illegal: {cast: Shock}}, {outcomes: 1}]
---
id: stack/a-sacrifice-that-cannot-be-made-draws
title: A sacrifice that cannot be made draws no cards
source: CR 118.12 example 1
tags: [cr-example]
cards:
  - {name: Truce Bell, mana_cost: "{1}", type_line: Enchantment, oracle_text: "When a player casts a spell, sacrifice this enchantment. If you do, draw three cards."}
players:
  Ana: {battlefield: [Truce Bell]}
  Nik: {battlefield: [Mountain, Seal of Cleansing], hand: [Shock]}
script: [{cast: Shock, by: Nik, targets: [Ana]}, {activate: Seal of Cleansing, by: Nik, targets: [Truce Bell], respond: true}]
expect: [{always: {zone: hand, player: Ana, count: 0}}, {outcomes: 1}]
---
id: stack/x-can-take-a-spell-out-of
title: X can take a spell out of a prohibition
source: CR 601.3a example 1
tags: [cr-example]
cards: [{name: Small Ban, mana_cost: "{1}", type_line: Enchantment, oracle_text: "Your opponents can't cast spells with mana value 2 or less."}]
players: {Ana: {battlefield: [3 Mountain], hand: [Blaze]}, Nik: {battlefield: [Small Ban]}}
script: [{cast: Blaze, targets: [Nik]}]
expect: [{always: {player: Nik, life: 18}}, {outcomes: 1}]
---
id: stack/bestow-makes-a-creature-card-an-aura
title: Bestow makes a creature card an Aura for flash
source: CR 601.3b example 1
tags: [cr-example]
cards: [{name: Quick Vows, mana_cost: "{1}", type_line: Enchantment, oracle_text: You may cast Aura spells as though they had flash.}]
players: {Ana: {battlefield: [Quick Vows, 5 Forest, Grizzly Bears], hand: [Leafcrown Dryad]}}
turn: {step: upkeep}
expect: [{legal: {cast: Leafcrown Dryad, with: [bestow]}}, {illegal: {cast: Leafcrown Dryad, with: []}, because: ["117.1a"]}]
---
id: stack/a-card-with-no-mana-cost-cannot
title: A card with no mana cost cannot be paid for
source: CR 118.6
players: {Ana: {battlefield: [4 Forest], hand: [Evermind]}}
expect: [{illegal: {cast: Evermind}, because: ["118.6"]}]
---
id: stack/a-limit-on-spells-counts-those-already
title: A limit on spells counts those already cast
source: CR 601.3
players: {Ana: {battlefield: [2 Mountain, Rule of Law], hand: [2 Shock]}, Nik: {}}
script: [{cast: Shock, targets: [Nik]}]
expect: [{illegal: {cast: Shock}, because: ["601.3"]}]
