id: language/x-is-that-of-the-spell-that-was-cast
title: X is that of the spell that was cast
players: {Ana: {battlefield: ["Zaxara, the Exemplary"], mana: {R: 4}, hand: [Blaze]}, Nik: {}}
script: [{cast: Blaze, x: 3, targets: [Nik]}]
expect: [{always: {card: Hydra, pt: 3/3}}, {outcomes: 1}]
---
id: language/each-attacker-s-own-defender-is-dealt-the-damage-even-if-the
title: Each attacker's own defender is dealt the damage, even if the attacker has gone
players: {Ana: {battlefield: [Hellrider, Grizzly Bears]}, Nik: {battlefield: [Jace Beleren, Mountain], hand: [Shock]}}
script: [{attack: [{card: Hellrider, defender: Nik}, {card: Grizzly Bears, defender: Jace Beleren}]}, {cast: Shock, targets: [Grizzly Bears], respond: true}]
expect: [{always: [{player: Nik, life: 16}, {card: Jace Beleren, counters: {loyalty: 2}}]}, {outcomes: 1}]
---
id: language/only-players-count-as-being-attacked
title: Only players count as being attacked
players: {Ana: {battlefield: [Apothecary White, Grizzly Bears]}, Nik: {}, Oz: {battlefield: [Jace Beleren]}}
script: [{attack: [{card: Apothecary White, defender: Nik}, {card: Grizzly Bears, defender: Jace Beleren}]}]
expect: [{always: {card: Food, count: 1}}, {outcomes: 1}]
---
id: language/the-damage-of-the-whole-batch-sizes-the-token
title: The damage of the whole batch sizes the token
players: {Ana: {battlefield: [Quartzwood Crasher, Colossal Dreadmaw, Grizzly Bears]}}
script: [{attack: [Quartzwood Crasher, Colossal Dreadmaw, Grizzly Bears]}]
expect: [{always: {card: Dinosaur Beast, pt: 12/12, count: 1}}, {outcomes: 1}]
---
id: language/lesser-is-measured-against-the-creature-that-died
title: Lesser is measured against the creature that died
players: {Ana: {battlefield: ["Orah, Skyclave Hierophant", Suture Priest], graveyard: [Soul Warden, Daybreak Chaplain], mana: {R: 1}, hand: [Shock]}}
script: [{cast: Shock, targets: [Suture Priest]}]
expect: [{always: {card: Soul Warden}}, {outcomes: 1}]
