id: stack/costs/more-symbols
title: An increase may be in coloured mana, once for each time that it applies
source: CR 601.2f
players: {Ana: {hand: [Kiora's Dismissal], mana: {U: 2, C: 1}}, Nik: {battlefield: [Rule of Law, Crusade, Bad Moon]}}
script:
  - {expect: [{illegal: {cast: Kiora's Dismissal, targets: [Rule of Law, Crusade, Bad Moon]}}]}
  - {cast: Kiora's Dismissal, targets: [Rule of Law, Crusade]}
expect: [{always: [{player: Ana, mana: "{C}"}, {card: Bad Moon}]}, {outcomes: 1}]
---
id: stack/costs/fewer-symbols
title: A reduction in coloured mana takes those symbols first, and then generic mana
source: CR 118.7c
cards: [{name: Grove Beast, mana_cost: "{2}{G}", type_line: Creature — Beast, power: "3", toughness: "3", oracle_text: "This spell costs {G} less to cast for each green creature you control."}]
players: {Ana: {battlefield: [2 Grizzly Bears], hand: [Grove Beast], mana: {C: 2}}}
script: [{cast: Grove Beast}]
expect: [{always: [{card: Grove Beast}, {player: Ana, mana: "{C}"}]}, {outcomes: 1}]
---
id: stack/costs/own-increase
title: A spell may make itself cost more
source: CR 601.2f
cards: [{name: Shy Spell, mana_cost: "{1}", type_line: Sorcery, oracle_text: "This spell costs {1} more to cast for each creature you control.\nYou gain 1 life."}]
players: {Ana: {battlefield: [2 Grizzly Bears], hand: [Shy Spell], mana: {C: 4}}}
script: [{cast: Shy Spell}]
expect: [{always: {player: Ana, mana: "{C}", life: 21}}, {outcomes: 1}]
---
id: stack/costs/cheaper-ability
title: An activated ability may make itself cost less
source: CR 602.2b
players: {Ana: {battlefield: ["Tamiyo's Logbook", 2 Ornithopter], mana: {U: 5}}}
script: [{activate: "Tamiyo's Logbook"}]
expect: [{always: {player: Ana, mana: "{U}"}}, {outcomes: 1}]
---
id: stack/costs/tapped-by-a-mana-ability
title: A creature that a mana ability has tapped can't pay {T}
source: CR 107.5
cards: [{name: Healer, type_line: Creature — Cleric, power: "1", toughness: "1", oracle_text: "{1}, {T}: You gain 1 life."}]
players: {Ana: {battlefield: [Healer, Springleaf Drum]}}
expect: [{illegal: {activate: Healer}, because: ["107.5"]}, {outcomes: 1}]
---
id: stack/costs/sacrificed-for-mana
title: A creature sacrificed for mana can't pay {T}
source: CR 118.3
cards: [{name: Healer, type_line: Creature — Cleric, power: "1", toughness: "1", oracle_text: "{1}, {T}: You gain 1 life."}]
players: {Ana: {battlefield: [Healer, Ashnod's Altar]}}
expect: [{illegal: {activate: Healer}, because: ["118.3"]}, {outcomes: 1}]
---
id: stack/costs/named-objects
title: An object pays a cost only if the cost can take it, and to be its target is not to pay
source: CR 118.3
players: {Ana: {battlefield: [Ornithopter], hand: [Bone Splinters], mana: {B: 1}}, Nik: {battlefield: [Hill Giant]}}
expect: [{illegal: {cast: Bone Splinters, targets: [Hill Giant], using: [Hill Giant]}, because: ["118.3"]}, {outcomes: 1}]
---
id: stack/costs/named-for-convoke
title: The creatures that convoke a spell are objects that its cost taps
source: CR 702.51a
players: {Ana: {battlefield: [Grizzly Bears], hand: [Gather Courage]}}
script: [{cast: Gather Courage, using: [Grizzly Bears]}]
expect: [{always: {card: Grizzly Bears, tapped: true, pt: 4/4}}, {outcomes: 1}]
---
id: stack/costs/after-the-cost
title: Once its cost is paid, a spell does as much as it can
source: CR 609.3
players: {Ana: {battlefield: [Ornithopter], hand: [Devastating Dreams, Opt], mana: {R: 2}}, Nik: {}}
script: [{cast: Devastating Dreams, x: 1}]
expect: [{always: [{card: Opt, zone: graveyard}, {card: Ornithopter, damage: 1}]}, {outcomes: 1}]
---
id: stack/costs/named-source-for-nothing
title: A mana ability may be activated for a cost that needs no mana
source: CR 601.2g
players: {Ana: {battlefield: [Forest], hand: [Ornithopter]}}
script: [{cast: Ornithopter, pay: [Forest]}]
expect: [{always: [{card: Forest, tapped: true}, {player: Ana, mana: "{G}"}]}, {outcomes: 1}]
---
id: stack/costs/mana-for-x-costs
title: Mana for costs with {X} pays for a spell that has one
source: CR 106.6
players: {Ana: {hand: [Endless One], restricted_mana: [{mana: "{C}{C}", source: Rosheen Meanderer}]}}
script: [{cast: Endless One, x: 2}]
expect: [{always: {card: Endless One, pt: 2/2}}, {outcomes: 1}]
---
id: stack/costs/by-the-caster
title: An increase may depend on what the spell's caster has done
source: CR 601.2f
players: {Ana: {hand: [Ornithopter, Memnite], mana: {C: 2}}, Nik: {battlefield: [Damping Sphere]}}
script: [{cast: Ornithopter}, {cast: Memnite}]
expect: [{always: {player: Ana, mana: "{C}"}}, {outcomes: 1}]
---
id: stack/costs/named-for-harmonize
title: The creature that harmonize taps is an object of the cost
source: CR 702.180a
cards: [{name: Old Song, mana_cost: "{G}", type_line: Sorcery, oracle_text: "You gain 1 life.\nHarmonize {3}"}]
players: {Ana: {battlefield: [Hill Giant, Grizzly Bears], graveyard: [Old Song], mana: {G: 1}}}
script: [{cast: Old Song, using: [Grizzly Bears]}]
expect: [{always: [{card: Grizzly Bears, tapped: true}, {card: Hill Giant, tapped: false}, {player: Ana, life: 21, mana: ""}]}, {outcomes: 1}]
---
id: families/equip-discount-by-target
title: An equip cost is reduced by what its target is
source: CR 601.2f
players: {Ana: {battlefield: [Belt of Giant Strength, Craw Wurm, Grizzly Bears], mana: {G: 4}}}
script: [{activate: Belt of Giant Strength}]
expect: [{always: {card: Craw Wurm, pt: 10/10}}, {outcomes: 1}]
