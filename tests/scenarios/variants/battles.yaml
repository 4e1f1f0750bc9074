# Battles and their protectors. Model-labelled.
id: variants/battles/protector-chosen-on-entering
title: A Siege's controller chooses its protector as it enters, and that player can't attack it
source: CR 310.9a
cards: [{name: Blockade, mana_cost: "{0}", type_line: Battle — Siege, defense: "3"}]
players: {Ana: {hand: [Blockade], battlefield: [Memnite]}, Nik: {battlefield: [Wall of Wood]}, Eve: {battlefield: [Wall of Stone]}}
script: [{cast: Blockade}, {choose: Eve}, {attack: [{card: Memnite, defender: Blockade}]}, {block: any}]
expect: [{possible: {card: Wall of Stone, damage: 1}}, {never: {card: Wall of Wood, damage: 1}}, {outcomes: 2}]
---
id: variants/battles/protector-takes-control
title: When its protector gains control of a Siege, an opponent of theirs protects it instead
source: CR 704.5y
cards:
  - {name: Blockade, type_line: Battle — Siege, defense: "3"}
  - {name: Seize, mana_cost: "{0}", type_line: Instant, oracle_text: Gain control of target permanent.}
players: {Ana: {hand: [Seize]}, Nik: {battlefield: [Blockade, Memnite]}}
turn: {player: Nik}
script: [{expect: [{legal: {attack: [{card: Memnite, defender: Blockade}]}}]}, {cast: Seize, targets: [Blockade]}]
expect: [{illegal: {attack: [{card: Memnite, defender: Blockade}]}}, {outcomes: 1}]
---
id: variants/battles/no-defense
title: A battle that is no Siege goes to the graveyard with its last defense counter
source: CR 704.5w
cards: [{name: Border Skirmish, type_line: Battle, defense: "2"}]
players: {Ana: {hand: [Shock], mana: {R: 1}}, Nik: {battlefield: [Border Skirmish]}}
script: [{cast: Shock, targets: [Border Skirmish]}]
expect: [{always: {card: Border Skirmish, zone: graveyard}}, {outcomes: 1}]
---
id: variants/battles/protector-leaves-during-an-attack
title: A battle whose protector has left gets no new one while it is being attacked
source: CR 704.5x
cards: [{name: Blockade, mana_cost: "{0}", type_line: Battle — Siege, defense: "3"}]
players: {Ana: {hand: [Blockade], battlefield: [Memnite]}, Nik: {battlefield: [Wall of Wood]}, Eve: {}}
script: [{cast: Blockade}, {choose: Eve}, {attack: [{card: Memnite, defender: Blockade}]}, {concede: true, by: Eve}, {block: any}]
expect: [{always: {card: Wall of Wood, damage: 0}}, {outcomes: 1}]
---
id: rare/battle-without-siege
title: A battle that is no Siege is protected by its controller
source: CR 310.9a
cards: [{name: Border Skirmish, mana_cost: "{0}", type_line: Battle, defense: "3"}]
players: {Ana: {hand: [Border Skirmish]}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Border Skirmish}, {attack: [{card: Grizzly Bears, defender: Border Skirmish}], at: {turn: 2, step: attackers}}]
expect: [{always: {card: Border Skirmish, counters: {defense: 1}}}, {outcomes: 1}]
---
id: battle-is-attacked-by-its-controller
players:
  Ana: {battlefield: [Invasion of Belenon, Craw Wurm]}
  Nik: {battlefield: [Wall of Wood]}
script:
  - attack: [{card: Craw Wurm, defender: Invasion of Belenon}]
  - expect:
      - legal: {block: [{card: Wall of Wood, attacker: Craw Wurm}]}
expect:
  - always: {player: Nik, life: 20}
  - possible: [{card: Belenon War Anthem}, {card: Craw Wurm, pt: 7/5}]
  - possible: {card: Invasion of Belenon, zone: exile}
  - outcomes: 2
---
id: variants/battles/no-wait-for-triggers
title: A battle that is no Siege does not wait for its triggered abilities
source: CR 704.5w
cards:
  - {name: Border Skirmish, mana_cost: "{0}", type_line: Battle, defense: "2", oracle_text: "When this battle enters, you gain 1 life."}
players: {Ana: {hand: [Border Skirmish, Shock], mana: {R: 1}}}
script:
  - {cast: Border Skirmish}
  - {resolve: 1}
  - {cast: Shock, targets: [Border Skirmish], respond: true}
  - {resolve: 1}
  - {expect: [{always: [{card: Border Skirmish, zone: graveyard}, {player: Ana, life: 20}]}], respond: true}
expect: [{always: {player: Ana, life: 21}}, {outcomes: 1}]
---
id: variants/battles/siege-waits-for-triggers
title: A Siege with no defense stays while an ability of it is on the stack
source: CR 704.5v
cards: [{name: Blockade, type_line: Battle — Siege, defense: "2"}]
players: {Ana: {hand: [Shock], mana: {R: 1}, battlefield: [Blockade]}}
script: [{cast: Shock, targets: [Blockade]}, {resolve: 1}, {expect: [{always: {card: Blockade}}], respond: true}]
expect: [{always: {card: Blockade, zone: exile}}]
---
id: variants/battles/new-protector-ends-the-attack
title: A battle whose protector changes is removed from combat
source: CR 506.4, 704.5y
cards:
  - {name: Blockade, type_line: Battle — Siege, defense: "3"}
  - {name: Border Skirmish, type_line: Battle, defense: "2"}
  - {name: Redraw, mana_cost: "{0}", type_line: Instant, oracle_text: Target permanent becomes a copy of another target permanent until end of turn.}
players: {Ana: {hand: [Redraw], battlefield: [{card: Blockade, id: besieged}, Border Skirmish, Memnite]}}
script: [{attack: [{card: Memnite, defender: besieged}]}, {cast: Redraw, targets: [besieged, Border Skirmish]}]
expect: [{always: {card: besieged, counters: {defense: 3}}}, {outcomes: 1}]
