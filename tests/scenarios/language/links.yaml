id: language/links/gained-ability
title: A card exiled by a gained ability is not "exiled with" the permanent for its printed one
source: CR 607.2a
cards:
  - {name: Grave Lore, type_line: Enchantment, oracle_text: 'Artifacts you control have "{1}: Exile target card from a graveyard."'}
players: {Ana: {battlefield: [Cold Storage, Grave Lore, Grizzly Bears], graveyard: [Hill Giant], mana: {C: 4}}}
script:
  - {activate: Cold Storage, targets: [Hill Giant]}
  - {activate: Cold Storage, ability: 1, targets: [Grizzly Bears]}
  - {activate: Cold Storage, ability: 2}
expect: [{always: [{card: Hill Giant, zone: exile}, {card: Grizzly Bears}]}, {outcomes: 1}]
---
id: language/links/gained-delayed
title: Nor is a card that a gained ability exiles later
source: CR 607.2a
cards:
  - {name: Slow Lore, type_line: Enchantment, oracle_text: 'Artifacts you control have "{1}: Tap target creature. Exile it at the beginning of the next end step."'}
players: {Ana: {battlefield: [Cold Storage, Slow Lore, Hill Giant], mana: {C: 1}}}
script: [{activate: Cold Storage, targets: [Hill Giant]}, {activate: Cold Storage, ability: 2, at: end}]
expect: [{always: [{card: Hill Giant, zone: exile}, {card: Cold Storage, zone: graveyard}]}, {outcomes: 1}]
---
id: language/links/gained-replacement
title: Nor is a card that a gained replacement effect exiles
source: CR 607.2b
cards:
  - {name: Void Lore, type_line: Enchantment, oracle_text: 'Artifacts you control have "If a creature would die, exile it instead."'}
players: {Ana: {battlefield: [Cold Storage, Void Lore, Grizzly Bears], hand: [Shock], mana: "{R}"}}
script: [{cast: Shock, targets: [Grizzly Bears]}, {activate: Cold Storage, ability: 2}]
expect: [{always: {card: Grizzly Bears, zone: exile}}, {outcomes: 1}]
---
id: language/links/gained-linked-to-itself
title: A gained ability finds the cards that it exiled, and not those of a printed one
source: CR 607.5
cards:
  - {name: Vault Lore, type_line: Enchantment, oracle_text: 'Artifacts you control have "{1}: Exile target card from a graveyard. You gain 1 life for each card exiled with this artifact."'}
players:
  Ana:
    battlefield: [{card: Cold Storage, id: store}, Vault Lore]
    graveyard: [Hill Giant]
    exile: [{card: Grizzly Bears, count: 2, exiled_with: store}]
    mana: {C: 1}
script: [{activate: Cold Storage, targets: [Hill Giant]}]
expect: [{always: {player: Ana, life: 21}}, {outcomes: 1}]
---
id: language/links/granted-to-itself
title: An ability that a permanent gives itself counts as printed on it
source: CR 607.1a
cards:
  - name: Waking Vault
    type_line: Artifact
    oracle_text: |-
      {W}: This artifact gains "{U}: Exile target creature" until end of turn.
      As long as you control a Forest, this artifact has "{B}: Exile target card from a graveyard."
      Sacrifice this artifact: Return all cards exiled with this artifact to their owners' hands.
players: {Ana: {battlefield: [Waking Vault, {card: Forest, tapped: true}, Grizzly Bears], graveyard: [Hill Giant], mana: "{W}{U}{B}"}}
script:
  - {activate: Waking Vault, ability: 1}
  - {activate: Waking Vault, targets: [Hill Giant]}
  - {activate: Waking Vault, targets: [Grizzly Bears]}
  - {activate: Waking Vault, ability: 3}
expect: [{always: [{card: Hill Giant, zone: hand}, {card: Grizzly Bears, zone: hand}]}, {outcomes: 1}]
---
id: language/links/lost-by-a-copy
title: A permanent that becomes a copy does not find the cards that its earlier abilities exiled
source: CR 607.5
cards:
  - {name: Old Warden, type_line: Creature, power: 1, toughness: 1, oracle_text: "{0}: Exile target land you control.\n{0}: Return all cards exiled with this creature to the battlefield under your control."}
  - {name: New Warden, type_line: Creature, power: 2, toughness: 2, oracle_text: "{0}: Exile target land you control.\n{0}: Return all cards exiled with this creature to the battlefield under your control."}
players: {Ana: {battlefield: [{card: Old Warden, id: it}, New Warden, Plains, Swamp], hand: [Mirrorweave], mana: {U: 4}}}
script:
  - {activate: it, ability: 1, targets: [Plains]}
  - {cast: Mirrorweave, targets: [New Warden], pay: []}
  - {activate: it, ability: 1, targets: [Swamp]}
  - {activate: it, ability: 2}
expect: [{always: [{card: Plains, zone: exile}, {card: Swamp}]}, {outcomes: 1}]
---
id: language/links/back-after-a-copy
title: Once a copy effect ends, the printed abilities find their own cards and not those of the copy
source: CR 607.5
cards:
  - {name: Old Warden, type_line: Creature, power: 1, toughness: 1, oracle_text: "{0}: Exile target land you control.\n{0}: Return all cards exiled with this creature to the battlefield under your control."}
  - {name: New Warden, type_line: Creature, power: 2, toughness: 2, oracle_text: "{0}: Exile target land you control.\n{0}: Return all cards exiled with this creature to the battlefield under your control."}
players: {Ana: {battlefield: [{card: Old Warden, id: it}, New Warden, {card: Plains, tapped: true}, {card: Swamp, tapped: true}], hand: [Mirrorweave], mana: {U: 4}}}
turn: {step: end}
script:
  - {activate: it, ability: 1, targets: [Plains]}
  - {cast: Mirrorweave, targets: [New Warden], respond: true}
  - {activate: it, ability: 1, targets: [Swamp]}
  - {activate: it, ability: 2, at: {turn: 2, step: upkeep}}
expect: [{always: [{card: Swamp, zone: exile}, {card: Plains}]}, {outcomes: 1}]
---
id: language/links/trigger-of-a-copy
title: A copy's triggered ability finds only what the copy exiled
source: CR 607.5
cards:
  - {name: Old Warden, type_line: Creature, power: 1, toughness: 1, oracle_text: "{0}: Return all cards exiled with this creature to the battlefield under your control.\n{0}: Exile target land you control."}
  - {name: New Warden, type_line: Creature, power: 2, toughness: 2, oracle_text: "{0}: Exile target land you control.\nWhen this creature dies, return all cards exiled with it to the battlefield under your control."}
players: {Ana: {battlefield: [{card: Old Warden, id: it}, New Warden, {card: Swamp, tapped: true}], exile: [{card: Plains, exiled_with: it}], hand: [Mirrorweave, Shock], mana: {U: 4, R: 1}}}
script: [{cast: Mirrorweave, targets: [New Warden]}, {activate: it, targets: [Swamp]}, {cast: Shock, targets: [it]}]
expect: [{always: [{card: Plains, zone: exile}, {card: Swamp}]}, {outcomes: 1}]
---
id: language/links/kept-ability
title: The ability that a copy keeps still finds the cards of its partner
source: CR 707.9a
cards:
  - {name: Mask Keeper, type_line: Creature, power: 1, toughness: 1, oracle_text: "{0}: Exile target creature card from a graveyard.\n{0}: This creature becomes a copy of target creature card exiled with this creature, except it has this ability."}
players: {Ana: {battlefield: [{card: Mask Keeper, id: it}], exile: [{card: Grizzly Bears, exiled_with: it}, {card: Hill Giant, exiled_with: it}]}}
script: [{activate: it, ability: 2, targets: [Grizzly Bears]}, {activate: it, targets: [Hill Giant]}]
expect: [{always: {card: it, pt: 3/3}}, {outcomes: 1}]
---
id: language/links/choice-before-a-copy
title: A permanent that becomes a copy has made no choice for the copied abilities
source: CR 607.5a
players: {Ana: {battlefield: [{card: Voice of All, id: it, chosen: green}, {card: Voice of All, id: model, chosen: red}], hand: [Mirrorweave, Giant Growth], mana: {U: 4, G: 1}}}
script: [{cast: Mirrorweave, targets: [model]}, {cast: Giant Growth, targets: [it]}]
expect: [{always: {card: it, pt: 5/5}}, {outcomes: 1}]
---
id: language/links/static-of-a-copy
title: A copy's static ability counts none of the cards that the permanent exiled before
source: CR 607.5
cards:
  - {name: Hoarder, type_line: Creature, power: 1, toughness: 1, oracle_text: "{0}: Exile target land you control.\nThis creature gets +1/+1 for each card exiled with it."}
players: {Ana: {battlefield: [{card: Hoarder, id: it}, {card: Hoarder, id: model}], exile: [{card: Plains, exiled_with: it}], hand: [Mirrorweave], mana: {U: 4}}}
script: [{expect: [{always: {card: it, pt: 2/2}}]}, {cast: Mirrorweave, targets: [model]}]
expect: [{always: {card: it, pt: 1/1}}, {outcomes: 1}]
---
id: language/links/activated-before-a-copy
title: An ability that was activated before a copy effect keeps its choice
source: CR 113.7a
players: {Ana: {battlefield: [{card: Mirror of the Forebears, id: it, chosen: Bear}, Grizzly Bears, Runeclaw Bear], mana: {C: 2}}}
script: [{activate: it, targets: [Grizzly Bears]}, {activate: it, targets: [Runeclaw Bear], respond: true}]
expect: [{always: {card: Grizzly Bears, count: 2}}, {outcomes: 1}]
---
id: language/links/own-grant-outlasts-copying
title: An ability that a permanent gave itself stays linked to its printed ones once it becomes a copy
source: CR 607.1a
cards:
  - name: Waking Warden
    type_line: Creature
    power: 1
    toughness: 1
    oracle_text: |-
      {0}: This creature gains "{W}: Exile target land you control" until end of turn.
      {0}: Return all cards exiled with this creature to their owners' hands.
  - {name: Plain Warden, type_line: Creature, power: 2, toughness: 2, oracle_text: "{0}: Exile target enchantment.\n{0}: Return all cards exiled with this creature to their owners' hands."}
players: {Ana: {battlefield: [{card: Waking Warden, id: it}, Plain Warden, Island], hand: [Mirrorweave], mana: {W: 5}}}
script:
  - {activate: it, ability: 1}
  - {cast: Mirrorweave, targets: [Plain Warden], pay: []}
  - {activate: it, targets: [Island]}
  - {activate: it, ability: 2}
  - {expect: [{always: {card: Island, zone: exile}}]}
  - {activate: it, ability: 2, at: {turn: 2, step: upkeep}}
expect: [{always: {card: Island, zone: hand}}, {outcomes: 1}]
---
id: language/links/own-grant-of-a-copy
title: One that it gives itself as a copy is linked to the copied abilities
source: CR 607.1a, 607.5
cards:
  - name: Waking Warden
    type_line: Creature
    power: 1
    toughness: 1
    oracle_text: |-
      {0}: This creature gains "{W}: Exile target land you control" until end of turn.
      {0}: Return all cards exiled with this creature to their owners' hands.
  - {name: Plain Warden, type_line: Creature, power: 2, toughness: 2, oracle_text: "{0}: Exile target land you control.\n{0}: Return all cards exiled with this creature to their owners' hands."}
players: {Ana: {battlefield: [{card: Plain Warden, id: it}, Waking Warden, Island, Swamp], hand: [Mirrorweave], mana: {W: 5}}}
script:
  - {activate: it, ability: 1, targets: [Island]}
  - {cast: Mirrorweave, targets: [Waking Warden], pay: []}
  - {activate: it, ability: 1}
  - {activate: it, targets: [Swamp]}
  - {activate: it, ability: 2}
expect: [{always: [{card: Swamp, zone: hand}, {card: Island, zone: exile}]}, {outcomes: 1}]
---
id: language/links/exiled-to-cast
title: A card exiled to cast a spell is linked to the permanent
source: Champions of the Perfect
players: {Ana: {hand: [Champions of the Perfect, Llanowar Elves, Unsummon], mana: {G: 4}, battlefield: [Island]}}
script: [{cast: Champions of the Perfect}, {cast: Unsummon, targets: [Champions of the Perfect]}]
expect: [{always: [{card: Llanowar Elves, zone: hand}, {card: Champions of the Perfect, zone: hand}]}, {outcomes: 1}]
