# Cases for asp/keywords/as_it_enters.lp. Model-labelled.
id: keywords/as_it_enters/ravenous
title: Ravenous draws a card only for an X of 5 or more
source: CR 702.156a
cards: [{name: Glutton, mana_cost: "{X}", type_line: Creature — Beast, power: "0", toughness: "0", oracle_text: Ravenous}]
players: {Ana: {hand: [{card: Glutton, id: small}, {card: Glutton, id: large}], mana: {G: 9}}}
script: [{cast: small, x: 4}, {cast: large, x: 5}]
expect: [{always: [{card: small, pt: 4/4}, {card: large, pt: 5/5}, {zone: hand, count: 1}]}, {outcomes: 1}]
---
id: keywords/as_it_enters/no-counters-to-choose
title: Without counters to choose, riot gives haste, fabricate makes Servos and tribute goes unpaid
source: CR 614.17
cards: [{name: Stasis Field, type_line: Enchantment, oracle_text: Creatures can't have counters put on them.}]
players: {Ana: {battlefield: [Stasis Field], hand: [Zhur-Taa Goblin, Glint-Sleeve Artisan, Fanatic of Xenagos], mana: {R: 2, G: 3, W: 3}}, Nik: {}}
script: [{cast: Zhur-Taa Goblin}, {cast: Fanatic of Xenagos}, {cast: Glint-Sleeve Artisan}]
expect: [{always: [{card: Zhur-Taa Goblin, has: [haste]}, {card: Servo, count: 1}, {card: Fanatic of Xenagos, pt: 4/4, has: [haste]}]}, {outcomes: 1}]
---
id: keywords/as_it_enters/graft-needs-a-taker
title: Graft moves no counter to a creature that can't have one
source: CR 122.5
players: {Ana: {battlefield: [{card: Simic Initiate, counters: {+1/+1: 1}}], hand: [Tatterkite], mana: {C: 3}}}
script: [{cast: Tatterkite}]
expect: [{always: [{card: Simic Initiate, pt: 1/1}, {card: Tatterkite, pt: 2/1}]}, {outcomes: 1}]
---
id: keywords/as_it_enters/sunburst-charges
title: Sunburst puts charge counters on a noncreature permanent
source: CR 702.44a
players: {Ana: {hand: [Pentad Prism], mana: "{W}{U}"}}
script: [{cast: Pentad Prism}]
expect: [{always: {card: Pentad Prism, counters: {charge: 2, +1/+1: 0}}}, {outcomes: 1}]
---
id: keywords/as_it_enters/amplify-together
title: Cards that enter together can't be revealed for each other's amplify
source: CR 702.38a
cards: [{name: Stampede Out, mana_cost: "{0}", type_line: Sorcery, oracle_text: Put all creature cards from your hand onto the battlefield.}]
players: {Ana: {hand: [Stampede Out, Glowering Rogon, Baloth Gorger]}}
script: [{cast: Stampede Out}]
expect: [{always: {card: Glowering Rogon, pt: 4/4}}, {outcomes: 1}]
---
id: keywords/as_it_enters/riot-is-chosen
title: The controller of a creature with riot may turn down the counter for haste
source: CR 702.136a
players: {Ana: {hand: [Zhur-Taa Goblin], mana: "{R}{G}"}}
script: [{cast: Zhur-Taa Goblin}, {choose: false}]
expect: [{always: {card: Zhur-Taa Goblin, pt: 2/2, has: [haste]}}, {outcomes: 1}]
