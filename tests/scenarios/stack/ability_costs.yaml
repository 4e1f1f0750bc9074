title: "Equipping one creature is cheaper, and not another"
source: CR 602.2b
players: {Ana: {battlefield: [Fervent Champion, Memnite, Bonesplitter]}}
expect:
  - legal: {activate: Bonesplitter, targets: [Fervent Champion]}
  - illegal: {activate: Bonesplitter, targets: [Memnite]}
---
title: Cycling for nothing
source: CR 702.29f
players: {Ana: {battlefield: [Fluctuator], hand: [Drifting Meadow], library: [Island]}}
script: [{activate: Drifting Meadow, ability: cycling}]
expect: [{always: {card: Island, zone: hand}}, {outcomes: 1}]
---
title: A tax on abilities spares those for mana
source: CR 602.2b
players: {Ana: {battlefield: [Suppression Field, Prodigal Sorcerer, Forest]}}
expect: [{legal: {activate: Forest}}, {illegal: {activate: Prodigal Sorcerer}}]
---
title: Cycling at another price still discards the card
source: CR 118.9
players: {Ana: {battlefield: [New Perspectives], hand: [Drifting Meadow, 6 Forest], library: [Island]}}
script: [{activate: Drifting Meadow, ability: cycling}]
expect: [{always: {card: Drifting Meadow, zone: graveyard}}, {outcomes: 1}]
---
title: Plotting costs less
source: CR 116.2k
cards: [{name: Hideout, type_line: Enchantment, oracle_text: "Plotting cards from your hand costs {2} less."}]
players: {Ana: {battlefield: [Hideout], mana: {U: 2}, hand: [Djinn of Fool's Fall]}}
expect: [{legal: {special: Djinn of Fool's Fall, kind: plot}}]
---
title: An exhaust ability is told from another that may be activated only once
source: CR 702.177a
players: {Ana: {mana: {G: 11}, battlefield: [Adrenaline Jockey, Greenbelt Guardian, Haunted Screen]}}
script: [{activate: Greenbelt Guardian, ability: 2}, {activate: Haunted Screen, ability: 3}]
expect: [{always: {card: Adrenaline Jockey, counters: {+1/+1: 1}}}]
---
title: An exhaust ability that is a mana ability counts when it is activated during a payment
source: CR 702.177a
players: {Ana: {mana: {G: 1}, battlefield: [Adrenaline Jockey, "Loot, the Pathfinder"], hand: [Gray Ogre]}}
script: [{cast: Gray Ogre}]
expect: [{always: [{card: Gray Ogre}, {card: Adrenaline Jockey, counters: {+1/+1: 1}}]}]
---
title: The exhaust abilities of other permanents cost less
source: CR 602.2b
players: {Ana: {mana: {G: 3, R: 1}, battlefield: [Boom Scholar, Hog-Monkey]}}
expect: [{legal: {activate: Hog-Monkey}}, {illegal: {activate: Boom Scholar}}]
---
title: An effect on boast abilities applies to them
source: CR 702.142b
players: {Ana: {battlefield: [Dragonkin Berserker, Shivan Dragon, Frenzied Raider, 4 Mountain]}}
script: [{attack: [Dragonkin Berserker]}, {activate: Dragonkin Berserker}]
expect: [{always: [{card: Dragon Token}, {card: Frenzied Raider, counters: {+1/+1: 1}}]}]
---
title: A power-up ability may cost less
source: CR 702.193a
players: {Ana: {mana: {U: 3}, battlefield: ["Hulk, Gamma Goliath", Aerial Doombot, Shivan Dragon]}}
script: [{activate: Aerial Doombot}]
expect: [{always: {card: Aerial Doombot, counters: {+1/+1: 3}}}]
