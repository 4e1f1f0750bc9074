title: A bonus stays on a permanent that transforms
source: CR 712.18 example 1
tags: [cr-example]
cards:
  - {name: Sudden Moon, mana_cost: "{G}", type_line: Instant, oracle_text: Target creature gets +2/+2 until end of turn. Transform it.}
players:
  Ana: {mana: "{G}", hand: [Sudden Moon], battlefield: [Village Ironsmith]}
script:
  - {cast: Sudden Moon}
expect:
  - always: {card: Ironfang, pt: 5/3}
  - outcomes: 1
---
id: gaps/events/type-gained-since
title: A land that became a creature after it entered did not enter as one
source: CR 608.2i
tags: ["check says unsupported: the answer depends on an earlier event"]
cards:
  - {name: Muster Tally, mana_cost: "{0}", type_line: Sorcery, oracle_text: "You gain 1 life for each creature you had enter the battlefield under your control this turn."}
players: {Ana: {hand: [Mutavault, Muster Tally], mana: {C: 1}}}
script: [{play: Mutavault}, {activate: Mutavault, ability: 2}, {cast: Muster Tally}]
expect: [{always: {player: Ana, life: 20}}, {outcomes: 1}]
---
id: gaps/events/type-lost-since
title: A creature that has since become a land still entered as a creature
source: CR 608.2i
tags: ["check says unsupported: the answer depends on an earlier event"]
cards:
  - {name: Muster Tally, mana_cost: "{0}", type_line: Sorcery, oracle_text: "You gain 1 life for each creature you had enter the battlefield under your control this turn."}
players: {Ana: {hand: [Ornithopter, Song of the Dryads, Muster Tally], mana: {G: 3}}}
script: [{cast: Ornithopter}, {cast: Song of the Dryads}, {cast: Muster Tally}]
expect: [{always: {player: Ana, life: 21}}, {outcomes: 1}]
---
id: interactions/killing-fiend-hunter-in-response-exiles-for
title: Killing Fiend Hunter in response can exile a creature for good
source: CR 607.2a
players:
  Ana: {battlefield: [3 Plains, Mountain], hand: [Fiend Hunter, Lightning Bolt]}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {cast: Fiend Hunter, pay: [3 Plains]}
  - {resolve: 1}
  - {cast: Lightning Bolt, targets: [Fiend Hunter], respond: true}
expect: [{possible: {card: Grizzly Bears, zone: exile}}, {outcomes: 2}]
---
id: triggers/a-look-back-asks-what-an-object
title: A look back asks what an object was then
source: CR 608.2i
players: {Ana: {battlefield: [Bear Cub, 3 Plains, Island], hand: [Search Party Captain, Unsummon]}, Nik: {}}
script: [{attack: [Bear Cub]}, {cast: Unsummon, targets: [Bear Cub]}, {cast: Search Party Captain, at: main2}]
expect: [{always: {card: Search Party Captain}}]
---
id: language/history/another-spell-is-not-itself
title: '"Another blue spell" does not count the spell that became this permanent'
source: CR 400.7d, 608.2i
players: {Ana: {mana: {U: 3}, hand: [Dream Thief], library: [2 Island]}}
script: [{cast: Dream Thief}]
expect: [{always: {zone: hand, player: Ana, count: 0}}, {outcomes: 1}]
---
id: language/history/another-spell-as-it-enters
title: Nor does it as the permanent enters, but a second Giant counts the first
source: CR 400.7d, 614.12
players: {Ana: {mana: {R: 8}, hand: [2 Hotheaded Giant]}}
script: [{cast: Hotheaded Giant}, {cast: Hotheaded Giant}]
expect: [{always: [{card: Hotheaded Giant, pt: 2/2, count: 1}, {card: Hotheaded Giant, pt: 4/4, count: 1}]}, {outcomes: 1}]
---
id: language/history/another-spell-after-a-flicker
title: Once it has left and returned, the spell that it was is another spell
source: CR 400.7
players: {Ana: {mana: {U: 3}, battlefield: [Plains], hand: [Dream Thief, Cloudshift], library: [2 Island]}}
script: [{cast: Dream Thief, pay: []}, {cast: Cloudshift}]
expect: [{always: {zone: hand, player: Ana, count: 1}}, {outcomes: 1}]
---
id: language/controlled-since-the-turn-began
title: An artifact that came this turn has not been controlled long enough
source: CR 302.6
players:
  Ana: {battlefield: [{card: Rocket Launcher, id: new, sick: true}, {card: Rocket Launcher, id: old}], mana: {C: 2}}
expect: [{illegal: {activate: new}}, {legal: {activate: old}}]
---
id: language/history/nothing-put-into-hand
title: Cards put on the bottom are not cards put into the hand
source: Contagious Vorrac
players: {Ana: {hand: [Contagious Vorrac], mana: {G: 3}, library: [Forest, Shock], counters: {energy: 1}}}
script: [{cast: Contagious Vorrac}]
expect:
  - {possible: [{card: Forest, zone: hand}, {player: Ana, counters: {energy: 1}}]}
  - {possible: {player: Ana, counters: {energy: 2}}}
  - {never: [{card: Forest, zone: hand}, {player: Ana, counters: {energy: 2}}]}
  - {outcomes: 3}
---
id: language/history/another-returned
title: The land itself is not another that was returned
source: Arid Archway
players: {Ana: {hand: [Arid Archway], battlefield: [Desert], library: [Shock]}}
script: [{play: Arid Archway}]
expect:
  - {possible: [{card: Desert, zone: hand}, {card: Shock, zone: graveyard}]}
  - {never: [{card: Arid Archway, zone: hand}, {card: Shock, zone: graveyard}]}
  - {outcomes: 3}
---
id: language/history/warped
title: A spell cast for its warp cost counts for the turn
source: Insatiable Skittermaw
players: {Ana: {battlefield: [Insatiable Skittermaw], hand: [Bygone Colossus], mana: {C: 3}}}
script: [{cast: Bygone Colossus}]
until: end
expect: [{always: {card: Insatiable Skittermaw, counters: {+1/+1: 1}}}, {outcomes: 1}]
---
title: Cards that the effect put into graveyards are counted
source: Dread Summons
players:
  Ana: {mana: {B: 3}, library: [Grizzly Bears], graveyard: [Craw Wurm], hand: [Dread Summons]}
  Nik: {library: [Hill Giant]}
script: [{cast: Dread Summons, x: 1}]
expect:
  - always: {card: Zombie, count: 2, tapped: true}
  - outcomes: 1
---
title: What was returned this way is counted
source: Paradoxical Outcome
players:
  Ana: {mana: {U: 4}, battlefield: [Grizzly Bears, Ornithopter], hand: [Paradoxical Outcome]}
script: [{cast: Paradoxical Outcome, targets: [Grizzly Bears, Ornithopter]}]
expect:
  - always: {zone: hand, player: Ana, count: 4}
  - outcomes: 1
---
title: What was sacrificed for mana was not put there by the spell
source: Necromantic Selection
players:
  Ana: {mana: {B: 6}, battlefield: [Blood Pet], hand: [Necromantic Selection]}
  Nik: {battlefield: [Grizzly Bears]}
script: [{cast: Necromantic Selection}]
expect:
  - always: [{card: Blood Pet, zone: graveyard}, {card: Grizzly Bears, player: Ana}]
  - outcomes: 1
---
title: What was in a block with the target is destroyed as combat ends
source: Venomous Breath
players:
  Ana: {mana: {}, battlefield: [Grizzly Bears, 4 Forest], hand: [Venomous Breath]}
  Nik: {battlefield: [Craw Wurm, Hill Giant]}
script: [{attack: [Grizzly Bears]}, {block: [{card: Craw Wurm, attacker: Grizzly Bears}]},
      {cast: Venomous Breath, targets: [Grizzly Bears]}]
expect:
  - always: [{card: Craw Wurm, zone: graveyard}, {card: Hill Giant}]
  - outcomes: 1
---
id: gaps/events/colour-gained-since
title: A source that became red after it dealt damage was not a red source
source: CR 608.2i
tags: ["check says unsupported: the answer depends on an earlier event"]
cards:
  - {name: Pale Cannon, type_line: Artifact, oracle_text: "{T}: This artifact deals 4 damage to target opponent."}
players: {Ana: {battlefield: [Temple of Power, Pale Cannon], hand: [Chaoslace], mana: {R: 4}}}
script: [{activate: Pale Cannon}, {cast: Chaoslace, targets: [Pale Cannon]}]
expect: [{illegal: {activate: Temple of Power, ability: 3}}, {outcomes: 1}]
