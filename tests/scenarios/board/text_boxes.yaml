title: A permanent enters with the abilities of the text that it takes
players:
  Ana: {mana: {B: 3, R: 1}, hand: ["Deadpool, Trading Card"], library: [2 Forest]}
  Nik: {battlefield: [Kitchen Finks]}
script:
  - {cast: Deadpool}
expect:
  - possible: [{player: Ana, life: 22}, {card: Deadpool, has: [persist]}, {card: Kitchen Finks, lacks: [persist]}]
---
title: The new text has its own say in how the permanent enters
players:
  Ana: {mana: {B: 3, R: 1}, hand: ["Deadpool, Trading Card"]}
  Nik: {battlefield: [Diregraf Ghoul]}
script:
  - {cast: Deadpool}
expect:
  - possible: {card: Deadpool, tapped: true}
  - outcomes: 2
