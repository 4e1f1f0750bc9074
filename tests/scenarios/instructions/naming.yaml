id: instructions/naming/unmentioned-values
title: A player may name a creature type that is nowhere in the game
source: CR 205.3m
players: {Ana: {battlefield: [Grizzly Bears], hand: [Distant Melody], mana: {U: 4}}}
script: [{cast: Distant Melody}]
expect: [{possible: {zone: hand, count: 0}}, {possible: {zone: hand, count: 1}}, {outcomes: 2}]
---
title: A named card cannot be cast
players:
  Ana: {mana: "{W}{U}{R}", hand: [Meddling Mage, Shock, Forest]}
script:
  - {cast: Meddling Mage}
  - {choose: Shock}
expect:
  - illegal: {cast: Shock}
  - outcomes: 1
---
title: Two abilities are linked to one choice
source: CR 607.4 example 1
tags: [cr-example]
players:
  Ana: {mana: {C: 4}, hand: [Paradise Plume, Shock]}
script:
  - {cast: Paradise Plume}
  - {cast: Shock, targets: [Opponent]}
expect:
  - possible: {player: Ana, life: 21}
  - outcomes: 2
---
title: A name may be that of any card of the kind
source: CR 201.4a example 1
tags: [cr-example]
players:
  Ana: {mana: {B: 3}, hand: [Dispossess]}
  Nik: {hand: [Black Lotus, Shock], library: []}
script:
  - {cast: Dispossess}
expect:
  - possible: {card: Black Lotus, zone: exile}
  - never: {card: Shock, zone: exile}
  - outcomes: 2
---
id: families/number-kept
title: A number chosen on entering stays with the permanent
source: CR 607.2d
players: {Ana: {hand: ["Talion, the Kindly Lord"], mana: {U: 2, B: 2}}, Nik: {battlefield: [3 Mountain], hand: [Shock, Lightning Strike]}}
script: [{cast: Talion}, {choose: 2}, {cast: Shock, targets: [Ana]}, {cast: Lightning Strike, targets: [Ana]}]
expect: [{always: {player: Nik, life: 18}}, {outcomes: 1}]
---
id: families/chosen-permanent
title: A creature that enters at the same time can't be chosen
source: CR 614.12a
players: {Ana: {battlefield: [Hill Giant], graveyard: [Dauntless Bodyguard, Grizzly Bears], hand: [Return to the Ranks], mana: {W: 4}}}
script: [{cast: Return to the Ranks, x: 2, using: []}, {activate: Dauntless Bodyguard}]
expect: [{always: [{card: Hill Giant, has: [indestructible]}, {card: Grizzly Bears, lacks: [indestructible]}]}]
---
id: gaps/instructions/name-by-colour
title: A player names a card of one colour
source: CR 201.4
cards: [{name: Red Ban, mana_cost: "{W}", type_line: Enchantment, oracle_text: "As this enchantment enters, choose a red card name.\nSpells with the chosen name can't be cast."}]
players: {Ana: {hand: [Red Ban, Shock], mana: "{W}"}}
script: [{cast: Red Ban}]
tags: ["check says unsupported: the rules do not cover this case: choosing (name)"]
expect: [{outcomes: 2}]
---
id: rare/nonland-name
title: A nonland name can be a creature's
source: CR 201.4a
players: {Ana: {hand: [Meddling Mage], mana: "{W}{U}"}, Nik: {battlefield: [Mountain], hand: [Shock]}}
script: [{cast: Meddling Mage}, {choose: Shock}]
expect: [{illegal: {cast: Shock}}, {outcomes: 1}]
---
id: rare/nonland-name-refused
title: A nonland name cannot be a land's
source: CR 201.4a
players: {Ana: {hand: [Meddling Mage], mana: "{W}{U}"}, Nik: {battlefield: [Mountain]}}
script: [{cast: Meddling Mage}, {choose: Mountain}]
expect: [{script: illegal}]
---
title: A card type is chosen as the spell resolves
source: Winding Way
players:
  Ana: {mana: {G: 2}, library: [Grizzly Bears, Forest, Shock], hand: [Winding Way]}
script: [{cast: Winding Way}]
expect:
  - possible: [{card: Grizzly Bears, zone: hand}, {card: Forest, zone: graveyard}]
  - possible: [{card: Forest, zone: hand}, {card: Grizzly Bears, zone: graveyard}]
  - outcomes: 2
---
title: Sources of one chosen colour deal no damage
source: Prismatic Strands
turn: {player: Nik}
players:
  Ana: {mana: {W: 3}, hand: [Prismatic Strands]}
  Nik: {mana: {R: 1}, hand: [Shock]}
script: [{cast: Shock, by: Nik, targets: [Ana]}, {cast: Prismatic Strands, respond: true}]
expect:
  - possible: {player: Ana, life: 20}
  - possible: {player: Ana, life: 18}
---
title: A position says which card type was chosen
source: Sol Ring
players:
  Ana: {mana: {}, battlefield: [{card: Cloud Key, chosen: artifact}], hand: [Sol Ring]}
script: [{cast: Sol Ring}]
expect:
  - always: {card: Sol Ring}
  - outcomes: 1
---
title: A permanent remembers the life that was paid as it entered
source: Phyrexian Processor
players: {Ana: {hand: [Phyrexian Processor], mana: {C: 8}, life: 4}}
script: [{cast: Phyrexian Processor}, {activate: Phyrexian Processor}]
expect:
  - {possible: [{zone: battlefield, token: true, pt: 3/3}, {player: Ana, life: 1}]}
  - {never: [{zone: battlefield, token: true}, {player: Ana, life: 4}]}
---
title: A creature becomes the two colours that were chosen
source: Scuttlemutt
players: {Ana: {battlefield: [Scuttlemutt, Hill Giant]}}
script: [{activate: Scuttlemutt, ability: 2, targets: [Hill Giant]}, {choose: [white, blue]}]
expect: [{always: {card: Hill Giant, is: [white, blue], is_not: red}}, {outcomes: 1}]
