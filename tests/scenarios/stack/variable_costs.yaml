id: stack/variable_costs/open-x
title: X may be any number that can be paid for with the sources used
source: CR 107.3a
players: {Ana: {battlefield: [3 Mountain, Sol Ring], hand: [Blaze]}, Nik: {}}
script: [{cast: Blaze, targets: [Nik], pay: [3 Mountain]}]
expect: [{possible: {player: Nik, life: 18}}, {always: {card: Sol Ring, tapped: false}}, {outcomes: 3}]
---
id: stack/variable_costs/x-in-life
title: X is announced for a cost that is no mana
source: CR 107.3a
players: {Ana: {life: 3, hand: [Toxic Deluge], mana: {B: 3}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{choose: 2}, {cast: Toxic Deluge}]
expect: [{always: [{player: Ana, life: 1}, {card: Grizzly Bears, zone: graveyard}]}, {outcomes: 1}]
---
id: stack/variable_costs/x-describes
title: An X that describes the object sacrificed is that object's number
source: CR 107.3a
players: {Ana: {battlefield: [Scrap Welder, Mind Stone], graveyard: [Sol Ring, Icy Manipulator]}}
script: [{activate: Scrap Welder}]
expect: [{always: [{card: Sol Ring}, {card: Mind Stone, zone: graveyard}]}, {outcomes: 1}]
---
id: stack/variable_costs/stated-x-describes
title: An announced X decides which object can pay
source: CR 107.3a
players: {Ana: {battlefield: [Scrap Welder, Mind Stone, Icy Manipulator], graveyard: [Sol Ring]}}
script: [{activate: Scrap Welder, x: 2}]
expect: [{always: [{card: Sol Ring}, {card: Icy Manipulator}]}, {outcomes: 1}]
---
id: stack/variable_costs/no-x
title: No X is announced for a cost that has none
source: CR 107.3a
players: {Ana: {hand: [Shock], mana: {R: 2}}}
expect: [{illegal: {cast: Shock, x: 1}, because: ["107.3a"]}, {outcomes: 1}]
---
id: stack/variable_costs/cheaper-with-a-larger-x
title: A larger X may be affordable where a smaller one is not
source: CR 601.2f
players: {Ana: {battlefield: [Krosan Drover], hand: [Endless One], mana: {C: 4}}}
script: [{cast: Endless One}]
expect: [{possible: {card: Endless One, pt: 6/6}}, {never: {card: Endless One, pt: 5/5}}, {outcomes: 6}]
---
id: stack/variable_costs/cheaper-by-target
title: A reduction that comes with the target leaves room for a larger X
source: CR 601.2f
players: {Ana: {hand: [Blaze], mana: {R: 2}}, Nik: {battlefield: [Spellwild Ouphe]}}
script: [{cast: Blaze, targets: [Spellwild Ouphe]}]
expect: [{possible: {card: Spellwild Ouphe, zone: graveyard}}, {outcomes: 4}]
---
id: stack/variable_costs/any-number-of-payments
title: A cost that may be paid any number of times is paid as often as the player likes and can
source: CR 603.12a
cards: [{name: Patron, mana_cost: "{0}", type_line: Creature — Human, power: "1", toughness: "1", oracle_text: "When this creature enters, you may pay {1}{W} any number of times. When you pay this cost one or more times, put that many +1/+1 counters on this creature."}]
players: {Ana: {hand: [Patron], mana: {W: 5}}}
script: [{cast: Patron}]
expect: [{possible: [{card: Patron, pt: 3/3}, {player: Ana, mana: "{W}"}]}, {outcomes: 3}]
---
id: stack/variable_costs/least-mana-value
title: Mana for spells of a least mana value pays for a large X, though not for a small one
source: CR 202.3e
cards:
  - {name: Grand Prism, type_line: Artifact, oracle_text: "{T}: Add {C}{C}{C}{C}. Spend this mana only to cast spells with mana value 4 or greater."}
players: {Ana: {battlefield: [Grand Prism, Mountain], hand: [Blaze]}, Nik: {}}
script: [{cast: Blaze, targets: [Nik]}]
expect: [{possible: {player: Nik, life: 16}}, {possible: {player: Nik, life: 17}}, {never: {player: Nik, life: 18}}, {never: {player: Nik, life: 19}}, {outcomes: 3}]
---
id: families/paid-any-number-of-times
title: A cost is paid as often as the player likes and can, and the ability triggers once
source: CR 603.12a
players: {Ana: {hand: [Intrepid Adversary], mana: {W: 7}}}
script: [{cast: Intrepid Adversary}]
expect: [{possible: [{card: Intrepid Adversary, counters: {valor: 2}}, {player: Ana, mana: "{W}"}]}, {outcomes: 3}]
---
id: families/foretell-x
title: The X of a foretell cost is the X of the spell's text
source: CR 107.3a
players: {Ana: {battlefield: [5 Plains], hand: [Starnheim Unleashed]}}
script: [{special: Starnheim Unleashed, kind: foretell}, {cast: Starnheim Unleashed, x: 2, at: {turn: 3, step: main1}}]
expect: [{always: {zone: battlefield, token: true, count: 2}}, {outcomes: 1}]
---
id: rare/x-cards-at-random
title: X is announced for a cost that discards X cards at random
source: CR 107.3a
players: {Ana: {battlefield: [2 Forest], hand: [Devastating Dreams, Island], mana: {R: 2}}}
script: [{cast: Devastating Dreams, x: 1}]
expect: [{always: [{card: Forest, count: 1}, {card: Island, zone: graveyard}]}, {outcomes: 1}]
