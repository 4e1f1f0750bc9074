id: turn/phasing/triggers
title: Phasing out and phasing in trigger abilities
source: CR 603.10b
tags: ["outcomes says Teferi's Imp phases out (CR 702.26b)", "outcomes says Teferi's Imp phases in (CR 702.26c)"]
players: {Ana: {}, Nik: {battlefield: [Teferi's Imp], hand: [Reality Ripple, Forest], mana: {U: 2}}}
turn: {step: end}
script: [{cast: Reality Ripple}]
until: {turn: 2, step: upkeep}
expect: [{always: [{card: Forest, zone: graveyard}, {zone: hand, player: Nik, count: 1}, {card: Teferi's Imp}]}, {outcomes: 1}]
---
id: turn/phasing/aura-waits-for-host
title: An Aura that phased out with its host comes back only with it
source: CR 702.26g
players: {Ana: {battlefield: [{card: Grizzly Bears, phased_out: true}]}, Nik: {battlefield: [{card: Pacifism, attached_to: Grizzly Bears, phased_out: true}]}}
turn: {step: end}
script: [{expect: [{never: {card: Pacifism}}], at: {turn: 2, step: upkeep}}]
until: {turn: 3, step: upkeep}
expect: [{always: {card: Pacifism, attached_to: Grizzly Bears}}, {outcomes: 1}]
---
id: turn/phasing/aura-goes-along
title: An Aura phases out with its host, and stays out in its own controller's turn
source: CR 702.26g
players: {Ana: {battlefield: [Grizzly Bears], hand: [Reality Ripple], mana: {U: 2}}, Nik: {battlefield: [{card: Pacifism, attached_to: Grizzly Bears}]}}
turn: {step: end}
script: [{cast: Reality Ripple}]
until: {turn: 2, step: upkeep}
expect: [{never: {card: Pacifism}}, {never: {card: Pacifism, zone: graveyard}}, {outcomes: 1}]
---
id: turn/sagas/read-ahead
title: A Saga that reads ahead skips the earlier chapters, and on a later turn skips none
source: CR 702.155a
tags: ["outcomes says chooses the chapter to start from"]
cards:
  - {name: Short Tale, mana_cost: "{0}", type_line: Enchantment — Saga, oracle_text: "Read ahead\nI — You gain 1 life.\nII — You gain 10 life.\nIII — You gain 100 life.\nIV — You gain 1000 life."}
  - {name: Skim, mana_cost: "{0}", type_line: Instant, oracle_text: Put two lore counters on target enchantment.}
players: {Ana: {hand: [Short Tale, Skim]}, Nik: {}}
turn: {step: main2}
script: [{cast: Short Tale}, {choose: 2}, {cast: Skim, at: {turn: 2, step: upkeep}}]
expect: [{always: [{player: Ana, life: 1130}, {card: Short Tale, zone: graveyard}]}, {outcomes: 1}]
---
id: turn/untapping/exert-as-cost
title: A creature exerted for a cost stays tapped, and another may be left tapped
source: CR 701.43a
tags: ["outcomes says leaves tapped"]
players: {Ana: {}, Nik: {battlefield: [Steward of Solidarity, {card: Rubinia Soulsinger, tapped: true}]}}
turn: {step: end}
script: [{activate: Steward of Solidarity}]
until: {turn: 2, step: upkeep}
expect: [{always: {card: Steward of Solidarity, tapped: true}}, {outcomes: 2}]
---
id: turn/phasing/source-is-away
title: A source that has phased out deals damage as it last was, and comes back as it now is
source: CR 608.2h
cards: [{name: Blood Archer, type_line: Creature — Archer, power: "1", toughness: "1", oracle_text: "Lifelink\n{0}: This creature deals damage equal to its power to target player."}]
players: {Ana: {}, Nik: {battlefield: [{card: Blood Archer, sick: true}], hand: [Giant Growth, Reality Ripple], mana: "{G}{U}{U}"}}
turn: {step: end}
script: [{cast: Giant Growth}, {activate: Blood Archer, targets: [Ana]}, {cast: Reality Ripple, respond: true}, {attack: [Blood Archer], at: {turn: 2, step: attackers}}]
expect: [{always: [{player: Ana, life: 15}, {player: Nik, life: 25}, {card: Blood Archer, pt: 1/1}]}, {outcomes: 1}]
---
id: gaps/turn/phased-out-under-departed
title: A permanent that phased out under a player who has left phases in after their turn would have begun
source: CR 702.26n
tags: ["check says unsupported: a permanent phased out under a player who has left"]
players: {Ana: {battlefield: [Grizzly Bears]}, Nik: {hand: [Act of Aggression, Reality Ripple], mana: {R: 5, U: 2}}, Eve: {}}
turn: {step: end}
script: [{cast: Act of Aggression}, {cast: Reality Ripple}, {concede: true, by: Nik}]
until: {turn: 2, step: upkeep}
expect: [{always: {card: Grizzly Bears, player: Ana}}]
---
id: interactions/a-source-that-has-phased-out-still
title: A source that has phased out still deals its damage with lifelink
source: CR 702.26b
players:
  Ana: {battlefield: [Prodigal Pyromancer, {card: Basilisk Collar, attached_to: Prodigal Pyromancer}, Island], hand: [Slip Out the Back]}
  Nik: {}
script: [{activate: Prodigal Pyromancer, targets: [Nik]}, {cast: Slip Out the Back, respond: true}]
expect: [{always: [{player: Nik, life: 19}, {player: Ana, life: 21}]}, {outcomes: 1}]
---
id: rare/walker-attacked-again
title: A planeswalker that phased out of one combat can be attacked in a later one
source: CR 506.4
cards: [{name: Slip Away, mana_cost: "{0}", type_line: Instant, oracle_text: Target permanent phases out.}]
players: {Ana: {battlefield: [Grizzly Bears], hand: [Slip Away]}, Nik: {battlefield: [Jace Beleren]}}
script:
  - {attack: [{card: Grizzly Bears, defender: Jace Beleren}]}
  - {cast: Slip Away, targets: [Jace Beleren]}
  - {attack: [{card: Grizzly Bears, defender: Jace Beleren}], at: {turn: 3, step: attackers}}
expect: [{always: {card: Jace Beleren, counters: {loyalty: 1}}}, {outcomes: 1}]
---
id: rare/phases-out-again
title: A permanent with phasing that has phased in phases out a turn later
source: CR 702.26a
players: {Ana: {battlefield: [{card: Merfolk Raiders, phased_out: true}]}}
turn: {before: untap}
script: [{expect: [{always: {card: Merfolk Raiders}}], at: upkeep}]
until: {turn: 3, step: upkeep}
expect: [{never: {card: Merfolk Raiders}}, {outcomes: 1}]
---
id: turn-phasing-alternates
players:
  Ana: {battlefield: [Breezekeeper, {card: Holy Strength, attached_to: Breezekeeper}]}
turn: {before: untap}
script:
  - at: upkeep
    expect:
      - always: [{zone: battlefield, count: 0}, {zone: graveyard, count: 0}]
  - {attack: [Breezekeeper], at: {turn: 3, step: attackers}}
expect:
  - always: [{card: Holy Strength, attached_to: Breezekeeper}, {player: Opponent, life: 15}]
  - outcomes: 1
---
id: turn-phased-out-is-not-destroyed
tags: [cr-example]
source: CR 702.26b example 2
players:
  Ana: {battlefield: [4 Plains, Grizzly Bears, {card: Hill Giant, phased_out: true}], hand: [Day of Judgment]}
script:
  - {cast: Day of Judgment}
until: {turn: 3, step: upkeep}
expect:
  - always: [{card: Hill Giant}, {card: Grizzly Bears, zone: graveyard}]
  - outcomes: 1
---
id: turn/phasing/until-the-source-leaves
title: A creature that is shut away comes back tapped when the source leaves
source: Oubliette
players: {Ana: {hand: [Oubliette, Demystify], mana: {B: 3}, battlefield: [Plains]}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Oubliette}, {cast: Demystify, targets: [Oubliette]}]
expect: [{always: {card: Grizzly Bears, tapped: true}}, {outcomes: 1}]
---
id: turn/phasing/not-in-the-untap-step
title: A creature that is shut away misses its untap step
source: Oubliette
players: {Ana: {hand: [Oubliette], mana: {B: 3}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Oubliette}]
until: {turn: 2, step: upkeep}
expect: [{always: {card: Grizzly Bears, count: 0}}, {outcomes: 1}]
---
id: turn/phasing/source-already-gone
title: Nothing phases out if the source has left already
source: Oubliette
players: {Ana: {hand: [Oubliette], mana: {B: 3}}, Nik: {battlefield: [Grizzly Bears], hand: [Demystify], mana: {W: 1}}}
script: [{cast: Oubliette}, {resolve: 1}, {cast: Demystify, targets: [Oubliette], respond: true}]
expect: [{always: [{card: Grizzly Bears, tapped: false}, {card: Oubliette, zone: graveyard}]}, {outcomes: 1}]
---
id: turn/phasing/all-come-back-together
title: The creatures return with their Auras as the last counter goes
source: Out of Time
players:
  Ana: {hand: [Out of Time], mana: {W: 3}}
  Nik: {battlefield: [Grizzly Bears, {card: Holy Strength, attached_to: Grizzly Bears}]}
script: [{cast: Out of Time}]
until: {turn: 3, step: draw}
expect: [{always: [{card: Grizzly Bears, pt: 3/4}, {card: Out of Time, zone: graveyard}]}, {outcomes: 1}]
---
title: A permanent that can't phase out stays
source: Spatial Binding
players: {Ana: {battlefield: [Spatial Binding, Blink Dog], mana: {W: 4}}}
script: [{activate: Spatial Binding, targets: [Blink Dog]}, {activate: Blink Dog}]
expect: [{always: {card: Blink Dog, zone: battlefield}}, {outcomes: 1}]
