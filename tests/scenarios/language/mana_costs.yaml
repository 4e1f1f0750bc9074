id: language/mana_costs/split-card-counts
title: A split card's cost is one more cost
source: CR 709.4b
players: {Ana: {hand: [Embodiment of Agonies], graveyard: [Shock, Fire // Ice], mana: {B: 3}}}
script: [{cast: Embodiment of Agonies}]
expect: [{always: {card: Embodiment of Agonies, pt: 2/2}}, {outcomes: 1}]
---
id: families/different-mana-costs
title: Like costs count once, a split card has the cost of both halves, and no cost is not counted
source: CR 202.1b, 709.4b
players: {Ana: {hand: [Embodiment of Agonies], graveyard: [Shock, Lightning Bolt, Fire // Ice, Ral's Outburst, Ancestral Vision, Ornithopter, Forest], mana: {B: 3}}}
script: [{cast: Embodiment of Agonies}]
expect: [{always: {card: Embodiment of Agonies, pt: 3/3}}, {outcomes: 1}]
