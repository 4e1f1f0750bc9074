# Cases for asp/keywords/triggers_on_attacking.lp. Model-labelled.
id: keywords/triggers_on_attacking/melee-each-combat
title: Melee counts only the opponents attacked in this combat
source: CR 702.121a
cards:
  - {name: Brawler, type_line: Creature — Human, power: "1", toughness: "1", oracle_text: "Vigilance, melee"}
  - {name: Encore Charge, mana_cost: "{0}", type_line: Instant, oracle_text: "After this phase, there is an additional combat phase."}
players: {Ana: {battlefield: [Brawler], hand: [Encore Charge]}, Nik: {}, Eve: {}}
script: [{attack: [{card: Brawler, defender: Nik}]}, {cast: Encore Charge}, {attack: [{card: Brawler, defender: Eve}]}]
expect: [{always: [{player: Nik, life: 18}, {player: Eve, life: 17}]}, {outcomes: 1}]
