id: layers/urborg-under-blood-moon
title: Urborg waits for Blood Moon, whatever the timestamps
source: CR 613.8a
players:
  Ana:
    battlefield: ["Urborg, Tomb of Yawgmoth", Blood Moon, Forest]
expect:
  - always: [{card: Urborg, is: [Mountain], is_not: [Swamp], could_produce: [R]}, {card: Forest, could_produce: [G]}]
  - outcomes: 1
---
id: layers/blood-moon-first
title: Blood Moon before Urborg gives the same board
source: CR 613.8a
players:
  Ana:
    battlefield: [Blood Moon, "Urborg, Tomb of Yawgmoth", Forest]
expect:
  - always: [{card: Urborg, could_produce: [R]}, {card: Forest, could_produce: [G]}]
  - outcomes: 1
---
id: layers/conversion-waits
title: Conversion waits for Blood Moon to make Mountains
source: CR 613.8b
players:
  Ana:
    battlefield: [Conversion, Blood Moon, Mutavault]
expect:
  - always: {card: Mutavault, is: [Plains], is_not: [Mountain], could_produce: [W]}
  - outcomes: 1
---
id: layers/dependency-loop
title: Effects that depend on each other go by timestamp
source: CR 613.8b
cards:
  - name: Flood
    mana_cost: "{0}"
    type_line: Enchantment
    oracle_text: "All Forests are Islands."
  - name: Growth
    mana_cost: "{0}"
    type_line: Enchantment
    oracle_text: "All Islands are Forests."
players:
  Ana:
    battlefield: [Flood, Growth, Forest, Island]
expect:
  - always: [{card: Forest, could_produce: [G]}, {card: Island, could_produce: [G]}]
  - outcomes: 1
---
id: layers/dependency-chain
title: Dependency is judged on the board as it is, not as it might become
source: CR 613.8a
cards:
  - name: Third
    mana_cost: "{0}"
    type_line: Enchantment
    oracle_text: "All Swamps are Plains."
  - name: Second
    mana_cost: "{0}"
    type_line: Enchantment
    oracle_text: "All Islands are Swamps."
  - name: First
    mana_cost: "{0}"
    type_line: Enchantment
    oracle_text: "All Forests are Islands."
players:
  Ana:
    battlefield: [Third, Second, First, Forest]
expect:
  - always: {card: Forest, could_produce: [B]}
  - outcomes: 1
---
id: layers/march-after-lattice
title: March of the Machines waits for what makes artifacts
source: CR 613.8a
cards:
  - name: Plating
    mana_cost: "{3}"
    type_line: Artifact
    oracle_text: "All enchantments are artifacts in addition to their other types."
players:
  Ana:
    battlefield: [March of the Machines, Plating, Glorious Anthem]
expect:
  - always: [{card: March of the Machines, pt: 5/5}, {card: Glorious Anthem, pt: 4/4}]
  - outcomes: 1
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
id: layers/humility-then-animation
title: The later base size wins
source: CR 613.7
cards:
  - name: Animus
    mana_cost: "{1}"
    type_line: Artifact
    oracle_text: "All enchantments are 4/4 creatures in addition to their other types."
players:
  Ana:
    battlefield: [Humility, Animus, Serra Angel]
expect:
  - always: [{card: Humility, pt: 4/4}, {card: Serra Angel, pt: 1/1}]
  - outcomes: 1
---
id: layers/magus-under-humility
title: A type change applies before its ability is lost
source: CR 613.1
players:
  Ana:
    battlefield: [Humility, Magus of the Moon, Mutavault]
expect:
  - always: [{card: Mutavault, is: [Mountain]}, {card: Magus of the Moon, pt: 1/1}]
  - outcomes: 1
---
id: layers/lord-under-humility
title: A lord that has lost its ability gives nothing
source: CR 613.8a
players:
  Ana:
    battlefield: [Humility, Lord of Atlantis, Merfolk of the Pearl Trident]
expect:
  - always: {card: Merfolk of the Pearl Trident, pt: 1/1, lacks: [islandwalk]}
  - outcomes: 1
---
id: layers/switch-then-pump
title: A switch comes after a later bonus
source: CR 613.4d example 1
tags: [cr-example]
cards:
  - name: Brace
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Target creature gets +0/+1 until end of turn."
  - name: Twist
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Switch target creature's power and toughness until end of turn."
  - name: Rage
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Target creature gets +5/+0 until end of turn."
  - name: Guard
    mana_cost: "{0}"
    type_line: Creature — Human
    power: "1"
    toughness: "3"
players:
  Ana:
    battlefield: [Guard]
    hand: [Brace, Twist, Rage]
script:
  - {cast: Brace}
  - {cast: Twist}
  - expect: [{always: [{card: Guard, pt: 4/1}]}]
  - {cast: Rage}
expect:
  - always: {card: Guard, pt: 4/6}
  - outcomes: 1
---
id: layers/switch-outlasts-bonus
title: A switch goes on after a bonus ends
source: CR 613.4d example 2
tags: [cr-example]
cards:
  - name: Wall Up
    mana_cost: "{0}"
    type_line: Enchantment
    oracle_text: "Creatures you control get +0/+1."
  - name: Twist
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Switch target creature's power and toughness until end of turn."
  - name: Guard
    mana_cost: "{0}"
    type_line: Creature — Human
    power: "1"
    toughness: "3"
players:
  Ana:
    battlefield: [Guard, Wall Up]
    hand: [Twist, Demystify]
    mana: "{W}"
script:
  - {cast: Twist}
  - expect: [{always: [{card: Guard, pt: 4/1}]}]
  - {cast: Demystify}
expect:
  - always: {card: Guard, pt: 3/1}
  - outcomes: 1
---
id: layers/two-switches
title: Two switches cancel
source: CR 613.4d example 3
tags: [cr-example]
cards:
  - name: Brace
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Target creature gets +0/+1 until end of turn."
  - name: Twist
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Switch target creature's power and toughness until end of turn."
  - name: Guard
    mana_cost: "{0}"
    type_line: Creature — Human
    power: "1"
    toughness: "3"
players:
  Ana:
    battlefield: [Guard]
    hand: [Brace, 2 Twist]
script:
  - {cast: Brace}
  - {cast: Twist}
  - {cast: Twist}
expect:
  - always: {card: Guard, pt: 1/4}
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
id: layers/base-size-under-bonuses
title: A new base size keeps counters and bonuses
source: CR 613.5 example 2
tags: [cr-example]
cards:
  - name: Swell
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Target creature gets +4/+4 until end of turn."
  - name: Rampart
    mana_cost: "{0}"
    type_line: Enchantment
    oracle_text: "Creatures you control get +0/+2."
  - name: Humble Pie
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Target creature has base power and toughness 0/1 until end of turn."
players:
  Ana:
    battlefield: [{card: Gray Ogre, counters: {+1/+1: 1}}]
    hand: [Swell, Rampart, Humble Pie]
script:
  - {cast: Swell}
  - {cast: Rampart}
  - expect: [{always: [{card: Gray Ogre, pt: 7/9}]}]
  - {cast: Humble Pie}
expect:
  - always: {card: Gray Ogre, pt: 5/8}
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
id: layers/rune-on-hammer
title: A granted ability stays later than its object's own
source: CR 613.7a example 1
tags: [cr-example]
players:
  Ana:
    battlefield: [Colossus Hammer, {card: Rune of Flight, attached_to: Colossus Hammer}, Grizzly Bears]
    mana: "{C}{C}{C}{C}{C}{C}{C}{C}"
script:
  - {activate: Colossus Hammer}
expect:
  - always: {card: Grizzly Bears, pt: 12/12, has: [flying]}
  - outcomes: 1
---
id: layers/later-aura-wins
title: Of gaining and losing flying, the later wins
source: CR 613.9 example 1
tags: [cr-example]
cards:
  - name: Tether
    mana_cost: "{0}"
    type_line: Enchantment — Aura
    oracle_text: "Enchant creature\nEnchanted creature loses flying."
players:
  Ana:
    battlefield: [Grizzly Bears, Hill Giant, {card: Flight, attached_to: Grizzly Bears}, {card: Tether, attached_to: Grizzly Bears}, {card: Tether, attached_to: Hill Giant}, {card: Flight, attached_to: Hill Giant}]
expect:
  - always: [{card: Grizzly Bears, lacks: [flying]}, {card: Hill Giant, has: [flying]}]
  - outcomes: 1
---
id: layers/aura-makes-white
title: A creature that an Aura makes white gets the bonus for white creatures
source: CR 613.9 example 2
tags: [cr-example]
cards:
  - name: Whitewash
    mana_cost: "{0}"
    type_line: Enchantment — Aura
    oracle_text: "Enchant creature\nEnchanted creature is white."
players:
  Ana:
    battlefield: [Crusade, Hill Giant, {card: Whitewash, attached_to: Hill Giant}]
expect:
  - always: {card: Hill Giant, pt: 4/4, is_not: [red]}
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
id: layers/set-is-fixed
title: A resolved bonus keeps the creatures it began with
source: CR 611.2c example 1
tags: [cr-example]
cards:
  - name: Rally
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "White creatures get +1/+1 until end of turn."
  - name: Redden
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Target creature becomes red until end of turn."
players:
  Ana:
    battlefield: [Savannah Lions]
    hand: [Rally, Redden, Elite Vanguard]
    mana: "{W}"
script:
  - {cast: Rally}
  - {cast: Redden}
  - {cast: Elite Vanguard}
expect:
  - always: [{card: Savannah Lions, pt: 3/2}, {card: Elite Vanguard, pt: 2/1}]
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
id: layers/still-lands
title: Animated lands keep their other types
source: CR 205.1b example 1
tags: [cr-example]
players:
  Ana:
    battlefield: [Living Plane, Darksteel Citadel, Snow-Covered Forest]
expect:
  - always: [{card: Darksteel Citadel, is: [artifact, land, creature], pt: 1/1}, {card: Snow-Covered Forest, is: [snow, basic, Forest, creature]}]
  - outcomes: 1
---
id: layers/artifact-creature-keeps-types
title: Becoming an artifact creature keeps the other types
source: CR 205.1b example 2
tags: [cr-example]
cards:
  - name: Clockwork Dawn
    mana_cost: "{0}"
    type_line: Enchantment
    oracle_text: "All artifacts are 1/1 artifact creatures."
  - name: Idol
    mana_cost: "{0}"
    type_line: Artifact Enchantment
players:
  Ana:
    battlefield: [Clockwork Dawn, Idol]
expect:
  - always: {card: Idol, is: [artifact, enchantment, creature], pt: 1/1}
  - outcomes: 1
---
id: layers/subtypes-of-a-type-line
title: Each word after the dash is a subtype
source: CR 205.3b example 1
tags: [cr-example]
players:
  Ana:
    battlefield: [Mountain, Goblin Electromancer, Bonesplitter]
expect:
  - always: [{card: Mountain, is: [land, Mountain]}, {card: Goblin Electromancer, is: [Goblin, Wizard]}, {card: Bonesplitter, is: [Equipment]}]
  - outcomes: 1
---
id: layers/subtypes-go-with-their-type
title: Dryad Arbor loses its land type and keeps its creature type
source: CR 205.3c example 1
tags: [cr-example]
players:
  Ana:
    battlefield: [Dryad Arbor, Blood Moon]
expect:
  - always: {card: Dryad Arbor, is: [Mountain, Dryad], is_not: [Forest]}
  - outcomes: 1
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
id: layers/still-legendary
title: An animated land stays legendary
source: CR 205.4b example 1
tags: [cr-example]
players:
  Ana:
    battlefield: [Living Plane, Gaea's Cradle]
expect:
  - always: {card: Gaea's Cradle, is: [legendary, creature]}
  - outcomes: 1
---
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
id: layers/colour-from-cost
title: Colours come from the mana cost
source: CR 202.2a example 1
tags: [cr-example]
cards:
  - name: Pale
    mana_cost: "{2}{W}"
    type_line: Creature — Spirit
    power: "1"
    toughness: "1"
  - name: Plain
    mana_cost: "{2}"
    type_line: Creature — Spirit
    power: "1"
    toughness: "1"
  - name: Dusk
    mana_cost: "{2}{W}{B}"
    type_line: Creature — Spirit
    power: "1"
    toughness: "1"
players:
  Ana:
    battlefield: [Pale, Plain, Dusk]
expect:
  - always: [{card: Pale, is: [white], is_not: [black]}, {card: Plain, is_not: [white, blue, black, red, green]}, {card: Dusk, is: [white, black]}]
  - outcomes: 1
---
id: layers/mana-value
title: Mana value adds up the cost
source: CR 202.3 example 1
tags: [cr-example]
players:
  Ana:
    battlefield: [Air Elemental]
expect:
  - always: {card: Air Elemental, mana_value: 5}
  - outcomes: 1
---
id: layers/hybrid-mana-value
title: A two-colour hybrid symbol counts one
source: CR 202.3f example 1
tags: [cr-example]
cards:
  - name: Envoy
    mana_cost: "{1}{W/U}{W/U}"
    type_line: Creature — Bird
    power: "1"
    toughness: "1"
players:
  Ana:
    battlefield: [Envoy]
expect:
  - always: {card: Envoy, mana_value: 3}
  - outcomes: 1
---
id: layers/larger-half
title: A hybrid symbol counts its larger half
source: CR 202.3f example 2
tags: [cr-example]
cards:
  - name: Beggar
    mana_cost: "{2/B}{2/B}{2/B}"
    type_line: Creature — Rat
    power: "1"
    toughness: "1"
players:
  Ana:
    battlefield: [Beggar]
expect:
  - always: {card: Beggar, mana_value: 6}
  - outcomes: 1
---
id: layers/phyrexian-mana-value
title: A Phyrexian symbol counts one
source: CR 202.3g example 1
tags: [cr-example]
cards:
  - name: Zealot
    mana_cost: "{1}{W/P}{W/P}"
    type_line: Creature — Cleric
    power: "1"
    toughness: "1"
players:
  Ana:
    battlefield: [Zealot]
expect:
  - always: {card: Zealot, mana_value: 3}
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
id: layers/subtype-needs-its-type
title: A land that is no longer a creature is no Vampire
source: CR 205.3d
players:
  Ana:
    battlefield: [Olivia Voldaren, Mutavault]
    mana: "{R}{R}{R}"
script:
  - {activate: Mutavault, ability: 2, pay: []}
  - {activate: Olivia Voldaren, ability: 2, targets: [Mutavault], pay: []}
until: {turn: 2, step: upkeep}
expect:
  - always: {card: Mutavault, is_not: [Vampire, creature]}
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
id: layers/cannot-gain
title: An ability that a creature can't have is not gained later
source: CR 113.11
players:
  Ana:
    battlefield: [Archetype of Imagination]
  Nik:
    battlefield: [Grizzly Bears]
    hand: [Jump]
    mana: "{U}"
script:
  - {cast: Jump, targets: [Grizzly Bears]}
expect:
  - always: [{card: Grizzly Bears, lacks: [flying]}, {card: Archetype of Imagination, has: [flying]}]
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
id: layers/entering-together
title: Permanents that enter together take timestamps in either order
source: CR 613.7m
players:
  Ana:
    graveyard: [Humility, Opalescence]
    hand: [Replenish]
    mana: "{W}{W}{W}{W}"
script:
  - {cast: Replenish}
expect:
  - possible: {card: Humility, pt: 4/4}
  - possible: {card: Humility, pt: 1/1}
  - outcomes: 2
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
id: layers/two-opalescences
title: Two Opalescences and Humility go by timestamp
source: CR 613.7
players:
  Ana:
    battlefield: [{card: Opalescence, id: early}, Humility, {card: Opalescence, id: late}]
expect:
  - always: [{card: early, pt: 4/4}, {card: Humility, pt: 4/4}, {card: late, pt: 1/1}]
  - outcomes: 1
---
id: layers/stolen-aura
title: Control of an Aura decides what that Aura steals
source: CR 613.8a
players:
  Ana:
    battlefield: [Grizzly Bears, {card: Confiscate, attached_to: Control Magic}]
  Nik:
    battlefield: [{card: Control Magic, attached_to: Grizzly Bears}]
expect:
  - always: {card: Grizzly Bears, player: Ana}
  - outcomes: 1
---
id: layers/god-without-devotion
title: A God short of devotion has no creature type
source: CR 205.1a
players:
  Ana:
    battlefield: ["Thassa, God of the Sea", Glorious Anthem]
expect:
  - always: {card: Thassa, is_not: [creature, God], has: [indestructible]}
  - outcomes: 1
---
id: layers/frog-keeps-counters
title: Losing abilities keeps counters and later grants
source: CR 613.7
players:
  Ana:
    battlefield: [{card: Serra Angel, counters: {+1/+1: 1}}, Levitation]
    hand: [Turn to Frog, Jump]
    mana: "{U}{U}{U}"
script:
  - {cast: Turn to Frog}
  - expect: [{always: [{card: Serra Angel, pt: 2/2, lacks: [flying], is: [Frog, blue], is_not: [Angel, white]}]}]
  - {cast: Jump}
expect:
  - always: {card: Serra Angel, has: [flying]}
  - outcomes: 1
---
id: layers/spreading-seas-on-a-manland
title: A land type set later leaves the animation's abilities
source: CR 305.7
players:
  Ana:
    battlefield: [Faerie Conclave]
    hand: [Spreading Seas]
    mana: "{U}{U}{U}{U}"
script:
  - {activate: Faerie Conclave, ability: 3, pay: []}
  - {cast: Spreading Seas, pay: []}
expect:
  - always: {card: Faerie Conclave, pt: 2/1, has: [flying], is: [Island, Faerie]}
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
id: layers/changeling-becomes-frog
title: A set creature type replaces every type
source: CR 205.1a
players:
  Ana:
    battlefield: [Woodland Changeling, Elvish Champion]
    hand: [Turn to Frog]
    mana: "{U}{U}"
script:
  - {cast: Turn to Frog, targets: [Woodland Changeling]}
expect:
  - always: {card: Woodland Changeling, pt: 1/1, is_not: [Elf]}
  - outcomes: 1
---
id: layers/equipment-animated
title: An Equipment that becomes a creature falls off
source: CR 301.5c
players:
  Ana:
    battlefield: [Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}]
    hand: [March of the Machines]
    mana: "{U}{U}{U}{U}"
script:
  - {cast: March of the Machines}
expect:
  - always: [{card: Grizzly Bears, pt: 2/2}, {card: Bonesplitter, pt: 1/1}]
  - outcomes: 1
---
id: layers/song-of-the-dryads
title: A permanent that becomes a Forest keeps its supertype and nothing else
source: CR 305.7
players:
  Ana:
    battlefield: ["Thalia, Guardian of Thraben", {card: Song of the Dryads, attached_to: Thalia}]
expect:
  - always: {card: Thalia, is: [legendary, Forest], is_not: [creature, white, Human], lacks: [first strike], could_produce: [G]}
  - outcomes: 1
---
id: layers/ashaya-under-blood-moon
title: Blood Moon waits for what makes creatures lands
source: CR 613.8a
players:
  Ana:
    battlefield: ["Ashaya, Soul of the Wild", Grizzly Bears, Blood Moon, Glorious Anthem, Forest]
expect:
  - always: [{card: Grizzly Bears, is: [Mountain], is_not: [Forest]}, {card: Ashaya, pt: 1/1}]
  - outcomes: 1
---
id: layers/grant-waits-for-a-later-loss
title: A granting ability waits for the later spell that removes it
source: CR 613.8a
players:
  Ana:
    battlefield: [Lord of Atlantis, Merfolk of the Pearl Trident]
    hand: [Turn to Frog]
    mana: "{U}{U}"
script:
  - {cast: Turn to Frog, targets: [Lord of Atlantis]}
expect:
  - always: {card: Merfolk of the Pearl Trident, pt: 1/1, lacks: [islandwalk]}
  - outcomes: 1
