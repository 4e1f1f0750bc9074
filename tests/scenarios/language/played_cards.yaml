title: Casting the exiled card counts as playing it, and casting another does not
source: Voltaic Visionary
players: {Ana: {mana: {R: 2}, hand: [Lava Spike], battlefield: [Voltaic Visionary], library: [Shock]}, Nik: {}}
script:
  - {activate: Voltaic Visionary}
  - {cast: Lava Spike, targets: [Nik]}
  - {expect: [{always: {card: Voltaic Visionary}}]}
  - {cast: Shock, targets: [Nik]}
expect: [{always: {card: Volt-Charged Berserker}}, {outcomes: 1}]
---
title: So does playing it as a land
source: Voltaic Visionary
players: {Ana: {battlefield: [Voltaic Visionary], library: [Forest]}}
script: [{activate: Voltaic Visionary}, {play: Forest}]
expect: [{always: {card: Volt-Charged Berserker}}, {outcomes: 1}]
