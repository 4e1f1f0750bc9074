id: families/borrowed-after-a-grant
title: Gaining abilities waits for a later effect that grants the lender one
source: CR 613.8a
players: {Ana: {battlefield: [Drana and Linvala]}, Nik: {battlefield: [Grizzly Bears, Cryptolith Rite]}}
expect: [{always: {card: Drana and Linvala, could_produce: [W, U, B, R, G]}}, {outcomes: 1}]
---
id: families/borrowed-after-a-loss
title: Nothing is gained from a creature that a later effect leaves without abilities
source: CR 613.8a
players: {Ana: {battlefield: [Drana and Linvala]}, Nik: {battlefield: [Llanowar Elves, {card: Frogify, attached_to: Llanowar Elves}]}}
expect: [{always: {card: Drana and Linvala, could_produce: []}}, {outcomes: 1}]
---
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
---
id: rare/later-loss-of-abilities
title: An ability that a later spell takes away grants nothing
source: CR 613.8a
cards:
  - {name: Wing Giver, type_line: Creature — Bird, power: "1", toughness: "1", oracle_text: Other creatures you control have flying.}
  - {name: Hush, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature loses all abilities until end of turn.}
players: {Ana: {battlefield: [Wing Giver, Grizzly Bears], hand: [Hush]}}
script: [{cast: Hush, targets: [Wing Giver]}]
expect: [{always: {card: Grizzly Bears, lacks: [flying]}}, {outcomes: 1}]
---
id: report/urborg-then-blood-moon
title: A later Blood Moon switches Urborg off
source: https://github.com/magefree/mage/issues/3072
tags: ["613.8a", "613.8b", "305.7"]
players:
  Ana:
    battlefield: ["Urborg, Tomb of Yawgmoth", Forest, Blood Moon]
  Nik: {}
expect:
  - always:
      - {card: Urborg, is: [Legendary, Mountain], is_not: [Swamp], could_produce: [R]}
      - {card: Forest, is_not: [Swamp, Mountain], could_produce: [G]}
  - outcomes: 1
---
id: report/blood-moon-then-urborg
title: An earlier Blood Moon switches Urborg off as well
source: https://github.com/magefree/mage/issues/3072
tags: ["613.8a", "613.8b", "305.7"]
players:
  Ana:
    battlefield: [Blood Moon, Forest, "Urborg, Tomb of Yawgmoth"]
  Nik: {}
expect:
  - always:
      - {card: Urborg, is: [Legendary, Mountain], is_not: [Swamp], could_produce: [R]}
      - {card: Forest, is_not: [Swamp, Mountain], could_produce: [G]}
  - outcomes: 1
