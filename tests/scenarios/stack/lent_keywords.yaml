id: stack/lent_keywords/lender-leaves
title: A spell loses a keyword when the source that gave it leaves
source: CR 611.3b
cards: [{name: Kind Lens, type_line: Artifact, oracle_text: Instant and sorcery spells you cast have lifelink.}]
players: {Ana: {battlefield: [Kind Lens], hand: [Shock, Lava Spike], mana: {R: 2}}, Nik: {hand: [Shatter], mana: {R: 2}}}
script: [{cast: Shock, targets: [Nik]}, {cast: Lava Spike, targets: [Nik]}, {cast: Shatter, respond: true}]
expect: [{always: [{player: Ana, life: 22}, {player: Nik, life: 15}]}, {outcomes: 1}]
---
id: stack/lent_keywords/improvise
title: A keyword that an effect gives to spells helps to pay for them
source: CR 601.2a
players: {Ana: {battlefield: [Inspiring Statuary], hand: [Grizzly Bears], mana: {G: 1}}}
script: [{cast: Grizzly Bears}]
expect: [{always: [{card: Grizzly Bears}, {card: Inspiring Statuary, tapped: true}]}, {outcomes: 1}]
---
id: gaps/casting/lent-buyback
title: An effect may give spells buyback
source: CR 601.2a
cards: [{name: War Drum, type_line: Artifact, oracle_text: "Instant spells you cast have buyback {1}."}]
players: {Ana: {battlefield: [War Drum], hand: [Shock], mana: {R: 2}}}
script: [{cast: Shock, with: [buyback], targets: [Ana]}]
expect: [{always: {card: Shock, zone: hand}}, {outcomes: 1}]
tags: ["check says unsupported: the rules do not cover this case: lent keyword"]
---
id: rare/lent-lifelink
title: A spell that is given lifelink gains life
source: CR 702.15b
cards: [{name: Warm Hearth, type_line: Enchantment, oracle_text: Instant and sorcery spells you cast have lifelink.}]
players: {Ana: {battlefield: [Warm Hearth], hand: [Shock], mana: "{R}"}, Nik: {}}
script: [{cast: Shock, targets: [Nik]}]
expect: [{always: [{player: Ana, life: 22}, {player: Nik, life: 18}]}, {outcomes: 1}]
