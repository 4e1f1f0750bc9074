id: copies/choices-are-not-copied
title: A copy makes its own choice
source: CR 707.6 example 1
tags: [cr-example]
players:
  Ana:
    battlefield: [{card: Adaptive Automaton, chosen: Elf}, Grizzly Bears]
    hand: [{card: Clone, id: copy}]
    mana: "{U}{U}{U}{U}"
script:
  - {cast: Clone}
  - {choose: Adaptive Automaton}
  - {choose: Bear}
expect:
  - always: [{card: copy, is: [Bear], is_not: [Elf]}, {card: Grizzly Bears, pt: 3/3}]
  - outcomes: 1
---
title: A negative power gives an X of 0
source: CR 107.1b example 3
tags: [cr-example]
cards:
  - {name: Sap, mana_cost: "{G}", type_line: Instant, oracle_text: Target creature gets -6/-0 until end of turn.}
players:
  Ana: {mana: {G: 5}, hand: [Sap], battlefield: [Chameleon Colossus]}
script:
  - {cast: Sap}
  - {activate: Chameleon Colossus}
expect:
  - always: {card: Chameleon Colossus, pt: -2/4}
  - outcomes: 1
---
title: Becoming a copy makes no choice for it
source: CR 607.5a example 1
tags: [cr-example]
players:
  Ana: {mana: {W: 4, R: 1}, hand: [Voice of All, Shock], battlefield: [{card: Unstable Shapeshifter, id: shifter}]}
script:
  - {cast: Voice of All}
  - {choose: red}
  - {cast: Shock, targets: [shifter]}
expect:
  - always: [{card: Unstable Shapeshifter, zone: graveyard}, {card: Voice of All, count: 1}]
  - outcomes: 1
---
id: gaps/turn/sum-for-each-creature
title: Each creature gets a bonus of twice its own power
source: CR 611.2d
tags: ["check says unsupported: a bonus is worked out for each object"]
cards: [{name: Swell, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Each creature gets +X/+0 until end of turn, where X is twice its power."}]
players: {Ana: {battlefield: [Grizzly Bears], hand: [Swell]}}
script: [{cast: Swell}]
expect: [{always: {card: Grizzly Bears, pt: 6/2}}, {outcomes: 1}]
---
id: layers/one-creature-type
title: A land type cannot be chosen as a creature type
source: CR 205.3e example 1
tags: [cr-example]
players:
  Ana:
    hand: [Adaptive Automaton]
    battlefield: [Swamp]
    mana: "{C}{C}{C}"
script:
  - {cast: Adaptive Automaton, pay: []}
  - {choose: Swamp}
expect:
  - script: illegal
---
id: layers/negative-bonus
title: A bonus equal to a negative power is nothing
source: CR 107.1b
cards:
  - name: Sap
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Target creature gets -6/-0 until end of turn."
players:
  Ana:
    battlefield: [Chameleon Colossus]
    hand: [Sap]
    mana: "{G}{G}{G}{G}"
script:
  - {cast: Sap}
  - {activate: Chameleon Colossus}
expect:
  - always: {card: Chameleon Colossus, pt: -2/4}
  - outcomes: 1
---
id: layers/modified
title: Counters, Equipment and one's own Auras modify a creature
source: CR 700.9
cards:
  - name: Pride
    mana_cost: "{0}"
    type_line: Enchantment
    oracle_text: "Modified creatures you control have trample."
players:
  Ana:
    battlefield: [Pride, {card: Grizzly Bears, counters: {+1/+1: 1}}, Hill Giant, Gray Ogre, {card: Bonesplitter, attached_to: Gray Ogre}]
  Nik:
    battlefield: [{card: Flight, attached_to: Hill Giant}]
expect:
  - always: [{card: Grizzly Bears, has: [trample]}, {card: Gray Ogre, has: [trample]}, {card: Hill Giant, lacks: [trample]}]
  - outcomes: 1
---
title: Protection from a card type is from the one that was chosen
source: Pippin, Guard of the Citadel
players: {Ana: {battlefield: ["Pippin, Guard of the Citadel", Grizzly Bears], hand: [Pyroclasm], mana: {R: 2}}}
script: [{activate: "Pippin, Guard of the Citadel"}, {choose: sorcery}, {cast: Pyroclasm}]
expect: [{always: {card: Grizzly Bears, zone: battlefield}}, {outcomes: 1}]
