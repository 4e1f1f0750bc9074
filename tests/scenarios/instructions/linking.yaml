id: instructions/linking/number-in-a-position
title: A position may say which number was chosen
source: CR 607.2d
players: {Ana: {battlefield: [{card: "Talion, the Kindly Lord", chosen: 2}]}, Nik: {hand: [Shock, Lightning Strike], mana: {R: 3}}}
script: [{cast: Shock, targets: [Ana]}, {cast: Lightning Strike, targets: [Ana]}]
expect: [{always: {player: Nik, life: 18}}, {outcomes: 1}]
---
id: families/token-linked-to-its-maker
title: A token returns only the card that was exiled as it was made
source: CR 607.1d
players: {Ana: {battlefield: [Hofri Ghostforge, Grizzly Bears, Llanowar Elves], hand: [2 Shock, Unsummon], mana: {R: 2, U: 1}}}
script: [{cast: Shock, targets: [Grizzly Bears]}, {cast: Shock, targets: [Llanowar Elves]}, {cast: Unsummon, targets: [Grizzly Bears]}]
expect: [{always: [{card: Grizzly Bears, zone: graveyard}, {card: Llanowar Elves, zone: exile}]}, {outcomes: 1}]
