source: Zack Fair
players:
  Ana: {battlefield: [{card: Zack Fair, counters: {+1/+1: 1}}, {card: Bonesplitter, attached_to: Zack Fair}, Hill Giant], mana: {W: 1}}
script: [{activate: Zack Fair, targets: [Hill Giant]}]
expect: [{always: {card: Hill Giant, pt: 6/4, has: indestructible}}, {outcomes: 1}]
---
source: Zameck Guildmage
players: {Ana: {battlefield: [Zameck Guildmage], mana: {G: 1, U: 1}, hand: [Ornithopter]}}
script: [{activate: Zameck Guildmage, ability: 1}, {cast: Ornithopter}]
expect: [{always: {card: Ornithopter, pt: 1/3}}, {outcomes: 1}]
---
source: "Zara, Renegade Recruiter"
until: end
players: {Ana: {battlefield: ["Zara, Renegade Recruiter"]}, Nik: {hand: [Grizzly Bears]}}
script: [{attack: ["Zara, Renegade Recruiter"]}]
expect: [{possible: {player: Nik, life: 14}}, {always: {card: Grizzly Bears, zone: hand}}, {outcomes: 2}]
---
source: Zariel, Archduke of Avernus
until: {step: main2}
players: {Ana: {battlefield: [{card: "Zariel, Archduke of Avernus", counters: {loyalty: 6}}, Hill Giant]}, Nik: {}}
script: [{activate: "Zariel, Archduke of Avernus", ability: 3}, {attack: [Hill Giant]}, {attack: [Hill Giant]}]
expect: [{always: [{player: Nik, life: 14}, {card: Hill Giant, tapped: true}]}, {outcomes: 1}]
---
source: Zenos yae Galvus
players: {Ana: {hand: [Zenos yae Galvus], mana: {B: 5}}, Nik: {battlefield: [2 Grizzly Bears]}}
script: [{cast: Zenos yae Galvus}]
expect: [{always: [{card: Grizzly Bears, count: 1}, {card: Zenos yae Galvus, pt: 4/4}]}]
---
source: Zenos yae Galvus
players: {Ana: {battlefield: [Grizzly Bears], hand: [Zenos yae Galvus], mana: {B: 5}}, Nik: {}}
script: [{cast: Zenos yae Galvus}]
expect: [{always: {card: Grizzly Bears, zone: graveyard}}]
---
source: Zenos yae Galvus
players: {Ana: {hand: [Zenos yae Galvus, Shock], mana: {B: 5, R: 1}}, Nik: {battlefield: [Grizzly Bears]}}
script: [{cast: Zenos yae Galvus}, {cast: Shock, targets: [Grizzly Bears]}]
expect: [{always: {zone: battlefield, pt: 8/8}}]
---
source: "Zethi, Arcane Blademaster"
players: {Ana: {battlefield: ["Zethi, Arcane Blademaster", Mountain], exile: [{card: Shock, counters: {kick: 1}}, Lightning Bolt]}, Nik: {}}
script: [{attack: ["Zethi, Arcane Blademaster"]}]
expect: [{possible: [{player: Nik, life: 15}, {card: Shock, zone: exile}]}, {never: {player: Nik, life: 14}}]
---
source: Zhulodok, Void Gorger
players:
  Ana: {mana: {C: 8}, battlefield: ["Zhulodok, Void Gorger"], hand: [Ulamog's Crusher], library: [Grizzly Bears, Hill Giant]}
  Nik: {}
script:
  - {cast: Ulamog's Crusher}
expect:
  - possible: [{card: Grizzly Bears}, {card: Hill Giant}]
---
source: Ziatora's Envoy
players: {Ana: {battlefield: [Ziatora's Envoy], library: [Hill Giant]}, Nik: {}}
script: [{attack: [Ziatora's Envoy]}]
expect: [{possible: {card: Hill Giant}}, {possible: {card: Hill Giant, zone: hand}}, {outcomes: 2}]
---
source: Ziatora's Envoy
players: {Ana: {battlefield: [Ziatora's Envoy], library: [Beanstalk Giant]}, Nik: {}}
script: [{attack: [Ziatora's Envoy]}]
expect: [{possible: {card: Beanstalk Giant, zone: exile}}, {never: {card: Beanstalk Giant}}]
---
source: Zimone and Dina
players: {Ana: {battlefield: [Zimone and Dina, Ornithopter, 7 Forest], library: [Island, Shock]}, Nik: {}}
script: [{activate: Zimone and Dina}]
expect:
  - {possible: [{card: Island, tapped: true}, {card: Shock, zone: hand}]}
  - {possible: [{card: Island, zone: hand}, {card: Shock, zone: library}]}
  - {outcomes: 2}
---
source: Zimone's Experiment
players:
  Ana: {mana: {G: 4}, library: [Forest, Grizzly Bears, Shock], hand: [Zimone's Experiment]}
script: [{cast: Zimone's Experiment}]
expect:
  - possible: [{card: Forest, tapped: true}, {card: Grizzly Bears, zone: hand}]
  - outcomes: 4
---
source: "Zimone, All-Questioning"
players:
  Ana: {battlefield: ["Zimone, All-Questioning", 4 Forest], hand: [Island]}
  Nik: {}
until: end
script: [{play: Island}]
expect: [{always: {zone: battlefield, is: Fractal, pt: 5/5}}, {outcomes: 1}]
---
source: "Zimone, Mystery Unraveler"
players: {Ana: {battlefield: ["Zimone, Mystery Unraveler", Exploration], hand: [2 Forest], library: [2 Hill Giant]}}
script: [{play: Forest}, {play: Forest}]
expect: [{possible: {card: Hill Giant, pt: 3/3}}, {always: {zone: graveyard, count: 1}}, {outcomes: 2}]
---
source: Zinnia, Valley's Voice
players:
  Ana: {mana: {G: 4}, hand: [Grizzly Bears], battlefield: ["Zinnia, Valley's Voice"]}
  Nik: {}
script:
  - {cast: Grizzly Bears, with: [offspring]}
expect:
  - always: [{card: Grizzly Bears, token: true, pt: 1/1}, {card: Zinnia, pt: 2/3}]
---
source: Zndrsplt's Judgment
players:
  Ana: {mana: {U: 5}, battlefield: [Grizzly Bears], hand: [Zndrsplt's Judgment]}
  Nik: {battlefield: [Hill Giant]}
script: [{cast: Zndrsplt's Judgment}]
expect:
  - possible: [{card: Grizzly Bears, player: Ana, count: 2}, {card: Hill Giant, player: Nik, count: 2},
      {zone: battlefield, count: 4}]
  - possible: [{card: Grizzly Bears, zone: hand}, {card: Hill Giant, count: 2}]
  - outcomes: 4
---
source: Zoyowa's Justice
players:
  Ana: {mana: {R: 2}, hand: [Zoyowa's Justice]}
  Nik: {battlefield: [Grizzly Bears], library: [Craw Wurm]}
script: [{cast: Zoyowa's Justice}]
expect:
  - always: {card: Craw Wurm, zone: library}
  - possible: {card: Grizzly Bears, zone: hand}
  - possible: {card: Grizzly Bears, player: Nik}
  - outcomes: 2
---
source: Zuko, Conflicted
turn: {before: main1, number: 3}
players: {Ana: {battlefield: ['Zuko, Conflicted']}, Nik: {}}
expect:
  - {always: {player: Ana, life: 18}}
  - {possible: {card: 'Zuko, Conflicted', player: Nik}}
  - {possible: {player: Ana, mana: '{R}'}}
  - {outcomes: 4}
---
source: Zur's Weirding
players: {Ana: {battlefield: [Zur's Weirding], hand: [Reach Through Mists], mana: {U: 1}, library: [2 Forest]}, Nik: {}}
script: [{cast: Reach Through Mists}]
expect: [{possible: [{card: Forest, zone: graveyard}, {player: Nik, life: 18}]}, {possible: [{card: Forest, zone: hand}, {player: Nik, life: 20}]}, {outcomes: 2}]
---
source: Zurgo and Ojutai
players: {Ana: {battlefield: [Zurgo and Ojutai], library: [3 Forest]}}
script: [{attack: [Zurgo and Ojutai]}]
expect: [{always: {card: Forest, zone: hand, count: 1}}, {possible: {card: Zurgo and Ojutai, zone: hand}}, {possible: {card: Zurgo and Ojutai}}]
---
source: "Zurzoth, Chaos Rider"
players: {Ana: {battlefield: ["Zurzoth, Chaos Rider"], library: [Forest]}, Nik: {library: [Island]}, Oz: {}}
script: [{attack: [{card: "Zurzoth, Chaos Rider", defender: Nik}]}]
expect: [{always: [{zone: graveyard, count: 2}, {card: Devil Token, count: 1}]}, {outcomes: 1}]
---
source: Zygon Infiltrator
players: {Ana: {battlefield: [Zygon Infiltrator], mana: {U: 3}}, Nik: {battlefield: [Hill Giant]}}
script: [{activate: Zygon Infiltrator}, {expect: [{always: {card: Hill Giant, count: 2}}], at: {turn: 3, step: upkeep}}]
until: {turn: 4, step: upkeep}
expect: [{always: {card: Zygon Infiltrator}}]
