id: mana/tapped_for_mana/undefined-type
title: A replacement to a colour that was never chosen leaves no mana
source: CR 106.5
facts: ["lasting(o(9), end_of_turn)", "bound(o(9), you, p(1))", "bound(o(9), self, o(1))", "installed(o(9), replacement(anywhere, event(tapped_for_mana, any, any, any), retype(choice(colour))))"]
players: {Ana: {battlefield: [{card: Forest, object: 1}]}}
script: [{activate: Forest}]
expect: [{always: {player: Ana, mana: ""}}, {outcomes: 1}]
---
id: mana/tapped_for_mana/one-more-of-two-types
title: One more mana from a source that makes two types
source: CR 106.12b
tags: ["check says unsupported: the rules do not cover this case: uneven mana"]
facts: ["lasting(o(9), end_of_turn)", "bound(o(9), you, p(1))", "bound(o(9), self, o(1))", "installed(o(9), replacement(anywhere, event(tapped_for_mana, any, any, any), resize(plus(number(amount), 1))))"]
players: {Ana: {battlefield: [{card: Gruul Turf, object: 1}]}}
script: [{activate: Gruul Turf}]
expect: [{outcomes: 2}]
---
id: could-contamination
title: Under Contamination a Forest is a black source, and Fellwar Stone sees only that
tags: [founding, "106.7", "106.12b"]
players:
  Ana:
    battlefield: [Forest, Llanowar Elves]
  Nik:
    battlefield: [Contamination, Fellwar Stone]
expect:
  - always:
      - {card: Forest, could_produce: [B]}
      - {card: Llanowar Elves, could_produce: [G]}
      - {card: Fellwar Stone, could_produce: [B]}
  - legal: {pay: "{B}{G}", by: Ana}
  - illegal: {pay: "{G}{G}", by: Ana}
---
id: could-two-replacements
title: With Contamination and Deep Water both applying, either may have the last word
tags: [founding, "106.7", "106.12b", "616.1"]
players:
  Ana:
    mana: "{U}"
    battlefield: [Deep Water, Forest]
  Nik:
    battlefield: [Contamination, Fellwar Stone]
script:
  - {activate: Deep Water}
  - {activate: Forest}
expect:
  - always:
      - {card: Forest, could_produce: [U, B]}
      - {card: Fellwar Stone, could_produce: [U, B]}
  - possible: {player: Ana, mana: "{U}"}
  - possible: {player: Ana, mana: "{B}"}
  - outcomes: 2
---
id: tapped-flare-matches-the-mana
title: Mana Flare repeats the colour a dual land really made, even for the opponent
tags: [founding, "106.12", "106.12a"]
players:
  Ana:
    battlefield: [Taiga]
  Nik:
    battlefield: [Mana Flare]
script:
  - {activate: Taiga}
expect:
  - possible: {player: Ana, mana: "{R}{R}"}
  - possible: {player: Ana, mana: "{G}{G}"}
  - always: {player: Nik, mana: ""}
  - outcomes: 2
---
id: tapped-flare-one-extra
title: A land that makes two types gets one extra mana from Mana Flare, of either type
tags: [founding, "106.12a"]
players:
  Ana:
    battlefield: [Mana Flare, Simic Growth Chamber]
script:
  - {activate: Simic Growth Chamber}
expect:
  - possible: {player: Ana, mana: "{U}{G}{G}"}
  - possible: {player: Ana, mana: "{U}{U}{G}"}
  - always: {triggered: Mana Flare, count: 1}
  - outcomes: 2
---
id: tapped-growth-pays-at-once
title: Wild Growth's mana arrives in time to pay for the spell being cast
tags: [founding, "106.12a", "605.4a"]
players:
  Ana:
    battlefield:
      - Mountain
      - {card: Wild Growth, attached_to: Mountain}
    hand: [Grizzly Bears]
script:
  - {cast: Grizzly Bears}
expect:
  - always:
      - {card: Grizzly Bears}
      - {player: Ana, mana: ""}
      - {triggered: Wild Growth, count: 1}
  - outcomes: 1
---
id: tapped-for-something
title: A Gaea's Cradle that makes two mana sets off Wild Growth and Manabarbs once each
tags: [founding, "106.12a"]
players:
  Ana:
    battlefield:
      - Gaea's Cradle
      - {card: Wild Growth, attached_to: Gaea's Cradle}
      - 2 Grizzly Bears
  Nik:
    battlefield: [Manabarbs]
script:
  - {activate: Gaea's Cradle}
expect:
  - always:
      - {player: Ana, life: 19, mana: "{G}{G}{G}"}
      - {triggered: Manabarbs, count: 1}
  - outcomes: 1
---
id: tapped-for-another-ability
title: Mishra's Factory tapping for its pump ability does not hurt under Manabarbs
tags: [founding, "106.12", "605.1a"]
players:
  Ana:
    battlefield: [Mishra's Factory, Forest]
  Nik:
    battlefield: [Manabarbs]
script:
  - {activate: Mishra's Factory, ability: 2, pay: [Forest]}
  - {activate: Mishra's Factory, ability: 3, targets: [Mishra's Factory]}
expect:
  - always:
      - {card: Mishra's Factory, pt: 3/3, tapped: true}
      - {player: Ana, life: 19}     # the Forest alone
      - {triggered: Manabarbs, count: 1}
---
id: tapped-barbs-above-the-spell
title: Manabarbs triggers wait for the stack and resolve before the spell the lands paid for
tags: [founding, "106.12a", "605.5a", "603.3"]
players:
  Ana:
    life: 2
    battlefield: [2 Forest]
    hand: [Grizzly Bears]
  Nik:
    battlefield: [Manabarbs]
script:
  - {cast: Grizzly Bears}
  - expect:
      - always:
          - {card: Grizzly Bears, zone: stack}
          - {player: Ana, life: 2}
    respond: true
expect:
  - always:
      - {player: Ana, result: lost}
      - {triggered: Manabarbs, count: 2}
  - never: {card: Grizzly Bears}
---
id: tapped-monument-colourless-only
title: Forsaken Monument adds one to Sol Ring and nothing to a Forest or to a sacrifice
tags: [founding, "106.12", "106.12a"]
players:
  Ana:
    battlefield: [Forsaken Monument, Sol Ring, Forest, Ashnod's Altar, Grizzly Bears]
script:
  - {activate: Sol Ring}
  - expect:
      - always: {player: Ana, mana: "{C}{C}{C}"}
  - {activate: Forest}
  - {activate: Ashnod's Altar}
expect:
  - always:
      - {player: Ana, mana: "{G}{C}{C}{C}{C}{C}"}
      - {triggered: Forsaken Monument, count: 1}
---
id: tapped-gauntlet-chosen-colour
title: Gauntlet of Power rewards any player's basic land, but only for the chosen colour
tags: [founding, "106.12a"]
players:
  Ana:
    battlefield: [Forest, Mountain, Taiga]
  Nik:
    battlefield: [{card: Gauntlet of Power, chosen: green}]
script:
  - {activate: Forest}
  - {activate: Mountain}
  - {activate: Taiga, produces: "{G}"}
expect:
  - always:
      - {player: Ana, mana: "{R}{G}{G}{G}"}
      - {triggered: Gauntlet of Power, count: 1}
---
id: tapped-gauntlet-after-replacement
title: When Contamination turns a Forest's mana black, the black Gauntlet triggers and the green one does not
tags: [founding, "106.12a", "106.12b"]
players:
  Ana:
    battlefield:
      - Forest
      - {card: Gauntlet of Power, chosen: green, id: on-green}
      - {card: Gauntlet of Power, chosen: black, id: on-black}
  Nik:
    battlefield: [Contamination]
script:
  - {activate: Forest}
expect:
  - always:
      - {player: Ana, mana: "{B}{B}"}
      - {triggered: on-green, count: 0}
      - {triggered: on-black, count: 1}
---
id: replace-reflection-needs-the-symbol
title: Mana Reflection doubles an Elf's own tap but not a sacrifice or Heritage Druid's cost
tags: [founding, "106.12", "106.12b"]
players:
  Ana:
    battlefield: [Mana Reflection, 3 Llanowar Elves, Heritage Druid, Blood Pet]
script:
  - {activate: Llanowar Elves}
  - expect:
      - always: {player: Ana, mana: "{G}{G}"}
  - {activate: Blood Pet}
  - {activate: Heritage Druid}
expect:
  - always: {player: Ana, mana: "{B}{G}{G}{G}{G}{G}"}
  - outcomes: 1
---
id: replace-reflection-not-untap-symbol
title: Untapping Pili-Pala for mana is not doubled by Mana Reflection
tags: [founding, "106.12", "106.12b", "107.6"]
players:
  Ana:
    battlefield: [Mana Reflection, Forest, {card: Pili-Pala, tapped: true}]
script:
  - {activate: Forest}
  - {activate: Pili-Pala}
expect:
  - always: {card: Pili-Pala, tapped: false}
  - possible: {player: Ana, mana: "{U}"}
  - never: {player: Ana, mana: "{U}{U}"}
  - outcomes: 5
---
id: replace-reflection-not-triggered-mana
title: Mana Reflection doubles the land's mana and leaves the mana from triggers alone
tags: [founding, "106.12a", "106.12b"]
players:
  Ana:
    battlefield:
      - Mana Reflection
      - Mana Flare
      - Mountain
      - {card: Wild Growth, attached_to: Mountain}
script:
  - {activate: Mountain}
expect:
  - always: {player: Ana, mana: "{R}{R}{R}{G}"}
  - outcomes: 1
---
id: replace-sphere-and-reflection-two-orders
title: Ancient Tomb under Damping Sphere and Mana Reflection gives one mana or two, by order
tags: [founding, "106.12b", "616.1"]
players:
  Ana:
    battlefield: [Mana Reflection, Ancient Tomb]
  Nik:
    battlefield: [Damping Sphere]
script:
  - {activate: Ancient Tomb}
expect:
  - possible: {player: Ana, mana: "{C}"}
  - possible: {player: Ana, mana: "{C}{C}"}
  - always: {player: Ana, life: 18}
  - outcomes: 2
---
id: replace-sphere-and-reflection-one-order
title: A Forest must be doubled before Damping Sphere can apply, so it ends as one colourless
tags: [founding, "106.12b", "106.7", "616.2"]
players:
  Ana:
    battlefield: [Mana Reflection, Forest]
  Nik:
    battlefield: [Damping Sphere]
script:
  - {activate: Forest}
expect:
  - always:
      - {player: Ana, mana: "{C}"}
      - {card: Forest, could_produce: [C]}
  - outcomes: 1
---
id: replace-sphere-ignores-triggers-and-artifacts
title: Damping Sphere does not count Wild Growth's mana and does not touch Sol Ring
tags: [founding, "106.12a", "106.12b"]
players:
  Ana:
    battlefield:
      - Forest
      - {card: Wild Growth, attached_to: Forest}
      - Sol Ring
  Nik:
    battlefield: [Damping Sphere]
script:
  - {activate: Forest}
  - {activate: Sol Ring}
expect:
  - always: {player: Ana, mana: "{G}{G}{C}{C}"}
---
id: replace-nothing-to-replace
title: Contamination turns Ancient Tomb's two mana into one black but finds nothing to change on an empty Cradle
tags: [founding, "106.12b", "106.7"]
players:
  Ana:
    battlefield: [Gaea's Cradle, Ancient Tomb]
  Nik:
    battlefield: [Contamination]
script:
  - {activate: Gaea's Cradle}
  - expect:
      - always: {player: Ana, mana: ""}
  - {activate: Ancient Tomb}
expect:
  - always:
      - {player: Ana, mana: "{B}", life: 18}
      - {card: Gaea's Cradle, could_produce: []}
---
id: mana/a-triggered-mana-ability-helps-to-pay
title: A triggered mana ability helps to pay at once
source: CR 605.4a example 1
tags: [cr-example]
players: {Ana: {battlefield: [Mana Flare, Forest], hand: [Grizzly Bears]}}
script: [{cast: Grizzly Bears}]
expect: [{always: [{card: Grizzly Bears}, {player: Ana, mana: ""}]}, {outcomes: 1}]
---
id: report/mana-flare
title: Mana Flare's extra mana arrives before anyone has priority
source: https://github.com/phase-rs/phase/issues/129
tags: ["106.12a", "605.1b", "605.4a"]
players:
  Ana:
    battlefield: [Forest, Mana Flare]
  Nik: {}
script:
  - {activate: Forest}
  - respond: true
    expect:
      - always:
          - {player: Ana, mana: "{G}{G}"}
          - {zone: stack, count: 0}
expect:
  - always: {player: Ana, mana: "{G}{G}"}
  - outcomes: 1
---
id: report/mana-flare-nonland
title: Mana Flare adds nothing when a creature is tapped for mana
source: https://github.com/phase-rs/phase/issues/129
tags: ["106.12a"]
players:
  Ana:
    battlefield: [Llanowar Elves, Mana Flare]
  Nik: {}
script:
  - {activate: Llanowar Elves}
expect:
  - always:
      - {player: Ana, mana: "{G}"}
      - {triggered: Mana Flare, count: 0}
  - outcomes: 1
---
id: report/marwyn-reflection
title: Mana Reflection doubles Marwyn's mana once only
source: https://github.com/magefree/mage/pull/5943
tags: ["106.12b", "614.5"]
players:
  Ana:
    battlefield: ["Marwyn, the Nurturer", Mana Reflection]
  Nik: {}
script:
  - {activate: Marwyn}
expect:
  - always: {player: Ana, mana: "{G}{G}"}
  - outcomes: 1
---
id: report/two-reflections
title: Each of two Mana Reflections applies once, for four mana
source: https://github.com/magefree/mage/issues/758
tags: ["614.5", "616.1f", "106.12b"]
players:
  Ana:
    battlefield: [Forest, 2 Mana Reflection]
  Nik: {}
script:
  - {activate: Forest}
expect:
  - always: {player: Ana, mana: "{G}{G}{G}{G}"}
  - outcomes: 1
---
id: report/reflection-each-side
title: With one Mana Reflection on each side, only Ana's own doubles her Forest
source: https://github.com/magefree/mage/issues/5144
tags: ["614.5", "106.12b"]
players:
  Ana:
    battlefield: [Forest, Mana Reflection]
  Nik:
    battlefield: [Mana Reflection]
script:
  - {activate: Forest}
expect:
  - always: {player: Ana, mana: "{G}{G}"}
  - outcomes: 1
---
id: report/temple-damping-sphere
title: Damping Sphere cuts Eldrazi Temple's two restricted mana down to one
source: https://github.com/magefree/mage/issues/4864
tags: ["106.12b"]
players:
  Ana:
    battlefield: [Eldrazi Temple]
  Nik:
    battlefield: [Damping Sphere]
script:
  - {activate: Eldrazi Temple, ability: 2}
expect:
  - always: {player: Ana, mana: "{C}"}
  - outcomes: 1
---
id: report/sol-ring-damping-sphere
title: Damping Sphere leaves two mana from a nonland alone
source: https://github.com/magefree/mage/issues/4864
tags: ["106.12b"]
players:
  Ana:
    battlefield: [Sol Ring]
  Nik:
    battlefield: [Damping Sphere]
script:
  - {activate: Sol Ring}
expect:
  - always: {player: Ana, mana: "{C}{C}"}
  - outcomes: 1
---
id: report/contamination-reflection
title: The order of Contamination and Mana Reflection decides between one black mana and two
tags: ["616.1", "616.1e", "106.12b"]
players:
  Ana:
    battlefield: [Forest, Contamination, Mana Reflection]
  Nik: {}
script:
  - {activate: Forest}
expect:
  - possible: {player: Ana, mana: "{B}"}
  - possible: {player: Ana, mana: "{B}{B}"}
  - always: {card: Forest, could_produce: [B]}
  - outcomes: 2
