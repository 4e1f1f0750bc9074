id: stack/being-unable-to-play-lands-beats-an
title: Being unable to play lands beats an extra land play
source: CR 101.2 example 1
tags: [cr-example]
cards: [{name: Fallow Decree, mana_cost: "{1}", type_line: Enchantment, oracle_text: "Players can't play lands."}]
players: {Ana: {battlefield: [Exploration, Fallow Decree], hand: [Forest]}}
expect: [{illegal: {play: Forest}, because: ["305.2"]}]
---
id: stack/an-extra-land-play-allows-a-second
title: An extra land play allows a second land and no third
source: CR 305.2
players: {Ana: {battlefield: [Exploration], hand: [3 Forest]}}
script: [{play: Forest}, {play: Forest}]
expect: [{illegal: {play: Forest}, because: ["305.2"]}, {outcomes: 1}]
---
id: stack/a-spells-new-colour-stays-with-the
title: A spell's new colour stays with the permanent
source: CR 112.4 example 1
tags: [cr-example]
players: {Ana: {battlefield: [3 Swamp, Plains], hand: [Scathe Zombies, Purelace]}}
script: [{cast: Scathe Zombies, pay: [3 Swamp]}, {cast: Purelace, targets: [Scathe Zombies], respond: true}]
expect: [{always: {card: Scathe Zombies, is: [white], is_not: [black]}}]
---
id: stack/an-ability-that-returns-its-card-works
title: An ability that returns its card works only in the graveyard
source: CR 113.6m example 1
tags: [cr-example]
players: {Ana: {battlefield: [2 Swamp, {card: Reassembling Skeleton, id: alive}], graveyard: [{card: Reassembling Skeleton, id: dead}]}}
expect: [{legal: {activate: dead}}, {illegal: {activate: alive}, because: ["113.6"]}]
---
id: stack/a-cycling-triggers-target-does-not-make
title: A cycling trigger's target does not make the spell targeted
source: CR 115.1a example 1
tags: [cr-example]
cards:
  - name: Idle Omen Rite
    mana_cost: "{B}"
    type_line: Sorcery
    oracle_text: "You gain 2 life.\nCycling {B}\nWhen you cycle this card, target creature gets -1/-1 until end of turn."
players: {Ana: {battlefield: [Swamp], hand: [Idle Omen Rite]}}
script: [{cast: Idle Omen Rite}]
expect: [{always: {player: Ana, life: 22}}]
---
id: stack/new-targets-may-swap-places
title: New targets may swap places
source: CR 115.7e example 1
tags: [cr-example]
players:
  Ana: {battlefield: [2 Mountain], hand: [Arc Trail]}
  Nik: {battlefield: [2 Island, Runeclaw Bear, Llanowar Elves], hand: [Redirect]}
script:
  - {cast: Arc Trail, targets: [Runeclaw Bear, Llanowar Elves]}
  - {cast: Redirect, by: Nik, targets: [Arc Trail], pay: [2 Island], respond: true}
expect:
  - possible: [{card: Runeclaw Bear, damage: 1}, {card: Llanowar Elves, zone: graveyard}, {player: Ana, life: 20}, {player: Nik, life: 20}]
  - never: {player: Ana, life: 17}
---
id: stack/a-sacrifice-that-cannot-be-made-draws
title: A sacrifice that cannot be made draws no cards
source: CR 118.12 example 1
tags: [cr-example]
cards:
  - {name: Truce Bell, mana_cost: "{1}", type_line: Enchantment, oracle_text: "When a player casts a spell, sacrifice this enchantment. If you do, draw three cards."}
players:
  Ana: {battlefield: [Truce Bell]}
  Nik: {battlefield: [Mountain, Seal of Cleansing], hand: [Shock]}
script: [{cast: Shock, by: Nik, targets: [Ana]}, {activate: Seal of Cleansing, by: Nik, targets: [Truce Bell], respond: true}]
expect: [{always: {zone: hand, player: Ana, count: 0}}, {outcomes: 1}]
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
id: stack/the-cost-is-locked-in-before-its
title: The cost is locked in before its reducer is sacrificed
source: CR 601.2h example 1
tags: [cr-example]
players: {Ana: {battlefield: [Swamp, Thunderscape Familiar], hand: [Altar's Reap]}}
script: [{cast: Altar's Reap}]
expect: [{always: {zone: hand, player: Ana, count: 2}}, {outcomes: 1}]
---
id: stack/x-can-take-a-spell-out-of
title: X can take a spell out of a prohibition
source: CR 601.3a example 1
tags: [cr-example]
cards: [{name: Small Ban, mana_cost: "{1}", type_line: Enchantment, oracle_text: "Your opponents can't cast spells with mana value 2 or less."}]
players: {Ana: {battlefield: [3 Mountain], hand: [Blaze]}, Nik: {battlefield: [Small Ban]}}
script: [{cast: Blaze, targets: [Nik]}]
expect: [{always: {player: Nik, life: 18}}, {outcomes: 1}]
---
id: stack/bestow-makes-a-creature-card-an-aura
title: Bestow makes a creature card an Aura for flash
source: CR 601.3b example 1
tags: [cr-example]
cards: [{name: Quick Vows, mana_cost: "{1}", type_line: Enchantment, oracle_text: You may cast Aura spells as though they had flash.}]
players: {Ana: {battlefield: [Quick Vows, 5 Forest, Grizzly Bears], hand: [Leafcrown Dryad]}}
turn: {step: upkeep}
expect: [{legal: {cast: Leafcrown Dryad, with: [bestow]}}, {illegal: {cast: Leafcrown Dryad, with: []}, because: ["117.1a"]}]
---
id: stack/an-activation-cost-is-all-that-stands
title: An activation cost is all that stands before the colon
source: CR 602.1a example 1
tags: [cr-example]
cards: [{name: Slow Font, mana_cost: "{1}", type_line: Artifact, oracle_text: "{2}, {T}: You gain 1 life."}]
players: {Ana: {battlefield: [Slow Font, Forest, Island]}}
script: [{activate: Slow Font}]
expect: [{always: [{player: Ana, life: 21}, {zone: battlefield, tapped: true, count: 3}]}, {outcomes: 1}]
---
id: stack/a-spell-whose-only-target-is-gone
title: A spell whose only target is gone does nothing at all
source: CR 608.2b example 1
tags: [cr-example]
players:
  Ana: {battlefield: [2 Swamp], hand: [Sorin's Thirst]}
  Nik: {battlefield: [Island, Hill Giant], hand: [Unsummon]}
script: [{cast: Sorin's Thirst, targets: [Hill Giant]}, {cast: Unsummon, by: Nik, targets: [Hill Giant], respond: true}]
expect: [{always: {player: Ana, life: 20}}, {outcomes: 1}]
---
id: stack/an-object-illegal-for-one-word-is
title: An object illegal for one word is still hit by the other
source: CR 608.2b example 2
tags: [cr-example]
players:
  Ana: {mana: "{B}{R}{R}{R}{R}{R}", hand: [Plague Spores]}
  Nik: {battlefield: [Dryad Arbor, Swamp], hand: [Deathlace]}
script:
  - {cast: Plague Spores, targets: [Dryad Arbor, Dryad Arbor]}
  - {cast: Deathlace, by: Nik, targets: [Dryad Arbor], respond: true}
expect: [{always: {card: Dryad Arbor, zone: graveyard}}, {outcomes: 1}]
---
id: stack/each-mode-with-a-legal-target-is
title: Each mode with a legal target is an outcome
source: CR 700.2
players: {Ana: {battlefield: [2 Mountain], hand: [Abrade]}, Nik: {battlefield: [Grizzly Bears, Sol Ring]}}
script: [{cast: Abrade}]
expect: [{outcomes: 2}, {never: [{card: Grizzly Bears, zone: graveyard}, {card: Sol Ring, zone: graveyard}]}]
---
id: stack/a-mode-chosen-again-takes-a-target
title: A mode chosen again takes a target of its own
source: CR 700.2d
players: {Ana: {mana: "{U}{U}{U}{U}{U}", hand: [Mystic Confluence]}, Nik: {battlefield: [Grizzly Bears, Hill Giant]}}
script: [{cast: Mystic Confluence, modes: [2, 2, 3], targets: [Grizzly Bears, Hill Giant]}]
expect: [{always: [{zone: hand, player: Nik, count: 2}, {zone: hand, player: Ana, count: 1}]}, {outcomes: 1}]
---
id: stack/every-division-among-the-named-targets-is
title: Every division among the named targets is an outcome
source: CR 601.2d
players: {Ana: {battlefield: [3 Mountain], hand: [Arc Lightning]}, Nik: {battlefield: [Craw Wurm, Hill Giant], life: 20}}
script: [{cast: Arc Lightning, targets: [Craw Wurm, Hill Giant]}]
expect: [{outcomes: 4}, {never: {card: Craw Wurm, damage: 3}}]
---
id: stack/multikicker-is-paid-as-often-as-the
title: Multikicker is paid as often as the mana allows
source: CR 702.33c
players: {Ana: {battlefield: [5 Wastes], hand: [Everflowing Chalice]}}
script: [{cast: Everflowing Chalice}]
expect: [{outcomes: 3}, {possible: {card: Everflowing Chalice, counters: {charge: 2}}}]
---
id: stack/an-open-kicker-is-paid-or-not
title: An open kicker is paid or not
source: CR 702.33a
players: {Ana: {battlefield: [5 Mountain], hand: [Burst Lightning]}, Nik: {}}
script: [{cast: Burst Lightning, targets: [Nik]}]
expect: [{possible: {player: Nik, life: 18}}, {possible: {player: Nik, life: 16}}, {outcomes: 2}]
---
id: stack/increases-come-before-reductions-which-spare-coloured
title: Increases come before reductions, which spare coloured mana
source: CR 601.2f
players: {Ana: {battlefield: [Mountain, 2 Goblin Electromancer], hand: [Shock]}, Nik: {battlefield: [Sphere of Resistance]}}
script: [{cast: Shock, targets: [Nik]}]
expect: [{always: {card: Mountain, tapped: true}}, {outcomes: 1}]
---
id: stack/an-alternative-cost-can-define-x
title: An alternative cost can define X
source: CR 118.9
players:
  Ana: {battlefield: [2 Forest], hand: [Grizzly Bears]}
  Nik: {hand: [Disrupting Shoal, Counterspell]}
script: [{cast: Grizzly Bears}, {cast: Disrupting Shoal, by: Nik, respond: true}]
expect: [{always: [{card: Grizzly Bears, zone: graveyard}, {card: Counterspell, zone: exile}]}]
---
id: stack/a-card-with-no-mana-cost-cannot
title: A card with no mana cost cannot be paid for
source: CR 118.6
players: {Ana: {battlefield: [4 Forest], hand: [Evermind]}}
expect: [{illegal: {cast: Evermind}, because: ["118.6"]}]
---
id: stack/the-controller-of-a-spell-may-pay
title: The controller of a spell may pay to save it
source: CR 118.12a
players:
  Ana: {battlefield: [3 Forest], hand: [Grizzly Bears]}
  Nik: {battlefield: [Island], hand: [Force Spike]}
script: [{cast: Grizzly Bears}, {cast: Force Spike, by: Nik, respond: true}]
expect: [{outcomes: 2}, {never: [{card: Grizzly Bears}, {card: Forest, tapped: false}]}]
---
id: stack/one-loyalty-ability-a-turn-and-only
title: One loyalty ability a turn, and only with the counters for it
source: CR 606.3
players: {Ana: {battlefield: [Jace Beleren]}}
script:
  - expect: [{illegal: {activate: Jace Beleren, ability: 3}, because: ["606.6"]}]
  - {activate: Jace Beleren, ability: 1}
expect: [{always: {card: Jace Beleren, counters: {loyalty: 5}}}, {illegal: {activate: Jace Beleren, ability: 2}, because: ["606.3"]}]
---
id: stack/hexproof-stops-only-opponents-and-shroud-everyone
title: Hexproof stops only opponents, and shroud everyone
source: CR 702.11b
players:
  Ana: {battlefield: [Forest, Gladecover Scout, Elvish Lookout], hand: [Giant Growth]}
  Nik: {battlefield: [Mountain], hand: [Shock]}
expect:
  - legal: {cast: Giant Growth, targets: [Gladecover Scout]}
  - {illegal: {cast: Giant Growth, targets: [Elvish Lookout]}, because: ["702.18a"]}
  - {illegal: {cast: Shock, by: Nik, targets: [Gladecover Scout]}, because: ["702.11b"]}
---
id: stack/a-copy-keeps-its-mode-and-may
title: A copy keeps its mode and may change its target
source: CR 707.10 example 1
tags: [cr-example]
players: {Ana: {battlefield: [4 Mountain], hand: [Abrade, Reverberate]}, Nik: {battlefield: [Grizzly Bears, Hill Giant, Sol Ring]}}
script: [{cast: Abrade, modes: [1], targets: [Grizzly Bears]}, {cast: Reverberate, targets: [Abrade], respond: true}]
expect: [{always: {card: Sol Ring}}, {possible: {card: Hill Giant, zone: graveyard}}, {outcomes: 2}]
---
id: stack/a-copy-uses-what-was-sacrificed-for
title: A copy uses what was sacrificed for the original
source: CR 707.10 example 2
tags: [cr-example]
players: {Ana: {battlefield: [4 Mountain, Hill Giant], hand: [Fling, Reverberate]}, Nik: {}}
script: [{cast: Fling, targets: [Nik]}, {cast: Reverberate, targets: [Fling], respond: true}]
expect: [{possible: {player: Nik, life: 14}}, {possible: {player: Ana, life: 17}}, {outcomes: 2}]
---
id: stack/no-mana-was-spent-on-a-copy
title: No mana was spent on a copy
source: CR 707.10 example 3
tags: [cr-example]
cards: [{name: Green Balm, mana_cost: "{1}", type_line: Instant, oracle_text: "If {G} was spent to cast this spell, you gain 3 life."}]
players: {Ana: {battlefield: [Forest, 2 Mountain], hand: [Green Balm, Reverberate]}}
script: [{cast: Green Balm, pay: [Forest]}, {cast: Reverberate, targets: [Green Balm], respond: true}]
expect: [{always: {player: Ana, life: 23}}, {outcomes: 1}]
---
id: stack/a-copy-of-a-card-is-cast
title: A copy of a card is cast and leaves nothing behind
source: CR 707.12
players: {Ana: {battlefield: [4 Mountain], hand: [Isochron Scepter, Shock]}, Nik: {}}
script: [{cast: Isochron Scepter}, {activate: Isochron Scepter}]
expect: [{possible: {player: Nik, life: 18}}, {never: [{player: Nik, life: 18}, {zone: graveyard}]}, {never: {zone: exile, count: 2}}]
---
id: stack/an-adventure-leaves-its-creature-castable-from
title: An Adventure leaves its creature castable from exile
source: CR 715.3d
players: {Ana: {battlefield: [5 Mountain], hand: [Bonecrusher Giant]}, Nik: {}}
script:
  - {cast: Stomp, targets: [Nik]}
  - expect: [{always: {card: Bonecrusher Giant, zone: exile}}, {illegal: {cast: Stomp}}]
  - {cast: Bonecrusher Giant}
expect: [{always: [{card: Bonecrusher Giant}, {player: Nik, life: 18}]}, {outcomes: 1}]
---
id: stack/an-exiled-card-may-be-played-while
title: An exiled card may be played while the permission lasts
source: CR 601.3
players: {Ana: {battlefield: [3 Mountain], hand: [Reckless Impulse], library: [Shock, Forest, Island]}, Nik: {}}
script: [{cast: Reckless Impulse}, {play: Forest}, {cast: Shock, targets: [Nik]}]
expect: [{always: {player: Nik, life: 18}}, {outcomes: 1}]
---
id: stack/a-limit-on-spells-counts-those-already
title: A limit on spells counts those already cast
source: CR 601.3
players: {Ana: {battlefield: [2 Mountain, Rule of Law], hand: [2 Shock]}, Nik: {}}
script: [{cast: Shock, targets: [Nik]}]
expect: [{illegal: {cast: Shock}, because: ["601.3"]}]
---
id: stack/permission-goes-by-the-face-played
title: A permission for lands covers the land face of a modal card and not its spell face
source: CR 601.3e
players: {Ana: {battlefield: [Crucible of Worlds, 3 Island], graveyard: [Beyeen Veil]}}
expect: [{legal: {play: Beyeen Coast}}, {illegal: {cast: Beyeen Veil}}]
---
id: stack/permission-for-an-adventure
title: A permission for instants covers an Adventure and not its creature
source: CR 601.3e example 2
tags: [cr-example]
cards: [{name: Scroll Lens, mana_cost: "{1}", type_line: Artifact, oracle_text: You may cast instant and sorcery spells from the top of your library.}]
players: {Ana: {battlefield: [Scroll Lens, 3 Plains], library: [Giant Killer, Forest]}, Nik: {battlefield: [Craw Wurm]}}
expect: [{legal: {cast: Chop Down}}, {illegal: {cast: Giant Killer}}]
---
id: stack/a-named-object-must-fit-the-cost
title: An object named for a cost must be able to pay it
source: CR 118.3
players: {Ana: {battlefield: [Carrion Feeder, Forest, Grizzly Bears]}}
expect: [{legal: {activate: Carrion Feeder, using: [Grizzly Bears]}}, {illegal: {activate: Carrion Feeder, using: [Forest]}, because: ["118.3"]}]
