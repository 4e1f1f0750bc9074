title: Hybrid symbols count for their colours
players:
  Ana: {battlefield: [Primalcrux, Kitchen Finks, Forest]}
  Nik: {}
expect:
  - always: {card: Primalcrux, pt: 8/8}
---
title: Only a back face counts as transformed
players:
  Ana: {battlefield: [Mutagen Connoisseur, Delver of Secrets, Insectile Aberration]}
  Nik: {}
expect:
  - always: {card: Mutagen Connoisseur, pt: 1/5}
---
title: A single-faced copy of a back face is not transformed
players:
  Ana: {mana: {U: 4}, battlefield: [Mutagen Connoisseur], hand: [Clone]}
  Nik: {battlefield: [Insectile Aberration]}
script: [{cast: Clone}, {choose: Insectile Aberration}]
expect:
  - always: [{card: Insectile Aberration, count: 2}, {card: Mutagen Connoisseur, pt: 0/5}]
---
title: A back face that enters as a copy is still transformed
players:
  Ana:
    mana: {R: 1}
    battlefield: [Mutagen Connoisseur, {card: Invasion of Amonkhet, counters: {defense: 1}}]
    hand: [Shock]
    graveyard: [Memnite]
script: [{cast: Shock, targets: [Invasion of Amonkhet]}, {choose: Memnite}]
expect:
  - always: [{card: Memnite, pt: 4/4}, {card: Mutagen Connoisseur, pt: 1/5}]
---
title: A card of exactly two colours gains the keyword
players:
  Ana: {mana: {R: 2, W: 1}, hand: [Forest], graveyard: [Lightning Helix, Shock], battlefield: ["Niv-Mizzet, Supreme"]}
  Nik: {}
expect:
  - legal: {cast: Lightning Helix, targets: [Nik]}
  - illegal: {cast: Shock, targets: [Nik]}
