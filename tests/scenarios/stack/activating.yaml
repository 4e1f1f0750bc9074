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
---
id: families/only-mana-and-loyalty
title: A player who may activate only mana and loyalty abilities can activate no others
source: CR 602.5
players:
  Ana: {battlefield: [Mind Stone, Forest, Jace Beleren]}
  Nik: {battlefield: [{card: Overwhelming Splendor, attached_to: Ana}]}
expect:
  - {illegal: {activate: Mind Stone, ability: 2}, because: ["602.5"]}
  - legal: {activate: Mind Stone, ability: 1}
  - legal: {activate: Jace Beleren, ability: 1}
---
id: families/only-mana
title: A loyalty ability is not a mana ability
source: CR 602.5
players: {Ana: {battlefield: [Forest, Jace Beleren], hand: [Abeyance], mana: {W: 2}}}
script: [{cast: Abeyance, targets: [Ana], pay: []}]
expect: [{illegal: {activate: Jace Beleren, ability: 1}, because: ["602.5"]}, {legal: {activate: Forest}}]
---
id: tap-only-once
title: Prodigal Pyromancer taps as it activates and cannot do so again
tags: [founding, "107.5"]
players:
  Ana:
    battlefield: [Prodigal Pyromancer]
  Nik: {}
script:
  - {activate: Prodigal Pyromancer, targets: [Nik]}
  - expect:
      - always:
          - {card: Prodigal Pyromancer, tapped: true}
          - {player: Nik, life: 20}
    respond: true
expect:
  - always: {player: Nik, life: 19}
  - illegal: {activate: Prodigal Pyromancer, targets: [Nik]}
    because: ["107.5", "118.3"]
---
id: rare/tapped-to-untap
title: A creature taps for the mana of its own untap ability
source: CR 602.2b
cards: [{name: Spring Coil, type_line: Artifact Creature — Construct, power: "1", toughness: "1", oracle_text: "{T}: Add {C}.\n{1}, {Q}: You gain 1 life."}]
players: {Ana: {battlefield: [Spring Coil]}}
script: [{activate: Spring Coil, ability: 2}]
expect: [{always: [{player: Ana, life: 21}, {card: Spring Coil, tapped: false}]}, {outcomes: 1}]
---
id: rare/any-player-activates
title: An opponent may use an ability that any player may activate
source: CR 602.2
players: {Ana: {battlefield: [Sailmonger]}, Nik: {battlefield: [Grizzly Bears], mana: {G: 2}}}
script: [{activate: Sailmonger, by: Nik, targets: [Grizzly Bears]}]
expect: [{always: [{card: Grizzly Bears, has: [flying]}, {player: Nik, mana: ""}]}, {outcomes: 1}]
---
id: rare/once-each-turn
title: An ability limited to once each turn cannot be used twice
source: CR 602.5b
players: {Ana: {battlefield: [Basking Rootwalla], mana: {G: 4}}}
script: [{activate: Basking Rootwalla}]
expect: [{always: {card: Basking Rootwalla, pt: 3/3}}, {illegal: {activate: Basking Rootwalla}}]
---
id: stack/an-ability-that-returns-its-card-works
title: An ability that returns its card works only in the graveyard
source: CR 113.6m example 1
tags: [cr-example]
players: {Ana: {battlefield: [2 Swamp, {card: Reassembling Skeleton, id: alive}], graveyard: [{card: Reassembling Skeleton, id: dead}]}}
expect: [{legal: {activate: dead}}, {illegal: {activate: alive}, because: ["113.6"]}]
---
id: stack/a-cycling-triggers-target-does-not-make
title: A cycling trigger's target does not make the spell targeted
source: CR 115.1a example 1
tags: [cr-example]
cards:
  - name: Idle Omen Rite
    mana_cost: "{B}"
    type_line: Sorcery
    oracle_text: "You gain 2 life.\nCycling {B}\nWhen you cycle this card, target creature gets -1/-1 until end of turn."
players: {Ana: {battlefield: [Swamp], hand: [Idle Omen Rite]}}
script: [{cast: Idle Omen Rite}]
expect: [{always: {player: Ana, life: 22}}]
---
id: stack/one-loyalty-ability-a-turn-and-only
title: One loyalty ability a turn, and only with the counters for it
source: CR 606.3
players: {Ana: {battlefield: [Jace Beleren]}}
script:
  - expect: [{illegal: {activate: Jace Beleren, ability: 3}, because: ["606.6"]}]
  - {activate: Jace Beleren, ability: 1}
expect: [{always: {card: Jace Beleren, counters: {loyalty: 5}}}, {illegal: {activate: Jace Beleren, ability: 2}, because: ["606.3"]}]
