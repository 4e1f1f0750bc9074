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
