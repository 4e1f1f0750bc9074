id: core/contexts/each-player-in-turn
title: Each player is asked in turn, and the effect then goes on as far as it can
source: CR 608.2f, 118.12
cards:
  - {name: Toll Bell, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Each player loses 3 life unless they discard a card. Mill two cards."}
players: {Ana: {hand: [Toll Bell, Forest], library: [Island]}, Nik: {}}
script: [{cast: Toll Bell}, {choose: true, by: Ana}]
expect: [{always: [{player: Ana, life: 20}, {player: Nik, life: 17}, {card: Island, zone: graveyard}]}, {outcomes: 1}]
