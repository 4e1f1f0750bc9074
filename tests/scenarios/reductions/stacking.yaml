id: questions/commuting/gain-is-watched
title: The order of two life gains matters to an ability that sees only the first
source: CR 603.3b
cards:
  - {name: Small Boon, type_line: Enchantment, oracle_text: "Whenever a land enters, you gain 1 life."}
  - {name: Large Boon, type_line: Enchantment, oracle_text: "Whenever a land enters, you gain 3 life."}
facts: ["lasting(o(9), once(end_of_turn))", "bound(o(9), you, p(1))", "bound(o(9), self, o(1))", "installed(o(9), triggered(anywhere, event(life_gained, any, you, any), lose_life(opponents(you), number(amount))))"]
players: {Ana: {battlefield: [{card: Small Boon, object: 1}, Large Boon], hand: [Forest]}}
script: [{play: Forest}]
expect: [{possible: {player: Opponent, life: 19}}, {possible: {player: Opponent, life: 17}}, {outcomes: 2}]
---
id: questions/commuting/gain-is-replaced
title: The order of two life gains matters to an effect that replaces only the first
source: CR 603.3b
cards:
  - {name: Small Boon, type_line: Enchantment, oracle_text: "Whenever a land enters, you gain 1 life."}
  - {name: Large Boon, type_line: Enchantment, oracle_text: "Whenever a land enters, you gain 3 life."}
facts: ["lasting(o(9), once(end_of_turn))", "bound(o(9), you, p(1))", "bound(o(9), self, o(1))", "installed(o(9), replacement(anywhere, event(life_gained, any, you, any), instead(nothing)))"]
players: {Ana: {battlefield: [{card: Small Boon, object: 1}, Large Boon], hand: [Forest]}}
script: [{play: Forest}]
expect: [{possible: {player: Ana, life: 21}}, {possible: {player: Ana, life: 23}}, {outcomes: 2}]
---
id: questions/commuting/total-is-watched
title: The order of two life gains matters to an ability that looks at the total between them
source: CR 603.3b
cards:
  - {name: Small Boon, type_line: Enchantment, oracle_text: "Whenever a land enters, you gain 1 life."}
  - {name: Large Boon, type_line: Enchantment, oracle_text: "Whenever a land enters, you gain 3 life."}
  - {name: Thin Seal, type_line: Enchantment, oracle_text: "When you have 23 or more life, sacrifice this enchantment. Your life total becomes 10."}
players: {Ana: {battlefield: [Small Boon, Large Boon, Thin Seal], hand: [Forest]}}
script: [{play: Forest}]
expect: [{possible: {player: Ana, life: 10}}, {possible: {player: Ana, life: 11}}, {outcomes: 2}]
