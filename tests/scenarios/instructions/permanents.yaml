id: instructions/permanents/enters-untapped
title: A land told to enter tapped and untapped does as its controller picks
source: CR 616.1
players: {Ana: {battlefield: [Gond Gate], hand: [Azorius Guildgate]}}
script: [{play: Azorius Guildgate}]
expect: [{possible: {card: Azorius Guildgate, tapped: false}}, {possible: {card: Azorius Guildgate, tapped: true}}, {outcomes: 2}]
---
id: instructions/permanents/regenerate-from-deathtouch
title: A regenerated creature no longer counts as dealt damage by deathtouch
source: CR 701.19a, 704.5h
players: {Ana: {battlefield: [Typhoid Rats], hand: [Prey Upon], mana: "{G}"}, Nik: {battlefield: [Uthden Troll], mana: "{R}"}}
script: [{cast: Prey Upon}, {activate: Uthden Troll, respond: true}]
tags: ["outcomes says Uthden Troll regenerates (CR 701.19a)"]
expect: [{always: {card: Uthden Troll, tapped: true, damage: 0}}, {outcomes: 1}]
---
id: instructions/permanents/enters-attached
title: An Equipment that is attached as it enters arrives on its creature
source: CR 614.12
cards:
  - name: Eager Blade
    mana_cost: "{1}"
    type_line: Artifact — Equipment
    oracle_text: |-
      As this Equipment enters, attach it to a creature you control.
      Equipped creature gets +2/+0.
players: {Ana: {battlefield: [Grizzly Bears], hand: [Eager Blade], mana: {C: 1}}}
script: [{cast: Eager Blade}]
expect: [{always: {card: Grizzly Bears, pt: 4/2}}, {outcomes: 1}]
---
id: instructions/permanents/deathtouch-after-regenerating
title: Regenerating from another destruction does not undo deathtouch damage dealt since the last check
source: CR 704.5h, 701.19a
cards: [{name: Double Kill, mana_cost: "{B}", type_line: Sorcery, oracle_text: Target creature you control deals 1 damage to target creature you don't control. Destroy all Trolls.}]
players: {Ana: {battlefield: [Typhoid Rats], hand: [Double Kill], mana: "{B}"}, Nik: {battlefield: [Uthden Troll], mana: "{R}"}}
script: [{cast: Double Kill}, {activate: Uthden Troll, respond: true}]
expect: [{always: {card: Uthden Troll, zone: graveyard}}, {outcomes: 1}]
---
id: instructions/permanents/unattach-as-a-cost
title: An Equipment that is attached to nothing can't be unattached to pay a cost
source: CR 118.3, 701.3d
cards: [{name: Loose Blade, type_line: Artifact — Equipment, oracle_text: "{1}: You may unattach this Equipment. If you do, you gain 1 life."}]
players: {Ana: {battlefield: [Loose Blade], mana: {C: 1}}}
script: [{activate: Loose Blade}]
expect: [{always: {player: Ana, life: 20}}, {outcomes: 1}]
---
title: A permanent's own ability does not transform it a second time
source: CR 701.27f
players:
  Ana: {mana: {G: 14}, battlefield: [Ulvenwald Captive]}
script:
  - {activate: Ulvenwald Captive, ability: 3}
  - {activate: Ulvenwald Captive, ability: 3, respond: true}
expect:
  - always: {card: Ulvenwald Abomination}
  - outcomes: 1
---
title: An exchange with one side gone does nothing
source: CR 701.12a example 1
tags: [cr-example]
players:
  Ana: {mana: {U: 5}, hand: [Switcheroo], battlefield: [Grizzly Bears]}
  Nik: {mana: "{R}", hand: [Shock], battlefield: [Hill Giant]}
script:
  - {cast: Switcheroo}
  - {cast: Shock, targets: [Grizzly Bears], respond: true}
expect:
  - always: {card: Hill Giant, player: Nik}
  - outcomes: 1
---
title: An exchange swaps both controllers
players:
  Ana: {mana: {U: 5}, hand: [Switcheroo], battlefield: [Grizzly Bears]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {cast: Switcheroo}
expect:
  - always: [{card: Hill Giant, player: Ana}, {card: Grizzly Bears, player: Nik}]
  - outcomes: 1
---
id: gaps/instructions/several-hosts
title: An Equipment is told to attach to two creatures
source: CR 301.5c
cards: [{name: Hand Round, mana_cost: "{W}", type_line: Sorcery, oracle_text: Attach target Equipment to each creature you control.}]
players: {Ana: {battlefield: [Bonesplitter, Grizzly Bears, Hill Giant], hand: [Hand Round], mana: "{W}"}}
script: [{cast: Hand Round}]
tags: ["check says unsupported: the rules do not cover this case: several hosts"]
expect: [{outcomes: 2}]
---
id: instructions/exchange-a-spell
title: Control of a spell and a creature is exchanged
source: CR 701.12a
cards: [{name: Swap Out, mana_cost: "{U}", type_line: Instant, oracle_text: Exchange control of target spell and target creature.}]
players: {Ana: {hand: [Ornithopter]}, Nik: {battlefield: [Grizzly Bears], hand: [Swap Out], mana: "{U}"}}
script: [{cast: Ornithopter}, {cast: Swap Out, respond: true}]
expect: [{always: [{card: Ornithopter, player: Nik}, {card: Grizzly Bears, player: Ana}]}, {outcomes: 1}]
---
id: gaps/instructions/transform-a-copy
title: A double-faced card that entered as a copy of something else transforms
source: CR 712.9
cards: [{name: Turn Over, mana_cost: "{G}", type_line: Instant, oracle_text: Transform target creature.}]
players: {Ana: {battlefield: [Grizzly Bears], hand: [{card: Glasspool Mimic, id: mimic}, Turn Over], mana: {U: 3, G: 1}}}
script: [{cast: Glasspool Mimic}, {cast: Turn Over, targets: [mimic]}]
tags: ["check says unsupported: the rules do not cover this case: transforming a copy"]
expect: [{always: {card: Grizzly Bears, count: 2}}, {outcomes: 1}]
