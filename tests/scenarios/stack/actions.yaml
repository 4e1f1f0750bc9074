id: stack/actions/listing
title: A player with priority may play, cast, activate and take special actions, from every zone that allows it
source: CR 117.1
players:
  Ana:
    battlefield: [Mountain, {card: Llanowar Elves, sick: true}]
    hand: [Forest, Shock, Rift Bolt]
    graveyard: [Lava Dart]
  Nik: {}
expect: [{outcomes: 1}]
tags: ["actions says 5 legal actions", "actions says play Forest", "actions says cast Lava Dart", "actions says suspend", "actions says Llanowar Elves has not been under"]
---
id: stack/actions/sorcery-timing
title: A sorcery needs its caster's turn, a main phase and an empty stack
source: CR 307.1
players: {Ana: {battlefield: [2 Mountain], hand: [Lava Spike, Firebolt, Ornithopter]}, Nik: {battlefield: [Mountain], hand: [Chain Lightning]}}
script:
  - {expect: [{illegal: {cast: Chain Lightning}, because: ["307.1"]}]}
  - {cast: Ornithopter}
  - {cast: Lava Spike, targets: [Nik], respond: true}
  - {expect: [{always: {card: Ornithopter}}], respond: true}
until: end
expect: [{illegal: {cast: Firebolt}, because: ["307.1"]}, {outcomes: 1}]
---
id: stack/actions/special-with-x
title: The X in the cost of a special action is chosen as it is paid
source: CR 107.3d
cards: [{name: Lurker, type_line: Creature — Insect, power: "4", toughness: "3", oracle_text: "Morph {X}{B}"}]
players: {Ana: {battlefield: [{card: Lurker, face_down: true}], mana: {B: 3}}}
script: [{special: {face_down: true}, kind: turn_face_up, x: 2}]
expect: [{always: [{card: Lurker}, {player: Ana, mana: ""}]}, {outcomes: 1}]
---
id: copies/face-down-copy-with-morph
title: A face-down copy turns up for the copied morph cost
source: CR 707.3 example 3
tags: [cr-example]
cards:
  - name: Mimicry
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Target creature becomes a copy of another target creature until end of turn."
players:
  Ana:
    battlefield: [{card: Grinning Demon, face_down: true, id: demon}, Branchsnap Lorian]
    hand: [Mimicry]
    mana: "{G}"
script:
  - {cast: Mimicry, targets: [demon, Branchsnap Lorian]}
  - expect: [{always: [{card: demon, pt: 2/2, face_down: true}]}]
  - {special: demon, kind: turn_face_up}
expect:
  - always: {card: demon, pt: 4/1, has: [trample]}
  - outcomes: 1
---
id: copies/face-down-copy-without-morph
title: A face-down copy of a creature without morph stays down
source: CR 707.3 example 4
tags: [cr-example]
cards:
  - name: Mimicry
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Target creature becomes a copy of another target creature until end of turn."
players:
  Ana:
    battlefield: [{card: Grinning Demon, face_down: true, id: demon}, Wandering Ones]
    hand: [Mimicry]
    mana: "{B}{B}{B}{B}"
script:
  - {cast: Mimicry, targets: [demon, Wandering Ones]}
expect:
  - always: {card: demon, pt: 2/2, face_down: true}
  - illegal: {special: demon, kind: turn_face_up}
  - outcomes: 1
