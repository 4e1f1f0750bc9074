id: triggers/a-discard-that-an-opponent-s-spell-causes-triggers
title: A discard that an opponent's spell causes triggers
players: {Ana: {mana: {B: 3}, hand: [Mind Rot]}, Nik: {hand: [Quagnoth, Metrognome]}}
script: [{cast: Mind Rot, targets: [Nik]}]
expect: [{always: [{card: Gnome, count: 4}, {card: Quagnoth, zone: hand}]}, {outcomes: 1}]
---
id: triggers/a-discard-that-one-s-own-spell-causes-does-not
title: A discard that one's own spell causes does not
players: {Ana: {mana: {B: 3}, hand: [Mind Rot, Metrognome]}}
script: [{cast: Mind Rot, targets: [Ana]}]
expect: [{always: {zone: battlefield, count: 0}}, {outcomes: 1}]
---
id: triggers/a-player-taps-an-opponent-s-creature-only-by-their-own-effec
title: A player taps an opponent's creature only by their own effect
players: {Ana: {battlefield: [Icewrought Sentry], mana: {U: 1}, hand: [Twiddle]}, Nik: {battlefield: [Hill Giant, Prodigal Sorcerer]}}
script: [{activate: Prodigal Sorcerer, targets: [Ana]}, {cast: Twiddle, targets: [Hill Giant]}]
expect: [{possible: [{card: Hill Giant, tapped: true}, {triggered: Icewrought Sentry, count: 1}]}, {outcomes: 2}]
---
id: triggers/countering-a-spell-triggers-for-the-player-whose-spell-count
title: Countering a spell triggers for the player whose spell counters
players: {Ana: {mana: {R: 1}, hand: [Shock], battlefield: [Lullmage Mentor]}, Nik: {battlefield: ["Baral, Chief of Compliance"], mana: {U: 2}, hand: [Counterspell], library: [Forest]}}
script: [{cast: Shock, targets: [Nik]}, {cast: Counterspell, respond: true}]
expect: [{always: [{triggered: Baral, count: 1}, {triggered: Lullmage Mentor, count: 0}]}]
---
id: triggers/the-ability-of-a-land-that-its-cost-has-sacrificed-is-still
title: The ability of a land that its cost has sacrificed is still a land's
players: {Ana: {battlefield: [Evolving Wilds, Llanowar Elves], library: []}, Nik: {battlefield: [Harsh Mentor]}}
script: [{activate: Llanowar Elves}, {activate: Evolving Wilds}]
expect: [{always: {player: Ana, life: 18}}, {outcomes: 1}]
---
id: triggers/an-activated-ability-is-copied
title: An activated ability is copied
players: {Ana: {battlefield: [{card: Prodigal Sorcerer}, {card: Illusionist's Bracers, attached_to: Prodigal Sorcerer}]}, Nik: {}}
script: [{activate: Prodigal Sorcerer, targets: [Nik]}]
expect: [{possible: {player: Nik, life: 18}}, {outcomes: 3}]
