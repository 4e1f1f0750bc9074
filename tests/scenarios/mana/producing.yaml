id: mana/producing/any-combination
title: Three mana in any combination of two colours comes in four ways
source: CR 106.4
tags: ["outcomes says Ana adds {R}{G}{G} from Orcish Lumberjack"]
players: {Ana: {battlefield: [Orcish Lumberjack, Forest]}}
script: [{activate: Orcish Lumberjack}]
expect: [{possible: {player: Ana, mana: "{R}{G}{G}"}}, {possible: {player: Ana, mana: "{R}{R}{R}"}}, {outcomes: 4}]
---
id: mana/producing/each-player-chooses
title: Players who each add mana each choose its colour
source: CR 106.4
cards: [{name: Common Well, type_line: Artifact, oracle_text: "{T}: Each player adds {R} or {G}."}]
players: {Ana: {battlefield: [Common Well]}, Nik: {}}
script: [{activate: Common Well}]
expect: [{possible: [{player: Ana, mana: "{R}"}, {player: Nik, mana: "{G}"}]}, {outcomes: 4}]
---
id: mana/producing/no-type-no-mana
title: An ability with no colour to choose from produces nothing
source: CR 106.5
tags: ["outcomes says Mox Amber produces no mana (CR 106.5)"]
players: {Ana: {battlefield: [Mox Amber]}}
script: [{activate: Mox Amber}]
expect: [{always: {player: Ana, mana: ""}}, {outcomes: 1}]
---
id: mana/producing/unspent-of-one-colour
title: Only its controller's unspent green mana is counted
source: CR 106.4
players: {Ana: {battlefield: ["Omnath, Locus of Mana"], mana: "{G}{G}{R}"}, Nik: {mana: "{G}"}}
expect: [{always: {card: "Omnath, Locus of Mana", pt: 3/3}}, {outcomes: 1}]
---
id: mana/producing/named-before-or-after-doubling
title: The mana asked of a source may be what it chose or what that became
source: CR 106.12b
players: {Ana: {battlefield: [Birds of Paradise, Forest, Mana Reflection]}}
script: [{activate: Birds of Paradise, produces: "{U}"}, {activate: Forest, produces: "{G}{G}"}]
expect: [{always: {player: Ana, mana: "{U}{U}{G}{G}"}}, {outcomes: 1}]
---
id: mana/producing/colour-left-over-when-doubled
title: When a source makes twice as much, each colour can be left over
source: CR 106.12b
players: {Ana: {battlefield: [Mana Reflection, Birds of Paradise], hand: [Sol Ring]}}
script: [{cast: Sol Ring}]
expect: [{possible: {player: Ana, mana: "{R}"}}, {outcomes: 5}]
---
id: mana/producing/saved-doubling
title: A saved effect that doubles mana is counted in a payment
source: CR 106.12b
facts: ["lasting(o(9), end_of_turn)", "bound(o(9), you, p(1))", "bound(o(9), self, o(1))", "installed(o(9), replacement(anywhere, event(tapped_for_mana, any, any, any), resize(times(2, number(amount)))))"]
players: {Ana: {battlefield: [{card: Forest, object: 1}]}}
expect: [{legal: {pay: "{G}{G}"}}, {outcomes: 1}]
---
id: mana/producing/two-additions-one-tap
title: An ability that adds mana twice is tapped for mana once
source: CR 106.12b
tags: ["check says unsupported: the rules do not cover this case: tapped for mana twice"]
cards: [{name: Twin Spring, type_line: Land, oracle_text: "{T}: Add {B}. You gain 1 life. Add {G}."}]
players: {Ana: {battlefield: [Twin Spring, Manabarbs]}}
script: [{activate: Twin Spring}]
expect: [{always: {player: Ana, life: 20}}]
---
id: undefined-crater-no-colour
title: Meteor Crater taps for nothing when its controller has only colourless permanents
tags: [founding, "106.5", "605.2"]
players:
  Ana:
    battlefield: [Meteor Crater, Forest, Ornithopter]
  Nik:
    battlefield: [Savannah Lions]
script:
  - {activate: Meteor Crater}
expect:
  - always:
      - {card: Meteor Crater, tapped: true, could_produce: []}
      - {player: Ana, mana: ""}
  - outcomes: 1
---
id: undefined-mox-without-imprint
title: Chrome Mox with no exiled card of its own can be tapped but adds nothing
tags: [founding, "106.5", "605.2"]
players:
  Ana:
    battlefield: [Chrome Mox]
    exile: [Lightning Bolt]         # exiled by something else
script:
  - {activate: Chrome Mox}
expect:
  - always:
      - {card: Chrome Mox, tapped: true}
      - {player: Ana, mana: ""}
  - outcomes: 1
---
id: undefined-mox-imprint-or-not
title: Chrome Mox makes green if it exiled the Bears and nothing if it did not
tags: [founding, "106.5", "607.2a"]
players:
  Ana:
    hand: [Chrome Mox, Grizzly Bears]
script:
  - {cast: Chrome Mox}
  - {activate: Chrome Mox}
expect:
  - possible:
      - {card: Grizzly Bears, zone: exile}
      - {player: Ana, mana: "{G}"}
  - possible:
      - {card: Grizzly Bears, zone: hand}
      - {player: Ana, mana: ""}
  - outcomes: 2
---
id: undefined-mox-colourless-imprint
title: Exiling a colourless card does not let Chrome Mox make colourless mana
tags: [founding, "106.5", "105.4"]
players:
  Ana:
    hand: [Chrome Mox, Endless One]
script:
  - {cast: Chrome Mox}
  - {activate: Chrome Mox}
expect:
  - possible: {card: Endless One, zone: exile}
  - always: {player: Ana, mana: ""}
---
id: could-pool-own-lands-only
title: Reflecting Pool copies its controller's lands, tapped or not, and nothing else
tags: [founding, "106.7"]
players:
  Ana:
    battlefield:
      - Reflecting Pool
      - {card: Plains, tapped: true}
      - Island
      - Llanowar Elves
  Nik:
    battlefield: [Mountain]
script:
  - {activate: Reflecting Pool}
expect:
  - always: {card: Reflecting Pool, could_produce: [W, U]}
  - possible: {player: Ana, mana: "{W}"}
  - possible: {player: Ana, mana: "{U}"}
  - outcomes: 2
---
id: could-orchards-alone
title: Facing Exotic Orchards with no other land tap for nothing
tags: [founding, "106.7", "106.5"]
players:
  Ana:
    battlefield: [{card: Exotic Orchard, id: first}, Llanowar Elves]
  Nik:
    battlefield: [Exotic Orchard]
script:
  - {activate: first}
expect:
  - always:
      - {card: Exotic Orchard, could_produce: [], count: 2}
      - {card: first, tapped: true}
      - {player: Ana, mana: ""}
  - outcomes: 1
---
id: could-stone-facing-wastes
title: Fellwar Stone adds nothing when the opposing lands make only colourless
tags: [founding, "106.7", "106.5"]
players:
  Ana:
    battlefield: [Fellwar Stone, Forest]
  Nik:
    battlefield: [Wastes, Llanowar Elves]
script:
  - {activate: Fellwar Stone}
expect:
  - always:
      - {card: Fellwar Stone, tapped: true, could_produce: []}
      - {player: Ana, mana: ""}
---
id: tapped-for-nothing
title: An empty Gaea's Cradle sets off neither Wild Growth nor Manabarbs
tags: [founding, "106.12a"]
players:
  Ana:
    battlefield:
      - Gaea's Cradle
      - {card: Wild Growth, attached_to: Gaea's Cradle}
  Nik:
    battlefield: [Manabarbs]
script:
  - {activate: Gaea's Cradle}
expect:
  - always:
      - {card: Gaea's Cradle, tapped: true}
      - {player: Ana, life: 20, mana: ""}
      - {triggered: Wild Growth, count: 0}
      - {triggered: Manabarbs, count: 0}
---
id: tap-in-words
title: Summoning-sick Elves may be tapped for Heritage Druid, whose cost has no tap symbol
tags: [founding, "107.5", "302.6"]
players:
  Ana:
    battlefield:
      - {card: Heritage Druid, sick: true}
      - {card: Llanowar Elves, count: 2, sick: true}
script:
  - expect:
      - illegal: {activate: Llanowar Elves}
        because: ["107.5", "302.6", "602.5a"]
  - {activate: Heritage Druid}
expect:
  - always:
      - {player: Ana, mana: "{G}{G}{G}"}
      - {zone: battlefield, is: [Elf], tapped: true, count: 3}
---
id: untap-sick
title: A new Safehold Sentry can be tapped for Springleaf Drum but cannot pay the untap symbol
tags: [founding, "107.6", "107.5", "302.6"]
players:
  Ana:
    battlefield: [3 Plains, Springleaf Drum, {card: Safehold Sentry, sick: true}]
script:
  - {activate: Springleaf Drum, produces: "{W}"}
expect:
  - always: {card: Safehold Sentry, tapped: true}
  - illegal: {activate: Safehold Sentry}
    because: ["107.6", "302.6", "602.5a"]
---
id: mana/a-colour-that-nothing-defines-makes-no
title: A colour that nothing defines makes no mana
source: CR 106.5 example 1
tags: [cr-example]
players: {Ana: {battlefield: [Meteor Crater, Memnite]}}
script: [{activate: Meteor Crater}]
expect: [{always: {player: Ana, mana: ""}}, {outcomes: 1}]
---
id: mana/an-ability-that-makes-no-mana-just
title: An ability that makes no mana just now is still a mana ability
source: CR 605.2 example 1
tags: [cr-example]
players: {Ana: {battlefield: [Gaea's Cradle]}}
script: [{activate: Gaea's Cradle}, {expect: [{always: {zone: stack, count: 0}}], respond: true}]
expect: [{always: [{card: Gaea's Cradle, tapped: true}, {player: Ana, mana: ""}]}]
---
id: report/pool-confluence
title: Beside Mana Confluence, Reflecting Pool makes any colour for no life, but not colourless
source: https://github.com/magefree/mage/issues/6814
tags: ["106.7", "106.1a"]
players:
  Ana:
    battlefield: [Reflecting Pool, Mana Confluence]
  Nik: {}
script:
  - {activate: Reflecting Pool}
expect:
  - possible: {player: Ana, mana: "{W}"}
  - possible: {player: Ana, mana: "{U}"}
  - possible: {player: Ana, mana: "{B}"}
  - possible: {player: Ana, mana: "{R}"}
  - possible: {player: Ana, mana: "{G}"}
  - never: {player: Ana, mana: "{C}"}
  - always:
      - {player: Ana, life: 20}
      - {card: Mana Confluence, tapped: false}
  - outcomes: 5
---
id: report/orchard-wastes
title: Exotic Orchard facing only Wastes can be tapped, and yields nothing
source: https://github.com/magefree/mage/issues/5815
tags: ["106.5", "106.7", "106.1a"]
players:
  Ana:
    battlefield: [Exotic Orchard]
  Nik:
    battlefield: [Wastes]
script:
  - {activate: Exotic Orchard}
expect:
  - always:
      - {player: Ana, mana: ""}
      - {card: Exotic Orchard, tapped: true, could_produce: []}
  - outcomes: 1
---
id: report/orchard-two-colours
title: Exotic Orchard offers each colour among the opposing lands
source: https://github.com/phase-rs/phase/issues/1556
tags: ["106.7"]
players:
  Ana:
    battlefield: [Exotic Orchard]
  Nik:
    battlefield: [Forest, Plains]
script:
  - {activate: Exotic Orchard}
expect:
  - possible: {player: Ana, mana: "{G}"}
  - possible: {player: Ana, mana: "{W}"}
  - outcomes: 2
