id: stack/retargeting/new-target-is-targeted
title: A new target becomes a target, and one that is kept does not become one again
source: CR 115.7d
tags: ["outcomes says Jump targets Vain Bear (CR 115.7)"]
cards: [{name: Vain Bear, type_line: Creature — Bear, power: "2", toughness: "2", oracle_text: "Whenever this creature becomes the target of a spell, you gain 10 life."}]
players: {Ana: {battlefield: [{card: Vain Bear, id: hers}], hand: [Jump], mana: "{U}"}, Nik: {battlefield: [{card: Vain Bear, id: his}], hand: [Redirect], mana: "{U}{U}"}}
script: [{cast: Jump, targets: [hers]}, {cast: Redirect, respond: true}]
expect: [{always: {player: Ana, life: 30}}, {possible: [{player: Nik, life: 30}, {card: his, has: [flying]}]}, {possible: {player: Nik, life: 20}}, {outcomes: 2}]
---
id: stack/retargeting/there-and-back
title: A spell turned away and back again targets its first target anew
source: CR 115.7a
cards: [{name: Vain Bear, type_line: Creature — Bear, power: "2", toughness: "2", oracle_text: "Whenever this creature becomes the target of a spell, you gain 10 life."}]
players: {Ana: {battlefield: [Vain Bear, Grizzly Bears], hand: [Jump, 2 Swerve], mana: {U: 3, R: 2}}}
script: [{cast: Jump, targets: [Vain Bear]}, {cast: Swerve, targets: [Jump], respond: true}, {cast: Swerve, targets: [Jump], respond: true}]
expect: [{always: [{player: Ana, life: 40}, {card: Vain Bear, has: [flying]}]}, {outcomes: 1}]
---
id: stack/retargeting/shares-change-places
title: The targets of a division may change places, and neither becomes a target anew
source: CR 115.7e
cards: [{name: Vain Wall, type_line: Creature — Wall, power: "0", toughness: "5", oracle_text: "Whenever this creature becomes the target of a spell, you gain 10 life."}]
players: {Ana: {battlefield: [Vain Wall], hand: [Arc Lightning], mana: {R: 3}}, Nik: {hand: [Redirect], mana: "{U}{U}"}}
script: [{cast: Arc Lightning, targets: [Nik, Vain Wall], divide: [2, 1]}, {cast: Redirect, respond: true}]
expect: [{possible: [{card: Vain Wall, damage: 2}, {player: Nik, life: 19}, {player: Ana, life: 30}]}, {never: {player: Nik, life: 17}}, {outcomes: 6}]
---
id: stack/retargeting/copy-shares-change-places
title: A copy may give the larger share of a division to the other target
source: CR 707.10c
players: {Ana: {hand: [Arc Lightning, Twincast], mana: {R: 3, U: 2}}, Nik: {}}
script: [{cast: Arc Lightning, targets: [Nik, Ana], divide: [2, 1]}, {cast: Twincast, respond: true}]
expect: [{possible: [{player: Nik, life: 17}, {player: Ana, life: 17}]}, {possible: [{player: Nik, life: 16}, {player: Ana, life: 18}]}, {outcomes: 2}]
---
id: stack/retargeting/unchanged-target-stays-legal
title: A new target may not make one that is kept illegal
source: CR 115.7d
players: {Ana: {hand: [Dwell on the Past], graveyard: [Forest], mana: "{G}"}, Nik: {hand: [Redirect], mana: "{U}{U}", library: [Island]}}
script: [{cast: Dwell on the Past, targets: [Ana, Forest]}, {cast: Redirect, respond: true}]
expect: [{always: {card: Forest, zone: library}}, {outcomes: 1}]
---
id: stack/retargeting/one-target-of-a-division
title: Changing one target to a given creature moves that target's share to it
source: CR 115.7b
tags: ["outcomes says Nik chooses targets for Arc Lightning: Ana"]
cards: [{name: Watcher, type_line: Enchantment, oracle_text: "Whenever a creature you control becomes the target of a spell, you gain 10 life."}]
players: {Ana: {hand: [Arc Lightning], mana: {R: 3}}, Nik: {battlefield: [Spellskite, Watcher]}}
script: [{cast: Arc Lightning, targets: [Nik, Ana], divide: [2, 1]}, {activate: Spellskite, respond: true}]
expect:
  - possible: [{card: Spellskite, damage: 2}, {player: Nik, life: 28}, {player: Ana, life: 19}]
  - possible: [{card: Spellskite, damage: 1}, {player: Nik, life: 26}, {player: Ana, life: 20}]
  - outcomes: 2
---
id: stack/retargeting/not-both-targets
title: A creature that is the second target cannot become the first too when they must differ
source: CR 115.7b
players: {Ana: {hand: [Arc Trail], mana: {R: 2}}, Nik: {battlefield: [Spellskite]}}
script: [{cast: Arc Trail, targets: [Nik, Spellskite]}, {activate: Spellskite, respond: true}]
expect: [{always: [{card: Spellskite, damage: 1}, {player: Nik, life: 16}]}, {outcomes: 1}]
---
id: stack/retargeting/only-to-a-legal-target
title: A target is not changed to a creature with shroud
source: CR 115.7b
players: {Ana: {hand: [Shock], mana: "{R}"}, Nik: {battlefield: [Spellskite, {card: Lightning Greaves, attached_to: Spellskite}]}}
script: [{cast: Shock, targets: [Nik]}, {activate: Spellskite, respond: true}]
expect: [{always: {player: Nik, life: 16}}, {outcomes: 1}]
---
id: stack/retargeting/already-a-target
title: A creature that takes a second place among a spell's targets does not become its target again
source: CR 115.7b
cards:
  - {name: Watcher, type_line: Enchantment, oracle_text: "Whenever a creature you control becomes the target of a spell, you gain 10 life."}
  - {name: Two Gifts, mana_cost: "{0}", type_line: Instant, oracle_text: "Target creature gets +1/+1 until end of turn.\nTarget creature gets +2/+2 until end of turn."}
players: {Ana: {battlefield: [Grizzly Bears], hand: [Two Gifts]}, Nik: {battlefield: [Spellskite, Watcher]}}
script: [{cast: Two Gifts, targets: [Grizzly Bears, Spellskite]}, {activate: Spellskite, targets: [Two Gifts], respond: true}]
expect: [{always: [{card: Spellskite, pt: 3/7}, {player: Nik, life: 28}]}, {outcomes: 1}]
---
id: stack/retargeting/all-targets-or-none
title: Changing the target of a spell that has two
source: CR 115.7a
tags: ["check says unsupported: the rules do not cover this case: changing several targets"]
facts: ["lasting(o(9), end_of_turn)", "stamp(o(9), o(9))", "alters(o(9), o(1), gain(activated(battlefield, tap_symbol, targeting(1, 1, 1, spell, change_target(you, target(1))))))"]
players: {Ana: {battlefield: [{card: Grizzly Bears, object: 1}], hand: [Arc Trail], mana: {R: 2}}, Nik: {}}
script: [{cast: Arc Trail, targets: [Nik, Ana]}, {activate: Grizzly Bears, respond: true}]
expect: [{never: {player: Nik, life: 18}}]
---
id: stack/retargeting/targets-that-go-together
title: New targets must still be in a single graveyard
source: CR 115.7e
tags: ["check says unsupported: the rules do not cover this case: changing linked targets"]
players: {Ana: {hand: [Decompose, Redirect], graveyard: [Forest, Island], mana: {B: 2, U: 2}}, Nik: {graveyard: [Swamp]}}
script: [{cast: Decompose, targets: [Forest, Island]}, {cast: Redirect, respond: true}]
expect: [{never: {card: Swamp, zone: exile}}]
---
id: interactions/deflecting-swat-may-turn-a-counterspell-on
title: A counterspell may be turned on the spell that changes its target
source: CR 115.7
players:
  Ana: {battlefield: [3 Mountain, Mountain], hand: [Shock, Deflecting Swat]}
  Nik: {battlefield: [2 Island], hand: [Counterspell]}
script:
  - {cast: Shock, targets: [Nik]}
  - {cast: Counterspell, respond: true}
  - {cast: Deflecting Swat, targets: [Counterspell], respond: true}
expect: [{possible: {player: Nik, life: 18}}, {outcomes: 2}]
---
id: rare/change-the-target
title: A target that is changed must become another legal one
source: CR 115.7a
players: {Ana: {hand: [Shock], mana: "{R}"}, Nik: {hand: [Swerve], mana: "{U}{R}"}}
script: [{cast: Shock, targets: [Nik]}, {cast: Swerve, respond: true}]
expect: [{always: [{player: Ana, life: 18}, {player: Nik, life: 20}]}, {outcomes: 1}]
---
id: rare/one-target-changed
title: A spell's first target cannot be changed to its "other" target
source: CR 115.7b
players: {Ana: {hand: [Arc Trail], mana: {R: 2}}, Nik: {battlefield: [Spellskite], mana: "{U}"}}
script: [{cast: Arc Trail, targets: [Nik, Spellskite]}, {activate: Spellskite, respond: true}]
expect: [{always: {card: Spellskite, damage: 1}}, {possible: {player: Nik, life: 18}}]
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
title: A spell that changes hands is aimed for its new controller
source: Aethersnatch
turn: {player: Nik}
players:
  Ana: {mana: {U: 6}, hand: [Aethersnatch, Forest]}
  Nik: {mana: {B: 1}, hand: [Duress, Shock]}
script: [{cast: Duress, by: Nik, targets: [Ana]}, {cast: Aethersnatch, respond: true}]
expect:
  - always: {card: Forest, zone: hand}
  - possible: {card: Shock, zone: graveyard}
  - outcomes: 2
