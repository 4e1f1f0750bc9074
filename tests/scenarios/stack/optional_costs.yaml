id: stack/optional_costs/optional
title: An optional additional cost is announced, and the spell can tell that it was paid
source: CR 601.2b
players: {Ana: {battlefield: [Sol Ring], hand: [Voltage Surge], mana: {R: 1}}, Nik: {battlefield: [Hill Giant]}}
script: [{choose: true}, {cast: Voltage Surge}]
expect: [{always: [{card: Hill Giant, zone: graveyard}, {card: Sol Ring, zone: graveyard}]}, {outcomes: 1}]
---
id: stack/optional_costs/declined
title: A kicker cost need not be paid
source: CR 601.2b
players: {Ana: {hand: [Burst Lightning], mana: {R: 5}}, Nik: {}}
script: [{choose: false}, {cast: Burst Lightning, targets: [Nik]}]
expect: [{always: {player: Nik, life: 18}}, {outcomes: 1}]
---
id: stack/optional_costs/announced
title: A spell is kicked exactly if its caster says so, and only one with kicker can be
source: CR 702.33d
players: {Ana: {hand: [{card: Burst Lightning, id: first}, {card: Burst Lightning, id: second}, Shock], mana: {R: 11}}, Nik: {}}
script: [{cast: first, with: [], targets: [Nik]}, {cast: second, with: [kicker], targets: [Nik]}]
expect: [{always: {player: Nik, life: 14}}, {illegal: {cast: Shock, with: [kicker]}, because: ["601.2b"]}, {outcomes: 1}]
tags: ["outcomes says Burst Lightning is cast with kicker (CR 601.2b)"]
---
id: stack/optional_costs/two-kickers
title: A spell with two kicker costs is kicked once for each that is paid
source: CR 702.33b
players: {Ana: {hand: [Urborg Lhurgoyf], library: [7 Forest], mana: {G: 2, U: 1, B: 1}}}
script: [{cast: Urborg Lhurgoyf, with: [kicker]}]
expect: [{possible: {zone: graveyard, count: 3}}, {possible: [{zone: graveyard, count: 6}, {player: Ana, mana: ""}]}, {never: {zone: graveyard, count: 0}}, {outcomes: 4}]
---
id: stack/optional_costs/multikicker
title: A multikicker cost may be paid any number of times, and to use it is to pay it at least once
source: CR 702.33c
players: {Ana: {hand: [Gnarlid Pack], mana: {G: 6}}}
script: [{cast: Gnarlid Pack, with: [multikicker]}]
expect: [{possible: {card: Gnarlid Pack, pt: 3/3}}, {possible: [{card: Gnarlid Pack, pt: 4/4}, {player: Ana, mana: ""}]}, {outcomes: 2}]
---
id: stack/optional_costs/replicate-by-tapping
title: A replicate cost that taps a creature is paid with another for each copy
source: CR 702.56a
cards: [{name: Drone, type_line: Artifact Creature — Dalek, power: "1", toughness: "1", oracle_text: Shroud}]
players: {Ana: {battlefield: [2 Drone], hand: [Exterminate!], mana: {B: 3}}, Nik: {battlefield: [Darksteel Myr]}}
script: [{cast: Exterminate!, with: [replicate], targets: [Darksteel Myr]}]
expect:
  - possible: [{card: Drone, tapped: true, count: 1}, {player: Nik, life: 14}]
  - possible: [{card: Drone, tapped: true, count: 2}, {player: Nik, life: 11}]
  - outcomes: 2
---
id: stack/optional_costs/replicate-with-energy
title: A replicate cost in energy is paid as often as the energy allows
source: CR 702.56a
players: {Ana: {hand: [Reiterating Bolt], counters: {energy: 7}, mana: {R: 2}}, Nik: {battlefield: [Darksteel Myr]}}
script: [{cast: Reiterating Bolt}]
expect:
  - possible: [{card: Darksteel Myr, damage: 3}, {player: Ana, counters: {energy: 7}}]
  - possible: [{card: Darksteel Myr, damage: 6}, {player: Ana, counters: {energy: 4}}]
  - possible: [{card: Darksteel Myr, damage: 9}, {player: Ana, counters: {energy: 1}}]
  - outcomes: 3
---
id: stack/optional_costs/squad-by-exiling
title: A squad cost that exiles four cards is paid twice with nine
source: CR 702.157a
players: {Ana: {hand: [Ruthless Radrat], graveyard: [9 Swamp], mana: {B: 3}}}
script: [{cast: Ruthless Radrat, with: [squad]}]
expect:
  - possible: [{card: Ruthless Radrat, count: 2}, {zone: exile, count: 4}]
  - possible: [{card: Ruthless Radrat, count: 3}, {zone: exile, count: 8}]
  - outcomes: 2
---
id: stack/optional_costs/squad-with-two-parts
title: Each part of a squad cost is paid each time
source: CR 702.157a
players: {Ana: {hand: [Thrill-Kill Disciple, 3 Mountain], mana: {R: 5}}}
script: [{cast: Thrill-Kill Disciple}]
expect:
  - possible: [{card: Thrill-Kill Disciple, count: 2}, {zone: graveyard, count: 1}, {player: Ana, mana: "{R}"}]
  - possible: [{card: Thrill-Kill Disciple, count: 3}, {zone: graveyard, count: 2}, {player: Ana, mana: ""}]
  - outcomes: 3
---
id: rare/times-kicked
title: A spell with two kickers counts each one paid
source: CR 702.33d
cards: [{name: Twice Shy, mana_cost: "{0}", type_line: Creature — Elf, power: "1", toughness: "1", oracle_text: "Kicker {G} and/or {R}\nThis creature enters with a +1/+1 counter on it for each time it was kicked."}]
players: {Ana: {hand: [Twice Shy], mana: "{G}{R}"}}
script: [{cast: Twice Shy}]
expect: [{possible: {card: Twice Shy, pt: 3/3}}, {possible: {card: Twice Shy, pt: 2/2}}, {outcomes: 4}]
---
id: stack/multikicker-is-paid-as-often-as-the
title: Multikicker is paid as often as the mana allows
source: CR 702.33c
players: {Ana: {battlefield: [5 Wastes], hand: [Everflowing Chalice]}}
script: [{cast: Everflowing Chalice}]
expect: [{outcomes: 3}, {possible: {card: Everflowing Chalice, counters: {charge: 2}}}]
---
id: stack/an-open-kicker-is-paid-or-not
title: An open kicker is paid or not
source: CR 702.33a
players: {Ana: {battlefield: [5 Mountain], hand: [Burst Lightning]}, Nik: {}}
script: [{cast: Burst Lightning, targets: [Nik]}]
expect: [{possible: {player: Nik, life: 18}}, {possible: {player: Nik, life: 16}}, {outcomes: 2}]
---
id: stack/optional_costs/kicked-twice
title: Both kickers make it kicked twice
source: Archangel of Wrath
players: {Ana: {hand: [Archangel of Wrath], mana: {W: 4, B: 1, R: 1}}, Nik: {}}
script: [{cast: Archangel of Wrath}]
expect: [{possible: {player: Nik, life: 16}}, {never: {player: Nik, life: 14}}]
---
id: stack/optional_costs/which-kicker
title: Each kicker has its own ability
source: Thornscape Battlemage
players: {Ana: {hand: [Thornscape Battlemage], mana: {G: 3, R: 1}}, Nik: {battlefield: [Ornithopter]}}
script: [{cast: Thornscape Battlemage}]
expect: [{possible: {player: Nik, life: 18}}, {never: [{player: Nik, life: 18}, {card: Ornithopter, zone: graveyard}]}]
