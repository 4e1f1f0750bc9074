id: language/conditions/steps
title: "\"During your main phase\", \"during combat\" and \"unless\" are checked as things stand"
source: CR 602.5, 505.1
cards:
  - {name: Main Charm, mana_cost: "{0}", type_line: Instant, oracle_text: "If it's your main phase, you gain 3 life."}
players: {Ana: {battlefield: [Jade Statue, 2 Forest], hand: [2 Main Charm, Luxury Suite]}, Nik: {}, Eve: {}}
script: [{cast: Main Charm}, {play: Luxury Suite}, {activate: Jade Statue, at: begin_combat, pay: [2 Forest]}, {cast: Main Charm}]
expect: [{always: [{player: Ana, life: 23}, {card: Jade Statue, pt: 3/6}, {card: Luxury Suite, tapped: false}]}, {outcomes: 1}]
