id: mana/paying/named-sources
title: A source named for a payment is tapped even for no mana, and must have a mana ability
source: CR 601.2g
players: {Ana: {battlefield: [Gaea's Cradle, 2 Forest, Howling Mine], hand: [2 Sol Ring]}}
script: [{cast: Sol Ring, pay: [Gaea's Cradle, Forest]}]
expect: [{always: {card: Gaea's Cradle, tapped: true}}, {illegal: {cast: Sol Ring, pay: [Howling Mine, Forest]}, because: ["601.2g"]}, {outcomes: 1}]
---
id: mana/paying/as-though-any-colour-for-one-card
title: A card that may be cast with mana of any colour takes red for green
source: CR 609.4b
players: {Ana: {hand: [Hurl Through Hell], mana: {B: 1, R: 5}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Hurl Through Hell}, {cast: Grizzly Bears, by: Ana}]
expect: [{always: {card: Grizzly Bears, player: Ana}}, {outcomes: 1}]
---
id: mana/paying/any-colour-is-not-colourless
title: Mana spent as though it were any colour does not pay for {C}
source: CR 609.4b
players: {Ana: {battlefield: [Mycosynth Lattice, Forest]}}
expect: [{legal: {pay: "{U}"}}, {illegal: {pay: "{C}"}}, {outcomes: 1}]
---
id: mana/paying/two-payments-in-one-effect
title: Two costs that one spell offers are paid separately
source: CR 118.12
cards: [{name: Two Tolls, mana_cost: "{0}", type_line: Sorcery, oracle_text: "You may pay {G}. If you do, you gain 1 life.\nYou may pay {R}. If you do, you gain 2 life."}]
players: {Ana: {hand: [Two Tolls], mana: "{R}{G}"}}
script: [{cast: Two Tolls}]
expect: [{possible: {player: Ana, life: 23, mana: ""}}, {outcomes: 4}]
---
id: mana/paying/convoke-leaves-no-mana
title: A creature tapped for convoke puts nothing in the pool, and a colourless one does not pay for {C}
source: CR 702.51a
cards:
  - {name: Small Rally, mana_cost: "{1}", type_line: Sorcery, oracle_text: "Convoke\nYou gain 1 life."}
  - {name: Void Rally, mana_cost: "{C}", type_line: Sorcery, oracle_text: "Convoke\nYou gain 1 life."}
players: {Ana: {battlefield: [Grizzly Bears, Ornithopter, Island], hand: [Small Rally, Void Rally]}}
script: [{cast: Small Rally, pay: [Grizzly Bears, Island]}]
expect: [{always: {player: Ana, mana: "{U}"}}, {illegal: {cast: Void Rally}}, {outcomes: 1}]
---
id: mana/paying/snow-symbol-takes-its-own-mana
title: The one snow mana cannot pay for both {S} and its colour, and like mana from another source is not snow
source: CR 107.4h
players: {Ana: {battlefield: [Snow-Covered Forest, Island], hand: [Icehide Golem]}, Nik: {battlefield: [Snow-Covered Swamp, Swamp, Rimebound Dead]}}
script: [{activate: Rimebound Dead}]
expect: [{always: {card: Snow-Covered Swamp, tapped: true}}, {illegal: {pay: "{S}{G}", by: Ana}}, {legal: {pay: "{S}{U}", by: Ana}}, {outcomes: 1}]
---
id: mana/paying/filter-the-pool
title: Mana in the pool that is of the wrong colour can be filtered during a payment
source: CR 601.2g
players: {Ana: {battlefield: [Mana Cylix], mana: "{G}"}}
expect: [{legal: {pay: "{R}"}}, {outcomes: 1}]
---
id: mana/paying/many-sources-of-any-colour
title: Eight creatures of every colour convoke a spell of eight mana
source: CR 702.51a
players: {Ana: {battlefield: [8 Transguild Courier], hand: [Flight of Equenauts]}}
script: [{cast: Flight of Equenauts}]
expect: [{always: {card: Transguild Courier, tapped: true, count: 8}}, {outcomes: 1}]
---
id: filter-gives-back-the-type-that-paid-for-it
title: A filter may be paid with one type of mana and leave that type unspent
source: CR 605.3a
players: {Ana: {battlefield: [Swamp, Dimir Signet]}}
expect: [{legal: {pay: "{U}"}}]
---
id: interactions/delve-pays-no-coloured-mana-whatever-mana
title: Delve pays no coloured mana whatever mana may be spent as
source: CR 702.66a
players:
  Ana: {battlefield: [Chromatic Orrery, Mycosynth Lattice], hand: [Treasure Cruise], graveyard: [8 Forest]}
script: [{activate: Chromatic Orrery, ability: 2}]
expect: [{illegal: {cast: Treasure Cruise, at: main2}}]
---
id: interactions/two-hybrid-symbols-are-paid-in-one
title: Two hybrid symbols are paid in one of three ways
source: CR 107.4e example 1
tags: [cr-example]
cards: [{name: Twin Oath, mana_cost: '{G/W}{G/W}', type_line: Instant, oracle_text: You gain 1 life.}]
players:
  Ana: {mana: '{G}{G}{W}{W}', hand: [Twin Oath]}
script: [{cast: Twin Oath}]
expect:
  - {possible: {player: Ana, mana: '{G}{G}'}}
  - {possible: {player: Ana, mana: '{G}{W}'}}
  - {possible: {player: Ana, mana: '{W}{W}'}}
  - {outcomes: 3}
---
id: interactions/a-spell-that-is-exiled-afterwards-still
title: A spell that is exiled afterwards still takes mana of any type
source: CR 118.14
players:
  Ana: {battlefield: [2 Mountain, Swamp], hand: [Dire Fleet Daredevil]}
  Nik: {graveyard: [Opt]}
script: [{cast: Dire Fleet Daredevil, pay: [2 Mountain]}, {cast: Opt, by: Ana}]
expect: [{always: {card: Opt, zone: exile}}, {outcomes: 1}]
---
id: x-smother-sees-zero
title: Smother can hit an Endless One that cost five
tags: [founding, "107.3m", "107.3g"]
players:
  Ana:
    battlefield: [5 Forest, Hill Giant]
    hand: [Endless One]
  Nik:
    battlefield: [2 Swamp]
    hand: [Smother]
script:
  - {cast: Endless One, x: 5}
expect:
  - always: {card: Endless One, pt: 5/5}
  - legal: {cast: Smother, by: Nik, targets: [Endless One]}
  - illegal: {cast: Smother, by: Nik, targets: [Hill Giant]}
---
id: x-enters-trigger
title: The Meathook Massacre's trigger uses the X that was paid, though the permanent has mana value 2
tags: [founding, "107.3m"]
players:
  Ana:
    battlefield: [4 Swamp]
    hand: [The Meathook Massacre]
  Nik:
    battlefield: [Grizzly Bears, Hill Giant]
script:
  - {cast: The Meathook Massacre, x: 2}
expect:
  - always:
      - {card: Grizzly Bears, zone: graveyard}
      - {card: Hill Giant, pt: 1/1}
      - {card: The Meathook Massacre, mana_value: 2}
      - {player: Ana, life: 21}
---
id: x-from-kicker
title: An X paid for kicker reaches the enters trigger too
tags: [founding, "107.3m", "702.33"]
players:
  Ana:
    battlefield: [8 Forest]
    hand: [Verdeloth the Ancient]
script:
  - {cast: Verdeloth the Ancient, with: [kicker], x: 2}
expect:
  - always:
      - {card: Saproling, token: true, pt: 2/2, count: 2}
      - {card: Verdeloth the Ancient, mana_value: 6}
---
id: untap-with-haste-while-attacking
title: With haste a new Safehold Sentry attacks, untaps for its ability and still deals its damage
tags: [founding, "107.6", "702.10c", "506.4b"]
players:
  Ana:
    battlefield: [3 Plains, Fervor, {card: Safehold Sentry, sick: true}]
  Nik: {}
script:
  - {attack: [Safehold Sentry]}
  - {activate: Safehold Sentry}
expect:
  - always:
      - {card: Safehold Sentry, tapped: false, pt: 2/4}
      - {player: Nik, life: 18}
---
id: mana/two-hybrid-symbols-can-be-paid-in
title: A hybrid symbol is paid with either half
source: CR 107.4e
players: {Ana: {mana: "{G}{G}{W}{W}{U}", hand: [Elvish Hexhunter, Safehold Elite, Hill Giant]}}
script: [{cast: Elvish Hexhunter}]
expect: [{outcomes: 2}, {never: {player: Ana, mana: "{G}{G}{W}{W}"}}, {legal: {pay: "{G/W}{G/W}{G/W}"}}, {illegal: {pay: "{G/W}{G/W}{G/W}{G/W}"}}]
---
id: mana/a-monocoloured-hybrid-takes-its-colour-or
title: A monocoloured hybrid takes its colour or any two
source: CR 107.4e
players: {Ana: {battlefield: [Swamp, 2 Forest]}}
expect: [{legal: {pay: "{2/B}{2/B}"}}, {illegal: {pay: "{2/B}{2/G}{2/W}"}}]
---
id: mana/snow-mana-needs-a-snow-source-and
title: Snow mana needs a snow source, and is remembered in the pool
source: CR 107.4h
players: {Ana: {battlefield: [Snow-Covered Forest, Forest], hand: [2 Icehide Golem]}}
script: [{activate: Snow-Covered Forest}, {cast: Icehide Golem}]
expect: [{outcomes: 1}, {always: {card: Forest, tapped: false}}, {illegal: {pay: "{S}"}}]
---
id: rare/any-type-for-creatures
title: Mana of any type pays for creature spells only
source: CR 118.14
players: {Ana: {battlefield: [Vizier of the Menagerie, Island], hand: [Savannah Lions, Shock], library: []}}
expect: [{legal: {cast: Savannah Lions}}, {illegal: {cast: Shock}}]
