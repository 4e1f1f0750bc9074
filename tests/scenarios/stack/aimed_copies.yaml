id: stack/each-other-creature-that-could-be-targeted-gets-a-copy
title: Each other creature that could be targeted gets a copy
players: {Ana: {battlefield: ["Zada, Hedron Grinder", 2 Grizzly Bears, Hill Giant, Elvish Lookout], mana: {G: 1}, hand: [Giant Growth]}, Nik: {battlefield: [Ornithopter]}}
script: [{cast: Giant Growth, targets: [Zada]}]
expect: [{always: [{card: Grizzly Bears, pt: 5/5, count: 2}, {card: Hill Giant, pt: 6/6}, {card: Zada, pt: 6/6}, {card: Elvish Lookout, pt: 1/1}, {card: Ornithopter, pt: 0/2}]}, {outcomes: 1}]
---
id: stack/a-creature-that-does-not-fit-the-description-gets-none
title: A creature that does not fit the description gets none
players: {Ana: {battlefield: ["Zada, Hedron Grinder", Grizzly Bears, Scathe Zombies], mana: {B: 2}, hand: [Doom Blade]}}
script: [{cast: Doom Blade, targets: [Zada]}]
expect: [{always: [{card: Scathe Zombies}, {card: Grizzly Bears, zone: graveyard}]}, {outcomes: 1}]
---
id: stack/the-caster-s-own-creatures-get-the-copies
title: The caster's own creatures get the copies
players: {Ana: {battlefield: [Grizzly Bears], mana: {R: 1}, hand: [Shock]}, Nik: {battlefield: [Mirrorwing Dragon, Llanowar Elves]}}
script: [{cast: Shock, targets: [Mirrorwing Dragon]}]
expect: [{always: [{card: Grizzly Bears, zone: graveyard}, {card: Llanowar Elves}, {card: Mirrorwing Dragon, damage: 2}]}, {outcomes: 1}]
