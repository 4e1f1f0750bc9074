title: No more than two attack the player, but more may attack a planeswalker
players:
  Ana: {battlefield: [3 Grizzly Bears]}
  Nik: {battlefield: [Crawlspace, Jace Beleren]}
expect:
  - illegal: {attack: [{card: Grizzly Bears, defender: Nik}, {card: Grizzly Bears, defender: Nik}, {card: Grizzly Bears, defender: Nik}]}
  - legal: {attack: [{card: Grizzly Bears, defender: Nik}, {card: Grizzly Bears, defender: Nik}, {card: Grizzly Bears, defender: Jace Beleren}]}
---
title: A creature needs a green or black one beside it
players:
  Ana: {battlefield: [Scarred Puma, Grizzly Bears, Hill Giant]}
  Nik: {}
expect:
  - illegal: {attack: [Scarred Puma, Hill Giant]}
  - legal: {attack: [Scarred Puma, Grizzly Bears]}
---
title: Only the creatures with flying must block
turn: {before: blockers}
players:
  Ana: {battlefield: [{card: Talruum Piper, attacking: true}]}
  Nik: {battlefield: [Wind Drake, Grizzly Bears]}
expect:
  - illegal: {block: []}
  - legal: {block: [{card: Wind Drake, attacker: Talruum Piper}]}
---
title: Landwalk is ignored
turn: {before: blockers}
players:
  Ana: {battlefield: [{card: Bog Wraith, attacking: true}, Quagmire]}
  Nik: {battlefield: [Swamp, Grizzly Bears]}
expect:
  - legal: {block: [{card: Grizzly Bears, attacker: Bog Wraith}]}
---
title: Two must block where two can
turn: {before: blockers}
players:
  Ana: {battlefield: [{card: Gorm the Great, attacking: true}]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
expect:
  - illegal: {block: [{card: Grizzly Bears, attacker: Gorm the Great}]}
  - legal: {block: [{card: Grizzly Bears, attacker: Gorm the Great}, {card: Hill Giant, attacker: Gorm the Great}]}
---
title: All the defender's creatures block, or none
turn: {before: blockers}
players:
  Ana: {battlefield: [{card: Tromokratis, attacking: true}]}
  Nik: {battlefield: [Grizzly Bears, Hill Giant]}
expect:
  - illegal: {block: [{card: Grizzly Bears, attacker: Tromokratis}]}
  - legal: {block: [{card: Grizzly Bears, attacker: Tromokratis}, {card: Hill Giant, attacker: Tromokratis}]}
  - legal: {block: []}
---
title: A player must send at least one attacker
players:
  Ana: {battlefield: [Grizzly Bears, Hill Giant]}
  Nik: {battlefield: [Trove of Temptation]}
expect:
  - illegal: {attack: []}
  - legal: {attack: [Grizzly Bears]}
