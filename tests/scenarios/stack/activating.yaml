id: stack/activating/any-player
title: Only its controller activates an ability, unless it says that any player may
source: CR 602.2
players: {Ana: {battlefield: [Forest], mana: {G: 1}}, Nik: {battlefield: [Excavation, Prodigal Sorcerer]}}
expect:
  - legal: {activate: Excavation, by: Ana}
  - {illegal: {activate: Prodigal Sorcerer, by: Ana}, because: ["602.2"]}
  - outcomes: 1
tags: ["actions says 2 legal actions", "actions says activate Excavation", "actions omits Prodigal Sorcerer"]
---
id: stack/activating/forbidden
title: An effect may forbid all activated abilities, or all but mana abilities
source: CR 602.5
players: {Ana: {battlefield: [Sol Ring, Llanowar Elves, Prodigal Sorcerer]}, Nik: {battlefield: [Null Rod, Damping Matrix]}}
expect:
  - {illegal: {activate: Sol Ring}, because: ["602.5"]}
  - {illegal: {activate: Prodigal Sorcerer}, because: ["602.5"]}
  - legal: {activate: Llanowar Elves}
  - outcomes: 1
---
id: stack/activating/sorcery-speed
title: Loyalty abilities, and those to be activated as a sorcery, are not for the upkeep
source: CR 602.5d
turn: {step: upkeep}
players: {Ana: {battlefield: [Jace Beleren, Scandalmonger], mana: {B: 2}}, Nik: {}}
expect:
  - {illegal: {activate: Jace Beleren, ability: 1}, because: ["606.3"]}
  - {illegal: {activate: Scandalmonger}, because: ["602.5d"]}
  - outcomes: 1
---
id: stack/activating/counted
title: An ability can tell how often it has been activated this turn
source: CR 602.2
players: {Ana: {battlefield: [Dragon Whelp], mana: {R: 4}}}
script: [{activate: Dragon Whelp}, {activate: Dragon Whelp}, {activate: Dragon Whelp}, {activate: Dragon Whelp}]
until: end
expect: [{always: {card: Dragon Whelp, zone: graveyard}}, {outcomes: 1}]
---
id: stack/activating/only-once
title: An ability that may be activated only once stays used up in a later turn
source: CR 602.5b
players: {Ana: {battlefield: [Skystreak Engineer, 5 Island], mana: {U: 5}}}
script: [{activate: Skystreak Engineer}]
until: {turn: 2, step: upkeep}
expect: [{illegal: {activate: Skystreak Engineer, by: Ana}, because: ["602.5b"]}, {always: {card: Skystreak Engineer, pt: 3/5}}, {outcomes: 1}]
---
id: stack/activating/triggers
title: Activating an ability is an event, which other abilities trigger on
source: CR 602.2
players: {Ana: {battlefield: [Prodigal Sorcerer]}, Nik: {battlefield: [Burning-Tree Shaman]}}
script: [{activate: Prodigal Sorcerer, targets: [Nik]}]
expect: [{always: [{player: Ana, life: 19}, {player: Nik, life: 19}]}, {outcomes: 1}]
tags: ["outcomes says Ana activates an ability of Prodigal Sorcerer (CR 602.2)", "outcomes says targets Nik (CR 601.2c)"]
---
id: stack/activating/produces
title: Only a mana ability produces mana as it is activated, and one that can produce some does
source: CR 605.1a
players: {Ana: {battlefield: [Prodigal Sorcerer, Forest]}}
expect:
  - {illegal: {activate: Prodigal Sorcerer, produces: "{U}"}, because: ["605.1a"]}
  - {illegal: {activate: Forest, produces: ""}, because: ["106.4"]}
  - outcomes: 1
---
id: stack/activating/defending-player
title: For an attacker's activated ability, the defending player is the one that it attacks
source: CR 508.5
players: {Ana: {battlefield: [Ancient Hellkite, Mountain]}, Nik: {battlefield: [Llanowar Elves]}, Eve: {battlefield: [Elvish Mystic]}}
script: [{attack: [{card: Ancient Hellkite, defender: Eve}]}, {activate: Ancient Hellkite}]
until: attackers
expect: [{always: [{card: Elvish Mystic, zone: graveyard}, {card: Llanowar Elves}]}, {outcomes: 1}]
---
id: stack/activating/choices-of-a-payment
title: A mana ability used during a payment has choices of its own
source: CR 601.2g
players: {Ana: {battlefield: [Ashnod's Altar, Ornithopter], hand: [Blaze], mana: {R: 1}}, Nik: {}}
script: [{cast: Blaze, x: 2, targets: [Nik]}]
expect: [{always: [{player: Nik, life: 18}, {card: Ornithopter, zone: graveyard}]}, {outcomes: 1}]
