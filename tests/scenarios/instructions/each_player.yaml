id: instructions/each_player/team-life
title: "Teammates each lose half of the same total"
source: CR 608.2f
variant: two-headed-giant
teams: [[Ana, Bo], [Nik, Oz]]
players:
  Ana: {mana: {B: 7}, hand: [Scourge of the Skyclaves]}
  Bo: {}
  Nik: {}
  Oz: {}
script: [{cast: Scourge of the Skyclaves, with: [kicker]}]
expect: [{always: {player: Nik, result: draw}}]
---
id: instructions/each_player/one-loss-of-life
title: "Life that each player loses is lost in one event"
players:
  Ana: {battlefield: ["Ob Nixilis, Captive Kingpin", Stern Judge], library: [3 Forest]}
  Nik: {battlefield: [Swamp]}
  Oz: {battlefield: [Swamp]}
script: [{activate: Stern Judge}]
expect: [{always: {triggered: Ob Nixilis, count: 1}}]
---
id: instructions/each_player/discard-then-draw
title: "Everyone who takes the option discards before anyone draws"
players:
  Ana: {mana: {R: 4}, hand: [Will of the Jeskai, Forest], library: [6 Mountain]}
  Nik: {battlefield: [Notion Thief], hand: [Swamp], library: [12 Island]}
script: [{cast: Will of the Jeskai, modes: [1]}]
expect: [{never: {card: Island, zone: graveyard}}]
---
id: instructions/each_player/only-those-who-chose
title: Each player takes or leaves the whole option on their own
source: CR 608.2e
players:
  Ana: {mana: {R: 4}, hand: [Will of the Jeskai, Forest], library: [6 Mountain]}
  Nik: {hand: [Swamp], library: [6 Island]}
script: [{cast: Will of the Jeskai, modes: [1]}]
expect:
  - possible: [{card: Forest, zone: hand}, {card: Island, zone: hand, count: 5}]
  - never: [{card: Forest, zone: hand}, {card: Mountain, zone: hand}]
  - outcomes: 4
---
id: instructions/each_player/first-to-choose-sees-the-rest-die
title: The active player's creature sees the others that are sacrificed with it
source: CR 101.4, 603.10a
turn: {step: main2}
players:
  Ana: {battlefield: [Bellowing Mauler, Blood Artist]}
  Nik: {battlefield: [Grizzly Bears]}
until: end
expect:
  - possible: [{card: Grizzly Bears, zone: graveyard}, {card: Blood Artist, zone: graveyard}, {triggered: Blood Artist, count: 2}]
  - never: [{card: Grizzly Bears, zone: graveyard}, {card: Blood Artist, zone: graveyard}, {triggered: Blood Artist, count: 1}]
---
id: instructions/each_player/discards-at-once
title: Cards that several players may discard leave their hands in one event
source: CR 101.4
cards:
  - {name: Ash Watcher, type_line: Enchantment, oracle_text: "Whenever one or more cards are put into a graveyard from anywhere, you gain 1 life."}
players:
  Ana: {battlefield: [Ash Watcher], hand: [Borderland Explorer, Opt], mana: {G: 2}, library: [Shock]}
  Nik: {hand: [Duress], library: [Shock]}
script: [{cast: Borderland Explorer}]
expect: [{possible: {zone: graveyard, count: 2}}, {never: {player: Ana, life: 22}}, {outcomes: 4}]
---
id: instructions/each_player/mills-at-once
title: Opponents who each mill their own number of cards do so in one event
source: CR 608.2f
cards:
  - {name: Ash Watcher, type_line: Enchantment, oracle_text: "Whenever one or more cards are put into a graveyard from anywhere, you gain 1 life."}
players:
  Ana: {battlefield: [Ash Watcher, Folio of Fancies], mana: {U: 3}}
  Nik: {hand: [Duress], library: [3 Swamp]}
  Oz: {hand: [2 Opt], library: [3 Island]}
script: [{activate: Folio of Fancies, ability: 3}]
expect: [{always: [{card: Swamp, zone: graveyard, count: 1}, {card: Island, zone: graveyard, count: 2}, {player: Ana, life: 21}]}, {outcomes: 1}]
---
id: instructions/each_player/losses-of-those-who-refuse
title: Opponents who will not discard lose their life in one event
source: CR 101.4, 118.12a
cards:
  - {name: Toll, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Each opponent loses 1 life unless they discard a card."}
players:
  Ana: {battlefield: ["Ob Nixilis, Captive Kingpin"], hand: [Toll], library: [3 Forest]}
  Nik: {hand: [Duress]}
  Oz: {}
script: [{cast: Toll}]
expect: [{always: [{triggered: Ob Nixilis, count: 1}, {player: Oz, life: 19}]}, {outcomes: 2}]
---
id: instructions/each_player/own-cards-in-later-actions
title: Each player's later action is about the cards that they picked out
source: CR 608.2e
players:
  Ana: {battlefield: [Veteran Explorer], hand: [Shock], mana: {R: 1}, library: [Forest, Opt]}
  Nik: {library: [Swamp, Duress]}
script: [{cast: Shock, targets: [Veteran Explorer]}]
expect:
  - possible: [{card: Forest, player: Ana}, {card: Swamp, player: Nik}]
  - never: {card: Forest, player: Nik}
---
id: instructions/each_player/control-returns-at-once
title: Players who each regain their creatures are never without one in between
source: CR 608.2f
cards:
  - {name: Lonely Idol, type_line: Artifact, oracle_text: "When you control no creatures, sacrifice this artifact."}
players:
  Ana: {battlefield: [Homeward Path, {card: Grizzly Bears, owner: Nik}]}
  Nik: {battlefield: [Lonely Idol, {card: Hill Giant, owner: Ana}]}
script: [{activate: Homeward Path, ability: 2}]
expect: [{always: [{card: Lonely Idol}, {card: Grizzly Bears, player: Nik}, {card: Hill Giant, player: Ana}]}, {outcomes: 1}]
---
id: instructions/each_player/cards-kept-for-each
title: The cards that each player revealed are still theirs in a later action
source: CR 608.2e
cards:
  - {name: Muster, mana_cost: "{0}", type_line: Sorcery, oracle_text: "For each player, that player reveals cards from the top of their library until they reveal a creature card, puts that card onto the battlefield, then puts the rest into their graveyard."}
players:
  Ana: {hand: [Muster], library: [Forest, Soul Warden, Plains]}
  Nik: {library: [2 Swamp, Essence Warden, Island]}
script: [{cast: Muster}]
expect:
  - always: [{card: Forest, zone: graveyard}, {card: Swamp, zone: graveyard, count: 2}, {player: Ana, life: 21}, {player: Nik, life: 21}]
  - outcomes: 1
---
id: instructions/each_player/one-library-for-all
title: Cards that one player mills for each opponent are milled one after another
source: CR 608.2f
cards:
  - {name: Ebb Away, mana_cost: "{0}", type_line: Sorcery, oracle_text: "For each opponent, you mill a card unless that player discards a card."}
players: {Ana: {hand: [Ebb Away], library: [Forest, Island, Plains]}, Nik: {}, Oz: {}}
script: [{cast: Ebb Away}]
expect: [{always: {zone: graveyard, is: land, count: 2}}, {outcomes: 1}]
---
id: instructions/each_player/own-creature-in-a-later-action
title: Each player gains life for the creature that they sacrificed, and for no other
source: CR 608.2e
cards:
  - {name: Last Supper, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Each player may sacrifice a creature and gain life equal to its toughness."}
players: {Ana: {hand: [Last Supper], battlefield: [Hill Giant]}, Nik: {battlefield: [Grizzly Bears]}, Oz: {}}
script: [{cast: Last Supper}]
expect:
  - possible: [{player: Ana, life: 23}, {player: Nik, life: 22}]
  - always: {player: Oz, life: 20}
  - outcomes: 4
---
id: instructions/each_player/one-opponent-two-actions
title: With a single opponent too, the first action is over before the second begins
source: CR 608.2c
cards:
  - {name: Parting Gift, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Each opponent may sacrifice a creature and gain life equal to its toughness."}
players: {Ana: {hand: [Parting Gift]}, Nik: {battlefield: [Rhox Faithmender]}}
script: [{cast: Parting Gift}]
expect: [{possible: {player: Nik, life: 25}}, {outcomes: 2}]
---
id: instructions/each_player/who-cannot
title: Only the player with nothing to sacrifice discards
source: Plaguecrafter
players:
  Ana: {hand: [Plaguecrafter, Forest], mana: {B: 3}}
  Nik: {hand: [Island]}
  Oz: {battlefield: [Grizzly Bears], hand: [Swamp]}
script: [{cast: Plaguecrafter}]
expect:
  - {always: [{card: Plaguecrafter, zone: graveyard}, {card: Grizzly Bears, zone: graveyard}, {card: Island, zone: graveyard}, {card: Forest, zone: hand}, {card: Swamp, zone: hand}]}
  - {outcomes: 1}
---
id: instructions/each_player/who-does-not
title: Those who decline and those who can't pay both lose life
source: Fandaniel, Telophoroi Ascian
turn: {before: end}
players:
  Ana: {battlefield: ['Fandaniel, Telophoroi Ascian'], graveyard: [Shock]}
  Nik: {battlefield: [Grizzly Bears]}
  Oz: {}
until: end
expect:
  - {always: {player: Oz, life: 18}}
  - {possible: [{player: Nik, life: 20}, {card: Grizzly Bears, zone: graveyard}]}
  - {possible: [{player: Nik, life: 18}, {card: Grizzly Bears}]}
  - {outcomes: 2}
---
id: instructions/each_player/any-opponent
title: Two opponents who both pay bring the result about once
source: Desecration Demon
turn: {before: begin_combat}
players: {Ana: {battlefield: [Desecration Demon]}, Nik: {battlefield: [Grizzly Bears]}, Oz: {battlefield: [Hill Giant]}}
until: begin_combat
expect:
  - {possible: [{card: Grizzly Bears, zone: graveyard}, {card: Hill Giant, zone: graveyard}, {card: Desecration Demon, pt: 7/7, tapped: true}]}
  - {possible: {card: Desecration Demon, pt: 6/6, tapped: false}}
  - {outcomes: 4}
---
id: instructions/each_player/any-player-pays
title: Any player's payment counters the spell
source: Dash Hopes
players: {Ana: {hand: [Ornithopter], life: 4}, Nik: {hand: [Dash Hopes], mana: {B: 2}}}
script: [{cast: Ornithopter}, {cast: Dash Hopes, respond: true}]
expect:
  - {possible: [{player: Nik, life: 15}, {card: Ornithopter}]}
  - {possible: [{player: Nik, life: 20}, {card: Ornithopter, zone: graveyard}]}
  - {outcomes: 2}
---
id: instructions/each_player/who-searched
title: Each player may search and those who do shuffle
source: Noble Benefactor
players:
  Ana: {hand: [Vindicate], mana: {W: 2, B: 1}, battlefield: [Noble Benefactor], library: [Forest]}
  Nik: {library: [Island]}
script: [{cast: Vindicate, targets: [Noble Benefactor]}]
expect: [{possible: [{card: Forest, zone: hand}, {card: Island, zone: library}]}, {outcomes: 4}]
---
id: instructions/each_player/for-each-who-does
title: A token comes for each opponent who takes the offer
source: Tempting Contract
turn: {before: upkeep}
players: {Ana: {battlefield: [Tempting Contract]}, Nik: {}, Oz: {}}
until: upkeep
expect: [{possible: [{card: Treasure, player: Ana, count: 2}, {card: Treasure, count: 4}]}, {outcomes: 4}]
---
id: instructions/each_player/mana-unless-paid
title: Another player can pay to deny the mana
source: Rhystic Cave
players: {Ana: {battlefield: [Rhystic Cave]}, Nik: {mana: {R: 1}}}
script: [{activate: Rhystic Cave}]
expect:
  - {possible: {player: Ana, mana: '{G}'}}
  - {possible: [{player: Ana, mana: ''}, {player: Nik, mana: ''}]}
  - {outcomes: 6}
---
id: instructions/each_player/shuffle-then-draw
title: Those who shuffle their cards away draw new ones
source: Step Between Worlds
players:
  Ana: {hand: [Step Between Worlds], mana: {U: 5}, library: [7 Island]}
  Nik: {hand: [Forest], library: [6 Forest]}
script: [{cast: Step Between Worlds}]
expect:
  - {possible: [{card: Forest, zone: hand, count: 7}, {zone: hand, player: Ana, count: 7}]}
  - {possible: [{card: Forest, zone: hand, count: 1}, {zone: hand, player: Ana, count: 0}]}
  - {outcomes: 4}
---
id: instructions/each_player/either-of-two-costs
title: Either of two ways to pay avoids the damage
source: Zoyowa Lava-Tongue
players:
  Ana: {hand: [Vindicate], mana: {W: 2, B: 1}, battlefield: [Zoyowa Lava-Tongue, Grizzly Bears]}
  Nik: {hand: [Forest], battlefield: [Island]}
  Oz: {}
script: [{cast: Vindicate, targets: [Grizzly Bears]}]
until: end
expect:
  - {always: {player: Oz, life: 17}}
  - {possible: [{player: Nik, life: 20}, {card: Forest, zone: graveyard}]}
  - {possible: [{player: Nik, life: 20}, {card: Island, zone: graveyard}]}
  - {possible: {player: Nik, life: 17}}
  - {outcomes: 3}
---
title: Each player draws by how many they discarded themselves
source: Dark Deal
players:
  Ana: {mana: {B: 3}, hand: [Dark Deal, Forest]}
  Nik: {hand: [3 Island]}
script: [{cast: Dark Deal}]
expect:
  - always: [{zone: hand, player: Ana, count: 0}, {zone: hand, player: Nik, count: 2}]
  - outcomes: 1
