id: payments/plain_sources/delayed-mana-trigger
title: A spell's bonus for tapping an Island helps to pay for a later spell
source: CR 605.1b
players: {Ana: {battlefield: [Island], hand: [High Tide], mana: "{U}"}}
script: [{cast: High Tide}]
expect: [{legal: {pay: "{U}{U}"}}, {illegal: {pay: "{3}"}}, {outcomes: 1}]
---
id: payments/plain_sources/one-of-two-events
title: An ability with two trigger events sees its source tapped for a payment
source: CR 106.12a
cards: [{name: Glad Elf, type_line: Creature — Elf, power: "1", toughness: "1", oracle_text: "{T}: Add {G}.\nWhenever this creature attacks or is tapped for mana, you gain 1 life."}]
players: {Ana: {battlefield: [Glad Elf], hand: [Sol Ring]}}
script: [{cast: Sol Ring}]
expect: [{always: {player: Ana, life: 21}}, {outcomes: 1}]
---
id: payments/plain_sources/activation-is-seen
title: Tapping a land during a payment is activating an ability
source: CR 605.3
facts: ["lasting(o(9), end_of_turn)", "bound(o(9), you, p(1))", "bound(o(9), self, o(1))", "installed(o(9), triggered(anywhere, event(activated, any, you, any), gain_life(you, 1)))"]
players: {Ana: {battlefield: [{card: Forest, object: 1}], hand: [Sol Ring]}}
script: [{cast: Sol Ring}]
expect: [{always: {player: Ana, life: 21}}, {outcomes: 1}]
---
id: payments/plain_sources/taxed-mana-ability
title: A mana ability that costs more to activate is not free during a payment
source: CR 602.2b
cards: [{name: Bright Font, mana_cost: "{W}", type_line: Enchantment, oracle_text: "{T}: Add {W}."}]
players: {Ana: {battlefield: [Bright Font]}, Nik: {battlefield: [Gloom]}}
expect: [{illegal: {pay: "{W}"}}, {outcomes: 1}]
---
id: payments/plain_sources/life-gained-then-paid
title: Life that one source gives can pay for another in the same payment
source: CR 119.4
players: {Ana: {life: 1, battlefield: [Pristine Talisman, 2 Mana Confluence]}}
expect: [{legal: {pay: "{1}{G}{G}"}}, {outcomes: 1}]
---
id: payments/plain_sources/life-paid-then-damage
title: Life is paid for one source before another deals its damage
source: CR 119.4
players: {Ana: {life: 2, battlefield: [Ancient Tomb, Mana Confluence, Lotus Petal, Platinum Angel], hand: [Hill Giant]}}
script: [{cast: Hill Giant}]
expect: [{always: [{player: Ana, life: -1}, {card: Lotus Petal, zone: graveyard}]}, {outcomes: 1}]
