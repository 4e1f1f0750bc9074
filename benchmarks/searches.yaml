# Searches that a naive enumeration would not finish. Model-labelled.
id: blocks
title: Eight different creatures can block four in 390,625 ways
players:
  Ana: {battlefield: [Hill Giant, Gray Ogre, Craw Wurm, Goblin Piker]}
  Nik:
    battlefield:
      [Grizzly Bears, Runeclaw Bear, Savannah Lions, Elite Vanguard, Wind Drake, Giant Spider, Scathe Zombies, Walking Corpse]
script:
  - attack: [Hill Giant, Gray Ogre, Craw Wurm, Goblin Piker]
---
id: triggers
title: Ten different triggers that commute
cards:
  - {name: Shrine 1, type_line: Enchantment, oracle_text: "At the beginning of your upkeep, you gain 1 life."}
  - {name: Shrine 2, type_line: Enchantment, oracle_text: "At the beginning of your upkeep, you gain 2 life."}
  - {name: Shrine 3, type_line: Enchantment, oracle_text: "At the beginning of your upkeep, you gain 3 life."}
  - {name: Shrine 4, type_line: Enchantment, oracle_text: "At the beginning of your upkeep, you gain 4 life."}
  - {name: Shrine 5, type_line: Enchantment, oracle_text: "At the beginning of your upkeep, you gain 5 life."}
  - {name: Shrine 6, type_line: Enchantment, oracle_text: "At the beginning of your upkeep, you gain 6 life."}
  - {name: Shrine 7, type_line: Enchantment, oracle_text: "At the beginning of your upkeep, you gain 7 life."}
  - {name: Shrine 8, type_line: Enchantment, oracle_text: "At the beginning of your upkeep, you gain 8 life."}
  - {name: Shrine 9, type_line: Enchantment, oracle_text: "At the beginning of your upkeep, you gain 9 life."}
  - {name: Shrine 10, type_line: Enchantment, oracle_text: "At the beginning of your upkeep, you gain 10 life."}
players:
  Ana: {battlefield: [Shrine 1, Shrine 2, Shrine 3, Shrine 4, Shrine 5, Shrine 6, Shrine 7, Shrine 8, Shrine 9, Shrine 10]}
turn: {before: upkeep}
---
id: payments
title: Three spells paid from twelve mixed lands
players:
  Ana:
    battlefield: [3 Forest, 3 Mountain, 2 Plains, 2 Taiga, Savannah, Plateau]
    hand: [Grizzly Bears, Hill Giant, Wild Griffin]
script:
  - cast: Grizzly Bears
  - cast: Hill Giant
  - cast: Wild Griffin
