id: stack/offers/x
title: The player who pays chooses X
source: CR 107.3f
players: {Ana: {battlefield: [Vigil for the Lost, Grizzly Bears], hand: [Shock], mana: {R: 3}}}
script: [{choose: true}, {cast: Shock, targets: [Grizzly Bears]}]
expect: [{possible: {player: Ana, life: 22, mana: ""}}, {possible: {player: Ana, life: 21, mana: "{R}"}}, {outcomes: 3}]
---
id: stack/offers/another-pays
title: The player who is asked to pay decides, and pays from their own mana
source: CR 118.12a
players: {Ana: {hand: [Ornithopter], mana: {W: 1}}, Nik: {hand: [Force Spike], mana: {U: 2}}}
script: [{choose: true, by: Ana}, {cast: Ornithopter}, {cast: Force Spike, respond: true}]
expect: [{always: [{card: Ornithopter}, {player: Ana, mana: ""}, {player: Nik, mana: "{U}"}]}, {outcomes: 1}]
---
id: stack/offers/one-after-another
title: Each cost that a spell asks for is paid once, by the player who is asked
source: CR 118.12
cards: [{name: Tolls, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Target opponent may pay 2 life. If they do, they draw a card.\nYou may pay 1 life. If you do, draw a card.\nYou lose 3 life."}]
players: {Ana: {hand: [Tolls]}, Nik: {}}
script: [{choose: true, by: Nik}, {choose: true, by: Ana}, {cast: Tolls}]
expect: [{always: [{player: Ana, life: 16}, {player: Nik, life: 18}]}, {outcomes: 1}]
---
id: broom-pays-once
title: Nine lands still buy only one token from one trigger
tags: [founding, "118.12"]
rulings: ["f7bee8a4a946"]
players:
  Ana:
    battlefield: [9 Plains, Seal of Fire, Sorcerer's Broom]
  Nik: {}
script:
  - {activate: Seal of Fire, targets: [Nik]}
expect:
  - possible: [{card: Sorcerer's Broom, token: true, count: 1}, {card: Plains, tapped: true, count: 3}]
  - never: {card: Sorcerer's Broom, token: true, count: 2}
  - outcomes: 2
---
id: broom-two-brooms
title: Two Brooms and one sacrifice give up to two tokens, each paid for separately
tags: [founding, "118.12", "603.2"]
rulings: ["f7bee8a4a946"]
players:
  Ana:
    battlefield: [9 Plains, Seal of Fire, 2 Sorcerer's Broom]
  Nik: {}
script:
  - {activate: Seal of Fire, targets: [Nik]}
expect:
  - possible: [{card: Sorcerer's Broom, token: true, count: 2}, {card: Plains, tapped: true, count: 6}]
  - possible: [{card: Sorcerer's Broom, token: true, count: 1}, {card: Plains, tapped: true, count: 3}]
  - never: {card: Sorcerer's Broom, token: true, count: 3}
  - outcomes: 3
---
id: broom-two-brooms-short-of-mana
title: Five lands cover only one of two Broom triggers
tags: [founding, "118.12", "118.3"]
rulings: ["f7bee8a4a946"]
players:
  Ana:
    battlefield: [5 Plains, Seal of Fire, 2 Sorcerer's Broom]
  Nik: {}
script:
  - {activate: Seal of Fire, targets: [Nik]}
expect:
  - possible: {card: Sorcerer's Broom, token: true, count: 1}
  - never: {card: Sorcerer's Broom, token: true, count: 2}
  - outcomes: 2
---
id: gaps/casting/one-of-two-active-players
title: Where a team is active, the active player is one of its players
source: CR 805.9
variant: two-headed-giant
teams: [[Ana, Bea], [Nik, Eve]]
cards: [{name: Toll, mana_cost: "{0}", type_line: Instant, oracle_text: "You gain 3 life unless the active player pays {1}."}]
players: {Ana: {mana: {W: 1}}, Bea: {mana: {U: 1}}, Nik: {hand: [Toll]}, Eve: {}}
script: [{cast: Toll}]
expect: [{never: [{player: Ana, mana: ""}, {player: Bea, mana: ""}]}, {outcomes: 3}]
tags: ["check says unsupported: the rules do not cover this case: several players decide"]
---
id: stack/the-controller-of-a-spell-may-pay
title: The controller of a spell may pay to save it
source: CR 118.12a
players:
  Ana: {battlefield: [3 Forest], hand: [Grizzly Bears]}
  Nik: {battlefield: [Island], hand: [Force Spike]}
script: [{cast: Grizzly Bears}, {cast: Force Spike, by: Nik, respond: true}]
expect: [{outcomes: 2}, {never: [{card: Grizzly Bears}, {card: Forest, tapped: false}]}]
---
id: stack/offers/option-after-refusal
title: Once the payment is refused, the one who cycled may still let the spell be
source: CR 118.12a
players: {Ana: {hand: [Ornithopter], mana: {W: 1}}, Nik: {hand: [Complicate], mana: {U: 3}}}
script: [{choose: false, by: Ana}, {cast: Ornithopter}, {activate: Complicate, respond: true}]
expect: [{possible: {card: Ornithopter}}, {possible: {card: Ornithopter, zone: graveyard}}, {outcomes: 2}]
---
id: stack/offers/no-option-after-payment
title: A tax that is paid leaves its owner nothing to decide about the card
source: CR 118.12a
players: {Ana: {hand: [Ornithopter], mana: {W: 1}}, Nik: {battlefield: [Rhystic Study]}}
script: [{choose: true, by: Ana}, {choose: true, by: Nik}, {cast: Ornithopter}]
expect: [{script: illegal}]
---
id: stack/offers/may-have-you
title: An opponent decides whether I draw
source: Combustible Gearhulk
players: {Ana: {hand: [Combustible Gearhulk], mana: {R: 6}, library: [3 Grizzly Bears]}, Nik: {}}
script: [{cast: Combustible Gearhulk}]
expect:
  - {possible: [{zone: hand, player: Ana, count: 3}, {player: Nik, life: 20}]}
  - {possible: [{zone: graveyard, player: Ana, count: 3}, {player: Nik, life: 14}]}
  - {outcomes: 2}
---
id: stack/offers/any-amount
title: A reflexive trigger uses the amount that was paid
source: Leyline Tyrant
players: {Ana: {hand: [Vindicate], mana: {W: 2, B: 1}, battlefield: [Leyline Tyrant, 2 Mountain]}, Nik: {}}
script: [{choose: true}, {choose: 2}, {cast: Vindicate, targets: [Leyline Tyrant]}]
expect: [{possible: {player: Nik, life: 18}}, {never: {player: Nik, life: 19}}]
---
id: stack/offers/one-or-more-energy
title: At least one energy is paid if any is
source: Territorial Aetherkite
players: {Ana: {hand: [Territorial Aetherkite], mana: {R: 6}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Territorial Aetherkite}]
expect:
  - {possible: {card: Grizzly Bears, zone: graveyard}}
  - {possible: {card: Grizzly Bears, damage: 1}}
  - {outcomes: 3}
---
id: stack/offers/mana-and-sacrifice
title: Both parts of an offered cost are paid or neither
source: Killer Service
turn: {before: end}
players: {Ana: {battlefield: [Killer Service, 2 Forest, {token: Food}]}}
until: end
expect:
  - {possible: [{card: Rhino Warrior}, {card: Food, count: 0}, {card: Forest, tapped: true, count: 2}]}
  - {outcomes: 2}
---
title: A larger price takes the place of the smaller
source: Lofty Denial
turn: {player: Nik}
players:
  Ana: {mana: {U: 2}, battlefield: [Wind Drake], hand: [Lofty Denial]}
  Nik: {mana: {G: 2}, battlefield: [3 Island], hand: [Grizzly Bears]}
script: [{cast: Grizzly Bears, by: Nik}, {cast: Lofty Denial, respond: true}]
expect:
  - always: {card: Grizzly Bears, zone: graveyard}
  - outcomes: 1
---
title: A price may be twice X
source: Thassa's Intervention
turn: {player: Nik}
players:
  Ana: {mana: {U: 3}, hand: [Thassa's Intervention]}
  Nik: {mana: {G: 2}, battlefield: [2 Island], hand: [Grizzly Bears]}
script: [{cast: Grizzly Bears, by: Nik}, {cast: Thassa's Intervention, x: 1, modes: [2], respond: true}]
expect:
  - possible: [{card: Grizzly Bears}, {card: Island, count: 2, tapped: true}]
  - outcomes: 2
---
title: "Any player may take the damage, and all are asked"
source: Browbeat
players:
  Ana: {mana: {R: 3}, hand: [Browbeat]}
  Nik: {}
script: [{cast: Browbeat, targets: [Ana]}]
expect:
  - possible: [{player: Ana, life: 20}, {player: Nik, life: 20}, {zone: hand, player: Ana, count: 3}]
  - possible: [{player: Ana, life: 15}, {player: Nik, life: 15}, {zone: hand, count: 0}]
  - outcomes: 4
---
title: Any player may pay to stop the effect
source: Rhystic Tutor
players:
  Ana: {mana: {B: 3}, library: [Forest], hand: [Rhystic Tutor]}
  Nik: {mana: {G: 2}}
script: [{cast: Rhystic Tutor}]
expect:
  - possible: {card: Forest, zone: hand}
  - possible: [{card: Forest, zone: library}, {player: Nik, mana: ""}]
  - outcomes: 2
---
title: Waterbending may be what is asked
source: Waterbending Lesson
players:
  Ana: {mana: {U: 4}, battlefield: [2 Grizzly Bears], library: [3 Forest], hand: [Waterbending Lesson]}
script: [{cast: Waterbending Lesson}]
expect:
  - possible: [{zone: hand, count: 3}, {card: Grizzly Bears, count: 2, tapped: true}]
  - possible: {zone: hand, count: 2}
  - outcomes: 2
---
id: stack/offers/greatest-x
title: X is bounded by an amount
source: Shanna, Purifying Blade
turn: {before: end}
players: {Ana: {battlefield: ['Shanna, Purifying Blade', 3 Plains], this_turn: {life_gained: 2}}}
until: end
expect: [{possible: {zone: hand, player: Ana, count: 2}}, {never: {zone: hand, player: Ana, count: 3}}]
