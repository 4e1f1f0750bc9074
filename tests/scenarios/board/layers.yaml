id: board/layers/granted-keyword-with-static
title: A granted keyword brings the restriction that it stands for
source: CR 702.98a
cards: [{name: Wild Decree, type_line: Enchantment, oracle_text: Creatures you control have unleash.}]
players: {Ana: {battlefield: [Grizzly Bears]}, Nik: {battlefield: [Wild Decree, {card: Gray Ogre, counters: {+1/+1: 1}}]}}
script: [{attack: [Grizzly Bears]}, {block: [{card: Gray Ogre, attacker: Grizzly Bears}]}]
expect: [{script: illegal, because: ["509.1b"]}]
---
id: board/layers/granted-grant
title: A granted ability can itself grant one
source: CR 613.1f
cards: [{name: Captain's Banner, type_line: Enchantment, oracle_text: "Bears you control have \"Giants you control have flying.\""}]
players: {Ana: {battlefield: [Captain's Banner, Grizzly Bears, Hill Giant]}}
expect: [{always: [{card: Hill Giant, has: [flying]}, {card: Grizzly Bears, lacks: [flying]}]}, {outcomes: 1}]
---
id: board/layers/granted-size
title: A granted ability that sets a size has the timestamp of the grant
source: CR 613.7a
players: {Ana: {battlefield: [{card: Chimeric Mass, counters: {charge: 3}}, Godhead of Awe], mana: "{C}"}}
script: [{activate: Chimeric Mass}]
expect: [{always: {card: Chimeric Mass, pt: 3/3}}, {outcomes: 1}]
---
id: board/layers/exalted-counters
title: Each exalted counter is an instance of exalted
source: CR 122.1b
players: {Ana: {battlefield: [{card: Grizzly Bears, counters: {exalted: 2}}]}}
script: [{attack: [Grizzly Bears]}]
expect: [{always: {player: Opponent, life: 16}}, {outcomes: 1}]
---
id: board/layers/own-ability-while-entering
title: A permanent's own static ability counts in how it enters
source: CR 614.12
cards: [{name: Tin Captain, mana_cost: "{0}", type_line: Creature — Soldier, power: "1", toughness: "1", oracle_text: Creatures you control are artifacts in addition to their other types.}]
players: {Ana: {hand: [Tin Captain]}, Nik: {battlefield: [Manglehorn]}}
script: [{cast: Tin Captain}]
expect: [{always: {card: Tin Captain, tapped: true}}, {outcomes: 1}]
---
id: board/layers/switch-after-defined-size
title: A switch applies to the size that an ability defines
source: CR 613.4d
tags: ["why says Layer 7a", "why says Layer 7d"]
players: {Ana: {battlefield: [Traproot Kami, 2 Forest, Glorious Anthem], hand: [Twisted Image], mana: "{U}"}}
script: [{cast: Twisted Image}]
expect: [{always: {card: Traproot Kami, pt: 3/1}}, {outcomes: 1}]
---
id: board/layers/bonuses-by-choice
title: Two like bonuses each go to the type chosen for their own source
source: CR 607.2d
players: {Ana: {battlefield: [{card: Shared Triumph, chosen: Bear}, {card: Shared Triumph, chosen: Giant}, Grizzly Bears, Hill Giant, Gray Ogre]}}
expect: [{always: [{card: Grizzly Bears, pt: 3/3}, {card: Hill Giant, pt: 4/4}, {card: Gray Ogre, pt: 2/2}]}, {outcomes: 1}]
---
id: board/dependency/colour-and-keyword
title: Effects wait for later ones that give the colour or the keyword that they look for
source: CR 613.8a
cards:
  - {name: Ember Decree, type_line: Enchantment, oracle_text: Black creatures are red.}
  - {name: Watchful Decree, type_line: Enchantment, oracle_text: Creatures with flying have vigilance.}
players: {Ana: {battlefield: [Ember Decree, Watchful Decree, Darkest Hour, Levitation, Grizzly Bears]}}
expect: [{always: {card: Grizzly Bears, is: [red], is_not: [black], has: [vigilance]}}, {outcomes: 1}]
---
id: board/dependency/keyword-family
title: An effect on creatures with a kind of keyword waits for the effect that grants one
source: CR 613.8a
cards:
  - {name: Watchful Decree, type_line: Enchantment, oracle_text: Creatures with cycling have vigilance.}
  - {name: Restless Decree, type_line: Enchantment, oracle_text: "Creatures you control have cycling {2}."}
players: {Ana: {battlefield: [Watchful Decree, Restless Decree, Grizzly Bears]}}
expect: [{always: {card: Grizzly Bears, has: [vigilance]}}, {outcomes: 1}]
---
id: board/dependency/size
title: A bonus for large creatures waits for the bonus that makes one large
source: CR 613.8a
cards: [{name: Mighty Decree, type_line: Enchantment, oracle_text: Creatures with power 3 or greater get +0/+2.}]
players: {Ana: {battlefield: [Mighty Decree, Glorious Anthem, Grizzly Bears]}}
expect: [{always: {card: Grizzly Bears, pt: 3/5}}, {outcomes: 1}]
---
id: board/dependency/chosen-type
title: An effect on creatures of a chosen type waits for the effect that gives them that type
source: CR 613.8a
cards:
  - {name: Tin Decree, type_line: Enchantment, oracle_text: "As this enchantment enters, choose a creature type.\nCreatures of the chosen type are artifacts in addition to their other types."}
players: {Ana: {battlefield: [{card: Tin Decree, chosen: Elf}, {card: Xenograft, chosen: Elf}, Grizzly Bears]}}
expect: [{always: {card: Grizzly Bears, is: [Artifact, Elf]}}, {outcomes: 1}]
---
id: board/dependency/types-replaced
title: An effect on creatures waits for the one that makes a permanent no creature
source: CR 613.8a
tags: ["why says so it waits for it"]
cards: [{name: Tin Decree, type_line: Enchantment, oracle_text: All creatures are snow.}]
players: {Ana: {battlefield: [Tin Decree, Grizzly Bears, {card: Song of the Dryads, attached_to: Grizzly Bears}]}}
expect: [{always: {card: Grizzly Bears, is: [Land], is_not: [Snow]}}, {outcomes: 1}]
---
id: board/dependency/subtype-replaced
title: An effect on Goblins waits for the one that replaces their creature type
source: CR 613.8a
players: {Ana: {battlefield: [Dralnu's Crusade, {card: Conspiracy, chosen: Goblin}, Grizzly Bears]}}
expect: [{always: {card: Grizzly Bears, pt: 3/3, is: [Goblin, Zombie, black]}}, {outcomes: 1}]
---
id: board/dependency/loop-of-three
title: Three effects that depend on each other in a ring go by timestamp
source: CR 613.8b
cards:
  - {name: Ember Decree, type_line: Enchantment, oracle_text: Green creatures are red.}
  - {name: Tide Decree, type_line: Enchantment, oracle_text: Red creatures are blue.}
  - {name: Moss Decree, type_line: Enchantment, oracle_text: Blue creatures are green.}
players: {Ana: {battlefield: [Ember Decree, Tide Decree, Moss Decree, Grizzly Bears, Gray Ogre, Air Elemental]}}
expect: [{always: {zone: battlefield, is: [Creature, green], count: 3}}, {outcomes: 1}]
---
id: board/timestamps/colours
title: A set colour and an added one that enter together apply in either order
source: CR 613.7m
cards: [{name: Ember Decree, type_line: Enchantment, oracle_text: All creatures are red in addition to their other colors.}]
players: {Ana: {battlefield: [Grizzly Bears], graveyard: [Darkest Hour, Ember Decree], hand: [Replenish], mana: {W: 4}}}
script: [{cast: Replenish}]
expect: [{possible: {card: Grizzly Bears, is: [black, red]}}, {possible: {card: Grizzly Bears, is_not: [red]}}, {outcomes: 2}]
---
id: board/timestamps/types
title: A set land type and an added one that enter together apply in either order
source: CR 613.7m
players: {Ana: {battlefield: [Wasteland], graveyard: [Blood Moon, Prismatic Omen], hand: [Replenish], mana: {W: 4}}}
script: [{cast: Replenish}]
expect: [{possible: {card: Wasteland, is: [Island]}}, {possible: {card: Wasteland, is_not: [Island]}}, {outcomes: 2}]
---
id: board/timestamps/every-type
title: A set creature type and every type that enter together apply in either order
source: CR 613.7m
cards:
  - {name: Pond Decree, type_line: Enchantment, oracle_text: All creatures are Frogs.}
  - {name: Motley Decree, type_line: Enchantment, oracle_text: Creatures you control are every creature type.}
players: {Ana: {battlefield: [Grizzly Bears], graveyard: [Pond Decree, Motley Decree], hand: [Replenish], mana: {W: 4}}}
script: [{cast: Replenish}]
expect: [{possible: {card: Grizzly Bears, is: [Elf]}}, {possible: {card: Grizzly Bears, is_not: [Elf]}}, {outcomes: 2}]
---
id: board/timestamps/abilities
title: A grant and a loss that enter together apply in either order
source: CR 613.7m
tags: ["outcomes says timestamp"]
players: {Ana: {battlefield: [Grizzly Bears], graveyard: [Levitation, Gravity Sphere], hand: [Replenish], mana: {W: 4}}}
script: [{cast: Replenish}]
expect: [{possible: {card: Grizzly Bears, has: [flying]}}, {possible: {card: Grizzly Bears, lacks: [flying]}}, {outcomes: 2}]
---
id: board/timestamps/control
title: Of two control effects that enter together, the nonactive player's wins
source: CR 613.7m
players: {Ana: {graveyard: [Control Magic]}, Nik: {battlefield: [Grizzly Bears], graveyard: [Control Magic], hand: [Open the Vaults], mana: {W: 6}}}
turn: {player: Nik}
script: [{cast: Open the Vaults}]
expect: [{always: {card: Grizzly Bears, player: Ana}}, {outcomes: 1}]
---
id: board/layers/triggers-in-either-order
title: Of two triggered abilities that set a size, the one that resolves last wins
source: CR 613.7b
cards:
  - {name: Shifting Ooze, type_line: Creature — Ooze, power: "1", toughness: "1", oracle_text: "At the beginning of your upkeep, this creature has base power and toughness 2/2 until end of turn.\nAt the beginning of your upkeep, this creature has base power and toughness 4/4 until end of turn."}
players: {Ana: {battlefield: [Shifting Ooze]}}
turn: {before: upkeep}
until: main1
expect: [{possible: {card: Shifting Ooze, pt: 2/2}}, {possible: {card: Shifting Ooze, pt: 4/4}}, {outcomes: 2}]
---
id: board/layers/copies-in-either-order
title: Of two copy effects from triggered abilities, the one that resolves last wins
source: CR 613.2a
players: {Ana: {battlefield: [Unstable Shapeshifter], graveyard: [Ornithopter, Memnite], hand: [Open the Vaults], mana: {W: 6}}}
script: [{cast: Open the Vaults}]
until: begin_combat
expect: [{possible: {card: Memnite, count: 2}}, {possible: {card: Ornithopter, count: 2}}, {outcomes: 2}]
---
id: board/dependency/granted-grant-then-loss
title: What a granted ability grants is taken away by a later effect
source: CR 613.7a
cards: [{name: Captain's Banner, type_line: Enchantment, oracle_text: "Bears you control have \"Giants you control have flying.\""}]
players: {Ana: {battlefield: [Captain's Banner, Grizzly Bears, Hill Giant, Gravity Sphere]}}
expect: [{always: {card: Hill Giant, lacks: [flying]}}, {outcomes: 1}]
---
id: board/dependency/each-layer-afresh
title: An effect that goes first in one layer keeps its place by timestamp in the next
source: CR 613.8
cards:
  - {name: Tin Decree, type_line: Enchantment, oracle_text: All Frogs are artifacts in addition to their other types.}
  - {name: Ember Decree, type_line: Enchantment, oracle_text: Green creatures are red.}
  - {name: Pale Decree, type_line: Enchantment, oracle_text: All creatures are white.}
  - {name: Pond Decree, type_line: Enchantment, oracle_text: All creatures are blue Frogs.}
players: {Ana: {battlefield: [Grizzly Bears, Tin Decree, Darkest Hour, Ember Decree, Pale Decree, Pond Decree]}}
expect: [{always: {card: Grizzly Bears, is: [blue, Artifact, Frog], is_not: [white]}}, {outcomes: 1}]
---
id: board/timestamps/chosen-type
title: A set creature type and a chosen one that enter together apply in either order
source: CR 613.7m
cards: [{name: Pond Decree, type_line: Enchantment, oracle_text: All creatures are Frogs.}]
players: {Ana: {battlefield: [Grizzly Bears], graveyard: [Pond Decree, Xenograft], hand: [Replenish], mana: {W: 4}}}
script: [{cast: Replenish}, {choose: Elf}]
expect: [{possible: {card: Grizzly Bears, is: [Elf]}}, {possible: {card: Grizzly Bears, is_not: [Elf]}}, {outcomes: 2}]
---
id: gaps/keywords/bestow-among-the-actions
title: A card that might be cast bestowed by a permission is not silently left out of the legal actions
source: CR 702.103d
tags: [actions says a permission to cast may fit]
cards: [{name: Aura Door, type_line: Enchantment, oracle_text: You may cast Aura spells from your graveyard.}]
players: {Ana: {battlefield: [Aura Door, Memnite], graveyard: [Nyxborn Rollicker], mana: {R: 2}}}
expect: [{outcomes: 1}]
---
id: layers/humility-goes-on
title: An effect that has begun outlives its ability
source: CR 613.6
cards:
  - name: Animus
    mana_cost: "{1}"
    type_line: Artifact
    oracle_text: "All enchantments are 4/4 creatures in addition to their other types."
players:
  Ana:
    battlefield: [Animus, Humility, Serra Angel]
expect:
  - always: [{card: Humility, pt: 1/1}, {card: Serra Angel, pt: 1/1, lacks: [flying]}]
  - outcomes: 1
---
id: layers/anthem-follows-colour
title: An anthem for white creatures follows colour changes
source: CR 613.5 example 1
tags: [cr-example]
cards:
  - name: Bleach
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Target creature becomes white until end of turn."
  - name: Redden
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Target creature becomes red until end of turn."
players:
  Ana:
    battlefield: [Honor of the Pure, Walking Corpse]
    hand: [Bleach, Redden]
script:
  - {cast: Bleach}
  - expect: [{always: [{card: Walking Corpse, pt: 3/3}]}]
  - {cast: Redden}
expect:
  - always: {card: Walking Corpse, pt: 2/2, is: [red], is_not: [white, black]}
  - outcomes: 1
---
id: layers/colour-and-size
title: One effect changes colour and size in their own layers
source: CR 613.6 example 1
tags: [cr-example]
players:
  Ana:
    battlefield: [Wild Mongrel, Honor of the Pure]
    hand: [Forest]
script:
  - {activate: Wild Mongrel}
expect:
  - possible: {card: Wild Mongrel, pt: 4/4, is: [white]}
  - possible: {card: Wild Mongrel, pt: 3/3, is: [black], is_not: [green]}
  - outcomes: 5
---
id: layers/control-and-haste
title: One spell changes control and adds an ability
source: CR 613.6 example 2
tags: [cr-example]
players:
  Ana:
    hand: [Act of Treason]
    mana: "{R}{R}{R}"
  Nik:
    battlefield: [{card: Hill Giant, tapped: true}]
script:
  - {cast: Act of Treason}
expect:
  - always: {card: Hill Giant, player: Ana, has: [haste], tapped: false}
  - legal: {attack: [Hill Giant]}
  - outcomes: 1
---
id: layers/same-objects-in-later-layers
title: Artifacts that an effect animated still get its size
source: CR 613.6 example 3
tags: [cr-example]
cards:
  - name: Awakening Gears
    mana_cost: "{0}"
    type_line: Enchantment
    oracle_text: "All noncreature artifacts are 2/2 artifact creatures."
players:
  Ana:
    battlefield: [Awakening Gears, Sol Ring, Ornithopter]
expect:
  - always: [{card: Sol Ring, pt: 2/2}, {card: Ornithopter, pt: 0/2}]
  - outcomes: 1
---
id: layers/svogthos
title: A granted size competes by timestamp with other base sizes
source: CR 613.6 example 4
tags: [cr-example]
cards:
  - name: Rouse
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Until end of turn, target land becomes a 3/3 creature that's still a land."
  - name: Nudge
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Target creature gets +1/+1 until end of turn."
players:
  Ana:
    battlefield: ["Svogthos, the Restless Tomb"]
    hand: [2 Rouse, Nudge]
    graveyard: [10 Grizzly Bears]
    mana: "{B}{B}{B}{B}{G}"
script:
  - {cast: Rouse}
  - {cast: Nudge}
  - expect: [{always: [{card: Svogthos, pt: 4/4}]}]
  - {activate: Svogthos, ability: 2, pay: []}
  - expect: [{always: [{card: Svogthos, pt: 11/11}]}]
  - {cast: Rouse}
expect:
  - always: {card: Svogthos, pt: 4/4}
  - outcomes: 1
---
id: layers/static-set-is-open
title: A static bonus is lost with the colour
source: CR 611.3b example 1
tags: [cr-example]
cards:
  - name: Redden
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Target creature becomes red until end of turn."
players:
  Ana:
    battlefield: [Crusade, Savannah Lions]
    hand: [Redden]
script:
  - expect: [{always: [{card: Savannah Lions, pt: 3/2}]}]
  - {cast: Redden}
expect:
  - always: {card: Savannah Lions, pt: 2/1}
  - outcomes: 1
---
id: layers/enters-with-bonus
title: A creature enters with a static bonus already applied
source: CR 611.3c example 1
tags: [cr-example]
cards:
  - name: Watcher
    mana_cost: "{0}"
    type_line: Enchantment
    oracle_text: "Whenever a creature with power 1 or less enters, you gain 5 life."
players:
  Ana:
    battlefield: [Crusade, Watcher]
    hand: [Eager Cadet]
    mana: "{W}"
script:
  - {cast: Eager Cadet}
expect:
  - always: [{card: Eager Cadet, pt: 2/2}, {player: Ana, life: 20}]
  - outcomes: 1
---
id: layers/no-chosen-player
title: A size that needs a choice not yet made counts it as 0
source: CR 208.2a example 1
tags: [cr-example]
players:
  Ana:
    hand: [Lost Order of Jarkeld]
  Nik:
    battlefield: [2 Grizzly Bears]
expect:
  - always: {card: Lost Order of Jarkeld, zone: hand, pt: 1/1}
  - outcomes: 1
---
id: layers/bonus-before-crewing
title: A bonus given to a Vehicle counts once it is a creature
source: CR 208.3a example 1
tags: [cr-example]
players:
  Ana:
    battlefield: [Veteran Motorist, Sky Skiff]
script:
  - {activate: Sky Skiff}
expect:
  - always: {card: Sky Skiff, pt: 3/4, is: [creature]}
  - outcomes: 1
---
id: layers/like-bonuses-add-up
title: Anthems and lords add up, and no lord helps itself
source: CR 613.4c
players:
  Ana:
    battlefield: [2 Glorious Anthem, 3 Elvish Champion, Llanowar Elves, Grizzly Bears]
  Nik:
    battlefield: [{card: Elvish Champion, id: theirs}, Glorious Anthem, 2 Veteran Armorer]
expect:
  - always: [{card: Llanowar Elves, pt: 7/7}, {card: Grizzly Bears, pt: 4/4}, {card: Elvish Champion, player: Ana, pt: 7/7, count: 3}, {card: theirs, pt: 6/8}, {card: Veteran Armorer, pt: 3/4, count: 2}]
  - outcomes: 1
---
id: layers/jailer
title: Cards in graveyards can lose a defining ability
source: CR 613.1f
players:
  Ana:
    battlefield: [Yixlid Jailer, Forest]
    graveyard: [Tarmogoyf, Woodland Changeling, Firebolt]
    mana: "{R}{R}{R}{R}{R}"
expect:
  - always: [{card: Tarmogoyf, zone: graveyard, pt: 0/1}, {card: Woodland Changeling, zone: graveyard, is: [Elf]}]
  - illegal: {cast: Firebolt}
  - outcomes: 1
---
id: report/marwyn-no-reflection
title: With no doubler, Marwyn makes just her power in mana
source: https://github.com/magefree/mage/pull/5943
tags: ["608.2h", "613.4c"]
players:
  Ana:
    battlefield:
      - card: Marwyn, the Nurturer
        counters: {+1/+1: 2}
  Nik: {}
script:
  - {activate: Marwyn}
expect:
  - always: {player: Ana, mana: "{G}{G}{G}"}
  - outcomes: 1
---
id: board/layers/counter-older-than-transforming
title: A keyword counter that the position began with keeps its timestamp when its permanent transforms
source: CR 613.7c
cards:
  - {name: Ground Decree, type_line: Instant, mana_cost: "{0}", oracle_text: Target creature loses flying until end of turn.}
players: {Ana: {battlefield: [{card: Ulvenwald Captive, counters: {flying: 1}}, 7 Forest], hand: [Ground Decree]}}
script: [{cast: Ground Decree, targets: [Ulvenwald Captive]}, {activate: Ulvenwald Captive, ability: 3}]
expect: [{always: {card: Ulvenwald Abomination, lacks: [flying]}}]
---
id: board/layers/counter-older-than-attaching
title: So does one that was put on an Equipment, when that becomes attached, while a newer counter prevails
source: CR 613.7c
cards:
  - {name: Ground Decree, type_line: Instant, mana_cost: "{0}", oracle_text: Target artifact loses flying until end of turn.}
  - {name: Wing Mark, type_line: Instant, mana_cost: "{0}", oracle_text: Put a flying counter on target artifact.}
players: {Ana: {battlefield: [Bonesplitter, Grizzly Bears], hand: [2 Wing Mark, Ground Decree], mana: {C: 1}}}
script:
  - {cast: Wing Mark}
  - {cast: Ground Decree}
  - {activate: Bonesplitter}
  - {expect: [{always: {card: Bonesplitter, lacks: [flying]}}]}
  - {cast: Wing Mark}
expect: [{always: {card: Bonesplitter, has: [flying]}}, {outcomes: 1}]
