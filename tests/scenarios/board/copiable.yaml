id: board/copiable/given-toughness
title: A copy with a given size does not take the ability that defines only its toughness
source: CR 707.9d
players: {Ana: {battlefield: [Traproot Kami, 3 Forest], hand: [Croaking Counterpart], mana: "{G}{G}{U}"}}
script: [{cast: Croaking Counterpart}]
expect: [{always: [{card: Traproot Kami, token: true, pt: 1/1, is: [Frog], is_not: [Spirit]}, {card: Traproot Kami, token: false, pt: 0/3}]}, {outcomes: 1}]
---
id: board/copiable/given-colour-and-type
title: A copy with a given colour and creature type takes neither devoid nor changeling
source: CR 707.9d
cards: [{name: Pale Mimic, mana_cost: "{R}", type_line: Creature — Shapeshifter, power: "3", toughness: "3", oracle_text: "Devoid\nChangeling"}]
players: {Ana: {graveyard: [Pale Mimic], hand: [Hour of Eternity], mana: {U: 5}}}
script: [{cast: Hour of Eternity, x: 1}]
expect: [{always: {card: Pale Mimic, pt: 4/4, is: [black, Zombie], is_not: [red, Shapeshifter, Goblin]}}, {outcomes: 1}]
---
id: board/copiable/given-type-over-text
title: A copy with a given creature type does not take the ability that makes it every type
source: CR 707.9d
players: {Ana: {graveyard: [Mistform Ultimus], hand: [Hour of Eternity], mana: {U: 5}}}
script: [{cast: Hour of Eternity, x: 1}]
expect: [{always: {card: Mistform Ultimus, is: [Zombie], is_not: [Illusion, Goblin]}}, {outcomes: 1}]
---
id: board/copiable/given-colour-keeps-no-ability
title: A copy with a given colour and size is left without the abilities that defined them
source: CR 707.9d
cards:
  - {name: Prism Beast, type_line: Creature — Beast, power: "*", toughness: "*", oracle_text: "Prism Beast is all colors.\nPrism Beast's power and toughness are each equal to the number of cards in your hand."}
players: {Ana: {battlefield: [Muraganda Petroglyphs], graveyard: [Prism Beast], hand: [Hour of Eternity], mana: {U: 5}}}
script: [{cast: Hour of Eternity, x: 1}]
expect: [{always: {card: Prism Beast, pt: 6/6, is: [black], is_not: [white]}}, {outcomes: 1}]
---
id: board/copiable/changeling-without-creature
title: A copy of a changeling that is no creature has no creature types
source: CR 205.3d
players: {Ana: {hand: [Machine God's Effigy], mana: {C: 4}}, Nik: {battlefield: [Universal Automaton]}}
script: [{cast: Machine God's Effigy}]
expect: [{possible: {card: Universal Automaton, player: Ana, is_not: [Creature]}}, {never: {zone: battlefield, player: Ana, is: [Goblin]}}, {outcomes: 2}]
---
id: board/copiable/not-legendary
title: A copy that is not legendary lives beside its original
source: CR 707.9b
players: {Ana: {battlefield: ["Isamaru, Hound of Konda"], hand: [Multiversal Recruitment], mana: {U: 4}}}
script: [{cast: Multiversal Recruitment}]
expect: [{always: [{card: Isamaru, count: 2}, {card: Isamaru, token: true, is_not: [Legendary], mana_value: 1}]}, {outcomes: 1}]
---
id: board/copiable/flipped
title: A flip card flips once, and is then its lower half
source: CR 710.2
tags: ["outcomes says (CR 710.2)"]
players: {Ana: {battlefield: [Student of Elements], hand: [Jump], mana: "{U}"}}
script: [{cast: Jump}]
expect: [{always: {card: "Tobita, Master of Winds", pt: 3/3}}, {outcomes: 1}]
---
id: board/copiable/controller-of-ability
title: An ability on the stack is controlled by the player who activated it
source: CR 113.8
cards: [{name: Hush Up, mana_cost: "{0}", type_line: Instant, oracle_text: Counter target activated or triggered ability an opponent controls.}]
players: {Ana: {battlefield: [Prodigal Pyromancer]}, Nik: {hand: [Hush Up]}}
script: [{activate: Prodigal Pyromancer, targets: [Nik]}, {cast: Hush Up, respond: true}]
expect: [{always: {player: Nik, life: 20}}, {outcomes: 1}]
---
id: board/copiable/kept-ability-again
title: A creature that became a copy "except it has this ability" changes again
source: CR 707.9a
players: {Ana: {battlefield: [Unstable Shapeshifter], hand: [Memnite, Ornithopter]}}
script: [{cast: Memnite}, {cast: Ornithopter}]
expect: [{always: [{card: Ornithopter, count: 2}, {card: Memnite, count: 1}]}, {outcomes: 1}]
---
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
id: layers/duration-over-already
title: A duration that is over before the effect begins means no effect
source: CR 611.2b example 1
tags: [cr-example]
players:
  Ana:
    hand: [Master Thief]
    mana: "{U}{U}{U}{U}"
  Nik:
    battlefield: [Sol Ring]
    hand: [Lightning Bolt]
    mana: "{R}"
script:
  - {cast: Master Thief}
  - {resolve: 1}
  - {cast: Lightning Bolt, targets: [Master Thief], respond: true}
expect:
  - always: {card: Sol Ring, player: Nik}
  - outcomes: 1
---
id: layers/prevention-is-not-fixed
title: Prevention covers a creature that comes later
source: CR 611.2c example 2
tags: [cr-example]
cards:
  - name: Truce
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Prevent all damage that creatures would deal this turn."
players:
  Ana:
    hand: [Truce, Raging Goblin]
    mana: "{R}"
  Nik: {}
script:
  - {cast: Truce}
  - {cast: Raging Goblin}
  - {attack: [Raging Goblin]}
expect:
  - always: {player: Nik, life: 20}
  - outcomes: 1
---
id: layers/split-card
title: A split card has both halves, except on the stack
source: CR 709.4b example 1
tags: [cr-example]
players:
  Ana:
    hand: [Assault // Battery]
    mana: "{R}"
  Nik: {}
script:
  - expect: [{always: [{card: Assault, zone: hand, mana_value: 5, is: [red, green]}]}]
  - {cast: Assault, targets: [Nik]}
  - {expect: [{always: {card: Assault, zone: stack, mana_value: 1, is_not: [green]}}], respond: true}
expect:
  - always: {player: Nik, life: 18}
  - outcomes: 1
---
id: layers/party
title: A changeling fills only one place in a party
source: CR 700.8b
cards:
  - name: Feast
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: "You gain 1 life for each creature in your party."
players:
  Ana:
    battlefield: [Universal Automaton, Fugitive Wizard, Prodigal Sorcerer, Grizzly Bears]
    hand: [Feast]
script:
  - {cast: Feast}
expect:
  - always: {player: Ana, life: 22}
  - outcomes: 1
---
id: layers/arrived-this-turn
title: A card put into a graveyard this turn is told from older ones
source: CR 400.7
cards:
  - name: Salvage
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Return target creature card in your graveyard that was put there from the battlefield this turn to your hand."
players:
  Ana:
    battlefield: [Grizzly Bears]
    graveyard: [Hill Giant]
    hand: [Shock, Salvage]
    mana: "{R}"
script:
  - {cast: Shock, targets: [Grizzly Bears]}
  - {cast: Salvage}
expect:
  - always: {card: Grizzly Bears, zone: hand}
  - outcomes: 1
---
id: layers/another-after-dying
title: '"Another" leaves out the card that the source became'
source: CR 400.7e
players:
  Ana:
    battlefield: [Myr Retriever]
    hand: [Shock]
    mana: "{R}"
script:
  - {cast: Shock, targets: [Myr Retriever]}
expect:
  - always: {card: Myr Retriever, zone: graveyard}
  - outcomes: 1
---
id: board/copiable/copy-of-what-was-exiled
title: The copy is of the creature that was just exiled
source: Secret Invasion
players: {Ana: {hand: [Secret Invasion], mana: {U: 3}, battlefield: [Grizzly Bears]}, Nik: {battlefield: [Hill Giant]}}
script: [{cast: Secret Invasion, targets: [Grizzly Bears]}]
expect: [{possible: [{card: Hill Giant, zone: exile}, {zone: battlefield, player: Ana, pt: 3/3}]}, {outcomes: 2}]
