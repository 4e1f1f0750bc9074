source: "Xanathar, Guild Kingpin"
turn: {before: upkeep}
players: {Ana: {battlefield: ["Xanathar, Guild Kingpin"]}, Nik: {library: [Forest, Savannah Lions]}}
script: [{play: Forest, by: Ana, at: main1}, {cast: Savannah Lions, by: Ana}]
expect: [{always: {card: Savannah Lions, player: Ana}}]
---
source: Xander's Pact
players: {Ana: {mana: {B: 6}, hand: [Xander's Pact]}, Nik: {library: [Craw Wurm]}}
script: [{cast: Xander's Pact}, {cast: Craw Wurm, by: Ana}]
expect: [{always: {player: Ana, life: 14}}]
---
source: Xathrid Demon
turn: {before: upkeep}
players: {Ana: {battlefield: [Xathrid Demon, Hill Giant]}, Nik: {}}
until: upkeep
expect: [{always: [{player: Nik, life: 17}, {card: Hill Giant, zone: graveyard}]}, {outcomes: 1}]
---
source: Xathrid Demon
turn: {before: upkeep}
players: {Ana: {battlefield: [Xathrid Demon]}}
until: upkeep
expect: [{always: [{player: Ana, life: 13}, {card: Xathrid Demon, tapped: true}]}, {outcomes: 1}]
---
source: Xathrid Gorgon
players: {Ana: {mana: {B: 3}, battlefield: [Xathrid Gorgon, Llanowar Elves]}}
script: [{activate: Xathrid Gorgon, targets: [Llanowar Elves]}]
expect: [{always: {card: Llanowar Elves, counters: {petrification: 1}}}, {illegal: {pay: "{G}"}}, {illegal: {attack: [Llanowar Elves]}}]
---
source: "Xira, the Golden Sting"
players: {Ana: {battlefield: ["Xira, the Golden Sting", Mountain], hand: [Shock], library: [Forest]}, Nik: {battlefield: [Grizzly Bears]}}
script: [{attack: ["Xira, the Golden Sting"]}, {cast: Shock, targets: [Grizzly Bears], at: main2}]
expect: [{always: [{card: Insect Token}, {card: Forest, zone: hand}]}, {outcomes: 1}]
---
source: Xu-Ifit, Osteoharmonist
players: {Ana: {battlefield: ["Xu-Ifit, Osteoharmonist"], graveyard: [Mulldrifter]}}
script: [{activate: "Xu-Ifit, Osteoharmonist"}]
expect: [{always: [{card: Mulldrifter, is: Skeleton, lacks: flying}, {zone: hand, count: 0}]}, {outcomes: 1}]
