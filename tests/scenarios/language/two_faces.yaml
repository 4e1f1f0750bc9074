title: Only a double-faced artifact fits
source: The Golden-Gear Colossus
players: {Ana: {battlefield: [The Golden-Gear Colossus, Millstone, Tithing Blade]}}
script: [{attack: [The Golden-Gear Colossus]}]
until: attackers
expect: [{possible: {card: Consuming Sepulcher}}, {outcomes: 2}]
---
title: Of two triggers that may convert a permanent, only one can
source: Ratchet, Field Medic
players:
  Ana: {mana: {G: 2}, hand: [Grizzly Bears], battlefield: ["Ratchet, Field Medic", 2 Soul Warden], graveyard: [2 Ornithopter]}
script: [{cast: Grizzly Bears}, {resolve: all}]
expect: [{possible: {card: "Ratchet, Rescue Racer"}}, {never: [{card: "Ratchet, Field Medic"}, {card: Ornithopter}]}, {never: {card: Ornithopter, count: 2}}]
---
title: What follows "if you do" needs the permanent to convert
source: Cyclonus, Cybertronian Fighter
turn: {number: 3}
players: {Ana: {battlefield: ["Cyclonus, Cybertronian Fighter"]}, Nik: {}}
script: [{attack: ["Cyclonus, Cybertronian Fighter"]}]
until: main2
expect: [{always: [{card: "Cyclonus, the Saboteur", tapped: false}, {zone: hand, player: Ana, count: 1}]}, {outcomes: 1}]
