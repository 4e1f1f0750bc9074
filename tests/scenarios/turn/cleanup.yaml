id: turn/cleanup/set-hand-size
title: A player discards down to the hand size that an effect sets
source: CR 514.1
players: {Ana: {battlefield: [Recycle], hand: [4 Forest]}, Nik: {}}
turn: {step: end}
until: cleanup
expect: [{always: {zone: hand, player: Ana, count: 2}}, {outcomes: 1}]
---
id: turn/cleanup/death-gives-priority
title: A state-based action in cleanup gives priority, and then another cleanup step
source: CR 514.3a
players: {Ana: {battlefield: [Grizzly Bears, Hill Giant, Forest], hand: [2 Giant Growth, 2 Scar], mana: "{G}{B}{B}"}, Nik: {}}
turn: {step: end}
script:
  - {cast: Giant Growth, targets: [Grizzly Bears], pay: []}
  - {cast: Scar, targets: [Grizzly Bears], pay: []}
  - {cast: Scar, targets: [Grizzly Bears], pay: []}
  - {cast: Giant Growth, targets: [Hill Giant], at: {turn: 1, step: cleanup}}
until: {turn: 2, step: upkeep}
expect: [{always: [{card: Grizzly Bears, zone: graveyard}, {card: Hill Giant, pt: 3/3}]}, {outcomes: 1}]
---
id: turn/cleanup/state-trigger
title: A state that begins as effects wear off triggers in the cleanup step, and another one follows
source: CR 514.3a
cards:
  - {name: Sky Watch, mana_cost: "{0}", type_line: Enchantment, oracle_text: "When you control no creatures with flying, sacrifice this enchantment. Creatures you control get +1/+1 until end of turn."}
  - {name: Lift, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature gains flying until end of turn.}
players: {Ana: {battlefield: [Grizzly Bears], hand: [Lift, Sky Watch]}, Nik: {}}
turn: {step: main2}
script: [{cast: Lift}, {cast: Sky Watch}]
until: {turn: 2, step: upkeep}
expect: [{always: [{card: Sky Watch, zone: graveyard}, {card: Grizzly Bears, pt: 2/2}]}, {outcomes: 1}]
---
id: turn/ending_the_turn/waiting-triggers
title: Ending the turn removes the abilities that wait for the stack, and skips the end step
source: CR 724.1a
tags: ["outcomes says the turn ends (CR 724.1)"]
cards: [{name: Last Word, mana_cost: "{0}", type_line: Instant, oracle_text: "You gain 1 life. End the turn."}]
players: {Ana: {battlefield: [Ajani's Pridemate, Ball Lightning], hand: [Last Word]}, Nik: {}}
script: [{cast: Last Word}]
until: {turn: 2, step: main1}
expect: [{always: [{card: Ajani's Pridemate, pt: 2/2}, {card: Ball Lightning}, {card: Last Word, zone: exile}, {zone: hand, player: Nik, count: 1}]}, {outcomes: 1}]
---
id: turn/ending_the_turn/in-combat
title: Ending the turn checks state-based actions and ends combat before damage wears off
source: CR 724.1c
cards: [{name: Last Blow, mana_cost: "{0}", type_line: Instant, oracle_text: "Last Blow deals 2 damage to each creature. End the turn."}]
players: {Ana: {battlefield: [Grizzly Bears, {card: Hill Giant, attacking: true}]}, Nik: {hand: [Last Blow]}}
turn: {step: blockers}
script: [{cast: Last Blow}]
until: blockers
expect: [{always: [{card: Grizzly Bears, zone: graveyard}, {card: Hill Giant, attacking: false}]}, {outcomes: 1}]
---
id: turn/ending_the_turn/in-cleanup
title: Ending the turn in a cleanup step begins a new one, and the next turn's spells resolve as usual
source: CR 724.1d
players: {Ana: {battlefield: [Grizzly Bears], hand: [Giant Growth, Time Stop], mana: {G: 1, U: 6}}, Nik: {hand: [Ornithopter, Memnite]}}
turn: {step: cleanup}
script: [{cast: Giant Growth}, {cast: Time Stop}, {cast: Ornithopter, at: {turn: 2, step: main1}}]
expect: [{always: {card: Grizzly Bears, pt: 2/2}}, {legal: {cast: Memnite}}, {outcomes: 1}]
---
id: turn/durations/end-of-next-turn
title: An effect until the end of your next turn lasts through that turn and no longer
source: CR 611.2a
cards: [{name: Long Surge, mana_cost: "{0}", type_line: Instant, oracle_text: "Until the end of your next turn, target creature gets +1/+1."}]
players: {Ana: {battlefield: [Grizzly Bears], hand: [Long Surge]}, Nik: {}}
turn: {step: end, player: Nik}
script: [{cast: Long Surge}, {expect: [{always: {card: Grizzly Bears, pt: 3/3}}], at: {turn: 2, step: end}}]
until: {turn: 2, step: cleanup}
expect: [{always: {card: Grizzly Bears, pt: 2/2}}, {outcomes: 1}]
---
id: turn/durations/turn-of-departed-player
title: Effects that wait for the turn of a player who has left end when it would have begun
source: CR 800.4m
tags: ["outcomes says Nik concedes (CR 104.3a)"]
cards: [{name: Long Surge, mana_cost: "{0}", type_line: Instant, oracle_text: "Until the end of your next turn, target creature gets +1/+1."}]
players: {Ana: {battlefield: [Grizzly Bears]}, Nik: {hand: [Long Surge]}, Eve: {}}
turn: {step: end}
script: [{cast: Long Surge}, {concede: true, by: Nik}]
until: {turn: 2, step: draw}
expect: [{always: [{card: Grizzly Bears, pt: 2/2}, {zone: hand, player: Eve, count: 1}]}, {outcomes: 1}]
---
id: turn/durations/next-end-step
title: A permission until your next end step is over as that step begins
source: CR 500.4
players: {Ana: {battlefield: [Yasmin Khan, Mountain], library: [Shock]}, Nik: {}}
turn: {step: main2}
script: [{activate: Yasmin Khan}, {expect: [{legal: {cast: Shock}}]}]
until: end
expect: [{illegal: {cast: Shock}}, {outcomes: 1}]
---
id: turn/durations/lapses-mid-resolution
title: A duration that fails during a resolution is over for the next instruction
source: CR 611.2b
cards:
  - {name: Sly Thief, mana_cost: "{0}", type_line: Creature — Rogue, power: "1", toughness: "1", oracle_text: "When this creature enters, gain control of target creature for as long as you control this creature."}
  - {name: Fade, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature phases out. You gain 1 life for each creature you control.}
players: {Ana: {hand: [{card: Sly Thief, id: thief}, Fade]}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Sly Thief}, {choose: Grizzly Bears}, {cast: Fade, targets: [thief]}]
expect: [{always: [{player: Ana, life: 20}, {card: Grizzly Bears, player: Nik}]}, {outcomes: 1}]
---
id: turn/durations/chain-of-lapses
title: When a thief is lost, what it held is lost too, before the next instruction
source: CR 611.2b
cards:
  - {name: Sly Thief, type_line: Creature — Rogue, power: "1", toughness: "1", oracle_text: "{0}: Gain control of target creature for as long as you control this creature."}
  - {name: Cut Loose, mana_cost: "{0}", type_line: Instant, oracle_text: Destroy target creature. You gain 1 life for each creature you control.}
players: {Ana: {battlefield: [{card: Sly Thief, id: first}], hand: [Cut Loose]}, Nik: {battlefield: [{card: Sly Thief, id: second}, Grizzly Bears]}}
script: [{activate: first, targets: [second]}, {activate: second, by: Ana, targets: [Grizzly Bears]}, {cast: Cut Loose, targets: [first]}]
expect: [{always: [{player: Ana, life: 20}, {card: Grizzly Bears, player: Nik}]}, {outcomes: 1}]
---
id: turn/durations/stolen-attacker
title: An attacker that changes hands is out of combat for the next instruction
source: CR 506.4
cards:
  - {name: Turn Coat, mana_cost: "{0}", type_line: Instant, oracle_text: Gain control of target creature. You gain 1 life for each attacking creature.}
  - {name: Swap Coats, mana_cost: "{0}", type_line: Instant, oracle_text: Exchange control of two target creatures. You gain 1 life for each attacking creature.}
players: {Ana: {battlefield: [{card: Grizzly Bears, attacking: true}, {card: Hill Giant, attacking: true}]}, Nik: {hand: [Turn Coat, Swap Coats]}}
turn: {step: attackers}
script: [{cast: Turn Coat, targets: [Grizzly Bears]}, {cast: Swap Coats, targets: [Grizzly Bears, Hill Giant]}]
expect: [{always: {player: Nik, life: 21}}, {outcomes: 1}]
---
id: turn/ending/at-once
title: A game that is won ends before the next instruction
source: CR 104.1
cards: [{name: Triumph, mana_cost: "{0}", type_line: Sorcery, oracle_text: You win the game. You gain 5 life.}]
players: {Ana: {hand: [Triumph]}, Nik: {}}
script: [{cast: Triumph}]
expect: [{always: {player: Ana, result: won, life: 20}}, {outcomes: 1}]
---
id: turn/state_based/worlds-together
title: World permanents that enter together all go
source: CR 704.5k
players: {Ana: {graveyard: [Concordant Crossroads, Caverns of Despair], hand: [Replenish], mana: {W: 4}}}
script: [{cast: Replenish}]
expect: [{always: {zone: battlefield, count: 0}}, {outcomes: 1}]
---
id: turn/state_based/legend-choice
title: A player picks which legend to keep
source: CR 704.5j
tags: ["outcomes says keeps under the legend rule", "outcomes says (CR 704.5j)"]
players: {Ana: {battlefield: [{card: "Isamaru, Hound of Konda", tapped: true}, "Isamaru, Hound of Konda"]}}
expect: [{always: {card: Isamaru, count: 1}}, {outcomes: 2}]
---
id: turn/state_based/deathtouch-once
title: A creature that regenerates from deathtouch is not destroyed again
source: CR 704.5h
players: {Ana: {battlefield: [{card: Typhoid Rats, attacking: true}]}, Nik: {battlefield: [{card: Wall of Bone, blocking: Typhoid Rats}], mana: "{B}"}}
turn: {step: blockers}
script: [{activate: Wall of Bone}]
expect: [{always: {card: Wall of Bone, tapped: true}}, {outcomes: 1}]
---
id: turn/durations/end-of-combat
title: An effect until end of combat lasts through the end of combat step
source: CR 511.2
cards: [{name: Brief Surge, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature gets +1/+1 until end of combat.}]
players: {Ana: {battlefield: [Grizzly Bears], hand: [Brief Surge]}, Nik: {}}
turn: {step: end_combat}
script: [{cast: Brief Surge}, {expect: [{always: {card: Grizzly Bears, pt: 3/3}}]}]
until: main2
expect: [{always: {card: Grizzly Bears, pt: 2/2}}, {outcomes: 1}]
---
id: turn/durations/untapped-mid-resolution
title: A bonus for as long as a permanent stays tapped is over for the instruction after it untaps
source: CR 611.2b
cards:
  - {name: War Drum, type_line: Artifact, oracle_text: "{T}: Target creature gets +2/+2 for as long as this artifact remains tapped."}
  - {name: Rewind Drum, mana_cost: "{0}", type_line: Instant, oracle_text: Untap target artifact. You gain life equal to the greatest power among creatures you control.}
players: {Ana: {battlefield: [War Drum, Grizzly Bears], hand: [Rewind Drum]}}
script: [{activate: War Drum}, {cast: Rewind Drum}]
expect: [{always: {player: Ana, life: 22}}, {outcomes: 1}]
---
id: turn/durations/lapses-with-the-turn
title: A bonus whose condition fails as effects wear off is over before state-based actions
source: CR 611.2b
cards:
  - {name: War Drum, type_line: Artifact, oracle_text: "{T}: Target creature gets +2/+2 for as long as you control this artifact."}
  - {name: Borrow, mana_cost: "{0}", type_line: Instant, oracle_text: Gain control of target artifact until end of turn.}
  - {name: Wither Away, mana_cost: "{0}", type_line: Instant, oracle_text: Put two -1/-1 counters on target creature.}
players: {Ana: {battlefield: [Grizzly Bears], hand: [Borrow, Wither Away]}, Nik: {battlefield: [War Drum]}}
turn: {step: end}
script: [{cast: Borrow}, {activate: War Drum}, {cast: Wither Away}]
until: cleanup
expect: [{always: {card: Grizzly Bears, zone: graveyard}}, {outcomes: 1}]
---
id: turn/state_based/check-repeats
title: A token that dies ceases to exist before anyone has priority
source: CR 704.5d
tags: ["outcomes says ceases to exist (CR 704.5d)"]
players: {Ana: {battlefield: [{token: Walker}], hand: [Shock], mana: "{R}"}}
script: [{cast: Shock, targets: [Walker]}]
expect: [{always: {zone: graveyard, count: 1}}, {outcomes: 1}]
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
id: later-smaller-hand
players:
  Ana: {battlefield: [2 Thought Nibbler], hand: [7 Forest]}
until: cleanup
expect:
  - always: {zone: hand, count: 3}
  - outcomes: 1
---
id: turn-discard-to-seven
players:
  Ana: {hand: [7 Forest, Island, Swamp]}
until: cleanup
expect:
  - always: {zone: hand, count: 7}
  - possible: {card: Forest, zone: graveyard, count: 2}
  - outcomes: 4
---
id: turn-no-maximum-hand-size
players:
  Ana: {battlefield: [Reliquary Tower], hand: [9 Forest]}
until: cleanup
expect:
  - always: {zone: hand, count: 9}
  - outcomes: 1
---
id: turn-damage-and-pump-end-together
players:
  Ana: {battlefield: [Forest, Mountain, Grizzly Bears], hand: [Giant Growth, Lightning Bolt]}
script:
  - {cast: Giant Growth, targets: [Grizzly Bears]}
  - {cast: Lightning Bolt, targets: [Grizzly Bears]}
until: cleanup
expect:
  - always: {card: Grizzly Bears, pt: 2/2, damage: 0}
  - outcomes: 1
---
id: turn-second-cleanup
title: A discard in cleanup that triggers an ability gives priority, and another cleanup step
cards:
  - {name: Spill Idol, mana_cost: "{1}", type_line: Artifact, oracle_text: "Whenever you discard a land card, draw a card."}
players:
  Ana: {battlefield: [Spill Idol], hand: [Forest, 7 Shock], library: [Shock, Shock]}
script:
  - {choose: Forest}
until: cleanup
expect:
  - always: [{zone: hand, count: 7}, {zone: graveyard, count: 2}, {zone: library, player: Ana, count: 1}]
  - outcomes: 1
---
title: Some damage is not removed
turn: {step: end}
players:
  Ana: {battlefield: [{card: Ancient Adamantoise, damage: 3}]}
  Nik: {}
until: {turn: 2, step: upkeep}
expect:
  - always: {card: Ancient Adamantoise, damage: 3}
