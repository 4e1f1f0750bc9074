# What the keys of a script mean. Model-labelled.
id: script-waits-for-the-stack
title: A step waits for the stack to empty
players:
  Ana: {battlefield: [Mountain], hand: [Shock]}
  Nik: {battlefield: [Forest, Grizzly Bears], hand: [Giant Growth]}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
  - {cast: Giant Growth, targets: [Grizzly Bears]}
expect:
  - script: illegal
---
id: script-responds
title: A response does not wait, and the card's holder is the one who acts
players:
  Ana: {battlefield: [Mountain], hand: [Shock]}
  Nik: {battlefield: [Forest, Grizzly Bears], hand: [Giant Growth]}
script:
  - {cast: Shock, targets: [Grizzly Bears]}
  - {cast: Giant Growth, targets: [Grizzly Bears], respond: true}
  - {resolve: 1}
  - respond: true
    expect:
      - always: [{card: Shock, zone: stack}, {card: Grizzly Bears, pt: 5/5, damage: 0}]
expect:
  - always: {card: Grizzly Bears, pt: 5/5, damage: 2}
  - outcomes: 1
---
id: script-responds-when-legal
title: A response comes at the first moment at which it is legal
players:
  Ana: {battlefield: [2 Forest, Mountain], hand: [Grizzly Bears, Shock]}
script:
  - {cast: Grizzly Bears, pay: [2 Forest]}
  - {cast: Shock, targets: [Grizzly Bears], respond: true}
expect:
  - always: {card: Grizzly Bears, zone: graveyard}
---
id: script-each-holder-is-a-branch
title: A name that fits cards of both players is a branch for each
players:
  Ana: {battlefield: [Mountain], hand: [Shock]}
  Nik: {battlefield: [Mountain], hand: [Shock]}
script:
  - {cast: Shock, targets: [Ana]}
expect:
  - possible: {card: Shock, zone: graveyard, player: Ana}
  - possible: {card: Shock, zone: graveyard, player: Nik}
  - outcomes: 2
---
id: script-like-objects-are-one-outcome
title: Like targets give one outcome, and an id does not tell outcomes apart
players:
  Ana: {battlefield: [Mountain], hand: [Shock]}
  Nik: {battlefield: [2 Grizzly Bears, {card: Grizzly Bears, id: third}, {card: Grizzly Bears, tapped: true}]}
script:
  - {cast: Shock, targets: [grizz]}
expect:
  - possible: {card: third, zone: graveyard}
  - outcomes: 2
---
id: script-midway-counts-only-complete-branches
title: An expectation in a script ignores the branches that are dropped later
players:
  Ana: {battlefield: [Mountain, Forest, Grizzly Bears], hand: [Shock, Giant Growth]}
script:
  - {cast: Shock}
  - expect:
      - always: {card: Grizzly Bears}
      - outcomes: 2
  - {cast: Giant Growth}
---
id: script-attack-is-the-next-declaration
title: An attack runs on to the next declaration, whoever's it is
players:
  Ana: {battlefield: [Grizzly Bears]}
  Nik: {battlefield: [Mountain], hand: [Shock]}
script:
  - {cast: Shock, targets: [Ana], at: {turn: 2, step: upkeep}}
  - {attack: [Grizzly Bears]}
expect:
  - script: illegal       # The next declaration is Nik's
---
id: script-attack-at-a-later-turn
title: An attack at a later turn ends at the end of combat
players:
  Ana: {battlefield: [2 Grizzly Bears]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {attack: [Grizzly Bears, Grizzly Bears], at: {turn: 3, step: attackers}}
  - {block: [{card: Hill Giant, attacker: Grizzly Bears}]}
expect:
  - always:
      - {card: Grizzly Bears, attacking: true, count: 1}
      - {card: Hill Giant, damage: 2}
      - {player: Nik, life: 18}
      - {zone: hand, count: 2}
  - outcomes: 1
---
id: script-attack-needs-distinct-creatures
title: One creature cannot be listed twice
players:
  Ana: {battlefield: [Grizzly Bears]}
expect:
  - legal: {attack: [Grizzly Bears]}
  - illegal: {attack: [Grizzly Bears, Grizzly Bears]}
---
id: script-any-attack-and-block
title: Any attack and any block are explored
players:
  Ana: {battlefield: [2 Grizzly Bears]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {attack: any}
  - {block: any}
until: main2
expect:
  - outcomes: 4           # One or two attack, blocked or not. Without an attack there is no block.
---
id: script-defenders-block-in-turn
title: Two defending players give a step each of one declaration
players:
  Ana: {battlefield: [Grizzly Bears, Savannah Lions]}
  Nik: {battlefield: [Hill Giant]}
  Kim: {battlefield: [Craw Wurm]}
script:
  - {attack: [{card: Grizzly Bears, defender: Nik}, {card: Savannah Lions, defender: Kim}]}
  - {block: [{card: Hill Giant, attacker: Grizzly Bears}], by: Nik}
  - {block: [{card: Craw Wurm, attacker: Savannah Lions}], by: Kim}
expect:
  - always: {zone: graveyard, player: Ana, count: 2}
---
id: script-until-keeps-mana
title: Play ends before mana empties
players:
  Ana: {battlefield: [Forest]}
script:
  - {activate: Forest, at: end}
until: end
expect:
  - always: {player: Ana, mana: "{G}"}
---
id: script-until-a-skipped-step
title: Play ends where a skipped step would have been
players:
  Ana: {hand: [Forest]}
until: blockers
expect:
  - always: {card: Forest, zone: hand}
  - outcomes: 1
---
id: script-until-cleanup
title: Play ends in cleanup after discards, and after effects wear off
players:
  Ana: {battlefield: [Forest, Grizzly Bears], hand: [Giant Growth, 7 Island, Swamp]}
script:
  - {cast: Giant Growth}
until: cleanup
expect:
  - always: [{card: Grizzly Bears, pt: 2/2}, {zone: hand, player: Ana, count: 7}]
  - outcomes: 2
---
id: script-missed-moment
title: A moment that has passed cannot be reached
players:
  Ana: {battlefield: [Forest]}
script:
  - {activate: Forest, at: {turn: 1, step: upkeep}}
expect:
  - script: illegal
---
id: script-choose-at-a-step
title: A choice at a step answers the decision with which that step begins
players:
  Ana: {hand: [7 Island, Swamp]}
script:
  - {choose: Swamp, at: cleanup}
until: cleanup
expect:
  - always: {card: Swamp, zone: graveyard}
---
id: script-choose-after-the-action
title: A choice passes over the casting of the spell before it, and answers the trigger
players:
  Ana: {battlefield: [4 Mountain], hand: [Flametongue Kavu]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {cast: Flametongue Kavu}
  - {resolve: 1}
  - {choose: Hill Giant, for: Flametongue}
expect:
  - always: [{card: Hill Giant, zone: graveyard}, {triggered: Flametongue, count: 1}]
---
id: script-choose-before-the-action
title: A pending choice answers a mana ability
players:
  Ana: {battlefield: [Birds of Paradise]}
script:
  - {choose: red}
  - {activate: Birds of Paradise}
expect:
  - always: {player: Ana, mana: "{R}"}
---
id: script-choose-must-be-used
title: A choice that nothing offers makes the script illegal
players:
  Ana: {battlefield: [Forest]}
script:
  - {choose: true}
expect:
  - script: illegal
---
id: script-game-ends
title: Play ends with the game
players:
  Ana: {battlefield: [Mountain], hand: [Shock]}
  Nik: {life: 2}
script:
  - {cast: Shock, targets: [Nik]}
until: {turn: 5, step: end}
expect:
  - always: [{player: Ana, result: won}, {player: Nik, result: lost}]
  - illegal: {activate: Mountain}
---
id: script-concede
title: A player concedes
players:
  Ana: {}
  Nik: {}
script:
  - {concede: true, by: Nik}
expect:
  - always: {player: Ana, result: won}
---
id: script-mandatory-loop
title: A loop with no way out is a draw
tags: ["104.4b"]
cards:
  - {name: Drooper, type_line: Artifact, oracle_text: "Whenever this artifact becomes untapped, tap it.\nWhenever this artifact becomes tapped, untap it.\n{T}: Add {C}."}
players:
  Ana: {battlefield: [Drooper]}
script:
  - {activate: Drooper}
expect:
  - always: [{player: Ana, result: draw}, {player: Opponent, result: draw}]
  - outcomes: 1
---
id: script-optional-loop
title: A loop that a player may leave is no draw
tags: ["104.4b"]
cards:
  - {name: Drooper, type_line: Artifact, oracle_text: "Whenever this artifact becomes untapped, you may tap it.\nWhenever this artifact becomes tapped, untap it.\n{T}: Add {C}."}
players:
  Ana: {battlefield: [Drooper]}
script:
  - {activate: Drooper}
expect:
  - always: [{player: Ana, result: playing}, {card: Drooper, tapped: false}]
  - outcomes: 1
---
id: script-attachment-is-a-branch
title: An attachment that fits several permanents is a branch for each that differs
players:
  Ana: {battlefield: [2 Grizzly Bears, {card: Holy Strength, attached_to: Grizzly Bears}]}
  Nik: {battlefield: [Grizzly Bears]}
expect:
  - outcomes: 2
---
id: script-pending-effects-tell-outcomes-apart
title: Outcomes that differ only in an effect that will end are different
players:
  Ana: {battlefield: [Island, Wind Drake, Air Elemental], hand: [Jump]}
script:
  - {cast: Jump}
expect:
  - outcomes: 2
---
id: script-before-a-declaration
title: A position before attackers are declared asks about that declaration
players:
  Ana: {battlefield: [Grizzly Bears]}
turn: {before: attackers}
expect:
  - legal: {attack: [Grizzly Bears]}
---
id: script-commuting-triggers-can-still-be-watched
title: Triggers that end the same in any order differ while the stack is looked at
cards:
  - {name: Small Shrine, type_line: Enchantment, oracle_text: "At the beginning of your upkeep, you gain 1 life."}
  - {name: Large Shrine, type_line: Enchantment, oracle_text: "At the beginning of your upkeep, you gain 2 life."}
players:
  Ana: {battlefield: [Small Shrine, Large Shrine]}
turn: {before: upkeep}
script:
  - {resolve: 1}
  - respond: true
    expect:
      - possible: {player: Ana, life: 21}
      - possible: {player: Ana, life: 22}
expect:
  - always: {player: Ana, life: 23}
---
id: script-life-gains-do-not-commute-when-a-card-looks
title: The order of two life gains matters to a card that reads the life total
cards:
  - {name: Small Shrine, type_line: Enchantment, oracle_text: "At the beginning of your upkeep, you gain 1 life."}
  - {name: Large Shrine, type_line: Enchantment, oracle_text: "At the beginning of your upkeep, you gain 2 life."}
  - {name: Tally Stone, type_line: Artifact, oracle_text: "Whenever you gain life, if you have 22 or more life, put a charge counter on this artifact."}
players:
  Ana: {battlefield: [Small Shrine, Large Shrine, Tally Stone]}
turn: {before: upkeep}
expect:
  - possible: {card: Tally Stone, counters: {charge: 1}}
  - possible: {card: Tally Stone, counters: {charge: 2}}
  - outcomes: 2
---
id: script-chosen-player-and-word
title: A position can say which player or word was chosen
players:
  Ana:
    battlefield: [{card: Sewer Nemesis, chosen: nik}, {card: Outpost Siege, chosen: Dragons}, Mountain, Grizzly Bears]
    hand: [Shock]
  Nik: {graveyard: [3 Forest]}
script: [{cast: Shock, targets: [Grizzly Bears]}]
expect:
  - always: {card: Sewer Nemesis, pt: 3/3}
  - possible: {player: Nik, life: 19}
---
id: script-chooses-a-name
title: A chosen name need not be that of a card in the game
players:
  Ana: {battlefield: [2 Plains, 2 Island], hand: [2 Meddling Mage]}
  Nik: {battlefield: [Mountain, Forest], hand: [Shock, Fog]}
script: [cast: Meddling Mage, choose: Counterspell, cast: Meddling Mage, choose: Shock]
expect:
  - illegal: {cast: Shock}
  - legal: {cast: Fog}
  - outcomes: 1
---
id: script-casts-a-foretold-card-by-name
title: A card that is face down in exile is cast by its name
players:
  Ana: {battlefield: [2 Mountain], hand: [Demon Bolt]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {special: Demon Bolt, kind: foretell}
  - {cast: Demon Bolt, at: {turn: 3, step: upkeep}}
expect:
  - always: {card: Hill Giant, zone: graveyard}
