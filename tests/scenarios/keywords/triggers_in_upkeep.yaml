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
