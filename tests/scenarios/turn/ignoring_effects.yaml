title: A player who has paid can search
players:
  Ana: {mana: {C: 2}, battlefield: [Evolving Wilds], library: [2 Forest]}
  Nik: {battlefield: [Leonin Arbiter]}
script:
  - {special: Leonin Arbiter, kind: ignore_effect, by: Ana}
  - {activate: Evolving Wilds}
expect:
  - possible: {card: Forest, zone: battlefield}
---
title: One who has not finds nothing
players:
  Ana: {mana: {C: 2}, battlefield: [Evolving Wilds], library: [2 Forest]}
  Nik: {battlefield: [Leonin Arbiter]}
script:
  - {activate: Evolving Wilds}
expect:
  - never: {card: Forest, zone: battlefield}
