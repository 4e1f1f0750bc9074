source: Y'shtola Rhul
turn: {before: end}
players: {Ana: {battlefield: [Y'shtola Rhul]}, Nik: {battlefield: [Soul Warden]}}
until: cleanup
expect: [{always: {player: Nik, life: 22}}, {outcomes: 1}]
---
source: Yannik, Scavenging Sentinel
players:
  Ana: {hand: ['Yannik, Scavenging Sentinel'], mana: {G: 3, W: 1}, battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1}}], library: [Forest]}
  Nik: {library: [Forest]}
script: [{cast: 'Yannik, Scavenging Sentinel'}]
expect:
  - {possible: [{card: Grizzly Bears, zone: exile}, {card: 'Yannik, Scavenging Sentinel', pt: 6/6}]}
  - {never: {card: 'Yannik, Scavenging Sentinel', pt: 5/5}}
---
source: Yarus, Roar of the Old Gods
players:
  Ana:
    battlefield: ['Yarus, Roar of the Old Gods', {card: Hill Giant, face_down: true, id: hidden}]
    hand: [Shock]
    mana: {R: 1}
  Nik: {}
script: [{cast: Shock, targets: [hidden]}]
expect: [{always: {card: Hill Giant, face_down: false, pt: 3/3}}]
---
source: Yenna, Redtooth Regent
players:
  Ana: {battlefield: ["Yenna, Redtooth Regent", 2 Glorious Anthem, {card: Holy Strength, attached_to: "Yenna, Redtooth Regent"}], mana: {W: 2}}
script: [{activate: "Yenna, Redtooth Regent"}]
expect: [{always: [{card: Holy Strength, count: 2}, {card: "Yenna, Redtooth Regent", tapped: false}]}, {outcomes: 1}]
---
source: "Yennett, Cryptic Sovereign"
players: {Ana: {battlefield: ["Yennett, Cryptic Sovereign"], library: [Wind Drake, Forest]}}
script: [{attack: ["Yennett, Cryptic Sovereign"]}]
expect: [{possible: [{card: Wind Drake}, {zone: hand, count: 0}]}, {possible: {card: Wind Drake, zone: hand}}, {outcomes: 2}]
---
source: "Yennett, Cryptic Sovereign"
players: {Ana: {battlefield: ["Yennett, Cryptic Sovereign"], library: [Grizzly Bears]}}
script: [{attack: ["Yennett, Cryptic Sovereign"]}]
expect: [{always: {card: Grizzly Bears, zone: hand}}]
---
source: Yes Man, Personal Securitron
players: {Ana: {battlefield: ["Yes Man, Personal Securitron"]}, Nik: {}}
script: [{activate: "Yes Man, Personal Securitron"}]
expect:
  - {always: [{card: "Yes Man, Personal Securitron", player: Nik, counters: {quest: 1}}, {zone: hand, player: Ana, count: 2}]}
  - {outcomes: 1}
---
source: "Yidris, Maelstrom Wielder"
players: {Ana: {battlefield: ["Yidris, Maelstrom Wielder", 2 Forest], hand: [Grizzly Bears], library: [Llanowar Elves]}}
script: [{attack: ["Yidris, Maelstrom Wielder"]}, {cast: Grizzly Bears, at: main2}]
expect: [{possible: {card: Llanowar Elves}}, {outcomes: 2}]
---
source: Yorion, Sky Nomad
players: {Ana: {hand: ['Yorion, Sky Nomad'], mana: {W: 5}, battlefield: [{card: Grizzly Bears, tapped: true}, Forest]}}
script: [{cast: 'Yorion, Sky Nomad'}]
until: end
expect:
  - {possible: {card: Grizzly Bears, tapped: false}}
  - {possible: {card: Grizzly Bears, tapped: true}}
  - {outcomes: 2}
---
source: Yotia Declares War
turn: {before: main1, number: 3}
players:
  Ana: {battlefield: [{card: Yotia Declares War, counters: {lore: 1}}, 2 Bonesplitter]}
  Nik: {battlefield: [Hill Giant]}
expect: [{possible: [{card: Hill Giant, damage: 2}, {card: Bonesplitter, tapped: true, count: 2}]}, {outcomes: 3}]
---
source: Yotia Declares War
rulings: [fe81a19dd476]
turn: {before: main1, number: 3}
players:
  Ana: {battlefield: [{card: Yotia Declares War, counters: {lore: 1}}]}
  Nik: {battlefield: [Phantasmal Bear]}
expect: [{always: {card: Phantasmal Bear, zone: graveyard}}, {outcomes: 1}]
---
source: Yotia Declares War
rulings: [fe81a19dd476]
turn: {before: main1, number: 3}
players:
  Ana: {battlefield: [{card: Yotia Declares War, counters: {lore: 1}}]}
  Nik: {battlefield: [Phantasmal Bear]}
expect: [{always: {card: Phantasmal Bear, zone: graveyard}}, {outcomes: 1}]
---
source: You Look Upon the Tarrasque
players:
  Ana: {mana: {G: 5}, battlefield: [Grizzly Bears], hand: [You Look Upon the Tarrasque]}
  Nik: {battlefield: [Hill Giant, Llanowar Elves]}
script:
  - {cast: You Look Upon the Tarrasque, modes: [2], targets: [Grizzly Bears]}
  - {attack: [Grizzly Bears]}
  - {block: any}
expect:
  - always: {card: Grizzly Bears, pt: 7/7, damage: 4}
---
source: Yuna's Whistle
players:
  Ana: {mana: {G: 3}, battlefield: [Grizzly Bears], library: [Forest, Hill Giant], hand: [Yuna's Whistle]}
script: [{cast: Yuna's Whistle}]
expect:
  - always: [{card: Hill Giant, zone: hand}, {card: Grizzly Bears, pt: 6/6}]
  - outcomes: 1
---
source: "Yuna, Grand Summoner"
players: {Ana: {mana: {R: 1}, battlefield: ["Yuna, Grand Summoner", {card: Memnite, counters: {charge: 2}}], hand: [Shock]}}
script: [{cast: Shock, targets: [Memnite]}]
expect: [{possible: {card: Yuna, counters: {+1/+1: 2}}}, {outcomes: 2}]
---
source: "Yusri, Fortune's Flame"
players: {Ana: {battlefield: ["Yusri, Fortune's Flame"], library: [2 Forest]}}
script: [{attack: ["Yusri, Fortune's Flame"]}, {choose: 2}]
expect: [{possible: [{player: Ana, life: 18}, {zone: hand, count: 1}]}, {outcomes: 3}]
