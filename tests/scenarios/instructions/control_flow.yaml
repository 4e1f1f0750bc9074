id: instructions/control_flow/may-mill-too-many
title: A player may not choose to mill more cards than their library has
source: CR 701.17b
cards: [{name: Sift Soil, mana_cost: "{G}", type_line: Sorcery, oracle_text: You may mill three cards.}]
players: {Ana: {hand: [Sift Soil], mana: "{G}", library: [Forest, Island]}}
script: [{cast: Sift Soil}]
expect: [{always: {zone: library, player: Ana, count: 2}}, {outcomes: 1}]
---
id: instructions/control_flow/may-mill-then-go-on
title: After an optional mill, the rest of the spell does as much as it can
source: CR 609.3
cards: [{name: Sift Soil, mana_cost: "{G}", type_line: Sorcery, oracle_text: You may mill a card. Then discard a card.}]
players: {Ana: {hand: [Sift Soil], mana: "{G}", library: [Forest, Island]}}
script: [{cast: Sift Soil}]
expect: [{possible: {card: Forest, zone: graveyard}}, {outcomes: 2}]
---
id: instructions/control_flow/may-sacrifice-too-many
title: A player with one creature may not choose to sacrifice two
source: CR 608.2d
cards: [{name: Cull, mana_cost: "{B}", type_line: Sorcery, oracle_text: You may sacrifice two creatures.}]
players: {Ana: {battlefield: [Grizzly Bears], hand: [Cull], mana: "{B}"}}
script: [{cast: Cull}]
expect: [{always: {card: Grizzly Bears}}, {outcomes: 1}]
---
id: instructions/control_flow/may-forage-with-nothing
title: A player with two cards in their graveyard and no Food may not choose to forage
source: CR 608.2d, 701.61a
players: {Ana: {battlefield: [Corpseberry Cultivator], graveyard: [2 Forest]}}
until: begin_combat
expect: [{always: [{card: Corpseberry Cultivator, pt: 2/3}, {zone: graveyard, count: 2}]}, {outcomes: 1}]
---
id: instructions/control_flow/cannot-opt-to-draw
title: A player who can't draw can't pick drawing among options
source: CR 121.3
cards:
  - {name: Hard Bargain, mana_cost: "{B}", type_line: Sorcery, oracle_text: You lose 3 life or draw a card.}
  - {name: Blindfold, type_line: Artifact, oracle_text: Players can't draw cards.}
players: {Ana: {battlefield: [Blindfold], hand: [Hard Bargain], mana: "{B}"}}
script: [{cast: Hard Bargain}]
expect: [{always: {player: Ana, life: 17}}, {outcomes: 1}]
---
id: instructions/control_flow/options-judged-afresh
title: An option that was possible for one creature may be impossible for the next
source: CR 608.2d, 701.63a
cards: [{name: Hold On, mana_cost: "{W}", type_line: Sorcery, oracle_text: Target creature endures 1. Another target creature endures 2.}]
players: {Ana: {battlefield: [Grizzly Bears, Tatterkite], hand: [Hold On], mana: "{W}"}}
script: [{cast: Hold On, targets: [Grizzly Bears, Tatterkite]}]
expect: [{always: {card: Spirit, pt: 2/2}}, {outcomes: 2}]
---
id: instructions/control_flow/nothing-left-to-mention
title: An instruction whose target has gone does not act on the target of the one before
source: CR 608.2b, 701.66a
cards: [{name: Raise Twice, mana_cost: "{G}", type_line: Sorcery, oracle_text: Earthbend 2. Earthbend 1.}]
players: {Ana: {battlefield: [Plains, Swamp], hand: [Raise Twice, Boomerang], mana: "{G}{U}{U}"}}
script: [{cast: Raise Twice, targets: [Plains, Swamp]}, {cast: Boomerang, targets: [Swamp], respond: true}]
expect: [{always: {card: Plains, pt: 2/2}}, {outcomes: 1}]
---
title: What can't be sacrificed can't be chosen for it
players:
  Ana: {mana: {B: 2}, hand: [Diabolic Edict]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant, {card: Assault Suit, attached_to: Hill Giant}]}
script:
  - {cast: Diabolic Edict, targets: [Nik]}
expect:
  - always: {card: Grizzly Bears, zone: graveyard}
  - outcomes: 1
---
title: Only an option that can be carried out may be picked
source: CR 608.2d
cards:
  - {name: Toggle, mana_cost: "{U}", type_line: Instant, oracle_text: Tap or untap target creature.}
players:
  Ana: {mana: "{U}", hand: [Toggle], battlefield: [Grizzly Bears]}
script:
  - {cast: Toggle}
expect:
  - always: {card: Grizzly Bears, tapped: true}
  - outcomes: 1
---
title: Five cards split into piles of every size
source: CR 700.3
players:
  Ana: {mana: {U: 4}, hand: [Fact or Fiction], library: [5 Forest]}
script:
  - {cast: Fact or Fiction}
expect:
  - outcomes: 6
---
id: families/chosen-number
title: A spell may go by any number in the range
source: CR 608.2d
players: {Ana: {battlefield: [Ornithopter, Grizzly Bears, Craw Wurm], hand: [Expel the Interlopers], mana: {W: 5}}}
script: [{cast: Expel the Interlopers}]
expect: [{possible: [{card: Grizzly Bears}, {card: Craw Wurm, zone: graveyard}]}, {outcomes: 4}]
---
id: gaps/instructions/too-many-repeats
title: A player investigates 501 times
source: CR 701.16a
cards: [{name: Pry, mana_cost: "{U}", type_line: Sorcery, oracle_text: "Investigate X times, where X is your life total."}]
players: {Ana: {hand: [Pry], mana: "{U}", life: 501}}
script: [{cast: Pry}]
tags: ["check says undecided: an instruction is repeated too often"]
expect: [{always: {card: Clue, count: 501}}, {outcomes: 1}]
---
id: gaps/instructions/several-players-decide
title: "\"The active player\" is two players, and one must decide"
source: CR 805.9
variant: two-headed-giant
teams: [[Ana, Bo], [Nik, Oz]]
cards: [{name: Offer Up, mana_cost: "{U}", type_line: Sorcery, oracle_text: The active player may draw a card.}]
players: {Ana: {hand: [Offer Up], mana: "{U}"}, Bo: {}, Nik: {}, Oz: {}}
script: [{cast: Offer Up}]
tags: ["check says unsupported: the rules do not cover this case: several players decide"]
expect: [{outcomes: 3}]
---
id: gaps/instructions/speak-again-of-a-library
title: An effect goes on to speak of all the like cards of a library
source: CR 608.2h
cards: [{name: Call All, mana_cost: "{G}", type_line: Sorcery, oracle_text: Reveal all creature cards in your library. Put them into your hand.}]
players: {Ana: {hand: [Call All], mana: "{G}", library: [4 Grizzly Bears]}}
script: [{cast: Call All}]
tags: ["check says unsupported: the rules do not cover this case: each card of a library"]
expect: [{always: {zone: hand, count: 4}}, {outcomes: 1}]
