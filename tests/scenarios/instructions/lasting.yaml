id: instructions/lasting/shield-with-a-rider
title: A shield's rider sees how much it prevented
source: CR 615.5, 615.7
players: {Ana: {hand: [Candles' Glow], mana: {W: 2}}, Nik: {hand: [Char], mana: {R: 3}}}
script: [{cast: Candles' Glow, targets: [Ana]}, {cast: Char, targets: [Ana]}]
expect: [{always: [{player: Ana, life: 22}, {player: Nik, life: 18}]}, {outcomes: 1}]
---
id: instructions/lasting/already-over
title: An effect for as long as you control a creature that has gone never begins
source: CR 611.2b
players: {Ana: {battlefield: [Aladdin], mana: {R: 3}}, Nik: {battlefield: [Sol Ring], hand: [Shock], mana: "{R}"}}
script: [{activate: Aladdin, targets: [Sol Ring]}, {cast: Shock, targets: [Aladdin], respond: true}]
tags: ["outcomes omits an effect begins"]
expect: [{always: {card: Sol Ring, player: Nik}}, {outcomes: 1}]
---
id: instructions/lasting/keeps-this-ability
title: A copy "except it has this ability" has it once, however often it is used
source: CR 707.9a
players: {Ana: {battlefield: [{card: Unstable Shapeshifter, id: shifter}], hand: [Ornithopter, Memnite]}}
script: [{cast: Ornithopter}, {cast: Memnite}]
tags: ["outcomes says an effect begins on"]
expect: [{always: [{card: Memnite, count: 2}, {triggered: shifter, count: 2}]}, {outcomes: 1}]
---
id: instructions/lasting/until-your-next-turn
title: An effect until its controller's next turn outlasts the opponent's turn
source: CR 611.2a
cards: [{name: Long Shrink, mana_cost: "{U}", type_line: Sorcery, oracle_text: "Target creature gets -1/-0 until your next turn."}]
players: {Ana: {hand: [Long Shrink], mana: "{U}"}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Long Shrink}, {expect: [{always: {card: Grizzly Bears, pt: 1/2}}], at: {turn: 2, step: upkeep}}]
until: {turn: 3, step: upkeep}
expect: [{always: {card: Grizzly Bears, pt: 2/2}}, {outcomes: 1}]
---
id: instructions/lasting/delayed-transform
title: A delayed ability transforms a permanent that transformed before it was made
source: CR 701.27f
cards:
  - name: Day Ox // Night Ox
    layout: transform
    card_faces:
      - {name: Day Ox, type_line: Creature — Ox, power: "1", toughness: "1", oracle_text: "{1}: Transform this creature. At the beginning of the next end step, transform this creature."}
      - {name: Night Ox, type_line: Creature — Ox, power: "3", toughness: "3"}
players: {Ana: {battlefield: [Day Ox], mana: {C: 1}}}
script: [{activate: Day Ox}]
until: end
expect: [{always: {card: Day Ox, pt: 1/1}}, {outcomes: 1}]
---
id: instructions/lasting/copy-after-another-copy
title: A permanent keeps its ability though it became something else in response
source: CR 707.9a
players: {Ana: {battlefield: [Thespian's Stage, {card: Forest, tapped: true}, Sol Ring], hand: [Mimic Land], mana: {U: 3}}}
cards: [{name: Mimic Land, mana_cost: "{U}", type_line: Instant, oracle_text: Target land becomes a copy of target artifact until end of turn.}]
script: [{activate: Thespian's Stage, ability: 2, targets: [Forest]}, {cast: Mimic Land, targets: [Thespian's Stage, Sol Ring], respond: true}]
expect: [{always: {card: Forest, count: 2}}, {outcomes: 1}]
