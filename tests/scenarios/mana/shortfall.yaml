id: mana/shortfall/every-kind-of-source-counts
title: A refusal counts the mana of sources with conditions, further costs and side effects
source: CR 601.2h
tags: ["actions says it takes 15 mana and Ana has at most 13"]
cards:
  - {name: Bitter Spring, type_line: Land, oracle_text: "{T}: Add {B}. You lose 1 life."}
  - {name: Huge Idol, mana_cost: "{15}", type_line: Artifact}
players:
  Ana:
    battlefield: [Urza's Mine, Urza's Tower, Leafkin Druid, Blood Pet, 2 Ornithopter, Pristine Talisman, Thalakos Lowlands, Bitter Spring, Adarkar Wastes,
      Mana Confluence, Mox Opal, {card: Vivid Grove, counters: {charge: 1}}]
    hand: [Simian Spirit Guide, Huge Idol]
expect: [{illegal: {cast: Huge Idol}}, {outcomes: 1}]
---
id: mana/shortfall/missing-colour
title: A refusal gives the whole cost and the colour that is short
source: CR 601.2h
tags: ["actions says Ana cannot pay {1}{B}{R}", "actions says it takes 1 {R} and Ana has at most 0"]
players: {Ana: {battlefield: [Vivid Grove, 2 Swamp], hand: [Boggart Ram]}}
cards: [{name: Boggart Ram, mana_cost: "{1}{B}{R}", type_line: Creature — Goat, power: "3", toughness: "3"}]
expect: [{illegal: {cast: Boggart Ram}, because: ["601.2h"]}, {outcomes: 1}]
---
id: mana/shortfall/source-held-back
title: A refusal cites the effect that stops a mana ability
source: CR 602.5
players: {Ana: {battlefield: [Sol Ring], hand: [Mind Stone]}, Nik: {battlefield: [Null Rod]}}
expect: [{illegal: {cast: Mind Stone}, because: ["602.5"]}, {outcomes: 1}]
