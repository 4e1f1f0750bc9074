title: "Each card exiled takes two off, X included"
source: CR 601.2b
players:
  Ana: {mana: {W: 1}, hand: [March of Otherworldly Light, Savannah Lions]}
  Nik: {battlefield: [Grizzly Bears]}
script: [{cast: March of Otherworldly Light, targets: [Grizzly Bears]}]
expect: [{always: [{card: Grizzly Bears, zone: exile}, {card: Savannah Lions, zone: exile}]}, {outcomes: 1}]
---
title: Another permanent offers life for a green symbol
source: CR 118.8b
players: {Ana: {battlefield: [Defiler of Vigor], hand: [Llanowar Elves, Grizzly Bears]}}
script: [{cast: Llanowar Elves}]
expect: [{always: {player: Ana, life: 18}}, {illegal: {cast: Grizzly Bears}}, {outcomes: 1}]
