id: stack/modes/wrong-modes
title: A spell takes as many modes as it says, from among those it has
source: CR 700.2a
players: {Ana: {hand: [Healing Salve], mana: "{W}"}}
expect:
  - legal: {cast: Healing Salve, modes: [1]}
  - {illegal: {cast: Healing Salve, modes: [1, 2]}, because: ["700.2"]}
  - {illegal: {cast: Healing Salve, modes: [3]}, because: ["700.2"]}
  - outcomes: 1
---
id: stack/modes/chosen-later
title: The controller of a modal trigger chooses its mode
source: CR 700.2b
players: {Ana: {hand: [Charming Prince], mana: {W: 2}}}
script: [{cast: Charming Prince}, {choose: 2}]
expect: [{always: {player: Ana, life: 23}}, {outcomes: 1}]
---
id: stack/modes/repeated-freely
title: Three choices among two usable modes come to four results
source: CR 700.2d
tags: ["outcomes says Ana chooses modes for Righteous Confluence: 1, 3"]
players: {Ana: {hand: [Righteous Confluence], mana: {W: 5}}}
script: [{cast: Righteous Confluence}]
expect: [{possible: [{card: Knight, count: 2}, {player: Ana, life: 25}]}, {outcomes: 4}]
---
id: stack/modes/repeated-as-named
title: Modes that may be repeated are each taken as often as they are named
source: CR 700.2d
players: {Ana: {hand: [Righteous Confluence], mana: {W: 5}}}
script: [{cast: Righteous Confluence, modes: [1, 3, 3]}]
expect: [{always: [{card: Knight, count: 1}, {player: Ana, life: 30}]}, {outcomes: 1}]
---
id: stack/modes/ten-repeats
title: Ten choices among modes that may be repeated
source: CR 700.2d
tags: ["check says unsupported: the rules do not cover this case: too many modes"]
facts: ["lasting(o(9), end_of_turn)", "stamp(o(9), o(9))", "alters(o(9), o(1), gain(activated(battlefield, tap_symbol, modal_repeating(10, 10, and(mode(1, gain_life(you, 1)), mode(2, gain_life(you, 2)))))))"]
players: {Ana: {battlefield: [{card: Grizzly Bears, object: 1}]}}
script: [{activate: Grizzly Bears}]
expect: [{outcomes: 11}]
---
id: rare/entwine
title: Entwine buys both modes
source: CR 702.42a
players: {Ana: {hand: [Barbed Lightning], mana: {R: 5}}, Nik: {battlefield: [Hill Giant]}}
script: [{cast: Barbed Lightning, with: [entwine], targets: [Hill Giant, Nik]}]
expect: [{always: [{card: Hill Giant, zone: graveyard}, {player: Nik, life: 17}, {player: Ana, mana: ""}]}, {outcomes: 1}]
---
id: stack/each-mode-with-a-legal-target-is
title: Each mode with a legal target is an outcome
source: CR 700.2
players: {Ana: {battlefield: [2 Mountain], hand: [Abrade]}, Nik: {battlefield: [Grizzly Bears, Sol Ring]}}
script: [{cast: Abrade}]
expect: [{outcomes: 2}, {never: [{card: Grizzly Bears, zone: graveyard}, {card: Sol Ring, zone: graveyard}]}]
---
id: stack/a-mode-chosen-again-takes-a-target
title: A mode chosen again takes a target of its own
source: CR 700.2d
players: {Ana: {mana: "{U}{U}{U}{U}{U}", hand: [Mystic Confluence]}, Nik: {battlefield: [Grizzly Bears, Hill Giant]}}
script: [{cast: Mystic Confluence, modes: [2, 2, 3], targets: [Grizzly Bears, Hill Giant]}]
expect: [{always: [{zone: hand, player: Nik, count: 2}, {zone: hand, player: Ana, count: 1}]}, {outcomes: 1}]
---
id: stack/modes/a-player-for-each-mode
title: With one opponent only one mode can be chosen
source: Vindictive Lich
players:
  Ana: {hand: [Vindicate], mana: {W: 2, B: 1}, battlefield: [Vindictive Lich]}
  Nik: {battlefield: [Grizzly Bears], hand: [2 Forest]}
script: [{cast: Vindicate, targets: [Vindictive Lich]}]
expect:
  - {possible: {player: Nik, life: 15}}
  - {possible: {card: Grizzly Bears, zone: graveyard}}
  - {never: [{player: Nik, life: 15}, {card: Grizzly Bears, zone: graveyard}]}
  - {outcomes: 3}
---
id: stack/modes/up-to-an-amount
title: The number of modes is counted as the ability goes on the stack
source: Bumi, King of Three Trials
players: {Ana: {hand: ['Bumi, King of Three Trials'], mana: {G: 6}}}
script: [{cast: 'Bumi, King of Three Trials'}]
expect: [{always: {card: 'Bumi, King of Three Trials', pt: 4/4}}, {outcomes: 1}]
---
id: stack/modes/at-random
title: Any mode may come up at random
source: Umaro, Raging Yeti
turn: {before: begin_combat}
players: {Ana: {battlefield: ['Umaro, Raging Yeti']}, Nik: {}}
until: begin_combat
expect: [{possible: {player: Nik, life: 15}}, {possible: {zone: hand, player: Ana, count: 4}}]
