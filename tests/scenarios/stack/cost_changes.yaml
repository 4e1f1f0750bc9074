id: families/mana-ability-surcharge
title: A land's mana ability costs the additional life, within a payment too
source: CR 118.8
players: {Ana: {battlefield: [{card: Thran Portal, chosen: Mountain}], hand: [Shock]}}
script: [{cast: Shock, targets: [Opponent]}]
expect: [{always: [{player: Ana, life: 19}, {player: Opponent, life: 18}]}, {outcomes: 1}]
---
id: families/mana-surcharge-only
title: An additional cost on mana abilities leaves the others alone
source: CR 118.8
cards:
  - {name: Toll Stone, type_line: Artifact, oracle_text: "{T}: You gain 5 life.\nMana abilities of this artifact cost an additional 1 life to activate."}
players: {Ana: {battlefield: [Toll Stone]}}
script: [{activate: Toll Stone}]
expect: [{always: {player: Ana, life: 25}}, {outcomes: 1}]
---
id: interactions/affinity-is-locked-before-artifacts-are-sacrificed
title: Affinity is locked before artifacts are sacrificed for mana
source: CR 601.2f
players:
  Ana: {battlefield: [{token: Treasure, count: 2}], hand: [Frogmite]}
script: [{cast: Frogmite}]
expect: [{always: {card: Frogmite}}, {outcomes: 1}]
---
id: rare/dearer-ability
title: An effect raises the cost of a white enchantment's ability
source: CR 602.2b
players: {Ana: {battlefield: [Gloom, Mobilization], mana: {W: 6}}}
script: [{activate: Mobilization}]
expect: [{always: [{card: Soldier, count: 1}, {player: Ana, mana: ""}]}, {outcomes: 1}]
---
id: stack/increases-come-before-reductions-which-spare-coloured
title: Increases come before reductions, which spare coloured mana
source: CR 601.2f
players: {Ana: {battlefield: [Mountain, 2 Goblin Electromancer], hand: [Shock]}, Nik: {battlefield: [Sphere of Resistance]}}
script: [{cast: Shock, targets: [Nik]}]
expect: [{always: {card: Mountain, tapped: true}}, {outcomes: 1}]
---
title: "A reduction of coloured mana takes a hybrid symbol, and never generic mana"
source: CR 118.7
cards: [{name: Acolyte, mana_cost: "{1}{W/G}", type_line: Creature - Cleric, power: 1, toughness: 1}]
players: {Ana: {mana: {R: 2}, battlefield: [Edgewalker], hand: [Acolyte]}}
script: [{cast: Acolyte}]
expect: [{always: {player: Ana, mana: "{R}"}}, {outcomes: 1}]
---
title: An effect adds a coloured symbol
source: CR 601.2f
players: {Ana: {mana: {R: 1, G: 1}, battlefield: [Ruby Leech], hand: [Shock]}}
expect: [{illegal: {cast: Shock}}]
