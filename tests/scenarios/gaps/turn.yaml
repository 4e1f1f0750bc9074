id: gaps/turn/copy-sets-artifact-type
title: A copy that is a Vehicle, of an artifact creature with another artifact type
source: CR 707.9b
tags: ["check says unsupported: a copy effect has an exception"]
players: {Ana: {hand: [Imposter Mech], mana: {U: 2}}, Nik: {battlefield: [Gingerbrute]}}
script: [{cast: Imposter Mech}]
expect: [{possible: {card: Gingerbrute, player: Ana, is: [Vehicle], is_not: [Creature]}}, {outcomes: 2}]
---
id: gaps/turn/copy-with-chosen-type
title: A copy that is also of a chosen type
source: CR 707.9b
tags: ["check says unsupported: a copy effect has an exception"]
cards:
  - {name: Mould Maker, type_line: Artifact, oracle_text: "As this artifact enters, choose a creature type.\n{T}: Create a token that's a copy of target creature, except it's the chosen type in addition to its other types."}
players: {Ana: {battlefield: [{card: Mould Maker, chosen: Elf}, Grizzly Bears]}}
script: [{activate: Mould Maker}]
expect: [{always: {card: Grizzly Bears, token: true, is: [Elf, Bear]}}, {outcomes: 1}]
---
id: gaps/turn/copy-with-size-x
title: A copy whose size is X
source: CR 707.9b
tags: ["check says unsupported: a copy effect has an exception"]
cards: [{name: Scale Model, mana_cost: "{X}", type_line: Sorcery, oracle_text: "Create a token that's a copy of target creature, except it's X/X."}]
players: {Ana: {battlefield: [Grizzly Bears], hand: [Scale Model], mana: {C: 3}}}
script: [{cast: Scale Model, x: 3}]
expect: [{always: {card: Grizzly Bears, token: true, pt: 3/3}}, {outcomes: 1}]
---
id: gaps/turn/two-kept-abilities
title: A copy keeps "this ability" while another card has such an ability too
source: CR 707.9a
tags: ["check says unsupported: a copy keeps"]
players: {Ana: {battlefield: [Thespian's Stage, Forest], hand: [Cryptoplasm], mana: {C: 2}}}
script: [{activate: Thespian's Stage, ability: 2, targets: [Forest]}]
expect: [{always: {card: Forest, count: 2}}, {outcomes: 1}]
---
id: gaps/turn/flipped-copy
title: A copy of a flip card with an exception flips
source: CR 710.2
tags: ["check says unsupported: a flipped permanent copies"]
cards: [{name: Winged Double, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Create a token that's a copy of target creature, except it has flying."}]
players: {Ana: {hand: [Winged Double]}, Nik: {battlefield: [Student of Elements]}}
script: [{cast: Winged Double}]
expect: [{always: {card: "Tobita, Master of Winds", player: Ana}}, {outcomes: 1}]
---
id: gaps/turn/sum-for-each-creature
title: Each creature gets a bonus of twice its own power
source: CR 611.2d
tags: ["check says unsupported: a bonus is worked out for each object"]
cards: [{name: Swell, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Each creature gets +X/+0 until end of turn, where X is twice its power."}]
players: {Ana: {battlefield: [Grizzly Bears], hand: [Swell]}}
script: [{cast: Swell}]
expect: [{always: {card: Grizzly Bears, pt: 6/2}}, {outcomes: 1}]
---
id: gaps/turn/huge-counters
title: Counters add more than the solver's numbers hold
source: CR 122.1a
tags: ["check says undecided: a number grew too large"]
players: {Ana: {battlefield: [{card: Grizzly Bears, counters: {+9/+9: 1000000}}]}}
expect: [{always: {card: Grizzly Bears}}, {outcomes: 1}]
---
id: gaps/turn/huge-trample
title: A trampler has more than 500 damage to divide
source: CR 702.19b
tags: ["check says undecided: War Mammoth has too much combat damage"]
players: {Ana: {battlefield: [{card: War Mammoth, attacking: true, counters: {+1/+1: 500}}]}, Nik: {battlefield: [{card: Grizzly Bears, blocking: War Mammoth}]}}
turn: {step: blockers}
expect: [{possible: {player: Nik, result: lost}}]
---
id: gaps/turn/attacked-blocker
title: A blocking planeswalker that is attacked stops being a planeswalker
source: CR 506.4d
tags: ["check says unsupported: a permanent that is both blocking and attacked"]
cards:
  - {name: Iron Walker, type_line: Planeswalker Creature — Golem, power: "3", toughness: "3", loyalty: "5"}
  - {name: Douse Spark, mana_cost: "{0}", type_line: Instant, oracle_text: Target planeswalker becomes a Frog creature with base power and toughness 3/3 until end of turn.}
players: {Ana: {battlefield: [{card: Grizzly Bears, attacking: Iron Walker}], hand: [Douse Spark]}, Nik: {battlefield: [{card: Iron Walker, blocking: Grizzly Bears}]}}
turn: {step: blockers}
script: [{cast: Douse Spark}]
expect: [{always: {card: Grizzly Bears, zone: graveyard}}, {outcomes: 1}]
---
id: gaps/turn/two-hand-sizes
title: Of two effects that set a hand size, the later wins
source: CR 613.11
tags: ["check says unsupported: several effects set one maximum hand size"]
players: {Ana: {battlefield: [Recycle, Reliquary Tower], hand: [3 Forest]}}
turn: {step: end}
until: cleanup
expect: [{always: {zone: hand, count: 3}}, {outcomes: 1}]
---
id: gaps/turn/reduced-then-set
title: A hand size that is set later overrides a reduction
source: CR 613.11
tags: ["check says unsupported: several effects set one maximum hand size"]
players: {Ana: {battlefield: [Thought Nibbler, Recycle], hand: [3 Forest]}}
turn: {step: end}
until: cleanup
expect: [{always: {zone: hand, count: 2}}, {outcomes: 1}]
---
id: gaps/turn/two-winners
title: An effect makes two opponents win
source: CR 104.2b
tags: ["check says unsupported: several opponents win at once"]
cards: [{name: Give Up, mana_cost: "{0}", type_line: Sorcery, oracle_text: Each opponent wins the game.}]
players: {Ana: {hand: [Give Up]}, Nik: {}, Eve: {}}
script: [{cast: Give Up}]
expect: [{always: {player: Ana, result: lost}}, {outcomes: 1}]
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
id: gaps/turn/earlier-combat-damage
title: A position does not say whether earlier damage was combat damage
source: CR 702.76a
tags: ["check says undecided: the answer depends on events from before the position"]
players: {Ana: {hand: [Morsel Theft], mana: {B: 2}}, Nik: {this_turn: {damage_taken: 2}}}
turn: {step: main2}
expect: [{illegal: {cast: Morsel Theft}}]
---
id: gaps/turn/earlier-kind-of-spell
title: A position does not say whether an earlier spell was kicked
source: CR 608.2i
tags: ["check says undecided: the answer depends on events from before the position"]
cards: [{name: Take Stock, mana_cost: "{0}", type_line: Sorcery, oracle_text: "If you've cast a kicked spell this turn, you gain 1 life."}]
players: {Ana: {hand: [Take Stock], this_turn: {spells_cast: 1}}}
script: [{cast: Take Stock}]
expect: [{possible: {player: Ana, life: 21}}]
