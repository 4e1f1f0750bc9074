id: instructions/onto_battlefield/transformed
title: A double-faced card returns with its back face up
source: CR 712.14a
players: {Ana: {battlefield: [Grizzly Bears, {card: Skin Invasion, attached_to: Grizzly Bears}], hand: [Shock], mana: "{R}"}}
script: [{cast: Shock, targets: [Grizzly Bears]}]
expect: [{always: {card: Skin Shedder, pt: 3/4}}, {outcomes: 1}]
---
id: gaps/instructions/put-a-library-onto-the-battlefield
title: All the like cards of a library enter
source: CR 400.7
cards: [{name: Stampede Out, mana_cost: "{G}", type_line: Sorcery, oracle_text: Put all creature cards from your library onto the battlefield.}]
players: {Ana: {hand: [Stampede Out], mana: "{G}", library: [4 Grizzly Bears]}}
script: [{cast: Stampede Out}]
tags: ["check says unsupported: the rules do not cover this case: each card of a library"]
expect: [{always: {card: Grizzly Bears, count: 4}}, {outcomes: 1}]
---
id: gaps/instructions/unknown-card-enters
title: What an unknown card does on the battlefield is not known
source: CR 400.7
cards: [{name: Blind Call, mana_cost: "{G}", type_line: Sorcery, oracle_text: Put the top card of your library onto the battlefield.}]
players: {Ana: {hand: [Blind Call], mana: "{G}"}}
script: [{cast: Blind Call}]
tags: ["check says undecided: the answer depends on the cards in Ana's library"]
expect: [{possible: {zone: battlefield, count: 1}}]
---
id: gaps/instructions/enters-under-two-players
title: A card is to enter under "the active player" of a team
source: CR 805.9
variant: two-headed-giant
teams: [[Ana, Bo], [Nik, Oz]]
cards: [{name: Hand Over, mana_cost: "{B}", type_line: Sorcery, oracle_text: The active player puts target creature card from a graveyard onto the battlefield.}]
players: {Ana: {hand: [Hand Over], graveyard: [Grizzly Bears], mana: "{B}"}, Bo: {}, Nik: {}, Oz: {}}
script: [{cast: Hand Over}]
tags: ["check says unsupported: the rules do not cover this case: several players decide"]
expect: [{outcomes: 2}]
---
title: A delayed trigger finds the exiled card
players:
  Ana: {mana: {W: 3}, hand: [Flickerwisp]}
  Nik: {battlefield: [Grizzly Bears]}
script:
  - {cast: Flickerwisp}
  - expect: [{always: {card: Grizzly Bears, zone: exile}}]
until: end
expect:
  - always: {card: Grizzly Bears, player: Nik}
  - outcomes: 1
---
title: A player orders the timestamps of permanents that enter together
source: CR 613.7m
players:
  Ana: {mana: {W: 4}, hand: [Replenish], graveyard: [Humility, Opalescence]}
script:
  - {cast: Replenish}
expect:
  - possible: {card: Humility, pt: 1/1}
  - possible: {card: Humility, pt: 4/4}
  - outcomes: 2
