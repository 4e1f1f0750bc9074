id: combat-evasion-adds-up
tags: [cr-example]
source: CR 509.1b example 1
cards:
  - {name: Dusk Kite, mana_cost: "{1}", type_line: Creature — Bird, power: "1", toughness: "1", oracle_text: "Flying, shadow"}
players:
  Ana: {battlefield: [{card: Dusk Kite, id: attacker}]}
  Nik: {battlefield: [Wind Drake, Soltari Foot Soldier, {card: Dusk Kite, id: blocker}]}
script:
  - attack: [attacker]
  - expect:
      - {illegal: {block: [{card: Wind Drake, attacker: attacker}]}, because: ["702.28b"]}
      - {illegal: {block: [{card: Soltari Foot Soldier, attacker: attacker}]}, because: ["702.9b"]}
      - legal: {block: [{card: blocker, attacker: attacker}]}
---
id: combat-landwalk-does-not-cancel
tags: [cr-example]
source: CR 702.14d example 1
players:
  Ana: {battlefield: [{card: Rime Dryad, id: attacker}]}
  Nik: {battlefield: [Snow-Covered Forest, {card: Rime Dryad, id: blocker}]}
script:
  - attack: [attacker]
  - expect:
      - {illegal: {block: [{card: blocker, attacker: attacker}]}, because: ["702.14c"]}
---
id: combat-evasion-keywords
players:
  Ana: {battlefield: [Wind Drake, Severed Legion, Bladetusk Boar, Furtive Homunculus, Shu Cavalry, White Knight]}
  Nik: {battlefield: [Giant Spider, Scathe Zombies, Ornithopter, Hill Giant]}
script:
  - attack: [Wind Drake, Severed Legion, Bladetusk Boar, Furtive Homunculus, Shu Cavalry, White Knight]
  - expect:
      - legal:
          block:
            - {card: Giant Spider, attacker: Wind Drake}
            - {card: Scathe Zombies, attacker: Severed Legion}
            - {card: Ornithopter, attacker: Furtive Homunculus}
            - {card: Hill Giant, attacker: Bladetusk Boar}
      - {illegal: {block: [{card: Hill Giant, attacker: Wind Drake}]}, because: ["702.9b"]}
      - {illegal: {block: [{card: Hill Giant, attacker: Severed Legion}]}, because: ["702.36b"]}
      - {illegal: {block: [{card: Giant Spider, attacker: Bladetusk Boar}]}, because: ["702.13b"]}
      - {illegal: {block: [{card: Hill Giant, attacker: Furtive Homunculus}]}, because: ["702.118b"]}
      - {illegal: {block: [{card: Ornithopter, attacker: Shu Cavalry}]}, because: ["702.31b"]}
      - {illegal: {block: [{card: Scathe Zombies, attacker: White Knight}]}, because: ["702.16f"]}
      - illegal: {block: [{card: Hill Giant, attacker: White Knight}, {card: Hill Giant, attacker: Bladetusk Boar}]}
        because: ["509.1a"]
---
title: A creature blocks some fliers as though it had reach
turn: {before: blockers}
players:
  Ana: {battlefield: [{card: Shivan Dragon, attacking: true}, {card: Serra Angel, attacking: true}]}
  Nik: {battlefield: [Dragon Hunter]}
expect:
  - legal: {block: [{card: Dragon Hunter, attacker: Shivan Dragon}]}
  - illegal: {block: [{card: Dragon Hunter, attacker: Serra Angel}]}
