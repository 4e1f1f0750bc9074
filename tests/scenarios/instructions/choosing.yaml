id: instructions/choosing/cannot-search
title: A player who can't search finds nothing
source: CR 614.17
players: {Ana: {battlefield: [Mindlock Orb], hand: [Rampant Growth], mana: {G: 2}, library: [Forest]}}
script: [{cast: Rampant Growth}]
expect: [{always: {card: Forest, zone: library}}, {outcomes: 1}]
---
id: instructions/choosing/one-of-a-pile
title: A search takes one of several like cards
source: CR 701.23d
players: {Ana: {hand: [Demonic Tutor], mana: {B: 2}, library: [5 Forest]}}
script: [{cast: Demonic Tutor}]
expect: [{always: [{card: Forest, zone: hand, count: 1}, {card: Forest, zone: library, count: 4}]}, {outcomes: 1}]
---
id: instructions/choosing/source-that-has-left
title: The source of an ability on the stack may be chosen though it has left the battlefield
source: CR 609.7a
players: {Ana: {battlefield: [Mogg Fanatic]}, Nik: {hand: [Pay No Heed], mana: "{W}"}}
script: [{activate: Mogg Fanatic, targets: [Nik]}, {cast: Pay No Heed, respond: true}]
expect: [{possible: {player: Nik, life: 20}}, {possible: {player: Nik, life: 19}}, {outcomes: 2}]
---
id: instructions/choosing/at-random
title: A card discarded at random may be any of them
source: CR 701.9b
players: {Ana: {hand: [Specter's Wail], mana: {B: 2}}, Nik: {hand: [Forest, Island]}}
script: [{cast: Specter's Wail, targets: [Nik]}]
tags: ["outcomes says Forest is picked at random"]
expect: [{always: {zone: hand, player: Nik, count: 1}}, {outcomes: 2}]
---
id: instructions/choosing/fresh-each-round
title: Each round of an instruction reveals and takes only its own cards
source: CR 608.2f
players:
  Ana: {hand: [Divergent Transformations], mana: {R: 6}}
  Nik: {battlefield: [Grizzly Bears, Hill Giant], library: [Savannah Lions, Savannah Lions]}
script: [{cast: Divergent Transformations, targets: [Grizzly Bears, Hill Giant]}]
expect: [{always: {card: Savannah Lions, count: 2}}, {outcomes: 1}]
---
id: instructions/choosing/each-picks-their-own
title: Each player picks among their own creatures, and all are sacrificed together
source: CR 101.4
players: {Ana: {battlefield: [Grizzly Bears], hand: [Innocent Blood], mana: "{B}"}, Nik: {battlefield: [Hill Giant, Savannah Lions]}}
script: [{choose: Hill Giant, by: Nik}, {cast: Innocent Blood}]
expect: [{always: [{zone: battlefield, count: 1}, {card: Savannah Lions}]}, {outcomes: 1}]
---
title: Each player chooses in turn, and all sacrifice at once
source: CR 101.4 example 1
tags: [cr-example]
players:
  Ana: {mana: "{B}", hand: [Innocent Blood], battlefield: [Blood Artist]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {cast: Innocent Blood}
expect:
  - always: [{triggered: Blood Artist, count: 2}, {zone: battlefield, count: 1}]
  - possible: {card: Hill Giant}
  - possible: {card: Grizzly Bears}
---
title: Discarding two from a hand of one discards that one
source: CR 609.3 example 1
tags: [cr-example]
players:
  Ana: {mana: "{B}{B}{B}", hand: [Mind Rot]}
  Nik: {hand: [Forest]}
script:
  - {cast: Mind Rot, targets: [Nik]}
expect:
  - always: {card: Forest, zone: graveyard}
  - outcomes: 1
---
title: Every distinct pair can be discarded
players:
  Ana: {mana: "{B}{B}{B}", hand: [Mind Rot]}
  Nik: {hand: [2 Forest, Island, Swamp]}
script:
  - {cast: Mind Rot, targets: [Nik]}
expect:
  - always: {zone: hand, player: Nik, count: 2}
  - outcomes: 4
---
title: A random discard can hit any card
players:
  Ana: {mana: "{B}{B}", hand: [Hymn to Tourach]}
  Nik: {hand: [2 Forest, Island]}
script:
  - {cast: Hymn to Tourach, targets: [Nik]}
expect:
  - outcomes: 2
---
title: A player with no creature cannot take the option to sacrifice one
source: CR 608.2d example 1
tags: [cr-example]
cards:
  - {name: Grim Bargain, mana_cost: "{B}", type_line: Sorcery, oracle_text: "You may sacrifice a creature. If you don't, you lose 4 life."}
players:
  Ana: {mana: "{B}", hand: [Grim Bargain]}
script:
  - {cast: Grim Bargain}
expect:
  - always: {player: Ana, life: 16}
  - outcomes: 1
---
id: gaps/instructions/search-an-omitted-library
title: What a search for any card finds in an omitted library is not known
source: CR 701.23d
players: {Ana: {hand: [Demonic Tutor], mana: {B: 2}}}
script: [{cast: Demonic Tutor}]
tags: ["check says undecided: the answer depends on the cards in Ana's library"]
expect: [{always: {zone: hand, count: 1}}]
---
id: rare/option-done-in-part
title: With neither option possible in full, one is done as far as it can be
source: CR 609.3
cards: [{name: Hard Bargain, mana_cost: "{0}", type_line: Sorcery, oracle_text: Sacrifice two creatures or discard two cards.}]
players: {Ana: {battlefield: [Grizzly Bears], hand: [Hard Bargain, Forest]}}
script: [{cast: Hard Bargain}]
expect: [{always: {zone: graveyard, count: 2}}, {outcomes: 2}]
---
title: A search for a quality may find nothing
source: CR 701.23b
players:
  Ana: {mana: {G: 2}, hand: [Rampant Growth], library: [3 Forest, Shock, Island]}
script:
  - {cast: Rampant Growth}
expect:
  - possible: [{card: Forest, tapped: true}, {card: Forest, zone: library, count: 2}]
  - possible: {zone: battlefield, count: 0}
  - outcomes: 3
---
title: A search for two takes them from a pile
players:
  Ana: {mana: {G: 4}, hand: [Explosive Vegetation], library: [5 Forest, Island]}
script:
  - {cast: Explosive Vegetation}
expect:
  - possible: [{card: Forest, count: 2}, {card: Forest, zone: library, count: 3}]
  - outcomes: 5
---
title: A search for any card must find one
source: CR 701.23d
players:
  Ana: {mana: {B: 2}, hand: [Demonic Tutor], library: [3 Forest, Shock]}
script:
  - {cast: Demonic Tutor}
expect:
  - always: {zone: hand, count: 1}
  - outcomes: 2
---
title: A card put on top after the shuffle is the next one drawn
players:
  Ana: {mana: "{B}{U}", hand: [Vampiric Tutor, Reach Through Mists], library: [3 Forest, Shock]}
script:
  - {cast: Vampiric Tutor}
  - {choose: Shock}
  - {cast: Reach Through Mists}
expect:
  - always: {card: Shock, zone: hand}
  - outcomes: 1
---
title: A search must find the copy in the graveyard, and may miss those in the library
source: CR 701.23b example 1
tags: [cr-example]
players:
  Ana: {mana: {G: 4}, hand: [Splinter]}
  Nik: {battlefield: [Howling Mine], graveyard: [Howling Mine], library: [2 Howling Mine, Forest]}
script:
  - {cast: Splinter}
expect:
  - always: {zone: graveyard, player: Nik, count: 0}
  - outcomes: 3
---
title: A search for the name of no card finds nothing
source: CR 701.23c example 1
tags: [cr-example]
cards:
  - name: Erase Thought
    mana_cost: "{2}{U}{B}"
    type_line: Sorcery
    oracle_text: Target player reveals their hand. You choose a nonland card from it. Search that player's graveyard, hand, and library for all cards with the same name as that card and exile them. Then that player shuffles.
players:
  Ana: {mana: {U: 2, B: 2}, hand: [Erase Thought]}
  Nik: {graveyard: [Shock], library: [Shock, Forest]}
script:
  - {cast: Erase Thought, targets: [Nik]}
expect:
  - always: {zone: exile, count: 0}
  - outcomes: 1
---
title: A card picked after it was moved is not among the rest
cards:
  - {name: Sift Ashes, mana_cost: "{U}", type_line: Sorcery, oracle_text: Exile the top three cards of your library. Put one of those cards into your hand and the rest into your graveyard.}
players:
  Ana: {mana: "{U}", hand: [Sift Ashes], library: [Forest, Island, Swamp]}
script:
  - {cast: Sift Ashes}
expect:
  - always: [{zone: hand, count: 1}, {zone: graveyard, count: 3}]
  - outcomes: 3
---
id: instructions/choosing/random-opponent
title: An opponent picked at random must be attacked
source: Ruhan of the Fomori
players: {Ana: {battlefield: [Ruhan of the Fomori]}, Nik: {}, Oz: {}}
until: main2
expect: [{possible: {player: Nik, life: 13}}, {possible: {player: Oz, life: 13}}, {outcomes: 2}]
---
title: As many lands may be found as creatures were exiled
source: Settle the Wreckage
turn: {player: Nik, step: attackers}
players:
  Ana: {mana: {W: 4}, hand: [Settle the Wreckage]}
  Nik: {battlefield: [{card: Grizzly Bears, count: 2, attacking: true}], library: [3 Forest]}
script: [{cast: Settle the Wreckage, targets: [Nik]}]
expect:
  - possible: {card: Forest, count: 2}
  - never: {card: Forest, count: 3}
  - always: {card: Grizzly Bears, zone: exile, count: 2}
  - outcomes: 3
---
title: One zone after two choices is that of both
source: Sudden Reclamation
players:
  Ana: {mana: {G: 4}, library: [Grizzly Bears, Forest, 2 Shock], hand: [Sudden Reclamation]}
  Nik: {graveyard: [Hill Giant, Island]}
script: [{cast: Sudden Reclamation}]
expect:
  - always: [{card: Grizzly Bears, zone: hand}, {card: Forest, zone: hand}, {zone: hand, count: 2}]
  - outcomes: 1
---
id: rules/search-cannot-miss-a-graveyard-card
title: A search of three zones for all cards of a name takes the one in the graveyard, and may leave the other
source: CR 701.23b
players: {Ana: {mana: {B: 4}, hand: [Eradicate]}, Nik: {battlefield: [Memnite], graveyard: [Memnite], library: [Memnite]}}
script: [{cast: Eradicate}]
expect: [{never: {card: Memnite, zone: graveyard}}, {outcomes: 2}]
