id: keywords/evolving-triggers-and-a-counter-from-elsewhere-does-not
title: Evolving triggers, and a counter from elsewhere does not
players: {Ana: {battlefield: [Renegade Krasis, {card: Grizzly Bears, counters: {+1/+1: 1}}], mana: {G: 7}, hand: [Battlegrowth, Craw Wurm]}}
script: [{cast: Battlegrowth, targets: [Renegade Krasis]}, {cast: Craw Wurm}]
expect: [{always: [{card: Grizzly Bears, pt: 4/4}, {card: Renegade Krasis, pt: 5/4}]}, {outcomes: 1}]
---
id: keywords/a-crewed-vehicle-lends-unearth
title: A crewed Vehicle lends unearth
players: {Ana: {battlefield: [Ghost Ark, Hill Giant], graveyard: [Ornithopter], mana: {C: 3}}}
script: [{activate: Ghost Ark}, {activate: Ornithopter}]
expect: [{always: {card: Ornithopter, has: haste}}, {outcomes: 1}]
---
id: keywords/a-mentor-s-target-gets-the-shield
title: A mentor's target gets the shield
players: {Ana: {battlefield: [Hill Giant, {card: Aegis of the Legion, attached_to: Hill Giant}, Grizzly Bears]}}
script: [{attack: [Hill Giant, Grizzly Bears]}]
expect: [{always: {card: Grizzly Bears, counters: {+1/+1: 1, shield: 1}}}, {outcomes: 1}]
---
id: keywords/enlisting-triggers-only-if-a-creature-is-tapped
title: Enlisting triggers only if a creature is tapped
players: {Ana: {battlefield: [Guardian of New Benalia, Grizzly Bears], library: [Forest]}}
script: [{attack: [Guardian of New Benalia]}]
expect: [{possible: [{card: Grizzly Bears, tapped: true}, {triggered: Guardian of New Benalia, count: 2}]}, {possible: {triggered: Guardian of New Benalia, count: 0}}, {outcomes: 2}]
---
id: keywords/becoming-renowned-draws
title: Becoming renowned draws
players: {Ana: {battlefield: [Valeron Wardens]}}
script: [{attack: [Valeron Wardens]}]
expect: [{always: {zone: hand, player: Ana, count: 1}}, {outcomes: 1}]
---
id: keywords/a-gift-that-is-given-draws
title: A gift that is given draws
players: {Ana: {battlefield: [Jolly Gerbils], mana: {W: 1}, hand: [Crumb and Get It]}}
script: [{cast: Crumb and Get It, with: [gift]}]
expect: [{always: {zone: hand, player: Ana, count: 1}}, {outcomes: 1}]
---
id: keywords/collecting-evidence-as-a-cost-triggers
title: Collecting evidence as a cost triggers
players: {Ana: {battlefield: [Evidence Examiner], graveyard: [Craw Wurm], mana: {G: 2}, hand: [Vitu-Ghazi Inspector]}}
script: [{cast: Vitu-Ghazi Inspector, with: [optional]}]
expect: [{always: {card: Clue, count: 1}}]
---
id: keywords/choosing-a-ring-bearer-triggers
title: Choosing a Ring-bearer triggers
turn: {before: upkeep}
players: {Ana: {battlefield: [Call of the Ring, Grizzly Bears]}}
expect: [{possible: {player: Ana, life: 18}}, {outcomes: 2}]
---
id: keywords/a-loyalty-ability-is-one
title: A loyalty ability is one
players: {Ana: {battlefield: [Keral Keep Disciples, Chandra Nalaar]}, Nik: {}}
script: [{activate: Chandra Nalaar, ability: +1, targets: [Nik]}]
expect: [{always: {player: Nik, life: 18}}, {outcomes: 1}]
---
id: keywords/an-outlast-ability-is-one
title: An outlast ability is one
players: {Ana: {battlefield: [Herald of Anafenza], mana: {W: 3}}}
script: [{activate: Herald of Anafenza}]
expect: [{always: {card: Warrior, count: 1}}, {outcomes: 1}]
---
id: keywords/a-ninjutsu-ability-is-one
title: A ninjutsu ability is one
until: blockers
players: {Ana: {battlefield: [Satoru Umezawa, Ornithopter, 2 Island], hand: [Ninja of the Deep Hours], library: [Forest]}}
script: [{attack: [Ornithopter]}, {activate: Ninja of the Deep Hours, ability: 1, at: blockers}]
expect: [{always: {triggered: Satoru Umezawa, count: 1}}]
---
id: keywords/a-backup-ability-is-one
title: A backup ability is one
players: {Ana: {battlefield: [Mirror-Shield Hoplite], mana: {W: 2}, hand: [Enduring Bondwarden]}}
script: [{cast: Enduring Bondwarden}]
expect: [{possible: {card: Mirror-Shield Hoplite, counters: {+1/+1: 2}}}]
