id: families/madness-x
title: The X of a madness cost is the X of the spell's text
source: CR 107.3a, 702.35a
players: {Ana: {battlefield: [Wild Mongrel], hand: [Welcome to the Fold], mana: {U: 5}}, Nik: {battlefield: [Hill Giant]}}
script: [{activate: Wild Mongrel}, {choose: 3}, {choose: Hill Giant}, {choose: red}]
expect: [{always: {card: Hill Giant, player: Ana}}, {outcomes: 1}]
---
id: keywords/madness
title: A discarded card with madness is cast or goes to the graveyard
source: CR 702.35a
players:
  Ana:
    battlefield: [Putrid Imp]
    hand: [Basking Rootwalla]
script:
  - {activate: Putrid Imp}
expect:
  - possible: {card: Basking Rootwalla}
  - possible: {card: Basking Rootwalla, zone: graveyard}
  - outcomes: 2
---
id: keywords/foretell
title: A foretold card waits for a later turn
source: CR 702.143a
players:
  Ana:
    hand: [{card: Demon Bolt, id: bolt}]
    battlefield: [3 Mountain]
  Nik:
    battlefield: [Grizzly Bears]
script:
  - {special: Demon Bolt, kind: foretell}
  - {expect: [{illegal: {cast: bolt}}, {always: {card: bolt, zone: exile, face_down: true}}]}
  - {cast: bolt, at: {turn: 2, step: upkeep}}
expect:
  - always: {card: Grizzly Bears, zone: graveyard}
  - outcomes: 1
---
id: keywords/plot
title: A plotted card is cast later, as a sorcery, for nothing
source: CR 702.170d
cards:
  - name: Scheme
    mana_cost: "{9}"
    type_line: Instant
    oracle_text: "You gain 3 life.\nPlot {0}"
players:
  Ana:
    hand: [Scheme]
script:
  - {special: Scheme, kind: plot}
  - {expect: [{illegal: {cast: Scheme}, because: ["702.170d"]}], at: {turn: 3, step: upkeep}}
  - {cast: Scheme, at: main1}
expect:
  - always: {player: Ana, life: 23}
  - outcomes: 1
---
id: keywords/madness-in-cleanup
title: Madness works on a discard to hand size
source: CR 702.35a
players:
  Ana:
    hand: [7 Forest, Basking Rootwalla]
script:
  - {choose: Basking Rootwalla}
until: cleanup
expect:
  - possible: {card: Basking Rootwalla}
  - outcomes: 2
---
id: keywords/casting_from_exile/plotted-by-effect
title: A spell that is exiled and plotted is free on a later turn
source: Aven Interrupter
players: {Ana: {hand: [Aven Interrupter, Grizzly Bears], mana: {W: 3, G: 2}}}
script:
  - {cast: Grizzly Bears}
  - {cast: Aven Interrupter, respond: true}
  - {expect: [{illegal: {cast: Grizzly Bears}}]}
  - {cast: Grizzly Bears, at: {turn: 3, step: main1}}
expect: [{always: {card: Grizzly Bears}}, {outcomes: 1}]
---
id: keywords/casting_from_exile/trigger-on-plotting
title: Plotting a card sets off its trigger from exile
source: Longhorn Sharpshooter
players: {Ana: {hand: [Longhorn Sharpshooter], mana: {R: 4}}, Nik: {}}
script: [{special: Longhorn Sharpshooter, kind: plot}]
expect: [{possible: {player: Nik, life: 18}}, {outcomes: 2}]
