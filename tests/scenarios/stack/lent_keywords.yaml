id: stack/lent_keywords/lender-leaves
title: A spell loses a keyword when the source that gave it leaves
source: CR 611.3b
cards: [{name: Kind Lens, type_line: Artifact, oracle_text: Instant and sorcery spells you cast have lifelink.}]
players: {Ana: {battlefield: [Kind Lens], hand: [Shock, Lava Spike], mana: {R: 2}}, Nik: {hand: [Shatter], mana: {R: 2}}}
script: [{cast: Shock, targets: [Nik]}, {cast: Lava Spike, targets: [Nik]}, {cast: Shatter, respond: true}]
expect: [{always: [{player: Ana, life: 22}, {player: Nik, life: 15}]}, {outcomes: 1}]
---
id: stack/lent_keywords/improvise
title: A keyword that an effect gives to spells helps to pay for them
source: CR 601.2a
players: {Ana: {battlefield: [Inspiring Statuary], hand: [Grizzly Bears], mana: {G: 1}}}
script: [{cast: Grizzly Bears}]
expect: [{always: [{card: Grizzly Bears}, {card: Inspiring Statuary, tapped: true}]}, {outcomes: 1}]
