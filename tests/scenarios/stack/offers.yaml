id: stack/offers/x
title: The player who pays chooses X
source: CR 107.3f
players: {Ana: {battlefield: [Vigil for the Lost, Grizzly Bears], hand: [Shock], mana: {R: 3}}}
script: [{choose: true}, {cast: Shock, targets: [Grizzly Bears]}]
expect: [{possible: {player: Ana, life: 22, mana: ""}}, {possible: {player: Ana, life: 21, mana: "{R}"}}, {outcomes: 3}]
---
id: stack/offers/another-pays
title: The player who is asked to pay decides, and pays from their own mana
source: CR 118.12a
players: {Ana: {hand: [Ornithopter], mana: {W: 1}}, Nik: {hand: [Force Spike], mana: {U: 2}}}
script: [{choose: true, by: Ana}, {cast: Ornithopter}, {cast: Force Spike, respond: true}]
expect: [{always: [{card: Ornithopter}, {player: Ana, mana: ""}, {player: Nik, mana: "{U}"}]}, {outcomes: 1}]
---
id: stack/offers/one-after-another
title: Each cost that a spell asks for is paid once, by the player who is asked
source: CR 118.12
cards: [{name: Tolls, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Target opponent may pay 2 life. If they do, they draw a card.\nYou may pay 1 life. If you do, draw a card.\nYou lose 3 life."}]
players: {Ana: {hand: [Tolls]}, Nik: {}}
script: [{choose: true, by: Nik}, {choose: true, by: Ana}, {cast: Tolls}]
expect: [{always: [{player: Ana, life: 16}, {player: Nik, life: 18}]}, {outcomes: 1}]
