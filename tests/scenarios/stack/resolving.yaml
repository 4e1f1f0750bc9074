id: stack/resolving/stolen-spell
title: A spell that changes control resolves for its new controller
source: CR 109.5
cards: [{name: Snatch, mana_cost: "{0}", type_line: Instant, oracle_text: Gain control of target spell.}]
players: {Ana: {hand: [Revitalize], mana: {W: 2}}, Nik: {hand: [Snatch]}}
script: [{cast: Revitalize}, {cast: Snatch, respond: true}]
expect: [{always: [{player: Nik, life: 23}, {player: Ana, life: 20}, {card: Revitalize, zone: graveyard, player: Ana}]}, {outcomes: 1}]
---
id: stack/resolving/one-at-a-time
title: One object resolves at a time, and a spell whose target is gone does not
source: CR 608.2b
tags: ["outcomes says Unsummon resolves (CR 608.2)", "outcomes says Shock leaves the stack without resolving (CR 608.2b)"]
players: {Ana: {hand: [Shock], mana: "{R}"}, Nik: {battlefield: [Grizzly Bears], hand: [Unsummon], mana: "{U}"}}
script: [{cast: Shock, targets: [Grizzly Bears]}, {cast: Unsummon, respond: true}, {resolve: 1}, {expect: [{always: {zone: stack, count: 1}}], respond: true}]
expect: [{always: {card: Grizzly Bears, zone: hand}}, {outcomes: 1}]
---
id: stack/resolving/condition-lapses
title: A trigger whose condition has stopped holding does nothing, and next time does not trigger
source: CR 608.2a
tags: ["outcomes says does nothing, since it resolves only if", "outcomes says does not trigger, since it does so only if", "outcomes says an ability of Hale Shrine triggers (CR 603.2)"]
cards: [{name: Hale Shrine, type_line: Enchantment, oracle_text: "Whenever a creature enters, if you have 20 or more life, you gain 5 life."}]
players: {Ana: {battlefield: [Hale Shrine], hand: [2 Ornithopter]}, Nik: {hand: [Shock], mana: "{R}"}}
script: [{cast: Ornithopter}, {resolve: 1}, {cast: Shock, targets: [Ana], respond: true}, {cast: Ornithopter}]
expect: [{always: [{player: Ana, life: 18}, {triggered: Hale Shrine, count: 1}]}, {outcomes: 1}]
---
id: stack/resolving/omen-is-shuffled-in
title: An Omen that has resolved may be anywhere in its owner's library
source: CR 720.3d
players: {Ana: {hand: [Exude Toxin, Reach Through Mists], library: [Forest], mana: "{B}{B}{U}"}}
script: [{cast: Exude Toxin, x: 0}, {cast: Reach Through Mists}]
expect: [{possible: {card: Forest, zone: hand}}, {possible: {card: Forest, zone: library}}, {outcomes: 2}]
---
id: stack/resolving/one-target-left
title: A target that has gained hexproof is left alone while the other is hit
source: CR 608.2b
players: {Ana: {hand: [Arc Trail], mana: {R: 2}}, Nik: {battlefield: [Grizzly Bears], hand: [Blossoming Defense], mana: "{G}"}}
script: [{cast: Arc Trail, targets: [Grizzly Bears, Nik]}, {cast: Blossoming Defense, respond: true}]
expect: [{always: [{card: Grizzly Bears, damage: 0}, {player: Nik, life: 19}]}, {outcomes: 1}]
---
id: stack/resolving/order-is-a-decision
title: A player says which of their triggers resolves first
source: CR 603.3b
tags: ["outcomes says Ana lets this resolve first"]
cards: [{name: Reset Shrine, type_line: Enchantment, oracle_text: "Whenever a creature enters, your life total becomes 10."}]
players: {Ana: {battlefield: [Soul Warden, Reset Shrine], hand: [Ornithopter]}}
script: [{cast: Ornithopter}]
expect: [{possible: {player: Ana, life: 10}}, {possible: {player: Ana, life: 11}}, {outcomes: 2}]
