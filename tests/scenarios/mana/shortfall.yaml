id: mana/shortfall/every-kind-of-source-counts
title: A refusal counts the mana of sources with conditions, further costs and side effects
source: CR 601.2h
tags: ["actions says it takes 17 mana and Ana has at most 16"]
cards:
  - {name: Bitter Spring, type_line: Land, oracle_text: "{T}: Add {B}. You lose 1 life."}
  - {name: Huge Idol, mana_cost: "{17}", type_line: Artifact}
players:
  Ana:
    battlefield: [Urza's Mine, Gaea's Cradle, Leafkin Druid, Blood Pet, 2 Ornithopter, Pristine Talisman, Thalakos Lowlands, Bitter Spring, Adarkar Wastes,
      Mana Confluence, Mox Opal, {card: Vivid Grove, counters: {charge: 1}}]
    hand: [Simian Spirit Guide, Huge Idol]
expect: [{illegal: {cast: Huge Idol}}, {outcomes: 1}]
---
id: mana/shortfall/missing-colour
title: A refusal gives the whole cost and the colour that is short
source: CR 601.2h
tags: ["actions says Ana cannot pay {1}{B}{B}{R}", "actions says it takes 1 {R} and Ana has at most 0", "actions says it takes 2 {B} and Ana has at most 1"]
players: {Ana: {battlefield: [Vivid Grove, Swamp, 2 Forest], hand: [Boggart Ram]}}
cards: [{name: Boggart Ram, mana_cost: "{1}{B}{B}{R}", type_line: Creature — Goat, power: "3", toughness: "3"}]
expect: [{illegal: {cast: Boggart Ram}, because: ["601.2h"]}, {outcomes: 1}]
---
id: mana/shortfall/source-held-back
title: A refusal cites the effect that stops a mana ability
source: CR 602.5
players: {Ana: {battlefield: [Sol Ring], hand: [Mind Stone]}, Nik: {battlefield: [Null Rod]}}
expect: [{illegal: {cast: Mind Stone}, because: ["602.5"]}, {outcomes: 1}]
---
id: mana/shortfall/no-count-after-a-choice
title: A refusal does not say that a colour is missing which a source could have made
source: CR 601.2h
tags: ["actions says Ana cannot pay {G}{U}", "actions omits at most 0"]
players: {Ana: {battlefield: [{card: Gemstone Mine, counters: {mining: 3}}], hand: [Gaea's Skyfolk]}}
expect: [{illegal: {cast: Gaea's Skyfolk}, because: ["601.2h"]}, {outcomes: 1}]
