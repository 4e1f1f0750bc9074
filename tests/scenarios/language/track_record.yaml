title: Hexproof ends with the first damage
players:
  Ana: {battlefield: [Karakyk Guardian]}
  Nik: {}
script:
  - {expect: [{always: {card: Karakyk Guardian, has: [hexproof]}}]}
  - {attack: [Karakyk Guardian]}
until: end_combat
expect:
  - always: {card: Karakyk Guardian, lacks: [hexproof]}
---
title: The opponents' poison counters are added up
players:
  Ana: {counters: {poison: 1}, battlefield: [Mycosynth Fiend]}
  Nik: {counters: {poison: 3}}
expect:
  - always: {card: Mycosynth Fiend, pt: 5/5}
