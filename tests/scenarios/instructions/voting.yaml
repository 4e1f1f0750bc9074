title: A tie goes to the second word
source: Plea for Power
players: {Ana: {mana: {U: 4}, hand: [Plea for Power]}, Nik: {}}
script: [{cast: Plea for Power}, {choose: time}, {choose: knowledge, by: Nik}]
expect: [{always: {zone: hand, player: Ana, count: 3}}, {outcomes: 1}]
---
title: An additional vote is counted
source: CR 701.38d
players: {Ana: {mana: {W: 5}, hand: [Lieutenants of the Guard], battlefield: ["Brago's Representative"]}, Nik: {}}
script: [{cast: Lieutenants of the Guard}]
expect:
  - possible: {card: Soldier Token, count: 3}
  - possible: [{card: Soldier Token, count: 1}, {card: Lieutenants of the Guard, counters: {+1/+1: 2}}]
  - outcomes: 4
---
title: An optional vote may be left
source: Ballot Broker
players: {Ana: {mana: {W: 5}, hand: [Lieutenants of the Guard]}, Nik: {battlefield: [Ballot Broker]}}
script: [{cast: Lieutenants of the Guard}, {choose: numbers}, {choose: numbers, by: Nik}]
expect: [{possible: {card: Soldier Token, count: 3}}, {outcomes: 3}]
---
title: Every permanent that ties for the most votes goes
source: Council's Judgment
players: {Ana: {mana: {W: 3}, hand: ["Council's Judgment"], battlefield: [Hill Giant]}, Nik: {battlefield: [Forest, Grizzly Bears, Gladecover Scout]}}
script: [{cast: "Council's Judgment"}]
expect: [{possible: {zone: exile, count: 2}}, {always: [{card: Hill Giant}, {card: Forest}]}, {outcomes: 3}]
---
title: A trigger sees who voted differently
source: Grudge Keeper
players: {Ana: {mana: {B: 2}, hand: ["Tyrant's Choice"], battlefield: [Grudge Keeper]}, Nik: {}, Eve: {}}
script: [{cast: "Tyrant's Choice"}, {choose: torture}, {choose: death, by: Nik}, {choose: torture, by: Eve}]
expect: [{always: [{player: Nik, life: 14}, {player: Eve, life: 16}]}, {outcomes: 1}]
---
title: A secret vote may be for nothing
source: "Vault 11: Voter's Dilemma"
turn: {before: main1}
players: {Ana: {battlefield: [{card: "Vault 11: Voter's Dilemma", counters: {lore: 1}}]}, Nik: {battlefield: [Grizzly Bears]}}
expect:
  - possible: [{card: Grizzly Bears}, {zone: hand, count: 2}]
  - possible: [{card: Grizzly Bears, zone: graveyard}, {zone: hand, count: 0}]
  - outcomes: 2
---
title: Without planes, the vote for one changes nothing
source: Path of the Enigma
players: {Ana: {mana: {U: 5}, hand: [Path of the Enigma]}, Nik: {}}
script: [{cast: Path of the Enigma, targets: [Ana]}]
expect: [{always: {zone: hand, count: 4}}, {outcomes: 1}]
---
title: Votes count against an opponent picked at random
source: Truth or Consequences
players: {Ana: {mana: {U: 2, R: 2}, hand: [Truth or Consequences]}, Nik: {}, Eve: {}}
script: [{cast: Truth or Consequences}, {choose: truth}, {choose: consequences, by: Nik}, {choose: consequences, by: Eve}]
expect: [{always: {zone: hand, count: 1}}, {possible: [{player: Nik, life: 14}, {player: Eve, life: 20}]}, {outcomes: 2}]
---
title: A number beyond those that are tried gives no answer
source: CR 107.1c
tags: ["check says undecided: a player may choose any number"]
players: {Ana: {mana: {R: 5}, hand: [Menacing Ogre]}, Nik: {}}
script: [{cast: Menacing Ogre}, {choose: 100}]
expect: [{always: {player: Ana, result: lost}}]
