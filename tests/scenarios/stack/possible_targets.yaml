title: Nothing triggers if the spell could target nothing else
players:
  Ana: {battlefield: ["Exterminator Magmarch"], hand: [Murder], mana: {B: 3}}
  Nik: {battlefield: [Memnite]}
  Eva: {battlefield: [White Knight, Sol Ring, Gladecover Scout]}
script: [{cast: Murder, targets: [Memnite]}]
expect: [{always: {triggered: "Exterminator Magmarch", count: 0}}, {outcomes: 1}]
