id: board/changes/kindred-lost
title: A permanent that stops being kindred loses its creature types
source: CR 205.1a
players: {Ana: {battlefield: [Bitterblossom, {card: Song of the Dryads, attached_to: Bitterblossom}]}}
expect: [{always: {card: Bitterblossom, is: [Land, Forest], is_not: [Kindred, Faerie]}}, {outcomes: 1}]
---
id: board/changes/kindred-kept
title: A kindred permanent that stops being a creature keeps its creature types
source: CR 205.1a
cards:
  - {name: Sleeping Idol, type_line: Kindred Enchantment Creature — Elf, power: "2", toughness: "2", oracle_text: "As long as your devotion to green is less than five, Sleeping Idol isn't a creature."}
players: {Ana: {battlefield: [Sleeping Idol]}}
expect: [{always: {card: Sleeping Idol, is: [Elf], is_not: [Creature]}}, {outcomes: 1}]
---
id: board/changes/subtype-without-type
title: A permanent gains no subtype of a card type that it lacks
source: CR 205.3d
cards:
  - {name: Marsh Decree, type_line: Enchantment, oracle_text: Artifacts you control are Swamps in addition to their other types.}
  - {name: Goblin Decree, type_line: Enchantment, oracle_text: Artifacts you control are Goblins in addition to their other types.}
players: {Ana: {battlefield: [Marsh Decree, Goblin Decree, Darksteel Relic]}}
expect: [{always: {card: Darksteel Relic, is_not: [Swamp, Goblin]}}, {illegal: {pay: "{B}", by: Ana}}, {outcomes: 1}]
---
id: board/changes/added-then-replaced
title: A land type that one effect adds is replaced by a later one, with its mana
source: CR 305.7
players: {Ana: {battlefield: [Forest, "Urborg, Tomb of Yawgmoth", {card: Sea's Claim, attached_to: Forest}]}}
expect: [{always: {card: Forest, is: [Island], is_not: [Swamp, Forest], could_produce: [U]}}, {outcomes: 1}]
---
id: board/changes/land-type-goes-with-land
title: A land that stops being one loses the mana ability of its land type
source: CR 305.6
players: {Ana: {battlefield: [Dryad Arbor, {card: One with the Stars, attached_to: Dryad Arbor}]}}
expect: [{always: {card: Dryad Arbor, is: [Enchantment], is_not: [Land, Forest]}}, {illegal: {pay: "{G}", by: Ana}}, {outcomes: 1}]
---
id: board/changes/creature-without-size
title: A permanent that becomes a creature with no size is 0/0 before its counters
source: CR 208.5
cards: [{name: Stirring Decree, type_line: Enchantment, oracle_text: Artifacts you control are creatures in addition to their other types.}]
players: {Ana: {battlefield: [Stirring Decree, {card: Sol Ring, counters: {+1/+1: 1}}, Darksteel Relic]}}
expect: [{always: [{card: Sol Ring, pt: 1/1}, {card: Darksteel Relic, zone: graveyard}]}, {outcomes: 1}]
---
id: board/changes/lost-keyword
title: A creature that loses a keyword loses what the keyword stands for
source: CR 613.1f
cards: [{name: Humble Decree, type_line: Enchantment, oracle_text: All creatures lose exalted and flying.}]
players: {Ana: {battlefield: [Aven Squire, Humble Decree]}}
script: [{attack: [Aven Squire]}]
expect: [{always: [{card: Aven Squire, lacks: [flying]}, {player: Opponent, life: 19}]}, {outcomes: 1}]
---
id: board/changes/chosen-colour-and-land-type
title: Effects give the colour and the land type that were chosen
source: CR 613.1e
players: {Ana: {battlefield: [{card: Shifting Sky, chosen: red}, Grizzly Bears, Forest], hand: [Shimmering Mirage], mana: {U: 2}}}
script: [{cast: Shimmering Mirage}, {choose: Swamp}]
expect: [{always: {card: Grizzly Bears, is: [red], is_not: [green]}}, {always: {card: Forest, is: [Swamp], is_not: [Forest]}}, {outcomes: 1}]
---
id: board/changes/chosen-protection
title: Protection from a chosen colour is from that colour alone
source: CR 702.16b
players: {Ana: {battlefield: [{card: Diamond Knight, chosen: green}], hand: [Stave Off, Shock, Giant Growth], mana: "{W}{R}{G}"}}
script: [{cast: Stave Off}, {choose: red}]
expect: [{illegal: {cast: Shock, targets: [Diamond Knight]}}, {legal: {cast: Giant Growth}}, {outcomes: 1}]
---
id: board/changes/chosen-hexproof
title: Hexproof from a chosen colour is from that colour alone
source: CR 702.11d
players: {Ana: {battlefield: [Mondo Gecko], hand: [Forest], mana: "{C}"}, Nik: {hand: [Shock, Giant Growth], mana: "{R}{G}"}}
script: [{activate: Mondo Gecko}, {choose: red}]
expect: [{illegal: {cast: Shock, by: Nik, targets: [Mondo Gecko]}}, {legal: {cast: Giant Growth, by: Nik}}, {outcomes: 1}]
---
id: board/changes/negative-penalty
title: A penalty that is worked out as less than nothing is no bonus
source: CR 107.1b
players: {Ana: {life: -3, battlefield: [Platinum Angel, Death's Shadow]}}
expect: [{always: {card: Death's Shadow, pt: 13/13}}, {outcomes: 1}]
---
id: board/changes/penalty-of-each
title: Each creature shrinks by its own power, and not at all if that is negative
source: CR 107.1b
cards: [{name: Turn Inward, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Each creature gets -0/-X until end of turn, where X is its power."}]
players: {Ana: {battlefield: [Giant Spider, {card: Wall of Stone, counters: {-1/-1: 2}}], hand: [Turn Inward]}}
script: [{cast: Turn Inward}]
expect: [{always: [{card: Giant Spider, pt: 2/2}, {card: Wall of Stone, pt: -2/6}]}, {outcomes: 1}]
---
id: board/changes/chosen-type-protection
title: Protection from creatures of a chosen type keeps only those from blocking
source: CR 702.16f
cards:
  - {name: Wary Scout, type_line: Creature — Scout, power: "2", toughness: "2", oracle_text: "{0}: Choose a creature type. This creature gains protection from creatures of the chosen type until end of turn."}
players: {Ana: {battlefield: [Wary Scout]}, Nik: {battlefield: [Grizzly Bears, Hill Giant]}}
script: [{activate: Wary Scout}, {choose: Bear}, {attack: [Wary Scout]}, {block: any}]
expect: [{never: {card: Grizzly Bears, blocking: true}}, {possible: {card: Hill Giant, blocking: true}}, {outcomes: 2}]
---
id: board/changes/half-a-bonus
title: Where half of a bonus is less than nothing, the other half still applies
source: CR 107.1b
cards: [{name: Steel Up, mana_cost: "{0}", type_line: Instant, oracle_text: "Target creature gets +X/+2 until end of turn, where X is its power."}]
players: {Ana: {battlefield: [{card: Wall of Stone, counters: {-1/-1: 2}}], hand: [Steel Up]}}
script: [{cast: Steel Up}]
expect: [{always: {card: Wall of Stone, pt: -2/8}}, {outcomes: 1}]
---
id: board/changes/every-type-needs-a-creature
title: A copy that is no creature gets no creature types from a defining ability
source: CR 205.3d
players: {Ana: {hand: [{card: Machine God's Effigy, id: it}], mana: {C: 4}}, Nik: {battlefield: [Mistform Ultimus]}}
script: [{cast: it}]
expect: [{possible: {card: Mistform Ultimus, player: Ana}}, {never: {card: it, is: [Goblin]}}, {always: {zone: battlefield, player: Nik, is: [Goblin]}}, {outcomes: 2}]
---
id: board/changes/every-type-for-a-land
title: A land that is no creature can't be given every creature type
source: CR 205.3d
cards:
  - {name: Motley Soil, type_line: Enchantment, oracle_text: "Lands you control are every creature type."}
players: {Ana: {battlefield: [Motley Soil, Forest, Dryad Arbor]}}
expect: [{always: [{card: Forest, is_not: [Goblin]}, {card: Dryad Arbor, is: [Goblin]}]}, {outcomes: 1}]
---
id: board/changes/every-type-before-animation
title: A defining ability gives no creature types to what only a later effect makes a creature
source: CR 613.3
players: {Ana: {battlefield: [March of the Machines], hand: [{card: Machine God's Effigy, id: it}], mana: {C: 4}}, Nik: {battlefield: [Mistform Ultimus]}}
script: [{cast: it}]
expect: [{possible: {card: Mistform Ultimus, player: Ana, is: [Creature]}}, {never: {card: it, is: [Goblin]}}, {outcomes: 2}]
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
id: families/borrowed-then-lost
title: Gained abilities are lost to a later effect like any others
source: CR 613.7
players: {Ana: {battlefield: [Necrotic Ooze, {card: Frogify, attached_to: Necrotic Ooze}], graveyard: [Llanowar Elves]}}
expect: [{always: {card: Necrotic Ooze, could_produce: []}}, {outcomes: 1}]
---
id: interactions/losing-hexproof-loses-hexproof-from-a-colour
title: Losing hexproof loses hexproof from a colour too
source: CR 702.11e
players:
  Ana: {battlefield: [Shadowspear, 2 Plains], hand: [Swords to Plowshares]}
  Nik: {battlefield: [Knight of Malice]}
script: [{activate: Shadowspear, ability: 2}]
expect: [{legal: {cast: Swords to Plowshares, targets: [Knight of Malice]}}]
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
id: rare/cannot-gain-keyword
title: A creature that can't have flying does not get it from a later effect
source: CR 113.11
players: {Ana: {battlefield: [Grizzly Bears], hand: [Jump], mana: "{U}"}, Nik: {battlefield: [Archetype of Imagination]}}
script: [{cast: Jump, targets: [Grizzly Bears]}]
expect: [{always: {card: Grizzly Bears, lacks: [flying]}}, {outcomes: 1}]
---
id: rare/cannot-have-keyword-counter
title: A creature that can't have flying does not get it from a counter
source: CR 113.11
players: {Ana: {battlefield: [{card: Grizzly Bears, counters: {flying: 1}}]}, Nik: {battlefield: [Archetype of Imagination]}}
expect: [{always: {card: Grizzly Bears, lacks: [flying]}}, {outcomes: 1}]
---
id: report/urborg-no-blood-moon
title: Left alone, Urborg makes Swamps of itself and the Forest
source: https://github.com/magefree/mage/issues/3072
tags: ["305.6", "305.7"]
players:
  Ana:
    battlefield: ["Urborg, Tomb of Yawgmoth", Forest]
  Nik: {}
expect:
  - always:
      - {card: Urborg, is: [Swamp], could_produce: [B]}
      - {card: Forest, is: [Forest, Swamp], could_produce: [B, G]}
  - outcomes: 1
---
id: report/lattice-march-humility
title: Humility, animated and stripped of its own ability, still makes everything 1/1
source: https://github.com/magefree/mage/issues/11400
tags: ["613.6", "613.4b", "613.7"]
players:
  Ana:
    battlefield: [Sol Ring, Mycosynth Lattice, March of the Machines, Humility]
  Nik: {}
expect:
  - always:
      - {card: Mycosynth Lattice, is: [Artifact, Creature], pt: 1/1}
      - {card: March of the Machines, is: [Artifact, Creature, Enchantment], pt: 1/1}
      - {card: Humility, is: [Artifact, Creature, Enchantment], pt: 1/1}
      - {card: Sol Ring, is: [Artifact, Creature], pt: 1/1, could_produce: []}
  - outcomes: 1
---
id: report/lattice-humility-march
title: With the later timestamp, March of the Machines sets the sizes instead of Humility
source: https://github.com/magefree/mage/issues/11400
tags: ["613.6", "613.4b", "613.7"]
players:
  Ana:
    battlefield: [Sol Ring, Mycosynth Lattice, Humility, March of the Machines]
  Nik: {}
expect:
  - always:
      - {card: Mycosynth Lattice, is: [Artifact, Creature], pt: 6/6}
      - {card: March of the Machines, is: [Artifact, Creature, Enchantment], pt: 4/4}
      - {card: Humility, is: [Artifact, Creature, Enchantment], pt: 4/4}
      - {card: Sol Ring, is: [Artifact, Creature], pt: 1/1, could_produce: []}
  - outcomes: 1
