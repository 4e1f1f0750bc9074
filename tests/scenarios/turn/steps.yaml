id: turn/steps/mana-until-end-of-turn
title: Mana that stays until the turn ends outlasts the steps, and then is lost
source: CR 500.5
tags: ["outcomes says Ana loses their unspent mana (CR 500.5)"]
players: {Ana: {battlefield: [Sakura-Tribe Springcaller]}, Nik: {}}
turn: {before: upkeep}
script: [{expect: [{always: {player: Ana, mana: "{G}"}}], at: end}]
until: {turn: 2, step: upkeep}
expect: [{always: {player: Ana, mana: ""}}, {outcomes: 1}]
---
id: turn/steps/extra-beginning-phase
title: An added beginning phase untaps and draws, even on the first turn
source: CR 500.8
tags: ["outcomes says (CR 500.8)"]
players: {Ana: {battlefield: [Sphinx of the Second Sun, {card: Island, tapped: true}]}, Nik: {}}
turn: {step: end_combat}
until: end
expect: [{always: [{card: Island, tapped: false}, {zone: hand, player: Ana, count: 1}]}, {outcomes: 1}]
---
id: turn/steps/extra-upkeeps
title: Added upkeep steps come without untapping or drawing, and the next turn is whole
source: CR 500.10
cards: [{name: Hourglass, type_line: Artifact, oracle_text: "At the beginning of your upkeep, you gain 1 life."}]
players: {Ana: {battlefield: [{card: "Obeka, Splitter of Seconds", attacking: true, tapped: true}, Hourglass]}, Nik: {}}
turn: {number: 3, step: blockers}
until: {turn: 4, step: main1}
expect: [{always: [{player: Ana, life: 22}, {card: Obeka, tapped: true}, {zone: hand, player: Ana, count: 0}, {zone: hand, player: Nik, count: 1}]}, {outcomes: 1}]
---
id: turn/steps/first-combat-only
title: Only the first combat of each turn is the first
source: CR 500.8
players: {Ana: {battlefield: [Grizzly Bears, Finest Hour]}, Nik: {}}
turn: {step: main2, player: Nik}
script: [{attack: [Grizzly Bears], at: {turn: 2, step: attackers}}, {resolve: all}, {attack: [Grizzly Bears]}]
until: main2
expect: [{always: [{player: Nik, life: 13}, {card: Grizzly Bears, tapped: true}]}, {outcomes: 1}]
---
id: turn/steps/first-combat-after-skip
title: After a skipped combat phase, an added one is the turn's first
source: CR 500.11
tags: ["outcomes says (CR 614.10)"]
cards: [{name: Lull, mana_cost: "{0}", type_line: Sorcery, oracle_text: Target player skips their next combat phase.}]
players: {Ana: {battlefield: [Grizzly Bears, Finest Hour, 4 Mountain], hand: [Lull, Relentless Assault]}, Nik: {}}
script: [{cast: Lull, targets: [Ana]}, {cast: Relentless Assault, at: main2}, {attack: [Grizzly Bears]}, {resolve: all}, {attack: [Grizzly Bears]}]
until: end
expect: [{always: [{player: Nik, life: 13}, {card: Grizzly Bears, tapped: true}]}, {outcomes: 1}]
---
id: turn/steps/skipped-combat
title: A creature that must attack does not in a skipped combat phase
source: CR 500.11
cards: [{name: Lull, mana_cost: "{0}", type_line: Sorcery, oracle_text: Target player skips their next combat phase.}]
players: {Ana: {battlefield: [Juggernaut], hand: [Lull]}, Nik: {}}
script: [{cast: Lull, targets: [Ana]}]
until: end
expect: [{always: {player: Nik, life: 20}}, {outcomes: 1}]
---
id: turn/steps/before-attackers-once
title: '"Before attackers are declared" is over once the turn has had a combat'
source: CR 506.7d
players: {Ana: {battlefield: [Shu Farmer], hand: [Relentless Assault], mana: {R: 4}}, Nik: {}}
turn: {step: main2}
script: [{cast: Relentless Assault}]
until: begin_combat
expect: [{illegal: {activate: Shu Farmer}}, {outcomes: 1}]
---
id: turn/steps/before-attackers-is-past
title: '"Before attackers are declared" is over at the end of combat'
source: CR 506.7a
players: {Ana: {battlefield: [Shu Farmer]}, Nik: {}}
turn: {step: end_combat}
expect: [{illegal: {activate: Shu Farmer}}, {outcomes: 1}]
---
id: turn/start/from-untap-step
title: A turn goes on from its untap step
source: CR 500.1
players: {Ana: {}, Nik: {}}
turn: {number: 3, step: untap}
until: main1
expect: [{always: {zone: hand, player: Ana, count: 1}}, {outcomes: 1}]
---
id: turn/start/before-untap-step
title: A creature that was there as the turn began can attack
source: CR 302.6
players: {Ana: {battlefield: [{card: Grizzly Bears, sick: true}]}, Nik: {}}
turn: {before: untap}
script: [{attack: [Grizzly Bears]}]
expect: [{always: {player: Nik, life: 18}}, {outcomes: 1}]
---
id: turn/start/priority-in-cleanup
title: Priority in a cleanup step is followed by another cleanup step
source: CR 514.3a
players: {Ana: {battlefield: [Grizzly Bears], hand: [Giant Growth], mana: "{G}"}, Nik: {}}
turn: {step: cleanup}
script: [{cast: Giant Growth}]
until: {turn: 2, step: upkeep}
expect: [{always: {card: Grizzly Bears, pt: 2/2}}, {outcomes: 1}]
---
id: turn/start/earlier-events
title: What a position says happened this turn counts for the cards that ask
source: CR 608.2i
cards:
  - {name: Take Stock, mana_cost: "{0}", type_line: Sorcery, oracle_text: "If you gained life this turn, you gain 10000 life.\nYou gain 1 life for each card you've drawn this turn.\nIf you played a land this turn, you gain 10 life.\nIf an opponent lost life this turn, you gain 100 life.\nIf an opponent was dealt damage this turn, you gain 1000 life."}
players: {Ana: {hand: [Take Stock, Stormblood Berserker], mana: {R: 2}, this_turn: {life_gained: 1, cards_drawn: 2, lands_played: 1}}, Nik: {this_turn: {life_lost: 1, damage_taken: 1}}}
script: [{cast: Take Stock}, {cast: Stormblood Berserker}]
expect: [{always: [{player: Ana, life: 11132}, {card: Stormblood Berserker, pt: 3/3}]}, {outcomes: 1}]
---
id: turn/start/new-turn-forgets
title: A new turn forgets the lands, spells and abilities of the last
source: CR 305.2
players: {Ana: {battlefield: [Basking Rootwalla, 2 Forest], hand: [Time Walk, Mountain, Weather the Storm], mana: {U: 3, G: 1}, this_turn: {lands_played: 1, spells_cast: 2}}, Nik: {}}
turn: {step: main2}
script: [{activate: Basking Rootwalla, pay: []}, {cast: Time Walk, pay: []}, {play: Mountain, at: {turn: 2, step: main1}}, {expect: [{legal: {activate: Basking Rootwalla}}]}, {cast: Weather the Storm, pay: [2 Forest]}]
expect: [{always: {player: Ana, life: 23}}, {outcomes: 1}]
---
id: turn/turns/skipped-extra-turn
title: A skipped extra turn takes with it what was to happen in it
source: CR 614.10a
players: {Ana: {hand: [Final Fortune], mana: {R: 2}}, Nik: {battlefield: [Stranglehold]}}
turn: {step: end}
script: [{cast: Final Fortune}]
until: {turn: 2, step: cleanup}
expect: [{always: [{player: Ana, result: playing}, {zone: hand, player: Nik, count: 1}, {zone: hand, player: Ana, count: 0}]}, {outcomes: 1}]
---
id: turn/turns/during-extra-turn
title: What an effect sets for its extra turn happens in that turn
source: CR 500.7
tags: ["outcomes says Ana gets an extra turn (CR 500.7)", "outcomes says (CR 104.1)"]
players: {Ana: {hand: [Final Fortune], mana: {R: 2}}, Nik: {}}
turn: {step: main2}
script: [{cast: Final Fortune}]
until: {turn: 3, step: upkeep}
expect: [{always: [{player: Ana, result: lost}, {zone: hand, player: Ana, count: 1}]}, {outcomes: 1}]
---
id: turn/turns/next-turn-only
title: An effect for a player's next turn does not come back in the one after
source: CR 611.2a
players: {Ana: {hand: [Taunt], mana: "{U}"}, Nik: {battlefield: [Grizzly Bears]}}
turn: {step: main2}
script: [{cast: Taunt, targets: [Nik]}]
until: {turn: 4, step: end_combat}
expect: [{always: {player: Ana, life: 18}}, {outcomes: 1}]
---
id: turn/turns/control-returns-first
title: A creature that returns to a player as their turn begins can attack in it
source: CR 302.6
cards: [{name: Hand Over, mana_cost: "{0}", type_line: Instant, oracle_text: Target opponent gains control of target creature you control until your next turn.}]
players: {Ana: {battlefield: [Grizzly Bears], hand: [Hand Over]}, Nik: {}}
turn: {step: end, player: Nik}
script: [{cast: Hand Over}, {attack: [Grizzly Bears], at: {turn: 2, step: attackers}}]
expect: [{always: {player: Nik, life: 18}}, {outcomes: 1}]
---
id: turn/start/another-spell
title: A spell cast earlier in the turn is another spell, whatever it was
source: CR 608.2i
players: {Ana: {hand: [Skyshroud Condor], mana: {U: 2}, this_turn: {spells_cast: 1}}}
script: [{cast: Skyshroud Condor}]
expect: [{always: {card: Skyshroud Condor}}, {outcomes: 1}]
---
id: goblin-second-combat
title: Combat damage from the first combat lets the Goblin join the second
tags: [founding, "508.1c", "500.8"]
rulings: ["1e2c3499bcb3"]
players:
  Ana:
    battlefield: [4 Mountain, Bloodcrazed Goblin, Raging Goblin]
    hand: [Relentless Assault]
  Nik:
    battlefield: [Wall of Wood]
script:
  - {attack: [Raging Goblin]}
  - {cast: Relentless Assault, at: main2}
  - {attack: [Bloodcrazed Goblin, Raging Goblin]}
expect:
  - always: {player: Nik, life: 16}
  - outcomes: 1
---
id: goblin-second-combat-after-a-block
title: A second combat is no use to the Goblin if the first attack was blocked
tags: [founding, "508.1c", "500.8"]
rulings: ["1e2c3499bcb3"]
players:
  Ana:
    battlefield: [4 Mountain, Bloodcrazed Goblin, Raging Goblin]
    hand: [Relentless Assault]
  Nik:
    battlefield: [Wall of Wood]
script:
  - {attack: [Raging Goblin]}
  - {block: [{card: Wall of Wood, attacker: Raging Goblin}], by: Nik}
  - {cast: Relentless Assault, at: main2}
expect:
  - legal: {attack: [Raging Goblin]}
  - illegal: {attack: [Bloodcrazed Goblin, Raging Goblin]}
    because: ["508.1c"]
---
id: report/port-razer
title: Port Razer attacks once, then sits out the combat it adds while the Bears may go in
source: https://github.com/phase-rs/phase/issues/7144
tags: ["508.1c", "500.8"]
players:
  Ana:
    battlefield: [Port Razer, Grizzly Bears]
  Nik: {}
script:
  - {attack: [Port Razer]}
  - at: end_combat
    expect:
      - always:
          - {player: Nik, life: 16}
          - {card: Port Razer, tapped: false}
  - {attack: any}   # the added combat
until: main2
expect:
  - always:
      - {card: Port Razer, tapped: false}
      - {triggered: Port Razer, count: 1}
  - possible: {player: Nik, life: 16}
  - possible: {player: Nik, life: 14}
  - outcomes: 2
---
id: report/port-razer-second-attack
title: Sending Port Razer at the same player in the added combat is illegal
source: https://github.com/phase-rs/phase/issues/7144
tags: ["508.1c", "500.8"]
players:
  Ana:
    battlefield: [Port Razer, Grizzly Bears]
  Nik: {}
script:
  - {attack: [Port Razer]}
until: end_combat
expect:
  - always: {player: Nik, life: 16}
  - legal: {attack: [Grizzly Bears]}
  - illegal: {attack: [Port Razer]}
    because: ["508.1c"]
---
id: later-kept-mana
players:
  Ana: {battlefield: ["Omnath, Locus of Mana"], mana: "{G}{R}"}
until: {turn: 2, step: upkeep}
expect:
  - always: {player: Ana, mana: "{G}"}
---
id: turn-mana-empties
players:
  Ana: {mana: "{G}{G}"}
until: begin_combat
expect:
  - always: {player: Ana, mana: ""}
---
id: turn-added-upkeep-steps
tags: [cr-example]
source: CR 500.10 example 1
players:
  Ana: {battlefield: ["Obeka, Splitter of Seconds", Phyrexian Arena]}
script:
  - attack: [Obeka]
until: main2
expect:
  - always: [{player: Ana, life: 18}, {zone: hand, count: 2}, {card: Obeka, tapped: true}]
  - outcomes: 1
