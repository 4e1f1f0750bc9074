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
---
title: Investigating makes a Clue
players:
  Ana: {mana: "{W}", hand: [Thraben Inspector]}
script:
  - {cast: Thraben Inspector}
expect:
  - always: {card: Clue, count: 1}
  - outcomes: 1
---
title: Amassing twice grows one Army
players:
  Ana: {mana: {U: 8}, hand: [2 Relentless Advance]}
script:
  - {cast: Relentless Advance}
  - {cast: Relentless Advance}
expect:
  - always: {zone: battlefield, is: [Zombie, Army], pt: 6/6, count: 1}
  - outcomes: 1
---
title: Bolstering picks among the least tough
players:
  Ana: {mana: {W: 2}, hand: [Honor's Reward], battlefield: [Plains, Grizzly Bears, Gray Ogre, Hill Giant]}
script:
  - {cast: Honor's Reward}
expect:
  - always: {card: Hill Giant, pt: 3/3}
  - outcomes: 2
---
title: Populating copies a creature token
players:
  Ana: {mana: {W: 3}, hand: [Raise the Alarm, Wake the Reflections], battlefield: [Grizzly Bears, {token: Food}]}
script:
  - {cast: Raise the Alarm}
  - {cast: Wake the Reflections}
expect:
  - always: {card: Soldier, count: 3}
  - outcomes: 1
---
title: A manifested card is a face-down 2/2
players:
  Ana: {mana: {W: 2}, hand: [Soul Summons], library: [Shock]}
script:
  - {cast: Soul Summons}
expect:
  - always: {zone: battlefield, face_down: true, pt: 2/2}
  - outcomes: 1
---
title: A discovered card is cast or taken
players:
  Ana: {mana: {R: 4}, hand: [Geological Appraiser], library: [2 Forest, Craw Wurm, Grizzly Bears, Island]}
script:
  - {cast: Geological Appraiser}
expect:
  - always: [{zone: exile, count: 0}, {zone: library, player: Ana, count: 4}]
  - possible: {card: Grizzly Bears, zone: battlefield}
  - possible: {card: Grizzly Bears, zone: hand}
  - outcomes: 2
---
title: Manifesting dread bins the other card
players:
  Ana: {mana: {G: 2}, hand: [Manifest Dread], library: [Forest, Shock, Island]}
script:
  - {cast: Manifest Dread}
expect:
  - always: [{zone: battlefield, face_down: true}, {zone: graveyard, count: 2}]
  - outcomes: 2
---
id: gaps/instructions/amass-another-type
title: A player amasses a type that no card does
source: CR 701.47a
cards: [{name: Muster, mana_cost: "{G}", type_line: Sorcery, oracle_text: Amass Elves 1.}]
players: {Ana: {hand: [Muster], mana: "{G}"}}
script: [{cast: Muster}]
tags: ["check says unsupported: the rules do not cover this case: token (Elf)"]
expect: [{always: {zone: battlefield, is: [Elf, Army], pt: 1/1}}, {outcomes: 1}]
---
id: gaps/instructions/evidence-outside-a-cost
title: A player is told to collect evidence that they do not have
source: CR 701.59a
cards: [{name: Sift Clues, mana_cost: "{U}", type_line: Sorcery, oracle_text: Collect evidence 3.}]
players: {Ana: {hand: [Sift Clues], mana: "{U}"}}
script: [{cast: Sift Clues}]
tags: ["check says unsupported: the rules do not cover this case: evidence outside a cost"]
expect: [{outcomes: 1}]
---
id: gaps/instructions/discover-an-adventurer
title: A discovered card's Adventure costs too much to be cast
source: CR 701.57a
cards: [{name: Unearth Lore, mana_cost: "{R}", type_line: Sorcery, oracle_text: Discover 1.}]
players: {Ana: {hand: [Unearth Lore], mana: "{R}", library: [Giant Killer]}}
script: [{cast: Unearth Lore}]
tags: ["check says unsupported: the rules do not cover this case: discovering a card with two spells"]
expect: [{possible: {card: Giant Killer}}, {outcomes: 2}]
---
id: rare/counters-by-another
title: The player who is told to amass puts the counters
source: CR 701.47a
cards:
  - {name: Foreign Levy, mana_cost: "{0}", type_line: Sorcery, oracle_text: Target player amasses Orcs 2.}
  - {name: Tally Keeper, type_line: Enchantment, oracle_text: "Whenever you put one or more +1/+1 counters on a creature, you gain 1 life."}
players: {Ana: {battlefield: [Tally Keeper], hand: [Foreign Levy]}, Nik: {battlefield: [Tally Keeper]}}
script: [{cast: Foreign Levy, targets: [Nik]}]
expect: [{always: [{player: Ana, life: 20}, {player: Nik, life: 21}, {zone: battlefield, player: Nik, pt: 2/2}]}, {outcomes: 1}]
---
id: rare/learn
title: Learning may trade a card in hand for a new one
source: CR 701.48a
players: {Ana: {hand: [Pop Quiz], library: [Forest, Island], mana: {U: 3}}}
script: [{cast: Pop Quiz}]
expect: [{possible: [{card: Forest, zone: graveyard}, {card: Island, zone: hand}]}, {possible: {card: Forest, zone: hand}}, {outcomes: 2}]
---
id: rare/too-little-evidence
title: Evidence must reach the mana value asked for
source: CR 701.59a
players: {Ana: {battlefield: [Forensic Researcher], graveyard: [Grizzly Bears, Hill Giant]}, Nik: {battlefield: [Serra Angel]}}
script: [{activate: Forensic Researcher, ability: 2}]
expect: [{always: [{card: Hill Giant, zone: exile}, {card: Serra Angel, tapped: true}]}, {outcomes: 2}]
---
id: rare/manifest-two
title: Two cards are manifested one at a time
source: CR 701.40e
cards: [{name: Twin Shrouds, mana_cost: "{0}", type_line: Sorcery, oracle_text: Manifest the top two cards of your library.}]
players: {Ana: {hand: [Twin Shrouds], library: [Forest, Island, Swamp]}}
script: [{cast: Twin Shrouds}]
expect: [{always: [{zone: battlefield, face_down: true, pt: 2/2, count: 2}, {card: Swamp, zone: library}]}, {outcomes: 1}]
---
id: rare/time-travel
title: Time travel adds a time counter, removes one, or does neither
source: CR 701.56a
players: {Ana: {battlefield: [{card: Grizzly Bears, counters: {time: 2}}], hand: ["Wibbly-wobbly, Timey-wimey"], mana: {U: 2}}}
script: [{cast: "Wibbly-wobbly, Timey-wimey"}]
expect: [{possible: {card: Grizzly Bears, counters: {time: 1}}}, {possible: {card: Grizzly Bears, counters: {time: 3}}}, {outcomes: 3}]
---
id: instructions/player_actions/time-travel-gained-suspend
title: Time travel reaches an exiled card that has gained suspend, and not one that only has time counters
source: CR 701.56a, 702.62b
cards:
  - {name: Skip Ahead, type_line: Instant, mana_cost: "{0}", oracle_text: Time travel.}
players:
  Ana:
    exile: [{card: Grizzly Bears, object: 1, counters: {time: 3}}, {card: Hill Giant, counters: {time: 3}}]
    hand: [Skip Ahead]
facts: ["alters(o(9),o(1),gain(keyword(suspend)))", "lasting(o(9),forever)", "stamp(o(9),o(9))"]
script: [{cast: Skip Ahead}]
expect:
  - possible: {card: Grizzly Bears, zone: exile, counters: {time: 2}}
  - always: {card: Hill Giant, zone: exile, counters: {time: 3}}
  - outcomes: 3
---
id: instructions/player_actions/opponents-blight-at-once
title: Opponents who each blight put their own counters, in one event
source: CR 101.4, 701.68a
cards:
  - {name: Rot Ledger, type_line: Enchantment, oracle_text: "Whenever one or more -1/-1 counters are put on one or more creatures, you gain 1 life."}
  - {name: Creeping Rot, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Each opponent blights 1."}
players:
  Ana: {battlefield: [Rot Ledger], hand: [Creeping Rot]}
  Nik: {battlefield: ["Vorinclex, Monstrous Raider"]}
  Oz: {battlefield: [Hill Giant]}
script: [{cast: Creeping Rot}]
expect: [{always: [{card: "Vorinclex, Monstrous Raider", pt: 4/4}, {card: Hill Giant, pt: 3/3}, {player: Ana, life: 21}]}, {outcomes: 1}]
---
title: Later text can speak of the Army that was amassed
source: Surrounded by Orcs
players:
  Ana: {mana: {U: 4}, hand: [Surrounded by Orcs]}
  Nik: {library: [4 Forest]}
script: [{cast: Surrounded by Orcs, targets: [Nik]}]
expect:
  - always: {zone: graveyard, player: Nik, count: 3}
  - outcomes: 1
