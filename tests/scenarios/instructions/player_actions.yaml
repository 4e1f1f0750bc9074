id: instructions/player_actions/investigate-twice
title: Investigating twice triggers abilities twice
source: CR 701.16a
cards:
  - {name: Pry, mana_cost: "{U}", type_line: Sorcery, oracle_text: Investigate twice.}
  - {name: Case File, type_line: Artifact, oracle_text: "Whenever you investigate, you gain 1 life."}
players: {Ana: {battlefield: [Case File], hand: [Pry], mana: "{U}"}}
script: [{cast: Pry}]
expect: [{always: [{card: Clue, count: 2}, {player: Ana, life: 22}]}, {outcomes: 1}]
---
id: instructions/player_actions/blight
title: Blighting puts -1/-1 counters on one of the player's own creatures
source: CR 701.68a
cards: [{name: Wither Own, mana_cost: "{B}", type_line: Sorcery, oracle_text: Blight 1.}]
players: {Ana: {battlefield: [Grizzly Bears, Hill Giant], hand: [Wither Own], mana: "{B}"}, Nik: {battlefield: [Serra Angel]}}
script: [{cast: Wither Own}]
expect: [{possible: {card: Grizzly Bears, pt: 1/1}}, {possible: {card: Hill Giant, pt: 2/2}}, {outcomes: 2}]
---
id: instructions/player_actions/forage
title: Foraging exiles three cards or sacrifices a Food, and triggers abilities
source: CR 701.61a
players: {Ana: {battlefield: [Corpseberry Cultivator, {token: Food}], graveyard: [3 Forest]}}
script: [{choose: true}]
until: begin_combat
expect:
  - always: {card: Corpseberry Cultivator, pt: 3/4}
  - possible: [{card: Food}, {zone: exile, count: 3}]
  - possible: [{card: Food, count: 0}, {zone: graveyard, count: 3}]
  - outcomes: 2
---
id: instructions/player_actions/fateseal
title: Fatesealing may put the top card of an opponent's library on the bottom
source: CR 701.29a
cards: [{name: Fix Doom, mana_cost: "{U}", type_line: Sorcery, oracle_text: Fateseal 1. Each opponent mills a card.}]
players: {Ana: {hand: [Fix Doom], mana: "{U}"}, Nik: {library: [Plains, Island]}}
script: [{cast: Fix Doom}]
expect: [{possible: {card: Plains, zone: graveyard}}, {possible: {card: Island, zone: graveyard}}, {outcomes: 2}]
---
id: instructions/player_actions/cloak
title: A cloaked card is a face-down 2/2 with ward
source: CR 701.58a
players: {Ana: {battlefield: [Ransom Note], mana: {C: 2}, library: [Forest]}, Nik: {hand: [Shock], mana: "{R}"}}
script: [{activate: Ransom Note, modes: [1]}, {cast: Shock, targets: [{face_down: true}]}]
expect: [{always: {zone: battlefield, face_down: true, pt: 2/2, damage: 0}}, {outcomes: 1}]
---
id: instructions/player_actions/manifest-one-at-a-time
title: Cards of a library are manifested one at a time
source: CR 701.40e
cards: [{name: Gate Bell, type_line: Artifact, oracle_text: "Whenever one or more creatures enter, you gain 1 life."}]
players: {Ana: {battlefield: [Gate Bell], hand: [Ethereal Ambush], mana: {G: 4, U: 1}, library: [Forest, Island]}}
script: [{cast: Ethereal Ambush}]
expect: [{always: [{zone: battlefield, face_down: true, count: 2}, {player: Ana, life: 22}]}, {outcomes: 1}]
---
id: instructions/player_actions/discover-triggers
title: A player has discovered even if no card was cheap enough
source: CR 701.57b
cards:
  - {name: Unearth Lore, mana_cost: "{R}", type_line: Sorcery, oracle_text: Discover 1.}
  - {name: Museum, type_line: Artifact, oracle_text: "Whenever you discover, you gain 1 life."}
players: {Ana: {battlefield: [Museum], hand: [Unearth Lore], mana: "{R}", library: [Hill Giant]}}
script: [{cast: Unearth Lore}]
expect: [{always: [{card: Hill Giant, zone: library}, {player: Ana, life: 21}]}, {outcomes: 1}]
---
id: instructions/player_actions/time-travel
title: Time travel adds or removes a counter on permanents and suspended cards, as the player picks
source: CR 701.56a
cards: [{name: Slip, mana_cost: "{U}", type_line: Sorcery, oracle_text: Time travel.}]
players: {Ana: {battlefield: [{card: Grizzly Bears, counters: {time: 2}}], exile: [{card: Rift Bolt, counters: {time: 2}}], hand: [Slip], mana: "{U}"}}
script: [{cast: Slip}]
tags: ["outcomes says Ana picks what gains or loses a time counter for Slip: Grizzly Bears, Rift Bolt"]
expect: [{possible: [{card: Grizzly Bears, counters: {time: 3}}, {card: Rift Bolt, zone: exile, counters: {time: 1}}]}, {outcomes: 9}]
---
id: instructions/player_actions/detain
title: A detained creature can't block or be activated
source: CR 701.35a
cards: [{name: Arrest Briefly, mana_cost: "{W}", type_line: Sorcery, oracle_text: Detain target creature an opponent controls.}]
players: {Ana: {battlefield: [Hill Giant], hand: [Arrest Briefly], mana: "{W}"}, Nik: {battlefield: [Prodigal Sorcerer]}}
script: [{cast: Arrest Briefly}, {attack: [Hill Giant]}, {block: any}]
expect: [{always: {player: Nik, life: 17}}, {illegal: {activate: Prodigal Sorcerer}}, {outcomes: 1}]
