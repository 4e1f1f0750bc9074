title: "Leave to cast an instant or sorcery covers an adventurer's Adventure, and not its creature"
source: CR 601.3e
players: {Ana: {battlefield: [Omnispell Adept], hand: [Bonecrusher Giant], mana: {U: 3}}}
script: [{activate: Omnispell Adept}]
expect: [{possible: {player: Opponent, life: 18}}, {never: {card: Bonecrusher Giant}}]
---
title: A limit on mana value goes by the half that is cast
source: CR 709.3
players: {Ana: {mana: {R: 3}, hand: [Electrodominance, Boom // Bust], battlefield: [Forest, Island]}, Nik: {battlefield: [Swamp]}}
script: [{cast: Electrodominance, x: 1, targets: [Nik]}]
expect: [{always: {card: Swamp}}]
---
title: The cheaper half may be cast though the whole card costs too much
source: CR 709.3
players: {Ana: {mana: {R: 4}, hand: [Electrodominance, Boom // Bust], battlefield: [Forest, Island]}, Nik: {battlefield: [Swamp]}}
script: [{cast: Electrodominance, x: 2, targets: [Nik]}]
expect: [{possible: {card: Swamp, zone: graveyard}}, {never: {zone: battlefield, count: 0}}]
