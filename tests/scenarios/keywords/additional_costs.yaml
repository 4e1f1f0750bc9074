# Cases for asp/keywords/additional_costs.lp. Model-labelled.
id: keywords/additional_costs/squad-and-offspring
title: Squad makes a copy for each payment, and offspring a 1/1 copy
source: CR 702.157a
cards:
  - {name: Troop, mana_cost: "{0}", type_line: Creature — Soldier, power: "2", toughness: "2", oracle_text: "Squad {1}"}
  - {name: Doe, mana_cost: "{0}", type_line: Creature — Elk, power: "3", toughness: "3", oracle_text: "Offspring {0}"}
players: {Ana: {hand: [Troop, Doe], mana: {C: 2}}}
script: [{cast: Doe, with: [offspring]}, {cast: Troop, with: [squad]}]
expect: [{always: {card: Doe, token: true, pt: 1/1}}, {possible: [{card: Troop, count: 3}, {player: Ana, mana: ""}]}, {outcomes: 2}]
---
id: keywords/additional_costs/offering-needs-a-permanent
title: Offering can't be used without a permanent of that kind
source: CR 702.48a
cards: [{name: Patron, mana_cost: "{1}", type_line: Creature — Spirit, power: "6", toughness: "6", oracle_text: Goblin offering}]
players: {Ana: {hand: [Patron], battlefield: [Grizzly Bears], mana: {R: 1}}}
turn: {step: upkeep}
expect: [{illegal: {cast: Patron}}, {illegal: {cast: Patron, with: [offering]}, because: ["702.48a"]}, {outcomes: 1}]
---
id: keywords/additional_costs/gifts
title: A spell gives its gift as it resolves, and a permanent when it enters
source: CR 702.174b
cards:
  - {name: Angler, mana_cost: "{0}", type_line: Creature — Otter, power: "1", toughness: "1", oracle_text: Gift a tapped Fish}
  - {name: Tip, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Gift a Treasure\nYou gain 1 life."}
players: {Ana: {hand: [Angler, Tip]}, Nik: {}}
script: [{cast: Angler, with: [gift]}, {cast: Tip, with: [gift]}]
expect: [{always: [{card: Fish, token: true, player: Nik, tapped: true, pt: 1/1, is: [blue]}, {card: Treasure, player: Nik}]}, {outcomes: 1}]
---
id: keywords/additional_costs/buyback-or-exile
title: The controller of a spell with buyback chooses between it and another replacement
source: CR 616.1
players: {Ana: {hand: [Searing Touch], mana: {R: 5}}, Nik: {battlefield: [Rest in Peace]}}
script: [{cast: Searing Touch, with: [buyback], targets: [Nik]}]
expect: [{possible: {card: Searing Touch, zone: hand}}, {possible: {card: Searing Touch, zone: exile}}, {outcomes: 2}]
---
id: keywords/additional_costs/buyback-and-an-idle-replacement
title: A replacement that does not apply to a spell leaves its buyback alone
source: CR 702.27a
players: {Ana: {hand: [Searing Touch], battlefield: [Leyline of the Void], mana: {R: 5}}, Nik: {}}
script: [{cast: Searing Touch, with: [buyback], targets: [Nik]}]
expect: [{always: {card: Searing Touch, zone: hand}}, {outcomes: 1}]
