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
