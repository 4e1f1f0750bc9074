source: Fall of Cair Andros
players: {Ana: {mana: {C: 7, R: 1}, battlefield: [Fall of Cair Andros]}, Nik: {battlefield: [Hill Giant]}}
script: [{activate: Fall of Cair Andros, targets: [Hill Giant]}]
expect: [{always: {card: Orc Army Token, pt: 4/4}}, {outcomes: 1}]
---
source: The Valeyard
turn: {before: begin_combat}
players: {Ana: {battlefield: [The Dalek Emperor, The Valeyard]}, Nik: {}}
expect: [{possible: {card: Dalek Token, count: 2}}, {outcomes: 3}]
