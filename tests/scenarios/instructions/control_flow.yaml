id: instructions/control_flow/may-mill-too-many
title: A player may not choose to mill more cards than their library has
source: CR 701.17b
cards: [{name: Sift Soil, mana_cost: "{G}", type_line: Sorcery, oracle_text: You may mill three cards.}]
players: {Ana: {hand: [Sift Soil], mana: "{G}", library: [Forest, Island]}}
script: [{cast: Sift Soil}]
expect: [{always: {zone: library, player: Ana, count: 2}}, {outcomes: 1}]
---
id: instructions/control_flow/may-mill-then-go-on
title: After an optional mill, the rest of the spell does as much as it can
source: CR 609.3
cards: [{name: Sift Soil, mana_cost: "{G}", type_line: Sorcery, oracle_text: You may mill a card. Then discard a card.}]
players: {Ana: {hand: [Sift Soil], mana: "{G}", library: [Forest, Island]}}
script: [{cast: Sift Soil}]
expect: [{possible: {card: Forest, zone: graveyard}}, {outcomes: 2}]
---
id: instructions/control_flow/may-sacrifice-too-many
title: A player with one creature may not choose to sacrifice two
source: CR 608.2d
cards: [{name: Cull, mana_cost: "{B}", type_line: Sorcery, oracle_text: You may sacrifice two creatures.}]
players: {Ana: {battlefield: [Grizzly Bears], hand: [Cull], mana: "{B}"}}
script: [{cast: Cull}]
expect: [{always: {card: Grizzly Bears}}, {outcomes: 1}]
---
id: instructions/control_flow/may-forage-with-nothing
title: A player with two cards in their graveyard and no Food may not choose to forage
source: CR 608.2d, 701.61a
players: {Ana: {battlefield: [Corpseberry Cultivator], graveyard: [2 Forest]}}
until: begin_combat
expect: [{always: [{card: Corpseberry Cultivator, pt: 2/3}, {zone: graveyard, count: 2}]}, {outcomes: 1}]
---
id: instructions/control_flow/cannot-opt-to-draw
title: A player who can't draw can't pick drawing among options
source: CR 121.3
cards:
  - {name: Hard Bargain, mana_cost: "{B}", type_line: Sorcery, oracle_text: You lose 3 life or draw a card.}
  - {name: Blindfold, type_line: Artifact, oracle_text: Players can't draw cards.}
players: {Ana: {battlefield: [Blindfold], hand: [Hard Bargain], mana: "{B}"}}
script: [{cast: Hard Bargain}]
expect: [{always: {player: Ana, life: 17}}, {outcomes: 1}]
---
id: instructions/control_flow/options-judged-afresh
title: An option that was possible for one creature may be impossible for the next
source: CR 608.2d, 701.63a
cards: [{name: Hold On, mana_cost: "{W}", type_line: Sorcery, oracle_text: Target creature endures 1. Another target creature endures 2.}]
players: {Ana: {battlefield: [Grizzly Bears, Tatterkite], hand: [Hold On], mana: "{W}"}}
script: [{cast: Hold On, targets: [Grizzly Bears, Tatterkite]}]
expect: [{always: {card: Spirit, pt: 2/2}}, {outcomes: 2}]
---
id: instructions/control_flow/nothing-left-to-mention
title: An instruction whose target has gone does not act on the target of the one before
source: CR 608.2b, 701.66a
cards: [{name: Raise Twice, mana_cost: "{G}", type_line: Sorcery, oracle_text: Earthbend 2. Earthbend 1.}]
players: {Ana: {battlefield: [Plains, Swamp], hand: [Raise Twice, Boomerang], mana: "{G}{U}{U}"}}
script: [{cast: Raise Twice, targets: [Plains, Swamp]}, {cast: Boomerang, targets: [Swamp], respond: true}]
expect: [{always: {card: Plains, pt: 2/2}}, {outcomes: 1}]
