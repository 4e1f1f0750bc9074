title: A new creature may tap for an ability, but not attack
players:
  Ana: {battlefield: [Thousand-Year Elixir, {card: Llanowar Elves, sick: true}]}
  Nik: {}
expect:
  - legal: {pay: "{G}", by: Ana}
  - illegal: {attack: [Llanowar Elves]}
---
title: A loyalty ability in another player's turn, but only one
players:
  Ana: {}
  Nik: {battlefield: ["Teferi, Master of Time"], library: [2 Forest]}
script:
  - {activate: Teferi, ability: "+1", by: Nik}
expect:
  - always: {card: Teferi, counters: {loyalty: 4}}
  - illegal: {activate: Teferi, ability: "+1", by: Nik}
---
title: Two loyalty abilities, and no third
players:
  Ana: {battlefield: [Oath of Teferi, Jace Beleren]}
  Nik: {}
script:
  - {activate: Jace Beleren, ability: "+2"}
  - {activate: Jace Beleren, ability: "+2"}
expect:
  - illegal: {activate: Jace Beleren, ability: "+2"}
  - outcomes: 1
---
title: Equipping in the upkeep
turn: {step: upkeep}
players:
  Ana: {mana: {C: 1}, battlefield: [Leonin Shikari, Bonesplitter]}
  Nik: {}
expect:
  - legal: {activate: Bonesplitter}
---
title: Boasting twice, and no third time
players:
  Ana: {battlefield: ["Birgi, God of Storytelling", Usher of the Fallen, 6 Plains]}
  Nik: {}
script:
  - {attack: [Usher of the Fallen]}
  - {activate: Usher of the Fallen}
  - {activate: Usher of the Fallen}
expect:
  - always: {card: Human Warrior, count: 2}
  - illegal: {activate: Usher of the Fallen}
---
title: Targeting it costs life as well
players:
  Ana: {mana: {R: 1}, hand: [Shock]}
  Nik: {battlefield: [Terror of the Peaks]}
script:
  - {cast: Shock}
expect:
  - possible: [{card: Terror of the Peaks, damage: 2}, {player: Ana, life: 17}]
  - possible: [{player: Nik, life: 18}, {player: Ana, life: 20}]
  - outcomes: 3
---
title: A card escapes for its mana cost and three others
players:
  Ana: {mana: {R: 1}, battlefield: [Underworld Breach], graveyard: [Shock, 3 Forest]}
  Nik: {}
script:
  - {cast: Shock, targets: [Nik]}
expect:
  - always: [{card: Forest, zone: exile, count: 3}, {card: Shock, zone: graveyard}, {player: Nik, life: 18}, {player:
      Ana, mana: ""}]
  - outcomes: 1
