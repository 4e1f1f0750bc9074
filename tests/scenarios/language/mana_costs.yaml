id: language/mana_costs/split-card-counts
title: A split card's cost is one more cost
source: CR 709.4b
players: {Ana: {hand: [Embodiment of Agonies], graveyard: [Shock, Fire // Ice], mana: {B: 3}}}
script: [{cast: Embodiment of Agonies}]
expect: [{always: {card: Embodiment of Agonies, pt: 2/2}}, {outcomes: 1}]
