id: triggers/moving-the-equipment-costs-its-old-bearer
title: Moving the Equipment costs its old bearer
players: {Ana: {battlefield: [Grizzly Bears, {card: Grafted Wargear, attached_to: Grizzly Bears}, Hill Giant]}}
script: [{activate: Grafted Wargear, targets: [Hill Giant]}]
expect: [{always: [{card: Grizzly Bears, zone: graveyard}, {card: Hill Giant, pt: 6/5}]}, {outcomes: 1}]
---
id: triggers/equipping-the-same-creature-again-unattaches-nothing
title: Equipping the same creature again unattaches nothing
players: {Ana: {battlefield: [Grizzly Bears, {card: Grafted Wargear, attached_to: Grizzly Bears}]}}
script: [{activate: Grafted Wargear}]
expect: [{always: {card: Grizzly Bears}}, {outcomes: 1}]
---
id: triggers/the-equipment-sees-its-own-leaving
title: The Equipment sees its own leaving
players: {Ana: {battlefield: [Grizzly Bears, {card: Grafted Wargear, attached_to: Grizzly Bears}], mana: {R: 2}, hand: [Shatter]}}
script: [{cast: Shatter}]
expect: [{always: {card: Grizzly Bears, zone: graveyard}}, {outcomes: 1}]
---
id: triggers/it-triggers-once-when-its-bearer-leaves
title: It triggers once when its bearer leaves
players: {Ana: {battlefield: [Grizzly Bears, {card: Grafted Wargear, attached_to: Grizzly Bears}], mana: {U: 1}, hand: [Unsummon]}}
script: [{cast: Unsummon}]
expect: [{always: [{triggered: Grafted Wargear, count: 1}, {card: Grizzly Bears, zone: hand}]}, {outcomes: 1}]
---
id: triggers/a-state-based-action-unattaches-it
title: A state-based action unattaches it
players: {Ana: {battlefield: [Grizzly Bears, {card: Grafted Wargear, attached_to: Grizzly Bears}, Tower of the Magistrate], mana: {C: 1}}}
script: [{activate: Tower of the Magistrate, ability: 2}]
expect: [{always: {card: Grizzly Bears, zone: graveyard}}, {outcomes: 1}]
