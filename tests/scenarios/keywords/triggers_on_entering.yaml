# Cases for asp/keywords/triggers_on_entering.lp. Model-labelled.
id: keywords/triggers_on_entering/exploit-needs-a-sacrifice
title: A creature that can't be sacrificed can't be exploited
source: CR 702.110a
players: {Ana: {battlefield: [Grizzly Bears, {card: Assault Suit, attached_to: Grizzly Bears}], hand: [Vulturous Aven], mana: {B: 4}}}
script: [{cast: Vulturous Aven}]
expect: [{always: {card: Grizzly Bears}}, {possible: [{card: Vulturous Aven, zone: graveyard}, {player: Ana, life: 18}]}, {outcomes: 2}]
---
id: keywords/triggers_on_entering/job-select
title: Job select makes a Hero and equips it
source: CR 702.182a
players: {Ana: {hand: [Dragoon's Lance], mana: {W: 2}}}
script: [{cast: Dragoon's Lance}]
expect: [{always: {card: Hero, token: true, pt: 2/1, is: [Knight], is_not: [white]}}, {outcomes: 1}]
---
id: keywords/triggers_on_entering/backup-lends-no-backup
title: Backup does not lend a second backup ability
source: CR 702.165a
cards:
  - {name: Twin Medic, mana_cost: "{0}", type_line: Creature — Human, power: "1", toughness: "1", oracle_text: "Backup 1\nBackup 2\nFlying"}
players: {Ana: {battlefield: [Grizzly Bears], hand: [Twin Medic]}}
script: [{cast: Twin Medic}, {choose: Grizzly Bears}, {choose: Grizzly Bears}]
expect: [{always: {card: Grizzly Bears, pt: 5/5, has: [flying], lacks: [backup]}}, {outcomes: 1}]
