# Cases for asp/keywords/activated_from_hand.lp. Model-labelled.
id: keywords/activated_from_hand/commander-ninjutsu
title: Commander ninjutsu works from the command zone, with no tax
source: CR 702.49d
variant: commander
cards: [{name: Veiled Captain, mana_cost: "{5}", type_line: Legendary Creature — Ninja, power: "3", toughness: "3", oracle_text: "Commander ninjutsu {0}"}]
players: {Ana: {battlefield: [{card: Ornithopter, attacking: true}], command: [{card: Veiled Captain, commander: true, casts: 1}]}, Nik: {}}
turn: {step: blockers}
script: [{activate: Veiled Captain}]
expect: [{always: [{card: Ornithopter, zone: hand}, {card: Veiled Captain, tapped: true}, {player: Nik, life: 37}]}, {outcomes: 1}]
