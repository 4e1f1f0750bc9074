id: mana/could_produce/as-a-description
title: A land that could produce colourless is told from one that could not
source: CR 106.7
players: {Ana: {hand: [Break the Ice], mana: {B: 2}}, Nik: {battlefield: [Wastes, Forest]}}
script: [{cast: Break the Ice}]
expect: [{always: [{card: Wastes, zone: graveyard}, {card: Forest}]}, {outcomes: 1}]
---
id: mana/could_produce/limited-trigger-and-x
title: A trigger limited to once a turn counts, and so does an ability with X whose cost cannot be paid
source: CR 106.7
players: {Ana: {battlefield: ["Mishra, Excavation Prodigy", Springjack Pasture]}}
expect: [{always: [{card: "Mishra, Excavation Prodigy", could_produce: [R]}, {card: Springjack Pasture, could_produce: [W, U, B, R, G, C]}]}, {outcomes: 1}]
