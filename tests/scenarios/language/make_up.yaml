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
title: A card of exactly two colours gains the keyword
players:
  Ana: {mana: {R: 2, W: 1}, hand: [Forest], graveyard: [Lightning Helix, Shock], battlefield: ["Niv-Mizzet, Supreme"]}
  Nik: {}
expect:
  - legal: {cast: Lightning Helix, targets: [Nik]}
  - illegal: {cast: Shock, targets: [Nik]}
