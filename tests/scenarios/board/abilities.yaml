id: layers/basic-land-subtype
title: A Mountain's subtype gives it its mana
source: CR 305.5 example 1
tags: [cr-example]
players:
  Ana:
    battlefield: [Mountain]
expect:
  - always: {card: Mountain, is: [basic, land, Mountain], could_produce: [R]}
  - outcomes: 1
---
id: layers/vehicle-has-no-power
title: A Vehicle that is no creature has no power
source: CR 208.3
cards:
  - name: Levy
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: "You gain life equal to the total power of artifacts you control."
players:
  Ana:
    battlefield: [Sky Skiff, Phyrexian Walker, Bronze Sable]
    hand: [Levy]
script:
  - {cast: Levy}
expect:
  - always: {player: Ana, life: 22}
  - outcomes: 1
