# Keywords that act as a permanent enters. Model-labelled.
id: keywords/arriving/ravenous
title: Ravenous draws a card only for an X of 5 or more
source: CR 702.156a
cards: [{name: Glutton, mana_cost: "{X}", type_line: Creature — Beast, power: "0", toughness: "0", oracle_text: Ravenous}]
players: {Ana: {hand: [{card: Glutton, id: small}, {card: Glutton, id: large}], mana: {G: 9}}}
script: [{cast: small, x: 4}, {cast: large, x: 5}]
expect: [{always: [{card: small, pt: 4/4}, {card: large, pt: 5/5}, {zone: hand, count: 1}]}, {outcomes: 1}]
---
id: keywords/arriving/no-counters-to-choose
title: Without counters to choose, riot gives haste, fabricate makes Servos and tribute goes unpaid
source: CR 614.17
cards: [{name: Stasis Field, type_line: Enchantment, oracle_text: Creatures can't have counters put on them.}]
players: {Ana: {battlefield: [Stasis Field], hand: [Zhur-Taa Goblin, Glint-Sleeve Artisan, Fanatic of Xenagos], mana: {R: 2, G: 3, W: 3}}, Nik: {}}
script: [{cast: Zhur-Taa Goblin}, {cast: Fanatic of Xenagos}, {cast: Glint-Sleeve Artisan}]
expect: [{always: [{card: Zhur-Taa Goblin, has: [haste]}, {card: Servo, count: 1}, {card: Fanatic of Xenagos, pt: 4/4, has: [haste]}]}, {outcomes: 1}]
---
id: keywords/arriving/graft-needs-a-taker
title: Graft moves no counter to a creature that can't have one
source: CR 122.5
players: {Ana: {battlefield: [{card: Simic Initiate, counters: {+1/+1: 1}}], hand: [Tatterkite], mana: {C: 3}}}
script: [{cast: Tatterkite}]
expect: [{always: [{card: Simic Initiate, pt: 1/1}, {card: Tatterkite, pt: 2/1}]}, {outcomes: 1}]
---
id: keywords/arriving/exploit-needs-a-sacrifice
title: A creature that can't be sacrificed can't be exploited
source: CR 702.110a
players: {Ana: {battlefield: [Grizzly Bears, {card: Assault Suit, attached_to: Grizzly Bears}], hand: [Vulturous Aven], mana: {B: 4}}}
script: [{cast: Vulturous Aven}]
expect: [{always: {card: Grizzly Bears}}, {possible: [{card: Vulturous Aven, zone: graveyard}, {player: Ana, life: 18}]}, {outcomes: 2}]
---
id: keywords/arriving/job-select
title: Job select makes a Hero and equips it
source: CR 702.182a
players: {Ana: {hand: [Dragoon's Lance], mana: {W: 2}}}
script: [{cast: Dragoon's Lance}]
expect: [{always: {card: Hero, token: true, pt: 2/1, is: [Knight], is_not: [white]}}, {outcomes: 1}]
---
id: keywords/arriving/sunburst-charges
title: Sunburst puts charge counters on a noncreature permanent
source: CR 702.44a
players: {Ana: {hand: [Pentad Prism], mana: "{W}{U}"}}
script: [{cast: Pentad Prism}]
expect: [{always: {card: Pentad Prism, counters: {charge: 2, +1/+1: 0}}}, {outcomes: 1}]
---
id: keywords/arriving/squad-and-offspring
title: Squad makes a copy for each payment, and offspring a 1/1 copy
source: CR 702.157a
cards:
  - {name: Troop, mana_cost: "{0}", type_line: Creature — Soldier, power: "2", toughness: "2", oracle_text: "Squad {1}"}
  - {name: Doe, mana_cost: "{0}", type_line: Creature — Elk, power: "3", toughness: "3", oracle_text: "Offspring {0}"}
players: {Ana: {hand: [Troop, Doe], mana: {C: 2}}}
script: [{cast: Doe, with: [offspring]}, {cast: Troop, with: [squad]}]
expect: [{always: {card: Doe, token: true, pt: 1/1}}, {possible: [{card: Troop, count: 3}, {player: Ana, mana: ""}]}, {outcomes: 2}]
---
id: keywords/arriving/backup-lends-no-backup
title: Backup does not lend a second backup ability
source: CR 702.165a
cards:
  - {name: Twin Medic, mana_cost: "{0}", type_line: Creature — Human, power: "1", toughness: "1", oracle_text: "Backup 1\nBackup 2\nFlying"}
players: {Ana: {battlefield: [Grizzly Bears], hand: [Twin Medic]}}
script: [{cast: Twin Medic}, {choose: Grizzly Bears}, {choose: Grizzly Bears}]
expect: [{always: {card: Grizzly Bears, pt: 5/5, has: [flying], lacks: [backup]}}, {outcomes: 1}]
---
id: keywords/arriving/amplify-together
title: Cards that enter together can't be revealed for each other's amplify
source: CR 702.38a
cards: [{name: Stampede Out, mana_cost: "{0}", type_line: Sorcery, oracle_text: Put all creature cards from your hand onto the battlefield.}]
players: {Ana: {hand: [Stampede Out, Glowering Rogon, Baloth Gorger]}}
script: [{cast: Stampede Out}]
expect: [{always: {card: Glowering Rogon, pt: 4/4}}, {outcomes: 1}]
---
id: keywords/arriving/riot-is-chosen
title: The controller of a creature with riot may turn down the counter for haste
source: CR 702.136a
players: {Ana: {hand: [Zhur-Taa Goblin], mana: "{R}{G}"}}
script: [{cast: Zhur-Taa Goblin}, {choose: false}]
expect: [{always: {card: Zhur-Taa Goblin, pt: 2/2, has: [haste]}}, {outcomes: 1}]
