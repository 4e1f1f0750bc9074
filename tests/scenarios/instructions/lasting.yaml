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
---
title: A bonus goes to the creatures that fit as the spell resolves
source: CR 611.2c example 1
tags: [cr-example]
cards:
  - {name: White Rally, mana_cost: "{W}", type_line: Instant, oracle_text: White creatures get +1/+1 until end of turn.}
  - {name: Blue Dye, mana_cost: "{W}", type_line: Instant, oracle_text: Target creature becomes blue until end of turn.}
players:
  Ana: {mana: {W: 3}, hand: [White Rally, Blue Dye, Elite Vanguard], battlefield: [Savannah Lions]}
script:
  - {cast: White Rally}
  - {cast: Blue Dye, targets: [Savannah Lions]}
  - {cast: Elite Vanguard}
expect:
  - always: [{card: Savannah Lions, pt: 3/2, is: [blue]}, {card: Elite Vanguard, pt: 2/1}]
  - outcomes: 1
---
title: Prevention covers a creature that arrives later
source: CR 611.2c example 2
tags: [cr-example]
players:
  Ana: {mana: "{G}{R}", hand: [Fog, Raging Goblin]}
script:
  - {cast: Fog}
  - {cast: Raging Goblin}
  - {attack: [Raging Goblin]}
expect:
  - always: {player: Opponent, life: 20}
  - outcomes: 1
---
title: An effect whose duration is already over never begins
source: CR 611.2b example 1
tags: [cr-example]
players:
  Ana: {mana: {U: 4}, hand: [Master Thief]}
  Nik: {mana: "{R}", hand: [Shock], battlefield: [Sol Ring]}
script:
  - {cast: Master Thief}
  - {resolve: 1}
  - {cast: Shock, targets: [Master Thief], respond: true}
expect:
  - always: {card: Sol Ring, player: Nik}
  - outcomes: 1
---
title: A permanent that becomes a copy keeps its bonus
source: CR 707.4 example 1
tags: [cr-example]
players:
  Ana: {mana: {G: 4}, hand: [Giant Growth, Grizzly Bears, Llanowar Elves], battlefield: [Unstable Shapeshifter]}
script:
  - {cast: Giant Growth}
  - {cast: Grizzly Bears}
  - expect: [{always: {card: Grizzly Bears, pt: 5/5}}]
  - {cast: Llanowar Elves}
expect:
  - always: {card: Llanowar Elves, pt: 4/4}
  - outcomes: 1
---
id: families/later-spells-uncounterable
title: An effect on the rules covers a creature spell that is cast later
source: CR 611.2c
players: {Ana: {battlefield: ["Domri, Anarch of Bolas"], hand: [Llanowar Elves]}, Nik: {battlefield: [2 Island], hand: [Counterspell]}}
script: [{activate: Domri, ability: 2}, {cast: Llanowar Elves}, {cast: Counterspell, respond: true}]
expect: [{always: {card: Llanowar Elves}}, {outcomes: 1}]
---
id: broom-token-takes-a-copy-effect
title: The token of a Mirrorweaved Broom stays a Hill Giant after the Broom has changed back
tags: [founding, "707.2", "707.2b", "707.3"]
rulings: ["bdf88e963ed5"]
players:
  Ana:
    battlefield: [3 Plains, Seal of Fire, {card: Sorcerer's Broom, id: original}]
  Nik:
    battlefield: [4 Island, {card: Hill Giant, id: model}]
    hand: [Mirrorweave]
script:
  - {activate: Seal of Fire, targets: [Nik]}
  - {cast: Mirrorweave, by: Nik, targets: [model], respond: true}
until: {turn: 2, step: upkeep}
expect:
  - always: {card: original, pt: 2/1, is: [Artifact]}
  - possible: {card: Hill Giant, player: Ana, token: true, pt: 3/3, is: [red]}
  - never: {zone: battlefield, token: true, is: [Artifact]}
  - outcomes: 2
---
id: gaps/instructions/several-originals
title: A creature becomes a copy of "the exiled card" when there are two
source: CR 607.3
cards: [{name: Grave Mimic, type_line: Creature — Shapeshifter, power: "1", toughness: "1", oracle_text: "{1}: Exile target creature card from a graveyard.\n{T}: This creature becomes a copy of the exiled card."}]
players: {Ana: {battlefield: [{card: Grave Mimic, id: mimic}], exile: [{card: Grizzly Bears, exiled_with: mimic}, {card: Hill Giant, exiled_with: mimic}]}}
script: [{activate: Grave Mimic, ability: 2}]
tags: ["check says unsupported: the rules do not cover this case: several originals"]
expect: [{outcomes: 2}]
---
id: interactions/an-effect-that-ends-mid-resolution-gives
title: An effect that ends mid-resolution gives the creature back at once
source: CR 611.2b
cards:
  - {name: Fell Census, mana_cost: '{B}', type_line: Instant, oracle_text: Destroy target creature. You gain 1 life for each creature you control.}
players:
  Ana: {battlefield: [4 Island], hand: [Sower of Temptation]}
  Nik: {battlefield: [Grizzly Bears, Swamp], hand: [Fell Census]}
script: [{cast: Sower of Temptation}, {choose: Grizzly Bears}, {cast: Fell Census, targets: [Sower of Temptation]}]
expect: [{always: {player: Nik, life: 21}}, {outcomes: 1}]
---
id: rare/rule-change-ends
title: A ban on blocking reaches a later creature, and ends with the turn
source: CR 611.2c
players: {Ana: {battlefield: [Hill Giant], hand: [Falter], mana: {R: 2}}, Nik: {hand: [Ashcoat Bear], mana: {G: 2}}}
script:
  - {cast: Falter}
  - {cast: Ashcoat Bear}
  - {attack: [Hill Giant]}
  - {expect: [{illegal: {block: [{card: Ashcoat Bear, attacker: Hill Giant}]}}]}
  - {attack: [Hill Giant], at: {turn: 3, step: attackers}}
  - {block: [{card: Ashcoat Bear, attacker: Hill Giant}]}
expect: [{always: [{card: Ashcoat Bear, zone: graveyard}, {player: Nik, life: 17}]}, {outcomes: 1}]
---
title: Power is doubled X times over
source: Exponential Growth
players:
  Ana: {mana: {G: 6}, battlefield: [Grizzly Bears], hand: [Exponential Growth]}
script: [{cast: Exponential Growth, x: 2}]
expect:
  - always: {card: Grizzly Bears, pt: 8/2}
  - outcomes: 1
