id: gaps/casting/large-x
title: X may be as large as the mana allows
source: CR 107.3a
players: {Ana: {hand: [Endless One], mana: {C: 60}}}
script: [{cast: Endless One}]
expect: [{possible: {card: Endless One, pt: 60/60}}, {outcomes: 61}]
tags: ["check says undecided: X could be larger"]
