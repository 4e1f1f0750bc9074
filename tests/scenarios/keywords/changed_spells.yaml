# Cases for asp/keywords/changed_spells.lp. Model-labelled.
id: keywords/changed_spells/prototype-by-permission
title: Leave to cast artifact spells covers a prototyped one, and leave to cast colourless spells does not
source: CR 718.3a
cards:
  - {name: Grey Door, type_line: Enchantment, oracle_text: You may cast colorless spells from your graveyard.}
  - {name: Iron Door, type_line: Enchantment, oracle_text: You may cast artifact spells from the top of your library.}
players: {Ana: {battlefield: [Grey Door, Iron Door], library: [{card: Goring Warplow, id: top}], graveyard: [{card: Goring Warplow, id: buried}], mana: {B: 6}}}
script: [{expect: [{legal: {cast: buried, with: []}}, {illegal: {cast: buried, with: [prototype]}}]}, {cast: top, with: [prototype]}]
expect: [{always: {card: top, pt: 1/1}}, {outcomes: 1}]
---
id: keywords/changed_spells/prototype-loses-its-price
title: A price for colourless spells is not one for a prototyped spell that has a colour
source: CR 718.3a
cards:
  - {name: Grey Charter, type_line: Enchantment, oracle_text: "You may cast colorless spells without paying their mana costs."}
players: {Ana: {battlefield: [Grey Charter], hand: [Blitz Automaton]}}
script: [{cast: Blitz Automaton}]
expect: [{always: {card: Blitz Automaton, pt: 6/4}}, {outcomes: 1}]
---
id: keywords/changed_spells/prototype-keeps-its-price
title: A price for artifact spells is one for a prototyped spell too
source: CR 718.3a
cards:
  - {name: Iron Charter, type_line: Enchantment, oracle_text: "You may cast artifact spells without paying their mana costs."}
players: {Ana: {battlefield: [Iron Charter], hand: [Blitz Automaton]}}
script: [{cast: Blitz Automaton}]
expect: [{possible: {card: Blitz Automaton, pt: 3/2}}, {outcomes: 2}]
