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
