id: combat/a-token-that-enters-blocking-deals-its-damage-and-has-not-bl
title: A token that enters blocking deals its damage, and has not blocked
players: {Ana: {battlefield: [Colossal Dreadmaw]}, Nik: {battlefield: ["Brimaz, King of Oreskos"]}}
script: [{attack: [Colossal Dreadmaw]}, {block: [{card: "Brimaz, King of Oreskos", attacker: Colossal Dreadmaw}]}]
expect: [{always: {card: Colossal Dreadmaw, damage: 4}}]
---
id: combat/a-card-that-enters-blocking-takes-the-place-of-the-blocker
title: A card that enters blocking takes the place of the blocker
players: {Ana: {battlefield: [Grizzly Bears]}, Nik: {battlefield: [Aetherplasm], hand: [Wall of Frost]}}
script: [{attack: [Grizzly Bears]}, {block: [{card: Aetherplasm, attacker: Grizzly Bears}]}]
expect: [{possible: {card: Wall of Frost, damage: 2}}, {always: {player: Nik, life: 20}}]
