id: stack/lands/timing
title: A land is played from its player's hand, in a main phase
source: CR 305.1
players: {Ana: {hand: [Forest], graveyard: [Island]}}
script: [{expect: [{illegal: {play: Island}, because: ["305.1"]}]}]
until: end
expect: [{illegal: {play: Forest}, because: ["305.1"]}, {outcomes: 1}]
---
id: stack/lands/more-land-plays
title: Additional land plays add up, and each land uses one
source: CR 305.2
players: {Ana: {battlefield: [Exploration, "Azusa, Lost but Seeking"], hand: [Forest, Island, Plains, Mountain, Swamp]}}
script: [{play: Forest}, {play: Island}, {play: Plains}, {play: Mountain}]
expect: [{always: {zone: hand, count: 1}}, {illegal: {play: Swamp}, because: ["305.2"]}, {outcomes: 1}]
---
id: rare/land-on-another-turn
title: No land is played on another player's turn
source: CR 305.3
players: {Ana: {}, Nik: {hand: [Forest]}}
expect: [{illegal: {play: Forest, by: Nik}, because: ["305.3"]}]
---
id: rare/play-a-nonland
title: The spell face of a modal card cannot be played as a land
source: CR 305.1
players: {Ana: {hand: [Bala Ged Recovery, Grizzly Bears]}}
expect: [{illegal: {play: Bala Ged Recovery}, because: ["305.1"]}, {illegal: {play: Grizzly Bears}, because: ["305.1"]}, {legal: {play: Bala Ged Sanctuary}}]
---
id: stack/being-unable-to-play-lands-beats-an
title: Being unable to play lands beats an extra land play
source: CR 101.2 example 1
tags: [cr-example]
cards: [{name: Fallow Decree, mana_cost: "{1}", type_line: Enchantment, oracle_text: "Players can't play lands."}]
players: {Ana: {battlefield: [Exploration, Fallow Decree], hand: [Forest]}}
expect: [{illegal: {play: Forest}, because: ["305.2"]}]
---
id: stack/an-extra-land-play-allows-a-second
title: An extra land play allows a second land and no third
source: CR 305.2
players: {Ana: {battlefield: [Exploration], hand: [3 Forest]}}
script: [{play: Forest}, {play: Forest}]
expect: [{illegal: {play: Forest}, because: ["305.2"]}, {outcomes: 1}]
---
title: Casting a card is playing it
source: CR 701.18b
players: {Ana: {battlefield: [Recycle], hand: [Ornithopter], library: [2 Island]}}
script: [{cast: Ornithopter}]
expect: [{always: {zone: hand, player: Ana, count: 1}}, {outcomes: 1}]
---
title: A land and a spell from exile are each played from there, and a spell from the hand is not
source: CR 701.18b
players:
  Ana: {battlefield: ["Prosper, Tome-Bound"], mana: {R: 2}, hand: [Reckless Impulse], library: [Ornithopter, Forest]}
script: [{cast: Reckless Impulse}, {play: Forest}, {cast: Ornithopter}]
expect: [{always: {card: Treasure, count: 2}}, {outcomes: 1}]
---
title: A land that watches for other lands being played does not see itself
source: CR 305.1, 603.2
players: {Ana: {hand: [City of Traitors]}, Nik: {battlefield: [City of Traitors], hand: [Forest]}}
script: [{play: City of Traitors, by: Ana}, {play: Forest, by: Nik, at: {turn: 2, step: main1}}]
expect: [{always: [{card: City of Traitors, player: Ana}, {card: City of Traitors, player: Nik, zone: graveyard}]}, {outcomes: 1}]
