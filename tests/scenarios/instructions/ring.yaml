id: instructions/ring/new-bearer
title: A second temptation may move the Ring, and only its bearer is legendary
source: CR 701.54a, 701.54c
cards: [{name: Whisper, mana_cost: "{B}", type_line: Sorcery, oracle_text: The Ring tempts you.}]
players: {Ana: {battlefield: [Grizzly Bears, Hill Giant], hand: [2 Whisper], mana: {B: 2}}}
script: [{choose: Grizzly Bears}, {cast: Whisper}, {choose: Hill Giant}, {cast: Whisper}]
expect: [{always: [{card: Grizzly Bears, is_not: [Legendary]}, {card: Hill Giant, is: [Legendary]}]}, {outcomes: 1}]
---
id: instructions/ring/bearer-changes-hands
title: A creature that another player has controlled is no longer the Ring-bearer
source: CR 701.54a
cards:
  - {name: Whisper, mana_cost: "{B}", type_line: Sorcery, oracle_text: The Ring tempts you.}
  - {name: Snatch, mana_cost: "{U}", type_line: Instant, oracle_text: Gain control of target creature.}
players: {Ana: {battlefield: [Grizzly Bears], hand: [Whisper, Snatch], mana: "{B}{U}"}, Nik: {hand: [Snatch], mana: "{U}"}}
script: [{cast: Whisper}, {cast: Snatch, by: Nik}, {cast: Snatch, by: Ana}]
expect: [{always: {card: Grizzly Bears, player: Ana, is_not: [Legendary]}}, {outcomes: 1}]
---
id: instructions/ring/tempted-with-no-creature
title: The Ring tempts a player who has no creature
source: CR 701.54d
players: {Ana: {graveyard: [Ringwraiths], hand: [Birthday Escape], mana: "{U}"}}
script: [{cast: Birthday Escape}]
expect: [{always: {card: Ringwraiths, zone: hand}}, {outcomes: 1}]
---
title: The Ring grows with each temptation
cards:
  - {name: Whisper of Gold, mana_cost: "{B}", type_line: Sorcery, oracle_text: The Ring tempts you.}
players:
  Ana: {mana: {B: 4}, hand: [4 Whisper of Gold], battlefield: [Grizzly Bears], library: [Forest]}
  Nik: {battlefield: [Hill Giant]}
script:
  - {cast: Whisper of Gold}
  - {cast: Whisper of Gold}
  - {cast: Whisper of Gold}
  - {cast: Whisper of Gold}
  - {attack: [Grizzly Bears]}
  - {block: any}
expect:
  - always: [{card: Grizzly Bears, is: [legendary]}, {card: Forest, zone: graveyard}, {player: Nik, life: 15}]
  - outcomes: 1
