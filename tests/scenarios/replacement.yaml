# Replacement and prevention effects (CR 614 to 616).
title: A regeneration shield must be there first
source: CR 614.4 example 1
tags: [cr-example]
players:
  Ana: {mana: {B: 3}, hand: [Murder]}
  Nik: {mana: "{B}", battlefield: [Drudge Skeletons]}
script:
  - {cast: Murder}
  - {activate: Drudge Skeletons, respond: true}
expect:
  - always: {card: Drudge Skeletons, tapped: true}
  - outcomes: 1
---
title: A regeneration shield is used once
players:
  Ana: {mana: "{B}{R}{R}", hand: [2 Shock], battlefield: [Drudge Skeletons]}
script:
  - {activate: Drudge Skeletons}
  - {cast: Shock, targets: [Drudge Skeletons]}
  - expect: [{always: {card: Drudge Skeletons, damage: 0}}]
  - {cast: Shock, targets: [Drudge Skeletons]}
expect:
  - always: {card: Drudge Skeletons, zone: graveyard}
---
title: A shield does not help what can't be regenerated
source: CR 701.19c
players:
  Ana: {mana: {B: 1, W: 4}, hand: [Wrath of God], battlefield: [Drudge Skeletons]}
script:
  - {activate: Drudge Skeletons}
  - {cast: Wrath of God}
expect:
  - always: {card: Drudge Skeletons, zone: graveyard}
---
title: Two doublers each apply once
source: CR 614.5 example 1
tags: [cr-example]
players:
  Ana: {battlefield: [2 Gratuitous Violence, Grizzly Bears]}
script:
  - {attack: [Grizzly Bears]}
expect:
  - always: {player: Opponent, life: 12}
  - outcomes: 1
---
title: The damaged player orders a doubler and a bonus
source: CR 616.1
players:
  Ana: {mana: "{R}", hand: [Shock], battlefield: [Furnace of Rath, "Torbran, Thane of Red Fell"]}
script:
  - {cast: Shock, targets: [Opponent]}
expect:
  - possible: {player: Opponent, life: 14}
  - possible: {player: Opponent, life: 12}
  - outcomes: 2
---
title: A token copy makes its own choice as it enters
source: CR 614.12 example 1
tags: [cr-example]
cards:
  - {name: Spitting Likeness, mana_cost: "{2}{U}", type_line: Sorcery, oracle_text: "Create a token that's a copy of target creature."}
players:
  Ana: {mana: {U: 3}, hand: [Spitting Likeness], battlefield: [{card: Voice of All, chosen: red}]}
script:
  - {cast: Spitting Likeness}
expect:
  - always: {card: Voice of All, count: 2}
  - outcomes: 5
---
title: A card enters with the abilities that it will have on the battlefield
source: CR 614.12 example 2
tags: [cr-example]
players:
  Ana: {mana: {B: 4}, hand: [Zombify], graveyard: [Scarwood Treefolk], battlefield: [Yixlid Jailer]}
script:
  - {cast: Zombify}
expect:
  - always: {card: Scarwood Treefolk, tapped: true}
  - outcomes: 1
---
title: A permanent's rule for all permanents misses its own entry
source: CR 614.12 example 3
tags: [cr-example]
players:
  Ana: {mana: {C: 3}, hand: [Orb of Dreams, Forest]}
script:
  - {cast: Orb of Dreams}
  - {play: Forest}
expect:
  - always: [{card: Orb of Dreams, tapped: false}, {card: Forest, tapped: true}]
  - outcomes: 1
---
title: Cards that are entering together cannot be chosen as one of them enters
source: CR 614.13a example 1
tags: [cr-example]
cards:
  - {name: Patchwork, mana_cost: "{B}", type_line: Creature — Zombie, power: "1", toughness: "1", oracle_text: "As this creature enters, exile any number of creature cards from your graveyard."}
  - {name: Mass Rising, mana_cost: "{B}", type_line: Sorcery, oracle_text: Return all creature cards from your graveyard to the battlefield.}
players:
  Ana: {mana: "{B}", hand: [Mass Rising], graveyard: [Patchwork, Runeclaw Bear]}
script:
  - {cast: Mass Rising}
expect:
  - always: {zone: battlefield, count: 2}
  - outcomes: 1
---
title: A creature is devoured by one effect only
source: CR 614.13b example 1
tags: [cr-example]
cards:
  - {name: Twice Hungry, mana_cost: "{R}", type_line: Creature — Lizard, power: "1", toughness: "1", oracle_text: "Devour 3\nDevour 5"}
players:
  Ana: {mana: "{R}", hand: [Twice Hungry], battlefield: [Runeclaw Bear]}
script:
  - {cast: Twice Hungry}
expect:
  - possible: {card: Twice Hungry, pt: 4/4}
  - possible: {card: Twice Hungry, pt: 6/6}
  - never: {card: Twice Hungry, pt: 9/9}
  - outcomes: 3
---
title: A prevention shield must be there first
source: CR 615.4 example 1
tags: [cr-example]
players:
  Ana: {mana: "{R}", hand: [Lightning Bolt]}
  Nik: {battlefield: [Samite Healer]}
script:
  - {cast: Lightning Bolt, targets: [Nik]}
  - {activate: Samite Healer, targets: [Nik], respond: true}
expect:
  - always: {player: Nik, life: 18}
  - outcomes: 1
---
title: A static prevention applies to each creature that is dealt damage
source: CR 615.10 example 1
tags: [cr-example]
players:
  Ana: {mana: {R: 2}, hand: [Pyroclasm], battlefield: [Hill Giant]}
  Nik: {battlefield: [2 Daunting Defender]}
script:
  - {cast: Pyroclasm}
expect:
  - always: [{card: Daunting Defender, damage: 0, count: 2}, {card: Hill Giant, damage: 2}]
  - outcomes: 1
---
title: A player picks which damage a shield stops
source: CR 615.7
players:
  Ana: {battlefield: [Grizzly Bears, Child of Night]}
  Nik: {battlefield: [Samite Healer]}
script:
  - {attack: [Grizzly Bears, Child of Night]}
  - {activate: Samite Healer, targets: [Nik]}
expect:
  - always: {player: Nik, life: 17}
  - possible: {player: Ana, life: 21}
  - outcomes: 2
---
title: A shield counter stops all the damage of one moment
source: CR 122.1c
players:
  Ana: {battlefield: [{card: Gray Ogre, counters: {shield: 2}}]}
  Nik: {battlefield: [Hill Giant, Craw Wurm]}
script:
  - {attack: [Gray Ogre]}
  - {block: [{card: Hill Giant, attacker: Gray Ogre}, {card: Craw Wurm, attacker: Gray Ogre}]}
expect:
  - always: {card: Gray Ogre, damage: 0, counters: {shield: 1}}
---
title: The controller picks between two replacements of one death
source: CR 616.1f example 1
tags: [cr-example]
cards:
  - {name: Homing Beast, mana_cost: "{U}", type_line: Creature — Beast, power: "1", toughness: "1", oracle_text: "If this creature would die, shuffle it into its owner's library instead."}
players:
  Ana: {mana: {B: 3}, hand: [Murder], battlefield: [Rest in Peace, Homing Beast], library: []}
script:
  - {cast: Murder}
expect:
  - possible: {card: Homing Beast, zone: exile}
  - possible: {card: Homing Beast, zone: library}
  - outcomes: 2
---
title: Tokens are doubled first, and then each makes its choice
source: CR 616.1g example 1
tags: [cr-example]
cards:
  - {name: Spitting Likeness, mana_cost: "{2}{U}", type_line: Sorcery, oracle_text: "Create a token that's a copy of target creature."}
players:
  Ana: {mana: {U: 3}, hand: [Spitting Likeness], battlefield: [Parallel Lives, {card: Voice of All, chosen: red}]}
script:
  - {cast: Spitting Likeness}
  - {choose: blue}
  - {choose: green}
expect:
  - always: {card: Voice of All, count: 3}
  - outcomes: 1
---
title: One replacement makes another apply
source: CR 616.2 example 1
tags: [cr-example]
cards:
  - {name: Thirst, mana_cost: "{B}", type_line: Enchantment, oracle_text: "If you would gain life, draw that many cards instead."}
  - {name: Recall Rite, mana_cost: "{B}", type_line: Enchantment, oracle_text: "If you would draw a card, return a card from your graveyard to your hand instead."}
players:
  Ana: {hand: [Ornithopter], battlefield: [Recall Rite, Thirst, Soul Warden], graveyard: [Shock]}
script:
  - {cast: Ornithopter}
expect:
  - always: [{player: Ana, life: 20}, {card: Shock, zone: hand}, {zone: hand, count: 1}]
  - outcomes: 1
---
title: Two draw doublers make four cards
players:
  Ana: {mana: "{U}", hand: [Reach Through Mists], battlefield: [2 Thought Reflection]}
script:
  - {cast: Reach Through Mists}
expect:
  - always: {zone: hand, count: 4}
  - outcomes: 1
---
title: The counters that a permanent enters with can be increased in either order
players:
  Ana: {mana: {C: 6}, hand: [Triskelion], battlefield: [Hardened Scales, Corpsejack Menace]}
script:
  - {cast: Triskelion}
expect:
  - possible: {card: Triskelion, counters: {+1/+1: 7}}
  - possible: {card: Triskelion, counters: {+1/+1: 8}}
  - outcomes: 2
---
title: A copy enters as its original would
source: CR 707.5 example 1
tags: [cr-example]
players:
  Ana: {mana: {U: 4}, hand: [Clone], battlefield: [Skyshroud Behemoth]}
script:
  - {cast: Clone}
  - {choose: true}
expect:
  - always: {card: Skyshroud Behemoth, tapped: true, counters: {fade: 2}, count: 1}
  - outcomes: 1
---
title: A copy has its original's enters trigger
source: CR 707.5 example 2
tags: [cr-example]
players:
  Ana: {mana: {U: 4}, hand: [Clone], battlefield: [Wall of Omens]}
script:
  - {cast: Clone}
expect:
  - possible: [{card: Wall of Omens, count: 2}, {zone: hand, count: 1}]
  - possible: [{card: Clone, zone: graveyard}, {zone: hand, count: 0}]
  - outcomes: 2
---
title: A copy makes a choice of its own
source: CR 707.6 example 1
tags: [cr-example]
players:
  Ana: {mana: {U: 4}, hand: [Clone], battlefield: [{card: Adaptive Automaton, chosen: Elf}, Grizzly Bears]}
script:
  - {cast: Clone}
  - {choose: Adaptive Automaton}
  - {choose: Bear}
expect:
  - always: {card: Grizzly Bears, pt: 3/3}
  - outcomes: 1
---
title: Two lots of counters on an entering permanent are one event
source: CR 122.6
players:
  Ana: {mana: {C: 2}, hand: [Hangarback Walker], battlefield: [Hardened Scales, {card: Metallic Mimic, chosen: Construct}]}
script:
  - {cast: Hangarback Walker, x: 1}
expect:
  - always: {card: Hangarback Walker, counters: {+1/+1: 3}}
  - outcomes: 1
---
title: A planeswalker's printed loyalty is doubled, and that of its costs is not
source: CR 614.16
players:
  Ana: {mana: {U: 3}, hand: [Jace Beleren], battlefield: [Doubling Season]}
script:
  - {cast: Jace Beleren}
  - {activate: Jace Beleren, ability: 1}
expect:
  - always: {card: Jace Beleren, counters: {loyalty: 8}}
  - outcomes: 1
---
title: Cards drawn in place of a draw count as drawn this way
players:
  Ana: {mana: {U: 2, B: 2}, hand: [Ancient Excavation, Forest], battlefield: [Thought Reflection], library: [5 Forest]}
script:
  - {cast: Ancient Excavation}
expect:
  - always: {card: Forest, zone: graveyard, count: 2}
  - outcomes: 1
---
title: The next time a source deals damage covers all it deals at once
source: CR 615.8
players:
  Ana: {battlefield: [Colossal Dreadmaw]}
  Nik: {battlefield: [Grizzly Bears, Plains], hand: [Awe Strike]}
script:
  - {attack: [Colossal Dreadmaw]}
  - {block: [{card: Grizzly Bears, attacker: Colossal Dreadmaw}]}
  - {cast: Awe Strike}
expect:
  - possible: [{player: Nik, life: 26}, {card: Grizzly Bears, damage: 0}]
---
title: A shield against a chosen spell stops it
source: CR 609.7a
players:
  Ana: {mana: "{R}{R}", hand: [Lightning Bolt, Shock]}
  Nik: {mana: "{W}", battlefield: ["Circle of Protection: Red"]}
script:
  - {cast: Lightning Bolt, targets: [Nik]}
  - {activate: "Circle of Protection: Red", respond: true}
  - {cast: Shock, targets: [Nik]}
expect:
  - always: {player: Nik, life: 18}
  - outcomes: 1
---
title: A creature that is not cast is exiled in place of entering
players:
  Ana: {mana: {B: 4}, hand: [Zombify], graveyard: [Wall of Omens], battlefield: [Containment Priest]}
script:
  - {cast: Zombify}
expect:
  - always: [{card: Wall of Omens, zone: exile}, {zone: hand, count: 0}]
  - outcomes: 1
---
title: Damage is prevented before its results are replaced
source: CR 120.4d example 1
tags: [cr-example]
cards:
  - {name: Leeching Scarecrow, mana_cost: "{3}", type_line: Creature — Scarecrow, power: "3", toughness: "3", oracle_text: "Wither, lifelink"}
  - {name: Brace, mana_cost: "{W}", type_line: Instant, oracle_text: Prevent the next 2 damage that would be dealt to target creature this turn.}
players:
  Ana: {battlefield: [Boon Reflection, Leeching Scarecrow]}
  Nik: {battlefield: [Grizzly Bears, Plains], hand: [Brace]}
script:
  - {attack: [Leeching Scarecrow]}
  - {block: [{card: Grizzly Bears, attacker: Leeching Scarecrow}]}
  - {cast: Brace, targets: [Grizzly Bears]}
expect:
  - always: [{player: Ana, life: 22}, {card: Grizzly Bears, counters: {-1/-1: 1}}, {card: Leeching Scarecrow, damage: 2}]
  - outcomes: 1
---
title: A redirecting shield moves only as much as it holds
players:
  Ana: {mana: "{R}", hand: [Lightning Bolt], battlefield: [Nomads en-Kor, Craw Wurm]}
script:
  - {activate: Nomads en-Kor, targets: [Craw Wurm]}
  - {activate: Nomads en-Kor, targets: [Craw Wurm]}
  - {cast: Lightning Bolt, targets: [Nomads en-Kor]}
expect:
  - always: [{card: Craw Wurm, damage: 2}, {card: Nomads en-Kor, zone: graveyard}]
  - outcomes: 1
---
title: Added tokens are doubled too, whichever effect goes first
players:
  Ana: {mana: {W: 2}, hand: [Raise the Alarm], battlefield: ["Chatterfang, Squirrel General", Parallel Lives]}
script:
  - {cast: Raise the Alarm}
expect:
  - always: [{card: Soldier, count: 4}, {card: Squirrel Token, count: 4}]
  - outcomes: 1
---
title: A replacement for one kind of token leaves the others alone
players:
  Ana: {mana: {W: 2, R: 1}, hand: [Raise the Alarm, Strike It Rich], battlefield: [Xorn]}
script:
  - {cast: Strike It Rich}
  - {cast: Raise the Alarm}
expect:
  - always: [{card: Soldier, count: 2}, {card: Treasure, count: 2}]
  - outcomes: 1
---
title: Only the first draw of the draw step is spared
players:
  Ana: {battlefield: [Alhammarret's Archive, Howling Mine]}
turn: {number: 3, before: draw}
expect:
  - always: {zone: hand, player: Ana, count: 3}
  - outcomes: 1
---
title: Copying comes before entering tapped, and takes that ability away
source: CR 616.1f example 2
tags: [cr-example]
players:
  Ana: {mana: {C: 4}, hand: [Rusted Sentinel], battlefield: [Essence of the Wild]}
script:
  - {cast: Rusted Sentinel}
expect:
  - always: {card: Essence of the Wild, tapped: false, count: 2}
  - outcomes: 1
---
title: Damage dealt by a rider can be doubled again
players:
  Ana: {mana: "{R}", hand: [Shock], battlefield: [Furnace of Rath]}
  Nik: {mana: "{R}{W}", hand: [Deflecting Palm]}
script:
  - {cast: Shock, targets: [Nik]}
  - {cast: Deflecting Palm, respond: true}
  - {choose: Shock, by: Nik}
expect:
  - possible: {player: Ana, life: 12}
  - possible: {player: Ana, life: 16}
  - outcomes: 2
---
title: A cost counts as paid though its creature enters under an opponent
source: CR 118.12 example 2
tags: [cr-example]
cards:
  - {name: Skin Changer, mana_cost: "{U}", type_line: Creature — Shapeshifter, power: "1", toughness: "1", oracle_text: "When this creature enters, you may put a creature card from your hand onto the battlefield. If you do, return this creature to its owner's hand."}
facts:
  - installed(o(90), replacement(anywhere, event(enters, subtype(creature, "Bear"), opponents(you), any), under(you)))
  - lasting(o(90), forever)
  - bound(o(90), you, p(2))
players:
  Ana: {mana: "{U}", hand: [Skin Changer, Grizzly Bears]}
  Nik: {}
script:
  - {cast: Skin Changer}
  - {choose: true, by: Ana}
expect:
  - always: [{card: Grizzly Bears, player: Nik}, {card: Skin Changer, zone: hand}]
  - outcomes: 1
---
title: A draw that is skipped still pays a cost
source: CR 118.11 example 1
tags: [cr-example]
facts:
  - installed(o(90), replacement(anywhere, event(drawn, any, you, any), optional(instead(nothing))))
  - lasting(o(90), forever)
  - bound(o(90), you, p(1))
players:
  Ana: {battlefield: [Psychic Vortex]}
turn: {before: upkeep}
expect:
  - possible: [{card: Psychic Vortex}, {zone: hand, count: 0}]
  - outcomes: 3
---
title: A permanent spell that can't enter goes to the graveyard
source: CR 608.3e example 1
tags: [cr-example]
facts:
  - installed(o(90), replacement(anywhere, event(enters, type(land), any, any), instead(nothing)))
  - lasting(o(90), forever)
  - bound(o(90), you, p(1))
players:
  Ana: {mana: {U: 4}, hand: [Clone], battlefield: [Dryad Arbor]}
script:
  - {cast: Clone}
  - {choose: true}
expect:
  - always: {card: Clone, zone: graveyard}
---
title: A stun counter goes in place of untapping
source: CR 122.1d
players:
  Ana: {battlefield: [{card: Grizzly Bears, tapped: true, counters: {stun: 2}}]}
turn: {before: untap}
until: upkeep
expect:
  - always: {card: Grizzly Bears, tapped: true, counters: {stun: 1}}
---
title: A finality counter turns a sacrifice into exile
source: CR 122.1h
players:
  Ana: {battlefield: [Blood Artist, {card: Mogg Fanatic, counters: {finality: 1}}]}
script:
  - {activate: Mogg Fanatic, targets: [Opponent]}
expect:
  - always: [{card: Mogg Fanatic, zone: exile}, {triggered: Blood Artist, count: 0}]
---
title: A creature that dies with others sees a replacement that dies with it
players:
  Ana: {mana: {W: 4}, hand: [Wrath of God], battlefield: ["Kalitas, Traitor of Ghet"]}
  Nik: {battlefield: [2 Grizzly Bears]}
script:
  - {cast: Wrath of God}
expect:
  - always: [{card: Grizzly Bears, zone: exile, count: 2}, {card: Zombie, player: Ana, count: 2}]
  - outcomes: 1
---
title: Unpreventable damage leaves a shield whole
source: CR 615.12
players:
  Ana: {mana: {R: 2}, hand: [Skullcrack], battlefield: [Samite Healer]}
script:
  - {activate: Samite Healer, targets: [Opponent]}
  - {cast: Skullcrack, targets: [Opponent]}
expect:
  - always: {player: Opponent, life: 17}
---
title: A shield may take some of each of two lots
source: CR 615.7
cards:
  - {name: Thin Ward, mana_cost: '{W}', type_line: Instant, oracle_text: Prevent the next 2 damage that would be dealt to any target this turn.}
players:
  Ana: {battlefield: [Cystbearer, Grizzly Bears]}
  Nik: {battlefield: [Plains], hand: [Thin Ward]}
script: [{attack: [Cystbearer, Grizzly Bears]}, {cast: Thin Ward, targets: [Nik]}]
expect: [{possible: {player: Nik, life: 19, counters: {poison: 1}}}, {outcomes: 3}]
