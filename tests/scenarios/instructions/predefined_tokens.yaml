# Cases for asp/instructions/predefined_tokens.lp. Model-labelled.
id: instructions/predefined_tokens/gold-shard-and-map
title: Gold makes mana, a Shard scries and draws, and a Map has a creature explore
source: CR 111.10
players: {Ana: {battlefield: [{token: Gold, tapped: true}, {token: Shard}, {token: Map}, Memnite], library: [Forest, Island, Swamp], mana: {C: 2}}}
script: [{activate: Gold, produces: "{G}"}, {activate: Map}, {activate: Shard}]
expect: [{always: [{card: Forest, zone: hand}, {zone: hand, count: 2}, {zone: battlefield, count: 1}]}, {possible: {card: Swamp, zone: hand}}, {outcomes: 2}]
---
id: instructions/predefined_tokens/roles-that-attack
title: A Young Hero grows as it attacks, a Sorcerer scries, and a Royal has ward
source: CR 111.10
players:
  Ana:
    battlefield: [Memnite, Ornithopter, Grizzly Bears, {token: Young Hero, attached_to: Memnite}, {token: Sorcerer, attached_to: Ornithopter}, {token: Royal, attached_to: Grizzly Bears}]
    library: [Forest, Island]
  Nik: {hand: [Lightning Bolt], mana: {R: 1}}
script: [{cast: Lightning Bolt, targets: [Grizzly Bears]}, {attack: [Memnite, Ornithopter]}]
expect: [{always: [{card: Grizzly Bears, pt: 3/3, damage: 0}, {card: Memnite, pt: 2/2}, {player: Nik, life: 17}]}, {outcomes: 2}]
---
id: instructions/predefined_tokens/junk-mutagen-and-lander
title: Junk lets the top card be played, Mutagen adds a counter, and a Lander finds a land and shuffles
source: CR 111.10
players: {Ana: {battlefield: [{token: Lander}, {token: Mutagen}, {token: Junk}, Ornithopter], library: [Memnite, Forest, Shock, Unsummon], hand: [Reach Through Mists], mana: {U: 4}}}
script: [{activate: Junk}, {activate: Mutagen}, {activate: Lander}, {choose: Forest}, {cast: Memnite}, {cast: Reach Through Mists}]
expect: [{always: [{card: Forest, tapped: true}, {card: Ornithopter, pt: 1/3}, {card: Memnite}]}, {possible: {card: Unsummon, zone: hand}}, {outcomes: 2}]
---
title: An Incubator transforms into a creature
cards:
  - {name: Brood, mana_cost: "{W}", type_line: Sorcery, oracle_text: Incubate 3.}
players:
  Ana: {mana: {W: 3}, hand: [Brood]}
script:
  - {cast: Brood}
  - {activate: Incubator}
expect:
  - always: {zone: battlefield, token: true, is: [Phyrexian, artifact, creature], pt: 3/3}
  - outcomes: 1
---
id: sarulf-any-permanent
title: A sacrificed Food and a destroyed land each feed Sarulf, while a spent instant does not
tags: [founding, "603.6c", "111.7"]
rulings: ["9223b81c4fbe"]
players:
  Ana:
    battlefield:
      - 3 Mountain
      - Sarulf, Realm Eater
    hand: [Stone Rain]
  Nik:
    battlefield: [3 Forest, {token: Food}]
    hand: [Fog]
script:
  - {activate: Food, by: Nik}
  - {cast: Fog, by: Nik}
  - {cast: Stone Rain, targets: [Forest]}
expect:
  - always:
      - {card: Sarulf, counters: {+1/+1: 2}}
      - {player: Nik, life: 23}
---
id: broom-is-no-outlet
title: The Broom has nothing to activate, and needs the Food's own ability to get going
tags: [founding, "603.1", "602.1", "111.10b"]
rulings: ["24ec14ec3751"]
players:
  Ana:
    battlefield: [5 Plains, Sorcerer's Broom, {token: Food}]
script:
  - expect:
      - illegal: {activate: Sorcerer's Broom}
  - {activate: Food}
expect:
  - always: {player: Ana, life: 23}
  - possible: {card: Sorcerer's Broom, count: 2}
  - possible: [{card: Sorcerer's Broom, count: 1}, {card: Plains, tapped: false, count: 3}]
  - outcomes: 2
---
id: interactions/a-bounced-token-is-no-card-to
title: A bounced token is no card to discard
source: CR 111.6
players:
  Ana: {battlefield: [Island, 2 Swamp], hand: [Recoil]}
  Nik: {battlefield: [{token: Food}], hand: [Forest]}
script: [{cast: Recoil, targets: [Food]}]
expect: [{always: {card: Forest, zone: graveyard}}, {outcomes: 1}]
---
id: keywords/tokens
title: Predefined tokens have their abilities
source: CR 111.10
players:
  Ana:
    battlefield: [{token: Treasure}, {token: Food}, {token: Clue}, {token: Blood}]
    hand: [Forest]
    library: [Island, Swamp]
    mana: "{C}{C}{C}{C}"
script:
  - {activate: Food, pay: []}
  - {activate: Clue, pay: []}
  - {activate: Blood, using: [Forest]}
expect:
  - always: [{player: Ana, life: 23}, {zone: hand, count: 2}, {zone: battlefield, count: 0}]
  - outcomes: 1
---
id: keywords/roles
title: A new Role replaces the old
source: CR 111.10q
cards:
  - name: Curse
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: "Create a Wicked Role token attached to target creature."
  - name: Crown
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: "Create a Monster Role token attached to target creature."
players:
  Ana:
    battlefield: [Grizzly Bears]
    hand: [Curse, Crown]
  Nik: {}
script:
  - {cast: Curse}
  - {cast: Crown}
expect:
  - always: [{card: Grizzly Bears, pt: 3/3, has: [trample]}, {player: Nik, life: 19}]
  - outcomes: 1
---
id: rare/virtuous-role
title: A Virtuous Role counts its controller's enchantments
source: CR 111.10p
players: {Ana: {battlefield: [Grizzly Bears, Reconnaissance], hand: [Ellivere of the Wild Court], mana: {G: 2, W: 2}}}
script: [{cast: Ellivere of the Wild Court}]
expect: [{always: {card: Grizzly Bears, pt: 4/4}}, {outcomes: 1}]
---
id: instructions/predefined_tokens/vibranium
title: A Vibranium token is indestructible, and its mana casts only artifact spells
source: CR 111.10w
players: {Ana: {battlefield: [{token: Vibranium}], hand: [Sol Ring, Endless One]}}
expect: [{legal: {cast: Sol Ring}}, {illegal: {cast: Endless One, x: 1}}, {always: {card: Vibranium, has: indestructible}}]
---
id: instructions/predefined_tokens/any-letter-case
title: A position may write a token's name in any letter case, with or without "Token"
source: CR 111.10
players:
  Ana: {battlefield: [{token: treasure}, {token: FOOD token}, {card: Stasis Cocoon, attached_to: food}], mana: {C: 2}}
expect:
  - {legal: {activate: Treasure}}
  - {illegal: {activate: food}, because: [602.5]}
  - always: [{card: TREASURE, count: 1}, {card: Food Token, count: 1}, {card: Stasis Cocoon, attached_to: Food}]
