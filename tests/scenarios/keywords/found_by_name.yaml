# Cases for asp/keywords/found_by_name.lp. Model-labelled.
id: keywords/found_by_name/found-by-name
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
id: keywords/card-with-suspend
title: A card that looks for suspend finds it
source: CR 702.1
cards: [{name: Index, mana_cost: "{0}", type_line: Sorcery, oracle_text: Exile all cards with suspend from your graveyard.}]
players: {Ana: {hand: [Index], graveyard: [Rift Bolt]}}
script: [{cast: Index}]
expect: [{always: {card: Rift Bolt, zone: exile}}, {outcomes: 1}]
---
id: keywords/keyword-by-name
title: A card that looks for cycling finds typecycling
source: CR 702.29f
cards:
  - name: Recall
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: "Return target card with cycling from your graveyard to your hand."
players:
  Ana:
    hand: [Recall]
    graveyard: [Twisted Abomination, Grizzly Bears]
script:
  - {cast: Recall}
expect:
  - always: {card: Twisted Abomination, zone: hand}
  - outcomes: 1
---
id: keywords/more-tokens
title: A Lander, a Mutagen and a Junk do what they are defined to
source: CR 111.10
players:
  Ana:
    battlefield: [{token: Lander}, {token: Mutagen}, {token: Junk}, Ornithopter]
    library: [Memnite, Forest]
    mana: "{C}{C}{C}"
script:
  - {activate: Junk}
  - {activate: Mutagen, pay: []}
  - {activate: Lander}
  - {choose: Forest}
  - {cast: Memnite}
expect:
  - always: [{card: Forest, tapped: true}, {card: Ornithopter, pt: 1/3}, {card: Memnite}]
  - outcomes: 1
---
title: A card finds the creatures that can level up
source: CR 702.87a
players: {Ana: {battlefield: [Student of Warfare, Grizzly Bears], hand: [Venerated Teacher], mana: {U: 3}}}
script: [{cast: Venerated Teacher}]
expect: [{always: [{card: Student of Warfare, pt: 3/3}, {card: Grizzly Bears, counters: {level: 0}}]}, {outcomes: 1}]
---
title: A search finds a card with embalm
source: CR 702.128a
cards: [{name: Dig, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Search your library for a creature card with embalm, put it into your graveyard, then shuffle."}]
players: {Ana: {hand: [Dig], library: [Sacred Cat, Grizzly Bears]}}
script: [{cast: Dig}]
expect: [{possible: {card: Sacred Cat, zone: graveyard}}, {never: {card: Grizzly Bears, zone: graveyard}}]
