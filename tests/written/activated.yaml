source: Hex Parasite
players:
  Ana: {battlefield: [Hex Parasite], mana: {B: 2}, life: 1}
  Nik: {battlefield: [{card: Hill Giant, counters: {+1/+1: 2}}]}
script: [{activate: Hex Parasite, x: 1, targets: [Hill Giant]}]
expect: [{possible: [{card: Hex Parasite, pt: 2/1}, {card: Hill Giant, pt: 4/4}]}, {outcomes: 2}]
