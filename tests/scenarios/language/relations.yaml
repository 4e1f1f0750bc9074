id: interactions/a-stolen-creature-is-not-sacrificed-by
title: A stolen creature is not sacrificed by its old controller
source: CR 701.21a
players:
  Ana: {battlefield: [Sneak Attack, Mountain], hand: [Grizzly Bears]}
  Nik: {life: 20, battlefield: [5 Mountain], hand: [Act of Aggression]}
script:
  - {activate: Sneak Attack}
  - {choose: true}
  - {cast: Act of Aggression, targets: [Grizzly Bears], pay: [5 Mountain]}
until: cleanup
expect: [{always: {card: Grizzly Bears}}]
---
title: Equipment that was on a destroyed creature is still found
source: Murderous Spoils
players:
  Ana: {mana: {B: 6}, hand: [Murderous Spoils]}
  Nik: {battlefield: [Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}, Bonesplitter]}
script: [{cast: Murderous Spoils}]
expect:
  - always: [{card: Bonesplitter, player: Ana, count: 1}, {card: Bonesplitter, player: Nik, count: 1}]
  - outcomes: 1
