# Keywords that stand for an activated ability. Model-labelled.
id: keywords/activated/equip-quality
title: An equip ability with a quality targets only a creature that has it
source: CR 702.6c
players: {Ana: {battlefield: [Steelclaw Lance, Youthful Knight, Grizzly Bears], mana: {C: 1}}}
script: [{activate: Steelclaw Lance}]
expect: [{always: {card: Steelclaw Lance, attached_to: Youthful Knight}}, {outcomes: 1}]
---
id: keywords/activated/commander-ninjutsu
title: Commander ninjutsu works from the command zone, with no tax
source: CR 702.49d
variant: commander
cards: [{name: Veiled Captain, mana_cost: "{5}", type_line: Legendary Creature — Ninja, power: "3", toughness: "3", oracle_text: "Commander ninjutsu {0}"}]
players: {Ana: {battlefield: [{card: Ornithopter, attacking: true}], command: [{card: Veiled Captain, commander: true, casts: 1}]}, Nik: {}}
turn: {step: blockers}
script: [{activate: Veiled Captain}]
expect: [{always: [{card: Ornithopter, zone: hand}, {card: Veiled Captain, tapped: true}, {player: Nik, life: 37}]}, {outcomes: 1}]
---
id: keywords/activated/crew-all-named
title: Every creature that is named as crew is tapped, even if fewer would do
source: CR 702.122a
players: {Ana: {battlefield: [Renegade Freighter, Grizzly Bears, Hill Giant, Craw Wurm]}}
script: [{activate: Renegade Freighter, using: [Grizzly Bears, Hill Giant]}]
expect: [{always: [{card: Grizzly Bears, tapped: true}, {card: Hill Giant, tapped: true}, {card: Craw Wurm, tapped: false}]}, {outcomes: 1}]
---
id: keywords/activated/crew-chosen
title: The player chooses the crew
source: CR 702.122a
players: {Ana: {battlefield: [Renegade Freighter, Grizzly Bears, Hill Giant]}}
script: [{choose: Hill Giant}, {activate: Renegade Freighter}]
expect: [{always: [{card: Grizzly Bears, tapped: false}, {card: Hill Giant, tapped: true}]}, {outcomes: 1}]
