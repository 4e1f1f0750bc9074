# Cases for asp/keywords/levels.lp. Model-labelled.
id: keywords/levels/third-level
title: A Class goes up one level at a time
source: CR 716.2a
tags: [outcomes says Wizard Class becomes level 3]
players: {Ana: {battlefield: [Wizard Class], mana: {U: 13}}}
script: [{activate: Wizard Class, ability: 3}, {activate: Wizard Class, ability: 5}]
expect: [{illegal: {activate: Wizard Class}}, {outcomes: 1}]
---
id: keywords/class
title: A Class gains its levels in order
source: CR 716.2a
players:
  Ana:
    battlefield: [Wizard Class]
    mana: "{U}{U}{U}{U}{U}{U}{U}{U}"
script:
  - {expect: [{illegal: {activate: Wizard Class, ability: 5}}]}
  - {activate: Wizard Class}
expect:
  - always: {zone: hand, count: 2}
  - legal: {activate: Wizard Class, ability: 5}
  - outcomes: 1
