id: copies/plain-token
title: A token has only what made it
source: CR 111.3 example 1
tags: [cr-example]
players:
  Ana:
    battlefield: [Jade Mage]
    mana: "{G}{G}{G}"
script:
  - {activate: Jade Mage}
expect:
  - always: {card: Saproling, token: true, pt: 1/1, is: [green], is_not: [legendary], mana_value: 0}
  - outcomes: 1
---
id: copies/token-name
title: A token is named for its subtypes
source: CR 111.4 example 1
tags: [cr-example]
cards:
  - name: Muster
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: "Create two 2/1 red Dwarf Berserker creature tokens."
players:
  Ana:
    hand: [Muster]
script:
  - {cast: Muster}
expect:
  - always: {card: Dwarf Berserker Token, count: 2, is: [Dwarf, Berserker]}
  - outcomes: 1
---
id: copies/named-token
title: A token that is given a name has only that one
source: CR 111.4 example 2
tags: [cr-example]
players:
  Ana:
    hand: ["Minsc, Beloved Ranger"]
    mana: "{R}{G}{W}"
script:
  - {cast: Minsc}
expect:
  - always: {card: Boo, is: [legendary, Hamster], has: [trample, haste]}
  - never: {card: Hamster Token}
  - outcomes: 1
---
id: copies/copy-token-name
title: A token copy has the name of its original
source: CR 111.4 example 3
tags: [cr-example]
players:
  Ana:
    battlefield: [Doomed Dissenter]
    hand: [Spitting Image]
    mana: "{G}{G}{G}{G}{G}{G}"
script:
  - {cast: Spitting Image}
expect:
  - always: [{card: Doomed Dissenter, count: 2}, {card: Doomed Dissenter, token: true, count: 1}]
  - outcomes: 1
---
id: copies/nothing-to-copy
title: With nothing to copy, no token is made
source: CR 111.12 example 1
tags: [cr-example]
cards:
  - name: Vat
    mana_cost: "{0}"
    type_line: Artifact
    oracle_text: "When this artifact enters, you may exile target creature card from your graveyard.\n{T}: Create a token that's a copy of the exiled card."
players:
  Ana:
    battlefield: [Vat]
script:
  - {activate: Vat}
expect:
  - never: {zone: battlefield, token: true}
  - outcomes: 1
---
id: copies/back-face-mana-value
title: A back face has the mana value of its front
source: CR 202.3b example 1
tags: [cr-example]
players:
  Ana:
    battlefield: [{card: Lone Rider, transformed: true}]
expect:
  - always: {card: It That Rides as One, mana_value: 2}
  - outcomes: 1
---
id: copies/copy-of-back-face
title: A copy of a back face has mana value 0
source: CR 202.3b example 2
tags: [cr-example]
players:
  Ana:
    battlefield: [{card: Lone Rider, transformed: true}]
    hand: [{card: Clone, id: copy}]
    mana: "{U}{U}{U}{U}"
script:
  - {cast: Clone}
  - {choose: It That Rides as One}
expect:
  - always: {card: copy, mana_value: 0, pt: 4/4}
  - outcomes: 1
---
id: copies/back-face-copies-back-face
title: A back face that copies another has mana value 0
source: CR 202.3b example 3
tags: [cr-example]
cards:
  - name: Mimicry
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Target creature becomes a copy of another target creature until end of turn."
players:
  Ana:
    battlefield: [{card: Lone Rider, transformed: true, id: one}, {card: Lone Rider, transformed: true, id: two}]
    hand: [Mimicry]
script:
  - {cast: Mimicry, targets: [one, two]}
expect:
  - always: [{card: one, mana_value: 0}, {card: two, mana_value: 2}]
  - outcomes: 1
---
id: copies/animation-is-not-copied
title: A copy of an animated artifact is not animated
source: CR 707.2 example 1
tags: [cr-example]
players:
  Ana:
    battlefield: [Chimeric Staff]
    hand: [{card: Clone, id: copy}]
    mana: "{U}{U}{U}{U}{U}{U}{U}{U}{U}"
script:
  - {activate: Chimeric Staff, x: 5}
  - {cast: Clone}
  - {choose: Chimeric Staff}
expect:
  - always: {card: copy, is: [artifact], is_not: [creature]}
  - outcomes: 1
---
id: copies/copy-of-face-down
title: A copy of a face-down creature is a face-up blank
source: CR 707.2 example 2
tags: [cr-example]
players:
  Ana:
    battlefield: [{card: Grinning Demon, face_down: true, id: demon}]
    hand: [{card: Clone, id: copy}]
    mana: "{U}{U}{U}{U}{B}{B}{B}{B}"
script:
  - {cast: Clone}
  - {choose: demon}
expect:
  - always: {card: copy, pt: 2/2, face_down: false, mana_value: 0, is_not: [blue, black, Demon]}
  - illegal: {special: copy, kind: turn_face_up}
  - outcomes: 4
---
id: copies/copy-of-a-copy
title: A copy of a copy takes the exceptions too
source: CR 707.3 example 1
tags: [cr-example]
cards:
  - name: Double
    mana_cost: "{0}"
    type_line: Creature — Shapeshifter
    oracle_text: "You may have this creature enter as a copy of any creature on the battlefield, except it's blue and it has flying."
    power: "0"
    toughness: "0"
players:
  Ana:
    battlefield: [{card: Runeclaw Bear, id: bear}]
    hand: [{card: Double, id: first}, {card: Clone, id: second}]
    mana: "{U}{U}{U}{U}"
script:
  - {cast: Double}
  - {choose: bear}
  - {cast: Clone}
  - {choose: first}
expect:
  - always: {card: second, pt: 2/2, is: [blue, Bear], is_not: [green], has: [flying]}
  - outcomes: 1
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
---
id: copies/bonus-survives-copying
title: Becoming a copy keeps other effects
source: CR 707.4 example 1
tags: [cr-example]
cards:
  - name: Mimic
    mana_cost: "{0}"
    type_line: Creature — Shapeshifter
    oracle_text: "Whenever another creature enters, this creature becomes a copy of that creature."
    power: "0"
    toughness: "1"
players:
  Ana:
    battlefield: [{card: Mimic, id: shifter}]
    hand: [Giant Growth, Grizzly Bears]
    mana: "{G}{G}{G}"
script:
  - {cast: Giant Growth}
  - {cast: Grizzly Bears}
expect:
  - always: {card: shifter, pt: 5/5, is: [Bear]}
  - outcomes: 1
---
id: copies/copied-entry-replacements
title: A copy enters as its original would
source: CR 707.5 example 1
tags: [cr-example]
players:
  Ana:
    battlefield: [{card: Skyshroud Behemoth, counters: {fade: 1}}]
    hand: [{card: Clone, id: copy}]
    mana: "{U}{U}{U}{U}"
script:
  - {cast: Clone}
  - {choose: Skyshroud Behemoth}
expect:
  - always: {card: copy, tapped: true, counters: {fade: 2}}
  - outcomes: 1
---
id: copies/copied-entry-trigger
title: A copy's enters ability triggers
source: CR 707.5 example 2
tags: [cr-example]
players:
  Ana:
    battlefield: [Wall of Omens]
    hand: [Clone]
    library: [Island]
    mana: "{U}{U}{U}{U}"
script:
  - {cast: Clone}
  - {choose: Wall of Omens}
expect:
  - always: {card: Island, zone: hand}
  - outcomes: 1
---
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
id: copies/double-faced-token
title: A token copy of a double-faced permanent can transform
source: CR 707.8a example 1
tags: [cr-example]
cards:
  - name: Moonrise
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Transform target creature token."
players:
  Ana:
    battlefield: [Lone Rider]
    hand: [Cackling Counterpart, Moonrise]
    mana: "{U}{U}{U}"
script:
  - {cast: Cackling Counterpart}
  - {cast: Moonrise}
expect:
  - always: [{card: It That Rides as One, token: true}, {card: Lone Rider, token: false}]
  - outcomes: 1
---
id: copies/token-of-a-clone
title: A token copy of a Clone has one face
source: CR 707.8a example 2
tags: [cr-example]
cards:
  - name: Moonrise
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Transform target creature token."
players:
  Ana:
    battlefield: [Lone Rider]
    hand: [{card: Clone, id: copy}, Cackling Counterpart, Moonrise]
    mana: "{U}{U}{U}{U}{U}{U}{U}"
script:
  - {cast: Clone}
  - {choose: Lone Rider}
  - {cast: Cackling Counterpart, targets: [copy]}
  - {cast: Moonrise}
expect:
  - always: {card: Lone Rider, count: 3}
  - outcomes: 1
---
id: copies/gained-ability-is-copiable
title: An ability gained in copying is copied again
source: CR 707.9a example 1
tags: [cr-example]
players:
  Ana:
    battlefield: [{card: Grizzly Bears, id: bear}, Forest]
    hand: [{card: Phantasmal Image, id: first}, {card: Clone, id: second}, Giant Growth]
    mana: "{U}{U}{U}{U}{U}{U}"
script:
  - {cast: Phantasmal Image, pay: []}
  - {choose: bear}
  - {cast: Clone, pay: []}
  - {choose: first}
  - {cast: Giant Growth, targets: [second]}
expect:
  - always: [{card: second, zone: graveyard}, {card: first, is: [Illusion]}]
  - outcomes: 1
---
id: copies/added-type-is-copiable
title: Copy Artifact adds a type to what it copies
source: CR 707.9b example 1
tags: [cr-example]
players:
  Ana:
    battlefield: [Juggernaut]
    hand: [{card: Copy Artifact, id: copy}]
    mana: "{U}{U}"
script:
  - {cast: Copy Artifact}
  - {choose: Juggernaut}
expect:
  - always: {card: copy, is: [artifact, creature, enchantment], pt: 5/3}
  - outcomes: 1
---
id: copies/defining-ability-left-out
title: A given size replaces the ability that defines one
source: CR 707.9d example 1
tags: [cr-example]
players:
  Ana:
    battlefield: [Tarmogoyf]
    hand: [{card: Quicksilver Gargantuan, id: copy}]
    mana: "{U}{U}{U}{U}{U}{U}{U}"
script:
  - {cast: Quicksilver Gargantuan}
  - {choose: Tarmogoyf}
expect:
  - always: {card: copy, pt: 7/7, is: [Lhurgoyf]}
  - outcomes: 1
---
id: copies/changeling-is-kept
title: Added types keep changeling
source: CR 707.9d example 2
tags: [cr-example]
players:
  Ana:
    battlefield: [Universal Automaton]
    hand: [{card: Glasspool Mimic, id: copy}]
    mana: "{U}{U}{U}"
script:
  - {cast: Glasspool Mimic}
  - {choose: Universal Automaton}
expect:
  - always: {card: copy, has: [changeling], is: [Rogue, Goat]}
  - outcomes: 1
---
id: copies/ability-finds-its-source
title: An ability still finds its source once the copy effect has changed
source: CR 707.11 example 1
tags: [cr-example]
cards:
  - name: Mimicry
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Target creature becomes a copy of another target creature until end of turn."
players:
  Ana:
    battlefield: [{card: Gray Ogre, id: shifter}, Hill Giant]
    hand: [2 Mimicry]
    mana: "{R}{R}"
  Nik:
    battlefield: [{card: Olivia Voldaren, id: olivia}]
script:
  - {cast: Mimicry, targets: [shifter, olivia]}
  - {activate: shifter, ability: 2, targets: [Hill Giant]}
  - {cast: Mimicry, targets: [shifter, Hill Giant], respond: true}
expect:
  - always: [{card: shifter, pt: 4/4, counters: {+1/+1: 1}}, {card: olivia, pt: 3/3}]
  - outcomes: 1
---
id: copies/clone-cannot-transform
title: A Clone of a double-faced permanent cannot transform
source: CR 712.9 example 1
tags: [cr-example]
cards:
  - name: Moonrise
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Transform target creature."
players:
  Ana:
    battlefield: [{card: Lone Rider, transformed: true}]
    hand: [{card: Clone, id: copy}, Moonrise]
    mana: "{U}{U}{U}{U}"
script:
  - {cast: Clone}
  - {choose: It That Rides as One}
  - {cast: Moonrise, targets: [copy]}
expect:
  - always: {card: It That Rides as One, count: 2}
  - outcomes: 1
---
id: copies/transforms-under-a-copy
title: A double-faced card transforms beneath a copy effect
source: CR 712.9 example 2
tags: [cr-example]
cards:
  - name: Mimicry
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Target creature becomes a copy of another target creature until end of turn."
  - name: Moonrise
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Transform target creature."
players:
  Ana:
    battlefield: [{card: Lone Rider, id: rider}, Elite Vanguard]
    hand: [Mimicry, Moonrise]
script:
  - {cast: Mimicry, targets: [rider, Elite Vanguard]}
  - {cast: Moonrise, targets: [rider]}
  - expect: [{always: [{card: Elite Vanguard, count: 2}]}]
until: {turn: 2, step: upkeep}
expect:
  - always: {card: It That Rides as One}
  - outcomes: 1
---
id: copies/bonus-survives-transforming
title: A bonus stays through a transformation
source: CR 712.18 example 1
tags: [cr-example]
cards:
  - name: Moonrise
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Transform target creature."
players:
  Ana:
    battlefield: [Lone Rider]
    hand: [Giant Growth, Moonrise]
    mana: "{G}"
script:
  - {cast: Giant Growth}
  - {cast: Moonrise}
expect:
  - always: {card: It That Rides as One, pt: 7/7}
  - outcomes: 1
---
id: copies/nameless-demon
title: A face-down creature adds no name
source: CR 201.2b example 1
tags: [cr-example]
cards:
  - name: Tally
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: "You gain 1 life for each differently named creature you control."
players:
  Ana:
    battlefield: [Grizzly Bears, Hill Giant, Gray Ogre, {card: Grinning Demon, face_down: true}]
    hand: [Tally]
script:
  - {cast: Tally}
expect:
  - always: {player: Ana, life: 23}
  - outcomes: 1
---
id: copies/keeps-this-ability
title: A copy of a shapeshifter keeps the ability that it kept
source: CR 707.9a
players:
  Ana:
    battlefield: [{card: Unstable Shapeshifter, id: shifter}]
    hand: [Ornithopter, Memnite]
script:
  - {cast: Ornithopter}
  - {cast: Memnite}
expect:
  - always: {card: shifter, pt: 1/1, lacks: [flying]}
  - outcomes: 1
---
id: copies/copy-of-an-equipped-token
title: A copy of a token takes what made it, and no counters
source: CR 707.2
players:
  Ana:
    hand: [Raise the Alarm, Battlegrowth, {card: Clone, id: copy}]
    mana: "{W}{W}"
    battlefield: [Forest, 4 Island]
script:
  - {cast: Raise the Alarm, pay: []}
  - {cast: Battlegrowth, pay: [Forest]}
  - {cast: Clone}
  - {choose: Soldier}
expect:
  - always: {card: copy, pt: 1/1, token: false, mana_value: 0}
  - outcomes: 1
---
id: copies/copy-of-a-bestowed-aura
title: A copy of a bestowed Aura is a creature
source: CR 702.103b
players:
  Ana:
    hand: [Nyxborn Rollicker, {card: Copy Enchantment, id: copy}]
    battlefield: [Grizzly Bears, 3 Island]
    mana: "{R}{R}"
script:
  - {cast: Nyxborn Rollicker, with: [bestow], pay: []}
  - {cast: Copy Enchantment}
  - {choose: Nyxborn Rollicker}
expect:
  - always: [{card: copy, is: [creature], pt: 1/1}, {card: Grizzly Bears, pt: 3/3}]
  - outcomes: 1
---
id: copies/clone-with-undying
title: A Clone that returns by undying chooses afresh
source: CR 707.5
players:
  Ana:
    battlefield: [Young Wolf, Hill Giant, Mountain]
    hand: [{card: Clone, id: copy}, Shock]
    mana: "{U}{U}{U}{U}"
script:
  - {cast: Clone, pay: []}
  - {choose: Young Wolf}
  - {cast: Shock, targets: [copy]}
expect:
  - possible: {card: copy, pt: 4/4}
  - possible: {card: copy, pt: 2/2}
  - possible: {card: copy, pt: 1/1, is: [Shapeshifter]}
  - outcomes: 3
---
id: copies/clone-turned-down-and-up
title: A Clone turned face down and up is still the copy
source: CR 708.8
cards:
  - name: Veil
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Turn target creature face down."
players:
  Ana:
    battlefield: [Branchsnap Lorian, Forest]
    hand: [{card: Clone, id: copy}, Veil]
    mana: "{U}{U}{U}{U}"
script:
  - {cast: Clone, pay: []}
  - {choose: Branchsnap Lorian}
  - {cast: Veil, targets: [copy]}
  - {special: copy}
expect:
  - always: {card: copy, pt: 4/1}
  - outcomes: 1
---
id: copies/flip-card
title: A flip card has its lower half only once it has flipped
source: CR 710.2 example 1
tags: [cr-example]
cards:
  - name: Honours
    mana_cost: "{0}"
    type_line: Enchantment
    oracle_text: "Legendary creatures get +2/+2."
players:
  Ana:
    battlefield: [Akki Lavarunner, Honours]
  Nik: {}
script:
  - expect: [{always: [{card: Akki Lavarunner, pt: 1/1}]}]
  - {attack: [Akki Lavarunner]}
expect:
  - always: {card: "Tok-Tok, Volcano Born", pt: 4/4, mana_value: 4, is: [red]}
  - outcomes: 1
---
id: copies/gained-twice
title: An ability gained in two copyings is there twice
source: CR 707.9a
cards:
  - name: Double
    mana_cost: "{0}"
    type_line: Creature — Shapeshifter
    oracle_text: "You may have this creature enter as a copy of any creature on the battlefield, except it has exalted."
    power: "0"
    toughness: "0"
players:
  Ana:
    battlefield: [{card: Grizzly Bears, id: bear}]
    hand: [{card: Double, id: first}, {card: Double, id: second}]
  Nik: {}
script:
  - {cast: first}
  - {choose: bear}
  - {cast: second}
  - {choose: first}
  - {attack: [bear]}
expect:
  - always: {player: Nik, life: 15}
  - outcomes: 1
---
id: copies/exception-replaces-types
title: A copy that is only an artifact has no creature types
source: CR 707.9b
players:
  Ana:
    battlefield: [Grizzly Bears]
    hand: [{card: Machine God's Effigy, id: copy}]
    mana: "{C}{C}{C}{C}"
script:
  - {cast: Machine God's Effigy}
  - {choose: Grizzly Bears}
expect:
  - always: {card: copy, is: [artifact], is_not: [creature, Bear]}
  - outcomes: 1
