title: A stun counter that can't be removed keeps its permanent tapped
source: Fear of Sleep Paralysis
turn: {before: untap}
players: {Ana: {battlefield: [{card: Hill Giant, tapped: true, counters: {stun: 1}}]}, Nik: {battlefield: [Fear of Sleep Paralysis]}}
until: upkeep
expect: [{always: {card: Hill Giant, tapped: true, counters: {stun: 1}}}, {outcomes: 1}]
