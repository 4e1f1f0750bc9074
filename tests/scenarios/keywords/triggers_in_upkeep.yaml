# Cases for asp/keywords/triggers_in_upkeep.lp. Model-labelled.
id: keywords/triggers_in_upkeep/echo-before-untap
title: Before the untap step, echo is due for just the permanents that came since the last turn began
source: CR 702.30a
players: {Ana: {battlefield: [{card: Goblin Patrol, id: new, sick: true}, {card: Goblin Patrol, id: old}]}}
turn: {number: 3, before: untap}
until: upkeep
expect: [{always: [{card: new, zone: graveyard}, {card: old}]}, {outcomes: 1}]
---
id: keywords/triggers_in_upkeep/echo-from-the-other-turn
title: On an opponent's turn, echo is still to come for what arrived in its controller's last turn
source: CR 702.30a
players: {Ana: {battlefield: [{card: Goblin Patrol, id: new, sick: true}, {card: Goblin Patrol, id: old}]}, Nik: {}}
turn: {number: 2, player: Nik, before: upkeep}
until: {turn: 3, step: upkeep}
expect: [{always: [{card: new, zone: graveyard}, {card: old}]}, {outcomes: 1}]
---
id: keywords/triggers_in_upkeep/echo-and-a-second-upkeep
title: Echo that is paid in an extra upkeep is not due in the next one, in that turn or a later one
source: CR 702.30a
cards:
  - {name: Early Riser, type_line: Creature — Goblin, power: "1", toughness: "1", oracle_text: "Echo—Pay 2 life."}
  - {name: False Dawn Bell, type_line: Artifact, oracle_text: "{0}: There is an additional beginning phase after this phase."}
players: {Ana: {battlefield: [{card: Early Riser, sick: true}, False Dawn Bell]}}
turn: {number: 3, step: main2}
script: [{activate: False Dawn Bell}, {activate: False Dawn Bell}]
until: {turn: 5, step: upkeep}
expect: [{always: {triggered: Early Riser, count: 1}}, {possible: [{card: Early Riser}, {player: Ana, life: 18}]}, {outcomes: 2}]
---
id: keywords/triggers_in_upkeep/echo-after-a-loan
title: Echo is due again for a permanent that was lost and regained after its echo was paid
source: CR 702.30a
cards:
  - {name: Early Riser, type_line: Creature — Goblin, power: "1", toughness: "1", oracle_text: "Echo—Pay 2 life."}
  - {name: Borrow, mana_cost: "{0}", type_line: Instant, oracle_text: Gain control of target creature until end of turn.}
players: {Ana: {battlefield: [{card: Early Riser, sick: true}]}, Nik: {hand: [Borrow]}}
turn: {number: 3, before: upkeep}
script: [{choose: true}, {cast: Borrow, at: main1}]
until: {turn: 5, step: upkeep}
expect: [{always: {triggered: Early Riser, count: 2}}, {possible: {player: Ana, life: 16}}, {always: {player: Nik, life: 20}}, {outcomes: 2}]
---
id: keywords/triggers_in_upkeep/echo-stolen-back
title: Echo still applies to a permanent that changes hands twice in response
source: CR 702.30a
cards: [{name: Seize, mana_cost: "{0}", type_line: Instant, oracle_text: Gain control of target creature.}]
players: {Ana: {battlefield: [{card: Goblin Patrol, sick: true}], hand: [{card: Seize, id: back}]}, Nik: {hand: [{card: Seize, id: away}]}}
turn: {number: 3, before: upkeep}
script: [{cast: back, respond: true}, {cast: away, respond: true}]
expect: [{always: {card: Goblin Patrol, zone: graveyard}}, {outcomes: 1}]
---
id: keywords/triggers_in_upkeep/vanishing-enters
title: A permanent with vanishing enters with its time counters
source: CR 702.63a
players: {Ana: {hand: [Calciderm], mana: {W: 4}}}
script: [{cast: Calciderm}]
expect: [{always: {card: Calciderm, counters: {time: 4}}}, {outcomes: 1}]
---
id: keywords/triggers_in_upkeep/cumulative-two-parts
title: Each part of a cumulative upkeep cost is paid once for each age counter
source: CR 702.24a
players: {Ana: {battlefield: [{card: Infernal Darkness, counters: {age: 1}}, 3 Swamp]}}
turn: {number: 3, before: upkeep}
expect:
  - possible: [{card: Infernal Darkness}, {card: Swamp, tapped: true, count: 2}, {player: Ana, life: 18}]
  - possible: [{card: Infernal Darkness, zone: graveyard}, {player: Ana, life: 20}]
  - outcomes: 2
---
id: gaps/keywords/echo-before-upkeep
title: A position just before the upkeep does not tell whether echo is due
source: CR 702.30a
tags: ["check says undecided: the position does not tell whether echo is due for Goblin Patrol"]
players: {Ana: {battlefield: [Goblin Patrol]}}
turn: {number: 3, before: upkeep}
expect: [{outcomes: 1}]
---
id: gaps/keywords/echo-in-untap
title: Nor does a position in the untap step
source: CR 702.30a
tags: ["check says undecided: the position does not tell whether echo is due"]
players: {Ana: {battlefield: [Goblin Patrol]}}
turn: {number: 3, step: untap}
until: upkeep
expect: [{outcomes: 1}]
---
id: keywords/cumulative-choices
title: Each age counter's choice is made on its own
source: CR 702.24a example 1
tags: [cr-example]
cards:
  - name: Elder
    mana_cost: "{0}"
    type_line: Creature — Wizard
    oracle_text: "Cumulative upkeep {W} or {U}"
    power: "1"
    toughness: "1"
players:
  Ana:
    battlefield: [{card: Elder, counters: {age: 2}}, 3 Plains, 3 Island]
turn: {before: upkeep}
expect:
  - possible: [{card: Elder, counters: {age: 3}}, {card: Plains, tapped: true, count: 2}, {card: Island, tapped: true, count: 1}]
  - outcomes: 5
---
id: keywords/cumulative-in-full
title: A cumulative cost is paid in full or not at all
source: CR 702.24a example 2
tags: [cr-example]
cards:
  - name: Maw
    mana_cost: "{0}"
    type_line: Enchantment
    oracle_text: "Cumulative upkeep—Sacrifice a creature."
players:
  Ana:
    battlefield: [{card: Maw, counters: {age: 1}}, Grizzly Bears]
turn: {before: upkeep}
expect:
  - always: [{card: Maw, zone: graveyard}, {card: Grizzly Bears}]
  - outcomes: 1
---
id: keywords/cumulative-twice
title: Two cumulative upkeeps share their counters
source: CR 702.24b example 1
tags: [cr-example]
cards:
  - name: Leech
    mana_cost: "{0}"
    type_line: Creature — Leech
    oracle_text: "Cumulative upkeep—Pay 1 life.\nCumulative upkeep—Pay 1 life."
    power: "1"
    toughness: "1"
players:
  Ana:
    battlefield: [Leech]
turn: {before: upkeep}
expect:
  - possible: [{card: Leech, counters: {age: 2}}, {player: Ana, life: 17}]
  - outcomes: 3
---
id: keywords/fading-and-vanishing
title: Vanishing goes with its last counter, and fading an upkeep later
source: CR 702.63a
players:
  Ana:
    battlefield: [{card: Blastoderm, counters: {fade: 1}}, {card: Calciderm, counters: {time: 1}}]
turn: {before: upkeep}
expect:
  - always: [{card: Blastoderm, counters: {fade: 0}}, {card: Calciderm, zone: graveyard}]
  - outcomes: 1
---
id: keywords/echo
title: Echo is paid once
source: CR 702.30a
players:
  Ana:
    hand: [Goblin Patrol]
    battlefield: [Mountain]
script:
  - {cast: Goblin Patrol}
until: {turn: 5, step: upkeep}
expect:
  - possible: {card: Goblin Patrol}
  - possible: {card: Goblin Patrol, zone: graveyard}
  - always: {triggered: Goblin Patrol, count: 1}
  - outcomes: 2
---
id: rare/cumulative-mana
title: Cumulative upkeep asks for its mana once for each age counter
source: CR 702.24a
players: {Ana: {battlefield: [{card: Illusionary Forces, counters: {age: 1}}, 3 Island]}}
turn: {before: upkeep}
expect: [{possible: [{card: Illusionary Forces, counters: {age: 2}}, {card: Island, tapped: true, count: 2}]}, {possible: {card: Illusionary Forces, zone: graveyard}}, {outcomes: 2}]
---
id: rare/echo-newly-arrived
title: Echo is due for a creature that came since the last upkeep
source: CR 702.30a
players: {Ana: {battlefield: [{card: Goblin Patrol, sick: true}]}}
turn: {number: 3, before: upkeep}
expect: [{always: {card: Goblin Patrol, zone: graveyard}}, {outcomes: 1}]
