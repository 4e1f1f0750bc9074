id: gaps/casting/retrace-for-another-price
title: Retrace is no alternative cost, so another price may be paid with it
source: CR 118.9a
players: {Ana: {battlefield: [Fist of Suns], graveyard: [Spitting Image], hand: [Forest], mana: {W: 1, U: 1, B: 1, R: 1, G: 1}}, Nik: {battlefield: [Hill Giant]}}
script: [{cast: Spitting Image}]
expect: [{always: {card: Hill Giant, count: 2}}, {outcomes: 1}]
tags: ["check says unsupported: the rules do not cover this case: alternative cost by permission"]
---
id: gaps/casting/retrace-with-overload
title: Retrace is no alternative cost, so a spell cast with it may be overloaded
source: CR 118.9a
cards: [{name: Old Sparks, mana_cost: "{R}", type_line: Sorcery, oracle_text: "Old Sparks deals 1 damage to target creature.\nOverload {1}{R}\nRetrace"}]
players: {Ana: {graveyard: [Old Sparks], hand: [Forest], mana: {R: 2}}, Nik: {battlefield: [2 Llanowar Elves]}}
script: [{cast: Old Sparks, with: [retrace, overload]}]
expect: [{never: {card: Llanowar Elves}}, {outcomes: 1}]
tags: ["check says unsupported: the rules do not cover this case: alternative cost by permission"]
---
id: stack/an-alternative-cost-can-define-x
title: An alternative cost can define X
source: CR 118.9
players:
  Ana: {battlefield: [2 Forest], hand: [Grizzly Bears]}
  Nik: {hand: [Disrupting Shoal, Counterspell]}
script: [{cast: Grizzly Bears}, {cast: Disrupting Shoal, by: Nik, respond: true}]
expect: [{always: [{card: Grizzly Bears, zone: graveyard}, {card: Counterspell, zone: exile}]}]
