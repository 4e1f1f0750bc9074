id: language/an-ability-from-an-artifact
title: An ability is from an artifact even after its source was sacrificed
source: CR 113.7a
players:
  Ana: {battlefield: [Mind Stone, Prodigal Sorcerer], mana: {C: 1}}
  Nik: {battlefield: [Brown Ouphe], mana: {G: 2}}
script:
  - {activate: Mind Stone, ability: 2}
  - {activate: Prodigal Sorcerer, targets: [Nik], respond: true}
  - {activate: Brown Ouphe, respond: true}
expect: [{always: [{zone: hand, player: Ana, count: 0}, {player: Nik, life: 19}]}, {outcomes: 1}]
---
id: language/a-card-with-a-mana-ability
title: A search for a mana ability passes over other artifacts
source: CR 605.1a
players: {Ana: {battlefield: [Moonsilver Key], mana: {C: 1}, library: [Sol Ring, Millstone, Forest]}}
script: [{activate: Moonsilver Key}]
expect: [{possible: {card: Sol Ring, zone: hand}}, {never: {card: Millstone, zone: hand}}, {outcomes: 3}]
---
id: language/a-creature-with-a-tap-ability
title: Only a creature with the tap symbol in a cost is a target
source: CR 107.5
players: {Ana: {battlefield: ["Magewright's Stone", Prodigal Sorcerer, Shivan Dragon], mana: {C: 1}}}
expect:
  - legal: {activate: "Magewright's Stone", targets: [Prodigal Sorcerer]}
  - illegal: {activate: "Magewright's Stone", targets: [Shivan Dragon]}
---
id: language/a-static-ability-for-creatures-with-mana-abilities
title: A bonus goes to creatures with a mana ability, printed, granted or from a land type
source: CR 605.1a
players: {Ana: {battlefield: ["Raggadragga, Goreguts Boss", Llanowar Elves, Dryad Arbor, Prodigal Sorcerer, Gemhide Sliver]}}
expect:
  - always:
      - {card: Llanowar Elves, pt: 3/3}
      - {card: Dryad Arbor, pt: 3/3}
      - {card: Gemhide Sliver, pt: 3/3}
      - {card: Prodigal Sorcerer, pt: 1/1}
