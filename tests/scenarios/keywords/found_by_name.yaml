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
