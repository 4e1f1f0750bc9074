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
---
id: families/exiled-as-it-resolves
title: A spell that is exiled as it resolves comes back at the end step
source: CR 608.2n
players: {Ana: {battlefield: ["Feather, the Redeemed"], hand: [Giant Growth], mana: "{G}"}}
script: [{cast: Giant Growth}, {expect: [{always: {card: Giant Growth, zone: exile}}]}]
until: end
expect: [{always: {card: Giant Growth, zone: hand}}, {outcomes: 1}]
---
id: families/not-exiled-unresolved
title: A spell that has lost its target does not resolve, and so is not exiled
source: CR 608.2b
players: {Ana: {battlefield: ["Feather, the Redeemed", Grizzly Bears], hand: [Giant Growth], mana: "{G}"}, Nik: {hand: [Shock], battlefield: [Mountain]}}
script: [{cast: Giant Growth, targets: [Grizzly Bears]}, {cast: Shock, targets: [Grizzly Bears], respond: true}]
until: end
expect: [{always: {card: Giant Growth, zone: graveyard}}, {outcomes: 1}]
---
id: sarulf-no-window
title: Nobody has priority with Sarulf's counters gone and the victims still in play
tags: [founding, "608.2c", "117.2e"]
rulings: ["4ae00766e9f3"]
players:
  Ana:
    battlefield:
      - card: Sarulf, Realm Eater
        counters: {+1/+1: 2}
  Nik:
    battlefield: [Island, Grizzly Bears]
    hand: [Unsummon]
turn: {number: 3, player: Ana, before: upkeep}
script:
  - expect:
      - always:
          - {card: Sarulf, pt: 5/5}
          - {card: Grizzly Bears}
    respond: true
  - {resolve: 1}
  - expect:
      - possible: {card: Grizzly Bears, zone: exile}
      - never:
          - {card: Sarulf, pt: 3/3}
          - {card: Grizzly Bears}
    respond: true
expect:
  - outcomes: 2
---
id: sarulf-what-is-swept
title: Sarulf's sweep takes tokens, hexproof and indestructible permanents, spares lands and earns no counters
tags: [founding, "202.3", "107.3g", "608.2c"]
rulings: ["4ae00766e9f3", "82181fa6e179"]
players:
  Ana:
    battlefield:
      - Forest
      - card: Sarulf, Realm Eater
        counters: {+1/+1: 3}
  Nik:
    battlefield:
      - Dryad Arbor
      - Gladecover Scout
      - Darksteel Myr
      - {token: Food}
      - {card: Endless One, counters: {+1/+1: 5}}
turn: {number: 3, player: Ana, before: upkeep}
script:
  - {choose: true, by: Ana, for: Sarulf}
until: upkeep
expect:
  - always:
      - {card: Sarulf, pt: 3/3}
      - {card: Forest}
      - {card: Dryad Arbor}
      - {zone: battlefield, player: Nik, count: 1}
      - {card: Endless One, zone: exile}
      - {triggered: Sarulf, count: 1}
  - outcomes: 1
---
id: stack/resolving/mana-ability-counts-itself
title: A mana ability that asks how often it has resolved
source: CR 605.3b
tags: ["check says unsupported: the rules do not cover this case: resolutions of a mana ability"]
cards: [{name: Slow Spring, type_line: Land, oracle_text: "{T}: Add {G}. If this is the second time this ability has resolved this turn, you gain 5 life."}]
players: {Ana: {battlefield: [Slow Spring]}}
script: [{activate: Slow Spring}]
expect: [{always: {player: Ana, life: 20}}]
---
id: rare/omen
title: An Omen that resolves is shuffled into the library
source: CR 720.3d
players: {Ana: {hand: [Sagu Wildling], library: [Island], mana: "{G}"}}
script: [{cast: Roost Seek}]
expect: [{always: [{card: Sagu Wildling, zone: library}, {zone: graveyard, count: 0}]}, {outcomes: 2}]
---
id: rare/adventure-skips-graveyard
title: An Adventure that resolves never reaches the graveyard
source: CR 715.3d
cards: [{name: Grave Ledger, type_line: Enchantment, oracle_text: "Whenever a card is put into your graveyard from anywhere, you gain 1 life."}]
players: {Ana: {battlefield: [Grave Ledger], hand: [Bonecrusher Giant], mana: {R: 2}}, Nik: {}}
script: [{cast: Stomp, targets: [Nik]}]
expect: [{always: [{card: Bonecrusher Giant, zone: exile}, {zone: graveyard, count: 0}, {player: Ana, life: 20}]}, {outcomes: 1}]
---
id: stack/a-spell-whose-only-target-is-gone
title: A spell whose only target is gone does nothing at all
source: CR 608.2b example 1
tags: [cr-example]
players:
  Ana: {battlefield: [2 Swamp], hand: [Sorin's Thirst]}
  Nik: {battlefield: [Island, Hill Giant], hand: [Unsummon]}
script: [{cast: Sorin's Thirst, targets: [Hill Giant]}, {cast: Unsummon, by: Nik, targets: [Hill Giant], respond: true}]
expect: [{always: {player: Ana, life: 20}}, {outcomes: 1}]
---
id: stack/an-object-illegal-for-one-word-is
title: An object illegal for one word is still hit by the other
source: CR 608.2b example 2
tags: [cr-example]
players:
  Ana: {mana: "{B}{R}{R}{R}{R}{R}", hand: [Plague Spores]}
  Nik: {battlefield: [Dryad Arbor, Swamp], hand: [Deathlace]}
script:
  - {cast: Plague Spores, targets: [Dryad Arbor, Dryad Arbor]}
  - {cast: Deathlace, by: Nik, targets: [Dryad Arbor], respond: true}
expect: [{always: {card: Dryad Arbor, zone: graveyard}}, {outcomes: 1}]
---
id: stack/an-adventure-leaves-its-creature-castable-from
title: An Adventure leaves its creature castable from exile
source: CR 715.3d
players: {Ana: {battlefield: [5 Mountain], hand: [Bonecrusher Giant]}, Nik: {}}
script:
  - {cast: Stomp, targets: [Nik]}
  - expect: [{always: {card: Bonecrusher Giant, zone: exile}}, {illegal: {cast: Stomp}}]
  - {cast: Bonecrusher Giant}
expect: [{always: [{card: Bonecrusher Giant}, {player: Nik, life: 18}]}, {outcomes: 1}]
