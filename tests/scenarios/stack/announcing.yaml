id: stack/announcing/illegal-targets
title: Each target must fit, and be a different one for the same word
source: CR 601.2c
players: {Ana: {battlefield: [Grizzly Bears, Hill Giant], hand: [Symbiosis, Shock, Sol Ring], mana: {G: 2, R: 1}}, Nik: {battlefield: [Forest]}}
expect:
  - {illegal: {cast: Symbiosis, targets: [Grizzly Bears, Grizzly Bears]}, because: ["115.3"]}
  - {illegal: {cast: Shock, targets: [Forest]}, because: ["601.2c"]}
  - {illegal: {cast: Shock, targets: [Nik], modes: [1]}, because: ["700.2"]}
  - {illegal: {cast: Sol Ring, targets: [Nik]}, because: ["601.2c"]}
  - outcomes: 1
---
id: stack/announcing/only-hexproof-targets
title: A spell can't be cast if all that it could target has hexproof
source: CR 702.11b
players: {Ana: {hand: [Murder], mana: {B: 3}}, Nik: {battlefield: [Gladecover Scout]}}
expect: [{illegal: {cast: Murder}, because: ["702.11b"]}, {outcomes: 1}]
---
id: stack/announcing/targeted-once
title: A creature that one spell targets several times becomes its target once
source: CR 115.3
players: {Ana: {battlefield: [Phantasmal Bear], hand: [Seeds of Strength], mana: {G: 1, W: 1}}}
script: [{cast: Seeds of Strength}]
expect: [{always: {triggered: Phantasmal Bear, count: 1}}, {outcomes: 1}]
---
id: stack/announcing/division
title: Each target gets at least 1 of what is divided, and the shares add up
source: CR 601.2d
cards: [{name: Forked Blaze, mana_cost: "{X}{R}{R}", type_line: Sorcery, oracle_text: Forked Blaze deals X damage divided as you choose among one or two targets.}]
players: {Ana: {hand: [Forked Blaze], mana: {R: 5}}, Nik: {battlefield: [Hill Giant]}}
script:
  - expect:
      - {illegal: {cast: Forked Blaze, x: 1, targets: [Nik, Hill Giant]}, because: ["601.2d"]}
      - {illegal: {cast: Forked Blaze, x: 3, targets: [Nik, Hill Giant], divide: [2, 2]}, because: ["601.2d"]}
  - {cast: Forked Blaze, x: 3, targets: [Nik, Hill Giant], divide: [2, 1]}
expect: [{always: [{player: Nik, life: 18}, {card: Hill Giant, damage: 1}]}, {outcomes: 1}]
tags: ["outcomes says Nik is given 2 of the division (CR 601.2d)"]
---
id: stack/announcing/related-targets
title: Targets from a single graveyard can't be in two
source: CR 601.2c
players: {Ana: {hand: [Rats' Feast], graveyard: [Shock], mana: {B: 3}}, Nik: {graveyard: [Opt, Forest]}}
script: [{cast: Rats' Feast, x: 2}]
expect: [{always: [{card: Shock, zone: graveyard}, {zone: exile, count: 2}]}, {outcomes: 1}]
---
id: stack/announcing/mode-with-cost
title: A mode's own cost is paid if that mode is chosen
source: CR 700.2h
players: {Ana: {hand: [Explosive Derailment], mana: {R: 3}}, Nik: {battlefield: [Hill Giant, Sol Ring]}}
script: [{cast: Explosive Derailment}]
expect: [{always: [{player: Ana, mana: ""}, {zone: graveyard, player: Nik, count: 1}]}, {outcomes: 2}]
---
id: stack/announcing/chosen-target
title: The caster chooses the target
source: CR 601.2c
players: {Ana: {hand: [Shock], mana: {R: 1}}, Nik: {}}
script: [{choose: Nik}, {cast: Shock}]
expect: [{always: {player: Nik, life: 18}}, {outcomes: 1}]
tags: ["outcomes says Ana casts Shock (CR 601.2i)"]
---
id: stack/announcing/crime
title: To target an opponent is a crime, once for each spell, and to target oneself is none
source: CR 700.13
cards: [{name: Lookout, type_line: Enchantment, oracle_text: "Whenever you commit a crime, you gain 1 life."}]
players: {Ana: {battlefield: [Lookout], hand: [Shock, Lava Spike, Seeds of Strength], mana: {R: 2, G: 1, W: 1}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Shock, targets: [Ana]}, {cast: Lava Spike, targets: [Nik]}, {cast: Seeds of Strength}]
expect: [{always: {triggered: Lookout, count: 2}}, {outcomes: 1}]
---
title: Damage is divided in every way
players:
  Ana: {mana: "{R}", hand: [Forked Bolt]}
script:
  - {cast: Forked Bolt}
expect:
  - possible: [{player: Ana, life: 19}, {player: Opponent, life: 19}]
  - outcomes: 3
---
id: rare/crime
title: To target an opponent's creature is a crime, and one's own is not
source: CR 700.13
players: {Ana: {battlefield: [Omenport Vigilante], hand: [2 Jump], mana: {U: 2}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Jump, targets: [Omenport Vigilante]}, {expect: [{always: {card: Omenport Vigilante, lacks: [double strike]}}]}, {cast: Jump, targets: [Grizzly Bears]}]
expect: [{always: {card: Omenport Vigilante, has: [double strike]}}, {outcomes: 1}]
---
id: report/broodlord-x
title: Broodlord's enters ability remembers the X paid, though its mana value does not
source: https://github.com/phase-rs/phase/pull/5769
tags: ["107.3m", "702.156a", "202.3e", "601.2d", "107.1c"]
players:
  Ana:
    battlefield: [6 Forest, Grizzly Bears]
    hand: [Broodlord]
  Nik: {}
script:
  - {cast: Broodlord, x: 2}
expect:
  - always:
      - {card: Broodlord, counters: {+1/+1: 2}, pt: 5/5, mana_value: 4}
      - {zone: hand, player: Ana, count: 0}
  - possible: {card: Grizzly Bears, counters: {+1/+1: 2}, pt: 4/4}
  - possible: {card: Grizzly Bears, pt: 2/2}   # "any number" of targets includes none
  - outcomes: 2
---
id: stack/one-word-needs-different-targets-and-two
title: One word needs different targets and two words do not
source: CR 601.2c example 1
tags: [cr-example]
cards:
  - {name: Twin Snare, mana_cost: "{0}", type_line: Sorcery, oracle_text: Tap two target creatures.}
  - {name: Twin Ruin, mana_cost: "{0}", type_line: Sorcery, oracle_text: Destroy target artifact and target land.}
players: {Ana: {hand: [Twin Snare, Twin Ruin]}, Nik: {battlefield: [Grizzly Bears, Ancient Den]}}
expect: [{illegal: {cast: Twin Snare}, because: ["601.2c"]}, {legal: {cast: Twin Ruin, targets: [Ancient Den, Ancient Den]}}]
---
id: stack/every-division-among-the-named-targets-is
title: Every division among the named targets is an outcome
source: CR 601.2d
players: {Ana: {battlefield: [3 Mountain], hand: [Arc Lightning]}, Nik: {battlefield: [Craw Wurm, Hill Giant], life: 20}}
script: [{cast: Arc Lightning, targets: [Craw Wurm, Hill Giant]}]
expect: [{outcomes: 4}, {never: {card: Craw Wurm, damage: 3}}]
---
title: A target under a condition that is no cost is chosen even if the condition fails, and is left alone
source: Return to Dust
rulings: ["a5bdf924418d"]
turn: {step: upkeep}
players: {Ana: {mana: {W: 4}, hand: [Return to Dust]}, Nik: {battlefield: [Sol Ring, Ornithopter]}}
script: [{cast: Return to Dust, targets: [Sol Ring, Ornithopter]}]
expect: [{always: [{card: Sol Ring, zone: exile}, {card: Ornithopter}]}, {outcomes: 1}]
---
title: When that condition holds, the second target may be exiled too
source: Return to Dust
players: {Ana: {mana: {W: 4}, hand: [Return to Dust]}, Nik: {battlefield: [Sol Ring, Ornithopter]}}
script: [{cast: Return to Dust, targets: [Sol Ring, Ornithopter]}]
expect: [{possible: {zone: exile, count: 2}}, {outcomes: 2}]
---
title: A target in text that needs a kicker is not chosen without it
source: Rushing River
players: {Ana: {mana: {U: 3}, hand: [Rushing River]}, Nik: {battlefield: [Sol Ring, Ornithopter]}}
expect:
  - legal: {cast: Rushing River, with: [], targets: [Sol Ring]}
  - illegal: {cast: Rushing River, with: [], targets: [Sol Ring, Ornithopter]}
---
title: One zone after several targets is that of them all
source: Pull from the Deep
players:
  Ana: {mana: {U: 4}, graveyard: [Shock, Divination], hand: [Pull from the Deep]}
  Nik: {graveyard: [Opt]}
script: [{cast: Pull from the Deep}]
expect:
  - possible: [{card: Shock, zone: hand}, {card: Divination, zone: hand}]
  - always: {card: Opt, zone: graveyard}
  - outcomes: 4
---
title: A third target is neither of the other two
source: Cone of Flame
players:
  Ana: {mana: {R: 5}, hand: [Cone of Flame]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Cone of Flame, targets: [Nik, Ana]}]
expect:
  - always: [{player: Nik, life: 19}, {player: Ana, life: 18}, {card: Hill Giant, zone: graveyard}]
  - outcomes: 1
---
id: stack/announcing/target-at-random
title: A random target is among the legal ones
source: Witch Hunt
turn: {before: end}
players: {Ana: {battlefield: [Witch Hunt]}, Nik: {battlefield: [Leyline of Sanctity]}, Oz: {}}
until: end
expect: [{always: {card: Witch Hunt, player: Oz}}, {outcomes: 1}]
