id: mana/restrictions/lasting-mana-is-spent
title: Mana that lasts through combat or the turn is spent like any other
source: CR 106.6
players: {Ana: {battlefield: [Fire Sages, Brazen Collector], hand: [Lightning Strike]}}
script: [{attack: [Fire Sages, Brazen Collector]}, {cast: Lightning Strike, targets: [Opponent], at: blockers}]
expect: [{always: [{player: Opponent, life: 13}, {player: Ana, mana: ""}]}, {outcomes: 1}]
---
id: mana/restrictions/only-for-abilities
title: Mana for abilities pays for an ability and not for a spell
source: CR 106.6
players: {Ana: {battlefield: [Omen Hawker, Mind Stone], hand: [Opt]}}
expect: [{legal: {activate: Mind Stone, ability: 2}}, {illegal: {cast: Opt}, because: ["106.6"]}, {outcomes: 1}]
---
id: mana/restrictions/source-behind-other-marks
title: Mana from a creature is still that when it is restricted, lasts, or shields its spell
source: CR 106.3
cards: [{name: Proud Myr, mana_cost: "{W}{U}{R}{R}", type_line: Legendary Creature — Myr, power: "5", toughness: "5", oracle_text: "Flash\nSpend only mana produced by creatures to cast this spell."}]
players: {Ana: {battlefield: [Fire Sages, Brazen Collector, Delighted Halfling, Beastcaller Savant], hand: [Proud Myr]}}
script: [{attack: [Fire Sages, Brazen Collector]}, {cast: Proud Myr, at: blockers}]
expect: [{always: {card: Proud Myr}}, {outcomes: 1}]
---
id: mana/restrictions/convoke-spends-no-mana
title: A limit on where a spell's mana comes from does not stop convoke
source: CR 702.51a
cards: [{name: Proud Lizard, mana_cost: "{G}", type_line: Creature — Lizard, power: "2", toughness: "2", oracle_text: "Convoke\nSpend only mana produced by basic lands to cast this spell."}]
players: {Ana: {battlefield: [Grizzly Bears], hand: [Proud Lizard]}}
script: [{cast: Proud Lizard}]
expect: [{always: [{card: Proud Lizard}, {card: Grizzly Bears, tapped: true}]}, {outcomes: 1}]
