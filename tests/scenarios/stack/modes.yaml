id: stack/modes/wrong-modes
title: A spell takes as many modes as it says, from among those it has
source: CR 700.2a
players: {Ana: {hand: [Healing Salve], mana: "{W}"}}
expect:
  - legal: {cast: Healing Salve, modes: [1]}
  - {illegal: {cast: Healing Salve, modes: [1, 2]}, because: ["700.2"]}
  - {illegal: {cast: Healing Salve, modes: [3]}, because: ["700.2"]}
  - outcomes: 1
---
id: stack/modes/chosen-later
title: The controller of a modal trigger chooses its mode
source: CR 700.2b
players: {Ana: {hand: [Charming Prince], mana: {W: 2}}}
script: [{cast: Charming Prince}, {choose: 2}]
expect: [{always: {player: Ana, life: 23}}, {outcomes: 1}]
---
id: stack/modes/repeated-freely
title: Three choices among two usable modes come to four results
source: CR 700.2d
tags: ["outcomes says Ana chooses modes for Righteous Confluence: 1, 3"]
players: {Ana: {hand: [Righteous Confluence], mana: {W: 5}}}
script: [{cast: Righteous Confluence}]
expect: [{possible: [{card: Knight, count: 2}, {player: Ana, life: 25}]}, {outcomes: 4}]
---
id: stack/modes/repeated-as-named
title: Modes that may be repeated are each taken as often as they are named
source: CR 700.2d
players: {Ana: {hand: [Righteous Confluence], mana: {W: 5}}}
script: [{cast: Righteous Confluence, modes: [1, 3, 3]}]
expect: [{always: [{card: Knight, count: 1}, {player: Ana, life: 30}]}, {outcomes: 1}]
