# Cases for asp/keywords/prototype.lp. Model-labelled.
id: keywords/prototype/prototype-or-not
title: The caster chooses between a prototype's two sizes
source: CR 718.3
players: {Ana: {hand: [{card: Goring Warplow, id: small}, {card: Goring Warplow, id: large}], mana: {B: 12}}}
script: [{cast: small, with: [prototype]}, {cast: large, with: []}]
expect: [{always: [{card: small, pt: 1/1, is: [black], mana_value: 2}, {card: large, pt: 5/4, is_not: [black]}, {player: Ana, mana: "{B}{B}{B}{B}"}]}, {outcomes: 1}]
