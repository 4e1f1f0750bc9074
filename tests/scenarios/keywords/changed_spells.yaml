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
---
id: gaps/keywords/prototype-fits-permission
title: A prototyped spell may fit a permission that its card does not
source: CR 718.3a
tags: ["check says unsupported: a permission to cast may fit"]
cards: [{name: Black Door, type_line: Enchantment, oracle_text: You may cast black spells from your graveyard.}]
players: {Ana: {battlefield: [Black Door], graveyard: [Goring Warplow], mana: {B: 2}}}
script: [{cast: Goring Warplow, with: [prototype]}]
expect: [{always: {card: Goring Warplow, pt: 1/1}}, {outcomes: 1}]
---
id: gaps/keywords/bestow-fits-permission
title: A bestowed spell may fit a permission that its card does not
source: CR 702.103d
tags: ["check says unsupported: a permission to cast may fit"]
cards: [{name: Aura Door, type_line: Enchantment, oracle_text: You may cast Aura spells from your graveyard.}]
players: {Ana: {battlefield: [Aura Door, Memnite], graveyard: [Nyxborn Rollicker], mana: {R: 2}}}
script: [{cast: Nyxborn Rollicker, with: [bestow]}]
expect: [{always: {card: Memnite, pt: 2/2}}, {outcomes: 1}]
---
id: keywords/bestow-is-no-creature-spell
title: A ban on creature spells does not stop bestow
source: CR 702.103d example 1
tags: [cr-example]
cards:
  - name: Embargo
    mana_cost: "{0}"
    type_line: Enchantment
    oracle_text: "Creature spells can't be cast."
players:
  Ana:
    hand: [Nyxborn Rollicker]
    battlefield: [Grizzly Bears, Embargo]
    mana: "{R}{R}"
expect:
  - legal: {cast: Nyxborn Rollicker, with: [bestow]}
  - illegal: {cast: Nyxborn Rollicker, with: []}
  - outcomes: 1
---
id: keywords/bestow-from-library
title: Leave to cast creature spells does not cover bestow
source: CR 702.103d example 2
tags: [cr-example]
players:
  Ana:
    library: [Nyxborn Rollicker]
    battlefield: [Garruk's Horde]
    mana: "{R}{R}"
expect:
  - legal: {cast: Nyxborn Rollicker, with: []}
  - illegal: {cast: Nyxborn Rollicker, with: [bestow]}
  - outcomes: 1
