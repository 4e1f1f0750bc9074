id: turn/a-licid-becomes-an-aura
title: A creature turns itself into an Aura, and loses the ability that did it
source: CR 613.1f
players: {Ana: {battlefield: [Gliding Licid, Hill Giant], mana: {U: 2}}}
script: [{activate: Gliding Licid, targets: [Hill Giant]}]
expect:
  - always: [{card: Gliding Licid, attached_to: Hill Giant, is_not: creature}, {card: Hill Giant, has: flying}]
  - outcomes: 1
---
id: turn/a-licid-cannot-move-while-an-aura
title: Untapped again, it still lacks that ability
source: CR 613.1f
players: {Ana: {battlefield: [Gliding Licid, Hill Giant], mana: {U: 3}, hand: ["Dream's Grip"]}}
script: [{activate: Gliding Licid, targets: [Hill Giant]}, {cast: "Dream's Grip", modes: [2], targets: [Gliding Licid]}]
expect: [{possible: {card: Gliding Licid, tapped: false}}, {illegal: {activate: Gliding Licid}}]
---
id: turn/paying-to-end-an-effect
title: Paying ends the effect, and the creature comes off
source: CR 116.2c
players: {Ana: {battlefield: [Gliding Licid, Hill Giant], mana: {U: 2}}, Nik: {mana: {U: 1}}}
script:
  - {activate: Gliding Licid, targets: [Hill Giant]}
  - expect: [{illegal: {special: Gliding Licid, kind: end_effect, by: Nik}}]
  - {special: Gliding Licid, kind: end_effect}
expect: [{always: [{card: Gliding Licid, pt: 2/2}, {card: Hill Giant, lacks: flying}]}, {outcomes: 1}]
---
id: turn/losing-a-quoted-ability
title: A creature loses the ability that protected it
source: CR 613.1f
players: {Ana: {mana: {R: 3}, hand: [Shock]}, Nik: {battlefield: [Glittering Lynx]}}
script: [{activate: Glittering Lynx, by: Ana}, {cast: Shock, targets: [Glittering Lynx]}]
expect: [{always: {card: Glittering Lynx, zone: graveyard}}, {outcomes: 1}]
---
id: turn/an-enchantment-becomes-an-aura-for-good
title: An enchantment becomes an Aura on the card that it manifests
source: CR 303.4
players: {Ana: {hand: [Cloudform], mana: {U: 3}, library: [Forest]}}
script: [{cast: Cloudform}]
expect: [{always: [{card: Cloudform}, {zone: battlefield, face_down: true, has: flying}]}, {outcomes: 1}]
