title: A melded permanent has the mana value of both cards, and leaves as two
players: {Ana: {mana: {B: 3}, hand: [Murder], battlefield: [Chittering Host]}}
script: [{expect: [{always: {card: Chittering Host, mana_value: 7}}]}, {cast: Murder}]
expect:
  - always: [{card: Graf Rats, zone: graveyard}, {card: Midnight Scavengers, zone: graveyard}]
  - outcomes: 1
---
title: A token with the right name is exiled, and nothing is melded
turn: {step: main1}
players: {Ana: {mana: {U: 3}, hand: [Cackling Counterpart], battlefield: [Graf Rats, {card: Midnight Scavengers, owner: Nik}]}, Nik: {}}
script: [{cast: Cackling Counterpart, targets: [Midnight Scavengers]}]
until: begin_combat
expect: [{always: [{card: Graf Rats, zone: exile}, {zone: battlefield, count: 1}]}, {outcomes: 1}]
---
title: A melded permanent that is flickered comes back as its two cards
players: {Ana: {mana: {W: 1}, hand: [Cloudshift], battlefield: ["Brisela, Voice of Nightmares"]}}
script: [{cast: Cloudshift}]
expect: [{always: [{card: "Gisela, the Broken Blade"}, {card: "Bruna, the Fading Light"}, {zone: exile, count: 0}]}, {outcomes: 1}]
