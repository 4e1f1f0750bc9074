id: stack/cost_order/fill-then-exile
title: A card discarded for one part of a cost can be exiled for a part printed before it
source: CR 601.2h
cards: [{name: Ash Altar, type_line: Artifact, oracle_text: "Exile a card from your graveyard, Discard a card: You gain 3 life."}]
players: {Ana: {battlefield: [Ash Altar], hand: [Forest]}}
script: [{activate: Ash Altar}]
expect: [{always: [{card: Forest, zone: exile}, {player: Ana, life: 23}]}, {outcomes: 1}]
---
id: stack/cost_order/tap-then-sacrifice
title: One creature can be tapped and then sacrificed, whatever the printed order
source: CR 601.2h
cards:
  - {name: Work Altar, type_line: Artifact, oracle_text: "Sacrifice a creature, Tap an untapped creature you control: You gain 3 life."}
  - {name: Work Beast, type_line: Creature — Beast, power: "2", toughness: "2", oracle_text: "Exile this creature, Tap an untapped creature you control: You gain 1 life."}
  - {name: Blight Altar, type_line: Artifact, oracle_text: "Exile all creatures you control, Blight 1: You gain 1 life."}
players: {Ana: {battlefield: [Work Altar, Work Beast, Blight Altar]}}
expect: [{legal: {activate: Work Altar}}, {legal: {activate: Work Beast}}, {legal: {activate: Blight Altar}}, {outcomes: 1}]
---
id: stack/cost_order/return-then-discard
title: A land returned for one part of a cost can be discarded for another, and a sacrificed card is evidence
source: CR 601.2h
cards:
  - {name: Tide Altar, type_line: Artifact, oracle_text: "Discard a card, Return a land you control to its owner's hand: You gain 3 life."}
  - {name: Proof Altar, type_line: Artifact, oracle_text: "Collect evidence 2, Sacrifice a creature: You gain 3 life."}
players: {Ana: {battlefield: [Tide Altar, Proof Altar, Island, Grizzly Bears]}}
script: [{activate: Tide Altar}, {activate: Proof Altar}]
expect: [{always: [{card: Grizzly Bears, zone: exile}, {player: Ana, life: 26}]}, {possible: {card: Island, zone: graveyard}}, {outcomes: 2}]
---
id: stack/cost_order/library-comes-last
title: A card milled for a cost is too late to be exiled for it
source: CR 601.2h
cards: [{name: Deep Altar, type_line: Artifact, oracle_text: "Mill a card, Exile a card from your graveyard: You gain 3 life."}]
players: {Ana: {battlefield: [Deep Altar], library: [Forest], graveyard: [Island]}}
script: [{activate: Deep Altar}]
expect: [{always: [{card: Island, zone: exile}, {card: Forest, zone: graveyard}]}, {outcomes: 1}]
---
id: stack/cost_order/delve-what-was-sacrificed
title: A creature sacrificed for a spell can be exiled to its delve
source: CR 601.2h
tags: ["check says unsupported: the rules do not cover this case: delve after another cost"]
cards: [{name: Grave Bargain, mana_cost: "{1}", type_line: Sorcery, oracle_text: "As an additional cost to cast this spell, sacrifice a creature.\nDelve\nYou gain 3 life."}]
players: {Ana: {battlefield: [Grizzly Bears], hand: [Grave Bargain]}}
expect: [{legal: {cast: Grave Bargain}}]
