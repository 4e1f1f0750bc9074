id: gaps/instructions/too-many-repeats
title: A player investigates 501 times
source: CR 701.16a
cards: [{name: Pry, mana_cost: "{U}", type_line: Sorcery, oracle_text: "Investigate X times, where X is your life total."}]
players: {Ana: {hand: [Pry], mana: "{U}", life: 501}}
script: [{cast: Pry}]
tags: ["check says undecided: an instruction is repeated too often"]
expect: [{always: {card: Clue, count: 501}}, {outcomes: 1}]
---
id: gaps/instructions/too-many-cards
title: A player draws 251 cards
source: CR 121.2
players: {Ana: {hand: [Mind Spring], mana: {U: 253}}}
script: [{cast: Mind Spring, x: 251}]
tags: ["check says undecided: too many cards"]
expect: [{always: {zone: hand, count: 251}}, {outcomes: 1}]
---
id: gaps/instructions/each-card-of-a-library
title: Something is done for each card of a library
source: CR 608.2f
cards: [{name: Census, mana_cost: "{G}", type_line: Sorcery, oracle_text: "For each creature card in your library, you gain life equal to its power."}]
players: {Ana: {hand: [Census], mana: "{G}", library: [4 Grizzly Bears]}}
script: [{cast: Census}]
tags: ["check says unsupported: the rules do not cover this case: each card of a library"]
expect: [{always: {player: Ana, life: 28}}, {outcomes: 1}]
---
id: gaps/instructions/put-a-library-onto-the-battlefield
title: All the like cards of a library enter
source: CR 400.7
cards: [{name: Stampede Out, mana_cost: "{G}", type_line: Sorcery, oracle_text: Put all creature cards from your library onto the battlefield.}]
players: {Ana: {hand: [Stampede Out], mana: "{G}", library: [4 Grizzly Bears]}}
script: [{cast: Stampede Out}]
tags: ["check says unsupported: the rules do not cover this case: each card of a library"]
expect: [{always: {card: Grizzly Bears, count: 4}}, {outcomes: 1}]
---
id: gaps/instructions/exile-an-omitted-library
title: How many cards an omitted library holds is not known
source: CR 401.1
players: {Ana: {hand: [Leveler], mana: {C: 5}}}
script: [{cast: Leveler}]
tags: ["check says undecided: the answer depends on the cards in Ana's library"]
expect: [{always: {zone: library, player: Ana, count: 0}}, {outcomes: 1}]
---
id: gaps/instructions/unknown-card-enters
title: What an unknown card does on the battlefield is not known
source: CR 400.7
cards: [{name: Blind Call, mana_cost: "{G}", type_line: Sorcery, oracle_text: Put the top card of your library onto the battlefield.}]
players: {Ana: {hand: [Blind Call], mana: "{G}"}}
script: [{cast: Blind Call}]
tags: ["check says undecided: the answer depends on the cards in Ana's library"]
expect: [{possible: {zone: battlefield, count: 1}}]
---
id: gaps/instructions/copy-of-an-unknown-card
title: What a copy of an unknown card is like is not known
source: CR 707.2
cards: [{name: Blind Echo, mana_cost: "{U}", type_line: Sorcery, oracle_text: Exile the top card of your library. Create a token that's a copy of that card.}]
players: {Ana: {hand: [Blind Echo], mana: "{U}"}}
script: [{cast: Blind Echo}]
tags: ["check says undecided: the answer depends on the cards in Ana's library"]
expect: [{possible: {zone: battlefield, count: 1}}]
---
id: gaps/instructions/several-cards-at-one-depth
title: Two cards go second from the top at once
source: CR 401.4
cards: [{name: Bury All, mana_cost: "{U}", type_line: Sorcery, oracle_text: Put each creature into its owner's library second from the top.}]
players: {Ana: {battlefield: [Grizzly Bears, Hill Giant], hand: [Bury All], mana: "{U}", library: [Forest, Island]}}
script: [{cast: Bury All}]
tags: ["check says unsupported: the rules do not cover this case: several cards at one depth"]
expect: [{always: {zone: library, player: Ana, count: 4}}, {outcomes: 2}]
---
id: gaps/instructions/cannot-be-sacrificed
title: A creature that can't be sacrificed stays though nothing is paid for it
source: CR 614.17
players: {Ana: {hand: [Killing Wave], mana: {B: 2}}, Nik: {battlefield: [Grizzly Bears, {card: Assault Suit, attached_to: Grizzly Bears}]}}
script: [{cast: Killing Wave, x: 1}]
tags: ["check says unsupported: the rules do not cover this case: chose what cannot be sacrificed"]
expect: [{always: {card: Grizzly Bears}}, {outcomes: 2}]
---
id: gaps/instructions/name-by-colour
title: A player names a card of one colour
source: CR 201.4
cards: [{name: Red Ban, mana_cost: "{W}", type_line: Enchantment, oracle_text: "As this enchantment enters, choose a red card name.\nSpells with the chosen name can't be cast."}]
players: {Ana: {hand: [Red Ban, Shock], mana: "{W}"}}
script: [{cast: Red Ban}]
tags: ["check says unsupported: the rules do not cover this case: choosing (name)"]
expect: [{outcomes: 2}]
---
id: gaps/instructions/several-hosts
title: An Equipment is told to attach to two creatures
source: CR 301.5c
cards: [{name: Hand Round, mana_cost: "{W}", type_line: Sorcery, oracle_text: Attach target Equipment to each creature you control.}]
players: {Ana: {battlefield: [Bonesplitter, Grizzly Bears, Hill Giant], hand: [Hand Round], mana: "{W}"}}
script: [{cast: Hand Round}]
tags: ["check says unsupported: the rules do not cover this case: several hosts"]
expect: [{outcomes: 2}]
---
id: gaps/instructions/exchange-a-spell
title: Control of a spell and a creature is exchanged
source: CR 701.12a
cards: [{name: Swap Out, mana_cost: "{U}", type_line: Instant, oracle_text: Exchange control of target spell and target creature.}]
players: {Ana: {hand: [Ornithopter]}, Nik: {battlefield: [Grizzly Bears], hand: [Swap Out], mana: "{U}"}}
script: [{cast: Ornithopter}, {cast: Swap Out, respond: true}]
tags: ["check says unsupported: the rules do not cover this case: exchange of a spell"]
expect: [{always: [{card: Ornithopter, player: Nik}, {card: Grizzly Bears, player: Ana}]}, {outcomes: 1}]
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
id: gaps/instructions/token-keeps-this-ability
title: A token copy has the ability that made it
source: CR 707.9a
cards: [{name: Mirror Pod, type_line: Artifact, oracle_text: "{T}: Create a token that's a copy of target creature, except it has this ability."}]
players: {Ana: {battlefield: [Mirror Pod, Grizzly Bears, Thespian's Stage]}}
script: [{activate: Mirror Pod}]
tags: ["check says unsupported: a copy keeps"]
expect: [{always: {card: Grizzly Bears, count: 2}}, {outcomes: 1}]
---
id: gaps/instructions/search-an-omitted-library
title: What a search for any card finds in an omitted library is not known
source: CR 701.23d
players: {Ana: {hand: [Demonic Tutor], mana: {B: 2}}}
script: [{cast: Demonic Tutor}]
tags: ["check says undecided: the answer depends on the cards in Ana's library"]
expect: [{always: {zone: hand, count: 1}}]
---
id: gaps/instructions/transform-a-copy
title: A double-faced card that entered as a copy of something else transforms
source: CR 712.9
cards: [{name: Turn Over, mana_cost: "{G}", type_line: Instant, oracle_text: Transform target creature.}]
players: {Ana: {battlefield: [Grizzly Bears], hand: [{card: Glasspool Mimic, id: mimic}, Turn Over], mana: {U: 3, G: 1}}}
script: [{cast: Glasspool Mimic}, {cast: Turn Over, targets: [mimic]}]
tags: ["check says unsupported: the rules do not cover this case: transforming a copy"]
expect: [{always: {card: Grizzly Bears, count: 2}}, {outcomes: 1}]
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
id: gaps/instructions/several-originals
title: A creature becomes a copy of "the exiled card" when there are two
source: CR 607.3
cards: [{name: Grave Mimic, type_line: Creature — Shapeshifter, power: "1", toughness: "1", oracle_text: "{1}: Exile target creature card from a graveyard.\n{T}: This creature becomes a copy of the exiled card."}]
players: {Ana: {battlefield: [{card: Grave Mimic, id: mimic}], exile: [{card: Grizzly Bears, exiled_with: mimic}, {card: Hill Giant, exiled_with: mimic}]}}
script: [{activate: Grave Mimic, ability: 2}]
tags: ["check says unsupported: the rules do not cover this case: several originals"]
expect: [{outcomes: 2}]
---
id: gaps/instructions/dig-into-the-unknown
title: Revealing cards until one fits is undecided in an omitted library
source: CR 701.20a
players: {Ana: {battlefield: [Forest], hand: [Destroy the Evidence], mana: {B: 5}}}
script: [{cast: Destroy the Evidence}]
tags: ["check says undecided: the answer depends on the cards in Ana's library"]
expect: [{possible: {zone: graveyard, count: 3}}]
---
id: gaps/instructions/unknown-card-turned-up
title: An unknown card that is turned face up in exile could be anything
source: CR 406.3
cards:
  - name: Sealed Box
    type_line: Artifact
    oracle_text: |-
      {1}: Exile the top card of your library face down.
      {T}: Turn the exiled card face up. If it's a land card, you gain 1 life.
players: {Ana: {battlefield: [Sealed Box], mana: {C: 1}}}
script: [{activate: Sealed Box, ability: 1}, {activate: Sealed Box, ability: 2}]
tags: ["check says undecided: the answer depends on the cards in Ana's library"]
expect: [{possible: {player: Ana, life: 21}}]
---
id: gaps/instructions/speak-again-of-a-library
title: An effect goes on to speak of all the like cards of a library
source: CR 608.2h
cards: [{name: Call All, mana_cost: "{G}", type_line: Sorcery, oracle_text: Reveal all creature cards in your library. Put them into your hand.}]
players: {Ana: {hand: [Call All], mana: "{G}", library: [4 Grizzly Bears]}}
script: [{cast: Call All}]
tags: ["check says unsupported: the rules do not cover this case: each card of a library"]
expect: [{always: {zone: hand, count: 4}}, {outcomes: 1}]
---
id: gaps/instructions/enters-under-two-players
title: A card is to enter under "the active player" of a team
source: CR 805.9
variant: two-headed-giant
teams: [[Ana, Bo], [Nik, Oz]]
cards: [{name: Hand Over, mana_cost: "{B}", type_line: Sorcery, oracle_text: The active player puts target creature card from a graveyard onto the battlefield.}]
players: {Ana: {hand: [Hand Over], graveyard: [Grizzly Bears], mana: "{B}"}, Bo: {}, Nik: {}, Oz: {}}
script: [{cast: Hand Over}]
tags: ["check says unsupported: the rules do not cover this case: several players decide"]
expect: [{outcomes: 2}]
