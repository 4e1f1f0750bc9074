# Cases for asp/keywords/mutate.lp. Model-labelled.
id: keywords/mutate/like-cards-each-trigger
title: Each of two like cards in a merged permanent adds its own abilities
source: CR 702.140e
tags: [outcomes says Rider merges with Ornithopter, outcomes says Ana chooses where the card merges]
cards: [{name: Rider, mana_cost: "{9}", type_line: Creature — Beast, power: "5", toughness: "5", oracle_text: "Mutate {0}\nWhenever this creature mutates, you gain 1 life."}]
players: {Ana: {battlefield: [Ornithopter], hand: [2 Rider]}}
script: [{cast: Rider}, {cast: Rider}]
expect: [{always: [{player: Ana, life: 23}, {zone: battlefield, count: 1, has: [flying]}, {zone: graveyard, count: 0}]}, {possible: {card: Ornithopter, pt: 0/2}}, {outcomes: 4}]
---
id: keywords/mutate/used-ability-stays-used
title: An ability that was activated this turn is the same ability after a merge
source: CR 730.2c
cards: [{name: Rider, mana_cost: "{9}", type_line: Creature — Beast, power: "5", toughness: "5", oracle_text: "Mutate {0}"}]
players: {Ana: {battlefield: [{card: Basking Rootwalla, id: lizard}], hand: [Rider], mana: {G: 4}}}
script: [{activate: lizard}, {cast: Rider}]
expect: [{possible: {card: Rider, pt: 7/7}}, {illegal: {activate: lizard}}, {outcomes: 2}]
---
id: keywords/mutate/onto-a-token
title: A card merged with a token is a token only while the token is on top, and goes to the graveyard either way
source: CR 730.2d
cards: [{name: Rider, mana_cost: "{9}", type_line: Creature — Beast, power: "5", toughness: "5", oracle_text: "Mutate {0}"}]
players: {Ana: {battlefield: [{token: Walker}], hand: [{card: Rider, id: rider}, Murder], mana: {B: 3}}}
script:
  - {cast: rider}
  - expect: [{possible: {card: rider, token: false}}, {possible: {card: Walker, token: true}}, {never: {card: Rider, token: true}}]
  - {cast: Murder}
expect: [{always: [{card: rider, zone: graveyard}, {card: Rider, zone: graveyard, count: 1}]}, {outcomes: 1}]
---
id: keywords/mutate/effects-on-the-spell
title: An effect on a mutating spell goes on applying to the merged permanent
source: CR 702.140f
cards: [{name: Rider, mana_cost: "{9}", type_line: Creature — Beast, power: "5", toughness: "5", oracle_text: "Mutate {0}"}]
players: {Ana: {battlefield: [Ornithopter], hand: [Rider, Purelace], mana: {W: 1}}}
script: [{cast: Rider}, {cast: Purelace, targets: [Rider], respond: true}]
expect: [{always: {zone: battlefield, count: 1, is: [white]}}, {outcomes: 2}]
---
id: keywords/mutate/flickered
title: An effect that exiles a merged permanent and returns it returns each card
source: CR 730.3c
cards:
  - {name: Rider, mana_cost: "{9}", type_line: Creature — Beast, power: "5", toughness: "5", oracle_text: "Mutate {0}"}
players: {Ana: {battlefield: [Ornithopter], hand: [Rider, Cloudshift], mana: {W: 1}}}
script: [{cast: Rider}, {cast: Cloudshift}]
expect: [{always: [{card: Rider, lacks: [flying]}, {card: Ornithopter}]}, {outcomes: 1}]
---
id: keywords/mutate/undying
title: Each card of a merged permanent is put into the graveyard, and undying returns them all
source: CR 730.3c
cards:
  - {name: Rider, mana_cost: "{9}", type_line: Creature — Beast, power: "5", toughness: "5", oracle_text: "Mutate {0}"}
  - {name: Tally Stone, type_line: Artifact, oracle_text: "Whenever a creature card is put into your graveyard from anywhere, you gain 1 life."}
players: {Ana: {battlefield: [Young Wolf, Tally Stone], hand: [Rider, Murder], mana: {B: 3}}}
script: [{cast: Rider}, {cast: Murder}]
expect: [{always: [{card: Rider, pt: 6/6}, {card: Young Wolf, pt: 2/2}, {player: Ana, life: 22}]}, {outcomes: 1}]
---
id: keywords/mutate/exiled-until
title: Each card of a merged permanent comes back when what exiled it leaves
source: CR 730.3c
cards:
  - {name: Rider, mana_cost: "{9}", type_line: Creature — Beast, power: "5", toughness: "5", oracle_text: "Mutate {0}"}
  - {name: Cell, type_line: Artifact, oracle_text: "{0}: Exile target creature until this artifact leaves the battlefield."}
players: {Ana: {battlefield: [Memnite, Cell], hand: [Rider, Shatter], mana: {R: 2}}}
script: [{cast: Rider}, {activate: Cell}, {cast: Shatter}]
expect: [{always: [{card: Rider}, {card: Memnite}]}, {outcomes: 1}]
---
id: keywords/mutate/linked-exile
title: Each card of a merged permanent is one of "the exiled cards"
source: CR 730.3c
cards: [{name: Rider, mana_cost: "{9}", type_line: Creature — Beast, power: "5", toughness: "5", oracle_text: "Mutate {0}"}]
players: {Ana: {battlefield: [Memnite], hand: [Rider, Journey to Nowhere, Disenchant], mana: {W: 4}}}
script: [{cast: Rider}, {cast: Journey to Nowhere}, {cast: Disenchant}]
expect: [{always: [{card: Rider}, {card: Memnite}]}, {outcomes: 1}]
---
id: keywords/mutate/onto-the-library
title: The owner of a merged permanent orders its cards on top of the library
source: CR 730.3a
cards: [{name: Rider, mana_cost: "{9}", type_line: Creature — Beast, power: "5", toughness: "5", oracle_text: "Mutate {0}"}]
players: {Ana: {battlefield: [Memnite], hand: [Rider, Time Ebb, Reach Through Mists], library: [Forest], mana: {U: 4}}}
script: [{cast: Rider}, {cast: Time Ebb}, {cast: Reach Through Mists}]
expect: [{possible: {card: Rider, zone: hand}}, {possible: {card: Memnite, zone: hand}}, {always: {zone: library, player: Ana, count: 2}}, {outcomes: 2}]
---
id: keywords/mutate/commander-alone-goes-home
title: Of a merged commander, only the commander's card goes to the command zone
source: CR 903.9c
variant: commander
cards: [{name: Rider, mana_cost: "{9}", type_line: Creature — Beast, power: "5", toughness: "5", oracle_text: "Mutate {0}"}]
players: {Ana: {battlefield: [{card: "Isamaru, Hound of Konda", commander: true}], hand: [Rider, Unsummon], mana: {U: 1}}}
script: [{cast: Rider}, {cast: Unsummon}]
expect: [{always: {card: Rider, zone: hand}}, {possible: {card: Isamaru, zone: command}}, {outcomes: 2}]
---
id: keywords/mutate/under-by-choice
title: The spell's controller chooses whether it goes over or under
source: CR 702.140c
players: {Ana: {battlefield: [Grizzly Bears], hand: [Gemrazer], mana: {G: 3}}}
script: [{cast: Gemrazer, with: [mutate]}, {choose: under}]
expect: [{always: {card: Grizzly Bears, pt: 2/2, has: [reach]}}, {outcomes: 1}]
---
id: gaps/keywords/mutate-face-down
title: A spell merges with a face-down creature
source: CR 730.2e
tags: ["check says unsupported: mutating is not covered"]
cards: [{name: Rider, mana_cost: "{9}", type_line: Creature — Beast, power: "5", toughness: "5", oracle_text: "Mutate {0}"}]
players: {Ana: {battlefield: [{card: Grizzly Bears, face_down: true}], hand: [Rider]}}
script: [{cast: Rider}]
expect: [{possible: {card: Rider, face_down: false}}, {outcomes: 2}]
---
id: gaps/keywords/mutate-onto-a-copy
title: A spell merges with a creature that has become a copy of another
source: CR 730.2a
tags: ["check says unsupported: mutating is not covered"]
cards: [{name: Rider, mana_cost: "{9}", type_line: Creature — Beast, power: "5", toughness: "5", oracle_text: "Mutate {0}"}]
players: {Ana: {battlefield: [Memnite], hand: [True Polymorph, Rider], mana: {U: 6}}, Nik: {battlefield: [Ornithopter]}}
script: [{cast: True Polymorph, targets: [Memnite]}, {cast: Rider}]
expect: [{possible: {card: Rider, has: [flying]}}, {outcomes: 2}]
---
id: gaps/keywords/mutating-copy
title: A copy of a mutating spell that merges on top makes the permanent a token
source: CR 730.2d
tags: ["check says unsupported: mutating is not covered"]
cards: [{name: Rider, mana_cost: "{9}", type_line: Creature — Beast, power: "5", toughness: "5", oracle_text: "Mutate {0}"}, {name: Hall of Twins, type_line: Enchantment, oracle_text: "Whenever you cast a creature spell, copy it."}]
players: {Ana: {battlefield: [Hall of Twins, Memnite], hand: [Rider]}}
script: [{cast: Rider}]
expect: [{possible: {card: Rider, token: true}}]
---
id: gaps/keywords/mutating-commander
title: A commander that merges makes the permanent a commander
source: CR 903.3c
tags: ["check says unsupported: mutating is not covered"]
variant: commander
cards: [{name: Rider, mana_cost: "{9}", type_line: Legendary Creature — Beast, power: "5", toughness: "5", oracle_text: "Mutate {0}"}]
players: {Ana: {battlefield: [Memnite], command: [{card: Rider, commander: true}]}}
script: [{cast: Rider}]
expect: [{always: {zone: battlefield, count: 1}}, {outcomes: 2}]
---
id: gaps/keywords/mutate-double-faced
title: A spell merges with a double-faced creature
source: CR 730.2i
tags: ["check says unsupported: mutating is not covered"]
cards: [{name: Rider, mana_cost: "{9}", type_line: Creature — Beast, power: "5", toughness: "5", oracle_text: "Mutate {0}"}]
players: {Ana: {battlefield: [Thraben Gargoyle], hand: [Rider]}}
script: [{cast: Rider}]
expect: [{always: {zone: battlefield, count: 1}}, {outcomes: 2}]
---
id: keywords/mutate
title: A mutated creature has all the abilities, and its cards leave together
source: CR 702.140e
cards:
  - name: Graft Beast
    mana_cost: "{9}"
    type_line: Creature — Beast
    oracle_text: "Mutate {0}\nWhenever this creature mutates, you gain 2 life."
    power: "5"
    toughness: "5"
players:
  Ana:
    hand: [Graft Beast, Unsummon]
    battlefield: [Ornithopter]
    mana: "{U}"
script:
  - {cast: Graft Beast}
  - {expect: [{possible: {card: Graft Beast, pt: 5/5, has: [flying]}}, {possible: {card: Ornithopter, pt: 0/2}}, {always: {zone: battlefield, count: 1}}]}
  - {cast: Unsummon}
expect:
  - always: [{zone: hand, count: 2}, {player: Ana, life: 22}]
  - outcomes: 1
---
id: keywords/mutate-without-target
title: A mutating spell without its target is a creature
source: CR 702.140b
cards:
  - name: Graft Beast
    mana_cost: "{9}"
    type_line: Creature — Beast
    oracle_text: "Mutate {0}"
    power: "5"
    toughness: "5"
players:
  Ana:
    hand: [Graft Beast, Unsummon]
    battlefield: [Ornithopter]
    mana: "{U}"
script:
  - {cast: Graft Beast}
  - {cast: Unsummon, respond: true}
expect:
  - always: {card: Graft Beast, lacks: [flying]}
  - outcomes: 1
---
id: rare/merged-cards-part
title: Each card of a merged permanent goes to the graveyard
source: CR 730.3
players: {Ana: {battlefield: [{card: Grizzly Bears, id: bear}], hand: [{card: Gemrazer, id: beast}, Murder], mana: {G: 3, B: 3}}}
script: [{cast: beast, with: [mutate]}, {cast: Murder}]
expect: [{always: [{card: bear, zone: graveyard}, {card: beast, zone: graveyard}]}, {outcomes: 1}]
