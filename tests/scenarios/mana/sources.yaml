id: mana/sources/chain-of-filter-lands
title: One mana can be passed through three filter lands in one payment
source: CR 605.3a
players: {Ana: {battlefield: [Forest, Fire-Lit Thicket, Graven Cairns, Sunken Ruins]}}
expect: [{legal: {pay: "{U}"}}, {outcomes: 1}]
---
id: mana/sources/chain-of-dear-filters
title: Four mana are filtered down to one
source: CR 605.3a
cards:
  - {name: Blood Font, type_line: Artifact, oracle_text: "Pay 1 life: Add {B}."}
  - {name: Red Still, type_line: Artifact, oracle_text: "{B}{B}: Add {R}."}
  - {name: Green Still, type_line: Artifact, oracle_text: "{R}{R}: Add {G}."}
players: {Ana: {life: 5, battlefield: [Blood Font, Red Still, Green Still], hand: [Llanowar Elves]}}
script: [{cast: Llanowar Elves}]
expect: [{always: [{card: Llanowar Elves}, {player: Ana, life: 1, mana: ""}]}, {outcomes: 1}]
---
id: mana/sources/idle-loop
title: A filter that can be repeated for no gain does not keep a payment from being refused
source: CR 601.2h
players: {Ana: {battlefield: [Bog Initiate, Prismite, Forest]}}
expect: [{legal: {pay: "{B}"}}, {illegal: {pay: "{U}"}, because: ["601.2h"]}, {outcomes: 1}]
---
id: mana/sources/not-for-itself
title: A mana ability cannot be activated again to pay for itself
source: CR 605.3c
players: {Ana: {battlefield: [Bog Initiate, Forest]}}
expect: [{legal: {activate: Bog Initiate, pay: [Forest]}}, {illegal: {activate: Bog Initiate, pay: [Bog Initiate, Forest]}}, {outcomes: 1}]
---
id: mana/sources/kept-for-its-own-cost
title: A permanent that must tap for an ability is not counted among the sources for it
source: CR 602.2b
tags: ["actions says it takes 1 mana and Ana has at most 0", "actions omits already tapped"]
players: {Ana: {battlefield: [Mind Stone]}}
expect: [{illegal: {activate: Mind Stone, ability: 2}, because: ["601.2h"]}, {outcomes: 1}]
---
id: mana/sources/before-a-sacrifice
title: Sources that count, or look at, a creature are tapped before it is sacrificed for mana
source: CR 601.2g
players: {Ana: {battlefield: [Gaea's Cradle, Mox Amber, Ashnod's Altar, "Isamaru, Hound of Konda"]}}
expect: [{legal: {pay: "{2}{G}{W}"}}, {outcomes: 1}]
---
id: mana/sources/condition-before-a-sacrifice
title: Metalcraft is used before the third artifact is sacrificed for mana
source: CR 601.2g
players: {Ana: {battlefield: [Mox Opal, Ashnod's Altar, Ornithopter]}}
expect: [{legal: {pay: "{2}{U}"}}, {illegal: {pay: "{4}"}}, {outcomes: 1}]
---
id: mana/sources/condition-after-a-sacrifice
title: A source sacrificed for mana is in the graveyard for the next one
source: CR 601.2g
cards: [{name: Grave Spring, type_line: Land, oracle_text: "{T}: Add {B}. Activate only if there are two or more cards in your graveyard."}]
players: {Ana: {battlefield: [Grave Spring, Lotus Petal], graveyard: [Forest]}}
expect: [{legal: {pay: "{B}{G}"}}, {outcomes: 1}]
---
id: mana/sources/two-abilities-of-one-source
title: A source is tapped for mana and then sacrificed for more
source: CR 601.2g
cards: [{name: Willing Elf, type_line: Creature — Elf, power: "1", toughness: "1", oracle_text: "{T}: Add {G}.\nSacrifice this creature: Add {R}."}]
players: {Ana: {battlefield: [Willing Elf]}}
expect: [{legal: {pay: "{R}{G}"}}, {illegal: {pay: "{3}"}}, {outcomes: 1}]
---
id: mana/sources/doubling-in-a-payment
title: Mana of any colour can be made, doubled and left over in one payment
source: CR 601.2g
cards: [{name: Echo Stone, type_line: Artifact, oracle_text: "{T}: Double the amount of each type of unspent mana you have."}]
players: {Ana: {battlefield: [Echo Stone, Birds of Paradise], hand: [Darksteel Ingot], mana: "{C}"}}
script: [{cast: Darksteel Ingot}]
expect: [{possible: {player: Ana, mana: "{U}"}}, {possible: {player: Ana, mana: ""}}, {outcomes: 7}]
---
id: mana/sources/tapped-to-be-untapped
title: A creature can be tapped for mana, needed or not, while its own untap cost is being paid
source: CR 107.6
cards: [{name: Busy Elf, type_line: Creature — Elf, power: "1", toughness: "1", oracle_text: "{T}: Add {G}.\n{1}, {Q}: You gain 1 life."}]
players: {Ana: {battlefield: [Busy Elf], mana: "{G}"}}
script: [{activate: Busy Elf, ability: 2}]
expect: [{always: [{player: Ana, life: 21, mana: "{G}"}, {card: Busy Elf, tapped: false}]}, {outcomes: 1}]
---
id: mana/sources/each-payment-afresh
title: Watched lands pay for one spell after another, and a named one is tapped though the pool would do
source: CR 601.2g
players: {Ana: {battlefield: [5 Forest, Manabarbs], hand: [Darksteel Ingot, Llanowar Elves, Sol Ring]}}
script: [{cast: Darksteel Ingot}, {cast: Llanowar Elves, pay: [2 Forest]}]
expect: [{always: {player: Ana, life: 15, mana: "{G}"}}, {outcomes: 1}]
---
id: mana/sources/colours-worth-choosing
title: A source of any colour makes what a hybrid symbol or a filter's cost calls for
source: CR 601.2g
cards:
  - {name: Pale Still, type_line: Artifact, oracle_text: "{W}, {T}: Add {B}{B}."}
  - {name: Oily Still, type_line: Artifact, oracle_text: "{R/P}, {T}: Add {B}{B}."}
players:
  Ana: {battlefield: [{card: Gemstone Mine, counters: {mining: 3}}, Pale Still]}
  Nik: {life: 1, battlefield: [{card: Gemstone Mine, counters: {mining: 3}}, Oily Still]}
  Eve: {battlefield: [{card: Gemstone Mine, counters: {mining: 3}}, Swamp]}
expect: [{legal: {pay: "{B}{B}", by: Ana}}, {legal: {pay: "{G}", by: Ana}}, {legal: {pay: "{B}{B}", by: Nik}}, {legal: {pay: "{R/G}{B}", by: Eve}}, {outcomes: 1}]
---
id: mana/sources/extra-mana-of-any-colour
title: When tapping gives extra mana, each colour can be left over
source: CR 106.12a
players: {Ana: {battlefield: [Mana Flare, Mana Confluence], hand: [Sol Ring]}}
script: [{cast: Sol Ring}]
expect: [{possible: {player: Ana, mana: "{R}"}}, {outcomes: 5}]
---
id: mana/sources/filter-left-alone
title: A filter is not used when a land pays without it
source: CR 601.2g
players: {Ana: {battlefield: [Forest, Mana Cylix], hand: [Llanowar Elves]}}
script: [{cast: Llanowar Elves}]
expect: [{always: [{card: Mana Cylix, tapped: false}, {card: Forest, tapped: true}]}, {outcomes: 1}]
---
id: mana/sources/spare-mana-to-untap
title: Creatures may be tapped for spare mana so that the same cost can untap them
source: CR 601.2g
players: {Ana: {battlefield: [Halo Fountain, Llanowar Elves, Elvish Mystic], mana: {W: 2}}}
script: [{expect: [{legal: {activate: Halo Fountain, ability: 1}}]}, {activate: Halo Fountain, ability: 2}]
expect: [{always: [{player: Ana, mana: "{G}{G}"}, {zone: battlefield, is: [Elf], tapped: false, count: 2}, {zone: hand, player: Ana, count: 1}]}, {outcomes: 1}]
---
id: mana/sources/listed-though-nothing-is-tapped
title: An ability whose cost can be paid only after tapping for spare mana is a legal action
source: CR 601.2g
players: {Ana: {battlefield: [Halo Fountain, Llanowar Elves, Plains]}}
expect: [{illegal: {activate: Halo Fountain, ability: 2}}, {outcomes: 1}]
tags: ["actions says 4 legal actions"]
---
id: interactions/a-chain-of-filters-pays
title: A chain of filters pays
source: CR 605.3a
players:
  Ana: {battlefield: [Plains, Azorius Signet, Izzet Signet, Gruul Signet], hand: [Hill Giant]}
script: [{cast: Hill Giant}]
expect: [{always: {card: Hill Giant}}, {outcomes: 1}]
---
id: tapped-by-an-effect
title: A land tapped by Icy Manipulator was not tapped for mana
tags: [founding, "106.12", "106.12a"]
players:
  Ana:
    mana: "{C}"
    battlefield: [Icy Manipulator, Manabarbs]
  Nik:
    battlefield:
      - Forest
      - {card: Wild Growth, attached_to: Forest}
script:
  - {activate: Icy Manipulator, targets: [Forest]}
expect:
  - always:
      - {card: Forest, tapped: true}
      - {player: Nik, life: 20, mana: ""}
      - {triggered: Manabarbs, count: 0}
---
id: tap-haste-gained-and-lost
title: Fervor lets a new creature use its tap ability only for as long as Fervor stays
tags: [founding, "107.5", "702.10c"]
players:
  Ana:
    battlefield: [Fervor, {card: Prodigal Pyromancer, sick: true}]
  Nik:
    battlefield: [2 Plains]
    hand: [Disenchant]
script:
  - expect:
      - legal: {activate: Prodigal Pyromancer, targets: [Nik]}
  - {cast: Disenchant, by: Nik, targets: [Fervor]}
expect:
  - illegal: {activate: Prodigal Pyromancer, targets: [Nik]}
    because: ["107.5", "302.6", "602.5a"]
---
id: tap-noncreatures-at-once
title: A new land and a new artifact tap at once, but a new Dryad Arbor does not
tags: [founding, "107.5", "302.6"]
players:
  Ana:
    battlefield: [{card: Dryad Arbor, sick: true}]
    hand: [Plains, Sol Ring]
script:
  - {play: Plains}
  - {cast: Sol Ring}
  - {activate: Sol Ring}
expect:
  - always:
      - {player: Ana, mana: "{C}{C}"}
      - {card: Dryad Arbor, tapped: false, could_produce: [G]}
  - illegal: {activate: Dryad Arbor}
    because: ["107.5", "302.6", "602.5a"]
---
id: tap-stolen-without-haste
title: A creature taken with Control Magic must wait for its new controller's next turn
tags: [founding, "107.5", "302.6"]
players:
  Ana:
    battlefield: [4 Island]
    hand: [Control Magic]
  Nik:
    battlefield: [Prodigal Pyromancer]
script:
  - {cast: Control Magic, targets: [Prodigal Pyromancer]}
  - expect:
      - always: {card: Prodigal Pyromancer, player: Ana}
      - illegal: {activate: Prodigal Pyromancer, by: Ana, targets: [Nik]}
        because: ["107.5", "302.6", "602.5a"]
until: {turn: 3, step: upkeep}
expect:
  - legal: {activate: Prodigal Pyromancer, by: Ana, targets: [Nik]}
---
id: tap-stolen-with-haste
title: A creature taken with Act of Treason can tap for its thief straight away
tags: [founding, "107.5", "702.10c"]
players:
  Ana:
    battlefield: [3 Mountain]
    hand: [Act of Treason]
  Nik:
    battlefield: [{card: Prodigal Pyromancer, tapped: true}]
script:
  - {cast: Act of Treason, targets: [Prodigal Pyromancer]}
  - {activate: Prodigal Pyromancer, by: Ana, targets: [Nik]}
expect:
  - always:
      - {player: Nik, life: 19}
      - {card: Prodigal Pyromancer, player: Ana, tapped: true}
---
id: mana/a-filter-is-used-only-when-the
title: A filter is used only when the payment needs it
source: CR 601.2g
players: {Ana: {battlefield: [2 Forest, Izzet Signet], hand: [Grizzly Bears]}}
script: [{cast: Grizzly Bears}]
expect: [{outcomes: 1}, {always: {card: Izzet Signet, tapped: false}}]
---
id: mana/filters-feed-one-another
title: Filters feed one another
source: CR 601.2g
players: {Ana: {battlefield: [Forest, Izzet Signet, Orzhov Signet]}}
expect: [{legal: {pay: "{U}{W}{B}"}}, {illegal: {pay: "{U}{R}{W}{B}"}}, {illegal: {pay: "{G}{U}"}}]
---
id: mana/an-elf-can-be-tapped-for-mana
title: An Elf can be tapped for mana and then sacrificed for more
source: CR 601.2g
players: {Ana: {battlefield: [Llanowar Elves, Ashnod's Altar], hand: [Centaur Courser]}}
script: [{cast: Centaur Courser}]
expect: [{outcomes: 1}, {always: [{card: Centaur Courser}, {card: Llanowar Elves, zone: graveyard}]}]
---
id: mana/a-painland-hurts-only-when-its-colour
title: A painland hurts only when its colour is called for
source: CR 601.2g
players: {Ana: {battlefield: [Karplusan Forest, Forest], hand: [Grizzly Bears]}}
script: [{cast: Grizzly Bears}]
expect: [{possible: {player: Ana, life: 20}}, {possible: {player: Ana, life: 19}}, {outcomes: 2}]
---
id: mana/a-land-cannot-pay-mana-for-its
title: A land cannot pay mana for its own tap ability
source: CR 602.2b
players: {Ana: {battlefield: [Rogue's Passage, 3 Forest, Grizzly Bears]}}
expect: [{illegal: {activate: Rogue's Passage, ability: 2}, because: ["601.2h"]}]
---
id: mana/named-sources-are-all-tapped-and-the
title: Named sources are all tapped, and the surplus floats
source: CR 601.2g
players: {Ana: {battlefield: [3 Forest], hand: [Llanowar Elves]}}
script: [{cast: Llanowar Elves, pay: [2 Forest]}]
expect: [{outcomes: 1}, {always: [{player: Ana, mana: "{G}"}, {card: Forest, tapped: true, count: 2}]}]
---
id: mana/treasures-and-painlands
title: Each way to pay with Treasures and a painland is one outcome
source: CR 601.2g
players: {Ana: {battlefield: [{token: Treasure, count: 3}, Karplusan Forest], hand: [Grizzly Bears]}}
script: [{cast: Grizzly Bears}]
expect: [{outcomes: 3}, {always: {player: Ana, mana: ""}}, {never: [{card: Treasure, count: 1}, {card: Karplusan Forest, tapped: true}]}]
---
id: mana/metalcraft-before-sacrifice
title: An artifact that counts others is tapped before they are sacrificed
source: CR 601.2g
players: {Ana: {battlefield: [Mox Opal, {token: Treasure, count: 2}]}}
expect: [{legal: {pay: "{W}{U}{B}"}}, {illegal: {pay: "{4}"}}]
---
id: report/pili-pala-tapped-drum
title: A tapped Pili-Pala cannot untap first and then feed Springleaf Drum for its own cost
source: https://github.com/magefree/mage/issues/2383
tags: ["601.2g", "601.2h", "602.2b"]
players:
  Ana:
    battlefield:
      - {card: Pili-Pala, tapped: true}
      - Springleaf Drum
      - Forest
  Nik: {}
expect:
  - illegal: {activate: Pili-Pala}
