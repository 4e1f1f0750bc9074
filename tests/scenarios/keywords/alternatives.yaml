# Other ways to cast a card. Model-labelled.
id: keywords/alternatives/emerge-needs-a-creature
title: Emerge can't be used without a creature to sacrifice
source: CR 702.119a
players: {Ana: {hand: [Wretched Gryff], mana: {U: 6}}}
expect: [{illegal: {cast: Wretched Gryff, with: [emerge]}, because: ["702.119a"]}, {outcomes: 1}]
---
id: keywords/alternatives/warp
title: A warped creature is exiled at the end step, and can be cast from there only on a later turn
source: CR 702.185a
cards: [{name: Comet, mana_cost: "{1}", type_line: Creature — Alien, power: "1", toughness: "1", oracle_text: "Flash\nWarp {0}"}]
players: {Ana: {hand: [Comet], battlefield: [Forest]}}
turn: {step: main2}
script:
  - {cast: Comet, with: [warp]}
  - {at: end, expect: [{always: {card: Comet, zone: exile}}, {illegal: {cast: Comet}}]}
  - {cast: Comet, at: {turn: 2, step: upkeep}}
expect: [{always: [{card: Comet}, {card: Forest, tapped: true}]}, {outcomes: 1}]
---
id: keywords/alternatives/surge
title: Surge needs an earlier spell of the caster's, and an opponent's will not do
source: CR 702.117a
players: {Ana: {hand: [Jwar Isle Avenger, Ornithopter], mana: {U: 3}}, Nik: {this_turn: {spells_cast: 1}}}
script: [{expect: [{illegal: {cast: Jwar Isle Avenger}}]}, {cast: Ornithopter}, {cast: Jwar Isle Avenger}]
expect: [{always: {card: Jwar Isle Avenger}}, {outcomes: 1}]
---
id: keywords/alternatives/freerunning
title: Freerunning needs combat damage to a player from an Assassin
source: CR 702.173a
players: {Ana: {battlefield: [Royal Assassin, Grizzly Bears, 2 Island], hand: [Eagle Vision]}, Nik: {}}
script: [{attack: any}, {cast: Eagle Vision, at: main2}]
expect: [{always: [{card: Royal Assassin, tapped: true}, {zone: hand, count: 3}]}, {outcomes: 2}]
---
id: keywords/alternatives/prototype-or-not
title: The caster chooses between a prototype's two sizes
source: CR 718.3
players: {Ana: {hand: [{card: Goring Warplow, id: small}, {card: Goring Warplow, id: large}], mana: {B: 12}}}
script: [{cast: small, with: [prototype]}, {cast: large, with: []}]
expect: [{always: [{card: small, pt: 1/1, is: [black], mana_value: 2}, {card: large, pt: 5/4, is_not: [black]}, {player: Ana, mana: "{B}{B}{B}{B}"}]}, {outcomes: 1}]
---
id: keywords/alternatives/bestow-illegal-host
title: A bestowed Aura whose host gains protection from it comes off and is a creature
source: CR 702.103f
players: {Ana: {battlefield: [Grizzly Bears], hand: [Nyxborn Rollicker, Stave Off], mana: "{R}{R}{W}"}}
script: [{cast: Nyxborn Rollicker, with: [bestow]}, {cast: Stave Off}, {choose: red}]
expect: [{always: [{card: Nyxborn Rollicker, is: [creature], is_not: [Aura]}, {card: Grizzly Bears, pt: 2/2}]}, {outcomes: 1}]
---
id: keywords/alternatives/prototype-by-permission
title: Leave to cast artifact spells covers a prototyped one, and leave to cast colourless spells does not
source: CR 718.3a
cards:
  - {name: Grey Door, type_line: Enchantment, oracle_text: You may cast colorless spells from your graveyard.}
  - {name: Iron Door, type_line: Enchantment, oracle_text: You may cast artifact spells from the top of your library.}
players: {Ana: {battlefield: [Grey Door, Iron Door], library: [{card: Goring Warplow, id: top}], graveyard: [{card: Goring Warplow, id: buried}], mana: {B: 6}}}
script: [{expect: [{legal: {cast: buried, with: []}}, {illegal: {cast: buried, with: [prototype]}}]}, {cast: top, with: [prototype]}]
expect: [{always: {card: top, pt: 1/1}}, {outcomes: 1}]
---
id: keywords/alternatives/prototype-loses-its-price
title: A price for colourless spells is not one for a prototyped spell that has a colour
source: CR 718.3a
cards:
  - {name: Grey Charter, type_line: Enchantment, oracle_text: "You may cast colorless spells without paying their mana costs."}
players: {Ana: {battlefield: [Grey Charter], hand: [Blitz Automaton]}}
script: [{cast: Blitz Automaton}]
expect: [{always: {card: Blitz Automaton, pt: 6/4}}, {outcomes: 1}]
---
id: keywords/alternatives/prototype-keeps-its-price
title: A price for artifact spells is one for a prototyped spell too
source: CR 718.3a
cards:
  - {name: Iron Charter, type_line: Enchantment, oracle_text: "You may cast artifact spells without paying their mana costs."}
players: {Ana: {battlefield: [Iron Charter], hand: [Blitz Automaton]}}
script: [{cast: Blitz Automaton}]
expect: [{possible: {card: Blitz Automaton, pt: 3/2}}, {outcomes: 2}]
