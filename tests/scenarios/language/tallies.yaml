id: language/tallies/one-player-lost-enough
title: One opponent must have lost the whole amount
source: Bloodchief Ascension
turn: {before: end}
players: {Ana: {battlefield: [Bloodchief Ascension]}, Nik: {this_turn: {life_lost: 1}}, Oz: {this_turn: {life_lost: 1}}}
until: end
expect: [{always: {card: Bloodchief Ascension, counters: {quest: 0}}}, {outcomes: 1}]
---
id: language/tallies/losses-add-up
title: A player's losses of the turn add up
source: Knight of the Ebon Legion
players:
  Ana: {battlefield: [Knight of the Ebon Legion], hand: [Shock], mana: {R: 1}}
  Nik: {this_turn: {life_lost: 2}}
script: [{cast: Shock, targets: [Nik]}]
until: end
expect: [{always: {card: Knight of the Ebon Legion, pt: 2/3}}, {outcomes: 1}]
---
id: language/tallies/damage-taken
title: Damage to one opponent is added up
source: Lightning Phoenix
players: {Ana: {graveyard: [Lightning Phoenix], battlefield: [Mountain], hand: [Lightning Bolt], mana: {R: 1}}, Nik: {}}
script: [{cast: Lightning Bolt, targets: [Nik], pay: []}]
until: end
expect: [{possible: {card: Lightning Phoenix}}, {outcomes: 2}]
---
id: language/tallies/kinds-of-counter
title: Each kind of counter counts once
source: Storm of Forms
players:
  Ana: {hand: [Storm of Forms], mana: {U: 4}, battlefield: [{card: Hill Giant, counters: {+1/+1: 2}}]}
  Nik: {battlefield: [Grizzly Bears, Wind Drake]}
script: [{cast: Storm of Forms, targets: [Grizzly Bears]}]
expect:
  - {always: {card: Grizzly Bears, zone: hand}}
  - {possible: {card: Wind Drake, zone: hand}}
  - {never: [{card: Wind Drake, zone: hand}, {card: Hill Giant, zone: hand}]}
  - {outcomes: 3}
