# Keywords that stand for a static ability, protection, ward and the predefined tokens. Model-labelled.
id: keywords/traits/found-by-name
title: A card that looks for a keyword finds it with any cost or number
source: CR 702.1
cards:
  - name: Index
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      Exile all cards with kicker from your graveyard.
      Exile all cards with a morph ability from your graveyard.
      Exile all cards with awaken from your graveyard.
      Exile all cards with disturb from your graveyard.
      Exile all cards with flashback from your graveyard.
      Exile all cards with madness from your graveyard.
      Exile all cards with modular from your graveyard.
      Exile all cards with mutate from your graveyard.
      Exile all cards with toxic from your graveyard.
      Exile all cards with unearth from your graveyard.
players:
  Ana:
    hand: [Index]
    graveyard: [Burst Lightning, Ainok Survivalist, Coastal Discovery, Baithook Angler, Firebolt, Basking Rootwalla, Arcbound Worker, Gemrazer, Crawling Chorus, Dregscape Zombie, Grizzly Bears]
script: [{cast: Index}]
expect: [{always: [{zone: exile, count: 10}, {card: Grizzly Bears, zone: graveyard}]}, {outcomes: 1}]
---
id: keywords/traits/split-second-stops-madness
title: A triggered ability can't have a card cast while a spell with split second waits
source: CR 702.61a
players: {Ana: {battlefield: [Skirge Familiar], hand: [Sudden Shock, Basking Rootwalla], mana: {R: 2}}, Nik: {}}
script: [{cast: Sudden Shock, targets: [Nik]}, {activate: Skirge Familiar, respond: true}]
expect: [{always: {card: Basking Rootwalla, zone: graveyard}}, {outcomes: 1}]
---
id: keywords/traits/devoid
title: A card with devoid is colourless, whatever its mana cost
source: CR 702.114a
cards: [{name: Pale Drone, mana_cost: "{U}", type_line: Creature — Eldrazi, power: "1", toughness: "1", oracle_text: Devoid}]
players: {Ana: {hand: [Pale Drone]}}
expect: [{always: {card: Pale Drone, zone: hand, is_not: [blue]}}, {outcomes: 1}]
---
id: keywords/protection/of-a-player
title: A player with protection can't be targeted by such a spell
source: CR 702.16b
cards: [{name: Red Ward Stone, type_line: Artifact, oracle_text: You have protection from red.}]
players: {Ana: {hand: [Shock], mana: {R: 1}}, Nik: {battlefield: [Red Ward Stone]}}
expect: [{illegal: {cast: Shock, targets: [Nik]}, because: ["702.16b"]}, {legal: {cast: Shock, targets: [Ana]}}, {outcomes: 1}]
---
id: keywords/tokens/gold-shard-and-map
title: Gold makes mana, a Shard scries and draws, and a Map has a creature explore
source: CR 111.10
players: {Ana: {battlefield: [{token: Gold, tapped: true}, {token: Shard}, {token: Map}, Memnite], library: [Forest, Island, Swamp], mana: {C: 2}}}
script: [{activate: Gold, produces: "{G}"}, {activate: Map}, {activate: Shard}]
expect: [{always: [{card: Forest, zone: hand}, {zone: hand, count: 2}, {zone: battlefield, count: 1}]}, {possible: {card: Swamp, zone: hand}}, {outcomes: 2}]
---
id: keywords/tokens/roles-that-attack
title: A Young Hero grows as it attacks, a Sorcerer scries, and a Royal has ward
source: CR 111.10
players:
  Ana:
    battlefield: [Memnite, Ornithopter, Grizzly Bears, {token: Young Hero, attached_to: Memnite}, {token: Sorcerer, attached_to: Ornithopter}, {token: Royal, attached_to: Grizzly Bears}]
    library: [Forest, Island]
  Nik: {hand: [Lightning Bolt], mana: {R: 1}}
script: [{cast: Lightning Bolt, targets: [Grizzly Bears]}, {attack: [Memnite, Ornithopter]}]
expect: [{always: [{card: Grizzly Bears, pt: 3/3, damage: 0}, {card: Memnite, pt: 2/2}, {player: Nik, life: 17}]}, {outcomes: 2}]
---
id: keywords/tokens/junk-mutagen-and-lander
title: Junk lets the top card be played, Mutagen adds a counter, and a Lander finds a land and shuffles
source: CR 111.10
players: {Ana: {battlefield: [{token: Lander}, {token: Mutagen}, {token: Junk}, Ornithopter], library: [Memnite, Forest, Shock, Unsummon], hand: [Reach Through Mists], mana: {U: 4}}}
script: [{activate: Junk}, {activate: Mutagen}, {activate: Lander}, {choose: Forest}, {cast: Memnite}, {cast: Reach Through Mists}]
expect: [{always: [{card: Forest, tapped: true}, {card: Ornithopter, pt: 1/3}, {card: Memnite}]}, {possible: {card: Unsummon, zone: hand}}, {outcomes: 2}]
---
id: keywords/protection/ward-reads-its-permanent
title: A ward cost can depend on the permanent that has it
source: CR 702.21b
players: {Ana: {hand: [Shock], mana: {R: 1}}, Nik: {battlefield: [Phyrexian Fleshgorger]}}
script: [{cast: Shock, targets: [Phyrexian Fleshgorger]}, {choose: true}]
expect: [{always: [{player: Ana, life: 13}, {card: Phyrexian Fleshgorger, damage: 2}]}, {outcomes: 1}]
