title: Only a cleaved spell ignores the words in brackets
source: Fierce Retribution
players: {Ana: {mana: {W: 6}, hand: [Fierce Retribution]}, Nik: {battlefield: [Hill Giant]}}
script: [{expect: [{illegal: {cast: Fierce Retribution, with: []}}]}, {cast: Fierce Retribution}]
expect: [{always: [{card: Hill Giant, zone: graveyard}, {player: Ana, mana: ""}]}, {outcomes: 1}]
---
title: For its mana cost the spell keeps them
source: Path of Peril
players: {Ana: {mana: {B: 3}, hand: [Path of Peril]}, Nik: {battlefield: [Hill Giant, Grizzly Bears]}}
script: [{cast: Path of Peril}]
expect: [{always: [{card: Hill Giant}, {card: Grizzly Bears, zone: graveyard}]}, {outcomes: 1}]
---
title: Uncleaved, it cannot counter a spell cast from a hand
source: Wash Away
players: {Ana: {mana: {R: 1}, hand: [Shock]}, Nik: {mana: {U: 3}, hand: [Wash Away]}}
script:
  - {cast: Shock, targets: [Nik]}
  - {expect: [{illegal: {cast: Wash Away, with: [], by: Nik, respond: true}}], respond: true}
  - {cast: Wash Away, with: [cleave], by: Nik, respond: true}
expect: [{always: {player: Nik, life: 20}}, {outcomes: 1}]
