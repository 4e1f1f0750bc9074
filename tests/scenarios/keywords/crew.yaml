# Cases for asp/keywords/crew.lp. Model-labelled.
id: keywords/crew/crew-all-named
title: Every creature that is named as crew is tapped, even if fewer would do
source: CR 702.122a
players: {Ana: {battlefield: [Renegade Freighter, Grizzly Bears, Hill Giant, Craw Wurm]}}
script: [{activate: Renegade Freighter, using: [Grizzly Bears, Hill Giant]}]
expect: [{always: [{card: Grizzly Bears, tapped: true}, {card: Hill Giant, tapped: true}, {card: Craw Wurm, tapped: false}]}, {outcomes: 1}]
---
id: keywords/crew/crew-chosen
title: The player chooses the crew
source: CR 702.122a
players: {Ana: {battlefield: [Renegade Freighter, Grizzly Bears, Hill Giant]}}
script: [{choose: Hill Giant}, {activate: Renegade Freighter}]
expect: [{always: [{card: Grizzly Bears, tapped: false}, {card: Hill Giant, tapped: true}]}, {outcomes: 1}]
---
id: keywords/crew
title: Crew taps any set of creatures with enough power
source: CR 702.122a
players:
  Ana:
    battlefield: [Renegade Freighter, Grizzly Bears, {card: Llanowar Elves, sick: true}]
script:
  - {activate: Renegade Freighter}
expect:
  - always: [{card: Renegade Freighter, is: [creature]}, {card: Grizzly Bears, tapped: true}]
  - outcomes: 2
---
id: keywords/crew-too-weak
title: Too little power cannot crew
source: CR 702.122a
players:
  Ana:
    battlefield: [Renegade Freighter, Llanowar Elves]
expect:
  - illegal: {activate: Renegade Freighter}
    because: ["702.122a"]
  - outcomes: 1
---
id: keywords/saddle
title: A saddled Mount's attack ability triggers
source: CR 702.171a
cards:
  - name: Pony
    mana_cost: "{0}"
    type_line: Creature — Horse Mount
    oracle_text: "Whenever this creature attacks while saddled, you gain 2 life.\nSaddle 1"
    power: "2"
    toughness: "2"
players:
  Ana:
    battlefield: [Pony, Llanowar Elves]
script:
  - {activate: Pony}
  - {attack: [Pony]}
expect:
  - always: {player: Ana, life: 22}
  - outcomes: 1
---
id: keywords/crew-named
title: A script can name the crew
source: CR 702.122a
players:
  Ana:
    battlefield: [Renegade Freighter, Grizzly Bears, Hill Giant]
script:
  - {activate: Renegade Freighter, using: [Hill Giant]}
expect:
  - always: [{card: Hill Giant, tapped: true}, {card: Grizzly Bears, tapped: false}]
  - legal: {activate: Renegade Freighter}
  - outcomes: 1
---
id: keywords/saddle-too-weak
title: Too little power cannot saddle, by saddle's own rule
source: CR 702.171a
cards: [{name: Pony, mana_cost: "{0}", type_line: Creature — Horse Mount, oracle_text: Saddle 2, power: "2", toughness: "2"}]
players: {Ana: {battlefield: [Pony, Llanowar Elves]}}
expect: [{illegal: {activate: Pony}, because: ["702.171a"]}, {outcomes: 1}]
---
id: keywords/crewing-as-though-stronger
title: A Pilot crews with more than its power, and attacks with no more
source: CR 702.122a
players: {Ana: {battlefield: [Country Roads, "Cultivator's Caravan"], mana: {W: 2}}}
script: [{activate: Country Roads, ability: 3}, {activate: "Cultivator's Caravan", ability: crew}]
expect: [{always: [{card: "Cultivator's Caravan", pt: 5/5}, {card: Pilot, pt: 1/1, tapped: true}]}, {outcomes: 1}]
---
id: keywords/crewing-by-toughness
title: A creature crews with its toughness
source: CR 702.122a
players: {Ana: {battlefield: [Giant Ox, "Cultivator's Caravan"]}}
script: [{activate: "Cultivator's Caravan", ability: crew}]
expect: [{always: {card: "Cultivator's Caravan", pt: 5/5}}, {outcomes: 1}]
---
title: A creature that can't crew Vehicles can't be tapped for a crew cost
source: CR 702.122d
players: {Ana: {battlefield: [Smuggler's Copter, Grizzly Bears, {card: Revoke Privileges, attached_to: Grizzly Bears}]}}
expect: [{illegal: {activate: Smuggler's Copter}}]
