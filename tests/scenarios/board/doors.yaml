title: A Room enters with the door that was cast, and only that door triggers
players: {Ana: {mana: {B: 5}, hand: [Ritual Chamber]}}
script: [{cast: Ritual Chamber}]
expect:
  - always: [{card: Ritual Chamber, unlocked: right, mana_value: 5}, {card: Demon, count: 1}]
  - never: {card: Unholy Annex}
  - outcomes: 1
---
title: A Room that was not cast has no colour, no mana value and no trigger
players: {Ana: {mana: {W: 4}, hand: [Replenish], graveyard: [Ritual Chamber]}}
script: [{cast: Replenish}]
expect:
  - always: {card: Unholy Annex // Ritual Chamber, unlocked: none, mana_value: 0, is: [enchantment, colorless]}
  - always: {zone: battlefield, count: 1}
  - outcomes: 1
---
title: Both unlocked halves count for mana value and devotion
players:
  Ana: {mana: {B: 5}, hand: [Gray Merchant of Asphodel], battlefield: [Derelict Attic // Widow's Walk]}
  Nik: {}
script: [{cast: Gray Merchant of Asphodel}]
expect:
  - always: [{card: Widow's Walk, mana_value: 7, unlocked: both}, {player: Nik, life: 16}]
  - outcomes: 1
---
title: A copy of a Room enters locked, and can be unlocked
players: {Ana: {mana: {U: 3, B: 5}, hand: [Copy Enchantment], battlefield: [{card: Unholy Annex, id: first}]}}
script:
  - {cast: Copy Enchantment}
  - {choose: true}
  - {expect: [{always: {zone: battlefield, unlocked: none, count: 1}}]}
  - {special: Ritual Chamber}
expect:
  - possible: [{zone: battlefield, unlocked: right}, {card: first, unlocked: left}, {card: Demon, count: 1}]
---
title: A locked door's static ability does nothing
players: {Ana: {battlefield: [Grizzly Bears, {card: Lecture Hall, unlocked: left}]}, Nik: {battlefield: [Hill Giant, Lecture Hall]}}
expect:
  - always: [{card: Grizzly Bears, lacks: hexproof}, {card: Hill Giant, has: hexproof}]
